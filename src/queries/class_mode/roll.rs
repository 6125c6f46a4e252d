//! A class's roll as it stands.

use crate::models::{
    attendances::{
        self, Attendance,
        guests::{self, Guest},
        results::{self, ClassResult},
    },
    classes::Class,
    confirmations::{
        records::{self, ConfirmedRecord},
        steps::{self, ConfirmedStep},
    },
    prelude::*,
};

/// A confirmation belongs to no class. One seen this near to it is shown with its roll.
const AROUND: TimeDelta = TimeDelta::hours(6);

pub struct Roll {
    pub marks: Vec<Attendance>,
    pub guests: Vec<Guest>,
    /// Each with its coach's name.
    pub results: Vec<(ClassResult, Option<String>)>,
    pub steps: Vec<ConfirmedStep>,
    pub records: Vec<ConfirmedRecord>,
}

impl Roll {
    pub async fn read(db: &impl ConnectionTrait, class: &Class) -> Result<Self> {
        let marks = attendances::of_class(class.id).order_by_asc(attendances::Column::Id);
        let marks = marks.all(db).await?;
        let guests = guests::of_class(class.id).order_by_asc(guests::Column::Id);
        let counted = results::of_class(class.id).filter(results::Column::WorkoutId.is_not_null());
        let counted = counted.all(db).await?;
        let coach_ids = counted.iter().filter_map(|result| result.coach_id);
        let names = results::coach_names(db, coach_ids.collect()).await?;
        let signed = counted.into_iter().map(|result| {
            let name = result.coach_id.and_then(|id| names.get(&id).cloned());
            (result, name)
        });

        let ids = || marks.iter().map(|mark| mark.member_id);
        // From the first tap, for a roll that was taken early or for a class since moved.
        let taps = marks.iter().filter_map(|mark| mark.marked_at);
        let from = taps.fold(class.starts_at, Ord::min) - AROUND;
        let until = class.ends_at + AROUND;
        let steps = steps::Entity::find()
            .filter(steps::Column::MemberId.is_in(ids()))
            .filter(steps::Column::WithdrawnAt.is_null())
            .filter(steps::Column::SeenAt.between(from, until))
            .order_by_asc(steps::Column::Id);
        let records = records::Entity::find()
            .filter(records::Column::MemberId.is_in(ids()))
            .filter(records::Column::WithdrawnAt.is_null())
            .filter(records::Column::SeenAt.between(from, until))
            .order_by_asc(records::Column::Id);
        Ok(Self {
            guests: guests.all(db).await?,
            results: signed.collect(),
            steps: steps.all(db).await?,
            records: records.all(db).await?,
            marks,
        })
    }
}
