//! Listening for PostgreSQL's notifications.

use std::time::Duration;

use sqlx::Executor;
use sqlx::postgres::PgListener;
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tokio::time::timeout;

use super::Location;
use super::changes::{Changes, Topic};
use super::dialect::Dialect;
use super::dialect::postgres::CHANNEL;
use super::pools::Pools;

const RECONNECT_AFTER: Duration = Duration::from_millis(500);
/// After this long with no notification, the listener pings the host.
const QUIET: Duration = Duration::from_secs(2);
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

/// On PostgreSQL, relays other servers' change notifications to this one's streams, and replaces the
/// pools if the host stops responding.
pub(super) fn spawn(
    location: &Location,
    changes: Changes,
    pools: watch::Sender<Pools>,
) -> Option<JoinHandle<()>> {
    let url = pools.borrow().writes.connect_options().database_url.to_string();
    (location.dialect() == Dialect::Postgres).then(|| tokio::spawn(listen(url, changes, pools)))
}

/// How a connection ends.
enum Loss {
    Closed,
    Silent,
}

/// The pools are replaced whenever the host may have changed: when it stops responding, and on
/// reconnecting, since a failover may have put another host at the same address.
async fn listen(url: String, changes: Changes, pools: watch::Sender<Pools>) {
    let mut is_first_try = true;
    loop {
        let loss = match timeout(LONGEST_SILENCE, subscribe(&url)).await {
            Ok(Ok(listener)) => {
                if !is_first_try {
                    pools.send_modify(Pools::renew);
                }
                relay(listener, &changes).await
            }
            Ok(Err(error)) => Err(error),
            Err(_) => Ok(Loss::Silent),
        };
        match loss {
            Ok(Loss::Silent) => {
                tracing::warn!("the database has gone silent, so its connections are given up");
                pools.send_modify(Pools::renew);
            }
            Ok(Loss::Closed) => {}
            Err(error) => tracing::debug!(%error, "not hearing of other servers' changes"),
        }
        is_first_try = false;
        tokio::time::sleep(RECONNECT_AFTER).await;
    }
}

/// Runs until the connection is lost.
async fn relay(mut listener: PgListener, changes: &Changes) -> sqlx::Result<Loss> {
    // Anything may have changed while no one was listening.
    changes.wake_all();
    loop {
        let Ok(news) = timeout(QUIET, listener.try_recv()).await else {
            match timeout(LONGEST_SILENCE, listener.execute("SELECT 1")).await {
                Ok(answer) => answer?,
                Err(_) => return Ok(Loss::Silent),
            };
            continue;
        };
        let Some(notification) = news? else { return Ok(Loss::Closed) };
        changes.wake(notification.payload().split(' ').filter_map(Topic::parse));
    }
}

async fn subscribe(url: &str) -> sqlx::Result<PgListener> {
    let mut listener = PgListener::connect(url).await?;
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await?;
    Ok(listener)
}
