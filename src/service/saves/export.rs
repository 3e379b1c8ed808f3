//! Exporting a game.

use uuid::Uuid;

use super::log_reader::LogReader;
use super::replay_limiter::ReplayPermit;
use super::{Move, Saves, Transcript};
use crate::engine::{AGREED, LoggedAction, Mode, Rules};
use crate::service::games::{
    GameSummary, action_of, may_show_dice, require_seat, rules_version_of, setup_of,
};
use crate::service::{Caller, Error, Result};
use crate::store::records::{GameRecord, TurnRecord};

pub(crate) struct Export<R: Rules> {
    pub game: GameSummary,
    pub transcript: Transcript<R>,
}

impl Saves {
    /// The game's line of play, without whatever was undone.
    pub async fn export<M: Mode>(&self, caller: &Caller, id: Uuid) -> Result<Export<M>> {
        let permit = self.permit_to_replay(caller).await?;
        self.export_record(&permit, self.read_with_dice::<M>(caller, id).await?).await
    }

    /// A finished game of a tournament, for anyone who has both ids.
    pub async fn export_from_tournament<M: Mode>(
        &self,
        tournament: Uuid,
        id: Uuid,
    ) -> Result<Export<M>> {
        let record = match self.games.read_game::<M>(id).await {
            Ok((record, _)) if record.tournament() == Some(tournament) => record,
            Ok(_) | Err(Error::NoSuchGame(_)) => return Err(Error::NoSuchTournamentGame),
            Err(error) => return Err(error),
        };
        if !record.is_public() {
            return Err(Error::StillSecret);
        }
        rules_version_of::<M>(&record)?;
        self.export_record(&self.replays.permit_for_watchers_of(tournament).await?, record).await
    }

    async fn export_record<M: Mode>(
        &self,
        permit: &ReplayPermit,
        record: GameRecord,
    ) -> Result<Export<M>> {
        let id = record.id;
        let (setup, mut moves) = (setup_of::<M>(&record)?, Vec::new());
        let line = self.games.undos_of(&record).await?.actions_leading_to(record.version);
        let mut log = LogReader::new(self, &record, line.into());
        while let Some(turns) = log.next_chunk::<M>().await? {
            moves.extend(permit.run_blocking(move || moves_in(id, &turns)).await??);
        }
        let game = GameSummary::of(&record, None)?;
        let is_draw_agreed = record.stage.end_reason() == Some(AGREED);
        let GameRecord { rules_version, seed, .. } = record;
        Ok(Export {
            game,
            transcript: Transcript { rules_version, setup, seed, moves, is_draw_agreed },
        })
    }

    /// One of the caller's games or a public one, unless its seed must still be kept secret.
    pub(super) async fn read_with_dice<M: Mode>(
        &self,
        caller: &Caller,
        id: Uuid,
    ) -> Result<GameRecord> {
        let (record, _) = self.games.read_game::<M>(id).await?;
        if !record.is_public() {
            require_seat::<M>(&record, &caller.player)?;
        }
        rules_version_of::<M>(&record)?;
        may_show_dice(&record).then_some(record).ok_or(Error::StillSecret)
    }
}

fn moves_in<R: Rules>(game: Uuid, turns: &[TurnRecord]) -> Result<Vec<Move<R>>> {
    let mut moves = Vec::new();
    for turn in turns {
        let (action, timed_out) = match action_of::<R>(game, turn)? {
            LoggedAction::Acted(action) => (action, false),
            LoggedAction::TimedOut(action) => (action, true),
            _ => continue,
        };
        moves.push(Move { seat: turn.seat, action, timed_out });
    }
    Ok(moves)
}
