title: La última del 47
deed: el saqueo
opening: La última botella de oporto del 47 se guardaba para una coronación o un entierro. El primo Septimus, de noventa y ocho años, lleva doce agonías intentando que la abran. Durante la de anoche, alguien forzó su jaula en la bodega, y ahora la botella contiene té frío.
meanwhile: Un vinatero, llamado para certificar la pérdida, ha probado el té frío y ofrece diez guineas.
means: [el martillo del carbón, el patín, la estaca de acampar, el cascanueces, la llave de la bicicleta, el paraguas]
summing_up: |
  Septimus se sube al lavabo para los brindis. «Por los ausentes», dice, fulminando la botella. «¡Por las causas perdidas!». A ese responde Miss Quince. «{cleared}»
  «¡Por la flaqueza humana!», grita Septimus. Miss Quince responde también. «{secret}»
  Septimus alza otra vez la copa. «¡Y por el ladrón, sea quien sea!». Todos se levantan a beber. Pero nadie se levanta cuando el brindis es en su honor, y **{who}**, que tiene modales, sigue en su silla.
  Miss Quince paladea su té como una catadora. «El motivo fue {motive}. Se nota en el poso. {reason}»
  Desde la silla llega la respuesta al brindis. «{confession}» De debajo de la silla sale una tetera, y lo que lleva no es té.
  {A} sostiene la copa, {B} sirve. Septimus, que lleva toda la vida esperando y se ha muerto doce veces, recupera su cama para la ocasión. Huele. Prueba. Se deja caer en las almohadas con los ojos cerrados, y la familia inclina la cabeza.
  «No me gusta», dice. «¿Queda té de ese?».
terms:
  passage: la rampa de los barriles
  meal: la cena de despedida
  parcel: caja de vino
  parcels: cajas de vino
  building: la bodega
rooms:
  - { name: la cava del tinto, label: Tinto }
  - { name: la carbonera, label: Carbón }
  - { name: el cuarto del hielo, label: Hielo }
  - { name: la cava de la cerveza, label: Cerveza }
  - { name: la cueva de los quesos, label: Quesos }
  - { name: el cuarto de la bomba, label: Bomba }
  - { name: el cuarto de los faroles, label: Faroles }
  - { name: el cuarto de las manzanas, label: Manzanas }
  - { name: la cava de la sidra, label: Sidra }
statements:
  - { title: En torno a la decimotercera agonía, type: transcript }
  - { title: Al dorso de una etiqueta de vino, type: note }
  - { title: Asentado en el libro de bodega, type: document }
  - { title: Ante una copa de té frío, type: transcript }
  - { title: Entre abucheos del primo Septimus, type: report }
  - { title: Pasado hacia la izquierda, type: note }
  - { title: No son las últimas palabras, type: document }
  - { title: Decantado con cuidado, type: report }
  - { title: Mientras el enfermo hacía gimnasia, type: transcript }
  - { title: Bajo la gráfica de la fiebre, type: note }
  - { title: Notas de cata del vinatero, type: report }
  - { title: Con orla de luto prematura, type: document }
lists:
  happenings: |
    el gran gemido
    la petición de un sándwich
    el desplome de la cama
    el grito de la enfermera
    la campanada
    la explosión de la gaseosa
    la visión de los ángeles
  chores: |
    los brazaletes de luto
    el caldo
    los pañuelos
    la corona de flores
    las almohadas
    la lamparilla
    las uvas
    el libro de últimas palabras
  obstacles.times: |
    el turno de vela
    el ensayo del funeral
    la cata de jerez
    el concurso de epitafios
  obstacles.plan: |
    setas
    un desagüe abierto
    una ratonera
    una telaraña gigante
  obstacles.liar: |
    la Liga Abstemia
    la Mutua de Entierros
    la Cofradía del Oporto
    la Unión de Amigos del Té
  obstacles.lineup: |
    un bolsillo para la petaca
    telarañas de bodega por dentro
    una bolsa de agua caliente dentro
    un sacacorchos en el forro
  obstacles.trail: |
    moho
    polvo de té
    cataplasma
    polvo de corcho
reasons:
  debt: Usted había vendido ese oporto, copa a copa, a treinta personas, y la primera venía el sábado con su copa.
  revenge: Ha llorado en todas esas agonías, y por una renunció a las carreras. La última vez, él le guiñó un ojo.
  love: Alguien le prometió darle el sí el día en que se abriera el del 47. En esta familia es una manera de decir que no, cielo.
  wager: Apostó a que ningún experto distingue un oporto viejo de un té. Es el único delito que conozco que además es un experimento.
  blackmail: Su chantajista venía a comer, y a contarlo todo a los postres. Usted calculó que, después del 47, no podría ni pronunciarlo.
  envy: Ese oporto lleva acostado desde 1847 sin que nadie lo moleste, y todos dicen que así mejora. A usted le tocan la puerta a las siete.
  prophecy: En la familia siempre se ha dicho que Septimus se irá cuando se acabe el oporto. Usted le tiene cariño, cielo, y solo quería guardarlo donde a nadie se le ocurriera bebérselo.
  ambition: Hay un club en Londres que admite a cualquiera que lleve un 47. Usted está en lista de espera desde antes que algunos de sus quesos.
lines:
  suspects: |
    El ladrón está entre quienes presiden el duelo, que son {list}. Septimus les ha dicho que piensa enterrarlos a todos, y ha pedido una pala.
  oddity: |
    Septimus se entera de todo, porque ante un moribundo nadie baja la voz, y se niega a morirse hasta que le expliquen lo siguiente. {speech}
  title.times: |
    La última ronda
  scene.times: |
    El primo Septimus se ha levantado de su lecho de muerte y recorre la casa en camisón, con escopeta. «¿Cuándo?», exige. «¿Cuándo pasó ese animal por {passage}? Me estuve apagando divinamente toda la noche, y quiero saber cuánto rato fue en balde».
  found.times: |
    El oporto nos dejó cuando daban **{answer}**. Miss Quince consulta las notas de la enfermera: justo entonces, Septimus perdonaba a sus enemigos.
  title.plan: |
    En reposo y a oscuras
  scene.plan: |
    El ladrón reposó en {building}, para que se asentara el oporto. Septimus, que no tenía tan buen color desde Crimea, quiere saber en qué sala. Piensa celebrar allí su próxima agonía, por si se derramó algo.
  found.plan: |
    En **{answer}**, por el suelo, hay un embudo, un colador de té y un corcho viejísimo. Miss Quince huele el corcho, y se queda un buen rato callada.
  title.liar: |
    In vino veritas
  scene.liar: |
    Han sobornado a un doliente para que recuerde mal la velada. Septimus podría sacarlos de dudas, de no haber cerrado los ojos para dar más pena. «¡Fingir!», clama. «¡En mi agonía! ¿Es que ya no se respeta nada?».
  found.liar: |
    La declaración picada es la de **{answer}**. A Septimus no se le dice nada. Con otro disgusto así, podría durar diez años más.
  title.lineup: |
    Con mucho cuerpo
  scene.lineup: |
    Ante el cuarto del enfermo pasó, tetera en mano, una figura con uno de los {outfits} guardados para una coronación. Septimus la tomó por el Ángel de la Muerte, y le dijo que volviera después de la copa. Otros se fijaron mejor.
  found.lineup: |
    **{Answer}** tiene en la pechera una sola gota morada. A precio de subasta, vale bastante más que el {garment}.
  title.trail: |
    Equipaje para el más allá
  scene.trail: |
    Septimus quiere que lo entierren con unas cuantas pertenencias, y manda guardar cada una en su {parcel} cuando se siente flojo. El ladrón tomó una para forzar la jaula. El enfermo las ha vuelto a sacar todas, a la carrera, porque está demasiado furioso para morirse.
  found.trail: |
    Los barrotes cedieron ante **{answer}**. Miss Quince se pregunta adónde pensará ir Septimus, para necesitar semejante cosa.
  title.finale: |
    Que corra el oporto
  scene.finale: |
    Los sospechosos rodean el lecho de muerte, que Septimus le ha prestado a Miss Quince porque él está haciendo gimnasia. La botella de té frío circula hacia la izquierda. Todos han de tomar una copa, y alguien sabe cuánto reposó en la tetera.
  paper.plan: |
    La bodega, después de soplarle el polvo
  paper.start: |
    Para enterrar con el primo Septimus
  paper.end: |
    Una nota húmeda del sargento Budd
  fact.times.at: |
    Anoté la hora durante {x}, por si aquello remataba a Septimus. Eran {time}.
  fact.times.gap: |
    Septimus se dio {gap} de vida durante {x}. El plazo venció justo con {y}, y le sentó fatal.
    A Septimus le pusieron el emplasto durante {x} y se lo quitaron durante {y}. Se deja {gap}, ni más ni menos.
  fact.times.before: |
    {X} ocurrió en algún momento antes que {y}. Septimus sobrevivió a las dos cosas.
  fact.times.between: |
    Las agonías se me mezclan, pero {x} fue en algún momento entre {y} y {z}, y no sé cuál de estas dos cosas fue antes.
  fact.times.cover: |
    Justo durante {x} oí al ladrón en {passage}, haciendo gluglú.
  fact.times.watch: |
    Esperé junto a {passage} desde {x} hasta {y}, para ir por el oporto si Septimus se moría. No pasó nadie.
  fact.times.glance: |
    La pena da sed, y durante {x} miré {passage}. No había nadie en ella.
  fact.rooms.next: |
    Una vez se me escapó un barril en {y}, y rodó una sala hacia el {way}, hasta {x}.
    Estando en {y}, Septimus agujereó una vez la pared {way}, y salió directamente en {x}.
  fact.rooms.further: |
    {X} está más al {way} que {y}. Bajo con brújula desde la cata de 1921.
  fact.rooms.beside: |
    {X} y {y} comparten pared, y la misma mancha de humedad.
  fact.rooms.corner: |
    {X} ocupa una de las esquinas. El libro de vinos recomienda el sitio para dormir la mona.
  fact.earshot.in: |
    Yo estaba en {x}, descansando de poner cara de pena.
  fact.earshot.next: |
    Bajamos varios a llorar cerca de las botellas. Yo estaba en la sala justo al {way} de {who}.
  fact.earshot.near: |
    Oí al ladrón sacar un corcho, con solo una pared de por medio. Me descubrí.
  fact.earshot.far: |
    Golpeé mis paredes, como se hace con un tonel. El ladrón no estaba tras ninguna.
  fact.earshot.from: |
    Sonó un gluglú largo y solemne. El ladrón estaba en algún lugar más al {way} que yo.
  fact.liar.did: |
    {who} tuvo a su cargo {x}. Cada cual tiene su puesto fijo cuando se muere Septimus.
    Fue la última voluntad de Septimus que {who} atendiera {x}, y se cumplió.
    {who} atendió {x}, de puntillas.
    En esta agonía, a {who} le tocó atender {x}.
  fact.liar.did-not: |
    {who} no tuvo a su cargo {x}. En esta agonía, por lo menos, no.
  fact.liar.before: |
    {x} llegó a {meal} antes que {y}. Septimus se despedía de cada cual según entraba.
    {y} llegó en algún momento después de {x}, porque ya había visto morirse a Septimus otras veces.
    {x} ya estaba allí, gimoteando, cuando entró {y}.
    La sed trajo a {x} antes que a {y}.
  fact.lineup.lacks: |
    Yo solo llevaba una copa, y la figura no tenía {x}.
  fact.lineup.either: |
    Caté la figura como un vinatero. Tenía {x} o {y}, y muy posiblemente las dos cosas.
  fact.lineup.not-both: |
    Puede que yo viera doble, pero la figura no tenía a la vez {x} y {y}.
  fact.lineup.like: |
    Si los comparas como dos cosechas, el disfraz tiene {count} en común con {x}.
  fact.hands.swap: |
    {y} y yo soltamos las {parcels} para llorar, y cada cual recogió la que no era.
    Septimus quería un cortejo más vistoso, así que cambié mi {parcel} por la de {y}.
    {y} y yo intercambiamos las {parcels}, en voz baja, por respeto.
    Le pasé mi {parcel} a {y}, como el oporto, y recibí la suya.
  fact.hands.end: |
    El ladrón abrió la {parcel} que llevaba {x}, a paso fúnebre, tras el último cambio.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}, a ruego de Septimus. A un moribundo no se le niega nada.
    Yo roto las cosas, como se hace con las botellas. Intercambié las que había en {x} y en {y}.
    Entre lágrimas, intercambié las {parcels} que había en {x} y en {y}.
    Las que había en {x} y en {y} se intercambiaron. Fue otra última voluntad.
  fact.shelf.end: |
    Cuando acabaron los cambios y todo se asentó, el ladrón abrió la {parcel} que había en {x}.
  fact.motive.either: |
    A un moribundo se le cuenta todo, y él me lo cuenta a mí. El motivo de {who} es o {x} o {y}.
  fact.motive.neither: |
    He visto a {who} con tres copas, y su motivo no es ni {x} ni {y}.
  fact.motive.one-of: |
    Junto a un lecho de muerte se escapan cosas. {Motive} es el motivo de {x} o el de {y}.
  fact.motive.just-one: |
    Según la enfermera, el motivo de {x} es {motive}, y el de {y}, {other}. Acierta exactamente en uno.
  fact.motive.before: |
    La nota de {x} es de una cosecha anterior a la de {y}. Llegó en algún momento antes.
  fact.motive.next: |
    Septimus se lanza sobre cada nota, por si es un pésame. La que siguió justo a la de {x} fue la de {y}.
  fact.check.times: |
    Parte de la enfermera: {obstacle} abarcó {x} y {y}, y ningún otro cuarto de hora. El paciente sigue vivo.
    El sepulturero piensa cobrar la espera. Solo {x} y {y} cayeron durante {obstacle}.
  fact.check.plan: |
    El libro de vinos registra {obstacle} en {x} y en {y}, con solera, y en ninguna otra sala.
    El de las cañerías se conoce todas las salas. Solo dos tienen {obstacle}: {x} y {y}.
  fact.check.liar: |
    Todos los que están en {obstacle} firmaron una corona. De los testigos, solo figuran {x} y {y}.
    Septimus lo ha comprobado, escopeta en mano: {x} y {y} están en {obstacle}, y ningún otro testigo.
  fact.check.lineup: |
    Septimus se ha probado todos los {outfits} para su velatorio. Solo {x} y {y} tienen {obstacle}.
    Las plañideras rechazan {x} y {y}, por ser los únicos con {obstacle}.
  fact.check.trail: |
    El vinatero aprecia notas de {obstacle} en {x} y en {y}, y ninguna en todo lo demás.
    El del registro, a falta de defunción, certifica restos de {obstacle} solo en {x} y en {y}.
  fact.guess.times: |
    Es solo un pronóstico, como los de Septimus: puede que el oporto se nos fuera durante {obstacle}.
  fact.guess.plan: |
    Será el jerez, pero me parece que el ladrón reposó en una sala con {obstacle}.
  fact.guess.liar: |
    Los que están en {obstacle} lloraban demasiado bien. Me pregunto si no habrá mentido uno de ellos.
  fact.guess.lineup: |
    Tal vez el ladrón llevaba algo con {obstacle}. Yo me lo pondría, para hacer de Ángel de la Muerte.
  fact.guess.trail: |
    Es una cata a ciegas, pero sospecho que lo que forzó la jaula tiene restos de {obstacle}.
  fact.hunch.times: |
    Alguien a quien mueve {motive} jamás se llevaría el oporto durante {obstacle}. Se enturbiaría.
  fact.hunch.plan: |
    Un ladrón cuyo motivo es {motive} no se mete ni muerto en una sala con {obstacle}. Con perdón de Septimus.
  fact.hunch.liar: |
    Lo diría en mi propio lecho de muerte: si el motivo fue {motive}, no se sobornó a nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Hay cosas que no maridan, como el oporto y las sardinas. Alguien a quien empuja {motive} no se pone nada con {obstacle}.
  fact.hunch.trail: |
    Si detrás de esto está {motive}, el ladrón no acercó a esa jaula nada con restos de {obstacle}.
