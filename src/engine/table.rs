//! One game in progress: a state, its dice and its computer players.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    BotTurn, Bots, Controller, Dice, Line, Mode, Offers, Outcome, Record, Rules, RulesVersion,
    Seat, Setup, Verdict,
};

/// A person who lets this many turns in a row run out, with no action in them, is taken to have left.
pub(crate) const MOST_MISSED_TURNS: u8 = 3;
/// Why a game ended, if its people agreed to a draw.
pub(crate) const AGREED: &str = "agreed";
/// The most turns and tries at an action that computer seats may take, together, in one reply.
const LONGEST_REPLY: u32 = 50_000;

/// All that decides a game but its people's actions.
pub(crate) struct Start<'a, R: Rules> {
    pub rules_version: RulesVersion,
    pub setup: &'a R::Setup,
    pub seed: &'a str,
}

/// Why an action was not taken.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum Rejection<Refusal> {
    #[error("the game is over")]
    GameOver,
    #[error("it is the turn of {to_act}")]
    NotYourTurn { to_act: Seat },
    /// Out of turn, by a seat that is out of the game.
    #[error("the seat is out of the game")]
    NoMoreTurns,
    #[error("{0}")]
    Refused(Refusal),
}

type Judged<T, R> = Result<T, Rejection<<R as Rules>::Refusal>>;

/// A fault in a mode's computer players. It leaves the table in mid-turn, fit only to be dropped.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("the computer in {0} never handed the turn on")]
pub(crate) struct StuckBots(pub Seat);

/// A table as it is stored. Its [`Start`] is kept beside it.
#[derive(Serialize, Deserialize)]
struct SavedTable<State, Bots> {
    state: State,
    bots: Bots,
    dice: u64,
    bot_dice: u64,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    missed_turns: BTreeMap<Seat, u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    turn_has_action: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    line: Option<Line>,
    #[serde(default, skip_serializing_if = "Offers::is_empty")]
    offers: Offers,
}

#[derive(Debug, Clone)]
pub(crate) struct Table<M: Mode> {
    controllers: Vec<Controller>,
    state: M,
    dice: Dice,
    bots: M::Bots,
    bot_dice: Dice,
    /// How many turns in a row each seat has let run out with no action in them.
    missed_turns: BTreeMap<Seat, u8>,
    turn_has_action: bool,
    /// `None` while it is straight.
    line: Option<Line>,
    pub offers: Offers,
}

impl<M: Mode> Table<M> {
    /// The game at version 0, by which any computer seats that open it have played, with no events.
    pub fn new(start: &Start<'_, M>) -> Result<Self, StuckBots> {
        let &Start { rules_version, setup, seed } = start;
        let mut table =
            Self::seating(setup.controllers(), seed, |dice| M::start(setup, rules_version, dice));
        table.bots = M::Bots::start(rules_version);
        table.play_bots(&mut Record::default())?;
        Ok(table)
    }

    /// A table with a seating that no setup offers, such as computer players only, of the newest version.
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
            bots: M::Bots::start(M::RULES_VERSION),
            bot_dice: Dice::for_bots(seed),
            missed_turns: BTreeMap::new(),
            turn_has_action: false,
            line: None,
            offers: Offers::default(),
        }
    }

    pub fn save(&self) -> serde_json::Result<String> {
        let (dice, bot_dice) = (self.dice.position(), self.bot_dice.position());
        serde_json::to_string(&SavedTable {
            state: &self.state,
            bots: &self.bots,
            dice,
            bot_dice,
            missed_turns: self.missed_turns.clone(),
            turn_has_action: self.turn_has_action,
            line: self.line,
            offers: self.offers.clone(),
        })
    }

    pub fn load(start: &Start<'_, M>, saved: &str) -> serde_json::Result<Self> {
        let (Start { setup, seed, .. }, save) = (start, serde_json::from_str(saved)?);
        let SavedTable { state, bots, dice, bot_dice, missed_turns, turn_has_action, line, offers } =
            save;
        let (dice, bot_dice) = (Dice::for_rules(seed).at(dice), Dice::for_bots(seed).at(bot_dice));
        Ok(Self {
            controllers: setup.controllers(),
            state,
            dice,
            bots,
            bot_dice,
            missed_turns,
            turn_has_action,
            line,
            offers,
        })
    }

    pub fn state(&self) -> &M {
        &self.state
    }

    /// Unlike the state's own, this and the next two take an agreed draw into account.
    pub fn to_act(&self) -> Option<Seat> {
        self.state.to_act().filter(|_| !self.offers.is_draw_agreed())
    }

    pub fn end_reason(&self) -> Option<&'static str> {
        if self.offers.is_draw_agreed() { Some(AGREED) } else { self.state.end_reason() }
    }

    pub fn verdict(&self, seat: Seat) -> Option<Verdict<M::Stats>> {
        self.state.verdict(seat).or_else(|| {
            self.offers.is_draw_agreed().then(|| {
                let (score, stats) = self.state.score_on_agreed_draw(seat);
                let outcome = if self.state.is_out(seat) { Outcome::Loss } else { Outcome::Draw };
                Verdict { outcome, score, stats }
            })
        })
    }

    /// The seats of the people who are still in the game.
    pub fn people_in(&self) -> Vec<Seat> {
        let is_in = |&seat: &Seat| {
            self.controllers[seat.index()] == Controller::Human
                && self.verdict(seat).is_none()
                && !self.state.is_out(seat)
        };
        Seat::all(self.controllers.len()).filter(is_in).collect()
    }

    pub fn missed_turns(&self, seat: Seat) -> u8 {
        self.missed_turns.get(&seat).copied().unwrap_or(0)
    }

    /// `version` is the one that the game is at.
    pub fn line(&self, version: i64) -> Line {
        self.line.unwrap_or(Line::straight(version))
    }

    pub fn set_line(&mut self, version: i64, line: Line) {
        self.line = (line != Line::straight(version)).then_some(line);
    }

    pub fn forgive_missed_turns(&mut self) {
        self.missed_turns.clear();
    }

    /// Whether the same actions would take both tables to the same end. Missed turns do not count,
    /// since they only decide what the server plays.
    pub fn plays_like(&self, other: &Self) -> bool {
        let rolled = |table: &Self| (table.dice.position(), table.bot_dice.position());
        (&self.state, &self.bots, &self.offers) == (&other.state, &other.bots, &other.offers)
            && rolled(self) == rolled(other)
    }

    /// All that `seat` may do now, with quitting last.
    pub fn legal_actions(&self, seat: Seat) -> Vec<M::Action> {
        let menu = (self.to_act() == Some(seat)).then(|| self.state.menu(seat));
        let candidates = menu.into_iter().flatten().chain([M::QUIT]);
        candidates.filter(|action| self.judge(seat, action).is_ok()).collect()
    }

    /// Takes a person's action, or changes nothing. [`Table::play_bots`] must follow.
    pub fn act(&mut self, seat: Seat, action: &M::Action) -> Judged<Record<M>, M> {
        self.judge(seat, action)?;
        let mut record = Record::default();
        let in_turn = self.state.to_act();
        self.state.apply(seat, action, &mut self.dice, &mut record.events);
        self.missed_turns.remove(&seat);
        self.turn_has_action =
            self.state.to_act() == in_turn && (self.turn_has_action || in_turn == Some(seat));
        if let Some(ended) = in_turn.filter(|_| self.state.to_act() != in_turn) {
            self.offers.end_turn_of(ended);
        }
        Ok(record)
    }

    /// What the server plays for a person whose time is up: what the rules say, or a quit if they are gone.
    pub fn action_on_time_out(&self, seat: Seat) -> M::Action {
        let is_gone = self.missed_turns_after_this(seat) >= MOST_MISSED_TURNS;
        let is_open = |action: &_| !is_gone && self.judge(seat, action).is_ok();
        self.state.on_time_out(seat).filter(is_open).unwrap_or(M::QUIT)
    }

    /// As [`Table::act`], for an action that the server plays because the seat's time is up.
    pub fn time_out(&mut self, seat: Seat, action: &M::Action) -> Judged<Record<M>, M> {
        let missed = self.missed_turns_after_this(seat);
        let record = self.act(seat, action)?;
        self.missed_turns.insert(seat, missed);
        self.turn_has_action = false;
        self.offers.end_turn_of(seat);
        Ok(record)
    }

    fn missed_turns_after_this(&self, seat: Seat) -> u8 {
        if self.turn_has_action { 0 } else { self.missed_turns(seat).saturating_add(1) }
    }

    /// The computer seat that the game waits for, with its name.
    pub fn bot_to_act(&self) -> Option<(Seat, &'static str)> {
        let seat = self.state.to_act()?;
        Some((seat, self.controllers.get(seat.index())?.bot_name()?))
    }

    /// Plays the computer seats until a person is to act or the game is over.
    pub fn play_bots(&mut self, record: &mut Record<M>) -> Result<(), StuckBots> {
        self.play_bots_within(LONGEST_REPLY, record)
    }

    /// The same with another bound, such as one that fits a whole game between computers.
    pub fn play_bots_within(
        &mut self,
        mut tries_left: u32,
        record: &mut Record<M>,
    ) -> Result<(), StuckBots> {
        while let Some((seat, name)) = self.bot_to_act() {
            // A turn costs a try too, or one in which nothing is tried would come round for ever.
            tries_left = tries_left.checked_sub(1).ok_or(StuckBots(seat))?;
            let (state, dice, tries_left) = (&mut self.state, &mut self.dice, &mut tries_left);
            let mut turn = BotTurn { seat, state, dice, record, tries_left };
            self.bots.play_turn(name, &mut turn, &mut self.bot_dice);
        }
        Ok(())
    }

    fn judge(&self, seat: Seat, action: &M::Action) -> Judged<(), M> {
        let to_act = self.to_act().ok_or(Rejection::GameOver)?;
        // A log may name any seat, and the rules may assume one that exists.
        if seat.index() >= self.controllers.len() {
            return Err(Rejection::NotYourTurn { to_act });
        }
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
