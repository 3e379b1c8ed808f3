//! Challenges and daily games, as the clock passes their ends.

use super::*;
use crate::engine::Rules;
use crate::modes::soldados::Soldados;
use crate::service::challenges::{BoardPart, ChallengeBoard, ChallengeRequest, PlayRequest, Which};
use crate::service::ids::sha256_of;
use crate::service::saves::{ForkRequest, GameFilter};

async fn play(
    world: &World,
    caller: &Caller,
    challenge: Which,
    key: &str,
) -> Result<Game<Soldados>> {
    let request =
        PlayRequest { challenge, choices: parse(json!({})), idempotency_key: Some(key.to_owned()) };
    Ok(world.service.challenges.play(caller, request).await?.game)
}

fn first_page() -> BoardPart {
    BoardPart {
        players: Vec::new(),
        programs: Programs::Include,
        around: None,
        paging: Paging { limit: 9, cursor: None },
    }
}

async fn daily(world: &World, day: Option<&str>) -> Result<ChallengeBoard> {
    world
        .service
        .challenges
        .board::<Soldados>(Which::Daily(day.map(|day| day.parse().unwrap())), first_page())
        .await
}

#[tokio::test]
async fn at_midnight_the_daily_game_closes_shows_its_seed_and_counts_no_more_and_the_next_begins() {
    let world = World::new().await;
    let [ana, beto, cris] =
        [world.sign_up("Ana").await, world.sign_up("Beto").await, world.sign_up("Cris").await];
    world.set_clock("2026-12-31T23:59:59.999999Z");
    assert!(matches!(daily(&world, Some("2027-01-01")).await, Err(Error::DayToCome { .. })));
    let in_time = play(&world, &ana, Which::Daily(None), "first").await.unwrap();
    let late = play(&world, &beto, Which::Daily(None), "first").await.unwrap();
    assert_eq!(in_time.view, late.view);
    assert!(matches!(
        play(&world, &ana, Which::Daily(None), "second").await,
        Err(Error::AlreadyPlayed)
    ));
    let (id, saves) = (in_time.summary.id, &world.service.saves);
    assert_eq!(world.act(&ana, &in_time, Soldados::QUIT).await.summary.seed, None);
    let fork = async || {
        let request = ForkRequest { parent: id, version: Some(0), idempotency_key: None };
        saves.fork::<Soldados, Error>(&ana, request, |_| Ok(())).await.map(|answer| answer.game)
    };
    assert!(matches!(fork().await, Err(Error::StillSecret)));
    let open = daily(&world, None).await.unwrap().challenge;
    assert_eq!((&open.seeds, &open.seed_sha256[0]), (&None, &in_time.summary.seed_sha256));

    world.set_clock("2027-01-01T00:00:00Z");
    let seed = world.act(&beto, &late, Soldados::QUIT).await.summary.seed.unwrap();
    let ChallengeBoard { challenge: closed, board } =
        daily(&world, Some("2026-12-31")).await.unwrap();
    assert_eq!(
        (closed.id, closed.seeds, sha256_of(&seed)),
        (open.id, Some(vec![seed.clone()]), open.seed_sha256[0].clone())
    );
    assert_eq!((board.players, &board.page.items[0].player), (1, &ana.player));
    assert_eq!(world.resume::<Soldados>(&ana, id).await.summary.seed, Some(seed));
    let as_seen_then = saves.version::<Soldados>(&ana.clone().into(), id, Some(1)).await.unwrap();
    assert_eq!(as_seen_then.summary.seed, None);
    let practice = fork().await.unwrap();
    assert_eq!((practice.view, practice.summary.challenge), (in_time.view, None));
    assert!(matches!(
        play(&world, &cris, Which::Id(open.id), "first").await,
        Err(Error::ChallengeClosed(_))
    ));

    // A retry that arrives after midnight is still yesterday's request.
    assert_eq!(play(&world, &ana, Which::Daily(None), "first").await.unwrap().summary.id, id);
    let today = play(&world, &ana, Which::Daily(None), "second").await.unwrap();
    assert_ne!(today.summary.seed_sha256, open.seed_sha256[0]);
    assert_eq!(daily(&world, None).await.unwrap().board.players, 0);
    saves.delete::<Soldados>(&beto, late.summary.id, Precondition::None).await.unwrap();
    assert_eq!(
        (world.board::<Soldados>(json!({})).await.players, world.faults().await),
        (0, Vec::new())
    );
}

#[tokio::test]
async fn a_challenge_that_has_shown_its_seed_in_any_way_stays_closed_when_the_clock_goes_back() {
    for way in ["board", "own challenges", "game", "list", "export"] {
        let world = World::new().await;
        let [ana, beto, cris] =
            [world.sign_up("Ana").await, world.sign_up("Beto").await, world.sign_up("Cris").await];
        let Service { saves, challenges, .. } = &world.service;
        world.set_clock("2026-12-31T23:30:00Z");
        let finished = play(&world, &ana, Which::Daily(None), "k").await.unwrap();
        let id = world.act(&ana, &finished, Soldados::QUIT).await.summary.id;
        let cached = play(&world, &beto, Which::Daily(None), "k").await.unwrap();
        world.resume::<Soldados>(&beto, cached.summary.id).await;

        world.set_clock("2027-01-01T00:30:00Z");
        let paging = Paging { limit: 9, cursor: None };
        let is_shown = match way {
            "board" => daily(&world, Some("2026-12-31")).await.unwrap().challenge.seeds.is_some(),
            "own challenges" => {
                challenges.own(&ana, &paging).await.unwrap().items[0].challenge.seeds.is_some()
            }
            "game" => world.resume::<Soldados>(&ana, id).await.summary.seed.is_some(),
            "list" => {
                let saved = saves
                    .list(&ana.player, GameFilter::default(), &paging)
                    .await
                    .map(|(page, _)| page);
                saved.unwrap().items[0].seed.is_some()
            }
            _ => saves.export::<Soldados>(&ana, id).await.is_ok(),
        };
        assert!(is_shown, "{way}");

        world.set_clock("2026-12-31T23:30:02Z");
        let refusal = play(&world, &cris, Which::Daily(None), "k").await.err();
        assert!(matches!(refusal, Some(Error::ChallengeClosed(_))), "{way}");
        world.act(&beto, &cached, Soldados::QUIT).await;
        let ChallengeBoard { challenge, board } = daily(&world, None).await.unwrap();
        assert_eq!((challenge.seeds.is_some(), board.players), (true, 1), "{way}");
        assert_eq!(world.faults().await, [""; 0]);
    }
}

#[tokio::test]
async fn a_player_makes_a_hundred_challenges_in_a_day_however_soon_they_close() {
    let world = World::new().await;
    let (ana, beto) = (world.sign_up("Ana").await, world.sign_up("Beto").await);
    let make = async |maker: &Caller| {
        let closes_at = Some(world.store.clock.now().plus_seconds(1));
        let (name, setup) = ("Brief".to_owned(), parse(json!({})));
        let request = ChallengeRequest::<Soldados> {
            entrants: None,
            metric: None,
            opens_at: None,
            name,
            games: 1,
            closes_at,
            setup,
            idempotency_key: None,
        };
        world.service.challenges.make(maker, request, first_page()).await.err()
    };
    for _ in 0..100 {
        assert!(make(&ana).await.is_none());
        world.pass(1).await;
    }
    world.set_clock("1970-01-01T23:59:59Z");
    assert!(matches!(make(&ana).await, Some(Error::TooManyChallengesInADay(100))));
    assert!(make(&beto).await.is_none());
    world.pass(1).await;
    assert!(make(&ana).await.is_none());
}
