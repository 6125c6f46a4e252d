//! Which feats are on a page. Each kind is read by member and time, so old history costs nothing.

use std::{cmp::Ordering, fmt, str::FromStr};

use chrono::SecondsFormat;
use sea_orm::{ExprTrait, Order, sea_query::SelectStatement};

use crate::models::{
    applause::{Feat, FeatKind},
    prelude::*,
};

const PAGE_SIZE: usize = 20;

/// A place in the order of the feats. It still serves after its own feat is undone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor {
    pub at: DateTime<Utc>,
    pub feat: Feat,
}

/// Newest first, each with its member, and where the next page begins.
pub(super) async fn page(
    db: &impl ConnectionTrait,
    member_ids: &[Uuid],
    before: Option<Cursor>,
    now: DateTime<Utc>,
) -> Result<(Vec<(Cursor, Uuid)>, Option<Cursor>)> {
    let mut found = Vec::new();
    if member_ids.is_empty() {
        return Ok((found, None));
    }
    for kind in FeatKind::ALL {
        for row in db.query_all(&newest(kind, member_ids, before, now)).await? {
            let (id, member_id, at): (i64, Uuid, DateTime<Utc>) = row.try_get_many_by_index()?;
            let feat = Feat { kind, id };
            found.push((Cursor { at, feat }, member_id));
        }
    }
    found.sort_unstable_by_key(|(cursor, _)| std::cmp::Reverse(*cursor));
    let next = (found.len() > PAGE_SIZE).then(|| found[PAGE_SIZE - 1].0);
    found.truncate(PAGE_SIZE);
    Ok((found, next))
}

/// One more than a page of one kind.
pub fn newest(
    kind: FeatKind,
    member_ids: &[Uuid],
    before: Option<Cursor>,
    now: DateTime<Utc>,
) -> SelectStatement {
    let time = || Expr::col(kind.time_column());
    let earlier = |Cursor { at, feat }| match Ord::cmp(&kind, &feat.kind) {
        Ordering::Less => time().lte(at),
        Ordering::Equal => (time().lte(at)).and(time().lt(at).or(Expr::col("id").lt(feat.id))),
        Ordering::Greater => time().lt(at),
    };
    kind.recent(now)
        .and_where(Expr::col("member_id").is_in(member_ids.to_vec()))
        .and_where_option(before.map(earlier))
        .order_by(kind.time_column(), Order::Desc)
        .order_by("id", Order::Desc)
        .limit(PAGE_SIZE as u64 + 1)
        .take()
}

impl fmt::Display for Cursor {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at = self.at.to_rfc3339_opts(SecondsFormat::AutoSi, true);
        write!(formatter, "{at}_{}", self.feat)
    }
}

impl FromStr for Cursor {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = || {
            let (at, feat) = text.split_once('_')?;
            let at = DateTime::parse_from_rfc3339(at).ok()?.to_utc();
            let feat = feat.parse().ok()?;
            Some(Self { at, feat })
        };
        read().ok_or_else(|| Error::invalid("before", "Esa página no existe. Recargá la lista."))
    }
}
