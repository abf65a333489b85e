title: Diamantes con hielo
deed: el robo de los diamantes
opening: La condesa dio anoche una gala por los exiliados de su patria, y dejó sus diamantes en la caja fuerte de la casa para que no se le metieran en la sopa. Lo que le devolvieron esta mañana lleva derritiéndose desde el desayuno. Y piensa ayudar.
meanwhile: Lo que queda del collar de la condesa ya cabe en un vaso. Ella insiste en lucirlo.
means: [la ganzúa, la sierra de joyero, el sacacorchos, el torno de dentista, la palanqueta, el cuchillo de carne]
summing_up: |
  La condesa propone el juego nacional de su patria, que resulta ser el póquer. Reparte con una sola mano, y repite lo que ha oído tras la puerta de Sal. «{findings}» La condesa saca del bolso una carta y la deja boca abajo. «Aquí está el nombre, queridos. Apuesto mi última piedra. ¿Quién la ve?».
  La piedra gotea. Vuelve a gotear. **{who}** tira las cartas. «{confession}»
  «Se te lee en la cara», dice Sal. «Tu motivo fue {motive}. {reason}» Luego, como nadie ha pagado por ver la carta, Sal la mira.
  Es un carné de la Liga Femenina de Bolos de Toledo, Ohio, a nombre de Doris.
  «¡Miren allí!», grita la condesa. «{secret}» Nadie mira. «¡Y además!», insiste. «{other}» Nadie se mueve. Entonces {A} se asombra, por educación, {B} se suma, y pronto toda la sala está atónita.
  Alguien le sirve a Doris un vaso de agua con hielo. El hielo no se derrite, y pesa cuarenta quilates. «¡Mi abuela en patines!», dice. «Es viejo proverbio».
terms:
  passage: la galería de la caja fuerte
  meal: la cena de los exiliados
  parcel: sombrerera
  parcels: sombrereras
  building: la suite del hotel
rooms:
  - { name: el tocador, label: Tocador }
  - { name: el cuarto de las pieles, label: Pieles }
  - { name: el salón del trono, label: Trono }
  - { name: el cuarto del caniche, label: Caniche }
  - { name: el baño de mármol, label: Baño }
  - { name: la sala de música, label: Música }
  - { name: la despensa del caviar, label: Caviar }
  - { name: el cuarto de los zapatos, label: Zapatos }
  - { name: la sala de retratos, label: Retratos }
statements:
  - { title: Audiencia con la condesa, type: transcript }
  - { title: Humildes súplicas, type: document }
  - { title: "En papel con escudo, aún húmedo", type: note }
  - { title: Registrado entre gota y gota, type: log }
  - { title: Para el Gobierno en el exilio, type: report }
  - { title: Mientras hierve el samovar, type: transcript }
  - { title: Invitaciones que sobraron de la gala, type: note }
  - { title: Anexo al parte del seguro, type: document }
  - { title: La condesa no deja de interrumpir, type: transcript }
  - { title: Lo que dice la plebe, type: report }
  - { title: El boletín de la corte, type: log }
  - { title: "Rápido, que se derrite", type: note }
lists:
  happenings: |
    el desmayo de la princesa
    el himno real
    la rabieta del caniche
    la danza del sable
    el silbido del samovar
    la caída del cisne de azúcar
    el desafío del general
  chores: |
    el samovar
    las sales
    el caviar
    el caniche
    las tarjetas de mesa
    la alfombra roja
    las medallas alquiladas
    la sopa de remolacha
  obstacles.times: |
    la clase de reverencias
    el recital de balalaica
    la lectura de las memorias
    la gran mazurca
  obstacles.plan: |
    una piel de oso
    un busto del conde
    un jarrón de nardos
    un reloj de música
  obstacles.liar: |
    el Gobierno en el Exilio
    el Sindicato del Hielo
    el Club de Aspirantes al Trono
    la Casa de Ohio
  obstacles.lineup: |
    rublos cosidos en el dobladillo
    un forro de armiño falso
    una marca de la lavandería real
    un bolsillo secreto para caviar
  obstacles.trail: |
    remolacha
    polvos de violeta
    cera de bigote
    champú de caniche
reasons:
  debt: Tu prestamista aceptaba efectivo, piedras o dientes. Efectivo no había, y a los dientes les tienes cariño.
  revenge: Cada vez que llueve, la condesa te da el paraguas mojado sin mirarte. Querías que supiera lo que es que te goteen encima.
  love: Alguien te dijo que te querría el día que llegaras con cuarenta quilates. Eso era un no. Tú lo tomaste por un presupuesto.
  blackmail: Tu chantajista se pirra por la realeza, y cambiaba los negativos por cualquier cosa que hubiera llevado encima una condesa. Primero probaste con el caniche.
  pride: La condesa dijo que tú no distinguías un diamante de un cubito. Y quisiste ver si ella sí.
  ticket-out: "Te creíste todo lo de su patria: los lagos, los trineos, las ciruelas. Estabas juntando para el pasaje. Lo siento, pero son cuatro dólares en autobús."
  family: Escribiste a casa que habías triunfado, y ahora tu madre viene a verlo. Querías recibirla en la estación con algo en un estuche.
  fame: Tallaste sesenta y dos piedras en hielo, faceta por faceta. Un ladrón habría puesto vidrio. Tú querías críticas.
lines:
  suspects: |
    Un lacayo alquilado por horas anuncia a {list}. La condesa les tiende dos dedos y, como acaba de saludar al ladrón, luego se los cuenta.
  oddity: |
    La condesa ha hecho la ronda de las cerraduras, y les trae lo mejor. {speech} En la corte de su padre, por menos te desterraban a Cleveland.
    {speech} La condesa lo declara un escándalo, y le gusta tanto que se le olvida el acento hasta el final de la frase.
  title.times: |
    Gota a gota
  scene.times: |
    Sal iba a calcular la hora por el tamaño del charco, pero la condesa lo mandó secar. «En mi país la hora es cosa de campesinos», dice. «Nos guiábamos por la sirena de la fábrica de bujías».
  found.times: |
    A **{answer}** alguien cruzó {passage} con las manos heladas. Sal lo dice bajito, porque la condesa escucha tras la puerta con una copa.
  title.plan: |
    El palacio de invierno
  scene.plan: |
    El ladrón se escondió donde nadie miraría: en {building}, entre los invitados de la condesa. Ella necesita saber en qué sala, para poner una placa. «Teníamos una donde se escondieron los cosacos, en nuestro palacio de la calle Maple. Encima del garaje».
  found.plan: |
    En **{answer}**, la alfombra chapotea. El ladrón se paró a probarse el collar. Quién no.
  title.liar: |
    Bisutería fina
  scene.liar: |
    La condesa ha interrogado en persona a quienes ayudaron en la cena, y anuncia que hay un testigo comprado. No explica por qué reconoce tan bien a los farsantes. «Se lleva en la sangrrre», dice, y se cambia el chicle de lado.
  found.liar: |
    La pieza falsa es **{answer}**. Y qué poco oficio. La condesa habría sostenido ese cuento veinte años, y le habría sacado una suite.
  title.lineup: |
    De rigurosa etiqueta
  scene.lineup: |
    La condesa alquila {outfits} para los invitados que huyeron sin equipaje. El ladrón llevaba uno, y lo iba goteando todo. Ella insiste en describir la escena, aunque no estaba. «Igualito que mi tío el archiduque», suspira, «cuando iba a los bolos».
  found.lineup: |
    Sal escurre **{answer}** y saca dos dedos de agua. Mira alrededor, por si hubiera whisky que ponerle.
  title.trail: |
    Las reliquias de la corona
  scene.trail: |
    En la gala se subastaban unas reliquias reales, cada una en su {parcel}. Parecen de ferretería. Una abrió la caja fuerte, y la condesa está desolada. «Con esto reinaba papá», dice. «De lunes a viernes, y sábados hasta mediodía».
  found.trail: |
    La caja fuerte se rindió ante **{answer}**. Bajo el escudo real se lee, muy pequeño: «Es de Ed».
  title.finale: |
    El deshielo
  scene.finale: |
    La condesa recibe a los sospechosos en audiencia, en sillas doradas y por orden de rango. Lleva una toalla al cuello, y le queda una piedra. «En mi país irían todos de cabeza al río Ohio», dice. «Al Volga. Se pronuncia Volga».
  paper.plan: |
    La suite, según el decorador, que no ha cobrado
  paper.start: |
    El catálogo de la subasta
  paper.end: |
    Una nota traída en un cojín
  fact.times.at: |
    Un barón me estaba vendiendo su reloj durante {x}. Marcaba {time}, y andaba bien.
  fact.times.gap: |
    Hice una reverencia durante {x}, y me dieron permiso para enderezarme durante {y}, exactamente {gap} después.
    Me serví un cubito durante {x}, y se acabó exactamente {gap} después, durante {y}.
  fact.times.before: |
    Durante {x} aún tenía los dos zapatos. Más tarde, durante {y}, un duque bebía de uno.
  fact.times.between: |
    Culpa del licor de ciruela: {x} fue en algún momento entre {y} y {z}, pero no sé cuál de estas dos cosas fue antes.
  fact.times.cover: |
    En el mismo instante en que ocurría {x}, oí al ladrón en {passage}, tintineando como un vaso.
  fact.times.watch: |
    La condesa me puso de centinela ante {passage} desde {x} hasta que terminó {y}. No pasó nadie.
  fact.times.glance: |
    Me pasé {x} mirando {passage} y calculando quilates. Estuvo vacía.
  fact.rooms.next: |
    La condesa me enseñó la suite. Desde {y} se avanza con majestad una sala al {way}, y ahí está {x}.
    La condesa avanzó una sala al {way}, desde {y} hasta {x}, y la cola del vestido aún no había arrancado.
  fact.rooms.further: |
    La condesa habla de sus salas como de provincias. {X} queda más al {way} que {y}.
  fact.rooms.beside: |
    {X} comparte pared con {y}. La condesa la llama la frontera.
  fact.rooms.corner: |
    {X} hace esquina. La condesa saluda a su pueblo por los dos lados.
  fact.earshot.in: |
    Yo cumplía destierro en {x}, por equivocarme de tenedor.
  fact.earshot.next: |
    La condesa nos coloca por rango. A mí me tocó la sala justo al {way} de {who}.
  fact.earshot.near: |
    Al ladrón le castañeteaban los dientes justo al otro lado de mi pared.
  fact.earshot.far: |
    Apliqué una copa de champán a todas mis paredes. El ladrón no estaba detrás de ninguna.
  fact.earshot.from: |
    Plic, plic, plic. Era el ladrón, en algún lugar más al {way} que yo.
  fact.liar.did: |
    Por real decreto, {who} tuvo a su cargo {x}.
    {who} atendió {x}, y tuvo que hacerlo caminando hacia atrás.
    A {who} le tocó atender {x}. Nobleza obliga.
    La condesa condecoró a {who} por atender {x}.
  fact.liar.did-not: |
    La condesa no le confió {x} a {who}. Le faltaba linaje.
  fact.liar.before: |
    En la cena anunciaban a quien llegaba, y oí el nombre de {x} en algún momento antes que el de {y}.
    {y} llegó a la cena más tarde que {x}, y encontró la mano de la condesa más besada.
    A la cena, {x} llegó antes que {y}. Protocolo, tesorrro.
    Cuando {y} entró a cenar, {x} ya estaba allí, con agujetas de tanta reverencia.
  fact.lineup.lacks: |
    Tomé al ladrón por un príncipe y me incliné, pero vi lo bastante. Su disfraz no tenía {x}.
  fact.lineup.either: |
    Me cegó el brillo de las piedras. El disfraz del ladrón tenía {x} o {y}, quizá ambas cosas.
  fact.lineup.not-both: |
    El disfraz del ladrón no tenía {x} y {y} a la vez. La condesa habría llamado a la guardia.
  fact.lineup.like: |
    Examiné {x} con el monóculo de un duque. Tiene {count} en común con lo que llevaba el ladrón.
  fact.hands.swap: |
    {y} y yo chocamos en plena reverencia, y cada cual se levantó con la {parcel} ajena.
    La condesa dijo que mi {parcel} no me favorecía, y me hizo intercambiarla con {y}.
    {y} tomó mi sombrerera, y yo la suya. Costumbre de la patria.
    ¿Que si intercambié sombrereras con {y}? Sí, y un duque lo llamó tratado.
  fact.hands.end: |
    Unos dedos helados abrieron la {parcel} que le quedó a {x} tras el último cambio.
  fact.shelf.swap: |
    La condesa señaló con el abanico, e intercambié las {parcels} que había en {x} y en {y}.
    Cambié entre sí las {parcels} que había en {x} y en {y}. Por lo visto, era cuestión de protocolo.
    Las sombrereras que había en {x} y en {y} se cambiaron el sitio. Mi pequeña revolución.
    «Cámbialas, tesorrro», me dijo, e intercambié las sombrereras que había en {x} y en {y}.
  fact.shelf.end: |
    El ladrón de joyas abrió la {parcel} que acabó en {x}.
  fact.motive.either: |
    Con lupa de joyero, todos tenemos una tara. El motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Cuarenta quilates le vienen bien a cualquiera, pero el motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    En la corte no se habla de otra cosa: o a {x} o a {y} le mueve {motive}.
  fact.motive.just-one: |
    Según los posos del samovar, a {x} le mueve {motive}, y a {y}, {other}. Solo una de las dos cosas es cierta.
  fact.motive.before: |
    La condesa lee el correo de Sal según llega. Tuvo la nota de {x} en algún momento antes que la de {y}.
  fact.motive.next: |
    La condesa goteó sobre la nota de {x}, y sobre la que llegó justo después, que fue la de {y}.
  fact.check.times: |
    La Gaceta de la Corte registra dos cuartos de hora durante {obstacle}, y solo dos: {x} y {y}.
    {Obstacle} reinó desde justo antes de {x} hasta justo después de {y}, dice la crónica real, y luego abdicó.
  fact.check.plan: |
    Los del embargo ya pasaron por la suite. Anotan {obstacle} en {x} y en {y}, y en ninguna otra sala.
    {X} y {y} son las únicas salas con {obstacle}. Consta en la cuenta del hotel, sin pagar.
  fact.check.liar: |
    El almanaque de la nobleza, impreso en Ohio, sitúa a {x} y a {y} en {obstacle}, y a ningún otro testigo.
    Testigos que están en {obstacle}, según el libro de oro de la gala: {x}, {y} y nadie más.
  fact.check.lineup: |
    Por privilegio real, {x} y {y} lucen {obstacle}, y ningún otro.
    Solo {x} y {y} tienen {obstacle}. Lo certifica la modista de la corte, una tal señora Schultz.
  fact.check.trail: |
    Dictamen del tasador: solo dos reliquias tienen restos de {obstacle}, {x} y {y}. Eso duplica su valor.
    Bajo la lupa del subastador, {x} y {y} muestran restos de {obstacle}. Ningún otro lote tiene esa pátina.
  fact.guess.times: |
    Me imagino que las piedras volaron durante {obstacle}, pero también me imaginaba que eran suyas.
  fact.guess.plan: |
    Yo veo al ladrón goteando en una sala con {obstacle}. Son figuraciones mías.
  fact.guess.liar: |
    Toda corte tiene su traidor. Puestos a suponer, el soborno fue para alguien que está en {obstacle}.
  fact.guess.lineup: |
    Para robarle a una condesa hay que arreglarse. Supongo que el ladrón llevaba algo con {obstacle}.
  fact.guess.trail: |
    Puede que mi teoría haga agua, pero creo que lo que abrió la caja fuerte tiene restos de {obstacle}.
  fact.hunch.times: |
    Nadie a quien mueva {motive} roba diamantes durante {obstacle}. Es lo único de este caso que no se derrite.
  fact.hunch.plan: |
    Un ladrón de joyas cuyo motivo es {motive} no se refugia en una sala con {obstacle}.
  fact.hunch.liar: |
    Si el móvil del robo fue {motive}, el soborno no fue para nadie que esté en {obstacle}, o yo soy condesa.
  fact.hunch.lineup: |
    Sé distinguir la bisutería, y sé que ningún ladrón a quien mueva {motive} se viste con algo que tenga {obstacle}.
  fact.hunch.trail: |
    Lo digo en frío: si el motivo es {motive}, nadie abre una caja fuerte con una reliquia con restos de {obstacle}.
