//! Quoting a user's text.

/// A user's text as an error quotes it: short, and with nothing that a terminal would act on.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let ellipsis = text.chars().nth(LONGEST).map(|_| '…');
    let shown = text.chars().take(LONGEST).chain(ellipsis);
    shown
        .map(|c| if "\"'\\".contains(c) { c.to_string() } else { c.escape_debug().to_string() })
        .collect()
}
