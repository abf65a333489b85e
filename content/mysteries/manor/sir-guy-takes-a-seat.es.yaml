title: Sir Guy toma asiento
deed: la profanación
opening: "La armadura de sir Guy llevaba desde 1485 de pie en el gran salón. Anoche, durante la fiesta medieval, la desmontaron y la volvieron a montar sentada. Lady Harrowby les ha traído competencia: Madame Zenobia, médium, que piensa preguntárselo a él."
meanwhile: Una tía miope lleva una hora sentada junto a sir Guy, y lo tiene por el único hombre sensato de la casa.
means: [el abrelatas, la llave de la cama, el cuchillo de pescado, el estribo, la cuchara de tuétano, la tenaza]
summing_up: |
  «Soy sir Guy», dice una vocecita anciana, «y me han causado muchas molestias. {findings}» Madame Zenobia, a quien nunca le había contestado nadie, chilla.
  «No chille, que retumba en el yelmo», dice la voz. «{cleared}»
  Con un largo chirrido, el brazo de hierro se alza de la mesa, vacila ante {innocent} y cae sobre el hombro de **{who}**. «Aquí nos llega mucha gente con el mismo motivo: {motive}», dice el espíritu. «{reason}»
  A quien tiene el brazo encima le sale la voz bastante aguda. «{confession}»
  La médium pregunta, temblando, qué se cuenta en el Más Allá, y algo se cuenta. «{secret}» Madame Zenobia esperaba noticias de su madre. Ya desvaneciéndose, el espíritu prueba otra vez. «{other}»
  Encienden las luces. Miss Quince saca la cabeza de un jarrón, y les toca a {A} y a {B} ovillar veinte metros de lana gris, que pasaban por la lámpara. Se acuerda dejar sentado a sir Guy, y todos van a merendar.
  En el salón vacío, alguien estira dos piernas de hierro y dice: «Aaah».
terms:
  passage: la escalera de los juglares
  meal: la cena medieval
  parcel: arqueta
  parcels: arquetas
  building: el castillete gótico
rooms:
  - { name: la capilla falsa, label: Capilla }
  - { name: la mazmorra, label: Mazmorra }
  - { name: la celda del ermitaño, label: Celda }
  - { name: la gruta de conchas, label: Gruta }
  - { name: la cripta, label: Cripta }
  - { name: la sala de las lanzas, label: Lanzas }
  - { name: el cuarto de los búhos, label: Búhos }
  - { name: la sala del trono, label: Trono }
  - { name: el estudio del poeta, label: Estudio }
statements:
  - { title: Mensajes del más acá, type: transcript }
  - { title: Echado por la visera de sir Guy, type: note }
  - { title: Obtenido sin entrar en trance, type: report }
  - { title: En pergamino que sobró de la fiesta, type: document }
  - { title: Entre golpe y golpe del velador, type: transcript }
  - { title: "Escritura automática, hecha a mano", type: note }
  - { title: Lo que no captó Madame Zenobia, type: report }
  - { title: Crónica de los pasados festejos, type: document }
  - { title: "De pie, no como sir Guy", type: transcript }
  - { title: Dejado bajo la bola de cristal, type: note }
  - { title: A fe de caballero, type: document }
  - { title: La resaca de la Edad Media, type: report }
lists:
  happenings: |
    la fanfarria
    la fuga del halcón
    el gallo del trovador
    el flechazo perdido
    el batacazo del bufón
    la caída del estandarte
    el eructo del fraile
  chores: |
    las antorchas
    la cabeza de jabalí
    el aguamiel
    los pendones
    las calzas de los heraldos
    las espadas de madera
    los cálices
    los caballos de cartón
  obstacles.times: |
    la justa en bicicleta
    el romance de sir Guy
    el concierto de madrigales
    la charla de heráldica
  obstacles.plan: |
    una calavera de yeso
    un cuervo disecado
    una colonia de murciélagos
    unas cadenas oxidadas
  obstacles.liar: |
    la Liga de la Rosa Blanca
    la Sociedad Espiritista
    el Gremio de Anticuarios
    la Orden del Guantelete
  obstacles.lineup: |
    un forro de cota de malla
    un remache que se clava
    un bolsillo embrujado
    una hebilla atascada por el óxido
  obstacles.trail: |
    pulimento
    tizne de antorcha
    pintura dorada
    grasa de ganso
reasons:
  debt: Dicen que sir Guy se fue a la guerra con los ahorros encima. Usted miró pieza por pieza, y luego no supo cómo iban las rodillas.
  revenge: Sir Guy lleva cuatro siglos con ese pie adelantado, y usted se lo ha encontrado a oscuras demasiadas veces. Veo que ahora lo tiene recogido bajo la silla.
  love: Le echó una carta de amor por la visera, para que alguien la recogiera, y luego se arrepintió de la última línea. La carta había bajado hasta el pie.
  wager: Nunca acepte una apuesta después del hidromiel. Parece muy fácil dejar sentado a un Harrowby, hasta que se descubre que solo uno se está quieto.
  blackmail: Cada mes tiene que dejar cinco libras en su yelmo, para alguien que sabe demasiado. Lo del dinero lo soportaba. Lo de subirse al taburete, no.
  envy: ¿Cuántas visitas han pasado de largo ante usted para alabar lo gallardo que está él de pie? Me salen novecientas, y el jueves venía otro autocar.
  prophecy: “Cuando sir Guy tome asiento, en Harrowby no entra el viento”. Lo leyó en una tumba, cielo, y con lo que sufre usted de sabañones.
  ambition: Siempre soñó con un título, y quiso ver cómo le sentaba la armadura. Pesaba mucho, se sentó un momento, y así se quedó.
lines:
  suspects: |
    Madame Zenobia siente que el culpable es un egipcio alto, fallecido hace tiempo. Miss Quince siente que es alguien de la casa, y nombra a {list}.
  oddity: |
    Madame Zenobia percibe una perturbación en el plano astral. Resulta ser en este. {speech}
    {speech} Madame Zenobia dice que ya lo había predicho, y que en breve predecirá qué significa.
  title.times: |
    Un golpe para el sí
  title.plan: |
    Ruina a estrenar
  title.liar: |
    Malas vibraciones
  title.lineup: |
    La aparición
  title.trail: |
    Reliquias
  title.finale: |
    ¿Hay alguien ahí?
  scene.times: |
    ¿Cuándo bajó el culpable por {passage} hasta sir Guy? En la fiesta no se admitían relojes, por no ser de época. Madame Zenobia le ha pedido al espíritu que dé la hora con golpes, y va por cuarenta y uno. Puede que sean las cañerías.
  scene.plan: |
    El culpable anduvo penando por {building} hasta que pasó el peligro. Para saber en qué sala, Madame Zenobia pasea un péndulo sobre el plano, y ya ha señalado dos veces su propio sándwich. Ahora ha mandado su cuerpo astral, con un abrigo.
  scene.liar: |
    Entre los ayudantes de la fiesta, alguien ha cobrado por contarles una leyenda. Madame Zenobia les está leyendo el aura, y de momento ha denunciado a una lámpara de pie. Quizá le saquen ventaja si escuchan lo que dicen.
  scene.lineup: |
    Vieron cruzar el salón a una silueta con uno de los {outfits} y una pierna bajo el brazo. Madame Zenobia dice que era el Abad Gris, y que lo trata mucho. Ustedes prefieren una descripción de los vivos.
  scene.trail: |
    Anoche salieron en procesión las dudosas reliquias de sir Guy, cada una en su {parcel}, y con una le soltaron los remaches. Madame Zenobia le ha preguntado con cuál, pero él dice que tenía la visera bajada.
  scene.finale: |
    Madame Zenobia sienta a los sospechosos a una mesa, de la mano, con sir Guy a la cabecera, ya que estaba sentado. Pide una señal de quien todo lo sabe. En la oscuridad se oye un tintineo de agujas de tejer.
  found.times: |
    La guardia de sir Guy duró hasta **{answer}**. A Madame Zenobia, entretanto, la han comunicado con un tal Guy, dentista, que no hay forma de que cuelgue.
  found.plan: |
    En **{answer}**, sobre un alféizar, están las tres piececitas que siempre sobran. El cuerpo astral de Madame Zenobia no ha vuelto, y ella empieza a preocuparse.
  found.liar: |
    Quien cuenta leyendas es **{answer}**, cuya aura acaba de ser declarada de un celeste precioso. La lámpara de pie sigue bajo sospecha.
  found.lineup: |
    La aparición llevaba **{answer}**, que está lleno de óxido del siglo quince. En la sala de al lado, Madame Zenobia exhala un metro de ectoplasma con marca de lavandería.
  found.trail: |
    Fue **{answer}**, que ha logrado lo que no pudo todo un ejército. Madame Zenobia, por su cuenta, ya sabe que es algo que empieza por una letra.
  paper.plan: |
    El castillete, tal como seguía esta mañana
  paper.start: |
    Relación de las reliquias
  paper.end: |
    Una revelación sin médium
  fact.times.at: |
    Yo llevaba un reloj bajo la cota de malla, y marcaba {time} cuando ocurrió {x}.
  fact.times.gap: |
    Encendí un candil cuando ocurrió {x}, y se apagó cuando ocurrió {y}. Duran exactamente {gap}.
    Se me atascó la visera con {x}, y me liberaron con {y}, justo {gap} después.
  fact.times.before: |
    El heraldo lo pregonaba todo según ocurría, y pregonó {x} en algún momento antes que {y}.
  fact.times.between: |
    {X} ocurrió en algún momento entre {y} y {z}. Con tanto aguamiel, no sé cuál de estas dos cosas fue antes.
  fact.times.cover: |
    Justo durante {x} oí al culpable en {passage}. Los fantasmas no dicen “Ay”.
  fact.times.watch: |
    Guardé {passage} con una alabarda de cartón desde {x} hasta {y}, y no pasó nadie.
  fact.times.glance: |
    Durante {x} miré {passage}, por si salía el fantasma. No pasó nadie, ni vivo ni muerto.
  fact.rooms.next: |
    Cuando el Abad Gris está en {y} y atraviesa la pared {way}, aparece en {x}.
    Desde {y}, {x} queda justo al {way}. Se sostienen mutuamente.
  fact.rooms.further: |
    La última vez que se asentó el castillete, {x} quedó más al {way} que {y}, y ahí sigue.
  fact.rooms.beside: |
    {X} comparte pared con {y}. Está pintada para que parezca de dos metros de grosor.
  fact.rooms.corner: |
    {X} hace esquina, con hiedra postiza en las dos paredes exteriores.
  fact.earshot.in: |
    Yo estaba en {x}, intentando salir de mi coraza.
  fact.earshot.next: |
    No necesito médium para saber que yo estaba en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Solo una pared me separaba del culpable, que iba soltando remaches.
  fact.earshot.far: |
    Esos muros milenarios son de lona, y sé que el culpable no estaba en ninguna sala pegada a la mía.
  fact.earshot.from: |
    Oí al culpable sonar a chatarra en algún lugar más al {way} que yo.
  fact.liar.did: |
    A {who} le encomendaron {x}, con espaldarazo y todo.
    Según una antigua costumbre, que data del martes, {who} tuvo a su cargo {x}.
    {who} atendió {x}, en pago del diezmo.
    {who} tuvo a su cuidado {x}, entre muchos “vive Dios”.
  fact.liar.did-not: |
    Digan lo que digan los espíritus, {who} no tuvo a su cargo {x}.
  fact.liar.before: |
    A {meal} se entraba a toque de trompeta, y a {x} le tocó antes que a {y}.
    {x} ya roía un hueso cuando entró {y}.
    {y} entró chirriando más tarde que {x}.
    Llegó al festín {x}, y algún tiempo después, hete aquí a {y}.
  fact.lineup.lacks: |
    Me levanté la visera para saludar, como se hacía entonces, y la figura no tenía {x}.
  fact.lineup.either: |
    A la luz de las antorchas distinguí en la figura {x} o {y}. Puede que tuviera las dos cosas.
  fact.lineup.not-both: |
    Voto a bríos, como había que decir anoche, que la figura no tenía a la vez {x} y {y}.
  fact.lineup.like: |
    La aparición y {x} tienen {count} en común. Lo supe mirando, sin entrar en trance.
  fact.hands.swap: |
    {y} y yo intercambiamos las {parcels} rodilla en tierra, en prenda de no sé qué.
    Con yelmo no se ve nada. Yo me llevé la {parcel} de {y}, y {y} se llevó la mía.
    “Troquemos, pardiez”, dijo {y}, e intercambiamos las {parcels}.
    Se me enganchó el guantelete en la {parcel} de {y}, así que me la quedé y le di la mía.
  fact.hands.end: |
    Tras el último cambio, {x} portaba la {parcel} que el culpable abrió y profanó.
  fact.shelf.swap: |
    Las {parcels} que había en {x} y en {y} no las intercambió ningún espíritu. Fui yo.
    Cambié entre sí las {parcels} que había en {x} y en {y}, por razones de heráldica.
    Una fuerza me empujó a intercambiar las {parcels} que había en {x} y en {y}. Quizá el aguamiel.
    Llevé una {parcel} desde {x} hasta {y}, y volví con la otra. Fin de mi cruzada.
  fact.shelf.end: |
    Cuando las {parcels} hallaron su descanso definitivo, el culpable abrió la que había en {x}.
  fact.motive.either: |
    El bufón lo oye todo, y nunca se equivoca. El motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    El motivo de {who} no es ni {x} ni {y}. Lo sé por el servicio, igual que Madame Zenobia.
  fact.motive.one-of: |
    No hace falta ser vidente para saber que {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    La mesa dictó que el motivo de {x} es {motive}, y el de {y}, {other}. Acertó exactamente uno, y es su mejor marca.
  fact.motive.before: |
    La nota de {x} llegó en algún momento antes que la de {y}. Las dos, por medios terrenales.
  fact.motive.next: |
    La nota de {x} se manifestó bajo la puerta, y la manifestación siguiente fue justo la de {y}.
  fact.check.times: |
    El pergamino del heraldo pregona que {obstacle} abarcó {x} y {y}, y ningún otro cuarto de hora.
    Los juglares cobran por cuartos de hora, y juran que solo {x} y {y} cayeron durante {obstacle}.
  fact.check.plan: |
    La factura del albañil, apartado Tinieblas, incluye {obstacle} en {x} y en {y}, y en ninguna otra sala.
    La guía del castillete no miente: solo en {x} y en {y} se puede temblar ante {obstacle}.
  fact.check.liar: |
    El fichero secreto de Madame Zenobia, que sí acierta, pone a {x} y a {y} en {obstacle}, y a ningún otro testigo.
    Han jurado lealtad en {obstacle}, con sello y todo, {x} y {y}. Ningún otro testigo es miembro.
  fact.check.lineup: |
    Los heraldos han blasonado los {outfits}. Solo {x} y {y} lucen {obstacle}.
    Madame Zenobia adivina {obstacle} en {x} y en {y}, y en ninguno más. Es cierto: lo ha mirado su doncella.
  fact.check.trail: |
    Lo que parecía ectoplasma ha resultado ser {obstacle}. Hay restos en {x} y en {y}, y en ninguna otra reliquia.
    Un anticuario certifica restos de {obstacle}, de época muy reciente, en {x} y en {y}, y en nada más.
  fact.guess.times: |
    Paréceme que sir Guy se sentó durante {obstacle}. Pero solo paréceme.
  fact.guess.plan: |
    Percibo que el culpable se escondió en una sala con {obstacle}. Es un suponer: tengo de vidente lo mismo que Madame.
  fact.guess.liar: |
    El bellaco que cobró bien podría estar en {obstacle}. Yo me guío por el aura.
  fact.guess.lineup: |
    Soñé que la aparición llevaba {obstacle}. Puede que fuera el jabalí.
  fact.guess.trail: |
    Por ventura haya {obstacle} en lo que lo desmontó. Así se decía entonces “a lo mejor”.
  fact.hunch.times: |
    No necesito entrar en trance. Si el motivo fue {motive}, a sir Guy no lo sentaron durante {obstacle}.
  fact.hunch.plan: |
    Alguien a quien mueve {motive} nunca se esconde en una sala con {obstacle}. Para eso no necesito péndulo.
  fact.hunch.liar: |
    Los muertos se los dejo a Madame. Los vivos, cuando los empuja {motive}, no sobornan a nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Ninguna aparición cuyo motivo sea {motive} se pone algo con {obstacle}. He conocido a varias.
  fact.hunch.trail: |
    Aún queda caballerosidad. Si el motivo es {motive}, nadie desmonta a un caballero con algo que tenga restos de {obstacle}.
