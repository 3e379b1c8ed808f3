//! Boards and results as CSV.

use std::collections::BTreeMap;

use actix_web::web::Data;
use uuid::Uuid;

use crate::engine::Thousandths;
use crate::http::api::{Csv, CsvRow, headings, optional_cell};
use crate::http::context::Context;
use crate::http::problem::Problem;
use crate::service::for_a_spreadsheet;
use crate::service::rankings::{GameResult, LeaderboardRow, WholeBoard};

pub(in crate::http::routes) fn board(name: String, rows: WholeBoard) -> Csv {
    let headings = headings(&[
        "rank",
        "name",
        "value",
        "average",
        "vs_average",
        "games",
        "started",
        "wins",
        "id",
        "program",
    ]);
    let row = |row: LeaderboardRow| {
        let amounts = [row.value, row.average, row.vs_average].map(|amount| amount.to_string());
        ranked(
            &row,
            amounts
                .into_iter()
                .chain([row.games, row.started, row.wins].map(|count| count.to_string())),
        )
    };
    Csv::of_rows(name, headings, rows.map(row))
}

pub(super) fn ratings(name: String, rows: WholeBoard) -> Csv {
    let headings = headings(&[
        "rank",
        "name",
        "value",
        "rating",
        "deviation",
        "vs_average",
        "games",
        "wins",
        "id",
        "program",
    ]);
    let row = |row: LeaderboardRow| {
        let amounts = [row.value, row.rating(), row.deviation, row.vs_average]
            .map(|amount| amount.to_string());
        ranked(
            &row,
            amounts.into_iter().chain([row.games, row.wins].map(|count| count.to_string())),
        )
    };
    Csv::of_rows(name, headings, rows.map(row))
}

fn ranked(row: &LeaderboardRow, figures: impl Iterator<Item = String>) -> CsvRow {
    let first = [row.rank.to_string(), for_a_spreadsheet(&row.player.name)];
    first
        .into_iter()
        .chain(figures)
        .chain([row.player.id.to_string(), row.player.is_program.to_string()])
        .collect()
}

pub(super) async fn results(
    context: Data<Context>,
    player: Uuid,
    mode: Option<String>,
) -> Result<Csv, Problem> {
    let stats = context.service.rankings.stat_names(mode.as_deref());
    let headings = [headings(&["recorded_at", "mode", "outcome", "score"]), stats.clone()].concat();
    let read = async move |paging: &_| {
        context.service.rankings.results_of(player, mode.as_deref(), paging).await
    };
    let row = move |result: GameResult| {
        let first = [
            result.at.to_string(),
            result.mode,
            <&str>::from(result.outcome).to_owned(),
            result.score.to_string(),
        ];
        first.into_iter().chain(stat_cells(&stats, &result.stats)).collect()
    };
    Csv::of_pages(format!("results-{player}"), headings, read, row).await
}

pub(in crate::http::routes) fn stat_cells(
    names: &[String],
    stats: &BTreeMap<String, Thousandths>,
) -> CsvRow {
    names.iter().map(|name| optional_cell(stats.get(name))).collect()
}
