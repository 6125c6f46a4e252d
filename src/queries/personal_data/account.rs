//! The sections about the account itself that are not a table's rows as they stand.

use sea_orm::Condition;
use serde_json::json;

use super::Section;
use crate::models::{audit, prelude::*};

impl Member {
    /// Without what would open one.
    pub(super) async fn login_section(&self, ctx: &AppContext) -> Result<Section> {
        let logins = self.logins(ctx, None).await?.into_iter();
        Section::new(
            "logins",
            vec!["device", "started_at", "used_at"],
            logins.map(|one| vec![json!(one.device), json!(one.started_at), json!(one.used_at)]),
        )
    }

    /// Without the addresses and keys, with which a browser can be pushed to.
    pub(super) async fn push_section(&self, db: &DatabaseConnection) -> Result<Section> {
        let subscriptions = self.push_subscriptions(db).await?.into_iter();
        Section::new(
            "push_subscriptions",
            vec!["service", "created_at"],
            subscriptions.map(|one| vec![json!(one.service()), json!(one.created_at)]),
        )
    }

    /// What staff did to them, and what they did as staff. The other person is left out.
    pub(super) async fn audit_section(&self, db: &DatabaseConnection) -> Result<Section> {
        let either_side = Condition::any()
            .add(audit::Column::SubjectId.eq(self.id))
            .add(audit::Column::ActorId.eq(self.id));
        let entries = audit::Entity::find().filter(either_side);
        let entries = entries.order_by_asc(audit::Column::Id).all(db).await?;
        let row = |entry: audit::Model| {
            vec![
                json!(*entry.action),
                json!(entry.detail),
                json!(entry.actor_id == Some(self.id)),
                json!(entry.subject_id == Some(self.id)),
                json!(entry.created_at),
            ]
        };
        Section::new(
            "audit_entries",
            vec!["action", "detail", "by_me", "about_me", "created_at"],
            entries.into_iter().map(row),
        )
    }
}
