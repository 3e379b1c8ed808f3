//! From bytes to text, and what to tell someone whose text is not JSON.

use std::borrow::Cow;

use super::error::InputError;
use super::excerpt::excerpt;

/// Decodes UTF-8, or UTF-16 if a byte-order mark says so. `what` names the input in an error.
pub(crate) fn decode<'a>(bytes: &'a [u8], what: &str) -> Result<Cow<'a, str>, InputError> {
    let (text, encoding, has_errors) = encoding_rs::UTF_8.decode(bytes);
    if !has_errors {
        return Ok(text);
    }
    let (name, place) =
        (encoding.name(), text.chars().take_while(|&c| c != '\u{FFFD}').count() + 1);
    let detail = format!(
        "The {what} is not valid {name} at character {place}. It may be compressed, or saved as Windows-1252; save it as UTF-8."
    );
    Err(InputError::malformed(detail))
}

pub(super) fn not_json(what: &str, text: &str, error: &serde_json::Error) -> InputError {
    let hint = match text.trim() {
        "" => " It is empty.".to_owned(),
        name if name.rsplit('.').next() == Some("json") => {
            " That is a file's name. With curl, send the file as --data-binary @FILE.".to_owned()
        }
        _ if text.contains('\0') => {
            " It has zero bytes, as UTF-16 does; save it as UTF-8.".to_owned()
        }
        _ => format!("{}{}", culprit(text, error), about_quotes(text)),
    };
    InputError::malformed(format!("The {what} is not valid JSON: {error}.{hint}"))
}

/// The character at which the parser stopped, which may be invisible or look like another.
fn culprit(text: &str, error: &serde_json::Error) -> String {
    if error.is_eof() {
        return " It seems to be cut short.".to_owned();
    }
    // The parser counts lines from 1, and a line's bytes from 1.
    let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = lines_before.map(str::len).sum::<usize>() + error.column();
    let (before, rest) = text.split_at(text.floor_char_boundary(offset.saturating_sub(1)));
    // In a string that it is skipping, it stops just short of a control character.
    let is_about_control = error.to_string().starts_with("control character");
    let Some(found) = rest.chars().find(|&c| !is_about_control || c < ' ') else {
        return String::new();
    };
    if "]}".contains(found) && before.trim_end().ends_with(',') {
        return format!(" It has a trailing comma: remove the `,` before that `{found}`.");
    }
    let name = match found {
        '\u{A0}' | '\u{202F}' => "a no-break space".to_owned(),
        '`' => "a backtick (`)".to_owned(),
        other => format!("`{}`", excerpt(&other.to_string())),
    };
    format!(" The character there is {name}, U+{:04X}.", u32::from(found))
}

fn about_quotes(text: &str) -> &'static str {
    if text.contains(['“', '”']) {
        " It has curly quotes; JSON needs straight ones (\")."
    } else if !text.contains('"') {
        " Names and texts need double quotes, as in {\"name\":\"Ana\"}; your shell may have removed them."
    } else {
        ""
    }
}
