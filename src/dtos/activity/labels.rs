//! How the admin's screens and exports word each code.

use valka_domain::{
    progress::EnrollmentStatus,
    survey::{LeaveReason, TrainingGoal},
};

pub fn status(status: EnrollmentStatus) -> &'static str {
    match status {
        EnrollmentStatus::Active => "Activa",
        EnrollmentStatus::Cancelled => "Cancelada",
        EnrollmentStatus::Completed => "Completada",
    }
}

pub fn reason(reason: LeaveReason) -> &'static str {
    match reason {
        LeaveReason::NoTiempo => "Falta de tiempo",
        LeaveReason::MuyDificil => "Muy difícil",
        LeaveReason::MuyFacil => "Muy fácil",
        LeaveReason::Lesion => "Lesión",
        LeaveReason::SinEquipo => "Falta de equipo",
        LeaveReason::NoMeGusta => "No le gustó",
        LeaveReason::Otro => "Otro motivo",
    }
}

pub fn goal(goal: TrainingGoal) -> &'static str {
    match goal {
        TrainingGoal::Fuerza => "Fuerza",
        TrainingGoal::Hipertrofia => "Hipertrofia",
        TrainingGoal::BajarGrasa => "Bajar grasa",
        TrainingGoal::Movilidad => "Movilidad",
        TrainingGoal::Rendimiento => "Rendimiento",
        TrainingGoal::SaludGeneral => "Salud general",
    }
}
