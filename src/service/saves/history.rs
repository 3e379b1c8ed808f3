//! A game's past, as one player saw it.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::{Order, Saves};
use crate::engine::{LoggedAction, Mode, Offer, Rules, Seat};
use crate::service::games::{GameSummary, LogEntry, PastVersion, rules_version_of, seen_as};
use crate::service::page::Cursors;
use crate::service::{Error, Page, Paging, Player, Result, Viewer};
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
    /// Everyone sees an offer, and that offers were declined.
    pub offered: Option<Offer>,
    pub declined_offers: bool,
    pub events: Vec<R::Event>,
    pub at: Time,
    /// Only if it was asked for, and the game had started.
    pub view: Option<R::View>,
}

impl Saves {
    pub async fn history<M: Mode>(
        &self,
        viewer: &Viewer,
        id: Uuid,
        query: &HistoryQuery,
    ) -> Result<(GameSummary, Page<HistoryItem<M>>)> {
        let permit = self.replays.permit(viewer).await?;
        let (record, _, own_seat) = self.games.read_as::<M>(viewer, id).await?;
        rules_version_of::<M>(&record)?;
        let cursors = Cursors::of(&(id, query.order));
        let after = i64::from(query.after_version);
        let versions = match (query.order, cursors.read(&query.paging)?) {
            (_, None) => after + 1..i64::MAX,
            (Order::Oldest, Some(last_seen)) => after.max(last_seen).saturating_add(1)..i64::MAX,
            (Order::Newest, Some(last_seen)) => after + 1..last_seen,
        };
        let read = self.store.turns(record.key, versions, query.order, query.paging.limit + 1);
        let mut turns = read.await.map_err(|error| Error::reading(id, error))?;
        let next = cursors.cut(&mut turns, &query.paging, |turn| turn.version);
        let mut past = Vec::new();
        if let (true, Some(one_end), Some(other)) = (query.with_views, turns.first(), turns.last())
        {
            let shown = one_end.version.min(other.version)..=one_end.version.max(other.version);
            let undos = self.games.undos_of(&record).await?;
            past = self.past_versions::<M>(&permit, &record, &undos, shown).await?;
        }
        let player = seen_as(&record, viewer).clone();
        let items =
            permit.run_blocking(move || items_of(id, &turns, &past, &player, own_seat)).await??;
        Ok((GameSummary::of(&record, Some(own_seat))?, Page { items, next }))
    }
}

/// Each turn as `player` saw it from `own_seat`, with a view if `past` has its version.
fn items_of<M: Mode>(
    game: Uuid,
    turns: &[TurnRecord],
    past: &[PastVersion<M>],
    player: &Player,
    own_seat: Seat,
) -> Result<Vec<HistoryItem<M>>> {
    let view = |PastVersion { game, .. }: &PastVersion<M>| {
        Some((game.record.version, game.view_for(player)?))
    };
    let mut views: BTreeMap<_, _> = past.iter().filter_map(view).collect();
    let seen = |turn: &TurnRecord| {
        let LogEntry { seat, player: mover, action, record } = LogEntry::<M>::read(game, turn)?;
        Ok(HistoryItem {
            version: turn.version,
            seat,
            timed_out: matches!(action, LoggedAction::TimedOut(_)),
            offered: if let LoggedAction::Offered(offer) = action { Some(offer) } else { None },
            declined_offers: matches!(action, LoggedAction::DeclinedOffers(_)),
            action: (mover == Some(player.key)).then_some(action),
            events: record.events.seen_by(own_seat),
            at: turn.at,
            view: views.remove(&turn.version),
        })
    };
    turns.iter().map(seen).collect()
}
