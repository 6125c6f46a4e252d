//! A push service on loopback, and the browser behind it.

use std::{
    collections::{HashMap, VecDeque},
    process::Command,
    sync::{Arc, Mutex},
};

use axum::{
    Router,
    body::Bytes,
    http::{HeaderMap, StatusCode, Uri},
    response::{IntoResponse, Response},
};
use tokio::{net::TcpListener, task::JoinHandle};

use crate::support::{Value, json};

/// The browser of the example in RFC 8291, section 5. `web-push.mjs` has its private key.
pub const P256DH: &str =
    "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
pub const AUTH: &str = "BTBZMqHH6r4Tts7J_aSIgg";

pub enum Answer {
    Status(u16),
    With(u16, &'static str, String),
    Hang,
}

pub struct Received {
    /// The endpoint's path, without its slash.
    pub browser: String,
    pub headers: HeaderMap,
    pub body: Bytes,
}

#[derive(Default)]
struct State {
    answers: HashMap<String, VecDeque<Answer>>,
    received: Vec<Received>,
}

pub struct PushService {
    pub origin: String,
    state: Arc<Mutex<State>>,
    serving: JoinHandle<()>,
}

impl PushService {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let state = Arc::new(Mutex::new(State::default()));
        let shared = state.clone();
        let router = Router::new().fallback(move |uri: Uri, headers: HeaderMap, body: Bytes| {
            let browser = uri.path()[1..].to_owned();
            let mut state = shared.lock().unwrap();
            let answer = (state.answers.get_mut(&browser)).and_then(VecDeque::pop_front);
            state.received.push(Received {
                browser,
                headers,
                body,
            });
            respond(answer.unwrap_or(Answer::Status(201)))
        });
        let serving = tokio::spawn(async { axum::serve(listener, router).await.unwrap() });
        Self {
            origin,
            state,
            serving,
        }
    }

    /// What the browser with this name gives the server.
    pub fn subscription(&self, browser: &str) -> Value {
        json!({
            "endpoint": format!("{}/{browser}", self.origin),
            "expirationTime": null,
            "keys": { "p256dh": P256DH, "auth": AUTH },
        })
    }

    /// After these, it answers 201.
    pub fn will_answer(&self, browser: &str, answers: impl IntoIterator<Item = Answer>) {
        let answers = answers.into_iter().collect();
        (self.state.lock().unwrap().answers).insert(browser.to_owned(), answers);
    }

    pub fn take(&self) -> Vec<Received> {
        std::mem::take(&mut self.state.lock().unwrap().received)
    }

    /// The browsers that were pushed to since the last call, sorted.
    pub fn take_browsers(&self) -> Vec<String> {
        let mut browsers: Vec<_> = self.take().into_iter().map(|one| one.browser).collect();
        browsers.sort();
        browsers
    }
}

impl Drop for PushService {
    fn drop(&mut self) {
        self.serving.abort();
    }
}

async fn respond(answer: Answer) -> Response {
    let status = |code| StatusCode::from_u16(code).unwrap();
    match answer {
        Answer::Status(code) => status(code).into_response(),
        Answer::With(code, header, value) => (status(code), [(header, value)]).into_response(),
        Answer::Hang => std::future::pending().await,
    }
}

impl Received {
    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    pub fn payload(&self) -> Value {
        serde_json::from_str(&decrypt(&self.body)).unwrap()
    }

    /// The signer's `key` and the claims, once the signature has been verified.
    pub fn vapid(&self) -> Value {
        let call = "JSON.stringify(push.verifyVapid(process.argv[1]))";
        serde_json::from_str(&in_node(call, self.header("authorization"))).unwrap()
    }
}

pub fn decrypt(body: &[u8]) -> String {
    let call = "push.decrypt(Buffer.from(process.argv[1], 'hex'))";
    in_node(call, &hex::encode(body))
}

fn in_node(call: &str, argument: &str) -> String {
    let script = format!(
        "import * as push from './tests/browser/support/web-push.mjs'; process.stdout.write({call})"
    );
    let output = Command::new("node")
        .args(["--input-type=module", "--eval", &script, argument])
        .output()
        .expect("node is not on PATH: run the tests with bin/test");
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{complaint}");
    String::from_utf8(output.stdout).unwrap()
}
