//! Heavy work on a large SQLite database: lists, backups and erasure.

use std::time::Duration;

use sqlx::Executor;
use tokio::time::sleep;

use crate::support::{Result, SPELL, Server, beside, undisturbed, without_pause};

pub async fn measure() -> Result<()> {
    let server = Server::start(&["--rate-limit", "off"]).await?;
    let mut heavy = server.connect().await?.sign_up("Heavy").await?;
    let (actions, _) = heavy.create("vecindad", r#"{"ranked":false}"#).await?;
    for action in [r#"{"type":"end_turn"}"#, r#"{"type":"quit"}"#] {
        heavy.post(&actions, action).await?;
    }
    let mut db = server.database().await?;
    sqlx::raw_sql(include_str!("maintenance.sql")).execute(&mut db).await?;

    undisturbed(&server).await?;
    beside(&server, "Listing one mode's games", async {
        heavy.reopen(&server).await?;
        without_pause(async || heavy.get("/v1/games?mode=soldados").await.map(drop)).await
    })
    .await?;
    beside(&server, "`backup`", server.command(&["backup", "backup.db"])).await?;
    beside(&server, "A read held open", async {
        db.execute("BEGIN; SELECT * FROM heartbeat").await?;
        sleep(3 * SPELL).await;
        Ok(db.execute("COMMIT").await.map(drop)?)
    })
    .await?;
    beside(&server, "Erasing the account", async {
        heavy.reopen(&server).await?;
        heavy.send("DELETE", "/v1/me", "").await?;
        while db.fetch_optional("SELECT 1 FROM players WHERE erased = 1").await?.is_some() {
            sleep(Duration::from_millis(100)).await;
        }
        Ok(())
    })
    .await
}
