use super::*;
use crate::modes::vecindad::{Action, Vecindad};
use crate::service::moderation::InviteRequest;
use crate::service::saves::ForkRequest;
use crate::store::moderation::{Actor, Auditing, PlayerChange};

#[tokio::test]
async fn an_invitation_expires_and_then_no_longer_holds_its_name() {
    let world = World::new().await;
    let Service { accounts, moderation, .. } = &world.service;
    let request = InviteRequest { name: Some("Ana".to_owned()), uses: 1, expires_at: None };
    let code = moderation.invite(Moderator::OPERATOR, request).await.unwrap().code;
    let uninvited = || SignUp { name: Some("ANA".to_owned()), ..SignUp::default() };
    world.set_clock("1970-01-30T23:59:59Z");
    assert!(matches!(accounts.sign_up(SignUps::Open, uninvited()).await, Err(Error::NameTaken)));
    world.set_clock("1970-01-31T00:00:00Z");
    let late =
        accounts.sign_up(SignUps::Invite, SignUp { invite: Some(code), ..SignUp::default() });
    assert!(matches!(late.await, Err(Error::InviteInvalid("has expired"))));
    accounts.sign_up(SignUps::Open, uninvited()).await.unwrap();
}

#[tokio::test]
async fn no_write_goes_through_for_a_player_who_was_suspended_after_their_token_was_checked() {
    let world = World::new().await;
    let Service { accounts, saves, matchmaking, .. } = &world.service;
    let (ana, beto) = (world.sign_up("Ana").await, world.sign_up("Beto").await);
    let id = world.create::<Vecindad>(&ana, json!({"seed": "mine"})).await.summary.id;
    let open = world.create::<Vecindad>(&beto, json!({"opponents": ["human"]})).await.summary.id;
    let fork = ForkRequest { parent: id, version: None, idempotency_key: None };
    let rename = ChangeRequest { name: Some("Eva".to_owned()), ..ChangeRequest::default() };
    world.set_suspended(&ana, true).await;
    for refusal in [
        accounts.change(&ana, rename).await.err(),
        accounts.make_token(&ana, None, TokenScope::Play).await.err(),
        world.try_create::<Vecindad>(&ana, json!({})).await.err(),
        world.try_act::<Vecindad>(&ana, id, Action::Roll).await.err(),
        matchmaking.join::<Vecindad>(&ana, open).await.err(),
        saves.label::<Vecindad>(&ana, id, "mine", Precondition::None).await.err(),
        saves.share::<Vecindad>(&ana, id).await.err(),
        saves.delete::<Vecindad>(&ana, id, Precondition::None).await.err(),
        saves.fork::<Vecindad, _>(&ana, fork, |_| Ok(())).await.err(),
    ] {
        assert!(matches!(refusal, Some(Error::Suspended { .. })), "{refusal:?}");
    }
}

#[tokio::test]
async fn an_admin_who_loses_the_role_in_mid_request_changes_nothing() {
    let world = World::new().await;
    let Service { callers, moderation, .. } = &world.service;
    let (ana, beto) = (world.sign_up("Ana").await, world.sign_up("Beto").await);
    moderation.set_admin(&ana.player, true).await.unwrap();
    let admin = Moderator::of(&callers.confirm(&ana).await.unwrap()).unwrap();
    moderation.set_admin(&ana.player, false).await.unwrap();
    assert!(matches!(moderation.issue_token(admin, beto.player.id).await, Err(Error::NotAdmin)));
}

#[tokio::test]
async fn a_suspension_that_was_cut_short_before_its_games_were_quit_is_finished_later() {
    let world = World::new().await;
    let (ana, beto) = (world.sign_up("Ana").await, world.sign_up("Beto").await);
    let id = world.create::<Vecindad>(&ana, json!({"opponents": ["human"]})).await.summary.id;
    world.service.matchmaking.join::<Vecindad>(&beto, id).await.unwrap();
    let (store, by) =
        (&world.store.moderation, Auditing { actor: Actor::CommandLine, now: 0.into() });
    let suspension = PlayerChange { is_suspended: Some(true), ..PlayerChange::default() };
    assert!(store.change_player(by, &ana.player, suspension).await.unwrap().is_ok());
    assert_eq!(own_outcome(&world.resume::<Vecindad>(&beto, id).await.summary), None);

    let finished = async {
        while !store.players_that_must_quit().await.unwrap().is_empty() {}
        world.service.stop();
    };
    tokio::join!(world.run_in_background(), finished);
    assert_eq!(own_outcome(&world.resume::<Vecindad>(&beto, id).await.summary), Some(Outcome::Win));
    assert_eq!(world.faults().await, [""; 0]);
}
