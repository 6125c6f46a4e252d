//! What one of the staff tells the club, a program's students or a class. It outlives its author.

pub mod audience;
mod fan_out;
pub mod recipients;

pub use fan_out::FanOut;
use sea_orm::sea_query::LockType;
use valka_domain::announcement::{Audience, AudienceForm, AudienceKind, MAX_PER_HOUR};

use super::{audit::StaffAction, members, prelude::*, rate_limits::RateLimit};

pub const ANNOUNCEMENTS: RateLimit = RateLimit::per_minutes("announcements", MAX_PER_HOUR, 60);

/// The same words to the same people this soon are a second tap, perhaps after a reload.
const REPEATS_WITHIN: TimeDelta = TimeDelta::minutes(5);

pub type Announcement = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "announcements")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub author_id: Option<Uuid>,
    pub audience: Coded<AudienceKind>,
    pub program_id: Option<i64>,
    pub class_id: Option<i64>,
    /// As it was called then.
    pub audience_label: String,
    pub text: String,
    /// How many have been told so far.
    pub recipients_count: i64,
    pub created_at: DateTime<Utc>,
    /// When the last of them was told.
    pub sent_at: Option<DateTime<Utc>>,
    pub withdrawn_at: Option<DateTime<Utc>>,
}

impl ActiveModelBehavior for ActiveModel {}

async fn find(db: &impl ConnectionTrait, id: i64) -> Result<Announcement> {
    Entity::find_by_id(id).one(db).await?.ok_or_else(not_found)
}

/// Makes a withdrawal and a slice of the fan-out take turns, on PostgreSQL as on SQLite.
async fn lock(tx: &Transaction, id: i64) -> Result<Announcement> {
    let announcement = Entity::find_by_id(id).lock(LockType::NoKeyUpdate);
    announcement.one(tx).await?.ok_or_else(not_found)
}

fn not_found() -> Error {
    Error::not_found("Ese anuncio no está: lo retiraron, o era para otras personas.")
}

impl Announcement {
    pub fn path(&self) -> String {
        format!("/announcements/{}", self.id)
    }

    /// `None` once its program or its class has been deleted.
    fn addressed_to(&self) -> Option<Audience> {
        let mut form = AudienceForm::default();
        form.audience = Some(*self.audience);
        (form.program_id, form.class_id) = (self.program_id, self.class_id);
        form.check().ok()
    }

    fn notification_key(&self) -> String {
        format!("announcement-{}", self.id)
    }
}

impl Member {
    /// Stores it, and leaves the telling to a job. `label` is the audience's.
    pub async fn announce(
        &self,
        tx: &Transaction,
        (audience, label): (Audience, String),
        text: String,
    ) -> Result<Announcement> {
        members::lock_on_postgres(tx, self.id).await?;
        let just_sent = Entity::find()
            .filter(Column::AuthorId.eq(self.id))
            .filter(Column::CreatedAt.gt(tx.now - REPEATS_WITHIN))
            .filter(Column::WithdrawnAt.is_null())
            .filter(Column::Text.eq(&text));
        let mut just_sent = just_sent.all(tx).await?.into_iter();
        if let Some(same) = just_sent.find(|one| one.addressed_to() == Some(audience)) {
            return Ok(same);
        }
        let to = AudienceForm::from(audience);
        let announcement = ActiveModel {
            author_id: Set(Some(self.id)),
            audience: Set(Coded(audience.kind())),
            program_id: Set(to.program_id),
            class_id: Set(to.class_id),
            audience_label: Set(label),
            text: Set(text),
            recipients_count: Set(0),
            created_at: Set(tx.now),
            ..Default::default()
        };
        let announcement = announcement.insert(tx).await?;
        let (action, detail) = (StaffAction::AnnouncementSent, &announcement.audience_label);
        self.audit(tx, action, None, detail).await?;
        tx.enqueue(&FanOut::of(announcement.id)).await?;
        Ok(announcement)
    }

    /// Nobody else is told, and a job takes back its notifications. Staff can still read it.
    pub async fn withdraw_announcement(&self, tx: &Transaction, id: i64) -> Result<Announcement> {
        let announcement = lock(tx, id).await?;
        if announcement.withdrawn_at.is_some() {
            return Ok(announcement);
        }
        let (action, author_id) = (StaffAction::AnnouncementWithdrawn, announcement.author_id);
        let another = author_id.filter(|author_id| *author_id != self.id);
        (self.audit(tx, action, another, &announcement.audience_label)).await?;
        tx.enqueue(&FanOut::of(id)).await?;
        let mut withdrawn = announcement.into_active_model();
        withdrawn.withdrawn_at = Set(Some(tx.now));
        Ok(withdrawn.update(tx).await?)
    }
}
