//! The shapes that call for an ambulance.

pub(super) const CHEST: &str = "@ache|opresion|presion|peso|pesadez|aprieta|apreta|apreto|oprime|arde ~ @chest, \
    @to cierra|cerro ~ pecho, @ache ~ @part y ~ @chest, @ache .. en|del ~ @chest, \
    pecho|corazon ~ @ache|aprieta|apreta|oprime|arde|apretado|oprimido, @have ~ pecho cerrado, \
    @ache toracic*, paro cardiac*|cardio*|respiratorio, no tiene pulso, sin pulso, @to paro|para ~ corazon, \
    @ache ~ brazo .. mandibula, preinfarto, angina de pecho, \
    siento|siente como .. arriba|encima ~ pecho";

pub(super) const BREATH: &str = "no [me|se] @can [ni|casi] respirar, no respira|respiro $, no esta respirando, \
    dejo de respirar, @ache [@degree] al|cuando respirar|respiro .. sin|falta ~ aire, \
    sin|falta ~ aire .. @ache [@degree] al|cuando respirar|respiro, no me|le entra|llega|pasa ~ aire, no @can tomar|agarrar|recuperar ~ aire|aliento, estoy|esta poniendo ~ azul|morado|morada|violeta, \
    asfixi*|asfici*|atragant*|anafila*, me|se estoy|esta ahogando, ataque|crisis ~ asma*, \
    cierra|cerro|cerrando|hinch* ~ garganta|lengua, garganta ~ cierra|cerro|cerrada, \
    labios|boca ~ morad*|azul*|violeta*, se puso|pone ~ azul|morado|morada|violeta $";

pub(super) const BRAIN: &str = "no reacciona|despierta, no se despierta|mueve $, no responde|contesta $, \
    no lo|la @can|podemos despertar, no vuelve en si, convulsionando|incoherencias|delira*|balbuce*, espuma ~ boca, \
    mitad|lado ~ cara|cuerpo .. dormid*|paraliz*|caid*, paralisis|paralizad*, \
    durmio|duerme|paraliz*|cayo|torcio|siento ~ mitad|lado|medio ~ cara|cuerpo, \
    boca|cara ~ torcida|caida|dormida, durmio|torcio ~ cara|boca, hablo|habla|hablando raro|trabado|arrastrado, \
    no @can hablar !con|de|ahora|mientras|cuando, traba ~ lengua, no se|sabe [ni] que|donde dia|estoy|esta, \
    durmio|duerme|paralizo|dormido [todo|el|un] lado|costado, quede|quedo cieg*, \
    cuesta|costando hablar !con|de|mientras|cuando|en, vista|vision|veo .. de|en un [solo] ojo, \
    @have ~ cara ~ rara|paralizada|desviada, peor dolor de cabeza, @ache ~ cabeza .. el peor, no transpiro|transpira|sudo|suda .. confundid*, \
    confundid* .. y no transpiro|transpira|sudo|suda, explot*|estall* ~ cabeza ~ dolor, \
    @ache ~ cabeza .. repentino|repente|subito|insoportable|explosivo|fuertisimo|brutal, \
    @ache ~ cabeza ~ nunca, perdi|perdio ~ vista|vision|memoria, no veo [nada] de|con un ojo, \
    @limb ~ debil de repente, esta dando|agarrando un ataque, dio|agarro un ataque $";

pub(super) const OTHER_DANGERS: &str = "hemorragia*|desangr*|rabdo*|sobredosis|intoxic*|electrocut*|insolacion|ambulancia|auxilio|socorro, \
    es|tengo|hay una emergencia|urgencia, golpe de calor, mucha|pila|chorro*|monton|lleno|charco|perdiendo [de] sangre, \
    sangr* [@to|un|a] mucho|muchisimo|pila|bastante|monton|chorros, no [me|le] para|deja de sangrar|salir, \
    tos|tosi|toso|tosiendo|escup*|vomit*|orin*|meo|mee|pis|pichi [con] sangre, sangr* ~ oido*|oreja*, \
    orin*|pis|pichi|meo|meando .. marron|oscur*|negr*|coca|rojo|roja, \
    me|se atravese|atraveso|perfore|perforo ~ @body, sale|salio|pierdo ~ liquido ~ oido*|oreja*, \
    fiebre .. desorientad*|confundid*, corte|tajo|herida ~ profund*, rompi bolsa|fuente, contracciones .. embaraz*, embaraz* .. contracciones, \
    suicid*|autolesion*, quitarme|sacarme ~ vida, no quiero [seguir] vivir|viviendo, \
    no tengo ganas de vivir, pienso|pensando|pense|ganas en|de matarme|morirme|cortarme, \
    quiero|ganas [de] hacerme dano, me quiero lastimar|cortar !el|la, no .. sentido [a|de] vivir, \
    sangr* .. loco|borbotones, creo|siento que me [voy|a|estoy] muero|morir|muriendo $";

pub(super) const COLLAPSE: &str = "@faint, convuls*|infart*|acv|ictus, derrame cerebral, \
    ataque ~ corazon|cardiaco|epilep*, perdi*|perder|pierdo ~ conocimiento|conciencia|consciencia, \
    perdi|perdio el sentido !de|del, quede|quedo|esta sin conocimiento|conciencia|sentido, \
    @to apago|apagaron ~ tele|luz|luces|todo, vi|veo|veia|puso|pone|fue ~ todo ~ negro|blanco|oscuro, \
    desperte|desperto|apareci ~ piso|suelo, senti|siento que me iba|voy $, senti que me iba y, volvi|volvio en mi|si, \
     cai|cayo redond*|seco|seca, quede|quedo ~ noquead*|nocaut|ko";

pub(super) const HEAD_BLOW: &str = "@hit ~ @head|@spine, @hit .. en|con ~ @head|@spine, \
    me|se|le [re|la] di|dio|pegue|pego ~ @head, me|se|le [re|la] di|dio|pegue|pego .. en|con ~ @head, \
    me|se|le [re|la] di|pegue ~ @spine, me|se|le di|dio|pegue|pego ~ palo ~ @head|@spine, \
    di|dio|pegue|pego ~ @head contra, di|dio|pegue con|de ~ @head, \
    @head [@to|la] @hit|pego|pegue|dio|di|reboto contra|en|con, @head .. contra el piso|suelo|cano|fierro|cordon, \
    @fell ~ de|con|sobre ~ @head|@spine, @fell .. de cabeza|nuca|cara|cuello|jeta, \
    fui|fue de cabeza|nuca|cara|jeta al|contra, caida de|sobre ~ cabeza|nuca|cuello, cayo .. en|sobre ~ @head|@spine, \
    me|se|le abri|abrio|parti|partio|rompi|rompio|revente|revento|raje|corte ~ @head, \
    conmocion|traumatismo|cabezazo|cocazo|bochazo|marotazo, fisur* ~ craneo|@spine, @fell .. @number metros|mts";

pub(super) const BREAK: &str = "fractur*|luxa*|luxe|luxo|subluxa*|disloc*|descoloc*, \
    @to [re|he|ha|habre] @broke ~ @joint|@limb|@bone|@spine, haberme @broke, me|se quebre|quebro $, \
    me|se lo|la quebre|quebro, @joint|@limb|@bone [esta|quedo] roto|rota|quebrad*|partid*, \
    @to vole|volo|salto|cayo ~ diente*, \
    se me|le salio|zafo|corrio|desencajo|desacomodo [el|la|un|de|lugar] @joint|hueso !para|hacia, \
    me|se saque|saco|zafe [el|la|un] @joint, @joint|hueso ~ salido|salida|zafado|desencajad*, \
    @joint|hueso .. de|del [su] lugar|sitio, no vuelve|entra a|al|en [su] lugar|sitio, \
    @joint|hueso se me|le salio|zafo|corrio, \
    @joint se me|le dio vuelta, se me|le dio vuelta ~ @joint, ve|veo|asoma|sale|sobresale ~ hueso, hueso ~ afuera|expuesto, \
    deform* ~ @joint|@limb|@bone, @joint|@limb|@bone .. deform*, quedo|esta ~ deforme|deformad*, \
    @joint se me|le doblo ~ reves, @joint se me|le doblo para atras, \
    @joint|@limb ~ quedo|esta|tiene ~ @askew, quedo|tengo|tiene ~ @joint|@limb ~ @askew, quedo .. angulo raro, @limb|@joint ~ doblad* donde|raro|mal, \
    quedo ~ @joint|@limb para [el] otro lado, @joint|@limb ~ quedo para [el] otro lado, @joint|@limb .. y quedo|esta @askew, \
    @to corto|corte|rompio|solto|desprendio ~ tendon|aquiles|biceps";

pub(super) const ALARMING: &str = "falta|faltaba|falto|faltando ~ aire|aliento|oxigeno|respiracion, no me da el aire, \
    cuesta|costaba|costo|costando|dificultad* [@link|para] respirar, cuesta ~ tomar aire, respiro|respira mal $, \
    me|se ahogo|ahoga|ahogue|ahogaba, ahogad*|ahogos, silb* ~ pecho|respirar, respiro .. silbido*, \
    no [me] siento|siente|responden|muevo ~ piernas|brazos|pies|cuerpo, \
    no @can [ni] mover ~ piernas|brazos|cuerpo $, me quiero matar|morir";
