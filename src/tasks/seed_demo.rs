//! Fills a database with made-up athletes.

use std::{fs, ops::RangeInclusive};

use async_trait::async_trait;
use loco_rs::{
    Error, Result,
    app::AppContext,
    task::{Task, TaskInfo, Vars},
};
use serde_json::json;
use valka_domain::account::Password;

use crate::{
    context::ContextExt,
    db::secret_token,
    maintenance::{
        demo::{self, Community, DemoClub, Logging, Timetable},
        starter,
    },
    models::{logins, members::PasswordHash},
};

const ATHLETES_PER_COMMIT: usize = 50;

pub struct SeedDemo;

#[async_trait]
impl Task for SeedDemo {
    fn task(&self) -> TaskInfo {
        TaskInfo {
            name: "seed_demo".to_owned(),
            detail: "Add made-up athletes: members:N [sessions:EACH] [logins:FILE] [logged:EACH] [veteran_every:N] [years:N]".to_owned(),
        }
    }

    async fn run(&self, ctx: &AppContext, vars: &Vars) -> Result<()> {
        let members = number(vars, "members", 1..=100_000, None)?;
        let sessions = number(vars, "sessions", 0..=1000, Some(100))?;
        let logging = Logging {
            latest_sessions: number(vars, "logged", 0..=1000, Some(5))?,
            veteran_every: number(vars, "veteran_every", 0..=100_000, Some(100))?,
            veteran_years: number(vars, "years", 0..=10, Some(3))?,
        };
        super::migrate(ctx).await?;
        let real = demo::count_real_members(&ctx.db).await?;
        if real > 0 {
            return Err(Error::Message(format!(
                "this database has real members ({real}): use another VALKA_DATA_DIR or DATABASE_URL"
            )));
        }
        starter::load(ctx).await?;
        let password = secret_token::generate();
        let hash =
            PasswordHash::of(&Password::parse(&password, 0).map_err(Error::Message)?).await?;
        let tx = ctx.begin().await?;
        let club = DemoClub::prepare(&tx, hash, sessions as usize).await?;
        let club = club.logging(logging);
        let admin = club.add_admin(&tx).await?;
        tx.commit().await?;
        let logins_file = vars.cli.get("logins");

        let first = demo::count_athletes(&ctx.db).await? + 1;
        let last = first + members - 1;
        let timetable = Timetable::prepare(ctx, &admin, last).await?;
        let mut community = Community::new(admin.clone());
        let mut athletes = Vec::new();
        for numbers in Vec::from_iter(first..=last).chunks(ATHLETES_PER_COMMIT) {
            let mut tx = ctx.begin().await?;
            for number in numbers {
                let (member, left) = club.add_athlete(&mut tx, *number).await?;
                timetable.join(&mut tx, &member, *number).await?;
                community.join(&tx, &member, *number).await?;
                if logins_file.is_some() {
                    athletes.push(json!({
                        "token": logins::start(&tx, &member).await?,
                        "enrollment_id": left.attempt.enrollment_id,
                        "attempt": left.attempt.number,
                        "session_ids": left.session_ids,
                    }));
                }
            }
            tx.commit().await?;
        }
        let tx = ctx.begin().await?;
        if let Some(file) = logins_file {
            let all = json!({ "admin": logins::start(&tx, &admin).await?, "athletes": athletes });
            fs::write(file, all.to_string())
                .map_err(|cause| Error::Message(format!("cannot write {file}: {cause}")))?;
        }
        tx.commit().await?;
        println!("Added {members} athletes, with {sessions} sessions each.");
        println!(
            "Sign in as {} or atleta{last}@{}.",
            admin.email,
            demo::DOMAIN
        );
        println!("The password is {password}");
        Ok(())
    }
}

fn number(
    vars: &Vars,
    name: &str,
    range: RangeInclusive<u64>,
    default: Option<u64>,
) -> Result<u64> {
    let given = vars.cli.get(name).map_or(default, |text| text.parse().ok());
    given
        .filter(|number| range.contains(number))
        .ok_or_else(|| {
            let (least, most) = (range.start(), range.end());
            Error::Message(format!("give {name}:N, with N from {least} to {most}"))
        })
}
