//! Text that a player types and that is shown again.

use icu_properties::CodePointSetData;
use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint};
use unicode_normalization::UnicodeNormalization;

use super::{Error, Result};

/// Trimmed, in NFC, and free of control and bidirectional characters. `field` names it in an error.
pub(super) fn one_line(field: &str, typed: &str) -> Result<String> {
    let line: String = typed.trim().nfc().collect();
    let Some(code) = line.chars().find(|&c| disturbs_text(c)).map(u32::from) else {
        return Ok(line);
    };
    let complaint = format!(
        "A {field} cannot hold control or direction-changing characters such as U+{code:04X}."
    );
    Err(Error::invalid(field, complaint))
}

/// Whether it would show as nothing.
pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || is_invisible(c))
}

pub(super) fn is_invisible(c: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    c == BLANK_BRAILLE || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

fn disturbs_text(c: char) -> bool {
    let breaks_lines = matches!(c, '\u{2028}' | '\u{2029}');
    c.is_control() || breaks_lines || CodePointSetData::new::<BidiControl>().contains(c)
}
