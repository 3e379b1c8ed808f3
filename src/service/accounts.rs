//! Making, changing and erasing an account.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::draft::{Draft, Origin};
use super::name::Name;
use super::{Caller, Error, Player, Result, Service, Session, chores, new_id, new_secret, tokens};
use crate::engine::Mode;
use crate::store::{self, NewPlayer};

/// A new player.
#[derive(Deserialize, ToSchema)]
pub(crate) struct SignUp {
    /// 1 to 32 characters of any script, unique whatever their letter case.
    pub name: String,
    /// Needed only to log in from another device.
    #[schema(min_length = 8, max_length = 128, format = Password)]
    pub password: Option<String>,
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
pub(crate) struct AccountChange {
    pub name: Option<String>,
    /// A new password revokes all your other tokens.
    #[schema(min_length = 8, max_length = 128, format = Password)]
    pub password: Option<String>,
}

impl Service {
    pub async fn sign_up(&self, form: SignUp) -> Result<Session> {
        let (name, token) = (Name::parse(&form.name)?.into(), new_secret());
        let password_hash = self.passwords.hash(form.password).await?;
        let new = NewPlayer {
            id: new_id(),
            name,
            password_hash,
            token: tokens::hash(&token),
            now: self.clock.now(),
        };
        let player = self.store.add_player(new).await?.ok_or(Error::NameTaken)?;
        Ok(Session { player, token })
    }

    pub async fn change_account(&self, caller: &Caller, form: AccountChange) -> Result<Player> {
        let change = store::AccountChange {
            player: caller.player.key,
            name: form.name.as_deref().map(Name::parse).transpose()?.map(Into::into),
            password_hash: self.passwords.hash(form.password).await?,
            token: caller.token,
        };
        let is_changed = self.store.change_account(change).await?;
        let player = self.look_up(caller.token).await?.player;
        if is_changed { Ok(player) } else { Err(Error::NameTaken) }
    }

    /// Quits the player's shared games, then erases the account, its solo games and its standings.
    pub async fn erase(&self, player: &Player) -> Result<()> {
        for game in self.store.unfinished_shared_games(player.key).await? {
            chores::of(&game.mode)?.leave(self, game.id, player).await?;
        }
        Ok(self.store.remove_player(player.key).await?)
    }

    /// A game that the player is already out of, or that cannot be read, needs no quitting.
    pub(super) async fn leave<M: Mode>(&self, id: Uuid, player: &Player) -> Result<()> {
        loop {
            let seated = self.load_seated::<M>(id, player).await;
            let draft = match seated.and_then(|(game, seat)| Draft::action(game, seat, &M::QUIT)) {
                Err(
                    Error::NoSuchGame(_)
                    | Error::GameOver
                    | Error::Refused { .. }
                    | Error::CorruptSave { .. },
                ) => return Ok(()),
                draft => draft?,
            };
            if self.commit(draft, Origin::default()).await?.is_some() {
                return Ok(());
            }
        }
    }
}
