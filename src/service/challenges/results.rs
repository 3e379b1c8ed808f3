//! The maker's table of a challenge: a row for each player and game.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::Challenges;
use crate::engine::{Rules, Thousandths, Verdict};
use crate::service::page::Cursors;
use crate::service::{Caller, Error, Page, Paging, Player, Result};
use crate::store::challenges::{PlayedGame, ResultsOf};
use crate::time::Time;

pub(crate) struct ResultRow {
    pub player_id: Uuid,
    /// `None` if they are erased.
    pub player: Option<Player>,
    pub is_suspended: bool,
    pub number: i64,
    /// `None` unless it was started, and is still there to be read.
    pub game: Option<Uuid>,
    pub started_at: Option<Time>,
    pub finished_at: Option<Time>,
    pub verdict: Option<Verdict<BTreeMap<String, Thousandths>>>,
    pub is_late: bool,
}

impl ResultRow {
    /// Whether it is part of a total on the challenge's board.
    pub fn is_counted(&self) -> bool {
        self.verdict.is_some() && !self.is_late && self.player.is_some() && !self.is_suspended
    }

    fn new(player: &ResultsOf, number: i64) -> Result<Self> {
        let started: Option<&PlayedGame> = player.games.iter().find(|game| game.number == number);
        let verdict = started.and_then(|game| game.verdict.as_deref()).map(serde_json::from_str);
        Ok(Self {
            player_id: player.id,
            player: player.account.as_ref().map(|account| account.player.clone()),
            is_suspended: player
                .account
                .as_ref()
                .is_some_and(|account| account.moderation.is_suspended),
            number,
            game: started.and_then(|game| game.game),
            started_at: started.map(|game| game.started_at),
            finished_at: started.and_then(|game| game.finished_at),
            verdict: verdict.transpose().map_err(Error::internal)?,
            is_late: started.is_some_and(|game| game.is_late),
        })
    }
}

impl Challenges {
    /// In order of sign-up, and then of game.
    pub async fn results<R: Rules>(
        &self,
        caller: &Caller,
        id: Uuid,
        paging: &Paging,
    ) -> Result<Page<ResultRow>> {
        let challenge = self.made_by::<R>(caller, id, self.clock.now()).await?;
        let cursors = Cursors::of(&("challenge results", id));
        let after: (Uuid, i64) = cursors.read(paging)?.unwrap_or_default();
        let games = u32::try_from(challenge.seeds.len()).map_err(Error::internal)?;
        // The first may have no row left, and the last shows whether there is another page.
        let players = self.store.results(&challenge, after.0, paging.limit / games + 2).await?;
        let places = players
            .iter()
            .flat_map(|player| (1..=i64::from(games)).map(move |number| (player, number)));
        let rows = places.filter(|&(player, number)| (player.id, number) > after);
        let mut items =
            rows.map(|(player, number)| ResultRow::new(player, number)).collect::<Result<_>>()?;
        let next = cursors.cut(&mut items, paging, |row: &ResultRow| (row.player_id, row.number));
        Ok(Page { items, next })
    }
}
