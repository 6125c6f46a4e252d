//! Reads on through a file that was refused before its end.
//!
//! Closing on a proxy that is still sending makes it answer 502, in the place of our reason.

use std::{
    pin::Pin,
    task::{Context, Poll, ready},
    time::Duration,
};

use axum::{
    body::{Body, BodyDataStream, Bytes, HttpBody},
    extract::Request,
};
use futures_util::{Stream, StreamExt};
use tokio::{runtime::Handle, time::timeout};

/// A body this small fits in the sockets' buffers, so sending it never fails.
const SMALL_BYTES: u64 = 64 * 1024;
const MAX_DISCARDED_BYTES: usize = 32 * 1024 * 1024;
const MAX_DISCARDING: Duration = Duration::from_secs(10);

pub fn discard_later(request: Request) -> Request {
    if request
        .body()
        .size_hint()
        .upper()
        .is_some_and(|bytes| bytes <= SMALL_BYTES)
    {
        return request;
    }
    request.map(|body| Body::from_stream(UnreadBody(Some(body.into_data_stream()))))
}

/// Empty once the body has ended.
struct UnreadBody(Option<BodyDataStream>);

impl Stream for UnreadBody {
    type Item = Result<Bytes, axum::Error>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<Self::Item>> {
        let Some(body) = &mut self.0 else {
            return Poll::Ready(None);
        };
        let chunk = ready!(body.poll_next_unpin(context));
        if !matches!(chunk, Some(Ok(_))) {
            self.0 = None;
        }
        Poll::Ready(chunk)
    }
}

impl Drop for UnreadBody {
    fn drop(&mut self) {
        if let (Some(rest), Ok(runtime)) = (self.0.take(), Handle::try_current()) {
            runtime.spawn(timeout(MAX_DISCARDING, discard(rest)));
        }
    }
}

async fn discard(mut rest: BodyDataStream) {
    let mut discarded = 0;
    while discarded <= MAX_DISCARDED_BYTES
        && let Some(Ok(chunk)) = rest.next().await
    {
        discarded += chunk.len();
    }
}
