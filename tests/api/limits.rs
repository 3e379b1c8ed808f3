//! Rate limits. Each test finds how many tries get through, and holds that to the documented number.

use std::time::Instant;

use crate::support::*;

/// Tries until one is limited, and returns that one's `detail`. An allowance refills as time passes,
/// so that much more than `limit` may get through, and no more.
#[track_caller]
fn assert_limited(
    limit: u32,
    every_seconds: f64,
    mut attempt: impl FnMut(u32) -> Response,
) -> String {
    let started = Instant::now();
    for granted in 0.. {
        let response = attempt(granted);
        if response.status == 429 {
            let problem = response.expect_problem(429, "rate_limited");
            assert!(granted >= limit, "only {granted} got through");
            assert_eq!(
                response.header("retry-after"),
                Some(&problem["retry_after"].to_string()[..])
            );
            return text(&problem["detail"]).to_owned();
        }
        let refilled = f64::from(limit) * started.elapsed().as_secs_f64() / every_seconds;
        assert!(
            f64::from(granted) < f64::from(limit) + refilled,
            "{granted} got through, and one more"
        );
    }
    unreachable!()
}

fn sign_up(client: &Client) -> Response {
    client.post("/v1/players", json!({"name": ""}))
}

#[track_caller]
fn assert_are_one_client(client: impl Fn(u32) -> Client) {
    let detail = assert_limited(120, 60.0, |n| sign_up(&client(n)));
    assert!(detail.contains("is 120 sign-ups"), "{detail}");
}

#[track_caller]
fn assert_are_not_limited(client: impl Fn(u32) -> Client) {
    assert!((0..300).all(|n| sign_up(&client(n)).status == 422));
}

#[test]
fn an_address_has_120_sign_ups_a_minute_whatever_it_claims_to_forward() {
    let server = Server::start();
    let visitor = server.visitor();
    assert_are_one_client(|n| visitor.with_header("X-Forwarded-For", &format!("2001:db8:{n}::1")));
    visitor.get("/v1/modes").expect(200);
}

#[test]
fn behind_a_trusted_proxy_the_client_is_the_last_forwarded_address_or_its_ipv6_network() {
    let server = Server::with_flags(&["--trust-proxy"]);
    let visitor = server.visitor();
    let forwarding = |addresses: String| visitor.with_header("X-Forwarded-For", &addresses);
    assert_are_not_limited(|n| forwarding(format!("192.0.2.1, 2001:db8:0:{n}::1")));
    assert_are_one_client(|n| forwarding(format!("2001:db8:{n}::1, 192.0.2.1")));
    assert_are_one_client(|n| forwarding(format!("2001:db8:1:1:{n}::1")));
}

#[test]
fn behind_two_proxies_whose_networks_are_given_each_visitor_has_a_limit_of_their_own() {
    let server = Server::with_flags(&["--trust-proxy", "127.0.0.1, 10.0.0.0/8"]);
    let visitor = server.visitor();
    let forwarding = |addresses: String| visitor.with_header("X-Forwarded-For", &addresses);
    assert_are_not_limited(|n| forwarding(format!("2001:db8:{n}::1, 10.0.0.7")));
    assert_are_one_client(|n| {
        forwarding(format!("2001:db8:{n}::1, 192.0.2.1, 10.0.0.{}", n % 256))
    });
    let (status, output) = server.command(&["--trust-proxy=10.0.0.0/33"]);
    assert!(status == 2 && output.contains("such as 127.0.0.1,10.0.0.0/8"), "{output}");
}

#[test]
fn rate_limit_off_lifts_the_rates() {
    let server = Server::with_flags(&["--rate-limit", "off"]);
    let visitor = server.visitor();
    assert_are_not_limited(|_| visitor.clone());
}

#[test]
fn ten_failed_log_ins_lock_a_name_for_that_address_alone_and_successes_are_not_counted() {
    let server = Server::with_flags(&["--trust-proxy"]);
    let visitor = server.visitor();
    let log_in = |client: &Client, name: &str, password: &str| {
        client.post("/v1/tokens", json!({"name": name, "password": password}))
    };
    visitor.post("/v1/players", json!({"name": "Ana", "password": "trajinera azul"})).expect(201);
    assert!((0..12).all(|_| log_in(&visitor, "Ana", "trajinera azul").status == 201));
    let detail = assert_limited(10, 60.0, |n| {
        log_in(&visitor, if n % 2 == 0 { "Ana" } else { "ANA" }, "wrong")
    });
    assert!(detail.contains("is 10 failed log-ins"), "{detail}");
    assert_eq!(log_in(&visitor, "Beto", "wrong").status, 401);
    log_in(&visitor.with_header("X-Forwarded-For", "192.0.2.1"), "Ana", "trajinera azul")
        .expect(201);
}
