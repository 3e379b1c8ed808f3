//! Which address a request is charged to.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use actix_web::HttpRequest;
use actix_web::http::header;
use ipnet::IpNet;

/// Which proxies are trusted to give the client's address in `X-Forwarded-For`.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum TrustedProxies {
    /// Whatever connects is the one proxy.
    ThePeer,
    /// Any number of proxies in a row, each in one of these networks. An empty list trusts none.
    In(Vec<IpNet>),
}

impl TrustedProxies {
    /// For IPv6 it is the /64, since one client can use any address in that.
    pub(super) fn client_of(&self, request: &HttpRequest) -> IpAddr {
        match self.nearest_untrusted(request) {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address @ IpAddr::V4(_) => address,
        }
    }

    /// Each proxy appends its peer's address. The client can forge whatever comes before those.
    fn nearest_untrusted(&self, request: &HttpRequest) -> IpAddr {
        let peer = request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        let headers: Vec<_> = request.headers().get_all(header::X_FORWARDED_FOR).collect();
        let entries =
            headers.iter().rev().flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b','));
        let mut client = peer.to_canonical();
        for (hops, forwarded) in entries.map_while(parse_address).enumerate() {
            let is_trusted = match self {
                Self::ThePeer => hops == 0,
                Self::In(networks) => networks.iter().any(|network| network.contains(&client)),
            };
            if !is_trusted {
                break;
            }
            client = forwarded.to_canonical();
        }
        client
    }
}

/// Some proxies add the port.
fn parse_address(entry: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(entry).ok()?.trim();
    text.parse().ok().or_else(|| text.parse().ok().map(|with_port: SocketAddr| with_port.ip()))
}

#[cfg(test)]
mod tests {
    use actix_web::test::TestRequest;

    use super::*;

    fn client(trusted: &TrustedProxies, peer: &str, forwarded: &[&str]) -> String {
        let request = TestRequest::default().peer_addr(peer.parse().unwrap());
        let with_header = |request: TestRequest, list: &&str| {
            request.append_header((header::X_FORWARDED_FOR, *list))
        };
        trusted
            .client_of(&forwarded.iter().fold(request, with_header).to_http_request())
            .to_string()
    }

    #[test]
    fn the_client_is_the_last_address_outside_the_proxies_networks() {
        let trusted = TrustedProxies::In(
            ["127.0.0.1/32", "10.0.0.0/8"].map(|net| net.parse().unwrap()).into(),
        );
        for (peer, forwarded, expected) in [
            ("127.0.0.1:1", &["198.51.100.9, 192.0.2.1, 10.1.2.3"][..], "192.0.2.1"),
            ("127.0.0.1:1", &["10.9.9.9, 192.0.2.1:5000", "10.1.2.3"], "192.0.2.1"),
            ("[::ffff:127.0.0.1]:1", &["ñ, 192.0.2.1"], "192.0.2.1"),
            ("127.0.0.1:1", &["192.0.2.1, unknown, 10.1.2.3"], "10.1.2.3"),
            ("127.0.0.1:1", &[], "127.0.0.1"),
            ("192.0.2.8:1", &["192.0.2.1"], "192.0.2.8"),
        ] {
            assert_eq!(client(&trusted, peer, forwarded), expected, "{forwarded:?}");
        }
    }

    #[test]
    fn an_ipv6_client_is_its_network_unless_it_stands_for_an_ipv4_one() {
        let direct = |peer| client(&TrustedProxies::In(Vec::new()), peer, &["192.0.2.1"]);
        assert_eq!(direct("[2001:db8:1:2:3:4:5:6]:1"), "2001:db8:1:2::");
        assert_eq!(direct("[::ffff:192.0.2.8]:1"), "192.0.2.8");
    }
}
