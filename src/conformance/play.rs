//! Seeded random play.

use crate::engine::{Dice, Mode, Record, RulesVersion, Seat, Setup, Start, Table};

/// Far more than the longest game that any mode's round limit allows.
const MOST_ACTIONS: usize = 100_000;

/// A game whose people choose at random, and nearly never quit.
pub(super) struct RandomPlay<M: Mode> {
    rules_version: RulesVersion,
    pub setup: M::Setup,
    seed: String,
    pub table: Table<M>,
    choices: Dice,
}

impl<M: Mode> RandomPlay<M> {
    pub fn new(rules_version: RulesVersion, setup: M::Setup, seed: String) -> Self {
        let choices = Dice::for_rules(&format!("choices for {seed}"));
        let table = Table::new(&Start { rules_version, setup: &setup, seed: &seed }).unwrap();
        Self { rules_version, setup, seed, table, choices }
    }

    pub fn start(&self) -> Start<'_, M> {
        Start { rules_version: self.rules_version, setup: &self.setup, seed: &self.seed }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<M> {
        Seat::all(self.setup.controllers().len())
    }

    fn choose(&mut self) -> Option<(Seat, M::Action)> {
        let seat = self.table.state().to_act()?;
        let mut options = self.table.legal_actions(seat);
        let quit = options.pop().unwrap();
        if self.choices.roll(1..=2000_u32) == 1 {
            return Some((seat, quit));
        }
        self.choices.shuffle(&mut options);
        let mut action =
            serde_json::to_value(options.first().expect("more to do than quit")).unwrap();
        for blank in action.as_object_mut().unwrap().values_mut().filter(|value| value.is_null()) {
            *blank = self.choices.roll(0..=99_u32).into();
        }
        Some((seat, serde_json::from_value(action).unwrap()))
    }

    /// Plays to the end, showing `inspect` the game before each action.
    pub fn run(&mut self, mut inspect: impl FnMut(&Self, Seat, &M::Action)) {
        for _ in 0..MOST_ACTIONS {
            let Some((seat, action)) = self.choose() else { return };
            inspect(self, seat, &action);
            take(&mut self.table, seat, &action);
        }
        panic!("{} did not end", M::NAME);
    }
}

pub(super) fn take<M: Mode>(table: &mut Table<M>, seat: Seat, action: &M::Action) -> Record<M> {
    let mut record = table.act(seat, action).unwrap();
    table.play_bots(&mut record).unwrap();
    record
}
