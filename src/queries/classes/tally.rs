//! A class's bookings, counted, and one member's among them.

use std::collections::HashMap;

use valka_domain::booking::BookingStatus;

use crate::models::{classes::Class, prelude::*};

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub booked: u64,
    pub waiting: u64,
    pub booking: Option<BookingStatus>,
    pub position: Option<u64>,
}

impl Tally {
    /// In one statement, so that the counts and the member's turn are of one moment.
    pub async fn of(
        db: &impl ConnectionTrait,
        classes: &[Class],
        member_id: Uuid,
    ) -> Result<HashMap<i64, Self>> {
        let ids: Vec<_> = classes.iter().map(|class| class.id.to_string()).collect();
        let sql = format!(
            "SELECT anyone.class_id, anyone.status, count(*),
                count(CASE WHEN anyone.status = own.status AND anyone.id <= own.id THEN 1 END)
            FROM bookings AS anyone
            LEFT JOIN bookings AS own ON own.class_id = anyone.class_id AND own.member_id = $1
            WHERE anyone.class_id IN ({})
            GROUP BY anyone.class_id, anyone.status",
            ids.join(", ")
        );
        let backend = db.get_database_backend();
        let statement = sea_orm::Statement::from_sql_and_values(backend, sql, [member_id.into()]);
        let mut tallies = HashMap::<i64, Self>::new();
        for row in db.query_all_raw(statement).await? {
            let (class_id, Coded(status), count, turn): (i64, Coded<BookingStatus>, i64, i64) =
                row.try_get_many_by_index()?;
            let tally = tallies.entry(class_id).or_default();
            match status {
                BookingStatus::Booked => tally.booked = count.unsigned_abs(),
                BookingStatus::Waiting => tally.waiting = count.unsigned_abs(),
            }
            if turn > 0 {
                tally.booking = Some(status);
                tally.position = (status == BookingStatus::Waiting).then_some(turn.unsigned_abs());
            }
        }
        Ok(tallies)
    }
}
