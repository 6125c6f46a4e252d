//! Saves some of the details, without undoing what another admin saved meanwhile.

use chrono_tz::Tz;
use valka_domain::{
    club::{ClubDetails, ClubField, ClubForm, MAX_PHOTOS, merge_photos},
    validation::{Checked, FieldErrors},
};

use super::{ActiveModel, Club, Column, Entity, Model, ONLY_ROW};
use crate::{
    db::merge::Edit,
    models::{audit::StaffAction, classes::UpkeepTimetable, prelude::*},
    settings::Settings,
    storage::uploads,
};

pub type ClubEdit = Edit<ClubForm>;

/// Gives the details that are then in force.
pub async fn update(ctx: &AppContext, admin: &Member, edit: ClubEdit) -> Result<Club> {
    let settings = ctx.settings();
    check_new_pictures(&settings, &edit.saved, &*super::current(ctx).await?).await?;

    let tx = ctx.begin().await?;
    let mut row = lock(&tx).await?;
    let before = settings.club.laid_over(row.details.0.clone());
    let after = merged(&edit, &before)?;
    let changed = before.differences(&after);
    refuse_fixed(&settings, &changed)?;
    let starts_requiring = after.requires_second_factor && !before.requires_second_factor;
    if starts_requiring && !admin.has_second_factor(&tx).await? {
        let message = "Primero activá tu propio segundo paso.";
        return Err(Error::invalid(ClubField::SecondFactor.code(), message));
    }

    for field in &changed {
        row.details.0.copy(*field, &after);
    }
    row.is_described |= edit.saved.describes_the_club();
    let row = row.into_active_model().reset_all().update(&tx).await?;
    if before.time_zone != after.time_zone {
        tx.enqueue(&UpkeepTimetable).await?;
    }
    if !changed.is_empty() {
        (admin.audit(&tx, StaffAction::ClubChanged, None, &labels(&changed))).await?;
    }
    tx.commit().await?;
    Ok(Club::new(Some(row), &settings))
}

/// Makes the row if there is none. Any other edit then waits for this one.
async fn lock(tx: &Transaction) -> Result<Model> {
    let first = ActiveModel {
        id: Set(ONLY_ROW),
        details: Set(Document(ClubDetails::default())),
        is_described: Set(false),
    };
    let keep = OnConflict::column(Column::Id)
        .update_column(Column::Id)
        .to_owned();
    let row = Entity::insert(first).on_conflict(keep);
    Ok(row.exec_with_returning(tx).await?)
}

fn applied(form: &ClubForm, details: &ClubDetails) -> Checked<ClubDetails> {
    form.apply(details, |name| name.parse::<Tz>().is_ok())
}

fn merged(edit: &ClubEdit, stored: &ClubDetails) -> Result<ClubDetails> {
    let Some(opened) = &edit.opened else {
        return Ok(applied(&edit.saved, stored)?);
    };
    let opened = applied(opened, stored)?;
    let saved = applied(&edit.saved, &opened)?;
    let (theirs, unlike) = (opened.differences(stored), saved.differences(stored));
    let (mut merged, mut clashes) = (stored.clone(), Vec::new());
    for field in opened.differences(&saved) {
        if field == ClubField::Photos {
            merged.photos = merge_photos(&opened.photos, &saved.photos, &stored.photos);
        } else if theirs.contains(&field) && unlike.contains(&field) && !edit.overwrite {
            clashes.push(field);
        } else {
            merged.copy(field, &saved);
        }
    }
    if !clashes.is_empty() {
        return Err(Error::Conflict(format!(
            "Otra persona guardó cambios mientras editabas: {}.",
            labels(&clashes)
        )));
    }
    if merged.photos.len() > MAX_PHOTOS {
        let message = format!(
            "Otra persona agregó fotos mientras editabas, y entre todas son {}. El máximo es {MAX_PHOTOS}.",
            merged.photos.len()
        );
        return Err(Error::invalid("photos", message));
    }
    Ok(merged)
}

fn labels(fields: &[ClubField]) -> String {
    let labels: Vec<_> = fields.iter().map(|field| field.label()).collect();
    labels.join(", ")
}

fn refuse_fixed(settings: &Settings, changed: &[ClubField]) -> Checked<()> {
    let mut errors = FieldErrors::default();
    for (field, setting) in &settings.club.fixed {
        if changed.contains(field) {
            let message = format!(
                "Este dato lo fija el servidor, con {setting}. Para editarlo acá hay que quitar ese ajuste."
            );
            errors.check::<()>(field.code(), Err(message));
        }
    }
    errors.finish(|| Some(()))
}

/// Only this site's uploads are shown, so that a public page loads nothing from another.
async fn check_new_pictures(settings: &Settings, form: &ClubForm, club: &Club) -> Result<()> {
    let logo = (form.logo_url.iter().filter(|url| !url.is_empty())).map(|url| ("logo_url", url));
    let photos = form.photos.iter().flatten().take(MAX_PHOTOS);
    let pictures: Vec<_> = logo.chain(photos.map(|it| ("photos", &it.url))).collect();
    for (field, url) in pictures {
        let is_shown = club.pictures().any(|shown| shown == url);
        if !is_shown && uploads::open_picture(settings, url).await?.is_none() {
            let message = "No encontramos esa imagen entre las subidas. Subila de nuevo.";
            return Err(Error::invalid(field, message));
        }
    }
    Ok(())
}
