//! A solo mode with every kind of field and action, markup in its texts, and its own word for quitting.

use serde::{Deserialize, Serialize};
use tablero::engine::{Dice, Events, Illegal, InvalidSetup, Mode, Names, NoBots, Outcome};
use tablero::engine::{Presentation, Rules, RulesVersion, Seat, Thousandths, Verdict};
use utoipa::ToSchema;

const MARKUP: &str = "<img src=x onerror=alert(1)>";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Setup {
    /// What you have to spend.
    #[schema(minimum = 1, maximum = 99)]
    coins: u8,
    #[schema(minimum = -5, maximum = 5)]
    luck: i8,
    on_credit: bool,
    /// The name over your stall.
    #[schema(max_length = 12)]
    name: String,
    favourite: Fruit,
    #[schema(max_items = 3)]
    basket: Vec<Fruit>,
    #[schema(maximum = 23)]
    closing_hour: Option<u8>,
    banned: Option<Fruit>,
    awning: Option<Awning>,
    transport: Transport,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fruit {
    Mango,
    PricklyPear,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Awning {
    #[schema(minimum = 1, maximum = 9)]
    width: u8,
    striped: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Transport {
    OnFoot,
    Cart {
        #[schema(minimum = 2, maximum = 4)]
        wheels: u8,
    },
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            coins: 10,
            luck: 0,
            on_credit: false,
            name: String::new(),
            favourite: Fruit::Mango,
            basket: vec![Fruit::Mango],
            closing_hour: None,
            banned: None,
            awning: None,
            transport: Transport::OnFoot,
        }
    }
}

impl tablero::engine::Setup for Setup {
    const PERSONAL: &'static [&'static str] = &["name"];

    fn settle(self) -> Result<Self, InvalidSetup> {
        if self.on_credit && self.coins > 50 {
            return Err(InvalidSetup { field: "on_credit", needs: "at most 50 `coins`" });
        }
        Ok(self)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Market {
    coins: u8,
    bought: u8,
    has_left: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Each costs a coin.
    Buy {
        fruit: Fruit,
        #[schema(minimum = 1, maximum = 99, default = 1)]
        quantity: u8,
    },
    Shout {
        #[schema(required, min_length = 1, max_length = 40)]
        words: Option<String>,
    },
    Visit {
        #[schema(maximum = 4)]
        aisle: u8,
        #[schema(maximum = 9)]
        stall: u8,
    },
    LookAround,
    GoHome,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Shouted { words: String },
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Stats {
    fruit_bought: u32,
}

impl Rules for Market {
    const NAME: &'static str = "market";
    const QUIT: Action = Action::GoHome;

    type Setup = Setup;
    type Action = Action;
    type View = Self;
    type Event = Event;
    type Stats = Stats;
    type Refusal = Illegal;

    fn start(setup: &Setup, _: RulesVersion, _: &mut Dice) -> Self {
        Self { coins: setup.coins, bought: 0, has_left: false }
    }

    fn to_act(&self) -> Option<Seat> {
        self.end_reason().is_none().then_some(Seat::FIRST)
    }

    fn menu(&self, _: Seat) -> impl IntoIterator<Item = Action> {
        let buys =
            [Fruit::Mango, Fruit::PricklyPear].map(|fruit| Action::Buy { fruit, quantity: 1 });
        let visits = (0..50).map(|n| Action::Visit { aisle: n / 10, stall: n % 10 });
        buys.into_iter().chain(visits).chain([Action::Shout { words: None }, Action::LookAround])
    }

    fn check(&self, _: Seat, action: &Action) -> Result<(), Illegal> {
        match *action {
            Action::Buy { quantity, .. } if quantity > self.coins => {
                Err(Illegal("You cannot afford so many."))
            }
            _ => Ok(()),
        }
    }

    fn apply(&mut self, _: Seat, action: &Action, _: &mut Dice, events: &mut Events<Event>) {
        match action {
            Action::Buy { quantity, .. } => {
                self.coins -= quantity;
                self.bought += quantity;
            }
            Action::Shout { words } => {
                events.announce(Event::Shouted { words: words.clone().unwrap_or_default() });
            }
            Action::Visit { .. } | Action::LookAround => {}
            Action::GoHome => self.has_left = true,
        }
    }

    fn view(&self, _: Seat) -> Self {
        self.clone()
    }

    fn verdict(&self, _: Seat) -> Option<Verdict<Stats>> {
        self.end_reason().map(|_| Verdict {
            outcome: if self.has_left { Outcome::Loss } else { Outcome::Win },
            score: Thousandths::whole(self.bought.into()),
            stats: Stats { fruit_bought: self.bought.into() },
        })
    }

    fn end_reason(&self) -> Option<&'static str> {
        if self.has_left { Some("went_home") } else { (self.coins == 0).then_some("out_of_coins") }
    }
}

impl Presentation for Market {
    const TITLE: &'static str = "Market";
    const DESCRIPTION: &'static str = "Spend every coin. <img src=x onerror=alert(1)>";
    const HOW_TO_PLAY: &'static str = "# Shopping\n\nSpend **every** coin,\none by one.\n\n\
        1. `buy` fruit.\n2. See [the map](javascript:alert(1)).\n\n<img src=x onerror=alert(1)>";

    fn draw(view: &Self, _: Names<'_>) -> Vec<String> {
        vec![format!("Coins: {}", view.coins), MARKUP.to_owned(), "=".repeat(120)]
    }

    fn progress(view: &Self) -> Option<String> {
        Some(format!("{} coins left", view.coins))
    }
}

impl Mode for Market {
    type Bots = NoBots;
}
