//! How a class's days are counted and said.

use chrono::NaiveDate;
use valka_domain::{
    class::{day_heading, first_from, in_week_of, last_written_day, weekdays_label},
    schedule::Weekday::{Fri, Mon, Sun, Thu, Wed},
};

fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

#[test]
fn a_week_runs_from_monday_to_sunday_also_across_the_new_year() {
    let thursday = date("2026-12-31");
    assert_eq!(in_week_of(thursday, Mon), date("2026-12-28"));
    assert_eq!(in_week_of(thursday, Sun), date("2027-01-03"));
    assert_eq!(first_from(thursday, Thu), thursday);
    assert_eq!(first_from(thursday, Wed), date("2027-01-06"));
    assert_eq!(last_written_day(thursday), date("2027-02-28"));
}

#[test]
fn days_are_said_as_people_say_them() {
    let heading = |day| day_heading(date(day), date("2026-12-31"));
    assert_eq!(heading("2027-01-01"), "Mañana");
    assert_eq!(heading("2027-01-05"), "Martes 5 de enero");
    assert_eq!(heading("2028-01-04"), "Martes 4 de enero de 2028");
    assert_eq!(
        weekdays_label(&[Mon, Wed, Fri]),
        "Lunes, miércoles y viernes"
    );
}
