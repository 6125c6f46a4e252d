//! Words a search hit as a reply: the club's text as it is written, and its link.

use crate::assistant::{
    markdown::{escape, link, list},
    search::{Hit, Kind},
};

pub fn quote(Hit { source, passages }: &Hit) -> String {
    let title = link(&source.title, &source.path);
    let escaped = |texts: &[String]| texts.iter().map(|text| escape(text)).collect::<Vec<_>>();
    let mut parts = Vec::new();
    match source.kind {
        Kind::Answer => {
            parts.push(format!(
                "El club ya respondió una pregunta parecida: {title}"
            ));
            parts.extend(source.paragraphs.iter().cloned());
        }
        Kind::Program => {
            parts.push(format!(
                "Te puede servir el programa {title}. {}",
                source.key_points.join(" ")
            ));
            parts.extend(escaped(&source.paragraphs));
        }
        Kind::Lesson if passages.is_empty() => {
            parts.push(format!("Esto dice la lección {title}:"));
            parts.push(list(escaped(&source.key_points)));
            parts.extend(escaped(&source.paragraphs));
        }
        Kind::Lesson => {
            parts.push(format!(
                "Esto es lo más cercano a tu pregunta, en la lección {title}:"
            ));
            parts.extend(passages.iter().map(|text| format!("> {}", escape(text))));
            let others = source
                .key_points
                .iter()
                .filter(|point| !passages.contains(point));
            let others = list(others.map(|point| escape(point)));
            if !others.is_empty() {
                parts.push(format!("**Puntos clave**\n\n{others}"));
            }
        }
    }
    // The chat scrolls to a reply's end, which can leave the first link out of sight.
    if source.kind == Kind::Lesson {
        parts.push(link("Abrir la lección", &source.path));
    }
    parts.join("\n\n")
}
