//! The members and programs that a test's story starts from.

use sea_orm::{ActiveModelTrait, Set};
use serde_json::{Value, json};
use tokio::sync::OnceCell;
use uuid::Uuid;
use valka::{
    context::ContextExt,
    models::{
        logins,
        members::{self, NewMember, PasswordHash},
        programs, second_factors,
    },
};
use valka_domain::{
    ability::Role,
    account::{Email, Password},
    read_table,
    sheet::{WrittenProgram, WrittenSession, WrittenWeek},
    text::slug,
};

use super::{Client, Reply, TestApp};

pub const PASSWORD: &str = "barra-fija-7";
pub const EVERY_DAY: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

pub struct TestProgram {
    pub id: i64,
    pub path: String,
    /// In training order.
    pub sessions: Vec<i64>,
}

#[derive(Clone, Copy)]
pub struct TestEnrollment {
    pub id: i64,
    pub attempt: i64,
}

impl TestApp {
    /// Of all staff. Only this admin has one.
    pub async fn require_second_factor(&self, admin: &Client) {
        let own = second_factors::ActiveModel {
            member_id: Set(admin.id),
            secret: Set("JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP".to_owned()),
            last_step: Set(0),
            ..Default::default()
        };
        let tx = self.ctx.begin().await.unwrap();
        own.insert(&tx).await.unwrap();
        tx.commit().await.unwrap();
        let required = json!({ "requires_second_factor": true });
        admin.patch("/api/admin/club", required).await.ok();
    }

    /// Signed in, with [`PASSWORD`] and an address such as `ana@example.com`.
    pub async fn member(&self, name: &str) -> Client {
        self.account(name, Role::User).await
    }

    pub async fn admin(&self, name: &str) -> Client {
        self.account(name, Role::Admin).await
    }

    pub async fn coach(&self, name: &str) -> Client {
        self.account(name, Role::Coach).await
    }

    /// Fifteen years old, with no consent yet.
    pub async fn minor(&self, name: &str) -> Client {
        let minor = self.member(name).await;
        let born = self.ctx.now().date_naive() - chrono::Months::new(15 * 12 + 6);
        let body = json!({ "birth_date": born });
        minor.put("/api/me/birth-date", body).await.ok();
        minor
    }

    async fn account(&self, name: &str, role: Role) -> Client {
        static HASH: OnceCell<PasswordHash> = OnceCell::const_new();
        let hash = HASH.get_or_init(async || {
            PasswordHash::of(&Password::parse(PASSWORD, 0).unwrap())
                .await
                .unwrap()
        });
        let new = NewMember {
            display_name: name.to_owned(),
            email: Email::parse(&format!("{}@example.com", slug(name))).unwrap(),
            password: hash.await.clone(),
            zone: members::DEFAULT_TIME_ZONE,
        };
        let tx = self.ctx.begin().await.unwrap();
        let member = new.create(&tx, role).await.unwrap();
        tx.commit().await.unwrap();
        self.sign_in(member.id).await
    }

    /// Another browser of the same member.
    pub async fn sign_in(&self, member_id: Uuid) -> Client {
        let tx = self.ctx.begin().await.unwrap();
        let member = members::find(&tx, member_id).await.unwrap();
        let token = logins::start(&tx, &member).await.unwrap();
        tx.commit().await.unwrap();
        let mut client = self.visitor();
        client.keep_cookie(&format!("valka_login={token}"));
        (client.id, client.email) = (member.id, member.email);
        client
    }

    /// Fully written. Its sessions are titled `Sesión 1.1`, `Sesión 1.2` and so on.
    pub async fn program(&self, name: &str, weeks: u32, sessions_per_week: u32) -> TestProgram {
        let week = |week| WrittenWeek {
            label: format!("Semana {week}"),
            sessions: (1..=sessions_per_week)
                .map(|session| WrittenSession {
                    title: format!("Sesión {week}.{session}"),
                    exercises: read_table("Dominadas\t3\t5\t\t90").rows,
                    ..WrittenSession::default()
                })
                .collect(),
        };
        let weeks = (1..=weeks).map(week).collect();
        self.program_from(WrittenProgram {
            name: Some(name.to_owned()),
            weeks,
            ..WrittenProgram::default()
        })
        .await
    }

    pub async fn program_from(&self, sheet: WrittenProgram) -> TestProgram {
        let tx = self.ctx.begin().await.unwrap();
        let program = programs::create_from_sheet(&tx, sheet).await.unwrap();
        let weeks = program.outline(&tx).await.unwrap();
        tx.commit().await.unwrap();
        let sessions = weeks
            .iter()
            .flat_map(|week| &week.sessions)
            .map(|session| session.id)
            .collect();
        TestProgram {
            id: program.id,
            path: program.path(),
            sessions,
        }
    }
}

impl TestEnrollment {
    pub fn completion_path(self, session_id: i64) -> String {
        format!(
            "/api/enrollments/{}/attempts/{}/completions/{session_id}",
            self.id, self.attempt
        )
    }
}

impl Client {
    /// For every day of the week.
    pub async fn enrol(&self, program: &TestProgram) -> TestEnrollment {
        self.enrol_on(program, &EVERY_DAY).await
    }

    pub async fn enrol_on(&self, program: &TestProgram, days: &[&str]) -> TestEnrollment {
        let body = json!({ "program_id": program.id, "training_days": days });
        let enrollment = self.post("/api/enrollments", body).await.ok();
        TestEnrollment {
            id: enrollment["id"].as_i64().unwrap(),
            attempt: enrollment["attempt"].as_i64().unwrap(),
        }
    }

    pub async fn complete(&self, enrollment: TestEnrollment, session_id: i64) -> Value {
        self.put(&enrollment.completion_path(session_id), json!({ "rpe": 7 }))
            .await
            .ok()
    }

    pub async fn leave(&self, enrollment: TestEnrollment) -> Reply {
        let survey = json!({ "reason": "no_tiempo", "goal": "fuerza", "recommend": true });
        self.post(
            &format!("/api/enrollments/{}/cancellation", enrollment.id),
            survey,
        )
        .await
    }

    pub async fn dashboard(&self) -> Value {
        self.get("/api/dashboard").await.ok()
    }
}
