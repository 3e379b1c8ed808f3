//! What all streams share: waiting for a change, and then reading what is new.
//!
//! Nothing is queued for a client. A change only sets a flag, and the stream reads the game when its
//! client is ready. So a slow client skips versions, and costs no one else anything.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{Stream, StreamExt, stream};
use tokio::time::timeout;

use super::Streams;
use super::limits::StreamPermit;
use crate::service::presence::{SECONDS_BETWEEN_RENEWALS, is_live};
use crate::service::{Result, Viewer};
use crate::store::Subscription;
use crate::time::Time;

/// After this long with no change, a stream sends a keep-alive and polls for changes by another process.
const KEEP_ALIVE: Duration = Duration::from_secs(15);
/// A stream ends once it has renewed a place for this long. Nothing else shows whether it is being read:
/// a client that reads it reconnects, and any other loses the place.
const LONGEST_RENEWING: Duration = Duration::from_secs(45);
/// A database that has stopped responding gives no error of its own.
const LONGEST_POLL: Duration = Duration::from_secs(10);

/// Finds the updates that a client has not been sent yet.
pub(super) trait FeedSource {
    type Update;

    async fn poll(&mut self, streams: &Streams, viewer: &Viewer) -> Result<Vec<Self::Update>>;

    fn has_ended(&self) -> bool;

    /// When the first of the places in queues that its polls renew would expire.
    fn lapses_at(&self) -> Option<Time>;
}

struct Feed<S> {
    streams: Arc<Streams>,
    viewer: Viewer,
    source: S,
    changes: Subscription,
    permit: StreamPermit,
    /// Since when it has been renewing a place in a live queue.
    renews_since: Option<Time>,
}

impl Streams {
    /// What a first poll finds, and then what each change brings. `None` is a keep-alive.
    /// `changes` must be older than that poll, so that no change falls between the two.
    pub(super) async fn feed<S: FeedSource>(
        self: Arc<Self>,
        viewer: Viewer,
        changes: Subscription,
        mut source: S,
    ) -> Result<impl Stream<Item = Option<S::Update>>> {
        let first = self.poll_for(&viewer, &mut source).await?;
        let permit = self.limits.permit(&viewer).await?;
        let feed = Feed { streams: self, viewer, source, changes, permit, renews_since: None };
        let later = stream::unfold(feed, async |mut feed| Some((feed.next().await?, feed)));
        Ok(stream::iter([first]).chain(later).flat_map(|updates| {
            let keep_alive = updates.is_empty().then_some(None);
            stream::iter(updates.into_iter().map(Some).chain(keep_alive))
        }))
    }

    /// The token is checked after the read, so that nothing is sent that happened after its revocation.
    async fn poll_for<S: FeedSource>(
        &self,
        viewer: &Viewer,
        source: &mut S,
    ) -> Result<Vec<S::Update>> {
        let updates = source.poll(self, viewer).await?;
        self.callers.confirm_viewer(viewer).await.map(|()| updates)
    }
}

impl<S: FeedSource> Feed<S> {
    async fn next(&mut self) -> Option<Vec<S::Update>> {
        let Self { streams, viewer, source, changes, permit, renews_since } = self;
        let now = streams.clock.now();
        *renews_since = is_live(source.lapses_at(), now).then(|| renews_since.unwrap_or(now));
        if source.has_ended()
            || renews_since.is_some_and(|since| now.since(since) >= LONGEST_RENEWING)
        {
            return None;
        }
        let longest_wait = if renews_since.is_some() {
            Duration::from_secs(SECONDS_BETWEEN_RENEWALS.into())
        } else {
            KEEP_ALIVE
        };
        tokio::select! {
            () = streams.stopping.cancelled() => return None,
            () = permit.probed() => return Some(Vec::new()),
            _ = timeout(longest_wait, changes.woken()) => {}
        }
        // On any failure the stream ends, and the client's next request is told why.
        timeout(LONGEST_POLL, streams.poll_for(viewer, source)).await.ok()?.ok()
    }
}
