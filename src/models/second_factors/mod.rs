//! A code from an authenticator app (TOTP, RFC 6238), which signing in asks for after the password.
//!
//! Only staff turn one on. It stays when they stop being staff, until they turn it off.

mod checking;
pub mod recovery_codes;
mod setup;

pub use checking::Guess;
pub use setup::Key;
use totp_rs::{Builder, Secret};
use valka_domain::ability::Ability;

use super::{
    audit::{self, StaffAction},
    club, logins, members,
    prelude::*,
};
use crate::db::cache_versions::CacheVersions;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "second_factors")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub member_id: Uuid,
    /// In base 32. Codes are made from it, so it cannot be hashed.
    pub secret: String,
    /// Until a first code turns it on, the hash of the login that was shown the key.
    pub pending_login: Option<String>,
    /// The 30-second step of the last code accepted. Only later ones work.
    pub last_step: i64,
}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    /// SHA-1, 6 digits and 30 seconds are the builder's defaults, and all that every app reads.
    fn totp(&self) -> Result<Builder> {
        let secret = Secret::try_from_base32(&self.secret).map_err(Error::internal)?;
        Ok(Builder::new().with_secret(secret).with_skew(1))
    }
}

pub fn turned_on() -> Select<Entity> {
    Entity::find().filter(Column::PendingLogin.is_null())
}

async fn find_on(db: &impl ConnectionTrait, member_id: Uuid) -> Result<Option<Model>> {
    let own = turned_on().filter(Column::MemberId.eq(member_id));
    Ok(own.one(db).await?)
}

async fn remove(tx: &Transaction, member_id: Uuid) -> Result<()> {
    Entity::delete_by_id(member_id).exec(tx).await?;
    recovery_codes::delete_all(tx, member_id).await
}

/// For a lost phone, so the member's logins end too. Says whether they had one.
pub async fn reset(tx: &Transaction, actor_id: Option<Uuid>, member_id: Uuid) -> Result<bool> {
    let member = members::lock(tx, member_id).await?;
    if !member.has_second_factor(tx).await? {
        return Ok(false);
    }
    remove(tx, member_id).await?;
    logins::end_all(tx, &member).await?;
    let action = StaffAction::SecondFactorReset;
    audit::record(tx, actor_id, action, Some(member_id), "").await?;
    Ok(true)
}

/// The staff, and those who kept theirs on leaving it, each with whether they have one. By name.
pub async fn of_team(db: &impl ConnectionTrait) -> Result<Vec<(Member, bool)>> {
    let holders = turned_on().select_only().column(Column::MemberId);
    let holders: Vec<Uuid> = holders.into_tuple().all(db).await?;
    let staff_or_holder = sea_orm::Condition::any()
        .add(members::Column::Role.is_in(Ability::OpenAdmin.roles().map(Coded)))
        .add_option((!holders.is_empty()).then(|| members::Column::Id.is_in(holders.clone())));
    let team = members::Entity::find()
        .filter(staff_or_holder)
        .order_by_asc(members::Column::SearchName)
        .all(db)
        .await?;
    let marked = team.into_iter().map(|member| {
        let has_one = holders.contains(&member.id);
        (member, has_one)
    });
    Ok(marked.collect())
}

pub struct Status {
    pub is_on: bool,
    pub is_required: bool,
    pub recovery_codes_left: u64,
}

impl Member {
    /// `None` for a member who has none and cannot turn one on.
    pub async fn second_factor_status(&self, ctx: &AppContext) -> Result<Option<Status>> {
        let (is_staff, is_on) = (self.role.is_staff(), self.has_second_factor(&ctx.db).await?);
        if !is_staff && !is_on {
            return Ok(None);
        }
        Ok(Some(Status {
            is_on,
            is_required: is_staff && club::current(ctx).await?.requires_second_factor,
            recovery_codes_left: self.recovery_codes_left(&ctx.db).await?,
        }))
    }

    pub async fn has_second_factor(&self, db: &impl ConnectionTrait) -> Result<bool> {
        Ok(find_on(db, self.id).await?.is_some())
    }

    /// The club requires one of its staff, and they have none. Call it outside a transaction.
    pub async fn owes_second_factor(
        &self,
        ctx: &AppContext,
        versions: CacheVersions,
    ) -> Result<bool> {
        Ok(self.role.is_staff()
            && club::at(ctx, versions).await?.requires_second_factor
            && !self.has_second_factor(&ctx.db).await?)
    }
}
