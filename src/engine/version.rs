//! Editions of a mode's rules.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One edition of a mode's rules, counted from 1. A game keeps the one that it was created under.
///
/// The default is the first, so a state that gains a field of this type still reads its old saves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RulesVersion(pub u32);

impl RulesVersion {
    /// Version 1.
    pub const FIRST: Self = Self(1);

    /// Every version from the first to this one.
    pub(crate) fn and_older(self) -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=self.0).map(Self)
    }

    /// The version with this number, if it is this one or an older one.
    pub(crate) fn or_older(self, number: i64) -> Option<Self> {
        self.and_older().find(|version| i64::from(version.0) == number)
    }
}

impl Default for RulesVersion {
    fn default() -> Self {
        Self::FIRST
    }
}

impl fmt::Display for RulesVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
