title: Última voluntad, a la fuerza
deed: el hurto
opening: El trigésimo primer testamento de la tía Honoria iba a firmarse a mediodía. Anoche alguien forzó la caja de las escrituras, y solo dejó dentro la parte que habla del loro. El señor Grice, su notario, está consternado, y ha cobrado siete chelines por estarlo.
meanwhile: Como el testamento no aparece, los parientes han empezado a ser amables con el loro.
means: [el atizador, el sacabotas, el tenedor de tostar, la palita de jardín, el abrecartas, la tenacilla de rizar]
summing_up: |
  La tía Honoria no piensa esperar. Dicta allí mismo el trigésimo segundo testamento. «A **{who}**, que me ha robado, le dejo la puerta, para que la use».
  El resto consta en la factura del señor Grice. «Por un respingo, siete chelines. Por el discurso con que Miss Quince pensaba crear expectación, ya inútil, una guinea». El discurso es el anexo A. «{findings}»
  «Por oír que el motivo fue {motive}, y asistir a la ampliación de Miss Quince, dos guineas». En el anexo B, Miss Quince se dirige al ladrón. «{reason}»
  «Por aconsejar a la parte acusada que calle, una libra. Por no hacérseme caso, dos». En el anexo C habla el ladrón. «{confession}»
  «Por la aportación del loro, de cuya veracidad doy fe, nueve chelines». El anexo D está picoteado. «{secret} {other}»
  Devuelven el testamento robado, pero a la tía ya no le gusta, y se lo deja todo al loro. Descontadas las costas, queda una galleta. El loro le da la vuelta, y mira al señor Grice.
  «Siete chelines», dice.
terms:
  passage: la escalera del archivo
  meal: la cena de los herederos
  parcel: caja de legado
  parcels: cajas de legado
  building: la casa del administrador
rooms:
  - { name: la sala de rentas, label: Rentas }
  - { name: la sala de cuentas, label: Cuentas }
  - { name: el despacho, label: Despacho }
  - { name: la sala de espera, label: Espera }
  - { name: la sala de copias, label: Copias }
  - { name: el cuarto de las llaves, label: Llaves }
  - { name: el cuarto de los sellos, label: Sellos }
  - { name: la sala de diezmos, label: Diezmos }
  - { name: la cocinita, label: Cocinita }
statements:
  - { title: Actas a siete chelines, type: document }
  - { title: Bajo la presidencia del loro, type: transcript }
  - { title: Al dorso del trigésimo testamento, type: note }
  - { title: Desglosado por el señor Grice, type: report }
  - { title: Por la trompetilla de tía Honoria, type: transcript }
  - { title: En pleno uso de sus facultades, type: document }
  - { title: Rescatado del fondo de la jaula, type: note }
  - { title: "Los Testigos, en lo sucesivo", type: report }
  - { title: Codicilo de habladurías, type: document }
  - { title: Cobrado por minutos, type: transcript }
  - { title: Atado con balduque, type: note }
  - { title: Los graznidos no constan en acta, type: report }
lists:
  happenings: |
    la palabrota del loro
    la riña de los primos
    el soponcio de la sobrina
    el choque de la silla de ruedas
    el vuelco del tintero
    el brindis por la familia
    el dúo de las gemelas
  chores: |
    el chal de la tía
    la funda de la jaula
    el papel secante
    el reposapiés
    las plumillas
    los primos lejanos
    las gotas
    la tisana
  obstacles.times: |
    la charla sobre el linaje
    el recuento de cucharas
    el baño del loro
    la partida de lotería
  obstacles.plan: |
    una percha de loro
    un aviso de embargo
    un perrito disecado
    una estufa que humea
  obstacles.liar: |
    el Club de Desheredados
    el Patronato del Asilo Felino
    la Peña Pajarera
    la Unión de Primos Segundos
  obstacles.lineup: |
    alpiste en el forro
    ballenas de la tía Honoria
    una etiqueta roída por el loro
    broches que solo abre un notario
  obstacles.trail: |
    lacre
    cañamón molido
    tinta roja
    plumón de loro
reasons:
  debt: Una vez le dio los buenos días al señor Grice, y él contestó. La factura no ha parado de crecer, y usted necesitaba un rehén.
  revenge: La tía ha puesto y tachado el nombre de usted trece veces, una por cómo se comió una pera. Usted quería que supiera lo que es buscar algo en un testamento.
  love: La persona que usted quiere iba a recibir veinte mil libras, y entonces usted ya no se habría atrevido a hablarle. Lo hizo para conservarla pobre y a su alcance.
  wager: Bastaba con que el trigésimo testamento llegara a San Miguel para que usted ganara sesenta libras. Faltaban cuatro días, cielo, y ella pidió la pluma.
  blackmail: Alguien le enseña su secreto al loro, a palabra por semana, y pedía el testamento a cambio de parar. Ya iban por el verbo.
  envy: Podía soportar no heredar. Pero cada cual tenía su párrafo de insultos, y usted figuraba en Otros.
  prophecy: El horóscopo le prometió dinero cuando menos lo esperara. Y habiendo testamento, usted no conseguía dejar de esperarlo.
  ambition: Estaba redactando el testamento número treinta y dos, con su nombre en cada cláusula. El auténtico solo lo quería por la ortografía.
lines:
  suspects: |
    El señor Grice sigue con su factura. «Por sospechar de {list}, siete chelines por cabeza. Por dictaminar que entre ellos está el ladrón, una guinea. Por las comas, un chelín».
  oddity: |
    «Por advertir lo que sigue, siete chelines», anota el señor Grice. «Por preferir no haberlo advertido, diez». {speech}
    Los parientes se han puesto a delatar a todo el mundo, por ver si suben puestos. Una de las denuncias resulta cierta. {speech} La tía Honoria pide su lápiz.
  title.times: |
    En tiempo y forma
  scene.times: |
    De la factura del señor Grice: «Por ser preguntado cuándo pasó el ladrón por {passage}, siete chelines. Por no saberlo, siete chelines. Por consultar a un colega, que tampoco lo sabía, cinco guineas».
  found.times: |
    La tía Honoria anda, pues, sin testamento nuevo desde **{answer}**. A su ritmo, ya lleva dos cambios de opinión de retraso.
  title.plan: |
    La finca sita en
  scene.plan: |
    «Por enterarme de que el ladrón ocupó una sala en {building}, siete chelines. Por dictaminar que eso constituye arrendamiento, una guinea. Por reclamarle el alquiler, en cuanto alguien me diga qué sala fue, dos guineas».
  found.plan: |
    En **{answer}** hay un trozo de cinta roja y un pañuelo húmedo. Alguien se sentó aquí a leer lo que opina de su persona la tía Honoria.
  title.liar: |
    Falso testimonio
  scene.liar: |
    «Por tomar declaración sobre la velada familiar, dos guineas. Por advertir que un testigo ha cobrado por decir lo que no es, siete chelines. Por el disgusto de ver ejercer a un aficionado, una libra».
  found.liar: |
    El falso testigo es **{answer}**. Se lo ocultan al señor Grice, que añade una línea a la factura. «Por no contárseme algo, siete chelines».
  title.lineup: |
    Persona o personas desconocidas
  scene.lineup: |
    «Por oír que un sujeto, en adelante el Ladrón, fue visto con uno de los viejos {outfits} de la tía, en adelante el Disfraz, siete chelines. Por consultar al loro, que lo vio todo, diez chelines. Por yodo, cuatro peniques».
  found.lineup: |
    Pasan con **{answer}** ante la jaula cuando no hay nadie. El loro lo mira de arriba abajo y dice, con la voz de la tía: «Ni un penique».
  title.trail: |
    Bienes muebles
  scene.trail: |
    «Por empacar legados para personas que la tía detesta, cada uno en su {parcel}, tres guineas. Por observar que uno sirvió para forzar la cerradura, siete chelines. Por ver a los parientes destripar todas las cajas en el desayuno, nada. Fue un placer».
  found.trail: |
    Forzaron la cerradura con **{answer}**, que la tía dejaba a un primo de Escocia, «a ver si así se abre camino».
  title.finale: |
    La lectura
  scene.finale: |
    Los sospechosos se sientan en filas, como para leer un testamento, con la cara que tenían reservada. Han traído a la tía Honoria para que lo disfrute. El loro tiene el mejor asiento. «Por un silencio expectante», anota el señor Grice, «siete chelines».
  paper.plan: |
    La casa del administrador, según catastro
  paper.start: |
    Relación de legados menores
  paper.end: |
    Jurado ante el señor Grice, previo pago
  fact.times.at: |
    A la tía le toman el pulso a cada sobresalto, y se anota. {X} fue a {time}.
  fact.times.gap: |
    El señor Grice pensó en nosotros desde {x} hasta {y}: exactamente {gap}. Ya tenemos la factura.
    La tía me desheredó durante {x} y me perdonó durante {y}, justo {gap} después.
  fact.times.before: |
    La tía lleva sus agravios por orden cronológico, y tiene {x} en algún momento antes que {y}.
  fact.times.between: |
    Declaro que {x} cayó en algún punto entre {y} y {z}. Sobre cuál de estas dos fue antes, no me pronuncio.
  fact.times.cover: |
    En el mismo instante en que ocurría {x}, oí al ladrón en {passage}, crujiendo a pergamino.
  fact.times.watch: |
    No me fío de los parientes, así que vigilé {passage} desde {x} hasta {y}. No pasó nadie.
  fact.times.glance: |
    Durante {x} se me fue el pensamiento al testamento, y la vista a {passage}. No había nadie.
  fact.rooms.next: |
    Según las escrituras, {y} linda directamente al {way} con {x}.
    Un primo ya anda midiendo para las cortinas. Dice que desde {y}, una sala hacia el {way}, está {x}.
  fact.rooms.further: |
    Hizo falta un pleito para establecer que {x} está más al {way} que {y}.
  fact.rooms.beside: |
    La tía legó una vez {x} y {y} a dos sobrinas, y la pared que comparten, a una tercera.
  fact.rooms.corner: |
    {X} hace esquina. Fue de mi propiedad una semana, con el noveno testamento.
  fact.earshot.in: |
    Yo estaba en {x}, calculando por pura curiosidad cuánto valdrá todo.
  fact.earshot.next: |
    Yo, en pleno uso de mis facultades, estaba en la sala justo al {way} de {who}.
  fact.earshot.near: |
    El ladrón estaba pared con pared conmigo. Le oí gemir: “¿Solo los cubiertos de pescado?”.
  fact.earshot.far: |
    Habiendo herencia, se escucha por las paredes. El ladrón no estaba tras ninguna de las mías.
  fact.earshot.from: |
    En algún lugar más al {way} que mi sala, el ladrón murmuraba «Otrosí».
  fact.liar.did: |
    {who} tuvo a su cargo {x}, y procuró que la tía lo notara.
    A {who} le tocó atender {x}. Se calcula que eso son cincuenta libras en el testamento.
    La tía dejó {x} al cuidado de {who}.
    ¿{X}? De eso se ocupó {who}, pensando en la plata.
  fact.liar.did-not: |
    {who} no tuvo nada que ver con {x}, y la tía ha tomado nota.
  fact.liar.before: |
    {x} llegó a {meal} antes que {y}, y tuvo más tiempo para preguntar por la salud de la tía.
    El loro insulta por orden de llegada. A {x} le tocó en algún momento antes que a {y}.
    {x} llegó antes que {y}, y alega derecho de antigüedad.
    ¿{y}? Entró más tarde que {x}. Adiós a la vajilla.
  fact.lineup.lacks: |
    Juro, si otro paga el juramento, que la figura no tenía {x}.
  fact.lineup.either: |
    Que conste en acta: la figura tenía {x} o {y}, sin perjuicio de que tuviera las dos cosas.
  fact.lineup.not-both: |
    Por separado, no digo nada. Pero la figura no tenía conjuntamente {x} y {y}.
  fact.lineup.like: |
    Me tienen prometido {x}, y lo visito a menudo. El disfraz tenía {count} en común con ese.
  fact.hands.swap: |
    {y} y yo sospechábamos que la {parcel} ajena valía más, así que las intercambiamos.
    Cambié mi {parcel} por la de {y}. El señor Grice nos vio, y cobró la permuta.
    Le legué mi {parcel} a {y}, y heredé la suya.
    El loro llamó baratija a mi {parcel}, así que la cambié por la de {y}.
  fact.hands.end: |
    Tras el último cambio, {x} estaba en legítima posesión de la {parcel} que abrió el ladrón.
  fact.shelf.swap: |
    La tía volvió a cambiar de idea, y me hizo intercambiar las {parcels} que había en {x} y en {y}.
    Solo quería sopesarlas. Las que había en {x} y en {y} acabaron cada una en el sitio de la otra.
    Por un codicilo, se intercambiaron las {parcels} que había en {x} y en {y}.
    Intercambié las que había en {x} y en {y}. Siete chelines me costó.
  fact.shelf.end: |
    Tras el último movimiento, el ladrón abrió la {parcel} que había en {x}, sin esperar a heredarla.
  fact.motive.either: |
    Un testamento anterior habla muy claro. Dice que el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    A {who} le conviene que se pierda el testamento, pero su motivo no es ni {x} ni {y}.
  fact.motive.one-of: |
    La tía tiene sus espías. Sabe que {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Dice el loro que el motivo de {x} es {motive}, y el de {y}, {other}. Solo una de las dos cosas es cierta.
  fact.motive.before: |
    La nota de {x} llegó en algún momento antes que la de {y}. El señor Grice ha cobrado por oírlas caer.
  fact.motive.next: |
    La nota de {y} llegó justo después de la de {x}, en línea directa de sucesión.
  fact.check.times: |
    «Por acreditar que {obstacle} abarcó {x} y {y}, y ningún otro cuarto de hora, siete chelines».
    El señor Grice facturó cada cuarto de hora que duró {obstacle}. Fueron solo dos: {x} y {y}.
  fact.check.plan: |
    «Por hallar {obstacle} en {x} y en {y}, una guinea. Por no hallar tal cosa en las demás salas, dos».
    El inventario de la herencia registra {obstacle} en solo dos salas, a saber: {x} y {y}.
  fact.check.liar: |
    La tía ha desheredado a todo testigo que esté en {obstacle}. Son {x} y {y}, y nadie más.
    Consta ante notario que, de los testigos, únicamente {x} y {y} están en {obstacle}.
  fact.check.lineup: |
    El duodécimo testamento lega a una sobrina «mis únicos {outfits} con {obstacle}». Son {x} y {y}.
    «Por advertir que {x} y {y} tienen {obstacle}, y los otros {outfits} no, diez chelines».
  fact.check.trail: |
    Los herederos han revisado cada legado, y denuncian restos de {obstacle} únicamente en {x} y en {y}.
    Resultando que hay restos de {obstacle} en {x} y en {y}, y en nada más, se debe una libra al señor Grice.
  fact.guess.times: |
    Sin perjuicio, y sin pruebas, yo diría que el testamento desapareció durante {obstacle}.
  fact.guess.plan: |
    Mi opinión es gratis, no como la del señor Grice: quizá el ladrón se escondió en una sala con {obstacle}.
  fact.guess.liar: |
    Sospecho que quien mintió está en {obstacle}. Claro que también sospechaba que iba a heredar.
  fact.guess.lineup: |
    Por la cara que pone el loro, me da que el disfraz tenía {obstacle}.
  fact.guess.trail: |
    Puede que lo revoque, pero creo que forzaron la caja con algo que tiene restos de {obstacle}.
  fact.hunch.times: |
    En pleno uso de mis facultades, declaro que nadie a quien mueva {motive} roba un testamento durante {obstacle}.
  fact.hunch.plan: |
    Si el motivo es {motive}, quien roba un testamento nunca se esconde en una sala con {obstacle}. No falla.
  fact.hunch.liar: |
    Un ladrón cuyo motivo es {motive} no soborna a nadie que esté en {obstacle}. Ni un penique, como dice la tía.
  fact.hunch.lineup: |
    La tía cambiará de idea, pero yo no. Si el motivo fue {motive}, el disfraz no tenía {obstacle}.
  fact.hunch.trail: |
    Esto no lo cobro, cielo: alguien a quien empuja {motive} no fuerza una caja con nada que tenga restos de {obstacle}.
