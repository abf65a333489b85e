title: A media asta
deed: el robo de la bandera
opening: La bandera de todas las naciones está en una vitrina sellada, junto a la puerta principal. Anoche, mientras preparábamos el desfile de vehículos, la abrieron, y llevamos toda la mañana saludando a un paño de cocina. Lleva una paella, y pone Recuerdo de Benidorm. El sargento Tibbs, jefe de protocolo, ha dictaminado que lo que esté en la vitrina es la bandera.
meanwhile: Tres países han reconocido ya al paño de cocina.
means: [la palanca de neumáticos, el cortavidrios, el desatascador, el gancho de dentista, el poste de acampar, el abrecartas]
summing_up: |
  La Aduana recorre los vehículos preguntando si alguien tiene algo que declarar. Yo sí. {secret} Son ocho euros de arancel.
  Apenas estoy entrando en calor. «{cleared}» El sargento Tibbs devuelve pasaportes hasta que le queda uno, lee el nombre, **{who}**, y decreta el destierro. El vehículo parte hacia la frontera a tres kilómetros por hora.
  Pero yo no había terminado. {A}, {B}: ustedes saltan en su persecución, le pasan limpiamente por encima y tienen que esperar a caer. Tomo el megáfono. «¡Alto! ¡Sabemos que el motivo fue {motive}! {reason}» La persecución se alarga, y ya no sé qué gritar. «{other}»
  A un metro de la frontera, el sargento Tibbs recuerda quién tiene la antigua bandera, y ataca el himno. Con el himno hay que pararse. La detención se practica durante «Lavar por separado los colores oscuros».
  La persona detenida pide dirigirse a la paella. «{confession}»
  La antigua bandera se devuelve, pero la tripulación vota por quedarse con el paño. El sargento Tibbs seca una taza con todas las naciones de la Tierra, y hay que darle la tarde libre.
terms:
  passage: la rampa del desfile
  meal: la reunión del desfile
  parcel: alforja
  parcels: alforjas
  building: el garaje de vehículos
rooms:
  - { name: el almacén de ruedas, label: Ruedas }
  - { name: el taller de pintura, label: Pintura }
  - { name: el túnel de lavado, label: Lavado }
  - { name: la sala de recarga, label: Recarga }
  - { name: la jaula de piezas, label: Piezas }
  - { name: el salón de pilotos, label: Pilotos }
  - { name: la herrería, label: Herrería }
  - { name: el depósito de aceite, label: Aceite }
  - { name: la oficina de rutas, label: Rutas }
statements:
  - { title: Jurado sobre el paño de cocina, type: transcript }
  - { title: Parte matinal del sargento Tibbs, type: report }
  - { title: A la embajada de Benidorm, type: letter }
  - { title: Súbditos leales de la paella, type: chat }
  - { title: Declarado en la Aduana, type: log }
  - { title: Al pie de las órdenes del desfile, type: whiteboard }
  - { title: "La televisión estatal, en la calle", type: screen }
  - { title: Dejado en un limpiaparabrisas, type: note }
  - { title: Dicho en posición de firmes, type: transcript }
  - { title: Primer documento de la nueva nación, type: report }
  - { title: "Acta oficial, todavía algo húmeda", type: log }
  - { title: "Radio del convoy, entre himnos", type: chat }
lists:
  happenings: |
    la fanfarria de trombones
    el reventón de la rueda
    la salva de bocinas
    la pasada aérea
    el pitido de marcha atrás
    la fuga del tapacubos
    el redoble de tambor
  chores: |
    las escarapelas
    los conos
    las partituras
    las charreteras
    la tribuna
    los guantes blancos
    la cuerda de remolque
    el bombo
  obstacles.times: |
    la práctica de marcha
    el ensayo del himno
    el examen de estacionamiento
    la clase de nudos
  obstacles.plan: |
    un perrito que cabecea
    un charco de aceite
    un ambientador de pino
    un compresor que silba
  obstacles.liar: |
    la Guardia de Honor
    el Partido del Secado
    el Frente Benidorm Libre
    el Automóvil Club Lunar
  obstacles.lineup: |
    una faja reglamentaria
    una correa de saludo automático
    un forro de retales de bandera
    un precinto de Aduana por dentro
  obstacles.trail: |
    líquido de frenos
    betún
    pintura dorada
    anticongelante
reasons:
  homesickness: Su país sale en esa bandera, muy pequeño, junto al dobladillo. Usted quería dormir con él debajo de la cabeza.
  revenge: Lleva tres años secando los platos, y nadie se ha cuadrado nunca ante eso. Esta mañana se han cuadrado todos.
  rivals-money: Otra base le pagó por hundir nuestro prestigio internacional. No podían saber lo bien que cae Benidorm.
  love: Le prometió a alguien el mundo entero, y le contestaron que ver para creer. Doblado ocupa bastante poco.
  boredom: Aquí no hay viento, y nada aburre tanto como una bandera que no ondea. Usted se la llevó para agitarla.
  science: Su hipótesis era que la gente saluda a cualquier cosa que esté en una vitrina. La semana que viene tocaba un sándwich.
  dare: Empezó como una partida de capturar la bandera, con alguien del Polo Sur. Nadie pensó que usted se lo tomaría al pie de la letra.
  book-deal: Le encargaron escribir la historia de una nación pequeña, y todas las demás ya tenían libro.
lines:
  suspects: |
    El sargento Tibbs ha retirado el pasaporte a las únicas personas que pudieron cometer el robo: {list}. Los inocentes lo recuperarán con una paella en la tapa.
  oddity: |
    Nuestro flamante Servicio Secreto ya ha entregado su primer informe. {speech} El sargento Tibbs se come el informe.
    ¿Constituye alta traición lo siguiente? {speech} El sargento Tibbs ha ido a consultarlo con la paella.
  title.times: |
    El cambio de bandera
  title.plan: |
    Suelo extranjero
  title.liar: |
    Lenguaje diplomático
  title.lineup: |
    Falsa bandera
  title.trail: |
    La valija diplomática
  title.finale: |
    Tirar la toalla
  scene.times: |
    El sargento Tibbs debe registrar el instante exacto en que pasamos a ser súbditos del paño, porque será fiesta nacional. Es cuando el ladrón cruzó {passage}. Ha pedido a todo el mundo que haga memoria de pie.
  scene.plan: |
    El ladrón metió la antigua bandera en {building}. Según el sargento Tibbs, eso convierte el lugar en territorio extranjero, y no pueden registrarlo sin visado. El paño aún no ha nombrado a nadie que los expida. Deduzcan la sala con el plano.
  scene.liar: |
    Alguien que asistió a {meal} está a sueldo de una potencia extranjera, que es como llama el sargento Tibbs al ladrón. El sargento ha hecho jurar a todos sobre el paño, con la mano en la paella. Aun así, alguien miente.
  scene.lineup: |
    El ladrón se fue desfilando con uno de los {outfits} de repuesto. Como pasaba la bandera, todo el mundo se cuadró y miró al frente. El sargento Tibbs dice que fue lo correcto, y que él le sostuvo la puerta.
  scene.trail: |
    Cada vehículo del desfile debía llevar un objeto útil en una {parcel}. Las alforjas se mezclaron, y el ladrón abrió una para forzar la vitrina. La Aduana lo está investigando. Tenemos Aduana desde el desayuno.
  scene.finale: |
    Los sospechosos desfilan en vehículo ante el paño, vista a la derecha, y quedan estacionados. El sargento Tibbs entona el nuevo himno, que son las instrucciones de lavado. En «No usar secadora» se le quiebra la voz. Pueden sentarse.
  found.times: |
    Eran **{answer}** cuando cayó el antiguo régimen. Cuando esto se desclasifique, habrá fuegos artificiales cada año a esa hora, y luego se lavarán los platos.
  found.plan: |
    El ladrón se escondió en **{answer}**. Veo una borla dorada en el suelo. Técnicamente, es el gobierno en el exilio.
  found.liar: |
    El agente extranjero es **{answer}**, que tenía prometida la embajada en el Escurreplatos.
  found.lineup: |
    Era **{answer}**. Como ha portado la bandera, ahora tiene más rango que ustedes. Dejen de apoyarse en él.
  found.trail: |
    La vitrina se abrió con **{answer}**. Con menos se han fundado naciones. Supongo que acabará saliendo en los sellos.
  paper.plan: |
    El garaje, con fronteras en disputa
  paper.start: |
    Alforjas, según la declaración de aduana
  paper.end: |
    Abierta sin permiso diplomático
  fact.times.at: |
    Los desfiles van al segundo, así que doy parte de que {x} fue exactamente a {time}.
  fact.times.gap: |
    Me cuadré con {x}, y me mandaron descansar con {y}, justo {gap} después.
    Se me caló el vehículo con {x}, y me quedé saludando exactamente {gap}, hasta {y}.
  fact.times.before: |
    Por estricto orden de ceremonia, {x} ocurrió en algún momento antes que {y}.
  fact.times.between: |
    {X} cayó en algún punto entre {y} y {z}. Cuál de estas dos cosas fue antes es secreto de Estado.
  fact.times.cover: |
    En el mismo instante en que ocurría {x}, oí al ladrón en {passage}, ondeando.
  fact.times.watch: |
    Esperé ante {passage} con el saludo a punto, desde {x} hasta {y} inclusive. No pasó nadie.
  fact.times.glance: |
    Durante {x} tocaba vista a la izquierda, justo hacia {passage}. No había nadie.
  fact.rooms.next: |
    En {y}, sales marcha atrás por la puerta {way} y ya estás en {x}. Tengo la abolladura.
    Lo hemos desfilado. Desde {y}, una sala al {way}, alto, y eso es {x}.
  fact.rooms.further: |
    Según la brújula del vehículo, {x} está más al {way} que {y}.
  fact.rooms.beside: |
    {X} y {y} comparten pared, o frontera, como hay que decir ahora.
  fact.rooms.corner: |
    {X} hace esquina. Allí tiene que girar todo el desfile.
  fact.earshot.in: |
    En ese momento yo estaba en {x}, ensayando el saludo.
  fact.earshot.next: |
    Mi puesto era la sala justo al {way} de {who}. Allí pulía un tapacubos.
  fact.earshot.near: |
    Oí al ladrón sacudir la bandera, pared con pared conmigo.
  fact.earshot.far: |
    Mis fronteras estaban seguras. El ladrón no estaba en ninguna sala que comparta pared con la mía.
  fact.earshot.from: |
    Oí al ladrón tropezar con la bandera, en algún lugar más al {way} que mi sala.
  fact.liar.did: |
    {who} tuvo a su cargo {x}, por decreto y con banda.
    {who} atendió {x}, y el paño le va a dar una condecoración por ello.
    {who} atendió {x}, con rango ministerial.
    Servicio: {x}. Lo cumplió: {who}. ¡Señor!
  fact.liar.did-not: |
    Ciudadanos de Benidorm: {who} no tuvo a su cargo {x}.
  fact.liar.before: |
    {x} se presentó en {meal} en algún momento antes que {y}, y saludó al perchero.
    {x} ya había estacionado en una silla cuando entró desfilando {y}.
    {x} tiene más antigüedad que {y}: llegó antes.
    {y} se incorporó más tarde que {x}, y con el paso cambiado.
  fact.lineup.lacks: |
    Pasé revista a la figura mientras desfilaba, y no tenía {x}.
  fact.lineup.either: |
    Yo miraba al frente, pero el ladrón tenía {x} o {y}, y puede que las dos cosas.
  fact.lineup.not-both: |
    El traje del ladrón no tenía a la vez {x} y {y}. Iría contra el reglamento de uniformes.
  fact.lineup.like: |
    Puestos en formación, el traje del ladrón y {x} tienen {count} en común.
  fact.hands.swap: |
    {y} y yo intercambiamos las {parcels}, con apretón de manos, como entre naciones.
    {y} y yo soltamos las {parcels} para saludar, y cada cual se fue desfilando con la que no era suya.
    Por la izquierda, {y} tomó mi alforja. Por la derecha, yo tomé la suya.
    Mi intercambio de alforjas con {y} fue el primer acuerdo comercial de la nación.
  fact.hands.end: |
    Doy parte de que, tras el último cambio, {x} tenía la {parcel} que abrió el ladrón.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}. Una estaba mal estacionada.
    Las {parcels} que había en {x} y en {y} se intercambiaron por tratado. Cargarlas me tocó a mí.
    El sargento Tibbs dio una voz, e intercambié las alforjas que había en {x} y en {y}.
    Relevo de la guardia: llevé a {y} la alforja que había en {x}, y viceversa.
  fact.shelf.end: |
    Concluidas todas las maniobras, el ladrón abrió la {parcel} que había en {x}.
  fact.motive.either: |
    Yo hice las entrevistas de ciudadanía, y el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    El control de pasaportes certifica que el motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    Los espías del paño han averiguado que o a {x} o a {y} le mueve {motive}.
  fact.motive.just-one: |
    Un despacho dice que a {x} le mueve {motive}, y otro, que a {y} le mueve {other}. Exactamente uno es cierto.
  fact.motive.before: |
    La nota de {x} se recibió en algún momento antes que la de {y}, con todos los honores.
  fact.motive.next: |
    Las notas llegaron en fila, y la de {y} iba justo detrás de la de {x}.
  fact.check.times: |
    Orden del día, cumplida: {obstacle} ocupará {x} y {y}, y ningún otro cuarto de hora.
    El sargento Tibbs saludó mientras duró {obstacle}: a {x} y a {y}, y en ningún otro cuarto de hora.
  fact.check.plan: |
    El catastro de fronteras registra {obstacle} en {x} y en {y}, y en ninguna otra sala.
    Reconocimiento aéreo, desde una escalera: solo {x} y {y} albergan {obstacle}.
  fact.check.liar: |
    El primer censo del paño sitúa a {x} y a {y} en {obstacle}, y a ningún otro testigo.
    Se mandó dar un paso al frente a los testigos que están en {obstacle}. Lo dieron todos: solo {x} y {y}.
  fact.check.lineup: |
    El sargento Tibbs ha pasado revista a los {outfits}. {X} y {y} tienen {obstacle}. El resto no, y rompe filas.
    Por decreto del paño, {x} y {y} son traje nacional, por ser los únicos {outfits} con {obstacle}.
  fact.check.trail: |
    La Aduana halló {obstacle} sin declarar en {x} y en {y}, y en nada más.
    Arresto para {x} y {y} por presentar restos de {obstacle}. Ningún otro objeto los tiene.
  fact.guess.times: |
    ¿Permiso para suponer? Creo que la bandera voló durante {obstacle}.
  fact.guess.plan: |
    Extraoficialmente, me imagino que el ladrón pidió asilo en una sala con {obstacle}.
  fact.guess.liar: |
    No lo juraría sobre la paella, pero puede que el agente extranjero esté en {obstacle}.
  fact.guess.lineup: |
    Lo digo por ver si ondea: ¿no llevaría el ladrón algo con {obstacle}?
  fact.guess.trail: |
    A título particular y sin pruebas, supongo que hay {obstacle} en lo que abrió la vitrina.
  fact.hunch.times: |
    Un ladrón movido por {motive} jamás arriaría una bandera durante {obstacle}. No se hace en ningún país.
  fact.hunch.plan: |
    Un ladrón al que mueve {motive} nunca se exilia en una sala con {obstacle}. Pueden cuadrarse.
  fact.hunch.liar: |
    Un ladrón al que mueve {motive} no soborna a nadie que esté en {obstacle}. Lo dice la constitución, que redacté a mediodía.
  fact.hunch.lineup: |
    Lo juro sobre el paño: un ladrón cuyo motivo es {motive} no desfila con un uniforme que tenga {obstacle}.
  fact.hunch.trail: |
    El protocolo es tajante: si el motivo es {motive}, la vitrina no se abre con nada que tenga restos de {obstacle}.
