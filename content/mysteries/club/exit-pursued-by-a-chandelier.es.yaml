title: Mutis, con lámpara detrás
deed: el atentado fallido
opening: La lámpara de cristal cayó anoche sobre la mesa uno, en la gala electoral del alcalde, cuatro segundos después de que él se levantara a quejarse de las vistas. Alguien había manipulado la cadena. Enfrente, en el clausurado teatro Orfeo, el viejo apuntador Ferrule oyó el estruendo y cree que ha empezado la temporada.
meanwhile: Ha llamado el alcalde por lo de la lámpara. Quiere la misma mesa la semana que viene, ahora que tiene vistas.
means: [la lima redonda, la llave de tubos, el cortafrío, la sierra de marquetería, el martillo de carpintero, el gato del auto]
summing_up: |
  «Uno de ustedes», dice Sal, y lo demás le sale de corrido. «{findings}»
  Un foco, sin engrasar desde 1931, gira y se atasca sobre {innocent}. Conmoción. Ferrule le da una patada al foco. Para cubrir la espera, entra un Mensajero. «¡Señores! {secret}» Mutis, a lavar platos.
  Sal, desde el proscenio: «{cleared}»
  Silencio. A alguien se le ha pasado el pie. «Fui yo», apunta Ferrule. Nada. «Fui yo», sisea, con la voz que llevó hasta el final a tres Tenorios borrachos. No hay quien lo resista, y una voz responde desde la sombra. «{confession}»
  El foco llega, tarde, hasta **{who}**. Sal, entre truenos: «¡Sepan todos que el móvil fue {motive}! {reason}»
  Epílogo del alcalde, que ahora recuerda haber atrapado la lámpara al vuelo. Promete acabar con los secretos, empezando por los ajenos. «{other}»
  El público reclama al apuntador. Ferrule sale a la luz por primera vez en cincuenta años, abre la boca y se queda en blanco. «Gracias», le sopla Sal, desde debajo de la mesa.
terms:
  passage: la pasarela de las luces
  meal: la cena de los donantes
  parcel: caja de votos
  parcels: cajas de votos
  building: el teatro clausurado
rooms:
  - { name: el salón de actores, label: Salón }
  - { name: el cuarto de los músicos, label: Músicos }
  - { name: la taquilla, label: Taquilla }
  - { name: el cuarto de utilería, label: Utilería }
  - { name: el taller de telones, label: Telones }
  - { name: el camerino de la diva, label: Camerino }
  - { name: el cuarto de los trajes, label: Trajes }
  - { name: el ambigú, label: Ambigú }
  - { name: el cuarto de los truenos, label: Truenos }
statements:
  - { title: "Entran testigos, por separado", type: transcript }
  - { title: Con apuntador bajo la mesa, type: transcript }
  - { title: Garabateado en folletos electorales, type: note }
  - { title: "Acto segundo, según Ferrule", type: document }
  - { title: "Para el alcalde, en letra grande", type: report }
  - { title: Registro de la entrada de artistas, type: log }
  - { title: "Apartes, barriendo cristales", type: transcript }
  - { title: Papeletas con algo que añadir, type: note }
  - { title: Las críticas del día siguiente, type: report }
  - { title: "Jurado a cielo abierto, por si acaso", type: document }
  - { title: "Parlamentos, del cuaderno de escena", type: log }
  - { title: "Lectura de mesa, sin sentimiento", type: transcript }
lists:
  happenings: |
    el gemido del contribuyente
    la canción de la victoria
    el berrido del bebé
    el chiste del tesorero
    el desgarrón de la pancarta
    la subasta de la tarta
    la entrada del burro
  chores: |
    las chapas de campaña
    los bebés de repuesto
    la banda del alcalde
    los donativos
    los carteles
    los vítores de alquiler
    el estrado
    los sombreros de paja
  obstacles.times: |
    el debate del alcantarillado
    el ensayo de apretones
    el desfile del progreso
    el simulacro de votación
  obstacles.plan: |
    un balcón de cartón
    una calavera de yeso
    un contrapeso colgando
    un murciélago
  obstacles.liar: |
    el Comité de Reelección
    la Liga Salvemos el Orfeo
    la Bancada Opositora
    el Sindicato de Faroleros
  obstacles.lineup: |
    un arnés de vuelo por dentro
    una mala crítica en el forro
    un bolsillo lleno de votos viejos
    una barriga postiza cosida dentro
  obstacles.trail: |
    tizne
    sangre de utilería
    cola de carteles
    crema desmaquillante
reasons:
  debt: Ibas vendiendo los cristales uno a uno para pagar lo que debes, y colgando caramelos. El lunes tocaba limpiarla. En el alcalde ni pensaste.
  revenge: El alcalde lleva tres elecciones prometiéndole un farol a tu calle. Decidiste que él tuviera lámpara primero.
  love: Tu único beso te lo dieron en el gallinero del Orfeo, y el alcalde ha firmado la orden de convertirlo en estacionamiento.
  blackmail: El alcalde tiene un expediente tuyo, y cada elección te sale más caro. Este año quería que fueras de puerta en puerta.
  pride: El alcalde te ha dado la mano diecinueve veces, y las diecinueve ha dicho que mucho gusto en conocerte. Querías dejarle huella.
  ticket-out: El otro candidato te prometió la delegación municipal en Honolulu. Iba treinta puntos por detrás, y solo viste una forma de acortar distancias.
  family: Tu abuelo lleva doce años muerto, y ha votado por ese hombre en todas las elecciones. Te pareció que merecía descansar.
  fame: En el Orfeo te dijeron que contigo nunca se vendría abajo la sala. Pensaste empezar por la lámpara.
lines:
  suspects: |
    Personajes del drama: {list}. El Villano está entre ellos, y ha pedido no figurar como tal.
  oddity: |
    Un espontáneo grita algo desde el gallinero. {speech} Ferrule hojea el libreto como loco, pero eso no viene.
    Entra una Trama Secundaria, sin que la llamen. {speech} Sal la echaría, pero ya ha cobrado.
  title.times: |
    Entrada a destiempo
  scene.times: |
    Un club nocturno, en ruinas. Entra {A}, con {B} detrás, pisando cristales. Arriba, {passage}, adonde alguien subió a manipular la cadena. Sal abre la boca. «Mas ¿a qué hora?», sopla Ferrule desde debajo de una mesa. «A eso iba», dice Sal.
  found.times: |
    Sal, aparte: «**{Answer}**». Tanto esmero con la cadena, para que luego el primer actor se saliera de su marca. Casi le da lástima.
  title.plan: |
    Ruido entre bastidores
  scene.plan: |
    La acción pasa a otro lugar: {building}, en una de cuyas salas se ocultó el villano. Mas ¿en cuál? Ferrule, que esperaba un villano desde 1931, lamenta no haber quitado el polvo. «Adelante, nada temo», apunta. «Eso táchelo», dice Sal.
  found.plan: |
    Chirría una puerta: **{answer}**. Dentro, un eslabón dorado, tendido donde mejor le da la luz. Un trueno, sin explicación.
  title.liar: |
    Un papel con frase
  scene.liar: |
    Entran los Ciudadanos, que trabajaron en la gala, sacándose cristales del pelo. Hablan. Ferrule escucha con los ojos cerrados, sufriendo. Tras cincuenta años de apuntador, reconoce a un mal actor. Aquí hay uno, y cobra.
  found.liar: |
    **{Answer}** se queda en blanco y confiesa, en un rincón donde solo ustedes oyen. El papel llegó por correo con la paga, de autor anónimo. Mutis, sin aplausos.
  title.lineup: |
    El traje del villano
  scene.lineup: |
    En escena, un perchero de {outfits}, restos del último fracaso del Orfeo. El villano lució uno encima de la lámpara, y así la prenda tuvo su primer lleno. «Ay, yo conozco ese atuendo», susurra Ferrule. Sal le pregunta si es verdad. Él dice que no, que es la frase de ella.
  found.lineup: |
    **{Answer}** tintinea en su percha. Cae un solo cristal, que rueda hasta las candilejas, sobreactuando todo el camino.
  title.trail: |
    La utilería
  scene.trail: |
    Las herramientas para montar el estrado llegaron en {parcels}, que al alcalde le sobran. Las cajas van y vienen por el escenario. Con una herramienta se forzó la cadena, y ahora todas las cajas están llenas de votos del mes que viene. «Oh, traición», sugiere Ferrule.
  found.trail: |
    Foco sobre **{answer}**, con una mota dorada de la cadena. Por cuatro segundos no logró lo que nunca han podido los votantes.
  title.finale: |
    Telón
  scene.finale: |
    Toda la compañía, sentada a lo que queda de la mesa uno. Nadie le quita ojo al techo. Sal se adelanta, y descubre que no sabe cómo empezar. Larga pausa. Mira bajo el mantel. «Uno de ustedes», sopla Ferrule, con lágrimas en los ojos.
  paper.plan: |
    El Orfeo, según un viejo programa
  paper.start: |
    El escrutinio del carpintero, caja por caja
  paper.end: |
    A lápiz, en el libreto del apuntador
  fact.times.at: |
    La secretaria del alcalde levanta acta de todo, y anotó {x} a {time}.
  fact.times.gap: |
    El alcalde empezó a darme la mano durante {x} y me la soltó {gap} después, durante {y}.
    Una promesa electoral dura {gap}. Oí hacer una durante {x}, y caducó justo durante {y}.
  fact.times.before: |
    Durante {x} yo aún no tenía decidido el voto. Más tarde, durante {y}, ya estaba en contra.
  fact.times.between: |
    Del susto ya no sé en qué orden van {y} y {z}, pero {x} cayó en algún punto intermedio.
  fact.times.cover: |
    El culpable estaba en {passage} justo durante {x}. Fue cuando me cayó polvo dorado en la copa.
  fact.times.watch: |
    La política me hace mirar al cielo. Vigilé {passage} desde {x} hasta que acabó {y}, y no pasó nadie.
  fact.times.glance: |
    Durante {x} yo admiraba la lámpara, con {passage} a plena vista. No había nadie.
  fact.rooms.next: |
    Una vez fui figurante en el Orfeo. Desde {y}, haces mutis hacia el {way} y entras directamente en {x}.
    Ferrule lo diría en verso, pero en prosa: desde {y}, {x} queda justo al {way}.
  fact.rooms.further: |
    He visto los planos de derribo del alcalde. {X} queda más al {way} que {y}.
  fact.rooms.beside: |
    {X} comparte pared con {y}. El fantasma del Orfeo la usa de atajo.
  fact.rooms.corner: |
    {X} hace esquina. Tiene carteles del alcalde en sus dos paredes exteriores.
  fact.earshot.in: |
    Yo estaba en {x}. Buscaba un techo sin cristalería.
  fact.earshot.next: |
    Yo saludaba a un público imaginario, en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Tenía al culpable pared con pared, repitiendo «Cuatro segundos» una y otra vez.
  fact.earshot.far: |
    En ese teatro se oye hasta un suspiro, y juro que el culpable no estaba en ninguna sala pegada a la mía.
  fact.earshot.from: |
    Oí al culpable llevarse por delante un decorado, en algún lugar más al {way} que yo.
  fact.liar.did: |
    {who} atendió {x}, y el alcalde se llevó el mérito.
    ¿Cómo era mi frase? Gracias, señor Ferrule. {who} tuvo a su cargo {x}.
    En el papel de atender {x}: {who}.
    La alcaldía le confió {x} a {who}. Sin votación.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}. Ni como suplente.
  fact.liar.before: |
    El alcalde besaba a todo el que entraba en {meal}, y a {x} le tocó antes que a {y}.
    Por orden de aparición, {y} entró en algún momento después de {x}.
    Entra {x}. Pasa el tiempo. Entra {y}.
    En la carrera hacia {meal}, {y} quedó por detrás de {x}, y ha reconocido la derrota.
  fact.lineup.lacks: |
    La lámpara, que en paz descanse, lo iluminaba de maravilla. El traje no tenía {x}.
  fact.lineup.either: |
    Vi al villano a través de doscientos cristales. Su traje tenía {x} o {y}, y puede que las dos cosas.
  fact.lineup.not-both: |
    El traje del villano no tenía a la vez {x} y {y}. Hasta en el Orfeo habría sido sobreactuar.
  fact.lineup.like: |
    Yo vi dos veces aquel fracaso, y digo que el disfraz tenía {count} en común con {x}.
  fact.hands.swap: |
    {y} y yo nos cambiamos las {parcels}. En este distrito es tradición.
    Soltamos las cajas para aplaudir al alcalde, y {y} y yo recogimos cada cual la que era de la otra persona.
    Entra {y}, con una caja. Intercambiamos las cajas. Hago mutis.
    {y} y yo nos cambiamos las cajas a una seña del acomodador, por no estropear la escena.
  fact.hands.end: |
    Cesan los cambios. {x} deja su {parcel}. Entra el culpable, y la abre.
  fact.shelf.swap: |
    Un tipo de la alcaldía me hizo intercambiar las {parcels} que había en {x} y en {y}. Dijo que era lo normal.
    Cambié entre sí las cajas que había en {x} y en {y}. Nunca había influido tanto en unas elecciones.
    Todo mi papel era intercambiar las cajas que había en {x} y en {y}. Creo que lo bordé.
    Cambié entre sí las cajas que había en {x} y en {y}. Reforma electoral, lo llamo.
  fact.shelf.end: |
    Se hace el último movimiento. El culpable cruza hasta {x} y abre la {parcel} que hay allí. Oscuro.
  fact.motive.either: |
    Ferrule le pregunta a todo el mundo qué mueve a su personaje. El motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Nadie traga al alcalde, pero el motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    Oí un monólogo tras el telón, y por eso sé que {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    La alcaldía dice que a {x} le mueve {motive}, y la oposición, que a {y} le mueve {other}. Una miente, y la otra, milagro, no.
  fact.motive.before: |
    Ferrule anunciaba cada nota con un «Carta, señora». La de {x} llegó en algún momento antes que la de {y}.
  fact.motive.next: |
    La nota de {x} le dio el pie a la de {y}, que entró justo después.
  fact.check.times: |
    Libreto del apuntador: {obstacle} alza el telón justo antes de {x} y lo baja justo después de {y}.
    Según el acta de campaña, {obstacle} tuvo dos mandatos: {x} y {y}. No ocupó ningún otro cuarto de hora.
  fact.check.plan: |
    Acotación: en {x} y en {y} hay {obstacle}. En las demás salas, no.
    El informe municipal de derribo anota {obstacle} solo en {x} y en {y}. Ferrule se lo sabe de memoria.
  fact.check.liar: |
    Reparto: {x} y {y}, que están en {obstacle}. Ningún otro testigo lo está.
    La alcaldía ha contado, sin repetir a nadie, a los testigos que están en {obstacle}: {x} y {y}, y se acabó.
  fact.check.lineup: |
    La hoja de vestuario indica {obstacle} para {x} y {y}. Ningún otro traje lleva eso.
    La única crítica de aquel fracaso era exacta: solo {x} y {y} tienen {obstacle}, y no basta.
  fact.check.trail: |
    Luz sobre las herramientas. Hay restos de {obstacle} en {x} y en {y}, y en ninguna otra. Murmullos.
    Tras el recuento, las herramientas con restos de {obstacle} siguen siendo solo dos: {x} y {y}.
  fact.guess.times: |
    Si la obra fuera mía, tocarían la cadena durante {obstacle}. Pero es solo una suposición.
  fact.guess.plan: |
    Paréceme que el villano acechó en una sala con {obstacle}. Ferrule dice que paréceme es que no lo sé.
  fact.guess.liar: |
    Estoy improvisando, pero supongo que quien miente está en {obstacle}.
  fact.guess.lineup: |
    Supongo que el villano llevaba algo con {obstacle}. Es mi voto, y ya saben lo que vale aquí un voto.
  fact.guess.trail: |
    Mi sondeo da restos de {obstacle} en la herramienta del delito. Aquí los sondeos fallan mucho.
  fact.hunch.times: |
    Para esto no necesito apuntador: un villano a quien mueve {motive} jamás tocaría esa cadena durante {obstacle}.
  fact.hunch.plan: |
    Si el móvil es {motive}, quien tira una lámpara no se esconde en una sala con {obstacle}. No va con el personaje.
  fact.hunch.liar: |
    Cuando el móvil del drama es {motive}, el villano no soborna a nadie que esté en {obstacle}. Ya he visto esta obra.
  fact.hunch.lineup: |
    Nadie a quien mueva {motive} va contra un alcalde con un traje que tenga {obstacle}. Apúntelo, Ferrule.
  fact.hunch.trail: |
    Un villano cuyo motivo es {motive} jamás usa una herramienta con restos de {obstacle}. No es su utilería.
