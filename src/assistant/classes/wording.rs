//! Words the answer to a question about classes.

use chrono::{NaiveDate, TimeDelta};
use valka_domain::class::{day_heading, day_label, hour_label, local_time};

use super::{Asked, ComingClass, Topic};
use crate::assistant::{
    Question,
    markdown::{escape, link, list},
};

const MAX_LISTED: usize = 12;
const CANCELLING: &str = "Si una clase se suspende, figura como cancelada y les avisamos a quienes \
    reservaron.";
const BOOKING: &str = "Para reservar, entrá a [Clases](/classes) y tocá **Voy**. Ahí ves cuántos \
    lugares quedan. Si está completa quedás en la lista de espera, que avanza sola. Si al final no \
    vas, cancelá tu reserva en el mismo lugar.";

impl Question {
    /// In Markdown. The club must have some class to come.
    pub(in crate::assistant) fn classes_answer(&self, asked: &Asked) -> String {
        let mut parts = Vec::new();
        match asked.topic {
            Topic::Booking if self.asker.is_none() => {
                parts.push(format!("Primero creá tu cuenta o iniciá sesión. {BOOKING}"));
            }
            Topic::Booking => parts.push(BOOKING.to_owned()),
            Topic::Cancellations => parts.push(CANCELLING.to_owned()),
            Topic::Times | Topic::Next => {}
        }
        if asked.days.is_empty() {
            parts.extend(self.next_classes(asked.topic));
        } else {
            parts.extend(asked.days.iter().flat_map(|day| self.classes_on(*day)));
            parts.extend(self.first_after_empty(&asked.days));
        }
        parts.push(self.classes_link());
        parts.join("\n\n")
    }

    pub(in crate::assistant) fn classes_link(&self) -> String {
        match self.asker {
            Some(_) => link("Ver todas las clases", "/classes"),
            None => link("Ver los horarios y el contacto del club", self.club.path),
        }
    }

    /// A line for each, with its day.
    pub(in crate::assistant) fn class_list<'a>(
        &self,
        classes: impl Iterator<Item = &'a ComingClass>,
    ) -> String {
        list(classes.map(|class| {
            let (day, today) = (self.day_of(class), self.today());
            let heading = match (day - today).num_days() {
                ..=1 => format!("{} ({})", day_heading(day, today), day_label(day)),
                _ => day_heading(day, today),
            };
            format!("{heading}, {}", self.class_line(class))
        }))
    }

    fn next_classes(&self, topic: Topic) -> Vec<String> {
        let all = &self.timetable.classes;
        // However many are cancelled, the list reaches one that is held.
        let held = all.iter().position(|class| !class.is_cancelled);
        let in_a_week = self.asked_at + TimeDelta::weeks(1);
        let least = match topic {
            Topic::Next | Topic::Booking => 1,
            _ => all.partition_point(|class| class.starts_at < in_a_week),
        };
        let shown = held.map_or(1, |at| at + 1).max(least).min(MAX_LISTED);
        let next = || all.iter().take(shown);
        let lead = match topic {
            Topic::Cancellations if next().all(|class| !class.is_cancelled) => {
                "Por ahora, las próximas clases siguen en pie:"
            }
            _ if shown == 1 && held.is_some() => "La próxima clase es:",
            _ => "Estas son las próximas clases:",
        };
        vec![lead.to_owned(), self.class_list(next())]
    }

    fn classes_on(&self, day: NaiveDate) -> Vec<String> {
        let all = self.timetable.classes.iter();
        let classes: Vec<_> = all.filter(|class| self.day_of(class) == day).collect();
        let when = match (day - self.today()).num_days() {
            0 => format!("Hoy, {},", day_label(day)),
            1 => format!("Mañana, {},", day_label(day)),
            _ => format!("El {}", day_label(day)),
        };
        let held = classes.iter().filter(|class| !class.is_cancelled).count();
        let lead = match (held, classes.len()) {
            // Those that have ended are not known here.
            (_, 0) if day == self.today() => {
                return vec![format!("{when} no queda ninguna clase.")];
            }
            (_, 0) => return vec![format!("{when} no hay clase.")],
            (0, _) => "se canceló:".to_owned(),
            (1, _) => "hay clase:".to_owned(),
            (held, _) => format!("hay {held} clases:"),
        };
        let lines = classes.iter().take(MAX_LISTED);
        let lines = list(lines.map(|class| self.class_line(class)));
        vec![format!("{when} {lead}"), lines]
    }

    /// The next class that is held, for someone who asked only about days without any.
    fn first_after_empty(&self, days: &[NaiveDate]) -> Option<String> {
        let held = || (self.timetable.classes.iter()).filter(|class| !class.is_cancelled);
        if held().any(|class| days.contains(&self.day_of(class))) {
            return None;
        }
        let next = self.class_list(held().take(1));
        (!next.is_empty()).then(|| format!("La próxima es:\n\n{next}"))
    }

    fn class_line(&self, class: &ComingClass) -> String {
        let hour = |instant| hour_label(local_time(instant, &self.timetable.zone).time());
        let title = match self.asker {
            Some(_) => link(&class.title, &class.path),
            None => escape(&class.title),
        };
        let state = match (class.is_cancelled, &class.reason) {
            (false, _) => String::new(),
            (true, None) => " **Cancelada.**".to_owned(),
            (true, Some(reason)) => format!(" **Cancelada: {}.**", reason.to_lowercase()),
        };
        format!(
            "de {} a {}: {title}, en {}.{state}",
            hour(class.starts_at),
            hour(class.ends_at),
            escape(&class.place)
        )
    }
}
