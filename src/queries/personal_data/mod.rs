//! All that the database holds about a member, for them to download.

mod account;
mod files;
mod section;

pub use files::{to_csv_archive, to_json};
use sea_orm::Condition;
pub use section::Section;

use super::{
    attempts, badges, body_weights,
    chat::{conversations, turns},
    completions, enrollments,
    friendships::{self, blocks},
    imports, lasting_swaps, leave_surveys, logged_sets, members, messages, objectives, points,
    prelude::*,
    prescriptions,
    rate_limits::RateLimit,
    records, reviews, routines, undone_reports, workouts,
};

use crate::models::{
    announcements, applause, assignments, attendances, board_members, classes, comments,
    confirmations, exercises, guardians, intakes, invitations, ladders::passed_steps,
    notifications, program_sessions, program_weeks, programs, removed_sessions, reports,
    staff_notes,
};

pub const EXPORTS: RateLimit = RateLimit {
    name: "exports",
    max: 10,
    window: TimeDelta::hours(1),
};

impl Member {
    /// One section for each table that holds something of theirs.
    pub async fn personal_data(&self, ctx: &AppContext) -> Result<Vec<Section>> {
        let db = &ctx.db;
        let own_versions = || {
            let versions = programs::adaptations::of_member(self.id);
            versions
                .select_only()
                .column(programs::Column::Id)
                .into_query()
        };
        let own_weeks = program_weeks::Column::ProgramId.in_subquery(own_versions());
        let own_removed = removed_sessions::Column::ProgramId.in_subquery(own_versions());
        let own_sessions = program_sessions::Column::ProgramId.in_subquery(own_versions());
        let own_messages = Condition::any()
            .add(messages::Column::SenderId.eq(self.id))
            .add(messages::Column::RecipientId.eq(self.id));
        let own_announcements = announcements::Column::AuthorId.eq(self.id);
        let own_chats = conversations::Entity::find()
            .filter(conversations::Column::MemberId.eq(self.id))
            .select_only()
            .column(conversations::Column::Id);
        let own_turns = turns::Column::ConversationId.in_subquery(own_chats.into_query());
        let followed = completions::Entity::find()
            .filter(completions::Column::MemberId.eq(self.id))
            .select_only()
            .column(completions::Column::PrescriptionId);
        let followed = prescriptions::Column::Id.in_subquery(followed.into_query());
        Ok(vec![
            Section::of(db, members::Entity::find_by_id(self.id)).await?,
            self.section::<enrollments::Entity>(db).await?,
            self.section::<attempts::Entity>(db).await?,
            self.section::<completions::Entity>(db).await?,
            Section::of(db, prescriptions::Entity::find().filter(followed)).await?,
            self.section::<workouts::Entity>(db).await?,
            self.section::<logged_sets::Entity>(db).await?,
            self.section::<workouts::swaps::Entity>(db).await?,
            self.section::<workouts::scores::Entity>(db).await?,
            self.section::<lasting_swaps::Entity>(db).await?,
            self.section::<routines::Entity>(db).await?,
            self.section::<exercises::Entity>(db).await?,
            self.section::<exercises::names::Entity>(db).await?,
            self.section::<body_weights::Entity>(db).await?,
            self.section::<undone_reports::Entity>(db).await?,
            self.section::<imports::Entity>(db).await?,
            self.section::<points::Entity>(db).await?,
            self.section::<badges::Entity>(db).await?,
            self.section::<records::Entity>(db).await?,
            self.section::<confirmations::records::Entity>(db).await?,
            self.section::<confirmations::steps::Entity>(db).await?,
            self.section::<board_members::Entity>(db).await?,
            self.section::<objectives::Entity>(db).await?,
            self.section::<reviews::Entity>(db).await?,
            self.section::<leave_surveys::Entity>(db).await?,
            self.section::<blocks::Entity>(db).await?,
            Section::of(
                db,
                friendships::Entity::find().filter(friendships::involving(self.id)),
            )
            .await?,
            Section::of(db, messages::Entity::find().filter(own_messages)).await?,
            self.section::<conversations::Entity>(db).await?,
            Section::of(db, turns::Entity::find().filter(own_turns)).await?,
            self.section::<intakes::Entity>(db).await?,
            self.section::<invitations::uses::Entity>(db).await?,
            self.section::<assignments::Entity>(db).await?,
            self.section::<programs::Entity>(db).await?,
            Section::of(db, program_weeks::Entity::find().filter(own_weeks)).await?,
            Section::of(db, program_sessions::Entity::find().filter(own_sessions)).await?,
            Section::of(db, removed_sessions::Entity::find().filter(own_removed)).await?,
            Section::with_member(db, self.own_comments(), "author_id").await?,
            self.section::<staff_notes::Entity>(db).await?,
            (self.section::<super::bookings::Entity>(db).await?).without(&["reminded_for"]),
            self.section::<attendances::Entity>(db).await?,
            self.section::<attendances::results::Entity>(db).await?,
            self.booked_classes(db).await?,
            Section::of(db, announcements::Entity::find().filter(own_announcements)).await?,
            self.section::<announcements::recipients::Entity>(db)
                .await?,
            self.section::<applause::Entity>(db).await?,
            self.section::<applause::opt_outs::Entity>(db).await?,
            self.section::<passed_steps::Entity>(db).await?,
            self.section::<guardians::Entity>(db).await?,
            self.section::<guardians::links::Entity>(db).await?,
            self.section::<guardians::emergency_contacts::Entity>(db)
                .await?,
            // Those that they made. Nobody is told that they were reported.
            (self.section::<reports::Entity>(db).await?).without(&[
                "reported_id",
                "closer_id",
                "resolution",
            ]),
            (Section::of(db, self.notifications()).await?).without(&["key", "author_id"]),
            self.section::<notifications::preferences::Entity>(db)
                .await?,
            self.section::<notifications::reminders::Entity>(db).await?,
            self.login_section(ctx).await?,
            self.push_section(db).await?,
            self.audit_section(db).await?,
            self.people(db).await?,
        ])
    }

    async fn section<E: EntityTrait<Model: Send>>(
        &self,
        db: &DatabaseConnection,
    ) -> Result<Section> {
        let own = sea_orm::ExprTrait::eq(Expr::col("member_id"), self.id);
        Section::of(db, E::find().filter(own)).await
    }

    /// When and where the classes behind their bookings and attendances are, and those that they coach.
    async fn booked_classes(&self, db: &DatabaseConnection) -> Result<Section> {
        let on_roll = attendances::Entity::find()
            .filter(attendances::Column::MemberId.eq(self.id))
            .select_only()
            .column(attendances::Column::ClassId);
        let own = Condition::any()
            .add(super::bookings::held_by(self.id))
            .add(classes::Column::CoachId.eq(self.id))
            .add(classes::Column::Id.in_subquery(on_roll.into_query()));
        let booked = classes::Entity::find().filter(own);
        Ok(Section::of(db, booked).await?.without(&["coach_id"]))
    }

    /// Those on their workouts, and those that they wrote as staff.
    fn own_comments(&self) -> Select<comments::Entity> {
        let either_side = Condition::any()
            .add(comments::Column::MemberId.eq(self.id))
            .add(comments::Column::AthleteId.eq(self.id));
        comments::Entity::find().filter(either_side)
    }

    /// The names behind the ids in their friendships, blocks, messages, comments and notes.
    async fn people(&self, db: &DatabaseConnection) -> Result<Section> {
        let friends = |side: friendships::Column| {
            let own = friendships::Entity::find().filter(friendships::involving(self.id));
            members::Column::Id.in_subquery(own.select_only().column(side).into_query())
        };
        let blocked = blocks::Entity::find()
            .filter(blocks::Column::MemberId.eq(self.id))
            .select_only()
            .column(blocks::Column::BlockedId);
        let correspondents = |own_side: messages::Column, other_side: messages::Column| {
            let theirs = messages::Entity::find().filter(own_side.eq(self.id));
            members::Column::Id.in_subquery(theirs.select_only().column(other_side).into_query())
        };
        let commenting = |side: comments::Column| {
            let ids = self.own_comments().select_only().column(side);
            members::Column::Id.in_subquery(ids.into_query())
        };
        let note_authors = staff_notes::Entity::find()
            .filter(staff_notes::Column::MemberId.eq(self.id))
            .select_only()
            .column(staff_notes::Column::AuthorId);
        let record_coaches = confirmations::records::Entity::find()
            .filter(confirmations::records::Column::MemberId.eq(self.id))
            .select_only()
            .column(confirmations::records::Column::CoachId);
        let step_coaches = confirmations::steps::Entity::find()
            .filter(confirmations::steps::Column::MemberId.eq(self.id))
            .select_only()
            .column(confirmations::steps::Column::CoachId);
        let result_coaches = attendances::results::Entity::find()
            .filter(attendances::results::Column::MemberId.eq(self.id))
            .select_only()
            .column(attendances::results::Column::CoachId);
        let mentioned = Condition::any()
            .add(members::Column::Id.in_subquery(result_coaches.into_query()))
            .add(members::Column::Id.in_subquery(record_coaches.into_query()))
            .add(members::Column::Id.in_subquery(step_coaches.into_query()))
            .add(commenting(comments::Column::MemberId))
            .add(commenting(comments::Column::AthleteId))
            .add(members::Column::Id.in_subquery(note_authors.into_query()))
            .add(friends(friendships::Column::FirstId))
            .add(friends(friendships::Column::SecondId))
            .add(members::Column::Id.in_subquery(blocked.into_query()))
            .add(correspondents(
                messages::Column::SenderId,
                messages::Column::RecipientId,
            ))
            .add(correspondents(
                messages::Column::RecipientId,
                messages::Column::SenderId,
            ));
        let people = members::Entity::find()
            .filter(mentioned)
            .filter(members::Column::Id.ne(self.id))
            .order_by_asc(members::Column::SearchName)
            .all(db)
            .await?;
        Section::new(
            "people",
            vec!["id", "display_name"],
            people
                .into_iter()
                .map(|person| vec![person.id.to_string().into(), person.display_name.into()]),
        )
    }
}
