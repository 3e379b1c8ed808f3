//! What the README and Swagger UI promise.

use crate::support::*;

#[test]
fn the_served_document_is_the_committed_one() {
    let served = Server::start().visitor().get("/openapi.json");
    assert!(served.expect(200) == *DOCUMENT, "run: cargo run -- openapi > openapi/openapi.json");
    assert_eq!(tablero().arg("openapi").output().unwrap().stdout, served.text.as_bytes());
}

#[test]
fn swagger_ui_is_served_from_the_binary_with_no_outside_validator() {
    let server = Server::start();
    assert_eq!(server.visitor().get("/docs").header("location"), Some("docs/"));
    assert!(server.visitor().get("/docs/").text.contains("swagger-ui-bundle.js"));
    assert_eq!(server.visitor().get("/docs/swagger-ui-bundle.js").status, 200);
    assert!(
        server
            .visitor()
            .get("/docs/swagger-initializer.js")
            .text
            .contains(r#"validatorUrl: "none""#)
    );
}

#[test]
fn every_sign_up_and_setup_example_runs_and_the_default_is_ranked_if_it_is_solo() {
    let server = Server::start();
    for example in examples("/v1/players") {
        server.visitor().post("/v1/players", example).expect(201);
    }
    let player = server.sign_up("Reader");
    for mode in modes() {
        let setups = examples(&format!("/v1/{mode}/games")).into_iter();
        let mut parties: Vec<_> =
            setups.map(|setup| Party::gather(&server, &player, mode, setup)).collect();
        let game = parties[0].in_turn().unwrap();
        assert_eq!(game.now["ranked"], solo_modes().contains(&mode));
        game.act(examples(&format!("/v1/{mode}/games/{{id}}/actions")).remove(0));
    }
}

#[test]
fn every_action_example_is_accepted_at_some_point_of_some_game() {
    let server = Server::start();
    let player = server.sign_up("Reader");
    for mode in modes() {
        let mut untried = examples(&format!("/v1/{mode}/games/{{id}}/actions"));
        assert_eq!(untried.pop(), Some(json!({"type": "quit"})));
        let setups = examples(&format!("/v1/{mode}/games"));
        for (seed, mut setup) in (0..200).zip(setups.into_iter().cycle()) {
            setup["seed"] = seed.into();
            let mut party = Party::gather(&server, &player, mode, setup);
            while let Some(game) = party.in_turn().filter(|_| !untried.is_empty()) {
                let legal = column(&game.now["legal_actions"], "/type");
                let fitting =
                    untried.iter().enumerate().filter(|(_, e)| list(&legal).contains(&e["type"]));
                let mut tries =
                    fitting.map(|(index, example)| (index, game.attempt(example.clone())));
                if let Some((index, accepted)) = tries.find(|(_, response)| response.status == 200)
                {
                    untried.remove(index);
                    game.now = accepted.json();
                } else {
                    game.act(game.any_action());
                }
            }
            if untried.is_empty() {
                break;
            }
        }
        assert_eq!(untried, [] as [Value; 0], "{mode}");
    }
}

#[cfg(unix)]
fn blocks_of(page: &str) -> impl Iterator<Item = &str> {
    page.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap())
}

/// Types a script into a shell, and returns what it printed. Each of its requests must succeed.
#[cfg(unix)]
fn paste(server: &Server, shell: &[&str], script: &str) -> String {
    let script = script.replace("http://127.0.0.1:8080", &server.url());
    assert!(!script.contains('#'), "an interactive zsh would take a comment's words for hosts");
    let stand_in =
        "cargo() { echo \"cargo was given: $*.\"; }\ntablero() { \"$BINARY\" \"$@\"; }\n";
    std::fs::write(server.file("pasted"), format!("{stand_in}{script}")).unwrap();
    let (mut command, binary) = (std::process::Command::new(shell[0]), server.binary());
    command.args(&shell[1..]).env("no_proxy", "*").env("HISTFILE", "/dev/null");
    command.envs(binary.get_envs().filter_map(|(name, value)| Some((name, value?))));
    command.current_dir(server.file("")).env("BINARY", binary.get_program());
    let run = command.stdin(std::fs::File::open(server.file("pasted")).unwrap()).output().unwrap();
    let log = server.log();
    let statuses: Vec<_> = log.split(" status=").skip(1).map(|rest| &rest[..3]).collect();
    assert!(run.status.success() && statuses.len() == script.matches("curl ").count(), "{run:?}");
    assert!(
        statuses.iter().all(|&status| status.starts_with('2') || status == "304"),
        "{statuses:?} {run:?}"
    );
    String::from_utf8_lossy(&run.stdout).into_owned()
}

#[cfg(unix)]
#[test]
fn the_teachers_page_leads_from_an_empty_server_to_a_closed_class() {
    let blocks: Vec<_> = blocks_of(include_str!("../../docs/class.md")).collect();
    let [first, steps @ .., last] = &blocks[..] else { panic!("{blocks:?}") };
    let [opening, closing] =
        [first, last].map(|block| block.split_whitespace().skip(1).collect::<Vec<_>>());
    let server = Server::with_flags(&opening);
    let printed = paste(&server, &["bash", "--norc", "-e", "-s"], &steps.concat());
    assert!(printed.contains("Beto Ruiz,") && printed.contains("lift_suspension"), "{printed}");

    let server = server.beside(&closing);
    let log_in = json!({"name": "María Pérez", "password": "trajinera azul"});
    server.visitor().post("/v1/tokens", log_in).expect(201);
    server
        .visitor()
        .post("/v1/players", json!({"name": "Eva"}))
        .expect_problem(403, "sign_ups_closed");
}

#[cfg(unix)]
#[test]
fn the_page_for_friends_leads_from_an_invitation_to_a_draw_with_alerts() {
    let (server, receiver) = (Server::with_flags(&["--webhooks", "any"]), Receiver::start());
    let script: String = blocks_of(include_str!("../../docs/friends.md")).collect();
    let script = script.replace("https://chat.example.org/hook", &receiver.url);
    assert!(!script.contains("https:"), "{script}");
    let printed = paste(&server, &["bash", "--norc", "-e", "-s"], &script);
    assert!(
        printed.contains("The clock is paused until") && printed.contains("finished (agreed)"),
        "{printed}"
    );
    eventually(|| list(&column(&receiver.messages(1), "/type")).contains(&json!("your_turn")));
}

/// Types each block of the README, and then of the pages that go on from it, into a shell.
#[cfg(unix)]
fn assert_the_readme_can_be_pasted_into(shell: &[&str]) {
    let server = Server::start();
    let pages = [
        include_str!("../../README.md"),
        include_str!("../../docs/accounts.md"),
        include_str!("../../docs/saves.md"),
        include_str!("../../docs/challenges.md"),
        include_str!("../../docs/leaderboards.md"),
        include_str!("../../docs/duels.md"),
        include_str!("../../docs/tournaments.md"),
    ];
    let printed = paste(&server, shell, &pages.into_iter().flat_map(blocks_of).collect::<String>());
    assert!(
        printed.contains("cargo was given: run --release.\n")
            && printed.contains("cargo was given: test.\n")
            && printed.contains("Round robin: ")
            && printed.contains("SHA-256 of the seed"),
        "{printed}"
    );
    assert_eq!(server.visitor().get("/v1/vecindad/leaderboard").expect(200)["players"], 1);
}

#[cfg(unix)]
#[test]
fn the_readme_can_be_pasted_into_bash() {
    assert_the_readme_can_be_pasted_into(&["bash", "--norc", "-e", "-s"]);
}

#[cfg(unix)]
#[test]
#[ignore = "needs zsh"]
fn the_readme_can_be_pasted_into_zsh() {
    assert_the_readme_can_be_pasted_into(&["zsh", "-f", "-e", "-i", "+m", "+Z", "-s"]);
}
