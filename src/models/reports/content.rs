//! The four things that can be reported: reading one as its reporter sees it, and taking it down.

use std::str::FromStr;

use valka_domain::report::ReportKind;

use super::Report;
use crate::models::{
    comments, members, messages, notifications::about, prelude::*, programs, reviews,
};

pub(super) struct Content {
    /// In one spelling, whichever the request used.
    pub id: String,
    pub author_id: Uuid,
    pub text: String,
}

pub(super) async fn seen_by(
    tx: &Transaction,
    viewer: &Member,
    kind: ReportKind,
    id: &str,
) -> Result<Content> {
    let (id, author_id, text) = match kind {
        ReportKind::Message => {
            let message = messages::Entity::find_by_id(parse::<i64>(id)?).one(tx);
            let message = (message.await?)
                .filter(|one| [one.sender_id, one.recipient_id].contains(&viewer.id))
                .ok_or_else(not_found)?;
            (message.id.to_string(), message.sender_id, message.body)
        }
        ReportKind::Comment => {
            let comment = comments::find_visible(tx, parse(id)?, viewer).await?;
            (comment.id.to_string(), comment.member_id, comment.text)
        }
        ReportKind::Review => {
            let review = reviews::Entity::find_by_id(parse::<i64>(id)?).one(tx);
            let review = (review.await?)
                .filter(|review| !review.hidden)
                .ok_or_else(not_found)?;
            programs::find_visible(tx, review.program_id, Some(viewer)).await?;
            let comment = review.comment.unwrap_or_default();
            let text = format!("{} de 5 estrellas\n{comment}", review.rating);
            (review.id.to_string(), review.member_id, text)
        }
        ReportKind::Profile => {
            let member = viewer.find_known(tx, parse(id)?, tx.now).await?;
            let text = profile_text(tx, viewer, &member).await?;
            (member.id.to_string(), member.id, text)
        }
        _ => return Err(not_found()),
    };
    Ok(Content {
        id,
        author_id,
        text: text.trim().to_owned(),
    })
}

/// What its owner typed. The reporter can download it, so it holds only what they may see.
async fn profile_text(tx: &Transaction, viewer: &Member, member: &Member) -> Result<String> {
    let mut lines = vec![member.display_name.clone()];
    if viewer.relationships(tx, tx.now).await?.can_see(member) {
        lines.extend(member.username.as_ref().map(|name| format!("@{name}")));
        for objective in member.objectives(tx).await? {
            lines.push(format!("Objetivo: {}", objective.title));
            lines.extend(objective.description);
        }
    }
    Ok(lines.join("\n"))
}

/// It may be gone already.
pub(super) async fn remove(tx: &Transaction, admin: &Member, report: &Report) -> Result<()> {
    let id = &report.target_id;
    let removed = match *report.kind {
        ReportKind::Message => remove_message(tx, parse(id)?).await,
        ReportKind::Comment => admin.remove_comment(tx, parse(id)?).await,
        ReportKind::Review => admin.moderate_review(tx, parse(id)?, true).await,
        ReportKind::Profile => {
            let member = members::find(tx, report.reported_id).await?;
            member.change_avatar(tx, None).await.map(drop)
        }
        _ => Ok(()),
    };
    match removed {
        Err(Error::NotFound(_)) => Ok(()),
        other => other,
    }
}

async fn remove_message(tx: &Transaction, id: i64) -> Result<()> {
    let message = messages::Entity::find_by_id(id).one(tx).await?;
    let message = message.ok_or_else(not_found)?;
    about::messages::removed(tx, &message).await?;
    message.delete(tx).await?;
    Ok(())
}

fn parse<Id: FromStr>(id: &str) -> Result<Id> {
    id.parse().map_err(|_| not_found())
}

fn not_found() -> Error {
    Error::not_found("No encontramos lo que querés reportar. Puede que ya se haya eliminado.")
}
