//! The game that a tournament's pairing plays.

use super::origin::{GamePlan, Origin};
use crate::engine::{Mode, Rules, Setup, SetupExt};
use crate::service::{Error, Player, Result};
use crate::store::records::{GameRecord, Payload};
use crate::store::tournaments::{Terms, TournamentRecord};
use crate::time::Time;

#[derive(Clone, Copy)]
pub(in crate::service) struct TournamentGame<'a> {
    pub tournament: &'a TournamentRecord,
    /// By seat.
    pub players: [&'a Player; 2],
    pub now: Time,
}

impl TournamentGame<'_> {
    /// The game at version 0, on fresh dice and not yet stored.
    pub(super) fn build<M: Mode>(self) -> Result<(GameRecord, Payload)> {
        let Self { tournament, players: [first, rival], now } = self;
        let plan = GamePlan::<M> {
            origin: Origin::Tournament {
                id: tournament.id,
                rival,
                is_rated: tournament.terms.rated,
            },
            rules_version: M::RULES_VERSION,
            setup: &tournament_setup::<M>(&tournament.terms)?,
            creator: Some(first),
            now,
        };
        let game = plan.build()?;
        let state = game.save()?;
        Ok((game.record, state))
    }
}

/// It is the queue's, with the tournament's clock.
pub(in crate::service) fn tournament_setup<R: Rules>(terms: &Terms) -> Result<R::Setup> {
    let setup = R::Setup::for_queue(terms.turn_seconds)
        .ok_or_else(|| Error::internal("the mode has no queue"))?;
    if !terms.rated {
        return Ok(setup.unrated().settle()?);
    }
    let setup = setup.settle()?;
    setup.require_fair_if_rated()?;
    Ok(setup)
}
