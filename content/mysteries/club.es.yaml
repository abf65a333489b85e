# club.en.yaml in Spanish, line for line. common.es.yaml has the rules of grammar. The voice is hard-boiled, with a soft centre.
id: club
title: Noches en la Garza Azul
theme: { primary: "#2b62b8", accent: "#ff9ec4", background: "#090c18", headingFont: Special Elite }
terms:
  outfits: |
    abrigos
    uniformes
    vestidos
  garment: |
    abrigo
    uniforme
    vestido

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
    confessions: |
      Está bien, encanto, fui yo. ¿Creías que iba a dejarle a otra el número fuerte?
      Fui yo. Dame un segundo, que quiero que me detengan por el perfil bueno.
      Veinte años cantándoles a los canallas, y resulta que la canalla soy yo. Lo hice.
      Culpable, encanto. La mejor actuación de mi vida, y no pude salir a saludar.
      ¿Quieres que cante? Fui yo, y es la primera letra que siento de verdad.
      Sí, fui yo. Avisen en Sing Sing de que yo cierro la función.
    secrets:
      - oddity: Lola Marquez tiene tres pasaportes en el estuche de maquillaje.
        truth: Los pasaportes de Lola son todos suyos. Sigue intentando salir bien en la foto.
      - oddity: Lola Marquez le manda cada semana una carta certificada a un hombre del norte, y sonríe al pegar el sello.
        truth: Lola le manda sus críticas a su viejo profesor de canto. Le dijo que nunca llegaría a nada, y le gusta que firme el recibo.
      - oddity: A Lola Marquez se le nota un bulto en la media, del tamaño de una pistolita.
        truth: Lo que Lola lleva en la media son sus lentes. Hace tres años que le canta a un perchero.
      - oddity: A Lola Marquez se le ha oído decir por teléfono a alguien que se quede quieto y no haga ruido.
        truth: Lola llama a su sobrinito a la hora de acostarse. Es el único público al que ha querido dormir.
      - oddity: Alguien vio a Lola Marquez triturar un disco con el tacón.
        truth: El disco que rompió Lola era su anuncio de ciruelas pasas. Ya solo quedan treinta copias.
    manner: |
      Todo buen interrogatorio lleva foco, encanto. Más a la izquierda. {fact}
      {fact} Podría cantarlo, pero así es más triste.
      {fact} No me mires así, que la letra no es mía.
      Este número lo hago una sola vez. {fact}
      Esta va para las mesas del fondo. {fact}
      {fact} Y no hay otra, aunque aplaudan.
      Bajen esas trompetas, muchachos, que la dama va a declarar. {fact}
      {fact} Ya pueden tirarme las rosas.
      ¿La verdad, encanto? A ver si todavía me entra. {fact}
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
    confessions: |
      Fui yo. ¿Se lo puede decir otro a mi mamá?
      Lo hice yo. No se molesten, que yo solito me echo.
      Fui yo, y desde entonces me siento chiquito. Nunca me había pasado.
      Fui yo. Las esposas no me van a cerrar, así que me agarro yo las manos.
      Mi trabajo es que no entren los malos. Y lo hice yo, y me dejé pasar.
      El que lo hizo fui yo. Perdón, y voy a intentar no doblar la cárcel.
    secrets:
      - oddity: Tiny Kowalski no deja de hablarle bajito al interior de su chaqueta.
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
      {fact} Si sonó a amenaza, es que la voz me sale así.
      Mi mamá dice que diga la verdad. {fact}
      Lo digo suavecito, para no romper nada. {fact}
      {fact} Cómo pesaba eso, y yo cargo pianos.
      Me agacho, para que te llegue. {fact}
      {fact} ¿Ayudé?
      Tu pregunta no está en la lista, pero la dejo pasar. {fact}
      {fact} Nunca había hablado tanto. ¿Me puedo sentar?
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
    confessions: |
      Sí, hermano, fui yo. El primer solo que termino en mi vida.
      Lo hice yo. Sabía que era una nota falsa, y aun así la sostuve.
      Fui yo, hermano. ¿Habrá piano en la cárcel, o allí solo tocan diana?
      Culpable, ¿me sigues? Letra y música, todo mío.
      Fui yo. Díganselo despacio al piano, que nunca ha estado solo.
      Lo hice yo, hermano. ¿Es verdad que allí dentro te levantan a las seis?
    secrets:
      - oddity: Fingers Delacroix ha pegado un sobre bajo la tapa del piano.
        truth: El sobre del piano es el noveno compás de Fingers. Aún no está preparado.
      - oddity: Fingers Delacroix sale todos los domingos al amanecer, de corbata, y no dice adónde va.
        truth: Los domingos, Fingers tiene clase de piano. La maestra dice que ya casi puede pasar a la mano izquierda.
      - oddity: Fingers Delacroix guarda bajo la cama un estuche que, según él, lo hundiría en esta ciudad.
        truth: En el estuche de Fingers hay un acordeón. Y está usado.
      - oddity: Fingers Delacroix lleva días golpeando en las tuberías algo que suena a clave.
        truth: Fingers toca a dúo con la caldera. Dice que es el mejor baterista que ha tenido.
      - oddity: Han visto a Fingers Delacroix a la luz del día, y echó a correr cuando lo reconocieron.
        truth: A Fingers le gusta madrugar. Da de comer a los pájaros. Que no se enteren los otros músicos.
    manner: |
      Oye cómo suena esto. {fact}
      {fact} Así va la canción, al menos.
      {fact} Tiene swing, ¿eh?
      Desde el primer compás. {fact}
      Yo recuerdo mejor en si bemol. {fact}
      {fact} Sin pedal pierde bastante.
      ¿Dormido? Qué va, esta es mi cara de colaborar. {fact}
      {fact} Déjalo que resuene.
      Márcame el compás, y hablo. Dos, tres, cuatro. {fact}
      {fact} Tendrías que oírme contarlo con contrabajo.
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
    confessions: |
      Esa ficha es la mía, corazón. Fui yo.
      Fui yo. Mira tú, por fin vienen a buscar a la chica y no el abrigo.
      Lo hice yo, corazón. Y por una vez es verdad que la casa no se hace responsable.
      Bueno, cuélguenmelo a mí. Lo hice yo, y me queda a la medida.
      Fui yo, y ya no me cabe bajo el sombrero. Si ni siquiera tengo sombrero.
      Culpable, corazón. Guárdenme en un sitio seco, y no pierdan el resguardo.
    secrets:
      - oddity: Dot Malone tiene una libretita negra, y la cierra cuando ustedes miran.
        truth: En la libreta negra, Dot puntúa del uno al diez todos los sombreros de la ciudad.
      - oddity: Dot Malone lleva días metiendo papel doblado en el sombrero de un juez.
        truth: Dot le rellena un poco más el sombrero al juez cada noche. Él cree que le crece el cerebro, y hasta empezó a leer.
      - oddity: Dot Malone guarda un abrigo de hombre que nadie reclama desde 1944, y le habla.
        truth: Dot le dijo a su madre que el abrigo sin dueño es su novio. Es alto y no bebe.
      - oddity: Dot Malone anda sacando pistolas de los abrigos de los clientes.
        truth: Dot les quita las balas a todos los abrigos y pone caramelos. Ha sido un año tranquilo.
      - oddity: Dot Malone lleva semanas mandando a casa a los mismos dos hombres con los sombreros cambiados.
        truth: Dot les cambia el sombrero a dos hermanos que no se hablan. Calcula que alguno tendrá que llamar.
    manner: |
      Escucha, corazón. {fact}
      {fact} Son diez centavos.
      {fact} Para oírlo otra vez, presenta la ficha.
      Entre tú, yo y las perchas. {fact}
      Cuelga esto en lugar seguro. {fact}
      {fact} Por algo así se suele dejar propina.
      Todo lo que oigo va a una percha con número. Tú buscas la cuarenta y dos. {fact}
      {fact} Ahí va tu respuesta, corazón, y ni le revisé los bolsillos.
      Espera, que lo tengo colgado al fondo. {fact}
      {fact} Ya creía que nadie vendría a reclamarlo.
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
      Dicen que tiene piernas, en algún lugar detrás de la barra.
      Acaba con cualquier pelea leyendo en voz alta lo que debe cada uno.
      Habla de la ley seca como otros de la universidad.
    confessions: |
      Fui yo, amigo. Apúntalo en mi cuenta.
      Fui yo. Tantos años oyendo penas ajenas, ¿y ahora a quién le cuento la mía?
      Ahí va, sin una gota de agua. Lo hice yo.
      Lo hice yo. Que alguien me sirva una, y que no sea de la botella de los clientes.
      Última ronda, señores. El culpable soy yo, y debí dejar de servirme a tiempo.
      Sí, este cóctel es mío, y soy culpable. Veinte años detrás de una barra, y ahora me tocan los barrotes.
    secrets:
      - oddity: Gus Pappas ha estado llenando una botella con otra botella, con la luz apagada.
        truth: La botella privada de Gus es de té frío. No soporta el sabor del licor.
      - oddity: Gus Pappas no para de sacar dos bolitas de cera del chaleco y mirar a los lados.
        truth: La cera es para los oídos de Gus. Tiene fama de ser el que mejor escucha en toda la ciudad.
      - oddity: Gus Pappas tiene un frasco con una calavera, y no deja que nadie se acerque.
        truth: En el frasco de Gus están las aceitunas buenas. La calavera fue lo único que frenó a la orquesta.
      - oddity: Gus Pappas se puso blanco cuando un cliente pidió un Singapore Sling.
        truth: Gus solo sabe hacer un cóctel. Le cambia la fruta.
      - oddity: Gus Pappas tiene una lista de los habituales, con sus domicilios y los nombres de sus esposas.
        truth: Gus es quien manda las flores de aniversario. Sostiene la mitad de los matrimonios de la ciudad.
    manner: |
      {fact} ¿Otra de lo mismo?
      Yo solo sirvo, pero ahí va. {fact}
      {fact} A esta invita la casa.
      Acerca un taburete. {fact}
      Va puro y sin hielo. {fact}
      {fact} Eso se toma despacio.
      Ponle posavasos a la libreta, que voy a soltarlo todo. {fact}
      {fact} Me salió seca la declaración, y no me quedan aceitunas.
      La ley me prohíbe servir a menores. De fisgones no dice nada. {fact}
      {fact} Conque esto es ser el que habla.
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
    confessions: |
      Se cometieron errores. Bueno, está bien, los cometí yo: soy culpable.
      Lo hice yo. Que conste en acta que por fin terminé una obra.
      Soy culpable, vecinos, y cumpliré esta condena como ningún mandato: entera.
      Fui yo. ¿Conque esto es decir la verdad? Deja un sabor raro.
      Reconozco la derrota. Fui yo, y pediría un recuento, pero soy uno solo.
      Lo hice yo, con estas manos. Treinta años en el cargo, y para una vez que no mando a un sobrino.
    secrets:
      - oddity: El concejal Boyle se ha escabullido para verse con una mujer en un auto estacionado.
        truth: La mujer del auto es la esposa del concejal. Si se sabe, le arruina la mala fama.
      - oddity: Un sepulturero ha visto al concejal Boyle en el cementerio, tomando apuntes.
        truth: El concejal saca sus lemas de las lápidas. El de este año es Tus Vecinos No Te Olvidan.
      - oddity: El concejal Boyle suda sobre un documento, y lo esconde cuando pasa alguien.
        truth: El concejal estaba leyendo una ley antes de votarla. Si se sabe, es el fin de su carrera.
      - oddity: El concejal Boyle lleva en el maletín un bebé de goma de tamaño natural.
        truth: El concejal ensaya los besos con un bebé de goma. En las últimas elecciones se le cayó uno de verdad.
      - oddity: El concejal Boyle recibió una carta del tesorero municipal, y desde entonces tiene mala cara.
        truth: El tesorero le escribió al concejal por lo de su sueldo. Él no sabía que había sueldo.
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
      {fact} Perdón por la respuesta directa. No se repetirá.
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
    confessions: |
      Sí, tesoro, fui yo. Con tantos maridos enterrados, y me atrapan por esto.
      Culpable. He dado tantas veces el sí que uno más no importa: sí, fui yo.
      Fui yo. Dime que el traje de rayas lo hacen en negro.
      Lo hice yo, y creo que esta lágrima es de verdad. Conque salen de ahí.
      Claro que fui yo. ¿El juez está casado? ¿Y qué tal anda del corazón?
      Lo confieso, tesoro, fui yo. Será una novedad que esta vez me lleven a mí.
    secrets:
      - oddity: Un camarero vio a Vera Lux tirar algo pesado desde el muelle.
        truth: Lo que la señora Lux tiró desde el muelle era un regalo de bodas. Los buzos que lo encontraron lo han vuelto a dejar allí.
      - oddity: Vera Lux le preguntó a un boticario cuánto haría falta para un hombre de noventa kilos.
        truth: La señora Lux buscaba algo para los ronquidos de su prometido. Quiere que este le dure.
      - oddity: Han visto a Vera Lux en el centro, con un pañuelo en la cabeza, entrando por una puerta lateral.
        truth: La señora Lux juega a los bolos. En su camisa dice La Aplanadora.
      - oddity: Vera Lux ha encargado una lápida, con el nombre en blanco.
        truth: La señora Lux tenía cuatro sellos en la tarjeta del marmolista. La quinta lápida es gratis.
      - oddity: Tras el velo, a Vera Lux se le mueve la mandíbula desde hace una hora.
        truth: La señora Lux lleva un sándwich de pastrami bajo el velo. Por eso sigue de luto.
    manner: |
      Qué fastidio. {fact}
      {fact} Mi difunto marido te habría adorado.
      {fact} Ahora sé un ángel y vete.
      Ya que lo pides con tanta gracia. {fact}
      Rapidito, que estoy de luto. {fact}
      {fact} He tenido matrimonios más cortos que esta charla.
      ¡Detectives! Qué recuerdos. {fact}
      {fact} Qué descanso, declarar en un caso ajeno.
      Para esto me levanto el velo, tesoro. {fact}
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
        Nunca le doy ni un dólar a nadie que esté en {obstacle}. Ninguno ha tenido la decencia de declararse.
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
    confessions: |
      Fue Feeney, afirma Feeney. Es una exclusiva.
      Fui yo. La noticia de mi vida, y me la tuve que callar.
      Fui yo. Es la primera vez que de verdad estoy en el lugar de los hechos.
      Fe de erratas: donde este reportero decía inocente, debe decir culpable. Lamentamos el error.
      Sí, lo hice yo. Pongan la foto vieja, la del pelo.
      Vecino confiesa y se siente fatal. Fui yo, y ni siquiera sé cómo adornarlo.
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
        truth: Feeney ensaya con un teléfono cortado. Si un día da con una noticia cierta, no quiere que le tiemble la voz.
    manner: |
      Paren las rotativas. {fact}
      {fact} Si me citas, Feeney va con doble e.
      {fact} Tengo dos fuentes, y las dos soy yo.
      Ahí va el titular. {fact}
      Extra, extra. {fact}
      {fact} Yo, que cobro por palabra, y acabo de regalarlas.
      Conque así es el otro lado del lápiz. {fact}
      {fact} Yo habría abierto con una rubia, pero es lo que hay.
      ¿Sin adjetivos? Esto va a doler. {fact}
      {fact} Hoy es noticia. Mañana, con tus apuntes se envuelve pescado.
    excuses:
      times: |
        Cubrí {obstacle} minuto a minuto. En persona, pero que no se sepa.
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
      Lleva veinte años sin ganar una mano. Lo apodan «suertudo» porque esta ciudad es así de amable.
      Tiene un sistema. La casa se ha ofrecido a enmarcarlo.
      Una vez quedó tercero en un cara o cruz.
      Su cara de póquer se puede leer desde un autobús en marcha.
      Les está pagando los estudios a los hijos del crupier. Le mandan las notas.
      Su trébol de cuatro hojas resultó ser una ortiga.
    confessions: |
      No voy. Fui yo, amigo.
      Lo hice yo. Para una vez que sale mi número, me lo van a coser en la camisa.
      Fui yo. Y había apostado diez a que era otro.
      Lo hice yo, y me salió bien. Ahí debí sospechar algo.
      Culpable. ¿El juez no aceptará un doble o nada?
      Sí, fui yo. Iba de farol, y ustedes pagaron por ver.
    secrets:
      - oddity: Lucky Chen ha pagado la cuenta del bar, entera, y todo el local está inquieto.
        truth: Lucky pagó la cuenta del bar por error. Creyó que estaba apostando.
      - oddity: A Lucky Chen le asoma un as por la manga.
        truth: Lucky lleva años con ese as en la manga. El dorso es de otro color, y nadie se anima a decírselo.
      - oddity: Unos hombres de traje caro paran a cada rato a Lucky Chen para darle dinero.
        truth: Los dueños de caballos le pagan a Lucky para que no apueste por los suyos.
      - oddity: A Lucky Chen le ha dado por pasear un conejo vivo con un cordel.
        truth: Con una pata de conejo no le bastaba, así que Lucky se pasó a las cuatro.
      - oddity: Lucky Chen ha estado marcando el dorso de las cartas de la casa.
        truth: Es verdad que Lucky marca las cartas. Les puso a todas la misma marca.
    manner: |
      Repártanme a mí también. {fact}
      {fact} Y ahora, ¿me prestas cinco?
      Las cartas sobre la mesa. {fact}
      {fact} Iría a doble o nada, pero ya sabes cómo acaba eso.
      Cortamos la baraja, y el que pierda habla. Ya, lo de siempre. {fact}
      {fact} Es la mejor mano que me ha tocado en el año.
      Con tanta gente para interrogar, te toqué yo. Mi suerte se pega. {fact}
      {fact} Te toca repartir.
      A ver si salgo ileso de una declaración. Toco madera. Ay. {fact}
      {fact} Era lo último que me quedaba sin empeñar.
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
        No puedo tocar nada con restos de {obstacle}. Es una alergia de uno entre un millón, y esa sí me tocó.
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
    confessions: |
      Fui yo. He revisado las cuentas, y lamento decir que están bien.
      Número de culpables: uno. Nombre: véase Okafor.
      Fui yo. No encontré en qué columna anotarlo, y no he dormido.
      Soy culpable. Díganme cuánto le debo a la sociedad, y lo pago al centavo.
      Lo hice yo. Tengan la bondad de anotarme en rojo.
      El delito es mío, al cien por ciento. Guardé los recibos, no pude evitarlo.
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
      {fact} Entra una pregunta, sale una respuesta. Cuadramos.
      Primera partida. {fact}
      {fact} Voy a querer un recibo.
      Para su archivo. {fact}
      Vamos al saldo. {fact}
      {fact} Y yo no redondeo.
      Te doy cuarenta segundos. {fact}
      {fact} Una firmita aquí, por favor.
      Anótalo con tinta. {fact}
      {fact} Esta conversación la apunto en Varios.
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
      Tiene una salsa secreta. El municipio le ha rogado que siga siéndolo.
      Lo que se le quema es flambeado, y cuesta más.
      Tiene tres estrellas. Las recortó él mismo.
      Su bullabesa lleva frijoles. Mejor no preguntar.
    confessions: |
      ¡Oui, fue Anatole! Ay, caray, y ni siquiera soy francés.
      Fui yo, mon ami. Estoy frito, y por una vez algo me queda en su punto.
      ¡C'est moi, soy culpable! Llévenme a la Bastilla, o al calabozo del sheriff, lo que quede más cerca.
      Todo esto lo cociné yo. Es la única receta que no saqué de una lata.
      Fui yo, vaqueros. Ya no me quedan fuerzas para decirlo en francés.
      Hélas, fui yo. ¿Dicen que en la cárcel se come horrible? Estaré como en mi cocina.
    secrets:
      - oddity: Han oído al chef Anatole hablar por teléfono sin el menor acento.
        truth: Anatole se llama Buford. No le quiten la ilusión.
      - oddity: El chef Anatole recibe cada noche un paquete en papel de estraza, y quema la etiqueta.
        truth: El paquete de Anatole es su cena, de la fonda de enfrente. Él sabe qué lleva la comida de aquí.
      - oddity: El chef Anatole se escondió en el arcón de la harina cuando entraron dos marineros.
        truth: Anatole se escondió de los marineros porque eran franceses. Temía que quisieran conversar.
      - oddity: Un policía se topó con el chef Anatole de noche en el parque, con un cubo y una linterna.
        truth: Lo que Anatole recoge en el parque está en la carta. No pidan los caracoles.
      - oddity: El chef Anatole guarda detrás del horno una cuerda con un nudo corredizo.
        truth: La cuerda de Anatole es un lazo. Cuando extraña su tierra, enlaza un jamón.
    manner: |
      ¡Sacrebleu, cuántas preguntas! {fact}
      {fact} Voilà.
      {fact} Ya está, me has exprimido como a un citron.
      Atención, mon petit chou. {fact}
      ¿Cómo se dice en su idioma? {fact}
      {fact} Y no sé más, vaqueros. Pardon, no sé más, mes amis.
      Esto te lo sirvo crudo. {fact}
      {fact} Felicito al chef, que soy yo.
      ¿Fríes a preguntas a Anatole? Bon, por este lado ya está hecho. {fact}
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
    confessions: |
      Fui yo, criatura. Treinta años predicando sobre el pecado, y no sabía que diera tanto trabajo.
      Fui yo. Le dije a Satanás que se pusiera detrás, y me empujó.
      La pecadora soy yo. Les agradecería que rezaran por mí, que a mí me da vergüenza.
      Culpable, Señor. Bueno, Tú ya lo viste.
      Lo hice yo, y a la cárcel voy. ¡Imagínense, toda una parroquia que no puede irse!
      Yo confieso: fui yo. Esto lo usaré en un sermón, criaturas, con el nombre cambiado.
    secrets:
      - oddity: La lata de las limosnas de sor Pearl tiene doble fondo.
        truth: Sor Pearl guarda una armónica en la lata de la colecta, y toca bien.
      - oddity: Sor Pearl tiene un tatuaje, y se baja la manga cuando ustedes lo notan.
        truth: El tatuaje de sor Pearl es un ancla. Pasó ocho años en un remolcador, y todavía se le nota cuando reza.
      - oddity: Han visto a sor Pearl salir de un billar con un fajo de billetes.
        truth: Sor Pearl les pregunta a los del billar por qué punta se agarra el taco. La misión ya tiene techo nuevo.
      - oddity: Para levantar el bombo de sor Pearl hacen falta dos hombres, y suena a líquido.
        truth: El bombo de sor Pearl está lleno de sopa. Dice que por un bombo no se acerca nadie.
      - oddity: Sor Pearl le ha estado rogando a un habitual que se tome solo una más.
        truth: A sor Pearl le queda un solo pecador. Si se reforma, la trasladan a Duluth.
    manner: |
      Pasemos a la lectura de hoy. {fact}
      {fact} Amén.
      {fact} Rezaré por ustedes.
      La verdad te hará libre, así que toma. {fact}
      Acérquense, pecadores. {fact}
      {fact} La lata también acepta billetes.
      No busques una Biblia, criatura, que para jurar traigo la mía. {fact}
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
        Yo jamás le pago a nadie que esté en {obstacle}. Su recompensa está en el cielo: que la reclamen allí.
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
  - last-call-for-big-augie
  - heron-flies
  - night-the-music-died-down
  - mickey-for-the-champ
  - page-one
  - short-change
  - exit-pursued-by-a-chandelier
  - maltese-parrot
  - ice-on-the-rocks
  - wheel-goes-round
  - lights-out
  - dummy-doesnt-talk
  - big-spill
motives:
  - { id: debt, name: una deuda }
  - { id: revenge, name: la venganza }
  - { id: love, name: el amor }
  - { id: blackmail, name: un chantaje }
  - { id: pride, name: el orgullo }
  - { id: ticket-out, name: el afán de ver mundo }
  - { id: family, name: el apego a la familia }
  - { id: fame, name: la fama }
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
      - - { name: una piña en la cabeza, path: M50 30c-14 0-13-18 0-18s14 18 0 18zM47 12L37 4l10 3 3-6 3 6 10-3-10 8zM44 16l12 11M56 16L44 27, fill: "#e2b33c" }
        - { name: un abanico en la cabeza, path: M50 28L22 18Q50-12 78 18zM50 28L35 8M50 28V3M50 28L65 8, fill: "#8a5cc7" }
        - { name: orejas de gato, path: M39 32L35 12l14 15zM61 32l4-20-14 15z, fill: "#1f2230" }
      - - { name: una copa en la falda, path: M37 70h26L52 83v8h7v4H41v-4h7v-8z, fill: "#35a79c" }
        - { name: una nota musical en la falda, path: M50 67h4q1 5 10 8l-1 6-9-5v13a8 6 0 1 1-4-5z, fill: "#1f2230" }
        - { name: teclas de piano en la falda, path: M26 81h48v14H26zM34 81v14M42 81v14M50 81v14M58 81v14M66 81v14M32 81h4v8h-4zM40 81h4v8h-4zM56 81h4v8h-4zM64 81h4v8h-4z, fill: "#5b6078" }
    headings: [Vestido, Corpiño, Cierre]
    listed:
      - - { name: un corpiño de raso, label: raso }
        - { name: un corpiño de tafetán, label: tafetán }
        - { name: un corpiño de gasa, label: gasa }
      - - { name: broches en la espalda, label: broches }
        - { name: alfileres en la espalda, label: alfileres }
        - { name: cordones en la espalda, label: cordones }

statements:
  - { title: De la grabadora de alambre, type: transcript }
  - { title: "Declaración en comisaría, copia al carbón", type: report }
  - { title: Garabateado en una servilleta de cóctel, type: note }
  - { title: "En la barbería, entre la espuma", type: transcript }
  - { title: Charla de barra, type: transcript }
  - { title: "Declaraciones por teléfono, según la telefonista", type: log }
  - { title: Escrito a máquina con dos dedos, type: report }
  - { title: "Respuestas en una caja de fósforos, con letra mínima", type: note }
  - { title: Interrogatorios bajo el farol de la esquina, type: transcript }
  - { title: "Entrevistas en una cabina, de uno en uno", type: transcript }
  - { title: "Ante un café, en el local que nunca cierra", type: transcript }
  - { title: Declaraciones al dorso del repertorio, type: note }
  - { title: "De la taquígrafa, que quiere irse a casa", type: document }
  - { title: "A gritos, durante el ensayo de la orquesta", type: transcript }
  - { title: "Preguntas en un taxi compartido, con el taxímetro en marcha", type: transcript }
  - { title: Oído en el puesto de salchichas, type: transcript }
  - { title: Respuestas al margen del programa de las carreras, type: note }
  - { title: Entrevistas en el puesto del limpiabotas, type: report }
  - { title: "Testigos, a cobro revertido", type: log }
  - { title: Preguntas entre ensayo y ensayo, type: transcript }
  - { title: "Anotado en el camerino, con lápiz de cejas", type: note }
  - { title: En la fila del tranvía, type: transcript }
  - { title: Jurado sobre la guía telefónica, type: document }
  - { title: "Por la barra, taburete a taburete", type: transcript }
  - { title: Declaraciones al dorso de unas papeletas de empeño, type: note }
  - { title: "Lo que dijeron, sin las palabrotas", type: transcript }
  - { title: "Declaraciones firmadas, con cercos de café", type: document }
  - { title: Bajo la lámpara del sargento, type: transcript }
  - { title: Del registro del sargento de guardia, type: log }

records:
  - { title: Lo que Sal comprobó por teléfono, type: report }
  - { title: Diez dólares de hechos probados, type: note }
  - { title: Confirmado por un amigo en comisaría, type: log }
  - { title: "Comprobado dos veces, una sin beber", type: document }
  - { title: Lo que Sal juraría ante un juez, type: note }
  - { title: "Trabajo de calle, no de Sal", type: report }
  - { title: Hechos que aguantarían un juicio, type: report }
  - { title: La pura verdad, type: report }
  - { title: Jurado por un hombre sobrio, type: note }
  - { title: "Hechos, sin hielo", type: note }
  - { title: Lo que averiguó el turno de noche, type: log }
  - { title: Lo que costó un par de suelas, type: report }
  - { title: Trabajo de tres cafés, type: log }
  - { title: Suficiente para el fiscal, type: document }
  - { title: "Un viejo favor, ya cobrado", type: note }
  - { title: La parte que nadie inventó, type: report }
  - { title: Del fondo del expediente, type: document }
  - { title: Tan seguro como el alquiler, type: note }
  - { title: Lo que la lluvia no borró, type: log }
  - { title: Del último cajón de Sal, type: document }
  - { title: Tan cierto que lo acepta el banco, type: report }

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

lines:
  dateline: |
    **{title}.** La Garza Azul, a la mañana siguiente, y se le nota.
    **{title}.** La Garza Azul, unas horas demasiado tarde.
    **{title}.** La Garza Azul, donde lo único limpio es el hielo.
    **{title}.** La Garza Azul, con los problemas en la puerta como un cobrador.
    **{title}.** La Garza Azul, en una ciudad sin coartada.
    **{title}.** La Garza Azul, en una calle que ya era sucia antes del asfalto.
    **{title}.** La Garza Azul, un día que nadie había pedido.
    **{title}.** La Garza Azul, a seis calles del matadero. Parecen dos.
    **{title}.** La Garza Azul, con dos redadas en lo que va del mes.
    **{title}.** La Garza Azul, 1949, un año como una moneda falsa.
  summons: |
    Sal Marrow, investigadora privada, tiene la mesa del rincón y una rodilla mala. «Pensar me toca a mí», dice. «Las escaleras, a {A} y a {B}».
    La policía vendrá cuando se termine el pastel. Sal Marrow ya está aquí. Mira a {A} y a {B} como se mira a las dos últimas rosquillas. «Servirán», dice.
    Sal Marrow cobra veinticinco al día más gastos. Ha apuntado a {A} y a {B} como gastos. «Sepárense», dice, «y háblense. En esta ciudad nadie más lo hace».
    Sal Marrow solo venía por el maní, pero nunca ha sabido dejar un caso en paz. Apunta con un maní a {A} y a {B}. «Tienen trabajo», dice.
    Alguien quiere respuestas, así que llama a Sal Marrow. Sal no quiere levantarse, así que llama a {A} y a {B}.
    A Sal Marrow le duele la rodilla antes de la lluvia y del perjurio, y esa rodilla ha resuelto más casos que la comisaría. «Va para largo», les dice a {A} y a {B}.
    Sal Marrow le debe a la Garza dos inviernos de café, y la Garza acepta cobrar en casos resueltos. Sal les pasa la cuenta a {A} y a {B}.
    Alguien levanta un periódico, y debajo está Sal Marrow. «Estoy despierta», dice, «y acepto el caso». Bosteza. «{A}, la mitad izquierda del local. {B}, lo que sobre».
    El mejor detective de la ciudad está en Florida. El segundo, en la cárcel. Sal Marrow está al final de la barra, haciéndoles señas a {A} y a {B}.
    Sal Marrow resuelve sola sus casos. Se lo explica a {A} y a {B} mientras les reparte los lápices.
  key: |
    Llave de la Garza para {rank}
  outfit: |
    el {garment} {n}
  pigeonhole: |
    el casillero {n}
  paper.outfits-drawn: |
    Los {outfits}, según el dibujante de la policía
    El perchero, dibujado a cambio de una copa
    Fotos de ficha, sin las caras
    Los {outfits}, en una cuenta del bar
    Garabatos del baterista
    Los {outfits} de siempre
    Dibujado en un mantel
    Rueda de reconocimiento, en perchas
    Obra del que pinta los carteles
    Se busca: uno de estos {outfits}
  outfits.caption: |
    Cada uno viene entero, con tocado y todo.
    Los tocados van cosidos. Ya los han robado antes.
    Cada uno va completo. Aquí nadie separa un dúo.
    Cada uno es de una pieza, de la cabeza para abajo. No se admiten cambios.
    Cada tocado va con su {garment}. Son novios formales.
    Mírenlos bien. Ninguno va a cantar.
    Aquí no se mezcla nada. Para eso está la barra.
    Cada uno sale entero o no sale. Ya quisieran los clientes.
    Todos son inocentes mientras no se los prueben.
    No llevan a nadie dentro, y aun así son la mejor compañía del local.
  paper.outfits-listed: |
    De la otra libreta de Sal
    Los resguardos de la tintorería
    Lo que notó un policía, con ayuda
    La opinión del prestamista
    Lo que no sale en el dibujo
    Un sastre canta
    Señas particulares
    Los {outfits}, cacheados
    De cerca, bajo una bombilla
    Antecedentes de los {outfits}
  failure: |
    La persona equivocada va camino de la comisaría, y tiene un primo abogado. Sal se frota la rodilla. «Den otra vuelta», dice. «Uno de esos cuentos lo entendimos mal».
  fact.times.gap: |
    Tuvimos {x} y, exactamente {gap} después, {y}.
  fact.times.watch: |
    Monté guardia junto a {passage} desde {x} hasta que acabó {y}. No vino nadie.
  fact.rooms.next: |
    Si estás en {y} y te echan hacia el {way}, aterrizas justo al lado, en {x}.
  fact.earshot.near: |
    El culpable tragó saliva, y lo oí. Nos separaba un solo tabique.
  fact.hands.swap: |
    {y} y yo nos dimos el cambiazo. Nadie lo hizo a propósito.
    Me di de narices con {y}, y nos levantamos con las {parcels} cambiadas.
    {y} y yo intercambiamos las {parcels}, a ver quién se atrevía.
    Alguien gritó «¡Policía!». {y} agarró mi {parcel}, y yo, la suya.
    Bailé una rumba con {y}, y al acabar habíamos intercambiado las {parcels}.
    {y} me dijo «Sostén esto», y se llevó la mía. En mi barrio, eso es un trueque.
  fact.lineup.lacks: |
    La figura me pidió fuego, y te digo que su disfraz no tenía {x}.
    Cuando pasó la figura, yo aún no había bebido. Su disfraz no tenía {x}.
  fact.liar.before: |
    {x} iba por el segundo cigarrillo cuando apareció {y}.
    {y} cayó después de {x}, con un cuento sobre un taxi.
    {x} ya andaba a la caza de las aceitunas cuando llegó {y}.
  fact.motive.one-of: |
    En la calle se dice que {motive} es el motivo de {x} o el de {y}, y la calle acierta.
  fact.motive.neither: |
    Todos andan detrás de algo, pero el motivo de {who} no es {x} y no es {y}.
    A {who} no le puedes colgar {x} como motivo. Ni tampoco {y}.
  fact.motive.either: |
    Los que saben apostar nunca fallan, y dicen que el motivo de {who} es o {x} o {y}.
    Tres copas sueltan cualquier lengua. Por eso sé que el motivo de {who} es o {x} o {y}.
    Conozco esa mirada. Quiere decir que el motivo de {who} es {x} o, si no, {y}.
  fact.shelf.swap: |
    Intercambié las que había en {x} y en {y}. El médico me manda hacer ejercicio.
    Cambié entre sí las {parcels} que había en {x} y en {y}. Aquí hay que practicar.
    Tuve una corazonada con las {parcels} que había en {x} y en {y}, y las intercambié. Era mala.
    Yo buscaba una botella. Lo que había en {x} acabó en {y}, y viceversa.
    Las que había en {x} y en {y} se cambiaron el sitio. La música la puse yo.
  fact.check.times: |
    {Obstacle} estaba en marcha a {x} y a {y}. En cualquier otro cuarto de hora, ni hablar.
  fact.check.plan: |
    Según el expediente de los bomberos, hay {obstacle} en {x} y en {y}, y en ningún otro sitio.
  fact.check.liar: |
    Dos testigos pagan cuota en {obstacle}, y solo dos: {x} y {y}.
  fact.check.lineup: |
    Un sastre que le debe una a Sal dice que {x} y {y} tienen {obstacle}, y ninguno más.
  fact.check.trail: |
    Los del laboratorio hallaron {obstacle} en {x} y en {y}, y en nada más.
  clears.times: |
    El golpe fue a {answer}, cuando {who} estaba en {obstacle}. Peores coartadas me han dado obispos.
    Yo sospechaba de {who}, pero esto se hizo a {answer}, y a esa hora estaba en {obstacle}.
    El culpable actuó a {answer}, cuando {who} ya cumplía condena: en {obstacle}.
  clears.plan: |
    El escondite fue {answer}, donde hay {obstacle}. {who} prefiere la silla eléctrica a entrar en una sala así.
    El culpable se escondió en {answer}, y {who} no entra ahí ni con orden judicial, habiendo dentro {obstacle}.
    {who} jamás pisa una sala con {obstacle}, justo lo que hay en el escondite, {answer}.
  clears.liar: |
    El soborno fue para {answer}, que anda con {obstacle}, y a esa gente {who} no le paga ni un centavo.
    {who} tiene un solo escrúpulo: no pagarle a nadie que esté en {obstacle}. Y ahí está {answer}, que cobró el soborno.
    El culpable sobornó a {answer}, que está en {obstacle}. {who} no le paga a esa gente, así que, si fue {who}, yo soy bailarina.
  clears.lineup: |
    El culpable llevaba {answer}, que tiene {obstacle}. {who} no se pondría algo así ni para su entierro.
    Yo ya veía a {who} con el disfraz, {answer}. Pero tiene {obstacle}, y {who} nunca lleva nada así.
    {who} jamás se pone nada con {obstacle}, y el disfraz fue {answer}, que tiene justo eso. Que le mande flores al sastre.
  clears.trail: |
    El golpe se dio con {answer}, que tiene restos de {obstacle}. {who} jamás toca eso, y por una vez tiene suerte.
    {who} tocaría casi todo en esta ciudad, pero nada con restos de {obstacle}. Eso incluye {answer}, que es lo que se usó.
    El culpable usó {answer}, que tiene restos de {obstacle}. {who} no toca eso, así que se ahorra el abogado.
