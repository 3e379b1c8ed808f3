//! Answers that also come as CSV, for a spreadsheet.

use actix_web::http::header::{self, ContentDisposition};
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{Argument, Call, Declaration, DeclarationError, Reply};
use crate::http::body_writer::{StreamedBody, respond_with, streamed};
use crate::http::headers::wants;
use crate::http::problem::Problem;
use crate::service::{Error, Page, Paging};

const CSV: &str = "text/csv";
/// Without it, Excel does not read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const ROWS_AT_ONCE: u32 = 200;

/// `csv` gives every row, with no pages, as `Accept: text/csv` does.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Format {
    Json,
    Csv,
}

/// What `Accept` says of the forms other than JSON.
#[derive(Clone, Copy)]
pub(crate) struct Accept {
    lists_csv: bool,
    pub lists_text: bool,
}

impl Accept {
    /// The query's `format` overrides the header.
    pub fn wants_csv(self, format: Option<Format>) -> bool {
        format.map_or(self.lists_csv, |format| format == Format::Csv)
    }
}

impl Argument for Accept {
    type Prepared = ();

    fn declare(_: &mut Declaration<'_>) -> Result<(), DeclarationError> {
        Ok(())
    }

    async fn take((): &(), call: &mut Call) -> Result<Self, Problem> {
        Ok(Self {
            lists_csv: wants(&call.request, CSV),
            lists_text: wants(&call.request, "text/plain"),
        })
    }
}

/// The cells of one row. Whatever a user has typed must go through `for_a_spreadsheet`.
pub(crate) type CsvRow = Vec<String>;

pub(crate) struct Csv {
    /// Without its extension.
    name: String,
    body: StreamedBody,
}

impl Csv {
    /// `rows` is dropped once it is sent.
    pub fn of_rows(
        name: String,
        headings: CsvRow,
        mut rows: impl Iterator<Item = CsvRow> + 'static,
    ) -> Self {
        let body = streamed(async move |out| {
            out.text(BYTE_ORDER_MARK);
            let mut some = vec![headings];
            while !some.is_empty() {
                out.bytes(&encoded(some)?).await?;
                some = rows.by_ref().take(ROWS_AT_ONCE as usize).collect();
            }
            Ok(())
        });
        Self { name, body }
    }

    /// Every page of a list. The first is read at once, so that a refusal gets its own status.
    pub async fn of_pages<T: 'static>(
        name: String,
        headings: CsvRow,
        read: impl AsyncFn(&Paging) -> Result<Page<T>, Error> + 'static,
        row: impl Fn(T) -> CsvRow + 'static,
    ) -> Result<Self, Problem> {
        let mut page = read(&Paging { limit: ROWS_AT_ONCE, cursor: None }).await?;
        let body = streamed(async move |out| {
            out.text(BYTE_ORDER_MARK);
            out.bytes(&encoded([headings])?).await?;
            loop {
                out.bytes(&encoded(page.items.into_iter().map(&row))?).await?;
                let cursor @ Some(_) = page.next else { return Ok(()) };
                page = read(&Paging { limit: ROWS_AT_ONCE, cursor }).await?;
            }
        });
        Ok(Self { name, body })
    }
}

pub(crate) fn headings(names: &[&str]) -> CsvRow {
    names.iter().map(ToString::to_string).collect()
}

/// An empty cell for `None`.
pub(crate) fn optional_cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn encoded(rows: impl IntoIterator<Item = CsvRow>) -> Result<Vec<u8>, Problem> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| writer.write_record(row)).map_err(Problem::internal)?;
    writer.into_inner().map_err(Problem::internal)
}

pub(crate) enum PageOrCsv<R> {
    Page(R),
    Csv(Csv),
}

impl<R: Reply> Reply for PageOrCsv<R> {
    fn declare(endpoint: &mut Declaration<'_>) {
        R::declare(endpoint);
        endpoint.other_form("x-whole-as", CSV, "all of it comes as CSV");
    }

    fn respond(
        self,
        request: &HttpRequest,
        mut response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        response.insert_header((header::VARY, "Accept"));
        match self {
            Self::Page(page) => page.respond(request, response),
            Self::Csv(Csv { name, body }) => {
                response.insert_header(ContentDisposition::attachment(format!("{name}.csv")));
                response.content_type(format!("{CSV}; charset=utf-8"));
                Ok(respond_with(body, request, response))
            }
        }
    }
}
