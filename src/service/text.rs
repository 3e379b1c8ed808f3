//! Text that a player types and that is shown again.

use icu_properties::CodePointSetData;
use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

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

/// A CSV cell that no spreadsheet takes for a formula. One that splits cells at `;` may not honour quotes.
pub(crate) fn for_a_spreadsheet(text: &str) -> String {
    let guarded = text.split(';').map(|part| {
        let first = part.trim_start_matches([' ', '"']).nfkc().next();
        let guard = if first.is_some_and(|sign| "=+-@".contains(sign)) { "'" } else { "" };
        format!("{guard}{part}")
    });
    guarded.collect::<Vec<_>>().join(";")
}

/// Equal for texts that differ only in letter case, accents, spacing or invisible characters.
///
/// It is stored. After a change to it, a migration has the server fill in `search_label` and `search_name` again.
pub(crate) fn for_searching(text: &str) -> String {
    let folded = caseless::default_case_fold_str(&text.nfkd().collect::<String>());
    let is_kept = |&c: &char| {
        c.is_whitespace() || !(is_combining_mark(c) || is_invisible(c) || c.is_control())
    };
    let letters: String = folded.nfkd().filter(is_kept).collect();
    letters.split_whitespace().collect::<Vec<_>>().join(" ")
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
