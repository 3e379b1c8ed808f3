//! Moving a SQLite database into PostgreSQL. Every name in these statements comes from our own schema.

use futures_util::{StreamExt, TryStreamExt};
use sha2::{Digest, Sha256};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Connection as _, Row as _};

use crate::store::database::dialect::postgres::{self, Column};
use crate::store::database::dialect::{Dialect, LockLevel};
use crate::store::database::{Connection, Location, OpenError, opening, with_placeholders};

const ROWS_AT_ONCE: usize = 500;

#[derive(Debug, thiserror::Error)]
pub(crate) enum CopyError {
    #[error("it copies from SQLite, named by --database, to a postgres:// URL")]
    WrongWay,
    #[error("the source cannot be opened: {0}")]
    Source(OpenError),
    #[error("the target cannot be opened: {0}")]
    Target(OpenError),
    #[error("the target already holds data; give an empty database")]
    NotEmpty,
    #[error("the copy of {0} differs from the original, so nothing was kept")]
    Differs(String),
    #[error("{0}; nothing was kept")]
    Failed(#[from] sqlx::Error),
}

enum Cell {
    Integer(Option<i64>),
    Text(Option<String>),
    Bytes(Option<Vec<u8>>),
}

/// Equal for two tables that have the same rows, in any order.
#[derive(Default, PartialEq)]
struct Fingerprint {
    rows: u64,
    sum: u128,
}

struct SqlTable {
    name: String,
    columns: Vec<Column>,
}

/// Copies `source`, which no one else may have open, reads it all back, and only then commits. Returns the count of rows.
/// `progress` is told how many are done, and of how many.
pub(crate) async fn copy(
    source: &Location,
    target: &Location,
    progress: impl Fn(u64, u64),
) -> Result<u64, CopyError> {
    if (source.dialect(), target.dialect()) != (Dialect::Sqlite, Dialect::Postgres) {
        return Err(CopyError::WrongWay);
    }
    let mut from = opening::open_exclusively(source).await.map_err(CopyError::Source)?;
    let target = opening::open(target, true).await.map_err(CopyError::Target)?;
    let mut connection = target.reads.acquire().await?;
    let mut to = connection
        .begin_with(Dialect::Postgres.begin_write(LockLevel::ManyGames, &[], &[]))
        .await?;

    let tables = postgres::tables(&mut to)
        .await?
        .into_iter()
        .map(|(name, columns)| SqlTable { name, columns });
    let tables: Vec<SqlTable> = tables.collect();
    let (mut done, mut total) = (0, 0);
    for table in &tables {
        if table.count(&mut to).await? > 0 {
            return Err(CopyError::NotEmpty);
        }
        total += table.count(&mut from).await?;
    }
    for table in &tables {
        let original = table.copy(&mut from, &mut to, |rows| progress(done + rows, total)).await?;
        if original != table.fingerprint(&mut to).await? {
            return Err(CopyError::Differs(table.name.clone()));
        }
        if table.columns.iter().any(|column| column.name == "id") {
            // Logs name players who are gone, so not even the key of a deleted row is used again.
            // A table that a migration filled with no rows has a count of 0, which PostgreSQL refuses.
            let last = sqlx::query_scalar(
                "SELECT MAX(seq) FROM sqlite_sequence WHERE name = $1 AND seq > 0",
            );
            let last = last.bind(&table.name).fetch_one(&mut from).await?;
            postgres::continue_sequences(&mut to, &table.name, last).await?;
        }
        done += original.rows;
    }
    // The time since the source's last heartbeat must count as an outage in the copy too.
    let alive_at: Option<i64> =
        sqlx::query_scalar("SELECT MAX(alive_at) FROM heartbeat").fetch_one(&mut from).await?;
    sqlx::query("UPDATE heartbeat SET alive_at = $1").bind(alive_at).execute(&mut *to).await?;
    to.commit().await?;
    // The copy stands whether or not the source closes cleanly.
    let _ = from.close().await;
    Ok(done)
}

impl SqlTable {
    async fn count(&self, db: &mut Connection) -> sqlx::Result<u64> {
        let count =
            sqlx::query_scalar(AssertSqlSafe(format!(r#"SELECT COUNT(*) FROM "{}""#, self.name)));
        count.fetch_one(db).await.map(i64::unsigned_abs)
    }

    async fn copy(
        &self,
        from: &mut Connection,
        to: &mut Connection,
        progress: impl Fn(u64),
    ) -> sqlx::Result<Fingerprint> {
        let insert =
            format!(r#"INSERT INTO "{}" ({}) VALUES {{values}}"#, self.name, self.column_list());
        let mut fingerprint = Fingerprint::default();
        let mut batches = sqlx::query(self.select()).fetch(from).chunks(ROWS_AT_ONCE);
        while let Some(rows) = batches.next().await {
            let mut query =
                sqlx::query(with_placeholders(to, &insert, rows.len(), self.columns.len()));
            for row in rows {
                let cells = self.cells(&row?)?;
                fingerprint.add(&cells);
                query = cells.into_iter().fold(query, |query, cell| match cell {
                    Cell::Integer(value) => query.bind(value),
                    Cell::Text(value) => query.bind(value),
                    Cell::Bytes(value) => query.bind(value),
                });
            }
            query.execute(&mut *to).await?;
            progress(fingerprint.rows);
        }
        Ok(fingerprint)
    }

    async fn fingerprint(&self, db: &mut Connection) -> sqlx::Result<Fingerprint> {
        let (mut fingerprint, mut rows) =
            (Fingerprint::default(), sqlx::query(self.select()).fetch(db));
        while let Some(row) = rows.try_next().await? {
            fingerprint.add(&self.cells(&row)?);
        }
        Ok(fingerprint)
    }

    fn cells(&self, row: &AnyRow) -> sqlx::Result<Vec<Cell>> {
        let cell = |(index, column): (usize, &Column)| match column.kind.as_str() {
            "bigint" => row.try_get(index).map(Cell::Integer),
            "bytea" => row.try_get(index).map(Cell::Bytes),
            _ => row.try_get(index).map(Cell::Text),
        };
        self.columns.iter().enumerate().map(cell).collect()
    }

    fn select(&self) -> AssertSqlSafe<String> {
        AssertSqlSafe(format!(r#"SELECT {} FROM "{}""#, self.column_list(), self.name))
    }

    fn column_list(&self) -> String {
        self.columns.iter().map(|column| column.name.as_str()).collect::<Vec<_>>().join(", ")
    }
}

impl Fingerprint {
    fn add(&mut self, cells: &[Cell]) {
        let mut hash = Sha256::new();
        let mut feed = |bytes: Option<&[u8]>| {
            hash.update(bytes.map_or(usize::MAX, <[u8]>::len).to_le_bytes());
            hash.update(bytes.unwrap_or_default());
        };
        for cell in cells {
            match cell {
                Cell::Integer(value) => {
                    feed(value.map(i64::to_le_bytes).as_ref().map(|bytes| &bytes[..]));
                }
                Cell::Text(value) => feed(value.as_deref().map(str::as_bytes)),
                Cell::Bytes(value) => feed(value.as_deref()),
            }
        }
        let half = hash.finalize().first_chunk().copied().unwrap_or_default();
        (self.rows, self.sum) = (self.rows + 1, self.sum.wrapping_add(u128::from_le_bytes(half)));
    }
}
