//! Reads what athletes wrote lately, wherever they wrote it, for what concerns their health.

use std::collections::HashMap;

use valka_domain::{
    health::{FLAG_DAYS, Flag, Note},
    survey::LeaveReason,
};

use crate::models::{comments, completions, leave_surveys, prelude::*, workouts};

/// By member.
pub async fn flags(
    db: &impl ConnectionTrait,
    members: &[Member],
    now: DateTime<Utc>,
) -> Result<HashMap<Uuid, Flag>> {
    let by_id: HashMap<Uuid, &Member> = members.iter().map(|member| (member.id, member)).collect();
    let ids = || members.iter().map(|member| member.id);
    // The domain counts calendar days, which may reach further back than as many 24 hours.
    let since = now - TimeDelta::days(FLAG_DAYS + 2);

    let of_sessions = {
        use completions::Column::{CompletedAt, CompletedOn, MemberId, Notes};
        completions::Entity::find()
            .filter(MemberId.is_in(ids()))
            .filter(CompletedAt.gte(since))
            .filter(Notes.is_not_null())
            .order_by_desc(CompletedAt)
            .select_only()
            .columns([MemberId, CompletedOn, Notes])
            .into_tuple::<(Uuid, NaiveDate, String)>()
            .all(db)
            .await?
    };
    let of_free_workouts = {
        use workouts::Column::{MemberId, Notes, PerformedAt, PerformedOn};
        workouts::Entity::find()
            .filter(MemberId.is_in(ids()))
            .filter(PerformedAt.gte(since))
            // `IS NULL` on each column would lead SQLite to indexes that hold all of history.
            .filter(Expr::cust("COALESCE(completion_id, import_id) IS NULL"))
            .filter(Notes.is_not_null())
            .order_by_desc(PerformedAt)
            .select_only()
            .columns([MemberId, PerformedOn, Notes])
            .into_tuple::<(Uuid, NaiveDate, String)>()
            .all(db)
            .await?
    };
    let replies = {
        use comments::Column::{CreatedAt, MemberId, Text};
        comments::Entity::find()
            .filter(MemberId.is_in(ids()))
            .filter(CreatedAt.gte(since))
            .filter(Expr::cust("member_id = athlete_id"))
            .order_by_desc(CreatedAt)
            .select_only()
            .columns([MemberId, CreatedAt, Text])
            .into_tuple::<(Uuid, DateTime<Utc>, String)>()
            .all(db)
            .await?
    };
    let replies = (replies.into_iter()).map(|(id, at, text)| (id, by_id[&id].date_at(at), text));
    let surveys = {
        use leave_surveys::Column::{Comments, CreatedAt, MemberId, Reason};
        leave_surveys::Entity::find()
            .filter(MemberId.is_in(ids()))
            .filter(CreatedAt.gte(since))
            .order_by_desc(CreatedAt)
            .select_only()
            .columns([MemberId, CreatedAt, Reason, Comments])
            .into_tuple::<(Uuid, DateTime<Utc>, Coded<LeaveReason>, Option<String>)>()
            .all(db)
            .await?
    };

    let mut notes: HashMap<Uuid, Vec<Note>> = HashMap::new();
    for (id, on, text) in of_sessions
        .into_iter()
        .chain(of_free_workouts)
        .chain(replies)
    {
        notes
            .entry(id)
            .or_default()
            .push(Note::of_training(on, text));
    }
    for (id, at, reason, comments) in surveys {
        let note = Note::of_leave_survey(by_id[&id].date_at(at), *reason, comments);
        notes.entry(id).or_default().push(note);
    }
    let flag =
        |(id, notes): (Uuid, Vec<Note>)| Some((id, Flag::among(&notes, by_id[&id].date_at(now))?));
    Ok(notes.into_iter().filter_map(flag).collect())
}
