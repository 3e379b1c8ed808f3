//! The stored types that several features share. None is sent to a client as it is.

mod alert;
pub(super) mod columns;
mod game;
mod integers;
mod listed;
mod player;
mod quota;
mod rating;
mod reasons;
mod result;
mod stage;
mod stamp;
mod token;
mod turn;

pub(crate) use self::alert::{Alert, News, SHORTEST_ALERTED_TURN_SECONDS, WebhookEvent};
pub(crate) use self::game::{
    ChallengeGame, GameKey, GameName, GameRecord, LIVE_TURN_SECONDS, Parent, Payload, SeatRecord,
    Source,
};
pub(crate) use self::listed::{GameHeader, ListCursor, Listed};
pub(super) use self::player::account_columns;
pub(crate) use self::player::{Account, Moderation, NameSkeletons, Player, PlayerKey, StoredName};
pub(crate) use self::quota::{Excess, Queue, Quota, Usage};
pub(crate) use self::rating::{RatedSeat, Rating, RatingChange, RatingMove};
pub(crate) use self::reasons::{InvitationKind, OutBy, UnrankedReason};
pub(super) use self::result::periods_of;
pub(crate) use self::result::{GameResult, HALF_POINTS_A_WIN, SCORE, WINS};
pub(crate) use self::stage::{Ending, Stage, Status};
pub(super) use self::stamp::new_revision;
pub(crate) use self::stamp::{LastSeen, Stamp};
pub(super) use self::token::token_columns;
pub(crate) use self::token::{TokenHash, TokenHolder, TokenRecord, TokenScope};
pub(crate) use self::turn::{Accepted, TurnCommit, TurnKind, TurnRecord};
