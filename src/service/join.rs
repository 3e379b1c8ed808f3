//! Joining someone's game.

use uuid::Uuid;

use super::create::MOST_UNFINISHED_GAMES;
use super::draft::{Draft, Origin};
use super::game::seat_of;
use super::{Caller, Error, Game, Result, Service};
use crate::engine::Mode;
use crate::store::Newcomer;

impl Service {
    /// Takes the lowest free seat. Joining again changes nothing.
    pub async fn join<M: Mode>(&self, caller: &Caller, id: Uuid) -> Result<Game<M>> {
        let player = &caller.player;
        let newcomer = Newcomer { player: player.key, most_unfinished: MOST_UNFINISHED_GAMES };
        let origin =
            Origin { caller: Some(caller), idempotency_key: None, newcomer: Some(newcomer) };
        loop {
            let game = self.load::<M>(id).await?;
            if seat_of(&game.record, player).is_some() {
                return game.shown_to(player, Vec::new());
            }
            let draft = Draft::join(game, player)?;
            if !self.store.has_room(newcomer).await? {
                return Err(Error::TooManyGames(MOST_UNFINISHED_GAMES));
            }
            match self.commit(draft, origin).await? {
                Some(joined) => return joined.game.shown_to(player, Vec::new()),
                None => self.look_up(caller.token).await?,
            };
        }
    }
}
