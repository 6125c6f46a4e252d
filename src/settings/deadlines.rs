//! How long VALKA waits for clients, for other services and for its own jobs.

use std::time::Duration;

use loco_rs::Result;

use super::Variables;

const DEFAULT_CLIENT_SECONDS: u64 = 30;
const DEFAULT_SERVICE_SECONDS: u64 = 30;
const DEFAULT_JOB_SECONDS: u64 = 120;

pub struct Deadlines {
    /// For a client that has stopped sending.
    pub client: Duration,
    /// For one exchange with the mail server or the database.
    pub service: Duration,
    /// For a piece of work, which may have many of those.
    pub job: Duration,
}

impl Deadlines {
    pub fn read(variables: &Variables) -> Result<Self> {
        let client = variables.number("VALKA_CLIENT_TIMEOUT_SECONDS", 1..=600)?;
        let service = variables.number("VALKA_SERVICE_TIMEOUT_SECONDS", 1..=600)?;
        let job = variables.number("VALKA_JOB_TIMEOUT_SECONDS", 1..=86_400)?;
        Ok(Self {
            client: Duration::from_secs(client.unwrap_or(DEFAULT_CLIENT_SECONDS)),
            service: Duration::from_secs(service.unwrap_or(DEFAULT_SERVICE_SECONDS)),
            job: Duration::from_secs(job.unwrap_or(DEFAULT_JOB_SECONDS)),
        })
    }
}
