//! The club's board, and what coaches have confirmed of one athlete.

mod confirmations;
mod ranking;

pub use confirmations::{Confirmations, Signed};
pub use ranking::Place;
use ranking::{Audience, Contest};
use valka_domain::{
    board::{FIRST_PLACES, MAX_PLACES, TABLES_PER_PAGE, first_name},
    record::Unit,
    text::fold,
};

use super::athlete::people;
use crate::models::{
    exercises::{self, ExerciseLink},
    friendships::Relationships,
    ladders::{self, StoredLadder},
    prelude::*,
};

/// What a table compares.
pub enum Subject {
    Ladder(StoredLadder),
    Exercise(ExerciseLink, Unit),
}

impl Subject {
    pub fn key(&self) -> String {
        match self {
            Self::Ladder(stored) => format!("ladder-{}", stored.id),
            Self::Exercise(exercise, unit) => format!("exercise-{}-{unit}", exercise.id),
        }
    }

    fn contest(&self) -> Contest {
        match self {
            Self::Ladder(stored) => Contest::of_ladder(Expr::val(stored.id)),
            Self::Exercise(exercise, unit) => Contest::of_exercise(Expr::val(exercise.id), *unit),
        }
    }
}

pub struct Table {
    pub subject: Subject,
    pub places: Vec<(Place, Person)>,
    pub has_more: bool,
    /// The viewer's, when it is not among those.
    pub own: Option<(Place, Person)>,
}

/// All that the board says of a member.
pub struct Person {
    pub name: String,
    pub photo_url: Option<String>,
    pub is_viewer: bool,
}

#[derive(Default)]
pub struct Board {
    pub appears: bool,
    /// Then the viewer is shown nobody.
    pub lacks_consent: bool,
    pub tables: Vec<Table>,
    pub next: Option<usize>,
}

struct Reader<'a> {
    viewer: &'a Member,
    relationships: Relationships,
    audience: Audience,
    now: DateTime<Utc>,
}

impl Member {
    /// The ladders and then the exercises, from the table at `from`.
    pub async fn board(
        &self,
        db: &impl ConnectionTrait,
        from: usize,
        now: DateTime<Utc>,
    ) -> Result<Board> {
        if self.lacks_consent(now) {
            return Ok(Board {
                lacks_consent: true,
                ..Board::default()
            });
        }
        let reader = Reader::new(db, self, now).await?;
        let subjects = reader.subjects(db).await?;
        let end = from.saturating_add(TABLES_PER_PAGE);
        let next = (end < subjects.len()).then_some(end);
        let mut tables = Vec::new();
        for subject in subjects.into_iter().skip(from).take(TABLES_PER_PAGE) {
            tables.push(reader.table(db, subject, FIRST_PLACES).await?);
        }
        Ok(Board {
            appears: self.is_on_board(db, now).await?,
            lacks_consent: false,
            tables,
            next,
        })
    }

    pub async fn board_table(
        &self,
        db: &impl ConnectionTrait,
        key: &str,
        now: DateTime<Utc>,
    ) -> Result<Table> {
        let reader = Reader::new(db, self, now).await?;
        let subjects = reader.subjects(db).await?;
        let subject = (subjects.into_iter())
            .find(|subject| subject.key() == key && !self.lacks_consent(now))
            .ok_or_else(|| Error::not_found("Esa tabla ya no está en la pizarra."))?;
        reader.table(db, subject, MAX_PLACES).await
    }
}

impl<'a> Reader<'a> {
    async fn new(
        db: &impl ConnectionTrait,
        viewer: &'a Member,
        now: DateTime<Utc>,
    ) -> Result<Self> {
        let relationships = viewer.relationships(db, now).await?;
        Ok(Self {
            viewer,
            audience: Audience::new(viewer, &relationships, now),
            relationships,
            now,
        })
    }

    /// Those with something to show. A member's own exercise is nobody else's to see.
    async fn subjects(&self, db: &impl ConnectionTrait) -> Result<Vec<Subject>> {
        let climbed = Contest::of_ladder(Expr::col(("ladders", "id")));
        let climbed = ladders::Entity::find()
            .filter(climbed.has_rows_for(&self.audience))
            .select_only()
            .column(ladders::Column::Id);
        let climbed: Vec<i64> = climbed.into_tuple().all(db).await?;
        let mut all = ladders::all(db).await?;
        all.retain(|stored| climbed.contains(&stored.id));

        let mut tested: Vec<(ExerciseLink, Unit)> = Vec::new();
        for unit in Unit::ALL {
            let contest = Contest::of_exercise(Expr::col(("exercises", "id")), unit);
            let found = exercises::of_the_club().filter(contest.has_rows_for(&self.audience));
            let found: Vec<ExerciseLink> = found.into_partial_model().all(db).await?;
            tested.extend(found.into_iter().map(|exercise| (exercise, unit)));
        }
        tested.sort_by_cached_key(|(exercise, unit)| (fold(&exercise.name), *unit));
        let tested = (tested.into_iter()).map(|(exercise, unit)| Subject::Exercise(exercise, unit));
        Ok(all.into_iter().map(Subject::Ladder).chain(tested).collect())
    }

    async fn table(
        &self,
        db: &impl ConnectionTrait,
        subject: Subject,
        most: usize,
    ) -> Result<Table> {
        let contest = subject.contest();
        let mut places = contest.first_places(db, &self.audience, most + 1).await?;
        let has_more = places.len() > most;
        places.truncate(most);
        let own = if places.iter().any(|place| place.member_id == self.viewer.id) {
            None
        } else {
            contest.own_place(db, &self.audience).await?
        };
        let people = people(db, places.iter().map(|place| place.member_id).collect()).await?;
        let named = places.into_iter().filter_map(|place| {
            let person = self.person(people.get(&place.member_id)?);
            Some((place, person))
        });
        Ok(Table {
            subject,
            places: named.collect(),
            has_more,
            own: own.map(|place| (place, self.person(self.viewer))),
        })
    }

    /// Of a minor, all but their friends and staff are shown only a first name.
    fn person(&self, member: &Member) -> Person {
        let is_viewer = member.id == self.viewer.id;
        if member.is_sheltered(self.now) && !self.relationships.can_see(member) {
            return Person {
                name: first_name(&member.display_name).to_owned(),
                photo_url: None,
                is_viewer,
            };
        }
        Person {
            name: member.display_name.clone(),
            photo_url: member.photo_url.clone(),
            is_viewer,
        }
    }
}
