//! The job that sends a member the mail "[[ mail.snake | replace(from="_", to=" ") ]]".

use serde::{Deserialize, Serialize};

use super::prelude::*;
use crate::queue::outbox::{Job, Lane};

#[derive(Serialize, Deserialize)]
pub struct [[ job.pascal ]] {
    pub member_id: Uuid,
}

impl Job for [[ job.pascal ]] {
    const NAME: &'static str = "[[ job.snake ]]";
    const LANE: Lane = Lane::Mail;

    fn member_id(&self) -> Option<Uuid> {
        Some(self.member_id)
    }
}
