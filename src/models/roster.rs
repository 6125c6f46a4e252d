//! What an admin may do about other members: roles, reset links and reviews.

use sea_orm::{Condition, FromQueryResult};
use valka_domain::account::Role;

use super::{
    account_tokens::Purpose,
    activity::{Listing, Participant, by_member_named, member_named},
    members,
    prelude::*,
    programs, reviews,
};
use crate::settings::Settings;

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

pub async fn set_review_hidden(tx: &Transaction, id: i64, hidden: bool) -> Result<()> {
    let review = reviews::Entity::update_many().filter(reviews::Column::Id.eq(id));
    let changed = review
        .col_expr(reviews::Column::Hidden, Expr::value(hidden))
        .exec(tx)
        .await?;
    (changed.rows_affected > 0)
        .then_some(())
        .ok_or_else(|| Error::not_found("No encontramos esa reseña."))
}

pub async fn change_role(tx: &Transaction, id: Uuid, role: Role) -> Result<Member> {
    let is_last_admin = members::is_last_admin(tx, id).await?;
    let member = members::lock(tx, id).await?;
    if role == Role::User && is_last_admin {
        return Err(Error::conflict(
            "El club no puede quedar sin admin. Nombrá a otra persona primero.",
        ));
    }
    // Anyone could have signed up with an address that is not confirmed.
    if role == Role::Admin && member.activated_at.is_none() {
        return Err(Error::conflict(
            "Esa persona todavía no confirmó su e-mail.",
        ));
    }
    let changes = members::ActiveModel {
        id: Set(id),
        role: Set(Coded(role)),
        ..Default::default()
    };
    Ok(changes.update(tx).await?)
}

/// A password reset link to hand over in person, and when it expires. It replaces earlier ones.
pub async fn issue_reset_link(
    tx: &Transaction,
    settings: &Settings,
    id: Uuid,
) -> Result<(String, DateTime<Utc>)> {
    let member = members::lock(tx, id).await?;
    let reset = Purpose::PasswordReset;
    reset.revoke(tx, Some(member.id)).await?;
    let url = reset
        .issue_link(tx, settings, Some(member.id), None)
        .await?;
    Ok((url, tx.now + reset.lifetime()))
}
