//! What was last found about each member of a large club, so that no visit reads everyone's training.

use sea_orm::sea_query::Query;
use valka_domain::coaching::ProgressState;

use super::{members, prelude::*};

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "athlete_findings")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub member_id: Uuid,
    /// Unset for whoever is not yet an athlete.
    pub state: Option<Coded<ProgressState>>,
    /// Lower is more pressing. Unset when they need no word from a coach.
    pub priority: Option<i64>,
    /// When to look at them again.
    pub due_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

/// Gives a row, due at once, to each member who has none.
pub async fn add_missing(tx: &Transaction) -> Result<()> {
    let known = Entity::find().select_only().column(Column::MemberId);
    let missing = members::Entity::find()
        .filter(members::Column::Id.not_in_subquery(known.into_query()))
        .select_only()
        .column(members::Column::Id)
        .expr(Expr::val(tx.now));
    let mut insert = Query::insert();
    insert
        .into_table(Entity)
        .columns([Column::MemberId, Column::DueAt])
        .select_from(missing.into_query())
        .map_err(Error::internal)?
        .on_conflict(OnConflict::column(Column::MemberId).do_nothing().to_owned());
    tx.execute(&insert).await?;
    Ok(())
}

pub async fn make_due(tx: &Transaction, member_id: Uuid) -> Result<()> {
    Entity::update_many()
        .col_expr(Column::DueAt, Expr::val(tx.now))
        .filter(Column::MemberId.eq(member_id))
        .exec(tx)
        .await?;
    Ok(())
}

/// Those who have waited longest come first.
pub async fn due_members(
    db: &impl ConnectionTrait,
    now: DateTime<Utc>,
    most: u64,
) -> Result<Vec<Member>> {
    let due = Entity::find()
        .filter(Column::DueAt.lte(now))
        .order_by_asc(Column::DueAt)
        .limit(most);
    members_of(db, due).await
}

pub fn at_risk() -> Select<Entity> {
    // A range, because SQLite uses no index for `IS NOT NULL`.
    Entity::find().filter(Column::Priority.gte(0))
}

pub async fn count_by_state(db: &impl ConnectionTrait) -> Result<Vec<(ProgressState, usize)>> {
    let counts: Vec<(Coded<ProgressState>, i64)> = Entity::find()
        .filter(Column::State.is_not_null())
        .select_only()
        .column(Column::State)
        .column_as(Column::State.count(), "count")
        .group_by(Column::State)
        .into_tuple()
        .all(db)
        .await?;
    Ok(Vec::from_iter(
        counts
            .iter()
            .map(|(state, count)| (**state, *count as usize)),
    ))
}

/// In no order.
pub async fn members_of(db: &impl ConnectionTrait, rows: Select<Entity>) -> Result<Vec<Member>> {
    let ids = rows.select_only().column(Column::MemberId).into_query();
    let found = members::Entity::find().filter(members::Column::Id.in_subquery(ids));
    Ok(found.all(db).await?)
}

/// Whoever was made due after `read_at` stays due.
pub async fn store(tx: &Transaction, findings: Vec<Model>, read_at: DateTime<Utc>) -> Result<()> {
    let unless_due_again = OnConflict::column(Column::MemberId)
        .update_columns([Column::State, Column::Priority, Column::DueAt])
        .action_and_where(Column::DueAt.lte(read_at))
        .to_owned();
    let rows = findings
        .into_iter()
        .map(|row| ActiveModel::from(row).reset_all());
    let insert = Entity::insert_many(rows).on_conflict(unless_due_again);
    insert.exec_without_returning(tx).await?;
    Ok(())
}
