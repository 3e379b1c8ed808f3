use super::*;
use crate::test_mode::{Action, Pile};

#[tokio::test]
async fn a_computer_that_never_hands_the_turn_on_fails_the_action_and_changes_nothing() {
    let world = World::new().await;
    let ana = world.sign_up("Ana").await;
    for rival in ["idle", "stubborn"] {
        let id = world.create::<Pile<1>>(&ana, json!({"rival": rival})).await.summary.id;
        let failure = world.try_act::<Pile<1>>(&ana, id, Action::Take { stones: 1 }).await;
        assert_eq!(
            failure.unwrap_err().cause().unwrap(),
            "the computer in seat 1 never handed the turn on"
        );
        assert_eq!(world.resume::<Pile<1>>(&ana, id).await.summary.version, 0);
    }
}

#[tokio::test]
async fn a_computer_that_opens_has_played_by_version_0() {
    let world = World::new().await;
    let ana = world.sign_up("Ana").await;
    let game = world.create::<Pile<1>>(&ana, json!({"rival_opens": true})).await;
    assert_eq!((game.view.unwrap().stones, game.summary.stage.to_act()), (28, game.summary.you));
}

#[tokio::test]
async fn a_mode_that_panics_in_one_game_does_not_stop_the_clock_of_another() {
    let world = World::new().await.hosting(&Registry::default().host::<Pile<1>>());
    let (ana, beto) = (world.sign_up("Ana").await, world.sign_up("Beto").await);
    let mut games = Vec::new();
    for panics in [true, false] {
        let setup = json!({"rival": "human", "panics_on_time_out": panics});
        let id = world.create::<Pile<1>>(&ana, setup).await.summary.id;
        world.service.matchmaking.join::<Pile<1>>(&beto, id).await.unwrap();
        games.push((id, !panics));
    }
    for _ in 0..6 {
        world.pass(1).await;
    }
    for (id, has_timed_out) in games {
        assert_eq!(
            world.resume::<Pile<1>>(&ana, id).await.summary.stage.is_finished(),
            has_timed_out
        );
    }
}
