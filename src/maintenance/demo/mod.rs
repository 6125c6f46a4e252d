//! Made-up athletes with their training, classes and friends, for trying VALKA out and for measuring it.

mod community;
mod logbook;
mod timetable;
mod training;

pub use community::Community;
use logbook::Logbook;
pub use logbook::Logging;
pub use timetable::Timetable;
pub use training::OngoingAttempt;
use training::Trainee;
use valka_domain::{ability::Role, account::Email};

use crate::models::{
    members::{self, NewMember, PasswordHash},
    prelude::*,
    prescriptions::{self, PrescribedSession},
    programs::{self, Program},
};

/// Reserved, so no mail to it goes anywhere and no real member has it.
pub const DOMAIN: &str = "demo.invalid";

pub struct DemoClub {
    password: PasswordHash,
    sessions_each: usize,
    /// The open programs, each with its sessions in training order.
    programs: Vec<(Program, Vec<PrescribedSession>)>,
    logbook: Logbook,
}

impl DemoClub {
    pub async fn prepare(
        tx: &Transaction,
        password: PasswordHash,
        sessions_each: usize,
    ) -> Result<Self> {
        let mut programs = Vec::new();
        for listing in programs::catalogue(tx).await? {
            let mut sessions = Vec::new();
            for week in listing.program.outline(tx).await? {
                for session in week.sessions {
                    sessions.extend(prescriptions::keep(tx, listing.program.id, session.id).await?);
                }
            }
            if !sessions.is_empty() {
                programs.push((listing.program, sessions));
            }
        }
        if programs.is_empty() {
            return Err(Error::internal("there is no open program to train"));
        }
        let sessions = programs.iter().flat_map(|(_, sessions)| sessions);
        let logbook = Logbook::of(tx, sessions.collect()).await?;
        Ok(Self {
            password,
            sessions_each,
            programs,
            logbook,
        })
    }

    /// Without this, nobody has sets.
    pub fn logging(mut self, logging: Logging) -> Self {
        self.logbook.logging = logging;
        self
    }

    pub async fn add_admin(&self, tx: &Transaction) -> Result<Member> {
        let new = self.new_member("Admin demo".to_owned(), "admin")?;
        members::ensure_admin(tx, new, true).await
    }

    /// The same number always gives the same training.
    pub async fn add_athlete(
        &self,
        tx: &mut Transaction,
        number: u64,
    ) -> Result<(Member, OngoingAttempt)> {
        let new = self.new_member(format!("Atleta {number}"), &format!("atleta{number}"))?;
        let member = new.create(tx, Role::User).await?;
        let trainee = Trainee::new(&member, number, self.sessions_each, tx.now);
        let unfinished = trainee.train(tx, &self.programs).await?;
        self.logbook.fill(tx, &member, number).await?;
        member.award_badges(tx).await?;
        Ok((member, unfinished))
    }

    fn new_member(&self, display_name: String, mailbox: &str) -> Result<NewMember> {
        Ok(NewMember {
            display_name,
            email: Email::parse(&format!("{mailbox}@{DOMAIN}")).map_err(Error::internal)?,
            password: self.password.clone(),
            zone: members::DEFAULT_TIME_ZONE,
        })
    }
}

pub async fn count_real_members(db: &impl ConnectionTrait) -> Result<u64> {
    let real = members::Column::Email.not_like(format!("%@{DOMAIN}"));
    Ok(members::Entity::find().filter(real).count(db).await?)
}

pub async fn count_athletes(db: &impl ConnectionTrait) -> Result<u64> {
    let made_up = members::Column::Email.like(format!("atleta%@{DOMAIN}"));
    Ok(members::Entity::find().filter(made_up).count(db).await?)
}
