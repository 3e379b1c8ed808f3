use std::io::{BufRead, BufReader, Lines};

use ureq::BodyReader;

use super::{Value, contract, json};

/// An open stream of server-sent events. It yields the data of each, and ends when the stream does.
pub struct Stream {
    pub headers: ureq::http::HeaderMap,
    path: String,
    lines: Lines<BufReader<BodyReader<'static>>>,
}

impl Stream {
    pub(super) fn new(path: &str, response: ureq::http::Response<ureq::Body>) -> Self {
        assert_eq!(response.status(), 200);
        let (head, body) = response.into_parts();
        Self {
            headers: head.headers,
            path: path.to_owned(),
            lines: BufReader::new(body.into_reader()).lines(),
        }
    }
}

impl Iterator for Stream {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        let mut event = json!({});
        while event["data"].is_null() {
            match self.lines.next()?.unwrap().split_once(": ") {
                Some(("id", id)) => event["id"] = id.into(),
                Some(("event", name)) => event["event"] = name.into(),
                Some(("data", data)) => event["data"] = serde_json::from_str(data).unwrap(),
                _ => {}
            }
        }
        assert!(
            event
                .get("id")
                .is_none_or(|id| id.as_str() == Some(&event["data"]["version"].to_string()))
        );
        assert_eq!(event["event"] == "invitation", event["data"]["invitation"].is_string());
        contract::check_event(&self.path, &event);
        Some(event["data"].take())
    }
}
