//! Finds the records of some exercises in a member's workouts, and stores those that are new.

use std::{
    collections::{HashMap, HashSet},
    iter::Peekable,
    vec,
};

use valka_domain::{
    record::{Unit, exercise_key, exercise_name},
    workout::{RecordBook, TrainedSet},
    workout_import::LoadMeaning,
};

use super::{ROWS_PER_STATEMENT, WorkSets};
use crate::models::{
    exercises,
    prelude::*,
    records::{self, ActiveModel, Column, Entity, Record},
};

/// A record's workout, exercise, unit and value.
type Identity = (Option<i64>, Option<i64>, Unit, u64);

pub(super) struct RecordFinder {
    member_id: Uuid,
    /// It calls each exercise by its id.
    book: RecordBook,
    assisted_ids: HashSet<i64>,
    /// Oldest first. Each is a mark to beat from its own day on.
    typed: Peekable<vec::IntoIter<Record>>,
    /// The stored ones that have not been found again. One that is keeps its row, and so its id.
    stale: HashMap<Identity, Vec<i64>>,
    missing: Vec<ActiveModel>,
}

impl RecordFinder {
    /// The records from before `first_day` and after `last_day` stand as they are.
    pub async fn begin(
        tx: &Transaction,
        member_id: Uuid,
        exercise_ids: &[i64],
        first_day: Option<NaiveDate>,
        last_day: Option<NaiveDate>,
    ) -> Result<Self> {
        let own = || records::of_exercises(member_id, exercise_ids);
        let mut book = RecordBook::default();
        if let Some(day) = first_day {
            let earlier = own().filter(Column::Date.lt(day));
            for (id, unit, best) in records::bests(tx, earlier).await? {
                book.note(&id.to_string(), *unit, best);
            }
        }
        let later = own()
            .apply_if(first_day, |query, day| query.filter(Column::Date.gte(day)))
            .apply_if(last_day, |query, day| query.filter(Column::Date.lte(day)));
        let (found, typed): (Vec<_>, Vec<_>) = (later.order_by_asc(Column::Date).all(tx).await?)
            .into_iter()
            .partition(|record| record.workout_id.is_some());
        let mut stale: HashMap<_, Vec<_>> = HashMap::new();
        for row in found {
            let identity = (
                row.workout_id,
                row.exercise_id,
                *row.unit,
                row.value.to_bits(),
            );
            stale.entry(identity).or_default().push(row.id);
        }
        let assisted = exercises::Entity::find()
            .filter(exercises::Column::Id.is_in(exercise_ids.to_vec()))
            .filter(exercises::Column::IsAssisted.eq(true))
            .select_only()
            .column(exercises::Column::Id);
        Ok(Self {
            member_id,
            book,
            assisted_ids: HashSet::from_iter(assisted.into_tuple::<i64>().all(tx).await?),
            typed: typed.into_iter().peekable(),
            stale,
            missing: Vec::new(),
        })
    }

    /// Takes the workouts oldest first.
    pub fn add_workout(
        &mut self,
        workout_id: i64,
        day: NaiveDate,
        is_imported: bool,
        work: &WorkSets,
    ) {
        while let Some(typed) = self.typed.next_if(|record| record.date <= day) {
            let id = typed.exercise_id.unwrap_or_default();
            self.book.note(&id.to_string(), *typed.unit, typed.value);
        }
        let found = self.book.add_sets(&work.sets, |index| {
            let (id, set) = (work.exercise_ids[index], &work.sets[index]);
            (
                id.to_string(),
                is_a_band(set, is_imported) || self.assisted_ids.contains(&id),
            )
        });
        for new in found {
            let exercise_id = Some(work.exercise_ids[new.set_index]);
            let identity = (Some(workout_id), exercise_id, new.unit, new.value.to_bits());
            if self.stale.get_mut(&identity).and_then(Vec::pop).is_some() {
                continue;
            }
            let name = &work.sets[new.set_index].exercise;
            self.missing.push(ActiveModel {
                member_id: Set(self.member_id),
                workout_id: Set(Some(workout_id)),
                exercise_id: Set(exercise_id),
                exercise: Set(exercise_name(name)),
                exercise_key: Set(exercise_key(name)),
                value: Set(new.value),
                unit: Set(Coded(new.unit)),
                date: Set(day),
                ..Default::default()
            });
        }
    }

    pub async fn save(self, tx: &Transaction) -> Result<()> {
        let stale: Vec<_> = self.stale.into_values().flatten().collect();
        for ids in stale.chunks(ROWS_PER_STATEMENT) {
            let rows = Entity::delete_many().filter(Column::Id.is_in(ids.to_vec()));
            rows.exec(tx).await?;
        }
        for batch in self.missing.chunks(ROWS_PER_STATEMENT) {
            let rows = batch.iter().map(|row| ActiveModel {
                created_at: Set(tx.now),
                ..row.clone()
            });
            Entity::insert_many(rows).exec_without_returning(tx).await?;
        }
        Ok(())
    }
}

/// Here a member says that a load is added weight. Other apps do not ask.
pub(super) fn is_a_band(set: &TrainedSet, is_imported: bool) -> bool {
    is_imported
        && set.load_kg.is_some()
        && LoadMeaning::of(&set.exercise) == LoadMeaning::BandResistance
}
