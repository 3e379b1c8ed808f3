//! Players' names.

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use crate::engine::Figures;
use crate::service::text::{is_blank, is_invisible, one_line};
use crate::service::{Error, Result};
use crate::store::accounts::{Looks, StoredName};

const LONGEST: usize = 32;

/// A name that is safe to show: trimmed, in NFC, and free of characters that disturb other text.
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

    /// The same for all names that differ only in letter case or in invisible characters.
    pub fn folded(&self) -> String {
        let visible: String = self.0.nfd().filter(|&c| !is_invisible(c)).collect();
        caseless::default_case_fold_str(visible.trim()).nfc().collect()
    }

    pub fn looks(&self) -> Looks {
        looks_of(&self.0)
    }
}

impl From<Name> for StoredName {
    fn from(name: Name) -> Self {
        Self { folded: name.folded(), looks: name.looks(), shown: name.0 }
    }
}

/// The same for names that can be mistaken for each other, by Unicode's data (UTS 39). A letter may
/// have a twin in only one of its cases, as B has in Cyrillic, so there are two.
///
/// They are stored. After a change to them, a migration sets them to null to have them made again.
pub(super) fn looks_of(name: &str) -> Looks {
    let visible: String = name.nfkc().filter(|&c| !is_invisible(c)).collect();
    let spaced = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    // Folding the Turkish İ leaves its dot on top of that of an i.
    let in_lower_case = |text: &str| {
        skeleton(&caseless::default_case_fold_str(text))
            .collect::<String>()
            .replace("i\u{307}", "i")
    };
    Looks {
        in_lower_case: in_lower_case(&spaced),
        as_typed: in_lower_case(&skeleton(&spaced).collect::<String>()),
    }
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
