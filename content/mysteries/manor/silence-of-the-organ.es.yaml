title: El silencio del órgano
deed: el sabotaje
opening: Lord Harrowby toca el órgano para sus invitados cada mañana, dos horas, de memoria. Hoy era su recital número mil, y el instrumento ha soltado un suspiro y olor a polvo. Anoche alguien le metió mano al fuelle. Jabez, que lo accionaba, oye cosas por primera vez en veinte años. Nunca se ha visto una casa con tan buena cara.
meanwhile: Privado de su órgano, Lord Harrowby se ha ofrecido a tararear. Se les ruega que se den prisa.
means: [la tijera de jardín, el tenedor de trinchar, la aguja de tejer, el dardo, la espuela, el alambre de cortar queso]
summing_up: |
  «¡Fui yo!», grita {innocent}, con un ojo en las diecinueve libras. Al momento casi todos están de pie confesando, y también un señor que venía por los canalones.
  «Vergüenza debería darles hacerse los culpables», dice Miss Quince. «{cleared}» Alguien pregunta si puntúan otras faltas, y Miss Quince tasa una. «{secret} Eso vale un chelín, como mucho. Y ahora callen, que escuche Jabez».
  Jabez recorre el banco. Oye un botón de cuello, y una polilla en la sacristía. Oye lo que piensa Miss Quince, y lo repite. «{other}» Luego Jabez se para ante **{who}**. «Aquí alguien ronronea».
  Quien ronroneaba se levanta. «{confession}» Lo demás se pierde entre vítores, y hay salida a hombros.
  «No lo hizo por nosotros. El motivo fue {motive}», le grita Miss Quince a la procesión que se aleja. «{reason}»
  Lord Harrowby no es rencoroso. El órgano estará reparado el jueves, y el culpable le pasará las páginas. Como se ha roto la racha, empezará otra vez por el recital número uno.
terms:
  passage: la escalerilla del órgano
  meal: la cena del coro
  parcel: funda de trompa
  parcels: fundas de trompa
  building: la capilla vieja
rooms:
  - { name: el cuarto del capellán, label: Capellán }
  - { name: el cuarto de las campanas, label: Campanas }
  - { name: el cuarto de las túnicas, label: Túnicas }
  - { name: la sala de canto, label: Canto }
  - { name: el almacén de cirios, label: Cirios }
  - { name: el oratorio, label: Oratorio }
  - { name: el cuarto de los bancos, label: Bancos }
  - { name: el cuarto de las flores, label: Flores }
  - { name: el cuarto del portero, label: Portero }
statements:
  - { title: "Por una vez, se oye todo", type: transcript }
  - { title: "Lo que oyó Jabez, encantado", type: report }
  - { title: Garabateado en papel pautado, type: note }
  - { title: En lugar del recital número mil, type: document }
  - { title: Pese al tarareo de milord, type: transcript }
  - { title: Enrollado en un tubo del órgano, type: note }
  - { title: Declarado de muy mala gana, type: report }
  - { title: Ya sin algodón en los oídos, type: transcript }
  - { title: Notas al programa, type: document }
  - { title: Durante dos horas de paz, type: report }
  - { title: Echado en el cepillo de la colecta, type: note }
  - { title: "Voces solistas, sin acompañamiento", type: transcript }
lists:
  happenings: |
    el gallo del tenor
    la caída del platillo
    el vuelo del murciélago
    el chasquido del arpa
    el chillido del monaguillo
    el solo del búho
    el derrumbe de los atriles
  chores: |
    los himnarios
    el algodón para los oídos
    los programas
    el ramo
    el metrónomo
    los niños del coro
    las zapatillas de pedalear
    las aspirinas
  obstacles.times: |
    el ensayo del coro
    la clase de campanillas
    la charla sobre Händel
    la afinación del piano
  obstacles.plan: |
    un busto de Verdi
    una gárgola
    un caballero de mármol
    eco
  obstacles.liar: |
    la Sociedad contra el Ruido
    el Círculo Bach
    el Gremio de Campaneros
    el Club de Dormilones
  obstacles.lineup: |
    tapones de oídos incorporados
    una costura que resopla
    un cojín para recitales largos
    una faja oculta de tenor
  obstacles.trail: |
    resina
    mirra
    pulimento
    grasa de cuero
reasons:
  debt: El organero da el diez por ciento a quien le consiga trabajo. Para el mes que viene tenía usted apuntado el piano.
  revenge: Había una melodía que usted amaba de veras, cielo, y en marzo milord la tocó. Usted no se enteró hasta que él se lo dijo.
  love: En plena tocata, unos labios le dijeron algo tierno, y nunca ha sabido qué. Solo quería una mañana en que se lo pudieran repetir.
  wager: Mañana tras mañana ha abierto usted la ventana que milord tiene a la espalda, y ni un estornudo. Y todo por haber dicho un día “Cinco libras a que no llega a mil”.
  blackmail: Hay un tubo que milord nunca acierta, y está lleno de las cartas que usted rescató de su chantajista. Pero él ha estado ensayando. Esta mañana habrían llovido sobre la primera fila.
  envy: En 1920 pidió usted tocar ese órgano un ratito, y le dijeron que no era un juguete. Pues si no jugaba usted, cielo, no jugaba nadie.
  prophecy: Dice una copla que Harrowby caerá al milésimo trompetazo. Usted llevaba la cuenta, y duerme bajo la viga más gorda.
  ambition: Estudia la cítara en secreto, y necesitaba dos horas diarias de un público que no pueda irse. Solo había uno, y estaba ocupado.
lines:
  suspects: |
    Mientras no se sepa a cuál de ellos se debe la hazaña, a {list} les sirven doble de postre.
  oddity: |
    Callado el órgano, se empiezan a notar toda clase de cosas. {speech} Ayer lo habría tapado Bach.
    {speech} Jabez, que acaba de oír su primer chisme, pregunta si hay más, y si siempre es gratis.
  title.times: |
    Un compás de silencio
  scene.times: |
    La casa quisiera saber cuándo subió su bienhechor por {passage}, para celebrar el aniversario. Jabez no puede ayudar. Acaba de oír un mirlo, y pregunta qué avería tiene.
  found.times: |
    Hora del último aliento del órgano: **{answer}**. Miss Quince dice que fue una maldad, y lo apunta en su agenda de cumpleaños.
  title.plan: |
    Acogerse a sagrado
  scene.plan: |
    El saboteador se acogió a sagrado en {building}, y ya llegan peregrinos. Traen flores, y no saben en qué sala arrodillarse. Han puesto a Jabez a orientarlos, pero acaba de descubrir sus tripas, y les está cediendo la palabra.
  found.plan: |
    En **{answer}** hay un jirón de fuelle y un despertador, pisoteado por alguien que ya no pensaba necesitarlo.
  title.liar: |
    Una nota falsa
  scene.liar: |
    Un testigo ha cobrado por mentir sobre la víspera del recital, y los demás están dolidos, porque lo habrían hecho gratis. Jabez se ofrece a detectar quién desafina, pero lo distrae un ruido que resultan ser sus botas.
  found.liar: |
    Quien desafina es **{answer}**. Después de tantos recitales de Lord Harrowby, a Miss Quince le descansa que haya una sola nota falsa.
  title.lineup: |
    El fantasma del órgano
  scene.lineup: |
    Varios se cruzaron con el saboteador, que llevaba uno de los {outfits} de ópera del coro, y nadie dio la alarma. Uno se cuadró. Si describen el {garment} es porque creen que es para un vitral.
  found.lineup: |
    Sacuden **{answer}**, y sale un siglo de polvo de órgano, con un leve acorde. Tiene la espalda gastada de tantas palmaditas.
  title.trail: |
    Cuestión de instrumento
  scene.trail: |
    La Tempestad, obra del propio Lord Harrowby, requiere efectos sonoros, cada uno listo en su {parcel}. Uno se usó contra el fuelle. Todos coinciden en que es la mejor interpretación que ha tenido la obra.
  found.trail: |
    Fue **{answer}**, que iba a hacer de gaviota. Miss Quince, que ya ha sufrido esa gaviota, celebra el cambio de oficio.
  title.finale: |
    Con todos los registros
  scene.finale: |
    Los sospechosos se sientan bajo los tubos mudos, procurando no poner cara de héroe. La colecta para el culpable va por diecinueve libras. Hay tanto silencio que Jabez pregunta qué es ese rugido, y le enseñan una vela.
  paper.plan: |
    La capilla vieja, según la guía
  paper.start: |
    Efectos para La Tempestad
  paper.end: |
    Lo que el sargento Budd lamenta informar
  fact.times.at: |
    Yo contaba las horas de paz que nos quedaban, así que sé que {x} fue a {time}.
  fact.times.gap: |
    Desde {x} hasta {y} conté justo {gap}. Milord ha sostenido acordes más largos.
    Tomé un calmante durante {x}, pensando en el recital, y otro durante {y}, {gap} después.
  fact.times.before: |
    {X} ocurrió en algún momento antes que {y}. Las dos cosas me sonaron mejor que el órgano.
  fact.times.between: |
    Aún me zumban los oídos, pero {x} fue en algún momento entre {y} y {z}, y no sé cuál de estas dos cosas fue antes.
  fact.times.cover: |
    Oí al culpable en {passage} justo durante {x}. Me sonó a música celestial.
  fact.times.watch: |
    Miré {passage} desde {x} hasta {y}, a ver si alguien se animaba. No pasó nadie.
  fact.times.glance: |
    Durante {x} amenacé con el puño a {passage}, como suelo. No había nadie en ella.
  fact.rooms.next: |
    En {y}, un do grave de milord tiró la pared {way}, y detrás estaba {x}.
    El coro iba en procesión desde {y} hasta {x}, una sala hacia el {way}. Daba para media estrofa.
  fact.rooms.further: |
    He probado todas las salas buscando silencio, y sé que {x} está más al {way} que {y}.
  fact.rooms.beside: |
    {X} comparte pared con {y}. Vibra cuando milord toca en sol.
  fact.rooms.corner: |
    {X} hace esquina. Allí se acumulan las fugas, y hay que barrerlas.
  fact.earshot.in: |
    Yo estaba en {x}, rezando para que le pasara algo al órgano.
  fact.earshot.next: |
    Nos repartimos para descansar el oído. Yo estaba en la sala justo al {way} de {who}.
  fact.earshot.near: |
    El culpable silbaba el Aleluya justo al otro lado de mi pared.
  fact.earshot.far: |
    El culpable no estaba pared con pared conmigo, o le habría dado las gracias con unos golpecitos.
  fact.earshot.from: |
    Oí al culpable bailar una jota, en algún lugar más al {way} que yo.
  fact.liar.did: |
    {who} tuvo a su cargo {x}, a cambio de un asiento junto a la puerta.
    «¡{X}!», bramó milord por encima de la música, señalando a {who}, que cumplió el encargo.
    ¿{X}? De eso se encargó {who}, como solista.
    Con cara de jaqueca, {who} atendió {x}.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}, porque perdió el oído justo a tiempo.
  fact.liar.before: |
    Entramos en {meal} como en una fuga, voz por voz, y {x} entró en algún momento antes que {y}.
    {x} ya estaba a la mesa, con un dedo en cada oído, cuando llegó {y}.
    {y} entró más tarde que {x}, como la mano izquierda de milord.
    Entre {x} y {y}, quien se atrevió a entrar antes fue {x}.
  fact.lineup.lacks: |
    Le estreché la mano a la figura con efusión, así que sé que no tenía {x}.
  fact.lineup.either: |
    Yo lloraba de gratitud, pero la figura tenía {x} o {y}, o las dos cosas.
  fact.lineup.not-both: |
    Me duele ayudarte, pero la figura no tenía a la vez {x} y {y}.
  fact.lineup.like: |
    He remendado {x} para el coro, y el disfraz de nuestro bienhechor tenía {count} en común con ese.
  fact.hands.swap: |
    {y} me gritó algo y, con lo mal que oímos todos, asentí. Así acabamos intercambiando las {parcels}.
    {y} y yo intercambiamos las {parcels}, y a compás. Milord nunca ha llegado a tanto.
    Intercambié mi {parcel} con {y}. Perdón, ¿estoy gritando?
    Fue un dúo: {y} tomó mi {parcel}, y yo la suya.
  fact.hands.end: |
    A {x} le cupo el honor de tener, tras el último cambio, la {parcel} que abrió el culpable.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}. Milord lo llama transportar.
    La vibración tiró las que había en {x} y en {y}, y guardé cada una en el sitio de la otra.
    Jabez me hizo señas, e intercambié las {parcels} que había en {x} y en {y}.
    Las que había en {x} y en {y} se intercambiaron, pianísimo. Fui yo.
  fact.shelf.end: |
    Tras el último movimiento, el culpable abrió la {parcel} que había en {x}. Se habla de poner un altarcito.
  fact.motive.either: |
    En los recitales se aprende a leer los labios. El motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Aparte de tener oídos, {who} tiene un motivo, y no es ni {x} ni {y}.
  fact.motive.one-of: |
    Un día paró la música en plena confidencia, y todos sabemos que {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Las contraltos dicen que el motivo de {x} es {motive}. Los bajos, que el de {y} es {other}. Acierta exactamente una cuerda.
  fact.motive.before: |
    Hoy se oye caer un papel. La nota de {x} llegó en algún momento antes que la de {y}.
  fact.motive.next: |
    A la nota de {x} la siguió justo la de {y}. Milord nunca ha ligado dos notas así.
  fact.check.times: |
    Según el diario del coro, {obstacle} estaba en su apogeo a {x} y a {y}, y en ningún otro cuarto de hora.
    La queja de un vecino cronometra {obstacle} al minuto. Abarcó solo {x} y {y}.
  fact.check.plan: |
    Los invitados, que se han refugiado en todas las salas, confirman que hay {obstacle} en {x} y en {y}, y en ninguna más.
    Solo {x} y {y} tienen {obstacle}. El sacristán lo ha puesto por escrito, por no gritar.
  fact.check.liar: |
    La petición contra el órgano detalla a qué pertenece cada testigo. Solo {x} y {y} están en {obstacle}.
    Quienes están en {obstacle} compran juntos los tapones. En el pedido solo hay dos testigos: {x} y {y}.
  fact.check.lineup: |
    El coro ha revisado sus {outfits}, y por una vez va al unísono: solo {x} y {y} tienen {obstacle}.
    Apuntes para el vitral: {x} y {y} tienen {obstacle}. Ninguno de los otros.
  fact.check.trail: |
    El organero halló {obstacle} en {x} y en {y}, y en nada más. Le han rogado que no se dé prisa.
    De la vista, Jabez anda perfectamente. Solo {x} y {y} tienen restos de {obstacle}.
  fact.guess.times: |
    Me gusta pensar que nuestra liberación llegó durante {obstacle}. Pruebas no tengo.
  fact.guess.plan: |
    Apostaría a que el escondite fue una sala con {obstacle}. Ojalá fuera cómoda.
  fact.guess.liar: |
    Toco de oído, pero me suena que quien mintió está en {obstacle}.
  fact.guess.lineup: |
    Yo a nuestro bienhechor me lo imagino vestido con algo que tiene {obstacle}. Por soñar, que no quede.
  fact.guess.trail: |
    Puede que el bendito objeto que pinchó el fuelle tenga restos de {obstacle}.
  fact.hunch.times: |
    Ahora que me oigo pensar, no tengo duda: si el motivo fue {motive}, no se hizo durante {obstacle}.
  fact.hunch.plan: |
    Un saboteador al que mueve {motive} se acoge a sagrado donde sea, menos en una sala con {obstacle}.
  fact.hunch.liar: |
    Eso desafina, cielo. Alguien cuyo motivo es {motive} jamás le pagaría a nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    La gente a la que {motive} lleva a pinchar órganos no se viste con nada que tenga {obstacle}. Nunca lo ha hecho.
  fact.hunch.trail: |
    Si la batuta la llevaba {motive}, ese fuelle no se pinchó con nada que tenga restos de {obstacle}.
