//! Statements that carry many rows. Each statement is a round trip, so fewer is faster.

use std::fmt::Write as _;

use sqlx::AssertSqlSafe;

use super::Connection;
use super::dialect::Dialect;

/// `template`, which has no other parameters, with rows of parameters in place of its `{values}`.
pub(in crate::store) fn with_rows(
    db: &Connection,
    template: &str,
    rows: usize,
    columns: usize,
) -> AssertSqlSafe<String> {
    // SQLite looks up each `$1` by name in a list, which for hundreds of them is most of the work.
    let are_numbered = Dialect::of(db) == Dialect::Postgres;
    let mut values = String::from("(");
    for parameter in 1..=rows * columns {
        let after = match parameter {
            last if last == rows * columns => ")",
            end_of_row if end_of_row % columns == 0 => "), (",
            _ => ", ",
        };
        // Writing to a string cannot fail.
        let _ = if are_numbered {
            write!(values, "${parameter}{after}")
        } else {
            write!(values, "?{after}")
        };
    }
    AssertSqlSafe(template.replace("{values}", &values))
}

/// The rows, and then `None`s up to one of a few counts. A statement of each count has a text of
/// its own, and a connection keeps only a hundred prepared.
pub(in crate::store) fn padded<T>(rows: &[T]) -> impl ExactSizeIterator<Item = Option<&T>> {
    let step = (rows.len().next_power_of_two() / 8).max(1);
    (0..rows.len().next_multiple_of(step)).map(|index| rows.get(index))
}
