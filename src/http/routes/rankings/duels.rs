//! A player's rated games, as clients see them.

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::{Outcome, Thousandths};
use crate::http::api::{CsvRow, optional_cell};
use crate::http::routes::accounts::Player;
use crate::http::routes::paging::PageItem;
use crate::save_file::UnratedReason;
use crate::schema::placeholders::AnyModeName;
use crate::schema::{Schemas, Scope};
use crate::service::{for_a_spreadsheet, rankings};
use crate::time::Time;

/// A rated game that both played, from one player's side.
#[derive(Serialize, ToSchema)]
pub(in crate::http::routes) struct Duel {
    #[schema(value_type = AnyModeName)]
    mode: String,
    /// Its id. It may have been deleted since. Null for a game of a tournament, which lists its own.
    #[schema(required)]
    game: Option<Uuid>,
    /// Null for a computer, and if they are erased or suspended.
    #[schema(required)]
    rival: Option<Player>,
    /// The computer player, if the rival was one.
    #[schema(required)]
    rival_bot: Option<String>,
    outcome: Outcome,
    /// After the game. Null only for one from before version 0.2.0, if a rated game of theirs was gone by then.
    #[schema(required)]
    rating: Option<Thousandths>,
    rating_change: Thousandths,
    /// Null unless it left the rating alone.
    #[schema(required)]
    unrated_reason: Option<UnratedReason>,
    finished_at: Time,
}

impl Duel {
    pub(super) const HEADINGS: &[&str] = &[
        "finished_at",
        "mode",
        "rival",
        "outcome",
        "rating",
        "rating_change",
        "unrated_reason",
        "game",
        "rival_is_program",
    ];

    pub(super) fn cells(self) -> CsvRow {
        vec![
            self.finished_at.to_string(),
            self.mode,
            optional_cell(
                self.rival.as_ref().map(|rival| for_a_spreadsheet(&rival.name)).or(self.rival_bot),
            ),
            <&str>::from(self.outcome).to_owned(),
            optional_cell(self.rating),
            self.rating_change.to_string(),
            optional_cell(self.unrated_reason.map(<&str>::from)),
            optional_cell(self.game),
            optional_cell(self.rival.map(|rival| rival.program)),
        ]
    }
}

impl From<rankings::Duel> for Duel {
    fn from(duel: rankings::Duel) -> Self {
        Self {
            mode: duel.mode,
            game: duel.game,
            rival: duel.rival.map(Into::into),
            rival_bot: duel.rival_bot,
            outcome: duel.outcome,
            rating: duel.rating,
            rating_change: duel.change.amount(),
            unrated_reason: UnratedReason::of(Some(duel.change)),
            finished_at: duel.finished_at,
        }
    }
}

impl PageItem for Duel {
    const PAGE: &'static str = "Duels";

    fn publish_item(schemas: &mut Schemas, scope: &Scope) -> Value {
        schemas.shared::<Self>(scope)
    }
}
