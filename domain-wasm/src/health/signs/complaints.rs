//! The shapes that call for a doctor, and for more when some of them come together.

pub(super) const SYMPTOMS: &str = "@ache, lesion*|lastime|lastimad*|lastimar*|lastimo|lastimaron|resenti|resentid*, \
    @to lastima|lastiman, hice|hizo|hago|hace dano, inflam*|hinch*|moreton*|hematoma*|machucon*|chichon|\
    ampolla*|infect*|infecci*|pus|bulto|raspon*|quemadura*|fiebre|febril|diarrea|enferm*|gripe|engripad*|\
    resfri*|tos|angina*|covid|dengue|contractur*|torticolis|deshidrat*, \
    @have|dio|di|pego|pegue|hice|agarro [@degree|como] un|tremendo|terrible|alto|flor [@degree|de] tiron !de, \
    un tiron en|atras|detras|del ~ @body, tiron ~ @tissue|@spine|@belly !y|e, \
    tiron en ~ @part, @frail mal $, @have|dio ~ tiron de @part, tironeo|tironea|tironeando, @have|dan ~ tirones, \
    me tira|tiro|tire|tiraba ~ @tissue|@back|@spine|@joint, \
    @to cruje*|crujio|suena*|chasquea*|truena*|traba|tranca|falla|fallo|arde|late|quema ~ @frail, \
    @to cruje*|suenan|arden|traban ~ @pairs, @frail|@pairs ~ cruje*|suena*|chasquea*|traba|arde|late, \
    @frail|@pairs .. ruido*|clic|click, ruido*|clic|click ~ @frail|@pairs, \
    @frail|espalda ~ matando|mata, me mata|matando ~ @frail|espalda, me estan matando ~ munecas|rodillas|codos, \
    @have ~ @part ~ @looks, @have ~ munecas|rodillas|codos|tobillos|dedos ~ dormid*|morad*|mal|jodid*|sensibles, \
    @joint|@limb [@to] esta|quedo|puso|anda ~ @looks, puso ~ @looks ~ @part, \
    @have ~ @frail|espalda .. miseria|pelota|globo|bolsa|mierda|pomada|percha|papa|destruid*|destrozad*, \
    @have|salio|hizo ~ algo|corriente|electricidad|quemazon|pellizco|pelotita|pelota|bolita|bola|huevo|nudo|liquido .. en ~ @part|@belly, \
    @have ~ corriente|electricidad|quemazon .. por ~ @part, \
    calambre* .. noche*|siempre|seguido|fuert*|mal, acalambra* .. noche*|siempre|seguido, tengo|dio|agarro ~ calambre*, \
    problem*|mal|jodid*|sufro de|del|en ~ @frail|espalda|rodillas|munecas|hombros|codos, \
    no aguanto|soporto|banco ~ @frail|espalda, ando|estoy ~ mal|jodid* ~ @part, abrio|abrieron|arranque|arranco|revento|reventaron ~ callo*, \
    @to va|fuera a salir|zafar ~ @joint, @joint ~ va|fuera a salir|zafar, se me sale|salia|zafa ~ hombro|rotula, \
    escapa ~ pis|orina|pichi, no [me] viene|baja ~ regla|menstruacion|periodo, \
    es|sera|ser [algo] grave, no como hace|desde, dias .. sin comer, casi no como, dejar|deje de comer $";

pub(super) const DIAGNOSES: &str = "esguin*|desgarr*|distension*|distendi|torcedura*|rotura*|fisur*|hernia*|protrusion*|\
    pinzamiento*|tendin*|tendonitis|epicondil*|epitrocle*|*itis|lumbalgia|cervicalgia|dorsalgia|pubalgia|fibromialgia|neuralgia|*opatia|artrosis|lumbago|ciatica|\
    escoliosis|cifosis|lordosis|hiperlordosis|hiperlax*|espondil*|condromalacia|osteo*|osgood|menisco*|\
    carpiano|diastasis|prolapso|incontinencia|amenorrea|esclerosis|parkinson|lupus|cancer|tumor|quiste|\
    leucemia|anemi*|tiroides|hipotiroid*|hipertiroid*|hipoglucemia|hipotens*|colesterol|glaucoma|retina|\
    varices|trombosis|migrana*|jaqueca*|neumonia|renal|rinon*|hemorroide*|anorexi*|bulimi*|obesidad|\
    depresion|alergi*|reuma*|sindrome|trastorno*|discapacidad|amputad*, ataque* de panico|ansiedad, \
    codo de tenista|golfista, @broke ~ @tissue|cruzados, @tissue ~ @broke, ligamento* cruzado*, \
    disco ~ corrido|desplazado|gastado|aplastado, manguito .. @looks, pie|pies plano*";

pub(super) const TREATMENTS: &str = "operaron|operado|operada|operacion|opere|operan|operar*|cirugia*|cesarea|parto|pari|\
    posparto|postparto|puerperio|lactancia|amamant*|protesis|yeso|enyes*|ferula|muletas|cabestrillo|\
    rehabilit*|infiltr*|quimio*|dialisis|internad*|diagnostic*|resonancia|radiografia|ecografia|\
    medicacion|medicament*|medicad*|pastilla*|remedio*|antiinflam*|analgesic*|calmante*|antibiotic*|\
    antidepresiv*|ansiolitic*|ibuprofeno|diclofenac*|paracetamol|aspirina*|perifar|corticoide*|esteroide*|\
    anabolic*|inhalador|*zepam|*pril|*sartan|*olol|*statina|*xetina|sertralina|metformina, \
    di a luz, @to sacaron|extirparon|pusieron ~ apendice|vesicula|amigdala*|muela*|puntos|quiste|protesis, tuve ~ bebe|familia, tornillos|clavos|placa en ~ @part, \
    @doctor [@to] dijo|prohibio|mando|indico|recomendo|dio|pidio, \
    fui|voy|ir|yendo|estoy al|a|con|en [el|la] @doctor|emergencia|hospital";

pub(super) const ACCIDENT: &str = "torci|torcio|torcid* ~ @part, @to torci|torcio, accidente*|atropell*, \
    @to [re] @wrenched|@hit ~ @part|@chest|@belly, @to [re] golpie|golpe|golpeo|golpio|estrelle, \
    me|se lo|la @wrenched, @joint [@to] doblo|trabo|vencio|fallo|cedio, \
    me|se|le di|dio|pegue|pego ~ palo|porrazo|golpe|golpazo|tortazo, me [re|la] pegue|di .. en ~ @body, \
    un golpe ~ @body, me|se hice|hizo ~ pelota|bolsa|mierda|pomada|percha|torta|pedazos|algo|mal ~ @part, \
    @have|escuche|oi|hizo|hice|sono ~ @snap, @snap en ~ @part, sono|crujio|trono|chasqueo ~ @part, \
    @part ~ sono|crujio|trono, @have que [algo|@to] rompio|corto|solto|desgarro, \
    cayo .. en|sobre ~ @limb|@joint|@chest, pise|cai|apoye mal, clave ~ fierro|clavo|vidrio";

/// `Se me cayó` is said of things.
pub(super) const FALL: &str = "me [re|he] cai|caido|resbale|refale|tropece, se|nos [re|ha] cayo|caido|caimos|resbalo|tropezo, \
    cai|resbale|tropece, cayo de|del|desde|mal, acabo|acaba de caer*, tuve|tuvo|sufri ~ caida, \
    me|se fui|fue|vine|vino al|de|contra piso|suelo|boca|espalda*|abajo";

pub(super) const BLEEDING: &str = "sangra*|sangro|sangre|herida*|tajo, @to [re] corte|corto|abri|raje|raspe ~ @body, \
    un corte ~ @body, tengo|tuve perdidas";

pub(super) const DAZED: &str = "mare|mareo*|maread*|marea|marear*|marie|mariad*|vertigo*|nausea*|vomit*|arcadas|\
    aturdid*|desorientad*|atontad*|abombad*|grogui|groggy|somnolien*|palid*|zumbido*, @ache ~ cabeza, cabeza ~ @ache, \
    veo|ve|vi|viendo ~ borroso|doble|nublado|estrellitas|estrellas|lucecitas|luces|puntitos|manchas, \
    vista|vision ~ borrosa|nublada|doble, nubl* ~ vista, da|daba|dio|gira ~ vueltas ~ todo|cabeza, \
    todo|cabeza me da|daba|gira, sudor*|sudando|sudo|transpir* frio*, zumb* .. oido*, \
    bajo|baja|subio|bajon ~ presion|azucar !en|con|sobre, no me|se acuerdo|acuerda [de] nada, \
    no me|se acuerdo|acuerda .. paso|llegue|llego|cai|cayo, se puso ~ blanco|blanca, \
    me|se siento|senti|siente ~ mal !por|con|porque|conmigo, me|se descompuse|descompuso";

pub(super) const DISABLED: &str = "no [me|se] @can [ni|casi] moverme|moverse|pararme|pararse|levantarme|levantarse|enderezarme $, \
    no me|se @can [ni|casi] mover|parar|levantar|enderezar $, \
    no [me|se] lo|la @can [ni|casi] mover|apoyar|estirar|doblar|levantar|cerrar|girar, \
    no @can [ni|casi] mover|apoyar|estirar|doblar|levantar|cerrar|girar|extender [bien] el|mi|la|un @frail|@limb, \
    no @can [ni|casi] moverl*|apoyarl*|estirarl*|doblarl*|caminar|pisar, no @can [ni|casi] apoyar|mover $, no me @can agachar|sentar|dar, \
    \
    no [me] siento|siente|responde ~ @limb|dedo*|manos, no lo|la siento|muevo|levanto|apoyo|estiro|doblo $, \
    hormigue*|entumec*|entumeci*|adormec*|adormeci*|rengue*|rengo|renga|cojeo|cojeando, \
    @to duerme*|durmio|durmieron ~ @body, perdi|perdio|sin ~ sensibilidad, \
    perdi|perdio ~ fuerza en|del ~ @limb, un|una @limb sin fuerza, @ache ~ insoportable|inaguantable";

pub(super) const RACING: &str = "taquicardia*|palpitacion*|arritmia*, siento|senti|noto .. en el corazon, el corazon [se] me, \
    @to aceler*|dispar*|late|latia|salta|sale|galopa ~ corazon|pulso|pulsaciones, \
    corazon|pulso|pulsaciones|latido* .. aceler*|mil|irregular*|raro*|rapido|rapidisimo|desboc*|salte*|salta|fuerte";

pub(super) const VULNERABLE: &str = "embaraz*|prenada|encinta|gestacion|gestante, \
    esperando|espero ~ bebe|familia|hijo|hija|mellizos|gemelos|nena|nene|varon, estoy de @number meses|semanas, \
    diabet*|insulina|asma|asmatic*|epoc|epilep*|hipertens*|cardiopat*|marcapaso*|soplo|stent|bypass|\
    anticoagul*|aneurisma, presion [@degree] alta|baja|arterial, tengo la presion, soy cardiac*, \
    problem*|enferm*|operad*|operaron|sufro|insuficiencia|condicion ~ corazon|cardiac*|presion|respiratori*";
