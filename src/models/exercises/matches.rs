//! Looks many names up at once.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use valka_domain::exercise::name_key;

use super::{
    ROWS_PER_STATEMENT,
    names::{Column, owned_by},
};
use crate::models::prelude::*;

/// What some names matched.
#[derive(Default)]
pub struct Matches {
    by_key: HashMap<String, Match>,
    /// Of the names that were asked for, because a key is slow to work out.
    keys: HashMap<String, String>,
}

#[derive(Clone, Copy)]
pub struct Match {
    pub exercise_id: i64,
    /// The name is the member's own, and not the club's.
    pub is_own: bool,
}

impl Matches {
    /// With no member, only the club's names count.
    pub async fn find<Name: AsRef<str>>(
        db: &impl ConnectionTrait,
        member_id: Option<Uuid>,
        names: impl IntoIterator<Item = Name>,
    ) -> Result<Self> {
        let mut matches = Self::default();
        for name in names {
            let entry = matches.keys.entry(name.as_ref().to_owned());
            entry.or_insert_with_key(|name| name_key(name));
        }
        let keys = Vec::from_iter(BTreeSet::from_iter(matches.keys.values().cloned()));
        // The club's come last, and so win. Apart, each query is one look in an index per key.
        for owner in member_id.map(Some).into_iter().chain([None]) {
            for batch in keys.chunks(ROWS_PER_STATEMENT) {
                let rows = owned_by(owner)
                    .filter(Column::NameKey.is_in(batch))
                    .select_only()
                    .columns([Column::NameKey, Column::ExerciseId]);
                let is_own = owner.is_some();
                for (key, exercise_id) in rows.into_tuple().all(db).await? {
                    matches.by_key.insert(
                        key,
                        Match {
                            exercise_id,
                            is_own,
                        },
                    );
                }
            }
        }
        Ok(matches)
    }

    /// Every name that the club has for one exercise.
    pub async fn of_exercise(db: &impl ConnectionTrait, exercise_id: i64) -> Result<Self> {
        let rows = owned_by(None).filter(Column::ExerciseId.eq(exercise_id));
        let found = Match {
            exercise_id,
            is_own: false,
        };
        let keyed = rows
            .all(db)
            .await?
            .into_iter()
            .map(|row| (row.name_key, found));
        Ok(Self {
            by_key: keyed.collect(),
            ..Self::default()
        })
    }

    pub fn of(&self, name: &str) -> Option<Match> {
        match self.keys.get(name) {
            Some(key) => self.by_key.get(key).copied(),
            None => self.by_key.get(&name_key(name)).copied(),
        }
    }

    pub fn id_of(&self, name: &str) -> Option<i64> {
        self.of(name).map(|found| found.exercise_id)
    }

    /// Each once, lowest first.
    pub fn ids(&self) -> Vec<i64> {
        let ids = self.by_key.values().map(|found| found.exercise_id);
        ids.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The first spelling of each of `names` that matched nothing.
    pub(super) fn missing<Name: AsRef<str>>(
        &self,
        names: impl IntoIterator<Item = Name>,
    ) -> Vec<Name> {
        let mut distinct = BTreeMap::new();
        for name in names {
            if self.of(name.as_ref()).is_none() {
                distinct.entry(name_key(name.as_ref())).or_insert(name);
            }
        }
        distinct.into_values().collect()
    }
}
