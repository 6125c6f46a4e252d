//! Something that a member means to achieve.

use valka_domain::objective::{self, ObjectiveForm, ObjectiveStatus};

use super::{members, prelude::*};

pub type Objective = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "objectives")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub member_id: Uuid,
    pub title: String,
    pub description: Option<String>,
    pub status: Coded<ObjectiveStatus>,
    pub due_date: Option<NaiveDate>,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

const MAX_OBJECTIVES: u64 = 200;

impl Member {
    pub async fn objectives(&self, db: &impl ConnectionTrait) -> Result<Vec<Objective>> {
        let mut all = self.own_objectives().all(db).await?;
        all.sort_by_key(|row| objective::sort_key(*row.status, row.due_date, row.id));
        Ok(all)
    }

    pub async fn add_objective(&self, tx: &Transaction, form: &ObjectiveForm) -> Result<Objective> {
        let fields = fields(tx, form)?;
        members::lock(tx, self.id).await?;
        if self.own_objectives().count(tx).await? >= MAX_OBJECTIVES {
            return Err(Error::Conflict(format!(
                "Llegaste al máximo de {MAX_OBJECTIVES} objetivos. Eliminá alguno para crear otro."
            )));
        }
        let objective = ActiveModel {
            member_id: Set(self.id),
            created_at: Set(tx.now),
            ..fields
        };
        Ok(objective.insert(tx).await?)
    }

    pub async fn change_objective(
        &self,
        tx: &Transaction,
        id: i64,
        form: &ObjectiveForm,
    ) -> Result<Objective> {
        let objective = self.find_objective(tx, id).await?;
        let changed = ActiveModel {
            id: Set(objective.id),
            ..fields(tx, form)?
        };
        Ok(changed.update(tx).await?)
    }

    pub async fn delete_objective(&self, tx: &Transaction, id: i64) -> Result<Objective> {
        let objective = self.find_objective(tx, id).await?;
        Entity::delete_by_id(objective.id).exec(tx).await?;
        Ok(objective)
    }

    async fn find_objective(&self, tx: &Transaction, id: i64) -> Result<Objective> {
        let objective = self
            .own_objectives()
            .filter(Column::Id.eq(id))
            .lock_exclusive()
            .one(tx)
            .await?;
        objective.ok_or_else(|| Error::not_found("No encontramos ese objetivo."))
    }

    fn own_objectives(&self) -> Select<Entity> {
        Entity::find().filter(Column::MemberId.eq(self.id))
    }
}

fn fields(tx: &Transaction, form: &ObjectiveForm) -> Result<ActiveModel> {
    let checked = form.check()?;
    Ok(ActiveModel {
        title: Set(checked.title),
        description: Set(checked.description),
        status: Set(Coded(checked.status)),
        due_date: Set(checked.due_date),
        updated_at: Set(tx.now),
        ..Default::default()
    })
}
