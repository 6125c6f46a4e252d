//! A member's photo. It is kept in the database, so that backups and deletion cover it.

mod picture;

use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;

use super::{members, prelude::*, rate_limits::RateLimit};

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "avatars")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub member_id: Uuid,
    pub jpeg: Vec<u8>,
}

impl ActiveModelBehavior for ActiveModel {}

pub const UPLOADS: RateLimit = RateLimit {
    name: "avatar_uploads",
    max: 20,
    window: TimeDelta::hours(1),
};

/// A decoded photo takes up to 75 MB, so uploads take turns.
static DECODER: Semaphore = Semaphore::const_new(1);

/// Slow to make: make it before beginning a transaction.
pub struct Picture(Vec<u8>);

impl Picture {
    pub async fn from_upload(upload: Vec<u8>) -> Result<Self> {
        let turn = DECODER.acquire().await.map_err(Error::internal)?;
        let work = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            picture::square_jpeg(&upload)
        });
        let jpeg = work.await.map_err(Error::internal)?;
        jpeg.map(Self)
            .map_err(|message| Error::invalid("photo", message))
    }
}

pub async fn jpeg_of(db: &impl ConnectionTrait, member_id: Uuid) -> Result<Option<Vec<u8>>> {
    Ok(Entity::find_by_id(member_id)
        .one(db)
        .await?
        .map(|avatar| avatar.jpeg))
}

impl Member {
    /// `None` removes the photo.
    pub async fn change_avatar(
        &self,
        tx: &Transaction,
        picture: Option<Picture>,
    ) -> Result<Member> {
        members::lock(tx, self.id).await?;
        Entity::delete_by_id(self.id).exec(tx).await?;
        let mut photo_url = None;
        if let Some(Picture(jpeg)) = picture {
            // A new photo gets a new address, so browsers may keep each one for good.
            let version = hex::encode(&Sha256::digest(&jpeg)[..6]);
            photo_url = Some(format!("/avatars/{}?v={version}", self.id));
            let avatar = ActiveModel {
                member_id: Set(self.id),
                jpeg: Set(jpeg),
            };
            Entity::insert(avatar).exec_without_returning(tx).await?;
        }
        let changed = members::ActiveModel {
            id: Set(self.id),
            photo_url: Set(photo_url),
            ..Default::default()
        };
        Ok(changed.update(tx).await?)
    }
}
