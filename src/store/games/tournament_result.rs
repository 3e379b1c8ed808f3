//! Copying a finished game's result into its tournament's pairing.

use crate::engine::Outcome;
use crate::store::database::{Connection, named, sql};
use crate::store::records::{GameRecord, HALF_POINTS_A_WIN};

/// Part of the commit that ends a tournament's game, once its last turn is in the log.
/// A no-show scores nothing, even against another.
pub(super) async fn note_result(
    db: &mut Connection,
    game: &GameRecord,
    outcomes: [Outcome; 2],
) -> sqlx::Result<()> {
    let turns = sql::query_as("SELECT DISTINCT seat, kind FROM turns WHERE game_id = $1");
    let turns: Vec<(i64, String)> = turns.bind(game.key.0).fetch_all(&mut *db).await?;
    let has = |seat, kind: &str| turns.iter().any(|turn| turn.0 == seat && turn.1 == kind);
    let showed = [0, 1]
        .map(|seat| Some(has(seat, "acted")).filter(|&acted| acted || has(seat, "timed_out")));
    let half_points = |seat: usize| match outcomes[seat] {
        _ if showed[seat] == Some(false) => 0,
        Outcome::Win => HALF_POINTS_A_WIN,
        Outcome::Draw => HALF_POINTS_A_WIN / 2,
        Outcome::Loss => 0,
    };
    let query = named!(
        query,
        "UPDATE pairings SET reason = $reason, first_half_points = $first, second_half_points = $second,
             first_showed = $first_showed, second_showed = $second_showed
         WHERE game = $game AND reason IS NULL",
        reason = game.stage.end_reason(),
        first = half_points(0),
        second = half_points(1),
        first_showed = showed[0].map(i64::from),
        second_showed = showed[1].map(i64::from),
        game = game.id.to_string(),
    );
    query.execute(db).await.map(drop)
}
