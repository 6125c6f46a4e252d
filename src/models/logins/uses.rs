//! Roughly when each login was last used, and on what.
//!
//! A request only leaves a note in memory, once an hour for each login. Each process saves its
//! notes once a minute.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::device;
use crate::models::prelude::*;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "login_uses")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub token_hash: String,
    pub device: Option<String>,
    pub used_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

const PRECISION: TimeDelta = TimeDelta::hours(1);
const MAX_AGENT_CHARS: usize = 400;
const SAVED_AT_ONCE: usize = 200;

/// By the token's hash.
#[derive(Default)]
pub struct RecentUses(Mutex<HashMap<String, Note>>);

#[derive(Clone)]
struct Note {
    at: DateTime<Utc>,
    /// Taken away when the note is saved.
    user_agent: Option<String>,
}

impl RecentUses {
    fn notes(&self) -> MutexGuard<'_, HashMap<String, Note>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take_unsaved(&self, now: DateTime<Utc>) -> Vec<(String, Note)> {
        let mut unsaved = Vec::new();
        self.notes().retain(|hash, note| {
            if note.user_agent.is_some() {
                unsaved.push((hash.clone(), note.clone()));
                note.user_agent = None;
            }
            now - note.at < PRECISION
        });
        unsaved
    }
}

impl Note {
    fn into_row(self, token_hash: String) -> Option<Model> {
        Some(Model {
            token_hash,
            device: device::describe(&self.user_agent?),
            used_at: self.at,
        })
    }
}

/// Only for a token that is a login's, so that made-up ones take no memory.
pub fn note(ctx: &AppContext, hash: String, user_agent: &str) {
    let at = ctx.now();
    let recent = ctx.shared::<RecentUses>();
    let mut notes = recent.notes();
    if (notes.get(&hash)).is_none_or(|last| at - last.at >= PRECISION) {
        let user_agent = Some(user_agent.chars().take(MAX_AGENT_CHARS).collect());
        notes.insert(hash, Note { at, user_agent });
    }
}

pub async fn save(ctx: &AppContext) -> Result<()> {
    let mut unsaved = ctx.shared::<RecentUses>().take_unsaved(ctx.now());
    // So that two processes lock rows in the same order.
    unsaved.sort_by(|(one, _), (other, _)| one.cmp(other));
    for batch in unsaved.chunks(SAVED_AT_ONCE) {
        let mut rows: Vec<_> = (batch.iter().cloned())
            .filter_map(|(hash, note)| note.into_row(hash))
            .collect();
        let tx = ctx.begin().await?;
        let not_ended: Vec<String> = super::Entity::find()
            .select_only()
            .column(super::Column::TokenHash)
            .filter(super::Column::TokenHash.is_in(batch.iter().map(|(hash, _)| hash.clone())))
            .lock_shared()
            .into_tuple()
            .all(&tx)
            .await?;
        rows.retain(|row| not_ended.contains(&row.token_hash));
        if !rows.is_empty() {
            let replace = OnConflict::column(Column::TokenHash)
                .update_columns([Column::Device, Column::UsedAt])
                .to_owned();
            let rows: Vec<ActiveModel> = rows.into_iter().map(Into::into).collect();
            Entity::insert_many(rows)
                .on_conflict(replace)
                .exec_without_returning(&tx)
                .await?;
        }
        tx.commit().await?;
    }
    Ok(())
}

/// The last use of each of these logins, with what this process has not saved yet.
pub(super) async fn latest(ctx: &AppContext, hashes: &[String]) -> Result<HashMap<String, Model>> {
    let recent = ctx.shared::<RecentUses>();
    let unsaved: Vec<_> = (hashes.iter())
        .filter_map(|hash| {
            let note = recent.notes().get(hash).cloned()?;
            note.into_row(hash.clone())
        })
        .collect();
    let saved = Entity::find().filter(Column::TokenHash.is_in(hashes.to_vec()));
    let rows = saved.all(&ctx.db).await?.into_iter().chain(unsaved);
    Ok(rows.map(|row| (row.token_hash.clone(), row)).collect())
}
