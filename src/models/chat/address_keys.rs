//! Hashes a visitor's address under the day's random key. Once that key is deleted, nobody can
//! tell which address a hash stood for, not even by trying them all.

use std::net::IpAddr;

use hmac::{Hmac, Mac};
use sha2::Sha256;

use crate::models::prelude::*;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "chat_address_keys")]
pub struct Model {
    /// In UTC.
    #[sea_orm(primary_key, auto_increment = false)]
    pub day: NaiveDate,
    pub secret: String,
}

impl ActiveModelBehavior for ActiveModel {}

pub(super) async fn hash(ctx: &AppContext, address: IpAddr) -> Result<String> {
    let key = match Entity::find_by_id(ctx.now().date_naive())
        .one(&ctx.db)
        .await?
    {
        Some(key) => key,
        None => rotate(ctx).await?,
    };
    let mac = Hmac::<Sha256>::new_from_slice(key.secret.as_bytes()).map_err(Error::internal)?;
    Ok(hex::encode(
        mac.chain_update(address.to_string())
            .finalize()
            .into_bytes(),
    ))
}

async fn rotate(ctx: &AppContext) -> Result<Model> {
    let tx = ctx.begin().await?;
    discard_past(&tx).await?;
    let new = ActiveModel {
        day: Set(tx.now.date_naive()),
        secret: Set(hex::encode(rand::random::<[u8; 32]>())),
    };
    // Of two requests that rotate together, the second gets the first one's key.
    let keep_first = OnConflict::column(Column::Day)
        .update_column(Column::Day)
        .to_owned();
    let key = Entity::insert(new)
        .on_conflict(keep_first)
        .exec_with_returning(&tx)
        .await?;
    tx.commit().await?;
    Ok(key)
}

pub(super) async fn discard_past(tx: &Transaction) -> Result<()> {
    Entity::delete_many()
        .filter(Column::Day.lt(tx.now.date_naive()))
        .exec(tx)
        .await?;
    Ok(())
}
