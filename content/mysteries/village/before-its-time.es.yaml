title: Antes de tiempo
deed: el desentierro
opening: La cápsula del tiempo de la escuela debía pasar un siglo bajo el prado. La desenterraron ayer por la tarde, a la semana. Impresiona lo poco que ha cambiado todo, salvo el sándwich. El profesor Wintle, de la universidad, ha acordonado el hoyo y pide que los aficionados no estorben.
meanwhile: El profesor ha examinado la cápsula del tiempo. Dice que revela mucho sobre el martes pasado.
means: [la pala, la azada, el cucharón, la pala del carbón, el cubo de playa, la horca de jardín]
summing_up: |
  La señora Banerjee tiene una teoría sin vikingos. «{findings}» La bibliotecaria ofrece luego un trato: todos escribirán algo para la cápsula, y el culpable podrá confesar sin que nadie lo lea en cien años. Enterrada la cápsula, les toca a {A} y a {B} apisonar la tierra.
  A los cuatro minutos, el profesor Wintle descubre un túmulo.
  «¡Un tesoro!», grita. «¡Con inscripciones! Esta es un conjuro de fertilidad. {secret} Esta será una maldición. {other} Y aquí, las últimas palabras de un caudillo. {confession} Tenemos hasta el nombre, que yo pronunciaría **{who}**».
  Una silla de párvulos vuelca despacio hacia atrás.
  «Jamás sabremos por qué lo hizo», suspira el profesor. «El motivo fue {motive}», dice la señora Banerjee, y se dirige a un par de pies. «{reason}»
  Entierran la cápsula por tercera vez, sin el sándwich. El profesor se lo ha llevado a la universidad, donde dicen que ya reacciona a la luz.

terms:
  passage: la senda botánica
  meal: la merienda escolar
  parcel: caja de embalaje
  parcels: cajas de embalaje
  building: el museo del pueblo

rooms:
  - { name: la sala de los fósiles, label: Fósiles }
  - { name: la sala romana, label: Romanos }
  - { name: el gabinete de monedas, label: Monedas }
  - { name: la galería de los arados, label: Arados }
  - { name: la sala de los mapas, label: Mapas }
  - { name: la cocina victoriana, label: Cocina }
  - { name: la galería de las botellas, label: Botellas }
  - { name: el archivo, label: Archivo }
  - { name: la sala de las muñecas, label: Muñecas }

statements:
  - { title: Para abrir dentro de cien años, type: document }
  - { title: Tradición oral de los lugareños, type: report }
  - { title: Notas de campo del profesor Wintle, type: note }
  - { title: Copiado de la pizarra de clase, type: chalkboard }
  - { title: "Diario de excavación, día uno", type: log }
  - { title: A prudente distancia del sándwich, type: transcript }
  - { title: Audios a la salida de la escuela, type: chat }
  - { title: La señora Banerjee da la palabra, type: transcript }
  - { title: "Fuentes primarias, casi nuevas", type: document }
  - { title: Fragmentos de un cuaderno escolar, type: note }
  - { title: Desenterrado por simples aficionados, type: report }
  - { title: Por encima del cordón del hoyo, type: transcript }
lists:
  happenings: |
    el solo de flauta
    la erupción del volcán de cartón
    la búsqueda de la cobaya
    el simulacro de incendio
    el despegue del cohete de agua
    el batacazo del caballete
    el susto del diente de leche
  chores: |
    la placa
    la lista de clase
    los objetos perdidos
    las estrellas doradas
    las sillitas
    el estandarte
    los germinados
    la leche
  obstacles.times: |
    el concurso de ortografía
    la función histórica
    la clase de tallar sílex
    la junta escolar
  obstacles.plan: |
    un labriego de cera
    una calavera
    una vitrina de polillas
    un gato momificado
  obstacles.liar: |
    la Sociedad de Anticuarios
    la Asociación de Antiguos Alumnos
    el Club de Zahoríes
    la Comisión de la Posteridad
  obstacles.lineup: |
    arenilla de excavación en el forro
    una capa interior de papel maché
    un broche como de la Edad del Bronce
    un forro de piel de mamut
  obstacles.trail: |
    pintura de dedos
    escayola
    natillas
    engrudo

reasons:
  revenge: En la foto del pueblo le recortaron todo menos un codo. Usted cavó para hacerle lo mismo a quien la recortó.
  love: Metió una carta de amor, pensando que cien años era el margen que necesitaba. Pero el jueves le sonrieron, y quiso recuperarla para echarla al correo.
  promised-favour: Una niña de segundo donó su conejo a la posteridad, y desde entonces no duerme. Es de trapo, pero usted le dio su palabra.
  bet: Apostó cien libras a que viviría para ver abierta la cápsula. Hay que reconocer que estuvo bien pensado.
  envy: Los niños escribieron sobre “La persona que más admiro”, y su vecino salió en cuatro redacciones. Usted tenía que saber si al menos aparecía.
  exhaustion: Ayudó a cerrar la cápsula tras dieciséis horas de faena, y se le cayó dentro la llave de casa. Lleva una semana durmiendo en el porche.
  house-prices: En el mapa que hicieron los de cuarto, su casa figura como “Encantada, huele raro”. Algún día, eso habría salido en una tasación.
  family-feud: Sus primos metieron su versión de quién rompió la salsera. Iban a tener la última palabra con un siglo de ventaja.

lines:
  suspects: |
    Descartados los romanos, al profesor Wintle le toca buscar a quien cavó entre los vivos: {list}.
  oddity: |
    El profesor Wintle ha estado observando a los nativos, y anota esta costumbre. {speech} El profesor cree que es para que vuelva el sol.
    He aquí algo que los niños no pusieron en su mural, Nuestro pueblo hoy. {speech}
  title.times: |
    La datación
  title.plan: |
    Se ruega no tocar
  title.liar: |
    Fuentes dudosas
  title.lineup: |
    Traje de época
  title.trail: |
    La edad de las herramientas
  title.finale: |
    El juicio de la historia
  scene.times: |
    El profesor Wintle ha fechado el hoyo en el día de ayer, con un margen de cuatro siglos. La señora Banerjee cree que se puede afinar. Quien cavó vino por {passage} mientras la escuela montaba su puesto, y ella propone el método poco científico de preguntar.
  scene.plan: |
    Quien cavó se escondió en {building}, entre los demás hallazgos. La conservadora quiere saber en qué sala, para ponerle un letrero. El profesor Wintle ha traído un pincelito, y está disfrutando mucho con el felpudo.
  scene.liar: |
    El profesor Wintle ha recogido la tradición oral de quienes ayer ayudaron a la escuela. Atribuye las contradicciones al paso de las generaciones. La señora Banerjee las atribuye a que han sobornado a alguien.
  scene.lineup: |
    Quien se inclinó sobre el hoyo llevaba uno de los {outfits} del carnaval. El profesor Wintle dice que era un dios de la fertilidad, y ya ha mandado un artículo. Quisiéramos saber qué {garment} descolgó el dios del perchero.
  scene.trail: |
    Los útiles con que los niños enterraron la cápsula se guardaban para la posteridad, cada uno en su {parcel}. El culpable sacó uno para desenterrarla. El profesor Wintle sostiene que fue un asta de reno, y pide que no lo molesten.
  scene.finale: |
    Los sospechosos se sientan en torno al hoyo, en sillas de párvulos. El profesor Wintle habla una hora, y concluye que fueron los vikingos. La señora Banerjee le da las gracias, aparta el sándwich a sotavento y pregunta si hay otras teorías.
  found.times: |
    Eran **{answer}** cuando llegó el futuro. Lo esperábamos con mochilas cohete. El profesor, entretanto, le está haciendo el carbono catorce al sándwich, y parece feliz.
  found.plan: |
    En **{answer}** hay tierra fresca y un dibujo infantil de un auto volador. A sus espaldas, el profesor anuncia que ha llegado al otro borde del felpudo.
  found.liar: |
    Quien reescribió la historia fue **{answer}**. El profesor ya ha citado dos veces la versión falsa, que pasa a ser la dominante.
  found.lineup: |
    El dios vestía **{answer}** y, a juzgar por las rodillas, cavaba a cuatro patas. Por un puño todavía va saliendo una lombriz.
  found.trail: |
    Fue **{answer}**, que coincide con las marcas del barro. La etiqueta del museo dice «Objeto ritual, uso desconocido», y así lo dejamos.
  paper.plan: |
    Guía del museo, diez peniques
  paper.start: |
    Catálogo del tesoro
  paper.end: |
    Indicios de expolio
  fact.times.at: |
    Llevo un diario, para la posteridad. Ahí consta {x} a {time}.
  fact.times.gap: |
    Desde {x} hasta {y} pasó exactamente {gap}. El profesor le ha puesto su apellido a esa era.
    Me pegué a una pirámide de cartón durante {x}, y me rescataron durante {y}, exactamente {gap} después.
  fact.times.before: |
    {X} pertenece a un periodo más antiguo que {y}. Cuánto más, lo discuten los expertos.
  fact.times.between: |
    En la línea del tiempo, {x} va en algún punto entre {y} y {z}, sea cual sea lo más antiguo.
  fact.times.cover: |
    Entreví al culpable en {passage} justo durante {x}. Soy una fuente primaria.
  fact.times.watch: |
    Estuve recogiendo hojas en {passage} desde {x} hasta que acabó {y}, y no pasó nadie.
  fact.times.glance: |
    Mientras duró {x}, {passage} estuvo deshabitada. La tenía delante de los ojos.
  fact.rooms.next: |
    La excursión escolar siempre pasa desde {y} hasta {x}, justo al {way}, de la manita.
    Si excavas la pared {way} desde {y}, descubres {x}.
  fact.rooms.further: |
    {X} está más al {way} que {y}. Es la pregunta seis del cuadernillo.
  fact.rooms.beside: |
    {X} y {y} comparten pared. Es lo más antiguo del museo.
  fact.rooms.corner: |
    {X} hace esquina. El profesor cree que tiene que ver con el solsticio.
  fact.earshot.in: |
    Yo estaba en {x}, tan inmóvil que empecé a criar polvo.
  fact.earshot.next: |
    Yo leía los cartelitos en la sala justo al {way} de {who}.
  fact.earshot.near: |
    A una sola pared de mí, el culpable hojeaba las cartas de los niños.
  fact.earshot.far: |
    El culpable no estaba en ninguna sala pegada a la mía. Aquello era una tumba.
  fact.earshot.from: |
    Oí al culpable sacudirse el barro en algún lugar más al {way} que yo.
  fact.liar.did: |
    {who} tuvo a su cargo {x}. Algún día entrará en el examen.
    La maestra puso a {who} a cuidar {x}, con insignia y todo.
    En aquella época, {who} gobernaba {x}.
    ¿{X}? Obra de {who}, no de los vikingos.
  fact.liar.did-not: |
    Que {who} tuviera a su cargo {x} es un mito, y bastante reciente.
  fact.liar.before: |
    {x} se asentó en {meal} antes que {y}. Se ve en los estratos de abrigos.
    {y} entró en algún momento después de {x}, y tuvo que explicarlo ante toda la clase.
    En {meal}, la llegada de {x} es anterior a la de {y}.
    Cuando llegó {y}, {x} ya era población autóctona.
  fact.lineup.lacks: |
    Dios o no, aquello no tenía {x}.
  fact.lineup.either: |
    Mi testimonio es fragmentario. Tenía {x} o {y}, o quizá las dos cosas.
  fact.lineup.not-both: |
    La figura del hoyo no tenía a la vez {x} y {y}. Según el profesor, son de dinastías distintas.
  fact.lineup.like: |
    Los de tercero han hecho un mural. El disfraz tiene {count} en común con {x}.
  fact.hands.swap: |
    {y} y yo intercambiamos las {parcels}. El profesor lo llama ruta comercial.
    La maestra dijo que a cambiar con el compañero, y cambié con {y}. No iba por nosotros.
    Troqué mi {parcel} por la de {y}, como en el Neolítico.
    En tiempos remotos, ayer, {y} y yo intercambiamos las {parcels}.
  fact.hands.end: |
    La {parcel} que expolió el culpable era la que tenía {x} tras el último cambio.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}. Dicen que he destruido el contexto.
    Las que había en {x} y en {y} se cambiaron el sitio. No fue un glaciar, fui yo.
    Una gran migración: llevé hasta {y} la que había en {x}, y viceversa.
    Fui yo, señorita: intercambié lo que había en {x} y en {y}.
  fact.shelf.end: |
    Cuando todos los movimientos eran ya historia, el culpable profanó la {parcel} que había en {x}.
  fact.motive.either: |
    No hay que excavar mucho: el motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    Por una vez el profesor desentierra algo cierto: el motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    Las redacciones de los niños lo dejan claro: {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Una escuela sostiene que lo de {x} es {motive}; otra, que lo de {y} es {other}. Acierta exactamente una.
  fact.motive.before: |
    La nota de {x} es un manuscrito más antiguo que la de {y}, que llegó en algún momento posterior.
  fact.motive.next: |
    Justo después de la nota de {x} llegó la de {y}. El profesor ha registrado los estratos.
  fact.check.times: |
    Datación confirmada: {obstacle} abarca {x} y {y}, y ningún otro cuarto de hora.
    En el mural de cuarto, ya corregido, {obstacle} va desde justo antes de {x} hasta justo después de {y}.
  fact.check.plan: |
    Cuadernillo del museo: ¿qué salas tienen {obstacle}? Solución: solo {x} y {y}.
    El museo expone {obstacle} en {x} y en {y}. En las demás salas no hay, a falta de subvención.
  fact.check.liar: |
    Entre los testigos, {obstacle} solo cuenta con {x} y con {y}. El profesor lo llama tribu.
    Una lista de la cápsula, aún vigente, sitúa en {obstacle} a {x} y a {y}, y a ningún otro testigo.
  fact.check.lineup: |
    La lámina 3 del profesor muestra todos los {outfits} con {obstacle}: solo {x} y {y}.
    {X} y {y} tienen {obstacle}, y los demás no. El profesor sospecha que es una casta sacerdotal.
  fact.check.trail: |
    El laboratorio de la universidad halla sedimentos de {obstacle} en {x} y en {y}, y en ninguna otra pieza.
    Solo dos hallazgos presentan un estrato de {obstacle}: {x} y {y}. Periodo Martes Tardío.
  fact.guess.times: |
    Sin ser de la universidad, yo aventuraría que el hoyo se cavó durante {obstacle}.
  fact.guess.plan: |
    Mi teoría es que quien cavó se refugió en una sala con {obstacle}. Como el profesor, no tengo pruebas.
  fact.guess.liar: |
    Que se ría la posteridad, pero me huelo que sobornaron a alguien que está en {obstacle}.
  fact.guess.lineup: |
    En mi reconstrucción artística, el disfraz tiene {obstacle}. Es todo conjetura.
  fact.guess.trail: |
    No he estudiado, así que contesto a ojo: cavaron con algo que tiene restos de {obstacle}.
  fact.hunch.times: |
    En toda la historia escrita, nadie a quien moviera {motive} ha cavado durante {obstacle}.
  fact.hunch.plan: |
    El profesor supone; yo sé. Un excavador cuyo motivo es {motive} no se esconde en una sala con {obstacle}.
  fact.hunch.liar: |
    Si el motivo para reescribir la historia es {motive}, nunca se paga a nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Ni en cien años verán a alguien a quien mueva {motive} ponerse un disfraz que tenga {obstacle}.
  fact.hunch.trail: |
    Si la herramienta tiene restos de {obstacle}, el motivo no fue {motive}. Archívenlo en No Ficción.
