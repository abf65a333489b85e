title: El muñeco no habla
deed: el rapto
opening: El pequeño Mortimer es un metro de pino y el cerebro del número de ventriloquia. Anoche, en la fiesta de su función número mil, forzaron su baúl y se lo llevaron. Su socio, Wendell, no habla por sí mismo desde 1938. Colabora con la investigación a través de un calcetín.
meanwhile: Ha llegado un sobre para Wendell. Solo trae un poco de serrín, y han tenido que sujetarlo. El calcetín pregunta si entonces queda libre el camerino.
means: [el calzador, la bayoneta, la pala del carbón, el bichero, el hacha, el abrecartas]
summing_up: |
  Entra un policía con Mortimer, que estaba en un banco del parque y no quiere hablar del tema. ¡Un testigo ocular! Lo sientan en la rodilla de Wendell y le preguntan quién fue. Hay un problema: Wendell no lo sabe.
  {A} le susurra algo a Wendell. «Ya me voy acordando», dice Mortimer. «{findings}»
  {B} se ocupa de la otra oreja. «Jamás olvidaré esa cara», dice Mortimer. «¿Cómo? Deletréamelo. ¡**{who}**!».
  El calcetín nota que pierde al público, y estrena material. «{secret}» Alguien tose.
  «El motivo fue {motive}», dice Sal, y le fastidia descubrir que no está moviendo los labios. «{reason}»
  Quien raptó a Mortimer abre la boca. «{confession}» Todos miran a Wendell, pero Wendell se está bebiendo un vaso de agua.
  El calcetín se va a Hollywood, puesto en la mano de su representante. «Te extrañé», dice Wendell, con su propia boca. Mortimer tiene una réplica buenísima, y se la guarda.
terms:
  passage: la rampa de los baúles
  meal: la cena de homenaje
  parcel: maleta de faquir
  parcels: maletas de faquir
  building: el museo de cera
rooms:
  - { name: la cámara de los horrores, label: Horrores }
  - { name: el salón de los reyes, label: Reyes }
  - { name: la cueva de los piratas, label: Piratas }
  - { name: la sala de los vaqueros, label: Vaqueros }
  - { name: la sala del cine, label: Cine }
  - { name: el cuarto de los moldes, label: Moldes }
  - { name: el cuarto de las pelucas, label: Pelucas }
  - { name: el almacén de cabezas, label: Cabezas }
  - { name: la tumba del faraón, label: Tumba }
statements:
  - { title: Aquí pregunta el calcetín, type: transcript }
  - { title: "Notas de Wendell, a una mano", type: note }
  - { title: Ficha de desaparecido (pino), type: document }
  - { title: Dicho con la boca cerrada, type: transcript }
  - { title: Pesquisas de un colega de lana, type: report }
  - { title: Función mil y una, type: log }
  - { title: Para cuando vuelva Mortimer, type: note }
  - { title: Gente que habla por sí misma, type: transcript }
  - { title: Jurado en las rodillas de Wendell, type: document }
  - { title: "Testimonios, sin los abucheos", type: report }
  - { title: Cartel de números hablados, type: log }
  - { title: Llegó dentro de un calcetín, type: note }
lists:
  happenings: |
    el abucheo
    el tropiezo del malabarista
    el pastelazo
    el solo de la foca
    el vuelo del hombre bala
    el canto tirolés
    la pirámide de los acróbatas
  chores: |
    el esmoquin chiquito
    el lustre para muebles
    la silla alta
    las cartas de admiradoras
    el vaso de agua
    el cartel de aplausos
    las cejas de repuesto
    el pescado de la foca
  obstacles.times: |
    la ópera de marionetas
    el número de telepatía
    la clase de claqué
    el número de los cuchillos
  obstacles.plan: |
    un Napoleón de cera
    un autómata que se ríe
    un frasco de ojos de vidrio
    una armadura
  obstacles.liar: |
    el Club de Fans de Mortimer
    el Sindicato de Comparsas
    el Gremio de Tallistas
    la Peña del Abucheo
  obstacles.lineup: |
    un pito en el relleno
    gomas de truco en las costuras
    un doble fondo para palomas
    un libro de chistes en el forro
  obstacles.trail: |
    maquillaje
    barniz
    natillas
    pegamento de bigotes
reasons:
  debt: Perdiste seiscientos dólares a las cartas contra un trozo de pino. Wendell te los habría perdonado. Mortimer los quería para el viernes.
  revenge: Mil funciones, y en todas el mismo chiste sobre tus orejas. Ni se te ocurrió culpar a Wendell. Así de bueno es.
  love: Llevas años suspirando por Wendell, y cada vez que te acercas, alguien opina desde su rodilla. Querías una cena para dos. Dos.
  blackmail: Un día se lo contaste todo a Mortimer, porque tiene cara de saber escuchar. Luego empezaron las notitas. Nunca te preguntaste quién sostiene el lápiz.
  pride: Mortimer te ganó una discusión con la sala llena, mientras Wendell tocaba la armónica. Por fin se te ocurrió la respuesta, y querías que la oyera.
  ticket-out: El tren a California cuesta la mitad si viajas con un niño. Ya le habías comprado el traje de marinero.
  family: A Mortimer lo tallaron del pino que había en casa de tus padres. Todavía lleva en la espalda las marcas de tu estatura. Querías llevarlo a casa por Navidad.
  fame: Llevas años viendo ese número, y sabes quién tiene el talento. Pensaste que llegaría más lejos con mejor rodilla.
lines:
  suspects: |
    El calcetín lee el cartel de hoy: {list}. «Se lo llevó uno de ustedes», dice, «y quisiera estrecharle la mano. Envolviéndola».
  oddity: |
    «A la altura del tobillo se entera uno de todo», dice el calcetín, y les da una muestra. {speech} Wendell se avergüenza de su propia mano.
  title.times: |
    Cuestión de ritmo
  scene.times: |
    Todo el gremio de variedades actuó para Mortimer, y nadie respetó el programa. Wendell dejó solo el baúl por primera vez desde la guerra. «Pregúntenle cuándo», dice el calcetín. «No lo sabe. Yo estaba en un zapato y me enteré de más cosas».
  found.times: |
    Mortimer hizo mutis a **{answer}**, sin decir la última palabra. Eso le va a doler.
  title.plan: |
    Que nadie se mueva
  scene.plan: |
    El raptor se escondió en {building}, posando entre trescientas figuras. ¿En qué sala? La policía lleva toda la mañana preguntándoselo a Lincoln, y cree que está a punto de ablandarse. «Qué gente tan quieta», dice el calcetín. «Me recuerda al público de Wendell».
  found.plan: |
    En **{answer}** hay un pedestal donde ha posado un aficionado. Detrás aparece un zapato diminuto.
  title.liar: |
    Se te mueven los labios
  scene.liar: |
    Quienes organizaron el homenaje ya han declarado, y alguien recita un texto que le han pagado. El calcetín lo notó enseguida. «Ahí hay uno con una mano metida por la espalda», dice. «Se lo digo como profesional».
  found.liar: |
    Sal le pide a **{answer}** que lo repita bebiendo un vaso de agua. Sale la verdad, y casi toda el agua.
  title.lineup: |
    El transformista
  scene.lineup: |
    El raptor tomó uno de los {outfits} del transformista, y salió con Mortimer como quien lleva a un niño dormido. Varios les dieron las buenas noches a los dos. «Nadie sospecha nunca de la ropa», dice el calcetín, dolido. «No nos creen capaces».
  found.lineup: |
    Sal pasa la mano por **{answer}**, a la altura del hombro, y se clava una astilla. Ahí apoyó la cabecita.
  title.trail: |
    Abrir el espectáculo
  scene.trail: |
    El tragasables trajo unas novedades para el homenaje, cada una en su maleta. Las maletas dieron vueltas, y de una salió lo que forzó el baúl. No se puede comprobar, porque el hombre ya ha ensayado. «Y luego el humor bajo soy yo», dice el calcetín.
  found.trail: |
    Le dan palmadas en la espalda al tragasables hasta que sale **{answer}**. Trae pegada una viruta de cuero del baúl.
  title.finale: |
    Sin mover los labios
  scene.finale: |
    Los sospechosos se sientan en el escenario, con las manos en las rodillas, en torno a una sillita vacía. Wendell no puede mirarla. El calcetín, que ya tiene representante, abre la boca para un chiste, mira a Wendell y prefiere secarle una lágrima.
  paper.plan: |
    Guía de recuerdo del museo de cera
  paper.start: |
    El menú del tragasables
  paper.end: |
    Una voz que no se sabe de dónde sale
  fact.times.at: |
    El regidor miró el reloj durante {x}, entre lágrimas: {time}.
  fact.times.gap: |
    La contorsionista se atascó durante {x} y se desanudó durante {y}, exactamente {gap} después.
    El escapista tarda exactamente {gap}. Entró en el saco durante {x} y salió durante {y}.
  fact.times.before: |
    Diga lo que diga el programa, tuvimos {x} en algún momento antes que {y}.
  fact.times.between: |
    En la función, {x} fue en algún momento entre {y} y {z}. No recuerdo cuál de estas dos cosas salió antes.
  fact.times.cover: |
    Justo durante {x} oí al raptor en {passage}, y un entrechocar de rodillitas de madera.
  fact.times.watch: |
    Esperé un autógrafo junto a {passage}, desde {x} hasta que acabó {y}. No pasó nadie.
  fact.times.glance: |
    El hipnotizador me tuvo mirando {passage} mientras duró {x}. Estuvo vacía.
  fact.rooms.next: |
    El guía dice: «Dejando {y} por la puerta {way}, nos hallamos en {x}». Y así es.
    Retrocedí ante una figura en {y}, pasé a la sala justo al {way} y solté el grito en {x}.
  fact.rooms.further: |
    {X} está más al {way} que {y}. Pregunté a tres vigilantes, y uno era de verdad.
  fact.rooms.beside: |
    {X} y {y} comparten pared. Hay un brazo de cera que la atraviesa.
  fact.rooms.corner: |
    {X} hace esquina. Le da el sol por dos lados, y todo se ablanda.
  fact.earshot.in: |
    Yo estaba en {x}, dándole conversación a lo que resultó ser una figura.
  fact.earshot.next: |
    Yo estaba en la sala justo al {way} de {who}. Me moví tan poco que me pasaron el plumero.
  fact.earshot.near: |
    Justo al otro lado de mi pared, el raptor intentaba hacer la voz de Mortimer.
  fact.earshot.far: |
    Hubiera lo que hubiera en las salas pegadas a la mía, el raptor no estaba en ninguna.
  fact.earshot.from: |
    Oí al raptor pedirle perdón a una figura, en algún lugar más al {way} que yo.
  fact.liar.did: |
    Mortimer repartió las tareas en persona, y a {who} le tocó atender {x}.
    Viene en los créditos, en letra pequeña: {who} tuvo a su cargo {x}.
    {who} atendió {x}, y hasta salió a saludar.
    Y atendiendo {x}, ¡un aplauso para {who}!
  fact.liar.did-not: |
    Léeme los labios: {who} no tuvo a su cuidado {x}.
  fact.liar.before: |
    Al entrar a la cena nos daban un redoble. El de {x} sonó en algún momento antes que el de {y}.
    {y} hizo su gran entrada en la cena de Mortimer, y {x} ya estaba allí para no aplaudir.
    {x} entró a cenar antes que {y}, para calentar al público.
    Las estrellas se hacen esperar: {y} llegó a la cena más tarde que {x}.
  fact.lineup.lacks: |
    Les sostuve la puerta a los dos. El disfraz no tenía {x}.
  fact.lineup.either: |
    Siempre se mira al muñeco. Quien lo llevaba tenía {x} o {y}, o tal vez ambas cosas.
  fact.lineup.not-both: |
    El disfraz del raptor no tenía a la vez {x} y {y}. Ese dúo no actuó.
  fact.lineup.like: |
    El transformista se puso {x} para que lo viera. Tiene {count} en común con el del raptor.
  fact.hands.swap: |
    Un malabarista pasó entre {y} y yo, y después cada cual tenía la maleta ajena.
    Mi maleta dijo «Sáquenme de aquí». Muy gracioso, Wendell. Se la cambié a {y} por la suya.
    {y} y yo hicimos el número de intercambiar maletas. Ni una risa.
    {y} se quedó con mi maleta, y yo con la suya. Hasta la foca lo vio venir.
  fact.hands.end: |
    El raptor abrió la maleta que tenía {x} cuando acabaron los cambios.
  fact.shelf.swap: |
    El mago anunció que intercambiaría las maletas que había en {x} y en {y}. El truco soy yo.
    Cambié entre sí las maletas que había en {x} y en {y}. Lo mandó Mortimer, y con él no se discute.
    ¡Alehop! Intercambié las maletas que había en {x} y en {y}.
    Las maletas que había en {x} y en {y} reñían por el cartel, y le di a cada una el sitio de la otra.
  fact.shelf.end: |
    Al caer el telón de los traslados, el raptor abrió la maleta que había en {x}.
  fact.motive.either: |
    Mortimer tenía un número entero sobre eso: el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    A todos nos mueve algún hilo, pero el motivo de {who} no es {x} ni es {y}.
  fact.motive.one-of: |
    Lo sé por el calcetín: {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    El calcetín dice que a {x} le mueve {motive}. Su pareja, que a {y} le mueve {other}. Acierta exactamente uno.
  fact.motive.before: |
    El calcetín traía en la boca cada nota que llegaba: la de {x}, en algún momento antes que la de {y}.
  fact.motive.next: |
    La nota de {x} dejó el listón alto, y a la de {y} le tocó salir justo después.
  fact.check.times: |
    Hoja del regidor, con lágrimas: {obstacle} estaba en marcha a {x} y a {y}, y en ningún otro cuarto de hora.
    {Obstacle} salió a escena justo antes de {x}, y le bajaron el telón justo después de {y}. Viene en la reseña.
  fact.check.plan: |
    ¡Vean {obstacle} en {x}! ¡Y también en {y}! En ninguna otra sala, dice el cartel del museo, y es cierto.
    El turno de plumero del museo señala solo dos salas con {obstacle}: {x} y {y}.
  fact.check.liar: |
    En la agendita de Mortimer, {x} y {y} figuran en {obstacle}. Ningún otro testigo es miembro.
    {x} y {y} están en {obstacle}, y el resto de los testigos no. Lo averiguó el representante del calcetín.
  fact.check.lineup: |
    El calcetín entrevistó a los {outfits}, de prenda a prenda. {X} y {y} tienen {obstacle}. Los demás, no.
    En la lista del transformista, los {outfits} con {obstacle} son {x} y {y}, y se acabó.
  fact.check.trail: |
    Notas de cata del tragasables: restos de {obstacle} en {x}, también en {y}, y en nada más.
    {X} y {y} tienen restos de {obstacle}, y ninguna otra cosa los tiene. Lo vio el médico del teatro, con un espejo largo.
  fact.guess.times: |
    Párenme si ya se lo saben, pero a Mortimer pudieron llevárselo durante {obstacle}.
  fact.guess.plan: |
    Para hacer de figura de cera, yo elegiría una sala con {obstacle}. Tal vez el raptor también.
  fact.guess.liar: |
    Yo tengo la cabeza de madera, pero supongo que quien miente está en {obstacle}.
  fact.guess.lineup: |
    No leo mentes, ese es otro número, pero creo que el disfraz tenía {obstacle}.
  fact.guess.trail: |
    Abucheen si quieren. Se me ocurre que lo que forzó el baúl tendrá restos de {obstacle}.
  fact.hunch.times: |
    Un rapto es cuestión de ritmo, y un raptor a quien mueve {motive} jamás actúa durante {obstacle}.
  fact.hunch.plan: |
    Hablo yo, no el calcetín: si el motivo fue {motive}, el raptor de Mortimer no se escondió en una sala con {obstacle}.
  fact.hunch.liar: |
    Un raptor cuyo motivo es {motive} nunca soborna a nadie que esté en {obstacle}. No le sirven de muñeco.
  fact.hunch.lineup: |
    Nadie a quien mueva {motive} se lleva un muñeco vistiendo algo con {obstacle}. Ese número no se ha visto jamás.
  fact.hunch.trail: |
    Si el motivo fue {motive}, ese baúl no se forzó con nada que tuviera restos de {obstacle}. Eso no me lo trago.
