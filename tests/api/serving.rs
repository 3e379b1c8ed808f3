//! The server as a process.

use crate::support::*;

#[test]
fn health_is_ok_and_each_request_is_logged() {
    let server = Server::start();
    assert_eq!(server.visitor().get("/health").expect(200), json!({"status": "ok"}));
    assert!(server.log().contains(r#"method=GET path="/health" status=200"#), "{}", server.log());
}

#[test]
fn the_browser_client_is_served_under_a_strict_policy_and_revalidated() {
    let server = Server::start();
    let page = server.visitor().get("/");
    let policy = page.header("content-security-policy").unwrap();
    assert!(
        page.header("cache-control") == Some("no-cache")
            && policy.contains("default-src 'self'")
            && !policy.contains("unsafe")
    );
    let script = server.visitor().get("/app/js/main.js");
    assert_eq!(script.header("content-type"), Some("text/javascript; charset=utf-8"));
    let cached = server.visitor().with_header("If-None-Match", script.header("etag").unwrap());
    assert_eq!(
        [cached.get("/app/js/main.js").status, cached.get("/app/js/routes.js").status],
        [304, 200]
    );
    let tag = script.header("etag").unwrap();
    for theirs in ["*", &format!(r#""other", {tag}"#), tag.trim_start_matches("W/")] {
        let cached = server.visitor().with_header("If-None-Match", theirs);
        assert_eq!(cached.get("/app/js/main.js").status, 304, "{theirs}");
    }
    server.visitor().get("/app/%2E%2E/lib.rs").expect_problem(404, "not_found");
}

#[test]
fn the_page_names_files_that_never_change_and_another_version_is_not_found() {
    let server = Server::start();
    let page = server.visitor().get("/").text;
    let files: Vec<&str> = page.split('"').filter(|part| part.starts_with("app/")).collect();
    for file in &files {
        let answer = server.visitor().get(&format!("/{file}"));
        assert!(answer.header("cache-control").unwrap().ends_with("immutable"), "{file}");
    }
    let has = |name: &str| files.iter().any(|file| file.ends_with(name));
    assert!(has("/js/net/refusal.js") && has("/css/all.css") && !has("/js/screens/game.js"));
    assert_eq!(server.visitor().get("/app/js/main.js").header("cache-control"), Some("no-cache"));
    server.visitor().get("/app/000000000000/js/main.js").expect_problem(404, "not_found");
}

#[test]
fn a_page_of_another_version_gets_todays_pictures_and_must_revalidate_them() {
    let server = Server::start();
    for picture in ["art/icon.svg", "modes/soldados/sprites.svg"] {
        let [old, current] = ["000000000000/", ""]
            .map(|version| server.visitor().get(&format!("/app/{version}{picture}")));
        assert_eq!((old.status, old.header("cache-control")), (200, Some("no-cache")));
        assert_eq!(old.text, current.text);
    }
    server.visitor().get("/app/js/art/icon.svg").expect_problem(404, "not_found");
}

#[cfg(unix)]
#[test]
fn sigterm_and_ctrl_c_stop_the_server_cleanly_and_leave_one_file() {
    let server = Server::start();
    let mut game = server.sign_up("Ana").create("vecindad", json!({}));
    for signal in ["TERM", "INT"] {
        let view = game.play("end_turn")["view"].clone();
        assert!(server.stop_with(signal).success());
        assert!(!server.file("tablero.db-wal").exists());
        server.launch();
        assert_eq!(game.read()["view"], view);
    }
}

fn preflight(server: &Server, origin: &str) -> Response {
    let page = server.visitor().with_header("Origin", origin);
    let page = page.with_header("Access-Control-Request-Method", "POST");
    let page = page.with_header("Access-Control-Request-Headers", "authorization, idempotency-key");
    page.send("OPTIONS", "/v1/vecindad/games", "")
}

#[test]
fn any_page_may_call_the_api_and_read_its_headers() {
    let server = Server::start();
    let allowed = preflight(&server, "https://example.org");
    assert_eq!(allowed.header("access-control-allow-origin"), Some("*"));
    assert!(allowed.header("access-control-allow-headers").unwrap().contains("idempotency-key"));
    let error = server.visitor().with_header("Origin", "https://example.org").get("/v1/games");
    let exposed = error.header("access-control-expose-headers").unwrap();
    for name in ["location", "idempotent-replayed", "retry-after", "www-authenticate", "allow"] {
        assert!(exposed.contains(name), "{exposed}");
    }
}

#[test]
fn cors_origin_admits_only_the_pages_that_it_names() {
    let server = Server::with_flags(&["--cors-origin", "https://Games.example.org/"]);
    let allowed = preflight(&server, "https://games.example.org");
    assert_eq!(allowed.header("access-control-allow-origin"), Some("https://games.example.org"));
    let refused = preflight(&server, "https://example.org");
    refused.expect_problem(422, "invalid_request");
    assert_eq!(refused.header("access-control-allow-origin"), None);
}

#[test]
fn an_origin_is_read_as_a_browser_would_send_it_and_a_wildcard_is_refused() {
    let server =
        Server::with_flags(&["--cors-origin", "https://x.org:443,http://ñ.org:81,app://local"]);
    for origin in ["https://x.org", "http://xn--ida.org:81", "app://local"] {
        assert_eq!(preflight(&server, origin).header("access-control-allow-origin"), Some(origin));
    }
    let (status, output) = server.command(&["--cors-origin", "https://*.x.org"]);
    assert!(status == 2 && output.contains("wildcard"), "{output}");
}

#[test]
fn a_page_that_is_not_listed_changes_nothing_even_without_asking_first_but_the_servers_own_does() {
    let server = Server::with_flags(&["--cors-origin", "https://x.org"]);
    let from = |origin: &str| {
        server.visitor().with_header("Origin", origin).with_header("Content-Type", "text/plain")
    };
    let sign_up = |page: Client, name| page.post("/v1/players", json!({"name": name}));
    sign_up(from("https://elsewhere.org"), "Ana").expect_problem(422, "invalid_request");
    sign_up(from(&server.url()), "Ana").expect(201);
    sign_up(
        from("https://behind-a-proxy.org").with_header("Sec-Fetch-Site", "same-origin"),
        "Beto",
    )
    .expect(201);
}

#[test]
fn metrics_are_labelled_as_what_they_are() {
    let metrics = Server::start().visitor().get("/metrics");
    assert!(metrics.text.ends_with("# EOF\n"));
    assert!(
        metrics
            .header("content-type")
            .unwrap()
            .starts_with("application/openmetrics-text; version=1.0.0")
    );
}
