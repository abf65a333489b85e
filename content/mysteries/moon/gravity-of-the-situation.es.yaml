title: La gravedad del asunto
deed: el sabotaje
opening: Ayer era día de lavado, cuando lo secamos todo en la centrifugadora de ejercicio. Por la noche la manipularon, y giró hasta la mañana a diez veces su velocidad. Dentro no había nadie. Estaba toda la ropa. También investiga la señora Harbottle, del seguro, que espera demostrar que no pasó nada.
meanwhile: Se ha recuperado el primer calcetín de la centrifugadora. Mide dos metros de ancho.
means: [la llave Allen, la cinta adhesiva, el diapasón, la llave de tuercas, la brida de plástico, la bola de rodamiento]
summing_up: |
  La señora Harbottle me pasa con el parte automático de siniestros. «En pocas palabras, ¿qué ha ocurrido?», pregunta. Vocalizo. «{findings}» El parte ha entendido «polillas».
  «Nombre de la fuerza mayor, o menor». Escribo el nombre: **{who}**. «Por seguridad, elija un dato fácil de recordar». Tengo uno ideal. «{secret}» El formulario exige que incluya un carácter especial. Le digo que más especial no lo hay.
  «Elija una causa». El menú ofrece Riada, Langostas y Otros. Tecleo {motive}, y relleno la casilla. «{reason}»
  «Levante un brazo la parte causante», pide la máquina. Debido a la camiseta, lo levantan todos. {innocent} despega del suelo. La parte causante habla desde algún punto de la sisa. «{confession}»
  «La centrifugadora está cubierta», dice la señora Harbottle, radiante. «La ropa, no. ¿Algo más?». Pruebo suerte. «{other}» Eso tampoco está cubierto.
  A su espalda, ustedes dos han ido despegando la ropa de la pared. Con {A} en una punta, {B} extiende una chaqueta de punto malva de cuatro metros, tan fina que deja leer la letra pequeña. La etiqueta tarda un rato en pasar. Pone HARBOTTLE.
  Antes de comer nos han pagado hasta el último céntimo.
terms:
  passage: la pista de atletismo
  meal: la tertulia del lavado
  parcel: bolsa de ropa
  parcels: bolsas de ropa
  building: la cubierta deportiva
rooms:
  - { name: la sala de pesas, label: Pesas }
  - { name: la sauna, label: Sauna }
  - { name: la cancha de squash, label: Squash }
  - { name: el vestidor, label: Vestidor }
  - { name: el estudio de yoga, label: Yoga }
  - { name: el cuarto de duchas, label: Duchas }
  - { name: el almacén de toallas, label: Toallas }
  - { name: la sala de masajes, label: Masajes }
  - { name: el gimnasio de boxeo, label: Boxeo }
statements:
  - { title: "Parte de siniestro, hoja adicional", type: report }
  - { title: "Señora Harbottle: discrepamos", type: letter }
  - { title: "¿De quién es este calcetín?", type: chat }
  - { title: Añadido a la lista de lavandería, type: note }
  - { title: Oído entre crujidos de manta térmica, type: transcript }
  - { title: Tendido en el tablón del gimnasio, type: whiteboard }
  - { title: Estamos evaluando su reclamación, type: screen }
  - { title: Declaraciones sin centrifugar, type: log }
  - { title: Puesto a secar, type: transcript }
  - { title: Expediente «Aquí no pasó nada», type: report }
  - { title: En la letra pequeña de la póliza, type: note }
  - { title: Lo que salió con el lavado, type: log }
lists:
  happenings: |
    el desborde de espuma
    el silbatazo del entrenador
    el rebote del trampolín
    la lluvia de pinzas
    la fuga del balón medicinal
    la pelea por un calcetín
    la alarma de pelusa
  chores: |
    la ropa blanca
    la lana
    las etiquetas
    el jabón en escamas
    las perchas
    los calcetines sueltos
    la tabla de planchar
    las prendas delicadas
  obstacles.times: |
    la clase de aeróbic
    la lección de doblado
    el concurso de saltos
    el consultorio de manchas
  obstacles.plan: |
    una máquina de remo
    una pared de espejos
    un montón de zapatillas húmedas
    un potro sudado
  obstacles.liar: |
    la Brigada del Agua Caliente
    la Sociedad del Lavado a Mano
    el Club del Trote Matinal
    la Resistencia a la Plancha
  obstacles.lineup: |
    un forro encogido
    elásticos dados de sí
    un calcetín ajeno dentro
    una percha atascada dentro
  obstacles.trail: |
    almidón
    suavizante
    linimento
    magnesio
reasons:
  homesickness: Echaba de menos pesar algo. Solo quería poner la centrifugadora en gravedad terrestre y sentarse un ratito dentro, pero leyó mal el selector y no se atrevió.
  revenge: Alguien le sacó la ropa mojada y la dejó en el suelo. Como no sabía quién, no escatimó.
  rivals-money: La empresa que perdió nuestro contrato de uniformes tiene quinientos en un almacén, todos naranjas. Usted se lleva cinco euros por cada uno que pidamos.
  love: Dentro iba un calcetín suyo con uno de cierta persona. Ya nadie podrá separarlos. Es más de lo que usted había logrado decir.
  boredom: Esa centrifugadora gira a la misma velocidad todas las semanas. A usted siempre le intrigó el resto del selector.
  science: Calculó que, a suficiente velocidad, planchar deja de ser necesario. Debo admitir que no hay ni una arruga.
  dare: Alguien dijo que el selector llega hasta el diez solo de adorno. Usted dijo que eso habría que verlo.
  book-deal: Su contrato es para un libro de aventuras, y a usted no le había pasado nada. Ya tiene un capítulo en el que toda la tripulación pierde los pantalones.
lines:
  suspects: |
    La póliza cubre los daños causados por persona identificada. Para que no se me escape el saboteador, he identificado a {list}.
  oddity: |
    La señora Harbottle pregunta si la tripulación es gente normal, y ya va recogiendo sus cosas. Siento tener que entretenerla. {speech}
    Es difícil ocultar nada bajo una manta térmica. {speech} He intentado no enterarme, pero aquí todo el mundo cruje.
  title.times: |
    Programa de centrifugado
  title.plan: |
    Hay ropa tendida
  title.liar: |
    La verdad da de sí
  title.lineup: |
    Con lo puesto
  title.trail: |
    Revise los bolsillos
  title.finale: |
    Los trapos sucios
  scene.times: |
    Según la señora Harbottle, la centrifugadora se aceleró sola, poco a poco, y eso es desgaste, que no está cubierto. Para ganarle hay que demostrar cuándo pasó alguien por {passage}. La tripulación colaborará. Va envuelta en mantas térmicas.
  scene.plan: |
    El saboteador se escondió en {building}, en alguna de sus salas. La señora Harbottle sostiene que esa sala no existe. En su defecto, que está al aire libre, y en su defecto, que es un barco. Los barcos no están cubiertos. Más vale que sepamos señalarla.
  scene.liar: |
    Un testigo de {meal} ha cobrado por darle la vuelta a todo. La señora Harbottle está encantada, porque una declaración falsa anula la póliza. Interroga a todo el mundo bajo una lámpara, despacio. Encuentren a quien miente antes que ella.
  scene.lineup: |
    Con toda la ropa de la base lavándose, el saboteador tuvo que ponerse uno de los {outfits} de repuesto. La gente se fijó, sobre todo con envidia. La señora Harbottle sostiene que vieron un fenómeno atmosférico, que no está cubierto. Identifiquen el {garment}, por favor.
  scene.trail: |
    Antes del lavado salieron varias cosas de los bolsillos, y cada una fue a una {parcel}. Las bolsas se revolvieron, el saboteador abrió una, y ahora la gente las lleva puestas. La señora Harbottle culpa a las polillas. Las polillas no están cubiertas, y nosotros tampoco.
  scene.finale: |
    Los sospechosos forman junto a las espalderas, compartiendo una camiseta enorme. La señora Harbottle ha destapado la pluma para escribir «Fuerza mayor». Le he pedido cinco minutos, y le he asegurado que fue una fuerza más bien menor.
  found.times: |
    Eran **{answer}** cuando alguien manipuló la centrifugadora. Adiós al desgaste. Me lo guardo para verle la cara a la señora Harbottle.
  found.plan: |
    El saboteador se escondió en **{answer}**. La estática ha dejado la puerta forrada de pelusa. Hasta donde alcanzo a ver, la sala no es un barco.
  found.liar: |
    Quien le dio la vuelta a todo fue **{answer}**, por la oferta de ropa interior de tamaño normal. Dudo que alguien se hubiera negado.
  found.lineup: |
    Era **{answer}**, de lo poco que aún le queda bien a alguien. He consultado los fenómenos atmosféricos, y ninguno viene por tallas.
  found.trail: |
    Trabaron el regulador con **{answer}**. He hecho una simulación, y habrían hecho falta treinta mil polillas para levantar eso.
  paper.plan: |
    Cubierta deportiva (anexo C del parte)
  paper.start: |
    Hallado en los bolsillos, y embolsado
  paper.end: |
    Cordón desatado
  fact.times.at: |
    Me tomaba el pulso con el reloj durante {x}, y eran {time}.
  fact.times.gap: |
    Puse una camisa en remojo con {x} y la saqué con {y}: justo {gap}, como dice la etiqueta.
    Empecé a pedalear con {x} y paré con {y}. La bicicleta marcó exactamente {gap}.
  fact.times.before: |
    Aún me da vueltas todo, pero {x} ocurrió en algún momento antes que {y}.
  fact.times.between: |
    {X} fue en algún punto entre {y} y {z}. Estas dos cosas se me han enredado, y no sé cuál fue antes.
  fact.times.cover: |
    Justo durante {x} oí al saboteador en {passage}, chisporroteando de estática.
  fact.times.watch: |
    Hice estiramientos de cara a {passage} desde {x} hasta {y} inclusive. No pasó nadie.
  fact.times.glance: |
    Durante {x} miré si había alguien en {passage}, porque yo iba en toalla. Nadie.
  fact.rooms.next: |
    En {y}, das una zancada por la puerta {way} y ya estás en {x}.
    He tendido ropa por allí, y sé que, desde {y}, {x} queda justo al {way}.
  fact.rooms.further: |
    He perseguido un calcetín por toda la cubierta. {X} está más al {way} que {y}.
  fact.rooms.beside: |
    {X} y {y} comparten pared. Me apoyo en ella para ponerme de cabeza.
  fact.rooms.corner: |
    {X} hace esquina. Cuando doy vueltas corriendo, allí tengo que frenar.
  fact.earshot.in: |
    En ese momento yo estaba en {x}, esperando algo que ponerme.
  fact.earshot.next: |
    Yo hacía abdominales, o uno, en la sala justo al {way} de {who}.
  fact.earshot.near: |
    El saboteador jadeaba justo al otro lado de mi pared, y no era por el ejercicio.
  fact.earshot.far: |
    Hice flexiones contra todas mis paredes, y el saboteador no estaba detrás de ninguna.
  fact.earshot.from: |
    Oí al saboteador tropezar con una manga, en algún lugar más al {way} que mi sala.
  fact.liar.did: |
    {who} tuvo a su cargo {x}. Así lo he puesto en el parte del seguro.
    Todo día de lavado tiene su mártir, y a {who} le tocó atender {x}.
    Con una manta térmica por todo atuendo, {who} atendió {x}.
    ¿{X}? Eso lo cubrió {who}, no como el seguro.
  fact.liar.did-not: |
    No quiero manchar a nadie. {who} no tuvo a su cargo {x}.
  fact.liar.before: |
    {x} llegó trotando a {meal} en algún momento antes que {y}.
    Cuando entró {y}, en toalla, {x} ya estaba allí, en otra.
    Dile a la señora Harbottle que {y} llegó más tarde que {x}.
    {x}, con una funda de almohada puesta, llegó antes que {y}.
  fact.lineup.lacks: |
    Ahora me quedo mirando a cualquiera con ropa. Aquel traje no tenía {x}.
  fact.lineup.either: |
    El saboteador tenía {x} o {y}, quizá las dos cosas, y yo, una toallita.
  fact.lineup.not-both: |
    El disfraz no tenía a la vez {x} y {y}. Eso no se mete en el mismo lavado.
  fact.lineup.like: |
    Sé emparejar calcetines, así que créeme: el traje del saboteador tenía {count} en común con {x}.
  fact.hands.swap: |
    {y} y yo intercambiamos las bolsas, para trabajar el otro brazo.
    {y} y yo soltamos las bolsas para sujetarnos las toallas, y cada cual recogió la que no era suya.
    Intercambié mi bolsa con {y}, y declino toda responsabilidad.
    La estática le pegó mi bolsa a {y}, y a mí, la suya. Así nos quedamos.
  fact.hands.end: |
    Lo he sacado en limpio: tras el último cambio, {x} tenía la bolsa que abrió el saboteador.
  fact.shelf.swap: |
    Intercambié las bolsas que había en {x} y en {y}. Cuenta como hacer pesas.
    La carga se veía desequilibrada, así que intercambié las bolsas que había en {x} y en {y}.
    Buscando pantalones, dejé intercambiadas las bolsas que había en {x} y en {y}.
    ¿Quién intercambió las bolsas que había en {x} y en {y}? Yo, no las polillas.
  fact.shelf.end: |
    Cuando todo dejó de dar vueltas, el saboteador abrió la {parcel} que había en {x}.
  fact.motive.either: |
    De los bolsillos ajenos se aprende mucho. El motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    He doblado sábanas con {who}, y su motivo no es ni {x} ni {y}.
  fact.motive.one-of: |
    Ya se ha aireado bastante: o a {x} o a {y} le mueve {motive}.
  fact.motive.just-one: |
    Oí que a {x} le mueve {motive}, y a {y}, {other}. Exactamente una de las dos cosas es cierta, y la otra destiñe.
  fact.motive.before: |
    Las notas se tendieron según llegaban. La de {x} llegó en algún momento antes que la de {y}.
  fact.motive.next: |
    La nota de {y} llegó justo después de la de {x}, pegada a ella por la estática.
  fact.check.times: |
    La señora Harbottle admite que {obstacle} cubrió {x} y {y}. Los demás cuartos de hora quedan excluidos.
    Por el cronómetro del gimnasio, {obstacle} fue desde justo antes de {x} hasta justo después de {y}, sin prórroga.
  fact.check.plan: |
    Informe de riesgos: hay {obstacle} en {x} y en {y}, y en ninguna otra sala. La señora Harbottle resopla.
    La señora Harbottle ha recorrido todas las salas con cuentahílos. Solo {x} y {y} tienen {obstacle}.
  fact.check.liar: |
    Cláusula treinta: de los testigos, únicamente {x} y {y} están en {obstacle}, por su cuenta y riesgo.
    Según los carnés, que ahora miden un metro, en {obstacle} están dos testigos y ninguno más: {x} y {y}.
  fact.check.lineup: |
    La letra pequeña dice que {x} y {y} tienen {obstacle}, y los demás {outfits}, no.
    Etiquetas revisadas: de todos los {outfits}, solo {x} y {y} tienen {obstacle}. No centrifugar.
  fact.check.trail: |
    La señora Harbottle anota restos de {obstacle} en {x} y en {y}, y en nada más. Las manchas no están cubiertas.
    Anexo D del parte: los únicos objetos con manchas de {obstacle} son {x} y {y}.
  fact.guess.times: |
    No lo pondría en el parte, pero sospecho que fue durante {obstacle}.
  fact.guess.plan: |
    Igual lo estiro mucho, como mi camiseta, pero el escondite podría ser una sala con {obstacle}.
  fact.guess.liar: |
    Me jugaría la camisa, si la tuviera, a que sobornaron a alguien que está en {obstacle}.
  fact.guess.lineup: |
    Ahora fantaseo con ropa, y en mi fantasía el saboteador lleva algo con {obstacle}.
  fact.guess.trail: |
    Es una idea prendida con pinzas, pero quizá haya {obstacle} en lo que trabó el regulador.
  fact.hunch.times: |
    Nadie movido por {motive} sabotearía nada durante {obstacle}. Hasta la señora Harbottle cubriría ese riesgo.
  fact.hunch.plan: |
    Le he dado vueltas a diez veces mi velocidad: un saboteador al que mueve {motive} no se esconde donde hay {obstacle}.
  fact.hunch.liar: |
    Hay cosas que no van en el mismo lavado. Un saboteador al que mueve {motive} no soborna a nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Aun sin otra cosa que ponerse, alguien cuyo motivo es {motive} jamás se viste con nada que tenga {obstacle}.
  fact.hunch.trail: |
    Mi póliza tiene una exclusión: si la causa es {motive}, no se usó nada con restos de {obstacle}.
