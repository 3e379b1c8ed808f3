//! One database, served in turn by binaries that have one and two versions of a mode's rules.

use super::*;
use crate::service::saves::{GameFilter, HistoryQuery, Order};
use crate::test_mode::{Action, Pile};

type Old = Pile<1>;
type New = Pile<2>;

const PAGE: Paging = Paging { limit: 20, cursor: None };

fn binary<M: Mode>() -> Registry {
    Registry::default().host::<M>()
}

const fn take(stones: u8) -> Action {
    Action::Take { stones }
}

#[tokio::test]
async fn a_game_is_played_to_its_end_under_the_version_that_it_began_with() {
    let world = World::new().await.hosting(&binary::<Old>());
    let ana = world.sign_up("Ana").await;
    let begun = world.create::<Old>(&ana, json!({"key": "once"})).await;
    let id = world.act(&ana, &begun, take(1)).await.summary.id;

    let world = world.hosting(&binary::<New>());
    let fresh = world.create::<New>(&ana, json!({})).await;
    assert_eq!(fresh.summary.rules_version, 2);
    assert_eq!(world.act(&ana, &fresh, take(3)).await.view.unwrap().stones, 30 - 3 - 3);

    let mut old = world.create::<New>(&ana, json!({"key": "once"})).await;
    assert_eq!((old.summary.id, old.summary.rules_version), (id, 1));
    assert_eq!(old.legal_actions, [take(1), take(2), Action::Quit]);
    let refused = world.try_act::<New>(&ana, id, take(3)).await;
    assert!(matches!(refused, Err(Error::Refused { code: "too_many", .. })));
    while !old.summary.stage.is_finished() {
        old = world.act(&ana, &old, take(1)).await;
    }
    assert_eq!(old.summary.version, 30 / (1 + 2), "the computer takes two a turn to the end");
    assert_eq!(world.board::<New>(json!({})).await.players, 1, "it was ranked when it began");
    assert_eq!(world.faults().await, [""; 0]);
}

#[tokio::test]
async fn an_older_version_can_be_asked_for_and_is_unranked_and_an_unknown_one_is_refused() {
    let world = World::new().await.hosting(&binary::<New>());
    let ana = world.sign_up("Ana").await;
    for (version, is_ranked, largest) in [(1, false, take(2)), (2, true, take(3))] {
        let game = world
            .create::<New>(&ana, json!({"rules_version": version, "key": version.to_string()}))
            .await;
        assert_eq!(
            (game.summary.rules_version, game.summary.unranked.is_none()),
            (version, is_ranked)
        );
        assert!(game.legal_actions.ends_with(&[largest, Action::Quit]));
    }
    let other = world.try_create::<New>(&ana, json!({"rules_version": 2, "key": "1"})).await;
    assert!(matches!(other, Err(Error::KeyReused)));
    for unknown in [0, 3] {
        let refusal =
            world.try_create::<New>(&ana, json!({"rules_version": unknown})).await.unwrap_err();
        assert!(matches!(&refusal, Error::Invalid { field, .. } if field == "rules_version"));
        assert!(refusal.to_string().contains(&format!("lacks version {unknown}")), "{refusal}");
    }
    let document: Value = serde_json::from_str(binary::<New>().api().unwrap().document()).unwrap();
    assert_eq!(document["components"]["schemas"]["PileRulesVersion"]["enum"], json!([1, 2]));
}

#[tokio::test]
async fn a_binary_that_lacks_a_games_version_names_it_and_leaves_the_game_untouched() {
    let world = World::new().await.hosting(&binary::<New>());
    let (ana, beto) = (world.sign_up("Ana").await, world.sign_up("Beto").await);
    let id = world.create::<New>(&ana, json!({"rival": "human"})).await.summary.id;
    world.service.matchmaking.join::<New>(&beto, id).await.unwrap();
    let stored = async |world: &World| {
        let game = world.store.games.game(id).await.unwrap().unwrap();
        format!("{:?} {:?}", game.record, game.state)
    };
    let before = stored(&world).await;

    let world = world.hosting(&binary::<Old>());
    let Service { games, saves, .. } = &world.service;
    let history =
        HistoryQuery { after_version: 0, order: Order::Oldest, with_views: false, paging: PAGE };
    let viewer = ana.clone().into();
    for refusal in [
        saves.version::<Old>(&viewer, id, Some(0)).await.unwrap_err(),
        games.resume::<Old>(&ana.clone().into(), id).await.unwrap_err(),
        saves.history::<Old>(&viewer, id, &history).await.unwrap_err(),
        world.try_act::<Old>(&ana, id, Action::Quit).await.unwrap_err(),
    ] {
        assert!(matches!(refusal, Error::UnknownRules { version: 2, .. }));
    }
    for _ in 0..6 {
        world.pass(1).await;
    }
    let (saved, _) = saves.list(&ana.player, GameFilter::default(), &PAGE).await.unwrap();
    assert_eq!(saved.items[0].rules_version, 2);
    assert!(world.faults().await[0].contains(&format!("{id}: it needs rules version 2")));
    assert_eq!(stored(&world).await, before);

    let world = world.hosting(&binary::<New>());
    world.try_act::<New>(&ana, id, take(3)).await.unwrap();
}
