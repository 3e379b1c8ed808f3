use sqlx::{AssertSqlSafe, Connection, SqliteConnection};
use tokio::runtime::Runtime;

/// A way round the server, for doing to its database what a fault would.
pub struct Sql {
    connection: Option<SqliteConnection>,
    runtime: Runtime,
}

impl Sql {
    pub fn connect(url: &str) -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        Self {
            connection: Some(runtime.block_on(SqliteConnection::connect(url)).unwrap()),
            runtime,
        }
    }

    pub fn run(&mut self, statements: &str) {
        let statements = sqlx::raw_sql(AssertSqlSafe(statements));
        self.runtime.block_on(statements.execute(self.connection.as_mut().unwrap())).unwrap();
    }
}

impl Drop for Sql {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.connection.take().unwrap().close());
    }
}
