//! What a database holds, in a few numbers.

use std::path::Path;

use sqlx::any::AnyConnectOptions;
use sqlx::{ConnectOptions, Connection as _};
use sqlx_macros::FromRow;

use super::backup::last_backup;
use super::{AdministrationStore, LastBackup};
use crate::store::database::dialect::{Dialect, sqlite};
use crate::store::database::{Connection, Error, Location, OpenError, opening, sql};
use crate::store::legacy::format_of;
use crate::time::Time;

macro_rules! select_census {
    ($players:literal, $games:literal) => {
        concat!(
            "SELECT * FROM (SELECT COUNT(*) AS players, MAX(created_at) AS last_sign_up FROM players ", $players, ") AS p, (
                 SELECT COUNT(*) FILTER (WHERE status = 'waiting') AS waiting,
                     COUNT(*) FILTER (WHERE status = 'active') AS active,
                     COUNT(*) FILTER (WHERE status = 'finished') AS finished,
                     CAST(COALESCE(SUM(version), 0) AS BIGINT) AS versions, MAX(updated_at) AS last_move
                 FROM games ", $games, ") AS g"
        )
    };
}

const CENSUS: &str = select_census!("WHERE erased = 0", "WHERE clear_at IS NULL");
/// Format 1 keeps no rows of erased players or discarded games.
const FORMAT_1_CENSUS: &str = select_census!("", "");

/// Taking one reads every game's row.
#[derive(Debug, Clone, Copy, FromRow)]
pub(crate) struct Census {
    pub players: i64,
    pub waiting: i64,
    pub active: i64,
    pub finished: i64,
    /// Of all the games together.
    pub versions: i64,
    last_sign_up: Option<i64>,
    last_move: Option<i64>,
}

impl Census {
    pub fn games(&self) -> i64 {
        self.waiting + self.active + self.finished
    }

    /// The latest sign-up, new game or move.
    pub fn last_activity(&self) -> Option<Time> {
        self.last_sign_up.max(self.last_move).map(Time::from)
    }
}

pub(crate) struct DatabaseStatus {
    pub format: i64,
    pub newest_format: i64,
    pub bytes: i64,
    pub census: Census,
    pub last_backup: Option<LastBackup>,
}

impl AdministrationStore {
    pub async fn census(&self) -> Result<Census, Error> {
        Ok(sql::query_as(CENSUS).fetch_one(&self.0.reports()).await?)
    }
}

/// It reads any format, and migrates nothing.
pub(crate) async fn status(location: &Location) -> Result<DatabaseStatus, OpenError> {
    read(&opening::find(location, false).await?).await
}

/// As [`status`], for a file that must stay as it is, and its WAL too.
pub(super) async fn status_of_file(file: &Path) -> Result<DatabaseStatus, OpenError> {
    read(&format!("{}?mode=ro", sqlite::url(file, false)?).parse()?).await
}

async fn read(database: &AnyConnectOptions) -> Result<DatabaseStatus, OpenError> {
    let mut db = database.connect().await?;
    let status = status_in(&mut db).await;
    db.close().await?;
    Ok(status?)
}

async fn status_in(db: &mut Connection) -> sqlx::Result<DatabaseStatus> {
    let (dialect, format) = (Dialect::of(db), format_of(db).await?);
    let notes_backups = dialect == Dialect::Sqlite && format >= 3;
    let last_backup = if notes_backups { last_backup(db).await? } else { None };
    Ok(DatabaseStatus {
        format,
        newest_format: dialect.newest_format(),
        bytes: sql::query_scalar(dialect.bytes()).fetch_one(&mut *db).await?,
        census: sql::query_as(if format == 1 { FORMAT_1_CENSUS } else { CENSUS })
            .fetch_one(db)
            .await?,
        last_backup,
    })
}
