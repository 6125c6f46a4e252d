//! The pool of connections to Redis, which is replaced whole when one of them fails.
//!
//! Sidekiq's connections have no time-out, and its pool keeps one that never answers.

use std::{
    fmt::Display,
    time::{Duration, Instant},
};

use redis::{
    IntoConnectionInfo,
    io::tcp::{TcpSettings, socket2::TcpKeepalive},
};
use sidekiq::{RedisConnectionManager, RedisPool};
use tokio::sync::watch;

use crate::error::{Error, Result};

pub const NAMESPACE: &str = "valka";
/// Each Sidekiq worker holds a connection while it waits for a job.
const CONNECTIONS: u32 = 32;
const WAIT_LIMIT: Duration = Duration::from_secs(2);
/// A waiting worker sends nothing, so only these probes tell it that another machine has taken
/// Redis's address. Redis answers it every two seconds.
const PROBE_AFTER: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Connections {
    manager: RedisConnectionManager,
    current: watch::Sender<Pool>,
}

pub struct Pool {
    pub connections: RedisPool,
    opened_at: Instant,
}

impl Connections {
    pub fn new(url: &str) -> Result<Self> {
        let probes = TcpKeepalive::new()
            .with_time(PROBE_AFTER)
            .with_interval(WAIT_LIMIT);
        let server = url.into_connection_info().map_err(Error::internal)?;
        let server = server.set_tcp_settings(TcpSettings::default().set_keepalive(probes));
        let manager = RedisConnectionManager::new(server).map_err(Error::internal)?;
        let current = watch::Sender::new(Pool::open(&manager));
        Ok(Self { manager, current })
    }

    pub fn pool(&self) -> RedisPool {
        self.current.borrow().connections.clone()
    }

    /// The pool, and each one that replaces it.
    pub fn pools(&self) -> watch::Receiver<Pool> {
        self.current.subscribe()
    }

    pub async fn ping(&self) -> Result<()> {
        // Not from the pool, which would report a time-out in place of the cause.
        let mut connection = within_limit(self.pool().dedicated_connection()).await?;
        let ping = redis::cmd("PING");
        within_limit(ping.exec_async(connection.unnamespaced_borrow_mut())).await
    }

    /// For a request on one of the pool's connections.
    pub async fn ask<T, E: Display>(
        &self,
        request: impl Future<Output = Result<T, E>>,
    ) -> Result<T> {
        within_limit(request)
            .await
            .inspect_err(|_| self.replace_pool())
    }

    fn replace_pool(&self) {
        self.current.send_if_modified(|pool| {
            // Or each of several failures together would bring a new one.
            let is_due = pool.opened_at.elapsed() >= WAIT_LIMIT;
            if is_due {
                *pool = Pool::open(&self.manager);
            }
            is_due
        });
    }
}

impl Pool {
    fn open(manager: &RedisConnectionManager) -> Self {
        let connections = RedisPool::builder()
            .max_size(CONNECTIONS)
            .connection_timeout(WAIT_LIMIT)
            .retry_connection(false)
            .connection_customizer(sidekiq::with_custom_namespace(NAMESPACE.to_owned()))
            .build_unchecked(manager.clone());
        Self {
            connections,
            opened_at: Instant::now(),
        }
    }
}

async fn within_limit<T, E: Display>(request: impl Future<Output = Result<T, E>>) -> Result<T> {
    match tokio::time::timeout(WAIT_LIMIT, request).await {
        Ok(answer) => answer.map_err(|cause| Error::internal(format!("Redis: {cause}"))),
        Err(_) => Err(Error::internal("Redis does not answer")),
    }
}
