//! What becomes of a member's names that the club does not know.

use valka_domain::exercise::ExerciseForm;

use super::{Exercise, Matches, insert_all, names};
use crate::models::{members, prelude::*};

const MAX_OWN_ANSWERS: u64 = 5000;

impl Member {
    /// Every name gets an exercise: one that matches nothing becomes the member's own. The member
    /// must be locked.
    pub(in crate::models) async fn match_or_add_exercises(
        &self,
        tx: &Transaction,
        names: &[&str],
    ) -> Result<Matches> {
        names::lock_shared(tx).await?;
        let matches = Matches::find(tx, Some(self.id), names).await?;
        let missing = matches.missing(names);
        if missing.is_empty() {
            return Ok(matches);
        }
        let bare = missing
            .into_iter()
            .map(|name| (None, ExerciseForm::bare(name)));
        insert_all(tx, Some(self.id), bare.collect()).await?;
        Matches::find(tx, Some(self.id), names).await
    }

    /// Remembers which of the club's exercises the member means by a name that the club does not
    /// know. With none, the name is an exercise of their own. Of a long history it leaves slices.
    pub async fn settle_name(&self, tx: &Transaction, name: &str, id: Option<i64>) -> Result<()> {
        members::lock(tx, self.id).await?;
        names::lock_shared(tx).await?;
        if let Some(known) = names::find(tx, None, name).await? {
            return match id {
                Some(id) if id == known.exercise_id => Ok(()),
                _ => Err(Error::Conflict(format!(
                    "«{name}» ya es un nombre del catálogo del club."
                ))),
            };
        }
        let earlier = names::find(tx, Some(self.id), name).await?;
        if let Some(earlier) = &earlier {
            names::Entity::delete_by_id(earlier.id).exec(tx).await?;
        }
        if let Some(id) = id {
            if names::owned_by(Some(self.id)).count(tx).await? >= MAX_OWN_ANSWERS {
                return Err(Error::Conflict(format!(
                    "Llegaste al máximo de {MAX_OWN_ANSWERS} nombres propios."
                )));
            }
            let chosen = Exercise::chosen_for(tx, id, name).await?;
            names::insert(tx, Some(self.id), vec![(chosen.id, name.to_owned())]).await?;
        }
        match earlier {
            Some(earlier) => self.begin_relinking(tx, &[earlier.exercise_id]).await,
            None => Ok(()),
        }
    }
}
