//! The activity as the rows of a spreadsheet.

use chrono::{DateTime, Utc};
use chrono_tz::Tz;

use crate::queries::activity::{CompletionRow, EnrollmentRow, Participant, SurveyRow};

pub trait SpreadsheetRow {
    const FILE_STEM: &str;
    const HEADER: &[&str];

    fn cells(self, zone: Tz) -> Vec<String>;
}

impl SpreadsheetRow for EnrollmentRow {
    const FILE_STEM: &str = "inscripciones";
    const HEADER: &[&str] = &[
        "Nombre", "E-mail", "Programa", "Intento", "Estado", "Inicio", "Fin",
    ];

    fn cells(self, zone: Tz) -> Vec<String> {
        let end = self
            .ended_at
            .map(|end| local(end, zone))
            .unwrap_or_default();
        let status = self.status.label().to_owned();
        row(
            self.participant,
            [
                self.number.to_string(),
                status,
                local(self.started_at, zone),
                end,
            ],
        )
    }
}

impl SpreadsheetRow for CompletionRow {
    const FILE_STEM: &str = "sesiones-completadas";
    const HEADER: &[&str] = &[
        "Nombre", "E-mail", "Programa", "Sesión", "Fecha", "RPE", "Notas",
    ];

    fn cells(self, zone: Tz) -> Vec<String> {
        // A spreadsheet set to Spanish would read `7.5` as text or as a date.
        let rpe = self.rpe.to_string().replace('.', ",");
        row(
            self.participant,
            [
                self.session_title,
                local(self.completed_at, zone),
                rpe,
                self.notes.unwrap_or_default(),
            ],
        )
    }
}

impl SpreadsheetRow for SurveyRow {
    const FILE_STEM: &str = "encuestas-de-salida";
    const HEADER: &[&str] = &[
        "Nombre",
        "E-mail",
        "Programa",
        "Fecha",
        "Motivo",
        "Objetivo",
        "Recomienda",
        "Comentarios",
    ];

    fn cells(self, zone: Tz) -> Vec<String> {
        let answers = [
            local(self.created_at, zone),
            self.reason.label().to_owned(),
            self.goal.label().to_owned(),
            if self.recommend { "Sí" } else { "No" }.to_owned(),
            self.comments.unwrap_or_default(),
        ];
        row(self.participant, answers)
    }
}

fn row(who: Participant, rest: impl IntoIterator<Item = String>) -> Vec<String> {
    [who.display_name, who.email, who.program_name]
        .into_iter()
        .chain(rest)
        .collect()
}

fn local(instant: DateTime<Utc>, zone: Tz) -> String {
    instant
        .with_timezone(&zone)
        .format("%Y-%m-%d %H:%M")
        .to_string()
}
