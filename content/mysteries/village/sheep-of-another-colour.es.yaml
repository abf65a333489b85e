title: La oveja malva
deed: el teñido
opening: Princesa, favorita a Mejor Oveja, fue blanca hasta ayer por la tarde. Ahora es malva. A su dueño, el señor Garth, lo están consolando, y ella parece encantada. Desde el desayuno ha conseguido cuarenta mil seguidores y una representante, llamada Jocasta.
meanwhile: A Princesa la han lavado dos veces, y ahora es lila. Las otras ovejas han empezado a imitarle la postura.
means: [la regadera, el rodillo de pintar, la esponja, la pistola de agua, el pincel de repostería, la mopa]
summing_up: |
  Jocasta ha hecho triturar nuestra crónica de lo que siguió, y en su lugar publicamos esta fe de erratas.
  Llamamos a **{who}** «culpable». Debía decir «colorista». Dijimos también que el perro redujo a {innocent} por error. El perro se ratifica.
  Lo que dijo la señora Banerjee no era una acusación, sino un tutorial: «{findings}» Donde dimos como motivo «{motive}», léase «la inspiración». Las siguientes palabras de la señora Banerjee figuran ya en la etiqueta del frasco: «{reason}»
  Su colorista no se derrumbó, sino que reveló en exclusiva: «{confession}»
  Bajo la foto de Princesa salió por error un pie que es cierto, pero no va con ella. {secret}
  Princesa no quedó segunda en Arte Floral. Quiso dar visibilidad a una begonia.
  Por último, contamos que, al irse las cámaras, se vio al señor Garth en el corral, llorando y retocándole las raíces. El señor Garth dice que era alergia.

terms:
  passage: la cañada
  meal: la cena de los pastores
  parcel: saca
  parcels: sacas
  building: el centro de artesanía

rooms:
  - { name: el alfar, label: Alfar }
  - { name: la sala del telar, label: Telar }
  - { name: el taller de velas, label: Velas }
  - { name: la cestería, label: Cestería }
  - { name: el cuarto del fieltro, label: Fieltro }
  - { name: el taller de vidrio, label: Vidrio }
  - { name: la forja, label: Forja }
  - { name: la sala de grabado, label: Grabado }
  - { name: el cuarto de las cuentas, label: Cuentas }

statements:
  - { title: Con el visto bueno de Jocasta, type: document }
  - { title: Chat del club de fans de Princesa, type: chat }
  - { title: De codos en la valla del corral, type: transcript }
  - { title: Habla el séquito, type: report }
  - { title: Al dorso de una pezuña autografiada, type: note }
  - { title: En el buzón de la representante, type: log }
  - { title: Puntuado en la pizarra del ganado, type: chalkboard }
  - { title: Entrevistas en la alfombra malva, type: transcript }
  - { title: Comentarios a la última foto, type: chat }
  - { title: Reunido con ayuda del perro pastor, type: report }
  - { title: Contado con tacto al señor Garth, type: note }
  - { title: Para la biografía autorizada, type: document }
lists:
  happenings: |
    la fuga del carnero
    el motín de los perros
    la alarma del esquiladero
    el balido general
    el petardazo del quad
    el escupitajo de la alpaca
    el desborde del abrevadero
  chores: |
    la paja
    los crotales
    el aceite de pezuñas
    los ronzales
    la piedra de sal
    los números de corral
    el secador
    los biberones
  obstacles.times: |
    la exhibición de esquila
    el concurso de silbidos
    el seminario de pezuñas
    el recuento de ovejas
  obstacles.plan: |
    un búho de macramé
    una varita de incienso
    un móvil de conchas
    un desnudo de barro
  obstacles.liar: |
    la Liga del Vellón Blanco
    el Círculo de la Rueca
    el Patronato de Razas Raras
    el Partido de la Cabra
  obstacles.lineup: |
    un forro de lana sin cardar
    lentejuelas por dentro
    una etiqueta de diseñador que pica
    abrojos en el relleno
  obstacles.trail: |
    lanolina
    laca
    melaza
    tiza

reasons:
  revenge: El año pasado esa oveja le dio un topetazo delante de todos, y se perdió entre otras doscientas. Usted quería poder reconocerla.
  love: Alguien a quien usted quiere dijo que le gustaría un suéter malva. Usted no ha tejido nunca, y confundió el orden de los pasos.
  promised-favour: La madre del señor Garth quería que Princesa destacara, y usted le debía un favor. Ella le prestó su propio tinte, y dijo dos minutos, no veinte.
  bet: Había cinco libras en juego si el señor Garth decía más de cinco palabras seguidas. Dijo diecisiete, y ninguna se puede publicar.
  envy: Usted y Princesa vinieron a la última feria con la misma lana color crema. Todo el mundo dijo que a ella le quedaba mejor.
  exhaustion: Cada noche cuenta usted ese rebaño para dormirse, y siempre pierde la cuenta. Solo quería un marcapáginas.
  house-prices: En Great Dunnock las casas valen el doble desde que alguien pintó una rata en la parada. Usted no sabe dibujar, pero sí colorear.
  family-feud: Los Garth siempre han llamado a los suyos las ovejas negras de la parroquia. En la caja ponía Medianoche, y usted esperaba un tono más oscuro.

lines:
  suspects: |
    Jocasta quiere ver en la cárcel o en plantilla a quien tiñó a su clienta, y ha preparado los dos papeles para cada sospechoso: {list}.
  oddity: |
    Por un momento, las cámaras se olvidan de Princesa, a quien le ha salido competencia. {speech} Jocasta pregunta si esa persona tiene representante.
  title.times: |
    El antes y el después
  title.plan: |
    Entre bastidores
  title.liar: |
    Ir por lana
  title.lineup: |
    Con piel de cordero
  title.trail: |
    Consigue su estilo
  title.finale: |
    El gran desfile
  scene.times: |
    Una revista quiere el momento exacto en que Princesa se encontró a sí misma. Jocasta dice que su clienta no habla del pasado. El señor Garth dice «Era blanca», y mira al monte. Queda preguntar a quienes andaban cerca de {passage}, único acceso al corral.
  scene.plan: |
    El culpable se escondió en {building} hasta secarse. Los admiradores quieren saber en qué sala, para hacer fila delante. A Princesa la están fotografiando en todas. El señor Garth, que no está en la lista, espera con un nabo.
  scene.liar: |
    Todo el que ayudó ayer en los corrales es ahora íntimo de la estrella, y tiene algo que contar. Alguien ha cobrado por contarlo al revés. Jocasta está indignada, porque de eso suele encargarse ella.
  scene.lineup: |
    Quien dio el tinte llegó al corral con uno de los {outfits} del carnaval. Princesa lo vio mejor que nadie, pero no admite preguntas. Jocasta necesita saber qué modelo lucía el culpable. «Era blanca», le dice el señor Garth al de la televisión.
  scene.trail: |
    Se mandaron a los corrales varios útiles para lavar ovejas, cada uno en su {parcel}, y con uno de esos útiles se aplicó el tinte. Jocasta necesita saber cuál fue, porque va a sacar una línea de productos. Al señor Garth le ofrece el dos por ciento.
  scene.finale: |
    Un perro pastor mete a los sospechosos en la pista en cuarenta segundos. Princesa se hace esperar, pasa de largo ante las cámaras, se acerca al señor Garth y se le come un nabo del bolsillo. «Tampoco es mal color», dice él.
  found.times: |
    Eran **{answer}** cuando nació una estrella. La caja recomienda probar antes en un mechón, y la señora Banerjee lo añade a los cargos.
  found.plan: |
    Salen las primeras fotos. Detrás de Princesa, en **{answer}**, se ve la mano malva del culpable. El centro ya le ha puesto precio: noventa libras.
  found.liar: |
    Quien nos daba gato por oveja era **{answer}**. El perro, que lo sabía desde el principio, deja de mirar fijamente y va a echarse.
  found.lineup: |
    Fue **{answer}**. Tiene un mordisco de oveja en la parte de atrás, y para esta noche se llevarán así.
  found.trail: |
    El color se aplicó con **{answer}**. En las peluquerías de Londres ya piden el mismo efecto, y no consiguen dejarlo tan desigual.
  paper.plan: |
    El centro, en punto de cruz
  paper.start: |
    ¿Qué lleva en el neceser?
  paper.end: |
    Exclusiva
  fact.times.at: |
    Me hice una foto con un borrego durante {x}, y el teléfono marca {time}.
  fact.times.gap: |
    Le puse suavizante a una oveja durante {x} y la enjuagué durante {y}. Se deja exactamente {gap}.
    Me puse a contar ovejas durante {x}, y me despertó {y}, exactamente {gap} después.
  fact.times.before: |
    Como ya le dije a la revista, {x} ocurrió en algún momento antes que {y}.
  fact.times.between: |
    {X} fue en algún momento entre {y} y {z}. Con el orden de esas dos cosas me hago un ovillo.
  fact.times.cover: |
    Oí al culpable subir por {passage} con algo que salpicaba, justo durante {x}.
  fact.times.watch: |
    Estuve pastoreando junto a {passage} desde {x} hasta que acabó {y}. No pasó nadie.
  fact.times.glance: |
    Mientras duró {x} miré si había descarriadas en {passage}. Nadie, ni a cuatro patas ni a dos.
  fact.rooms.next: |
    Se me fue rodando el ovillo desde {y} hasta {x}, la sala contigua hacia el {way}.
    El camerino de Princesa es {y}. Sus flores ocupan {x}, justo al {way}.
  fact.rooms.further: |
    {X} está más al {way} que {y}. El fotógrafo dice que cambia toda la luz.
  fact.rooms.beside: |
    {X} comparte pared con {y}. Está tejida a mano.
  fact.rooms.corner: |
    {X} hace esquina. Jocasta quiere poner ahí su despacho.
  fact.earshot.in: |
    Yo estaba en {x}, quitándome lana de las mangas.
  fact.earshot.next: |
    Yo desenredaba una madeja en la sala justo al {way} de {who}.
  fact.earshot.near: |
    El culpable estaba pared con pared conmigo, quitándose unos guantes de goma. Oí los dos chasquidos.
  fact.earshot.far: |
    El culpable no estaba pared con pared conmigo. Ese tinte se huele a través del tabique.
  fact.earshot.from: |
    En algún lugar más al {way} que mi sala, el culpable frotaba y frotaba.
  fact.liar.did: |
    {who} tuvo a su cargo {x}, y ahora dice que es del equipo de Princesa.
    El señor Garth le confió {x} a {who}. Lo hizo con un gruñido.
    En los créditos pone: {x}, a cargo de {who}.
    {who} tuvo a su cargo {x}, bajo la mirada del perro.
  fact.liar.did-not: |
    Digan lo que digan las revistas, {who} no tuvo a su cargo {x}.
  fact.liar.before: |
    El perro metió a {x} en {meal} en algún momento antes que a {y}.
    {y} se descarrió, y llegó al redil más tarde que {x}.
    {y} se hizo esperar más que {x}. Cosas de divos.
    Por la alfombra malva de {meal}, {x} desfiló antes que {y}.
  fact.lineup.lacks: |
    Le eché el ojo como a una oveja en subasta, y no tenía {x}.
  fact.lineup.either: |
    Lucía {x} o {y}, puede que las dos cosas. Era toda una propuesta.
  fact.lineup.not-both: |
    El del corral no tenía a la vez {x} y {y}. Dice Jocasta que no combinan.
  fact.lineup.like: |
    ¿A quién le queda mejor? El disfraz y {x} tienen {count} en común.
  fact.hands.swap: |
    Nos pasó el rebaño por encima a {y} y a mí, y nos levantamos con las {parcels} cambiadas.
    La mía me picaba, así que intercambié {parcels} con {y}.
    Jocasta dijo que la {parcel} de {y} me favorecía más, y las intercambiamos.
    {y} tomó mi {parcel}, y yo la suya. Como borregos.
  fact.hands.end: |
    Podemos revelar que el culpable desató la {parcel} que tenía {x} tras el último cambio.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}. Quedaba mejor en la foto.
    Un cordero mordisqueaba la que había en {x}, así que la intercambié con la que había en {y}.
    Princesa no me quitó ojo hasta que intercambié las que había en {x} y en {y}.
    Un retoque: lo que había en {x} lo puse en {y}, y viceversa.
  fact.shelf.end: |
    Acabado el trasiego, el culpable metió mano en la {parcel} que había en {x}.
  fact.motive.either: |
    Su entorno asegura que el motivo de {who} es {x} o {y}, y acierta.
  fact.motive.neither: |
    Esquilados los chismes, el motivo de {who} no es ni {x} ni {y}.
  fact.motive.one-of: |
    {Motive} es el motivo de {x} o el de {y}. Eso no se va ni con dos lavados.
  fact.motive.just-one: |
    Una revista dice que lo de {x} es {motive}; otra, que lo de {y} es {other}. Acierta exactamente una.
  fact.motive.before: |
    La nota de {x} llegó con las cartas de los fans, en algún momento antes que la de {y}.
  fact.motive.next: |
    La nota de {y} entró justo detrás de la de {x}, como oveja tras oveja.
  fact.check.times: |
    La agenda de Jocasta reserva {x} y {y} para {obstacle}, que no ocupó ninguna otra hora.
    Una fan grabó {obstacle} de principio a fin. Empieza justo antes de {x} y acaba justo después de {y}.
  fact.check.plan: |
    Solo {x} y {y} tienen {obstacle}. Princesa exige lo mismo en su caravana.
    En las pruebas del fotógrafo sale {obstacle} en {x}, también en {y}, y en ningún otro sitio.
  fact.check.liar: |
    ¡Exclusiva! {x} y {y} están en {obstacle}. Ningún otro testigo ha logrado entrar.
    Preguntado qué testigos están en {obstacle}, el señor Garth nombra solo a {x} y a {y}. «Y ya», añade.
  fact.check.lineup: |
    Esta temporada toca llevar {obstacle}. De los {outfits}, solo {x} y {y} siguen esa moda.
    El perro ha reunido todos los {outfits} con {obstacle}. En el redil solo están {x} y {y}.
  fact.check.trail: |
    Secretos de belleza: un toque de {obstacle} en {x} y en {y}, y en nada más.
    El equipo de maquillaje detecta restos de {obstacle} en solo dos cosas: {x} y {y}.
  fact.guess.times: |
    Es una idea sin cardar, pero a lo mejor la tiñeron durante {obstacle}.
  fact.guess.plan: |
    Alguien tan artista se escondería en una sala con {obstacle}, supongo. No me citen.
  fact.guess.liar: |
    ¿La oveja negra que cobró? A ojo, alguien que está en {obstacle}.
  fact.guess.lineup: |
    Es puro chisme, pero supongo que quien la tiñó llevaba algo con {obstacle}.
  fact.guess.trail: |
    Igual balo por balar, pero creo que la tiñeron con algo que tiene restos de {obstacle}.
  fact.hunch.times: |
    Alguien a quien mueve {motive} puede teñir una oveja, pero nunca durante {obstacle}.
  fact.hunch.plan: |
    Ningún tintorero cuyo motivo sea {motive} iría a secarse a una sala con {obstacle}.
  fact.hunch.liar: |
    Conozco a mi rebaño. Si a alguien lo descarría {motive}, no soborna a nadie que esté en {obstacle}.
  fact.hunch.lineup: |
    Quien tiene como motivo {motive} no se pone nada con {obstacle}, ni aunque lo mande Jocasta.
  fact.hunch.trail: |
    Jocasta puede citarme: si el motivo fue {motive}, a esa oveja no la tiñeron con nada que tenga restos de {obstacle}.
