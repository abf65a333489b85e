title: El caso del espantapájaros
deed: el asunto del espantapájaros
opening: Se supone que el concurso de espantapájaros es para divertirse. Ayer por la tarde alguien retocó el de la escuela de modo que es, sin lugar a dudas, nuestro diputado. Ya le han preguntado por los baches. Sir Hugh no puede venir, y manda a un asesor llamado Jasper.
meanwhile: El espantapájaros lleva ya más tiempo en el distrito que el original.
means: [la grapadora, la brocha del pegamento, la aguja de velero, el marcador, el secador de pelo, el pelador]
summing_up: |
  Jasper empieza por soltar una cortina de humo. «{secret}» La señora Banerjee, presidenta de la mesa, da cuenta de los votos nulos. «{findings} {cleared}»
  Se vota a mano alzada. {innocent} obtiene un voto, de alguien que espantaba una avispa. Los demás nos abstenemos, porque tenemos que vivir aquí. Entonces se levanta viento, y el espantapájaros alza despacio un brazo, gira y señala a **{who}**.
  «Una respuesta clara», susurra Jasper, y tiene que sentarse.
  «Suyo es el escaño», dice la señora Banerjee, «con {motive} por bandera. Su programa era el siguiente. {reason}»
  Su flamante señoría toma el micrófono. «{confession}» Jasper nunca había oído a nadie reconocer algo, y pregunta cómo se llama eso.
  Sir Hugh vuelve a llamar, para filtrar algo que distraiga. «{other}» Jasper acomoda el teléfono entre la paja. Los dos diputados hablan una hora, y sir Hugh reconoce su derrota.
  El espantapájaros atiende a los vecinos los viernes. Ya han arreglado los baches.
terms:
  passage: la senda del rastrojo
  meal: la cena de la siega
  parcel: caja de manualidades
  parcels: cajas de manualidades
  building: el granero de la tienda
rooms:
  - { name: el cuarto de los quesos, label: Quesos }
  - { name: el almacén de manzanas, label: Manzanas }
  - { name: la sala de los jamones, label: Jamones }
  - { name: el cuarto de los huevos, label: Huevos }
  - { name: el pajar, label: Pajar }
  - { name: la lechería, label: Lechería }
  - { name: el lagar, label: Lagar }
  - { name: la cámara fría, label: Cámara fría }
  - { name: el cuarto de la miel, label: Miel }
statements:
  - { title: Preguntas al diputado de paja, type: transcript }
  - { title: Aprobado por la oficina de sir Hugh, type: document }
  - { title: Filtrado del teléfono de Jasper, type: chat }
  - { title: Prendido en la solapa de su señoría, type: note }
  - { title: A sir Hugh le importa su llamada, type: log }
  - { title: Sondeo de opinión en un sembrado, type: report }
  - { title: Expuesto en la pizarra de la escuela, type: chalkboard }
  - { title: "Extraoficial, sobre una bala de paja", type: transcript }
  - { title: Al margen de la queja por los baches, type: note }
  - { title: Asuntos pendientes del distrito, type: document }
  - { title: Oído en los pasillos del granero, type: report }
  - { title: Con abucheos de los cuervos, type: transcript }
lists:
  happenings: |
    la invasión de cuervos
    la prueba del cañón de pájaros
    el vuelco de la paja
    el ataque de estornudos
    la persecución del sombrero
    la protesta del burro
    el rescate del tractor
  chores: |
    la paja
    las cabezas de nabo
    los pantalones viejos
    los palos de escoba
    las papeletas
    el cordel
    los botones
    la urna
  obstacles.times: |
    el taller de relleno
    la asamblea de los baches
    el censo de cuervos
    la clase de trenzar espigas
  obstacles.plan: |
    una lechuza
    un cartel electoral
    una alcancía
    una ristra de ajos
  obstacles.liar: |
    la Plataforma Antibaches
    el Partido de la Paja
    el Círculo de Amigos de sir Hugh
    la Protectora del Cuervo
  obstacles.lineup: |
    un forro de arpillera
    relleno de programas electorales
    una pluma de cuervo por dentro
    tijeretas en las costuras
  obstacles.trail: |
    salvado
    témpera
    jugo de nabo
    brillantina
reasons:
  revenge: Sir Hugh le ha dado la mano en cuatro elecciones, y en las cuatro le preguntó si venía de lejos. Usted quería verlo a la intemperie.
  love: Usted no se propuso hacer a sir Hugh. Solo quería enderezarle la cara, y las manos le hicieron aquella en la que siempre piensa.
  promised-favour: Les prometió a los niños que traería al diputado a la feria. Su oficina ofreció una fecha dentro de seis años, y usted a los niños no les falla.
  bet: "Un saco de paja podía sustituir a sir Hugh sin que nadie lo notara, dijo usted, y se jugó diez libras. Perdió: se notó la mejora."
  envy: El espantapájaros de los niños era mejor que el suyo, y tienen siete años. Así que le puso la única cara a la que aquí nadie admite haber votado.
  exhaustion: Le ha escrito a sir Hugh noventa cartas sobre los desagües. Ya no podía más, y quería decírselo una vez a la cara, sin tener que viajar.
  house-prices: Quieren pasar una autopista por detrás de su jardín. Usted ha observado que jamás se construye nada a la vista de donde vive sir Hugh.
  family-feud: El abuelo de sir Hugh tuvo al suyo todo un verano en ese campo, espantando cuervos por un chelín. Su familia llevaba desde entonces esperando el relevo.
lines:
  suspects: |
    Se presentan {list}, y alguien de esa lista es responsable. Jasper nos ruega no usar la palabra responsable.
  oddity: |
    Fuentes próximas al espantapájaros andan filtrando cosas. {speech} Las fuentes preguntan luego si hemos visto su acreditación.
    ¿Estaba el espantapájaros al corriente de lo siguiente, y desde cuándo? {speech} Su señoría de paja no ha querido hacer declaraciones.
  title.times: |
    Sesión de control
  title.plan: |
    Un escaño seguro
  title.liar: |
    Compra de voluntades
  title.lineup: |
    La cortina de humo
  title.trail: |
    Baile de carteras
  title.finale: |
    El escrutinio
  scene.times: |
    La oficina de sir Hugh desea saber desde qué hora exacta está de pie en un campo, para cobrar las dietas. Quien lo puso allí llegó por {passage}. Jasper, el asesor, se lo ha preguntado al espantapájaros, y admira cómo ha esquivado la pregunta.
  scene.plan: |
    Unas briznas de paja indican que el culpable se retiró de la vida pública en {building}. ¿En qué sala? Jasper ha encargado un sondeo, y la mayoría preferiría que fuese una con pastel. El espantapájaros ha subido doce puntos.
  scene.liar: |
    Uno de los voluntarios del concurso ha cobrado por mentir sobre lo de ayer. La oficina de sir Hugh no ve en ello nada fuera de lo normal. El espantapájaros no ha aceptado nada de nadie, y Jasper lo mira de reojo, maravillado.
  scene.lineup: |
    Se vio a una figura con uno de los {outfits} retocándole la papada al espantapájaros. La oficina de sir Hugh dice que no conoce a esa figura, y que fue una reunión de trabajo. Jasper lo lee en voz alta y vuelve a sostenerle el paraguas al espantapájaros.
  scene.trail: |
    Los niños dejaron varias cosas para retoques, cada una en una {parcel}. Hubo remodelación, y el culpable abrió una. Jasper las ha vaciado todas, por costumbre, al oír la palabra investigación. El espantapájaros, dice, no tendría nada que ocultar.
  scene.finale: |
    Los sospechosos forman sobre un remolque, como candidatos en noche electoral. Preside el espantapájaros. Sir Hugh llama para decir que sigue los hechos muy de cerca, y Jasper, por primera vez en su vida, deja que salte el contestador.
  found.times: |
    El espantapájaros entró en política cuando daban **{answer}**. De momento no ha incumplido nada, y solo ha perdido una oreja.
  found.plan: |
    El culpable esperó en **{answer}**. Allí aparece la cara original del espantapájaros, que era bondadosa y nunca habría ido en una lista.
  found.liar: |
    **{answer}** les reconoce una donación no declarada, de origen desconocido, y desea dedicar más tiempo a su familia.
  found.lineup: |
    Fue **{answer}**, que tiene una escarapela en el bolsillo y una ceja de repuesto en la manga. La señora Banerjee ni confirma ni desmiente.
  found.trail: |
    El parecido se logró con **{answer}**, en unos diez minutos. El original necesitó dos colegios privados y cuarenta años de almuerzos.
  paper.plan: |
    Plano para la visita oficial
  paper.start: |
    Declaración de bienes
  paper.end: |
    Una filtración
  fact.times.at: |
    Voy a hablar con toda claridad, como dice sir Hugh: {x} fue a {time}.
  fact.times.gap: |
    Empecé a rellenar una pierna con {x} y acabé con {y}. Una pierna lleva exactamente {gap}.
    Llamé a la oficina de sir Hugh con {x} y me colgaron con {y}, tras {gap} de musiquita.
  fact.times.before: |
    {X} fue en algún momento antes que {y}. Como sir Hugh, no voy a entrar en cifras.
  fact.times.between: |
    {X} fue en algún momento entre {y} y {z}. Sobre cuál de estas dos cosas fue antes, me abstengo.
  fact.times.cover: |
    El culpable pasó por {passage} durante {x}. Lo tomé por un espantapájaros, hasta que corrió.
  fact.times.watch: |
    Pedí firmas contra los baches en {passage} desde {x} hasta que acabó {y}. No pasó nadie.
  fact.times.glance: |
    Durante {x} yo vigilaba {passage}. Participación nula: no pasó nadie.
  fact.rooms.next: |
    En su única visita, sir Hugh huyó desde {y} hasta {x}, la sala justo al {way}.
    Por allí acarreé la paja. Desde {y}, {x} queda justo al {way}.
  fact.rooms.further: |
    {X} está más al {way} que {y}, incluso con los nuevos distritos.
  fact.rooms.beside: |
    {X} y {y} comparten pared. Ya es más de lo que comparten los partidos.
  fact.rooms.corner: |
    {X} hace esquina. Allí votamos, con corrientes por la izquierda y por la derecha.
  fact.earshot.in: |
    Yo estaba en {x}, sacándome paja de la camiseta.
  fact.earshot.next: |
    Yo buscaba un nabo con personalidad en la sala justo al {way} de {who}.
  fact.earshot.near: |
    El culpable estaba justo al otro lado de mi pared, imitando la risa de sir Hugh.
  fact.earshot.far: |
    El culpable no estaba pared con pared conmigo. Lo repetiría ante la Cámara.
  fact.earshot.from: |
    El culpable murmuraba «Señorías» en algún lugar más al {way} que yo.
  fact.liar.did: |
    {who} tuvo a su cargo {x}. Jasper lo llama una cartera.
    {who} ganó sin oposición el cargo de atender {x}, y lo ejerció.
    El ministerio de atender {x} lo llevó {who}.
    ¿{X}? Les remito a {who}, que tenía esa competencia.
  fact.liar.did-not: |
    {who} no fue responsable de atender {x}. Siguiente pregunta.
  fact.liar.before: |
    {x} ocupó su escaño en {meal} antes de que llegara {y}, y no lo soltó.
    {y} llegó más tarde que {x}, y les echó la culpa a los baches.
    {x} entró antes que {y}. No hubo discurso.
    {y} llegó después de {x}, y reconoció la derrota.
  fact.lineup.lacks: |
    Casi lo puntúo como concursante, y no tenía {x}.
  fact.lineup.either: |
    Tenía {x} o {y}, o las dos cosas en coalición.
  fact.lineup.not-both: |
    La figura que yo vi no tenía a la vez {x} y {y}. Dice Jasper que, con los recortes, no da para todo.
  fact.lineup.like: |
    Hecho el recuento, el disfraz del culpable y {x} tienen {count} en común.
  fact.hands.swap: |
    {y} y yo mantuvimos un franco y cordial intercambio de {parcels}.
    Nos embistió un cuervo, y {y} y yo nos levantamos cada cual con la {parcel} ajena.
    Sí, intercambié mi caja con {y}, dentro de la legalidad.
    Mi caja por la de {y}: ese fue el pacto, y se cumplió.
  fact.hands.end: |
    Tras el último cambio, la {parcel} que abrió el culpable la tenía {x}, que no piensa dimitir.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}. Es la mayor reforma en décadas.
    Las cajas que había en {x} y en {y} se cambiaron el escaño. Fui yo, con una paja en el ojo.
    Pequeña remodelación: puse en {y} la caja que había en {x}, y viceversa.
    Intercambié lo que había en {x} y en {y}, y no pienso dimitir.
  fact.shelf.end: |
    Fuentes solventes confirman que, tras el último movimiento, el culpable abrió la {parcel} que había en {x}.
  fact.motive.either: |
    He sondeado a {who}, y su motivo va a segunda vuelta: o {x} o {y}.
  fact.motive.neither: |
    Oí a alguien sincerarse con el espantapájaros. El motivo de {who} no es {x}, ni tampoco {y}.
  fact.motive.one-of: |
    Que no salga de aquí: {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Jasper filtra que a {x} le mueve {motive}, y a {y}, {other}. Exactamente una cosa es cierta, que para él es mucho.
  fact.motive.before: |
    La nota de {x} llegó en algún momento antes que la de {y}. Jasper lleva el registro de entrada.
  fact.motive.next: |
    La nota de {y} llegó justo después de la de {x}. Más correo recibe el espantapájaros.
  fact.check.times: |
    Sir Hugh cobra dietas por {obstacle}, sin haber ido. Según el recibo, abarcó solo {x} y {y}.
    Según la agenda de Jasper, por una vez exacta, {obstacle} empezó justo antes de {x} y acabó justo después de {y}.
  fact.check.plan: |
    Registro previo a la visita del espantapájaros: hay {obstacle} en {x} y en {y}. En las demás salas, no.
    Solo {x} y {y} tienen {obstacle}. El espantapájaros no debe salir en fotos allí.
  fact.check.liar: |
    Registro de intereses: {x} y {y} militan en {obstacle}. Los demás testigos, no.
    Jasper ha sondeado a todos los testigos. Solo {x} y {y} están en {obstacle}. Votarán al espantapájaros.
  fact.check.lineup: |
    Una filtración confirma que {x} y {y} tienen {obstacle}, y que los demás {outfits} no.
    Escrutados los {outfits}, los que tienen {obstacle} son una minoría de dos: {x} y {y}.
  fact.check.trail: |
    Una comisión independiente halla {obstacle} en {x} y en {y}, y en nada más. Nadie dimite.
    Hay salpicaduras de {obstacle} en {x} y en {y}, y en nada más. Al espantapájaros nada le salpica.
  fact.guess.times: |
    Es solo un sondeo, pero creo que le pusieron la papada durante {obstacle}.
  fact.guess.plan: |
    Voto por que el escondite fue una sala con {obstacle}. Es solo mi voto.
  fact.guess.liar: |
    Quizá vea la paja en el ojo ajeno, pero sospecho que sobornaron a alguien que está en {obstacle}.
  fact.guess.lineup: |
    Es pura especulación, y quizá lo desmienta: el disfraz tenía {obstacle}.
  fact.guess.trail: |
    Preveo que habrá {obstacle} en lo que se usó. Es una previsión, no una promesa electoral.
  fact.hunch.times: |
    Aprenda, Jasper, esto es hablar claro: nadie a quien mueva {motive} fabrica un diputado durante {obstacle}.
  fact.hunch.plan: |
    Un culpable cuyo motivo es {motive} jamás se escondería en una sala con {obstacle}. No es escaño seguro.
  fact.hunch.liar: |
    Hay coaliciones imposibles. Alguien a quien mueve {motive} jamás pagaría a alguien que esté en {obstacle}.
  fact.hunch.lineup: |
    La imagen lo es todo. Ningún candidato al que mueva {motive} se deja ver con un disfraz que tenga {obstacle}.
  fact.hunch.trail: |
    Si el motivo para hacer a sir Hugh fue {motive}, no usaron nada con restos de {obstacle}. Lo prometo, y yo sí cumplo.
