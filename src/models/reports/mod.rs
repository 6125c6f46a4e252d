//! A member's report to the admins of something that another wrote.

mod content;

use sea_orm::sea_query::LockType;
use valka_domain::{
    ability::Ability,
    report::{ReportKind, check_reason, check_resolution},
};

use super::{
    audit::StaffAction, members, notifications::about, prelude::*, rate_limits::RateLimit,
};

pub type Report = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "reports")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    /// Who reported it.
    pub member_id: Uuid,
    pub reported_id: Uuid,
    pub kind: Coded<ReportKind>,
    pub target_id: String,
    /// As the reporter saw it, whatever has become of it since.
    pub text: String,
    pub reason: String,
    pub created_at: DateTime<Utc>,
    pub closed_at: Option<DateTime<Utc>>,
    pub closer_id: Option<Uuid>,
    /// For admins only.
    pub resolution: Option<String>,
    pub is_content_removed: bool,
}

impl ActiveModelBehavior for ActiveModel {}

pub const PER_HOUR: RateLimit = RateLimit::per_minutes("reports", 30, 60);
const MAX_OPEN_PER_MEMBER: u64 = 100;

pub async fn open_count(db: &impl ConnectionTrait) -> Result<u64> {
    let open = Entity::find().filter(Column::ClosedAt.is_null());
    Ok(open.count(db).await?)
}

/// Those that wait for this admin.
pub async fn open_count_for(db: &impl ConnectionTrait, admin: &Member) -> Result<u64> {
    let reports = admin.reports_to_review(db).await?;
    Ok(reports.filter(Column::ClosedAt.is_null()).count(db).await?)
}

impl Member {
    /// The same report again changes nothing.
    pub async fn report(
        &self,
        tx: &Transaction,
        kind: ReportKind,
        id: &str,
        reason: &str,
    ) -> Result<()> {
        let reason = check_reason(reason)?;
        members::lock_on_postgres(tx, self.id).await?;
        let content = content::seen_by(tx, self, kind, id).await?;
        if content.author_id == self.id {
            return Err(Error::invalid("id", "No podés reportar algo tuyo."));
        }
        let own = Entity::find().filter(Column::MemberId.eq(self.id));
        let open = own.clone().filter(Column::ClosedAt.is_null());
        let earlier = if kind.can_change() { open.clone() } else { own };
        let earlier = earlier
            .filter(Column::Kind.eq(Coded(kind)))
            .filter(Column::TargetId.eq(&content.id));
        match earlier.one(tx).await? {
            Some(earlier) if earlier.reason == reason => return Ok(()),
            Some(_) => {
                return Err(Error::conflict(
                    "Ya lo reportaste. Si querés agregar algo, escribile a un admin.",
                ));
            }
            None => {}
        }
        if open.count(tx).await? >= MAX_OPEN_PER_MEMBER {
            return Err(Error::Conflict(format!(
                "Tenés {MAX_OPEN_PER_MEMBER} reportes sin revisar, que es el máximo. Escribile a un admin."
            )));
        }
        let report = ActiveModel {
            id: NotSet,
            member_id: Set(self.id),
            reported_id: Set(content.author_id),
            kind: Set(Coded(kind)),
            target_id: Set(content.id),
            text: Set(content.text),
            reason: Set(reason),
            created_at: Set(tx.now),
            closed_at: Set(None),
            closer_id: Set(None),
            resolution: Set(None),
            is_content_removed: Set(false),
        };
        about::accounts::reported(tx, &report.insert(tx).await?).await
    }

    /// An admin does not learn of reports about them, unless no other admin could read those.
    pub async fn reports_to_review(&self, db: &impl ConnectionTrait) -> Result<Select<Entity>> {
        let other_admin = members::confirmed()
            .filter(members::Column::Role.is_in(Ability::ManageMembers.roles().map(Coded)))
            .filter(members::Column::Id.ne(self.id))
            .one(db)
            .await?;
        let not_about_them = other_admin.map(|_| Column::ReportedId.ne(self.id));
        Ok(Entity::find().apply_if(not_about_them, QueryFilter::filter))
    }

    /// The same closing again changes nothing.
    pub async fn close_report(
        &self,
        tx: &Transaction,
        id: i64,
        resolution: &str,
        removes_content: bool,
    ) -> Result<()> {
        let resolution = check_resolution(resolution)?;
        let report = self.reports_to_review(tx).await?.filter(Column::Id.eq(id));
        let report = report.lock(LockType::Update).one(tx).await?;
        let report = report.ok_or_else(|| Error::not_found("No encontramos ese reporte."))?;
        if report.closed_at.is_some() {
            let is_repeat = report.closer_id == Some(self.id)
                && report.resolution == resolution
                && report.is_content_removed == removes_content;
            return is_repeat.then_some(()).ok_or_else(|| {
                Error::conflict("Este reporte ya fue cerrado. Recargá la página para ver cómo.")
            });
        }
        let mut detail = report.kind.label().to_owned();
        if removes_content {
            content::remove(tx, self, &report).await?;
            detail = report.kind.removal_label().to_owned();
        }
        let mut closed = report.into_active_model();
        closed.closed_at = Set(Some(tx.now));
        closed.closer_id = Set(Some(self.id));
        closed.resolution = Set(resolution);
        closed.is_content_removed = Set(removes_content);
        closed.update(tx).await?;
        about::accounts::report_closed(tx, id).await?;
        // With no subject: the reported member would find it in their download.
        self.audit(tx, StaffAction::ReportClosed, None, &detail)
            .await
    }
}
