//! One mode, as a server holds it.

use std::marker::PhantomData;

use crate::engine::Mode;
use crate::store::records::{SCORE, WINS};

pub(crate) struct HostedMode<M: Mode> {
    pub info: ModeInfo,
    mode: PhantomData<M>,
}

/// What a mode is called and ranked by.
#[derive(Debug, Clone)]
pub(crate) struct ModeInfo {
    pub name: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    pub metrics: Vec<String>,
    pub default_metric: &'static str,
}

impl<M: Mode> HostedMode<M> {
    pub fn new() -> Self {
        let stats = serde_json::to_value(M::Stats::default()).unwrap_or_default();
        let stats = stats.as_object().into_iter().flat_map(|fields| fields.keys().cloned());
        let feats = M::FEATS.iter().map(|feat| feat.name.to_owned());
        let info = ModeInfo {
            name: M::NAME,
            title: M::TITLE,
            description: M::DESCRIPTION,
            metrics: [SCORE.to_owned(), WINS.to_owned()]
                .into_iter()
                .chain(stats)
                .chain(feats)
                .collect(),
            default_metric: M::DEFAULT_METRIC,
        };
        Self { info, mode: PhantomData }
    }
}
