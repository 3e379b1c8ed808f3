//! Limits on the memory and the time that unread answers can take.

use std::error::Error;
use std::io;
use std::net::TcpListener;
use std::pin::Pin;
use std::task::{Context, Poll};

use actix_web::ResponseError;
use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::dev::ServiceResponse;
use actix_web::web::Bytes;

use super::byte_budget::{ByteBudget, Reservation, UNCOUNTED_BYTES};
use super::client::Client;
use super::problem::{Code, Problem};

const NO_ROOM: &str = "Too many large answers are waiting to be read. Read yours, and try again shortly, with the same Idempotency-Key.";

/// Has the system drop a connection whose client takes nothing for 20 seconds, and buffer little for
/// it meanwhile. Accepted connections inherit both.
#[cfg(target_os = "linux")]
pub(super) fn drop_stalled_clients(listener: &TcpListener) -> io::Result<()> {
    const LONGEST_STALL: std::time::Duration = std::time::Duration::from_secs(20);
    const UNSENT_BYTES_IN_THE_KERNEL: u32 = 64 << 10;
    let socket = socket2::SockRef::from(listener);
    socket.set_tcp_user_timeout(Some(LONGEST_STALL))?;
    socket.set_tcp_notsent_lowat(UNSENT_BYTES_IN_THE_KERNEL)
}

#[cfg(not(target_os = "linux"))]
pub(super) fn drop_stalled_clients(_: &TcpListener) -> io::Result<()> {
    Ok(())
}

/// Counts a large answer against the budget until it is sent, or refuses it if there is no room.
pub(super) fn within_budget(
    response: ServiceResponse,
    budget: &ByteBudget,
    client: Client,
) -> ServiceResponse {
    let known_bytes = match response.response().body().size() {
        BodySize::Sized(bytes) if bytes > UNCOUNTED_BYTES as u64 => {
            bytes.try_into().unwrap_or(usize::MAX)
        }
        BodySize::Stream => 0,
        BodySize::Sized(_) | BodySize::None => return response,
    };
    let mut reservation = budget.reservation(client);
    if !reservation.cover(known_bytes) {
        return response.into_response(Problem::new(Code::UNAVAILABLE, NO_ROOM).error_response());
    }
    response.map_body(|_, body| CountedBody { body, unsent: Bytes::new(), reservation }.boxed())
}

/// A body that is sent in small chunks. The server asks for the next only once the last is sent, so
/// the reservation lasts for as long as the bytes are in memory.
struct CountedBody {
    body: BoxBody,
    unsent: Bytes,
    reservation: Reservation,
}

impl MessageBody for CountedBody {
    type Error = Box<dyn Error>;

    fn size(&self) -> BodySize {
        self.body.size()
    }

    fn poll_next(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Bytes, Self::Error>>> {
        if self.unsent.is_empty() {
            self.unsent = match Pin::new(&mut self.body).poll_next(context) {
                Poll::Ready(Some(Ok(chunk))) if self.reservation.cover(chunk.len()) => chunk,
                // The status has been sent, so all that is left is to close the connection.
                Poll::Ready(Some(Ok(_))) => return Poll::Ready(Some(Err(NO_ROOM.into()))),
                nothing_to_hold => {
                    self.reservation.release();
                    return nothing_to_hold;
                }
            };
        }
        let piece = self.unsent.len().min(UNCOUNTED_BYTES / 2);
        Poll::Ready(Some(Ok(self.unsent.split_to(piece))))
    }
}
