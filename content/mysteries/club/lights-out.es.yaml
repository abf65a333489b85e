title: Luces fuera
deed: el golpe al neón
opening: El letrero decía GARZA AZUL desde el fin de la ley seca. Anoche, en su fiesta de aniversario, alguien le torció la zeta de un golpe, y ahora se lee GARRA AZUL. No paran de llegar enmascarados a pedir el puesto. Uno, Norman, ya se lo ha adjudicado, y asume el caso. Su madre espera en el auto.
meanwhile: Ha llegado otro por lo del letrero, con capa propia. Norman lo ha tomado de ayudante, y ya se han separado por diferencias.
means: [el taco de billar, la resortera, el palo de la escoba, el palo de golf, el pie de micrófono, la cachiporra]
summing_up: |
  Sal empieza sin Norman. «{cleared}» Sal levanta el dedo para señalar y, en lo alto del toldo, Norman, buscando dónde agarrarse, encuentra el cable general. Veinte manzanas se quedan a oscuras.
  A oscuras cuesta menos hablar, y empieza una voz junto al buzón. «{secret}» Se le suma otra. «Bueno, ya que estamos. {other}»
  Unos pasos se alejan de puntillas. Se oye un largo desgarrón de toldo, un grito de «¡Mamá!» y un batacazo con dos personas dentro. Habla la de abajo. «{confession}»
  La madre de Norman enciende los faros. Su hijo está sentado, con los ojos cerrados, sobre **{who}**.
  Sal se agacha para hablar con la parte de abajo del montón. «Conque el motivo era {motive}. {reason}» Norman, sin abrir los ojos, pregunta si va ganando.
  Arreglan la letra, y la clientela baja un tercio. Norman declara que la ciudad ya no lo necesita, y se pierde en la noche. Una hora después vuelve por su termo.
terms:
  passage: la escalerilla del letrero
  meal: la cena de cumpleaños
  parcel: caja de tubos
  parcels: cajas de tubos
  building: la terminal de autobuses
rooms:
  - { name: la venta de pasajes, label: Pasajes }
  - { name: la sala de espera, label: Espera }
  - { name: la consigna, label: Consigna }
  - { name: la cantina, label: Cantina }
  - { name: el cuarto de los choferes, label: Choferes }
  - { name: el almacén de llantas, label: Llantas }
  - { name: el lavadero, label: Lavadero }
  - { name: el despacho de rutas, label: Despacho }
  - { name: el taller, label: Taller }
statements:
  - { title: Diario de hazañas de Norman, type: log }
  - { title: "Hable sin miedo, ciudadano", type: transcript }
  - { title: Lo apuntó la madre de Norman, type: note }
  - { title: "Solicitudes de empleo, por detrás", type: document }
  - { title: El ayudante rinde cuentas, type: report }
  - { title: Preguntas tras un antifaz casero, type: transcript }
  - { title: En globos de historieta, type: note }
  - { title: Descifrado con el anillo secreto, type: report }
  - { title: Bajo lo que queda del neón, type: transcript }
  - { title: "Alto secreto, con lápiz de colores", type: document }
  - { title: Avisos al teléfono del héroe, type: log }
  - { title: Continuará en el próximo número, type: note }
lists:
  happenings: |
    el lanzamiento del cohete
    la invasión de polillas
    la serenata del perro
    el discurso del electricista
    el chispazo del transformador
    la queja del vecino
    el paso del dirigible
  chores: |
    los fusibles
    la piñata
    los cables
    los gorritos de papel
    el pastel azul
    la red para polillas
    los banderines
    los lentes de sol
  obstacles.times: |
    la exhibición de vidrio soplado
    el torneo de rayuela
    el desfile de faroles
    el concurso de ortografía
  obstacles.plan: |
    una bombilla que parpadea
    una báscula
    una máquina de chicles
    un cartel del Niágara
  obstacles.liar: |
    el Sindicato del Neón
    la Liga del Cielo Oscuro
    la Peña del Autobús Nocturno
    el Club de la Historieta
  obstacles.lineup: |
    un forro que da calambre
    un relleno de historietas
    un fusible quemado en el bolsillo
    una etiqueta fosforescente
  obstacles.trail: |
    merengue azul
    polvo de polilla
    gasóleo
    papel maché
reasons:
  debt: El taller de neón da comisión a quien avise de un letrero roto. Con lo que debes, para Pascua habrías acabado con el abecedario.
  revenge: Esa letra zumba frente a tu ventana desde 1933. Solo esa. Dieciséis años se lo pediste por las buenas.
  love: Tu gran amor te dijo que al romance había que ponerle garra, y que esperaba una señal. Tú te lo tomas todo al pie de la letra.
  blackmail: Alguien tiene una foto tuya besando a quien no debías, con ese letrero detrás. Pensaste que sin letrero no había prueba. Las fotos no funcionan así.
  pride: Juraste ante todo el bar que ese letrero tenía una sola zeta. Tenía dos. Otra gente habría pedido perdón.
  ticket-out: Cinco veces te subiste a un autobús para irte, miraste atrás, viste ese letrero y te bajaste. Necesitabas que dijera otra cosa.
  family: Tu primito está en cama con paperas, y le dijiste que conocías a la Garra Azul en persona. Te pidió la dirección.
  fame: Hace años que tienes la capa en un cajón. Solo te faltaba la publicidad. Nunca imaginaste que habría más candidatos.
lines:
  suspects: |
    Norman descubre su Galería de Villanos, hecha con crayones: {list}. Sal la revisa, y tiene que admitir que el culpable está entre ellos.
  oddity: |
    La madre de Norman toca la bocina. Lleva horas mirando a la gente desde el auto, y tiene un informe. {speech}
    Les llega un mensaje en Garraclave. Es de Norman, que está a su lado. Tardan diez minutos en descifrarlo. {speech} El resto es sobre la merienda.
  title.times: |
    Más veloz que un autobús
  scene.times: |
    Nadie vio torcerse la letra, porque un letrero no se lee desde debajo. Norman proclama que ocurrió a la Hora Fatídica. No puede concretar más, porque a él lo acuestan a las diez.
  found.times: |
    La Garza se volvió Garra a **{answer}**. En la acera de enfrente, Norman intenta hacer hablar a un parquímetro.
  title.plan: |
    La guarida del villano
  scene.plan: |
    El culpable se metió en {building}, donde varios invitados esperaban el autobús nocturno. Norman nunca había tenido un villano con guarida, y se muere por saber qué sala es. Ha entrado por la ventilación. La puerta estaba abierta.
  found.plan: |
    En **{answer}** cruje el suelo. Es vidrio azul, como media consonante. En algún lugar del techo, Norman se ha atascado en un conducto.
  title.liar: |
    La verdad y la justicia
  scene.liar: |
    Norman ha atado a los ayudantes de la fiesta con su Tendedero de la Verdad, y los declara a todos inocentes. Pero sus historias no cuadran, y alguien ha cobrado. «Hay uno que miente, Norman», grita su madre desde el auto.
  found.liar: |
    Quien miente es **{answer}**. La madre de Norman lo sabía desde el desayuno, y sin bajarse del auto. Norman, entretanto, ha detenido a un perchero.
  title.lineup: |
    Identidad secreta
  scene.lineup: |
    La figura que trepó al letrero llevaba uno de los {outfits} de la función de aniversario, y se veía azul un segundo sí y otro no. Norman está feliz de tener un enemigo con traje. Lo llama Doctor Errata, y le ha dejado una nota para almorzar.
  found.lineup: |
    En **{answer}** hay una quemadura con forma de zeta al revés. Lo cuelgan donde no se vea, antes de que Norman lo rete a duelo.
  title.trail: |
    El arma secreta
  scene.trail: |
    Para romper la piñata trajeron varias cosas, en esas cajas largas en que viene el neón. Una se usó contra el letrero. Norman ha examinado las cajas con su visión de rayos X, que consiste en vaciarlas todas en la acera.
  found.trail: |
    Sal levanta **{answer}**, y el pelo se le separa despacio de la nuca. Todavía guarda algo de corriente.
  title.finale: |
    Con todas las letras
  scene.finale: |
    Sal alinea a los sospechosos en la acera, bajo lo que queda del letrero. Norman iba a caer entre ellos desde el toldo, pero ha mirado abajo. «Empiecen sin mí, ciudadanos», grita. Su madre ha ido por el taburete.
  paper.plan: |
    La terminal, al dorso de un horario
  paper.start: |
    Solo para la piñata
  paper.end: |
    Lo que averiguó la madre de Norman
  fact.times.at: |
    El reloj de la terminal luce toda la noche. Durante {x} marcaba {time}.
  fact.times.gap: |
    Encendí un farolillo durante {x}. Duran exactamente {gap}, y se apagó durante {y}.
    Un autobús salió durante {x}. El siguiente salió {gap} después, durante {y}.
  fact.times.before: |
    Ya se lo dije dos veces al de la capa: {x} ocurrió en algún momento antes que {y}.
  fact.times.between: |
    Lo recuerdo a destellos, como el letrero. {X} fue en algún momento entre {y} y {z}, fuera cual fuera el orden.
  fact.times.cover: |
    Alcé la vista durante {x}, y allí estaba el culpable en {passage}, entre destellos azules.
  fact.times.watch: |
    No dejé de mirar {passage} desde que empezó {x} hasta que terminó {y}. No subió nadie.
  fact.times.glance: |
    Se me voló el gorrito hasta {passage}, y no le quité ojo durante {x}. No subió nadie.
  fact.rooms.next: |
    Como dicen los choferes: desde {y}, una sola parada al {way} y, puerta con puerta, {x}.
    Estando en {y}, Norman embistió la pared {way}. Si llega a atravesarla, aparece en {x}.
  fact.rooms.further: |
    He perdido allí bastantes autobuses para saber que {x} está más al {way} que {y}.
  fact.rooms.beside: |
    Cuando arranca un autobús, tiembla la pared que comparten {x} y {y}.
  fact.rooms.corner: |
    {X} hace esquina. Los autobuses siempre se la llevan por delante.
  fact.earshot.in: |
    Yo estaba en {x}, perdiendo la fe en el autobús nocturno.
  fact.earshot.next: |
    Yo descansaba la vista del neón en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Oí al culpable sacudirse los vidrios, pared con pared conmigo.
  fact.earshot.far: |
    No hace falta superoído: el culpable no estaba en ninguna sala pegada a la mía.
  fact.earshot.from: |
    El culpable aún chisporroteaba, en algún lugar más al {way} que yo.
  fact.liar.did: |
    En el cumpleaños del letrero, fue {who} quien atendió {x}.
    Hay hazañas que se hacen sin capa. {who} tuvo a su cargo {x}.
    La misión de {who}, ciudadano, era atender {x}.
    ¿Quién atendió {x}? Ningún enmascarado: {who}.
  fact.liar.did-not: |
    Te lo pongo en neón: {who} no tuvo a su cargo {x}.
  fact.liar.before: |
    {x} llegó a la cena antes que {y}, y pudo elegir entre más comida azul.
    {y} se entretuvo admirando el letrero, y entró a cenar más tarde que {x}.
    Como polilla a la luz, {x} llegó a la cena antes que {y}.
    En la cena, {x} ya llevaba gorrito cuando llegó {y}.
  fact.lineup.lacks: |
    Con el chispazo se vio como de día, y el disfraz del culpable no tenía {x}.
  fact.lineup.either: |
    Se encendió el letrero y en el disfraz del culpable vi {x} o {y}, quizá las dos cosas. Luego se apagó.
  fact.lineup.not-both: |
    Norman ha dibujado al culpable con {x} y con {y}. El disfraz de verdad no tenía las dos cosas juntas.
  fact.lineup.like: |
    Miré {x} a la luz del neón. Tiene {count} en común con lo que llevaba el culpable.
  fact.hands.swap: |
    Me vi con más opciones en la piñata con la caja de {y}, así que las intercambiamos.
    Esas cajas miden metro y medio. {y} y yo nos giramos a la vez, y cada cual acabó con la ajena.
    ¡Zas! Choqué con {y}, e intercambiamos las cajas.
    Con tanta luz azul, me llevé la caja de {y}, y {y} la mía.
  fact.hands.end: |
    El culpable abrió la caja que tenía {x} tras el último cambio. Y díganle a Norman que se abrigue.
  fact.shelf.swap: |
    Me probé la venda de la piñata, y acabé intercambiando las cajas que había en {x} y en {y}.
    Me zumbaban las cajas que había en {x} y en {y}, así que las cambié entre sí. Eran mis oídos.
    Más veloz que la vista, intercambié las cajas que había en {x} y en {y}.
    ¡Polillas! Entre manotazos, cambié entre sí las cajas que había en {x} y en {y}.
  fact.shelf.end: |
    El culpable abrió la caja que quedó al final en {x}. ¿Norman ha comido?
  fact.motive.either: |
    Todo villano tiene su origen. El motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Hasta Norman, con el antifaz torcido, ve que el motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    La madre de Norman dice que {motive} es el motivo de {x} o el de {y}, y ella nunca falla.
  fact.motive.just-one: |
    O a {x} le mueve {motive}, o a {y} le mueve {other}. Como dos tubos viejos: uno luce y el otro no.
  fact.motive.before: |
    Norman saltaba sobre cada nota al llegar: sobre la de {x}, en algún momento antes que sobre la de {y}.
  fact.motive.next: |
    Las notas llegaban como autobuses. Entró la de {x}, y la siguiente fue justo la de {y}.
  fact.check.times: |
    La madre de Norman ha hecho unas llamadas sobre {obstacle}. Abarcó {x} y {y}, y ningún otro cuarto de hora.
    Parte de la terminal: {obstacle} estorbó a los autobuses a {x} y a {y}. No abarcó ningún otro cuarto de hora.
  fact.check.plan: |
    Norman ha visto todas las salas desde el conducto. Solo {x} y {y} tienen {obstacle}. El conserje lo confirma.
    La empresa de autobuses lamenta informar de que hay {obstacle} en {x} y en {y}, aunque en ninguna otra sala.
  fact.check.liar: |
    La madre de Norman conoce a todas las madres. {x} y {y} están en {obstacle}, y ningún otro testigo.
    El Garraarchivo, revisado por un adulto, recoge solo dos testigos en {obstacle}: {x} y {y}.
  fact.check.lineup: |
    Norman se ha probado todos los {outfits}. Encontró {obstacle} en {x} y en {y}, y en ninguno más.
    La madre de Norman cosió para la función. Según su lista, {x} y {y} tienen {obstacle}, y ningún otro.
  fact.check.trail: |
    El juego de química de Norman funciona, para sorpresa de todos: hay {obstacle} en {x} y en {y}, y en nada más.
    Bajo la lámpara del electricista, solo dos cosas muestran restos de {obstacle}: {x} y {y}.
  fact.guess.times: |
    ¿La Hora Fatídica? Supongo que golpearon el letrero durante {obstacle}.
  fact.guess.plan: |
    Todo villano necesita guarida, y me da que en la de este había {obstacle}.
  fact.guess.liar: |
    No tengo superpoderes, pero supongo que quien miente está en {obstacle}.
  fact.guess.lineup: |
    En una historieta, el traje del villano tendría {obstacle}. Quizá el de este también.
  fact.guess.trail: |
    Voy a oscuras, pero lo que golpeó el letrero podría tener restos de {obstacle}.
  fact.hunch.times: |
    Pónganlo en neón: nadie a quien mueva {motive} la emprende con un letrero durante {obstacle}.
  fact.hunch.plan: |
    Un rompeletreros cuyo motivo es {motive} puede esconderse en una terminal, pero nunca en una sala con {obstacle}.
  fact.hunch.liar: |
    No necesito capa para saber que un villano a quien mueve {motive} no soborna a nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Si el motivo es {motive}, nadie trepa a un letrero con un traje que tenga {obstacle}. Ni Norman.
  fact.hunch.trail: |
    Si el móvil fue {motive}, el arma no tenía restos de {obstacle}. ¿Se lo deletreo?
