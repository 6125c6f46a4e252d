//! People who signed up while the club approves each newcomer, until an admin decides.

use serde::{Deserialize, Serialize};

use super::{
    audit::StaffAction,
    members::{self, Column},
    notifications::about,
    prelude::*,
};
use crate::queue::outbox::{Job, Lane};

/// The rest come into view as these are decided.
const SHOWN: u64 = 100;

/// Tells an applicant what was decided. It carries the address, since a rejected account is gone.
#[derive(Serialize, Deserialize)]
pub struct DecisionMail {
    pub email: String,
    pub name: String,
    pub decision: Decision,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Approved { member_id: Uuid },
    Rejected,
}

impl Job for DecisionMail {
    const NAME: &'static str = "decision_mail";
    const LANE: Lane = Lane::Mail;

    fn member_id(&self) -> Option<Uuid> {
        match self.decision {
            Decision::Approved { member_id } => Some(member_id),
            Decision::Rejected => None,
        }
    }
}

impl DecisionMail {
    fn new(applicant: Member, decision: Decision) -> Self {
        Self {
            email: applicant.email,
            name: applicant.display_name,
            decision,
        }
    }
}

/// Admins are not asked about an address that nobody has confirmed.
fn waiting() -> Select<members::Entity> {
    members::Entity::find()
        .filter(Column::AwaitsApproval.eq(true))
        .filter(Column::ActivatedAt.is_not_null())
}

pub async fn count(db: &impl ConnectionTrait) -> Result<u64> {
    Ok(waiting().count(db).await?)
}

/// Those who have waited longest, and how many wait in all.
pub async fn first(db: &impl ConnectionTrait) -> Result<(Vec<Member>, u64)> {
    let in_turn = waiting()
        .order_by_asc(Column::CreatedAt)
        .order_by_asc(Column::Email);
    Ok((in_turn.limit(SHOWN).all(db).await?, count(db).await?))
}

/// Gives the mail to send, or `None` for someone who was in already.
pub async fn approve(tx: &Transaction, admin: &Member, id: Uuid) -> Result<Option<DecisionMail>> {
    let applicant = members::lock(tx, id).await?;
    if !applicant.awaits_approval {
        return Ok(None);
    }
    check_confirmed(&applicant)?;
    let approved = members::ActiveModel {
        id: Set(id),
        awaits_approval: Set(false),
        ..Default::default()
    };
    approved.update(tx).await?;
    about::accounts::approved(tx, id).await?;
    admin
        .audit(tx, StaffAction::MemberApproved, Some(id), "")
        .await?;
    let decision = Decision::Approved { member_id: id };
    Ok(Some(DecisionMail::new(applicant, decision)))
}

/// Deletes the account, so they may apply again.
pub async fn reject(tx: &Transaction, admin: &Member, id: Uuid) -> Result<DecisionMail> {
    let applicant = members::lock(tx, id).await?;
    if !applicant.awaits_approval {
        return Err(Error::conflict(
            "Esa persona ya fue aprobada. Para sacarla del club, buscala en Miembros.",
        ));
    }
    check_confirmed(&applicant)?;
    members::Entity::delete_by_id(id).exec(tx).await?;
    admin
        .audit(tx, StaffAction::MemberRejected, None, "")
        .await?;
    Ok(DecisionMail::new(applicant, Decision::Rejected))
}

fn check_confirmed(applicant: &Member) -> Result<()> {
    match applicant.activated_at {
        Some(_) => Ok(()),
        None => Err(Error::conflict(
            "Esa persona todavía no confirmó su e-mail.",
        )),
    }
}
