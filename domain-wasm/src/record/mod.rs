//! Personal records: what makes one valid, and which ones may be compared.

mod form;
mod series;
mod unit;

pub use crate::exercise::MAX_EXERCISE_LENGTH;
pub use form::{Record, RecordForm};
pub use series::{Mark, Series, series};
pub use unit::Unit;

use crate::text::{fold, squish};

/// What two names share when they are one exercise, whatever their case, accents and spacing.
pub fn exercise_key(typed: &str) -> String {
    fold(typed)
}

/// The name as it is shown: ` dominadas  LASTRADAS` gives `Dominadas Lastradas`.
pub fn exercise_name(typed: &str) -> String {
    let mut name = String::new();
    let mut starts_word = true;
    for letter in squish(typed).chars().flat_map(char::to_lowercase) {
        let mut capital = letter.to_uppercase();
        // A capital that reads back as another letter (ß gives SS) would change the key.
        let reads_back = capital.clone().flat_map(char::to_lowercase).eq([letter]);
        match capital.next() {
            Some(capital) if starts_word && reads_back => name.push(capital),
            _ => name.push(letter),
        }
        starts_word = letter == ' ';
    }
    name
}
