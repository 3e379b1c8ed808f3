//! How a mode presents itself to people.

use super::{Rules, Seat};

/// The words and examples that go into the mode list and the API's documentation.
pub(crate) trait Guide {
    const TITLE: &'static str;
    /// One sentence.
    const DESCRIPTION: &'static str;
    /// Enough Markdown to play a first game.
    const HOW_TO_PLAY: &'static str;
    /// The first is offered by default, so it must give a ranked game if the mode has any.
    const SETUP_EXAMPLES: &'static [Example];
    /// One or more for each action. The first must be legal at the start of a game, and the last is `quit`.
    const ACTION_EXAMPLES: &'static [Example];
}

/// What to call each seat.
pub(crate) type Names<'a> = &'a dyn Fn(Seat) -> String;

/// How a mode is shown, above all in a terminal. It is given only what the seat may see.
pub(crate) trait Drawing: Rules {
    /// The view, line by line. Long lines are wrapped afterwards.
    fn draw(view: &Self::View, names: Names<'_>) -> Vec<String>;

    /// An event as a sentence.
    fn narrate(event: &Self::Event, view: &Self::View, names: Names<'_>) -> String;

    /// How far the game has got, in a few words for a list of saves.
    fn progress(view: &Self::View) -> String;

    /// For a view that holds paths on the server, which a proxy may have moved.
    fn paths_in(_view: &mut Self::View) -> impl Iterator<Item = &mut String> {
        std::iter::empty()
    }
}

/// A request body that works as it stands.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Example {
    pub name: &'static str,
    pub summary: &'static str,
    pub json: &'static str,
}

impl Example {
    pub const fn new(name: &'static str, summary: &'static str, json: &'static str) -> Self {
        Self { name, summary, json }
    }
}
