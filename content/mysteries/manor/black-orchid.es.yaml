title: La orquídea negra
deed: la decapitación
opening: La orquídea de Lady Harrowby florece cada veinte años. Anoche toda la casa veló esperándola, y alguien le cortó la flor. Ha venido un experto de Kew, y nadie se atreve a decírselo. Le están enseñando la maceta. Lleva un diario, y lo deja en cualquier parte.
meanwhile: El experto de Kew ha terminado con la maceta, y ahora le enseñan dónde suele estar la maceta.
means: [la navaja, el sable, el cortapuros, la tijera de uvas, la hoz, el cuchillo de pastel]
summing_up: |
  El diario llega una semana después, desde los objetos perdidos del ferrocarril. «Las cuatro. Voces. Habla una anciana, supongo que de la orquídea». El experto lo ha copiado. «{findings}»
  «Y cinco. No entiendo. Será un método de polinización. La anciana prosigue». Un borrón. «{secret}» Al margen: «Preguntar si es hereditario».
  «Y diez. Estornudo. Aparto las hojas para disculparme, y veo a **{who}** metiendo algo tras un helecho. Digo: “Anda, ¿es esa?”. Conmoción. La persona del helecho dice lo siguiente».
  «{confession}»
  «Según la anciana, la causa fue {motive}. Yo habría dicho pulgón». Las palabras de Miss Quince están prensadas entre las dos páginas siguientes. «{reason}»
  «Y media. Por fin me enseñan la orquídea, en un vaso. Es un lirio. No me he atrevido a decírselo».
  «Las seis. En el tren. No dejo de pensar en la maceta. He escrito para preguntar si está libre el domingo».
terms:
  passage: la pasarela de tablas
  meal: la cena de la vigilia
  parcel: caja de bulbos
  parcels: cajas de bulbos
  building: el recinto de los invernaderos
rooms:
  - { name: la sala de los helechos, label: Helechos }
  - { name: la sala de las parras, label: Parras }
  - { name: la sala de las palmeras, label: Palmeras }
  - { name: la sala de los cerezos, label: Cerezos }
  - { name: la sala de los cactus, label: Cactus }
  - { name: la sala de los melones, label: Melones }
  - { name: la sala de los lotos, label: Lotos }
  - { name: el semillero, label: Semillas }
  - { name: el cuarto de la caldera, label: Caldera }
statements:
  - { title: A espaldas del experto de Kew, type: transcript }
  - { title: En un manojo de etiquetas de maceta, type: note }
  - { title: Desenterrado esta mañana, type: report }
  - { title: Prensado entre papeles secantes, type: document }
  - { title: Dando el pésame al tallo, type: transcript }
  - { title: Escondido en un sobre de semillas, type: note }
  - { title: "Testimonios, algo podados", type: report }
  - { title: No enseñar al experto, type: document }
  - { title: "Entre bostezos, tras la vigilia", type: transcript }
  - { title: "Con el dedo, en un cristal empañado", type: note }
  - { title: Esquejes de conversación, type: report }
  - { title: Consérvese veinte años, type: document }
lists:
  happenings: |
    el reventón de la manguera
    el fogonazo de magnesio
    la falsa alarma
    el golpe del coco
    el gemido de la caldera
    la granizada
    el grito del pavo real
  chores: |
    los termómetros
    las sillas plegables
    la ronda de las babosas
    las regaderas
    los farolillos
    el café
    los abanicos
    el carbón
  obstacles.times: |
    la serenata al capullo
    la conferencia sobre el abono
    la clase de acuarela
    la caza del pulgón
  obstacles.plan: |
    una planta carnívora
    un sapo residente
    una tina de estiércol
    una tubería que gotea
  obstacles.liar: |
    el Círculo de la Orquídea
    la Unión de Rosalistas
    la Liga de la Mala Hierba
    la Cofradía de las Flores
  obstacles.lineup: |
    una familia de tijeretas
    pinchos de cactus en las costuras
    alambre de jardín en el dobladillo
    una babosa en el bolsillo
  obstacles.trail: |
    polen
    turba
    harina de huesos
    matahierbas
reasons:
  debt: Un holandés le ofreció trescientas libras, justo lo que usted debe. Después le ha aclarado que se refería a la parte de las raíces.
  revenge: Le pidieron que dejara de cantar, porque alteraba al capullo. Fue hace seis años, y le faltaba el estribillo.
  love: "Le preguntó a cierta persona qué flores le gustaban, y contestó: “Ninguna corriente”. Me temo que lo decía por decir."
  wager: Hace veinte años apostó cien libras a que nadie la vería en flor. Parecía que faltaba tanto.
  blackmail: Alguien le vio matar la auténtica con brillantina y comprar esta en la estación. Lleva pagando desde entonces, y el experto lo habría notado de un vistazo.
  envy: La culpa fue de la rebeca. La noche en que milady le tejió una a la maceta, se le oyó a usted decir que las personas también pasan frío.
  prophecy: En una feria le anunciaron que su gran día llegaría con una flor negra en la mano. No tiene usted nada previsto, cielo, pero la próxima era dentro de veinte años.
  ambition: Pensaba descubrirla la semana que viene en el Amazonas, y que le pusieran su nombre. He visto el sombrero.
lines:
  suspects: |
    Solo tuvieron ocasión de hacerlo {list}. También salen en el diario: «Me enseñan a unas personas. Ninguna en flor».
  oddity: |
    Han vuelto a leer el diario, y pueden confirmar una de sus notas de campo. {speech} Debajo pone: «En Kew no tenemos nada así».
  title.times: |
    Flor de un día
  title.plan: |
    Tejado de vidrio
  title.liar: |
    Mala hierba
  title.lineup: |
    Un ejemplar exótico
  title.trail: |
    Corte y confusión
  title.finale: |
    La poda
  scene.times: |
    Del diario del experto: «Pido ver la orquídea. Me dicen que descansa. Me enseñan el platito». Eso les da un rato para averiguar cuándo pasó el verdugo por {passage}. Lady Harrowby cree que el platito dará de sí.
  scene.plan: |
    El verdugo se escondió en {building}, y en una de sus salas se hizo pasar por planta. Falta saber en cuál. «Me enseñan un plano», escribe el experto. «Luego, el dorso del plano. Prefiero el dorso».
  scene.liar: |
    «Aquí todos ocultan algo», dice el diario. «Me enseñan una pala». Al experto le mienten todos, claro, por cortesía. Pero entre los ayudantes de la vigilia hay quien les miente a ustedes, y eso es por dinero.
  scene.lineup: |
    «Oigo hablar de un ejemplar raro y vistoso, visto de noche entre el follaje», escribe el experto. «Renace mi esperanza». Era el culpable, con uno de los {outfits}. Más vale que identifiquen la variedad antes de que pida verlo.
  scene.trail: |
    Lady Harrowby había prometido esquejes, y tenía cada herramienta lista en su {parcel}. El culpable no esperó su turno. Después vaciaron las cajas para entretener al experto, cuyo diario dice: «Me enseñan cajas. Me enseñan las cajas por dentro».
  scene.finale: |
    Plantan a los sospechosos alrededor del tallo, a treinta y cinco grados, y empiezan a marchitarse. Lady Harrowby va de luto. El diario va por aquí: «Me han dejado tras un arbusto con un bollo. Creo que la orquídea es inminente».
  found.times: |
    Dieron **{answer}**, y adiós a veinte años de trabajo. El diario: «Me enseñan la maceta por debajo. Tiene un agujero. Digo que es muy bueno».
  found.plan: |
    Frotan un poco el cristal, y ven en **{answer}** un pétalo negro. A sus espaldas pasa el experto, al que llevan a ver una manguera.
  found.liar: |
    La mala hierba es **{answer}**. El soborno llegó en un sobre de semillas, que aparece en el estiércol. Las instrucciones dicen: «Consérvese a oscuras».
  found.lineup: |
    El ejemplar era **{answer}**. Sigue húmedo del invernadero, y una abeja, que también llevaba mucho esperando, no lo deja en paz.
  found.trail: |
    La savia aún no se ha secado en **{answer}**. Al menos no sufrió. El diario dice: «Otra vez la maceta. Empiezo a encontrarle algo».
  paper.plan: |
    Los invernaderos, tal como se le enseñaron al experto
  paper.start: |
    Herramientas para los esquejes
  paper.end: |
    Escrito en una etiqueta de maceta
  fact.times.at: |
    {X} fue exactamente a {time}. Yo acababa de desempañar el reloj con un helecho.
  fact.times.gap: |
    Rociaron las hojas durante {x}, y otra vez exactamente {gap} después, durante {y}.
    Cronometré un caracol. Salió con {x} y llegó con {y}: exactamente {gap}.
  fact.times.before: |
    Milady dijo “Chist, que la despiertan” cuando ocurrió {x}, y en algún momento posterior, cuando ocurrió {y}.
  fact.times.between: |
    {X} ocurrió en algún momento entre {y} y {z}. Con aquel calor, no sé cuál de estas dos cosas fue antes.
  fact.times.cover: |
    Oí al culpable chapotear por {passage} en el mismo instante en que ocurría {x}.
  fact.times.watch: |
    Vigilé {passage} desde {x} hasta {y}, por las babosas. No pasó nadie, con patas ni sin ellas.
  fact.times.glance: |
    Durante {x} desempañé un cristal y miré de frente {passage}. No pasó nadie.
  fact.rooms.next: |
    Desde {y}, el tubo de la calefacción va al {way} y entra en {x}, que es la sala siguiente.
    Desde {y}, {x} queda justo al {way}. Los pulgones cruzan a almorzar.
  fact.rooms.further: |
    Los plantones se ponen tristes al pasar desde {y} hasta {x}, que queda más al {way}.
  fact.rooms.beside: |
    Con una enredadera basta para {x} y {y}, porque comparten pared.
  fact.rooms.corner: |
    {X} hace esquina: son dos paredes exteriores que encalar.
  fact.earshot.in: |
    Yo estaba en {x}, escurriéndome la ropa.
  fact.earshot.next: |
    Yo había echado raíces en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Me entró agua por debajo de la pared. El culpable estaba en una sala contigua, con un pie en la regadera.
  fact.earshot.far: |
    Quien estuviera al lado habría hecho sombra en mis cristales. El culpable no estaba en ninguna sala contigua a la mía.
  fact.earshot.from: |
    Oí al culpable pisar un rastrillo en algún lugar más al {way} que yo.
  fact.liar.did: |
    Milady le confió {x} a {who}, con cuatro páginas de instrucciones.
    En la vigilia, {who} tuvo a su cargo {x}, casi sin respirar.
    {who} atendió {x}, marchitándose a ojos vistas.
    ¿Quién tuvo a su cuidado {x}? {who}, con guantes de jardín.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}, porque una vez le contestó mal a una begonia.
  fact.liar.before: |
    A {meal} se entraba de uno en uno, por las corrientes, y {x} llegó antes que {y}.
    {x} ya había echado raíces cuando entró {y}.
    {y} entró más tarde que {x}, y le chistaron.
    {x} ya se cocía a la mesa cuando brotó {y}.
  fact.lineup.lacks: |
    Aparté las hojas y miré bien. La figura no tenía {x}.
  fact.lineup.either: |
    Entre el vapor noté que la figura tenía {x} o {y}, si no las dos cosas.
  fact.lineup.not-both: |
    La figura no era un híbrido. Quiero decir que no tenía a la vez {x} y {y}.
  fact.lineup.like: |
    En términos botánicos, el ejemplar que vi y {x} tienen {count} en común.
  fact.hands.swap: |
    En mi caja había una tijereta, y {y} tuvo la bondad de cambiármela por la suya.
    {y} y yo soltamos las cajas para secarnos la frente, y cada cual levantó la que no era.
    Sin hablar, por no despertar al capullo, {y} y yo nos cambiamos las cajas.
    Mi caja pasó a {y}, y la suya, a mí. Polinización cruzada.
  fact.hands.end: |
    El verdugo abrió la caja que le había quedado a {x} al acabar los cambios.
  fact.shelf.swap: |
    Intercambié las cajas que había en {x} y en {y}. Milady cree en la rotación de cultivos.
    Trasplanté las cajas que había en {x} y en {y}, cada una al sitio de la otra.
    ¿Y si a las cajas que había en {x} y en {y} les convenía otra luz? Las intercambié, por si acaso.
    Para que el experto tuviera algo que mirar, intercambié las cajas que había en {x} y en {y}.
  fact.shelf.end: |
    Tras el último movimiento, el verdugo destapó la caja que había en {x}.
  fact.motive.either: |
    He escarbado un poco, y el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Pueden arrancar dos malas hierbas. El motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    Esto lo sé de buena cepa. {Motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Han brotado dos rumores: que el motivo de {x} es {motive}, y que el de {y} es {other}. Exactamente uno es cierto.
  fact.motive.before: |
    Al experto le enseñamos cómo llegaban las notas. La de {x} llegó en algún momento antes que la de {y}.
  fact.motive.next: |
    Las notas salieron en fila, como rábanos: la de {y}, justo después de la de {x}.
  fact.check.times: |
    La hoja de temperaturas del capullo marca {obstacle} a {x} y a {y}, y en ningún otro cuarto de hora.
    El diario: «Me enseñan el programa de anoche. Solo {x} y {y} cayeron durante {obstacle}. Me lo vuelven a enseñar».
  fact.check.plan: |
    El diario: «Me enseñan por el cristal {obstacle} en {x}. Ídem en {y}. En las demás salas no hay. Lo he mirado».
    El libro de plantas de milady anota {obstacle} en {x} y en {y}, y en ninguna de las otras salas.
  fact.check.liar: |
    El experto ha clasificado a los testigos. Solo {x} y {y} están en {obstacle}.
    Milady lo etiqueta todo. Según sus etiquetas, {x} y {y} son los únicos testigos que están en {obstacle}.
  fact.check.lineup: |
    El diario: «Me enseñan {outfits}. Observo que solo {x} y {y} tienen {obstacle}. Lo mejor del día».
    Catalogados para Kew como variedad con {obstacle}: {x} y {y}. Ningún otro ejemplar presenta ese rasgo.
  fact.check.trail: |
    Le han dejado mirar las herramientas, y el experto ha identificado, en latín, {obstacle} solo en {x} y en {y}.
    Análisis de suelos: presencia de {obstacle} en {x} y en {y}, y ausencia en todo lo demás.
  fact.guess.times: |
    Es solo un brote de idea, pero quizá cortaron la flor durante {obstacle}.
  fact.guess.plan: |
    Supongo que el culpable se escondió en una sala con {obstacle}. Yo escarbaría ahí.
  fact.guess.liar: |
    Me trepa una sospecha, como la hiedra: tal vez quien miente esté en {obstacle}.
  fact.guess.lineup: |
    Supongo que el verdugo llevaba algo con {obstacle}, pero no entiendo de botánica.
  fact.guess.trail: |
    ¿No tendrá restos de {obstacle} el filo fatal? Igual es el calor, que me hace hablar.
  fact.hunch.times: |
    Cada cosa tiene su temporada, cielo. Alguien a quien mueve {motive} no corta una orquídea durante {obstacle}.
  fact.hunch.plan: |
    Hay plantas que no se llevan bien. Un culpable con raíces en {motive} jamás se esconde en una sala con {obstacle}.
  fact.hunch.liar: |
    Un soborno pide buena tierra. Un culpable cuyo motivo es {motive} no lo siembra en nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Conozco las especies. La que tiene como motivo {motive} nunca lleva nada con {obstacle}.
  fact.hunch.trail: |
    Lo sabe cualquier jardinero: si el motivo es {motive}, no se usa un filo con restos de {obstacle}.
