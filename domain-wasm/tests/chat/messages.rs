//! What a message may hold, and what it says about publication and pain.

use valka_domain::chat::{asks_not_to_publish, check_message, mentions_pain, without_name};

#[test]
fn a_message_holds_up_to_2000_characters_not_bytes() {
    assert!(check_message(&"ñ".repeat(2000)).is_ok());
    let errors = check_message(&"ñ".repeat(2001)).unwrap_err();
    assert_eq!(
        errors.get("message"),
        Some("El texto tiene 2001 caracteres y el máximo es 2000.")
    );
}

#[test]
fn a_blank_message_or_one_with_a_nul_is_refused() {
    for typed in ["", " \n\t", "\u{200b}", "hola\0"] {
        assert!(check_message(typed).is_err(), "{typed:?}");
    }
}

#[test]
fn the_opt_out_phrase_counts_in_any_case_or_spacing() {
    for message in [
        "No publicar mi pregunta",
        "NO PUBLICAR MI PREGUNTA. ¿Cómo hago fondos?",
        "hola,  no   publicar\nmi\u{a0}pregunta",
        "nopublicarmipregunta",
        "'No públicar mi pregunta'",
        "por favor no publiques mi pregunta",
        "No quiero que publiquen mi pregunta",
        "no quiero q publiken esto",
        "No me gustaría para nada que se publique",
        "prefiero que mi consulta no sea pública",
        "No autorizo la publicación",
        "porfa no la suban",
        "no compartan esta conversación",
        "no quiero que mi pregunta aparezca en la web",
        "que nadie vea esto",
        "Que quede en privado",
        "esto es privado",
        "que quede entre nosotros",
        "sin publicar, ¿cómo hago fondos?",
        "publicar no",
    ] {
        assert!(asks_not_to_publish(message), "{message}");
    }
    for message in [
        "Pueden publicar mi pregunta",
        "No me sale la bandera",
        "no puedo subir a la barra",
        "no hay una barra pública cerca",
        "no tengo un poste",
        "¿dan clases privadas?",
        "No me sale. Pueden publicar esto",
    ] {
        assert!(!asks_not_to_publish(message), "{message}");
    }
}

#[test]
fn pain_and_injury_are_noticed() {
    for text in [
        "Me duele el hombro",
        "DOLOR en el codo",
        "me dolió la muñeca al final",
        "creo que me lesioné",
        "molestia en la rodilla",
        "tengo tendinitis",
        "sentí un tirón en la espalda",
        "no se me va el dolor",
        "No, me duele",
        "no puedo colgarme sin dolor",
        "sin dolor de hombro pero me molesta el codo",
        "hoy no\ndolor lumbar",
        "no tengo mucho dolor",
        "no entrené por dolor",
    ] {
        assert!(mentions_pain(text), "{text}");
    }
}

#[test]
fn denied_or_prevented_pain_is_not_pain() {
    for text in [
        "",
        "Todo bien, sin dolor",
        "sin dolor ni molestias",
        "ya no me duele",
        "no sentí ningún dolor",
        "nada de dolor",
        "cero molestias",
        "Dolor: no",
        "dolor 0/10",
        "¿Cómo evitar lesiones en calistenia?",
        "qué hago para no lesionarme",
        "no quiero lesionarme",
        "tengo miedo de lastimarme",
        "día de tirón",
        "qué lástima que llovió",
    ] {
        assert!(!mentions_pain(text), "{text}");
    }
}

#[test]
fn a_name_is_hidden_as_whole_words_in_any_case_or_accent() {
    let text = without_name(
        "¡Hola, ANA lucia! La semana de los fondos",
        "Ana Lucía de los Santos",
    );
    assert_eq!(text, "¡Hola, [nombre] [nombre]! La semana de los fondos");
}

#[test]
fn a_name_that_is_also_a_word_is_hidden_only_where_it_names_someone() {
    for (name, text, expected) in [
        (
            "Luis Barra",
            "¿Cómo agarro la barra? Entreno sin barra",
            None,
        ),
        (
            "Luis Barra",
            "Barra o anillas, ¿qué es mejor? Me gusta la Barra",
            None,
        ),
        ("Sol Pino", "hago el pino al sol", None),
        ("Ana Soga", "salto con la soga", None),
        (
            "Luis Barra",
            "acá luis barra, en la barra",
            Some("acá [nombre] [nombre], en la barra"),
        ),
        (
            "Luis Barra",
            "Muy bien, Barra. Usá la barra",
            Some("Muy bien, [nombre]. Usá la barra"),
        ),
        (
            "Sol Pino",
            "Sol, probá el pino. hola sol",
            Some("[nombre], probá el pino. hola [nombre]"),
        ),
        (
            "Nico Tervález",
            "soy el nico, o tervalez",
            Some("soy el [nombre], o [nombre]"),
        ),
    ] {
        assert_eq!(without_name(text, name), expected.unwrap_or(text));
    }
}
