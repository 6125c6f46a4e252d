//! Builds Loco's configuration from the embedded `config/` files and the settings.

use loco_rs::{
    Error, Result,
    config::{Config, Mailer},
    environment::Environment,
};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Settings, Variables};

const BASE: &str = include_str!("../../config/base.yaml");

pub fn loco_config(environment: &Environment, variables: &Variables) -> Result<Config> {
    let overlay = match environment {
        Environment::Development => include_str!("../../config/development.yaml"),
        Environment::Test => include_str!("../../config/test.yaml"),
        Environment::Production => include_str!("../../config/production.yaml"),
        Environment::Any(name) => {
            return Err(Error::Message(format!(
                "the environment {name} is not development, test or production"
            )));
        }
    };
    let mut config: Config =
        serde_yaml_ng::from_str(&[BASE, overlay].concat()).map_err(Error::msg)?;
    let settings = Settings::read(variables)?;
    config.server.binding = settings.bind.to_string();
    config.server.port = settings.port.into();
    config.database.uri = settings
        .database_url
        .clone()
        .unwrap_or_else(|| sqlite_url(&settings));
    if config.database.uri.starts_with("sqlite:") {
        // In place of Loco's pragmas, whose `synchronous = NORMAL` can lose a commit in a power cut.
        config.database.run_on_start = Some("PRAGMA journal_mode = WAL".to_owned());
    }
    config.mailer = Some(Mailer {
        smtp: settings.smtp,
        stub: false,
    });
    config.settings = Some(serde_json::to_value(variables)?);
    Ok(config)
}

fn sqlite_url(settings: &Settings) -> String {
    let path = settings.data_dir.join("valka.sqlite");
    let path = utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC).to_string();
    format!("sqlite:{path}?mode=rwc")
}
