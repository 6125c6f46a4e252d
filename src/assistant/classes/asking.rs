//! Tells a question about the club's classes from one where `clase` is a kind or a lesson.

use chrono::{Days, NaiveDate};
use valka_domain::{
    class::{WEEKS_AHEAD, date_label, first_from},
    schedule::Weekday,
    text::slug,
};

use super::ComingClass;
use crate::assistant::search::Index;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Times,
    Next,
    Cancellations,
    Booking,
}

pub struct Asked {
    pub topic: Topic,
    /// Soonest first. Empty when it names none.
    pub days: Vec<NaiveDate>,
}

const CLASS: &str = "clase clases clace claces klase";
/// After `clase de`, they leave it a meeting.
const MEETING_OF: &str = "prueba calistenia grupo";
const ARTICLES: &str = "el la los las un una este esta";
const LESSON: &str = "biblioteca video videos leccion lecciones";

/// For each topic: phrases that ask it whatever else is said, and phrases that ask it only when the
/// message has no other subject. The first topic that fits decides.
const PHRASES: [(Topic, &str, &str); 4] = [
    (
        Topic::Booking,
        "lista-de-espera mi-reserva cupo cupos quedan-lugares queda-lugar",
        "reservo reservar reserva reservas anoto anotarme apunto apuntarme agendo agendarme \
        hay-lugar me-borro borrarme",
    ),
    (
        Topic::Cancellations,
        "se-suspende suspenden suspendieron cancelaron",
        "suspendio suspendida cancela cancelan cancelo cancelada lluvia llueve lloviendo \
        tormenta alerta feriado",
    ),
    (Topic::Next, "proxima-clase siguiente-clase", ""),
    (
        Topic::Times,
        "horario horarios se-juntan se-reunen hora-entrenan dias-entrenan donde-entrenan \
        cuando-entrenan donde-queda-el-club como-me-sumo como-me-uno",
        "a-que-hora a-q-hora entrenan se-entrena hay-entrenamiento hay-entreno hay-practica \
        donde-es donde-queda donde-estan direccion ubicacion",
    ),
];
const TIMES: &str = "hoy manana pasado tarde noche finde fin semana lunes martes miercoles jueves \
    viernes sabado sabados domingo domingos proxima proximo";
const JOINING: &str = "y o a de en por para que viene hay";
/// They give such a question no other subject.
const FILLERS: &str = "hola buenas che porfa gracias igual hace hacen hay pasa puedo quiero tengo \
    ir voy lugar parque plaza club grupo ustedes empieza empiezan arranca arrancan termina cuando \
    donde viene entrenamiento";

const WEEKDAYS: [(Weekday, &str); 7] = [
    (Weekday::Mon, "lunes"),
    (Weekday::Tue, "martes"),
    (Weekday::Wed, "miercoles"),
    (Weekday::Thu, "jueves"),
    (Weekday::Fri, "viernes"),
    (Weekday::Sat, "sabado sabados finde fin-de-semana"),
    (Weekday::Sun, "domingo domingos finde fin-de-semana"),
];
/// There `mañana` is the morning.
const MORNINGS: [&str; 3] = ["-la-manana-", "-esta-manana-", "-clases-de-manana-"];

/// A message as a slug between hyphens, so that a phrase is found only as whole words.
pub struct Words(String);

impl Words {
    pub fn of(message: &str) -> Self {
        Self(format!("-{}-", slug(message)))
    }

    fn all(&self) -> impl Iterator<Item = &str> {
        self.0.split('-').filter(|word| !word.is_empty())
    }

    fn says(&self, phrases: &str) -> bool {
        (phrases.split_whitespace()).any(|phrase| self.0.contains(&format!("-{phrase}-")))
    }

    pub fn topic(&self, library: &Index, classes: &[ComingClass]) -> Option<Topic> {
        let names_a_class = self.names_a_class(classes);
        let is_plain = || self.has_no_other_subject(library);
        let is_about_classes = names_a_class
            || (PHRASES.iter())
                .any(|(_, sure, unsure)| self.says(sure) || (self.says(unsure) && is_plain()));
        let topic = (PHRASES.iter()).find(|(_, sure, unsure)| self.says(sure) || self.says(unsure));
        is_about_classes.then(|| topic.map_or(Topic::Times, |(topic, ..)| *topic))
    }

    /// As `¿y el sábado?`, which means something only after another question.
    pub fn names_only_a_time(&self) -> bool {
        let lists = [TIMES, ARTICLES, JOINING];
        self.says(TIMES) && (self.all()).all(|word| lists.iter().any(|list| is_among(word, list)))
    }

    /// As `¿a qué hora?`, which names no class of its own.
    pub fn leans_on_the_last(&self) -> bool {
        !self.says(CLASS) && !self.says(TIMES) && !self.says("horarios dias")
    }

    pub fn days(&self, today: NaiveDate) -> Vec<NaiveDate> {
        let written = today.iter_days().take(7 * WEEKS_AHEAD as usize);
        let dated: Vec<_> = (written.filter(|day| self.says(&slug(&date_label(*day))))).collect();
        if !dated.is_empty() {
            return dated;
        }
        let mut rest = self.0.replace("-pasado-manana-", "-");
        for morning in MORNINGS {
            rest = rest.replace(morning, "-");
        }
        let relative = [
            self.says("hoy esta-manana esta-tarde esta-noche"),
            rest.contains("-manana-"),
            self.says("pasado-manana"),
        ];
        let relative = (relative.into_iter().zip(0..))
            .filter(|(is_said, _)| *is_said)
            .map(|(_, ahead)| today + Days::new(ahead));
        // Asked on a Tuesday, `el martes que viene` is not today.
        let first = today + Days::new(self.says("que-viene proximo").into());
        let named = (WEEKDAYS.iter())
            .filter(|(_, names)| self.says(names))
            .map(|(weekday, _)| first_from(first, *weekday));
        let mut days: Vec<_> = relative.chain(named).collect();
        days.sort_unstable();
        days.dedup();
        days
    }

    /// `clase de agarre` and `clase sobre fondos` are not meetings, unless a class has that title.
    fn names_a_class(&self, classes: &[ComingClass]) -> bool {
        let words: Vec<_> = self.all().collect();
        let is_in_a_title = |word: &str| {
            let mut titles = classes.iter().map(|class| Self::of(&class.title));
            titles.any(|title| title.says(word))
        };
        let is_a_meeting = |at: usize| match words[at + 1..] {
            ["sobre", ..] => false,
            ["de", ref rest @ ..] => {
                let is_a_kind = at > 0 && is_among(words[at - 1], "que q esa otra toda cualquier");
                let subject = rest.iter().find(|word| !is_among(word, ARTICLES));
                subject.is_none_or(|word| {
                    is_among(word, TIMES)
                        || word.starts_with(|first: char| first.is_ascii_digit())
                        || (!is_a_kind && (is_among(word, MEETING_OF) || is_in_a_title(word)))
                })
            }
            _ => true,
        };
        !self.says(LESSON)
            && (0..words.len()).any(|at| is_among(words[at], CLASS) && is_a_meeting(at))
    }

    fn has_no_other_subject(&self, library: &Index) -> bool {
        let asking: Vec<_> = (PHRASES.iter())
            .flat_map(|(_, _, unsure)| unsure.split([' ', '-']))
            .collect();
        let rest = self.all().filter(|word| {
            !asking.contains(word) && !is_among(word, TIMES) && !is_among(word, FILLERS)
        });
        library.has_no_terms(&rest.collect::<Vec<_>>().join(" "))
    }
}

fn is_among(word: &str, choices: &str) -> bool {
    choices.split_whitespace().any(|choice| choice == word)
}
