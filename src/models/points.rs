//! The ledger of VALKA points: one row for each completion, and nothing else.

use sea_orm::sea_query::Query;
use serde::{Deserialize, Serialize};
use valka_domain::completion::POINTS_PER_COMPLETION;

use super::{
    completions::{self, Completion},
    prelude::*,
};
use crate::queue::outbox::Job;

pub type Award = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "points_ledger")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub member_id: Uuid,
    pub completion_id: i64,
    pub source: String,
    pub points: i32,
    /// When the session was done, which may be long before it reached the server.
    pub earned_at: DateTime<Utc>,
    #[sea_orm(belongs_to, from = "completion_id", to = "id")]
    pub completion: BelongsTo<super::completions::Entity>,
}

impl ActiveModelBehavior for ActiveModel {}

const SOURCE: &str = "complete_session";

#[derive(Serialize, Deserialize)]
pub struct AwardPoints {
    pub member_id: Uuid,
    pub completion_id: i64,
}

impl Job for AwardPoints {
    const NAME: &'static str = "award_points";

    fn member_id(&self) -> Option<Uuid> {
        Some(self.member_id)
    }
}

impl AwardPoints {
    pub async fn run(&self, tx: &Transaction) -> Result<()> {
        // The lock waits for an undo or a correction that is under way.
        let completion = completions::Entity::find_by_id(self.completion_id).lock_shared();
        award(tx, completion).await
    }
}

/// After the completion's time was corrected.
pub(super) async fn follow_time_of(tx: &Transaction, completion: &Completion) -> Result<()> {
    Entity::update_many()
        .col_expr(Column::EarnedAt, Expr::val(completion.completed_at))
        .filter(Column::CompletionId.eq(completion.id))
        .exec(tx)
        .await?;
    Ok(())
}

pub async fn award_all(tx: &Transaction, member: &Member) -> Result<()> {
    let own = completions::Column::MemberId.eq(member.id);
    award(tx, completions::Entity::find().filter(own)).await
}

/// Passes over those that have their points.
async fn award(tx: &Transaction, completions: Select<completions::Entity>) -> Result<()> {
    use completions::Column::{CompletedAt, Id, MemberId};
    let rows = completions
        .select_only()
        .columns([MemberId, Id, CompletedAt]);
    let rows = rows
        .expr(Expr::val(SOURCE))
        .expr(Expr::val(POINTS_PER_COMPLETION));
    let mut insert = Query::insert();
    insert
        .into_table(Entity)
        .columns([
            Column::MemberId,
            Column::CompletionId,
            Column::EarnedAt,
            Column::Source,
            Column::Points,
        ])
        .select_from(rows.into_query())
        .map_err(Error::internal)?
        .on_conflict(
            OnConflict::column(Column::CompletionId)
                .do_nothing()
                .to_owned(),
        );
    tx.execute(&insert).await?;
    Ok(())
}

impl Member {
    pub async fn points(&self, db: &impl ConnectionTrait) -> Result<i64> {
        let total: Option<Option<i64>> = Entity::find()
            .filter(Column::MemberId.eq(self.id))
            .select_only()
            .column_as(Column::Points.sum(), "total")
            .into_tuple()
            .one(db)
            .await?;
        Ok(total.flatten().unwrap_or(0))
    }
}
