//! The admin's home, and the screens for the library, the activity and the members.

use valka_domain::ability::Ability;

use crate::{
    controllers::prelude::*,
    dtos::{
        activity::{ActivityScreen, ManagedMember, Paged},
        admin_home::AdminHome,
        library::Library,
        timetable::Timetable,
    },
    models::lesson_categories,
    queries::{
        activity::{self, ActivityFilter},
        roster, server_status, timetable,
    },
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/admin", home)
        .get("/admin/library", library)
        .get("/admin/registrations", activity)
        .get("/admin/members", members)
}

async fn home(
    CanOpenAdmin(staff): CanOpenAdmin,
    State(ctx): State<AppContext>,
    page: Page,
) -> Result<Response> {
    let waiting = staff.waiting_for_staff(&ctx).await?;
    let home = AdminHome::new(waiting, staff.first_steps(&ctx).await?);
    let (now, zone) = (ctx.now(), page.club.zone());
    let next = timetable::next(&ctx.db, now, zone).await?;
    let shows_classes = staff.can(Ability::RunClasses) && !next.classes.is_empty();
    let classes = shows_classes.then(|| Timetable::new(&next, now, zone));
    let server = if staff.can(Ability::ManageClub) {
        Some(server_status::read(&ctx).await?)
    } else {
        None
    };
    page.render(
        "admin/home.html",
        &serde_json::json!({ "home": home, "classes": classes, "server": server }),
    )
}

async fn library(_: CanEditLibrary, State(ctx): State<AppContext>, page: Page) -> Result<Response> {
    let library = Library::from(lesson_categories::all_with_lessons(&ctx.db).await?);
    page.island("admin-library", "Gestionar Biblioteca", &library)
}

async fn activity(
    _: CanSeeActivity,
    State(ctx): State<AppContext>,
    page: Page,
) -> Result<Response> {
    let programs = activity::filterable_programs(&ctx.db).await?;
    let enrollments = ActivityFilter::default()
        .enrollments()
        .page(&ctx.db, 1)
        .await?;
    let screen = ActivityScreen {
        programs: programs.into_iter().map(Into::into).collect(),
        enrollments: enrollments.into(),
    };
    page.island("admin-activity", "Registros de Actividad", &screen)
}

async fn members(
    _: CanManageMembers,
    State(ctx): State<AppContext>,
    page: Page,
) -> Result<Response> {
    let first: Paged<ManagedMember> = roster::members("").page(&ctx.db, 1).await?.into();
    page.island("admin-members", "Miembros", &first)
}
