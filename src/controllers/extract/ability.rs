//! A member whose role has an ability. Like `CurrentMember`, it goes first in a signature.

use axum::{extract::FromRequestParts, http::request::Parts};
use loco_rs::app::AppContext;
use valka_domain::ability::Ability;

use super::CurrentMember;
use crate::{
    error::{Error, Result},
    models::members::Member,
};

/// Tells the API's document which ability an extractor asks for.
pub trait AsksAbility {
    const ABILITY: Ability;
}

macro_rules! extractors {
    ($($name:ident: $ability:ident,)*) => {$(
        pub struct $name(pub Member);

        impl AsksAbility for $name {
            const ABILITY: Ability = Ability::$ability;
        }

        impl FromRequestParts<AppContext> for $name {
            type Rejection = Error;

            async fn from_request_parts(parts: &mut Parts, ctx: &AppContext) -> Result<Self> {
                member_with(Self::ABILITY, parts, ctx).await.map(Self)
            }
        }
    )*};
}

extractors! {
    CanOpenAdmin: OpenAdmin,
    CanSeeAthletes: SeeAthletes,
    CanCoachAthletes: CoachAthletes,
    CanEditPrograms: EditPrograms,
    CanDeletePrograms: DeletePrograms,
    CanExportPrograms: ExportPrograms,
    CanEditLibrary: EditLibrary,
    CanReviewQuestions: ReviewQuestions,
    CanUploadMedia: UploadMedia,
    CanRunClasses: RunClasses,
    CanAnnounce: Announce,
    CanSeeActivity: SeeActivity,
    CanExportActivity: ExportActivity,
    CanManageMembers: ManageMembers,
    CanManageClub: ManageClub,
    // For code that the first release's generators wrote.
    CurrentAdmin: ManageClub,
}

async fn member_with(ability: Ability, parts: &mut Parts, ctx: &AppContext) -> Result<Member> {
    let CurrentMember(member) = CurrentMember::from_request_parts(parts, ctx).await?;
    if !member.role.can(ability) {
        return Err(Error::forbidden("Acción no autorizada"));
    }
    if member.abilities_withheld {
        return Err(Error::SecondFactorOwed);
    }
    Ok(member)
}
