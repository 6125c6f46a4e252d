//! Moves a club from SQLite to PostgreSQL.

use async_trait::async_trait;
use loco_rs::{
    Error, Result,
    app::AppContext,
    task::{Task, TaskInfo, Vars},
};

use super::arguments::allow_only;
use crate::maintenance::database;

pub struct CopyDatabase;

#[async_trait]
impl Task for CopyDatabase {
    fn task(&self) -> TaskInfo {
        TaskInfo {
            name: "copy_database".to_owned(),
            detail: "Copy the SQLite database into an empty PostgreSQL one: to:postgres://..."
                .to_owned(),
        }
    }

    async fn run(&self, ctx: &AppContext, vars: &Vars) -> Result<()> {
        allow_only(vars, &["to"])?;
        let target = vars.cli.get("to").filter(|url| is_postgres(url));
        let target = target.ok_or_else(|| {
            Error::string("Name the target with to:postgres://USER:PASSWORD@HOST/DATABASE.")
        })?;
        if !database::is_sqlite(&ctx.db) {
            return Err(Error::string(
                "The source must be SQLite, but DATABASE_URL names PostgreSQL. Unset it for this task.",
            ));
        }
        for count in database::copy_to_postgres(&ctx.db, target).await? {
            println!("{}\t{}", count.table, count.rows);
        }
        println!(
            "Copied. Set DATABASE_URL to the target: what is written to SQLite from now on stays there."
        );
        Ok(())
    }
}

/// The driver's own refusal of an address would print it, with its password.
fn is_postgres(address: &str) -> bool {
    let known = ["postgres://", "postgresql://"];
    known.iter().any(|scheme| address.starts_with(scheme))
        && address
            .parse::<sea_orm::sqlx::postgres::PgConnectOptions>()
            .is_ok()
}
