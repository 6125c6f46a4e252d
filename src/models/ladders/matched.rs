//! The ladders with the exercises that their steps count. Every workout needs them, so they are kept.

use std::sync::Arc;

use sea_orm::sea_query::Query;

use super::{StoredLadder, evidence::step_names, steps};
use crate::{
    db::cache::{self, Cached},
    models::{
        exercises::{Matches, names},
        prelude::*,
    },
};

pub struct MatchedLadders {
    pub ladders: Vec<StoredLadder>,
    pub matches: Matches,
    /// By ladder and step, the ids of its exercises.
    counted: Vec<Vec<Vec<i64>>>,
}

impl Cached for Arc<MatchedLadders> {
    type Key = ();
    const CAPACITY: u64 = 1;
}

impl MatchedLadders {
    /// Not for a transaction that has changed a ladder or a name of the club's: PostgreSQL changes
    /// their version only as it commits.
    pub async fn for_member(tx: &Transaction, member_id: Uuid) -> Result<Arc<Self>> {
        let own_names = names::owned_by(Some(member_id)).into_query();
        let question = Query::select()
            .column("ladders")
            .expr_as(Expr::exists(own_names), "has_own_names")
            .from("stamps")
            .take();
        let row = tx.query_one(&question).await?;
        let row = row.ok_or_else(|| Error::internal("the table `stamps` is empty"))?;
        let (version, has_own_names): (i64, bool) = row.try_get_many_by_index()?;

        let clubs: Arc<Self> = cache::fetch(tx, version, (), || Self::read(tx, None)).await?;
        if has_own_names && clubs.count_any_of_their_own(tx, member_id).await? {
            return Self::read(tx, Some(member_id)).await;
        }
        Ok(clubs)
    }

    async fn read(tx: &Transaction, member_id: Option<Uuid>) -> Result<Arc<Self>> {
        let ladders = super::all(tx).await?;
        let matches = Matches::find(tx, member_id, &step_names(&ladders)).await?;
        let of_steps = |stored: &StoredLadder| {
            let all = stored.ladder.steps.iter();
            all.map(|step| steps::exercise_ids(step, &matches))
                .collect()
        };
        Ok(Arc::new(Self {
            counted: ladders.iter().map(of_steps).collect(),
            ladders,
            matches,
        }))
    }

    /// A name that the club does not know may be one of the member's.
    async fn count_any_of_their_own(&self, tx: &Transaction, member_id: Uuid) -> Result<bool> {
        let mut unknown = step_names(&self.ladders);
        unknown.retain(|name| self.matches.of(name).is_none());
        let own = Matches::find(tx, Some(member_id), unknown).await?;
        Ok(!own.ids().is_empty())
    }

    /// For each step that counts several exercises, their ids.
    pub fn counted_together(&self) -> Vec<Vec<i64>> {
        let all = self.counted.iter().flatten();
        all.filter(|ids| ids.len() > 1).cloned().collect()
    }

    /// Those that count any of these exercises, and all the exercises that they count.
    pub fn counting(&self, exercise_ids: &[i64]) -> (Vec<StoredLadder>, Vec<i64>) {
        let (mut ladders, mut all_ids) = (Vec::new(), Vec::new());
        for (stored, steps) in self.ladders.iter().zip(&self.counted) {
            let ids = steps.concat();
            if ids.iter().any(|id| exercise_ids.contains(id)) {
                ladders.push(stored.clone());
                all_ids.extend(ids);
            }
        }
        (ladders, all_ids)
    }
}
