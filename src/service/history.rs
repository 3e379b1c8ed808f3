//! A game's past, as one seat saw it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::game::require_seat;
use super::live::{Deed, LogEntry};
use super::page::{Cursors, Page, Paging};
use super::placeholder::{self, ModeEvent};
use super::{Caller, Error, Result, Service};
use crate::engine::{Mode, Rules, Seat};
use crate::store::{Order, TurnRecord};
use crate::time::Time;

#[derive(Debug, Default, Deserialize, ToSchema)]
pub(crate) struct HistoryQuery {
    /// Leaves out this version and those before it.
    #[serde(default)]
    pub after_version: u32,
    #[serde(default)]
    #[schema(default = Order::default)]
    pub order: Order,
    #[serde(flatten)]
    pub paging: Paging,
}

/// One version of a game.
#[derive(Debug, Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub(crate) struct HistoryItem<R: Rules> {
    pub version: i64,
    /// Who acted.
    pub seat: Seat,
    /// Null if it was another seat's.
    #[schema(value_type = Option<placeholder::Deed>, required)]
    pub action: Option<Deed<R::Action>>,
    /// Whether the server played it, because the seat's time ran out.
    pub timed_out: bool,
    #[schema(value_type = Vec<ModeEvent>)]
    pub events: Vec<R::Event>,
    pub at: Time,
}

impl Service {
    pub async fn history<M: Mode>(
        &self,
        caller: &Caller,
        id: Uuid,
        query: &HistoryQuery,
    ) -> Result<Page<HistoryItem<M>>> {
        let (record, _) = self.read_game::<M>(id).await?;
        let viewer = require_seat::<M>(&record, &caller.player)?;
        let cursors = Cursors::of(&(id, query.order));
        let after = i64::from(query.after_version);
        let versions = match (query.order, cursors.read(&query.paging)?) {
            (_, None) => (after, i64::MAX),
            (Order::Oldest, Some(last_seen)) => (after.max(last_seen), i64::MAX),
            (Order::Newest, Some(last_seen)) => (after, last_seen),
        };
        let read = self.store.turns(record.key, versions, query.order, query.paging.limit + 1);
        let mut turns = read.await.map_err(|error| Error::reading(id, error))?;
        let next = cursors.cut(&mut turns, &query.paging, |turn| turn.version);
        let items = turns.iter().map(|turn| HistoryItem::seen_by(viewer, id, turn));
        Ok(Page { items: items.collect::<Result<_>>()?, next })
    }
}

impl<R: Rules> HistoryItem<R> {
    fn seen_by(viewer: Seat, game: Uuid, turn: &TurnRecord) -> Result<Self> {
        let LogEntry { action, timed_out, record } = LogEntry::<R>::read(game, &turn.entry)?;
        let seat = Seat(turn.seat);
        Ok(Self {
            version: turn.version,
            seat,
            action: (seat == viewer).then_some(action),
            timed_out,
            events: record.events.seen_by(viewer),
            at: turn.at,
        })
    }
}
