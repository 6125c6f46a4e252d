//! Comments on a workout, for its athlete and for the staff who have written there.

use sea_orm::Condition;
use valka_domain::notification::NotificationKind;

use super::{
    quoted,
    training::{self, Source},
};
use crate::models::{
    comments::{self, Comment},
    notifications::{Column, Notice, mark_read},
    prelude::*,
};

/// `thread` is the workout's comments.
pub async fn written(
    tx: &Transaction,
    (author, athlete): (&Member, &Member),
    comment: &Comment,
    thread: Select<comments::Entity>,
) -> Result<()> {
    let (name, words, entry) = (
        &author.display_name,
        quoted(&comment.text),
        comment.entry_key(),
    );
    let notice = |kind, text, path| Notice {
        author_id: Some(author.id),
        comment_id: Some(comment.id),
        ..Notice::new(kind, format!("Comentario de {name}"), text, path)
    };
    let for_staff = if comment.is_by_athlete() {
        training::noted(tx, athlete.id, Source::Comment(comment.id)).await?;
        format!("{name} respondió en su entrenamiento: {words}")
    } else {
        let text = format!("{name} comentó tu entrenamiento: {words}");
        let path = format!("/comments?from={entry}");
        let notice = notice(NotificationKind::Comment, text, path);
        notice.send(tx, &[athlete.id]).await?;
        let athlete = &athlete.display_name;
        format!("{name} comentó un entrenamiento de {athlete}: {words}")
    };
    let writers = thread.select_only().column(comments::Column::MemberId);
    let mut staff: Vec<Uuid> = writers.distinct().into_tuple().all(tx).await?;
    staff.retain(|id| ![author.id, athlete.id].contains(id));
    let path = format!("/admin/athletes/{}?from={entry}", athlete.id);
    let notice = notice(NotificationKind::Reply, for_staff, path);
    notice.send(tx, &staff).await
}

/// The athlete has seen these comments.
pub async fn read(tx: &Transaction, seen: Select<comments::Entity>) -> Result<()> {
    mark_read(tx, about(NotificationKind::Comment, seen)).await
}

/// One of the staff has dealt with these comments, for them all.
pub async fn answered(tx: &Transaction, answered: Select<comments::Entity>) -> Result<()> {
    mark_read(tx, about(NotificationKind::Reply, answered)).await
}

fn about(kind: NotificationKind, comments: Select<comments::Entity>) -> Condition {
    let ids = comments.select_only().column(comments::Column::Id);
    Condition::all()
        .add(Column::CommentId.in_subquery(ids.into_query()))
        .add(Column::Kind.eq(Coded(kind)))
}
