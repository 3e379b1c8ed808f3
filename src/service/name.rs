//! Players' names.

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use crate::engine::Figures;
use crate::service::text::{for_searching, is_blank, is_invisible, one_line};
use crate::service::{Error, Result};
use crate::store::records::{NameSkeletons, StoredName};

const LONGEST: usize = 32;

/// A name that is safe to show: trimmed, in NFC, and free of control and bidirectional characters.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Name(String);

impl Name {
    pub fn parse(typed: &str) -> Result<Self> {
        let name = one_line("name", typed)?;
        let length = name.chars().count();
        if !(1..=LONGEST).contains(&length) {
            return Err(Error::Invalid {
                field: "name".to_owned(),
                detail: format!(
                    "A name has 1 to {LONGEST} characters once trimmed, and this one has {length}."
                ),
                figures: Figures::lengths(1, LONGEST),
            });
        }
        if is_blank(&name) {
            return Err(Error::invalid("name", "A name needs at least one visible character."));
        }
        Ok(Self(name))
    }

    /// Equal for all names that differ only in letter case or in invisible characters.
    pub fn folded(&self) -> String {
        let visible: String = self.0.nfd().filter(|&c| !is_invisible(c)).collect();
        caseless::default_case_fold_str(visible.trim()).nfc().collect()
    }

    pub fn skeletons(&self) -> NameSkeletons {
        skeletons_of(&self.0)
    }
}

impl From<Name> for StoredName {
    fn from(name: Name) -> Self {
        Self { folded: name.folded(), skeletons: name.skeletons(), shown: name.0 }
    }
}

/// Names that can be mistaken for each other, by Unicode's data (UTS 39), share a skeleton.
///
/// They are stored. After a change to them, a migration sets them to null to have them made again.
pub(super) fn skeletons_of(name: &str) -> NameSkeletons {
    let typed = spaced(name);
    let words: Vec<_> = typed.split(' ').map(shape_keeping_capital_i).collect();
    NameSkeletons {
        in_lower_case: in_lower_case(&spaced(&name.nfkc().collect::<String>())),
        as_typed: in_lower_case(&spaced(&words.join(" "))),
        with_case: spaced(&shape_of(&typed)),
        for_searching: for_searching(name),
    }
}

/// A skeleton has a small l for the capital I, and folding that would mix the letters I and L up. So an I
/// stays one wherever a reader expects a capital: first in a word, or in a word with no small letters.
fn shape_keeping_capital_i(word: &str) -> String {
    let is_in_capitals = !word.chars().any(char::is_lowercase);
    let shapes = word.chars().enumerate().map(|(place, letter)| {
        let shape = shape_of(&letter.to_string());
        match shape.strip_prefix('l') {
            Some(marks) if letter.is_uppercase() && (place == 0 || is_in_capitals) => {
                format!("I{marks}")
            }
            _ => shape,
        }
    });
    shapes.collect()
}

/// The skeleton comes before NFKC too, which would turn the Greek Ϲ into a Σ that looks nothing like it.
fn shape_of(text: &str) -> String {
    skeleton(&skeleton(text).nfkc().collect::<String>()).collect()
}

fn in_lower_case(text: &str) -> String {
    // Folding the Turkish İ leaves its dot on top of that of an i.
    skeleton(&caseless::default_case_fold_str(text)).collect::<String>().replace("i\u{307}", "i")
}

/// With no invisible characters, and one space between words.
fn spaced(text: &str) -> String {
    let visible: String = text.chars().filter(|&c| !is_invisible(c)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folded(name: &str) -> String {
        Name::parse(name).unwrap().folded()
    }

    #[test]
    fn a_name_is_trimmed_and_composed() {
        assert_eq!(Name::parse("  Jose\u{301} ").unwrap().0, "José");
    }

    #[test]
    fn letter_case_is_ignored_in_any_script_but_accents_are_not() {
        assert_eq!(folded("ÑANDÚ"), folded("ñandú"));
        assert_eq!(folded("STRASSE"), folded("Straße"));
        assert_eq!(folded("ΟΔΟΣ"), folded("οδος"));
        assert_ne!(folded("Jose"), folded("José"));
    }

    #[test]
    fn invisible_characters_do_not_make_a_new_name() {
        assert_eq!(folded("A\u{200B}na \u{2063}"), folded("Ana"));
    }

    #[test]
    fn every_character_that_unicode_confuses_with_a_latin_letter_gives_that_letters_look() {
        let twins = ('\u{80}'..=char::MAX).filter_map(|twin| {
            let letter: String = skeleton(&twin.to_string()).collect();
            let is_latin = matches!(letter.as_bytes(), [byte] if byte.is_ascii_alphabetic());
            (is_latin && !is_invisible(twin)).then_some((twin, letter))
        });
        let twins: Vec<_> = twins.collect();
        assert!(twins.len() > 1000);
        for (twin, letter) in twins {
            let [theirs, ours] =
                [twin.to_string(), letter].map(|first| skeletons_of(&(first + "na")));
            assert_eq!(theirs.with_case, ours.with_case, "{twin:?}");
        }
    }

    #[test]
    fn length_counts_characters_not_bytes() {
        assert!(Name::parse(&"花".repeat(32)).is_ok());
        assert!(Name::parse(&"a".repeat(33)).is_err());
    }

    #[test]
    fn blank_and_disturbing_names_are_refused() {
        for name in [
            "",
            "  ",
            "\u{200B}",
            "\u{115F} \u{2800}",
            "a\nb",
            "a\0",
            "\u{1B}[31m",
            "a\u{202E}b",
            "a\u{2028}b",
        ] {
            assert!(Name::parse(name).is_err(), "{name:?}");
        }
    }
}
