//! Made-up weekly classes, and the athletes who go to them.

use chrono_tz::Tz;
use serde_json::json;
use valka_domain::{
    booking::BookingStatus,
    class::{WeeklyClassForm, local_time},
    notification::NotificationKind,
};

use crate::models::{
    attendances, bookings,
    classes::{self, Class, UpkeepTimetable, weekly},
    club,
    notifications::Notice,
    prelude::*,
};

/// The athletes fill the groups in the order of their numbers. Those left over go to no class.
const GROUPS: u64 = 20;
const GROUP_SIZE: u64 = 40;
/// Less than a group, so that a full one has a waiting list.
const CAPACITY: u64 = 36;
const MINUTES: u64 = 45;
const FIRST_HOUR: u64 = 7;
const RUNNING_FOR: TimeDelta = TimeDelta::weeks(8);
const BOOKED_AHEAD: TimeDelta = TimeDelta::weeks(1);
/// An athlete misses one class in so many.
const MISSED_EVERY: u64 = 4;

pub struct Timetable {
    zone: Tz,
    /// Each group's classes, up to the last that is booked.
    groups: Vec<Vec<Class>>,
}

impl Timetable {
    /// Adds the groups that a club of so many athletes still lacks.
    pub async fn prepare(ctx: &AppContext, coach: &Member, athletes: u64) -> Result<Self> {
        let zone = club::current(ctx).await?.zone();
        let count = athletes.div_ceil(GROUP_SIZE).min(GROUPS);
        let mut tx = ctx.begin().await?;
        tx.now -= RUNNING_FOR;
        for group in 0..count {
            let known = weekly::Entity::find().filter(weekly::Column::Title.eq(title(group)));
            if known.count(&tx).await? == 0 {
                add_group(&tx, coach, group, zone).await?;
            }
        }
        tx.commit().await?;
        UpkeepTimetable.run(ctx).await?;

        let mut groups = Vec::new();
        for group in 0..count {
            let dates = classes::Entity::find()
                .filter(classes::Column::Title.eq(title(group)))
                .filter(classes::Column::CancelledAt.is_null())
                .filter(classes::Column::StartsAt.lt(ctx.now() + BOOKED_AHEAD))
                .order_by_asc(classes::Column::StartsAt);
            groups.push(dates.all(&ctx.db).await?);
        }
        Ok(Self { zone, groups })
    }

    /// The athlete was at most of their group's classes, and has booked the coming week's.
    pub async fn join(&self, tx: &mut Transaction, member: &Member, number: u64) -> Result<()> {
        let group = number.saturating_sub(1) / GROUP_SIZE;
        let Some(classes) = self.groups.get(group as usize) else {
            return Ok(());
        };
        let now = tx.now;
        for (class, turn) in classes.iter().zip(number..) {
            if class.starts_at > now {
                member.book(tx, class.id).await?;
            } else if !turn.is_multiple_of(MISSED_EVERY) {
                tx.now = class.starts_at - TimeDelta::hours(2);
                self.attend(tx, member, class).await?;
                tx.now = now;
            }
        }
        member.award_badges(tx).await
    }

    async fn attend(&self, tx: &Transaction, member: &Member, class: &Class) -> Result<()> {
        let booking = bookings::ActiveModel {
            id: NotSet,
            class_id: Set(class.id),
            member_id: Set(member.id),
            status: Set(Coded(BookingStatus::Booked)),
            reminded_for: Set(Some(class.starts_at)),
            created_at: Set(tx.now),
        };
        booking.insert(tx).await?;
        let attendance = attendances::ActiveModel {
            id: NotSet,
            class_id: Set(class.id),
            member_id: Set(member.id),
            is_present: Set(true),
            attended_on: Set(member.date_at(class.starts_at)),
            marked_at: Set(Some(class.starts_at)),
        };
        attendance.insert(tx).await?;
        let title = format!("Falta poco para {}", class.title);
        let text = format!("Te esperamos el {}.", class.when(self.zone));
        let reminder = Notice::new(NotificationKind::ClassSoon, title, text, class.path());
        reminder.send(tx, &[member.id]).await
    }
}

fn title(group: u64) -> String {
    format!("Grupo {}", group + 1)
}

async fn add_group(tx: &Transaction, coach: &Member, group: u64, zone: Tz) -> Result<()> {
    let sessions = classes::trainable_sessions().all(tx).await?;
    let session = sessions.iter().cycle().nth(group as usize);
    let start = FIRST_HOUR * 60 + group * MINUTES;
    let form = json!({
        "title": title(group),
        "place": "Parque",
        "weekdays": ["Mon", "Wed", "Fri"],
        "time": format!("{:02}:{:02}", start / 60, start % 60),
        "minutes": MINUTES,
        "capacity": CAPACITY,
        "coach_id": coach.id,
        "session_id": session.map(|session| session.id),
    });
    let form: WeeklyClassForm = serde_json::from_value(form).map_err(Error::internal)?;
    let from = local_time(tx.now, &zone).date();
    weekly::create(tx, coach, form.check()?, from, zone).await?;
    Ok(())
}
