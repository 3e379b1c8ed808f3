//! What each mode is called and ranked by.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Serialize;
use utoipa::ToSchema;

use super::placeholder::AnyModeName;
use crate::catalog::{ModeVisitor, for_each_mode};
use crate::engine::{Mode, Thousandths};
use crate::store::{SCORE, WINS};

/// One of the games that this server hosts.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct ModeInfo {
    #[schema(value_type = AnyModeName)]
    pub mode: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    /// What its leaderboard can rank by.
    pub metrics: Vec<String>,
    pub default_metric: &'static str,
}

impl ModeInfo {
    pub fn of<M: Mode>() -> Self {
        let stats = serde_json::to_value(M::Stats::default()).unwrap_or_default();
        let stats = stats.as_object().into_iter().flat_map(|fields| fields.keys().cloned());
        Self {
            mode: M::NAME,
            title: M::TITLE,
            description: M::DESCRIPTION,
            metrics: [SCORE.to_owned(), WINS.to_owned()].into_iter().chain(stats).collect(),
            default_metric: M::DEFAULT_METRIC,
        }
    }
}

impl ModeVisitor for Vec<ModeInfo> {
    fn visit<M: Mode>(&mut self) {
        self.push(ModeInfo::of::<M>());
    }
}

pub(crate) fn modes() -> &'static [ModeInfo] {
    static MODES: LazyLock<Vec<ModeInfo>> = LazyLock::new(|| {
        let mut modes = Vec::new();
        for_each_mode(&mut modes);
        modes
    });
    &MODES
}

/// A mode's stats as metrics, by name.
pub(super) fn stats_by_name(
    stats: &impl Serialize,
) -> serde_json::Result<BTreeMap<String, Thousandths>> {
    serde_json::to_value(stats).and_then(serde_json::from_value)
}
