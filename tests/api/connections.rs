//! What clients do below the level of a request.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};

use crate::support::*;

/// The status line of the next answer, having read its headers.
fn next_status(reader: &mut impl BufRead) -> String {
    let lines = reader.lines().map(Result::unwrap).take_while(|line| !line.is_empty());
    lines.collect::<Vec<_>>().remove(0)
}

fn ask_for_health(mut stream: &TcpStream) -> String {
    stream.write_all(b"HEAD /health HTTP/1.1\r\nHost: x\r\n\r\n").unwrap();
    next_status(&mut BufReader::new(stream))
}

#[test]
fn head_on_a_stream_frees_the_connection_and_the_stream() {
    let server = Server::start();
    let game = server.sign_up("Ana").create("vecindad", json!({}));
    let (mut stream, token) = (server.connect(), game.client.header("Authorization"));
    for _ in 0..20 {
        write!(
            stream,
            "HEAD {}/stream HTTP/1.1\r\nHost: x\r\nAuthorization: {token}\r\n\r\n",
            game.path
        )
        .unwrap();
        assert_eq!(next_status(&mut BufReader::new(&stream)), "HTTP/1.1 200 OK");
    }
    assert_eq!(server.metric("tablero_open_streams"), 0);
}

#[test]
fn a_client_that_closes_its_sending_side_is_answered() {
    let server = Server::start();
    for number in 0..10 {
        let (mut stream, body) =
            (server.connect(), json!({"name": format!("nc {number}")}).to_string());
        write!(
            stream,
            "POST /v1/players HTTP/1.1\r\nHost: x\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
        .unwrap();
        stream.shutdown(Shutdown::Write).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        assert!(answer.starts_with("HTTP/1.1 201") && answer.contains("token"), "{answer}");
    }
}

/// With a short backlog, a connection past it would be left waiting for as long as the server is.
#[cfg(target_os = "linux")]
#[test]
fn hundreds_of_connections_can_wait_to_be_accepted() {
    let server = Server::start();
    let address = server.connect().peer_addr().unwrap();
    server.signal("STOP");
    let connect = |_| TcpStream::connect_timeout(&address, std::time::Duration::from_secs(5));
    let waiting: std::io::Result<Vec<_>> = (0..300).map(connect).collect();
    server.signal("CONT");
    assert_eq!(ask_for_health(&waiting.unwrap()[299]), "HTTP/1.1 200 OK");
}

#[test]
#[ignore = "takes a minute"]
fn an_idle_connection_outlasts_a_load_balancers_minute() {
    let server = Server::start();
    let stream = server.connect();
    ask_for_health(&stream);
    std::thread::sleep(std::time::Duration::from_secs(61));
    assert_eq!(ask_for_health(&stream), "HTTP/1.1 200 OK");
}

/// Asks for a page, with room to receive little of it. Returns the connection and the status.
fn ask_without_reading(server: &Server, player: &Client, path: &str) -> (TcpStream, String) {
    let socket = socket2::Socket::new(socket2::Domain::IPV4, socket2::Type::STREAM, None).unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    socket.connect(&server.connect().peer_addr().unwrap().into()).unwrap();
    let (mut stream, token, mut start) =
        (TcpStream::from(socket), player.header("Authorization"), [0; 12]);
    write!(stream, "GET {path} HTTP/1.1\r\nHost: x\r\nAuthorization: {token}\r\n\r\n").unwrap();
    stream.read_exact(&mut start).unwrap();
    (stream, String::from_utf8_lossy(&start[9..]).into_owned())
}

#[cfg(target_os = "linux")]
#[test]
fn a_client_that_never_reads_holds_16_mib_of_answers_and_only_until_it_is_dropped() {
    const LARGE: &str = "/docs/swagger-ui-bundle.js";
    let server = Server::start();
    let (rude, ana) = (server.sign_up("Rude"), server.sign_up("Ana"));
    let length = ana.get(LARGE).text.len();
    let asks = (0..100).map(|_| ask_without_reading(&server, &rude, LARGE));
    let mut stalled: Vec<_> = asks.take_while(|(_, status)| status == "200").collect();
    assert_eq!(stalled.len(), (16 << 20) / length);
    rude.get(LARGE).expect_problem(503, "unavailable");
    rude.create("soldados", json!({})).play("advance");
    assert_eq!(ana.get(LARGE).text.len(), length);

    std::thread::sleep(std::time::Duration::from_secs(15));
    eventually(|| rude.get(LARGE).status == 200);
    // Which of them was dropped first is not known, so each gets time to be.
    std::thread::sleep(std::time::Duration::from_secs(5));
    let read = std::io::copy(&mut stalled[0].0, &mut std::io::sink());
    assert_eq!(read.map_err(|error| error.kind()), Err(std::io::ErrorKind::ConnectionReset));
}
