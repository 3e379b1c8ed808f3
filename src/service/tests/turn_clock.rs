use super::*;
use crate::engine::{Offer, Seat};
use crate::modes::vecindad::{Action, Vecindad};
use crate::service::games::{OfferRequest, OutBy};
use crate::service::matchmaking::Pace;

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
        let game = world.service.matchmaking.join(&people[1], id).await.unwrap();
        Self { world, people, game }
    }

    async fn act(&mut self, seat: usize, action: Action) -> &GameSummary {
        self.game = self.world.act(&self.people[seat], &self.game, action).await;
        &self.game.summary
    }

    /// With the server running all the while.
    async fn wait(&mut self, seconds: u32) -> &GameSummary {
        for _ in 1..seconds {
            self.world.pass(1).await;
        }
        self.stop_for(1).await
    }

    async fn stop_for(&mut self, seconds: u32) -> &GameSummary {
        self.world.pass(seconds).await;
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
async fn an_outage_is_given_back_to_the_second_and_the_clock_then_runs_on() {
    let mut gathering = Gathering::new(&["human"]).await;
    gathering.wait(TURN - 5).await;
    let game = gathering.stop_for(100 * TURN).await;
    assert_eq!(
        (game.version, game.stage.deadline()),
        (1, Some(Time::from(0).plus_seconds(101 * TURN)))
    );
    assert_eq!(gathering.wait(4).await.version, 1);
    assert_eq!(gathering.wait(1).await.version, 2);
}

#[tokio::test]
async fn a_turn_that_begins_after_an_outage_is_given_none_of_it() {
    let mut gathering = Gathering::new(&["human"]).await;
    let back = gathering.world.set_clock("1970-01-02T00:00:00Z");
    gathering.act(0, Action::EndTurn).await;
    assert_eq!(gathering.stop_for(0).await.stage.deadline(), Some(back.plus_seconds(TURN)));
}

#[tokio::test]
async fn with_no_deadline_to_keep_the_clock_writes_nothing() {
    let mut gathering = Gathering::new(&["human"]).await;
    gathering.act(0, Action::Quit).await;
    gathering.wait(1).await;
    let before = gathering.world.store.administration.write_counts().commits;
    gathering.wait(10).await;
    assert_eq!(gathering.world.store.administration.write_counts().commits, before);
}

#[tokio::test]
async fn a_turn_with_an_action_in_it_is_not_missed_even_if_the_clock_ends_it() {
    let mut gathering = Gathering::new(&["human"]).await;
    for missed in [1, 2] {
        gathering.miss_a_turn().await;
        assert_eq!(gathering.game.summary.seats[0].missed_turns, missed);
    }
    for _ in 0..3 {
        let deadline = gathering.wait(3).await.stage.deadline();
        assert_eq!(gathering.act(0, Action::Roll).await.stage.deadline(), deadline);
        gathering.miss_a_turn().await;
        let ana = &gathering.game.summary.seats[0];
        assert_eq!((ana.missed_turns, ana.out_by), (0, None));
    }
    assert_eq!(gathering.world.faults().await, [""; 0]);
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
    assert_eq!(gathering.world.faults().await, [""; 0]);
    let game = gathering.game.summary;
    assert_eq!([game.seats[0].out_by, game.seats[1].out_by], [Some(OutBy::TimedOut), None]);
    assert_eq!((game.results[1].verdict.outcome, game.stage.deadline()), (Outcome::Win, None));
}

#[tokio::test]
async fn an_eliminated_seat_that_is_asked_to_watch_quits_at_its_first_deadline() {
    let mut gathering = Gathering::new(&["human", "classic", "classic"]).await;
    gathering.act(1, Action::Quit).await;
    while own_outcome(gathering.act(0, Action::EndTurn).await).is_none() {}
    assert!(!gathering.wait(TURN - 1).await.stage.is_finished());
    assert_eq!(gathering.wait(1).await.stage.end_reason(), Some("quit"));
    let seats = &gathering.game.summary.seats;
    assert_eq!([seats[0].out_by, seats[1].out_by], [Some(OutBy::Defeated), Some(OutBy::Quit)]);
}

#[tokio::test]
async fn a_past_version_has_the_deadline_and_the_missed_turns_that_were_shown_then() {
    let mut gathering = Gathering::new(&["human"]).await;
    let facts = |game: &GameSummary| {
        (game.version, game.stage.clone(), game.seats[0].missed_turns, game.updated_at)
    };
    let mut shown = vec![facts(&gathering.game.summary)];
    gathering.stop_for(100 * TURN).await;
    shown.push(facts(gathering.act(0, Action::Roll).await));
    for _ in 0..2 {
        shown.push(facts(gathering.wait(TURN).await));
        shown.push(facts(gathering.act(1, Action::EndTurn).await));
    }
    let Gathering { world, people: [ana, _], game } = gathering;
    let viewer = ana.into();
    for then in shown {
        let past =
            world.service.saves.version::<Vecindad>(&viewer, game.summary.id, Some(then.0)).await;
        assert_eq!(facts(&past.unwrap().summary), then);
    }
}

#[tokio::test]
async fn a_clock_that_jumps_forward_and_back_leaves_a_turn_its_time_and_outages_are_still_given_back()
 {
    let mut gathering = Gathering::new(&["human"]).await;
    gathering.wait(4).await;
    gathering.stop_for(3600).await;
    gathering.wait(2).await;
    let back = gathering.world.set_clock("1970-01-01T00:00:06Z");
    assert_eq!(gathering.stop_for(0).await.stage.deadline(), Some(back.plus_seconds(TURN - 6)));
    let game = gathering.stop_for(100).await;
    assert_eq!((game.version, game.stage.deadline()), (1, Some(back.plus_seconds(100 + TURN - 6))));
}

#[tokio::test]
async fn a_turn_or_a_place_in_the_queue_that_began_in_a_jump_too_short_to_be_seen_keeps_its_length()
{
    let mut gathering = Gathering::new(&["human"]).await;
    gathering.world.set_clock("1970-01-01T01:00:00Z");
    gathering.act(0, Action::EndTurn).await;
    let back = gathering.world.set_clock("1970-01-01T00:00:00Z");
    assert_eq!(gathering.stop_for(0).await.stage.deadline(), Some(back.plus_seconds(TURN)));

    let Gathering { world, people: [ana, _], .. } = gathering;
    world.set_clock("1970-01-01T01:00:00Z");
    let place = world.service.matchmaking.queue::<Vecindad>(&ana, Pace::Live, None).await.unwrap();
    world.set_clock("1970-01-01T00:00:00Z");
    world.pass(0).await;
    world.pass(20).await;
    let lapsed = world.resume::<Vecindad>(&ana, place.summary.id).await;
    assert_eq!(lapsed.summary.stage.end_reason(), Some("cancelled"));
}

impl Gathering {
    async fn agree_to_pause(&self, seconds: u32) {
        let (request, guards) = (OfferRequest::Send(Offer::Pause { seconds }), Guards::default());
        for person in &self.people {
            let games = &self.world.service.games;
            games
                .change_offers::<Vecindad>(person, self.game.summary.id, request, &guards)
                .await
                .unwrap();
        }
    }
}

/// The end of the pause and the deadline, in seconds from the start.
fn clock_of(game: &GameSummary) -> [Option<i64>; 2] {
    [game.paused_until, game.stage.deadline()].map(|time| time.map(Time::seconds))
}

#[tokio::test]
async fn a_pause_keeps_the_time_that_was_left_and_covers_a_turn_that_begins_in_it() {
    let mut gathering = Gathering::new(&["human"]).await;
    gathering.wait(20).await;
    gathering.agree_to_pause(100).await;
    assert_eq!(clock_of(gathering.wait(50).await), [Some(120), Some(160)]);
    assert_eq!(clock_of(gathering.act(0, Action::Roll).await), [Some(120), Some(160)]);
    assert_eq!(clock_of(gathering.act(0, Action::EndTurn).await), [Some(120), Some(180)]);

    gathering.agree_to_pause(10).await;
    assert_eq!(clock_of(gathering.wait(9).await), [Some(80), Some(140)]);
    assert_eq!(clock_of(gathering.wait(1).await), [None, Some(140)]);
    assert_eq!(gathering.wait(TURN).await.seats[1].missed_turns, 1);
    assert_eq!(gathering.world.faults().await, [""; 0]);
}

#[tokio::test]
async fn only_the_part_of_an_outage_after_a_pause_is_given_back() {
    let mut gathering = Gathering::new(&["human"]).await;
    gathering.wait(20).await;
    gathering.agree_to_pause(1000).await;
    assert_eq!(clock_of(gathering.stop_for(500).await), [Some(1020), Some(1060)]);
    assert_eq!(clock_of(gathering.stop_for(1480).await), [None, Some(2040)]);
}
