//! Tells those who are booked or waiting what became of their class.

use std::collections::HashSet;

use chrono_tz::Tz;
use valka_domain::{
    class::{ClassField, hour_label, local_time},
    notification::NotificationKind,
};

use super::Class;
use crate::models::{bookings, notifications::Notice, prelude::*};

/// Tells each member once about one action, however many of their dates it touched.
pub(super) struct Telling(HashSet<Uuid>);

impl Telling {
    pub fn by(actor: &Member) -> Self {
        Self(HashSet::from([actor.id]))
    }

    pub async fn tell(&mut self, tx: &Transaction, class: &Class, notice: &Notice) -> Result<()> {
        let mut ids = bookings::member_ids(tx, class.id).await?;
        ids.retain(|id| self.0.insert(*id));
        notice.send(tx, &ids).await
    }

    pub fn count(&self) -> usize {
        self.0.len() - 1
    }
}

impl Class {
    fn notice(&self, kind: NotificationKind, heading: &str, text: String) -> Notice {
        let title = format!("{heading}: {}", self.title);
        Notice {
            stale_at: Some(self.ends_at),
            happens_at: Some(self.starts_at),
            ..Notice::new(kind, title, text, self.path())
        }
    }

    /// `None` while it is on.
    pub(super) fn cancellation_notice(&self, zone: Tz) -> Option<Notice> {
        let (when, reason) = (self.when(zone), self.cancellation_reason.as_ref()?);
        let text = if self.is_dropped {
            format!("No hay clase el {when}, ni las semanas siguientes. Motivo: {reason}")
        } else {
            format!(
                "No hay clase el {when}, en {}. Motivo: {reason}",
                self.place
            )
        };
        Some(self.notice(NotificationKind::ClassCancelled, "Clase cancelada", text))
    }

    /// The same words, to share outside the app.
    pub fn cancellation_message(&self, zone: Tz) -> Option<String> {
        let notice = self.cancellation_notice(zone)?;
        Some(format!("{}\n{}", notice.title, notice.text))
    }

    pub(super) fn return_notice(&self, zone: Tz) -> Notice {
        let text = format!(
            "Al final hay clase el {}, en {}. Seguís en la lista.",
            self.when(zone),
            self.place
        );
        self.notice(NotificationKind::ClassChanged, "Vuelve la clase", text)
    }

    /// `None` when nothing changed that matters to those who go.
    pub(super) fn change_notice(&self, before: &Self, zone: Tz) -> Option<Notice> {
        let mut changed = before.dated().differences(&self.dated());
        changed.retain(|field| field.is_worth_telling());
        if changed.is_empty() || self.cancelled_at.is_some() {
            return None;
        }
        let mut news = Vec::new();
        if changed.contains(&ClassField::Start) {
            news.push(format!("pasa al {}", self.when(zone)));
        }
        if changed.contains(&ClassField::Minutes) {
            let end = local_time(self.ends_at, &zone).time();
            news.push(format!("termina a las {}", hour_label(end)));
        }
        if changed.contains(&ClassField::Place) {
            news.push(format!("es en {}", self.place));
        }
        let text = format!("La clase del {}, {}.", before.when(zone), news.join(" y "));
        Some(Notice {
            // Someone could still turn up at the old time.
            stale_at: Some(self.ends_at.max(before.ends_at)),
            happens_at: Some(self.starts_at.min(before.starts_at)),
            ..self.notice(NotificationKind::ClassChanged, "Cambió tu clase", text)
        })
    }
}
