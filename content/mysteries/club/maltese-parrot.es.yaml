title: El loro maltés
deed: el secuestro
opening: El loro del club lleva diez años junto al teléfono, y tiene una memoria estupenda. El lunes declara ante un gran jurado. Anoche, en plena fiesta de despedida, forzaron su jaula y se lo llevaron. El fiscal Whipple no tiene más testigos, y ha comprado una paloma.
meanwhile: Suena el teléfono, una voz dice «Lorito bonito» y se corta. Así que el loro sigue vivo. Whipple le dice a la paloma que no se confíe.
means: [el tenedor de ostras, la baqueta, el tacón de aguja, la cuchara de cóctel, la navaja, la llave de afinar]
summing_up: |
  Suena el teléfono. Es un hotel del otro lado del río, con una llamada a cobro revertido de un tal señor Lorito Bonito. {A} la acepta, mientras {B} sostiene en alto el auricular.
  Es el loro, con una pieza de su viejo repertorio. «{secret}» Sal intenta que el testigo se centre. «{findings}»
  «Galleta», dice el testigo. Sal sigue, más alto. «{cleared}»
  Entonces el loro estrena otra, que le ha oído ensayar a alguien ante el espejo. «{confession}» El pájaro clava la voz, y hasta la respiración.
  «Yo no hablo así», dice **{who}**, hablando así.
  «Tu motivo fue {motive}», dice Sal. «{reason}» Whipple le suplica al pájaro algo que le sirva el lunes, y el pájaro lo complace. «{other}» Luego la operadora pide otra moneda, y también es el loro.
  El lunes, el loro se acoge a su derecho a guardar silencio. La paloma consigue tres condenas, y ya suena para gobernadora.
terms:
  passage: la escalera de la jaula
  meal: la cena de despedida
  parcel: lata de galletas
  parcels: latas de galletas
  building: el carguero amarrado
rooms:
  - { name: la sala del timón, label: Timón }
  - { name: la cocina, label: Cocina }
  - { name: el cuarto de mapas, label: Mapas }
  - { name: la cabina de radio, label: Radio }
  - { name: la bodega de plátanos, label: Bodega }
  - { name: el botiquín, label: Botiquín }
  - { name: el camarote del capitán, label: Camarote }
  - { name: la sala de máquinas, label: Máquinas }
  - { name: el calabozo, label: Calabozo }
statements:
  - { title: Jurado ante la paloma, type: transcript }
  - { title: Para el gran jurado del lunes, type: document }
  - { title: En papel de jaula sin estrenar, type: note }
  - { title: El plan B del fiscal Whipple, type: report }
  - { title: Llamadas a la fiscalía, type: log }
  - { title: Sonsacado con una galleta, type: transcript }
  - { title: Actas algo picoteadas, type: document }
  - { title: Atado a la pata de la paloma, type: note }
  - { title: Repetido como un loro, type: transcript }
  - { title: Testigos sin plumas, type: report }
  - { title: "Quién cantó, y qué", type: log }
  - { title: "Apuntes de Whipple, con arrullos", type: note }
lists:
  happenings: |
    el timbrazo del teléfono
    el pitido del barco
    el chillido de la taquígrafa
    el brindis por el silencio
    el truco del alguacil
    la lluvia de alpiste
    la rumba del juez
  chores: |
    el alpiste
    la funda de la jaula
    el espejito
    las citaciones
    el café del escolta
    la tarjeta de despedida
    el hueso de sepia
    la ronda contra los gatos
  obstacles.times: |
    el simulacro de juicio
    el concurso de trabalenguas
    la charla sobre el perjurio
    el recital marinero
  obstacles.plan: |
    un gato de a bordo
    una hamaca que se mece
    un albatros disecado
    un ojo de buey que gotea
  obstacles.liar: |
    el Club del Canario
    la Liga de Antiguos Jurados
    la Peña del Acusado
    la Sociedad de la Línea Cruzada
  obstacles.lineup: |
    un hueso de sepia en el forro
    un micrófono escondido
    una citación en el dobladillo
    un picotazo en el bolsillo
  obstacles.trail: |
    mijo
    plumón verde
    lacre
    puré de plátano
reasons:
  debt: Por ese teléfono les dijiste a seis acreedores que se había muerto tu tía. El loro hace las seis llamadas, con sollozos y todo.
  revenge: Whipple mandó la grúa por tu auto en 1946. Solo tuviste que esperar a que tuviera algo pequeño y verde que perder.
  love: Pasaste el invierno ensayando una declaración de amor con ese pájaro. No querías que cierta persona se enterara por el acta.
  blackmail: Ese loro sabía algo de ti, y era muy consciente. Empezó pidiendo una galleta por semana. En junio ya exigía almendras.
  pride: La cárcel la habrías aguantado. Pero el loro imita tu risa, y la iba a imitar bajo juramento.
  ticket-out: Hay un barco a Río que contrata a cualquiera con pinta de lobo de mar. Los andares ya los tenías. Te faltaba algo en el hombro.
  family: Tu abuela llamaba a ese teléfono, y el loro todavía pregunta con su voz si ya comiste. El Estado iba a mandarlo a Arizona con otro nombre.
  fame: El loro iba a nombrar a media ciudad en primera plana, y tú no salías. Solo querías un fin de semana para enseñarle tu nombre.
lines:
  suspects: |
    Whipple trae citaciones para {list}, entre quienes está el secuestrador. La paloma ya ha dejado su sello en todas.
  oddity: |
    Whipple guarda ocho meses de declaraciones juradas del loro. Entre dos páginas de «Hola» aparece esto. {speech}
    La paloma lleva todo el día echada sobre un informe, así que ustedes lo leen. {speech} Whipple le da a la paloma una pasa y un ascenso.
  title.times: |
    El testigo puede retirarse
  scene.times: |
    La denuncia tiene un hueco donde va la hora, y el lunes se acerca. El loro tenía un escolta, que llevó un registro minucioso. Dice: «Fiesta». Whipple no puede ayudar: le está enseñando a la paloma a levantar el ala derecha.
  found.times: |
    A **{answer}** alguien pasó por {passage}, y volvió con un bulto que pedía un abogado. El escolta lo añade a su registro, debajo de «Fiesta».
  title.plan: |
    Polizón con plumas
  scene.plan: |
    El culpable se ocultó en {building}, el Valletta, hasta donde llegó la fiesta. ¿En qué sala? La tripulación solo habla maltés, pero desde anoche todos saben decir «Que no se entere mi mujer» con la voz de un conocido juez.
  found.plan: |
    En **{answer}** hay una pluma verde y la punta de un guante. El testigo ya no está, pero consta que opuso resistencia.
  title.liar: |
    Repita conmigo
  scene.liar: |
    Whipple tiene declaraciones juradas de quienes montaron la cena de despedida. Lleva ocho meses tratando con un loro, y sabe cuándo algo está aprendido de memoria. Aquí hay alguien que repite, y no lo hace por galletas.
  found.liar: |
    Sal levanta una galleta y espera. **{answer}** canta. Luego hay que darle la galleta, porque un trato es un trato.
  title.lineup: |
    Testigo protegido
  scene.lineup: |
    La fiscalía tenía un perchero de {outfits} para colar a los testigos tímidos entre la prensa. Anoche uno de esos {outfits} salió de la fiesta con un bulto, y el bulto iba dictando números de teléfono. La paloma hizo la rueda de reconocimiento, y señaló un radiador.
  found.lineup: |
    Vuelven del revés **{answer}**. El testigo ha dejado su declaración por todo el forro, y Sal opina que es admisible.
  title.trail: |
    Prueba número uno
  scene.trail: |
    Las pruebas del lunes iban en {parcels}, porque el testigo no mira otra cosa. Las latas circularon por la fiesta, y de una salió lo que abrió la jaula. Whipple le explica la cadena de custodia a la paloma, que se está comiendo la etiqueta.
  found.trail: |
    **{Answer}** liberó al testigo y se llevó un picotazo, así que ya es prueba en dos juicios.
  title.finale: |
    ¿Quién es el lorito bonito?
  scene.finale: |
    Se acabó el plazo. Sal sienta a los sospechosos ante la jaula vacía, como a un jurado. El columpio todavía se mueve. Whipple espera al fondo con la paloma, que va pintada de verde y lleva corbata.
  paper.plan: |
    El Valletta, según la capitanía del puerto
  paper.start: |
    Pruebas de la acusación, tal como se enlataron
  paper.end: |
    De un soplón, otro pájaro de cuenta
  fact.times.at: |
    Con tanta citación suelta, yo lo apunto todo. {X} fue a {time}.
  fact.times.gap: |
    Un alguacil me acorraló durante {x} y me soltó durante {y}, exactamente {gap} después.
    Whipple me lo ha hecho ensayar para el estrado: {y} ocurrió {gap} después que {x}.
  fact.times.before: |
    Se lo diré igual al gran jurado: {x} ocurrió en algún momento antes que {y}.
  fact.times.between: |
    Juro que {x} cayó en algún momento entre {y} y {z}. Cuál de estas dos cosas fue antes, que lo diga el loro.
  fact.times.cover: |
    Justo durante {x} oí al culpable en {passage}, susurrando «Lorito bueno».
  fact.times.watch: |
    Vigilé {passage} por si venían gatos, desde {x} hasta que acabó {y}. No pasó nadie.
  fact.times.glance: |
    Durante {x} no dejé de mirar {passage}, pensando cómo despedirme. No pasó nadie.
  fact.rooms.next: |
    El barco dio un bandazo y resbalé una sola sala hacia el {way}, desde {y} hasta {x}.
    Me lo dijo el contramaestre: desde {y}, {x} queda justo al {way}.
  fact.rooms.further: |
    No distingo babor de estribor, pero {x} está más al {way} que {y}.
  fact.rooms.beside: |
    Fui dando golpecitos por si contestaba el loro. {X} comparte pared con {y}.
  fact.rooms.corner: |
    {X} hace esquina. Yo creía que los barcos acababan en punta, pero este no.
  fact.earshot.in: |
    Yo estaba en {x}, mareándome en un barco amarrado.
  fact.earshot.next: |
    Yo esquivaba una citación en la sala justo al {way} de {who}.
  fact.earshot.near: |
    El culpable estaba pared con pared conmigo, recibiendo picotazos.
  fact.earshot.far: |
    Ese loro se oye a través del acero, así que lo sé: el culpable no estaba pared con pared conmigo.
  fact.earshot.from: |
    Oí al culpable mandando callar al loro, en algún lugar más al {way} que yo.
  fact.liar.did: |
    En la despedida del loro, {who} tuvo a su cargo {x}.
    A {who} le tocó atender {x}. La defensa no protestó.
    Whipple le asignó {x} a {who}.
    ¿Quién atendió {x}? {who}, con el loro criticando.
  fact.liar.did-not: |
    ¡Protesto! {who} no tuvo a su cargo {x}.
  fact.liar.before: |
    El escolta nos cacheaba al llegar a la cena, y a {x} le tocó antes que a {y}.
    Cuando {y} entró a cenar a la salud del loro, {x} ya estaba allí.
    {x} llegó antes que {y} a la cena, y a las galletas.
    ¿Quién llegó más tarde a cenar, {x} o {y}? {y}, señoría.
  fact.lineup.lacks: |
    La figura graznó al pasar, así que me fijé bien. No tenía {x}.
  fact.lineup.either: |
    Entre tanta pluma distinguí en el disfraz del secuestrador {x} o {y}, y puede que las dos cosas.
  fact.lineup.not-both: |
    Que conste en acta que el disfraz del secuestrador no tenía a la vez {x} y {y}.
  fact.lineup.like: |
    Whipple me enseñó {x}. Tiene {count} en común con el disfraz del secuestrador.
  fact.hands.swap: |
    Agité mi lata y no sonaba a galletas, así que se la cambié a {y} por la suya.
    {y} y yo intercambiamos las latas. Whipple lo llama alterar pruebas.
    Lata por lata con {y}. Fue un acuerdo entre las partes.
    Un gato perseguía mi lata, así que {y} se la quedó y me dio la suya.
  fact.hands.end: |
    La jaula se forzó con lo que había en la lata que tenía {x} tras el último cambio.
  fact.shelf.swap: |
    Intercambié las latas que había en {x} y en {y}, para despistar al loro.
    Una voz como la del fiscal me mandó intercambiar las latas que había en {x} y en {y}. Obedecí. Era el loro.
    ¿Las latas que había en {x} y en {y}? Las intercambié. Cambio de juzgado.
    Por espantar a un gato tiré las latas que había en {x} y en {y}. Cada una volvió al sitio de la otra.
  fact.shelf.end: |
    Acabado el trajín, el secuestrador abrió la lata que había en {x}.
  fact.motive.either: |
    El loro repetía todas las llamadas, así que sé que el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Mucha gente quiere cerrar ese pico, pero el motivo de {who} no es {x} ni es {y}.
  fact.motive.one-of: |
    Consta en el sumario que {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Según el loro, a {x} le mueve {motive}, y a {y}, {other}. Acertó exactamente una.
  fact.motive.before: |
    La paloma pisaba cada nota al llegar, y pisó la de {x} en algún momento antes que la de {y}.
  fact.motive.next: |
    Whipple sella las notas según llegan. Justo después de la de {x} vino la de {y}.
  fact.check.times: |
    El acta de la taquígrafa sitúa {obstacle} a {x} y a {y}, y en ningún otro cuarto de hora.
    Hecho probado: {x} y {y} caen durante {obstacle}, y los demás cuartos de hora, no.
  fact.check.plan: |
    El inspector de cuarentena halló {obstacle} en {x} y en {y}, y en ninguna otra sala del barco.
    Manifiesto del barco, salas con {obstacle}: {x}, {y} y ninguna más.
  fact.check.liar: |
    Whipple requisó las listas: {x} y {y} están en {obstacle}, y ningún otro testigo.
    Según las escuchas de la fiscalía, solo dos testigos están en {obstacle}: {x} y {y}.
  fact.check.lineup: |
    El recibo de vestuario de la fiscalía recoge solo dos {outfits} con {obstacle}: {x} y {y}.
    {X} y {y} tienen {obstacle}, y los demás no. Lo comprobó Whipple, porque la paloma no quiso.
  fact.check.trail: |
    El secretario del juzgado certifica restos de {obstacle} en {x} y en {y}. En las demás pruebas, no.
    El perito halla {obstacle} en {x}, en {y} y en nada más. No hay más preguntas.
  fact.guess.times: |
    Es pura especulación, señoría, pero yo diría que se llevaron al loro durante {obstacle}.
  fact.guess.plan: |
    ¿Dónde se mete uno con un loro? Quizá el secuestrador se escondió en una sala con {obstacle}.
  fact.guess.liar: |
    Ante un juez no se sostendría, pero sospecho que quien miente está en {obstacle}.
  fact.guess.lineup: |
    A lo mejor el secuestrador llevaba algo con {obstacle}, para entretener al loro.
  fact.guess.trail: |
    Sé lo mismo que la paloma, pero me figuro que lo que abrió la jaula tiene restos de {obstacle}.
  fact.hunch.times: |
    Nadie a quien mueva {motive} secuestra un loro durante {obstacle}. Que lo sepa el gran jurado.
  fact.hunch.plan: |
    Si el móvil fue {motive}, a ese loro jamás lo metieron en una sala con {obstacle}.
  fact.hunch.liar: |
    Un ladrón de loros cuyo motivo es {motive} no compra a nadie que esté en {obstacle}. Con un pico basta.
  fact.hunch.lineup: |
    Lo repetiré hasta que lo aprenda la paloma: nadie a quien moviera {motive} se puso algo con {obstacle}.
  fact.hunch.trail: |
    Si te mueve {motive}, nunca fuerzas una jaula con algo que tenga restos de {obstacle}. Conozco a estos pájaros.
