//! What reads must give, going by the writes that were acknowledged.

use std::collections::BTreeMap;

use crate::support::*;

#[derive(Default)]
pub struct Ledger(BTreeMap<(String, String), Fact>);

struct Fact {
    reader: Client,
    status: u16,
    /// Some of the answer's fields.
    fields: Value,
}

impl Ledger {
    /// Replaces whatever was expected of this path with this token.
    pub fn expect(&mut self, reader: &Client, path: &str, status: u16, fields: Value) {
        let key = (reader.header("Authorization").to_owned(), path.to_owned());
        self.0.insert(key, Fact { reader: reader.clone(), status, fields });
    }

    pub fn expect_game(&mut self, game: &Game) {
        let fields = ["version", "status", "label", "shared", "view", "your_result"];
        self.expect(
            &game.client,
            &game.path,
            200,
            fields.map(|name| (name, game.now[name].clone())).into_iter().collect(),
        );
    }

    /// Nothing can be read with this token any more.
    pub fn expect_revoked(&mut self, reader: &Client) {
        self.0.retain(|(token, _), _| token != reader.header("Authorization"));
        self.expect(reader, "/v1/me", 401, json!({}));
    }

    pub fn check(&self, get: impl Fn(&Client, &str) -> Response) {
        for ((_, path), Fact { reader, status, fields }) in &self.0 {
            let answer = get(reader, path).expect(*status);
            for (name, value) in fields.as_object().unwrap() {
                assert_eq!(answer[name], *value, "`{name}` of {path}");
            }
        }
    }
}
