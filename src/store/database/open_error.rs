//! What can go wrong before a database is in use.

use sqlx::migrate::MigrateError;

/// Why a database could not be opened.
#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("the folder {0:?} does not exist")]
    MissingFolder(std::path::PathBuf),
    #[error("it does not exist or is empty; name the right one with --database")]
    Missing,
    #[error("{0:?} exists already, and a backup never overwrites")]
    Occupied(std::path::PathBuf),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("file is not a database")]
    NotADatabase,
    #[error("give a path, a sqlite: URL or a postgres:// URL")]
    UnknownKind,
    #[error("its encoding must be UTF8, since names may be in any script")]
    NotUtf8,
    #[error("a backup is written to a file, so give a path")]
    TargetIsNoPath,
    #[error("that is a job for pg_dump and pg_restore")]
    NeedsPgDump,
    #[error("a server or another program has it open; stop that first")]
    InUse,
    #[error(
        "{0:?} does not belong to it, and would damage it. That is what comes of replacing a database by hand. \
         To go on with the database as it is, move that file and the -shm one away; next time use `tablero restore`"
    )]
    ForeignWal(std::path::PathBuf),
    #[error("the copy is damaged: {0}")]
    Damaged(String),
    #[error("it holds another program's tables")]
    Foreign,
    #[error("it was made by a newer version of Tablero; upgrade to open it")]
    Newer,
    #[error("it is not a file, so nothing would be saved; give a path or a sqlite: URL")]
    NotAFile,
    #[error(
        "{0} is not a setting that Tablero can honour; leave it out (only `sslmode` turns TLS on)"
    )]
    NotHonoured(String),
    #[error("`sslmode` is not one of disable, allow, prefer, require, verify-ca and verify-full")]
    UnknownSslMode,
    #[error("`sslrootcert` would never be checked; add sslmode=verify-full")]
    RootNeverChecked,
    #[error("`sslrootcert` names no file; for the system's roots, leave it out")]
    NoRootFile,
    #[error("its URL names several hosts; give one name that leads to the primary")]
    SeveralHosts,
    #[error("`{0}` is not a setting that Tablero can honour for a file; leave it out")]
    NotForAFile(String),
    #[error("{}", explain(.0))]
    Connection(#[from] sqlx::Error),
    #[error(
        "{}. On another host it must have a trusted certificate: give its authority's as sslrootcert=FILE, or add \
         sslmode=require to encrypt without checking, or sslmode=disable for plain text on a network that you trust",
        explain(.0)
    )]
    Unverified(sqlx::Error),
    #[error("it could not be migrated: {0}")]
    Migration(#[from] MigrateError),
}

impl OpenError {
    /// Names a URL's setting, unless it may be part of a mistyped password.
    pub(in crate::store) fn not_honoured(name: &str, value: &str) -> Self {
        let is_a_setting =
            !value.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic() || "_-".contains(c));
        Self::NotHonoured(if is_a_setting {
            format!("`{name}`")
        } else {
            "a part of its query".to_owned()
        })
    }
}

fn explain(error: &sqlx::Error) -> String {
    let cause = error
        .as_database_error()
        .map_or_else(|| error.to_string(), |cause| cause.message().to_owned());
    let remedies = [
        (
            "extra_float_digits",
            "set `ignore_startup_parameters = extra_float_digits` in pgbouncer.ini",
        ),
        ("CaUsedAsEndEntity", "the server's certificate must have `basicConstraints=CA:FALSE`"),
    ];
    match remedies.iter().find(|(sign, _)| cause.contains(sign)) {
        Some((_, remedy)) => format!("{cause}; {remedy}"),
        None => cause,
    }
}
