//! Someone with no account who came to a class.

use valka_domain::roll::{GUEST_RETENTION_DAYS, MAX_GUESTS, check_guest_name};

use super::Tap;
use crate::models::prelude::*;

pub type Guest = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "class_guests")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub class_id: i64,
    pub name: String,
    pub name_key: String,
    pub is_present: bool,
    pub marked_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

pub fn of_class(class_id: i64) -> Select<Entity> {
    Entity::find().filter(Column::ClassId.eq(class_id))
}

/// The later tap wins. The class must be locked.
pub(super) async fn mark(tx: &Transaction, class_id: i64, typed: &str, tap: Tap) -> Result<()> {
    let (name, key) = check_guest_name(typed).map_err(|fault| Error::invalid("name", fault))?;
    let named = of_class(class_id).filter(Column::NameKey.eq(&key));
    let stored = named.one(tx).await?;
    if stored.is_none() && of_class(class_id).count(tx).await? >= MAX_GUESTS as u64 {
        return Err(Error::Conflict(format!(
            "Una clase lleva hasta {MAX_GUESTS} invitados."
        )));
    }
    if stored.as_ref().is_none_or(|it| it.marked_at <= tap.at) {
        let guest = ActiveModel {
            id: stored.map_or(NotSet, |it| Set(it.id)),
            class_id: Set(class_id),
            name: Set(name),
            name_key: Set(key),
            is_present: Set(tap.is_present),
            marked_at: Set(tap.at),
        };
        guest.save(tx).await?;
    }
    Ok(())
}

pub async fn delete_expired(tx: &Transaction) -> Result<()> {
    let oldest = tx.now - TimeDelta::days(GUEST_RETENTION_DAYS.into());
    let expired = Entity::delete_many().filter(Column::MarkedAt.lt(oldest));
    expired.exec(tx).await?;
    Ok(())
}
