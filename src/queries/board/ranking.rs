//! Ranks the confirmations of one ladder, or of one exercise in one unit, along an index.

use sea_orm::{
    Condition, Order,
    sea_query::{ExprTrait, Query, SelectStatement},
};
use valka_domain::{board::ranks, profile::FriendshipState, record::Unit};

use crate::models::{
    friendships::{Relationships, may_have_friends},
    prelude::*,
};

/// The alias of the row that is being judged.
const ROW: &str = "row_shown";

/// Whose rows one viewer is shown.
pub struct Audience {
    viewer_id: Uuid,
    today: NaiveDate,
    blocked: Vec<Uuid>,
}

impl Audience {
    pub fn new(viewer: &Member, relationships: &Relationships, now: DateTime<Utc>) -> Self {
        Self {
            viewer_id: viewer.id,
            today: viewer.date_at(now),
            blocked: relationships.ids(&[FriendshipState::Blocked, FriendshipState::BlockedBy]),
        }
    }

    /// Its member chose to appear, and is neither suspended, waiting for a consent nor blocked.
    fn shows_row(&self) -> Expr {
        let member = Query::select()
            .column(("members", "id"))
            .from("board_members")
            .inner_join(
                "members",
                Expr::col(("members", "id")).equals(("board_members", "member_id")),
            )
            .cond_where(
                may_have_friends(self.today)
                    .add(Expr::col(("board_members", "member_id")).equals((ROW, "member_id")))
                    .add(Expr::col(("members", "id")).is_not_in(self.blocked.clone())),
            )
            .take();
        Expr::exists(member)
    }

    fn owns_row(&self) -> Expr {
        Expr::col((ROW, "member_id")).eq(self.viewer_id)
    }
}

/// The confirmations that are compared with each other.
pub struct Contest {
    table: &'static str,
    /// The column in which more is better.
    score: &'static str,
    keys: Vec<(&'static str, Expr)>,
}

/// A member's best in a contest.
#[derive(Clone)]
pub struct Place {
    pub rank: usize,
    pub member_id: Uuid,
    /// A record's value, or a step's index.
    pub score: f64,
    pub seen_at: DateTime<Utc>,
}

impl Contest {
    pub fn of_ladder(id: Expr) -> Self {
        Self {
            table: "confirmed_steps",
            score: "position",
            keys: vec![("ladder_id", id)],
        }
    }

    pub fn of_exercise(id: Expr, unit: Unit) -> Self {
        Self {
            table: "confirmed_records",
            score: "value",
            keys: vec![("exercise_id", id), ("unit", Expr::val(Coded(unit)))],
        }
    }

    /// Whether it has anything for this viewer, who always sees their own.
    pub fn has_rows_for(&self, audience: &Audience) -> Expr {
        let mut rows = self.rows(ROW);
        rows.column((ROW, "id"))
            .and_where(audience.owns_row().or(audience.shows_row()));
        Expr::exists(rows)
    }

    /// Best first. Of equals, whoever got there first.
    pub async fn first_places(
        &self,
        db: &impl ConnectionTrait,
        audience: &Audience,
        most: usize,
    ) -> Result<Vec<Place>> {
        let mut places = self.bests(db, audience.shows_row(), most).await?;
        let scores: Vec<_> = places.iter().map(|place| place.score).collect();
        for (place, rank) in places.iter_mut().zip(ranks(&scores)) {
            place.rank = rank;
        }
        Ok(places)
    }

    /// Where the viewer stands, or would if they appeared.
    pub async fn own_place(
        &self,
        db: &impl ConnectionTrait,
        audience: &Audience,
    ) -> Result<Option<Place>> {
        let Some(own) = self.bests(db, audience.owns_row(), 1).await?.pop() else {
            return Ok(None);
        };
        let mut ahead = self.rows(ROW);
        ahead
            .expr(Expr::col((ROW, "member_id")).count_distinct())
            .and_where(Expr::col((ROW, self.score)).gt(own.score))
            .and_where(audience.shows_row());
        let ahead: i64 = match db.query_one(&ahead).await? {
            Some(row) => row.try_get_by_index(0)?,
            None => 0,
        };
        let rank = 1 + ahead as usize;
        Ok(Some(Place { rank, ..own }))
    }

    /// Each member's best, with no rank yet.
    async fn bests(
        &self,
        db: &impl ConnectionTrait,
        whose: Expr,
        most: usize,
    ) -> Result<Vec<Place>> {
        let other = |column: &'static str| Expr::col(("other", column));
        let row = |column: &'static str| Expr::col((ROW, column));
        let is_earlier_equal =
            (other(self.score).eq(row(self.score))).and(other("id").lt(row("id")));
        let mut better = self.rows("other");
        better
            .column(("other", "id"))
            .and_where(other("member_id").eq(row("member_id")))
            .and_where(other(self.score).gt(row(self.score)).or(is_earlier_equal));
        let mut bests = self.rows(ROW);
        bests
            .columns([(ROW, "member_id"), (ROW, "seen_at")])
            .expr_as(row(self.score).cast_as("float"), "score")
            .and_where(whose)
            .and_where(Expr::exists(better).not())
            .order_by((ROW, self.score), Order::Desc)
            .order_by((ROW, "seen_at"), Order::Asc)
            .order_by((ROW, "id"), Order::Asc)
            .limit(most as u64);
        let mut places = Vec::new();
        for found in db.query_all(&bests).await? {
            let (member_id, seen_at, score) = found.try_get_many_by_index()?;
            places.push(Place {
                rank: 0,
                member_id,
                score,
                seen_at,
            });
        }
        Ok(places)
    }

    fn rows(&self, alias: &'static str) -> SelectStatement {
        let standing = Condition::all()
            .add(Expr::col((alias, "withdrawn_at")).is_null())
            .add(Expr::col((alias, self.score)).is_not_null());
        let own = (self.keys.iter()).map(|(key, value)| Expr::col((alias, *key)).eq(value.clone()));
        Query::select()
            .from_as(self.table, alias)
            .cond_where(own.fold(standing, Condition::add))
            .take()
    }
}
