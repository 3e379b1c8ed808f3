//! Moving a tournament on, a round at a time.
//!
//! One commit saves a round's pairings, and further short ones create its games. What is left to do
//! follows from what is stored, so any server takes over from one that was killed.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::Duration;

use tokio::time::timeout;
use uuid::Uuid;

use super::pairing::{self, Form, Pair};
use super::{Format, Status, Tournament, TournamentRecord, Tournaments};
use crate::service::games::TournamentGame;
use crate::service::pacing::with_timeout;
use crate::service::{Error, Result};
use crate::store::records::PlayerKey;
use crate::store::tournaments::{PairedGame, Pairing, RoundEnd};

/// How soon a round that another server left half done is noticed.
const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// A few milliseconds of the writer's time.
const GAMES_A_COMMIT: usize = 8;

/// How many rounds it lasts, with the players that it has so far.
pub(crate) fn rounds_of(tournament: &TournamentRecord) -> usize {
    let &TournamentRecord { players, ref terms, .. } = tournament;
    let (to_find_a_winner, for_all_to_meet) =
        (players.next_power_of_two().ilog2() as usize, pairing::rounds_for_all_to_meet(players));
    match (terms.format, terms.rounds.map(usize::from)) {
        _ if tournament.status == Status::Finished => tournament.round,
        (Format::RoundRobin, _) => for_all_to_meet,
        (Format::Swiss, Some(asked))
            if tournament.round == 0 && tournament.status != Status::Running =>
        {
            asked
        }
        (Format::Swiss, asked) => asked.unwrap_or(to_find_a_winner).min(for_all_to_meet),
    }
}

impl Tournaments {
    /// Pairs rounds as they fall due. It runs until it is dropped.
    pub(in crate::service) async fn run(&self) {
        let mut stuck = HashSet::new();
        loop {
            let _ = timeout(POLL_INTERVAL, self.games.tournament_results.notified()).await;
            // The turn clock reports a database that cannot be reached.
            let due = with_timeout(async { Ok(self.store.due().await?) }).await;
            for id in due.unwrap_or_default() {
                match with_timeout(self.advance(id)).await {
                    Ok(()) => drop(stuck.remove(&id)),
                    Err(error) if stuck.insert(id) => {
                        tracing::warn!(%id, cause = error.cause(), "a tournament's round must wait");
                    }
                    Err(_) => {}
                }
            }
        }
    }

    /// Does all that is due, until the tournament waits for a game to end, or is over.
    pub(in crate::service) async fn advance(&self, id: Uuid) -> Result<()> {
        while let Some(tournament) =
            self.store.tournament(id).await?.filter(|found| found.record.status == Status::Running)
        {
            let unstarted: Vec<_> =
                tournament.pairings.iter().filter(|pairing| pairing.needs_a_game()).collect();
            if !unstarted.is_empty() {
                for some in unstarted.chunks(GAMES_A_COMMIT) {
                    let games = some.iter().map(|pairing| self.game_for(&tournament, pairing));
                    self.store.create_games(games.collect::<Result<_>>()?).await?;
                }
            } else if tournament.pairings.iter().all(|pairing| pairing.reason.is_some()) {
                self.store.end_round(end_of_round(&tournament)?).await?;
            } else {
                break;
            }
        }
        Ok(())
    }

    fn game_for(
        &self,
        Tournament { record, entrants, .. }: &Tournament,
        pairing: &Pairing,
    ) -> Result<PairedGame> {
        let second = pairing.second.ok_or_else(|| Error::internal("a bye has no result"))?;
        let players = [pairing.first.player, second.player];
        let [first, second] = players.map(|key| {
            entrants
                .iter()
                .find(|entrant| entrant.key == key && entrant.withdrawn.is_none())?
                .player
                .as_ref()
        });
        let game = first.zip(second).map(|players| {
            self.modes.tournament_game(TournamentGame {
                tournament: record,
                players: players.into(),
                now: self.clock.now(),
            })
        });
        Ok(PairedGame {
            tournament: record.key,
            round: pairing.round.try_into().map_err(Error::internal)?,
            number: pairing.number,
            players,
            game: game.transpose()?,
        })
    }
}

fn end_of_round(tournament: &Tournament) -> Result<RoundEnd> {
    let Tournament { record, entrants, .. } = tournament;
    let no_shows = no_shows_twice_in_a_row(&tournament.pairings);
    let (players, rounds) = (forms_of(tournament, &no_shows), rounds_of(record));
    let pairs = match record.terms.format {
        _ if record.round >= rounds => None,
        Format::Swiss => pairing::swiss(&players, rounds),
        // Whoever is left to meet a withdrawn player wins by forfeit, as the earlier rivals of a no-show did.
        Format::RoundRobin => Some(
            pairing::round_robin(players.len(), record.round)
                .into_iter()
                .filter(|(_, other)| other.is_some())
                .collect(),
        ),
    };
    let games = |(one, other): Pair| {
        let (one, other) = (entrants[one].key, other.map(|other| entrants[other].key));
        let Some(other) = other else { return vec![(one, None)] };
        let by_turns = [(one, Some(other)), (other, Some(one))].into_iter().cycle();
        by_turns.take(record.terms.games_per_pair.into()).collect()
    };
    Ok(RoundEnd {
        tournament: record.key,
        round: record.round.try_into().map_err(Error::internal)?,
        no_shows,
        next: pairs.map(|pairs| pairs.into_iter().flat_map(games).collect()),
    })
}

/// A round counts once, however many games it has. One in which a player never got a turn is skipped.
fn no_shows_twice_in_a_row(pairings: &[Pairing]) -> Vec<PlayerKey> {
    let mut attendance = BTreeMap::<PlayerKey, BTreeMap<usize, bool>>::new();
    for pairing in pairings {
        for (side, _) in pairing.sides() {
            if let Some(showed) = side.showed {
                *attendance.entry(side.player).or_default().entry(pairing.round).or_default() |=
                    showed;
            }
        }
    }
    attendance.retain(|_, rounds| rounds.values().rev().take(2).eq(&[false; 2]));
    attendance.into_keys().collect()
}

fn forms_of(
    Tournament { entrants, pairings, .. }: &Tournament,
    no_shows: &[PlayerKey],
) -> Vec<Form> {
    let index: HashMap<PlayerKey, usize> =
        entrants.iter().map(|entrant| entrant.key).zip(0..).collect();
    let are_withdrawn = entrants
        .iter()
        .map(|entrant| entrant.withdrawn.is_some() || no_shows.contains(&entrant.key));
    let mut forms: Vec<_> =
        are_withdrawn.map(|is_withdrawn| Form { is_withdrawn, ..Form::default() }).collect();
    for pairing in pairings {
        for ((side, rival), seat) in pairing.sides().zip([1, -1]) {
            let Some(form) = index.get(&side.player).map(|&player| &mut forms[player]) else {
                continue;
            };
            form.half_points += side.half_points;
            form.seat_balance += if rival.is_some() { seat } else { 0 };
            form.met.insert(rival.and_then(|rival| index.get(&rival).copied()));
        }
    }
    forms
}
