//! The Spanish words that tell personal data from talk about training, folded and space-separated.

/// What follows a quantity.
pub(super) const UNITS: &str = "% x kg kgs k kilo kilos g gr gramos lb lbs libras m mts metros \
    km kms kilometros cm s seg segs segundos min mins minutos h hs hora horas dia dias semana \
    semanas mes meses ano anos vez veces rep reps repes repeticiones serie series rondas vueltas \
    pasos cuadras kcal cal calorias ml puntos pesos flexiones lagartijas dominadas fondos \
    sentadillas abdominales burpees saltos";

/// Words inside a name or a street's name.
pub(super) const PARTICLES: &str = "de del la las los el da di do dos van von san";

/// Everyday words, which end a name or a street's name.
pub(super) const COMMON: &str = "a al ante aca ahi ahora algo alguien alguna algun ando antes \
    aqui arranco arranque asi aunque ayer ayuda ayudame bastante bien buen buena buenas buenos \
    busco cada casi cel celular cedula cerca che ci como con consulta correo corro cual cuales \
    cuando cuanta cuantas cuanto cuantos dame decime desde despues donde durante e empece empiezo \
    en entre entrenar entreno era es esa ese eso esta estaba este esto estoy fue gracias gustaria \
    hace hacer hago hasta hay he hice hola hoy le lejos les llevo lo mail mas me mi mido mis \
    mucho muy nada necesito ni no nos nunca o otra otro para pero peso podes podria podrias por \
    porque practico pregunta puede puedo que queria quien quiero quisiera recien saber saludos \
    se si siempre sin sobre solo sos soy su sus tambien te tel telefono tenes tengo tenia tiene \
    todo todos trabajo tu u un una uno unos unas vengo vivo vos voy whatsapp y ya yo";

/// What people say that they are, which is no name even with a capital.
pub(super) const DESCRIPTIONS: &str = "principiante novato novata intermedio intermedia avanzado \
    avanzada nuevo nueva alumno alumna atleta hombre mujer mayor menor alto alta bajo baja flaco \
    flaca gordo gorda vegano vegana vegetariano vegetariana uruguayo uruguaya argentino argentina \
    estudiante profe profesor profesora entrenador entrenadora socio socia admin capaz nivel";

pub(super) const PEOPLE: &str = "hijo hija hermano hermana novio novia esposo esposa marido mujer \
    pareja amigo amiga madre padre mama papa primo prima sobrino sobrina nieto nieta tio tia \
    abuelo abuela companero companera vecino vecina profe entrenador entrenadora medico medica";

/// Given names common in Uruguay, to know one that is typed without its capital.
pub(super) const GIVEN_NAMES: &str = "agustin agustina alejandra alejandro alvaro ana andrea \
    andres antonella antonio belen benjamin brian bruno camila carla carlos carolina catalina \
    cecilia claudia cristian daniel daniela diego eduardo emiliano emilia enzo esteban eugenia \
    fabian facundo federico felipe fernanda fernando florencia francisco franco gabriel gabriela \
    gaston gonzalo guillermo gustavo ignacio isabella javier jimena joaquin jorge jose josefina \
    juan juana julia julian julieta laura lautaro leandro leonardo lorena lucas lucia luciana \
    luis manuel marcelo marcos maria mariana mario marta martin martina mateo mathias matias \
    mauricio maximiliano micaela miguel nacho nahuel natalia nico nicolas pablo patricia paula \
    pedro rafael ramiro ricardo roberto rocio rodrigo romina santiago sebastian sergio silvia \
    sofia thiago tomas valentin valentina valeria veronica victoria virginia ximena";

pub(super) const MONTHS: &str = "enero febrero marzo abril mayo junio julio agosto setiembre \
    septiembre octubre noviembre diciembre";
