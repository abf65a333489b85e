title: El almirante se hunde
deed: el hundimiento
opening: El almirante iba a pasar revista al lago desde la barca de la familia. Por la noche la habían agujereado. Saludó hasta que el agua le llegó a la barbilla, y ha enrolado a un pato. El señor Loam, del seguro, ha traído el único formulario que tienen, que es para transatlánticos, y empieza por las preguntas fáciles.
meanwhile: El almirante sigue en el lago. No abandona su nave, y le mandan el almuerzo flotando.
means: [el formón, el bichero, el piolet, la brocheta, el berbiquí, el palo de golf]
summing_up: |
  El almirante pide un tablón, y quiere saber quién va a pasear por él. Miss Quince no tiene prisa. «{cleared}»
  Miss Quince tiene que repetirlo todo con un megáfono. Se le cuela un comentario, que se oye en tres pueblos. «{secret}»
  Luego Miss Quince señala con el megáfono. «O sea, que Dios no fue», dice el señor Loam, y escribe **{who}** en la casilla. «¿Causa del siniestro?». Miss Quince le dice que ponga {motive}, y se dirige a la parte acusada. «{reason}»
  Sientan a {A} y a {B} en el extremo seco del tablón. La parte condenada avanza hasta el otro, y se vuelve. «{confession}»
  Se oye un leve chapoteo. El agua le llega a la rodilla. Los presentes van comprendiendo que el almirante estaba sentado.
  El almirante sale vadeando con dignidad, y deja al pato al mando. El seguro paga cuatro chelines, y el señor Loam, que no soporta un hueco, rellena Otros Peligros para la Navegación. «{other}»
terms:
  passage: la rampa del embarcadero
  meal: la cena de oficiales
  parcel: saca de lona
  parcels: sacas de lona
  building: la casa de botes
rooms:
  - { name: el cuarto de los remos, label: Remos }
  - { name: el cuarto de las velas, label: Velas }
  - { name: la sala de las brújulas, label: Brújulas }
  - { name: el cuarto de las redes, label: Redes }
  - { name: el almacén de cuerdas, label: Cuerdas }
  - { name: el cuarto del cebo, label: Cebo }
  - { name: la cocina, label: Cocina }
  - { name: el cuarto de las banderas, label: Banderas }
  - { name: el cuarto de las toallas, label: Toallas }
statements:
  - { title: "Formulario del señor Loam, anexo", type: document }
  - { title: A gritos desde la orilla, type: transcript }
  - { title: Enviado en una botella, type: note }
  - { title: "Diario de a bordo, ya seco", type: report }
  - { title: En presencia del pato, type: transcript }
  - { title: "Para el seguro, por triplicado", type: document }
  - { title: "Desdoblado de un barquito de papel", type: note }
  - { title: Sondeos entre el pasaje, type: report }
  - { title: "La tripulación, por turnos", type: transcript }
  - { title: Con la rúbrica mojada del almirante, type: document }
  - { title: "Por señales, con paños de cocina", type: note }
  - { title: Rescatado de entre los rumores, type: report }
lists:
  happenings: |
    el cañonazo
    el disparo de la bengala
    el ataque del cisne
    el toque de sirena
    el silbato del contramaestre
    el chasquido del mástil
    el salto del lucio
  chores: |
    los gallardetes
    la ración de ron
    los salvavidas
    las medallas del almirante
    el catalejo
    las galletas de a bordo
    los cojines de la barca
    la pólvora
  obstacles.times: |
    el simulacro de naufragio
    el ensayo del baile marinero
    la clase de nudos
    la charla sobre Jutlandia
  obstacles.plan: |
    un balde de anguilas
    un mascarón de proa
    una hamaca
    un cuadro de mar gruesa
  obstacles.liar: |
    la Liga Naval
    el Club de Pescadores
    la Sociedad de Bañistas
    el Coro Marinero
  obstacles.lineup: |
    un anzuelo en el forro
    un cordón con un nudo mal hecho
    lastre de plomo en el dobladillo
    un salvavidas cosido por dentro
  obstacles.trail: |
    brea
    verdín
    barniz
    ginebra
reasons:
  debt: En primavera aseguró esa barca como yate de vapor. Nunca imaginó que mandarían a alguien a verla.
  revenge: El año pasado el almirante le pasó revista delante de todos, y dictaminó que usted hacía agua. Hasta le puso una cruz de tiza, para el desguace.
  love: Esta tarde alguien iba a sacar en esa barca a la persona que usted adora, y con ukelele. Se le olvidó que antes la usaba el almirante.
  wager: ¿De verdad se hunde un almirante con su nave, o salta a tiempo? Es una buena pregunta, pero no debió hacerla delante de un corredor de apuestas.
  blackmail: Enséñeme las manos. Esas ampollas no salen por gusto. Viera él lo que viera por el catalejo, no puede valer una vida de domingos remando.
  envy: Quiere usted ese sombrero desde el día en que lo vio, cielo. Y era de suponer que flotaría.
  prophecy: Las cartas le dijeron que cruzaría el agua para no volver, y el almirante contaba con usted para el domingo. Lo más sencillo era que no hubiese barca.
  ambition: Por salvar a un almirante dan medalla, y usted ya le había hecho sitio. Pero luego metió un dedo en el agua.
lines:
  suspects: |
    En el formulario caben dos mil posibles autores del hundimiento. Solo hay que poner a {list}, y el señor Loam les ruega que no se amontonen.
  oddity: |
    En Luces Extrañas, Sirenas y Otros Avistamientos, el señor Loam ha tenido que añadir una hoja. {speech} Queda anotado como niebla.
    {speech} Se le comunica al almirante con dos paños de cocina. Responde que vio lo mismo frente a Malta, y mandó bombardearlo.
  title.times: |
    La guardia de noche
  title.plan: |
    Puerto de refugio
  title.liar: |
    Motín a bordo
  title.lineup: |
    Falsa bandera
  title.trail: |
    Bajo la línea de flotación
  title.finale: |
    Consejo de guerra
  scene.times: |
    «Pregunta 4», dice el señor Loam. «¿A qué hora topó el buque con el iceberg, o con quien fuera?». Quien fuera se acercó por {passage}. Le explican que no hubo iceberg, y el señor Loam responde que eso dicen todos.
  scene.plan: |
    «Pregunta 19. ¿En qué puerto se refugió el enemigo?». En {building}. «¿En qué muelle?». El señor Loam necesita la sala exacta, porque hay que marcarla en las cartas y avisar a la flota del Atlántico. Mandan al pato por delante, a sondear.
  scene.liar: |
    «Pregunta 31. ¿Hubo descontento entre la tripulación, los fogoneros o la orquesta?». Lo hubo. La marinería de la fiesta de anoche ha contado su versión, y alguien está a sueldo del enemigo. Desde el agua, el almirante pide a voces un tablón.
  scene.lineup: |
    «Pregunta 12. Describa la nave hostil, con su aparejo y distintivos». Fue avistada frente a los rododendros, a unos tres nudos, con uno de los {outfits}. El señor Loam tiene un libro de siluetas, pero son todas de acorazados.
  scene.trail: |
    «Pregunta 26. ¿Torpedo, arrecife o ballena?». Nada de eso. El almirante tenía varias cosas en {parcels} para repeler abordajes, y el culpable se hizo con una. El señor Loam ha puesto, a lápiz, «ballena pequeña».
  scene.finale: |
    El consejo de guerra se celebra en la orilla, para que el almirante asista de cuello para arriba. Los sospechosos forman, y el pato les pasa revista. Al señor Loam le queda una casilla: «Obra de Dios o, en su defecto, de quién».
  found.times: |
    Hora del siniestro: **{answer}**. Dejan que el señor Loam pase al número de pianos de cola perdidos. En el lago, el pato ha sido citado en el parte de guerra.
  found.plan: |
    El enemigo fondeó en **{answer}**, donde aparece un pedacito de barca. El señor Loam, como manda el reglamento, le ofrece una manta y lo apunta entre los supervivientes.
  found.liar: |
    Se amotinó **{answer}**. Ustedes callan. El almirante lleva un rato mirando el sauce y pidiendo una soga.
  found.lineup: |
    El enemigo navegaba en **{answer}**, que tiene marca de marea y aún gotea. En el forro viaja un tritón, en tercera clase.
  found.trail: |
    Hay una viruta de barca en **{answer}**, que ya ha hundido más tonelaje que toda la armada suiza. El pato encaja mal la noticia, y se va bajo cubierta.
  paper.plan: |
    Carta náutica de la casa de botes
  paper.start: |
    Manifiesto de carga
  paper.end: |
    Anexo al parte de siniestro
  fact.times.at: |
    El almirante me hizo anotar {x} en la bitácora. En hora de tierra, fue a {time}.
  fact.times.gap: |
    Volteé el reloj de arena con {x}, y se vació con {y}. Dura exactamente {gap}.
    El almirante estuvo firmes desde {x} hasta {y}: {gap}, ni un minuto más ni menos.
  fact.times.before: |
    {X} ocurrió en algún momento antes que {y}. El almirante culpó de todo a los franceses.
  fact.times.between: |
    {X} ocurrió en algún momento entre {y} y {z}. Sobre cuál de estas dos cosas fue antes, he perdido el rumbo.
  fact.times.cover: |
    Justo durante {x} oí al culpable en {passage}. Esas tablas delatan a cualquiera.
  fact.times.watch: |
    Hice de vigía sobre {passage} desde {x} hasta {y}. No pasó nadie, ni submarinos.
  fact.times.glance: |
    Durante {x} enfoqué {passage} con los prismáticos, del lado bueno, y no pasó nadie.
  fact.rooms.next: |
    Desde {y}, pon rumbo al {way}, navega una sala y atracas en {x}.
    Desde {y}, {x} queda justo al {way}. El almirante lo ha comprobado con el sextante.
  fact.rooms.further: |
    Siempre confundo la latitud con la longitud, pero {x} está más al {way} que {y}.
  fact.rooms.beside: |
    {X} comparte pared con {y}. Nos obligan a llamarla mamparo.
  fact.rooms.corner: |
    {X} hace esquina. El almirante la llama el cabo de Hornos.
  fact.earshot.in: |
    Yo estaba en {x}, mareándome por adelantado.
  fact.earshot.next: |
    Yo tenía mi camarote en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Oí al culpable vaciar una bota justo al otro lado de mi pared.
  fact.earshot.far: |
    Sin enemigo al costado: el culpable no estaba en ninguna sala que comparta pared con la mía.
  fact.earshot.from: |
    Oí gotear al culpable y tomé la marcación: estaba en algún lugar más al {way} que yo.
  fact.liar.did: |
    {who} tuvo a su cargo {x}, por leva forzosa.
    So pena de pasar por la quilla, {who} atendió {x}.
    Oficial con mando sobre {x}: {who}.
    {who} dijo “A la orden”, y tomó a su cargo {x}.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}. Para eso hay que distinguir babor de estribor.
  fact.liar.before: |
    {x} subió a bordo de {meal} en algún momento antes que {y}.
    Cuando arribó {y}, {x} ya había fondeado junto a la sopera.
    {y} llegó a puerto más tarde que {x}. Viento en contra.
    {x} embarcó antes que {y}, y fue empezando con el ron.
  fact.lineup.lacks: |
    La figura me cruzó por la proa, muy cerca, y no tenía {x}.
  fact.lineup.either: |
    Había bruma en el lago, pero la figura tenía {x} o {y}, y quizá las dos cosas.
  fact.lineup.not-both: |
    Ya he declarado al seguro, por triplicado, que la figura no tenía a la vez {x} y {y}.
  fact.lineup.like: |
    Pon {x} al costado del enemigo, y verás que tienen {count} en común.
  fact.hands.swap: |
    {y} y yo entramos en colisión, sin víctimas, y cada cual rescató la saca que no era.
    El almirante dijo que íbamos escorados, así que {y} y yo intercambiamos las sacas.
    {y} se me puso al costado, e intercambiamos sacas y saludos.
    Mi saca para {y}, y la suya para mí. Comercio de ultramar.
  fact.hands.end: |
    Tras el último cambio, {x} tenía la saca que abrió el culpable. Con lo bueno que era el nudo.
  fact.shelf.swap: |
    Intercambié las sacas que había en {x} y en {y}, para equilibrar el lastre.
    Las sacas que había en {x} y en {y} iban mal estibadas, y puse cada una en el sitio de la otra.
    “¡Muevan la carga!”, rugió él, e intercambié las sacas que había en {x} y en {y}.
    A la voz de “¡Iza!”, hice que las sacas que había en {x} y en {y} se cambiaran el amarre.
  fact.shelf.end: |
    Con la carga ya en su sitio definitivo, el culpable abrió la saca que había en {x}.
  fact.motive.either: |
    Toda la marinería sabe que el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    He echado la sonda, y el motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    El ron suelta las lenguas. {Motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Dicen que a {x} le mueve {motive}, y a {y}, {other}. Una de las dos cosas es cierta, y la otra hace agua.
  fact.motive.before: |
    El señor Loam lo sella todo al llegar, y selló la nota de {x} en algún momento antes que la de {y}.
  fact.motive.next: |
    La nota de {y} llegó justo a popa de la de {x}, sin ninguna en medio.
  fact.check.times: |
    La bitácora, ya seca, dice que {obstacle} estaba en curso a {x} y a {y}, y en ningún otro cuarto de hora.
    Pregunta 44, Diversiones a bordo: {obstacle}, que abarcó {x} y {y}, y ningún otro cuarto de hora.
  fact.check.plan: |
    Pregunta 52, Camarotes de lujo. Solo {x} y {y} cuentan con {obstacle}.
    La carta náutica avisa de que hay {obstacle} en {x} y en {y}. En las demás salas no existe ese escollo.
  fact.check.liar: |
    {x} y {y} se han enrolado en {obstacle}, según el registro. Ningún otro testigo figura.
    El señor Loam ha verificado el pasaje. De los testigos, solo {x} y {y} navegan con {obstacle}.
  fact.check.lineup: |
    El registro naval de {outfits} solo recoge dos aparejados con {obstacle}: {x} y {y}.
    En la revista de uniformes, {x} y {y} tenían {obstacle}, y los demás no. El pato lo ratifica.
  fact.check.trail: |
    En Daños a la carga, el señor Loam ha anotado {obstacle} en {x} y en {y}, y en ninguna otra partida.
    Según el peritaje, solo {x} y {y} llevan restos de {obstacle}. No hay peligro para la navegación.
  fact.guess.times: |
    Navegando a estima, o sea, adivinando, la agujerearon durante {obstacle}.
  fact.guess.plan: |
    No tengo carta que lo diga, pero me huelo que el enemigo atracó en una sala con {obstacle}.
  fact.guess.liar: |
    Supongo que quien miente está en {obstacle}. Es un cañonazo a ciegas.
  fact.guess.lineup: |
    Digo yo que el culpable llevaría {obstacle}. Es lo que llevan los piratas, ¿no?
  fact.guess.trail: |
    Esta opinión no me la aseguraría nadie, pero lo que la hundió quizá tenga restos de {obstacle}.
  fact.hunch.times: |
    Estas cosas tienen su marea. Cuando el motivo es {motive}, no se hunde a un almirante durante {obstacle}.
  fact.hunch.plan: |
    Un pirata al que mueve {motive} nunca se esconde en una sala con {obstacle}. No es puerto seguro.
  fact.hunch.liar: |
    Que lo apunte el señor Loam: un saboteador cuyo motivo es {motive} no soborna a un testigo que esté en {obstacle}.
  fact.hunch.lineup: |
    Si la causa del naufragio fue {motive}, el enemigo no navegaba con un disfraz que tuviera {obstacle}.
  fact.hunch.trail: |
    Hasta el pato sabe que, si el motivo es {motive}, una barca no se agujerea con algo que tenga restos de {obstacle}.
