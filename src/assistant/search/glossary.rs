//! The Spanish of a calisthenics club: words that carry no meaning, and words that mean the same.

/// Function words, chat shorthand and courtesies; then the setting, the opt-out and redaction.
pub(super) const STOP_WORDS: &str = "a al algo algun alguna alguno algunos ahi ahora aca aqui \
    armame asi aun bastante bien bo buen buena buenas bueno buenos cada casi che como con \
    conviene cosa cual cuales cuando cuanta cuantas cuanto cuantos d da dale dame de debo decime \
    del desde donde e el ella en entre era es esa ese eso esta estan estar estas este esto estoy \
    explicame favor gracias ha hace hacen hacer hacerlo haces hago hasta hay he hola ir k ke la las \
    le les llego lo logro los mas me mejor mejorar mi mis mucho muy nada necesario necesito ni no \
    nos o otra otro pa para pasame pero poco podes podria por porfa porque pq puede puedo q que \
    queria quiero quisiera re recomendas recomiendas saber sacar saco sale salen se sea ser si \
    siempre sin sirve sirven sobre solo son sos soy su sus ta tal tambien tan te tenes tener \
    tengo tiene tips consejo consejos toda todas todo todos tu tus u un una uno unos unas va van \
    vos voy x xq y ya yo \
    equipamiento equipo casa parque plaza \
    publicar publiques publiquen publique publicada publiquenla compartan compartas difundan \
    privado privada conversacion consulta autorizo gustaria quede prefiero pregunta llamo nombre cel telefono correo documento numero usuario enlace";

/// Each term with the other ways to say it. A phrase may be made of other rows' terms.
pub(super) const SYNONYMS: &[(&str, &str)] = &[
    (
        "dominada",
        "dominadas|pull up|pull ups|pullup|pullups|chin up|chin ups|jalon",
    ),
    (
        "flexion",
        "flexiones|lagartija|lagartijas|push up|push ups|pushup|pushups|planchas de brazos",
    ),
    ("fondo", "fondos|dip|dips"),
    ("sentadilla", "sentadillas|squat|squats|cuclillas"),
    ("zancada", "zancadas|estocada|estocadas|lunges"),
    ("piernas", "gambas|cuadriceps|tren inferior"),
    ("pica", "pike"),
    (
        "handstand",
        "parada de manos|parada de mano|paro de manos|pararme de manos|pino|vertical",
    ),
    (
        "hspu",
        "handstand flexion|flexion en handstand|flexion de handstand|flexion handstand",
    ),
    (
        "muscleup",
        "muscle up|muscle ups|muscleups|muscle|musle up|masel up",
    ),
    ("frontlever", "front lever|fron lever|front|palanca frontal"),
    ("bandera", "human flag"),
    ("lsit", "l sit|ele sit|escuadra"),
    ("agrupado", "tuck"),
    ("core", "abdominal|abdominales|abdomen|abs|zona media"),
    (
        "calentamiento",
        "calentar|calenta|caliento|entrada en calor|entrar en calor|warm up",
    ),
    (
        "movilidad",
        "flexibilidad|flexible|estiramiento|estiramientos|elongar|elongo|elongacion",
    ),
    (
        "lesion",
        "lesiones|lesionarme|lesionarse|lastimarme|lastimarse",
    ),
    (
        "evitar",
        "prevenir|prevengo|prevencion|cuidar|cuido|cuidados",
    ),
    ("descanso", "descansar|descansa|descansos|pausa"),
    ("estancamiento", "estanque|estancado|estancada"),
    (
        "empezar",
        "empiezo|empeza|arranco|arrancar|comenzar|comienzo|aprender|aprendo",
    ),
    ("repeticiones", "reps|repes"),
    ("rutina", "rutinas|plan"),
    ("completo", "full body"),
    ("semana", "semanal"),
    ("fallo", "fallos"),
    ("3", "tres"),
];

/// A question is about training if it has one of these, or a word of a title.
pub(super) const TRAINING_WORDS: &str = "calistenia entrenar entrenamiento ejercicio rutina \
    series repeticiones musculo fuerza barra paralelas anillas lastre banda remo plancha hollow \
    pistol zancada gluteos isquiotibiales pantorrillas triceps hombros codos munecas cadera \
    tobillos tendones articulaciones negativas agrupado pica fallo descarga estancamiento estirar \
    sesion tecnica pecho espalda";

/// Nobody says these of anything but training, unlike `bandera` or `fondos`.
pub(super) const UNMISTAKABLE_WORDS: &str = "calistenia dominada flexion sentadilla zancada \
    handstand hspu muscleup frontlever lsit hollow pistol rpe";

/// Subjects that are as often said of other things, so they count for less.
pub(super) const AMBIGUOUS_WORDS: &str = "bandera fondo barra banda plancha series fuerza rutina \
    descanso sesion tecnica fallo descarga negativas pica remo munecas habilidades";

/// Words of titles that name no subject.
pub(super) const VAGUE_WORDS: &str = "primer primera paso minutos dias semana evitar fuerte \
    empezar progresion base cero nivel rutina ejercicio entrenar calistenia tecnica";
