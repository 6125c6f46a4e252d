//! How the holder of SQLite's one writer waits for a statement.

use std::{
    pin::pin,
    task::{Context, Poll, Waker},
    time::{Duration, Instant},
};

/// Nearly every statement ends within this.
const MOST_WATCHED: Duration = Duration::from_millis(1);

/// Keeps its thread for a moment. Every other writer waits meanwhile, and to sleep until the
/// statement's thread wakes it, behind whatever else is ready, takes longer than the statement.
pub async fn watch<T>(statement: impl Future<Output = T>) -> T {
    let (mut statement, began) = (pin!(statement), Instant::now());
    while began.elapsed() < MOST_WATCHED {
        let polled = statement
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()));
        if let Poll::Ready(outcome) = polled {
            return outcome;
        }
        std::thread::yield_now();
    }
    statement.await
}
