//! What someone who is hurt or ill is told. No back end is asked, so none can suggest an exercise.

use valka_domain::text::fold;

use super::{markdown::link, search::Index};

const SEE_A_PROFESSIONAL: &str = "Por lo que contás, **consultá a un médico o fisioterapeuta** antes \
    de seguir entrenando, y avisale a tu entrenador. Desde un chat no se puede saber qué tenés ni qué \
    te conviene. Si el dolor es fuerte o en el pecho, o si hay hinchazón, hormigueo, pérdida de fuerza \
    o falta de aire, buscá atención ahora.";

/// Short, because the chat scrolls to a reply's end and its first line must stay in view on a phone.
pub fn emergency(number: &str) -> String {
    format!(
        "**Pará y llamá al {number} ahora.** Puede ser una emergencia.\n\n\
        No te quedes a solas. Si alguien se golpeó, que no se mueva. \
        Aunque se te pase, no entrenes hasta que te vea un médico."
    )
}

pub fn professional(library: &Index) -> String {
    let hits = library.search("evitar lesiones", 1);
    match hits
        .iter()
        .find(|hit| fold(&hit.source.title).contains("lesion"))
    {
        Some(hit) => format!(
            "{SEE_A_PROFESSIONAL}\n\nMientras tanto, podés leer {}.",
            link(&hit.source.title, &hit.source.path)
        ),
        None => SEE_A_PROFESSIONAL.to_owned(),
    }
}
