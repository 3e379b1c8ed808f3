//! What an erased account leaves in a SQLite file.

use crate::support::*;

/// Signs Zoraida up with all that can be said of her. Returns her, and those texts.
fn zoraida(server: &Server) -> (Client, Vec<String>) {
    let body = json!({"name": "Zoraida", "password": "trajinera azul"});
    let session = server.visitor().post("/v1/players", body).expect(201);
    let zoraida = server.visitor().with_token(text(&session["token"]));
    let mut secrets = server.sql().texts("SELECT password_hash FROM players");
    secrets.extend(["Zoraida", "zoraida", "her own label"].map(str::to_owned));
    // More games than one step of clearing takes.
    for _ in 0..50 {
        let game = zoraida.create("xochimilco", json!({}));
        game.label(json!("her own label")).expect(200);
        secrets.push(text(&game.ask("POST", "/share").expect(200)["token"]).to_owned());
    }
    (zoraida, secrets)
}

fn found<'a>(server: &Server, secrets: &'a [String]) -> Vec<&'a String> {
    let files = ["tablero.db", "tablero.db-wal"].map(|name| std::fs::read(server.file(name)));
    let bytes: Vec<u8> = files.into_iter().flatten().flatten().collect();
    let contents = String::from_utf8_lossy(&bytes);
    secrets.iter().filter(|secret| contents.contains(*secret)).collect()
}

/// As an older version left deleted rows.
fn leave_copies_in_free_pages(server: &Server) {
    server.sql().run(
        "CREATE TABLE copies AS SELECT zeroblob(100000), name, password_hash FROM players; DROP TABLE copies",
    );
}

#[test]
fn after_an_erasure_and_a_clean_stop_the_file_holds_no_name_password_label_or_share_token() {
    let server = Server::on_sqlite(&[]);
    let (zoraida, secrets) = zoraida(&server);
    let mut kept = server.sign_up("Ana").create("vecindad", json!({}));
    leave_copies_in_free_pages(&server);
    assert_eq!(found(&server, &secrets).len(), secrets.len());
    zoraida
        .send("DELETE", "/v1/me", json!({"current_password": "trajinera azul"}).to_string())
        .expect(204);
    assert!(server.stop_with("TERM").success());
    assert_eq!(found(&server, &secrets), [""; 0]);

    server.launch();
    kept.play("roll");
    server.assert_clean();
}

#[test]
fn removing_a_player_from_a_stopped_server_leaves_no_trace_and_later_stops_rewrite_nothing() {
    let server = Server::on_sqlite(&[]);
    let (_, secrets) = zoraida(&server);
    leave_copies_in_free_pages(&server);
    server.kill();
    assert_eq!(server.command(&["player", "remove", "zoraida"]).0, 0);
    assert_eq!(found(&server, &secrets), [""; 0]);

    server.launch();
    assert!(server.stop_with("TERM").success());
    assert!(!server.log().contains("rewriting"));
}
