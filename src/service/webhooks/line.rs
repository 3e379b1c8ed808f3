//! An alert as one line for a chat.

use crate::engine::{Offer, Outcome};
use crate::service::Player;
use crate::store::records::{Alert, News};
use crate::time::{SECONDS_A_DAY, Time};

/// From ASCII to Unicode's full-width forms.
const TO_FULL_WIDTH: u32 = 0xFEE0;

pub(super) fn test_line(to: &Player) -> String {
    format!("Tablero: {}, your webhook works.", inert(&to.name))
}

/// It names its player, since friends may share a channel.
pub(super) fn alert_line(alert: &Alert, title: &str, to: &Player, from: Option<&Player>) -> String {
    let (to, from) =
        (inert(&to.name), from.map_or_else(|| "Someone".to_owned(), |from| inert(&from.name)));
    let deadline = alert.deadline.map(Time::for_a_sentence).unwrap_or_default();
    let news = match alert.news {
        News::YourTurn => format!("{to}, it is your turn, until {deadline}"),
        News::DeadlineNear => format!("{to}, your turn runs out on {deadline}"),
        News::Invited { is_rematch: false } => format!("{from} invites {to} to a game"),
        News::Invited { is_rematch: true } => format!("{from} asks {to} for a rematch"),
        News::Offered { offer: Offer::Draw } => format!("{from} offers {to} a draw"),
        News::Offered { offer: Offer::Pause { seconds } } => {
            format!("{from} asks {to} for a pause of {}", in_words(seconds))
        }
        News::GameOver { outcome: Some(Outcome::Win), .. } => format!("{to}, you won"),
        News::GameOver { outcome: Some(Outcome::Loss), .. } => format!("{to}, you lost"),
        News::GameOver { outcome: Some(Outcome::Draw), .. } => format!("{to}, your game is a draw"),
        News::GameOver { outcome: None, .. } => {
            format!("{from} will not play, so the game of {to} is off")
        }
    };
    format!("{title}: {news}. Game {}", alert.game)
}

/// In the largest unit that fits it exactly.
fn in_words(seconds: u32) -> String {
    let units = [(SECONDS_A_DAY, "day"), (3600, "hour"), (60, "minute")];
    let (length, unit) = units
        .into_iter()
        .find(|&(length, _)| seconds.is_multiple_of(length))
        .unwrap_or((1, "second"));
    format!("{} {unit}{}", seconds / length, if seconds == length { "" } else { "s" })
}

/// A name that no chat reads as a mention, a link or markup. Each has its own escapes, but all of that
/// is made of ASCII punctuation, so this swaps it for full-width forms that look the same.
fn inert(name: &str) -> String {
    let followers = name.chars().skip(1).chain([' ']);
    let swap = |(c, next): (char, char)| {
        let is_harmless = !c.is_ascii_punctuation() || "'-,".contains(c) || (c, next) == ('.', ' ');
        if is_harmless { c } else { char::from_u32(u32::from(c) + TO_FULL_WIDTH).unwrap_or(' ') }
    };
    name.chars().zip(followers).map(swap).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_its_letters_and_loses_its_markup() {
        assert_eq!(inert("Ma. José O'Neil-Pérez Jr."), "Ma. José O'Neil-Pérez Jr.");
        assert_eq!(inert("@here <!channel> *a_b*"), "＠here ＜！channel＞ ＊a＿b＊");
        assert_eq!(inert("[x](https://a.co) `&"), "［x］（https：／／a．co） ｀＆");
    }

    #[test]
    fn a_pause_is_given_exactly() {
        assert_eq!([86_400, 129_600, 90].map(in_words), ["1 day", "36 hours", "90 seconds"]);
    }
}
