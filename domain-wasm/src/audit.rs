//! What staff do that leaves a trace.

use serde::{Deserialize, Serialize};

/// How long the trace is kept.
pub const RETENTION_DAYS: u32 = 730;

macro_rules! staff_actions {
    ($($action:ident: $label:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum StaffAction {
            $($action,)*
        }

        impl StaffAction {
            pub const ALL: &[Self] = &[$(Self::$action,)*];

            pub fn label(self) -> &'static str {
                match self {
                    $(Self::$action => $label,)*
                }
            }
        }
    };
}

staff_actions! {
    RoleChanged: "Cambió un rol",
    ResetLinkIssued: "Generó un enlace de acceso",
    MemberSuspended: "Suspendió una cuenta",
    MemberRestored: "Reactivó una cuenta",
    MemberRemoved: "Eliminó una cuenta",
    MemberApproved: "Aprobó un ingreso",
    MemberRejected: "Rechazó un ingreso",
    MembersImported: "Importó una lista de miembros",
    InvitationCreated: "Creó una invitación",
    InvitationRevoked: "Anuló una invitación",
    SecondFactorReset: "Quitó un segundo paso",
    BirthDateCorrected: "Corrigió una fecha de nacimiento",
    GuardianLinkIssued: "Generó un enlace de consentimiento",
    GuardianLinksRevoked: "Anuló los enlaces de consentimiento",
    ConsentRecorded: "Registró un consentimiento en papel",
    ConsentWithdrawn: "Retiró un consentimiento",
    ConversationRead: "Leyó los mensajes entre un menor y el equipo",
    ReportClosed: "Cerró un reporte",
    ReviewHidden: "Ocultó una reseña",
    ReviewShown: "Volvió a mostrar una reseña",
    CommentRemoved: "Eliminó un comentario",
    NoteRemoved: "Eliminó una nota del equipo",
    ActivityExported: "Descargó registros",
    ClubChanged: "Cambió los datos del club",
    ProgramCreated: "Creó un programa",
    ProgramChanged: "Editó un programa",
    ProgramDeleted: "Eliminó un programa",
    ProgramAssigned: "Asignó un programa",
    ProgramUnassigned: "Quitó un programa asignado",
    ProgramAdapted: "Adaptó un programa",
    ClassCreated: "Creó una clase",
    ClassChanged: "Cambió una clase",
    ClassCancelled: "Canceló una clase",
    ClassRestored: "Reactivó una clase",
    ClassDeleted: "Eliminó una clase",
    RollTaken: "Pasó lista en una clase",
    StepConfirmed: "Confirmó un escalón",
    RecordConfirmed: "Confirmó una marca",
    ConfirmationWithdrawn: "Retiró una confirmación",
    AnnouncementSent: "Envió un anuncio",
    AnnouncementWithdrawn: "Retiró un anuncio",
}
