//! What is particular to PostgreSQL.

use sqlx::AssertSqlSafe;
use sqlx_macros::FromRow;

use crate::store::database::Connection;
use crate::store::database::changes::Topic;

pub(in crate::store) const CHANNEL: &str = "tablero";

/// Session settings. A commit must be flushed before it is acknowledged, on any synchronous standby
/// too. A frozen server must not hold locks for ever. A plan that was cached while the tables were
/// empty must not go on scanning them as they grow.
pub(super) const FOR_WRITING: &str = "
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') <> 'remote_apply';
    SET idle_in_transaction_session_timeout = '15s';
    SET enable_seqscan = off; SET jit = off";
pub(super) const FOR_READING: &str = "SET enable_seqscan = off; SET jit = off";
/// In microseconds since 1970.
pub(in crate::store::database) const NOW: &str =
    "SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000000 AS BIGINT)";
/// In order of creation, which puts each after those that it refers to.
pub(super) const TABLES: &str = "
    SELECT relname::text FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace
    WHERE relkind = 'r' AND nspname = current_schema() ORDER BY pg_class.oid";

#[derive(FromRow)]
pub(in crate::store) struct Column {
    pub name: String,
    /// `bigint`, `text` or `bytea`.
    pub kind: String,
}

pub(super) fn notify_and_commit(changed: &[Topic]) -> AssertSqlSafe<String> {
    /// Well within the 8,000 bytes that a notification can carry.
    const AT_ONCE: usize = 200;
    let notify = |topics: &[Topic]| {
        let words: Vec<String> = topics.iter().map(Topic::to_string).collect();
        format!("NOTIFY {CHANNEL}, '{}'", words.join(" "))
    };
    let steps: Vec<String> = changed.chunks(AT_ONCE).map(notify).collect();
    AssertSqlSafe(format!("{}; COMMIT", steps.join("; ")))
}

pub(super) async fn is_in_utf8(db: &mut Connection) -> sqlx::Result<bool> {
    let encoding: String =
        sqlx::query_scalar("SELECT current_setting('server_encoding')").fetch_one(db).await?;
    Ok(encoding == "UTF8")
}

/// By SQLSTATE: a lost connection, a refused log-in, a conflict with another transaction, a lack of
/// resources, a shutdown, an I/O error, or a transaction that timed out, waited too long for a lock or
/// found itself on a standby.
pub(super) fn is_transient(state: &str) -> bool {
    ["08", "28", "3D", "40", "53", "57", "58", "25P03", "25P04", "55P03", "25006"]
        .iter()
        .any(|class| state.starts_with(class))
}

/// The tables that hold players' data, each after those that it refers to.
pub(in crate::store) async fn tables(
    db: &mut Connection,
) -> sqlx::Result<Vec<(String, Vec<Column>)>> {
    let names: Vec<String> = sqlx::query_scalar(TABLES).fetch_all(&mut *db).await?;
    let mut tables = Vec::new();
    for name in names.into_iter().filter(|name| name != "_sqlx_migrations" && name != "heartbeat") {
        let columns = sqlx::query_as(
            "SELECT column_name::text AS name, data_type::text AS kind FROM information_schema.columns
             WHERE table_schema = current_schema() AND table_name = $1 ORDER BY ordinal_position",
        );
        let columns = columns.bind(&name).fetch_all(&mut *db).await?;
        tables.push((name, columns));
    }
    Ok(tables)
}

/// Makes a table's new keys follow those that were copied into it, and `last_given`.
pub(in crate::store) async fn continue_sequences(
    db: &mut Connection,
    table: &str,
    last_given: Option<i64>,
) -> sqlx::Result<()> {
    let sql = format!(
        r#"SELECT setval(pg_get_serial_sequence($1, 'id'), GREATEST(MAX(id), $2)) FROM "{table}""#
    );
    sqlx::query(AssertSqlSafe(sql)).bind(table).bind(last_given).execute(db).await.map(drop)
}
