use super::*;
use crate::modes::vecindad::Vecindad;

async fn listed_turns(world: &World) -> Vec<u32> {
    let paging = Paging { limit: 20, cursor: None };
    let lobby = world.service.matchmaking.listed("vecindad", &paging).await.unwrap();
    lobby.items.iter().filter_map(|game| game.turn_seconds).collect()
}

#[tokio::test]
async fn a_listed_game_goes_stale_after_ten_turns_time_within_half_an_hour_and_a_week() {
    let world = World::new().await;
    let (ana, mut ids) = (world.sign_up("Ana").await, Vec::new());
    for seconds in [86_400, 3600, 5] {
        let setup =
            json!({"opponents": ["human", "human"], "listed": true, "turn_seconds": seconds});
        ids.push(world.create::<Vecindad>(&ana, setup).await.summary.id);
    }
    for (moment, turns) in [
        ("1970-01-01T00:29:59Z", &[5, 3600, 86_400][..]),
        ("1970-01-01T00:30:00Z", &[3600, 86_400]),
        ("1970-01-01T10:00:00Z", &[86_400]),
        ("1970-01-08T00:00:00Z", &[]),
    ] {
        world.set_clock(moment);
        assert_eq!(listed_turns(&world).await, turns, "{moment}");
    }
    world.service.matchmaking.join::<Vecindad>(&world.sign_up("Beto").await, ids[2]).await.unwrap();
    assert_eq!(listed_turns(&world).await, [5], "its id still invites, and a guest freshens it");
}
