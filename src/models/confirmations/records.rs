//! A record that a coach saw. It is a copy, so nothing that the athlete edits later changes it.

use sea_orm::Condition;
use valka_domain::{
    board::{MAX_CONFIRMED_RECORDS, SeenRecord, amount_label},
    record::{Unit, exercise_key},
};

use super::{Confirmed, is_settled};
use crate::models::{audit::StaffAction, exercises::Matches, members, prelude::*, records};

pub type ConfirmedRecord = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "confirmed_records")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    /// The athlete.
    pub member_id: Uuid,
    /// Unset once their account is deleted.
    pub coach_id: Option<Uuid>,
    pub exercise: String,
    pub exercise_key: String,
    /// It follows the name, as a record's does.
    pub exercise_id: i64,
    pub value: f64,
    pub unit: Coded<Unit>,
    /// The record that confirming added, because the athlete had none of this value.
    pub added_record_id: Option<i64>,
    pub seen_at: DateTime<Utc>,
    pub withdrawn_at: Option<DateTime<Utc>>,
}

impl ActiveModelBehavior for ActiveModel {}

/// Those of one athlete that have not been withdrawn.
pub fn standing(member_id: Uuid) -> Select<Entity> {
    let own = Entity::find().filter(Column::MemberId.eq(member_id));
    own.filter(Column::WithdrawnAt.is_null())
}

impl Member {
    /// A repeat, by this coach or another, gives the first confirmation and changes nothing.
    pub async fn confirm_record(
        &self,
        tx: &Transaction,
        athlete_id: Uuid,
        seen: &SeenRecord,
        seen_at: DateTime<Utc>,
    ) -> Result<ConfirmedRecord> {
        let athlete = self.lock_to_confirm(tx, athlete_id).await?;
        let seen_at = seen_at.min(tx.now);
        let form = seen.on(athlete.date_at(seen_at));
        let mark = form.check(athlete.date_at(tx.now))?;
        let (name, key) = (mark.exercise.as_str(), exercise_key(&mark.exercise));

        let known = Matches::find(tx, Some(athlete.id), [name]).await?;
        let same_exercise = Condition::any()
            .add(Column::ExerciseKey.eq(&key))
            .add_option(known.id_of(name).map(|id| Column::ExerciseId.eq(id)));
        let same = Condition::all()
            .add(Column::MemberId.eq(athlete.id))
            .add(Column::Unit.eq(Coded(mark.unit)))
            .add(Column::Value.eq(mark.value))
            .add(same_exercise);
        let earlier = Entity::find().filter(same.clone()).all(tx).await?;
        if let Some(row) = (earlier.into_iter()).find(|row| is_settled(row.withdrawn_at, seen_at)) {
            return Ok(row);
        }
        if standing(athlete.id).count(tx).await? >= MAX_CONFIRMED_RECORDS {
            return Err(Error::Conflict(format!(
                "Un alumno lleva hasta {MAX_CONFIRMED_RECORDS} marcas confirmadas. Retirá alguna para confirmar otra."
            )));
        }

        let matches = athlete.match_or_add_exercises(tx, &[name]).await?;
        let exercise_id = matches.id_of(name);
        let exercise_id = exercise_id.ok_or_else(|| Error::internal("a name got no exercise"))?;
        let logged = records::of_exercises(athlete.id, &[exercise_id])
            .filter(records::Column::Unit.eq(Coded(mark.unit)))
            .filter(records::Column::Value.eq(mark.value));
        let added_record_id = match logged.one(tx).await? {
            Some(_) => None,
            None => Some(athlete.add_record(tx, &form).await?.id),
        };
        Entity::delete_many().filter(same).exec(tx).await?;
        let row = ActiveModel {
            id: NotSet,
            member_id: Set(athlete.id),
            coach_id: Set(Some(self.id)),
            exercise: Set(mark.exercise.clone()),
            exercise_key: Set(key),
            exercise_id: Set(exercise_id),
            value: Set(mark.value),
            unit: Set(Coded(mark.unit)),
            added_record_id: Set(added_record_id),
            seen_at: Set(seen_at),
            withdrawn_at: Set(None),
        };
        let row = row.insert(tx).await?;
        self.tell_of(tx, row.confirmed()).await?;
        Ok(row)
    }

    /// Withdrawing again changes nothing.
    pub async fn withdraw_record(&self, tx: &Transaction, id: i64) -> Result<()> {
        let Some(row) = Entity::find_by_id(id).one(tx).await? else {
            return Ok(());
        };
        let athlete = members::lock(tx, row.member_id).await?;
        let withdrawn = Entity::update_many()
            .col_expr(Column::WithdrawnAt, Expr::val(tx.now))
            .filter(Column::Id.eq(id))
            .filter(Column::WithdrawnAt.is_null());
        if withdrawn.exec(tx).await?.rows_affected == 0 {
            return Ok(());
        }
        // A mistyped value leaves the athlete's records too, unless they have since edited it.
        let added = records::of_exercises(athlete.id, &[row.exercise_id])
            .filter(records::Column::Id.is_in(row.added_record_id))
            .filter(records::Column::Unit.eq(row.unit))
            .filter(records::Column::Value.eq(row.value));
        match added.one(tx).await? {
            Some(record) => drop(athlete.delete_record(tx, record.id).await?),
            None => (athlete.drop_unused_exercises(tx, &[row.exercise_id])).await?,
        }
        self.take_back(tx, row.confirmed()).await
    }
}

impl ConfirmedRecord {
    fn confirmed(&self) -> Confirmed {
        let amount = amount_label(self.value, *self.unit);
        Confirmed {
            athlete_id: self.member_id,
            action: StaffAction::RecordConfirmed,
            key: format!("confirmed-record-{}", self.id),
            title: "Te confirmaron una marca",
            what: format!("{}, {amount}", self.exercise),
            // An exercise of their own is named in their words, which must not outlive the account.
            detail: amount,
            path: "/profile#records",
        }
    }
}
