//! A person with an account.

mod account_changes;
mod admins;
mod email_change;
mod password;
mod recovery;
mod registration;

pub use account_changes::Changes;
pub use admins::{create_first_admin, ensure_admin, first_admin_link, is_last_admin};
use chrono_tz::Tz;
pub use email_change::confirm_email_change;
pub use password::{PasswordHash, authenticate};
pub use recovery::{AccountMail, AccountMailKind, confirm, request_mail, reset_password};
pub use registration::{NewMember, register};
use sea_orm::sea_query::LockType;
use valka_domain::{
    account::{Email, Role},
    text::fold,
};

use super::prelude::*;

pub type Member = Model;

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "members")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub email: String,
    pub password_hash: String,
    pub display_name: String,
    pub username: Option<String>,
    /// The folded display name and username, for searches.
    pub search_name: String,
    pub photo_url: Option<String>,
    pub role: Coded<Role>,
    pub is_private: bool,
    pub time_zone: String,
    /// Unset while the address awaits confirmation.
    pub activated_at: Option<DateTime<Utc>>,
    pub created_at: DateTime<Utc>,
}

#[derive(Copy, Clone, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

pub const DEFAULT_TIME_ZONE: Tz = Tz::America__Montevideo;

pub async fn find(db: &impl ConnectionTrait, id: Uuid) -> Result<Member> {
    let member = Entity::find_by_id(id).one(db).await?;
    member.ok_or_else(not_found)
}

/// An account whose address awaits confirmation does not exist for other members.
pub fn confirmed() -> Select<Entity> {
    Entity::find().filter(Column::ActivatedAt.is_not_null())
}

pub async fn find_confirmed(db: &impl ConnectionTrait, id: Uuid) -> Result<Member> {
    let member = confirmed().filter(Column::Id.eq(id)).one(db).await?;
    member.ok_or_else(not_found)
}

pub async fn find_by_email(db: &impl ConnectionTrait, email: &Email) -> Result<Option<Member>> {
    Ok(Entity::find()
        .filter(Column::Email.eq(email.as_str()))
        .one(db)
        .await?)
}

/// Makes other transactions about this member wait for this one, on PostgreSQL as on SQLite.
pub async fn lock(tx: &Transaction, id: Uuid) -> Result<Member> {
    let member = Entity::find_by_id(id)
        .lock(LockType::NoKeyUpdate)
        .one(tx)
        .await?;
    member.ok_or_else(not_found)
}

/// As [`lock`], for a caller that has the member already. SQLite's writers always take turns.
pub async fn take_turn(tx: &Transaction, id: Uuid) -> Result<()> {
    if tx.get_database_backend() != sea_orm::DbBackend::Sqlite {
        lock(tx, id).await?;
    }
    Ok(())
}

pub fn search_name(display_name: &str, username: Option<&str>) -> String {
    fold(&format!("{display_name} {}", username.unwrap_or_default()))
}

fn not_found() -> Error {
    Error::not_found("No encontramos a esa persona.")
}

impl Member {
    pub fn is_admin(&self) -> bool {
        *self.role == Role::Admin
    }

    pub fn zone(&self) -> Tz {
        self.time_zone.parse().unwrap_or(DEFAULT_TIME_ZONE)
    }

    /// The member's calendar day at an instant.
    pub fn date_at(&self, instant: DateTime<Utc>) -> NaiveDate {
        instant.with_timezone(&self.zone()).date_naive()
    }
}
