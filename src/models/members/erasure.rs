//! Deletes an account. Every table that names a member cascades from theirs.
//!
//! A long history goes in slices. Until the last, the account is a shell that names nobody, that
//! nobody can enter, and that [`members::find`] and [`members::lock`] do not find.

use chrono_tz::Tz;
use sea_orm::{
    Condition, DbBackend,
    sea_query::{LockType, Query},
};
use valka_domain::ability::Role;

use crate::models::{
    audit::StaffAction,
    bookings, classes,
    history_slices::{ROWS_PER_SLICE, Work, exceeds_a_slice},
    members,
    prelude::*,
    workouts,
};

/// With workouts and their sets, the tables that a history makes long.
const HISTORY: [&str; 4] = ["completions", "records", "exercise_marks", "exercises"];

/// What lets the member in, reaches them or shows them to others, and the work that is now moot.
const GONE_AT_ONCE: [(&str, &str); 27] = [
    ("logins", "member_id"),
    ("account_tokens", "member_id"),
    ("calendar_feeds", "member_id"),
    ("push_subscriptions", "member_id"),
    ("guardian_links", "member_id"),
    ("consents", "member_id"),
    ("emergency_contacts", "member_id"),
    ("staff_notes", "member_id"),
    ("avatars", "member_id"),
    ("reviews", "member_id"),
    ("friendships", "first_id"),
    ("friendships", "second_id"),
    ("blocks", "blocked_id"),
    ("messages", "sender_id"),
    ("messages", "recipient_id"),
    ("comments", "member_id"),
    ("comments", "athlete_id"),
    ("reports", "member_id"),
    ("reports", "reported_id"),
    ("applause", "member_id"),
    ("notifications", "author_id"),
    ("board_members", "member_id"),
    ("bookings", "member_id"),
    ("attendances", "member_id"),
    ("class_results", "member_id"),
    ("assignments", "member_id"),
    ("history_slices", "member_id"),
];

impl Member {
    /// Of a long history it leaves slices, for the caller to finish after the commit. `zone` is the
    /// club's, for telling whoever gets their place in a class.
    pub async fn erase(&self, tx: &Transaction, zone: Tz) -> Result<()> {
        lock_classes_on_postgres(tx, self.id).await?;
        bookings::leave_all(tx, self.id, zone).await?;
        if members::is_last_admin(tx, self.id).await? {
            return Err(Error::conflict(
                "Sos la única cuenta admin. Nombrá a otra persona antes de eliminar la tuya.",
            ));
        }
        members::lock_even_if_erased(tx, self.id).await?;
        for table in ["logged_sets", "workouts"].into_iter().chain(HISTORY) {
            if exceeds_a_slice(tx, table, self.named_in("member_id")).await? {
                self.leave_shell(tx).await?;
                return self.begin_in_slices(tx, vec![Work::Erase]).await;
            }
        }
        self.delete_account(tx).await
    }

    /// An admin deletes another's account, as wholly as its owner could.
    pub async fn remove_member(&self, tx: &Transaction, id: Uuid, zone: Tz) -> Result<()> {
        lock_classes_on_postgres(tx, id).await?;
        let member = self.lock_to_shut_out(tx, id).await?;
        member.erase(tx, zone).await?;
        let detail = format!("Tenía el rol {}", member.role.label());
        self.audit(tx, StaffAction::MemberRemoved, None, &detail)
            .await
    }

    /// A shell has its id for an address, which nobody can type as one.
    pub(super) fn is_erased(&self) -> bool {
        self.activated_at.is_none() && self.email == self.id.to_string()
    }

    /// Says whether there is more to delete.
    pub(in crate::models) async fn erase_some(&self, tx: &Transaction) -> Result<bool> {
        let own = workouts::Column::MemberId.eq(self.id);
        if workouts::delete_some(tx, own).await?.is_some() {
            self.recount_imports(tx).await?;
            return Ok(true);
        }
        for table in HISTORY {
            let some = Query::select()
                .column("id")
                .from(table)
                .cond_where(self.named_in("member_id"))
                .limit(ROWS_PER_SLICE)
                .take();
            let some = sea_orm::ExprTrait::in_subquery(Expr::col("id"), some);
            if delete_rows(tx, table, Condition::all().add(some)).await? > 0 {
                return Ok(true);
            }
        }
        self.delete_account(tx).await?;
        Ok(false)
    }

    async fn leave_shell(&self, tx: &Transaction) -> Result<()> {
        self.stop_reminders(tx).await?;
        for (table, column) in GONE_AT_ONCE {
            delete_rows(tx, table, self.named_in(column)).await?;
        }
        // Now, while they are locked: the last slice locks the member first.
        classes::Entity::update_many()
            .col_expr(classes::Column::CoachId, Expr::val(None::<Uuid>))
            .filter(classes::Column::CoachId.eq(self.id))
            .exec(tx)
            .await?;
        let shell = members::ActiveModel {
            id: Set(self.id),
            email: Set(self.id.to_string()),
            password_hash: Set(String::new()),
            display_name: Set("Cuenta eliminada".to_owned()),
            username: Set(None),
            search_name: Set(String::new()),
            photo_url: Set(None),
            role: Set(Coded(Role::User)),
            is_private: Set(true),
            activated_at: Set(None),
            birth_date: Set(None),
            guardian_consented_at: Set(None),
            awaits_approval: Set(false),
            suspended_at: Set(Some(tx.now)),
            suspension_reason: Set(None),
            ..Default::default()
        };
        shell.update(tx).await?;
        Ok(())
    }

    async fn delete_account(&self, tx: &Transaction) -> Result<()> {
        self.stop_reminders(tx).await?;
        self.empty_adapted_prescriptions(tx).await?;
        members::Entity::delete_by_id(self.id).exec(tx).await?;
        Ok(())
    }

    /// Before the member's row: on PostgreSQL the reminders' job locks the two in that order.
    async fn stop_reminders(&self, tx: &Transaction) -> Result<()> {
        let deleting = delete_rows(tx, "training_reminders", self.named_in("member_id"));
        deleting.await.map(drop)
    }

    fn named_in(&self, column: &'static str) -> Condition {
        Condition::all().add(sea_orm::ExprTrait::eq(Expr::col(column), self.id))
    }
}

/// Deleting a coach changes their classes too, and classes are locked by id, before any member.
async fn lock_classes_on_postgres(tx: &Transaction, id: Uuid) -> Result<()> {
    if tx.get_database_backend() == DbBackend::Sqlite {
        return Ok(());
    }
    let booked = Condition::all()
        .add(classes::Column::StartsAt.gt(tx.now))
        .add(bookings::held_by(id));
    let theirs = Condition::any()
        .add(classes::Column::CoachId.eq(id))
        .add(booked);
    let ids = classes::Entity::find()
        .filter(theirs)
        .order_by_asc(classes::Column::Id)
        .lock(LockType::NoKeyUpdate)
        .select_only()
        .column(classes::Column::Id);
    ids.into_tuple::<i64>().all(tx).await?;
    Ok(())
}

async fn delete_rows(tx: &Transaction, table: &'static str, rows: Condition) -> Result<u64> {
    let delete = Query::delete().from_table(table).cond_where(rows).take();
    Ok(tx.execute(&delete).await?.rows_affected())
}
