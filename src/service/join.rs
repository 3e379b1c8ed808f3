//! Joining someone's game.

use uuid::Uuid;

use super::create::MOST_UNFINISHED_GAMES;
use super::draft::{Draft, Origin};
use super::game::seat_of;
use super::{Caller, Error, Game, Result, Service};
use crate::engine::Mode;

impl Service {
    /// Takes the lowest free seat. Joining again changes nothing.
    pub async fn join<M: Mode>(&self, caller: &Caller, id: Uuid) -> Result<Game<M>> {
        let player = &caller.player;
        loop {
            let game = self.load::<M>(id).await?;
            if seat_of(&game.record, player).is_some() {
                return game.shown_to(player, Vec::new());
            }
            let draft = Draft::join(game, player)?;
            let unfinished = self.store.count_unfinished(player.key).await?;
            if unfinished.iter().map(|(_, games)| games).sum::<i64>() >= MOST_UNFINISHED_GAMES {
                return Err(Error::TooManyGames(MOST_UNFINISHED_GAMES));
            }
            match self.commit(draft, Origin { caller: Some(caller), ..Origin::default() }).await? {
                Some(joined) => return joined.game.shown_to(player, Vec::new()),
                None => self.look_up(caller.token).await?,
            };
        }
    }
}
