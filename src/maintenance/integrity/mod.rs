//! Looks for what should never be in the database. It only reads, so it can run beside the server.

mod rules;

use std::fmt;

use super::{
    database::{self, is_sqlite},
    upload_usage,
};
use crate::models::prelude::*;

const MAX_EXAMPLES: usize = 20;

/// A rule that is broken, with the first of the things that break it.
pub struct Finding {
    pub problem: String,
    pub count: usize,
    pub examples: Vec<String>,
}

impl Finding {
    fn of(problem: &str, all: impl IntoIterator<Item = String>) -> Option<Self> {
        let mut examples: Vec<_> = all.into_iter().collect();
        let count = examples.len();
        examples.truncate(MAX_EXAMPLES);
        (count > 0).then(|| Self {
            problem: problem.to_owned(),
            count,
            examples,
        })
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} ({}): {}",
            self.problem,
            self.count,
            self.examples.join(", ")
        )?;
        if self.count > self.examples.len() {
            write!(f, " and {} more", self.count - self.examples.len())?;
        }
        Ok(())
    }
}

pub async fn check(ctx: &AppContext) -> Result<Vec<Finding>> {
    if is_sqlite(&ctx.db) {
        let damage = database::damage_in_file(&ctx.db).await;
        // Nothing else that is read from such a file could be believed.
        if let Some(finding) = Finding::of("Faults in the SQLite file", damage) {
            return Ok(vec![finding]);
        }
    }
    let snapshot = database::begin_snapshot(&ctx.db).await?;
    let mut findings = check_rows(&snapshot).await?;
    snapshot.commit().await?;
    findings.extend(Finding::of(
        "Uploads that are in use but missing",
        upload_usage::missing(ctx).await?,
    ));
    Ok(findings)
}

pub async fn check_rows(db: &impl ConnectionTrait) -> Result<Vec<Finding>> {
    let mut findings = Vec::new();
    for (problem, offenders) in rules::all(db.get_database_backend()) {
        let sql = format!(
            "SELECT offenders.*, COUNT(*) OVER () FROM ({offenders}) AS offenders ORDER BY 1 LIMIT {MAX_EXAMPLES}"
        );
        let rows = database::rows(db, &sql).await?;
        if let Some(first) = rows.first() {
            findings.push(Finding {
                problem: problem.to_owned(),
                count: first.try_get_by_index::<i64>(1)? as usize,
                examples: rows.iter().map(offending_id).collect::<Result<_>>()?,
            });
        }
    }
    Ok(findings)
}

fn offending_id(row: &QueryResult) -> Result<String> {
    let number = row.try_get_by_index::<i64>(0).map(|id| id.to_string());
    let name = number.or_else(|_| row.try_get_by_index::<Uuid>(0).map(|id| id.to_string()));
    Ok(name.or_else(|_| row.try_get_by_index(0))?)
}
