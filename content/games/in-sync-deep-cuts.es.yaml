texts:
  title@a42bb5: 'En sintonía: Lado B'
  tagline@bec648: Las preguntas que salen en la sobremesa.
  roles.A.name@69f988: Sol
  roles.A.blurb@3c321d: Responde con sinceridad y en secreto. Los motivos pueden esperar a que se destapen las cartas.
  roles.B.name@43dee8: Luna
  roles.B.blurb@49c137: Responde con sinceridad y en secreto. Después, la siguiente pregunta hazla tú.
  intro@15e66d: |
    Este es el otro lado del disco, {A} y {B}: cinco rondas, más maneras de no coincidir y preguntas que piden
    un momento más.

    No digan nada hasta que se destapen las dos cartas. Cada ronda pone su propia meta en el medidor, y no hay reloj,
    así que sigan cada respuesta hasta donde lleve. Cualquiera puede saltarse una pregunta, sin dar motivos.
  rounds.common-ground.title@723bfe: Terreno común
  rounds.common-ground.keyName@09ef69: Llave de la Aguja y el Surco
  rounds.common-ground.brief@9e35f2: Ocho preguntas sobre ustedes, con cuatro respuestas cada una. Coincidan en la mitad.
  rounds.common-ground.prompts.1.text@1ff8d4: Pueden embotellar una hora del día y compartirla para siempre. ¿Cuál?
  rounds.common-ground.prompts.1.options@b98f8a:
  - Cuando nadie se ha levantado
  - Una sobremesa que se alarga
  - La última luz de la tarde
  - Las tantas de la noche
  rounds.common-ground.prompts.2.text@7f935a: Un año lejos, y una sola manera de seguir en contacto. Elijan.
  rounds.common-ground.prompts.2.options@7c7176:
  - Una carta por semana
  - Una llamada los domingos
  - Una foto al día, sin palabras
  - Un fin de semana a mitad de camino
  rounds.common-ground.prompts.3.text@bc4eb2: Si fueran el pronóstico del tiempo, ¿cuál serían?
  rounds.common-ground.prompts.3.options@b84cae:
  - Una larga racha templada
  - Sol con chubascos repentinos
  - Una tormenta de verano
  - Nieve de la que cierra escuelas
  rounds.common-ground.prompts.4.text@c77c4f: Si se hubieran conocido a los nueve años, ¿qué habrían sido?
  rounds.common-ground.prompts.4.options@453955:
  - Inseparables
  - Rivales a muerte
  - Incapaces de decirse hola
  - El dúo al que separan en clase
  rounds.common-ground.prompts.5.text@b5e92a: ¿Qué pensaría un desconocido que mirara ahora esta mesa?
  rounds.common-ground.prompts.5.options@5d4998:
  - Es su primera cita
  - Llevan décadas
  - Es una vieja amistad
  - Algo traman
  rounds.common-ground.prompts.6.text@54cbfd: ¿Qué silencio les saldría mejor?
  rounds.common-ground.prompts.6.options@982666:
  - Leer en el mismo cuarto
  - Caminar cuesta arriba
  - Mirar el fuego
  - Aguantarse la risa
  rounds.common-ground.prompts.7.text@c1f1da: Un oráculo les responderá una sola pregunta. Háganla.
  rounds.common-ground.prompts.7.options@c8dc43:
  - ¿Hay alguien más ahí fuera?
  - ¿Dónde deberíamos vivir?
  - ¿Qué opinan de la gente los animales?
  - Ninguna, gracias
  rounds.common-ground.prompts.8.text@53a0ff: Inauguren hoy una tradición. ¿Qué toca cada año en esta fecha?
  rounds.common-ground.prompts.8.options@2e2681:
  - La misma cena
  - La misma foto
  - Una predicción en sobre cerrado
  - Un tren a cualquier parte
  rounds.common-ground.prompts.9.text@5701ad: Después de una pelea, ¿qué forma tiene la bandera blanca?
  rounds.common-ground.prompts.9.options@5f5c83:
  - «Perdón», con todas sus letras
  - Una bebida que aparece al lado
  - Un chiste malísimo
  - Una mano en el hombro
  rounds.common-ground.prompts.10.text@d2d64a: Desaparecen y se cambian el nombre. ¿Dónde vuelven a aparecer?
  rounds.common-ground.prompts.10.options@9358b6:
  - Al frente de un bar de playa
  - Criando cabras en el monte
  - En una enorme ciudad extranjera
  - A tres calles de aquí
  rounds.common-ground.prompts.11.text@e7d965: ¿Qué es lo que más les falta?
  rounds.common-ground.prompts.11.options@f66de2:
  - Tiempo
  - Horas de sueño
  - Aventura
  - Autocontrol ante una pastelería
  rounds.common-ground.prompts.12.text@de7c4c: Planten un árbol que viva más que ustedes.
  rounds.common-ground.prompts.12.options@35a51b:
  - Un roble para trepar
  - Un manzano para quien pase
  - Un cerezo, por una semana al año
  - Un sauce para esconderse
  rounds.common-ground.prompts.13.text@32b24c: ¿Qué parte de su historia contaría mal la película?
  rounds.common-ground.prompts.13.options@8a3524:
  - Cómo se conocieron
  - Quién habló primero
  - Quién tiene más gracia
  - Cuánto tiempo pasaron comiendo
  rounds.common-ground.prompts.14.text@d46ed8: Si esto fuera una travesía, ¿dónde estarían ahora?
  rounds.common-ground.prompts.14.options@e6f916:
  - Saliendo del puerto
  - A toda vela
  - Fuera del mapa, y tan felices
  - Con el ancla echada, al sol
  rounds.common-ground.prompts.15.text@a21e76: Alguien tiene una gran noticia. ¿Cómo se entera la otra persona?
  rounds.common-ground.prompts.15.options@5be018:
  - Por una llamada al instante
  - Por un mensaje en mayúsculas
  - En la cena, como sorpresa
  - Con solo verle la cara
  rounds.common-ground.prompts.16.text@d795a0: ¿A qué les costaría más renunciar durante un año?
  rounds.common-ground.prompts.16.options@daa7e0:
  - Al teléfono
  - A comer fuera
  - A hablar de los demás
  - A tener razón
  rounds.common-ground.prompts.17.text@9d6537: Pinten una promesa sobre la puerta. ¿Cuál?
  rounds.common-ground.prompts.17.options@ca4c71:
  - Cuéntamelo igual
  - Primero comer, luego discutir
  - Siempre saldremos a ver la luna
  - Podemos irnos temprano
  rounds.common-ground.prompts.18.text@9effc9: Su semana tiene un octavo día, que nadie más tiene. Es para…
  rounds.common-ground.prompts.18.options@9ea770:
  - Quedarse en la cama
  - Ir a algún lado
  - Crear algo
  - Ponerse por fin al día
  rounds.common-ground.prompts.19.text@87751f: ¿De qué hablan cuando se acaban los demás temas?
  rounds.common-ground.prompts.19.options@90da71:
  - De gente conocida
  - De planes que no cumplirán
  - De la infancia
  - De la próxima comida
  rounds.common-ground.prompts.20.text@033360: Hay un idioma con un verbo para eso que hacen ustedes. ¿Qué significa?
  rounds.common-ground.prompts.20.options@e0ddfd:
  - Despedirse durante una hora
  - Reírse antes del chiste
  - Discutir estando de acuerdo
  - Tener hambre a la vez
  rounds.common-ground.prompts.21.text@07f162: ¿Qué camino largo elegirían compartir?
  rounds.common-ground.prompts.21.options@6591d3:
  - Un mes a pie
  - Un continente en tren nocturno
  - Un océano a vela
  - Una furgoneta sin fecha de vuelta
  rounds.common-ground.prompts.22.text@9f34d2: Guarden algo de hoy en una lata y entiérrenla treinta años.
  rounds.common-ground.prompts.22.options@be87d6:
  - Un recibo
  - Una foto movida
  - Un minuto de sus voces
  - Una nota que nadie ha leído
  rounds.common-ground.prompts.23.text@9d21a0: ¿Cómo toman, en realidad, las grandes decisiones?
  rounds.common-ground.prompts.23.options@6f3027:
  - Con una lista a dos columnas
  - Con un paseo larguísimo
  - Alguien decide y alguien cede
  - Esperando a que se tomen solas
  rounds.common-ground.prompts.24.text@7762f4: Si fueran dos cosas de la cocina, ¿cuáles serían?
  rounds.common-ground.prompts.24.options@e6a8f8:
  - Taza y platito
  - Aceite y vinagre
  - Fósforo y fogón
  - Olla y tapa que casi encaja
  rounds.common-ground.prompts.25.text@62a883: Intercambian sus vidas por un día. ¿Qué les impresiona más?
  rounds.common-ground.prompts.25.options@163e0a:
  - El trabajo
  - La bandeja de entrada
  - Los achaques
  - El ruido dentro de la cabeza
  rounds.common-ground.prompts.26.text@89dddc: El mundo se acaba el viernes, sin sobresaltos. ¿Dónde están el jueves por la noche?
  rounds.common-ground.prompts.26.options@bb85f1:
  - A la mesa, con toda su gente
  - En una playa
  - Bailando en la calle
  - En casa, como siempre
  rounds.common-ground.prompts.27.text@164497: ¿Qué les gustaría que dijera la gente cuando ustedes se van?
  rounds.common-ground.prompts.27.options@5554f8:
  - «Qué gente tan divertida»
  - «Qué buena gente»
  - «Se nota que se quieren»
  - «¿Quiénes eran?»
  rounds.common-ground.prompts.28.text@ae6d65: ¿En qué preferirían ser principiantes, codo con codo?
  rounds.common-ground.prompts.28.options@eb100d:
  - Un idioma
  - El piano
  - Navegar a vela
  - Criar abejas
  rounds.common-ground.prompts.29.text@15c9ec: Pasan un día en que todo sale mal. ¿Qué lo salva?
  rounds.common-ground.prompts.29.options@479238:
  - Unas papas fritas calientes
  - Verle la gracia
  - Una siesta
  - Un derroche absurdo
  rounds.common-ground.prompts.30.text@ad42c2: ¿Dónde tendrían su conversación más sincera?
  rounds.common-ground.prompts.30.options@1ab083:
  - En la carretera
  - A oscuras
  - Lavando los platos
  - Por escrito
  rounds.common-ground.prompts.31.text@15ccf2: En el fondo, ¿a qué se debe que estén en la misma mesa?
  rounds.common-ground.prompts.31.options@dc5caa:
  - Al destino
  - A la pura suerte
  - A que alguien se entrometió
  - A la valentía de una de las partes
  rounds.common-ground.prompts.32.text@5a6242: Un niño les pregunta qué es el amor. ¿Qué contestan?
  rounds.common-ground.prompts.32.options@102f37:
  - Guardarle el mejor bocado
  - No quedarse nunca sin tema
  - Que vayan a buscarte
  - Pregúntale a tu madre
  rounds.one-mind.title@48371a: Telepatía
  rounds.one-mind.keyName@f0c0fa: Llave del Susurro
  rounds.one-mind.brief@c47320: Escribe la palabra que crees que escribe tu pareja. Se gana con tres de seis, y si acuerdan que se parece bastante, vale.
  rounds.one-mind.prompts.1.text@4872f0: Se pierden de vista en París, sin teléfonos. ¿Dónde se esperan?
  rounds.one-mind.prompts.2.text@809519: Algo que llevarle a quien ha tenido un día horrible
  rounds.one-mind.prompts.3.text@21f3d9: El animal que claramente trama algo
  rounds.one-mind.prompts.4.text@b4b44a: Un instrumento que ojalá no aprendan tus vecinos
  rounds.one-mind.prompts.5.text@2746a8: Lo primero que comerías tras un mes en una isla desierta
  rounds.one-mind.prompts.6.text@f58928: Un sonido para dormirse
  rounds.one-mind.prompts.7.text@020392: Algo que solo se compra en los aeropuertos
  rounds.one-mind.prompts.8.text@67e414: Una flor para pedir perdón
  rounds.one-mind.prompts.9.text@8fe2ca: Una ciudad a la que fugarse esta noche
  rounds.one-mind.prompts.10.text@f4fbe5: Lo peor que se puede comer en una primera cita
  rounds.one-mind.prompts.11.text@3e90cf: Lo que te da una abuela cuando nadie mira
  rounds.one-mind.prompts.12.text@e9af3e: El juego que más amistades ha roto
  rounds.one-mind.prompts.13.text@cb4c48: Algo que está permitido robarle a la otra persona
  rounds.one-mind.prompts.14.text@e80ae6: Un dúo famoso por el que podrían hacerse pasar
  rounds.one-mind.prompts.15.text@ca1b28: A qué sabía el verano a los ocho años
  rounds.one-mind.prompts.16.text@45e06a: Lo que alguien olvidó meter en la maleta
  rounds.one-mind.prompts.17.text@3da783: Un apodo cariñoso que además se come
  rounds.one-mind.prompts.18.text@6112a4: La verdura con menos amigos
  rounds.one-mind.prompts.19.text@460804: Algo tan digno de ver que despertarías a la otra persona
  rounds.one-mind.prompts.20.text@ad5e29: Dónde está escondida la llave de repuesto
  rounds.one-mind.prompts.21.text@185c19: El grupo que pone a bailar a todas las generaciones en una boda
  rounds.one-mind.prompts.22.text@f2da25: El color de la puerta de la casa que compartirían
  rounds.one-mind.prompts.23.text@01d53b: Un oficio que suena romántico y consiste sobre todo en pasar frío
  rounds.one-mind.prompts.24.text@0806d8: Lo primero que extrañarían de la Tierra
  rounds.one-mind.prompts.25.text@f58f01: Algo que aparece en un abrigo guardado desde el invierno pasado
  rounds.one-mind.prompts.26.text@0fe0f4: El arma del crimen, en una novela de misterio de lo más apacible
  rounds.one-mind.prompts.27.text@6c75cb: ¿Qué hay en la copa, en un balcón, la primera noche del viaje?
  rounds.one-mind.prompts.28.text@d91b62: Una criatura mitológica que sería buena mascota
  rounds.one-mind.prompts.29.text@f84b08: La tarea de la casa que mejora entre dos y con la radio puesta
  rounds.one-mind.prompts.30.text@611992: La palabra que más cuesta decir en voz alta
  rounds.open-book.title@2b50b8: Libro abierto
  rounds.open-book.keyName@b9f24e: Llave del Marcapáginas
  rounds.open-book.brief@8fb1fa: Déjense leer por turnos. Alguien dice la verdad, su pareja la adivina, y con cuatro de ocho la llave es suya.
  rounds.open-book.prompts.1.text@f67b9a: ¿Qué cumplido seguiría recordando {subject} un año después?
  rounds.open-book.prompts.1.options@a30bb7:
  - Me haces reír
  - Contigo me siento a salvo
  - Me hiciste cambiar de idea
  - Llegaste y se iluminó todo
  rounds.open-book.prompts.2.text@24082f: Después de un día malo de verdad, ¿qué necesita {subject}?
  rounds.open-book.prompts.2.options@a75962:
  - Que escuches
  - Que lo arregles
  - Que te indignes también
  - Que traigas comida y no hables
  rounds.open-book.prompts.3.text@8d4ed0: ¿Qué le asombraría más a {subject}, a los diez años, de su vida de hoy?
  rounds.open-book.prompts.3.options@cc6318:
  - El trabajo
  - Las amistades
  - Los lugares que ha visto
  - Acostarse temprano por gusto
  rounds.open-book.prompts.4.text@92d595: '{subject} puede enviar cuatro palabras a sus dieciséis años. ¿Cuáles?'
  rounds.open-book.prompts.4.options@eeb5be:
  - Nadie te está mirando
  - Anda, atrévete a preguntar
  - Llama a tus abuelos
  - Ese peinado no. Piedad.
  rounds.open-book.prompts.5.text@340032: ¿Qué hace {subject} en vela a las cuatro de la mañana?
  rounds.open-book.prompts.5.options@268a00:
  - Repasa una conversación
  - Ensaya el día siguiente
  - Rediseña su vida entera
  - ¿En vela? Duerme como un tronco.
  rounds.open-book.prompts.6.text@1ee593: En la vida que no eligió, {subject} está…
  rounds.open-book.prompts.6.options@bfd582:
  - En un escenario
  - En una granja
  - En un laboratorio
  - En otro país, con otro acento
  rounds.open-book.prompts.7.text@63213c: ¿Qué le cuesta más decir a {subject}?
  rounds.open-book.prompts.7.options@1b6f94:
  - Necesito ayuda
  - Me equivoqué
  - No
  - Eso me dolió
  rounds.open-book.prompts.8.text@954b83: ¿Qué desarma a {subject} hasta las lágrimas?
  rounds.open-book.prompts.8.options@0c7ac9:
  - Un perro viejo
  - Los reencuentros de aeropuerto
  - Una multitud cantando
  - Un gesto amable e inesperado
  rounds.open-book.prompts.9.text@07bdb0: ¿Qué regalo emocionaría más a {subject}?
  rounds.open-book.prompts.9.options@7a02d1:
  - Uno hecho a mano, y mal
  - Algo que mencionó hace meses
  - Dos entradas
  - Uno escandalosamente caro
  rounds.open-book.prompts.10.text@8a6b8a: ¿En qué se le notan los nervios a {subject}?
  rounds.open-book.prompts.10.options@7f360e:
  - Habla más
  - Se calla
  - Se pone a ordenar
  - No para de hacer reír
  rounds.open-book.prompts.11.text@e09082: '{subject} puede volver una vez a un lugar, tal como era. ¿A cuál?'
  rounds.open-book.prompts.11.options@e6f449:
  - Al cuarto de su infancia
  - A la cocina de sus abuelos
  - A su primer apartamento
  - Al lugar de las vacaciones
  rounds.open-book.prompts.12.text@0ab145: ¿Qué le gustaría a {subject} dejar en el mundo?
  rounds.open-book.prompts.12.options@ba8e88:
  - Una sola cosa bella
  - Gente bien querida
  - Una injusticia reparada
  - Anécdotas escandalosas
  rounds.open-book.prompts.13.text@4c84ef: ¿Qué envidia {subject} de los demás?
  rounds.open-book.prompts.13.options@8abb88:
  - La seguridad
  - La calma
  - La energía
  - La cocina que tienen
  rounds.open-book.prompts.14.text@cd95fa: ¿Cuándo empieza {subject} a sentirse en casa en un lugar nuevo?
  rounds.open-book.prompts.14.options@dedf45:
  - Al colgar los cuadros
  - Con la primera comida de verdad
  - Cuando ya saben su nombre en la tienda
  - Al oír otra llave en la puerta
  rounds.open-book.prompts.15.text@a16852: ¿En qué se equivoca la gente al conocer a {subject}?
  rounds.open-book.prompts.15.options@474c0a:
  - Su timidez parece frialdad
  - Su pánico parece aplomo
  - Su terquedad parece flexibilidad
  - Su locura parece sensatez
  rounds.open-book.prompts.16.text@a90ce6: Un libro contiene todo el futuro de {subject}. ¿Qué hace con él?
  rounds.open-book.prompts.16.options@46b536:
  - Lo lee en una noche
  - Le echa un solo vistazo
  - Lo guarda sin abrir
  - Lo quema
  rounds.open-book.prompts.17.text@fc2267: ¿Cómo dice {subject} «te tengo cariño» sin decirlo?
  rounds.open-book.prompts.17.options@d7f3e7:
  - Dándote de comer
  - Tomándote el pelo
  - Resolviéndote un problema
  - Mandándote cosas para ver
  rounds.open-book.prompts.18.text@963b0e: ¿Qué clase de valentía tiene {subject}?
  rounds.open-book.prompts.18.options@87e945:
  - Mantiene la calma en las crisis
  - Dice lo que nadie se atreve
  - Vuelve a empezar de cero
  - Tiene miedo y va igual
  rounds.open-book.prompts.19.text@6d48c8: ¿Dónde siente {subject} su pequeñez, en el buen sentido?
  rounds.open-book.prompts.19.options@16a6b6:
  - Bajo las estrellas
  - Junto al mar
  - En un edificio antiquísimo
  - Entre una multitud que ruge
  rounds.open-book.prompts.20.text@f23f08: Existe la película de un momento del pasado. ¿Cuál vería {subject}?
  rounds.open-book.prompts.20.options@4fa23c:
  - Cuando se conocieron sus padres
  - Sus primeros pasos
  - Un día cualquiera, a los siete años
  - La primera vez que ustedes hablaron
  rounds.open-book.prompts.21.text@60412d: ¿De qué presume {subject}, aunque sea por dentro?
  rounds.open-book.prompts.21.options@3e5d5f:
  - De buen gusto
  - De buen ojo para la gente
  - De pelo
  - De sentido de la orientación
  rounds.open-book.prompts.22.text@04649d: ¿Qué hace {subject} con un rencor?
  rounds.open-book.prompts.22.options@679e0b:
  - Lo ventila enseguida
  - Por la mañana ya lo ha perdido
  - Perdona, pero archiva
  - Lo riega a diario
  rounds.open-book.prompts.23.text@26761a: ¿Qué le gustaría más oír hoy a {subject}?
  rounds.open-book.prompts.23.options@d88b52:
  - Tenías razón
  - Ya haces bastante
  - Te extrañé
  - Se ha cancelado
  rounds.open-book.prompts.24.text@3d3c45: ¿Qué es la riqueza para {subject}?
  rounds.open-book.prompts.24.options@9ccd15:
  - Vivir sin despertador
  - No mirar los precios
  - Invitar a todo el mundo
  - Una puerta que dé a un jardín
  rounds.open-book.prompts.25.text@ce73d2: ¿Qué herencia de sus padres se ha descubierto ya {subject}?
  rounds.open-book.prompts.25.options@9dff5e:
  - Las frases
  - Las preocupaciones
  - La risa
  - La manía con el termostato
  rounds.open-book.prompts.26.text@47ce5b: Si nadie pudiera mirar ni juzgar, ¿qué haría {subject} más a menudo?
  rounds.open-book.prompts.26.options@1e94fb:
  - Bailar
  - Escribir
  - Vestirse con esplendor
  - Absolutamente nada
  rounds.open-book.prompts.27.text@4bd9fd: Cuando {subject} dice «me da igual, elige tú», quiere decir…
  rounds.open-book.prompts.27.options@ffe01b:
  - Exactamente eso
  - Adivina, y acierta
  - No me quedan fuerzas para pensar
  - Pienso vetar tres opciones
  rounds.open-book.prompts.28.text@972331: ¿De quién le gustaría más a {subject} recibir una carta?
  rounds.open-book.prompts.28.options@26e139:
  - De una amistad que se alejó
  - De un antiguo profesor
  - De quien le debe una disculpa
  - De {subject}, a los ochenta
  rounds.open-book.prompts.29.text@b67a70: ¿Qué clase de persona mayor piensa ser {subject}?
  rounds.open-book.prompts.29.options@c5b30a:
  - Serena
  - Escandalosa
  - Más ocupada que nunca
  - De las que escriben cartas de queja
  rounds.open-book.prompts.30.text@a46a49: Con una semana entera de soledad, ¿cuándo empieza {subject} a extrañar a la gente?
  rounds.open-book.prompts.30.options@15eb8f:
  - En el primer almuerzo
  - Al tercer día
  - La última noche
  - Pide otra semana
  rounds.open-book.prompts.31.text@169d27: ¿Qué momento prefiere {subject} de una reunión de amigos?
  rounds.open-book.prompts.31.options@d02a01:
  - Los preparativos
  - Cuando todos hablan a la vez
  - Cuando quedan pocos a la mesa
  - Comentarlo de vuelta a casa
  rounds.open-book.prompts.32.text@cdb80a: '{subject} puede librarse de un sentimiento para siempre. ¿De cuál?'
  rounds.open-book.prompts.32.options@f3e53d:
  - La vergüenza
  - La culpa
  - La preocupación
  - La impaciencia
  rounds.fine-lines.title@d34fa8: Hilar fino
  rounds.fine-lines.keyName@41f9dc: Llave de la Cuerda Floja
  rounds.fine-lines.brief@b11fc0: Seis cosas en las que la gente sensata no se pone de acuerdo. Tomen postura, y procuren quedar cerca.
  rounds.fine-lines.prompts.1.text@1fc4de: Decir que te encanta un regalo que no te gusta
  rounds.fine-lines.prompts.1.ends@f9edad:
  - Una pequeña traición
  - Una pequeña bondad
  rounds.fine-lines.prompts.2.text@8bc4b3: Irse a dormir en plena discusión
  rounds.fine-lines.prompts.2.ends@cea242:
  - Jamás
  - Suele ser el remedio
  rounds.fine-lines.prompts.3.text@60cac4: Vivir quinientos años, con buena salud
  rounds.fine-lines.prompts.3.ends@d2d1dc:
  - Una condena
  - Apenas alcanza
  rounds.fine-lines.prompts.4.text@f928c8: Guardar las cartas de un viejo amor
  rounds.fine-lines.prompts.4.ends@00d53b:
  - Jugar con fuego
  - Solo es historia
  rounds.fine-lines.prompts.5.text@b6103f: Pasar toda la vida donde naciste
  rounds.fine-lines.prompts.5.ends@c4a539:
  - Una jaula
  - Raíces
  rounds.fine-lines.prompts.6.text@a686c1: Oírse los pensamientos durante una hora
  rounds.fine-lines.prompts.6.ends@cd2c3c:
  - Ni hablar
  - Que corra el reloj
  rounds.fine-lines.prompts.7.text@2494b9: El amor a primera vista
  rounds.fine-lines.prompts.7.ends@7e89fc:
  - Un cuento que se cuenta después
  - Pasa todos los días
  rounds.fine-lines.prompts.8.text@732756: Un trabajo aburrido que acaba a las tres y lo paga todo
  rounds.fine-lines.prompts.8.ends@5f16dd:
  - Una muerte lenta
  - La lotería
  rounds.fine-lines.prompts.9.text@71dba3: La gente, pasados los treinta
  rounds.fine-lines.prompts.9.ends@9e28ae:
  - Cemento armado
  - Barro fresco
  rounds.fine-lines.prompts.10.text@f9fb30: Una pastilla que borra un mal recuerdo
  rounds.fine-lines.prompts.10.ends@1c2cb3:
  - A la basura
  - Pásame el agua
  rounds.fine-lines.prompts.11.text@492b49: Vacaciones por separado
  rounds.fine-lines.prompts.11.ends@7a00ad:
  - El principio del fin
  - El secreto de todo
  rounds.fine-lines.prompts.12.text@acb2ad: Decirle a un amigo que su novela es mala
  rounds.fine-lines.prompts.12.ends@4c8ac3:
  - No hace falta
  - Para eso están los amigos
  rounds.fine-lines.prompts.13.text@46b830: Cómo te ha ido en la vida hasta ahora
  rounds.fine-lines.prompts.13.ends@665752:
  - Todo azar
  - Todo obra tuya
  rounds.fine-lines.prompts.14.text@377a4b: Volver a un lugar donde fuiste completamente feliz
  rounds.fine-lines.prompts.14.ends@5da8c6:
  - Mejor no tocarlo
  - Reserva ya
  rounds.fine-lines.prompts.15.text@1099d9: Un funeral con conga
  rounds.fine-lines.prompts.15.ends@5421bf:
  - Un poco de respeto
  - Que conste en mi testamento
  rounds.fine-lines.prompts.16.text@6ce918: Verse todo el día como un puntito en un mapa
  rounds.fine-lines.prompts.16.ends@75e703:
  - Vigilancia
  - Ternura
  rounds.fine-lines.prompts.17.text@785f3b: Renunciar a un sueño
  rounds.fine-lines.prompts.17.ends@84eb8c:
  - Una tragedia
  - Un gran alivio
  rounds.fine-lines.prompts.18.text@f8fe6c: Dos personas que no han discutido jamás
  rounds.fine-lines.prompts.18.ends@592459:
  - Muy sospechoso
  - Envidiable
  rounds.fine-lines.prompts.19.text@5a5b3e: Fotografiar el mejor momento del viaje
  rounds.fine-lines.prompts.19.ends@f3c4b8:
  - Perdérselo
  - Conservarlo
  rounds.fine-lines.prompts.20.text@f090f6: Una disculpa que llega veinte años tarde
  rounds.fine-lines.prompts.20.ends@73d91d:
  - Quédatela
  - Vale lo mismo
  rounds.fine-lines.prompts.21.text@363e01: Un dinero caído del cielo, a tu edad
  rounds.fine-lines.prompts.21.ends@421687:
  - Ahorrarlo todo
  - Ir a ver los pingüinos
  rounds.fine-lines.prompts.22.text@9ffbb9: Tener tanta fama que te paren por la calle
  rounds.fine-lines.prompts.22.ends@1de929:
  - Una maldición
  - Bueno, si insisten
  rounds.fine-lines.prompts.23.text@975fb2: Oír a alguien que quieres contar lo mismo por cuadragésima vez
  rounds.fine-lines.prompts.23.ends@3795e4:
  - Prueba de resistencia
  - Una canción favorita
  rounds.fine-lines.prompts.24.text@569377: Una copia perfecta de ti sale del teletransportador
  rounds.fine-lines.prompts.24.ends@b19dca:
  - Alguien con mi abrigo
  - Soy yo
  rounds.running-order.title@991102: Orden de aparición
  rounds.running-order.keyName@d6b4aa: Llave del Bis
  rounds.running-order.brief@c8796c: Cuatro listas cortas, que cada cual ordena a su criterio. Cuenta cada par que pongan en el mismo orden.
  rounds.running-order.prompts.1.text@d8ceb6: Pequeñas alegrías, de mayor a menor
  rounds.running-order.prompts.1.items@f9fc3e:
  - Sábanas limpias
  - Estacionar justo en la puerta
  - Un bebé que te saluda
  - Despertar y tener dos horas más
  rounds.running-order.prompts.2.text@05c823: Arde la casa y todos están a salvo. ¿En qué orden rescatas esto?
  rounds.running-order.prompts.2.items@8fb1c8:
  - Las fotos
  - El portátil
  - El osito de la infancia
  - La sartén buena
  rounds.running-order.prompts.3.text@f8576c: Delitos de quien viaja contigo, del peor al más leve
  rounds.running-order.prompts.3.items@b32cd3:
  - Siempre llega tarde
  - Nunca tiene hambre
  - A las seis ya está silbando
  - Cuenta cada moneda
  rounds.running-order.prompts.4.text@7e2f48: Bienvenidas al volver a casa, la mejor primero
  rounds.running-order.prompts.4.items@a1a58f:
  - Un perro loco de alegría
  - El olor de la cena
  - Un cartel en el aeropuerto
  - Una luz que dejaron encendida
  rounds.running-order.prompts.5.text@dbf699: ¿Qué mantiene unidas a dos personas? Lo más necesario primero.
  rounds.running-order.prompts.5.items@23c187:
  - Los mismos chistes
  - Las mismas ilusiones
  - Perdonar rápido
  - Dos baños
  rounds.running-order.prompts.6.text@f24946: Edades para vivir un verano más, la más tentadora primero
  rounds.running-order.prompts.6.items@9f569f:
  - Siete
  - Diecisiete
  - Veinticinco
  - La que tienes
  rounds.running-order.prompts.7.text@50693c: Cosas que oír de ti por casualidad, la más dulce primero
  rounds.running-order.prompts.7.items@67571d:
  - Qué inteligente
  - Qué amable
  - Qué gracia tiene
  - Qué belleza
  rounds.running-order.prompts.8.text@090ad2: Mensajes que recibir, el más alarmante primero
  rounds.running-order.prompts.8.items@6ac1e5:
  - «Tenemos que hablar»
  - «No te enojes»
  - «Llámame cuando puedas»
  - «¿Te falta mucho?»
  rounds.running-order.prompts.9.text@65f673: Vistas desde la cocina, la mejor primero
  rounds.running-order.prompts.9.items@2e0324:
  - Las olas
  - Tejados al atardecer
  - Una montaña
  - Los dramas de los vecinos
  rounds.running-order.prompts.10.text@a75bc7: Pruebas de amor, de mayor a menor
  rounds.running-order.prompts.10.items@aeea9e:
  - Llevarte al aeropuerto a las 5 a. m.
  - Un poema
  - Aprender la receta de tu familia
  - Hacer por ti la llamada que temes
  rounds.running-order.prompts.11.text@c13741: ¿A quién invitas a cenar? Ordena de más a menos ganas.
  rounds.running-order.prompts.11.items@8ef35b:
  - Cleopatra
  - Tu tatarabuela
  - Alguien del año 3000
  - Una mascota que hoy puede hablar
  rounds.running-order.prompts.12.text@fc6548: Solo una de estas cosas puede seguir en tu vida. La más querida primero.
  rounds.running-order.prompts.12.items@9a0528:
  - La música
  - Los libros
  - Los viajes
  - La mantequilla
  rounds.running-order.prompts.13.text@859772: Malos ratos en público, el más temido primero
  rounds.running-order.prompts.13.items@1f112d:
  - Improvisar un discurso
  - Bailar sin nadie más en la pista
  - Estacionar ante un café lleno
  - Que lean tu diario adolescente
  rounds.running-order.prompts.14.text@95dfb7: Lugares donde compartir una noche de encierro, el mejor primero
  rounds.running-order.prompts.14.items@5b38dd:
  - Una biblioteca
  - Unos grandes almacenes
  - Un acuario
  - Una posada aislada por la nieve
  rounds.running-order.prompts.15.text@ea224f: Amistades, la más valiosa primero
  rounds.running-order.prompts.15.items@7475f9:
  - La que te dice la verdad
  - La que siempre te defiende
  - La que te conoció a los doce
  - La que tiene furgoneta
  rounds.running-order.prompts.16.text@15a4b0: Talentos con los que amanecer, el más deseado primero
  rounds.running-order.prompts.16.items@70f294:
  - Hablar todos los idiomas
  - Tocar cualquier instrumento
  - Arreglarlo todo
  - Saber qué decir
  rounds.running-order.prompts.17.text@894ca2: Defectos ajenos, el más fácil de querer primero
  rounds.running-order.prompts.17.items@85f35d:
  - El desorden
  - La terquedad
  - El despiste
  - El dramatismo
  rounds.running-order.prompts.18.text@e57ecf: Finales, el más triste primero
  rounds.running-order.prompts.18.items@36e14e:
  - La última página
  - El último día de vacaciones
  - Una casa ya vacía
  - El cierre de tu café favorito
  rounds.running-order.prompts.19.text@d33601: Comienzos, el más delicioso primero
  rounds.running-order.prompts.19.items@2f4dd5:
  - Se apagan las luces del cine
  - Arranca el tren
  - Un cuaderno en blanco
  - El primer día de buen tiempo
  rounds.running-order.prompts.20.text@e820db: Formas de que te recuerden, la mejor primero
  rounds.running-order.prompts.20.items@214016:
  - Una rosa con tu nombre
  - Un banco con vistas
  - Una receta que se sigue haciendo
  - Una norma creada por tu culpa
  rounds.running-order.prompts.21.text@d6097a: Motivos para seguir en pie a las 3 de la mañana, el mejor primero
  rounds.running-order.prompts.21.items@8d4765:
  - Una conversación
  - Estrellas fugaces
  - Un capítulo más
  - La banda sigue tocando
  rounds.running-order.prompts.22.text@623959: Cosas que prestar, la más difícil primero
  rounds.running-order.prompts.22.items@27284a:
  - Tu teléfono desbloqueado
  - Tu libro favorito
  - Un mes de sueldo
  - Tu cepillo de dientes
  rounds.running-order.prompts.23.text@58a782: Datos que conocer al final de tu vida, el más deseado primero
  rounds.running-order.prompts.23.items@cfae2c:
  - Quién te quiso en secreto
  - La vez que te salvaste por un pelo
  - Adónde fue lo que perdiste
  - Cuántas risas provocaste
  rounds.running-order.prompts.24.text@4d19b0: Formas de celebrar un cincuenta aniversario, la mejor primero
  rounds.running-order.prompts.24.items@2f3b64:
  - Un gran baile para todos
  - Repetir la primera cita
  - Ir adonde nunca han ido
  - No acordarse hasta el martes
