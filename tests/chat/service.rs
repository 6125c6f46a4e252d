//! A local HTTP server that stands in for a webhook or a language model.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Json, Router,
    body::Body,
    http::{HeaderMap, Response, Uri},
};
use futures_util::stream;
use tokio::net::TcpListener;

use crate::support::{TestApp, Value};

pub enum Answer {
    Body(u16, String),
    /// To another path of this same server.
    Redirect,
    /// Begins a body and never ends it.
    Stall,
    /// Sends a space now and then, for ever.
    Drip,
    /// Breaks the connection.
    Break,
}

#[derive(Clone)]
pub struct Received {
    pub path: String,
    pub headers: HeaderMap,
    pub body: Value,
}

#[derive(Clone, Default)]
pub struct Service {
    pub url: String,
    answers: Arc<Mutex<VecDeque<Answer>>>,
    received: Arc<Mutex<Vec<Received>>>,
}

impl Service {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let service = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            ..Self::default()
        };
        let served = service.clone();
        let router = Router::new().fallback(
            async move |uri: Uri, headers: HeaderMap, Json(body): Json<Value>| {
                served.respond(Received {
                    path: uri.path().to_owned(),
                    headers,
                    body,
                })
            },
        );
        tokio::spawn(axum::serve(listener, router).into_future());
        service
    }

    pub async fn as_webhook() -> (Self, TestApp) {
        let service = Self::start().await;
        let app = TestApp::with(&[("VALKA_CHAT_WEBHOOK_URL", &service.url)]).await;
        (service, app)
    }

    /// Answers are given in order; with none left it says `Dale`.
    pub fn will(&self, answer: Answer) {
        self.answers.lock().unwrap().push_back(answer);
    }

    pub fn will_say(&self, body: &str) {
        self.will(Answer::Body(200, body.to_owned()));
    }

    pub fn received(&self) -> Vec<Received> {
        self.received.lock().unwrap().clone()
    }

    fn respond(&self, request: Received) -> Response<Body> {
        self.received.lock().unwrap().push(request);
        let answer = self.answers.lock().unwrap().pop_front();
        let response = Response::builder();
        match answer.unwrap_or(Answer::Body(200, "Dale".to_owned())) {
            Answer::Body(status, body) => response.status(status).body(body.into()),
            Answer::Redirect => response
                .status(307)
                .header("location", "/elsewhere")
                .body(Body::empty()),
            Answer::Stall => response.body(Body::from_stream(stream::pending::<
                std::io::Result<String>,
            >())),
            Answer::Drip => response.body(Body::from_stream(stream::unfold((), async |()| {
                tokio::time::sleep(Duration::from_millis(100)).await;
                Some((Ok::<_, std::io::Error>(" "), ()))
            }))),
            Answer::Break => {
                let broken = Err::<String, _>(std::io::Error::other("broken"));
                response.body(Body::from_stream(stream::iter([broken])))
            }
        }
        .unwrap()
    }
}
