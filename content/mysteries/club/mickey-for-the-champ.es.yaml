title: Dulces sueños, campeón
deed: el dopaje
opening: Kid Dynamite pasó anoche por su propia fiesta a tomar un vaso de leche. Desde entonces duerme en la tarima de la orquesta, y sonríe. La pelea por el título es hoy, y si antes de la campana no hay un culpable, la Comisión le quita el cinturón. Manny, su representante, dice que es parte del entrenamiento.
meanwhile: Kid se ha dado la vuelta dormido. Su representante le dice a la prensa que es juego de piernas.
means: [el cuentagotas, la petaca, el anillo hueco, el atomizador de perfume, la pluma estilográfica, la jeringa de cocina]
summing_up: |
  «**{who}**», dice Sal. «¡Taxi!». La Comisión exige que el nombre llegue al cuadrilátero, así que suben todos, con Kid atravesado sobre las rodillas.
  A quien lo durmió le toca el lado de los pies, y desde allí habla. «{confession}» Todos le chistan.
  «Eso no es nada», dice el taxista, que se entera de todo. «{secret}»
  {A} sujeta el impreso, mientras {B} le saca a Kid la cabeza del cenicero. El impreso empieza de cero, y Sal también, con voz de nana. «{findings} Donde dice causa del nocaut, pongan {motive}». Sal se asoma por encima de una espinilla. «{reason}»
  «Eso no es nada», dice el taxista. «{other}» El taxista se queda sin propina.
  Apuntalan a Kid en su esquina justo al sonar la campana. El aspirante ve a un hombre tan seguro de sí mismo que ronca, y se escapa entre las cuerdas.
  Kid despierta el jueves, y se retira invicto. «Muchachos, estaba dormido», le confiesa Manny a la prensa, deshecho. No le creen ni una palabra.
terms:
  passage: la rampa del lechero
  meal: la cena de los filetes
  parcel: bolsa de deporte
  parcels: bolsas de deporte
  building: el gimnasio de boxeo
rooms:
  - { name: el cuarto de las vendas, label: Vendas }
  - { name: la sala del ring, label: Ring }
  - { name: el cuarto de la báscula, label: Báscula }
  - { name: el almacén de toallas, label: Toallas }
  - { name: el cuarto de las duchas, label: Duchas }
  - { name: la sala de masajes, label: Masajes }
  - { name: la sala de trofeos, label: Trofeos }
  - { name: la sala de los sacos, label: Sacos }
  - { name: el despacho del representante, label: Despacho }
statements:
  - { title: "En susurros, que Kid duerme", type: transcript }
  - { title: "Impreso oficial, para antes de la campana", type: document }
  - { title: Entre ronquido y ronquido, type: transcript }
  - { title: Apuntado en boletos de apuestas, type: note }
  - { title: Tres minutos por testigo, type: log }
  - { title: Antes de que Manny lo explique, type: report }
  - { title: Oído durante el pesaje, type: transcript }
  - { title: Notas para el lechero, type: note }
  - { title: "Golpe a golpe, para los cronistas", type: report }
  - { title: Firmado sobre un campeón dormido, type: document }
  - { title: La tarjeta del árbitro, type: log }
  - { title: Mientras le mullen la almohada, type: transcript }
lists:
  happenings: |
    la bravata del aspirante
    el reventón del saco
    la trifulca de los apostadores
    el campanazo
    el número de la cuerda
    el brindis del promotor
    el tropezón del masajista
  chores: |
    el cinturón
    las entradas
    la bata de Kid
    la fila de autógrafos
    los guantes
    las apuestas
    el balde
    los telegramas de ánimo
  obstacles.times: |
    la película del combate
    el torneo de pulsos
    la charla del árbitro
    la clase de boxeo de sombra
  obstacles.plan: |
    un montón de calcetines
    un balón medicinal
    una escupidera
    un frasco de linimento abierto
  obstacles.liar: |
    la Liga de Madres del Ring
    la Sociedad de Noqueados
    la Mutua de Apostadores
    el Consejo Lechero
  obstacles.lineup: |
    una herradura en el dobladillo
    un protector bucal en un bolsillo
    relleno de saco de boxeo
    pesas de plomo en el forro
  obstacles.trail: |
    resina del ring
    vaselina
    salsa de filete
    talco para pies
reasons:
  debt: Apostaste todo lo que debías a que alguien dormía a Kid esta semana. El boleto no decía quién.
  revenge: Kid lleva tres años saltando a la cuerda sobre tu dormitorio a las cinco de la mañana. Querías que supiera lo que es dormir.
  love: Desde la primavera suspiras por el aspirante. Tiene una nariz preciosa, y Kid tenía planes para ella.
  blackmail: Un tipo que sabe demasiado de ti quería ver a Kid en la lona. A falta de lona, le conseguiste una tarima.
  pride: Una vez Kid te dio la mano y te desmayaste, delante de todos. Desde entonces esperabas la revancha.
  ticket-out: Kid tenía reservado un camarote a La Habana para después de la pelea. Pensaste que a quien ya duerme le sobra la litera.
  family: El aspirante es tu hermano pequeño. Le prometiste a tu madre que nadie le pegaría, y luego él fue y eligió profesión.
  fame: Veintiocho profesionales han intentado noquear a Kid Dynamite. Tú lo lograste con leche, y te mueres por contarlo.
lines:
  suspects: |
    Alguien de esta esquina ha noqueado al campeón. Con ustedes, y con un peso total considerable: {list}.
  oddity: |
    Para apartar a la prensa de la almohada, Manny le ofrece otra noticia, y le duele que sea cierta. {speech}
    Entre asalto y asalto, mientras Sal los abanica con una toalla, les entra un chisme por debajo de la guardia. {speech} Kid ni se entera.
  title.times: |
    La cuenta larga
  scene.times: |
    La leche se enfriaba en lo alto de {passage}, y alguien llegó hasta ella. El impreso de la Comisión pide la hora, y en el estadio ya venden maní. Manny le dice a la prensa que su muchacho estudia los puntos débiles del techo.
  found.times: |
    **{Answer}**. Sal lo anota con letra pequeña en el impreso, con el pecho de Kid por escritorio. Tiene que escribir entre respiración y respiración.
  title.plan: |
    Contra las cuerdas
  scene.plan: |
    Quien drogó la leche se metió en {building}, y la Comisión quiere saber en qué sala, para multarla por acoger a un noqueador sin licencia. Detrás de ustedes, Manny explica que la almohada es un nuevo modelo de casco.
  found.plan: |
    En **{answer}** hay un charquito de leche. Al lado, el gato del gimnasio duerme panza arriba, con la misma sonrisa que Kid.
  title.liar: |
    Tongo
  scene.liar: |
    La Comisión quiere declaraciones juradas sobre la fiesta, y su mensajero espera con el motor en marcha. Los testigos susurran para no despertar a Kid. A uno le han pagado por hacer tongo. Un ronquido sacude las copas, y Manny lo llama grito de guerra.
  found.liar: |
    El tongo es de **{answer}**, que se fue a la lona antes de que le llegara la pregunta. Sal cuenta hasta diez, en voz baja, por Kid.
  title.lineup: |
    Y en esta esquina
  scene.lineup: |
    El promotor alquiló {outfits} para el desfile de Kid hasta el ring, y uno se paró a revolver la leche. Los esperan en el estadio de un momento a otro. Kid se ha metido el pulgar en la boca. «No baja la guardia», dice Manny.
  found.lineup: |
    **{Answer}** tiene un chorretón de leche. Sal lo huele, bosteza, y hay que sacarla a dar la vuelta a la manzana.
  title.trail: |
    Con qué le dieron
  scene.trail: |
    Kid viaja con sus amuletos, cada uno en su {parcel}, y en cualquiera cabe una dosis. En la fiesta dieron más vueltas que una comba, y mucha suerte no han traído. Al otro lado de la ciudad se llenan las gradas. «Se está dosificando», dice Manny.
  found.trail: |
    Gana, por nocaut en el primer sorbo, **{answer}**. Y eso que pesaba noventa kilos menos que Kid.
  title.finale: |
    Segundos fuera
  scene.finale: |
    Faltan minutos para la campana. Los sospechosos ocupan banquetas alrededor de Kid, y el hombre de la Comisión tiene el reloj en una mano y el cinturón en la otra. A Manny se le han acabado las explicaciones, y está arropando a su muchacho.
  paper.plan: |
    El gimnasio, dibujado con los guantes puestos
  paper.start: |
    Los amuletos de Kid, según se guardaron
  paper.end: |
    Un recado del chico del balde
  fact.times.at: |
    Yo tenía al lado al cronometrador oficial, y cantó {x} a {time}.
  fact.times.gap: |
    Me sujeté un filete en el ojo desde {x} hasta {y}. El entrenador dijo {gap}, y eso duró.
    El árbitro lo contó segundo a segundo: {y} ocurrió {gap} después que {x}.
  fact.times.before: |
    Si lo de anoche fue una velada, {x} salió al ring en algún momento antes que {y}.
  fact.times.between: |
    Estoy algo grogui y no sé qué fue antes, si {y} o {z}, pero {x} cayó en algún punto intermedio.
  fact.times.cover: |
    Oí al culpable en {passage} justo durante {x}. Iba de puntillas, como un peso pluma.
  fact.times.watch: |
    Esperé junto a {passage} por ver a Kid, desde {x} hasta que acabó {y}. No pasó nadie.
  fact.times.glance: |
    Mientras duró {x}, vigilé {passage} sin bajar la guardia. No había nadie.
  fact.rooms.next: |
    Una vez Kid mandó a un tipo, de un gancho, una sala hacia el {way}: desde {y} hasta {x}.
    Desde {y}, {x} queda justo al {way}. Lo tienen pintado en el suelo, para los veteranos.
  fact.rooms.further: |
    He seguido a Kid con una cámara por todo el gimnasio. {X} queda más al {way} que {y}.
  fact.rooms.beside: |
    {X} comparte pared con {y}. Se ve por el agujero de cuando Kid falló un golpe.
  fact.rooms.corner: |
    {X} hace esquina. Viene con banqueta.
  fact.earshot.in: |
    Yo estaba en {x}, intentando quitarme unos guantes de Kid que me había probado.
  fact.earshot.next: |
    Yo le tiraba unos ganchos al aire, en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Tenía al culpable pared con pared, resoplando como en el último asalto.
  fact.earshot.far: |
    El culpable guardó la distancia: no estaba en ninguna sala que comparta pared con la mía.
  fact.earshot.from: |
    Oí al culpable contar hasta diez como un árbitro, en algún lugar más al {way} que yo.
  fact.liar.did: |
    Manny reparte las tareas con el puro, y a {who} le tocó atender {x}.
    Baja la voz, que está soñando. {who} tuvo a su cuidado {x}.
    ¡Y en esta esquina, atendiendo {x}: {who}!
    {who} se encargó de atender {x}, y aguantó todos los asaltos.
  fact.liar.did-not: |
    Díganle a la Comisión que a {who} no le tocó atender {x}.
  fact.liar.before: |
    En la puerta de {meal} pesaban a todo el mundo, y {x} llegó antes que {y}.
    {x} llegó a la mesa antes que {y}. Fue una pelea limpia.
    {y} entró después que {x}. Le falta fondo.
    ¿Quién llegó antes a los filetes, {x} o {y}? {x}, por puntos.
  fact.lineup.lacks: |
    Me trabé con el culpable en una puerta, y su disfraz no tenía {x}.
  fact.lineup.either: |
    El culpable no paraba de fintar, pero su disfraz tenía {x} o {y}, y quizá las dos cosas.
  fact.lineup.not-both: |
    El disfraz del culpable no combinaba {x} con {y}. Como mucho, una de las dos cosas.
  fact.lineup.like: |
    En mi tarjeta de puntuación, el disfraz tiene {count} en común con {x}.
  fact.hands.swap: |
    {y} y yo intercambiamos las {parcels}. Dicen que así Kid tiene el doble de suerte.
    Le estaba enseñando a {y} el gancho de Kid, y acabamos con las {parcels} cambiadas.
    Manny gritó que cambiáramos la guardia, y {y} y yo nos cambiamos las bolsas.
    Un cuerpo a cuerpo con {y}, y salimos con las bolsas intercambiadas.
  fact.hands.end: |
    Acabados los cambios, {x} tenía la {parcel} que abrió el culpable. No le digan a Manny que hablé.
  fact.shelf.swap: |
    El horóscopo de Kid mandaba intercambiar las {parcels} que había en {x} y en {y}, y obedecí.
    Hice unas pesas con las bolsas que había en {x} y en {y}, y cada una volvió al sitio de la otra.
    La izquierda en {x}, la derecha en {y}, y cruzado. Así intercambié esas dos bolsas.
    Los boxeadores cambian de esquina, y yo cambié entre sí las bolsas que había en {x} y en {y}.
  fact.shelf.end: |
    El culpable abrió la {parcel} que había en {x} tras el último movimiento. Lo vi por encima del balde.
  fact.motive.either: |
    En las apuestas sobre el motivo de {who} solo quedan dos opciones. Es {x} o es {y}.
  fact.motive.neither: |
    Hay dos motivos fuera de combate. El de {who} no es {x} y no es {y}.
  fact.motive.one-of: |
    Un soplo desde la primera fila. {Motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    La esquina roja dice que a {x} le mueve {motive}, y la azul, que a {y} le mueve {other}. Una acierta y la otra no.
  fact.motive.before: |
    La nota de {x} llegó en algún momento antes que la de {y}. Las trajeron de puntillas, por Kid.
  fact.motive.next: |
    Fue un uno-dos: la nota de {x} y, justo después, la de {y}.
  fact.check.times: |
    La campana del cronometrador abrió {obstacle} justo antes de {x} y marcó su final justo después de {y}.
    Resultado oficial: {obstacle} duró dos asaltos, {x} y {y}, y ningún otro cuarto de hora.
  fact.check.plan: |
    El inspector de la Comisión ha multado dos salas por tener {obstacle}: {x} y {y}. En las otras no hay.
    Hay solo dos salas con {obstacle}: {x} y {y}. Manny lo llama equipamiento especial.
  fact.check.liar: |
    Pelean por {obstacle} dos de sus miembros: {x} y {y}. Ningún otro testigo tiene ficha allí.
    Quien está en {obstacle} tiene asiento en primera fila. De los testigos, solo son miembros {x} y {y}.
  fact.check.lineup: |
    En el pesaje de los {outfits}, solo {x} y {y} llevaban {obstacle}.
    El árbitro ha cacheado los {outfits}. Encontró {obstacle} en {x} y en {y}, y en ninguno más.
  fact.check.trail: |
    El médico del ring analizó todos los amuletos. Positivo en {obstacle}: {x} y {y}. Ningún otro da positivo en eso.
    De los amuletos de Kid, solo {x} y {y} tienen restos de {obstacle}. Manny dice que ahí está la suerte.
  fact.guess.times: |
    Supongo que drogaron la leche durante {obstacle}, pero no soy juez.
  fact.guess.plan: |
    Es un golpe a ciegas, pero supongo que el culpable se escondió en una sala con {obstacle}.
  fact.guess.liar: |
    Creo que el testigo que hizo tongo está en {obstacle}, pero mi asiento es de los baratos.
  fact.guess.lineup: |
    Mi pronóstico es un disfraz con {obstacle}. Kid no lo haría peor, y eso que duerme.
  fact.guess.trail: |
    Creo que la dosis salió de algo con restos de {obstacle}, pero igual estoy grogui.
  fact.hunch.times: |
    Si la causa del nocaut fue {motive}, nadie tocó la leche durante {obstacle}. No hay revancha.
  fact.hunch.plan: |
    Un tramposo a quien mueve {motive} nunca se esconde en una sala con {obstacle}. No es su esquina.
  fact.hunch.liar: |
    Sé cómo se amaña una pelea. Cuando el motivo es {motive}, no cobra nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Si el móvil es {motive}, quien duerme a un campeón no se pone nada con {obstacle}. Decisión unánime.
  fact.hunch.trail: |
    Nadie a quien mueva {motive} droga la leche con algo que tenga restos de {obstacle}. Sería un golpe bajo.
