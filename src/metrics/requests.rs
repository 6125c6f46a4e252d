//! Counts and times requests. No label comes from what a client sends, so their number is bounded.

use std::{
    fmt::{self, Write},
    hash::{Hash, Hasher},
    time::Duration,
};

use axum::{
    extract::MatchedPath,
    http::{Method, StatusCode},
};
use prometheus_client::{
    encoding::{EncodeLabelSet, EncodeLabelValue, LabelValueEncoder},
    metrics::{counter::Counter, family::Family, histogram::Histogram},
    registry::Registry,
};

const METHODS: [&str; 7] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];
const OTHER: &str = "other";
const BUCKET_SECONDS: [f64; 10] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 2.5, 15.0];

pub struct RequestMetrics {
    counts: Family<Outcome, Counter>,
    durations: Family<Endpoint, Histogram>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Outcome {
    route: Route,
    method: &'static str,
    status: u16,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Endpoint {
    route: Route,
    method: &'static str,
}

impl Default for RequestMetrics {
    fn default() -> Self {
        Self {
            counts: Family::default(),
            durations: Family::new_with_constructor(|| Histogram::new(BUCKET_SECONDS)),
        }
    }
}

impl RequestMetrics {
    /// Allocates only the first time that it sees these labels.
    pub fn record(
        &self,
        route: Option<MatchedPath>,
        method: &Method,
        status: StatusCode,
        took: Duration,
    ) {
        let known = METHODS.into_iter().find(|name| *name == method.as_str());
        let (route, method) = (Route(route), known.unwrap_or(OTHER));
        let outcome = Outcome {
            route,
            method,
            status: status.as_u16(),
        };
        self.counts.get_or_create(&outcome).inc();
        let endpoint = Endpoint {
            route: outcome.route,
            method,
        };
        self.durations
            .get_or_create(&endpoint)
            .observe(took.as_secs_f64());
    }

    pub(super) fn register(&self, registry: &mut Registry) {
        registry.register(
            "valka_http_requests",
            "Requests answered",
            self.counts.clone(),
        );
        registry.register(
            "valka_http_request_duration_seconds",
            "Time until the answer's headers",
            self.durations.clone(),
        );
    }
}

/// The router's own copy of a route's pattern. Static files and unknown paths have none.
#[derive(Debug, Clone)]
struct Route(Option<MatchedPath>);

impl Route {
    fn as_str(&self) -> &str {
        self.0.as_ref().map_or(OTHER, MatchedPath::as_str)
    }
}

impl PartialEq for Route {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Route {}

impl Hash for Route {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_str().hash(state);
    }
}

impl EncodeLabelValue for Route {
    fn encode(&self, encoder: &mut LabelValueEncoder) -> fmt::Result {
        encoder.write_str(self.as_str())
    }
}
