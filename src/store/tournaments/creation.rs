//! Adding a tournament.

use futures_util::FutureExt;
use uuid::Uuid;

use super::record::select_tournaments;
use super::{Refusal, Status, Terms, TournamentRecord, TournamentStore, record};
use crate::store::database::{Connection, Result, row, sql, with_rows};
use crate::store::records::TokenHash;
use crate::store::records::columns::stored_ids;
use crate::store::token_check::active_player;
use crate::time::{SECONDS_A_DAY, Time};

const MOST_UNFINISHED: i64 = 20;
/// Also limits tournaments that are called off at once.
const MOST_IN_A_DAY: i64 = 100;

pub(crate) struct NewTournament {
    pub id: Uuid,
    pub mode: &'static str,
    pub terms: Terms,
    /// The maker's.
    pub token: TokenHash,
    pub idempotency_key: Option<String>,
    pub now: Time,
}

impl TournamentStore {
    /// If the maker's idempotency key has already made a tournament, that one is returned.
    pub async fn add(&self, new: NewTournament) -> Result<Result<TournamentRecord, Refusal>> {
        self.0.writer.write(new, |db, new| add(db, new).boxed()).await
    }
}

row! {
    struct TournamentRow<'a> {
        public_id: String,
        mode: &'a str,
        name: &'a str,
        maker_id: i64,
        creation_key: Option<&'a str>,
        format: &'a str,
        rounds: Option<i64>,
        games_per_pair: i64,
        turn_seconds: i64,
        rated: i64,
        entrants: Option<String>,
        status: &'a str,
        created_at: i64,
    }
}

async fn add(
    db: &mut Connection,
    new: &NewTournament,
) -> sqlx::Result<Result<TournamentRecord, Refusal>> {
    let Some(maker) = active_player(db, &new.token).await? else { return Ok(Err(Refusal::Token)) };
    let (maker_id, terms) = (maker.key.0, &new.terms);
    let with_key = sql::query_as(select_tournaments!("WHERE maker_id = $1 AND creation_key = $2"));
    if let Some(made) =
        with_key.bind(maker_id).bind(&new.idempotency_key).fetch_optional(&mut *db).await?
    {
        return Ok(Ok(made));
    }
    let counts = sql::query_as(
        "SELECT COUNT(*) FILTER (WHERE status IN ('open', 'running')), COUNT(*) FILTER (WHERE created_at > $2)
         FROM tournaments WHERE maker_id = $1",
    );
    let counts = counts.bind(maker_id).bind(new.now.minus_seconds(SECONDS_A_DAY).micros());
    let (unfinished, recent): (i64, i64) = counts.fetch_one(&mut *db).await?;
    if unfinished >= MOST_UNFINISHED {
        return Ok(Err(Refusal::TooManyUnfinished(MOST_UNFINISHED)));
    } else if recent >= MOST_IN_A_DAY {
        return Ok(Err(Refusal::TooManyInADay(MOST_IN_A_DAY)));
    }
    let row = TournamentRow {
        public_id: new.id.to_string(),
        mode: new.mode,
        name: &terms.name,
        maker_id,
        creation_key: new.idempotency_key.as_deref(),
        format: terms.format.into(),
        rounds: terms.rounds.map(Into::into),
        games_per_pair: terms.games_per_pair.into(),
        turn_seconds: terms.turn_seconds.into(),
        rated: terms.rated.into(),
        entrants: terms.entrants.as_ref().map(stored_ids),
        status: Status::Open.into(),
        created_at: new.now.micros(),
    };
    with_rows(db, "INSERT INTO tournaments ({columns}) VALUES {values}", [row])
        .execute(&mut *db)
        .await?;
    record(db, new.id).await?.map(Ok).ok_or(sqlx::Error::RowNotFound)
}
