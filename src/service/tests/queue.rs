use std::pin::pin;

use futures_util::StreamExt;

use super::*;
use crate::modes::vecindad::{Action, Vecindad};
use crate::service::games::Status;
use crate::service::matchmaking::Pace;
use crate::time::SECONDS_A_DAY;

async fn queue(world: &World, caller: &Caller, pace: Pace) -> GameSummary {
    world.service.matchmaking.queue::<Vecindad>(caller, pace, None).await.unwrap().summary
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

#[tokio::test]
async fn a_stream_that_holds_a_live_place_ends_within_a_minute_and_the_place_then_lapses() {
    let world = World::new().await;
    let ana = world.sign_up("Ana").await;
    let live = queue(&world, &ana, Pace::Live).await.id;
    let mut stream = pin!(world.service.streams.clone().follow_all(ana.clone()).await.unwrap());
    assert!(stream.next().await.is_some());
    for _ in 0..3 {
        // Any change wakes it, so that it need not wait for its next renewal.
        world.create::<Vecindad>(&ana, json!({})).await;
        assert!(stream.next().await.is_some());
        world.pass(15).await;
    }
    assert!(stream.next().await.is_none());
    world.pass(5).await;
    let lapsed = world.resume::<Vecindad>(&ana, live).await.summary;
    assert_eq!((lapsed.stage.end_reason(), lapsed.has_lapsed), (Some("cancelled"), true));
}

async fn seconds_to_wait(world: &World, caller: &Caller) -> u32 {
    match world.service.matchmaking.queue::<Vecindad>(caller, Pace::Live, None).await {
        Err(Error::QueueCooldown { seconds }) => seconds.try_into().unwrap(),
        queued => {
            world.act(caller, &queued.unwrap(), Action::Quit).await;
            0
        }
    }
}

#[tokio::test]
async fn the_wait_for_dodging_doubles_up_to_an_hour_and_is_forgotten_after_a_day() {
    let world = World::new().await;
    let (ana, beto) = (world.sign_up("Ana").await, world.sign_up("Beto").await);
    let mut waits = Vec::new();
    for rest in [0, 0, 0, 0, 0, 0, 0, SECONDS_A_DAY, 0] {
        queue(&world, &beto, Pace::Live).await;
        let id = queue(&world, &ana, Pace::Live).await.id;
        world.try_act::<Vecindad>(&ana, id, Action::Quit).await.unwrap();
        let wait = seconds_to_wait(&world, &ana).await;
        world.pass(wait + rest).await;
        waits.push(wait);
    }
    assert_eq!(waits, [60, 120, 240, 480, 960, 1920, 3600, 3600, 60]);
}

#[tokio::test]
async fn letting_a_first_turn_run_out_is_dodging_and_quitting_a_duel_that_both_have_played_is_not()
{
    let world = World::new().await;
    let people = [world.sign_up("Ana").await, world.sign_up("Beto").await];
    let pair = async || {
        queue(&world, &people[0], Pace::Live).await;
        let game = queue(&world, &people[1], Pace::Live).await;
        let second = usize::from(game.you != game.stage.to_act());
        world.try_act::<Vecindad>(&people[1 - second], game.id, Action::EndTurn).await.unwrap();
        (game.id, &people[1 - second], &people[second])
    };
    let (id, _, second) = pair().await;
    for action in [Action::EndTurn, Action::Quit] {
        world.try_act::<Vecindad>(second, id, action).await.unwrap();
    }
    let (_, first, second) = pair().await;
    for _ in 0..60 {
        world.pass(1).await;
    }
    assert_eq!(
        [seconds_to_wait(&world, first).await, seconds_to_wait(&world, second).await],
        [0, 60]
    );
}

#[tokio::test]
async fn an_idle_leader_sinks_on_the_board_as_the_weeks_pass() {
    let world = World::new().await;
    let people = [world.sign_up("Ana").await, world.sign_up("Beto").await];
    let setup = json!({"variant": "plaza", "opponents": ["human"], "rated": true});
    let game = world.create::<Vecindad>(&people[0], setup).await;
    world.service.matchmaking.join::<Vecindad>(&people[1], game.summary.id).await.unwrap();
    for (seat, action) in [(0, Action::EndTurn), (1, Action::EndTurn), (1, Action::Quit)] {
        world.act(&people[seat], &game, action).await;
    }
    world.set_suspended(&people[1], true).await;
    let board = BoardChoice::of_ratings("vecindad", Vec::new(), Programs::Include);
    let query = LeaderboardQuery { board, around: None, paging: Paging { limit: 9, cursor: None } };
    for (now, deviation) in [
        ("1970-01-07T23:59:59Z", 290_319),
        ("1970-01-08T00:00:00Z", 290_506),
        ("1990-01-01T00:00:00Z", 350_000),
    ] {
        world.set_clock(now);
        let read = world.service.rankings.leaderboard(&query).await.unwrap();
        let row = &read.page.items[0];
        assert_eq!(
            (row.deviation.0, row.rating().0, read.average),
            (deviation, 1_662_311, Some(row.value))
        );
    }
    assert_eq!(world.faults().await, [""; 0]);
}
