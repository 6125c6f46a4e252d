//! Who may turn up at a class, and what its coach should know of each.

use std::collections::{HashMap, HashSet};

use valka_domain::{booking::BookingStatus, health::Flag, roll::MAX_MEMBERS};

use super::{Places, Roll, ladders};
use crate::{
    db::columns::containing,
    models::{
        attendances, bookings,
        classes::{self, Class},
        guardians::emergency_contacts::{self, EmergencyContact},
        ladders::StoredLadder,
        members,
        prelude::*,
    },
    queries::coaching::health_flags,
};

/// A regular came to one of the last few classes, of this title or of any.
const REGULAR_WITHIN: TimeDelta = TimeDelta::weeks(8);
const RECENT_CLASSES: u64 = 16;
const MAX_REGULARS: usize = 60;
const MAX_OTHERS: usize = 1000;
const OTHERS_WITH_PLACES: usize = 100;
const MAX_FOUND: u64 = 10;

pub struct Person {
    pub member: Member,
    pub booking: Option<BookingStatus>,
    pub is_minor: bool,
    pub flag: Option<Flag>,
    pub contact: Option<EmergencyContact>,
    pub places: Places,
}

/// Nobody expects them, so nothing about their health goes to the phone.
pub struct OtherMember {
    pub id: Uuid,
    pub name: String,
    pub username: Option<String>,
    pub places: Places,
}

pub(super) struct Others {
    pub members: Vec<OtherMember>,
    pub has_more: bool,
}

fn may_attend() -> Select<members::Entity> {
    members::confirmed().filter(members::Column::SuspendedAt.is_null())
}

fn by_name(members: Select<members::Entity>) -> Select<members::Entity> {
    let sorted = members.order_by_asc(members::Column::SearchName);
    sorted.order_by_asc(members::Column::Id)
}

pub(super) async fn of_class(
    db: &impl ConnectionTrait,
    class: &Class,
    roll: &Roll,
    ladders: &[StoredLadder],
    now: DateTime<Utc>,
) -> Result<(Vec<Person>, Others)> {
    let booked = bookings_of(db, class).await?;
    let on_roll: HashSet<Uuid> = roll.marks.iter().map(|mark| mark.member_id).collect();
    let recent = recent_attendees(db, class, now).await?;
    let regulars = recent.iter().take(MAX_REGULARS);
    let ids: HashSet<&Uuid> = booked.keys().chain(&on_roll).chain(regulars).collect();
    let expected =
        members::Entity::find().filter(members::Column::Id.is_in(ids.into_iter().copied()));
    let mut expected = by_name(expected).all(db).await?;
    expected.retain(|member| member.suspended_at.is_none() || on_roll.contains(&member.id));

    let listed = expected.iter().map(|member| member.id).collect();
    let mut others = others(db, listed, &recent).await?;
    let likely = others.members.iter().take(OTHERS_WITH_PLACES);
    let ids = expected
        .iter()
        .map(|it| it.id)
        .chain(likely.map(|it| it.id));
    let ids: Vec<_> = ids.collect();
    let mut places = ladders::places(db, ladders, &ids).await?;
    for other in &mut others.members {
        other.places = places.remove(&other.id).unwrap_or_default();
    }
    (others.members).sort_by_cached_key(|other| valka_domain::text::fold(&other.name));
    Ok((describe(db, expected, &booked, places, now).await?, others))
}

/// The first few whose name holds `search`.
pub async fn walk_ins(
    db: &impl ConnectionTrait,
    class: &Class,
    search: &str,
    now: DateTime<Utc>,
) -> Result<Vec<Person>> {
    let named = may_attend().filter(members::Column::SearchName.like(containing(search)));
    let found = by_name(named).limit(MAX_FOUND).all(db).await?;
    let ids: Vec<_> = found.iter().map(|member| member.id).collect();
    let all = crate::models::ladders::all(db).await?;
    let places = ladders::places(db, &all, &ids).await?;
    describe(db, found, &bookings_of(db, class).await?, places, now).await
}

async fn describe(
    db: &impl ConnectionTrait,
    members: Vec<Member>,
    booked: &HashMap<Uuid, BookingStatus>,
    mut places: HashMap<Uuid, Places>,
    now: DateTime<Utc>,
) -> Result<Vec<Person>> {
    let mut flags = health_flags(db, &members, now).await?;
    let ids = members.iter().map(|member| member.id);
    let contacts =
        emergency_contacts::Entity::find().filter(emergency_contacts::Column::MemberId.is_in(ids));
    let contacts = contacts.all(db).await?.into_iter();
    let mut contacts: HashMap<_, _> = contacts.map(|it| (it.member_id, it)).collect();
    let people = members.into_iter().map(|member| Person {
        booking: booked.get(&member.id).copied(),
        is_minor: member.is_minor(now),
        flag: flags.remove(&member.id),
        contact: contacts.remove(&member.id),
        places: places.remove(&member.id).unwrap_or_default(),
        member,
    });
    Ok(people.collect())
}

async fn bookings_of(
    db: &impl ConnectionTrait,
    class: &Class,
) -> Result<HashMap<Uuid, BookingStatus>> {
    let rows: Vec<(Uuid, Coded<BookingStatus>)> = bookings::Entity::find()
        .filter(bookings::Column::ClassId.eq(class.id))
        .order_by_asc(bookings::Column::Id)
        .limit(MAX_MEMBERS as u64)
        .select_only()
        .columns([bookings::Column::MemberId, bookings::Column::Status])
        .into_tuple()
        .all(db)
        .await?;
    Ok(rows.into_iter().map(|(id, it)| (id, it.0)).collect())
}

/// Those of classes with the same title first, and in each group the most frequent.
async fn recent_attendees(
    db: &impl ConnectionTrait,
    class: &Class,
    now: DateTime<Utc>,
) -> Result<Vec<Uuid>> {
    use attendances::Column::{ClassId, Id, IsPresent, MemberId};
    let until = class.starts_at.min(now);
    let recent = classes::Entity::find()
        .filter(classes::Column::StartsAt.between(until - REGULAR_WITHIN, until))
        .filter(classes::Column::CancelledAt.is_null())
        .filter(classes::Column::Id.ne(class.id))
        .order_by_desc(classes::Column::StartsAt)
        .limit(RECENT_CLASSES)
        .select_only()
        .column(classes::Column::Id);
    let alike = recent
        .clone()
        .filter(classes::Column::Title.eq(&class.title));
    let mut attendees: Vec<Uuid> = Vec::new();
    for some in [alike, recent] {
        let present = attendances::Entity::find()
            .filter(ClassId.in_subquery(some.into_query()))
            .filter(IsPresent.eq(true))
            .select_only()
            .column(MemberId)
            .group_by(MemberId)
            .order_by_desc(Id.count())
            .order_by_desc(Id.max())
            .limit(MAX_OTHERS as u64);
        attendees.extend(present.into_tuple::<Uuid>().all(db).await?);
    }
    let mut seen = HashSet::new();
    attendees.retain(|id| seen.insert(*id));
    Ok(attendees)
}

/// The likeliest first: those who came lately, and then the newest members.
async fn others(
    db: &impl ConnectionTrait,
    mut listed: HashSet<Uuid>,
    recent: &[Uuid],
) -> Result<Others> {
    use members::Column::{CreatedAt, DisplayName, Id, Username};
    let came = may_attend().filter(Id.is_in(recent.to_vec()));
    let enough = (MAX_OTHERS + listed.len() + 1) as u64;
    let newest = may_attend().order_by_desc(CreatedAt).limit(enough);
    let mut members = Vec::new();
    for some in [came, newest] {
        let names = some.select_only().columns([Id, DisplayName, Username]);
        let rows: Vec<(Uuid, String, Option<String>)> = names.into_tuple().all(db).await?;
        let new = rows.into_iter().filter(|(id, ..)| listed.insert(*id));
        members.extend(new.map(|(id, name, username)| OtherMember {
            id,
            name,
            username,
            places: Places::new(),
        }));
    }
    let has_more = members.len() > MAX_OTHERS;
    members.truncate(MAX_OTHERS);
    Ok(Others { members, has_more })
}
