//! The ladders as a class uses them, and many members' places on them at once.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use valka_domain::{
    exercise::{TrainingRow, name_key},
    ladder::{Marks, Step},
    record::Unit,
};

use crate::{
    models::{
        confirmations,
        exercise_marks::{self, MarksByExercises},
        exercises::{Exercise, Matches, names},
        ladders::{
            StoredLadder,
            evidence::{CountedSteps, add_bests, add_confirmed, evidence_of, step_names},
        },
        prelude::*,
        records,
    },
    queries::exercises::Guide,
};

/// By ladder, the index of the step that a member trains. At the top, that is the last one.
pub type Places = BTreeMap<i64, usize>;

pub struct ClassLadder {
    pub id: i64,
    pub name: String,
    pub steps: Vec<(Step, Option<Exercise>)>,
    /// The indexes of the session's rows that are one of its steps.
    pub session_rows: Vec<usize>,
}

impl ClassLadder {
    /// `guides` know the names of the rows and of the steps.
    pub(super) fn new(stored: StoredLadder, rows: &[TrainingRow], guides: &[Guide]) -> Self {
        let exercise = |name: &str| {
            let knows = |guide: &&Guide| guide.known.names.iter().any(|known| known == name);
            guides.iter().find(knows).map(|guide| &guide.exercise)
        };
        let names = stored.ladder.steps.iter().flat_map(Step::names);
        let ids: BTreeSet<i64> = names.filter_map(exercise).map(|it| it.id).collect();
        let is_step = |row: &TrainingRow| {
            let found = row.as_exercise().and_then(|row| exercise(&row.name));
            found.is_some_and(|it| ids.contains(&it.id))
        };
        let steps = stored.ladder.steps.into_iter().map(|step| {
            let first = step.names().find_map(exercise).cloned();
            (step, first)
        });
        Self {
            id: stored.id,
            name: stored.ladder.name,
            steps: steps.collect(),
            session_rows: (0..rows.len()).filter(|at| is_step(&rows[*at])).collect(),
        }
    }
}

/// As each member's own `ladder_progress` would place them.
pub(super) async fn places(
    db: &impl ConnectionTrait,
    ladders: &[StoredLadder],
    member_ids: &[Uuid],
) -> Result<HashMap<Uuid, Places>> {
    let step_names = step_names(ladders);
    let club = Matches::find(db, None, &step_names).await?;
    let own = own_matches(db, member_ids, &step_names, &club).await?;
    let exercise_ids = BTreeSet::from_iter(own.values().chain([&club]).flat_map(Matches::ids));
    let mut marks = marks_of(db, member_ids, &exercise_ids).await?;
    let mut typed = typed_records_of(db, member_ids).await?;
    let mut confirmed = confirmations::steps::standing(db, member_ids).await?;

    let counted = CountedSteps::new(ladders, &club);
    let mut places = HashMap::new();
    for id in member_ids {
        let marks = marks.remove(id).unwrap_or_default();
        let (matches, mut evidence) = match own.get(id) {
            Some(matches) => (matches, evidence_of(ladders, matches, &marks)),
            None => (&club, counted.evidence(&marks)),
        };
        let bests = typed.remove(id).unwrap_or_default();
        add_bests(&mut evidence, ladders, matches, &bests);
        let seen: Vec<_> = confirmed
            .extract_if(.., |row| row.member_id == *id)
            .collect();
        add_confirmed(&mut evidence, ladders, &seen);
        let place = |stored: &StoredLadder| {
            let last = stored.ladder.steps.len().saturating_sub(1);
            (stored.id, stored.ladder.place(&evidence).passed.min(last))
        };
        places.insert(*id, ladders.iter().map(place).collect());
        // Placing hundreds of members takes a while, and awaits nothing.
        tokio::task::yield_now().await;
    }
    Ok(places)
}

/// For the few who have logged a step under a name that the club does not know.
async fn own_matches(
    db: &impl ConnectionTrait,
    member_ids: &[Uuid],
    step_names: &[&str],
    club: &Matches,
) -> Result<HashMap<Uuid, Matches>> {
    let unknown = step_names.iter().filter(|name| club.of(name).is_none());
    let owners = names::Entity::find()
        .filter(names::Column::MemberId.is_in(member_ids.to_vec()))
        .filter(names::Column::NameKey.is_in(unknown.map(|name| name_key(name))))
        .select_only()
        .column(names::Column::MemberId)
        .distinct();
    let owners: Vec<Uuid> = owners.into_tuple().all(db).await?;
    let mut own = HashMap::new();
    for id in owners {
        own.insert(id, Matches::find(db, Some(id), step_names).await?);
    }
    Ok(own)
}

async fn marks_of(
    db: &impl ConnectionTrait,
    member_ids: &[Uuid],
    exercise_ids: &BTreeSet<i64>,
) -> Result<HashMap<Uuid, MarksByExercises>> {
    use exercise_marks::Column;
    // The `+ 0` spares a look in the index for each pair of member and exercise.
    let of_steps = sea_orm::ExprTrait::is_in(Expr::cust("exercise_id + 0"), exercise_ids.clone());
    let rows: Vec<(Uuid, Document<Vec<i64>>, Document<Marks>)> = exercise_marks::Entity::find()
        .filter(Column::MemberId.is_in(member_ids.to_vec()))
        .filter(of_steps)
        .select_only()
        .columns([Column::MemberId, Column::ExerciseIds, Column::Marks])
        .into_tuple()
        .all(db)
        .await?;
    let mut by_member: HashMap<Uuid, MarksByExercises> = HashMap::new();
    for (id, exercises, marks) in rows {
        by_member
            .entry(id)
            .or_default()
            .insert(exercises.0, marks.0);
    }
    Ok(by_member)
}

type Best = (i64, Coded<Unit>, f64);

async fn typed_records_of(
    db: &impl ConnectionTrait,
    member_ids: &[Uuid],
) -> Result<HashMap<Uuid, Vec<Best>>> {
    use records::Column::{ExerciseId, MemberId, Unit, Value, WorkoutId};
    let rows: Vec<(Uuid, Option<i64>, _, f64)> = records::Entity::find()
        .filter(MemberId.is_in(member_ids.to_vec()))
        .filter(WorkoutId.is_null())
        .select_only()
        .columns([MemberId, ExerciseId, Unit])
        .column_as(Value.max(), "best")
        .group_by(MemberId)
        .group_by(ExerciseId)
        .group_by(Unit)
        .into_tuple()
        .all(db)
        .await?;
    let mut by_member: HashMap<Uuid, Vec<Best>> = HashMap::new();
    for (id, exercise_id, unit, value) in rows {
        let best = exercise_id.map(|exercise_id| (exercise_id, unit, value));
        by_member.entry(id).or_default().extend(best);
    }
    Ok(by_member)
}
