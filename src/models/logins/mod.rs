//! A browser's sign-in. It lives in the database, so that it can be ended.

mod device;
mod listing;
pub mod uses;

use std::sync::Arc;

pub use listing::ListedLogin;

use super::{members, prelude::*};
use crate::db::{
    cache::{self, Cached},
    cache_versions::CacheVersions,
    secret_token,
};

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "logins")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub token_hash: String,
    pub member_id: Uuid,
    pub expires_at: DateTime<Utc>,
    #[sea_orm(belongs_to, from = "member_id", to = "id")]
    pub member: BelongsTo<super::members::Entity>,
}

impl ActiveModelBehavior for ActiveModel {}

pub const LIFETIME: TimeDelta = TimeDelta::days(90);

/// Gives the token for the cookie.
pub async fn start(tx: &Transaction, member: &Member) -> Result<String> {
    let token = secret_token::generate();
    let login = ActiveModel {
        token_hash: Set(secret_token::hash(&token)),
        member_id: Set(member.id),
        expires_at: Set(tx.now + LIFETIME),
    };
    Entity::insert(login).exec_without_returning(tx).await?;
    Ok(token)
}

#[derive(Clone)]
struct KnownLogin(Arc<Member>, DateTime<Utc>);

impl Cached for KnownLogin {
    /// The token's hash.
    type Key = String;
    const CAPACITY: u64 = 16_000;
}

/// `versions` were read for this token, which has shown whether its login still exists.
pub async fn member_for(
    ctx: &AppContext,
    versions: CacheVersions,
    token_hash: &str,
) -> Result<Option<Member>> {
    let Some(revision) = versions.member else {
        return Ok(None);
    };
    let known = cache::fetch(ctx, revision, token_hash.to_owned(), || async {
        let found = Entity::find_by_id(token_hash).find_both_related(members::Entity);
        // It may have ended since. As an error, so that nothing is kept.
        let (login, member) = found
            .all(&ctx.db)
            .await?
            .pop()
            .ok_or(Error::NotFound(String::new()))?;
        Ok(KnownLogin(member.into(), login.expires_at))
    });
    match known.await {
        Ok(KnownLogin(member, expiry)) => Ok((expiry > ctx.now()).then(|| (*member).clone())),
        Err(Error::NotFound(_)) => Ok(None),
        Err(cause) => Err(cause),
    }
}

pub async fn end_all(tx: &Transaction, member: &Member) -> Result<()> {
    Entity::delete_many()
        .filter(Column::MemberId.eq(member.id))
        .exec(tx)
        .await?;
    Ok(())
}

/// All but the one that has this token.
pub async fn end_others(tx: &Transaction, member: &Member, token: &str) -> Result<()> {
    Entity::delete_many()
        .filter(Column::MemberId.eq(member.id))
        .filter(Column::TokenHash.ne(secret_token::hash(token)))
        .exec(tx)
        .await?;
    Ok(())
}

pub async fn delete_expired(tx: &Transaction) -> Result<()> {
    Entity::delete_many()
        .filter(Column::ExpiresAt.lte(tx.now))
        .exec(tx)
        .await?;
    Ok(())
}
