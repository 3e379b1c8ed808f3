//! Games as clients see them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use utoipa::ToSchema;
use uuid::Uuid;

use super::offers::OpenOffer;
use super::reasons::{OutBy, UnrankedReason, WaitingIn};
use crate::engine::{BrowserFile, Mode, Rules, Seat, Thousandths};
use crate::http::routes::accounts::Player;
use crate::http::routes::paging::PageItem;
use crate::save_file::{GameResult, SeatResult};
use crate::schema::placeholders::{ModeAction, ModeEvent, ModeName, ModeSetup, ModeView};
use crate::schema::{Schemas, Scope};
use crate::service::games;
use crate::time::Time;

/// A game as your seat sees it.
#[derive(Debug, Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub(in crate::http::routes) struct Game<R: Rules> {
    #[serde(flatten)]
    pub summary: GameSummary,
    /// Null while the game waits for people to join.
    #[schema(value_type = Option<ModeView>, required)]
    pub view: Option<R::View>,
    /// What this request caused. Empty on a plain read.
    #[schema(value_type = Vec<ModeEvent>)]
    pub events: Vec<R::Event>,
    /// All that you may do now, each ready to be posted.
    #[schema(value_type = Vec<ModeAction>)]
    pub legal_actions: Vec<R::Action>,
    /// The view as lines of text. Only in a mode that has no `script` for the browser, and with a `view`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    drawing: Option<Vec<String>>,
    /// A sentence for each of `events`. It comes with `drawing`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    narration: Option<Vec<String>>,
    #[serde(skip)]
    base_path: Arc<str>,
}

/// A game without its view, events and legal actions.
#[derive(Debug, Serialize, ToSchema)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent fields of the API")]
pub(in crate::http::routes) struct GameSummary {
    pub id: Uuid,
    #[schema(value_type = ModeName)]
    pub mode: String,
    pub status: Status,
    /// Rises by 1 with each accepted action, which includes the computer seats' replies, and with each join, undo, offer or refusal of one.
    pub version: i64,
    /// Whether its result counts on the leaderboard.
    pub ranked: bool,
    /// Under one rules version, the same seed, setup and actions give the same game.
    pub rules_version: i64,
    #[schema(value_type = ModeSetup)]
    pub setup: Box<RawValue>,
    pub seats: Vec<SeatHolder>,
    #[schema(required)]
    pub you: Option<Seat>,
    /// Null unless the game is active.
    #[schema(required)]
    pub to_act: Option<Seat>,
    /// When the server ends the current turn, in a game that has `turn_seconds`.
    #[schema(required)]
    pub deadline: Option<Time>,
    /// Null until the game is finished.
    #[schema(required)]
    pub result: Option<GameResult>,
    /// Null until your own outcome is settled.
    #[schema(required)]
    pub your_result: Option<SeatResult>,
    /// Null until the game is finished and any challenge of it has closed, unless you chose it.
    #[schema(required)]
    pub seed: Option<String>,
    /// The SHA-256 of the seed's UTF-8 text, in hexadecimal.
    pub seed_sha256: String,
    pub created_at: Time,
    pub updated_at: Time,
    /// Null if the game is ranked.
    #[schema(required)]
    pub unranked_reason: Option<UnrankedReason>,
    /// How long a person has for a turn. Null unless the game is between people, or rated.
    #[schema(required)]
    pub turn_seconds: Option<u32>,
    /// Whether it moves its people's ratings.
    pub rated: bool,
    /// The id of the game that one of its people has asked for next.
    #[schema(required)]
    pub rematch: Option<Uuid>,
    /// Only while it is waiting, and not for an invitation to be taken up.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub waiting_in: Option<WaitingIn>,
    /// Only if the server cancelled it: its place in the queue expired, or another live duel of yours started.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub lapsed: Option<bool>,
    /// Whether `to_act` is `you`.
    pub your_turn: bool,
    /// How far it has got, such as `Round 12`. Null until it starts, if its mode gives none, and in a list if it is damaged.
    #[schema(required)]
    pub progress: Option<String>,
    /// Your score so far, and then your final one. Null as `progress` is, and while its mode gives none.
    #[schema(required)]
    pub score: Option<Thousandths>,
    /// The version that an undo would return to. Null at the start, and in a game that cannot be undone.
    #[schema(required)]
    pub undo_to: Option<i64>,
    /// The `to_version` that redoes one undone action. Null if there is none.
    #[schema(required)]
    pub redo_to: Option<i64>,
    /// Your name for this save. No one else sees it.
    #[schema(required)]
    pub label: Option<String>,
    /// Whether you have given out a share token for it that still works.
    pub shared: bool,
    #[schema(required)]
    pub forked_from: Option<ForkedFrom>,
    /// The id of the challenge or the daily game that it is part of.
    #[schema(required)]
    pub challenge: Option<Uuid>,
    /// Which of that challenge's games it is, from 1.
    #[schema(required)]
    pub challenge_game: Option<i64>,
    /// The game counts only if it is finished before then.
    #[schema(required)]
    pub challenge_closes_at: Option<Time>,
    #[schema(required)]
    pub challenge_name: Option<String>,
    /// The id of the tournament that it is part of.
    #[schema(required)]
    pub tournament: Option<Uuid>,
    /// The draws and pauses that wait for an answer.
    pub offers: Vec<OpenOffer>,
    /// The end of an agreed pause, while it lasts. `deadline` includes it.
    #[schema(required)]
    pub paused_until: Option<Time>,
}

/// The game and the version that a fork was made from. That game may have been deleted since.
#[derive(Debug, Serialize, ToSchema)]
pub(in crate::http::routes) struct ForkedFrom {
    id: Uuid,
    version: i64,
}

/// Who has a seat. Both are null while it is free, or after its player erased their account.
#[derive(Debug, Serialize, ToSchema)]
pub(in crate::http::routes) struct SeatHolder {
    pub seat: Seat,
    #[schema(required)]
    pub player: Option<Player>,
    #[schema(required)]
    pub bot: Option<String>,
    /// Only on a free seat that was reserved: for whom.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub invited: Option<Player>,
    /// Only on a free seat whose invitee said no. Anyone may now take it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub declined: Option<bool>,
    /// How many turns in a row it has let run out with no action. The third puts it out.
    pub missed_turns: u8,
    /// Null while it is in the game.
    #[schema(required)]
    pub out_by: Option<OutBy>,
}

/// `waiting` for people to join, `active`, or `finished`.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(in crate::http::routes) enum Status {
    Waiting,
    Active,
    Finished,
}

/// A game of any mode, in a player's own list.
#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct SavedGame(pub GameSummary);

impl PageItem for SavedGame {
    const PAGE: &'static str = "SavedGames";

    fn publish_item(schemas: &mut Schemas, _: &Scope) -> Value {
        schemas.of_any_mode::<GameSummary>()
    }
}

impl<M: Mode> Game<M> {
    pub fn new(game: games::Game<M>, base_path: &Arc<str>) -> Self {
        let games::Game { summary, view, events, legal_actions } = game;
        let summary = GameSummary::from(summary);
        let (drawing, narration) = summary.in_words::<M>(view.as_ref(), &events).unzip();
        Self {
            summary,
            drawing,
            narration,
            view: view.map(|view| under_base_path::<M>(view, base_path)),
            events,
            legal_actions,
            base_path: Arc::clone(base_path),
        }
    }

    pub fn path(&self) -> String {
        format!("{}/v1/{}/games/{}", self.base_path, M::NAME, self.summary.id)
    }
}

impl GameSummary {
    /// Names hold no control characters, so they are safe in a terminal.
    pub fn seat_name(&self, seat: Seat) -> String {
        let holder = self.seats.get(seat.index());
        let name = holder.and_then(|held| {
            held.player.as_ref().map(Player::caption).or_else(|| held.bot.clone())
        });
        match name {
            Some(name) if self.seats.len() == 1 => name,
            Some(name) => format!("{name} ({})", seat.0),
            None => seat.to_string(),
        }
    }

    /// The drawing and the narration that the browser's general screen shows, for a mode that needs it.
    pub(super) fn in_words<M: Mode>(
        &self,
        view: Option<&M::View>,
        events: &[M::Event],
    ) -> Option<(Vec<String>, Vec<String>)> {
        let has_own_screen = M::BROWSER_FILES.iter().any(|file| file.name == BrowserFile::SCRIPT);
        let (view, name) = (view.filter(|_| !has_own_screen)?, |seat| self.seat_name(seat));
        let narration = events.iter().map(|event| M::narrate(event, view, &name));
        Some((M::draw(view, &name), narration.collect()))
    }
}

pub(super) fn under_base_path<M: Mode>(mut view: M::View, base_path: &str) -> M::View {
    M::paths_in(&mut view).for_each(|path| path.insert_str(0, base_path));
    view
}

impl From<games::GameSummary> for GameSummary {
    fn from(mut game: games::GameSummary) -> Self {
        let results: Vec<SeatResult> = std::mem::take(&mut game.results)
            .into_iter()
            .map(|result| SeatResult::new(result, &game))
            .collect();
        let seats = Seat::all(game.seats.len()).zip(game.seats).map(|(seat, held)| SeatHolder {
            seat,
            player: held.player.map(Into::into),
            bot: held.bot,
            invited: held.invitee.map(Into::into),
            declined: held.is_declined.then_some(true),
            missed_turns: held.missed_turns,
            out_by: held.out_by.map(Into::into),
        });
        Self {
            id: game.id,
            mode: game.mode,
            status: game.stage.status().into(),
            version: game.version,
            ranked: game.unranked.is_none(),
            unranked_reason: game.unranked.map(Into::into),
            turn_seconds: game.turn_seconds,
            rules_version: game.rules_version,
            setup: game.setup,
            seats: seats.collect(),
            you: game.you,
            to_act: game.stage.to_act(),
            deadline: game.stage.deadline(),
            your_result: results.iter().find(|result| Some(result.seat) == game.you).cloned(),
            result: game
                .stage
                .end_reason()
                .map(|reason| GameResult::new(reason.to_owned(), results)),
            seed: game.seed,
            seed_sha256: game.seed_sha256,
            created_at: game.created_at,
            updated_at: game.updated_at,
            your_turn: game.you.is_some() && game.you == game.stage.to_act(),
            progress: game.progress.in_words,
            score: game.progress.score,
            undo_to: game.progress.undo_to,
            redo_to: game.progress.redo_to,
            offers: game.progress.offers.into_iter().map(Into::into).collect(),
            paused_until: game.paused_until,
            label: game.label,
            shared: game.is_shared,
            rated: game.rated,
            tournament: game.tournament,
            rematch: game.rematch,
            waiting_in: game.waiting_in.map(Into::into),
            lapsed: game.has_lapsed.then_some(true),
            challenge: game.challenge.as_ref().map(|game| game.challenge),
            challenge_game: game.challenge.as_ref().map(|game| game.number),
            challenge_closes_at: game.challenge.as_ref().map(|game| game.closes_at),
            challenge_name: game.challenge.map(|game| game.name),
            forked_from: game
                .forked_from
                .map(|games::Parent { id, version }| ForkedFrom { id, version }),
        }
    }
}

impl From<Status> for games::Status {
    fn from(status: Status) -> Self {
        match status {
            Status::Waiting => Self::Waiting,
            Status::Active => Self::Active,
            Status::Finished => Self::Finished,
        }
    }
}

impl From<games::Status> for Status {
    fn from(status: games::Status) -> Self {
        match status {
            games::Status::Waiting => Self::Waiting,
            games::Status::Active => Self::Active,
            games::Status::Finished => Self::Finished,
        }
    }
}
