//! The JSON Schemas of what serde reads and writes.

use schemars::{
    JsonSchema, Schema, SchemaGenerator,
    generate::SchemaSettings,
    transform::{RecursiveTransform, Transform},
};
use serde_json::{Map, Value};

/// A type is not read as it is written: a missing field has a default, and `"72,5"` is a number.
/// So the answers' types are named components, and each input is spelled out where it is taken.
pub struct Schemas {
    inputs: SchemaGenerator,
    answers: SchemaGenerator,
}

impl Schemas {
    pub fn new() -> Self {
        let inputs = SchemaSettings::draft2020_12()
            .for_deserialize()
            .with(|settings| settings.inline_subschemas = true);
        let answers = SchemaSettings::draft2020_12()
            .for_serialize()
            .with(|settings| settings.definitions_path = "/components/schemas".into());
        Self {
            inputs: inputs.into(),
            answers: answers.into(),
        }
    }

    pub fn of_input<T: JsonSchema>(&mut self) -> Value {
        tighten(self.inputs.subschema_for::<T>())
    }

    pub fn of_answer<T: JsonSchema>(&mut self) -> Value {
        self.answers.subschema_for::<T>().into()
    }

    pub fn into_named(mut self) -> Map<String, Value> {
        self.answers.take_definitions(false)
    }
}

fn tighten(mut schema: Schema) -> Value {
    RecursiveTransform(bound_integer).transform(&mut schema);
    RecursiveTransform(drop_refused_defaults).transform(&mut schema);
    schema.into()
}

/// To a validator, `format` is only a note.
fn bound_integer(schema: &mut Schema) {
    let (minimum, maximum): (i64, i64) = match schema.get("format").and_then(Value::as_str) {
        Some("int32") => (i32::MIN.into(), i32::MAX.into()),
        Some("uint32") => (0, u32::MAX.into()),
        _ => return,
    };
    let keywords = schema.ensure_object();
    keywords.entry("minimum").or_insert(minimum.into());
    keywords.entry("maximum").or_insert(maximum.into());
}

/// A form reads a missing field as blank only to refuse it in its own words.
fn drop_refused_defaults(schema: &mut Schema) {
    let required = schema.get("required").and_then(Value::as_array).cloned();
    for name in required.iter().flatten().filter_map(Value::as_str) {
        if let Some(Value::Object(field)) = schema.pointer_mut(&format!("/properties/{name}")) {
            field.remove("default");
        }
    }
}

/// A query string has no null: an optional parameter is left out.
pub fn without_null(mut schema: Value) -> Value {
    let is_null = |choice: &Value| choice.is_null() || choice == "null" || choice["type"] == "null";
    for keyword in ["type", "enum", "anyOf"] {
        if let Some(Value::Array(choices)) = schema.get_mut(keyword) {
            choices.retain(|choice| !is_null(choice));
        }
    }
    if let Some([only]) = schema["type"].as_array().map(Vec::as_slice) {
        schema["type"] = only.clone();
    }
    if let Value::Object(keywords) = &mut schema {
        keywords.retain(|_, value| !value.is_null());
    }
    schema
}
