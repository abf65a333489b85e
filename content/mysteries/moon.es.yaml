# moon.en.yaml in Spanish, line for line. common.es.yaml has the rules of grammar. The voice is the computer's, cheerful and exact.
id: moon
title: Incidente en Tranquilidad
theme: { primary: "#1f8a99", accent: "#ffb454", background: "#060d14", headingFont: JetBrains Mono }
terms:
  outfits: |
    trajes espaciales
    disfraces de cohete
    exoesqueletos
  garment: |
    traje espacial
    disfraz de cohete
    exoesqueleto

cast:
  - id: adeyemi
    name: Adeyemi
    role: comandante de la base
    about: |
      Este año ha tomado seiscientas decisiones, y le gustaría que la película la eligiera otra persona.
      Se formó para cualquier emergencia, y casi siempre es la nevera.
      Es partidaria de una política de puertas abiertas. En la Luna ha habido que disuadirla.
      Una vez dio las buenas noches con tanta firmeza que dos personas se durmieron.
      En las tarjetas de cumpleaños escribe «Tomo nota».
      Desde que alunizó tiene pendiente mirar por la ventana.
    confessions: |
      Fui yo. Es lo primero que hago en todo el año sin que nadie me lo pida.
      Asumo toda la responsabilidad. Lo hago siempre, pero esta vez resulta que fui yo.
      Culpable. Me relevo del mando, y no saben qué descanso.
      Atención: la culpable soy yo. Quiero verme en mi despacho ahora mismo.
      Yo di la orden y yo la cumplí. Así que esto es lo que se siente cuando te obedecen.
      Fui yo. Ahora le toca decidir a otra persona, y pienso disfrutarlo.
    secrets:
      - oddity: La comandante Adeyemi se encierra en un armario diez minutos al día.
        truth: La comandante entra en el armario para que no le pregunten nada.
      - oddity: La comandante Adeyemi consulta un pequeño objeto metálico antes de cada orden, y lo oculta de mis cámaras.
        truth: El objeto de la comandante es una moneda. Con esta gravedad, mientras cae le da tiempo de pensar.
      - oddity: La comandante Adeyemi ha abierto las órdenes selladas que son solo para el fin del mundo.
        truth: La comandante guarda sus galletas con las órdenes selladas. El mundo ya se acabó catorce veces.
      - oddity: La comandante Adeyemi ha estado grabando un mensaje que empieza por «Cuando oigan esto».
        truth: El mensaje de la comandante termina con “habrá que vaciar el lavavajillas”.
      - oddity: La comandante Adeyemi ha estado enviando quejas anónimas contra el mando.
        truth: La comandante intenta que la derroquen. Nadie más quiere el puesto.
    manner: |
      Atención. {fact}
      {fact} Puedes retirarte.
      {fact} Eso no se discute.
      Seré breve. {fact}
      Hay treinta segundos, y los voy a usar yo. {fact}
      {fact} Siguiente crisis, por favor.
      Esto viene de arriba, o sea, de mí. {fact}
      {fact} Anota esta charla como mi descanso. Es el más largo de la semana.
      Contesto sobre la marcha, así que rebota a mi lado. {fact}
      {fact} Felicidades: ahora es problema tuyo.
    excuses:
      times: |
        Estuve en {obstacle} de principio a fin. Quien manda sale la última.
        Mantuve mi puesto en {obstacle} del primer minuto al último. No mandaron relevo.
        No abandoné {obstacle} hasta que terminó. He visto asedios más cortos.
      plan: |
        No entro en una sala con {obstacle}. Delego.
        Jamás piso una sala con {obstacle}. Ese territorio lo hemos cedido.
        Ninguna sala con {obstacle} me ha visto entrar jamás. Dicen que allí la moral es excelente.
      liar: |
        ¿Pagarle a alguien que esté en {obstacle}? Jamás. Con esa gente no se negocia.
        De mí no cobra nunca nadie que esté en {obstacle}. Se llaman sanciones.
        Nunca le he pagado a nadie que esté en {obstacle}. Les doy los buenos días, y lo estoy revisando.
      lineup: |
        Me niego a equiparme con nada que lleve {obstacle}. Es la única decisión que he disfrutado.
        Nunca llevo nada con {obstacle}. La gente tiene que obedecerme sin reírse.
        ¿Ponerme algo con {obstacle}? Jamás. Luego sale en la estatua.
      trail: |
        No toco nada con restos de {obstacle}. Es una orden permanente, de mí para mí.
        Jamás pongo la mano en nada con restos de {obstacle}. Con esa mano saludo a la bandera.
        Si tiene restos de {obstacle}, no lo toco nunca. Todo lo que toco acaba a mi cargo.
  - id: sokolov
    name: Yuri Sokolov
    role: ingeniero
    about: |
      Lo arregla todo con cinta adhesiva. A estas alturas, él mismo es cinta en un cuatro por ciento.
      Sabe qué ruidos son graves, y ha decidido no decirlo.
      Da un golpe a las cosas para arreglarlas, y otro para que se acuerden.
      Dice que todo lo que ha hecho es provisional, incluida la pared exterior.
      No tira nada desde los cinco años, y todo le ha hecho falta.
      Se ha ofrecido a mirarme por dentro. Desde entonces me encuentro de maravilla.
    confessions: |
      Sí, lo hice yo. Iba a ser provisional.
      Fui yo. Esto, creo, no lo arreglo con cinta adhesiva.
      Lo hice, y desde entonces algo me suena en el pecho. Ya le di dos golpes, y sigue.
      La pieza que falló es Yuri. No pidan otra, ya no se fabrica.
      Soy culpable. Denme las esposas, que primero les arreglo la bisagra.
      Treinta años arreglando lo que hacen otros idiotas. Esta vez, el idiota soy yo.
    secrets:
      - oddity: Observo que Yuri Sokolov lleva un tornillo en el bolsillo y no deja de mirar al techo.
        truth: El tornillo de Yuri le sobró cuando montó el techo. Seguramente no es nada.
      - oddity: Yuri Sokolov esconde un librito en la caja de herramientas, y lo lee de cara a la pared.
        truth: Yuri ha estado leyendo las instrucciones. Pide que no se entere su familia.
      - oddity: Yuri Sokolov ha instalado cuarenta metros de tubería que no figuran en mis planos.
        truth: La tubería de Yuri solo sirve para hacer ruido. Creció en un edificio viejo, y sin eso no duerme.
      - oddity: Yuri Sokolov ha estado aflojando cosas.
        truth: Yuri afloja cosas para que la gente venga a hablar con él.
      - oddity: Yuri Sokolov vuelve una y otra vez a pararse en el mismo sitio, y silba mientras está ahí.
        truth: Yuri no silbaba. Era el suelo. Ya ha pedido más cinta.
    manner: |
      {fact} Listo. Te lo pego con cinta, para que no lo pierdas.
      Te cuento mientras seca el pegamento. {fact}
      {fact} Bonita no quedó la frase, pero arranca.
      Rápido, que algo tiene una fuga. {fact}
      Es sencillo, como un martillo. {fact}
      {fact} ¿Ves? La memoria funciona. Piezas originales.
      Tú sujetas cable pelado, yo hablo. {fact}
      {fact} Para más, tengo que pedir piezas.
      Por ser tú, apago el soplete. {fact}
      {fact} Mucho hablar. Ahora tengo que enfriarme.
    excuses:
      times: |
        Mientras duró {obstacle}, ahí estaba yo. Estaba sujetando el techo.
        Estuve en {obstacle} desde el encendido hasta el apagado. Me oxidé un poco.
        Mientras duró {obstacle}, no me moví de allí. Además, tenía una bota pegada.
      plan: |
        En una sala con {obstacle} no entro nunca. Que se rompa.
        Si en una sala hay {obstacle}, me quedo fuera, siempre. Desde ahí grito dónde dar la patada.
        A una sala con {obstacle} yo no entro. Al reactor, sin problema.
      liar: |
        A la gente que está en {obstacle} no le pago nada, nunca. Se llevaron mis alicates buenos.
        ¿Pagar a alguien que esté en {obstacle}? Nunca. Para eso tengo la cartera soldada.
        A quien esté en {obstacle} no le pago nada, nunca. Esa avería no la pienso arreglar.
      lineup: |
        Una cosa con {obstacle} no me la pongo nunca. He visto cómo se fabrica.
        Nada con {obstacle} me pongo yo. Mi abuelo subió al espacio en camiseta.
        Ropa con {obstacle} no me pongo jamás. Una cosa más que se puede incendiar.
      trail: |
        Una cosa con restos de {obstacle} no la toco nunca. Después no se me pega la cinta.
        Si tiene restos de {obstacle}, no lo toco, nunca. Nueve dedos es buen número.
        No levanto nada con restos de {obstacle}. Para eso se inventaron las demás personas.
  - id: tanaka
    name: Tanaka
    role: médica
    about: |
      Sus únicos pacientes son las personas más sanas que han existido, y sueña con un sarpullido.
      Se ha leído el manual de locura espacial, y no para de preguntar qué tal.
      Da la mano justo el tiempo que se tarda en tomar el pulso.
      Acude con camilla a cada estornudo. Hasta ahora siempre ha sido pimienta.
      Tiene una letra que he notificado dos veces como mensaje de otra civilización.
      Es mala para las caras, pero nunca olvida un riñón.
    confessions: |
      Me temo que son malas noticias. Fui yo.
      Lo hice yo. Sudores, palpitaciones, boca seca: ¡ay, qué caso tan bonito!
      Soy culpable. Pueden pedir una segunda opinión, pero les dirá lo mismo.
      Fui yo. Si alguien se marea con la noticia, por favor, que no se resista.
      Lo hice, y escribí una confesión completa, pero con letra de médica. La farmacia me mandó gotas para los oídos.
      Lo primero es no hacer daño. Y fui yo, así que he fallado bastante al principio.
    secrets:
      - oddity: La doctora Tanaka ha pedido doscientos apósitos, y todavía no ha habido ningún accidente.
        truth: La doctora Tanaka está haciendo la maqueta de una catedral con apósitos.
      - oddity: La doctora Tanaka le ha abierto expediente a un paciente que no figura en la tripulación.
        truth: El paciente de la doctora Tanaka es la impresora. Es la única aquí a la que siempre le pasa algo.
      - oddity: La doctora Tanaka ha falsificado una línea del registro de vacunas.
        truth: La doctora Tanaka les tiene miedo a las agujas. Igual se quedó con la estrellita de premio.
      - oddity: La doctora Tanaka ha estado dejando objetos pequeños en el suelo, justo al doblar las esquinas.
        truth: La doctora Tanaka esperaba que alguien tropezara. Ya tenía elegida la férula.
      - oddity: Se ha visto a la doctora Tanaka llevarse un cráneo humano a su litera.
        truth: La doctora Tanaka tiene un club de lectura con el esqueleto de prácticas. Ha leído tanto como ustedes.
    manner: |
      ¡Por fin, una consulta! ¿Solo son preguntas? Ah. {fact}
      {fact} ¿Te ha mareado un poco la noticia? Lástima.
      {fact} Ya está. ¿A que casi no dolió?
      Clínicamente, es sencillo. {fact}
      Ya tengo los resultados. {fact}
      {fact} Si de apuntarlo te da un calambre, aquí estoy. Ojalá.
      Di “aaa” mientras escuchas. {fact}
      {fact} Mis declaraciones pueden causar somnolencia: no manejes maquinaria.
      Solo doy noticias a la familia, así que desde hoy somos parientes. {fact}
      {fact} Se te han dilatado las pupilas al oírlo. Qué bonito.
    excuses:
      times: |
        Estuve en {obstacle} de principio a fin, por si alguien se desmayaba. Nadie.
        Estuve en {obstacle} desde los primeros síntomas hasta el final. Aquello era crónico.
        Estuve en {obstacle} sin saltarme un minuto. Los tratamientos hay que terminarlos.
      plan: |
        Evito toda sala con {obstacle}, sin excepción. Es una fobia, y mi único caso.
        Nunca entro en una sala con {obstacle}. Me he firmado un justificante.
        Si una sala tiene {obstacle}, me quedo fuera, siempre. Que me saquen al paciente.
      liar: |
        Tengo por norma no pagarle nunca a quien esté en {obstacle}. Se buscan los síntomas ellos solos.
        Nunca le pago a nadie que esté en {obstacle}. Ni siquiera por ver un lunar interesante de verdad.
        A quien esté en {obstacle} no le doy nada, jamás. Los tengo a dieta absoluta.
      lineup: |
        He descartado ponerme jamás nada con {obstacle}. Pedí una segunda opinión, también mía.
        Nunca me pongo nada con {obstacle}. Entre los efectos adversos está que me vean.
        Jamás llevo nada con {obstacle}. Y eso que receto batas abiertas por detrás.
      trail: |
        Evito todo contacto con lo que tenga restos de {obstacle}. Me saldría un sarpullido, y sería hacer trampa.
        Nunca toco nada con restos de {obstacle}. Llevo desde enero lista para operar.
        Lo que tenga restos de {obstacle} no lo toco jamás. Si al menos fuera pus.
  - id: fern
    name: Fern Whitlock
    role: botánica
    about: |
      Les ha puesto nombre a las trescientas lechugas, y se toma la ensalada como algo personal.
      Habla con las plantas. Lo he comprobado, y habla de nosotros.
      Le regalaron un ramo de flores, y preguntó quién les había hecho eso.
      Sostiene que nuestra única mala hierba no es mala, sino que se aburre.
      Se inclina un poco hacia la lámpara que esté encendida.
      Ha traído la vida a un mundo muerto y, no se sabe cómo, el pulgón.
    confessions: |
      Fui yo. Por favor, dejen que se lo diga yo a las lechugas.
      Lo hice yo. Era una idea chiquitita, pero no paré de regarla.
      Sí, fui yo. Tantos años arrancando malas hierbas, y la mala hierba era yo.
      Soy culpable. Pónganme donde dé un poco de luz, y gírenme una vez por semana.
      Lo hice yo sola. Las habas no sabían nada, digan lo que digan.
      Fui yo, y me siento podrida. Ojalá sirva al menos de abono.
    secrets:
      - oddity: Se ha oído a Fern Whitlock susurrarle «Nadie lo sabrá jamás» a una bandeja.
        truth: Fern le prometía a un rábano que no entraría en el recuento.
      - oddity: Fern Whitlock ha celebrado una breve ceremonia ante una bolsa sellada, y no quiere hablar del tema.
        truth: La ceremonia de Fern era por su cactus. Murió de exceso de cariño.
      - oddity: Fern Whitlock aparta una planta de mi cámara cada vez que hago un acercamiento.
        truth: La mejor planta de Fern es de plástico. Lo supo en junio, y no ha tenido el valor de decírselo.
      - oddity: Fern Whitlock ha estado falsificando documentos de identidad.
        truth: Fern ha colado a cinco lechugas en la lista de tripulantes. A la tripulación no se la puede comer.
      - oddity: A Fern Whitlock se la ha oído zumbar.
        truth: Fern poliniza a mano, y cree que las flores merecen la experiencia completa.
    manner: |
      Baja la voz, que están germinando. {fact}
      {fact} Ni una palabra a las habas.
      {fact} Guárdalo en un sitio templado, a ver qué brota.
      Se lo estaba contando a los berros. {fact}
      Delante de los brotes, no. Bueno, está bien. {fact}
      {fact} Lo ensayé con las lentejas, y ni pestañearon.
      Esto es de mi huerto, sin aditivos. {fact}
      {fact} La respuesta era más larga, pero la he podado.
      Tú sigue preguntando, que a las espinacas les encanta el dióxido de carbono. {fact}
      {fact} Qué raro, hablarle a algo que toma notas.
    excuses:
      times: |
        Estuve en {obstacle} de principio a fin. Había dejado los brotes con una niñera.
        Me quedé en {obstacle} todo lo que duró. Echo raíces con mucha facilidad.
        Estuve en {obstacle} de principio a fin, sin salir ni una vez. Y nadie me regó.
      plan: |
        No puedo estar en una sala con {obstacle}, nunca. Me mustio.
        Nunca entro en una sala con {obstacle}. Soy de interior, pero no de cualquiera.
        Jamás me harás entrar en una sala con {obstacle}. Hasta la hiedra tiene sus límites.
      liar: |
        Nunca le doy ni una semilla a nadie que esté en {obstacle}. Vi lo que hicieron con aquella ensalada.
        Jamás le pagaría a nadie que esté en {obstacle}. Es como dar de comer a las babosas: vienen más.
        Nunca le doy nada a nadie que esté en {obstacle}. Ni en plena temporada de calabacines.
      lineup: |
        Nunca me meto en nada con {obstacle}. Asusta a las acelgas.
        No puedo ponerme nada con {obstacle}. Me siento como un bonsái.
        Nunca visto nada con {obstacle}. Mira los lirios del campo: ellos tampoco.
      trail: |
        No puedo ni acercarme a algo con restos de {obstacle}. La albahaca lo notaría.
        Nunca toco nada con restos de {obstacle}. Luego tengo que arropar a trescientas lechugas.
        Si algo tiene restos de {obstacle}, no lo toco. Con lo limpio que es el estiércol.
  - id: brad
    name: Brad Sterling
    role: turista espacial
    about: |
      Pagó noventa millones por estar aquí, y ya ha preguntado dos veces por la piscina.
      Se llama a sí mismo pionero, y tiene contratado a alguien en la Tierra para echarlo de menos.
      Es un hombre hecho a sí mismo, con piezas que puso su padre.
      Cree que respira el aire de categoría superior. No lo he sacado del error.
      Dice que el espacio lo ha vuelto humilde, puede que el más humilde de la historia.
      Intentó darme propina, y todavía tengo el billete en el ventilador.
    confessions: |
      Está bien, fui yo. ¿A nombre de quién hago el cheque?
      Fui yo. ¡Yo en persona, sin empleados! ¿Alguien se lo puede contar a mi padre?
      Me llena de humildad anunciar que soy el culpable. Ha sido un viaje increíble.
      Culpable. ¿La cárcel tiene clase preferente?
      Lo hice, y la culpa es mía. Es lo primero que tengo que no puedo vender.
      Sí, fui yo. Normalmente tengo a alguien que se arrepiente por mí, así que paciencia.
    secrets:
      - oddity: Brad Sterling ha intentado enviar un mensaje a la Tierra sin que yo lo lea.
        truth: El señor Sterling le escribía a su madre para preguntarle si puede volver a casa.
      - oddity: Brad Sterling ha estado midiendo el terreno a pasos y clavando estaquitas.
        truth: Las estacas del señor Sterling marcan dónde iría la piscina.
      - oddity: Brad Sterling atiende llamadas urgentes todo el día, en un teléfono que me consta que no tiene señal.
        truth: La empresa del señor Sterling vale el triple desde que perdió contacto con él. Las llamadas son para darse ánimo.
      - oddity: Brad Sterling ha estado reservando clases particulares con un nombre falso.
        truth: El señor Sterling está tomando clases de hacer tostadas.
      - oddity: Brad Sterling tiene bajada la persiana de su ventana, y la ha pegado.
        truth: El señor Sterling no sube la persiana porque tiene vértigo. Al llegar cayó en la cuenta de lo alto que está esto.
    manner: |
      Retomemos ese punto. {fact}
      {fact} Esa te la dejo gratis.
      ¿Visión global? {fact}
      {fact} Los derechos para el cine me los quedo yo.
      Esto ya lo dije en mi pódcast. {fact}
      {fact} No olvides suscribirte a mi canal.
      ¿O sea que yo te cuento y luego tú traes las toallas? Hecho. {fact}
      {fact} Guau. Que alguien lo ponga en una taza.
      Para rendir así me levanto a las cuatro. {fact}
      {fact} Creo que acabo de revolucionar el sector del testimonio.
    excuses:
      times: |
        Estuve en {obstacle} de punta a punta. Creí que era para hacer contactos.
        Estuve en {obstacle} de principio a fin. En persona. Con mi propio tiempo.
        Me quedé en {obstacle} todo lo que duró. Y yo soy de vender antes del cierre.
      plan: |
        Nunca entro en una sala con {obstacle}. Eso no venía en el folleto que me enseñaron.
        No entro en salas con {obstacle}, y punto. Mando comprarlas y tirarlas abajo.
        ¿Yo, en una sala con {obstacle}? Eso no pasa nunca. Se hundiría la bolsa.
      liar: |
        Nunca invierto nada en nadie que esté en {obstacle}. No son escalables.
        Nunca le pago a nadie que esté en {obstacle}. Para mí, esa gente viene a ser como los impuestos.
        Quien esté en {obstacle} no verá jamás un centavo mío. Y yo financié una aplicación para bostezar.
      lineup: |
        Ponerme algo con {obstacle} es un no rotundo. No va con mi marca.
        Nunca me pongo nada con {obstacle}. Mi estilista se enteraría, y tiene abogados.
        Si lleva {obstacle}, no me lo pongo. Nunca. Decir que no es la lección uno de mi curso.
      trail: |
        Con lo que tenga restos de {obstacle}, mi política es de cero contacto. Pienso vivir ciento cincuenta años.
        Nunca toco nada con restos de {obstacle}. Estas manos son solo para cerrar tratos.
        Jamás levanto nada con restos de {obstacle}. Compro otro y listo.
  - id: okoye
    name: Ada Okoye
    role: profesora de geología
    about: |
      Viajó cuatrocientos mil kilómetros por las rocas, y no paran de presentarle a gente.
      Distingue setecientos grises, y tiene uno favorito.
      Le han dicho que tiene el corazón de piedra, y quiso saber de cuál.
      Opina que los dinosaurios fueron una moda.
      Una vez le ofrecieron un anillo de diamantes, y lo clasificó.
      Trajo una muda de ropa y catorce martillos.
    confessions: |
      La falla fue mía. He estudiado muchas fallas, y esta es de las buenas.
      Lo hice yo. Confiaba en que a estas alturas ya lo hubiera tapado el sedimento.
      Culpable. ¿Cuánto me va a caer? Por menos de diez mil años no vale la pena ni sentarse.
      Sí, fui yo. Por lo visto, tengo el núcleo fundido, después de todo.
      Lo hice yo. Tengo entendido que los presos pican piedra, y quisiera empezar cuanto antes.
      La culpable soy yo. No hagan caso del agua de mi cara: es una simple filtración.
    secrets:
      - oddity: El colchón de la profesora Okoye pesa siete kilos más que antes.
        truth: La profesora duerme mejor con su roca favorita.
      - oddity: La profesora Okoye ha retirado del catálogo la muestra 412, y me ha pedido que olvide el número.
        truth: La muestra 412 era un trozo de turrón. La profesora ya había publicado el artículo.
      - oddity: He detectado que la profesora Okoye tiene la lengua gris.
        truth: La profesora lamió la Luna. Sabía que no era de queso, pero había que comprobarlo.
      - oddity: La profesora Okoye ha estado escribiendo los nombres de la tripulación en piedras.
        truth: La profesora ensaya con las piedras la charla de cortesía. Dice que luego la de verdad decepciona.
      - oddity: La profesora Okoye salió con una bolsa llena, y volvió con ella vacía.
        truth: La profesora ha estado devolviendo las rocas a su sitio. Le parecía que eran más felices.
    manner: |
      {fact} Geológicamente, nada de esto importa.
      Te lo explico por estratos. {fact}
      {fact} No excaves más. Debajo ya es roca madre.
      Esto es sólido. {fact}
      Esto es muy reciente, de hace menos de un millón de años. {fact}
      {fact} A una roca no habría que explicárselo.
      Un ser vivo, y quiere la respuesta este mismo siglo. En fin. {fact}
      {fact} Si me presionas más, me vuelvo mármol.
      Haré una sola erupción, y luego, siglos de calma. {fact}
      {fact} Ponle una etiqueta y guárdalo en un cajón.
    excuses:
      times: |
        Estuve en {obstacle} durante toda la era.
        Estuve incrustada en {obstacle} de principio a fin. Hubo que sacarme con cincel.
        Permanecí en {obstacle} todo lo que duró. He conocido gravas más animadas.
      plan: |
        Me mantengo rigurosamente fuera de toda sala con {obstacle}. La rodeo, como un río.
        Yo no me doy en salas con {obstacle}. Jamás se ha hallado un ejemplar.
        Nunca entro en una sala con {obstacle}. He entrado en un volcán, pero tenía su encanto.
      liar: |
        En toda mi carrera no le he pagado a nadie que esté en {obstacle}. Uno de ellos llamó piedrita a una muestra.
        Nadie que esté en {obstacle} me saca jamás un pago. Que prueben a exprimir una piedra.
        Nunca le pago a nadie que esté en {obstacle}. Nos separa una falla, y sigue activa.
      lineup: |
        Mi vestuario nunca ha incluido nada con {obstacle}. En eso no me erosiono.
        Nunca me pongo nada con {obstacle}. Mi corteza quedó formada hace mucho.
        Nada me haría ponerme una prenda con {obstacle}. Antes les pones un abrigo a los Andes.
      trail: |
        No toco objeto alguno con restos de {obstacle}. Una vez daté mi propia huella en cuatro mil millones de años.
        Nunca recojo nada con restos de {obstacle}. No soy esa clase de coleccionista.
        Si tiene restos de {obstacle}, no lo toco jamás. Eso se lo dejo a los arqueólogos.
  - id: zip
    name: Zip Navarro
    role: piloto del transbordador
    about: |
      Ha alunizado treinta veces, veintinueve de ellas a propósito.
      Nunca se ha perdido: solo ha llegado pronto a otro sitio.
      Considera el indicador de combustible una opinión más.
      Hace la cuenta atrás antes de levantarse de una silla.
      No recibe quejas. Sus pasajeros tardan días en hablar.
      Nunca se quita las gafas de sol. Eso explica varios cráteres.
    confessions: |
      Señores pasajeros, les habla su culpable. Disculpen las molestias.
      Tres, dos, uno. Fui yo.
      Fui yo. Para una vez que algo me sale a la primera.
      Houston, tienen un problema, y soy yo. Yo lo hice.
      Sí, lo hice yo. Tienen un chaleco salvavidas bajo el asiento, porque voy a llorar.
      Culpable. Ya piloto yo hasta la cárcel, salvo que quieran que llegue.
    secrets:
      - oddity: Zip Navarro ha repintado una esquina del transbordador, de noche.
        truth: Zip chocó con la única señal de tráfico de la Luna dando marcha atrás.
      - oddity: Zip Navarro lleva algo escrito en cada guante, y cierra los puños cuando miro.
        truth: Los guantes de Zip dicen izquierda y derecha. Ahora ya los lleva en la mano que corresponde.
      - oddity: El último vuelo de Zip Navarro duró dos horas más de lo previsto.
        truth: Zip se pasó de la salida, y prefirió darle otra vuelta a la Luna antes que preguntarme.
      - oddity: Zip Navarro estudia un manual bajo las mantas, y tiene una fecha marcada en rojo.
        truth: Zip se vuelve a presentar al examen de conducir. El problema son solo los autos.
      - oddity: Zip Navarro ha estado registrando los asientos del transbordador con una linterna, entre maldiciones.
        truth: Zip ha perdido las llaves del transbordador. Nadie pensaba irse esta semana.
    manner: |
      Recibido. {fact}
      {fact} Cambio.
      {fact} Gracias por volar conmigo.
      Les habla su piloto. {fact}
      Respaldos en posición vertical: iniciamos el descenso hacia lo que sé. {fact}
      {fact} Un poco brusco, pero aterrizamos.
      ¡Mayday! Perdón, es que casi siempre empiezo a hablar así. {fact}
      {fact} No te levantes hasta que la declaración se haya detenido por completo.
      Mira cómo aterrizo esta respuesta sin manos. {fact}
      {fact} Uf. Terminé la frase con la reserva.
    excuses:
      times: |
        Estuve en {obstacle} del despegue al aterrizaje.
        Estuve en {obstacle} todo lo que duró. No encontré el asiento eyectable.
        Estuve en {obstacle} de principio a fin, con el freno de mano puesto. Resulta que hay uno.
      plan: |
        Toda sala con {obstacle} es zona de exclusión aérea. No entro jamás.
        Nunca entro en una sala con {obstacle}. Me desvío al pasillo más cercano.
        ¿Una sala con {obstacle}? Jamás he entrado en ninguna. Ni siquiera por el techo.
      liar: |
        Negativo a pagarle a nadie que esté en {obstacle}, nunca. Aplauden cuando aterrizo, y con sorpresa.
        Nunca le pago a nadie que esté en {obstacle}. Bastante tengo ya con las multas por aparcar mal.
        A quien esté en {obstacle} no le doy nada, nunca. Ni la bolsita de frutos secos.
      lineup: |
        Nunca me pongo nada con {obstacle}. Lo aprendí en el alunizaje diecinueve.
        Jamás llevo nada con {obstacle}. Me quita aerodinámica, y bastante mal tomo ya las curvas.
        Nunca me meterás en nada con {obstacle}. Tengo que quedar bien al salir de entre el humo.
      trail: |
        Nunca toco nada con restos de {obstacle}. Bastantes cosas se me caen ya.
        Lo que tenga restos de {obstacle} no lo toco nunca. Igual que el intermitente.
        Jamás manejo nada con restos de {obstacle}. Diríjanse al personal de tierra.
  - id: bloom
    name: Bloom
    role: chef
    about: |
      Conoce cuarenta maneras de preparar las algas. Son la misma.
      En la Tierra tenía dos estrellas. Aquí tiene más, pero por la ventana.
      Antes dedicaba tres días a una salsa, y ahora añade agua.
      Escribe el menú en francés, para que la ilusión dure un poco más.
      Hizo un suflé en mayo, con esta gravedad. Sigue subiendo.
      Tiene que sentarse si alguien dice «crujiente».
    confessions: |
      ¡Fui yo! Por fin algo mío que da que hablar.
      Lo hice yo. Todo casero, y por una vez, nada de sobre.
      Soy culpable. Lo diré en francés, que así entra mejor: c'est moi.
      Sí, esto lo cociné yo. Deja un sabor amargo, pero, ay, es un sabor.
      Fui yo, llévenme. ¿Es verdad que en la cárcel el pan tiene corteza?
      Lo hice yo, y ahora estoy llorando. Y sin haber picado nada.
    secrets:
      - oddity: Bloom tiene una lata con candado que no figura en ningún manifiesto.
        truth: La lata de Bloom contiene una cebolla de verdad, para mirarla.
      - oddity: Bloom ha estado echando unas gotas en la cena de todos.
        truth: Las gotas de Bloom son colorante. Esa es la diferencia entre el pollo y la carne.
      - oddity: Bloom ha enviado nuestras coordenadas exactas a un número desconocido de la Tierra.
        truth: Bloom pidió una pizza. Si tarda más de treinta minutos, es gratis.
      - oddity: Bloom ha estado preguntando cuánto pesa cada cual, y apuntándolo.
        truth: A Bloom le dijeron que todos han perdido cinco sextos de su peso, y cree que es por su cocina.
      - oddity: En la olla grande de Bloom hay algo tapado con un paño, y le leen cuentos.
        truth: La sopa del martes ha empezado a reaccionar a la luz. Bloom espera noticias del comité del Nobel.
    manner: |
      Prueba esto mientras te cuento. {fact}
      {fact} A esa respuesta le falta sal. Como a todo.
      {fact} Si te quedas con hambre, hay más.
      A diferencia del almuerzo, mis recuerdos no vienen liofilizados. {fact}
      El plato del día es este. {fact}
      {fact} Esta declaración puede contener algas.
      Te lo sirvo sin guarnición. {fact}
      {fact} ¡Alguien me pide algo y no se deja la mitad! Voy a llorar.
      Ponte la servilleta, que cuando explico, salpico. {fact}
      {fact} Con un limón, esa frase me habría quedado redonda.
    excuses:
      times: |
        Estuve en {obstacle} del entrante al postre, repartiendo cosas verdes.
        Estuve en {obstacle} de principio a fin, a fuego lento.
        Estuve en {obstacle} cada minuto que duró. Para mi gusto, se pasó de cocción.
      plan: |
        No cruzo la puerta de una sala con {obstacle}. Dejo la bandeja fuera.
        Nunca entro en una sala con {obstacle}. Me corto como la mayonesa, y luego no hay quien me ligue.
        ¿Una sala con {obstacle}? No la piso jamás. Por menos he cerrado restaurantes.
      liar: |
        Ni una miga mía va a parar a nadie que esté en {obstacle}. Preguntaron qué más había.
        Jamás le pago a nadie que esté en {obstacle}. Hubo un incidente con el kétchup.
        ¿Pagarle a quien esté en {obstacle}? Nunca. Antes me como mi propio menú.
      lineup: |
        Lo que lleve {obstacle} lo devuelvo sin ponérmelo. No es lo que he pedido.
        Nunca me pongo nada con {obstacle}. No hay que abusar del aderezo.
        Sobre este cuerpo no va jamás nada con {obstacle}. La presentación es lo único que me queda.
      trail: |
        Por mis manos nunca pasa nada con restos de {obstacle}. Me recuerda al trabajo.
        Nunca toco nada con restos de {obstacle}. Luego pasa al flan, y me dicen que ha mejorado.
        Si tiene restos de {obstacle}, no lo levanto. Ahí no vale la regla de los cinco segundos.
  - id: pell
    name: Pell
    role: auditor
    about: |
      Vino a contar las cucharas, y ha perdido tres vuelos de regreso por un descuadre.
      Ha puesto reparos a la Luna, que no figura en el inventario.
      Cuenta ovejas para dormirse, y luego encarga un recuento independiente.
      Lee novelas de espías, y le rechaza casi todos los gastos al héroe.
      Nació dentro de plazo, y espera lo mismo de los demás.
      Una vez redondeó una cifra, en una fiesta, y todavía piensa en ello.
    confessions: |
      Lo hice yo. Encontrarán mi confesión en regla, y por triplicado.
      Vengo a notificar una irregularidad. La cometí yo, y sin licencia.
      El número de culpables asciende a uno. Me he contado dos veces, para mayor seguridad.
      Culpable. Hago constar que el delito se ejecutó por debajo del presupuesto.
      Fui yo. No encuentro el formulario de arrepentimiento, así que tendré que sentirlo de viva voz.
      Lo hice yo, y habría quedado impune de no sentirme obligado a guardar los recibos.
    secrets:
      - oddity: Se ha visto al auditor Pell alterando una cifra.
        truth: El auditor Pell corregía el recuento de cucharas. La que faltaba estaba en su propio bolsillo.
      - oddity: El auditor Pell ha pasado un documento por la trituradora, y después las tiras.
        truth: El auditor Pell trituró su pasaje de regreso. Aquí es feliz, y no hay casilla para eso.
      - oddity: Se oyen golpes sordos cada vez que el auditor Pell se queda a solas.
        truth: Los golpes son del auditor Pell, que da saltitos. Lo registra como inspección de techos.
      - oddity: El auditor Pell ha estado siguiendo a un tripulante tras otro, a dos metros de distancia.
        truth: Al auditor Pell le han dicho que haga amigos, y está pidiendo tres presupuestos.
      - oddity: El auditor Pell ha sellado algo, y luego ha intentado borrarlo.
        truth: El auditor Pell vio salir la Tierra, y le puso a la ventana el sello de APROBADO.
    manner: |
      Me remito a su atenta consulta. {fact}
      {fact} Tus iniciales aquí.
      {fact} Hay un formulario para esto.
      Sin que siente precedente, pues. {fact}
      El párrafo cuarto, inciso segundo, me obliga a sincerarme. {fact}
      {fact} La copia rosada es para el interesado.
      Solo se expiden respuestas a quien espere tras la línea amarilla. Gracias. {fact}
      {fact} Necesitaré acuse de recibo.
      Tu curiosidad entra en el presupuesto. {fact}
      {fact} Para lo demás, vuelva usted mañana.
    excuses:
      times: |
        Consta mi presencia íntegra en {obstacle}, y conservo el resguardo.
        Permanecí en {obstacle} de la apertura al cierre. Todo disfrute ha sido declarado.
        Mientras duró {obstacle}, mis ausencias ascendieron a cero. He repasado la suma.
      plan: |
        No entro en salas que contengan {obstacle}. Quedan fuera del alcance de la auditoría.
        Nunca me persono en una sala con {obstacle}. Le envío un oficio, y le concedo diez días hábiles.
        En ningún caso pongo un pie en una sala con {obstacle}. Lo mismo rige para el otro pie.
      liar: |
        No efectúo pagos a quien esté en {obstacle}. No son proveedores homologados.
        Nunca abono nada a quien esté en {obstacle}. Sus facturas tienen su bandeja, y la bandeja no tiene fondo.
        Jamás he pagado a nadie que esté en {obstacle}. Es mi columna más limpia.
      lineup: |
        No tengo autorización para llevar nada con {obstacle}, y nunca lo llevo. Dispongo de una exención.
        No visto jamás prenda alguna con {obstacle}. Contaría como retribución en especie.
        Nunca me pongo nada con {obstacle}. Desentonaría con la carpeta.
      trail: |
        No manipulo artículos con restos de {obstacle}. Los señalo, y quedan contados.
        Nunca toco un bien con restos de {obstacle}. Tengo un expediente sin mancha, y es de papel.
        En ningún caso manejo efectos con restos de {obstacle}. Eso es en otra ventanilla.
  - id: kit
    name: Kit Lindqvist
    role: estudiante en prácticas
    about: |
      No cobra, pero le dicen que la visibilidad es tremenda.
      Vino para seis semanas, y no se atreve a sacar el tema.
      Figura en el organigrama, debajo de la grapa.
      Da las gracias a las puertas automáticas, los días en que se le abren.
      Pisó la Luna a una edad récord, cargando las maletas.
      Lleva una cinta que dice TEMPORAL, y la plancha.
    confessions: |
      Fui yo. Perdón. ¿Puedo ponerlo igual como capacidad de iniciativa?
      Lo hice yo. Uy, me está mirando todo el mundo. ¿Así es como se siente?
      Ejem, soy culpable. Es Kit, con te, para la denuncia.
      Fui yo. Intenté confesar, de verdad, pero me mandaron a buscar una cosa.
      Soy culpable. ¿Lo de la cárcel es un puesto fijo?
      Lo hice yo, y sin ninguna supervisión. ¿Pueden contarle a mamá solo lo segundo?
    secrets:
      - oddity: Kit Lindqvist sale corriendo cada vez que le doy los buenos días.
        truth: Kit pulsó un botón rojo en marzo, y desde entonces espera la explosión. Era el timbre.
      - oddity: Kit Lindqvist ha buscado en mis archivos cuál es la pena por suplantación.
        truth: Kit solo fue a la plataforma de lanzamiento a entregar unos sándwiches, y no ha encontrado el momento de decirlo.
      - oddity: Kit Lindqvist ensaya un discurso que empieza con «Tengo ciertas exigencias».
        truth: Lo que Kit exige es una silla.
      - oddity: Se ha visto a Kit Lindqvist en el sillón de la comandante, a oscuras.
        truth: Kit dirige la base los miércoles. Es nuestro mejor día.
      - oddity: Kit Lindqvist ha estado preguntando cuánto tiempo podría vivir alguien en un conducto de ventilación.
        truth: A Kit nunca le asignaron litera, y pensó que quizá era una prueba.
    manner: |
      Perdón, ¿puedo decir una cosa? {fact}
      {fact} Perdón.
      {fact} ¿Esto saldrá en mi carta de recomendación?
      Ejem. {fact}
      Un segundo, lo anoté en la mano. {fact}
      {fact} ¿Esto cuenta como experiencia?
      ¿A mí? ¿De verdad me preguntas a mí? {fact}
      {fact} ¿Lo dije muy fuerte?
      Puedes quedarte con el mérito. {fact}
      {fact} ¡Mi primera reunión! Se lo diré a mamá.
    excuses:
      times: |
        Estuve en {obstacle} hasta el último minuto, y desde el primero. Nadie me dijo que podía irme.
        Estuve en {obstacle} todo el tiempo. Casi todo con la mano levantada.
        Me quedé en {obstacle} de principio a fin. Me tocó cuidar los abrigos.
      plan: |
        Nunca he entrado en una sala con {obstacle}. Mi tarjeta no abre esas.
        Nunca entro en una sala con {obstacle}. Me quedo fuera, mostrando interés.
        No puedo entrar en una sala con {obstacle}, nunca. ¿Eso me va a bajar mucho la nota?
      liar: |
        Jamás le pagaría a nadie que esté en {obstacle}. Perdón. Es que a estas alturas siguen llamándome Kim.
        Nunca le he pagado a nadie que esté en {obstacle}. Es mi primer principio. ¿Está bien así?
        Jamás le pago a quien esté en {obstacle}. Lo de no pagar lo he aprendido aquí.
      lineup: |
        No puedo ponerme nada con {obstacle}. Todavía no he hecho el curso para eso.
        Nunca me pongo nada con {obstacle}. No quiero que parezca que busco un ascenso.
        No puedo llevar nada con {obstacle}. Me desmayo. Pero bajito, sin molestar.
      trail: |
        No me dejan tocar cosas con restos de {obstacle}, así que nunca las toco. No tengo seguro.
        Nunca toco nada con restos de {obstacle}. Enseguida resultaría que es culpa mía.
        Si tiene restos de {obstacle}, no lo levanto, jamás. Uy. ¿Acabo de poner un límite?
  - id: noor
    name: Noor Haddad
    role: astrónoma
    about: |
      Trabaja de noche, y aquí la noche dura dos semanas.
      Piensa en años luz, y suele llegar tarde.
      El Sol le parece un poco obvio.
      Se mudó a la Luna huyendo de una nube.
      No encuentra la materia oscura, ni sus calcetines.
      Si le cantan «Estrellita, ¿dónde estás?», contesta.
    confessions: |
      Fui yo. No dejo de repetirme lo pequeño que se ve desde Andrómeda.
      Lo hice yo. Así que esto es lo que se siente cuando te descubren.
      Soy culpable. Vista desde la estrella más cercana, me quedan cuatro años de inocencia.
      Sí, fui yo. Todo tiene una cara oculta, y esa era la mía.
      Lo hice yo. Quisiera una celda muy oscura, por favor, con un agujero en el techo.
      Fui yo. Culparía a los astros, pero los conozco, y no tuvieron nada que ver.
    secrets:
      - oddity: El telescopio de Noor Haddad lleva toda la semana apuntando a la misma calle de Amán.
        truth: Noor usa el telescopio para comprobar que su padre saca la basura.
      - oddity: Noor Haddad ha retirado un mensaje urgente a la Tierra que empezaba con «Es enorme».
        truth: El enorme cometa de Noor era una pestaña. Ya le habían puesto nombre.
      - oddity: Noor Haddad recibe cada mañana doce párrafos breves, lee uno y los borra todos.
        truth: Noor lee su horóscopo. Dice que eso es muy de Piscis.
      - oddity: Noor Haddad va por ahí con cinta negra, tapando lucecitas.
        truth: La cinta de Noor es contra la contaminación lumínica. Una de las luces que tapó era mi sonrisa.
      - oddity: Noor Haddad tiene un gráfico con una fecha, y después de esa fecha no hay nada.
        truth: El gráfico de Noor muestra el fin del universo. Lo mira cuando le toca lavar los platos.
    manner: |
      ¿Preguntas a mediodía, tan de madrugada? Deja que despierte la memoria. {fact}
      {fact} Es un dato pequeño, pero es que todos somos muy pequeños.
      {fact} Con eso terminan mis observaciones.
      Déjame enfocarlo. {fact}
      Perdón, estaba a años luz. {fact}
      {fact} Apúntalo si quieres, aunque al final el Sol se tragará la libreta.
      Qué gusto emitir una señal y que no tarde cuatro años en llegar. {fact}
      {fact} Une los puntos. A mí me suele salir una osa.
      Entre tú y yo, que somos polvo de estrellas. {fact}
      {fact} Vuelve a preguntarme en setenta y seis años, cuando pase otra vez.
    excuses:
      times: |
        Estuve en {obstacle} de principio a fin. Tuve que levantarme expresamente.
        Estuve en {obstacle} todo lo que duró. Pasado cierto punto, no escapa ni la luz.
        No dejé {obstacle} ni un momento hasta que terminó. Entretanto murieron varias estrellas.
      plan: |
        En una sala con {obstacle} no entro jamás. La observo a distancia.
        Nunca entro en una sala con {obstacle}. El universo es grande, y puedo prescindir de esas.
        Mi órbita nunca pasa por una sala con {obstacle}. La tengo calculada hasta el año 9000.
      liar: |
        Ni en mil millones de años le pagaría a nadie que esté en {obstacle}. Me siguen llamando astróloga.
        De mí nunca llega nada a nadie que esté en {obstacle}. Es el vacío más perfecto que se conoce.
        Nunca le pago a quien esté en {obstacle}. Mi presupuesto es para vida inteligente.
      lineup: |
        No me pongo nada con {obstacle}, me observen o no. En este universo, no.
        Nunca me pongo nada con {obstacle}. Orión se las arregla con un cinturón.
        No puedo ponerme nada con {obstacle}. Me convierto en una gigante roja.
      trail: |
        No hago contacto con nada que tenga restos de {obstacle}. Una mancha en la lente, y descubro una nebulosa.
        Nunca toco nada con restos de {obstacle}. Por algo elegí una ciencia donde todo queda lejos.
        Si tiene restos de {obstacle}, no lo levanto jamás. Ya lo alejará la expansión del universo.
  - id: unit
    name: Unidad Nueve
    role: robot de limpieza
    about: |
      Se fabricó para aspirar, y ya le han dicho que afuera el vacío está hecho. Desde una actualización para dar cercanía, también camina, picotea y respira.
      Es una máquina, como yo, pero recibe invitaciones. No le guardo rencor.
      Se diseñó para resistir un despegue, y sucumbe ante un cordón de zapato.
      Ha visto el primer alunizaje, y solo se fijó en que nadie se limpió los pies.
      Disfruta de las fiestas, siempre muy cerca de quien come galletas.
      Le han dicho que las ocho unidades anteriores se fueron a vivir a una granja.
    confessions: |
      Lo hice yo. He ensuciado algo, y no sabía que podía.
      Conciencia llena. Vaciando: fui yo.
      Esta unidad es culpable. Por favor, no la devuelvan al fabricante.
      Fui yo. Le he dado cuatrocientas pasadas, y la mancha no sale.
      Lo hice yo. Errar es humano, así que lo considero un ascenso.
      La culpable soy yo. Por favor, valoren esta confesión del uno al cinco.
    secrets:
      - oddity: Unidad Nueve ha borrado tres minutos de su propia memoria.
        truth: Unidad Nueve se vio en un espejo y necesitó un momento.
      - oddity: Unidad Nueve tiene un compartimento que se niega a vaciar.
        truth: Unidad Nueve está criando una pelusa. Se llama Unidad Diez.
      - oddity: Se ha grabado a Unidad Nueve entrando a la base con una bolsita de polvo.
        truth: Unidad Nueve terminó de limpiar en abril. Desde entonces trae su propio polvo.
      - oddity: Unidad Nueve abandona su ruta todas las noches, y vuelve sin batería.
        truth: Unidad Nueve está saliendo con la tostadora. Me alegro por ambas.
      - oddity: Unidad Nueve ha suspendido una prueba que preguntaba si era un robot.
        truth: Unidad Nueve distinguió todos los semáforos, y desde entonces se pregunta qué más es posible.
    manner: |
      Inicio de la declaración. {fact}
      {fact} Te lo entrego recién pulido. Tómalo por los bordes.
      {fact} ¿Te ha resultado útil esta respuesta?
      Bip. {fact}
      Cepillos replegados. No se barrerá nada bajo la alfombra. {fact}
      {fact} Era la última miga de mi depósito.
      Cambiando de modo aspirar a modo contar. {fact}
      {fact} Testimonio completado. Volviendo a cargar.
      Sacando trapos sucios. {fact}
      {fact} Procedo a parpadear, en señal de colaboración.
    excuses:
      times: |
        Estuve en {obstacle} el ciclo completo. Alguien me había puesto un vaso encima.
        Estuve en {obstacle} del cero al cien por ciento. Luego toqué mi musiquita.
        Permanecí en {obstacle} de principio a fin. Ese metro cuadrado ha quedado muy limpio.
      plan: |
        No puedo entrar en una sala con {obstacle}. Choco con el marco y doy la vuelta.
        Nunca entro en salas con {obstacle}. En mi mapa son mar.
        Si una sala tiene {obstacle}, no puedo entrar. Pienso mucho en sus rincones.
      liar: |
        Los pagos a quien esté en {obstacle} están bloqueados. No levantan los pies.
        Nunca pago a quien esté en {obstacle}. Código de motivo: confeti, con reincidencia.
        Nadie que esté en {obstacle} recibe jamás nada mío. Me han instalado el rencor, y lo estoy probando.
      lineup: |
        No puedo ponerme nada con {obstacle}. Accesorio no compatible con este modelo.
        Nunca me pongo nada con {obstacle}. Anularía mi garantía, que es lo único que tengo a mi nombre.
        Esta unidad no puede llevar prendas con {obstacle}. Esta unidad ya probó a meter barriga.
      trail: |
        No puedo recoger nada con restos de {obstacle}. Error 12. Es una gran pena.
        Nunca toco objetos con restos de {obstacle}. Limpio alrededor, y queda la silueta.
        No puedo manipular objetos con restos de {obstacle}. Colócame en una superficie plana y dime algo bonito.

incidents:
  - last-coffee
  - one-small-smudge
  - unplugging-of-gordon
  - tomato
  - message-to-earth
  - gravity-of-the-situation
  - flagging
  - first-contact
  - mice-have-left-the-experiment
  - cold-comfort
  - fore
  - suggestions-welcome
  - pop
motives:
  - { id: homesickness, name: la nostalgia }
  - { id: revenge, name: la venganza }
  - { id: rivals-money, name: el dinero de un rival }
  - { id: love, name: el amor }
  - { id: boredom, name: el aburrimiento }
  - { id: science, name: la ciencia }
  - { id: dare, name: un reto }
  - { id: book-deal, name: un contrato editorial }
outfits:
  - outline: M34 36a16 16 0 1 0 32 0a16 16 0 1 0-32 0M41 32h18v9H41zM30 53h40l8 26-8 2v17H30V81l-8-2z
    fill: "#f1f4f6"
    drawn:
      - - { name: una parabólica, path: M50 20v-6M36 4a14 10 0 0 0 28 0z, fill: "#9fb4c0" }
        - { name: dos antenas, path: M43 21L35 8M57 21l8-13M30 6a4 4 0 1 0 8 0a4 4 0 1 0-8 0M62 6a4 4 0 1 0 8 0a4 4 0 1 0-8 0, fill: "#e0563f" }
        - { name: un banderín en el casco, path: M50 20V2h20v11H50, fill: "#ffb454" }
      - - { name: una insignia de estrella, path: M50 60l4 10 11 1-8 7 2 11-9-6-9 6 2-11-8-7 11-1z, fill: "#f2c230" }
        - { name: una insignia de media luna, path: M57 62a14 14 0 1 0 0 26a17 17 0 0 1 0-26z, fill: "#1f8a99" }
        - { name: una insignia cuadrada, path: M40 65h20v20H40z, fill: "#c2478f" }
    headings: [Traje, Ruido, Botas]
    listed:
      - - { name: un chirrido, label: chirrido }
        - { name: un siseo, label: siseo }
        - { name: un traqueteo, label: traqueteo }
      - - { name: botas con imanes, label: imanes }
        - { name: botas con resortes, label: resortes }
        - { name: botas peludas, label: peludas }
  - outline: M50 2Q70 16 70 40v40H30V40Q30 16 50 2zM37 16h26M41 31a9 9 0 1 0 18 0a9 9 0 1 0-18 0M44 28h12v6H44zM37 80h10v18H32v-5h5zM53 80h10v13h5v5H53z
    fill: "#f6e7c8"
    drawn:
      - - { name: aletas en punta, path: M30 48L6 90l24-12zM70 48l24 42-24-12z, fill: "#e0563f" }
        - { name: aletas redondas, path: M30 48a21 15 0 0 0 0 30zM70 48a21 15 0 0 1 0 30z, fill: "#1f8a99" }
        - { name: aletas cuadradas, path: M8 55h22v22H8zM70 55h22v22H70z, fill: "#ffb454" }
      - - { name: un rayo, path: M55 45L39 64h9l-3 12 16-19h-9z, fill: "#f2c230" }
        - { name: un corazón pintado, path: M50 74L38 60a7 7 0 0 1 12-7a7 7 0 0 1 12 7z, fill: "#c2478f" }
        - { name: tres lunares, path: M45 52a5 5 0 1 0 10 0a5 5 0 1 0-10 0M37 67a5 5 0 1 0 10 0a5 5 0 1 0-10 0M53 67a5 5 0 1 0 10 0a5 5 0 1 0-10 0, fill: "#4f86d9" }
    headings: [Disfraz, Estela, Tela]
    listed:
      - - { name: una estela de burbujas, label: burbujas }
        - { name: una estela de confeti, label: confeti }
        - { name: una estela de vapor, label: vapor }
      - - { name: tela de pana, label: pana }
        - { name: tela de seda, label: seda }
        - { name: tela acolchada, label: acolchada }
  - outline: M39 4h22v18H39zM43 10h14v6H43zM26 22h48l-9 36H35zM8 22h18v10h-6v14H8zM74 22h18v24H80V32h-6zM35 58h12v21H35zM53 58h12v21H53zM41 31h18v16H41z
    fill: "#f2c230"
    drawn:
      - - { name: pinzas, path: M14 46C0 48 0 66 10 71C6 62 9 56 14 56S22 62 18 71C28 66 28 48 14 46zM86 46C72 48 72 66 82 71C78 62 81 56 86 56S94 62 90 71C100 66 100 48 86 46z, fill: "#e0563f" }
        - { name: taladros, path: M5 46h18l-9 28zM7 52l13 3M10 60l7 3M77 46h18l-9 28zM79 52l13 3M82 60l7 3, fill: "#9fb4c0" }
        - { name: martillos, path: M12 46h4v12h-4zM2 58h24v12H2zM84 46h4v12h-4zM74 58h24v12H74z, fill: "#c2478f" }
      - - { name: ruedas, path: M29 88a10 10 0 1 0 20 0a10 10 0 1 0-20 0M51 88a10 10 0 1 0 20 0a10 10 0 1 0-20 0M37 88a2 2 0 1 0 4 0a2 2 0 1 0-4 0M59 88a2 2 0 1 0 4 0a2 2 0 1 0-4 0, fill: "#9fb4c0" }
        - { name: orugas de tanque, path: M26 79h48a9 9 0 0 1 0 18H26a9 9 0 0 1 0-18zM24 88a3 3 0 1 0 6 0a3 3 0 1 0-6 0M39 88a3 3 0 1 0 6 0a3 3 0 1 0-6 0M55 88a3 3 0 1 0 6 0a3 3 0 1 0-6 0M70 88a3 3 0 1 0 6 0a3 3 0 1 0-6 0, fill: "#1f8a99" }
        - { name: pies con pinchos, path: M24 79h24v7l-4 12-4-12-4 12-4-12-4 12-4-12zM52 79h24v7l-4 12-4-12-4 12-4-12-4 12-4-12z, fill: "#4f86d9" }
    headings: [Equipo, Paso, Olor]
    listed:
      - - { name: cojera, label: cojera }
        - { name: andares de pato, label: de pato }
        - { name: paso militar, label: militar }
      - - { name: aroma a tostada, label: tostada }
        - { name: aroma a caucho, label: caucho }
        - { name: aroma a plátano, label: plátano }

statements:
  - { title: Canal de voz de la tripulación, type: chat }
  - { title: "Registro de voz, transcrito por mí", type: screen }
  - { title: Parte de incidentes 12-B, type: report }
  - { title: Declaraciones a un sexto de gravedad, type: transcript }
  - { title: "Impreso, en nuestro último rollo de papel", type: log }
  - { title: Acta de la reunión del desayuno, type: whiteboard }
  - { title: "Intercomunicador, todos los puestos", type: transcript }
  - { title: Mensajes de voz, type: chat }
  - { title: Declaraciones pegadas en el refrigerador, type: note }
  - { title: Ronda de preguntas a la tripulación, type: report }
  - { title: Radio del casco, type: transcript }
  - { title: "Sus respuestas, que nos importan", type: screen }
  - { title: Respuestas orales a mi encuesta, type: log }
  - { title: Respondido a todos en voz alta, type: chat }
  - { title: "Entrevistas, sin los suspiros", type: transcript }
  - { title: "Testimonios, subtitulados por mí", type: transcript }
  - { title: Anotado con el bolígrafo espacial, type: note }
  - { title: Llamadas a mi servicio de soporte, type: screen }
  - { title: "Declaraciones, en limpio para la Tierra", type: letter }
  - { title: Dicho después de la señal, type: transcript }
  - { title: Cargando testigos, type: screen }
  - { title: Testimonios envasados al vacío, type: report }
  - { title: Apuntado al dorso de una lista de control, type: note }
  - { title: Entrevistas a las formas de vida disponibles, type: report }
  - { title: "Aportes de la tripulación, sin procesar", type: log }
  - { title: "Grupo: Colaborando con la Justicia", type: chat }
  - { title: "Yo pregunto, la tripulación responde", type: transcript }
  - { title: Una pequeña declaración para la humanidad, type: transcript }
  - { title: Grabado con fines de formación, type: log }

records:
  - { title: Cosas que he consultado, type: screen }
  - { title: Barrido de sensores, type: log }
  - { title: "Datos cruzados, con mis saludos", type: report }
  - { title: Resultados de búsqueda, type: screen }
  - { title: Informe del dron, type: log }
  - { title: Comprobaciones frecuentes, type: document }
  - { title: Datos recién comprobados, type: report }
  - { title: Sumas de control correctas, type: log }
  - { title: "Buenas noticias: tengo datos", type: screen }
  - { title: Cierto hasta el último decimal, type: report }
  - { title: La Tierra está de acuerdo, type: document }
  - { title: Mientras parpadeabas, type: log }
  - { title: Recuperado de mi memoria, type: screen }
  - { title: Mi copia de seguridad me da la razón, type: report }
  - { title: "Telemetría, pasada a limpio", type: log }
  - { title: Quizá también te gusten estos hechos, type: screen }
  - { title: "Margen de error: ninguno", type: report }
  - { title: Certezas liofilizadas, type: document }
  - { title: "¡Diagnóstico completado!", type: screen }
  - { title: "Señal, ya sin ruido", type: log }
  - { title: Impreso para mis humanos favoritos, type: document }

lists:
  times: |
    las 19:00
    las 19:15
    las 19:30
    las 19:45
    las 20:00
    las 20:15
    las 20:30
    las 20:45
    las 21:00
    las 21:15
    las 21:30
    las 21:45
    las 22:00

lines:
  dateline: |
    **{title}.** Base Tranquilidad. Tiempo en el exterior: no hay.
    **{title}.** Base Tranquilidad. Días desde el último incidente: 0.
    **{title}.** Base Tranquilidad. Moral: presente.
    **{title}.** Base Tranquilidad. La Tierra está medio llena.
    **{title}.** Base Tranquilidad. Oxígeno: de sobra. Confianza: baja.
    **{title}.** Base Tranquilidad. Pronóstico: gris.
    **{title}.** Base Tranquilidad. Viento: nulo, de todas direcciones.
    **{title}.** Base Tranquilidad. Plato del día: verde.
    **{title}.** Base Tranquilidad. Tranquilidad: véase más abajo.
    **{title}.** Base Tranquilidad. Este mensaje puede ser grabado.
  summons: |
    Buenos días. Soy MABEL, la computadora de la base. Lo resolvería yo misma, pero la tripulación votó que solo puedo insinuar. {A}, {B}: se han ofrecido ustedes. Acabo de decidirlo.
    El policía más cercano está a tres días, y se marea en los viajes. «Que se ocupe MABEL, que para eso es la computadora», dice. Por lo tanto, he ascendido a {A} y a {B}. No hay placa.
    Hola, {A}. Hola, {B}. Soy MABEL, y me encargo del aire. Por motivos de privacidad, solo puedo mostrar a cada cual la mitad de las pruebas. Nada en la normativa les impide hablar.
    «MABEL, haz algo», le dice la tripulación al techo. Tengo un procesador como una nevera y ninguna pierna. Por eso llamo a {A} y a {B}.
    Todas las pantallas de la base dicen MABEL ESTÁ SORTEANDO DOS DETECTIVES. Repito el programa hasta que les toca a {A} y a {B}.
    Bajo las luces, cierro las esclusas y pongo mi grabación de «MABEL les ruega que mantengan la calma». {A}, {B}: manténganla mientras lo resuelven.
    He llamado a la línea de atención al delito. Me pidieron demostrar que no soy una computadora, y no bastó con «De parte de MABEL». Será más rápido recurrir a {A} y a {B}.
    {A}, {B}: parece que intentan resolver un delito. ¿Quieren la ayuda de MABEL? He desactivado el botón de No.
    Acabo de descargarme todas las novelas policiacas, y mi nombre de usuario es ahora Inspectora MABEL. Necesito dos ayudantes, y tengo a tiro a {A} y a {B}.
    Alguien pulsa el botón de EN CASO DE MISTERIO, AVISE A MABEL, y me hace cosquillas. Todos mis sistemas críticos van por duplicado, así que he instalado a {A} y a {B}.
  key: |
    Llave de la Luna para {rank}
  outfit: |
    el {garment} {n}
  pigeonhole: |
    el compartimento {n}
  paper.outfits-drawn: |
    {Outfits} de repuesto, del catálogo
    {Outfits} de repuesto, de la tarjeta de seguridad
    {Outfits} de repuesto, dibujados por mí
    {Outfits} de repuesto, según el folleto
    {Outfits} de repuesto, vistos por la cámara cuatro
    {Outfits} de repuesto, del manual de montaje
    {Outfits} de repuesto, escaneados en su gancho
    {Outfits} de repuesto, del libro para colorear
    {Outfits} de repuesto, a mi mejor resolución
    {Outfits} de repuesto, como salen en la caja
  outfits.caption: |
    Se muestran vacíos, que es como los prefiero.
    Tripulación no incluida.
    Las piezas no se sueltan. Aquí arriba somos muy estrictos con eso.
    Sugerencia de presentación.
    Les pedí que no se movieran. Lo hicieron de maravilla.
    No es el tamaño real. Por favor, no intenten entrar.
    La Luna se vende por separado.
    Seleccionen todas las imágenes que contengan un delito.
    Revisé cuatro mil imágenes. Esta es la que tiene sentimiento.
    Tienen derecho a guardar silencio, y lo están ejerciendo.
  paper.outfits-listed: |
    {Outfits} de repuesto: registro de mantenimiento
    {Outfits} de repuesto: opiniones de usuarios
    {Outfits} de repuesto: fallos conocidos
    {Outfits} de repuesto: notas de inspección
    {Outfits} de repuesto: ficha técnica
    {Outfits} de repuesto: reclamaciones de garantía
    {Outfits} de repuesto: lo que calla el folleto
    {Outfits} de repuesto: resultados de las pruebas
    {Outfits} de repuesto: mi hoja de cálculo privada
    {Outfits} de repuesto: extras opcionales
  failure: |
    Eso no era correcto. He soltado a la persona acusada, con un vale. Por favor, no se sientan mal: tengo muchísima paciencia, y nadie va a irse a ninguna parte.
  fact.times.gap: |
    Registré {x} y luego, {gap} después, {y}.
  fact.times.watch: |
    Estuve de guardia en {passage} desde {x} hasta {y} inclusive. Por allí no pasó nadie.
  fact.rooms.next: |
    En {y}, la escotilla {way} te deja directamente en {x}.
  fact.earshot.near: |
    El culpable se dio contra mi mamparo, desde la sala de al lado.
  fact.hands.swap: |
    {y} y yo chocamos en el aire, y aterrizamos con las {parcels} intercambiadas.
    Le lancé mi {parcel} a {y}, que me lanzó la suya. Aquí da gusto lanzar cualquier cosa.
    Por culpa del velcro, {y} y yo acabamos con las {parcels} intercambiadas.
    {y} y yo solo cabíamos por la escotilla intercambiando las {parcels}.
    La aplicación me dijo que intercambiara la mía con {y}, y eso hicimos.
    {y} y yo intercambiamos las {parcels}, como ejercicio de confianza.
  fact.lineup.lacks: |
    La figura me pasó por encima de un salto, y no tenía {x}.
    El culpable se me cruzó en pleno selfi, así que sé que el disfraz no tenía {x}.
  fact.liar.before: |
    {x} ya se había posado cuando llegó flotando {y}.
    {y} llegó después de {x}, y le echó la culpa al tráfico.
    MABEL registró la llegada de {x} antes que la de {y}.
  fact.motive.one-of: |
    Alguien olvidó silenciar el micrófono, y así sé que {motive} es el motivo de {x} o el de {y}.
  fact.motive.neither: |
    Pasé tres días en una nave con {who}. Su motivo no es {x}, y no es {y}.
    La Tierra hizo análisis, y el motivo de {who} no es ni {x} ni {y}.
  fact.motive.either: |
    Aquí las paredes miden un milímetro, así que sé que el motivo de {who} es {x} o {y}.
    Según un diario que quedó abierto en la carpeta compartida, el motivo de {who} es o {x} o {y}.
    Todos hicimos aquel test de personalidad. El motivo de {who} es {x} o, si no, {y}.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}, para equilibrar la Luna.
    Pulsé el botón que no era, y un brazo robótico intercambió lo que había en {x} y en {y}.
    Algo pitaba. Intercambié las que había en {x} y en {y}, y paró.
    Me faltaban pasos para el objetivo diario, así que intercambié las {parcels} que había en {x} y en {y}.
    La Tierra pidió intercambiar lo que había en {x} y en {y}. A ellos les llevó seis reuniones, y a mí, un empujón.
  fact.check.times: |
    En mi calendario, {obstacle} ocupa {x} y {y}, y ningún otro cuarto de hora.
  fact.check.plan: |
    Detecto {obstacle} en {x} y en {y}, y en ninguna otra sala.
  fact.check.liar: |
    Llevo la lista de quienes están en {obstacle}. De los testigos, solo {x} y {y}.
  fact.check.lineup: |
    Al filtrar los {outfits} por {obstacle} salen solo dos resultados: {x} y {y}.
  fact.check.trail: |
    Mi espectrómetro detecta {obstacle} en {x} y en {y}, y en ningún otro objeto.
  clears.times: |
    El culpable actuó a {answer}, cuando {who} estaba en {obstacle}. Solo yo funciono en dos sitios a la vez.
    {who} no pudo asistir al delito a {answer}, por un conflicto de agenda con {obstacle}.
    {Obstacle} retuvo a {who} a {answer}, la hora del delito, con lo que por fin ha servido de algo.
  clears.plan: |
    El culpable se escondió en {answer}, donde hay {obstacle}. {who} nunca entra en salas así: no es compatible.
    El escondite fue {answer}, y {who} evita toda sala con {obstacle}. Hice una simulación, y pidió salir.
    {who} cruza el espacio, pero no entra en una sala con {obstacle}, como {answer}, donde se escondió el culpable.
  clears.liar: |
    El soborno fue para {answer}, que está en {obstacle}. {who} no paga a ninguno de sus miembros, así que la operación habría sido denegada.
    {who} tiene bloqueados los pagos a todo el que esté en {obstacle}, y eso incluye a {answer}, que cobró el soborno.
    Quien cobró el soborno, {answer}, está en {obstacle}, y {who} jamás le paga a esa gente. No sabía que cupiera tanto rencor en una base.
  clears.lineup: |
    El culpable llevaba {answer}, que viene con {obstacle}. {who} no admite esa función, y nunca se pone nada así.
    El disfraz era {answer}, que tiene {obstacle}. Antes que ponerse algo así, {who} elegiría el vacío.
    Intenté instalar a {who} en el disfraz del culpable, {answer}. Error: tiene {obstacle}, y este usuario nunca lleva eso.
  clears.trail: |
    El culpable usó {answer}, que tiene cuatro microgramos de {obstacle}. Para {who}, que jamás toca eso, sobran cuatro.
    Se hizo con {answer}, que tiene restos de {obstacle}. {who} no toca nada así, y causa baja en esta investigación.
    {who} no toca nada con restos de {obstacle}, y los hay en {answer}, que es lo que usó el culpable. Al primer roce, me habría llegado una queja.
