title: Un asunto pegajoso
deed: el fraude de la mermelada
opening: Las candidatas a Mejor Mermelada de Frambuesa se juzgan a ciegas, y se guardan bajo llave. La víspera de la feria abrieron el armario, y el primer premio ha sido para un frasco del supermercado, con el precio puesto. Hemos reclamado a Atención al Cliente, y nos ha tocado Darren.
meanwhile: La jueza de las mermeladas se ratifica en su fallo, y ha preguntado en qué pasillo.
means: [el cuchillo de mantequilla, el destornillador, la aguja de tejer, la espátula, el pincho de la carne, la palanca de neumáticos]
summing_up: |
  «En pocas palabras», dice Darren, «¿cuál es su incidencia?». La señora Banerjee se lo explica. «{findings}» Darren pregunta si ha probado a descartar cosas. La señora Banerjee cierra los ojos. «{cleared}»
  «Genial», dice Darren. «Necesito dos respuestas de seguridad». El pueblo da la primera a coro. «{secret}» Darren dice que perfecto, y el pueblo da la segunda. «{other}»
  «Verificado», dice Darren. «Lamentablemente, esto solo puedo tratarlo con el titular del delito. No se retire».
  Suena «Para Elisa», con flauta andina. A los cincuenta minutos, alguien tritura su galleta, sale de la fila dando tumbos y agarra el teléfono. «{confession}»
  «¡Gracias, **{who}**!», dice Darren. «¿Motivo de la compra?». «Ponga que fue por {motive}», dice la señora Banerjee, y le habla aparte al titular. «{reason}» Darren pone Otros.
  Luego Darren dice, con otra voz, que hoy es su último día, que somos los únicos que nunca le han colgado, y que él también hace algo de mermelada. Le hemos mandado la hoja de inscripción.
  El supermercado también vuelve a presentarse. Nos escribe para comunicarnos que se ha abierto nuestra incidencia.

terms:
  passage: la senda de los frutales
  meal: la merienda de los concursantes
  parcel: olla
  parcels: ollas
  building: la casa rural

rooms:
  - { name: el solárium, label: Solárium }
  - { name: la sala de la tele, label: Tele }
  - { name: el cuarto doble, label: Cuarto doble }
  - { name: el cuarto de las literas, label: Literas }
  - { name: el cuarto del jacuzzi, label: Jacuzzi }
  - { name: el cuarto de las botas, label: Botas }
  - { name: la sauna, label: Sauna }
  - { name: la sala de los dardos, label: Dardos }
  - { name: el cuarto de las bicis, label: Bicis }

statements:
  - { title: Chat en directo con Darren, type: chat }
  - { title: Llamadas que nos importan mucho, type: log }
  - { title: Darren nos lo lee de nuevo, type: transcript }
  - { title: Escrito en etiquetas de mermelada, type: note }
  - { title: Elevado a la jefa de Darren, type: report }
  - { title: "Hoja de reclamaciones, al dorso", type: document }
  - { title: Dicho entre cucharada y cucharada, type: transcript }
  - { title: En la pizarra de las conservas, type: chalkboard }
  - { title: Por detrás de un recibo larguísimo, type: note }
  - { title: Encuesta de satisfacción, type: report }
  - { title: Con la música de espera de fondo, type: transcript }
  - { title: Reducido a fuego lento para la jueza, type: document }
lists:
  happenings: |
    el reventón del colador
    el susto por los vapores del chutney
    la entrega del azúcar
    la bronca por las pepitas
    el alud de ciruelas
    el estallido de una tapa
    el derrame de melaza
  chores: |
    las etiquetas
    la tela de cuadros
    las cucharillas
    las trampas para avispas
    la venda de la jueza
    las galletas saladas
    las blondas
    las cuotas
  obstacles.times: |
    la charla sobre la pectina
    el juicio a la compota
    el pesaje de las grosellas
    el taller de tapas
  obstacles.plan: |
    un corazón de mimbre
    un cuenco de piedras pintadas
    un perro de porcelana
    un cartel que dice Relájate
  obstacles.liar: |
    el Frente Sin Pepitas
    el Sector Blando
    el Bloque del Chutney
    el Comando Ciruela
  obstacles.lineup: |
    una etiqueta antirrobo dentro
    un bolsillo secreto sellado con cera
    un forro de gasa de colar
    pepitas de frambuesa en las costuras
  obstacles.trail: |
    vinagre
    sirope de saúco
    cera de abeja
    nata

reasons:
  revenge: "Una vez presentó usted una mermelada, y la jueza anotó: “Sabe a comprada”. Ha esperado mucho tiempo para comprobar si de verdad las distingue."
  love: Desde marzo compra un frasco al día, solo para pasar por la caja cuatro. En algún sitio había que meterlos, y en su casa ya no caben.
  promised-favour: Prometió entregar la mermelada de una vecina, y se la comió por el camino. Algo había que meter en el armario, y ni se le ocurrió que ganaría.
  bet: La apuesta era de veinte libras si la jueza no lo notaba, y el doble si dejaba el precio puesto. Usted nunca ha sabido resistirse a una oferta.
  envy: A todo el mundo le cuaja la mermelada. La suya la han confundido con refresco, y quería que los demás supieran lo que es perder.
  exhaustion: Llevaba tres noches removiendo, y se le pegó. Miró lo que quedaba, y recordó que el supermercado reparte a domicilio.
  house-prices: Usted anuncia su casa como cuna de una mermelada premiada. Hoy venían a verla, y usted nunca había ganado nada, ni hecho mermelada.
  family-feud: Sus primos heredaron la receta de la abuela, y ganan con ella desde entonces. Usted siempre supo dónde la compraba la abuela.

lines:
  suspects: |
    Darren sabe que el frasco se compró con una de estas cuentas: {list}. No puede decirnos cuál, pero asegura que todas son muy importantes para él.
  oddity: |
    «Los clientes que denunciaron este delito también se fijaron en esto», escribe Darren. «{speech} ¿Le ha resultado útil?».
    Mientras nos tenían en espera, nos ha sobrado tiempo para mirar por la ventana y atar cabos. {speech}
  title.times: |
    El punto de cuajado
  title.plan: |
    Con derecho a cocina
  title.liar: |
    Puede contener trazas
  title.lineup: |
    Marca blanca
  title.trail: |
    Artículo no identificado
  title.finale: |
    Pasen por caja
  scene.times: |
    «¡Hola, Little Dunnock! Lamentamos que haya ganado con uno de nuestros productos», escribe Darren. No puede tramitar nada sin la hora del incidente. Al armario solo se llega por {passage}, y por allí todo el mundo miraba el termómetro.
  scene.plan: |
    El culpable se alojó sin reserva en {building}, y lo dejó todo pegajoso. La dueña piensa cobrarle la habitación, mínimo dos noches, y necesita saber cuál poner en la factura. Darren pregunta si hemos probado el buscador de tiendas.
  scene.liar: |
    Darren informa de que le han regalado seis mil puntos, sin remitente, a alguien que ayudó ayer con las mermeladas. No puede decir a quién, por protección de datos. Sea quien sea, nos está mintiendo, y se calcula que le da para una sartén.
  scene.lineup: |
    El culpable llegó al armario con uno de los {outfits} del carnaval y una bolsa reutilizable. Preguntamos si las cámaras de la tienda habían captado algo parecido. Darren dice que él no juzga a los clientes.
  scene.trail: |
    Se trajeron varios útiles para abrir frascos rebeldes, cada uno en su {parcel} con tapa. El culpable sacó uno para forzar el armario, y no ha guardado el recibo. Sin el artículo, Darren no puede abrir una incidencia.
  scene.finale: |
    Cada sospechoso recibe una galleta, y queda en espera junto a la mesa de las conservas. Delante, el frasco ganador luce su escarapela. Darren está en el manos libres, y recuerda que esta acusación puede ser grabada para mejorar el servicio.
  found.times: |
    Eran **{answer}** cuando entró el frasco. Intentamos ponerlo en el formulario de Darren, que solo ofrece «Por la mañana» y «Otros».
  found.plan: |
    La factura es por **{answer}**, donde el libro de visitas luce una huella de frambuesa. El culpable le ha puesto cuatro estrellas a la casa.
  found.liar: |
    Los puntos fueron para **{answer}**, que debió leer la letra pequeña. Equivalen a una libra con ochenta, en compras superiores a sesenta.
  found.lineup: |
    En **{answer}** aparece el recibo de un frasco de frambuesa. Había dos por uno, así que el otro sigue suelto.
  found.trail: |
    Fue **{answer}**, que encaja en la muesca del armario. Un mensaje automático pregunta si recomendaríamos el artículo a un amigo.
  paper.plan: |
    De la carpeta de bienvenida
  paper.start: |
    Contenido en el momento del envasado
  paper.end: |
    Precinto roto
  fact.times.at: |
    Durante {x} apunté la hora en un frasco, y ahí lo dice: {time}.
  fact.times.gap: |
    Mi mermelada rompió a hervir con {x} y cuajó con {y}. Eso es {gap}, ni más ni menos.
    Metí los frascos al horno durante {x}, conté {gap} de reloj y los saqué durante {y}.
  fact.times.before: |
    {X} fue en algún momento antes que {y}. Darren ya me lo ha hecho repetir tres veces.
  fact.times.between: |
    {X} quedó en algún momento entre {y} y {z}. El orden de esas dos cosas se me ha apelmazado.
  fact.times.cover: |
    Justo durante {x} oí al culpable por {passage}, con las suelas pegajosas.
  fact.times.watch: |
    Estuve limpiando fruta junto a {passage} desde {x} hasta que acabó {y}. No pasó nadie.
  fact.times.glance: |
    Durante {x} puse un platito a enfriar, de cara a {passage}. No había nadie.
  fact.rooms.next: |
    Según la carpeta de bienvenida, desde {y}, {x} queda justo al {way}. Lo pone plastificado.
    Crucé con frascos ardiendo una sola sala hacia el {way} desde {y}, y los solté en {x}.
  fact.rooms.further: |
    Una reseña se queja de que {x} está más al {way} que {y}. Es cierto, pero ¿dos estrellas?
  fact.rooms.beside: |
    {X} comparte pared con {y}. El anuncio lo llama «ambiente íntimo».
  fact.rooms.corner: |
    {X} hace esquina, así que cobran dos vistas.
  fact.earshot.in: |
    Yo estaba en {x}, esperando a que mis tapas hicieran clac.
  fact.earshot.next: |
    Yo enfriaba mis frascos en la sala justo al {way} de {who}, y no le copiaba la receta.
  fact.earshot.near: |
    Arrimé un frasco vacío a mi pared, y ahí estaba el culpable, justo al otro lado.
  fact.earshot.far: |
    El culpable no estaba pared con pared conmigo. En esa casa se oye hasta untar una tostada.
  fact.earshot.from: |
    Oí al culpable desenroscar una tapa en algún lugar más al {way} que mi sala.
  fact.liar.did: |
    {who} tuvo a su cargo {x}. Lo pone en la lista, debajo del pegote.
    La jueza le encomendó {x} a {who}, y a ese paladar no se le discute.
    Para quejas sobre {x}, pulse uno: responsable, {who}.
    ¿{X}? Esa sección la llevaba {who}.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}. En conservas, eso hay que ganárselo.
  fact.liar.before: |
    {x} ya estaba criticando la mermelada cuando entró {y}.
    {y} llegó a {meal} más tarde que {x}, porque tuvo que despegarse de una tumbona.
    A {meal} se entraba por turno, y {x} pasó antes que {y}.
    {x} entró antes que {y}. Preferentemente antes, como en las tapas.
  fact.lineup.lacks: |
    Examiné a esa figura como a un frasco rival, y no tenía {x}.
  fact.lineup.either: |
    Entre el vapor distinguí {x} o {y}. Puede que tuviera las dos cosas.
  fact.lineup.not-both: |
    El disfraz que yo vi no tenía a la vez {x} y {y}. Eso ya sería gama selecta.
  fact.lineup.like: |
    Yo siempre comparo marcas. El disfraz tiene {count} en común con {x}.
  fact.hands.swap: |
    Intercambié {parcels} con {y}, porque mi asa estaba pegajosa. La otra también.
    Una avispa se interesó por mi {parcel}, y tuve el detalle de cambiársela a {y} por la suya.
    Le di mi {parcel} a {y}, y me dio la suya. Cambios sí, dice Darren; devoluciones, no.
    ¿Mi {parcel}? Se la cambié a {y} por la suya, sin recibo.
  fact.hands.end: |
    El culpable destapó la {parcel} que tenía {x} tras el último cambio.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}. Se llama rotar el género.
    Buscando mi embudo, dejé las que había en {x} y en {y} cada una en el sitio de la otra.
    Lo que había en {x} acabó en {y}, y viceversa. Se me pega todo.
    ¿Reponer, yo? Solo permuté las {parcels} en {x} y en {y}.
  fact.shelf.end: |
    Tras el último movimiento, el culpable destapó la {parcel} que había en {x}.
  fact.motive.either: |
    Bien reducido, el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Está claro como la jalea: el motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    Entre los frambuesos se supo que {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Que lo de {x} es {motive}, que lo de {y} es {other}. Exactamente un rumor es cierto. El otro no cuaja.
  fact.motive.before: |
    La nota de {x} llegó en algún momento antes que la de {y}. Darren les abrió una incidencia a las dos.
  fact.motive.next: |
    La nota de {y} llegó justo después de la de {x}. Hubo que despegarlas.
  fact.check.times: |
    Darren confirma que {obstacle} estuvo disponible a {x} y a {y}, y en ningún otro cuarto de hora.
    Según el reloj de las mermeladas, {obstacle} empezó justo antes de {x} y acabó justo después de {y}.
  fact.check.plan: |
    El inventario de la casa registra {obstacle} en {x} y en {y}, y en ningún otro sitio. Lo que se rompa se paga.
    Los huéspedes pueden admirar {obstacle} en solo dos salas: {x} y {y}.
  fact.check.liar: |
    Darren no puede revelar que {x} y {y} son los únicos testigos que están en {obstacle}. Nos ha puesto en copia sin querer.
    Las tarjetas de puntos sitúan en {obstacle} solo a dos testigos: {x} y {y}.
  fact.check.lineup: |
    Se retiran del mercado todos los {outfits} con {obstacle}. Son {x} y {y}, y ninguno más.
    Solo {x} y {y} vienen con {obstacle}. Darren lamenta las molestias.
  fact.check.trail: |
    Control de Calidad ha hallado {obstacle} en {x} y en {y}, y en ningún otro artículo. Se adjunta un vale.
    La jueza lo ha catado todo, y encuentra {obstacle} solo en {x} y en {y}.
  fact.guess.times: |
    Yo diría que el frasco entró durante {obstacle}. Así, sin termómetro.
  fact.guess.plan: |
    Quizá el culpable se puso a enfriar en una sala con {obstacle}. Es solo una sugerencia de presentación.
  fact.guess.liar: |
    Sospecho que untaron a alguien que está en {obstacle}, aunque no tengo el recibo.
  fact.guess.lineup: |
    Así, en cata a ciegas, yo diría que el disfraz tenía {obstacle}.
  fact.guess.trail: |
    Lo que forzó el armario puede contener trazas de {obstacle}. Solo digo que puede.
  fact.hunch.times: |
    Nadie a quien mueva {motive} cuela ese frasco durante {obstacle}. Me conozco la receta.
  fact.hunch.plan: |
    Un falsificador cuyo motivo es {motive} jamás se esconde en una sala con {obstacle}. Que lo grabe Darren.
  fact.hunch.liar: |
    Si el motivo fue {motive}, los puntos no se los llevó nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Un contrabandista de mermelada al que mueve {motive} no se pone nada con {obstacle}.
  fact.hunch.trail: |
    Quien tiene como motivo {motive} jamás fuerza un armario con algo que tenga restos de {obstacle}. Incidencia cerrada.
