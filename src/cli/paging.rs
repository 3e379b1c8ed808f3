//! Printing a whole list, a page at a time.

use std::io::{self, Write};

use super::failure::Failure;
use crate::service::{Error, Page, Paging};

const ITEMS_A_PAGE: u32 = 200;

pub(super) async fn print_all<T>(
    heading: &str,
    read: impl AsyncFn(&Paging) -> Result<Page<T>, Error>,
    line: impl Fn(T) -> String,
) -> Result<(), Failure> {
    writeln!(io::stdout(), "{heading}")?;
    let mut paging = Paging { limit: ITEMS_A_PAGE, cursor: None };
    loop {
        let Page { items, next } = read(&paging).await?;
        items
            .into_iter()
            .try_for_each(|item| writeln!(io::stdout(), "{}", line(item).trim_end()))?;
        if next.is_none() {
            return Ok(());
        }
        paging.cursor = next;
    }
}
