[% set sentence = task.snake | replace(from="_", to=" ") | capitalize %]
//! [[ sentence ]].

use async_trait::async_trait;
use loco_rs::{
    Result,
    app::AppContext,
    task::{Task, TaskInfo, Vars},
};

use super::arguments::allow_only;
use crate::context::ContextExt;

pub struct [[ task.pascal ]];

#[async_trait]
impl Task for [[ task.pascal ]] {
    fn task(&self) -> TaskInfo {
        TaskInfo {
            name: "[[ task.snake ]]".to_owned(),
            detail: "[[ sentence ]]".to_owned(),
        }
    }

    async fn run(&self, ctx: &AppContext, vars: &Vars) -> Result<()> {
        allow_only(vars, &[])?;
        super::migrate(ctx).await?;
        let tx = ctx.begin().await?;
        // Call a model here.
        tx.commit().await?;
        println!("Done.");
        Ok(())
    }
}
