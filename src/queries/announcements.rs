//! Announcements with their authors, and the audiences that the composer offers.

use valka_domain::announcement::Audience;

use crate::models::{
    announcements::{self, Announcement, Column, audience},
    attempts, classes, club, members,
    prelude::*,
    programs,
};

const PAGE_SIZE: usize = 20;
const CLASSES_OFFERED: u64 = 30;

/// The author is `None` once their account is deleted.
pub type Signed = (Announcement, Option<Member>);

pub struct Page {
    pub announcements: Vec<Signed>,
    /// The `before` of the next page.
    pub next: Option<i64>,
}

/// Newest first, withdrawn ones included.
pub async fn page(db: &impl ConnectionTrait, before: Option<i64>) -> Result<Page> {
    let mut found = announcements::Entity::find()
        .apply_if(before, |all, id| all.filter(Column::Id.lt(id)))
        .order_by_desc(Column::Id)
        .limit(PAGE_SIZE as u64 + 1)
        .all(db)
        .await?;
    let next = (found.len() > PAGE_SIZE).then(|| found[PAGE_SIZE - 1].id);
    found.truncate(PAGE_SIZE);
    let ids = found.iter().filter_map(|one| one.author_id);
    let authors = members::Entity::find().filter(members::Column::Id.is_in(ids));
    let authors = authors.all(db).await?;
    let signed = found.into_iter().map(|one| {
        let author = authors.iter().find(|who| Some(who.id) == one.author_id);
        (one, author.cloned())
    });
    Ok(Page {
        announcements: signed.collect(),
        next,
    })
}

pub async fn signed(db: &impl ConnectionTrait, announcement: Announcement) -> Result<Signed> {
    let author = match announcement.author_id {
        Some(id) => members::Entity::find_by_id(id).one(db).await?,
        None => None,
    };
    Ok((announcement, author))
}

/// Everyone, the programs that someone trains, the coming classes, and `chosen` whatever it is.
pub async fn audiences(ctx: &AppContext, chosen: Audience) -> Result<Vec<(Audience, String)>> {
    let mut all = vec![(Audience::Everyone, audience::EVERYONE.to_owned())];
    let same = sea_orm::ExprTrait::eq(
        attempts::Column::ProgramId.into_expr(),
        programs::Column::Id.into_expr(),
    );
    let students = attempts::active().filter(same).select_only();
    let students = students.column(attempts::Column::Id).into_query();
    let trained = programs::of_the_club().filter(Expr::exists(students));
    let trained = trained.order_by_asc(programs::Column::Name);
    for program in trained.all(&ctx.db).await? {
        all.push((Audience::Program(program.id), program.name));
    }
    let zone = club::current(ctx).await?.zone();
    let coming = classes::coming(ctx.now()).limit(CLASSES_OFFERED);
    for class in coming.all(&ctx.db).await? {
        let label = audience::class_label(&class, zone);
        all.push((Audience::Class(class.id), label));
    }
    if all.iter().all(|(one, _)| *one != chosen) {
        all.push((chosen, audience::label(ctx, chosen).await?));
    }
    Ok(all)
}
