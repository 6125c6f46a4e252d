//! Sees that a club has an admin: the first one, one named in a terminal, and the last one.

use sea_orm::sea_query::LockType;
use valka_domain::{
    ability::{Ability, Role},
    standing::AccountState,
};

use super::{ActiveModel, Column, Entity, NewMember, find_by_email};
use crate::models::{
    account_tokens::Purpose,
    audit::{self, StaffAction},
    bookings, classes,
    prelude::*,
};

const FROM_TERMINAL: &str = "Desde la terminal";

/// While there is no admin, a link that creates one. It replaces any earlier link.
pub async fn first_admin_link(ctx: &AppContext) -> Result<Option<String>> {
    let tx = ctx.begin().await?;
    if Entity::find()
        .filter(Column::Role.eq(Coded(Role::Admin)))
        .one(&tx)
        .await?
        .is_some()
    {
        return Ok(None);
    }
    Purpose::FirstAdmin.revoke(&tx, None).await?;
    let link = Purpose::FirstAdmin
        .issue_link(&tx, &ctx.settings(), None, None)
        .await?;
    tx.commit().await?;
    Ok(Some(link))
}

/// The link's holder may have signed up already: that account then takes the new password.
pub async fn create_first_admin(tx: &Transaction, token: &str, new: NewMember) -> Result<Member> {
    Purpose::FirstAdmin.redeem(tx, token).await?;
    ensure_admin(tx, new, true).await
}

/// Creates the account, or promotes the one that has the address and lets it in.
pub async fn ensure_admin(
    tx: &Transaction,
    new: NewMember,
    replace_password: bool,
) -> Result<Member> {
    Purpose::FirstAdmin.revoke(tx, None).await?;
    let is_first = lock_working_admins(tx).await?.is_empty();
    let existing = find_by_email(tx, &new.email).await?;
    if let Some(member) = existing.as_ref().filter(|one| one.suspended_at.is_some()) {
        audit::record(
            tx,
            None,
            StaffAction::MemberRestored,
            Some(member.id),
            FROM_TERMINAL,
        )
        .await?;
    }
    let was_admin = existing.as_ref().is_some_and(Member::is_admin);
    let admin = match existing {
        Some(member) if member.activated_at.is_some() => {
            if replace_password {
                member.change_password(tx, new.password).await?;
            }
            let promoted = ActiveModel {
                id: Set(member.id),
                role: Set(Coded(Role::Admin)),
                awaits_approval: Set(false),
                suspended_at: Set(None),
                suspension_reason: Set(None),
                ..Default::default()
            };
            promoted.update(tx).await?
        }
        // Anyone could have made an unconfirmed account, so its password is never kept.
        _ => new.create(tx, Role::Admin).await?,
    };
    if !is_first && !was_admin {
        let detail = format!("{FROM_TERMINAL}, a {}", Role::Admin.label());
        audit::record(tx, None, StaffAction::RoleChanged, Some(admin.id), &detail).await?;
    }
    Ok(admin)
}

/// Those who are not suspended. Two admins who act at once take turns here, so that they cannot
/// each count on the other.
async fn lock_working_admins(tx: &Transaction) -> Result<Vec<Member>> {
    Ok(Entity::find()
        .filter(Column::Role.eq(Coded(Role::Admin)))
        .filter(Column::SuspendedAt.is_null())
        .order_by_asc(Column::Id)
        .lock(LockType::NoKeyUpdate)
        .all(tx)
        .await?)
}

pub async fn is_last_admin(tx: &Transaction, id: Uuid) -> Result<bool> {
    let admins = lock_working_admins(tx).await?;
    Ok(matches!(admins.as_slice(), [only] if only.id == id))
}

impl Member {
    pub async fn change_role(&self, tx: &Transaction, id: Uuid, role: Role) -> Result<()> {
        if role != Role::Admin {
            check_another_admin_stays(tx, id).await?;
        }
        let member = self.lock_to_manage(tx, id).await?;
        if *member.role == role {
            return Ok(());
        }
        if role.is_staff() {
            check_may_be_staff(&member)?;
        }
        let changes = ActiveModel {
            id: Set(id),
            role: Set(Coded(role)),
            ..Default::default()
        };
        changes.update(tx).await?;
        if !role.can(Ability::RunClasses) {
            classes::coach_left(tx, id).await?;
        }
        let detail = format!("De {} a {}", member.role.label(), role.label());
        self.audit(tx, StaffAction::RoleChanged, Some(id), &detail)
            .await
    }

    /// Gives the member `id`, unless another admin took this one's rights while they waited.
    pub async fn lock_to_manage(&self, tx: &Transaction, id: Uuid) -> Result<Member> {
        lock_working_admins(tx).await?;
        let current = Entity::find_by_id(self.id).one(tx).await?;
        if !current.is_some_and(|one| one.suspended_at.is_none() && one.can(Ability::ManageMembers))
        {
            return Err(Error::forbidden("Acción no autorizada"));
        }
        super::lock(tx, id).await
    }

    /// As [`Self::lock_to_manage`], before suspending or removing them.
    pub async fn lock_to_shut_out(&self, tx: &Transaction, id: Uuid) -> Result<Member> {
        if id == self.id {
            return Err(Error::conflict(
                "No podés suspender ni eliminar tu propia cuenta desde acá.",
            ));
        }
        bookings::lock_classes_of(tx, id).await?;
        check_another_admin_stays(tx, id).await?;
        self.lock_to_manage(tx, id).await
    }
}

async fn check_another_admin_stays(tx: &Transaction, id: Uuid) -> Result<()> {
    if is_last_admin(tx, id).await? {
        return Err(Error::conflict(
            "El club no puede quedar sin admin. Nombrá a otra persona primero.",
        ));
    }
    Ok(())
}

fn check_may_be_staff(member: &Member) -> Result<()> {
    Err(Error::conflict(match member.account_state() {
        AccountState::Active => return Ok(()),
        // Anyone could have signed up with an address that is not confirmed.
        AccountState::Unconfirmed => "Esa persona todavía no confirmó su e-mail.",
        AccountState::AwaitingApproval => "Aprobá primero el ingreso de esa persona.",
        _ => "Esa cuenta está suspendida. Reactivala primero.",
    }))
}
