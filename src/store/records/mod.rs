//! The stored types that several features share. None is sent to a client as it is.

mod game;
mod listed;
mod player;
mod quota;
mod rating;
mod reasons;
mod result;
mod stage;
mod stamp;
mod turn;

pub(crate) use self::game::{
    ChallengeGame, GameKey, GameName, GameRecord, Parent, Payload, SeatRecord, Source,
};
pub(crate) use self::listed::{GameHeader, ListCursor, Listed};
pub(crate) use self::player::{Account, NameSkeletons, Player, PlayerKey, StoredName, TokenHash};
pub(crate) use self::quota::{Excess, Queue, Quota, Usage};
pub(crate) use self::rating::{Rating, RatingMove};
pub(crate) use self::reasons::{OutBy, UnrankedReason};
pub(super) use self::result::periods_of;
pub(crate) use self::result::{GameResult, SCORE, WINS};
pub(crate) use self::stage::{Ending, Stage, Status};
pub(super) use self::stamp::new_revision;
pub(crate) use self::stamp::{LastSeen, Stamp};
pub(crate) use self::turn::{Accepted, TurnCommit, TurnKind, TurnRecord};
