//! Replaying, undoing, forking, exporting, importing, naming, sharing and deleting a save.

mod forms;

use std::num::NonZeroU32;

use actix_web::http::Method;
use actix_web::web::Data;

use self::forms::{Fork, SaveChange, Share, Undo};
use super::games::{ActionQuery, Game, NewlyMade, answered, newly_made, precondition};
use super::ids::{GameId, Version};
use crate::engine::{Example, Mode, Setup};
use crate::http::api::{
    Body, DeclarationError, Download, Drawn, FileReader, IdempotencyKey, IfMatch, Json, MayPlay,
    MayRead, NoContent, Path, Query, Retried, Section, Tagged, Upload,
};
use crate::http::context::Context;
use crate::http::problem::{Code, Problem};
use crate::save_file::{GameFile, GameFileReader};
use crate::schema::{Schemas, Scope};
use crate::service::games::{Guards, Precondition, UndoRequest};
use crate::service::saves::{ForkRequest, LogSize};
use crate::service::{Caller, Error, Service, Viewer};

/// What a fork or an import costs before any version is copied, in versions.
const COST_OF_A_COPY: i64 = 200;
/// A file is paid for before it is read. This is about an action's length, spaces aside.
const BYTES_A_VERSION: usize = 40;
/// About what a version takes in a log.
const STORED_BYTES_A_VERSION: i64 = 500;

const MOST_ACTIONS_TO_IMPORT: usize = 50_000;

const UNDOS: &[Example] = &[
    Example::new("one_action", "Take back one action", "{}"),
    Example::new("start_over", "Back to the start, with the same dice", r#"{"to_version":0}"#),
];
const FORKS: &[Example] = &[
    Example::new("save_slot", "The game as it stands", "{}"),
    Example::new("start_over", "Back to the start, with the same dice", r#"{"version":0}"#),
];
const LABELS: &[Example] = &[
    Example::new("name", "Name the save", r#"{"label":"Before the big fight"}"#),
    Example::new("clear", "Take the name away", r#"{"label":null}"#),
];

pub(super) fn declare<M: Mode>(api: &mut Section<'_>) {
    let game = format!("/v1/{}/games/{{id}}", M::NAME);
    api.endpoint(
        Method::GET,
        &format!("{game}/versions/{{n}}"),
        "get_version",
        "See a past version",
    )
    .to(version::<M>, "The game as your seat saw it then, with that version's `events`");
    api.endpoint(Method::POST, &format!("{game}/undo"), "undo", "Undo or redo")
        .description("Adds a version with the state and the dice of an earlier one, and removes nothing. Only for an unfinished, unranked solo game outside a challenge.")
        .examples(UNDOS)
        .errors([Code::STALE_VERSION, Code::STILL_SECRET, Code::GAME_OVER, Code::STORAGE_FULL])
        .errors([Code::NOTHING_TO_UNDO, Code::TOO_MANY_UNDOS])
        .errors(M::Setup::MULTIPLAYER.then_some(Code::NOT_SOLO))
        .to(undo::<M>, "The game at its new version, which is on disk");
    api.endpoint(Method::POST, &format!("{game}/forks"), "fork", "Keep a save slot")
        .description(
            "Makes an unranked copy at a version, with its history and the same dice to come.",
        )
        .examples(FORKS)
        .errors([Code::STILL_SECRET, Code::TOO_MANY_GAMES, Code::STORAGE_FULL])
        .errors(M::Setup::MULTIPLAYER.then_some(Code::NOT_SOLO))
        .to(fork::<M>, "The new game");
    api.endpoint(Method::GET, &format!("{game}/export"), "export", "Download a game")
        .errors([Code::STILL_SECRET])
        .to(export::<M>, "A file that any server can import, and `tablero verify` can check");
    api.endpoint(Method::POST, &format!("/v1/{}/imports", M::NAME), "import", "Upload a game")
        .description("Paste an exported file, of up to 8 MiB and 50,000 actions. It is played again, and unranked.")
        .errors([Code::TOO_MANY_GAMES, Code::STORAGE_FULL, Code::CORRUPT_SAVE])
        .errors(M::Setup::MULTIPLAYER.then_some(Code::NOT_SOLO))
        .to(import::<M>, "The new game, where the file's actions leave it");
    api.endpoint(Method::PATCH, &game, "label_game", "Name a save")
        .examples(LABELS)
        .to(change::<M>, "The game, at the same version");
    api.endpoint(Method::DELETE, &game, "delete_game", "Delete a save")
        .description("Quits first if you are still playing, which in a ranked game is a loss. Results stay on the boards, and other people keep their game.")
        .to(delete::<M>, "It is gone from your games");
    api.endpoint(Method::POST, &format!("{game}/share"), "share", "Let others watch")
        .to(share::<M>, "The game's share token, the same one each time");
    api.endpoint(Method::DELETE, &format!("{game}/share"), "stop_sharing", "Stop others watching")
        .to(stop_sharing::<M>, "The share token is revoked, and its streams end");
}

async fn version<M: Mode>(
    context: Data<Context>,
    viewer: Viewer,
    Path(GameId(id)): Path<GameId>,
    Path(Version(version)): Path<Version>,
) -> Result<Tagged<Drawn<Game<M>>>, Problem> {
    let game = context.service.saves.version(&viewer, id, version).await?;
    Ok(Tagged(Drawn(Game::new(game, &context.base_path))))
}

async fn undo<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Path(GameId(id)): Path<GameId>,
    Body(Undo { to_version }): Body<Undo>,
    Query(ActionQuery { expected_version }): Query<ActionQuery>,
    IdempotencyKey(idempotency_key): IdempotencyKey,
    if_match: IfMatch,
) -> Result<Retried<Drawn<Game<M>>>, Problem> {
    let precondition = precondition::<M>(&context, &caller, id, &if_match).await?;
    let guards = Guards { idempotency_key, expected_version, precondition };
    let answer =
        context.service.saves.undo(&caller, id, &UndoRequest { to_version, guards }).await?;
    Ok(answered(answer, &context))
}

async fn fork<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Path(GameId(parent)): Path<GameId>,
    Body(Fork { version }): Body<Fork>,
    IdempotencyKey(idempotency_key): IdempotencyKey,
) -> Result<NewlyMade<M>, Problem> {
    let request = ForkRequest { parent, version, idempotency_key };
    let pay = |log| pay(&context, &caller, COST_OF_A_COPY + cost_of(log));
    Ok(newly_made(context.service.saves.fork(&caller, request, pay).await?, &context))
}

async fn export<M: Mode>(
    context: Data<Context>,
    MayRead(caller): MayRead,
    Path(GameId(id)): Path<GameId>,
) -> Result<Download<Json<GameFile<M>>>, Problem> {
    let file = context.service.saves.export(&caller, id).await?.into();
    Ok(Download { name: format!("{}-{id}.json", M::NAME), reply: Json(file) })
}

impl<M: Mode> FileReader for GameFileReader<M> {
    /// Holds 20,000 actions however an editor has indented them.
    const LARGEST_FILE: usize = 8 * 1024 * 1024;

    type File = GameFile<M>;

    fn new(schemas: &mut Schemas, scope: &Scope) -> Result<Self, DeclarationError> {
        GameFileReader::new(schemas, scope)
    }
}

async fn import<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    IdempotencyKey(idempotency_key): IdempotencyKey,
    upload: Upload<GameFileReader<M>>,
) -> Result<NewlyMade<M>, Problem> {
    let (saves, reader, bytes) =
        (&context.service.saves, upload.reader.clone(), upload.bytes.clone());
    let written = bytes.iter().filter(|&&byte| byte > b' ').count();
    let paid = i64::try_from(written / BYTES_A_VERSION).map_err(Problem::internal)?;
    pay(&context, &caller, COST_OF_A_COPY + paid)?;
    let permit = saves.permit_to_replay(&caller).await?;
    let (transcript, claim) =
        permit.run_blocking(move || reader.read(&bytes, MOST_ACTIONS_TO_IMPORT)).await??;
    let played = saves.play_out(&permit, &caller, transcript).await?;
    claim.check(&played.summary()?)?;
    pay(&context, &caller, cost_of(played.log_size()) - paid)?;
    Ok(newly_made(saves.import(&caller, played, idempotency_key).await?, &context))
}

/// In versions. A few of them can be large, when computer seats play on for many rounds.
fn cost_of(log: LogSize) -> i64 {
    log.versions.max(log.bytes / STORED_BYTES_A_VERSION)
}

fn pay(context: &Context, caller: &Caller, versions: i64) -> Result<(), Problem> {
    let cost = NonZeroU32::new(versions.max(0).try_into().unwrap_or(u32::MAX));
    cost.map_or(Ok(()), |cost| context.limits.copies.spend_many(&caller.player.id, cost))
}

async fn change<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Path(GameId(id)): Path<GameId>,
    Body(SaveChange { label }): Body<SaveChange>,
    if_match: IfMatch,
) -> Result<Drawn<Game<M>>, Problem> {
    let Service { games, saves, .. } = &context.service;
    let game = match (label, precondition::<M>(&context, &caller, id, &if_match).await?) {
        (Some(label), precondition) => saves.label(&caller, id, &label, precondition).await?,
        (None, Precondition::Failed) => return Err(Error::Changed.into()),
        (None, _) => games.resume(&caller.into(), id).await?,
    };
    Ok(Drawn(Game::new(game, &context.base_path)))
}

async fn delete<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Path(GameId(id)): Path<GameId>,
    if_match: IfMatch,
) -> Result<NoContent, Problem> {
    let precondition = precondition::<M>(&context, &caller, id, &if_match).await?;
    context.service.saves.delete::<M>(&caller, id, precondition).await?;
    Ok(NoContent)
}

async fn share<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Path(GameId(id)): Path<GameId>,
) -> Result<Json<Share>, Problem> {
    Ok(Json(Share { token: context.service.saves.share::<M>(&caller, id).await? }))
}

async fn stop_sharing<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Path(GameId(id)): Path<GameId>,
) -> Result<NoContent, Problem> {
    context.service.saves.stop_sharing::<M>(&caller, id).await?;
    Ok(NoContent)
}
