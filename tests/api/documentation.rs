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
            .contains(r#""validatorUrl": "none""#)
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
#[test]
fn the_readmes_curl_lines_work_as_written() {
    let server = Server::start();
    let mut blocks = include_str!("../../README.md").split("```sh\n").skip(1);
    let script = blocks
        .find_map(|rest| rest.split("```").next().filter(|block| block.contains("curl")))
        .unwrap();
    let script = script.replace("http://127.0.0.1:8080", &server.url());
    let run = std::process::Command::new("sh")
        .args(["-ec", &script])
        .env("no_proxy", "*")
        .output()
        .unwrap();
    assert!(run.status.success(), "{run:?}");

    let statuses: Vec<_> =
        server.log().split(" status=").skip(1).map(|rest| rest[..3].to_owned()).collect();
    assert!(
        statuses.len() >= 6 && statuses.iter().all(|status| status.starts_with('2')),
        "{statuses:?}"
    );
    assert_eq!(server.visitor().get("/v1/vecindad/leaderboard").expect(200)["players"], 1);
}
