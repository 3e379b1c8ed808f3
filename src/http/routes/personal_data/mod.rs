//! Exporting an account: one JSON object, streamed.

mod views;

use actix_web::http::Method;
use actix_web::http::header::ContentType;
use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder};
use serde::Serialize;
use serde_json::{Value, json};

use self::views::{ExportedModeration, ExportedRating, ExportedResult, ExportedTurn};
use super::accounts::{Player, Token};
use super::challenges::OwnChallenge;
use super::games::GameSummary;
use super::moderation::AccountDetails;
use super::paging::PageItem;
use super::rankings::Duel;
use super::tournaments::TournamentSummary;
use super::webhooks::Webhook;
use crate::http::api::{Declaration, Download, MayExport, Reply, Section};
use crate::http::body_writer::{BodyWriter, StreamedBody, respond_with, streamed};
use crate::http::context::Context;
use crate::http::problem::Problem;
use crate::schema::{Documented, Schemas, Scope};
use crate::service::moderation::ModeratedPlayer;
use crate::service::{Caller, Error, Page, Paging, Service, TokenScope};
use crate::time::Time;

const FORMAT: &str = "tablero-account/1";
const ITEMS_A_PAGE: u32 = 200;

pub(super) fn declare(api: &mut Section<'_>) {
    api.endpoint(Method::GET, "/v1/me/export", "export_me", "Download all my data")
        .description("It holds no dice that are still secret, no password and no token's secret.")
        .to(export, "All that the server holds about you");
}

struct AccountExport(StreamedBody);

async fn export(
    context: Data<Context>,
    MayExport(caller): MayExport,
) -> Result<Download<AccountExport>, Problem> {
    let name = format!("tablero-account-{}.json", caller.player.id);
    let body = streamed(async move |out| write_account(out, &context.service, &caller).await);
    Ok(Download { name, reply: AccountExport(body) })
}

async fn write_account(
    out: &mut BodyWriter,
    service: &Service,
    caller: &Caller,
) -> Result<(), Problem> {
    let (data, now) = (&service.personal_data, service.clock.now());
    let game_ids = data.game_ids(caller).await?;
    let account = ModeratedPlayer {
        account: data.account(caller).await?,
        games: game_ids.len().try_into().map_err(Problem::internal)?,
        storage: service.quotas.storage_of(&caller.player).await?,
    };
    out.text(&format!(r#"{{"format":"{FORMAT}","exported_at":"{now}","account":"#));
    out.json(&AccountDetails::from(account)).await?;
    out.text(",\n\"ratings\":");
    let ratings = data.ratings(caller).await?.into_iter().map(ExportedRating::from);
    out.json(&ratings.collect::<Vec<_>>()).await?;
    // The file may be passed on, so it shows no more of the webhook than the narrowest token sees.
    if let Some(webhook) = service.webhooks.own(caller).await? {
        out.text(",\n\"webhook\":");
        out.json(&Webhook::new(webhook, TokenScope::Read)).await?;
    }
    let tokens = async |paging: &_| service.accounts.tokens(caller, paging).await;
    write_list(out, "tokens", tokens, |token| Token::new(token, caller)).await?;
    write_list(
        out,
        "moderation",
        async |paging| data.moderation(caller, paging).await,
        ExportedModeration::from,
    )
    .await?;
    let blocks = async |paging: &_| service.matchmaking.blocks(caller, paging).await;
    write_list(out, "blocks", blocks, Player::from).await?;
    let duels = async |paging: &_| service.rankings.own_duels(&caller.player, None, paging).await;
    write_list(out, "duels", duels, Duel::from).await?;
    let challenges = async |paging: &_| service.challenges.own(caller, paging).await;
    write_list(out, "challenges", challenges, OwnChallenge::from).await?;
    let tournaments = async |paging: &_| service.tournaments.own(caller, paging).await;
    write_list(out, "tournaments", tournaments, TournamentSummary::from).await?;
    write_list(
        out,
        "results",
        async |paging| data.results(caller, paging).await,
        ExportedResult::from,
    )
    .await?;

    out.text(",\n\"games\":[");
    let mut games = Commas::default();
    for id in game_ids {
        // A long export must end when its token is revoked.
        data.account(caller).await?;
        let Some((summary, mut log)) = data.game(caller, id).await? else { continue };
        games.before_item(out);
        out.text("\n{\"game\":");
        out.json(&GameSummary::from(summary)).await?;
        out.text(r#","history":["#);
        let mut history = Commas::default();
        while let Some(turns) = data.next_turns(caller, &mut log).await? {
            for turn in turns {
                history.before_item(out);
                out.json(&ExportedTurn::from(turn)).await?;
            }
        }
        out.text("]}");
    }
    out.text("]}\n");
    Ok(())
}

/// Writes a field of the object that is open, with every page of a list.
async fn write_list<Item, Shown: Serialize>(
    out: &mut BodyWriter,
    name: &str,
    read: impl AsyncFn(&Paging) -> Result<Page<Item>, Error>,
    show: impl Fn(Item) -> Shown,
) -> Result<(), Problem> {
    out.text(&format!(",\n\"{name}\":["));
    let (mut paging, mut commas) =
        (Paging { limit: ITEMS_A_PAGE, cursor: None }, Commas::default());
    loop {
        let Page { items, next } = read(&paging).await?;
        for item in items {
            commas.before_item(out);
            out.json(&show(item)).await?;
        }
        if next.is_none() {
            out.text("]");
            return Ok(());
        }
        paging.cursor = next;
    }
}

#[derive(Default)]
struct Commas {
    has_item: bool,
}

impl Commas {
    fn before_item(&mut self, out: &mut BodyWriter) {
        if std::mem::replace(&mut self.has_item, true) {
            out.text(",");
        }
    }
}

impl Documented for AccountExport {
    fn publish(schemas: &mut Schemas, scope: &Scope) -> Value {
        let list = |item: Value| json!({"type": "array", "items": item});
        let object = |properties: Value| {
            let required: Vec<_> =
                properties.as_object().into_iter().flat_map(|all| all.keys()).collect();
            json!({"type": "object", "required": required, "properties": properties})
        };
        let game = object(json!({
            "game": schemas.of_any_mode::<GameSummary>(),
            "history": list(schemas.shared::<ExportedTurn>(scope)),
        }));
        let mut export = object(json!({
            "format": {"type": "string", "enum": [FORMAT]},
            "exported_at": schemas.shared::<Time>(scope),
            "account": schemas.shared::<AccountDetails>(scope),
            "ratings": list(schemas.shared::<ExportedRating>(scope)),
            "tokens": list(schemas.shared::<Token>(scope)),
            "moderation": list(schemas.shared::<ExportedModeration>(scope)),
            "blocks": list(schemas.shared::<Player>(scope)),
            "duels": list(Duel::publish_item(schemas, scope)),
            "challenges": list(OwnChallenge::publish_item(schemas, scope)),
            "tournaments": list(TournamentSummary::publish_item(schemas, scope)),
            "results": list(schemas.shared::<ExportedResult>(scope)),
            "games": list(schemas.named("ExportedGame", game)),
        }));
        export["properties"]["webhook"] = schemas.shared::<Webhook>(scope);
        schemas.named("AccountExport", export)
    }
}

impl Reply for AccountExport {
    fn declare(endpoint: &mut Declaration<'_>) {
        let schema = endpoint.schema::<Self>();
        endpoint.content("application/json", &schema);
    }

    fn respond(
        self,
        request: &HttpRequest,
        mut response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        response.content_type(ContentType::json());
        Ok(respond_with(self.0, request, response))
    }
}
