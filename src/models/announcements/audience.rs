//! Who an announcement is for. The composer's count and the fan-out both ask here.

use chrono_tz::Tz;
use valka_domain::announcement::Audience;

use crate::models::{
    attempts, bookings,
    classes::{self, Class},
    club,
    members::{self, Column},
    prelude::*,
    programs,
};

pub const EVERYONE: &str = "Todo el club";

/// Those who can sign in, without the author.
pub fn members_of(audience: Audience, author_id: Option<Uuid>) -> Select<members::Entity> {
    let ids = match audience {
        Audience::Everyone => None,
        // An attempt at an adaptation names the original too.
        Audience::Program(id) => Some(attempts::exists_for_member(
            attempts::active().filter(attempts::Column::ProgramId.eq(id)),
        )),
        Audience::Class(id) => {
            let booked = bookings::Entity::find()
                .filter(bookings::Column::ClassId.eq(id))
                .select_only()
                .column(bookings::Column::MemberId);
            Some(Column::Id.in_subquery(booked.into_query()))
        }
    };
    members::confirmed()
        .filter(Column::SuspendedAt.is_null())
        .apply_if(ids, |all, among| all.filter(among))
        .apply_if(author_id, |all, id| all.filter(Column::Id.ne(id)))
}

/// Refuses a program or a class that is not there.
pub async fn label(ctx: &AppContext, audience: Audience) -> Result<String> {
    match audience {
        Audience::Everyone => Ok(EVERYONE.to_owned()),
        Audience::Program(id) => {
            let program = programs::of_the_club().filter(programs::Column::Id.eq(id));
            let program = program.one(&ctx.db).await?;
            Ok(program.ok_or_else(programs::not_found)?.name)
        }
        Audience::Class(id) => {
            let class = classes::find(&ctx.db, id).await?;
            Ok(class_label(&class, club::current(ctx).await?.zone()))
        }
    }
}

pub fn class_label(class: &Class, zone: Tz) -> String {
    format!("{}, {}", class.title, class.when(zone))
}

pub async fn must_have_someone(
    ctx: &AppContext,
    audience: Audience,
    author: &Member,
) -> Result<()> {
    if members_of(audience, Some(author.id))
        .exists(&ctx.db)
        .await?
    {
        return Ok(());
    }
    let cause = match audience {
        Audience::Everyone => "no hay más miembros en el club",
        Audience::Program(_) => "nadie más entrena ese programa ahora",
        Audience::Class(_) => "nadie más se anotó en esa clase",
    };
    let message = format!("No le llegaría a nadie: {cause}.");
    Err(Error::invalid("audience", message))
}
