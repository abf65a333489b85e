title: Bola va
deed: el lanzamiento
opening: Nuestra única pelota de golf la golpeó aquí un astronauta, y es monumento protegido. Al lado han construido un hotel, que ensaya para cuando haya huéspedes. Anoche, en el ensayo, alguien la volvió a golpear. Nos sobrevuela cada dos horas. El mayor Tufnell, del Comité de Reglas, llama desde Escocia para decir que sigue en juego, y que hablemos bajito.
meanwhile: Agáchense, por favor. Gracias. Era la pelota de golf.
means: [el cucharón, el trípode, la mopa solar, el rastrillo, la sartén, la muleta]
summing_up: |
  Sesenta segundos para que vuelva a pasar la pelota, y se hace el silencio en la terraza. Susurro cómo va el juego. «{findings}» Qué finura la de {A}, qué temple el de {B}.
  Cuarenta. Resulta que, con esta voz, cualquier cosa suena a golf. «{secret}» Nada fácil, con la hierba tan rápida.
  Veinte, y sigo susurrando. «{cleared}» Tres. Dos. Uno. Todo el mundo se agacha. Todo el mundo menos **{who}**, que sigue la pelota con la mirada, se ladea un poco a la izquierda y grita: «¡Vuela! ¡Vuela, bonita!».
  Veámoslo otra vez a cámara lenta. Ahí asoma {motive}, fíjense, justo al subir los brazos. Repaso la jugada con su protagonista. «{reason}»
  Y unas palabras de la figura del torneo. «{confession}»
  El mayor concede el récord del campo y la expulsión de por vida, por ese orden. Cuelo un resultado de última hora. «{other}» Eso el mayor tiene que consultarlo.
  La pelota se reclasifica como luna, y Escocia dictamina que, aun así, debe jugarse como repose. El hotel está buscando una escalera.
terms:
  passage: la pista de los carritos
  meal: la cena de gala
  parcel: bolsa de golf
  parcels: bolsas de golf
  building: el hotel sin estrenar
rooms:
  - { name: el salón de té, label: Té }
  - { name: el salón de baile, label: Baile }
  - { name: la suite nupcial, label: Suite nupcial }
  - { name: el spa, label: Spa }
  - { name: el bar, label: Bar }
  - { name: la tienda de golf, label: Tienda }
  - { name: el casino, label: Casino }
  - { name: el cuarto de sábanas, label: Sábanas }
  - { name: la sala de trofeos, label: Trofeos }
statements:
  - { title: "En susurros, a petición del mayor", type: transcript }
  - { title: Elevado al Comité de Reglas, type: report }
  - { title: A lápiz en una tarjeta de golf, type: note }
  - { title: Con el membrete nuevo del hotel, type: letter }
  - { title: Murmullos entre el público, type: chat }
  - { title: Anotado entre agacharse y agacharse, type: log }
  - { title: Conectamos con los testigos, type: screen }
  - { title: Tablón de anuncios del club, type: whiteboard }
  - { title: Llamada a larga distancia a Escocia, type: transcript }
  - { title: "Libro de visitas, hoja de ensayo", type: log }
  - { title: "Ronda de preguntas, dos sobre par", type: report }
  - { title: "Rápido, que vuelve la pelota", type: chat }
lists:
  happenings: |
    el toque de gong
    la salva de corchos
    la prueba de la fuente
    el choque del portamaletas
    el solo de gaita
    el parpadeo del neón
    la ovación
  chores: |
    los bombones de almohada
    los cisnes de toalla
    las llaves
    el césped de plástico
    los albornoces
    los minibares
    las postales
    las palmeras
  obstacles.times: |
    la clase de servilletas
    la boda de mentira
    la clase de golf
    el cabaré de prueba
  obstacles.plan: |
    una alfombra escocesa
    una plancha de pantalones
    una pianola
    un ciervo de plástico
  obstacles.liar: |
    el Patronato del Monumento
    el Sindicato de Caddies
    la Comisión del Césped
    la Peña del Minigolf
  obstacles.lineup: |
    un lápiz de golf escondido
    un tee perdido dentro
    un minibar empotrado
    un reglamento de golf en el forro
  obstacles.trail: |
    arena de búnker
    limpiametales
    gel de baño
    mermelada
reasons:
  homesickness: Usted apuntaba a casa. Había escrito la dirección en la pelota, y un mensajito. Le faltó como un cuarenta por ciento de fuerza.
  revenge: Construyeron el hotel justo donde a usted le gustaba merendar. Como no podía golpear el hotel, lo dejó sin vistas.
  rivals-money: El hotel de la cara oculta no tiene ninguna atracción. Ahora nuestra pelota pasa por allí doce veces al día, y usted cobra por visita.
  love: Alguien le dijo que aquí no hay romanticismo posible, sin una luna que mirar. Así que usted le puso una.
  boredom: Esa pelota llevaba perfectamente colocada desde 1971. Usted pasaba por delante a diario sin nada que hacer, y francamente me admira que aguantara tanto.
  science: Newton dijo que una bola lanzada con fuerza suficiente no caería nunca. A usted le molestaba desde hacía años que nadie lo hubiera comprobado.
  dare: Le retaron a dar la vuelta completa de un solo golpe. Se referían al minigolf.
  book-deal: Ha vendido un manual de golf sin haber tocado nunca una pelota. Pensó que convendría probar una vez antes de la gira de firmas.
lines:
  suspects: |
    Alguien ha dado el golpe más largo de la historia, y lo lleva con modestia. Les digo, muy bajito, que está entre estos participantes: {list}.
  oddity: |
    Mientras vuelve la pelota, un apunte sobre los participantes. {speech} Se oye algún aplauso, de alguien que no estaba escuchando.
    Uy, uy, ¿qué tenemos aquí? {speech} Pues no es algo que se vea mucho a este nivel.
  title.times: |
    Hora de salida
  title.plan: |
    Bola perdida
  title.liar: |
    Tarjeta falsa
  title.lineup: |
    Código de vestimenta
  title.trail: |
    La elección del palo
  title.finale: |
    El hoyo diecinueve
  scene.times: |
    Conectamos, muy bajito, con {passage}, único acceso al monumento. El mayor no puede anotar el golpe sin hora de salida. Yo la calcularía por la órbita, pero la pelota ha ido rozando cosas.
  scene.plan: |
    Y el culpable se ha ido hacia {building}. Uy, qué mal sitio para caer. Todo depende de la sala, porque el mayor ha dictaminado que lo que tenga alfombra es calle y lo que tenga grifo es obstáculo de agua.
  scene.liar: |
    Los testigos entregan sus tarjetas del ensayo del hotel, y hay murmullos entre el público. Uno ha aceptado un patrocinador anónimo. El mayor puede perdonar que se pierda un monumento, pero no que se pierda la condición de aficionado.
  scene.lineup: |
    Veamos otra vez ese swing. Cabeza quieta, precioso remate, y todo ello con uno de los {outfits} de repuesto. El mayor quiere saber cuál, porque tiene el horrible presentimiento de que era de los que no tienen cuello.
  scene.trail: |
    Al hotel no le han llegado los palos, así que cada {parcel} se rellenó con algo que hiciera bulto. El culpable eligió una. Silencio ahora, mientras al mayor le leen la lista y le dan coñac.
  scene.finale: |
    Los sospechosos se reúnen en la terraza del hotel, en torno a un hoyito acordonado. Todos llevan casco. El mayor está al teléfono, y se le oye desdoblar una expulsión de por vida y un récord del campo.
  found.times: |
    Golpe de salida a **{answer}**, más de cincuenta años después del anterior. Habrá penalización por juego lento, sin duda.
  found.plan: |
    Y nuestra figura acabó en **{answer}**. El hotel, emocionado por haber tenido un huésped, ha dejado un bombón en el sitio.
  found.liar: |
    Ay, qué pena. **{Answer}** ha firmado una tarjeta falsa, y con el lapicito del hotel. Le esperan unos botes muy largos hasta el vestuario.
  found.lineup: |
    Salió al campo con **{answer}**, que sigue con la cintura girada y mirando a lo lejos. Cosas peores se han visto en el golf.
  found.trail: |
    El golpe se dio con **{answer}**, que ahora tiene hoyuelos. Valiente elección para esa distancia. Casi cualquier profesional habría usado un cohete.
  paper.plan: |
    Del folleto del hotel
  paper.start: |
    Lo que había en las bolsas
  paper.end: |
    Nota del jefe de caddies
  fact.times.at: |
    El hotel me hizo una llamada despertador de prueba a {time}, justo durante {x}.
  fact.times.gap: |
    Llamé al servicio de habitaciones durante {x}. Llegó exactamente {gap} después, durante {y}.
    Recepción me tuvo en espera desde {x} hasta {y}. Conté {gap}, de reloj.
  fact.times.before: |
    Durante {x} aún me gustaba el hotel. Más tarde, durante {y}, me enseñaron los precios.
  fact.times.between: |
    Con aquellos cócteles, solo sé que {x} cayó en algún momento entre {y} y {z}, en un orden o en el otro.
  fact.times.cover: |
    Justo durante {x} oí al culpable en {passage}, ensayando el swing.
  fact.times.watch: |
    Esperé transporte en {passage} desde {x} hasta {y} inclusive. No pasó absolutamente nadie.
  fact.times.glance: |
    Durante {x} yo admiraba las vistas de lujo, que dan a {passage}. Estaba vacía.
  fact.rooms.next: |
    Desde {y} hasta {x} hay un golpe cortito: es la sala justo al {way}.
    El botones llevó mi maleta una sola sala al {way}, desde {y} hasta {x}, y esperó propina.
  fact.rooms.further: |
    {X} queda más al {way} que {y}, y el hotel cobra suplemento por ello.
  fact.rooms.beside: |
    La pelota ha agujereado la pared que comparten {x} y {y}.
  fact.rooms.corner: |
    El folleto dice que {x} goza de «doble orientación». O sea, que hace esquina.
  fact.earshot.in: |
    Yo estaba en {x}, probando las zapatillas de cortesía.
  fact.earshot.next: |
    El hotel me había puesto en la sala justo al {way} de {who}.
  fact.earshot.near: |
    El culpable estaba pared con pared conmigo, susurrando «Qué golpe». Casi llamo a recepción.
  fact.earshot.far: |
    Pedí tranquilidad, y me la dieron. El culpable no estaba en ninguna sala de al lado.
  fact.earshot.from: |
    Oí al culpable gritar «¡Bola va!», con mucho retraso, desde algún punto más al {way} que yo.
  fact.liar.did: |
    Todos hacíamos de personal del hotel, y {who} tuvo a su cargo {x}.
    {who} tuvo a su cuidado {x}. Le he dejado una reseña estupenda.
    ¿{X}? De eso se ocupó {who}, y cumplió el par.
    En los turnos del hotel, a {who} le tocó atender {x}.
  fact.liar.did-not: |
    No le des propina a {who} por {x}. No era tarea suya.
  fact.liar.before: |
    En la clasificación de llegada a {meal}, {x} va en algún puesto por delante de {y}.
    En {meal}, el maître anunció la llegada de {x}, y en algún momento posterior, la de {y}.
    {x} pidió paso, y llegó a {meal} antes que {y}.
    Juego lento de {y}, que llegó a {meal} después que {x}.
  fact.lineup.lacks: |
    Me fijé bien en ese swing, y quien jugaba no tenía {x}.
  fact.lineup.either: |
    Bastante hice con agacharme, pero tenía {x} o {y}, si no las dos cosas.
  fact.lineup.not-both: |
    Hemos visto la repetición, y quien jugaba no tenía a la vez {x} y {y}.
  fact.lineup.like: |
    Cotejé en mi tarjeta el atuendo del culpable con {x}, y tienen {count} en común.
  fact.hands.swap: |
    {y} y yo nos cambiamos las {parcels} para practicar de caddies, y así se quedaron.
    El botones le dio mi {parcel} a {y}, y a mí la suya, con una reverencia.
    {y} y yo nos jugamos las {parcels} a un hoyo. Empatamos, así que las intercambiamos.
    Culpé de mi mal juego a mi {parcel}, y se la cambié a {y} por la suya.
  fact.hands.end: |
    Para el golpe, el culpable abrió la {parcel} que le quedó a {x} tras el último cambio.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}. Así quedan mejor en el folleto.
    Ensayé cómo perder equipaje: puse en {x} la {parcel} que había en {y}, y viceversa.
    Bonito doblete: levanté las {parcels} que había en {x} y en {y}, y dejé cada una donde la otra.
    ¡Cambio de habitación! Intercambié las {parcels} que había en {x} y en {y}.
  fact.shelf.end: |
    Acabado el trajín, el culpable fue paseando hasta {x} y abrió esa {parcel}.
  fact.motive.either: |
    Nadie disimula durante dieciocho hoyos. El motivo de {who} es {x} o {y}.
  fact.motive.neither: |
    El motivo de {who} no es ni {x} ni {y}. Las dos cosas quedan fuera de límites.
  fact.motive.one-of: |
    El barman del hotel lo oye todo. Dice que {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Llevo dos apuestas: que a {x} le mueve {motive}, y que a {y} le mueve {other}. Exactamente una es ganadora.
  fact.motive.before: |
    La nota de {x} terminó su recorrido en algún momento antes que la de {y}.
  fact.motive.next: |
    El botones llevó cada nota en bandeja. Justo después de la de {x} fue la de {y}.
  fact.check.times: |
    En la tarjeta del mayor, {obstacle} figura en juego a {x} y a {y}, y en ningún otro cuarto de hora.
    Se recuerda a los huéspedes que {obstacle} comprendió {x} y {y}. No se incluía ningún otro cuarto de hora.
  fact.check.plan: |
    El folleto presume de {obstacle} en {x} y en {y}. Las demás salas se quedan sin ese lujo.
    Aviso a los jugadores: hay {obstacle} tanto en {x} como en {y}, y en ninguna otra sala.
  fact.check.liar: |
    En el cuadro de socios que exhibe {obstacle} solo hay dos testigos, en letras de oro: {x} y {y}.
    Por {obstacle} salen a jugar {x} y {y}, sus únicos miembros entre los testigos.
  fact.check.lineup: |
    El mayor ha revisado todos los {outfits}, y deplora ver {obstacle} en solo dos: {x} y {y}.
    Por un pequeño suplemento, {x} y {y} vienen con {obstacle}. Los demás {outfits}, no.
  fact.check.trail: |
    Control de material: {obstacle} en {x} y en {y}, a dos golpes de castigo. Ningún otro objeto tiene esa mancha.
    La gobernanta lamenta los restos de {obstacle} en {x} y en {y}. No los hay en nada más.
  fact.guess.times: |
    Es un tiro a ciegas, pero yo diría que golpearon la pelota durante {obstacle}.
  fact.guess.plan: |
    Puestos a adivinar, el culpable se alojó en una sala con {obstacle}. Yo lo haría.
  fact.guess.liar: |
    Son solo chismes de vestuario, pero puede que el testigo patrocinado esté en {obstacle}.
  fact.guess.lineup: |
    Los golfistas se ponen cualquier cosa, así que apostaría algo a un disfraz con {obstacle}.
  fact.guess.trail: |
    Igual la mando fuera del campo, pero sospecho que lo que golpeó la pelota tiene restos de {obstacle}.
  fact.hunch.times: |
    Lo digo bajito, pero con certeza: un golfista cuyo motivo es {motive} jamás da el golpe durante {obstacle}.
  fact.hunch.plan: |
    Ningún jugador movido por {motive} se refugiaría en una sala con {obstacle}. Yo sé leer un campo.
  fact.hunch.liar: |
    Es mi dictamen, y el mayor lo suscribe: un jugador al que mueve {motive} no patrocina a nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Si lo que te mueve es {motive}, jamás te pones nada con {obstacle}. Estropea el swing.
  fact.hunch.trail: |
    Háganme caso, sin levantar la voz: un golfista movido por {motive} nunca elige un palo con restos de {obstacle}.
