//! Holds a request until its turn is settled, so that a reply reaches the page as soon as it exists.

use std::time::Duration;

use tokio::{
    sync::broadcast,
    time::{Instant, timeout},
};

use super::{
    conversations::Conversation,
    turns::{Turn, TurnStatus},
};
use crate::models::prelude::*;

/// Short enough for any proxy, and for a shutdown to wait for.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// Finds a turn that another process settled.
const POLL: Duration = Duration::from_millis(200);

/// The ids of the turns that this process settles.
pub struct SettledTurns(broadcast::Sender<i64>);

impl Default for SettledTurns {
    fn default() -> Self {
        Self(broadcast::Sender::new(64))
    }
}

impl SettledTurns {
    pub(super) fn announce(&self, turn_id: i64) {
        // It fails only when nobody is waiting.
        let _ = self.0.send(turn_id);
    }
}

impl Conversation {
    /// The turn once it is settled, or still pending after a while.
    pub async fn wait_for_turn(&self, ctx: &AppContext, number: i32) -> Result<Turn> {
        let mut settled = ctx.shared::<SettledTurns>().0.subscribe();
        let deadline = Instant::now() + LONGEST_WAIT;
        loop {
            let turn = self.find_turn(&ctx.db, number).await?;
            if *turn.status != TurnStatus::Pending || Instant::now() >= deadline {
                return Ok(turn);
            }
            let announced = async { while settled.recv().await.is_ok_and(|id| id != turn.id) {} };
            let _ = timeout(POLL, announced).await;
        }
    }
}
