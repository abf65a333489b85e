title: Un mensaje a la Tierra
deed: la emisión
opening: Anoche, durante nuestro programa semanal de radio, alguien forzó el transmisor, y ocho mil millones de personas disfrutaron de cuatro minutos de kazú. Las Naciones Unidas piden explicaciones. No logran comunicarse, porque la línea uno la ocupa doña Chelo, de Mendoza.
meanwhile: Las Naciones Unidas siguen en espera. Lamento decir que nuestra música de espera es ahora el kazú.
means: [la tarjeta de acceso clonada, el juego de cables de arranque, el destornillador, la antena doblada, la ventosa, la palanca]
summing_up: |
  La cinta se acaba. El tarareo, no. Alguien con auriculares se ha lanzado, con mucho sentimiento, a una segunda estrofa que nunca se emitió.
  «Es **{who}**», dice doña Chelo por la línea uno. «Ya se lo decía yo al canario. ¿He ganado?».
  La estrella se levanta un auricular. «{confession}» Estamos en directo, por supuesto.
  Paso a los titulares. {findings} Vamos con otro asunto. {secret} Y las carreteras están despejadas, por si alguien construye una.
  «Pero ¿por qué el kazú, corazón?», pregunta doña Chelo. Le digo que el motivo fue {motive}, y leo la dedicatoria. «{reason}» Doña Chelo dice que no cuelga sin su premio. Le doy una exclusiva. «{other}» Doña Chelo cuelga para contársela a su hermana.
  A estas alturas somos número uno en treinta países. Doy paso a las Naciones Unidas.
  «Los pueblos del mundo», dice el secretario general, «condenan con la mayor tururú, tururú. Ay, caramba».
terms:
  passage: la pasarela de la antena
  meal: la cena de los oyentes
  parcel: maleta de discos
  parcels: maletas de discos
  building: la emisora
rooms:
  - { name: el estudio de teatro, label: Teatro }
  - { name: la sala de noticias, label: Noticias }
  - { name: el archivo de discos, label: Discos }
  - { name: el camerino, label: Camerino }
  - { name: la cámara de eco, label: Eco }
  - { name: la sala de líneas, label: Líneas }
  - { name: el almacén de válvulas, label: Válvulas }
  - { name: la sala de montaje, label: Montaje }
  - { name: el cuarto de anuncios, label: Anuncios }
statements:
  - { title: Mientras doña Chelo toma aire, type: transcript }
  - { title: Llamadas por la línea dos, type: log }
  - { title: Estimadas Naciones Unidas, type: letter }
  - { title: No se nos va la tonadita, type: chat }
  - { title: En las papeletas de peticiones, type: note }
  - { title: "Ahora suena: los testigos", type: screen }
  - { title: Anexo a las disculpas a la Tierra, type: report }
  - { title: La nueva escaleta de hoy, type: whiteboard }
  - { title: "Fuera del aire, esperamos", type: transcript }
  - { title: "Cinta del estudio, sin los tarareos", type: log }
  - { title: Doña Chelo se ha unido al grupo, type: chat }
  - { title: Cuatro minutos que oyó el mundo, type: report }
lists:
  happenings: |
    el pitido del acople
    la sintonía de la emisora
    la caída del platillo
    el parte de cráteres
    la ráfaga de estática
    el estornudo del locutor
    la dedicatoria de cumpleaños
  chores: |
    los micrófonos
    las peticiones
    los efectos de sonido
    los auriculares
    la luz roja
    las pastillas de garganta
    los guiones
    el tocadiscos
  obstacles.times: |
    la radionovela
    la clase de dicción
    el concurso telefónico
    el curso de morse
  obstacles.plan: |
    un micrófono abierto
    un metrónomo en marcha
    una gaita
    un altavoz que cruje
  obstacles.liar: |
    la Sociedad de Música Seria
    el Sindicato de Silbadores
    la Campaña por el Silencio
    la Liga del Morse
  obstacles.lineup: |
    un micrófono oculto
    auriculares internos que aprietan
    un forro insonorizado
    un botón de aplausos oculto
  obstacles.trail: |
    resina
    jarabe para la tos
    limpiadiscos
    cerumen
reasons:
  homesickness: Es lo que tararea su familia al lavar los platos. No sabía en qué habitación estarían, así que lo mandó a todas.
  revenge: No le admitieron en el coro de la base, alegando que nadie querría oír eso. La cifra ha sido de ocho mil millones.
  rivals-money: Otra emisora le pagó por espantarnos a los oyentes. Teníamos siete, y el plan no ha salido bien.
  love: Era la canción que compartía con alguien, y usted había perdido su número. Esto salía más barato que llamar a información.
  boredom: Ese transmisor lleva años diciendo que todo está en orden. Usted quería oír qué más sabía hacer.
  science: Hasta anoche nadie sabía cuánto tarda una melodía en pegársele a una especie. Gracias a usted, son diecisiete minutos.
  dare: A que no tocas en público, le dijeron. A nadie se le ocurrió decir cuánto público.
  book-deal: Su editorial dijo que nadie compra las memorias de alguien que no le suena. Pues usted ya le suena a todo el mundo.
lines:
  suspects: |
    Empieza nuestro concurso Quién Toca el Kazú, y las opciones son {list}. Solo hay una respuesta correcta, y las llamadas tienen tarifa interplanetaria.
  oddity: |
    Les comento algo en confianza, sin acordarme de que la línea uno sigue abierta. {speech} Doña Chelo dice que ella tuvo un inquilino así.
    Y ahora, un breve para rellenar hasta las señales horarias. {speech} Se ha quedado corto, así que les dejo con el ruido de mi ventilador.
  title.times: |
    Interrumpimos la programación
  title.plan: |
    Silencio de radio
  title.liar: |
    Una nota falsa
  title.lineup: |
    Una cara para la radio
  title.trail: |
    Versión instrumental
  title.finale: |
    Están ustedes en el aire
  scene.times: |
    La Tierra oyó el kazú en veinticuatro husos horarios, y no se pone de acuerdo en cuándo cruzó el solista {passage}. Parpadea la línea uno. «Fue cuando yo tapaba al canario», dice doña Chelo. Las Naciones Unidas esperan. Pregunten a alguien más cercano.
  scene.plan: |
    Tras la actuación, el solista se escondió en {building}. Los admiradores ya preguntan ante qué sala tienen que chillar. «¿Han mirado detrás del sofá?», pregunta doña Chelo por la línea uno. «Ahí apareció mi hermana».
  scene.liar: |
    Un testigo de {meal} está leyendo un guion, y lo paga el solista. Iba a explicárselo al secretario general, pero se ha colado doña Chelo. Dice que ella reconoce enseguida a los mentirosos, porque se crio con su hermana Amparo.
  scene.lineup: |
    El solista llevaba uno de los {outfits} de repuesto, mucho esmero para ser radio. Varias personas lo vieron bailar. Doña Chelo llama por la línea uno para decir que sonaba a buena familia. También quiere saludar a todos los que la conocen.
  scene.trail: |
    Nuestros efectos de sonido se hacen con unos pocos objetos, cada uno en una {parcel}. Se mezclaron durante el programa, y el solista abrió una para forzar el transmisor. Doña Chelo, por la línea uno, pregunta cuál es el premio.
  scene.finale: |
    He sentado a los sospechosos ante el micrófono grande, con auriculares, y les pongo los cuatro minutos enteros. Todos llevan el ritmo, lo cual no prueba nada. Doña Chelo ha pedido seguir en línea, y se ha traído una silla.
  found.times: |
    Eran **{answer}** cuando despegó el kazú. Ya ha dejado atrás Neptuno, y no hay forma de hacerlo volver.
  found.plan: |
    El solista se escondió en **{answer}**. A juzgar por las marcas del suelo, hubo tres reverencias y una pausa para las flores.
  found.liar: |
    Quien lee un guion es **{answer}**. El guion no está mal. Al margen pone «cara de honradez».
  found.lineup: |
    El artista actuó con **{answer}**. Ya ha llamado un representante, que quiere contratarlo con o sin alguien dentro.
  found.trail: |
    Forzaron el transmisor con **{answer}**, que en nuestro programa suele hacer el papel de caballo. Con lo noble que parecía ese animal.
  paper.plan: |
    La emisora, con salidas de emergencia
  paper.start: |
    Maletas de discos, según el registro
  paper.end: |
    La selección de esta noche
  fact.times.at: |
    Dimos la hora en antena durante {x}, y eran {time}.
  fact.times.gap: |
    Puse un disco con {x} y se acabó con {y}. Esa cara dura exactamente {gap}.
    En la cinta del programa suena {x} y, justo {gap} después, {y}.
  fact.times.before: |
    En la programación de anoche, {x} fue en algún momento antes que {y}.
  fact.times.between: |
    {X} fue en algún punto entre {y} y {z}. La dichosa melodía me ha borrado cuál de estas dos cosas fue antes.
  fact.times.cover: |
    En el mismo instante en que ocurría {x}, oí al solista en {passage}, afinando.
  fact.times.watch: |
    Tuve un micrófono y los ojos puestos en {passage} desde {x} hasta {y} inclusive. No pasó nadie.
  fact.times.glance: |
    Miré {passage} durante {x}. Nadie: ni una interferencia.
  fact.rooms.next: |
    El cable lo tendí yo. Desde {y}, avanza una sala al {way} y estás en {x}.
    Para quienes nos escuchan en casa: desde {y}, {x} queda justo al {way}.
  fact.rooms.further: |
    He dado muchas vueltas buscando señal, y {x} está más al {way} que {y}.
  fact.rooms.beside: |
    {X} comparte pared con {y}. La insonorizamos con cartones de huevos.
  fact.rooms.corner: |
    {X} hace esquina, y eso les va de maravilla a los graves.
  fact.earshot.in: |
    En ese momento yo estaba en {x}, intentando sacarme la melodía de la cabeza.
  fact.earshot.next: |
    Yo desenredaba auriculares en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Mi pared zumbaba. El solista estaba justo al otro lado.
  fact.earshot.far: |
    Un kazú atraviesa cualquier tabique. El solista no estaba pared con pared conmigo.
  fact.earshot.from: |
    Capté un bis muy flojito del solista, en algún lugar más al {way} que mi sala.
  fact.liar.did: |
    {who} tuvo a su cargo {x}, y salió en los créditos.
    Un fuerte aplauso para {who}, que atendió {x} en el programa de anoche.
    ¡Y atendiendo {x}, tuvimos a {who}!
    {who} atendió {x}, sin parar de tararear.
  fact.liar.did-not: |
    Una rectificación para los oyentes: {who} no tuvo a su cargo {x}.
  fact.liar.before: |
    {x} llegó a {meal} en algún momento antes que {y}. Yo lo iba narrando.
    {y} hizo su gran entrada, pero {x} ya estaba allí, abriendo el espectáculo.
    Estado del tráfico: {y} llegó más tarde que {x}.
    Oí entrar a {x} y, más adelante en el programa, a {y}.
  fact.lineup.lacks: |
    La figura pasó bailando, y no tenía {x}. Ritmo sí tenía.
  fact.lineup.either: |
    Había mala señal, pero el solista tenía {x} o {y}, y quizá las dos cosas.
  fact.lineup.not-both: |
    Vi la actuación en primera fila, y el traje no tenía a la vez {x} y {y}.
  fact.lineup.like: |
    Es como una versión de un clásico: el traje del solista tenía {count} en común con {x}.
  fact.hands.swap: |
    Intercambié mi maleta con {y}. Queremos ampliar nuestros gustos.
    {y} y yo nos pusimos a bailar, y acabamos con las maletas intercambiadas.
    {y} y yo intercambiamos las maletas, a dos voces.
    Hola, doña Chelo. Sí, intercambié mi maleta con {y}.
  fact.hands.end: |
    Cuando paró la música y acabaron los cambios, {x} tenía la maleta que abrió el solista.
  fact.shelf.swap: |
    Intercambié las maletas que había en {x} y en {y}. Llámalo remezcla.
    Un oyente pidió intercambiar las maletas que había en {x} y en {y}, y lo complací.
    ¡Entra en {y} la maleta que estaba en {x}, y viceversa! Las moví yo.
    Durante los anuncios, intercambié las maletas que había en {x} y en {y}.
  fact.shelf.end: |
    En la lista definitiva, tras todos los movimientos, la maleta que abrió el solista estaba en {x}.
  fact.motive.either: |
    Yo atiendo nuestro consultorio, y el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Tras una entrevista a fondo, sé que el motivo de {who} no es {x}, y tampoco {y}.
  fact.motive.one-of: |
    Por un cruce de líneas supe que o a {x} o a {y} le mueve {motive}.
  fact.motive.just-one: |
    La línea dos dice que a {x} le mueve {motive}. La tres, que a {y} le mueve {other}. Acierta exactamente una.
  fact.motive.before: |
    En el correo de esta semana, la nota de {x} llegó en algún momento antes que la de {y}.
  fact.motive.next: |
    Esa era la nota de {x}, y justo a continuación, sin publicidad, llegó la de {y}.
  fact.check.times: |
    Programación comprobada: {obstacle} ocupó {x} y {y}, y ningún otro cuarto de hora.
    Doña Chelo grabó {obstacle} de principio a fin. Empieza justo antes de {x} y acaba justo después de {y}.
  fact.check.plan: |
    La prueba de sonido detectó {obstacle} en {x} y en {y}, y en ninguna otra sala.
    Respuesta a doña Chelo: las únicas salas con {obstacle} son {x} y {y}. No, no puede venir de visita.
  fact.check.liar: |
    Va una dedicatoria para {x} y {y}, los únicos testigos que están en {obstacle}.
    Las Naciones Unidas confirman que ningún testigo está en {obstacle}, salvo {x} y {y}. Vuelven a quedar en espera.
  fact.check.lineup: |
    Descripción para los oyentes: {x} y {y} tienen {obstacle}, y los demás {outfits}, no.
    Solución del concurso: los únicos {outfits} con {obstacle} son {x} y {y}. Doña Chelo dijo «Portugal».
  fact.check.trail: |
    Última hora: hallan {obstacle} en {x} y en {y}, y en nada más. Seguimos con el kazú.
    Según el registro de efectos, solo {x} y {y} tienen restos de {obstacle}. Doña Chelo culpa a Amparo.
  fact.guess.times: |
    ¿Puedo probar suerte en el concurso? ¿Forzaron el transmisor durante {obstacle}?
  fact.guess.plan: |
    Toco de oído, pero diría que el solista se escondió en una sala con {obstacle}.
  fact.guess.liar: |
    Es la primera vez que llamo, y hablo sin saber: para mí que quien mintió está en {obstacle}.
  fact.guess.lineup: |
    Por la radio no se sabe, pero me suena a que el solista llevaba algo con {obstacle}.
  fact.guess.trail: |
    Según fuentes sin confirmar, o sea, yo, hay {obstacle} en lo que forzó el transmisor.
  fact.hunch.times: |
    He aquí el pronóstico, y es seguro: nadie a quien mueva {motive} sale al aire durante {obstacle}.
  fact.hunch.plan: |
    Un solista al que mueve {motive} jamás se retira a una sala con {obstacle}. Espere, doña Chelo, que estoy acertando.
  fact.hunch.liar: |
    Si esta melodía la inspiró {motive}, no se sobornó a nadie que esté en {obstacle}. Se lo diría a las Naciones Unidas.
  fact.hunch.lineup: |
    Un solista al que inspira {motive} jamás actúa llevando algo con {obstacle}. Ni siquiera en la radio.
  fact.hunch.trail: |
    Lo recibo alto y claro: un solista al que mueve {motive} no usa nada con restos de {obstacle}.
