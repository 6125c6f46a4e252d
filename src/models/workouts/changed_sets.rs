//! After one workout's sets have changed, reviews only the exercises and days that it can affect.

use std::collections::{BTreeMap, BTreeSet};

use valka_domain::{record::Unit, workout::RecordBook};

use super::{WorkSets, Workout, found_records::is_a_band};
use crate::models::{
    exercise_marks::MarksByExercises,
    ladders::MatchedLadders,
    prelude::*,
    records::{self, MovedBest},
};

impl Member {
    /// `new` is what is stored now. Gives the marks that it raised, as they were.
    pub(super) async fn review_changed_sets(
        &self,
        tx: &Transaction,
        workout: &Workout,
        old: &WorkSets,
        new: &WorkSets,
    ) -> Result<MarksByExercises> {
        let steps = MatchedLadders::for_member(tx, self.id)
            .await?
            .counted_together();
        let marks_of = |versions: &[&WorkSets]| {
            let mut marks = MarksByExercises::new();
            for work in versions {
                work.add_to(&mut marks, workout.id, &steps);
            }
            marks
        };
        let (old_marks, new_marks) = (marks_of(&[old]), marks_of(&[new]));
        let mut lowered = marks_of(&[new, old]);
        let mut changed = BTreeSet::new();
        for group in lowered.keys() {
            let has_other_sets = |id: &i64| !old.of(*id).eq(new.of(*id));
            if old_marks.get(group) != new_marks.get(group) || group.iter().any(has_other_sets) {
                changed.extend(group.iter().copied());
            }
        }
        lowered.retain(|group, highest| new_marks.get(group) != Some(&*highest));
        let changed = Vec::from_iter(changed);

        let day = workout.performed_on;
        let moved = moved_bests(workout, old, new);
        let last_day =
            records::last_day_affected(tx, self.id, day, Some(workout.id), &moved).await?;
        let earlier = self.review_days(tx, &changed, Some(day), last_day).await?;

        // Nothing says which workout came second, so a mark that fell needs the whole history.
        let mut fallen = self.marks(tx, &changed).await?;
        fallen.retain(|group, marks| lowered.contains_key(group) && marks.rest_on(workout.id));
        let fallen = BTreeSet::from_iter(fallen.into_keys().flatten());
        self.review_sets(tx, &Vec::from_iter(fallen), None).await?;
        Ok(earlier)
    }
}

fn moved_bests(workout: &Workout, old: &WorkSets, new: &WorkSets) -> Vec<MovedBest> {
    let mut bests: BTreeMap<(i64, Unit), [f64; 2]> = BTreeMap::new();
    for (version, work) in [old, new].into_iter().enumerate() {
        let found = RecordBook::default().add_sets(&work.sets, |index| {
            let ignores_load = is_a_band(&work.sets[index], workout.import_id.is_some());
            (work.exercise_ids[index].to_string(), ignores_load)
        });
        for best in found {
            let key = (work.exercise_ids[best.set_index], best.unit);
            bests.entry(key).or_default()[version] = best.value;
        }
    }
    let all = (bests.into_iter()).map(|((exercise_id, unit), [from, to])| MovedBest {
        exercise_id,
        unit,
        from,
        to,
    });
    all.filter(|best| best.from != best.to).collect()
}
