title: La garza vuela
deed: el golpe
opening: La garza que preside la barra son sesenta centímetros de plata, con un zafiro por ojo. Voló anoche, en plenas bodas de plata del club, y en su lugar hay un perno. La aseguradora ha mandado a su propio sabueso, Thorndyke, que jamás ha pagado una póliza.
meanwhile: Alguien ha colgado un sombrero en el perno de la garza. Los habituales siguen brindando por él.
means: [la llave inglesa, la sierra para metales, la palanca de neumáticos, el picahielos, el abrebotellas, la lima de uñas]
summing_up: |
  Thorndyke se lleva a Sal aparte, cosa de un metro. Quiere comprarle la solución y presentarla como suya. Ella quiere que pague la póliza. Él ofrece información. «{secret}»
  «El cheque», dice Sal. Thorndyke sube la oferta. «{other}»
  «El cheque», repite Sal. «Y va una muestra gratis. {cleared}»
  Thorndyke firma al cuarto intento, porque la pluma está sin estrenar. Luego le cede el paso a alguien que saca un cochecito de bebé a tomar el aire. Thorndyke se quita el sombrero y le hace cosquillas al bebé debajo del pico.
  Sal se guarda el cheque y mete el pie en la rueda. «No se te parece, **{who}**. Y pensar que tu motivo fue {motive}. {reason}»
  Quien empujaba el cochecito suelta el manillar. «{confession}»
  La garza vuelve a su perno, donde un joyero le echa un vistazo y dice que es de hojalata. A Thorndyke hay que darle coñac. Presenta una reclamación por el susto, y se la deniega.
terms:
  passage: la galería de la barra
  meal: la cena de aniversario
  parcel: caja de regalo
  parcels: cajas de regalo
  building: la casa de empeños de al lado
rooms:
  - { name: el cuarto de los banjos, label: Banjos }
  - { name: la sala de las lámparas, label: Lámparas }
  - { name: el ropero de pieles, label: Pieles }
  - { name: la cámara de los anillos, label: Anillos }
  - { name: el cuarto de los relojes, label: Relojes }
  - { name: el cuarto de la loza, label: Loza }
  - { name: la sala de las medallas, label: Medallas }
  - { name: el cuarto de los dientes postizos, label: Dientes }
  - { name: la cabina de regateo, label: Regateo }
statements:
  - { title: "Parte de siniestro, hoja adicional", type: document }
  - { title: Lo que Thorndyke prefirió no oír, type: report }
  - { title: Entre brindis al perno vacío, type: transcript }
  - { title: A lo largo de un pico de papel, type: note }
  - { title: Añadidos al libro de visitas, type: log }
  - { title: En el mostrador de la señora Zelnik, type: transcript }
  - { title: Sellado «Sin cobertura», type: document }
  - { title: Alrededor del mapa de migraciones, type: note }
  - { title: Mientras descuelgan las guirnaldas, type: transcript }
  - { title: Llamadas a la aseguradora, type: log }
  - { title: La letra más pequeña de la póliza, type: report }
  - { title: Con la boca llena de pastel, type: transcript }
lists:
  happenings: |
    la suelta de globos
    el discurso del fundador
    el derrumbe del pastel
    la salva de corchos
    la conga
    el cañonazo de confeti
    la fanfarria de trompetas
  chores: |
    los picos de papel
    las guirnaldas
    el libro de visitas
    el champán
    las velas
    las cucharitas de recuerdo
    la mesa de los regalos
    las fotos antiguas
  obstacles.times: |
    el concurso de graznidos
    el pase de diapositivas
    la reunión de viejos camareros
    la danza de las plumas
  obstacles.plan: |
    una cabeza de alce
    una canoa
    una tuba empeñada
    un búho disecado
  obstacles.liar: |
    el Comité del Aniversario
    el Club de Habituales
    la Peña Ornitológica
    la Orden del Pico
  obstacles.lineup: |
    una papeleta de empeño en el forro
    alpiste en las costuras
    una polilla de la casa de empeños
    un forro de espumillón que pica
  obstacles.trail: |
    limpiaplata
    merengue
    confeti mojado
    cera de vela
reasons:
  debt: Tu acreedor se conformaba con tu peso en monedas o el del pájaro en plata. Echaste la cuenta.
  revenge: Ese pájaro se te cayó una vez en la cabeza, y el club preguntó si la garza estaba bien.
  love: Llevas años mirando a alguien desde la otra punta de la barra, y el cuello de ese pájaro siempre estaba en medio.
  blackmail: El pájaro es hueco, y ahí guardaba las cartas tu chantajista. No pudiste abrirle el pico, así que te llevaste el buzón entero.
  pride: El programa del aniversario da las gracias a sesenta personas y a un pájaro. Tú no sales, y el pájaro sale dos veces.
  ticket-out: Cada invierno las garzas de verdad se van a Florida. Miraste a esta y pensaste que ya les tocaba a ella y a ti.
  family: Ese pájaro se fundió con las cucharas de tu familia, perdidas a los naipes en 1924. Tu madre aún revuelve el té con un lápiz.
  fame: Hace veinticinco años que todo el que entra aquí mira por encima de tu cabeza. Ya habías probado si cabías en el perno.
lines:
  suspects: |
    Thorndyke ha descartado a {list}, porque no vuelan. Sal no lo ha visto acertar jamás, así que no hay duda: el ladrón está entre ellos.
  oddity: |
    A Thorndyke le sobra un dato que no le cabe en el gráfico, y se lo regala. {speech} La aseguradora opina que es un ritual de cortejo.
    Sin garza que mirar, los habituales han empezado a fijarse en la gente. {speech} Cuanto antes vuelva ese pájaro, mejor.
  title.times: |
    Hora de despegue
  scene.times: |
    La teoría de Thorndyke es la migración, que la póliza no cubre. Trae un mapa. Sal observa que el pájaro salió por {passage}, bajo el brazo de alguien. «Entonces sabrá decirme a qué hora», responde él, y toda la fiesta se mira los zapatos.
  found.times: |
    **{Answer}**. Sal no se lo dice a Thorndyke, que está en la azotea con un dedo mojado, viendo si el viento sopla hacia Florida.
  title.plan: |
    Dónde anidó
  scene.plan: |
    El ladrón se escondió en {building}, donde un pájaro de plata más no se nota. La dueña, la señora Zelnik, quiere saber en qué cuarto, porque todo objeto que pase allí la noche es legalmente suyo. Thorndyke se quedó quieto un rato, y ya está en el escaparate, a dos dólares.
  found.plan: |
    En **{answer}**, el polvo muestra dos zapatos y, al lado, una sola pata larga y flaca. Debieron de parecer un matrimonio esperando el tranvía.
  title.liar: |
    Me lo dijo un pajarito
  scene.liar: |
    Thorndyke sostiene que nunca hubo garza. Para probarlo ha tomado declaraciones sobre la fiesta, y se las cree todas. Sal las lee del revés, desde el otro lado de la mesa. «Uno de estos testigos se ha forrado el nido», dice.
  found.liar: |
    Así que el pajarito es **{answer}**. Thorndyke tenía esa declaración por la más fiable, y ya la ha mandado enmarcar.
  title.lineup: |
    Plumas ajenas
  scene.lineup: |
    La señora Zelnik, la prestamista, cedió para la fiesta unos {outfits} sin desempeñar. A uno se le vio salir con dos cuellos. Thorndyke dice que un pájaro que sale vestido se va por voluntad propia, y que a ver si Sal demuestra lo contrario.
  found.lineup: |
    **{Answer}** tiene un agujero hecho desde dentro, a la altura del pico. La señora Zelnik tendrá que venderlo como ventilado.
  title.trail: |
    La intención es lo que cuenta
  scene.trail: |
    La invitación pedía traer algo plateado, y los habituales hicieron lo que pudieron. Uno de sus regalos soltó al pájaro del perno. Las {parcels} se cambiaron unas por otras toda la noche, como los sombreros de los invitados. Thorndyke atribuye el siniestro a la muda.
  found.trail: |
    **{Answer}** encaja con los arañazos del perno. Aún lleva la tarjeta, que le desea a la garza otros veinticinco años en el mismo sitio.
  title.finale: |
    Pájaros de cuenta
  scene.finale: |
    Los sospechosos se posan a lo largo de la barra, bajo el perno vacío. Thorndyke habla veinte minutos y acusa al pájaro. Cuando se sienta, Sal pregunta si les molesta que ella pruebe con alguien que tenga pulgares.
  paper.plan: |
    El local de la señora Zelnik, en una boleta
  paper.start: |
    Los regalos, para las cartas de agradecimiento
  paper.end: |
    De la papelera de Thorndyke
  fact.times.at: |
    Desempeñé el reloj para la fiesta, así que sé que {x} fue a {time}.
  fact.times.gap: |
    Por una apuesta aguanté a la pata coja, como la garza, desde {x} hasta {y}. Exactamente {gap}.
    {Y} ocurrió {gap} después que {x}. Thorndyke me lo hizo jurar por triplicado.
  fact.times.before: |
    Mi pico de papel estaba nuevo durante {x}, y hecho papilla durante {y}, que fue en algún momento posterior.
  fact.times.between: |
    Brindé por {y} y por {z}, no sé en qué orden, y {x} cayó en algún punto intermedio.
  fact.times.cover: |
    Justo durante {x} vi la sombra del culpable en {passage}. Tenía pico.
  fact.times.watch: |
    Dibujé {passage} para el álbum del aniversario desde {x} hasta que acabó {y}. No pasó nadie.
  fact.times.glance: |
    Me pasé {x} con la copa alzada hacia {passage}, en un brindis larguísimo. No pasó nadie.
  fact.rooms.next: |
    Los domingos voy a visitar mi radio, y conozco la tienda. Desde {y}, {x} queda justo al {way}.
    Una vez, regateando, hice recular a la señora Zelnik una sala hacia el {way}, desde {y} hasta {x}.
  fact.rooms.further: |
    Allí probé una brújula empeñada. {X} queda más al {way} que {y}.
  fact.rooms.beside: |
    {X} comparte pared con {y}. La señora Zelnik tiene tasadas las dos caras.
  fact.rooms.corner: |
    {X} ocupa una esquina de la tienda. Allí me mandaron a meditar una oferta de treinta centavos.
  fact.earshot.in: |
    Yo estaba en {x}, a ver cuánto me daban por mi recuerdo de la fiesta.
  fact.earshot.next: |
    Yo esperaba para empeñar los zapatos, en la sala justo al {way} de {who}.
  fact.earshot.near: |
    El culpable estaba pared con pared conmigo. Oí cómo la rascaba un pico.
  fact.earshot.far: |
    Tanto pájaro no se deja en el suelo sin ruido. El culpable no estaba en ninguna sala pegada a la mía.
  fact.earshot.from: |
    Oí al culpable decir «Agacha el cuello», en algún lugar más al {way} que yo.
  fact.liar.did: |
    {who} tuvo a su cargo {x}, y lucía una escarapela plateada que lo decía.
    Como ya le dije al del seguro, despacito, fue {who} quien atendió {x}.
    {who} tomó bajo su ala {x}.
    Se agradece a {who} que atendiera {x} en el aniversario.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}. Ni la garza tampoco.
  fact.liar.before: |
    A {meal} se entra aleteando. {x} entró antes que {y}.
    Los menús de la fiesta se numeraban en la puerta, y {y} llegó más tarde que {x}.
    En {meal}, {x} fue un ave más madrugadora que {y}.
    {y} llegó después que {x}. Thorndyke ha puesto «aterrizó».
  fact.lineup.lacks: |
    El ladrón pasó tintineando, con una pata de plata colgando. Su disfraz no tenía {x}.
  fact.lineup.either: |
    El disfraz del ladrón tenía {x} o {y}, o las dos cosas. Habría visto más, pero me dio un picotazo.
  fact.lineup.not-both: |
    Thorndyke quiere que diga que el disfraz del ladrón tenía a la vez {x} y {y}. Pues las dos cosas juntas, no.
  fact.lineup.like: |
    Pájaro aparte, el disfraz tenía {count} en común con {x}.
  fact.hands.swap: |
    Me avergonzaba mi regalo, y a {y} el suyo, así que intercambiamos las {parcels}.
    {y} y yo nos deseamos feliz aniversario, e intercambiamos las {parcels} por pura costumbre.
    Mi lazo no era de aniversario, así que {y} me cambió su caja por la mía.
    Díganle a Thorndyke que no intervino ningún ave: {y} se llevó mi caja, y yo la suya.
  fact.hands.end: |
    El culpable abrió la {parcel} que tenía {x} tras el último cambio. Es cierto, pero no me sirve: las aves no desatan lazos.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}, para que combinaran los lazos.
    Sacudí los regalos que había en {x} y en {y}, y guardé cada uno en el sitio del otro.
    Hice como el cuco: puse en {y} la caja que había en {x}, y viceversa.
    Migraron dos regalos: el que había en {x} y el que había en {y} cambiaron de nido entre sí. Yo ayudé.
  fact.shelf.end: |
    El culpable abrió la {parcel} que acabó en {x}. Que no vea esto la tal Marrow.
  fact.motive.either: |
    Se notaba en cómo miraba cada cual a ese pájaro. El motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    El motivo de {who} no es ni {x} ni {y}. Eran las dos apuestas de Thorndyke, claro.
  fact.motive.one-of: |
    A esa garza se le contaba todo, y yo escuchaba. {Motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    En esta punta de la barra dicen que a {x} le mueve {motive}, y en la otra, que a {y} le mueve {other}. Acierta solo una.
  fact.motive.before: |
    Thorndyke vigilaba la puerta de Sal por si volvía el ave. La nota de {x} llegó en algún momento antes que la de {y}.
  fact.motive.next: |
    Yo esperaba una petición de rescate, y llevé la cuenta. La nota de {y} llegó justo después de la de {x}.
  fact.check.times: |
    Según el programa del aniversario, cumplido al minuto, {obstacle} abarcó {x} y {y}, y ningún otro cuarto de hora.
    {Obstacle} duró desde justo antes de {x} hasta justo después de {y}. Ni Thorndyke puede negarlo.
  fact.check.plan: |
    Existencias de la señora Zelnik: {obstacle} en {x}, lo mismo en {y}, y en ningún otro sitio. No se admiten devoluciones.
    La tienda tiene un seguro por guardar {obstacle} en dos salas: {x} y {y}. En las demás no hay.
  fact.check.liar: |
    {x} y {y} firmaron la tarjeta del aniversario como lo que son: los únicos testigos que están en {obstacle}.
    Thorndyke buscó a la garza en {obstacle}. Solo encontró inscritos a dos de los testigos: {x} y {y}.
  fact.check.lineup: |
    Según las boletas de empeño, {x} y {y} tienen {obstacle}, y los demás {outfits}, no.
    Guía de campo de Thorndyke: de todos los {outfits}, solo {x} y {y} lucen {obstacle}.
  fact.check.trail: |
    La aseguradora buscó plumas en todos los regalos. Halló restos de {obstacle}, y solo en {x} y en {y}.
    Reclamación denegada: hay restos de {obstacle} en {x} y en {y}. En los demás regalos, no.
  fact.guess.times: |
    Para mí que el pájaro voló durante {obstacle}. Es solo una teoría, como la migración.
  fact.guess.plan: |
    ¿Dónde se deja una garza? Supongo que el ladrón se escondió en una sala con {obstacle}.
  fact.guess.liar: |
    No puedo probarlo, pero creo que quien miente está en {obstacle}. Los pájaros van en bandada.
  fact.guess.lineup: |
    Para tapar tanto pájaro, supongo que el ladrón llevaba algo con {obstacle}.
  fact.guess.trail: |
    Lo que aflojó el perno tendrá restos de {obstacle}, digo yo. No lo aseguro, y Thorndyke menos.
  fact.hunch.times: |
    Que Thorndyke se quede con su mapa. Un ladrón a quien mueve {motive} no se lleva un pájaro durante {obstacle}.
  fact.hunch.plan: |
    Un ladrón de garzas cuyo motivo es {motive} no anida en una sala con {obstacle}. Es historia natural.
  fact.hunch.liar: |
    Esta póliza sí paga: cuando el motivo es {motive}, el ladrón no soborna a nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Al ladrón lo conozco por el plumaje. Si lo mueve {motive}, nunca lleva nada con {obstacle}.
  fact.hunch.trail: |
    Si el motivo fue {motive}, ese perno no lo tocó nada con restos de {obstacle}. Se lo aseguro a todo riesgo.
