//! What a member's marks and records say about the ladders. Nothing here writes.

use valka_domain::{
    chat::mentions_pain,
    ladder::{Evidence, Feeling, Step, Suggestion},
};

use super::board::Signed;
use crate::models::{
    completions::Completion,
    confirmations::steps::ConfirmedStep,
    exercise_marks::MarksByExercises,
    exercises::{self, ExerciseLink, Matches},
    ladders::{
        self, LessonLink, StoredLadder,
        evidence::{CountedSteps, add_bests, add_confirmed, evidence_of, step_names},
    },
    prelude::*,
    records,
    workouts::WorkSets,
};

/// After this long a session says little about the next one.
const SUGGESTIONS_LAST: TimeDelta = TimeDelta::days(7);

/// All that is needed to draw a member's place on each ladder.
pub struct LadderProgress {
    pub ladders: Vec<StoredLadder>,
    pub evidence: Evidence,
    pub confirmed: Vec<Signed<ConfirmedStep>>,
    pub links: StepLinks,
}

/// What the steps point at.
pub struct StepLinks {
    lessons: Vec<LessonLink>,
    matches: Matches,
    exercises: Vec<ExerciseLink>,
}

pub struct SessionSuggestions {
    pub completion: Completion,
    pub suggestions: Vec<Suggested>,
    pub links: StepLinks,
}

pub struct Suggested {
    pub ladder_id: i64,
    pub ladder_name: String,
    pub step: Step,
    pub suggestion: Suggestion,
}

impl StepLinks {
    pub fn lesson(&self, step: &Step) -> Option<&LessonLink> {
        (self.lessons.iter()).find(|lesson| Some(lesson.id) == step.lesson_id)
    }

    /// That of the first of its names that matches one.
    pub fn exercise(&self, step: &Step) -> Option<&ExerciseLink> {
        let id = step.names().find_map(|name| self.matches.id_of(name))?;
        self.exercises.iter().find(|exercise| exercise.id == id)
    }
}

impl Member {
    pub async fn ladder_progress(&self, db: &impl ConnectionTrait) -> Result<LadderProgress> {
        let ladders = ladders::all(db).await?;
        let matches = Matches::find(db, Some(self.id), &step_names(&ladders)).await?;
        let ids = matches.ids();

        let mut evidence = evidence_of(&ladders, &matches, &self.marks(db, &ids).await?);
        let typed = records::bests(db, self.typed_records()).await?;
        add_bests(&mut evidence, &ladders, &matches, &typed);
        let confirmed = self.confirmed_steps(db).await?;
        let rows: Vec<_> = confirmed.iter().map(|signed| signed.row.clone()).collect();
        add_confirmed(&mut evidence, &ladders, &rows);
        let links = StepLinks {
            lessons: ladders::lesson_links(db).await?,
            exercises: exercises::links(db, &ids).await?,
            matches,
        };
        Ok(LadderProgress {
            ladders,
            evidence,
            confirmed,
            links,
        })
    }

    /// One suggestion for each ladder trained in the member's latest session, if that is recent.
    pub async fn suggestions(
        &self,
        db: &impl ConnectionTrait,
        now: DateTime<Utc>,
    ) -> Result<Option<SessionSuggestions>> {
        let latest = self.recent_completions(db, 1).await?.pop();
        let Some(completion) = latest.filter(|done| now - done.completed_at <= SUGGESTIONS_LAST)
        else {
            return Ok(None);
        };
        let Some(workout) = completion.workout(db).await? else {
            return Ok(None);
        };
        let feeling = Feeling {
            rpe: completion.rpe,
            mentions_pain: completion.notes.as_deref().is_some_and(mentions_pain),
        };
        let progress = self.ladder_progress(db).await?;
        let (matches, mut marks) = (&progress.links.matches, MarksByExercises::new());
        let counted = CountedSteps::new(&progress.ladders, matches);
        let mut work = WorkSets::load(db, vec![workout.id], &matches.ids()).await?;
        let Some(work) = work.remove(&workout.id) else {
            return Ok(None);
        };
        work.add_to(&mut marks, workout.id, &counted.exercise_ids());
        let session = counted.evidence(&marks);
        let suggestions =
            (progress.ladders.into_iter()).filter_map(|StoredLadder { id, ladder, .. }| {
                let suggestion = ladder.suggest_after(&session, feeling, &progress.evidence)?;
                Some(Suggested {
                    ladder_id: id,
                    step: ladder.steps.get(suggestion.step)?.clone(),
                    ladder_name: ladder.name,
                    suggestion,
                })
            });
        Ok(Some(SessionSuggestions {
            completion,
            suggestions: suggestions.collect(),
            links: progress.links,
        }))
    }
}
