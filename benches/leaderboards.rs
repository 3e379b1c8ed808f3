//! Leaderboards at a million results and at a tenth of that, against a plain `GROUP BY`.
//!
//! Boards are timed over HTTP, while the `GROUP BY` is spared that cost.

mod support;

use std::time::{Duration, Instant};

use serde_json::Value;
use sqlx::AssertSqlSafe;
use support::{Connection, Result, SPELL, Server, percentile, timed};

const BOARD: &str = "/v1/soldados/leaderboard";
const SIZES: [u32; 2] = [10_000, 100_000];
/// `{around}` is a player nine tenths of the way down, and `{cursor}` leads to the page after theirs.
const READS: [(&str, &str); 13] = [
    ("Default first page", ""),
    ("`aggregate=average`", "aggregate=average"),
    ("`players`, with 100 of them", "players={players}"),
    ("Another metric, this week", "metric=kills&period=week"),
    ("A deep page", "cursor={cursor}"),
    ("`around`", "around={around}"),
    ("`min_games`", "min_games=5"),
    ("`programs=exclude`", "programs=exclude"),
    ("`programs=only`", "programs=only"),
    ("`aggregate=max`", "aggregate=max"),
    ("`aggregate=total`", "aggregate=total"),
    ("`around` with `min_games`", "around={around}&min_games=2"),
    ("`around` with `min_games` and `total`", "around={around}&min_games=2&aggregate=total"),
];

const CREATIONS: [&str; 4] = [
    "Creating a game, unranked",
    "Creating a game, ranked",
    "The default board right after that",
    "The distribution",
];

struct Sample {
    server: Server,
    player: Connection,
    around: String,
    cursor: String,
}

fn main() -> Result<()> {
    support::run(async {
        let mut samples = [Sample::new(SIZES[0]).await?, Sample::new(SIZES[1]).await?];
        let group_by = [samples[0].group_by().await?, samples[1].group_by().await?];
        println!(
            "| Median ms | 100,000 results | 1,000,000 results | Times quicker than `GROUP BY` |"
        );
        println!("| --- | --- | --- | --- |");
        println!("| Plain `GROUP BY` | {:.0} | {:.0} | |", group_by[0], group_by[1]);
        for (name, query) in READS {
            let mut times = [Vec::new(), Vec::new()];
            for _ in 0..101 {
                for (sample, times) in samples.iter_mut().zip(&mut times) {
                    times.push(sample.read(query).await?);
                }
            }
            let [small, large] = times.map(|mut times| percentile(&mut times, 50));
            println!("| {name} | {small:.2} | {large:.2} | {:.0} |", group_by[1] / large);
        }
        for (name, setup) in
            [("A last action, unranked", r#"{"ranked":false}"#), ("A last action, recorded", "")]
        {
            let (small, large) = (samples[0].quit(setup).await?, samples[1].quit(setup).await?);
            println!("| {name} | {small:.2} | {large:.2} | |");
        }
        let [small, large] = &mut samples;
        let costs = [small.creation_costs().await?, large.creation_costs().await?];
        for (index, name) in CREATIONS.into_iter().enumerate() {
            println!("| {name} | {:.2} | {:.2} | |", costs[0][index], costs[1][index]);
        }
        let (small, large) =
            (small.quit_beside_readers().await?, large.quit_beside_readers().await?);
        println!(
            "| A last action, recorded, while 8 clients read `total` | {small:.2} | {large:.2} | |"
        );
        for readers in [8, 100] {
            samples[1].read_beside_dear_reads(readers).await?;
        }
        Ok(())
    })
}

impl Sample {
    async fn new(players: u32) -> Result<Self> {
        eprintln!("Filling a database with {players} players");
        let server = Server::start(&["--rate-limit", "off"]).await?;
        let mut db = server.database().await?;
        let fill = include_str!("leaderboards.sql").replace("{players}", &players.to_string());
        sqlx::raw_sql(AssertSqlSafe(fill)).execute(&mut db).await?;
        let far_down = "SELECT public_id FROM standings JOIN players p ON p.id = player_id JOIN boards b ON b.id = board_id
                        WHERE period = 'all' AND metric = 'score' AND standings.games > 1
                        ORDER BY proven DESC LIMIT 1 OFFSET $1";
        let around: String = sqlx::query_scalar(far_down)
            .bind(i64::from(players / 10 * 9))
            .fetch_one(&mut db)
            .await?;

        let mut player = server.connect().await?.sign_up("Ana").await?;
        let page: Value =
            serde_json::from_str(player.get(&format!("{BOARD}?around={around}")).await?)?;
        assert_eq!(page["players"], players);
        let cursor = page["next"].as_str().ok_or("no next page")?.to_owned();
        Ok(Self { server, player, around, cursor })
    }

    /// The quicker of SQLite's two plans: by the index of players, or by sorting a scan.
    async fn group_by(&mut self) -> Result<f64> {
        let mut db = self.server.database().await?;
        let mut quickest = f64::INFINITY;
        for key in ["player_id", "+player_id"] {
            let mut times = Vec::new();
            for _ in 0..3 {
                let sql = format!(
                    "SELECT player_id, AVG(score) AS value FROM results WHERE mode = 'soldados'
                     GROUP BY {key} ORDER BY value DESC LIMIT 20"
                );
                times.push(
                    timed(async { Ok(sqlx::query(AssertSqlSafe(sql)).fetch_all(&mut db).await?) })
                        .await?,
                );
            }
            quickest = quickest.min(percentile(&mut times, 50));
        }
        Ok(quickest)
    }

    async fn read(&mut self, query: &str) -> Result<Duration> {
        self.reconnect_if_idle().await?;
        let players: Vec<_> =
            (1..=100).map(|n| format!("00000000-0000-7000-8000-{:012}", n * 97)).collect();
        let query = query
            .replace("{players}", &players.join(","))
            .replace("{around}", &self.around)
            .replace("{cursor}", &self.cursor);
        timed(self.player.get(&format!("{BOARD}?{query}"))).await
    }

    async fn quit(&mut self, setup: &str) -> Result<f64> {
        self.reconnect_if_idle().await?;
        let mut times = Vec::new();
        for _ in 0..201 {
            let (actions, _) = self.player.create("soldados", setup).await?;
            times.push(timed(self.player.post(&actions, r#"{"type":"quit"}"#)).await?);
        }
        Ok(percentile(&mut times, 50))
    }

    /// In the order of `CREATIONS`. An unranked game counts no start, so it is the measure of a ranked one.
    async fn creation_costs(&mut self) -> Result<[f64; 4]> {
        let mut times = [const { Vec::new() }; 4];
        for _ in 0..201 {
            for (index, setup) in [r#"{"ranked":false}"#, ""].into_iter().enumerate() {
                let started = Instant::now();
                let (actions, _) = self.player.create("soldados", setup).await?;
                times[index].push(started.elapsed());
                if setup.is_empty() {
                    times[2].push(self.read("").await?);
                }
                self.player.post(&actions, r#"{"type":"quit"}"#).await?;
            }
        }
        for _ in 0..21 {
            times[3].push(timed(self.player.get("/v1/soldados/distribution")).await?);
        }
        Ok(times.map(|mut times| percentile(&mut times, 50)))
    }

    async fn quit_beside_readers(&mut self) -> Result<f64> {
        let mut readers = tokio::task::JoinSet::new();
        for _ in 0..8 {
            let mut reader = self.server.connect().await?;
            readers.spawn_local(async move {
                while reader.get(&format!("{BOARD}?aggregate=total")).await.is_ok() {}
            });
        }
        self.quit("").await
    }

    /// How cheaper reads fare while this many clients ask for the dearest without pause.
    async fn read_beside_dear_reads(&mut self, readers: usize) -> Result<()> {
        let dearest = format!("{BOARD}?around={}&min_games=2&aggregate=total", self.around);
        let (until, mut asking) = (Instant::now() + 2 * SPELL, tokio::task::JoinSet::new());
        for _ in 0..readers {
            let (mut reader, path) = (self.server.connect().await?, dearest.clone());
            asking.spawn_local(async move {
                let mut statuses = Vec::new();
                while Instant::now() < until {
                    statuses.push(reader.exchange("GET", &path, "").await?.0);
                }
                Result::Ok(statuses)
            });
        }
        let mut times = [const { Vec::new() }; 3];
        while Instant::now() < until {
            for (query, times) in
                ["period=2020-01", "", "around={around}"].into_iter().zip(&mut times)
            {
                times.push(self.read(query).await?);
            }
        }
        let statuses = asking.join_all().await.into_iter().collect::<Result<Vec<_>>>()?.concat();
        let turned_away = statuses.iter().filter(|&&status| status != 200).count();
        let [empty, first, around] = times.map(|mut times| percentile(&mut times, 99));
        println!(
            "Beside {readers} dear readers, p99 ms: an empty board {empty:.1}, a first page {first:.1}, \
             `around` {around:.1}. Of their {} reads, {turned_away} were turned away.",
            statuses.len()
        );
        Ok(())
    }

    async fn reconnect_if_idle(&mut self) -> Result<()> {
        if self.player.get("/health").await.is_err() {
            self.player.reopen(&self.server).await?;
        }
        Ok(())
    }
}
