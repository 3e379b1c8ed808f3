use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, RwLock};

use tempfile::TempDir;

use super::{Client, json, text};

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
    flags: Vec<String>,
    process: Mutex<Option<Child>>,
    /// Shared with the clients, which follow the server across restarts.
    url: Arc<RwLock<String>>,
}

impl Server {
    pub fn start() -> Self {
        Self::with_flags(&[])
    }

    pub fn with_flags(flags: &[&str]) -> Self {
        let server = Self {
            folder: TempDir::new().unwrap(),
            flags: flags.iter().map(ToString::to_string).collect(),
            process: Mutex::default(),
            url: Arc::default(),
        };
        server.launch();
        server
    }

    /// Starts the server on the database that it last had.
    pub fn launch(&self) {
        let log = File::options().create(true).append(true).open(self.file("log")).unwrap();
        let mut command = tablero();
        command.current_dir(&self.folder).args(["--listen", "127.0.0.1:0"]).args(&self.flags);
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
        let mut process = self.process.lock().unwrap().take().unwrap();
        let kill = format!("kill -{signal} {}", process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        process.wait().unwrap()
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

    pub fn sign_up(&self, name: &str) -> Client {
        let session = self.visitor().post("/v1/players", json!({"name": name})).expect(201);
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
