//! A personal record, typed by the member or found in a workout.

use valka_domain::record::{self, Mark, RecordForm, Series, Unit, exercise_key};

use super::{members, prelude::*};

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
}

impl ActiveModelBehavior for ActiveModel {}

const MAX_TYPED_RECORDS: u64 = 2000;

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
        Ok(record::series(records, |row| Mark {
            exercise: &row.exercise,
            value: row.value,
            unit: *row.unit,
            date: row.date,
        }))
    }

    pub async fn add_record(&self, tx: &Transaction, form: &RecordForm) -> Result<Record> {
        let fields = self.record_fields(tx, form)?;
        members::lock(tx, self.id).await?;
        let typed = self.own_records().filter(Column::WorkoutId.is_null());
        if typed.count(tx).await? >= MAX_TYPED_RECORDS {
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
        // A typed record is a mark for the workouts to beat.
        self.recompute_records(tx).await?;
        Ok(record)
    }

    pub async fn change_record(
        &self,
        tx: &Transaction,
        id: i64,
        form: &RecordForm,
    ) -> Result<Record> {
        let record = self.find_typed_record(tx, id).await?;
        let changed = ActiveModel {
            id: Set(record.id),
            ..self.record_fields(tx, form)?
        };
        let record = changed.update(tx).await?;
        self.recompute_records(tx).await?;
        Ok(record)
    }

    pub async fn delete_record(&self, tx: &Transaction, id: i64) -> Result<Record> {
        let record = self.find_typed_record(tx, id).await?;
        Entity::delete_by_id(record.id).exec(tx).await?;
        self.recompute_records(tx).await?;
        Ok(record)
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

    fn own_records(&self) -> Select<Entity> {
        Entity::find().filter(Column::MemberId.eq(self.id))
    }

    fn record_fields(&self, tx: &Transaction, form: &RecordForm) -> Result<ActiveModel> {
        let checked = form.check(self.date_at(tx.now))?;
        Ok(ActiveModel {
            exercise_key: Set(exercise_key(&checked.exercise)),
            exercise: Set(checked.exercise),
            value: Set(checked.value),
            unit: Set(Coded(checked.unit)),
            date: Set(checked.date),
            ..Default::default()
        })
    }
}
