//! Narrows the club's activity to a program, a member and a range of days.

use chrono::TimeZone;
use chrono_tz::Tz;
use sea_orm::Condition;

use crate::{
    db::columns::{containing, starting_with},
    models::{members, prelude::*},
};

/// Longer than any name or address, and short of what a database refuses in a pattern.
const MAX_SEARCH_LENGTH: usize = 300;

#[derive(Default)]
pub struct ActivityFilter {
    program_id: Option<i64>,
    member: String,
    since: Option<DateTime<Utc>>,
    before: Option<DateTime<Utc>>,
}

impl ActivityFilter {
    /// Both days count, as they fall in `zone`.
    pub fn new(
        program_id: Option<i64>,
        member: &str,
        from: Option<NaiveDate>,
        to: Option<NaiveDate>,
        zone: Tz,
    ) -> Result<Self> {
        if from.zip(to).is_some_and(|(from, to)| from > to) {
            return Err(Error::invalid(
                "to",
                "La fecha «Hasta» es anterior a la fecha «Desde».",
            ));
        }
        Ok(Self {
            program_id,
            member: member.to_owned(),
            since: from.and_then(|day| start_of(day, zone)),
            before: to.and_then(|day| start_of(day.succ_opt()?, zone)),
        })
    }

    pub(super) fn narrows(&self) -> bool {
        self.program_id.is_some()
            || self.since.or(self.before).is_some()
            || member_named(&self.member).is_some()
    }

    /// Given how the rows name their member and time, and the condition for a program's rows.
    pub(super) fn condition<C: ColumnTrait>(
        &self,
        member_id: C,
        instant: C,
        in_program: impl FnOnce(i64) -> Expr,
    ) -> Condition {
        Condition::all()
            .add_option(self.program_id.map(in_program))
            .add_option(self.since.map(|since| instant.gte(since)))
            .add_option(self.before.map(|before| instant.lt(before)))
            .add_option(by_member_named(member_id, &self.member))
    }
}

pub(in crate::queries) fn by_member_named(
    member_id: impl ColumnTrait,
    typed: &str,
) -> Option<Expr> {
    let named = members::Entity::find().filter(member_named(typed)?);
    let ids = named.select_only().column(members::Column::Id);
    Some(member_id.in_subquery(ids.into_query()))
}

/// Part of a name, or the start of an address, so that a whole address finds only its owner.
pub(in crate::queries) fn member_named(typed: &str) -> Option<Condition> {
    let typed: String = typed.trim().chars().take(MAX_SEARCH_LENGTH).collect();
    (!typed.is_empty()).then(|| {
        Condition::any()
            .add(members::Column::SearchName.like(containing(&typed)))
            .add(members::Column::Email.like(starting_with(&typed.to_lowercase())))
    })
}

fn start_of(day: NaiveDate, zone: Tz) -> Option<DateTime<Utc>> {
    // SQLite compares instants as text, which holds only for years of four digits.
    let day = day.clamp(
        NaiveDate::from_ymd_opt(1970, 1, 1)?,
        NaiveDate::from_ymd_opt(9000, 1, 1)?,
    );
    // Where clocks go forward at midnight, the day begins at one.
    let first = (0..24).find_map(|hour| {
        zone.from_local_datetime(&day.and_hms_opt(hour, 0, 0)?)
            .earliest()
    });
    first.map(|start| start.to_utc())
}
