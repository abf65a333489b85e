title: La noche en que calló la música
deed: el sabotaje
opening: Anoche la orquesta iba a salir por radio de costa a costa, por una sola vez. Cuarenta millones de personas oyeron a un hombre decir «¿Esto funciona?». Alguien había cortado la línea. La emisora de arriba aún le debe el espacio a su patrocinador, el pegamento dental Grippo, así que el locutor Chip Lundy los retransmite a ustedes, con efectos de sonido de Otto.
meanwhile: Llegan cartas de todo el país. Casi todas son para el hombre que dijo «¿Esto funciona?». La respuesta es que sí.
means: [el bisturí, el hacha de carnicero, la navaja de afeitar, el cortapuros, el cuchillo del pan, el machete]
summing_up: |
  Funciona, así que Sal se lo cuenta al país. «{findings}» Otto hace un grito ahogado, y Sal sigue. «{cleared}» Otto hace un cerco que se estrecha, con un apio.
  «¡Y sabremos el nombre tras este consejo de Grippo!», dice Chip. Suena un clic, y todos se desinflan. «Fuera del aire, gracias a Dios», dice Chip. «Mis dientes son míos, ¿saben? ¿Quieren un chisme? {secret}»
  Sal se va por café. **{who}** se queda junto a un micrófono apagado, y qué alivio da contárselo a alguien. Cerca solo queda {A}, en compañía de {B}. «{confession}»
  Otto enseña dos cucharas, y repite el clic. El micrófono ha estado encendido todo el rato.
  «Cuarenta millones de oyentes», dice Sal, de vuelta. «Explícales que tu motivo fue {motive}. Deja, ya lo hago yo. {reason}»
  Se iluminan los teléfonos. Una señora de Omaha ha estado muy atenta, y ha deducido otra cosa. «{other}»
  A la orquesta le dan otra fecha, y al hombre de «¿Esto funciona?», su propio programa. Llega el gran momento de Otto, y la puerta de celda no se despega. Chip, que anda buscando empleo, se lo atribuye a Grippo.
terms:
  passage: la pasarela de los cables
  meal: la recepción del patrocinador
  parcel: maleta de efectos
  parcels: maletas de efectos
  building: la emisora de arriba
rooms:
  - { name: el archivo de discos, label: Discos }
  - { name: la cabina de noticias, label: Noticias }
  - { name: la cámara de eco, label: Eco }
  - { name: la sala de control, label: Control }
  - { name: el estudio del órgano, label: Órgano }
  - { name: el salón del patrocinador, label: Salón }
  - { name: el despacho de guiones, label: Guiones }
  - { name: el almacén de válvulas, label: Válvulas }
  - { name: el cuarto del correo, label: Correo }
statements:
  - { title: "En directo, de costa a costa", type: transcript }
  - { title: Por gentileza de Grippo, type: transcript }
  - { title: Escrito en los cartones del regidor, type: note }
  - { title: El teléfono del oyente, type: log }
  - { title: Con el visto bueno del censor, type: document }
  - { title: Chip charla con el público, type: transcript }
  - { title: Se omiten los truenos de Otto, type: report }
  - { title: Papelitos durante la sintonía, type: note }
  - { title: "Prueba de sonido, voz por voz", type: log }
  - { title: No sabían que esto funcionaba, type: transcript }
  - { title: "El guion de hoy, con añadidos", type: document }
  - { title: Habla el público del estudio, type: report }
lists:
  happenings: |
    el pitido del altavoz
    la caída del platillo
    la tos del patrocinador
    el aviso policial colado
    el estallido de la válvula
    el gargarismo del tenor
    la riña de los trombones
  chores: |
    el gong del estudio
    los micrófonos
    las partituras
    las muestras gratis
    las tarjetas del guion
    los auriculares
    las pastillas para la tos
    los atriles
  obstacles.times: |
    la clase de aplausos
    la audición para el anuncio
    la charla del censor
    la demostración de mordiscos
  obstacles.plan: |
    un micrófono abierto
    una dentadura gigante
    un altavoz que zumba
    un cajón de cocos
  obstacles.liar: |
    el Sindicato de Músicos
    el Club de la Sonrisa Grippo
    la Liga de las Ondas Decentes
    el Círculo de Radioaficionados
  obstacles.lineup: |
    cascabeles en el dobladillo
    un silbato en un bolsillo
    una antena en la costura
    un forro de estera de coco
  obstacles.trail: |
    pegamento dental
    estaño
    aceite de trombón
    fibra de coco
reasons:
  debt: El director iba a dedicarte una pieza, con nombre y dirección. Debes dinero en treinta y un estados.
  revenge: Seguiste un serial de esa emisora siete años, y lo cancelaron con la heroína todavía en la cornisa. Ahora ya saben lo que se siente.
  love: Una buena emisión, y la orquesta se iba un año de gira. Hay en ella una silla que no soportas ver vacía.
  blackmail: Alguien iba a arrimarse al micrófono a contar lo que hiciste en Omaha, a menos que pagaras. Encontraste algo más barato que pagar.
  pride: La canción de apertura era tuya, y le habían cambiado la letra para que hablara de dentaduras. Antes el silencio.
  ticket-out: Una vez firmaste un contrato que te ata diez años más a esta ciudad si la orquesta suena en todo el país. Leíste esa cláusula hasta gastar el papel.
  family: En tu casa creen que estudias odontología, y no se pierden un programa. Reconocerían tu risa en cualquier parte.
  fame: Sin orquesta, alguien tendría que llenar una hora. Casualmente, tú llevabas preparadas tus imitaciones. Nadie preguntó.
lines:
  suspects: |
    «¿Quién cortó la línea, amigos? ¡La respuesta está en nuestro reparto: {list}!». Otto hace un silencio culpable.
  oddity: |
    «¡Interrumpimos esta investigación con un boletín!». {speech} Otto no tiene sonido para eso, así que imita un resorte.
    La siguiente circunstancia sospechosa les llega por gentileza de Grippo, para quienes no saben tener la boca cerrada. {speech}
  title.times: |
    Al oír la señal
  scene.times: |
    «Amigos, ¿cuándo se deslizó el malvado por {passage}?», dice Chip. «El reloj del estudio iba por la misma línea, así que nuestros sabuesos tocarán de oído. Y hablando de cosas que se sueltan, use pegamento dental Grippo». Otto hace unos pasitos.
  found.times: |
    Sal tapa el micrófono con el sombrero. «**{Answer}**», susurra. Otto, que no ha oído nada y odia quedarse fuera, da trece campanadas.
  title.plan: |
    Silencio en antena
  scene.plan: |
    «¡El saboteador se escondió aquí mismo, en {building}!», exclama Chip. «Pero ¿en qué sala? ¡Envíen su respuesta con una tapa de Grippo, amigos, y ganen un vaso para la mesita de noche!». Otto hace una puerta distinta para cada una, y está orgulloso de todas.
  found.plan: |
    Durante el anuncio, ustedes se cuelan en **{answer}**. En el suelo hay diez centímetros de cable, con toda la orquesta esperando todavía en una punta.
  title.liar: |
    Espacio pagado
  scene.liar: |
    «Con nosotros, la buena gente que ayudó en el programa de anoche», dice Chip. «¡Qué naturalidad!». Sal les pasa un papelito: uno de ellos tiene patrocinador propio y está leyendo un guion. Otto hace el ruido de una ceja que se levanta.
  found.liar: |
    Es **{answer}**. Sal vuelve a poner el disco en la cabina, y a media declaración se oye pasar la página. Otto opina que a él le habría salido mejor.
  title.lineup: |
    Una cara para la radio
  scene.lineup: |
    El patrocinador viste de pies a cabeza a sus actores de radio, para que suenen caros. Quien cortó la línea se llevó uno de sus {outfits}. «Ojalá pudieran verlos, amigos», dice Chip. Otto agita una manga ante el micrófono.
  found.lineup: |
    **{Answer}** todavía chisporrotea por culpa del cable. Sal se lo acerca a la oreja y sintoniza el béisbol de San Luis.
  title.trail: |
    Corte publicitario
  scene.trail: |
    Otto guarda varias cosas afiladas para el serial de terror, cada una en su {parcel}. Anoche anduvieron de acá para allá, y una trabajó de verdad. Después las vació todas escaleras abajo, para un descarrilamiento. «A Grippo no hay quien lo corte», dice Chip.
  found.trail: |
    **{Answer}** tiene una mella nueva, del ancho de un cable. Veinte años en la radio, y su mejor efecto ha sido el silencio.
  title.finale: |
    No toquen el dial
  scene.finale: |
    Los sospechosos rodean un micrófono en la tarima. «¿A quién se le caerá la sonrisa?», dice Chip. «¡A un cliente de Grippo, jamás!». Otto tiene lista una puerta de celda. Sal se acerca y no puede evitarlo. «¿Esto funciona?», dice.
  paper.plan: |
    La emisora, según el esquema eléctrico
  paper.start: |
    La hoja de efectos de Otto
  paper.end: |
    Un boletín, que no debe emitirse
  fact.times.at: |
    {X} coincidió con la señal horaria de la cadena, a {time}.
  fact.times.gap: |
    Me prestaron un cronómetro del estudio. Lo puse en marcha durante {x} y lo paré durante {y}: {gap}.
    {X} me dejó los oídos zumbando exactamente {gap}, y se me pasó justo durante {y}.
  fact.times.before: |
    He oído el disco de prueba del estudio. {X} suena en algún momento antes que {y}.
  fact.times.between: |
    Pidieron silencio por {y} y por {z}, no sé en qué orden. {X} cayó en algún punto intermedio.
  fact.times.cover: |
    El culpable cruzó {passage} justo durante {x}. Nunca he oído una entrada tan a tiempo.
  fact.times.watch: |
    Yo quería ver pasar la música, así que miré {passage} desde {x} hasta que acabó {y}. No pasó nadie.
  fact.times.glance: |
    Me pasé {x} con los ojos en el techo, y veía muy bien {passage}. No pasó nadie.
  fact.rooms.next: |
    En la visita guiada a la emisora, avanzas una sala hacia el {way} desde {y} y estás en {x}.
    Desde {y}, {x} queda justo al {way}. He tropezado con el cable que va de puerta a puerta.
  fact.rooms.further: |
    {X} queda más al {way} que {y}. Chip lo cuenta por antena cuando se queda sin guion.
  fact.rooms.beside: |
    {X} comparte pared con {y}. Yo junté las hueveras para insonorizarla.
  fact.rooms.corner: |
    {X} hace esquina. Por ahí sacan la antena.
  fact.earshot.in: |
    Yo estaba en {x}, ensayando un saludo para los de mi pueblo.
  fact.earshot.next: |
    Yo buscaba un autógrafo de Chip en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Recibí al culpable alto y claro, desde una sala pared con pared con la mía.
  fact.earshot.far: |
    Sintonicé mis paredes una por una. El culpable no estaba en ninguna sala pegada a la mía.
  fact.earshot.from: |
    El culpable tarareaba el anuncio de Grippo, en algún lugar más al {way} que yo.
  fact.liar.did: |
    El programa de anoche fue posible gracias a {who}, que tuvo a su cargo {x}.
    ¿Hablo por aquí? {who} atendió {x}. Un saludo a mi madre.
    Probando, probando. {who} se ocupó de atender {x}.
    Atender {x}, amigos oyentes, fue cosa de {who}.
  fact.liar.did-not: |
    Quiero decirles a los oyentes que {who} no tuvo a su cargo {x}.
  fact.liar.before: |
    Chip fue anunciando a todos en {meal}, y {x} llegó antes que {y}.
    Otto le ponía pasos a cada llegada. Los de {y} sonaron en algún momento después que los de {x}.
    {y} llegó más tarde que {x}. ¿Se me ha oído bien?
    Entró {x} y, más adelante en nuestra programación, {y}.
  fact.lineup.lacks: |
    Para quienes nos escuchan desde casa: la figura no tenía {x}.
  fact.lineup.either: |
    El cable soltó una chispa y pude fijarme un instante. El disfraz del saboteador tenía {x} o {y}, quizá las dos cosas.
  fact.lineup.not-both: |
    Dos emisoras no caben en una onda: el disfraz del saboteador no tenía a la vez {x} y {y}.
  fact.lineup.like: |
    ¿Esto es el concurso? El disfraz tenía {count} en común con {x}. ¿Qué he ganado?
  fact.hands.swap: |
    Otto necesitaba el ruido de dos personas cambiándose las {parcels}, así que {y} y yo nos las cambiamos.
    El letrero pedía silencio, y no pude protestar cuando {y} se llevó mi {parcel} y me dio la suya.
    {y} y yo intercambiamos las maletas, en directo y de costa a costa.
    A mí me daba dentera mi maleta, y a {y} no, así que me la cambió por la suya.
  fact.hands.end: |
    Atención, avance informativo: el culpable abrió la {parcel} que tenía {x} tras el último cambio.
  fact.shelf.swap: |
    El técnico oía un traqueteo, así que intercambié las {parcels} que había en {x} y en {y}. Eran sus dientes.
    El productor me hizo una seña, y entendí que cambiara entre sí las maletas que había en {x} y en {y}. Y eso hice.
    Intercambié las maletas que había en {x} y en {y}. Otto dice que no sonó creíble.
    Cambio en la programación: las maletas que había en {x} y en {y} se intercambiaron, por cortesía mía.
  fact.shelf.end: |
    Última hora: tras el último movimiento, el culpable abrió la {parcel} que había en {x}.
  fact.motive.either: |
    Alguien dejó un micrófono abierto, así que sé que el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Boletín de noticias: el motivo de {who} no es {x}, ni tampoco {y}.
  fact.motive.one-of: |
    Me llegó por los auriculares, con ruido: {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Un oyente dice que a {x} le mueve {motive}, y otro, que a {y} le mueve {other}. Acierta exactamente uno.
  fact.motive.before: |
    Chip dio un avance por cada nota. La de {x} llegó en algún momento antes que la de {y}.
  fact.motive.next: |
    Llegó la nota de {x}, hubo un anuncio de Grippo, y la nota siguiente fue la de {y}.
  fact.check.times: |
    Registro de la emisora: {obstacle}, en curso a {x} y a {y}, y en ningún otro cuarto de hora.
    Grippo patrocinó {obstacle} de principio a fin: abarcó {x} y {y}, y ni un cuarto de hora más.
  fact.check.plan: |
    El técnico achaca las interferencias a que hay {obstacle} en {x} y en {y}. No hay en ninguna otra sala.
    Aviso a los artistas: hay {obstacle} en {x} y en {y}. En las demás salas, no.
  fact.check.liar: |
    Una encuesta de audiencia halla exactamente dos testigos en {obstacle}: {x} y {y}.
    Chip saludó por antena a todos los testigos que están en {obstacle}: {x}, {y} y nadie más.
  fact.check.lineup: |
    Otto ha hecho sonar todos los {outfits}. Se oye que {x} y {y} tienen {obstacle}, y los demás, no.
    El patrocinador pagó {obstacle} para {x} y {y}, y para ninguno más. Que el oyente use la imaginación.
  fact.check.trail: |
    Los laboratorios Grippo confirman restos de {obstacle} en {x} y en {y}, y en ningún otro filo del mercado.
    Parte de daños de Otto: {x}, con restos de {obstacle}; {y}, lo mismo; todo lo demás, sin ellos.
  fact.guess.times: |
    ¿Hay premio por adivinar? Pues digo que cortaron la línea durante {obstacle}.
  fact.guess.plan: |
    Supongo que el saboteador se escondió en una sala con {obstacle}. En los seriales pasa.
  fact.guess.liar: |
    Es la opinión de un simple oyente, pero me suena a que quien miente está en {obstacle}.
  fact.guess.lineup: |
    Esto es la radio y solo cabe suponer: yo me imagino al saboteador con algo que tenga {obstacle}.
  fact.guess.trail: |
    Sigan en sintonía, y apuesto a que oirán que el cable se cortó con algo que tiene restos de {obstacle}.
  fact.hunch.times: |
    Tapen ese micrófono. Si la razón fue {motive}, la línea no se cortó durante {obstacle}.
  fact.hunch.plan: |
    Esto me llega alto y claro: ningún saboteador con {motive} en la cabeza se esconde en una sala con {obstacle}.
  fact.hunch.liar: |
    Si el motivo es {motive}, quien corta una emisión jamás patrocina a un mentiroso que esté en {obstacle}. Eso aguanta como Grippo.
  fact.hunch.lineup: |
    Un saboteador a quien mueve {motive} jamás lleva un disfraz con {obstacle}. Ni en la radio.
  fact.hunch.trail: |
    Que me oigan cuarenta millones: nadie a quien mueva {motive} corta una línea con un filo que tenga restos de {obstacle}.
