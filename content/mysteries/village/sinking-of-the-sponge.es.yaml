title: El hundimiento del bizcocho
deed: el sabotaje
opening: El pastel del Jubileo era una maqueta de la iglesia, y a la señorita Quill le llevó cinco semanas. Ayer por la tarde alguien le metió mano. El juez, el señor Fothergill, ha probado un bocado del campanario y yace sobre una mesa, sin dejar de poner notas.
meanwhile: El juez de los pasteles ya se incorpora, y ha tomado un poco de agua. Le ha puesto al agua un cuatro.
means: [el salero, el tarro de mostaza, la jeringa de repostería, el molinillo de pimienta, el rociador de plantas, la aceitera]
summing_up: |
  El señor Fothergill pincha a {innocent}, y el palillo sale limpio. Pincha por error a un ayudante, y rezuma un chisme. «{secret}» «Un cuatro», dice el juez. «Empalaga».
  La señora Banerjee tamiza lo que queda. «{cleared}» «Un siete», dice el juez. «Seco, pero no se desmiga».
  El carrito avanza chirriando. El juez acerca el palillo, y **{who}** se hunde por el centro.
  Al culpable le sale todo de golpe, y con grumos. «{confession}»
  «Un tres», dice el señor Fothergill. «Había que sacarlo mucho antes. ¿Y ese regusto? ¿No será {motive}?». La señora Banerjee da la receta. «{reason}» El juez sube a cinco, por la originalidad. El culpable, con el orgullo herido, pregunta qué hace falta para un seis. La señorita Quill interrumpe con su último feligrés de mazapán, al que por fin ha entendido. «{other}» El señor Fothergill le muerde la cabeza, y se reserva la nota.
  La señorita Quill levanta entonces el tejado, y la nave está intacta. Da para doscientas personas. Con ayuda de {A} y de {B}, el juez se incorpora y prueba un banco. Mastica largo rato. Le rueda una lágrima hasta la oreja.
  «Un diez», dice el señor Fothergill. A la señorita Quill la hemos tendido en la mesa.
terms:
  passage: la rampa de los pasteles
  meal: la merienda de los reposteros
  parcel: lata de pastel
  parcels: latas de pastel
  building: la vieja tahona
rooms:
  - { name: el almacén de harina, label: Harina }
  - { name: la sala del horno, label: Horno }
  - { name: el cuarto de la levadura, label: Levadura }
  - { name: el taller de glaseado, label: Glaseado }
  - { name: la tienda, label: Tienda }
  - { name: el lavadero, label: Lavadero }
  - { name: la despensa, label: Despensa }
  - { name: la sala de los bollos, label: Bollos }
  - { name: la oficina, label: Oficina }
statements:
  - { title: Presentado a puntuación, type: document }
  - { title: A la cabecera del señor Fothergill, type: transcript }
  - { title: Anotado alrededor de una blonda, type: note }
  - { title: El chat de reposteros se desborda, type: chat }
  - { title: Tamizado por la señorita Quill, type: report }
  - { title: "Especialidades del día, amargas", type: chalkboard }
  - { title: Llamadas a urgencias reposteras, type: log }
  - { title: Dicho con la boca llena, type: transcript }
  - { title: Escrito con manga pastelera, type: note }
  - { title: "Un cuatro: algo seco", type: document }
  - { title: Migajas de testimonio, type: report }
  - { title: Apuntalando la nave de mazapán, type: transcript }
lists:
  happenings: |
    la explosión del merengue
    el ataque de las avispas
    la disputa de los bollos
    el desastre del flan
    la alarma de humo
    el arrebato de la batidora
    el vendaval de servilletas
  chores: |
    el obispo de mazapán
    las vidrieras de caramelo
    el tejado de barquillo
    la verja de regaliz
    las lápidas de galleta
    el césped de coco
    la pila de turrón
    las campanas de chocolate
  obstacles.times: |
    la clase de manga pastelera
    la inspección de migas
    la conferencia sobre la manteca
    el rebañado de cuencos
  obstacles.plan: |
    una masa madre viva
    una tira atrapamoscas
    una plaga de gorgojos
    un pastel de la posguerra
  obstacles.liar: |
    el Movimiento Antipasas
    el Círculo de la Margarina
    la Resistencia de la Nata
    la Hermandad del Flan de Sobre
  obstacles.lineup: |
    migas por dentro del cuello
    un forro de papel de horno
    mazapán en la cremallera
    relleno de bizcocho
  obstacles.trail: |
    melaza
    colorante
    clara de huevo
    crema de limón
reasons:
  revenge: La señorita Quill modeló en mazapán a toda la parroquia. Usted vio cuántas papadas le puso.
  love: La señorita Quill dijo que, si ganaba, se iría a hornear a París. Pudo usted pedirle que se quedara. Esto le pareció más fácil.
  promised-favour: La señora Fothergill le hizo prometer que apartaría a su marido del dulce, como fuera. El cardiólogo ya ha escrito para dar las gracias.
  bet: En cuarenta años de juez, el señor Fothergill jamás había cambiado de cara. La apuesta se pagaba a libra por músculo.
  envy: El pastel de la señorita Quill tenía arbotantes. El suyo, con la misma receta, lo trasladaron a la sección de cerámica.
  exhaustion: Lleva cinco semanas oyendo batir a la señorita Quill a través de la pared del dormitorio. Y dijo que, si esto salía bien, haría la catedral.
  house-prices: La maqueta era fiel hasta el último detalle, incluida la grieta que va del campanario a su casa. E iba a salir en televisión.
  family-feud: Su familia y los Quill se disputan el primer banco desde hace generaciones. Usted miró por la ventanita, y los había puesto a todos detrás de una columna.
lines:
  suspects: |
    En la categoría 9, Sabotaje, concursan {list}. Solo una pieza es auténtica, y al señor Fothergill no le gusta el aspecto de ninguna.
  oddity: |
    Al señor Fothergill le está pasando la vida por delante, con trozos de vidas ajenas. {speech} El juez le pone un dos.
    La señorita Quill nos observó a todos para hacer sus feligreses de mazapán, y hay una cosa que no supo modelar. {speech}
  title.times: |
    Tiempo de cocción
  title.plan: |
    Dejar reposar a oscuras
  title.liar: |
    Edulcorante artificial
  title.lineup: |
    Puntos por presentación
  title.trail: |
    El ingrediente secreto
  title.finale: |
    Se descubre el pastel
  scene.times: |
    La señorita Quill dice que salvaría el campanario si supiera cuánto hace que lo adulteraron. El saboteador tuvo que subir por {passage}. Desde su mesa, el señor Fothergill les pone a ustedes un tres en posibilidades, y los encuentra algo crudos.
  scene.plan: |
    Las migas del campanario llevan hasta {building}, donde el saboteador se dejó enfriar en una de las salas. La señorita Quill, que hornea cuando sufre, ha hecho el plano en galleta. El señor Fothergill le pone un ocho. Decidan qué sala fue antes de que se coma el plano.
  scene.liar: |
    Han untado a un ayudante de la señorita Quill para que mienta sobre lo de ayer. El señor Fothergill ha pedido que le lean las declaraciones, y nota algo artificial. Un cinco, y sobra relleno.
  scene.lineup: |
    Se vio a alguien con uno de los {outfits} alzarse sobre el cementerio; a escala, medía treinta metros. El señor Fothergill se apoya en un codo para puntuar la presentación, y necesita saber de qué concursante se trata.
  scene.trail: |
    La señorita Quill trajo unas cuantas cosas para reparaciones urgentes, cada una en una {parcel}. Se mezclaron, y el saboteador abrió una. Le preguntan al señor Fothergill a qué sabía. Solo acierta a susurrar: «Un cero».
  scene.finale: |
    Los sospechosos se colocan a lo largo de la mesa del jurado, bien espaciados, cada cual sobre su servilleta. Al señor Fothergill lo pasan por delante en el carrito del té. Quisiera pincharlos, a ver cuál sale limpio.
  found.times: |
    La suerte del campanario quedó echada cuando daban **{answer}**. El señor Fothergill les pone a ustedes un seis en cara: algo subida por los bordes.
  found.plan: |
    Fue **{answer}**. El saboteador dejó allí una veleta de azúcar, tan lamida que ya no señala a ninguna parte.
  found.liar: |
    El ingrediente artificial es **{answer}**. La señora Banerjee lo anota en letra muy pequeña y al final, como es costumbre.
  found.lineup: |
    **{Answer}** tiene crema hasta el codo, y una gárgola pegada al trasero. Desde la otra punta de la carpa, el señor Fothergill levanta un dos.
  found.trail: |
    Fue **{answer}**. La señora Banerjee repasa todos sus recetarios, y solo uno recomienda tal cosa para el bizcocho. Es de cuando el racionamiento.
  paper.plan: |
    La tahona, en galleta
  paper.start: |
    El botiquín de la señorita Quill
  paper.end: |
    Una tapa mal puesta
  fact.times.at: |
    Durante {x} yo no le quitaba ojo al reloj del horno, y marcaba {time}.
  fact.times.gap: |
    Mis magdalenas entraron con {x} y salieron con {y}, y llevan exactamente {gap}.
    Batí claras desde {x} hasta {y}. Fue cosa de {gap}, ni más ni menos: lo sabe mi brazo.
  fact.times.before: |
    {X} fue en algún momento antes que {y}. Lo sé por lo cuajada que estaba mi gelatina.
  fact.times.between: |
    {X} fue el relleno, en algún momento entre {y} y {z}. No sé cuál de estas dos cosas fue antes.
  fact.times.cover: |
    Justo durante {x} oí al saboteador en {passage}. Yo tenía las manos en la masa.
  fact.times.watch: |
    Abaniqué un pudin junto a {passage} desde {x} hasta que acabó {y}, y no pasó nadie.
  fact.times.glance: |
    Durante {x} yo miraba {passage}, con una bandeja por llevar. No pasó nadie.
  fact.rooms.next: |
    Deslizamos la nave desde {y} hasta {x}, que queda justo al {way}.
    Desde {y}, una sala hacia el {way} y estás en {x}. Lo he hecho con bandejas ardiendo.
  fact.rooms.further: |
    {X} está más al {way} que {y}. Lo aprendí en mi infancia, siguiendo las rosquillas.
  fact.rooms.beside: |
    Das un portazo en {x} y se hunde un suflé en {y}. Comparten pared.
  fact.rooms.corner: |
    {X} hace esquina. Dos paredes exteriores: ideal para el hojaldre.
  fact.earshot.in: |
    Yo estaba en {x}, a solas con un buñuelo. Prefiero no dar detalles.
  fact.earshot.next: |
    Yo engrasaba un molde en la sala justo al {way} de {who}.
  fact.earshot.near: |
    El saboteador estaba justo al otro lado de mi pared, masticando un pináculo.
  fact.earshot.far: |
    El saboteador no estaba pared con pared conmigo. Esos tabiques son de oblea.
  fact.earshot.from: |
    Oí al saboteador chuparse los dedos, en algún lugar más al {way} que yo.
  fact.liar.did: |
    {who} tuvo a su cargo {x}, y se comió los recortes.
    La señorita Quill le confió {x} a {who}, previa entrevista.
    A {who} le tocó atender {x}. Con pinzas.
    Pregunten a {who}, que hizo {x} y aún se pega a todo.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}. Con esas manos tan calientes, ni hablar.
  fact.liar.before: |
    {x} ya untaba una tostada cuando {y} llegó a {meal}.
    {y} llegó más tarde que {x}, y le tocó una porción más fina.
    Al olor del horno, {x} acudió antes que {y}.
    Se añade a {x} y, en algún momento posterior, a {y}. Así llegaron.
  fact.lineup.lacks: |
    Después de tanto glaseado me fijo en los detalles, y no tenía {x}.
  fact.lineup.either: |
    Tenía {x} o {y}, o quizá las dos cosas. Yo iba con la cara llena de harina.
  fact.lineup.not-both: |
    El disfraz del saboteador no tenía a la vez {x} y {y}. Habría empalagado.
  fact.lineup.like: |
    Ingrediente por ingrediente, el disfraz del culpable tiene {count} en común con {x}.
  fact.hands.swap: |
    {y} y yo intercambiamos las {parcels}. Cada cual esperaba que la otra trajera galletas.
    {y} y yo teníamos mantequilla en los dedos. Cada cual atrapó al vuelo la {parcel} ajena.
    ¿Que si intercambié mi {parcel} con {y}? Sí, por lamer la cuchara.
    Mi lata pasó a {y}, y la suya, a mí. Sin destaparlas.
  fact.hands.end: |
    Tras el último cambio, {x} dejó su {parcel} a enfriar, y el saboteador la abrió.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}. Es costumbre, para que se doren por igual.
    Las hormigas rondaban {x}, así que cambié su lata por la que había en {y}, y viceversa.
    Se toman las latas que hay en {x} y en {y} y se intercambian con suavidad. Así lo hice.
    La señorita Quill me hizo intercambiar lo que había en {x} y en {y}. Ojo con la torre, decía.
  fact.shelf.end: |
    Acabado el trajín, el saboteador abrió la {parcel} que había en {x}. Hay glaseado en el borde.
  fact.motive.either: |
    Se corte por donde se corte, el motivo de {who} es {x} o, si no, {y}.
  fact.motive.neither: |
    Llevamos años batiendo nata a la par, y el motivo de {who} no es {x}, ni tampoco {y}.
  fact.motive.one-of: |
    Salió mientras lavábamos los moldes: {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    A {x} le mueve {motive}, o a {y} le mueve {other}. Una cosa es cierta, y la otra, falsa como la margarina.
  fact.motive.before: |
    La nota de {x} llegó en algún momento antes que la de {y}. Tenía la mermelada más seca.
  fact.motive.next: |
    La nota de {y} llegó justo después de la de {x}. Como los huevos, de una en una.
  fact.check.times: |
    Según el reloj del horno de la señorita Quill, {obstacle} abarcó {x} y {y}, y ningún otro cuarto de hora.
    {Obstacle} duró desde justo antes de {x} hasta justo después de {y}. El señor Fothergill anota: «Pasado de horno».
  fact.check.plan: |
    Acta de sanidad: hay {obstacle} en {x} y en {y}, y en ningún otro sitio. Un dos.
    Solo dos salas pierden un punto por tener {obstacle}: {x} y {y}. En las demás no hay.
  fact.check.liar: |
    Cada concursante declara sus ingredientes. De los testigos, solo {x} y {y} están en {obstacle}.
    Al tamizar a los testigos, solo quedan dos que estén en {obstacle}: {x} y {y}.
  fact.check.lineup: |
    De la ficha del juez: «{X} y {y} tienen {obstacle}. Los demás, no. Empalagan».
    Se pincharon todos los {outfits} con un palillo. Solo {x} y {y} resultaron tener {obstacle}.
  fact.check.trail: |
    Aviso de alérgenos: {x} y {y} contienen trazas de {obstacle}. Lo demás, no.
    El señor Fothergill huele {obstacle} solo en {x} y en {y}. El laboratorio lo confirma, y saca un siete.
  fact.guess.times: |
    Es una idea a medio cocer, pero ¿no sabotearían el pastel durante {obstacle}?
  fact.guess.plan: |
    A ojo, como la harina: creo que el saboteador se escondió en una sala con {obstacle}.
  fact.guess.liar: |
    ¿A quién han untado? A alguien que está en {obstacle}, digo yo.
  fact.guess.lineup: |
    Yo solo he probado el pastel, pero me da que el disfraz tenía {obstacle}.
  fact.guess.trail: |
    Por adivinar, como el peso del pastel, diría que lo que se usó tiene {obstacle}.
  fact.hunch.times: |
    El sabotaje tiene su punto. Con {motive} al fuego, nadie tocaría ese pastel durante {obstacle}.
  fact.hunch.plan: |
    Un saboteador al que mueve {motive} nunca se va a reposar a una sala con {obstacle}.
  fact.hunch.liar: |
    Hay mezclas que se cortan. Alguien a quien mueve {motive} no unta a nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Ningún hundepasteles cuyo motivo sea {motive} se pone un disfraz con {obstacle}. Eso no liga.
  fact.hunch.trail: |
    Si el motivo es {motive}, jamás se usa un utensilio con restos de {obstacle}. No viene en la receta.
