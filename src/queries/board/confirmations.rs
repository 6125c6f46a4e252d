//! One athlete's standing confirmations, each with the coach who gave it.

use crate::{
    models::{
        confirmations::{
            records::{self, ConfirmedRecord},
            steps::{self, ConfirmedStep},
        },
        prelude::*,
    },
    queries::athlete::people,
};

pub struct Signed<Row> {
    pub row: Row,
    /// Unset once their account is deleted.
    pub coach_name: Option<String>,
}

/// Newest first.
pub struct Confirmations {
    pub records: Vec<Signed<ConfirmedRecord>>,
    pub steps: Vec<Signed<ConfirmedStep>>,
}

impl Member {
    pub async fn confirmations(&self, db: &impl ConnectionTrait) -> Result<Confirmations> {
        let newest_first = records::standing(self.id).order_by_desc(records::Column::Id);
        let mut steps = self.confirmed_steps(db).await?;
        steps.reverse();
        Ok(Confirmations {
            records: signed(db, newest_first.all(db).await?, |row| row.coach_id).await?,
            steps,
        })
    }

    /// Oldest first.
    pub async fn confirmed_steps(
        &self,
        db: &impl ConnectionTrait,
    ) -> Result<Vec<Signed<ConfirmedStep>>> {
        let rows = steps::standing(db, &[self.id]).await?;
        signed(db, rows, |row| row.coach_id).await
    }
}

async fn signed<Row>(
    db: &impl ConnectionTrait,
    rows: Vec<Row>,
    coach_of: fn(&Row) -> Option<Uuid>,
) -> Result<Vec<Signed<Row>>> {
    let ids = rows.iter().filter_map(coach_of).collect();
    let coaches = people(db, ids).await?;
    let sign = |row| Signed {
        coach_name: coach_of(&row).and_then(|id| Some(coaches.get(&id)?.display_name.clone())),
        row,
    };
    Ok(rows.into_iter().map(sign).collect())
}
