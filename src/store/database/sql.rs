//! sqlx's `query` functions, for statements that SQLite prepares only once.
//!
//! SQLite's planner looks at the value of a bare parameter after `=` or `LIMIT`, and so prepares the
//! statement again at each use. Only a build flag or an `unsafe` call turns that off. So each such
//! parameter is wrapped in an expression that changes nothing, but that the planner does not look into.

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::{QueryAs, QueryScalar};
use sqlx::{AssertSqlSafe, FromRow, SqlSafeStr};

use super::Db;
use super::binding::Query;

const BEFORE_AN_INSPECTED_PARAMETER: [&str; 3] = ["= ", "LIMIT ", "DISTINCT FROM "];

pub(in crate::store) fn query(sql: impl SqlSafeStr) -> Query {
    sqlx::query(with_opaque_parameters(sql))
}

pub(in crate::store) fn query_as<T: for<'r> FromRow<'r, AnyRow>>(
    sql: impl SqlSafeStr,
) -> QueryAs<'static, Db, T, AnyArguments> {
    sqlx::query_as(with_opaque_parameters(sql))
}

pub(in crate::store) fn query_scalar<T>(
    sql: impl SqlSafeStr,
) -> QueryScalar<'static, Db, T, AnyArguments>
where
    (T,): for<'r> FromRow<'r, AnyRow>,
{
    sqlx::query_scalar(with_opaque_parameters(sql))
}

fn with_opaque_parameters(sql: impl SqlSafeStr) -> AssertSqlSafe<String> {
    let sql = sql.into_sql_str();
    let mut parts = sql.as_str().split('$');
    let mut opaque = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (number, rest) = part.split_at(part.bytes().take_while(u8::is_ascii_digit).count());
        if BEFORE_AN_INSPECTED_PARAMETER.iter().any(|before| opaque.ends_with(before)) {
            opaque.extend(["COALESCE($", number, ", NULL)", rest]);
        } else {
            opaque.extend(["$", part]);
        }
    }
    AssertSqlSafe(opaque)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_parameters_that_the_planner_would_inspect_are_wrapped() {
        assert_eq!(
            with_opaque_parameters("SELECT $1 FROM t WHERE a = $12 AND b < $3 LIMIT $4").0,
            "SELECT $1 FROM t WHERE a = COALESCE($12, NULL) AND b < $3 LIMIT COALESCE($4, NULL)"
        );
    }
}
