//! Telling members something, and taking it back.

use sea_orm::sea_query::LockType;
use valka_domain::{ability::Ability, notification::NotificationKind};

use super::{ActiveModel, Column, Entity, delivery, preferences};
use crate::models::{members, prelude::*};

/// Well under what either database can bind in one statement.
const ROWS_PER_STATEMENT: usize = 200;

/// What to tell one or more members.
#[derive(Clone, Debug)]
pub struct Notice {
    pub kind: NotificationKind,
    pub title: String,
    /// It makes sense without the title.
    pub text: String,
    /// The page that it opens.
    pub path: String,
    /// A member gets one notification for each key, however often it is sent.
    pub key: Option<String>,
    /// The member whose name or words it holds. It is deleted with their account.
    pub author_id: Option<Uuid>,
    /// The comment that it tells of. It is deleted with it, and so with its workout.
    pub comment_id: Option<i64>,
    /// From then on it is not worth a push or a mail.
    pub stale_at: Option<DateTime<Utc>>,
    /// When its class starts. Quiet hours do not hold it until too near that.
    pub happens_at: Option<DateTime<Utc>>,
}

impl Notice {
    pub fn new(kind: NotificationKind, title: String, text: String, path: String) -> Self {
        Self {
            kind,
            title,
            text,
            path,
            key: None,
            author_id: None,
            comment_id: None,
            stale_at: None,
            happens_at: None,
        }
    }

    /// Passes over closed accounts, those who may not see its kind, and those who turned such a
    /// reminder off.
    pub async fn send(&self, tx: &Transaction, member_ids: &[Uuid]) -> Result<()> {
        for some in member_ids.chunks(ROWS_PER_STATEMENT) {
            let recipients = self.recipients_among(tx, some).await?;
            if recipients.is_empty() {
                continue;
            }
            let once = OnConflict::columns([Column::Key, Column::MemberId])
                .do_nothing()
                .to_owned();
            let rows = Entity::insert_many(recipients.iter().map(|id| self.row(*id, tx.now)));
            let new = rows.on_conflict(once).exec_with_returning(tx).await?;
            delivery::enqueue(tx, &new).await?;
        }
        Ok(())
    }

    /// To everyone who may see its kind, but for `left_out`.
    pub(super) async fn send_to_staff(&self, tx: &Transaction, left_out: &[Uuid]) -> Result<()> {
        let staff = open_accounts(self.kind.ability().or(Some(Ability::OpenAdmin)));
        let mut ids: Vec<Uuid> = staff.into_tuple().all(tx).await?;
        ids.retain(|id| !left_out.contains(id));
        self.send(tx, &ids).await
    }

    async fn recipients_among(&self, tx: &Transaction, ids: &[Uuid]) -> Result<Vec<Uuid>> {
        let mut ids: Vec<Uuid> = open_accounts(self.kind.ability())
            .filter(members::Column::Id.is_in(ids.iter().copied()))
            // Or an account that is being deleted would fail the change that tells it something.
            .lock(LockType::KeyShare)
            .into_tuple()
            .all(tx)
            .await?;
        if self.kind.is_reminder() {
            let preferences = preferences::of(tx, &ids).await?;
            ids.retain(|id| preferences[id].wants(self.kind));
        }
        Ok(ids)
    }

    fn row(&self, member_id: Uuid, now: DateTime<Utc>) -> ActiveModel {
        ActiveModel {
            member_id: Set(member_id),
            kind: Set(Coded(self.kind)),
            title: Set(self.title.clone()),
            text: Set(self.text.clone()),
            path: Set(self.path.clone()),
            key: Set(self.key.clone()),
            author_id: Set(self.author_id),
            comment_id: Set(self.comment_id),
            created_at: Set(now),
            stale_at: Set(self.stale_at),
            happens_at: Set(self.happens_at),
            ..Default::default()
        }
    }
}

/// Their ids.
fn open_accounts(with: Option<Ability>) -> Select<members::Entity> {
    members::confirmed()
        .filter(members::Column::SuspendedAt.is_null())
        .apply_if(with, |members, ability| {
            members.filter(members::Column::Role.is_in(ability.roles().map(Coded)))
        })
        .select_only()
        .column(members::Column::Id)
}

/// What these members were told about that page stays listed, and is no longer pushed or mailed.
/// Deliveries that have waited go out in any order, so old news could otherwise come last.
pub async fn outdate(tx: &Transaction, member_ids: &[Uuid], path: &str) -> Result<()> {
    for some in member_ids.chunks(ROWS_PER_STATEMENT) {
        Entity::update_many()
            .col_expr(Column::StaleAt, Expr::val(tx.now))
            .filter(Column::MemberId.is_in(some.iter().copied()))
            .filter(Column::ReadAt.is_null())
            .filter(Column::Path.eq(path))
            .exec(tx)
            .await?;
    }
    Ok(())
}

/// Deletes what these members were told under the key, so that they can be told again.
pub async fn withdraw(tx: &Transaction, member_ids: &[Uuid], key: &str) -> Result<()> {
    for some in member_ids.chunks(ROWS_PER_STATEMENT) {
        Entity::delete_many()
            .filter(Column::Key.eq(key))
            .filter(Column::MemberId.is_in(some.iter().copied()))
            .exec(tx)
            .await?;
    }
    Ok(())
}

/// Deletes what anyone was told under the key.
pub async fn withdraw_all(tx: &Transaction, key: &str) -> Result<()> {
    let told = Entity::delete_many().filter(Column::Key.eq(key));
    told.exec(tx).await?;
    Ok(())
}
