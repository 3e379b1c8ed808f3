use std::collections::HashSet;

use super::*;
use crate::engine::Seat;
use crate::modes::vecindad::{Action, Vecindad};

const TURN: u32 = 60;

struct Gathering {
    world: World,
    people: [Caller; 2],
    game: Game<Vecindad>,
}

impl Gathering {
    async fn new(opponents: &[&str]) -> Self {
        let world = World::new().await;
        let people = [world.sign_up("Ana").await, world.sign_up("Beto").await];
        let setup = json!({"opponents": opponents, "turn_seconds": TURN, "seed": "clock"});
        let id = world.create::<Vecindad>(&people[0], setup).await.summary.id;
        let game = world.service.lobby.join(&people[1], id).await.unwrap();
        Self { world, people, game }
    }

    async fn act(&mut self, seat: usize, action: Action) -> &GameSummary {
        self.game = self.world.act(&self.people[seat], &self.game, action).await;
        &self.game.summary
    }

    async fn wait(&mut self, seconds: u32) -> &GameSummary {
        let service = &self.world.service;
        self.world
            .now
            .store(clock(&self.world.now).now().plus_seconds(seconds).micros(), Ordering::Relaxed);
        service.turn_clock.act_on_deadlines(&mut HashSet::new()).await.unwrap();
        self.game = self.world.resume(&self.people[0], self.game.summary.id).await;
        &self.game.summary
    }

    /// Ana lets her turn run out, and Beto ends his if he gets one.
    async fn miss_a_turn(&mut self) {
        if self.wait(TURN).await.stage.to_act().is_some() {
            self.act(1, Action::EndTurn).await;
        }
    }
}

#[tokio::test]
async fn a_missed_turn_is_ended_at_its_deadline_as_a_version_of_its_own() {
    let mut gathering = Gathering::new(&["human"]).await;
    assert_eq!(gathering.wait(TURN - 1).await.version, 1);
    assert_eq!(
        gathering.act(0, Action::Roll).await.stage.deadline(),
        Some(Time::from(0).plus_seconds(TURN))
    );
    let game = gathering.wait(1).await;
    assert_eq!(
        (game.version, game.stage.to_act(), game.stage.deadline()),
        (3, Some(Seat(1)), Some(Time::from(0).plus_seconds(2 * TURN)))
    );
}

#[tokio::test]
async fn a_long_outage_costs_one_turn_only() {
    assert_eq!(Gathering::new(&["human"]).await.wait(100 * TURN).await.version, 2);
}

#[tokio::test]
async fn the_third_missed_turn_running_is_a_quit_and_ending_a_turn_starts_the_count_again() {
    let mut gathering = Gathering::new(&["human"]).await;
    gathering.miss_a_turn().await;
    gathering.miss_a_turn().await;
    gathering.act(0, Action::EndTurn).await;
    gathering.act(1, Action::EndTurn).await;
    for _ in 0..3 {
        assert!(!gathering.game.summary.stage.is_finished());
        gathering.miss_a_turn().await;
    }
    let game = gathering.game.summary;
    assert_eq!((game.results[1].verdict.outcome, game.stage.deadline()), (Outcome::Win, None));
}

#[tokio::test]
async fn an_eliminated_seat_that_is_asked_to_watch_quits_at_its_first_deadline() {
    let mut gathering = Gathering::new(&["human", "classic", "classic"]).await;
    gathering.act(1, Action::Quit).await;
    while own_outcome(gathering.act(0, Action::EndTurn).await).is_none() {}
    assert!(!gathering.wait(TURN - 1).await.stage.is_finished());
    assert_eq!(gathering.wait(1).await.stage.end_reason(), Some("quit"));
}
