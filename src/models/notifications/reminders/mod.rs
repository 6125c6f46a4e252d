//! When each member's training reminder is next looked at: once a day, at their hour.
//!
//! Whether it is a training day is asked only then, so a new schedule or a workout changes no row.

mod sending;
mod training;

use sea_orm::sea_query::Query;
pub use sending::SendTrainingReminders;
use valka_domain::notification::{Run, next_hour};

use crate::models::{attempts, prelude::*};

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "training_reminders")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub member_id: Uuid,
    pub due_at: DateTime<Utc>,
    /// The day of the first reminder since they last trained.
    pub unanswered_since: Option<NaiveDate>,
    pub is_stopped: bool,
}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    fn run(&self) -> Run {
        Run::new(self.unanswered_since, self.is_stopped)
    }
}

fn row(member_id: Uuid, due_at: DateTime<Utc>, run: Run) -> ActiveModel {
    ActiveModel {
        member_id: Set(member_id),
        due_at: Set(due_at),
        unanswered_since: Set(run.first_day()),
        is_stopped: Set(run.is_stopped()),
    }
}

async fn save(tx: &Transaction, rows: Vec<ActiveModel>) -> Result<()> {
    let replace = OnConflict::column(Column::MemberId)
        .update_columns([Column::DueAt, Column::UnansweredSince, Column::IsStopped])
        .to_owned();
    let rows = Entity::insert_many(rows).on_conflict(replace);
    rows.exec_without_returning(tx).await?;
    Ok(())
}

pub(super) fn key(day: NaiveDate) -> String {
    format!("training-day:{day}")
}

/// For those who enrolled under a release without reminders. Only those who have trained lately
/// get any, so that an upgrade does not write to everyone who ever left a program half done.
pub async fn add_for_enrolled(tx: &Transaction) -> Result<()> {
    let run = Run::dormant(tx.now.date_naive());
    let enrolled = attempts::active()
        .select_only()
        .column(attempts::Column::MemberId)
        .expr(Expr::val(tx.now))
        .expr(Expr::val(run.first_day()))
        .expr(Expr::val(run.is_stopped()));
    let mut insert = Query::insert();
    insert
        .into_table(Entity)
        .columns([
            Column::MemberId,
            Column::DueAt,
            Column::UnansweredSince,
            Column::IsStopped,
        ])
        .select_from(enrolled.into_query())
        .map_err(Error::internal)?
        .on_conflict(OnConflict::column(Column::MemberId).do_nothing().to_owned());
    tx.execute(&insert).await?;
    Ok(())
}

/// A clock that was far ahead would otherwise silence everyone until that day came.
pub async fn recall_from_future(tx: &Transaction) -> Result<()> {
    Entity::update_many()
        .col_expr(Column::DueAt, Expr::val(tx.now))
        .col_expr(Column::UnansweredSince, Expr::val(tx.now.date_naive()))
        .filter(Column::DueAt.gt(tx.now + TimeDelta::days(2)))
        .exec(tx)
        .await?;
    Ok(())
}

impl Member {
    /// From their next hour on, with two weeks ahead of them again.
    pub async fn start_reminders(&self, tx: &Transaction) -> Result<()> {
        let due_at = self.next_reminder_hour(tx).await?;
        save(tx, vec![row(self.id, due_at, Run::default())]).await
    }

    /// After their hour or their zone changed.
    pub async fn move_reminder(&self, tx: &Transaction) -> Result<()> {
        Entity::update_many()
            .col_expr(Column::DueAt, Expr::val(self.next_reminder_hour(tx).await?))
            .filter(Column::MemberId.eq(self.id))
            .exec(tx)
            .await?;
        Ok(())
    }

    /// Whether their reminders stopped by themselves, and they have not trained since.
    pub async fn reminders_have_stopped(
        &self,
        db: &impl ConnectionTrait,
        now: DateTime<Utc>,
    ) -> Result<bool> {
        let row = Entity::find_by_id(self.id).one(db).await?;
        let Some(row) = row.filter(|row| row.is_stopped) else {
            return Ok(false);
        };
        let trained = training::last_days(db, &[self.id], now).await?;
        let run = row.run().after_training(trained.get(&self.id).copied());
        Ok(run.is_stopped())
    }

    async fn next_reminder_hour(&self, tx: &Transaction) -> Result<DateTime<Utc>> {
        let hour = self.notification_preferences(tx).await?.reminder_hour;
        Ok(next_hour(hour, tx.now, &self.zone()))
    }
}
