//! What a client sends about an account.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::http::routes::paging::Paging;

/// A new player.
#[derive(Deserialize, ToSchema)]
pub(super) struct SignUp {
    /// 1 to 32 characters of any script, unlike any other name in letter case or in looks. It is needed,
    /// unless `invite` gives one.
    pub name: Option<String>,
    /// An invitation's code, in any letter case. It is needed where `sign_ups` is `invite`.
    #[schema(max_length = 100)]
    pub invite: Option<String>,
    /// Needed only to log in from another device.
    #[schema(min_length = 8, max_length = 128, format = Password)]
    pub password: Option<String>,
    /// Marks the account as a program's, for good.
    #[serde(default)]
    #[schema(default = false)]
    pub program: bool,
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
pub(super) struct AccountChange {
    pub name: Option<String>,
    /// A new password revokes all your other tokens, and your share tokens.
    #[schema(min_length = 8, max_length = 128, format = Password)]
    pub password: Option<String>,
    /// Needed with `password`, if the account has one.
    #[schema(format = Password)]
    pub current_password: Option<String>,
    /// True marks the account as a program's, for good.
    pub program: Option<bool>,
}

/// What it takes to erase an account.
#[derive(Deserialize, ToSchema)]
pub(super) struct Erasure {
    /// Needed if the account has a password.
    #[schema(format = Password)]
    pub current_password: Option<String>,
}

/// A name and its password.
#[derive(Deserialize, ToSchema)]
pub(super) struct LogIn {
    /// In any letter case.
    pub name: String,
    #[schema(format = Password)]
    pub password: String,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct PlayerQuery {
    /// The whole name, in any letter case.
    #[schema(min_length = 1)]
    pub name: String,
    #[serde(flatten)]
    _paging: Paging,
}
