//! All that workout mode needs to run any session of the enrolled program with no network.

use std::collections::HashSet;

use valka_domain::{
    record::Unit,
    workout::{LoggedSet, PersonalBest, exercise_keys},
};

use crate::models::{
    attempts::Standing, logged_sets, prelude::*, program_sessions::ProgramSession, records,
    workouts,
};

pub struct WorkoutModeData {
    pub member_id: Uuid,
    pub standing: Option<Standing>,
    /// In training order.
    pub sessions: Vec<ProgramSession>,
    /// The last sets of each of the program's exercises, by workout, newest first.
    pub history: Vec<Vec<LoggedSet>>,
    pub bests: Vec<PersonalBest>,
}

impl Member {
    pub async fn workout_mode_data(&self, db: &impl ConnectionTrait) -> Result<WorkoutModeData> {
        let (standing, weeks) = match self.active_standing(db).await? {
            Some(standing) => {
                let weeks = standing.program.weeks_with_sessions(db).await?;
                (Some(standing), weeks)
            }
            None => (None, Vec::new()),
        };
        let sessions: Vec<_> = weeks
            .into_iter()
            .flat_map(|(_, sessions)| sessions)
            .collect();
        let keys = sessions
            .iter()
            .flat_map(|session| exercise_keys(&session.exercises))
            .collect();
        Ok(WorkoutModeData {
            member_id: self.id,
            history: self.last_sets(db, keys).await?,
            bests: self.personal_bests(db).await?,
            standing,
            sessions,
        })
    }

    async fn last_sets(
        &self,
        db: &impl ConnectionTrait,
        mut wanted: HashSet<String>,
    ) -> Result<Vec<Vec<LoggedSet>>> {
        let own = || {
            logged_sets::Entity::find()
                .inner_join(workouts::Entity)
                .filter(workouts::Column::MemberId.eq(self.id))
        };
        let last_times = own()
            .select_only()
            .column_as(workouts::Column::PerformedAt.max(), "last_time")
            .group_by(logged_sets::Column::ExerciseKey);
        let sets = own()
            .filter(workouts::Column::PerformedAt.in_subquery(last_times.into_query()))
            .order_by_desc(workouts::Column::PerformedAt)
            .order_by_desc(workouts::Column::Id)
            .order_by_asc(logged_sets::Column::Position)
            .all(db)
            .await?;

        let mut history = Vec::new();
        for workout in sets.chunk_by(|one, next| one.workout_id == next.workout_id) {
            let newest: Vec<_> = workout
                .iter()
                .filter(|set| wanted.contains(&set.exercise_key))
                .collect();
            for set in &newest {
                wanted.remove(&set.exercise_key);
            }
            if !newest.is_empty() {
                history.push(newest.into_iter().cloned().map(Into::into).collect());
            }
        }
        Ok(history)
    }

    async fn personal_bests(&self, db: &impl ConnectionTrait) -> Result<Vec<PersonalBest>> {
        let rows: Vec<(String, Coded<Unit>, f64)> = records::Entity::find()
            .filter(records::Column::MemberId.eq(self.id))
            .select_only()
            .columns([records::Column::ExerciseKey, records::Column::Unit])
            .column_as(records::Column::Value.max(), "best")
            .group_by(records::Column::ExerciseKey)
            .group_by(records::Column::Unit)
            .into_tuple()
            .all(db)
            .await?;
        let bests = rows
            .into_iter()
            .map(|(exercise, unit, value)| PersonalBest {
                exercise,
                unit: *unit,
                value,
            });
        Ok(bests.collect())
    }
}
