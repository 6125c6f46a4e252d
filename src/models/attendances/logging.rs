//! Merges a coach's results for one athlete, and keeps the athlete's workout true to them.

use valka_domain::{
    notification::NotificationKind,
    roll::{MAX_RESULTS, Outcome},
    workout::{FreeWorkout, MAX_SETS},
};

use super::results::{self, ClassResult, Column};
use crate::models::{
    classes::Class,
    comments,
    notifications::{self, Notice},
    prelude::*,
    workouts::{self, Details, Workout},
};

const ATHLETE_CHANGED_IT: &str =
    "Ya corrigió o borró ese resultado en su historial, y queda como lo dejó.";
const ALREADY_LOGGED: &str =
    "Otra persona del equipo ya había anotado ese mismo resultado, y cuenta una sola vez.";

pub struct SentResult {
    pub id: Uuid,
    pub outcome: Outcome,
    pub at: DateTime<Utc>,
}

/// One athlete's results in one class, while they are merged. The athlete must be locked.
pub(super) struct ResultSheet<'a> {
    class: &'a Class,
    coach: &'a Member,
    athlete: &'a Member,
    stored: Vec<ClassResult>,
    /// Those of `stored` as they will be, and then the new ones.
    rows: Vec<Row>,
    workout: Option<Workout>,
    /// What the workout holds, and what it will.
    before: Outcome,
    after: Outcome,
    /// The athlete has corrected nothing.
    is_untouched: bool,
}

struct Row {
    client_id: Uuid,
    coach_id: Option<Uuid>,
    outcome: Outcome,
    logged_at: DateTime<Utc>,
    same_as: Option<Uuid>,
    /// It is in the workout.
    counts: bool,
}

impl Row {
    fn is_deleted_by_athlete(&self) -> bool {
        !self.counts && self.same_as.is_none() && !self.outcome.is_empty()
    }
}

impl<'a> ResultSheet<'a> {
    pub async fn read(
        tx: &Transaction,
        class: &'a Class,
        coach: &'a Member,
        athlete: &'a Member,
    ) -> Result<Self> {
        let own = results::of_class(class.id).filter(Column::MemberId.eq(athlete.id));
        let stored = own.all(tx).await?;
        let workout = match stored.iter().find_map(|row| row.workout_id) {
            Some(id) => workouts::Entity::find_by_id(id).one(tx).await?,
            None => None,
        };
        let before = match &workout {
            Some(it) => Outcome::new(it.sets(tx).await?, it.details(tx).await?.scores),
            None => Outcome::default(),
        };
        let rows = stored.iter().map(|row| Row {
            client_id: row.client_id,
            coach_id: row.coach_id,
            outcome: row.outcome(),
            logged_at: row.logged_at,
            same_as: row.same_as,
            counts: row.workout_id.is_some(),
        });
        let rows: Vec<_> = rows.collect();
        Ok(Self {
            is_untouched: before == counted(&rows),
            after: before.clone(),
            class,
            coach,
            athlete,
            stored,
            rows,
            workout,
            before,
        })
    }

    /// Gives the reason when it does not count as it was sent.
    pub fn merge(&mut self, sent: SentResult) -> Result<(), String> {
        let outcome = sent.outcome.check()?;
        let Some(index) = self.index_of(sent.id) else {
            return self.add(sent.id, outcome, sent.at);
        };
        let row = &self.rows[index];
        let Some(original) = row.same_as.and_then(|id| self.index_of(id)) else {
            return self.change(index, outcome, sent.at);
        };
        // Only a change of mind passes to the original, which may have been corrected since.
        if row.logged_at <= sent.at && row.outcome != outcome {
            self.change(original, outcome.clone(), sent.at)?;
            (self.rows[index].outcome, self.rows[index].logged_at) = (outcome, sent.at);
        }
        Ok(())
    }

    pub fn has_results(&self) -> bool {
        self.rows.iter().any(|row| row.counts)
    }

    fn index_of(&self, client_id: Uuid) -> Option<usize> {
        self.rows.iter().position(|row| row.client_id == client_id)
    }

    fn add(&mut self, client_id: Uuid, outcome: Outcome, at: DateTime<Utc>) -> Result<(), String> {
        if self.rows.len() >= MAX_RESULTS {
            return Err(format!(
                "Una persona lleva hasta {MAX_RESULTS} resultados por clase."
            ));
        }
        let same_as = self.logged_by_another(&outcome);
        let counts = same_as.is_none() && !outcome.is_empty();
        if counts {
            self.replace(&Outcome::default(), &outcome)?;
        }
        self.rows.push(Row {
            client_id,
            coach_id: Some(self.coach.id),
            outcome,
            logged_at: at,
            same_as,
            counts,
        });
        same_as.map_or(Ok(()), |_| Err(ALREADY_LOGGED.to_owned()))
    }

    /// Each of another coach's results stands for one of this coach's: three equal sets logged
    /// by both are three sets.
    fn logged_by_another(&self, outcome: &Outcome) -> Option<Uuid> {
        let is_own = |row: &Row| row.coach_id == Some(self.coach.id);
        let is_paired = |id| (self.rows.iter()).any(|row| is_own(row) && row.same_as == Some(id));
        let equal = self.rows.iter().filter(|row| {
            !is_own(row) && row.same_as.is_none() && !outcome.is_empty() && row.outcome == *outcome
        });
        equal.map(|row| row.client_id).find(|id| !is_paired(*id))
    }

    fn change(&mut self, index: usize, outcome: Outcome, at: DateTime<Utc>) -> Result<(), String> {
        let row = &self.rows[index];
        if at < row.logged_at {
            return Ok(());
        }
        if row.outcome != outcome {
            if !row.is_deleted_by_athlete() {
                self.replace(&row.outcome.clone(), &outcome)?;
            } else if !outcome.is_empty() {
                return Err(ATHLETE_CHANGED_IT.to_owned());
            }
            self.rows[index].counts = !outcome.is_empty();
            self.rows[index].outcome = outcome;
        }
        self.rows[index].logged_at = at;
        Ok(())
    }

    fn replace(&mut self, old: &Outcome, new: &Outcome) -> Result<(), String> {
        let after = self.after.replacing(old, new).ok_or(ATHLETE_CHANGED_IT)?;
        if after.sets.len().max(after.scores.len()) > MAX_SETS {
            return Err(format!("Un entrenamiento lleva hasta {MAX_SETS} series."));
        }
        self.after = after;
        Ok(())
    }

    pub async fn save(mut self, tx: &Transaction, held_at: DateTime<Utc>) -> Result<()> {
        if self.is_untouched {
            // Of equal sets, `replacing` may have taken another than the one meant.
            self.after = counted(&self.rows);
        }
        let workout_id = self.save_workout(tx, held_at).await?;
        for (index, row) in self.rows.into_iter().enumerate() {
            let stored = self.stored.get(index);
            let workout_id = workout_id.filter(|_| row.counts);
            let saved = (row.outcome.clone(), row.logged_at, workout_id);
            if stored.is_some_and(|it| (it.outcome(), it.logged_at, it.workout_id) == saved) {
                continue;
            }
            let row = results::ActiveModel {
                id: stored.map_or(NotSet, |it| Set(it.id)),
                class_id: Set(self.class.id),
                member_id: Set(self.athlete.id),
                client_id: Set(row.client_id),
                coach_id: Set(row.coach_id),
                sets: Set(Document(row.outcome.sets)),
                scores: Set(Document(row.outcome.scores)),
                logged_at: Set(row.logged_at),
                same_as: Set(row.same_as),
                workout_id: Set(workout_id),
            };
            row.save(tx).await?;
        }
        Ok(())
    }

    /// Gives the workout's id, if there is one afterwards.
    async fn save_workout(&self, tx: &Transaction, held_at: DateTime<Utc>) -> Result<Option<i64>> {
        let athlete = self.athlete;
        let Some(workout) = &self.workout else {
            if self.after.is_empty() {
                return Ok(None);
            }
            return self.create_workout(tx, held_at).await.map(Some);
        };
        if self.after == self.before {
            return Ok(Some(workout.id));
        }
        if let Some(client_id) = workout.client_id
            && self.after.is_empty()
            && !holds_words(tx, workout).await?
        {
            athlete.delete_free_workout(tx, client_id).await?;
            notifications::withdraw(tx, &[athlete.id], &self.notification_key()).await?;
            return Ok(None);
        }
        let sets = self.after.sets.clone();
        athlete.correct_workout(tx, workout.id, sets, None).await?;
        if self.after.scores != self.before.scores {
            let details = Details {
                scores: self.after.scores.clone(),
                ..workout.details(tx).await?
            };
            workout.set_details(tx, &details).await?;
        }
        Ok(Some(workout.id))
    }

    async fn create_workout(&self, tx: &Transaction, held_at: DateTime<Utc>) -> Result<i64> {
        let (class, coach, athlete) = (self.class, self.coach, self.athlete);
        let free = FreeWorkout {
            title: class.title.clone(),
            session_id: None,
            performed_at: held_at,
            rpe: None,
            notes: None,
            duration_seconds: None,
            sets: self.after.sets.clone(),
            swaps: Vec::new(),
            scores: self.after.scores.clone(),
        };
        let workout = athlete.log_free_workout(tx, Uuid::new_v4(), free).await?;
        if athlete.id != coach.id {
            let title = format!("{} anotó tus resultados", coach.display_name);
            let text = format!("Los de «{}» ya están en tu historial.", class.title);
            let notice = Notice {
                key: Some(self.notification_key()),
                author_id: Some(coach.id),
                ..Notice::new(
                    NotificationKind::CoachEntry,
                    title,
                    text,
                    "/workouts".into(),
                )
            };
            notice.send(tx, &[athlete.id]).await?;
        }
        Ok(workout.id)
    }

    fn notification_key(&self) -> String {
        format!("class-results-{}", self.class.id)
    }
}

fn counted(rows: &[Row]) -> Outcome {
    let rows = rows.iter().filter(|row| row.counts);
    rows.map(|row| row.outcome.clone()).collect()
}

/// What was written on a workout is not the coach's to delete with its last result.
async fn holds_words(tx: &Transaction, workout: &Workout) -> Result<bool> {
    let thread = comments::Entity::find().filter(comments::Column::WorkoutId.eq(workout.id));
    Ok(workout.notes.is_some() || workout.rpe.is_some() || thread.count(tx).await? > 0)
}
