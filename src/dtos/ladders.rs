//! Skill ladders as a member climbs them and as an admin edits them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use valka_domain::ladder::{Advice, Criterion, Evidence, LadderForm, Step, StepState};

use super::{board::CoachSeal, exercises::ExerciseCard};
use crate::{
    models::{
        confirmations::steps::ConfirmedStep,
        ladders::{LessonLink, StoredLadder},
    },
    queries::{
        board::Signed,
        ladder_progress::{self, StepLinks},
    },
};

typescript![Skills, Suggestions, LadderEditor, LadderForm, LadderChanges];

#[derive(Serialize, JsonSchema, TS)]
pub struct Skills {
    pub ladders: Vec<ClimbedLadder>,
}

impl From<ladder_progress::LadderProgress> for Skills {
    fn from(climb: ladder_progress::LadderProgress) -> Self {
        let climbed =
            |stored| ClimbedLadder::new(stored, &climb.evidence, &climb.confirmed, &climb.links);
        Self {
            ladders: climb.ladders.into_iter().map(climbed).collect(),
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct ClimbedLadder {
    pub id: i64,
    pub name: String,
    pub description: Option<String>,
    pub passed_steps_count: usize,
    pub steps: Vec<ClimbedStep>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct ClimbedStep {
    #[serde(flatten)]
    pub step: LadderStep,
    pub state: StepState,
    /// The best single set or record, in the criterion's measure.
    pub best: Option<u32>,
    /// The most sets that reached the target in one workout.
    pub full_sets: u32,
    /// Set when a coach saw it.
    pub confirmation: Option<CoachSeal>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct LadderStep {
    pub name: String,
    pub criterion: Criterion,
    pub criterion_label: String,
    pub lesson: Option<StepLesson>,
    pub exercise: Option<ExerciseCard>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct StepLesson {
    pub id: i64,
    pub title: String,
    pub path: String,
}

impl From<&LessonLink> for StepLesson {
    fn from(link: &LessonLink) -> Self {
        Self {
            id: link.id,
            title: link.title.clone(),
            path: link.path.clone(),
        }
    }
}

impl LadderStep {
    fn new(step: Step, links: &StepLinks) -> Self {
        Self {
            lesson: links.lesson(&step).map(Into::into),
            exercise: links.exercise(&step).map(Into::into),
            name: step.name,
            criterion: step.criterion,
            criterion_label: step.criterion.label(),
        }
    }
}

impl ClimbedLadder {
    fn new(
        StoredLadder { id, ladder, .. }: StoredLadder,
        evidence: &Evidence,
        confirmed: &[Signed<ConfirmedStep>],
        links: &StepLinks,
    ) -> Self {
        let place = ladder.place(evidence);
        let steps = ladder.steps.into_iter().zip(place.steps).enumerate().map(
            |(index, (step, progress))| ClimbedStep {
                step: LadderStep::new(step, links),
                state: progress.state,
                best: progress.best,
                full_sets: progress.full_sets,
                confirmation: (confirmed.iter())
                    .find(|signed| signed.row.is_of(id, index))
                    .map(Into::into),
            },
        );
        Self {
            id,
            name: ladder.name,
            description: ladder.description,
            passed_steps_count: place.passed,
            steps: steps.collect(),
        }
    }
}

#[derive(Default, Serialize, JsonSchema, TS)]
pub struct Suggestions {
    /// The session that they follow from.
    pub session_title: Option<String>,
    pub suggestions: Vec<StepSuggestion>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct StepSuggestion {
    pub ladder_id: i64,
    pub ladder_name: String,
    pub advice: Advice,
    /// The one to train next.
    pub step: LadderStep,
    pub reason: String,
}

impl From<ladder_progress::SessionSuggestions> for Suggestions {
    fn from(after: ladder_progress::SessionSuggestions) -> Self {
        let suggestions = after
            .suggestions
            .into_iter()
            .map(|suggested| StepSuggestion {
                ladder_id: suggested.ladder_id,
                ladder_name: suggested.ladder_name,
                advice: suggested.suggestion.advice,
                step: LadderStep::new(suggested.step, &after.links),
                reason: suggested.suggestion.reason,
            });
        Self {
            session_title: Some(after.completion.session_title),
            suggestions: suggestions.collect(),
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct LadderEditor {
    pub ladders: Vec<EditableLadder>,
    /// Those that a step can point to.
    pub lessons: Vec<StepLesson>,
}

impl LadderEditor {
    pub fn new(ladders: Vec<StoredLadder>, lessons: &[LessonLink]) -> Self {
        Self {
            ladders: ladders.into_iter().map(Into::into).collect(),
            lessons: lessons.iter().map(Into::into).collect(),
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct EditableLadder {
    pub id: i64,
    pub revision: i32,
    #[serde(flatten)]
    pub form: LadderForm,
}

impl From<StoredLadder> for EditableLadder {
    fn from(stored: StoredLadder) -> Self {
        Self {
            id: stored.id,
            revision: stored.revision,
            form: stored.ladder.into(),
        }
    }
}

#[derive(Deserialize, JsonSchema, TS)]
pub struct LadderChanges {
    /// The one that was being edited.
    pub revision: i32,
    #[serde(flatten)]
    pub form: LadderForm,
}
