//! The real binary and other programs, each in a process of its own.

use std::{
    fs::{self, File},
    net::TcpListener,
    path::Path,
    process::{Child, Command, Output},
    time::Duration,
};

use serde_json::Value;
use tempfile::TempDir;

/// Killed when dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port()
}

/// Polls until `check` gives something. The minute allowed only keeps a failure from hanging.
pub async fn eventually<T>(what: &str, mut check: impl AsyncFnMut() -> Option<T>) -> T {
    for _ in 0..1200 {
        if let Some(found) = check().await {
            return found;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    panic!("gave up waiting for {what}");
}

pub fn http() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().build().unwrap()
}

/// A folder in which `valka` runs with only the given settings.
pub struct Installation {
    folder: TempDir,
    settings: Vec<(String, String)>,
    pub url: String,
}

impl Installation {
    pub fn new(settings: &[(&str, &str)]) -> Self {
        let port = free_port().to_string();
        let settings = [&[("PORT", port.as_str())], settings].concat();
        Self {
            folder: TempDir::new().unwrap(),
            settings: settings
                .iter()
                .map(|(name, value)| (name.to_string(), value.to_string()))
                .collect(),
            url: format!("http://127.0.0.1:{port}"),
        }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_valka"));
        command
            .args(arguments)
            .current_dir(self.path())
            .env_clear()
            .envs(self.settings.clone());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// Dropping the process sends it SIGKILL.
    pub fn spawn(&self, arguments: &[&str]) -> Process {
        let log = File::options()
            .create(true)
            .append(true)
            .open(self.path().join("log"))
            .unwrap();
        let mut command = self.command(arguments);
        let command = command.stderr(log.try_clone().unwrap()).stdout(log);
        Process(command.spawn().unwrap())
    }

    /// Returns once it answers.
    pub async fn start(&self) -> Process {
        let mut process = self.spawn(&["start"]);
        let client = http();
        eventually("the server", async || {
            assert!(process.0.try_wait().unwrap().is_none(), "{}", self.log());
            client.get(format!("{}/_ping", self.url)).send().await.ok()
        })
        .await;
        process
    }

    /// All that it has printed.
    pub fn log(&self) -> String {
        fs::read_to_string(self.path().join("log")).unwrap()
    }

    /// A new member's browser.
    pub async fn register(&self, email: &str) -> RemoteClient {
        let mut browser = self.browser();
        let body =
            super::json!({ "display_name": "Ana", "email": email, "password": super::PASSWORD });
        browser.ok("POST", "/api/auth/register", body).await;
        browser
    }

    pub fn browser(&self) -> RemoteClient {
        RemoteClient {
            http: http(),
            url: self.url.clone(),
            cookie: String::new(),
        }
    }
}

#[derive(Clone)]
pub struct RemoteClient {
    http: reqwest::Client,
    url: String,
    cookie: String,
}

impl RemoteClient {
    /// The same login, sent to another server.
    pub fn at(&self, installation: &Installation) -> Self {
        Self {
            url: installation.url.clone(),
            ..self.clone()
        }
    }

    /// The status and the JSON, or `None` when no whole answer came.
    pub async fn try_send(
        &mut self,
        method: &str,
        path: &str,
        body: Value,
    ) -> Option<(u16, Value)> {
        let request = self
            .http
            .request(method.parse().unwrap(), format!("{}{path}", self.url));
        let response = request
            .header("cookie", &self.cookie)
            .json(&body)
            .send()
            .await
            .ok()?;
        if let Some(cookie) = response.headers().get("set-cookie") {
            self.cookie = cookie
                .to_str()
                .unwrap()
                .split(';')
                .next()
                .unwrap()
                .to_owned();
        }
        let status = response.status().as_u16();
        Some((
            status,
            serde_json::from_slice(&response.bytes().await.ok()?).unwrap_or_default(),
        ))
    }

    pub async fn ok(&mut self, method: &str, path: &str, body: Value) -> Value {
        let (status, answer) = self.try_send(method, path, body).await.unwrap();
        assert_eq!(status, 200, "{method} {path}: {answer}");
        answer
    }
}
