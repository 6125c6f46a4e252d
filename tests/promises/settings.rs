//! A release's settings are still accepted, and each still has an effect.

use std::collections::BTreeMap;

use tempfile::TempDir;
use valka::settings::{Settings, Variables, chat::BackEnd};

use super::Release;
use crate::support::{Value, json};

type Example = BTreeMap<String, String>;

/// All that the released settings decide. A later release's are added here.
fn effect_of(settings: Settings) -> Value {
    let back_end = match settings.chat.back_end {
        BackEnd::Webhook { url } => json!([url.as_str()]),
        BackEnd::OpenAi { url, model, key } => json!([url.as_str(), model, key]),
        BackEnd::BuiltIn => json!([]),
    };
    let s3 = settings.uploads.s3.map(|s3| {
        use object_store::aws::AmazonS3ConfigKey::*;
        let keys = [Endpoint, Bucket, Region, AccessKeyId, SecretAccessKey];
        keys.map(|key| s3.0.get_config_value(&key))
    });
    json!({
        "server": [settings.bind, settings.port, settings.public_url, settings.vite_url],
        "proxies": format!("{:?}", settings.trusted_proxies),
        "data": [settings.data_dir, settings.database_url, settings.starter_content],
        "jobs": [settings.redis_url, settings.runs_workers],
        "mail": [settings.smtp, settings.mail_from.to_string()],
        "secrets": [settings.secret, settings.metrics_token, settings.min_password_length],
        "club": settings.club,
        "chat": [back_end, settings.chat.timeout, settings.chat.retention_days],
        "uploads": [s3, settings.uploads.folder, settings.uploads.max_video_megabytes],
    })
}

/// Only reads them: nothing is connected to. `FOLDER` stands for a temporary one.
fn faults_in(example: &Example) -> Vec<String> {
    let folder = TempDir::new().unwrap();
    let read = |left_out: &str| {
        let given = example.iter().filter(|(name, _)| *name != left_out);
        let given = given.map(|(name, value)| (name.as_str(), value.as_str()));
        let mut variables = Variables::default();
        for (name, value) in [("VALKA_DATA_DIR", "FOLDER")].into_iter().chain(given) {
            let value = value.replace("FOLDER", folder.path().to_str().unwrap());
            variables.0.insert(name.to_owned(), value);
        }
        let settings = Settings::read(&variables);
        settings.map(effect_of).map_err(|cause| cause.to_string())
    };
    let with_all = read("");
    if let Err(refusal) = with_all {
        return vec![refusal];
    }
    let ignored = example.keys().filter(|name| read(name) == with_all);
    ignored
        .map(|name| format!("{name} has no effect"))
        .collect()
}

#[test]
fn every_released_setting_is_read_and_none_is_required() {
    for release in Release::all() {
        let mut examples: Vec<Example> =
            serde_json::from_value(release.json("settings.json")).unwrap();
        examples.push(Example::new());
        release.assert_unbroken(&examples.iter().flat_map(faults_in).collect::<Vec<_>>());
    }
}

#[test]
fn a_setting_that_is_ignored_or_refused_is_found() {
    let faults = |name: &str, value: &str| faults_in(&[(name.into(), value.into())].into());
    assert_eq!(faults("VALKA_GONE", "1"), ["VALKA_GONE has no effect"]);
    assert!(faults("PORT", "http")[0].starts_with("the setting PORT is wrong"));
}
