//! A program that staff gave to a member. It lets them see and start one that is not public, and
//! never touches the attempt that they are in.

use super::{
    attempts, members,
    notifications::about,
    prelude::*,
    programs::{self, Program},
};

pub type Assignment = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "assignments")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub member_id: Uuid,
    pub program_id: i64,
    pub created_at: DateTime<Utc>,
    /// When the member started it or put it off. Until then it is on their dashboard.
    pub answered_at: Option<DateTime<Utc>>,
    #[sea_orm(belongs_to, from = "member_id", to = "id")]
    pub member: BelongsTo<super::members::Entity>,
    #[sea_orm(belongs_to, from = "program_id", to = "id")]
    pub program: BelongsTo<super::programs::Entity>,
}

impl ActiveModelBehavior for ActiveModel {}

/// Says whether anything changed. Nothing does if the program is gone or archived. Giving it again
/// puts it back on the dashboard, unless the member is training it.
pub async fn give(tx: &Transaction, member_id: Uuid, program_id: i64) -> Result<bool> {
    let member = members::lock(tx, member_id).await?;
    let program = programs::assignable().filter(programs::Column::Id.eq(program_id));
    if program.one(tx).await?.is_none() {
        return Ok(false);
    }
    let attempt = member.active_attempt(tx).await?;
    let is_training_it = attempt.is_some_and(|attempt| attempt.program_id == program_id);
    if let Some(earlier) = one_of(member_id, program_id).one(tx).await? {
        if is_training_it || earlier.answered_at.is_none() {
            return Ok(false);
        }
        earlier.delete(tx).await?;
    }
    let assignment = ActiveModel {
        id: NotSet,
        member_id: Set(member_id),
        program_id: Set(program_id),
        created_at: Set(tx.now),
        answered_at: Set(is_training_it.then_some(tx.now)),
    };
    assignment.insert(tx).await?;
    Ok(true)
}

/// Says whether there was one. A member who has started the program can still finish it.
pub async fn take_back(tx: &Transaction, member_id: Uuid, program_id: i64) -> Result<bool> {
    about::accounts::unassigned(tx, member_id, program_id).await?;
    let own = Entity::delete_many()
        .filter(Column::MemberId.eq(member_id))
        .filter(Column::ProgramId.eq(program_id));
    Ok(own.exec(tx).await?.rows_affected > 0)
}

fn one_of(member_id: Uuid, program_id: i64) -> Select<Entity> {
    Entity::find()
        .filter(Column::MemberId.eq(member_id))
        .filter(Column::ProgramId.eq(program_id))
}

impl Member {
    /// What they were given and can start now, newest first.
    pub async fn assigned_programs(
        &self,
        db: &impl ConnectionTrait,
    ) -> Result<Vec<(Assignment, Program)>> {
        let under_way = attempts::active()
            .filter(attempts::Column::MemberId.eq(self.id))
            .select_only()
            .column(attempts::Column::ProgramId);
        let own = Entity::find()
            .find_also_related(programs::Entity)
            .filter(Column::MemberId.eq(self.id))
            .filter(Column::ProgramId.not_in_subquery(under_way.into_query()))
            .filter(programs::can_be_started())
            .order_by_desc(Column::Id);
        let found = own.all(db).await?.into_iter();
        Ok(found
            .filter_map(|(assignment, program)| Some((assignment, program?)))
            .collect())
    }

    /// Whether an assignment lets them start it.
    pub async fn was_given(&self, db: &impl ConnectionTrait, program_id: i64) -> Result<bool> {
        let given = one_of(self.id, program_id)
            .inner_join(programs::Entity)
            .filter(programs::can_be_started());
        Ok(given.one(db).await?.is_some())
    }

    /// Takes it off the dashboard. It stays among their programs.
    pub async fn answer_assignment(&self, tx: &Transaction, program_id: i64) -> Result<()> {
        Entity::update_many()
            .col_expr(Column::AnsweredAt, Expr::value(tx.now))
            .filter(Column::MemberId.eq(self.id))
            .filter(Column::ProgramId.eq(program_id))
            .filter(Column::AnsweredAt.is_null())
            .exec(tx)
            .await?;
        about::accounts::assignment_answered(tx, self.id, program_id).await
    }
}
