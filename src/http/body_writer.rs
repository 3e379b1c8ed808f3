//! A body of any length, written by sequential code at the pace at which its client reads it.

use actix_web::http::{Method, header};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder, body};
use futures_util::stream::{self, LocalBoxStream};
use futures_util::{FutureExt, StreamExt};
use serde::Serialize;
use tokio::sync::mpsc;

use super::problem::Problem;

const BYTES_A_CHUNK: usize = 16 * 1024;

pub(super) type StreamedBody = LocalBoxStream<'static, Result<Bytes, Problem>>;

pub(super) struct BodyWriter {
    unsent: Vec<u8>,
    chunks: mpsc::Sender<Result<Bytes, Problem>>,
}

/// `write` runs only while the body is being read. If it fails, the connection is closed, so that no
/// client takes a part for the whole.
pub(super) fn streamed(
    write: impl AsyncFnOnce(&mut BodyWriter) -> Result<(), Problem> + 'static,
) -> StreamedBody {
    let (chunks, mut received) = mpsc::channel(1);
    let writing = async move {
        let mut writer = BodyWriter { unsent: Vec::new(), chunks };
        let rest = write(&mut writer).await.map(|()| writer.unsent.into());
        let _ = writer.chunks.send(rest).await;
    };
    let driver = writing.into_stream().filter_map(async |()| None);
    stream::select(stream::poll_fn(move |context| received.poll_recv(context)), driver)
        .boxed_local()
}

pub(super) fn respond_with(
    body: StreamedBody,
    request: &HttpRequest,
    mut response: HttpResponseBuilder,
) -> HttpResponse {
    response.insert_header((header::CACHE_CONTROL, "no-store"));
    if request.method() == Method::HEAD {
        response.body(body::None::new())
    } else {
        response.streaming(body)
    }
}

impl BodyWriter {
    pub fn text(&mut self, text: &str) {
        self.unsent.extend_from_slice(text.as_bytes());
    }

    pub async fn json(&mut self, value: &impl Serialize) -> Result<(), Problem> {
        serde_json::to_writer(&mut self.unsent, value).map_err(Problem::internal)?;
        self.send_if_full().await
    }

    pub async fn bytes(&mut self, bytes: &[u8]) -> Result<(), Problem> {
        self.unsent.extend_from_slice(bytes);
        self.send_if_full().await
    }

    async fn send_if_full(&mut self) -> Result<(), Problem> {
        if self.unsent.len() >= BYTES_A_CHUNK {
            let chunk = std::mem::take(&mut self.unsent).into();
            self.chunks.send(Ok(chunk)).await.map_err(Problem::internal)?;
        }
        Ok(())
    }
}
