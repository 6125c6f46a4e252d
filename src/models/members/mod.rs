//! A person with an account.
//!
//! Records are found through their member, so `Member`'s methods live beside the tables that they
//! use. A test keeps this list whole.
//!
//! | A member can | In |
//! |---|---|
//! | Edit their name, privacy and time zone | `models/members/account_changes` |
//! | Change their password or address | `models/members/password`, `models/members/email_change` |
//! | Recover or delete their account | `models/members/recovery`, `models/members/erasure` |
//! | Have a photo and a calendar feed | `models/avatars`, `models/calendar_feeds` |
//! | Enrol, change days and leave | `models/enrollments` |
//! | Run through a program and finish it | `models/attempts` |
//! | Complete a session, correct it and undo it | `models/completions`, `models/undone_reports` |
//! | Log and import workouts | `models/workouts`, `models/imports` |
//! | Have a long history changed a slice at a time | `models/history_slices` |
//! | Swap exercises and keep routines | `models/lasting_swaps`, `models/routines` |
//! | Have exercises and names of their own, and marks in each | `models/exercises`, `models/exercise_marks` |
//! | Give their age and log their weight | `models/body_weights` |
//! | Earn points and badges | `models/points`, `models/badges` |
//! | Keep records and objectives | `models/records`, `models/objectives` |
//! | Confirm steps and records as a coach, and appear on the board | `models/confirmations`, `models/board_members`, `queries/board` |
//! | Review a program | `models/reviews` |
//! | Befriend, block and write to others | `models/friendships`, `models/messages` |
//! | See what friends train, applaud it and stay out of it | `queries/friends_activity`, `models/applause` |
//! | Announce as staff, and read announcements | `models/announcements` |
//! | Join by an invitation, and say where they start from | `models/invitations`, `models/intakes` |
//! | Have a second factor, and see and end their logins | `models/second_factors`, `models/logins` |
//! | Take pushes in a browser | `models/push_subscriptions` |
//! | As an admin, give roles, and suspend and remove others | `models/members/admins`, `models/suspensions`, `models/members/erasure` |
//! | Have a guardian and an emergency contact | `models/guardians` |
//! | Report what another wrote | `models/reports`, `queries/safeguarding` |
//! | Comment on a workout, and keep notes on an athlete | `models/comments`, `models/staff_notes` |
//! | Attend a class, and as staff take its roll | `models/attendances` |
//! | Give and be given a program | `models/assignments`, `queries/assignments` |
//! | Train their own version of a program | `models/programs/adaptations` |
//! | Leave a trace of what they do as staff | `models/audit`, `models/programs/editing/auditing` |
//! | Read their notifications, choose among them and be reminded to train | `models/notifications` |
//! | Repeat a request without creating twice | `models/retry_keys` |
//! | Open the dashboard, the training hub and workout mode | `queries/dashboard`, `queries/training_hub`, `queries/workout_mode` |
//! | See their place on the ladders, and pass a step | `queries/ladder_progress`, `models/ladders` |
//! | See their history of an exercise, and the muscles that they train | `queries/exercises` |
//! | See profiles, their history and fellow students | `queries/profiles`, `queries/students` |
//! | Open the staff's home | `queries/admin_home` |
//! | Book a class, and see the classes and who goes | `models/bookings`, `queries/classes` |
//! | Download their data | `queries/personal_data` |

mod account_changes;
mod admins;
mod email_change;
mod erasure;
mod password;
mod recovery;
mod registration;

pub use account_changes::Changes;
pub use admins::{create_first_admin, ensure_admin, first_admin_link, is_last_admin};
use chrono_tz::Tz;
pub use email_change::confirm_email_change;
pub use password::{PasswordHash, authenticate};
pub use recovery::{
    AccountMail, AccountMailKind, confirm, issue_reset_link, request_mail, reset_password,
};
pub use registration::{Arrival, NewMember};
use sea_orm::sea_query::LockType;
use valka_domain::{
    ability::{Ability, Role},
    account::Email,
    body::is_adult,
    text::fold,
};

use super::prelude::*;

pub type Member = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "members")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub email: String,
    pub password_hash: String,
    pub display_name: String,
    pub username: Option<String>,
    /// The folded display name and username, for searches.
    pub search_name: String,
    pub photo_url: Option<String>,
    pub role: Coded<Role>,
    pub is_private: bool,
    pub time_zone: String,
    /// Unset while the address awaits confirmation.
    pub activated_at: Option<DateTime<Utc>>,
    pub created_at: DateTime<Utc>,
    /// Unset until they have been asked.
    pub birth_date: Option<NaiveDate>,
    /// Set while a guardian's consent stands.
    pub guardian_consented_at: Option<DateTime<Utc>>,
    /// They signed up while the club approves each newcomer, and no admin has yet.
    pub awaits_approval: bool,
    pub suspended_at: Option<DateTime<Utc>>,
    pub suspension_reason: Option<String>,
    /// Set for a request of staff who owe a second factor. It is not stored.
    #[sea_orm(ignore)]
    pub abilities_withheld: bool,
}

impl ActiveModelBehavior for ActiveModel {}

pub const DEFAULT_TIME_ZONE: Tz = Tz::America__Montevideo;

pub async fn find(db: &impl ConnectionTrait, id: Uuid) -> Result<Member> {
    let member = Entity::find_by_id(id).one(db).await?;
    member.filter(|it| !it.is_erased()).ok_or_else(not_found)
}

/// An account that awaits confirmation or approval does not exist for other members.
pub fn confirmed() -> Select<Entity> {
    Entity::find()
        .filter(Column::ActivatedAt.is_not_null())
        .filter(Column::AwaitsApproval.eq(false))
}

pub async fn find_confirmed(db: &impl ConnectionTrait, id: Uuid) -> Result<Member> {
    let member = confirmed().filter(Column::Id.eq(id)).one(db).await?;
    member.ok_or_else(not_found)
}

pub async fn find_by_email(db: &impl ConnectionTrait, email: &Email) -> Result<Option<Member>> {
    Ok(Entity::find()
        .filter(Column::Email.eq(email.as_str()))
        .one(db)
        .await?)
}

/// Makes other transactions about this member wait for this one, on PostgreSQL as on SQLite.
pub async fn lock(tx: &Transaction, id: Uuid) -> Result<Member> {
    let member = lock_even_if_erased(tx, id).await?;
    member.filter(|it| !it.is_erased()).ok_or_else(not_found)
}

pub(super) async fn lock_even_if_erased(tx: &Transaction, id: Uuid) -> Result<Option<Member>> {
    let member = Entity::find_by_id(id).lock(LockType::NoKeyUpdate);
    Ok(member.one(tx).await?)
}

/// As [`lock`], for a caller that has the member already. SQLite's writers always take turns.
pub async fn lock_on_postgres(tx: &Transaction, id: Uuid) -> Result<()> {
    if tx.get_database_backend() != sea_orm::DbBackend::Sqlite {
        lock(tx, id).await?;
    }
    Ok(())
}

pub fn search_name(display_name: &str, username: Option<&str>) -> String {
    fold(&format!("{display_name} {}", username.unwrap_or_default()))
}

fn not_found() -> Error {
    Error::not_found("No encontramos a esa persona.")
}

impl Member {
    pub fn can(&self, ability: Ability) -> bool {
        self.acting_role().can(ability)
    }

    /// Staff who owe a second factor act as any member until they have one.
    pub fn acting_role(&self) -> Role {
        if self.abilities_withheld {
            Role::User
        } else {
            *self.role
        }
    }

    /// For showing the role. A permission asks [`Self::can`].
    pub fn is_admin(&self) -> bool {
        *self.role == Role::Admin
    }

    /// `None` while their age is unknown.
    pub fn is_adult(&self, now: DateTime<Utc>) -> Option<bool> {
        (self.birth_date).map(|date| is_adult(date, self.date_at(now)))
    }

    pub fn is_minor(&self, now: DateTime<Utc>) -> bool {
        self.is_adult(now) == Some(false)
    }

    /// Friends, a photo and the club's board wait for a guardian's consent.
    pub fn lacks_consent(&self, now: DateTime<Utc>) -> bool {
        self.is_minor(now) && self.guardian_consented_at.is_none()
    }

    pub fn zone(&self) -> Tz {
        self.time_zone.parse().unwrap_or(DEFAULT_TIME_ZONE)
    }

    /// The member's calendar day at an instant.
    pub fn date_at(&self, instant: DateTime<Utc>) -> NaiveDate {
        instant.with_timezone(&self.zone()).date_naive()
    }
}
