//! The sessions, records and steps behind a page of feats. Nothing else of them leaves this file.

use std::collections::HashMap;

use crate::models::{
    applause::{Feat, FeatKind},
    attempts::{self, Attempt},
    completions::{self, Completion},
    confirmations::steps::{self as confirmed, ConfirmedStep},
    ladders::{self, passed_steps},
    prelude::*,
    programs::Discretion,
    records::{self, Record},
    workouts,
};

pub struct Session {
    pub title: String,
    pub program_name: String,
}

pub struct PassedStep {
    pub ladder_name: String,
    pub step_name: String,
}

pub(super) struct Details {
    sessions: HashMap<i64, (Completion, Option<Attempt>)>,
    /// By completion.
    workout_ids: HashMap<i64, i64>,
    found_records: Vec<Record>,
    typed_records: Vec<Record>,
    steps: Vec<passed_steps::Model>,
    confirmed_steps: Vec<ConfirmedStep>,
    ladder_names: HashMap<i64, String>,
}

impl Details {
    pub async fn of(db: &impl ConnectionTrait, feats: &[Feat]) -> Result<Self> {
        let ids = |kind: FeatKind| -> Vec<i64> {
            let of_kind = feats.iter().filter(|feat| feat.kind == kind);
            of_kind.map(|feat| feat.id).collect()
        };
        let sessions = completions::Entity::find()
            .filter(completions::Column::Id.is_in(ids(FeatKind::Completion)))
            .find_also_related(attempts::Entity);
        let sessions = sessions.all(db).await?.into_iter();
        let attached = workouts::Entity::find()
            .filter(workouts::Column::CompletionId.is_in(ids(FeatKind::Completion)))
            .select_only()
            .columns([workouts::Column::CompletionId, workouts::Column::Id]);
        let attached: Vec<(i64, i64)> = attached.into_tuple().all(db).await?;
        let mut trained = ids(FeatKind::Workout);
        trained.extend(attached.iter().map(|(_, workout_id)| *workout_id));

        let found = records::Entity::find()
            .filter(records::Column::WorkoutId.is_in(trained.clone()))
            .order_by_asc(records::Column::Id);
        let typed =
            records::Entity::find().filter(records::Column::Id.is_in(ids(FeatKind::Record)));
        let steps = passed_steps::Entity::find()
            .filter(passed_steps::Column::WorkoutId.is_in(trained))
            .order_by_asc(passed_steps::Column::Id);
        let confirmed =
            confirmed::Entity::find().filter(confirmed::Column::Id.is_in(ids(FeatKind::Step)));
        let ladders = ladders::Entity::find().all(db).await?.into_iter();
        Ok(Self {
            sessions: sessions.map(|pair| (pair.0.id, pair)).collect(),
            workout_ids: attached.into_iter().collect(),
            found_records: found.all(db).await?,
            typed_records: typed.all(db).await?,
            steps: steps.all(db).await?,
            confirmed_steps: confirmed.all(db).await?,
            ladder_names: ladders.map(|ladder| (ladder.id, ladder.name)).collect(),
        })
    }

    /// Named as on the member's profile. A free workout's title is on no profile, so it has none.
    pub fn take_session(&mut self, feat: Feat, discretion: &Discretion) -> Option<Session> {
        let id = (feat.kind == FeatKind::Completion).then_some(feat.id)?;
        let (mut completion, attempt) = self.sessions.remove(&id)?;
        let mut attempt = attempt?;
        discretion.cover_completion(&mut completion, &mut attempt);
        Some(Session {
            title: completion.session_title,
            program_name: attempt.program_name,
        })
    }

    pub fn records(&self, feat: Feat, discretion: &Discretion) -> Vec<Record> {
        let workout_id = self.workout_id(feat);
        let found = (self.found_records.iter()).filter(|record| record.workout_id == workout_id);
        let typed = (self.typed_records.iter())
            .filter(|record| feat.kind == FeatKind::Record && record.id == feat.id);
        let own = found.chain(typed);
        let shown = own.filter(|record| discretion.shows_exercise(&record.exercise));
        shown.cloned().collect()
    }

    pub fn steps(&self, feat: Feat) -> Vec<PassedStep> {
        let workout_id = self.workout_id(feat);
        let trained = (self.steps.iter())
            .filter(|row| Some(row.workout_id) == workout_id)
            .map(|row| (row.ladder_id, &row.step_name));
        let confirmed = (self.confirmed_steps.iter())
            .filter(|row| feat.kind == FeatKind::Step && row.id == feat.id)
            .map(|row| (row.ladder_id, &row.step.name));
        let named = trained.chain(confirmed).filter_map(|(ladder_id, name)| {
            Some(PassedStep {
                ladder_name: self.ladder_names.get(&ladder_id)?.clone(),
                step_name: name.clone(),
            })
        });
        named.collect()
    }

    fn workout_id(&self, feat: Feat) -> Option<i64> {
        match feat.kind {
            FeatKind::Completion => self.workout_ids.get(&feat.id).copied(),
            FeatKind::Workout => Some(feat.id),
            FeatKind::Record | FeatKind::Step => None,
        }
    }
}
