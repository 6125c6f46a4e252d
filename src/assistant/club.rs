//! What the assistant knows of the club itself.

use valka_domain::club::ClubDetails;

use super::{
    classes::Timetable,
    markdown::{escape, link, list},
};

pub struct ClubFacts {
    pub details: ClubDetails,
    /// The page about the group.
    pub path: &'static str,
}

impl ClubFacts {
    /// When and where the club trains, as far as it has said, in Markdown.
    pub(super) fn meetings(&self, timetable: &Timetable) -> String {
        let club = &self.details;
        let mut parts = Vec::new();
        if !club.schedule.is_empty() && !timetable.has_weekly_classes {
            let lines = list(club.schedule.iter().map(|line| escape(line)));
            parts.push(format!("**Horarios:**\n\n{lines}"));
        }
        if let Some(address) = &club.address {
            parts.push(format!("**Lugar:** {}", escape(address)));
        }
        parts.push(format!(
            "Los horarios, el lugar y el contacto del grupo están en {}.",
            link(&format!("Calistenia en {}", club.town), self.path)
        ));
        parts.join("\n\n")
    }

    /// The opening of a language model's instructions.
    pub(super) fn briefing(&self, instructions: &str, timetable: &Timetable) -> String {
        let club = &self.details;
        format!(
            "Sos el asistente de {}, un club de calistenia. {instructions} \
            El número de emergencias es {}.\n\n# El club\n{}",
            club.name,
            club.emergency_number,
            self.meetings(timetable)
        )
    }
}
