//! One step of a ladder.

use std::collections::BTreeSet;

use valka_domain::ladder::{Criterion, Step, StepMeasure};

use crate::models::{
    exercises::{self, Matches, RelinkHistories},
    prelude::*,
};

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "ladder_steps")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub ladder_id: i64,
    pub position: i32,
    pub name: String,
    pub sets: i32,
    pub target: i32,
    pub measure: Coded<StepMeasure>,
    pub allows_assistance: bool,
    pub exercises: Document<Vec<String>>,
    pub lesson_id: Option<i64>,
}

impl ActiveModelBehavior for ActiveModel {}

impl From<Model> for Step {
    fn from(row: Model) -> Self {
        Self {
            name: row.name,
            criterion: Criterion {
                sets: row.sets.unsigned_abs(),
                target: row.target.unsigned_abs(),
                measure: *row.measure,
            },
            allows_assistance: row.allows_assistance,
            exercises: row.exercises.0,
            lesson_id: row.lesson_id,
        }
    }
}

/// No row holds a step's id: places are worked out from sets and records, and a confirmation has a copy.
pub(super) async fn replace(tx: &Transaction, ladder_id: i64, steps: &[Step]) -> Result<()> {
    exercises::names::lock(tx).await?;
    let own = Column::LadderId.eq(ladder_id);
    let old = Entity::find().filter(own.clone()).all(tx).await?;
    let old: Vec<Step> = old.into_iter().map(Into::into).collect();
    Entity::delete_many().filter(own).exec(tx).await?;
    let rows = steps.iter().zip(0..).map(|(step, position)| ActiveModel {
        id: NotSet,
        ladder_id: Set(ladder_id),
        position: Set(position),
        name: Set(step.name.clone()),
        sets: Set(step.criterion.sets.cast_signed()),
        target: Set(step.criterion.target.cast_signed()),
        measure: Set(Coded(step.criterion.measure)),
        allows_assistance: Set(step.allows_assistance),
        exercises: Set(Document(step.exercises.clone())),
        lesson_id: Set(step.lesson_id),
    });
    Entity::insert_many(rows).exec_without_returning(tx).await?;
    add_exercises(tx, steps).await?;

    // Exercises that a step now counts together need marks together.
    let changed = (steps.iter()).filter(|step| old.iter().all(|old| old.names().ne(step.names())));
    let changed: Vec<_> = changed.filter(|step| !step.exercises.is_empty()).collect();
    let matches = Matches::find(
        tx,
        None,
        Vec::from_iter(changed.iter().flat_map(|step| step.names())),
    )
    .await?;
    RelinkHistories::enqueue(tx, matches.ids()).await
}

/// The ids of a step's exercises, lowest first.
pub fn exercise_ids(step: &Step, matches: &Matches) -> Vec<i64> {
    let ids: BTreeSet<_> = step
        .names()
        .filter_map(|name| matches.id_of(name))
        .collect();
    ids.into_iter().collect()
}

/// A step whose names match nothing becomes an exercise. Otherwise its name may be a mere title.
pub async fn add_exercises(tx: &Transaction, steps: &[Step]) -> Result<()> {
    let names: Vec<_> = steps.iter().flat_map(Step::names).collect();
    let matches = Matches::find(tx, None, names).await?;
    let unknown = (steps.iter()).filter(|step| step.names().all(|name| matches.of(name).is_none()));
    exercises::add_club_names(tx, unknown.map(|step| step.name.clone()).collect()).await
}
