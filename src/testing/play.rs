//! Seeded random play.

use serde_json::json;

use super::actions::ActionSchema;
use crate::engine::{Dice, Mode, Record, RulesVersion, Seat, Setup, Start, Table};

/// A game that takes more is taken never to end.
const MOST_ACTIONS: usize = 100_000;
/// One action in this many is a quit.
const ACTIONS_A_QUIT: u32 = 2000;

/// A game whose people choose at random, and nearly never quit.
pub(super) struct RandomPlay<M: Mode> {
    rules_version: RulesVersion,
    pub setup: M::Setup,
    seed: String,
    pub table: Table<M>,
    pub schema: ActionSchema<M>,
    choices: Dice,
}

impl<M: Mode> RandomPlay<M> {
    pub fn new(rules_version: RulesVersion, setup: M::Setup, seed: String) -> Self {
        let choices = Dice::for_rules(&format!("choices for {seed}"));
        let table = Table::new(&Start { rules_version, setup: &setup, seed: &seed });
        let table = table.unwrap_or_else(|stuck| panic!("{stuck}"));
        Self { rules_version, setup, seed, table, schema: ActionSchema::new(), choices }
    }

    pub fn start(&self) -> Start<'_, M> {
        Start { rules_version: self.rules_version, setup: &self.setup, seed: &self.seed }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<M> {
        Seat::all(self.setup.controllers().len())
    }

    /// A legal action, with its blanks filled in and its amounts varied if the rules accept the values.
    pub fn choose(&mut self, seat: Seat) -> M::Action {
        let mut options = self.table.legal_actions(seat);
        options.retain(|action| *action != M::QUIT);
        let quits = self.choices.roll(1..=ACTIONS_A_QUIT) == 1;
        let Some(listed) = self.choices.pick(&options).filter(|_| !quits) else { return M::QUIT };
        let filled = self.schema.with_blanks_filled(json!(listed), &mut self.choices);
        let filled = self.schema.with_any_amounts(filled, &mut self.choices);
        let filled = serde_json::from_value(filled).ok();
        filled.filter(|filled| self.table.state().check(seat, filled).is_ok()).unwrap_or(listed)
    }

    /// Plays to the end, showing `inspect` the game before each action.
    pub fn run(&mut self, mut inspect: impl FnMut(&Self, Seat, &M::Action)) {
        for _ in 0..MOST_ACTIONS {
            let Some(seat) = self.table.state().to_act() else { return };
            let action = self.choose(seat);
            inspect(self, seat, &action);
            take(&mut self.table, seat, &action).unwrap();
        }
        panic!("the game has not ended after {MOST_ACTIONS} actions");
    }
}

pub(super) fn saved<M: Mode>(table: &Table<M>) -> String {
    let hint = "The keys of a map must be texts or numbers";
    table.save().unwrap_or_else(|cause| panic!("the state is not JSON: {cause}. {hint}"))
}

/// A person's action and the computer's replies.
pub(super) fn take<M: Mode>(
    table: &mut Table<M>,
    seat: Seat,
    action: &M::Action,
) -> Result<Record<M>, String> {
    let mut record =
        table.act(seat, action).map_err(|why| format!("{action:?} is refused to {seat}: {why}"))?;
    table.play_bots(&mut record).map_err(|stuck| stuck.to_string())?;
    Ok(record)
}
