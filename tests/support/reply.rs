//! An answer, and the usual things to assert of it.

use axum::http::HeaderMap;
use serde_json::Value;

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_else(|_| panic!("not JSON: {}", self.text()))
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers
            .get(name)
            .map_or("", |value| value.to_str().unwrap())
    }

    /// The JSON of a success.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        self.json()
    }

    /// The text of a page that was served.
    #[track_caller]
    pub fn page(&self) -> String {
        assert_eq!(self.status, 200, "{}", self.text());
        self.text()
    }

    /// The message of a refusal with this status, which must have the API's shape.
    #[track_caller]
    pub fn refused(&self, status: u16) -> String {
        assert_eq!(self.status, status, "{}", self.text());
        let problem = self.json();
        assert!(
            problem["error"].is_string() && problem["fields"].is_object(),
            "{problem}"
        );
        problem["message"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn redirect(&self) -> &str {
        assert!(
            (300..400).contains(&self.status),
            "{} {}",
            self.status,
            self.text()
        );
        self.header("location")
    }
}
