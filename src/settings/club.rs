//! What the public site says about the club. What is not given is not shown.

use loco_rs::Result;
use serde::Serialize;
use url::form_urlencoded;
use valka_domain::account::Email;

use super::{Variables, variables::web_address};

const DEFAULT_HOURS: &str = "lunes a viernes, de 08:00 a 21:00";
const DEFAULT_MINIMUM_AGE: u8 = 14;
const DEFAULT_EMERGENCY_NUMBER: &str = "911";
const GREETING: &str = "¡Hola! Quiero empezar a entrenar calistenia con VALKA.";

#[derive(Serialize)]
pub struct Club {
    /// As it was written, for people to read.
    pub phone: Option<String>,
    /// Opens a chat with the phone, with a greeting already typed.
    pub whatsapp_url: Option<String>,
    pub email: Option<String>,
    pub address: Option<String>,
    pub map_url: Option<String>,
    /// When the groups train, one line each.
    pub schedule: Vec<String>,
    /// When the club answers.
    pub hours: String,
    pub minimum_age: u8,
    /// What the assistant says to call.
    pub emergency_number: String,
}

impl Club {
    pub fn read(variables: &Variables) -> Result<Self> {
        let text = |name| variables.text(name).map(str::to_owned);
        let schedule = variables.text("VALKA_CLUB_SCHEDULE").unwrap_or_default();
        let lines = schedule
            .split([';', '\n'])
            .map(str::trim)
            .filter(|line| !line.is_empty());
        let email = variables.read("VALKA_CLUB_EMAIL", |typed| {
            Email::parse(typed).map_err(|_| "expected an e-mail address")
        })?;
        Ok(Self {
            phone: text("VALKA_CLUB_PHONE"),
            whatsapp_url: variables.read("VALKA_CLUB_PHONE", whatsapp_url)?,
            email: email.map(|email| email.as_str().to_owned()),
            address: text("VALKA_CLUB_ADDRESS"),
            map_url: variables
                .read("VALKA_CLUB_MAP_URL", web_address)?
                .map(String::from),
            schedule: lines.map(str::to_owned).collect(),
            hours: text("VALKA_CLUB_HOURS").unwrap_or_else(|| DEFAULT_HOURS.to_owned()),
            minimum_age: variables
                .number("VALKA_CLUB_MINIMUM_AGE", 1..=99)?
                .unwrap_or(DEFAULT_MINIMUM_AGE),
            emergency_number: variables
                .read("VALKA_CLUB_EMERGENCY_NUMBER", emergency_number)?
                .unwrap_or_else(|| DEFAULT_EMERGENCY_NUMBER.to_owned()),
        })
    }

    /// What the site already shows to anyone, a line each, and so needs no redaction.
    pub fn public_contacts(&self) -> String {
        let contacts = [&self.phone, &self.whatsapp_url, &self.email, &self.address];
        let lines = contacts
            .into_iter()
            .flatten()
            .chain([&self.emergency_number]);
        lines.map(String::as_str).collect::<Vec<_>>().join("\n")
    }
}

fn emergency_number(typed: &str) -> Result<String, &'static str> {
    let digits = typed
        .strip_prefix('+')
        .unwrap_or(typed)
        .replace([' ', '-'], "");
    if (2..=15).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        Ok(typed.to_owned())
    } else {
        Err("expected a phone number, such as 911")
    }
}

fn whatsapp_url(phone: &str) -> Result<String, &'static str> {
    let digits = phone
        .strip_prefix('+')
        .unwrap_or_default()
        .replace([' ', '-', '.', '(', ')'], "");
    if !(8..=15).contains(&digits.len()) || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("expected + and the country code, then the number");
    }
    let greeting: String = form_urlencoded::byte_serialize(GREETING.as_bytes()).collect();
    Ok(format!(
        "https://wa.me/{digits}?text={}",
        greeting.replace('+', "%20")
    ))
}
