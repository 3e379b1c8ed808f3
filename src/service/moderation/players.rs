//! Listing, renaming, suspending and removing players, and letting one back in.

use uuid::Uuid;

use super::{Moderation, Moderator};
use crate::service::accounts::{Session, new_token};
use crate::service::ids::new_secret;
use crate::service::name::Name;
use crate::service::pacing::{wait_for, with_timeout};
use crate::service::page::Cursors;
use crate::service::text::{for_searching, is_blank, one_line};
use crate::service::{Error, Page, Paging, Player, Result, Storage};
use crate::store::games::Awaiting;
use crate::store::moderation::{Actor, ListedAccount, PlayerChange};
use crate::store::records::{Account, PlayerKey};

const SECONDS_TO_RESET: u32 = 24 * 60 * 60;
const LONGEST_REASON: usize = 200;

/// What is `None` stays as it is.
#[derive(Default)]
pub(crate) struct PlayerRequest {
    pub name: Option<String>,
    pub is_name_locked: Option<bool>,
    pub is_suspended: Option<bool>,
    pub reason: Option<String>,
}

pub(crate) struct ModeratedPlayer {
    pub account: Account,
    /// How many saves they have.
    pub games: i64,
    pub storage: Storage,
}

impl Moderation {
    /// In order of sign-up. `query` is a part of a name, or a whole id.
    pub async fn players(
        &self,
        _: Moderator,
        query: Option<&str>,
        paging: &Paging,
    ) -> Result<Page<ModeratedPlayer>> {
        let sought = query.map(for_searching).filter(|sought| !sought.is_empty());
        let cursors = Cursors::of(&("players", &sought));
        let after = cursors.read(paging)?.unwrap_or(0);
        let mut listed = self.store.players(sought.as_deref(), after, paging.limit + 1).await?;
        let next = cursors.cut(&mut listed, paging, |listed| i64::from(listed.account.player.key));
        let mut items = Vec::new();
        for player in listed {
            items.push(self.with_storage(player).await?);
        }
        Ok(Page { items, next })
    }

    /// The player whom an operator has named, by their id or their name.
    pub async fn find_player(&self, _: Moderator, typed: &str) -> Result<Player> {
        let id: Option<Uuid> = typed.trim().parse().ok();
        if let Some(id) = id
            && let Some(listed) = self.store.player(id).await?
        {
            return Ok(listed.account.player);
        }
        match self.accounts.named(typed).await {
            Err(Error::Invalid { .. }) if id.is_some() => Err(Error::NoSuchPlayer),
            named => Ok(named?.ok_or(Error::NoSuchName)?.player),
        }
    }

    pub async fn change_player(
        &self,
        by: Moderator,
        id: Uuid,
        request: PlayerRequest,
    ) -> Result<ModeratedPlayer> {
        let PlayerRequest { name, is_name_locked, is_suspended, reason } = request;
        if is_suspended == Some(true) && by.is(id) {
            return Err(Error::ForTheOperator("You cannot suspend yourself."));
        }
        let name = name.as_deref().map(Name::parse).transpose()?.map(Into::into);
        let reason =
            reason.as_deref().map(parse_reason).transpose()?.filter(|reason| !is_blank(reason));
        let player = self.listed(id).await?.account.player;
        let change = PlayerChange { name, is_name_locked, is_suspended, reason, is_admin: None };
        self.store.change_player(self.auditing(by), &player, change).await??;
        // The suspension stands whatever happens here, and the games are retried in the background.
        if is_suspended == Some(true) && self.quit_games(player.key).await.is_err() {
            self.suspensions.notify_one();
        }
        self.with_storage(self.listed(id).await?).await
    }

    /// No route may call this.
    pub async fn set_admin(&self, player: &Player, is_admin: bool) -> Result<()> {
        let change = PlayerChange { is_admin: Some(is_admin), ..PlayerChange::default() };
        Ok(self.store.change_player(self.auditing(Moderator::OPERATOR), player, change).await??)
    }

    /// A full token for someone who is locked out. For a day, it may set one password without the old one.
    pub async fn issue_token(&self, by: Moderator, id: Uuid) -> Result<Session> {
        let (secret, auditing) = (new_secret(), self.auditing(by));
        let mut token = new_token(&secret, auditing.now);
        let issuer =
            if let Actor::CommandLine = auditing.actor { "the operator" } else { "an admin" };
        token.record.label = Some(format!("Issued by {issuer}"));
        token.record.last_used_at = None;
        token.record.may_reset_until = Some(auditing.now.plus_seconds(SECONDS_TO_RESET));
        Ok(Session { player: self.store.issue_token(auditing, id, token).await??, token: secret })
    }

    /// Erases an account, and deletes its rows before it returns.
    pub async fn remove(&self, player: &Player) -> Result<()> {
        self.store.erase(self.auditing(Moderator::OPERATOR), player.id).await??;
        self.accounts.clear_now(player.key).await
    }

    /// Quits the games of suspensions that were cut short. It runs until it is dropped.
    pub(in crate::service) async fn finish_suspensions(&self) {
        loop {
            let finish = async {
                for player in self.store.players_that_must_quit().await? {
                    self.quit_games(player).await?;
                }
                Ok(())
            };
            if let Err(error) = with_timeout(finish).await {
                tracing::warn!(
                    cause = error.cause(),
                    "quitting a suspended player's games must wait"
                );
            }
            wait_for(&self.suspensions).await;
        }
    }

    async fn quit_games(&self, player: PlayerKey) -> Result<()> {
        self.modes
            .quit_for(&self.games, Some(player), self.store.seats_to_quit(player).await?)
            .await?;
        self.modes.decline_for(&self.games, player, Awaiting::All).await?;
        Ok(self.store.note_has_quit(player).await?)
    }

    async fn listed(&self, id: Uuid) -> Result<ListedAccount> {
        self.store.player(id).await?.ok_or(Error::NoSuchPlayer)
    }

    async fn with_storage(
        &self,
        ListedAccount { account, games }: ListedAccount,
    ) -> Result<ModeratedPlayer> {
        Ok(ModeratedPlayer {
            storage: self.quotas.storage_of(&account.player).await?,
            account,
            games,
        })
    }
}

fn parse_reason(typed: &str) -> Result<String> {
    let reason = one_line("reason", typed)?;
    if reason.chars().count() > LONGEST_REASON {
        return Err(Error::invalid(
            "reason",
            format!("A reason has at most {LONGEST_REASON} characters."),
        ));
    }
    Ok(reason)
}
