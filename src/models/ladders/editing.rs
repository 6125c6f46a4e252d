//! How admins create, change and delete ladders.

use sea_orm::sea_query::LockType;
use valka_domain::ladder::Ladder;

use super::{ActiveModel, Entity, Model, steps};
use crate::models::{confirmations, lessons, prelude::*};

const MAX_LADDERS: u64 = 30;

pub async fn create(tx: &Transaction, ladder: Ladder) -> Result<Model> {
    if Entity::find().count(tx).await? >= MAX_LADDERS {
        return Err(Error::Conflict(format!(
            "Un club puede tener hasta {MAX_LADDERS} escaleras."
        )));
    }
    save(
        tx,
        ActiveModel {
            revision: Set(1),
            ..Default::default()
        },
        ladder,
    )
    .await
}

/// `revision` is the one that the admin was editing.
pub async fn update(tx: &Transaction, id: i64, revision: i32, ladder: Ladder) -> Result<Model> {
    let row = lock(tx, id).await?;
    if row.revision != revision {
        return Err(Error::conflict(
            "Otra persona cambió esta escalera mientras la editabas. Copiá tus cambios y volvé a abrirla.",
        ));
    }
    let next = ActiveModel {
        revision: Set(revision + 1),
        ..row.into_active_model()
    };
    save(tx, next, ladder).await
}

pub async fn delete(tx: &Transaction, id: i64) -> Result<()> {
    lock(tx, id).await?.delete(tx).await?;
    Ok(())
}

async fn lock(tx: &Transaction, id: i64) -> Result<Model> {
    let row = Entity::find_by_id(id)
        .lock(LockType::Update)
        .one(tx)
        .await?;
    row.ok_or_else(|| Error::not_found("No encontramos esa escalera."))
}

async fn save(tx: &Transaction, mut row: ActiveModel, ladder: Ladder) -> Result<Model> {
    check_lessons(tx, &ladder).await?;
    row.name = Set(ladder.name.clone());
    row.description = Set(ladder.description.clone());
    let row: Model = sea_orm::TryIntoModel::try_into_model(row.save(tx).await?)?;
    steps::replace(tx, row.id, &ladder.steps).await?;
    confirmations::steps::follow_edit(tx, row.id, &ladder).await?;
    Ok(row)
}

async fn check_lessons(tx: &Transaction, ladder: &Ladder) -> Result<()> {
    let wanted = || ladder.steps.iter().map(|step| step.lesson_id);
    let existing: Vec<i64> = lessons::Entity::find()
        .filter(lessons::Column::Id.is_in(wanted().flatten()))
        .select_only()
        .column(lessons::Column::Id)
        .lock(LockType::KeyShare)
        .into_tuple()
        .all(tx)
        .await?;
    match wanted().position(|id| id.is_some_and(|id| !existing.contains(&id))) {
        Some(index) => Err(Error::invalid(
            &format!("steps.{index}.lesson_id"),
            "Esa lección ya no existe.",
        )),
        None => Ok(()),
    }
}
