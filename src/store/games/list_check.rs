//! Checking with the database that a cached list of games is still current.

use std::sync::{Arc, LazyLock};

use futures_util::FutureExt;
use sqlx::Row as _;

use super::listing::{GameFilter, GameOrder, PLAIN_PAGE};
use crate::store::cache_check::details_revision;
use crate::store::database::{Batcher, Database, Result, padded, row, with_rows};
use crate::store::records::{Listed, Stamp, Status, TokenHash};

/// The usual page, and the one more that tells whether it is the last. SQLite cannot vary a `LIMIT` by row.
const LISTED: u32 = 21;

/// A first page of the usual length, of no one mode or label. Only these can be checked.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct PlainList {
    status: Option<Status>,
    your_turn: Option<bool>,
    order: GameOrder,
}

impl PlainList {
    /// `limit` is as it is given to the query.
    pub fn of(filter: GameFilter<'_>, limit: u32) -> Option<Self> {
        let GameFilter { mode, status, your_turn, label, order } = filter;
        (limit == LISTED && mode.or(label).is_none()).then_some(Self { status, your_turn, order })
    }
}

/// Which games a list had, and the stamp of each.
#[derive(Clone)]
pub(crate) struct ListStamp(Arc<str>);

impl ListStamp {
    /// `None` if a game is damaged, or could change under the same stamp.
    pub fn of(games: &[Listed]) -> Option<Self> {
        let stamp_of = |listed: &Listed| {
            let game =
                listed.game.as_ref().ok().filter(|game| game.changes_only_with_its_stamp())?;
            let Stamp { revision, checksum, details_revision } = game.stamp;
            let bytes = listed.state.as_ref()?.json.len();
            Some((
                game.key.0,
                format!("{} {revision} {checksum} {details_revision} {bytes}", game.id),
            ))
        };
        let mut stamps = games.iter().map(stamp_of).collect::<Option<Vec<_>>>()?;
        stamps.sort_unstable();
        let stamps: Vec<String> = stamps.into_iter().map(|(_, stamp)| stamp).collect();
        Some(Self(stamps.join(",").into()))
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }
}

/// The token has not been revoked, nor its player suspended, and that player's list still has this stamp.
pub(crate) struct ListCheck {
    pub token: TokenHash,
    pub list: PlainList,
    pub stamp: ListStamp,
}

#[derive(Clone)]
pub(crate) struct ListChecker(Batcher<ListCheck, bool>);

impl ListChecker {
    pub(in crate::store) fn spawn(database: Arc<Database>) -> Self {
        Self(Batcher::spawn(move |checks| check_all(Arc::clone(&database), checks).boxed()))
    }

    /// It sees every commit that was acknowledged before this call.
    pub async fn passes(&self, check: ListCheck) -> Result<bool> {
        self.0.ask(check).await
    }
}

row! {
    struct CheckRow<'a> {
        /// `None` in a row of padding.
        number: Option<i64>,
        token: &'a [u8],
        status: Option<&'a str>,
        your_turn: Option<i64>,
        deadline_base: Option<i64>,
        stamp: &'a str,
    }
}

/// The list's own query, with its parameters taken from each row that is asked about.
static FIND_FAILED: LazyLock<String> = LazyLock::new(|| {
    let (start, limit) = (i64::MAX.to_string(), LISTED.to_string());
    let parameters = [
        ("$player", "t.player_id"),
        ("$status", "a.status"),
        ("$your_turn", "a.your_turn"),
        ("$deadline_base", "a.deadline_base"),
        ("$mode", "CAST(NULL AS TEXT)"),
        ("$label", "CAST(NULL AS TEXT)"),
        ("$after_place", &start),
        ("$after_id", &start),
        ("$limit", &limit),
    ];
    let page = parameters
        .iter()
        .fold(PLAIN_PAGE.to_owned(), |sql, (name, value)| sql.replace(name, value));
    format!(
        "WITH asked ({{columns}}) AS (VALUES {{values}})
         SELECT number FROM asked a WHERE number IS NOT NULL AND stamp IS DISTINCT FROM (
             SELECT (SELECT COALESCE(string_agg(public_id || ' ' || revision || ' ' || checksum || ' ' || ({})
                                                || ' ' || octet_length(state), ',' ORDER BY g.id), '')
                     FROM ({page}) AS page JOIN games g ON g.id = page.id)
             FROM tokens t WHERE hash = a.token AND suspended = 0)",
        details_revision!(),
    )
});

async fn check_all(database: Arc<Database>, checks: Vec<ListCheck>) -> Result<Vec<bool>> {
    let mut db = database.reads().acquire().await?;
    let rows = padded(&checks).enumerate().map(|(place, row)| {
        let ListCheck { token, list, stamp } = row.unwrap_or(&checks[0]);
        CheckRow {
            number: row.and(place.try_into().ok()),
            token,
            status: list.status.map(Into::into),
            your_turn: list.your_turn.map(Into::into),
            deadline_base: list.order.deadline_base(),
            stamp: &stamp.0,
        }
    });
    let query = with_rows(&db, &FIND_FAILED, rows).try_map(|row| row.try_get("number"));
    let failed: Vec<i64> = query.fetch_all(&mut *db).await?;
    Ok((0..).take(checks.len()).map(|place| !failed.contains(&place)).collect())
}
