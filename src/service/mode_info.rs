//! What the server knows of a mode without a game of it.

use serde_json::Value;

use crate::engine::{BrowserFile, Mode, Setup, SetupExt};
use crate::store::records::{SCORE, WINS};

/// The first words of routes, and of the browser client's addresses, that belong to no mode.
const RESERVED_NAMES: &[&str] = &[
    "account",
    "admin",
    "boards",
    "challenges",
    "daily",
    "games",
    "invitations",
    "me",
    "modes",
    "overview",
    "players",
    "ratings",
    "server",
    "stream",
    "tokens",
    "tournaments",
    "watch",
];

#[derive(Debug, Clone)]
pub(crate) struct ModeInfo {
    pub name: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    pub metrics: Vec<String>,
    /// Those of the metrics that a result shows in its `stats`.
    pub stats: Vec<String>,
    pub default_metric: &'static str,
    pub abilities: Abilities,
    pub browser_files: &'static [BrowserFile],
    has_numeric_stats: bool,
}

/// The features that only some modes have.
#[derive(Debug, Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub(crate) struct Abilities {
    pub lobby: bool,
    /// A mode with a queue has ratings too.
    pub queue: bool,
    pub challenges: bool,
    pub daily: bool,
}

impl ModeInfo {
    pub fn of<M: Mode>() -> Self {
        let stats = serde_json::to_value(M::Stats::default()).unwrap_or_default();
        let stats = stats.as_object();
        let stat_names = stats.into_iter().flat_map(|fields| fields.keys().map(String::as_str));
        let feats = M::FEATS.iter().map(|feat| feat.name);
        Self {
            name: M::NAME,
            title: M::TITLE,
            description: M::DESCRIPTION,
            metrics: [SCORE, WINS]
                .into_iter()
                .chain(stat_names.clone())
                .chain(feats)
                .map(Into::into)
                .collect(),
            stats: stat_names.map(Into::into).collect(),
            default_metric: M::DEFAULT_METRIC,
            abilities: Abilities {
                lobby: M::Setup::MULTIPLAYER,
                queue: M::Setup::has_queue(),
                challenges: M::Setup::has_challenges(),
                daily: M::Setup::has_daily_game(),
            },
            browser_files: M::BROWSER_FILES,
            has_numeric_stats: stats.is_some_and(|fields| fields.values().all(Value::is_number)),
        }
    }

    pub fn browser_file(&self, name: &str) -> Option<&'static BrowserFile> {
        self.browser_files.iter().find(|file| file.name == name)
    }

    /// Why the mode cannot be hosted, in words for its author.
    pub fn mistake(&self) -> Option<&'static str> {
        let is_a_word = self.name.starts_with(|c: char| c.is_ascii_lowercase())
            && self.name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
        let count = |metric: &str| self.metrics.iter().filter(|&other| other == metric).count();
        Some(if !is_a_word {
            "its NAME must be lower-case letters and digits, a letter first"
        } else if RESERVED_NAMES.contains(&self.name) {
            "its NAME is one that the server uses itself"
        } else if !self.has_numeric_stats {
            "its Stats must be a struct of numbers"
        } else if self.metrics.iter().any(|metric| count(metric) > 1) {
            "its Stats must have no field called `score` or `wins`, since every mode has those"
        } else if count(self.default_metric) == 0 {
            "its DEFAULT_METRIC must be `score`, `wins` or a field of its Stats"
        } else if self.abilities.queue && !self.abilities.lobby {
            "its Setup has a queue, so it must set MULTIPLAYER"
        } else {
            return None;
        })
    }
}
