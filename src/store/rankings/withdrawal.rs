//! Taking a player off every board: for good when they are erased, or while they are suspended.

use super::board::{EMPTY_GAMES, RATED, RATING};
use super::checkpoints;
use crate::store::cache_check::outdate_boards_and_finished_games;
use crate::store::database::{Connection, named, sql};
use crate::store::records::PlayerKey;

/// Their ratings stay, off the board, for the rated games that they are still in.
pub(in crate::store) async fn withdraw(db: &mut Connection, player: PlayerKey) -> sqlx::Result<()> {
    take_off(db, player).await?;
    run(
        db,
        player,
        [
            "DELETE FROM suspended_standings WHERE player_id = $1",
            "DELETE FROM starts WHERE player_id = $1",
        ],
    )
    .await
}

/// As [`withdraw`], but it keeps all that [`show_again`] needs.
pub(in crate::store) async fn hide(db: &mut Connection, player: PlayerKey) -> sqlx::Result<()> {
    let set_aside = "
        INSERT INTO suspended_standings (player_id, board_id, games, wins, draws, total, best, average, carried_games, carried_wins, proven_total)
        SELECT player_id, board_id, games, wins, draws, total, best, average, carried_games, carried_wins, proven_total FROM standings WHERE player_id = $1";
    run(db, player, [set_aside]).await?;
    take_off(db, player).await
}

pub(in crate::store) async fn show_again(
    db: &mut Connection,
    player: PlayerKey,
) -> sqlx::Result<()> {
    // Their starts may have been counted meanwhile, so `proven` is computed again. Halves round away from zero.
    let standings = named!(
        query,
        "INSERT INTO standings (player_id, board_id, games, wins, draws, total, best, average, carried_games, carried_wins, proven_total,
                                proven, changed_in, proven_changed_in, program)
         SELECT s.player_id, board_id, s.games, wins, draws, total, best, average, carried_games, carried_wins, proven_total,
             (2 * proven_total + CASE WHEN proven_total < 0 THEN -1 ELSE 1 END * (counted + $empty)) / (2 * (counted + $empty)),
             changes + 1, changes + 1, (SELECT program FROM players WHERE id = $player)
         FROM suspended_standings s JOIN boards b ON b.id = board_id
         JOIN starts t ON t.player_id = s.player_id AND t.mode = b.mode AND t.period = b.period
         WHERE s.player_id = $player",
        player = player.0,
        empty = EMPTY_GAMES,
    );
    standings.execute(&mut *db).await?;
    let ratings = named!(
        query,
        "UPDATE ratings SET board_id = b.id, changed_in = changes + 1 FROM boards b
         WHERE player_id = $player AND b.mode = ratings.mode AND period = $period AND metric = $metric",
        player = player.0,
        period = RATED,
        metric = RATING,
    );
    ratings.execute(&mut *db).await?;
    add_to_sums(db, player, 1).await?;
    run(db, player, ["DELETE FROM suspended_standings WHERE player_id = $1"]).await
}

async fn take_off(db: &mut Connection, player: PlayerKey) -> sqlx::Result<()> {
    add_to_sums(db, player, -1).await?;
    run(
        db,
        player,
        [
            "UPDATE ratings SET board_id = NULL WHERE player_id = $1",
            "DELETE FROM standings WHERE player_id = $1",
        ],
    )
    .await
}

/// Adds a player's standings and ratings to the sums of their boards. A `sign` of -1 takes them off.
async fn add_to_sums(db: &mut Connection, player: PlayerKey, sign: i64) -> sqlx::Result<()> {
    for sql in [
        "UPDATE boards SET changes = changes + 1, players = players + $2, games = boards.games + $2 * s.games,
             carried_players = carried_players + CASE s.games WHEN carried_games THEN $2 ELSE 0 END,
             sum_total = sum_total + $2 * total, sum_best = sum_best + $2 * best,
             sum_average = sum_average + $2 * average, sum_proven = sum_proven + $2 * proven
         FROM standings s WHERE s.player_id = $1 AND s.board_id = boards.id",
        "UPDATE boards SET changes = changes + 1, players = players + $2, games = boards.games + $2 * r.games,
             sum_average = sum_average + $2 * value
         FROM ratings r WHERE r.player_id = $1 AND r.board_id = boards.id",
    ] {
        sql::query(sql).bind(player.0).bind(sign).execute(&mut *db).await?;
    }
    checkpoints::delete_around(db, player).await?;
    outdate_boards_and_finished_games(db).await
}

async fn run<const N: usize>(
    db: &mut Connection,
    player: PlayerKey,
    statements: [&'static str; N],
) -> sqlx::Result<()> {
    for statement in statements {
        sql::query(statement).bind(player.0).execute(&mut *db).await?;
    }
    Ok(())
}
