title: Boadicea anda suelta
deed: el rapto porcino
opening: A Boadicea, tres veces cerda campeona del condado, la sacaron anoche de su pocilga con engaños, y el concurso es a las tres. Lord Harrowby guarda cama con su fotografía. Quedan Enoch, el porquero, que solo dice «Ea», y su sobrina Tibby, de siete años, que traduce.
meanwhile: Alguien creyó ver a Boadicea en el camino, lo que ha ilusionado a Lord Harrowby y ofendido mucho al alcalde.
means: [la campanilla de la cena, la correa del perro, la cuerda de saltar, el cubo de la comida, el cazamariposas, la sombrilla]
summing_up: |
  Tibby se sube a un cubo y lo traduce de todos modos. «Dice mi tío lo siguiente. {findings} Y hace rato que mi tío sospecha que el motivo fue {motive}».
  Llega entonces un mozo de estación con Boadicea, que estaba en la sala de espera de primera clase. Ella recorre la fila con la mirada, trota hasta **{who}** y se le recuesta encima, con la confianza que da haber viajado juntos.
  De debajo de la cerda sale una voz. «{confession}» Miss Quince, algo picada, añade lo único que le han dejado entre Enoch y la cerda. «{reason}»
  Tibby aún no ha terminado con aquel «Ea». «{secret} Todo eso iba en la a», explica.
  Son las tres menos dos. {A} tira, {B} empuja, y Boadicea gana su cuarta copa, con un billete de andén pegado al lomo. Entre los aplausos, Tibby les vende un último dato por un caramelo. «{other}»
  Enoch se descubre. «No hallo palabras a la altura de la emoción que me embarga», dice. «Quiere decir Ea», aclara Tibby.
terms:
  passage: la vereda de la pocilga
  meal: la cena de los jueces
  parcel: canasta
  parcels: canastas
  building: el edificio de las cuadras
rooms:
  - { name: el cuarto de los arreos, label: Arreos }
  - { name: la fragua, label: Fragua }
  - { name: el pajar, label: Pajar }
  - { name: la cochera, label: Cochera }
  - { name: el establo, label: Establo }
  - { name: el granero, label: Granero }
  - { name: el comedor de los mozos, label: Comedor }
  - { name: el lavadero, label: Lavadero }
  - { name: la cuadra del burro, label: Burro }
statements:
  - { title: De codos en la cerca de la pocilga, type: transcript }
  - { title: Traducido por Tibby, type: report }
  - { title: Apuntado en un saco de pienso, type: note }
  - { title: A lo que Enoch dijo «Ea», type: transcript }
  - { title: Presentado al jurado del concurso, type: document }
  - { title: Parte de la batida, type: report }
  - { title: En un cuaderno de la escuela, type: note }
  - { title: Junto a un comedero vacío, type: transcript }
  - { title: Jurado sobre el pedigrí, type: document }
  - { title: Para contárselo con tacto a milord, type: report }
  - { title: Atado a una vieja escarapela, type: note }
  - { title: Entre gritos de «¡Boadicea!», type: transcript }
lists:
  happenings: |
    el rebuzno
    la carga de los gansos
    el petardeo del tractor
    el estruendo del bidón
    el chapuzón del juez
    el bramido del toro
    la avalancha de nabos
  chores: |
    el salvado
    las escarapelas
    el rascador
    la báscula
    el baño de leche
    el betún de pezuñas
    las cáscaras de papa
    el edredón de la cerda
  obstacles.times: |
    el concurso de gruñidos
    la charla sobre el engorde
    el baile campesino
    la partida de bolos
  obstacles.plan: |
    un jamón colgado
    un avispero
    una gallina clueca
    una jaula de hurones
  obstacles.liar: |
    la Sociedad del Cerdo Gordo
    la Unión Vegetariana
    el Club de Ovejeros
    la Junta del Tocino
  obstacles.lineup: |
    paja en las costuras
    un forro de cerdas
    un bolsillo lleno de bellotas
    cordel de pacas por cierre
  obstacles.trail: |
    bazofia
    melaza
    desinfectante
    estiércol
reasons:
  debt: Lleva usted tres años sin pagar al carnicero. Solo quería pasear a la cerda por delante de la tienda, cielo, para que viera que tiene usted posibles.
  revenge: El año pasado la cerda se le comió a usted el sombrero, y Lord Harrowby solo preguntó si tenía alfileres. Luego pasó la noche velándola.
  love: Desde Pascua, usted le cuenta sus penas a esa cerda cada tarde. Y un día se enteró de lo que les pasa a las campeonas que quedan segundas.
  wager: Apostó cuanto tenía por un cerdo flaco del pueblo vecino, que se pagaba cuarenta a uno. Y después fue a verlo.
  blackmail: El dueño de la subcampeona sabe lo que hizo usted en aquel balneario. Lleva tres segundos puestos, y eso agria a cualquiera.
  envy: Esa cerda tiene agua caliente, sol de mañana y quien le rasque la espalda. Y usted ya sabe cómo es su propio dormitorio.
  prophecy: Le predijeron que su suerte cambiaría cuando los cerdos volaran. Ya había escrito al aeródromo.
  ambition: En este condado, sin cerdo no se es nadie. Pensaba inscribirla como suya, con un lunar pintado y el nombre de Doris.
lines:
  suspects: |
    «Ea», dice Enoch. «Dice mi tío que ya tiene a los finalistas a raptor», traduce Tibby. «Son {list}, y él no le daba un premio a ninguno».
  oddity: |
    {speech} Se lo comentan a Enoch. «Ea», dice. «Dice mi tío que con los cerdos eso no pasa», traduce Tibby.
    Tibby les vende una pista por un caramelo. Pagan, y van adonde señala. {speech} No se admiten devoluciones.
  title.times: |
    A onza por minuto
  scene.times: |
    «Ea», dice Enoch. «Dice mi tío que pierde una onza por cada minuto lejos del comedero», traduce Tibby, «y que no puede calcular el daño sin saber cuándo pasó el canalla por {passage}. Añade que los jueces no esperan».
  found.times: |
    Así que falta de su comedero desde **{answer}**. Miss Quince echa la cuenta en la etiqueta de un ovillo, y decide que Lord Harrowby no está para saberlo.
  title.plan: |
    Cada mochuelo a su establo
  scene.plan: |
    El raptor se escondió en {building}, por donde ahora anda suelto un semental llamado Atila. Enoch puede sujetarlo lo que se tarda en mirar una sola sala. «Ea», dice. «Y sin entretenerse», traduce Tibby.
  found.plan: |
    En **{answer}** hay dos docenas de corazones de manzana, y la huella de alguien en quien se ha apoyado una cerda grande. Salen con Atila en los talones.
  title.liar: |
    Aquí hay cerdo encerrado
  scene.liar: |
    Ya levantan la carpa del concurso, y un testigo ha cobrado por hacerles perder el tiempo con lo de anoche. «Ea», dice Enoch. Tibby se sonroja. «Mi tío ha opinado sobre los mentirosos», dice, «y hay tres palabras que no me dejan saber».
  found.liar: |
    A solas ante el comedero vacío, **{answer}** se viene abajo. Entrega el soborno entero, salvo una esquina, que está comida.
  title.lineup: |
    Aunque se vista de seda
  scene.lineup: |
    Boadicea no sale con cualquiera, así que el raptor se arregló con uno de los {outfits} del carnaval. «Ea», dice Enoch. «Dice mi tío que ella siempre tuvo debilidad por el teatro», traduce Tibby, «y que la culpa es suya, y que miren qué hora es».
  found.lineup: |
    **{Answer}** tiene en la parte trasera la marca de un hocico, perfectamente redonda. Al parecer, durante un trecho condujo ella.
  title.trail: |
    Cómo mover a una cerda
  scene.trail: |
    Muy pocas cosas han logrado mover a Boadicea, y cada una iba a viajar en su {parcel}. La que funcionó anoche podría traerla antes de las tres. «Ea», dice Enoch. «Eso era tos», aclara Tibby.
  found.trail: |
    Se fue por **{answer}**. A Miss Quince no le extraña: conoció a una muchacha que dejó su casa por menos.
  title.finale: |
    El fallo del jurado
  scene.finale: |
    Con la banda tocando ya en la feria, encierran a los sospechosos en la pocilga de Boadicea, que tiene mejores sillas que la casa. Enoch pasa revista, tanteando a cada uno con la vara. «Ea», dice. Por una vez, nadie necesita traducción.
  paper.plan: |
    Las cuadras, dibujadas por Tibby
  paper.start: |
    El equipaje de Boadicea
  paper.end: |
    Lo que dice Enoch, según Tibby
  fact.times.at: |
    Todo se apunta en la ficha de Boadicea, por si la altera. Ahí figura {x} a {time}.
  fact.times.gap: |
    Puse a hervir las zanahorias de la cerda con {x}, y estuvieron listas con {y}. Tardan justo {gap}.
    Un granjero le habló a otro de lombrices desde {x} hasta {y}: {gap}, ni un minuto más ni menos.
  fact.times.before: |
    Durante {x} aún tenía mis dos botas. Durante {y}, más tarde, una ya se la había quedado el barro.
  fact.times.between: |
    Yo solo pensaba en la cerda. {X} cayó en algún punto entre {y} y {z}, y no sé cuál de estas dos cosas fue antes.
  fact.times.cover: |
    Oí al culpable en {passage} justo durante {x}, susurrando «Cochi, cochi».
  fact.times.watch: |
    Tuve un pie atascado en el barro junto a {passage} desde {x} hasta {y}, y no pasó un alma.
  fact.times.glance: |
    Lord Harrowby estaba inquieto, así que miré {passage} durante {x}. No había nadie.
  fact.rooms.next: |
    Una vez, en {y}, Boadicea se apoyó en la pared {way} y apareció en {x}.
    En su paseo, Boadicea va desde {y} hasta {x}, una sala hacia el {way}, y vuelve en carretilla.
  fact.rooms.further: |
    {X} está más al {way} que {y}. Lo sé porque Atila me ha perseguido por todo el edificio.
  fact.rooms.beside: |
    {X} comparte pared con {y}, o lo que Atila ha dejado de pared.
  fact.rooms.corner: |
    {X} ocupa una de las esquinas. Boadicea siempre para allí a rascarse.
  fact.earshot.in: |
    Yo estaba en {x}, quitándome algo del zapato.
  fact.earshot.next: |
    Un ganso no me dejaba salir de la sala justo al {way} de {who}.
  fact.earshot.near: |
    El culpable estaba justo al otro lado de mi pared, diciendo «Señora, que me pisa».
  fact.earshot.far: |
    Un tabique no disimula a una cerda. El culpable no estaba pared con pared conmigo.
  fact.earshot.from: |
    Oí gruñir a dúo en algún lugar más al {way} que yo, y una de las voces era el culpable.
  fact.liar.did: |
    A {who} le encargaron {x}, tras una entrevista con la cerda.
    {who} tuvo a su cargo {x}, con la cerda resoplándole en la nuca.
    {who} atendió {x}, con el barro por los tobillos.
    Un «Ea» de Enoch, y a {who} le tocó atender {x}.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}. Boadicea no lo habría consentido.
  fact.liar.before: |
    {x} llegó a {meal} antes que {y}, y los jueces les calcularon el peso.
    {y} llegó al comedero, perdón, a la mesa, en algún momento después de {x}.
    {x} entró antes que {y}, con botas y todo.
    Por culpa del barro, {y} llegó más tarde que {x}.
  fact.lineup.lacks: |
    Me fijé más en la cerda, pero su acompañante no tenía {x}.
  fact.lineup.either: |
    Había mucha cerda por medio. La figura tenía {x} o {y}, y puede que las dos cosas.
  fact.lineup.not-both: |
    La figura no tenía a la vez {x} y {y}. Boadicea se habría espantado.
  fact.lineup.like: |
    Juzgado por puntos, como un cerdo, el disfraz tenía {count} en común con {x}.
  fact.hands.swap: |
    {y} y yo saltamos la misma cerca, y caímos con las {parcels} cambiadas.
    La cabra se encaprichó de mi {parcel}, así que se la cambié a {y} sin dar explicaciones.
    Enoch dijo «Ea», así que {y} y yo intercambiamos las {parcels}.
    {y} y yo intercambiamos las {parcels}, con apretón de manos, como en la feria.
  fact.hands.end: |
    Tras el último cambio, {x} soltó su {parcel} para limpiarse una bota. Esa abrió el culpable.
  fact.shelf.swap: |
    Lord Harrowby creyó que la cerda preferiría intercambiadas las {parcels} que había en {x} y en {y}. Lo hice yo.
    Por sacar una gallina, dejé las que había en {x} y en {y} cada una en el sitio de la otra.
    Tibby no alcanzaba, así que intercambié yo las {parcels} que había en {x} y en {y}.
    Las que había en {x} y en {y} se intercambiaron. Cosas de la cabra.
  fact.shelf.end: |
    Acabado el trajín, el culpable abrió la {parcel} que había en {x}. El barro lleva derecho hasta allí.
  fact.motive.either: |
    Todos se confiesan con esa cerda, y yo lo oigo. El motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Enoch cala a cualquier animal. Según Tibby, opina que el motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    Por los corrales se sabe que {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Un granjero dice que el motivo de {x} es {motive}. Otro, que el de {y} es {other}. Acierta exactamente uno.
  fact.motive.before: |
    Tibby, desde debajo de una mesa, vio llegar la nota de {x} en algún momento antes que la de {y}.
  fact.motive.next: |
    Las notas llegaron en fila, como lechones, y la de {y} fue justo la siguiente a la de {x}.
  fact.check.times: |
    «Ea», dice Enoch. Tibby traduce: {obstacle} estaba en marcha a {x} y a {y}, y en ningún otro cuarto de hora.
    En la ficha de Boadicea, solo {x} y {y} caen durante {obstacle}. Se lleva al minuto.
  fact.check.plan: |
    Tibby se ha asomado a todas las ventanas, y ha visto {obstacle} únicamente en {x} y en {y}.
    Salas con {obstacle}, que el veterinario prohíbe a la campeona: {x}, {y} y ninguna más.
  fact.check.liar: |
    El secretario del concurso ha clasificado a los testigos como ganado. Solo {x} y {y} están en {obstacle}.
    {x} y {y} están en {obstacle}, y ningún otro testigo. A Enoch le llevó un «Ea», y a Tibby, diez minutos.
  fact.check.lineup: |
    El jurado del carnaval premió {x} y {y}, por ser los únicos {outfits} con {obstacle}.
    Tibby se ha probado todos los {outfits}. {X} y {y} tienen {obstacle}, y los demás no.
  fact.check.trail: |
    La nariz de Enoch no falla. Detecta {obstacle} en {x} y en {y}, y en nada más.
    De todo el equipaje de la cerda, solo {x} y {y} tienen restos de {obstacle}. Lo certifica el veterinario.
  fact.guess.times: |
    Supongo que se llevaron a la cerda durante {obstacle}. A esas alturas, nadie cuenta los cerdos.
  fact.guess.plan: |
    Es como adivinarle el peso, pero yo digo que el culpable se escondió en una sala con {obstacle}.
  fact.guess.liar: |
    Creo que quien mintió está en {obstacle}. Eso le entendí a Enoch, pero no estaba Tibby.
  fact.guess.lineup: |
    Supongo que el disfraz tenía {obstacle}. Para ser cerda, se deja impresionar.
  fact.guess.trail: |
    A lo mejor la atrajeron con algo que tiene restos de {obstacle}. Ella lo prueba todo.
  fact.hunch.times: |
    Llevarse una cerda tiene su hora, cielo. Si el motivo es {motive}, nunca se hace durante {obstacle}.
  fact.hunch.plan: |
    Un raptor al que mueve {motive} nunca se esconde en una sala con {obstacle}. Bastante tiene con la cerda.
  fact.hunch.liar: |
    Volarán los cerdos antes de que un raptor cuyo motivo es {motive} soborne a alguien que esté en {obstacle}.
  fact.hunch.lineup: |
    Si detrás del rapto está {motive}, el acompañante de Boadicea no llevaba nada con {obstacle}. Como diría Enoch, ea.
  fact.hunch.trail: |
    Me crie cerca de una granja. Alguien a quien mueve {motive} nunca tienta a una cerda con algo que tenga restos de {obstacle}.
