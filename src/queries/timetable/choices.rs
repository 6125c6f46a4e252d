//! The coaches and sessions that a class's form offers.

use crate::models::{classes, members, prelude::*, program_sessions, program_weeks, programs};

pub struct Choices {
    pub coaches: Vec<Member>,
    pub programs: Vec<programs::Program>,
    /// Each one's id, program, week's label and title, in training order.
    pub sessions: Vec<(i64, i64, String, String)>,
}

pub async fn choices(db: &impl ConnectionTrait) -> Result<Choices> {
    use program_sessions::Column;
    let week_order = "(SELECT week_order FROM program_weeks WHERE id = program_sessions.week_id)";
    let sessions = classes::trainable_sessions()
        .select_only()
        .columns([Column::Id, Column::ProgramId])
        .expr(program_weeks::label_of_session())
        .column(Column::Title)
        .order_by_asc(Expr::cust(week_order))
        .order_by_asc(Column::SessionOrder)
        .order_by_asc(Column::Id);
    let coaches = classes::coaches().order_by_asc(members::Column::SearchName);
    let programs = programs::assignable().order_by_asc(programs::Column::Name);
    Ok(Choices {
        coaches: coaches.all(db).await?,
        programs: programs.all(db).await?,
        sessions: sessions.into_tuple().all(db).await?,
    })
}
