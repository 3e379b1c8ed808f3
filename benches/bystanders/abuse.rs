//! One client who asks for far more than their share. Each case has a server of its own.

use std::cell::Cell;

use futures_util::future::{try_join, try_join_all};
use tokio::time::sleep;

use crate::probe::{KINDS, Probe};
use crate::support::{
    BYSTANDERS, Connection, Result, SPELL, Server, percentile, play, without_pause,
};

const QUIT: &str = r#"{"type":"quit"}"#;

#[derive(Clone, Copy)]
enum Abuse {
    Nothing,
    UnreadAnswers,
    Replays { connections: usize },
    Pages,
    Imports,
    StalledUploads,
    StreamsOfShortGames,
    Labels,
}

const CASES: &[(&str, Abuse)] = &[
    ("Nothing", Abuse::Nothing),
    (
        "1,000 connections ask for a page of history with views, and never read",
        Abuse::UnreadAnswers,
    ),
    ("16 connections read the last version of a costly game", Abuse::Replays { connections: 16 }),
    ("128 connections do", Abuse::Replays { connections: 128 }),
    ("16 connections page through it with views", Abuse::Pages),
    ("16 connections import that game", Abuse::Imports),
    ("8 accounts' uploads stall", Abuse::StalledUploads),
    ("16 streams of all games, while games are created and quit", Abuse::StreamsOfShortGames),
    ("4 connections label the duel", Abuse::Labels),
    ("Nothing, again", Abuse::Nothing),
];

/// The abuser's account, and what they have prepared.
struct Abuser<'a> {
    server: &'a Server,
    authorization: String,
    /// The paths of games.
    long: String,
    costly: String,
    duel: String,
}

pub async fn measure() -> Result<()> {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum })?;
    }
    println!("| p99 ms, and times the first row's | Action | {} | Peak MiB |", KINDS.join(" | "));
    println!("{}|", "| --- ".repeat(KINDS.len() + 3));
    let mut resting = None;
    for &(name, abuse) in CASES {
        let server = Server::start(&["--rate-limit", "off"]).await?;
        let p99s = p99s_beside(abuse, &server).await?;
        let cells = p99s.iter().zip(resting.get_or_insert_with(|| p99s.clone()));
        let cells: Vec<_> =
            cells.map(|(p99, rest)| format!("{p99:.1} ({:.1})", p99 / *rest)).collect();
        println!("| {name} | {} | {} |", cells.join(" | "), server.peak_mib());
    }
    Ok(())
}

/// That of the bystanders' actions, and then the probe's.
async fn p99s_beside(abuse: Abuse, server: &Server) -> Result<Vec<f64>> {
    let mut own = server.connect().await?.sign_up("Abuser").await?;
    let (long, costly) = (long_game(&mut own).await?, costly_game(&mut own).await?);
    let authorization = own.authorization.clone();
    let probe = Probe::against(own, server).await?;
    let abuser = Abuser { server, authorization, long, costly, duel: probe.duel.clone() };
    let sign_up = async |n| server.connect().await?.sign_up(&format!("bystander {n}")).await;
    let bystanders = try_join_all((0..BYSTANDERS).map(sign_up)).await?;

    let is_done = Cell::new(false);
    let abusing = async { abuser.commit(abuse).await.map(|()| is_done.set(true)) };
    let playing = try_join_all(bystanders.into_iter().map(|player| play(player, &is_done)));
    let ((), actions, probed) = tokio::try_join!(abusing, playing, probe.run(&is_done))?;
    Ok([actions.concat()]
        .into_iter()
        .chain(probed)
        .map(|mut times| percentile(&mut times, 99))
        .collect())
}

impl Abuser<'_> {
    /// For one spell.
    async fn commit(&self, abuse: Abuse) -> Result<()> {
        match abuse {
            Abuse::Nothing => hold(()).await,
            Abuse::UnreadAnswers => {
                hold(
                    self.leave_unread(1000, &format!("{}/history?views=true&limit=100", self.long))
                        .await?,
                )
                .await
            }
            Abuse::Replays { connections } => {
                self.repeat(connections, "GET", &format!("{}/versions/29", self.costly), "").await
            }
            Abuse::Pages => {
                self.repeat(16, "GET", &format!("{}/history?views=true", self.costly), "").await
            }
            Abuse::Imports => {
                let file =
                    self.connect().await?.get(&format!("{}/export", self.costly)).await?.to_owned();
                self.repeat(16, "POST", "/v1/vecindad/imports", &file).await
            }
            Abuse::StalledUploads => {
                let stall = async |n| {
                    let mut slow =
                        self.server.connect().await?.sign_up(&format!("slow {n}")).await?;
                    slow.send_head("POST", "/v1/vecindad/imports", 8_000_000).await.map(|()| slow)
                };
                hold(try_join_all((0..8).map(stall)).await?).await
            }
            Abuse::StreamsOfShortGames => {
                let streams = self.leave_unread(16, "/v1/stream").await?;
                let mut own = self.connect().await?;
                let churn = without_pause(async || {
                    let (actions, _) = own.create("xochimilco", r#"{"ranked":false}"#).await?;
                    own.post(&actions, QUIT).await.map(drop)
                });
                tokio::select! {
                    done = churn => done,
                    ended = try_join_all(streams.into_iter().map(Connection::drain)) => ended.map(drop),
                }
            }
            Abuse::Labels => {
                let label = |text| self.repeat(2, "PATCH", &self.duel, text);
                try_join(label(r#"{"label":"this"}"#), label(r#"{"label":"that"}"#)).await.map(drop)
            }
        }
    }

    async fn connect(&self) -> Result<Connection> {
        let mut connection = self.server.connect().await?;
        connection.authorization.clone_from(&self.authorization);
        Ok(connection)
    }

    async fn leave_unread(&self, connections: usize, path: &str) -> Result<Vec<Connection>> {
        let mut open = Vec::new();
        for _ in 0..connections {
            let mut connection = self.connect().await?;
            connection.send_head("GET", path, 0).await?;
            open.push(connection);
        }
        Ok(open)
    }

    /// They may be told to wait, and nothing else but success will do.
    async fn repeat(&self, connections: usize, method: &str, path: &str, body: &str) -> Result<()> {
        let ask = async |_| {
            let mut connection = self.connect().await?;
            without_pause(async || match connection.exchange(method, path, body).await? {
                (200 | 201 | 429, _) => Ok(()),
                (_, answer) => Err(format!("{method} {path}: {answer}").into()),
            })
            .await
        };
        try_join_all((0..connections).map(ask)).await.map(drop)
    }
}

async fn hold<T>(_open: T) -> Result<()> {
    sleep(SPELL).await;
    Ok(())
}

/// A hundred versions, each with a large view.
async fn long_game(player: &mut Connection) -> Result<String> {
    let ((actions, _), mut is_calm) =
        (player.create("soldados", r#"{"seed":"long"}"#).await?, true);
    for _ in 0..100 {
        let action =
            if is_calm { r#"{"type":"advance","rounds":1}"# } else { r#"{"type":"flee"}"# };
        is_calm = player.post(&actions, action).await?.contains(r#""conflict":null"#);
    }
    Ok(actions.replace("/actions", ""))
}

/// 29 versions, in which three experts play 2,000 rounds.
async fn costly_game(player: &mut Connection) -> Result<String> {
    let setup = r#"{"opponents":["expert","expert","expert"],"seed":"1"}"#;
    let (actions, mut game) = player.create("vecindad", setup).await?;
    while !game.contains(r#""status":"finished""#) {
        let is_in = game.contains(r#""your_result":null"#);
        let action = if is_in { r#"{"type":"end_turn"}"# } else { r#"{"type":"watch"}"# };
        player.post(&actions, action).await?.clone_into(&mut game);
    }
    Ok(actions.replace("/actions", ""))
}
