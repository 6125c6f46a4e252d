//! The classes at which one member was present.

use crate::{
    db::listing::{Listing, PageOf},
    models::{
        attendances::{self, Attendance, Column},
        classes::{self, Class},
        prelude::*,
    },
};

/// Newest first, each with the member's day.
pub async fn attended_classes(
    db: &DatabaseConnection,
    member: &Member,
    page: u64,
) -> Result<PageOf<(NaiveDate, Class)>> {
    let attended = attendances::of_members([member.id])
        .order_by_desc(Column::AttendedOn)
        .order_by_desc(Column::Id);
    let found: PageOf<Attendance> = Listing::new(attended, |rows| rows, true)
        .page(db, page)
        .await?;
    let ids = found.rows.iter().map(|row| row.class_id);
    let classes = classes::Entity::find().filter(classes::Column::Id.is_in(ids));
    let classes = classes.all(db).await?;
    Ok(found.filter_map(|row| {
        let class = classes.iter().find(|class| class.id == row.class_id)?;
        Some((row.attended_on, class.clone()))
    }))
}
