//! Making, joining, leaving, starting and calling off a tournament.

use uuid::Uuid;

use super::{Format, Terms, Tournament, Tournaments};
use crate::engine::Rules;
use crate::service::entrants::require_players;
use crate::service::games::tournament_setup;
use crate::service::ids::new_id;
use crate::service::text::{is_blank, one_line};
use crate::service::{Caller, Error, Result};
use crate::store::tournaments::{Change, NewTournament, Refusal};

impl Tournaments {
    /// Returns the tournament, and whether an earlier try had already made it.
    pub async fn make<R: Rules>(
        &self,
        caller: &Caller,
        terms: Terms,
        idempotency_key: Option<String>,
    ) -> Result<(Tournament, bool)> {
        let terms = Terms { name: one_line("name", &terms.name)?, ..terms };
        self.check(&terms).await?;
        tournament_setup::<R>(&terms)?;
        let (id, token, now) = (new_id(), caller.token, self.clock.now());
        let new =
            NewTournament { id, mode: R::NAME, terms: terms.clone(), token, idempotency_key, now };
        let made = self.unless_refused(caller, self.store.add(new).await?).await?;
        if made.mode != R::NAME || made.terms != terms {
            return Err(Error::KeyReused);
        }
        Ok((self.read(R::NAME, made.id).await?, made.id != id))
    }

    /// The limits on a player's games are checked only here, so that no round finds them unable to play.
    pub async fn join(&self, caller: &Caller, mode: &'static str, id: Uuid) -> Result<Tournament> {
        let before = self.read(mode, id).await?;
        if !before.entrants.iter().any(|entrant| entrant.key == caller.player.key) {
            self.quotas.require_room_for_a_game(&caller.player).await?;
        }
        self.change(caller, mode, id, Change::Join).await?;
        self.read(mode, id).await
    }

    /// Once it has started, this also quits the caller's games in it.
    pub async fn withdraw(&self, caller: &Caller, mode: &'static str, id: Uuid) -> Result<()> {
        self.change(caller, mode, id, Change::Withdraw).await?;
        let player = caller.player.key;
        self.modes
            .quit_for(&self.games, Some(player), self.store.seats_in_play(id, player).await?)
            .await
    }

    /// Returns once the first round's games exist.
    pub async fn start(&self, caller: &Caller, mode: &'static str, id: Uuid) -> Result<Tournament> {
        self.change(caller, mode, id, Change::Start).await?;
        self.advance(id).await?;
        self.read(mode, id).await
    }

    pub async fn call_off(&self, caller: &Caller, mode: &'static str, id: Uuid) -> Result<()> {
        self.change(caller, mode, id, Change::CallOff).await
    }

    async fn check(&self, terms: &Terms) -> Result<()> {
        if is_blank(&terms.name) {
            return Err(Error::invalid("name", "A tournament needs a name."));
        } else if terms.format == Format::RoundRobin && terms.rounds.is_some() {
            let complaint = "`rounds` is only for a `swiss`. A `round_robin` lasts until all have met, so leave it out.";
            return Err(Error::invalid("rounds", complaint));
        }
        let Some(entrants) = &terms.entrants else { return Ok(()) };
        let (given, most) = (entrants.len(), terms.format.most_players());
        if !(2..=most).contains(&given) {
            let complaint = format!(
                "`entrants` must name 2 to {most} different players for this `format`, and it names {given}."
            );
            return Err(Error::invalid("entrants", complaint));
        }
        require_players(&self.accounts, entrants).await
    }

    async fn change(
        &self,
        caller: &Caller,
        mode: &'static str,
        id: Uuid,
        change: Change,
    ) -> Result<()> {
        if self.store.record(id).await?.is_none_or(|found| found.mode != mode) {
            return Err(Error::NoSuchTournament(mode));
        }
        self.unless_refused(caller, self.store.change(id, caller.token, change).await?).await
    }

    async fn unless_refused<T>(&self, caller: &Caller, written: Result<T, Refusal>) -> Result<T> {
        Err(match written {
            Ok(output) => return Ok(output),
            Err(Refusal::Token) => self.callers.refusal_of(caller).await,
            Err(Refusal::TooManyUnfinished(most)) => Error::TooManyTournaments(most),
            Err(Refusal::TooManyInADay(most)) => Error::TooManyTournamentsInADay(most),
            Err(Refusal::NotTheMaker) => Error::NotTournamentMaker,
            Err(Refusal::NotInvited) => Error::NotInvitedToTournament,
            Err(Refusal::Full(most)) => Error::TournamentFull(most),
            Err(Refusal::TooFewPlayers(joined)) => Error::TooFewPlayers(joined),
            Err(Refusal::Started) => Error::TournamentStarted,
            Err(Refusal::Over) => Error::TournamentOver,
        })
    }
}
