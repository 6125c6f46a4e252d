//! An anonymous question and answer that an admin has published.

use valka_domain::{
    chat::AnonymousAnswer,
    text::{slug, truncate_at_word},
};

use super::{Newest, PAGE_SIZE, review};
use crate::models::prelude::*;

const SLUG_MAX_CHARS: usize = 80;

pub type Answer = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "published_answers")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub question: String,
    /// Markdown.
    pub answer: String,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

pub async fn find(db: &impl ConnectionTrait, id: i64) -> Result<Answer> {
    Entity::find_by_id(id).one(db).await?.ok_or_else(not_found)
}

pub fn not_found() -> Error {
    Error::not_found("Esa pregunta no está publicada.")
}

pub async fn newest(db: &impl ConnectionTrait, before: Option<i64>) -> Result<Newest<Answer>> {
    let rows = Entity::find()
        .apply_if(before, |answers, id| answers.filter(Column::Id.lt(id)))
        .order_by_desc(Column::Id)
        .limit(PAGE_SIZE + 1);
    Ok(Newest::of(rows.all(db).await?, |answer| answer.id))
}

/// `turn_id` is the reviewed question that it comes from; an admin may also write one afresh.
pub async fn publish(
    tx: &Transaction,
    text: AnonymousAnswer,
    turn_id: Option<i64>,
) -> Result<Answer> {
    if let Some(turn_id) = turn_id {
        review::close(tx, turn_id).await?;
    }
    let answer = ActiveModel {
        id: NotSet,
        question: Set(text.question),
        answer: Set(text.answer),
        created_at: Set(tx.now),
        updated_at: Set(tx.now),
    };
    Ok(answer.insert(tx).await?)
}

impl Answer {
    pub fn path(&self) -> String {
        let words = format!(
            "{} {}",
            self.id,
            truncate_at_word(&self.question, SLUG_MAX_CHARS)
        );
        format!("/preguntas/{}", slug(&words))
    }

    /// `opened_at` is the `updated_at` of the version that was edited, when the caller tells it.
    pub async fn edit(
        self,
        tx: &Transaction,
        text: AnonymousAnswer,
        opened_at: Option<DateTime<Utc>>,
    ) -> Result<Self> {
        let is_repeat = self.question == text.question && self.answer == text.answer;
        if opened_at.is_some_and(|at| at != self.updated_at) && !is_repeat {
            return Err(Error::conflict(
                "Otra persona guardó cambios en esta respuesta mientras la editabas. \
                 Si publicás de nuevo, tu versión reemplaza la suya.",
            ));
        }
        let edited = ActiveModel {
            id: Set(self.id),
            question: Set(text.question),
            answer: Set(text.answer),
            updated_at: Set(tx.now),
            ..Default::default()
        };
        Ok(edited.update(tx).await?)
    }
}
