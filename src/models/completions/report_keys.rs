//! Tells a repeat of a report from another report of the same session.

use chrono::SubsecRound;
use valka_domain::completion::CLOCK_TOLERANCE;

use super::{Completion, Report};
use crate::models::{attempts::Attempt, prelude::*};

/// The key of a report that gave neither an id nor a time.
const NO_KEY: &str = "";

impl Report {
    /// Its id or, from a program that sends none, its time.
    pub(super) fn key(&self) -> Option<String> {
        let id = self.client_id.map(|id| id.to_string());
        id.or_else(|| self.completed_at.map(time_key))
    }
}

fn time_key(time: DateTime<Utc>) -> String {
    time.trunc_subsecs(6).to_rfc3339()
}

impl Completion {
    pub(super) fn keys(&self) -> Vec<String> {
        let stored = self.report_keys.as_ref();
        stored.map_or_else(|| vec![NO_KEY.to_owned()], |keys| keys.0.clone())
    }

    /// Which of its reports had this key. One that was stored without a key is known by its time.
    pub(super) fn report_number(&self, key: &str) -> Option<usize> {
        let is_its_time = key == time_key(self.completed_at);
        (self.keys().iter()).position(|known| known == key || (known == NO_KEY && is_its_time))
    }

    /// Its keys, fit to outlast a change of its time.
    pub(super) fn fixed_keys(&self) -> Vec<String> {
        let fix = |key: String| match key.as_str() {
            NO_KEY => time_key(self.completed_at),
            _ => key,
        };
        self.keys().into_iter().map(fix).collect()
    }
}

impl Member {
    pub(super) async fn mark_completion_undone(
        &self,
        tx: &Transaction,
        completion: &Completion,
    ) -> Result<()> {
        for key in completion.keys() {
            let subject = subject(completion.attempt_id, completion.session_id);
            self.mark_undone(tx, subject, key, completion.completed_at)
                .await?;
        }
        Ok(())
    }

    /// A report with no key was made just now, so it is never late.
    pub(super) async fn refuse_if_undone(
        &self,
        tx: &Transaction,
        attempt: &Attempt,
        report: &Report,
    ) -> Result<()> {
        let Some(key) = report.key() else {
            return Ok(());
        };
        let subject = subject(attempt.id, report.target.session_id);
        let time = report.completed_at.filter(|_| report.client_id.is_none());
        for undone in self.undone_reports(tx, subject).await? {
            // A report whose answer was lost may have been queued a moment later, with a time.
            let was_queued_then = time.is_some_and(|time| {
                time <= undone.undone_at && (time - undone.performed_at).abs() <= CLOCK_TOLERANCE
            });
            if undone.report_key == key || (undone.report_key == NO_KEY && was_queued_then) {
                return Err(Error::Undone);
            }
        }
        Ok(())
    }
}

fn subject(attempt_id: i64, session_id: i64) -> String {
    format!("attempt {attempt_id}, session {session_id}")
}
