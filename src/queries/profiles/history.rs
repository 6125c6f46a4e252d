//! Gathers what the history page shows.

use std::collections::BTreeMap;

use super::{AttemptResult, Entry, LeaderboardRow, Page};
use crate::{
    db::columns::CommaSeparated,
    models::{
        attendances,
        badges::EarnedBadge,
        completions::{self, Completion},
        points::Award,
        prelude::*,
        workouts,
    },
};

const RPE_POINTS: u64 = 200;

pub struct HistoryOverview {
    pub today: NaiveDate,
    pub points: i64,
    pub sessions_per_day: BTreeMap<NaiveDate, u32>,
    pub rpe: Vec<(DateTime<Utc>, f64)>,
    pub attempts: Vec<AttemptResult>,
    pub badges: Vec<EarnedBadge>,
    pub weekly_table: Vec<LeaderboardRow>,
    pub logbook: Page<Entry>,
    pub ledger: Page<(Award, Option<Completion>)>,
}

impl Member {
    pub async fn history_overview(&self, ctx: &AppContext) -> Result<HistoryOverview> {
        let db = &ctx.db;
        Ok(HistoryOverview {
            today: self.date_at(ctx.now()),
            points: self.points(db).await?,
            sessions_per_day: self.sessions_per_day(db).await?,
            rpe: self.rpe_over_time(db).await?,
            attempts: self.attempt_results(db).await?,
            badges: self.badges(db).await?,
            weekly_table: self.weekly_table(db, ctx.now()).await?,
            logbook: self.logbook(db, 0).await?,
            ledger: self.ledger(db, 0).await?,
        })
    }

    /// How many times they trained on each day that they did.
    async fn sessions_per_day(
        &self,
        db: &impl ConnectionTrait,
    ) -> Result<BTreeMap<NaiveDate, u32>> {
        let own = completions::Entity::find().filter(completions::Column::MemberId.eq(self.id));
        let mut days: Vec<NaiveDate> =
            CommaSeparated::select(db, own, completions::Column::CompletedOn).await?;
        let others = self.workouts_without_session();
        days.extend(
            CommaSeparated::<NaiveDate>::select(db, others, workouts::Column::PerformedOn).await?,
        );
        let mut counts = BTreeMap::new();
        for day in days {
            *counts.entry(day).or_default() += 1;
        }
        // A class may be one of that day's workouts already.
        let attended = attendances::of_members([self.id]);
        for day in CommaSeparated::select(db, attended, attendances::Column::AttendedOn).await? {
            counts.entry(day).or_insert(1);
        }
        Ok(counts)
    }

    /// Of their latest completions, oldest first.
    async fn rpe_over_time(&self, db: &impl ConnectionTrait) -> Result<Vec<(DateTime<Utc>, f64)>> {
        let columns = [completions::Column::CompletedAt, completions::Column::Rpe];
        let latest = self
            .completions_newest_first()
            .select_only()
            .columns(columns)
            .limit(RPE_POINTS);
        Ok(latest
            .into_tuple()
            .all(db)
            .await?
            .into_iter()
            .rev()
            .collect())
    }
}
