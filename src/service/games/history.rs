//! A game's past, as one player saw it.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::loaded::rules_version_of;
use super::log::LogEntry;
use super::saves::Moment;
use super::{Games, Order};
use crate::engine::{LoggedAction, Mode, Rules, Seat};
use crate::service::page::Cursors;
use crate::service::{Error, Page, Paging, Result, Viewer};
use crate::store::records::TurnRecord;
use crate::time::Time;

pub(crate) struct HistoryQuery {
    pub after_version: u32,
    pub order: Order,
    pub with_views: bool,
    pub paging: Paging,
}

/// One version of a game.
#[derive(Debug)]
pub(crate) struct HistoryItem<R: Rules> {
    pub version: i64,
    pub seat: Seat,
    /// `None` if it was someone else's, even in the seat that the viewer has now.
    pub action: Option<LoggedAction<R::Action>>,
    pub timed_out: bool,
    pub events: Vec<R::Event>,
    pub at: Time,
    /// Only if it was asked for, and the game had started.
    pub view: Option<R::View>,
}

impl Games {
    pub async fn history<M: Mode>(
        &self,
        viewer: &Viewer,
        id: Uuid,
        query: &HistoryQuery,
    ) -> Result<Page<HistoryItem<M>>> {
        let (record, _, own_seat) = self.read_as::<M>(viewer, id).await?;
        rules_version_of::<M>(&record)?;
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
        let mut views = BTreeMap::new();
        if let (true, Some(one_end), Some(other)) = (query.with_views, turns.first(), turns.last())
        {
            let shown = one_end.version.min(other.version)..=one_end.version.max(other.version);
            for Moment { game, .. } in self.replay::<M>(&record, shown).await? {
                views.extend(game.view_for(&viewer.player).map(|view| (game.record.version, view)));
            }
        }
        let seen = |turn: &TurnRecord| {
            let LogEntry { seat, player, action, record } = LogEntry::<M>::read(id, turn)?;
            Ok(HistoryItem {
                version: turn.version,
                seat,
                timed_out: matches!(action, LoggedAction::TimedOut(_)),
                action: (player == Some(viewer.player.key)).then_some(action),
                events: record.events.seen_by(own_seat),
                at: turn.at,
                view: views.remove(&turn.version),
            })
        };
        Ok(Page { items: turns.iter().map(seen).collect::<Result<_>>()?, next })
    }
}
