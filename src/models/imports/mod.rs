//! One upload of workouts from another app, kept so that it can be undone. It earns no points.

mod band_loads;
mod plan;
mod refresh;

pub use band_loads::correct_band_loads;
pub use plan::ImportPlan;
pub use refresh::Refresh;
use valka_domain::workout_import::{History, HistoryApp};

use super::{
    history_slices::{self, Work, pack_workouts},
    members,
    prelude::*,
    rate_limits::RateLimit,
    workouts,
};

/// Previews count too, because reading the file is most of the work.
pub const UPLOADS: RateLimit = RateLimit {
    name: "import_uploads",
    max: 30,
    window: TimeDelta::minutes(10),
};

pub type Import = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "imports")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub member_id: Uuid,
    pub app: Coded<HistoryApp>,
    pub workouts_count: i32,
    pub sets_count: i32,
    pub created_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

pub struct Imported {
    /// `None` when the file had no new workout.
    pub import: Option<Import>,
    /// How many stored workouts it completed.
    pub refreshed: usize,
}

impl Member {
    /// Newest first.
    pub async fn imports(&self, db: &impl ConnectionTrait) -> Result<Vec<Import>> {
        let own = Entity::find().filter(Column::MemberId.eq(self.id));
        Ok(own.order_by_desc(Column::Id).all(db).await?)
    }

    /// Decides to add the workouts that the member does not have yet, and to complete those that
    /// they have. It gives what there will be once the [slices](history_slices::finish) are done.
    pub async fn begin_import(&self, ctx: &AppContext, history: History) -> Result<Imported> {
        // The file is compared outside the transaction, so again if another import came between.
        loop {
            history_slices::finish(ctx, self.id).await?;
            let earlier = self.imports(&ctx.db).await?;
            let plan = self.plan_import(&ctx.db, history.clone()).await?;
            let tx = ctx.begin().await?;
            members::lock(&tx, self.id).await?;
            if !self.has_slices_left(&tx).await? && self.imports(&tx).await? == earlier {
                let imported = self.store_plan(&tx, plan).await?;
                tx.commit().await?;
                return Ok(imported);
            }
        }
    }

    async fn store_plan(&self, tx: &Transaction, mut plan: ImportPlan) -> Result<Imported> {
        let refreshed = plan.refreshed.len();
        let slices = pack_workouts(std::mem::take(&mut plan.refreshed), |it| it.sets.len());
        let mut work: Vec<_> = slices.into_iter().map(Work::RefreshWorkouts).collect();
        let import = self.add_import(tx, &plan).await?;
        if let Some(import) = &import {
            let new = plan.into_workouts(import.id, self.zone());
            let slices = pack_workouts(new, |it| it.sets.len());
            work.extend(slices.into_iter().map(Work::AddWorkouts));
        }
        self.begin_in_slices(tx, work).await?;
        Ok(Imported { import, refreshed })
    }

    /// The stored count of workouts follows the slices. The one given is the last.
    async fn add_import(&self, tx: &Transaction, plan: &ImportPlan) -> Result<Option<Import>> {
        if plan.new.is_empty() {
            return Ok(None);
        }
        let import = ActiveModel {
            id: NotSet,
            member_id: Set(self.id),
            app: Set(Coded(plan.app)),
            workouts_count: Set(0),
            sets_count: Set(plan.sets_count().try_into().map_err(Error::internal)?),
            created_at: Set(tx.now),
        };
        let mut import = import.insert(tx).await?;
        import.workouts_count = plan.new.len().try_into().map_err(Error::internal)?;
        Ok(Some(import))
    }

    /// Its slices remove its workouts, and find the records again in those that remain.
    pub async fn begin_undoing_import(&self, tx: &Transaction, id: i64) -> Result<()> {
        members::lock(tx, self.id).await?;
        let own = Entity::find_by_id(id).filter(Column::MemberId.eq(self.id));
        if own.one(tx).await?.is_none() {
            return Err(Error::not_found("No encontramos esa importación."));
        }
        self.begin_in_slices(tx, vec![Work::UndoImport(id)]).await
    }

    /// Gives the exercises to review, and whether there is more to undo.
    pub(super) async fn undo_some_of_import(
        &self,
        tx: &Transaction,
        id: i64,
    ) -> Result<(Vec<i64>, bool)> {
        let imported = workouts::Column::ImportId.eq(id);
        let Some(exercise_ids) = workouts::delete_some(tx, imported).await? else {
            Entity::delete_by_id(id).exec(tx).await?;
            return Ok((Vec::new(), false));
        };
        self.recount_imports(tx).await?;
        Ok((exercise_ids, true))
    }

    pub(super) async fn recount_imports(&self, tx: &Transaction) -> Result<()> {
        let count = "(SELECT COUNT(*) FROM workouts WHERE import_id = imports.id)";
        Entity::update_many()
            .col_expr(Column::WorkoutsCount, Expr::cust(count))
            .filter(Column::MemberId.eq(self.id))
            .exec(tx)
            .await?;
        Ok(())
    }
}
