title: La rifa amañada
deed: el fraude
opening: El bombo de la rifa tenía candado, como siempre desde aquel disgusto. La víspera de la feria, alguien lo abrió. Los doce premios le han tocado a un tal señor M. Mouse. El municipio envía al inspector Strake, de Sorteos Menores, que lleva toda la vida esperando esto.
meanwhile: Ha llamado un señor de Great Dunnock que se apellida igual que el ganador de la rifa. No compró boleto, pero se aviene a razones.
means: [la horquilla, la sierrita para metales, la aguja de zurcir, el sacacorchos, el clip, la pala de pescado]
summing_up: |
  «{findings} Ahora bien», dice la señora Banerjee, «no quisiera estropear una rifa. {cleared} Y ahora, que decida la suerte».
  {A} gira el bombo; {B} saca un boleto. Rosa, cuarenta y uno. Tras la espera de siempre, con todos mirando su boleto, resulta que lo tiene **{who}**, que exige repetir. Rosa, cuarenta y uno. Probamos al mejor de cinco.
  «Es facilísimo amañarla, ¿verdad?», dice la señora Banerjee, y le da la vuelta al boleto. «Hasta trae su motivo: {motive}. {reason}»
  Quien ha ganado sube a recoger el premio. «{confession}»
  «Pero ¿para quién trabaja?», grita la mesa de los premios. Sale el inspector Strake ofreciendo inmunidad a quien hable, y la señora de la tómbola canta de plano. «{secret}» El inspector lo apunta, lo une con flechas y da un paso atrás. Le sale un círculo grande. «¿Nada más?», pregunta. El alcalde carraspea, y también sabe algo. «{other}» Salen dos círculos pequeños, encima. Esa misma noche, el inspector Strake vuela a Florida.
  La rifa de verdad se celebra después con total limpieza, y las sales de baño le tocan a quien las donó, como cada año desde 1971.
terms:
  passage: la galería de los premios
  meal: la merienda de los vendedores
  parcel: canasta
  parcels: canastas
  building: la escuela
rooms:
  - { name: la sala de maestros, label: Maestros }
  - { name: el aula de párvulos, label: Párvulos }
  - { name: el despacho de la directora, label: Despacho }
  - { name: el aula de música, label: Música }
  - { name: el aula de dibujo, label: Dibujo }
  - { name: el gimnasio, label: Gimnasio }
  - { name: el comedor, label: Comedor }
  - { name: el botiquín, label: Botiquín }
  - { name: el cuarto de los libros, label: Libros }
statements:
  - { title: "Sorteos Menores, impreso 12B", type: document }
  - { title: Bajo el flexo del inspector Strake, type: transcript }
  - { title: "Operación Queso: las escuchas", type: log }
  - { title: Sacado del bombo al azar, type: note }
  - { title: Los del boleto exigen respuestas, type: chat }
  - { title: El mural de conexiones de Strake, type: chalkboard }
  - { title: Con copia a la Interpol, type: report }
  - { title: Junto a las sales de baño sin dueño, type: transcript }
  - { title: Garabatos en talones de color rosa, type: note }
  - { title: El expediente Mouse, type: document }
  - { title: Descartado por verosímil, type: report }
  - { title: Sin obligación de compra, type: transcript }
lists:
  happenings: |
    la lluvia de monedas
    la rotura del jerez
    la caída del oso gigante
    la fuga del toldo
    la disputa del bingo
    el derrumbe de las latas
    el solo de la corbata musical
  chores: |
    los boletos rosas
    el cambio
    las sales de baño
    el celofán
    los talonarios
    el megáfono
    la piña en almíbar
    la lista de ganadores
  obstacles.times: |
    el doblado de boletos
    el arqueo de caja
    la charla antifraude
    la tómbola de botellas
  obstacles.plan: |
    un hámster
    un aviso de piojos
    una caja de flautas
    una silla de pensar
  obstacles.liar: |
    la Brigada del Boleto Rosa
    la Liga por una Tómbola Limpia
    el Círculo de Donantes
    el Club Nunca Me Toca
  obstacles.lineup: |
    sales de baño en el forro
    un bolsillo de doble fondo
    un candado en el cierre de dentro
    grapas sueltas en el dobladillo
  obstacles.trail: |
    talco
    gel de baño
    jerez dulce
    popurrí
reasons:
  revenge: Usted donó un cojín tejido a mano, y lo anunciaron como duodécimo premio, detrás del anticongelante. Decidió que nadie se merecía nada.
  love: El primer premio era una cena para dos, y así por fin tendría una excusa para invitar a alguien. Iba a firmar con su nombre, le faltó valor y puso Mouse.
  promised-favour: Una vieja amiga le rogó que no volvieran a tocarle esas sales de baño. Iba a ocuparse de un solo boleto, pero usted no deja nada a medias.
  bet: El alcalde lee cualquier cosa que le pongan delante, y usted se jugaba una cerveza por vez. Leyó el nombre doce veces, y preguntó si el señor Mouse estaba en la carpa.
  envy: Usted compra cinco tiras cada año. Su vecina compra un boleto, dice que nunca le toca nada y ha tenido que ampliar la casa.
  exhaustion: Solo iba a repasar los nombres de los talones. Dio una cabezada, y en sueños los corrigió todos según lo que ponía en su taza.
  house-prices: El tercer premio era una batería, y el chico de al lado había comprado cuarenta boletos. Usted está intentando vender la casa.
  family-feud: A su familia la culparon de aquel disgusto, y fueron sus primos. Usted sabe quién vende ahora los boletos, y a quién iban a culpar esta vez.
lines:
  suspects: |
    Mouse está entre quienes han caído en la redada de la carpa del té: {list}. El inspector Strake les ha medido las orejas.
  oddity: |
    La página 212 del expediente del inspector Strake se titula Contactos. {speech} Debajo, el inspector ha escrito: «¿Queso?».
    Hay una botella de jerez para quien sepa explicar lo siguiente. {speech} Prevemos que el premio quede desierto.
  title.times: |
    El número de la suerte
  title.plan: |
    La ratonera
  title.liar: |
    A sueldo del Ratón
  title.lineup: |
    El enemigo público
  title.trail: |
    Premios sin reclamar
  title.finale: |
    El gran sorteo
  scene.times: |
    El inspector Strake cree que el tal Mouse llegó en helicóptero, y ha llamado a la torre de control. La señora Banerjee se inclina por {passage}, único camino hasta el bombo, y les pide a ustedes que averigüen cuándo.
  scene.plan: |
    Unos talones caídos indican que el estafador se escondió en {building}. El inspector Strake ha precintado todos los zócalos, y busca una puertecita en forma de arco. La señora Banerjee sugiere que ustedes busquen una sala entera, de las que admiten a una persona.
  scene.liar: |
    Han comprado a uno de los vendedores, que miente sobre lo de ayer. El inspector Strake dice que así opera la Organización. Tiene parques temáticos en tres continentes, añade, y nadie se ha preguntado por qué.
  scene.lineup: |
    Se vio a una figura con uno de los {outfits} dándole al bombo. El inspector Strake ha difundido su propia descripción: pantalón corto rojo, guantes blancos, más de noventa años. Será mejor que ustedes pregunten a quienes estaban allí.
  scene.trail: |
    Los donativos demasiado tristes para exponerlos se metieron en {parcels}, como Premio Sorpresa. Se mezclaron, y el estafador abrió una para vérselas con el candado. El inspector Strake está siguiendo la ruta del mimbre.
  scene.finale: |
    Cada sospechoso recibe un número y una silla junto al bombo. El inspector Strake no espera gran cosa de estos don nadie. Está debajo de la mesa de los premios, con una red y un trozo de queso.
  found.times: |
    Abrieron el bombo cuando eran **{answer}**. El inspector Strake, entretanto, ha hecho aterrizar un globo aerostático.
  found.plan: |
    Fue **{answer}**. Entre dos precintos se ve una hoja en la que alguien ensayó la firma, y empezó poniendo Maus.
  found.liar: |
    Quien está a sueldo es **{answer}**. El inspector Strake acaba de descartar justo a esa persona, porque no le gusta el queso.
  found.lineup: |
    Ochocientos boletos honrados asoman por las costuras: fue **{answer}**. El inspector Strake pasa sin mirar: le han dado el soplo de un pato.
  found.trail: |
    El candado cayó con **{answer}**. El inspector Strake, que no sabe nada, anda preguntando quién ha comprado un láser.
  paper.plan: |
    Mi escuela, por los de segundo
  paper.start: |
    Los Premios Sorpresa, en confianza
  paper.end: |
    Retirado sin boleto
  fact.times.at: |
    Vendí una tira durante {x}, y hay que poner la hora en el talón. Pone {time}.
  fact.times.gap: |
    Empecé un talonario con {x} y lo acabé con {y}. Tardé exactamente {gap}.
    Ya se lo dije al inspector, con la lámpara en la cara: {y} fue {gap} después que {x}.
  fact.times.before: |
    Según mis talones, {x} fue en algún momento antes que {y}.
  fact.times.between: |
    {X} fue en algún momento entre {y} y {z}. Cuál de estas dos cosas fue antes es una lotería.
  fact.times.cover: |
    Oí al estafador en {passage} justo durante {x}. Le crujían los boletos.
  fact.times.watch: |
    Desde {x} hasta que acabó {y} esperé clientes en {passage}. No pasó ni un alma.
  fact.times.glance: |
    Durante {x} yo miraba {passage}, eligiendo lo que me iba a tocar. No pasó nadie.
  fact.rooms.next: |
    He vendido boletos allí, puerta por puerta. Desde {y}, la sala justo al {way} es {x}.
    Desde {y}, {x} queda justo al {way}. El inspector los ha unido con lana roja.
  fact.rooms.further: |
    Guardamos premios en los dos sitios, y {x} está más al {way} que {y}.
  fact.rooms.beside: |
    {X} comparte pared con {y}. El inspector la ha recorrido buscando un agujerito.
  fact.rooms.corner: |
    {X} hace esquina. El inspector tiene un agente tras cada pared exterior.
  fact.earshot.in: |
    Yo estaba en {x}, contando monedas en una silla diminuta.
  fact.earshot.next: |
    Yo hacía montoncitos de peniques en la sala justo al {way} de {who}.
  fact.earshot.near: |
    El estafador estaba justo al otro lado de mi pared, rompiendo boletos.
  fact.earshot.far: |
    El estafador no estaba pared con pared conmigo. A mí nunca me toca nada.
  fact.earshot.from: |
    Oí al estafador ensayar un gritito de sorpresa, en algún lugar más al {way} que yo.
  fact.liar.did: |
    Sorteamos las tareas, y a {who} le correspondió atender {x}.
    {who} tuvo a su cargo {x}. Ya se lo he deletreado al inspector.
    ¿Quieren saber quién controlaba {x}? {who}.
    {who} manejaba {x}. Una tapadera, según el inspector.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}. Después de aquel disgusto, ya no.
  fact.liar.before: |
    Daban número al entrar a {meal}. {x} llegó antes que {y}.
    {x} ya estaba dentro cuando llegó {y}, y le vendió una tira.
    {y} llegó más tarde que {x}. Cosas del azar.
    ¡Voy a cantar! {x} entró antes que {y}.
  fact.lineup.lacks: |
    No tenía {x}, me lo pregunte el inspector las veces que me lo pregunte.
  fact.lineup.either: |
    Intenté venderle un boleto. Tenía {x} o {y}, y puede que las dos cosas.
  fact.lineup.not-both: |
    El del bombo no tenía a la vez {x} y {y}. Que conste en el expediente.
  fact.lineup.like: |
    Lo cotejé como un boleto con su talón: el disfraz del culpable tiene {count} en común con {x}.
  fact.hands.swap: |
    Intercambié mi {parcel} con {y}. ¿Eso cuenta como blanqueo?
    A {y} y a mí nos pareció que la {parcel} ajena traía más suerte, y las cambiamos.
    {y} se quedó mi canasta, y yo la suya. No medió dinero.
    Para la grabación: un intercambio de {parcels}, entre {y} y yo.
  fact.hands.end: |
    Tras el último cambio, {x} tenía la {parcel} agraciada: la que abrió el estafador.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}, para darle más azar.
    Está bien: intercambié las canastas que había en {x} y en {y}. Pero no conozco a ningún Mouse.
    Saqué a suertes {x} y {y}, e intercambié sus canastas.
    ¿Es delito intercambiar las canastas que había en {x} y en {y}? Porque lo hice.
  fact.shelf.end: |
    Tras el último movimiento, el estafador eligió número y abrió la {parcel} que había en {x}.
  fact.motive.either: |
    En ese bombo solo hay dos boletos: el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    He visto los expedientes, y el motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    Vendiendo boletos se oye de todo. {Motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Un soplón dice que a {x} le mueve {motive}; otro, que a {y} le mueve {other}. Acierta exactamente uno.
  fact.motive.before: |
    El inspector embolsó las notas según llegaban, y la de {x} fue en algún momento antes que la de {y}.
  fact.motive.next: |
    Las notas se numeraron al llegar, como boletos. La de {y} es justo la siguiente a la de {x}.
  fact.check.times: |
    Operación Queso, diario de vigilancia: {obstacle}, en curso a {x} y a {y}. En ningún otro cuarto de hora.
    El permiso municipal para {obstacle} cubría solo {x} y {y}, y se cumplió al minuto.
  fact.check.plan: |
    El dron del inspector Strake confirma {obstacle} en {x} y en {y}, y en ningún otro sitio. Ni rastro de Mouse.
    Alto secreto: las únicas salas que ocultan {obstacle} son {x} y {y}. Cómase después de leer.
  fact.check.liar: |
    El inspector Strake se ha infiltrado en {obstacle}. Los únicos testigos que son miembros son {x} y {y}.
    Interpol responde que {x} y {y} están en {obstacle}, que los demás testigos no, y que dejen de llamar.
  fact.check.lineup: |
    Radiografiados con dinero público, {x} y {y} revelan {obstacle}. Los demás, no.
    Incautados por tener {obstacle}: {x} y {y}. Los demás no tienen, y salen bajo fianza.
  fact.check.trail: |
    La sustancia sospechosa del inspector Strake es {obstacle}. Está en {x} y en {y}, y en nada más.
    El perro policía encontró {obstacle} solo en {x} y en {y}, y luego le tocó un premio.
  fact.guess.times: |
    Por probar suerte, diré que amañaron el bombo durante {obstacle}.
  fact.guess.plan: |
    Yo no soy Mouse, pero supongo que el estafador tenía la ratonera en una sala con {obstacle}.
  fact.guess.liar: |
    Supongo que quien miente está en {obstacle}. Apúntenme un boleto, uno solo.
  fact.guess.lineup: |
    Que el inspector diga lo que quiera. Mi teoría es un disfraz con {obstacle}.
  fact.guess.trail: |
    Me la juego a que hay {obstacle} en lo que abrió el candado. Es un pálpito, no una declaración.
  fact.hunch.times: |
    Nadie a quien moviera {motive} amañaría el bombo durante {obstacle}. He calculado la probabilidad, y es cero.
  fact.hunch.plan: |
    Que el inspector registre lo que quiera. Un estafador cuyo motivo es {motive} no se esconde en una sala con {obstacle}.
  fact.hunch.liar: |
    Un tramposo al que mueve {motive} no deja nada al azar. Jamás compraría a un testigo que esté en {obstacle}.
  fact.hunch.lineup: |
    No hay ningún Mouse. Hay alguien del pueblo que, si su motivo fue {motive}, no se puso nada con {obstacle}.
  fact.hunch.trail: |
    Quien tiene como motivo {motive} no usa nada con restos de {obstacle}, por muy Premio Sorpresa que sea.
