title: Un bigote para la duquesa
deed: el ultraje
opening: El retrato de la primera duquesa debía descubrirse hoy ante un ministro. Así se hizo. Por la noche le había salido bigote, y le favorece. La familia quiere un culpable. El señor Fawn, crítico de arte, quiere montarle al culpable una exposición.
meanwhile: El ministro ha vuelto a mirar a la duquesa. Cree que fueron juntos al colegio.
means: [el cepillo de botas, el corcho quemado, el marcador, el lápiz de cejas, el pincel de repostería, la pluma de ganso]
summing_up: |
  Alguien tose, y se lanzan. Cuando se posa el polvo, {innocent} lleva la corona, y el sargento Budd ha detenido al señor Fawn.
  El sargento lee los cargos, ya que los traía escritos. «{findings}» El señor Fawn dice que qué más quisiera él. Budd prueba con la otra hoja. «{secret}»
  «Eso puede esperar, Albert», dice Miss Quince. «{cleared} A ver, ¿han firmado todos en el libro de visitas?».
  Miss Quince lo sostiene junto a la duquesa. Donde ha firmado **{who}** hay una rúbrica, y es el bigote, pelo por pelo. Quien lo pintó dice unas palabras. «{confession}»
  El señor Fawn, con el sargento a rastras, suplica saber cuál fue la inspiración. Miss Quince responde que fue {motive}. «{reason}» Le preguntan si la obra tiene una segunda lectura, y Miss Quince la da. «{other}» El señor Fawn lo había notado enseguida.
  Un señor de la National Gallery retira entonces el bigote, y encuentra debajo otro más antiguo. El señor Fawn retrocede cuanto le permiten las esposas.
  «Prefiero la primera época», dice.
terms:
  passage: la escalinata de la galería
  meal: la cena de los artistas
  parcel: caja de pinturas
  parcels: cajas de pinturas
  building: el pabellón del pintor
rooms:
  - { name: la sala de dibujo, label: Dibujo }
  - { name: el almacén de marcos, label: Marcos }
  - { name: el cuarto del horno, label: Horno }
  - { name: el cuarto oscuro, label: Cuarto oscuro }
  - { name: la sala de yesos, label: Yesos }
  - { name: el almacén de lienzos, label: Lienzos }
  - { name: el taller de grabado, label: Grabado }
  - { name: el camerino, label: Camerino }
  - { name: el cuarto de las rabietas, label: Rabietas }
statements:
  - { title: Bajo la mirada de la duquesa, type: transcript }
  - { title: Del cuaderno del señor Fawn, type: note }
  - { title: Hallado detrás del marco, type: document }
  - { title: Informe para el ministro, type: report }
  - { title: Dicho aguantando la risa, type: transcript }
  - { title: Prendido en un caballete, type: note }
  - { title: Testigos tomados del natural, type: report }
  - { title: Con firma en la esquina inferior, type: document }
  - { title: Cuando el crítico tomó aire, type: transcript }
  - { title: Versiones sin barnizar, type: report }
  - { title: Murmullos tras el lienzo, type: transcript }
  - { title: "Auténtico, según el señor Fawn", type: document }
lists:
  happenings: |
    el estrépito del caballete
    la rabieta del escultor
    el estornudo de la modelo
    la carcajada del ministro
    la canción del cubista
    el fuego en la boina
    el batacazo de la Venus
  chores: |
    el cordón de la cortina
    los catálogos
    las sillas doradas
    la escalera de mano
    el sombrero del ministro
    el jerez tibio
    los pases de prensa
    las hojas de parra
  obstacles.times: |
    la clase de apuntes
    la conferencia sobre Rubens
    el cuadro viviente
    la discusión sobre el Arte
  obstacles.plan: |
    un desnudo enorme
    un maniquí
    un bodegón pasado
    una claraboya
  obstacles.liar: |
    el Círculo de Acuarelistas
    el Grupo Futurista
    la Liga del Buen Afeitado
    el Jurado del Salón
  obstacles.lineup: |
    un alambre para aguantar la pose
    un forro de lienzo que raspa
    una alcayata dentro del cuello
    alfileres que olvidó un pintor
  obstacles.trail: |
    aguarrás
    pan de oro
    pintura amarilla
    arcilla
reasons:
  debt: Un fabricante de crecepelo se ofreció a pagarle todas las facturas. Usted ya le había mandado el Antes.
  revenge: Una vez la familia mandó borrar su cara de un retrato de grupo y poner un jarrón. Todos elogiaron el parecido.
  love: La persona que usted adora se pasa las horas mirando a la duquesa. Como no podía ganarle, quiso igualar la partida.
  wager: Un ministro elogia cualquier cosa que salga de detrás de una cortinita. Este le vio un rostro noble y franco, así que alguien le debe a usted diez libras.
  blackmail: La duquesa tiene exactamente el labio superior de usted. Taparlo salía mucho más barato que una libra semanal, y además deja en buen lugar a su abuela.
  envy: Doscientos años, y ni una línea en la cara. Pues ya tiene dos.
  prophecy: Leyó usted las hojas del té ante todo el pueblo, y anunció un cambio en una gran dama. Seis meses, y nada. La gente empezaba a irse con una que echa las cartas.
  ambition: La Real Academia le ha rechazado cinco cuadros. La duquesa se expone allí en mayo, y tres centímetros son suyos.
lines:
  suspects: |
    Ese bigote lo pintó una de estas personas: {list}. El señor Fawn va llamando «maestro» a todo el mundo, por si acaso.
  oddity: |
    La vida, dice el señor Fawn, está imitando al arte por toda la casa. {speech} Al señor Fawn le parece poco original.
    Le dan la espalda a la duquesa para descansar, y no hay manera. {speech} Al volverse, les parece que la duquesa tuerce el gesto, pero es el bigote.
  title.times: |
    Nocturno con mostacho
  scene.times: |
    «Hay que saber a qué época pertenece», dice el señor Fawn. Por el rizo, lo sitúa después de la cena y bastante antes del desayuno. Para la biografía necesita el cuarto de hora en que el genio pasó por {passage}.
  found.times: |
    El bigote tiene fecha: **{answer}**. El resto de la duquesa llevó tres años, y Miss Quince sabe muy bien qué parte mira la gente.
  title.plan: |
    Interior con figura agazapada
  scene.plan: |
    El artista se encerró a sufrir en {building}. El señor Fawn ha encargado una placa conmemorativa para la sala, y ya ha llegado el que la pone. Espera, con cuatro tornillos en la boca, a que le digan en qué puerta.
  found.plan: |
    Se cuelan en **{answer}**. El artista se dejó medio bollo, y Miss Quince lo retira antes de que el señor Fawn lo mande fundir en bronce.
  title.liar: |
    Una falsificación notoria
  scene.liar: |
    Como todo gran artista, el culpable paga a alguien para que diga disparates. Un testigo pinta la fiesta como no fue. El señor Fawn, que ha autenticado seis Rembrandts del mismo dentista, encuentra magistrales todas las versiones.
  found.liar: |
    La falsificación es obra de **{answer}**. El señor Fawn acaba de elogiar justo esa versión por su desgarradora sinceridad, y Miss Quince lo deja hablar.
  title.lineup: |
    Estudio de paños
  scene.lineup: |
    Se vio al artista apartarse de la duquesa con el pulgar en alto. Llevaba uno de los {outfits} de los modelos. Varios pintores han dibujado lo que vieron, y son casi todo triángulos. Habrá que preguntar a gente sin talento.
  found.lineup: |
    **{Answer}** tiene en el puño un tiznón negro, rizado por las dos puntas. Se trata, sin duda, de un boceto.
  title.trail: |
    El toque del maestro
  scene.trail: |
    «Pero ¿cuál es la técnica?», clama el señor Fawn. Los invitados iban a dibujar con objetos caseros, uno por {parcel}, y el culpable tomó uno prestado. El crítico necesita saber cuál, porque va a fundar una escuela.
  found.trail: |
    Se hizo con **{answer}**. Miss Quince ensaya un par de trazos en una foto del ministro, solo para asegurarse, y luego le añade gafas.
  title.finale: |
    Pase privado
  scene.finale: |
    Los sospechosos forman bajo la duquesa, que parece haberlos mandado en Waterloo. En una puerta espera el sargento Budd con las esposas, y en la otra, el señor Fawn con una corona de laurel. Han acordado lanzarse a la vez.
  paper.plan: |
    El pabellón del pintor, a la aguada
  paper.start: |
    Material para la velada de dibujo
  paper.end: |
    Procedencia, según el sargento Budd
  fact.times.at: |
    Hice un apunte durante {x}, y lo firmé con la hora: {time}.
  fact.times.gap: |
    Un poeta mantuvo la pose desde {x} hasta {y}: exactamente {gap}. Nadie lo estaba dibujando.
    Me senté en pintura fresca durante {x}. Me avisaron durante {y}, exactamente {gap} más tarde.
  fact.times.before: |
    En mi cuaderno de apuntes, que va por orden, {x} sale en algún punto antes que {y}.
  fact.times.between: |
    Imagina la velada como un largo friso, con {x} en algún momento entre {y} y {z}. No recuerdo por qué lado empieza.
  fact.times.cover: |
    Durante {x} vi la silueta del culpable en {passage}. La luz era preciosa.
  fact.times.watch: |
    Dibujé {passage} desde {x} hasta {y} inclusive. Me faltaba una figura, pero no pasó nadie.
  fact.times.glance: |
    Durante {x} me enseñaban la perspectiva de {passage}. No había nadie en ella.
  fact.rooms.next: |
    Cargamos a la duquesa desde {y} hasta {x}, una sala hacia el {way}. No es ninguna sílfide.
    En {y}, el mural de la pared {way} ha calado hasta {x}, donde queda mejor.
  fact.rooms.further: |
    Los pintores se quejan de que {x} está más al {way} que {y}, y eso les estropea la luz.
  fact.rooms.beside: |
    Cuando el escultor da martillazos en {x}, cae yeso en {y}. Solo hay una pared por medio.
  fact.rooms.corner: |
    {X} ocupa una esquina. Hasta el cubista lo dibujó así.
  fact.earshot.in: |
    Yo estaba en {x}, tratando de averiguar si un cuadro estaba al revés.
  fact.earshot.next: |
    En cuanto a la composición, yo estaba en la sala inmediata al {way} de la de {who}.
  fact.earshot.near: |
    El culpable se reía justo al otro lado de mi pared. Se torcieron los cuadros.
  fact.earshot.far: |
    Por esas paredes se oye secarse la pintura. El culpable no estaba pared con pared conmigo.
  fact.earshot.from: |
    En algún lugar más al {way} que mi sala, el culpable suspiró como quien acaba una obra.
  fact.liar.did: |
    {who} tuvo a su cargo {x}, sin que ningún pintor moviera un dedo.
    {who} atendió {x}, y luego quiso firmar la obra.
    {who} atendió {x}, con blusón y todo.
    ¿Quién tuvo a su cargo {x}? {who}, con mucho sentimiento.
  fact.liar.did-not: |
    ¿{X}? No le tocó a {who}. Conozco su estilo, y eso era de otra mano.
  fact.liar.before: |
    A {x} ya le hacían un retrato en el mantel cuando {y} llegó a {meal}.
    {y} llegó más tarde que {x}, lo que entre artistas se considera talento.
    {x} llegó antes que {y}, buscando la mejor luz.
    Cuando {y} hizo su entrada, {x} ya estaba allí, posando.
  fact.lineup.lacks: |
    Sé mirar un ropaje, que he posado para tres retratos. La figura no tenía {x}.
  fact.lineup.either: |
    Mi recuerdo es impresionista. La figura tenía {x} o {y}, o quizá las dos cosas.
  fact.lineup.not-both: |
    La figura no combinaba {x} con {y}. Quien hizo ese bigote tiene demasiado gusto.
  fact.lineup.like: |
    He pasado horas dibujando {x}. El disfraz tenía {count} en común con ese.
  fact.hands.swap: |
    {y} opinó que mi {parcel} transmitía más, así que las intercambiamos.
    {y} y yo intercambiamos las {parcels}. Se llama tener influencias.
    Mientras posábamos de Dos Gracias, {y} y yo cambiamos nuestras {parcels}.
    Mi {parcel} no me combinaba, así que {y} y yo las intercambiamos.
  fact.hands.end: |
    El culpable abrió la {parcel} que, tras el último cambio, estaba en la colección de {x}.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}, para equilibrar la composición.
    Puse la que había en {x} en {y}, y viceversa. El señor Fawn me ofrece cinco libras por la obra.
    Las {parcels} que había en {x} y en {y} lucían más intercambiadas, y así las dejé.
    Llámalo cubismo: intercambié las que había en {x} y en {y}.
  fact.shelf.end: |
    Acabados los movimientos, la inspiración llevó al culpable a abrir la {parcel} que había en {x}.
  fact.motive.either: |
    He visto los garabatos de {who}. Su motivo solo puede ser {x} o {y}.
  fact.motive.neither: |
    {who} mira mal a la duquesa, sí, pero su motivo no es ni {x} ni {y}.
  fact.motive.one-of: |
    Un retratista lo ve todo. El nuestro dice que {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Un crítico dice que el motivo de {x} es {motive}. Su rival, que el de {y} es {other}. Acierta exactamente uno.
  fact.motive.before: |
    La nota de {x} es de una época anterior a la de {y}, y le llegó antes a Miss Quince.
  fact.motive.next: |
    Si colgaras las notas según llegaron, la de {y} iría inmediatamente después de la de {x}.
  fact.check.times: |
    Un futurista pintó cada cuarto de hora que duró {obstacle}. Le salieron solo dos lienzos: {x} y {y}.
    El secretario del ministro cronometró {obstacle}. Solo caen dentro dos cuartos de hora: {x} y {y}.
  fact.check.plan: |
    Todas las salas se han pintado del natural. Solo {x} y {y} tienen {obstacle}.
    Al ministro le enseñaron todas las salas, y tuvo que admirar {obstacle} en solo dos: {x} y {y}.
  fact.check.liar: |
    Hay un retrato de todos los que están en {obstacle}. Los únicos testigos que salen son {x} y {y}.
    {x} y {y} se inscribieron en {obstacle}, y ningún otro testigo. Por una vez, las firmas son auténticas.
  fact.check.lineup: |
    «Solo {x} y {y} tienen {obstacle}», escribe el señor Fawn. «Los otros {outfits} no se atreven a tanto».
    Según el libro de vestuario de los modelos, {x} y {y} son los únicos {outfits} con {obstacle}.
  fact.check.trail: |
    El restaurador aprecia una capa de {obstacle} en {x} y en {y}, y ninguna en lo demás.
    Solo dos piezas tienen restos de {obstacle}: {x} y {y}. El señor Fawn lo ha comprobado con la corbata.
  fact.guess.times: |
    Yo de arte no entiendo, pero me parece un bigote hecho durante {obstacle}.
  fact.guess.plan: |
    Es solo una impresión, pero veo al artista escondido en una sala con {obstacle}.
  fact.guess.liar: |
    Yo atribuiría la mentira a alguien que está en {obstacle}. Con reservas, como los Rembrandts.
  fact.guess.lineup: |
    Quien trazó ese rizo tiene estilo, y probablemente llevaba algo con {obstacle}.
  fact.guess.trail: |
    Entornando los ojos, se me antoja que el bigote se hizo con algo que tiene restos de {obstacle}.
  fact.hunch.times: |
    Un bigote inspirado en {motive} no se pinta durante {obstacle}. Temblaría el pulso.
  fact.hunch.plan: |
    Si la musa fue {motive}, nuestro artista no se retiró a una sala con {obstacle}.
  fact.hunch.liar: |
    Ningún artista cuyo motivo sea {motive} le encarga una mentira a alguien que esté en {obstacle}.
  fact.hunch.lineup: |
    Un artista al que mueve {motive} jamás se pone algo con {obstacle}, cielo. No combina.
  fact.hunch.trail: |
    De joven hice acuarela. Cuando {motive} guía la mano, se rechaza cualquier útil con restos de {obstacle}.
