//! Copying a finished game's result into its tournament's pairing.

use crate::engine::Outcome;
use crate::store::database::{Connection, named};
use crate::store::records::{GameRecord, HALF_POINTS_A_WIN, OutBy};

/// Part of the commit that ends a tournament's game, once its last turn is in the log.
pub(super) async fn note_result(
    db: &mut Connection,
    game: &GameRecord,
    outcomes: [Outcome; 2],
) -> sqlx::Result<()> {
    let [first, second] = outcomes.map(|outcome| match outcome {
        Outcome::Win => HALF_POINTS_A_WIN,
        Outcome::Draw => HALF_POINTS_A_WIN / 2,
        Outcome::Loss => 0,
    });
    let timed_out = game.numbered_seats().find(|(_, held)| held.out_by == Some(OutBy::TimedOut));
    let query = named!(
        query,
        "WITH acted AS (SELECT DISTINCT seat FROM turns WHERE game_id = $key AND kind = 'acted')
         UPDATE pairings SET reason = $reason, first_half_points = $first, second_half_points = $second,
             first_showed = CASE WHEN 0 IN (SELECT seat FROM acted) THEN 1 WHEN $timed_out = 0 THEN 0 END,
             second_showed = CASE WHEN 1 IN (SELECT seat FROM acted) THEN 1 WHEN $timed_out = 1 THEN 0 END
         WHERE game = $game AND reason IS NULL",
        key = game.key.0,
        reason = game.stage.end_reason(),
        first = first,
        second = second,
        timed_out = timed_out.map(|(seat, _)| i64::from(seat.0)),
        game = game.id.to_string(),
    );
    query.execute(db).await.map(drop)
}
