use super::*;
use crate::engine::Rules;
use crate::modes::soldados::Soldados;
use crate::service::saves::PruneRequest;

/// Finishes a game at one moment, and says whether the month's and the week's boards hold it at another.
async fn counted(finished: &str, read: &str) -> [bool; 2] {
    let world = World::new().await;
    let ana = world.sign_up("Ana").await;
    let game = world.create::<Soldados>(&ana, json!({})).await;
    world.set_clock(finished);
    world.act(&ana, &game, Soldados::QUIT).await;
    world.set_clock(read);
    let holds =
        async |period| world.board::<Soldados>(json!({"period": period})).await.players == 1;
    assert!(holds("all").await);
    [holds("month").await, holds("week").await]
}

#[tokio::test]
async fn a_week_runs_from_monday_to_sunday_in_utc() {
    assert_eq!(counted("2026-03-09T00:00:00Z", "2026-03-15T23:59:59.999999Z").await, [true, true]);
    assert_eq!(counted("2026-03-15T23:59:59.999999Z", "2026-03-16T00:00:00Z").await, [true, false]);
}

#[tokio::test]
async fn a_month_can_end_in_the_middle_of_a_week() {
    assert_eq!(counted("2028-02-01T00:00:00Z", "2028-02-29T23:59:59Z").await, [true, false]);
    assert_eq!(counted("2028-02-29T23:59:59Z", "2028-03-01T00:00:00Z").await, [false, true]);
}

#[tokio::test]
async fn the_new_year_starts_a_month_but_does_not_split_a_week() {
    assert_eq!(counted("2026-12-31T23:59:59Z", "2027-01-03T23:59:59Z").await, [false, true]);
    assert_eq!(counted("2027-01-03T23:59:59Z", "2027-01-04T00:00:00Z").await, [true, false]);
    assert_eq!(counted("2025-12-29T00:00:00Z", "2026-01-01T00:00:00Z").await, [false, true]);
}

#[tokio::test]
async fn a_period_does_not_come_round_again_a_year_later() {
    assert_eq!(counted("2025-01-01T12:00:00Z", "2025-12-31T12:00:00Z").await, [false, false]);
    assert_eq!(counted("2026-06-10T12:00:00Z", "2027-06-16T12:00:00Z").await, [false, false]);
}

#[tokio::test]
async fn a_period_that_has_ended_never_changes_and_the_next_proves_nothing_by_a_game_that_was_carried_over()
 {
    let world = World::new().await;
    let ana = world.sign_up("Ana").await;
    // A Sunday, and the last of its month.
    world.set_clock("2026-05-31T23:59:59Z");
    let mut games = Vec::new();
    for _ in 0..3 {
        games.push(world.create::<Soldados>(&ana, json!({})).await);
    }
    world.act(&ana, &games[0], Soldados::QUIT).await;
    let row = async |period: &str| {
        let board = world
            .board::<Soldados>(json!({"period": period, "aggregate": "proven", "metric": "rounds"}))
            .await;
        board.items.first().map(|row| (row.games, row.started, row.value.0))
    };
    assert_eq!([row("week").await, row("month").await], [Some((1, 3, 167)); 2]);

    world.set_clock("2026-06-01T00:00:00Z");
    assert_eq!([row("week").await, row("month").await], [None; 2]);
    world.act(&ana, &games[1], Soldados::QUIT).await;
    world
        .service
        .saves
        .delete::<Soldados>(&ana, games[2].summary.id, Precondition::None)
        .await
        .unwrap();
    assert_eq!([row("week").await, row("month").await], [None; 2]);
    assert_eq!(
        world.board::<Soldados>(json!({"period": "week", "aggregate": "average"})).await.items[0]
            .games,
        2
    );
    world.act(&ana, &world.create::<Soldados>(&ana, json!({})).await, Soldados::QUIT).await;
    world.set_clock("2026-06-02T00:00:00Z");
    let all =
        PruneRequest { older_than: jiff::Span::new(), with_labelled: true, is_dry_run: false };
    assert_eq!(world.service.administration.prune(all).await.unwrap().dropped, 3);
    assert_eq!([row("2026-W22").await, row("2026-05").await], [Some((1, 3, 167)); 2]);
    assert_eq!([row("2026-W23").await, row("2026-06").await], [Some((1, 1, 250)); 2]);
    assert_eq!((row("all").await, world.faults().await), (Some((4, 4, 571)), Vec::new()));
}
