use std::pin::pin;

use futures_util::FutureExt;

use super::*;
use crate::modes::vecindad::{Action, Vecindad};
use crate::service::saves::{ForkRequest, GameFilter};

#[tokio::test]
async fn a_fork_that_is_cut_short_is_no_ones_game_and_is_cleared_away_in_time() {
    let world = World::new().await;
    let (ana, saves) = (world.sign_up("Ana").await, &world.service.saves);
    let game = world.create::<Vecindad>(&ana, json!({"seed": "cut"})).await;
    world.act(&ana, &game, Action::Roll).await;
    let commits = || world.service.administration.store.write_counts().commits;
    let request = || ForkRequest {
        parent: game.summary.id,
        version: None,
        idempotency_key: Some("k".to_owned()),
    };
    {
        let (before, mut fork) =
            (commits(), pin!(saves.fork::<Vecindad, Error>(&ana, request(), |_| Ok(()))));
        while commits() == before {
            assert!(fork.as_mut().now_or_never().is_none());
            tokio::task::yield_now().await;
        }
    }
    let paging = Paging { limit: 9, cursor: None };
    let listed = async || {
        saves.list(&ana.player, GameFilter::default(), &paging).await.unwrap().0.items.len()
    };
    assert_eq!((listed().await, world.faults().await), (1, Vec::new()));
    assert!(!saves.fork::<Vecindad, Error>(&ana, request(), |_| Ok(())).await.unwrap().replayed);

    let clear_at = async |seconds| {
        world.store.games.clear_some(Time::from(0).plus_seconds(seconds)).await.unwrap()
    };
    assert_eq!(
        [clear_at(3599).await, clear_at(3600).await, clear_at(3600).await],
        [false, true, false]
    );
    assert_eq!((listed().await, world.faults().await), (2, Vec::new()));
}
