//! Reports and applicants, for admins; and a program that a member was given.

use sea_orm::Condition;
use valka_domain::notification::NotificationKind;

use crate::models::{
    notifications::{Column, Notice, keyed, mark_read, withdraw},
    prelude::*,
    reports::Report,
};

/// It names nobody and repeats no word, since the report may go with either account.
pub async fn reported(tx: &Transaction, report: &Report) -> Result<()> {
    let what = report.kind.label().to_lowercase();
    let text = format!("Hay un reporte nuevo para revisar: {what}.");
    let (title, path) = ("Reporte nuevo".into(), "/admin/reports".into());
    let notice = Notice {
        key: Some(report_key(report.id)),
        ..Notice::new(NotificationKind::Report, title, text, path)
    };
    (notice.send_to_staff(tx, &[report.member_id, report.reported_id])).await
}

pub async fn report_closed(tx: &Transaction, id: i64) -> Result<()> {
    mark_read(tx, Condition::all().add(Column::Key.eq(report_key(id)))).await
}

/// Nothing for a member who needs no approval, or whose address is not confirmed yet.
pub async fn arrived(tx: &Transaction, member: &Member) -> Result<()> {
    if !member.awaits_approval || member.activated_at.is_none() {
        return Ok(());
    }
    let text = format!("{} pidió entrar al club.", member.display_name);
    let (title, path) = ("Solicitud de ingreso".into(), "/admin/invitations".into());
    let notice = Notice {
        key: Some(applicant_key(member.id)),
        author_id: Some(member.id),
        ..Notice::new(NotificationKind::Applicant, title, text, path)
    };
    notice.send_to_staff(tx, &[]).await
}

pub async fn approved(tx: &Transaction, id: Uuid) -> Result<()> {
    mark_read(tx, Condition::all().add(Column::Key.eq(applicant_key(id)))).await
}

/// Without the program's name, which may say what it treats.
pub async fn assigned(
    tx: &Transaction,
    staff: &Member,
    member_id: Uuid,
    program_id: i64,
) -> Result<()> {
    if staff.id == member_id {
        return Ok(());
    }
    unassigned(tx, member_id, program_id).await?;
    let text = format!("{} te asignó un programa.", staff.display_name);
    let (title, path) = ("Programa asignado".into(), "/programs".into());
    let notice = Notice {
        key: Some(assignment_key(program_id)),
        author_id: Some(staff.id),
        ..Notice::new(NotificationKind::Assignment, title, text, path)
    };
    notice.send(tx, &[member_id]).await
}

pub async fn assignment_answered(tx: &Transaction, member_id: Uuid, program_id: i64) -> Result<()> {
    mark_read(tx, keyed(member_id, &assignment_key(program_id))).await
}

pub async fn unassigned(tx: &Transaction, member_id: Uuid, program_id: i64) -> Result<()> {
    withdraw(tx, &[member_id], &assignment_key(program_id)).await
}

fn report_key(id: i64) -> String {
    format!("report:{id}")
}

fn applicant_key(id: Uuid) -> String {
    format!("applicant:{id}")
}

fn assignment_key(program_id: i64) -> String {
    format!("assignment:{program_id}")
}
