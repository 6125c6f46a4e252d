//! SQLite compiles each statement once.

use sea_orm::{DbBackend, Statement};
use valka::models::{database::is_sqlite, prelude::*};

use crate::support::TestApp;

#[tokio::test]
async fn a_bound_limit_stays_a_variable_of_the_compiled_statement() {
    let app = TestApp::new().await;
    if !is_sqlite(&app.ctx.db) {
        return;
    }
    let sql = "EXPLAIN SELECT id FROM members LIMIT ?";
    let explain = Statement::from_sql_and_values(DbBackend::Sqlite, sql, [5.into()]);

    let steps = app.ctx.db.query_all_raw(explain).await.unwrap();

    let mut opcodes = steps
        .iter()
        .map(|step| step.try_get::<String>("", "opcode"));
    assert!(opcodes.any(|opcode| opcode.unwrap() == "Variable"));
}
