//! Tells whether a message asks that the conversation not be published. In doubt, it does.

use crate::text::slug;

/// Looked for with the spaces taken out.
const PHRASES: [&str; 10] = [
    "nopublicar",
    "nopublique",
    "nopublicas",
    "nolapublique",
    "nolopublique",
    "nosepublique",
    "quedeentrenos",
    "quedaentrenos",
    "confidencial",
    "dontpublish",
];
const REFUSALS: &str = "no ni sin nunca jamas tampoco nadie prohibo prohibido prohibida niego opongo evita evitar eviten";
/// Stems of the verbs that mean publishing whatever their object is.
const PUBLISHING: &str = "publicar publiq publik publicad publicac publicab publicue publcar \
    pubicar puvli difund divulg poste";
/// These mean it only when said of the conversation: `no subo` is about a pull-up.
const SHOWING: &str = "compart suba subir muestr mostr aparezc aparec salga pong poner vea lea \
    guard use usar public";
const CONVERSATION: &str = "pregunta preguntas consulta conversacion charla chat mensaje mensajes \
    duda esto escribo escribi";
/// How many words after a refusal its verb may come: `no me gustaría para nada que se publique`.
const REACH: usize = 9;

/// True for 'No publicar mi pregunta' in any case, spacing or punctuation, and for other ways to
/// say it, such as 'no quiero que la suban' and 'que quede en privado'.
pub fn asks_not_to_publish(message: &str) -> bool {
    let joined = slug(message).replace('-', "");
    PHRASES.iter().any(|phrase| joined.contains(phrase))
        || message.split(['.', '!', '?', '¿', ';']).any(|sentence| {
            let words = slug(sentence);
            refuses(&words.split('-').collect::<Vec<_>>())
        })
}

fn refuses(words: &[&str]) -> bool {
    let is = |at: usize, choices: &str| {
        words
            .get(at)
            .is_some_and(|word| choices.split(' ').any(|choice| choice == *word))
    };
    let starts = |at: usize, stems: &str| {
        words
            .get(at)
            .is_some_and(|word| stems.split(' ').any(|stem| word.starts_with(stem)))
    };
    let names_it = |at: usize| (at.saturating_sub(4)..at + 5).any(|near| is(near, CONVERSATION));
    (0..words.len()).any(|at| {
        let before = at.wrapping_sub(1);
        let is_refused = (at.saturating_sub(REACH)..at).any(|earlier| is(earlier, REFUSALS));
        let publishes = starts(at, PUBLISHING) && !is(at, "poste postes posterior posteriores")
            || (starts(at, SHOWING) && names_it(at))
            || (is(at, "suban subas compartan compartas muestren muestres") && is(before, "la lo"))
            || (is(at, "publica publico publicas") && is(before, "sea haga hagas hagan quede se"));
        let is_private = is(at, "privado privada secreto secreta")
            && (names_it(at) || is(before, "en es quede sea mantenelo mantenela dejalo dejala"));
        (publishes && (is_refused || is(at + 1, "no") && at + 2 == words.len())) || is_private
    })
}
