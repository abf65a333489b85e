title: Patos al agua
deed: la suelta de patos
opening: Mil patos de goma numerados esperaban en la presa la carrera de hoy. Ayer por la tarde alguien cortó la red. Se cree que los primeros ya han llegado al mar. Nuestro comentarista, el señor Lovelace, da la carrera por empezada, y la sigue en una barca de pedales.
meanwhile: Los guardacostas han llamado por lo de los patos. El 637 va muy bien.
means: [la navaja, la podadera, el cortapizzas, la guadaña, el cúter, el cuchillo del queso]
summing_up: |
  El señor Lovelace no nos ve, así que escucha por radio a {A} y a {B}, y luego nos cuenta lo que está pasando. «¡Y ataca Banerjee por dentro, con las pruebas!».
  La señora Banerjee se inclina hacia la radio. «{cleared}»
  «¡Cuántas caídas!», grita el señor Lovelace. «¿Y qué es eso que invade la pista? {secret} Nada que ver con la carrera, pero da gusto verlo. Y alguien se queda en cabeza, haciendo lo imposible por no ganar, ¡y ya tengo el nombre!».
  Entra el parte marítimo. Nadie se atreve a moverse.
  Vuelve el señor Lovelace. «¡**{who}**! ¡Con {motive} a las riendas! Vamos con sus primeras palabras». Acercamos la radio a quien ha ganado. «{confession}» El señor Lovelace pide la opinión de los jueces, y la señora Banerjee se la da. «{reason}»
  Se oye crujir la grava. El señor Lovelace le pregunta a alguien dónde está, y se lo dicen en noruego. «Aquí no se habla de otra cosa», informa. «{other}»
  Algo pequeño y amarillo toca tierra detrás de él. Tras mil kilómetros, el señor Lovelace ha ganado la carrera de patos, y con ella media hora de paseo en barca de pedales.

terms:
  passage: la pasarela de la presa
  meal: la cena de los comisarios
  parcel: bolsa estanca
  parcels: bolsas estancas
  building: el molino

rooms:
  - { name: la sala de la rueda, label: Rueda }
  - { name: el granero, label: Granero }
  - { name: la sala de las muelas, label: Muelas }
  - { name: el cuarto de los sacos, label: Sacos }
  - { name: el cuarto de los cedazos, label: Cedazos }
  - { name: la sala de máquinas, label: Máquinas }
  - { name: la oficina del molinero, label: Oficina }
  - { name: el vivero de anguilas, label: Anguilas }
  - { name: el cuarto de la báscula, label: Báscula }

statements:
  - { title: Radiado a la barca de pedales, type: log }
  - { title: "Y ahora, conectamos con la orilla", type: transcript }
  - { title: Reclamaciones a pie de presa, type: report }
  - { title: Con tiza en una barca volcada, type: chalkboard }
  - { title: Chat de padrinos de patos, type: chat }
  - { title: Enviado río abajo en una botella, type: note }
  - { title: Con copia a los guardacostas, type: document }
  - { title: Entrevistas a pie de meta, type: transcript }
  - { title: Tras el parte marítimo, type: log }
  - { title: De un programa bastante empapado, type: note }
  - { title: Lo que pescamos por la ribera, type: report }
  - { title: Para cuando vuelva el señor Lovelace, type: document }
lists:
  happenings: |
    el ataque del cisne
    el vuelco de la canoa
    la prueba de la bocina
    el asalto de la garza
    el berrinche del pescador
    el chapuzón del tesorero
    la aparición de la nutria
  chores: |
    las pilas de la radio
    los salvavidas
    los boletos
    la numeración de los patos
    las redes de mano
    la tinta indeleble
    el podio
    las toallas
  obstacles.times: |
    la clase de socorrismo
    la demostración de nudos
    el ensayo de habaneras
    la inspección de la orilla
  obstacles.plan: |
    una trucha disecada
    un montón de botas viejas
    una gotera
    un sapo inquilino
  obstacles.liar: |
    el Gremio de Dueños de Patos
    el Club de Pesca
    la Federación de Barquitos de Papel
    la Peña del Remo
  obstacles.lineup: |
    un forro de goma amarilla
    flotadores de corcho por dentro
    un forro de red vieja
    un reclamo de patos incorporado
  obstacles.trail: |
    verdín
    centeno molido
    cebo
    barniz

reasons:
  revenge: El año pasado su pato estaba a un metro de la meta cuando un comisario lo apartó con la bota. Juró que la próxima carrera iría adonde no llegara ningún comisario.
  love: Perdió la cabeza por alguien en un ferri, y luego perdió su dirección. Escribió su propio teléfono debajo de los mil patos.
  promised-favour: Una amiga le pidió que soltara a los patos mientras ella estaba de viaje. Tiene seis, en su jardín, y siguen esperando.
  bet: Había apostado cincuenta libras al 212, y solo quería darle un poco de ventaja. Los otros 999 vieron el hueco.
  envy: Su vecino ha ganado tres veces con un solo pato, y ha puesto una vitrina. Usted compra cuarenta al año, y no soportaba que la ampliara.
  exhaustion: Tenía tanto sueño que tomó la red por una hamaca, y quiso llevársela a casa. Recuerda vagamente que algo amarillo pasaba.
  house-prices: La carrera acaba siempre con mil patos en su jardín, lo que delata que se inunda. Y hoy venía el tasador.
  family-feud: La carrera la organiza la otra rama de su familia, que dijo en un bautizo que la de usted nunca había sacado nada a flote.

lines:
  suspects: |
    «Quien cortó la red va en este pelotón», chisporrotea el señor Lovelace, «y toman la salida {list}. La pista está mojada».
  oddity: |
    «Aprovechando la calma», dice el señor Lovelace entre dos olas, «un dato para la estadística. {speech} Adelante, tierra firme».
    Los guardacostas deben anotar toda anomalía, y ya han empezado con el pueblo. {speech} Se ha emitido un aviso a los navegantes.
  title.times: |
    Salida en falso
  title.plan: |
    Agua pasada
  title.liar: |
    Juego sucio
  title.lineup: |
    Los colores de la cuadra
  title.trail: |
    Caída de la red
  title.finale: |
    Quién paga el pato
  scene.times: |
    «Magníficas condiciones», informa por radio el señor Lovelace, «y ni rastro de tierra». Recuerda que no se puede homologar un récord sin hora oficial de salida. Quien la dio llegó a la red por {passage}, así que toca preguntar por la orilla.
  scene.plan: |
    Unas pisadas mojadas van desde la presa hasta {building}, donde el culpable estuvo goteando en una de las salas. El molinero acepta apuestas sobre cuál. «Muchas aspirantes y ninguna favorita», comenta el señor Lovelace, a quien está adelantando un petrolero.
  scene.liar: |
    Han comprado a uno de los comisarios. Todos han dado su versión de lo de ayer, y una hace agua. «Un día triste para este deporte», dice el señor Lovelace, desde dentro de una niebla.
  scene.lineup: |
    El culpable se quedó en la presa a decir adiós a los patos, con uno de los {outfits} del carnaval. Al señor Lovelace le gusta dar los colores de cada participante, y pide una descripción. También pregunta cómo se dice «socorro» en neerlandés.
  scene.trail: |
    Se ofrecieron varios filos para el corte solemne de la red, cada uno en su {parcel}. El culpable abrió una antes de hora. Ya están todas vacías, porque el señor Lovelace las necesitaba de flotadores. Informa de que le habría venido bien una más.
  scene.finale: |
    Un río sin patos pasa ante la meta, donde los sospechosos esperan con chaleco salvavidas. La radio ocupa el podio. «Entran en la recta final», grita el señor Lovelace, muy lejos, entre gaviotas, «y esto puede llevárselo cualquiera».
  found.times: |
    Eran **{answer}** cuando empezó la carrera, sin público. Al señor Lovelace, entretanto, le están pidiendo el pasaporte.
  found.plan: |
    El molinero mira en **{answer}**, y pesca el pato número 88, que debió de viajar en la bota del culpable. Queda descalificado por usar transporte.
  found.liar: |
    Habían comprado a **{answer}**. El reglamento prevé la expulsión perpetua de las carreras de patos, y la señora Banerjee duda de que eso sea un castigo.
  found.lineup: |
    La señora Banerjee escurre **{answer}**, y salen un litro de río y un pececillo. El pececillo queda en libertad sin cargos.
  found.trail: |
    Gana **{answer}**, por un cuerpo. Aún lleva una hebra de red naranja, así que no hace falta foto de llegada.
  paper.plan: |
    El molino, según el plan de riadas
  paper.start: |
    Parrilla de salida
  paper.end: |
    Resultado provisional
  fact.times.at: |
    Anoté {x} en el cuaderno de bitácora, y fue a {time} exactamente.
  fact.times.gap: |
    Eché un palito al río durante {x}, y llegó a la meta durante {y}: {gap}, ni un segundo más.
    Medí el nivel del río durante {x} y otra vez durante {y}, exactamente {gap} después.
  fact.times.before: |
    {X} ocurrió antes que {y}. Cuánta agua corrió entretanto, no lo sé.
  fact.times.between: |
    {X} se clasificó en algún puesto entre {y} y {z}. No me preguntes cuál de estas dos cosas iba delante.
  fact.times.cover: |
    Oí al culpable chapotear por {passage} en el mismo instante en que ocurría {x}.
  fact.times.watch: |
    Pesqué frente a {passage} desde {x} hasta que acabó {y}. Ni picó nada ni pasó nadie.
  fact.times.glance: |
    Tuve los prismáticos puestos en {passage} mientras duró {x}. Ni un alma.
  fact.rooms.next: |
    En las riadas, el agua pasa desde {y} hasta {x}, que queda justo al {way}.
    En {y} hay un eje que atraviesa la pared {way} y sale en {x}. Cuidado con la cabeza.
  fact.rooms.further: |
    {X} queda más al {way} que {y}. Lo medí con brújula, ahora que somos gente de mar.
  fact.rooms.beside: |
    {X} y {y} comparten pared, y la humedad que tiene.
  fact.rooms.corner: |
    {X} ocupa una esquina del molino. Se ve la carrera por dos lados.
  fact.earshot.in: |
    Yo estaba en {x}, secando los calcetines.
  fact.earshot.next: |
    Yo estudiaba los pronósticos en la sala justo al {way} de {who}.
  fact.earshot.near: |
    El culpable se sentó en algo que hizo cuac, justo al otro lado de mi pared.
  fact.earshot.far: |
    El culpable no estaba en ninguna sala pegada a la mía. Lo habría oído gotear.
  fact.earshot.from: |
    Oí al culpable vaciar una bota en algún lugar más al {way} que yo.
  fact.liar.did: |
    {who} tuvo a su cargo {x}, de la salida a la meta.
    {who} llevó {x}, y estaba como pato en el agua.
    ¿Quién capitaneaba {x}? {who}.
    Pescaron a {who} para atender {x}.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}. Ni tomó la salida.
  fact.liar.before: |
    {x} le ganó a {y} la carrera hasta {meal}. La pista estaba pesada.
    {y} entró chorreando en algún momento después de {x}, y preguntó si había merluza.
    ¡Y entra {x} en {meal}, con {y} en algún puesto por detrás!
    Cuando {y} arribó, {x} ya había atracado.
  fact.lineup.lacks: |
    Lo vi dos veces, contando el reflejo, y no tenía {x}.
  fact.lineup.either: |
    Entre la espuma vi {x} o {y}. Puede que tuviera las dos cosas.
  fact.lineup.not-both: |
    El de la presa no tenía a la vez {x} y {y}. Se habría hundido.
  fact.lineup.like: |
    Hay foto de llegada: ese disfraz tiene {count} en común con {x}.
  fact.hands.swap: |
    {y} y yo resbalamos por la orilla, y salimos con las {parcels} cambiadas.
    Le lancé mi {parcel} a {y} por encima del arroyo, y me lanzó la suya. Aún no sabemos para qué.
    Relevo limpio: mi {parcel} para {y}, y la suya para mí.
    {y} y yo cambiamos una {parcel} por otra en mitad del río.
  fact.hands.end: |
    En la meta, acabados los cambios, {x} llevaba la {parcel} que abrió el culpable.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}. Lo justo es turnarse las calles.
    Las que había en {x} y en {y} se fueron flotando, y devolví cada una al sitio de la otra.
    ¡Y hay cambio de posiciones entre {x} y {y}! Esas dos {parcels} las permuté yo.
    Para equilibrar la carga, intercambié lo que había en {x} y en {y}.
  fact.shelf.end: |
    Hechos todos los movimientos, el culpable pescó en la {parcel} que había en {x}.
  fact.motive.either: |
    Es una carrera de dos patos: el motivo de {who} es {x} o {y}.
  fact.motive.neither: |
    El motivo de {who} no es ni {x} ni {y}. Táchalos del programa de la carrera.
  fact.motive.one-of: |
    Cuando el río suena, agua lleva: {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Tengo dos soplos: el motivo de {x} es {motive}, y el de {y}, {other}. Exactamente uno es cierto, y el otro hace agua.
  fact.motive.before: |
    La nota de {x} llegó a puerto en algún momento antes que la de {y}.
  fact.motive.next: |
    La nota de {x} le ganó por un pico a la de {y}, sin ninguna en medio.
  fact.check.times: |
    Cuaderno de bitácora: {obstacle} en curso a {x} y a {y}, y en ningún otro cuarto de hora.
    Cronometraje oficial: {obstacle} tomó la salida justo antes de {x} y cruzó la meta justo después de {y}.
  fact.check.plan: |
    El molinero grita por encima de la rueda que {x} y {y} tienen {obstacle}, y ninguna otra sala.
    El peritaje del seguro de riadas recoge {obstacle} solo en {x} y en {y}.
  fact.check.liar: |
    Según el programa de la carrera, {x} y {y} están en {obstacle}. Ningún otro testigo lo está.
    Retransmite un pesquero: los únicos testigos que están en {obstacle} son {x} y {y}. Cambio.
  fact.check.lineup: |
    Declarado en el control de salida: {x} y {y} compiten con {obstacle}. El resto del pelotón, no.
    Radiado al señor Lovelace: solo {x} y {y} tienen {obstacle}. Él había pedido un remolcador.
  fact.check.trail: |
    {X} y {y} dan positivo en {obstacle}. En los demás filos no hay.
    Empate: restos de {obstacle} en {x} y en {y}, y en nada más.
  fact.guess.times: |
    Puestos a apostar, yo diría que los patos salieron durante {obstacle}.
  fact.guess.plan: |
    Por si pica: ¿no iría el culpable a secarse a una sala con {obstacle}?
  fact.guess.liar: |
    Mi pronóstico es que el comisario comprado está en {obstacle}. No apuesten la casa.
  fact.guess.lineup: |
    Me tiro al agua sin saber: puede que el disfraz tuviera {obstacle}.
  fact.guess.trail: |
    Es pura corazonada, pero van cincuenta peniques a que cortaron la red con algo que tiene restos de {obstacle}.
  fact.hunch.times: |
    Cuando el motivo es {motive}, los patos nunca se sueltan durante {obstacle}. He estudiado las estadísticas.
  fact.hunch.plan: |
    Quien se deja arrastrar por {motive} no fondea en una sala con {obstacle}.
  fact.hunch.liar: |
    Un culpable al que mueve {motive} jamás compraría a alguien que esté en {obstacle}. Eso ni toma la salida.
  fact.hunch.lineup: |
    Si el disfraz tiene {obstacle}, pueden descalificar {motive} como motivo.
  fact.hunch.trail: |
    Nadie a quien mueva {motive} corta una red con un filo que tenga restos de {obstacle}. Eso no hace agua por ningún lado.
