//! PostgreSQL going back in time under running servers. They run with the tests of several servers.

use std::net::TcpListener;
use std::process::Command;

use crate::support::*;

/// Runs one of PostgreSQL's programs in the cluster's folder.
fn pg(command: &str) {
    let command = format!("{}/{command}", std::env::var("TABLERO_TEST_PG_BIN").unwrap());
    let output = Command::new("sh").args(["-c", &command]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

/// A dump of one database.
struct Dump<'a> {
    url: &'a str,
}

impl<'a> Dump<'a> {
    fn of(url: &'a str) -> Self {
        pg(&format!("pg_dump --format custom --file test.dump {url}"));
        Self { url }
    }

    fn restore(&self) {
        pg(&format!("pg_restore --clean --single-transaction --dbname {} test.dump", self.url));
    }
}

/// A standby of the whole cluster that receives nothing after its base backup.
struct Standby {
    port: u16,
}

impl Standby {
    fn left_behind_now() -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let cluster = std::env::var("TABLERO_TEST_POSTGRES").unwrap();
        pg(&format!("pg_basebackup -d {cluster} -D standby{port} -R --checkpoint fast --no-sync"));
        let options = format!("-p {port} -c primary_conninfo= -c fsync=off");
        pg(&format!("pg_ctl -D standby{port} -l standby.log -t 600 -o '{options}' start"));
        Self { port }
    }

    fn promote(&self) -> String {
        pg(&format!("pg_ctl -D standby{} -t 600 promote", self.port));
        format!("127.0.0.1:{}", self.port)
    }
}

impl Drop for Standby {
    fn drop(&mut self) {
        pg(&format!("pg_ctl -D standby{} stop -m immediate", self.port));
    }
}

fn end_turn() -> Value {
    json!({"type": "end_turn"})
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_game_that_a_restore_took_away_is_never_written_over_the_one_that_has_its_row() {
    let url = new_postgres_database().unwrap();
    let server = Server::on(&url, &[]);
    let (ana, beto) = (server.sign_up("Ana"), server.sign_up("Beto"));
    let dump = Dump::of(&url);
    // With one seed, even the states are the same.
    let rolled = |player: &Client| {
        let mut game = player.create("vecindad", json!({"seed": "twins"}));
        game.play("roll");
        game
    };
    let (lost, lost_player) = ([(); 2].map(|()| rolled(&ana)), server.sign_up("Cris"));
    lost_player.get("/v1/me").expect(200);
    dump.restore();
    let kept = [(); 2].map(|()| rolled(&beto));
    let in_his_row = server.sign_up("Dora").create("vecindad", json!({}));

    lost[0].attempt(end_turn()).expect_problem(404, "not_found");
    lost[1].ask("GET", "").expect_problem(404, "not_found");
    in_his_row.read();
    let as_lost_player = in_his_row.for_client(&lost_player);
    as_lost_player.attempt(end_turn()).expect_problem(401, "unauthorized");
    for game in kept {
        assert_eq!(without(&game.read(), &["events"]), without(&game.now, &["events"]));
    }
    server.assert_clean();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_move_that_was_acknowledged_after_a_failover_is_not_undone_by_another_servers_cache() {
    let network = Relay::to(&new_postgres_database().unwrap());
    let [one, other] = [(); 2].map(|()| Server::on(&network.url, &[]));
    let ana = one.sign_up("Ana");
    let mut games = [(); 2].map(|()| ana.create("vecindad", json!({"seed": "failover"})));
    let standby = Standby::left_behind_now();
    for game in &mut games {
        game.play("roll");
    }
    network.lead_to(&standby.promote());
    network.cut();
    for server in [&one, &other] {
        eventually(|| ana.at(server).get("/v1/games").json()["items"][0]["version"] == 0);
        eventually(|| server.visitor().get("/health").status == 200);
    }

    let purchase = json!({"type": "buy", "item": "soldier"});
    let bought =
        games.each_ref().map(|game| game.for_client(&ana.at(&other)).act(purchase.clone()).clone());
    assert_eq!(games[0].read()["view"], bought[0]["view"]);
    games[1].act(end_turn());
    assert_eq!(column(&games[1].history(), "/action/type"), json!(["buy", "end_turn"]));
    one.assert_clean();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn after_a_restore_past_versions_and_open_streams_follow_the_log_as_it_is_now() {
    let url = new_postgres_database().unwrap();
    let server = Server::on(&url, &[]);
    let mut game = server.sign_up("Ana").create("soldados", json!({"seed": "long"}));
    let march_to = |game: &mut Game, version: u64, rounds: u8| {
        while game.now["version"] != version {
            let is_calm = game.now["view"]["conflict"].is_null();
            let march = json!({"type": "advance", "rounds": rounds});
            game.act(if is_calm { march } else { json!({"type": "flee"}) });
        }
    };
    march_to(&mut game, 150, 1);
    let dump = Dump::of(&url);
    march_to(&mut game, 210, 1);
    let (lost, mut stream) = (game.version(210), game.stream());
    stream.next();
    dump.restore();

    game.now = game.read();
    march_to(&mut game, 151, 2);
    assert_eq!(stream.find(|told| told["version"] == 151).as_ref(), Some(&game.now));
    march_to(&mut game, 210, 2);
    assert_ne!(game.now["view"], lost["view"]);
    assert_eq!(game.version(210), game.now);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_cached_board_is_not_taken_for_another_that_has_changed_as_often_since_a_restore() {
    let url = new_postgres_database().unwrap();
    let server = Server::on(&url, &[]);
    let players = ["Ana", "Beto"].map(|name| (name, server.sign_up(name)));
    let dump = Dump::of(&url);
    for (name, player) in players {
        player.create("soldados", json!({})).play("quit");
        let page = server.visitor().get("/v1/soldados/leaderboard").expect(200);
        assert_eq!(column(&page["items"], "/player/name"), json!([name]));
        dump.restore();
    }
}
