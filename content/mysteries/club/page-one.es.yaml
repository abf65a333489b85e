title: Primera plana
deed: el asalto a la caja fuerte
opening: En la caja fuerte de la oficina había una foto del jefe de policía bailando entre las coristas. Anoche, durante el Baile de la Prensa, abrieron la caja, y la foto está en todos los quioscos. El jefe de policía quiere dar con el ladrón, de parte de un amigo que se le parece.
meanwhile: El jefe de policía ha declarado que el de la foto no es él. También ha pedido seis copias.
means: [el estetoscopio, el cartucho de dinamita, la palanca, la horquilla, el soplete, la llave maestra]
summing_up: |
  De la columna de doña Hatch, al día siguiente: FE DE ERRATAS. Nuestra primera edición, titulada MONSTRUO, no debió llevar la foto de {innocent}. Alguien se apoyó en el botón.
  Lo que dijo la señorita Marrow fue esto. «{cleared}» La señorita Marrow añadió, con la boca llena: «{findings}»
  Un amigo del jefe de policía tarareó entonces ocho compases, distraído, y toda la fila se lanzó a bailar el cancán. Salió volando un zapato, y del zapato, el negativo. El zapato era de **{who}**. El amigo cazó la prueba al vuelo con una patada alta, sin carrerilla y con la punta estirada.
  HABLA LA DETECTIVE. Según ella, el móvil fue {motive}. «{reason}»
  La persona detenida atendió a El Pregón a la pata coja. «{confession}» Asistió {A}, así como {B}. Hemos escrito bien sus nombres, y lamentamos la confusión.
  NOS PIDIERON NO PUBLICAR ESTO. {secret}
  ÚLTIMA HORA. El jefe de policía, reelegido por goleada. Él lo atribuye a su lucha contra el crimen. Son las piernas.
terms:
  passage: la cornisa de la oficina
  meal: la cena de los directores
  parcel: cartera de reparto
  parcels: carteras de reparto
  building: la redacción del periódico
rooms:
  - { name: el cuarto de revelado, label: Revelado }
  - { name: la sala de sucesos, label: Sucesos }
  - { name: el cuarto del teletipo, label: Teletipo }
  - { name: la sala de la rotativa, label: Rotativa }
  - { name: la sección de deportes, label: Deportes }
  - { name: el despacho de esquelas, label: Esquelas }
  - { name: el archivo de recortes, label: Archivo }
  - { name: la guarida de la directora, label: Guarida }
  - { name: el cuarto de los juegos, label: Juegos }
statements:
  - { title: "HABLAN LOS TESTIGOS, DICE EL PREGÓN", type: report }
  - { title: Que esto no se publique, type: transcript }
  - { title: Galeradas sin corregir, type: document }
  - { title: De la papelera de doña Hatch, type: note }
  - { title: Soplos por teléfono a la redacción, type: log }
  - { title: Recopilado de parte de un amigo, type: report }
  - { title: "A voces, junto a la rotativa", type: transcript }
  - { title: Escrito en torno a unas piernas, type: note }
  - { title: Cartas a la directora, type: document }
  - { title: Recién salido del teletipo, type: log }
  - { title: "En el quiosco, procurando no mirar", type: transcript }
  - { title: Perdido entre los anuncios, type: report }
lists:
  happenings: |
    el estallido del flash
    la falsa primicia
    la estampida hacia la barra
    la bofetada de la debutante
    el coro de los repartidores
    la disputa ortográfica
    el cancán
  chores: |
    los pases de prensa
    los teléfonos
    las bandejas de cigarrillos
    la ginebra gratis
    las máquinas de escribir
    las papeletas del premio
    el plano de las mesas
    los lápices de repuesto
  obstacles.times: |
    la carrera de mecanografía
    la charla sobre calumnias
    el número del caricaturista
    el concurso de titulares
  obstacles.plan: |
    un telégrafo ruidoso
    una tina de engrudo
    una ampliación de la foto
    una hamaca para la siesta
  obstacles.liar: |
    el Club de Prensa
    el Sindicato de Tipógrafos
    la Liga de Antiguas Coristas
    el Orfeón de la Policía
  obstacles.lineup: |
    relleno de papel de periódico
    una liga perdida en el forro
    una bombilla de flash en un bolsillo
    una costura rota de tanto cancán
  obstacles.trail: |
    tinta de imprenta
    líquido revelador
    lápiz azul
    maquillaje de piernas
reasons:
  debt: Debías ochocientos dólares en multas de estacionamiento, y el periódico paga por centímetro. Es mucha pierna.
  revenge: Una vez el jefe de policía te detuvo por bailar en una fuente pública. Dijo que semejante exhibición no tenía excusa.
  love: Es la única foto que existe de alguien que no puedes olvidar, y que sale al fondo. La llevaste a que te hicieran una copia, y elegiste mal el laboratorio.
  blackmail: El periódico tenía una foto tuya, lista para la portada. Te dijeron que aceptaban cambiarla por otra mejor.
  pride: Esa patada se la enseñaste tú al jefe, en seis semanas, y nadie te creía. La obra de tu vida estaba en una caja fuerte.
  ticket-out: La Foto del Año gana un viaje a París. Ya habías llenado la inscripción, y tachado el regreso.
  family: Tu padre lleva treinta años de policía raso, y le quitaron una semana de sueldo por una corbata torcida. Querías que viera cómo viste el jefe.
  fame: Tú también sales en esa foto, detrás del codo. Era tu única oportunidad de ir en portada, y te recortaron.
lines:
  suspects: |
    El Pregón publica las fotos de {list}, bajo el titular EL LADRÓN ESTÁ EN ESTA PÁGINA. Resulta que es verdad, y en la redacción no se lo explican.
  oddity: |
    COSA RARA DESCONCIERTA A LA CIUDAD. {speech} El jefe de policía opina que eso merece la portada, durante varias semanas.
  title.times: |
    Paren las rotativas
  scene.times: |
    CAJA FUERTE ABIERTA EN ALGÚN MOMENTO, titula El Pregón. El ladrón pasó por {passage}, ante doscientos observadores profesionales y una barra libre. El jefe de policía quiere la hora exacta. Añade que la persona de la foto sí entró a tiempo.
  found.times: |
    **{Answer}**, con margen para la edición de la mañana. El Pregón daría diez dólares por el dato, así que Sal lo anota y se sienta encima.
  title.plan: |
    Sigue en páginas interiores
  scene.plan: |
    EL PREGÓN NO SABE NADA, SEGÚN EL PREGÓN. El ladrón entregó la foto en {building} y se escondió allí, sin que lo notaran cuarenta reporteros. Doña Hatch, la directora, quiere saber en qué sala, y a quién despedir. Al paso del jefe, sus hombres se toman del brazo y bailan el cancán.
  found.plan: |
    En **{answer}** aparece el viejo sobre de la foto, que dice «Quemar». Debajo, con la misma letra, pone «Bueno, no».
  title.liar: |
    De fuente fidedigna
  scene.liar: |
    LOS TESTIGOS LO CUENTAN TODO, PARTE ES VERDAD. A uno de los que ayudaron en el baile le han pagado por colar un bulo. El jefe de policía exige interrogarlos a todos. También exige que conste que, en la foto, las que pierden el paso son las demás.
  found.liar: |
    La fuente dudosa es **{answer}**. El Pregón publicó su versión palabra por palabra, y sigue siendo lo más exacto del número de hoy.
  title.lineup: |
    Página de modas
  scene.lineup: |
    SE BUSCA A ALGUIEN CON ROPA. El ladrón sacó su disfraz del baúl de la revista musical de la foto, donde se guardan los {outfits}. El jefe de policía no ha visto ese baúl en su vida. Dice que el cierre se atasca y hay que darle una patada.
  found.lineup: |
    **{Answer}** tiene pegada una esquinera de foto, y polvo de la caja fuerte. El jefe, al pasar junto al baúl, pregunta si habrá alguno de la talla de un amigo.
  title.trail: |
    Edición especial
  scene.trail: |
    RIFAN HERRAMIENTAS DE LADRÓN. Los cronistas de sucesos donaron recuerdos para el baile, cada uno en una {parcel}, y uno abrió la caja. Las carteras tuvieron más circulación que El Pregón. El jefe pregunta si ha aparecido el negativo, donde quizá se vean mejor los tobillos.
  found.trail: |
    **{Answer}**, contra una caja garantizada por cien años. El fabricante aclara que nunca dijo cuáles.
  title.finale: |
    Última edición
  scene.finale: |
    Doña Hatch, de El Pregón, tiene compuesta una portada por sospechoso, y la rotativa esperando. Los sospechosos forman en fila junto a la caja abierta. El jefe de policía mira la fila, sufre un momento, y los recoloca por estatura.
  paper.plan: |
    La maqueta de El Pregón
  paper.start: |
    Los premios de la rifa, según el programa
  paper.end: |
    De última hora
  fact.times.at: |
    Seis reporteros dictaron por teléfono {x}, y los seis acertaron. Fue a {time}.
  fact.times.gap: |
    Un columnista me tuvo por la solapa desde {x} hasta {y}. Perdí exactamente {gap} de mi vida.
    El Pregón dice que una semana, pero {y} ocurrió {gap} después que {x}.
  fact.times.before: |
    {X} ya era noticia vieja cuando ocurrió {y}.
  fact.times.between: |
    Los diarios discrepan sobre qué fue antes, si {y} o {z}. En todo caso, {x} cayó en algún punto intermedio.
  fact.times.cover: |
    Ahí va una exclusiva: el culpable estaba en {passage} en el mismo instante en que ocurría {x}.
  fact.times.watch: |
    Estuve esquivando a la prensa junto a {passage} desde {x} hasta que acabó {y}, y no pasó nadie.
  fact.times.glance: |
    El noticiario filmó {passage} mientras duró {x}. No pasó nadie.
  fact.rooms.next: |
    Fui a quejarme de una errata. Desde {y} me mandaron una sala hacia el {way}, hasta {x}.
    Desde {y}, {x} queda justo al {way}. Cualquier recadero te lo dice sin dejar de correr.
  fact.rooms.further: |
    Doña Hatch me ha perseguido por toda la redacción. {X} queda más al {way} que {y}.
  fact.rooms.beside: |
    {X} comparte pared con {y}. Han colgado al jefe de policía por los dos lados.
  fact.rooms.corner: |
    {X} hace esquina. Es el único ángulo recto de ese periódico.
  fact.earshot.in: |
    Yo estaba en {x}, esperando para poner un anuncio por palabras.
  fact.earshot.next: |
    Yo leía las historietas de mañana, en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Tenía al culpable pared con pared, mirando otra vez la foto y ahogándose de risa.
  fact.earshot.far: |
    Quiero publicar un desmentido: el culpable no estaba en ninguna sala pegada a la mía.
  fact.earshot.from: |
    Oí al culpable ensayar la patada de la foto, en algún lugar más al {way} que yo.
  fact.liar.did: |
    Pueden citarme: {who} tuvo a su cargo {x}.
    La crónica social dice que {who} atendió {x}. Viene debajo de las bodas.
    A {who} le asignaron {x}. Escríbanlo sin erratas.
    ¿Quién atendió {x}? {who}. Sin fotos, por favor.
  fact.liar.did-not: |
    El Pregón debería publicar una fe de erratas. {who} no tuvo a su cargo {x}.
  fact.liar.before: |
    Fotografiaron a todos al entrar en {meal}. {x} entró antes que {y}.
    Extraoficialmente, {y} llegó más tarde que {x}. Oficialmente, también.
    ¡Extra! {x} llegó a {meal} antes que {y}.
    Cuando entró {y}, {x} ya estaba allí, sin hacer declaraciones.
  fact.lineup.lacks: |
    El ladrón se tapaba la cara con un periódico, pero me fijé en el disfraz. No tenía {x}.
  fact.lineup.either: |
    Me cegaban los fogonazos. El disfraz del ladrón tenía {x} o {y}, o quizá las dos cosas.
  fact.lineup.not-both: |
    La edición de la tarde le pone al disfraz del ladrón {x} y {y}. No tenía las dos cosas, y nos disculpamos en la página cuarenta.
  fact.lineup.like: |
    Se lo dije a la cronista de modas y lo repito: el disfraz tenía {count} en común con {x}.
  fact.hands.swap: |
    {y} y yo nos cambiamos las carteras para una foto, y así se quedaron.
    Me soplaron que {y} tenía mejor premio, y conseguí que intercambiáramos las carteras.
    Sí, intercambié mi cartera con {y}. Solo nos une una buena amistad.
    {y} se quedó con mi cartera, y yo con la suya. Más información en la página seis.
  fact.hands.end: |
    ESCÁNDALO DE LAS CARTERAS. El culpable abrió la que tenía {x} tras el último cambio.
  fact.shelf.swap: |
    Un corrector me mandó trasponer las carteras que había en {x} y en {y}. Quiere decir intercambiarlas, y eso hice.
    Cambié entre sí las carteras que había en {x} y en {y}. Era una noche sin noticias.
    Fe de erratas: las carteras que había en {x} y en {y} se intercambiaron. El error fue mío.
    Un amigo mío intercambió las carteras que había en {x} y en {y}. Está bien, fui yo.
  fact.shelf.end: |
    CONMOCIÓN EN LOS CASILLEROS. Tras el último movimiento, el culpable abrió la cartera que había en {x}.
  fact.motive.either: |
    Yo leo el correo del consultorio, así que sé que el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    El Pregón ha tenido que disculparse dos veces: el motivo de {who} no es {x}, y tampoco {y}.
  fact.motive.one-of: |
    La página de chismes no concreta más, pero {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    El matutino dice que a {x} le mueve {motive}, y el vespertino, que a {y} le mueve {other}. Solo acierta uno.
  fact.motive.before: |
    La prensa acampa ante la puerta de Sal, y vio llegar la nota de {x} en algún momento antes que la de {y}.
  fact.motive.next: |
    La nota de {x} le pisó la primicia a la de {y}, que llegó justo después.
  fact.check.times: |
    EL PREGÓN ACIERTA UNA. {Obstacle} estaba en marcha a {x} y a {y}, y en ningún otro cuarto de hora.
    El reloj que sale en las fotos prueba que {obstacle} empezó justo antes de {x} y acabó justo después de {y}.
  fact.check.plan: |
    Ante las pruebas, doña Hatch admite que hay {obstacle} en {x} y en {y}. En ninguna otra sala.
    DOS SALAS IMPLICADAS. La investigación concluye que solo {x} y {y} tienen {obstacle}.
  fact.check.liar: |
    SOCIOS AL DESCUBIERTO. {x} y {y} están en {obstacle}. Los demás testigos, no.
    Los archivos policiales sitúan en {obstacle} a {x} y a {y}, y a ningún otro testigo. El jefe añade que él nunca fue socio.
  fact.check.lineup: |
    Solo {x} y {y} tienen {obstacle}. El jefe de policía lo dijo sin mirar, y acertó.
    La sección de modas ha revisado el baúl, y anuncia {obstacle} en {x} y en {y}, y en ninguno más. Es una exclusiva.
  fact.check.trail: |
    PREMIOS MANCHADOS. La policía halla restos de {obstacle} en {x} y en {y}, y en nada más.
    Las ampliaciones muestran restos de {obstacle} en solo dos premios: {x} y {y}.
  fact.guess.times: |
    Publíquenlo entre interrogaciones, pero supongo que abrieron la caja durante {obstacle}.
  fact.guess.plan: |
    Se rumorea que el ladrón se escondió en una sala con {obstacle}. El rumor lo acabo de inventar yo.
  fact.guess.liar: |
    Esto va en la página de opinión: la fuente comprada es alguien que está en {obstacle}.
  fact.guess.lineup: |
    Sin prueba alguna, supongo que el ladrón llevaba algo con {obstacle}. A El Pregón le basta.
  fact.guess.trail: |
    Vale lo que el horóscopo, pero veo restos de {obstacle} en lo que abrió esa caja.
  fact.hunch.times: |
    Esta noticia no tendré que desmentirla: nadie a quien mueva {motive} revienta una caja durante {obstacle}.
  fact.hunch.plan: |
    Cuando el motivo es {motive}, quien filtra una foto no pisa una sala con {obstacle}. Pónganlo a cinco columnas.
  fact.hunch.liar: |
    Si el móvil fue {motive}, el ladrón no compró a nadie que esté en {obstacle}. Se ve tan claro como las rodillas del jefe.
  fact.hunch.lineup: |
    El jefe de policía quizá se pondría algo con {obstacle}. Un ladrón a quien mueve {motive}, jamás.
  fact.hunch.trail: |
    Si el móvil de esta historia es {motive}, lo que abrió la caja no tiene restos de {obstacle}. Que lo impriman.
