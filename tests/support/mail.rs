//! Reads the mail that the app sent: from Mailpit, or from the folder that stands in for a server.

use std::{
    fs,
    process::{Command, Stdio},
};

use mailparse::{MailHeaderMap, parse_mail};
use serde_json::Value;
use tempfile::TempDir;

use super::{
    TestApp,
    server::{Process, eventually, free_port, http},
};

pub struct Mail {
    pub to: String,
    pub subject: String,
    pub message_id: Option<String>,
    pub text: String,
    pub html: String,
}

impl Mail {
    fn parse(raw: &[u8]) -> Self {
        let mail = parse_mail(raw).unwrap();
        let part = |kind| {
            mail.subparts
                .iter()
                .find(|part| part.ctype.mimetype == kind)
                .unwrap()
                .get_body()
                .unwrap()
        };
        Self {
            to: mail.headers.get_first_value("To").unwrap(),
            subject: mail.headers.get_first_value("Subject").unwrap(),
            message_id: mail.headers.get_first_value("Message-ID"),
            text: part("text/plain"),
            html: part("text/html"),
        }
    }

    pub fn token(&self) -> String {
        token_in(&self.text)
    }
}

/// The token of the last link in a text.
pub fn token_in(text: &str) -> String {
    let (_, rest) = text.rsplit_once("?token=").unwrap();
    rest.chars().take_while(char::is_ascii_hexdigit).collect()
}

impl TestApp {
    /// Runs the jobs, and takes the mail that they saved out of its folder.
    pub async fn take_saved_mail(&self) -> Vec<Mail> {
        self.run_jobs().await;
        let files = fs::read_dir(self.data_dir().join("mail"))
            .into_iter()
            .flatten();
        let take = |path| {
            let mail = Mail::parse(&fs::read(&path).unwrap());
            fs::remove_file(&path).unwrap();
            mail
        };
        files.map(|file| take(file.unwrap().path())).collect()
    }
}

/// A real SMTP server.
pub struct Mailpit {
    pub smtp_url: String,
    api: String,
    _process: Process,
    _folder: TempDir,
}

impl Mailpit {
    pub async fn start() -> Self {
        Self::start_on(free_port()).await
    }

    pub async fn start_on(smtp_port: u16) -> Self {
        Self::start_with(smtp_port, &[]).await
    }

    pub async fn start_with(smtp_port: u16, flags: &[&str]) -> Self {
        let (smtp, web) = (
            format!("127.0.0.1:{smtp_port}"),
            format!("127.0.0.1:{}", free_port()),
        );
        let folder = TempDir::new().unwrap();
        let child = Command::new("mailpit")
            .args([
                "--smtp",
                &smtp,
                "--listen",
                &web,
                "--smtp-disable-rdns",
                "--disable-version-check",
            ])
            .args(flags)
            .arg("--database")
            .arg(folder.path().join("mail.db"))
            .stdout(Stdio::null())
            .spawn()
            .expect("mailpit is not on PATH: run the tests with bin/test");
        let mailpit = Self {
            smtp_url: format!("smtp://{smtp}"),
            api: format!("http://{web}/api/v1"),
            _process: Process(child),
            _folder: folder,
        };
        eventually("Mailpit", async || {
            tokio::net::TcpStream::connect(&smtp).await.ok()?;
            http()
                .get(format!("{}/messages", mailpit.api))
                .send()
                .await
                .ok()
        })
        .await;
        mailpit
    }

    /// Takes what has arrived out of the mailbox.
    pub async fn take(&self) -> Vec<Mail> {
        let client = http();
        let get = async |path: &str| {
            client
                .get(format!("{}/{path}", self.api))
                .send()
                .await
                .unwrap()
        };
        let listing: Value = get("messages").await.json().await.unwrap();
        let mut mail = Vec::new();
        for message in listing["messages"].as_array().unwrap() {
            let raw = get(&format!("message/{}/raw", message["ID"].as_str().unwrap())).await;
            mail.push(Mail::parse(&raw.bytes().await.unwrap()));
            let ids = serde_json::json!({ "IDs": [message["ID"]] });
            client
                .delete(format!("{}/messages", self.api))
                .json(&ids)
                .send()
                .await
                .unwrap();
        }
        mail
    }
}
