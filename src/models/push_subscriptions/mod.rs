//! A browser that takes a member's pushes. It goes with its login, so signing out silences it.

use url::Url;

use super::{logins, members, prelude::*, rate_limits::RateLimit};
use crate::{
    db::secret_token,
    push::{Recipient, Sender},
};

/// One more takes the place of the oldest.
pub const MAX_PER_MEMBER: usize = 10;
const CHANGES: RateLimit = RateLimit::per_minutes("push_subscriptions", 30, 60);

pub type PushSubscription = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "push_subscriptions")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub member_id: Uuid,
    pub login_hash: String,
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    pub created_at: DateTime<Utc>,
    #[sea_orm(belongs_to, from = "login_hash", to = "token_hash")]
    pub login: BelongsTo<super::logins::Entity>,
}

impl ActiveModelBehavior for ActiveModel {}

/// What a browser gives when it subscribes.
pub struct Browser {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
}

/// Those whose login has not expired.
pub fn live(now: DateTime<Utc>) -> Select<Entity> {
    Entity::find()
        .inner_join(logins::Entity)
        .filter(logins::Column::ExpiresAt.gt(now))
}

impl PushSubscription {
    /// The push service's host.
    pub fn service(&self) -> Option<String> {
        Some(Url::parse(&self.endpoint).ok()?.host_str()?.to_owned())
    }

    /// Checked again, since the setting that let its service in may be gone.
    pub fn recipient(&self, sender: &Sender) -> Option<Recipient> {
        Recipient::parse(&sender.services, &self.endpoint, &self.p256dh, &self.auth).ok()
    }
}

impl Member {
    /// Takes the browser over from whoever had it. Pages repeat this daily, which writes nothing.
    pub async fn subscribe_to_push(
        &self,
        ctx: &AppContext,
        login_token: &str,
        browser: Browser,
    ) -> Result<()> {
        let Browser {
            endpoint,
            p256dh,
            auth,
        } = browser;
        let sender = ctx.shared::<Sender>();
        let recipient = Recipient::parse(&sender.services, &endpoint, &p256dh, &auth)?;
        let endpoint = String::from(recipient.endpoint);
        let login_hash = secret_token::hash(login_token);
        let known = Entity::find().filter(Column::Endpoint.eq(&endpoint));
        if known.one(&ctx.db).await?.is_some_and(|known| {
            known.login_hash == login_hash && known.p256dh == p256dh && known.auth == auth
        }) {
            return Ok(());
        }
        CHANGES.hit(ctx, self.id).await?;
        let tx = ctx.begin().await?;
        members::lock_on_postgres(&tx, self.id).await?;
        let login = logins::Entity::find_by_id(login_hash.clone()).lock_shared();
        if login.one(&tx).await?.is_none() {
            return Err(Error::Unauthorized("Debes iniciar sesión.".to_owned()));
        }
        let subscription = ActiveModel {
            id: NotSet,
            member_id: Set(self.id),
            login_hash: Set(login_hash),
            endpoint: Set(endpoint),
            p256dh: Set(p256dh),
            auth: Set(auth),
            created_at: Set(tx.now),
        };
        let take_over = OnConflict::column(Column::Endpoint)
            .update_columns([
                Column::MemberId,
                Column::LoginHash,
                Column::P256dh,
                Column::Auth,
                Column::CreatedAt,
            ])
            .to_owned();
        let insert = Entity::insert(subscription).on_conflict(take_over);
        insert.exec_without_returning(&tx).await?;
        let own = self.push_subscriptions(&tx).await?;
        delete(
            &tx,
            own.iter().skip(MAX_PER_MEMBER).map(|old| old.id).collect(),
        )
        .await?;
        tx.commit().await
    }

    /// Only the browser that has this login.
    pub async fn unsubscribe_from_push(&self, tx: &Transaction, login_token: &str) -> Result<()> {
        Entity::delete_many()
            .filter(Column::MemberId.eq(self.id))
            .filter(Column::LoginHash.eq(secret_token::hash(login_token)))
            .exec(tx)
            .await?;
        Ok(())
    }

    /// Newest first.
    pub async fn push_subscriptions(
        &self,
        db: &impl ConnectionTrait,
    ) -> Result<Vec<PushSubscription>> {
        Ok(Entity::find()
            .filter(Column::MemberId.eq(self.id))
            .order_by_desc(Column::CreatedAt)
            .order_by_desc(Column::Id)
            .all(db)
            .await?)
    }
}

pub async fn delete(tx: &Transaction, ids: Vec<i64>) -> Result<()> {
    if !ids.is_empty() {
        let ended = Entity::delete_many().filter(Column::Id.is_in(ids));
        ended.exec(tx).await?;
    }
    Ok(())
}
