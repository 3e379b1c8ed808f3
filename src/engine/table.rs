//! One game in progress: a state, its dice and its computer players.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{BotTurn, Bots, Controller, Dice, Events, Mode, Rules, Seat, Setup};

/// A person who lets this many turns in a row run out is taken to have left.
const MOST_MISSED_TURNS: u8 = 3;

/// What an accepted action set off.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", default)]
pub(crate) struct Record<R: Rules> {
    /// What the computer seats did next.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub replies: Vec<(Seat, R::Action)>,
    pub events: Events<R::Event>,
}

impl<R: Rules> Default for Record<R> {
    fn default() -> Self {
        Self { replies: Vec::new(), events: Events::default() }
    }
}

/// Why an action was not taken.
#[derive(Debug, PartialEq)]
pub(crate) enum Rejection<Refusal> {
    GameOver,
    NotYourTurn {
        to_act: Seat,
    },
    /// Out of turn, by a seat that is out of the game.
    NoMoreTurns,
    Refused(Refusal),
}

type Judged<T, R> = Result<T, Rejection<<R as Rules>::Refusal>>;

/// A table as it is stored. The setup and the seed are kept beside it.
#[derive(Serialize, Deserialize)]
struct Save<State, Bots> {
    state: State,
    bots: Bots,
    dice: u64,
    bot_dice: u64,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    missed_turns: BTreeMap<Seat, u8>,
}

#[derive(Debug, Clone)]
pub(crate) struct Table<M: Mode> {
    controllers: Vec<Controller>,
    state: M,
    dice: Dice,
    bots: M::Bots,
    bot_dice: Dice,
    /// How many turns in a row each seat has let run out.
    missed_turns: BTreeMap<Seat, u8>,
}

impl<M: Mode> Table<M> {
    pub fn new(setup: &M::Setup, seed: &str) -> Self {
        Self::seating(setup.controllers(), seed, |dice| M::start(setup, dice))
    }

    /// A table with a seating that no setup offers, such as computer players only.
    pub fn seating(
        controllers: Vec<Controller>,
        seed: &str,
        start: impl FnOnce(&mut Dice) -> M,
    ) -> Self {
        let mut dice = Dice::for_rules(seed);
        let state = start(&mut dice);
        Self {
            controllers,
            state,
            dice,
            bots: M::Bots::default(),
            bot_dice: Dice::for_bots(seed),
            missed_turns: BTreeMap::new(),
        }
    }

    pub fn save(&self) -> serde_json::Result<String> {
        let (dice, bot_dice) = (self.dice.position(), self.bot_dice.position());
        serde_json::to_string(&Save {
            state: &self.state,
            bots: &self.bots,
            dice,
            bot_dice,
            missed_turns: self.missed_turns.clone(),
        })
    }

    pub fn load(setup: &M::Setup, seed: &str, saved: &str) -> serde_json::Result<Self> {
        let Save { state, bots, dice, bot_dice, missed_turns } = serde_json::from_str(saved)?;
        let (dice, bot_dice) = (Dice::for_rules(seed).at(dice), Dice::for_bots(seed).at(bot_dice));
        Ok(Self { controllers: setup.controllers(), state, dice, bots, bot_dice, missed_turns })
    }

    pub fn state(&self) -> &M {
        &self.state
    }

    /// All that `seat` may do now, with quitting last.
    pub fn legal_actions(&self, seat: Seat) -> Vec<M::Action> {
        let menu = M::MENU.iter().cloned().chain([M::QUIT]);
        menu.filter(|action| self.judge(seat, action).is_ok()).collect()
    }

    /// Takes a person's action, or changes nothing. [`Table::play_bots`] must follow.
    pub fn act(&mut self, seat: Seat, action: &M::Action) -> Judged<Record<M>, M> {
        self.judge(seat, action)?;
        let mut record = Record::default();
        self.state.apply(seat, action, &mut self.dice, &mut record.events);
        if M::END_TURN.as_ref() == Some(action) {
            self.missed_turns.remove(&seat);
        }
        Ok(record)
    }

    /// Acts for a person whose time is up: ends their turn, or quits if they are gone or cannot.
    pub fn time_out(&mut self, seat: Seat) -> Judged<(M::Action, Record<M>), M> {
        let missed = self.missed_turns.get(&seat).map_or(1, |before| before + 1);
        let lenient =
            M::END_TURN.filter(|end| missed < MOST_MISSED_TURNS && self.judge(seat, end).is_ok());
        let action = lenient.unwrap_or(M::QUIT);
        let record = self.act(seat, &action)?;
        self.missed_turns.insert(seat, missed);
        Ok((action, record))
    }

    /// The computer seat that the game waits for, with its name.
    pub fn bot_to_act(&self) -> Option<(Seat, &'static str)> {
        let seat = self.state.to_act()?;
        Some((seat, self.controllers.get(seat.index())?.bot_name()?))
    }

    /// Plays the computer seats until a person is to act or the game is over.
    pub fn play_bots(&mut self, record: &mut Record<M>) {
        while let Some((seat, name)) = self.bot_to_act() {
            let mut turn = BotTurn { seat, state: &mut self.state, dice: &mut self.dice, record };
            self.bots.play_turn(name, &mut turn, &mut self.bot_dice);
        }
    }

    fn judge(&self, seat: Seat, action: &M::Action) -> Judged<(), M> {
        let to_act = self.state.to_act().ok_or(Rejection::GameOver)?;
        if to_act != seat && *action != M::QUIT {
            let is_in = self.state.check(seat, &M::QUIT).is_ok();
            return Err(if is_in {
                Rejection::NotYourTurn { to_act }
            } else {
                Rejection::NoMoreTurns
            });
        }
        self.state.check(seat, action).map_err(Rejection::Refused)
    }
}
