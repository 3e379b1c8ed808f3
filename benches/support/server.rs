use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, Connection as _};
use tempfile::TempDir;

use super::{Connection, Result};

const THIS_BUILD: &str = env!("CARGO_BIN_EXE_tablero");

pub struct Server {
    process: Child,
    pub address: String,
    /// The database's.
    url: String,
    folder: TempDir,
}

impl Server {
    /// On a new database: in the cluster that `.ci/with-postgres` starts, or else in a file.
    pub async fn start(flags: &[&str]) -> Result<Self> {
        Self::of_build(THIS_BUILD, flags).await
    }

    /// As [`Self::start`], with any binary.
    pub async fn of_build(binary: &str, flags: &[&str]) -> Result<Self> {
        // Under `target`, because the system's temporary folder may be held in memory.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
        sqlx::any::install_default_drivers();
        let url = match Self::cluster() {
            None => format!("sqlite:{}", folder.path().join("tablero.db").display()),
            Some(cluster) => {
                let name = format!("bench_{}", rand::random::<u64>());
                let mut db = AnyConnection::connect(&format!("{cluster}/postgres")).await?;
                sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}")))
                    .execute(&mut db)
                    .await?;
                format!("{cluster}/{name}?sslmode=disable")
            }
        };
        Self::on(binary, url, folder, flags)
    }

    /// Another server on the same database.
    pub fn beside(&self, flags: &[&str]) -> Result<Self> {
        Self::on(THIS_BUILD, self.url.clone(), TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?, flags)
    }

    fn on(binary: &str, url: String, folder: TempDir, flags: &[&str]) -> Result<Self> {
        let mut command = Command::new(binary);
        command.env_clear().args(["--listen", "127.0.0.1:0", "--database", &url]).args(flags);
        let log = std::fs::File::create(folder.path().join("log"))?;
        let mut process = command.stdout(Stdio::piped()).stderr(log).spawn()?;
        let mut greeting = String::new();
        BufReader::new(process.stdout.take().ok_or("no output")?).read_line(&mut greeting)?;
        let (_, address) =
            greeting.trim().split_once("http://").ok_or("the server did not start")?;
        Ok(Self { process, address: address.to_owned(), url, folder })
    }

    pub fn cluster() -> Option<String> {
        std::env::var("TABLERO_TEST_POSTGRES").ok()
    }

    pub async fn connect(&self) -> Result<Connection> {
        Connection::open(&self.address).await
    }

    /// The database's size, whether its pages are in its file or still in its log.
    pub async fn stored_bytes(&self) -> Result<i64> {
        let size = sqlx::query_scalar(match Self::cluster() {
            None => "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
            Some(_) => "SELECT pg_database_size(current_database())",
        });
        Ok(size.fetch_one(&mut self.database().await?).await?)
    }

    /// The most memory that has been resident, where Linux tells.
    pub fn peak_mib(&self) -> String {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()))
            .unwrap_or_default();
        let kib = status
            .split_once("VmHWM:")
            .and_then(|(_, rest)| rest.split_whitespace().next()?.parse::<u64>().ok());
        kib.map_or("?".to_owned(), |kib| kib.div_ceil(1024).to_string())
    }

    /// Spent so far, in the process and in the kernel for it, where Linux tells.
    pub fn processor_time(&self) -> Duration {
        const TICK_MILLIS: u64 = 10;
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id()))
            .unwrap_or_default();
        let ticks = stat.split(' ').skip(13).take(2).filter_map(|field| field.parse::<u64>().ok());
        Duration::from_millis(TICK_MILLIS * ticks.sum::<u64>())
    }

    /// Runs one of the operator's commands on the same database.
    pub async fn command(&self, arguments: &[&str]) -> Result<()> {
        let mut command = Command::new(THIS_BUILD);
        command
            .env_clear()
            .current_dir(&self.folder)
            .args(["--database", &self.url])
            .args(arguments);
        let output = tokio::task::spawn_blocking(move || command.output()).await??;
        if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr)?.into()) }
    }

    /// A way round the server, for filling its database in bulk.
    pub async fn database(&self) -> Result<AnyConnection> {
        Ok(AnyConnection::connect(&self.url).await?)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
