title: La caída del castillo inflable
deed: el asedio
opening: El castillo inflable se ha alzado en todas las ferias desde hace diecinueve años. Ayer por la tarde lo atacaron, y ahora está tumbado de lado, suspirando. Matilda, de seis años, era la primera de la fila, y se ha proclamado reina. Exige la cabeza de alguien, y un batido.
meanwhile: Varios niños se han descalzado y están de pie sobre el castillo de todos modos.
means: [el alfiler de sombrero, el tenedor de tostar, el dardo, el punzón, el palito de brocheta, la horca del heno]
summing_up: |
  «Que sea como un cuento», ordena la reina. «Había una vez unas pruebas», dice la señora Banerjee. «{cleared}»
  El canciller se despierta y se saca el dedo de la boca. «¿Por qué **{who}** tiene la cara tan roja?».
  «{confession}» Para decirlo, el culpable ha levantado la mano desde el banquillo.
  La reina pide la cabeza. La señora Banerjee explica que la causa de todo fue {motive}, y mira al banquillo. «{reason}» La reina sigue queriendo la cabeza. Su madre dice que no cabe en el auto. Empieza a temblar el real labio, y alguien corre a ofrecerle a cambio un secreto de mayores. «{secret}» Su Majestad lo medita. «Y un batido», dice.
  El castillo, con parches de bicicleta, se alza torcido con toda la corte encima. La reina arma caballeros a {A} y a {B} con un flotador. Luego, tras encabezar la fila desde el alba, da un salto, no le gusta, y abdica.

terms:
  passage: la alfombra de goma
  meal: la barbacoa de las familias
  parcel: bolsa de críquet
  parcels: bolsas de críquet
  building: el pabellón deportivo

rooms:
  - { name: el vestuario local, label: Local }
  - { name: el vestuario de las visitas, label: Visitas }
  - { name: el cuarto de los árbitros, label: Árbitros }
  - { name: el cuarto de las duchas, label: Duchas }
  - { name: la sala de trofeos, label: Trofeos }
  - { name: el cuarto del marcador, label: Marcador }
  - { name: el almacén, label: Almacén }
  - { name: el bar, label: Bar }
  - { name: el cuarto del rodillo, label: Rodillo }

statements:
  - { title: Por orden de la reina Matilda, type: document }
  - { title: Anotado con el crayón de Su Majestad, type: note }
  - { title: Audiencia con la reina, type: transcript }
  - { title: Partes desde las ruinas, type: report }
  - { title: Con tiza junto a la rayuela, type: chalkboard }
  - { title: El grupo de padres está escribiendo, type: chat }
  - { title: Jurado sobre un batido, type: transcript }
  - { title: Diario de guardia del puente, type: log }
  - { title: Lo que le contaron al canciller, type: report }
  - { title: "Entre resoplidos, dándole al fuelle", type: transcript }
  - { title: De mano en mano en la fila de saltar, type: note }
  - { title: Crónica de un reinado muy corto, type: document }
lists:
  happenings: |
    la gran rabieta
    la fuga de los globos
    la carga de los triciclos
    el incendio del algodón de azúcar
    la fanfarria de pitos
    la emboscada con pistolas de agua
    la conga
  chores: |
    las cuerdas
    el zapatero
    el pintacaras
    las pulseras
    la naranjada
    las colchonetas
    el medidor de altura
    las vendas
  obstacles.times: |
    la función de títeres
    el torneo de cartón
    el banquete de los peluches
    la evaluación de riesgos
  obstacles.plan: |
    un calcetín olvidado
    un tejón disecado
    un bote de linimento
    una foto del equipo
  obstacles.liar: |
    la Guardia Real
    el Partido de la Cama Elástica
    la Liga por Acostarse Pronto
    el Once de los Padres
  obstacles.lineup: |
    un forro de bufón
    una coraza de cartón por dentro
    un cierre a prueba de niños
    un forro que da calambres
  obstacles.trail: |
    jabón de burbujas
    picapica
    crema solar
    plastilina

reasons:
  revenge: El año pasado le dijeron, delante de todo el mundo, que ya no tenía edad para subir. Usted ya se había descalzado.
  love: El castillo se alza entre usted y quien lleva el tiro al coco. Hace diecinueve años que usted mira con ternura una torre.
  promised-favour: A un niño le daba miedo el dragón pintado en la muralla, y usted prometió matarlo. No pensó en lo que había detrás.
  bet: En el costado pone “Imposible de pinchar”. Usted dijo que nada es imposible, y alguien dijo que cinco libras.
  envy: El castillo tiene cuatro torres, ni una humedad y una fila de gente deseando entrar. Usted volvió a casa y comparó.
  exhaustion: Llevaba de pie desde el lunes, y ahí estaba ese colchón enorme, pero demasiado duro. Solo pretendía dejarlo en firmeza media.
  house-prices: Cada niño que salta ve el baño de usted. La inmobiliaria calcula que son dos mil libras menos por salto.
  family-feud: Su familia tenía los columpios en ese terreno hasta que lo invadió la familia del castillo. Otro linaje lo habría olvidado, pero el suyo lo tiene bordado en un paño.

lines:
  suspects: |
    Por real decreto, {list} se quedan sin ir al cumpleaños de la reina. Cuando sepamos quién fue, se volverá a invitar al resto.
  oddity: |
    La reina está en la edad de los porqués, y ha encontrado tema nuevo. {speech} Su madre ha probado con «Porque sí», y ha sido desterrada.
  title.times: |
    La hora del silbido
  title.plan: |
    El campamento enemigo
  title.liar: |
    Alta traición
  title.lineup: |
    El caballero desconocido
  title.trail: |
    La real armería
  title.finale: |
    Que les corten los cordones
  scene.times: |
    El castillo tardó toda la noche en caer, así que nadie sabe cuándo recibió el golpe. El enemigo tuvo que avanzar por {passage}. Su Majestad exige la hora exacta, y que se la expliquen con la aguja grande y la pequeña.
  scene.plan: |
    El atacante se replegó hacia {building}, y se ocultó en una de sus salas. Para la reina esto es jugar al escondite, y está contando hasta cien por una ruta propia. Su canciller, Alfie, de cuatro años, recibirá la respuesta a cambio de una galleta.
  scene.liar: |
    No hay castillo que caiga sin un traidor. Alguien de la guarnición ha aceptado oro enemigo por decir mentiras sobre lo de ayer. La reina propone mandarlos a todos a la mazmorra, pero la mazmorra está desinflada.
  scene.lineup: |
    El enemigo atacó bajo bandera falsa, con uno de los {outfits} del carnaval. La reina ha dibujado un cartel de «Se busca», pero sale sobre todo un caballo que le gustaría tener. Habrá que recurrir a los mayores.
  scene.trail: |
    Por la seguridad del castillo, se confiscaron los objetos con punta, y cada uno se guardó en una {parcel}. Así el enemigo supo adónde ir. La reina quiere saber cuál fue el arma, y si se la dejan un ratito.
  scene.finale: |
    Los sospechosos suben a las ruinas en calcetines, con las manos en la cabeza. La reina preside desde lo que fue un torreón, con su canciller, Alfie, dormido al lado. La justicia ha de ser rápida, porque luego tiene natación.
  found.times: |
    Eran **{answer}** cuando cedió la muralla. La señora Banerjee lo anota en la crónica, en el apartado «Érase una vez».
  found.plan: |
    Se paga la galleta. En **{answer}** hay una viruta de lona roja, de las almenas. El canciller pide ahora otra galleta por dejarlos salir.
  found.liar: |
    La traición fue cosa de **{answer}**, que vendió el reino por un zapato lleno de oro. Era de chocolate. El canciller de la reina, de cuatro años, lo ha confiscado, y lo lleva hasta en las orejas.
  found.lineup: |
    El enemigo vestía **{answer}**. Recibió de lleno el soplido del pinchazo, y todavía suspira un poco en su percha.
  found.trail: |
    Diecinueve años en pie, y bastó **{answer}**. La señora Banerjee guarda el arma en un estante alto, fuera del alcance de la Corona.
  paper.plan: |
    Mapa de los nuevos dominios
  paper.start: |
    Armas entregadas en la puerta
  paper.end: |
    Parte del centinela
  fact.times.at: |
    Durante {x} un niño me preguntó si ya tocaba acostarse, y miré: eran {time}.
  fact.times.gap: |
    Me puse a inflar una pelota durante {x}, y acabé durante {y}, exactamente {gap} después.
    Desde {x} hasta {y} pasó exactamente {gap}. Yo cronometraba a un niño castigado.
  fact.times.before: |
    Que conste en la crónica que {x} ocurrió en algún momento antes que {y}.
  fact.times.between: |
    {X} cayó en algún momento entre {y} y {z}. En el fragor de la batalla olvidé el orden de esas dos cosas.
  fact.times.cover: |
    El culpable se lanzó al asalto por {passage} justo durante {x}. Habría subido el puente levadizo, pero es pintado.
  fact.times.watch: |
    Monté guardia en {passage} desde {x} hasta que terminó {y}, y no pasó ni amigo ni enemigo.
  fact.times.glance: |
    Mientras duró {x} estuve buscando un zapatito por {passage}. No pasó nadie.
  fact.rooms.next: |
    La reina se ha anexionado {y} y, justo al {way}, también {x}.
    Si una pelota atraviesa la pared {way} desde {y}, cae en {x}. Pregúntale al tesorero.
  fact.rooms.further: |
    {X} está más al {way} que {y}. He perseguido niños por los dos sitios.
  fact.rooms.beside: |
    {X} comparte pared con {y}. Las tropas de la reina la han pintado por las dos caras.
  fact.rooms.corner: |
    {X} hace esquina, así que para los niños cuenta como torreón.
  fact.earshot.in: |
    Yo estaba en {x}, jugando al escondite. Nadie vino a buscarme.
  fact.earshot.next: |
    Me refugié de los niños en la sala justo al {way} de {who}.
  fact.earshot.near: |
    El culpable estaba justo detrás de una de mis paredes, resoplando como un fuelle.
  fact.earshot.far: |
    Mis murallas resistieron. El culpable no estaba en ninguna sala pegada a la mía.
  fact.earshot.from: |
    Oí al culpable atrincherarse en alguna sala más al {way} que la mía.
  fact.liar.did: |
    {who} tuvo a su cargo {x}, y la reina le ha dado un condado.
    Al repartir las tareas del castillo, a {who} le tocó atender {x}, a pares o nones.
    La Corona confió {x} a {who}.
    ¿Quién custodiaba {x}? {who}, con yelmo de papel.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}. No quiso la reina, que tiene casi siete años.
  fact.liar.before: |
    {x} llegó a {meal} en algún momento antes que {y}. Los niños vigilaban que nadie se colara.
    {y} apareció más tarde que {x}, porque cayó en manos de una patrulla de párvulos.
    En calcetines, {x} entró antes que {y}.
    ¿Quién asaltó antes {meal}, {x} o {y}? {x}.
  fact.lineup.lacks: |
    Grité «¿Quién vive?», y quien vivía no tenía {x}.
  fact.lineup.either: |
    El enemigo lucía {x} o {y}, quizá las dos cosas. No entiendo de heráldica.
  fact.lineup.not-both: |
    El caballero que yo vi no tenía a la vez {x} y {y}. Las leyes de la caballería prohíben juntarlos.
  fact.lineup.like: |
    Lo miré como en el juego de las parejas: el disfraz del enemigo tiene {count} en común con {x}.
  fact.hands.swap: |
    Un niño gritó «¡Cambio!», y {y} y yo tuvimos que intercambiar las {parcels}.
    {y} y yo pusimos nuestras {parcels} de portería, y cada cual se llevó la que no era suya.
    Por real decreto, cambié mi {parcel} por la de {y}.
    Mi {parcel} por la de {y}. Fue un canje de prisioneros.
  fact.hands.end: |
    El culpable desenvainó el arma de la {parcel} que tenía {x} tras el último cambio.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}, para despistar al enemigo.
    Una niña chilló hasta que intercambié las que había en {x} y en {y}.
    La reina señaló {x} y {y}. Intercambié sus {parcels}, con reverencia.
    {X} y {y} canjearon sus {parcels}. Lo hice por una estrellita.
  fact.shelf.end: |
    Acabados los movimientos, el culpable saqueó la {parcel} que había en {x}.
  fact.motive.either: |
    El motivo de {who} para ir a la guerra es o {x} o {y}.
  fact.motive.neither: |
    Te lo juro por mis canicas: el motivo de {who} no es {x}, ni tampoco {y}.
  fact.motive.one-of: |
    Los espías de la reina, que cobran en gominolas, saben que {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Un mellizo dice que lo de {x} es {motive}, y su hermana, que lo de {y} es {other}. Miente uno, y solo uno.
  fact.motive.before: |
    El correo real trajo la nota de {x} en algún momento antes que la de {y}, en patinete.
  fact.motive.next: |
    La reina selló con una estrellita la nota de {x} y la que llegó justo después, que era la de {y}.
  fact.check.times: |
    Según la crónica real, {obstacle} reinó solo dos cuartos de hora: {x} y {y}.
    {Obstacle} abarcó {x} y {y}, y ninguna otra hora. Un adulto ha revisado la aguja grande.
  fact.check.plan: |
    Los exploradores de la reina hallaron {obstacle} en {x} y en {y}, y en ninguna otra sala del reino.
    Solo dos salas tienen {obstacle}: {x} y {y}. El dato nos costó una galleta.
  fact.check.liar: |
    {x} y {y} han jurado bandera en {obstacle}, con el meñique. Ningún otro testigo es miembro.
    Lista de testigos que están en {obstacle}, en letra de párvulo: solo {x} y {y}. Y colorín colorado.
  fact.check.lineup: |
    En la revista real, {x} y {y} formaron con {obstacle}. Los demás, no.
    El canciller ha jugado con todos los {outfits}. Solo {x} y {y} tienen {obstacle}, y quiere esos.
  fact.check.trail: |
    La armería informa de restos de {obstacle} en {x} y en {y}. En las demás armas no los hay.
    Solo {x} y {y} tienen restos de {obstacle}. La reina dice que ella no ha sido.
  fact.guess.times: |
    No entiendo de asedios, pero me figuro que atacaron durante {obstacle}.
  fact.guess.plan: |
    Yo digo, por adivinar, que el enemigo se escondió en una sala con {obstacle}. ¿Frío o caliente?
  fact.guess.liar: |
    ¿Hay tres intentos para adivinar? El primero: el traidor está en {obstacle}.
  fact.guess.lineup: |
    Me imagino al enemigo vistiendo algo con {obstacle}, pero también me lo imagino a caballo.
  fact.guess.trail: |
    A lo mejor pincho, con perdón del castillo, pero creo que el arma tiene restos de {obstacle}.
  fact.hunch.times: |
    Nadie a quien moviera {motive} ha asaltado jamás un castillo durante {obstacle}. Tengo toda la sección de Historia.
  fact.hunch.plan: |
    Un guerrero al que mueve {motive} no se repliega a una sala con {obstacle}.
  fact.hunch.liar: |
    Díganle a Su Majestad que un enemigo cuyo motivo es {motive} no soborna a nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Los caballeros a los que mueve {motive} nunca se ponen un disfraz que tenga {obstacle}. Viene en todas las sagas.
  fact.hunch.trail: |
    Un asedio cuyo motivo es {motive} nunca se libra con un arma que tenga restos de {obstacle}.
