title: El difunto sir Hector
deed: el asesinato
opening: Sir Hector Harrowby anunció anoche, en su cena de cumpleaños, que tenía algo que decir de todos y cada uno. Lo han hallado en su escritorio, abatido a la altura de «En primer lugar». El señor Ames, que cobró treinta años por decirle «Muy cierto», no sabe decir otra cosa.
meanwhile: Ha aparecido el resto de las notas de sir Hector. Llegan hasta «En decimonoveno lugar», y desde entonces todos están muy callados.
means: [el candelabro, el mazo de cróquet, el busto de Milton, el tope de la puerta, la plancha, el lucio disecado]
summing_up: |
  Bajo la tarta hay un sobre, Para Cuando Me Hayan Resuelto. El señor Ames se suena y lee. «En primer lugar, algún aficionado expondrá los hechos». Lo hace {A}. «{findings}»
  El señor Ames vuelve la hoja. «Demasiado breve. En segundo, siempre supe que sería **{who}**». Bajo la tarta había un fajo de sobres, con otros nombres. Miss Quince los tiene en el bolso.
  El señor Ames sigue. «En tercero, los he estado observando. {secret} En cuarto. {other}»
  Miss Quince aprovecha un cambio de página. «El motivo fue {motive}. {reason}»
  Quien lo mató toma la palabra. «{confession}» Es la primera vez que alguien termina de hablar en esta mesa. Luego pide que le pongan las esposas y que el furgón arranque antes del quinto punto. Varios invitados se ofrecen a ir también.
  El resto trata de los desagües. En decimonoveno lugar pone: «Ames se mostrará de acuerdo». El señor Ames lo mira largo rato.
  «No», dice. Lo prueba otra vez, más alto, y se sirve tarta.
terms:
  passage: la escalera del despacho
  meal: la cena de cumpleaños
  parcel: valija
  parcels: valijas
  building: el ala antigua
rooms:
  - { name: la sala de lectura, label: Lectura }
  - { name: la armería, label: Armería }
  - { name: el cuarto de los niños, label: Niños }
  - { name: la sala de ajedrez, label: Ajedrez }
  - { name: la sala de mapas, label: Mapas }
  - { name: el fumadero, label: Fumadero }
  - { name: la sala de los relojes, label: Relojes }
  - { name: la sala de los fósiles, label: Fósiles }
  - { name: el salón de baile, label: Baile }
statements:
  - { title: Con el señor Ames dando la razón, type: transcript }
  - { title: Al margen del discurso, type: note }
  - { title: Del libro de pésames, type: document }
  - { title: Ante las sobras de la tarta, type: transcript }
  - { title: Según dejó dispuesto sir Hector, type: report }
  - { title: Por fin se puede meter baza, type: transcript }
  - { title: En fichas de orador sobrantes, type: note }
  - { title: Anexo al punto decimonoveno, type: document }
  - { title: Mientras llegaban las coronas, type: report }
  - { title: Palabras felizmente breves, type: transcript }
  - { title: Omitido cada «Muy cierto», type: report }
  - { title: No apto para la necrológica, type: document }
lists:
  happenings: |
    el cañonazo de honor
    el derrumbe del pastel
    el ronquido del concejal
    el brindis por el rey
    el aullido del spaniel
    la fuga de un invitado
    la caída de hollín
  chores: |
    el atril
    las pastillas para la tos
    la jarra de agua
    las velas del pastel
    las tarjetas de la mesa
    los regalos
    el café cargado
    los cojines
  obstacles.times: |
    el ensayo de aplausos
    la lectura de telegramas
    el voto de gracias
    el juego del escondite
  obstacles.plan: |
    un retrato de sir Hector
    un tubo acústico
    carcoma
    un dictáfono
  obstacles.liar: |
    la Sociedad de Debates
    el Comité de la Estatua
    la Liga del Discurso Breve
    la Asociación de Madrugadores
  obstacles.lineup: |
    un discurso cosido al forro
    un bolsillo para chuletas
    relleno para sacar pecho
    un cuello que no deja asentir
  obstacles.trail: |
    tinta violeta
    merengue
    jarabe para la tos
    cera de vela
reasons:
  debt: Sir Hector le había prestado cuatrocientas libras, y se cobraba los intereses en atención. Usted calculó cuántas veladas le quedaban.
  revenge: En 1912 usted empezó a contar un chiste, y él interrumpió. Desde entonces estaba usted esperando a que acabara.
  love: Llevaba usted tres años reuniendo valor para declararse. No podía permitir que esa persona se enterara por sir Hector, y en un subapartado.
  wager: En las apuestas sobre el discurso le tocó Menos de Cinco Minutos. Cualquier otro habría roto el boleto.
  blackmail: Llevaba usted años pagándole por su silencio. Nunca se ha dado tan poco por tanto dinero.
  envy: Cada vez que él se equivocaba durante una hora, y tan a gusto, usted susurraba “¿Cómo lo hace?”. Durante años lo tomé por sarcasmo.
  prophecy: Una adivina le anunció que un baronet sería su muerte, por aburrimiento. Usted lo considera defensa propia.
  ambition: Él presidía catorce comités, y usted era suplente en todos. Y a él acababan de decirle que llegaría a los cien años.
lines:
  suspects: |
    Sir Hector había sentado a {list} donde no pudieran alcanzar la puerta. Sabía lo que hacía, porque en esa lista está el asesino.
  oddity: |
    Del barómetro cae una tarjeta. «A estas alturas habrán notado alguna conducta extraña», dice sir Hector. Da rabia, pero así es. {speech}
    {speech} Le preguntan al señor Ames si lo encuentra siniestro o de lo más natural. Les da toda la razón.
  title.times: |
    Una pausa de efecto
  scene.times: |
    Sir Hector dejó una circular, Para el Caso de que Me Asesinen. «Establézcase la hora», dice. «Les costará, porque he parado los relojes para que la gente no los mire». Aun así, alguien subió por {passage}.
  found.times: |
    «**{Answer}**», dice Miss Quince. «Recuerdo que justo entonces oí algo rarísimo. Ahora comprendo que era sir Hector callado».
  title.plan: |
    Obras completas
  scene.plan: |
    El asesino se ocultó en {building}, donde sir Hector guardaba sus discursos viejos. «Querrán saber en qué sala», dice un aviso de su puño y letra. «Eso me recuerda una anécdota». El señor Ames, por costumbre, ya se está riendo.
  found.plan: |
    En **{answer}**, alguien se sentó sobre Reflexiones Arancelarias. Leyó la página de arriba, y hay indicios de una breve siesta.
  title.liar: |
    Muy cierto
  scene.liar: |
    «Habrán sobornado a algún testigo», dejó escrito sir Hector bajo las tostadas. «Pregúntenles por mi fiesta, y que no divaguen». Ustedes le leen al señor Ames dos versiones contrarias. «Muy cierto», dice las dos veces.
  found.liar: |
    **{Answer}** confiesa a solas, y se detiene a cada rato, por costumbre, esperando la interrupción. Como no llega, acaba en un minuto.
  title.lineup: |
    Sin ánimo de extenderme
  scene.lineup: |
    Se vio ir hacia el despacho a una figura con uno de los {outfits} del desfile. Lo raro no era el disfraz, sino que alguien fuera hacia sir Hector. Sus instrucciones póstumas dicen «Descríbase con detalle», y ponen un ejemplo, que ustedes se saltan.
  found.lineup: |
    **{Answer}** lleva dentro una etiqueta con una letra conocida. «Quien se ponga esto», dice sir Hector, «no trama nada bueno». Sigue al dorso.
  title.trail: |
    A modo de ejemplo
  scene.trail: |
    Sir Hector pensaba ilustrar su discurso con objetos pesados, cada uno en su {parcel}. Uno de ellos sirvió para la réplica. Es el único argumento ajeno que le ha hecho mella.
  found.trail: |
    Fue **{answer}**. En ese punto, las notas de sir Hector dicen: «Levantarlo bien alto, y que les entre en la cabeza». Miss Quince pasa la página.
  title.finale: |
    Y ya para terminar
  scene.finale: |
    Los sospechosos ocupan la mesa del cumpleaños, como dispuso sir Hector, frente a su silla vacía. Pidió un minuto de silencio, y dejó escrito el texto. Miss Quince dice que hay un asesino presente. «Muy cierto», dice el señor Ames, y rompe a llorar.
  paper.plan: |
    El ala antigua, anotada por sir Hector
  paper.start: |
    Material para mi discurso, por sir Hector
  paper.end: |
    Dos palabras del sargento Budd
  fact.times.at: |
    En los cumpleaños de sir Hector se lleva un reloj bajo la servilleta. El mío marcaba {time} durante {x}.
  fact.times.gap: |
    La anécdota del salmón de sir Hector dura justo {gap}. Empecé a recitarla con {x} y la acabé con {y}.
    Yo contaba los minutos, como en cada cumpleaños de sir Hector. {Y} ocurrió {gap} después que {x}.
  fact.times.before: |
    Con el discurso encima, agradecí {x}, y en algún momento posterior agradecí {y}.
  fact.times.between: |
    Yo dormitaba. Me despertó {x} en algún momento entre {y} y {z}, y no sé cuál de estas dos cosas fue antes.
  fact.times.cover: |
    Justo durante {x} oí al culpable en {passage}, y pensé: qué valor.
  fact.times.watch: |
    Vigilé {passage} desde {x} hasta {y}, para huir si venía sir Hector. No pasó nadie.
  fact.times.glance: |
    Durante {x} miré {passage}, temiendo que llegara el discurso. No había nadie.
  fact.rooms.next: |
    Los discursos del difunto desbordaron {y} e invadieron {x}, que desde allí queda justo al {way}.
    Una vez hui de sir Hector. Si dejas {y} por la puerta {way}, entras directamente en {x}.
  fact.rooms.further: |
    Sir Hector me explicó durante una hora por qué {x} está más al {way} que {y}. Y lo está.
  fact.rooms.beside: |
    Cuando sir Hector ensayaba en {x}, se caía el yeso en {y}. Comparten pared.
  fact.rooms.corner: |
    {X} hace esquina. A sir Hector le gustaba porque allí la gente no tenía escapatoria.
  fact.earshot.in: |
    Yo estaba en {x}, a salvo del discurso.
  fact.earshot.next: |
    Cada cual tenía su refugio contra sir Hector. El mío era la sala justo al {way} de {who}.
  fact.earshot.near: |
    Oí al culpable tirar una pila de discursos, justo al otro lado de mi pared.
  fact.earshot.far: |
    Tanto papel cruje con solo respirar. El culpable no estaba pared con pared conmigo.
  fact.earshot.from: |
    El culpable vadeaba discursos viejos en algún lugar más al {way} que yo.
  fact.liar.did: |
    Sir Hector le encargó {x} a {who}, con cuarenta minutos de consejos.
    {who} tuvo a su cargo {x}, y se le iba a agradecer en un apéndice.
    ¿{X}? Tarea de {who}. Sir Hector solo ponía la voz.
    Entre bostezo y bostezo, {who} atendió {x}.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}. Sir Hector dio diecinueve razones.
  fact.liar.before: |
    {x} llegó a {meal} antes que {y}, así que le tocó más sir Hector.
    Sir Hector ya le estaba hablando a {x} cuando entró {y}.
    {y} resistió más, y entró más tarde que {x}.
    ¿Quién llegó antes, {x} o {y}? {x}, para su desgracia.
  fact.lineup.lacks: |
    Le advertí a la figura que por ahí no se huía. No tenía {x}.
  fact.lineup.either: |
    Seré más breve que el difunto. La figura tenía {x} o {y}, y quizá las dos cosas.
  fact.lineup.not-both: |
    Como diría sir Hector, seamos claros. La figura no tenía a la vez {x} y {y}.
  fact.lineup.like: |
    El difunto me dio una charla sobre {x}. Sé que el disfraz tenía {count} en común con ese.
  fact.hands.swap: |
    {y} y yo intercambiamos las {parcels} tras una cortina, a salvo de sir Hector.
    Cambié mi {parcel} por la de {y}. Cada cual esperaba que le tocara un apartado más corto.
    Mi {parcel} por la de {y}. Lo acordamos en susurros.
    «¡Intercambien las {parcels}!», dijo sir Hector, y {y} y yo obedecimos.
  fact.hands.end: |
    El culpable abrió la {parcel} que tenía {x} tras el último cambio. El discurso habría llegado a ella el martes.
  fact.shelf.swap: |
    Sir Hector reordenó sus argumentos, y tuve que intercambiar las {parcels} que había en {x} y en {y}.
    Intercambié las que había en {x} y en {y}, a ver si sir Hector perdía el hilo.
    Entre bostezos, intercambié las {parcels} que había en {x} y en {y}.
    ¿Las {parcels} que había en {x} y en {y}? Intercambiadas, según la nota doce.
  fact.shelf.end: |
    Acabados los cambios, el culpable abrió la {parcel} que había en {x}, sin preámbulo alguno.
  fact.motive.either: |
    Sir Hector me explicó, largamente, que el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    El motivo de {who} no es ni {x} ni {y}. Ya está, y sir Hector habría necesitado un descanso.
  fact.motive.one-of: |
    Sir Hector miró muy serio a {x} y a {y}. Una de esas dos personas tiene por motivo {motive}.
  fact.motive.just-one: |
    Según sir Hector, el motivo de {x} es {motive}, y el de {y}, {other}. Como siempre, acertó exactamente en uno.
  fact.motive.before: |
    Ahora todos quieren meter baza. La nota de {x} llegó en algún momento antes que la de {y}.
  fact.motive.next: |
    La nota de {y} llegó justo después de la de {x}. Nadie está acostumbrado a que le dejen hablar.
  fact.check.times: |
    Según el horario de sir Hector, cumplido a rajatabla, {obstacle} ocupó {x} y {y}, y ningún otro cuarto de hora.
    En el acta del señor Ames, {obstacle} abarca solo {x} y {y}. Al margen pone «Muy cierto».
  fact.check.plan: |
    La guía de sir Hector tarda noventa páginas en decir que solo {x} y {y} tienen {obstacle}.
    El señor Ames encontró {obstacle} en {x} y en {y}, y en ninguna otra sala. Está de acuerdo con todas.
  fact.check.liar: |
    Sir Hector tenía fichado a cada testigo. Solo dos están en {obstacle}: {x} y {y}.
    {x} y {y} están en {obstacle}, y ningún otro testigo. Véase el discurso, «En noveno lugar».
  fact.check.lineup: |
    De Unas Palabras sobre el Desfile: «{X} y {y} tienen {obstacle}. Los demás, lamento decirlo, no».
    Sir Hector etiquetó todos los {outfits}. Solo {x} y {y} tienen {obstacle}. Sigue al dorso.
  fact.check.trail: |
    Hecho el examen que dispuso el difunto, hay restos de {obstacle} en {x} y en {y}, y en nada más.
    El forense halla {obstacle} solo en {x} y en {y}. «Muy cierto», dice el señor Ames.
  fact.guess.times: |
    En primer lugar, es solo una suposición. En segundo lugar, se hizo durante {obstacle}.
  fact.guess.plan: |
    Quizá el asesino se escondió en una sala con {obstacle}. Qué gusto, poder acabar una frase.
  fact.guess.liar: |
    Me atrevo a suponer que quien mintió está en {obstacle}. Sir Hector los culpaba de casi todo.
  fact.guess.lineup: |
    Yo dormitaba, como siempre, pero me figuro que el disfraz tenía {obstacle}.
  fact.guess.trail: |
    Sospecho que el arma tiene restos de {obstacle}. El señor Ames me da la razón, como a todos.
  fact.hunch.times: |
    Seré breve, cielo. Nadie a quien mueva {motive} lo habría hecho callar durante {obstacle}.
  fact.hunch.plan: |
    Un asesino cuyo motivo es {motive} nunca se esconde en una sala con {obstacle}. Muy cierto, como dice el señor Ames.
  fact.hunch.liar: |
    Si el móvil fue {motive}, el soborno no fue para nadie que esté en {obstacle}. No admito preguntas.
  fact.hunch.lineup: |
    Un asesino con {motive} en la cabeza jamás se presentaría ante sir Hector vistiendo algo con {obstacle}.
  fact.hunch.trail: |
    Cuando el motivo es {motive}, nunca se interrumpe a un orador con algo que tenga restos de {obstacle}.
