//! The club's members and reviews, as admins page through them.

use sea_orm::{Condition, FromQueryResult};

use super::activity::{Participant, by_member_named, member_named};
use crate::{
    db::listing::Listing,
    models::{members, prelude::*, programs, reviews},
};

#[derive(FromQueryResult)]
pub struct ReviewRow {
    pub id: i64,
    #[sea_orm(nested)]
    pub participant: Participant,
    pub rating: i32,
    pub comment: Option<String>,
    pub hidden: bool,
    pub updated_at: DateTime<Utc>,
}

/// Admins first, then by name.
pub fn members(search: &str) -> Listing<members::Entity, Member> {
    use members::Column::{Id, Role, SearchName};
    let found = members::Entity::find().filter(Condition::all().add_option(member_named(search)));
    Listing::new(
        found
            .order_by_asc(Role)
            .order_by_asc(SearchName)
            .order_by_asc(Id),
        |rows| rows,
        member_named(search).is_some(),
    )
}

/// Newest first, hidden ones included.
pub fn reviews(author: &str) -> Listing<reviews::Entity, ReviewRow> {
    use members::Column::{DisplayName, Email, PhotoUrl};
    let by_author = by_member_named(reviews::Column::MemberId, author);
    let is_filtered = by_author.is_some();
    let matching = reviews::Entity::find()
        .filter(Condition::all().add_option(by_author))
        .order_by_desc(reviews::Column::UpdatedAt)
        .order_by_desc(reviews::Column::Id);
    let detail = |rows: Select<reviews::Entity>| {
        rows.inner_join(members::Entity)
            .inner_join(programs::Entity)
            .columns([DisplayName, Email, PhotoUrl])
            .column_as(programs::Column::Name, "program_name")
    };
    Listing::new(matching, detail, is_filtered)
}
