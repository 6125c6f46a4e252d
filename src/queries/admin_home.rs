//! What the admin's home reads: who is waiting for the staff, and a new club's first steps.

use sea_orm::Condition;
use valka_domain::ability::Ability;

use super::{activity::member_named, athlete, safeguarding};
use crate::{
    db::{listing::Listing, shared_values},
    models::{
        applicants, attempts,
        audit::{self, StaffAction},
        club, completions, invitations, member_lists, members,
        prelude::*,
        programs, reports,
    },
};

const FIRST_STEPS_HIDDEN: &str = "first_steps_hidden";
/// A club that has trained this many sessions is past its first steps, whatever it skipped.
const SESSIONS_OF_A_RUNNING_CLUB: u64 = 100;

/// What the viewer may not handle counts as none.
#[derive(Default)]
pub struct Waiting {
    pub reports: u64,
    pub applicants: u64,
    pub consents: u64,
    pub replies: u64,
}

pub struct FirstSteps {
    pub has_details: bool,
    pub has_program: bool,
    pub has_members: bool,
}

impl Member {
    pub async fn waiting_for_staff(&self, ctx: &AppContext) -> Result<Waiting> {
        let (db, mut waiting) = (&ctx.db, Waiting::default());
        if self.can(Ability::ManageMembers) {
            waiting.reports = reports::open_count_for(db, self).await?;
            waiting.applicants = applicants::count(db).await?;
        }
        if self.can(Ability::SeeAthletes) {
            waiting.consents = safeguarding::awaiting_consent(db, ctx.now()).await?;
        }
        if self.can(Ability::CoachAthletes) {
            waiting.replies = athlete::unanswered_comments(db).await?;
        }
        Ok(waiting)
    }

    /// `None` once they are done or hidden, and for those who cannot take them.
    pub async fn first_steps(&self, ctx: &AppContext) -> Result<Option<FirstSteps>> {
        let db = &ctx.db;
        if !self.can(Ability::ManageClub)
            || shared_values::get(db, FIRST_STEPS_HIDDEN).await?.is_some()
            || any(
                db,
                completions::Entity::find().offset(SESSIONS_OF_A_RUNNING_CLUB - 1),
            )
            .await?
        {
            return Ok(None);
        }
        let others = members::confirmed().filter(members::Column::Id.ne(self.id));
        let steps = FirstSteps {
            has_details: club::current(ctx).await?.is_described(),
            has_program: has_chosen_a_program(ctx).await?,
            has_members: any(db, others).await?,
        };
        let is_done = steps.has_details && steps.has_program && steps.has_members;
        Ok((!is_done).then_some(steps))
    }
}

pub async fn hide_first_steps(tx: &Transaction) -> Result<()> {
    shared_values::get_or_insert(tx, FIRST_STEPS_HIDDEN, "true".to_owned()).await?;
    Ok(())
}

/// The starter programs are there from the start, so they count once the club takes one up.
async fn has_chosen_a_program(ctx: &AppContext) -> Result<bool> {
    let db = &ctx.db;
    if any(db, attempts::Entity::find()).await? {
        return Ok(true);
    }
    let open = programs::Entity::find()
        .filter(programs::Column::Active.eq(true))
        .filter(programs::Column::ArchivedAt.is_null());
    let work_on_programs = [
        StaffAction::ProgramCreated,
        StaffAction::ProgramChanged,
        StaffAction::ProgramAssigned,
    ];
    let worked_on =
        audit::Entity::find().filter(audit::Column::Action.is_in(work_on_programs.map(Coded)));
    let offered = invitations::Entity::find().filter(invitations::Column::ProgramId.is_not_null());
    Ok(any(db, offered).await?
        || any(db, open).await? && (!ctx.settings().starter_content || any(db, worked_on).await?))
}

async fn any<E: EntityTrait>(db: &impl ConnectionTrait, rows: Select<E>) -> Result<bool> {
    Ok(rows.one(db).await?.is_some())
}

/// Those from a list who have yet to enter, by name.
pub fn waiting_members(search: &str) -> Listing<members::Entity, Member> {
    let found = member_lists::without_password()
        .filter(Condition::all().add_option(member_named(search)))
        .order_by_asc(members::Column::SearchName)
        .order_by_asc(members::Column::Id);
    Listing::new(found, |rows| rows, true)
}
