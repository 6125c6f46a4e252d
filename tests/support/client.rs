//! A browser, as far as the server can tell: it has an address and keeps its cookie.

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex},
};

use axum::{
    Router,
    body::{Body, to_bytes},
    extract::ConnectInfo,
    http::{Request, header},
};
use serde_json::Value;
use tower::ServiceExt;
use uuid::Uuid;

use super::Reply;

#[derive(Clone)]
pub struct Client {
    /// Nil for a visitor.
    pub id: Uuid,
    pub email: String,
    router: Router,
    cookie: Arc<Mutex<Option<String>>>,
    address: SocketAddr,
    headers: Vec<(String, String)>,
}

impl Client {
    pub(super) fn new(router: Router) -> Self {
        Self {
            id: Uuid::nil(),
            email: String::new(),
            router,
            cookie: Arc::default(),
            address: ([127, 0, 0, 1], 0).into(),
            headers: Vec::new(),
        }
    }

    pub(super) fn keep_cookie(&self, cookie: &str) {
        *self.cookie.lock().unwrap() = cookie.split(';').next().map(str::to_owned);
    }

    /// The same browser, seen at another address. Nothing is sent over a network.
    pub fn at(&self, ip: &str) -> Self {
        Self {
            address: (ip.parse::<std::net::IpAddr>().unwrap(), 0).into(),
            ..self.clone()
        }
    }

    pub fn with_header(&self, name: &str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((name.to_owned(), value.to_owned()));
        client
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send_bytes("GET", path, "text/plain", Vec::new()).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, body).await
    }

    pub async fn put(&self, path: &str, body: Value) -> Reply {
        self.send("PUT", path, body).await
    }

    pub async fn patch(&self, path: &str, body: Value) -> Reply {
        self.send("PATCH", path, body).await
    }

    pub async fn delete(&self, path: &str) -> Reply {
        self.send("DELETE", path, serde_json::json!({})).await
    }

    pub async fn send(&self, method: &str, path: &str, body: Value) -> Reply {
        self.send_bytes(
            method,
            path,
            "application/json",
            body.to_string().into_bytes(),
        )
        .await
    }

    pub async fn send_bytes(
        &self,
        method: &str,
        path: &str,
        content_type: &str,
        body: Vec<u8>,
    ) -> Reply {
        let mut request = Request::builder()
            .method(method)
            .uri(path)
            .header(header::CONTENT_TYPE, content_type)
            .extension(ConnectInfo(self.address));
        let cookie = self
            .cookie
            .lock()
            .unwrap()
            .clone()
            .map(|cookie| ("cookie".to_owned(), cookie));
        for (name, value) in self.headers.iter().chain(&cookie) {
            request = request.header(name, value);
        }
        let response = self
            .router
            .clone()
            .oneshot(request.body(Body::from(body)).unwrap())
            .await
            .unwrap();
        let (parts, body) = response.into_parts();
        if let Some(cookie) = parts.headers.get(header::SET_COOKIE) {
            self.keep_cookie(cookie.to_str().unwrap());
        }
        let body = to_bytes(body, usize::MAX).await.unwrap().to_vec();
        Reply {
            status: parts.status.as_u16(),
            headers: parts.headers,
            body,
        }
    }
}
