//! Rate limits. Allowances refill as time passes, so the tests look for at least the stated number.

use crate::support::*;

/// How many tries get through before one is limited, if any is within `most`.
fn granted(most: usize, mut attempt: impl FnMut(usize) -> Response) -> Option<usize> {
    (0..most).find(|&n| {
        let response = attempt(n);
        let is_limited = response.status == 429;
        assert!(
            !is_limited
                || response.expect_problem(429, "rate_limited").is_object()
                    && response.header("retry-after").is_some()
        );
        is_limited
    })
}

fn sign_ups(client: impl Fn(usize) -> Client) -> Option<usize> {
    granted(300, |n| client(n).post("/v1/players", json!({"name": ""})))
}

#[test]
fn an_address_has_120_sign_ups_a_minute_whatever_it_claims_to_forward() {
    let server = Server::start();
    let (ana, visitor) = (server.sign_up("Ana"), server.visitor());
    assert!(
        sign_ups(|n| visitor.with_header("X-Forwarded-For", &format!("2001:db8::{n}")))
            >= Some(119)
    );
    ana.create("vecindad", json!({})).play("roll");
}

#[test]
fn behind_a_trusted_proxy_the_last_forwarded_address_is_the_clients() {
    let server = Server::with_flags(&["--trust-proxy"]);
    let visitor = server.visitor();
    let forwarding = |addresses: String| visitor.with_header("X-Forwarded-For", &addresses);
    assert_eq!(sign_ups(|n| forwarding(format!("192.0.2.1, 2001:db8::{n}"))), None);
    assert!(sign_ups(|n| forwarding(format!("2001:db8::{n}, 192.0.2.1"))) >= Some(120));
}

#[test]
fn rate_limit_off_lifts_the_rates() {
    let server = Server::with_flags(&["--rate-limit", "off"]);
    let visitor = server.visitor();
    assert_eq!(sign_ups(|_| visitor.clone()), None);
}

#[test]
fn ten_failed_log_ins_lock_a_name_for_that_address_alone_and_successes_are_not_counted() {
    let server = Server::with_flags(&["--trust-proxy"]);
    let visitor = server.visitor();
    let log_in = |client: &Client, name: &str, password: &str| {
        client.post("/v1/tokens", json!({"name": name, "password": password}))
    };
    visitor.post("/v1/players", json!({"name": "Ana", "password": "trajinera azul"})).expect(201);
    assert_eq!(granted(12, |_| log_in(&visitor, "Ana", "trajinera azul")), None);
    assert!(granted(30, |n| log_in(&visitor, ["Ana", "ANA"][n % 2], "wrong")) >= Some(10));
    assert_eq!(log_in(&visitor, "Beto", "wrong").status, 401);
    log_in(&visitor.with_header("X-Forwarded-For", "192.0.2.1"), "Ana", "trajinera azul")
        .expect(201);
}
