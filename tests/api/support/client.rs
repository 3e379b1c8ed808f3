use std::sync::{Arc, RwLock};
use std::time::Duration;

use ureq::Agent;
use ureq::http::{HeaderMap, Request, request};

use super::{Game, Server, Stream, Value, contract, list, text};

#[derive(Clone)]
pub struct Client {
    /// The player's, once signed up.
    pub id: String,
    agent: Agent,
    url: Arc<RwLock<String>>,
    headers: Vec<(String, String)>,
}

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Client {
    pub(super) fn new(url: Arc<RwLock<String>>) -> Self {
        let config =
            Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        let agent = config.timeout_global(Some(Duration::from_mins(1))).build().into();
        Self { id: String::new(), agent, url, headers: Vec::new() }
    }

    pub fn with_header(&self, name: &str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.retain(|(other, _)| other != name);
        client.headers.push((name.to_owned(), value.to_owned()));
        client
    }

    /// The same player, at another server.
    pub fn at(&self, server: &Server) -> Self {
        Self { url: server.visitor().url, ..self.clone() }
    }

    /// The same player, by way of a proxy.
    pub fn by_way_of(&self, url: &str) -> Self {
        Self { url: Arc::new(RwLock::new(url.to_owned())), ..self.clone() }
    }

    pub fn header(&self, name: &str) -> &str {
        &self.headers.iter().find(|(other, _)| other == name).unwrap().1
    }

    pub fn with_token(&self, token: &str) -> Self {
        self.with_header("Authorization", &format!("Bearer {token}"))
    }

    pub fn with_key(&self, key: &str) -> Self {
        self.with_header("Idempotency-Key", key)
    }

    pub fn get(&self, path: &str) -> Response {
        self.send("GET", path, "")
    }

    pub fn post(&self, path: &str, body: Value) -> Response {
        self.try_post(path, body).unwrap()
    }

    /// For well-formed bodies: one that the server accepts must fit the document too.
    pub fn try_post(&self, path: &str, body: Value) -> Result<Response, ureq::Error> {
        let response = self.try_send("POST", path, body.to_string())?;
        if response.status < 300 {
            contract::check_request("POST", path, &body);
        }
        Ok(response)
    }

    pub fn patch(&self, path: &str, body: Value) -> Response {
        self.send_json("PATCH", path, &body)
    }

    pub fn put(&self, path: &str, body: Value) -> Response {
        self.send_json("PUT", path, &body)
    }

    fn send_json(&self, method: &str, path: &str, body: &Value) -> Response {
        let response = self.send(method, path, body.to_string());
        if response.status < 300 {
            contract::check_request(method, path, body);
        }
        response
    }

    /// The same player, with a new token of this scope.
    pub fn with_scope(&self, scope: &str) -> Self {
        let made = self.post("/v1/me/tokens", serde_json::json!({"scope": scope})).expect(201);
        self.with_token(text(&made["token"]))
    }

    pub fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Response {
        self.try_send(method, path, body).unwrap()
    }

    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        body: impl AsRef<[u8]>,
    ) -> Result<Response, ureq::Error> {
        let request = self.request(method, path);
        let (head, mut body) = match body.as_ref() {
            [] if !["POST", "PUT"].contains(&method) => self.agent.run(request.body(())?)?,
            body => self.agent.run(request.body(body)?)?,
        }
        .into_parts();
        let text = body.read_to_string()?;
        let response = Response { status: head.status.as_u16(), headers: head.headers, text };
        contract::check_response(method, path, &response);
        Ok(response)
    }

    pub fn stream(&self, path: &str) -> Stream {
        let request = self.request("GET", path).body(()).unwrap();
        Stream::new(path, self.agent.run(request).unwrap())
    }

    fn request(&self, method: &str, path: &str) -> request::Builder {
        let request =
            Request::builder().method(method).uri(format!("{}{path}", self.url.read().unwrap()));
        self.headers.iter().fold(request, |request, (name, value)| request.header(name, value))
    }

    pub fn create(&self, mode: &str, setup: Value) -> Game {
        Game::new(self, self.post(&format!("/v1/{mode}/games"), setup).expect(201))
    }

    pub fn import(&self, file: &Value) -> Response {
        self.post(&format!("/v1/{}/imports", text(&file["mode"])), file.clone())
    }

    /// The rows of a list's CSV, as a spreadsheet would read them.
    #[track_caller]
    pub fn csv(&self, path: &str) -> Vec<Vec<String>> {
        let answer = self.with_header("Accept", "text/csv").get(path);
        assert_eq!(answer.header("content-type"), Some("text/csv; charset=utf-8"), "{answer:?}");
        let text = answer.text.strip_prefix('\u{feff}').unwrap();
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
        reader.deserialize().map(Result::unwrap).collect()
    }

    /// Every item of a list, by following `next`. The path must already have a query.
    pub fn all_pages(&self, path: &str) -> Value {
        let (mut items, mut page) = (Vec::new(), self.get(path).expect(200));
        loop {
            items.extend_from_slice(list(&page["items"]));
            if page["next"].is_null() {
                return items.into();
            }
            page = self.get(&format!("{path}&cursor={}", text(&page["next"]))).expect(200);
        }
    }
}

impl Response {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        if status == 204 { Value::Null } else { self.json() }
    }

    #[track_caller]
    pub fn expect_problem(&self, status: u16, code: &str) -> Value {
        let problem = self.expect(status);
        assert_eq!(self.header("content-type"), Some("application/problem+json"));
        assert_eq!((text(&problem["type"]), text(&problem["code"])), ("about:blank", code));
        assert_eq!(problem["status"], status);
        problem
    }

    /// An `invalid_request` that blames `field`, and whose detail holds `words`.
    #[track_caller]
    pub fn expect_invalid(&self, field: &str, words: &str) {
        let problem = self.expect_problem(422, "invalid_request");
        assert_eq!(problem["field"], field, "{problem}");
        assert!(text(&problem["detail"]).contains(words), "{problem}");
    }
}
