use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, RwLock};
use std::time::Duration;

use tempfile::TempDir;

use super::{Client, Sql, json, new_postgres_database, text};

/// The binary, untouched by the settings of whoever runs the tests.
pub fn tablero() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tablero"));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("TABLERO_")) {
        command.env_remove(name);
    }
    command
}

pub struct Server {
    folder: TempDir,
    /// `None` for the default: a file in the folder.
    database: Option<String>,
    flags: Vec<String>,
    process: Mutex<Option<Child>>,
    /// Shared with the clients, which follow the server across restarts.
    url: Arc<RwLock<String>>,
}

impl Server {
    /// On PostgreSQL if the tests were given a cluster, and otherwise on SQLite.
    pub fn start() -> Self {
        Self::with_flags(&[])
    }

    pub fn with_flags(flags: &[&str]) -> Self {
        new_postgres_database().map_or_else(|| Self::on_sqlite(flags), |url| Self::on(&url, flags))
    }

    /// For what only a file can show.
    pub fn on_sqlite(flags: &[&str]) -> Self {
        Self::new(None, flags)
    }

    pub fn on(database: &str, flags: &[&str]) -> Self {
        Self::new(Some(database.to_owned()), flags)
    }

    /// Another server on the same database, even if that is a file.
    pub fn beside(&self, flags: &[&str]) -> Self {
        Self::on(
            &self.database.clone().unwrap_or_else(|| self.file("tablero.db").display().to_string()),
            flags,
        )
    }

    /// On SQLite, with a soft and a hard limit on its open files.
    #[cfg(unix)]
    pub fn with_open_files(soft: u32, hard: u32) -> Self {
        let server = Self::not_started(None, &[]);
        let script =
            format!("ulimit -S -n {soft}; ulimit -H -n {hard}; exec \"$0\" --listen 127.0.0.1:0");
        let mut shell = Command::new("/bin/sh");
        shell.env_clear().current_dir(&server.folder).args([
            "-c",
            &script,
            env!("CARGO_BIN_EXE_tablero"),
        ]);
        server.run(&mut shell);
        server
    }

    pub fn on_copy_of(file: &Path) -> Self {
        let server = Self::not_started(None, &[]);
        fs::write(server.file("tablero.db"), fs::read(file).unwrap()).unwrap();
        server.launch();
        server
    }

    fn new(database: Option<String>, flags: &[&str]) -> Self {
        let server = Self::not_started(database, flags);
        server.launch();
        server
    }

    fn not_started(database: Option<String>, flags: &[&str]) -> Self {
        Self {
            database,
            folder: TempDir::new().unwrap(),
            flags: flags.iter().map(ToString::to_string).collect(),
            process: Mutex::default(),
            url: Arc::default(),
        }
    }

    /// Starts the server on the database that it last had.
    pub fn launch(&self) {
        self.launch_on("127.0.0.1:0");
    }

    pub fn launch_on(&self, address: &str) {
        self.run(self.binary().args(["--listen", address]).args(&self.flags));
    }

    fn run(&self, command: &mut Command) {
        let log = File::options().create(true).append(true).open(self.file("log")).unwrap();
        let mut process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
        *self.process.lock().unwrap() = Some(process);
        let url = greeting.split_whitespace().last().unwrap_or_else(|| panic!("{}", self.log()));
        url.clone_into(&mut self.url.write().unwrap());
    }

    /// SIGKILL: the server gets no chance to save anything.
    pub fn kill(&self) {
        if let Some(mut process) = self.process.lock().unwrap().take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    pub fn crash_and_restart(&self) {
        self.kill();
        self.launch();
    }

    #[cfg(unix)]
    pub fn stop_with(&self, signal: &str) -> ExitStatus {
        self.signal(signal);
        self.process.lock().unwrap().take().unwrap().wait().unwrap()
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: &str) {
        let kill =
            format!("kill -{signal} {}", self.process.lock().unwrap().as_ref().unwrap().id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Makes every write past this size in any file fail, as on a full disk.
    #[cfg(target_os = "linux")]
    pub fn limit_file_size(&self, bytes: Option<u64>) {
        use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};
        let process = Pid::from_child(self.process.lock().unwrap().as_ref().unwrap());
        let maximum = getrlimit(Resource::Fsize).maximum;
        prlimit(Some(process), Resource::Fsize, Rlimit { current: bytes.or(maximum), maximum })
            .unwrap();
    }

    /// Runs another command on the same database. Returns its exit status and all that it printed.
    pub fn command(&self, arguments: &[&str]) -> (i32, String) {
        let output = self.binary().args(arguments).output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    /// Runs `tablero verify` on a file with these contents.
    pub fn verify(&self, contents: impl AsRef<[u8]>) -> (i32, String) {
        fs::write(self.file("game.json"), contents).unwrap();
        self.command(&["verify", "game.json", "--database", "none.db"])
    }

    #[track_caller]
    pub fn assert_clean(&self) {
        let (status, report) = self.command(&["check"]);
        assert_eq!(status, 0, "{report}");
    }

    /// Of two ways to say a thing, the one for this server's database.
    pub fn in_dialect<'a>(&self, sqlite: &'a str, postgres: &'a str) -> &'a str {
        if self.database.is_some() { postgres } else { sqlite }
    }

    pub fn sql(&self) -> Sql {
        let file = || format!("sqlite:{}", self.file("tablero.db").display());
        Sql::connect(&self.database.clone().unwrap_or_else(file))
    }

    pub fn binary(&self) -> Command {
        let mut command = tablero();
        command
            .current_dir(&self.folder)
            .envs(self.database.iter().map(|url| ("TABLERO_DATABASE", url)));
        command
    }

    pub fn metric(&self, series: &str) -> u64 {
        let metrics = self.visitor().get("/metrics").text;
        let value = metrics.lines().find_map(|line| line.strip_prefix(series)?.trim().parse().ok());
        value.unwrap_or_else(|| panic!("{series} is not in {metrics}"))
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.url().trim_start_matches("http://")).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        stream
    }

    pub fn url(&self) -> String {
        self.url.read().unwrap().clone()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.file("log")).unwrap()
    }

    pub fn visitor(&self) -> Client {
        Client::new(Arc::clone(&self.url))
    }

    /// What a command that must succeed prints, without the line break at its end.
    #[track_caller]
    pub fn operate(&self, arguments: &[&str]) -> String {
        let (status, output) = self.command(arguments);
        assert_eq!(status, 0, "{output}");
        output.trim_end().to_owned()
    }

    pub fn admin(&self, name: &str) -> Client {
        let admin = self.sign_up(name);
        self.operate(&["player", "admin", name]);
        admin
    }

    pub fn sign_up(&self, name: &str) -> Client {
        self.sign_up_with(json!({"name": name}))
    }

    #[track_caller]
    pub fn sign_up_with(&self, body: serde_json::Value) -> Client {
        let session = self.visitor().post("/v1/players", body).expect(201);
        let mut client = self.visitor().with_token(text(&session["token"]));
        text(&session["id"]).clone_into(&mut client.id);
        client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
