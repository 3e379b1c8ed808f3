//! Offering a draw or a pause, and declining one.

use actix_web::http::Method;
use actix_web::web::Data;

use super::games::{ActionQuery, DeclineQuery, Game, Offer, answered};
use super::ids::GameId;
use crate::engine::{Example, Mode, Setup};
use crate::http::api::{Body, Drawn, IdempotencyKey, MayPlay, Path, Query, Retried, Section};
use crate::http::context::Context;
use crate::http::problem::{Code, Problem};
use crate::service::games::{Guards, OfferRequest};

const EXAMPLES: &[Example] = &[
    Example::new("draw", "A draw", r#"{"type":"draw"}"#),
    Example::new("pause", "A pause of a week", r#"{"type":"pause","seconds":604800}"#),
];
const NOT_IN_PLAY: [Code; 4] =
    [Code::NOT_STARTED, Code::GAME_OVER, Code::NOT_YOUR_TURN, Code::OFFER_NOT_ALLOWED];

pub(super) fn declare<M: Mode>(api: &mut Section<'_>) {
    if !M::Setup::MULTIPLAYER {
        return;
    }
    let offers = format!("/v1/{}/games/{{id}}/offers", M::NAME);
    api.endpoint(Method::POST, &offers, "offer", "Offer or accept a draw or a pause")
        .description(
            "It takes effect once every person who is still in the game has sent the same.",
        )
        .examples(EXAMPLES)
        .errors(NOT_IN_PLAY)
        .errors([Code::STALE_VERSION, Code::OFFER_DECLINED, Code::TOO_MANY_OFFERS])
        .to(send::<M>, "The game, with the offer open or carried out");
    api.endpoint(Method::DELETE, &offers, "decline_offers", "Decline or withdraw offers")
        .errors(NOT_IN_PLAY)
        .to(decline::<M>, "The game, without those offers");
}

async fn send<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Path(GameId(id)): Path<GameId>,
    Body(offer): Body<Offer>,
    Query(ActionQuery { expected_version }): Query<ActionQuery>,
    IdempotencyKey(idempotency_key): IdempotencyKey,
) -> Result<Retried<Drawn<Game<M>>>, Problem> {
    let guards = Guards { idempotency_key, expected_version, ..Guards::default() };
    let request = OfferRequest::Send(offer.into());
    Ok(answered(
        context.service.games.change_offers(&caller, id, request, &guards).await?,
        &context,
    ))
}

async fn decline<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Path(GameId(id)): Path<GameId>,
    Query(query): Query<DeclineQuery>,
    IdempotencyKey(idempotency_key): IdempotencyKey,
) -> Result<Retried<Drawn<Game<M>>>, Problem> {
    let guards = Guards { idempotency_key, ..Guards::default() };
    let request = OfferRequest::Decline(query.r#type.map(Into::into));
    Ok(answered(
        context.service.games.change_offers(&caller, id, request, &guards).await?,
        &context,
    ))
}
