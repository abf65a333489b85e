title: La esmeralda de los Harrowby
deed: el robo
opening: La esmeralda de los Harrowby es de la familia desde que un antepasado la encontró en un equipaje ajeno. Anoche, mientras se exhibía ante el condado, la sacaron de su estuche, que ahora contiene una nuez en vinagre. El señor Nidd, de Seguros La Previsora, viene a demostrar que no ha pasado nada.
meanwhile: El señor Nidd ya ha tasado la nuez dos veces. Dos señoras han venido a verla en bicicleta, y dicen que tiene más brillo del que recordaban.
means: [el alfiler de sombrero, el sacacorchos, el abotonador, el cuchillo de ostras, el diapasón, la pinza del azúcar]
summing_up: |
  Miss Quince empieza con un suspiro. «{cleared} Tanto trabajo por un vidrio verde. La piedra buena la escondieron, por seguridad, en un tarro de encurtidos. Dentro de esa misma nuez, creo. {B}, cielo, apóyese en el interruptor».
  Hay oscuridad, un roce y un chof.
  Cuando vuelve la luz, la esmeralda está en su cojín, y a **{who}** le chorrea vinagre por la manga.
  «Es solo una nuez, cielo. He dicho una mentirijilla», dice Miss Quince. «El motivo fue {motive}, ¿verdad? {reason}»
  La manga gotea un momento. «{confession}»
  El señor Nidd está radiante. La piedra sigue en su estuche, luego no ha pasado nada. Miss Quince dice que algo sí. «{secret}» El señor Nidd dice que sería el viento.
  Entonces vuelven las dos señoras de las bicicletas a ver la nuez, y les enseñan lo que queda de ella. El señor Nidd palidece despacio. A mediodía había asegurado la nuez.
terms:
  passage: la escalera de la cámara
  meal: la recepción de gala
  parcel: arqueta
  parcels: arquetas
  building: la casa de la viuda
rooms:
  - { name: el tocador, label: Tocador }
  - { name: la salita, label: Salita }
  - { name: el cuarto de costura, label: Costura }
  - { name: el cuarto de la loza, label: Loza }
  - { name: el cuarto de los abanicos, label: Abanicos }
  - { name: la sala de naipes, label: Naipes }
  - { name: el cuarto de las pelucas, label: Pelucas }
  - { name: la sala de música, label: Música }
  - { name: la alcoba del perrito, label: Alcoba }
statements:
  - { title: "Cosas que, según Nidd, no pasaron", type: document }
  - { title: En presencia de la nuez, type: transcript }
  - { title: Mientras el condado hacía cola, type: report }
  - { title: Al dorso de las entradas, type: note }
  - { title: Por encima del cordón de terciopelo, type: transcript }
  - { title: Bajo la letra pequeña, type: document }
  - { title: Para la central de La Previsora, type: report }
  - { title: Con salpicaduras de vinagre, type: note }
  - { title: Entre tasación y tasación, type: transcript }
  - { title: Sin que la compañía admita nada, type: document }
  - { title: Examinado con lupa de joyero, type: report }
  - { title: Depositado en el estuche, type: note }
lists:
  happenings: |
    la pérdida del monóculo
    el desmayo de la condesa
    la lluvia de perlas
    el resbalón del lacayo
    el choque de tiaras
    el sollozo del joyero
    la caída de los helados
  chores: |
    el cordón de terciopelo
    las pantallas verdes
    las tarjetas de invitación
    los abrigos de piel
    los fiambres
    las lupas
    la alfombra roja
    las postales de recuerdo
  obstacles.times: |
    la charla sobre la maldición
    el desfile de tiaras
    el concurso de quilates
    la contradanza
  obstacles.plan: |
    plumas de pavo real
    un espejo roto
    frutas de cera
    un reloj de cuco
  obstacles.liar: |
    la Sociedad Mineralógica
    la Liga por la Devolución
    el Gremio del Encurtido
    el Círculo de la Maldición
  obstacles.lineup: |
    un bolsillo de contrabandista
    un cierre antirrobo
    una papeleta de empeño dentro
    un precinto de la aseguradora
  obstacles.trail: |
    colorete
    polvo de joyero
    pelusa verde
    limpiametales
reasons:
  debt: Usted ya había empeñado la esmeralda, cielo, de palabra. El prestamista empezaba a querer verla.
  revenge: El equipaje donde apareció la esmeralda era de su bisabuelo. Su familia sigue esperando las camisas.
  love: Alguien le dijo que no, ni por todas las joyas de Inglaterra. En fin, por alguna había que empezar.
  wager: Si la familia pasaba una semana sin notarlo, las cincuenta libras eran suyas. Y así habría sido, de no ser por las avispas.
  blackmail: Quien tiene sus cartas le pidió un pequeño detalle de buena voluntad, y adjuntó un dibujo a tamaño natural.
  envy: Su familia también tiene una piedra, y cada año alguien le pide que la enseñe al condado. Es de la vesícula.
  prophecy: Dice la maldición que quien robe la piedra no volverá a ver a sus parientes. Usted lo leyó dos veces, y pensó en la Navidad.
  ambition: Usted quería entrar en la alta sociedad, y se había fijado en cómo lo hicieron los Harrowby.
lines:
  suspects: |
    Solo pudieron llevársela {list}. El señor Nidd niega que alguien lo hiciera, y no acaba de creerse que existan esas personas.
  oddity: |
    El señor Nidd acaba de comentar que nunca vio una casa más normal. {speech} El señor Nidd dice que a eso mismo se refería.
  title.times: |
    La hora en que no pasó nada
  scene.times: |
    El señor Nidd sostiene que la esmeralda ha madurado. Si ustedes insisten en que hubo ladrón, los desafía a decir el cuarto de hora exacto en que pasó por {passage}. Entretanto, aconseja no dejar al sol las demás joyas.
  found.times: |
    Anotan a lápiz **{answer}**. Miss Quince calcula que parte del condado desfiló después, y le hizo la reverencia a una nuez.
  title.plan: |
    En depósito
  scene.plan: |
    El ladrón pasó parte de la noche en {building}. De pronto el señor Nidd es todo oídos. Si la esmeralda estuvo en una de sus salas, no estaba perdida sino en depósito, y eso se cobra. Solo le falta saber en cuál.
  found.plan: |
    En **{answer}** hay un cerco pegajoso y, al lado, un frasco de nueces en vinagre. Falta una, y a varias les tomaron las medidas.
  title.liar: |
    Bisutería
  scene.liar: |
    El ladrón ha comprado a un testigo, y los relatos de la gala ya no cuadran. El señor Nidd está feliz, porque una sola falsedad exime a la compañía. Ha ido a interrogar a la nuez, así que ustedes le llevan unos minutos de ventaja.
  found.liar: |
    El testigo de bisutería es **{answer}**. Entretanto, el señor Nidd ha pillado a la nuez en una contradicción, y la deja descansar antes de seguir.
  title.lineup: |
    El fantasma de la casa
  scene.lineup: |
    Alguien pasó junto a la esmeralda con uno de los {outfits} de la familia, goteando un poco. El señor Nidd deduce que era el fantasma de la casa y que, por tanto, la piedra sigue en la familia. La compañía solo paga si ustedes dicen qué {garment} era.
  found.lineup: |
    **{Answer}** tiene una miga de nuez en un bolsillo y, en el otro, un hueco de cuarenta quilates. Los fantasmas, observa Miss Quince, rara vez usan bolsillos.
  title.trail: |
    Sería la polilla
  scene.trail: |
    Por consejo del señor Nidd, todo lo que pudiera abrir un estuche se requisó antes de la gala, y cada cosa se guardó en su {parcel}. Así el ladrón tuvo dónde elegir. El señor Nidd está ocupado demostrando que fue la polilla.
  found.trail: |
    El arañazo de la cerradura coincide con **{answer}**. El señor Nidd, que solo ha visto el arañazo, dice que es de nacimiento.
  title.finale: |
    Mucho ruido y una nuez
  scene.finale: |
    Los sospechosos están tras el cordón de terciopelo, previo pago de seis peniques. El señor Nidd explica durante veinte minutos que nunca hubo esmeralda, y se sienta. La nuez reluce en su cojín. «Muy bonito», dice Miss Quince. «¿Lo hacemos ahora en serio?».
  paper.plan: |
    La casa de la viuda, según la póliza
  paper.start: |
    Objetos requisados en la puerta
  paper.end: |
    Un dato que el señor Nidd impugna
  fact.times.at: |
    Ya he jurado para el seguro que {x} fue exactamente a {time}.
  fact.times.gap: |
    Un vizconde se puso en la fila de la esmeralda con {x}, y se rindió con {y}, justo {gap} después.
    {X} ocurrió {gap} antes que {y}. El señor Nidd quiso regatear, pero no cedí.
  fact.times.before: |
    {Y} ocurrió en algún momento después que {x}. Dice el señor Nidd que la póliza no cubre nada de eso.
  fact.times.between: |
    Tanta joya marea. {X} cayó en algún punto entre {y} y {z}, pero no sé cuál de estas dos fue antes.
  fact.times.cover: |
    En el mismo instante en que ocurría {x}, el ladrón cruzó {passage} dejando olor a encurtido.
  fact.times.watch: |
    La póliza exige vigilar {passage}. Mi turno fue desde {x} hasta {y}, y no pasó nadie.
  fact.times.glance: |
    Durante {x} miré {passage}, para descansar de tanta joya. No había nadie.
  fact.rooms.next: |
    Le sostuve la cinta métrica al señor Nidd. Desde {y}, {x} queda justo al {way}.
    La última viuda paseaba la esmeralda desde {y} hasta {x}, una sala hacia el {way}, y luego se acostaba.
  fact.rooms.further: |
    {X} está más al {way} que {y}. El señor Nidd lo ha recurrido.
  fact.rooms.beside: |
    {X} y {y} comparten pared. Se la reclamamos al seguro por los dos lados.
  fact.rooms.corner: |
    Según la póliza, {x} hace esquina, con doble riesgo de que le choque un carro.
  fact.earshot.in: |
    Yo estaba en {x}, descansando de tanta aristocracia.
  fact.earshot.next: |
    Diga lo que diga el señor Nidd, yo estaba en la sala justo al {way} de {who}.
  fact.earshot.near: |
    El ladrón estaba en una sala de al lado. A través de mi pared se le oía contar quilates.
  fact.earshot.far: |
    Yo huelo un encurtido a través de una pared, y el ladrón no estaba tras ninguna de las mías.
  fact.earshot.from: |
    Oí cómo al ladrón se le caían cuarenta quilates, en algún lugar más al {way} que yo.
  fact.liar.did: |
    {who} tuvo a su cargo {x}, y hubo que hacerle un seguro aparte.
    En la gran noche de la esmeralda, a {who} le tocó atender {x}.
    {who} atendió {x}, con diamantes prestados.
    Reclamaciones sobre {x}, a {who}: era su tarea.
  fact.liar.did-not: |
    La compañía se negó a que {who} atendiera {x}, así que lo hizo otra persona.
  fact.liar.before: |
    Nos registraban según llegábamos, y a {x} le tocó en algún momento antes que a {y}.
    {y} llegó a {meal} más tarde que {x}, y vio la esmeralda por encima de un sombrero.
    {x} llegó antes que {y}, soltando destellos.
    Cuando anunciaron a {y}, {x} ya estaba dentro.
  fact.lineup.lacks: |
    Yo iba tasando lo que llevaba cada cual. Esa figura no tenía {x}.
  fact.lineup.either: |
    La esmeralda aún me deslumbraba, pero la figura tenía {x} o {y}, si no las dos cosas.
  fact.lineup.not-both: |
    La figura que vi iba menos recargada que la condesa. No tenía a la vez {x} y {y}.
  fact.lineup.like: |
    Ayudé a tasar {x} para la póliza, y el disfraz tenía {count} en común con ese.
  fact.hands.swap: |
    {y} y yo nos volvimos a mirar una tiara, y cada cual recogió la {parcel} ajena.
    Cambié mi {parcel} por la de {y}. Tengo entendido que así consiguió la familia la esmeralda.
    El señor Nidd lo niega, pero {y} y yo intercambiamos las {parcels}.
    {y} se quedó mi {parcel}, y yo la suya. ¿Eso lo cubre el seguro?
  fact.hands.end: |
    El ladrón abrió la {parcel} que tenía {x} tras el último cambio. La compañía lo llama desgaste.
  fact.shelf.swap: |
    Para despistar a los ladrones, intercambié las {parcels} que había en {x} y en {y}.
    Buscando un pendiente, saqué las que había en {x} y en {y}, y guardé cada una en el sitio de la otra.
    Las {parcels} que había en {x} y en {y} se intercambiaron, por cuenta y riesgo del cliente.
    La cláusula diez mandaba intercambiar las que había en {x} y en {y}. Cumplí.
  fact.shelf.end: |
    Tras el último movimiento, el ladrón abrió la {parcel} que había en {x}. Dejó un charquito de escabeche.
  fact.motive.either: |
    Vi cómo miraba {who} esa piedra. Su motivo es o {x} o {y}.
  fact.motive.neither: |
    La compañía ha investigado a todos, y el motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    {x} y {y} empañaron la vitrina. A una de esas dos personas le mueve {motive}.
  fact.motive.just-one: |
    Dicen que el motivo de {x} es {motive}, y el de {y}, {other}. Un rumor es cierto, y el otro, bisutería.
  fact.motive.before: |
    La nota de {x} llegó en algún momento antes que la de {y}. El señor Nidd niega que llegara ninguna.
  fact.motive.next: |
    A la nota de {x} la siguió la de {y}, sin ninguna en medio, como perlas de un collar.
  fact.check.times: |
    La compañía aseguró {obstacle} de principio a fin. Abarcó {x} y {y}, y ningún otro cuarto de hora.
    Hasta el señor Nidd admite que {obstacle} estaba en marcha a {x} y a {y}, y solo entonces.
  fact.check.plan: |
    La póliza cobra recargo por las salas con {obstacle}. Solo hay dos: {x} y {y}.
    Informe del perito: hay {obstacle} en {x} y en {y}. En ninguna otra sala consta tal cosa.
  fact.check.liar: |
    Para La Previsora, estar en {obstacle} es un riesgo. De los testigos, solo lo están {x} y {y}.
    El señor Nidd ha hecho seguir a todos los testigos. Solo {x} y {y} están en {obstacle}.
  fact.check.lineup: |
    Tasación de los {outfits}: {x} y {y} valen menos, por ser los únicos con {obstacle}.
    Buscando al fantasma, el señor Nidd comprobó que {x} y {y} tienen {obstacle}, y los demás no.
  fact.check.trail: |
    La lente del joyero revela {obstacle} en {x} y en {y}, y en ningún otro objeto.
    Solo {x} y {y} tienen restos de {obstacle}. El señor Nidd lo llama negligencia del asegurado.
  fact.guess.times: |
    El señor Nidd se reirá, pero creo que la esmeralda voló durante {obstacle}.
  fact.guess.plan: |
    Digo yo que el ladrón se escondería en una sala con {obstacle}, a admirar la esmeralda.
  fact.guess.liar: |
    Son chismes del condado, pero puede que quien mintió esté en {obstacle}.
  fact.guess.lineup: |
    Imagino que el ladrón llevaba algo con {obstacle}. Combina con el verde.
  fact.guess.trail: |
    Si el señor Nidd tiene teorías, yo también: la herramienta del ladrón tendrá restos de {obstacle}.
  fact.hunch.times: |
    Cuando el motivo es {motive}, las joyas nunca se roban durante {obstacle}. Eso lo aseguro yo, y sin prima.
  fact.hunch.plan: |
    Un ladrón al que mueve {motive} no se esconde en una sala con {obstacle}. Antes se colgaría la nuez al cuello.
  fact.hunch.liar: |
    Un ladrón de joyas cuyo motivo es {motive} jamás soborna a alguien que esté en {obstacle}. Eso no lo niega ni el señor Nidd.
  fact.hunch.lineup: |
    Conocí a un ladrón de joyas, cielo. Cuando los mueve {motive}, no se ponen nada con {obstacle}.
  fact.hunch.trail: |
    Si el motivo fue {motive}, esa cerradura no se abrió con nada que tenga restos de {obstacle}. Que lo anote el señor Nidd.
