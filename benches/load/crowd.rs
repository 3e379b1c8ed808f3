//! Players with a game each, who take turns at a few connections.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::{Duration, Instant};

use rand::seq::SliceRandom;
use tokio::task::JoinSet;

use crate::player::{Player, Work};
use crate::streams::Deliveries;
use crate::support::{Result, Server};

pub const CONNECTIONS: usize = 64;
const BETWEEN_RESULTS: Duration = Duration::from_millis(20);

/// Whoever is at the front makes the next request, and goes to the back.
type Line = Rc<RefCell<VecDeque<Player>>>;

pub struct Crowd {
    pub servers: Vec<Server>,
    connections: usize,
    /// One for each server if routing is sticky, and otherwise one for all.
    lines: Vec<Line>,
}

/// What has been measured of one kind of work.
#[derive(Default)]
pub struct Tally {
    pub times: Vec<Duration>,
    /// Those that were recorded meanwhile.
    results: usize,
    elapsed: Duration,
    processor: Duration,
}

impl Crowd {
    /// On a server of their own.
    pub async fn new(mode: &'static str, players: usize, flags: &[&str]) -> Result<Self> {
        Self::on(
            vec![Server::start(&[&["--rate-limit", "off"], flags].concat()).await?],
            mode,
            players,
        )
        .await
    }

    pub async fn on(servers: Vec<Server>, mode: &'static str, players: usize) -> Result<Self> {
        let line =
            Rc::new(RefCell::new((0..players).map(|number| Player::new(number, mode)).collect()));
        let crowd = Self { servers, connections: players.min(CONNECTIONS), lines: vec![line] };
        crowd.warm_up(Work::Arriving, 1).await?;
        Ok(crowd)
    }

    /// From now on each player keeps to one server.
    pub fn make_sticky(&mut self) {
        let mut all = self.lines[0].take();
        let each = all.len() / self.servers.len();
        self.lines = self
            .servers
            .iter()
            .map(|_| Rc::new(RefCell::new(all.drain(..each).collect())))
            .collect();
    }

    /// From now on, games that are played one after another do not lie side by side in the database.
    pub fn shuffle(&self) {
        for line in &self.lines {
            line.borrow_mut().make_contiguous().shuffle(&mut rand::rng());
        }
    }

    /// Has each player hold a stream of their game open.
    pub async fn follow(&self) -> Result<Deliveries> {
        let (deliveries, mut players) = (Deliveries::default(), self.lines[0].take());
        for player in &mut players {
            player.follow(&self.servers[0], deliveries.clone()).await?;
        }
        self.lines[0].replace(players);
        Ok(deliveries)
    }

    pub fn players(&self) -> usize {
        self.lines.iter().map(|line| line.borrow().len()).sum()
    }

    /// Makes this many requests for each player, which count for nothing.
    pub async fn warm_up(&self, work: Work, each: usize) -> Result<()> {
        self.run(work, (Duration::MAX, each * self.players()), &mut Tally::default()).await
    }

    /// Works until the time is up or `most` requests have been made.
    pub async fn run(
        &self,
        work: Work,
        (length, most): (Duration, usize),
        tally: &mut Tally,
    ) -> Result<()> {
        let processor = || self.servers.iter().map(Server::processor_time).sum::<Duration>();
        let (started, processor_before) = (Instant::now(), processor());
        let (mut running, left) = (JoinSet::new(), Rc::new(RefCell::new(0..most)));
        for number in 0..self.connections {
            let mut connection = self.servers[number % self.servers.len()].connect().await?;
            let (line, left) =
                (Rc::clone(&self.lines[number % self.lines.len()]), Rc::clone(&left));
            running.spawn_local(async move {
                let mut times = Vec::new();
                while started.elapsed() < length && left.borrow_mut().next().is_some() {
                    let mut player = line.borrow_mut().pop_front().ok_or("too few players")?;
                    times.push(player.request(&mut connection, work).await?);
                    line.borrow_mut().push_back(player);
                }
                Result::Ok(times)
            });
        }
        if work == Work::BoardsWhileRecording {
            tally.results += self.record_results(started + length).await?;
        }
        while let Some(times) = running.join_next().await {
            tally.times.extend(times??);
        }
        tally.elapsed += started.elapsed();
        tally.processor += processor().saturating_sub(processor_before);
        Ok(())
    }

    /// At a steady rate, however long each takes. Returns how many.
    async fn record_results(&self, until: Instant) -> Result<usize> {
        let (mut ticks, mut recording) = (tokio::time::interval(BETWEEN_RESULTS), JoinSet::new());
        while ticks.tick().await.into_std() + BETWEEN_RESULTS / 2 < until {
            let (line, mut connection) =
                (Rc::clone(&self.lines[0]), self.servers[0].connect().await?);
            recording.spawn_local(async move {
                let player = line.borrow_mut().pop_front().ok_or("too few players")?;
                player.record_a_result(&mut connection).await?;
                line.borrow_mut().push_back(player);
                Result::Ok(())
            });
        }
        Ok(recording.join_all().await.into_iter().collect::<Result<Vec<()>>>()?.len())
    }
}

#[expect(clippy::cast_precision_loss, reason = "far fewer than 2^52 requests")]
impl Tally {
    pub fn rate(&self) -> f64 {
        self.times.len() as f64 / self.elapsed.as_secs_f64()
    }

    pub fn results_a_second(&self) -> f64 {
        self.results as f64 / self.elapsed.as_secs_f64()
    }

    /// The servers' processor time for each request.
    pub fn micros_each(&self) -> f64 {
        1e6 * self.processor.as_secs_f64() / self.times.len() as f64
    }
}
