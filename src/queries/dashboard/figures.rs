//! A member's sums and lists for the dashboard, in one statement and so from one moment.

use sea_orm::{FromQueryResult, Statement};

use crate::{
    db::columns::CommaSeparated,
    models::{attempts::CheckAttempt, points::AwardPoints, prelude::*},
    queue::outbox::Job,
};

const SELECT: &str = "SELECT
    EXISTS (SELECT 1 FROM outbox_jobs WHERE member_id = $1 AND name IN ($2, $3) AND tries = 0)
        AS settling,
    (SELECT coalesce(sum(points), 0) FROM points_ledger WHERE member_id = $1) AS points,
    (SELECT coalesce(sum(duration_seconds), 0) FROM workouts
        WHERE member_id = $1 AND completion_id IS NOT NULL) + free.seconds AS training_seconds,
    free.days AS free_days,
    (SELECT string_agg(CAST(attended_on AS text), ',') FROM attendances
        WHERE member_id = $1 AND is_present = TRUE) AS class_days,
    (SELECT string_agg(CAST(completed_on AS text), ',') FROM completions WHERE member_id = $1)
        AS completion_days,
    (SELECT coalesce(max(id), 0) * 256 + count(*) FROM earned_badges WHERE member_id = $1)
        AS badges_version,
    last.id AS last_attempt_id,
    (SELECT string_agg(CAST(session_id AS text), ',') FROM completions WHERE attempt_id = last.id)
        AS last_attempt_sessions
    FROM (SELECT max(id) AS id FROM attempts WHERE member_id = $1) AS last,
    (SELECT coalesce(sum(duration_seconds), 0) AS seconds,
        string_agg(CAST(performed_on AS text), ',') AS days FROM workouts
        WHERE member_id = $1 AND completion_id IS NULL AND import_id IS NULL) AS free";

#[derive(FromQueryResult)]
pub struct Figures {
    /// Points or badges of theirs are about to be worked out.
    pub settling: bool,
    pub points: i64,
    /// Of the sessions and free workouts that were timed.
    pub training_seconds: i64,
    /// One for each completion.
    pub completion_days: CommaSeparated<NaiveDate>,
    pub free_days: CommaSeparated<NaiveDate>,
    pub class_days: CommaSeparated<NaiveDate>,
    /// A new badge has a higher id than any before, so no two sets of them give one number.
    pub badges_version: i64,
    pub last_attempt_id: Option<i64>,
    pub last_attempt_sessions: CommaSeparated<i64>,
}

impl Figures {
    pub async fn of(db: &impl ConnectionTrait, member: &Member) -> Result<Self> {
        let values = [
            member.id.into(),
            AwardPoints::NAME.into(),
            CheckAttempt::NAME.into(),
        ];
        let statement = Statement::from_sql_and_values(db.get_database_backend(), SELECT, values);
        let figures = Self::find_by_statement(statement).one(db).await?;
        figures.ok_or_else(|| Error::internal("an aggregate gave no row"))
    }
}
