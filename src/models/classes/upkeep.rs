//! Keeps the coming classes in step with the calendar, the club's time zone and its staff.

use sea_orm::sea_query::SelectStatement;
use serde::{Deserialize, Serialize};

use super::{Column, Entity, coaches, weekly};
use crate::models::{club, members, outbox::Job, prelude::*};

#[derive(Serialize, Deserialize)]
pub struct UpkeepTimetable;

impl Job for UpkeepTimetable {
    const NAME: &'static str = "upkeep_timetable";
}

impl UpkeepTimetable {
    /// Each class has a transaction of its own, so that no other write waits for them all.
    pub async fn run(&self, ctx: &AppContext) -> Result<()> {
        let zone = club::current(ctx).await?.zone();
        for found in weekly::listed(ctx.now(), zone).all(&ctx.db).await? {
            if found.needs_upkeep(ctx.now(), zone) {
                let tx = ctx.begin().await?;
                weekly::lock_up_to_date(&tx, found.id, zone).await?;
                tx.commit().await?;
            }
        }
        release_former_coaches(ctx).await
    }
}

/// Call it when someone stops being able to run classes.
pub async fn coach_left(tx: &Transaction, id: Uuid) -> Result<()> {
    let weekly = weekly::Entity::find().filter(weekly::Column::CoachId.eq(id));
    let coming = Entity::find()
        .filter(Column::CoachId.eq(id))
        .filter(Column::StartsAt.gt(tx.now));
    if weekly.count(tx).await? + coming.count(tx).await? > 0 {
        tx.enqueue(&UpkeepTimetable).await?;
    }
    Ok(())
}

fn coach_ids() -> SelectStatement {
    (coaches().select_only().column(members::Column::Id)).into_query()
}

/// The classes that they gave stay theirs.
async fn release_former_coaches(ctx: &AppContext) -> Result<()> {
    let nobody = || Expr::value(None::<Uuid>);
    let tx = ctx.begin().await?;
    weekly::Entity::update_many()
        .col_expr(weekly::Column::CoachId, nobody())
        .filter(weekly::Column::CoachId.is_not_null())
        .filter(weekly::Column::CoachId.not_in_subquery(coach_ids()))
        .exec(&tx)
        .await?;
    Entity::update_many()
        .col_expr(Column::CoachId, nobody())
        .filter(Column::StartsAt.gt(tx.now))
        .filter(Column::CoachId.is_not_null())
        .filter(Column::CoachId.not_in_subquery(coach_ids()))
        .exec(&tx)
        .await?;
    tx.commit().await
}
