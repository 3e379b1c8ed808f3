//! The API as one list of endpoints, from which come the router, the input checks and the document.
//!
//! A handler's signature is its contract. Each [`Argument`] and the [`Reply`] enter themselves in
//! the document, and are the only way to the request and the response.

mod argument;
mod authorization;
mod call;
mod csv;
mod declaration;
mod handler;
mod inputs;
mod reply;
mod router;
mod section;
mod tags;
#[cfg(test)]
mod tests;
mod upload;

pub(super) use self::argument::{Argument, ChargedAddress};
pub(super) use self::authorization::{
    MayAct, MayExport, MayLeave, MayManage, MayPlay, MayPoll, MayRead,
};
pub(super) use self::call::Call;
pub(super) use self::csv::{Accept, Csv, CsvRow, Format, PageOrCsv, headings, optional_cell};
pub(super) use self::declaration::{Declaration, DeclarationError};
pub(super) use self::inputs::{Body, IdempotencyKey, Parameter, Path, Query};
pub(super) use self::reply::{
    Cacheable, CachedJson, Created, Download, Drawn, Json, Located, NoContent, Reply, Retried,
};
pub(crate) use self::router::Api;
pub(super) use self::router::read_only;
pub(crate) use self::section::UnsoundApi;
pub(super) use self::section::{ApiBuilder, Section};
pub(super) use self::tags::{IfMatch, Tagged};
pub(super) use self::upload::{FileReader, Upload};
