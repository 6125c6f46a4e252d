//! A ceiling on each member's writes of any kind. It is counted in memory, so it costs no write.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
};

use chrono::{DateTime, Timelike, Utc};
use uuid::Uuid;

use crate::error::{Error, Result};

#[derive(Default)]
pub struct WriteRate(Mutex<Minute>);

#[derive(Default)]
struct Minute {
    number: i64,
    writes: HashMap<Uuid, u32>,
}

impl WriteRate {
    pub fn hit(&self, member_id: Uuid, now: DateTime<Utc>, most: u32) -> Result<()> {
        let mut minute = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let number = now.timestamp() / 60;
        if minute.number != number {
            (minute.number, minute.writes) = (number, HashMap::new());
        }
        let writes = minute.writes.entry(member_id).or_default();
        if *writes == most {
            return Err(Error::RateLimited {
                retry_after_seconds: (60 - now.second()).into(),
            });
        }
        *writes += 1;
        Ok(())
    }
}
