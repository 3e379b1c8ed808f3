//! Where a webhook may point. A player must not be able to make the server reach into its own network.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use ipnet::{Ipv4Net, Ipv6Net};
use url::{Host, Url};

#[derive(Debug, Clone, Copy, PartialEq, strum::EnumString)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub(crate) enum WebhookPolicy {
    /// Only HTTPS, to public addresses.
    Public,
    Any,
    Off,
}

const fn v4(octets: [u8; 4], prefix: u8) -> Ipv4Net {
    Ipv4Net::new_assert(Ipv4Addr::from_octets(octets), prefix)
}

const fn v6(first: u16, second: u16, prefix: u8) -> Ipv6Net {
    Ipv6Net::new_assert(Ipv6Addr::new(first, second, 0, 0, 0, 0, 0, 0), prefix)
}

/// IANA's special-purpose blocks, multicast and the rest above it, and the address by which Azure
/// machines reach their host.
const SPECIAL_V4: &[Ipv4Net] = &[
    v4([0, 0, 0, 0], 8),
    v4([10, 0, 0, 0], 8),
    v4([100, 64, 0, 0], 10),
    v4([127, 0, 0, 0], 8),
    v4([168, 63, 129, 16], 32),
    v4([169, 254, 0, 0], 16),
    v4([172, 16, 0, 0], 12),
    v4([192, 0, 0, 0], 24),
    v4([192, 0, 2, 0], 24),
    v4([192, 88, 99, 0], 24),
    v4([192, 168, 0, 0], 16),
    v4([198, 18, 0, 0], 15),
    v4([198, 51, 100, 0], 24),
    v4([203, 0, 113, 0], 24),
    v4([224, 0, 0, 0], 3),
];
const GLOBAL_UNICAST: Ipv6Net = v6(0x2000, 0, 3);
/// Within that: protocol assignments such as Teredo, 6to4, and two blocks for documentation.
const SPECIAL_V6: &[Ipv6Net] =
    &[v6(0x2001, 0, 23), v6(0x2002, 0, 16), v6(0x2001, 0xdb8, 32), v6(0x3fff, 0, 20)];
/// A server that has only IPv6 reaches an IPv4 address as the last 32 bits of one of these.
const NAT64: Ipv6Net = v6(0x64, 0xff9b, 96);

pub(super) fn is_public(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => !SPECIAL_V4.iter().any(|block| block.contains(&address)),
        IpAddr::V6(address) if NAT64.contains(&address) => {
            let [.., a, b, c, d] = address.octets();
            is_public([a, b, c, d].into())
        }
        IpAddr::V6(address) => {
            GLOBAL_UNICAST.contains(&address)
                && !SPECIAL_V6.iter().any(|block| block.contains(&address))
        }
    }
}

impl WebhookPolicy {
    /// Judges all that the URL itself shows. A name's addresses are judged when it is connected to.
    pub(super) fn allow(self, typed: &str) -> Result<Url, &'static str> {
        let url =
            Url::parse(typed.trim()).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
        let url = url.ok_or("is not a web address, such as https://chat.example.org/hook")?;
        let may_be_public = match url.host() {
            Some(Host::Ipv4(address)) => is_public(address.into()),
            Some(Host::Ipv6(address)) => is_public(address.into()),
            Some(Host::Domain(name)) => {
                name.trim_end_matches('.').rsplit('.').next() != Some("localhost")
            }
            None => false,
        };
        match self {
            Self::Off => Err("cannot be used, since this server sends no webhooks"),
            Self::Public if url.scheme() != "https" => {
                Err("must begin with https:// on this server")
            }
            Self::Public if !may_be_public => Err("must be a public address on this server"),
            Self::Public | Self::Any => Ok(url),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_on_the_internet_are_public() {
        let special = "0.0.0.0 10.1.2.3 100.64.0.0 100.127.255.255 127.0.0.1 169.254.169.254 168.63.129.16 172.16.0.0 \
            172.31.255.255 192.0.0.192 192.168.1.1 198.19.0.1 224.0.0.1 255.255.255.255 :: ::1 ::10.0.0.1 ::ffff:127.0.0.1 \
            64:ff9b::10.0.0.1 64:ff9b:1::1 2001::1 2001:db8::1 2002:7f00:1:: fc00::1 fd00:ec2::254 fe80::1 fec0::1 ff02::1";
        let public = "1.1.1.1 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 223.255.255.255 \
            64:ff9b::1.1.1.1 2001:200::1 2606:4700::1";
        for (addresses, expected) in [(special, false), (public, true)] {
            for address in addresses.split(' ') {
                assert_eq!(is_public(address.parse().unwrap()), expected, "{address}");
            }
        }
    }

    #[test]
    fn the_default_allows_only_https_and_no_spelling_of_a_private_address() {
        let private = "http://example.org https://127.0.0.1 https://127.1 https://2130706433 https://0x7f.0.0.1 https://0177.0.0.1 \
            https://１２７.0.0.1 https://[::1] https://[::ffff:10.0.0.1] https://example.org@10.0.0.1 https://LocalHost. \
            https://a.localhost:8443 https://169.254.169.254/latest";
        for url in private.split(' ') {
            assert!(WebhookPolicy::Public.allow(url).is_err(), "{url}");
            assert!(WebhookPolicy::Any.allow(url).is_ok(), "{url}");
        }
        for url in [" HTTPS://example.org/hook?a=b\n", "https://1.1.1.1:8443"] {
            assert!(
                WebhookPolicy::Public.allow(url).is_ok() && WebhookPolicy::Off.allow(url).is_err()
            );
        }
        for url in ["example.org/hook", "file:///etc/passwd", "ftp://example.org", ""] {
            assert!(WebhookPolicy::Any.allow(url).is_err(), "{url}");
        }
    }
}
