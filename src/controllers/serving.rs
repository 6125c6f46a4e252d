//! Serves HTTP, and closes a connection whose request stalls. `axum::serve` would wait for ever.
//!
//! It closes without an answer: a phone takes any 4xx for a refusal of its workout.

use std::{
    io,
    net::SocketAddr,
    pin::{Pin, pin},
    task::{Context, Poll, ready},
    time::Duration,
};

use axum::{
    Router,
    extract::{ConnectInfo, Request},
    response::Response,
    serve::Listener,
};
use hyper::{
    body::{Body, Bytes, Frame, Incoming, SizeHint},
    server::conn::http1,
    service::service_fn,
};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::{TcpListener, TcpStream},
    task::JoinSet,
    time::{Instant, Sleep, sleep},
};
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

/// Each byte of a body buys it this much time, so the slowest pace is 1 KB a second.
const TIME_PER_BYTE: Duration = Duration::from_millis(1);

#[derive(Clone)]
pub struct Server {
    pub router: Router,
    /// For a request's headers, for a silence in its body, and between two requests.
    pub patience: Duration,
}

impl Server {
    /// Returns once `stop` has come and the requests in progress are answered.
    pub async fn run(self, mut listener: TcpListener, stop: impl Future<Output = ()>) {
        let (mut stop, stopping) = (pin!(stop), CancellationToken::new());
        let mut connections = JoinSet::new();
        loop {
            tokio::select! {
                (stream, peer) = Listener::accept(&mut listener) => {
                    connections.spawn(self.clone().converse(stream, peer, stopping.child_token()));
                }
                Some(_) = connections.join_next() => {}
                () = &mut stop => break,
            }
        }
        drop(listener);
        stopping.cancel();
        while connections.join_next().await.is_some() {}
    }

    async fn converse(self, stream: TcpStream, peer: SocketAddr, stopping: CancellationToken) {
        let service = service_fn(|request| self.clone().answer(request, peer));
        let mut connection = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(self.patience)
                .serve_connection(TokioIo::new(stream), service)
        );
        // An error is the client's: it left, stalled or does not speak HTTP.
        tokio::select! {
            _ = connection.as_mut() => return,
            () = stopping.cancelled() => connection.as_mut().graceful_shutdown(),
        }
        connection.await.ok();
    }

    async fn answer(
        self,
        mut request: Request<Incoming>,
        peer: SocketAddr,
    ) -> io::Result<Response> {
        request.extensions_mut().insert(ConnectInfo(peer));
        let stalled = CancellationToken::new();
        let request = request.map(|body| PacedBody {
            body,
            patience: self.patience,
            deadline: None,
            stalled: stalled.clone(),
        });
        let answering = stalled.run_until_cancelled(self.router.oneshot(request));
        match answering.await {
            Some(Ok(response)) => Ok(response),
            None => Err(io::ErrorKind::TimedOut.into()),
        }
    }
}

struct PacedBody {
    body: Incoming,
    patience: Duration,
    /// Set when the handler first waits for the body.
    deadline: Option<Pin<Box<Sleep>>>,
    stalled: CancellationToken,
}

impl Body for PacedBody {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(
        self: Pin<&mut Self>,
        context: &mut Context,
    ) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        let this = self.get_mut();
        let Poll::Ready(frame) = Pin::new(&mut this.body).poll_frame(context) else {
            let deadline = (this.deadline).get_or_insert_with(|| Box::pin(sleep(this.patience)));
            ready!(deadline.as_mut().poll(context));
            this.stalled.cancel();
            return Poll::Pending;
        };
        if let (Some(deadline), Some(Ok(frame))) = (&mut this.deadline, &frame) {
            let (now, bytes) = (Instant::now(), frame.data_ref().map_or(0, Bytes::len));
            let bought = deadline.deadline().max(now) + TIME_PER_BYTE * bytes as u32;
            deadline.as_mut().reset(bought.min(now + this.patience));
        }
        Poll::Ready(frame)
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}
