//! The stored reasons why a game is unranked, or a seat is out or reserved.

/// Why a game's result stays off the boards. Where several hold, the first of these is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum UnrankedReason {
    Fork,
    Import,
    Challenge,
    Seed,
    Multiplayer,
    Setup,
    Practice,
    OldRules,
}

/// How a seat came to be out of its game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum OutBy {
    Quit,
    TimedOut,
    Defeated,
    Erased,
}

/// Why a seat is reserved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum InvitationKind {
    Game,
    Rematch,
}
