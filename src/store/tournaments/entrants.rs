//! What players and makers do to a tournament. Doing any of it again changes nothing.

use futures_util::FutureExt;
use uuid::Uuid;

use super::{Status, TournamentRecord, TournamentStore, Withdrawal, record};
use crate::store::database::{Connection, Result, sql};
use crate::store::games::AbandonedSeat;
use crate::store::records::{Player, PlayerKey, TokenHash};
use crate::store::token_check::active_player;

#[derive(Clone, Copy)]
pub(crate) enum Change {
    Join,
    Withdraw,
    Start,
    CallOff,
}

pub(crate) enum Refusal {
    Token,
    TooManyUnfinished(i64),
    TooManyInADay(i64),
    NotTheMaker,
    NotInvited,
    Full(usize),
    TooFewPlayers(usize),
    Started,
    Over,
}

type Outcome = sqlx::Result<Result<(), Refusal>>;

impl TournamentStore {
    /// Acts as the token's player, on a tournament that exists.
    pub async fn change(
        &self,
        id: Uuid,
        token: TokenHash,
        change: Change,
    ) -> Result<Result<(), Refusal>> {
        self.0
            .writer
            .write((id, token, change), |db, (id, token, change)| {
                apply(db, *id, token, *change).boxed()
            })
            .await
    }

    /// A player's seats in a tournament's unfinished games.
    pub async fn seats_in_play(&self, id: Uuid, player: PlayerKey) -> Result<Vec<AbandonedSeat>> {
        let query = sql::query_as(
            "SELECT id, seat FROM seats JOIN games ON id = game_id
             WHERE player_id = $1 AND finished_at IS NULL AND tournament = $2",
        );
        Ok(query.bind(player.0).bind(id.to_string()).fetch_all(&self.0.reads()).await?)
    }
}

async fn apply(db: &mut Connection, id: Uuid, token: &TokenHash, change: Change) -> Outcome {
    let Some(player) = active_player(db, token).await? else { return Ok(Err(Refusal::Token)) };
    let tournament = &record(&mut *db, id).await?.ok_or(sqlx::Error::RowNotFound)?;
    let is_maker = tournament.maker.as_ref().is_some_and(|maker| maker.key == player.key);
    match (change, tournament.status) {
        (Change::Start | Change::CallOff, _) if !is_maker => Ok(Err(Refusal::NotTheMaker)),
        (Change::Join | Change::Start, Status::Cancelled) | (Change::CallOff, Status::Finished) => {
            Ok(Err(Refusal::Over))
        }
        (Change::Join, _) => join(db, tournament, &player).await,
        (Change::Withdraw, Status::Open) => {
            let leave = sql::query(
                "DELETE FROM tournament_players WHERE tournament_id = $1 AND player_id = $2",
            );
            leave.bind(tournament.key).bind(player.key.0).execute(db).await.map(|_| Ok(()))
        }
        (Change::Withdraw, Status::Running) => {
            withdraw(db, tournament.key, player.key, Withdrawal::Left).await.map(Ok)
        }
        (Change::Start, Status::Open) if tournament.players < 2 => {
            Ok(Err(Refusal::TooFewPlayers(tournament.players)))
        }
        (Change::Start, Status::Open) => {
            set_status(db, tournament.key, Status::Running).await.map(Ok)
        }
        (Change::CallOff, _) => {
            let unplayed = sql::query(
                "DELETE FROM pairings WHERE tournament_id = $1 AND game IS NULL AND reason IS NULL",
            );
            unplayed.bind(tournament.key).execute(&mut *db).await?;
            set_status(db, tournament.key, Status::Cancelled).await.map(Ok)
        }
        (Change::Withdraw | Change::Start, _) => Ok(Ok(())),
    }
}

async fn join(db: &mut Connection, tournament: &TournamentRecord, player: &Player) -> Outcome {
    if is_playing(db, tournament.key, player.key).await? {
        return Ok(Ok(()));
    }
    let (terms, most) = (&tournament.terms, tournament.terms.format.most_players());
    Ok(Err(match tournament.status {
        Status::Running => Refusal::Started,
        Status::Finished | Status::Cancelled => Refusal::Over,
        Status::Open if terms.entrants.as_ref().is_some_and(|ids| !ids.contains(&player.id)) => {
            Refusal::NotInvited
        }
        Status::Open if tournament.players >= most => Refusal::Full(most),
        Status::Open => {
            let enter = sql::query(
                "INSERT INTO tournament_players (tournament_id, player_id, draw) VALUES ($1, $2, $3)",
            );
            let enter = enter.bind(tournament.key).bind(player.key.0).bind(rand::random::<i64>());
            return enter.execute(db).await.map(|_| Ok(()));
        }
    }))
}

/// Whether they have joined, and are not withdrawn.
pub(super) async fn is_playing(
    db: &mut Connection,
    tournament: i64,
    player: PlayerKey,
) -> sqlx::Result<bool> {
    let query = sql::query(
        "SELECT 1 FROM tournament_players WHERE tournament_id = $1 AND player_id = $2 AND withdrawn IS NULL",
    );
    Ok(query.bind(tournament).bind(player.0).fetch_optional(db).await?.is_some())
}

pub(super) async fn withdraw(
    db: &mut Connection,
    tournament: i64,
    player: PlayerKey,
    why: Withdrawal,
) -> sqlx::Result<()> {
    let query = sql::query(
        "UPDATE tournament_players SET withdrawn = $3 WHERE tournament_id = $1 AND player_id = $2 AND withdrawn IS NULL",
    );
    query.bind(tournament).bind(player.0).bind(<&str>::from(why)).execute(db).await.map(drop)
}

pub(super) async fn set_status(
    db: &mut Connection,
    tournament: i64,
    status: Status,
) -> sqlx::Result<()> {
    let query = sql::query("UPDATE tournaments SET status = $2 WHERE id = $1");
    query.bind(tournament).bind(<&str>::from(status)).execute(db).await.map(drop)
}

/// Takes an erased or suspended player out of every tournament that has not ended.
pub(in crate::store) async fn remove_everywhere(
    db: &mut Connection,
    player: PlayerKey,
) -> sqlx::Result<()> {
    for sql in [
        "DELETE FROM tournament_players
         WHERE player_id = $1 AND (SELECT status FROM tournaments WHERE id = tournament_id) = 'open'",
        "UPDATE tournament_players SET withdrawn = 'removed'
         WHERE player_id = $1 AND withdrawn IS NULL AND (SELECT status FROM tournaments WHERE id = tournament_id) = 'running'",
    ] {
        sql::query(sql).bind(player.0).execute(&mut *db).await?;
    }
    Ok(())
}

/// No one could start the open tournaments of an erased maker.
pub(in crate::store) async fn call_off_open(
    db: &mut Connection,
    maker: PlayerKey,
) -> sqlx::Result<()> {
    let query = sql::query(
        "UPDATE tournaments SET status = 'cancelled' WHERE maker_id = $1 AND status = 'open'",
    );
    query.bind(maker.0).execute(db).await.map(drop)
}
