//! Responses as text for a terminal.

use serde::Serialize;

const WIDTH: usize = 80;

/// A response that has a form for people as well as its JSON.
pub(crate) trait Drawable: Serialize {
    fn draw(&self) -> String;
}

pub(super) fn paragraphs(paragraphs: impl IntoIterator<Item = Vec<String>>) -> String {
    let wrap = |line: &String| {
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
