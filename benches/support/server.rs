use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};
use tempfile::TempDir;

use super::{Connection, Result};

pub struct Server {
    process: Child,
    address: String,
    folder: TempDir,
}

impl Server {
    pub fn start(flags: &[&str]) -> Result<Self> {
        // Under `target`, because the system's temporary folder may be held in memory.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
        let mut command = Command::new(env!("CARGO_BIN_EXE_tablero"));
        command.env_clear().current_dir(&folder).args(["--listen", "127.0.0.1:0"]).args(flags);
        let log = std::fs::File::create(folder.path().join("log"))?;
        let mut process = command.stdout(Stdio::piped()).stderr(log).spawn()?;
        let mut greeting = String::new();
        BufReader::new(process.stdout.take().ok_or("no output")?).read_line(&mut greeting)?;
        let (_, address) =
            greeting.trim().split_once("http://").ok_or("the server did not start")?;
        Ok(Self { process, address: address.to_owned(), folder })
    }

    pub async fn connect(&self) -> Result<Connection> {
        Connection::open(&self.address).await
    }

    pub fn database_file(&self) -> PathBuf {
        self.folder.path().join("tablero.db")
    }

    /// A way round the server, for filling its database in bulk.
    pub async fn database(&self) -> Result<SqliteConnection> {
        let options =
            SqliteConnectOptions::new().filename(self.database_file()).foreign_keys(false);
        Ok(options.connect().await?)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
