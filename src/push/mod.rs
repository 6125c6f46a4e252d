//! Web Push: sends an encrypted message to a browser, through its maker's push service.

mod recipient;
mod sender;
mod services;
mod vapid;

pub use recipient::Recipient;
pub use sender::{Message, Outcome, Sender};
pub use services::Services;
pub use vapid::subject;
