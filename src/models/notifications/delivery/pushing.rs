//! Sends a round's pushes, several at a time.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use futures_util::{StreamExt, stream::FuturesUnordered};
use serde_json::json;
use valka_domain::text::truncate_at_word;

use super::{Due, Round, STALE_AFTER, stale_at};
use crate::{
    models::{prelude::*, push_subscriptions},
    push::{Message, Outcome, Recipient, Sender},
};

const AT_ONCE: usize = 16;
/// More than a lock screen shows. At six bytes for a character in JSON, a push stays under 3 kB.
const MAX_TITLE_CHARS: usize = 100;
const MAX_TEXT_CHARS: usize = 300;
const MAX_PATH_CHARS: usize = 200;

impl Round {
    pub async fn push(&mut self, ctx: &AppContext) -> Result<()> {
        let sender = ctx.shared::<Sender>();
        let ids: Vec<_> = (self.due.iter())
            .filter_map(|due| due.delivery.subscription_id)
            .collect();
        let live = push_subscriptions::live(ctx.now())
            .filter(push_subscriptions::Column::Id.is_in(ids))
            .all(&ctx.db)
            .await?;
        let live: HashMap<_, _> = live.into_iter().map(|one| (one.id, one)).collect();
        // A service that hangs is waited for once, and not for each of its browsers.
        let mut silent = HashSet::new();
        let mut sending = FuturesUnordered::new();
        loop {
            while sending.len() < AT_ONCE
                && let Some(due) = self.take()
            {
                // Someone else may have signed in on the browser meanwhile.
                let recipient = (due.delivery.subscription_id)
                    .and_then(|id| live.get(&id))
                    .filter(|subscription| subscription.member_id == due.member.id)
                    .and_then(|subscription| subscription.recipient(&sender));
                match recipient {
                    Some(to) if silent.contains(&to.service()) => {
                        self.record(&due, &to.service(), Ok(Outcome::TimedOut));
                    }
                    Some(to) => sending.push(send(&sender, to, due, ctx.now())),
                    None => {}
                }
            }
            let Some((due, service, outcome)) = sending.next().await else {
                return Ok(());
            };
            if matches!(outcome, Ok(Outcome::TimedOut)) {
                silent.insert(service.clone());
            }
            self.record(&due, &service, outcome);
        }
    }

    fn record(&mut self, due: &Due, service: &str, outcome: Result<Outcome>) {
        match outcome {
            Ok(Outcome::Accepted) => {}
            Ok(Outcome::Gone) => (self.ended_subscriptions).extend(due.delivery.subscription_id),
            Ok(Outcome::Refused(status)) => self.note_failure(format!("{service} said {status}")),
            Ok(Outcome::Busy { status, wait }) => {
                self.retry(due, format!("{service} said {status}"), wait);
            }
            Ok(Outcome::TimedOut) => self.retry(due, format!("{service} timed out"), None),
            Err(cause) => self.retry(due, format!("cannot reach {service}: {cause}"), None),
        }
    }
}

async fn send(
    sender: &Arc<Sender>,
    to: Recipient,
    due: Due,
    now: DateTime<Utc>,
) -> (Due, String, Result<Outcome>) {
    let outcome = sender.send(&to, message(&due, now)).await;
    (due, to.service(), outcome)
}

/// `frontend/src/shared/push/worker.ts` reads the body.
fn message(due: &Due, now: DateTime<Utc>) -> Message {
    let (notification, shown) = (&due.notification, &due.shown);
    let path = Some(notification.path.as_str()).filter(|path| path.len() <= MAX_PATH_CHARS);
    let body = json!({
        "title": truncate_at_word(&shown.title, MAX_TITLE_CHARS),
        "text": truncate_at_word(&shown.text, MAX_TEXT_CHARS),
        "path": path.unwrap_or("/notifications"),
        "id": notification.id,
    });
    Message {
        body: body.to_string().into_bytes(),
        ttl: (stale_at(notification) - now).min(STALE_AFTER),
        is_urgent: notification.stale_at.is_some(),
    }
}
