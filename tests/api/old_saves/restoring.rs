//! A server on a copy of a fixture.

use std::path::Path;

use crate::support::*;

/// Each after those that it refers to.
const TABLES: &str = "SELECT name FROM sqlite_schema WHERE type = 'table'
    AND name NOT IN ('_sqlx_migrations', 'sqlite_sequence', 'heartbeat') ORDER BY rowid";

/// On PostgreSQL, if the tests were given a cluster, the copy has the fixture's format too.
pub fn serve_copy(fixture: &Path) -> Server {
    let Some(database) = new_postgres_database() else { return Server::on_copy_of(fixture) };
    let mut from = Sql::connect(&format!("sqlite:{}?immutable=true&mode=ro", fixture.display()));
    let mut to = Sql::connect(&database);
    let format = from.texts("SELECT CAST(MAX(version) AS TEXT) FROM _sqlx_migrations");
    to.migrate(&in_repository("migrations/postgres"), format[0].parse().unwrap());
    for table in from.texts(TABLES) {
        let columns = from.texts(&format!("SELECT name FROM pragma_table_info('{table}')"));
        let literal = |column| {
            format!(
                r"iif(typeof({column}) = 'blob', quote('\x' || hex({column})), quote({column}))"
            )
        };
        let row = columns.iter().map(literal).collect::<Vec<_>>().join(" || ', ' || ");
        for values in from.texts(&format!("SELECT {row} FROM {table}")) {
            to.run(&format!("INSERT INTO {table} ({}) VALUES ({values})", columns.join(", ")));
        }
        if columns[0] == "id" {
            to.run(&format!(
                "SELECT setval(pg_get_serial_sequence('{table}', 'id'), MAX(id)) FROM {table}"
            ));
        }
    }
    // Without its last heartbeat, the time since a fixture was made would count against its turns.
    if format[0] != "1" {
        let alive_at = from.texts("SELECT quote(alive_at) FROM heartbeat");
        to.run(&format!("UPDATE heartbeat SET alive_at = {}", alive_at[0]));
    }
    Server::on(&database, &[])
}
