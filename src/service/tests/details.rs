//! Names, labels and shares, which no turn depends on.

use super::*;
use crate::modes::vecindad::{Action, Vecindad};

#[tokio::test]
async fn a_rivals_label_share_or_name_does_not_make_a_commit_fail_and_the_answer_still_shows_them()
{
    let world = World::new().await;
    let Service { saves, accounts, administration, matchmaking, .. } = &world.service;
    let (ana, beto) = (world.sign_up("Ana").await, world.sign_up("Beto").await);
    let game = world.create::<Vecindad>(&ana, json!({"opponents": ["human"]})).await;
    let id = game.summary.id;
    matchmaking.join::<Vecindad>(&beto, id).await.unwrap();
    world.act(&ana, &game, Action::Roll).await;

    let elsewhere = Service::new(&world.store, Budget::USUAL, every_mode().modes());
    for (player, label) in [(&ana, "hers"), (&beto, "his")] {
        elsewhere.saves.label::<Vecindad>(player, id, label, Precondition::None).await.unwrap();
    }
    saves.share::<Vecindad>(&beto, id).await.unwrap();
    let rename = ChangeRequest { name: Some("Alberto".to_owned()), ..ChangeRequest::default() };
    accounts.change(&beto, rename).await.unwrap();
    let writes = || administration.store.write_counts().committed;
    let before = writes();
    let seen = world.act(&ana, &game, Action::EndTurn).await.summary;
    assert_eq!(writes() - before, 1);
    let rival = seen.seats[1].player.as_ref().map(|player| player.name.as_str());
    assert_eq!((seen.label.as_deref(), rival), (Some("hers"), Some("Alberto")));
}
