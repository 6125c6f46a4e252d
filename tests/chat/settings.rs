//! How the chat's settings are read. Nothing here connects to anything.

use valka::settings::{
    Variables,
    chat::{BackEnd, ChatSettings},
};

fn read(given: &[(&str, &str)]) -> Result<ChatSettings, String> {
    let given = given
        .iter()
        .map(|(name, value)| (format!("VALKA_CHAT_{name}"), value.to_string()));
    ChatSettings::read(&Variables(given.collect())).map_err(|cause| cause.to_string())
}

#[test]
fn an_endpoint_may_be_given_as_its_host_its_base_or_whole() {
    for path in ["", "/", "/v1", "/v1/", "/v1/chat/completions"] {
        let given = format!("https://model.example{path}");
        let settings = read(&[("OPENAI_URL", &given), ("OPENAI_MODEL", "small")]).unwrap();
        let BackEnd::OpenAi { url, .. } = settings.back_end else {
            panic!("{given}")
        };
        assert_eq!(url.as_str(), "https://model.example/v1/chat/completions");
    }
}

#[test]
fn a_wrong_setting_is_named() {
    let url = "https://service.example";
    for (given, name) in [
        (
            &[("WEBHOOK_URL", "service.example/hook")][..],
            "VALKA_CHAT_WEBHOOK_URL",
        ),
        (&[("OPENAI_URL", url)], "VALKA_CHAT_OPENAI_MODEL"),
        (&[("OPENAI_URL", url), ("WEBHOOK_URL", url)], "both given"),
        (&[("RETENTION_DAYS", "0")], "VALKA_CHAT_RETENTION_DAYS"),
    ] {
        assert!(read(given).err().unwrap().contains(name), "{name}");
    }
}
