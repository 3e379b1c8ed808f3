//! Several servers on one PostgreSQL. One test stops the cluster, so they run one at a time:
//! `.ci/with-postgres cargo test --test api -- --ignored --test-threads 1`

use std::process::Command;
use std::time::{Duration, Instant};

use crate::challenges::assert_races_give_each_game_once;
use crate::duels::{assert_no_one_is_paired_twice, assert_ratings_move_once_under_races};
use crate::durability::{assert_nothing_lost, play_under};
use crate::saves::assert_one_stream_follows_all_games;
use crate::support::*;

fn empty_database() -> String {
    new_postgres_database().expect("run this under .ci/with-postgres")
}

/// They start together on an empty database, so each test also races their migrations.
fn servers<const N: usize>() -> [Server; N] {
    let url = empty_database();
    in_parallel(N, |_| Server::on(&url, &[])).try_into().ok().unwrap()
}

fn through(game: &Game, server: &Server) -> Game {
    game.for_client(&game.client.at(server))
}

/// Plays Vecindad, and expects each turn on a stream through `server`.
fn assert_streams_live(watched: &mut Game, server: &Server) {
    let mut stream = through(watched, server).stream();
    stream.next();
    for _ in 0..5 {
        watched.play("end_turn");
        assert_eq!(stream.next().as_ref(), Some(&watched.now));
    }
}

fn pg_ctl(arguments: &str) {
    let command = format!("{} {arguments}", std::env::var("TABLERO_TEST_PG_CTL").unwrap());
    assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_game_played_alternately_through_two_servers_is_the_game_played_through_one() {
    let both: [Server; 2] = servers();
    let ana = both[0].sign_up("Ana");
    for mode in solo_modes() {
        let [mut control, mut game] =
            [(); 2].map(|()| ana.create(mode, json!({"seed": "two servers"})));
        for server in both.iter().cycle() {
            if game.is_finished() {
                break;
            }
            game = through(&game, server);
            assert_eq!(game.read()["version"], game.now["version"]);
            game.act(game.any_action());
        }
        assert_eq!(*control.play_to_the_end(), game.now["result"]);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn races_keys_results_and_revoked_tokens_are_right_across_servers() {
    let all: [Server; 4] = servers();
    let ana = all[0].sign_up("Ana");
    let anywhere = |n: usize| ana.at(&all[n % all.len()]);
    let created = in_parallel(12, |n| {
        anywhere(n).with_key("new").post("/v1/vecindad/games", json!({})).expect(201)
    });
    assert!(created.iter().all(|game| *game == created[0]));

    let game = Game::new(&ana, created[0].clone());
    let guarded = format!("{}?expected_version=0", game.actions());
    let mut statuses =
        in_parallel(20, |n| anywhere(n).post(&guarded, json!({"type": "end_turn"})).status);
    statuses.sort_unstable();
    assert_eq!(statuses, [&[200][..], &[409; 19]].concat());
    let retried = in_parallel(12, |n| {
        anywhere(n).with_key("k").post(&game.actions(), json!({"type": "end_turn"})).expect(200)
    });
    assert!(retried.iter().all(|game| game["version"] == 2));

    in_parallel(16, |n| anywhere(n).create("soldados", json!({})).play_to_the_end().clone());
    assert_eq!(ana.get("/v1/soldados/leaderboard").expect(200)["items"][0]["games"], 16);
    all[0].assert_clean();

    game.attempt(json!({"type": "roll"})).expect(200);
    anywhere(1).send("DELETE", "/v1/tokens/current", "").expect(204);
    game.attempt(json!({"type": "end_turn"})).expect_problem(401, "unauthorized");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_stream_on_one_server_hears_of_each_action_on_another() {
    let [one, other] = servers();
    let mut game = one.sign_up("Ana").create("soldados", json!({}));
    let mut stream = through(&game, &other).stream();
    stream.next();
    // Without notifications each would wait for the stream's own 15-second look, and time out.
    for _ in 0..10 {
        game.act(game.any_action());
        assert_eq!(stream.next().as_ref(), Some(&game.now));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_missed_deadline_is_acted_on_once_by_one_of_the_servers() {
    let all: [Server; 3] = servers();
    let (ana, beto) = (all[0].sign_up("Ana"), all[1].sign_up("Beto"));
    let games =
        [(); 20].map(|()| ana.create("vecindad", json!({"opponents": ["human"]})).joined_by(&beto));
    all[0].sql().run("UPDATE games SET deadline = 1");
    eventually(|| games.iter().all(|game| game.read()["to_act"] == 1));
    // Time for each server to look twice more, and so to act again if it were going to.
    std::thread::sleep(Duration::from_millis(600));
    assert!(games.iter().all(|game| game.read()["version"] == 2));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_server_killed_under_load_loses_nothing_and_the_other_goes_on() {
    let [doomed, survivor] = servers();
    assert_nothing_lost(play_under(&doomed, 0, || doomed.kill()), &survivor);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn postgres_crashing_under_load_gives_503_and_the_servers_go_on_when_it_is_back() {
    let [one, other] = servers();
    let mut watched = one.sign_up("Ana").create("vecindad", json!({}));
    let played = play_under(&one, 0, || pg_ctl("stop -m immediate"));
    let while_away = in_parallel(3, |n| {
        watched.client.at(&other).get(["/health", "/v1/games", "/v1/soldados/leaderboard"][n])
    });
    pg_ctl("start");
    for response in while_away {
        response.expect_problem(503, "unavailable");
    }
    eventually(|| {
        [&one, &other].iter().all(|server| server.visitor().get("/health").status == 200)
    });
    assert_nothing_lost(played, &other);

    assert_streams_live(&mut watched, &other);
    assert!(!(one.log() + &other.log()).contains("only-for-tests"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn when_the_host_vanishes_under_load_its_connections_are_given_up_for_new_ones() {
    let url = empty_database();
    let network = Relay::to(&url);
    let (one, other) = (Server::on(&network.url, &[]), Server::on(&url, &[]));
    let mut watched = other.sign_up("Ana").create("vecindad", json!({"seed": "failover"}));
    let stranded = through(&watched, &one);
    let played = play_under(&one, 0, || {
        network.cut();
        // Enough reads to be left waiting on every connection.
        in_parallel(8, |_| stranded.client.get(&stranded.path));
    });
    eventually(|| one.visitor().get("/health").status == 200);
    assert_nothing_lost(played, &one);

    assert_streams_live(&mut watched, &one);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_turn_clock_goes_on_after_the_host_vanishes() {
    let url = empty_database();
    let network = Relay::to(&url);
    let server = Server::on(&network.url, &[]);
    let game = server.sign_up("Ana").create("vecindad", json!({"opponents": ["human"]}));
    game.joined_by(&server.sign_up("Beto"));
    network.cut();
    Sql::connect(&url).run("UPDATE games SET deadline = 1");
    eventually(|| game.client.get(&game.path).json()["to_act"] == 1);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_that_does_not_answer_gives_503_and_a_retry_is_applied_once() {
    let [server] = servers();
    let game = server.sign_up("Ana").with_key("once").create("vecindad", json!({}));
    let mut sql = server.sql();
    sql.run("BEGIN; LOCK TABLE games");
    let (read, action) =
        (|| game.client.get(&game.path), || game.attempt(json!({"type": "end_turn"})));
    for response in in_parallel(2, |n| if n == 0 { read() } else { action() }) {
        response.expect_problem(503, "unavailable");
    }
    sql.run("COMMIT");
    assert_eq!(
        (&action().expect(200)["version"], &read().expect(200)["version"]),
        (&json!(1), &json!(1))
    );
}

#[test]
#[ignore = "needs PostgreSQL"]
fn tls_is_verified_and_a_password_is_never_shown() {
    let (url, certificate) = (empty_database(), std::env::var("TABLERO_TEST_CERTIFICATE").unwrap());
    let verified = format!("{url}?sslmode=verify-full&sslrootcert={certificate}");
    let server = Server::on(&verified, &["--log-level", "trace"]);
    server.sign_up("Ana").create("soldados", json!({})).play("advance");
    assert!(!server.log().contains("only-for-tests"), "{}", server.log());

    let other_certificate = server.file("other.pem");
    let request =
        "req -x509 -newkey ed25519 -nodes -subj /CN=other -keyout other.key -out other.pem";
    assert!(
        Command::new("openssl")
            .args(request.split(' '))
            .current_dir(server.file(""))
            .output()
            .unwrap()
            .status
            .success()
    );
    server.sql().run("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
    for (bad, words) in [
        (format!("{}/latin", url.rsplit_once('/').unwrap().0), "UTF8"),
        (format!("{url}?sslmode=verify-full"), "certificate"),
        // This reaches the test cluster too, and is not written as loopback.
        (url.replace("localhost", "0.0.0.0"), "sslrootcert=FILE, or add sslmode=require"),
        (
            format!("{url}?sslmode=require&sslrootcert={}", other_certificate.display()),
            "certificate",
        ),
        (format!("{verified}&pasword=only-for-tests"), "`pasword`"),
        (url.replace("only-for-tests", "only-for-tests-2"), "password authentication failed"),
        (url.replace("only-for-tests", "only-for-tests/#"), "PostgreSQL"),
        (url.replace("postgres:", "mysql:"), "postgres://"),
    ] {
        let (status, output) = server.command(&["--listen", "127.0.0.1:0", "--database", &bad]);
        assert!(
            status == 1 && output.contains(words) && !output.contains("only-for-tests"),
            "{output}"
        );
    }
    assert!(!server.command(&["--help"]).1.contains("only-for-tests"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn after_copy_to_tokens_games_and_leaderboards_are_as_they_were() {
    let (old, url) = (Server::on_sqlite(&[]), empty_database());
    let players = ["Ana", "Beto"].map(|name| old.sign_up(name));
    let mut unfinished = Vec::new();
    for (player, mode) in
        players.iter().flat_map(|player| solo_modes().into_iter().map(move |mode| (player, mode)))
    {
        player.create(mode, json!({})).play_to_the_end();
        let game = player.create(mode, json!({"seed": "a\u{0}ñ"}));
        player.with_key("first").post(&game.actions(), game.any_action()).expect(200);
        unfinished.push(game);
    }
    old.kill();
    let (status, output) = old.command(&["copy-to", &url]);
    assert!(status == 0 && output.contains("verified"), "{output}");
    let (status, output) = old.command(&["copy-to", &url]);
    assert!(status == 1 && output.contains("already holds data"), "{output}");

    old.launch();
    let new = Server::on(&url, &[]);
    for path in solo_modes().iter().flat_map(|mode| {
        ["leaderboard?metric=score&period=month", "stats"].map(|page| format!("/v1/{mode}/{page}"))
    }) {
        assert_eq!(new.visitor().get(&path).expect(200), old.visitor().get(&path).expect(200));
    }
    for mut game in unfinished {
        let mut moved = through(&game, &new);
        let replay = moved.client.with_key("first").post(&game.actions(), game.any_action());
        assert_eq!(
            (replay.header("idempotent-replayed"), moved.history()),
            (Some("true"), game.history())
        );
        (game.now, moved.now) = (game.read(), moved.read());
        assert_eq!(moved.play_to_the_end(), game.play_to_the_end());
    }
    new.sign_up("Cris").create("soldados", json!({})).play("quit");
    new.assert_clean();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn games_played_through_two_servers_at_once_beside_renames_never_deadlock() {
    let url = empty_database();
    let both = [(); 2].map(|()| Server::on(&url, &["--rate-limit", "off"]));
    let ana = both[0].sign_up("Ana");
    let games = [(); 8].map(|()| ana.create("soldados", json!({"rows": 30, "cols": 30})));
    // Slow updates make sure that batches overlap.
    both[0].sql().run(
        "CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(0.002); RETURN NEW; END';
         CREATE TRIGGER slow BEFORE UPDATE ON games FOR EACH ROW EXECUTE FUNCTION dawdle()",
    );
    in_parallel(17, |n| {
        let client = ana.at(&both[n % 2]);
        for round in 0..40 {
            let Some(game) = games.get(n / 2) else {
                client
                    .send("PATCH", "/v1/me", json!({"name": format!("Ana {round}")}).to_string())
                    .expect(200);
                continue;
            };
            for action in [json!({"type": "advance", "rounds": 1}), json!({"type": "flee"})] {
                assert!([200, 409].contains(&client.post(&game.actions(), action).status));
            }
        }
    });
    assert_eq!(both.each_ref().map(|server| server.metric("tablero_failed_commits_total")), [0, 0]);
    both[0].assert_clean();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn time_in_which_the_database_was_away_is_given_back_once() {
    let [one, other] = servers();
    let game = one.sign_up("Ana").create("vecindad", json!({"opponents": ["human"]}));
    game.joined_by(&other.sign_up("Beto"));
    let seconds = |game: &Value| {
        text(&game["deadline"]).parse::<jiff::Timestamp>().ok().map(jiff::Timestamp::as_second)
    };
    // As if the turn had begun an hour ago, so that there is room to give back too much.
    one.sql().run("UPDATE games SET deadline = deadline - 3600000000");
    let (before, began) = (seconds(&game.read()).unwrap(), Instant::now());
    pg_ctl("stop -m fast");
    std::thread::sleep(Duration::from_secs(4));
    pg_ctl("start");
    eventually(|| {
        [&one, &other].iter().all(|server| server.visitor().get("/health").status == 200)
    });
    eventually(|| seconds(&game.read()) > Some(before));
    std::thread::sleep(Duration::from_millis(600));
    let given = u64::try_from(seconds(&game.read()).unwrap() - before).unwrap();
    assert!((4..=began.elapsed().as_secs() + 3).contains(&given), "{given}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_pools_are_renewed_if_the_host_vanishes_while_the_listener_is_reconnecting() {
    let url = empty_database();
    let network = Relay::to(&url);
    let server = Server::on(&network.url, &[]);
    let game = server.sign_up("Ana").create("vecindad", json!({}));
    let (mut sql, listener) = (
        Sql::connect(&url),
        "FROM pg_stat_activity WHERE datname = current_database() AND query IN ('LISTEN \"tablero\"', 'SELECT 1')",
    );
    eventually(|| sql.texts(&format!("SELECT query {listener}")).len() == 1);
    sql.run(&format!("SELECT pg_terminate_backend(pid, 5000) {listener}"));
    game.client.post("/v1/soldados/games", json!({})).expect(201);
    network.cut();
    // The first try may be lost with its connection. Without a renewal the writer is, for a minute.
    let end_turn =
        || game.client.with_key("once").post(&game.actions(), json!({"type": "end_turn"})).status;
    assert!(end_turn() == 200 || end_turn() == 200);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_commit_waits_for_any_synchronous_standby_whatever_the_databases_default() {
    let url = empty_database();
    Sql::connect(&url).run(&format!(
        "ALTER DATABASE {} SET synchronous_commit = local",
        url.rsplit_once('/').unwrap().1
    ));
    let server = Server::on(&url, &[]);
    server
        .sql()
        .run("ALTER TABLE players ADD CHECK (current_setting('synchronous_commit') = 'on')");
    assert_eq!(server.sign_up("Ana").get("/v1/me").status, 200);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_stream_of_all_games_labels_shares_and_deletions_cross_servers() {
    let [one, other] = servers();
    assert_one_stream_follows_all_games(&one, &other);

    let mut game = one.sign_up("Cris").create("vecindad", json!({}));
    let there = through(&game, &other);
    there.label(json!("named there")).expect(200);
    assert_eq!(game.play("roll")["label"], "named there");
    let mut stream = through(&game.shared(), &other).stream();
    stream.next();
    game.ask("DELETE", "/share").expect(204);
    assert_eq!(stream.count(), 0);
    there.ask("DELETE", "").expect(204);
    game.attempt(json!({"type": "end_turn"})).expect_problem(404, "not_found");
    one.assert_clean();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn challenges_and_daily_games_are_the_same_on_every_server() {
    let all: [Server; 3] = servers();
    assert_races_give_each_game_once(&all.each_ref());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_queue_pairs_and_ratings_move_once_across_servers() {
    let all: [Server; 3] = servers();
    assert_no_one_is_paired_twice(&all.each_ref());
    assert_ratings_move_once_under_races(&all.each_ref());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn games_are_created_and_ended_while_another_server_is_stuck_recording_a_result() {
    let [stuck, free] = servers();
    let (ana, beto) = (stuck.sign_up("Ana"), free.sign_up("Beto"));
    let mut ranked = ana.create("soldados", json!({}));
    let mut sql = stuck.sql();
    eventually(|| sql.texts("SELECT mode FROM starts WHERE started <> counted").is_empty());
    let mut blocker = stuck.sql();
    blocker.run("BEGIN; LOCK TABLE results");
    std::thread::scope(|scope| {
        let quitting = scope.spawn(|| ranked.play("quit")["status"].clone());
        eventually(|| !sql.texts("SELECT mode FROM pg_locks WHERE NOT granted").is_empty());
        beto.create("soldados", json!({"ranked": false})).play("quit");
        assert!(!quitting.is_finished());
        blocker.run("COMMIT");
        assert_eq!(quitting.join().unwrap(), "finished");
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn one_players_games_begun_and_ended_through_many_servers_keep_their_limit_and_their_sums() {
    let all: [Server; 3] = servers();
    let people = ["Ana", "Beto"].map(|name| all[0].sign_up(name));
    in_parallel(12, |n| {
        let player = people[n % 2].at(&all[n % 3]);
        for mode in solo_modes().repeat(4) {
            player.create(mode, json!({})).play("quit");
        }
    });
    let made = in_parallel(12, |n| {
        let try_one = || people[0].at(&all[n % 3]).post("/v1/soldados/games", json!({})).status;
        (0..20).filter(|_| try_one() == 201).count()
    });
    assert_eq!(made.iter().sum::<usize>(), 200);
    all[0].assert_clean();
    assert!(all.iter().all(|server| !server.log().contains("deadlock")));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn deadlines_and_dates_are_by_the_databases_clock_whatever_the_servers_say() {
    let url = empty_database();
    Server::on(&url, &[]).sql().run(&format!(
        "CREATE FUNCTION public.clock_timestamp() RETURNS timestamptz LANGUAGE sql
             AS $$SELECT pg_catalog.clock_timestamp() - interval '1 day'$$;
         ALTER DATABASE {} SET search_path = public, pg_catalog",
        url.rsplit_once('/').unwrap().1
    ));
    let server = Server::on(&url, &[]);
    let setup = json!({"opponents": ["human"], "turn_seconds": 600});
    let game = server.sign_up("Ana").create("vecindad", setup);
    let started = game.join(&server.sign_up("Beto"));
    let hours_ago =
        |moment: jiff::Timestamp| jiff::Timestamp::now().duration_since(moment).as_hours();
    let date = jiff::fmt::rfc2822::parse(started.header("date").unwrap()).unwrap().timestamp();
    let deadline = text(&started.json()["deadline"]).parse().unwrap();
    assert_eq!([hours_ago(date), hours_ago(deadline)], [24, 23]);

    // A turn that is overdue shows that the clock has looked at both games.
    let overdue = game.client.create("vecindad", json!({"opponents": ["human"]}));
    overdue.joined_by(&server.sign_up("Cris"));
    server.sql().run("UPDATE games SET deadline = 1 WHERE turn_seconds <> 600");
    eventually(|| overdue.read()["to_act"] == 1);
    assert_eq!(game.read()["version"], 1);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_lock_timeout_gives_503() {
    let server = Server::on(&format!("{}?options[lock_timeout]=200ms", empty_database()), &[]);
    let mut game = server.sign_up("Ana").create("vecindad", json!({}));
    game.read();
    let mut sql = server.sql();
    sql.run("BEGIN; LOCK TABLE games");
    for response in [game.ask("GET", ""), game.attempt(json!({"type": "roll"}))] {
        response.expect_problem(503, "unavailable");
    }
    assert!(server.log().contains("lock timeout"));
    sql.run("COMMIT");
    assert_eq!(game.play("roll")["version"], 1);
}
