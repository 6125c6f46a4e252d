//! Which notifications a member wants outside the app, how, and at what hours.

use chrono::{DateTime, TimeZone, Timelike, Utc};
use serde::{Deserialize, Serialize};

use super::{NotificationKind, next_hour};
use crate::{
    booking::REMINDER_LEAD,
    validation::{Checked, CheckedValue, FieldErrors},
};

/// Hours are whole, from 0 to 23, in the member's zone.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "json-schema",
    derive(schemars::JsonSchema),
    schemars(rename = "NotificationPreferences")
)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(rename = "NotificationPreferences")
)]
#[non_exhaustive]
pub struct Preferences {
    /// So that a kind which is added later starts on.
    pub turned_off: Vec<NotificationKind>,
    pub by_push: bool,
    pub by_mail: bool,
    pub reminder_hour: u32,
    pub has_quiet_hours: bool,
    pub quiet_from: u32,
    pub quiet_until: u32,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            turned_off: Vec::new(),
            by_push: true,
            by_mail: false,
            reminder_hour: 18,
            has_quiet_hours: true,
            quiet_from: 22,
            quiet_until: 7,
        }
    }
}

impl Preferences {
    pub fn wants(&self, kind: NotificationKind) -> bool {
        !self.turned_off.contains(&kind)
    }

    pub fn pushes(&self, kind: NotificationKind) -> bool {
        self.by_push && self.wants(kind)
    }

    pub fn mails(&self, kind: NotificationKind) -> bool {
        self.by_mail && self.wants(kind)
    }

    /// During the quiet hours, when they end. A training reminder never waits: its hour is the
    /// member's own choice.
    pub fn held_until(
        &self,
        kind: NotificationKind,
        now: DateTime<Utc>,
        zone: impl TimeZone,
    ) -> Option<DateTime<Utc>> {
        let hour = now.with_timezone(&zone).hour();
        let is_quiet = if self.quiet_from < self.quiet_until {
            (self.quiet_from..self.quiet_until).contains(&hour)
        } else {
            !(self.quiet_until..self.quiet_from).contains(&hour)
        };
        (self.has_quiet_hours && is_quiet && kind != NotificationKind::TrainingDay)
            .then(|| next_hour(self.quiet_until, now, &zone))
    }
}

/// Whether news of a class, if held until then, still comes before its members set out.
pub fn can_wait(until: DateTime<Utc>, class_starts_at: DateTime<Utc>) -> bool {
    until + REMINDER_LEAD <= class_starts_at
}

/// What is left out stays as it is, so that two devices do not undo each other's choices.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(
    feature = "json-schema",
    derive(schemars::JsonSchema),
    schemars(rename = "NotificationPreferencesForm")
)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(rename = "NotificationPreferencesForm", optional_fields)
)]
#[non_exhaustive]
pub struct PreferencesForm {
    /// With `training_day`, reminders that had stopped by themselves start again.
    pub turn_on: Option<Vec<NotificationKind>>,
    pub turn_off: Option<Vec<NotificationKind>>,
    pub by_push: Option<bool>,
    pub by_mail: Option<bool>,
    pub reminder_hour: Option<i32>,
    pub has_quiet_hours: Option<bool>,
    pub quiet_from: Option<i32>,
    pub quiet_until: Option<i32>,
}

impl PreferencesForm {
    pub fn turns_on(&self, kind: NotificationKind) -> bool {
        self.turn_on.iter().flatten().any(|one| *one == kind)
    }

    fn turns_off(&self, kind: NotificationKind) -> bool {
        self.turn_off.iter().flatten().any(|one| *one == kind)
    }

    pub fn apply(&self, current: &Preferences, can_mail: bool) -> Checked<Preferences> {
        let mut errors = FieldErrors::default();
        let turned_off = errors.check("turn_off", self.turned_off(current));
        let by_mail = match self.by_mail {
            Some(true) if !can_mail => {
                Err("El club no tiene configurado el envío de e-mails.".into())
            }
            chosen => Ok(chosen.unwrap_or(current.by_mail)),
        };
        let by_mail = errors.check("by_mail", by_mail);
        let reminder_hour = hour(self.reminder_hour, current.reminder_hour);
        let reminder_hour = errors.check("reminder_hour", reminder_hour);
        let quiet_from = errors.check("quiet_from", hour(self.quiet_from, current.quiet_from));
        let quiet_until = match hour(self.quiet_until, current.quiet_until) {
            Ok(until) if Some(until) == quiet_from => {
                Err("El silencio no puede empezar y terminar a la misma hora.".into())
            }
            until => until,
        };
        let quiet_until = errors.check("quiet_until", quiet_until);
        errors.finish(|| {
            Some(Preferences {
                turned_off: turned_off?,
                by_push: self.by_push.unwrap_or(current.by_push),
                by_mail: by_mail?,
                reminder_hour: reminder_hour?,
                has_quiet_hours: self.has_quiet_hours.unwrap_or(current.has_quiet_hours),
                quiet_from: quiet_from?,
                quiet_until: quiet_until?,
            })
        })
    }

    fn turned_off(&self, current: &Preferences) -> CheckedValue<Vec<NotificationKind>> {
        let mut turned_off = Vec::new();
        for &kind in NotificationKind::ALL {
            match (self.turns_on(kind), self.turns_off(kind)) {
                (true, true) => {
                    let label = kind.label();
                    return Err(format!(
                        "No se puede activar y desactivar «{label}» a la vez."
                    ));
                }
                (false, is_off) if is_off || !current.wants(kind) => turned_off.push(kind),
                _ => {}
            }
        }
        Ok(turned_off)
    }
}

fn hour(chosen: Option<i32>, current: u32) -> CheckedValue<u32> {
    match chosen {
        None => Ok(current),
        Some(hour @ 0..=23) => Ok(hour.unsigned_abs()),
        Some(_) => Err("Elegí una hora entre las 0 y las 23.".to_owned()),
    }
}
