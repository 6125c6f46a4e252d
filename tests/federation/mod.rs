//! Several processes of the real binary, on PostgreSQL and Redis. `bin/test postgres` runs these.

mod agreement;
mod faults;

use sea_orm::{Database, DatabaseConnection};

use crate::support::{
    database,
    redis::Redis,
    server::{Installation, Process},
};

struct Federation {
    redis: Redis,
    database_url: String,
}

impl Federation {
    async fn new() -> Self {
        Self {
            redis: Redis::start().await,
            database_url: database::create_postgres().await.expect("a PostgreSQL"),
        }
    }

    /// With a data folder of its own. Its web server runs no workers.
    fn machine(&self) -> Installation {
        Installation::new(&[
            ("DATABASE_URL", &self.database_url),
            ("REDIS_URL", &self.redis.url),
            ("VALKA_WORKERS", "false"),
        ])
    }

    fn start_worker(&self) -> (Process, Installation) {
        let machine = self.machine();
        (machine.spawn(&["start", "--worker"]), machine)
    }

    async fn database(&self) -> DatabaseConnection {
        Database::connect(&self.database_url).await.unwrap()
    }
}
