use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use super::{Client, Value, contract, eventually, json};

/// A stand-in for a chat's webhook, on loopback.
pub struct Receiver {
    pub url: String,
    state: Arc<Mutex<State>>,
}

struct State {
    /// A status, and any headers after it. `None` leaves a request unanswered.
    answer: Option<String>,
    posts: Vec<Post>,
    unanswered: Vec<TcpStream>,
}

#[derive(Clone, Debug)]
pub struct Post {
    head: Vec<String>,
    pub body: String,
}

impl Receiver {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/hook/secret-path", listener.local_addr().unwrap());
        let answer = Some("204 No Content".to_owned());
        let state =
            Arc::new(Mutex::new(State { answer, posts: Vec::new(), unanswered: Vec::new() }));
        let shared = Arc::clone(&state);
        thread::spawn(move || {
            for mut connection in listener.incoming().flatten() {
                // A server may be killed in mid-request.
                let Some(post) = Post::read(&connection) else { continue };
                let mut state = shared.lock().unwrap();
                state.posts.push(post);
                match &state.answer {
                    Some(answer) => {
                        drop(write!(connection, "HTTP/1.1 {answer}\r\nContent-Length: 0\r\n\r\n"));
                    }
                    None => state.unanswered.push(connection),
                }
            }
        });
        Self { url, state }
    }

    /// A new receiver, set as the player's webhook for every event.
    pub fn of(player: &Client) -> Self {
        let receiver = Self::start();
        player.put("/v1/me/webhook", json!({"url": receiver.url})).expect(200);
        receiver
    }

    pub fn answer_with(&self, answer: Option<&str>) {
        self.state.lock().unwrap().answer = answer.map(str::to_owned);
    }

    pub fn posts(&self) -> Vec<Post> {
        self.state.lock().unwrap().posts.clone()
    }

    /// Waits until there are at least this many, and returns them all.
    #[track_caller]
    pub fn messages(&self, count: usize) -> Value {
        eventually(|| self.posts().len() >= count);
        let messages =
            self.posts().into_iter().map(|post| serde_json::from_str(&post.body).unwrap());
        messages.inspect(|message| contract::check_schema("WebhookMessage", message)).collect()
    }
}

impl Post {
    fn read(connection: &TcpStream) -> Option<Self> {
        let mut reader = BufReader::new(connection);
        let head = (&mut reader).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let mut post = Self { head: head.collect(), body: String::new() };
        let length = post.header("content-length")?.parse().ok()?;
        let read = reader.take(length).read_to_string(&mut post.body).ok()?;
        (read as u64 == length).then_some(post)
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}
