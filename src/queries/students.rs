//! The students who train a member's program; for staff, those of every program.

use schemars::JsonSchema;
use sea_orm::{Condition, FromQueryResult};
use serde::Deserialize;
use valka_domain::{
    ability::Ability,
    profile::FriendshipState::{Friends, RequestReceived, RequestSent},
};

use crate::models::{attempts, friendships::Relationships, members, prelude::*, programs};

const MAX_PAGE_SIZE: u32 = 100;

#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tab {
    #[default]
    All,
    Friends,
    Pending,
}

#[derive(Deserialize, JsonSchema)]
#[serde(default)]
pub struct Filter {
    pub q: String,
    pub tab: Tab,
    pub offset: u32,
    pub limit: u32,
}

impl Default for Filter {
    fn default() -> Self {
        Self {
            q: String::new(),
            tab: Tab::All,
            offset: 0,
            limit: 30,
        }
    }
}

pub struct StudentPage {
    pub relationships: Relationships,
    /// `None` for staff, and for a member who is in no program.
    pub program_name: Option<String>,
    /// Of all that match, on any page.
    pub total: u64,
    pub students: Vec<Student>,
}

#[derive(FromQueryResult)]
pub struct Student {
    #[sea_orm(nested)]
    pub member: Member,
    pub program_name: String,
}

impl Member {
    pub async fn students(&self, ctx: &AppContext, filter: &Filter) -> Result<StudentPage> {
        let program = self.dashboard_program(&ctx.db).await?;
        self.students_in(ctx, program.as_ref(), filter).await
    }

    /// `program` is the one on their dashboard.
    pub async fn students_in(
        &self,
        ctx: &AppContext,
        program: Option<&programs::Program>,
        filter: &Filter,
    ) -> Result<StudentPage> {
        let db = &ctx.db;
        let relationships = self.relationships(db, ctx.now()).await?;
        let program = program.filter(|_| !self.can(Ability::SeeAthletes));
        if program.is_none() && !self.can(Ability::SeeAthletes) {
            return Ok(StudentPage {
                relationships,
                program_name: None,
                total: 0,
                students: Vec::new(),
            });
        }
        let in_tab = match filter.tab {
            Tab::All => None,
            Tab::Friends => Some(relationships.ids(&[Friends])),
            Tab::Pending => Some(relationships.ids(&[RequestSent, RequestReceived])),
        };
        let program_id = program.map(|program| program.id);
        let training = attempts::active().apply_if(program_id, |all, id| {
            all.filter(attempts::Column::ProgramId.eq(id))
        });
        let chosen = Condition::all()
            .add_option(in_tab.map(|ids| members::Column::Id.is_in(ids)))
            .add_option(relationships.named(&filter.q)?);
        let is_everyone = chosen.is_empty();
        let students =
            members::Entity::find().filter(attempts::exists_for_member(training.clone()));
        let matching = students
            .clone()
            .filter(chosen.add_option(relationships.listed()));
        let total = if is_everyone {
            // Two counts that indexes answer, where `matching` would read every member.
            let all = training.count(db).await?;
            match relationships.unlisted() {
                Some(unlisted) => all.saturating_sub(students.filter(unlisted).count(db).await?),
                None => all,
            }
        } else {
            matching.clone().count(db).await?
        };
        let program_name = attempts::of_each_member(attempts::active())
            .select_only()
            .column(attempts::Column::ProgramName);
        let students = matching
            .expr_as(Expr::from(program_name.into_query()), "program_name")
            .order_by_asc(members::Column::SearchName)
            .order_by_asc(members::Column::Id)
            .offset(u64::from(filter.offset))
            .limit(u64::from(filter.limit.min(MAX_PAGE_SIZE)))
            .into_model()
            .all(db)
            .await?;
        Ok(StudentPage {
            relationships,
            program_name: program.map(|program| program.name.clone()),
            total,
            students,
        })
    }

    /// The one that they train, or have just finished.
    async fn dashboard_program(
        &self,
        db: &impl ConnectionTrait,
    ) -> Result<Option<programs::Program>> {
        match self.attempts(db).await?.last() {
            Some(last) if last.is_active() || last.is_completed() => {
                Ok(Some(programs::find(db, last.program_id).await?))
            }
            _ => Ok(None),
        }
    }
}
