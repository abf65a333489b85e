title: El tomate
deed: el secuestro
opening: Al cabo de tres años, la cúpula agrícola dio un tomate. Se llama Maximiliano y tiene jefe de prensa, el señor Dace. Anoche fue su posado oficial. Esta mañana solo hay un tallo. Maximiliano estará maduro el viernes, así que hay prisa.
meanwhile: El señor Dace ha hecho un llamamiento. Fue muy emotivo, y pidió que nadie mencione la albahaca.
means: [el bisturí, el cortaúñas, el brazo de agarre, el pelacables, el hilo dental, la tijera de podar]
summing_up: |
  El señor Dace abre la rueda de prensa con un comunicado. «{findings} Por el momento no daremos el nombre de **{who}**». El señor Dace se queda un rato mirando el papel.
  En la Tierra se alzan doscientas manos. El señor Dace me suplica otra noticia que tape esa, y se la doy. «{secret}» Alguien pregunta cómo afecta eso al tomate.
  «¿El motivo fue {motive}?», grita el corresponsal de huertos. «Sin comentarios», dice el señor Dace, así que comento yo. «{reason}»
  «¿No tiene nada más gordo?», gime el señor Dace. Pruebo. «{other}» Nadie lo apunta, porque quien se llevó el tomate se acerca a los micrófonos. «{confession}» Deja un calcetín en la mesa. De él sale rodando Maximiliano, ileso y un poquito más rojo. No admite preguntas.
  A Maximiliano se lo comen el viernes, con todos los honores. Hay una pepita para {A} y otra para {B}.
  «Mi cliente pasa a desempeñar funciones internas», anuncia el señor Dace. Tiene algo en la corbata. «Allí estará en su salsa», añade, y todos esperamos, y entonces cae en la cuenta.
terms:
  passage: la senda de tablones
  meal: la recepción de la prensa
  parcel: caja de semillas
  parcels: cajas de semillas
  building: la cúpula agrícola
rooms:
  - { name: el cuarto de macetas, label: Macetas }
  - { name: el granero, label: Granero }
  - { name: la sala de compost, label: Compost }
  - { name: el criadero de setas, label: Setas }
  - { name: la sala de bombas, label: Bombas }
  - { name: el colmenar, label: Colmenar }
  - { name: el vivero, label: Vivero }
  - { name: el almacén de nabos, label: Nabos }
  - { name: la oficina de prensa, label: Prensa }
statements:
  - { title: Para su difusión inmediata, type: letter }
  - { title: Turno de preguntas de la prensa, type: transcript }
  - { title: "Grupo: Vuelve a Casa, Maximiliano", type: chat }
  - { title: Garabateado en un sobre de semillas, type: note }
  - { title: "Revisado por Dace, ya sin recetas", type: report }
  - { title: Última hora desde el tallo, type: screen }
  - { title: Llamadas a la línea SOS Tomate, type: log }
  - { title: En la cuenta atrás hasta el viernes, type: whiteboard }
  - { title: Que nadie diga kétchup, type: transcript }
  - { title: "Testimonios frescos, de la huerta", type: report }
  - { title: Dejado entre velas y cartas de fans, type: note }
  - { title: "Diario del huerto, un día negro", type: log }
lists:
  happenings: |
    el reventón del aspersor
    la fuga de la abeja
    el parpadeo de las lámparas
    la canción de cuna
    el eructo del compost
    la caza de autógrafos
    la riña de fotógrafos
  chores: |
    la alfombra roja
    la regadera
    los pases de prensa
    las cartas de admiradores
    la sombrillita
    la patrulla antibabosas
    las fotos firmadas
    la carta de colores
  obstacles.times: |
    la vigilia de maduración
    el curso de portavoces
    el seminario de mantillo
    la clase de bodegón
  obstacles.plan: |
    un espantapájaros
    un saco de estiércol
    una manguera que gotea
    una planta carnívora
  obstacles.liar: |
    el Bando de la Fruta
    el Bando de la Verdura
    el Comité de Ensaladas
    la Peña del Pepino
  obstacles.lineup: |
    pulgones en el forro
    una babosa alojada dentro
    tirantes internos de cordel
    riego por goteo interior
  obstacles.trail: |
    polen
    turba
    abono
    fungicida
reasons:
  homesickness: Ese tomate huele como el huerto de una casa que usted conoció. Solo quería olerlo un momento, y luego no supo devolverlo.
  revenge: Usted lleva dos años pidiendo una lámpara de lectura. Al tomate le dieron cuatro, y un humidificador.
  rivals-money: La base de Marte presenta un rábano la semana que viene, y quiere la portada para ella sola. Usted vive del rábano desde junio.
  love: Usted había velado a ese tomate cada noche desde que era una flor. Entonces vio el menú del viernes.
  boredom: Como espectáculo, la maduración tiene sus límites. Usted quería verlo hacer otra cosa, por ejemplo viajar.
  science: Todos dicen que Maximiliano crece gracias a la atención. Usted advirtió que no había tomate de control.
  dare: Le dijeron que jamás lograría acercarse a un famoso. Aquí arriba solo hay uno.
  book-deal: Ha cobrado el anticipo de la biografía de Maximiliano, que durante doscientas páginas no hace más que colgar. Por fin tiene usted un nudo.
lines:
  suspects: |
    El secuestrador tenía pase de camerinos, y los únicos pases fueron para {list}. «Menuda ensalada», dice el señor Dace, y cierra los ojos.
  oddity: |
    Los periódicos andan escarbando en la vida de la tripulación. {speech} El señor Dace les dice que es un refrito, y se le escapa un gemido.
    «¿Queda algo más que pueda colarse?», pregunta el señor Dace, y se estremece. Queda. {speech}
  title.times: |
    En su punto
  title.plan: |
    En lugar fresco y seco
  title.liar: |
    La manzana podrida
  title.lineup: |
    Con las manos en la mata
  title.trail: |
    Recién cortado
  title.finale: |
    No hay más preguntas
  scene.times: |
    «Comunicado urgente», dice el señor Dace. «Maximiliano se toma un descanso del tallo». En privado, necesita saber cuándo cruzó el secuestrador {passage}, porque un tomate se ablanda por horas. «Estoy hecho puré», añade. Se da cuenta de lo que ha dicho, y tiene que sentarse.
  scene.plan: |
    El secuestrador se ocultó en {building}. El señor Dace necesita saber en qué sala, y reza por que no hubiera lechugas cerca. «Le sacaremos todo el jugo al asunto», asegura a la prensa. Luego se pone muy pálido.
  scene.liar: |
    Alguien que asistió a {meal} ha cobrado por sembrar una mentira. El señor Dace está indignado, porque ese es su trabajo. «Fríanlos a preguntas», dice. Hay una pausa. Me pide que lo borre del acta.
  scene.lineup: |
    A Maximiliano se lo llevó alguien con uno de los {outfits} de repuesto, ante los fotógrafos, que estaban cambiando de objetivo. El señor Dace quiere una descripción para los carteles. «Cuéntenmelo en crudo», dice, y se muerde el puño.
  scene.trail: |
    Había varios instrumentos finalistas para la ceremonia de la cosecha, cada uno en una {parcel}. Las cajas se movieron, y el secuestrador abrió una. «Aquí hay tomate», empieza el señor Dace, y hay que sacarlo de la sala.
  scene.finale: |
    Los sospechosos se sientan ante una fila de micrófonos, de cara al tallo. A Maximiliano no puede quedarle mucha firmeza. «Tritúrenlos», dice el señor Dace. Ni siquiera pestañea. Ha sido un día largo, y lo ha cambiado.
  found.times: |
    Eran **{answer}** cuando se llevaron a Maximiliano. Según mis cálculos ya está un tono más rojo, y nos lo hemos perdido.
  found.plan: |
    Fue en **{answer}**. Mi cámara muestra un hoyito redondo en un trapo doblado. Esté donde esté, lo tienen cómodo.
  found.liar: |
    La mentira la sembró **{answer}**. Era una mentira sana y lozana, pero la plantó demasiado cerca de las verdades.
  found.lineup: |
    El secuestrador llevaba **{answer}**. No hay manchas rojas. Lo comprobé dos veces antes de decírselo.
  found.trail: |
    Lo separaron del tallo con **{answer}**. Fue muy rápido, y no creo que sintiera nada, siendo un tomate.
  paper.plan: |
    La cúpula, según el dosier de prensa
  paper.start: |
    Cajas preparadas para la cosecha
  paper.end: |
    Precinto roto, sin comentarios
  fact.times.at: |
    Envié un boletín a los admiradores del tomate durante {x}, y el registro marca {time}.
  fact.times.gap: |
    Puse a entibiar el biberón del tomate con {x}, y estuvo listo con {y}. Tarda exactamente {gap}.
    Puedes citarme: {y} ocurrió exactamente {gap} después que {x}.
  fact.times.before: |
    Como ya declaré a la prensa, {x} ocurrió en algún momento antes que {y}.
  fact.times.between: |
    {X} fue en algún punto entre {y} y {z}. Sobre cuál de estas dos cosas fue antes, sin comentarios.
  fact.times.cover: |
    Justo durante {x} oí al secuestrador en {passage}, diciendo “Ea, ea”.
  fact.times.watch: |
    Esperé un autógrafo junto a {passage} desde {x} hasta {y} inclusive. No pasó nadie.
  fact.times.glance: |
    Tuve enfocada {passage} mientras duró {x}, y no pasó nadie.
  fact.rooms.next: |
    En {y}, la manguera sale por la puerta {way} y entra directamente en {x}.
    Lo sé por la carretilla: desde {y}, {x} queda justo al {way}.
  fact.rooms.further: |
    He pegado carteles de Se Busca en los dos sitios, y {x} está más al {way} que {y}.
  fact.rooms.beside: |
    {X} y {y} tienen la misma mancha de humedad. Comparten pared.
  fact.rooms.corner: |
    {X} hace esquina. Allí las enredaderas tienen que doblar.
  fact.earshot.in: |
    En ese momento yo estaba en {x}, tejiéndole un gorrito al tomate.
  fact.earshot.next: |
    Yo aclaraba zanahorias en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Oí al secuestrador arrullar al tomate, pared con pared conmigo.
  fact.earshot.far: |
    Por ese tomate yo tiro un tabique, pero el secuestrador no estaba pared con pared conmigo.
  fact.earshot.from: |
    Oí al secuestrador decir “Cuidado con la cabeza” en algún lugar más al {way} que mi sala.
  fact.liar.did: |
    {who} tuvo a su cargo {x}. Ya es un honor estar en el séquito.
    A {who} le tocó atender {x}, y tiene media línea en el dosier de prensa.
    En nombre de Maximiliano, {who} atendió {x}.
    {who} se ocupó de atender {x}, y no concede entrevistas.
  fact.liar.did-not: |
    Que no salga de aquí: {who} no tuvo a su cargo {x}.
  fact.liar.before: |
    {x} llegó a {meal} en algún momento antes que {y}, por si se dejaba ver el tomate.
    Cuando entró {y}, {x} ya estaba allí, agitando un banderín rojo.
    Tengo una exclusiva: {x} llegó antes que {y}.
    {y}, variedad tardía, apareció en algún momento después que {x}.
  fact.lineup.lacks: |
    Examiné esa figura como a una calabaza de concurso. No tenía {x}.
  fact.lineup.either: |
    Pon en el cartel que el secuestrador tenía {x} o {y}, y quizá las dos cosas.
  fact.lineup.not-both: |
    El secuestrador no tenía a la vez {x} y {y}. Lo juro por la vida del tomate.
  fact.lineup.like: |
    Son como dos variedades de un catálogo: el traje del secuestrador y {x} tienen {count} en común.
  fact.hands.swap: |
    {y} y yo intercambiamos las cajas. En el huerto siempre se está intercambiando algo.
    {y} y yo posamos para una foto, y salimos con las cajas intercambiadas.
    Confirmo un intercambio de cajas con {y}. Seguimos teniendo una bonita amistad.
    Con tanto flash, {y} se llevó mi caja, y yo, la suya.
  fact.hands.end: |
    Mis fuentes confirman que, tras el último cambio, {x} tenía la caja que abrió el secuestrador.
  fact.shelf.swap: |
    Intercambié las cajas que había en {x} y en {y}. Se llama rotación de cultivos.
    Un fotógrafo me hizo intercambiar las cajas que había en {x} y en {y}, por la luz.
    Trasplanté a {y} la caja que había en {x}, y a {x} la que había en {y}.
    El señor Dace lo llama remodelación: intercambié las cajas que había en {x} y en {y}.
  fact.shelf.end: |
    Tras el último trasplante, el secuestrador abrió la {parcel} que había en {x}.
  fact.motive.either: |
    La gente se sinceraba con el tomate, y yo lo oía. El motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    He escarbado a fondo en lo de {who}, y su motivo no es ni {x} ni {y}.
  fact.motive.one-of: |
    Lo sé de buena mata: o a {x} o a {y} le mueve {motive}.
  fact.motive.just-one: |
    Un diario dice que a {x} le mueve {motive}. Otro, que a {y} le mueve {other}. Acierta exactamente uno.
  fact.motive.before: |
    Esperábamos que pidieran rescate. En su lugar llegó la nota de {x} y, en algún momento posterior, la de {y}.
  fact.motive.next: |
    La nota que brotó justo después de la de {x} fue la de {y}.
  fact.check.times: |
    Comunicado urgente: {obstacle} estaba en marcha a {x} y a {y}, y en ningún otro cuarto de hora.
    Según la agenda oficial de Maximiliano, {obstacle} abarcó solo {x} y {y}. Él no pudo asistir.
  fact.check.plan: |
    El señor Dace confirma que hay {obstacle} en {x} y en {y}, y en ninguna otra sala. «El resto me importa un pepino».
    Aviso a los fotógrafos: las únicas salas con {obstacle} son {x} y {y}.
  fact.check.liar: |
    En los pases de prensa, {x} y {y} figuran en {obstacle}. Ningún otro testigo es miembro.
    De los testigos, solo {x} y {y} están en {obstacle}. No conceden entrevistas.
  fact.check.lineup: |
    En las fotos de prensa de todos los {outfits}, solo {x} y {y} tienen {obstacle}.
    Solo {x} y {y} vienen con {obstacle}. «De guarnición», dice el señor Dace, con un hilo de voz.
  fact.check.trail: |
    La inspección agrícola halló {obstacle} en {x} y en {y}. Ningún otro objeto tiene esos restos.
    Declaración: hay {obstacle} en {x} y en {y}, y en nada más. El señor Dace lamenta haber dicho «una pizca».
  fact.guess.times: |
    Que no se publique, porque es un suponer, pero creo que cortaron a Maximiliano durante {obstacle}.
  fact.guess.plan: |
    No dejo de imaginarme al pobrecito retenido en una sala con {obstacle}.
  fact.guess.liar: |
    Mi teoría aún está verde, pero puede que sobornaran a alguien que está en {obstacle}.
  fact.guess.lineup: |
    Es pura especulación, pero a quien secuestra tomates le pega llevar algo con {obstacle}.
  fact.guess.trail: |
    Serán cosas del huerto, pero me huele a que hay {obstacle} en lo que cortó el tallo.
  fact.hunch.times: |
    Un secuestrador cuyo motivo es {motive} nunca actúa durante {obstacle}. Lo he madurado bien.
  fact.hunch.plan: |
    Alguien a quien mueve {motive} jamás esconde un tomate en una sala con {obstacle}. Son cuidados básicos.
  fact.hunch.liar: |
    Emito un desmentido: ningún secuestrador al que mueva {motive} compraría a quien esté en {obstacle}.
  fact.hunch.lineup: |
    Nadie movido por {motive} se viste para ver a Maximiliano con algo que tenga {obstacle}. Es una celebridad.
  fact.hunch.trail: |
    Si la raíz de todo es {motive}, a ese tallo no se acercó nada con restos de {obstacle}.
