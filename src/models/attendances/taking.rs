//! Stores what a coach's phone sends. Each athlete has a short transaction of their own, so that a
//! large roll keeps no other writer waiting. A repeat completes one that was cut short.

use std::collections::BTreeMap;

use valka_domain::{
    board::{SeenRecord, SeenStep},
    roll::RollClock,
};

use super::{SentResult, Tap, guests, logging::ResultSheet};
use crate::models::{
    audit::{self, StaffAction},
    classes::{self, Class},
    exercises, members,
    prelude::*,
    rate_limits::RateLimit,
};

/// With a signal, each tap may be a request.
const ROLLS: RateLimit = RateLimit::per_minutes("rolls", 300, 1);

/// Its times are by the server's clock.
pub struct SentRoll {
    pub clock: RollClock,
    pub athletes: BTreeMap<Uuid, AthleteChanges>,
    pub guests: Vec<(String, Tap)>,
}

#[derive(Default)]
pub struct AthleteChanges {
    pub taps: Vec<Tap>,
    pub results: Vec<SentResult>,
    pub confirmations: Vec<SentConfirmation>,
}

pub struct SentConfirmation {
    pub id: Uuid,
    pub step: Option<SeenStep>,
    pub record: Option<SeenRecord>,
    pub at: DateTime<Utc>,
}

/// Why one item was not stored as it was sent.
pub struct Refusal {
    pub key: String,
    pub message: String,
}

impl SentRoll {
    fn is_empty(&self) -> bool {
        self.athletes.is_empty() && self.guests.is_empty()
    }
}

impl Member {
    /// It stores all that it can, even for a class that has been cancelled since.
    pub async fn take_roll(
        &self,
        ctx: &AppContext,
        class: &Class,
        roll: SentRoll,
    ) -> Result<Vec<Refusal>> {
        let mut refusals = Vec::new();
        if roll.is_empty() {
            return Ok(refusals);
        }
        ROLLS.hit(ctx, self.id).await?;
        let tx = ctx.begin().await?;
        classes::lock(&tx, class.id).await?;
        self.audit_roll(&tx, class).await?;
        for (name, tap) in roll.guests {
            let marked = guests::mark(&tx, class.id, &name, tap).await;
            if let Some(reason) = reason_of(marked)? {
                let message = format!("No se guardó un invitado. {reason}");
                refusals.push(Refusal { key: name, message });
            }
        }
        tx.commit().await?;
        add_exercise_names(ctx, &roll.athletes).await?;

        let held_at = roll.clock.held_at();
        for (id, changes) in roll.athletes {
            let tx = ctx.begin().await?;
            classes::lock(&tx, class.id).await?;
            match members::lock(&tx, id).await {
                Ok(athlete) => {
                    let reasons = self.take_of(&tx, class, held_at, &athlete, changes).await?;
                    refusals.extend(reasons.into_iter().map(|(id, reason)| Refusal {
                        key: id.to_string(),
                        message: format!("{}: {reason}", athlete.display_name),
                    }));
                }
                Err(Error::NotFound(_)) => refusals.extend(changes.of_deleted_account(id)),
                Err(other) => return Err(other),
            }
            tx.commit().await?;
        }
        Ok(refusals)
    }

    /// Gives the id of each item that was refused, with the reason.
    async fn take_of(
        &self,
        tx: &Transaction,
        class: &Class,
        held_at: DateTime<Utc>,
        athlete: &Member,
        mut changes: AthleteChanges,
    ) -> Result<Vec<(Uuid, String)>> {
        let mut reasons = Vec::new();
        if let Some(tap) = changes.taps.into_iter().max_by_key(|tap| tap.at) {
            let marked = athlete.mark(tx, class.id, held_at, Some(tap)).await;
            reasons.extend(reason_of(marked)?.map(|reason| (athlete.id, reason)));
        }
        // A step is confirmed before the sets that would pass it, and a record after those that
        // set it.
        for sent in &changes.confirmations {
            if let Some(step) = &sent.step {
                let confirmed = self.confirm_step(tx, athlete.id, step, sent.at).await;
                reasons.extend(reason_of(confirmed)?.map(|reason| (sent.id, reason)));
            } else if sent.record.is_none() {
                reasons.push((
                    sent.id,
                    "Falta el escalón o la marca a confirmar.".to_owned(),
                ));
            }
        }
        if !changes.results.is_empty() {
            let mut sheet = ResultSheet::read(tx, class, self, athlete).await?;
            changes.results.sort_by_key(|result| result.at);
            for result in changes.results {
                let id = result.id;
                reasons.extend(sheet.merge(result).err().map(|reason| (id, reason)));
            }
            if sheet.has_results() {
                let marked = athlete.mark(tx, class.id, held_at, None).await;
                reasons.extend(reason_of(marked)?.map(|reason| (athlete.id, reason)));
            }
            sheet.save(tx, held_at).await?;
        }
        for sent in &changes.confirmations {
            if let Some(record) = &sent.record {
                let confirmed = self.confirm_record(tx, athlete.id, record, sent.at).await;
                reasons.extend(reason_of(confirmed)?.map(|reason| (sent.id, reason)));
            }
        }
        Ok(reasons)
    }

    /// Once a day for each coach and class, however many requests the roll takes.
    async fn audit_roll(&self, tx: &Transaction, class: &Class) -> Result<()> {
        let detail = format!("{} (clase {})", class.title, class.id);
        let earlier = audit::Entity::find()
            .filter(audit::Column::ActorId.eq(self.id))
            .filter(audit::Column::CreatedAt.gt(tx.now - TimeDelta::days(1)))
            .filter(audit::Column::Action.eq(Coded(StaffAction::RollTaken)))
            .filter(audit::Column::Detail.eq(&detail));
        if earlier.one(tx).await?.is_none() {
            self.audit(tx, StaffAction::RollTaken, None, &detail)
                .await?;
        }
        Ok(())
    }
}

impl AthleteChanges {
    fn of_deleted_account(self, id: Uuid) -> impl Iterator<Item = Refusal> {
        let mark = (!self.taps.is_empty()).then_some((id, "una asistencia"));
        let results = (self.results.into_iter()).map(|it| (it.id, "un resultado"));
        let seen = (self.confirmations.into_iter()).map(|it| (it.id, "una confirmación"));
        let items = mark.into_iter().chain(results).chain(seen);
        items.map(|(id, what)| Refusal {
            key: id.to_string(),
            message: format!("No se guardó {what}: la cuenta de esa persona ya no existe."),
        })
    }
}

/// As in a session, a name that staff write and that matches nothing becomes the club's exercise.
async fn add_exercise_names(
    ctx: &AppContext,
    athletes: &BTreeMap<Uuid, AthleteChanges>,
) -> Result<()> {
    let results = athletes.values().flat_map(|changes| &changes.results);
    let valid = results.filter_map(|result| result.outcome.clone().check().ok());
    let names: Vec<_> = (valid.flat_map(|it| it.sets).map(|set| set.exercise)).collect();
    if names.is_empty() {
        return Ok(());
    }
    let tx = ctx.begin().await?;
    exercises::add_club_names(&tx, names).await?;
    tx.commit().await
}

/// A refusal, which comes before any write, concerns one item. A failure stops the request, and
/// the phone sends it again.
fn reason_of<T>(result: Result<T>) -> Result<Option<String>> {
    match result {
        Ok(_) => Ok(None),
        Err(failure @ Error::Internal(_)) => Err(failure),
        Err(refusal) => Ok(Some(refusal.to_string())),
    }
}
