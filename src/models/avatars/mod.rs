//! A member's photo. It is kept in the database, so that backups and deletion cover it.

mod picture;

use sha2::{Digest, Sha256};

use super::{guardians, members, prelude::*, rate_limits::RateLimit};
use crate::heavy;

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

/// Slow to make: make it before beginning a transaction.
pub struct Picture(Vec<u8>);

impl Picture {
    pub async fn from_upload(upload: Vec<u8>) -> Result<Self> {
        let turn = heavy::UPLOADS.wait().await?;
        let work = turn.run(move || picture::square_jpeg(&upload));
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

/// The photo, if `viewer` may see it. A minor's is for those who can find them, and so is that of
/// a suspended member.
pub async fn shown_to(
    db: &impl ConnectionTrait,
    member_id: Uuid,
    viewer: Option<&Member>,
    now: DateTime<Utc>,
) -> Result<Option<Vec<u8>>> {
    let owner = members::Entity::find_by_id(member_id).one(db).await?;
    let Some(owner) = owner.filter(|owner| !owner.lacks_consent(now)) else {
        return Ok(None);
    };
    let is_shown = match viewer {
        _ if !owner.is_sheltered(now) => true,
        Some(viewer) => viewer.relationships(db, now).await?.can_find(&owner),
        None => false,
    };
    if !is_shown {
        return Ok(None);
    }
    jpeg_of(db, member_id).await
}

/// Shows again the photos of those who came of age while they waited for a consent.
pub async fn restore_for_new_adults(tx: &Transaction) -> Result<()> {
    let with_photo = Entity::find().select_only().column(Column::MemberId);
    let hidden = members::Entity::find()
        .filter(members::Column::Id.in_subquery(with_photo.into_query()))
        .filter(members::Column::PhotoUrl.is_null());
    for member in hidden.all(tx).await? {
        if !member.lacks_consent(tx.now) {
            let member = members::lock(tx, member.id).await?;
            member.show_photo_if_allowed(tx).await?;
        }
    }
    Ok(())
}

/// A new photo gets a new address, so browsers may keep each one for good.
fn url_of(member_id: Uuid, jpeg: &[u8]) -> String {
    let version = hex::encode(&Sha256::digest(jpeg)[..6]);
    format!("/avatars/{member_id}?v={version}")
}

impl Member {
    /// While a consent is lacking the photo is kept but has no address, so that no screen shows it.
    pub(super) async fn show_photo_if_allowed(self, tx: &Transaction) -> Result<Member> {
        let jpeg = jpeg_of(tx, self.id).await?;
        let shown = jpeg.filter(|_| !self.lacks_consent(tx.now));
        let photo_url = shown.map(|jpeg| url_of(self.id, &jpeg));
        if photo_url == self.photo_url {
            return Ok(self);
        }
        let mut changed = self.into_active_model();
        changed.photo_url = Set(photo_url);
        Ok(changed.update(tx).await?)
    }

    /// `None` removes the photo.
    pub async fn change_avatar(
        &self,
        tx: &Transaction,
        picture: Option<Picture>,
    ) -> Result<Member> {
        let member = members::lock(tx, self.id).await?;
        if picture.is_some() && member.lacks_consent(tx.now) {
            return Err(guardians::needs_consent("poner una foto"));
        }
        Entity::delete_by_id(self.id).exec(tx).await?;
        let mut photo_url = None;
        if let Some(Picture(jpeg)) = picture {
            photo_url = Some(url_of(self.id, &jpeg));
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
