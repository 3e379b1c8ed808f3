//! Tournaments, as the clock runs out on players who stay away.

use super::*;
use crate::modes::vecindad::{Action, Vecindad};
use crate::service::saves::Transcript;
use crate::service::tournaments::{
    Format, Status, Terms, Tournament, Withdrawal, results_of, standings_of,
};

const TURN_SECONDS: u32 = 6;

async fn started(world: &World, players: &[Caller], format: Format, games_per_pair: u8) -> Uuid {
    let terms = Terms {
        name: "Copa".to_owned(),
        format,
        rounds: None,
        games_per_pair,
        turn_seconds: TURN_SECONDS,
        rated: false,
        entrants: None,
    };
    let tournaments = &world.service.tournaments;
    let id = tournaments.make::<Vecindad>(&players[0], terms, None).await.unwrap().0.record.id;
    for player in players {
        tournaments.join(player, "vecindad", id).await.unwrap();
    }
    tournaments.start(&players[0], "vecindad", id).await.unwrap();
    id
}

/// Those who are present take a turn where it is theirs, and the later of two then quits.
async fn play_a_round(world: &World, id: Uuid, present: &[Caller]) -> Tournament {
    let tournaments = &world.service.tournaments;
    let pairings = tournaments.read("vecindad", id).await.unwrap().pairings;
    // An absent first player loses on their second turn.
    for _ in 0..2 {
        for pairing in pairings.iter().filter(|pairing| pairing.reason.is_none()) {
            let seated = present
                .iter()
                .filter(|caller| pairing.sides().any(|(side, _)| side.player == caller.player.key));
            for (caller, action) in seated.zip([Action::EndTurn, Action::Quit]) {
                let _ = world.try_act::<Vecindad>(caller, pairing.game.unwrap(), action).await;
            }
        }
        // A longer step would be taken for an outage.
        for _ in 0..TURN_SECONDS / 2 {
            world.pass(2).await;
        }
    }
    tournaments.advance(id).await.unwrap();
    tournaments.read("vecindad", id).await.unwrap()
}

#[tokio::test]
async fn a_no_show_loses_and_is_withdrawn_after_two_rounds_in_a_row() {
    let world = World::new().await;
    let mut players = Vec::new();
    for name in ["Ana", "Beto", "Caro", "Dani", "Eva", "Fede"] {
        players.push(world.sign_up(name).await);
    }
    let id = started(&world, &players, Format::RoundRobin, 2).await;
    let (all, without_fede) = (&players[..], &players[..5]);
    let mut withdrawals = Vec::new();
    for present in [without_fede, all, without_fede, without_fede, all] {
        let standings = standings_of(&play_a_round(&world, id, present).await);
        withdrawals.push(standings.into_iter().filter_map(|row| row.withdrawn).collect::<Vec<_>>());
    }
    let out = vec![Withdrawal::NoShows];
    assert_eq!(withdrawals, [vec![], vec![], vec![], out.clone(), out]);

    let end = world.service.tournaments.read("vecindad", id).await.unwrap();
    let results = results_of(&end, None);
    let with_reason = |reason: &'static str| {
        results.iter().filter(move |result| result.reason.as_deref() == Some(reason))
    };
    assert_eq!(
        (end.record.status, with_reason("no_show").count(), with_reason("forfeit").count()),
        (Status::Finished, 6, 2)
    );
    let last = standings_of(&end).pop().unwrap();
    assert_eq!((last.player.unwrap().name.as_str(), last.losses), ("Fede", 10));

    let missed = with_reason("no_show").next().unwrap().game.unwrap();
    let export = world.service.saves.export_from_tournament::<Vecindad>(id, missed).await.unwrap();
    Transcript::play_out(export.transcript, None, world.service.clock.now()).map(drop).unwrap();
    assert_eq!(world.faults().await, [""; 0]);
}

#[tokio::test]
async fn a_swiss_that_everyone_stays_away_from_ends_with_points_for_byes_alone() {
    let world = World::new().await;
    let players =
        [world.sign_up("Ana").await, world.sign_up("Beto").await, world.sign_up("Caro").await];
    let id = started(&world, &players, Format::Swiss, 1).await;
    assert_eq!(play_a_round(&world, id, &[]).await.record.status, Status::Running);
    let end = play_a_round(&world, id, &[]).await;
    let reasons: Vec<_> =
        results_of(&end, None).into_iter().map(|result| result.reason.unwrap()).collect();
    assert_eq!(end.record.status, Status::Finished);
    assert_eq!(reasons, ["no_show", "bye", "no_show", "bye"]);
    let mut rows: Vec<_> = standings_of(&end)
        .iter()
        .map(|row| (row.points.to_string(), row.wins, row.withdrawn.is_some()))
        .collect();
    rows.sort();
    assert_eq!(
        rows,
        [("0".to_owned(), 0, true), ("1".to_owned(), 0, false), ("1".to_owned(), 0, false)]
    );
}

#[tokio::test]
async fn a_game_that_both_players_delete_can_be_replayed_for_90_days() {
    let world = World::new().await;
    let (players, onlooker) =
        ([world.sign_up("Ana").await, world.sign_up("Beto").await], world.sign_up("Eva").await);
    let (id, saves) = (started(&world, &players, Format::Swiss, 1).await, &world.service.saves);
    let game = play_a_round(&world, id, &players).await.pairings[0].game.unwrap();
    for player in &players {
        saves.delete::<Vecindad>(player, game, Precondition::default()).await.unwrap();
        assert_eq!(world.service.quotas.storage_of(&player.player).await.unwrap().used, 0);
    }
    assert!(world.resume::<Vecindad>(&onlooker, game).await.view.is_some());
    for (days, is_kept) in [(89, true), (1, false)] {
        world.pass(days * crate::time::SECONDS_A_DAY).await;
        saves.cleaner.clear_discarded().await.unwrap();
        assert_eq!(saves.export_from_tournament::<Vecindad>(id, game).await.is_ok(), is_kept);
        assert_eq!(world.faults().await, [""; 0]);
    }
}
