//! Statements that carry many rows. Each statement is a round trip, so fewer is faster.

use std::fmt::Write as _;

use sqlx::AssertSqlSafe;

/// `template` with its `{values}` replaced by `($1, $2), ($3, $4)` and so on.
pub(super) fn with_rows(
    template: &'static str,
    rows: usize,
    columns: usize,
) -> AssertSqlSafe<String> {
    let mut values = String::from("(");
    for parameter in 1..=rows * columns {
        let after = match parameter {
            last if last == rows * columns => ")",
            end_of_row if end_of_row % columns == 0 => "), (",
            _ => ", ",
        };
        // Writing to a string cannot fail.
        let _ = write!(values, "${parameter}{after}");
    }
    AssertSqlSafe(template.replace("{values}", &values))
}

#[cfg(test)]
mod tests {
    #[test]
    fn parameters_are_numbered_through_the_rows() {
        assert_eq!(super::with_rows("VALUES {values}", 2, 2).0, "VALUES ($1, $2), ($3, $4)");
    }
}
