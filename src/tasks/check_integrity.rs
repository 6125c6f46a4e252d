//! Prints what is wrong in the database, and fails if anything is.

use async_trait::async_trait;
use loco_rs::{
    Error, Result,
    app::AppContext,
    task::{Task, TaskInfo, Vars},
};

use super::arguments::allow_only;
use crate::maintenance::{database, integrity};

pub struct CheckIntegrity;

#[async_trait]
impl Task for CheckIntegrity {
    fn task(&self) -> TaskInfo {
        TaskInfo {
            name: "check_integrity".to_owned(),
            detail: "Check the ledger, the other invariants and the uploads".to_owned(),
        }
    }

    async fn run(&self, ctx: &AppContext, vars: &Vars) -> Result<()> {
        allow_only(vars, &[])?;
        database::ensure_current(&ctx.db).await?;
        let findings = integrity::check(ctx).await?;
        for finding in &findings {
            println!("{finding}");
        }
        if !findings.is_empty() {
            return Err(Error::Message(format!(
                "Checks that failed: {}.",
                findings.len()
            )));
        }
        println!("Every check passed.");
        Ok(())
    }
}
