//! Sends the mail that confirms an address or resets a password.

use super::prelude::*;
use crate::{mailers::account::AccountMailer, models::members::AccountMail};

pub struct AccountMailWorker(AppContext);

#[async_trait]
impl BackgroundWorker<AccountMail> for AccountMailWorker {
    fn build(ctx: &AppContext) -> Self {
        Self(ctx.clone())
    }

    fn class_name() -> String {
        AccountMail::NAME.to_owned()
    }

    async fn perform(&self, job: AccountMail) -> loco_rs::Result<()> {
        Ok(AccountMailer::send(&self.0, job).await?)
    }
}
