use super::*;
use crate::modes::vecindad::{Action, Vecindad};
use crate::service::games::OutBy;
use crate::service::saves::ForkRequest;
use crate::time::CalendarPeriod;

#[tokio::test]
async fn an_erasure_cut_short_after_any_commit_shows_nothing_and_is_finished_later() {
    let world = World::new().await;
    let (ana, beto) = (world.sign_up("Ana").await, world.sign_up("Beto").await);
    let mut ranked = world.create::<Vecindad>(&ana, json!({})).await;
    ranked = world.act(&ana, &ranked, Action::Quit).await;
    let [shared, long] = [(); 2].map(|()| json!({"opponents": ["human"]}));
    let shared = world.create::<Vecindad>(&ana, shared).await.summary.id;
    world.service.matchmaking.join::<Vecindad>(&beto, shared).await.unwrap();
    let (long, cris) = (world.create::<Vecindad>(&ana, long).await, world.sign_up("Cris").await);
    world.service.matchmaking.join::<Vecindad>(&cris, long.summary.id).await.unwrap();
    for player in [&ana, &cris].into_iter().cycle().take(900) {
        world.act(player, &long, Action::EndTurn).await;
    }

    let store = &world.store.accounts;
    for player in [&cris, &ana] {
        assert!(store.erase(player.token).await.unwrap());
    }
    let mut steps = 0;
    while store.clear_some(cris.player.key).await.unwrap()
        || world.store.games.clear_some(Time::from(0)).await.unwrap()
    {
        steps += 1;
        assert_eq!(world.faults().await, [""; 0]);
        assert!(world.store.games.game(long.summary.id).await.unwrap().is_none());
    }
    assert_eq!(steps, 1 + 3, "the seat takes one commit, and 900 turns take three");
    assert!(world.store.games.game(ranked.summary.id).await.unwrap().is_none());
    assert_eq!(world.board::<Vecindad>(json!({})).await.players, 0);
    assert!(
        world.service.rankings.player_statistics(ana.player.id, CalendarPeriod::All).await.is_err()
    );
    world.sign_up("Ana").await;

    let cleared = async {
        while !store.uncleared().await.unwrap().is_empty() {
            tokio::task::yield_now().await;
        }
        world.service.stop();
    };
    tokio::join!(world.run_in_background(), cleared);
    let left = world.resume::<Vecindad>(&beto, shared).await.summary;
    assert_eq!(
        (left.seats[0].out_by, own_outcome(&left)),
        (Some(OutBy::Erased), Some(Outcome::Win))
    );
    assert_eq!(world.service.administration.check().await.unwrap().games, 1);
}

#[tokio::test]
async fn no_write_goes_through_on_a_token_that_was_revoked_after_it_was_checked() {
    let world = World::new().await;
    let Service { accounts, callers, saves, .. } = &world.service;
    let owner = world.sign_up("Ana").await;
    let token = world.issue_token(&owner).await;
    let id = world.create::<Vecindad>(&owner, json!({"seed": "mine"})).await.summary.id;
    let fork = ForkRequest { parent: id, version: None, idempotency_key: None };
    let late = callers.authenticate(&token, Permission::FULL).await.unwrap();
    accounts.change(&owner, new_password("the first one")).await.unwrap();
    for refusal in [
        accounts.change(&late, new_password("the second one")).await.err(),
        accounts.erase(&late, None).await.err(),
        accounts.log_out(&late).await.err(),
        world.try_create::<Vecindad>(&late, json!({})).await.err(),
        saves.label::<Vecindad>(&late, id, "mine", Precondition::None).await.err(),
        saves.share::<Vecindad>(&late, id).await.err(),
        saves.stop_sharing::<Vecindad>(&late, id).await.err(),
        saves.delete::<Vecindad>(&late, id, Precondition::None).await.err(),
        saves.fork::<Vecindad, _>(&late, fork, |_| Ok(())).await.err(),
    ] {
        assert!(matches!(refusal, Some(Error::UnknownToken)), "{refusal:?}");
    }
    accounts.log_in("Ana", "the first one").await.unwrap();
    callers.confirm(&owner).await.unwrap();
    assert_eq!(world.service.administration.check().await.unwrap().games, 1);
}

#[tokio::test]
async fn a_step_of_clearing_takes_nothing_from_a_player_who_is_not_erased() {
    let world = World::new().await;
    let ana = world.sign_up("Ana").await;
    let game = world.create::<Vecindad>(&ana, json!({})).await;
    assert!(!world.store.accounts.clear_some(ana.player.key).await.unwrap());
    assert_eq!(world.act(&ana, &game, Action::Roll).await.summary.version, 1);
}

#[tokio::test]
async fn a_sign_up_can_be_retried_for_an_hour_and_its_salt_is_then_forgotten() {
    let world = World::new().await;
    let sign_up = || {
        let idempotency_key = Some("sixteen or more characters".to_owned());
        world.service.accounts.sign_up(
            SignUps::Open,
            SignUp { name: Some("Ana".to_owned()), idempotency_key, ..SignUp::default() },
        )
    };
    let (first, _) = sign_up().await.unwrap();
    world.set_clock("1970-01-01T01:00:00Z");
    assert_eq!(sign_up().await.unwrap().0.token, first.token);
    world.set_clock("1970-01-01T01:00:01Z");
    assert!(matches!(sign_up().await, Err(Error::NameTaken)));

    let salt = || world.store.accounts.salt_of(first.player.key, Time::from(0));
    assert!(salt().await.unwrap().is_some());
    let forgotten = async {
        while salt().await.unwrap().is_some() {}
        world.service.stop();
    };
    tokio::join!(world.run_in_background(), forgotten);
    world.service.callers.authenticate(&first.token, Permission::FULL).await.unwrap();
}

#[tokio::test]
async fn a_player_keeps_their_newest_hundred_tokens() {
    let world = World::new().await;
    let callers = &world.service.callers;
    let (ana, beto) = (world.sign_up("Ana").await, world.sign_up("Beto").await);
    let mut tokens = Vec::new();
    for _ in 0..100 {
        callers.confirm(&ana).await.unwrap();
        world.pass(1).await;
        tokens.push(world.issue_token(&ana).await);
    }
    assert!(matches!(callers.confirm(&ana).await, Err(Error::UnknownToken)));
    for token in tokens {
        callers.authenticate(&token, Permission::FULL).await.unwrap();
    }
    callers.confirm(&beto).await.unwrap();
}

fn new_password(password: &str) -> ChangeRequest {
    ChangeRequest { password: Some(password.to_owned()), ..ChangeRequest::default() }
}

#[tokio::test]
async fn a_token_from_the_operator_may_set_a_password_for_a_day() {
    let world = World::new().await;
    let Service { accounts, callers, .. } = &world.service;
    let ana = world.sign_up("Ana").await;
    accounts.change(&ana, new_password("forgotten soon")).await.unwrap();
    let token = world.issue_token(&ana).await;
    let recovering = callers.authenticate(&token, Permission::FULL).await.unwrap();
    world.set_clock("1970-01-02T00:00:00Z");
    let late = accounts.change(&recovering, new_password("another one")).await;
    assert!(matches!(late, Err(Error::PasswordRequired)));
    world.set_clock("1970-01-01T23:59:59Z");
    accounts.change(&recovering, new_password("another one")).await.unwrap();
}

#[tokio::test]
async fn a_tokens_use_is_noted_once_an_hour() {
    let world = World::new().await;
    let Service { accounts, callers, .. } = &world.service;
    let ana = world.sign_up("Ana").await;
    world.set_clock("1970-01-01T00:00:01Z");
    let (_, token) = accounts.make_token(&ana, None, TokenScope::Read).await.unwrap();
    for (now, noted) in [("01:00", "01:00"), ("01:59", "01:00"), ("02:00", "02:00")] {
        world.set_clock(&format!("1970-01-01T{now}:00Z"));
        callers.identify(&token).await.unwrap();
        let newest = accounts.tokens(&ana, &Paging { limit: 1, cursor: None }).await.unwrap();
        assert_eq!(
            newest.items[0].last_used_at.unwrap().to_string(),
            format!("1970-01-01T{noted}:00Z")
        );
    }
}
