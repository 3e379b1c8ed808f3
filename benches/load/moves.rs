//! Choosing what to play, cheaply, since the client shares the cores.

/// Soldados, played so that no one dies and a round passes at most every action.
pub const ENDLESS: &str = "endless";

/// A random legal action other than quitting, read off the end of the answer.
pub fn choose(mode: &str, game: &str) -> Option<String> {
    let (_, listed) = game.rsplit_once("\"legal_actions\":[{")?;
    let options: Vec<&str> = listed.split("},{").collect();
    let action =
        options.get(rand::random_range(0..options.len().checked_sub(1).filter(|&n| n > 0)?))?;
    Some(match mode {
        ENDLESS if action.contains("advance") => r#"{"type":"advance","rounds":1}"#.to_owned(),
        ENDLESS => r#"{"type":"flee"}"#.to_owned(),
        _ if action.contains("answer") => {
            format!(r#"{{"type":"answer","value":{}}}"#, solve(game).unwrap_or(0))
        }
        _ => format!("{{{action}}}"),
    })
}

/// Works out a bare sum, as a person would.
fn solve(game: &str) -> Option<u32> {
    let mut words = game.split_once("\"question\":\"")?.1.split([' ', '"']);
    let (a, sign, b): (u32, _, u32) =
        (words.next()?.parse().ok()?, words.next()?, words.next()?.parse().ok()?);
    match sign {
        "+" => Some(a + b),
        "-" => a.checked_sub(b),
        "×" => Some(a * b),
        _ => a.checked_div(b),
    }
}
