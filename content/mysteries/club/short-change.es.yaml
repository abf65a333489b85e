title: Gato por liebre
deed: el timo
opening: El premio del maratón de baile eran cinco mil dólares, en una urna de cristal cerrada con llave hasta anoche. Tras trece días de pie, Earl y Myrtle Stubbs han recibido cinco mil cupones de sopa. No piensan dejar de bailar hasta cobrar. Duermen por turnos.
meanwhile: Earl y Myrtle han revisado los cupones, cada uno por encima del hombro del otro. Son todos de sopa de rabo.
means: [el cortavidrios, el destornillador, la espátula, la percha, el cuchillo de mantequilla, el abrelatas]
summing_up: |
  Sal tiene que girar sobre sí misma para mantener informados a sus clientes. «{cleared}» Sal empieza a marearse, así que estira un brazo y, cuando para, está señalando a **{who}**.
  «Creo que esta es nuestra polca», dice Myrtle. Ella y Earl se separan sin perder el paso, y vuelven a juntarse con su presa en medio, como el jamón de un sándwich.
  Sal les cuenta un poco cada vez que pasan. «El motivo fue {motive}». Vuelta. «{reason}» Vuelta.
  El jamón aguanta seis vueltas. «{confession}» Myrtle lo inclina hacia atrás, y se le caen cinco mil dólares.
  «Ese caballo que veo a ratos me ha contado una cosa», dice Earl. «{secret}» Sal lo comprueba, y el caballo tiene razón.
  {A} le arrima una silla a Earl; {B}, otra a Myrtle. La pareja duerme durante toda la entrega del premio, y se queda con la sopa. Por primera vez en trece días pueden soltarse, y no se sueltan.
terms:
  passage: la rampa del premio
  meal: la cena de pie
  parcel: bolsa de ropa
  parcels: bolsas de ropa
  building: la lavandería nocturna
rooms:
  - { name: el cuarto del rodillo, label: Rodillo }
  - { name: el secadero, label: Secadero }
  - { name: el cuarto del almidón, label: Almidón }
  - { name: la sala de plancha, label: Plancha }
  - { name: el cuarto de la caldera, label: Caldera }
  - { name: el almacén de jabón, label: Jabón }
  - { name: el taller de zurcidos, label: Zurcidos }
  - { name: el cuarto de las medias sueltas, label: Medias }
  - { name: la sala de enjuague, label: Enjuague }
statements:
  - { title: Preguntas a ritmo de vals, type: transcript }
  - { title: A diez palabras por cupón, type: note }
  - { title: "Día catorce, vuelta a vuelta", type: log }
  - { title: Lo que oyó Myrtle con Earl dormido, type: report }
  - { title: Con los pies en remojo, type: transcript }
  - { title: Presentado ante el juez de pista, type: document }
  - { title: Apretado en un carné de baile, type: note }
  - { title: Ante un plato de sopa de rabo, type: transcript }
  - { title: "Tiza en el marcador", type: log }
  - { title: Firmado sin dejar de bailar, type: document }
  - { title: "Notas de Earl, quitando el caballo", type: report }
  - { title: No se transcriben los bostezos, type: transcript }
lists:
  happenings: |
    el choque del tango
    el atasco del disco
    el vuelo del zapato
    el solo del sonámbulo
    la lluvia de centavos
    la polca sorpresa
    el silbatazo del juez
  chores: |
    los parches para callos
    la cafetera
    la bola de espejos
    las esponjas mojadas
    el marcador
    los baños de pies
    los calcetines secos
    la camilla
  obstacles.times: |
    la cura de ampollas
    la degustación de sopa
    el coro de los eliminados
    la clase de foxtrot
  obstacles.plan: |
    un tendedero que gotea
    una tina de lejía
    un tubo que echa vapor
    un escurridor roto
  obstacles.liar: |
    el Club de los Sin Pareja
    el Gremio de Callistas
    la Liga de Parejas Caídas
    el Bando del Tango
  obstacles.lineup: |
    un forro tieso de almidón
    un callicida pegado por dentro
    un despertador en un bolsillo
    un dobladillo suelto a pisotones
  obstacles.trail: |
    cera de pista
    sopa de rabo
    jabón en polvo
    pomada para juanetes
reasons:
  debt: Pediste cinco mil dólares prestados para acaparar cupones de sopa. Anoche por fin encontraste a quién colocárselos a la par.
  revenge: En el maratón de 1934 estabas a diez minutos de ganar, y Myrtle Stubbs se te arrimó y te tarareó una nana.
  love: Trece días viendo a esos dos sostenerse, y tú querías lo mismo. Pensaste que con cinco mil dólares alguien te sacaría a bailar.
  blackmail: Alguien te pedía cinco mil antes del amanecer por callarse lo tuyo. Primero le ofreciste los cupones.
  pride: Te inscribiste con otro nombre, y duraste tres minutos. Si no había premio, no habías perdido nada.
  ticket-out: Viste a esa gente dar vueltas trece días sin llegar a ninguna parte, y te sonó de algo. Con cinco mil se compra una línea recta muy larga.
  family: El premio lo puso tu tío, y era todo lo que tenía la familia. Nunca imaginó que alguien fuera a terminar.
  fame: La fábrica de sopa busca una cara para la lata. Pensaste que se fijarían en quien colocara cinco mil cupones en una noche.
lines:
  suspects: |
    Myrtle ha apuntado a {list} en su carné de baile. Alguien de ese carné tiene su dinero, y Myrtle le guarda una polca.
  oddity: |
    Earl ha tenido una visión, y les ruega que la comprueben. {speech} La comprueban, y es verdad. Ahora a Earl le preocupan todas sus demás visiones.
  title.times: |
    Lento, lento, rápido
  scene.times: |
    Para interrogar a Earl y Myrtle hay que bailar a su lado. Pasaron toda la noche ante {passage}, vuelta tras vuelta. «Yo habría visto cuándo subió el ladrón», dice Myrtle, «pero le tocaba a Earl tener los ojos abiertos».
  found.times: |
    **{Answer}**. Desde ese momento, dos personas sin piel en los talones bailaban por sopa. A Sal se le endurece un poco la mandíbula.
  title.plan: |
    Dinero lavado
  scene.plan: |
    El timador se escondió en {building}, detrás de las camisas sudadas de trece días. ¿En qué cuarto? A Earl le interesa mucho, porque esa persona quizá se sentó. «¿Había silla?», dice al pasar. «No me lo digan. Díganme solo si tenía brazos».
  found.plan: |
    Abren un túnel hasta **{answer}**. Pegado a la pared hay un cupón húmedo, válido por un plato de sopa de rabo. Máximo, uno por cliente.
  title.liar: |
    Con el paso cambiado
  scene.liar: |
    Los ayudantes del maratón llevan trece días sin dormir, pero uno tiene el buen color de quien ha cobrado. «Se han portado tan bien», dice Myrtle, mientras desvía a Earl de una columna. «Sentiría tener que patear a alguno. No podría levantar el pie».
  found.liar: |
    **{Answer}** mintió por doce dólares, en un sobre que sigue cerrado. Sal sugiere abrirlo. Son doce cupones de sopa de rabo.
  title.lineup: |
    ¿Me permite esta pieza?
  scene.lineup: |
    Las parejas eliminadas dejaron sus {outfits} de gala allí donde cayeron. El timador se puso uno y se fue valsando hasta el premio. «Yo lo vi», dice Earl, «pero desde el martes también veo a mi maestra de primaria, y un caballo».
  found.lineup: |
    La orquesta da una nota fuerte, y **{answer}** suelta una nevada de cupones. En algún lugar de la pista, Earl le está pidiendo permiso a un caballo.
  title.trail: |
    Cambio de pareja
  scene.trail: |
    A los bailarines les quitaron todo lo que sirviera para pinchar a un rival, y cada cosa fue a una {parcel}. Una de esas cosas abrió la urna. Las bolsas dieron vueltas y más vueltas sin llegar a ninguna parte. «Sé lo que se siente», dice Myrtle.
  found.trail: |
    Conque **{answer}**. Trece días para ganar ese dinero, y con esto bastó un minuto para sacarlo.
  title.finale: |
    El último vals
  scene.finale: |
    Sal pone a los sospechosos de pie en medio de la pista, para que vean lo que es. Earl y Myrtle giran despacio a su alrededor, como un par de lunas. Los dos tienen los ojos abiertos a la vez. «Vaya, hola», dice Earl. «Te has cambiado el peinado».
  paper.plan: |
    La lavandería, en un cartón de camisa
  paper.start: |
    Requisado a los bailarines
  paper.end: |
    De regalo con cada lata
  fact.times.at: |
    Una pareja cayó durante {x}, y la etiqueta que les ataron al pie marca {time}.
  fact.times.gap: |
    Earl se durmió durante {x} y despertó durante {y}. Su turno dura exactamente {gap}.
    Los Stubbs empezaron una vuelta durante {x} y la acabaron durante {y}. A estas alturas tardan justo {gap}.
  fact.times.before: |
    {X} ocurrió en algún momento antes que {y}. Me guío por lo caídas que llevaba Myrtle las medias.
  fact.times.between: |
    Tras trece días ya no sé en qué orden van {y} y {z}, pero {x} cayó en algún punto intermedio.
  fact.times.cover: |
    Oí al culpable en {passage} justo durante {x}. Eran los únicos pies que no se arrastraban.
  fact.times.watch: |
    Contemplé {passage} desde {x} hasta que acabó {y}, gastándome el premio. No pasó nadie.
  fact.times.glance: |
    Mientras duró {x} me tuvieron cabeza abajo en un paso de baile, mirando {passage}. No pasó nadie.
  fact.rooms.next: |
    He seguido las camisas de los bailarines. Desde {y} avanzan una sala hacia el {way}, hasta {x}.
    Desde {y}, {x} queda justo al {way}. Una pareja se despistó y cruzó las dos salas bailando tango.
  fact.rooms.further: |
    Pasé allí una noche entera buscando un cuello perdido. {X} queda más al {way} que {y}.
  fact.rooms.beside: |
    {X} y {y} están mejilla con mejilla, con una sola pared en medio.
  fact.rooms.corner: |
    {X} hace esquina. El vapor le sale a dos calles.
  fact.earshot.in: |
    Yo estaba en {x}, con los pies en un balde. Hasta mirar saca ampollas.
  fact.earshot.next: |
    Yo descansaba de esa música en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Tenía al culpable pared con pared, contando hasta cinco mil.
  fact.earshot.far: |
    Yo oigo el dinero a través de cualquier pared, y el culpable no estaba en ninguna sala pegada a la mía.
  fact.earshot.from: |
    Oí al culpable caerse dentro de un cesto, en algún lugar más al {way} que yo.
  fact.liar.did: |
    {who} tuvo a su cuidado {x}, y desde el miércoles lo hace sin despertarse.
    Myrtle piensa tejerle algo a {who}, por haber atendido {x}.
    Atender {x} recayó en {who}. Al noveno día todo cae.
    {who} atendió {x}. ¿Ya me puedo sentar?
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}. Perdonen el bostezo.
  fact.liar.before: |
    {x} llegó a {meal} antes que {y}, arrastrando los pies. Ya nadie tiene fuerzas para adelantar.
    El juez de pista lo apunta todo, y le consta que {y} llegó más tarde que {x}.
    {y} entró cojeando en algún momento después que {x}.
    {x} ya dormía dentro, sobre la sopa, cuando llegó {y}.
  fact.lineup.lacks: |
    El timador me dio una vuelta por la pista, y no me dejó llevar. Su disfraz no tenía {x}.
  fact.lineup.either: |
    El timador pasó girando bajo los focos. Su disfraz tenía {x} o {y}, y quizá las dos cosas.
  fact.lineup.not-both: |
    El disfraz que pasó valsando a mi lado no tenía a la vez {x} y {y}. Como mucho, una de las dos cosas.
  fact.lineup.like: |
    Llevo trece días viendo girar esa ropa. El disfraz tenía {count} en común con {x}.
  fact.hands.swap: |
    Gritaron «Cambio de pareja», y {y} y yo, de puro sueño, nos cambiamos las {parcels}.
    {y} quería una almohada más blanda, así que intercambiamos las {parcels}.
    Me apoyé un minuto en {y}, y despertamos con las bolsas cambiadas.
    Un paso, un giro, y ya le había cambiado mi bolsa a {y} por la suya.
  fact.hands.end: |
    El culpable abrió la {parcel} que tenía {x} tras el último cambio. Vale por una detención.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}. Aquí la regla es que nada se quede quieto.
    Soñé que cambiaba entre sí las bolsas que había en {x} y en {y}, y al despertar lo había hecho.
    Las bolsas que había en {x} y en {y} se cambiaron el sitio. Llevaba yo.
    Con tal de arrodillarme un rato, intercambié las bolsas que había en {x} y en {y}.
  fact.shelf.end: |
    El culpable abrió la {parcel} que acabó en {x}. Solo hay que añadir agua.
  fact.motive.either: |
    En un vals lento se aprende mucho. El motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Rápido, antes de que me duerma. El motivo de {who} no es {x} ni es {y}.
  fact.motive.one-of: |
    Lo oí cuando pasaban bailando: {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Earl dice que a {x} le mueve {motive}, y Myrtle, que a {y} le mueve {other}. Uno acierta y el otro lo soñó.
  fact.motive.before: |
    Los Stubbs pasan ante la puerta de Sal en cada vuelta. La nota de {x} llegó en algún momento antes que la de {y}.
  fact.motive.next: |
    La nota de {x} abrió el paso y la de {y} la siguió, sin que se colara ninguna en medio.
  fact.check.times: |
    En la tarjeta del juez de pista, {obstacle} figura en marcha a {x} y a {y}, y en ningún otro cuarto de hora.
    Earl durmió justo lo que duró {obstacle}: según la enfermera, desde poco antes de {x} hasta poco después de {y}.
  fact.check.plan: |
    Lista de la lavandería: {x}, con {obstacle}; {y}, ídem; ninguna otra sala con eso.
    La lavandera confirma que hay {obstacle} en {x} y en {y}, y en ninguna otra sala. Earl pregunta si sirve para sentarse.
  fact.check.liar: |
    En el carné de baile que lleva {obstacle} solo figuran como socios dos testigos: {x} y {y}.
    Estar en {obstacle} da derecho a talco gratis. De los testigos, son miembros {x}, {y} y nadie más.
  fact.check.lineup: |
    Recogidos de la pista: {x} y {y}, los únicos {outfits} con {obstacle}.
    Earl vio {obstacle} en {x}, en {y} y en el caballo. Comprobado: en esos dos {outfits} sí, y en ninguno más.
  fact.check.trail: |
    La enfermera del maratón lo ha examinado todo, y diagnostica restos de {obstacle} solo en {x} y en {y}.
    Contienen trazas de {obstacle}: {x} y {y}. Ningún otro artículo las contiene.
  fact.guess.times: |
    Puede que lo haya soñado, pero me da que el dinero voló durante {obstacle}.
  fact.guess.plan: |
    Mis pies dicen que el timador se escondió en una sala con {obstacle}. Desde el martes no dan una.
  fact.guess.liar: |
    Me juego un plato de sopa, y no más, a que quien miente está en {obstacle}.
  fact.guess.lineup: |
    Para irse valsando con el premio, supongo que el timador se puso algo con {obstacle}.
  fact.guess.trail: |
    No tengo fuerzas para pensar, así que adivino: abrieron la urna con algo que tiene restos de {obstacle}.
  fact.hunch.times: |
    Un timador a quien mueve {motive} no da el golpe durante {obstacle}. Hay piezas que no se bailan.
  fact.hunch.plan: |
    Si el móvil es {motive}, quien les roba a esos dos no se esconde en una sala con {obstacle}. Eso no se hace.
  fact.hunch.liar: |
    Los timadores eligen pareja. Uno al que mueva {motive} jamás le pagaría a alguien que esté en {obstacle}.
  fact.hunch.lineup: |
    Esto lo sostengo trece días de pie: si la razón fue {motive}, el disfraz no tenía {obstacle}.
  fact.hunch.trail: |
    Un timador cuyo motivo es {motive} puede pagarle a Myrtle en sopa, pero nunca usaría algo con restos de {obstacle}.
