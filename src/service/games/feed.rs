//! What all streams share: the wait for something to tell.
//!
//! Nothing is queued for a reader. A change only raises a flag, and the stream reads the game
//! when its reader is ready, so a slow one skips versions and costs no one else anything.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{Stream, StreamExt, stream};
use tokio::time::timeout;

use super::presence::SECONDS_BETWEEN_RENEWALS;
use super::streams::OpenStream;
use super::{Games, LONGEST_LOOK};
use crate::service::{Result, Viewer};
use crate::store::Subscription;

/// Silence this long gets a sign of life, and a look for changes made by another process.
const PATIENCE: Duration = Duration::from_secs(15);

/// Finds out what a reader has not been told yet.
pub(super) trait FeedSource {
    type News;

    async fn look(&mut self, games: &Games, viewer: &Viewer) -> Result<Vec<Self::News>>;

    fn has_told_all(&self) -> bool;

    /// Whether its looks keep a place in a queue, and so must be frequent.
    fn keeps_a_place(&self) -> bool;
}

struct Feed<R> {
    games: Arc<Games>,
    viewer: Viewer,
    reporter: R,
    changes: Subscription,
    open: OpenStream,
}

impl Games {
    /// What a first look finds, and then what each change brings. `None` is a sign of life.
    /// `changes` must be older than that look, so that none falls between the two.
    pub(super) async fn feed<R: FeedSource>(
        self: Arc<Self>,
        viewer: Viewer,
        changes: Subscription,
        mut reporter: R,
    ) -> Result<impl Stream<Item = Option<R::News>>> {
        let first = self.look_for(&viewer, &mut reporter).await?;
        let open = self.streams.open(&viewer).await?;
        let feed = Feed { games: self, viewer, reporter, changes, open };
        let later = stream::unfold(feed, async |mut feed| Some((feed.next().await?, feed)));
        Ok(stream::iter([first]).chain(later).flat_map(|news| {
            let heartbeat = news.is_empty().then_some(None);
            stream::iter(news.into_iter().map(Some).chain(heartbeat))
        }))
    }

    /// The token comes second, so that nothing is told that happened after it was revoked.
    async fn look_for<R: FeedSource>(
        &self,
        viewer: &Viewer,
        reporter: &mut R,
    ) -> Result<Vec<R::News>> {
        let news = reporter.look(self, viewer).await?;
        self.callers.confirm_viewer(viewer).await.map(|()| news)
    }
}

impl<R: FeedSource> Feed<R> {
    async fn next(&mut self) -> Option<Vec<R::News>> {
        let Self { games, viewer, reporter, changes, open } = self;
        if reporter.has_told_all() {
            return None;
        }
        let patience = if reporter.keeps_a_place() {
            Duration::from_secs(SECONDS_BETWEEN_RENEWALS.into())
        } else {
            PATIENCE
        };
        tokio::select! {
            () = games.stopping.cancelled() => return None,
            () = open.probed() => return Some(Vec::new()),
            _ = timeout(patience, changes.woken()) => {}
        }
        // On any failure the stream ends, and the client's next request is told why.
        timeout(LONGEST_LOOK, games.look_for(viewer, reporter)).await.ok()?.ok()
    }
}
