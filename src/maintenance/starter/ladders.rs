//! The starter ladders, whose steps name their lessons by title.

use serde::Deserialize;
use valka_domain::ladder::{LadderForm, StepForm};

use crate::{
    db::transaction::Transaction,
    error::{Error, Result},
    models::ladders,
};

const LADDERS: &str = include_str!("../../../assets/starter/ladders.json");

#[derive(Deserialize)]
struct StarterLadder {
    name: String,
    description: String,
    steps: Vec<StarterStep>,
}

#[derive(Deserialize)]
struct StarterStep {
    lesson: String,
    #[serde(flatten)]
    form: StepForm,
}

pub async fn load(tx: &Transaction) -> Result<()> {
    let starters: Vec<StarterLadder> = serde_json::from_str(LADDERS).map_err(Error::internal)?;
    let lessons = ladders::lesson_links(tx).await?;
    for StarterLadder {
        name,
        description,
        steps,
    } in starters
    {
        let steps = steps.into_iter().map(|step| {
            let lesson = lessons.iter().find(|lesson| lesson.title == step.lesson);
            StepForm {
                lesson_id: lesson.map(|lesson| lesson.id),
                ..step.form
            }
        });
        let form = LadderForm {
            name,
            description,
            steps: steps.collect(),
        };
        ladders::create(tx, form.check()?).await?;
    }
    Ok(())
}
