//! Hides a known name, but not the everyday words that are spelt like it.

use super::{
    tokens::{Tokens, before},
    words::{COMMON, DESCRIPTIONS, GIVEN_NAMES, MONTHS, PARTICLES, UNITS},
};

/// Names, surnames and nicknames that are also words for training and what surrounds it.
const ALSO_WORDS: &str = "barra barras banda bandas bandera pino parada plancha remo fondo cuerda \
    anillas banco pared puente rueda vela rana cuervo salto paso cruz cabeza cuello espalda mano \
    manos pecho palma rodilla fuerte fuerza delgado bueno bravo leal franco justo recio grande \
    largo blanco rubio moreno luz paz sol mar rosa alba luna cielo nieves pilar dolores domingo \
    campo campos calle plaza parque prado playa rio rios costa sierra torre torres piedra mesa \
    casas flores calistenia muscle front lever core gym club";
const DETERMINERS: &str =
    "el la los las un una unos unas mi mis tu tus su sus esa ese esta este otra otro cada al";
const ADDRESSING: &str = "hola soy aca habla gracias chau senor senora sr sra apellido llamo dicen";

/// Hides each word of `name`: a remote assistant is told a member's name, and may greet them by it.
pub fn without_name(text: &str, name: &str) -> String {
    let name = Tokens::of(name);
    let parts: Vec<&str> = (0..name.len())
        .filter(|&at| name.is_word(at) && name.text(at).len() > 2 && !name.is(at, PARTICLES))
        .map(|at| name.text(at))
        .collect();
    let tokens = Tokens::of(text);
    let is_part = |at| parts.contains(&tokens.text(at));

    let (mut hidden, mut copied) = (String::new(), 0);
    for at in (0..tokens.len()).filter(|&at| is_part(at)) {
        let mut earlier = (at.saturating_sub(3)..at).rev();
        let previous = earlier.find(|&at| !tokens.is(at, PARTICLES));
        let is_in_full = previous.is_some_and(is_part) || is_part(tokens.skip(at + 1, PARTICLES));
        if is_in_full || names_someone(&tokens, at) {
            let bytes = tokens.bytes(at..at + 1);
            hidden.push_str(&text[copied..bytes.start]);
            hidden.push_str("[nombre]");
            copied = bytes.end;
        }
    }
    hidden + &text[copied..]
}

fn names_someone(tokens: &Tokens, at: usize) -> bool {
    let previous = before(at);
    let is_noun = tokens.is(previous, DETERMINERS);
    let is_word = [ALSO_WORDS, COMMON, DESCRIPTIONS, MONTHS, UNITS]
        .iter()
        .any(|words| tokens.is(at, words));
    if !is_word {
        // `la Ana` and `el nico` are people, and `la soga` is not.
        return !is_noun || tokens.is_capitalised(at) || tokens.is(at, GIVEN_NAMES);
    }
    let greeting = if tokens.is(previous, ",") {
        before(previous)
    } else {
        previous
    };
    let opens = tokens.starts_line(at) || tokens.is(previous, ". ! ? ¿ ¡ : - * [ |");
    let is_called = !opens || tokens.is(at + 1, ", !");
    tokens.is(greeting, ADDRESSING) || (tokens.is_capitalised(at) && is_called && !is_noun)
}
