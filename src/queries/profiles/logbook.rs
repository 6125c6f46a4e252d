//! Everything that a member has trained, in VALKA or imported. It is for their eyes only.

use std::cmp::Reverse;

use crate::models::{
    attempts::{self, Attempt},
    attendances::results::{CoachMark, coach_marks},
    completions::{self, Completion},
    logged_sets::{self, StoredSet},
    points::{self, Award},
    prelude::*,
    workouts::{self, Workout},
};

const PAGE_SIZE: usize = 20;

pub struct Page<T> {
    pub items: Vec<T>,
    pub has_more: bool,
}

impl<T> Page<T> {
    /// `rows` run from the page's start to at least one past its end, if there are that many.
    fn of(rows: impl IntoIterator<Item = T>) -> Self {
        let mut rows = rows.into_iter();
        Self {
            items: rows.by_ref().take(PAGE_SIZE).collect(),
            has_more: rows.next().is_some(),
        }
    }
}

pub struct Entry {
    pub kind: EntryKind,
    pub duration_seconds: Option<i32>,
    pub sets: Vec<StoredSet>,
    pub coach_mark: Option<CoachMark>,
}

pub enum EntryKind {
    Completed(Completion, Option<Attempt>),
    /// Free or imported.
    Workout(Workout),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Completion(i64),
    Workout(i64),
}

impl Member {
    /// Newest first.
    pub async fn ledger(
        &self,
        db: &impl ConnectionTrait,
        offset: u32,
    ) -> Result<Page<(Award, Option<Completion>)>> {
        let awards = points::Entity::find()
            .filter(points::Column::MemberId.eq(self.id))
            .find_also_related(completions::Entity)
            .order_by_desc(points::Column::EarnedAt)
            .order_by_desc(points::Column::Id)
            .offset(u64::from(offset))
            .limit(PAGE_SIZE as u64 + 1);
        Ok(Page::of(awards.all(db).await?))
    }

    /// Newest first.
    pub async fn logbook(&self, db: &impl ConnectionTrait, offset: u32) -> Result<Page<Entry>> {
        let Page {
            items: keys,
            has_more,
        } = self.logbook_keys(db, offset).await?;
        let (mut completion_ids, mut workout_ids) = (Vec::new(), Vec::new());
        for key in &keys {
            match *key {
                Key::Completion(id) => completion_ids.push(id),
                Key::Workout(id) => workout_ids.push(id),
            }
        }
        let of_this_page = sea_orm::Condition::any()
            .add(workouts::Column::Id.is_in(workout_ids))
            .add(workouts::Column::CompletionId.is_in(completion_ids.clone()));
        let workouts = workouts::Entity::find()
            // With one list empty, no index answers the ids.
            .filter(workouts::Column::MemberId.eq(self.id))
            .filter(of_this_page)
            .all(db)
            .await?;
        let mut sets = logged_sets::Entity::find()
            .filter(logged_sets::Column::WorkoutId.is_in(workouts.iter().map(|workout| workout.id)))
            .order_by_asc(logged_sets::Column::Position)
            .all(db)
            .await?;
        let completions = completions::Entity::find()
            .filter(completions::Column::Id.is_in(completion_ids))
            .find_also_related(attempts::Entity)
            .all(db)
            .await?;

        let mut marks = coach_marks(db, &workouts).await?;

        let entries = keys.into_iter().filter_map(|key| {
            let workout = workouts.iter().find(|workout| {
                key == workout
                    .completion_id
                    .map_or(Key::Workout(workout.id), Key::Completion)
            });
            let kind = match key {
                Key::Workout(_) => EntryKind::Workout(workout?.clone()),
                Key::Completion(id) => {
                    let (completion, attempt) =
                        completions.iter().find(|(row, _)| row.id == id)?.clone();
                    EntryKind::Completed(completion, attempt)
                }
            };
            let workout_id = workout.map(|workout| workout.id);
            Some(Entry {
                kind,
                coach_mark: workout_id.and_then(|id| marks.remove(&id)),
                duration_seconds: workout.and_then(|workout| workout.duration_seconds),
                sets: sets
                    .extract_if(.., |set| Some(set.workout_id) == workout_id)
                    .collect(),
            })
        });
        Ok(Page {
            items: entries.collect(),
            has_more,
        })
    }

    /// Merges the two tables by time, reading only ids and times.
    async fn logbook_keys(&self, db: &impl ConnectionTrait, offset: u32) -> Result<Page<Key>> {
        type TimeAndId = (DateTime<Utc>, i64);
        let most = u64::from(offset) + PAGE_SIZE as u64 + 1;
        let completed = self
            .completions_newest_first()
            .select_only()
            .columns([completions::Column::CompletedAt, completions::Column::Id]);
        let others = self
            .workouts_without_session()
            .order_by_desc(workouts::Column::PerformedAt)
            .order_by_desc(workouts::Column::Id)
            .select_only()
            .columns([workouts::Column::PerformedAt, workouts::Column::Id]);
        let completed: Vec<TimeAndId> = completed.limit(most).into_tuple().all(db).await?;
        let others: Vec<TimeAndId> = others.limit(most).into_tuple().all(db).await?;

        let mut keys: Vec<_> = completed
            .into_iter()
            .map(|(at, id)| (at, Key::Completion(id)))
            .collect();
        keys.extend(others.into_iter().map(|(at, id)| (at, Key::Workout(id))));
        keys.sort_by_key(|key| Reverse(*key));
        Ok(Page::of(
            keys.into_iter().skip(offset as usize).map(|(_, key)| key),
        ))
    }

    pub(super) fn workouts_without_session(&self) -> Select<workouts::Entity> {
        workouts::Entity::find()
            .filter(workouts::Column::MemberId.eq(self.id))
            .filter(workouts::Column::CompletionId.is_null())
    }
}
