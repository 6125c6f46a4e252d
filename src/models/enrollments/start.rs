//! Enrolling, switching programs and enrolling again.

use valka_domain::{
    progress::EnrollmentStatus,
    schedule::{Schedule, TrainingDays},
};

use super::{ActiveModel, Enrollment};
use crate::models::{
    attempts::{self, Standing},
    members,
    prelude::*,
    programs::{self, Program, adaptations},
};

impl Member {
    /// Ends the attempt under way. For that very program it only sets the days, so that a
    /// repeated request loses no progress.
    pub async fn enrol(
        &self,
        tx: &Transaction,
        program_id: i64,
        days: TrainingDays,
    ) -> Result<Standing> {
        members::lock(tx, self.id).await?;
        let program = programs::find_visible(tx, program_id, Some(self)).await?;
        if let Some(current) = self.active_standing(tx).await? {
            if current.program.id == program.id {
                return self
                    .reschedule(tx, current.attempt.enrollment_id, days)
                    .await;
            }
            current.close(tx).await?;
        }
        if !program.is_published(tx).await? && !self.was_given(tx, program.id).await? {
            return Err(Error::conflict("Este programa ya no acepta inscripciones."));
        }
        self.answer_assignment(tx, program.id).await?;
        let version = adaptations::find_current(tx, self.id, program.id).await?;
        let enrollment = self.next_enrollment(tx, &program).await?;
        let attempt = attempts::ActiveModel {
            id: NotSet,
            enrollment_id: Set(enrollment.id),
            number: Set(enrollment.attempt),
            member_id: Set(self.id),
            program_id: Set(program.id),
            program_name: Set(program.name),
            status: Set(Coded(EnrollmentStatus::Active)),
            schedule: Set(Document(Schedule::new(days))),
            final_total: Set(None),
            final_description: Set(None),
            started_at: Set(tx.now),
            ended_at: Set(None),
            adaptation_id: Set(version.map(|version| version.id)),
        };
        self.start_reminders(tx).await?;
        attempt.insert(tx).await?.standing(tx).await
    }

    async fn next_enrollment(&self, tx: &Transaction, program: &Program) -> Result<Enrollment> {
        let saved = match self.enrollment_in(tx, program).await? {
            Some(earlier) => {
                let attempt = Set(earlier.attempt + 1);
                ActiveModel {
                    attempt,
                    ..earlier.into_active_model()
                }
                .update(tx)
                .await
            }
            None => {
                let first = ActiveModel {
                    id: NotSet,
                    member_id: Set(self.id),
                    program_id: Set(program.id),
                    attempt: Set(1),
                };
                first.insert(tx).await
            }
        };
        Ok(saved?)
    }
}
