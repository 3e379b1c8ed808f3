//! Guerra de Soldados: two squads wander a battlefield, and at each meeting the player fights or flees.

mod action;
mod browser_files;
mod conflict;
mod drawing;
mod event;
mod field;
mod march;
mod portrait;
mod presentation;
mod setup;
mod soldier;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::action::{Action, Refusal};
use self::conflict::Conflict;
use self::event::Event;
use self::field::Field;
pub(crate) use self::portrait::{PORTRAITS_PATH, Portrait};
use self::setup::Setup;
use self::soldier::{Soldier, SoldierId, Squad};
pub(crate) use self::view::Card;
use self::view::View;
use crate::engine::{
    Dice, Events, Mode, NoBots, Outcome, Rules, RulesVersion, Seat, Thousandths, Verdict,
};

const POINTS_PER_KILL: i64 = 10;
const POINTS_PER_SURVIVOR: i64 = 10;
const POINTS_FOR_WINNING: i64 = 50;

/// Guerra de Soldados: a skirmish between two squads. It is the whole state of a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Soldados {
    field: Field,
    /// By id.
    soldiers: Vec<Soldier>,
    round: u16,
    /// How many soldiers have had their step in this round.
    stepped: usize,
    conflict: Option<Conflict>,
    flees: u32,
    ended: Option<Reason>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum Reason {
    SquadDestroyed,
    RoundLimit,
    Quit,
}

/// How the blue squad fared.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Stats {
    pub kills: u32,
    /// Blue soldiers alive.
    pub survivors: u32,
    pub flees: u32,
    /// The round in which the game ended.
    pub rounds: u16,
}

impl Soldados {
    fn roster(&self) -> impl Iterator<Item = (SoldierId, &Soldier)> {
        (0..).map(SoldierId).zip(&self.soldiers)
    }

    fn soldier(&self, id: SoldierId) -> &Soldier {
        &self.soldiers[usize::from(id.0)]
    }

    fn soldier_mut(&mut self, id: SoldierId) -> &mut Soldier {
        &mut self.soldiers[usize::from(id.0)]
    }

    fn alive(&self, squad: Squad) -> u32 {
        let members = self.roster().filter(|(id, _)| id.squad() == squad);
        members.map(|(_, soldier)| u32::from(soldier.is_alive())).sum()
    }

    fn dead(&self, squad: Squad) -> u32 {
        u32::from(soldier::SQUAD_SIZE) - self.alive(squad)
    }
}

impl Mode for Soldados {
    type Bots = NoBots;
}

impl Soldados {
    fn score_with(&self, bonus: i64) -> Thousandths {
        let points =
            POINTS_PER_KILL * i64::from(self.dead(Squad::Red)) - i64::from(self.flees) + bonus;
        Thousandths::whole(points.max(0))
    }
}

impl Rules for Soldados {
    const NAME: &'static str = "soldados";
    const LEFT_AT_THE_END: &'static [&'static str] = &["survivors"];
    const QUIT: Action = Action::Quit;

    type Setup = Setup;
    type Action = Action;
    type View = View;
    type Event = Event;
    type Stats = Stats;
    type Refusal = Refusal;

    fn start(setup: &Setup, _: RulesVersion, dice: &mut Dice) -> Self {
        let field = field::generate(setup.rows, setup.cols, dice);
        let soldiers = soldier::enlist(&field, dice);
        Self { field, soldiers, round: 1, stepped: 0, conflict: None, flees: 0, ended: None }
    }

    fn to_act(&self) -> Option<Seat> {
        self.ended.is_none().then_some(Seat::FIRST)
    }

    fn menu(&self, _: Seat) -> impl IntoIterator<Item = Action> {
        [Action::Advance { rounds: action::default_rounds() }, Action::Fight, Action::Flee]
    }

    fn check(&self, _: Seat, action: &Action) -> Result<(), Refusal> {
        match (action, self.conflict) {
            (Action::Advance { .. }, Some(_)) => Err(Refusal::InConflict),
            (Action::Fight | Action::Flee, None) => Err(Refusal::NoConflict),
            _ => Ok(()),
        }
    }

    fn apply(&mut self, _: Seat, action: &Action, dice: &mut Dice, events: &mut Events<Event>) {
        match (*action, self.conflict.take()) {
            (Action::Advance { rounds }, _) => self.advance(rounds, dice, events),
            (Action::Fight, Some(conflict)) => events.announce(self.fight(conflict, dice)),
            (Action::Flee, Some(conflict)) => events.announce(self.flee(conflict)),
            (Action::Fight | Action::Flee, None) => {}
            (Action::Quit, _) => self.ended = Some(Reason::Quit),
        }
    }

    fn view(&self, _: Seat) -> View {
        View::of(self)
    }

    fn verdict(&self, _: Seat) -> Option<Verdict<Stats>> {
        let (kills, survivors) = (self.dead(Squad::Red), self.alive(Squad::Blue));
        let (outcome, bonus) = match self.ended? {
            Reason::SquadDestroyed if survivors > 0 => {
                (Outcome::Win, POINTS_FOR_WINNING + POINTS_PER_SURVIVOR * i64::from(survivors))
            }
            Reason::SquadDestroyed | Reason::Quit => (Outcome::Loss, 0),
            Reason::RoundLimit => (Outcome::Draw, 0),
        };
        let stats = Stats { kills, survivors, flees: self.flees, rounds: self.round };
        Some(Verdict { outcome, score: self.score_with(bonus), stats })
    }

    fn score_so_far(&self, _: Seat) -> Option<Thousandths> {
        Some(self.score_with(0))
    }

    fn end_reason(&self) -> Option<&'static str> {
        self.ended.map(Into::into)
    }
}
