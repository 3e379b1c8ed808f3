//! A PostgreSQL URL. The driver ignores settings that it does not know, so each is checked here.

use std::net::IpAddr;
use std::path::Path;

use sqlx::postgres::PgConnectOptions;
use url::Url;

use crate::store::database::OpenError;

/// The settings that the driver supports, under each of their spellings.
const HONOURED: &[&str] = &[
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "ssl-ca",
    "ssl-cert",
    "ssl-key",
    "ssl-mode",
    "ssl-root-cert",
    "sslcert",
    "sslkey",
    "sslmode",
    "sslrootcert",
    "statement-cache-capacity",
    "user",
];
const MODES: &[&str] = &["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
/// libpq's settings that the driver lacks: the URL's name, the environment variable, and the
/// harmless values.
const LACKED: &[(&str, &str, &[&str])] = &[
    ("channel_binding", "PGCHANNELBINDING", &["disable", "prefer"]),
    ("gssencmode", "PGGSSENCMODE", &["disable", "prefer"]),
    ("require_auth", "PGREQUIREAUTH", &[]),
    ("requiressl", "PGREQUIRESSL", &["0"]),
    ("service", "PGSERVICE", &[]),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION", &["TLSv1", "TLSv1.1", "TLSv1.2"]),
    ("sslcrl", "PGSSLCRL", &[]),
    ("target_session_attrs", "PGTARGETSESSIONATTRS", &["any"]),
];

pub(in crate::store) struct CheckedUrl {
    /// The URL to connect with. The driver honours every setting in it.
    pub url: String,
    /// No `sslmode` was given for another host, so `verify-full` was chosen.
    pub is_tls_implied: bool,
}

pub(in crate::store) fn checked(
    text: &str,
    environment: impl Fn(&str) -> Option<String>,
) -> Result<CheckedUrl, OpenError> {
    let hosts = text.split('/').nth(2).and_then(|part| part.split('?').next()?.rsplit('@').next());
    if hosts.is_some_and(|hosts| hosts.contains(',')) {
        return Err(OpenError::SeveralHosts);
    }
    let mut url = Url::parse(text).map_err(sqlx::Error::config)?;
    let mut settings = Vec::new();
    for (name, value) in url.query_pairs().into_owned() {
        if name == "host" && value.contains(',') {
            return Err(OpenError::SeveralHosts);
        } else if HONOURED.contains(&&*name) || name.starts_with("options[") {
            settings.push((name, value));
        } else if !LACKED.iter().any(|(lacked, _, idle)| *lacked == name && idle.contains(&&*value))
        {
            return Err(OpenError::not_honoured(&name, &value));
        }
    }
    for (_, variable, idle) in LACKED {
        if environment(variable).is_some_and(|value| !value.is_empty() && !idle.contains(&&*value))
        {
            return Err(OpenError::NotHonoured(format!("`{variable}`")));
        }
    }

    let given = |names: &[&str], variable| {
        let in_url = settings.iter().rfind(|(name, _)| names.contains(&&**name));
        in_url
            .map(|(_, value)| value.clone())
            .or_else(|| environment(variable))
            .filter(|value| !value.is_empty())
    };
    let mode = given(&["sslmode", "ssl-mode"], "PGSSLMODE").map(|mode| mode.to_lowercase());
    let root = given(&["sslrootcert", "ssl-root-cert", "ssl-ca"], "PGSSLROOTCERT");
    if root.as_ref().is_some_and(|root| !root.contains("-----BEGIN") && !Path::new(root).is_file())
        && mode.as_deref() != Some("disable")
    {
        return Err(OpenError::NoRootFile);
    }
    let has_root = root.is_some();
    let is_tls_implied = mode.is_none() && !is_local(&url, given(&["hostaddr"], "PGHOSTADDR"))?;
    match mode.as_deref().unwrap_or("prefer") {
        _ if is_tls_implied => settings.push(("sslmode".to_owned(), "verify-full".to_owned())),
        unknown if !MODES.contains(&unknown) => return Err(OpenError::UnknownSslMode),
        "allow" | "prefer" if has_root => return Err(OpenError::RootNeverChecked),
        // As libpq does, though the driver goes on trusting the system's roots beside the file.
        "require" if has_root => settings.push(("sslmode".to_owned(), "verify-ca".to_owned())),
        _ => {}
    }
    url.query_pairs_mut().clear().extend_pairs(settings);
    Ok(CheckedUrl { url: url.into(), is_tls_implied })
}

/// Whether the driver would connect to a socket or to loopback. `hostaddr` overrides the host's name.
fn is_local(url: &Url, hostaddr: Option<String>) -> sqlx::Result<bool> {
    let options: PgConnectOptions = url.as_str().parse()?;
    if options.get_socket().is_some() {
        return Ok(true);
    }
    let host = hostaddr.unwrap_or_else(|| options.get_host().to_owned());
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    Ok(host.starts_with('/')
        || host.eq_ignore_ascii_case("localhost")
        || address.is_ok_and(|address| address.to_canonical().is_loopback()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outcome(rest: &str, variable: (&str, &str)) -> String {
        let environment = |name: &str| (name == variable.0).then(|| variable.1.to_owned());
        checked(&format!("postgres://ana:se,creto@{rest}"), environment)
            .map_or_else(|error| error.to_string(), |checked| checked.url)
    }

    #[test]
    fn a_setting_that_would_be_passed_over_is_refused_by_name_and_no_value_is_repeated() {
        for (rest, variable, words) in [
            ("db/x?ssl=true", ("", ""), "`ssl`"),
            ("db/x?sslMode=verify-full", ("", ""), "`sslMode`"),
            ("db/x?channel_binding=require", ("", ""), "`channel_binding`"),
            ("db/x?pasword=creto", ("", ""), "`pasword`"),
            ("db/x?password=se&creto", ("", ""), "a part of its query"),
            ("localhost/x?sslrootcert=Cargo.toml", ("", ""), "would never be checked"),
            (
                "db/x?sslmode=verify-full&sslrootcert=system",
                ("", ""),
                "`sslrootcert` names no file",
            ),
            ("one:5432,two:5432/x", ("", ""), "several hosts"),
            ("db/x?host=one,two", ("", ""), "several hosts"),
            ("db/x", ("PGCHANNELBINDING", "require"), "`PGCHANNELBINDING`"),
            ("db/x", ("PGSSLMODE", "verify_full"), "`sslmode`"),
        ] {
            let outcome = outcome(rest, variable);
            assert!(outcome.contains(words) && !outcome.contains("creto"), "{outcome}");
        }
    }

    #[test]
    fn with_no_sslmode_any_host_but_loopback_or_a_socket_is_verified() {
        for (rest, variable, is_verified) in [
            ("db.example.org/x", ("", ""), true),
            ("192.0.2.7/x?sslrootcert=Cargo.toml", ("", ""), true),
            ("localhost.example.org/x", ("", ""), true),
            ("localhost/x?host=db.example.org", ("", ""), true),
            ("localhost/x?hostaddr=192.0.2.7", ("", ""), true),
            ("localhost/x", ("PGHOSTADDR", "192.0.2.7"), true),
            ("db.example.org/x?sslmode=prefer", ("", ""), false),
            ("db.example.org/x", ("PGSSLMODE", "disable"), false),
            ("localhost/x", ("", ""), false),
            ("127.0.0.9:5433/x", ("", ""), false),
            ("[::1]/x", ("", ""), false),
            ("%2Frun%2Fpostgresql/x", ("", ""), false),
            ("db/x?host=/run/postgresql", ("", ""), false),
        ] {
            let url = outcome(rest, variable);
            assert!(url.starts_with("postgres://"), "{url}");
            assert_eq!(url.ends_with("sslmode=verify-full"), is_verified, "{url}");
        }
    }

    #[test]
    fn require_checks_a_root_certificate_if_it_is_given_one() {
        assert!(
            outcome("db/x?sslmode=require&gssencmode=disable", ("", ""))
                .ends_with("?sslmode=require")
        );
        assert!(
            outcome("db/x?sslmode=require", ("PGSSLROOTCERT", "Cargo.toml"))
                .ends_with("sslmode=verify-ca")
        );
        assert!(
            outcome("db/x?sslrootcert=Cargo.toml", ("PGSSLMODE", "require"))
                .ends_with("sslmode=verify-ca")
        );
    }
}
