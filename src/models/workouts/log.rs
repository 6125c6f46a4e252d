//! Reading a member's workouts, newest first.

use std::collections::HashMap;

use sea_orm::Condition;
use valka_domain::workout::TrainedSet;

use super::{Column, Details, Entity, Workout, group_by_workout};
use crate::models::{
    attendances::results::{CoachMark, coach_marks},
    completions::{self, Completion},
    logged_sets,
    prelude::*,
    records::{self, Record},
};

const PAGE_SIZE: usize = 10;

pub struct LoggedWorkout {
    pub workout: Workout,
    pub sets: Vec<TrainedSet>,
    pub records: Vec<Record>,
    pub details: Details,
    /// Its completion's.
    pub week_label: Option<String>,
    pub coach_mark: Option<CoachMark>,
}

pub struct LogPage {
    pub workouts: Vec<LoggedWorkout>,
    /// The workout that opens the next page.
    pub next: Option<i64>,
}

impl Member {
    /// A page that opens with the workout `from`, or with the newest.
    pub async fn workout_log(
        &self,
        db: &impl ConnectionTrait,
        from: Option<i64>,
    ) -> Result<LogPage> {
        let mut query = Entity::find().filter(Column::MemberId.eq(self.id));
        if let Some(id) = from {
            let at = self.find_workout(db, id).await?.performed_at;
            let same_instant = Condition::all()
                .add(Column::PerformedAt.eq(at))
                .add(Column::Id.lte(id));
            query = query.filter(
                Condition::any()
                    .add(Column::PerformedAt.lt(at))
                    .add(same_instant),
            );
        }
        let mut workouts = query
            .order_by_desc(Column::PerformedAt)
            .order_by_desc(Column::Id)
            .limit(PAGE_SIZE as u64 + 1)
            .all(db)
            .await?;
        let next = workouts.get(PAGE_SIZE).map(|workout| workout.id);
        workouts.truncate(PAGE_SIZE);
        Ok(LogPage {
            workouts: LoggedWorkout::of_all(db, workouts).await?,
            next,
        })
    }
}

impl LoggedWorkout {
    /// In the same order.
    pub async fn of_all(db: &impl ConnectionTrait, workouts: Vec<Workout>) -> Result<Vec<Self>> {
        let ids: Vec<i64> = workouts.iter().map(|workout| workout.id).collect();
        let mut sets = group_by_workout(sets_of(db, &ids).await?);
        let mut records = records_of(db, &ids).await?;
        let mut details = Details::of(db, &ids).await?;
        let mut weeks = weeks_of(db, &workouts).await?;
        let mut marks = coach_marks(db, &workouts).await?;
        let logged = workouts.into_iter().map(|workout| Self {
            sets: sets.remove(&workout.id).unwrap_or_default(),
            records: records
                .extract_if(.., |record| record.workout_id == Some(workout.id))
                .collect(),
            details: details.remove(&workout.id).unwrap_or_default(),
            week_label: workout.completion_id.and_then(|id| weeks.remove(&id)?),
            coach_mark: marks.remove(&workout.id),
            workout,
        });
        Ok(logged.collect())
    }
}

impl Workout {
    pub async fn with_sets(self, db: &impl ConnectionTrait) -> Result<LoggedWorkout> {
        let weeks = weeks_of(db, std::slice::from_ref(&self)).await?;
        let mut marks = coach_marks(db, std::slice::from_ref(&self)).await?;
        Ok(LoggedWorkout {
            coach_mark: marks.remove(&self.id),
            details: self.details(db).await?,
            week_label: weeks.into_values().next().flatten(),
            sets: self.sets(db).await?,
            records: records_of(db, &[self.id]).await?,
            workout: self,
        })
    }

    pub async fn sets(&self, db: &impl ConnectionTrait) -> Result<Vec<TrainedSet>> {
        let stored = sets_of(db, &[self.id]).await?;
        Ok(stored.into_iter().map(Into::into).collect())
    }
}

impl Completion {
    pub async fn workout(&self, db: &impl ConnectionTrait) -> Result<Option<Workout>> {
        let attached = Entity::find().filter(Column::CompletionId.eq(self.id));
        Ok(attached.one(db).await?)
    }
}

async fn sets_of(
    db: &impl ConnectionTrait,
    workout_ids: &[i64],
) -> Result<Vec<logged_sets::StoredSet>> {
    let sets = logged_sets::Entity::find()
        .filter(logged_sets::Column::WorkoutId.is_in(workout_ids.to_vec()));
    Ok(sets
        .order_by_asc(logged_sets::Column::Position)
        .all(db)
        .await?)
}

/// By completion.
async fn weeks_of(
    db: &impl ConnectionTrait,
    workouts: &[Workout],
) -> Result<HashMap<i64, Option<String>>> {
    let ids = workouts.iter().filter_map(|workout| workout.completion_id);
    let weeks = completions::Entity::find()
        .filter(completions::Column::Id.is_in(ids))
        .select_only()
        .columns([completions::Column::Id, completions::Column::WeekLabel]);
    Ok(weeks.into_tuple().all(db).await?.into_iter().collect())
}

async fn records_of(db: &impl ConnectionTrait, workout_ids: &[i64]) -> Result<Vec<Record>> {
    let found =
        records::Entity::find().filter(records::Column::WorkoutId.is_in(workout_ids.to_vec()));
    Ok(found.order_by_asc(records::Column::Id).all(db).await?)
}
