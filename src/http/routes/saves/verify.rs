//! Checking an exported file with no server, by the same steps as an import.

use super::reading::{FileHeading, GameFileReader, reader};
use crate::engine::Mode;
use crate::http::api::FileReader;
use crate::http::input::{File, decode};
use crate::http::openapi::Schemas;
use crate::http::problem::Problem;
use crate::http::routes::games::{GameSummary, result_table};
use crate::time::Time;

/// Which of `modes` a file is for.
pub(in crate::http::routes) fn mode_of(bytes: &[u8], modes: &[&str]) -> Result<String, Problem> {
    let (mut schemas, scope) = Schemas::new(modes);
    let heading = reader::<FileHeading>(&mut schemas, &scope).map_err(Problem::internal)?;
    FileHeading::mode_of(&File::parse(&decode(bytes, "file")?)?, &heading)
}

/// Says what the file's actions give, or the first thing that is wrong with it.
pub(in crate::http::routes) fn verify<M: Mode>(bytes: &[u8]) -> Result<String, Problem> {
    let (mut schemas, scope) = Schemas::new(&[M::NAME]);
    let scope = schemas.mode_scope::<M>(&scope, &[]);
    let reader = GameFileReader::<M>::new(&mut schemas, &scope).map_err(Problem::internal)?;
    let (transcript, claim) = reader.read(bytes, usize::MAX)?;
    let (actions, mut played) = (transcript.moves.len(), transcript.play_out(None, Time::from(0))?);
    if claim.has_result() {
        played = played.or_cancelled();
    }
    let game: GameSummary = played.summary()?.into();
    claim.check(&game)?;

    let mut lines = vec![format!(
        "{}, rules version {}. Actions played: {actions}.",
        M::TITLE,
        game.rules_version
    )];
    match &game.result {
        Some(result) => {
            lines.push(format!("Result: {}", result.reason));
            lines.extend(result_table(&game, result));
        }
        None => lines.push("Result: none, since the game is unfinished".to_owned()),
    }
    lines.push(format!("SHA-256 of the seed: {}", game.seed_sha256));
    Ok(lines.join("\n"))
}
