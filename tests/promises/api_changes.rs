//! Finds what in today's OpenAPI document would break a program written against a released one.

use std::collections::BTreeMap;

use serde_json::Map;

use super::without_names;
use crate::support::{Value, json};

/// A request may be allowed more than it was, and an answer may promise more.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Request,
    Answer,
}

struct Documents<'a> {
    released: &'a Value,
    today: &'a Value,
}

pub fn breaking_changes(released: &Value, today: &Value) -> Vec<String> {
    let (documents, now) = (Documents { released, today }, operations(today));
    let compared = operations(released).into_iter();
    compared
        .flat_map(|(route, old)| match now.get(&route) {
            Some(new) => documents.operation(&route, old, new),
            None => vec![format!("{route} is gone")],
        })
        .collect()
}

impl Documents<'_> {
    fn operation(&self, route: &str, old: &Value, new: &Value) -> Vec<String> {
        let mut faults = self.parameters(route, old, new);
        let (callers, admitted) = (callers(old), callers(new));
        if callers.iter().any(|caller| !admitted.contains(caller)) {
            faults.push(format!("{route} admits fewer callers"));
        }

        let (at, body) = (format!("{route} body"), "requestBody");
        if new[body]["required"] == true && old[body]["required"] != true {
            faults.push(format!("{at} is now required"));
        }
        faults.extend(self.content(&at, Side::Request, &old[body], &new[body]));

        for (status, answer) in entries(&old["responses"]) {
            let at = format!("{route} {status}");
            let answer = follow(self.released, answer);
            let now = follow(self.today, &new["responses"][status]);
            // A refusal that is no longer given breaks nothing.
            if now.is_null() && !status.starts_with('2') {
                continue;
            }
            faults.extend(self.content(&at, Side::Answer, answer, now));
            let headers = entries(&answer["headers"]);
            let lost = headers.filter(|(name, _)| now["headers"].get(name).is_none());
            faults.extend(lost.map(|(name, _)| format!("{at} header {name} is gone")));
        }
        faults
    }

    fn parameters(&self, route: &str, old: &Value, new: &Value) -> Vec<String> {
        let (old, new) = (parameters(old), parameters(new));
        self.schema(&format!("{route} parameters"), Side::Request, &old, &new)
    }

    fn content(&self, at: &str, side: Side, old: &Value, new: &Value) -> Vec<String> {
        entries(&old["content"])
            .flat_map(|(media_type, old)| match new["content"].get(media_type) {
                Some(new) => self.schema(at, side, &old["schema"], &new["schema"]),
                None => vec![format!("{at} as {media_type} is gone")],
            })
            .collect()
    }

    fn schema(&self, at: &str, side: Side, old: &Value, new: &Value) -> Vec<String> {
        let (old, new) = (shapes(self.released, old), shapes(self.today, new));
        let mut faults = Vec::new();
        for shape in &old {
            if side == Side::Answer && shape["type"] == "null" {
                continue;
            }
            let successors = new.iter().filter(|new| succeeds(side, shape, new));
            let nearest = successors
                .map(|new| self.shape(at, side, shape, new))
                .min_by_key(Vec::len);
            let what = shape.get("const").unwrap_or(&shape["type"]);
            faults.extend(nearest.unwrap_or_else(|| vec![format!("{at} is no longer {what}")]));
        }
        if side == Side::Answer {
            let is_known = |new: &Value| old.iter().any(|old| old["type"] == new["type"]);
            let unknown = new.iter().filter(|new| !is_known(new));
            faults.extend(unknown.map(|new| format!("{at} may now be {}", new["type"])));
        }
        faults
    }

    fn shape(&self, at: &str, side: Side, old: &Value, new: &Value) -> Vec<String> {
        let mut faults = Vec::new();
        for (name, field) in entries(&old["properties"]) {
            let at = format!("{at}.{name}");
            match new["properties"].get(name) {
                Some(now) => faults.extend(self.schema(&at, side, field, now)),
                None => faults.push(format!("{at} is gone")),
            }
        }
        for inner in ["items", "additionalProperties"] {
            if old[inner].is_object() {
                faults.extend(self.schema(&format!("{at}[]"), side, &old[inner], &new[inner]));
            }
        }
        let (these, those, change) = match side {
            Side::Request => (new, old, "is now required"),
            Side::Answer => (old, new, "may now be missing"),
        };
        for name in list(&these["required"]) {
            if !list(&those["required"]).contains(name) {
                faults.push(format!("{at}.{} {change}", name.as_str().unwrap()));
            }
        }
        if side == Side::Request && is_narrower(old, new) {
            faults.push(format!("{at} takes less than it did"));
        }
        faults
    }
}

/// Whether `new` has the type of `old`, and its value if it has only one.
fn succeeds(side: Side, old: &Value, new: &Value) -> bool {
    let keeps = |keyword: &str| {
        old[keyword] == new[keyword] || (side == Side::Request && new[keyword].is_null())
    };
    let is_wider = side == Side::Request && old["type"] == "integer" && new["type"] == "number";
    (keeps("type") || is_wider) && keeps("const") && (old["type"] != "string" || keeps("format"))
}

fn is_narrower(old: &Value, new: &Value) -> bool {
    let bound = |shape: &Value, name: &str, unset: f64| shape[name].as_f64().unwrap_or(unset);
    let raised = |name| bound(new, name, f64::MIN) > bound(old, name, f64::MIN);
    let lowered = |name| bound(new, name, f64::MAX) < bound(old, name, f64::MAX);
    ["minimum", "minLength", "minItems"].into_iter().any(raised)
        || ["maximum", "maxLength", "maxItems"]
            .into_iter()
            .any(lowered)
        || (new["additionalProperties"] == false && old["additionalProperties"] != false)
}

/// The alternatives that a schema allows, each with one type and at most one value.
fn shapes(document: &Value, schema: &Value) -> Vec<Value> {
    let mut rest = schema.as_object().cloned().unwrap_or_default();
    let each_as = |keyword: &str, values: &Value| {
        let values = list(values).iter();
        values.map(|value| json!({ keyword: value })).collect()
    };
    let choices: Vec<Value> = if rest.remove("$ref").is_some() {
        vec![follow(document, schema).clone()]
    } else if let Some(choices) = rest.remove("oneOf").or_else(|| rest.remove("anyOf")) {
        list(&choices).to_vec()
    } else if let Some(values) = rest.remove("enum") {
        each_as("const", &values)
    } else if schema["type"].is_array() {
        each_as("type", &rest.remove("type").unwrap())
    } else {
        assert!(!rest.contains_key("allOf"), "allOf is not compared");
        return vec![rest.into()];
    };
    let rest = shapes(document, &rest.into());
    let choices = choices.iter().flat_map(|choice| shapes(document, choice));
    choices
        .flat_map(|choice| rest.iter().map(move |rest| merged(&choice, rest)))
        .collect()
}

fn merged(first: &Value, second: &Value) -> Value {
    let mut both = first.clone();
    for (keyword, value) in entries(second) {
        match (&mut both[keyword], value.clone()) {
            (Value::Object(fields), Value::Object(more)) => fields.extend(more),
            (Value::Array(names), Value::Array(more)) => names.extend(more),
            (slot, value) => *slot = value,
        }
    }
    both
}

fn operations(document: &Value) -> BTreeMap<String, &Value> {
    let operations = entries(&document["paths"]).flat_map(|(path, verbs)| {
        let route = move |verb: &str| format!("{} {}", verb.to_uppercase(), without_names(path));
        entries(verbs).map(move |(verb, operation)| (route(verb), operation))
    });
    operations.collect()
}

/// As the schema of one object, in which those of the path go by their place.
fn parameters(operation: &Value) -> Value {
    let (mut properties, mut required, mut place) = (Map::new(), Vec::new(), 0);
    for parameter in list(&operation["parameters"]) {
        let name = if parameter["in"] == "path" {
            place += 1;
            place.to_string()
        } else {
            parameter["name"].as_str().unwrap().to_owned()
        };
        if parameter["required"] == true {
            required.push(name.clone());
        }
        properties.insert(name, parameter["schema"].clone());
    }
    json!({ "type": "object", "properties": properties, "required": required })
}

fn callers(operation: &Value) -> &'static [&'static str] {
    let ways = list(&operation["security"]);
    if ways.is_empty() || ways.contains(&json!({})) {
        &["visitor", "member", "admin"]
    } else if ways.contains(&json!({ "login": [] })) {
        &["member", "admin"]
    } else {
        &["admin"]
    }
}

fn follow<'a>(document: &'a Value, value: &'a Value) -> &'a Value {
    match value["$ref"].as_str() {
        Some(reference) => document.pointer(&reference[1..]).unwrap(),
        None => value,
    }
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn list(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}
