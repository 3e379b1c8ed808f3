use std::path::Path;

use sqlx::migrate::Migrator;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tokio::runtime::Runtime;

/// A way round the server, for doing to its database what a fault would.
pub struct Sql {
    connection: Option<AnyConnection>,
    runtime: Runtime,
}

impl Sql {
    pub fn connect(url: &str) -> Self {
        sqlx::any::install_default_drivers();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        Self { connection: Some(runtime.block_on(AnyConnection::connect(url)).unwrap()), runtime }
    }

    pub fn run(&mut self, statements: &str) {
        let statements = sqlx::raw_sql(AssertSqlSafe(statements));
        self.runtime.block_on(statements.execute(self.connection.as_mut().unwrap())).unwrap();
    }

    /// The first column of each row.
    pub fn texts(&mut self, query: &str) -> Vec<String> {
        let query = sqlx::query_scalar(AssertSqlSafe(query));
        self.runtime.block_on(query.fetch_all(self.connection.as_mut().unwrap())).unwrap()
    }

    /// Gives an empty database the tables of one storage format.
    pub fn migrate(&mut self, migrations: &Path, format: i64) {
        let migrator = self.runtime.block_on(Migrator::new(migrations)).unwrap();
        self.runtime.block_on(migrator.run_to(format, self.connection.as_mut().unwrap())).unwrap();
    }
}

impl Drop for Sql {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.connection.take().unwrap().close());
    }
}

/// The URL of a new, empty database, if the tests were given a PostgreSQL cluster.
pub fn new_postgres_database() -> Option<String> {
    let cluster = std::env::var("TABLERO_TEST_POSTGRES").ok()?;
    let name = format!("test_{}", rand::random::<u64>());
    Sql::connect(&format!("{cluster}/postgres")).run(&format!("CREATE DATABASE {name}"));
    Some(format!("{cluster}/{name}"))
}
