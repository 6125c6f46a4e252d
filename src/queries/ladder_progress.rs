//! What a member's sets and records say about the ladders. Nothing here writes.

use std::collections::BTreeSet;

use valka_domain::{
    chat::mentions_pain,
    ladder::{Evidence, Performance, Step, Suggestion},
    workout::LoggedSet,
};

use crate::models::{
    completions::Completion,
    ladders::{LessonLink, StoredLadder},
    logged_sets,
    prelude::*,
    records, workouts,
};

/// After this long a session says little about the next one.
const SUGGESTIONS_LAST: TimeDelta = TimeDelta::days(7);

/// All that is needed to draw a member's place on each ladder.
pub struct LadderProgress {
    pub ladders: Vec<StoredLadder>,
    pub evidence: Evidence,
    pub lessons: Vec<LessonLink>,
}

pub struct SessionSuggestions {
    pub completion: Completion,
    pub suggestions: Vec<Suggested>,
}

pub struct Suggested {
    pub ladder_id: i64,
    pub ladder_name: String,
    pub step: Step,
    pub suggestion: Suggestion,
}

impl Member {
    pub async fn ladder_progress(&self, db: &impl ConnectionTrait) -> Result<LadderProgress> {
        let ladders = crate::models::ladders::all(db).await?;
        Ok(LadderProgress {
            evidence: self.evidence(db, &ladders).await?,
            lessons: crate::models::ladders::lesson_links(db).await?,
            ladders,
        })
    }

    /// The member's working sets and typed records of the exercises that count for `ladders`.
    async fn evidence(
        &self,
        db: &impl ConnectionTrait,
        ladders: &[StoredLadder],
    ) -> Result<Evidence> {
        let steps = ladders.iter().flat_map(|stored| &stored.ladder.steps);
        let keys: BTreeSet<String> = steps.flat_map(Step::exercise_keys).collect();
        let sets = logged_sets::Entity::find()
            .filter(logged_sets::Column::MemberId.eq(self.id))
            .filter(logged_sets::Column::ExerciseKey.is_in(&keys))
            .filter(logged_sets::Column::IsWarmUp.eq(false));
        let typed_records = records::Entity::find()
            .filter(records::Column::MemberId.eq(self.id))
            .filter(records::Column::WorkoutId.is_null());

        let mut evidence = Evidence::default();
        for set in sets.all(db).await? {
            evidence.add_set(set.workout_id, &set.into());
        }
        for record in typed_records.all(db).await? {
            evidence.add_record(&record.exercise, record.value, *record.unit);
        }
        Ok(evidence)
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
        let sets = working_sets(db, &completion).await?;
        if sets.is_empty() {
            return Ok(None);
        }
        let performance = Performance {
            sets: &sets,
            rpe: completion.rpe,
            mentions_pain: completion.notes.as_deref().is_some_and(mentions_pain),
        };
        let ladders = crate::models::ladders::all(db).await?;
        let history = self.evidence(db, &ladders).await?;
        let suggestions = ladders
            .into_iter()
            .filter_map(|StoredLadder { id, ladder, .. }| {
                let suggestion = ladder.suggest(performance, &history)?;
                Some(Suggested {
                    ladder_id: id,
                    step: ladder.steps.get(suggestion.step)?.clone(),
                    ladder_name: ladder.name,
                    suggestion,
                })
            });
        let suggestions = suggestions.collect();
        Ok(Some(SessionSuggestions {
            completion,
            suggestions,
        }))
    }
}

async fn working_sets(
    db: &impl ConnectionTrait,
    completion: &Completion,
) -> Result<Vec<LoggedSet>> {
    let sets = logged_sets::Entity::find()
        .inner_join(workouts::Entity)
        .filter(workouts::Column::CompletionId.eq(completion.id))
        .filter(logged_sets::Column::IsWarmUp.eq(false));
    Ok(sets.all(db).await?.into_iter().map(Into::into).collect())
}
