//! The club's [[ plural.snake | replace(from="_", to=" ") ]], as admins manage them.

use chrono::{DateTime, Utc[% if "date" in kinds %], NaiveDate[% endif %]};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;
[% if "uuid" in kinds %]
use uuid::Uuid;
[% endif %]
use valka_domain::[[ singular.snake ]]::[[ singular.pascal ]]Form;

use crate::models::[[ plural.snake ]]::[[ singular.pascal ]];

typescript![Managed[[ singular.pascal ]], [[ singular.pascal ]]Form];

#[derive(Serialize, JsonSchema, TS)]
pub struct Managed[[ singular.pascal ]] {
    pub id: i64,
    [% for field in fields %]
    pub [[ field.name.snake ]]: [% if field.required %][[ field.kind.rust ]][% else %]Option<[[ field.kind.rust ]]>[% endif %],
    [% endfor %]
    pub updated_at: DateTime<Utc>,
}

impl From<[[ singular.pascal ]]> for Managed[[ singular.pascal ]] {
    fn from(row: [[ singular.pascal ]]) -> Self {
        Self {
            id: row.id,
            [% for field in fields %]
            [[ field.name.snake ]]: row.[[ field.name.snake ]],
            [% endfor %]
            updated_at: row.updated_at,
        }
    }
}
