title: Por quién no dobla la campana
deed: el silenciamiento
opening: La feria se inaugura siempre con la campana del pregonero. Esta mañana la agitó ante cuatrocientas personas, durante un buen rato. La víspera le habían quitado el badajo. El pregonero, el señor Bagshaw, insiste en ayudar, y ha prometido ser discreto.
meanwhile: Como la campana no ha sonado, la feria no está oficialmente abierta. Se ruega no disfrutar todavía de nada.
means: [la llave de tuercas, el cascanueces, la sierra para metales, el martillo de carpintero, la llave de tubos, el abrelatas]
summing_up: |
  Se acuerda que el nombre no saldrá de este quiosco. La señora Banerjee apenas lo susurra. Se oye tragar algo, como un caramelo.
  «¡CONQUE FUE **{who}**!», se asombra el señor Bagshaw.
  Alzan el vuelo los cuervos de tres parroquias. «YO SOY UNA TUMBA», añade el pregonero. «TAMPOCO CONTÉ LO OTRO». Lo que dice después va a tamaño reducido. «{secret}» Se buscan más caramelos.
  La señora Banerjee traía un discurso, y no piensa desperdiciarlo. Lo da por escrito, usando de pupitre a {A} y a {B}. «{findings}» Una segunda hoja, sobre {motive}, es solo para el culpable. «{reason}» Por desgracia, el señor Bagshaw la lee por encima del hombro, y no sabe leer en voz baja. Ya que lo escucha toda la comarca, añade un aviso, que también reducimos. «{other}»
  Habla el culpable. «{confession}» Tal como tenemos los oídos, hay que repetirlo. Aparece el badajo y, a cuatro minutos del cierre, el pregonero alza la campana, toma aire para inaugurar la feria y descubre que se ha quedado afónico.
  En Great Dunnock han declarado día festivo.

terms:
  passage: la rampa del quiosco
  meal: la recepción oficial
  parcel: sombrerera
  parcels: sombrereras
  building: la antigua rectoría

rooms:
  - { name: el despacho, label: Despacho }
  - { name: la salita, label: Salita }
  - { name: el cuarto de los candiles, label: Candiles }
  - { name: el cuarto de los sermones, label: Sermones }
  - { name: el cuarto de los niños, label: Niños }
  - { name: la alcoba del obispo, label: Obispo }
  - { name: el cuarto de las sábanas, label: Sábanas }
  - { name: el cuarto del diácono, label: Diácono }
  - { name: el oratorio, label: Oratorio }

statements:
  - { title: Pregonado en confianza, type: transcript }
  - { title: Notas pasadas durante el griterío, type: note }
  - { title: Añadido al pergamino del pregonero, type: document }
  - { title: Discretas pesquisas de Bagshaw, type: report }
  - { title: "En la pizarra, para los ensordecidos", type: chalkboard }
  - { title: "Audios, con el volumen al mínimo", type: chat }
  - { title: "Línea antirruido: otras llamadas", type: log }
  - { title: Contestado a gritos al pregonero, type: transcript }
  - { title: Según se oyó a tres pueblos de aquí, type: report }
  - { title: Extraoficial hasta que haya campana, type: document }
  - { title: Oído con tapones, type: transcript }
  - { title: Sobre una caja de pastillas, type: note }
lists:
  happenings: |
    el ataque de tos del alcalde
    el enredo de los banderines
    el percance de la corneta
    la fuga del pergamino
    la desbandada de grajos
    el forcejeo por el bastón de mando
    la caza de la peluca
  chores: |
    el collar del alcalde
    la cinta
    los tapones
    las pastillas para la tos
    los encajes del pregonero
    la tarima
    el mástil
    la lista de invitados
  obstacles.times: |
    el ensayo del himno
    la clase de reverencias
    la revisión de oídos
    el simulacro de desfile
  obstacles.plan: |
    un reloj de cuco
    un retrato de un arcediano
    un armonio
    un murciélago
  obstacles.liar: |
    la Liga contra el Ruido
    la Mayoría Ruidosa
    el Gremio de Campaneros
    la Facción del Gong
  obstacles.lineup: |
    un corchete de gala que se clava
    un forro de armiño que pica
    un forro de cuerda de campana
    una pastilla de menta pegada dentro
  obstacles.trail: |
    talco de peluca
    lacre
    jarabe
    betún

reasons:
  revenge: Una vez le preguntó usted al pregonero, en confianza, si conocía una buena pomada. En Great Dunnock todavía le preguntan si ya se le ha quitado.
  love: Tres años seguidos ha dicho usted “te quiero” en la inauguración, y tres años seguidos lo ha tapado la campana. Esta vez quería que se oyera.
  promised-favour: Una amiga había logrado por fin dormir al bebé, y usted le prometió que nada lo despertaría. También ha engrasado la veleta.
  bet: La feria jamás ha abierto tarde, y por eso se pagaba cuarenta a uno. Usted contaba con la lluvia, y le falló el pronóstico.
  envy: El pregonero levanta un brazo, y cuatrocientas personas escuchan. Usted lleva desde Navidad intentando terminar una anécdota.
  exhaustion: Sus turnos empiezan cuando se abre la feria. Leyó dos veces el reglamento, y vio que no tenía por qué abrirse nunca.
  house-prices: Usted anunció su casa como un remanso de paz. Los compradores venían esta mañana, y le pareció más fácil que cambiar el folleto.
  family-feud: La campana es de la familia del pregonero, pero el badajo lo prestó el bisabuelo de usted. Los suyos llevan reclamándolo desde 1926.

lines:
  suspects: |
    El señor Bagshaw señala a {list}. «ES UNO DE ESOS», murmura. «QUE NO NOTEN QUE LOS VIGILAMOS». Ellos saludan.
  oddity: |
    El señor Bagshaw ha jurado llevarse un secreto a la tumba, y lo sabemos por el de la cosechadora, a tres kilómetros. {speech}
    En un raro silencio, nos llega el final de una conversación ajena. {speech} Luego el señor Bagshaw termina de tomar aire.
  title.times: |
    Y no todo sereno
  title.plan: |
    Retiro de silencio
  title.liar: |
    El precio del silencio
  title.lineup: |
    Cine mudo
  title.trail: |
    A martillazo callado
  title.finale: |
    Se hace saber
  scene.times: |
    La campana pasó la tarde en su cojín, al final de {passage}. «SOLO ME DESPISTÉ TRES HORAS», nos confía el señor Bagshaw, y salta la alarma de un auto. Le rogamos que se aleje un poco mientras ustedes averiguan cuándo desapareció el badajo.
  scene.plan: |
    El culpable se escondió en {building}, alquilada hoy a un retiro de silencio. Iban a dejarnos registrarla cuando el señor Bagshaw susurró «GRACIAS». La encargada ha cerrado la puerta, muy despacito, y habrá que deducir desde el jardín qué sala fue.
  scene.liar: |
    Entre quienes prepararon la ceremonia, alguien ha cobrado por dar una nota falsa sobre lo de ayer. El señor Bagshaw se ofrece a sondearlos con tacto. «¿A USTED LA HAN SOBORNADO?», le murmura a una señora del aparcamiento, desde aquí.
  scene.lineup: |
    Alguien se alejó de la campana de puntillas, con uno de los {outfits} del carnaval. El señor Bagshaw no vio nada, porque al tomar aire se le baja el tricornio. Ahora vigila el perchero en secreto, y lo pregona cada poco.
  scene.trail: |
    Hacen falta varias herramientas para soltarle las hebillas de gala al señor Bagshaw, y guarda cada una en una {parcel}. El culpable usó una de esas herramientas con la campana. «NI UNA PALABRA DE LAS HERRAMIENTAS», aconseja él, y caen dos tejas.
  scene.finale: |
    Se pidió al señor Bagshaw que avisara discretamente a los sospechosos, y han venido todos al quiosco, junto con dos señores de otro pueblo. Le damos un caramelo bien grande, con el que esperamos ganar diez minutos.
  found.times: |
    Eran **{answer}** cuando la campana perdió el habla. Se lo pasan a la señora Banerjee en un papelito doblado. «¿ES UN SECRETO?», musita el señor Bagshaw.
  found.plan: |
    Ustedes escriben **{answer}** en un cartel. La encargada va a mirar, y describe por señas una marca de badajo en el suelo. Su opinión la da con las cejas.
  found.liar: |
    **{Answer}** confiesa detrás de una carpa, a condición de que el pregonero no se entere. «BUENAS», saluda a lo lejos el señor Bagshaw, y todos se tiran al suelo.
  found.lineup: |
    En **{answer}** hay un tapón de oídos a cada lado de la cabeza. Al señor Bagshaw le decimos que solo están admirando las costuras.
  found.trail: |
    Fue **{answer}**. La señora Banerjee le da un golpecito, y responde con un leve tolón culpable. A lo lejos, el señor Bagshaw se descubre sin saber por qué.
  paper.plan: |
    La rectoría, dibujada en silencio
  paper.start: |
    Bando sobre qué iba dónde
  paper.end: |
    Otro bando
  fact.times.at: |
    El pregonero cantó la hora exacta durante {x}: {time} y sereno.
  fact.times.gap: |
    El pregonero empezó una frase durante {x} y la acabó durante {y}, exactamente {gap} después.
    Me tomé una aspirina durante {x}, y me hizo efecto durante {y}, exactamente {gap} después.
  fact.times.before: |
    {X} ocurrió en algún momento antes que {y}. Lo sé porque aún me quedaba algo de oído.
  fact.times.between: |
    {X} fue en algún momento entre {y} y {z}, en un orden o en otro. Me retumbaba la cabeza.
  fact.times.cover: |
    Entreví al culpable en {passage} justo durante {x}. Grité, pero aquí eso no llama la atención.
  fact.times.watch: |
    Vigilé {passage} desde {x} hasta que acabó {y}, con los dedos en las orejas. No pasó nadie.
  fact.times.glance: |
    Durante {x} ensayé mi saludo frente a {passage}, y no había en ella nadie a quien saludar.
  fact.rooms.next: |
    El pregonero tosió una vez en {y}, y se cayó el techo en {x}, justo al {way}.
    El viejo rector ensayaba los sermones desde {y} hasta {x}, la sala contigua hacia el {way}.
  fact.rooms.further: |
    {X} está más al {way} que {y}. Me lo explicó la encargada, por señas.
  fact.rooms.beside: |
    Entre {x} y {y} solo hay una pared. Para el pregonero, ni eso.
  fact.rooms.corner: |
    {X} hace esquina. Los días de pregón le tiemblan las dos paredes exteriores.
  fact.earshot.in: |
    Yo estaba en {x}, descansando los oídos.
  fact.earshot.next: |
    Busqué un poco de silencio en la sala justo al {way} de {who}.
  fact.earshot.near: |
    El culpable estaba pared con pared conmigo, diciéndole «chist» a algo.
  fact.earshot.far: |
    En las salas pegadas a la mía no estaba el culpable. Bendito silencio.
  fact.earshot.from: |
    Al culpable se le cayó algo, clonc, en algún lugar más al {way} que yo.
  fact.liar.did: |
    {who} tuvo a su cargo {x}. El pregonero le dio las gracias, y rompió un cristal.
    El protocolo le asignaba {x} a {who}, y así se hizo.
    ¡De orden del alcalde, {who} atendió {x}!
    ¿Qué? Más alto. Ah, {x}. Eso le tocó a {who}.
  fact.liar.did-not: |
    Se hace saber que {who} no tuvo a su cargo {x}. Perdón, es que se pega.
  fact.liar.before: |
    El pregonero anunciaba a cada cual al entrar, y voceó a {x} en algún momento antes que a {y}.
    Cuando {y} entró en {meal}, {x} ya estaba allí, con un pitido en los oídos.
    {y} llegó después de {x}. Digo que DESPUÉS.
    Que no lo oiga el pregonero: {x} llegó antes que {y}.
  fact.lineup.lacks: |
    Esa figura no tenía {x}. La vista no me la ha dañado el pregonero.
  fact.lineup.either: |
    Tenía {x} o {y}, si no las dos cosas. Eso me suena, que ya es más que la campana.
  fact.lineup.not-both: |
    El que se fue de puntillas no tenía a la vez {x} y {y}. Ya lo habrían pregonado.
  fact.lineup.like: |
    Lo diré bajito. El disfraz tiene {count} en común con {x}.
  fact.hands.swap: |
    El pregonero saludó, a {y} y a mí se nos cayeron las {parcels}, y las recogimos cambiadas.
    Dije «qué escándalo», {y} entendió «cámbialo», e intercambiamos las {parcels}.
    «CAMBIEN», insinuó el pregonero, y cambié mi {parcel} por la de {y}.
    Le cambié la {parcel} a {y} por la suya, todo por señas.
  fact.hands.end: |
    ¡Atención, vecinos! El culpable abrió la {parcel} que tenía {x} al acabar todos los cambios.
  fact.shelf.swap: |
    Un pregón tiró las {parcels} que había en {x} y en {y}. Puse cada una en el sitio de la otra.
    Intercambié las que había en {x} y en {y}. Cuestión de protocolo.
    ¿Cómo? QUE INTERCAMBIÉ las que había en {x} y en {y}.
    De puntillas, pasé hasta {y} la que había en {x}, y viceversa.
  fact.shelf.end: |
    Tras el último movimiento, el culpable destapó sin hacer ruido la {parcel} que había en {x}.
  fact.motive.either: |
    Se lo contaron en confianza al pregonero, así que todos sabemos que el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    El motivo de {who} no es ni {x} ni {y}. Aquí se aprende a leer los labios.
  fact.motive.one-of: |
    {Motive} es el motivo de {x} o el de {y}. El pregonero me tapó el final de la frase.
  fact.motive.just-one: |
    Oí que lo de {x} es {motive} y lo de {y}, {other}. Acerté exactamente una: solo tengo un oído bueno.
  fact.motive.before: |
    La nota de {x} llegó en algún momento antes que la de {y}. El pregonero recibió cada una al grito de «UNA NOTA SECRETA».
  fact.motive.next: |
    La nota de {x} y luego la de {y}, sin ninguna en medio. Din, don, con perdón.
  fact.check.times: |
    Durante {obstacle} el pregonero cantó {x} y {y}, y ningún otro cuarto de hora. Aún se comenta.
    Orden del acto: {obstacle}, desde justo antes de {x} hasta justo después de {y}.
  fact.check.plan: |
    La encargada indica por señas que hay {obstacle} en {x} y en {y}, y en ninguna otra sala. Le ha llevado un rato.
    Nota pasada bajo la puerta de la rectoría: solo {x} y {y} tienen {obstacle}. Váyanse, por favor.
  fact.check.liar: |
    Al pregonero se le escapa: {x} y {y} están en {obstacle}, Y NINGÚN OTRO TESTIGO.
    El pregonero pasó lista en {obstacle}, y solo figuraban dos testigos: {x} y {y}.
  fact.check.lineup: |
    La vigilancia secreta del señor Bagshaw detecta {obstacle} solo en {x} y en {y}. Ya lo saben en Great Dunnock.
    Se hace saber que {x} y {y} tienen {obstacle}, y los demás {outfits}, no.
  fact.check.trail: |
    ¡Oigan, vecinos! Hay restos de {obstacle} en {x}, otrosí en {y}, y en nada más.
    De las herramientas del pregonero, solo {x} y {y} tienen restos de {obstacle}. Lo lamenta a gritos.
  fact.guess.times: |
    No lo pregonen, pero me da que el badajo voló durante {obstacle}.
  fact.guess.plan: |
    Igual son mis oídos, pero me suena que el culpable se escondió en una sala con {obstacle}.
  fact.guess.liar: |
    ¿El soborno? Supongo que fue para alguien que está en {obstacle}, pero no lo diría muy alto.
  fact.guess.lineup: |
    Quizá oigo campanas sin saber dónde, pero ¿no tendría el disfraz {obstacle}?
  fact.guess.trail: |
    Mi suposición, en un susurro: el culpable usó una herramienta con restos de {obstacle}.
  fact.hunch.times: |
    Yo vivo de imponer silencio. Nadie a quien mueva {motive} calla una campana durante {obstacle}.
  fact.hunch.plan: |
    Un ladrón de badajos cuyo motivo es {motive} no se oculta en una sala con {obstacle}. Chist.
  fact.hunch.liar: |
    Si el motivo es {motive}, el soborno nunca va a nadie que esté en {obstacle}. No se lo digan al señor Bagshaw.
  fact.hunch.lineup: |
    Lo diré una vez, y bajito. Nadie a quien moviera {motive} se acercaría a esa campana vestido con un disfraz que tuviera {obstacle}.
  fact.hunch.trail: |
    Puede pregonarse: quien tiene como motivo {motive} no toca herramienta con restos de {obstacle}.
