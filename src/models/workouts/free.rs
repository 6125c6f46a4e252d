//! Workouts that complete no session. They earn no points, and count as a day trained.

use chrono::SubsecRound;
use valka_domain::{
    completion::Rpe,
    exercise::TrainingRow,
    workout::{Correction, FreeWorkout},
};

use super::{Column, Details, Entity, NewWorkout, Workout};
use crate::models::{
    applause::{self, FeatKind},
    enrollments, members,
    notifications::about::training::{self, Source},
    prelude::*,
    program_sessions,
    programs::{self, adaptations},
};

impl Member {
    pub fn free_workouts(&self) -> Select<Entity> {
        Entity::find()
            .filter(Column::MemberId.eq(self.id))
            .filter(Column::CompletionId.is_null())
            .filter(Column::ImportId.is_null())
    }

    /// A repeat gives what is stored, and adds nothing.
    pub async fn log_free_workout(
        &self,
        tx: &Transaction,
        client_id: Uuid,
        free: FreeWorkout,
    ) -> Result<Workout> {
        members::lock(tx, self.id).await?;
        if let Some(stored) = self.workout_sent_as(tx, client_id).await? {
            return Ok(stored);
        }
        if self.has_deleted(tx, client_id).await? {
            return Err(Error::Undone);
        }
        let new = NewWorkout {
            client_id: Some(client_id),
            title: free.title,
            rpe: free.rpe.map(Rpe::value),
            notes: free.notes,
            performed_at: free.performed_at.trunc_subsecs(6),
            duration_seconds: free.duration_seconds,
            ..NewWorkout::default()
        };
        let workout = self.insert_workout(tx, &new).await?;
        let details = Details {
            swaps: free.swaps,
            scores: free.scores,
        };
        if !details.is_empty() {
            workout.set_details(tx, &details).await?;
        }
        let warm_up = details.warm_up_in(&self.rows_followed(tx, free.session_id).await?);
        self.add_sets(tx, &workout, free.sets, &warm_up).await?;
        self.award_badges(tx).await?;
        training::trained(tx, self.id, workout.performed_on).await?;
        if workout.notes.is_some() {
            training::noted(tx, self.id, Source::Workout(workout.id)).await?;
        }
        Ok(workout)
    }

    pub async fn find_free_workout(
        &self,
        db: &impl ConnectionTrait,
        client_id: Uuid,
    ) -> Result<Workout> {
        let workout = self.workout_sent_as(db, client_id).await?;
        workout
            .filter(|workout| workout.completion_id.is_none())
            .ok_or_else(super::not_found)
    }

    pub async fn correct_free_workout(
        &self,
        tx: &Transaction,
        client_id: Uuid,
        correction: Correction,
    ) -> Result<Workout> {
        members::lock(tx, self.id).await?;
        let mut changed = (self.find_free_workout(tx, client_id).await?).into_active_model();
        let before = self.history(tx).await?.milestones();
        if let Some(rpe) = correction.rpe {
            changed.rpe = Set(Some(rpe.value()));
        }
        let has_new_notes = correction.notes.is_some();
        if let Some(notes) = correction.notes {
            changed.notes = Set(notes);
        }
        let workout = changed.update(tx).await?;
        if has_new_notes {
            training::noted(tx, self.id, Source::Workout(workout.id)).await?;
        }
        let workout = self
            .retime_workout(tx, workout, correction.time, correction.duration_seconds)
            .await?;
        self.review_badges(tx, before).await?;
        Ok(workout)
    }

    /// Deleting it again changes nothing.
    pub async fn delete_free_workout(&self, tx: &Transaction, client_id: Uuid) -> Result<()> {
        members::lock(tx, self.id).await?;
        if self.has_deleted(tx, client_id).await? {
            return Ok(());
        }
        let workout = self.find_free_workout(tx, client_id).await?;
        let before = self.history(tx).await?.milestones();
        self.mark_undone(tx, subject(client_id), String::new(), workout.performed_at)
            .await?;
        training::undone(tx, Source::Workout(workout.id)).await?;
        applause::withdraw_notifications(tx, FeatKind::Workout, workout.id).await?;
        self.remove_workout(tx, workout).await?;
        self.review_badges(tx, before).await
    }

    /// A completion's workout too: its sets are stored once, by whichever route they come.
    pub(in crate::models) async fn workout_sent_as(
        &self,
        db: &impl ConnectionTrait,
        client_id: Uuid,
    ) -> Result<Option<Workout>> {
        let own = Entity::find().filter(Column::MemberId.eq(self.id));
        Ok(own.filter(Column::ClientId.eq(client_id)).one(db).await?)
    }

    /// None, unless the session is of a program that the member has been in.
    async fn rows_followed(
        &self,
        tx: &Transaction,
        session_id: Option<i64>,
    ) -> Result<Vec<TrainingRow>> {
        let programs = enrollments::Entity::find()
            .filter(enrollments::Column::MemberId.eq(self.id))
            .select_only()
            .column(enrollments::Column::ProgramId);
        let versions = adaptations::of_member(self.id)
            .select_only()
            .column(programs::Column::Id);
        let followed = sea_orm::Condition::any()
            .add(program_sessions::Column::ProgramId.in_subquery(programs.into_query()))
            .add(program_sessions::Column::ProgramId.in_subquery(versions.into_query()));
        let trained_id = Expr::cust(program_sessions::TRAINED_ID);
        // Their latest version of it, if they have one.
        let session = program_sessions::Entity::find()
            .filter(sea_orm::ExprTrait::is_in(trained_id, session_id))
            .filter(followed)
            .order_by_desc(program_sessions::Column::Id);
        let rows = session.one(tx).await?.map(|session| session.exercises.0);
        Ok(rows.unwrap_or_default())
    }

    async fn has_deleted(&self, tx: &Transaction, client_id: Uuid) -> Result<bool> {
        Ok(!self
            .undone_reports(tx, subject(client_id))
            .await?
            .is_empty())
    }
}

fn subject(client_id: Uuid) -> String {
    format!("free workout {client_id}")
}
