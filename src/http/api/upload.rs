//! A body that is a whole file, and far larger than any other.

use std::sync::Arc;

use actix_web::web::Bytes;
use serde_json::json;

use super::{Argument, Call, Declaration, DeclarationError, MayAct};
use crate::http::limits::RoomToUpload;
use crate::http::problem::Problem;
use crate::schema::{Documented, Schemas, Scope};

/// Reads one kind of file.
pub(crate) trait FileReader: Sized + Send + Sync + 'static {
    const LARGEST_FILE: usize;

    /// What the document says that the file is.
    type File: Documented;

    fn new(schemas: &mut Schemas, scope: &Scope) -> Result<Self, DeclarationError>;
}

/// The file's raw bytes. Parsing them is expensive, so the handler must first get a permit.
pub(crate) struct Upload<R> {
    pub reader: Arc<R>,
    pub bytes: Bytes,
    /// Counts the file against the memory budget.
    _room: RoomToUpload,
}

impl<R: FileReader> Argument for Upload<R> {
    type Prepared = Arc<R>;

    fn declare(endpoint: &mut Declaration<'_>) -> Result<Arc<R>, DeclarationError> {
        let content = json!({"application/json": {"schema": endpoint.schema::<R::File>()}});
        endpoint.operation.request_body = Some(json!({"required": true, "content": content}));
        endpoint.reads_body();
        MayAct::declare(endpoint)?;
        R::new(endpoint.schemas, endpoint.scope).map(Arc::new)
    }

    async fn take(reader: &Arc<R>, call: &mut Call) -> Result<Self, Problem> {
        let MayAct(sender) = MayAct::take(&(), call).await?;
        let mut room = call.context.limits.room_to_upload(sender.player().id).await?;
        let bytes = call.body_with_room(R::LARGEST_FILE, |bytes| room.memory.cover(bytes)).await?;
        Ok(Self { reader: Arc::clone(reader), bytes, _room: room })
    }
}
