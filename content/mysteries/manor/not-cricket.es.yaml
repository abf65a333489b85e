title: Juego sucio
deed: la jugarreta
opening: Hoy la Casa juega al críquet contra el Pueblo, y el bate de la suerte de Lord Harrowby nunca ha caído antes del té. Anoche lo debilitó una mano experta, y se le ha deshecho como una galleta. Tienen ustedes hasta la primera bola. Por suerte lanza Noah, el herrero, que toma carrerilla desde la parroquia vecina.
meanwhile: El Pueblo ha ganado el sorteo. Lord Harrowby recorre la casa blandiendo cosas, por probar.
means: [la sierra de calar, la barrena, el cuchillo del pan, la escofina, la cuchara del queso, la podadera]
summing_up: |
  Todos se vuelven hacia Miss Quince. Hace calor, es críquet, y duerme como un tronco. A Noah le quedan cuarenta metros.
  No queda otra. {A} suelta los hechos de carrerilla. «{findings}» {B} grita: «¡Árbitro!». El señor Tuke medita, y señala con el dedo a **{who}**. Treinta metros.
  Quien lo hizo no protesta. «{confession}» Suenan unos aplausos corteses. Veinte.
  «Fuera. Motivo: {motive}», escribe el anotador, y pregunta si hay más incidencias. «{secret}» Eso ha salido de debajo del sombrero de Miss Quince, y se apunta como falta leve. Diez. El sombrero vuelve a hablar. «{reason}»
  Noah lanza. La bola atraviesa la valla, la tetera y la sacristía, y Lord Harrowby, que había salido con un calentador de cama, se queda con el mango. Miss Quince despierta, y pregunta si han empezado.
  «Nula», dice el señor Tuke.
  Noah asiente, da media vuelta y echa a andar hacia la parroquia vecina.
terms:
  passage: la senda de las redes
  meal: la cena del equipo
  parcel: bolsa de críquet
  parcels: bolsas de críquet
  building: el pabellón de críquet
rooms:
  - { name: el salón de socios, label: Socios }
  - { name: la sala del té, label: Té }
  - { name: el cuarto del marcador, label: Marcador }
  - { name: el cuarto de los árbitros, label: Árbitros }
  - { name: el cuarto de las visitas, label: Visitas }
  - { name: el cuarto de las botas, label: Botas }
  - { name: el cuarto de las duchas, label: Duchas }
  - { name: la sala de trofeos, label: Trofeos }
  - { name: el bar, label: Bar }
statements:
  - { title: Asentado en el libro de tanteo, type: document }
  - { title: Reclamaciones al señor Tuke, type: transcript }
  - { title: Antes de que llegue Noah, type: report }
  - { title: "Detrás del marcador, con tiza", type: note }
  - { title: A voces desde el borde del campo, type: transcript }
  - { title: El acta del árbitro, type: report }
  - { title: Hallado en un guante de batear, type: note }
  - { title: De tumbona en tumbona, type: transcript }
  - { title: Con la firma de ambos capitanes, type: document }
  - { title: Letra movida por la carrerilla, type: note }
  - { title: Testigos a la carrera, type: report }
  - { title: Poniéndose las espinilleras, type: transcript }
lists:
  happenings: |
    el pelotazo en la ventana
    la fuga del rodillo
    la estampida de la vaca
    el chaparrón
    el canto de guerra del Pueblo
    el ataque de las avispas
    la caída del marcador
  chores: |
    los postes
    los sándwiches de pepino
    las tumbonas
    los pantalones blancos
    las toperas
    el barril de cerveza
    los banderines
    las vendas
  obstacles.times: |
    el entrenamiento
    la arenga del capitán
    la rogativa por el buen tiempo
    la explicación de las reglas
  obstacles.plan: |
    un pato disecado
    un montón de calcetines usados
    una diana
    una foto del equipo de 1908
  obstacles.liar: |
    el Comité de Selección
    la Hinchada del Pueblo
    la Comisión del Té
    el Bando del Cróquet
  obstacles.lineup: |
    una avispa en el forro
    una escarapela del Pueblo por dentro
    una costura que cede al correr
    un elástico de espinillera
  obstacles.trail: |
    aceite de linaza
    cal
    pasta de anchoas
    césped
reasons:
  debt: Su cuenta en la taberna es más larga que el campo. El tabernero juega con el Pueblo, y le comentó de pasada que la tiza se borra.
  revenge: Hace tres veranos milord le metió un pelotazo en las fresas con crema. Y vino a preguntar si la pelota estaba bien.
  love: Le ha robado el corazón alguien que juega a metro y medio de ese bate. Y usted les ha tomado mucho cariño a esos dientes.
  wager: ¡Cien a uno, si eliminaban a milord a la primera! Con esa apuesta, cielo, hasta yo me quedé mirando mis tijeras.
  blackmail: El anotador sabe que usted aplaudió una vez al equipo contrario, y le cobra un penique por cada carrera de milord. Salía barato hasta junio, cuando milord entró en racha.
  envy: La suerte habría que repartirla, como la tarta. Lo piensa usted desde que milord estornudó y sacó la pelota del campo.
  prophecy: Le contó a toda la parroquia que había visto en sueños a milord eliminado a la primera. Desde entonces le llaman Nostradamus, y le preguntan si va a llover.
  ambition: Lleva usted de suplente desde el Armisticio. Milord se metería en la cama del disgusto, y ya tenía usted las botas blanqueadas.
lines:
  suspects: |
    El señor Tuke, el árbitro, sabe que el culpable juega en este equipo, y cuelga la alineación: {list}. Todos se quejan del puesto que les ha tocado.
  oddity: |
    Se interrumpe el juego por una distracción en la banda. {speech} El señor Tuke repasa dos veces el reglamento, y lamenta decir que está permitido.
  title.times: |
    A media luz
  title.plan: |
    Al vestuario
  title.liar: |
    Tongo
  title.lineup: |
    Sin el uniforme
  title.trail: |
    Cambio de bolsas
  title.finale: |
    La última bola
  scene.times: |
    El bate pasó la velada junto a las redes, aclimatándose, y alguien tomó {passage} para visitarlo. ¿Cuándo? Dense prisa. Un pastor informa de que Noah ha atravesado su rebaño, y va ganando velocidad.
  scene.plan: |
    El culpable dejó el campo y esperó en {building}, pero ¿en qué sala? El señor Tuke les explica la jugada con terrones de azúcar. Los terrones no paran de dar saltitos: Noah ya va por el puente.
  scene.liar: |
    El señor Tuke ha oído a los ayudantes hablar de anoche, y ha señalado falta. Alguien se ha vendido, pero un árbitro nunca ve nada si no se lo reclaman. A lo lejos, Noah trota en el sitio ante un paso a nivel.
  scene.lineup: |
    Vieron a alguien agachado sobre el bate con uno de los {outfits}. El comité perdona el destrozo, pero no que no fuera de blanco. Averigüen qué {garment} era, y pronto. Del bosque se levantan cuervos en una franja del ancho de un herrero.
  scene.trail: |
    Las herramientas para arreglar el campo llegaron en sendas {parcels}, y el culpable se sirvió de una. El señor Tuke no encuentra regla que lo prohíba. Llaman de correos para avisar de que ha pasado Noah, y se ha llevado el toldo.
  scene.finale: |
    Colocan a los sospechosos en el campo, bien cerca, donde Miss Quince los vea desde su tumbona. El señor Tuke calienta el dedo de expulsar. Noah acaba de atravesar el seto, y ya echa el brazo atrás.
  found.times: |
    Hora de la retirada del bate: **{answer}**. Lo apuntan en un puño de la camisa y guardan un minuto de silencio, que dejan en diez segundos por lo de Noah.
  found.plan: |
    Fue en **{answer}**. En el suelo hay un montoncito de polvo de sauce, bien apisonado, como se hace con el campo.
  found.liar: |
    Quien hace tongo es **{answer}**. Miss Quince aplaude dos veces, sin hacer ruido. A lo lejos, se levanta la barrera del paso a nivel.
  found.lineup: |
    Una astilla del bate de la suerte se ha clavado en **{answer}**. Y aún funciona: las polillas han comido todo alrededor.
  found.trail: |
    El daño se hizo con **{answer}**, con el codo alto y muy buen estilo. Es el mejor golpe que ha dado en años alguien de la Casa.
  paper.plan: |
    El pabellón, según el libro de tanteo
  paper.start: |
    Lista de material del campo
  paper.end: |
    La decisión del árbitro
  fact.times.at: |
    Yo lo anoto todo, como en los partidos. Tengo {x} a {time} exactamente.
  fact.times.gap: |
    Blanqueé las espinilleras cuando ocurrió {x}, y estaban secas cuando ocurrió {y}. Tardan exactamente {gap}.
    Milord revivió su mejor partido desde {x} hasta {y}. Siempre le lleva justo {gap}.
  fact.times.before: |
    En la alineación de la velada, {x} salió en algún momento antes que {y}.
  fact.times.between: |
    {X} ocurrió en algún momento entre {y} y {z}. Cuál de estas dos cosas fue antes, no lo sabe ni el árbitro.
  fact.times.cover: |
    Justo durante {x} oí al culpable en {passage}, a la carrera.
  fact.times.watch: |
    Me pusieron a vigilar {passage} desde {x} hasta {y}, por si venían espías. No pasó nadie.
  fact.times.glance: |
    Durante {x} yo miraba {passage}, buscando una pelota perdida, y no pasó nadie.
  fact.rooms.next: |
    Una bola de Noah atravesó una vez {y}, salió por la pared {way} y dio de lleno en {x}.
    Desde {y}, {x} queda justo al {way}. Los eliminados van de una sala a la otra para llorar a solas.
  fact.rooms.further: |
    He repartido el té por el pabellón, y {x} está más al {way} que {y}.
  fact.rooms.beside: |
    Cuando lo eliminan, milord tira los guantes contra la pared que {x} comparte con {y}.
  fact.rooms.corner: |
    {X} hace esquina, y recibe pelotazos por dos lados.
  fact.earshot.in: |
    Yo estaba en {x}, sin hacer ruido, no fueran a alinearme.
  fact.earshot.next: |
    Te doy las posiciones: yo jugaba una sala justo al {way} de {who}.
  fact.earshot.near: |
    El culpable tropezó con un juego de postes justo al otro lado de mi pared.
  fact.earshot.far: |
    Ese pabellón es de tablitas, y lo habría notado. El culpable no estaba pared con pared conmigo.
  fact.earshot.from: |
    Oí al culpable estornudar por las virutas, en algún lugar más al {way} que yo.
  fact.liar.did: |
    El capitán le confió {x} a {who}, porque no se le cae nada.
    {who} tuvo a su cargo {x}. Era eso o batear contra Noah.
    {who} perdió a cara o cruz, y le tocó atender {x}.
    El seleccionador eligió a {who} para atender {x}.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}. El seleccionador buscaba a alguien más veloz.
  fact.liar.before: |
    {x} entró en {meal} en algún momento antes que {y}. Cosas del orden de bateo.
    Aquí se aplaude a todo el que entra. Ya habíamos aplaudido a {x} cuando llegó {y}.
    {x} llegó a {meal} antes que {y}. Buena carrera.
    {y} entró más tarde que {x}, y le echó la culpa al terreno.
  fact.lineup.lacks: |
    Vi la figura mejor que un árbitro, y no tenía {x}.
  fact.lineup.either: |
    La figura tenía {x} o {y}, y quizá las dos cosas. Pasó como una bola de Noah.
  fact.lineup.not-both: |
    La figura que vi no tenía a la vez {x} y {y}. Siempre me fijo en el uniforme.
  fact.lineup.like: |
    Si enfrentas el disfraz del culpable con {x}, el marcador da {count} en común.
  fact.hands.swap: |
    {y} y yo cambiamos de campo, y de paso nos cambiamos las bolsas.
    Grité “¡Mía!”, {y} también, y cada cual se fue con la bolsa que no era.
    Le lancé mi bolsa a {y}, por entrenar, y me lanzó la suya.
    Cambié de bolsa con {y}. Órdenes del capitán.
  fact.hands.end: |
    Al final del último cambio, {x} tenía la bolsa que abrió el culpable.
  fact.shelf.swap: |
    Intercambié las bolsas que había en {x} y en {y}. Milord pensó que así cambiaría la racha.
    Por cambiar de táctica, puse las bolsas que había en {x} y en {y} cada una en el sitio de la otra.
    El señor Tuke agitó los brazos, así que intercambié las bolsas que había en {x} y en {y}. Era una avispa.
    ¡Doble cambio! Llevé la bolsa que había en {x} hasta {y}, y al revés.
  fact.shelf.end: |
    Tras la última jugada, el culpable abrió las hebillas de la bolsa que había en {x}.
  fact.motive.either: |
    En la grada se sabe que el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    He estudiado el juego de {who}, y su motivo no es ni {x} ni {y}.
  fact.motive.one-of: |
    Es a cara o cruz, pero {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Un árbitro dice que el motivo de {x} es {motive}. El otro, que el de {y} es {other}. Acierta exactamente uno.
  fact.motive.before: |
    Llevé el tanteo de las notas, y la de {x} entró en algún momento antes que la de {y}.
  fact.motive.next: |
    ¡Dos seguidas! La nota que siguió justo a la de {x} fue la de {y}.
  fact.check.times: |
    El reloj del señor Tuke es inapelable: {x} y {y} cayeron durante {obstacle}, y ningún otro cuarto de hora.
    Del libro de tanteo: {obstacle} estaba en juego a {x} y a {y}, y en ningún otro cuarto de hora.
  fact.check.plan: |
    Los socios se quejan de que hay {obstacle} en {x} y en {y}. El conserje confirma que ocurre en esas dos salas, y en ninguna otra.
    En la inspección del señor Tuke, {x} y {y} eran las únicas salas con {obstacle}. Se puede jugar.
  fact.check.liar: |
    {x} y {y} tienen ficha en {obstacle}. Ningún otro testigo la tiene.
    Revisadas las cuotas: entre los testigos, {obstacle} solo cuenta con {x} y {y}.
  fact.check.lineup: |
    Solo dos disfraces tienen {obstacle}: {x} y {y}. El señor Tuke los ha amonestado.
    El comité de vestimenta constata, con dolor, {obstacle} en {x} y en {y}, aunque en ninguno más.
  fact.check.trail: |
    Control de material: solo {x} y {y} dan positivo en {obstacle}.
    El cuidador del campo ha repasado sus cosas, y encuentra {obstacle} únicamente en {x} y en {y}.
  fact.guess.times: |
    Bateo a ciegas, pero ¿no estropearían el bate durante {obstacle}?
  fact.guess.plan: |
    Si yo acabara de estropear un bate, creo que me retiraría a una sala con {obstacle}.
  fact.guess.liar: |
    A ojo, diría que se vendió alguien que está en {obstacle}. Nunca han tenido espíritu deportivo.
  fact.guess.lineup: |
    Supongo que quien dañó el bate llevaba {obstacle}. Son prejuicios míos.
  fact.guess.trail: |
    Mi pronóstico es que dañaron el bate con algo que tiene restos de {obstacle}. No suelo acertar ni el resultado.
  fact.hunch.times: |
    De críquet no entiendo, pero de gente sí. Nadie a quien mueva {motive} estropea un bate durante {obstacle}.
  fact.hunch.plan: |
    Para un tramposo cuyo motivo es {motive}, una sala con {obstacle} queda fuera del campo. Jamás se escondería ahí.
  fact.hunch.liar: |
    Hasta los tramposos eligen equipo. Si los mueve {motive}, no sobornan a nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Si el motivo fue {motive}, quien visitó ese bate no llevaba nada con {obstacle}. Mi decisión no admite protestas.
  fact.hunch.trail: |
    Todo bateador tiene sus manías. Si a este lo movía {motive}, no eligió nada con restos de {obstacle}.
