//! A challenge's row.

use std::collections::BTreeSet;

use jiff::civil::Date;
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row as _};
use uuid::Uuid;

use crate::store::database::{Connection, row, with_rows};
use crate::store::records::Player;
use crate::store::records::columns::{flag, id_list, stored_ids, time};
use crate::time::Time;

/// Games that everyone plays on the same dice.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ChallengeRecord {
    pub id: Uuid,
    pub mode: String,
    pub name: String,
    /// `None` for a daily game, and if the account is erased or suspended.
    pub maker: Option<Player>,
    /// Only a daily game has one.
    pub day: Option<Date>,
    pub rules_version: i64,
    pub setup: String,
    /// One for each game, in order.
    pub seeds: Vec<String>,
    /// What its board totals.
    pub metric: String,
    /// The only players who may play, by id. `None` if anyone may.
    pub entrants: Option<BTreeSet<Uuid>>,
    /// Whether its maker may read its games once it has closed.
    pub is_reviewable: bool,
    pub created_at: Time,
    pub opens_at: Time,
    pub closes_at: Time,
    /// Whether its closing has been recorded. Only then may its seeds be shown.
    pub is_closed: bool,
}

impl ChallengeRecord {
    pub fn admits(&self, player: &Player) -> bool {
        self.entrants.as_ref().is_none_or(|ids| ids.contains(&player.id))
    }

    pub(super) fn stored_entrants(&self) -> Option<String> {
        self.entrants.as_ref().map(stored_ids)
    }
}

/// The challenges `c` that `$rest` picks, as [`ChallengeRecord`] reads them.
macro_rules! select_challenges {
    ($more_columns:literal, $rest:literal) => {
        concat!(
            "SELECT c.public_id AS challenge, c.mode, c.name AS title, day, rules_version, setup, seeds,
                 c.metric, entrants, reviewable, c.created_at, opens_at, closes_at, closed, p.id, p.public_id, p.name, p.program",
            $more_columns,
            " FROM challenges c LEFT JOIN players p ON p.id = maker_id AND p.erased = 0 AND p.suspended = 0 ",
            $rest
        )
    };
}
pub(super) use select_challenges;

impl FromRow<'_, AnyRow> for ChallengeRecord {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let text = |column| row.try_get::<String, _>(column);
        let day = row.try_get::<Option<String>, _>("day")?.map(|day| day.parse());
        Ok(Self {
            id: text("challenge")?.parse().map_err(sqlx::Error::decode)?,
            mode: text("mode")?,
            name: text("title")?,
            maker: Player::if_joined(row)?,
            day: day.transpose().map_err(sqlx::Error::decode)?,
            rules_version: row.try_get("rules_version")?,
            setup: text("setup")?,
            seeds: text("seeds")?.split(' ').map(str::to_owned).collect(),
            metric: text("metric")?,
            entrants: id_list(row, "entrants")?,
            is_reviewable: flag(row, "reviewable")?,
            created_at: time(row, "created_at")?,
            opens_at: time(row, "opens_at")?,
            closes_at: row.try_get::<i64, _>("closes_at")?.into(),
            is_closed: row.try_get::<i64, _>("closed")? != 0,
        })
    }
}

row! {
    struct ChallengeRow<'a> {
        public_id: String,
        mode: &'a str,
        name: &'a str,
        maker_id: Option<i64>,
        creation_key: Option<&'a str>,
        day: Option<String>,
        rules_version: i64,
        setup: &'a str,
        seeds: String,
        metric: &'a str,
        entrants: Option<String>,
        reviewable: i64,
        created_at: i64,
        opens_at: i64,
        closes_at: i64,
    }
}

pub(super) async fn insert(
    db: &mut Connection,
    challenge: &ChallengeRecord,
    idempotency_key: Option<&str>,
) -> sqlx::Result<()> {
    let row = ChallengeRow {
        public_id: challenge.id.to_string(),
        mode: &challenge.mode,
        name: &challenge.name,
        maker_id: challenge.maker.as_ref().map(|maker| maker.key.0),
        creation_key: idempotency_key,
        day: challenge.day.map(|day| day.to_string()),
        rules_version: challenge.rules_version,
        setup: &challenge.setup,
        seeds: challenge.seeds.join(" "),
        metric: &challenge.metric,
        entrants: challenge.stored_entrants(),
        reviewable: challenge.is_reviewable.into(),
        created_at: challenge.created_at.micros(),
        opens_at: challenge.opens_at.micros(),
        closes_at: challenge.closes_at.micros(),
    };
    with_rows(db, "INSERT INTO challenges ({columns}) VALUES {values}", [row])
        .execute(db)
        .await
        .map(drop)
}
