//! All that a coach's phone needs to run a class with no network. Its size and its number of
//! queries do not grow with the club.

mod attended;
mod ladders;
mod people;
mod roll;

pub use attended::attended_classes;
pub use ladders::{ClassLadder, Places};
pub use people::{OtherMember, Person, walk_ins};
pub use roll::Roll;
use valka_domain::roll::day_ladder;

use super::exercises::{Guide, guides_named};
use crate::models::{
    classes::{self, Class},
    ladders::evidence::step_names,
    prelude::*,
    program_sessions::{self, ProgramSession},
};

pub struct ClassPack {
    pub class: Class,
    pub session: Option<ProgramSession>,
    pub guides: Vec<Guide>,
    pub ladders: Vec<ClassLadder>,
    pub day_ladder_id: Option<i64>,
    pub people: Vec<Person>,
    pub others: Vec<OtherMember>,
    pub has_more_members: bool,
    pub roll: Roll,
}

pub async fn pack(
    db: &impl ConnectionTrait,
    class_id: i64,
    now: DateTime<Utc>,
) -> Result<ClassPack> {
    let class = classes::find(db, class_id).await?;
    let session = match class.session_id {
        Some(id) => program_sessions::Entity::find_by_id(id).one(db).await?,
        None => None,
    };
    let rows = session
        .as_ref()
        .map_or(&[][..], |it| it.exercises.as_slice());
    let stored = crate::models::ladders::all(db).await?;
    let mut names = program_sessions::names_in(vec![rows]);
    names.extend(step_names(&stored).into_iter().map(str::to_owned));
    let guides = guides_named(db, None, names).await?;

    let roll = Roll::read(db, &class).await?;
    let (people, others) = people::of_class(db, &class, &roll, &stored, now).await?;
    let ladders: Vec<_> = (stored.into_iter())
        .map(|ladder| ClassLadder::new(ladder, rows, &guides))
        .collect();
    let trained = ladders.iter().map(|it| (it.id, it.session_rows.as_slice()));
    Ok(ClassPack {
        day_ladder_id: day_ladder(rows, trained),
        has_more_members: others.has_more,
        others: others.members,
        class,
        session,
        guides,
        ladders,
        people,
        roll,
    })
}
