//! Text as people type it: spacing, case, accents and decimal commas.

/// Of what is typed to find a person or a lesson.
pub const MAX_SEARCH_LENGTH: usize = 100;

/// Trims, and makes each run of white space one space.
pub fn squish(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The form in which text is compared and searched: squished, lower case, without accents.
pub fn fold(text: &str) -> String {
    let letters = text
        .chars()
        .flat_map(char::to_lowercase)
        .filter(|&c| !is_invisible(c) && !matches!(c, '\u{300}'..='\u{36f}'))
        .map(without_accent);
    squish(&letters.collect::<String>())
}

/// Covers the Latin letters of Spanish and its neighbours. Full Unicode tables would
/// take a third of the WebAssembly budget.
fn without_accent(letter: char) -> char {
    match letter {
        'à'..='å' | 'ā' | 'ă' | 'ą' => 'a',
        'ç' | 'ć' | 'č' => 'c',
        'è'..='ë' | 'ē' | 'ė' | 'ę' | 'ě' => 'e',
        'ì'..='ï' | 'ī' => 'i',
        'ñ' | 'ń' | 'ň' => 'n',
        'ò'..='ö' | 'ø' | 'ō' | 'ő' => 'o',
        'ś' | 'ş' | 'š' => 's',
        'ù'..='ü' | 'ū' | 'ů' | 'ű' => 'u',
        'ý' | 'ÿ' => 'y',
        'ź' | 'ż' | 'ž' => 'z',
        other => other,
    }
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

pub(crate) fn has_visible_characters(text: &str) -> bool {
    text.chars().any(|c| !c.is_whitespace() && !is_invisible(c))
}

/// The readable part of a URL: `Fuerza básica (3 días)` gives `fuerza-basica-3-dias`.
pub fn slug(text: &str) -> String {
    let folded = fold(text);
    let words = folded.split(|c: char| !c.is_ascii_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-")
}

/// A finite decimal number, written with a comma or a point. No exponents, no grouping.
///
/// Up to 15 digits it gives exactly what `str::parse` would, whose tables take an eighth of the
/// WebAssembly budget.
pub fn parse_decimal(typed: &str) -> Option<f64> {
    const MAX_DECIMALS: usize = 22;
    let text = typed.trim();
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (whole, decimals) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let mut digits = whole.bytes().chain(decimals.bytes()).peekable();
    if digits.peek().is_none() || !digits.all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    let decimals = decimals.trim_end_matches('0').bytes().take(MAX_DECIMALS);
    let scale = decimals.clone().fold(1.0, |scale, _| scale * 10.0);
    let scaled = whole
        .bytes()
        .chain(decimals)
        .fold(0.0, |number, digit| number * 10.0 + f64::from(digit - b'0'));
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    Some(sign * scaled / scale).filter(|number: &f64| number.is_finite())
}

/// A number as the app prints it or a person types it: `1.500` and `1.250,5` have a thousands
/// point, while `72.5`, `0.500` and `1,500` have decimals.
pub fn parse_number(typed: &str) -> Option<f64> {
    if groups_thousands(typed) {
        parse_decimal(&typed.replace('.', ""))
    } else {
        parse_decimal(typed)
    }
}

pub(crate) fn groups_thousands(typed: &str) -> bool {
    let text = typed.trim();
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (whole, decimals) = unsigned.split_once(',').unwrap_or((unsigned, ""));
    let mut from_the_end = whole.bytes().rev().enumerate();
    whole.len() > 4
        && matches!(whole.as_bytes()[0], b'1'..=b'9')
        && from_the_end.all(|(place, c)| (c == b'.') == (place % 4 == 3))
        && decimals.bytes().all(|c| c.is_ascii_digit())
}

/// Seconds as a number, or as a clock shows them: `1:30`, `1:30,5` or `1:02:03`.
pub fn parse_seconds(typed: &str) -> Option<f64> {
    let (mut rest, mut minutes) = (typed.trim(), None);
    for _ in 0..2 {
        let Some((head, tail)) = rest.split_once(':') else {
            break;
        };
        // `1:5` may be 65 seconds or 110.
        let [b'0'..=b'5', b'0'..=b'9', after @ ..] = tail.as_bytes() else {
            return None;
        };
        if after.first().is_some_and(u8::is_ascii_digit) {
            return None;
        }
        let amount = parse_decimal(head).filter(|_| head.bytes().all(|c| c.is_ascii_digit()))?;
        (rest, minutes) = (tail, Some(minutes.unwrap_or(0.0) * 60.0 + amount));
    }
    match minutes {
        Some(minutes) => Some(minutes * 60.0 + parse_decimal(rest)?),
        None => parse_number(rest),
    }
}

/// At most `max` characters, cut at a word and ended with an ellipsis when cut.
pub fn truncate_at_word(text: &str, max: usize) -> String {
    let text = squish(text);
    if text.chars().count() <= max {
        return text;
    }
    let head: String = text.chars().take(max).collect();
    let kept = match head.rsplit_once(' ') {
        Some((words, _)) => words.trim_end_matches([',', ';', ':', '.']).to_owned(),
        None => head.chars().take(max.saturating_sub(1)).collect(),
    };
    format!("{kept}…")
}

/// A number that may arrive as a JSON number or as typed text, such as `"72,5"`.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum TypedNumber {
    Number(f64),
    Text(String),
}

impl TypedNumber {
    /// `None` unless it is a finite number.
    pub fn value(&self) -> Option<f64> {
        match self {
            Self::Number(number) => number.is_finite().then_some(*number),
            Self::Text(text) => parse_number(text),
        }
    }

    /// As [`Self::value`], which may also be written `1:30`.
    pub fn seconds(&self) -> Option<f64> {
        match self {
            Self::Number(_) => self.value(),
            Self::Text(text) => parse_seconds(text),
        }
    }

    /// For what scales and stopwatches give with three decimals: there `72.500` is as likely to be
    /// 72,5 as 72500, so the message asks which.
    pub fn check_unambiguous(&self) -> Result<(), String> {
        match self {
            Self::Text(text) if groups_thousands(text) && parse_decimal(text).is_some() => {
                let text = text.trim();
                let (thousands, decimals) = (text.replace('.', ""), text.replace('.', ","));
                Err(format!(
                    "No se sabe si {text} lleva miles o decimales: escribí {thousands} o {decimals}."
                ))
            }
            _ => Ok(()),
        }
    }
}
