//! One of a player's games, with all that their seat has seen of it. It is read from the stored JSON
//! with no rules, so a damaged state or a mode that is no longer hosted does not keep it out.

use serde::Deserialize;
use serde_json::value::RawValue;
use uuid::Uuid;

use super::PersonalData;
use crate::engine::{Events, Seat, Undo};
use crate::service::games::{GameSummary, may_show_dice};
use crate::service::{Caller, Result};
use crate::store;
use crate::store::records::{GameKey, PlayerKey, TurnKind, TurnRecord};
use crate::time::Time;

const VERSIONS_A_CHUNK: i64 = 200;

/// A game, and a reader of its log.
pub(crate) struct OwnGame {
    key: GameKey,
    seat: Seat,
    read: i64,
    latest: i64,
}

pub(crate) struct SeenTurn {
    pub version: i64,
    pub kind: &'static str,
    pub seat: Seat,
    pub at: Time,
    /// Only the player's own.
    pub action: Option<Box<RawValue>>,
    pub undone_to: Option<i64>,
    pub events: Vec<Box<RawValue>>,
}

#[derive(Default, Deserialize)]
struct RawEntry {
    action: Option<Box<RawValue>>,
    events: Events<Box<RawValue>>,
}

impl PersonalData {
    /// `None` if it has been deleted since it was listed, or its row cannot be read.
    pub async fn game(&self, caller: &Caller, id: Uuid) -> Result<Option<(GameSummary, OwnGame)>> {
        let record = match self.store.games.game(id).await {
            Ok(Some(game)) => game.record,
            Ok(None) | Err(store::Error::Damaged(_)) => return Ok(None),
            Err(error) => return Err(error.into()),
        };
        let Some(seat) = record.seat_of(&caller.player) else { return Ok(None) };
        let mut summary = GameSummary::of(&record, Some(seat))?;
        if may_show_dice(&record) {
            summary.seed = Some(record.seed);
        }
        Ok(Some((summary, OwnGame { key: record.key, seat, read: 0, latest: record.version })))
    }

    /// The next turns, or `None` at the end. Those that are damaged are left out.
    pub async fn next_turns(
        &self,
        caller: &Caller,
        game: &mut OwnGame,
    ) -> Result<Option<Vec<SeenTurn>>> {
        let (after, seat, player) = (game.read, game.seat, caller.player.key);
        if after >= game.latest {
            return Ok(None);
        }
        game.read = game.latest.min(after + VERSIONS_A_CHUNK);
        let permit = self.saves.permit_to_replay(caller).await?;
        let turns = match self.store.games.log_chunk(game.key, after, game.read).await {
            Err(store::Error::Damaged(_)) => Vec::new(),
            turns => turns?,
        };
        permit
            .run_blocking(move || turns.iter().map(|turn| seen(turn, player, seat)).collect())
            .await
            .map(Some)
    }
}

fn seen(turn: &TurnRecord, player: PlayerKey, seat: Seat) -> SeenTurn {
    // Only what the rules carried out has an action and events.
    let entry: RawEntry = serde_json::from_str(&turn.entry.json).unwrap_or_default();
    let undo = (turn.kind == TurnKind::Undone)
        .then(|| serde_json::from_str::<Undo>(&turn.entry.json).ok());
    SeenTurn {
        version: turn.version,
        kind: turn.kind.into(),
        seat: turn.seat,
        at: turn.at,
        action: entry.action.filter(|_| turn.kind.is_an_action() && turn.player == Some(player)),
        undone_to: undo.flatten().map(|undo| undo.to),
        events: entry.events.seen_by(seat),
    }
}
