title: Una copa de menos
deed: el robo
opening: La Copa Dunnock se entrega todos los años desde 1887, normalmente a los Pomfret. La víspera de la feria forzaron su vitrina. En su lugar hay una huevera. La señora Pomfret, que ya le había hecho sitio, se ha ofrecido a ayudar.
meanwhile: Los Pomfret han preguntado si pueden ir grabando la huevera.
means: [la palita de jardín, la estaca de la carpa, la pala de pastel, el limpiacascos, la pinza de la parrilla, el calzador]
summing_up: |
  El fallo se lee de abajo arriba. «Sin clasificar», anuncia la señora Banerjee, «con las observaciones del jurado. {cleared}» {innocent} recibe un diploma por participar, aunque no participó.
  «Tercer puesto, en Conducta Sospechosa», prosigue la señora Banerjee. «{secret} Segundo, por muy poco. {other}» La señora Pomfret ha empezado a resoplar.
  La señora Banerjee abre el sobre dorado. «Y la obra ganadora. {findings} Y el primer premio, naturalmente, tiene nombre».
  «EL MÍO», dice la señora Pomfret. «Fui yo». Le piden pruebas, no las tiene, y exige un recuento. Se ruega a {A} y a {B} que se le sienten encima.
  «El premio es para **{who}**», dice la señora Banerjee, «por un robo que tuvo como musa {motive}. {reason}»
  El discurso es el primero desde 1887 en que no sale ningún Pomfret. «{confession}» Acto seguido, el culpable pesca la Copa Dunnock en el barril de las sorpresas, previo pago de veinte peniques, y recibe la huevera.
  La señora Pomfret se lleva por fin su copa, pero no le quita ojo a la pequeña. Avisamos a los lectores de que el año que viene piensa cometer algo.
terms:
  passage: la alfombra roja
  meal: la cena de los campeones
  parcel: funda de trofeo
  parcels: fundas de trofeo
  building: el salón comunal
rooms:
  - { name: la sala de juntas, label: Juntas }
  - { name: la cocina, label: Cocina }
  - { name: el ropero, label: Ropero }
  - { name: el almacén de sillas, label: Sillas }
  - { name: la sala de los retratos, label: Retratos }
  - { name: la sala de billar, label: Billar }
  - { name: el cuarto de la caldera, label: Caldera }
  - { name: el camerino, label: Camerino }
  - { name: la sala de juegos, label: Juegos }
statements:
  - { title: Cuando la señora Pomfret tomó aire, type: transcript }
  - { title: Enrollado dentro de la huevera, type: note }
  - { title: Declaraciones con mención de honor, type: document }
  - { title: "Chat de segundones, sin Pomfret", type: chat }
  - { title: Añadido al cuadro de honor, type: chalkboard }
  - { title: El buzón de voz del grabador, type: log }
  - { title: Lo que se saltó la pesquisa Pomfret, type: report }
  - { title: A falta de discursos de gratitud, type: transcript }
  - { title: Al dorso de una escarapela, type: note }
  - { title: Para la historia oficial de la Copa, type: document }
  - { title: Reflexiones ante una vitrina vacía, type: report }
  - { title: Desde el peldaño bajo del podio, type: transcript }
lists:
  happenings: |
    la fanfarria de prueba
    el hundimiento del podio
    la foto de grupo
    el percance del champán
    el pitido del micrófono
    la lluvia de escarapelas
    el disparo de confeti
  chores: |
    el cojín de terciopelo
    las cintas
    los diplomas
    los sobres dorados
    el ramo
    el cuadro de honor
    las palmeras
    los subcampeones
  obstacles.times: |
    el ensayo de aplausos
    la práctica de reverencias
    el taller de buen perder
    el pase de fotos de los Pomfret
  obstacles.plan: |
    un busto de un Pomfret
    un cerdo campeón disecado
    un radiador que silba
    una ratonera
  obstacles.liar: |
    la Asociación de Segundones
    el Club del Accésit
    el Comité de Apelación
    la Liga Lo Importante Es Participar
  obstacles.lineup: |
    una etiqueta de los Pomfret
    un alfiler de escarapela dentro
    confeti en el forro
    un bolsillo secreto para medallas
  obstacles.trail: |
    limpiaplata
    pintura dorada
    cera de pulir
    yema de huevo
reasons:
  revenge: El único año en que usted ganó a los Pomfret hubo recuento. La señora Pomfret le quitó la copa de las manos en persona, y desde entonces tenía pendiente devolverle el gesto.
  love: "La persona a la que usted quiere nunca ha ganado nada. Pensaba dejársela en la puerta, con una nota: Lo Mejor de la Feria."
  promised-favour: "El señor Pomfret abrillanta la copa cada domingo desde su boda. Una vez le sacó a usted el auto de una zanja, y usted le dijo: pídame lo que sea."
  bet: Apostó a que este año ningún Pomfret levantaría la copa, a doscientos contra uno. Luego se puso a pensar en el enunciado.
  envy: Solo quería saber qué se siente. La alzó, dio las gracias a varias personas y descubrió que no podía soltarla.
  exhaustion: Sin copa no hay discurso. El del año pasado duró dos horas, y el paraguas lo sostenía usted.
  house-prices: La letra pequeña de la peana da al ganador derecho a apacentar cabras en el jardín de usted, con lo que eso deprecia una casa. Los Pomfret acaban de comprar cabras.
  family-feud: La copa es la sopera de su familia. Un Pomfret la pidió prestada en 1886 y, con tal de no devolverla, fundó la feria.
lines:
  suspects: |
    El título de Ladrón del Año saldrá de esta lista de finalistas: {list}. La señora Pomfret pregunta por qué no está nominada.
  oddity: |
    Llega una inscripción de última hora, y el jurado no sabe en qué categoría ponerla. {speech}
    {speech} Al enterarse, la señora Pomfret dice que su conducta es mucho más sospechosa, y que ha llegado a la final regional.
  title.times: |
    Tiempo récord
  title.plan: |
    Un puesto de honor
  title.liar: |
    Premio en metálico
  title.lineup: |
    Premio a la elegancia
  title.trail: |
    Premios de consolación
  title.finale: |
    Y el ganador es
  scene.times: |
    A la vitrina solo se llega por {passage}. Ustedes intentan averiguar cuándo la pisó el ladrón, pero la señora Pomfret se les planta delante. Ya ha interrogado a todo el mundo, dice, y más deprisa. No se paró a oír las respuestas.
  scene.plan: |
    Se oyó al ladrón entrar tintineando en {building}, y se escondió en una de sus salas. La señora Pomfret ya las ha dicho todas, para asegurarse de ser la primera en acertar. A ustedes se les pide el método lento: decir una.
  scene.liar: |
    Entre quienes prepararon la entrega de premios, alguien ha cobrado por mentir sobre lo de ayer. La señora Pomfret está ofendidísima. Si se repartía dinero, no entiende por qué no se avisó a su familia.
  scene.lineup: |
    El ladrón se fue vestido con uno de los {outfits}, dando lo que los testigos describen como una vuelta de honor. La señora Pomfret ha ganado el concurso de disfraces con todos, y los persigue a ustedes por el perchero recitando los años.
  scene.trail: |
    Los premios de consolación iban en {parcels}, para aparentar. Se mezclaron, y el ladrón abrió una buscando con qué forzar la vitrina. La señora Pomfret las ha vaciado todas, dando por hecho que los había ganado ella.
  scene.finale: |
    Entra la huevera en su cojín, y se llama a los sospechosos a la tarima. A la señora Pomfret ha habido que bajarla dos veces. Se le ha explicado que este título no le conviene.
  found.times: |
    La copa cambió de manos cuando daban **{answer}**. Ustedes lo apuntan en letra diminuta, porque la señora Pomfret querría mejorar el tiempo.
  found.plan: |
    El ladrón se escondió en **{answer}**, y la copa dejó un cerco en el polvo. La pobre nunca había pasado tanto rato sin un Pomfret.
  found.liar: |
    El premio a la Mejor Mentira es para **{answer}**. No hay trofeo ni lo anunciamos, porque la señora Pomfret empezaría a entrenar.
  found.lineup: |
    Fue **{answer}**, que ha dado de sí en forma de dos asas. A la señora Pomfret le dicen que el jurado sigue deliberando.
  found.trail: |
    **{Answer}** encaja en las marcas de la vitrina. Es la primera vez que alguien consigue la copa con un premio de consolación.
  paper.plan: |
    El salón, donado por los Pomfret
  paper.start: |
    Para quienes también participaron
  paper.end: |
    La funda ganadora
  fact.times.at: |
    Yo llevaba el reloj oficial del jurado durante {x}, y marcaba {time}.
  fact.times.gap: |
    Empecé a pulir la cucharilla del segundo premio con {x} y acabé con {y}, exactamente {gap} después.
    {X} llegó antes que {y}, con {gap} de ventaja. Aquí se homologa todo.
  fact.times.before: |
    {X} entró en meta antes que {y}. No sé con cuánta ventaja.
  fact.times.between: |
    Yo clasifico {x} en algún momento entre {y} y {z}. Cuál de estas dos cosas fue antes, que lo diga el jurado.
  fact.times.cover: |
    El ladrón desfiló por {passage} justo durante {x}. Casi aplaudo.
  fact.times.watch: |
    Estuve cepillando {passage} desde {x} hasta que acabó {y}, y nadie más la pisó.
  fact.times.glance: |
    Durante {x} yo contemplaba {passage}, soñando con que fuera mi año. No pasó nadie.
  fact.rooms.next: |
    Los ganadores desfilan desde {y} hasta {x}, que es justo la sala siguiente hacia el {way}.
    Desde {y}, {x} queda justo al {way}. He esperado veredictos en los dos sitios.
  fact.rooms.further: |
    {X} está más al {way} que {y}. Lo dice una placa, que descubrió un Pomfret.
  fact.rooms.beside: |
    {X} comparte pared con {y}. Los clavos de los diplomas asoman por el otro lado.
  fact.rooms.corner: |
    {X} hace esquina. Allí fui a llorar el año del cuarto puesto.
  fact.earshot.in: |
    Yo estaba en {x}, ensayando la cara de alegrarme por otro.
  fact.earshot.next: |
    Yo planchaba escarapelas en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Justo al otro lado de mi pared, el ladrón susurraba un discurso de agradecimiento.
  fact.earshot.far: |
    Con lo que suena la tapa de esa copa, te aseguro que el ladrón no estaba pared con pared conmigo.
  fact.earshot.from: |
    Al ladrón se le cayó la copa en algún lugar más al {way} que yo. Da un si bemol.
  fact.liar.did: |
    {who} tuvo a su cargo {x}, y espera una mención.
    El honor de atender {x} recayó en {who}.
    El mérito de atender {x} es de {who}, y no de un Pomfret.
    Y quien tuvo a su cargo {x} es: ¡{who}!
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}. No llegó ni a finalista.
  fact.liar.before: |
    {x} llegó a {meal} antes que {y}. Con esa gente todo es una carrera.
    {y} llegó en algún momento después de {x}, y ha presentado recurso.
    En la carrera hacia la mesa, {x} quedó por delante de {y}.
    {y} llegó más tarde que {x}, pero lo importante es participar.
  fact.lineup.lacks: |
    Me estrechó la mano al pasar, y no tenía {x}.
  fact.lineup.either: |
    Tenía {x} o {y}, puede que las dos cosas. Me deslumbró la plata.
  fact.lineup.not-both: |
    El disfraz del ladrón no tenía a la vez {x} y {y}. Eso ya habría sido presumir.
  fact.lineup.like: |
    Ante un jurado, el disfraz del culpable y {x} tendrían {count} en común.
  fact.hands.swap: |
    {y} y yo ensayamos la entrega, y cada cual acabó con la {parcel} ajena.
    Intercambié mi {parcel} con {y}, para la foto.
    {y} me otorgó su {parcel}, y yo le otorgué la mía.
    Hice un trueque con {y}. Cada cual sintió que perdía.
  fact.hands.end: |
    Tras el último cambio, quien ostentaba la {parcel} que abrió el ladrón era {x}.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}. La señora Pomfret señalaba con el dedo.
    Tras una reclamación, hice que las fundas que había en {x} y en {y} se cambiaran el puesto.
    Hubo empate entre {x} y {y}, así que intercambié sus fundas.
    ¿Las fundas en {x} y en {y}? Las intercambié yo. Y sin medalla.
  fact.shelf.end: |
    Tras el último movimiento, el ladrón eligió y abrió la {parcel} que había en {x}.
  fact.motive.either: |
    El motivo de {who} es uno de dos finalistas: o {x} o {y}.
  fact.motive.neither: |
    El motivo de {who} no es ni {x} ni {y}. No pasaron de la eliminatoria.
  fact.motive.one-of: |
    El premio al Mejor Motivo se lo lleva {motive}, que es el de {x} o el de {y}.
  fact.motive.just-one: |
    Dos candidaturas: el motivo de {x} es {motive}, y el de {y}, {other}. Una es cierta, y la otra, descalificada por falsa.
  fact.motive.before: |
    La nota de {x} llegó en algún momento antes que la de {y}. La señora Pomfret lleva la clasificación.
  fact.motive.next: |
    La nota de {x} llegó exactamente un puesto por delante de la de {y}. No hay escarapela.
  fact.check.times: |
    Resultado oficial: {obstacle} se llevó {x} y {y}. Ningún otro cuarto de hora.
    Según el cronómetro, {obstacle} solo estaba en marcha a {x} y a {y}. La señora Pomfret tardaría menos.
  fact.check.plan: |
    El premio a la mejor sala con {obstacle} lo comparten {x} y {y}. En las demás salas no hay.
    El seguro registra {obstacle} solo en {x} y en {y}. La señora Pomfret dice que en su casa hay más.
  fact.check.liar: |
    {Obstacle} graba en una placa a sus miembros. Figuran {x} y {y}, y ningún otro testigo.
    Solo dos testigos, {x} y {y}, tienen plaza en {obstacle}. La señora Pomfret va a fundar algo mejor.
  fact.check.lineup: |
    En la categoría de {outfits} con {obstacle}, solo cumplen el requisito {x} y {y}.
    Las fotos triunfales de la señora Pomfret muestran que {x} y {y} tienen {obstacle}, y los demás no.
  fact.check.trail: |
    Se han mirado con lupa los premios de consolación. Solo {x} y {y} tienen restos de {obstacle}.
    Empatan en restos de {obstacle}: {x} y {y}. En lo demás no hay.
  fact.guess.times: |
    ¿Hay premio por adivinar? Yo diría que la copa voló durante {obstacle}.
  fact.guess.plan: |
    Mi candidata a escondite es una sala con {obstacle}. Solo candidata.
  fact.guess.liar: |
    Es pura quiniela, pero yo diría que el soborno se lo llevó alguien que está en {obstacle}.
  fact.guess.lineup: |
    No lo graben todavía, pero creo que el ladrón llevaba algo con {obstacle}.
  fact.guess.trail: |
    ¿No habrá {obstacle} en lo que forzó la vitrina? Por adivinar antes que la señora Pomfret.
  fact.hunch.times: |
    Un ladrón movido por {motive} no alzaría la copa durante {obstacle}. Mi fallo es inapelable.
  fact.hunch.plan: |
    Si el motivo del robo fue {motive}, toda sala con {obstacle} queda descalificada como escondite.
  fact.hunch.liar: |
    Un ladrón al que mueve {motive} no premia con un soborno a nadie que esté en {obstacle}. Siéntese, señora Pomfret.
  fact.hunch.lineup: |
    Quien tiene como motivo {motive} se viste para el podio, y no se pone nada con {obstacle}.
  fact.hunch.trail: |
    Hasta un ladrón tiene su listón. Si lo mueve {motive}, no fuerza la vitrina con nada que tenga {obstacle}.
