//! Tells whether someone writes that they are in pain or injured.

use crate::text::fold;

const PAIN_STEMS: &str = "dolor dolid doler doli duel adolor lesion molesti molesta molesto \
    lastime lastimad lastimar esguin desgarr pinchazo puntada punzada contractur inflam hinch \
    fractur luxa disloc hernia hormigue entumec tendin epicondil bursitis fascitis lumbalgia \
    ciatica torci";
const PAIN_PHRASES: [&str; 6] = [
    "un tiron en",
    "me pincha",
    "me lastima",
    "me lastimo",
    "me dule",
    "me rompi",
];
/// These deny the pain, or speak of one that has not happened.
const NEGATIONS: &str = "no sin ni cero 0 nada ningun ninguna nunca tampoco evitar evito evita \
    evitan prevenir prevengo previene prevencion riesgo miedo";
/// What may stand between a negation and its pain: `no me ha dolido`, `evitar las lesiones`.
const FILLERS: &str = "me te le ha he han hay hubo tengo tuve tenia tenido tener siento senti \
    sentido sentir note noto estoy quede dio da de tipo mas ya una un las posibles futuras a quiero";
const DENIALS_AFTER: &str = "no cero 0 ninguno ninguna nada";

/// True for `me duele el hombro`; false for `sin dolor` and `cómo evitar lesiones`.
pub fn mentions_pain(text: &str) -> bool {
    let folded = fold(&text.replace('\n', "."));
    folded
        .split(['.', ',', ';', '!', '?', '¿', '¡', '(', ')'])
        .any(clause_mentions_pain)
}

fn clause_mentions_pain(clause: &str) -> bool {
    let words: Vec<&str> = clause
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    // `No puedo colgarme sin dolor` denies twice.
    let inability = words
        .windows(2)
        .position(|pair| pair[0] == "no" && is_among(pair[1], "puedo pude logro consigo"));

    (0..words.len())
        .filter(|&at| names_pain(&words[at..]))
        .any(|at| {
            let earlier = words[..at].iter().rev();
            let negation = earlier.take(5).find(|word| !is_among(word, FILLERS));
            match (negation, &words[at + 1..]) {
                (Some(&"sin"), _) => inability.is_some_and(|start| start < at),
                (Some(word), _) if is_among(word, NEGATIONS) => false,
                (_, [answer] | [answer, "10"]) => !is_among(answer, DENIALS_AFTER) || at > 0,
                _ => true,
            }
        })
}

fn names_pain(words: &[&str]) -> bool {
    let is_phrase = |phrase: &&str| {
        phrase
            .split(' ')
            .eq(words.iter().copied().take(phrase.split(' ').count()))
    };
    let mut stems = PAIN_STEMS.split_ascii_whitespace();
    stems.any(|stem| words[0].starts_with(stem)) || PAIN_PHRASES.iter().any(is_phrase)
}

fn is_among(word: &str, choices: &str) -> bool {
    choices.split_ascii_whitespace().any(|one| one == word)
}
