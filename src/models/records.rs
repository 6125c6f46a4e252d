//! A personal record, typed by the member or found in a workout.

use std::collections::HashMap;

use valka_domain::record::{self, Mark, RecordForm, Series, Unit, exercise_key};

use super::{
    applause::{self, FeatKind},
    members,
    prelude::*,
};

pub type Record = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "records")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub member_id: Uuid,
    /// The workout that it was found in.
    pub workout_id: Option<i64>,
    pub exercise: String,
    pub exercise_key: String,
    pub value: f64,
    pub unit: Coded<Unit>,
    pub date: NaiveDate,
    pub created_at: DateTime<Utc>,
    /// Unset only until the first start after an upgrade.
    pub exercise_id: Option<i64>,
}

impl ActiveModelBehavior for ActiveModel {}

const MAX_TYPED_RECORDS: u64 = 2000;

pub fn of_exercises(member_id: Uuid, exercise_ids: &[i64]) -> Select<Entity> {
    let some = Entity::find().filter(Column::ExerciseId.is_in(exercise_ids.to_vec()));
    some.filter(Column::MemberId.eq(member_id))
}

/// The highest value of each exercise and unit among `records`.
pub async fn bests(
    db: &impl ConnectionTrait,
    records: Select<Entity>,
) -> Result<Vec<(i64, Coded<Unit>, f64)>> {
    let bests = records
        .select_only()
        .columns([Column::ExerciseId, Column::Unit])
        .column_as(Column::Value.max(), "best")
        .group_by(Column::ExerciseId)
        .group_by(Column::Unit);
    let rows: Vec<(Option<i64>, _, _)> = bests.into_tuple().all(db).await?;
    let linked = |(id, unit, best): (Option<i64>, _, _)| Some((id?, unit, best));
    Ok(rows.into_iter().filter_map(linked).collect())
}

/// The best of one workout, or a typed record, before and after a change. 0 is none.
pub(super) struct MovedBest {
    pub exercise_id: i64,
    pub unit: Unit,
    pub from: f64,
    pub to: f64,
}

/// The last day whose records may change when bests move on `day`. `None` when any later day's may.
/// From the first other record that reaches both values, neither is the mark to beat.
pub(super) async fn last_day_affected(
    tx: &Transaction,
    member_id: Uuid,
    day: NaiveDate,
    workout_id: Option<i64>,
    moved: &[MovedBest],
) -> Result<Option<NaiveDate>> {
    let ids: Vec<_> = moved.iter().map(|best| best.exercise_id).collect();
    let mut others = of_exercises(member_id, &ids).all(tx).await?;
    others.retain(|row| workout_id.is_none() || row.workout_id != workout_id);
    Ok(moved.iter().try_fold(day, |last, best| {
        let rivals = (others.iter())
            .filter(|row| row.exercise_id == Some(best.exercise_id) && *row.unit == best.unit);
        let reaching = (rivals.clone()).filter(|row| row.value >= best.from.max(best.to));
        let until = match reaching.map(|row| row.date).min() {
            Some(reached) => reached,
            // A higher best only takes records away.
            None if best.to > best.from => rivals.map(|row| row.date).max().unwrap_or(day),
            None => return None,
        };
        Some(last.max(until))
    }))
}

impl Record {
    /// A typed record is a mark for the workouts to beat, from its own day on.
    async fn outrank_later_ones(&self, tx: &Transaction) -> Result<()> {
        let outranked = of_exercises(self.member_id, self.exercise_id.as_slice())
            .filter(Column::Date.gte(self.date))
            .filter(Column::Unit.eq(self.unit))
            .filter(Column::Value.lte(self.value))
            .select_only()
            .column(Column::Id);
        Entity::delete_many()
            .filter(Column::Id.in_subquery(outranked.into_query()))
            .filter(Column::WorkoutId.is_not_null())
            .exec(tx)
            .await?;
        Ok(())
    }
}

impl Member {
    /// Newest first.
    pub async fn recent_records(
        &self,
        db: &impl ConnectionTrait,
        most: Option<u64>,
    ) -> Result<Vec<Record>> {
        let newest_first = self
            .own_records()
            .order_by_desc(Column::Date)
            .order_by_desc(Column::Id);
        Ok(newest_first.limit(most).all(db).await?)
    }

    pub async fn record_series(&self, db: &impl ConnectionTrait) -> Result<Vec<Series<Record>>> {
        let records = self.own_records().order_by_asc(Column::Id).all(db).await?;
        // A series goes by the name of its first record, which no other exercise has.
        let mut names = HashMap::new();
        let named = |row: Record| {
            let name = names
                .entry(row.exercise_id)
                .or_insert_with(|| row.exercise.clone());
            (name.clone(), row)
        };
        let all = record::series(records.into_iter().map(named).collect(), |(name, row)| {
            Mark {
                exercise: name,
                value: row.value,
                unit: *row.unit,
                date: row.date,
            }
        });
        let unnamed = all.into_iter().map(|series| Series {
            best: series.best.1,
            history: series.history.into_iter().map(|(_, row)| row).collect(),
        });
        Ok(unnamed.collect())
    }

    pub async fn add_record(&self, tx: &Transaction, form: &RecordForm) -> Result<Record> {
        members::lock(tx, self.id).await?;
        let fields = self.record_fields(tx, form).await?;
        if self.typed_records().count(tx).await? >= MAX_TYPED_RECORDS {
            return Err(Error::Conflict(format!(
                "Llegaste al máximo de {MAX_TYPED_RECORDS} PRs. Eliminá alguno para registrar otro."
            )));
        }
        let record = ActiveModel {
            member_id: Set(self.id),
            created_at: Set(tx.now),
            ..fields
        };
        let record = record.insert(tx).await?;
        record.outrank_later_ones(tx).await?;
        Ok(record)
    }

    pub async fn change_record(
        &self,
        tx: &Transaction,
        id: i64,
        form: &RecordForm,
    ) -> Result<Record> {
        let before = self.find_typed_record(tx, id).await?;
        let changed = ActiveModel {
            id: Set(before.id),
            ..self.record_fields(tx, form).await?
        };
        let record = changed.update(tx).await?;
        record.outrank_later_ones(tx).await?;
        self.review_without(tx, &before).await?;
        Ok(record)
    }

    pub async fn delete_record(&self, tx: &Transaction, id: i64) -> Result<Record> {
        let record = self.find_typed_record(tx, id).await?;
        applause::withdraw_notifications(tx, FeatKind::Record, record.id).await?;
        Entity::delete_by_id(record.id).exec(tx).await?;
        self.review_without(tx, &record).await?;
        Ok(record)
    }

    /// Later workouts get back the records that it had kept from them.
    async fn review_without(&self, tx: &Transaction, record: &Record) -> Result<()> {
        let ids = record.exercise_id.as_slice();
        let gone = record.exercise_id.map(|exercise_id| MovedBest {
            exercise_id,
            unit: *record.unit,
            from: record.value,
            to: 0.0,
        });
        let last_day = last_day_affected(tx, self.id, record.date, None, gone.as_slice()).await?;
        self.review_days(tx, ids, Some(record.date), last_day)
            .await?;
        self.drop_unused_exercises(tx, ids).await
    }

    /// One that was found in a workout is refused: it would be found again as it was.
    async fn find_typed_record(&self, tx: &Transaction, id: i64) -> Result<Record> {
        members::lock(tx, self.id).await?;
        let record = self.own_records().filter(Column::Id.eq(id)).one(tx).await?;
        let record = record.ok_or_else(|| Error::not_found("No encontramos ese PR."))?;
        if record.workout_id.is_some() {
            return Err(Error::conflict(
                "Este PR sale de un entrenamiento. Corregí la serie para cambiarlo.",
            ));
        }
        Ok(record)
    }

    pub fn typed_records(&self) -> Select<Entity> {
        self.own_records().filter(Column::WorkoutId.is_null())
    }

    fn own_records(&self) -> Select<Entity> {
        Entity::find().filter(Column::MemberId.eq(self.id))
    }

    async fn record_fields(&self, tx: &Transaction, form: &RecordForm) -> Result<ActiveModel> {
        let checked = form.check(self.date_at(tx.now))?;
        let matches = self
            .match_or_add_exercises(tx, &[&checked.exercise])
            .await?;
        Ok(ActiveModel {
            exercise_id: Set(matches.id_of(&checked.exercise)),
            exercise_key: Set(exercise_key(&checked.exercise)),
            exercise: Set(checked.exercise),
            value: Set(checked.value),
            unit: Set(Coded(checked.unit)),
            date: Set(checked.date),
            ..Default::default()
        })
    }
}
