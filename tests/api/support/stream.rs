use std::io::{BufRead, BufReader, Lines};

use ureq::BodyReader;

use super::{Value, contract};

/// An open stream of server-sent events. It yields each game, and ends when the stream does.
pub struct Stream {
    pub headers: ureq::http::HeaderMap,
    game_path: String,
    lines: Lines<BufReader<BodyReader<'static>>>,
}

impl Stream {
    pub(super) fn new(game_path: &str, response: ureq::http::Response<ureq::Body>) -> Self {
        assert_eq!(response.status(), 200);
        let (head, body) = response.into_parts();
        Self {
            headers: head.headers,
            game_path: game_path.to_owned(),
            lines: BufReader::new(body.into_reader()).lines(),
        }
    }
}

impl Iterator for Stream {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        let mut field =
            |name| self.lines.find_map(|line| line.unwrap().strip_prefix(name).map(str::to_owned));
        let id = field("id: ")?;
        let game: Value = serde_json::from_str(&field("data: ")?).unwrap();
        assert_eq!(id, game["version"].to_string());
        contract::check_game(&self.game_path, &game);
        Some(game)
    }
}
