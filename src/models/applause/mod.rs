//! A member's applause for what a friend trained. It goes with that training.

mod feat;
pub mod opt_outs;

pub use feat::{DAYS_SHOWN, Feat, FeatKind};
use sea_orm::Condition;
use valka_domain::{notification::NotificationKind, profile::FriendshipState};

use super::{
    members,
    notifications::{self, Notice},
    prelude::*,
    rate_limits::RateLimit,
};

pub const APPLAUSE: RateLimit = RateLimit::per_minutes("applause", 200, 10);

const OWN_ACTIVITY_PATH: &str = "/friends/activity#lo-tuyo";
const WORTH_DELIVERING: TimeDelta = TimeDelta::days(1);

pub type Applause = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "applause")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    /// Who gave it.
    pub member_id: Uuid,
    /// Exactly one of these four is set.
    pub completion_id: Option<i64>,
    pub workout_id: Option<i64>,
    pub record_id: Option<i64>,
    pub confirmed_step_id: Option<i64>,
    /// The row stays, so that applauding again tells nobody again.
    pub is_taken_back: bool,
    pub created_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

impl Applause {
    pub fn is_for(&self, feat: Feat) -> bool {
        self.get(column_of(feat.kind)) == Value::from(feat.id)
    }
}

fn column_of(kind: FeatKind) -> Column {
    match kind {
        FeatKind::Completion => Column::CompletionId,
        FeatKind::Workout => Column::WorkoutId,
        FeatKind::Record => Column::RecordId,
        FeatKind::Step => Column::ConfirmedStepId,
    }
}

/// What stands for these feats, oldest first: from anyone, or from one member.
pub async fn given_for(
    db: &impl ConnectionTrait,
    feats: &[Feat],
    by: Option<Uuid>,
) -> Result<Vec<Applause>> {
    let one = |feat: &Feat| {
        Condition::all()
            .add(column_of(feat.kind).eq(feat.id))
            .add_option(by.map(|id| Column::MemberId.eq(id)))
    };
    let any = feats.iter().map(one).fold(Condition::any(), Condition::add);
    let given = (Entity::find().filter(any)).filter(Column::IsTakenBack.eq(false));
    let mut given = given.all(db).await?;
    given.sort_by_key(|applause| applause.id);
    Ok(given)
}

/// Call it before deleting a feat, so that nobody is left told of applause that is gone.
pub(super) async fn withdraw_notifications(
    tx: &Transaction,
    kind: FeatKind,
    id: i64,
) -> Result<()> {
    let given = Entity::find().filter(column_of(kind).eq(id));
    for applause in given.all(tx).await? {
        let key = notification_key(Feat { kind, id }, applause.member_id);
        notifications::withdraw_all(tx, &key).await?;
    }
    Ok(())
}

fn notification_key(feat: Feat, giver_id: Uuid) -> String {
    format!("applause-{feat}-{giver_id}")
}

impl Member {
    /// Harmless to repeat. The friend is told the first time only.
    pub async fn applaud(&self, tx: &Transaction, feat: Feat) -> Result<()> {
        let friend_id = self.lock_friend_behind(tx, feat).await?;
        if self.mark_applause(tx, feat, false).await? {
            return Ok(());
        }
        let mut applause = ActiveModel {
            member_id: Set(self.id),
            is_taken_back: Set(false),
            created_at: Set(tx.now),
            ..Default::default()
        };
        applause.set(column_of(feat.kind), feat.id.into());
        Entity::insert(applause).exec_without_returning(tx).await?;
        let notice = Notice {
            key: Some(notification_key(feat, self.id)),
            author_id: Some(self.id),
            stale_at: Some(tx.now + WORTH_DELIVERING),
            ..Notice::new(
                NotificationKind::Applause,
                "Te aplaudieron".to_owned(),
                format!("{} aplaudió tu {}.", self.display_name, feat.kind.noun()),
                OWN_ACTIVITY_PATH.to_owned(),
            )
        };
        notice.send(tx, &[friend_id]).await
    }

    pub async fn take_back_applause(&self, tx: &Transaction, feat: Feat) -> Result<()> {
        self.mark_applause(tx, feat, true).await.map(drop)
    }

    /// Says whether they had ever applauded it.
    async fn mark_applause(
        &self,
        tx: &Transaction,
        feat: Feat,
        is_taken_back: bool,
    ) -> Result<bool> {
        let marked = Entity::update_many()
            .col_expr(Column::IsTakenBack, Expr::val(is_taken_back))
            .filter(column_of(feat.kind).eq(feat.id))
            .filter(Column::MemberId.eq(self.id));
        Ok(marked.exec(tx).await?.rows_affected > 0)
    }

    /// Whatever the caller may not see is refused alike.
    async fn lock_friend_behind(&self, tx: &Transaction, feat: Feat) -> Result<Uuid> {
        let owner_id = feat.owner_id(tx).await?;
        if owner_id == self.id {
            return Err(Error::conflict("Los aplausos son para tus amigos."));
        }
        // Undoing the training and ending the friendship take the same lock.
        members::lock_on_postgres(tx, owner_id).await?;
        let state = self.relationships(tx, tx.now).await?.state(owner_id);
        let shares = opt_outs::those_sharing(tx, vec![owner_id]).await?;
        if state != FriendshipState::Friends || shares.is_empty() {
            return Err(feat::gone());
        }
        feat.owner_id(tx).await
    }
}
