//! The API's document. `bin/check-api` tries it against a running server.

mod access;
mod fixed_routes;
mod schemas;
mod structure;

use std::collections::BTreeMap;

use crate::support::{TestApp, Value};

struct Document(Value);

impl Document {
    async fn of(app: &TestApp) -> Self {
        Self(app.visitor().get("/api/openapi.json").await.ok())
    }

    async fn new() -> Self {
        Self::of(&TestApp::new().await).await
    }

    /// By route, as the router lists them: `GET /api/programs/{id}`.
    fn operations(&self) -> BTreeMap<String, &Value> {
        let paths = self.0["paths"].as_object().unwrap().iter();
        let operations = paths.flat_map(|(path, verbs)| {
            let verbs = verbs.as_object().unwrap().iter();
            verbs.map(move |(verb, entry)| (format!("{} {path}", verb.to_uppercase()), entry))
        });
        operations.collect()
    }

    fn operation(&self, route: &str) -> &Value {
        self.operations()[route]
    }

    fn body(&self, route: &str) -> &Value {
        &self.operation(route)["requestBody"]["content"]["application/json"]["schema"]
    }

    fn answer(&self, route: &str) -> &Value {
        let success = &self.operation(route)["responses"]["200"];
        self.follow(&success["content"]["application/json"]["schema"])
    }

    fn target(&self, reference: &str) -> Option<&Value> {
        self.0.pointer(reference.strip_prefix('#')?)
    }

    /// Past references, lists and "or null", to the schema of the thing itself.
    fn follow<'a>(&'a self, schema: &'a Value) -> &'a Value {
        let inner = (schema["$ref"].as_str().and_then(|to| self.target(to)))
            .or(schema.get("items"))
            .or(schema["anyOf"].get(0));
        inner.map_or(schema, |inner| self.follow(inner))
    }

    fn field<'a>(&'a self, schema: &'a Value, name: &str) -> &'a Value {
        self.follow(&schema["properties"][name])
    }
}

/// An object's keys, sorted.
fn keys(object: &Value) -> Vec<&str> {
    let entries = object.as_object().into_iter().flatten();
    let mut keys: Vec<_> = entries.map(|(key, _)| key.as_str()).collect();
    keys.sort_unstable();
    keys
}
