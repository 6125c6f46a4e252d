//! Personal data goes, and talk about training stays.

use crate::support::{cases, seeded};
use proptest::prelude::*;
use valka_domain::{redact, redact_except};

#[test]
fn every_shared_case_passes() {
    for case in cases(include_str!("../cases/redact.json")) {
        let redacted = redact(&case.input);
        for (key, is_kept) in [("removes", false), ("keeps", true)] {
            for text in case.expect[key].as_array().unwrap() {
                let is_there = redacted.contains(text.as_str().unwrap());
                assert_eq!(is_there, is_kept, "{}: {text} in {redacted}", case.name);
            }
        }
    }
}

/// In each text, `<...>` marks what must become `label`.
#[track_caller]
fn assert_hidden(label: &str, marked: &[&str]) {
    let wrong: Vec<String> = marked
        .iter()
        .filter_map(|text| {
            let (head, rest) = text.split_once('<').unwrap();
            let (secret, tail) = rest.split_once('>').unwrap();
            let redacted = redact(&format!("{head}{secret}{tail}"));
            (redacted != format!("{head}{label}{tail}")).then(|| format!("{text} => {redacted}"))
        })
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn phones_go_however_they_are_written() {
    assert_hidden(
        "[teléfono]",
        &[
            "al <099.123.456> de tarde",
            "al <099 12 34 56> 3 veces",
            "hago 3x10 <099123456>",
            "hice 20 12 <099 123 456>",
            "cel<099123456>",
            "es <(099) 123-456>.",
            "es <099\u{a0}123\u{200b}–456>",
            "es <０９９１２３４５６>",
            "es <99 123 456>",
            "es <099 100 200>",
            "es <(+598) 99 123 456>",
            "es <00598 099 123 456>",
            "es <+598 2901 2345> 2 veces",
            "es <2901-2345>",
            "es <4362 10 98>",
            "mi cel es <99 12 34 56>",
            "tel: <2900 1000>",
            "whatsapp <+54 9 11 2345-6789>",
            "<99 123 456> x favor",
            "<4362 1098>x si acaso",
            "<4362 1098> k me llamen",
            "<99123456> m avisan",
            "<2901 2345> s puede?",
            "mi cel es <99 123 456> días de semana",
            "escribí al <91 00 00 10> x las dudas",
            "avisen al <2900 1000>",
            "<94 23 45 67> es el mío",
            "<099*123*456>",
            "<099. 123. 456>",
            "cel <99, 123, 456>, 3 veces",
            "es <cero nueve nueve uno dos tres cuatro cinco seis>",
        ],
    );
}

#[test]
fn documents_cards_and_foreign_numbers_go() {
    assert_hidden(
        "[documento]",
        &[
            "es <1.234.567-2>",
            "es <1.234.567>",
            "es <4 567 890 5>",
            "es <4567890/5>",
            "C.I. <987.654-3>",
            "DNI <34.567.891>",
        ],
    );
    assert_hidden(
        "[número]",
        &[
            "es <4111 1111 1111 1234>",
            "es <+34 612 34 56 78>",
            "es <11 2345-6789>",
            "es <5511987654321>",
        ],
    );
}

#[test]
fn addresses_of_mail_and_accounts_go() {
    assert_hidden(
        "[correo]",
        &[
            "a <099123456@example.com>, gracias",
            "(<josé.o'neil@correo.example.uy>)",
            "a <ana@gmail> hoy",
            "a <ana @ example.com> hoy",
            "a <ana arroba example punto com punto uy> hoy",
            "a <ana(at)example.com> hoy",
            "a <ana@163.com> hoy",
        ],
    );
    assert_hidden(
        "[usuario]",
        &[
            "<@ana>.",
            "en <@_ana_> subo todo",
            "en <@99barras> subo todo",
            "mi instagram es <anabarras>",
            "ig: <ana.barras>",
        ],
    );
    assert_hidden(
        "[enlace]",
        &["mirá <https://www.instagram.com/ana.b?igsh=x1>."],
    );
}

#[test]
fn introduced_names_go_whole() {
    assert_hidden(
        "[nombre]",
        &[
            "me llamo <juan pérez> y entreno",
            "me llamo <ana> quiero hacer fondos",
            "ME LLAMO <JUAN PÉREZ> Y ENTRENO",
            "Me llamo <María de los Ángeles Da Silva>, hola",
            "Me llamo <Jean-Paul O'Neil>",
            "Me llamo <Juan P. Tervález>",
            "Me llamo <Ana> arranqué hace poco",
            "Me llamo <A\u{301}ngel>\nDominadas: 3",
            "Nombre: <Lucía>",
            "Hola, soy <Valkiria Tervález> y entreno",
            "hola soy <martin>, quiero empezar",
            "mi hija se llama <zoe> y tiene 14",
            "entreno con mi hermano <Nahuel>",
        ],
    );
}

#[test]
fn street_addresses_go_whole() {
    assert_hidden(
        "[dirección]",
        &[
            "vivo en <los teros 1482 bis apto. 3> y entreno",
            "Vivo en <18 de Julio 1234>, ¿hay barras?",
            "Vivo en <Dr. Luis A. de Herrera Nº 987>",
            "Vivo en <Treinta y Tres 456>",
            "Vivo en <Durazno, Artigas 456>",
            "vivo en <artigas esquina rivera> y entreno",
            "vivo en la <calle Los Teros> y entreno",
            "Dirección: <Bvar. Ceibal 2345/301>",
            "Estoy en <Sarandí 812> de tarde",
            "queda por <av italia 3057>",
            "vivo en <ruta 5 km 183>",
        ],
    );
}

#[test]
fn the_clubs_own_contacts_stay_and_others_like_them_go() {
    let club = "+598 99 000 111\nmariana@club.example\nAv. Ceibal 1234, Durazno";
    let own = "al 099-000-111 o +59899000111, Mariana@club.example, en Av. Ceibal 1234";
    assert_eq!(redact_except(own, club), own);
    assert_eq!(
        redact_except("al 099 000 112, ana@club.example, en Av. Ceibal 1235", club),
        "al [teléfono], [correo], en [dirección]"
    );
}

const TRAINING_TALK: [&str; 28] = [
    "hice 20, 15, 12, 10 y llegué al 20 15 12 10",
    "corrí 4100 4237 m en total",
    "descanso 90 75 62 48",
    "de 09:30, 10:45, 3 veces",
    "Hice 95 100 105 kg y 100-110-120",
    "pirámide 10-9-8-7-6-5-4-3-2-1",
    "aguanté 45 60 75 90 y luego 102 108 114",
    "lastre +10 15 20 25 30",
    "como 2000-2500 kcal, antes 2200 2400",
    "el 09-12-2025 3 series, el 2026-03-15 otras 4",
    "en 2024 2025 2026 entrené",
    "quiero llegar a 1.000.000 o 1000000",
    "5x3@80% y 3x8@8.5, 3x5 @RPE8 y 4x5@20kg.Después descanso",
    "hola amig@s, ¿cómo andan tod@s?",
    "me llamó la atención y me llamo mucho la atención",
    "Soy Principiante y soy de Durazno",
    "SOY NUEVO EN ESTO",
    "Vivo en Durazno hace 3 años",
    "Vivo en Montevideo, entreno 3 veces",
    "vivo en un apartamento de 40 metros",
    "Estoy en la semana 3 y estoy en Fuerza Base 2",
    "camino rápido 40 minutos por la rambla 3 veces",
    "corro por la rambla 5 km",
    "me dicen que haga fondos",
    "vi en instagram un ejercicio",
    "tempo 3-1-2-0 de 18:30 a 19:45",
    "https://youtu.be/dQw4w9WgXcQ",
    "👨‍👩‍👧 ¡vamos!",
];

#[test]
fn talk_about_training_stays_as_typed() {
    assert_eq!(TRAINING_TALK.map(redact), TRAINING_TALK);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_mobile_goes_wherever_it_stands(
        phone in "(09|\\+598 ?9)[1-9][ .-]?[0-9]{3}[ .-]?[0-9]{3}",
        head in prop::sample::select(&TRAINING_TALK[..]),
        tail in prop::sample::select(&TRAINING_TALK[..]),
    ) {
        let redacted = redact(&format!("{head}; {phone}; {tail}"));
        prop_assert_eq!(redacted, format!("{head}; [teléfono]; {tail}"));
    }

    #[test]
    fn any_list_of_reps_stays(reps in prop::collection::vec(1..60u8, 1..12), gap in "[ /-]") {
        let reps: Vec<String> = reps.iter().map(u8::to_string).collect();
        let text = format!("Hice {}", reps.join(&gap));
        prop_assert_eq!(redact(&text), text);
    }

    #[test]
    fn no_mix_of_cues_and_signs_panics_or_leaves_an_address(
        noise in "(me llamo |vivo en |calle |soy |ig: |arroba|Ana|09|598|\\PC|[ @.+()\n0-9-]){0,30}",
    ) {
        let redacted = redact(&format!("{noise}; ana@example.com"));
        prop_assert!(!redacted.contains("example"), "{}", redacted);
    }
}
