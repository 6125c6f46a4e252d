//! The exercises behind the names in some sessions.

use valka_domain::workout::KnownExercise;

use crate::models::{
    exercises::{self, Exercise, Matches},
    prelude::*,
    program_sessions::{self, ProgramSession},
    programs::{CatalogueEntry, Program, WeekWithSessions, adaptations},
};

#[derive(Clone)]
pub struct Guide {
    pub exercise: Exercise,
    pub known: KnownExercise,
}

/// A program as anyone who may see it does.
pub struct WholeProgram {
    pub listing: CatalogueEntry,
    pub weeks: Vec<WeekWithSessions>,
    pub guides: Vec<Guide>,
}

impl WholeProgram {
    pub async fn of(db: &impl ConnectionTrait, program: Program) -> Result<Self> {
        let weeks = program.weeks_with_sessions(db).await?;
        Self::with_weeks(db, program, weeks).await
    }

    /// With the sessions of their own version of it, if they have one.
    pub async fn for_member(
        db: &impl ConnectionTrait,
        original: Program,
        member: &Member,
    ) -> Result<Self> {
        let Some(version) = adaptations::find_current(db, member.id, original.id).await? else {
            return Self::of(db, original).await;
        };
        let weeks = version.weeks_to_train(db).await?;
        Self::with_weeks(db, original.with_length_of(&version), weeks).await
    }

    async fn with_weeks(
        db: &impl ConnectionTrait,
        program: Program,
        weeks: Vec<WeekWithSessions>,
    ) -> Result<Self> {
        let sessions = weeks.iter().flat_map(|(_, sessions)| sessions).collect();
        Ok(Self {
            guides: guides(db, None, sessions).await?,
            listing: CatalogueEntry::of(db, program).await?,
            weeks,
        })
    }
}

/// One for each exercise. With no member, only the club's names count.
pub async fn guides(
    db: &impl ConnectionTrait,
    member_id: Option<Uuid>,
    sessions: Vec<&ProgramSession>,
) -> Result<Vec<Guide>> {
    let rows = sessions.iter().map(|session| session.exercises.as_slice());
    guides_named(db, member_id, program_sessions::names_in(rows.collect())).await
}

/// In the order of their ids.
pub async fn guides_named(
    db: &impl ConnectionTrait,
    member_id: Option<Uuid>,
    names: Vec<String>,
) -> Result<Vec<Guide>> {
    let matches = Matches::find(db, member_id, &names).await?;
    let found = exercises::with_ids(db, &matches.ids()).await?;
    let mut guides: Vec<_> = found.into_iter().map(Guide::from).collect();
    for name in names {
        let id = matches.id_of(&name);
        if let Ok(index) = guides.binary_search_by_key(&id, |guide| Some(guide.exercise.id)) {
            guides[index].add_name(&name);
        }
    }
    Ok(guides)
}

impl Guide {
    pub fn add_name(&mut self, name: &str) {
        if !self.known.names.iter().any(|known| known == name) {
            self.known.names.push(name.to_owned());
        }
    }
}

impl From<Exercise> for Guide {
    fn from(exercise: Exercise) -> Self {
        let known = KnownExercise {
            names: vec![exercise.name.clone()],
            measure: exercise.measure.map(|measure| *measure),
            pattern: exercise.pattern.map(|pattern| *pattern),
            takes_load: exercise.takes_load,
            is_assisted: exercise.is_assisted,
        };
        Self { exercise, known }
    }
}
