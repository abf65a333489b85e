title: La última copa de Big Augie
deed: el homicidio
opening: Big Augie Brandt era dueño del club, de la manzana y de dos jueces. Anoche tocaba cobrar los alquileres. Ahora está boca abajo sobre la recaudación y, por una vez, no la cuenta. Se lo veía venir, y le dejó a su abogado, el señor Pruitt, un fajo de sobres que dicen «Por si me matan».
meanwhile: Han llamado los dos jueces de Augie. Quieren saber de quién son ahora.
means: [el cubo del hielo, el pino de bolos, el sifón, el cenicero de latón, el sujetalibros, el salami congelado]
summing_up: |
  Augie dejó hecha una factura para cada cual, por si acaso. Pruitt abre los sobres en abanico, {A} señala uno, {B} lo saca, y va a nombre de **{who}**.
  «Por un casero, seminuevo, seis mil dólares», empieza Pruitt. «Por uso de las instalaciones, cuarenta». El detalle queda para Sal, que no lo cobra. «{findings}»
  Pruitt sigue. «Por un motivo, a saber, {motive}, que no figuraba en el contrato, cuatro dólares». La clientela discute ese cargo, y Sal se lo desglosa. «{reason}»
  «Por mi silencio en otro asunto», lee Pruitt, «dos dólares semanales. Servicio suspendido. {secret}»
  «Por una confesión, diez centavos la palabra», concluye Pruitt. La clientela echa cuentas, pero no puede aguantarse. «{confession}» Pruitt cuenta con los dedos, y pregunta si se le ofrece algo más.
  Es el mayor funeral del año. Casi todos han venido a asegurarse. Junto a la tumba, Pruitt abre el último sobre, y se le quiebra la voz. «Quien deje flores», lee, «me debe el alquiler del terreno».
terms:
  passage: la escalera privada de Augie
  meal: la cena de los inquilinos
  parcel: saca de cobro
  parcels: sacas de cobro
  building: la trastienda del club
rooms:
  - { name: el cuarto de los puros, label: Puros }
  - { name: la sala de naipes, label: Naipes }
  - { name: el archivo, label: Archivo }
  - { name: el salón de los jueces, label: Jueces }
  - { name: el cuarto del hielo, label: Hielo }
  - { name: la despensa, label: Despensa }
  - { name: la guarida de los matones, label: Matones }
  - { name: el cuarto de las monedas, label: Monedas }
  - { name: el baño, label: Baño }
statements:
  - { title: "Sobre catorce: «Pregunten por ahí»", type: document }
  - { title: Pruitt anota y cobra por palabra, type: report }
  - { title: "Recibos de alquiler, por detrás", type: note }
  - { title: Murmullos en la funeraria, type: transcript }
  - { title: Del libro de pésames, type: log }
  - { title: Ante los dos jueces de Augie, type: document }
  - { title: "Hablar es gratis, de momento", type: transcript }
  - { title: Tarjetas llegadas con las coronas, type: note }
  - { title: Asentado en el libro de morosos, type: log }
  - { title: Probándose el brazalete de luto, type: transcript }
  - { title: Grapado al testamento, type: document }
  - { title: A la atención del difunto, type: report }
lists:
  happenings: |
    el reguero de monedas
    el berrinche del barbero
    el desmayo de la florista
    el estornudo del matón
    el dúo de los jueces
    la bronca del cheque falso
    la maldición del sastre
  chores: |
    los recibos
    la sumadora
    la fila de pagos
    los puros buenos
    los avisos de desahucio
    la balanza de monedas
    las copas de los jueces
    el sello de goma
  obstacles.times: |
    la asamblea de morosos
    la audiencia de súplicas
    la subasta de muebles
    la partida de los matones
  obstacles.plan: |
    un busto de Augie
    una estufa de monedas
    una ratonera armada
    una cama de tres patas
  obstacles.liar: |
    la Liga de Inquilinos
    la Cofradía de San Augie
    el Comité del Agua Caliente
    el Club de Cobradores Jubilados
  obstacles.lineup: |
    una etiqueta de embargo dentro
    un bolsillo con candado
    el forro confiscado
    un ultimátum en el dobladillo
  obstacles.trail: |
    tinta roja
    ceniza de puro
    yeso del techo
    bicarbonato
reasons:
  debt: En 1938 le debías dos dólares a Augie. La semana pasada te enseñó el total, y tuvo que desenrollarlo.
  revenge: Augie te echó a la calle una Nochebuena, y no dijiste nada. Luego te cobró el uso de la calle.
  love: Al otro lado del patio hay una ventana desde la que alguien te saluda cada noche. Augie acababa de encargar los ladrillos.
  blackmail: Augie sabía una cosa de ti, y le pagabas por meses. Este mes te subió la cuota, por el costo de la vida.
  pride: Augie tenía apuntado el precio de cada vecino de esta ciudad. Tú viste el tuyo. Llevaba dos rebajas.
  ticket-out: Tenías las maletas hechas, y un contrato que duraba lo que viviera el casero. Y acababa de darle por la gimnasia.
  family: Tu tía lleva cincuenta años viviendo sobre la panadería. Augie iba a ponerle un torniquete en la escalera.
  fame: Seis bandas y el fisco habían intentado parar a Augie. Quien lo lograra tenía la estatua asegurada. Ya hay una colecta.
lines:
  suspects: |
    El primer sobre nombra a {list}. «Mi asesino está en esta lista», dice, y Augie jamás se equivocó con un inquilino.
  oddity: |
    Pruitt abre un sobre que dice «Por si no avanzan». Ni muerto pierde Augie de vista a sus inquilinos. {speech} Son setenta y cinco centavos.
  title.times: |
    Cuando venció el contrato
  scene.times: |
    Pruitt abre un sobre. «Averigüen cuándo me dieron», escribe Augie. «Pago a mis matones por cuartos de hora y quiero el reembolso». El asesino subió por {passage}. Los inquilinos sabrían cuándo, si Augie no les hubiera embargado los relojes.
  found.times: |
    **{Answer}**. Sal calcula en el secante el reembolso de los matones. Son tres dólares, y juraría que el difunto tiene mejor cara.
  title.plan: |
    Se alquila cuarto
  scene.plan: |
    «El que me mate se esconderá en {building}», dice Augie por boca de Pruitt. «Eso cuenta como hospedaje. Averigüen en qué cuarto». Por testamento, desde esta mañana todas las puertas son de pago, a cinco dólares la vuelta. Sal tiene cinco dólares.
  found.plan: |
    Los cinco de Sal abren **{answer}**. Alguien estuvo aquí temblando, y aun así se acordó de apagar la luz. Augie los tenía bien enseñados.
  title.liar: |
    Hablar bien del muerto
  scene.liar: |
    Este sobre es breve. «A un testigo lo habrán comprado. Quiero saber quién compra gente en mi manzana». Los testigos van pasando a contarles cómo fue la noche de cobro, todos de luto, y alguno tarareando.
  found.liar: |
    **{Answer}** cobró cincuenta dólares por mentir, y ya casi se sentía solvente. Según el contrato de alquiler, treinta son para Augie.
  title.lineup: |
    Vestirse para matar
  scene.lineup: |
    Augie tenía un perchero de {outfits} embargados a los morosos, a veces con el moroso dentro. El asesino se puso uno para la visita. Pruitt carraspea. «Si es de los míos», lee, «el préstamo se cobra».
  found.lineup: |
    En **{answer}** se ha quedado enganchada una moneda de la recaudación. Pruitt también tiene un sobre para eso. Dice: «Devuélvanla».
  title.trail: |
    Pago en especie
  scene.trail: |
    Los inquilinos sin efectivo pagaron en especie, cada cosa en su {parcel}, y uno de los pagos le llegó a Augie por la nuca. Las sacas rodaron toda la noche, porque nadie quería responder de la suya. El sobre dice: «Si se abolla, me lo siguen debiendo».
  found.trail: |
    **{Answer}**. Augie había descontado quince centavos del alquiler a cambio. Siempre tasaba a la baja, y esta vez la mercancía se ofendió.
  title.finale: |
    La lectura del testamento
  scene.finale: |
    Los sospechosos se sientan ante el escritorio de Augie, frente a su sombrero. Pruitt rasga un sobre de luto. «Uno de ustedes me mató», lee, «y no guardo rencor. La silla cuesta un dólar». Todos se levantan, menos Sal.
  paper.plan: |
    El plano de Augie, con precio por metro
  paper.start: |
    Recibido a cuenta del alquiler
  paper.end: |
    Una nota al pie del señor Pruitt
  fact.times.at: |
    Me dieron el recibo durante {x}, y el sello marca {time}.
  fact.times.gap: |
    Los intereses de Augie corren por minuto. Desde {x} hasta {y} me cobraron {gap}.
    Empecé a contar centavos durante {x} y acabé {gap} después, durante {y}.
  fact.times.before: |
    {X} ocurrió en algún momento antes que {y}. En lo primero yo aún tenía dinero.
  fact.times.between: |
    Con el alquiler en la cabeza, confundo el orden entre {y} y {z}. Pero {x} cayó en algún punto intermedio.
  fact.times.cover: |
    Oí al culpable en {passage} justo durante {x}. Pensé: qué prisa por pagar.
  fact.times.watch: |
    Miré {passage} desde {x} hasta que acabó {y}, ensayando mi excusa. No pasó nadie.
  fact.times.glance: |
    Me pasé {x} amenazando con el puño hacia {passage}, y allí no había nadie.
  fact.rooms.next: |
    Augie me cobró peaje por avanzar una sala hacia el {way}, desde {y} hasta {x}.
    Desde {y}, {x} queda justo al {way}. Augie quiso alquilármelo todo como suite.
  fact.rooms.further: |
    De tanto buscar a Augie por una gotera, sé que {x} queda más al {way} que {y}.
  fact.rooms.beside: |
    {X} y {y} comparten pared. Augie no iba a pagar dos.
  fact.rooms.corner: |
    {X} hace esquina. Augie cobraba aparte la segunda corriente de aire.
  fact.earshot.in: |
    Yo estaba en {x}, escondiéndome del cobrador.
  fact.earshot.next: |
    Yo rebuscaba el alquiler en los bolsillos, en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Tenía al culpable pared con pared, y las paredes de Augie son casi todo papel.
  fact.earshot.far: |
    Por las paredes de Augie se oye hasta un parpadeo. El culpable no estaba en ninguna sala pegada a la mía.
  fact.earshot.from: |
    Oí al culpable perder monedas de Augie, en algún lugar más al {way} que yo.
  fact.liar.did: |
    {who} pagó parte de sus atrasos atendiendo {x}.
    Augie le encargó {x} a {who}, sin sueldo, y lo llamó una oportunidad.
    ¿{X}? De eso se ocupó {who}, y pagando alquiler.
    {who} se encargó de atender {x}, que en paz descanse Augie.
  fact.liar.did-not: |
    A {who} no le tocó atender {x}. Para eso Augie pedía fianza.
  fact.liar.before: |
    {x} llegó a {meal} antes que {y}. Augie multaba por tardanza, y todos llevábamos la cuenta.
    {y} llegó más tarde que {x}, y le tocó la salsa más clara. Augie la mandaba aguar sobre la marcha.
    {x} entró antes que {y}. Tendría más hambre, o menos atrasos.
    Cuando llegó {y}, {x} ya estaba alquilando un tenedor.
  fact.lineup.lacks: |
    Me fijé bien en el disfraz del asesino, por si era el que me embargó Augie. No tenía {x}.
  fact.lineup.either: |
    El asesino se coló en la fila de pagos, y su disfraz tenía {x} o {y}. Quizá las dos cosas.
  fact.lineup.not-both: |
    El disfraz del asesino no tenía a la vez {x} y {y}. Me juego el alquiler del mes que viene.
  fact.lineup.like: |
    He llorado mucho ante ese perchero. El disfraz tenía {count} en común con {x}.
  fact.hands.swap: |
    Cambié mi {parcel} por la de {y}. Cada cual creía que la otra ablandaría más a Augie.
    Un matón nos registró a {y} y a mí, y nos devolvió las {parcels} cambiadas.
    {y} me debía un favor, y me lo pagó cambiando su {parcel} por la mía.
    Mi saca por la de {y}, un trueque limpio. Augie se llevó el diez por ciento.
  fact.hands.end: |
    El culpable abrió la {parcel} que tenía {x} tras el último cambio, y el difunto señor Brandt cobró.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}. Moviendo cosas parece que estoy al día.
    A Augie le gustaba un desahucio de vez en cuando, así que cambié entre sí las sacas que había en {x} y en {y}.
    ¿Las sacas que había en {x} y en {y}? Las intercambié. Era lo único gratis.
    Pruitt señaló {x} y {y}, y yo cambié sus sacas entre sí.
  fact.shelf.end: |
    Sin permiso del albacea, el culpable abrió la {parcel} que quedó en {x} tras el último movimiento.
  fact.motive.either: |
    Todo el mundo tenía un motivo para matar a Augie. El de {who} es o {x} o {y}.
  fact.motive.neither: |
    Se nota en la manera de maldecir. El motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    Augie archivaba a sus enemigos por motivo. Según el archivo, {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Un juez dice que a {x} le mueve {motive}, y el otro, que a {y} le mueve {other}. Acierta exactamente uno.
  fact.motive.before: |
    Pruitt le cobró a Sal cada nota. La de {x} llegó en algún momento antes que la de {y}.
  fact.motive.next: |
    Creí que eran pésames. La nota que siguió justo a la de {x} fue la de {y}.
  fact.check.times: |
    Augie facturó {obstacle} por dos cuartos de hora: {x} y {y}. No abarcó ningún otro, o lo habría cobrado.
    Según el contador de la luz, {obstacle} estaba en marcha a {x} y a {y}, y en ningún otro cuarto de hora.
  fact.check.plan: |
    El inventario de Pruitt registra {obstacle} en {x} y en {y}, y en ninguna otra sala.
    Solo {x} y {y} tienen {obstacle}. Augie lo llamaba alquiler amueblado.
  fact.check.liar: |
    Augie cobraba un recargo por estar en {obstacle}. De los testigos, están {x} y {y}, y nadie más.
    Pruitt abre otro sobre, y Augie acierta: los únicos testigos que están en {obstacle} son {x} y {y}.
  fact.check.lineup: |
    La tarifa de préstamo suma diez centavos por llevar {obstacle}. Lo pagan {x} y {y}, y ninguno más.
    Embargados por atrasos: {x} y {y}, los únicos del perchero con {obstacle}.
  fact.check.trail: |
    El perito rebaja cinco centavos por restos de {obstacle} en {x} y en {y}. No los hay en nada más.
    Pruitt halló restos de {obstacle} solo en {x} y en {y}, y los ha sumado a la herencia.
  fact.guess.times: |
    Si suponer sigue siendo gratis, yo diría que a Augie le dieron durante {obstacle}.
  fact.guess.plan: |
    Quizá el asesino se alojó en una sala con {obstacle}. No dejaría fianza por ello.
  fact.guess.liar: |
    Sospecho que el soborno fue para alguien que está en {obstacle}. Todos tienen un alquiler que pagar.
  fact.guess.lineup: |
    Me imagino que el asesino llevaba algo con {obstacle}. Para ver a Augie había que arreglarse.
  fact.guess.trail: |
    Es un suponer, y que Pruitt no me lo cobre: lo que golpeó a Augie tendrá restos de {obstacle}.
  fact.hunch.times: |
    Un asesino a quien mueve {motive} nunca actúa durante {obstacle}. Para saber eso no necesito un sobre.
  fact.hunch.plan: |
    Un asesino cuyo motivo es {motive} no se mete en una sala con {obstacle}. Ni con el alquiler pagado.
  fact.hunch.liar: |
    Si el móvil del crimen fue {motive}, el soborno no fue para nadie que esté en {obstacle}. Pónganlo en el contrato.
  fact.hunch.lineup: |
    Nadie a quien mueva {motive} va a matar al casero vistiendo algo con {obstacle}. Hay unas formas.
  fact.hunch.trail: |
    He visto caer a muchos caseros. Cuando el motivo es {motive}, nunca les dan con algo que tenga restos de {obstacle}.
