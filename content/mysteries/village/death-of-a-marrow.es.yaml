title: Muerte de un calabacín
deed: el calabacinicidio
opening: Goliat pesaba sesenta y un kilos, y se esperaba que batiera el récord del condado. Ayer por la tarde lo dejaron en la carpa de las hortalizas, bajo un edredón. No describiremos lo que se encontró, pero ya ha venido el señor Mabbutt, de la funeraria. Goliat deja un cultivador, el señor Tunney, y dos pepinos.
meanwhile: Se ha abierto un libro de condolencias por Goliat. Se ruega no usarlo para recetas.
means: [el cuchillo del pan, el plantador, el palo de críquet, el rodillo de amasar, el tenedor de jardín, el mazo de la carpa]
summing_up: |
  «Solo unas palabras», insiste el señor Mabbutt. Cruje la paja, y se levanta **{who}**. «{confession}»
  El señor Mabbutt observa que lo habitual es mencionar las aficiones del difunto.
  Pero el armonio está pagado hasta las cinco, así que seguimos. La señora Banerjee hace la lectura, que escribió cuando esto aún era un misterio. «{findings}» El sermón versa sobre {motive}, y la señora Banerjee lo dirige sin disimulo a un extremo del banco. «{reason}» Guardamos luego un minuto de silencio, que una señora sorda aprovecha para comentarle a su hermana: «{secret}»
  El señor Tunney habla el último. Dice que puede perdonar, pero que jamás cultivará otro. Pide un momento a solas con Goliat, y salimos. A través de la lona se oye un sollozo, un largo silencio, y a alguien picando cebolla.
  Goliat recibió sepultura el martes, en setenta frascos, y ha ganado el primer premio de conservas. Descansa en paz, y va muy bien con queso.
terms:
  passage: la pasarela de tablones
  meal: la cena de los hortelanos
  parcel: caja de puerros
  parcels: cajas de puerros
  building: el vivero
rooms:
  - { name: la sala de los cactus, label: Cactus }
  - { name: el cuarto de las semillas, label: Semillas }
  - { name: el taller de macetas, label: Macetas }
  - { name: el café, label: Café }
  - { name: la sala de los helechos, label: Helechos }
  - { name: la sala del césped, label: Césped }
  - { name: el almacén de abono, label: Abono }
  - { name: la tienda de regalos, label: Regalos }
  - { name: la gruta de Navidad, label: Gruta }
statements:
  - { title: Recordando a Goliat, type: document }
  - { title: Murmullos en la capilla ardiente, type: transcript }
  - { title: En tarjetas con orla negra, type: note }
  - { title: Mabbutt toma las medidas, type: report }
  - { title: Grupo de hortelanos en duelo, type: chat }
  - { title: Línea de guardia de la funeraria, type: log }
  - { title: Con tiza en la lápida de repuesto, type: chalkboard }
  - { title: Mientras descansaba el cortejo, type: transcript }
  - { title: Prendido en la corona, type: note }
  - { title: Lo que no cupo en el panegírico, type: document }
  - { title: Contado con tacto al señor Tunney, type: report }
  - { title: "Delante de los pepinos, no", type: transcript }
lists:
  happenings: |
    la avalancha de cebollas
    la alarma de babosas
    la persecución de la calabaza
    el derrumbe del caballete
    el reventón de la manguera
    la riña del ruibarbo
    el choque de carretillas
  chores: |
    la báscula
    la bolsa de agua caliente
    la cinta métrica
    los letreros
    la mesa de las habas
    las trampas para tijeretas
    el pulido de nabos
    el carrito de los sacos
  obstacles.times: |
    la charla sobre el mildiu
    la medición de vainas
    el trueque de semillas
    la bendición de las coles
  obstacles.plan: |
    un criadero de lombrices
    una planta carnívora
    un querubín de cemento
    una fuente que gotea
  obstacles.liar: |
    el Frente Calabacero
    la Liga de No Cavar
    el Club de Fans de Goliat
    la Sociedad de la Verdura Chica
  obstacles.lineup: |
    un forro de crespón
    un bolsillo oculto para el pañuelo
    mantillo en las costuras
    una tijereta en la manga
  obstacles.trail: |
    polvo de hueso
    abono de tomate
    estiércol
    jugo de remolacha
reasons:
  revenge: En junio Goliat atravesó la cerca y se sentó sobre sus fresas. Usted escribió dos cartas. Él siguió sentado.
  love: Seis veces ha invitado usted al cine al señor Tunney, y seis veces él no tenía con quién dejar al calabacín.
  promised-favour: Le prometió al dueño del récord, en el hospital, que nunca lo vería batido. Creía que era cuestión de días. Ahora hace pilates.
  bet: Goliat estaba hueco, le dijo usted a todo el bar, con cincuenta libras sobre la barra. Y ya no aguantaba más sin mirar.
  envy: Goliat tenía edredón de plumas, cuento para dormir y alguien que le decía que había engordado y que qué maravilla. ¿Quién hace eso por usted?
  exhaustion: Aceptó ayudar a darle la vuelta a Goliat cada dos horas. Eso fue en mayo. Solo quería que alguno de los dos descansara en paz.
  house-prices: Un calabacín de récord anuncia buena tierra, y la buena tierra atrae a gente de ciudad. Lleva usted desde la escuela ahorrando para esa casita.
  family-feud: Lo que cultiven los Tunney, su familia lo cultiva más grande, o toma medidas. Este año a usted le había salido un pepinillo.
lines:
  suspects: |
    El asesino ha tenido el descaro de mandar flores, y está entre quienes presiden el duelo: {list}.
  oddity: |
    Cada cual lleva el luto a su manera, nos dice el señor Mabbutt, pero esta no la había visto en treinta años. {speech}
  title.times: |
    La hora de la defunción
  title.plan: |
    No se admiten flores
  title.liar: |
    Ni a los muertos respetan
  title.lineup: |
    De riguroso disfraz
  title.trail: |
    Efectos personales
  title.finale: |
    Abono eres
  scene.times: |
    El señor Mabbutt ha tenido un verano flojo y se está volcando. Necesita una hora para la lápida. Al lecho de Goliat solo se llegaba por {passage}, pero los hortelanos se guían por las estaciones, no por el reloj.
  scene.plan: |
    Goliat vino al mundo en {building}, en un sobre, y allí mismo se ocultó su asesino. El señor Mabbutt quiere que el cortejo se detenga ante la sala exacta, con aire de reproche. Necesita saber cuál, porque los caballos no tienen marcha atrás.
  scene.liar: |
    Para el elogio fúnebre, el señor Tunney ha pedido a los voluntarios que cuenten la última tarde de Goliat. Alguien ha cobrado por contarla mal. Con lo recto que era él, dice el señor Tunney.
  scene.lineup: |
    Nos duele informar de que lo último que vio Goliat fue uno de los {outfits} del desfile. El señor Mabbutt quisiera saber cuál, para no sentarlo con la familia.
  scene.trail: |
    Cerca de Goliat no se permitía nada duro ni afilado, así que se requisaron varios objetos y se guardaron en {parcels}. Se mezclaron, y el asesino abrió una. El señor Mabbutt las mira y murmura que también las tiene en roble.
  scene.finale: |
    Seis porteadores meten a Goliat en la carpa, y un séptimo los sigue con la fuente. Los sospechosos ocupan el primer banco, que es de paja. El señor Mabbutt pregunta si alguien desea decir unas palabras.
  found.times: |
    Nos dejó cuando daban **{answer}**. El marmolista cobra por letra, así que en la lápida pondrá «De temporada».
  found.plan: |
    En **{answer}** yacen una pepita y un jirón de edredón. Ustedes guardan un minuto de silencio.
  found.liar: |
    Fue **{answer}** quien mintió sobre el difunto. La señora Banerjee tacha ese pasaje del elogio fúnebre, en el que queda sobre todo el peso.
  found.lineup: |
    Fue **{answer}**. Queda un poco de Goliat en el forro, así que al final habrá que sentarlo con la familia.
  found.trail: |
    Fue **{answer}**. La señora Banerjee le ahorra el detalle al señor Tunney, y solo le dice que no sufrió.
  paper.plan: |
    Dónde dejar las coronas
  paper.start: |
    Requisado junto al lecho
  paper.end: |
    Para el forense
  fact.times.at: |
    Durante {x} yo rellenaba la tabla de crecimiento, y apunté la hora: {time}.
  fact.times.gap: |
    Puse los guisantes en remojo con {x} y los saqué con {y}. Estuvieron exactamente {gap}.
    {Y} fue {gap} después que {x}. Quién nos iba a decir lo poco que le quedaba.
  fact.times.before: |
    No dejo de repasar su última tarde. Hubo {x} y, en algún momento posterior, {y}.
  fact.times.between: |
    Con toda mi pena, sé que {x} cayó en algún momento entre {y} y {z}, fuera cual fuera antes de estas dos cosas.
  fact.times.cover: |
    Oí al asesino en {passage} justo durante {x}. Ojalá hubiera gritado.
  fact.times.watch: |
    Monté guardia en {passage} desde {x} hasta que acabó {y}, por él. No pasó nadie.
  fact.times.glance: |
    Durante {x} yo vigilaba {passage} por si venían caracoles, y no pasó nadie.
  fact.rooms.next: |
    Yo lo paseaba por allí de brote. Desde {y}, una sala hacia el {way} y estábamos en {x}.
    Desde {y}, {x} queda justo al {way}. Pasé por los dos sitios buscando una maceta negra.
  fact.rooms.further: |
    Me perdí comprándole el abono, pero sé que {x} está más al {way} que {y}.
  fact.rooms.beside: |
    {X} comparte pared con {y}. La misma hiedra asoma por los dos lados.
  fact.rooms.corner: |
    {X} hace esquina. A él le gustaban las esquinas, de chiquito.
  fact.earshot.in: |
    Yo estaba en {x}, eligiéndole una tarjeta de felicitación.
  fact.earshot.next: |
    Yo calculaba el precio de un edredón más grande, en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Oí al asesino sacudirse las pepitas justo al otro lado de mi pared.
  fact.earshot.far: |
    El asesino no estaba pared con pared conmigo. Me habría llegado el olor a calabacín.
  fact.earshot.from: |
    Al asesino le chapoteaban los pies, en algún lugar más al {way} que yo. Y pensar que era Goliat.
  fact.liar.did: |
    {who} tuvo a su cargo {x}. Es lo que Goliat habría querido.
    Que conste en el elogio fúnebre que {who} tuvo a su cuidado {x}.
    ¿{X}? De eso se ocupó {who}, pobre criatura.
    El señor Tunney dejó {x} en manos de {who}.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}. En un entierro no se cuelga uno medallas.
  fact.liar.before: |
    {x} llegó a {meal} antes que {y}. Qué felices éramos.
    {x} ya brindaba por la salud de Goliat cuando llegó {y}.
    Como la cebolla temprana, {x} llegó antes que {y}.
    {y} entró más tarde que {x}. A todos nos llega la hora.
  fact.lineup.lacks: |
    Me rozó junto a los nabos, y no tenía {x}. Ni vergüenza.
  fact.lineup.either: |
    Tenía {x} o {y}, quizá las dos cosas. Me viene a la cabeza cada vez que veo una ensalada.
  fact.lineup.not-both: |
    No tenía a la vez {x} y {y}. Lo juro sobre su tumba.
  fact.lineup.like: |
    Los comparé como quien compara cebollas: el disfraz del culpable y {x} tienen {count} en común.
  fact.hands.swap: |
    {y} y yo soltamos las {parcels} para admirarlo, y cada cual se llevó la ajena.
    Intercambié mi {parcel} con {y}. De puntillas, para no despertarlo.
    Intercambié mi {parcel} con {y}. Qué poco importa ya.
    {y} se llevó mi caja y me dio la suya. En el huerto se comparte.
  fact.hands.end: |
    Tras el último cambio, {x} tenía la {parcel} fatal, la que abrió el asesino.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}, para que no le diera la corriente.
    Las que había en {x} y en {y} cambiaron de sitio entre sí. Creo en la rotación de cultivos.
    La caja que había en {x} la planté en {y}, y viceversa.
    ¿Hice mal en cambiar entre sí las cajas en {x} y en {y}? Y ahora él ya no está.
  fact.shelf.end: |
    Tras el último movimiento, el asesino abrió la {parcel} que había en {x}. Alguien ha puesto allí una vela.
  fact.motive.either: |
    Está feo decirlo en un entierro, pero el motivo de {who} es {x} o, si no, {y}.
  fact.motive.neither: |
    Compartí pañuelo con {who}, y su motivo no es ni {x} ni {y}.
  fact.motive.one-of: |
    En el velorio se supo que {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Un doliente dice que a {x} le mueve {motive}; otro, que a {y} le mueve {other}. Acierta exactamente uno.
  fact.motive.before: |
    Creí que eran pésames. La nota de {x} llegó en algún momento antes que la de {y}.
  fact.motive.next: |
    Llegó la nota de {x}, y justo la siguiente fue la de {y}. Las dos con orla de luto.
  fact.check.times: |
    De la esquela: a Goliat le encantaba {obstacle}. Ayer abarcó {x} y {y}, y ningún otro cuarto de hora.
    El señor Mabbutt ha hecho la autopsia del programa. Durante {obstacle} solo dieron {x} y {y}.
  fact.check.plan: |
    Al medir para el velatorio, el señor Mabbutt halló {obstacle} en {x} y en {y}, y en ninguna otra sala.
    Se avisa a los dolientes de que {x} y {y} tienen {obstacle}. Las demás salas, no.
  fact.check.liar: |
    La corona que envía {obstacle} nombra a todos sus miembros. De los testigos, solo figuran {x} y {y}.
    Hay un banco reservado para {obstacle}. De los testigos, son miembros {x} y {y}, y nadie más.
  fact.check.lineup: |
    No aptos para un entierro, por tener {obstacle}: {x} y {y}. Ningún otro tiene ese defecto.
    El señor Mabbutt lamenta comunicar que {x} y {y} tienen {obstacle}. Los demás se han librado.
  fact.check.trail: |
    El examen forense halló {obstacle} en {x} y en {y}, y en nada más.
    Solo {x} y {y} mancharon de {obstacle} los guantes negros del señor Mabbutt. En lo demás no hay.
  fact.guess.times: |
    Solo cabe suponer, pero quiero pensar que el final le llegó durante {obstacle}.
  fact.guess.plan: |
    Será la pena, pero me imagino que el asesino se escondió en una sala con {obstacle}.
  fact.guess.liar: |
    Sospecho que cobró alguien que está en {obstacle}. Qué corona tan pequeña han mandado.
  fact.guess.lineup: |
    Quizá lo último que vio fue un disfraz con {obstacle}. Angelito.
  fact.guess.trail: |
    Supongo que en el arma habrá {obstacle}, además de trocitos de Goliat.
  fact.hunch.times: |
    He leído muchos crímenes. Nadie a quien mueva {motive} mata durante {obstacle}, ni a un calabacín.
  fact.hunch.plan: |
    Un asesino al que mueve {motive} quiere estar a solas con las pepitas, y jamás se esconde en una sala con {obstacle}.
  fact.hunch.liar: |
    Si lo que mató a Goliat fue {motive}, el soborno no fue para nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Un difunto merece respeto. Nadie a quien moviera {motive} se le habría acercado vistiendo algo con {obstacle}.
  fact.hunch.trail: |
    Un asesino movido por {motive} le habría ahorrado a Goliat una cosa: un arma con restos de {obstacle}.
