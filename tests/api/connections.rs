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
