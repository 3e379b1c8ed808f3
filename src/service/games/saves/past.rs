//! A game as it was, by playing its log again through the very steps that first made each version.

use std::ops::RangeInclusive;

use uuid::Uuid;

use crate::engine::{Events, LoggedAction, Mode, Start};
use crate::service::games::Games;
use crate::service::games::loaded::{LoadedGame, rules_version_of, setup_of};
use crate::service::games::log::{STRETCH, action_of};
use crate::service::games::pending::PendingTurn;
use crate::service::{Error, Player, Result};
use crate::store::records::{GameRecord, PlayerKey, Stage, TurnRecord};

/// One version. Its people are known by their keys alone, since names change and are erased.
pub(in crate::service::games) struct Moment<M: Mode> {
    pub game: LoadedGame<M>,
    pub events: Events<M::Event>,
}

impl Games {
    /// These versions of a game, oldest first. It needs no state, so it reaches past a damaged one.
    pub(in crate::service::games) async fn replay<M: Mode>(
        &self,
        record: &GameRecord,
        versions: RangeInclusive<i64>,
    ) -> Result<Vec<Moment<M>>> {
        let (first, last) = versions.into_inner();
        let mut game = self.starting_point(record, first).await?;
        let mut moments = Vec::new();
        if first == 0 {
            moments.push(Moment { game: game.clone(), events: Events::default() });
        }
        while game.record.version < last {
            let place = self.replays.enter().await?;
            let turns = self.stretch_of_log::<M>(record, game.record.version, last).await?;
            let last_turn = turns.last().cloned();
            (game, moments) = place.run(move || play(game, &turns, first, moments)).await??;
            if let Some(turn) = last_turn {
                self.cache.offer_checkpoint(&game, &turn);
            }
        }
        Ok(moments)
    }

    /// The latest checkpoint before a version that the stored log still leads to, or else version 0.
    async fn starting_point<M: Mode>(
        &self,
        record: &GameRecord,
        version: i64,
    ) -> Result<LoadedGame<M>> {
        for checkpoint in self.cache.checkpoints_before::<M>(record.id, version) {
            let reached = checkpoint.game.record.version;
            let stored = self.stretch_of_log::<M>(record, reached - 1, reached).await?;
            if stored.iter().any(|turn| turn.fingerprint() == checkpoint.fingerprint) {
                return Ok(checkpoint.game.clone());
            }
        }
        beginning_of(record)
    }

    pub(super) async fn moment<M: Mode>(
        &self,
        record: &GameRecord,
        version: i64,
    ) -> Result<Moment<M>> {
        let moment = self.replay(record, version..=version).await?.pop();
        moment.ok_or(Error::NoSuchVersion { latest: record.version })
    }

    /// The next stretch of turns after one version, and up to `last` at most, with none missing.
    pub(super) async fn stretch_of_log<M: Mode>(
        &self,
        record: &GameRecord,
        after: i64,
        last: i64,
    ) -> Result<Vec<TurnRecord>> {
        let last = last.min(after + i64::from(STRETCH));
        let read = self.store.stretch(record.key, after, last);
        let turns = read.await.map_err(|error| Error::reading(record.id, error))?;
        let mut logged = turns.iter().map(|turn| turn.version);
        match (after + 1..=last).find(|&version| logged.next() != Some(version)) {
            None => Ok(turns),
            Some(missing) => {
                // A game that has just been deleted is not damaged.
                let _ = self.read_game::<M>(record.id).await?;
                Err(Error::corrupt(record.id, format!("version {missing} is missing from its log")))
            }
        }
    }
}

fn beginning_of<M: Mode>(record: &GameRecord) -> Result<LoadedGame<M>> {
    let (rules_version, setup) = (rules_version_of::<M>(record)?, &setup_of::<M>(record)?);
    let creator = known_by(record.host_player().map(|host| host.key));
    let start = Start { rules_version, setup, seed: &record.seed };
    let game =
        LoadedGame::begin(&start, Some(creator), record.created_at)?.hosted_from(record.host);
    let GameRecord { stage, version, updated_at, mut seats, .. } = game.record;
    for (then, now) in seats.iter_mut().zip(&record.seats) {
        then.reserved_for = now.reserved_for;
    }
    Ok(LoadedGame {
        record: GameRecord { stage, version, updated_at, seats, rematch: None, ..record.clone() },
        ..game
    })
}

/// Adds each version from `first` on to `moments`.
fn play<M: Mode>(
    mut game: LoadedGame<M>,
    turns: &[TurnRecord],
    first: i64,
    mut moments: Vec<Moment<M>>,
) -> Result<(LoadedGame<M>, Vec<Moment<M>>)> {
    for turn in turns {
        let (id, version) = (game.record.id, turn.version);
        let action = action_of::<M>(id, turn)?;
        let moment = play_again(game, turn, action).map_err(|cause| {
            let cause = cause.cause().unwrap_or_else(|| cause.to_string());
            Error::corrupt(id, format!("version {version} cannot be replayed: {cause}"))
        })?;
        if version < first {
            game = moment.game;
        } else {
            game = moment.game.clone();
            moments.push(moment);
        }
    }
    Ok((game, moments))
}

fn play_again<M: Mode>(
    game: LoadedGame<M>,
    turn: &TurnRecord,
    action: LoggedAction<M::Action>,
) -> Result<Moment<M>> {
    // A fork's past is older than the fork.
    let at = turn.at.max(game.record.created_at);
    let mut pending = match action {
        _ if turn.seat.index() >= game.record.seats.len() => Err(Error::internal("no such seat")),
        LoggedAction::Acted(action) => PendingTurn::act(game, turn.seat, &action),
        LoggedAction::TimedOut(action) => PendingTurn::time_out_with(game, turn.seat, action),
        LoggedAction::Joined => Ok(PendingTurn::join(game, turn.seat, &known_by(turn.player))),
        LoggedAction::Left => PendingTurn::act(game, turn.seat, &M::QUIT),
    }?
    .reply()?;
    pending.conclude(at)?;
    let PendingTurn { mut game, entry, .. } = pending;
    // Time may have been given back for an outage.
    if let Stage::Active { deadline, .. } = &mut game.record.stage {
        *deadline = turn.deadline.or(*deadline);
    }
    Ok(Moment { game, events: entry.record.events })
}

fn known_by(key: Option<PlayerKey>) -> Player {
    Player { key: key.unwrap_or_default(), id: Uuid::nil(), name: String::new() }
}
