//! Creates accounts.

use chrono_tz::Tz;
use valka_domain::{
    ability::Role,
    account::{Email, SignUp},
    body::is_adult,
    validation::FieldErrors,
};

use super::{
    AccountMailKind, ActiveModel, Column, DEFAULT_TIME_ZONE, Entity, PasswordHash, find_by_email,
    request_mail, search_name,
};
use crate::models::{notifications::about, prelude::*};

pub struct NewMember {
    pub display_name: String,
    pub email: Email,
    pub password: PasswordHash,
    pub zone: Tz,
}

/// How someone comes to the club, beyond their name and credentials.
#[derive(Debug, Default, Clone, Copy)]
pub struct Arrival {
    pub birth_date: Option<NaiveDate>,
    pub awaits_approval: bool,
}

impl NewMember {
    /// A browser may report a zone that is unknown here, which is no reason to refuse anyone.
    pub async fn new(sign_up: SignUp, time_zone: Option<&str>) -> Result<Self> {
        Ok(Self {
            password: PasswordHash::of(&sign_up.password).await?,
            display_name: sign_up.display_name,
            email: sign_up.email,
            zone: time_zone
                .and_then(|name| name.parse().ok())
                .unwrap_or(DEFAULT_TIME_ZONE),
        })
    }

    /// Creates an account that can sign in at once.
    pub async fn create(self, tx: &Transaction, role: impl Into<Role>) -> Result<Member> {
        self.create_with(tx, role, Arrival::default()).await
    }

    /// Creates an account whose address needs no confirmation.
    pub async fn create_with(
        self,
        tx: &Transaction,
        role: impl Into<Role>,
        arrival: Arrival,
    ) -> Result<Member> {
        let email = self.email.clone();
        if let Some(member) = self.insert(tx, role.into(), arrival, Some(tx.now)).await? {
            about::accounts::arrived(tx, &member).await?;
            return Ok(member);
        }
        let message = match find_by_email(tx, &email).await? {
            Some(holder) if holder.awaits_approval => {
                "Ya hay una solicitud con ese e-mail. Pedile a un admin del club que la apruebe."
            }
            Some(holder) if !holder.has_chosen_password() => {
                "El club ya te creó una cuenta con ese e-mail. Pedile tu enlace a un admin."
            }
            _ => "Ya hay una cuenta con ese e-mail. Iniciá sesión.",
        };
        Err(Error::Taken(FieldErrors::of("email", message)))
    }

    /// Signs up someone who must confirm their address. Whether it was taken, only its owner
    /// learns: the caller gets `None`, and must not tell.
    pub async fn register(
        self,
        tx: &Transaction,
        arrival: Arrival,
        return_to: Option<String>,
    ) -> Result<Option<Member>> {
        let email = self.email.clone();
        let member = self.insert(tx, Role::User, arrival, None).await?;
        request_mail(tx, &email, AccountMailKind::Confirmation { return_to }).await?;
        Ok(member)
    }

    /// `None` when the address is taken.
    async fn insert(
        self,
        tx: &Transaction,
        role: Role,
        arrival: Arrival,
        activated_at: Option<DateTime<Utc>>,
    ) -> Result<Option<Member>> {
        free_unconfirmed(tx, self.email.as_str()).await?;
        let today = tx.now.with_timezone(&self.zone).date_naive();
        let is_minor = (arrival.birth_date).is_some_and(|date| !is_adult(date, today));
        let member = ActiveModel {
            id: Set(Uuid::new_v4()),
            email: Set(self.email.as_str().to_owned()),
            password_hash: Set(self.password.0),
            search_name: Set(search_name(&self.display_name, None)),
            display_name: Set(self.display_name),
            username: Set(None),
            photo_url: Set(None),
            role: Set(Coded(role)),
            is_private: Set(is_minor),
            time_zone: Set(self.zone.name().to_owned()),
            activated_at: Set(activated_at),
            created_at: Set(tx.now),
            birth_date: Set(arrival.birth_date),
            guardian_consented_at: Set(None),
            awaits_approval: Set(arrival.awaits_approval),
            suspended_at: Set(None),
            suspension_reason: Set(None),
        };
        let unless_taken = OnConflict::column(Column::Email).do_nothing().to_owned();
        match Entity::insert(member)
            .on_conflict(unless_taken)
            .exec_without_returning(tx)
            .await?
        {
            0 => Ok(None),
            _ => find_by_email(tx, &self.email).await,
        }
    }
}

/// An account that was never confirmed does not hold its address.
pub(super) async fn free_unconfirmed(tx: &Transaction, email: &str) -> Result<()> {
    let unconfirmed = Entity::delete_many().filter(Column::ActivatedAt.is_null());
    unconfirmed.filter(Column::Email.eq(email)).exec(tx).await?;
    Ok(())
}
