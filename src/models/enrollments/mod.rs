//! A member's tie to a program. Enrolling again reuses it and adds an attempt.

mod leave;
mod reschedule;
mod start;

use super::{prelude::*, programs::Program};

pub type Enrollment = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "enrollments")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub member_id: Uuid,
    pub program_id: i64,
    /// The number of its latest attempt, which holds the status.
    pub attempt: i32,
}

impl ActiveModelBehavior for ActiveModel {}

impl Member {
    pub async fn enrollment_in(
        &self,
        db: &impl ConnectionTrait,
        program: &Program,
    ) -> Result<Option<Enrollment>> {
        let own = Entity::find()
            .filter(Column::MemberId.eq(self.id))
            .filter(Column::ProgramId.eq(program.id));
        Ok(own.one(db).await?)
    }
}
