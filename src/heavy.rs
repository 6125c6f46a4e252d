//! Work that takes much memory waits its turn, and is refused at once when too much is waiting.

use tokio::{
    sync::{Semaphore, SemaphorePermit},
    task::JoinError,
};

use crate::error::{Error, Result};

/// A decoded photo, and a file that is being read, take many times their size.
pub static UPLOADS: Turns = Turns::new(1, 12);
/// Each holds a connection to the database.
pub static EXPORTS: Turns = Turns::new(2, 12);

pub struct Turns {
    running: Semaphore,
    admitted: Semaphore,
}

pub struct Turn {
    _permits: [SemaphorePermit<'static>; 2],
}

impl Turns {
    pub const fn new(at_once: usize, waiting: usize) -> Self {
        Self {
            running: Semaphore::const_new(at_once),
            admitted: Semaphore::const_new(at_once + waiting),
        }
    }

    pub async fn wait(&'static self) -> Result<Turn> {
        let admitted = self.admitted.try_acquire().map_err(|_| Error::Busy)?;
        let running = self.running.acquire().await.map_err(Error::internal)?;
        Ok(Turn {
            _permits: [admitted, running],
        })
    }
}

impl Turn {
    /// Off the async threads. The turn lasts as long as the work, even if its client has left.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let holding_turn = move || {
            let _turn = self;
            work()
        };
        tokio::task::spawn_blocking(holding_turn).await
    }
}
