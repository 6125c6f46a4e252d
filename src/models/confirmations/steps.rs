//! A ladder's step that a coach saw, as it was then.

use sea_orm::{Condition, sea_query::LockType};
use valka_domain::{
    board::{SeenStep, StepVersion},
    ladder::Ladder,
};

use super::{Confirmed, is_settled};
use crate::models::{
    applause::{self, FeatKind},
    audit::StaffAction,
    ladders, members,
    prelude::*,
};

pub type ConfirmedStep = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "confirmed_steps")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    /// The athlete.
    pub member_id: Uuid,
    /// Unset once their account is deleted.
    pub coach_id: Option<Uuid>,
    pub ladder_id: i64,
    pub step: Document<StepVersion>,
    /// Of the step that it proves on the ladder as it is now. Unset while it proves none.
    pub position: Option<i32>,
    pub seen_at: DateTime<Utc>,
    pub withdrawn_at: Option<DateTime<Utc>>,
}

impl ActiveModelBehavior for ActiveModel {}

/// Those of these athletes that have not been withdrawn, oldest first.
pub async fn standing(
    db: &impl ConnectionTrait,
    member_ids: &[Uuid],
) -> Result<Vec<ConfirmedStep>> {
    let rows = Entity::find()
        .filter(Column::MemberId.is_in(member_ids.to_vec()))
        .filter(Column::WithdrawnAt.is_null())
        .order_by_asc(Column::Id);
    Ok(rows.all(db).await?)
}

/// After an edit, points each confirmation at the step that it now proves, if any.
pub(in crate::models) async fn follow_edit(
    tx: &Transaction,
    ladder_id: i64,
    ladder: &Ladder,
) -> Result<()> {
    let versions = Entity::find()
        .filter(Column::LadderId.eq(ladder_id))
        .select_only()
        .columns([Column::Step, Column::Position])
        .distinct();
    let versions: Vec<(Document<StepVersion>, Option<i32>)> = versions.into_tuple().all(tx).await?;
    for (version, before) in versions {
        let position = version.position_in(ladder).map(|index| index as i32);
        if position != before {
            Entity::update_many()
                .col_expr(Column::Position, Expr::val(position))
                .filter(Column::LadderId.eq(ladder_id))
                .filter(Column::Step.eq(version))
                .exec(tx)
                .await?;
        }
    }
    Ok(())
}

impl Member {
    /// A repeat, by this coach or another, gives the first confirmation and changes nothing.
    pub async fn confirm_step(
        &self,
        tx: &Transaction,
        athlete_id: Uuid,
        seen: &SeenStep,
        seen_at: DateTime<Utc>,
    ) -> Result<ConfirmedStep> {
        let athlete = self.lock_to_confirm(tx, athlete_id).await?;
        let seen_at = seen_at.min(tx.now);
        // An edit of the ladder waits for this, or this for the edit.
        let row = ladders::Entity::find_by_id(seen.ladder_id).lock(LockType::KeyShare);
        let row = row.one(tx).await?;
        let row = row.ok_or_else(|| Error::not_found("Esa escalera ya no existe."))?;
        let ladder = row.with_steps(tx).await?.ladder;
        let index = seen.position_in(&ladder).ok_or_else(|| {
            Error::Conflict(format!(
                "«{}» cambió, y ese escalón ya no está o pide más. Mirá cómo quedó antes de confirmarlo.",
                ladder.name
            ))
        })?;
        let version = StepVersion::from(&ladder.steps[index]);
        let position = version.position_in(&ladder).unwrap_or(index) as i32;

        let same = Condition::all()
            .add(Column::MemberId.eq(athlete.id))
            .add(Column::LadderId.eq(seen.ladder_id))
            .add(Column::Position.eq(position));
        let earlier = Entity::find().filter(same.clone()).all(tx).await?;
        if let Some(row) = (earlier.into_iter()).find(|row| is_settled(row.withdrawn_at, seen_at)) {
            return Ok(row);
        }
        Entity::delete_many().filter(same).exec(tx).await?;
        let row = ActiveModel {
            id: NotSet,
            member_id: Set(athlete.id),
            coach_id: Set(Some(self.id)),
            ladder_id: Set(seen.ladder_id),
            step: Set(Document(version)),
            position: Set(Some(position)),
            seen_at: Set(seen_at),
            withdrawn_at: Set(None),
        };
        let row = row.insert(tx).await?;
        self.tell_of(tx, row.confirmed()).await?;
        Ok(row)
    }

    /// Withdrawing again changes nothing.
    pub async fn withdraw_step(&self, tx: &Transaction, id: i64) -> Result<()> {
        let Some(row) = Entity::find_by_id(id).one(tx).await? else {
            return Ok(());
        };
        members::lock(tx, row.member_id).await?;
        let withdrawn = Entity::update_many()
            .col_expr(Column::WithdrawnAt, Expr::val(tx.now))
            .filter(Column::Id.eq(id))
            .filter(Column::WithdrawnAt.is_null());
        if withdrawn.exec(tx).await?.rows_affected == 0 {
            return Ok(());
        }
        applause::withdraw_notifications(tx, FeatKind::Step, id).await?;
        self.take_back(tx, row.confirmed()).await
    }
}

impl ConfirmedStep {
    /// Whether it proves this step of this ladder.
    pub fn is_of(&self, ladder_id: i64, index: usize) -> bool {
        self.ladder_id == ladder_id && self.position == Some(index as i32)
    }

    fn confirmed(&self) -> Confirmed {
        let what = format!("{}, {}", self.step.name, self.step.criterion.label());
        Confirmed {
            athlete_id: self.member_id,
            action: StaffAction::StepConfirmed,
            key: format!("confirmed-step-{}", self.id),
            title: "Te confirmaron un escalón",
            detail: what.clone(),
            what,
            path: "/skills",
        }
    }
}
