title: El último café
deed: el robo
opening: "Había una bolsa de café de verdad en la Luna, y se guardaba para el aniversario. Anoche, mientras ensayábamos, abrieron su cámara acorazada. El próximo envío llega en doscientos seis días. La intendente Ostrow, que llevaba años custodiándola, ha perdido los verbos. «Café», dice. «Por qué»."
meanwhile: La tripulación lleva unas horas sin la perspectiva del café. La pérdida de verbos se ha extendido a Contabilidad.
means: [la llave dinamométrica, el cortador láser, el martillo de rocas, el imán, el taladro de muestras, la cuchara-tenedor de titanio]
summing_up: |
  «Salida», dice la intendente Ostrow, apartándose. «Solo inocentes». He conectado la puerta a mi mejor sensor de aire. Mientras se forma la fila, pongo a la puerta en antecedentes. «{cleared}»
  La puerta se abre para {innocent}, y sigue abriéndose, con desgana, hasta que llega **{who}**. Entonces la puerta se queda cerrada, y aspira. Yo no sabía que podía hacer eso.
  Quien huele a café se rinde. «{confession}» Y entrega la bolsa, muy olfateada.
  Cuarenta personas dan un paso al frente. Les arrojo un chisme. «{secret}» Con eso gano seis segundos, y los dedico a quien robó el café. «{reason}»
  «{Motive}», dice la intendente Ostrow. «Bah. Cafetera».
  El café se sirve con pipeta. La intendente toma su gota la última, cierra los ojos y se queda muy quieta. «Es», dice. ¡Un verbo! En Contabilidad lloran. Ella mira el fondo de la taza.
  «Era».
terms:
  passage: la rampa de la cámara
  meal: la cena de ensayo
  parcel: lata de galletas
  parcels: latas de galletas
  building: el módulo de cocinas
rooms:
  - { name: la cocina, label: Cocina }
  - { name: la despensa, label: Despensa }
  - { name: el horno de pan, label: Horno }
  - { name: el cuarto frío, label: Cuarto frío }
  - { name: la quesería de algas, label: Quesería }
  - { name: la sala de fideos, label: Fideos }
  - { name: el cuarto de especias, label: Especias }
  - { name: la cantina, label: Cantina }
  - { name: el lavadero de bandejas, label: Lavadero }
statements:
  - { title: "Parte de intendencia, con verbos míos", type: report }
  - { title: Anotado en un filtro sin estrenar, type: note }
  - { title: "Entrevistas, entre bostezos", type: transcript }
  - { title: Solo faltan 206 días, type: chat }
  - { title: Libro de Ostrow. Palabras. Pena., type: log }
  - { title: Donde iba el menú del aniversario, type: whiteboard }
  - { title: La máquina de bebidas le escucha, type: screen }
  - { title: Adjunto a nuestro pedido urgente, type: letter }
  - { title: Dicho ante tazas de agua caliente, type: transcript }
  - { title: Filtrado gota a gota, type: report }
  - { title: "Hablen bajito, que hay jaqueca", type: chat }
  - { title: Testimonios sin colar, type: log }
lists:
  happenings: |
    la prueba del hervidor
    la avalancha de platitos
    el chillido del espumador
    el derrame de azúcar
    el brindis de prueba
    el hipo del termo
    la protesta contra el descafeinado
  chores: |
    las tazas buenas
    los terrones
    la leche en polvo
    el pastel de aniversario
    los mantelitos
    los filtros de papel
    las tarjetas de mesa
    el molinillo
  obstacles.times: |
    la clase de sorbos
    la cata de achicoria
    la charla de arte en espuma
    el documental sobre Brasil
  obstacles.plan: |
    un grifo que gotea
    un barril de salsa
    una tostadora cantarina
    un tufo a repollo
  obstacles.liar: |
    la Minoría del Té
    la Liga del Expreso
    el Frente del Cortado
    el Círculo del Soluble
  obstacles.lineup: |
    un posavasos interior
    un bolsillo secreto para el termo
    un pellizcador antisiesta
    azúcar en las costuras
  obstacles.trail: |
    cacao
    canela
    leche condensada
    antical
reasons:
  homesickness: En su casa siempre había alguien que gritaba por la escalera que ya estaba el café. Pensó que, teniendo el café, quizá llegaría lo demás.
  revenge: Alguien ha estado usando su taza. Usted juró que nunca más habría nada digno de servirse en ella.
  rivals-money: Le pagó una marca de té. Querían poner en la caja que en la Luna no se bebe otra cosa.
  love: Alguien le dijo que a ver si un día tomaban un café. Usted estudió la logística, y solo había una manera.
  boredom: Llevaba tres años leyendo la etiqueta. Promete notas de ciruela, y aquí nada más le ha prometido nunca nada.
  science: Quería saber qué parte de la oración cae primero cuando falta el café. Su artículo se titula Verbos, y me temo que es bastante bueno.
  dare: Alguien dijo que a Ostrow no se le escapa nada. Usted pidió que le sujetaran el agua caliente.
  book-deal: Entrega el manuscrito el viernes, y solo lleva escrito el título. Necesitaba una noche muy larga.
lines:
  suspects: |
    «Sospechosos», dice la intendente Ostrow, y le enseña unos nombres a mi cámara: {list}. «Ladrón. Ahí. En alguna parte».
  oddity: |
    Intento distraer a la intendente Ostrow con una nota de mis archivos. {speech} «Raro», dice la intendente, al cabo de un rato. «Pero el café».
  title.times: |
    La hora del café
  title.plan: |
    Un poso de sospecha
  title.liar: |
    Regusto amargo
  title.lineup: |
    Para llevar
  title.trail: |
    Galletas surtidas
  title.finale: |
    Solo, y sin azúcar
  scene.times: |
    La cámara tiene temporizador, pero lo estaban usando para un bizcocho. Pregunto a la intendente Ostrow cuándo cruzó el ladrón {passage}. «Noche», dice. «Tinieblas. Traición». La tripulación solo pensaba en el ensayo, así que empiecen por ahí.
  scene.plan: |
    El ladrón se escondió en {building}, y pasó un rato a solas con la bolsa. La tripulación quiere saber en qué sala, para ir a lamer las paredes. «En fila», dice la intendente Ostrow. «Yo primero».
  scene.liar: |
    Un testigo de {meal} muestra una lucidez sospechosa, y ha llegado a parpadear con los dos ojos a la vez. Creo que el ladrón ha pagado a alguien en granos. La intendente Ostrow les ha redactado las preguntas. Son «Tú» y «Qué».
  scene.lineup: |
    El ladrón salió de la cámara con uno de los {outfits} de repuesto, acunando la bolsa como a un bebé. Quienes lo vieron iban siguiendo el aroma, y se fijaron en poco más. La descripción completa de la intendente Ostrow es «Monstruo».
  scene.trail: |
    Nadie recordaba la combinación de la cámara, así que se apartaron varias herramientas para el aniversario, cada una en una {parcel}. Las latas circularon, el ladrón abrió una, y después las vació gente que esperaba galletas. «Migas», informa la intendente Ostrow.
  scene.finale: |
    Los sospechosos ocupan sus sitios del aniversario, cada cual ante una tacita tibia y vacía. He puesto la grabación de una cafetera. No es del todo legal. La intendente Ostrow bloquea la puerta. «Nombres», dice.
  found.times: |
    Eran **{answer}** cuando el café nos dejó. Lo he registrado como la pausa para el café más larga de la historia.
  found.plan: |
    Fue en **{answer}**. Mi sensor de aire de allí ha captado un rastro de tueste oscuro, y ha pedido que no lo trasladen.
  found.liar: |
    Miente **{answer}**, cuyo precio fueron tres granos. He consultado el tipo de cambio, y es generoso.
  found.lineup: |
    Era **{answer}**. Ha abrazado café de verdad, así que tendré que declararlo averiado, o alguien le echará agua caliente.
  found.trail: |
    La cámara se abrió con **{answer}**. Ha estado a un dedo del café de verdad, y ya es lo más valioso que han sostenido ustedes en su vida.
  paper.plan: |
    Módulo de cocinas, con marcas de taza
  paper.start: |
    Latas preparadas para el aniversario
  paper.end: |
    Tapa mal cerrada
  fact.times.at: |
    Yo contaba los minutos para el café, así que sé que {x} fue a {time}.
  fact.times.gap: |
    Empecé un bostezo con {x} y lo acabé con {y}. Duró exactamente {gap}.
    La jaqueca me empezó durante {x}, y me llegó al otro ojo exactamente {gap} después, durante {y}.
  fact.times.before: |
    Hasta sin cafeína sé que {x} ocurrió en algún momento antes que {y}.
  fact.times.between: |
    {X} cayó en algún punto entre {y} y {z}. Cuál de estas dos cosas fue antes, pregúntamelo tras un café.
  fact.times.cover: |
    Justo durante {x} oí al ladrón en {passage}, murmurando «Arábica».
  fact.times.watch: |
    Contemplé con anhelo {passage} desde {x} hasta {y} inclusive. No pasó nadie.
  fact.times.glance: |
    Durante {x} me asomé a olfatear {passage}, como todo el mundo. No había nadie.
  fact.rooms.next: |
    Lo he recorrido con el carrito. Desde {y}, avanza una sala al {way} y estás en {x}.
    En {y}, pasamos las tazas por la pared {way} y caen directamente en {x}.
  fact.rooms.further: |
    He buscado algún grano suelto por todas partes. {X} queda más al {way} que {y}.
  fact.rooms.beside: |
    {X} y {y} comparten pared. He apoyado mi jaqueca en los dos lados.
  fact.rooms.corner: |
    {X} hace esquina. Voy allí para estar a solas con mi taza.
  fact.earshot.in: |
    En ese momento yo estaba en {x}, buscando algún sobrecito olvidado.
  fact.earshot.next: |
    Yo sacaba brillo a mi taza en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Oí al ladrón inhalar, largo y hondo, pared con pared conmigo.
  fact.earshot.far: |
    Esa bolsa la huelo a través de un muro. El ladrón no estaba pared con pared conmigo.
  fact.earshot.from: |
    El suspirito de felicidad del ladrón vino de algún lugar más al {way} que mi sala.
  fact.liar.did: |
    {who} tuvo a su cargo {x}, a cambio de un sorbo extra.
    Los turnos del aniversario están en una servilleta: a {who} le tocó atender {x}.
    Entre bostezo y bostezo, {who} atendió {x}.
    ¿{X}? De eso se ocupó {who}, a base de agua caliente.
  fact.liar.did-not: |
    Me caigo de sueño, pero sé que {who} no tuvo a su cargo {x}.
  fact.liar.before: |
    {x} llegó a {meal} en algún momento antes que {y}, ya con la taza en la mano.
    {y} entró bostezando, y {x} ya estaba allí para contagiarse.
    Llegadas: {x} antes, {y} después. Jaqueca todo el rato.
    A {y} se le pegaron las sábanas, y llegó más tarde que {x}.
  fact.lineup.lacks: |
    Apenas podía abrir los ojos, pero aquella figura no tenía {x}.
  fact.lineup.either: |
    Yo solo miraba la bolsa, pero la figura tenía {x} o {y}, quizá las dos cosas.
  fact.lineup.not-both: |
    La figura no tenía a la vez {x} y {y}. Del susto me espabilé del todo.
  fact.lineup.like: |
    El traje del ladrón tenía {count} en común con {x}. Me he desvelado comparándolos, y sin café.
  fact.hands.swap: |
    Intercambié mi lata con {y}. Cada cual esperaba que la otra trajera barquillos.
    {y} y yo soltamos las latas para bostezar, y cada cual recogió la que no era suya.
    {y} olfateó mi lata, yo la suya, y las intercambiamos.
    {y}, yo, latas, intercambio. Perdón. Sin verbos.
  fact.hands.end: |
    Tras el último cambio, {x} tenía la lata que abrió el ladrón. Vaya lata.
  fact.shelf.swap: |
    Intercambié las latas que había en {x} y en {y}, al mirar si detrás quedaba café.
    Cambié la lata que había en {x} por la que había en {y}, y viceversa. Sin taza no sé qué hacer con las manos.
    ¿Las latas que había en {x} y en {y}? Las intercambié en sueños.
    “Al revés”, dijo Ostrow, señalando {x} y {y}. Intercambié sus latas.
  fact.shelf.end: |
    Acabados los movimientos, el ladrón destapó la {parcel} que había en {x}.
  fact.motive.either: |
    Hoy nadie tiene fuerzas para guardar un secreto. El motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    El motivo de {who} no es {x}, y tampoco {y}. ¿Ya puedo acostarme?
  fact.motive.one-of: |
    Tomando un agua caliente supe que o a {x} o a {y} le mueve {motive}.
  fact.motive.just-one: |
    En la fila del hervidor dicen que a {x} le mueve {motive}, y a {y}, {other}. Exactamente una de las dos cosas es cierta.
  fact.motive.before: |
    Todas las notas traían marca de taza. La de {x} llegó en algún momento antes que la de {y}.
  fact.motive.next: |
    La nota que siguió justo a la de {x} fue la de {y}. Ninguna tenía verbos.
  fact.check.times: |
    Diario de Ostrow sobre {obstacle}: «A {x}, sí. A {y}, sí. Otros cuartos de hora, no».
    Según el reloj del bizcocho, {obstacle} abarcó {x} y {y}, y ningún otro cuarto de hora.
  fact.check.plan: |
    Inventario de Ostrow, salas con {obstacle}: «{X}. También {y}. Ninguna más».
    Buscando granos sueltos, se vio que hay {obstacle} en {x} y en {y}, y en ninguna otra sala.
  fact.check.liar: |
    En {obstacle} dan taza propia. De los testigos, solo {x} y {y} son miembros.
    Ostrow, sobre los testigos que están en {obstacle}: «{x}. También {y}. Nadie más. Sueño».
  fact.check.lineup: |
    Vale de almacén, {outfits} con {obstacle}: «Solo {x} y {y}. Ay, el café».
    Ostrow ha registrado todos los {outfits} en busca de granos. Solo {x} y {y} tienen {obstacle}.
  fact.check.trail: |
    La nariz de Ostrow, que nunca falla, detecta {obstacle} en {x} y en {y}, y en nada más.
    Notas de cata: un toque de {obstacle} en {x} y en {y}, y en ningún otro objeto.
  fact.guess.times: |
    ¿Robarían el café durante {obstacle}? Ojo, que es un suponer, y sin cafeína.
  fact.guess.plan: |
    Di una cabezada, y soñé que el ladrón se escondía en una sala con {obstacle}.
  fact.guess.liar: |
    En {obstacle} los veo muy despiertos. Sospecho que uno de ellos aceptó el soborno.
  fact.guess.lineup: |
    Es una idea descafeinada, pero me da que el ladrón llevaba algo con {obstacle}.
  fact.guess.trail: |
    Apostaría medio sorbo a que hay restos de {obstacle} en lo que abrió la cámara.
  fact.hunch.times: |
    Soy la única que no necesita cafeína, y lo afirmo: nadie a quien mueva {motive} asalta la cámara durante {obstacle}.
  fact.hunch.plan: |
    Un ladrón de café cuyo motivo es {motive} jamás se esconde en una sala con {obstacle}. Estropea el aroma.
  fact.hunch.liar: |
    Un ladrón al que mueve {motive} no gasta ni un grano en sobornar a quien esté en {obstacle}.
  fact.hunch.lineup: |
    Ya lo he filtrado bien: un ladrón movido por {motive} no se pone nada con {obstacle}.
  fact.hunch.trail: |
    Si el motivo fue {motive}, la cámara no se abrió con nada que tenga restos de {obstacle}. Admiren mis verbos.
