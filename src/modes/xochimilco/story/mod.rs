//! The words of the game, which are kept in a file for each language.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::riddle::Pattern;
use super::{Language, Level, Reason};

#[derive(Debug, Default, Deserialize)]
pub(super) struct Story {
    levels: [Chapter; 20],
    endings: Endings,
    /// `{0}`, `{1}` and so on stand for a riddle's numbers, and `{all}` for a list of them.
    riddles: BTreeMap<Pattern, String>,
}

#[derive(Debug, Default, Deserialize)]
pub(super) struct Chapter {
    pub place: String,
    pub character: String,
    pub story: String,
}

#[derive(Debug, Default, Deserialize)]
struct Endings {
    completed: String,
    out_of_lives: String,
    quit: String,
}

impl Story {
    pub fn told_in(language: Language) -> &'static Self {
        // The files are embedded, and a test reads every line of both.
        static ENGLISH: LazyLock<Story> = LazyLock::new(|| Story::read(include_str!("en.json")));
        static SPANISH: LazyLock<Story> = LazyLock::new(|| Story::read(include_str!("es.json")));
        match language {
            Language::En => &ENGLISH,
            Language::Es => &SPANISH,
        }
    }

    pub fn chapter(&self, level: Level) -> &Chapter {
        &self.levels[level.index()]
    }

    pub fn ending(&self, reason: Reason) -> &str {
        match reason {
            Reason::Completed => &self.endings.completed,
            Reason::OutOfLives => &self.endings.out_of_lives,
            Reason::Quit => &self.endings.quit,
        }
    }

    pub fn question(&self, pattern: Pattern, numbers: &[u16]) -> String {
        let numbers: Vec<String> = numbers.iter().map(u16::to_string).collect();
        let template = self.riddles.get(&pattern).map_or("{all}", String::as_str);
        let listed = template.replace("{all}", &numbers.join(", "));
        numbers
            .iter()
            .enumerate()
            .fold(listed, |text, (place, number)| text.replace(&format!("{{{place}}}"), number))
    }

    fn read(json: &str) -> Self {
        serde_json::from_str(json).unwrap_or_default()
    }
}
