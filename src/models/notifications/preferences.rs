//! A member's choices about notifications. Someone who never chose has no row.

use std::collections::HashMap;

use valka_domain::notification::{NotificationKind, Preferences, PreferencesForm};

use crate::models::{members, prelude::*};

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "notification_preferences")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub member_id: Uuid,
    pub preferences: Document<Preferences>,
}

impl ActiveModelBehavior for ActiveModel {}

/// With an entry for every id.
pub async fn of(db: &impl ConnectionTrait, ids: &[Uuid]) -> Result<HashMap<Uuid, Preferences>> {
    let mut by_member: HashMap<_, _> = ids.iter().map(|id| (*id, Preferences::default())).collect();
    let chosen = Entity::find().filter(Column::MemberId.is_in(ids.iter().copied()));
    let chosen = chosen.all(db).await?.into_iter();
    by_member.extend(chosen.map(|row| (row.member_id, row.preferences.0)));
    Ok(by_member)
}

impl Member {
    pub async fn notification_preferences(&self, db: &impl ConnectionTrait) -> Result<Preferences> {
        let row = Entity::find_by_id(self.id).one(db).await?;
        Ok(row.map(|row| row.preferences.0).unwrap_or_default())
    }

    pub async fn change_notification_preferences(
        &self,
        tx: &Transaction,
        form: &PreferencesForm,
        can_mail: bool,
    ) -> Result<()> {
        let member = members::lock(tx, self.id).await?;
        let current = member.notification_preferences(tx).await?;
        let chosen = form.apply(&current, can_mail)?;
        let is_new_hour = chosen.reminder_hour != current.reminder_hour;
        let row = ActiveModel {
            member_id: Set(member.id),
            preferences: Set(Document(chosen)),
        };
        let replace = OnConflict::column(Column::MemberId)
            .update_column(Column::Preferences)
            .to_owned();
        let save = Entity::insert(row).on_conflict(replace);
        save.exec_without_returning(tx).await?;
        if form.turns_on(NotificationKind::TrainingDay) {
            member.start_reminders(tx).await?;
        } else if is_new_hour {
            member.move_reminder(tx).await?;
        }
        Ok(())
    }
}
