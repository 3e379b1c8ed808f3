//! All that the service does only for data from older storage formats. `store::legacy` has the SQL.

use std::collections::BTreeMap;

use super::Result;
use super::name::skeletons_of;
use super::text::for_searching;
use crate::engine::{MOST_MISSED_TURNS, Mode, Seat, Table};
use crate::store::legacy::LegacyStore;
use crate::store::records::TurnRecord;

/// Format 1 counted a turn as missed even if the player had acted in it.
const FORMAT_1: i64 = 1;

/// Brings a table that was saved in `format` up to date.
pub(super) fn upgrade_table<M: Mode>(table: &mut Table<M>, format: i64) {
    if format == FORMAT_1 {
        table.forgive_missed_turns();
    }
}

/// Whether a replay of this log counts missed turns as its writer did.
pub(super) fn can_recount_missed_turns(turns: &[TurnRecord]) -> bool {
    turns.iter().all(|turn| turn.entry.format > FORMAT_1)
}

/// How many turns in a row the clock has ended for each seat, as format 1 counted them. A game of
/// that format can be exported today, so a file may hold a quit that today's count would not give.
#[derive(Default)]
pub(super) struct TimeoutsInARow(BTreeMap<Seat, u8>);

impl TimeoutsInARow {
    pub fn note(&mut self, seat: Seat, timed_out: bool, has_ended_turn: bool) {
        let count = self.0.entry(seat).or_default();
        if timed_out {
            *count = count.saturating_add(1);
        } else if has_ended_turn {
            *count = 0;
        }
    }

    /// Whether format 1 would quit for the seat at its next time-out.
    pub fn allow_a_quit_for(&self, seat: Seat) -> bool {
        self.0.get(&seat).is_some_and(|&count| count >= MOST_MISSED_TURNS - 1)
    }
}

/// Computes the name skeletons that a migration has left empty, which SQL cannot do.
pub(super) async fn fill_in_name_skeletons(store: &LegacyStore) -> Result<()> {
    loop {
        let players = store.players_without_skeletons().await?;
        if players.is_empty() {
            return Ok(());
        }
        let skeletons = players.into_iter().map(|player| (player.key, skeletons_of(&player.name)));
        store.fill_in_skeletons(skeletons.collect()).await?;
    }
}

/// Does the same for the labels' forms for searching.
pub(super) async fn fill_in_search_labels(store: &LegacyStore) -> Result<()> {
    loop {
        let seats = store.unsearchable_labels().await?;
        if seats.is_empty() {
            return Ok(());
        }
        let labels = seats.into_iter().map(|seat| {
            let searchable = for_searching(&seat.label);
            (seat, searchable)
        });
        store.fill_in_search_labels(labels.collect()).await?;
    }
}
