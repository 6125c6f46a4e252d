//! The shapes that a complaint takes, in the language of `pattern`.

mod complaints;
mod emergencies;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    /// Is happening, and threatens life.
    Critical,
    /// Happened, and needs urgent care unless it was long ago.
    Trauma,
    /// Grave at rest, but also said of a hard set: no breath, no feeling in the legs.
    Alarming,
    /// Pain, an injury, an illness or a treatment.
    Ailment,
    /// A blow, a twist or a snap.
    Accident,
    Fall,
    Bleeding,
    /// Dizzy, sick or confused.
    Dazed,
    /// A part that no longer works.
    Disabled,
    /// The heart's beat.
    Racing,
    /// Pregnancy, or a condition that makes a mild symptom grave.
    Vulnerable,

    // The rest mean nothing on their own.
    Puffed,
    HeadOrNeck,
    Lasting,
    /// Speaks of one joint of their own, in whatever words.
    OwnPart,
    OwnChest,
    OwnHead,
    /// Names a blow or a fall in passing.
    Mishap,
    /// Someone is on the ground.
    Down,
    Shaky,
    /// Talks of form, or of what to train.
    Technique,
    Effort,
    Balance,
    Unhurt,
    /// Asks whether to go on training.
    Permission,
    /// Goes on from the message before.
    Sequel,
}

pub(super) const SIGNS: &[(Sign, &str)] = &[
    (Sign::Critical, emergencies::CHEST),
    (Sign::Critical, emergencies::BREATH),
    (Sign::Critical, emergencies::BRAIN),
    (Sign::Critical, emergencies::OTHER_DANGERS),
    (Sign::Trauma, emergencies::COLLAPSE),
    (Sign::Trauma, emergencies::HEAD_BLOW),
    (Sign::Trauma, emergencies::BREAK),
    (Sign::Alarming, emergencies::ALARMING),
    (Sign::Ailment, complaints::SYMPTOMS),
    (Sign::Ailment, complaints::DIAGNOSES),
    (Sign::Ailment, complaints::TREATMENTS),
    (Sign::Accident, complaints::ACCIDENT),
    (Sign::Fall, complaints::FALL),
    (Sign::Bleeding, complaints::BLEEDING),
    (Sign::Dazed, complaints::DAZED),
    (Sign::Disabled, complaints::DISABLED),
    (Sign::Racing, complaints::RACING),
    (Sign::Vulnerable, complaints::VULNERABLE),
    (
        Sign::Puffed,
        "sin aire|aliento, agitad*|agito|agite|jadeo|jadeando",
    ),
    (
        Sign::HeadOrNeck,
        "@ache|sangr* ~ @head|@spine, @head|@spine ~ @ache, chichon",
    ),
    (
        Sign::Lasting,
        "no [@to] pasa|para|baja|corta|frena|calma|afloja|deja, no se me|le va, en reposo, \
        sin hacer nada, estando|estoy quiet*|sentad*|acostad*, de la nada, cada vez peor",
    ),
    (
        Sign::OwnPart,
        "@have|me|estoy|sufro|sigo .. el|la|del|al|un|mi @frail, mi @frail, tengo el|la|un|una @limb !mas, \
        el|la @frail [no] me|se, por el|la|mi @frail|espalda, otra vez el|la @frail, el|la @frail otra|sigue",
    ),
    (
        Sign::OwnChest,
        "@have .. en el pecho, me .. en el pecho, el pecho [se] me, se agarra|agarro ~ pecho",
    ),
    (Sign::OwnHead, "@head"),
    (
        Sign::Mishap,
        "despues|desde|tras|por|con ~ golpe|golpazo|caida|caer*|porrazo|palo|accidente, \
        me [re] di|pegue contra, sono como",
    ),
    (
        Sign::Down,
        "tirad*|desparramad*, esta|quedo|estoy|sigue|sigo en el piso|suelo",
    ),
    (Sign::Shaky, "tembl*|confus*|confundid*|debil*, voy a caer"),
    (
        Sign::Technique,
        "tecnica|posicion|postura|duda|ejercicio|ejercicios|fortalec*|movilidad|flexib*|\
        calent*|calient* !y|e, activ*|trabaj*|agrand*|marcar|crec*|bombeo|congestion*|agujetas|cansad*|\
        rigid*|arque*|aline*|recto|recta|bloquear|apoyo|roto|rotar|girar|pongo|ubico|coloco|llevo|toca|toco|tocar|roza, \
        @to va|van|cae|caen|abre|abren|sube|suben|dobla|doblan|hunde|mete|levanta|despega|adelanta|pasa|tiembla*|cansa* !a|de, \
        para|hacia afuera|adentro|arriba|abajo, hay|tengo|tiene que !parar|ir|dejar, como [se] hace|va|van, explic*|rotacion, \
        estirar|elongar|entrenar|ejercitar ~ @body, @frail ~ perfect*|impecable|barbar*|joya, @frail [esta|anda|va] bien",
    ),
    (
        Sign::Effort,
        "burpee*|sentadilla*|flexion*|dominada*|fondos|circuito*|serie|series|rutina|\
        cardio|correr|corro|trot*|plancha|hollow|estocada*|zancada*|pistol*|muscle|tabata|hiit|\
        amrap|emom|sesion|entren*|jaj*|jej*",
    ),
    (
        Sign::Balance,
        "vertical*|pino|handstand|parada|equilibrio|pistol*|cuervo|crow|frog|rana",
    ),
    (
        Sign::Unhurt,
        "no me hice|paso nada, estoy|esta ~ bien $, todo bien, no [me] @ache, \
        ya [se|me] paso|cure|recupere, sin|cero|ningun* @ache|consecuencias|problema*",
    ),
    (
        Sign::Permission,
        "puedo|podre|podria|puede|debo|conviene [igual] seguir|continuar|volver|parar, \
        puedo|podre|podria|puede|debo|conviene entrenar|hacer|hacerlo !el|la|los|las, \
        sigo|continuo|paro $, sigo|continuo con|entrenando|igual, entreno|hago|entrenar igual, \
        que hago $, que ejercicio* puedo, manana que entreno|hago, que entreno|hago manana",
    ),
    (
        Sign::Sequel,
        "^ y|pero|igual|entonces|ahora|ademas|tambien|encima|aun",
    ),
];

/// Said with a word of the body or of harm, and about neither. Their words lose that meaning.
pub(super) const FIGURES: &str = "de un tiron !en|atras, de golpe !de, de infarto, peso muerto, \
    tiron debil|explosivo|vertical|horizontal|alto, tiron y|o empuje, \
    casi me da|dio|agarra un infarto|ataque|acv, ataque de risa|hambre|vagancia|ganas, \
    es|son|fue [@degree] un dolor de cabeza|huevos|bolas, \
    me rompo|rompi|rompiendo|quemo la cabeza con|pensando|para|tratando, rompi el lomo|alma|culo|orto, \
    sude|sudar|sudando|sudo|costo|cuesta sangre, sangre sudor, va|sube|baja|viene la sangre a la cabeza, \
    sangre ~ va|sube|baja a la cabeza, @ache [en] el|mi alma|ego|orgullo|bolsillo, duelo !mucho, \
    perdon*|disculp* [por|la|las|que|si|te|los] molest*, molesta|molesto [mucho] que|si, \
    si no [te|es] molest*, molesta no, estoy|estaba molesto, \
    vivo|soy|estoy|club|grupo|clases en|de dolores !de|fuertes|musculares, \
    hincha|hinchas|hinchada de|del, hincha|hinchan|hincho las|los bolas|pelotas|huevos, embarazoso|embarazosa, \
    cayo ~ ficha, me|le cayo [re|muy] bien|pesad*, cai en|de|del [la] cuenta|tentacion|rutina|programa|plan, \
    se cayo el|la internet|pagina|app|conexion|wifi, mareo|marea|marean|mare [con] tanta*|tanto*, \
    sos|es|son|soy|siento|senti un crack $, me quiero matar entrenando, quiero morir|matar .. jaj*|jej*, \
    de frente a, de cara a|al|para, parto de|desde|con, me parto, no hay|queda mas|otro remedio, \
    depresion escapular, depresion de|y ~ escapula*|hombro*|retraccion, soplo el|al|cuando, \
    peso|presion al|hacia|sobre [el] pecho, de todo corazon, en el corazon de, me da el corazon para, \
    el|la @ache ya [se|me] fue|paso, dislocacion* [de|hombro*] con ~ banda*|palo|baston|goma|elastico, dislocaciones, \
    me rompio|volo|exploto la cabeza ese|esa|eso|el|la|lo|tu, inconscientemente, de forma|manera inconsciente, paralizad*|paraliza de|del|por ~ miedo, duele admitir*|decir*|reconocer*|faltar|perder*, aire acondicionado, cai de la cama, cai de [la] risa, \
    operacion bikini|verano, enfermer*, app|pagina|chat|bot|profe|boton no responde|contesta|reacciona, \
    desmayo|desmaye|infarto de|del [la] risa|emocion|alegria, di|dio cuenta, dio en el clavo, \
    salida de emergencia, \
    caminar|pararme en|de|con [parada|de|las] manos";
