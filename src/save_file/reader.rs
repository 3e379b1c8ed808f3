//! Reading an exported file, which is untrusted input.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::format::{FIELDS, FileAction, FileEnd, FileFormat, FileStart};
use super::result::GameResult;
use crate::engine::Mode;
use crate::schema::input::{File, InputError, Reader, decode, excerpt};
use crate::schema::placeholders::AnyModeName;
use crate::schema::{Documented, Schemas, Scope};
use crate::service::games::GameSummary;
use crate::service::saves::Transcript;
use crate::service::sha256_of;

/// What says whether the rest of a file is worth reading.
#[derive(Deserialize, ToSchema)]
pub(super) struct FileHeading {
    #[serde(rename = "format")]
    _format: FileFormat,
    #[schema(value_type = AnyModeName)]
    mode: String,
}

impl FileHeading {
    pub fn mode_of(file: &File<'_>, reader: &Reader<Self>) -> Result<String, InputError> {
        if let (Value::Null, Value::String(code), Value::Number(status)) =
            (file.value("format")?, file.value("code")?, file.value("status")?)
        {
            let (code, status) = (excerpt(&code), excerpt(&status.to_string()));
            let complaint = format!(
                "This is not a game, but an error answer that was saved in its place: {status} `{code}`. \
                 Its `detail` says why the export failed."
            );
            return Err(InputError::invalid("format", complaint));
        }
        Ok(file.fields(reader)?.mode)
    }
}

pub(crate) struct GameFileReader<M: Mode> {
    heading: Reader<FileHeading>,
    start: Reader<FileStart<M::Setup>>,
    action: Reader<FileAction<M::Action>>,
    end: Reader<FileEnd>,
}

/// The `result` that a file states, or null if it states none. It holds instead the error of an
/// unreadable action, which is reported only if the actions before it can be played.
pub(crate) struct ClaimedResult(Result<Value, InputError>);

pub(super) fn reader<T: Documented + DeserializeOwned>(
    schemas: &mut Schemas,
    scope: &Scope,
) -> Result<Reader<T>, String> {
    Reader::for_body(&T::publish(schemas, scope), schemas)
}

impl<M: Mode> GameFileReader<M> {
    /// It fails if the mode's schemas cannot be enforced.
    pub fn new(schemas: &mut Schemas, scope: &Scope) -> Result<Self, String> {
        Ok(Self {
            heading: reader(schemas, scope)?,
            start: reader(schemas, scope)?,
            action: reader(schemas, scope)?,
            end: reader(schemas, scope)?,
        })
    }

    pub fn read(
        &self,
        bytes: &[u8],
        most_actions: usize,
    ) -> Result<(Transcript<M>, ClaimedResult), InputError> {
        let text = decode(bytes, "file")?;
        let file = File::parse(&text)?;
        let mode = FileHeading::mode_of(&file, &self.heading)?;
        if mode != M::NAME {
            let complaint = format!("This is a {mode} game. Post it to /v1/{mode}/imports.");
            return Err(InputError::invalid("mode", complaint));
        }
        file.refuse_all_but(FIELDS)?;
        let FileStart { rules_version, setup, seed, seed_sha256 } = file.fields(&self.start)?;
        if seed_sha256.is_some_and(|hash| !hash.trim().eq_ignore_ascii_case(&sha256_of(&seed))) {
            let complaint = "`seed` does not match `seed_sha256`, so one of them has changed since the export, \
                             perhaps by saving the file in another encoding. To play on another seed, remove `seed_sha256`.";
            return Err(InputError::invalid("seed", complaint));
        }
        let (actions, rest) = file.list("actions", &self.action, most_actions)?;
        let moves = actions.into_iter().map(Into::into).collect();
        let is_draw_agreed = file.fields(&self.end)?.draw_agreed && rest.is_ok();
        Ok((
            Transcript { rules_version, setup, seed, moves, is_draw_agreed },
            ClaimedResult(rest.and_then(|()| file.value("result"))),
        ))
    }
}

impl ClaimedResult {
    pub fn has_result(&self) -> bool {
        self.0.as_ref().is_ok_and(|result| !result.is_null())
    }

    pub fn check(self, game: &GameSummary) -> Result<(), InputError> {
        let complaint = match (&self.0?, GameResult::without_ratings(game)) {
            (Value::Null, _) => None,
            (_, None) => Some(
                "The file has a `result`, but its actions leave the game unfinished.".to_owned(),
            ),
            (claimed, Some(result)) => difference("result", claimed, &json!(result)),
        };
        complaint.map_or(Ok(()), |complaint| Err(InputError::invalid("result", complaint)))
    }
}

/// What is left out is not claimed, so a file stays true when results gain a field.
fn difference(path: &str, claimed: &Value, actual: &Value) -> Option<String> {
    match (claimed, actual) {
        (Value::Object(fields), Value::Object(_)) => fields.iter().find_map(|(name, claimed)| {
            difference(&format!("{path}.{}", excerpt(name)), claimed, &actual[name])
        }),
        (Value::Array(claimed), Value::Array(actual)) if claimed.len() == actual.len() => {
            let mut pairs = claimed.iter().zip(actual).enumerate();
            pairs.find_map(|(index, (claimed, actual))| {
                difference(&format!("{path}[{index}]"), claimed, actual)
            })
        }
        // An editor may write 10.0 as 10.
        (Value::Number(claimed), Value::Number(actual)) if claimed.as_f64() == actual.as_f64() => {
            None
        }
        _ if claimed == actual => None,
        _ => {
            let [claimed, actual] = [claimed, actual].map(|value| excerpt(&value.to_string()));
            Some(format!("`{path}` is {claimed}, but the actions give {actual}."))
        }
    }
}
