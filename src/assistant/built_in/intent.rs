//! Recognises the few questions that no lesson answers.

use valka_domain::text::slug;

#[derive(Clone, Copy)]
pub enum Intent {
    Today,
    Programs,
    Greeting,
    Thanks,
}

const TODAY: &str = "que-me-toca q-me-toca toca-hoy toca-entrenar entreno-hoy entrenar-hoy hago-hoy que-hacer-hoy que-tengo-hoy \
    hoy-que-hago hoy-que-entreno hoy-entreno sesion-de-hoy rutina-de-hoy entrenamiento-de-hoy \
    proxima-sesion siguiente-sesion mi-programa programa-estoy mi-progreso sesiones-me-faltan sesiones-llevo";
const PROGRAMS: &str = "programa programas";
const GREETINGS: &str =
    "hola holaa buenas buen-dia buenos-dias ayuda quien-sos que-podes-hacer que-sabes-hacer";
const THANKS: &str = "gracias genial perfecto barbaro joya chau";
/// Past this, `hola` opens a question rather than being the message.
const COURTESY_WORDS: usize = 3;

impl Intent {
    pub fn of(message: &str) -> Option<Self> {
        let words = slug(message);
        let is_short = words.split('-').count() <= COURTESY_WORDS;
        let padded = format!("-{words}-");
        let says = |phrases: &str| {
            phrases
                .split_whitespace()
                .any(|phrase| padded.contains(&format!("-{phrase}-")))
        };
        [
            (Self::Today, says(TODAY)),
            (Self::Programs, says(PROGRAMS)),
            (Self::Greeting, is_short && says(GREETINGS)),
            (Self::Thanks, is_short && says(THANKS)),
        ]
        .into_iter()
        .find_map(|(intent, matches)| matches.then_some(intent))
    }
}
