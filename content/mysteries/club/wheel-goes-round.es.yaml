title: Gira la ruleta
deed: el amaño
opening: En la ruleta que la Garza no tiene ha salido catorce veces seguidas el diecisiete. Anoche alguien le hurgó las tripas, y la gerencia ha tenido que acostarse. Su abogado, el señor Ostrow, hace constar que esa sala es una biblioteca, y que lo de anoche era una velada poética.
meanwhile: Ha vuelto a salir el diecisiete. La cola da la vuelta a la manzana, y Ostrow le cuenta a la prensa cuánto le alegra que la gente lea.
means: [el imán, el resorte de reloj, el botón de cuello, la púa de guitarra, el mondadientes, la hoja de afeitar]
summing_up: |
  Acta de una reunión que no tuvo lugar, redactada por Ostrow. «La señorita Marrow abrió con una obra en verso libre, que dice así. {findings} Un socio replicó con la siguiente elegía. {other} Se opinó que la elegía no rimaba».
  «La señorita Marrow leyó un segundo poema. {cleared} Acto seguido, la señorita Marrow dio un número a cada socio, y propuso que el ciego azar señalara al culpable».
  «{innocent} recibió el cuatro, y pidió un sándwich. **{who}** recibió el diecisiete, y pidió cambiarlo. Se hizo girar la bandeja de quesos. Sin esperar a que parase, dicha persona recitó lo siguiente. {confession}»
  «La señorita Marrow hizo la crítica, y señaló como tema {motive}. {reason} Unos caballeros de azul, que vienen los viernes por la poesía, retiraron el ejemplar de la circulación».
  «Cuando la bandeja paró por fin, salió el treinta. La señorita Marrow la había mandado arreglar antes de la reunión».
  «El queso vuelve a favorecer a la casa», concluye Ostrow, «y todos se sienten más seguros. La ciudad ha subvencionado la biblioteca. Sírvanse quemar esta acta, y sobre todo esto. {secret}»
terms:
  passage: la escalera secreta
  meal: la cena de los perdedores
  parcel: novela hueca
  parcels: novelas huecas
  building: la casa de baños turcos
rooms:
  - { name: la sala de vapor, label: Vapor }
  - { name: la piscina fría, label: Piscina }
  - { name: la sala de friegas, label: Friegas }
  - { name: el cuarto de las batas, label: Batas }
  - { name: el baño de barro, label: Barro }
  - { name: la sala de la fuente, label: Fuente }
  - { name: la sala de siestas, label: Siestas }
  - { name: el solárium, label: Solárium }
  - { name: el salón de té, label: Té }
statements:
  - { title: Con las reservas del señor Ostrow, type: document }
  - { title: "En susurros, que es una biblioteca", type: transcript }
  - { title: Avisos de préstamo vencido, type: note }
  - { title: El registro de lectores, type: log }
  - { title: Reseñas de la velada poética, type: report }
  - { title: Charlas que nunca tuvieron lugar, type: transcript }
  - { title: "Prueba diecisiete, otra vez", type: document }
  - { title: En los márgenes de Moby Dick, type: note }
  - { title: Pese a las protestas del abogado, type: transcript }
  - { title: "Prosa, para variar", type: report }
  - { title: Ostrow niega haber tomado nota, type: log }
  - { title: Los presuntos testimonios, type: document }
lists:
  happenings: |
    la falsa alarma
    la avalancha de fichas
    el soneto de emergencia
    el sollozo del banquero
    el hipo del crupier
    el pago del premio gordo
    el hurra de la marquesa
  chores: |
    la mirilla
    las fichas
    la estantería falsa
    el timbre de aviso
    los carnés de lector
    los puros gratis
    el busto de Dante
    el tranvía de los arruinados
  obstacles.times: |
    el simulacro de redada
    la partida de bacará
    la conferencia sobre Bécquer
    la venta de amuletos
  obstacles.plan: |
    un quemador de eucalipto
    un espejo de cuerpo entero
    un barril de varas de abedul
    una máquina de adelgazar
  obstacles.liar: |
    la Sociedad de Lectores
    la Peña del Método Infalible
    el Club del Doble Cero
    la Liga contra el Vicio
  obstacles.lineup: |
    un bolsillo para ases de repuesto
    una pata de conejo en el forro
    dados trucados en el dobladillo
    un sello de biblioteca por dentro
  obstacles.trail: |
    pelusa de tapete
    engrudo
    tiza de billar
    corteza de queso
reasons:
  debt: Le debes setecientos dólares a esta casa. Pensabas pagar hasta el último centavo, y te pareció justo que el dinero lo pusiera la casa.
  revenge: Esa ruleta se llevó tus ahorros, y cuando reclamaste te dijeron que no había ruleta. Luego te multaron por no devolver un libro.
  love: Hay alguien que lleva seis años poniendo una ficha al diecisiete, sin ganar nunca. Querías verle la cara una sola vez. Luego no supiste pararlo.
  blackmail: Quien tiene tus cartas no quería dinero, porque el dinero se nota. Quería tener suerte.
  pride: Le dijiste a toda la ciudad que tenías un método. Había que corregir el método o la ruleta, y el método te había costado años.
  ticket-out: Diez dólares a treinta y cinco por uno son un camarote a Lisboa. Te bastaba una tirada. Y luego no hubo forma de acercarse a la mesa.
  family: Tu padre se jugó la granja al diecisiete, y desde 1929 repite que está al caer. Tiene ochenta años. Querías que tuviera razón.
  fame: Al que hizo saltar la banca en Montecarlo le hicieron una canción. Tú ya tenías escrita la tuya, y diecisiete rimaba con billete.
lines:
  suspects: |
    Nota de Ostrow: «Se les retira el carné de la biblioteca a {list}. No se hizo nada, y quien lo hizo figura en esa lista».
  oddity: |
    Nota de Ostrow: «Lo siguiente no ha sido observado, por tres empleados distintos. {speech} Sírvanse no investigarlo de inmediato».
    De un Moby Dick hueco cae una ficha, clasificada como No Ficción. {speech} Ostrow niega la ficha.
  title.times: |
    No va más
  scene.times: |
    Nota de Ostrow: «La biblioteca no tiene relojes, porque distraen al lector mientras pierde. Mi cliente desea saber a qué hora no pasó nadie por {passage}, que es una pared, para no manipular nada. Es urgente».
  found.times: |
    La ruleta perdió a **{answer}** la poca inocencia que tenía. Desde entonces tiene una idea fija.
  title.plan: |
    Sudar la gota gorda
  scene.plan: |
    Nota de Ostrow: «A los lectores que pierden hasta la camisa los enviamos a los baños turcos, donde se nota menos. Allí se escondió quien no hizo nada. No cabe un registro: el vapor es macizo y las toallas contienen jueces. Sírvanse usar el plano».
  found.plan: |
    Entran a tientas en **{answer}**. En la pared empañada, un dedo ha estado repasando la tabla del treinta y cinco.
  title.liar: |
    Obra de ficción
  scene.liar: |
    Nota de Ostrow: «Quienes ayudaron en la velada y en la cena cobran de mi cliente por mentirle a la policía. Al parecer, alguien ha aceptado dinero ajeno por mentirles a ustedes. Mi cliente está dolido. Ya no hay lealtad».
  found.liar: |
    **{answer}** se vendió por unas fichas azules, y no puede cambiarlas, porque el casino no existe.
  title.lineup: |
    Juzgar por la cubierta
  scene.lineup: |
    Nota de Ostrow: «Obran en nuestro poder varios {outfits}, de lectores muy seguros del rojo. Uno fue visto debajo de la presunta ruleta, con las piernas fuera. La ruleta es una bandeja giratoria, y los números designan quesos. Identifiquen el {garment}».
  found.lineup: |
    **{Answer}** deja caer una bolita de marfil, que da dos vueltas por el suelo y se para junto al zapato de Sal. Diecisiete, seguramente.
  title.trail: |
    Servicio de préstamo
  scene.trail: |
    Nota de Ostrow: «Los objetos requisados a los lectores se archivan en {parcels}, todas Moby Dick. Hubo circulación de ejemplares, y la parte contraria consultó uno. La ballena la extrajo un dueño anterior, y mi cliente no se hace responsable».
  found.trail: |
    Así que fue con **{answer}** como la ruleta aprendió su único número. Nadie le había sacado nunca tanto a Moby Dick.
  title.finale: |
    La banca siempre gana
  scene.finale: |
    Nota de Ostrow: «El Círculo Poético se reunirá en torno a la bandeja de quesos, que algunos insisten en llamar ruleta. La asistencia es obligatoria, y la reunión no habrá tenido lugar». Los sospechosos se sientan. Un codo roza la ruleta, y a nadie le hace falta mirar.
  paper.plan: |
    Los baños, en un papel reblandecido
  paper.start: |
    El fichero de la biblioteca
  paper.end: |
    Sin que sirva de precedente
  fact.times.at: |
    Firmé un pagaré durante {x}, y le puse la hora: {time}.
  fact.times.gap: |
    Veinte dólares me duran exactamente {gap}. Los cambié durante {x} y me quedé sin nada durante {y}.
    Había una apuesta, así que lo cronometramos: {y} ocurrió {gap} después que {x}.
  fact.times.before: |
    Durante {x} yo tenía dinero. Más tarde, durante {y}, ya solo tenía amor a la poesía.
  fact.times.between: |
    {X} cayó en algún momento entre {y} y {z}. Cuál de estas dos cosas fue antes, a cara o cruz.
  fact.times.cover: |
    Justo durante {x} giró la estantería, y entreví al culpable en {passage}.
  fact.times.watch: |
    Vigilé {passage} por si había redada, desde {x} hasta que acabó {y}. No pasó un alma.
  fact.times.glance: |
    Durante {x} no me atreví a mirar mi apuesta, así que miré {passage}. No pasó nadie.
  fact.rooms.next: |
    Se me escapó el jabón en {y}, patinó una sola sala hacia el {way} y paró en {x}.
    Desde {y}, {x} queda justo al {way}. Eso se aprende cuando pierdes la toalla.
  fact.rooms.further: |
    Hasta con ese vapor se nota que {x} está más al {way} que {y}.
  fact.rooms.beside: |
    Entre {x} y {y} solo hay una pared, y suda.
  fact.rooms.corner: |
    {X} ocupa una esquina de los baños. Lo descubrí con el dedo del pie.
  fact.earshot.in: |
    Yo estaba en {x}, con todo lo que me quedaba: una toalla.
  fact.earshot.next: |
    Yo sudaba mis pérdidas en la sala justo al {way} de {who}.
  fact.earshot.near: |
    El culpable estaba pared con pared conmigo. Nadie más se reía en esos baños.
  fact.earshot.far: |
    Apuesta segura: la sala del culpable no compartía pared con la mía.
  fact.earshot.from: |
    Oí al culpable patinar en los azulejos, en algún lugar más al {way} que yo.
  fact.liar.did: |
    En lo que me mandan llamar velada poética, {who} tuvo a su cargo {x}.
    Nos jugamos las tareas a la carta más alta, y a {who} le tocó atender {x}.
    La casa le encargó {x} a {who}.
    ¿{X}? Cosa de {who}, auxiliar de biblioteca.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}. Ostrow tiene un impreso para estos casos.
  fact.liar.before: |
    {x} se arruinó antes que {y}, y por eso llegó antes a la cena.
    {x} llegó a la cena antes que {y}. Me costó un dólar.
    {y} tardó más que {x} en llegar a la cena. Le quedaban fichas.
    Cuando {y} se asomó a la cena, {x} ya estaba allí, comiéndose las pérdidas.
  fact.lineup.lacks: |
    Me metí bajo la mesa a buscar una ficha, y allí estaba la figura. No tenía {x}.
  fact.lineup.either: |
    Apuesta segura: el disfraz del culpable tenía {x} o {y}, y quizá las dos cosas.
  fact.lineup.not-both: |
    No juegues al doble: el disfraz del culpable no tenía a la vez {x} y {y}.
  fact.lineup.like: |
    Quien cuenta cartas lo cuenta todo: el disfraz del culpable y {x} tienen {count} en común.
  fact.hands.swap: |
    Mi ejemplar no me daba suerte, así que intercambié novelas con {y}.
    {y} y yo nos cambiamos las novelas, para parecer gente que lee.
    {y} y yo nos jugamos las novelas a los dados. Hubo empate, así que las intercambiamos.
    Un Moby Dick por otro: ese fue mi trato con {y}.
  fact.hands.end: |
    No se admite, pero es cierto, que el culpable abrió la novela que tenía {x} tras el último cambio.
  fact.shelf.swap: |
    Me pidieron ambiente de biblioteca, así que intercambié las novelas que había en {x} y en {y}.
    Yo lo barajo todo. Cambié entre sí las novelas que había en {x} y en {y}.
    Las novelas que había en {x} y en {y} se cambiaron el sitio. Las moví yo, diga lo que diga Ostrow.
    Dicen que da suerte intercambiar las novelas que hay en {x} y en {y}. Lo hice. No da.
  fact.shelf.end: |
    La novela que consultó el culpable fue la que había en {x}, concluidos todos los movimientos.
  fact.motive.either: |
    Es rojo o negro: el motivo de {who} es {x} o, si no, {y}.
  fact.motive.neither: |
    Si apuestas por el motivo de {who}, pierdes con {x} y pierdes con {y}.
  fact.motive.one-of: |
    El crupier sabe leer caras. Dice que o a {x} o a {y} le mueve {motive}.
  fact.motive.just-one: |
    Aposté a que a {x} le mueve {motive}, y a que a {y} le mueve {other}. Gané una y perdí la otra.
  fact.motive.before: |
    Ostrow desmiente cada nota según llega. Desmintió la de {x} en algún momento antes que la de {y}.
  fact.motive.next: |
    Hicimos apuestas con las notas. La de {y} entró justo detrás de la de {x}.
  fact.check.times: |
    Ostrow admite que {x} y {y} cayeron durante {obstacle}. Niega que abarcara ningún otro cuarto de hora, y esta vez no miente.
    Según la hoja del crupier, {obstacle} abrió justo antes de {x} y cerró justo después de {y}.
  fact.check.plan: |
    El chico de las toallas recorrió a tientas todas las salas. Topó con {obstacle} en {x} y en {y}, y en ninguna más.
    Anexo B del contrato de los baños, ya verificado: hay {obstacle} en {x} y en {y}, con exclusión de toda otra sala.
  fact.check.liar: |
    Según sus carnés de lector, {x} y {y} están en {obstacle}. Ningún otro testigo lo está.
    Del libro de cuentas que no existe: {x} y {y} están en {obstacle}, y los demás testigos no.
  fact.check.lineup: |
    El cajero dio dos fichas por {x} y otras dos por {y}, los únicos {outfits} con {obstacle}.
    Nota de Ostrow: de los {outfits} empeñados, {x} y {y} tienen {obstacle}, y ninguno de los restantes.
  fact.check.trail: |
    Multas de la biblioteca por restos de {obstacle}: cinco centavos por {x} y cinco por {y}. Ninguna otra cosa los tiene.
    El mecánico de la ruleta, que figura como poeta, halló {obstacle} en {x} y en {y}, y en ninguna otra cosa.
  fact.guess.times: |
    Yo pondría una ficha a que el amaño fue durante {obstacle}. Eso sí, suelo perder.
  fact.guess.plan: |
    Es jugar a ciegas, pero puede que el culpable sudara en una sala con {obstacle}.
  fact.guess.liar: |
    Tres a uno a que quien miente está en {obstacle}. No es un soplo, es un pálpito.
  fact.guess.lineup: |
    Mi método dice que el disfraz tenía {obstacle}. Mi método consiste en adivinar.
  fact.guess.trail: |
    Tal vez haya {obstacle} en lo que amañó la ruleta. Ostrow me recuerda que estoy conjeturando.
  fact.hunch.times: |
    Ningún tramposo a quien mueva {motive} toca esa ruleta durante {obstacle}. Es más seguro que el diecisiete.
  fact.hunch.plan: |
    Un tramposo cuyo motivo es {motive} nunca se esconde en una sala con {obstacle}. Ni en toalla.
  fact.hunch.liar: |
    Si el móvil es {motive}, quien amaña una ruleta no soborna a nadie que esté en {obstacle}. Probabilidades: doble cero.
  fact.hunch.lineup: |
    Esto no lo desmiente ni Ostrow: nadie a quien mueva {motive} se mete bajo una ruleta vistiendo algo con {obstacle}.
  fact.hunch.trail: |
    Leo a un tramposo como un libro hueco. Si lo mueve {motive}, no usa nada con restos de {obstacle}.
