//! Which row a request created, so that repeating it after a lost answer creates no other.

use super::{members, prelude::*};

const LIFETIME: TimeDelta = TimeDelta::days(1);

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "retry_keys")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub member_id: Uuid,
    pub key_hash: String,
    pub row_id: i64,
    pub expires_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

/// The hash of what a client calls one request to one address, if it gave it a name.
pub struct RetryKey(pub Option<String>);

impl Member {
    /// Runs `create`, unless the row that it made under this key is still there.
    pub async fn create_once<E, Row>(
        &self,
        tx: &Transaction,
        RetryKey(key): RetryKey,
        create: impl Future<Output = Result<Row>>,
    ) -> Result<Row>
    where
        E: EntityTrait<Model = Row>,
        Row: ModelTrait<Entity = E>,
    {
        let Some(key_hash) = key else {
            return create.await;
        };
        members::lock_on_postgres(tx, self.id).await?;
        let earlier = Entity::find()
            .filter(Column::MemberId.eq(self.id))
            .filter(Column::KeyHash.eq(&key_hash));
        if let Some(kept) = earlier.one(tx).await? {
            let created = E::find().filter(has_id(kept.row_id));
            if let Some(row) = created.one(tx).await? {
                return Ok(row);
            }
            Entity::delete_by_id(kept.id).exec(tx).await?;
        }
        let row = create.await?;
        let Some(Value::BigInt(Some(row_id))) = row.get_primary_key_value().into_iter().next()
        else {
            return Err(Error::internal("a retry key needs a row with a numeric id"));
        };
        let kept = ActiveModel {
            id: NotSet,
            member_id: Set(self.id),
            key_hash: Set(key_hash),
            row_id: Set(row_id),
            expires_at: Set(tx.now + LIFETIME),
        };
        kept.insert(tx).await?;
        Ok(row)
    }
}

fn has_id(id: i64) -> Expr {
    sea_orm::ExprTrait::eq(Expr::col("id"), id)
}

pub async fn delete_expired(tx: &Transaction) -> Result<()> {
    Entity::delete_many()
        .filter(Column::ExpiresAt.lte(tx.now))
        .exec(tx)
        .await?;
    Ok(())
}
