# common.en.yaml in Spanish, line for line.
# Any value can fill any slot, so in every file here:
# - Nothing agrees with a slot, and neither «a» nor «de» stands before one that may begin with «el».
# - {passage}, {meal} and {parcel} are feminine, {garment} and {outfits} are masculine, and a time has its article.
# - Happenings, means, motives and the obstacles of times and liar are singular. Names take no article, so a rank that would need one («el coronel») goes in the role.
# - No value begins with the sound of i or o. A player's name may, so «y» never comes straight before one.
roles:
  A:
    name: La Libreta
    blurb: Ayudas a investigar, y tienes la mitad de las pruebas.
  B:
    name: La Lupa
    blurb: Ayudas a investigar, y tienes la otra mitad de las pruebas.

lists:
  gaps: |
    un cuarto de hora
    media hora
    tres cuartos de hora
  directions: |
    norte
    este
    sur
    oeste
  likenesses: |
    cero rasgos
    exactamente un rasgo
    exactamente dos rasgos
    exactamente tres rasgos
  ordinals: |
    primera
    segunda
    tercera
    cuarta
    quinta
    sexta
  ranks: |
    Principiantes
    Metomentodos
    Sabuesos
    Detectives
    Mentes Maestras

lines:
  list.more: |
    {x}, {y}
  list.and: |
    {x} y {y}
  list.or: |
    {x} o {y}
  speaker.suspect: |
    {who}
  speaker.witness: |
    {who}, {role}
  speaker.again: |
    {who}, de nuevo
  speaker.numbered: |
    {n}. {who}
  heading.rules: |
    **Reglas**
  rules.ground: |
    Hay un solo culpable, sin cómplices. Nadie le vio la cara.
    Todos dicen la verdad, hasta el culpable, salvo que un capítulo avise.

  # When
  rules.watch: |
    El culpable pasó por {passage} en uno de los cuartos de hora que van desde **{first}** hasta **{last}**.
    Cada suceso cayó en uno de ellos, y nunca dos en el mismo. El culpable pudo pasar durante un suceso.
    Si alguien vigiló desde un suceso hasta otro, el que nombra primero ocurrió primero. La vigilancia incluye los dos sucesos y todo el tiempo entre ellos.
  rules.order: |
    En cada cuarto de hora, desde **{first}** hasta **{last}**, ocurrió exactamente uno de los sucesos de la tarjeta. Están por orden alfabético, no en el orden en que ocurrieron.
    El culpable aprovechó uno para pasar por {passage}.
  paper.happenings: |
    Los sucesos, por orden alfabético
  ask.times: |
    ¿Cuándo ocurrió?
    ¿A qué hora fue {deed}?
    ¿Cuándo pasó el culpable por {passage}?
    ¿A qué hora actuó el culpable?
    ¿En qué cuarto de hora fue?
    ¿Cuándo se coló el culpable?
    ¿Cuándo entró en acción el culpable?
    ¿Qué hora va en el informe?
    ¿A qué hora sucedió?
    ¿Qué hora eligió el culpable?
  fact.times.listed: |
    {X}
  fact.times.at: |
    Pregunté la hora durante {x}, y me dijeron que {time}.
    {X} fue exactamente a {time}.
    Sé a qué hora ocurrió {x}: a {time}.
    El reloj marcaba {time} cuando ocurrió {x}.
    A {time}, ni antes ni después, tuvimos {x}.
    {X} tuvo lugar a {time}.
    Lo que ocurrió a {time} fue {x}.
    El reloj dio {time}, y justo entonces llegó {x}.
  fact.times.gap: |
    {Y} ocurrió {gap} después que {x}.
    {X} ocurrió {gap} antes que {y}.
    Primero vino {x} y, {gap} más tarde, {y}.
    Desde {x} hasta {y} conté {gap}, ni un minuto más ni uno menos.
    Tras {x}, hubo que esperar {gap} hasta {y}.
    {Y} sucedió {gap} más tarde que {x}.
    Pasó {x}, y {gap} después llegó {y}.
    Cronometré la espera desde {x} hasta {y}, y fue de {gap}.
    Recuerdo {y} porque, justo {gap} antes, habíamos tenido {x}.
    {Y} vino {gap} más tarde que {x}.
    ¿Cuánto hubo que esperar desde {x} hasta {y}? {Gap}.
    {X} y {y} ocurrieron en ese orden, con {gap} de diferencia.
    Primero ocurrió {x} y luego, al cabo de {gap}, ocurrió {y}.
    Una vez que ocurrió {x}, esperamos {gap} hasta {y}.
    ¿{Y}? Eso fue {gap} después que {x}.
    Exactamente {gap} antes de que ocurriera {y}, tuvimos {x}.
    Desde {x} hasta {y} hubo un intervalo de {gap}.
    Lo que ocurrió {gap} después que {x} fue {y}.
  fact.times.before: |
    {X} ocurrió en algún momento antes que {y}.
    {Y} ocurrió más tarde que {x}, pero no sabría decir cuánto.
    Ya había pasado {x} cuando ocurrió {y}.
    Cuando ocurrió {x}, aún estaba por llegar {y}.
    Noté primero {x} y, en algún momento posterior, {y}.
    En algún momento tras {x}, tuvimos {y}.
    Que yo recuerde, {x} fue antes que {y}.
    No tuvimos {y} hasta algún momento después de que ocurriera {x}.
    ¿{Y}? Ah, en algún momento después que {x}.
  fact.times.between: |
    {X} ocurrió en algún momento entre {y} y {z}, fuera cual fuera su orden.
    Piensa en {y} y {z}: una de esas cosas ocurrió en algún momento antes que {x}, y la otra, en algún momento después.
    {X} cayó en algún punto entre {y} y {z}, que pudieron ocurrir en cualquier orden.
    Fuera primero {y} o {z}, {x} quedó en algún punto intermedio.
    ¿Cuándo fue {x}? En algún momento entre {y} y {z}, sin importar cuál de estas dos cosas fue antes.
    {X} ocurrió después que {y} y antes que {z}, o después que {z} y antes que {y}.
    Tuvimos {y} y {z}, en un orden o en el otro, y en algún punto intermedio ocurrió {x}.
  fact.times.inside: |
    {X} no fue ni lo primero ni lo último.
    Recuerdo al menos un suceso antes de que ocurriera {x}, y al menos otro después.
    Los sucesos no empezaron ni terminaron con {x}.
    {X} no abrió la serie, y tampoco la cerró.
    Ya había pasado algo antes de que ocurriera {x}, y después aún pasó algo más.
    Presencié el primer suceso y el último, y ninguno fue {x}.
    En algún momento entre el primer suceso y el último, tuvimos {x}.
    Algún otro suceso ocurrió antes que {x}, y otro, después.
  fact.times.cover: |
    Oí al culpable en {passage} en el mismo instante en que ocurría {x}.
    El culpable echó a correr por {passage} justo mientras ocurría {x}.
    Fue durante {x} cuando vi la sombra del culpable en {passage}.
    El culpable eligió justo el momento en que ocurría {x} para pasar por {passage}.
    Mientras {x} distraía a todos, entreví al culpable en {passage}.
    ¿Cuándo pasó el culpable por {passage}? Durante {x}.
    Justo cuando teníamos {x}, alcancé a ver al culpable en {passage}.
    ¿{X}? Justo entonces estaba el culpable en {passage}.
    Sonaron pasos en {passage} durante {x}, y eran los del culpable.
    El culpable recorrió {passage} durante {x}.
  fact.times.watch: |
    Tuve {passage} a la vista desde {x} hasta {y}, y no pasó nadie.
    Ni un alma usó {passage} desde {x} hasta {y}. Yo estaba allí al lado.
    Me instalé junto a {passage} cuando empezó {x}, me quedé hasta que terminó {y}, y no pasó ningún sospechoso.
    Vigilé {passage} desde {x} hasta {y} inclusive, y nadie la usó.
    Nadie usó {passage} desde que comenzó {x} hasta que acabó {y}. Yo estaba allí.
    Mi guardia en {passage} empezó con {x} y acabó con {y}, y no vino nadie.
    Estuve vigilando {passage} desde {x} hasta {y} inclusive, y siguió vacía.
    Monté guardia en {passage} desde {x} hasta {y}, sin descanso. No vino nadie.
    Desde que empezó {x} hasta que terminó {y}, nadie pasó por {passage}.
    Vigilé {passage} durante {x} y seguí hasta que terminó {y}. No pasó nadie.
  fact.times.glance: |
    Durante {x} yo estaba mirando de frente {passage}, y no pasó nadie.
    No fue durante {x}. Justo entonces yo vigilaba {passage}.
    Miré {passage} durante {x}, y no pasaba nadie.
    Durante {x}, no hubo nadie en {passage}.
    ¿Estaba el culpable en {passage} durante {x}? No, lo comprobé.
    Yo veía bien {passage} durante {x}, y allí no había nadie.
    Vi que en {passage} no había nadie durante {x}.
    ¿{X}? Justo entonces yo miraba {passage}, y no vino nadie.
    Nadie pisó {passage} mientras ocurría {x}.
    Eché un vistazo a {passage} en el momento en que ocurría {x}, y no había nadie.
  fact.times.not-yet: |
    Cuando terminó {x}, el culpable aún no había usado {passage}.
    El culpable vino por {passage} en algún momento tras {x}.
    El culpable todavía no había venido cuando terminó {x}.
    Primero ocurrió {x}, y el culpable usó {passage} en algún momento posterior.
    El culpable no pasó por {passage} hasta algún momento después de que ocurriera {x}.
    {X} ya había terminado cuando el culpable pasó por {passage}.
    Oí los pasos del culpable en {passage}, y eso fue en algún momento tras {x}.
    Ya habíamos dejado atrás {x} antes de que el culpable tomara {passage}.
    Cuando acabó {x}, el culpable aún no había pisado {passage}.
  fact.times.already: |
    El culpable ya había usado {passage} antes de que empezara {x}.
    El culpable recorrió {passage} en algún momento antes de que ocurriera {x}.
    Primero pasó el culpable por {passage}, y {x} ocurrió en algún momento posterior.
    Oí al culpable en {passage} cuando aún no había ocurrido {x}.
    En algún momento antes de que ocurriera {x}, el culpable pasó por {passage}.
    {X} aún estaba por llegar cuando el culpable pasó por {passage}.
    Alguien cruzó {passage} a toda prisa antes de que ocurriera {x}, y era el culpable.
    Aún no había empezado {x}, y el culpable ya había pasado por {passage}.
    Cuando empezó {x}, el culpable ya había dejado atrás {passage}.
  nudge.watch: |
    Pongan hora a los demás sucesos antes de pensar en el culpable. Empiecen por lo que {who} le dijo a {holder}.
  nudge.order: |
    Averigüen qué suceso aprovechó el culpable, y luego dónde encaja. Vuelvan a escuchar lo que {who} le dijo a {holder}.
  method.watch: |
    Anoten los cuartos de hora. Encadenen los sucesos hasta que cada uno tenga su hora, y tachen todas las horas que cubra algún testigo.
  method.order: |
    Anoten los cuartos de hora. Unan los sucesos en bloques siempre que sepan cuánto los separa, y vean dónde cabe cada bloque.
  step.rest-taken: |
    {step} (Por eliminación, con los pasos anteriores.)
  step.no-other: |
    {step} (Eso está descartado en todos los demás casos.)
  step.drawn: |
    {step} (Figura en uno de los dos planos.)
  step.covers: |
    El culpable pasó durante {x}.
  step.cites: |
    {step} (Según {list}.)
  step.cites.together: |
    {step} (Juntando lo que dicen {list}.)
  step.time: |
    {X} ocurrió a {time}.
  step.time.not: |
    {X} no pudo ocurrir a {time}.
  answer.times: |
    Ocurrió a **{answer}**.

  # Where
  rules.jigsaw: |
    Cada casilla es una sala, y el culpable se escondió en la **X**. Dos salas que solo se tocan en una esquina no comparten pared.
    «Justo al norte» es la casilla inmediata de arriba. «Más al norte» es cualquier fila superior, en cualquier columna. Las demás direcciones funcionan igual.
  rules.earshot: |
    Cada persona que habla o es nombrada en las declaraciones estaba a solas en su sala. El culpable se escondió en otra, y se le oyó.
    «Al lado» y «pared con pared» significan que se comparte pared.
    «Justo al norte» es la casilla inmediata de arriba. «Más al norte» es cualquier fila superior, en cualquier columna. Las demás direcciones funcionan igual.
  plan.cross: |
    el escondite
  plan.unnamed: |
    El norte está arriba. Las salas, sin ningún orden en particular, son {list}.
  plan.named: |
    El norte está arriba. Las salas que solo se tocan por una esquina no comparten pared.
  ask.plan: |
    ¿Dónde se escondió el culpable?
    ¿Qué sala sirvió de escondite?
    ¿Dónde se ocultó el culpable tras {deed}?
    ¿Dónde esperó el culpable?
    ¿Qué sala dio cobijo al culpable?
    ¿Dónde estaba el escondite?
    ¿Qué sala eligió el culpable?
    ¿Tras qué puerta estaba el culpable?
    ¿En qué sala estaba el culpable?
    ¿En qué sala se escondió el culpable?
  fact.rooms.next: |
    Desde {y}, {x} queda justo al {way}.
    A una sola sala hacia el {way} desde {y} está {x}.
    Si estás en {y}, al otro lado de la pared {way} tienes {x}.
    En {y}, la puerta {way} comunica directamente con {x}.
    Pared con pared con {y}, por su lado {way}, queda {x}.
    {X} es la sala inmediata si sales hacia el {way} desde {y}.
    {Y} linda por su lado {way} con {x}.
    Partiendo desde {y}, la primera sala hacia el {way} es {x}.
    ¿Buscas {x}? Desde {y}, queda justo al {way}.
    Conozco bien {x}. Desde {y}, es la sala siguiente hacia el {way}.
    Mirando al {way} desde {y}, la sala inmediata es {x}.
    Lindando con {y}, por su lado {way}, está {x}.
    La sala que queda justo al {way} desde {y} es {x}.
    En {y}, justo detrás de la pared {way} está {x}.
    Si desde {y} sales derecho hacia el {way}, das de inmediato con {x}.
    {X} y {y} comparten pared, y {x} queda del lado {way}.
    Para llegar hasta {x} desde {y}, basta avanzar una sala hacia el {way}.
  fact.rooms.further: |
    {X} está más al {way} que {y}.
    Entre {x} y {y}, la sala que queda más al {way} es {x}.
    Solo sé que {x} queda más al {way} que {y}.
    Según recuerdo, {x} queda más al {way} que {y}.
    Encontrarás {x} en algún punto más al {way} que {y}.
    {X} queda en algún punto más al {way} que {y}.
    {Y} no está tan al {way} como {x}.
    En comparación con {y}, {x} queda más al {way}.
  fact.rooms.beside: |
    {X} comparte pared con {y}.
    Entre {x} y {y} solo hay una pared.
    {X} y {y} están pared con pared.
    ¿Comparten pared {x} y {y}? Sí.
    Solo una pared separa {x} y {y}.
    En {y}, tras una de las paredes tienes {x}.
    Por un lado o por otro, {x} tiene una pared en común con {y}.
    Me fijé en que {y} está pared con pared con {x}.
    Una misma pared separa {x} y {y}.
    Quien está en {x} tiene {y} a una sola pared de distancia.
  fact.rooms.corner: |
    {X} ocupa una esquina.
    {X} tiene dos paredes exteriores, porque hace esquina.
    Recuerdo que {x} es una de las cuatro salas de esquina.
    En una de las esquinas está {x}.
    ¿Dónde está {x}? En una de las esquinas.
    {X} hace esquina.
    De las cuatro salas que hacen esquina, una es {x}.
    Sé que {x} es una sala de esquina.
    Construyeron {x} en una de las esquinas.
    {X} está en una de las cuatro esquinas.
  fact.earshot.in: |
    En ese momento yo estaba en {x}.
    Me había encerrado en {x}.
    Me habrías encontrado en {x}.
    Me quedé en {x} todo el tiempo.
    {X} es donde estaba yo.
    La sala en la que yo estaba era {x}.
    Yo tenía {x} solo para mí.
    ¿La persona que estaba en {x}? Era yo.
  fact.earshot.corner: |
    Yo estaba en una de las salas que hacen esquina.
    Mi sala hacía esquina. Recuerdo dos paredes exteriores.
    Yo tenía una sala de esquina.
    De las cuatro salas que hacen esquina, una era la mía.
    Pasé ese rato en una sala que hace esquina.
    De mi sala solo recuerdo que hacía esquina.
    La sala en la que yo estaba hace esquina.
  fact.earshot.next: |
    Yo estaba en la sala justo al {way} de {who}.
    {who} estaba pared con pared conmigo, y mi sala era la del lado {way}.
    Mi sala quedaba justo al {way} de la que ocupaba {who}.
    Me tocó la sala inmediata al {way} de la de {who}.
    Me había instalado justo una sala al {way} de {who}.
    Al otro lado de la pared {way} de la sala de {who} estaba yo.
    {who} y yo compartíamos pared, y yo estaba del lado {way}.
    Yo estaba justo al {way} de {who}.
    ¿Quién estaba justo al {way} de {who}? Yo.
  fact.earshot.further: |
    Yo estaba más al {way} que {who}.
    Mi sala quedaba en algún punto más al {way} que la que ocupaba {who}.
    Me di cuenta de que yo estaba más al {way} que {who}.
    Acabé en algún punto más al {way} que {who}.
    {who} no estaba tan al {way} como yo.
    Comparada con la sala de {who}, la mía quedaba más al {way}.
    Yo había elegido una sala más al {way} que la de {who}.
    Mi sala estaba más al {way} que la de {who}.
  fact.earshot.near: |
    El culpable estaba justo al otro lado de mi pared.
    La sala del culpable compartía pared con la mía.
    Oí al culpable, pared con pared conmigo.
    El culpable estaba en una sala al lado de la mía.
    Solo una pared me separaba del culpable.
    Se oía al culpable moverse en una sala que comparte pared con la mía.
    Detrás de una de mis paredes estaba el culpable.
    El culpable y yo teníamos una pared en común.
  fact.earshot.far: |
    En ninguna sala que comparta pared con la mía estaba el culpable.
    El culpable no estaba pared con pared conmigo.
    Estuviera donde estuviera el culpable, no era una sala de al lado.
    Ninguna de mis paredes tenía detrás al culpable.
    ¿Estaba el culpable en una sala de al lado? No.
    El culpable no estaba tras ninguna de mis paredes.
    No había ninguna pared en común entre mi sala y la del culpable.
    De las salas de al lado de la mía, ninguna ocultaba al culpable.
    Mi sala y el escondite no estaban pared con pared.
  fact.earshot.from: |
    El culpable andaba por algún lugar más al {way} que yo.
    Oí al culpable en algún lugar más al {way} que mi sala.
    El ruido del culpable venía de un punto más al {way} que mi sala.
    El escondite del culpable quedaba más al {way} que mi sala.
    Un ruido delató al culpable, en algún punto más al {way} que mi sala.
    Yo no estaba tan al {way} como el culpable.
    Desde mi sitio se oía que el culpable estaba más al {way}.
  nudge.jigsaw: |
    Puede que sus dos planos no muestren los mismos nombres. Compárenlos, y luego empiecen por lo que {who} le dijo a {holder}.
  nudge.earshot: |
    Acoten dónde estaba cada testigo antes de situar el ruido. Empiecen por lo que {who} le dijo a {holder}.
  method.jigsaw: |
    Unan las salas en piezas siempre que una esté justo al lado de otra, y vean dónde cabe cada pieza en el plano.
  method.earshot: |
    Averigüen dónde pudo estar cada testigo, marquen las salas de las que pudo venir el ruido y quédense solo con las que cuadren con todos.
  step.room: |
    {X} está en {square}.
  step.room.not: |
    {X} no puede estar en {square}.
  step.listener: |
    {who} estaba en {x}.
  step.listener.not: |
    {who} no pudo estar en {x}.
  step.taken: |
    El culpable se escondió a solas, lo que descarta {list}.
  answer.plan: |
    El culpable se escondió en **{answer}**.

  # Who lied
  rules.chores: |
    Cada testigo tuvo ayer una tarea, y ninguna se compartió. Puede haber tareas que no hizo nadie.
    **Un testigo** aceptó un soborno anónimo, y miente en todo lo que dice de las tareas, aunque nunca en otro capítulo. Los demás son sinceros.
    No toda mentira tiene quien la contradiga. Si dos testigos dicen lo mismo, es verdad.
  rules.queue: |
    Los testigos llegaron a {meal} de uno en uno.
    **Un testigo** aceptó un soborno anónimo, y miente en todo lo que dice de ese orden, aunque nunca en otro capítulo. Los demás son sinceros.
    No toda mentira tiene quien la contradiga. Si dos testigos dicen lo mismo, es verdad.
  ask.liar: |
    ¿Qué testigo miente?
    ¿Quién aceptó el soborno del culpable?
    ¿A qué testigo no hay que creer?
    ¿A quién sobornaron?
    ¿Qué testigo aceptó el soborno?
    ¿Quién no dice la verdad?
    ¿Quién cobró por mentir?
    ¿Quién se lo está inventando?
    ¿A qué testigo le pagó el culpable?
    ¿Quién miente?
  fact.liar.did: |
    {who} tuvo a su cargo {x}.
    Fue {who} quien tuvo a su cuidado {x}.
    A {who} le tocó atender {x}.
    El trabajo de {who} era atender {x}.
    Quien lidió con {x} fue {who}.
    {who} atendió {x}.
    {who} tenía encomendado atender {x}.
    La tarea de atender {x} le tocó a {who}.
    Dejamos {x} en manos de {who}.
    Atender {x} corrió a cargo de {who}.
    La persona que tuvo a su cargo {x} fue {who}.
    ¿Cuál era la tarea de {who}? {X}.
    ¿{X}? Esa tarea fue para {who}.
    La tarea de atender {x} era de {who}.
    Ayer, {who} lidió con {x}.
    {who} tuvo a su cuidado {x}.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}.
    No fue {who} quien tuvo a su cuidado {x}.
    A {who} no le tocó atender {x}.
    {who} no tuvo nada que ver con {x}.
    {who} no atendió {x}.
    Fuera cual fuera la tarea de {who}, no era atender {x}.
    Atender {x} no fue cosa de {who}.
    {who} andaba con otra tarea, no con {x}.
  fact.liar.before: |
    {x} llegó a {meal} antes que {y}.
    {y} llegó en algún momento después de {x}.
    {x} ya estaba allí cuando llegó {y}.
    Entre {x} y {y}, quien llegó antes fue {x}.
    {y} llegó más tarde que {x}.
    {x} se presentó en {meal} antes de que llegara {y}.
    Cuando entró {x}, de {y} aún no había ni rastro.
    Al entrar, {y} se encontró con que {x} ya estaba allí.
    {x} apareció antes que {y}.
    {y} se presentó después que {x}.
    Para cuando asomó {y}, ya había llegado {x}.
    {x} entró antes que {y}.
    {y} no llegó hasta después de {x}.
    Llegó {x} y, en algún momento posterior, llegó {y}.
    En algún momento tras la llegada de {x}, entró {y}.
    Sé que {x} llegó más temprano que {y}.
    {y} aún no había llegado cuando entró {x}.
  nudge.chores: |
    Ninguna mitad se contradice por sí sola. Lean en voz alta lo que {who} le dijo a {holder}, y busquen el mismo nombre o la misma tarea al otro lado de la mesa.
  nudge.queue: |
    Ninguna mitad se contradice por sí sola. Comparen lo que {who} le dijo a cada cual con todo lo demás que se diga de las mismas personas.
  method.chores: |
    Si dos afirmaciones no pueden ser ciertas a la vez, miente una de las dos personas que las hacen. Si otro testigo confirma una afirmación, quien la hizo dice la verdad, porque solo miente una persona.
  method.queue: |
    Si dos afirmaciones chocan, o tres forman un círculo, miente una de las personas que las hacen. Si dos testigos dicen lo mismo, ambos dicen la verdad, porque solo miente una persona.
  step.clash: |
    {claims} Esas afirmaciones no pueden ser ciertas a la vez, así que una de esas personas miente. Eso deja a {list}.
  claim.liar.did: |
    Según {by}, {who} tuvo a su cargo {x}.
  claim.liar.did-not: |
    Según {by}, {who} no tuvo a su cargo {x}.
  claim.liar.before: |
    Según {by}, {x} llegó antes que {y}.
  step.agree: |
    {claims} Solo miente un testigo, así que ambos dicen la verdad. Eso deja a {list}.
  step.backs: |
    {claims} Si {y} mintiera, {x} mentiría también, y solo miente un testigo. Eso deja a {list}.
  answer.liar: |
    Quien miente es **{answer}**.

  # In what disguise
  rules.glimpses: |
    El culpable se puso uno de los {outfits}.
    Importan cuatro rasgos: dos en un dibujo, que está a un lado de la mesa, y dos en una lista, que está al otro.
  rules.likeness: |
    El culpable se puso uno de los {outfits}.
    Importan cuatro rasgos: dos en un dibujo, que está a un lado de la mesa, y dos en una lista, que está al otro.
    Cuando un testigo compara dos {outfits}, cuenta los cuatro rasgos.
  ask.lineup: |
    ¿Qué llevaba puesto el culpable?
    ¿Cuál fue el disfraz?
    ¿Cuál de los {outfits} tomó prestado el culpable?
    ¿Cómo vestía el culpable?
    ¿Cuál se puso el culpable?
    ¿Qué disfraz vieron los testigos?
    ¿Cuál llevaba el culpable?
    ¿Qué vestía la figura?
    ¿Cuál encaja con todo lo dicho?
    ¿Qué disfraz eligió el culpable?
  fact.lineup.drawn: |
    {Outfit} tiene {x} y {y}.
  fact.lineup.lacks: |
    La figura que pasó a mi lado no tenía {x}.
    Lo que llevaba aquella figura no tenía {x}.
    Me fijé en que aquella figura no tenía {x}.
    Seguro que el disfraz no tenía {x}.
    El disfraz no era de los que tienen {x}.
    El disfraz no tenía {x}.
    Vi lo bastante del disfraz para saber que no tenía {x}.
    ¿Que si el disfraz tenía {x}? No.
    Yo habría notado {x}, y el culpable no tenía eso.
    Lo que me pasó por delante no tenía {x}.
    Una cosa tengo clara: el disfraz no tenía {x}.
    ¿{X}? El disfraz que yo vi no tenía eso.
    El culpable eligió un disfraz que no tenía {x}.
    Lo que llevaba el culpable no tenía {x}.
    Algunos disfraces tienen {x}, pero el que yo vi, no.
    Tuve cerca a la figura, y no tenía {x}.
  fact.lineup.either: |
    El disfraz tenía {x} o {y}, y quizá las dos cosas.
    Noté {x} o {y}. Puede que el disfraz tuviera las dos cosas.
    El disfraz que yo vi tenía {x} o {y}, o incluso las dos cosas.
    El disfraz tenía por lo menos una de estas dos cosas: {x} o {y}.
    El disfraz tenía {x} o {y}, y a lo mejor ambas cosas.
    Aquella figura tenía {x} o {y}. Hasta puede que las dos cosas.
    Recuerdo que el disfraz tenía {x}, o {y}, o tal vez ambas cosas.
    Lo que llevaba el culpable tenía {x}, o {y}, o ambas cosas.
    Cuando pasó la figura, distinguí {x} o {y}, o quizá las dos cosas juntas.
  fact.lineup.not-both: |
    El disfraz no tenía a la vez {x} y {y}.
    ¿Un disfraz con {x} y además {y}? No, el del culpable no era de esos.
    Si la figura tenía {x}, entonces no tenía {y}.
    Puede que el disfraz tuviera {x}, o {y}, o ninguna de las dos cosas, pero no ambas a la vez.
    El disfraz no tenía {x} y {y} al mismo tiempo.
    ¿Tenía el disfraz {x} y {y} a la vez? Las dos cosas, no.
    El culpable pasó a mi lado con algo que no tenía a la vez {x} y {y}.
    Al disfraz le faltaba al menos una de estas dos cosas: {x} o {y}.
    Lo que vi no tenía a la vez {x} y {y}.
  fact.lineup.like: |
    Lo que llevaba el culpable tenía {count} en común con {x}.
    El disfraz del culpable y {x} tienen {count} en común.
    Me enseñaron {x}, y tiene {count} en común con el disfraz del culpable.
    He revisado {x}, y comparte {count} con lo que vi.
    {X} comparte {count} con el disfraz del culpable.
    ¿Qué comparte el disfraz del culpable con {x}? {Count}.
    La figura que vi tenía {count} en común con {x}.
    ¿{X}? Tiene {count} en común con lo que llevaba el culpable.
    El disfraz del culpable comparte {count} con {x}.
  nudge.glimpses: |
    Pregúntense qué números tienen cada rasgo, y lleven una sola lista de los que quedan. Empiecen por lo que {who} le dijo a {holder}.
  nudge.likeness: |
    Lleven una sola lista de los números que quedan. Para comparar, cada cual cuenta sus dos rasgos, y luego suman. Empiecen por lo que {who} le dijo a {holder}.
  method.glimpses: |
    Vayan declaración por declaración. Si una nombra dos rasgos, alguien busca los números que cumplen el primero, y su pareja revisa solo esos.
  method.likeness: |
    Usen primero las declaraciones sencillas. Después, con cada número que quede, cuenten qué comparte con el que le mostraron al testigo.
  step.rules-out: |
    Lo que dice {who} descarta {list} como {sought}.
  step.leaves: |
    Lo que dice {who} deja solo {list} como {sought}.
  sought.watch: |
    hora del delito
  sought.earshot: |
    escondite
  sought.glimpses: |
    disfraz
  sought.likeness: |
    disfraz
  step.outfit: |
    el número {n}
  answer.lineup: |
    El culpable llevaba **{answer}**.

  # With what
  rules.hands: |
    Cada {parcel} llevaba una sola cosa. Las {parcels} son iguales por fuera, nadie las abrió por el camino, y después las vaciaron. Haber llevado una no es señal de culpa.
    Sigan los cambios por orden. Los impares están a un lado de la mesa, y los pares, al otro. Si dos tienen el mismo número, ocurrieron a la vez.
  rules.shelf: |
    Cada {parcel} llevaba una sola cosa. Las {parcels} son iguales por fuera, nadie las abrió por el camino, y después las vaciaron.
    Estaban en una fila de sitios numerados, una en cada sitio.
    Sigan los movimientos por orden. Los impares están a un lado de la mesa, y los pares, al otro. Si dos tienen el mismo número, ocurrieron a la vez.
  ask.trail: |
    ¿Qué usó el culpable?
    ¿Qué había en la {parcel} que abrió el culpable?
    ¿Qué se usó para {deed}?
    ¿Con qué se hizo?
    ¿Qué desempaquetó el culpable?
    ¿Qué objeto le llegó al culpable?
    ¿Qué objeto se usó?
    ¿Qué acabó en manos del culpable?
    ¿Qué sacó el culpable de la {parcel}?
    ¿Qué contenía la {parcel} del culpable?
  fact.hands.start: |
    Al principio, la {parcel} de {x} contenía {thing}.
  fact.hands.end: |
    Tras el último cambio, {x} tenía la {parcel} que abrió el culpable.
    Acabados los cambios, {x} soltó su {parcel}, y el culpable la abrió.
    El culpable abrió la {parcel} que le quedó a {x} tras el último cambio.
    Al final de todo, {x} tenía la {parcel} que abrió el culpable.
    Hechos todos los cambios, el culpable abrió la {parcel} que en ese momento tenía {x}.
    ¿Qué {parcel} abrió el culpable? La que tenía {x} tras el último cambio.
    Al final, {x} se quedó con una {parcel}, y esa es la que abrió el culpable.
    A {x} le quedó al final justo la {parcel} que luego abrió el culpable.
    Fue la {parcel} de {x}, tras todos los cambios, la que abrió el culpable.
    La {parcel} que abrió el culpable había acabado en manos de {x}.
  fact.hands.swap: |
    Por error, {y} y yo intercambiamos las {parcels}.
    {y} se llevó mi {parcel}, y yo, la suya.
    {y} y yo recogimos cada cual la {parcel} ajena.
    {y} y yo nos cambiamos las {parcels}.
    Intercambié mi {parcel} con {y}.
    {y} y yo dejamos juntas las {parcels}, y cada cual se llevó la que no era.
    Yo me llevé la {parcel} de {y}, y {y}, la mía.
    {y} cambió su {parcel} por la mía.
    Hice un intercambio de {parcels} con {y}, sin más.
    Mi {parcel} pasó a {y}, y la suya, a mí.
    {y} intercambió su {parcel} conmigo.
    {y} y yo salimos con las {parcels} cambiadas.
    Fue con {y} con quien cambié mi {parcel}.
    Le di mi {parcel} a {y}, y a cambio recibí la suya.
    {y} recibió mi {parcel}, y yo, la suya.
    Cambié mi {parcel} por la de {y}.
  fact.hands.round: |
    Cambiamos entre tres a la vez. Mi {parcel} pasó a {y}; la de {y}, a {z}; y la de {z}, a mí.
    Todo a la vez: {y} recibió mi {parcel}; {z}, la de {y}; y yo, la de {z}.
    Cambiamos tres personas a la vez. Yo acabé con la {parcel} de {z}; {y}, con la mía; y {z}, con la de {y}.
    Hicimos una ronda de {parcels} entre tres. {y} recibió la mía; yo, la de {z}; y la que tenía {y} fue para {z}.
    ¿Quién se llevó cada {parcel}? {y}, la mía; {z}, la de {y}; y yo, la de {z}.
    Fue un cambio entre tres personas: la {parcel} de {y}, para {z}; la mía, para {y}; y la de {z}, para mí.
    En un solo cambio, mi {parcel} fue para {y}; la de {y}, para {z}; y la de {z}, para mí.
    De una sola vez, yo tomé la {parcel} de {z}; {y}, la mía; y {z}, la de {y}.
    Tres {parcels} cambiaron de manos a la vez: la mía pasó a {y}; la de {z}, a mí; y la de {y}, a {z}.
    {y} se llevó mi {parcel}; {z}, la de {y}; y yo, la de {z}, todo en el mismo instante.
  fact.shelf.start: |
    {Thing} se guardó en {x}.
  fact.shelf.end: |
    Tras el último movimiento, el culpable abrió la {parcel} que había en {x}.
    Cuando acabó el trajín, el culpable fue hasta {x} y abrió la {parcel} que había allí.
    La {parcel} que abrió el culpable fue la que acabó en {x}.
    El culpable abrió la {parcel} que estaba en {x} al final de todo.
    Hechos todos los movimientos, la {parcel} que abrió el culpable fue la que había en {x}.
    ¿Qué {parcel} abrió el culpable? La que estaba en {x} tras el último movimiento.
    Lo que terminó en {x} es lo que abrió el culpable.
    Al final de todo, {x} contenía la {parcel} que abrió el culpable.
    Una {parcel} acabó en {x}, y esa la abrió el culpable.
    En {x} es donde estaba la {parcel} del culpable, acabados los movimientos.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}.
    Saqué las {parcels} que había en {x} y en {y}, y guardé cada una en el sitio de la otra.
    Cambié la {parcel} que había en {x} por la que había en {y}, y viceversa.
    Las {parcels} que había en {x} y en {y} se intercambiaron. Fui yo.
    Puse en {y} la que estaba en {x}, y en {x}, la que estaba en {y}.
    Intercambié la {parcel} que estaba en {x} con la que estaba en {y}.
    Intercambié lo que había en {x} y en {y}.
    Saqué las {parcels} que estaban en {x} y en {y}, y las intercambié.
    ¿Las que había en {x} y en {y}? Las intercambié yo.
    Hice un cambio de {parcels} entre {x} y {y}.
    Lo que había en {x} lo puse en {y}, y al revés.
    Hice un solo cambio, entre las {parcels} que había en {x} y {y}.
    Lo que estaba en {x} lo intercambié con lo que estaba en {y}.
    Saqué las {parcels} que había en {x} y en {y}, y las devolví con los sitios cambiados.
    Dos {parcels} se cambiaron el sitio: la que estaba en {x} y la que estaba en {y}.
    Llevé hasta {y} la {parcel} que había en {x}, y hasta {x}, la que había en {y}.
  fact.shelf.reverse: |
    Invertí toda la fila: intercambié lo que había en {first} con lo que había en {last}, y así hacia el centro.
    Las saqué todas y las guardé en orden inverso, de modo que la que estaba en {last} quedó en {first}.
    Invertí la fila entera, desde {first} hasta {last}.
    Le di la vuelta a toda la fila, desde {first} hasta {last}.
    Todas quedaron en orden inverso, desde {first} hasta {last}. Fui yo.
    Dejé toda la fila invertida, y la que había en {first} quedó en {last}.
    Invertí la fila entera, así que la que estaba en {first} acabó en {last}.
    Puse toda la fila en orden inverso, desde {first} hasta {last}.
  fact.shelf.up: |
    Pasé cada {parcel} al número siguiente, y la que estaba en {last} dio la vuelta hasta {first}.
    Corrí cada {parcel} un número hacia arriba. Sobró la que estaba en {last}, y la puse en {first}.
    Moví cada {parcel} al número siguiente, salvo la que estaba en {last}, que acabó en {first}.
    Cada {parcel} pasó al número inmediato superior, y la que estaba en {last} quedó en {first}.
    Saqué la {parcel} que había en {last}, subí las demás un número y la guardé en {first}.
    Cada {parcel} subió un número, y la que estaba en {last} acabó en {first}.
    Salvo la que estaba en {last}, que pasó a ocupar {first}, subí cada {parcel} un número.
    Trasladé hasta {first} la {parcel} que había en {last}, y subí todas las demás un número.
  fact.shelf.down: |
    Al ordenar, pasé cada {parcel} al número anterior, y la que estaba en {first} dio la vuelta hasta {last}.
    Deslicé cada {parcel} un número hacia abajo. Sobró la que estaba en {first}, y la puse en {last}.
    Moví cada {parcel} al número anterior, salvo la que estaba en {first}, que acabó en {last}.
    Todas pasaron al número inmediato inferior, y la {parcel} que estaba en {first} quedó en {last}.
    Retiré la {parcel} que había en {first}, bajé las demás un número y la guardé en {last}.
    Bajé cada {parcel} un número, y puse en {last} la que estaba en {first}.
    Menos la que estaba en {first}, que pasó a ocupar {last}, bajé cada {parcel} un número.
    Llevé hasta {last} la {parcel} que había en {first}, y bajé todas las demás un número.
  nudge.hands: |
    No hace falta seguirlas todas. Empiecen por el final, por el número más alto, que lo tiene {holder}.
  nudge.shelf: |
    Basta con seguir una. Vayan hacia atrás desde el último movimiento, que lo tiene {holder}.
  method.hands: |
    Sigan hacia atrás solo esa {parcel}, por turnos. Di quién la tiene, y que tu pareja diga quién la tenía antes.
  method.shelf: |
    Sigan hacia atrás solo esa {parcel}, por turnos, y sáltense los movimientos que no la tocan. Di dónde está, y que tu pareja diga de dónde vino.
  step.backwards: |
    Vayan desde el final hacia atrás, saltándose lo que no afecte a la {parcel} del culpable.
  step.hands: |
    Antes del cambio {n}, {x} tenía la {parcel} del culpable.
  step.shelf: |
    Antes del movimiento {n}, la {parcel} del culpable estaba en {x}.
  answer.trail: |
    El culpable usó **{answer}**.

  # The accusation
  rules.excuses: |
    Cada cual oye una excusa verdadera de cada sospechoso. Tu pareja puede consultar qué señalan las que oíste.
    Una excusa que señala un hallazgo deja libre a quien la da. Acusen a quien quede.
  rules.guesses: |
    Cada sospechoso da dos teorías de cómo se hizo, una a cada cual. Tu pareja puede consultar qué señalan las que oíste.
    Una teoría acierta si señala un hallazgo. Cada inocente falla exactamente una, y el culpable acierta las dos.
  rules.hunches: |
    Cada cual tiene, sobre cada motivo, una corazonada de quien lleva el caso. Nunca fallan, y tu pareja puede consultar qué señalan las tuyas.
    Una corazonada que señala un hallazgo descarta su motivo. Acusen a quien tenga el motivo que quede.
  paper.excuses: |
    Excusas
    Más excusas
  paper.guesses: |
    Teorías
    Más teorías
  paper.hunches: |
    Corazonadas de detective
    Más corazonadas
  rules.motives: |
    Cada sospechoso tiene un motivo distinto. La lista está donde se hace la acusación.
  rules.no-motive: |
    Basta con decir quién fue. El porqué se sabrá al final.
  rules.notes: |
    Cada sospechoso ha mandado una nota sin firma, que delata su motivo. Averigüen quién escribió cada una.
  rules.rumours: |
    No hay dos sospechosos con el mismo motivo. La lista de motivos está donde se hace la acusación.
    Cuando una misma declaración cuenta dos rumores, avisa de que solo uno es cierto.
  heading.notes: |
    Las notas llegaron de una en una:
  recap.note: |
    {Nth}: **{motive}**
  heading.findings: |
    Los hallazgos:
  recap.times: |
    Hora: **{answer}**
  recap.plan: |
    Escondite: **{answer}**
  recap.liar: |
    Soborno: **{answer}**
  recap.lineup: |
    Disfraz: **{answer}**
  recap.trail: |
    Instrumento: **{answer}**
  ask.finale: |
    ¿Quién tramó {deed}?
    ¿Quién debe responder por {deed}?
    ¿A quién acusan?
    ¿A quién hay que culpar por {deed}?
    ¿A qué sospechoso acusan?
    ¿Quién es el culpable?
    ¿Quién tiene la culpa?
    ¿Qué nombre dan?
    ¿Quién fue el culpable?
    ¿Qué sospechoso lo hizo?
  ask.who: |
    ¿Quién fue?
  ask.why: |
    ¿Por qué?
  heading.checks: |
    | Consulta | Señala solo |
  row.check: |
    | {Obstacle} | {X} y {y} |
  fact.excuse.times: |
    {Obstacle} me retuvo de principio a fin.
    Estuve en {obstacle} todo lo que duró.
    Mientras duró {obstacle} estuve allí, y no habría podido escaparme.
    No dejé {obstacle} ni un momento hasta que terminó.
    Estuve en {obstacle} sin perderme ni un minuto.
    Me tuvieron en {obstacle} desde el principio hasta el final.
    Me quedé en {obstacle} desde que empezó hasta que acabó.
    Estuve presente en {obstacle} de cabo a rabo.
    ¿Que dónde estaba yo durante {obstacle}? Allí mismo, todo el tiempo.
    ¿Que si dejé {obstacle}? Ni un segundo. Estuve allí todo el rato.
    En todo momento, mientras duró {obstacle}, allí estaba yo.
    Cuando empezó {obstacle} yo estaba allí, y me quedé hasta el final.
    Estuve en {obstacle} todo el tiempo que duró.
    Permanecí en {obstacle} mientras duró.
    Mientras transcurría {obstacle}, estuve allí a cada instante.
    Mi coartada es {obstacle}, sin que falte un minuto.
  fact.check.times: |
    {Obstacle} empezó justo antes de {x} y terminó justo después de {y}.
    {Obstacle} abarcó {x} y {y}, y ningún otro cuarto de hora.
    {Obstacle} duró desde justo antes de {x} hasta justo después de {y}.
    Cronometramos {obstacle}: estaba en marcha a {x} y a {y}, y en ningún otro cuarto de hora.
    {Obstacle} estaba en marcha a {x} y a {y}, pero en ningún otro cuarto de hora.
    Los únicos cuartos de hora que cayeron durante {obstacle} fueron {x} y {y}.
    {Obstacle} estaba en curso a {x} y a {y}, y en ninguno de los demás cuartos de hora.
    Muy poco antes de {x} empezó {obstacle}. Muy poco después de {y}, terminó.
    {Obstacle} comprendió {x} y {y}, y nada más.
    Solo dos cuartos de hora cayeron durante {obstacle}: {x} y {y}.
    {Obstacle} estaba en curso a {x} y a {y}, y en ningún cuarto de hora anterior ni posterior.
    A {x} y a {y}, {obstacle} estaba en marcha. En los demás cuartos de hora, no.
    {X} y {y} cayeron durante {obstacle}. Aparte de esos dos cuartos de hora, ninguno más.
    ¿{Obstacle}? Eso estaba en marcha a {x} y a {y}, y en ningún otro cuarto de hora.
    Tras empezar justo antes de {x}, {obstacle} siguió hasta justo después de {y}.
    Tanto {x} como {y} caen durante {obstacle}. Los demás cuartos de hora, no.
  fact.excuse.plan: |
    No puedo poner un pie en una sala donde haya {obstacle}.
    Por nada del mundo entraría en una sala con {obstacle}.
    Nunca me he metido en ninguna sala con {obstacle}.
    Jamás he entrado en una sala que tenga {obstacle}.
    Si en una sala hay {obstacle}, yo me quedo fuera.
    No entro en salas con {obstacle}.
    Siempre me quedo fuera de una sala con {obstacle}.
    Me mantengo fuera de cualquier sala con {obstacle}.
    ¿Entrar yo en una sala con {obstacle}? Nunca.
    Nunca he entrado en una sala con {obstacle}.
    Nunca me encontrarás en una sala con {obstacle}.
    Evito siempre cualquier sala con {obstacle}.
    Nunca entro en una sala donde haya {obstacle}.
    Cuando en una sala hay {obstacle}, no entro.
    Ni por un momento pisaría una sala con {obstacle}.
    En mi vida he estado dentro de una sala con {obstacle}.
    Donde haya {obstacle}, me niego a entrar.
    Con las salas que tienen {obstacle} sigo una regla: no entro jamás.
  fact.check.plan: |
    Solo {x} y {y} tienen {obstacle}.
    Las únicas salas con {obstacle} son {x} y {y}.
    Hay {obstacle} en {x} y en {y}. En ningún otro sitio.
    Hay exactamente dos salas con {obstacle}: {x} y {y}.
    Encontramos {obstacle} en {x} y en {y}, y en ninguna otra sala.
    Ninguna sala tiene {obstacle}, salvo {x} y {y}.
    En {x} hay {obstacle}, y en {y} también. En las demás salas, no.
    Registradas todas las salas, solo en dos hay {obstacle}: {x} y {y}.
    Las salas con {obstacle} son {x} y {y}, y ninguna más.
    De todas las salas, solo {x} y {y} contienen {obstacle}.
    Tanto {x} como {y} tienen {obstacle}, pero ninguna otra sala.
    ¿{Obstacle}? En {x} y en {y}, sí. En otro sitio, no.
    A diferencia de todas las demás salas, {x} y {y} contienen {obstacle}.
    Solo dos salas contienen {obstacle}: {x} y {y}.
  fact.excuse.liar: |
    Jamás le pagaría a nadie que esté en {obstacle}.
    Nunca le pago a nadie que esté en {obstacle}.
    Nunca le he pagado a nadie que esté en {obstacle}.
    Jamás sería capaz de pagarle a alguien que esté en {obstacle}.
    Nadie que esté en {obstacle} ha recibido jamás nada mío.
    No le pago a nadie que esté en {obstacle}.
    Quien esté en {obstacle} no recibe nada de mí, nunca.
    Si alguien está en {obstacle}, no le pago.
    ¿Pagarle yo a alguien que esté en {obstacle}? Jamás.
    Jamás le he pagado a una sola persona que esté en {obstacle}.
    Mi dinero nunca va a nadie que esté en {obstacle}.
    Nunca le pago a quien esté en {obstacle}.
    Nunca le pagaré a nadie que esté en {obstacle}.
    No le hago pagos de ninguna clase a nadie que esté en {obstacle}.
    Ni una sola vez le he pagado a alguien que esté en {obstacle}.
    Me niego a darle dinero a quien esté en {obstacle}.
    Por principio, jamás les pago a quienes están en {obstacle}.
    Nunca le doy dinero a nadie que esté en {obstacle}.
  fact.check.liar: |
    De los testigos, solo {x} y {y} están en {obstacle}.
    Solo dos de los testigos están en {obstacle}: {x} y {y}.
    {x} y {y} están en {obstacle}. Ningún otro testigo lo está.
    Los únicos testigos que están en {obstacle} son {x} y {y}.
    Ningún testigo está en {obstacle}, salvo {x} y {y}.
    {Obstacle} solo cuenta con dos de los testigos: {x} y {y}.
    {x} está en {obstacle}, y {y} también. Los demás testigos, no.
    {x} y {y} han ingresado en {obstacle}. Aparte de esas dos personas, ningún testigo lo ha hecho.
    ¿{Obstacle}? Ahí están {x} y {y}, y los demás testigos, no.
    A diferencia de todos los demás testigos, {x} y {y} están en {obstacle}.
    Al buscar testigos en {obstacle}, solo aparecieron {x} y {y}.
    Entre los testigos, en {obstacle} figuran {x} y {y}, y nadie más.
    Comprobamos qué testigos figuran en {obstacle}. Solo {x} y {y}.
    {Obstacle} tiene en sus filas a {x} y a {y}, pero a ningún otro testigo.
  fact.excuse.lineup: |
    No puedo ponerme nada con {obstacle}.
    No podría meterme en nada que tenga {obstacle}, ni por un minuto.
    Nunca me pongo nada con {obstacle}.
    Jamás me verás llevar una prenda con {obstacle}.
    Si una prenda tiene {obstacle}, no puedo ponérmela.
    No me pongo cosas con {obstacle}, nunca.
    Nada de lo que me pongo tiene jamás {obstacle}.
    Jamás me he puesto nada que tenga {obstacle}.
    ¿Ponerme yo algo con {obstacle}? Nunca.
    Jamás me he puesto ropa con {obstacle}.
    Me niego a ponerme cualquier cosa que tenga {obstacle}.
    No pienso ponerme nada que tenga {obstacle}.
    No me pondría algo con {obstacle} ni por un momento.
    Nunca en la vida he llevado puesto nada con {obstacle}.
    Tengo por norma no ponerme jamás nada con {obstacle}.
    Sea cual sea la ocasión, no visto nada con {obstacle}.
    Jamás podría llevar una prenda con {obstacle}.
    No me pidas que me ponga algo con {obstacle}. No puedo.
  fact.check.lineup: |
    De los {outfits}, solo {x} y {y} tienen {obstacle}.
    Los únicos {outfits} con {obstacle} son {x} y {y}.
    {X} tiene {obstacle}. También {y}. Los demás, no.
    Exactamente dos de los {outfits} tienen {obstacle}: {x} y {y}.
    Solo dos vienen con {obstacle}: {x} y {y}.
    Ninguno de los {outfits} tiene {obstacle}, salvo {x} y {y}.
    Revisados todos los {outfits}, solo dos llevan {obstacle}: {x} y {y}.
    Los {outfits} que llevan {obstacle} son {x} y {y}, y ninguno más.
    {X} y {y} vienen con {obstacle}. El resto, no.
    {X} y {y} llevan {obstacle}. Aparte de esos dos, ninguno de los {outfits}.
    Los que vienen con {obstacle} son {x} y {y}, y ningún otro.
    ¿Qué {outfits} tienen {obstacle}? Solo {x} y {y}.
    Entre todos los {outfits}, únicamente {x} y {y} tienen {obstacle}.
    Encontramos {obstacle} solo en dos: {x} y {y}.
    Encontrarás {obstacle} en {x} y en {y}, pero en ningún otro.
  fact.excuse.trail: |
    No puedo tocar nada que tenga restos de {obstacle}.
    No puedo levantar nada que tenga un rastro de {obstacle}.
    No manejo nada que tenga restos de {obstacle}.
    Si algo tiene restos de {obstacle}, lo dejo donde está.
    No puedo ni rozar nada que tenga restos de {obstacle}.
    Nunca me acerco a nada que tenga restos de {obstacle}.
    No toco nada con restos de {obstacle}, ni lo he tocado nunca.
    Jamás podría levantar una cosa con restos de {obstacle}.
    ¿Tocar yo algo con restos de {obstacle}? Nunca.
    Jamás he tocado nada con restos de {obstacle}.
    Me niego a manejar una cosa con restos de {obstacle}.
    No pienso tocar nada con restos de {obstacle}.
    No conseguirías que sostuviera algo con restos de {obstacle}.
    Nunca levanto una cosa con restos de {obstacle}.
    Tengo por norma no tocar jamás cosas con restos de {obstacle}.
    Sea lo que sea, si tiene restos de {obstacle}, no le pongo la mano encima.
    No puedo manejar nada con restos de {obstacle}.
    En cuanto algo tiene restos de {obstacle}, ya no puedo tocarlo.
  fact.check.trail: |
    Restos de {obstacle} en {x} y en {y}, y en nada más.
    Hay exactamente dos cosas con restos de {obstacle}: {x} y {y}.
    Únicamente hay restos de {obstacle} en {x} y en {y}.
    Quedan restos de {obstacle} en {x} y en {y}, pero en nada más.
    Nada tiene restos de {obstacle}, salvo {x} y {y}.
    Las únicas cosas con restos de {obstacle} son {x} y {y}.
    {X} tiene restos de {obstacle}, y {y} también. Lo demás, no.
    Se buscaron restos de {obstacle} en todo. Solo los hay en {x} y en {y}.
    {X} y {y} tienen restos de {obstacle}. No los hay en nada más.
    Encontramos restos de {obstacle} solo en dos cosas: {x} y {y}.
    La prueba de {obstacle} dio positivo en {x} y en {y}, y en nada más.
    ¿Dónde hay restos de {obstacle}? En {x} y en {y}. En lo demás, no.
    A diferencia de todo lo demás, {x} y {y} tienen restos de {obstacle}.
    De cerca, solo dos cosas resultan tener restos de {obstacle}: {x} y {y}.
    Al buscar restos de {obstacle}, aparecieron en {x} y en {y}, pero en nada más.
  fact.guess.times: |
    Yo diría que se hizo durante {obstacle}.
    Yo supondría que el culpable aprovechó algún momento mientras duraba {obstacle}.
    Probablemente ocurrió mientras {obstacle} estaba en marcha.
    Creo que se hizo durante {obstacle}.
    Me da la impresión de que {obstacle} estaba en marcha en ese momento.
    Supongo que el culpable actuó durante {obstacle}.
    Diría que fue durante {obstacle}.
    Sospecho que el culpable entró en acción durante {obstacle}.
    ¿Fue durante {obstacle}? Yo creo que sí.
    Imagino que el delito se cometió en algún momento durante {obstacle}.
    Creo que {obstacle} estaba en curso cuando se hizo.
    Mi teoría es que ocurrió durante {obstacle}.
    Es probable que el culpable actuara durante {obstacle}.
  fact.guess.plan: |
    Supongo que el culpable se escondió en una sala con {obstacle}.
    Creo que en el escondite hay {obstacle}.
    Yo creo que el culpable se escondió en una de las salas con {obstacle}.
    Imagino que el culpable se escondió en una sala donde hay {obstacle}.
    Así, a ojo, diría que en el escondite hay {obstacle}.
    Lo más probable es que el culpable se escondiera en una sala con {obstacle}.
    Como escondite, apostaría por una sala con {obstacle}.
    Probablemente el culpable se ocultó en una sala con {obstacle}.
    ¿Dónde se escondió el culpable? En una sala con {obstacle}, me figuro.
    Se escondiera donde se escondiera el culpable, sospecho que allí hay {obstacle}.
    Una sala con {obstacle}: esa es mi teoría sobre el escondite.
    Me inclino a pensar que en el escondite hay {obstacle}.
    ¿Hay {obstacle} en el escondite? Yo creo que sí.
  fact.guess.liar: |
    Yo diría que el soborno fue para alguien que está en {obstacle}.
    Supongo que el testigo sobornado está en {obstacle}.
    Quien mintió está en {obstacle}, me imagino.
    Creo que aceptó el soborno alguien que está en {obstacle}.
    Probablemente el soborno fue para alguien que está en {obstacle}.
    Mi teoría es que el testigo sobornado está en {obstacle}.
    Me figuro que el culpable le pagó a alguien que está en {obstacle}.
    Sospecho que quien mintió está en {obstacle}.
    ¿Quién aceptó el soborno? Alguien que está en {obstacle}, supongo.
    Me parece que quien mintió está en {obstacle}.
    Mi sospecha es que sobornaron a una de las personas que están en {obstacle}.
    Lo más probable es que el testigo sobornado esté en {obstacle}.
    Imagino que alguien que está en {obstacle} cobró por mentir.
  fact.guess.lineup: |
    Me figuro que el disfraz tenía {obstacle}.
    Es de suponer que el culpable eligió un disfraz con {obstacle}.
    Creo que el culpable llevaba algo con {obstacle}.
    Probablemente el culpable vestía algo con {obstacle}.
    Cuando encuentres el disfraz, creo que tendrá {obstacle}.
    Yo diría que fue un disfraz con {obstacle}.
    Lo más seguro es que el disfraz tuviera {obstacle}.
    Si quieres mi opinión, el culpable se puso algo con {obstacle}.
    ¿El disfraz tenía {obstacle}? Sospecho que sí.
    Llevara lo que llevara el culpable, apostaría a que tenía {obstacle}.
    Supongo que el culpable llevaba un disfraz con {obstacle}.
    Tengo la sensación de que el disfraz tenía {obstacle}.
    Mi teoría es que el disfraz venía con {obstacle}.
  fact.guess.trail: |
    Se usara lo que se usara, supongo que tiene restos de {obstacle}.
    Supongo que encontrarás {obstacle} en lo que usó el culpable.
    Se hizo con algo que tiene restos de {obstacle}, diría yo.
    Yo diría que hay restos de {obstacle} en lo que se usó.
    Probablemente el culpable usó algo con rastros de {obstacle}.
    Creo que lo que se usó tiene restos de {obstacle}.
    Lo que usó el culpable tiene restos de {obstacle}, sospecho yo.
    Lo más probable es que haya restos de {obstacle} en lo que usó el culpable.
    ¿Qué usó el culpable? Algo con restos de {obstacle}, me figuro.
    Mi teoría es que hay restos de {obstacle} en lo que se usó.
    Para mí que el culpable usó una de las cosas con restos de {obstacle}.
    ¿Hay restos de {obstacle} en lo que usó el culpable? Yo creo que sí.
    Imagino que el culpable usó algo con restos de {obstacle}.
  fact.hunch.times: |
    Nadie a quien moviera {motive} habría actuado durante {obstacle}.
    Si se hizo durante {obstacle}, el motivo no fue {motive}.
    Quien tiene como motivo {motive} nunca lo haría durante {obstacle}.
    La gente a la que mueve {motive} nunca actúa durante {obstacle}.
    Cuando el motivo es {motive}, el culpable nunca actúa durante {obstacle}.
    Un delito cometido durante {obstacle} no tiene como motivo {motive}.
    El motivo no puede ser {motive} si ocurrió durante {obstacle}.
    Un culpable al que mueve {motive} jamás actuaría durante {obstacle}.
    ¿La razón fue {motive}? Entonces no se hizo durante {obstacle}.
    Quien actuara durante {obstacle} tenía otro motivo, no {motive}.
  fact.hunch.plan: |
    Quien tiene como motivo {motive} no se esconde en una sala con {obstacle}.
    Si en el escondite hay {obstacle}, el motivo no fue {motive}.
    Nadie a quien moviera {motive} se habría escondido en una sala con {obstacle}.
    ¿Se escondió el culpable en una sala con {obstacle}? Entonces el motivo no fue {motive}.
    Una persona a la que empuja {motive} jamás elegiría un escondite con {obstacle}.
    Quien se escondiera en una sala con {obstacle} no tenía como motivo {motive}.
    Nadie a quien mueva {motive} se esconde en salas con {obstacle}.
    Supongamos que el motivo fue {motive}. Entonces en el escondite no hay {obstacle}.
    Siempre que la razón es {motive}, el culpable evita esconderse en una sala con {obstacle}.
    Nadie cuyo motivo sea {motive} se escondería en una sala con {obstacle}.
  fact.hunch.liar: |
    Ningún culpable al que mueva {motive} sobornaría a alguien que esté en {obstacle}.
    Si quien mintió está en {obstacle}, la razón no fue {motive}.
    Jamás sobornarías a alguien que esté en {obstacle} si tu motivo fuera {motive}.
    ¿Fue el soborno para alguien que está en {obstacle}? Entonces el motivo no fue {motive}.
    Las personas a las que mueve {motive} nunca sobornan a nadie que esté en {obstacle}.
    Quien sobornara a alguien que está en {obstacle} no tenía como motivo {motive}.
    Un soborno a alguien que está en {obstacle} significaría que el motivo no fue {motive}.
    Si la razón fue {motive}, quien mintió no está en {obstacle}.
    Cuando el motivo es {motive}, el soborno nunca va a nadie que esté en {obstacle}.
    Nadie que esté en {obstacle} recibiría un soborno de quien tiene como motivo {motive}.
  fact.hunch.lineup: |
    Nadie cuyo motivo sea {motive} se pondría algo con {obstacle}.
    Si el disfraz tiene {obstacle}, el motivo no fue {motive}.
    Alguien a quien mueve {motive} jamás llevaría nada con {obstacle}.
    ¿El disfraz tiene {obstacle}? Entonces el motivo no fue {motive}.
    Todo culpable al que mueve {motive} rechaza un disfraz que tenga {obstacle}.
    Quien llevara algo con {obstacle} no tenía como motivo {motive}.
    Un disfraz con {obstacle} me diría que el motivo no fue {motive}.
    Pongamos que la razón fue {motive}. Entonces el disfraz no tenía {obstacle}.
    Quien tiene como motivo {motive} nunca se pone nada con {obstacle}.
    De ser {motive} el motivo, el culpable nunca habría elegido un disfraz con {obstacle}.
  fact.hunch.trail: |
    Nadie a quien mueva {motive} usaría una cosa con restos de {obstacle}.
    Si lo que se usó tiene restos de {obstacle}, la razón no fue {motive}.
    Las personas a las que empuja {motive} nunca usan nada que tenga restos de {obstacle}.
    ¿Hay restos de {obstacle} en lo que se usó? Entonces el motivo no fue {motive}.
    Un culpable cuyo motivo es {motive} jamás usaría algo con restos de {obstacle}.
    Quien usara algo con restos de {obstacle} no tenía como motivo {motive}.
    Hallar restos de {obstacle} en lo que se usó significaría que el motivo no fue {motive}.
    Si el motivo fue {motive}, no hay restos de {obstacle} en lo que se usó.
    Cada vez que el motivo es {motive}, el culpable usa algo sin rastro de {obstacle}.
    Una cosa con restos de {obstacle} no la usaría jamás quien tiene como motivo {motive}.
  missed.times: |
    {who} supuso que se hizo durante {obstacle}. Se hizo a {answer}, cuando eso no estaba en marcha.
    El culpable actuó a {answer}, y no durante {obstacle}, así que {who} se equivocó.
    {who} creía que el delito cayó durante {obstacle}, pero fue a {answer}, que queda fuera.
    {who} supuso que ocurrió durante {obstacle}, y se equivocó. Ocurrió a {answer}, cuando eso no estaba en curso.
  missed.plan: |
    {who} esperaba {obstacle} en el escondite, pero el culpable se escondió en {answer}, donde no hay tal cosa.
    El escondite fue {answer}, donde no hay {obstacle}, así que {who} falló.
    {who} apostó a que el culpable se escondió en una sala con {obstacle}. Fue en {answer}, donde no hay nada así.
    El culpable se escondió en {answer}, y sabe que allí no hay {obstacle}. {who} se equivocó en eso, así que queda libre.
  missed.liar: |
    {who} pensó que el soborno fue para alguien que está en {obstacle}, pero fue para {answer}, que no es miembro.
    Sobornaron a {answer}, que no está en {obstacle}, así que la teoría de {who} falla.
    {who} dio por hecho que quien mintió estaba en {obstacle}. Mintió {answer}, que no es miembro.
    {who} supuso que quien mintió está en {obstacle}, pero mintió {answer}, que no lo está.
  missed.lineup: |
    La teoría de {who} era un disfraz con {obstacle}, pero el culpable llevó {answer}, que no tiene tal cosa.
    {who} esperaba que el disfraz tuviera {obstacle}, pero el disfraz fue {answer}, que no tiene eso.
    {who} imaginaba al culpable vestido con algo que tiene {obstacle}. El culpable llevó {answer}, que no tiene nada parecido.
    El culpable llevó {answer}, y sabe que no tiene {obstacle}. Eso descarta a {who}, que supuso que sí.
  missed.trail: |
    {who} pronosticó restos de {obstacle} en lo que se usó, pero se usó {answer}, y ahí no hay ni rastro.
    El culpable usó {answer}, que no tiene restos de {obstacle}, aunque {who} esperaba que los tuviera.
    {who} creyó que el culpable usó algo con restos de {obstacle}. Usó {answer}, que no los tiene.
    Quien usó {answer} sabe que ahí no hay restos de {obstacle}, y {who} supuso que los habría.
  cleared.times: |
    Se hizo a {answer}, cuando {who} estaba en {obstacle}.
    {who} no dejó {obstacle}, que estaba en marcha cuando el culpable actuó, a {answer}.
    El culpable actuó a {answer}, y {who} tiene coartada a esa hora: {obstacle}.
    A {answer} el culpable estaba en {passage}, y {who}, en {obstacle}.
    Cuando se cometió el delito, a {answer}, {who} seguía en {obstacle}.
    {who} estuvo en {obstacle} de principio a fin, así que no estaba libre a {answer}, cuando se hizo.
  cleared.plan: |
    {who} nunca entra en una sala con {obstacle}, y el culpable se escondió en una: {answer}.
    El escondite fue {answer}, donde hay {obstacle}, y {who} nunca entra en una sala así.
    {who} evita las salas con {obstacle}, así que no pudo esconderse en {answer}, como hizo el culpable.
    Hallamos {obstacle} en {answer}, donde se escondió el culpable. Eso descarta a {who}, que no pisa salas así.
    El culpable se escondió en {answer}, donde hay {obstacle}, y {who} jamás pisaría una sala así.
    El culpable se escondió en {answer}, una sala con {obstacle}, y {who} nunca entra en esas salas.
    {who} no entra en las salas con {obstacle}, y el escondite, {answer}, es una de ellas.
  cleared.liar: |
    {who} nunca le paga a nadie que esté en {obstacle}, y ahí está {answer}, que recibió el soborno.
    {answer}, que aceptó el soborno, está en {obstacle}, y {who} no le paga a ninguno de sus miembros.
    {who} no le paga a nadie que esté en {obstacle}, así que no pudo sobornar a {answer}, que es miembro.
    El soborno fue para {answer}, que está en {obstacle}, cuyos miembros nunca ven dinero de {who}.
    El culpable le pagó a {answer}, que está en {obstacle}, y {who} jamás le pagaría a un miembro.
    Quien sobornó a {answer} le pagó a alguien que está en {obstacle}, y {who} nunca les paga a sus miembros.
    Quienes están en {obstacle} no reciben nada de {who}, y {answer}, que cobró el soborno, es miembro.
  cleared.lineup: |
    {who} nunca se pone nada con {obstacle}, y el disfraz del culpable, {answer}, tiene justo eso.
    El disfraz fue {answer}, que tiene {obstacle}, y {who} no se pone nada así.
    {who} se niega a llevar nada con {obstacle}, así que no pudo ponerse {answer}, como hizo el culpable.
    {who} nunca lleva nada con {obstacle}, y eso incluye el disfraz del culpable, {answer}.
    El culpable llevó {answer}, que tiene {obstacle}, y {who} jamás se pondría algo así.
    Quien se disfrazó con {answer} llevaba algo con {obstacle}, y {who} nunca lleva nada así.
    {who} no se pone nada con {obstacle}, y eso incluye {answer}, que llevó el culpable.
  cleared.trail: |
    {who} nunca toca nada con restos de {obstacle}, y los hay en {answer}, que usó el culpable.
    Hay restos de {obstacle} en {answer}, que usó el culpable, y {who} nunca maneja algo así.
    {who} no toca nada con restos de {obstacle}, y eso incluye {answer}, que se usó para el delito.
    El culpable usó {answer}, que tiene restos de {obstacle}, y {who} jamás tocaría algo así.
    Quien usó {answer} tocó restos de {obstacle}, y {who} nunca toca nada que los tenga.
    El delito se cometió con {answer}, que tiene rastros de {obstacle}. Eso descarta a {who}, que no puede tocar nada así.
    Hallamos restos de {obstacle} en {answer}, que usó el culpable, y {who} no toca nada que los tenga.
  unlike.times: |
    Se hizo a {answer}, durante {obstacle}, y nadie a quien moviera {motive} habría actuado entonces.
    El culpable actuó a {answer}, mientras transcurría {obstacle}. Alguien a quien mueve {motive} jamás lo haría.
    El motivo no fue {motive}: un culpable así nunca actúa durante {obstacle}, y el nuestro lo hizo, a {answer}.
    Nadie a quien moviera {motive} actuaría durante {obstacle}, y el culpable lo hizo, a {answer}.
    De ser {motive} el motivo, no se habría hecho durante {obstacle}. Pero se hizo entonces, a {answer}.
  unlike.plan: |
    El escondite fue {answer}, donde hay {obstacle}, y nadie a quien mueva {motive} se escondería en una sala así.
    El culpable se escondió en {answer}, donde hay {obstacle}. Alguien a quien mueve {motive} se habría quedado fuera.
    Las personas a las que mueve {motive} nunca se esconden en una sala con {obstacle}, y nuestro culpable lo hizo en una: {answer}.
    Hallamos {obstacle} en {answer}, donde se escondió el culpable. Nadie a quien mueva {motive} habría entrado allí.
    Un culpable al que mueve {motive} evitaría toda sala con {obstacle}, pero el nuestro se escondió en una: {answer}.
  unlike.liar: |
    {answer}, que aceptó el soborno, está en {obstacle}, y nadie a quien mueva {motive} le pagaría a un miembro.
    El soborno fue para {answer}, que está en {obstacle}. Alguien a quien mueve {motive} jamás le habría pagado a un miembro.
    Si el motivo fuera {motive}, no habrían sobornado a nadie que esté en {obstacle}. Pero sobornaron a {answer}, que es miembro.
    Ninguna persona a la que mueva {motive} sobornaría a alguien que está en {obstacle}, y el culpable lo hizo: a {answer}.
    El motivo no fue {motive}: un culpable así nunca le paga a nadie que esté en {obstacle}, y el nuestro le pagó a {answer}, que es miembro.
  unlike.lineup: |
    El disfraz fue {answer}, que tiene {obstacle}, y nadie a quien mueva {motive} llevaría algo así.
    El culpable llevó {answer}, que tiene {obstacle}. Alguien a quien mueve {motive} jamás se lo habría puesto.
    El motivo no puede ser {motive}: un culpable así no se pone nada con {obstacle}, y el nuestro llevó {answer}, que tiene justo eso.
    Cualquiera a quien mueva {motive} rechazaría un disfraz con {obstacle}, y el culpable llevó uno: {answer}.
    Alguien cuyo motivo fuera {motive} jamás llevaría nada con {obstacle}, como hizo el culpable al elegir {answer}.
  unlike.trail: |
    Hay restos de {obstacle} en {answer}, que usó el culpable, y nadie a quien mueva {motive} usaría algo así.
    El culpable usó {answer}, que tiene restos de {obstacle}. Alguien a quien mueve {motive} no habría tocado tal cosa.
    La razón no fue {motive}: un culpable así no usa nada con restos de {obstacle}, y el nuestro usó {answer}, que los tiene.
    Las personas a las que empuja {motive} nunca usan una cosa con restos de {obstacle}, y el culpable usó una: {answer}.
    El delito se cometió con {answer}, que tiene rastros de {obstacle}. Ningún culpable al que mueva {motive} habría tocado algo así.
  fact.motive.either: |
    El motivo de {who} es o {x} o {y}.
    El motivo de {who} es {x} o, si no, {y}.
    Por lo que he oído, la razón de {who} es {x} o {y}.
    A {who} le empuja o {x} o {y}.
    {who} tiene uno de estos dos motivos: {x} o {y}.
    Si a {who} no le mueve {x}, le mueve {y}.
    Lo que mueve a {who} es o {x} o {y}.
    Si la razón de {who} no es {x}, es {y}.
    Puedo reducir el motivo de {who} a dos opciones: {x} o {y}.
    {who} tiene un motivo, y es o {x} o {y}.
    ¿Qué mueve a {who}? O {x} o {y}.
    Me contaron el motivo de {who}, y era {x} o bien {y}.
    El motivo de {who} es uno de estos dos: {x} o {y}.
    Sé que el motivo de {who} es {x} o {y}.
    Según tengo entendido, a {who} le empuja {x} o, si no, {y}.
    Como motivo, {who} puede tener {x} o {y}, y ningún otro.
    {X} o {y}: una de esas dos cosas es la razón de {who}.
    La razón de {who} es o {x} o {y}.
  fact.motive.neither: |
    Conozco a {who}, y su motivo no es ni {x} ni {y}.
    La razón de {who} no es {x}, y tampoco {y}.
    He hablado con {who}, y su razón no es ni {x} ni {y}.
    A {who} no le mueve {x}, ni tampoco {y}.
    A {who} no le empuja {x}, y tampoco {y}.
    Lo que empuja a {who}, sea lo que sea, no es {x} ni {y}.
    ¿El motivo de {who} es {x}, o {y}? Ninguno de los dos.
    A {who} no le mueve ni {x} ni {y}.
    Ni {x} ni {y} son lo que mueve a {who}.
    A {who} le empuja otra cosa, que no es {x} ni {y}.
    Pregunté por {x} y por {y}, y ninguna de las dos cosas es el motivo de {who}.
    {X} no es la razón de {who}. {Y}, tampoco.
    Sé que el motivo de {who} no es {x}, y tampoco {y}.
    ¿Que a {who} le mueve {x} o {y}? No, ni lo uno ni lo otro.
    El motivo de {who} no es ni {x} ni {y}.
    {who} tiene una razón, pero no es {x}, ni es {y}.
  fact.motive.one-of: |
    {Motive} es el motivo de {x} o el de {y}.
    Oí hablar a {x} con {y}, y a una de esas dos personas le mueve {motive}.
    O a {x} o a {y} le mueve {motive}.
    Quien tiene como motivo {motive} es {x} o, si no, {y}.
    ¿Quién tiene como motivo {motive}? O {x} o {y}.
    La persona cuyo motivo es {motive} es o {x} o {y}.
    O a {x} o a {y} le empuja {motive}.
    A una de estas dos personas le mueve {motive}: a {x} o a {y}.
    La persona a la que mueve {motive} es {x} o bien {y}.
    ¿{Motive}? Ese motivo es de {x} o de {y}.
  fact.motive.none-of: |
    Conozco tanto a {x} como a {y}, y a ninguna de esas dos personas le mueve {motive}.
    {Motive} no es el motivo de {x}, ni tampoco el de {y}.
    ¿{Motive}? Ese motivo no encaja ni con {x} ni con {y}.
    Ni la razón de {x} ni la de {y} es {motive}.
    Ni a {x} ni a {y} les mueve {motive}.
    ¿Es {motive} el motivo de {x} o el de {y}? No.
    Mueva a quien mueva {motive}, no es a {x}, y tampoco a {y}.
    He escuchado a {x} y a {y}, y {motive} no es el motivo de ninguna de esas dos personas.
    Por lo que sé de {x} y de {y}, su razón es otra, no {motive}.
  fact.motive.just-one: |
    Dicen que a {x} le mueve {motive}, y que a {y} le mueve {other}. Exactamente una de las dos cosas es cierta.
    O el motivo de {x} es {motive}, o el de {y} es {other}, pero no las dos cosas.
    Según un rumor, el motivo de {x} es {motive}, y según otro, el de {y} es {other}. Uno acierta y el otro no.
    O a {x} le mueve {motive}, o a {y} le mueve {other}, pero no las dos cosas.
    De estas dos cosas, una es cierta y la otra es falsa: que el motivo de {x} es {motive}, y que el de {y} es {other}.
    Se comenta que el motivo de {x} es {motive}, y que el de {y} es {other}. Solo uno de esos rumores es cierto.
    De dos rumores, exactamente uno es falso: que a {x} le mueve {motive}, y que a {y} le mueve {other}.
    Unos dicen que la razón de {x} es {motive}, y otros, que la de {y} es {other}. Exactamente una de las dos cosas es cierta.
    Quizá a {x} le mueve {motive}. Quizá a {y} le mueve {other}. Una de las dos cosas es verdad, y solo una.
    Oí que el motivo de {x} es {motive}, y el de {y}, {other}. Una cosa es cierta y la otra no.
  fact.motive.before: |
    La nota de {x} llegó en algún momento antes que la de {y}.
    Más tarde que la nota de {x} llegó la de {y}.
    Vi llegar la nota de {x} y, en algún momento posterior, la de {y}.
    Para cuando llegó la nota de {y}, ya había llegado la de {x}.
    En algún momento después de la nota de {x}, llegó una de {y}.
    Cuando llegó la nota de {x}, aún faltaba la de {y}.
    Recuerdo que la nota de {y} fue posterior a la de {x}.
    Tuvimos la nota de {x} más pronto que la de {y}.
    ¿Lo que mandó {y}? Llegó en algún momento después que la nota de {x}.
    {x} hizo llegar su nota más temprano que {y}.
  fact.motive.next: |
    La nota que siguió justo a la de {x} fue la de {y}.
    Inmediatamente antes que la nota de {y} llegó la de {x}.
    ¿Qué nota llegó justo después de la de {x}? La de {y}.
    Vi entrar la nota de {y} inmediatamente después de la de {x}.
    A la nota de {x} le siguió la de {y}, sin ninguna en medio.
    La última nota en llegar antes de la de {y} fue la de {x}.
    Llegaron dos notas seguidas: la de {x} y luego la de {y}.
    Justo antes de la nota de {y}, llegó una de {x}.
    Me fijé en la nota de {x}, y la que vino justo después fue la de {y}.
    ¿Cuándo llegó la nota de {y}? Justo después de la de {x}.
    Una vez recibida la nota de {x}, la siguiente en llegar fue la de {y}.
    Recibimos la nota de {x}, y la inmediata siguiente fue la de {y}.
  fact.motive.between: |
    Entre la nota de {x} y la de {y}, fuera cual fuera la primera, llegó en algún momento la de {who}.
    De las notas de {x} y de {y}, una llegó antes que la de {who} y la otra después.
    La nota de {who} llegó después que la de {x} y antes que la de {y}, o después que la de {y} y antes que la de {x}.
    Llegara primero la nota de {x} o la de {y}, la de {who} quedó en algún punto intermedio.
    Hubo notas de {x} y de {y}, en un orden o en el otro, y en algún punto intermedio llegó la de {who}.
    La nota de {who} llegó en algún momento entre las de {x} y {y}, que pudieron llegar en cualquier orden.
    Vi llegar la nota de {who} en algún momento entre la de {x} y la de {y}, fuera cual fuera su orden.
  nudge.excuses: |
    Tu pareja tiene con qué comprobar cada excusa que has oído. Empiecen por lo que {who} le dijo a {holder}.
  method.excuses: |
    Vayan sospechoso por sospechoso. Pregunten qué señala su excusa, y táchenlo si incluye lo que han descubierto. Si la acusación pregunta por qué, emparejen a cada sospechoso con un motivo, por descarte.
  nudge.guesses: |
    Tu pareja tiene con qué comprobar cada teoría que has oído. Empiecen por lo que {who} le dijo a {holder}.
  method.guesses: |
    Vayan sospechoso por sospechoso. Pregunten qué señala su teoría, y táchenlo si deja fuera lo que han descubierto. Si la acusación pregunta por qué, emparejen a cada sospechoso con un motivo, por eliminación.
  nudge.hunches: |
    Tu pareja tiene con qué comprobar cada corazonada tuya. Empiecen por la que tiene {holder} sobre {motive}.
  method.hunches: |
    Vayan motivo por motivo. Pregunten qué señala su corazonada, y táchenlo si incluye lo que han descubierto. Luego emparejen a cada sospechoso con un motivo, por descarte, y acusen a quien tenga el que quede.
  step.motive: |
    El motivo de {who} es {motive}.
  step.motive.not: |
    El motivo de {who} no puede ser {motive}.
  step.note: |
    La nota de {who} llegó la {nth}.
  step.note.not: |
    La nota de {who} no pudo llegar la {nth}.
  step.note.is: |
    {step} Delata {motive}.
  answer.who: |
    Solo queda **{who}**.
  answer.both: |
    Lo hizo **{who}**, y el motivo fue **{motive}**.
  rest.excuses: |
    {list} también tienen buenas excusas.
    Las pruebas también descartan a {list}.
    {list} también quedan libres.
    {list} también son inocentes.
    Tampoco fueron {list}.
    Los hechos libran también a {list}.
    Tampoco pudieron ser {list}.
    En cuanto a {list}, sus excusas también valen.
    Sus propias palabras descartan también a {list}.
  rest.guesses: |
    {list} también fallaron con sus teorías.
    Las teorías libran también a {list}.
    {list} también se equivocaron.
    En cuanto a {list}, también se equivocaron.
    {list} también dieron una teoría errónea.
    Las teorías erróneas descartan también a {list}.
    {list} quedan libres del mismo modo.
    {list} también fallaron una teoría.
    Sus propias teorías erróneas libran también a {list}.
  rest.hunches: |
    Los hechos descartan también {list}.
    Del mismo modo podemos descartar {list}.
    Como motivos, podemos descartar también {list}.
    {List} tampoco encajan.
    Con lo que hemos hallado tampoco cuadran {list}.
    Con {list} pasa lo mismo: las pruebas dicen que no.
    Las pruebas también descartan {list}.
    Mis otras corazonadas descartan {list}.
    Descartamos también {list}.
  did.trail: |
    desempaquetó **{answer}**
    se hizo con **{answer}**
    se agenció **{answer}**
    sacó **{answer}**
    se llevó **{answer}**
  did.lineup: |
    se puso **{answer}**
    se disfrazó con **{answer}**
    se vistió con **{answer}**
  did.times: |
    tomó {passage} a **{answer}**
    actuó a **{answer}**
    entró en acción a **{answer}**
  did.plan: |
    se escondió en **{answer}**
    se agazapó en **{answer}**
    se ocultó en **{answer}**
  did.liar: |
    le pagó a **{answer}** para que mintiera
    sobornó a **{answer}**
    le pagó un soborno a **{answer}**
  did.all: |
    Esa es la persona que {list}.
    Nuestro culpable {list}.
    El culpable {list}.
    Se trata de la persona que {list}.
