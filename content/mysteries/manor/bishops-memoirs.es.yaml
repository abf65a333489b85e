title: Las memorias del obispo
deed: el robo de las memorias
opening: El obispo ha escrito sus memorias, y se ha acordado de todo. Anoche leyó el primer capítulo, y prometió nombres. Esta mañana su baúl estaba forzado, y faltaban los capítulos del cuatro al diecinueve. Su editor, el señor Lovibond, ha empezado a mandar telegramas, y un chico llamado Wilf, a traerlos.
meanwhile: El obispo dice que puede reescribir los capítulos, y que se ha acordado de más. Dos invitados han preguntado por los trenes.
means: [el limpiacascos, la llave de la lata de sardinas, la espumadera, la aguja de ganchillo, la bayoneta, el calzador]
summing_up: |
  «CONFIESE ALGUIEN», telegrafía el señor Lovibond. «RESPUESTA PAGADA». Como nadie se mueve, Miss Quince le da al obispo algo para ir empezando. «{secret}» El obispo lo apunta, y Miss Quince advierte que puede seguir así toda la noche. «{other}»
  Se alza un clamor pidiendo piedad. «Pues pongamos al día el índice», dice Miss Quince. «{cleared}»
  El obispo chupa el lápiz, y lee en voz alta. «**{who}**. Me pasa la sal, 340. Roba este libro, 901. Su motivo, {motive}, 902».
  La nueva entrada se pone en pie. «{confession}» De debajo de un reclinatorio salen dieciséis capítulos, y Miss Quince pone la nota al pie. «{reason}»
  La casa se abalanza sobre las páginas, y queda muy dolida. Casi todo trata de una excursión a pie.
  Al alba ven llegar a Wilf andando, con lo que queda de la bicicleta al hombro. «LEÍDOS», dice el telegrama. «RUEGO LOS ROBEN OTRA VEZ».
terms:
  passage: la escalera del trastero
  meal: la lectura del obispo
  parcel: cesta de donativos
  parcels: cestas de donativos
  building: el ala de invitados
rooms:
  - { name: el cuarto azul, label: Azul }
  - { name: el cuarto de la cretona, label: Cretona }
  - { name: el cuarto de los tapices, label: Tapices }
  - { name: el cuarto del fantasma, label: Fantasma }
  - { name: el cuarto húmedo, label: Húmedo }
  - { name: el cuarto del soltero, label: Soltero }
  - { name: el cuarto de la reina, label: Reina }
  - { name: el vestidor, label: Vestidor }
  - { name: el gabinete, label: Gabinete }
statements:
  - { title: Telegrafiado a cobro revertido, type: report }
  - { title: De la alforja de Wilf, type: note }
  - { title: Mientras Wilf recobraba el aliento, type: transcript }
  - { title: Material para el segundo tomo, type: document }
  - { title: Donde no oye el obispo, type: transcript }
  - { title: Al margen del primer capítulo, type: note }
  - { title: Con el visto bueno del abogado, type: document }
  - { title: Versión íntegra y sin censura, type: report }
  - { title: En torno al baúl vacío, type: transcript }
  - { title: No cabía en un telegrama, type: note }
  - { title: Galeradas sin corregir, type: document }
  - { title: Las memorias de los demás, type: report }
lists:
  happenings: |
    el desmayo del archidiácono
    el grito de pánico
    la caída de la licorera
    la llamada del abogado
    el estornudo del deán
    el vuelco del atril
    la huida del vicario
  chores: |
    las sales
    las polainas del obispo
    la lámpara de lectura
    las pastillas para la garganta
    los reclinatorios
    el jerez
    los tinteros
    los horarios de trenes
  obstacles.times: |
    el ensayo de los himnos
    la charla sobre difamación
    la quema de diarios
    la proyección de las misiones
  obstacles.plan: |
    una mitra de repuesto
    un mandamiento enmarcado
    un armonio
    un estante de sermones
  obstacles.liar: |
    la Liga del Olvido
    el Coro de la Catedral
    el Comité de la Decencia
    el Círculo de Lectura
  obstacles.lineup: |
    un forro de cilicio
    un sermón en el bolsillo
    un alzacuellos por dentro
    almidón de penitencia
  obstacles.trail: |
    tinta morada
    vino de misa
    betún de polainas
    jarabe para la tos
reasons:
  debt: Los acreedores se le han llevado hasta una pata de la cama, cielo. Dieciséis capítulos dan justo la altura.
  revenge: Una vez el obispo predicó una hora sobre la pereza sin quitarle a usted los ojos de encima. Ahora ya sabe él lo que es perder el hilo.
  love: Alguien a quien usted quiere palideció al oír la palabra Harrogate. Se llevó dieciséis capítulos por si acaso, y Harrogate sale en el veinte.
  wager: Consta en el libro de apuestas, de su puño y letra, que el obispo podría saltar del capítulo tres al veinte sin que ningún oyente lo notara. Por desgracia, hay uno que sí escucha, y es él.
  blackmail: ¿Por qué dieciséis capítulos, si su chantajista solo quería un párrafo? Me tuvo intrigada hasta que vi la letra del obispo.
  envy: He registrado su papelera, cielo. Cuarenta portadas que dicen Mi vida, y nada que poner debajo.
  prophecy: Hace años el obispo le profetizó a usted grandes cosas, y no dijo cuáles. Tenía que averiguar si venían en el libro, y lee usted despacio.
  ambition: Pensaba devolverlos, cielo, después de incluirse en ellos. Tengo entendido que en el capítulo doce saca usted al obispo de un río.
lines:
  suspects: |
    El ladrón ha de ser alguien con capítulo propio, y lo tienen {list}. Le telegrafían los nombres al señor Lovibond, que responde: «QUIÉN SALE MEJOR EN FOTO».
  oddity: |
    «MANDEN ALGO PICANTE», telegrafía el señor Lovibond. Ustedes hacen lo que pueden. {speech} Llega la respuesta: «MÁS PICANTE».
    Wilf se entera de mucho con tanto ir y venir, y les cuenta una parte, entre jadeos, mientras lo abanican. {speech}
  title.times: |
    Respuesta pagada
  title.plan: |
    No molestar
  title.liar: |
    El octavo mandamiento
  title.lineup: |
    El hábito y el monje
  title.trail: |
    La caridad bien entendida
  title.finale: |
    El último capítulo
  scene.times: |
    Telegrama del señor Lovibond: «CUÁNDO ROBARON. NECESITO HORA PARA CARTEL». El ladrón llegó al baúl por {passage}. Wilf no se ha bajado aún de la bicicleta cuando llega otro: «MEDIANOCHE VENDERÍA MÁS».
  scene.plan: |
    El ladrón se encerró en {building}, y en uno de sus cuartos hizo lo que nadie: sentarse con el libro del obispo. «QUÉ CUARTO», telegrafía el señor Lovibond. «PRIMER LECTOR CONOCIDO. DESEO ESTUDIAR HÁBITAT».
  scene.liar: |
    Los ayudantes de la lectura de anoche han dado su versión, y alguien ha cobrado por inventar. Ustedes avisan al señor Lovibond. Wilf vuelve pedaleando con la respuesta: «AVERIGÜEN QUIÉN. BUSCO NOVELISTA».
  scene.lineup: |
    Vieron alejarse del baúl una figura con uno de los {outfits}, crujiendo y dieciséis capítulos más gorda que a la ida. «DESCRIBAN PARA PORTADA», telegrafía el señor Lovibond. «DIBUJANTE ESPERA. CUALQUIER COSA MEJOR QUE OBISPO».
  scene.trail: |
    El obispo recoge cosas útiles para las misiones, y Harrowby dio varias, cada una en una {parcel}. Con una le forzaron el baúl. Las misiones habían pedido mantas. «CUÁL», telegrafía el señor Lovibond, que ha visto la factura del telégrafo.
  scene.finale: |
    Los sospechosos pasan a la capilla, donde el obispo, con un cuaderno nuevo, se va acordando de ellos. «IMPRENTA PARADA», telegrafía el señor Lovibond. A Wilf, que lleva hoy cien kilómetros, lo tienden en un banco a esperar la respuesta.
  found.times: |
    El ladrón subió cuando daban **{answer}**. Al señor Lovibond solo le telegrafían que van avanzando. Responde: «OBISPO DIJO ESO DOCE AÑOS».
  found.plan: |
    El ladrón se ocultó en **{answer}**. Detrás de la puerta encuentran la página 212, que termina así: «y allí, para mi espanto, estaba».
  found.liar: |
    Quien hace novela es **{answer}**. Telegrafían sin dar el nombre, y Wilf vuelve en una hora. «OFREZCAN DIEZ POR CIENTO. PREGUNTEN SI HACE PIRATAS».
  found.lineup: |
    Encuentran en **{answer}** una nota al pie, pegada por dentro. Llega Wilf con un telegrama, que solo dice: «Y BIEN».
  found.trail: |
    Hay una hebra del forro del baúl en **{answer}**, el único donativo de este año que ha servido para algo.
  paper.plan: |
    El ala de invitados, en un impreso de telégrafos
  paper.start: |
    Donativos recibidos con gratitud
  paper.end: |
    Hallado en el platillo de la colecta
  fact.times.at: |
    Yo consultaba los trenes reloj en mano, así que sé que {x} fue a {time}.
  fact.times.gap: |
    El obispo empezó una frase con {x} y la terminó con {y}, exactamente {gap} después.
    {Y} ocurrió {gap} después que {x}. Dediqué el intervalo a repasar mi pasado.
  fact.times.before: |
    Ahora llevo un diario, en defensa propia. Ahí figura {x} en algún momento antes que {y}.
  fact.times.between: |
    {X} ocurrió en algún momento entre {y} y {z}. Cuál de estas dos cosas fue antes, lo dirá el segundo tomo.
  fact.times.cover: |
    En el mismo instante en que ocurría {x} oí al ladrón en {passage}, y confieso que le deseé suerte.
  fact.times.watch: |
    Miré {passage} desde {x} hasta {y}, luchando con la tentación. No pasó nadie.
  fact.times.glance: |
    Durante {x} miré {passage}, por esquivar los ojos del obispo. No pasó nadie.
  fact.rooms.next: |
    Desde {y}, {x} queda justo al {way}. Dice el obispo que eso ha costado dos matrimonios.
    Desde {y}, avanzas de puntillas una sala al {way} y estás en {x}. Eso me han contado.
  fact.rooms.further: |
    {X} está más al {way} que {y}. Es el único pasaje del libro que nadie desmiente.
  fact.rooms.beside: |
    {X} comparte pared con {y}. De ahí sacó el obispo casi todo el capítulo seis.
  fact.rooms.corner: |
    {X} hace esquina. Los invitados con pasado piden esa habitación, porque hay más cañerías por donde bajar.
  fact.earshot.in: |
    Yo estaba en {x}, redactando un desmentido.
  fact.earshot.next: |
    Yo estaba en la sala justo al {way} de {who}, y preferiría que eso no se publicara.
  fact.earshot.near: |
    Oí al ladrón pasar páginas justo al otro lado de mi pared.
  fact.earshot.far: |
    Apliqué un vaso a cada una de mis paredes, como hace el obispo. El ladrón no estaba en ninguna sala contigua.
  fact.earshot.from: |
    En algún lugar más al {way} que mi sala, oí al ladrón bostezar sobre el manuscrito.
  fact.liar.did: |
    {who} tomó a su cargo {x}, a ver si así salía bien en una nota al pie.
    Fue {who} quien tuvo a su cuidado {x}. Saldrá en los agradecimientos.
    Como penitencia, {who} cargó con {x}.
    El obispo miró largamente a {who}, y le encargó {x}.
  fact.liar.did-not: |
    De {who} se sabrán muchas cosas, pero no tuvo a su cargo {x}.
  fact.liar.before: |
    {x} llegó a {meal} antes que {y}, para sentarse cerca de la salida.
    Según entraban, el obispo le dijo “De usted me acuerdo” a {x}, y en algún momento posterior, a {y}.
    {y} entró más tarde que {x}, con el cuello subido.
    {x} ya se sonrojaba en su silla antes de que llegara {y}.
  fact.lineup.lacks: |
    Juro sobre cualquier libro del obispo que la figura no tenía {x}.
  fact.lineup.either: |
    La figura tenía {x} o {y}, o quizá las dos cosas. No todos tenemos la memoria del obispo.
  fact.lineup.not-both: |
    Mi abogado me autoriza a decir que la figura no tenía a la vez {x} y {y}.
  fact.lineup.like: |
    He cotejado {x} con el del ladrón, como unas galeradas. Tienen {count} en común.
  fact.hands.swap: |
    Como es mejor dar que recibir, le di mi cesta a {y}, que me dio la suya.
    El obispo dijo “Ah, Brighton”, y a {y} y a mí se nos cayeron las cestas. Cada cual recogió la que no era.
    {y} y yo intercambiamos las cestas. No hay más entre nosotros, escriba él lo que escriba.
    Nos arrolló la bicicleta de Wilf. Me levanté con la cesta de {y}, y {y}, con la mía.
  fact.hands.end: |
    El ladrón ni respetó las misiones: abrió la cesta que tenía {x} tras el último cambio.
  fact.shelf.swap: |
    Intercambié las cestas que había en {x} y en {y}. Quería que me vieran haciendo el bien.
    Buscando algo que le sirviera a un misionero, dejé intercambiadas las cestas que había en {x} y en {y}.
    Confieso que intercambié las cestas que había en {x} y en {y}. Y no confieso más.
    Las cestas que había en {x} y en {y} cambiaron de sitio entre sí. Con algo tenía que ocupar las manos.
  fact.shelf.end: |
    Acabado el trajín, el ladrón abrió la cesta que había en {x}, aunque ponía bien claro que era para las misiones.
  fact.motive.either: |
    Dejaron el índice. Ahí pone que el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    El obispo ha repasado todas las conciencias. El motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    El obispo solo adelanta que {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Un borrador dice que el motivo de {x} es {motive}. Otro, que el de {y} es {other}. Acierta exactamente uno.
  fact.motive.before: |
    El chico del telégrafo lo lee todo. Dice que la nota de {x} llegó en algún momento antes que la de {y}.
  fact.motive.next: |
    La nota de {y} llegó justo después de la de {x}. Ahora todo el mundo escribe.
  fact.check.times: |
    El libro de reparto de Wilf muestra que {obstacle} abarcó {x} y {y}, y ningún otro cuarto de hora.
    El corrector del señor Lovibond lo confirma por cable: durante {obstacle} dieron {x} y {y}, y ningún otro cuarto.
  fact.check.plan: |
    El capítulo dos, que el ladrón dejó, describe {obstacle} en {x} y en {y}. Ninguna otra sala tiene esa dicha.
    Wilf ha llevado telegramas a todas las salas, y vio {obstacle} únicamente en {x} y en {y}.
  fact.check.liar: |
    El índice da como miembros, bajo {obstacle}, a {x} y a {y}, y a ningún otro testigo.
    Con el visto bueno del abogado: {x} y {y} están en {obstacle}, y los demás testigos no.
  fact.check.lineup: |
    El dibujante de la portada ha copiado todos los {outfits}. Solo {x} y {y} tienen {obstacle}.
    Un apéndice sobre vestiduras registra {obstacle} únicamente en {x} y en {y}.
  fact.check.trail: |
    El recibo de las misiones señala, y perdona, restos de {obstacle} en {x} y en {y}, y en nada más.
    Telegrafiado a Londres, a penique la palabra: solo {x} y {y} tienen restos de {obstacle}.
  fact.guess.times: |
    No lo publiquen, que es conjetura, pero creo que los capítulos volaron durante {obstacle}.
  fact.guess.plan: |
    Supongo que el ladrón se escondió en una sala con {obstacle}, para leer en paz.
  fact.guess.liar: |
    Es poco cristiano y no tengo pruebas, pero sospecho que quien miente está en {obstacle}.
  fact.guess.lineup: |
    Me imagino al ladrón con {obstacle}. A diferencia del obispo, yo admito que invento.
  fact.guess.trail: |
    Tengo fe, que no pruebas, en que lo que forzó el baúl tiene restos de {obstacle}.
  fact.hunch.times: |
    El obispo sabrá de pecados, pero yo sé de horarios. Un ladrón al que mueve {motive} no roba durante {obstacle}.
  fact.hunch.plan: |
    Si lo que mueve al ladrón es {motive}, no se esconde a leer en una sala con {obstacle}. No se concentraría.
  fact.hunch.liar: |
    Un ladrón cuyo motivo es {motive} no soborna a nadie que esté en {obstacle}. Esos acaban todos escribiendo un libro.
  fact.hunch.lineup: |
    Cuando el motivo es {motive}, jamás se le roba a un obispo vistiendo algo con {obstacle}, cielo.
  fact.hunch.trail: |
    Esto puede imprimirlo el señor Lovibond: si el motivo fue {motive}, lo que forzó el baúl no tiene restos de {obstacle}.
