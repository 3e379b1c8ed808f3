//! Checking an exported file with no server, by the same steps as an import.

use std::error::Error;

use super::reader::{FileHeading, GameFileReader, reader};
use super::result::GameResult;
use crate::engine::{Mode, Seat};
use crate::schema::Schemas;
use crate::schema::input::{File, decode};
use crate::time::Time;

/// What the file's actions give, or the first thing that is wrong with it.
type Verification = Result<String, Box<dyn Error>>;

/// Verifies the files of one mode.
pub(crate) struct Verifier {
    mode: &'static str,
    verify: fn(&[u8]) -> Verification,
}

impl Verifier {
    pub fn of<M: Mode>() -> Self {
        Self { mode: M::NAME, verify: verify_as::<M> }
    }
}

/// Replays a file of any of these modes.
pub(crate) fn verify(verifiers: &[Verifier], bytes: &[u8]) -> Verification {
    let modes: Vec<_> = verifiers.iter().map(|verifier| verifier.mode).collect();
    let (mut schemas, scope) = Schemas::new(&modes);
    let heading = reader::<FileHeading>(&mut schemas, &scope)?;
    let mode = FileHeading::mode_of(&File::parse(&decode(bytes, "file")?)?, &heading)?;
    let verifier = verifiers.iter().find(|verifier| verifier.mode == mode).ok_or(mode)?;
    (verifier.verify)(bytes)
}

fn verify_as<M: Mode>(bytes: &[u8]) -> Verification {
    let (mut schemas, scope) = Schemas::new(&[M::NAME]);
    let scope = schemas.mode_scope::<M>(&scope, &[]);
    let (transcript, claim) =
        GameFileReader::<M>::new(&mut schemas, &scope)?.read(bytes, usize::MAX)?;
    let (actions, mut played) = (transcript.moves.len(), transcript.play_out(None, Time::from(0))?);
    if claim.has_result() {
        played = played.or_cancelled();
    }
    let game = played.summary()?;
    claim.check(&game)?;

    let name_of = |seat: Seat| {
        let bot = game.seats.get(seat.index()).and_then(|held| held.bot.as_ref());
        bot.map_or_else(|| seat.to_string(), |bot| format!("{bot} ({})", seat.0))
    };
    let mut lines = vec![format!(
        "{}, rules version {}. Actions played: {actions}.",
        M::TITLE,
        game.rules_version
    )];
    match GameResult::without_ratings(&game) {
        Some(result) => {
            lines.push(format!("Result: {}", result.reason));
            lines.extend(result.lines(&name_of));
        }
        None => lines.push("Result: none, since the game is unfinished".to_owned()),
    }
    lines.push(format!("SHA-256 of the seed: {}", game.seed_sha256));
    Ok(lines.join("\n"))
}
