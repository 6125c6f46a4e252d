//! What one member may know of another, and a member's own history.

mod achievements;
mod history;
mod leaderboard;
mod logbook;

pub use achievements::AttemptResult;
pub use history::HistoryOverview;
pub use leaderboard::LeaderboardRow;
pub use logbook::{Entry, EntryKind, Page};
use valka_domain::{profile::FriendshipState, record::Series};

use crate::models::{
    attempts::{Attempt, Standing},
    badges::EarnedBadge,
    completions::{self, Completion},
    members,
    objectives::Objective,
    prelude::*,
    programs::Discretion,
    records::Record,
};

const RECENT_SESSIONS: u64 = 30;

pub struct Profile {
    pub member: Member,
    pub friendship: FriendshipState,
    pub can_message: bool,
    /// `None` when the viewer may see only the name and the avatar.
    pub details: Option<Details>,
}

pub struct Details {
    pub points: i64,
    pub standing: Option<Standing>,
    pub recent_sessions: Vec<(Completion, Option<Attempt>)>,
    pub attempts: Vec<AttemptResult>,
    pub badges: Vec<EarnedBadge>,
    pub records: Vec<Series<Record>>,
    pub objectives: Vec<Objective>,
}

impl Details {
    fn covered_by(mut self, discretion: &Discretion) -> Self {
        if let Some(standing) = &mut self.standing {
            discretion.cover_standing(standing);
        }
        for (completion, attempt) in &mut self.recent_sessions {
            if let Some(attempt) = attempt {
                discretion.cover_completion(completion, attempt);
            }
        }
        for result in &mut self.attempts {
            discretion.cover_attempt(&mut result.attempt);
        }
        self.records.retain(|series| {
            (series.history.iter()).all(|record| discretion.shows_exercise(&record.exercise))
        });
        self
    }
}

impl Member {
    pub async fn view_profile(
        &self,
        db: &impl ConnectionTrait,
        id: Uuid,
        now: DateTime<Utc>,
    ) -> Result<Profile> {
        let member = members::find_confirmed(db, id).await?;
        let relationships = self.relationships(db, now).await?;
        relationships.must_find(&member)?;
        let details = if relationships.can_see(&member) {
            let discretion = Discretion::new(db, self, &member).await?;
            let details = Details {
                records: member.record_series(db).await?,
                ..member.profile_details(db).await?
            };
            Some(details.covered_by(&discretion))
        } else {
            None
        };
        Ok(Profile {
            friendship: relationships.state(id),
            can_message: relationships.can_message(&member),
            member,
            details,
        })
    }

    /// Without the records, which grow with the years.
    pub async fn profile_details(&self, db: &impl ConnectionTrait) -> Result<Details> {
        let standing = self.active_standing(db).await?;
        let recent_sessions = self
            .completions_newest_first()
            .find_also_related(crate::models::attempts::Entity)
            .limit(RECENT_SESSIONS);
        Ok(Details {
            standing,
            points: self.points(db).await?,
            recent_sessions: recent_sessions.all(db).await?,
            attempts: self.attempt_results(db).await?,
            badges: self.badges(db).await?,
            records: Vec::new(),
            objectives: self.objectives(db).await?,
        })
    }

    fn completions_newest_first(&self) -> Select<completions::Entity> {
        completions::Entity::find()
            .filter(completions::Column::MemberId.eq(self.id))
            .order_by_desc(completions::Column::CompletedAt)
            .order_by_desc(completions::Column::Id)
    }
}
