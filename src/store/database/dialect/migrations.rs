//! The migrations, one for each format. Databases hold their checksums, so a released one never changes.

use std::sync::LazyLock;

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

macro_rules! migrator {
    ($folder:literal) => {
        LazyLock::new(|| {
            Migrator::with_migrations(vec![
                migration!($folder, 1, "initial", "0001_initial.sql"),
                migration!($folder, 2, "format 2", "0002_format_2.sql"),
                migration!($folder, 3, "format 3", "0003_format_3.sql"),
            ])
        })
    };
}

macro_rules! migration {
    ($folder:literal, $format:literal, $name:literal, $file:literal) => {{
        let sql = include_str!(concat!("../../../../migrations/", $folder, "/", $file));
        Migration::new($format, $name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    }};
}

pub(super) static SQLITE: LazyLock<Migrator> = migrator!("sqlite");
pub(super) static POSTGRES: LazyLock<Migrator> = migrator!("postgres");

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[tokio::test]
    async fn they_are_what_sqlx_finds_in_their_folders() {
        let entries = |migrator: &Migrator| -> Vec<_> {
            let entry =
                |one: &Migration| (one.version, one.description.clone(), one.checksum.clone());
            migrator.iter().map(entry).collect()
        };
        for (embedded, folder) in
            [(&SQLITE, "migrations/sqlite"), (&POSTGRES, "migrations/postgres")]
        {
            assert_eq!(
                entries(embedded),
                entries(&Migrator::new(Path::new(folder)).await.unwrap())
            );
        }
    }
}
