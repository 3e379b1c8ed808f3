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
        let _ = self.process.kill().and_then(|()| self.process.wait());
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
