//! Why a use case failed. Each message is written for the player.

use std::fmt::Display;

use jiff::civil::Date;
use uuid::Uuid;

use crate::engine::{
    Figures, InvalidSetup, MOST_OFFERS_A_TURN, OfferRefusal, Refusal, Rejection, Seat, StuckBots,
};
use crate::store;
use crate::store::records::Excess;
use crate::time::Time;

pub(super) type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("This token is unknown or has been revoked. Sign up or log in for a new one.")]
    UnknownToken,
    #[error("That name and password do not match. An account without a password cannot log in.")]
    WrongPassword,
    #[error(
        "This is a share token. It can only read its one game, with its versions, history and stream."
    )]
    ReadOnly,
    #[error("This token has the scope `{has}`, and this needs one with the scope `{needs}`.")]
    InsufficientScope { has: &'static str, needs: &'static str },
    #[error("This account is suspended. A token that you already have can still export it, erase it or log out.{}", reason.as_ref().map(|reason| format!(" The reason given is: {reason}")).unwrap_or_default())]
    Suspended { reason: Option<String> },
    #[error("This account has a password, so send it as `current_password`.")]
    PasswordRequired,
    #[error("`current_password` is not this account's password.")]
    WrongCurrentPassword,
    #[error("Your name is locked, so only an admin can change it.")]
    NameLocked,
    #[error("This server takes no new players.")]
    SignUpsClosed,
    #[error("This server takes new players by invitation. Send your code as `invite`.")]
    InviteRequired,
    #[error("That invitation {0}. Ask whoever invited you for another.")]
    InviteInvalid(&'static str),
    #[error("Only an admin can do this, and only with a full token.")]
    NotAdmin,
    #[error("{0} Only the command line can do that.")]
    ForTheOperator(&'static str),
    #[error("You have no token with this id.")]
    NoSuchToken,
    #[error("You have no webhook. Set one first.")]
    NoWebhook,
    #[error("This server sends no webhooks.")]
    WebhooksOff,
    #[error("A test of your webhook is under way. Wait for its answer.")]
    WebhookTestUnderWay,
    #[error("There is no such invitation.")]
    NoSuchInvite,
    #[error(
        "The name {0:?} is taken by a player or an open invitation, or looks like one that is."
    )]
    InviteNameTaken(String),
    #[error("You have no {0} game with this id.")]
    NoSuchGame(&'static str),
    #[error("There is no {0} game between people with this id.")]
    NoSuchInvitation(&'static str),
    #[error("No game with this id is waiting for your answer.")]
    NotAwaited,
    #[error("There is no {0} challenge with this id.")]
    NoSuchChallenge(&'static str),
    #[error("That day has not begun. Days are in UTC, where today is {today}.")]
    DayToCome { today: Date },
    #[error("This game has versions 0 to {latest}, and no other.")]
    NoSuchVersion { latest: i64 },
    #[error("There is no player with this id.")]
    NoSuchPlayer,
    #[error("There is no player with this name.")]
    NoSuchName,
    #[error("That player is not on this board.")]
    NotOnBoard,
    #[error("{detail}")]
    Invalid { field: String, detail: String, figures: Option<Figures> },
    #[error(
        "That name is taken, in this or another letter case, or looks like one that is. Choose another."
    )]
    NameTaken,
    #[error("The game is at version {current}, not {expected}. Read it again before you act.")]
    StaleVersion { expected: i64, current: i64 },
    #[error("It has changed since you read it. Read it again first.")]
    Changed,
    #[error("This game is finished. Create a new one to play again.")]
    GameOver,
    #[error("It is the turn of {0}. Until yours comes, you can only quit.")]
    NotYourTurn(Seat),
    #[error("You are out of this game, so you have no more turns. It goes on without you.")]
    NoMoreTurns,
    #[error("This game is still waiting for people to join. Until they have, you can only quit.")]
    NotStarted,
    #[error("This game has no free seat. Look in the lobby for another, or create your own.")]
    GameFull,
    #[error("An offer needs another person who is still in the game.")]
    NoOneToAgree,
    #[error("A game of a tournament cannot be paused, since the next round waits for it.")]
    NoPauseInATournament,
    #[error("That offer has been declined in this turn. You can make it again in the next.")]
    OfferDeclined,
    #[error("You have made {0} offers in this turn, which is the limit.")]
    TooManyOffers(usize),
    #[error("{0} has chosen not to play with you.")]
    Blocked(String),
    #[error("You have blocked {0} players, which is the limit. Unblock one first.")]
    TooManyBlocks(i64),
    #[error("You have joined and left this game {0} times, and cannot join it again.")]
    TooManyJoins(i64),
    #[error(
        "That would show the dice, which are secret until a ranked game or a game between people is finished, or a challenge closes."
    )]
    StillSecret,
    #[error("A game between people, or a rated one, cannot be undone, forked or imported.")]
    NotSolo,
    #[error(
        "A ranked game or a game of a challenge cannot be undone, since that would show the dice to come."
    )]
    UndoWouldCheat,
    #[error(
        "This game is finished, so it cannot be undone. Fork it at an earlier version to play on from there."
    )]
    TooLateToUndo,
    #[error("This game is at its start, so there is nothing to undo.")]
    NothingToUndo,
    #[error(
        "This game has been undone {0} times, which is the limit. Export and import it to go on undoing."
    )]
    TooManyUndos(usize),
    #[error("{0} streams are open, which is the limit. Close one first.")]
    TooManyStreams(usize),
    #[error(
        "Too many of your replays, exports and copies are waiting their turn. Ask for fewer at once."
    )]
    TooManyReplays,
    #[error("Too many large boards are being downloaded. Try again shortly.")]
    TooManyDownloads,
    #[error("You have {0} unfinished games, which is the limit. Finish or quit one first.")]
    TooManyGames(i64),
    #[error(
        "Your games take {} KiB, and the limit is {} KiB. Delete some, after exporting any that you want to keep. Games under way can still be finished.",
        used >> 10, limit >> 10
    )]
    StorageFull { used: i64, limit: i64 },
    #[error("You left a duel before both had played, so you must wait {seconds} s to queue again.")]
    QueueCooldown { seconds: u64 },
    #[error("This game is not finished. Ask for a rematch once it is.")]
    NotFinished,
    #[error(
        "This game never started, or one of its people has deleted it, has erased their account or is suspended, so it has no rematch."
    )]
    NoRematch,
    /// The use case retries, so no player sees this.
    #[error("Another request got there first. Try again.")]
    Overtaken,
    #[error("You have {0} challenges open, which is the limit. Wait for one to close.")]
    TooManyChallenges(i64),
    #[error(
        "You have made {0} challenges in the last 24 hours, which is the limit. Try again later."
    )]
    TooManyChallengesInADay(i64),
    #[error(
        "You have had every game of this challenge. Any that is unfinished is among your saved games."
    )]
    AlreadyPlayed,
    #[error(
        "This challenge closed at {0}. Its board now shows its seeds, which you can play for practice."
    )]
    ChallengeClosed(Time),
    #[error("This challenge opens at {0}.")]
    ChallengeNotOpen(Time),
    #[error("This challenge is only for its entrants. Ask its maker to add you.")]
    NotInvited,
    #[error("Only the maker of this challenge can do that.")]
    NotTheMaker,
    #[error(
        "Someone has played this challenge, so it cannot be removed. To end it, set its `closes_at` to a time that has passed."
    )]
    ChallengePlayed,
    #[error("There is no {0} tournament with this id.")]
    NoSuchTournament(&'static str),
    #[error("This tournament has no game with this id, or that game is no longer kept.")]
    NoSuchTournamentGame,
    #[error(
        "You have made {0} tournaments that have not ended, which is the limit. Call one off first."
    )]
    TooManyTournaments(i64),
    #[error(
        "You have made {0} tournaments in the last 24 hours, which is the limit. Try again later."
    )]
    TooManyTournamentsInADay(i64),
    #[error("Only the maker of this tournament can do that.")]
    NotTournamentMaker,
    #[error("This tournament is only for its entrants.")]
    NotInvitedToTournament,
    #[error("This tournament has {0} players, which is the most for its format.")]
    TournamentFull(usize),
    #[error(
        "A tournament needs at least 2 players, and this one has {0}. Its maker must join too, to play."
    )]
    TooFewPlayers(usize),
    #[error("This tournament has started, so it can no longer be joined.")]
    TournamentStarted,
    #[error("This tournament has finished or been called off.")]
    TournamentOver,
    #[error("{detail}")]
    Refused { code: &'static str, detail: String, figures: Option<Figures> },
    #[error("This key was used for a different request.")]
    KeyReused,
    #[error(
        "This key could fetch your token again, so it must be random and at least {0} characters long. A UUID will do."
    )]
    GuessableKey(usize),
    #[error("This game's save is damaged and cannot be read. Your other games are not affected.")]
    CorruptSave { game: Uuid, cause: String },
    #[error(
        "This game is played under version {version} of its rules, which this server does not have. It is kept as it is, and your other games are not affected."
    )]
    UnknownRules { game: Uuid, version: i64 },
    #[error("The server cannot reach its saves right now.")]
    Unavailable(store::Error),
    #[error("Something went wrong in the server. The cause is in its log.")]
    Internal(String),
}

impl Error {
    pub(super) fn invalid(field: impl Into<String>, detail: impl Into<String>) -> Self {
        Self::Invalid { field: field.into(), detail: detail.into(), figures: None }
    }

    /// For a setup that was sent as the field `setup`.
    pub(super) fn in_setup(InvalidSetup { field, needs }: InvalidSetup) -> Self {
        Self::invalid(format!("setup.{field}"), format!("`setup.{field}` needs {needs}."))
    }

    /// For a version that was sent as `field`.
    pub(super) fn no_such_version(field: &str, version: i64, latest: i64) -> Self {
        let detail = format!("`{field}` is {version}, but this game has versions 0 to {latest}.");
        Self::invalid(field, detail)
    }

    pub(super) fn corrupt(game: Uuid, cause: impl Display) -> Self {
        Self::CorruptSave { game, cause: cause.to_string() }
    }

    pub(super) fn internal(cause: impl Display) -> Self {
        Self::Internal(cause.to_string())
    }

    /// For a failed read of one game's rows.
    pub(super) fn reading(game: Uuid, error: store::Error) -> Self {
        match error {
            store::Error::Damaged(cause) => Self::CorruptSave { game, cause },
            other => other.into(),
        }
    }

    pub fn figures(&self) -> Option<Figures> {
        match *self {
            Self::Invalid { figures, .. } | Self::Refused { figures, .. } => figures,
            Self::StaleVersion { current: version, .. }
            | Self::NoSuchVersion { latest: version } => Some(Figures::Version(version)),
            Self::TooManyGames(most)
            | Self::TooManyBlocks(most)
            | Self::TooManyTournaments(most)
            | Self::TooManyTournamentsInADay(most)
            | Self::TooManyChallenges(most)
            | Self::TooManyChallengesInADay(most) => Some(Figures::Limit(most)),
            Self::StorageFull { used, limit } => Some(Figures::Usage { used, limit }),
            Self::TooManyStreams(most)
            | Self::TooManyUndos(most)
            | Self::TooManyOffers(most)
            | Self::TournamentFull(most) => Figures::limit(most),
            _ => None,
        }
    }

    /// The cause of a server fault, which is logged and never shown to the player.
    pub fn cause(&self) -> Option<String> {
        match self {
            Self::CorruptSave { game, cause } => Some(format!("game {game}: {cause}")),
            Self::UnknownRules { game, version } => Some(format!(
                "game {game}: it needs rules version {version}, which this version of Tablero lacks"
            )),
            Self::Unavailable(cause) => Some(cause.to_string()),
            Self::Internal(cause) => Some(cause.clone()),
            _ => None,
        }
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        match error {
            store::Error::Unavailable(_) | store::Error::QueueFull => Self::Unavailable(error),
            store::Error::Damaged(_) | store::Error::Query(_) => Self::internal(error),
        }
    }
}

impl From<Excess> for Error {
    fn from(excess: Excess) -> Self {
        match excess {
            Excess::Games { limit } => Self::TooManyGames(limit),
            Excess::Bytes { used, limit } => Self::StorageFull { used, limit },
        }
    }
}

impl From<OfferRefusal> for Error {
    fn from(refusal: OfferRefusal) -> Self {
        match refusal {
            OfferRefusal::Declined => Self::OfferDeclined,
            OfferRefusal::TooMany => Self::TooManyOffers(MOST_OFFERS_A_TURN),
        }
    }
}

impl From<StuckBots> for Error {
    fn from(stuck: StuckBots) -> Self {
        Self::internal(stuck)
    }
}

impl From<InvalidSetup> for Error {
    fn from(InvalidSetup { field, needs }: InvalidSetup) -> Self {
        Self::invalid(field, format!("`{field}` needs {needs}. Change that, or leave it out."))
    }
}

impl<R: Refusal> From<Rejection<R>> for Error {
    fn from(rejection: Rejection<R>) -> Self {
        match rejection {
            Rejection::GameOver => Self::GameOver,
            Rejection::NotYourTurn { to_act } => Self::NotYourTurn(to_act),
            Rejection::NoMoreTurns => Self::NoMoreTurns,
            Rejection::Refused(why) => {
                Self::Refused { code: why.code(), detail: why.to_string(), figures: why.figures() }
            }
        }
    }
}
