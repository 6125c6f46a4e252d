//! Deletes the uploads that no lesson, session or program uses.

use async_trait::async_trait;
use loco_rs::{
    Result,
    app::AppContext,
    task::{Task, TaskInfo, Vars},
};

use crate::maintenance::upload_usage;

pub struct PruneUploads;

#[async_trait]
impl Task for PruneUploads {
    fn task(&self) -> TaskInfo {
        TaskInfo {
            name: "prune_uploads".to_owned(),
            detail: "Delete unused uploads that are over a day old".to_owned(),
        }
    }

    /// It does not migrate first: against an empty database, every file would look unused.
    async fn run(&self, ctx: &AppContext, _vars: &Vars) -> Result<()> {
        let deleted = upload_usage::delete_unused(ctx).await?;
        for name in &deleted {
            println!("{name}");
        }
        println!("Unused uploads deleted: {}", deleted.len());
        Ok(())
    }
}
