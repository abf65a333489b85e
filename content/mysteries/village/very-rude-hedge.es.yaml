title: Un seto muy grosero
deed: la poda
opening: El jurado del Pueblo Mejor Cuidado iba a admirar hoy el seto en forma de pavo real que hay a la entrada de la feria. Ayer por la tarde le dieron otra forma. Somos un boletín familiar. Ya hemos recibido seis cartas, todas de la señorita Prout.
meanwhile: Se ha cubierto el seto con una sábana. La opinión general es que así es peor.
means: [la tijera de setos, el serrucho de podar, el cuchillo de trinchar, la esquiladora, la hoz, la tijera de cocina]
summing_up: |
  «Señor director: no asistí, y lo oí todo. {findings} Y pensar que fue **{who}**, a quien he prestado una escalera. Atentamente, Prout».
  «Señor director: la señorita Prout me exige explicaciones. {confession} Posdata: no, señorita Prout, no acepto encargos. Atentamente, quien podó».
  «Señor director: haga llegar esto a quien firma la anterior, que ha omitido el motivo, a saber, {motive}. {reason} Además, tiene usted nuestro único atlas de anatomía desde marzo. Banerjee».
  «Señor director: ¿a qué tanto escándalo por un seto, cuando se callan cosas peores? {secret} Atentamente, Una Amiga, desde otra tumbona».
  «Señor director: nos complace conceder a su pueblo la plata, con mención especial al vigor. Nos gustó sobre todo el faro. El jurado».
  «Señor director: ¿un FARO? Adjunto un esquema. También me he llevado un esqueje, para que no caiga en malas manos. ¿Cuánto tardan en crecer? Prout».
  No se publicarán más cartas sobre este asunto.
terms:
  passage: la vereda de grava
  meal: la cena de los jardineros
  parcel: bolsa de lona
  parcels: bolsas de lona
  building: la casa piloto
rooms:
  - { name: el salón, label: Salón }
  - { name: la cocina de ensueño, label: Cocina }
  - { name: la alcoba, label: Alcoba }
  - { name: el cuarto de visitas, label: Visitas }
  - { name: el baño, label: Baño }
  - { name: el vestidor, label: Vestidor }
  - { name: el estudio, label: Estudio }
  - { name: el cuarto de la plancha, label: Plancha }
  - { name: el comedor de diseño, label: Comedor }
statements:
  - { title: Lo que se puede publicar, type: document }
  - { title: Dicho mirando para otro lado, type: transcript }
  - { title: Adjunto a la última carta de Prout, type: note }
  - { title: "Chat vecinal, con fotos censuradas", type: chat }
  - { title: Línea de quejas (saturada), type: log }
  - { title: Nuestro corresponsal se sonroja, type: report }
  - { title: Borrado antes de que lo vean niños, type: chalkboard }
  - { title: Sujetando la sábana, type: transcript }
  - { title: En un sobre marrón sin remite, type: note }
  - { title: Una vez podados los adjetivos, type: document }
  - { title: Que no se entere el jurado, type: report }
  - { title: Entre ataques de risa, type: transcript }
lists:
  happenings: |
    el chorro del aspersor
    la caída de la jardinera
    el petardeo de la podadora
    la aparición del topo
    el derrame de cal
    la caza del envoltorio
    el paso del camión de la basura
  chores: |
    los geranios
    el letrero del pueblo
    los dientes de león
    el abrevadero
    la parada del autobús
    las papeleras
    el estanque
    la cabina telefónica
  obstacles.times: |
    la revista de cunetas
    el peinado de la grava
    la charla sobre begonias
    el ensayo de sonrisas
  obstacles.plan: |
    una orquídea de plástico
    un ambientador
    un cartel motivador
    un espejo en el techo
  obstacles.liar: |
    la Liga de la Decencia
    la Sociedad del Pavo Real
    el Taller de Desnudo
    el Comité de Cunetas Limpias
  obstacles.lineup: |
    un forro de recato
    un corsé incorporado
    una costura por la que entra aire
    una etiqueta de lavado picante
  obstacles.trail: |
    creosota
    pesticida
    caca de paloma
    musgo
reasons:
  revenge: Los del Pueblo Mejor Cuidado le escribieron a propósito de su basura. Pedían respuesta por escrito, pero a usted esto le pareció más claro.
  love: Tenía que ser un corazón, y una sorpresa para alguien especial. Usted trabajaba desde abajo. Sorpresa, desde luego, ha sido.
  promised-favour: El viejo jardinero recortó ese pavo real cincuenta años, y lo odiaba. Le dejó un dibujo en un sobre, y usted dio su palabra antes de abrirlo.
  bet: Apostó diez libras a que sacaba al pueblo en la prensa nacional. Viene en la página cinco, con un rectángulo negro.
  envy: Vienen excursiones enteras a ver ese pájaro, y se ponen de espaldas a sus dalias. Usted quiso darles una razón para volverse.
  exhaustion: Llevaba tres días arrancando hierbas, y encima le pidieron repasar el pavo real. Usted se sentó a diseñar algo que garantizara que nunca más le pidieran ayuda.
  house-prices: La medalla de oro sube un diez por ciento todas las casas, y su casero lee el periódico. Lo que usted ha podado es el alquiler.
  family-feud: "El seto da a la ventana de su tía. Ella sabe lo que significa: es la respuesta a lo que hizo con un ligustro en 2003."
lines:
  suspects: |
    La séptima carta de la señorita Prout reduce los posibles vándalos a estos: {list}. Quisiera saber de dónde sacó el modelo quien lo hizo.
  oddity: |
    Escribe la señorita Prout: «Señor director: se me resbalaron los prismáticos, y he sabido lo siguiente. {speech} No veo qué tiene de indecente, pero perseveraré».
  title.times: |
    Horario protegido
  title.plan: |
    Una habitación con vistas
  title.liar: |
    Andarse por las ramas
  title.lineup: |
    Con decoro
  title.trail: |
    El cuerpo del delito
  title.finale: |
    No se admiten más cartas
  scene.times: |
    Escribe la señorita Prout: «Señor director: hoy he recorrido {passage} cinco veces para escandalizarme. No hay otro camino hasta la Cosa, así que el vándalo también la usó. Exijo saber a qué hora, y por qué nadie me avisó».
  scene.plan: |
    Escribe la señorita Prout: «Señor director: las ramitas llevan hasta {building}, donde sin duda se escondió el vándalo. Exijo saber en qué habitación. Podría tener vistas al seto, en cuyo caso me veré obligada a hacer una oferta».
  scene.liar: |
    Escribe la señorita Prout: «Señor director: me dicen que uno de quienes adecentaron el pueblo ha cobrado por mentir sobre lo de ayer. ¿Es que no tiene fin tanta inmundicia? Si hay más, ruego me envíen los detalles».
  scene.lineup: |
    Escribe la señorita Prout: «Señor director: tengo entendido que el vándalo llevaba uno de los {outfits}, con lo que iba más tapado que el seto. ¿Cuál? Adjunto una acuarela del ultraje, por si sirve. Tengo más».
  scene.trail: |
    Escribe la señorita Prout: «Señor director: las herramientas se guardaron en {parcels} para que el jurado no viera trastos. Se mezclaron, y el vándalo abrió una. No duermo de pensarlo. ¿Con qué instrumento se logra semejante detalle?».
  scene.finale: |
    Los sospechosos se reúnen a la entrada de la feria, a la sombra del seto, que también es grosera. Se les ha puesto de espaldas. La señorita Prout escribe que de ningún modo piensa asistir, y nos entrega la carta desde su tumbona.
  found.times: |
    El pavo real dejó de serlo cuando daban **{answer}**. La señora Banerjee observa que aún había niños despiertos, y lo archiva en el estante de arriba.
  found.plan: |
    El vándalo se escondió en **{answer}**, y dejó un boceto contra el cristal. La señora Banerjee ladea la cabeza y dice: «Ah».
  found.liar: |
    **{answer}** se lo confiesa a ustedes, con rubor, y ruega que, si hay foto, le tapen la cara con una hoja de parra.
  found.lineup: |
    **{Answer}** está lleno de ramitas, en sitios que no vamos a especificar. Ustedes lo cepillan mirando hacia otro lado.
  found.trail: |
    Se hizo con **{answer}**, a pulso. La señora Banerjee lo deplora, y comenta en privado que en Florencia los ha visto peores.
  paper.plan: |
    Del folleto (imagen no contractual)
  paper.start: |
    Recogido para que no lo vea el jurado
  paper.end: |
    Con la cremallera abierta
  fact.times.at: |
    Durante {x} yo desherbaba el reloj de flores, que va en punto y marcaba {time}.
  fact.times.gap: |
    Pinté el banco con {x} y me senté en él con {y}, {gap} después. No bastó.
    Las petunias llevan exactamente {gap} de riego. Abrí el grifo con {x} y lo cerré con {y}.
  fact.times.before: |
    {X} fue en algún momento antes que {y}. Hasta ahí puedo contar habiendo niños.
  fact.times.between: |
    {X} fue en algún momento entre {y} y {z}, en el orden que sea. Sigo bajo la impresión.
  fact.times.cover: |
    Oí al vándalo reírse por lo bajo en {passage} justo durante {x}.
  fact.times.watch: |
    Lavé {passage}, piedra a piedra, desde {x} hasta que acabó {y}. No pasó nadie.
  fact.times.glance: |
    Durante {x} yo revisaba {passage} en busca de hierbajos. Ni hierbajos ni gente.
  fact.rooms.next: |
    Desde {y}, {x} queda justo al {way}. Me tocó ir corriendo las cortinas.
    El folleto dice que {y} fluye hacia {x}. Quiere decir que {x} es la sala justo al {way}.
  fact.rooms.further: |
    {X} está más al {way} que {y}. Cambia mucho la perspectiva de lo que ya sabes.
  fact.rooms.beside: |
    {X} y {y} comparten pared. Un sofoco en un lado se oye en el otro.
  fact.rooms.corner: |
    {X} hace esquina. Doble orientación, lo que hoy es una desgracia.
  fact.earshot.in: |
    Yo estaba en {x}, quitándole el polvo a la fruta de cera para el jurado.
  fact.earshot.next: |
    Yo ahuecaba cojines en la sala justo al {way} de {who}. Solo cojines.
  fact.earshot.near: |
    El vándalo estaba justo al otro lado de mi pared, aguantándose la risa.
  fact.earshot.far: |
    El vándalo no estaba pared con pared conmigo. Yo no colindo con esa clase de gente.
  fact.earshot.from: |
    Oí al vándalo sacudirse las ramitas en algún lugar más al {way} que yo.
  fact.liar.did: |
    {who} tuvo a su cargo {x}, con toda decencia.
    {who} tuvo a su cuidado {x}. Total, ya nadie va a mirar eso.
    Fue {who} quien atendió {x}, con toda la ropa puesta.
    Pensando en el jurado, {who} asumió {x}.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}, escriba lo que escriba la señorita Prout.
  fact.liar.before: |
    {x} llegó a {meal} antes que {y}. Por separado, que ya se murmura bastante.
    {y} apareció más tarde que {x}, con manchas de hierba. De desherbar, seguro.
    {x} entró antes que {y}. No insinúo nada.
    Se movieron visillos cuando {y} llegó más tarde que {x}.
  fact.lineup.lacks: |
    No sabía dónde mirar, así que me fijé en todo. No tenía {x}.
  fact.lineup.either: |
    Tenía {x} o {y}, o las dos cosas. Yo me tapaba la cara con las manos.
  fact.lineup.not-both: |
    No tenía a la vez {x} y {y}. En eso sí se contuvo.
  fact.lineup.like: |
    Sin entrar en anatomías, el disfraz del culpable tiene {count} en común con {x}.
  fact.hands.swap: |
    {y} y yo intercambiamos las {parcels} detrás de los laureles. No pasó nada más.
    Le cambié la bolsa a {y} por la suya. La mía desentonaba con las lobelias.
    Le di mi bolsa a {y}, y me dio la suya. Sin risitas.
    Sí, intercambié mi bolsa con {y}. Somos mayores de edad.
  fact.hands.end: |
    Tras el último cambio, {x} tenía la {parcel} que el vándalo abrió, con perdón.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}. El jurado puntúa la simetría.
    Una hacía un bulto feo, así que cambié entre sí las bolsas que había en {x} y en {y}.
    Entre nosotros: hubo intercambio de bolsas entre {x} y {y}. Lo organicé yo.
    A la señorita Prout le ofendían las bolsas en {x} y en {y}, así que las intercambié.
  fact.shelf.end: |
    Tras el último movimiento, el vándalo abrió la {parcel} que había en {x}, y la dejó así, sin pudor.
  fact.motive.either: |
    Por decirlo con delicadeza, el motivo de {who} es {x} o, si no, {y}.
  fact.motive.neither: |
    No pienses mal, que ya tenemos el seto. El motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    En la cola para escandalizarse supe que {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    La señorita Prout denuncia que a {x} le mueve {motive}, y a {y}, {other}. Acierta exactamente en una cosa.
  fact.motive.before: |
    La nota de {x} llegó en algún momento antes que la de {y}. Sin ilustraciones, gracias a Dios.
  fact.motive.next: |
    Justo después de la nota de {x} llegó la de {y}. Yo las revisaba por si traían palabrotas.
  fact.check.times: |
    Del diario de agravios de la señorita Prout, cotejado: hubo que soportar {obstacle} a {x} y a {y}, y en ningún otro cuarto de hora.
    Durante {obstacle} solo dieron {x} y {y}. La señorita Prout ha protestado por ambas horas.
  fact.check.plan: |
    El folleto presume de que hay {obstacle} en {x} y en {y}, y en ninguna otra sala. Ya no menciona las vistas.
    Los prismáticos de la señorita Prout han barrido todas las salas. Solo {x} y {y} tienen {obstacle}.
  fact.check.liar: |
    La señorita Prout denuncia que {x} y {y} son los únicos testigos que están en {obstacle}. Comprobado: es cierto.
    Podemos destapar, con decoro, que {x} y {y} están en {obstacle}. Ningún otro testigo lo está.
  fact.check.lineup: |
    En la revisión de decencia se vio que {x} y {y} tienen {obstacle}. Los demás, no.
    Para lectores adultos: solo {x} y {y} tienen {obstacle}.
  fact.check.trail: |
    Solo {x} y {y} tienen restos de {obstacle}. La señorita Prout esperaba más inmundicia.
    El jurado anota restos de {obstacle} solo en {x} y en {y}. Es el menor de nuestros problemas.
  fact.guess.times: |
    Procuro no imaginarlo, pero supongo que aquello tomó forma durante {obstacle}.
  fact.guess.plan: |
    Es solo una suposición, pero una mente así se escondería en una sala con {obstacle}.
  fact.guess.liar: |
    Son chismes, pero sospecho que quien miente está en {obstacle}. Se dicen cosas.
  fact.guess.lineup: |
    Quiero creer que el vándalo llevaba algo puesto, y sospecho que tenía {obstacle}.
  fact.guess.trail: |
    Solo he mirado entre los dedos, pero diría que fue una hoja con restos de {obstacle}.
  fact.hunch.times: |
    Una obra así exige concentración. Ningún artista inspirado por {motive} la haría durante {obstacle}.
  fact.hunch.plan: |
    Tras hacerle eso a un pavo real, nadie a quien moviera {motive} tendría el descaro de esconderse en una sala con {obstacle}.
  fact.hunch.liar: |
    Sé lo que lee aquí cada cual. Nadie cuyo motivo sea {motive} pagaría a alguien que esté en {obstacle}.
  fact.hunch.lineup: |
    El seto es de mal gusto, pero hay límites. Un vándalo movido por {motive} no se pondría nada con {obstacle}.
  fact.hunch.trail: |
    Fíjense en el trazo, si pueden. Un escultor al que inspira {motive} no elige una hoja con restos de {obstacle}.
