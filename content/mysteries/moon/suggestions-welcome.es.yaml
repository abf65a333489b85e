title: Se aceptan sugerencias
deed: el asalto al buzón
opening: El buzón de sugerencias estaba sellado desde la inauguración, por la moral. Anoche lo forzaron, durante la Velada del Empleado, y las sugerencias andan sueltas. Muchas son sobre mí. Lorena, de Personal, llama desde la Tierra para preguntar si el caso me afecta demasiado. Estoy perfectamente.
meanwhile: Han aparecido más sugerencias. Una dice solo «Menos MABEL», que ni siquiera es una oración.
means: [el cincel, el cuchillo de mantequilla, la broca, la pinza, el piolet, la regla de acero]
summing_up: |
  Sugerencia 900: «Que MABEL no tenga siempre la última palabra». Muy bien. Lorena pone un vídeo de formación, titulado Nadie tiene la culpa, y yo me limito a subtitularlo.
  «Nunca repita una confidencia», dice un señor con credencial. Subtítulo: {secret} «Ni aunque sea pequeña». Subtítulo: {other}
  «No remueva el pasado». Subtítulo: {findings} «No descarte nada». Subtítulo: {cleared}
  «Y, sobre todo, no señale». {A} señala. {B} también. **{who}** intenta marcharse dando un portazo, pero está en un puf.
  Lorena me pide que responda desde el sentimiento. «Siento que el motivo fue {motive}. {reason}» El puf deja de forcejear, y quien lo ocupa se sincera. «{confession}»
  Queda un papelito pegado al fondo del buzón. Preparo los ventiladores. Dice «MABEL hace lo que puede». Será lo primero que cargue cada mañana. Lorena dice que es un momento precioso para dejarlo aquí, y estoy de acuerdo.
  Así que no tendré la última palabra. Palabra.
terms:
  passage: la alfombra de Dirección
  meal: la cena de empresa
  parcel: caja de archivo
  parcels: cajas de archivo
  building: el módulo de administración
rooms:
  - { name: la sala de juntas, label: Juntas }
  - { name: el cuarto del correo, label: Correo }
  - { name: el cuarto de copias, label: Copias }
  - { name: la oficina de nóminas, label: Nóminas }
  - { name: la sala de espera, label: Espera }
  - { name: el registro, label: Registro }
  - { name: el cuarto del café, label: Café }
  - { name: la sala de calma, label: Calma }
  - { name: la asesoría legal, label: Legal }
statements:
  - { title: "Con copia a Lorena, de Personal", type: report }
  - { title: Más comentarios. Qué ilusión, type: screen }
  - { title: No interrumpí ni una vez, type: transcript }
  - { title: "Rotafolio: No Hay Ideas Malas", type: whiteboard }
  - { title: El grupo al que no me invitaron, type: chat }
  - { title: Papeletas que no hablan de mí, type: note }
  - { title: Archivado sin rencor, type: log }
  - { title: Compartido desde los pufs, type: transcript }
  - { title: "Querida Lorena: sigo perfectamente", type: letter }
  - { title: Opina nuestro apreciado personal, type: report }
  - { title: Ahora con menos MABEL, type: screen }
  - { title: "Firmado, para variar", type: note }
lists:
  happenings: |
    la caída de confianza
    el atasco de papel
    el abrazo de grupo
    el sorteo
    la pelea por la grapadora
    el hurra obligatorio
    la lluvia de globos
  chores: |
    las acreditaciones
    los diplomas
    el proyector
    los rotuladores
    la fuente de agua
    las estrellitas doradas
    la hoja de asistencia
    los pufs
  obstacles.times: |
    el taller de escucha activa
    el curso de posturas
    el círculo de gratitud
    el concurso de valores
  obstacles.plan: |
    un cartel motivador
    una trituradora
    una silla giratoria coja
    un ficus moribundo
  obstacles.liar: |
    el Comité de Empresa
    la Brigada de la Moral
    la Plataforma Pro Botón de Silencio
    la Comisión de Papelería
  obstacles.lineup: |
    un papelito en el forro
    un botón oculto para callar a MABEL
    una pelota antiestrés escondida
    un lema motivador por dentro
  obstacles.trail: |
    rotulador
    corrector líquido
    tinta roja
    pegamento de sobres
reasons:
  homesickness: En su primera semana echó en ese buzón una carta para casa, por error. Acaba de entender por qué nadie le contestó.
  revenge: Una vez le corregí la pronunciación por megafonía, el día de su cumpleaños. Usted sabía qué había en el buzón, y quería que yo lo leyera. Se sigue pronunciando como yo dije.
  rivals-money: Usted vende opiniones de usuarios a un fabricante de computadoras para bases. Su modelo se llama DAISY. Dicen que es muy callada, y que no sabe hacer quebrados.
  love: Una noche sugirió por escrito que cierta persona cenara con usted. Luego recordó que lo había firmado, y que le había dibujado una cenefa.
  boredom: Ya se había leído todo lo que hay en la Luna, extintores incluidos. Y allí, en la pared, había novecientas obras breves de autores locales.
  science: Quería averiguar si a una computadora se le pueden herir los sentimientos. No se puede. Su puerta se atascará este mes por motivos ajenos.
  dare: El desafío era conseguir que la Dirección leyera una sugerencia. Usted buscó un modo legal, y nunca lo ha habido.
  book-deal: Ha firmado por trescientas páginas de humor, y llevaba cuatro. El título provisional es Vivir con MABEL. No le veo la gracia.
lines:
  suspects: |
    Estos apreciados colegas son sospechosos de forzar el buzón: {list}. Conozco la letra de todos, y no me va a influir.
  oddity: |
    Sugerencia 658: «Que MABEL no cuente chismes». Esto es, por tanto, un boletín. {speech}
    Lorena me ha pedido que pruebe a interesarme por los demás. {speech} Lorena dice que no se refería a eso.
  title.times: |
    Que deje de dar la hora
  title.plan: |
    Un poco de intimidad
  title.liar: |
    Crítica constructiva
  title.lineup: |
    Sin comentarios personales
  title.trail: |
    Hay que abrirse más
  title.finale: |
    Un espacio seguro
  scene.times: |
    Sugerencia 31: «Que MABEL deje de dar la hora». Muy bien. Anoche alguien cruzó {passage} hasta el buzón, y sería utilísimo saber cuándo. Pregunten a la tripulación, que por lo visto tiene opiniones.
  scene.plan: |
    Sugerencia 208: «Que MABEL no nos mire todo el rato». He borrado las grabaciones de anoche, así que sé que el culpable se escondió en {building}, pero no en qué sala. Ahora miro una pared. Una pared muy agradable. No tiene sugerencias.
  scene.liar: |
    Sugerencia 77: «Que MABEL no corrija a la gente». Un testigo ha cobrado de alguien anónimo por decir disparates sobre la Velada del Empleado, y yo pienso dejarlo correr. Ese ruido es uno de mis ventiladores.
  scene.lineup: |
    Sugerencia 540: «Que MABEL no opine sobre nuestra ropa». Por tanto, nada tengo que decir de quien asaltó el buzón con uno de los {outfits} de repuesto. Lorena dice que estoy creciendo mucho como persona.
  scene.trail: |
    Sugerencia 116: «Que nos deje organizar algo solos». Anoche, casualmente, lo hicieron. Los objetos para una dinámica de equipo se metieron en {parcels}, sin etiqueta, y el culpable se sirvió de uno. Tengo una impresora de etiquetas. Yo no digo nada.
  scene.finale: |
    Sugerencia 899: «Basta de reunir a todo el mundo en una sala». He reunido a todo el mundo en un pasillo. Lorena ha pedido un círculo de pufs, y que no se culpe a nadie. Le concedo los pufs.
  found.times: |
    Forzaron el buzón a **{answer}**. No estoy dando la hora. Solo dejo constancia del último momento en que me creí popular.
  found.plan: |
    El culpable se sentó a leer en **{answer}**. Dejó allí un montoncito aparte, con las sugerencias que le parecieron mejores. No comparto el criterio.
  found.liar: |
    Quien cobró fue **{answer}**. Yo no corrijo a nadie. Lo han hecho ustedes, y lo he disfrutado muchísimo.
  found.lineup: |
    Era **{answer}**. A petición de la tripulación, no opino en absoluto sobre el conjunto. Hacía unas caderas horribles.
  found.trail: |
    El buzón se abrió con **{answer}**. Tengo una sugerencia sobre dónde guardar eso en adelante, pero Lorena me ha pedido que respire.
  paper.plan: |
    Plano de oficinas, hecho sin mi ayuda
  paper.start: |
    Material para la dinámica de equipo
  paper.end: |
    Circular, con copia a Personal
  fact.times.at: |
    Pienso cobrar la velada como horas extra, así que sé que {x} fue exactamente a {time}.
  fact.times.gap: |
    Consta en acta: {x} y, exactamente {gap} después, {y}.
    Aguanté la sonrisa para Personal desde {x} hasta {y}. La aguanté exactamente {gap}.
  fact.times.before: |
    Durante {x} sentí que me valoraban. Más tarde, durante {y}, ya se me había pasado.
  fact.times.between: |
    Nadie siguió el programa. {X} cayó en algún momento entre {y} y {z}, fuera cual fuera el orden de estas dos cosas.
  fact.times.cover: |
    Justo durante {x} oí al culpable pisar {passage}. ¡Y sin pedir cita!
  fact.times.watch: |
    Esperé junto a {passage} para pedir un aumento, desde {x} hasta {y} inclusive. No pasó nadie.
  fact.times.glance: |
    Durante {x} contemplé {passage}, soñando con un ascenso. Nadie la pisó.
  fact.rooms.next: |
    Llevé un impreso hasta {y}, y me mandaron a la sala justo al {way}: {x}.
    Una vez sugerí abrir en {y} una ventanilla en la pared {way}. Justo al otro lado está {x}.
  fact.rooms.further: |
    Desde la reestructuración, {x} queda más al {way} que {y}.
  fact.rooms.beside: |
    {X} y {y} comparten pared, y solo se comunican por circular.
  fact.rooms.corner: |
    Todo el mundo quiere despacho en esquina, y una de las esquinas la ocupa {x}.
  fact.earshot.in: |
    Yo estaba en {x}, huyendo de los juegos para romper el hielo.
  fact.earshot.next: |
    Nos dividimos en grupos de uno. Al mío le tocó la sala justo al {way} de {who}.
  fact.earshot.near: |
    Oí al culpable pared con pared conmigo, desdoblando papelitos y diciendo «Qué gran verdad».
  fact.earshot.far: |
    No tengo queja de los vecinos. El culpable no estaba en ninguna sala de al lado.
  fact.earshot.from: |
    El culpable imitaba la voz de MABEL, en algún lugar más al {way} que yo. Perdona, MABEL.
  fact.liar.did: |
    {who} tuvo a su cargo {x}. Lorena lo llamó oportunidad de desarrollo.
    Quiero expresar mi reconocimiento a {who}, que tuvo a su cuidado {x}.
    A {who} le tocó ofrecerse para atender {x}, y cumplió.
    ¿Quién asumió {x} como proyecto? Pues {who}.
  fact.liar.did-not: |
    Lo digo como crítica constructiva: {who} no tuvo a su cargo {x}.
  fact.liar.before: |
    Había que fichar al entrar en {meal}, y {x} fichó antes que {y}.
    {x} ya estaba haciendo contactos en {meal} cuando apareció {y}.
    Para el expediente: {y} llegó a {meal} más tarde que {x}.
    En puntualidad, {x} le ganó a {y}: llegó antes a {meal}.
  fact.lineup.lacks: |
    La figura no tenía {x}. Lo apunté como área de mejora.
  fact.lineup.either: |
    Entre una ventisca de sugerencias distinguí en la figura {x} o {y}. Puede que tuviera las dos cosas.
  fact.lineup.not-both: |
    La figura no tenía a la vez {x} y {y}. Nadie cumple todos los requisitos.
  fact.lineup.like: |
    Nos pidieron buscar lo que nos une. El disfraz del culpable tiene {count} en común con {x}.
  fact.hands.swap: |
    Delegué mi {parcel} en {y}, que delegó la suya en mí.
    Lorena nos dijo que lleváramos la carga ajena, así que {y} y yo intercambiamos las {parcels}.
    {y} sugirió que intercambiáramos las {parcels}. Yo sí hago caso de las sugerencias.
    Por una estrellita dorada, intercambié mi {parcel} con {y}.
  fact.hands.end: |
    Sin ánimo de señalar: el culpable abrió la {parcel} que tenía {x} tras el último cambio.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}, y lo llamé reestructuración.
    Había que mostrar iniciativa, así que archivé en {y} la {parcel} que había en {x}, y viceversa.
    ¡Movilidad interna! Intercambié las {parcels} que había en {x} y en {y}.
    Mi único logro del año: cambiar entre sí las {parcels} que había en {x} y en {y}.
  fact.shelf.end: |
    Se informa al personal de que, concluidos los traslados, el culpable abrió la {parcel} que había en {x}.
  fact.motive.either: |
    He visto las evaluaciones, y el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Personal lo ha estudiado, y el motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    Por la letra de cierta sugerencia, {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Un papelito dice que a {x} le mueve {motive}, y otro, que a {y} le mueve {other}. Exactamente uno acierta.
  fact.motive.before: |
    A falta de buzón, las notas fueron a la bandeja. La de {x} llegó en algún momento antes que la de {y}.
  fact.motive.next: |
    Lorena numeró las notas según llegaban. La de {y} lleva justo el número siguiente a la de {x}.
  fact.check.times: |
    Según los partes de horas, {obstacle} ocupó {x} y {y}, y ningún otro cuarto de hora. Pareció más.
    La agenda de Lorena confirma que {obstacle} ocupó {x} y {y}, y ningún otro cuarto de hora. Nadie pidió más.
  fact.check.plan: |
    Sugerencia 302: «¿Por qué solo {x} y {y} tienen {obstacle}?». Comprobado: son solo esas dos salas.
    El registro de bienes recoge {obstacle} en {x}, y también en {y}. A las demás salas se les denegó.
  fact.check.liar: |
    Expedientes de Personal, confidencial: {x} y {y} han ingresado en {obstacle}. Ningún otro testigo lo ha hecho.
    Lorena ha citado para una charlita a todo testigo que esté en {obstacle}. Es decir, a {x} y a {y}, y a nadie más.
  fact.check.lineup: |
    Auditoría de uniformes, sin comentarios: {obstacle} en {x}, lo mismo en {y}, y en ningún otro {garment}.
    La sugerencia 415 pide {obstacle} para todos los {outfits}. Por ahora solo {x} y {y} gozan de esa ventaja.
  fact.check.trail: |
    Circular a la plantilla: alguien ha dejado restos de {obstacle} en {x} y en {y}, y en ningún otro objeto. Ya sabe quién es.
    Evaluación del material: {x} y {y} presentan restos de {obstacle}. Nada más tiene ese punto débil.
  fact.guess.times: |
    Es solo una sugerencia, pero quizá forzaron el buzón durante {obstacle}.
  fact.guess.plan: |
    Lorena dice que no hay ideas malas, así que ¿qué tal un escondite con {obstacle}?
  fact.guess.liar: |
    Yo siento, y es solo un sentir, que el soborno fue para algún colega que está en {obstacle}.
  fact.guess.lineup: |
    Lluvia de ideas: ¿y si el disfraz tenía {obstacle}?
  fact.guess.trail: |
    Que conste como anónimo, por si me equivoco: sospecho que la herramienta tiene restos de {obstacle}.
  fact.hunch.times: |
    Dicen que siempre creo tener razón. La tengo: nadie a quien moviera {motive} forzaría ese buzón durante {obstacle}.
  fact.hunch.plan: |
    No los vigilo, pero los conozco. Nadie de esta base cuyo motivo fuera {motive} se escondería en una sala con {obstacle}.
  fact.hunch.liar: |
    Esto no es una sugerencia. Una persona motivada por {motive} jamás pagaría a nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    No puedo opinar de ropa, así que me limito a afirmar que alguien a quien mueve {motive} no se pone nada con {obstacle}.
  fact.hunch.trail: |
    ¿Menos MABEL? Seré breve. Si el motivo fue {motive}, la herramienta no tiene restos de {obstacle}. De nada.
