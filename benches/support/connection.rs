use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::{Result, Server};

/// One kept-alive HTTP connection. Unless a call says otherwise, any answer but a success is an error.
pub struct Connection {
    stream: TcpStream,
    /// Whole header lines, or empty.
    pub authorization: String,
    key: String,
    received: Vec<u8>,
}

impl Connection {
    pub(super) async fn open(address: &str) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self {
            stream,
            authorization: String::new(),
            key: String::new(),
            received: Vec::with_capacity(64 * 1024),
        })
    }

    pub async fn sign_up(mut self, name: &str) -> Result<Self> {
        self.become_new(name).await.map(|()| self)
    }

    pub async fn become_new(&mut self, name: &str) -> Result<()> {
        let session: Value = serde_json::from_str(
            self.post("/v1/players", &format!(r#"{{"name":"{name}"}}"#)).await?,
        )?;
        self.authorization =
            format!("Authorization: Bearer {}\r\n", session["token"].as_str().ok_or("no token")?);
        Ok(())
    }

    /// The server closes a connection that has been idle.
    pub async fn reopen(&mut self, server: &Server) -> Result<()> {
        self.stream = server.connect().await?.stream;
        Ok(())
    }

    /// Empty for none.
    pub fn set_key(&mut self, key: &str) {
        self.key =
            if key.is_empty() { String::new() } else { format!("Idempotency-Key: {key}\r\n") };
    }

    /// Returns the path for the new game's actions, and the game.
    pub async fn create(&mut self, mode: &str, setup: &str) -> Result<(String, String)> {
        let game = self.post(&format!("/v1/{mode}/games"), setup).await?;
        let id = game.split('"').nth(3).ok_or("no id")?;
        Ok((format!("/v1/{mode}/games/{id}/actions"), game.to_owned()))
    }

    pub async fn get(&mut self, path: &str) -> Result<&str> {
        self.send("GET", path, "").await
    }

    pub async fn post(&mut self, path: &str, body: &str) -> Result<&str> {
        self.send("POST", path, body).await
    }

    pub async fn send(&mut self, method: &str, path: &str, body: &str) -> Result<&str> {
        let (status, answer) = self.exchange(method, path, body).await?;
        if status < 300 { Ok(answer) } else { Err(format!("{method} {path}: {answer}").into()) }
    }

    pub async fn expect(
        &mut self,
        status: u16,
        method: &str,
        path: &str,
        body: &str,
    ) -> Result<()> {
        let (given, answer) = self.exchange(method, path, body).await?;
        if given == status { Ok(()) } else { Err(format!("{method} {path}: {answer}").into()) }
    }

    /// The status and the body, whatever they are.
    pub async fn exchange(&mut self, method: &str, path: &str, body: &str) -> Result<(u16, &str)> {
        let request = self.head(method, path, body.len()) + body;
        self.stream.write_all(request.as_bytes()).await?;
        self.received.clear();
        let (status, body_start) = loop {
            if self.stream.read_buf(&mut self.received).await? == 0 {
                return Err("the server hung up".into());
            }
            if let Some(complete) = self.complete_response()? {
                break complete;
            }
        };
        Ok((status, str::from_utf8(&self.received[body_start..])?))
    }

    /// Begins a request, and neither sends its body nor reads its answer.
    pub async fn send_head(&mut self, method: &str, path: &str, length: usize) -> Result<()> {
        Ok(self.stream.write_all(self.head(method, path, length).as_bytes()).await?)
    }

    /// Reads and discards all that comes, until the server hangs up.
    pub async fn drain(mut self) -> Result<()> {
        Ok(tokio::io::copy(&mut self.stream, &mut tokio::io::sink()).await.map(drop)?)
    }

    fn head(&self, method: &str, path: &str, length: usize) -> String {
        let (authorization, key) = (&self.authorization, &self.key);
        format!(
            "{method} {path} HTTP/1.1\r\nHost: bench\r\n{authorization}{key}Content-Length: {length}\r\n\r\n"
        )
    }

    /// The status and where the body starts, once all of it has arrived.
    fn complete_response(&self) -> Result<Option<(u16, usize)>> {
        let mut headers = [httparse::EMPTY_HEADER; 24];
        let mut response = httparse::Response::new(&mut headers);
        let httparse::Status::Complete(start) = response.parse(&self.received)? else {
            return Ok(None);
        };
        let length = response.headers.iter().find(|header| header.name == "content-length");
        let length: usize = match length {
            None if response.code == Some(204) => 0,
            length => str::from_utf8(length.ok_or("no length")?.value)?.parse()?,
        };
        Ok(response
            .code
            .filter(|_| self.received.len() >= start + length)
            .map(|status| (status, start)))
    }
}
