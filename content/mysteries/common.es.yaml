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
  ground-rules: |
    Hay un solo culpable, sin cómplices. Nadie le vio la cara.
    Todos dicen la verdad, hasta el culpable, salvo que un capítulo avise.

  # When
  rules.watch: |
    El culpable pasó por {passage} en uno de los cuartos de hora que van desde **{first}** hasta **{last}**.
    Cada suceso cayó en uno de ellos, y nunca dos en el mismo. El culpable pudo pasar durante un suceso.
    Una vigilancia desde un suceso hasta otro va en ese orden. Incluye los dos y todo lo que hay en medio.
  rules.order: |
    En cada cuarto de hora, desde **{first}** hasta **{last}**, hubo exactamente un suceso de la tarjeta, que no va en orden.
    El culpable aprovechó uno para pasar por {passage}.
  paper.happenings: |
    Lo que pasó, por orden alfabético
    Las distracciones, de la A a la Z
    Todo lo que pasó, pero sin orden
    Los sucesos, ordenados por nombre
    Índice de interrupciones
    Los alborotos, sin sus horas
    Entre una cosa y otra
  ask.times: |
    ¿Cuándo ocurrió?
    ¿A qué hora fue {deed}?
    ¿Cuándo pasó el culpable por {passage}?
    ¿A qué hora actuó el culpable?
    ¿En qué cuarto de hora fue?
    ¿Cuándo se coló el culpable?
    ¿Cuándo entró en acción el culpable?
    ¿Qué hora va en el informe?
    ¿Cuál fue el momento del culpable?
  fact.times.listed: |
    {X}
  fact.times.at: |
    Pregunté la hora durante {x}, y me dijeron que {time}.
    {X} fue exactamente a {time}.
    Sé a qué hora ocurrió {x}: a {time}.
    El reloj marcaba {time} cuando ocurrió {x}.
    A {time}, ni antes ni después, tuvimos {x}.
    Si quieres saber cuándo fue {x}, fue a {time}.
    Lo que ocurrió a {time} fue {x}.
    Dieron {time}, y justo entonces llegó {x}.
  fact.times.gap: |
    {Y} ocurrió {gap} después que {x}.
    {X} ocurrió {gap} antes que {y}.
    Primero vino {x} y, {gap} más tarde, {y}.
    Desde {x} hasta {y} conté {gap}, ni un minuto más ni uno menos.
    Tras {x}, hubo que esperar {gap} hasta {y}.
    Yo sitúo {y} {gap} más tarde que {x}.
    Pasó {x}, y {gap} después llegó {y}.
    Cuenta {gap} hacia delante desde {x}, y llegas justo hasta {y}.
    Retrocede {gap} desde {y}, y ahí tienes {x}.
    {Y} vino {gap} más tarde que {x}.
    ¿Cuánto hubo que esperar desde {x} hasta {y}? {Gap}.
    {X} y {y} ocurrieron en ese orden, con {gap} de diferencia.
    Mira cuándo fue {x}, suma {gap} y sabrás cuándo fue {y}.
    Cuando ocurrió {x}, quedaba por delante una espera de {gap} hasta {y}.
    ¿{Y}? Eso fue {gap} después que {x}.
    Exactamente {gap} antes de que ocurriera {y}, tuvimos {x}.
    Fuera cuando fuera {x}, {y} llegó {gap} más tarde.
    Lo que ocurrió {gap} después que {x} fue {y}.
  fact.times.before: |
    {X} ocurrió en algún momento antes que {y}.
    {Y} ocurrió más tarde que {x}, pero no sabría decir cuánto.
    Ya había pasado {x} cuando ocurrió {y}.
    Cuando ocurrió {x}, aún estaba por llegar {y}.
    Sitúa {x} en algún momento antes que {y}.
    En algún momento tras {x}, tuvimos {y}.
    Entre {x} y {y}, lo que ocurrió más tarde fue {y}.
    Fuera cuando fuera {y}, {x} fue antes.
    ¿{Y}? Eso fue en algún momento después que {x}.
  fact.times.between: |
    {X} ocurrió en algún momento entre {y} y {z}, aunque no recuerdo cuál de estas dos cosas fue antes.
    Piensa en {y} y {z}: una de esas cosas ocurrió en algún momento antes que {x}, y la otra, en algún momento después.
    Nunca sé en qué orden van {y} y {z}, pero {x} cayó en algún punto intermedio.
    Fuera primero {y} o {z}, {x} quedó en algún punto intermedio.
    ¿Cuándo fue {x}? En algún momento entre {y} y {z}, sin importar cuál de estas dos cosas fue antes.
    Sitúa {x} en algún punto entre {y} y {z}. Estas dos cosas pueden ir en cualquier orden.
    Toma {y} y {z}, en un orden o en el otro. En algún punto intermedio ocurrió {x}.
  fact.times.inside: |
    {X} no fue ni lo primero ni lo último.
    Algo ocurrió antes que {x}, y algo ocurrió después.
    La cosa ni empezó ni terminó con {x}.
    {X} no abrió la serie, y tampoco la cerró.
    No pongas {x} en primer lugar, ni tampoco en el último.
    Fueran cuales fueran el primer suceso y el último, ninguno fue {x}.
    En algún momento entre el primer suceso y el último, tuvimos {x}.
    Para {x} quedan descartados el primer puesto y el último.
  fact.times.cover: |
    Oí al culpable en {passage} en el mismo instante en que ocurría {x}.
    El culpable echó a correr por {passage} justo mientras ocurría {x}.
    Fue durante {x} cuando vi la sombra del culpable en {passage}.
    El culpable eligió justo el momento en que ocurría {x} para pasar por {passage}.
    Mientras {x} distraía a todos, entreví al culpable en {passage}.
    ¿Cuándo pasó el culpable por {passage}? Durante {x}.
    Averigua cuándo fue {x}, y sabrás cuándo pasó el culpable por {passage}.
    ¿{X}? Justo entonces estaba el culpable en {passage}.
    Ni antes ni después, sino durante {x}: entonces pasó el culpable por {passage}.
    Dos cosas ocurrieron a la vez: {x} y el paso del culpable por {passage}.
  fact.times.watch: |
    Tuve {passage} a la vista desde {x} hasta {y}, y no pasó nadie.
    Ninguno de los sospechosos usó {passage} desde {x} hasta {y}. Yo estaba allí al lado.
    Me instalé junto a {passage} cuando empezó {x}, me quedé hasta que terminó {y}, y no pasó ningún sospechoso.
    Desde {x} hasta {y} inclusive, no aparté los ojos de {passage}. Nada.
    Nadie pasó por {passage} durante {x}, durante {y} ni entre medias. Yo estaba allí.
    Mi guardia en {passage} empezó con {x} y acabó con {y}, y no vino nadie.
    ¿Pasó alguien por {passage} desde {x} hasta {y} inclusive? No, yo estaba vigilando.
    Vigilé {passage} desde {x} hasta {y}. Descarta los dos sucesos y todo lo que hay en medio.
    Desde que empezó {x} hasta que terminó {y}, nadie pasó por {passage}.
    Vigilé {passage} durante {x} y seguí hasta que terminó {y}. Ni un alma.
  fact.times.glance: |
    Durante {x} yo estaba mirando de frente {passage}, y no pasó nadie.
    No fue durante {x}. Justo entonces yo vigilaba {passage}.
    Dio la casualidad de que miré {passage} durante {x}, y del culpable, ni rastro.
    Durante {x}, no hubo nadie en {passage}.
    ¿Estaba el culpable en {passage} durante {x}? No, lo comprobé.
    Tacha la hora en que ocurrió {x}. Entonces no había nadie en {passage}.
    Pasara cuando pasara el culpable por {passage}, no fue durante {x}.
    ¿{X}? Justo entonces yo miraba {passage}, y no vino nadie.
    Nadie pisó {passage} mientras ocurría {x}.
    Si crees que el culpable pasó por {passage} durante {x}, te equivocas.
  fact.times.not-yet: |
    Cuando terminó {x}, aún no había marcas en {passage}. El culpable pasó más tarde.
    Revisé {passage} en cuanto terminó {x}, y el culpable aún no había venido.
    El culpable todavía no había venido cuando terminó {x}.
    Descarta {x} y todo lo anterior. El culpable aún no había pasado por {passage}.
    El culpable solo pasó por {passage} en algún momento tras {x}.
    {X} ya había terminado cuando el culpable pasó por {passage}.
    El culpable no pasó por {passage} durante {x} ni antes, sino más tarde.
    Tomara cuando tomara el culpable {passage}, ya había pasado {x}.
    Cuando acabó {x}, el culpable aún no había pisado {passage}.
  fact.times.already: |
    Las huellas del culpable ya estaban en {passage} antes de que empezara {x}.
    Todo había acabado antes de que ocurriera {x}. Las marcas ya estaban en {passage}.
    El culpable vino antes de que ocurriera {x}: para entonces, las huellas de {passage} estaban secas.
    Descarta {x} y todo lo posterior. El culpable ya había pasado por {passage}.
    En algún momento antes de que ocurriera {x}, el culpable pasó por {passage}.
    {X} aún estaba por llegar cuando el culpable pasó por {passage}.
    El culpable no pasó por {passage} durante {x} ni después, sino antes.
    Tomara cuando tomara el culpable {passage}, aún no había empezado {x}.
    Cuando empezó {x}, el culpable ya había dejado atrás {passage}.
  nudge.watch: |
    Pongan hora a los demás sucesos antes de pensar en el culpable. Empiecen por lo que {who} le dijo a {holder}.
  nudge.order: |
    Averigüen qué suceso aprovechó el culpable, y luego dónde encaja. Vuelvan a escuchar lo que {who} le dijo a {holder}.
  method.watch: |
    Anoten los cuartos de hora. Encadenen los sucesos hasta que cada uno tenga su hora, y tachen todas las horas que cubra algún testigo.
  method.order: |
    Anoten los cuartos de hora. Unan los sucesos en bloques siempre que sepan cuánto los separa, y vean dónde cabe cada bloque.
  step.tries: |
    {step} (Prueben cada posibilidad con todas las declaraciones.)
  step.cites: |
    {step} (Según {list}.)
  step.time: |
    {X} ocurrió a {time}.
  step.time.not: |
    {X} no pudo ocurrir a {time}.
  answer.times: |
    Ocurrió a **{answer}**.

  # Where
  rules.jigsaw: |
    Cada casilla es una sala, y el culpable se escondió en la **X**.
    «Justo al norte» es la casilla inmediata de arriba. «Más al norte» es cualquier fila superior, en cualquier columna. Las demás direcciones funcionan igual.
  rules.earshot: |
    Todos los que hablan o se nombran estaban a solas en una sala. El culpable se escondió en otra, y se le oyó.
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
    ¿Dónde se metió el culpable?
    ¿Tras qué puerta estaba el culpable?
    ¿Qué sala visitó el culpable?
  fact.rooms.next: |
    Desde {y}, {x} queda justo al {way}.
    Avanza una sala hacia el {way} desde {y} y estarás en {x}.
    Si estás en {y}, al otro lado de la pared {way} tienes {x}.
    Si dejas {y} por la puerta {way}, entras directamente en {x}.
    Empieza en {y} y mira justo al {way}: la sala de al lado es {x}.
    {X} es la sala inmediata si sales hacia el {way} desde {y}.
    {Y} linda por su lado {way} con {x}.
    Partiendo desde {y}, la primera sala hacia el {way} es {x}.
    ¿Buscas {x}? Desde {y}, queda justo al {way}.
    Sitúa {y} y, en la casilla inmediata hacia el {way}, pon {x}.
    Si estás en {y} y miras al {way}, la sala inmediata es {x}.
    Lindando con {y}, por su lado {way}, está {x}.
    Esté donde esté {y}, justo al {way} queda {x}.
    Si en {y} golpeas la pared {way}, golpeas la que comparte con {x}.
    Si dejas {y} en línea recta hacia el {way}, das de inmediato con {x}.
    {X} y {y} comparten pared, y {x} queda del lado {way}.
    Para llegar hasta {x} desde {y}, basta avanzar una sala hacia el {way}.
  fact.rooms.further: |
    {X} está más al {way} que {y}.
    Para ir desde {y} hasta {x}, en algún momento hay que avanzar hacia el {way}.
    Solo sé que {x} queda más al {way} que {y}.
    Esté donde esté {y}, {x} queda más al {way}.
    Encontrarás {x} en algún punto más al {way} que {y}.
    Sitúa {x} en algún punto más al {way} que {y}.
    {Y} no está tan al {way} como {x}.
    En comparación con {y}, {x} queda más al {way}.
  fact.rooms.beside: |
    {X} comparte pared con {y}.
    Entre {x} y {y} solo hay una pared.
    {X} y {y} están pared con pared.
    ¿Comparten pared {x} y {y}? Sí.
    Sitúa {x} pared con pared con {y}.
    Si estás en {y}, tras una de las paredes tienes {x}.
    Por un lado o por otro, {x} tiene una pared en común con {y}.
    Esté donde esté {y}, comparte pared con {x}.
    Una misma pared separa {x} y {y}.
    Si estás en {x}, tienes {y} a una sola pared de distancia.
  fact.rooms.corner: |
    {X} ocupa una esquina.
    {X} tiene dos paredes exteriores, porque hace esquina.
    Encontrarás {x} en una de las cuatro esquinas.
    En una de las esquinas está {x}.
    ¿Dónde está {x}? En una de las esquinas.
    Sitúa {x} en alguna de las esquinas.
    De las cuatro salas que hacen esquina, una es {x}.
    Si buscas {x}, basta con mirar en las esquinas.
    {X} no puede estar más que en una esquina.
    Esté donde esté {x}, hace esquina.
  fact.earshot.in: |
    En ese momento yo estaba en {x}.
    Me había encerrado en {x}.
    Me habrías encontrado en {x}.
    Me quedé en {x} todo el tiempo.
    {X} es donde estaba yo.
    Si quieres saber en qué sala estaba yo, era {x}.
    Yo tenía {x} solo para mí.
    ¿La persona que estaba en {x}? Era yo.
  fact.earshot.corner: |
    Yo estaba en una de las salas que hacen esquina.
    Mi sala hacía esquina. Recuerdo dos paredes exteriores.
    Yo tenía una sala de esquina.
    De las cuatro salas que hacen esquina, una era la mía.
    Para encontrarme, bastaba con mirar en las salas de esquina.
    Fuera cual fuera mi sala, hacía esquina.
    En una sala de esquina: ahí estaba yo.
  fact.earshot.next: |
    Yo estaba en la sala justo al {way} de {who}.
    Desde donde estaba {who}, avanza una sala hacia el {way}: ahí estaba yo.
    Mi sala quedaba justo al {way} de la que ocupaba {who}.
    Me tocó la sala inmediata al {way} de la de {who}.
    Ponme en la casilla inmediata al {way} de {who}.
    Al otro lado de la pared {way} de la sala de {who} estaba yo.
    {who} y yo compartíamos pared, y yo estaba del lado {way}.
    Estuviera donde estuviera {who}, justo al {way} estaba yo.
    ¿La persona que estaba justo al {way} de {who}? Era yo.
  fact.earshot.further: |
    Yo estaba más al {way} que {who}.
    Mi sala quedaba en algún punto más al {way} que la que ocupaba {who}.
    Estuviera donde estuviera {who}, yo estaba más al {way}.
    Ponme en algún punto más al {way} que {who}.
    {who} no estaba tan al {way} como yo.
    Comparada con la sala de {who}, la mía quedaba más al {way}.
    Para encontrarme, había que buscar más al {way} que la sala de {who}.
    Entre mi sala y la de {who}, la que quedaba más al {way} era la mía.
  fact.earshot.near: |
    El culpable estaba justo al otro lado de mi pared.
    La sala del culpable compartía pared con la mía.
    Oí al culpable, pared con pared conmigo.
    El culpable estaba en una sala de al lado de la mía.
    Solo una pared me separaba del culpable.
    Busca el escondite entre las salas que comparten pared con la mía.
    Detrás de una de mis paredes estaba el culpable.
    El culpable y yo teníamos una pared en común.
  fact.earshot.far: |
    El culpable no estaba en ninguna sala que comparta pared con la mía.
    El culpable no estaba pared con pared conmigo.
    Estuviera donde estuviera el culpable, no era una sala de al lado.
    Ninguna de mis paredes tenía detrás al culpable.
    ¿Estaba el culpable en una sala de al lado? No.
    Tacha todas las salas que comparten pared con la mía.
    El culpable y yo no teníamos ninguna pared en común.
    De las salas de al lado de la mía, ninguna ocultaba al culpable.
    Mi sala y el escondite no estaban pared con pared.
  fact.earshot.from: |
    El culpable estaba en algún lugar más al {way} que yo.
    Oí al culpable en algún lugar más al {way} que mi sala.
    El ruido del culpable venía de un punto más al {way} que mi sala.
    La sala del culpable quedaba más al {way} que la mía.
    Busca el escondite más al {way} que mi sala.
    Yo no estaba tan al {way} como el culpable.
    Comparado con mi sala, el escondite quedaba más al {way}.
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
  step.also-taken: |
    Que el culpable se escondiera a solas descarta también {list}.
  step.cross: |
    Encajen las salas que quedan. Ya solo una sala puede estar en la X.
  answer.plan: |
    El culpable se escondió en **{answer}**.

  # Who lied
  rules.chores: |
    Cada testigo tuvo ayer una tarea, y ninguna se compartió.
    **Un testigo** aceptó un soborno anónimo, y miente en todo lo que dice de las tareas, aunque en nada más. Los demás son sinceros.
    Una mentira puede pasar sin réplica, pero lo que afirman dos testigos es verdad.
  rules.queue: |
    Los testigos llegaron a {meal} de uno en uno.
    **Un testigo** aceptó un soborno anónimo, y miente en todo lo que dice de ese orden, aunque en nada más. Los demás son sinceros.
    Una mentira puede pasar sin réplica, pero lo que afirman dos testigos es verdad.
  ask.liar: |
    ¿Qué testigo miente?
    ¿Quién aceptó el soborno del culpable?
    ¿A quién no hay que creerle ni una palabra?
    ¿A quién sobornaron?
    ¿Qué testigo se vendió?
    ¿Quién no dice la verdad?
    ¿Quién cobró por su versión?
    ¿Quién se lo está inventando?
    ¿Qué testigo tenía precio?
  fact.liar.did: |
    {who} tuvo a su cargo {x}.
    Fue {who} quien tuvo a su cuidado {x}.
    A {who} le tocó atender {x}.
    El trabajo de {who} era atender {x}.
    Quien lidió con {x} fue {who}.
    {who} atendió {x}.
    {who} tenía encomendado atender {x}.
    Atender {x} fue cosa de {who}.
    Dejamos {x} en manos de {who}.
    En {who} recayó atender {x}.
    Si quieres saber quién tuvo a su cargo {x}, fue {who}.
    ¿Cuál era la tarea de {who}? {X}.
    En lo que tiene que ver con {x}, la tarea fue para {who}.
    La tarea de atender {x} era de {who}.
    Ayer, {who} lidió con {x}.
    Lo que hizo {who} fue atender {x}.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}.
    No fue {who} quien tuvo a su cuidado {x}.
    A {who} no le tocó atender {x}.
    {who} no tuvo nada que ver con {x}.
    No le atribuyas a {who} la tarea de atender {x}.
    Fuera cual fuera la tarea de {who}, no era atender {x}.
    Atender {x} no fue cosa de {who}.
    Si buscas a quien atendió {x}, descarta a {who}.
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
    En el orden de llegada, pon a {x} en algún puesto por delante de {y}.
    En algún momento tras la llegada de {x}, entró {y}.
    Llegara cuando llegara {y}, {x} llegó antes.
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
    Lo que dicen {list} no encaja, así que miente una de esas personas.
  step.agree: |
    Lo que cuenta {x} y lo que cuenta {y} se confirman entre sí. Solo miente una persona, así que en los dos casos es verdad.
  step.backs: |
    {x} confirma una de las afirmaciones de {y}. Solo miente una persona, así que {y} dice la verdad.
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
    ¿Cuál llevaba dentro al culpable?
    ¿Qué vestía la figura?
    ¿Cuál encaja con todo lo dicho?
  fact.lineup.drawn: |
    {Outfit} tiene {x} y {y}.
  fact.lineup.lacks: |
    La figura que pasó a mi lado no tenía {x}.
    Fuera quien fuera, desde luego no tenía {x}.
    Puedes descartar todo lo que tenga {x}.
    Seguro que no tenía {x}.
    No era de los que tienen {x}.
    El disfraz no tenía {x}.
    Tacha todos los que tengan {x}.
    ¿Que si tenía {x}? No.
    Si tiene {x}, no es el que llevaba el culpable.
    Busca uno sin {x}.
    Si algo no tenía el disfraz, era {x}.
    ¿{X}? En el que yo vi, no.
    El culpable eligió uno sin {x}.
    Cualquiera que tenga {x} queda descartado.
    De los que tienen {x}, ninguno fue el disfraz.
    Te equivocas si crees que tenía {x}.
  fact.lineup.either: |
    Tenía {x} o {y}, y quizá las dos cosas.
    Noté {x} o {y}. Puede que tuviera las dos cosas.
    De estas dos cosas tenía al menos una: {x} o {y}.
    Si no tenía {x}, entonces seguro que tenía {y}.
    ¿Que si tenía {x} o {y}? Al menos una de las dos cosas, sí.
    Descarta los que no tengan ni {x} ni {y}.
    Busca uno con {x}, con {y} o con las dos cosas.
    Quizá {x}, quizá {y}, quizá ambas cosas, pero al menos una tenía.
    Cualquiera que no tenga ni {x} ni {y} queda descartado.
  fact.lineup.not-both: |
    No tenía a la vez {x} y {y}.
    ¿Uno con {x} y además {y}? No, no era de esos.
    Si tenía {x}, entonces no tenía {y}.
    Puede que tuviera {x}, o {y}, o ninguna de las dos cosas, pero no ambas a la vez.
    Descarta los que combinen {x} con {y}.
    ¿Que si tenía {x} y {y} a la vez? No.
    Cualquiera que tenga a la vez {x} y {y} queda descartado.
    Le faltaba al menos una de estas dos cosas: {x} o {y}.
    Llevara lo que llevara el culpable, no combinaba {x} con {y}.
  fact.lineup.like: |
    Lo que llevaba el culpable tenía {count} en común con {x}.
    El disfraz del culpable y {x} tienen {count} en común.
    Si comparas el disfraz del culpable con {x}, verás {count} en común.
    Pon {x} junto al disfraz del culpable: tienen {count} en común.
    Punto por punto, {x} comparte {count} con el disfraz del culpable.
    ¿Qué comparte el disfraz del culpable con {x}? {Count}.
    Busca uno que tenga {count} en común con {x}.
    ¿{X}? Tiene {count} en común con lo que llevaba el culpable.
    Llevara el que llevara el culpable, comparte {count} con {x}.
  nudge.glimpses: |
    Pregúntense qué números tienen cada rasgo, y lleven una sola lista de los que quedan. Empiecen por lo que {who} le dijo a {holder}.
  nudge.likeness: |
    Lleven una sola lista de los números que quedan. Para comparar, cada cual cuenta sus dos rasgos, y luego suman. Empiecen por lo que {who} le dijo a {holder}.
  method.glimpses: |
    Vayan declaración por declaración. Si una nombra dos rasgos, alguien busca los números que cumplen el primero, y su pareja revisa solo esos.
  method.likeness: |
    Usen primero las declaraciones sencillas. Después, con cada número que quede, cuenten qué comparte con el que le mostraron al testigo.
  step.rules-out: |
    Lo que dijo {who} descarta {list}.
    {who} les permite tachar {list}.
    Gracias a {who}, pueden olvidar {list}.
    Por lo que dijo {who}, hay que descartar {list}.
    Tachen {list}: se lo deben a {who}.
    La declaración de {who} elimina {list}.
    Escuchen a {who}, y podrán dejar fuera {list}.
  step.leaves: |
    Lo que dijo {who} deja solo {list}.
    Tras la declaración de {who}, se quedan solo con {list}.
    {who} lo descarta todo menos {list}.
  step.outfit: |
    el {n}
  answer.lineup: |
    El culpable llevaba **{answer}**.

  # With what
  rules.hands: |
    Cada {parcel} llevaba una sola cosa. Son iguales por fuera, nadie las abrió por el camino, y después las vaciaron.
    Sigan los cambios por orden. Los impares están a un lado de la mesa, y los pares, al otro. Dos con el mismo número ocurrieron a la vez.
  rules.shelf: |
    Cada {parcel} llevaba una sola cosa. Son iguales por fuera, nadie las abrió por el camino, y después las vaciaron.
    Sus sitios están en fila, por orden numérico.
    Sigan los movimientos por orden. Los impares están a un lado de la mesa, y los pares, al otro. Dos con el mismo número ocurrieron a la vez.
  ask.trail: |
    ¿Qué usó el culpable?
    ¿Qué había en la {parcel} que abrió el culpable?
    ¿Qué se usó para {deed}?
    ¿Con qué se hizo?
    ¿Qué desempaquetó el culpable?
    ¿Qué objeto le llegó al culpable?
    ¿Qué objeto hizo el trabajo?
    ¿Qué acabó en manos del culpable?
    ¿Qué va a la bolsa de pruebas?
  fact.hands.start: |
    {x} empezó con {thing}.
  fact.hands.end: |
    Tras el último cambio, {x} tenía la {parcel} que abrió el culpable.
    Acabados los cambios, {x} soltó su {parcel}, y el culpable la abrió.
    El culpable abrió la {parcel} que le quedó a {x} tras el último cambio.
    El culpable abrió la {parcel} que tenía {x} al final de todo.
    Hechos todos los cambios, el culpable abrió la {parcel} que en ese momento tenía {x}.
    ¿Qué {parcel} abrió el culpable? La que tenía {x} tras el último cambio.
    Busca la {parcel} con la que acabó {x}. Esa es la que abrió el culpable.
    {x} terminó justo con la {parcel} que luego abrió el culpable.
    Fuera cual fuera la {parcel} de {x} tras todos los cambios, el culpable abrió esa.
    La {parcel} que abrió el culpable había acabado en manos de {x}.
  fact.hands.swap: |
    Por error, {y} y yo intercambiamos las {parcels}.
    {y} se fue con mi {parcel}, así que me llevé la que dejó.
    Choqué con {y}, y cada cual recogió la {parcel} que no era suya.
    A {y} le pareció que mi {parcel} pesaba menos, así que las intercambiamos.
    Le sostuve la puerta a {y} y, no sé cómo, intercambiamos las {parcels}.
    {y} y yo dejamos juntas las {parcels}, y cada cual se llevó la que no era.
    {y} y yo nos confundimos, y cada cual se llevó la {parcel} ajena.
    {y} me pidió que cambiáramos las {parcels}, y acepté.
    Hice un intercambio de {parcels} con {y}, sin más.
    Mi {parcel} pasó a {y}, y la suya, a mí.
    {y} me propuso intercambiar las {parcels}, y dije que sí.
    Hubo un lío, y {y} y yo salimos con las {parcels} cambiadas.
    Fue con {y} con quien cambié mi {parcel}.
    Le di mi {parcel} a {y}, y a cambio recibí la suya.
    Lo que llevaba yo pasó a {y}, y lo que llevaba {y} pasó a mí.
    Una {parcel} por otra: ese fue mi cambio con {y}.
  fact.hands.round: |
    Nos enredamos entre tres. {y} se quedó con mi {parcel}; {z}, con la de {y}; y yo, con la de {z}.
    Todo a la vez: mi {parcel} pasó a {y}, la de {y} a {z}, y la de {z} a mí.
    Cambiamos tres personas a la vez. Yo acabé con la {parcel} de {z}; {z}, con la de {y}; y {y}, con la mía.
    Hicimos una ronda de {parcels} entre tres: la mía, para {y}; la de {y}, para {z}; y la de {z}, para mí.
    ¿Quién se llevó cada {parcel}? {y}, la mía; {z}, la de {y}; y yo, la de {z}.
    Fue un cambio entre tres personas: mi {parcel}, para {y}; la de {y}, para {z}; y la de {z}, para mí.
    Mientras yo le daba mi {parcel} a {y}, la de {y} pasaba a {z}, y la de {z}, a mí.
    De una sola vez, yo tomé la {parcel} de {z}; {z}, la de {y}; y {y}, la mía.
    Tres {parcels} cambiaron de manos a la vez: de mí a {y}, de {y} a {z}, y de {z} a mí.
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
    Busca la {parcel} que terminó en {x}. Esa es la que abrió el culpable.
    Al final de todo, {x} contenía la {parcel} que abrió el culpable.
    Una {parcel} acabó en {x}, y esa la abrió el culpable.
    En {x} es donde estaba la {parcel} del culpable, acabados los movimientos.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}.
    Saqué las {parcels} que había en {x} y en {y}, y guardé cada una en el sitio de la otra.
    Cambié la {parcel} que había en {x} por la que había en {y}, y viceversa.
    Las {parcels} que había en {x} y en {y} se intercambiaron. Fui yo.
    Puse en {y} la que estaba en {x}, y en {x}, la que estaba en {y}.
    Hice que cambiaran de sitio entre sí las {parcels} que había en {x} y en {y}.
    Intercambié lo que había en {x} y en {y}.
    Las {parcels} que iban en {x} y en {y} estaban fuera, y guardé cada una donde iba la otra.
    ¿Las que había en {x} y en {y}? Las intercambié yo.
    Hice un cambio de {parcels} entre {x} y {y}.
    Lo que había en {x} lo puse en {y}, y al revés.
    Hice un solo cambio, entre las {parcels} que había en {x} y {y}.
    Lo que estaba en {x} lo intercambié con lo que estaba en {y}.
    Cuando terminé, en {x} estaba la {parcel} que antes había en {y}, y viceversa.
    Dos {parcels} se cambiaron el sitio: la que estaba en {x} y la que estaba en {y}.
    Desde {x} hasta {y}, y desde {y} hasta {x}: así moví dos {parcels}.
  fact.shelf.reverse: |
    Invertí toda la fila: intercambié lo que había en {first} con lo que había en {last}, y así hacia el centro.
    Las saqué todas y las guardé en orden inverso, de modo que la que estaba en {last} quedó en {first}.
    La fila me pareció al revés, así que la invertí entera, desde {first} hasta {last}.
    Invierte toda la fila, desde {first} hasta {last}, y tendrás mi movimiento.
    Desde {first} hasta {last}, todas quedaron en orden inverso. Fui yo.
    Cuando terminé, toda la fila estaba invertida, y la que había en {first} quedó en {last}.
    No solo hice un cambio entre {first} y {last}: invertí la fila entera.
    Mi movimiento fue poner toda la fila en orden inverso, desde {first} hasta {last}.
  fact.shelf.up: |
    Pasé cada {parcel} al número siguiente, y la que estaba en {last} dio la vuelta hasta {first}.
    Corrí cada {parcel} un número hacia arriba. Sobró la que estaba en {last}, y la puse en {first}.
    Las subí todas un número, salvo la que estaba en {last}, que acabó en {first}.
    Cada {parcel} pasó al número inmediato superior, y la que estaba en {last} quedó en {first}. Fue cosa mía.
    Saqué la {parcel} que había en {last}, subí las demás un número y la guardé en {first}.
    Sube cada {parcel} un número, y pon en {first} la que estaba en {last}. Eso hice yo.
    Salvo la que estaba en {last}, que pasó a ocupar {first}, subí cada {parcel} un número.
    ¿La {parcel} que había en {last}? La puse en {first}, y subí todas las demás un número.
  fact.shelf.down: |
    Pasé cada {parcel} al número anterior, y la que estaba en {first} dio la vuelta hasta {last}.
    Corrí cada {parcel} un número hacia abajo. Sobró la que estaba en {first}, y la puse en {last}.
    Las bajé todas un número, salvo la que estaba en {first}, que acabó en {last}.
    Cada {parcel} pasó al número inmediato inferior, y la que estaba en {first} quedó en {last}. Fue cosa mía.
    Saqué la {parcel} que había en {first}, bajé las demás un número y la guardé en {last}.
    Baja cada {parcel} un número, y pon en {last} la que estaba en {first}. Eso hice yo.
    Salvo la que estaba en {first}, que pasó a ocupar {last}, bajé cada {parcel} un número.
    ¿La {parcel} que había en {first}? La puse en {last}, y bajé todas las demás un número.
  nudge.hands: |
    No hace falta seguirlas todas. Empiecen por el final, por el número más alto, que lo tiene {holder}.
  nudge.shelf: |
    Basta con seguir una. Vayan hacia atrás desde el último movimiento, que lo tiene {holder}.
  method.hands: |
    Sigan hacia atrás solo esa {parcel}, por turnos. Di quién la tiene, y que tu pareja diga quién la tenía antes.
  method.shelf: |
    Sigan hacia atrás solo esa {parcel}, por turnos, y sáltense los movimientos que no la tocan. Di dónde está, y que tu pareja diga de dónde vino.
  step.hands: |
    Antes del cambio {n}, {x} tenía la {parcel} del culpable.
  step.shelf: |
    Antes del movimiento {n}, la {parcel} del culpable estaba en {x}.
  answer.trail: |
    El culpable usó **{answer}**.

  # The accusation
  rules.excuses: |
    Cada cual oye una excusa verdadera de cada sospechoso. Tu pareja puede consultar qué señalan las tuyas.
    Una excusa que señala un hallazgo deja libre a quien la da. Acusen a quien quede.
  rules.guesses: |
    Cada cual oye de cada sospechoso una teoría de cómo se hizo. Tu pareja puede consultar qué señalan las que oíste.
    Una teoría acierta si señala un hallazgo. Cada inocente falla una, y el culpable acierta las dos.
  rules.hunches: |
    Cada cual tiene una corazonada sobre cada motivo. Nunca fallan, y tu pareja puede consultar qué señalan las tuyas.
    Una corazonada que señala un hallazgo descarta su motivo. Acusen a quien tenga el motivo que quede.
  paper.pleas: |
    Con sus propias palabras
    Dicho a la cara
    De uno en uno, por favor
    Hablan los sospechosos
    Para que conste
    Últimas palabras antes del veredicto
    Lo que tienen que decir
    Ronda de respuestas
    Dicho sin pestañear
    Al preguntarles directamente
    Palabra por palabra
    Cada cual a su turno
    Ofrecido con cierta prisa
    Tras pensarlo un momento
    Dicho para que lo oigas
    Con todo el mundo escuchando
    Anotado en el acto
    Su versión
    Sin hacerse de rogar
    Dicho con gran sinceridad
    Antes de que nadie se vaya
    Respuestas, por así decirlo
    Mientras te prestan atención
  paper.hunches: |
    Corazonadas
    Toda una vida fijándose
    Sobre la naturaleza humana
    Pensando en voz alta
    Lo que la gente no hace
    Por larga experiencia
    Firmes convicciones al respecto
    Impropio de su carácter
    Un poco de psicología
    Llámenlo instinto
    Reglas prácticas
    Nunca han fallado
    Dicho en un aparte
  rules.motives: |
    Cada sospechoso tiene uno de los motivos de la acusación, y no hay dos con el mismo.
  rules.notes: |
    Cada sospechoso ha mandado una nota sin firma, que delata su motivo. Averigüen quién escribió cada una.
  rules.rumours: |
    Cada motivo de la acusación es de un sospechoso distinto.
    De dos rumores que se cuentan juntos, exactamente uno es cierto.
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
    ¿Qué sospechoso queda?
    ¿Quién es el culpable?
    ¿Quién ya no tiene dónde esconderse?
    ¿Qué nombre dan?
    ¿A quién no se puede descartar?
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
    Mientras duró {obstacle}, no habría podido escaparme.
    No dejé {obstacle} ni un momento hasta que terminó.
    No me perdí ni un minuto mientras duró {obstacle}.
    Me tuvieron en {obstacle} desde el principio hasta el final.
    Me quedé en {obstacle} desde que empezó hasta que acabó.
    Estuve presente en {obstacle} de cabo a rabo.
    ¿Que dónde estaba yo durante {obstacle}? Allí mismo, todo el tiempo.
    ¿Que si dejé {obstacle}? Ni un segundo. Estuve allí todo el rato.
    Elige cualquier momento mientras duró {obstacle}: allí estaba yo.
    Cuando empezó {obstacle} yo estaba allí, y me quedé hasta el final.
    No estuve en {obstacle} solo un rato, sino todo el tiempo.
    Si {obstacle} estaba en marcha, allí estaba yo.
    No hubo un instante en que {obstacle} transcurriera sin mí.
    Mi coartada es {obstacle}, sin que falte un minuto.
  fact.check.times: |
    {Obstacle} empezó justo antes de {x} y terminó justo después de {y}.
    {Obstacle} abarcó {x} y {y}, y ningún otro cuarto de hora.
    {Obstacle} duró desde justo antes de {x} hasta justo después de {y}.
    Cronometramos {obstacle}: estaba en marcha a {x} y a {y}, y en ningún otro cuarto de hora.
    Durante {obstacle}, el reloj marcó {x} y {y}, pero ningún otro cuarto de hora.
    Los únicos cuartos de hora que cayeron durante {obstacle} fueron {x} y {y}.
    {Obstacle} estaba en curso a {x} y a {y}, y en ninguno de los demás cuartos de hora.
    Muy poco antes de {x} empezó {obstacle}. Muy poco después de {y}, terminó.
    {Obstacle} comprendió {x} y {y}, y nada más.
    {Obstacle} ocupa dos cuartos de hora: {x} y {y}.
    Los cuartos de hora que coinciden con {obstacle} son {x} y {y}, y ninguno más.
    A {x} y a {y}, {obstacle} estaba en marcha. En los demás cuartos de hora, no.
    {X} y {y} cayeron durante {obstacle}. Aparte de esos dos cuartos de hora, ninguno más.
    ¿{Obstacle}? Eso estaba en marcha a {x} y a {y}, y en ningún otro cuarto de hora.
    Tras empezar justo antes de {x}, {obstacle} siguió hasta justo después de {y}.
    Tanto {x} como {y} caen durante {obstacle}. Los demás cuartos de hora, no.
  fact.excuse.plan: |
    No puedo poner un pie en una sala donde haya {obstacle}.
    Por nada del mundo entraría en una sala con {obstacle}.
    Ninguna sala con {obstacle} me ha tenido nunca dentro.
    Jamás he entrado en una sala que tenga {obstacle}.
    Si en una sala hay {obstacle}, yo me quedo fuera.
    No entro en salas con {obstacle}.
    Siempre me quedo fuera de una sala con {obstacle}.
    Tengo vedada cualquier sala con {obstacle}.
    ¿Entrar yo en una sala con {obstacle}? Nunca.
    Dime una sala con {obstacle}, y te diré una en la que nunca he entrado.
    No me busques en una sala con {obstacle}. Nunca entro.
    Solo entro en salas sin {obstacle}.
    Si hay algo que nunca hago, es entrar en una sala con {obstacle}.
    Cuando en una sala hay {obstacle}, no paso de la puerta.
    Ni por un momento pisaría una sala con {obstacle}.
    Nombra cualquier sala con {obstacle}. Jamás he estado dentro.
    Si he estado en una sala, ten por seguro que allí no hay {obstacle}.
    Con las salas que tienen {obstacle} sigo una regla: no entro jamás.
  fact.check.plan: |
    Solo {x} y {y} tienen {obstacle}.
    Las únicas salas con {obstacle} son {x} y {y}.
    Hay {obstacle} en {x} y en {y}. En ningún otro sitio.
    Hay dos salas con {obstacle}: {x} y {y}.
    Encontramos {obstacle} en {x} y en {y}, y en ninguna otra sala.
    Ninguna sala tiene {obstacle}, salvo {x} y {y}.
    En {x} hay {obstacle}, y en {y} también. En las demás salas, no.
    Registradas todas las salas, solo en dos hay {obstacle}: {x} y {y}.
    Las salas con {obstacle} son {x} y {y}, y ninguna más.
    De todas las salas, solo {x} y {y} contienen {obstacle}.
    Tienen {obstacle} tanto {x} como {y}, pero ninguna otra sala.
    ¿{Obstacle}? En {x} y en {y}, sí. En otro sitio, no.
    Tanto {x} como {y} tienen {obstacle}, a diferencia de todas las demás salas.
    Al registrar todas las salas, solo dos resultan tener {obstacle}: {x} y {y}.
  fact.excuse.liar: |
    Jamás le pagaría a nadie que esté en {obstacle}.
    A mí no me saca ningún pago nadie que esté en {obstacle}, por ningún motivo.
    Nunca le he pagado a nadie que esté en {obstacle}.
    Jamás sería capaz de pagarle a alguien que esté en {obstacle}.
    Nadie que esté en {obstacle} ha recibido jamás nada mío.
    No le pago a nadie que esté en {obstacle}.
    Quien esté en {obstacle} no recibe nada de mí, nunca.
    Si alguien está en {obstacle}, no le pago.
    ¿Pagarle yo a alguien que esté en {obstacle}? Jamás.
    Nombra a cualquiera que esté en {obstacle}. Nunca le he pagado nada.
    Mi dinero nunca va a nadie que esté en {obstacle}.
    Si hay algo que nunca hago, es pagarle a quien esté en {obstacle}.
    Si estás en {obstacle}, de mí no cobrarás jamás.
    No le hago pagos de ninguna clase a nadie que esté en {obstacle}.
    Ni una sola vez le he pagado a alguien que esté en {obstacle}.
    Si le he pagado a alguien, ten por seguro que no está en {obstacle}.
    Con quienes están en {obstacle} sigo una regla: no les pago jamás.
    Estar en {obstacle} es no ver jamás dinero mío.
  fact.check.liar: |
    De los testigos, solo {x} y {y} están en {obstacle}.
    Dos de los testigos están en {obstacle}: {x} y {y}.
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
    No hay manera de meterme en algo con {obstacle}.
    Jamás me verás llevar una prenda con {obstacle}.
    Si una prenda tiene {obstacle}, no puedo ponérmela.
    No llevo cosas con {obstacle}, nunca.
    Nada de lo que me pongo tiene jamás {obstacle}.
    Jamás me he puesto nada que tenga {obstacle}.
    ¿Ponerme yo algo con {obstacle}? Nunca.
    Enséñame cualquier prenda con {obstacle}, y te diré que jamás me la he puesto.
    Solo me pongo cosas sin {obstacle}.
    Si hay algo que nunca hago, es ponerme una prenda con {obstacle}.
    Ni por un momento llevaría algo con {obstacle}.
    Si me lo he puesto, ten por seguro que no tiene {obstacle}.
    Con la ropa que tiene {obstacle} sigo una regla: no me la pongo jamás.
    Sea cual sea la ocasión, no visto nada con {obstacle}.
    Cualquier prenda con {obstacle} me resulta imposible de llevar.
    No me pidas que me ponga algo con {obstacle}. No puedo.
  fact.check.lineup: |
    De los {outfits}, solo {x} y {y} tienen {obstacle}.
    Los únicos {outfits} con {obstacle} son {x} y {y}.
    {X} tiene {obstacle}. También {y}. Los demás, no.
    Dos de los {outfits} tienen {obstacle}: {x} y {y}.
    Solo {x} y {y} vienen con {obstacle}.
    Ninguno de los {outfits} tiene {obstacle}, salvo {x} y {y}.
    Revisados todos los {outfits}, solo dos llevan {obstacle}: {x} y {y}.
    Los {outfits} que llevan {obstacle} son {x} y {y}, y ninguno más.
    Tanto {x} como {y} vienen con {obstacle}. El resto, no.
    {X} y {y} llevan {obstacle}. Aparte de esos dos, ninguno de los {outfits}.
    Los que vienen con {obstacle} son {x} y {y}, y ningún otro.
    ¿{Obstacle}? En {x} y en {y}, sí. En el resto, no.
    A diferencia de todos los demás {outfits}, {x} y {y} tienen {obstacle}.
    Al probárselos todos, solo dos resultan tener {obstacle}: {x} y {y}.
    Encontrarás {obstacle} en {x} y en {y}, pero en ningún otro.
  fact.excuse.trail: |
    No puedo tocar nada que tenga restos de {obstacle}.
    Basta un rastro de {obstacle} en una cosa para que yo no pueda ni levantarla.
    No manejo nada que tenga restos de {obstacle}.
    Si algo tiene restos de {obstacle}, lo dejo donde está.
    No puedo ni rozar nada que tenga restos de {obstacle}.
    Una pizca de {obstacle} en algo, y no puedo ni acercarme.
    No toco nada con restos de {obstacle}, ni lo he tocado nunca.
    Jamás podría levantar una cosa con restos de {obstacle}.
    ¿Tocar yo algo con restos de {obstacle}? Nunca.
    Enséñame una cosa con restos de {obstacle}, y te diré que jamás la he tocado.
    Solo manejo cosas sin rastro de {obstacle}.
    Si hay algo que nunca hago, es tocar una cosa con restos de {obstacle}.
    Ni por un momento sostendría algo con restos de {obstacle}.
    Si lo he tocado, ten por seguro que no tiene restos de {obstacle}.
    Con las cosas que tienen restos de {obstacle} sigo una regla: no las toco jamás.
    Sea lo que sea, si tiene restos de {obstacle}, no le pongo la mano encima.
    Cualquier cosa con restos de {obstacle} me resulta imposible de tocar.
    No me pidas que toque algo con restos de {obstacle}. No puedo.
  fact.check.trail: |
    Restos de {obstacle} en {x} y en {y}, y en nada más.
    Hay dos cosas con restos de {obstacle}: {x} y {y}.
    Solo {x} y {y} tienen restos de {obstacle}.
    Hay restos de {obstacle} en {x} y en {y}, pero en nada más.
    Nada tiene restos de {obstacle}, salvo {x} y {y}.
    Las únicas cosas con restos de {obstacle} son {x} y {y}.
    {X} tiene restos de {obstacle}, y {y} también. Lo demás, no.
    Se buscaron restos de {obstacle} en todo. Solo los hay en {x} y en {y}.
    {X} y {y} tienen restos de {obstacle}. Quitando esas dos cosas, no los hay en nada.
    Encontramos restos de {obstacle} solo en dos cosas: {x} y {y}.
    La prueba de {obstacle} dio positivo en {x} y en {y}, y en nada más.
    ¿Restos de {obstacle}? En {x} y en {y}, sí. En lo demás, no.
    A diferencia de todo lo demás, {x} y {y} tienen restos de {obstacle}.
    De cerca, solo dos cosas resultan tener restos de {obstacle}: {x} y {y}.
    Al buscar restos de {obstacle}, aparecieron en {x} y en {y}, pero en nada más.
  fact.guess.times: |
    Yo diría que se hizo durante {obstacle}.
    En su lugar, yo habría aprovechado algún momento mientras duraba {obstacle}.
    Seguro que ocurrió mientras {obstacle} estaba en marcha.
    {Obstacle} era la tapadera perfecta. Creo que fue entonces.
    Me da la impresión de que {obstacle} estaba en su apogeo en ese momento.
    Ya verán, supongo, que el culpable actuó durante {obstacle}.
    Por si sirve de algo, digo que fue durante {obstacle}.
    Sospecho que el culpable entró en acción durante {obstacle}.
    ¿Fue durante {obstacle}? Yo creo que sí.
    Apunta mi apuesta: ocurrió en algún momento durante {obstacle}.
    Puedo equivocarme, pero creo que {obstacle} estaba en curso cuando se hizo.
    Si tuviera que decir cuándo fue, diría que durante {obstacle}.
    Ni antes ni después, sino durante {obstacle}: esa es mi teoría.
  fact.guess.plan: |
    Supongo que el culpable se escondió en una sala con {obstacle}.
    Algo me dice que en el escondite hay {obstacle}.
    Prueben en las salas con {obstacle}. Yo creo que el culpable se escondió en una.
    Me imagino al culpable agazapado en una sala donde hay {obstacle}.
    A ojo, en el escondite hay {obstacle}.
    Cualquiera con dos dedos de frente se habría escondido en una sala con {obstacle}.
    Como escondite, apostaría por una sala con {obstacle}.
    O mucho me equivoco, o el culpable se ocultó en una sala con {obstacle}.
    ¿Dónde se escondió el culpable? En una sala con {obstacle}, me figuro.
    Se escondiera donde se escondiera el culpable, sospecho que allí hay {obstacle}.
    Una sala con {obstacle}: esa es mi teoría sobre el escondite.
    Me inclino a pensar que en el escondite hay {obstacle}.
    ¿Hay {obstacle} en el escondite? Yo creo que sí.
  fact.guess.liar: |
    Me atrevo a decir que el soborno fue para alguien que está en {obstacle}.
    Si compraron a un testigo, fue a alguien que está en {obstacle}.
    Resultará que quien mintió está en {obstacle}.
    Nunca he confiado en {obstacle}. Creo que uno de sus miembros aceptó el soborno.
    En {obstacle} son muy de aceptar dinero, y digo que alguien de allí lo aceptó.
    Mi teoría es que el testigo sobornado está en {obstacle}.
    Acuérdense de lo que digo: el culpable le pagó a alguien que está en {obstacle}.
    Sospecho que {obstacle} cuenta entre sus miembros a quien mintió.
    ¿Quién aceptó el soborno? Alguien que está en {obstacle}, supongo.
    Mintiera quien mintiera, me da que está en {obstacle}.
    Prueben con quienes están en {obstacle}. Yo diría que sobornaron a una de esas personas.
    Apostaría a que el testigo sobornado está en {obstacle}.
    O mucho me equivoco, o alguien que está en {obstacle} cobró por mentir.
  fact.guess.lineup: |
    Me figuro que el disfraz tenía {obstacle}.
    Supongo que el culpable eligió un disfraz con {obstacle}.
    Creo que el culpable llevaba algo con {obstacle}.
    Veo al culpable vestido con algo que tiene {obstacle}.
    Cuando encuentren el disfraz, creo que tendrá {obstacle}.
    Algo con {obstacle} es el disfraz obvio, así que esa es mi teoría.
    Cae por su peso que el disfraz tenía {obstacle}.
    Si me lo preguntan, el culpable se puso algo con {obstacle}.
    ¿Tenía {obstacle} el disfraz? Sospecho que sí.
    Llevara lo que llevara el culpable, apostaría a que tenía {obstacle}.
    Prueben con los disfraces que tienen {obstacle}. Yo diría que el culpable llevaba uno.
    Algo me dice que el disfraz tenía {obstacle}.
    Es solo una teoría, pero el disfraz del culpable venía con {obstacle}.
  fact.guess.trail: |
    Se usara lo que se usara, supongo que tiene restos de {obstacle}.
    Pronostico que encontrarán {obstacle} en el objeto del delito.
    Se hizo con algo que tiene restos de {obstacle}, diría yo.
    Busquen {obstacle} en lo que se usó. Creo que algo encontrarán.
    Yo apuesto por algo con rastros de {obstacle}.
    No puedo probarlo, pero lo que se usó tiene restos de {obstacle}.
    Sospecho que lo que usó el culpable tiene restos de {obstacle}.
    Diez a uno a que hay {obstacle} en lo que usó el culpable.
    ¿Qué usó el culpable? Algo con restos de {obstacle}, me figuro.
    Algo me dice que hay restos de {obstacle} en lo que se usó.
    Prueben con las cosas que tienen restos de {obstacle}. Yo diría que el culpable usó una.
    ¿Hay restos de {obstacle} en lo que usó el culpable? Yo creo que sí.
    O mucho me equivoco, o el culpable usó algo con restos de {obstacle}.
  fact.hunch.times: |
    Nadie habría actuado por {motive} durante {obstacle}.
    Si se hizo durante {obstacle}, el motivo no fue {motive}.
    Con {motive} en la cabeza, nadie lo haría durante {obstacle}.
    ¿Actuar durante {obstacle}? No, si la razón era {motive}.
    Cuando el motivo es {motive}, el culpable nunca actúa durante {obstacle}.
    Lo que se hizo durante {obstacle} no se hizo por {motive}.
    Descarta {motive} si ocurrió mientras {obstacle} estaba en marcha.
    Un culpable al que mueve {motive} actuaría antes o después, pero nunca durante {obstacle}.
    No pueden ser ciertas las dos cosas: que el motivo fuera {motive} y que se hiciera durante {obstacle}.
    ¿La razón fue {motive}? Entonces no se hizo durante {obstacle}.
    Para actuar durante {obstacle}, el motivo tendría que ser otro, no {motive}.
  fact.hunch.plan: |
    Quien actúa por {motive} no se esconde en una sala con {obstacle}.
    Si en el escondite hay {obstacle}, el motivo no fue {motive}.
    Quien anduviera rumiando {motive} no habría entrado en una sala con {obstacle}.
    ¿Esconderse donde hay {obstacle}? No por {motive}.
    Un culpable al que mueve {motive} pasa de largo ante toda sala con {obstacle}.
    Quien se escondiera en una sala con {obstacle} no actuaba por {motive}.
    Descarta {motive} si el culpable se escondió en una sala que tiene {obstacle}.
    ¿La razón fue {motive}? Entonces en el escondite no hay {obstacle}.
    No pueden ser ciertas las dos cosas: que el motivo fuera {motive} y que en el escondite haya {obstacle}.
    Cuando el motivo es {motive}, el culpable siempre se esconde en una sala sin {obstacle}.
    Una sala con {obstacle} no es escondite para quien tiene como motivo {motive}.
  fact.hunch.liar: |
    Quien actúa por {motive} no soborna a nadie que esté en {obstacle}.
    Si quien mintió está en {obstacle}, la razón no fue {motive}.
    Con {motive} en juego, no se le confía un soborno a nadie que esté en {obstacle}.
    ¿Pagarle a alguien que está en {obstacle}? No por {motive}.
    Un culpable al que mueve {motive} compra a un testigo que no esté en {obstacle}.
    Quien le pagara a alguien que está en {obstacle} no actuaba por {motive}.
    Descarta {motive} si el soborno fue para alguien que está en {obstacle}.
    ¿La razón fue {motive}? Entonces quien mintió no está en {obstacle}.
    No pueden ser ciertas las dos cosas: que el motivo fuera {motive} y que quien mintió esté en {obstacle}.
    Cuando el motivo es {motive}, el soborno nunca va a nadie que esté en {obstacle}.
    Nadie que esté en {obstacle} recibiría un soborno de quien tiene como motivo {motive}.
  fact.hunch.lineup: |
    Quien actúa por {motive} no se pone nada con {obstacle}.
    Si el disfraz tiene {obstacle}, el motivo no fue {motive}.
    Quien carga con {motive} ya tiene bastante, y no se pondría nada con {obstacle}.
    ¿Un disfraz con {obstacle}? No cuando la razón es {motive}.
    Un culpable al que mueve {motive} rechaza todo disfraz que tenga {obstacle}.
    Quien se metiera en algo con {obstacle} no actuaba por {motive}.
    Descarta {motive} si el culpable llevaba algo con {obstacle}.
    ¿La razón fue {motive}? Entonces el disfraz no tenía {obstacle}.
    No pueden ser ciertas las dos cosas: que el motivo fuera {motive} y que el disfraz tuviera {obstacle}.
    Cuando el motivo es {motive}, el culpable siempre elige un disfraz sin {obstacle}.
    Nada que tenga {obstacle} le sirve de disfraz a quien tiene como motivo {motive}.
  fact.hunch.trail: |
    Quien actúa por {motive} no usa nada con restos de {obstacle}.
    Si lo que se usó tiene restos de {obstacle}, la razón no fue {motive}.
    Por {motive} se hacen muchas cosas, pero no con algo que tenga restos de {obstacle}.
    ¿Empuñar algo con restos de {obstacle}? No por {motive}.
    Un culpable al que mueve {motive} suelta enseguida lo que tenga restos de {obstacle}.
    Quien tocara algo con restos de {obstacle} no actuaba por {motive}.
    Descarta {motive} si el culpable usó algo con restos de {obstacle}.
    ¿La razón fue {motive}? Entonces no hay restos de {obstacle} en lo que se usó.
    No pueden ser ciertas las dos cosas: que el motivo fuera {motive} y que lo que se usó tenga restos de {obstacle}.
    Cuando el motivo es {motive}, el culpable siempre usa algo sin rastro de {obstacle}.
    Una cosa con restos de {obstacle} no la usaría jamás quien tiene como motivo {motive}.
  missed.times: |
    {who} apostó por {obstacle}, que a {answer} no estaba en marcha.
    {Obstacle} no abarcó {answer}, así que {who} hablaba por hablar.
    {who} creía que fue durante {obstacle}, y a {answer} no era el caso.
    El culpable sabría que {obstacle} no coincidió con {answer}. {who} no lo sabía.
  missed.plan: |
    {who} esperaba {obstacle} en el escondite, y en {answer} no hay tal cosa.
    En {answer} no encontrarán {obstacle}, así que {who} falló.
    {who} apostó por una sala con {obstacle}, y {answer} no lo es.
    A quien se hubiera escondido en {answer} no se le ocurriría mencionar {obstacle}. Eso descarta a {who}.
  missed.liar: |
    {who} pensó en {obstacle}, y {answer} no es miembro.
    {answer} no está en {obstacle}, así que {who} no tiene idea de a quién sobornaron.
    {who} supuso que quien mintió estaba en {obstacle}, y {answer} no es miembro.
    Quien le pagó a {answer} no habría pensado en {obstacle}, como hizo {who}.
  missed.lineup: |
    {who} le puso al disfraz {obstacle}, cosa que {answer} no tiene.
    {Answer} no tiene {obstacle}, así que {who} se equivocó.
    {who} se equivocó al hablar de {obstacle}. Miren {answer}.
    Nadie que hubiera llevado {answer} habría apostado por {obstacle}, y eso deja fuera a {who}.
  missed.trail: |
    {who} pronosticó {obstacle}, y en {answer} no hay ni rastro.
    No encontramos {obstacle} en {answer}, así que {who} erró el tiro.
    {who} apostó por restos de {obstacle}, pero {answer} no tiene ni una mota.
    En {answer} no hay nada de {obstacle}, lo cual es una novedad para {who}.
  cleared.times: |
    A {answer}, {who} estaba en {obstacle}.
    {who} no pudo dejar {obstacle}, que a {answer} estaba en marcha.
    {who} tiene coartada a {answer}: {obstacle}.
    A {answer} nadie podía estar en {obstacle} y en {passage}, así que no fue {who}.
    A {answer}, {who} seguía en {obstacle}.
    El reloj marcaba {answer}, y {who} estaba en {obstacle}.
  cleared.plan: |
    {who} no pudo esconderse en {answer}, porque allí hay {obstacle}.
    En {answer} hay {obstacle}, así que {who} nunca entró.
    Con {obstacle} dentro, {answer} no era sitio para {who}.
    {who} no entra en salas con {obstacle}, así que no pisó {answer}.
    {who} evita las salas con {obstacle}, y una de ellas es {answer}.
    Haber hallado {obstacle} en {answer} descarta a {who}.
    {who} no habría entrado en {answer}, al ver {obstacle} desde la puerta.
    El culpable se escondió en {answer}, donde hay {obstacle}, y {who} jamás lo haría.
    {who} no pudo estar en {answer}, habiendo allí {obstacle}.
    Podemos olvidarnos de {who}, porque en {answer} hay {obstacle}.
  cleared.liar: |
    {who} jamás le habría pagado a {answer}, que está en {obstacle}.
    {answer} está en {obstacle}, así que el soborno no vino de {who}.
    {who} no le paga a nadie que esté en {obstacle}, donde está {answer}.
    Al ingresar en {obstacle}, {answer} dejó a {who} fuera de sospecha.
    No fue {who}, puesto que {answer} está en {obstacle}.
    El soborno fue para {answer}, que está en {obstacle}, así que no lo envió {who}.
    El culpable le pagó a {answer}, que está en {obstacle}, y {who} jamás lo haría.
    Estando en {obstacle}, {answer} no le habría sacado nada a {who}.
  cleared.lineup: |
    {who} no pudo ponerse {answer}, que tiene {obstacle}.
    {Answer} tiene {obstacle}, y eso deja fuera a {who}.
    {who} no se pone nada con {obstacle}, así que en {answer} iba otra persona.
    No había forma de meter a {who} en {answer}, que lleva {obstacle}.
    A {who} le salva un detalle: {answer} tiene {obstacle}.
    El culpable llevó {answer}, que tiene {obstacle}, y {who} jamás lo haría.
    {who} jamás habría elegido {answer}, porque tiene {obstacle}.
    No era {who} quien iba en {answer}, que lleva {obstacle}.
  cleared.trail: |
    {who} no pudo tocar {answer}, que tiene restos de {obstacle}.
    Encontramos {obstacle} en {answer}, lo que descarta a {who}.
    Hay restos de {obstacle} en {answer}, así que no fue {who}.
    {who} no toca nada con restos de {obstacle}, y eso incluye {answer}.
    Un rastro de {obstacle} en {answer} deja fuera a {who}.
    Quien usó {answer} tocó restos de {obstacle}, y {who} jamás lo haría.
    Con restos de {obstacle}, {answer} estaba a salvo de {who}.
    {who} habría dejado en paz {answer}, por los restos de {obstacle}.
    No fue {who} quien usó {answer}, que tiene restos de {obstacle}.
    Podemos olvidarnos de {who}, porque en {answer} hay restos de {obstacle}.
  unlike.times: |
    Se hizo a {answer}, durante {obstacle}, así que el motivo no fue {motive}.
    A {answer} estaba en marcha {obstacle}, y eso descarta {motive}.
    El motivo no fue {motive}, porque a {answer} estaba en curso {obstacle}.
    Nadie a quien moviera {motive} actuaría a {answer}, durante {obstacle}.
    De haber sido por {motive}, el culpable habría evitado {answer}, cuando transcurría {obstacle}.
  unlike.plan: |
    En {answer} hay {obstacle}, así que el motivo no fue {motive}.
    Olvidemos {motive}: el culpable esperó en {answer}, donde hay {obstacle}.
    Nadie a quien moviera {motive} se escondería en {answer}, donde hay {obstacle}.
    Haber hallado {obstacle} en {answer} descarta {motive}.
    De haber sido por {motive}, el culpable habría evitado {answer}, porque allí hay {obstacle}.
  unlike.liar: |
    {answer} está en {obstacle}, así que el motivo no fue {motive}.
    El soborno fue para {answer}, que está en {obstacle}, y eso descarta {motive}.
    De haber sido por {motive}, nadie le habría pagado a {answer}, que está en {obstacle}.
    Nadie a quien moviera {motive} sobornaría a {answer}, que está en {obstacle}.
    Se puede tachar {motive}: mintió {answer}, que está en {obstacle}.
  unlike.lineup: |
    {Answer} tiene {obstacle}, así que el motivo no fue {motive}.
    El disfraz fue {answer}, que tiene {obstacle}. Eso descarta {motive}.
    El motivo no puede ser {motive}, porque el culpable llevó {answer}, que tiene {obstacle}.
    Nadie a quien moviera {motive} se pondría {answer}, porque tiene {obstacle}.
    De haber sido por {motive}, el culpable habría evitado {answer}, que viene con {obstacle}.
  unlike.trail: |
    Hay restos de {obstacle} en {answer}, así que el motivo no fue {motive}.
    El motivo podría haber sido {motive}, si no fuera por los restos de {obstacle} en {answer}.
    Los restos de {obstacle} en {answer} descartan {motive}.
    Nadie a quien moviera {motive} usaría {answer}, que tiene restos de {obstacle}.
    Se puede tachar {motive}: el culpable usó {answer}, y ahí hay restos de {obstacle}.
  fact.motive.either: |
    Tratándose de {who}, el motivo sería o {x} o {y}.
    El motivo de {who} es {x} o, si no, {y}.
    Para {who}, todo se reduce a una de dos: {x} o {y}.
    Solo {x} o {y} podrían empujar a {who} a algo así.
    {who} tiene uno de estos dos motivos: {x} o {y}.
    Si a {who} no le mueve {x}, entonces es {y}.
    Lo que mueve a {who} es o {x} o {y}.
    Si la razón de {who} no es {x}, es {y}.
    Puedo reducir el motivo de {who} a dos opciones: {x} o {y}.
    A {who} apúntale una de dos: {x} o {y}.
    ¿Qué mueve a {who}? O {x} o {y}.
    Para {who}, tacha todos los motivos menos {x} y {y}.
    Quizá {x}, quizá {y}, pero el motivo de {who} es uno de los dos.
    Para {who} hay dos motivos posibles: {x} y {y}.
    A menos que a {who} le mueva {x}, tiene que ser {y}.
    El motivo de {who} puede ser {x} o {y}, y ningún otro.
    {X} o {y}: una de esas es la razón de {who}.
    En lo que toca a {who}, solo puedes elegir entre {x} y {y}.
  fact.motive.neither: |
    Tratándose de {who}, el motivo no es ni {x} ni {y}.
    La razón de {who} no es {x}, y tampoco {y}.
    En el caso de {who}, puedes descartar {x} y {y}.
    A {who} no le mueve {x}, ni tampoco {y}.
    No le atribuyas a {who} ni {x} ni {y}.
    Sea lo que sea lo que empuja a {who}, no es {x} ni {y}.
    ¿El motivo de {who} es {x}? No. ¿{Y}? Tampoco.
    Para {who}, tacha tanto {x} como {y}.
    Ni {x} ni {y} son lo que mueve a {who}.
    A {who} le empuja otra cosa, que no es {x} ni {y}.
    Para {who} hay dos motivos descartados: {x} y {y}.
    {X} no es la razón de {who}. {Y}, tampoco.
    Para dar con el motivo de {who}, deja a un lado {x} y {y}.
    ¿Que a {who} le mueve {x} o {y}? No, ni lo uno ni lo otro.
    Como motivo de {who}, no vale {x} ni vale {y}.
    {who} tiene una razón, pero no es {x}, ni es {y}.
  fact.motive.one-of: |
    {Motive} es el motivo de {x} o el de {y}.
    Oí hablar a {x} con {y}, y para una de esas dos personas lo único que cuenta es {motive}.
    O a {x} o a {y} le mueve {motive}.
    Quien tiene como motivo {motive} es {x} o, si no, {y}.
    ¿Quién tiene como motivo {motive}? O {x} o {y}.
    Para {motive}, tacha a todos menos a {x} y a {y}.
    Quizá a {x}, quizá a {y}, pero a una de esas dos personas le mueve {motive}.
    Entre {x} y {y} está quien tiene como motivo {motive}. No es nadie más.
    La persona a la que mueve {motive} es {x} o bien {y}.
    ¿{Motive}? Ese motivo es de {x} o de {y}.
  fact.motive.none-of: |
    Puedes descartar {motive} tanto para {x} como para {y}.
    {Motive} no es el motivo de {x}, ni tampoco el de {y}.
    ¿{Motive}? Ese motivo no encaja ni con {x} ni con {y}.
    La razón de {x} no es {motive}, y la de {y} tampoco.
    Ni a {x} ni a {y} les mueve {motive}.
    ¿Es {motive} el motivo de {x} o de {y}? No, de ninguna de esas dos personas.
    Mueva a quien mueva {motive}, no es a {x}, y tampoco a {y}.
    Para {motive}, tacha dos nombres: {x} y {y}.
    Tanto {x} como {y} tienen una razón que no es {motive}.
  fact.motive.just-one: |
    Dicen que a {x} le mueve {motive}, y que a {y} le mueve {other}. Exactamente una de las dos cosas es cierta.
    O el motivo de {x} es {motive}, o el de {y} es {other}, pero no las dos cosas.
    Según un rumor, el motivo de {x} es {motive}, y según otro, el de {y} es {other}. Uno acierta y el otro no.
    ¿A {x} le mueve {motive}? ¿A {y} le mueve {other}? Una respuesta es sí, y la otra, no.
    De estas dos cosas, una es cierta y la otra es falsa: que el motivo de {x} es {motive}, y que el de {y} es {other}.
    {Motive} para {x}, y {other} para {y}: solo uno de esos rumores es cierto.
    De dos rumores, exactamente uno es falso: que a {x} le mueve {motive}, y que a {y} le mueve {other}.
    Unos dicen que la razón de {x} es {motive}, y otros, que la de {y} es {other}. Solo un bando acierta.
    Quizá a {x} le mueve {motive}. Quizá a {y} le mueve {other}. Una de las dos cosas es verdad, y solo una.
    Oí que el motivo de {x} es {motive}, y el de {y}, {other}. Una cosa es cierta y la otra no, pero no sé cuál.
  fact.motive.before: |
    La nota de {x} llegó en algún momento antes que la de {y}.
    La nota de {y} llegó más tarde que la de {x}.
    Sitúa la nota de {x} en algún momento antes que la de {y}.
    Para cuando llegó la nota de {y}, ya había llegado la de {x}.
    En algún momento después de la nota de {x}, llegó una de {y}.
    Cuando llegó la nota de {x}, aún faltaba la de {y}.
    De las notas de {x} y de {y}, la que llegó más tarde fue la de {y}.
    Llegara cuando llegara la nota de {y}, la de {x} llegó antes.
    ¿La nota de {y}? Llegó en algún momento después que la de {x}.
    {x} hizo llegar su nota más temprano que {y}.
  fact.motive.next: |
    La nota que siguió justo a la de {x} fue la de {y}.
    La nota de {x} llegó inmediatamente antes que la de {y}.
    ¿Qué nota llegó justo después de la de {x}? La de {y}.
    Pon la nota de {y} inmediatamente después de la de {x}.
    A la nota de {x} le siguió la de {y}, sin ninguna en medio.
    Retrocede una nota desde la de {y}, y tienes la de {x}.
    Llegaron dos notas seguidas: la de {x} y luego la de {y}.
    Justo antes de la nota de {y}, llegó una de {x}.
    Sea cual sea la nota de {x}, la que va justo después es la de {y}.
    ¿La nota de {y}? Fue la inmediata después de la de {x}.
    Una vez recibida la nota de {x}, la siguiente en llegar fue la de {y}.
    Busca la nota de {x}, avanza una, y tienes la de {y}.
  fact.motive.between: |
    La nota de {who} llegó en algún momento entre la de {x} y la de {y}, fuera cual fuera la primera.
    De las notas de {x} y de {y}, una llegó antes que la de {who} y la otra después.
    Sitúa la nota de {who} en algún punto entre la de {x} y la de {y}. Estas dos pueden ir en cualquier orden.
    Llegara primero la nota de {x} o la de {y}, la de {who} quedó en algún punto intermedio.
    Toma la nota de {x} y la de {y}, en un orden o en el otro. En algún punto intermedio llegó la de {who}.
    Nunca sé en qué orden van las notas de {x} y de {y}, pero la de {who} cayó en algún punto intermedio.
    ¿La nota de {x} llegó antes o después que la de {y}? Sea como sea, la de {who} quedó en algún punto entre las dos.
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
    A {who} le mueve {motive}.
    En el caso de {who}, el motivo es {motive}.
    Lo que empuja a {who} es {motive}.
  answer.who: |
    Solo queda **{who}**.
  answer.both: |
    Lo hizo **{who}**, y el motivo fue **{motive}**.
  rest.excuses: |
    {list} tienen excusas igual de buenas, y más aburridas.
    No hace falta molestar a {list}, que tampoco pudieron hacerlo.
    {list} también pueden sentarse.
    Tampoco fueron {list}, y se lo demuestro a quien tenga una hora.
    {list} también quedan fuera, y pueden dejar de poner cara de sorpresa.
    Los hechos libran también a {list}.
    Tampoco pudieron ser {list}.
    En cuanto a {list}, sus excusas también valen.
    Sus propias palabras descartan también a {list}.
  rest.guesses: |
    {list} no lo hicieron mejor.
    Les ahorro el bochorno a {list}, que fallaron igual.
    {list} tampoco deberían dedicarse a investigar.
    En cuanto a {list}, se equivocaron con verdadero aplomo.
    {list} también fallaron, y pueden alegrarse.
    También hubo un fallo por cabeza de {list}.
    Lo mismo vale para {list}, que fallaron una vez por cabeza.
    ¿Sabían {list} lo que pasó? No lo sabían.
    Sus propios errores libran también a {list}.
  rest.hunches: |
    Me dolió descartar {list}, pero los hechos mandan.
    {List} corrieron la misma suerte.
    Los hechos son igual de duros con {list}.
    {List} tendrán que esperar a otro delito.
    Podemos tachar también {list}.
    Con {list} pasa lo mismo: las pruebas dicen que no.
    ¿Y qué pasa con {list}? Las pruebas descartan esos motivos.
    Mis otras corazonadas descartan {list}.
    Quedan fuera {list}, por razones igual de buenas.
  did.trail: |
    desempaquetó **{answer}**
    se hizo con **{answer}**
    se agenció **{answer}**
  did.lineup: |
    se puso **{answer}**
    se disfrazó con **{answer}**
  did.times: |
    tomó {passage} a **{answer}**
    actuó a **{answer}**
    esperó hasta **{answer}**
  did.plan: |
    se escondió en **{answer}**
    se agazapó en **{answer}**
  did.liar: |
    le pagó a **{answer}** para que mintiera
    sobornó a **{answer}**
    le compró un cuento a **{answer}**
  did.all: |
    Alguien de aquí {list}.
    Uno de nuestros sospechosos {list}.
    Nuestro culpable {list}.
    Busco a la persona que {list}.
