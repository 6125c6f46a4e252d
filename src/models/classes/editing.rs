//! Makes a single class, and changes one date.

use chrono_tz::Tz;
use valka_domain::class::{ClassField, DatedClass, MAX_COMING_SINGLE_CLASSES, local_time};

use super::{
    ActiveModel, Class, Column, Entity,
    saving::{check_choices, merged_details, row},
    telling::Telling,
    weekly,
};
use crate::{
    db::merge::{Edit, Merge},
    models::{attendances, audit::StaffAction, bookings, prelude::*},
};

pub async fn create(tx: &Transaction, staff: &Member, new: DatedClass, zone: Tz) -> Result<Class> {
    let singles = super::coming(tx.now).filter(Column::WeeklyId.is_null());
    if singles.count(tx).await? >= MAX_COMING_SINGLE_CLASSES {
        return Err(Error::Conflict(format!(
            "Ya hay {MAX_COMING_SINGLE_CLASSES} clases sueltas por venir, que es el máximo. Para las que se repiten, creá una clase semanal."
        )));
    }
    check_choices(tx, &new.details, None).await?;
    let class = ActiveModel {
        created_at: Set(tx.now),
        ..row(new)
    };
    let class = class.insert(tx).await?;
    let detail = class.audit_detail(zone);
    (staff.audit(tx, StaffAction::ClassCreated, None, &detail)).await?;
    Ok(class)
}

/// Gives the class, and how many were told.
pub async fn update(
    tx: &Transaction,
    staff: &Member,
    id: i64,
    edit: Edit<DatedClass>,
    zone: Tz,
) -> Result<(Class, usize)> {
    let before = super::lock(tx, id).await?;
    let stored = before.dated();
    let wanted = merged(edit, stored.clone())?;
    let changed = stored.differences(&wanted);
    if changed.is_empty() {
        return Ok((before, 0));
    }
    before.check_not_over(tx.now)?;
    if wanted.starts_at + TimeDelta::minutes(wanted.details.minutes.into()) <= tx.now {
        let message = "A esa hora la clase ya habría terminado. Elegí otra.";
        return Err(Error::invalid("starts_at", message));
    }
    let day = |start| local_time(start, &zone).date();
    if before.starts_at <= tx.now && day(wanted.starts_at) != day(before.starts_at) {
        let message =
            "La clase ya empezó, así que no puede pasar a otro día. Cancelala y creá otra.";
        return Err(Error::invalid("starts_at", message));
    }
    check_choices(tx, &wanted.details, Some(&stored.details)).await?;

    let changes = ActiveModel {
        own_fields: Set(Document(before.own_after(tx, &changed, &wanted).await?)),
        ..row(wanted)
    };
    let class = before.write(tx, changes, zone).await?;
    let mut telling = Telling::by(staff);
    if let Some(notice) = class.change_notice(&before, zone) {
        telling.tell(tx, &class, &notice).await?;
    }
    let detail = format!(
        "{}: {}",
        before.audit_detail(zone),
        ClassField::labels(&changed)
    );
    (staff.audit(tx, StaffAction::ClassChanged, None, &detail)).await?;
    Ok((class, telling.count()))
}

/// For a single class that was made by mistake. One that has begun stays, since a phone may still
/// hold its roll.
pub async fn delete(tx: &Transaction, staff: &Member, id: i64, zone: Tz) -> Result<()> {
    let class = super::lock(tx, id).await?;
    if class.weekly_id.is_some() {
        return Err(Error::conflict(
            "Es una fecha de una clase semanal. En lugar de eliminarla, cancelala.",
        ));
    }
    if class.starts_at <= tx.now {
        return Err(Error::conflict(
            "Esa clase ya empezó, así que no se puede eliminar.",
        ));
    }
    if bookings::of_class(id).exists(tx).await?
        || attendances::of_class(id).exists(tx).await?
        || attendances::guests::of_class(id).exists(tx).await?
    {
        return Err(Error::conflict(
            "Ya hay gente anotada en esa clase. Cancelala, así les avisamos.",
        ));
    }
    Entity::delete_by_id(id).exec(tx).await?;
    let detail = class.audit_detail(zone);
    (staff.audit(tx, StaffAction::ClassDeleted, None, &detail)).await
}

fn merged(edit: Edit<DatedClass>, stored: DatedClass) -> Result<DatedClass> {
    let saved = edit.saved;
    let Some(opened) = edit.opened else {
        return Ok(saved);
    };
    let merge = Merge {
        overwrite: edit.overwrite,
        subject: "esta clase",
    };
    Ok(DatedClass::new(
        merged_details(&merge, opened.details, saved.details, stored.details)?,
        merge.field(opened.starts_at, saved.starts_at, stored.starts_at)?,
    ))
}

impl Class {
    pub(super) fn check_not_over(&self, now: DateTime<Utc>) -> Result<()> {
        if self.ends_at <= now {
            return Err(Error::conflict("Esa clase ya terminó, y queda como fue."));
        }
        Ok(())
    }

    pub(super) fn audit_detail(&self, zone: Tz) -> String {
        format!("{}, {}", self.title, self.when(zone))
    }

    /// A field that is put back as its weekly class has it follows that class again.
    async fn own_after(
        &self,
        tx: &Transaction,
        changed: &[ClassField],
        wanted: &DatedClass,
    ) -> Result<Vec<ClassField>> {
        let Some((id, date)) = self.weekly_id.zip(self.planned_on) else {
            return Ok(Vec::new());
        };
        let mut own = weekly::find(tx, id).await?.on(date).differences(wanted);
        own.retain(|field| changed.contains(field));
        own.extend(self.own_fields.iter().filter(|it| !changed.contains(it)));
        Ok(own)
    }
}
