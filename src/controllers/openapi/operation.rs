//! One route's entry in the document, as its handler's signature fills it in.

use serde_json::{Value, json};

use super::{Endpoint, Refusal, Schemas, schemas::without_null};

pub struct Operation<'a> {
    pub(super) schemas: &'a mut Schemas,
    endpoint: &'a Endpoint,
    parameters: Vec<Value>,
    entry: Value,
}

impl<'a> Operation<'a> {
    pub(super) fn new(endpoint: &'a Endpoint, schemas: &'a mut Schemas) -> Self {
        let mut operation = Self {
            schemas,
            endpoint,
            parameters: Vec::new(),
            entry: json!({
                "operationId": endpoint.id(),
                "tags": [endpoint.area()],
                "summary": endpoint.summary(),
            }),
        };
        operation.admits("For anyone.", json!([]));
        // `middleware::origin` looks at every write.
        if !endpoint.method.is_safe() {
            operation.refuses(&[Refusal::Forbidden]);
        }
        operation
    }

    pub(super) fn admits(&mut self, who: &str, security: Value) {
        self.entry["description"] = who.into();
        self.entry["security"] = security;
    }

    /// `schema` is of a tuple, of a struct, or of the path's only parameter.
    pub(super) fn takes_path(&mut self, schema: &Value) {
        for (position, name) in self.endpoint.path_parameters().enumerate() {
            let own = (schema["prefixItems"].get(position))
                .or(schema["properties"].get(name))
                .unwrap_or(schema);
            self.parameters
                .push(json!({ "name": name, "in": "path", "required": true, "schema": own }));
        }
    }

    /// Each field of the struct that `schema` describes is a parameter.
    pub(super) fn takes_query(&mut self, schema: &Value) {
        let required = schema["required"].as_array();
        for (name, field) in schema["properties"].as_object().into_iter().flatten() {
            let mut parameter = json!({
                "name": name,
                "in": "query",
                "required": required.is_some_and(|names| names.contains(&json!(name))),
                "schema": without_null(field.clone()),
            });
            if let Some(description) = field.get("description") {
                parameter["description"] = description.clone();
            }
            self.parameters.push(parameter);
        }
    }

    pub(super) fn takes_header(&mut self, name: &str, description: &str) {
        self.parameters.push(json!({
            "name": name,
            "in": "header",
            "required": false,
            "description": description,
            "schema": { "type": "string" },
        }));
    }

    pub(super) fn takes_body(&mut self, media_type: &str, schema: Value) {
        self.entry["requestBody"] =
            json!({ "required": true, "content": { media_type: { "schema": schema } } });
        self.refuses(&[Refusal::BadRequest, Refusal::TooLarge, Refusal::Invalid]);
    }

    pub(super) fn gives(&mut self, media_type: &str, content: Value) {
        let success = &mut self.entry["responses"]["200"];
        success["description"] = "It succeeded.".into();
        success["content"][media_type] = content;
    }

    pub(super) fn gives_header(&mut self, name: &str, description: &str, always: bool) {
        self.entry["responses"]["200"]["headers"][name] = json!({
            "description": description,
            "required": always,
            "schema": { "type": "string" },
        });
    }

    pub(super) fn refuses(&mut self, refusals: &[Refusal]) {
        for refusal in refusals {
            let shared = format!("#/components/responses/{}", refusal.name());
            self.entry["responses"][refusal.status()] = json!({ "$ref": shared });
        }
    }

    pub(super) fn finish(mut self) -> Value {
        if !self.parameters.is_empty() {
            self.entry["parameters"] = self.parameters.into();
        }
        self.entry
    }
}
