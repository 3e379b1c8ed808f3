//! Timing a change from the moment that its action is sent until it reaches a stream's reader.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::{Result, Server};

pub type Deliveries = Rc<RefCell<Vec<Duration>>>;

/// Follows one player's games, one after another.
pub struct Follower {
    address: String,
    authorization: String,
    deliveries: Deliveries,
    /// When the action was sent whose change has not come yet.
    awaited: Rc<Cell<Option<Instant>>>,
}

impl Follower {
    pub fn new(server: &Server, authorization: &str, deliveries: Deliveries) -> Self {
        let (address, authorization) = (server.address.clone(), authorization.to_owned());
        Self { address, authorization, deliveries, awaited: Rc::default() }
    }

    pub fn expect_news(&self, sent: Instant) {
        self.awaited.set(self.awaited.get().or(Some(sent)));
    }

    /// Returns once the game's first message has come.
    pub async fn open(&mut self, game: &str) -> Result<()> {
        let mut stream = TcpStream::connect(&self.address).await?;
        let request = format!(
            "GET {game}/stream HTTP/1.1\r\nHost: bench\r\nConnection: close\r\n{}\r\n",
            self.authorization
        );
        stream.write_all(request.as_bytes()).await?;
        let mut received = Vec::with_capacity(8192);
        next_message(&mut stream, &mut received).await?;
        self.awaited = Rc::default();
        let (awaited, deliveries) = (Rc::clone(&self.awaited), Rc::clone(&self.deliveries));
        tokio::task::spawn_local(async move {
            while next_message(&mut stream, &mut received).await.is_ok() {
                deliveries.borrow_mut().extend(awaited.take().map(|sent| sent.elapsed()));
            }
        });
        Ok(())
    }
}

/// Reads up to the end of a game, whose last field is a list. That passes over signs of life.
async fn next_message(stream: &mut TcpStream, received: &mut Vec<u8>) -> Result<()> {
    received.clear();
    while !received.windows(4).rev().any(|end| end == b"]}\n\n") {
        if stream.read_buf(received).await? == 0 {
            return Err("the stream ended".into());
        }
    }
    Ok(())
}
