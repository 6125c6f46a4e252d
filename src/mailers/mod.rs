//! The mail that VALKA sends. Its templates are in `assets/mail`.

pub mod account;
pub mod decision;
pub mod notification;

use lettre::{
    FileTransport, Message, Transport,
    message::{Mailbox, MultiPart},
};
use loco_rs::{
    app::AppContext,
    mailer::{Email, Mailer},
};
use serde::Serialize;
use uuid::Uuid;

use crate::{
    context::ContextExt,
    deadline,
    error::{Error, Result},
    models::club::{self, Club},
    settings::Settings,
    views::{self, Views},
};

/// Renders `assets/mail/{template}.{txt,html}` and sends them as one message. Loco's own
/// template mail does not escape HTML.
async fn deliver<M: Mailer + Send>(
    ctx: &AppContext,
    to: &str,
    subject: &str,
    template: &str,
    locals: &(impl Serialize + Sync),
) -> Result<()> {
    let (settings, views) = (ctx.settings(), ctx.shared::<Views>());
    let club = club::current(ctx).await?;
    let mut locals = tera::Context::from_serialize(locals).map_err(Error::internal)?;
    views::club::add_to(&mut locals, &club);
    let from = sender(&settings, &club);
    let email = Email {
        from: Some(from.to_string()),
        to: to.to_owned(),
        subject: subject.to_owned(),
        text: views.render(&format!("mail/{template}.txt"), &locals)?,
        html: views.render(&format!("mail/{template}.html"), &locals)?,
        ..Email::default()
    };
    if settings.mail_enabled() {
        return send::<M>(ctx, email).await;
    }
    let message = Message::builder()
        .from(from)
        .to(email.to.parse().map_err(Error::internal)?)
        .subject(email.subject)
        .message_id(Some(new_message_id(&settings)))
        .multipart(MultiPart::alternative_plain_html(email.text, email.html))
        .map_err(Error::internal)?;
    let folder = settings.data_dir.join("mail");
    let saved = tokio::task::spawn_blocking(move || {
        std::fs::create_dir_all(&folder).map_err(Error::internal)?;
        FileTransport::new(folder)
            .send(&message)
            .map_err(Error::internal)
    });
    saved.await.map_err(Error::internal)?.map(drop)
}

/// Loco takes the sender as text and parses it again, so a name that would not survive is left out.
fn sender(settings: &Settings, club: &Club) -> Mailbox {
    if settings.mail_from_is_given {
        return settings.mail_from.clone();
    }
    let address = &settings.mail_from.email;
    let named = Mailbox::new(Some(club.name.clone()), address.clone());
    let read_back = named.to_string().parse::<Mailbox>().ok();
    read_back
        .filter(|mailbox| mailbox.email == *address)
        .unwrap_or_else(|| address.clone().into())
}

/// Loco adds no Message-ID, without which Gmail refuses mail, and waits for ever on a silent server.
pub async fn send<M: Mailer + Send>(ctx: &AppContext, mut email: Email) -> Result<()> {
    let settings = ctx.settings();
    let id = &mut email.headers.get_or_insert_default().message_id;
    id.get_or_insert_with(|| new_message_id(&settings));
    let sending = async { Ok(M::deliver_now(ctx, &email).await?) };
    deadline::within(settings.deadlines.service, "the mail server", sending).await
}

/// New for each try: a second one carries another link, and mailboxes drop a repeated id.
fn new_message_id(settings: &Settings) -> String {
    format!("<{}@{}>", Uuid::new_v4(), settings.mail_from.email.domain())
}
