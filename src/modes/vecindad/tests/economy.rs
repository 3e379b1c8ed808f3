use super::*;

fn with_gold(tenths: i64) -> Vecindad {
    let mut game = scene(&DUEL);
    game.empire_mut(A).gold = Gold::parts(tenths);
    game
}

#[test]
fn a_soldier_costs_three_and_a_mine_six() {
    let mut game = with_gold(215);
    game.play(A, buy(Item::Soldier, 3));
    let events = game.play(A, buy(Item::Mine, 2)).seen_by(A);
    let view = game.view(A);
    assert_eq!((view.gold, view.soldiers, view.mines), (Gold::parts(5), 3, 3));
    assert_eq!(
        events,
        [Event::Bought { seat: A, item: Item::Mine, quantity: 2, cost: Gold::whole(12) }]
    );
}

#[test]
fn a_purchase_beyond_the_purse_is_refused_whole_as_not_enough_gold() {
    let game = with_gold(42);
    assert_eq!(game.refusal(A, buy(Item::Soldier, 3)), "not_enough_gold");
    let detail = |action| game.check(A, &action).unwrap_err().to_string();
    assert_eq!(detail(buy(Item::Soldier, 3)), "3 soldiers cost 9 gold and you have 4.2.");
    assert_eq!(detail(buy(Item::Mine, 1)), "1 mine costs 6 gold and you have 4.2.");
}

#[test]
fn an_eleventh_bought_mine_is_refused_as_mine_limit_before_gold_is_counted() {
    let mut game = with_gold(600);
    assert_eq!(game.refusal(A, buy(Item::Mine, 11)), "mine_limit");
    game.play(A, buy(Item::Mine, 10));
    assert_eq!((game.view(A).mines, game.view(A).gold), (11, Gold::ZERO));
    assert_eq!(game.refusal(A, buy(Item::Mine, 1)), "mine_limit");
}

#[test]
fn income_is_mines_less_a_tenth_for_each_soldier_and_comes_when_the_round_ends() {
    let mut game = with_gold(0);
    (game.empire_mut(A).mines, game.empire_mut(A).soldiers) = (3, 7);
    assert_eq!(game.view(A).income, Gold::parts(23));
    game.play(A, Action::EndTurn);
    assert_eq!(game.view(A).gold, Gold::ZERO);
    let events = game.play(B, Action::EndTurn).seen_by(A);
    assert_eq!(events[1..], [Event::Income { seat: A, gold: Gold::parts(23) }]);
    assert_eq!((game.view(A).gold, game.view(B).gold), (Gold::parts(23), Gold::whole(4)));
}

#[test]
fn upkeep_never_takes_savings() {
    let mut game = with_gold(50);
    game.empire_mut(A).soldiers = 40;
    game.pass_round();
    assert_eq!((game.view(A).gold, game.view(A).income), (Gold::whole(5), Gold::ZERO));
}

#[test]
fn the_score_is_the_mean_of_battles_won_and_lost_income_and_the_largest_army() {
    let mut game = scene(&DUEL);
    game.play(A, buy(Item::Soldier, 1));
    game.pass_round();
    game.attack((A, 1), (B, 0));
    game.attack((A, 0), (B, 5));
    game.play(A, Action::Quit);
    let Verdict { score, stats, .. } = game.verdict(A).unwrap();
    let expected = Stats {
        battles_won: 1,
        battles_lost: 1,
        gold_collected: Gold::parts(9),
        largest_army: 1,
        glory: 0,
    };
    assert_eq!((stats, score.to_string()), (expected, "0.975".to_owned()));
}
