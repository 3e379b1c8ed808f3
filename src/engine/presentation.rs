//! How a mode is shown to people.

use super::{Example, Rules, Seat, plain_text};

/// Gives the name of whoever has a seat.
pub type Names<'a> = &'a dyn Fn(Seat) -> String;

/// How a mode is introduced and drawn. It is given only what a seat may see.
pub trait Presentation: Rules {
    /// The mode's name as people read it.
    const TITLE: &'static str;
    /// One sentence, for the list of modes.
    const DESCRIPTION: &'static str;
    /// Enough to play a first game, in Markdown. The default is the description.
    const HOW_TO_PLAY: &'static str = Self::DESCRIPTION;
    /// Bodies for Swagger UI's "Take an action". Give none, or at least one for each type of action.
    const ACTION_EXAMPLES: &'static [Example] = &[];
    /// The mode's own files for the browser client. With none, it gets the general screen.
    const BROWSER_FILES: &'static [BrowserFile] = &[];

    /// The view as lines of text, for a terminal and for the browser's general screen.
    ///
    /// The default lists the view's fields.
    fn draw(view: &Self::View, _names: Names<'_>) -> Vec<String> {
        plain_text::fields(view)
    }

    /// An event as a sentence. `view` is the seat's after the version that the event is part of.
    ///
    /// The default lists the event's type and fields.
    fn narrate(event: &Self::Event, _view: &Self::View, names: Names<'_>) -> String {
        plain_text::sentence(event, names)
    }

    /// How far the game has got, in a few words for a list of saves, such as `Round 12`.
    fn progress(_view: &Self::View) -> Option<String> {
        None
    }

    /// For a view that holds paths on the server, which a proxy may have moved.
    #[doc(hidden)]
    fn paths_in(_view: &mut Self::View) -> impl Iterator<Item = &mut String> {
        std::iter::empty()
    }
}

/// A file that the server gives to the browser, in one folder with the mode's others.
///
/// The client loads these four names when it needs them. Any other file is for them to refer to.
///
/// | Name | Is |
/// | --- | --- |
/// | `screen.js` | The screen, in place of the general one |
/// | `style.css` | The styles of that screen |
/// | `words.js` | The mode's words in each language |
/// | `cover.svg` | Its picture on the home screen |
#[derive(Debug, Clone, Copy)]
pub struct BrowserFile {
    pub(crate) name: &'static str,
    pub(crate) contents: &'static [u8],
}

impl BrowserFile {
    pub(crate) const SCRIPT: &'static str = "screen.js";
    pub(crate) const STYLES: &'static str = "style.css";
    pub(crate) const WORDS: &'static str = "words.js";
    pub(crate) const COVER: &'static str = "cover.svg";

    /// The contents usually come from [`include_bytes!`]. The name's extension gives the media type.
    #[must_use]
    pub const fn new(name: &'static str, contents: &'static [u8]) -> Self {
        Self { name, contents }
    }
}
