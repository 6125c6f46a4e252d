//! Counts actions in fixed windows. The counts are in the database, so every process shares them.

use std::fmt::Display;

use hmac::{Hmac, Mac};
use sha2::Sha256;

use super::prelude::*;
use crate::db::{secret_token, shared_values};

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "rate_limits")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub key: String,
    pub hits: i32,
    pub resets_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

/// Every process must hash a subject alike, or each would allow the whole limit.
pub struct HashKey(String);

impl HashKey {
    /// Machines that share PostgreSQL do not share a data folder, nor the secret generated in it.
    pub async fn load(ctx: &AppContext) -> Result<Self> {
        let settings = ctx.settings();
        if settings.secret_is_given || ctx.db.get_database_backend() == sea_orm::DbBackend::Sqlite {
            return Ok(Self(settings.secret.clone()));
        }
        let tx = ctx.begin().await?;
        let key =
            shared_values::get_or_insert(&tx, "rate_limit_key", secret_token::generate()).await?;
        tx.commit().await?;
        Ok(Self(key))
    }
}

/// At most `max` actions by one subject (an address, a member) in each `window`.
pub struct RateLimit {
    pub name: &'static str,
    pub max: i32,
    pub window: TimeDelta,
}

impl RateLimit {
    pub const fn per_minutes(name: &'static str, max: i32, minutes: i64) -> Self {
        Self {
            name,
            max,
            window: TimeDelta::minutes(minutes),
        }
    }

    /// Counts one action, or refuses it. Call it before beginning a transaction.
    pub async fn hit(&self, ctx: &AppContext, subject: impl Display) -> Result<()> {
        let key = self.key(ctx, subject)?;
        // Reading first lets a flood be refused without queueing for the writer.
        if let Some(counter) = Entity::find_by_id(&key).one(&ctx.db).await? {
            self.allow(counter.hits + 1, counter.resets_at, ctx.now())?;
        }
        let tx = ctx.begin().await?;
        Entity::delete_by_id(&key)
            .filter(Column::ResetsAt.lte(tx.now))
            .exec(&tx)
            .await?;
        let first = ActiveModel {
            key: Set(key),
            hits: Set(1),
            resets_at: Set(tx.now + self.window),
        };
        let one_more = sea_orm::ExprTrait::add(Column::Hits.into_expr(), 1);
        let counter = Entity::insert(first)
            .on_conflict(
                OnConflict::column(Column::Key)
                    .value(Column::Hits, one_more)
                    .to_owned(),
            )
            .exec_with_returning(&tx)
            .await?;
        self.allow(counter.hits, counter.resets_at, tx.now)?;
        tx.commit().await
    }

    pub async fn reset(
        &self,
        ctx: &AppContext,
        tx: &Transaction,
        subject: impl Display,
    ) -> Result<()> {
        let key = self.key(ctx, subject)?;
        Entity::delete_by_id(key).exec(tx).await?;
        Ok(())
    }

    fn allow(&self, hits: i32, resets_at: DateTime<Utc>, now: DateTime<Utc>) -> Result<()> {
        if hits > self.max && resets_at > now {
            let retry_after_seconds = (resets_at - now).num_seconds().unsigned_abs().max(1);
            return Err(Error::RateLimited {
                retry_after_seconds,
            });
        }
        Ok(())
    }

    /// Keyed, so that the table does not tell which addresses were used.
    fn key(&self, ctx: &AppContext, subject: impl Display) -> Result<String> {
        let mac = Hmac::<Sha256>::new_from_slice(ctx.shared::<HashKey>().0.as_bytes())
            .map_err(Error::internal)?;
        Ok(hex::encode(
            mac.chain_update(format!("{}:{subject}", self.name))
                .finalize()
                .into_bytes(),
        ))
    }
}

pub async fn delete_expired(tx: &Transaction) -> Result<()> {
    Entity::delete_many()
        .filter(Column::ResetsAt.lte(tx.now))
        .exec(tx)
        .await?;
    Ok(())
}
