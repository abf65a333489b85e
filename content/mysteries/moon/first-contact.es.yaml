title: Primer contacto
deed: el engaño
opening: Anoche fue la Noche de Escucha, en la que preguntamos al universo si hay alguien. Apareció un mensaje por fuera del ventanal, en una escritura desconocida. La Tierra ha cancelado todos los permisos y ha creado un comité, presidido por la embajadora Strang. Leído desde fuera, el mensaje dice LÁVAME.
meanwhile: Los mejores lingüistas de la Tierra han enviado una primera traducción del ventanal. Creen que es un poema sobre la pérdida.
means: [la escobilla limpiavidrios, el palo de selfis, el bastón de esquí, la mopa, la espátula, el taco de billar]
summing_up: |
  La Tierra queda lejos, y las respuestas de la embajadora llegan con una frase de retraso. Le pregunto qué tal se ve la imagen. Nada. Continúo. «{findings} Aquí tiene a su extraterrestre: **{who}**».
  «Bastante borrosa, y de un color muy raro», dice la embajadora. Me vuelvo hacia la criatura, cuyo motivo fue {motive}, y le hablo en su idioma. «{reason}»
  «¡Salve, mente superior!», exclama la embajadora, agitando los codos. «¡Nuestros niños estudiarán cada palabra suya!». Aporto una prueba de que aquí no hay mentes superiores. {secret}
  «¿Y en su planeta eso cuenta como motivo?», pregunta la embajadora. Me rindo, y pregunto qué hacemos con el ventanal.
  «Habría preferido no saberlo», dice. La criatura no aguanta más. «{confession}» Pregunto qué hacemos con la criatura.
  «Agua caliente, jabón, y frotar bien con papel de periódico», dice la embajadora.
  Lo probamos también con el ventanal. Por la mañana llega un telegrama: SE HAN IDO. HABREMOS DICHO ALGO MALO.
terms:
  passage: la cornisa del ventanal
  meal: la cena bajo las estrellas
  parcel: funda de telescopio
  parcels: fundas de telescopio
  building: el observatorio
rooms:
  - { name: la cúpula, label: Cúpula }
  - { name: el cuarto oscuro, label: Cuarto oscuro }
  - { name: la sala de atlas, label: Atlas }
  - { name: el almacén de lentes, label: Lentes }
  - { name: la sala de radio, label: Radio }
  - { name: la sala de relojes, label: Relojes }
  - { name: el taller de espejos, label: Espejos }
  - { name: el cuarto de la siesta, label: Siesta }
  - { name: el archivo de placas, label: Placas }
statements:
  - { title: Telegrafiado a la embajadora, type: letter }
  - { title: Señales de origen humano, type: transcript }
  - { title: Anexo para el Comité de Contacto, type: report }
  - { title: "¿Hay alguien ahí? Respondan", type: chat }
  - { title: Captado por la antena grande, type: log }
  - { title: Escrito del derecho, type: whiteboard }
  - { title: No necesita traducción, type: screen }
  - { title: Apuntado en un trapo de cristales, type: note }
  - { title: Encuentros cercanos con colegas, type: transcript }
  - { title: TERRÍCOLAS DICEN LO SIGUIENTE STOP, type: letter }
  - { title: Lo que malinterpretará un lingüista, type: report }
  - { title: Venimos a chismear en son de paz, type: chat }
lists:
  happenings: |
    la falsa alarma
    el pitido misterioso
    la lluvia de meteoritos
    el canto de ballena
    el brindis por Andrómeda
    el chirrido de la antena
    el saludo con láser
  chores: |
    las trompetillas
    la pancarta de bienvenida
    los mapas estelares
    las tumbonas
    el chocolate caliente
    el libro de visitas
    las lámparas rojas
    la grabadora
  obstacles.times: |
    el recital de púlsares
    la charla sobre tentáculos
    el pase de fotos de Saturno
    el ensayo del saludo
  obstacles.plan: |
    un marciano hinchable
    un sistema solar de cuerda
    un póster de un agujero negro
    un theremín
  obstacles.liar: |
    la Comitiva de Bienvenida
    la Sociedad de Amigos de Plutón
    el Círculo del Papel de Aluminio
    la Unión Escéptica
  obstacles.lineup: |
    un mapa celeste guardado dentro
    un diccionario en el forro
    un bolsillo para ofrendas de paz
    un detector de marcianos escondido
  obstacles.trail: |
    pulimento de lentes
    pintura fosforescente
    líquido de revelado
    malvavisco
reasons:
  homesickness: Desde ese ventanal se ve su ciudad. Lleva un año tapada por una mancha, y usted ya había probado a pedirlo por favor.
  revenge: Una vez usted avisó de una luz en el cielo, y la embajadora dijo a la prensa que era su propia linterna. Quería verla hacerle una reverencia a la mugre.
  rivals-money: El cheque venía de una agencia espacial rival, por una foto en la que pareciéramos unos cochinos. Usted nos ha sacado en todas las portadas de la Tierra.
  love: Usted salió a escribirle otra cosa a alguien que se sienta junto a ese ventanal. Iba a poner ÁMAME. Le faltó valor, y ya había trazado el final.
  boredom: El universo es una compañía pésima. Ni siquiera carraspea, y a usted le pareció que alguien tenía que dar conversación.
  science: Quería medir cuánto tardan las personas más listas del mundo en darle la vuelta a una foto. El experimento sigue en marcha.
  dare: "Que en esta base se limpiara algo sin convocar una reunión: ese era el reto. En la reunión hay ya noventa países."
  book-deal: Usted ha vendido un libro titulado Ellos me hablaron. Ya está en imprenta, y no le habían hablado.
lines:
  suspects: |
    La Tierra ha reducido la búsqueda del autor a doscientos mil millones de estrellas. Yo la he reducido a {list}.
  oddity: |
    COMUNIQUEN CONDUCTAS EXTRAÑAS EN TRIPULACIÓN, telegrafía la embajadora. Le mando la primera que encuentro. {speech} Llega la respuesta: YA HA EMPEZADO.
  title.times: |
    El amanecer de una nueva era, más o menos
  title.plan: |
    Están entre nosotros
  title.liar: |
    La verdad está aquí dentro
  title.lineup: |
    Objeto andante no identificado
  title.trail: |
    Tecnología superior
  title.finale: |
    Venimos en son de paño
  scene.times: |
    Telegrama de la embajadora: REINICIAMOS CALENDARIO DESDE MOMENTO DEL CONTACTO. ENVÍEN MOMENTO. Quien escribió tuvo que pasar por {passage}, pero en la Noche de Escucha casi nadie lleva reloj, por el tictac. La mayoría solo recuerda lo que interrumpió el silencio.
  scene.plan: |
    Nuestro visitante de las estrellas entró, se limpió los pies y se escondió en {building}. La embajadora telegrafía: PUEDE ESTAR ANIDANDO. INDIQUEN SALA. ENVÍO CESTA DE FRUTA Y FALTA DIRECCIÓN.
  scene.liar: |
    El comité quiere una crónica de la Noche de Escucha, para esculpirla en algo. Un testigo ha recibido una oferta anónima de una inteligencia superior, con billetes. La embajadora telegrafía: USAN NUESTRA MONEDA. QUÉ DETALLE.
  scene.lineup: |
    Se entrevió a un ser a través del cristal sucio. He explicado a la Tierra que era alguien con uno de nuestros {outfits}. Respuesta: HAN ADOPTADO UNA FORMA QUE NO NOS ASUSTE. DESCRIBAN FORMA.
  scene.trail: |
    NINGUNA HERRAMIENTA HUMANA PUDO HACER ESOS TRAZOS, telegrafía la embajadora. A mí se me ocurren varias. Con ellas señalamos estrellas, y van en {parcels} que se confundieron a oscuras. La embajadora quiere exponer la que se usó.
  scene.finale: |
    Pongo a los sospechosos en fila ante el ventanal, bajo el mensaje. La embajadora nos acompaña por vídeo, con banda de gala, para conocer a quien lo escribió. Ha ensayado un saludo con los codos.
  found.times: |
    La humanidad dejó de estar sola a **{answer}**. Contando el camino de vuelta por la cornisa, volvió a estarlo unos cinco minutos después.
  found.plan: |
    La nave nodriza era **{answer}**. Bajo una cámara por la rejilla y encuentro el cerco de polvo donde un ser superior se sentó a reírse.
  found.liar: |
    Quien recibió el contacto fue **{answer}**, que admite en privado que un extraterrestre no habría usado nuestros sobres.
  found.lineup: |
    El ser llevaba **{answer}**, y luego se lo quitó. La ciencia concluirá que mudan la piel.
  found.trail: |
    El instrumento que escapa a la comprensión humana era **{answer}**. Encaja exactamente en la uve, y aún conservo el recibo.
  paper.plan: |
    El observatorio, según se envió a la Tierra
  paper.start: |
    Punteros para estrellas, según se guardaron
  paper.end: |
    Reliquia para el museo
  fact.times.at: |
    Lo anoté por si eran extraterrestres: tengo {x} a {time} en el cuaderno, ni un minuto más ni menos.
  fact.times.gap: |
    La aguja saltó durante {x}, y otra vez exactamente {gap} después, durante {y}.
    Abrí el obturador con {x} y lo cerré con {y}. La exposición duró exactamente {gap}.
  fact.times.before: |
    Durante {x} yo aún creía en los marcianos. Más tarde, durante {y}, solo quería irme a dormir.
  fact.times.between: |
    Declaré al comité que {x} ocurrió en algún momento entre {y} y {z}, fuera cual fuera el orden de estas dos cosas.
  fact.times.cover: |
    Justo durante {x}, el culpable me tapó Orión al pasar por {passage}.
  fact.times.watch: |
    Vigilé {passage} por si había platillos, desde {x} hasta {y} inclusive. No pasó nadie, de ningún planeta.
  fact.times.glance: |
    Durante {x} se me desviaron los prismáticos hacia {passage}. No había nadie.
  fact.rooms.next: |
    Tendí el cable de la antena desde {y} una sola sala hacia el {way}, y llegué hasta {x}.
    Si aterrizan en {y}, nos refugiamos en {x}, que es la sala justo al {way}.
  fact.rooms.further: |
    Lo he comprobado con las estrellas: {x} queda más al {way} que {y}.
  fact.rooms.beside: |
    Nuestra mejor señal resultó ser unos golpes en la pared que comparten {x} y {y}.
  fact.rooms.corner: |
    {X} hace esquina, así que allí el universo te ignora por dos lados.
  fact.earshot.in: |
    Yo estaba en {x}, pensando qué les diría si vinieran.
  fact.earshot.next: |
    Nos repartimos para escuchar, y me tocó la sala justo al {way} de {who}.
  fact.earshot.near: |
    Buscaba galaxias lejanas y capté al culpable, pared con pared conmigo.
  fact.earshot.far: |
    Yo no tuve encuentro cercano. El culpable no estaba en ninguna sala que comparta pared con la mía.
  fact.earshot.from: |
    Mi antena captó al culpable en algún punto más al {way} que yo.
  fact.liar.did: |
    En la noche más grande de la humanidad, {who} tuvo a su cargo {x}.
    Si los extraterrestres preguntan quién tuvo a su cuidado {x}, fue {who}.
    ¿{X}? Nuestra especie eligió a {who} para eso.
    Mientras mirábamos al cielo, {who} atendía {x}.
  fact.liar.did-not: |
    Digan lo que digan los libros de historia, {who} no tuvo a su cargo {x}.
  fact.liar.before: |
    En {meal} avisté la llegada de {x}, y solo más tarde la de {y}.
    {x} ya estaba en {meal}, nombrando constelaciones, cuando entró {y}.
    {y} aterrizó en {meal} más tarde que {x}.
    De los dos terrícolas, {x} llegó a {meal} antes que {y}.
  fact.lineup.lacks: |
    La Tierra no para de preguntar si el ser tenía {x}. No tenía.
  fact.lineup.either: |
    El cristal está asqueroso, pero el ser tenía {x} o {y}, y quizá las dos cosas.
  fact.lineup.not-both: |
    El retrato robot le pone al ser a la vez {x} y {y}. Al menos una de las dos cosas está mal.
  fact.lineup.like: |
    Como especie, el ser tenía {count} en común con {x}.
  fact.hands.swap: |
    {y} y yo íbamos mirando al cielo, y cada cual se llevó la {parcel} que no era suya.
    Intercambié mi {parcel} con {y}, para ensayar el comercio pacífico entre mundos.
    Dije «Vengo en son de paz» e intercambié mi {parcel} con {y}.
    Encuentro cercano con {y}: salí con su {parcel}, y {y} con la mía.
  fact.hands.end: |
    El ser abrió la {parcel} que tenía {x} tras el último cambio.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}, por si mejoraba la recepción.
    Las {parcels} que había en {x} y en {y} se cambiaron el sitio. Nada de fuerzas misteriosas: fui yo.
    Como estrellas gemelas, las {parcels} que había en {x} y en {y} se cambiaron el sitio. Empujé yo.
    Teletransporté hasta {y} la {parcel} que había en {x}, y viceversa. Bueno, a pulso.
  fact.shelf.end: |
    El comité constata, sobrecogido, que el culpable abrió la {parcel} que acabó en {x}.
  fact.motive.either: |
    Bajo las estrellas, la gente se sincera. El motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Rastreamos todas las frecuencias, y el motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    La señal era débil, pero {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Dos señales: que a {x} le mueve {motive}, y que a {y} le mueve {other}. Exactamente una es cierta, y la otra es ruido.
  fact.motive.before: |
    Ahora registramos todo mensaje, por si acaso. La nota de {x} llegó en algún momento antes que la de {y}.
  fact.motive.next: |
    La Tierra pidió descifrar las notas por orden. Justo después de la de {x} llegó la de {y}.
  fact.check.times: |
    Telegrama a la embajadora: {obstacle} abarcó {x} y {y}, y ningún otro cuarto de hora. Stop.
    La antena captó {obstacle} a {x} y a {y}, y en ningún otro cuarto de hora. Esperaba algo más.
  fact.check.plan: |
    Los telescopios de la Tierra han hallado {obstacle} en {x} y en {y}, y en ninguna otra sala.
    Salas con {obstacle}, según se declaró a los visitantes: únicamente {x} y {y}.
  fact.check.liar: |
    Control previo al contacto: {x} y {y} están en {obstacle}, y ningún otro testigo lo está.
    Según la lista de invitados de la embajadora, solo dos testigos están en {obstacle}: {x} y {y}.
  fact.check.lineup: |
    El atlas de anatomía alienígena del comité muestra {obstacle} en {x} y en {y}, y en ningún otro {garment}.
    Dos {outfits} tienen {obstacle}: {x} y {y}. Los demás, no. La Tierra sospecha que son de la realeza.
  fact.check.trail: |
    Se buscó polvo de estrellas y salió {obstacle}, tanto en {x} como en {y}, y en ningún otro objeto.
    La Tierra celebra el hallazgo de {obstacle} en {x} y en {y}. No aparece en ningún otro artefacto.
  fact.guess.times: |
    No tengo pruebas, pero quiero creer que el contacto fue durante {obstacle}.
  fact.guess.plan: |
    Si yo viniera de otra galaxia, quizá me escondería en una sala con {obstacle}. Es solo una teoría.
  fact.guess.liar: |
    ¿Quién cobró el soborno? Si escucho mucho rato la estática, me sugiere que alguien que está en {obstacle}.
  fact.guess.lineup: |
    Los marcianos piensan en todo, así que a lo mejor el disfraz tenía {obstacle}.
  fact.guess.trail: |
    Voy a oscuras, como toda la astronomía: quizá se escribió con algo que tiene restos de {obstacle}.
  fact.hunch.times: |
    Ninguna forma de vida movida por {motive} escribe en un ventanal durante {obstacle}. Vale para todo planeta.
  fact.hunch.plan: |
    Que la Tierra crea lo que quiera. Yo sé que un visitante movido por {motive} jamás se escondería en una sala con {obstacle}.
  fact.hunch.liar: |
    Esto sí lo he descifrado: un bromista al que mueve {motive} nunca soborna a nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    La embajadora ya puede esculpirlo: ningún ser movido por {motive} se pondría nada con {obstacle}.
  fact.hunch.trail: |
    Los extraterrestres son posibles. Pero alguien a quien mueve {motive} jamás escribe con algo que tenga restos de {obstacle}.
