//! What a coach logged for an athlete in a class. Together, an athlete's results are one workout.

use std::collections::HashMap;

use valka_domain::{
    roll::Outcome,
    workout::{AmrapScore, TrainedSet},
};

use crate::models::{members, prelude::*, workouts::Workout};

pub type ClassResult = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "class_results")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub class_id: i64,
    pub member_id: Uuid,
    /// The id that the phone gave it.
    pub client_id: Uuid,
    /// Who logged it first.
    pub coach_id: Option<Uuid>,
    /// A removed result keeps its row, with no sets or scores, so that a repeat does not add it.
    pub sets: Document<Vec<TrainedSet>>,
    pub scores: Document<Vec<AmrapScore>>,
    /// Of its latest change.
    pub logged_at: DateTime<Utc>,
    /// The `client_id` of another coach's equal result, which counts in its place.
    pub same_as: Option<Uuid>,
    /// Set while it counts. Deleting the workout clears it.
    pub workout_id: Option<i64>,
}

impl ActiveModelBehavior for ActiveModel {}

impl ClassResult {
    pub fn outcome(&self) -> Outcome {
        Outcome::new(self.sets.0.clone(), self.scores.0.clone())
    }
}

/// Oldest first.
pub fn of_class(class_id: i64) -> Select<Entity> {
    let own = Entity::find().filter(Column::ClassId.eq(class_id));
    own.order_by_asc(Column::Id)
}

/// What sets a workout apart as a coach's.
pub struct CoachMark {
    pub class_id: i64,
    /// Without those whose account is deleted.
    pub coach_names: Vec<String>,
}

/// By workout, for those that a coach logged.
pub async fn coach_marks(
    db: &impl ConnectionTrait,
    workouts: &[Workout],
) -> Result<HashMap<i64, CoachMark>> {
    let mut marks = HashMap::new();
    let free = workouts
        .iter()
        .filter(|it| it.completion_id.or(it.import_id).is_none());
    let workout_ids: Vec<i64> = free.map(|workout| workout.id).collect();
    if workout_ids.is_empty() {
        return Ok(marks);
    }
    let rows: Vec<(i64, i64, Option<Uuid>)> = Entity::find()
        .filter(Column::WorkoutId.is_in(workout_ids))
        .select_only()
        .columns([Column::WorkoutId, Column::ClassId, Column::CoachId])
        .distinct()
        .into_tuple()
        .all(db)
        .await?;
    let names = coach_names(db, rows.iter().filter_map(|row| row.2).collect()).await?;
    for (workout_id, class_id, coach_id) in rows {
        let mark = marks.entry(workout_id).or_insert_with(|| CoachMark {
            class_id,
            coach_names: Vec::new(),
        });
        (mark.coach_names).extend(coach_id.and_then(|id| names.get(&id).cloned()));
        mark.coach_names.sort();
    }
    Ok(marks)
}

pub async fn coach_names(
    db: &impl ConnectionTrait,
    mut ids: Vec<Uuid>,
) -> Result<HashMap<Uuid, String>> {
    if ids.is_empty() {
        return Ok(HashMap::new());
    }
    ids.sort_unstable();
    ids.dedup();
    let coaches = members::Entity::find()
        .filter(members::Column::Id.is_in(ids))
        .select_only()
        .columns([members::Column::Id, members::Column::DisplayName]);
    Ok(coaches.into_tuple().all(db).await?.into_iter().collect())
}
