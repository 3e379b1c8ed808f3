//! Responses as text for a terminal.

use serde::Serialize;

const WIDTH: usize = 80;

/// A response that has a form for people as well as its JSON.
pub(crate) trait Drawable: Serialize {
    fn draw(&self) -> String;
}

pub(super) fn paragraphs(paragraphs: impl IntoIterator<Item = Vec<String>>) -> String {
    let wrap = |line: &String| {
        let line = &without_controls(line);
        let indent = &line[..line.len() - line.trim_start().len()];
        textwrap::fill(
            line,
            textwrap::Options::new(WIDTH).break_words(false).subsequent_indent(indent),
        )
    };
    let filled = paragraphs.into_iter().filter(|lines| !lines.is_empty());
    filled
        .map(|lines| lines.iter().map(wrap).collect::<Vec<_>>().join("\n") + "\n")
        .collect::<Vec<_>>()
        .join("\n")
}

/// A mode may draw text that a player typed, and a terminal would obey a control character in it.
fn without_controls(line: &str) -> String {
    line.replace(|c: char| c.is_control() && c != '\n', "\u{FFFD}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_control_character_never_reaches_the_terminal() {
        assert_eq!(super::paragraphs([vec!["a\u{1B}[2Jb".to_owned()]]), "a\u{FFFD}[2Jb\n");
    }
}
