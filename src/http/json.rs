//! JSON as it is sent.

use serde::Serialize;

/// Ends with a newline, so that a shell's prompt starts on its own line.
pub(super) fn json_line(body: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    let mut line = Vec::with_capacity(4096);
    serde_json::to_writer(&mut line, body)?;
    line.push(b'\n');
    Ok(line)
}
