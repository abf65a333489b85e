title: El tropiezo del tío Ambrose
deed: el atentado contra el tío Ambrose
opening: El tío Ambrose, que tiene noventa años y mucho dinero, celebró anoche el medio siglo desde que los médicos lo dieron por perdido. Tropezó con algo que tendieron de lado a lado del rellano. Rebotó. Ahora está desayunando y exige una autopsia, que piensa dirigir él mismo. El señor Sowerby, el de la funeraria, ha pasado por si acaso.
meanwhile: El tío Ambrose enseña a las visitas cómo se cayó. Lleva ya más caídas de las que pretendía el culpable.
means: [la cuerda de la campana, el hilo de pescar, el cordón de la bata, la cuerda de violonchelo, la cinta métrica, la boa de plumas]
summing_up: |
  El juez ordena una reconstrucción, y se da el papel principal. Ponen a {A} y a {B} a tensar una lana en el rellano, y Miss Quince lee las acotaciones. «{findings}»
  El tío Ambrose cae divinamente. Desde el vestíbulo grita que no ha sido lo mismo. Tampoco lo es con {innocent} en una punta. Al pasar por tercera vez, el tío comenta algo que ha oído. «{secret}»
  «Más abajo», dice **{who}**, que ya no aguanta más. «Y mucho más tirante». Y luego, en medio del silencio: «{confession}»
  Miss Quince dice que el motivo fue {motive}. «{reason}» Miss Quince se extendería más, pero ya le han dado la lana a quien sabe, y los restos mortales vienen de camino.
  Es la mejor caída de todas. El tío se lleva por delante la barandilla, el gong y al señor Sowerby, y dicta su veredicto sentado encima. «{other}» Luego el juez apalabra otra caída para cuando cumpla cien.
  Levantan al señor Sowerby, que tiene un poco de tos. El tío Ambrose le pide sus medidas.
terms:
  passage: la escalera del rellano
  meal: la cena de aniversario
  parcel: caja de regalo
  parcels: cajas de regalo
  building: el piso de los niños
rooms:
  - { name: el cuarto de la merienda, label: Merienda }
  - { name: el cuarto de las cunas, label: Cunas }
  - { name: el aula, label: Aula }
  - { name: el cuarto de zurcir, label: Zurcidos }
  - { name: la sala del jarabe, label: Jarabe }
  - { name: el cuarto de las muñecas, label: Muñecas }
  - { name: el baño, label: Baño }
  - { name: el ropero, label: Ropero }
  - { name: el estudio de la maestra, label: Estudio }
statements:
  - { title: Oído en el desayuno del difunto, type: transcript }
  - { title: "Actas del caso, con restos de huevo", type: document }
  - { title: En un gorrito de papel aplastado, type: note }
  - { title: El señor Sowerby toma medidas, type: report }
  - { title: "Más alto, para el tío Ambrose", type: transcript }
  - { title: Sobre esquelas sin estrenar, type: note }
  - { title: "Con protestas del difunto", type: document }
  - { title: Redactado en la carroza fúnebre, type: report }
  - { title: Sin soltar la barandilla, type: transcript }
  - { title: Subido con la papilla, type: note }
  - { title: Corregido por los restos mortales, type: report }
  - { title: Mientras se acababa la tarta, type: transcript }
lists:
  happenings: |
    el reventón del globo
    el fuego en el pastel
    la llegada del telegrama
    el hurra de los granjeros
    la fuga de la silla de ruedas
    el vuelo del cohete
    el derrumbe de la gelatina
  chores: |
    las cincuenta velas
    los gorros de papel
    la dentadura de repuesto
    las serpentinas
    las bolsas de agua caliente
    los parientes pobres
    las tarjetas de ánimo
    la papilla
  obstacles.times: |
    el número de magia
    el juego de las sillas
    la foto de familia
    la charla sobre la longevidad
  obstacles.plan: |
    un caballo de balancín
    un payaso de resorte
    un oso de peluche tuerto
    un frasco de aceite de ricino
  obstacles.liar: |
    la Liga de Ahijados
    el Comité de Cabecera
    la Junta del Centenario
    el Club del Pasamanos
  obstacles.lineup: |
    un braguero incorporado
    un forro de tela de mortaja
    un dobladillo traicionero
    una etiqueta de la funeraria
  obstacles.trail: |
    merengue rosa
    linimento
    rapé
    agua de cebada
reasons:
  debt: Pidió prestado a cuenta de la herencia cuando él tenía setenta años y tos. Van veinte años de intereses, y él acaba de apuntarse a tenis.
  revenge: Desde que se conocen, él le cruza el bastón cada vez que usted pasa, y dice “Ojo con el escalón”. Usted solo quería decirlo una vez.
  love: En el dispensario hay alguien que solo sale cuando hay accidentes. Y usted ya se había torcido todo lo suyo.
  wager: Enhorabuena. Rebotó, tal como usted dijo, y tiene cinco libras esperándole. Solo le falta explicar cómo acertó la fecha.
  blackmail: ¡Dominó, todas las noches! Otros chantajistas se conforman con dinero. Con un buen chichón, pensó usted, quizá olvidara quién le tomó el pulso con tanta ilusión.
  envy: Se llama ponerse verde, cielo, y le dio cuando él pidió la segunda langosta. Quería verlo pasar una mala noche, una sola, como todo el mundo.
  prophecy: El papelito de un bombón le anunció que una gran fortuna caería a sus pies. Usted solo quiso darle facilidades.
  ambition: Ha inventado un escalón de goma, y nadie quiere financiarlo. Solo le faltaba un accidente sonado.
lines:
  suspects: |
    El difunto ha reducido la lista a {list}. Todos lo han decepcionado, menos quien lo hizo.
  oddity: |
    El tío Ambrose amenaza con aparecérseles si no investigan una cosa. {speech}
    El de la funeraria les habla con la voz que reserva para los deudos. {speech} El señor Sowerby se pregunta, sin querer hacerse ilusiones, si no será un síntoma.
  title.times: |
    La hora de la muerte
  title.plan: |
    Segunda infancia
  title.liar: |
    El difunto protesta
  title.lineup: |
    Visto al vuelo
  title.trail: |
    Para quien lo tiene todo
  title.finale: |
    Preside el cadáver
  scene.times: |
    El tío Ambrose quiere una hora de la muerte para el certificado, y no admite tecnicismos. ¿Cuándo subió alguien por {passage} a tender la trampa? En la fiesta casi nadie se atrevió a mirar el reloj, no fuera a parecer una indirecta.
  scene.plan: |
    El culpable se escondió en {building}. Allí está ahora el tío Ambrose, de cuerpo presente en la única entrada, con una azucena y un plato de riñones. No permite que le pasen por encima. Tendrán que arreglarse con un plano.
  scene.liar: |
    El difunto ha hecho jurar a los ayudantes de su fiesta sobre un horario de trenes, y sus versiones no coinciden. «Aquí han comprado a alguien», dice, «y quiero saber quién más tiene dinero en esta familia».
  scene.lineup: |
    El tío Ambrose vio una figura con uno de los {outfits}, pero él iba cabeza abajo y a cierta velocidad. Se ofrece a pasar otra vez. Ustedes corren a preguntar a quienes estaban del derecho.
  scene.trail: |
    Como el tío Ambrose tiene de todo, por su aniversario le regalaron lo que había por casa, en {parcels} idénticas. Con uno de los regalos lo hicieron caer. Ya los ha desenvuelto todos, y piensa probarlos uno por uno en el rellano si no se dan prisa.
  scene.finale: |
    La vista se abre entre globos mustios. El tío Ambrose hace de juez, de testigo y de restos mortales. A los sospechosos les han tocado las sillitas de los niños, y el señor Sowerby espera al fondo, por si la emoción ayuda.
  found.times: |
    Eran **{answer}** cuando se tendió la trampa. Abajo, el tío Ambrose se prueba un ataúd del señor Sowerby y pregunta si lo hay con bolsillos.
  found.plan: |
    Cuando el difunto se levanta a buscar tostadas, ustedes se cuelan en **{answer}**, y encuentran una muñeca con la que alguien repitió la jugada.
  found.liar: |
    **{Answer}** les confiesa en un susurro que cobró diez chelines. Que no se entere el tío Ambrose. Siempre ha creído que valía más.
  found.lineup: |
    El tío Ambrose se agarró a algo al pasar, y el retal encaja en **{answer}**. Ahora está fuera, y saluda al coche fúnebre desde lo alto de un manzano.
  found.trail: |
    Fue **{answer}**, que ahora mide un palmo más. La tarjeta aún dice «Por muchos años». En el piso de arriba se oye un golpe, y luego una risita.
  paper.plan: |
    El piso de los niños, en punto de cruz
  paper.start: |
    Lista para las cartas de agradecimiento
  paper.end: |
    Nota en papel de regalo
  fact.times.at: |
    Al tío Ambrose le tocaban las gotas a {time}, y justo entonces ocurrió {x}. Las derramó.
  fact.times.gap: |
    Un primo empezó a calcular la herencia con {x} y terminó con {y}. Tardó exactamente {gap}.
    Desde {x} hasta {y} conté exactamente {gap}, lo que le duró un caramelo al tío.
  fact.times.before: |
    El tío pidió un bis durante {x}, y en algún momento posterior, otro durante {y}.
  fact.times.between: |
    El tío abucheó {x} en algún momento entre {y} y {z}. No recuerdo cuál de estas dos cosas fue antes.
  fact.times.cover: |
    Justo durante {x} oí al culpable en {passage}, tarareando una marcha fúnebre.
  fact.times.watch: |
    El tío me mandó vigilar {passage} desde {x} hasta {y}, por si llegaban más regalos. No pasó nadie.
  fact.times.glance: |
    Durante {x} yo miraba {passage}, buscando los anteojos del tío, y no pasó nadie.
  fact.rooms.next: |
    El tren de juguete del tío sale desde {y}, avanza una sala al {way} y entra en {x}.
    Desde {y}, {x} queda justo al {way}. De niño, el tío atravesó esa pared montado en una bandeja.
  fact.rooms.further: |
    {X} está más al {way} que {y}. Al tío se lo dijo su niñera, y no admite discusión.
  fact.rooms.beside: |
    {X} comparte pared con {y}. El tío la aporrea para pedir cacao.
  fact.rooms.corner: |
    {X} hace esquina. Allí pasó el tío castigado casi todo 1842.
  fact.earshot.in: |
    Yo estaba en {x}, reponiéndome de la gallina ciega.
  fact.earshot.next: |
    El tío nos tenía jugando al escondite. Yo estaba en la sala justo al {way} de {who}.
  fact.earshot.near: |
    El culpable pisó un corderito de goma justo al otro lado de mi pared.
  fact.earshot.far: |
    Esas paredes dejan oír hasta un hipo. El culpable no estaba en ninguna sala pared con pared con la mía.
  fact.earshot.from: |
    Oí al culpable patinar sobre unas canicas, en algún lugar más al {way} que yo.
  fact.liar.did: |
    {who} tuvo a su cargo {x}, con la esperanza de salir en el testamento.
    El tío Ambrose repartió las tareas a bastonazos, y {who} se quedó con {x}.
    El tío le endosó {x} a {who}.
    {who} atendió {x}, y a cambio se oyó llamar buitre.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}. El tío aún no perdona lo del año pasado.
  fact.liar.before: |
    {x} llegó a {meal} antes que {y}. El tío pone nota al entusiasmo.
    Cuando entró {y}, {x} ya estaba allí, con un gorro de papel.
    {y} llegó más tarde que {x}, y el tío le mandó al rincón.
    El tío ya estaba insultando a {x} cuando llegó {y}.
  fact.lineup.lacks: |
    Yo vi la figura del derecho, y no tenía {x}.
  fact.lineup.either: |
    La figura tenía {x} o {y}, quizá las dos cosas. Me distrajo el tío, que pasaba volando.
  fact.lineup.not-both: |
    Lo juraría sobre el cadáver del tío, si se estuviera quieto. La figura no tenía a la vez {x} y {y}.
  fact.lineup.like: |
    El tío me hizo ponerme {x} para la reconstrucción. Tiene {count} en común con el del culpable.
  fact.hands.swap: |
    A {y} le pareció que mi {parcel} sonaba a más cara, así que las intercambiamos.
    El tío gritó “¡Cambio!”, y {y} y yo intercambiamos las cajas. Con esa renta, se obedece.
    Por no repetir el regalo del año pasado, {y} y yo nos cambiamos las cajas.
    En el tumulto por besar al tío, acabé con la caja de {y}, y {y}, con la mía.
  fact.hands.end: |
    El culpable desató y abrió la {parcel} que tenía {x} tras el último cambio.
  fact.shelf.swap: |
    Sacudí las cajas que había en {x} y en {y}, a ver qué sonaba, y dejé cada una en el sitio de la otra.
    El tío me hizo intercambiar los regalos que había en {x} y en {y}, solo por ver cómo me agachaba.
    ¿Las cajas que había en {x} y en {y}? Las intercambié mientras el tío dormitaba.
    Alguien pasó la caja que había en {x} hasta {y}, y viceversa. Bueno, fui yo.
  fact.shelf.end: |
    Tras el último movimiento, el culpable abrió la {parcel} que había en {x}, sin leer siquiera la tarjeta.
  fact.motive.either: |
    El tío Ambrose lleva una lista de quiénes lo quieren enterrar. El motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Me dicen desde ultratumba, con la boca llena, que el motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    Vi las caras cuando el tío sopló las velas. {Motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Según el tío, a {x} le mueve {motive}, y a {y}, {other}. Exactamente una de las dos cosas es cierta, y no piensa decir cuál.
  fact.motive.before: |
    El tío se hacía el muerto ante la puerta de Miss Quince. La nota de {x} le pasó por encima en algún momento antes que la de {y}.
  fact.motive.next: |
    El tío guarda las notas para encender la pipa. Justo después de la de {x} llegó la de {y}.
  fact.check.times: |
    El tío paga la diversión por minutos. Según su recibo, {obstacle} abarcó {x} y {y}, y ningún otro cuarto de hora.
    El señor Sowerby, que todo lo cronometra, comprobó que solo {x} y {y} cayeron durante {obstacle}.
  fact.check.plan: |
    El testamento del tío lo enumera todo. Sitúa {obstacle} en {x} y en {y}, y en ningún otro sitio.
    Los herederos han pasado poniendo etiquetas. Hallaron {obstacle} en solo dos salas: {x} y {y}.
  fact.check.liar: |
    Todos los que están en {obstacle} le han mandado tarjeta al tío. De los testigos, solo son {x} y {y}.
    En la lista del señor Sowerby para el entierro, solo dos testigos están en {obstacle}: {x} y {y}.
  fact.check.lineup: |
    El señor Sowerby ha medido los {outfits}, por costumbre. Solo {x} y {y} tienen {obstacle}.
    Consta en autos: {x} y {y} tienen {obstacle}, y los demás no. Firmado, el difunto.
  fact.check.trail: |
    El tío ha hecho la autopsia a sus regalos: hay {obstacle} en {x} y en {y}, y en ningún otro.
    Solo dos cartas de agradecimiento se quejan de {obstacle}. Hay restos en {x} y en {y}, y en nada más.
  fact.guess.times: |
    Supongo que tendieron la trampa durante {obstacle}. Es cuando lo habría hecho yo.
  fact.guess.plan: |
    Quizá el culpable corrió a una sala con {obstacle}. Siempre se vuelve a la infancia.
  fact.guess.liar: |
    Me da que quien miente está en {obstacle}. Estarán hartos de esperar la herencia.
  fact.guess.lineup: |
    Calculo que el disfraz tenía {obstacle}, pero también calculé que el tío no pasaba de 1910.
  fact.guess.trail: |
    Me jugaría la herencia, si la hay, a que lo usado tiene restos de {obstacle}. Es un pálpito.
  fact.hunch.times: |
    Nadie a quien mueva {motive} tumba a un anciano durante {obstacle}, cielo. Sería de mal gusto.
  fact.hunch.plan: |
    He tratado a muchos niños. Si detrás de la trastada está {motive}, nunca se esconden en una sala con {obstacle}.
  fact.hunch.liar: |
    Conozco a estas familias. Si el motivo fue {motive}, el soborno no fue para nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Hasta para un entierro fallido hay etiqueta. Alguien cuyo motivo es {motive} jamás lleva nada con {obstacle}.
  fact.hunch.trail: |
    Cuando el motivo es {motive}, jamás se tumba a un tío con algo que tenga restos de {obstacle}.
