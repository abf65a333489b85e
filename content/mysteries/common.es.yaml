# common.en.yaml in Spanish, line for line.
# Any value can fill any slot, so in all five files:
# - Nothing agrees with a slot, and neither «a» nor «de» stands before one that may begin with «el».
# - {passage}, {meal} and {parcel} are feminine, {outfits} is masculine, and a time has its article.
# - Happenings, means, motives and the obstacles of times and liar are singular. Names take no article, so a rank that would need one («el coronel») goes in the role.
# - No value begins with the sound of i or o. A player's name may, so «y» never comes straight before one.
roles:
  A:
    name: La Libreta
    blurb: La mano derecha de la detective. Te llega la mitad de las pruebas, y nunca es la mitad que necesitas.
  B:
    name: La Lupa
    blurb: También la mano derecha de la detective. Te llega la otra mitad, y a ti la gente te cuenta cosas muy distintas.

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
  speaker.numbered: |
    {n}. {who}
  suspects: |
    Solo pudo ser una de estas personas: {list}.
    Las sospechas recaen sobre {list}.
    Se ha descartado a todo el mundo menos a {list}.
    Los nombres que hay que recordar son {list}.
    La lista se reduce a estos nombres: {list}.
    El culpable figura en esta lista: {list}.
    No pierdan de vista a {list}. Fue una de estas personas.
    Pronto solo quedan {list}.
    Nadie tuvo ocasión, salvo {list}.
    Alguien de esta lista lo sabe todo: {list}.
  ground-rules: |
    El culpable, sea quien sea, actuó sin cómplices y es demasiado prudente para mentir. Lo que dice la gente es verdad, salvo que un capítulo avise de lo contrario.
    Hay un solo culpable, sin socios. Todos dicen la verdad, incluso el culpable, salvo que un capítulo diga otra cosa.
    Crean lo que les digan, salvo que un capítulo avise. El culpable, que actuó a solas, prefiere callar a mentir.
    Lo hizo una sola persona. Ningún sospechoso les mentirá, y los testigos tampoco, salvo que un capítulo lo diga.
    Buscan a una sola persona. Den por cierta toda declaración, también las del culpable, mientras un capítulo no diga lo contrario.

  # When
  rules.watch: |
    El culpable pasó por {passage} en uno de los cuartos de hora que van desde **{first}** hasta **{last}**. Cada suceso que se menciona cayó también en uno de ellos, y nunca dos en el mismo, aunque el culpable pudo pasar durante un suceso. Una vigilancia desde un suceso hasta otro va en ese orden, e incluye los dos y todo lo que hay en medio.
    Buscan el cuarto de hora, desde **{first}** hasta **{last}**, en que el culpable pasó por {passage}. Los sucesos que se mencionan cayeron también en esos cuartos de hora, y nunca dos en el mismo. El culpable pudo pasar durante un suceso, o no. Una vigilancia desde un suceso hasta otro posterior incluye los dos y todo lo que hay en medio.
    No se podía hacer sin pasar por {passage}. Todo ocurrió en los cuartos de hora que van desde **{first}** hasta **{last}**, y nunca coincidieron dos de los sucesos que se mencionan, aunque el culpable pudo pasar durante uno. Si un testigo vigiló desde un suceso hasta otro posterior, eso incluye los dos y todo lo que hay en medio.
  rules.order: |
    Los sucesos de la tarjeta ocurrieron uno en cada cuarto de hora, desde **{first}** hasta **{last}**, pero no en ese orden. El culpable aprovechó uno de ellos para pasar por {passage}.
    En cada cuarto de hora, desde **{first}** hasta **{last}**, ocurrió algo. La tarjeta trae los sucesos desordenados. Uno de ellos fue la ocasión del culpable para pasar por {passage}.
    Hubo una distracción cada cuarto de hora, desde **{first}** hasta **{last}**, y el culpable aprovechó una de ellas para tomar {passage}. Las distracciones están en la tarjeta, aunque no en el orden en que ocurrieron.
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
  fact.times.before: |
    {X} ocurrió en algún momento antes que {y}.
    {Y} ocurrió más tarde que {x}, pero no sabría decir cuánto.
    Ya había pasado {x} cuando ocurrió {y}.
    Cuando ocurrió {x}, aún estaba por llegar {y}.
  fact.times.between: |
    {X} ocurrió en algún momento entre {y} y {z}, aunque no recuerdo cuál de estas dos cosas fue antes.
    Piensa en {y} y {z}: una de esas cosas ocurrió en algún momento antes que {x}, y la otra, en algún momento después.
    Nunca sé en qué orden van {y} y {z}, pero {x} cayó en algún punto intermedio.
    Fuera primero {y} o {z}, {x} quedó en algún punto intermedio.
  fact.times.inside: |
    {X} no fue ni lo primero ni lo último.
    Algo ocurrió antes que {x}, y algo ocurrió después.
    La cosa ni empezó ni terminó con {x}.
    {X} no abrió la serie, y tampoco la cerró.
  fact.times.cover: |
    Oí al culpable en {passage} en el mismo instante en que ocurría {x}.
    El culpable echó a correr por {passage} justo mientras ocurría {x}.
    Fue durante {x} cuando vi la sombra del culpable en {passage}.
    El culpable eligió justo el momento en que ocurría {x} para pasar por {passage}.
    Mientras {x} distraía a todos, entreví al culpable en {passage}.
  fact.times.watch: |
    Tuve {passage} a la vista desde {x} hasta {y}, y no pasó nadie.
    Ninguno de los sospechosos usó {passage} desde {x} hasta {y}. Yo estaba allí al lado.
    Me instalé junto a {passage} cuando empezó {x}, me quedé hasta que terminó {y}, y no pasó ningún sospechoso.
    Desde {x} hasta {y} inclusive, no aparté los ojos de {passage}. Nada.
    Nadie pasó por {passage} durante {x}, durante {y} ni entre medias. Yo estaba allí.
    Mi guardia en {passage} empezó con {x} y acabó con {y}, y no vino nadie.
  fact.times.glance: |
    Durante {x} yo estaba mirando de frente {passage}, y no pasó nadie.
    No fue durante {x}. Justo entonces yo vigilaba {passage}.
    Dio la casualidad de que miré {passage} durante {x}, y del culpable, ni rastro.
    Durante {x}, no hubo nadie en {passage}.
  fact.times.not-yet: |
    Justo cuando terminó {x}, aún no había ni una marca en {passage}.
    El culpable vino cuando ya había pasado {x}. Revisé {passage} en cuanto terminó aquello.
    El culpable todavía no había venido cuando terminó {x}.
  fact.times.already: |
    Las huellas del culpable ya estaban en {passage} antes de que empezara {x}.
    Todo había acabado antes de que ocurriera {x}. Las marcas ya estaban en {passage}.
    El culpable vino antes de que ocurriera {x}: para entonces, las huellas de {passage} estaban secas.
  nudge.watch: |
    Pongan hora a los demás sucesos antes de pensar en el culpable. Empiecen por lo que {who} le dijo a {holder}.
  nudge.order: |
    Averigüen qué suceso aprovechó el culpable, y luego dónde encaja. Vuelvan a escuchar lo que {who} le dijo a {holder}.
  method.watch: |
    Anoten los cuartos de hora. Encadenen los sucesos hasta que cada uno tenga su hora, y tachen todas las horas que cubra algún testigo.
  method.order: |
    Anoten los cuartos de hora. Unan los sucesos en bloques siempre que sepan cuánto los separa, y vean dónde cabe cada bloque.
  step.time: |
    {X} ocurrió a {time}.
  step.time.not: |
    {X} no pudo ocurrir a {time}.
  answer.times: |
    Ocurrió a **{answer}**.

  # Where
  rules.jigsaw: |
    El culpable se escondió en la **X**. Cada casilla es una sala. «Justo al norte» es la casilla inmediata de arriba, y «más al norte» es cualquier fila superior, en cualquier columna. Las demás direcciones funcionan igual.
    ¿Qué sala es la **X**? El plano tiene una sala por casilla. «Justo al norte» es la casilla inmediata de arriba. «Más al norte» es cualquier fila superior, en cualquier columna, y lo mismo con los demás rumbos.
    Una **X** marca el escondite, pero al plano le faltan nombres. Cada casilla es una sala. En cualquier dirección, «justo al» es la casilla inmediata, y «más al» es cualquier distancia hacia ese lado, en línea o no.
  rules.earshot: |
    El culpable se escondió en una sala sin ningún testigo, y se le oyó. Son testigos todos los que hablan o se nombran, y cada uno estaba a solas, en una sala distinta. «Al lado» y «pared con pared» significan que se comparte pared. «Justo al norte» es la casilla inmediata de arriba, y «más al norte» es cualquier fila superior, en cualquier columna. Las demás direcciones funcionan igual.
    Todos los que hablan o se nombran estaban en su propia sala, y el culpable se escondió en otra, no del todo en silencio. «Al lado» y «pared con pared» significan que se comparte pared. «Justo al norte» es la casilla inmediata de arriba. «Más al norte» es cualquier fila superior, en cualquier columna, y lo mismo con los demás rumbos.
    Nadie vio esconderse al culpable, pero varios lo oyeron. Nadie compartía sala, ni siquiera el culpable. «Al lado» significa pared con pared. En cualquier dirección, «justo al» es la casilla inmediata, y «más al» es cualquier distancia hacia ese lado, en línea o no.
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
    Estando en {y}, justo al {way} tienes {x}.
    Desde {y}, la sala inmediata hacia el {way} es {x}.
    {Y} linda por su lado {way} con {x}.
    Partiendo desde {y}, la primera sala hacia el {way} es {x}.
  fact.rooms.further: |
    {X} está más al {way} que {y}.
    Para ir desde {y} hasta {x}, en algún momento hay que avanzar hacia el {way}.
    Solo sé que {x} queda más al {way} que {y}.
    Esté donde esté {y}, {x} queda más al {way}.
    Encontrarás {x} en algún punto más al {way} que {y}.
  fact.rooms.beside: |
    {X} comparte pared con {y}.
    Entre {x} y {y} solo hay una pared.
    {X} y {y} están pared con pared.
  fact.rooms.corner: |
    {X} ocupa una esquina.
    {X} tiene dos paredes exteriores, porque hace esquina.
    Encontrarás {x} en una de las cuatro esquinas.
    En una de las esquinas está {x}.
  fact.earshot.in: |
    En ese momento yo estaba en {x}.
    Me había encerrado en {x}.
    Me habrías encontrado en {x}.
    Me quedé en {x} todo el tiempo.
  fact.earshot.corner: |
    Yo estaba en una de las salas que hacen esquina.
    Mi sala hacía esquina. Recuerdo dos paredes exteriores.
    Yo tenía una sala de esquina.
  fact.earshot.next: |
    Yo estaba en la sala justo al {way} de {who}.
    Desde donde estaba {who}, avanza una sala hacia el {way}: ahí estaba yo.
    Mi sala quedaba justo al {way} de la que ocupaba {who}.
    Me tocó la sala inmediata al {way} de la de {who}.
  fact.earshot.further: |
    Yo estaba más al {way} que {who}.
    Mi sala quedaba en algún punto más al {way} que la que ocupaba {who}.
    Estuviera donde estuviera {who}, yo estaba más al {way}.
  fact.earshot.near: |
    El culpable estaba justo al otro lado de mi pared.
    La sala del culpable compartía pared con la mía.
    Oí al culpable, pared con pared conmigo.
    El culpable estaba en una sala de al lado de la mía.
    Solo una pared me separaba del culpable.
  fact.earshot.far: |
    El culpable no estaba en ninguna sala que comparta pared con la mía.
    El culpable no estaba pared con pared conmigo.
    Estuviera donde estuviera el culpable, no era una sala de al lado.
    Ninguna de mis paredes tenía detrás al culpable.
  fact.earshot.from: |
    El culpable estaba en algún lugar más al {way} que yo.
    Oí al culpable en algún lugar más al {way} que mi sala.
    El ruido del culpable venía de un punto más al {way} que mi sala.
    La sala del culpable quedaba más al {way} que la mía.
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
    Eso descarta también {list}.
  step.cross: |
    Al encajar los lugares que quedan, solo uno puede estar en la X.
  answer.plan: |
    El culpable se escondió en **{answer}**.

  # Who lied
  rules.chores: |
    Con una nota anónima, el culpable ha sobornado a **un testigo** para que mienta, solo en este capítulo: una vez descubierto, no se atreverá a repetir. Lo que esa persona le diga a cualquiera de ustedes sobre las tareas es falso, y las demás dicen la verdad. Puede haber mentiras que nadie contradiga. Si dos testigos se respaldan diciendo lo mismo, ambos son sinceros. Cada testigo tuvo ayer exactamente una tarea, y ninguna se compartió.
    Cada testigo tuvo ayer una tarea, y ninguna tarea tuvo a dos personas. **Un testigo** ha aceptado un soborno anónimo, y en este capítulo solo dice falsedades sobre las tareas, a ambos lados de la mesa. Los demás son sinceros, así que dos que digan lo mismo son de fiar. Puede que a alguna mentira nadie le lleve la contraria. Quien miente vuelve a la verdad en cuanto se le descubre.
    Ayer los testigos tuvieron una tarea por cabeza, sin compartir ninguna. Solo en este capítulo, el culpable ha pagado en secreto a **un testigo** para que mienta siempre. Los demás dicen la verdad. Una mentira puede pasar sin réplica, pero dos testigos que afirman lo mismo son sinceros. Quien caiga lo compensará después diciendo la verdad.
  rules.queue: |
    Los testigos llegaron a {meal} de uno en uno. Con una nota anónima, el culpable ha sobornado a **un testigo** para que mienta, solo en este capítulo: una vez descubierto, no se atreverá a repetir. Lo que esa persona le diga a cualquiera de ustedes sobre el orden es falso, y las demás dicen la verdad. Puede haber mentiras que nadie contradiga. Si dos testigos se respaldan diciendo lo mismo, ambos son sinceros.
    Los testigos llegaron a {meal} de uno en uno. **Un testigo** ha aceptado un soborno anónimo, y en este capítulo solo dice falsedades sobre el orden, a ambos lados de la mesa. Los demás son sinceros, así que dos que digan lo mismo son de fiar. Puede que a alguna mentira nadie le lleve la contraria. Quien miente vuelve a la verdad en cuanto se le descubre.
    Pregunten en qué orden llegaron los testigos a {meal}: nadie llegó a la vez que otro. Solo en este capítulo, el culpable ha pagado en secreto a **un testigo** para que mienta siempre. Los demás dicen la verdad. Una mentira puede pasar sin réplica, pero dos testigos que afirman lo mismo son sinceros. Quien caiga lo compensará después diciendo la verdad.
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
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}.
    No fue {who} quien tuvo a su cuidado {x}.
    A {who} no le tocó atender {x}.
    {who} no tuvo nada que ver con {x}.
    Atendiera quien atendiera {x}, no fue {who}.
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
    Si {y} mintiera, también sería falso algo de lo que dice {x}. Solo miente una persona, así que {y} dice la verdad.
  answer.liar: |
    Quien miente es **{answer}**.

  # In what disguise
  rules.glimpses: |
    El culpable se puso uno de los {outfits}. Cada uno tiene cuatro rasgos: dos en un dibujo, que está a un lado de la mesa, y dos en una lista, que está al otro.
    Uno de los {outfits} fue el disfraz. A un lado de la mesa hay un dibujo con dos rasgos de cada uno, y al otro, una lista con dos más.
    Cada testigo captó un poco del disfraz. Entre el dibujo y la lista, ustedes saben cuatro cosas de cada uno de los {outfits}.
  rules.likeness: |
    El culpable se puso uno de los {outfits}. Cada uno tiene cuatro rasgos: dos en un dibujo, que está a un lado de la mesa, y dos en una lista, que está al otro. Cuando un testigo compara dos {outfits}, cuenta los cuatro.
    Uno de los {outfits} fue el disfraz. A un lado de la mesa hay un dibujo con dos rasgos de cada uno, y al otro, una lista con dos más. Las comparaciones cuentan los cuatro.
    Algún testigo solo sabe comparar el disfraz con otro de los {outfits}. Cuenta cuatro rasgos: los dos del dibujo y los dos de la lista.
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
  fact.lineup.either: |
    Tenía {x} o {y}, y quizá las dos cosas.
    Noté {x} o {y}. Puede que tuviera las dos cosas.
    De estas dos cosas tenía al menos una: {x} o {y}.
    Si no tenía {x}, entonces seguro que tenía {y}.
  fact.lineup.not-both: |
    No tenía a la vez {x} y {y}.
    ¿Uno con {x} y además {y}? No, no era de esos.
    Si tenía {x}, entonces no tenía {y}.
    Puede que tuviera {x}, o {y}, o ninguna de las dos cosas, pero no ambas a la vez.
    Descarta los que combinen {x} con {y}.
  fact.lineup.like: |
    Lo que llevaba el culpable tenía {count} en común con {x}.
    El disfraz del culpable y {x} tienen {count} en común.
    Si comparas el disfraz del culpable con {x}, verás {count} en común.
    Pon {x} junto al disfraz del culpable: tienen {count} en común.
    Punto por punto, {x} comparte {count} con el disfraz del culpable.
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
  step.leaves: |
    Lo que dijo {who} deja solo {list}.
  step.outfit: |
    el {n}
  answer.lineup: |
    El culpable llevaba **{answer}**.

  # With what
  rules.hands: |
    Cada cosa se guardó en su propia {parcel}. Las {parcels} son iguales por fuera, y nadie abrió ninguna mientras cambiaban de manos. Los cambios están numerados por orden: los impares están a un lado de la mesa, y los pares, al otro. Si dos tienen el mismo número, ocurrieron a la vez.
    En cada {parcel} iba una cosa, y las {parcels}, todas iguales, pasaron de mano en mano sin abrirse. Los cambios están repartidos: los impares a un lado, los pares al otro. Si dos comparten número, ocurrieron a la vez.
    Nadie distinguía una {parcel} de otra, y nadie miró dentro. Cada una llevaba una cosa. Sigan los cambios por orden: los impares están a un lado de la mesa, y los pares, al otro. Si un número se repite, esos dos ocurrieron a la vez.
  rules.shelf: |
    Cada cosa se guardó en su propia {parcel}. Las {parcels} son iguales por fuera, y nadie abrió ninguna mientras cambiaban de sitio. Los movimientos están numerados por orden: los impares están a un lado de la mesa, y los pares, al otro. Si dos tienen el mismo número, ocurrieron a la vez.
    En cada {parcel} iba una cosa, y las {parcels}, todas iguales, cambiaron de sitio sin abrirse. Los movimientos están repartidos: los impares a un lado, los pares al otro. Si dos comparten número, ocurrieron a la vez.
    Nadie distinguía una {parcel} de otra, y nadie miró dentro. Cada una llevaba una cosa. Sigan los movimientos por orden: los impares están a un lado de la mesa, y los pares, al otro. Si un número se repite, esos dos ocurrieron a la vez.
  ask.trail: |
    ¿Qué usó el culpable?
    ¿Qué había en la {parcel} que abrió el culpable?
    ¿Qué se usó para {deed}?
    ¿Con qué se hizo?
    ¿Qué desempaquetó el culpable?
    ¿Qué objeto le llegó al culpable?
    ¿Qué objeto hizo el trabajo?
    ¿Qué acabó en manos del culpable?
    ¿Cuál es la prueba número uno?
  fact.hands.start: |
    {x} empezó con {thing}.
  fact.hands.end: |
    Tras el último cambio, {x} tenía la {parcel} que abrió el culpable.
    Acabados los cambios, {x} soltó su {parcel}, y el culpable la abrió.
    El culpable abrió la {parcel} que le quedó a {x} tras el último cambio.
    El culpable abrió la {parcel} que tenía {x} al final de todo.
    Hechos todos los cambios, la {parcel} que abrió el culpable fue la que tenía {x}.
  fact.hands.swap: |
    Por error, {y} y yo intercambiamos las {parcels}.
    {y} se fue con mi {parcel}, así que me llevé la que dejó.
    Choqué con {y}, y cada cual recogió la {parcel} que no era suya.
    A {y} le pareció que mi {parcel} pesaba menos, así que las intercambiamos.
    Le sostuve la puerta a {y} y, no sé cómo, intercambiamos las {parcels}.
    {y} y yo dejamos las nuestras juntas, y cada cual se llevó la que no era.
    {y} y yo nos confundimos, y cada cual se llevó la {parcel} ajena.
    {y} me pidió que cambiáramos las {parcels}, y acepté.
    Hice un intercambio de {parcels} con {y}, sin más.
    Mi {parcel} pasó a {y}, y la suya, a mí.
    {y} me propuso un cambio, y dije que sí.
    Hubo un lío, y {y} y yo salimos con las {parcels} cambiadas.
    Con quien cambié fue con {y}.
  fact.hands.round: |
    Nos enredamos entre tres. {y} se quedó con mi {parcel}; {z}, con la de {y}; y yo, con la de {z}.
    Todo a la vez: mi {parcel} pasó a {y}, la de {y} a {z}, y la de {z} a mí.
    En un cambio entre tres, yo acabé con la {parcel} de {z}; {z}, con la de {y}; y {y}, con la mía.
    Hicimos una ronda de {parcels} entre tres: la mía, para {y}; la de {y}, para {z}; y la de {z}, para mí.
  fact.shelf.start: |
    {Thing} se guardó en {x}.
  fact.shelf.end: |
    Tras el último movimiento, el culpable abrió la {parcel} que había en {x}.
    Cuando acabó el trajín, el culpable fue hasta {x} y abrió la {parcel} que había allí.
    La {parcel} que abrió el culpable fue la que acabó en {x}.
    El culpable abrió la {parcel} que estaba en {x} al final de todo.
    Hechos todos los movimientos, la {parcel} que abrió el culpable fue la que había en {x}.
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
    Hice un cambio entre {x} y {y}.
    Lo que había en {x} lo puse en {y}, y al revés.
    Por obra mía, {x} y {y} se intercambiaron las {parcels}.
    Lo que estaba en {x} lo intercambié con lo que estaba en {y}.
  fact.shelf.reverse: |
    Invertí toda la fila: intercambié lo que había en {first} con lo que había en {last}, y así hacia el centro.
    Las saqué todas y las guardé en orden inverso, de modo que la que estaba en {last} quedó en {first}.
    La fila me pareció al revés, así que la invertí entera, desde {first} hasta {last}.
  fact.shelf.up: |
    Pasé cada {parcel} al número siguiente, y la que estaba en {last} dio la vuelta hasta {first}.
    Corrí cada {parcel} un número hacia arriba. Sobró la que estaba en {last}, y la puse en {first}.
    Las subí todas un número, salvo la que estaba en {last}, que acabó en {first}.
    Cada {parcel} pasó al número inmediato superior, y la que estaba en {last} quedó en {first}. Fue cosa mía.
    Saqué la {parcel} que había en {last}, subí las demás un número y la guardé en {first}.
  fact.shelf.down: |
    Pasé cada {parcel} al número anterior, y la que estaba en {first} dio la vuelta hasta {last}.
    Corrí cada {parcel} un número hacia abajo. Sobró la que estaba en {first}, y la puse en {last}.
    Las bajé todas un número, salvo la que estaba en {first}, que acabó en {last}.
    Cada {parcel} pasó al número inmediato inferior, y la que estaba en {first} quedó en {last}. Fue cosa mía.
    Saqué la {parcel} que había en {first}, bajé las demás un número y la guardé en {last}.
  nudge.hands: |
    No hace falta seguirlas todas. Empiecen por el final, por el número más alto, que lo tiene {holder}.
  nudge.shelf: |
    No hace falta seguirlas todas. Empiecen por el final, por el número más alto, que lo tiene {holder}.
  method.hands: |
    Sigan hacia atrás solo esa {parcel}, por turnos. Di quién la tiene, y que tu pareja diga quién la tenía antes.
  method.shelf: |
    Sigan hacia atrás solo esa {parcel}, por turnos. Di dónde está, y que tu pareja diga de dónde vino.
  step.hands: |
    Antes del cambio {n}, {x} tenía la {parcel} del culpable.
  step.shelf: |
    Antes del movimiento {n}, la {parcel} del culpable estaba en {x}.
  answer.trail: |
    El culpable usó **{answer}**.

  # The accusation
  rules.excuses: |
    Cada sospechoso te da una excusa a ti y otra a tu pareja, y todas son verdad. Léele las tuyas a tu pareja, que puede consultar qué abarcan. Si una abarca alguno de los hallazgos de abajo, ese sospechoso es inocente. Quedará uno solo.
    Cada cual oye una excusa de cada sospechoso, y su pareja tiene con qué comprobarla. Todas son verdad, pero una excusa solo libra a quien la da si abarca un hallazgo de abajo. Acusen a quien quede.
    Todas las excusas son verdad. La cuestión es si importan. Lee las tuyas, y tu pareja te dirá qué abarca cada una. Quien tenga una que abarque algo de lo de abajo es inocente, y solo quedará una persona.
    Los sospechosos tienen dos excusas ciertas por cabeza, una para cada lado de la mesa, y cada cual puede comprobar las de su pareja. Basta una que abarque un hallazgo de abajo para librar a alguien. El culpable no tiene ninguna así.
    Intercambien las excusas: todas son verdad, y cada cual puede consultar qué abarcan las de su pareja. Tachen a cada sospechoso cuya excusa abarque uno de estos hallazgos, hasta que quede uno.
  rules.motives: |
    Además, cada sospechoso tenía un motivo, distinto del de los demás. Todos figuran en la acusación.
    También deben decir por qué. La acusación enumera los motivos, y cada uno es de un sospechoso distinto.
    Luego están los chismes. Cada sospechoso tiene uno de los motivos de la acusación, y nadie lo comparte.
    Todos tenían una razón, cada cual la suya. Emparéjenlos con los motivos de la acusación para dar con el del culpable.
    En cuanto al porqué, la acusación ofrece tantos motivos como sospechosos: uno por cabeza.
  recap.times: |
    La hora: **{answer}**.
    El culpable estaba en {passage} a **{answer}**.
    Ocurrió a **{answer}**.
    El momento elegido: **{answer}**.
    Todo pasó a **{answer}**.
    Alguien se coló a **{answer}**.
    La ocasión llegó a **{answer}**.
    El culpable actuó a **{answer}**.
  recap.plan: |
    El escondite fue **{answer}**.
    Quienquiera que fuese esperó en **{answer}**.
    El culpable se escondió en **{answer}**.
    Alguien se agazapó en **{answer}**.
    Para no dejarse ver, alguien eligió **{answer}**.
    El refugio fue **{answer}**.
    El culpable se metió en **{answer}**.
    El rastro llevaba hasta **{answer}**.
  recap.liar: |
    El soborno fue para **{answer}**.
    Quien mintió a sueldo fue **{answer}**.
    Quien cobró fue **{answer}**.
    Las mentiras fueron de **{answer}**, que cobró por ellas.
    Alguien compró a **{answer}**.
    Quien tenía precio era **{answer}**.
    El culpable le pagó a **{answer}**.
    El falso testimonio fue de **{answer}**.
  recap.lineup: |
    El disfraz fue **{answer}**.
    La persona culpable vestía **{answer}**.
    El culpable llevaba **{answer}**.
    Lo que vieron los testigos fue **{answer}**.
    Alguien tomó prestado **{answer}**.
    Nuestra figura iba con **{answer}**.
    El culpable se paseó con **{answer}**.
    Las descripciones encajan con **{answer}**.
  recap.trail: |
    El instrumento fue **{answer}**.
    Para el trabajo se usó **{answer}**.
    El culpable tuvo en sus manos **{answer}**.
    De la {parcel} salió **{answer}**.
    Hizo falta **{answer}**.
    Alguien empleó **{answer}**.
    La prueba número uno es **{answer}**.
    El culpable desempaquetó **{answer}**.
  ask.finale: |
    ¿Quién tramó {deed}?
    ¿Quién debe responder por {deed}?
    ¿A quién acusan?
    ¿A quién hay que culpar por {deed}?
    ¿Qué sospechoso queda?
    ¿Quién es el culpable?
    ¿A quién se le acabaron las excusas?
    ¿Qué nombre dan?
    ¿A quién no se puede descartar?
  ask.who: |
    ¿Quién fue?
  ask.why: |
    ¿Por qué?
  fact.excuse.times: |
    {Obstacle} me retuvo de principio a fin.
    Estuve en {obstacle} todo lo que duró.
    Mientras duró {obstacle}, no habría podido escaparme.
    No dejé {obstacle} ni un momento hasta que terminó.
    No me perdí ni un minuto mientras duró {obstacle}.
    Me tuvieron en {obstacle} desde el principio hasta el final.
    Me quedé en {obstacle} desde que empezó hasta que acabó.
    Estuve presente en {obstacle} de cabo a rabo.
  fact.check.times: |
    {Obstacle} empezó justo antes de {x} y terminó justo después de {y}.
    {Obstacle} abarcó {x} y {y}, y ningún otro cuarto de hora.
    {Obstacle} duró desde justo antes de {x} hasta justo después de {y}.
    Cronometramos {obstacle}: estaba en marcha a {x} y a {y}, y en ningún otro cuarto de hora.
    Quien estuvo en {obstacle} tiene coartada a {x} y a {y}, pero ni antes ni después.
    Los únicos cuartos de hora que cayeron durante {obstacle} fueron {x} y {y}.
    {Obstacle} estaba en curso a {x} y a {y}, y en ninguno de los demás cuartos de hora.
    Muy poco antes de {x} empezó {obstacle}. Muy poco después de {y}, terminó.
    {Obstacle} solo sirve de coartada para {x} y {y}.
    {Obstacle} ocupa dos cuartos de hora: {x} y {y}.
  fact.excuse.plan: |
    No puedo poner un pie en una sala donde haya {obstacle}.
    Por nada del mundo entraría en una sala con {obstacle}.
    Ninguna sala con {obstacle} me ha tenido nunca dentro.
    Jamás he entrado en una sala que tenga {obstacle}.
    Si en una sala hay {obstacle}, yo me quedo fuera.
    No entro en salas con {obstacle}.
    Siempre me quedo fuera de una sala con {obstacle}.
    Tengo vedada cualquier sala con {obstacle}.
  fact.check.plan: |
    Solo {x} y {y} tienen {obstacle}.
    Las únicas salas con {obstacle} son {x} y {y}.
    Hay {obstacle} en {x} y en {y}. En ningún otro sitio.
    Hay dos salas con {obstacle}: {x} y {y}.
    Tras mirar en todas partes, solo encontramos {obstacle} en {x} y en {y}.
    Ninguna sala tiene {obstacle}, salvo {x} y {y}.
    En {x} hay {obstacle}, y en {y} también. En las demás salas, no.
    Registradas todas las salas, solo en dos hay {obstacle}: {x} y {y}.
    Las salas con {obstacle} son {x} y {y}, y ninguna más.
    De todas las salas, solo {x} y {y} contienen {obstacle}.
  fact.excuse.liar: |
    Jamás le pagaría a nadie que esté en {obstacle}.
    A mí no me saca ningún pago nadie que esté en {obstacle}, por ningún motivo.
    Nunca le he pagado a nadie que esté en {obstacle}.
    Jamás sería capaz de pagarle a alguien que esté en {obstacle}.
    Nadie que esté en {obstacle} ha recibido jamás nada mío.
    No le pago a nadie que esté en {obstacle}.
    Quien esté en {obstacle} no recibe nada de mí, nunca.
    Si alguien está en {obstacle}, no le pago.
  fact.check.liar: |
    De los testigos, solo {x} y {y} están en {obstacle}.
    Dos de los testigos están en {obstacle}: {x} y {y}.
    {x} y {y} están en {obstacle}. Ningún otro testigo lo está.
    Los únicos testigos que están en {obstacle} son {x} y {y}.
    Ningún testigo está en {obstacle}, salvo {x} y {y}.
    {Obstacle} solo cuenta con dos de los testigos: {x} y {y}.
    {x} está en {obstacle}, y {y} también. Los demás testigos, no.
    Aparte de {x} y {y}, ningún testigo ha ingresado en {obstacle}.
  fact.excuse.lineup: |
    No puedo ponerme nada con {obstacle}.
    No podría meterme en nada que tenga {obstacle}, ni por un minuto.
    No hay manera de meterme en algo con {obstacle}.
    Jamás me verás llevar una prenda con {obstacle}.
    Si una prenda tiene {obstacle}, no puedo ponérmela.
    No llevo cosas con {obstacle}, nunca.
    Nada de lo que me pongo tiene jamás {obstacle}.
    Jamás me he puesto nada que tenga {obstacle}.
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
    Aparte de dos, {x} y {y}, ninguno de los {outfits} lleva {obstacle}.
  fact.excuse.trail: |
    No puedo tocar nada que tenga restos de {obstacle}.
    Basta un rastro de {obstacle} en una cosa para que yo no pueda ni levantarla.
    No manejo nada que tenga restos de {obstacle}.
    Si algo tiene restos de {obstacle}, lo dejo donde está.
    No puedo ni rozar nada que tenga restos de {obstacle}.
    Una pizca de {obstacle} en algo, y no puedo ni acercarme.
    No toco nada con restos de {obstacle}, ni lo he tocado nunca.
    Jamás podría levantar una cosa con restos de {obstacle}.
  fact.check.trail: |
    Restos de {obstacle} en {x} y en {y}, y en nada más.
    Hay dos cosas con restos de {obstacle}: {x} y {y}.
    Solo {x} y {y} tienen restos de {obstacle}.
    Hay restos de {obstacle} en {x} y en {y}, pero en nada más.
    Nada tiene restos de {obstacle}, salvo {x} y {y}.
    Las únicas cosas con restos de {obstacle} son {x} y {y}.
    {X} tiene restos de {obstacle}, y {y} también. Lo demás, no.
    Se buscaron restos de {obstacle} en todo. Solo los hay en {x} y en {y}.
    Quitando {x} y {y}, no hay nada con restos de {obstacle}.
    Encontramos restos de {obstacle} solo en dos cosas: {x} y {y}.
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
    {who} no comparte sala con {obstacle}, así que no pisó {answer}.
    {who} evita las salas con {obstacle}, y una de ellas es {answer}.
    Haber hallado {obstacle} en {answer} descarta a {who}.
    {who} no habría entrado en {answer}, al ver {obstacle} desde la puerta.
    Quien se escondió en {answer} compartió sala con {obstacle}, y {who} jamás lo haría.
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
    Quien llevó {answer} aguantó {obstacle}, y {who} jamás lo haría.
    {who} habría dejado {answer} en su percha, porque tiene {obstacle}.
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
  fact.motive.either: |
    Tratándose de {who}, sería o {x} o {y}.
    El motivo de {who} es {x} o, si no, {y}.
    Para {who}, todo se reduce a una de dos: {x} o {y}.
    Solo {x} o {y} podrían empujar a {who} a algo así.
    {who} tiene uno de estos dos motivos: {x} o {y}.
    Si a {who} no le mueve {x}, entonces es {y}.
    Lo que mueve a {who} es o {x} o {y}.
    Si la razón de {who} no es {x}, es {y}.
    Puedo reducir el motivo de {who} a dos opciones: {x} o {y}.
    A {who} apúntale una de dos: {x} o {y}.
  fact.motive.neither: |
    Tratándose de {who}, no es ni {x} ni {y}.
    La razón de {who} no es {x}, y tampoco {y}.
    En el caso de {who}, puedes descartar {x} y {y}.
    A {who} no le mueve {x}, ni tampoco {y}.
    No le atribuyas a {who} ni {x} ni {y}.
    Sea lo que sea lo que empuja a {who}, no es {x} ni {y}.
  fact.motive.one-of: |
    {Motive} es el motivo de {x} o el de {y}.
    Oí hablar a {x} con {y}, y para una de esas dos personas lo único que cuenta es {motive}.
    O a {x} o a {y} le mueve {motive}.
    Quien tiene como motivo {motive} es {x} o, si no, {y}.
  fact.motive.none-of: |
    Puedes descartar {motive} tanto para {x} como para {y}.
    {Motive} no es el motivo de {x}, ni tampoco el de {y}.
    ¿{Motive}? Ese motivo no encaja ni con {x} ni con {y}.
    La razón de {x} no es {motive}, y la de {y} tampoco.
    Ni a {x} ni a {y} les mueve {motive}.
  nudge.excuses: |
    Tu pareja tiene con qué comprobar cada excusa que has oído. Empiecen por lo que {who} le dijo a {holder}.
  method.excuses: |
    Vayan sospechoso por sospechoso. Pregunten qué abarca su excusa, y táchenlo si incluye lo que han descubierto. Si la acusación pregunta por qué, emparejen a cada sospechoso con un motivo, por descarte.
  step.motive: |
    El motivo de {who} es {motive}.
    A {who} le mueve {motive}.
    En el caso de {who}, es {motive}.
  answer.who: |
    Solo queda **{who}**.
  answer.both: |
    Lo hizo **{who}**, y el motivo fue **{motive}**.
  summing-up.findings: |
    «Esto es lo que sabemos. {speech}»
    «Los hechos se los debo a {A} y a {B}. {speech}»
    «Primero, lo que pasó. {speech}»
    «Vayamos por orden. {speech}»
    «Hasta aquí, todo es seguro. {speech}»
    «Lo que sigue es gracias a {A} y a {B}. {speech}»
  summing-up.eliminations: |
    «Ahora, las excusas. {speech}»
    «Todo el mundo tenía dos excusas, y basta con que una encaje. {speech}»
    «Entonces, ¿quién no pudo hacerlo? {speech}»
    «Algunos ya pueden respirar. {speech}»
    «Primero, los inocentes. {speech}»
    «Ahora la lista se acorta. {speech}»
  summing-up.confession: |
    {who} busca una salida, y luego se rinde. «{speech}»
    Por un momento parece que {who} va a negarlo. «{speech}»
    {who} parece encoger una talla de golpe. «{speech}»
    {who} lo suelta todo de un tirón. «{speech}»
    {who} lleva todo el día con el discurso preparado, y casi se alegra. «{speech}»
    Todos se vuelven a mirar. {who} también, pero detrás no hay nadie. «{speech}»
    {who} pregunta si serviría de algo explicarlo. No serviría, pero allá va. «{speech}»
  summing-up.goes-on: |
    »{speech}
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
