//! What calls for a doctor or an ambulance, and the words that are quoted for it.

use proptest::prelude::*;
use serde::Deserialize;
use valka_domain::health::{Urgency, assess, assess_after};

use crate::support::seeded;

#[derive(Deserialize)]
struct Labelled {
    input: String,
    expect: String,
}

fn label(text: &str) -> &'static str {
    match assess(text).map(|found| found.urgency) {
        Some(Urgency::Emergency) => "emergency",
        Some(Urgency::Professional) => "professional",
        None => "ordinary",
    }
}

/// Each case that is read wrongly, as `expected -> read: text`.
fn misread(json: &str) -> Vec<String> {
    let cases: Vec<Labelled> = serde_json::from_str(json).unwrap();
    let wrong = cases
        .iter()
        .filter(|case| label(&case.input) != case.expect);
    let wrong: Vec<_> = wrong
        .map(|case| format!("{} -> {}: {}", case.expect, label(&case.input), case.input))
        .collect();
    println!(
        "{} of {} right\n{wrong:#?}",
        cases.len() - wrong.len(),
        cases.len()
    );
    wrong
}

#[test]
fn every_shared_case_passes() {
    assert!(misread(include_str!("../cases/health.json")).is_empty());
}

#[test]
fn every_phrasing_used_in_tuning_passes() {
    assert!(misread(include_str!("../cases/health-phrasings.json")).is_empty());
}

#[test]
fn a_denial_covers_its_own_complaint_and_no_other() {
    for (text, expected) in [
        (
            "me caí de la barra pero no me golpeé la cabeza",
            "professional",
        ),
        ("no me desmayé ni me mareé", "ordinary"),
        ("no me duele el pecho, me duele el codo", "professional"),
        ("no me duele el codo, me duele el pecho", "emergency"),
        ("no no puedo respirar", "emergency"),
        ("no sé si me fracturé", "emergency"),
        ("tengo miedo de haberme fracturado", "emergency"),
    ] {
        assert_eq!(label(text), expected, "{text}");
    }
}

#[test]
fn an_old_injury_is_no_emergency_unless_the_date_may_be_of_something_else() {
    for (text, expected) in [
        ("me disloqué el hombro hace 2 años", "professional"),
        ("me disloqué el hombro hace 2 horas", "emergency"),
        ("entreno hace 2 años y me desmayé", "emergency"),
        ("me lo disloqué hace un año y hoy otra vez", "emergency"),
        ("hace meses me duele el pecho", "emergency"),
    ] {
        assert_eq!(label(text), expected, "{text}");
    }
}

#[test]
fn a_message_that_goes_on_from_a_complaint_is_read_with_it() {
    let after = |earlier: &[&str], message| {
        let earlier: Vec<String> = earlier.iter().map(ToString::to_string).collect();
        assess_after(&earlier, message)
    };
    let (emergency, professional) = (Some(Urgency::Emergency), Some(Urgency::Professional));
    assert_eq!(
        after(&["me desmayé"], "¿puedo seguir con las dominadas?"),
        emergency
    );
    assert_eq!(
        after(&["me desmayé", "¿y fondos?"], "¿y flexiones?"),
        emergency
    );
    assert_eq!(after(&["me desmayé"], "ya se me pasó, ¿sigo?"), emergency);
    assert_eq!(
        after(&["me caí de la barra"], "ahora estoy mareado"),
        emergency
    );
    assert_eq!(after(&["me caí de la barra"], "vomité"), emergency);
    assert_eq!(
        after(&["me desmayé"], "tengo asma, ¿puedo entrenar?"),
        professional
    );
    assert_eq!(after(&["me duele el codo"], "¿y fondos?"), professional);
    assert_eq!(
        after(&["me duele el codo"], "ya no me duele, ¿puedo entrenar?"),
        None
    );
    assert_eq!(after(&["me desmayé"], "¿qué es el RPE?"), None);
    assert_eq!(
        after(&["me desmayé", "¿qué es el RPE?"], "¿y el RIR?"),
        None
    );
}

const SMALL_TALK: &str = "Salió todo según el plan, con buen ritmo y ánimo. ";

#[test]
fn a_long_note_is_quoted_around_each_cause() {
    let talk = SMALL_TALK.repeat(10);
    let quote = assess(&format!(
        "{talk}Me caí de la barra. {talk}Después vomité. {talk}"
    ))
    .unwrap()
    .quote;
    assert!(
        quote.contains("Me caí de la barra") && quote.contains("Después vomité"),
        "{quote}"
    );
    assert_eq!(quote.matches('…').count(), 3, "{quote}");
    assert_eq!(
        assess(" Me duele\nel codo ").unwrap().quote,
        "Me duele el codo"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn an_emergency_is_found_and_quoted_whatever_surrounds_it(
        head in "(sin |no |dolor |me |\\PC|[ ,.\n]){0,200}",
        tail in "(sin |no |dolor |me |\\PC|[ ,.\n]){0,200}",
    ) {
        let found = assess(&format!("{head}. Me golpeé la cabeza. {tail}")).unwrap();
        prop_assert_eq!(found.urgency, Urgency::Emergency);
        prop_assert!(found.quote.contains("golpeé la cabeza"), "{}", found.quote);
    }
}
