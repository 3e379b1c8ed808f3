//! Reserved seats, and requests for rematches.

use crate::support::*;

const GAMES: &str = "/v1/vecindad/games";

fn invitations(player: &Client) -> Value {
    player.all_pages("/v1/invitations?limit=1")
}

#[test]
fn a_reserved_seat_is_only_for_its_invitee_who_hears_of_it_on_any_server() {
    let server = Server::start();
    let [ana, beto, cris, dora] = ["Ana", "Beto", "Cris", "Dora"].map(|name| server.sign_up(name));
    let mut stream = beto.stream("/v1/stream");
    let setup =
        json!({"opponents": ["human", "classic", "human"], "listed": true, "invite": [beto.id]});
    let game = ana.create("vecindad", setup);
    assert_eq!(game.now["seats"][1]["invited"]["name"], "Beto");
    assert!(game.now.get("waiting_in").is_none());
    let notice = stream.next().unwrap();
    assert_eq!(
        json!([notice["id"], notice["invitation"], notice["your_turn"]]),
        json!([game.now["id"], "game", false])
    );
    let listed = invitations(&beto.at(&server.beside(&[])));
    assert_eq!(
        json!([listed[0]["id"], listed[0]["kind"], listed[0]["host"]["name"]]),
        json!([game.now["id"], "game", "Ana"])
    );
    game.for_client(&beto).ask("GET", "").expect_problem(404, "not_found");

    let lobby = dora.all_pages("/v1/vecindad/lobby?");
    assert!(list(&lobby).len() == 1 && !lobby.to_string().contains("Beto"), "{lobby}");
    assert_eq!(game.joined_by(&cris).now["you"], 3);
    assert_eq!(dora.all_pages("/v1/vecindad/lobby?"), json!([]));
    game.join(&dora).expect_problem(409, "game_full");
    let joined = game.joined_by(&beto).now;
    assert_eq!(json!([joined["you"], joined["status"]]), json!([1, "active"]));
    assert!(
        stream.find(|notice| notice["status"] == "active").unwrap().get("invitation").is_none()
    );
    assert_eq!(invitations(&beto), json!([]));
    server.assert_clean();
}

#[test]
fn declining_opens_the_seat_and_cancels_a_game_that_has_no_guest_left() {
    let server = Server::start();
    let [ana, beto, cris] = ["Ana", "Beto", "Cris"].map(|name| server.sign_up(name));
    let game = ana
        .create("vecindad", json!({"opponents": ["human", "human"], "invite": [beto.id, cris.id]}));
    let [mut anas, mut betos] = [&ana, &beto].map(|player| player.stream("/v1/stream").skip(1));
    game.decline_invitation(&ana).expect_problem(404, "not_found");
    assert_eq!(game.ask("GET", "/invitation").expect(200)["joinable"], false);

    game.decline_invitation(&beto).expect(204);
    game.decline_invitation(&beto).expect_problem(404, "not_found");
    let notice = anas.next().unwrap();
    assert_eq!(json!([notice["status"], notice["declined"]]), json!(["waiting", true]));
    assert_eq!(betos.next().unwrap()["gone"], true);
    assert_eq!(game.ask("GET", "/invitation").expect(200)["joinable"], true);
    let drawn = ana.with_header("Accept", "text/plain").get(&game.path).text;
    assert!(
        drawn.contains("Seat 1 was declined by Beto") && drawn.contains("Seat 2 is kept for Cris"),
        "{drawn}"
    );

    game.decline_invitation(&cris).expect(204);
    let notice = anas.next().unwrap();
    assert_eq!(json!([notice["status"], notice["declined"]]), json!(["finished", true]));
    assert_eq!(game.read()["result"]["reason"], "cancelled");
    assert_eq!(game.version(1)["status"], "waiting");
    server.assert_clean();
}

#[test]
fn a_rematch_request_is_an_invitation_and_its_asker_is_told_of_a_refusal() {
    let server = Server::start();
    let [ana, beto] = ["Ana", "Beto"].map(|name| server.sign_up(name));
    let game = ana.create("vecindad", json!({"opponents": ["human"]}));
    game.joined_by(&beto).play("quit");
    let mut betos = beto.stream("/v1/stream");
    let rematch = Game::new(&ana, game.ask("POST", "/rematch").expect(200));
    assert_eq!(betos.next().unwrap()["invitation"], "rematch");
    assert_eq!(column(&invitations(&beto), "/kind"), json!(["rematch"]));

    let mut followed = rematch.stream().skip(1);
    rematch.decline_invitation(&beto).expect(204);
    let told = followed.next().unwrap();
    assert_eq!(
        json!([told["result"]["reason"], told["seats"][0]["declined"]]),
        json!(["cancelled", true])
    );
    let again = Game::new(&beto, game.for_client(&beto).ask("POST", "/rematch").expect(200));
    again.joined_by(&ana).play("quit");
    server.operate(&["player", "suspend", "Ana"]);
    again.ask("POST", "/rematch").expect_problem(409, "no_rematch");
    server.assert_clean();
}

#[test]
fn a_guest_who_leaves_is_invited_again_and_a_cancelled_game_invites_no_one() {
    let server = Server::start();
    let [ana, beto] = ["Ana", "Beto"].map(|name| server.sign_up(name));
    let setup = json!({"opponents": ["human", "human"], "invite": [beto.id]});
    let [mut game, other] = [(); 2].map(|()| ana.create("vecindad", setup.clone()));
    let mut guest = game.joined_by(&beto);
    let mut stream = beto.stream("/v1/stream").skip(2);
    guest.play("quit");
    let [left, invited] = [(); 2].map(|()| stream.next().unwrap());
    assert_eq!(
        json!([left["gone"], left["invitation"], invited["invitation"]]),
        json!([true, null, "game"])
    );
    assert_eq!(column(&invitations(&beto), "/id"), json!([other.now["id"], game.now["id"]]));
    game.play("quit");
    assert_eq!(stream.next().unwrap()["gone"], true);
    assert_eq!(column(&invitations(&beto), "/id"), json!([other.now["id"]]));
}

#[test]
fn an_invitee_who_is_erased_or_suspended_declines() {
    let server = Server::start();
    let [ana, beto, cris] = ["Ana", "Beto", "Cris"].map(|name| server.sign_up(name));
    let setups = [&beto, &cris].map(|guest| json!({"opponents": ["human"], "invite": [guest.id]}));
    let games = setups.clone().map(|setup| ana.create("vecindad", setup));
    beto.send("DELETE", "/v1/me", "").expect(204);
    server.operate(&["player", "suspend", "Cris"]);
    for (game, setup) in games.iter().zip(setups) {
        assert_eq!(game.read()["result"]["reason"], "cancelled");
        ana.post(GAMES, setup).expect_invalid("invite", "no player has that id");
    }
    server.assert_clean();
}

#[test]
fn a_list_of_invitees_must_fit_the_game_and_a_retry_must_repeat_it() {
    let server = Server::start();
    let [ana, beto, cris] = ["Ana", "Beto", "Cris"].map(|name| server.sign_up(name));
    let duel = |invite: Value| json!({"opponents": ["human"], "invite": invite});
    ana.post(GAMES, duel(json!([ana.id]))).expect_invalid("invite", "your own id");
    ana.post(GAMES, duel(json!([beto.id, beto.id]))).expect_invalid("invite", "twice");
    ana.post(GAMES, duel(json!([beto.id, cris.id]))).expect_invalid("invite", "which is 1");
    ana.post(GAMES, json!({"invite": [beto.id]})).expect_invalid("invite", "which is 0");
    ana.post("/v1/soldados/games", json!({"invite": [beto.id]}))
        .expect_problem(422, "invalid_request");

    let keyed = ana.with_key("once");
    let [first, again] = [(); 2].map(|()| keyed.post(GAMES, duel(json!([beto.id]))).expect(201));
    assert_eq!(first, again);
    keyed.post(GAMES, duel(json!([cris.id]))).expect_problem(422, "key_reused");
    assert_eq!(list(&invitations(&beto)).len(), 1);
    beto.send("DELETE", "/v1/me", "").expect(204);
    assert_eq!(keyed.post(GAMES, duel(json!([beto.id]))).expect(201)["id"], first["id"]);
}

#[test]
fn the_seat_of_a_guest_who_joins_and_is_erased_opens_to_anyone() {
    let server = Server::start();
    let [ana, beto, cris, dora] = ["Ana", "Beto", "Cris", "Dora"].map(|name| server.sign_up(name));
    let game = ana
        .create("vecindad", json!({"opponents": ["human", "human"], "invite": [beto.id, cris.id]}));
    game.joined_by(&beto);
    beto.send("DELETE", "/v1/me", "").expect(204);
    assert_eq!(game.joined_by(&dora).now["you"], 1);
    assert_eq!(game.joined_by(&cris).now["status"], "active");
    server.assert_clean();
}
