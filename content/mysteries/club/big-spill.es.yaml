title: El gran derrame
deed: el derrame
opening: El último barril de whisky de antes de la guerra era lo único auténtico de la Garza. Anoche, en la reunión de antiguos contrabandistas, alguien lo agujereó. Los gatos del callejón cantan a tres voces. El agente Hobb, que lo persiguió toda la ley seca y jamás ha probado una gota, viene a dar el pésame. Está de pie entre los vapores.
meanwhile: El whisky ha llegado a la calle. Han tenido que mandar a casa a un caballo de la policía, y va de acera a acera.
means: [el berbiquí, el hacha de incendios, el clavo de vía, el punzón, el gancho de carnicero, el dardo]
summing_up: |
  Los gatos del callejón entran a cantar el responso, y Sal pregunta si alguien más quiere cantar. Un viejo contrabandista lo entiende a su manera, y colabora con la justicia. «{secret}» Los gatos lo entonan despacio, a tres voces.
  Llegan las peticiones. «Esta se la dedico yo a unas cuantas ideas equivocadas», dice Sal. «{cleared}»
  La última petición llega en una servilleta mojada. Es el bolero «Perdón», para el barril, de parte de un alma anónima. Los vapores tienen a todos tan sinceros que debajo pone **{who}**, con la dirección.
  El alma anónima se levanta, tambaleándose. «{confession}» Al gato tenor hay que sacarlo a tomar el aire.
  Sal hace la parte hablada, con el coro de fondo. «El tema de esta canción es {motive}, querido público. {reason}»
  La gerencia escurre la alfombra, que recibe buenas críticas. Hobb despierta con su primera resaca, y da el parte en un susurro. «{other}» Luego Hobb pregunta si puede quedarse con un aro, y si las hormigas podrían pisar más flojo.
terms:
  passage: la bajada de los toneles
  meal: la cena del reencuentro
  parcel: funda de violín
  parcels: fundas de violín
  building: el viejo bar clandestino
rooms:
  - { name: la sala de destilar, label: Destilar }
  - { name: el cuarto de la bañera, label: Bañera }
  - { name: la imprenta de etiquetas, label: Imprenta }
  - { name: el bar de las tacitas, label: Bar }
  - { name: la pista de baile, label: Pista }
  - { name: el despacho de sobornos, label: Despacho }
  - { name: la capilla falsa, label: Capilla }
  - { name: el almacén de botellas, label: Botellas }
  - { name: el salón de los policías, label: Policías }
statements:
  - { title: Informe torcido del agente Hobb, type: report }
  - { title: Declarado entre vapores, type: transcript }
  - { title: Firmado en las duelas del barril, type: log }
  - { title: En etiquetas despegadas de botellas, type: note }
  - { title: "Impreso federal, rellenado dos veces", type: document }
  - { title: Ante los nuevos amigos de Hobb, type: transcript }
  - { title: Escurrido y puesto a secar, type: note }
  - { title: Testimonios de alta graduación, type: report }
  - { title: Con los gatos haciendo los coros, type: transcript }
  - { title: Da fe un caballo de la policía, type: document }
  - { title: Acta de la resaca, type: log }
  - { title: Hobb jura que entiende su letra, type: note }
lists:
  happenings: |
    la redada de broma
    el brindis por los ausentes
    la salva de petacas
    el himno de los abstemios
    el bocinazo del Ford T
    la voltereta de la abuela
    la carrera de sillas de ruedas
  chores: |
    las tacitas
    la contraseña
    las tarjetas con los alias
    el gramófono
    las viejas fotos policiales
    la gaseosa
    los bastones
    la guirnalda del barril
  obstacles.times: |
    el concurso de charlestón
    la clase de ginebra casera
    el pase de lista de los alias
    la proyección del noticiario
  obstacles.plan: |
    una trampilla
    una pianola
    un retrato de Capone
    una colonia de hongos
  obstacles.liar: |
    el Club de Lancheros del Ron
    la Liga de la Templanza
    la Hermandad de Alcatraz
    el Gremio de Toneleros
  obstacles.lineup: |
    un bolsillo secreto para la petaca
    un forro de corcho
    una manguera en el dobladillo
    un embudo en el relleno
  obstacles.trail: |
    aceite de enebro
    carbón
    naftalina
    telaraña
reasons:
  debt: Les habías vendido ese barril a tres personas distintas, y las tres venían a recogerlo. De una fuga nadie tiene la culpa.
  revenge: El peor día de tu vida pediste un vaso, y te dijeron que lo guardaban para alguien importante. Pues ya lo han probado los gatos.
  love: El amor de tu vida dejó de beber, salvo por ese barril. Solo una copa, decía, el día que lo abran. Tú ya sabes cuántas son una.
  blackmail: Con un vaso de ese whisky lo cuentas todo, y tu chantajista había reservado el taburete de al lado. Era el barril o tú.
  pride: Llevas años contando que una vez lo probaste, y que tiene un fondo de albaricoque. Estaban a punto de descubrir lo del albaricoque.
  ticket-out: Los barriles vacíos se devuelven a Canadá, gratis, y nadie mira dentro. Era justo de tu talla, y solo le sobraba el whisky.
  family: Ese whisky lo hizo tu abuelo, que siempre decía que la fortuna de la familia se quedó en el fondo de un barril. Era una forma de hablar.
  fame: Habías leído lo del niño holandés y el dique. Los fotógrafos iban a encontrarte salvando el barril con un dedo. Hiciste el agujero demasiado grande.
lines:
  suspects: |
    Hobb cierra un ojo, y con eso descarta a la mitad de los sospechosos. Para dar con quien desangró el barril, basta interrogar a {list}.
  oddity: |
    El agente Hobb tiene algo que contarles, porque ustedes son sus mejores amigos, los cuatro. {speech} A Hobb le parece tan bonito que llora.
    Salen a respirar, y les llega un rumor que no mejora con la sobriedad. {speech}
  title.times: |
    Hora de la defunción
  scene.times: |
    El agente Hobb quiere la hora para la lápida. «Trece años lo perseguí», dice, respirando hondo. «Tendría que haber estado aquí». Los viejos contrabandistas no ayudan: ninguno ha admitido jamás saber a qué hora pasó nada.
  found.times: |
    El barril empezó a irse a **{answer}**, a los treinta y seis años, rodeado de trapeadores. Sal se quita el sombrero, y ya que está lo pone bajo la gotera.
  title.plan: |
    Vengo de parte de Joe
  scene.plan: |
    El culpable se metió en {building} que hay bajo la calle. El agente Hobb buscó ese local trece años, y resulta que tiene timbre. Quiere saber en qué sala, para hacer una redada en cuanto deje de creerse un faro.
  found.plan: |
    Contienen el aliento y vadean hasta **{answer}**. El culpable entró con los zapatos llenos, y ha dejado una hilera de hormigas muy contentas.
  title.liar: |
    Los borrachos dicen la verdad
  scene.liar: |
    Los vapores han vuelto espantosamente sinceros a los ayudantes de la reunión. Dos han confesado que aman al mismo dentista. Si alguien todavía puede mentir sobre lo de anoche, es que cobra. «Estoy perfetamente sobrio», le dice Hobb a una columna, «y aquí hay pato encerrado».
  found.liar: |
    Quien miente es **{answer}**, la única persona del local que aún está en condiciones de hacerlo. A Hobb le parece un don maravilloso, y pide que le enseñen.
  title.lineup: |
    Ver doble
  scene.lineup: |
    La vieja banda había sacado los {outfits} con los que pasaba licor de contrabando. Uno se alejó del barril, chapoteando. El agente Hobb ha inspeccionado el perchero, y da parte de que ahora hay el doble.
  found.lineup: |
    **{Answer}** tiene cincuenta grados en el dobladillo. Tres gatos lo han seguido hasta el perchero, y le están dando serenata.
  title.trail: |
    Los viejos instrumentos
  scene.trail: |
    Los veteranos prestaron recuerdos para la reunión, en {parcels}, por costumbre. Uno de esos recuerdos agujereó el barril. El agente Hobb anda pidiendo un violín, porque quiere tocarle algo al difunto. Nunca ha tomado una clase.
  found.trail: |
    **{Answer}** encaja en la herida. Sal acerca la nariz, nota roble, vainilla y un final largo, y repite, por rigor.
  title.finale: |
    El velatorio
  scene.finale: |
    Velan el barril sobre dos sillas, con los sospechosos de dolientes. El agente Hobb pronuncia el elogio. Dice que nadie más lo comprendió nunca, intenta detenerlo y se duerme abrazado a él, hasta donde le dan los brazos.
  paper.plan: |
    El local, según su viejo vigía
  paper.start: |
    Recuerdos cedidos para la ocasión
  paper.end: |
    Un veterano canta por fin
  fact.times.at: |
    Los veteranos toman la pastilla a {time}, y justo entonces ocurrió {x}.
  fact.times.gap: |
    Un viejo lanchero empezó su batallita durante {x} y la acabó durante {y}. Siempre dura {gap}.
    La ginebra de bañera se añeja exactamente {gap}. La mezclamos durante {x}, y estuvo en su punto durante {y}.
  fact.times.before: |
    Los vapores se han llevado los detalles, pero {x} fue en algún momento antes que {y}.
  fact.times.between: |
    Con este tufo, {y} y {z} me bailan de orden, pero {x} cayó en algún punto intermedio.
  fact.times.cover: |
    Justo durante {x} oí al culpable deslizarse por {passage}, y no de pie.
  fact.times.watch: |
    Esperé con mi tacita ante {passage}, desde {x} hasta que terminó {y}. No pasó nadie.
  fact.times.glance: |
    Me pasé {x} mirando {passage} con una sed terrible. No la usó nadie.
  fact.rooms.next: |
    En las redadas se corría al {way} desde {y}, y la sala inmediata era {x}.
    Desde {y}, el whisky corrió una sala hacia el {way} y se coló en {x}.
  fact.rooms.further: |
    Cualquier contrabandista te dirá que {x} está más al {way} que {y}.
  fact.rooms.beside: |
    {X} y {y} comparten una pared, y los mismos seis balazos.
  fact.rooms.corner: |
    {X} ocupa una esquina del antro. Les gustaba tener dos paredes a la espalda.
  fact.earshot.in: |
    Yo estaba en {x}, con los zapatos llenándose y sin ninguna queja.
  fact.earshot.next: |
    Mi contraseña me dio para la sala justo al {way} de {who}.
  fact.earshot.near: |
    El culpable tenía hipo, y solo nos separaba una pared.
  fact.earshot.far: |
    Tenía una mirilla en cada pared. El culpable no estaba en ninguna sala pegada a la mía.
  fact.earshot.from: |
    El culpable chapoteaba en algún lugar más al {way} que yo.
  fact.liar.did: |
    La vieja banda le encargó {x} a {who}, y a esa gente no se le dice que no.
    No me gusta delatar, pero en la reunión {who} tuvo a su cargo {x}.
    ¿{X}? Ese negocio lo llevaba {who}.
    {who} atendió {x}, sin hacer preguntas.
  fact.liar.did-not: |
    {who} no atendió {x}. No era su territorio.
  fact.liar.before: |
    Para entrar a la cena había que dar tres golpes. A {x} le abrieron en algún momento antes que a {y}.
    A {y} se le resistió el saludo secreto, y entró a cenar más tarde que {x}.
    La sed llevó a {x} a la cena antes que a {y}.
    {y} entró a cenar haciendo eses, y {x} ya estaba allí.
  fact.lineup.lacks: |
    La figura y yo tropezamos con el mismo trapeador, así que me fijé bien. Su disfraz no tenía {x}.
  fact.lineup.either: |
    Me lloraban los ojos del whisky, pero el disfraz del culpable tenía {x} o {y}, y quizá las dos cosas.
  fact.lineup.not-both: |
    Hobb lo ve todo doble, pero la figura no tenía a la vez {x} y {y}. Como mucho, una de las dos cosas.
  fact.lineup.like: |
    Tras un café bien cargado miré {x}. Tiene {count} en común con el disfraz del culpable.
  fact.hands.swap: |
    {y} y yo hicimos el viejo cambiazo, funda por funda, como en 1929.
    Un veterano levantaba las manos cada vez que veía mi funda, así que se la cambié a {y} por la suya.
    Salud. Mi funda se la quedó {y}, y yo la suya.
    La contraseña era «Cambio», así que {y} y yo intercambiamos las fundas.
  fact.hands.end: |
    Quien mató al barril abrió la funda con que se quedó {x} tras el último cambio.
  fact.shelf.swap: |
    Los veteranos dicen que la mercancía hay que moverla, así que intercambié las fundas que había en {x} y en {y}.
    Una tacita de ginebra, y ya había puesto en {y} la funda que estaba en {x}, y viceversa.
    Un cambiazo mío, de la vieja escuela: la funda que había en {x}, por la que había en {y}.
    Por los viejos tiempos, pasé de contrabando las fundas que había en {x} y en {y}, cada una al sitio de la otra.
  fact.shelf.end: |
    Quien mató al barril abrió la funda que quedó al final en {x}.
  fact.motive.either: |
    La gente respira hondo y se me echa a llorar, así que sé que el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Con estos vapores no hay secretos. El motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    Lo oí confesar junto al charco: {motive} es el motivo de {x} o el de {y}. Yo veía borroso.
  fact.motive.just-one: |
    Hobb dice que a {x} le mueve {motive}, y a {y}, {other}. Está medio consciente, así que acierta exactamente una.
  fact.motive.before: |
    Las notas entraron flotando bajo la puerta: la de {x}, en algún momento antes que la de {y}.
  fact.motive.next: |
    Tendimos las notas a secar según llegaban. Justo después de la de {x} vino la de {y}.
  fact.check.times: |
    Las actas de la reunión, escritas antes de beber, sitúan {x} y {y} durante {obstacle}, y ningún otro cuarto de hora.
    El viejo vigía de la banda aún lo cronometra todo: {obstacle} empezó justo antes de {x} y acabó justo después de {y}.
  fact.check.plan: |
    Un buzo de los bomberos vio {obstacle} en {x} y en {y}, y en ninguna otra sala. Quiere volver a bajar.
    Nada ha cambiado desde la redada de 1931, cuyo inventario recoge {obstacle} en {x} y en {y}, y en ninguna otra sala.
  fact.check.liar: |
    Fichados en {obstacle} por los agentes de la ley seca: {x} y {y}. Los demás testigos no son miembros.
    La corona que envió {obstacle} nombra a todos sus miembros. Los únicos testigos que figuran en ella son {x} y {y}.
  fact.check.lineup: |
    Hobb contó el doble, pero un recuento sobrio da solo dos {outfits} con {obstacle}: {x} y {y}.
    El viejo sastre de la banda ha cantado: puso {obstacle} en {x} y en {y}, y en ningún otro.
  fact.check.trail: |
    La autopsia del barril revela restos de {obstacle} en {x} y en {y}, y en ningún otro recuerdo.
    De todos los recuerdos, solo {x} y {y} tienen restos de {obstacle}. El laboratorio federal envía su pésame.
  fact.guess.times: |
    Serán los vapores, pero me parece que agujerearon el barril durante {obstacle}.
  fact.guess.plan: |
    Un contrabandista se ocultaría en una sala con {obstacle}. Quizá el culpable también, qué sé yo.
  fact.guess.liar: |
    Hobb huele a soborno, y yo lo achacaría a alguien que está en {obstacle}. Sin pruebas, claro.
  fact.guess.lineup: |
    Si respiro otra vez, me dará por suponer que el disfraz tenía {obstacle}. Ya está, lo supongo.
  fact.guess.trail: |
    Brindo por una corazonada: restos de {obstacle} en lo que agujereó el barril.
  fact.hunch.times: |
    Estoy sobria, y digo que nadie a quien mueva {motive} agujerea un barril durante {obstacle}.
  fact.hunch.plan: |
    Si el motivo es {motive}, nadie derrama buen whisky y va a esconderse en una sala con {obstacle}.
  fact.hunch.liar: |
    Hasta el contrabando tiene su código: un granuja cuyo motivo es {motive} no unta a nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Cuando el móvil es {motive}, quien viene a matar un barril no se pone nada con {obstacle}. Ni en Chicago.
  fact.hunch.trail: |
    Ese barril era un señor. Nadie a quien moviera {motive} lo heriría con algo que tuviera restos de {obstacle}.
