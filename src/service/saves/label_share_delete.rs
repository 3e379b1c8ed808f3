//! Naming, sharing and deleting a save.

use uuid::Uuid;

use super::Saves;
use crate::engine::Mode;
use crate::service::callers::new_share_token;
use crate::service::games::{ActionRequest, Game, Guards, Precondition};
use crate::service::text::{for_searching, is_blank, one_line};
use crate::service::{Caller, Error, Result, UnconfirmedCaller};
use crate::store::games::{Label, OwnSeat};

impl Saves {
    /// Names the save for the caller alone. A blank label is none.
    pub async fn label<M: Mode>(
        &self,
        caller: &Caller,
        id: Uuid,
        typed: &str,
        precondition: Precondition,
    ) -> Result<Game<M>> {
        // A damaged save could not be shown, and is left as it is.
        let revision =
            self.games.current::<M>(&caller.clone().into(), id).await?.game.record.stamp.revision;
        let label = Some(one_line("label", typed)?).filter(|label| !is_blank(label));
        let label = label.map(|text| Label { for_searching: for_searching(&text), text });
        precondition.check(revision)?;
        let save = self.own_seat::<M>(caller, id).await?;
        let expected = precondition.last_seen();
        match self.store.set_label(save, label, expected.clone()).await? {
            None if expected.is_some() => return Err(Error::Changed),
            labelled => self.unless_gone::<M, _>(caller, labelled).await?,
        }
        self.games.resume(&caller.clone().into(), id).await
    }

    /// A token that reads this game as the caller's seat sees it. It is the same until it is revoked.
    pub async fn share<M: Mode>(&self, caller: &Caller, id: Uuid) -> Result<String> {
        let token =
            self.store.share(self.own_seat::<M>(caller, id).await?, new_share_token()).await?;
        self.unless_gone::<M, _>(caller, token).await
    }

    pub async fn stop_sharing<M: Mode>(&self, caller: &Caller, id: Uuid) -> Result<()> {
        let stopped = self.store.stop_sharing(self.own_seat::<M>(caller, id).await?).await?;
        self.unless_gone::<M, _>(caller, stopped).await
    }

    /// Deletes the game for the caller, quitting first if they are still playing. The others keep it.
    pub async fn delete<M: Mode>(
        &self,
        caller: &Caller,
        id: Uuid,
        precondition: Precondition,
    ) -> Result<()> {
        let save = self.own_seat::<M>(caller, id).await?;
        let quit = ActionRequest::<M> {
            action: M::QUIT,
            guards: Guards { precondition, ..Guards::default() },
        };
        match self.games.act(&UnconfirmedCaller(caller.clone()), id, &quit).await {
            Ok(_) | Err(Error::GameOver | Error::Refused { .. }) => {}
            Err(error @ (Error::CorruptSave { .. } | Error::UnknownRules { .. })) => {
                tracing::warn!(cause = error.cause(), "a game is deleted that could not be quit");
            }
            Err(error) => return Err(error),
        }
        // A guest who quits a waiting game has no seat left to delete.
        if self.store.delete(save, self.clock.now()).await?.is_none() {
            self.callers.confirm(caller).await?;
        }
        self.cleaner.wake();
        Ok(())
    }

    async fn own_seat<M: Mode>(&self, caller: &Caller, id: Uuid) -> Result<OwnSeat> {
        let save = self.store.own_seat(caller.player.key, caller.token, M::NAME, id).await?;
        save.ok_or(Error::NoSuchGame(M::NAME))
    }

    /// Says why a write found no seat: the token or the game went in the meantime.
    async fn unless_gone<M: Mode, T>(&self, caller: &Caller, written: Option<T>) -> Result<T> {
        match written {
            Some(output) => Ok(output),
            None => self.callers.confirm(caller).await.and(Err(Error::NoSuchGame(M::NAME))),
        }
    }
}
