//! Finds street addresses: a street with its door number or its corner. A town alone is not one.

use super::{
    Found,
    tokens::{Tokens, before},
    words::{COMMON, MONTHS, PARTICLES, UNITS},
};

const HOME_CUES: &str = "vivo en|vivo por|vivo sobre|vivimos en|resido en|mi direccion|\
    direccion es|direccion :|domicilio|mi casa es|mi casa queda en|mi casa esta en|me mude a";
/// These are said of much else: `estoy en la semana 3`.
const PLACE_CUES: &str = "estoy en|estamos en|queda en|trabajo en|buscame en|buscarme por";
const STREET_KINDS: &str = "calle avenida av avda bulevar boulevard bvar blvd br pasaje rambla";
/// Kinds of street that are also everyday words: `camino 30 minutos`.
const ROAD_KINDS: &str = "camino cno ruta";
const TITLES: &str = "av avda bvar blvd br cno dr dra gral cnel ing pte sta mtro prof";
const NUMBER_SIGNS: &str = "n no nro num numero ° # . al km";
const DETAILS: &str = "apto apt ap apartamento depto piso casa block torre solar manzana padron";
const TRAINING: &str = "semana sesion dia nivel fase rpe paso serie programa plan";
const MOST_WORDS: usize = 8;

pub(super) fn find(tokens: &Tokens, at: usize) -> Option<Found> {
    let (start, end) = if let Some(cue) = tokens.after(at, HOME_CUES) {
        let start = tokens.skip(cue, "es en : ,");
        (start, home_end(tokens, start)?)
    } else if let Some(start) = tokens.after(at, PLACE_CUES) {
        let name_end = name_end(tokens, start)?;
        let is_named = (start..name_end).any(|at| tokens.is_capitalised(at));
        let end = door_end(tokens, name_end).filter(|&end| tokens.text(end - 1).len() >= 3)?;
        (start, is_named.then_some(end)?)
    } else {
        (at, street_end(tokens, at)?)
    };
    Some((start..details_end(tokens, end), "[dirección]"))
}

/// After `vivo en`: a street, perhaps after its town.
fn home_end(tokens: &Tokens, start: usize) -> Option<usize> {
    let located = |start| {
        let end = name_end(tokens, start)?;
        door_end(tokens, end).or_else(|| corner_end(tokens, end))
    };
    located(start).or_else(|| {
        let comma = name_end(tokens, start).filter(|&end| tokens.is(end, ","))?;
        let street = tokens.skip(comma + 1, "en");
        located(street).filter(|_| tokens.is_capitalised(street))
    })
}

/// A street that says what it is: `calle Rivera`, `av. italia 3057`, `ruta 5 km 183`.
fn street_end(tokens: &Tokens, at: usize) -> Option<usize> {
    let is_road = tokens.is(at, ROAD_KINDS);
    if !is_road && !tokens.is(at, STREET_KINDS) {
        return None;
    }
    let is_abbreviated = tokens.is(at, TITLES) && tokens.is(at + 1, ".");
    let name = at + 1 + usize::from(is_abbreviated);
    if tokens.is_number(name) && tokens.is(name + 1, "km n nro numero") {
        return door_end(tokens, name + 1);
    }
    let end = name_end(tokens, name)?;
    let is_named = tokens.is_capitalised(end - 1);
    let door = door_end(tokens, end);
    if is_road {
        return door.filter(|_| is_named);
    }
    let is_home = tokens.is(before(at), "la en") && tokens.is(before(before(at)), "vivo en");
    door.or_else(|| corner_end(tokens, end))
        .or_else(|| (is_named && is_home).then_some(end))
}

/// The end of a street's name, such as `Dr. Luis A. de Herrera` or `18 de Julio`.
fn name_end(tokens: &Tokens, start: usize) -> Option<usize> {
    let (mut at, mut end) = (start, None);
    for _ in 0..MOST_WORDS {
        let is_short = tokens.is(at, TITLES) || tokens.text(at).len() == 1;
        let is_date = tokens.is(at + 1, "de") && tokens.is(at + 2, MONTHS);
        let is_number_word = tokens.is(at, "y") && tokens.is(before(at), "treinta");
        if at > start && (tokens.starts_line(at) || tokens.is(at, NUMBER_SIGNS)) {
            break;
        } else if tokens.is_word(at) && is_short && tokens.is(at + 1, ".") {
            at += 2;
        } else if tokens.is(at, PARTICLES) || is_number_word || (tokens.is_number(at) && is_date) {
            at += 1;
        } else if is_name_word(tokens, at) {
            at += 1;
            end = Some(at);
        } else {
            break;
        }
    }
    end
}

fn is_name_word(tokens: &Tokens, at: usize) -> bool {
    let is_other = [COMMON, UNITS, TRAINING, "esquina esq"]
        .iter()
        .any(|words| tokens.is(at, words));
    tokens.is_word(at) && !is_other
}

fn door_end(tokens: &Tokens, name_end: usize) -> Option<usize> {
    let signs = name_end + usize::from(tokens.is(name_end, ","));
    let door = tokens.skip(signs, NUMBER_SIGNS);
    let digits = tokens.text(door).len();
    let is_quantity = tokens.is(door + 1, UNITS)
        || (tokens.is(door + 1, ": , . -") && tokens.is_attached(door + 2) && digits < 3);
    let is_new_sentence = tokens.is(signs, ".") || (signs > name_end && digits < 3);
    (tokens.is_number(door) && digits <= 5 && !is_quantity && !is_new_sentence).then_some(door + 1)
}

/// `esquina Rivera`, `esq. Rivera`, `casi Rivera` or `entre Rivera y Artigas`.
fn corner_end(tokens: &Tokens, at: usize) -> Option<usize> {
    let name = tokens.after(at, "esquina|esq .|esq|casi|entre")?;
    let end = name_end(tokens, name)?;
    if !tokens.is(at, "esquina esq") && !tokens.is_capitalised(end - 1) {
        return None;
    }
    let has_second = tokens.is(at, "entre") && tokens.is(end, "y");
    let second = has_second.then(|| name_end(tokens, end + 1)).flatten();
    Some(second.unwrap_or(end))
}

/// Goes on through `bis`, `apto. 3` and the corner.
fn details_end(tokens: &Tokens, mut end: usize) -> usize {
    for _ in 0..4 {
        let next = tokens.skip(end, ",");
        let value = tokens.skip(next + 1, NUMBER_SIGNS);
        end = if tokens.is(next, "bis") {
            next + 1
        } else if (tokens.is(next, DETAILS) || tokens.is(next, "/")) && tokens.is_number(value) {
            value + 1
        } else {
            corner_end(tokens, next).unwrap_or(end)
        };
    }
    end
}
