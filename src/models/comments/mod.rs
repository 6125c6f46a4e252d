//! What staff and an athlete write to each other about one workout. It goes with the workout.

mod entries;

pub use entries::{Entry, entries, ids_of};
use valka_domain::{
    ability::Ability,
    comment::{EntryKey, MAX_COMMENTS_PER_WORKOUT},
};

use super::{
    audit::StaffAction, members, notifications::about, prelude::*, rate_limits::RateLimit,
};

pub const COMMENTS: RateLimit = RateLimit::per_minutes("comments", 120, 10);

pub type Comment = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "comments")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    /// Its author: the athlete, or one of the staff.
    pub member_id: Uuid,
    pub athlete_id: Uuid,
    /// Exactly one of these two is set.
    pub completion_id: Option<i64>,
    pub workout_id: Option<i64>,
    pub text: String,
    /// The staff's, until the athlete has seen it.
    pub is_unread: bool,
    /// The athlete's, until staff write after it or say that it needs no answer.
    pub awaits_answer: bool,
    pub created_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

/// Only its athlete and staff see a comment.
pub async fn find_visible(db: &impl ConnectionTrait, id: i64, viewer: &Member) -> Result<Comment> {
    let comment = Entity::find_by_id(id).one(db).await?;
    comment
        .filter(|comment| comment.athlete_id == viewer.id || viewer.can(Ability::SeeAthletes))
        .ok_or_else(not_found)
}

fn not_found() -> Error {
    Error::not_found("Ese comentario ya no está.")
}

fn as_far_as(key: EntryKey, last_id: i64) -> Select<Entity> {
    let thread = Entity::find().filter(entries::about(&[key]));
    thread.filter(Column::Id.lte(last_id))
}

async fn clear(tx: &Transaction, flag: Column, key: EntryKey, last_id: i64) -> Result<()> {
    Entity::update_many()
        .col_expr(flag, Expr::val(false))
        .filter(entries::about(&[key]))
        .filter(Column::Id.lte(last_id))
        .exec(tx)
        .await?;
    Ok(())
}

impl Comment {
    pub fn entry_key(&self) -> EntryKey {
        match self.completion_id {
            Some(id) => EntryKey::Completion(id),
            None => EntryKey::Workout(self.workout_id.unwrap_or_default()),
        }
    }

    pub fn is_by_athlete(&self) -> bool {
        self.member_id == self.athlete_id
    }

    /// If it was the answer to the athlete's last words, they wait for one again.
    async fn erase(&self, tx: &Transaction) -> Result<()> {
        Entity::delete_by_id(self.id).exec(tx).await?;
        let thread = Entity::find().filter(entries::about(&[self.entry_key()]));
        if let Some(last) = thread.order_by_desc(Column::Id).one(tx).await?
            && last.is_by_athlete()
            && !self.is_by_athlete()
            && last.id < self.id
        {
            let mut waiting = last.into_active_model();
            waiting.awaits_answer = Set(true);
            waiting.update(tx).await?;
        }
        Ok(())
    }
}

impl Member {
    /// On these workouts of theirs, oldest first.
    pub async fn comments_on(
        &self,
        db: &impl ConnectionTrait,
        keys: &[EntryKey],
    ) -> Result<Vec<Comment>> {
        let found = Entity::find().filter(entries::about(keys));
        let mut found = found.order_by_asc(Column::Id).all(db).await?;
        // Not in the query, where it could lead the database through all of the athlete's.
        found.retain(|comment| comment.athlete_id == self.id);
        Ok(found)
    }

    /// The caller has checked that the author is the athlete or may coach them.
    pub async fn comment(
        &self,
        tx: &Transaction,
        athlete: &Member,
        key: &str,
        text: String,
    ) -> Result<Comment> {
        // Undoing the workout takes the same lock.
        members::lock(tx, athlete.id).await?;
        let key = athlete.find_entry(tx, key).await?.key;
        let thread = Entity::find().filter(entries::about(&[key]));
        if thread.clone().count(tx).await? >= MAX_COMMENTS_PER_WORKOUT {
            return Err(Error::Conflict(format!(
                "Un entrenamiento lleva hasta {MAX_COMMENTS_PER_WORKOUT} comentarios. Seguí la charla por mensaje."
            )));
        }
        let is_by_athlete = self.id == athlete.id;
        let (completion_ids, workout_ids) = ids_of(&[key]);
        let comment = ActiveModel {
            id: NotSet,
            member_id: Set(self.id),
            athlete_id: Set(athlete.id),
            completion_id: Set(completion_ids.first().copied()),
            workout_id: Set(workout_ids.first().copied()),
            text: Set(text),
            is_unread: Set(!is_by_athlete),
            awaits_answer: Set(is_by_athlete),
            created_at: Set(tx.now),
        };
        let comment = comment.insert(tx).await?;
        if !is_by_athlete {
            clear(tx, Column::AwaitsAnswer, key, comment.id).await?;
            about::comments::answered(tx, as_far_as(key, comment.id)).await?;
        }
        about::comments::written(tx, (self, athlete), &comment, thread).await?;
        Ok(comment)
    }

    /// The athlete has seen the thread as far as that comment.
    pub async fn read_comments(&self, tx: &Transaction, key: &str, last_id: i64) -> Result<()> {
        let key = self.find_entry(tx, key).await?.key;
        clear(tx, Column::IsUnread, key, last_id).await?;
        about::comments::read(tx, as_far_as(key, last_id)).await
    }

    /// Staff have dealt with what this athlete wrote, as far as that comment.
    pub async fn settle_replies(&self, tx: &Transaction, key: &str, last_id: i64) -> Result<()> {
        let key = self.find_entry(tx, key).await?.key;
        clear(tx, Column::AwaitsAnswer, key, last_id).await?;
        about::comments::answered(tx, as_far_as(key, last_id)).await
    }

    /// Their own. Admins may read what staff write to a minor, so taking that back leaves a trace.
    pub async fn delete_comment(&self, tx: &Transaction, id: i64) -> Result<()> {
        let own = Entity::find_by_id(id).filter(Column::MemberId.eq(self.id));
        let comment = own.one(tx).await?.ok_or_else(not_found)?;
        let athlete = members::lock(tx, comment.athlete_id).await?;
        if !comment.is_by_athlete() && athlete.is_minor(tx.now) {
            let action = StaffAction::CommentRemoved;
            self.audit(tx, action, Some(athlete.id), "Era suyo").await?;
        }
        comment.erase(tx).await
    }

    /// Anyone's, as an admin.
    pub async fn remove_comment(&self, tx: &Transaction, id: i64) -> Result<()> {
        let comment = find_visible(tx, id, self).await?;
        members::lock_on_postgres(tx, comment.athlete_id).await?;
        self.audit(tx, StaffAction::CommentRemoved, Some(comment.member_id), "")
            .await?;
        comment.erase(tx).await
    }
}
