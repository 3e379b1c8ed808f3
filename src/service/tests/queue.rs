use std::pin::pin;

use futures_util::StreamExt;

use super::*;
use crate::modes::vecindad::Vecindad;
use crate::service::games::Status;
use crate::service::matchmaking::Pace;

async fn queue(world: &World, caller: &Caller, pace: Pace) -> GameSummary {
    world.service.matchmaking.queue::<Vecindad>(caller, pace).await.unwrap().summary
}

#[tokio::test]
async fn a_live_place_lasts_while_its_player_reads_or_streams_it_and_a_slow_one_lasts() {
    let world = World::new().await;
    let Service { games, saves, streams, .. } = &world.service;
    let (ana, beto) = (world.sign_up("Ana").await, world.sign_up("Beto").await);
    let (live, slow) =
        (queue(&world, &ana, Pace::Live).await.id, queue(&world, &ana, Pace::Slow).await.id);
    let watcher = saves.share::<Vecindad>(&ana, live).await.unwrap();
    world.pass(19).await;
    world.resume::<Vecindad>(&ana, live).await;
    world.pass(19).await;
    pin!(streams.clone().follow::<Vecindad>(ana.clone().into(), live).await.unwrap()).next().await;
    world.pass(19).await;
    pin!(streams.clone().follow_all(ana.clone()).await.unwrap()).next().await;
    world.pass(19).await;
    let watcher = world.service.callers.last_known_viewer(&watcher).await.unwrap();
    assert_eq!(
        games.resume::<Vecindad>(&watcher, live).await.unwrap().summary.stage.status(),
        Status::Waiting
    );

    // It is not offered even before the turn clock has looked.
    world.set_clock("1970-01-01T00:01:17Z");
    assert_eq!(queue(&world, &beto, Pace::Live).await.stage.status(), Status::Waiting);
    world.pass(30 * 24 * 60 * 60).await;
    assert_eq!(
        world.resume::<Vecindad>(&ana, live).await.summary.stage.end_reason(),
        Some("cancelled")
    );
    assert_eq!(
        (queue(&world, &beto, Pace::Slow).await.id, world.faults().await),
        (slow, Vec::new())
    );
}
