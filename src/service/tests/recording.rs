use super::*;
use crate::engine::{Briefing, Direction, Rules, Seat, Start, Table};
use crate::modes::vecindad::{Action, Cell, Item, Vecindad, View};
use crate::store::games::{NewGame, StoredGame};
use crate::store::records::{GameRecord, Quota};

/// A ranked game with a known seed, which no player could ask for.
async fn ranked_duel(world: &World, caller: &Caller, seed: u32) -> Game<Vecindad> {
    let setup = json!({"seed": seed.to_string()});
    let seeded = world.create::<Vecindad>(caller, setup).await;
    let StoredGame { record, state } =
        world.store.games.game(seeded.summary.id).await.unwrap().unwrap();
    let (id, quota) = (
        new_id(),
        Quota { player: caller.player.key, most_unfinished: 2, most_bytes: None, queue: None },
    );
    let record = GameRecord { id, unranked: None, ..record };
    let copy = NewGame {
        record,
        state: state.unwrap(),
        quota,
        token: caller.token,
        idempotency_key: None,
        most_listed: 0,
        rematch_of: None,
    };
    world.store.games.add_game(copy).await.unwrap();
    world.resume(caller, id).await
}

async fn table_of(world: &World, game: &Game<Vecindad>) -> Table<Vecindad> {
    let StoredGame { record, state } =
        world.store.games.game(game.summary.id).await.unwrap().unwrap();
    let setup = &serde_json::from_str(&record.setup).unwrap();
    let start = Start { rules_version: Vecindad::RULES_VERSION, setup, seed: &record.seed };
    Table::load(&start, &state.unwrap().json).unwrap()
}

/// Plays ranked duels until one ends as wanted. Each try has a new player, since each is recorded.
async fn achieve(
    world: &World,
    wanted: Outcome,
    plan: fn(&Vecindad, &View) -> Vec<Action>,
) -> Player {
    for attempt in 0..20 {
        let caller = world.sign_up(&format!("{wanted:?} {attempt}")).await;
        let mut game = ranked_duel(world, &caller, attempt).await;
        while !game.summary.stage.is_finished() {
            let table = table_of(world, &game).await;
            let wishes = plan(table.state(), game.view.as_ref().unwrap());
            let action =
                wishes.into_iter().find(|wish| table.clone().act(Seat::FIRST, wish).is_ok());
            game = world.act(&caller, &game, action.unwrap_or(Action::EndTurn)).await;
        }
        if own_outcome(&game.summary) == Some(wanted) {
            return caller.player;
        }
    }
    panic!("no game ended in a {wanted:?}");
}

/// Peeks through the fog, keeps a guard just larger than the rival's army, and puts the rest into mines.
fn sit_at_home(game: &Vecindad, view: &View) -> Vec<Action> {
    let needs_guards = view.soldiers <= game.view(Seat(1)).soldiers + 1;
    vec![Action::buy_one(if needs_guards { Item::Soldier } else { Item::Mine })]
}

/// Peeks through the fog, and goes for the rival's city and then its hero.
fn rush(game: &Vecindad, view: &View) -> Vec<Action> {
    let (rival, hero) = (game.view(Seat(1)), view.hero.unwrap());
    let distances = game
        .brief(Seat(1))
        .unwrap()
        .board
        .distances(rival.city.or(rival.hero).unwrap(), Cell::is_passable);
    let direction =
        Direction::ALL.into_iter().min_by_key(|&way| distances[hero.step(way)].unwrap_or(u16::MAX));
    let march = [Action::Roll, Action::Move { direction: direction.unwrap() }];
    let is_stronger = view.soldiers > rival.soldiers;
    [Action::buy_one(Item::Soldier)]
        .into_iter()
        .chain(march.into_iter().filter(|_| is_stronger))
        .collect()
}

#[tokio::test]
async fn on_the_default_board_a_quick_win_ranks_above_2000_rounds_of_sitting_at_home() {
    let world = World::new().await;
    let sitter = achieve(&world, Outcome::Draw, sit_at_home).await;
    let winner = achieve(&world, Outcome::Win, rush).await;
    let rank = async |metric: Option<&str>, player: &Player| {
        world
            .board::<Vecindad>(json!({"metric": metric, "around": player.id, "limit": 1}))
            .await
            .items[0]
            .rank
    };
    assert!(rank(None, &winner).await < rank(None, &sitter).await);
    assert!(rank(Some("score"), &sitter).await < rank(Some("score"), &winner).await);
}

#[tokio::test]
async fn play_goes_on_while_every_connection_for_boards_is_in_the_middle_of_a_read() {
    let world = World::new().await;
    let _reading = world.store.rankings.occupy_reports().await;
    let ana = world.sign_up("Ana").await;
    let game = world.create::<Vecindad>(&ana, json!({})).await;
    world.act(&ana, &game, Action::Quit).await;
    let resumed = world.resume::<Vecindad>(&ana, game.summary.id).await;
    assert!(resumed.summary.stage.is_finished());
}
