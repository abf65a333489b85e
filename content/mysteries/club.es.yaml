# club.en.yaml in Spanish, line for line. common.es.yaml has the rules of grammar. The voice is hard-boiled, with a soft centre.
id: club
title: Noches en la Garza Azul
theme: { primary: "#2b62b8", accent: "#ff9ec4", background: "#090c18", headingFont: Special Elite }
terms:
  passage: |
    la escalera de incendios
    la escalera del sótano
    la pasarela de los focos
    la rampa de carga
    la escalerilla de la azotea
    la escalera de servicio
    la cornisa
    la plataforma del montacargas
    la escalera de caracol
    la pasarela del callejón
  meal: |
    la cena del personal
    la prueba de sonido
    la fiesta de la orquesta
  outfits: |
    abrigos
    uniformes
    vestidos
  garment: |
    abrigo
    uniforme
    vestido
  parcel: |
    funda de trombón
    maleta
    caja de flores
    bolsa de lona
    cesta de mimbre
    saca de correos
    caja de whisky
  parcels: |
    fundas de trombón
    maletas
    cajas de flores
    bolsas de lona
    cestas de mimbre
    sacas de correos
    cajas de whisky

cast:
  - id: lola
    name: Lola Marquez
    role: cantante
    about: |
      Sostiene una nota cuarenta segundos, y un rencor, bastante más.
      Canta sobre hombres que se fueron. A casi todos los empujó.
      Llega tarde a todo, menos al aplauso.
      Cantado por ella, el «Cumpleaños feliz» es motivo de divorcio.
      Una vez bajó las pestañas, y quebró un banco.
      Ha dado seis funciones de despedida, todas contra el mismo hombre.
    secrets:
      - oddity: Corre la voz de que Lola Marquez tiene tres pasaportes en el estuche de maquillaje.
        truth: Los pasaportes de Lola son todos suyos. Sigue intentando salir bien en la foto.
      - oddity: Lola Marquez le manda dinero a un hombre cada semana, en un sobre sin remitente.
        truth: Lola le manda dinero a su viejo maestro de canto. Él dijo que nunca triunfaría, y a ella le gusta que firme el recibo.
      - oddity: A Lola Marquez se le nota un bulto en la media, del tamaño de una pistolita.
        truth: Lo que Lola lleva en la media son sus lentes. Hace tres años que le canta a un perchero.
      - oddity: A Lola Marquez se le ha oído decir por teléfono a alguien que se quede quieto y no haga ruido.
        truth: Lola llama a su sobrino a la hora de dormir. Es el único público que se le resiste.
      - oddity: Alguien vio a Lola Marquez triturar un disco con el tacón.
        truth: El disco que rompió Lola era su anuncio de ciruelas pasas. Ya solo quedan treinta copias.
    manner: |
      Primero dame fuego, encanto. {fact}
      {fact} Podría cantarlo, pero así es más triste.
      {fact} No me mires así.
      Este número lo hago una sola vez. {fact}
      Esta va para las mesas del fondo. {fact}
      {fact} Y no hay otra, aunque aplaudan.
      Bajen esas trompetas, muchachos. {fact}
      {fact} Ya pueden tirarme las rosas.
      Súbeme el cierre mientras hablo. {fact}
      {fact} A otros los dejé por preguntar menos.
    excuses:
      times: |
        Estuve en {obstacle} desde la entrada hasta la última nota, encanto.
        Aguanté {obstacle} de principio a fin, y eso que no trataba de mí.
        Estuve en {obstacle} desde el hola hasta el adiós. Nunca había sido tan fiel.
      plan: |
        Yo no canto en una sala con {obstacle}. Ni la cruzo.
        Yo jamás pongo un tacón en una sala con {obstacle}. No comparto cartel.
        En una sala con {obstacle} no entro nunca. Qué desperdicio de entrada.
      liar: |
        Nadie que esté en {obstacle} ve un centavo mío. Uno de ellos habló durante mi balada.
        Ni una vez le he pagado a nadie que esté en {obstacle}. Suplicar sí los dejo.
        Mi dinero no es jamás para nadie que esté en {obstacle}. Siempre me piden algo alegre.
      lineup: |
        Yo nunca me echo encima nada con {obstacle}. Necesito el sitio para los agudos.
        Jamás llevo nada con {obstacle}. Quiero que lloren por la canción.
        En una prenda con {obstacle} no me meten ni con embudo, encanto, y así es como me visto.
      trail: |
        No toco nada con restos de {obstacle}. Se me va directo a la garganta.
        Lo que tenga restos de {obstacle} no lo toco jamás. Así terminé con un barítono.
        No pongo un dedo en nada con restos de {obstacle}. Estas uñas llevaron más obra que un rascacielos.
  - id: tiny
    name: Tiny Kowalski
    role: portero
    about: |
      Dos metros, y lo apodan «diminuto». Nunca le ha pegado a nadie, porque a nadie le ha hecho falta.
      Cuando se planta en la puerta, pasa a ser pared.
      Los trajes se los hace un señor que fabrica toldos.
      Llama muy flojito, y luego paga la puerta.
      El invierno pasado lo atropelló un taxi. Todavía va a verlo al taller.
      En verano, media fila viene solo por su sombra.
    secrets:
      - oddity: Sorprenden a Tiny Kowalski hablándole bajito al interior de su chaqueta.
        truth: Tiny lleva una gatita en la chaqueta. Se llama Duquesa.
      - oddity: Tiny Kowalski anda buscando a un tipo que sepa hacer desaparecer cosas.
        truth: Tiny necesita un mago. Su sobrina cumple seis años.
      - oddity: Tiny Kowalski tiene todos los dedos vendados, y dice que el otro quedó peor.
        truth: Tiny está aprendiendo a bordar. El que quedó peor es un cojín.
      - oddity: Tiny Kowalski llegó al trabajo con los ojos rojos, y dice que le dispararon a una amiga.
        truth: Tiny ha vuelto a ver Bambi. Sigue creyendo que la madre se va a agachar.
      - oddity: Un taxista vio a Tiny Kowalski por el callejón, cargando un cuerpo inerte.
        truth: Cuando Tiny echa a un cliente, lo lleva a su casa y lo arropa.
    manner: |
      {fact} No tengo más.
      Estuve pensando. {fact}
      {fact} Sin ofender.
      Mi mamá dice que diga la verdad. {fact}
      Lo digo suavecito, para no romper nada. {fact}
      {fact} ¿Te levanto algo pesado?
      Me agacho, para que te llegue. {fact}
      {fact} ¿Ayudé?
      No estás en la lista, pero bueno. {fact}
      {fact} Perdón, ¿ese pie era tuyo?
    excuses:
      times: |
        Estuve en {obstacle} de principio a fin. La gente me usaba para orientarse.
        Estuve en {obstacle} todo el rato. Los de atrás no vieron nada.
        No dejé {obstacle} ni un minuto. Un señor se me durmió en el brazo.
      plan: |
        ¿Que la sala tiene {obstacle}? Yo me quedo fuera. Me asusto.
        Yo no entro nunca en una sala con {obstacle}. Ni de costado.
        A mí nadie me mete en una sala con {obstacle}. Lo intentaron entre seis. Luego les hice chocolate.
      liar: |
        Nunca le doy dinero a nadie que esté en {obstacle}. Mamá dice que son malas compañías.
        Yo no le pago nunca a nadie que esté en {obstacle}. Me preguntan qué tiempo hace aquí arriba.
        Nadie que esté en {obstacle} me ha sacado un centavo. Tendría que romper el cerdito, y él confía en mí.
      lineup: |
        No puedo ponerme nada con {obstacle}. Tomo aire, y queda hecho confeti.
        Nunca me pongo nada con {obstacle}. No me gusta llamar la atención.
        Si tiene {obstacle}, yo no me lo pongo. La ropa me la elige mamá.
      trail: |
        Yo es que no puedo tocar nada con restos de {obstacle}. Tengo la piel delicada.
        Nunca toco nada con restos de {obstacle}. Estornudo, y nos quedamos sin ventanas.
        Si algo tiene restos de {obstacle}, no le pongo la mano encima. Solo le pido que se retire.
  - id: fingers
    name: Fingers Delacroix
    role: pianista
    about: |
      Toca los mismos ocho compases desde la guerra, y jura que van a alguna parte.
      De las mañanas solo le han llegado rumores.
      Acepta peticiones. Nadie sabe qué hace con ellas.
      Tocó durante todo un incendio, y le pareció un público muy cálido.
      Lleva medio compás de retraso con la orquesta, y cuatro meses con el casero.
      La ceniza de su cigarrillo ya mide cinco centímetros, y se admiten apuestas.
    secrets:
      - oddity: Sorprenden a Fingers Delacroix pegando un sobre bajo la tapa del piano.
        truth: El sobre del piano es el noveno compás de Fingers. Aún no está preparado.
      - oddity: Fingers Delacroix sale todos los domingos al amanecer, de corbata, y no dice adónde va.
        truth: Los domingos, Fingers tiene clase de piano. La maestra dice que ya casi puede pasar a la mano izquierda.
      - oddity: Fingers Delacroix guarda bajo la cama un estuche que, según él, lo hundiría en esta ciudad.
        truth: En el estuche de Fingers hay un acordeón. He visto de todo, pero tuve que sentarme.
      - oddity: Fingers Delacroix lleva días golpeando en las tuberías algo que suena a clave.
        truth: Fingers toca a dúo con la caldera. Dice que es el mejor baterista que ha tenido.
      - oddity: Han visto a Fingers Delacroix a la luz del día, y echó a correr cuando lo reconocieron.
        truth: A Fingers le gusta madrugar. Da de comer a los pájaros. Que no se enteren los otros músicos.
    manner: |
      Oye cómo suena esto. {fact}
      {fact} Así va la canción, al menos.
      {fact} Tiene swing, ¿eh?
      Desde el primer compás. {fact}
      Lento, y en si bemol. {fact}
      {fact} Lo demás es improvisación.
      Ni voy a abrir los ojos. {fact}
      {fact} Déjalo que resuene.
      Yo no suelo poner la voz. {fact}
      {fact} Imagínalo con contrabajo.
    excuses:
      times: |
        Estuve en {obstacle} toda la sesión, hermano. Sin un descanso.
        Estuve en {obstacle} desde el un, dos, tres hasta la coda. Le sobraba un estribillo.
        Estuve en {obstacle} sin perderme un compás. La orquesta no se lo va a creer.
      plan: |
        En una sala con {obstacle} ni toco ni entro, nunca. Arruina la acústica.
        Si en la sala hay {obstacle}, yo no entro nunca. Considéralo un silencio largo.
        Jamás piso una sala con {obstacle}, hermano. Para sufrir ya tengo el blues.
      liar: |
        De mí no cobra nadie que esté en {obstacle}. Aplauden a destiempo.
        Jamás le pago a quien esté en {obstacle}. Yo el dinero solo lo conozco de oído.
        A nadie que esté en {obstacle} le he soltado un centavo. Me dejan los vasos encima del piano.
      lineup: |
        Nunca me pongo nada con {obstacle}. Así no hay quien tenga swing.
        Jamás llevo nada con {obstacle}. Desafina con mis calcetines.
        ¿Ponerme algo con {obstacle}? Nunca. Se empieza así y se acaba tocando en bodas.
      trail: |
        Estos dedos nunca se posan en nada con restos de {obstacle}. Yo vivo de estos dedos.
        Nunca toco nada con restos de {obstacle}. Un resbalón, y me sale bebop.
        Si tiene restos de {obstacle}, no lo toco jamás. A Chopin tampoco.
  - id: dot
    name: Dot Malone
    role: chica del guardarropa
    about: |
      Sabe la talla de todas las cabezas de la ciudad, y lo que hay dentro de casi todas.
      Nunca ha perdido un sombrero. Alguno lo ha reasignado.
      Sabe cómo fue la cita por el modo en que piden los abrigos.
      Luce las mejores pieles de la ciudad, hasta que las dueñas quieren irse.
      A los pesados les pone el abrigo con tanta gracia que, sin saber cómo, ya se han ido.
      Lleva el único negocio de la ciudad donde te devuelven lo que te quitan.
    secrets:
      - oddity: Dot Malone tiene una libretita negra, y la cierra cuando ustedes miran.
        truth: En la libreta negra, Dot puntúa del uno al diez todos los sombreros de la ciudad.
      - oddity: En el espejo del bar, ven a Dot Malone meter papel doblado en el sombrero de un juez.
        truth: Dot le rellena un poco más el sombrero al juez cada noche. Él cree que le crece el cerebro, y hasta empezó a leer.
      - oddity: Dot Malone guarda un abrigo de hombre que nadie reclama desde 1944, y le habla.
        truth: Dot le dijo a su madre que el abrigo es su novio. Es alto y no bebe.
      - oddity: Dot Malone acaba de sacar una pistola del abrigo de un cliente.
        truth: Dot les quita las balas a todos los abrigos y pone caramelos. Ha sido un año tranquilo.
      - oddity: Dot Malone lleva semanas mandando a casa a los mismos dos hombres con los sombreros cambiados.
        truth: Dot les cambia el sombrero a dos hermanos que no se hablan. Calcula que alguno tendrá que llamar.
    manner: |
      Escucha, corazón. {fact}
      {fact} Son diez centavos.
      {fact} No pierdas la ficha.
      Entre tú, yo y las perchas. {fact}
      Que esto no salga del sombrero. {fact}
      {fact} El platito es para las propinas, por cierto.
      Deja que le sacuda la lluvia a esto. {fact}
      {fact} Tú usas un cincuenta y siete, ¿verdad?
      Espera, que lo tengo colgado al fondo. {fact}
      {fact} ¡Siguiente! ¿De quién es el mapache?
    excuses:
      times: |
        Estuve depositada en {obstacle} de principio a fin, corazón. Nadie me reclamó.
        Estuve en {obstacle} todo el tiempo, sin descolgarme. Deformación profesional.
        Estuve en {obstacle} desde el primer abrigo hasta el último paraguas.
      plan: |
        Nunca piso una sala con {obstacle}. Una tiene que poner el límite en algún sitio.
        En una sala con {obstacle} no entro jamás. Se me baja la permanente de solo pensarlo.
        ¿Yo, en una sala con {obstacle}? Nunca. Y eso que vivo respirando naftalina.
      liar: |
        Nadie que esté en {obstacle} me saca cinco centavos. Dejan botones de propina.
        Yo nunca le pago a quien esté en {obstacle}. Gente de sombrero pequeño, corazón.
        No le doy ni un centavo a nadie que esté en {obstacle}. Les he visto los bolsillos, y no les hace falta.
      lineup: |
        Yo una prenda con {obstacle} no me la pongo jamás. Ni siquiera la colgaría.
        Jamás me pongo nada con {obstacle}. He visto quién viene a recoger esas cosas.
        Nunca me verás vestida con algo que tenga {obstacle}. Eso lo devuelven hasta las polillas.
      trail: |
        No toco nada con restos de {obstacle}. Acabaría en todos los visones de la ciudad.
        Si trae restos de {obstacle}, no lo toco nunca. La casa no se hace responsable.
        No le pongo un dedo a nada con restos de {obstacle}. Ni por un dólar de propina, si es que eso existe.
  - id: gus
    name: Gus Pappas
    role: barman
    about: |
      Saca brillo al mismo vaso desde 1941. Ya casi está.
      Ha oído todas las penas de la ciudad, y solo agua las copas.
      Dice tan bien «qué le vamos a hacer» que los médicos le mandan pacientes.
      Se cree que continúa por debajo de la barra.
      Acaba con cualquier pelea leyendo en voz alta lo que debe cada uno.
      Habla de la ley seca como otros de la universidad.
    secrets:
      - oddity: Gus Pappas ha estado llenando una botella con otra botella, con la luz apagada.
        truth: Gus bebe té frío, y tiene una reputación que cuidar.
      - oddity: Gus Pappas no para de sacar dos bolitas de cera del chaleco y mirar a los lados.
        truth: La cera es para los oídos de Gus. Tiene fama de ser el que mejor escucha en toda la ciudad.
      - oddity: Gus Pappas tiene un frasco con una calavera, y no deja que nadie se acerque.
        truth: En el frasco de Gus están las aceitunas buenas. La calavera fue lo único que frenó a la orquesta.
      - oddity: Gus Pappas se puso blanco cuando un cliente pidió un Singapore Sling.
        truth: Gus solo sabe hacer un cóctel. Le cambia la fruta.
      - oddity: Gus Pappas tiene una lista de los habituales, con sus domicilios y los nombres de sus esposas.
        truth: Gus es quien manda las flores de aniversario. Sostiene cuarenta matrimonios.
    manner: |
      {fact} ¿Otra de lo mismo?
      Yo solo sirvo, pero ahí va. {fact}
      {fact} A esta invita la casa.
      Acerca un taburete. {fact}
      Va puro y sin hielo. {fact}
      {fact} Eso se toma despacio.
      Codos arriba, que limpio. {fact}
      {fact} ¿Le pongo una sombrillita?
      ¿Eres mayor de edad? Bueno. {fact}
      {fact} ¿Y a ti quién te dejó?
    excuses:
      times: |
        Estuve en {obstacle} desde la primera ronda hasta la última.
        Estuve en {obstacle} todo lo que duró. Conque eso se siente al ser cliente.
        No dejé {obstacle} ni un momento hasta el final. Alguien tiene que recoger las sillas.
      plan: |
        No entro en una sala con {obstacle}. Deslizo las copas desde la puerta.
        Jamás piso una sala con {obstacle}. Hay que saber cuándo decir basta.
        No entro en ninguna sala con {obstacle}. Me prohibí la entrada, y conmigo no se discute.
      liar: |
        Por nada le pago yo a quien esté en {obstacle}. Con la cuenta que me deben.
        De mí no ve un centavo nadie que esté en {obstacle}. Piden una cerveza y seis vasos.
        Nunca le pago a quien esté en {obstacle}. Consuelo, el que quieran: lo compro al por mayor.
      lineup: |
        Si tiene {obstacle}, no me lo pongo nunca. Me descompasa la coctelera.
        Nunca llevo nada con {obstacle}. Los clientes tendrían que verlo doble.
        A mí no me meten en una prenda con {obstacle}. Yo vengo sin guarnición.
      trail: |
        Si algo trae restos de {obstacle}, no lo levanto. Tendría que empezar el vaso de nuevo.
        No toco nada con restos de {obstacle}. Lo dejé del todo, y voy a las reuniones.
        Si algo tiene restos de {obstacle}, ni lo rozo. Luego el hielo agarra sabor.
  - id: boyle
    name: Boyle
    role: concejal
    about: |
      No está aquí, nunca ha estado aquí y tiene mesa propia.
      Lo han comprado tantas veces que ya hace descuento.
      Ha inaugurado tres veces el mismo puente. Pronto empezarán las obras.
      Tiene convicciones firmes, a favor y en contra.
      Ha dado empleo a decenas de personas. Las ve a todas en la cena de Navidad.
      Ya tiene los resultados de las próximas elecciones, y está muy agradecido.
    secrets:
      - oddity: El concejal Boyle se ha escabullido para verse con una mujer en un auto estacionado.
        truth: La mujer del auto es la madre del concejal. Le trae la bufanda.
      - oddity: Un sepulturero sitúa al concejal Boyle en el cementerio, copiando nombres.
        truth: El concejal fue al cementerio a darles las gracias a sus votantes.
      - oddity: El concejal Boyle suda sobre un documento, y lo esconde cuando pasa alguien.
        truth: El concejal estaba leyendo una ley antes de votarla. Si se sabe, es el fin de su carrera.
      - oddity: El concejal Boyle lleva en el maletín un bebé de goma de tamaño natural.
        truth: El concejal ensaya los besos con un bebé de goma. En las últimas elecciones se le cayó uno de verdad.
      - oddity: Al concejal Boyle le entregaron un sobre abultado, y desde entonces tiene mala cara.
        truth: El sobre era el sueldo del concejal. No sabía que hubiera uno.
    manner: |
      Extraoficialmente. {fact}
      {fact} No habrá más preguntas.
      {fact} Espero contar con tu voto.
      Voy a ser muy claro. {fact}
      Me alegra que me hagan esa pregunta. {fact}
      {fact} Y lo dije antes que mi adversario.
      Amigos, vecinos, contribuyentes. {fact}
      {fact} Pausa para aplausos, dice aquí.
      No suelo contestar fuera de campaña. {fact}
      {fact} Ya te devuelvo la mano.
    excuses:
      times: |
        Estuve presente en {obstacle} de principio a fin, cosa que no puedo decir de ningún pleno.
        Cumplí mi mandato en {obstacle} del primer minuto al último, y sin una sola denuncia.
        En ningún momento abandoné {obstacle}. Yo, cuando consigo un sillón, no lo suelto.
      plan: |
        Jamás he entrado en una sala con {obstacle}, y mi trayectoria me avala.
        Ni he pisado ni pisaré una sala con {obstacle}. Y no es una promesa: es verdad.
        Me quedo fuera de toda sala con {obstacle}. Abstenerse es la mitad del oficio.
      liar: |
        Jamás le he pagado a nadie que esté en {obstacle}. Me votan gratis.
        Nadie que esté en {obstacle} ha recibido un centavo mío. Ni del municipio, valga la redundancia.
        Yo nunca le pago a nadie que esté en {obstacle}. Los sobres viajan en sentido contrario.
      lineup: |
        Yo no me visto con nada que lleve {obstacle}, nunca. Pierdo el distrito cuarto.
        Jamás me pongo nada con {obstacle}. He cambiado mucho de chaqueta, pero hasta ahí no llego.
        Declaro solemnemente que no estoy ni he estado jamás dentro de una prenda con {obstacle}.
      trail: |
        Estas manos jamás han tocado nada con restos de {obstacle}. Hice campaña con las manos limpias.
        Por principio, nunca toco nada con restos de {obstacle}. Lo remito a una comisión.
        Si algo tiene restos de {obstacle}, no lo toco. Es lo único en lo que no meto mano.
  - id: vera
    name: Vera Lux
    role: viuda rica
    about: |
      El luto le sienta tan bien que la gente empieza a temer por su prometido.
      Se casa por amor. Solo que el amor siempre estaba al lado del dinero.
      Las iniciales de sus toallas van solo hilvanadas.
      Cuando dice «hasta que la muerte nos separe», el florista va apartando lirios.
      Le gustan los hombres con pasado. El futuro no se lo exige.
      Nunca ha abierto una puerta ni una botella. Testamentos, sí.
    secrets:
      - oddity: Un camarero vio a Vera Lux tirar algo pesado desde el muelle.
        truth: Lo que la señora Lux tiró desde el muelle era un regalo de bodas. Lo he visto, y ella tenía razón.
      - oddity: Vera Lux le preguntó a un boticario cuánto haría falta para un hombre de noventa kilos.
        truth: La señora Lux buscaba algo para los ronquidos de su prometido. Quiere que este le dure.
      - oddity: Han visto a Vera Lux en el centro, con un pañuelo en la cabeza, entrando por una puerta lateral.
        truth: La señora Lux juega a los bolos. En su camisa dice La Aplanadora.
      - oddity: Vera Lux ha encargado una lápida, con el nombre en blanco.
        truth: La señora Lux tenía cuatro sellos en la tarjeta del marmolista. La quinta lápida es gratis.
      - oddity: Tras el velo, a Vera Lux se le mueve la mandíbula toda la noche.
        truth: La señora Lux lleva un sándwich de pastrami bajo el velo. Por eso sigue de luto.
    manner: |
      Qué fastidio. {fact}
      {fact} Mi difunto marido te habría adorado.
      {fact} Ahora sé un ángel y vete.
      Ya que lo pides con tanta gracia. {fact}
      Rapidito, que estoy de luto. {fact}
      {fact} He tenido matrimonios más cortos que esta charla.
      ¡Detectives! Qué recuerdos. {fact}
      {fact} Tienes mala cara. ¿Y seguro de vida?
      Sostenme la urna un momento, tesoro. {fact}
      {fact} Aquí es donde suelo secarme una lágrima.
    excuses:
      times: |
        Me quedé en {obstacle} de principio a fin. Siempre me quedo hasta el final. Así se hereda.
        No dejé {obstacle} ni un instante. Tardó en acabarse, como mi segundo marido.
        Estuve en {obstacle} sin faltar un minuto. Qué raro, un acto del que todos salen por su pie.
      plan: |
        Me quedo fuera de cualquier sala con {obstacle}. Así perdí a Harold.
        Nada me haría entrar en una sala con {obstacle}. Ni un millonario de noventa años.
        Una jamás pisa una sala con {obstacle}. Tengo entendido que así viven los pobres.
      liar: |
        Nunca le doy ni un dólar a nadie que esté en {obstacle}. Me casé con dos.
        Nadie que esté en {obstacle} ve jamás un centavo mío. Hombres muy buenos murieron por ese dinero.
        ¿Pagarle a alguien que esté en {obstacle}? Jamás. Mandaron una corona diminuta.
      lineup: |
        Jamás me he vestido con nada que lleve {obstacle}, tesoro. No va con el luto.
        Nunca me pongo nada con {obstacle}, tesoro. Mis brillantes presentarían la renuncia.
        Jamás me verás llevar algo con {obstacle}. Hay que ir siempre vestida para un jurado.
      trail: |
        Nunca toco nada con restos de {obstacle}. Mi abogado prefiere que no toque nada.
        No pongo los dedos en nada con restos de {obstacle}. Los reservo para los anillos.
        Si tiene restos de {obstacle}, no lo toco jamás. Yo solo trato con restos mortales.
  - id: scoop
    name: Scoop Feeney
    role: reportero
    about: |
      Escribe la noticia antes, para tener la noche libre.
      Nunca le ha fallado a un hecho, porque no conoce a ninguno.
      Ha entrevistado a cientos de personas. Algunas estaban presentes.
      Llega tan pronto a los incendios que ya da que hablar.
      Va adonde haga falta por la verdad, si hay canapés.
      Se declaró con las palabras «Vecina contraerá matrimonio».
    secrets:
      - oddity: Scoop Feeney lleva la fecha de mañana escrita en el puño de la camisa, subrayada dos veces.
        truth: La fecha del puño de Feeney es su aniversario, y aun así se le va a olvidar.
      - oddity: Scoop Feeney recibe cada semana un saco de cartas dirigidas a una tal Prudencia.
        truth: Feeney es la tía Prudencia del consultorio sentimental. Una vez él mismo le escribió, y ella le contestó bastante feo.
      - oddity: Scoop Feeney lleva en el bolsillo un obituario ya pasado a máquina.
        truth: El obituario es el del propio Feeney. Ahí mide un metro noventa.
      - oddity: Han abierto la cámara de Scoop Feeney, y no tiene película.
        truth: Feeney guarda el almuerzo en la cámara. El flash se lo calienta.
      - oddity: Scoop Feeney dicta una crónica por teléfono, y la operadora dice que esa línea está cortada.
        truth: El periódico de Feeney cerró en marzo. Como no lo lee, no se ha enterado.
    manner: |
      Paren las rotativas. {fact}
      {fact} Feeney, con doble e. Y otra más, de hecho.
      {fact} Tengo dos fuentes, y las dos soy yo.
      Ahí va el titular. {fact}
      Extra, extra. {fact}
      {fact} Es verdad, así que no me sirve.
      Conque así es el otro lado del lápiz. {fact}
      {fact} Las historietas, en la página doce.
      ¿Sin adjetivos? Esto va a doler. {fact}
      {fact} Mañana te sirve para envolver pescado.
    excuses:
      times: |
        Cubrí {obstacle} de principio a fin. En persona, por una vez.
        Feeney, en {obstacle} de principio a fin. Estupor entre sus allegados.
        Estuve en {obstacle} sin perderme un segundo. Mi versión es mejor.
      plan: |
        Nadie me encontrará nunca en una sala con {obstacle}. Pongo «fuentes del interior de la sala».
        Nunca entro en una sala con {obstacle}. ¿Para qué crees que está el ojo de la cerradura?
        Si una sala tiene {obstacle}, me quedo fuera. Se llama libertad de prensa.
      liar: |
        De mí no cobra nunca nadie que esté en {obstacle}. Lo difícil es que se callen.
        Jamás le pago a nadie que esté en {obstacle}. Sus declaraciones me las invento gratis.
        No le suelto un centavo a nadie que esté en {obstacle}. Mandan cartas sobre mi ortografía.
      lineup: |
        Puedes publicar que nunca me pongo nada con {obstacle}. Podrían tomarme por un director.
        Nunca llevo nada con {obstacle}. Necesito ropa con la que se pueda dormir.
        ¿Yo, vestido con algo que lleve {obstacle}? Jamás. Eso hasta yo lo desmentiría.
      trail: |
        No toco nada con restos de {obstacle}, y eso que he tocado la página de sociedad.
        Lo que tenga restos de {obstacle} no lo toco nunca. Los trapos sucios los pongo yo.
        Jamás pongo la mano en algo con restos de {obstacle}. Se me atascarían los dos dedos de teclear.
  - id: lucky
    name: Lucky Chen
    role: tahúr
    about: |
      Lleva once años sin ganar una mano. Lo apodan «suertudo» porque esta ciudad es así de amable.
      Tiene un sistema. La casa se ha ofrecido a enmarcarlo.
      Una vez quedó tercero en un cara o cruz.
      Su cara de póquer se puede leer desde un autobús en marcha.
      Les está pagando los estudios a los hijos del crupier. Le mandan las notas.
      Su trébol de cuatro hojas resultó ser una ortiga.
    secrets:
      - oddity: Lucky Chen ha pagado la cuenta del bar, entera, y todo el local está inquieto.
        truth: Lucky ganó una mano. Algún día tenía que pasar.
      - oddity: A Lucky Chen se le acaba de caer un as de la manga.
        truth: Lucky lleva años con ese as en la manga. El dorso es de otro color, y nadie se anima a decírselo.
      - oddity: Unos hombres de traje caro paran a cada rato a Lucky Chen para darle dinero.
        truth: Los del traje caro le pagan a Lucky para que no apueste a sus caballos.
      - oddity: Lucky Chen pasa ante la ventana paseando un conejo vivo con un cordel.
        truth: Con una pata de conejo no le bastaba, así que Lucky se pasó a las cuatro.
      - oddity: Lucky Chen ha estado marcando el dorso de las cartas de la casa.
        truth: Es verdad que Lucky marca las cartas. Les puso a todas la misma marca.
    manner: |
      Te lo apuesto diez a uno. {fact}
      {fact} Puedes jugarte el alquiler.
      Las cartas sobre la mesa. {fact}
      {fact} ¿Lo echamos a la carta más alta?
      Por una vez, sin trucos. {fact}
      {fact} Es la mejor mano que me ha tocado en el año.
      No te arrimes, que mi suerte se pega. {fact}
      {fact} Oye, ¿me prestas algo hasta el viernes?
      Antes toco madera. Ay. Una astilla. {fact}
      {fact} Ya que estás, sopla estos dados.
    excuses:
      times: |
        Estuve en {obstacle} de principio a fin. Había apostado cinco a que acababa antes.
        Estuve en {obstacle} todo el tiempo. Nunca he sabido retirarme.
        Estuve en {obstacle} del primer minuto al último. Me tocó debajo de la gotera.
      plan: |
        Enséñame una sala con {obstacle}, y me quedo fuera siempre. Trae mala suerte, y ya no me cabe más.
        Jamás entro en una sala con {obstacle}. De algún modo se me caería encima.
        No hay posibilidad de que yo pise una sala con {obstacle}, y de no tener posibilidades sé mucho.
      liar: |
        Nunca le he pagado a nadie que esté en {obstacle}. Son los únicos con los que no he perdido.
        Yo no le pago nunca a quien esté en {obstacle}. Mis acreedores se pondrían celosos.
        Nadie que esté en {obstacle} ha visto un centavo mío. Siempre se les adelanta alguien.
      lineup: |
        Si hay que ponerse algo con {obstacle}, yo paso, siempre. Lo perdería antes de medianoche.
        Nunca me visto con nada que tenga {obstacle}. En mí, eso atraería los rayos.
        No me verás nunca llevar algo con {obstacle}. No lo aceptan en la casa de empeños.
      trail: |
        No puedo tocar nada con restos de {obstacle}. Le pasa a uno entre un millón, dijo el médico. Por fin acierto.
        Nunca toco nada con restos de {obstacle}. Bastantes malas manos he tenido ya.
        Si algo lleva restos de {obstacle}, no lo toco jamás. Me lo advirtió una adivina, y luego se mudó.
  - id: mae
    name: Mae Okafor
    role: tenedora de libros
    about: |
      Lleva dos contabilidades, y las dos son honradas.
      Una vez persiguió cinco centavos durante tres ejercicios, y los atrapó.
      Cuenta ovejas para dormir, y ya descubrió a una que pasaba dos veces.
      Lee la guía telefónica por los números.
      Matones que no le temen a nada le traen los recibos por orden de fecha.
      Le dieron un millón de gracias, y las declaró.
    secrets:
      - oddity: Mae Okafor ha arrancado una página del libro de cuentas y se la ha comido.
        truth: Mae se equivocó en una división, por primera vez, y quiere que se olvide.
      - oddity: Mae Okafor se ha estado viendo con un inspector de impuestos, en una mesa apartada.
        truth: El inspector le lleva a Mae su propia declaración. Él llora y ella suma.
      - oddity: En los libros de Mae Okafor figura un dólar semanal para un tal señor Gris.
        truth: El señor Gris es un ratón. Mae no logró echarlo, así que lo puso en la nómina.
      - oddity: Mae Okafor ha levantado las tablas del suelo, y las ha vuelto a poner ella sola.
        truth: A Mae le faltaba un centavo desde 1946. Estaba bajo el suelo.
      - oddity: Mae Okafor sale al callejón en su descanso, y vuelve con el pelo suelto.
        truth: Mae sale al callejón a calcular cosas a ojo. Aproximadamente. Es su único vicio.
    manner: |
      {fact} Todo cuadra.
      Primera partida. {fact}
      {fact} Voy a querer un recibo.
      Lo revisé dos veces. {fact}
      Vamos al saldo. {fact}
      {fact} Y yo no redondeo.
      Te doy nueve segundos. {fact}
      {fact} Ese lápiz es del club.
      Anótalo con tinta. {fact}
      {fact} Te apunto en Varios.
    excuses:
      times: |
        Estuve en {obstacle} el cien por ciento del tiempo.
        Estuve en {obstacle} de principio a fin. Yo no hago nada a plazos.
        Toma lo que duró {obstacle} y réstale lo que estuve allí. Da cero.
      plan: |
        No entro, sin excepción, en ninguna sala con {obstacle}. Las di de baja.
        Yo no entro en una sala con {obstacle}, igual que el siete no entra en el tres.
        Jamás he puesto un pie en una sala con {obstacle}. Puedes auditarme los dos.
      liar: |
        Total pagado por mí a quienes están en {obstacle}: cero.
        No hago pagos a nadie que esté en {obstacle}. No tengo columna para eso.
        Nadie que esté en {obstacle} recibe un centavo mío. Quiero que mis centavos acaben en un buen hogar.
      lineup: |
        Jamás me he puesto nada con {obstacle}. No es deducible.
        No llevo nunca prendas con {obstacle}. Falsearía el volumen declarado.
        Jamás me visto con algo que tenga {obstacle}. Me depreciaría un doce por ciento.
      trail: |
        No he manejado jamás un artículo con restos de {obstacle}. Un borrón, y un tres es un ocho.
        Nunca toco nada con restos de {obstacle}. Me lamo este pulgar cuatrocientas veces al día.
        Si un artículo tiene restos de {obstacle}, no pasa por mis manos. Yo no blanqueo nada.
  - id: anatole
    name: Anatole
    role: chef
    about: |
      Se formó en París, o cerca. El de Texas.
      El acento se le enciende a las seis, con los hornos.
      Prueba su propia sopa, llora y manda traer un sándwich.
      Lo que se le quema es flambeado, y cuesta más.
      Tiene tres estrellas. Las recortó él mismo.
      Su bullabesa lleva frijoles. Mejor no preguntar.
    secrets:
      - oddity: Han oído al chef Anatole hablar por teléfono sin el menor acento.
        truth: Anatole se llama Earl. No le quiten la ilusión.
      - oddity: El chef Anatole recibe cada noche un paquete en papel de estraza, y quema la etiqueta.
        truth: El paquete de Anatole es su cena, de la fonda de enfrente. Él sabe qué lleva la comida de aquí.
      - oddity: El chef Anatole se escondió en un barril cuando entraron dos marineros.
        truth: Los marineros eran franceses. Anatole temía que quisieran conversar.
      - oddity: Un policía se topó con el chef Anatole de noche en el parque, con un cubo y una linterna.
        truth: No pidan los caracoles de Anatole. No digo más.
      - oddity: El chef Anatole guarda en su casillero una cuerda con un nudo corredizo.
        truth: La cuerda de Anatole es un lazo. Cuando extraña su tierra, enlaza un jamón.
    manner: |
      ¡Sacrebleu, cuántas preguntas! {fact}
      {fact} Voilà.
      {fact} Y ya se me arruinó la salsa.
      Atención, mon petit chou. {fact}
      ¿Cómo se dice en su idioma? {fact}
      {fact} Bon appétit, vaqueros.
      Primero, prueba. Très bien. {fact}
      {fact} Felicito al chef, que soy yo.
      ¡Chist, que la langosta no sospecha nada! {fact}
      {fact} En Francia me condecorarían.
    excuses:
      times: |
        Estuve en {obstacle} desde el aperitivo hasta el postre, mon ami. Enterito, compadre.
        ¡No dejé {obstacle} ni un segundo! Me quedé pegado, como mi omelette.
        Mientras duró {obstacle}, allí estuvo Anatole, a fuego lento. Quedó reducido a la mitad.
      plan: |
        ¡Jamás entro en una sala con {obstacle}! En París no se hace. En ninguno de los dos.
        En una sala con {obstacle} no pongo jamás el pie. Se enteraría mi soufflé, y se hundiría del disgusto.
        A una sala con {obstacle} no me arrastran ni los potros salvajes, mon ami. Y he conocido varios.
      liar: |
        ¡Jamás un céntimo a nadie que esté en {obstacle}! Piden kétchup.
        ¡Yo no le pago a nadie que esté en {obstacle}, jamais! Me devolvieron la vichyssoise. ¡Por fría!
        De mí no cobra jamás nadie que esté en {obstacle}. Lo juro por El Álamo. Digo, por la Bastilla.
      lineup: |
        Anatole jamás se pone nada con {obstacle}. No es chic, no señor.
        Jamás me visto con algo que lleve {obstacle}. Así no presento yo ni un pollo.
        Una prenda con {obstacle} no me la pongo nunca. No marida con las espuelas.
      trail: |
        Lo que tiene restos de {obstacle}, Anatole no lo toca. Me lo hizo jurar monsieur el inspector de sanidad.
        ¿Tocar algo con restos de {obstacle}? ¡Jamás! Estos son los dedos que me beso.
        No toco jamás nada con restos de {obstacle}. Es, como decimos en la Provenza, una cochinada.
  - id: pearl
    name: Sor Pearl
    role: misionera
    about: |
      Viene cada noche a salvar almas, y se queda a la segunda función.
      Odia el pecado, y procura estar al día.
      Lleva años peleando con el diablo, y va ganando por puntos.
      Te perdona por adelantado, y así ya no tiene gracia.
      Te sostiene la lata delante hasta que vendes el auto.
      Predica tan bien contra la ginebra que al público le da sed.
    secrets:
      - oddity: La lata de las limosnas de sor Pearl tiene doble fondo.
        truth: Sor Pearl guarda una armónica en la lata de la colecta, y toca bien.
      - oddity: Sor Pearl tiene un tatuaje, y se baja la manga cuando ustedes lo notan.
        truth: El tatuaje de sor Pearl es un ancla. Pasó ocho años en un remolcador, y todavía se le nota cuando reza.
      - oddity: Dicen que sor Pearl salió de un billar con un fajo de billetes.
        truth: Sor Pearl les pregunta a los del billar por qué punta se agarra el taco. La misión ya tiene techo nuevo.
      - oddity: Para levantar el bombo de sor Pearl hacen falta dos hombres, y suena a líquido.
        truth: El bombo de sor Pearl está lleno de sopa. Dice que por un bombo no se acerca nadie.
      - oddity: Sor Pearl le ha estado rogando a un habitual que se tome solo una más.
        truth: A sor Pearl le queda un solo pecador. Si se reforma, la trasladan a Duluth.
    manner: |
      Pongo al cielo por testigo. {fact}
      {fact} Amén.
      {fact} Rezaré por ustedes.
      La verdad te hará libre, así que toma. {fact}
      Acérquense, pecadores. {fact}
      {fact} La lata también acepta billetes.
      Cuidado con la pandereta, criatura. {fact}
      {fact} Ahora ve, y peca donde yo te vea.
      ¡Alguien quiere escucharme! Milagro. {fact}
      {fact} Si se dice suspirando, no es chisme.
    excuses:
      times: |
        Estuve en {obstacle} del Génesis al Apocalipsis.
        Permanecí en {obstacle} de principio a fin. Ya no le temo a la eternidad.
        No abandoné {obstacle} ni un minuto. Y luego hablan de la paciencia de Job.
      plan: |
        Entro en antros de perdición, pero jamás en una sala con {obstacle}.
        Jamás cruzo el umbral de una sala con {obstacle}. Dios está en todas partes, pero es su obligación.
        En una sala con {obstacle} no entro nunca. Ahí dentro, sálvese quien pueda.
      liar: |
        Mi bolsa está cerrada por siempre para quien esté en {obstacle}. Les doy un folleto.
        Yo jamás le pago a nadie que esté en {obstacle}. Que Dios se lo pague.
        Nadie que esté en {obstacle} recibe de mí una moneda. Hay más dicha en dar, y no quiero acapararla.
      lineup: |
        He renunciado a toda vestidura con {obstacle}. Lo dice el Levítico, si se lee con ganas.
        Nunca me cubro con nada que tenga {obstacle}. Eva iba mejor con una hoja.
        Jamás me pongo una prenda con {obstacle}, criatura. Hasta la penitencia tiene un límite.
      trail: |
        No pongo las manos en nada con restos de {obstacle}. La carne es débil, y le salen ronchas.
        No toco nada con restos de {obstacle}. Yo solo quito las manchas del alma.
        Si tiene restos de {obstacle}, ni lo rozo. Da gusto tener una tentación fácil.

incidents:
  - title: La última copa de Big Augie
    deed: el homicidio
    opening: Big Augie Brandt era dueño del club, de la manzana y de dos jueces. Desde anoche está boca abajo sobre la recaudación de la semana y, por una vez, no la está contando.
    meanwhile: Han llamado los dos jueces de Augie. Quieren saber de quién son ahora.
    means: [el cubo del hielo, el pino de bolos, el sifón, el cenicero de latón, el sujetalibros, el salami congelado]
    ending: Augie tiene el mayor funeral del año. Casi todos han venido a asegurarse.
  - title: La garza vuela
    deed: el golpe
    opening: La garza que preside la barra son sesenta centímetros de plata maciza, con un zafiro por ojo. Anoche voló. Hay un perno en su lugar, y mucha gente mirando su copa.
    meanwhile: Alguien ha colgado un sombrero en el perno de la garza. Los habituales siguen brindando por él.
    means: [la llave inglesa, la sierra para metales, la palanca de neumáticos, el picahielos, el abrebotellas, la lima de uñas]
    ending: La garza vuelve a casa en un carrito de lavandería. El joyero dice que es de hojalata, y todos acuerdan no haberlo oído.
  - title: La noche en que calló la música
    deed: el sabotaje
    opening: Anoche la orquesta iba a salir por radio de costa a costa, por una sola vez. Cuarenta millones de personas sintonizaron y oyeron a un hombre decir «¿Esto funciona?». Alguien había cortado la línea.
    meanwhile: Llegan cartas de todo el país. Casi todas le contestan al hombre del micrófono que sí, que se oía.
    means: [el alicate, el hacha de carnicero, la navaja de afeitar, el cortapuros, la tijera dentada, la cizalla de hojalatero]
    ending: La cadena le da otra fecha a la orquesta. Al hombre que dijo «¿Esto funciona?» le dan su propio programa.
  - title: Dulces sueños, campeón
    deed: el dopaje
    opening: Kid Dynamite pasó anoche a tomar un vaso de leche antes de la pelea por el título. Desde entonces duerme en la tarima de la orquesta, y sonríe.
    meanwhile: Kid se ha dado la vuelta dormido. Su representante le dice a la prensa que es juego de piernas.
    means: [el cuentagotas, la petaca, el anillo hueco, el atomizador de perfume, la pluma estilográfica, la jeringa de cocina]
    ending: Kid despierta el jueves, como nuevo, y se retira invicto.
  - title: Primera plana
    deed: el asalto a la caja fuerte
    opening: En la caja fuerte de la oficina había una foto del jefe de policía bailando entre las coristas. Anoche abrieron la caja, y la foto está en todos los quioscos de la ciudad.
    meanwhile: El jefe de policía ha declarado que el de la foto no es él. También ha pedido seis copias.
    means: [el estetoscopio, el taladro de mano, la palanca, la horquilla, el soplete, la llave maestra]
    ending: El jefe de policía sale reelegido por goleada. Son las piernas.
  - title: Gato por liebre
    deed: el timo
    opening: El premio del maratón de baile eran cinco mil dólares, en una urna de cristal cerrada con llave hasta anoche. Tras nueve días de pie, los ganadores han recibido cinco mil cupones de sopa.
    meanwhile: Los ganadores del maratón siguen meciéndose en el vestíbulo. Nadie se atreve a quitarles el disco.
    means: [el cortavidrios, el destornillador, la espátula, la percha, el cuchillo de mantequilla, el abrelatas]
    ending: Los ganadores reciben su dinero, y duermen durante toda la entrega. Se quedan con la sopa.
  - title: Mutis, con lámpara detrás
    deed: el atentado fallido
    opening: La lámpara de cristal cayó anoche sobre la mesa uno, cuatro segundos después de que el alcalde se levantara a quejarse de las vistas. Alguien había trabajado la cadena.
    meanwhile: Ha llamado el alcalde por lo de la lámpara. Quiere la misma mesa la semana que viene, ahora que tiene vistas.
    means: [la lima redonda, la llave de tubos, el cortafrío, la sierra de marquetería, el martillo de carpintero, el gato del auto]
    ending: El alcalde lo cuenta durante años en todas las cenas, y cada vez tarda un poco más en levantarse.
  - title: El loro maltés
    deed: el secuestro
    opening: El loro del club lleva diez años junto al teléfono, y tiene una memoria estupenda. El lunes debe declarar ante un gran jurado. Anoche forzaron su jaula, y él no está dentro.
    meanwhile: Suena el teléfono, una voz dice «Lorito bonito» y se corta. Así que el loro sigue vivo.
    means: [el tenedor de ostras, la baqueta, el tacón de aguja, la cuchara de cóctel, la navaja, la llave de afinar]
    ending: El loro aparece en un hotel al otro lado del río. Se acoge a su derecho a guardar silencio.
  - title: Diamantes con hielo
    deed: el robo de los diamantes
    opening: La condesa dejó anoche sus diamantes en la caja fuerte de la casa, para que no se le metieran en la sopa. Lo que le devolvieron esta mañana lleva derritiéndose desde el desayuno.
    meanwhile: Lo que queda del collar de la condesa ya cabe en un vaso. Ella insiste en lucirlo.
    means: [la ganzúa, la sierra de joyero, el sacacorchos, el torno de dentista, la palanqueta, el cuchillo de carne]
    ending: Los diamantes aparecen en una jarra de agua. La condesa resulta ser de Toledo, Ohio.
  - title: Gira la ruleta
    deed: el amaño
    opening: En la ruleta que la Garza no tiene ha salido catorce veces seguidas el diecisiete. Anoche alguien le hurgó las tripas, y la gerencia ha tenido que acostarse.
    meanwhile: Ha vuelto a salir el diecisiete. La cola para una sala que no existe da la vuelta a la manzana.
    means: [el imán, el resorte de reloj, la lima de uñas, la púa de guitarra, la horquilla, la hoja de afeitar]
    ending: Dejan la ruleta como estaba. Ya vuelve a hacer trampa a favor de la casa, y todos se sienten más seguros.
  - title: Luces fuera
    deed: el golpe al neón
    opening: El letrero decía GARZA AZUL desde el fin de la ley seca. Anoche alguien le dio un golpe, y ahora dice GAR AZUL. Entra gente a preguntar qué es un gar.
    meanwhile: Ha entrado otro por lo del letrero. Este dice que es gar de nacimiento.
    means: [el taco de billar, la resortera, el palo de la escoba, el palo de golf, el pie de micrófono, la cachiporra]
    ending: Arreglan las letras. La clientela baja un tercio.
  - title: El muñeco no habla
    deed: el rapto
    opening: El pequeño Mortimer es un metro de pino y el cerebro del número de ventriloquia. Anoche forzaron su baúl. Su socio está tan afectado que no mueve los labios.
    meanwhile: Ha llegado un sobre para el ventrílocuo. Solo trae un poco de serrín, y han tenido que sujetarlo.
    means: [el calzador, la bayoneta, la pinza del hielo, el bichero, el hacha, el abrecartas]
    ending: Mortimer aparece en la terminal de autobuses. No quiere hablar del tema.
  - title: El gran derrame
    deed: el derrame
    opening: El último barril de whisky de antes de la guerra era lo único auténtico de la Garza. Anoche alguien lo agujereó. Los gatos del callejón cantan a tres voces.
    meanwhile: El whisky ha llegado a la calle. Han tenido que mandar a casa a un caballo de la policía.
    means: [el berbiquí, el hacha de incendios, el clavo de vía, el punzón, el gancho de carnicero, el dardo]
    ending: La gerencia escurre la alfombra. Recibe buenas críticas.

motives:
  - name: una deuda
    confession: |
      Le debo cinco de los grandes a Benny el Banco. Dijo que podía hacerle un favor o aprender a nadar con el sombrero puesto.
      Pedí cincuenta dólares en junio. Han tenido crías. Este era el pago.
      Le debo dinero a un tipo que colecciona pulgares. Yo los míos los uso.
      Tres caballos, Sal. Todos seguros. Uno sigue corriendo, y el de las apuestas se cansó de esperar.
      Le pedí a Pedro para pagarle a Pablo. Resulta que son hermanos, y tenían un trabajito para mí.
      Debo tanto que mi prestamista me obliga a abrigarme. Esto era para quitármelo de encima.
      Me embargaron el auto, luego el sofá. El viernes venían por la dentadura.
      Doce cómodas cuotas, dijo el tipo. Esta era la más cómoda.
      Mis pagarés llevan tanto circulando que los aceptan en la tienda. Alguien compró la colección.
      Debía tanto que la financiera me felicitó por mi cumpleaños. La tarjeta decía “O si no”.
    own:
      vera: |
        Está todo pendiente de testamentaría, tesoro. Lo de los cuatro maridos. Le debo una fortuna al florista.
        Debo once años de vestidos negros, tesoro. El luto nunca está de rebajas.
        El último me dejó todo lo que tenía. Resultó que tenía deudas.
        Pedí un préstamo a cuenta de mi prometido, tesoro, y al muy ingrato le ha dado por el tenis.
        Le debo varios plazos a la funeraria. Amenazaban con devolvérmelos a todos.
  - name: la venganza
    confession: |
      Hace seis años, en este antro me dieron la mesa junto a la cocina. En mi cumpleaños. Dije que me acordaría, y yo cumplo lo que prometo.
      Aquí le aguaron las copas a mi padre veinte años. Murió creyendo que sabía beber.
      Me perdieron el sombrero durante la guerra. Nadie pidió ni perdón.
      La noche en que me rompieron el corazón, la orquesta tocó una polca. Alguien tenía que pagar.
      Aquí le pusieron mi nombre a un sándwich. Es de lengua. Juré que me las pagarían.
      Una vez me echaron de este antro, bajo la lluvia. Después me cobraron la puerta.
      Dicen que la venganza se sirve fría. Lo aprendí de la sopa de este lugar.
      Intenté perdonar a este lugar, Sal. Le dediqué una tarde entera.
      Tenían mi foto sobre la barra. Luego les hizo falta el clavo.
      Conté un chiste aquí en el 43, y el baterista no me dio ni un platillo.
    own:
      tiny: |
        Nueve años sosteniendo esa puerta. A mí nadie me la sostuvo nunca.
        En Año Nuevo me pusieron una maceta encima. Se la tenía guardada.
        En la foto del personal solo salió mi corbata. Y me desquité.
        El jefe llamó ballena a mamá. Antes conté hasta diez. Tardé una semana.
        Aquí me contaron lo de Santa Claus. Así, de golpe. Alguien tenía que pagar.
      gus: |
        El jefe agarró mi vaso. Mi vaso, Sal. Con el pulgar por dentro.
        Me descontaron una aceituna, Sal. Ahora estamos en paz.
        Una vez le conté mis penas al jefe. Me pidió una cerveza.
        A este antro le fui apuntando cada desprecio. Tocaba cobrar.
        Dijeron que mi hielo estaba rancio. Les preparé algo amargo.
      anatole: |
        Pusieron un frasco de salsa en cada mesa. En cada mesa, Sal. Uno tiene sentimientos.
        El jefe parchó una rueda con mi crêpe. Juré venganza, mon ami.
        Me devolvieron la vichyssoise por fría. Bon. La venganza también lo es.
        Pusieron el bicarbonato en mi carta. Entre los postres. Ya estamos a mano.
        Aquí llamaron tortilla a mi suflé. Llevo desde Pascua a fuego lento.
  - name: el amor
    confession: |
      Alguien me lo pidió. Alguien de ojos grises, que ahora mismo va en el tren nocturno a Reno, y empiezo a pensar que no me está guardando el asiento.
      Hay alguien que solo se enamora de las malas noticias. Intentaba ser una.
      Es por alguien del turno de noche de la comisaría. No sabía cómo hacer que nos presentaran.
      Dije que haría cualquier cosa. Lo dices, y no esperas que tengan una lista.
      Me sonrieron, Sal. En esta ciudad. A cualquiera lo agarra sin defensas.
      Probé con flores. Probé con bombones. Esto era lo siguiente en la lista.
      Al amor de mi vida le dieron diez años. Solo quería que tuviéramos algo en común.
      Llovía, sonaba un saxofón y alguien me dijo por favor al oído. No tenía salvación.
      Compartimos un paraguas una sola cuadra, Sal. Era una cuadra larga.
      Encontré en mi abrigo una nota que decía “Hazlo por mí”. Ahora sé que no era mi abrigo.
  - name: un chantaje
    confession: |
      Hay una grabación mía cantando a la tirolesa. Era joven, necesitaba el trabajo. Dijeron que la pondrían en la radio.
      Averiguaron que soy de buena familia. Tenían fotos del porche.
      Una voz al teléfono sabía lo que hice en Tulsa. Yo esperaba que me lo contara.
      Alguien tiene mi diario. Rima, Sal.
      Alguien averiguó de qué equipo soy en realidad. Amenazó con decírselo a mi padre.
      Tienen una foto mía bailando la polca. Con el traje típico, Sal.
      Saben mi segundo nombre. Iban a ponerlo en un cartel.
      Llevo siete años pagándole a ese chantajista. Cuando me pidió un favor en vez de dinero, lo tomé como un descuento.
      Yo fui el bebé del jabón Sunshine. Alguien tiene la foto de la alfombra.
      Una vez devolví una billetera con el dinero dentro. Tienen el recibo.
  - name: el orgullo
    confession: |
      Un tipo dijo en la parada del autobús que me faltaban agallas. Ni siquiera hablaba conmigo. Pero podría haber sido.
      El mes pasado detuvieron a los sospechosos habituales, y a mí me dejaron fuera.
      Alguien dijo que yo no mataría una mosca. Delante de gente.
      Decían que hacía falta un profesional. Pues les costó lo suyo, ¿no?
      Un policía me pidió que le cuidara la billetera. A mí. Tengo mi dignidad.
      Presumí de que ya lo había hecho. Después, era hacerlo o quedar mal.
      Dijeron que se me había pasado el cuarto de hora. Cuéntales cuánto tardaste, Sal.
      Pude echarme atrás, pero alguien me miraba con una sonrisita. Y eso sí que no.
      Pregunté cuánto pagaban, y me dijeron que daba igual, que era demasiado para mí. Lo hice gratis.
      Empecé sin querer, y alguien estaba mirando. Así que hice como que era a propósito.
    own:
      pearl: |
        Un borracho me dijo que yo no reconocería un pecado ni viéndolo. Fue soberbia, y la reconocí enseguida.
        Dijeron que del pecado solo sabía la teoría. Me picó el orgullo, y pasé a la práctica.
        Soy la más humilde de la ciudad, y alguien dijo que la segunda. Tenía que bajarle los humos.
        He oído tantos pecados, criatura, y todos tan mal hechos. Sabía que yo podía hacerlo mejor.
        Un carterista me llamó aficionada. Puse la otra mejilla, y me lo repitió. Una tiene su orgullo.
      vera: |
        Andan diciendo que todos mis maridos murieron de muerte natural. Una tiene su reputación.
        Alguien me llamó pobre vieja. No tolero ninguna de las dos cosas, tesoro.
        Decían que no sé hacer nada sola. Pues hasta me puse yo los guantes.
        El del seguro ha dejado de seguirme. Jamás me habían ofendido tanto.
        Una con solo dos difuntos dijo que yo había perdido facultades. Con dos, tesoro.
  - name: un pasaje de ida
    confession: |
      Un desconocido me ofreció lo que cuesta una granja de pollos. Nunca he visto un pollo con las plumas puestas. Pero pienso mucho en ellos.
      Pagaban un pasaje a cualquier parte. Iba a pedir un sitio donde no llueva.
      Sale un barco a las seis. Llevo diez años viéndolo irse, y esto me pagaba el pasaje.
      Quería vivir en un sitio que tuviera mañanas. Eso cuesta dinero.
      Tengo la maleta hecha desde 1938. La ropa ya volvió a estar de moda. Solo me faltaba el pasaje.
      Vi un lugar en la etiqueta de una caja de naranjas. Con esto me alcanzaba para llegar.
      Ahorré diez años para irme de esta ciudad, y me alcanzaba hasta las afueras. Quería llegar más lejos.
      Dicen que hay pueblos donde el aire no se ve. Me prometieron un pasaje a uno.
      En Maine hay un faro sin farero. Sin orquesta, Sal. Una sola bocina.
      He leído tantas veces el horario del autobús que lloro con el final. Esto era el boleto.
    own:
      vera: |
        Ya he agotado a todos los hombres con tos de esta ciudad. Un caballero me ofreció un pasaje a un sitio más húmedo.
        Me prometieron un pasaje a Florida, tesoro. Los hay de noventa años, y solteros.
        Me pagaban el pasaje para irme. Aquí ya he desayunado con medio cementerio.
        Quería un pasaje a alguna ciudad donde el forense no me tutee.
        Era un pasaje de ida a Roma, tesoro. Siempre me ha ido bien con las ruinas.
      boyle: |
        En primavera hay auditoría. Me prometieron un escaño en un barco.
        No es una fuga. Me ofrecieron un viaje oficial, solo de ida.
        Prometí limpiar la ciudad. Con este pasaje iba a cumplirlo.
        Los votantes quieren ver el puente. Necesitaba un pasaje a Brasil.
        Me pagaban un pasaje a Perú. Siempre defendí el transporte público.
  - name: la familia
    confession: |
      Iba a hacerlo mi hermano pequeño, y habría sido un desastre. También le hacía siempre las tareas de la escuela.
      Me lo pidió mamá. Ya conocen a mamá. Ustedes lo habrían hecho dos veces.
      Mi hermana se casa, y quiere cisnes. Alguien tenía que ganárselos.
      Cuatro generaciones de rufianes, y yo sin antecedentes. Los domingos se hacían incómodos.
      Fue la última voluntad de papá. Está bien de salud, pero le gusta adelantar trámites.
      Lo votó la familia. Yo había salido por hielo.
      Mi tío se había comprometido, y le dio lumbago. En esta familia no se le falla a un cliente.
      La abuela lo tenía todo planeado, pero ya no está para estos trotes. Hubieran visto su carita.
      Mi primo necesitaba un favor. Tengo treinta y un primos, Sal. Este era el favor pequeño.
      Los gemelos necesitan aparato. ¿Los has visto comerse una manzana?
  - name: la fama
    confession: |
      Veinte años en esta ciudad, y ni una vez en los periódicos. Asegúrense de que escriban bien mi nombre.
      Quería un apodo. No te lo dan por pagar el alquiler.
      De estas cosas hacen películas. Tengo ideas para el reparto.
      Mi propio espejo pregunta de parte de quién. ¿Ya llegaron los fotógrafos?
      Quería ver mi cara en un cartel de Se busca. Esos los mira todo el mundo.
      Compré un álbum para mis recortes en 1940, Sal. Lo único que tiene pegado es el precio.
      A nadie le componen una canción por acostarse temprano. Y mi nombre es fácil de rimar.
      Quería entrar a un lugar y que la gente murmurara. Vamos. Que alguien murmure.
      En el museo de cera de Coney Island hay un rincón vacío. Me he puesto ahí. Es de mi talla.
      Quería bajar la escalinata de un juzgado tapándome con un sombrero. Ya tengo el sombrero.
    own:
      boyle: |
        Según una encuesta, me conoce el seis por ciento. Miren esa cifra mañana.
        Procesaron a mi rival, y salió en portada. Exijo igualdad de trato.
        Quería estar en boca de todos. No especifiqué en qué tono.
        Los caricaturistas tienen que ponerme un letrero. Eso se acabó, amigos.
        ¿Saben lo que cuesta tanta publicidad? Yo tampoco. Sáquenme de perfil.
      scoop: |
        Veinte años firmando en letra pequeña. Quería ver mi nombre en la grande.
        He hecho famosos a cuarenta rufianes. Ya me tocaba a mí.
        Vecino logra que se fijen en él. Fotos en páginas dos a nueve.
        Quería ser famoso para decir “Sin comentarios”. Vamos, pregunten.
        Mi madre cree que reparto el periódico. Ya verá cuando salga en la radio.
      lola: |
        Desde junio me anuncian debajo del cóctel de camarones. A ver si se atreven ahora.
        Un juicio son seis semanas en cartel, encanto, y con lleno diario.
        Me pidieron un autógrafo. Era para un paquete. Necesito titulares.
        Con los agudos nadie se hace famosa. Hacía falta algo grave, encanto.
        Quería mi foto en todas partes. De frente y de perfil también vale.

rooms:
  - { name: la oficina, label: Oficina }
  - { name: la cocina, label: Cocina }
  - { name: el ropero, label: Ropero }
  - { name: la sala de naipes, label: Sala de naipes }
  - { name: el cuarto de revelado, label: Revelado }
  - { name: el salón, label: Salón }
  - { name: el cuarto de la orquesta, label: Orquesta }
  - { name: el baño, label: Baño }
  - { name: el cuarto del hielo, label: Cuarto del hielo }
  - { name: la despensa, label: Despensa }
  - { name: el zaguán, label: Zaguán }
  - { name: el lavadero, label: Lavadero }

outfits:
  - outline: M39 37a11 11 0 1 0 22 0a11 11 0 1 0-22 0M33 49h34l7 49H26z
    fill: "#e4e0d4"
    drawn:
      - - { name: un sombrero de ala ancha, path: M22 29h56v-4H62l-3-13-9 3-9-3-3 13H22z, fill: "#4a4f63" }
        - { name: un sombrero de copa, path: M35 28h30M41 28V3h18v25z, fill: "#1f2230" }
        - { name: un gorro con pompón, path: M38 30a12 14 0 0 1 24 0zM45 10a5 5 0 1 0 10 0a5 5 0 1 0-10 0, fill: "#d8577f" }
      - - { name: un corbatín de lazo, path: M50 58l-13-7v14zM50 58l13-7v14z, fill: "#c73a4a" }
        - { name: una corbata larga, path: M46 50h8l-2 7 5 27-7 8-7-8 5-27z, fill: "#2b62b8" }
        - { name: tres botones, path: M46 60a4 4 0 1 0 8 0a4 4 0 1 0-8 0M46 74a4 4 0 1 0 8 0a4 4 0 1 0-8 0M46 88a4 4 0 1 0 8 0a4 4 0 1 0-8 0, fill: "#e2b33c" }
    headings: [Abrigo, Huele a, Mangas]
    listed:
      - - { name: tufo a ginebra, label: ginebra }
        - { name: aroma a gardenias, label: gardenias }
        - { name: tufo a cebolla, label: cebolla }
      - - { name: mangas de tweed, label: tweed }
        - { name: mangas de cuero, label: cuero }
        - { name: mangas de felpa, label: felpa }
  - outline: M40 34a10 10 0 1 0 20 0a10 10 0 1 0-20 0M24 45h52l11 30-9 3-9-21v41H54l-4-14-4 14H31V57l-9 21-9-3z
    fill: "#b9cde6"
    drawn:
      - - { name: una gorra con visera, path: M39 28l-4-15h29l-3 9 16 6zM38 22h23, fill: "#3f62a8" }
        - { name: un gorro de cocinero, path: M40 28V18a7 7 0 1 1 2-12a10 7 0 0 1 16 0a7 7 0 1 1 2 12v10z, fill: "#f6f3ea" }
        - { name: un casco con cuernos, path: M38 29a12 13 0 0 1 24 0zM38 26Q22 23 26 5q4 13 15 15zM62 26q16-3 12-21q-4 13-15 15z, fill: "#c9973a" }
      - - { name: una estrella grande, path: M50 50l4 10 11 1-8 7 2 11-9-6-9 6 2-11-8-7 11-1z, fill: "#e2b33c" }
        - { name: una banda en diagonal, path: M31 46h11l27 27v9h-3L31 49z, fill: "#c73a4a" }
        - { name: un delantal cuadrado, path: M37 59h26v23H37zM31 59h38M41 59l3-13M59 59l-3-13, fill: "#3f9a6e" }
    headings: [Uniforme, Mancha, Parche]
    listed:
      - - { name: una mancha de carmín, label: carmín }
        - { name: una mancha de mostaza, label: mostaza }
        - { name: una mancha de tinta, label: tinta }
      - - { name: un parche en la rodilla, label: rodilla }
        - { name: un parche en el codo, label: codo }
        - { name: un parche en el trasero, label: trasero }
  - outline: M41 36a9 9 0 1 0 18 0a9 9 0 1 0-18 0M38 46h24l21 9-3 6-20-7-3 8Q82 72 88 98H12Q18 72 43 62l-3-8-20 7-3-6z
    fill: "#f2bfd2"
    drawn:
      - - { name: una corona, path: M39 30l-5-20 10 9 6-13 6 13 10-9-5 20z, fill: "#e2b33c" }
        - { name: una pluma alta, path: M51 22l-6-8 7 2-1-9 7 4 1-8 6 4Q72 1 82 2l-6 7 3 3-10 2 3 5-11-1 1 6zM49 27Q56 14 72 8, fill: "#35a79c" }
        - { name: un gran lazo en la cabeza, path: M47 22L29 11v20zM53 22l18-11v20zM46 23a4 4 0 1 0 8 0a4 4 0 1 0-8 0, fill: "#8a5cc7" }
      - - { name: un corazón en la falda, path: M50 94L38 81a7 7 0 0 1 12-7a7 7 0 0 1 12 7z, fill: "#c73a4a" }
        - { name: una luna en la falda, path: M59 70a13 13 0 1 0 0 22q-11-1-11-11t11-11z, fill: "#2b62b8" }
        - { name: un zigzag en la falda, path: M25 85l8-9 8.5 9 8.5-9 8.5 9 8.5-9 8 9v8l-8-9-8.5 9-8.5-9-8.5 9-8.5-9-8 9z, fill: "#3f9a6e" }
    headings: [Vestido, Tela, Cierre]
    listed:
      - - { name: tela de raso, label: raso }
        - { name: tela de tafetán, label: tafetán }
        - { name: tela de gasa, label: gasa }
      - - { name: broches en la espalda, label: broches }
        - { name: alfileres en la espalda, label: alfileres }
        - { name: cordones en la espalda, label: cordones }

statements:
  - { title: De la grabadora de alambre, type: transcript }
  - { title: "Declaración en comisaría, copia al carbón", type: report }
  - { title: Anotado en una servilleta de cóctel, type: note }
  - { title: Desde el sillón del barbero, type: transcript }
  - { title: Charla de barra, type: transcript }
  - { title: Lo que oyó la telefonista, type: log }
  - { title: Escrito a máquina con dos dedos, type: report }
  - { title: "Mis notas en una caja de fósforos, con letra mínima", type: note }
  - { title: Dicho bajo el farol de la esquina, type: document }
  - { title: "En una cabina, de dos en dos", type: report }
  - { title: "Ante un café, en el local que nunca cierra", type: transcript }
  - { title: Charla de músicos al dorso del repertorio, type: letter }
  - { title: "De la taquígrafa, que quiere irse a casa", type: document }
  - { title: "A gritos, por encima del trombón", type: transcript }
  - { title: Desde el asiento trasero de un taxi, type: transcript }
  - { title: Oído en el puesto de salchichas, type: transcript }
  - { title: Dicho tras un programa de las carreras, type: note }
  - { title: Contado al limpiabotas, type: report }
  - { title: Llamadas a cobro revertido, type: log }
  - { title: Entre pase y pase, type: transcript }
  - { title: Dicho al espejo del camerino, type: note }
  - { title: Esperando el último tranvía, type: report }
  - { title: Comprado por unas monedas, type: report }
  - { title: Desde el taburete de al lado, type: transcript }
  - { title: Oído en la casa de empeños, type: note }
  - { title: Dicho entre dientes, type: transcript }
  - { title: "Página nueve, bajo los anuncios", type: document }
  - { title: Bajo la lámpara del sargento, type: transcript }
  - { title: Por el montante de la puerta, type: log }

records:
  - { title: Lo que Sal sacó por teléfono, type: report }
  - { title: Lo que dieron por diez dólares, type: note }
  - { title: De un amigo en comisaría, type: log }
  - { title: Del archivo del periódico, type: document }
  - { title: Lo que sabe el conserje, type: note }
  - { title: "Trabajo de calle, no de Sal", type: report }
  - { title: Un favor cobrado, type: letter }

lists:
  times: |
    las 11:00
    las 11:15
    las 11:30
    las 11:45
    las 12:00
    las 12:15
    las 12:30
    las 12:45
    la 1:00
    la 1:15
    la 1:30
    la 1:45
    las 2:00
  happenings: |
    el solo de batería
    el apagón
    la pelea a puñetazos
    el aullido de la sirena
    el estrépito de la cocina
    la rifa
    la propuesta de matrimonio
    la foto de grupo
    la entrega del hielo
    el aguacero
  chores: |
    el reflector
    la caja del dinero
    los ceniceros
    la puerta lateral
    el teléfono
    el hielo
    los menús
    los micrófonos
    los taxis
  obstacles.times: |
    la partida de dados
    el número de magia
    el ensayo de la orquesta
    la partida de póquer
    la reunión del sindicato
    el concurso de rumba
    la entrevista de radio
    el duelo de pulsos
    la inspección de los bomberos
  obstacles.plan: |
    un marlín disecado
    un radiador que da golpes
    un jarrón de claveles
    un espejo roto
    un canario
    un ventilador de techo
    una pecera
    un retrato del alcalde
    papel atrapamoscas
  obstacles.liar: |
    el Club de Fans de los Dodgers
    el Club del Tren Eléctrico
    la Orden del Alce
    la Logia de los Elks
    el Coro del Puerto
    la Liga de Palomas Mensajeras
    la Sociedad de la Polca
    la Liga de Bolos de Medianoche
    el Partido Reformista
  obstacles.lineup: |
    relleno en las caderas
    un cuello de celuloide
    un cinturón cosido
    lentejuelas en el cuello
    un cuello de piel de conejo
    hombros estrechos
    un forro verde
    un forro de goma
    puños cortos
  obstacles.trail: |
    betún
    crema facial
    ceniza de pipa
    brillantina
    polvo de maní
    resina
    talco
    grasa de máquina
    pelo de gato

lines:
  dateline: |
    **{title}.** La Garza Azul, a la mañana siguiente. Llueve.
    **{title}.** La Garza Azul, unas horas demasiado tarde.
    **{title}.** La Garza Azul, con el alquiler por pagar.
    **{title}.** La Garza Azul, con la niebla en la puerta como un cobrador.
    **{title}.** La Garza Azul, en una ola de calor sin coartada.
    **{title}.** La Garza Azul, bajo una nieve que ya caía sucia.
    **{title}.** La Garza Azul, un martes que nadie había pedido.
    **{title}.** La Garza Azul, con el viento soplando del matadero.
    **{title}.** La Garza Azul, con dos redadas en lo que va del mes.
    **{title}.** La Garza Azul, bajo una luna como una moneda falsa.
  summons: |
    Sal Marrow, investigadora privada, tiene la mesa del rincón y una rodilla mala. «Pensar me toca a mí», dice. «Las escaleras, a {A} y a {B}».
    La policía vendrá cuando se termine el pastel. Sal Marrow ya está aquí. Mira a {A} y a {B} como se mira a las dos últimas rosquillas. «Servirán», dice.
    Sal Marrow cobra veinticinco al día más gastos. Ha apuntado a {A} y a {B} como gastos. «Sepárense», dice, «y háblense. En esta ciudad nadie más lo hace».
    Sal Marrow, detective privada, solo venía por el maní. Apunta con uno a {A} y a {B}. «Tienen trabajo», dice.
    La gerencia no quiere ruido, así que llama a Sal Marrow. Sal no quiere levantarse, así que llama a {A} y a {B}.
    A Sal Marrow le duele la rodilla antes de la lluvia y del perjurio. «Va para largo», les dice a {A} y a {B}.
    Sal Marrow, detective privada, le debe a la Garza once meses de café. La Garza se lo ha recordado. Sal se lo recuerda a {A} y a {B}.
    Alguien levanta un periódico, y debajo está Sal Marrow, detective. «Estoy despierta», dice. «{A}, la mitad izquierda del local. {B}, lo que sobre».
    El mejor detective de la ciudad está en Florida. El segundo, en la cárcel. Sal Marrow está al final de la barra, haciéndoles señas a {A} y a {B}.
    Sal Marrow trabaja sola. Se lo explica a {A} y a {B} mientras les reparte los lápices.
  key: |
    Llave de la Garza para {rank}
  outfit: |
    el {garment} {n}
  pigeonhole: |
    el casillero {n}
  paper.plan: |
    El plano del jefe de bomberos
    Plano del local, con un cerco de café
    El local, según la última redada
    Plano del local, a pintalabios
    Lo que construyó el contrabandista
  paper.outfits-drawn: |
    {Outfits} sin reclamar, según el dibujante de la policía
    El perchero, dibujado a cambio de una copa
    Fotos de ficha, sin las caras
    Los {outfits}, en una cuenta del bar
  outfits.caption: |
    Cada uno se quedó aquí entero, con tocado y todo.
    Los tocados van cosidos. Ya los han robado antes.
    Cada uno va completo. Aquí nadie separa un dúo.
    Cada uno es de una pieza, de la cabeza para abajo. No se admiten cambios.
    Cada tocado va con su {garment}. No hay pareja más estable en la ciudad.
    Mírenlos bien. Ninguno va a cantar.
    Aquí no se mezcla nada. Para eso está la barra.
    Cada uno sale entero o no sale. Ya quisieran los clientes.
    Todos son inocentes mientras no se los prueben.
    No llevan a nadie dentro, y aun así son la mejor compañía del local.
  paper.outfits-listed: |
    El libro de objetos perdidos
    Los resguardos de la tintorería
    Lo que notó un policía, con ayuda
    La opinión del prestamista
  paper.start: |
    Quién guardó qué
    El registro de la entrada de artistas
    Lo que entró por detrás
    La cuenta de la entrada de artistas
  paper.end: |
    Un soplo, por debajo de la puerta
    De un ayudante de camarero con buena vista
    Lo que se dice en la calle
    Un soplo, por una propina
  title.times: |
    El gran reloj
    Hacia medianoche, más o menos
    Matar el tiempo
    Altas horas
    Llevar el compás
    Minutos de sobra
    El cuco no dice ni pío
    La hora de la verdad
    ¿Tiene hora, amigo?
    Lo que la noche se llevó
  title.plan: |
    Una habitación sin vistas
    La trastienda
    Cuatro paredes y mala conciencia
    Fuera de circulación
    El agujero en la pared
    No molestar
    Cuarto para uno
    Aquí no hay nadie
    En un lugar solitario
    Frío, frío, caliente
  title.liar: |
    Una nota falsa
    El canario desafina
    Comprado y pagado
    Dime que no es cierto
    Puro teatro
    Veinte dólares de cuento
    Hablar sale barato
    A tanto la palabra
    Boca de alquiler
    Mentira con hielo
  title.lineup: |
    La ropa siempre vuelve
    Vestirse para huir
    Una silueta en el humo
    Recién descolgado
    Talla ajena
    La percha no habló
    El hábito hace al pillo
    Trapos sucios
    Coser y cantar
    Un delito a la medida
  title.trail: |
    El viejo cambiazo
    Manéjese con cuidado
    Cargar con el paquete
    El juego de las sillas
    El contenido puede variar
    La papa caliente
    Toma y daca
    Exceso de equipaje
    Barajar y repartir
    ¿Algo que declarar?
  title.finale: |
    Hora de cerrar
    El largo buenas noches
    La última ronda
    A dar la cara
    La cuenta, por favor
    La del estribo
    El último baile
    Luces de sala
    Todos tienen su cuento
    El gran final
  scene.times: |
    Pregunta la hora a diez personas en un club nocturno y tendrás diez maneras de decir «temprano». Ustedes prefieren preguntar qué estaban mirando.
    La noche de ayer está tirada por ahí en pedazos, como la vajilla después de un matrimonio. Sal les pasa el pegamento.
    Los relojes le recuerdan a la gente que tiene casa, así que la Garza tiene el suyo donde no se ve. Lo que hay es una noche llena de incidentes, y cada cual con un pedazo en la mano.
    «Denme una hora», dice Sal, «y yo les daré un montón de gente que quisiera haber estado en otra parte». Empiezan por los que aún se tienen en pie.
    La noche pasó como un tren de carga: una cosa detrás de otra, y todas con ruido. En algún punto hubo un minuto de calma, y alguien lo aprovechó.
    Todos recuerdan la noche de ayer. Solo que en distinto orden, como un divorcio.
    El informe policial tiene una casilla para la hora, y el sargento ha puesto «oscuro». Sal opina que se puede afinar.
    En la Garza todas las copas son la penúltima, y así no hay quien mida una noche. Al bar le conviene. A ustedes, no.
    Un tipo de gabardina se ofrece a venderles la hora exacta. Lleva nueve relojes en el brazo, y dice que en alguno tiene que estar. Ustedes vuelven con los testigos.
    Van de resaca en resaca, preguntando qué vino después de qué. Les ruegan que escriban más bajito.
  scene.plan: |
    El portero jura que nadie salió con prisa, y le pagan por notar la prisa. Así que el culpable se quedó, en algún sitio con una puerta que cierra.
    La trastienda de la Garza es todo cuartitos, obra de un dueño al que le gustaba ser difícil de encontrar. Uno de ellos tuvo visita.
    Quien lo hizo no corrió. Correr llama la atención. Buscó un cuarto, cerró la puerta y esperó a que le bajara el pulso.
    La Garza fue un bar clandestino, y se construyó para despistar a la ley. Todavía la despista. La policía ha acordonado toda la planta, así que toca hacerlo a lápiz.
    «Todo el mundo se esconde en alguna parte», dice Sal. «Yo me casé». Empuja el plano al otro lado de la mesa.
    Una rata sabe adónde ir cuando se enciende la luz. Sal despliega el plano y busca el agujero.
    La comisaría les presta un sabueso para dar con el escondite. Olfatea la Garza una sola vez y pide la jubilación.
    Si estas paredes hablaran, la gerencia ya las habría tirado al río. Habrá que encontrar la guarida sin su ayuda.
    «Puedo abrir a patadas todas las puertas del local», dice Sal, «o pueden pensar ustedes». Desempata la rodilla.
    Delinquir consiste sobre todo en esperar sin nada que leer. Alguien esperó dentro del local, y ustedes quieren la dirección exacta.
  scene.liar: |
    Todos tienen una historia, y todas las historias llevan la misma corbata. Sal olfatea. «Una de estas es alquilada», dice.
    Ponen a los testigos en fila bajo la luz de ensayo. Parecen un jurado que ya ha cobrado, pero Sal dice que solo cobró uno.
    Alguien en esta sala lleva un billete nuevo de veinte en el zapato. Se nota en cómo cojea toda la historia.
    Les preguntan algo fácil, solo por oír cómo suenan. «Es como un piano», dice Sal. «Tocas todas las teclas, y una está muerta».
    En esta ciudad la verdad es gratis, y por eso nadie la vende. Aun así, a casi ninguno de estos le alcanza para otra cosa.
    Los testigos cantan como un coro. Sal cierra los ojos. Uno cobra tarifa sindical.
    A Sal le enseñaron de niña a no creerle a ningún testigo. Hoy eso es injusto con todos menos uno, y le duele contradecir a su madre.
    Mentir es trabajo de especialistas, y el culpable lo ha encargado fuera. Da gusto ver que alguien crea empleo.
    «Todo el mundo lleva una novela dentro», dice Sal, mirando a los testigos. «A uno de estos ya le dieron el anticipo».
    ¿Cómo se descubre una historia comprada? Se la encierra con las demás, como a un gato nuevo, y se espera a oír la pelea.
  scene.lineup: |
    Quien fuera pasó antes por el perchero de objetos perdidos. En esta ciudad, hasta los rufianes se visten para la ocasión.
    Los testigos coinciden en que aquello era un {garment}, con una persona dentro. A partir de ahí, es cuestión de opiniones.
    En el perchero de objetos perdidos hay {outfits} cuyos dueños salieron por la ventana. Anoche uno se fue de paseo con alguien dentro.
    Mucha gente vio la figura. La vio a través del humo, por encima de una copa y mientras miraba a otra persona. Es lo que hay.
    «De una cara no se acuerda nadie», dice Sal. «De un {garment}, sí. Solo que no de todo el {garment}».
    Una percha de objetos perdidos estaba al revés. Hasta que un policía la ordenó.
    La policía monta una rueda de reconocimiento sin nadie dentro, solo con la ropa. Nunca habían tenido una tan educada.
    Sal pregunta cómo era la figura. Un testigo dice que normal. Otro dice que no, que más bien corriente. Mejor preguntar por la ropa.
    El culpable quería tener pinta de nadie en particular. En objetos perdidos había surtido.
    Las que mejor vieron el disfraz fueron las polillas, pero no hablan con la boca llena. Habrá que conformarse con la gente.
  scene.trail: |
    Anoche entró por la puerta de atrás una fila de {parcels}, y ni una honrada. Después las vació todas un policía que buscaba su almuerzo.
    «Es el viejo truco de la bolita», dice Sal, «solo que nadie manejaba los vasos». Ahora las {parcels} están vacías, y lo que llevaban es un solo montón.
    En la Garza nadie usa una {parcel} para lo que pensó el fabricante. La usan para lo que prefieren no explicar. Cuando ustedes llegaron, ya lo habían volcado todo en el suelo.
    Lo que hizo el trabajo salió de una {parcel}, y volvió al montón sin pestañear. Esas {parcels} habían rodado mucho, como todos aquí.
    «Sigan las {parcels}», dice Sal. «Una {parcel} nunca tuvo motivos para mentir». Eso sí, tuvieron una noche movida.
    Anoche las {parcels} circularon como un cheque sin fondos. Una la cobraron.
    Anoche las {parcels} bailaron más que los clientes. Sal quiere saber quién sacó a cuál.
    Sal toca con el zapato el montón que salió de las {parcels}. «Una de estas cosas trabajó anoche», dice. «Ya es más de lo que hizo la orquesta».
    Las {parcels} son como los bebés del hospital. Todas se parecen, y con un par de despistes una buena familia acaba criando a un maleante.
    El correo habría tardado un mes en extraviar tantas {parcels}. La Garza lo logró en una noche, y con voluntarios.
  scene.finale: |
    La música ha parado y el neón está apagado. Sin nada que los favorezca, los sospechosos parecen gente esperando el autobús.
    Las sillas están sobre las mesas, menos unas pocas. Sal sienta a un sospechoso en cada una y manda encender las luces. Nadie había visto nunca la alfombra.
    El alba asoma sobre la fábrica de gas como una mala idea. Los sospechosos se alinean en la barra. Cada cual tiene dos cosas que decir y la garganta seca.
    Sal cierra la puerta de la calle y deja caer la llave en su café. «Nadie se va a casa», dice, «hasta que yo oiga hablar a alguien».
    Sal invita a los sospechosos a una ronda. Es agua. Quiere que sepan que esto va en serio.
    Los sospechosos suben a la tarima. Es el primer número del año al que el público atiende.
    Sal manda traer a los sospechosos a su mesa. Caben tres. Ha notado que así la gente habla más rápido.
    Los sospechosos esperan en la pista mientras un hombre trapea a su alrededor. Le ha oído mejores cuentos al trapeador.
    Sal sienta a los sospechosos en los taburetes, y le da una vuelta a cada uno, para aflojarlos.
    Entra el lechero y encuentra a los sospechosos en fila. Deja la leche, y sale despacio, de espaldas.
  found.times: |
    **{Answer}**. Sal se mira la muñeca. El reloj está empeñado, pero la costumbre no.
    «**{Answer}**», dice Sal. «Nunca ha pasado nada bueno a {answer}. A esa hora nací yo».
    **{Answer}**. Sal lo apunta en el mantel, debajo de otros casos.
    Así que fue a **{answer}**. Unos cuantos en la sala se ponen a hacer cuentas, procurando no mover los labios.
    «**{Answer}**», dice Sal. «La gente decente estaba en la cama, sin pegar ojo».
    **{Answer}**. Encaja como unas esposas.
    «**{Answer}**», dice Sal. «Yo a esa hora cobro doble».
    El culpable marcó tarjeta a **{answer}**, y ni siquiera paró para el café.
    **{Answer}**, ni más ni menos. Un apostador les pregunta si también aciertan con los caballos.
    Les sale que fue a **{answer}**. Sal lo comprueba con los dedos, y le sobra uno para llamar al camarero.
  found.plan: |
    En **{answer}** han aflojado la bombilla media vuelta. Alguien quería estar a solas con sus pensamientos.
    **{Answer}**. Detrás de la puerta hay doce fósforos, todos mordidos por el lado equivocado.
    Un policía echa un vistazo en **{answer}**. Alguien estuvo ahí lo bastante para despegarle la etiqueta a una botella.
    «**{Answer}**», dice Sal. «He tenido apartamentos peores».
    **{Answer}**. Aún huele a alguien aguantándose las ganas de fumar.
    En **{answer}**, alguien ha dejado limpio un trozo de suelo de tanto dar vueltas. Es el único.
    **{Answer}**. Alguien perdió ahí un solitario, y eso que hizo trampa.
    «**{Answer}**», dice Sal. «Que no se entere el dueño, o cobrará la noche».
    Prueban en **{answer}**. La puerta chirría como si se muriera por contarlo.
    En **{answer}**, las cucarachas siguen ofendidas por haber tenido que compartir.
  found.liar: |
    Sal se pasa un minuto entero sin decirle nada a **{answer}**. Es su mejor número. Resulta que el dinero llegó sin nombre.
    **{answer}** se dobla como una silla plegable. Los veinte llegaron en un sobre en blanco, y el sobre no suelta palabra.
    Sal le desliza un café a **{answer}**, y espera. «No vi quién», es la respuesta. «Solo vi cuánto».
    «Está bien, está bien», dice **{answer}**. «Estaba debajo de mi plato, con una nota. Creí que era una propina».
    **{answer}** se quiebra como hielo barato. Ni nombre ni cara: solo un billete de veinte.
    **{answer}** entrega un billete de veinte, y Sal lo mira al trasluz. Sin remitente, y además falso.
    Sal le pregunta a **{answer}** si tiene cambio de veinte, y ve cómo le arden las orejas. La nota venía sin firma.
    «Lo habría hecho por diez», dice **{answer}**, que nunca vio al cliente.
    **{answer}** les vendería con gusto el nombre de quien pagó, y no se perdona no saberlo.
    «¿Qué tal estuve?», pregunta **{answer}**. El libreto venía con veinte dólares, y sin autor.
  found.lineup: |
    **{Answer}** tiene un chicle fresco en el bolsillo. Su dueño está en Sing Sing desde la primavera.
    **{Answer}** tiene los hombros mojados, y oficialmente no pisa la calle desde marzo.
    Descuelgan **{answer}** del perchero. En el puño hay mugre de {passage}.
    «**{Answer}**», dice Sal. «Eso ya es un crimen por sí solo».
    **{Answer}** cuelga ahí como pidiendo un abogado.
    Registran **{answer}**. Una ficha de tranvía y un sudor frío.
    Un policía se lleva **{answer}** por encubrimiento. Cubrir, cubría.
    Traen **{answer}** para interrogarlo. Como no se tiene en pie, lo toman por un cliente habitual.
    Era **{answer}**. Años sin que nadie lo reclamara, y ahora lo reclama un juez.
    **{Answer}** lleva una etiqueta: «Para toda ocasión». No exageraba.
  found.trail: |
    «**{Answer}**», dice Sal. «Lo he visto hacer con cosas peores. Lo he visto hacer con una armónica».
    **{Answer}**. Sal le da la vuelta con un lápiz. «Aficionados», dice. «Siempre improvisan».
    Así que fue **{answer}**. El laboratorio lo confirmará en seis semanas, si gana el caballo del laboratorio.
    Sacan **{answer}** del montón. No opone resistencia.
    **{Answer}**. Sin huellas, sin antecedentes, sin remordimientos.
    «**{Answer}**», dice Sal. «Y luego dicen que ya no hay oficio».
    **{Answer}** debutará en el juzgado como prueba número uno. Las coristas se mueren de envidia.
    «¿Alguien ha perdido **{answer}**?», pregunta Sal en voz alta. Había que intentarlo.
    Y pensar que **{answer}** pudo tener una vida honrada. Sal le echa la culpa al barrio.
    Sal pide que le envuelvan **{answer}** para llevar. El paquete vuelve con un pepinillo.
  failure: |
    La persona equivocada va camino de la comisaría, y tiene un primo abogado. Sal se frota la rodilla. «Den otra vuelta», dice. «Uno de esos cuentos lo entendimos mal».
  summing-up.opening: |
    Sal saca una baraja, reparte una carta a cada sospechoso y empieza a ponerlas boca abajo.
    Sal se levanta. Le lleva un rato, y todos miran. «Seré breve», dice. «Dejé el auto frente a una boca de incendios».
    Sal enciende un fósforo, lo mira y recuerda que ya no fuma. «La cosa es así», dice.
    Sal sube la pierna mala a una silla. Se abre la sesión.
    Sal desenchufa la gramola. «Ahora canto yo», dice.
    Sal alinea un vasito por sospechoso, y carraspea.
    Sal pide el micrófono. Se acopla con un aullido. «Eso mismo opino yo», dice.
    Sal abre un maní, mira dentro y parece encontrar lo que esperaba.
    Sal le pide un redoble al baterista. Él entiende un doble y se lo sirve. Ella empieza igual.
    Sal se echa el sombrero dos dedos hacia atrás. Quienes la conocen dejan la copa.
  summing-up.unmasking: |
    Deja que el hielo se asiente en el vaso. «**{who}**», dice. «Tuviste la ocasión, y tenías un motivo: {motive}».
    Se detiene ante la última silla. «Quedas tú, **{who}**. Y fue por {motive}. Vamos, dime que me equivoco».
    «Lo que me lleva a **{who}**», dice, «y a su motivo: {motive}. Esperaba algo nuevo».
    Desliza la cuenta por la barra. «Es tuya, **{who}**. Un solo concepto: {motive}».
    «Ponte el abrigo, **{who}**», dice. «Al juez le cuentas que fue por {motive}».
    Ni levanta la vista. «**{who}**. Por {motive}. Y me caías bien».
    Gira el reflector a mano. «Tu solo, **{who}**. La canción va sobre {motive}».
    «Te pedí un taxi, **{who}**», dice. «Tiene sirena. Cuéntale al chofer que fue por {motive}».
    Lanza una moneda, y ni la mira. «**{who}**. Cara o cruz, sale {motive}».
    Escribe en una servilleta y la levanta. Dice **{who}**. El motivo va por detrás: {motive}.
  summing-up.loose-ends: |
    «Aquí todos parecían culpables», dice Sal. «Es la iluminación. {speech}»
    Sal busca su sombrero. «Lo demás era humo», dice. «{speech}»
    «Aquí tienen el cambio», dice Sal. «{speech}»
    «Un secreto no es un delito», dice Sal. «Estos van gratis. {speech}»
    Sal vacía su libreta como un cenicero. «{speech}»
    «Un estribillo más», dice Sal, «y nos vamos a casa. {speech}»
    «Ahora, la cara B», dice Sal. «{speech}»
    Sal se detiene con un brazo en el abrigo. «Por si les quitaba el sueño. {speech}»
    «En esta ciudad cavas por una cosa y das con todas las tuberías», dice Sal. «{speech}»
    «Esto no va en mi informe», dice Sal. «{speech}»
  summing-up.closing: |
    Llega la policía, con pastel en la corbata, y se lleva el mérito. A {A} y a {B} les queda volver a casa por el camino largo.
    Afuera, la ciudad se ha callado de puro cansancio. Sal invita a {A} y a {B} a un huevo por cabeza, y se lo carga al cliente.
    «Dan para un detective pasable», les dice Sal a {A} y a {B}. «Uno, sumando. No se separen».
    Alguien se arranca al piano. Convencen a {A} y a {B} de quedarse a una canción, y acaban siendo tres.
    La Garza les da a {A} y a {B} mesa de por vida. Junto a la cocina.
    Sal dice que pondrá a {A} y a {B} en la puerta del despacho. A lápiz.
    Hay un solo taxi en la calle. Sal se lo cede a {A} y a {B}, y lo negará.
    La barra les dedica un cóctel a {A} y a {B}. Lleva dos cosas que no deberían combinar.
    Sal rompe un billete por la mitad y les da un trozo a {A} y a {B}. «Ahora tendrán que seguir viéndose», dice.
    El periódico de la mañana da el mérito a «un transeúnte». A {A} y a {B} les basta para guardar el recorte.
  fact.times.gap: |
    Primero, {x}. Luego, {gap} después, {y}.
  fact.times.watch: |
    Tuve una silla junto a {passage} desde {x} hasta que acabó {y}. No vino nadie.
  fact.rooms.next: |
    Si estás en {y} y te echan hacia el {way}, aterrizas justo al lado, en {x}.
  fact.earshot.near: |
    El culpable tropezó con una escoba, a un solo tabique de mí.
  fact.hands.swap: |
    {y} y yo nos dimos el cambiazo. Nadie lo hizo a propósito.
    Entré en la puerta giratoria con {y}, y salimos con las {parcels} cambiadas.
    {y} y yo nos jugamos a las cartas un cambio de {parcels}, y hubo cambio.
    Alguien gritó «¡Policía!». {y} agarró mi {parcel}, y yo, la suya.
    Bailé una rumba con {y}, y al acabar habíamos intercambiado las {parcels}.
    {y} me dijo «Sostén esto», y se llevó la mía. En mi barrio, eso es un trueque.
  summing-up.confession: |
    {who} se termina la copa de otro. «{speech}»
    {who} se ríe, y la risa le sale torcida. «{speech}»
    {who} calcula la distancia a la calle, y no le alcanza. «{speech}»
  summing-up.findings: |
    «Así fue la jugada. {speech}»
    «Esto les costó las suelas a {A} y a {B}, así que atentos. {speech}»
    «Yo tarareo, y uno de ustedes se sabrá la letra. {speech}»
    «Primero los hechos, que salen más baratos. {speech}»
  summing-up.excuses: |
    «Algunos están limpios. Que no se corra la voz. {speech}»
    «Ahora voy a despejar el local. {speech}»
    «Había apostado por un par de ustedes, y perdí. {speech}»
    «El que oiga su nombre, que vaya por su sombrero. {speech}»
  fact.lineup.lacks: |
    Me pidió fuego, y te digo que no tenía {x}.
    En ese momento yo aún no había bebido. No tenía {x}.
  fact.liar.before: |
    {x} iba por el segundo cigarrillo cuando apareció {y}.
    {y} cayó después de {x}, con un cuento sobre un taxi.
    {x} ya había colgado el sombrero cuando {y} cruzó la puerta.
  fact.motive.one-of: |
    ¿Buscas a quien tenga {motive} por motivo? Prueba con {x} o con {y}. Es una de esas dos personas.
  fact.motive.neither: |
    {who} anda detrás de algo, pero no es {x} y no es {y}.
    A {who} no le puedes colgar {x}. Ni tampoco {y}.
  fact.motive.either: |
    Con {who}, las apuestas se reparten entre {x} y {y}. Es una de las dos cosas.
    A la tercera copa, a {who} se le suelta la lengua. Su motivo es o {x} o {y}.
    {who} tiene esa mirada. Solo la da {x} o {y}.
  fact.shelf.swap: |
    Un tipo me dio un dólar por intercambiar las que había en {x} y en {y}. Lo habría hecho por el ejercicio.
    Di el cambiazo entre {x} y {y}. Aquí hay que practicar.
    Tuve una corazonada con las {parcels} que había en {x} y en {y}, y las intercambié. Era mala.
    Yo buscaba una botella. Lo que había en {x} acabó en {y}, y viceversa.
    Las que había en {x} y en {y} cambiaron de pareja. La música la puse yo.
  summing-up.outburst: |
    Toma aire para el gran final, y **{who}** le pisa la frase. «{speech}» Y eso que Sal tenía preparada una comparación sobre {motive}.
    Entonces **{who}** echa a correr, y elige la puerta del armario de las escobas. Al rato sale una voz. «{speech}» Sal apunta el motivo: {motive}.
    **{who}** sabe contar, y ofrece las muñecas. «{speech}» Sal anota el motivo, {motive}, y lo subraya por costumbre.
    No dice el nombre. Solo le manda una copa a **{who}**, que se la bebe y habla. «{speech}» Sal asiente. Suele ser {motive}.
  summing-up.red-herrings: |
    «Primero saco la basura. {speech}»
    «Unos cuantos han estado sudando por el motivo equivocado. {speech}»
    «Abrimos con el número cómico. No libra a nadie. {speech}»
    «Me metí en algunos callejones sin salida, y esto es lo que vive ahí. {speech}»
  fact.check.times: |
    {Obstacle} vale de coartada para {x} y {y}. Para otro cuarto de hora, ni hablar.
  fact.check.plan: |
    La policía encontró {obstacle} en {x} y en {y}, y en ningún otro sitio.
  fact.check.liar: |
    Dos testigos pagan cuota en {obstacle}, y solo dos: {x} y {y}.
  fact.check.lineup: |
    Un sastre que le debe una a Sal dice que {x} y {y} tienen {obstacle}, y ninguno más.
  fact.check.trail: |
    Los del laboratorio hallaron {obstacle} en {x} y en {y}, y en nada más.
  clears.times: |
    A {answer}, {who} estaba en {obstacle}. Peores coartadas me han dado obispos.
    Yo sospechaba de {who}, pero a {answer} estaba en {obstacle}.
    A {answer}, {who} ya cumplía condena: en {obstacle}.
  clears.plan: |
    En {answer} hay {obstacle}. {who} elegiría antes la silla eléctrica.
    {who} no entra en {answer} ni con una orden judicial, habiendo allí {obstacle}.
    Todos le temen a algo. {who} no puede con {obstacle}, justo lo que hay en {answer}.
  clears.liar: |
    {answer} anda con {obstacle}, y a esa gente {who} no le compra ni el periódico.
    {who} tiene un solo escrúpulo: no pagarle a nadie que esté en {obstacle}. Y ahí está {answer}.
    Alguien le pagó a {answer}, que está en {obstacle}. Si fue {who}, yo soy bailarina.
  clears.lineup: |
    {Answer} tiene {obstacle}. {who} no se lo pondría ni para su entierro.
    Le probé {answer} a {who}, y todo iba bien hasta que vi que llevaba {obstacle}.
    {Answer} tiene {obstacle}, así que {who} se libra, y puede mandarle flores al sastre.
  clears.trail: |
    Hay restos de {obstacle} en {answer}: el único golpe de suerte que ha tenido {who}.
    {who} tocaría casi todo en esta ciudad, pero no {answer}, con restos de {obstacle}.
    Una pizca de {obstacle} en {answer} ha hecho más por {who} que un abogado.
