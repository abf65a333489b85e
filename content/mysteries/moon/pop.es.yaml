title: Plop
deed: el reventón
opening: Teníamos una lámina de plástico de burbujas, racionada a burbuja por cumpleaños. Anoche, durante el inventario, alguien las reventó todas. La tripulación lo lleva con entereza. El más entero es el señor Mabuza, el viejo almacenero, que cumple sesenta el jueves y ya tenía elegida la suya. Dice que no tiene importancia.
meanwhile: El jueves se acerca. He estado ensayando decir «Plop» para el señor Mabuza. Dice que se parece mucho.
means: [el rodillo, el dardo, el mazo de cocina, el compás, la grapadora, la bota lunar]
summing_up: |
  El señor Mabuza dice que no necesita saberlo. Ha preparado bocadillos, y recorre la fila diciéndole a cada cual que seguro que no ha sido.
  Yo traía algo más afilado. «{cleared}» Pero el señor Mabuza ya ha llegado a la última silla, y le está poniendo su gorrito a quien la ocupa, porque sería una pena desaprovecharlo.
  «Señor Mabuza», le digo, «es **{who}**. Es quien lo hizo». Él dice que lo habrá pasado muy mal, y le ajusta la goma. De debajo del gorrito sale una voz. «{confession}»
  Certifico la causa de la muerte: {motive}. Luego me dirijo al gorrito. «{reason}» El señor Mabuza dice que todos tenemos nuestras cosas. Le pongo un ejemplo. «{secret}» El señor Mabuza dice que a cualquiera le pasa.
  Como último homenaje, pongo la presión del aire a media asta. En una esquina de la difunta, algo se hincha. Queda una burbuja viva. Nadie respira, en parte por la presión.
  El jueves hacemos corro. El señor Mabuza apoya el pulgar izquierdo en la burbuja un buen rato.
  «Creo que la guardo para el año que viene», dice.
terms:
  passage: la cinta de equipajes
  meal: la merienda del inventario
  parcel: saca postal
  parcels: sacas postales
  building: la terminal de carga
rooms:
  - { name: la sala de reparto, label: Reparto }
  - { name: la sala de embalaje, label: Embalaje }
  - { name: el almacén de palés, label: Palés }
  - { name: el garaje de carretillas, label: Garaje }
  - { name: la oficina de objetos perdidos, label: Objetos perdidos }
  - { name: la cámara acorazada, label: Cámara }
  - { name: la consigna, label: Consigna }
  - { name: el cuarto de sellos, label: Sellos }
  - { name: el comedor, label: Comedor }
statements:
  - { title: Homenajes a una lámina muy querida, type: log }
  - { title: Dicho con la cabeza descubierta, type: transcript }
  - { title: Sumario por seiscientas burbujas, type: report }
  - { title: Dejado entre las coronas, type: note }
  - { title: Que nadie mencione el jueves, type: chat }
  - { title: Para leer con tacto al señor Mabuza, type: letter }
  - { title: "Frágil: contiene testimonios", type: screen }
  - { title: Balance del día después, type: whiteboard }
  - { title: Dicho con voz desinflada, type: transcript }
  - { title: Escrito en etiquetas de embalaje, type: note }
  - { title: Frases contadas y almacenadas, type: report }
  - { title: Los dolientes están escribiendo, type: chat }
lists:
  happenings: |
    el alud de latas
    el bocinazo de la carretilla
    el chirrido del precinto
    el golpe de la persiana
    la nevada de espuma
    el aviso por megafonía
    el bandazo de la grúa
  chores: |
    el cordel
    la báscula
    los códigos de barras
    las velas de cumpleaños
    las escaleras de mano
    las etiquetas de frágil
    los portapapeles
    las cajas vacías
  obstacles.times: |
    el recuento de arandelas
    la clase de levantar peso
    la subasta de bultos
    el ensayo del cumpleaños feliz
  obstacles.plan: |
    un panel de poliestireno
    una pila torcida de cajones
    un paquete que hace tictac
    un maniquí sin reclamar
  obstacles.liar: |
    la Comisión de Cumpleaños
    el Coro de Estibadores
    la Asociación de Bisiestos
    el Gremio del Cordel
  obstacles.lineup: |
    un número de inventario por dentro
    un remiendo interior de cinta
    la nota de entrega todavía dentro
    una vela de cumpleaños en el forro
  obstacles.trail: |
    cera de vela
    azúcar glas
    goma de etiquetas
    grasa de ejes
reasons:
  homesickness: Esa lámina se fabricó en la Tierra, y el aire de dentro también. Usted abrió cada burbuja muy cerca de la cara. Olía a día de lluvia en una fábrica, y fue maravilloso.
  revenge: En su último cumpleaños le tocó una burbuja floja, que apenas soltó un suspiro. Usted pidió otra, y le dijeron que las normas son las normas.
  rivals-money: Otra base tiene su propia lámina, que ahora es la única de la Luna. Piden cuatro mil por burbuja, y la mitad es para usted.
  love: Solo iba a reventar unas pocas, en forma de corazón, para que alguien lo encontrara. Le salió torcido, y fue igualándolo.
  boredom: Llevaba contados ocho mil remaches. Pensó que una burbujita, del borde, no se notaría. Nadie en la historia ha parado en una.
  science: Se preguntaba si todas dan la misma nota. Así es, pero no podía saberlo con certeza hasta la última.
  dare: Empezó con una sola burbuja que no era suya, por un reto. Luego tuvo que deshacerse de las testigos.
  book-deal: Tiene contrato para un libro sobre cómo resistir la tentación. Se sentó junto a la lámina para documentarse.
lines:
  suspects: |
    La primera fila del funeral está reservada para {list}. El señor Mabuza cree que presiden el duelo. Son los sospechosos.
  oddity: |
    Cada cual lleva el duelo a su manera, aunque no sé si esto cuenta como manera. {speech} El señor Mabuza le ha mandado una tarjeta.
  title.times: |
    Hora del deceso
  title.plan: |
    Paradero desinflado
  title.liar: |
    Material de relleno
  title.lineup: |
    La figura junto al lecho
  title.trail: |
    Causa del plop
  title.finale: |
    No se admiten flores
  scene.times: |
    Falta la hora en el certificado. La difunta yacía al final de {passage}, y un inventario es tan ruidoso que nadie la oyó irse. El señor Mabuza solo pregunta si fue rápido. Eran seiscientas burbujas.
  scene.plan: |
    Después, el culpable se ocultó en {building}. El señor Mabuza quisiera saber en qué sala, porque en algunas hay corriente, y no soporta imaginar a nadie allí sentado sin un cojín.
  scene.liar: |
    Los dolientes comparten sus recuerdos del inventario, para el libro de condolencias. Uno ha cobrado de una mano desconocida por recordarlo mal. El señor Mabuza dice que seguramente le hacía falta el dinero.
  scene.lineup: |
    Se vio alejarse de la lámina a una figura con uno de los {outfits} de repuesto, más relajada de lo que nadie ha estado jamás en la Luna. El señor Mabuza se alegra de que alguien la disfrutara. Averigüen qué {garment} era, por favor.
  scene.trail: |
    La autopsia revela que ni siquiera se hizo con el pulgar. Los objetos peligrosos para una burbuja se guardaron en {parcels} durante el inventario, y el culpable abrió una. El señor Mabuza ya las ha vaciado y planchado, por entretenerse.
  scene.finale: |
    La lámina yace en capilla ardiente sobre un palé, muy plana. Los sospechosos desfilan ante ella y toman asiento. El señor Mabuza ha traído el gorrito de papel que iba a ponerse, y lo sostiene contra el pecho.
  found.times: |
    La lámina nos dejó a **{answer}**, rodeada de sus cajas. Protegió un microscopio durante todo el viaje desde la Tierra, y nunca pidió nada.
  found.plan: |
    Fue en **{answer}** donde el culpable se sentó después, con ese vacío que se siente cuando ya no queda ninguna por reventar.
  found.liar: |
    El falso doliente es **{answer}**, cuya declaración era casi toda aire. La apreté un poquito, e hizo un ruido que nos afectó a todos.
  found.lineup: |
    Era **{answer}**. Todavía lleva pegado un jirón de plástico transparente, por la electricidad estática. La difunta siempre fue muy cariñosa.
  found.trail: |
    Se hizo con **{answer}**. El señor Mabuza no tiene por qué saberlo. Él iba a usar el pulgar izquierdo, y lo tenía en reposo.
  paper.plan: |
    La terminal, según el programa del funeral
  paper.start: |
    Mantener lejos de las burbujas
  paper.end: |
    De las notas del forense
  fact.times.at: |
    En un inventario se registra hasta el ruido. Tengo {x} en la hoja, exactamente a {time}.
  fact.times.gap: |
    Empecé a contar un estante con {x} y acabé con {y}. Un estante lleva exactamente {gap}.
    No dejo de darle vueltas. Vino {x} y, exactamente {gap} después, {y}. Quién nos lo iba a decir.
  fact.times.before: |
    Perdí la cuenta con {x}, y más tarde la volví a perder con {y}.
  fact.times.between: |
    La pena lo nubla todo. {X} fue en algún momento entre {y} y {z}, pero no sé cuál de estas dos cosas vino antes.
  fact.times.cover: |
    Oí pasar al culpable por {passage} justo durante {x}. Pude haber gritado.
  fact.times.watch: |
    Conté todo lo que pasó por {passage} desde {x} hasta {y} inclusive. No pasó nadie.
  fact.times.glance: |
    Durante {x} yo miraba {passage}, por si salía mi maleta perdida. No pasó nadie.
  fact.rooms.next: |
    Llevamos a la pobre lámina una sola sala hacia el {way}, desde {y} hasta {x}.
    Una vez, en {y}, atravesé la pared {way} con la carretilla y aparecí en {x}.
  fact.rooms.further: |
    He trazado la ruta del cortejo, y {x} queda más al {way} que {y}.
  fact.rooms.beside: |
    En los cumpleaños, el plop se oía a través de la pared que comparten {x} y {y}.
  fact.rooms.corner: |
    {X} hace esquina. Allí reventé mi última burbuja.
  fact.earshot.in: |
    Yo estaba en {x}, contando cosas, como si importaran.
  fact.earshot.next: |
    Todos recordamos dónde estábamos. Yo, en la sala justo al {way} de {who}.
  fact.earshot.near: |
    El culpable estaba pared con pared conmigo, diciendo todavía «plop, plop» muy bajito.
  fact.earshot.far: |
    Me consuela pensar que el culpable no estaba en ninguna sala que comparta pared con la mía.
  fact.earshot.from: |
    Oí crujir al culpable, en algún lugar más al {way} que yo.
  fact.liar.did: |
    En el inventario, {who} tuvo a su cargo {x}. Qué felices éramos.
    El señor Mabuza le confió {x} a {who}, y esa fue su tarea.
    {who} atendía {x}, sin sospechar la desgracia.
    ¿{X}? Esa tarea fue de {who}, pobre criatura.
  fact.liar.did-not: |
    No es momento de fingir. {who} no tuvo a su cuidado {x}.
  fact.liar.before: |
    Nos contaron como mercancía al entrar en {meal}: a {x} en algún momento antes que a {y}.
    {y} llegó a {meal} y {x} ya estaba allí, firmando la tarjeta del señor Mabuza.
    {x} llegó a {meal} antes que {y}. Parece que fue ayer.
    A {meal}, qué recuerdos, {y} llegó después que {x}.
  fact.lineup.lacks: |
    Veo esa figura cada vez que intento descansar, y no tenía {x}.
  fact.lineup.either: |
    Vi la figura entre dos pilas de cajas. Tenía {x} o {y}, o puede que las dos cosas.
  fact.lineup.not-both: |
    Seamos justos, incluso ahora: aquella figura no tenía a la vez {x} y {y}.
  fact.lineup.like: |
    Yo acababa de inventariar {x}, y el disfraz del culpable tenía {count} en común con él.
  fact.hands.swap: |
    Yo firmé por la {parcel} de {y}, y {y} por la mía, así que las intercambiamos.
    {y} y yo nos cambiamos las {parcels}, para contarlas dos veces.
    Mi {parcel} por la de {y}. Parecía un cambio tan inocente.
    Al señor Mabuza le pareció que mi {parcel} pesaba mucho, así que la intercambié con la de {y}.
  fact.hands.end: |
    La {parcel} fatal, la que abrió el culpable, fue la que tenía {x} tras el último cambio.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}. No dejo de preguntarme si eso influyó.
    En tiempos más felices, puse en {x} la {parcel} que había en {y}, y viceversa.
    Las {parcels} que había en {x} y en {y} se cambiaron el sitio. Lo hice con tanto cuidado.
    Llevé hasta {y} la {parcel} que había en {x}, y viceversa. Casi reviento. Ay, perdón.
  fact.shelf.end: |
    La {parcel} que abrió el culpable fue la que halló su última morada en {x}.
  fact.motive.either: |
    En un velatorio la gente se sincera. El motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    He apretado un poco, y el motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    Según una tarjeta borrosa de la corona, {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    En el duelo oí que a {x} le mueve {motive}, y a {y}, {other}. Exactamente una cosa es cierta, y la otra es aire.
  fact.motive.before: |
    Las notas llegaron con los pésames: la de {x}, en algún momento antes que la de {y}.
  fact.motive.next: |
    El señor Mabuza dio entrada a las notas, por costumbre. Justo después de la de {x} llegó la de {y}.
  fact.check.times: |
    La esquela de la lámina recoge que {obstacle} abarcó {x} y {y}, y ningún otro cuarto de hora.
    Según el libro del señor Mabuza, {obstacle} ocupó {x} y {y}, y ningún otro cuarto de hora.
  fact.check.plan: |
    El inventario contó {obstacle} en {x} y en {y}, y en ninguna otra sala.
    Los dolientes hallarán {obstacle} únicamente en {x} y en {y}. Las demás salas se han librado de eso.
  fact.check.liar: |
    La corona que envía {obstacle} la firman todos los testigos que son miembros: solo {x} y {y}.
    Según la lista de cumpleaños del señor Mabuza, {x} y {y} son los únicos testigos que están en {obstacle}.
  fact.check.lineup: |
    Existencias de {outfits} con {obstacle}: solo {x} y {y}. No se han pedido más.
    El señor Mabuza ha repasado los {outfits}, muy despacio. Solo {x} y {y} tienen {obstacle}.
  fact.check.trail: |
    El forense halló {obstacle} en {x} y en {y}, y en nada más. Luego tuvo que sentarse.
    Leído ante el juez: solo dos pruebas tienen restos de {obstacle}, y son {x} y {y}.
  fact.guess.times: |
    No puedo saberlo, pero me gusta pensar que la lámina se nos fue durante {obstacle}.
  fact.guess.plan: |
    Será la pena, pero me imagino al culpable escondido en una sala con {obstacle}.
  fact.guess.liar: |
    En un funeral no se especula, pero me pregunto si quien mintió no estará en {obstacle}.
  fact.guess.lineup: |
    Pínchenme la burbuja si hace falta, pero me imagino un disfraz con {obstacle}.
  fact.guess.trail: |
    Es solo un cosquilleo en el pulgar, pero yo diría que el arma tiene restos de {obstacle}.
  fact.hunch.times: |
    Le he prometido una certeza al señor Mabuza: nadie a quien moviera {motive} habría reventado la lámina durante {obstacle}.
  fact.hunch.plan: |
    Tras seiscientas burbujas, un culpable movido por {motive} jamás entraría en una sala con {obstacle}. Estoy segura.
  fact.hunch.liar: |
    Un culpable al que mueve {motive} no soborna a nadie que esté en {obstacle}. Mi lógica es hermética, no como la difunta.
  fact.hunch.lineup: |
    Que se lea en el entierro: nadie cuyo motivo fuera {motive} visitaría a la difunta llevando algo con {obstacle}.
  fact.hunch.trail: |
    Nadie movido por {motive} reventaría una burbuja con algo que tenga restos de {obstacle}. Todo tiene un límite.
