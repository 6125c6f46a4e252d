//! Reads `SMTP_URL`.

use std::net::IpAddr;

use lettre::message::Mailbox;
use loco_rs::config::{MailerAuth, MailerTls, SmtpMailer};
use percent_encoding::percent_decode_str;
use url::Url;

const EXPECTED: &str = "expected smtp://user:password@host:587 or smtps://user:password@host:465";

/// Mail is encrypted unless the server is on this machine or the URL ends in `?tls=none`.
pub fn parse(text: &str) -> Result<SmtpMailer, &'static str> {
    let url = Url::parse(text).map_err(|_| EXPECTED)?;
    let host = url.host_str().ok_or(EXPECTED)?.trim_matches(['[', ']']);
    let is_local = host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
    let (tls, usual_port) = match (url.scheme(), url.query()) {
        ("smtps", None) => (MailerTls::Implicit, 465),
        ("smtp", Some("tls=none")) => (MailerTls::None, 25),
        ("smtp", None) if is_local => (MailerTls::None, 25),
        ("smtp", None | Some("tls=required")) => (MailerTls::Starttls, 587),
        _ => return Err(EXPECTED),
    };
    let decode = |part: &str| percent_decode_str(part).decode_utf8_lossy().into_owned();
    Ok(SmtpMailer {
        enable: true,
        host: host.to_owned(),
        port: url.port().unwrap_or(usual_port),
        secure: tls != MailerTls::None,
        tls: Some(tls),
        auth: url.password().map(|password| MailerAuth {
            user: decode(url.username()),
            password: decode(password),
        }),
        hello_name: None,
    })
}

pub fn default_sender(public_url: &str) -> loco_rs::Result<Mailbox> {
    let url = Url::parse(public_url).ok();
    let domain = url.as_ref().and_then(Url::domain).unwrap_or("localhost");
    Ok(format!("VALKA <no-responder@{domain}>").parse()?)
}
