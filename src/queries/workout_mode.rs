//! All that workout mode needs to run any session of the enrolled program with no network.

use std::sync::Arc;

use sea_orm::sea_query::{ExprTrait, Query};
use valka_domain::workout::{AmrapScore, PersonalBest, TrainedSet};

use super::exercises::{Guide, guides_named};
use crate::{
    db::{
        cache::{self, Cached},
        cache_versions::CacheVersions,
    },
    models::{
        attempts::{Attempt, Standing},
        lasting_swaps::LastingSwap,
        logged_sets::{self, StoredSet},
        prelude::*,
        program_sessions::{self, ProgramSession},
        programs::OutlinedProgram,
        records,
    },
};

pub struct WorkoutModeData {
    pub member_id: Uuid,
    pub read_at: DateTime<Utc>,
    pub standing: Option<Standing>,
    /// In training order.
    pub sessions: Vec<ProgramSession>,
    pub guides: Vec<Guide>,
    /// The last sets of each of the program's exercises, by workout, newest first.
    pub history: Vec<Vec<TrainedSet>>,
    pub bests: Vec<PersonalBest>,
    pub swaps: Vec<LastingSwap>,
    pub scores: Vec<AmrapScore>,
}

/// What is the same for everyone who follows a program.
#[derive(Default)]
struct ProgramToTrain {
    sessions: Vec<ProgramSession>,
    guides: Vec<Guide>,
    /// Those that match none of the club's exercises. A member may have their own.
    unknown_names: Vec<String>,
}

impl Cached for Arc<ProgramToTrain> {
    /// The program followed.
    type Key = i64;
    const CAPACITY: u64 = 20_000;

    fn weight(&self) -> u64 {
        let rows = self.sessions.iter().map(|it| it.exercises.len() + 1);
        (rows.sum::<usize>() + self.guides.len() + 1) as u64
    }
}

impl ProgramToTrain {
    async fn read(db: &impl ConnectionTrait, attempt: &Attempt) -> Result<Arc<Self>> {
        let weeks = attempt.weeks_with_sessions(db).await?.into_iter();
        let sessions: Vec<_> = weeks.flat_map(|(_, sessions)| sessions).collect();
        let rows = sessions.iter().map(|session| session.exercises.as_slice());
        let mut names = program_sessions::names_in(rows.collect());
        let guides = guides_named(db, None, names.clone()).await?;
        names.retain(|name| guides.iter().all(|it| !it.known.names.contains(name)));
        Ok(Arc::new(Self {
            sessions,
            guides,
            unknown_names: names,
        }))
    }

    /// With the exercises that only this member has in it, in the order of their ids.
    async fn guides_for(
        &self,
        db: &impl ConnectionTrait,
        member: &Member,
        swaps: &[LastingSwap],
    ) -> Result<Vec<Guide>> {
        let (mut guides, mut names) = (self.guides.clone(), self.unknown_names.clone());
        for swap in swaps {
            names.extend([swap.exercise.clone(), swap.replacement.clone()]);
        }
        if names.is_empty() {
            return Ok(guides);
        }
        for own in guides_named(db, Some(member.id), names).await? {
            match guides.binary_search_by_key(&own.exercise.id, |it| it.exercise.id) {
                Ok(index) => (own.known.names.iter()).for_each(|name| guides[index].add_name(name)),
                Err(index) => guides.insert(index, own),
            }
        }
        Ok(guides)
    }
}

impl Member {
    pub async fn workout_mode_data(
        &self,
        ctx: &AppContext,
        versions: CacheVersions,
    ) -> Result<WorkoutModeData> {
        let (db, read_at) = (&ctx.db, ctx.now());
        let (standing, program, swaps) = match self.active_attempt(db).await? {
            Some(attempt) => {
                let followed = attempt.followed_program_id();
                let read = || ProgramToTrain::read(db, &attempt);
                let program = cache::fetch(ctx, versions.content, followed, read).await?;
                let outlined = OutlinedProgram::cached(ctx, versions, followed).await?;
                let swaps = attempt.swaps(db).await?;
                (
                    Some(attempt.standing_in(db, outlined).await?),
                    program,
                    swaps,
                )
            }
            None => (None, Arc::default(), Vec::new()),
        };
        let mut guides = program.guides_for(db, self, &swaps).await?;
        let ids: Vec<_> = guides.iter().map(|guide| guide.exercise.id).collect();
        let index_of = |id: i64| ids.binary_search(&id).ok();

        let last_sets = self.last_sets(db, &ids).await?;
        for set in &last_sets {
            if let Some(index) = set.exercise_id.and_then(index_of) {
                guides[index].add_name(&set.exercise);
            }
        }
        let workouts = last_sets.chunk_by(|one, next| one.workout_id == next.workout_id);
        let history = workouts.map(|sets| sets.iter().cloned().map(Into::into).collect());

        let bests = records::bests(db, records::of_exercises(self.id, &ids)).await?;
        let bests = bests.into_iter().filter_map(|(id, unit, value)| {
            Some(PersonalBest {
                exercise: guides[index_of(id)?].exercise.name.clone(),
                unit: *unit,
                value,
            })
        });
        Ok(WorkoutModeData {
            member_id: self.id,
            history: history.collect(),
            bests: bests.collect(),
            scores: self.last_scores(db).await?,
            read_at,
            swaps,
            standing,
            sessions: program.sessions.clone(),
            guides,
        })
    }

    /// Each exercise's last workout is one look in an index, however long the history.
    pub(super) async fn last_sets(
        &self,
        db: &impl ConnectionTrait,
        ids: &[i64],
    ) -> Result<Vec<StoredSet>> {
        let last_workout = Query::select()
            .column(("last", "workout_id"))
            .from_as(logged_sets::Entity, "last")
            .and_where(Expr::col(("last", "exercise_id")).equals(("exercises", "id")))
            .and_where(Expr::col(("last", "member_id")).eq(self.id))
            .and_where(logged_sets::is_work_set("last"))
            .order_by(("last", "performed_at"), sea_orm::Order::Desc)
            .order_by(("last", "workout_id"), sea_orm::Order::Desc)
            .limit(1)
            .take();
        // `+ 0` keeps the database to the index of each workout's sets.
        let of_last_time = (Expr::col(("logged_sets", "workout_id")).eq(Expr::from(last_workout)))
            .and(Expr::cust("logged_sets.exercise_id + 0 = exercises.id"));
        let mut sets = logged_sets::Entity::find();
        QueryTrait::query(&mut sets).inner_join("exercises", of_last_time);
        let sets = sets
            .filter(Expr::col(("exercises", "id")).is_in(ids.to_vec()))
            .filter(logged_sets::is_work_set("logged_sets"))
            .order_by_desc(logged_sets::Column::PerformedAt)
            .order_by_desc(logged_sets::Column::WorkoutId)
            .order_by_asc(logged_sets::Column::Position);
        Ok(sets.all(db).await?)
    }
}
