//! The settings that a maintainer gives as environment variables.
//! See `docs/server/configuration.md`.

pub mod backups;
pub mod chat;
pub mod club;
pub mod deadlines;
mod loco;
pub mod secret;
mod smtp;
pub mod uploads;
mod variables;

use std::{net::IpAddr, path::PathBuf};

use ipnet::IpNet;
use lettre::message::Mailbox;
pub use loco::loco_config;
use loco_rs::{Result, config::SmtpMailer};
use url::Url;
use valka_domain::account::{DEFAULT_MIN_PASSWORD_LENGTH, MAX_PASSWORD_LENGTH};
pub use variables::Variables;

const DEFAULT_PORT: u16 = 5150;
const DEFAULT_WRITES_PER_MINUTE: u32 = 600;

pub struct Settings {
    pub bind: IpAddr,
    pub port: u16,
    pub data_dir: PathBuf,
    /// An origin, with no trailing slash.
    pub public_url: String,
    pub database_url: Option<String>,
    pub redis_url: Option<String>,
    /// Whether a plain `start` runs workers beside the web server.
    pub runs_workers: bool,
    pub deadlines: deadlines::Deadlines,
    pub smtp: Option<SmtpMailer>,
    pub mail_from: Mailbox,
    /// False when it is the default, which mail sends under the club's name.
    pub mail_from_is_given: bool,
    /// The origins of push services that are accepted beside the browser makers' own.
    pub push_services: Vec<String>,
    /// Keys the hashes that stand for addresses in the database.
    pub secret: String,
    /// False when it is the one generated in the data folder.
    pub secret_is_given: bool,
    pub metrics_token: Option<String>,
    pub trusted_proxies: Vec<IpNet>,
    pub min_password_length: usize,
    pub starter_content: bool,
    /// Vite's development server, which then replaces the built frontend.
    pub vite_url: Option<String>,
    /// By one member, at one process.
    pub writes_per_minute: u32,
    pub backups: backups::BackupSettings,
    pub club: club::Club,
    pub chat: chat::ChatSettings,
    pub uploads: uploads::UploadSettings,
}

impl Settings {
    pub fn read(variables: &Variables) -> Result<Self> {
        let port = variables.parse("PORT")?.unwrap_or(DEFAULT_PORT);
        let data_dir = PathBuf::from(variables.text("VALKA_DATA_DIR").unwrap_or("data"));
        let public_url = variables.read("VALKA_PUBLIC_URL", origin)?;
        let public_url = public_url.unwrap_or_else(|| format!("http://localhost:{port}"));
        Ok(Self {
            bind: variables
                .read("VALKA_BIND", listening_address)?
                .unwrap_or([127, 0, 0, 1].into()),
            port,
            database_url: variables.read("DATABASE_URL", database_url)?,
            redis_url: variables.read("REDIS_URL", redis_url)?,
            runs_workers: variables.parse("VALKA_WORKERS")?.unwrap_or(true),
            deadlines: deadlines::Deadlines::read(variables)?,
            smtp: variables.read("SMTP_URL", smtp::parse)?,
            mail_from: match variables.parse("VALKA_MAIL_FROM")? {
                Some(sender) => sender,
                None => smtp::default_sender(&public_url)?,
            },
            mail_from_is_given: variables.text("VALKA_MAIL_FROM").is_some(),
            push_services: variables
                .read("VALKA_PUSH_SERVICES", origins)?
                .unwrap_or_default(),
            secret: secret::read(variables, &data_dir)?,
            secret_is_given: variables.text("VALKA_SECRET").is_some(),
            metrics_token: variables.read("VALKA_METRICS_TOKEN", secret::token)?,
            trusted_proxies: variables
                .read("VALKA_TRUSTED_PROXIES", networks)?
                .unwrap_or_default(),
            min_password_length: variables
                .number(
                    "VALKA_MIN_PASSWORD_LENGTH",
                    DEFAULT_MIN_PASSWORD_LENGTH..=MAX_PASSWORD_LENGTH,
                )?
                .unwrap_or(DEFAULT_MIN_PASSWORD_LENGTH),
            starter_content: variables.parse("VALKA_STARTER_CONTENT")?.unwrap_or(true),
            vite_url: variables.read("VALKA_VITE_URL", origin)?,
            writes_per_minute: variables
                .number("VALKA_WRITES_PER_MINUTE", 60..=u32::MAX)?
                .unwrap_or(DEFAULT_WRITES_PER_MINUTE),
            backups: backups::BackupSettings::read(variables, &data_dir)?,
            club: club::Club::read(variables)?,
            chat: chat::ChatSettings::read(variables)?,
            uploads: uploads::UploadSettings::read(variables, &data_dir)?,
            data_dir,
            public_url,
        })
    }

    /// With a mail server, new members confirm their address before they can sign in.
    pub fn mail_enabled(&self) -> bool {
        self.smtp.is_some()
    }

    pub fn is_https(&self) -> bool {
        self.public_url.starts_with("https:")
    }
}

fn origin(text: &str) -> Result<String, &'static str> {
    let url = Url::parse(text).ok();
    url.filter(|url| matches!(url.scheme(), "http" | "https") && url.path() == "/")
        .map(|url| url.origin().ascii_serialization())
        .ok_or("expected an http or https address with no path, such as https://club.example")
}

fn origins(text: &str) -> Result<Vec<String>, &'static str> {
    text.split(',').map(str::trim).map(origin).collect()
}

fn listening_address(text: &str) -> Result<IpAddr, &'static str> {
    let address = if text == "localhost" {
        "127.0.0.1"
    } else {
        text
    };
    address
        .parse()
        .map_err(|_| "expected an IP address, such as 127.0.0.1 or 0.0.0.0")
}

fn database_url(text: &str) -> Result<String, &'static str> {
    match text.split_once(':') {
        Some(("postgres" | "postgresql" | "sqlite", _)) => Ok(text.to_owned()),
        _ => Err("expected an address that begins with postgres:// or sqlite://"),
    }
}

fn redis_url(text: &str) -> Result<String, &'static str> {
    redis::Client::open(text)
        .map(|_| text.to_owned())
        .map_err(|_| "expected an address such as redis://host:6379/0 or rediss://:password@host")
}

fn networks(text: &str) -> Result<Vec<IpNet>, String> {
    let network = |entry: &str| {
        let single = entry.parse::<IpAddr>().map(IpNet::from);
        single
            .or_else(|_| entry.parse())
            .map_err(|_| format!("{entry} is not an IP address or a CIDR range"))
    };
    text.split(',').map(str::trim).map(network).collect()
}
