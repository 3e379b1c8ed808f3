//! Behind nginx, and in front of PgBouncer. They run with the tests of several servers.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::support::*;

/// Another program on a free port, until it is dropped.
struct Proxy {
    process: Child,
    address: String,
}

impl Proxy {
    /// `command` is given the file that `configuration` makes of the port.
    fn start(command: &mut Command, file: &Path, configuration: impl Fn(u16) -> String) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        fs::write(file, configuration(address.port())).unwrap();
        let process = command.arg(file).stderr(Stdio::null()).spawn().unwrap();
        let proxy = Self { process, address: address.to_string() };
        eventually(|| TcpStream::connect(address).is_ok());
        proxy
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        // Killed outright, nginx would leave its workers running.
        let _ = Command::new("sh").args(["-c", &format!("kill {}", self.process.id())]).status();
        let _ = self.process.wait();
    }
}

#[test]
#[ignore = "needs nginx"]
fn under_a_sub_path_every_path_that_the_server_gives_out_leads_back_to_it() {
    let server = Server::with_flags(&["--base-path", "games/"]);
    let mut command = Command::new("nginx");
    command.args(["-e", "stderr", "-p"]).arg(server.file("")).arg("-c");
    let nginx = Proxy::start(&mut command, &server.file("nginx.conf"), |port| {
        include_str!("../nginx.conf")
            .replace("PORT", &port.to_string())
            .replace("UPSTREAM", &server.url())
    });
    let ana = server.sign_up("Ana").by_way_of(&format!("http://{}/games", nginx.address));
    let follow =
        |path: &str| ana.get(path.strip_prefix("/games").unwrap_or_else(|| panic!("{path}")));

    let created = ana.post("/v1/soldados/games", json!({}));
    let game = Game::new(&ana, follow(created.header("location").unwrap()).expect(200));
    let card = ana.get(&format!("{}/soldiers/0", game.path)).expect(200);
    let streamed = game.stream().next().unwrap();
    for card in [&game.now["view"]["soldiers"][0], &streamed["view"]["soldiers"][0], &card] {
        assert_eq!(follow(text(&card["portrait"])).header("content-type"), Some("image/svg+xml"));
    }
    let drawing = ana.with_header("Accept", "text/plain").get(&game.path).text;
    assert!(drawing.contains(&format!("/games{}", game.actions())), "{drawing}");
}

/// The site in `deploy` and the limits in docs/operating.md, with a port in plain text beside the one for TLS.
fn documented_configuration(server: &Server, port: u16, tls_port: u16) -> String {
    let (_, limits) = include_str!("../../docs/operating.md").split_once("```nginx\n").unwrap();
    let (events, _) = limits.split_once("```").unwrap();
    let site = include_str!("../../deploy/nginx-site.conf")
        .replace("listen 443", &format!("listen 127.0.0.1:{port}; listen 127.0.0.1:{tls_port}"))
        .replace("listen 80;", &format!("listen unix:{};", server.file("plain.sock").display()))
        .replace("/etc/letsencrypt/live/games.example.org/", "")
        .replace("http://127.0.0.1:8080", &server.url());
    let (frame, _) = include_str!("../nginx.conf").split_once("    server {").unwrap();
    // With a master process, which is what applies `worker_rlimit_nofile`.
    format!("{}{site}}}", frame.replace("master_process off;", "").replace("events {}", events))
}

#[cfg(unix)]
#[test]
#[ignore = "needs nginx"]
fn the_documented_nginx_blocks_pass_the_largest_import_and_many_streams_and_hide_the_metrics() {
    use std::os::unix::fs::PermissionsExt;
    let server = Server::with_flags(&["--trust-proxy"]);
    let run = |line: &str| {
        let output =
            Command::new("sh").args(["-c", line]).current_dir(server.file("")).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    run(
        "openssl req -x509 -newkey ed25519 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem",
    );
    // Started by root, nginx works as nobody.
    fs::set_permissions(server.file(""), fs::Permissions::from_mode(0o777)).unwrap();
    let tls_port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let mut command = Command::new("sh");
    // The limit that systemd gives a service.
    command
        .args(["-c", r#"ulimit -S -n 1024; exec nginx -e stderr -p "$0" -c "$1""#])
        .arg(server.file(""));
    let nginx = Proxy::start(&mut command, &server.file("nginx.conf"), |port| {
        documented_configuration(&server, port, tls_port)
    });

    let ana = server.sign_up("Ana");
    let file = ana.create("soldados", json!({"seed": 1})).export().to_string();
    fs::write(server.file("game.json"), format!("{file}{}", " ".repeat((8 << 20) - file.len())))
        .unwrap();
    let status_over_tls = |rest: &str| {
        let token = ana.header("Authorization");
        run(&format!(
            "curl -sk --noproxy '*' -o answer -w '%{{http_code}}' -H 'Authorization: {token}' https://127.0.0.1:{tls_port}{rest}"
        ))
    };
    assert_eq!(status_over_tls("/v1/soldados/imports --data-binary @game.json"), "201");
    assert_eq!(status_over_tls("/metrics"), "403");
    let plain = "curl -s --noproxy '*' --unix-socket plain.sock -o answer -w '%{redirect_url}' http://games.example.org/docs/";
    assert_eq!(run(plain), "https://games.example.org/docs/");

    let mut games = ["Beto", "Cris", "Dora", "Eva", "Flor", "Gabo"]
        .map(|name| server.sign_up(name).create("xochimilco", json!({})));
    let watchers = games
        .each_ref()
        .map(|game| game.shared().client.by_way_of(&format!("http://{}", nginx.address)));
    let streams: Vec<_> =
        (0..600).map(|n| games[n % 6].for_client(&watchers[n % 6]).stream()).collect();
    for game in &mut games {
        game.play("quit");
    }
    assert!(streams.into_iter().all(|stream| stream.last().unwrap()["status"] == "finished"));
}

#[test]
#[ignore = "needs PostgreSQL and PgBouncer"]
fn pgbouncer_in_session_mode_works_with_the_one_setting_that_the_refusal_names() {
    let (url, folder) = (new_postgres_database().unwrap(), Server::on_sqlite(&[]));
    let postgres = url::Url::parse(&url).unwrap();
    let (user, password, port) =
        (postgres.username(), postgres.password().unwrap(), postgres.port().unwrap());
    let pooler = |setting: &str| {
        let mut command = Command::new("pgbouncer");
        // It refuses to run as root.
        #[cfg(unix)]
        command.args(
            rustix::process::geteuid().is_root().then_some(["-u", "nobody"]).into_iter().flatten(),
        );
        let pooler = Proxy::start(&mut command, &folder.file("pgbouncer.ini"), |listen_port| {
            format!(
                "[databases]\n* = host=127.0.0.1 port={port} user={user} password={password}\n[pgbouncer]\n\
                 listen_addr = 127.0.0.1\nlisten_port = {listen_port}\nunix_socket_dir =\nauth_type = any\n\
                 pool_mode = session\n{setting}\n"
            )
        });
        (format!("postgres://{user}@{}{}", pooler.address, postgres.path()), pooler)
    };
    let (through_plain, _plain) = pooler("");
    let (status, output) =
        folder.command(&["--listen", "127.0.0.1:0", "--database", &through_plain]);
    assert_eq!(status, 1, "{output}");

    let (through_set, _set) = pooler(output.split('`').nth(1).unwrap());
    let (server, direct) = (Server::on(&through_set, &[]), Server::on(&url, &[]));
    let mut game = direct.sign_up("Ana").create("vecindad", json!({}));
    let mut stream = Game::new(&game.client.at(&server), game.now.clone()).stream().skip(1);
    game.client = game.client.at(&server);
    game.play("end_turn");
    assert_eq!(stream.next(), Some(game.now));
}
