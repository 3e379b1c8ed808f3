//! Showing a past version, and returning to one.

use uuid::Uuid;

use super::Saves;
use crate::engine::{Mode, Undos};
use crate::service::games::{Answer, Game, PastVersion, UndoRequest};
use crate::service::{Caller, Error, Player, Result, Viewer};
use crate::store::records::{GameRecord, Source};
use crate::time::Time;

impl Saves {
    /// The game as the viewer's seat saw it at a version, with that version's events.
    pub async fn version<M: Mode>(
        &self,
        viewer: &Viewer,
        id: Uuid,
        version: Option<i64>,
    ) -> Result<Game<M>> {
        let permit = self.replays.permit(viewer).await?;
        let (now, _, seat) = self.games.read_as::<M>(viewer, id).await?;
        let version = version.filter(|version| (0..=now.version).contains(version));
        let version = version.ok_or(Error::NoSuchVersion { latest: now.version })?;
        let undos = self.games.undos_of(&now).await?;
        let PastVersion { mut game, events } =
            self.past_version(&permit, &now, &undos, version).await?;
        let source = source_at(&now, game.record.updated_at);
        if version == now.version {
            game.record = GameRecord { rematch: None, ..now };
        } else {
            self.name_people(&mut game.record, &now, &viewer.player).await?;
        }
        game.record.source = source;
        game.shown_through(viewer, events.seen_by(seat))
    }

    pub async fn undo<M: Mode>(
        &self,
        caller: &Caller,
        id: Uuid,
        request: &UndoRequest,
    ) -> Result<Answer<M>> {
        let permit = self.permit_to_replay(caller).await?;
        let replay = async |game: &GameRecord, undos: &Undos, version| {
            Ok(self.past_version(&permit, game, undos, version).await?.game.table)
        };
        self.games.undo(caller, id, request, replay).await
    }

    /// Gives a past version's people the names that they have now.
    async fn name_people(
        &self,
        then: &mut GameRecord,
        now: &GameRecord,
        viewer: &Player,
    ) -> Result<()> {
        let was_there = then.seat_of(viewer).is_some();
        for (held, held_now) in then.seats.iter_mut().zip(&now.seats) {
            let still_seated = now.seats.iter().find(|seat| seat.holder() == held.holder());
            held.label = still_seated.and_then(|seat| seat.label.clone());
            held.is_shared = still_seated.is_some_and(|seat| seat.is_shared);
            held.player = match (held.holder(), still_seated) {
                (Some(_), Some(seat)) => seat.player.clone(),
                // A guest who has left is named only to those who sat with them.
                (Some(guest), None) if was_there => self.store.player_in_log(guest).await?,
                _ => None,
            };
            if let Some(invitee) = held.reserved_for.filter(|_| held.is_free()) {
                held.invitee = self.store.player_in_log(invitee).await?;
            }
            // A replay cannot tell a quit from an erasure.
            held.out_by = held.out_by.and(held_now.out_by);
        }
        Ok(())
    }
}

/// A challenge that closed later is open in it, so that a past version keeps its seed secret.
fn source_at(record: &GameRecord, then: Time) -> Option<Source> {
    let mut source = record.source.clone();
    if let Some(Source::Challenge(game)) = &mut source {
        game.is_closed &= game.closes_at <= then;
    }
    source
}
