//! The number that a prescription asks for, and what last time makes of it.

use super::tokens::Token;

/// What one cell asks for, in repetitions, seconds or kilograms.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Target {
    /// One value per set; the last one repeats.
    Exactly(Vec<f64>),
    Between(f64, f64),
    AtLeast(f64),
    /// The athlete decides: `AMRAP`, `moderada`.
    Open,
}

impl Target {
    /// `8-10` and `8 a 10` are ranges. `12-10-8`, `10-8` and `8/10` give one value per set.
    pub(super) fn of(values: Vec<f64>, joint: Option<&Token>) -> Self {
        match (values.as_slice(), joint) {
            (&[low, high], Some(joint)) if joint.is(RANGE) && low.abs() < high.abs() => {
                Self::Between(low, high)
            }
            _ => Self::Exactly(values),
        }
    }

    /// The coach's number wins; last time decides only within the room that the coach left.
    pub(super) fn prefill(&self, set_index: usize, last_time: Option<f64>) -> Option<f64> {
        match *self {
            Self::Exactly(ref values) => values.get(set_index).or(values.last()).copied(),
            Self::Between(from, to) => {
                Some(last_time.map_or(from, |last| last.max(from.min(to)).min(from.max(to))))
            }
            Self::AtLeast(least) => Some(last_time.map_or(least, |last| last.max(least))),
            Self::Open => last_time,
        }
    }
}

const RANGE: &str = "- a to o ~";
const LIST: &str = ", / ; y";

/// Numbers in a row, such as `8-10` or `30 s, 20 s`.
pub(super) struct Series<'a> {
    /// Each number times its unit. A number without one takes the next unit written.
    pub values: Vec<f64>,
    pub joint: Option<&'a Token>,
    pub has_unit: bool,
    pub rest: &'a [Token],
}

/// A number, the factor of its unit when one is written, and the tokens that follow.
pub(super) type Amount<'a> = (f64, Option<f64>, &'a [Token]);

pub(super) fn read_series(
    mut rest: &[Token],
    amount: fn(&[Token]) -> Option<Amount>,
) -> Series<'_> {
    let (mut values, mut joint, mut scaled) = (Vec::new(), None, 0);
    let mut next = amount(rest);
    while let Some((value, unit, after)) = next.take() {
        values.push(value);
        if let Some(factor) = unit {
            values[scaled..]
                .iter_mut()
                .for_each(|value| *value *= factor);
            scaled = values.len();
        }
        rest = after;
        if let [sign, after @ ..] = rest
            && (sign.is(RANGE) || sign.is(LIST))
        {
            next = amount(after);
            joint = joint.or(next.is_some().then_some(sign));
        }
    }
    Series {
        values,
        joint,
        has_unit: scaled > 0,
        rest,
    }
}
