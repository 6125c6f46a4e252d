//! A notification by mail. It says only what a lock screen would, since a mailbox may be shared.

use loco_rs::{app::AppContext, mailer::Mailer};
use serde::Serialize;
use valka_domain::text::squish;

use crate::{
    error::Result,
    models::notifications::delivery::{Due, Round},
};

#[derive(Serialize)]
struct Letter<'a> {
    subject: &'a str,
    name: &'a str,
    text: &'a str,
    path: &'a str,
}

pub struct NotificationMailer;

impl Mailer for NotificationMailer {}

impl NotificationMailer {
    pub async fn send_all(ctx: &AppContext, round: &mut Round) {
        while let Some(due) = round.take() {
            if let Err(cause) = Self::send(ctx, &due).await {
                round.retry(&due, cause.to_string(), None);
            }
        }
    }

    async fn send(ctx: &AppContext, due: &Due) -> Result<()> {
        let subject = squish(&due.shown.title);
        let letter = Letter {
            subject: &subject,
            name: &due.member.display_name,
            text: &due.shown.text,
            path: &due.notification.link(),
        };
        super::deliver::<Self>(ctx, &due.member.email, &subject, "notification", &letter).await
    }
}
