title: Hurones en fuga
deed: la suelta de hurones
opening: Ayer por la tarde alguien abrió las jaulas de los catorce hurones de carreras. Se han recuperado nueve, tres de ellos del interior de la banda de música. Su entrenador, el señor Ackroyd, ruega meterse el pantalón en los calcetines y no negociar con la hurona jefa, Maureen.
meanwhile: "Se ruega al caballero que salió tan deprisa de la carpa que vuelva. El señor Ackroyd cree que lleva dos encima."
means: [la tijera de podar, la aguja de ganchillo, el alicate, la brocheta, la tijerita de uñas, el abrebotellas]
summing_up: |
  Aparece un bulto en la primera manga de la fila. Resulta ser un gran interrogador: un espectador lo ve venir, y canta enseguida. «{secret}» El bulto pasa a la manga siguiente.
  «Yo pensaba usar la lógica», dice la señora Banerjee, y susurra un poco de todos modos. «{cleared}»
  El bulto ya los ha recorrido a todos dos veces, cuando de una manga cae una nota mordisqueada. Es el resto de la información de Maureen. «{other}» Ahora el bulto se detiene, trepa y asoma por un cuello. Maureen jamás olvida un favor. Deposita media sardina en el hombro de **{who}**.
  «{confession}» El culpable lo dice sin mover los labios.
  «No se mueva. El motivo fue {motive}, ¿verdad?», musita la señora Banerjee. «{reason}» El señor Ackroyd se acerca con el saco, salta, y captura al culpable.
  Maureen se entrega en la fiesta de la cosecha, desde dentro del órgano, y con sus condiciones. No podemos publicarlas, pero ahora viaja en el asiento delantero del señor Ackroyd. Última hora de los hurones: veintitrés. Tenía sus motivos.
terms:
  passage: la senda de las jaulas
  meal: la cena de los criadores
  parcel: cesta de viaje
  parcels: cestas de viaje
  building: la clínica veterinaria
rooms:
  - { name: la sala de espera, label: Espera }
  - { name: la sala de rayos X, label: Rayos X }
  - { name: la farmacia, label: Farmacia }
  - { name: la sala de los perros, label: Perros }
  - { name: la sala de los gatos, label: Gatos }
  - { name: la sala de cirugía, label: Cirugía }
  - { name: la sala de lavado, label: Lavado }
  - { name: el terrario, label: Terrario }
  - { name: la sala de los conejos, label: Conejos }
statements:
  - { title: Declarado desde lo alto de una silla, type: transcript }
  - { title: El teléfono del hurón, type: log }
  - { title: En la pizarra de las apuestas, type: chalkboard }
  - { title: Apuntes (algo mordisqueados), type: note }
  - { title: "Alerta Maureen: en directo", type: chat }
  - { title: Parte horario del señor Ackroyd, type: report }
  - { title: Jurado con el pantalón remetido, type: document }
  - { title: Mientras sacudían la tuba, type: transcript }
  - { title: Rescatado de un desagüe, type: note }
  - { title: Acta de los comisarios de carrera, type: document }
  - { title: Fruto de mucho huronear, type: report }
  - { title: Entrevistas entre respingos, type: transcript }
lists:
  happenings: |
    el solo de tuba
    la pelea de terriers
    el chillido del apostador
    la búsqueda del trofeo
    el pistoletazo de prueba
    el golpe de platillos
    el reparto de salchichas
  chores: |
    los tubos de carreras
    los dorsales
    los guantes gruesos
    la carne picada
    las hamacas
    la cinta de meta
    la pizarra de apuestas
    el esparadrapo
  obstacles.times: |
    el cursillo de mordeduras
    el ensayo de la banda
    la revisión de pantalones
    la charla de pronósticos
  obstacles.plan: |
    un cartel de la tenia
    un esqueleto de perro
    un loro malhablado
    un frasco de pulgas
  obstacles.liar: |
    el Jockey Club del Hurón
    la Liga de Defensa del Conejo
    la Peña de Maureen
    el Grupo de Personas Mordidas
  obstacles.lineup: |
    un forro de piel de conejo
    una apuesta olvidada en la manga
    elásticos a prueba de hurones
    pienso escondido en una pernera
  obstacles.trail: |
    polvo antipulgas
    aceite de bacalao
    serrín
    comida de gato
reasons:
  revenge: Un hurón se le metió por la manga durante el himno, y el señor Ackroyd vendió el video. Usted quería que les tocara a todos.
  love: Alguien le saltó una vez a los brazos al ver un ratón. No ha pensado en otra cosa, y calculó que catorce hurones darían para toda una tarde.
  promised-favour: Maureen le sacó las llaves de un desagüe, y usted le dijo que le debía una. Desde entonces no le quitaba ojo.
  bet: Sus ahorros dependen de que gane Derek el Lento. Es el único al que le da pereza alejarse de la pista.
  envy: Los hurones duermen dieciocho horas, en hamaca, y muerden a quien les da la gana. Usted quiso que probaran a vivir aquí fuera, como los demás.
  exhaustion: Los hurones entrenan en sus canalones, de madrugada. Le daba igual adónde fueran, mientras fuera lejos.
  house-prices: El señor Ackroyd pensaba gastarse el premio en cuarenta más, y usted vive al lado. Su casa ya vale menos los días de viento.
  family-feud: Los suyos siempre han sido de conejos, y los Ackroyd, de hurones. Tiene usted un bordado al respecto sobre la cama.
lines:
  suspects: |
    Última hora de los sospechosos: {list}. Maureen vio quién de ellos abrió las jaulas, pero no es una soplona.
  oddity: |
    El señor Ackroyd investiga todo lo raro, por si hay un hurón detrás. {speech} Hurones, ninguno.
    Maureen ha soltado un dato, para que se vea que va en serio. {speech}
  title.times: |
    Pistoletazo de salida
  title.plan: |
    En la madriguera
  title.liar: |
    Aquí huele raro
  title.lineup: |
    Algo se mueve en el forro
  title.trail: |
    Cestas sin bicho
  title.finale: |
    Que nadie se mueva
  scene.times: |
    Última hora de los hurones: diez. El señor Ackroyd puede calcular hasta dónde ha llegado el resto si le dicen cuándo salieron. Quien los soltó vino por {passage}. Los testigos atenderán desde lo alto de sus sillas.
  scene.plan: |
    Última hora de los hurones: doce, un estornudo, siete. El culpable se refugió en {building}, pero ¿en qué sala? No se puede entrar, porque Maureen ha tomado el edificio. La veterinaria está fuera con un megáfono, y le ha hecho llegar una sardina en señal de buena fe.
  scene.liar: |
    Última hora de los hurones: ocho, ahora que ya no contamos las bufandas. Un voluntario ha cobrado por mentir sobre lo de ayer. De nada sirve fijarse en quién se remueve en la silla. Hoy se remueven todos.
  scene.lineup: |
    Última hora de los hurones: quince, cosa que el señor Ackroyd está investigando. Se vio al culpable alejarse de las jaulas con uno de los {outfits}, levantando mucho las rodillas. Los hemos colgado todos en un perchero, y varios siguen moviéndose.
  scene.trail: |
    Última hora de los hurones: seis, y un bulto en la lona. Como roban, el señor Ackroyd había encerrado sus utensilios en {parcels}. Se mezclaron, y el culpable abrió una. Maureen se ha hecho cargo de las pruebas, y recibe bajo un cobertizo.
  scene.finale: |
    Última hora de los hurones: trece. Los sospechosos están subidos a la mesa de carreras, con un cordel en los tobillos. El señor Ackroyd les pide que hablen bajo y no hagan gestos bruscos, pues nadie sabe dónde está Maureen, y podría estar entre ellos.
  found.times: |
    La salida se dio cuando eran **{answer}**. La señora Banerjee echa cuentas, mira un mapa y manda una postal de aviso a Escocia.
  found.plan: |
    El culpable se escondió en **{answer}**. Mientras ustedes lo marcan en el plano, una patita sale por el buzón y les quita el lápiz.
  found.liar: |
    Quien miente es **{answer}**, que guardó el dinero en un calcetín. El calcetín lo tiene ahora un hurón.
  found.lineup: |
    Fue **{answer}**, que está lleno de mordiscos, por dentro. Ustedes lo sacuden con cuidado, y el total sube en uno.
  found.trail: |
    Las jaulas se abrieron con **{answer}**. La señora Banerjee querría la prueba, pero Maureen pide cuatro sardinas y un auto.
  paper.plan: |
    Plano del asedio
  paper.start: |
    Fuera del alcance de los hurones
  paper.end: |
    Un cierre suelto
  fact.times.at: |
    {X} fue a {time}. Entonces yo aún tenía reloj. Ahora lo tiene Maureen.
  fact.times.gap: |
    Yo probaba el cronómetro de carreras. Desde {x} hasta {y} marcó {gap}.
    Me llevé un mordisco con {x}, y dejó de dolerme {gap} después, con {y}.
  fact.times.before: |
    {X} fue en algún momento antes que {y}. Entre una cosa y otra me robaron un calcetín.
  fact.times.between: |
    {X} fue en algún momento entre {y} y {z}, en un orden o en el otro. ¿Eso es una cola?
  fact.times.cover: |
    El culpable se escurrió por {passage} durante {x}. De escurridizos entiendo.
  fact.times.watch: |
    Estuve desatascando un tubo en {passage} desde {x} hasta que acabó {y}. No pasó nadie.
  fact.times.glance: |
    Durante {x} yo estudiaba el terreno en {passage}. Blando, y sin nadie.
  fact.rooms.next: |
    Un hurón que deje {y} por la pared {way} sale directamente en {x}. Está comprobado.
    Un spaniel me arrastró desde {y} hasta {x}. Es la sala de al lado, justo al {way}.
  fact.rooms.further: |
    De perseguir a Maureen el día de la vacuna, sé que {x} está más al {way} que {y}.
  fact.rooms.beside: |
    Entre {x} y {y} solo hay una pared, y algo vive dentro.
  fact.rooms.corner: |
    {X} hace esquina. Es donde la veterinaria arrincona a los pacientes.
  fact.earshot.in: |
    Yo estaba en {x}, buscando algo que ponerme en un mordisco.
  fact.earshot.next: |
    Yo estaba en la sala justo al {way} de {who}, sobre un taburete, por si acaso.
  fact.earshot.near: |
    El culpable estaba justo al otro lado de mi pared, dando saltitos y sacudiendo una pierna.
  fact.earshot.far: |
    El culpable no estaba pared con pared conmigo. Yo auscultaba todos mis tabiques, por si algo rascaba.
  fact.earshot.from: |
    En algún lugar más al {way} que yo, el culpable susurró: «Suelta, que estoy de tu parte».
  fact.liar.did: |
    {who} tuvo a su cargo {x}, entre mordisco y mordisco.
    El señor Ackroyd le asignó {x} a {who}. Él se guía por el olfato.
    ¿{X}? Cosa de {who}, con el pantalón remetido.
    Maureen supervisaba mientras {who} atendía {x}.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}. Los hurones no lo habrían consentido.
  fact.liar.before: |
    {x} llegó a {meal} antes que {y}, como hurón por tubería.
    {y} llegó más tarde que {x}, porque paró a atarse los bajos del pantalón.
    {x} entró antes que {y}, olisqueando el aire.
    Cuando {y} asomó el hocico, {x} ya había hecho madriguera.
  fact.lineup.lacks: |
    Pasó con un hurón colgando, pero no tenía {x}.
  fact.lineup.either: |
    Tenía {x} o {y}, y quizá las dos cosas. Yo estaba más pendiente de mis tobillos.
  fact.lineup.not-both: |
    Lo tuve justo debajo, desde el mástil. No tenía a la vez {x} y {y}.
  fact.lineup.like: |
    Yo distingo a un hurón de otro, así que créeme: el disfraz del culpable tenía {count} en común con {x}.
  fact.hands.swap: |
    Me pareció que mi {parcel} se movía, y la intercambié con {y}. No le dije por qué.
    Algo chilló. {y} y yo soltamos las {parcels}, y cada cual huyó con la ajena.
    {y} y yo nos cambiamos las cestas, con el brazo bien estirado.
    No se muevan. Intercambié mi cesta con {y}. Nada, era un cordón.
  fact.hands.end: |
    El culpable abrió la {parcel} que {x} sostenía, bien lejos del cuerpo, tras el último cambio.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}, con guantes. Nunca se sabe.
    Levanté las cestas que había en {x} y en {y}, por si había cacas, y dejé cada una en el sitio de la otra.
    El señor Ackroyd me mandó intercambiar lo que había en {x} y en {y}, y lo hice. Ay.
    La cesta que había en {x} la puse en {y}, y al revés. Ni un hurón va más rápido.
  fact.shelf.end: |
    Tras el último movimiento, el culpable descorrió el pestillo y abrió la {parcel} que había en {x}.
  fact.motive.either: |
    He estado huroneando: el motivo de {who} es {x} o, si no, {y}.
  fact.motive.neither: |
    Pasamos una hora sobre la misma mesa, así que sé que el motivo de {who} no es {x}, ni tampoco {y}.
  fact.motive.one-of: |
    Un soplo seguro de las cuadras: {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    El apostador dice que el motivo de {x} es {motive}, y el de {y}, {other}. Acierta exactamente uno de los dos pronósticos.
  fact.motive.before: |
    La nota de {x} llegó en algún momento antes que la de {y}. Está más roída.
  fact.motive.next: |
    Llegó la nota de {x} y, justo detrás, la de {y}, con el hocico pegado a su cola.
  fact.check.times: |
    Programa de carreras, roído pero legible: {obstacle}, desde justo antes de {x} hasta justo después de {y}.
    En el libro de mordiscos consta {obstacle} a {x} y a {y}, y en ningún otro cuarto de hora.
  fact.check.plan: |
    Parte del asedio: hay {obstacle} en {x} y en {y}, y en ninguna otra sala. Maureen puede estar en todas.
    Un hurón con cámara recorrió todas las salas. Grabó {obstacle} solo en {x} y en {y}.
  fact.check.liar: |
    Maureen ha liberado la lista de quienes están en {obstacle}. En ella solo figuran dos testigos: {x} y {y}.
    Registro de la antitetánica, por asociaciones: {x} y {y} están en {obstacle}, y los demás testigos no.
  fact.check.lineup: |
    El señor Ackroyd ha metido el brazo en todos los {outfits}. Topó con {obstacle} solo en {x} y en {y}.
    Al cachearlos en busca de hurones, {x} y {y} resultaron tener {obstacle}. Los demás, no.
  fact.check.trail: |
    Visto con linterna bajo el cobertizo: restos de {obstacle} solo en {x} y en {y}. También dos ojos.
    Los análisis de la clínica dan {obstacle} solo en dos cosas: {x} y {y}. Faltan vendas.
  fact.guess.times: |
    Tengo la sensación de que los soltaron durante {obstacle}. Y otra sensación, en la manga.
  fact.guess.plan: |
    A ojo, el culpable hizo la madriguera en una sala con {obstacle}. Yo la haría.
  fact.guess.liar: |
    Me huele a que sobornaron a alguien que está en {obstacle}, aunque puede que sea el hurón.
  fact.guess.lineup: |
    Sin bajarme de la silla, yo aventuraría un disfraz con {obstacle}.
  fact.guess.trail: |
    No me extrañaría que abrieran las jaulas con algo manchado de {obstacle}. Ay.
  fact.hunch.times: |
    Nadie a quien moviera {motive} soltaría hurones durante {obstacle}. Quítenme ese de la chaqueta.
  fact.hunch.plan: |
    Cada bicho tiene su madriguera. Si lo mueve {motive}, no se mete en una sala con {obstacle}.
  fact.hunch.liar: |
    Un culpable al que mueve {motive} jamás sobornaría a alguien que esté en {obstacle}. Antes se fiaría de Maureen.
  fact.hunch.lineup: |
    Quien tiene como motivo {motive} no se pone nada con {obstacle}. Bastante tiene con un hurón en la pernera.
  fact.hunch.trail: |
    Si el motivo fue {motive}, las jaulas no se abrieron con nada que tenga {obstacle}. Me juego los tobillos.
