//! The filters that templates may use, beyond Tera's own.

use chrono::{DateTime, Datelike, NaiveDate, Utc};
use serde::{Serialize, de::DeserializeOwned};
use tera::{Error, Kwargs, State, Tera, TeraResult, Value};
use valka_domain::ability::Role;

use crate::models::members::DEFAULT_TIME_ZONE;

/// The variable with the club's time zone.
pub const CLUB_ZONE: &str = "club_time_zone";
const MONTHS: [&str; 12] = [
    "ene", "feb", "mar", "abr", "may", "jun", "jul", "ago", "sep", "oct", "nov", "dic",
];

pub fn register(tera: &mut Tera) {
    tera.register_filter("json", json);
    tera.register_filter("json_attribute", json_attribute);
    tera.register_filter("date", date);
    tera.register_filter("can", can);
    tera.register_filter("role_label", |role: &str, _: Kwargs, _: &State| {
        from_code(role).map(Role::label)
    });
    tera.register_filter("decimal", |number: f64, _: Kwargs, _: &State| {
        number.to_string().replace('.', ",")
    });
}

/// `viewer.role | can(ability="edit_programs")`
fn can(role: &str, arguments: Kwargs, _: &State) -> TeraResult<bool> {
    let ability = from_code(arguments.must_get("ability")?)?;
    Ok(from_code::<Role>(role)?.can(ability))
}

fn from_code<T: DeserializeOwned>(code: &str) -> TeraResult<T> {
    serde_json::from_value(code.into()).map_err(Error::message)
}

fn json(value: &Value, _: Kwargs, _: &State) -> TeraResult<Value> {
    let text = script_json(value).map_err(Error::message)?;
    Ok(Value::safe_string(&text))
}

/// For the inside of a `<script>`, which no text in it can then end.
pub fn script_json(value: &impl Serialize) -> serde_json::Result<String> {
    Ok(serde_json::to_string(value)?
        .replace('<', "\\u003c")
        .replace('>', "\\u003e")
        .replace('&', "\\u0026"))
}

/// Plain JSON, which Tera then escapes like any other text.
fn json_attribute(value: &Value, _: Kwargs, _: &State) -> TeraResult<String> {
    serde_json::to_string(value).map_err(Error::message)
}

/// `25 dic, 2026`, from a date or from an instant seen in `zone` or else at the club.
fn date(text: &str, arguments: Kwargs, state: &State) -> TeraResult<String> {
    let zone = arguments.get::<String>("zone")?;
    let zone = (zone.or(state.get::<String>(CLUB_ZONE)?)).and_then(|name| name.parse().ok());
    let day = match text.parse::<DateTime<Utc>>() {
        Ok(instant) => instant
            .with_timezone(&zone.unwrap_or(DEFAULT_TIME_ZONE))
            .date_naive(),
        Err(_) => text.parse::<NaiveDate>().map_err(Error::message)?,
    };
    Ok(format!(
        "{:02} {}, {}",
        day.day(),
        MONTHS[day.month0() as usize],
        day.year()
    ))
}
