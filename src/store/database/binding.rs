//! Binding values by name: rows of a struct, and named parameters.

use std::fmt::Write as _;

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{AssertSqlSafe, FromRow};

use super::dialect::Dialect;
use super::{Connection, Db};

pub(in crate::store) type Query = sqlx::query::Query<'static, Db, AnyArguments>;

/// A struct whose fields are named as the columns that they are bound to. [`row!`] declares one.
pub(in crate::store) trait Row {
    const COLUMNS: &'static [&'static str];

    fn bind_to(self, query: Query) -> Query;
}

macro_rules! row {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident $(<$lifetime:lifetime>)? { $($(#[$about:meta])* $column:ident: $kind:ty,)+ }
    ) => {
        $(#[$attribute])*
        $visibility struct $name $(<$lifetime>)? { $($(#[$about])* pub $column: $kind,)+ }

        impl $(<$lifetime>)? $crate::store::database::Row for $name $(<$lifetime>)? {
            const COLUMNS: &'static [&'static str] = &[$(stringify!($column)),+];

            fn bind_to(self, query: $crate::store::database::Query) -> $crate::store::database::Query {
                query $(.bind(self.$column))+
            }
        }
    };
}
pub(in crate::store) use row;

/// `named!(query_as, "... WHERE id = $player", player = key)` is `sql::query_as` with that value bound.
macro_rules! named {
    ($query:ident, $sql:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::store::database::sql::$query($crate::store::database::numbered($sql, &[$(stringify!($name)),+])) $(.bind($value))+
    };
}
pub(in crate::store) use named;

/// `sql` with each `$name` replaced by `$1`, `$2` and so on, by its place among `names`.
pub(in crate::store) fn numbered(sql: &str, names: &[&str]) -> AssertSqlSafe<String> {
    let mut parts = sql.split('$');
    let mut numbered = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '_');
        let name = &part[..part.len() - rest.len()];
        // Writing to a string cannot fail. The database refuses a name that is left.
        let _ = match names.iter().position(|&known| known == name) {
            Some(index) => write!(numbered, "${}{rest}", index + 1),
            None => write!(numbered, "${part}"),
        };
    }
    AssertSqlSafe(numbered)
}

/// One statement for many rows, since each statement is a round trip. `template` has no other
/// parameters. Its `{columns}` becomes the struct's field names, and its `{values}` the rows.
pub(in crate::store) fn with_rows<R: Row>(
    db: &Connection,
    template: &str,
    rows: impl IntoIterator<Item = R, IntoIter: ExactSizeIterator>,
) -> Query {
    let (rows, template) =
        (rows.into_iter(), template.replace("{columns}", &R::COLUMNS.join(", ")));
    let query = sqlx::query(with_placeholders(db, &template, rows.len(), R::COLUMNS.len()));
    rows.fold(query, |query, row| row.bind_to(query))
}

/// As [`with_rows`], for `IN {values}`.
pub(in crate::store) fn with_list<'a, T: sqlx::Encode<'a, Db> + sqlx::Type<Db>>(
    db: &Connection,
    template: &str,
    items: impl ExactSizeIterator<Item = T>,
) -> Query {
    let query = sqlx::query(with_placeholders(db, template, 1, items.len()));
    items.fold(query, Query::bind)
}

/// For `try_map`, to read what a [`Query`] returns.
#[expect(clippy::needless_pass_by_value, reason = "`try_map` hands the row over")]
pub(in crate::store) fn read<T: for<'r> FromRow<'r, AnyRow>>(row: AnyRow) -> sqlx::Result<T> {
    T::from_row(&row)
}

/// `template` with rows of parameters in place of its `{values}`.
pub(in crate::store) fn with_placeholders(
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

/// The rows, padded with `None`s to one of a few lengths. Each length is a different statement, and
/// a connection caches only a hundred prepared ones.
pub(in crate::store) fn padded<T>(rows: &[T]) -> impl ExactSizeIterator<Item = Option<&T>> {
    let step = (rows.len().next_power_of_two() / 8).max(1);
    (0..rows.len().next_multiple_of(step)).map(|index| rows.get(index))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_is_numbered_wherever_it_stands_and_is_not_taken_for_a_longer_one() {
        let sql =
            super::numbered("$game_mode = $game OR ($game, $other) = $1", &["game", "game_mode"]);
        assert_eq!(sql.0, "$2 = $1 OR ($1, $other) = $1");
    }
}
