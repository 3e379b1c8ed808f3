//! The values of the flags for serving.

use std::net::IpAddr;

use clap::builder::{BoolishValueParser, TypedValueParser};
use ipnet::IpNet;
use url::{Position, Url};

use crate::http::TrustedProxies;
use crate::service::accounts::SignUps;
use crate::service::webhooks::WebhookPolicy;

pub(super) fn parse_sign_ups(typed: &str) -> Result<SignUps, &'static str> {
    typed.trim().parse().map_err(|_| "give open, invite or closed")
}

pub(super) fn parse_webhooks(typed: &str) -> Result<WebhookPolicy, &'static str> {
    typed.trim().parse().map_err(|_| "give public, any or off")
}

/// An origin as browsers send it: in lower case, and with no usual port or trailing slash.
pub(super) fn parse_origin(text: &str) -> Result<String, &'static str> {
    let text = text.trim().trim_end_matches('/').to_lowercase();
    if text.is_empty() || text == "*" {
        return Ok(text);
    } else if text.contains('*') {
        return Err("a browser never sends a wildcard, so list each origin");
    }
    let is_origin = |url: &Url| {
        url.has_host()
            && url.username().is_empty()
            && matches!(&url[Position::BeforePath..], "" | "/")
    };
    let url = Url::parse(&text).ok().filter(is_origin);
    let url = url.ok_or("an origin looks like https://games.example.org, with no path")?;
    Ok(url[..Position::BeforePath].to_owned())
}

/// With a slash at the start and none at the end, or empty for the root.
pub(super) fn parse_base_path(text: &str) -> Result<String, &'static str> {
    let segments = text.trim().split('/').filter(|segment| !segment.is_empty());
    let path: String = segments.flat_map(|segment| ["/", segment]).collect();
    if path.chars().all(|c| c.is_ascii_alphanumeric() || "/-_.~".contains(c)) {
        Ok(path)
    } else {
        Err("a base path looks like /games, in letters, digits and - _ . ~")
    }
}

/// A yes or a no, or addresses and networks with commas or spaces between.
pub(super) fn parse_proxies(text: &str) -> Result<TrustedProxies, &'static str> {
    match BoolishValueParser::new().parse_ref(&clap::Command::default(), None, text.trim().as_ref())
    {
        Ok(true) => return Ok(TrustedProxies::ThePeer),
        Ok(false) => return Ok(TrustedProxies::In(Vec::new())),
        Err(_) => {}
    }
    let network = |word: &str| word.parse().or_else(|_| word.parse::<IpAddr>().map(IpNet::from));
    let networks = text.split([',', ' ']).filter(|word| !word.is_empty()).map(network);
    let complaint =
        "give on, off, or the proxies' addresses and networks, such as 127.0.0.1,10.0.0.0/8";
    networks.collect::<Result<_, _>>().map(TrustedProxies::In).map_err(|_| complaint)
}
