texts:
  title@129d2b: En sintonía
  tagline@50b953: Respondan en secreto. Destapen las cartas a la vez. Den explicaciones.
  roles.A.name@69f988: Sol
  roles.A.blurb@7f5833: Deja tu respuesta boca abajo, y pon cara de póquer.
  roles.B.name@43dee8: Luna
  roles.B.blurb@6ada55: Deja tu respuesta boca abajo, y que no se te note nada.
  intro@d3cd0a: |
    {A} y {B}: van a recibir la misma pregunta, y cada cual una carta para contestarla. No digan nada hasta que se destapen las dos.
    Después, digan todo lo que quieran.

    Coincidir llena el medidor, y el medidor da la llave. No coincidir suele dar mejor conversación.
    Cualquiera puede saltarse una pregunta, y nadie pide explicaciones.
  rounds.snap.title@9656b2: Al unísono
  rounds.snap.keyName@ac6ab3: Llave del Eco
  rounds.snap.brief@164444: Diez preguntas sobre ustedes. Elijan la misma respuesta seis veces.
  rounds.snap.prompts.1.text@0b1ef2: ¿Quién de ustedes haría antes amistad con los secuestradores?
  rounds.snap.prompts.2.text@ae432c: Acaban en la comisaría. ¿Quién convence al agente?
  rounds.snap.prompts.3.text@cb1255: ¿Quién es más capaz de pedirle perdón a un mueble?
  rounds.snap.prompts.4.text@89db07: Alguien en esta mesa ha sido espía desde el principio. ¿Quién?
  rounds.snap.prompts.5.text@e33e10: ¿Quién saldría a comprar leche y volvería con una canoa?
  rounds.snap.prompts.6.text@30b2df: Un ruido en la cocina, a las tres de la mañana. ¿Quién va a ver, zapato en mano?
  rounds.snap.prompts.7.text@53b830: ¿Quién lloraría primero en la boda de unos desconocidos?
  rounds.snap.prompts.8.text@5b7e7a: El piloto se ha desmayado. ¿Quién aterriza este avión?
  rounds.snap.prompts.9.text@a9a3d9: ¿Quién aguantaría más en un monasterio con voto de silencio?
  rounds.snap.prompts.10.text@d07375: Un mago pide voluntarios. ¿Quién descubre de pronto lo interesante que es el suelo?
  rounds.snap.prompts.11.text@fd8837: ¿Quién se negaría a dejarse ganar a las damas por un niño de seis años?
  rounds.snap.prompts.12.text@12044d: Entra un gato y estudia sus opciones. ¿Qué regazo elige?
  rounds.snap.prompts.13.text@ff0644: ¿Quién seguiría diciendo «es aquí a la vuelta» una hora después?
  rounds.snap.prompts.14.text@68925f: ¿El diario de quién preferirían encontrar los historiadores?
  rounds.snap.prompts.15.text@e958f3: Comparten un disfraz de caballo. ¿Quién va delante?
  rounds.snap.prompts.16.text@83f2d6: ¿Quién arruinaría una fiesta sorpresa solo con la cara?
  rounds.snap.prompts.17.text@0706b4: Abren una tienda. ¿Qué venden?
  rounds.snap.prompts.17.options@f7a127:
  - Libros usados
  - Queso
  - Plantas con nombre propio
  rounds.snap.prompts.18.text@c829a9: Queda una sola papa frita en el plato compartido. ¿Qué pasa con ella?
  rounds.snap.prompts.18.options@fedf7d:
  - Se la come {A}
  - Se la come {B}
  - Se enfría por cortesía
  rounds.snap.prompts.19.text@35862a: Una tía abuela les deja una sola cosa. ¿Qué esperan que sea?
  rounds.snap.prompts.19.options@37c325:
  - Un faro
  - Un pequeño viñedo
  - Un cine de cuarenta butacas
  rounds.snap.prompts.20.text@77c8ec: Son un dúo de detectives. ¿Cómo resuelven el caso?
  rounds.snap.prompts.20.options@1e620b:
  - Con una deducción brillante
  - A base de chismes
  - Sin querer, almorzando
  rounds.snap.prompts.21.text@1c3d60: Han perdido el último tren en una ciudad desconocida. ¿Y ahora?
  rounds.snap.prompts.21.options@fea69d:
  - El hotel más cercano
  - Un taxi carísimo
  - Caminar hasta el amanecer
  rounds.snap.prompts.22.text@e6a230: Les dejan un zoológico a su cargo por una noche. ¿Qué falta por la mañana?
  rounds.snap.prompts.22.options@b1a323:
  - Un pingüino
  - Las llaves
  - Casi toda la tienda de regalos
  rounds.snap.prompts.23.text@cc03ab: Les traen el plato equivocado, y se ve mejor que el suyo. Ustedes…
  rounds.snap.prompts.23.options@5e9590:
  - Avisan enseguida
  - Comen deprisa
  - Avisan tras el primer bocado
  rounds.snap.prompts.24.text@5833f5: Elijan el animal de su escudo de armas.
  rounds.snap.prompts.24.options@80c507:
  - Dos nutrias de la mano
  - Un ganso en pie de guerra
  - Un oso dormido
  rounds.snap.prompts.25.text@451eaf: Encuentran un billete de los grandes y deben gastarlo antes de medianoche. ¿En qué?
  rounds.snap.prompts.25.options@9686b0:
  - En todos los postres de la carta
  - En entradas para lo que haya
  - En una tontería de recuerdo
  rounds.snap.prompts.26.text@64f536: Montan un armario a cuatro manos. ¿Qué queda al final?
  rounds.snap.prompts.26.options@2202e2:
  - Nada de nada
  - Tres tornillos inquietantes
  - Un largo silencio
  rounds.snap.prompts.27.text@9840e4: No habrá luz hasta mañana. ¿Cómo pasan la noche?
  rounds.snap.prompts.27.options@375551:
  - Con cartas y velas
  - Rescatando el helado
  - Durmiendo desde las nueve
  rounds.snap.prompts.28.text@9a6985: ¿Por qué motivo acabarían echando a este dúo de un museo?
  rounds.snap.prompts.28.options@6f0d18:
  - Por un ataque de risa
  - Por tocar
  - Por corregir al guía
  rounds.snap.prompts.29.text@9e31b9: La máquina del tiempo tiene dos asientos y un solo viaje de ida y vuelta. ¿Adónde van?
  rounds.snap.prompts.29.options@5c8859:
  - A ver dinosaurios, de lejos
  - Al París de los años veinte
  - Cien años al futuro
  rounds.snap.prompts.30.text@209b8d: Forman un grupo de música. ¿Por qué se separa?
  rounds.snap.prompts.30.options@207aeb:
  - Diferencias artísticas
  - Nadie organiza los ensayos
  - Alguien se lanza como solista
  rounds.snap.prompts.31.text@7164e3: Han pasado cuarenta años. ¿Dónde está el banco en que se sientan?
  rounds.snap.prompts.31.options@b97cdb:
  - Frente al mar
  - En su propio jardín
  - Donde haya gente que comentar
  rounds.snap.prompts.32.text@82505d: Una fiesta aburrida. ¿Cuál es su señal de «sácame de aquí»?
  rounds.snap.prompts.32.options@30e60c:
  - Una ceja levantada
  - Un bostezo enorme
  - Preguntar por el perro que no tienen
  rounds.snap.prompts.33.text@1c8ebd: ¿Cómo pierden el concurso de preguntas del bar?
  rounds.snap.prompts.33.options@dcc6b8:
  - Convenciéndose de cambiar las correctas
  - Discutiendo con el presentador
  - Eligiendo todavía el nombre del equipo
  rounds.snap.prompts.34.text@632864: Un solo paraguas y un aguacero. ¿Quién se moja?
  rounds.snap.prompts.34.options@21b52f:
  - '{A}'
  - '{B}'
  - Todo el mundo, a saber cómo
  rounds.snap.prompts.35.text@1220f4: Les regalan un barco. Pónganle nombre.
  rounds.snap.prompts.35.options@46564f:
  - Pensándolo Bien
  - El Insumergible II
  - Margarita
  rounds.snap.prompts.36.text@b47b29: Los muertos se levantan. ¿Dónde se atrincheran?
  rounds.snap.prompts.36.options@5f283b:
  - En un supermercado
  - En una isla
  - En casa, con las cortinas cerradas
  rounds.snap.prompts.37.text@2ca1b9: Suena la primera canción lenta. ¿Dónde están?
  rounds.snap.prompts.37.options@a5cf16:
  - En la pista
  - Cuidando los abrigos
  - En el bufé, ahora que nadie mira
  rounds.snap.prompts.38.text@478ce5: Con un mes de práctica, ¿qué les saldría menos mal?
  rounds.snap.prompts.38.options@643db1:
  - El tango
  - El trineo olímpico a dúo
  - Un número de telepatía
  rounds.snap.prompts.39.text@a8f247: Su casa nueva viene con fantasma. Elijan uno.
  rounds.snap.prompts.39.options@b72557:
  - Un mayordomo que todo lo desaprueba
  - Un pianista de una sola pieza
  - Un perro
  rounds.snap.prompts.40.text@bc95bd: Dentro de un año, ¿qué recordarán de hoy?
  rounds.snap.prompts.40.options@7be343:
  - Algo que se dijeron
  - Algo que comieron
  - Esta misma pregunta
  rounds.snap.prompts.41.text@b49da4: Les regalan un asiento en primera clase, pero solo uno. ¿Para quién es?
  rounds.snap.prompts.41.options@1f259d:
  - '{A}'
  - '{B}'
  - Se cambian en mitad del océano
  rounds.snap.prompts.42.text@5458be: ¿Cómo se titulan sus memorias conjuntas?
  rounds.snap.prompts.42.options@5ee1c1:
  - Queríamos salir más temprano
  - ¿Pedimos otra?
  - Parecía buena idea
  rounds.snap.prompts.43.text@037f62: Un desconocido les deja en brazos un bebé y un loro. ¿Cómo se los reparten?
  rounds.snap.prompts.43.options@643aa9:
  - El loro, para {A}
  - El loro, para {B}
  - Se pelean por el loro
  rounds.snap.prompts.44.text@e8b5c4: Un rompecabezas de mil piezas, casi todo cielo. ¿Cómo acaba la cosa?
  rounds.snap.prompts.44.options@264b5b:
  - Lo terminan a las 2 de la mañana
  - Lo termina una sola persona
  - Pasan un mes comiendo alrededor
  rounds.snap.prompts.45.text@d77116: La ciudad les levanta una estatua. ¿Qué hacen en ella?
  rounds.snap.prompts.45.options@3f605a:
  - Señalar en direcciones opuestas
  - Llorar de risa
  - Leer un menú
  rounds.snap.prompts.46.text@e31c66: Pueden tener un cuarto secreto detrás de una estantería. ¿Qué hay dentro?
  rounds.snap.prompts.46.options@5863e3:
  - Más libros
  - Un bar diminuto
  - Una cama y ningún reloj
  rounds.snap.prompts.47.text@c01d55: Un largo viaje por carretera, y la radio no funciona. ¿Qué se oye?
  rounds.snap.prompts.47.options@ab8a59:
  - Sus voces, cantando
  - Las grandes preguntas
  - Un silencio cómodo
  rounds.snap.prompts.48.text@bd858e: Tienen una fiesta de disfraces por parejas. Van de…
  rounds.snap.prompts.48.options@2a30d0:
  - Holmes y Watson
  - Sal y pimienta
  - Gente que se olvidó del disfraz
  rounds.snap.prompts.49.text@7f1c74: La pareja de la mesa de al lado discute en susurros. Ustedes…
  rounds.snap.prompts.49.options@ad4404:
  - Se callan y escuchan
  - Hablan más alto, por delicadeza
  - Eligen un bando cada cual
  rounds.snap.prompts.50.text@52aed7: Preparan a cuatro manos una cena de tres platos. ¿Qué sale mal?
  rounds.snap.prompts.50.options@5daba4:
  - Se sirve a medianoche
  - La alarma de humo
  - Hay dos chefs y ningún ayudante
  rounds.called-it.title@857ffd: Lo sabía
  rounds.called-it.keyName@c2ad51: Llave de Cristal
  rounds.called-it.brief@4cecde: Por turnos, alguien confiesa la verdad y su pareja la adivina. Con seis de diez, la llave es suya.
  rounds.called-it.prompts.1.text@47cf1d: El corte de pelo es un desastre. ¿Qué dice {subject} en la peluquería?
  rounds.called-it.prompts.1.options@119fc1:
  - «Me encanta»
  - «¿Y si lo retocamos…?»
  - Nada. Se muda de ciudad.
  rounds.called-it.prompts.2.text@68d706: '{subject} tiene la casa entera para sí esta noche. ¿Qué cena?'
  rounds.called-it.prompts.2.options@9230e8:
  - Algo ambicioso
  - Algo a domicilio
  - Una tostada, de pie y sin plato
  rounds.called-it.prompts.3.text@d2ebbd: Alguien saluda. {subject} devuelve el saludo. No era para {subject}. ¿Y ahora?
  rounds.called-it.prompts.3.options@c2453e:
  - Finge que se estiraba
  - Suelta una carcajada
  - Le da vueltas nueve años
  rounds.called-it.prompts.4.text@baaf31: ¿Qué superpoder diminuto elegiría {subject}?
  rounds.called-it.prompts.4.options@2e252e:
  - Dar siempre con la fila rápida
  - Dormirse en diez segundos
  - No olvidar nunca un nombre
  rounds.called-it.prompts.5.text@8c3a61: El vuelo sale a mediodía. ¿Cuándo quiere estar {subject} en el aeropuerto?
  rounds.called-it.prompts.5.options@a8f6f2:
  - A las ocho
  - A las diez
  - Cuando digan su nombre
  rounds.called-it.prompts.6.text@556149: ¿Qué fue {subject} en la obra de la escuela, al menos en espíritu?
  rounds.called-it.prompts.6.options@488fed:
  - Protagonista
  - Un árbol
  - Quien manejaba las luces
  rounds.called-it.prompts.7.text@a0aec4: A {subject} le regalan una vela carísima. ¿Cuándo la enciende?
  rounds.called-it.prompts.7.options@90a136:
  - Esta noche
  - Cuando haya visitas
  - Nunca
  rounds.called-it.prompts.8.text@dbf831: Bufé de desayuno en el hotel. ¿Cuál es el método de {subject}?
  rounds.called-it.prompts.8.options@a8f360:
  - Un solo plato, sensato
  - Tres rondas bien planeadas
  - El almuerzo sale en una servilleta
  rounds.called-it.prompts.9.text@c8f08a: ¿Cómo entra {subject} en un mar helado?
  rounds.called-it.prompts.9.options@481951:
  - A la carrera
  - Poco a poco y protestando
  - Se queda cuidando las toallas
  rounds.called-it.prompts.10.text@33a9a0: Un amigo cancela una hora antes. ¿Qué siente {subject}, de verdad?
  rounds.called-it.prompts.10.options@32a4b5:
  - Le duele un poco
  - Pura alegría
  - Ganas de un plan B
  rounds.called-it.prompts.11.text@8cab42: ¿De qué se encarga {subject} en el robo del siglo?
  rounds.called-it.prompts.11.options@36c0d9:
  - Del plan
  - De la distracción
  - Del volante en la huida
  rounds.called-it.prompts.12.text@490f79: '{subject} lleva cien páginas de un libro aburrido. ¿Y ahora?'
  rounds.called-it.prompts.12.options@67d9f1:
  - Lo termina, cueste lo que cueste
  - Lo deja tan feliz
  - Lo «sigue leyendo» durante años
  rounds.called-it.prompts.13.text@427442: Con un resfriado leve, {subject}…
  rounds.called-it.prompts.13.options@9f8694:
  - Lo niega todo
  - Se retira del mundo
  - Agoniza como un poeta
  rounds.called-it.prompts.14.text@f70faa: ¿Qué odiaría más oír {subject} desde el escenario?
  rounds.called-it.prompts.14.options@6bf0da:
  - «¡Todo el mundo de pie!»
  - «Ahora, por parejas»
  - «Y ahora, nuestros temas nuevos»
  rounds.called-it.prompts.15.text@3e27e0: 'Lo mejor del plato: ¿cuándo se lo come {subject}?'
  rounds.called-it.prompts.15.options@222359:
  - Al principio
  - Al final
  - Un poco en cada bocado
  rounds.called-it.prompts.16.text@5d5328: Hay una araña enorme en la bañera. ¿Cuál es el protocolo de {subject}?
  rounds.called-it.prompts.16.options@59a463:
  - Un vaso y una postal
  - Llamar a alguien
  - La bañera ya es de la araña
  rounds.called-it.prompts.17.text@293ad9: '{subject} gana diez millones y no dice nada. ¿En qué se le nota?'
  rounds.called-it.prompts.17.options@1259fc:
  - En la casa
  - En los viajes
  - En un queso sospechosamente bueno
  rounds.called-it.prompts.18.text@d511a6: Llama un número desconocido. ¿Qué hace {subject}?
  rounds.called-it.prompts.18.options@3c5673:
  - Contesta
  - Mira cómo suena
  - Lo investiga como detective
  rounds.called-it.prompts.19.text@e23751: ¿Qué concurso sueña en secreto con ganar {subject}?
  rounds.called-it.prompts.19.options@cc4151:
  - Una final de repostería
  - Uno de preguntas, en la tele
  - Un duelo de baile
  rounds.called-it.prompts.20.text@f29f44: Todo el restaurante se pone a cantarle el «Cumpleaños feliz» a {subject}, que…
  rounds.called-it.prompts.20.options@85fc19:
  - Dirige el coro
  - Sonríe y sufre
  - Planea su venganza
  rounds.called-it.prompts.21.text@da85d0: ¿Qué hace {subject} en sus primeros diez minutos en una habitación de hotel?
  rounds.called-it.prompts.21.options@3281a8:
  - Deshace bien la maleta
  - Abre todos los armarios
  - Se tira en la cama con zapatos
  rounds.called-it.prompts.22.text@a5d2e0: ¿Qué cosa inútil es incapaz de tirar {subject}?
  rounds.called-it.prompts.22.options@17160f:
  - Cables de aparatos perdidos
  - Una caja buenísima
  - Entradas y tarjetas viejas
  rounds.called-it.prompts.23.text@3b0e45: En un cuento de hadas, ¿quién es {subject}?
  rounds.called-it.prompts.23.options@b48107:
  - Quien se sale del camino
  - La bruja que solo quiere paz
  - El animal que da consejos
  rounds.called-it.prompts.24.text@ca2b2c: La receta dice dos dientes de ajo. {subject} pone…
  rounds.called-it.prompts.24.options@517aba:
  - Dos
  - Cinco
  - ¿Qué receta?
  rounds.called-it.prompts.25.text@13d54a: Alguien lleva un mes llamando a {subject} por otro nombre. ¿Cuál es el plan?
  rounds.called-it.prompts.25.options@3cc160:
  - Aclararlo hoy mismo
  - Soltar indirectas
  - Llamarse así de por vida
  rounds.called-it.prompts.26.text@2133b4: ¿Con qué animal cambiaría de vida {subject} por una semana?
  rounds.called-it.prompts.26.options@2ebd8d:
  - Un gato mimado
  - Un albatros
  - Un pulpo
  rounds.called-it.prompts.27.text@323669: Es medianoche y {subject} anda por las profundidades de internet. ¿Qué mira?
  rounds.called-it.prompts.27.options@dd7b61:
  - Casas que jamás podrá pagar
  - La historia entera de un naufragio
  - Animales que son amigos
  rounds.called-it.prompts.28.text@5200e7: Le pasan el micrófono del karaoke, y {subject} se lanza a…
  rounds.called-it.prompts.28.options@9a1c3d:
  - Una balada desgarradora
  - Una que todos puedan gritar
  - La salida de emergencia
  rounds.called-it.prompts.29.text@d06a48: Una planta pasa un mes al cuidado de {subject}. ¿Cómo acaba?
  rounds.called-it.prompts.29.options@ab25b2:
  - Espléndida
  - Muerta de tanto amor
  - Sustituida por una doble
  rounds.called-it.prompts.30.text@b55973: ¿Qué pagaría más {subject} por no volver a vivir?
  rounds.called-it.prompts.30.options@c5ce97:
  - El día del deporte en la escuela
  - El examen de conducir
  - Tener catorce años
  rounds.called-it.prompts.31.text@e0b9ab: '{subject} gobierna por un día. ¿Qué prohíbe?'
  rounds.called-it.prompts.31.options@99489c:
  - El altavoz en el tren
  - Las reuniones
  - Los tríos lentos que tapan el paso
  rounds.called-it.prompts.32.text@002c3e: Estrenan un juego de mesa. {subject} quiere…
  rounds.called-it.prompts.32.options@0e94ef:
  - Leer todas las reglas en voz alta
  - Aprender sobre la marcha
  - Que le avisen cuando le toque
  rounds.called-it.prompts.33.text@2c3ec9: ¿Qué recuerdo se trae {subject} de un viaje?
  rounds.called-it.prompts.33.options@3cd49b:
  - Algo de comer
  - Una piedra bonita
  - Cuatrocientas fotos
  rounds.called-it.prompts.34.text@78550c: El despertador suena a las siete. ¿Cómo está {subject} a las siete y veinte?
  rounds.called-it.prompts.34.options@e3ed8e:
  - En pie y con la ropa puesta
  - En la cama, con el teléfono
  - Negociando
  rounds.called-it.prompts.35.text@b6ad69: ¿Quién sería {subject} en una aldea del año 1400?
  rounds.called-it.prompts.35.options@d75c6a:
  - Quien lleva la posada
  - La única persona que sabe leer
  - La persona acusada de algo
  rounds.called-it.prompts.36.text@1249f4: Un botón dice NO PULSAR. A solas con él, {subject}…
  rounds.called-it.prompts.36.options@506194:
  - Lo pulsa
  - No lo pulsa
  - Consigue que lo pulse alguien más
  rounds.called-it.prompts.37.text@c21840: Un turista pregunta por una calle. {subject} no tiene ni idea, así que…
  rounds.called-it.prompts.37.options@adc53a:
  - Lo admite
  - Señala con total seguridad
  - Se suma a la búsqueda
  rounds.called-it.prompts.38.text@b10220: ¿Qué olor haría que {subject} se detuviera en plena calle?
  rounds.called-it.prompts.38.options@b9d13d:
  - Pan caliente
  - Humo de leña
  - Lluvia sobre asfalto caliente
  rounds.called-it.prompts.39.text@fb8bf5: ¿Cómo se va {subject} de una fiesta?
  rounds.called-it.prompts.39.options@3ec397:
  - Se esfuma
  - Un solo adiós, y fuera
  - Cuarenta minutos en la puerta
  rounds.called-it.prompts.40.text@18aaff: Amanece todo nevado. ¿Dónde está {subject} a las nueve?
  rounds.called-it.prompts.40.options@b62e98:
  - Dejando las primeras huellas
  - En la ventana, con una taza
  - Mirando si hay trenes
  rounds.sliding-scale.title@f2403f: Cuestión de grado
  rounds.sliding-scale.keyName@940585: Llave de la Balanza
  rounds.sliding-scale.brief@b58627: Deslicen cada cosa hasta su sitio. Cuanto más cerca queden, más puntos, y no vale quedarse en el medio.
  rounds.sliding-scale.prompts.1.text@f9672d: Aplaudir cuando aterriza el avión
  rounds.sliding-scale.prompts.1.ends@16290f:
  - Qué vergüenza
  - Tiene su encanto
  rounds.sliding-scale.prompts.2.text@2a164e: Un amigo en la puerta, sin avisar
  rounds.sliding-scale.prompts.2.ends@aac762:
  - Una invasión
  - Un regalo
  rounds.sliding-scale.prompts.3.text@3d1cae: Pizza fría para desayunar
  rounds.sliding-scale.prompts.3.ends@0d0e40:
  - Un grito de auxilio
  - Para eso existe la pizza
  rounds.sliding-scale.prompts.4.text@48d8bc: Dos adultos con suéteres a juego
  rounds.sliding-scale.prompts.4.ends@2c9a32:
  - Que alguien intervenga
  - Un sueño
  rounds.sliding-scale.prompts.5.text@057bde: Un mensaje de voz de cuatro minutos
  rounds.sliding-scale.prompts.5.ends@88ba05:
  - Un secuestro
  - Un pódcast privado
  rounds.sliding-scale.prompts.6.text@0bb2f8: Leer primero la última página
  rounds.sliding-scale.prompts.6.ends@732a9f:
  - Un crimen
  - Simple prudencia
  rounds.sliding-scale.prompts.7.text@472fc5: Un perro con impermeable
  rounds.sliding-scale.prompts.7.ends@3dd375:
  - Un insulto a los lobos
  - La cima de la civilización
  rounds.sliding-scale.prompts.8.text@4f5bb1: Levantarse a las cuatro para ver amanecer
  rounds.sliding-scale.prompts.8.ends@b597e5:
  - Mándame la foto
  - Vale cada bostezo
  rounds.sliding-scale.prompts.9.text@2116d1: «Platos pequeños, para compartir»
  rounds.sliding-scale.prompts.9.ends@6a20fc:
  - Una estafa
  - La mejor forma de comer
  rounds.sliding-scale.prompts.10.text@9e0598: Doblar la esquina de una página
  rounds.sliding-scale.prompts.10.ends@883d75:
  - Vandalismo
  - Cariño
  rounds.sliding-scale.prompts.11.text@43d214: Pedir matrimonio en la pantalla de un estadio
  rounds.sliding-scale.prompts.11.ends@cb8d4a:
  - Motivo para decir que no
  - Me derrito
  rounds.sliding-scale.prompts.12.text@4a553e: Dormir con calcetines
  rounds.sliding-scale.prompts.12.ends@4ec6c0:
  - Impensable
  - Imprescindible
  rounds.sliding-scale.prompts.13.text@7dca21: Ustedes dos contra un cisne furioso
  rounds.sliding-scale.prompts.13.ends@3a4ec8:
  - Avisen a la familia
  - Pobre cisne
  rounds.sliding-scale.prompts.14.text@86c8e2: El desconocido del asiento de al lado quiere charlar
  rounds.sliding-scale.prompts.14.ends@0a72d6:
  - Finjo dormir
  - Cuéntemelo todo
  rounds.sliding-scale.prompts.15.text@42f8ea: Un camarero que no anota nada
  rounds.sliding-scale.prompts.15.ends@ff8d5c:
  - Una tensión insoportable
  - Da gusto verlo
  rounds.sliding-scale.prompts.16.text@c24204: Regalar algo que te regalaron
  rounds.sliding-scale.prompts.16.ends@6a0810:
  - Alta traición
  - Economía doméstica
  rounds.sliding-scale.prompts.17.text@3918cb: Unas vacaciones con hoja de cálculo
  rounds.sliding-scale.prompts.17.ends@fb78b9:
  - Eso es trabajo
  - Es la mitad de la gracia
  rounds.sliding-scale.prompts.18.text@1d31df: El momento en que un actor se pone a cantar
  rounds.sliding-scale.prompts.18.ends@7cdab5:
  - Ay, no
  - Ay, sí
  rounds.sliding-scale.prompts.19.text@8c9530: Una galleta, tras tres segundos en el suelo
  rounds.sliding-scale.prompts.19.ends@e8e59d:
  - Perdida para siempre
  - Sigue siendo una galleta
  rounds.sliding-scale.prompts.20.text@c7512e: Las palomas
  rounds.sliding-scale.prompts.20.ends@b261b6:
  - Una plaga
  - Pequeñas damas
  rounds.sliding-scale.prompts.21.text@b03c5c: Ver el siguiente episodio sin la otra persona
  rounds.sliding-scale.prompts.21.ends@f857f2:
  - Solo es una serie
  - Infidelidad
  rounds.sliding-scale.prompts.22.text@dfebef: Una hora en la bañera
  rounds.sliding-scale.prompts.22.ends@16b7ba:
  - Sopa humana
  - La gloria
  rounds.sliding-scale.prompts.23.text@cb4f3a: Villancicos a principios de noviembre
  rounds.sliding-scale.prompts.23.ends@36c79f:
  - Merece multa
  - Ya estaban tardando
  rounds.sliding-scale.prompts.24.text@61bc0b: Un asiento gratis en un cohete a la Luna
  rounds.sliding-scale.prompts.24.ends@f2d7af:
  - Ni por todo el oro
  - Ya hice la maleta
  rounds.sliding-scale.prompts.25.text@37175b: Llegar diez minutos tarde
  rounds.sliding-scale.prompts.25.ends@2dd37d:
  - Una grosería
  - Es casi llegar temprano
  rounds.sliding-scale.prompts.26.text@1892df: Un juego de palabras malísimo
  rounds.sliding-scale.prompts.26.ends@140255:
  - Fuera de esta mesa
  - Arte mayor
  rounds.sliding-scale.prompts.27.text@efeded: Sentarse del mismo lado de la mesa en un restaurante
  rounds.sliding-scale.prompts.27.ends@cd90b2:
  - Inquietante
  - Romántico
  rounds.sliding-scale.prompts.28.text@d67b84: El domingo, a eso de las cinco de la tarde
  rounds.sliding-scale.prompts.28.ends@2a777b:
  - Angustia creciente
  - Paz profunda
  rounds.sliding-scale.prompts.29.text@338cfb: Ponerle nombre al auto
  rounds.sliding-scale.prompts.29.ends@7eeb4c:
  - Es una máquina
  - Tiene sentimientos
  rounds.sliding-scale.prompts.30.text@463518: Seis cojines en una cama
  rounds.sliding-scale.prompts.30.ends@1c1f6c:
  - Una carrera de obstáculos
  - Un buen comienzo
  rounds.sliding-scale.prompts.31.text@254433: Pasas donde nadie las esperaba
  rounds.sliding-scale.prompts.31.ends@e93a5e:
  - Una traición
  - Un tesoro
  rounds.sliding-scale.prompts.32.text@180755: Una tormenta justo encima
  rounds.sliding-scale.prompts.32.ends@d1f4b9:
  - Bajo las mantas
  - Con la nariz en la ventana
  rounds.sliding-scale.prompts.33.text@db3c9e: Decir «llego en cinco minutos» desde la ducha
  rounds.sliding-scale.prompts.33.ends@d03f8f:
  - Una mentira
  - Una forma de hablar
  rounds.sliding-scale.prompts.34.text@91a4b3: Un sábado entero en una tienda de muebles
  rounds.sliding-scale.prompts.34.ends@2fee46:
  - El purgatorio
  - Una excursión
  rounds.sliding-scale.prompts.35.text@adcbdf: Ir al cine sin compañía
  rounds.sliding-scale.prompts.35.ends@2f80f3:
  - Un poco triste
  - Todo un lujo
  rounds.sliding-scale.prompts.36.text@8bf591: Compartir casa con un pulpo
  rounds.sliding-scale.prompts.36.ends@894769:
  - Una pesadilla
  - Siempre echa una mano
  rounds.sliding-scale.prompts.37.text@5143c8: Tu horóscopo, cuando te halaga
  rounds.sliding-scale.prompts.37.ends@e9075f:
  - Sigue siendo un cuento
  - Asombrosamente exacto
  rounds.sliding-scale.prompts.38.text@65f7a7: Pedir siempre el mismo plato
  rounds.sliding-scale.prompts.38.ends@a39510:
  - Una vida desperdiciada
  - Sabiduría
  rounds.sliding-scale.prompts.39.text@b8f659: Tener un enano de jardín, sin ironía
  rounds.sliding-scale.prompts.39.ends@ceb78f:
  - Señal de alarma
  - Señal de carácter
  rounds.sliding-scale.prompts.40.text@6c11eb: Ustedes dos en un tándem
  rounds.sliding-scale.prompts.40.ends@037e98:
  - En la zanja antes del mediodía
  - Poesía en movimiento
