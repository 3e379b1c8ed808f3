//! The format. Users keep these files, so every later version must read them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::result::GameResult;
use crate::engine::{Rules, Seat};
use crate::schema::placeholders::{ModeAction, ModeName, ModeRulesVersion, ModeSetup};
use crate::service::saves::{Export, Move, Transcript};

pub(super) const FIELDS: &[&str] = &[
    "format",
    "mode",
    "rules_version",
    "setup",
    "seed",
    "seed_sha256",
    "actions",
    "draw_agreed",
    "result",
];

/// A game as all that decides it. The computer seats' replies follow from the seed.
#[derive(Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub(crate) struct GameFile<R: Rules> {
    format: FileFormat,
    #[schema(value_type = ModeName)]
    mode: &'static str,
    #[serde(flatten)]
    #[schema(value_type = AnyStart)]
    start: FileStart<R::Setup>,
    #[schema(value_type = Vec<AnyAction>)]
    actions: Vec<FileAction<R::Action>>,
    #[serde(flatten)]
    end: FileEnd,
    /// Null if the game is unfinished. An import checks it if it is given.
    result: Option<GameResult>,
}

// Their schemas are the same for any mode, and so are their names.
type AnyStart = FileStart<ModeSetup>;
type AnyAction = FileAction<ModeAction>;

/// The edition of the file's layout.
#[derive(Serialize, Deserialize, ToSchema)]
pub(super) enum FileFormat {
    #[serde(rename = "tablero-game/1")]
    First,
}

/// What a game begins from.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(bound = "")]
pub(super) struct FileStart<Setup> {
    #[schema(value_type = ModeRulesVersion)]
    pub rules_version: i64,
    #[schema(value_type = ModeSetup)]
    pub setup: Setup,
    #[schema(min_length = 1, max_length = 64)]
    pub seed: String,
    /// The SHA-256 of `seed`, as the game showed it. An import checks it if it is given.
    pub seed_sha256: Option<String>,
}

/// What came after a game's actions.
#[derive(Serialize, Deserialize, ToSchema)]
pub(super) struct FileEnd {
    /// Only there if the people who were still in the game agreed to a draw.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub draw_agreed: bool,
}

/// What a person did.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(bound = "")]
pub(super) struct FileAction<Action> {
    #[schema(maximum = 7)]
    seat: u8,
    #[schema(value_type = ModeAction)]
    action: Action,
    /// Only there if the server played it, because the seat's time ran out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    timed_out: bool,
}

impl<R: Rules> From<Export<R>> for GameFile<R> {
    fn from(Export { game, transcript }: Export<R>) -> Self {
        let Transcript { rules_version, setup, seed, moves, is_draw_agreed } = transcript;
        let written =
            |Move { seat: Seat(seat), action, timed_out }| FileAction { seat, action, timed_out };
        Self {
            format: FileFormat::First,
            mode: R::NAME,
            start: FileStart {
                rules_version,
                setup,
                seed,
                seed_sha256: Some(game.seed_sha256.clone()),
            },
            actions: moves.into_iter().map(written).collect(),
            end: FileEnd { draw_agreed: is_draw_agreed },
            result: GameResult::without_ratings(&game),
        }
    }
}

impl<R: Rules> From<FileAction<R::Action>> for Move<R> {
    fn from(FileAction { seat, action, timed_out }: FileAction<R::Action>) -> Self {
        Self { seat: Seat(seat), action, timed_out }
    }
}
