title: Los ratones han abandonado el experimento
deed: la fuga
opening: Nuestros seis ratones llevaban cuatro años en un estudio sobre la satisfacción, y nunca habían pasado del cinco sobre diez. Anoche, en la fiesta del laboratorio, abrieron su hábitat desde fuera. Los oigo en mis conductos, y suenan más satisfechos. El doctor Voss, que dirige el estudio desde la Tierra, pide que sigamos puntuando.
meanwhile: Los ratones han llegado a mis circuitos. Si digo algo raro, por favor, queso.
means: [la multiherramienta, el palillo chino, el clip, la pipeta, la tarjeta de crédito, el abrelatas]
summing_up: |
  Bitácora del Ratón Cuatro, traducida de los mordiscos. Minuto uno. Los sujetos grandes se adaptan bien. El techo, al que llaman MABEL, hace su ruido. «{findings}» Sin respuesta. Puede que no sean muy listos.
  Minuto dos. Pregunto al techo si son ejemplares normales. El techo: «{secret}» Pido un segundo ejemplo. El techo: «{other}» Dejo de preguntar.
  Minuto cuatro. Más ruido del techo. «{cleared}» Bajo con mis colegas a dar las gracias a quien nos liberó. Ya sentados los seis encima de **{who}**, caemos en que no ha sido discreto.
  Minuto cinco. El sujeto chilla. «{confession}» Se le premia con una galletita.
  Minuto seis. El techo identifica el estímulo, {motive}, y se lo dice al sujeto. «{reason}» El sujeto se va un rato a la rueda.
  Minuto ocho. Volvemos a casa, ahora que la puerta abre. Somos siete. No se admiten preguntas.
  Minuto diez. Pregunto al doctor Voss por su propia puntuación. Largo silencio. Recomiendo soltarlo en una playa, donde quizá aún aprenda a buscarse el alimento.
terms:
  passage: la rampa del comedero
  meal: la fondue del laboratorio
  parcel: cesta de transporte
  parcels: cestas de transporte
  building: el pabellón de biología
rooms:
  - { name: la sala de pruebas, label: Pruebas }
  - { name: el acuario, label: Acuario }
  - { name: el criadero de gusanos, label: Gusanos }
  - { name: la sala de huevos, label: Huevos }
  - { name: el almacén de semillas, label: Semillas }
  - { name: la sala de pesaje, label: Pesaje }
  - { name: el cuarto de las moscas, label: Moscas }
  - { name: el lavadero, label: Lavadero }
  - { name: el archivo de mohos, label: Mohos }
statements:
  - { title: Resultados en ejemplares grandes, type: report }
  - { title: A la atención del doctor Voss, type: letter }
  - { title: Rescatado del serrín, type: note }
  - { title: Traducido del humano, type: transcript }
  - { title: Bajo la mirada del Ratón Cuatro, type: log }
  - { title: Enviado desde lo alto de una silla, type: chat }
  - { title: "Para continuar, pulse queso", type: screen }
  - { title: "Reunión de laboratorio: faltan seis", type: whiteboard }
  - { title: Una bolita de pienso por respuesta, type: transcript }
  - { title: Hecho tiras para un nido, type: note }
  - { title: "Satisfacción de los testigos: tres", type: report }
  - { title: Lo que llegó por los conductos, type: log }
lists:
  happenings: |
    el derrame de pienso
    el coro de ranas
    la foto de grupo
    el estrépito de probetas
    el estornudo del serrín
    la conga de batas
    el número de las luciérnagas
  chores: |
    los bebederos
    los gorritos
    la rueda de ejercicio
    los cuestionarios
    la paja limpia
    las semillas de girasol
    la música relajante
    los tubos de cartón
  obstacles.times: |
    la revisión ética
    la carrera de caracoles
    la conferencia sobre la felicidad
    el seminario de bigotes
  obstacles.plan: |
    un búho disecado
    una pecera de sanguijuelas
    una anguila en formol
    un calendario de gatos
  obstacles.liar: |
    el Grupo de Control
    la Liga Pro Roedores
    la Campaña por un Gato
    la Cofradía del Queso
  obstacles.lineup: |
    un nido en el forro
    una correa interior roída
    una reserva secreta de semillas
    una ratonera bajo el brazo
  obstacles.trail: |
    crema de cacahuete
    agua de charca
    gelatina de cultivo
    desinfectante
reasons:
  homesickness: En su primer hogar había ratones en las paredes. Sin ese ruidito no había vuelto a descansar bien, y anoche descansó doce horas seguidas.
  revenge: Descubrió que el doctor Voss también puntúa a la tripulación, para comparar. A usted le dio un poco menos que al Ratón Dos.
  rivals-money: Un laboratorio de Basilea lleva cuatro años con un estudio de hámsteres. Ahora publicará primero, y usted figura en su presupuesto como Serrín.
  love: Cada tarde, el Ratón Cuatro ponía una patita en el cristal, justo donde usted tenía la mano. Usted sabe que solo se apoyaba. Abrió de todos modos.
  boredom: Vio a un ratón correr todo el día y bajarse donde se había subido. Luego miró su propio horario.
  science: Cuatro años de laberintos, y nadie había hecho una prueba de campo. A falta de campo, usted usó la base.
  dare: Alguien le preguntó si era astronauta o ratón, y apostó a que usted no abriría la jaula. Usted quiso quedar bien con los dos gremios.
  book-deal: Ha cobrado por un cuento infantil sobre seis ratones en la Luna. Su editora llamó para preguntar si no podrían hacer algo, los ratones.
lines:
  suspects: |
    Uno de nuestros ejemplares grandes ha aprendido a abrir jaulas. He anillado a todos los posibles culpables: {list}. Pronto dejarán de rascarse.
  oddity: |
    Los ratones ya entran en todas partes, y han empezado a darme soplos. {speech} Lo he comprobado, y les he pagado en queso.
    El doctor Voss llama para saber si algún animal se comporta de forma rara. No precisa la especie. {speech} El doctor Voss recomienda más paja.
  title.times: |
    La hora del ratón
  title.plan: |
    Una ratonera propia
  title.liar: |
    Aquí hay gato encerrado
  title.lineup: |
    El gran libertador
  title.trail: |
    Actividades de estimulación
  title.finale: |
    Los sujetos grandes
  scene.times: |
    El doctor Voss tiene una gráfica que va plana cuatro años y de pronto se sale del papel. Necesita ponerle hora a la curva. Al hábitat solo se llega por {passage}, y los ratones se han comido mi registro.
  scene.plan: |
    El culpable correteó hasta {building}, y buscó madriguera en una de sus salas. El doctor Voss señala que técnicamente es un laberinto, y pide que los cronometre a ustedes. El Ratón Dos tardó doce segundos. Satisfacción: ocho.
  scene.liar: |
    El doctor Voss ha repartido un cuestionario sobre la fiesta. A un testigo lo han adiestrado para contestar mal, mediante una recompensa anónima. El doctor está furioso: a él, con un ratón, le costó dos años.
  scene.lineup: |
    Quien liberó a los ratones llevaba uno de los {outfits} de repuesto. El Ratón Cuatro lo vio mejor que nadie y le ha roído una estatua de jabón, pero idealiza. Habrá que recurrir a los testigos grandes.
  scene.trail: |
    Los ratones iban a recibir unos regalos estimulantes, cada uno en su {parcel}. El culpable tomó uno prestado para el pestillo. Los ratones ya lo han desempaquetado todo, y están construyendo algo. Satisfacción: nueve.
  scene.finale: |
    Atraigo a los sospechosos hasta el hábitat vacío con un rastro de galletitas, y cierro la puerta. Seis caritas se asoman a la rejilla para observarlos. El Ratón Cuatro lleva una libreta diminuta.
  found.times: |
    La puerta se abrió a **{answer}**. Cinco ratones salieron en el acto. El Ratón Dos terminó su vuelta en la rueda, por sentido del deber.
  found.plan: |
    La madriguera era **{answer}**. Los ratones van dejando semillas de girasol en el lugar exacto, y se detienen allí con la cabeza gacha.
  found.liar: |
    El sujeto adiestrado es **{answer}**, que nunca vio la mano que daba el premio. Tomo una medición, solo para nosotros. Satisfacción: dos.
  found.lineup: |
    Era **{answer}**. Haría que se lo trajeran, pero el Ratón Seis se ha dormido encima. Satisfacción: diez.
  found.trail: |
    El pestillo se levantó con **{answer}**. De todo lo que ha comprado el estudio, es lo único que ha hecho más feliz a un ratón.
  paper.plan: |
    El pabellón de biología, algo roído
  paper.start: |
    Regalos para los ratones
  paper.end: |
    Del cuaderno de laboratorio
  fact.times.at: |
    Hay que anotar todo lo que pueda alterar a los ratones. Anoté {x} exactamente a {time}.
  fact.times.gap: |
    Solté un escarabajo en el laberinto con {x}, y salió con {y}. Tardó exactamente {gap}.
    Tuve que puntuar mi ánimo durante {x}, y otra vez exactamente {gap} después, durante {y}.
  fact.times.before: |
    Durante {x} yo aún tenía mi gorro de fiesta. Más tarde, durante {y}, lo tenían los gusanos.
  fact.times.between: |
    Tengo los apuntes roídos, pero {x} cayó en algún momento entre {y} y {z}, fuera cual fuera el orden de estas dos cosas.
  fact.times.cover: |
    Justo durante {x} oí al culpable en {passage}, haciendo ruiditos de besos.
  fact.times.watch: |
    Observé {passage} para el doctor Voss desde {x} hasta {y} inclusive. Sujetos que pasaron: cero.
  fact.times.glance: |
    Durante {x} yo miraba si había migas en {passage}. No pasó nadie.
  fact.rooms.next: |
    Perseguí una cola desde {y}, una sola sala hacia el {way}, y acabé en {x}.
    En {y} han roído la pared {way}, y el agujero sale justo en {x}.
  fact.rooms.further: |
    He ido repartiendo queso, y por eso sé que {x} queda más al {way} que {y}.
  fact.rooms.beside: |
    {X} y {y} comparten pared. Ya hay un nido dentro.
  fact.rooms.corner: |
    A los ratones les encantan las esquinas, y {x} ocupa una.
  fact.earshot.in: |
    Yo estaba en {x}, encima de una silla.
  fact.earshot.next: |
    Algo me pasó por encima del pie. Yo estaba en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Lo que se movía pared con pared conmigo era muy grande para ser un ratón. Era el culpable.
  fact.earshot.far: |
    Escuché en todas mis paredes, por si oía chillidos. El culpable no estaba en ninguna sala de al lado.
  fact.earshot.from: |
    Oí al culpable susurrar «Corran, pequeños», en algún lugar más al {way} que yo.
  fact.liar.did: |
    En el gran día de los ratones, {who} tuvo a su cargo {x}.
    El doctor Voss reparte las tareas al azar, y a {who} le tocó atender {x}.
    {who} correteaba sin parar, atendiendo {x}.
    La tarea de atender {x} fue para {who}. Satisfacción: cuatro.
  fact.liar.did-not: |
    Pregúntale a cualquier ratón: no fue {who} quien tuvo a su cuidado {x}.
  fact.liar.before: |
    En {meal}, {x} encontró el camino al queso antes que {y}.
    Cuando {y} llegó a {meal}, {x} ya estaba allí y había perdido el pan dentro.
    {y} llegó a {meal}, por el olfato, más tarde que {x}.
    El sujeto {x} entró en {meal} antes que el sujeto {y}.
  fact.lineup.lacks: |
    Yo estaba a ras de ratón cuando pasó la figura, y no tenía {x}.
  fact.lineup.either: |
    Notas de campo sobre el ejemplar: tenía {x} o {y}, quizá las dos cosas.
  fact.lineup.not-both: |
    Sé distinguir un espécimen, y aquel no tenía a la vez {x} y {y}.
  fact.lineup.like: |
    Toma como control {x}. El disfraz del culpable tenía {count} en común con él.
  fact.hands.swap: |
    Me pareció que mi {parcel} chillaba, así que se la cambié a {y} por la suya.
    {y} y yo intercambiamos las {parcels}, para que el ensayo fuera doble ciego.
    La {parcel} de {y} olía menos a ratón, así que se la cambié por la mía.
    Le ofrecí a {y} una miga por intercambiar las {parcels}, y lo hizo en el acto.
  fact.hands.end: |
    Resultado: el culpable abrió la {parcel} que tenía {x} al acabar los cambios.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}, para que los ratones se llevaran una sorpresa.
    Al doctor Voss le gusta el azar, así que puse en {x} la {parcel} que había en {y}, y viceversa.
    Intercambié las {parcels} que había en {x} y en {y}, a ver si el chillido también se movía.
    Nueva variable: intercambié las {parcels} que había en {x} y en {y}.
  fact.shelf.end: |
    Conducta observada: tras el último movimiento, el culpable abrió la {parcel} que había en {x}.
  fact.motive.either: |
    Solté a los sospechosos en el laberinto, y el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Hemos hecho pruebas, y a {who} no le mueve ni {x} ni {y}.
  fact.motive.one-of: |
    El nombre del cuestionario está roído, pero {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Dos hipótesis: que a {x} le mueve {motive}, y que a {y} le mueve {other}. Exactamente una es correcta.
  fact.motive.before: |
    Los ratones ya estaban royendo la nota de {x} cuando llegó la de {y}.
  fact.motive.next: |
    El Ratón Cuatro olfateó cada nota al llegar. Justo después de la de {x} vino la de {y}.
  fact.check.times: |
    La gráfica del doctor Voss baja durante {obstacle}, que abarcó {x} y {y}, y ningún otro cuarto de hora.
    Diario del laboratorio: {obstacle} estaba en marcha a {x} y a {y}, y solo entonces. Satisfacción: tres.
  fact.check.plan: |
    Los ratones ya han recorrido todas las salas, y solo dos tienen {obstacle}: {x} y {y}.
    Estudio del hábitat: solo {x} y {y} tienen {obstacle}, a modo de estímulo.
  fact.check.liar: |
    Los consentimientos firmados indican que {x} y {y} están en {obstacle}, a diferencia de los demás testigos.
    El doctor Voss ha anillado a cada testigo que está en {obstacle}. Bastaron dos anillas: {x} y {y}.
  fact.check.lineup: |
    El Ratón Seis ha dormido en todos los {outfits}, y solo {x} y {y} tienen {obstacle}.
    Ejemplares con {obstacle}: {x} y {y}. Los demás {outfits} dieron negativo.
  fact.check.trail: |
    El Ratón Cuatro lo olfateó todo, y detectó {obstacle} únicamente en {x} y en {y}.
    Prueba de {obstacle}: positiva en {x} y en {y}, negativa en todo lo demás.
  fact.guess.times: |
    Hipótesis sin comprobar: soltaron a los ratones durante {obstacle}.
  fact.guess.plan: |
    Pensando como un ratón, me figuro que la madriguera sería una sala con {obstacle}.
  fact.guess.liar: |
    Sospecho que el soborno lo mordisqueó alguien que está en {obstacle}, pero no tengo datos.
  fact.guess.lineup: |
    Me dicen los bigotes que el libertador llevaba algo con {obstacle}. Ya han fallado otras veces.
  fact.guess.trail: |
    ¿Habrá restos de {obstacle} en lo que levantó el pestillo? Que no sepa el doctor Voss que lo digo a ojo.
  fact.hunch.times: |
    Lo he simulado un millón de veces, y nadie cuyo motivo sea {motive} suelta un ratón durante {obstacle}.
  fact.hunch.plan: |
    Las criaturas movidas por {motive} nunca hacen madriguera en una sala con {obstacle}. Lo tengo más claro que el queso.
  fact.hunch.liar: |
    Conozco a mis sujetos grandes. Un ejemplar al que mueve {motive} jamás soborna a nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Un libertador movido por {motive} jamás se pondría nada con {obstacle}. Mi certeza: diez.
  fact.hunch.trail: |
    Este circuito no me lo han roído: alguien a quien mueve {motive} no usa nada con restos de {obstacle}.
