use std::process::{Child, Command, Stdio};

use crate::support::*;

/// It would try for ever, so it must not outlive a test that fails.
struct Program(Child);

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
#[ignore = "needs Python"]
fn two_example_players_queue_and_play_whole_games_across_a_restart() {
    let server = Server::start();
    let mut programs = ["Ana", "Beto"].map(|name| {
        let mut command = Command::new("python3");
        command.arg(in_repository("examples/duellist.py")).args([name, "2", &server.url()]);
        Program(command.env("no_proxy", "*").stdout(Stdio::piped()).spawn().unwrap())
    });
    eventually(|| server.log().matches("/actions").count() > 30);
    server.kill();
    server.launch_on(server.url().trim_start_matches("http://"));

    for Program(program) in &mut programs {
        eventually(|| program.try_wait().unwrap().is_some());
        let printed = std::io::read_to_string(program.stdout.take().unwrap()).unwrap();
        assert!(
            program.wait().unwrap().success() && printed.matches("rating change").count() == 2,
            "{printed}"
        );
    }
    assert_eq!(
        column(&server.visitor().all_pages("/v1/vecindad/ratings?"), "/games"),
        json!([2, 2])
    );
    assert_eq!(server.sql().texts("SELECT kind FROM turns WHERE kind = 'timed_out'"), [""; 0]);
    server.assert_clean();
}

#[test]
#[ignore = "needs Python"]
fn three_example_players_join_a_tournament_and_play_it_to_its_end() {
    let server = Server::with_flags(&["--rate-limit", "off"]);
    let maker = server.sign_up("Maestra");
    let made = maker
        .post(
            "/v1/vecindad/tournaments",
            json!({"name": "Copa", "format": "round_robin", "games_per_pair": 2}),
        )
        .expect(201);
    let (id, url) = (text(&made["id"]), server.url());
    let mut programs = ["Ana", "Beto", "Caro"].map(|name| {
        let mut command = Command::new("python3");
        command.arg(in_repository("examples/duellist.py")).args([
            name,
            "1",
            &url,
            "--tournament",
            id,
        ]);
        Program(command.env("no_proxy", "*").stdout(Stdio::piped()).spawn().unwrap())
    });
    let path = format!("/v1/vecindad/tournaments/{id}");
    eventually(|| maker.get(&path).expect(200)["players"] == 3);
    maker.post(&format!("{path}/start"), json!({})).expect(200);

    for Program(program) in &mut programs {
        eventually(|| program.try_wait().unwrap().is_some());
        let printed = std::io::read_to_string(program.stdout.take().unwrap()).unwrap();
        assert!(
            program.wait().unwrap().success() && printed.contains("finished, rank"),
            "{printed}"
        );
    }
    assert_eq!(
        column(&maker.get(&path).expect(200)["items"], "/player/program"),
        json!([true, true, true])
    );
    assert_eq!(server.sql().texts("SELECT kind FROM turns WHERE kind = 'timed_out'"), [""; 0]);
    server.assert_clean();
}
