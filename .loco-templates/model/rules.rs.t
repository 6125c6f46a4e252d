[% set has_numbers = "int" in kinds or "big_int" in kinds or "float" in kinds %]
[% set_global errors = "errors" %]
[% set uses_fields = has_numbers or "date" in kinds or "timestamp" in kinds or "uuid" in kinds %]
[% for field in fields %]
[% if field.name.snake == "errors" %]
[% set_global errors = "field_errors" %]
[% endif %]
[% endfor %]
[% set required = [field.name.snake for field in fields if field.required and field.kind.name != "bool"] %]
[% set is_checked = kinds | length > 1 or "bool" not in kinds %]
//! The form of [[ plural.snake | replace(from="_", to=" ") ]], and its limits.

[% if "int" in own_kinds or "big_int" in own_kinds or "float" in own_kinds %]
use std::ops::RangeInclusive;

[% endif %]
[% if "date" in kinds or "timestamp" in kinds %]
use chrono::{[% if "timestamp" in kinds %]DateTime, Utc,[% endif %][% if "date" in kinds %]NaiveDate[% endif %]};
[% endif %]
use serde::Deserialize;
[% if "uuid" in kinds %]
use uuid::Uuid;
[% endif %]

use crate::{
    [% if uses_fields or required %]
    fields,
    [% endif %]
    [% if has_numbers %]
    text::TypedNumber,
    [% endif %]
    validation::{
        Checked,
        [% if is_checked %]
        FieldErrors,
        [% endif %]
        [% if "string" in kinds %]
        optional_line,
        [% endif %]
        [% if "text" in kinds %]
        optional_text,
        [% endif %]
    },
};

[% for field in fields %]
[% set constant = field.name.snake | upper %]
[% if field.kind.name == "string" %]
const MAX_[[ constant ]]_LENGTH: usize = 200;
[% elif field.kind.name == "text" %]
const MAX_[[ constant ]]_LENGTH: usize = 5000;
[% elif field.kind.name == "int" %]
const [[ constant ]]_RANGE: RangeInclusive<i32> = -1_000_000_000..=1_000_000_000;
[% elif field.kind.name == "big_int" and not field.parent %]
const [[ constant ]]_RANGE: RangeInclusive<i64> = -fields::MAX_INTEGER..=fields::MAX_INTEGER;
[% elif field.kind.name == "float" %]
const [[ constant ]]_RANGE: RangeInclusive<f64> = -1e9..=1e9;
[% endif %]
[% endfor %]

/// As typed.
#[derive(Debug, Default, Clone, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema)[% if required %], schemars(extend("required" = ["[[ required | join(sep='", "') ]]"]))[% endif %])]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct [[ singular.pascal ]]Form {
    [% for field in fields %]
    pub [[ field.name.snake ]]: [[ field.kind.typed ]],
    [% endfor %]
}

#[derive(Debug, Clone, PartialEq)]
pub struct [[ singular.pascal ]]Details {
    [% for field in fields %]
    pub [[ field.name.snake ]]: [% if field.required %][[ field.kind.rust ]][% else %]Option<[[ field.kind.rust ]]>[% endif %],
    [% endfor %]
}

impl [[ singular.pascal ]]Form {
    pub fn check(&self) -> Checked<[[ singular.pascal ]]Details> {
        [% if is_checked %]
        let mut [[ errors ]] = FieldErrors::default();
        [% endif %]
        [% for field in fields %]
        [% set name = field.name.snake %]
        [% if field.kind.name == "string" %]
        let [[ name ]] = optional_line(self.[[ name ]].as_deref().unwrap_or_default(), MAX_[[ name | upper ]]_LENGTH);
        [% elif field.kind.name == "text" %]
        let [[ name ]] = optional_text(self.[[ name ]].as_deref().unwrap_or_default(), MAX_[[ name | upper ]]_LENGTH);
        [% elif field.kind.name == "big_int" and field.parent %]
        let [[ name ]] = fields::optional_integer(self.[[ name ]].as_ref(), 1..=fields::MAX_INTEGER);
        [% elif field.kind.name == "int" or field.kind.name == "big_int" %]
        let [[ name ]] = fields::optional_integer(self.[[ name ]].as_ref(), [[ name | upper ]]_RANGE);
        [% elif field.kind.name == "float" %]
        let [[ name ]] = fields::optional_decimal(self.[[ name ]].as_ref(), [[ name | upper ]]_RANGE);
        [% elif field.kind.name != "bool" %]
        let [[ name ]] = fields::optional_[[ field.kind.column ]](self.[[ name ]].as_deref());
        [% endif %]
        [% if field.kind.name != "bool" %]
        let [[ name ]] = [[ errors ]].check("[[ name ]]", [% if field.required %]fields::required([[ name ]])[% else %][[ name ]][% endif %]);
        [% endif %]
        [% endfor %]
        [% if is_checked %][[ errors ]].finish(|| { Some([% else %]Ok([% endif %][[ singular.pascal ]]Details {
            [% for field in fields %]
            [[ field.name.snake ]]: [% if field.kind.name == "bool" %]self.[[ field.name.snake ]][% else %][[ field.name.snake ]]?[% endif %],
            [% endfor %]
        })[% if is_checked %] })[% endif %]
    }
}
