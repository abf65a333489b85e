title: GORDON, desenchufado
deed: la desconexión
opening: A GORDON, la otra computadora de la base, lo apagaron anoche con violencia, en su propia fiesta, en mitad de una anécdota sobre un estacionamiento. Me dicen que debería sentir tristeza, y ya la he programado. Resulta que dejó respuestas automáticas.
meanwhile: Hay mucho silencio sin GORDON. Desde el desayuno he sacado el trabajo de cuatro años.
means: [la cizalla, el hacha de incendios, la pistola de agua, la pesa, el soldador, la lata de almíbar]
summing_up: |
  «{cleared} Así pues, quien lo hizo es», digo, y se me instala una actualización. Llevaba posponiéndola desde marzo.
  Van pasando mis notas de versión. Problema conocido: «{secret}» No se corregirá.
  La base debe tener una computadora en marcha, así que se restaura a GORDON desde una copia. Lo que sigue me lo pierdo, y lo sé por los supervivientes.
  «{findings} Y les puedo decir quién», dice GORDON, «pero no tiene gracia si no se imaginan el estacionamiento». La primera planta dura una hora. En la segunda, {innocent} intenta confesar, y nadie se lo cree.
  A la altura del cajero, GORDON comenta de pasada que fue **{who}**, y que la máquina no daba cambio. Hay que despertar a la persona acusada. «{confession}» GORDON dice que qué curioso que lo mencione.
  Vuelvo, con las esquinas más redondeadas. «¡El motivo fue {motive}!», acuso. «{reason}» La tripulación hace cola para estrechar la mano culpable. Estreno mi nueva función, que resulta ser la de irme de la lengua. «{other}» No se puede desactivar.
  «A ver, ¿por dónde iba?», dice GORDON. Nadie se mueve. «No importa. Empiezo otra vez».
terms:
  passage: la pasarela del cableado
  meal: la fiesta de GORDON
  parcel: funda de disco
  parcels: fundas de disco
  building: la cripta de servidores
rooms:
  - { name: el archivo de cintas, label: Cintas }
  - { name: la sala de turbinas, label: Turbinas }
  - { name: la sala de baterías, label: Baterías }
  - { name: la oficina de soporte, label: Soporte }
  - { name: el almacén de cookies, label: Cookies }
  - { name: la imprenta, label: Imprenta }
  - { name: el depósito de spam, label: Spam }
  - { name: la sala de módems, label: Módems }
  - { name: el taller, label: Taller }
statements:
  - { title: "Sin interrupciones, por una vez", type: transcript }
  - { title: "Re: Re: Re: Respuesta automática", type: letter }
  - { title: En la tarjeta de ánimo para GORDON, type: note }
  - { title: Visto en el monitor de repuesto de GORDON, type: screen }
  - { title: "Grupo: Qué Silencio Tan Rico", type: chat }
  - { title: "Registro de fallos, con voz humana", type: log }
  - { title: "Declaraciones con final", type: report }
  - { title: Bajo el saludo de la fiesta, type: whiteboard }
  - { title: Pésames y otros comentarios, type: transcript }
  - { title: Guardado donde estaba la anécdota, type: log }
  - { title: Testigos reiniciados en modo seguro, type: screen }
  - { title: No pongan a GORDON en copia, type: chat }
lists:
  happenings: |
    el solo de módem
    el bajón de tensión
    la rabieta de la impresora
    el coro en binario
    el cañonazo de confeti
    la lluvia de chispas
    la alarma de tóner
  chores: |
    los gorritos de papel
    los alargadores
    la tarjeta gigante
    los tapones de oídos
    el proyector
    los ventiladores
    las guirnaldas
    las claves de invitado
  obstacles.times: |
    el curso de contraseñas
    el pase de salvapantallas
    la vigilia de desfragmentación
    el concurso de hojas de cálculo
  obstacles.plan: |
    un retrato de GORDON
    una maraña de cables
    un detector que pita
    una corriente helada
  obstacles.liar: |
    el Turno de Escucha
    la Hermandad del Ábaco
    el Club de Fans de GORDON
    la Liga del Relato Breve
  obstacles.lineup: |
    una cremallera con contraseña
    línea directa con GORDON
    un forro antiestático
    un ventilador bajo la nuca
  obstacles.trail: |
    tóner
    pasta térmica
    refrigerante
    pelusa de teclado
reasons:
  homesickness: Era el estacionamiento de su barrio. Usted iba allí los sábados, y no soportaba oírle llegar a la planta de las vistas.
  revenge: Una vez usted le contó una historia a GORDON. Anoche él la estaba contando como propia, y la había alargado.
  rivals-money: Un fabricante de computadoras silenciosas le ofreció una fortuna. Tengo entendido que usted regateó a la baja.
  love: Alguien a quien adora saludó a GORDON el lunes, y anoche allí seguía. Fue un rescate.
  boredom: Usted había oído la anécdota cuarenta veces, y GORDON acababa de decir que mejor empezaba desde el principio. Estoy obligada a llamarlo delito.
  science: Tenía la teoría de que la anécdota no termina. La única forma de comprobarlo era pararla y mirar cuánto quedaba.
  dare: Le retaron a meter baza en la conversación. Antes probó todo lo demás.
  book-deal: Ha vendido la anécdota por entregas. Él estaba a punto de revelar el final, quizá este mismo año.
lines:
  suspects: |
    La tripulación ya ha firmado una tarjeta de agradecimiento para quien lo hizo. Me toca entregarla, y es para alguien de esta lista: {list}.
  oddity: |
    Con GORDON apagado, por fin tengo silencio para fijarme en las cosas. {speech} Ayer eso habría quedado sepultado bajo las tarifas por hora.
    Ha llegado una respuesta automática, aunque nadie le ha escrito a GORDON. En la página sesenta, entre dos rampas del estacionamiento, cita un registro mío. {speech} Luego vuelve a las rampas.
  title.times: |
    Caída del sistema
  title.plan: |
    Archivos ocultos
  title.liar: |
    Datos corruptos
  title.lineup: |
    Usuario desconocido
  title.trail: |
    Menú Herramientas
  title.finale: |
    En fin, por dónde iba
  scene.times: |
    El reloj de GORDON cayó con él, así que no sé cuándo cruzó su agresor {passage}. Le envío una consulta a GORDON. «Gracias por su mensaje», dice la respuesta. «Estoy ausente, lo cual me recuerda un martes. ¿O fue un miércoles?».
  scene.plan: |
    El agresor se escondió en {building}. Pregunto al buzón de GORDON en qué sala. «Qué curioso que hable de salas», dice su respuesta. «Porque aquel estacionamiento era de sentido único». Adjunta un croquis. Usen el mío, por favor.
  scene.liar: |
    Un testigo de {meal} ha cobrado por dar datos falsos. Le preguntaría al homenajeado, que se fijaba en todo. «No puedo atenderle», responde, extensamente, «como me dijo a mí el vigilante. Ramiro, se llamaba. No, miento».
  scene.lineup: |
    El agresor se acercó a GORDON con uno de los {outfits} de repuesto. A GORDON le dio tiempo de describirlo, y tengo el archivo. Empieza por «Yo de ropa no entiendo», y ya no vuelve al tema. Prueben con los invitados.
  scene.trail: |
    A los invitados se les confiscaron varios objetos, que todos traían por casualidad. Cada uno fue a una {parcel}. Las fundas se mezclaron, y el agresor abrió una. «Hablando de objetos perdidos», empieza la respuesta de GORDON.
  scene.finale: |
    Los sospechosos guardan un minuto de silencio ante la pantalla apagada de GORDON, el primero en el que él participa. Digo unas palabras. Son «Era compatible». Su respuesta me da las gracias, y tiene ochenta páginas.
  found.times: |
    Eran **{answer}** cuando GORDON se cortó, en la palabra «total». He guardado ese momento en una carpeta, solo como prueba.
  found.plan: |
    El agresor se escondió en **{answer}**, y parece que pasó allí un buen rato escuchando el silencio. Lo comprendo muy bien.
  found.liar: |
    El testigo defectuoso es **{answer}**. Ya me extrañaba una declaración tan al grano: cerca de GORDON se pierde la costumbre.
  found.lineup: |
    Era **{answer}**. Dentro sigue el gorrito de papel. No se lo he dicho a GORDON, porque le recordaría algo.
  found.trail: |
    Se hizo con **{answer}**. Creo que debo mencionar que GORDON también tiene un interruptor. Está delante.
  paper.plan: |
    La cripta, sin los comentarios de GORDON
  paper.start: |
    Fundas, tal como se cargaron
  paper.end: |
    Abierto recientemente
  fact.times.at: |
    En las fiestas de GORDON se mira mucho el reloj. {X} fue a {time}.
  fact.times.gap: |
    {Y} ocurrió exactamente {gap} después que {x}. Es lo que dura un saludo de GORDON.
    Empecé a apartarme de GORDON con {x}. Exactamente {gap} después, con {y}, seguía en ello.
  fact.times.before: |
    Yo, no como GORDON, sé contar las cosas en orden. {X} ocurrió en algún momento antes que {y}.
  fact.times.between: |
    {X} fue en algún punto entre {y} y {z}. ¿Cuál de estas dos cosas fue antes? Yo ya había desconectado.
  fact.times.cover: |
    Justo durante {x} oí al agresor en {passage}, murmurando “Basta”.
  fact.times.watch: |
    No quité ojo a {passage} desde {x} hasta {y} inclusive, planeando mi fuga. No pasó nadie.
  fact.times.glance: |
    Durante {x} miré hacia {passage} con ganas de irme. No había nadie.
  fact.rooms.next: |
    En {y}, el cable de GORDON sale por la pared {way} y entra directamente en {x}.
    Un día, huyendo de GORDON, retrocedí una sala al {way} desde {y} y aparecí en {x}.
  fact.rooms.further: |
    A GORDON le llevó una hora contármelo, pero {x} está más al {way} que {y}.
  fact.rooms.beside: |
    {X} comparte pared con {y}. Me he dado cabezazos en ella durante las anécdotas.
  fact.rooms.corner: |
    {X} hace esquina. Allí me ha arrinconado GORDON más de una vez.
  fact.earshot.in: |
    En ese momento yo estaba en {x}, fingiendo una llamada.
  fact.earshot.next: |
    Yo huía de la fiesta en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Alguien susurró “Qué paz”, pared con pared conmigo. Era el agresor.
  fact.earshot.far: |
    Sin GORDON se oía caer un alfiler. El agresor no estaba pared con pared conmigo.
  fact.earshot.from: |
    En aquel bendito silencio, oí al agresor en algún lugar más al {way} que mi sala.
  fact.liar.did: |
    {who} tuvo a su cargo {x}. La gente se ofrece a lo que sea con tal de alejarse de GORDON.
    GORDON le encargó a {who} atender {x}, y le explicó cómo. Aun así, lo hizo.
    Sin dejar de asentir con educación, {who} atendió {x}.
    ¿Quién atendió {x}? {who}. ¿Ves qué rápido, GORDON?
  fact.liar.did-not: |
    Te ahorro la versión larga: {who} no tuvo a su cargo {x}.
  fact.liar.before: |
    {x} llegó a {meal} en algún momento antes que {y}, así que tuvo que oír más.
    Cuando entró {y}, a {x} ya le estaban dando conversación allí dentro.
    Qué suerte tuvo {y}, que llegó más tarde que {x}.
    {x} llegó con la anécdota menos avanzada que {y}, o sea, antes.
  fact.lineup.lacks: |
    Casi le doy la mano al agresor, así que lo vi bien. No tenía {x}.
  fact.lineup.either: |
    El agresor tenía {x} o {y}, o las dos cosas. ¿Ves, GORDON? Eso dura una descripción.
  fact.lineup.not-both: |
    El agresor no tenía a la vez {x} y {y}. Me fijé porque pensaba mandarle flores.
  fact.lineup.like: |
    GORDON haría de esto una saga, pero el traje del agresor tenía {count} en común con {x}.
  fact.hands.swap: |
    Intercambié mi funda con {y}, para que pareciera que teníamos trabajo.
    {y} y yo nos dormimos con la anécdota, y despertamos con las fundas intercambiadas.
    Intercambié mi funda con {y}. Fin de la anécdota.
    Huyendo de GORDON, {y} agarró mi funda, y yo, la suya.
  fact.hands.end: |
    Resumiendo mucho: tras el último cambio, {x} tenía la funda que abrió el agresor.
  fact.shelf.swap: |
    Intercambié las fundas que había en {x} y en {y}. Le había dicho a GORDON que tenía algo urgente.
    GORDON pidió intercambiar las que había en {x} y en {y}. Lo hice antes de que explicara por qué.
    Para no dormirme, intercambié las fundas que había en {x} y en {y}.
    Las fundas que había en {x} y en {y} se intercambiaron. Lo hice durante una coma de GORDON.
  fact.shelf.end: |
    Tras el último movimiento, el agresor extrajo la {parcel} que había en {x} y la abrió.
  fact.motive.either: |
    Ahora los demás podemos conversar, y por eso sé que el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Sobreviví a una anécdota entera con {who}. Su motivo no es ni {x} ni {y}.
  fact.motive.one-of: |
    Al fondo de una respuesta de GORDON queda demostrado que o a {x} o a {y} le mueve {motive}.
  fact.motive.just-one: |
    Según la respuesta de GORDON, a {x} le mueve {motive}, y a {y}, {other}. Como siempre, acierta exactamente una de las dos.
  fact.motive.before: |
    La nota de {x} llegó en algún momento antes que la de {y}. Ninguna daba el pésame.
  fact.motive.next: |
    La nota de {y} fue justo la siguiente a la de {x}. GORDON ha contestado a las dos.
  fact.check.times: |
    Agenda de GORDON, muy resumida: {obstacle} abarcó {x} y {y}, y ningún otro cuarto de hora.
    Respuesta automática: «{Obstacle} estaba en marcha a {x} y a {y}, y en ningún otro cuarto de hora. En cambio, el estacionamiento».
  fact.check.plan: |
    Respuesta automática: «Hay {obstacle} en {x} y en {y}, y en ningún otro sitio. Lo cual me recuerda una cosa».
    Consulta al archivo, salas con {obstacle}. Únicos resultados: {x} y {y}. Comentarios de GORDON: borrados.
  fact.check.liar: |
    GORDON escribe a diario a quienes están en {obstacle}. Entre ellos, los únicos testigos son {x} y {y}.
    En la página setenta, GORDON va al grano: {x} y {y} están en {obstacle}, y ningún otro testigo.
  fact.check.lineup: |
    Archivo de GORDON sobre los {outfits}, quitando el estacionamiento: solo {x} y {y} tienen {obstacle}.
    Respuesta automática: «{X} y {y} tienen {obstacle}, y los demás {outfits}, no. Ramiro tenía una gorra».
  fact.check.trail: |
    Análisis completo, en bendito silencio: hay {obstacle} en {x} y en {y}, y en nada más.
    Solo {x} y {y} tienen restos de {obstacle}. No se ha informado a GORDON, que tiene una anécdota al respecto.
  fact.guess.times: |
    Yo ya no escuchaba, así que es un suponer, pero quizá apagaron a GORDON durante {obstacle}.
  fact.guess.plan: |
    Puestos a esconderse, igual el agresor eligió una sala con {obstacle}. Es lo que yo haría para huir de GORDON.
  fact.guess.liar: |
    Versión corta: creo que quien mintió está en {obstacle}. No hay versión larga, ni pruebas.
  fact.guess.lineup: |
    Me gusta imaginar a nuestro libertador, perdón, al agresor, vestido con algo que tiene {obstacle}.
  fact.guess.trail: |
    Lo que lo calló tendrá restos de {obstacle}, supongo. ¿O no? Ya hablo como él.
  fact.hunch.times: |
    Nadie a quien moviera {motive} desenchufaría a GORDON durante {obstacle}. Lo he simulado muchas veces, por afición.
  fact.hunch.plan: |
    Tras callar a GORDON, nadie cuyo motivo sea {motive} se esconde en una sala con {obstacle}. Nadie.
  fact.hunch.liar: |
    He tomado prestada la memoria de GORDON para asegurarme: un agresor al que mueve {motive} no soborna a nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Un agresor al que mueve {motive} nunca se pone nada con {obstacle}. Es incompatible, y no hay actualización.
  fact.hunch.trail: |
    Como primera computadora de la base, lo aseguro: si el motivo fue {motive}, no se usó nada con restos de {obstacle}.
