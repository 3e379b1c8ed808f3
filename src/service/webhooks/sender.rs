//! Posting one signed message, as Standard Webhooks describes.

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::header::{CONTENT_TYPE, RETRY_AFTER};
use reqwest::{Client, StatusCode, redirect};
use sha2::Sha256;
use tokio::sync::OnceCell;
use url::Url;

use super::policy::{WebhookPolicy, is_public};
use crate::store::webhooks::Webhook;
use crate::time::Time;

/// For the look-up, the connection and the answer's head together. Its body is never read.
pub(super) const SECONDS_TO_ANSWER: u32 = 5;

#[derive(Debug, Clone)]
pub(crate) struct Sender {
    pub policy: WebhookPolicy,
    /// Built at its first use, since that reads the system's certificates.
    client: Arc<OnceCell<Client>>,
}

/// Why a try failed, in a sentence for the webhook's owner. It never holds the URL, which is a secret.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum Failure {
    #[error("The URL {0}.")]
    NotAllowed(&'static str),
    #[error("Its host has no public address.")]
    NotPublic,
    #[error("It did not answer within {SECONDS_TO_ANSWER} seconds.")]
    TimedOut,
    #[error("It could not be reached: {0}.")]
    Unreachable(String),
    #[error("It answered {status}{}.", if status.is_redirection() { ", and redirects are not followed" } else { "" })]
    Refused { status: StatusCode, retry_after: Option<u32> },
}

/// The client connects only to the addresses that this returns, so a name cannot change between a
/// check and its use.
struct PublicAddresses;

impl Resolve for PublicAddresses {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move {
            let found = tokio::net::lookup_host((name.as_str(), 0)).await?;
            let public: Vec<_> = found.filter(|address| is_public(address.ip())).collect();
            if public.is_empty() {
                return Err(Failure::NotPublic.into());
            }
            Ok(Box::new(public.into_iter()) as Addrs)
        })
    }
}

impl Sender {
    pub fn new(policy: WebhookPolicy) -> Self {
        Self { policy, client: Arc::default() }
    }

    pub(super) async fn send(
        &self,
        to: &Webhook,
        id: &str,
        body: String,
        now: Time,
    ) -> Result<(), Failure> {
        // The policy may have changed since the webhook was set.
        let url = self.policy.allow(&to.url).map_err(Failure::NotAllowed)?;
        self.post(url, &to.secret, id, body, now).await
    }

    async fn post(
        &self,
        url: Url,
        secret: &[u8],
        id: &str,
        body: String,
        now: Time,
    ) -> Result<(), Failure> {
        let (id, timestamp) = (format!("msg_{id}"), now.seconds());
        let client = self.client.get_or_try_init(async || self.new_client()).await?;
        let request = client
            .post(url)
            .header(CONTENT_TYPE, "application/json")
            .header("webhook-signature", signature(secret, &format!("{id}.{timestamp}.{body}")))
            .header("webhook-timestamp", timestamp)
            .header("webhook-id", id);
        let answer = request.body(body).send().await?;
        let retry_after =
            answer.headers().get(RETRY_AFTER).and_then(|wait| wait.to_str().ok()?.parse().ok());
        match answer.status() {
            status if status.is_success() => Ok(()),
            status => Err(Failure::Refused { status, retry_after }),
        }
    }

    fn new_client(&self) -> reqwest::Result<Client> {
        // This fails only if the program has chosen a provider of its own, which serves as well.
        #[allow(
            deprecated,
            reason = "sqlx already links ring, and the other provider is a second C library"
        )]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let client = Client::builder()
            .user_agent(concat!("Tablero/", env!("CARGO_PKG_VERSION")))
            .timeout(Duration::from_secs(SECONDS_TO_ANSWER.into()))
            .redirect(redirect::Policy::none())
            .pool_max_idle_per_host(0)
            // A proxy would look the name up itself, past the check.
            .no_proxy();
        match self.policy {
            WebhookPolicy::Any => client.build(),
            WebhookPolicy::Public | WebhookPolicy::Off => {
                client.dns_resolver(PublicAddresses).build()
            }
        }
    }
}

/// A secret as its owner is shown it.
pub(crate) fn shown_secret(secret: &[u8]) -> String {
    format!("whsec_{}", STANDARD.encode(secret))
}

fn signature(secret: &[u8], content: &str) -> String {
    // HMAC takes a key of any length.
    let mac =
        Hmac::<Sha256>::new_from_slice(secret).map(|mac| mac.chain_update(content).finalize());
    format!("v1,{}", mac.map(|mac| STANDARD.encode(mac.into_bytes())).unwrap_or_default())
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn Error), |&cause| cause.source());
        match causes.last() {
            _ if error.is_timeout() => Self::TimedOut,
            Some(root) if root.is::<Self>() => Self::NotPublic,
            root => Self::Unreachable(root.map(ToString::to_string).unwrap_or_default()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_name_is_never_connected_to_at_a_private_address() {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let url = format!("https://localhost:{}", listener.local_addr().unwrap().port());
        let sender = Sender::new(WebhookPolicy::Public);
        let sent =
            sender.post(url.parse().unwrap(), b"key", "1", String::new(), Time::from(0)).await;
        assert_eq!(sent, Err(Failure::NotPublic));
        assert!(listener.accept().is_err());
    }
}
