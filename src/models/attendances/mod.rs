//! Whether a member was at a class, and the rest of the roll that a coach takes there.

pub mod guests;
mod logging;
pub mod results;
mod taking;

pub use logging::SentResult;
pub use taking::{AthleteChanges, Refusal, SentConfirmation, SentRoll};
use valka_domain::roll::MAX_MEMBERS;

use super::{notifications::about::training, prelude::*};

pub type Attendance = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "attendances")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub class_id: i64,
    pub member_id: Uuid,
    /// An unmarked member keeps their row, so that an earlier tap cannot mark them again.
    pub is_present: bool,
    /// The member's own day.
    pub attended_on: NaiveDate,
    /// Of the latest tap. Unset for someone who is present only because they have a result.
    pub marked_at: Option<DateTime<Utc>>,
    #[sea_orm(belongs_to, from = "class_id", to = "id")]
    pub class: BelongsTo<super::classes::Entity>,
}

impl ActiveModelBehavior for ActiveModel {}

#[derive(Clone, Copy)]
pub struct Tap {
    pub is_present: bool,
    pub at: DateTime<Utc>,
}

pub fn of_class(class_id: i64) -> Select<Entity> {
    Entity::find().filter(Column::ClassId.eq(class_id))
}

/// The classes at which these members were present. Each is a day trained.
pub fn of_members(member_ids: impl IntoIterator<Item = Uuid>) -> Select<Entity> {
    Entity::find()
        .filter(Column::MemberId.is_in(member_ids))
        .filter(Column::IsPresent.eq(true))
}

impl Member {
    /// The later tap wins. With none, it marks present only someone whom nobody has tapped. The
    /// class and the member must be locked.
    async fn mark(
        &self,
        tx: &Transaction,
        class_id: i64,
        held_at: DateTime<Utc>,
        tap: Option<Tap>,
    ) -> Result<()> {
        let own = of_class(class_id).filter(Column::MemberId.eq(self.id));
        let stored = own.one(tx).await?;
        let marked_at = tap.map(|tap| tap.at);
        match &stored {
            Some(stored) if tap.is_none() || marked_at < stored.marked_at => return Ok(()),
            None if of_class(class_id).count(tx).await? >= MAX_MEMBERS as u64 => {
                return Err(Error::Conflict(format!(
                    "La lista de una clase lleva hasta {MAX_MEMBERS} personas."
                )));
            }
            _ => {}
        }
        let is_present = tap.is_none_or(|tap| tap.is_present);
        let was_present = stored.as_ref().is_some_and(|it| it.is_present);
        let attended_on = match &stored {
            // A repeat leaves the day alone.
            Some(stored) if stored.marked_at == marked_at => stored.attended_on,
            _ => self.date_at(held_at),
        };
        let row = ActiveModel {
            id: stored.map_or(NotSet, |it| Set(it.id)),
            class_id: Set(class_id),
            member_id: Set(self.id),
            is_present: Set(is_present),
            attended_on: Set(attended_on),
            marked_at: Set(marked_at),
        };
        // A day trained can complete a perfect week.
        if was_present && !is_present {
            let before = self.history(tx).await?.milestones();
            row.save(tx).await?;
            return self.review_badges(tx, before).await;
        }
        row.save(tx).await?;
        if is_present && !was_present {
            self.award_badges(tx).await?;
            training::trained(tx, self.id, attended_on).await?;
        }
        Ok(())
    }
}
