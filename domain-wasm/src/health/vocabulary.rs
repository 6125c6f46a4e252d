//! The classes of Spanish words that the signs are made of, without accents. `*` stands for any letters.

pub(super) const CLASSES: &[(&str, &str)] = &[
    // The body.
    (
        "head",
        "cabeza craneo sien pera pomulo tabique nuca frente cara nariz ceja ojo mandibula bocho marote sabiola coco balero jeta",
    ),
    (
        "spine",
        "cuello cervical* columna vertebra* espinazo cogote",
    ),
    ("chest", "pecho torax corazon esternon"),
    (
        "joint",
        "hombro codo muneca munieca rodilla tobillo cadera dedo pulgar menique rotula \
        clavicula omoplato escapula talon",
    ),
    ("limb", "canilla brazo antebrazo mano pierna pata gamba pie"),
    (
        "bone",
        "hueso* costilla* tibia perone femur coxis nariz diente*",
    ),
    (
        "tissue",
        "tendon* ligamento* menisco* manguito aquiles nervio musculo biceps triceps \
        pectoral dorsal trapecio isquio* gemelo pantorrilla cuadriceps aductor* abductor* gluteo \
        muslo ingle psoas",
    ),
    ("back", "espalda lumbar* cintura ciatico"),
    ("belly", "panza barriga estomago abdomen vientre testiculo*"),
    (
        "pairs",
        "hombros codos munecas rodillas tobillos dedos brazos antebrazos manos piernas pies gemelos",
    ),
    ("part", "@spine @joint @limb @bone @tissue @back"),
    ("body", "@part @pairs @head @chest @belly"),
    // Seldom named in the singular by someone who is well.
    (
        "frail",
        "hombro codo muneca munieca rodilla tobillo dedo pulgar menique rotula clavicula \
        cuello cervical* columna lumbar* cintura ciatico tendon aquiles manguito ingle costilla*",
    ),
    (
        "doctor",
        "medico medica doctor* traumatolog* cardiolog* deportolog* fisio* kine*",
    ),
    ("askew", "torcid* chuec* colgando reves dado dada"),
    // What happens to it. A verb in the past tells of an injury; in the present, of technique.
    (
        "ache",
        "dolor* dolid* doler* doli* duel* adolor* pinchazo* puntada* punzada* puntazo* \
        molesti* molesta molestado molestaron molestan molesto molestando molestaba* pincha pinchan pincho ardor",
    ),
    (
        "hit",
        "golpe golpes golpie golpeo golpio golpear* golpead* golpiad* golpazo golpecito porrazo \
        tortazo trancazo cabezazo palazo guascazo patada rodillazo codazo choque estrelle estrello \
        estampe estampo aplaste aplasto machuque",
    ),
    (
        "fell",
        "cai cayo caido caimos cayeron resbale resbalo refale tropece tropezo aterrice aterrizo",
    ),
    (
        "broke",
        "rompi rompio roto rota quebre quebro quebrad* quebrar* parti partio partid* astille",
    ),
    (
        "wrenched",
        "raspe doble doblo jodi jodio jodid* cague cago reviente revente revento arruine \
        destroce destrui fundi force forzo pellizque pellizco sobrecargue sobrecargo trabo tranco \
        bloqueo vencio falseo aflojo clave clavo",
    ),
    (
        "snap",
        "crack crac clac clack clak crak track trac pop plop chasquido* crujido* latigazo pedrada",
    ),
    (
        "looks",
        "hinchad* morad* violeta negro negra rojo roja caliente dormid* trabad* trancad* \
        raro rara sentido sentida flojo floja inestable sensible tocad* cargad* mal jodid* abiert* resentid* \
        vendad* hinchazon",
    ),
    (
        "faint",
        "desmall* desvanes* desvanec* vahido* desplom* inconscien* sincope lipotimia soponcio",
    ),
    // Grammar.
    ("to", "me se le te nos"),
    (
        "can",
        "puedo puede pude pudo podia podes logro logra consigo",
    ),
    (
        "have",
        "tuve tengo tiene tenia siento siente senti sintio noto note quedo quedaron quede ando",
    ),
    (
        "number",
        "un uno una dos tres cuatro cinco seis siete ocho nueve diez quince veinte unos unas \
        varios varias par 1* 2* 3* 4* 5* 6* 7* 8* 9*",
    ),
    (
        "degree",
        "re muy mucho mucha muchisimo muchisima bastante medio media poco poquito toque tan \
        tanto todo toda pila demasiado super mal feo fea fuerte* terrible tremendo tremenda alto \
        alta flor gran grande horrible bruto intens* agud* leve mas bien",
    ),
    (
        "link",
        "asi esta estan otra vez @degree @to el la los las lo un una mi mis su sus tu de del en a al con contra por \
        sobre como algo aca ahi justo lado parte zona centro atras adelante dentro adentro lleno \
        izquierd* derech* hoy ayer recien ahora tambien ya especie tipo sensacion",
    ),
    ("turn", "no sin ni pero aunque nunca"),
];

/// As typed in a chat, and in full.
pub(super) const SHORTHAND: &[(&str, &str)] = &[
    ("m", "me"),
    ("d", "de"),
    ("q", "que"),
    ("k", "que"),
    ("x", "por"),
    ("xq", "porque"),
    ("pq", "porque"),
    ("pa", "para"),
    ("toy", "estoy"),
    ("ta", "esta"),
    ("tmb", "tambien"),
    ("kbza", "cabeza"),
    ("cbza", "cabeza"),
    ("cora", "corazon"),
    ("bobo", "corazon"),
    ("gueso", "hueso"),
    ("seme", "se me"),
    ("meduele", "me duele"),
    ("mecai", "me cai"),
    ("nose", "no se"),
    ("nopuedo", "no puedo"),
    ("pued", "puedo"),
    ("tngo", "tengo"),
];

/// A word that is unknown, and one slip away from one of these, is read as it.
pub(super) const OFTEN_MISTYPED: &str = "duele duelen dolor cabeza golpee hombro rodilla tobillo \
    muneca espalda cuello corazon respirar desmaye desmayo fracture fractura disloque convulsion \
    conocimiento inconsciente embarazada lesion lesione lastime molestia esguince desgarro \
    tendinitis hinchado hinchada inflamado mareado mareada vomite sangrando infarto taquicardia \
    palpitaciones diabetes hormigueo";

/// Words in their own right, though one slip away from those.
pub(super) const LOOK_ALIKES: &str = "leccion leccione factura facture modestia dele delen";
