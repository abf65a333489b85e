title: Ni frío ni calor
deed: la manipulación
opening: El termostato está bajo llave desde el motín. Anoche, al final del Día del Alto el Fuego, alguien forzó la cerradura y lo movió un grado y medio. Los del Suéter y los de Manga Corta se culpan mutuamente. Ginebra ha enviado un mediador, el señor Aebi. Los ánimos están caldeados, o helados.
meanwhile: Noticias del frente. Los del Suéter controlan el pasillo. El señor Aebi salió a parlamentar con bandera blanca, y se la han echado sobre las rodillas.
means: [la sierra para metales, el atornillador de impacto, la lima de uñas, el pico de geólogo, el sacacorchos, la pistola de calor]
summing_up: |
  El señor Aebi escurre el orden del día y da la palabra a la única parte que no tiene cuerpo, que soy yo. «{cleared}»
  Luego paso mi cámara térmica a la pantalla grande. Media mesa sale azul. La otra media, roja. Una sola figura, de un delicado tono melocotón, está perfectamente a gusto.
  «**{who}**», susurra el señor Aebi. «Usted ni tirita ni se abanica».
  La figura melocotón se rinde. «{confession}»
  Ningún bando acepta la paz sin un canje de secretos, y ninguno suelta los suyos, así que los pongo yo. A los del Suéter les digo: «{secret}» A los de Manga Corta: «{other}» Ambos creen haber ganado.
  El tratado señala {motive} como causa de la guerra, y yo leo la cláusula de culpa. «{reason}» Se firma, en parte con manoplas. El señor Aebi devuelve la ruedecita a su sitio, y todos lo notan al instante. Los veteranos se abrazan. Ginebra le va a dar un premio.
  Nunca le he dicho a nadie que el termostato no está conectado.
terms:
  passage: la franja neutral
  meal: la cena del armisticio
  parcel: caja de desarme
  parcels: cajas de desarme
  building: la planta de soporte vital
rooms:
  - { name: la sala de calderas, label: Calderas }
  - { name: la sala de toberas, label: Toberas }
  - { name: el depósito de hielo, label: Hielo }
  - { name: el almacén de oxígeno, label: Oxígeno }
  - { name: la sala de válvulas, label: Válvulas }
  - { name: la sala de filtros, label: Filtros }
  - { name: el secadero, label: Secadero }
  - { name: el aljibe, label: Aljibe }
  - { name: el cuarto de fusibles, label: Fusibles }
statements:
  - { title: Despachos para Ginebra, type: letter }
  - { title: Gritado desde las trincheras, type: transcript }
  - { title: Resumen neutral del señor Aebi, type: report }
  - { title: "Charla acalorada, respuestas frías", type: chat }
  - { title: "Diálogo de paz, ronda cuarenta", type: whiteboard }
  - { title: Pasado por encima de la barricada, type: note }
  - { title: Diario de guerra de un día templado, type: log }
  - { title: Léase con una chaqueta fina, type: screen }
  - { title: Puede oírse castañeteo de dientes, type: transcript }
  - { title: Al dorso de un patrón de punto, type: note }
  - { title: Comunicado con márgenes pactados, type: report }
  - { title: "Teléfono rojo: Suéter y Manga Corta", type: chat }
lists:
  happenings: |
    el toque de corneta
    el golpe del radiador
    el apretón de manos
    la riña por la corriente
    el chorro de vapor
    la salva de calcetines
    el portazo diplomático
  chores: |
    las mantas
    las toallitas frías
    las palomas de papel
    el protocolo
    las orejeras
    los abanicos
    las medallas
    la corona de laurel
  obstacles.times: |
    el desfile de veteranos
    la lectura del tratado
    la recreación del motín
    el debate sobre la humedad
  obstacles.plan: |
    una tubería que gotea
    una manta eléctrica
    un ventilador de techo
    un termómetro en Fahrenheit
  obstacles.liar: |
    la Vieja Guardia del Suéter
    el Frente de Manga Corta
    la Alianza Tibia
    el Movimiento Ventana Abierta
  obstacles.lineup: |
    una bolsa térmica de contrabando
    una ventilación secreta
    un termómetro en la axila
    la calefacción atascada al máximo
  obstacles.trail: |
    anticongelante
    pelusa de lana
    ungüento mentolado
    talco
reasons:
  homesickness: Esa es la temperatura exacta de cierta cocina de la Tierra, los domingos. Usted solo quería estar en ella un minuto, con los ojos cerrados.
  revenge: En el motín le capturaron y le tuvieron dos horas en plena corriente. El tratado ni siquiera menciona sus cervicales.
  rivals-money: La base del cráter de al lado nos vende la lana y también los helados. La paz ha sido pésima para el negocio, y usted se lleva el diez por ciento.
  love: Su amor es del otro bando. Jamás han estado a gusto en la misma habitación, y usted calculó que les separaba un grado y medio.
  boredom: El motín fue la mejor semana de su vida. Había contraseñas, había canciones y la gente contaba con usted. La paz ha consistido sobre todo en rompecabezas.
  science: Tenía una teoría sobre el cambio más pequeño capaz de hundir una civilización. Había calculado dos grados, así que esto es un gran avance.
  dare: Le retaron a moverlo tres grados. A mitad de camino, pensó en el coste humano.
  book-deal: Su historia de la Guerra del Termostato se ha vendido como trilogía. Y solo había habido una guerra.
lines:
  suspects: |
    Cuatro horas de negociación han dado una sola frase de consenso, y es que el agresor figura en esta lista: {list}.
  oddity: |
    Nuestros espías se han infiltrado en calcetines de lana, y vuelven con un informe. {speech} Cada bando da por hecho que es cosa del otro.
    Aprovecho una tregua para dar noticias de la población civil. {speech} El señor Aebi pregunta si podría considerarse un paso hacia la paz, porque algo tiene que mandar a Ginebra.
  title.times: |
    Se rompen las hostilidades
  title.plan: |
    Tras las líneas
  title.liar: |
    Guerra fría, boca caliente
  title.lineup: |
    Sin uniforme
  title.trail: |
    Inspección de armamento
  title.finale: |
    A temperatura ambiente
  scene.times: |
    Ambos bandos aseguran haber notado el cambio al instante, a horas distintas. Al termostato solo se llega por {passage}, y el señor Aebi necesita saber cuándo se rompió el alto el fuego, porque cobra desde entonces.
  scene.plan: |
    El agresor se replegó hacia {building}, pero ¿a qué sala? Los de Manga Corta han tomado el lugar, y no dejan entrar a nadie con más de una capa de ropa. El señor Aebi llegó hasta la camiseta, y dijo que Suiza tenía sus límites.
  scene.liar: |
    El señor Aebi redacta una crónica de la jornada que puedan firmar ambos bandos. De momento hay acuerdo en los márgenes. Y ahora un testigo, a sueldo de una potencia desconocida, se dedica a la propaganda.
  scene.lineup: |
    Las mangas lo habrían delatado, así que el agresor se puso uno de los {outfits} de repuesto. El señor Aebi lo considera contrario a las leyes de la guerra. Él lleva un suéter sin mangas, y nadie se fía de él.
  scene.trail: |
    Anoche iban a entregarse las últimas armas del motín, cada una en su {parcel}. Una volvió al servicio, contra la cerradura. El señor Aebi está dolido, porque ya había encargado el pedestal.
  scene.finale: |
    Los sospechosos se reúnen en la mesa de negociación, que tiene una estufa en un extremo y un ventilador en el otro. El señor Aebi ocupa el centro, donde se ha formado una nubecita. Le llueve en los papeles.
  found.times: |
    La paz terminó a **{answer}**. Había durado un año entero, si no se cuenta lo del burlete.
  found.plan: |
    La trinchera era **{answer}**. Allí pasó el culpable el comienzo de la guerra, es de suponer que, por una vez, a la temperatura perfecta.
  found.liar: |
    El agente doble es **{answer}**, que ahora consigue sudar y tiritar al mismo tiempo.
  found.lineup: |
    La incursión se hizo con **{answer}**. Lo he hecho prisionero, y solo declara su número.
  found.trail: |
    La cerradura cayó ante **{answer}**, arma prohibida por el artículo seis. Resistió con bravura, y se la propone para una medalla.
  paper.plan: |
    Mapa del territorio en disputa
  paper.start: |
    Armas entregadas según el tratado
  paper.end: |
    Informe de inspección del señor Aebi
  fact.times.at: |
    Habíamos sincronizado los relojes, por si había traición. {X} fue exactamente a {time}.
  fact.times.gap: |
    Me serví mi ración de leche caliente durante {x}. Exactamente {gap} después, durante {y}, ya estaba fría.
    Mi cubito duró desde {x} hasta {y}, y el hielo reglamentario dura exactamente {gap}.
  fact.times.before: |
    Llevo mis agravios por orden, y {x} ocurrió en algún momento antes que {y}.
  fact.times.between: |
    Ambos bandos aceptan que {x} cayó en algún momento entre {y} y {z}. Se disputa cuál de estas dos cosas fue antes.
  fact.times.cover: |
    El culpable cruzó {passage} justo durante {x}. Lo oí, y no sé si se me heló o me hirvió la sangre.
  fact.times.watch: |
    Hice de centinela en {passage} desde {x} hasta {y} inclusive. No pasó ni amigo ni enemigo.
  fact.times.glance: |
    Sospeché que {x} era una distracción, y no le quité ojo a {passage} mientras duró. No pasó nadie.
  fact.rooms.next: |
    En el motín avanzamos una sola sala hacia el {way} desde {y}, y tomamos {x}.
    La corriente que hay en {y} viene desde {x}, la sala justo al {way}. Ya he protestado.
  fact.rooms.further: |
    El mapa del tratado pone {x} más al {way} que {y}, y por una vez acierta.
  fact.rooms.beside: |
    La antigua línea del frente era la pared que comparten {x} y {y}.
  fact.rooms.corner: |
    {X} hace esquina. ¡Dos paredes exteriores! Hay quien ha desertado por menos.
  fact.earshot.in: |
    Yo defendía {x} desde dentro, con un termómetro por toda arma.
  fact.earshot.next: |
    Me atrincheré en la sala justo al {way} de {who}.
  fact.earshot.near: |
    El culpable suspiró de gusto, pared con pared conmigo. Fue repugnante.
  fact.earshot.far: |
    Sin novedad en mi frente. El culpable no estaba en ninguna sala que comparta pared con la mía.
  fact.earshot.from: |
    Oí movimiento enemigo. Era el culpable, en algún punto más al {way} que mi posición.
  fact.liar.did: |
    Tras seis horas de negociación, {who} tuvo a su cargo {x}.
    {who} tuvo a su cuidado {x}, y sirvió con honor.
    El artículo dos puso {x} bajo el mando de {who}.
    ¿Quién atendió {x}? {who}, bajo protesta.
  fact.liar.did-not: |
    Desmiento oficialmente que {who} tuviera a su cargo {x}.
  fact.liar.before: |
    {x} llegó a {meal} antes que {y}, lo que causó un incidente diplomático.
    Cuando {y} entró desfilando en {meal}, {x} ya se había anexionado una silla.
    {x} ocupó su puesto en {meal} antes de que llegara {y}.
    Con frío o con calor, {y} llegó a {meal} después que {x}.
  fact.lineup.lacks: |
    Grité «¿Quién vive?». Viviera quien viviera, no tenía {x}.
  fact.lineup.either: |
    Se me empañaron las gafas, pero el agresor tenía {x} o {y}, quizá las dos cosas.
  fact.lineup.not-both: |
    Que el agresor tuviera a la vez {x} y {y} es propaganda enemiga. Como mucho, una de las dos cosas.
  fact.lineup.like: |
    Me enseñaron a reconocer modelos enemigos. Aquel tenía {count} en común con {x}.
  fact.hands.swap: |
    {y} y yo intercambiamos las {parcels}, como gesto de buena voluntad. No era sincero.
    No solté mi {parcel} hasta que {y} soltó la suya, y cada cual agarró la ajena.
    En plena retirada, intercambié mi {parcel} con {y}.
    Fue como un canje de prisioneros: mi {parcel} por la de {y}.
  fact.hands.end: |
    Se lamenta comunicar que el culpable abrió la {parcel} que tenía {x} tras el último canje.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}, para mantener el equilibrio de fuerzas.
    En una audaz maniobra, llevé hasta {y} la {parcel} que había en {x}, y viceversa.
    El señor Aebi pedía concesiones, así que intercambié las {parcels} que había en {x} y en {y}.
    ¿Las {parcels} que había en {x} y en {y}? Cada una tomó la posición de la otra. Órdenes mías.
  fact.shelf.end: |
    En violación del tratado, el culpable abrió la {parcel} que acabó en {x}.
  fact.motive.either: |
    Compartí barricada con {who}, y su motivo solo puede ser {x} o {y}.
  fact.motive.neither: |
    El motivo de {who} no es ni {x} ni {y}. No le dan ni frío ni calor.
  fact.motive.one-of: |
    Nuestros espías informan de que {motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Un bando dice que a {x} le mueve {motive}. El otro, que a {y} le mueve {other}. Exactamente uno tiene razón.
  fact.motive.before: |
    La nota de {x} cruzó las líneas en algún momento antes que la de {y}.
  fact.motive.next: |
    El censor abrió las notas según llegaban, y la de {y} fue justo la siguiente a la de {x}.
  fact.check.times: |
    Acordado por ambos bandos: {obstacle} ocupó {x} y {y}, y ni un cuarto de hora más.
    El señor Aebi ha cobrado todos los cuartos de hora que duró {obstacle}: solo {x} y {y}.
  fact.check.plan: |
    El tratado sitúa {obstacle} en {x} y en {y}, y le niega lo mismo a cualquier otra sala.
    Observadores neutrales confirman {obstacle} en solo dos salas: {x} y {y}. Ambos bandos han protestado.
  fact.check.liar: |
    Documentos capturados prueban que {x} y {y} militan en {obstacle}, y que los demás testigos no.
    Entre los testigos, {obstacle} cuenta con exactamente dos efectivos: {x} y {y}.
  fact.check.lineup: |
    Revista de equipo: {x} y {y} van provistos de {obstacle}. Los demás {outfits}, no.
    Con permiso de Ginebra, {x} y {y} tienen {obstacle}. Los demás {outfits}, no.
  fact.check.trail: |
    Los inspectores de armamento hallaron {obstacle} en {x} y en {y}, y en ninguna otra arma.
    El señor Aebi constata, sin tomar partido, que solo {x} y {y} presentan restos de {obstacle}.
  fact.guess.times: |
    Como estratega de sofá, yo diría que el ataque fue durante {obstacle}.
  fact.guess.plan: |
    Mis sabañones apuntan a una trinchera con {obstacle}. No siempre aciertan.
  fact.guess.liar: |
    En toda guerra hay rumores. El mío es que el agente doble milita en {obstacle}.
  fact.guess.lineup: |
    Con tanta niebla de guerra, solo puedo suponer que el agresor llevaba algo con {obstacle}.
  fact.guess.trail: |
    Díganme frío o caliente: ¿puede ser que el arma tenga restos de {obstacle}?
  fact.hunch.times: |
    He estudiado todas las guerras, y nadie cuya causa sea {motive} ataca durante {obstacle}.
  fact.hunch.plan: |
    Un agresor movido por {motive} jamás se replegaría a una sala con {obstacle}. De ahí no me muevo ni un grado.
  fact.hunch.liar: |
    El señor Aebi debe ser neutral, pero yo no. Un combatiente al que mueve {motive} no compra a nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Nadie a quien mueva {motive} marcha contra un termostato llevando algo con {obstacle}. Lo afirmo con toda frialdad.
  fact.hunch.trail: |
    Si la causa es {motive}, ningún agresor empuña un arma con restos de {obstacle}. Para mí no es negociable.
