//! A player's list of saved games. Programs poll it, so its first page is cached.

use bytes::Bytes;

use super::{GameFilter, Saves};
use crate::service::games::GameSummary;
use crate::service::page::Cursors;
use crate::service::text::for_searching;
use crate::service::{Error, Page, Paging, Player, Result, UnconfirmedCaller};
use crate::store::games::{ListStamp, PlainList};
use crate::store::records::ListCursor;

impl Saves {
    /// `render` must be the same each time.
    pub async fn list_as_json(
        &self,
        UnconfirmedCaller(caller): &UnconfirmedCaller,
        filter: GameFilter<'_>,
        paging: &Paging,
        render: impl FnOnce(Page<GameSummary>) -> serde_json::Result<Vec<u8>>,
    ) -> Result<Bytes> {
        let list = PlainList::of(filter, paging.limit + 1).filter(|_| paging.cursor.is_none());
        if let Some(list) = list
            && let Some(json) = self.lists.get(caller, list).await?
        {
            return Ok(json);
        }
        self.callers.confirm_token(caller.token).await?;
        let (page, stamp) = self.list(&caller.player, filter, paging).await?;
        let json = Bytes::from(render(page).map_err(Error::internal)?.into_boxed_slice());
        if let Some((list, stamp)) = list.zip(stamp) {
            self.lists.insert(caller, list, json.clone(), stamp);
        }
        Ok(json)
    }

    pub(in crate::service) async fn list(
        &self,
        player: &Player,
        filter: GameFilter<'_>,
        paging: &Paging,
    ) -> Result<(Page<GameSummary>, Option<ListStamp>)> {
        let sought = filter.label.map(for_searching).filter(|sought| !sought.is_empty());
        let filter = GameFilter { label: sought.as_deref(), ..filter };
        let cursors = Cursors::of(&(player.id, filter));
        let after = cursors.read(paging)?.unwrap_or(ListCursor::START);
        let mut games = self.store.games_of(player.key, filter, after, paging.limit + 1).await?;
        for record in games.iter_mut().filter_map(|listed| listed.game.as_mut().ok()) {
            self.games.close_challenge_if_due(record).await?;
        }
        let stamp = ListStamp::of(&games);
        let page = GameSummary::page(games, &cursors, paging, |game, state| {
            let summary = GameSummary::of(&game, game.seat_of(player))?;
            let progress = state.and_then(|state| self.modes.progress(game, state, player));
            Ok(GameSummary { progress: progress.unwrap_or_default(), ..summary })
        });
        Ok((page, stamp))
    }
}
