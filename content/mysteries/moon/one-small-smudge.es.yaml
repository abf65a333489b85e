title: Un pequeño borrón para el hombre
deed: el acto vandálico
opening: La primera huella en la Luna se guarda ahora bajo techo, tras un cristal, para las visitas. Anoche, durante la apertura nocturna, alguien levantó el cristal y le puso deditos. Por desgracia, tenemos alojado a un crítico de arte. Se llama Lucian Kemble, y opina que es un hito.
meanwhile: Una escuela de la Tierra ha pedido una foto de la huella. He dicho que está nublado.
means: [el pincel, la cucharita, la pala de muestras, el cepillo de dientes, el lápiz táctil, el tee de golf]
summing_up: |
  Reparto audioguías. «Pieza uno, Deditos», dicen, con mi voz de museo. «{findings} La obra es una meditación sobre {motive}. Giren ahora a la izquierda para ver la pieza dos, El artista».
  Hay un arrastrar de pies largo y culto. Le he dado a cada cual una izquierda distinta, y acaban en corro alrededor de una persona.
  «No se mueva, que está usted en exposición», le dice su audioguía, muchísimo más alto que las demás. «{reason}»
  El señor Kemble se abre paso hasta la primera fila, y baja el ramo. «¿**{who}**? Pero usted no puede ser un genio. Nos hemos cruzado por el pasillo».
  Toma la palabra la nueva promesa del arte. «{confession}» El señor Kemble le pone dos estrellas, las dos por la iluminación. Con el disgusto se sienta sobre su audioguía, que salta a la pista adicional. «{secret}» El señor Kemble se tambalea. «Eso», murmura, «eso sí es arte», y sale corriendo con las flores.
  No se informa a la Tierra, y las visitas se duplican. {A} se turna con {B} junto al cordón, para explicar que las botas eran muy finas.
terms:
  passage: la pasarela de visitas
  meal: la recepción del museo
  parcel: caja de regalo
  parcels: cajas de regalo
  building: el centro de visitantes
rooms:
  - { name: la tienda de recuerdos, label: Tienda }
  - { name: el ropero, label: Ropero }
  - { name: el cine, label: Cine }
  - { name: el Salón de las Botas, label: Botas }
  - { name: la taquilla, label: Taquilla }
  - { name: la galería del polvo, label: Galería }
  - { name: el estudio de fotos, label: Fotos }
  - { name: la sala de juegos, label: Juegos }
  - { name: la sala de mapas, label: Mapas }
statements:
  - { title: Del libro de visitas, type: note }
  - { title: "Audioguía, fuera de guion", type: transcript }
  - { title: El señor Kemble reseña a los testigos, type: report }
  - { title: Sin título (rotulador sobre pizarra), type: whiteboard }
  - { title: Una postal de la tienda del museo, type: letter }
  - { title: "Grupo: ¿Pero Esto Es Arte?", type: chat }
  - { title: Toque aquí para oír a un testigo, type: screen }
  - { title: Cartelas de la exposición, type: log }
  - { title: Murmurado tras el cordón, type: transcript }
  - { title: Catálogo de comentarios recientes, type: report }
  - { title: Con dos estrellas de Kemble al margen, type: note }
  - { title: "Historia oral, etapa de los deditos", type: log }
lists:
  happenings: |
    el atasco del torniquete
    el alud de postales
    la caída de la figura de cera
    la rifa de recuerdos
    la foto de la excursión
    el rugido del cohete de juguete
    el aviso del guante perdido
  chores: |
    el cordón de terciopelo
    el libro de visitas
    los cubrezapatos
    los focos
    los cubitos de queso
    los folletos
    el frasco de donativos
    el felpudo
  obstacles.times: |
    la visita guiada
    la conferencia sobre suelas
    la recreación del alunizaje
    el taller de moldes
  obstacles.plan: |
    un astronauta de cartón
    una vitrina parlante
    un mural escolar
    una máquina de medallitas
  obstacles.liar: |
    el Patronato de la Huella
    la Sociedad Descalza
    el Comité del Segundo Paso
    el Gremio de Guías
  obstacles.lineup: |
    un antirrobo de la tienda
    una audioguía incorporada
    alfileres del museo por dentro
    la firma de un crítico por dentro
  obstacles.trail: |
    yeso
    limpiacristales
    talco para pies
    tinta de sellar
reasons:
  homesickness: Es la única huella que tenemos, y lleva bota. Usted quería ver una que pareciera de playa.
  revenge: En primavera usted pisó un poco más allá del cordón, y le riñeron delante de toda una excursión. La huella no movió un dedo.
  rivals-money: Le pagó una marca de sandalias. El anuncio ya está contratado, y dice que el astronauta habría ido más cómodo.
  love: Alguien de la Tierra le dijo que usted nunca se fija en los pequeños detalles. Son los dedos de esa persona, y los hizo de memoria.
  boredom: Es el único espectáculo en cuatrocientos mil kilómetros, y es un hoyo. Algo tenía que pasarle.
  science: Sospechaba que nadie mira de verdad lo que hay en los museos. Calculó seis años hasta que alguien lo notara, y le hemos arruinado el estudio.
  dare: El reto era dejar huella en la historia, y no había más historia a mano.
  book-deal: "La obra de su vida es Alunizaje descalzo: lo que nos ocultaron. La editorial preguntó si había alguna prueba."
lines:
  suspects: |
    La pieza no lleva firma, pero es sin duda de una sola mano. El catálogo recoge todas las atribuciones posibles: {list}.
  oddity: |
    El señor Kemble cree haber descubierto una obra de arte en vivo. {speech} Le digo al crítico que aquí vivimos así. «Valiente», dice. Cuatro estrellas y media.
  title.times: |
    Este dedito compró un huevo
  title.plan: |
    El retiro del artista
  title.liar: |
    Notas al pie
  title.lineup: |
    Retrato del artista
  title.trail: |
    Técnica mixta
  title.finale: |
    Con el dedo acusador
  scene.times: |
    La huella aguantó décadas, hasta que alguien cruzó de puntillas {passage}. Yo necesito la hora para el parte de daños. El señor Kemble, para la cartela. «Una obra hay que fecharla», dice. A la velada le da tres estrellas.
  scene.plan: |
    El vándalo se retiró a una de las salas que tiene {building}. El señor Kemble la llama «el taller», y quiere enviarla a Venecia, con el aire incluido. Necesita saber cuál hay que serrar. Mi plano le parece «poco original». Dos estrellas.
  scene.liar: |
    Al vándalo le ha salido un partidario. Alguien que asistió a {meal} ha cobrado por retocar los hechos. El señor Kemble dice que todo testimonio es ficción, y le da cuatro estrellas sin oírlo. Les ruego que sean menos sofisticados.
  scene.lineup: |
    Varios visitantes vieron a alguien inclinado sobre el cristal, con uno de los {outfits} de repuesto, y lo tomaron por parte de la exposición. Uno se hizo una foto a su lado, salió parpadeando y la borró. «El artista como ausencia», dice el señor Kemble. Cinco estrellas.
  scene.trail: |
    Varios objetos que habían viajado al espacio iban a venderse como recuerdo, cada uno en su {parcel}. Las cajas se mezclaron, y el vándalo abrió una. El señor Kemble ha reseñado el lazo. «Tímido». Una estrella.
  scene.finale: |
    He colocado a los sospechosos alrededor de la huella, tras el cordón, donde todos procuran no mirarle los pies a nadie. El señor Kemble ha traído un ramo para el artista. Yo he traído la denuncia.
  found.times: |
    Eran **{answer}** cuando aparecieron los deditos. Son el accidente geográfico más joven de la Luna, y el único con uñas.
  found.plan: |
    El vándalo se escondió en **{answer}**. Hay treinta dedos de práctica en la pared. Se nota cómo va ganando soltura.
  found.liar: |
    Quien ha metido la pata es **{answer}**. Su declaración es una falsificación, y ni siquiera se parece.
  found.lineup: |
    Era **{answer}**. Tiene polvo histórico por toda la pechera. Ese polvo ha esperado cuatro mil millones de años, y ahora va a la lavadora.
  found.trail: |
    Los deditos se hicieron con **{answer}**. No debería decirlo, pero sacar semejante meñique con eso requiere verdadero talento.
  paper.plan: |
    Plano para visitantes (usted no está aquí)
  paper.start: |
    Cajas de regalo, según catálogo
  paper.end: |
    Desembalado por el artista
  fact.times.at: |
    Me sellaron la entrada durante {x}, y el sello marca {time}.
  fact.times.gap: |
    Empecé la audioguía con {x} y terminó con {y}. Dura exactamente {gap}.
    Mi pase empezó a valer con {x} y caducó con {y}. Te dan justo {gap}.
  fact.times.before: |
    He dividido la velada en periodos, y {x} ocurrió en algún momento antes que {y}.
  fact.times.between: |
    En mi cronología, {x} va en algún punto entre {y} y {z}. Cuál de estas dos cosas fue antes, la historia no lo dice.
  fact.times.cover: |
    Justo durante {x} oí al vándalo en {passage}, dando un pequeño paso tras otro.
  fact.times.watch: |
    Creí que {passage} era una obra, y la admiré desde {x} hasta {y} inclusive. No pasó nadie.
  fact.times.glance: |
    Durante {x} yo dibujaba {passage}, y no había en ella nadie que dibujar.
  fact.rooms.next: |
    Desde {y}, sigue los piececitos pintados una sala hacia el {way} y estarás en {x}.
    La audioguía tiene razón: desde {y}, {x} queda justo al {way}.
  fact.rooms.further: |
    He hecho el recorrido cinco veces. {X} está más al {way} que {y}.
  fact.rooms.beside: |
    Cuelgas un cuadro en {x} y el clavo asoma en {y}. Comparten pared.
  fact.rooms.corner: |
    {X} ocupa una de las cuatro esquinas. Es el dato más interesante del folleto.
  fact.earshot.in: |
    En ese momento yo estaba en {x}, leyendo todas las cartelas.
  fact.earshot.next: |
    Yo descansaba de tanto museo en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Oí al vándalo contar hasta cinco, pared con pared conmigo.
  fact.earshot.far: |
    Yo guardaba un silencio de museo, y te aseguro que el vándalo no estaba pared con pared conmigo.
  fact.earshot.from: |
    El vándalo recitaba lo de los deditos en algún lugar más al {way} que mi sala.
  fact.liar.did: |
    {who} tuvo a su cargo {x}, con credencial al cuello y todo.
    Hay una plaquita que agradece a {who} haber atendido {x}.
    {who} atendió {x}. Ahora se dice “comisariar”.
    El señor Kemble dio dos estrellas a {who} por atender {x}.
  fact.liar.did-not: |
    Diga lo que diga el catálogo, {who} no tuvo a su cargo {x}.
  fact.liar.before: |
    {x} pasó el torniquete de {meal} en algún momento antes que {y}.
    Cuando llegó {y}, {x} ya estaba allí, asintiendo ante un cuadro.
    {y} siguió las huellas de {x}: llegó en algún momento después.
    {x} llegó antes que {y}, así que pertenece a la primera época.
  fact.lineup.lacks: |
    Examiné la figura como si fuera una estatua, y no tenía {x}.
  fact.lineup.either: |
    Como composición, el vándalo tenía {x} o {y}, y puede que las dos cosas.
  fact.lineup.not-both: |
    La figura no tenía a la vez {x} y {y}. El artista supo contenerse.
  fact.lineup.like: |
    Si expones juntos el traje del vándalo y {x}, un entendido les verá {count} en común.
  fact.hands.swap: |
    {y} y yo intercambiamos las {parcels}. Con esos lazos, era feo no hacerlo.
    Intercambié mi caja con {y}. Los recuerdos ajenos siempre parecen mejores.
    Le di mi caja a {y} y me quedé con la suya. El señor Kemble lo llamó diálogo.
    Intercambiar cajas con {y} fue mi primera performance.
  fact.hands.end: |
    Tras el último cambio, {x} tenía la caja que abrió el vándalo. En arte se llama procedencia.
  fact.shelf.swap: |
    Intercambié las cajas que había en {x} y en {y}. Al conjunto le faltaba tensión.
    Las cajas que había en {x} y en {y} cambiaron de sitio entre sí cuando renové la exposición.
    El señor Kemble me vio intercambiar las cajas que había en {x} y en {y}. Tres estrellas.
    De puntillas, pasé a {y} la caja que había en {x}, y viceversa.
  fact.shelf.end: |
    Con el montaje ya definitivo, el vándalo abrió la {parcel} que había en {x}.
  fact.motive.either: |
    He repasado el libro de visitas, y el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Recorriendo un museo se conoce a la gente. El motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    En una galería se oye cada susurro. O a {x} o a {y} le mueve {motive}.
  fact.motive.just-one: |
    Según una escuela, a {x} le mueve {motive}. Según otra, a {y} le mueve {other}. Acierta exactamente una.
  fact.motive.before: |
    Las notas venían en postales de la huella. La de {x} llegó en algún momento antes que la de {y}.
  fact.motive.next: |
    La nota de {y} llegó pisándole los talones a la de {x}. Fue justo la siguiente.
  fact.check.times: |
    El señor Kemble reseña {obstacle}: «Abarca {x} y {y}, y ningún otro cuarto de hora. Obra menor».
    Las entradas prueban que {obstacle} duró desde justo antes de {x} hasta justo después de {y}, y no más.
  fact.check.plan: |
    Del catálogo: el público puede admirar {obstacle} en {x} y en {y}, pero en ninguna otra sala.
    Solo {x} y {y} contienen {obstacle}. El señor Kemble lo llama díptico.
  fact.check.liar: |
    Quien está en {obstacle} entra gratis. Entre los testigos, eso vale para {x} y {y}, y nadie más.
    {x} y {y} son los únicos testigos que están en {obstacle}. «Una corriente menor», dice el señor Kemble.
  fact.check.lineup: |
    El señor Kemble ha visto todos los {outfits}: solo {x} y {y} tienen {obstacle}. Una estrella a cada uno.
    Cartela: «{X} y {y}, únicos {outfits} conocidos con {obstacle}».
  fact.check.trail: |
    Restauración informa de que hay {obstacle} en {x} y en {y}, y en ninguna otra pieza.
    Solo {x} y {y} tienen restos de {obstacle}. El señor Kemble lo llama pátina.
  fact.guess.times: |
    Yo de arte no entiendo, pero fecharía esos deditos durante {obstacle}.
  fact.guess.plan: |
    Los artistas necesitan inspiración. Quizá este se escondió en una sala con {obstacle}.
  fact.guess.liar: |
    Igual meto la pata, pero sospecho que quien mintió está en {obstacle}.
  fact.guess.lineup: |
    Si yo pintara al vándalo, de pura imaginación, le pondría un traje con {obstacle}.
  fact.guess.trail: |
    Es solo mi interpretación, pero sospecho que lo que hizo los deditos tiene restos de {obstacle}.
  fact.hunch.times: |
    Nadie a quien inspire {motive} esculpe deditos durante {obstacle}. Acabo de leerme toda la historia del arte.
  fact.hunch.plan: |
    Un vándalo cuya musa es {motive} no pone un pie en una sala con {obstacle}. Ni un dedo.
  fact.hunch.liar: |
    Un artista al que inspira {motive} jamás le encarga una mentira a quien esté en {obstacle}. Me doy cinco estrellas.
  fact.hunch.lineup: |
    Lo sostengo a pie firme, y sin pies: ningún vándalo al que mueva {motive} se viste con algo que tenga {obstacle}.
  fact.hunch.trail: |
    Un escultor cuyo motivo es {motive} jamás usa un útil con restos de {obstacle}. Y no es cuestión de gustos.
