//! Marks what a member has undone, so that a late repeat from a phone does not bring it back.

use super::prelude::*;

pub type UndoneReport = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "undone_reports")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub member_id: Uuid,
    /// A session of an attempt, or a free workout.
    pub subject: String,
    /// Which of the subject's reports. Blank for one that had no key.
    pub report_key: String,
    pub performed_at: DateTime<Utc>,
    pub undone_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

impl Member {
    pub(super) async fn mark_undone(
        &self,
        tx: &Transaction,
        subject: String,
        report_key: String,
        performed_at: DateTime<Utc>,
    ) -> Result<()> {
        let mark = ActiveModel {
            id: NotSet,
            member_id: Set(self.id),
            subject: Set(subject),
            report_key: Set(report_key),
            performed_at: Set(performed_at),
            undone_at: Set(tx.now),
        };
        Entity::insert(mark).exec_without_returning(tx).await?;
        Ok(())
    }

    pub(super) async fn undone_reports(
        &self,
        tx: &Transaction,
        subject: String,
    ) -> Result<Vec<UndoneReport>> {
        let own = Entity::find().filter(Column::MemberId.eq(self.id));
        Ok(own.filter(Column::Subject.eq(subject)).all(tx).await?)
    }
}
