//! Tells whether what someone wrote calls for a doctor, or for an ambulance.
//!
//! `words` reads the text by sound, `signs` lists the shapes that a complaint takes, `context` drops
//! those that are denied or only feared, and this file weighs the ones left. In doubt it refers.

mod context;
mod flag;
mod pattern;
mod quote;
mod signs;
mod vocabulary;
mod words;

use std::ops::Range;

pub use flag::{FLAG_DAYS, Flag, Note, Source};
use serde::Serialize;
use signs::Sign::{self, *};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Urgency {
    /// See a doctor or a physiotherapist before training.
    Professional,
    /// Stop and call for help.
    Emergency,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Assessment {
    pub urgency: Urgency,
    /// The text, or when it is long, what surrounds the words that decided.
    pub quote: String,
}

/// Any sign of `one` decides, if a sign of `with` is there too and none of `unless`.
struct Rule {
    one: &'static [Sign],
    with: Option<&'static [Sign]>,
    unless: &'static [Sign],
}

const fn alone(one: &'static [Sign], unless: &'static [Sign]) -> Rule {
    Rule {
        one,
        with: None,
        unless,
    }
}

const fn together(one: &'static [Sign], with: &'static [Sign]) -> Rule {
    Rule {
        one,
        with: Some(with),
        unless: &[],
    }
}

const EMERGENCIES: &[Rule] = &[
    alone(&[Critical, Trauma], &[]),
    alone(&[Alarming], &[Effort]),
    alone(&[OwnChest], &[Technique]),
    together(
        &[Accident, Fall, Mishap],
        &[Dazed, Disabled, Alarming, HeadOrNeck, Down],
    ),
    together(&[Racing], &[Alarming, Puffed, Dazed, Lasting, Shaky]),
    together(&[Alarming], &[Dazed, Lasting, Vulnerable, Shaky]),
    together(
        &[Vulnerable],
        &[Bleeding, Dazed, Puffed, Racing, Shaky, Fall],
    ),
    together(&[Bleeding], &[Lasting, OwnHead]),
    together(&[Dazed], &[Down, Disabled]),
];

const REFERRALS: &[Rule] = &[
    alone(
        &[
            Ailment, Accident, Alarming, Bleeding, Dazed, Disabled, Racing, Vulnerable,
        ],
        &[],
    ),
    // Falling is how a balance is learnt.
    alone(&[Fall], &[Balance, Unhurt]),
    // Whatever they call it, one's own knee comes up because of its form or because it is hurt.
    alone(&[OwnPart], &[Technique, Unhurt]),
    together(&[OwnPart], &[Fall, Mishap, Permission]),
];

/// With one of these, a message is read along with the one before it.
const FOLLOW_UPS: &[Sign] = &[Permission, Sequel, Dazed, Disabled];

/// `None` for `hoy sin dolor`, `ejercicios de tirón` and `me muero de ganas`.
pub fn assess(text: &str) -> Option<Assessment> {
    let found = context::signs_in(text);
    let (urgency, causes) = weigh(&found)?;
    Some(Assessment {
        urgency,
        quote: quote::around(text, causes),
    })
}

/// Reads a chat message with the ones before it, oldest first: `¿y puedo seguir?` is still about
/// the fall, while a new subject is not.
pub fn assess_after(earlier: &[String], message: &str) -> Option<Urgency> {
    let own = context::signs_in(message);
    let mut thread: Vec<Found> = Vec::new();
    let mut goes_on = has(&own, FOLLOW_UPS).is_some();
    for text in earlier.iter().rev() {
        if !goes_on {
            break;
        }
        let signs = context::signs_in(text);
        goes_on = has(&signs, FOLLOW_UPS).is_some();
        thread.extend(signs);
    }
    let urgency = |signs: &[Found]| weigh(signs).map(|(urgency, _)| urgency);
    let is_new_complaint =
        urgency(&own).is_some() && has(&own, &[Sequel, Dazed, Disabled]).is_none();
    // Feeling better ends a referral, but not an emergency.
    let is_mended = has(&own, &[Unhurt]).is_some() && urgency(&thread) < Some(Urgency::Emergency);
    let carried = (!is_new_complaint && !is_mended)
        .then(|| urgency(&thread).max(urgency(&[own.as_slice(), &thread].concat())));
    urgency(&own).max(carried.flatten())
}

/// A sign, and the bytes of the text that show it.
type Found = (Sign, Range<usize>);

fn weigh(found: &[Found]) -> Option<(Urgency, Vec<Range<usize>>)> {
    let apply = |rule: &Rule| {
        let mut causes = vec![has(found, rule.one)?];
        if let Some(with) = rule.with {
            causes.push(has(found, with)?);
        }
        has(found, rule.unless).is_none().then_some(causes)
    };
    [
        (Urgency::Emergency, EMERGENCIES),
        (Urgency::Professional, REFERRALS),
    ]
    .into_iter()
    .find_map(|(urgency, rules)| Some((urgency, rules.iter().find_map(apply)?)))
}

fn has(found: &[Found], signs: &[Sign]) -> Option<Range<usize>> {
    let (_, bytes) = found.iter().find(|(sign, _)| signs.contains(sign))?;
    Some(bytes.clone())
}
