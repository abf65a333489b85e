# manor.en.yaml in Spanish, line for line. common.es.yaml has the rules of grammar. The voice is dry, unhurried and fond of everybody.
id: manor
title: Líos en Harrowby
theme: { primary: "#2f6b57", accent: "#e8c170", background: "#0d1512", headingFont: Playfair Display }
terms:
  outfits: |
    mantos
    vestidos de baile
    trajes de dragón
  garment: |
    manto
    vestido de baile
    traje de dragón

cast:
  - id: bagshot
    name: Bagshot
    role: coronel retirado
    about: |
      Vino a pasar un fin de semana en 1919. No consta que haya bajado nunca la voz ni subido una propina.
      Ha estado en dieciséis campañas, y se cree que empezó cuatro.
      Al huevo del desayuno le da una sola oportunidad de rendirse.
      Lleva una bala en alguna parte del cuerpo, y le consulta si va a llover.
      Se perdió en unas maniobras. El lugar es hoy una colonia.
      Tiene un bigote que, según se cree, lo supera en rango.
    confessions: |
      ¡Culpable, rayos! Que traigan un tambor, que los botones me los arranco yo.
      Fui yo, y me rindo. Es mi primera vez, así que díganme dónde se ponen las manos.
      ¡Fui yo, señora! La única operación de mi carrera que salió según el plan.
      Todo obra mía. Cuarenta años de servicio, y me cerca un ovillo de lana.
      ¡El culpable, un paso al frente! Ya está. Qué solo se está aquí delante.
      Yo soy su hombre. Agradecería que no se enterase el regimiento, ni mi perro.
    secrets:
      - oddity: Se ha visto al coronel Bagshot enterrando algo bajo el cedro.
        truth: El coronel enterraba un bollo duro como una piedra, para no herir a la cocinera.
      - oddity: Se ha oído al coronel Bagshot contar entre dientes, y maldecir al llegar a sesenta.
        truth: El coronel contaba puntos. Está tejiendo un chal.
      - oddity: El coronel Bagshot se tapa una de las medallas cada vez que ustedes se acercan.
        truth: La medalla más grande del coronel la ganó su perro.
      - oddity: El coronel Bagshot guarda bajo el colchón un mapa en el que el huerto figura como «Enemigo».
        truth: El coronel está en guerra con un topo. Ya ha pedido condiciones.
      - oddity: Bajo la puerta del coronel Bagshot hay luz toda la noche, y se le ha oído dar el alto a alguien.
        truth: Al coronel le da miedo la oscuridad. A quien dio el alto fue a su bata.
    manner: |
      Vamos a ver. {fact}
      {fact} En Poona no había tanto lío.
      {fact} Ponlo en tu informe, y esa espalda, derecha.
      ¡Hechos, eso es lo que cuenta! {fact}
      {fact} He tenido mulas que entendían más rápido.
      Voy a susurrar, así que todos atrás. {fact}
      {fact} ¿Preguntas? Mejor. No las soporto.
      ¡Descanso! No tanto descanso. {fact}
      {fact} Memorízalo, y luego cómete los apuntes.
      ¿Algún voluntario para escuchar? Tú. {fact}
    excuses:
      times: |
        ¡Mantuve mi puesto en {obstacle} del primer toque de corneta al último!
        No abandoné {obstacle} ni un momento. Por menos se fusila.
        Resistí en {obstacle} del primer minuto al último. Lo de Troya fue más corto.
      plan: |
        Jamás entro en una sala con {obstacle}. Así perdí a un buen ayudante de campo.
        Jamás piso una sala con {obstacle}. La rodeo por el flanco.
        ¿Que en la sala hay {obstacle}? Pues me quedo fuera, siempre, y me atrinchero.
      liar: |
        ¿Pagar a alguien que está en {obstacle}? ¡Jamás! No pago ni a los que me caen bien.
        Jamás le suelto un penique a nadie que esté en {obstacle}. Esa tropa no sabe ni desfilar.
        En mi vida le he pagado a nadie que esté en {obstacle}. ¡Antes le doy propina al káiser!
      lineup: |
        No me pongo nada con {obstacle}. Lo prohíben las ordenanzas.
        Jamás me pongo nada que lleve {obstacle}. Espanta a la caballería.
        No hay quien me meta en una prenda con {obstacle}. Lo han intentado tres sargentos.
      trail: |
        Jamás entro en contacto con nada que tenga restos de {obstacle}. Me vuelven las fiebres.
        No le pongo un dedo encima a nada con restos de {obstacle}. Para eso están los zapadores.
        Una mota de {obstacle} en una cosa, y ya no puedo tocarla. Estornudo como un obús.
  - id: ottoline
    name: Lady Ottoline
    role: viuda de alcurnia
    about: |
      Ha sobrevivido a dos maridos y a casi todas sus opiniones, pero no ve razón para cambiar ni de unos ni de otras.
      Le presentaron una vez a la reina Victoria, y le pareció una trepadora.
      Se sienta sin mirar atrás. Siempre ha habido una silla.
      Le han hablado del siglo veinte, y no piensa recibirlo.
      Una vez miró a un toro con los impertinentes, y el toro se mudó de comarca.
      Entiende que los diez mandamientos van dirigidos al servicio.
    confessions: |
      Desde luego que lo hice. No sabía que fuera asunto de nadie.
      Fui yo. Pueden decirle al juez que recibo los jueves.
      Lo hice yo misma. Es lo primero que hago, y ahora entiendo la cara de cansancio del servicio.
      Soy culpable. Me dicen que ahora se piden disculpas, y las mandaré con alguien.
      Naturalmente que fui yo. Mire a los demás, y dígame quién habría sido capaz.
      Lo hice, y fue una ordinariez. Que alguien me dé el brazo, y que no comente que tiembla.
    secrets:
      - oddity: Lady Ottoline ha estado echando cartas al fuego, de una en una.
        truth: Lady Ottoline quemaba sus propios poemas, y todos deberíamos agradecérselo.
      - oddity: Un lacayo vio a Lady Ottoline entregarle un billete a un hombre muy bajito.
        truth: El hombre bajito es el jinete de Lady Ottoline. Ella le paga para que no la salude.
      - oddity: Se ha descubierto que la trompetilla de Lady Ottoline está tapada, y a propósito.
        truth: Lady Ottoline tapó su trompetilla en 1911, y desde entonces encuentra a la familia muy mejorada.
      - oddity: Se ha visto a Lady Ottoline en la casa de empeños, con un velo muy tupido.
        truth: Lady Ottoline es la dueña de la casa de empeños. Le gusta saber cómo les va a sus amistades.
      - oddity: El bastón de Lady Ottoline ha aparecido entre los arbustos, a cien metros de Lady Ottoline.
        truth: Lady Ottoline no necesita el bastón. Vio venir a la mujer del obispo, y echó a correr.
    manner: |
      No tengo costumbre de que se me pregunten cosas. {fact}
      {fact} Puedes retirarte.
      {fact} A una no le agrada que la anoten.
      Lo diré una sola vez. {fact}
      {fact} En mis tiempos había personal para fijarse en las cosas.
      ¡Interrogada, y antes de almorzar! Supongo que esto es la democracia. {fact}
      ¿De qué familia eres? Ah. En fin, te contestaré de todos modos. {fact}
      {fact} Con esto ya he conversado por este año.
      Harás como que lo has oído sin querer. {fact}
      {fact} No asientas. Son demasiadas confianzas.
    excuses:
      times: |
        Soporté {obstacle} de principio a fin. Nadie vino a retirarme la silla.
        Permanecí en {obstacle} desde el comienzo hasta el final. Alguien tenía que desaprobar aquello.
        No dejé {obstacle} ni un instante hasta que acabó. Hice lo mismo con mis matrimonios.
      plan: |
        Yo no entro en una sala donde haya {obstacle}. Hago que me la describan.
        Jamás entro en una sala con {obstacle}. Tengo entendido que hay gente que lo hace.
        Si una sala cuenta con {obstacle}, no cuenta conmigo.
      liar: |
        Una jamás da dinero a quien está en {obstacle}. Sería animarlos.
        Nunca me he dignado pagar a nadie que esté en {obstacle}. Habría que mirarlos.
        Nadie que esté en {obstacle} ha recibido jamás nada mío. Ni un arqueo de ceja.
      lineup: |
        Nunca he llevado nada con {obstacle}, y ya no tengo edad para hacer gracia.
        A mí jamás se me pone nada con {obstacle}. No soy un sofá.
        Jamás llevo nada con {obstacle}, y quien me amortaje así tendrá noticias mías.
      trail: |
        Si algo tiene restos de {obstacle}, no lo toco jamás. Ya de por sí toco muy poco.
        Jamás toco un objeto con restos de {obstacle}. Así empezó la Revolución francesa.
        Nunca toco nada con restos de {obstacle}. Esta mano se la he negado a duques.
  - id: binky
    name: Binky Finch
    role: sobrino
    about: |
      Lo echaron de Oxford, y luego lo mandaron de vuelta a buscar sus pantalones.
      Busca trabajo, en el sentido de que lo reconocería si entrara por la puerta.
      Suele perderse en sus pensamientos, por no conocer la zona.
      Le acierta con un panecillo a cualquiera del club, y no tiene más planes.
      Lo mandaron a Canadá a hacer fortuna, y volvió en el mismo barco.
      Conoce el amanecer, pero solo por la parte de atrás.
    confessions: |
      ¡Caramba, fui yo! Es la primera vez que me sé la respuesta.
      Bueno, sí, lo hice yo. ¿Eso me convierte en el cerebro, y me lo darían por escrito?
      Me temo que el granuja soy yo. Muy amables todos por creerme capaz.
      Fui yo, y desde entonces me siento fatal. Creía que era la langosta, y resulta que es la conciencia.
      Culpable del todo. Oigan, en la cárcel no dejan entrar a las tías, ¿verdad?
      Pues lo hice yo. Todo el mundo me decía siempre que hiciera algo.
    secrets:
      - oddity: Binky Finch está empapado hasta las rodillas y no quiere decir por qué.
        truth: El señor Finch estaba mojado porque iba perdiendo una discusión con un cisne.
      - oddity: Han sorprendido a Binky Finch con un libro, y quiso hacerlo pasar por un sándwich.
        truth: El libro del señor Finch es de álgebra. Tiene talento, y le aterra que se enteren sus amigos.
      - oddity: Binky Finch no ha sacado la mano izquierda del bolsillo desde que ustedes llegaron.
        truth: El señor Finch tiene la mano atascada en un frasco. Saldría si soltara la aceituna.
      - oddity: Binky Finch ha preguntado por dónde se va a la comisaría, y luego lo ha vuelto a preguntar.
        truth: El señor Finch tiene que devolver un casco de policía. Ya no le cabe con los otros once.
      - oddity: Binky Finch se esconde tras una cortina cada vez que suena el teléfono.
        truth: El señor Finch se comprometió en un baile, y no entendió bien el nombre.
    manner: |
      Caramba, ¿esto es una pista? {fact}
      {fact} Curioso, ¿eh?
      {fact} ¡Oye, me salió una frase entera!
      Espera, que esta me la sé. {fact}
      Hagan espacio, que tuve una idea. {fact}
      {fact} Uf, después de esto necesito una siesta.
      {fact} ¿Aprobé? Sería la primera vez.
      ¡Estupendo! Yo hago de Watson. {fact}
      {fact} Vaya, qué espaciosa me quedó la cabeza.
      A falta de mi niñera, te lo cuento a ti. {fact}
    excuses:
      times: |
        Estuve en {obstacle} mientras duró. No encontraba la salida.
        Aguanté en {obstacle} de principio a fin. ¡Es lo primero que termino en mi vida!
        No dejé {obstacle} ni un segundo mientras duró. Se me habían dormido las dos piernas.
      plan: |
        Si una sala tiene {obstacle}, no entro. Se lo prometí a mamá, después de lo de la otra vez.
        Nunca entro en una sala con {obstacle}. Me pasa lo mismo con las tías.
        No puedo pisar una sala con {obstacle}. Las rodillas me presentan la dimisión.
      liar: |
        De mí no ve un penique nadie que esté en {obstacle}. Me vetaron, y ni lo había solicitado.
        Nunca le pago a nadie que esté en {obstacle}. Es mi principio. Me dijeron que convenía tener uno.
        Nadie que esté en {obstacle} me saca jamás una moneda. Somos enemigos. Ojalá hubiera apuntado por qué.
      lineup: |
        Nunca me pongo nada con {obstacle}. Mi ayuda de cámara me dejaría.
        No puedo ponerme nada con {obstacle}. Parezco inteligente, y la gente me pregunta cosas.
        Jamás me verás con ropa que lleve {obstacle}. Bastantes apodos tengo ya.
      trail: |
        No puedo tocar nada con restos de {obstacle}. Me lleno de pintas, como una trucha.
        Nunca toco nada con restos de {obstacle}. Me conozco, y luego me chupo los dedos.
        Si algo tiene restos de {obstacle}, ni lo toco. Hago como si fuera trabajo.
  - id: lisle
    name: Lisle
    role: canónigo
    about: |
      Piensa bien de todo el mundo, y por eso elige tan mal a sus parejas de bridge.
      Lleva desde Adviento a punto de ir al grano.
      Ha perdido tantos paraguas que ya no se moja nadie en la parroquia.
      Está en contra del pecado, pero no quisiera que el pecado se enterase.
      Casó por error a una novia con el testigo, y le dicen que son muy felices.
      Bendice la mesa tan a fondo que no conoce la sopa caliente.
    confessions: |
      Me temo que fui yo. Tanto hablar del pecado, y no sospechaba el trabajo que da.
      Lo hice yo, y quisiera confesarme. Ay, para eso suelen llamarme a mí.
      La culpa es toda mía. Tantos años buscando a la oveja descarriada, y la afeitaba cada mañana.
      En primer lugar, fui yo. Válgame Dios, por una vez no hay segundo lugar.
      El pecador soy yo. No sean buenos conmigo, por favor, o tendré que pedir un pañuelo.
      Sí, soy culpable. Siempre quise visitar a los presos, y ahora podré hacerlo a jornada completa.
    secrets:
      - oddity: Una doncella informa de que el canónigo Lisle guarda una barba postiza en el devocionario.
        truth: La barba del canónigo es para la función de Navidad.
      - oddity: El canónigo Lisle anda preguntando cuántos años dan por falsificación.
        truth: El canónigo firmó una vez por el deán en una tarjeta de cumpleaños, y no ha vuelto a dormir.
      - oddity: El canónigo Lisle tintinea al arrodillarse.
        truth: El canónigo tintinea porque le confiscó unas canicas al coro, y después le ganó las demás.
      - oddity: Han encontrado al canónigo Lisle de rodillas ante una cerradura.
        truth: El canónigo se arrodilló ante esa cerradura para atarse un zapato y, por costumbre, se quedó a rezar vísperas.
      - oddity: El canónigo Lisle ha recibido un paquete de Londres, y ha quemado el envoltorio.
        truth: El canónigo compra los sermones por correo. El domingo leyó la factura, y gustó mucho.
    manner: |
      Me cuesta dar testimonio, pero allá va. {fact}
      {fact} De ahí sale un sermón.
      {fact} Lo digo con toda caridad.
      Válgame Dios, ahora me preguntan el catecismo a mí. {fact}
      La lectura de hoy es breve. {fact}
      {fact} Perdón. No sé terminar de hablar sin pasar el cepillo.
      {fact} Puedes ir en paz, que no sé más.
      Qué alegría, alguien que no se duerme. {fact}
      {fact} Ay, qué mundano me siento.
      San Pablo no entra en estos detalles. {fact}
    excuses:
      times: |
        Me quedé en {obstacle} de principio a fin. Irme me parecía poco caritativo.
        No me perdí ni un minuto mientras duró {obstacle}. Empiezo a comprender a mis feligreses.
        No dejé {obstacle} ni un momento hasta que terminó, y me temo que dije “Amén”.
      plan: |
        Nunca pongo los pies en una sala con {obstacle}. Cada cual lleva su cruz.
        No puedo entrar en una sala con {obstacle}. Lo de Daniel eran solo leones.
        Jamás paso al interior de una sala donde haya {obstacle}. La bendigo desde el pasillo.
      liar: |
        Rezo por quienes están en {obstacle}, pero jamás les doy dinero.
        En conciencia, jamás podría pagarle a nadie que esté en {obstacle}. Ya tengo que amarlos, y bastante es.
        Nadie que esté en {obstacle} ha recibido jamás un óbolo mío. Lo guardo para el tejado.
      lineup: |
        Jamás de los jamases me pongo nada con {obstacle}. Al obispo le parece papista.
        No puedo llevar nada con {obstacle}. El espíritu está dispuesto, pero la carne tiene cosquillas.
        Nunca me pongo una prenda con {obstacle}. Admiro a los mártires, pero no tengo vocación.
      trail: |
        ¿Tocar algo con restos de {obstacle}? Jamás. Fue una promesa de Cuaresma, y me dio apuro dejarla.
        No toco nada que tenga restos de {obstacle}. Hago como el levita de la parábola: paso de largo.
        No puedo tocar nada con restos de {obstacle}. Luego se me pega a los niños que bautizo.
  - id: vane
    name: Dulcie Vane
    role: actriz
    about: |
      Descansa entre dos compromisos, tanto teatrales como matrimoniales.
      Ha muerto en cuatrocientas funciones, y nunca en silencio.
      Cuando la lluvia suena en el tejado, sale a saludar.
      Si entra en una sala y nadie se vuelve, repite la entrada.
      Pide la mostaza de un modo que hace llorar a hombres curtidos.
      Ha leído todo Shakespeare, salvo lo que dicen los demás.
    confessions: |
      ¡Sí, tesoros, lo hice yo! No, esperen, que me puede salir mejor.
      ¡Fui yo! La actuación de mi vida, y tuve que darla sin salir en el cartel.
      Culpable, tesoro. ¡Un jurado entero mirándome, y sin poder irse en el entreacto!
      Lo hice yo. Qué raro, estas lágrimas son de verdad, y quedan mucho peor.
      Claro que fui yo. ¿De verdad me veían en un papel secundario?
      ¡Lo confieso todo! Menos la edad, se ponga como se ponga el tribunal.
    secrets:
      - oddity: A través de una puerta se ha oído a Dulcie Vane decir «Nunca lo sabrán» de seis maneras distintas.
        truth: Miss Vane ensayaba para una audición. Esa frase es todo el papel.
      - oddity: Han pillado a Dulcie Vane retocando su acta de nacimiento.
        truth: Miss Vane lleva tanto tiempo con veintiséis años que hubo que ajustarle el acta.
      - oddity: A Dulcie Vane no dejan de llegarle rosas, con una tarjeta que dice «Lo vi todo».
        truth: Las rosas de Miss Vane son del único espectador que se quedó al tercer acto.
      - oddity: El limpiabotas encontró a Dulcie Vane tendida al pie de un sofá, inmóvil, y luego levantándose a mover una lámpara.
        truth: Miss Vane estaba decidiendo dónde desmayarse si la acusaban. Junto al sofá hay mejor luz.
      - oddity: Dulcie Vane lleva media cebolla en el bolso de noche.
        truth: La cebolla de Miss Vane puso las lágrimas de su Ofelia. Tuvo mejores críticas que ella.
    manner: |
      Tesoro, qué emoción. {fact}
      {fact} ¿Me toca un primer plano?
      {fact} ¿Lo digo otra vez, con más sentimiento?
      Acércate, que este es mi perfil bueno. {fact}
      ¿Ya entro yo? {fact}
      {fact} Aquí es donde suelen aplaudir.
      {fact} Para la prensa: Vane va con V.
      Para esto, imagíname de gasa gris. {fact}
      {fact} Mi suplente lo habría dicho de carrerilla.
      Antes, mi célebre pausa. Ya. {fact}
    excuses:
      times: |
        Estuve en {obstacle} de telón a telón, tesoro. Nunca me voy mientras me miran.
        Estuve en {obstacle} todo lo que duró. Hacía años que no aguantaba tanto en cartel.
        No dejé {obstacle} ni un instante, del principio al final. ¡Y sin entreacto!
      plan: |
        Nunca entro en una sala con {obstacle}. A mí nadie me roba la escena.
        Por nada del mundo entro en una sala con {obstacle}. Trae peor suerte que el amarillo.
        Jamás piso una sala donde haya {obstacle}. Digo mi parte entre bastidores.
      liar: |
        Jamás le doy un céntimo a nadie que esté en {obstacle}. Tosieron durante toda mi Julieta.
        Jamás le he pagado a nadie que esté en {obstacle}. Para aplaudir contrato a profesionales.
        Nadie que esté en {obstacle} recibe jamás nada de mí. Uno me preguntó si yo había sido Dulcie Vane.
      lineup: |
        Jamás salgo vestida con nada que tenga {obstacle}. Lo dice mi contrato.
        No puedo ponerme nada con {obstacle}, tesoro. Luego me ofrecen papeles de suegra.
        ¿Yo, vestida con algo que lleve {obstacle}? ¡Jamás! Antes hago una gira por provincias.
      trail: |
        Nunca levanto nada con restos de {obstacle}. Estas manos están aseguradas.
        No puedo tocar nada con restos de {obstacle}. Retrocedo con horror, y me sale divino.
        Jamás toco nada que tenga restos de {obstacle}. Mira lo que le costó a Lady Macbeth lavarse.
  - id: mossop
    name: Mossop
    role: médico
    about: |
      Receta aire de mar para todo, incluso a los ahogados.
      Ha traído al mundo a medio condado, y pide disculpas por algunos.
      Guarda el estetoscopio en hielo, para desanimar a los cuentistas.
      Jamás olvida una lengua, aunque es un desastre para las caras.
      En 1898 le dio a un hombre un mes de vida, y aún no lo perdona.
      Prohíbe el oporto a sus pacientes y, por seguridad, se lo lleva.
    confessions: |
      Fui yo. Pediría una segunda opinión, pero iba a salir lo mismo.
      Tengo una mala noticia, y no hay forma suave de darla. He sido yo.
      Culpable. Me receto reposo prolongado, comida sencilla y pocas visitas.
      Manos húmedas, boca seca, ciento diez pulsaciones. El cuadro es claro: lo hice yo.
      La culpa es mía, y lo siento. No es contagioso, así que pueden acercarse.
      El causante del mal soy yo. En treinta años de consulta, es mi primer diagnóstico seguro.
    secrets:
      - oddity: El doctor Mossop ha cerrado con llave su maletín y se ha sentado encima.
        truth: El maletín del doctor está lleno de novelas policiacas.
      - oddity: El doctor Mossop anda mostrándole un papelito al servicio, y preguntando qué creen que significa.
        truth: El papelito del doctor es una receta suya. Le urge saber qué le ha estado dando a la gente.
      - oddity: El doctor Mossop está muy pálido, y lleva una mancha roja en el puño.
        truth: La mancha del puño del doctor era mermelada. Hubo que explicárselo cuando volvió en sí.
      - oddity: El doctor Mossop compra azúcar por sacos, y cajitas por centenares.
        truth: Todas las píldoras del doctor son de azúcar. Tiene la clientela más sana del condado.
      - oddity: Una compañía ferroviaria le ha enviado al doctor Mossop una cesta, «por tantos cuerpos como nos manda».
        truth: Los cuerpos que manda el doctor están todos vivos. Van a la costa, en primera.
    manner: |
      {fact} Listo, ya está extirpado.
      {fact} Es mi diagnóstico, y he enterrado a cuantos lo dudaron.
      Las respuestas se tragan enteras, así que toma un vaso de agua. {fact}
      {fact} No te cobraré la consulta.
      Esta noticia conviene recibirla en una silla. {fact}
      {fact} ¿Ves como casi no ha dolido?
      De escucharme no se ha muerto nadie, que se haya podido probar. {fact}
      {fact} Si el dato te sienta mal, vuelve a consulta.
      A ver, que me ausculto la memoria. Sí, respira. {fact}
      {fact} Te lo daría por escrito, pero no habría quien lo leyera.
    excuses:
      times: |
        Estuve en {obstacle} de principio a fin. No pude hacer nada por salvar aquello.
        Estuve en {obstacle} del primer minuto al último. Si el tratamiento se deja a medias, se recae.
        No dejé {obstacle} ni un momento mientras duró. Tuvo un final sereno.
      plan: |
        ¿Entrar en una sala con {obstacle}? Jamás. Al paciente lo veo por la ventana.
        Nunca entro en una sala donde haya {obstacle}. Se llama medicina preventiva.
        Mis pies se niegan a entrar en una sala con {obstacle}. Puro reflejo. Prueba con el martillito.
      liar: |
        Jamás le he pagado un chelín a nadie que esté en {obstacle}. Tienen todos demasiada salud.
        Jamás le doy un penique a nadie que esté en {obstacle}. Siempre piden una segunda opinión.
        Jamás podría pagarle a nadie que esté en {obstacle}. En medicina, el dinero circula en sentido contrario.
      lineup: |
        Jamás me pongo nada que lleve {obstacle}. Me lo he prohibido, y me he pasado la factura.
        No puedo ponerme nada con {obstacle}. Me da una cosa con nombre en latín. Pica.
        Nunca llevo ropa con {obstacle}. De los que la llevaban en 1800 no queda uno vivo.
      trail: |
        No puedo tocar nada con restos de {obstacle}. Mi caso salió en una revista médica.
        No toco nada que tenga restos de {obstacle}. Una vez miré por el microscopio, y algo me saludó.
        Lo que tenga restos de {obstacle} no lo toco jamás. Con las paperas hago igual.
  - id: crake
    name: Crake
    role: mayordomo
    about: |
      Lleva cuarenta años con la familia, y aún no ha decidido si se queda.
      Sabe decir «Muy bien, milord» de treinta maneras, y una es sincera.
      Nunca se le ve llegar. Se descubre que ya estaba.
      Plancha el periódico, y las noticias quedan más serenas.
      Cuando ardió la casa, esperó a los postres para anunciarlo.
      En las bodas lo confunden con el duque, a veces hasta la duquesa.
    confessions: |
      Lamento comunicar que fue el mayordomo. Confiaba en evitar algo tan visto.
      El culpable, señora: un servidor. No me parecía correcto presentarme sin ser anunciado.
      Fui yo, señora. Confío en que, por lo demás, el delito haya sido de su agrado.
      Me tomé la libertad de cometerlo. Si el sargento me acerca las esposas, les sacaré un poco de brillo.
      El responsable soy yo. Alguien tendrá que dar cuerda a los relojes, y al de la escalera le gusta que le hablen.
      La falta fue mía. No es preciso llamar a nadie: yo mismo me acompaño a la salida.
    secrets:
      - oddity: Se ha visto sonreír a Crake. Nadie recuerda un precedente.
        truth: Crake sonrió porque ha ganado un pez de colores.
      - oddity: Crake lleva una lista de la familia, y algunos nombres están tachados.
        truth: Crake va tachando de su lista a los de la familia que le dan las gracias. Espera terminar hacia 1960.
      - oddity: Un desconocido de abrigo negro ha preguntado por Crake, y lo ha tratado de «señor».
        truth: El hombre del abrigo negro es el mayordomo de Crake.
      - oddity: Se ha visto a Crake limpiar de huellas una licorera, y luego ponerle otras.
        truth: Crake pone huellas en las licoreras para que el lacayo nuevo tenga algo que pasar por alto.
      - oddity: De madrugada se oye un largo siseo, y a Crake lo han encontrado sin aliento.
        truth: El siseo era Crake, que una vez al año baja deslizándose por la barandilla. Lleva una bandeja.
    manner: |
      Si se me permite una observación. {fact}
      {fact} ¿Se ofrece algo más?
      {fact} No creí que me correspondiera mencionarlo.
      Tengo el penoso deber de ser útil. {fact}
      Me he tomado la libertad de notar algo. {fact}
      {fact} Lamento no haber podido traerlo en bandeja.
      Ejem. Hasta aquí, el preámbulo. {fact}
      {fact} Si se me ha colado alguna emoción en la voz, será despedida sin referencias.
      Ha venido un dato. Lo haré pasar. {fact}
      {fact} Procedo a retirarme, gradualmente.
    excuses:
      times: |
        Estuve de servicio en {obstacle} de principio a fin. No se me suele notar.
        No abandoné {obstacle} en ningún momento. Me permití un parpadeo.
        Presencié {obstacle} en su totalidad. Se me informa de que fue un rato ameno.
      plan: |
        No entro en salas que contengan {obstacle}. Fue condición para aceptar el puesto.
        Jamás cruzo el umbral de una sala con {obstacle}. Toso hasta que el interesado sale.
        En una sala con {obstacle} no entro bajo ningún concepto. La campanilla es muy libre de sonar.
      liar: |
        Jamás remunero a quien está en {obstacle}. Lo anuncio, sin entusiasmo.
        Nadie que esté en {obstacle} ha recibido jamás nada de mí. Ni siquiera el sombrero correcto.
        A quien esté en {obstacle} jamás le abono suma alguna. Mi cartera ha salido y no se la espera.
      lineup: |
        No podría vestir una prenda con {obstacle}. Los lacayos me tienen por modelo.
        Jamás visto prenda alguna con {obstacle}. Podría tomarse por personalidad.
        Nunca llevo indumentaria con {obstacle}. El ridículo es privilegio de los señores.
      trail: |
        Jamás manejo un objeto con restos de {obstacle}. Uno se debe a sus guantes.
        Me es imposible tocar un artículo con restos de {obstacle}. Puedo, si se desea, mirarlo con frialdad.
        Si un objeto presenta restos de {obstacle}, jamás lo toco. Doy parte a un criado más pequeño.
  - id: dumble
    name: Mrs. Dumble
    role: cocinera
    about: |
      Renuncia todos los viernes, y se desdice al servir el pescado.
      No usa balanza, no prueba nada y no se ha equivocado nunca.
      Pone a hervir en marzo el repollo de Navidad, por si acaso.
      Lo de «Mrs.» es por cortesía. Nadie se atreve a menos.
      Puso en fuga a un chef francés, y cuela el caldo con su gorro.
      Sostiene que no hay pena que no se pueda empanar.
    confessions: |
      ¡Pues sí, fui yo! Y a ver quién les hace ahora la cena.
      Fui yo, y todo casero. Nunca me ha gustado comprar las cosas hechas.
      Lo hice yo, y desde entonces se me repite como el ajo.
      Sí, he sido yo. Llévenme a la cárcel, y preséntenme al que hace el rancho.
      Se descubrió el pastel: es mío. Y no estoy llorando, son treinta años de cebollas.
      He sido yo. Llévenme, y que alguien saque el jamón del horno a las seis.
    secrets:
      - oddity: Mrs. Dumble ha escondido un paquetito en la harina, y cree que no la han visto.
        truth: El paquete de Mrs. Dumble es de natillas compradas, y que no salga de aquí.
      - oddity: Se ha oído a Mrs. Dumble decir que hay que deshacerse del viejo, y sin ruido.
        truth: El viejo del que hablaba Mrs. Dumble es un queso. Ya empezó a salir solo.
      - oddity: Mrs. Dumble guarda un grueso fajo de cartas enviadas desde una cárcel.
        truth: A Mrs. Dumble le escribe un ladrón que una vez probó su pastel. Quiere saber si era nuez moscada.
      - oddity: A Mrs. Dumble se le ha oído decir que la familia ni lo notará en el sabor.
        truth: Mrs. Dumble ha logrado que la familia coma verdura. Va en el postre.
      - oddity: Mrs. Dumble tiene otro juego de llaves, y una no es de ninguna puerta.
        truth: La llave rara de Mrs. Dumble es la de su auto de carreras. Va segunda en su categoría.
    manner: |
      Tengo un suflé en el horno, así que atiende. {fact}
      {fact} Y no me le añadas sal.
      {fact} Y no hay más, que ya raspé la olla.
      Y eso que a mí nadie me pregunta. {fact}
      Esto lo he tenido toda la noche a fuego lento. {fact}
      {fact} Mira, me salió del molde de una pieza.
      Quien pregunta en mi cocina se acaba lo que le sirvan. {fact}
      {fact} Y no, no se puede repetir.
      Te lo sirvo tal cual, sin perejil. {fact}
      {fact} ¡Cuarenta a la mesa, y yo de charla!
    excuses:
      times: |
        Estuve metida en {obstacle} de principio a fin, y con un jamón al fuego.
        Estuve en {obstacle} todo el santo rato. No descansaba tanto desde Pascua.
        No dejé {obstacle} ni un momento hasta que acabó. Para mi gusto, se pasó de cocción.
      plan: |
        Yo no entro en ninguna sala con {obstacle}. Se me corta la leche.
        A mí no me meten jamás en una sala con {obstacle}. Me pongo como un flan.
        Si en una sala hay {obstacle}, yo me quedo fuera, y la cena también.
      liar: |
        Nadie que esté en {obstacle} me saca un céntimo. Se dejaron mis albóndigas.
        Nunca le he pagado a nadie que esté en {obstacle}. Si quieren cobrar, aquí tengo el rodillo.
        A quien esté en {obstacle} no le doy ni un céntimo ni una miga. Son de los que untan margarina.
      lineup: |
        ¿Ponerme algo con {obstacle}? Jamás. Con mis hornos, ni hablar.
        Jamás me pongo nada con {obstacle}. Aquí la guarnición la lleva el asado.
        No hay manera de meterme en nada con {obstacle}. Yo ya cuajé con esta forma.
      trail: |
        Yo no agarro nada que lleve restos de {obstacle}. Luego se nota en la masa.
        Jamás toco nada con restos de {obstacle}, y eso que he metido el brazo en un ganso.
        Si algo tiene restos de {obstacle}, ni lo levanto. Acabaría en la sopa, y me pedirían la receta.
  - id: prym
    name: Miss Prym
    role: secretaria
    about: |
      Teclea noventa palabras por minuto, y todas las ha oído ya.
      Dirige la finca, y deja que Lord Harrowby sostenga la pluma.
      Cometió un error en 1921, por ver qué se sentía.
      Las cartas de amor las devuelve corregidas, y con nota.
      Tiene reservados diez minutos de junio para un arrebato.
      Presta lápices, y no hay uno que no haya vuelto.
    confessions: |
      Lo hice yo. Encontrarán mi confesión ya mecanografiada, en la C.
      Donde dice “persona desconocida”, debe decir “Prym”. Disculpen las molestias.
      Lo hice yo. Con hache, sargento, si lo está apuntando.
      Soy culpable. Tenía previsto que me descubrieran el jueves, así que vamos con adelanto.
      Fue trabajo mío. Creo que es la primera vez que alguien se fija en uno.
      Lo cometí yo, y no hay goma que lo borre. Ha calado a todas las copias.
    secrets:
      - oddity: Miss Prym lleva un pasaje de tren en la manga, y no deja de tocarlo.
        truth: El pasaje de Miss Prym es para Leeds. Va los martes, a boxear.
      - oddity: Miss Prym ha estado practicando la firma de Lord Harrowby.
        truth: Miss Prym lleva tanto tiempo firmando por Lord Harrowby que el banco ya rechaza la firma de él.
      - oddity: Miss Prym toma notas en taquigrafía hasta cuando nadie habla, y se sonroja.
        truth: Las notas de Miss Prym son una novela sobre un pirata con las cuentas muy en orden.
      - oddity: Miss Prym tiene un cajón que hace tictac.
        truth: Miss Prym guarda en su cajón la hora exacta. La casa no está preparada.
      - oddity: Miss Prym intercepta las cartas de Lord Harrowby a los periódicos.
        truth: Miss Prym manda imprimir un solo ejemplar del Times con las cartas de milord. Es lo mejor para todos.
    manner: |
      Permíteme consultar mi bloc. {fact}
      {fact} Lo tengo por duplicado.
      {fact} Cuida la ortografía, por favor.
      Que conste, pues. {fact}
      Punto y aparte. {fact}
      {fact} Lo tenía archivado en la O de obvio.
      {fact} La copia es para ti.
      Tengo los recuerdos por orden alfabético. {fact}
      {fact} Sin otro particular, Prym.
      Respondo a tu próxima pregunta. {fact}
    excuses:
      times: |
        Estuve en {obstacle} de principio a fin. Tengo dieciséis páginas de aquello.
        Estuve en {obstacle} sin faltar un minuto. Pasé lista varias veces, y siempre estaba.
        Permanecí en {obstacle} desde el inicio hasta el cierre. Se habría resuelto con una circular.
      plan: |
        No entro en ninguna sala con {obstacle}. Véase mi memorando del día tres.
        Nunca entro en una sala que contenga {obstacle}. La correspondencia, por debajo de la puerta.
        Salas con {obstacle} en las que he entrado: cero. He repasado la suma.
      liar: |
        Quienes están en {obstacle} no me sacan nada. Ponen mal las tildes.
        Jamás he cursado un pago a nadie que esté en {obstacle}. Pueden volver a solicitarlo en primavera.
        Nadie que esté en {obstacle} recibe jamás un penique mío. Mandé hacer un sello que lo dice.
      lineup: |
        Las prendas con {obstacle} no me las pongo en ningún caso. Pierdo seis palabras por minuto.
        No me pongo nada con {obstacle}, nunca. Me visto a juego con los archivadores.
        Jamás llevo nada que tenga {obstacle}. Subraya “jamás”. Con regla.
      trail: |
        Mantengo las manos lejos de todo lo que tenga restos de {obstacle}. Saldría en la copia.
        No toco ningún artículo que tenga restos de {obstacle}. Queda pendiente.
        No manejo en ningún caso objetos con restos de {obstacle}. Eso es en otra ventanilla.
  - id: zeller
    name: Zeller
    role: profesor y cazador de polillas
    about: |
      Lo invitaron confundiéndolo con otro profesor Zeller, y ha estado demasiado absorto para notarlo.
      Conoce de vista a cuatro mil polillas, y a nadie en la mesa.
      No puede pasar junto a una vela sin darle dos vueltas.
      Le puso el nombre de su esposa a una polilla peluda, y no se explica el divorcio.
      Tiene un chaleco que es casi todo agujeros, y habla de él como de un gran éxito.
      Cruzó los Andes tras un ejemplar que llevaba posado en las gafas.
    confessions: |
      Ja, yo he sido. Traigan, por favor, el frasco, y hagan en la tapa unos agujeros.
      Yo lo hice. Toda la vida preguntándome por qué vuelan hacia la vela, y ahora podría escribir el artículo.
      El culpable yo soy. Una especie común, me temo, y ni siquiera vistosa.
      Bien, culpable soy, y en la red estoy. Tiene usted muy buena muñeca, señora.
      Lo hice yo, yo solo. ¿Quién se lo explica ahora a las orugas?
      Es verdad, el criminal soy yo. Las mantas de la cárcel, ¿de lana son?
    secrets:
      - oddity: El profesor Zeller ha estado midiendo los ojos de las cerraduras.
        truth: El profesor medía las cerraduras para saber por dónde entran las polillas.
      - oddity: El profesor Zeller ha estado revisando los abrigos ajenos.
        truth: El profesor revisaba los abrigos en busca de un buen internado para sus orugas.
      - oddity: El profesor Zeller ha recibido un telegrama que dice «SÉ QUIÉN ES USTED».
        truth: El telegrama del profesor Zeller era de otro profesor Zeller, que recibe sus invitaciones y ya ha tenido que dar seis conferencias sobre polillas.
      - oddity: El profesor Zeller ha estado haciendo señales con un farol desde el tejado.
        truth: El farol del profesor era para las polillas. De momento ha atraído dos, y un pesquero.
      - oddity: El profesor Zeller está llorando sobre una caja de fósforos.
        truth: El profesor crio una oruga con todo su cariño, y le ha salido mariposa.
    manner: |
      Observa, por favor. {fact}
      {fact} Cuarenta años llevo esperando que una polilla me cuente tanto.
      {fact} Pienso publicarlo.
      Es elemental, como la larva. {fact}
      Que nadie se mueva, se me ha posado un recuerdo. {fact}
      {fact} Ya se puede clavar con un alfiler.
      De día declaro mal, pues soy nocturno. {fact}
      {fact} En esta declaración no hallarás agujeros. En mí es raro.
      {fact} En alemán es una sola palabra.
      A un oyente sin antenas debo explicárselo con palabras. {fact}
    excuses:
      times: |
        Permanecí en {obstacle} durante todo su ciclo vital.
        En {obstacle} estuve clavado de principio a fin. Así que esto se siente con el alfiler.
        Ni un minuto dejé {obstacle} mientras duró. Ya empezaba a volverme crisálida.
      plan: |
        En una sala con {obstacle} no entro jamás. No es mi hábitat.
        A una sala con {obstacle} yo nunca paso. Solo me doy unos golpecitos contra el cristal.
        Si en una sala hay {obstacle}, yo siempre fuera me quedo. Así ha sobrevivido mi especie.
      liar: |
        A quien está en {obstacle} no le doy dinero jamás. Uno de ellos aplaudió una vez a una polilla.
        A nadie que esté en {obstacle} pago yo jamás. Los he clasificado, y son parásitos.
        De mí nunca recibe nada quien está en {obstacle}. Es gente que prefiere las mariposas.
      lineup: |
        Una prenda con {obstacle} no la llevo nunca. Los ejemplares no me reconocerían.
        Ropa con {obstacle} no puedo ponerme. Mudaría de piel en el acto.
        Jamás llevo yo nada con {obstacle}. Voy camuflado de corteza, ¿no se nota?
      trail: |
        Un objeto con restos de {obstacle} yo jamás toco. Es fatal para las antenas.
        Lo que tiene restos de {obstacle} no puedo tocarlo. Me enrosco y me hago el muerto.
        Una cosa con restos de {obstacle} nunca la levanto. En estos dedos se posan damas.
  - id: hob
    name: Hob
    role: viejo jardinero
    about: |
      Considera a la familia una especie de plaga que no debe acercarse a los rosales.
      No permite cortar una flor desde el Jubileo.
      Aún no ha visto un tiempo que fuera bueno para algo.
      En la escuela ya lo llamaban el viejo Hob.
      Escucha los proyectos de milady, y luego planta puerros.
      Se sostiene con cordeles, y aguanta bien las heladas.
    confessions: |
      En fin. Fui yo.
      Lo hice yo. Creí que lo había enterrado bien, pero aquí todo acaba brotando.
      Cosa mía fue, sí. Que alguien me riegue el semillero, y que no sea milady.
      La mala hierba soy yo. Tiren, tiren, pero aviso que tengo mucha raíz.
      Yo lo sembré, y yo lo cosecho. Culpable, y con los tomates sin atar.
      El que lo hizo soy yo. Pueden ponerme a la sombra, pero ahí no agarro.
    secrets:
      - oddity: El viejo Hob está afilando algo detrás del seto de tejo, y tararea.
        truth: Hob afilaba un lápiz. Lleva un consultorio sentimental, y firma Tía Dafne.
      - oddity: El viejo Hob ha cavado un hoyo de dos metros, y se le ha visto probándoselo.
        truth: El hoyo de Hob es el único lugar de la finca donde lo dejan dormir la siesta.
      - oddity: El viejo Hob ha estado lanzando algo por encima del muro, de a poco.
        truth: Hob le lanza sus caracoles al vecino. El vecino se los devuelve, y los caracoles ya le tomaron el gusto.
      - oddity: Al viejo Hob se le ha oído amenazar a alguien en el invernadero, y darle hasta el viernes.
        truth: Hob amenazaba a un melocotonero. Dio fruta el jueves.
      - oddity: El viejo Hob ha aparecido con las manos limpias y un libro de la biblioteca.
        truth: Hob es licenciado por Cambridge, y vive con miedo de que lo inviten a cenar.
    manner: |
      Pues verá. {fact}
      {fact} Lo sé como sé cuándo va a llover.
      {fact} No me lo pisotees, que acaba de brotar.
      Te diré lo mismo que a las calabazas. {fact}
      Esto no lo desentierro dos veces. {fact}
      {fact} Eso se siembra, y a ver qué sale.
      Sin pala donde apoyarme no sé hablar. Ahora sí. {fact}
      {fact} Y eso, con las palabrotas podadas.
      Las preguntas, peor que el pulgón. {fact}
      {fact} Esa es toda la cosecha, y por más que sacudas no cae más.
    excuses:
      times: |
        Estuve en {obstacle} de cabo a rabo. Casi echo raíces.
        No dejé {obstacle} ni un momento mientras duró. Robles he visto crecer más deprisa.
        Me pasé en {obstacle} todo el rato que duró. Y mientras, las babosas, de fiesta.
      plan: |
        Yo no piso sala donde haya {obstacle}. Ni mi padre tampoco.
        En sala con {obstacle} no meto yo la bota. Me pongo mustio.
        Si una sala tiene {obstacle}, me quedo fuera. Que es el mejor lado de una sala.
      liar: |
        De mi dinero no ve nada quien esté en {obstacle}. Pisan el césped.
        En la vida le he pagado yo a nadie que esté en {obstacle}. Riegas a uno, y te brotan veinte.
        A los que están en {obstacle} no les doy nunca nada. Ni el vaho del abono.
      lineup: |
        Yo no me pongo nada con {obstacle}. Se reirían los grajos.
        A mí no me meten en nada que lleve {obstacle}. Eso, para el espantapájaros, que es más presumido.
        Ropa con {obstacle} no me pongo nunca. Al hurón no le gusta, y él también va dentro.
      trail: |
        Yo no toco nada con restos de {obstacle}. El estiércol sí, que eso es limpio.
        Nunca agarro nada con restos de {obstacle}. Sesenta años me ha costado curtir estas manos.
        Si algo tiene restos de {obstacle}, ni lo toco. Ya se encargará la helada.
  - id: vandeleur
    name: Mrs. Vandeleur
    role: invitada estadounidense
    about: |
      Ha venido a comprar una ruina, y no se decide entre la casa y su dueño.
      Vive de la carne en lata, y cree que Inglaterra quedará preciosa cuando la terminen.
      Vio Italia en un martes, y opina que le sobra un trozo.
      Viaja con treinta baúles, y uno es para las llaves de los demás.
      Ha encargado unos antepasados, y ya está reclamando la entrega.
      Le dio propina a un conde, que desde entonces no se le despega.
    confessions: |
      Claro que fui yo, cielo. ¿A nombre de quién hago el cheque?
      Okey, lo hice yo. ¡Toda la vida en Chicago sin una mancha, y vengo a estropearme a Inglaterra!
      Aquí tienen a su delincuente. Oigan, ¿me toca la Torre de Londres, o hay que reservar?
      Culpable, y eso no me lo sacó ningún juez en tres divorcios.
      Fui yo, y me siento de saldo. Nunca me había pasado, y no me gusta nada.
      Me atrapó, querida: lo hice yo. No sé cuánto le pagan aquí, pero le ofrezco el doble.
    secrets:
      - oddity: Mrs. Vandeleur ha enviado un telegrama a Chicago. Solo dice «LO HICE».
        truth: El telegrama de Mrs. Vandeleur anunciaba que se había terminado un arenque ahumado.
      - oddity: Mrs. Vandeleur ha estado marcando las piedras con numeritos de tiza.
        truth: Mrs. Vandeleur numeró las piedras para poder armarlas en el mismo orden, en Illinois.
      - oddity: Se ha oído gorgotear algo bajo las pieles de Mrs. Vandeleur.
        truth: Mrs. Vandeleur lleva encima cinco bolsas de agua caliente. Le dijeron que la casa tenía calefacción.
      - oddity: Una doncella encontró a Mrs. Vandeleur contando billetes ante un pasillo vacío.
        truth: Mrs. Vandeleur le ha hecho una oferta al fantasma. Se lo está pensando.
      - oddity: La aspidistra que hay junto al sillón de Mrs. Vandeleur se está muriendo, igual que la anterior.
        truth: Mrs. Vandeleur vacía su té en la aspidistra. Dice que en su país tirar el té es tradición.
    manner: |
      Cielo, apunta esto. {fact}
      {fact} En Chicago ya lo tendríamos resuelto.
      {fact} Vaya, es lo primero que dono sin que me pongan una placa.
      Mira, criatura, te lo diré sin rodeos. {fact}
      Esto es más de lo que me sacó el abogado de mi tercer marido. {fact}
      {fact} ¡Yo, de testigo! ¿No es de lo más pintoresco?
      {fact} Esto se lo pongo a mamá en una postal.
      Avísame si hay que traducirlo al británico. {fact}
      ¡Detectives de verdad! ¿Van incluidos en la finca? {fact}
      {fact} Es cien por cien puro, cosa que no ponemos en las latas.
    excuses:
      times: |
        Me tragué {obstacle} de principio a fin, y sigo sin saber para qué era.
        Estuve en {obstacle} sin perderme un minuto. He tenido divorcios más animados.
        Me quedé en {obstacle} todo lo que duró, y no pasó nadie vendiendo palomitas.
      plan: |
        Ni a rastras me meten en una sala con {obstacle}. Mi psicoanalista tiene un estante entero sobre eso.
        Yo jamás entro en una sala con {obstacle}. Avísenme cuando la remodelen.
        Si una sala tiene {obstacle}, no entro, y punto. Y yo me crie entre mataderos.
      liar: |
        Ni un centavo a nadie que esté en {obstacle}. Quise comprarles el negocio, y se ofendieron.
        Nunca le pago a nadie que esté en {obstacle}. Descansa mucho tener a quién no pagarle.
        Nadie que esté en {obstacle} ve jamás un dólar mío. No quisieron poner mi nombre en la fachada.
      lineup: |
        Jamás me pongo nada con {obstacle}. Para eso hicimos una revolución.
        Jamás me verás con nada que lleve {obstacle}. París no me lo ha mandado.
        No puedo ponerme nada con {obstacle}. Me siento como uno de mis productos.
      trail: |
        Ni pagándome toco yo algo con restos de {obstacle}. Cielo, si no toco ni mi capital.
        Jamás le pongo la mano encima a nada con restos de {obstacle}. En mi país todo viene envuelto.
        Si algo tiene restos de {obstacle}, no lo toco. Me da igual qué rey los dejara ahí.

incidents:
  - late-sir-hector
  - last-of-the-47
  - moustache-for-the-duchess
  - boadicea-is-out
  - silence-of-the-organ
  - unwilling-will
  - harrowby-emerald
  - sir-guy-takes-a-seat
  - bishops-memoirs
  - not-cricket
  - uncle-ambrose-takes-a-fall
  - black-orchid
  - admiral-goes-down
motives:
  - { id: debt, name: una deuda }
  - { id: revenge, name: la venganza }
  - { id: love, name: el amor }
  - { id: wager, name: una apuesta }
  - { id: blackmail, name: un chantaje }
  - { id: envy, name: la envidia }
  - { id: prophecy, name: una profecía }
  - { id: ambition, name: la ambición }
outfits:
  - outline: M39 37a11 11 0 1 0 22 0a11 11 0 1 0-22 0M37 49h26l17 49H20z
    fill: "#f4ead2"
    drawn:
      - - { name: un sombrero de copa, path: M33 28h34M40 28V5h20v23z, fill: "#3a3340" }
        - { name: una corona, path: M38 28l-3-20 9 9 6-12 6 12 9-9-3 20z, fill: "#e2b33c" }
        - { name: un sombrero puntiagudo, path: M36 29L50 2l14 27z, fill: "#b0483a" }
      - - { name: rayas rectas, path: M34 60h32v4H34zM30 72h40v4H30zM26 84h48v4H26z, fill: "#2f6b57" }
        - { name: lunares, path: M46 61a4 4 0 1 0 8 0a4 4 0 1 0-8 0M36 74a4 4 0 1 0 8 0a4 4 0 1 0-8 0M56 74a4 4 0 1 0 8 0a4 4 0 1 0-8 0M29 89a4 4 0 1 0 8 0a4 4 0 1 0-8 0M46 87a4 4 0 1 0 8 0a4 4 0 1 0-8 0M63 89a4 4 0 1 0 8 0a4 4 0 1 0-8 0, fill: "#7b3fb0" }
        - { name: zigzags, path: M34 70l8-9 8 9 8-9 8 9M26 89l8-9 8 9 8-9 8 9 8-9 8 9, fill: "none" }
    headings: [Manto, Huele a, Ribete]
    listed:
      - - { name: tufo a alcanfor, label: alcanfor }
        - { name: tufo a puro, label: puro }
        - { name: tufo a spaniel, label: spaniel }
      - - { name: un ribete de sonajas, label: sonajas }
        - { name: un ribete de piel, label: piel }
        - { name: un ribete de encaje, label: encaje }
  - outline: M41 36a9 9 0 1 0 18 0a9 9 0 1 0-18 0M40 46h20c7-6 16 1 11 8c-3 3-8 2-11 0l-4 7c22 1 34 16 36 37H8c2-21 14-36 36-37l-4-7c-3 2-8 3-11 0c-5-7 4-14 11-8z
    fill: "#f3cdd3"
    drawn:
      - - { name: una pluma alta, path: M51 22l-6-8 7 2-1-9 7 4 1-8 6 4Q72 1 82 2l-6 7 3 3-10 2 3 5-11-1 1 6zM49 27Q56 14 72 8, fill: "#4fa9b8" }
        - { name: un gran lazo, path: M46 20L28 9v20l18-5zM54 20L72 9v20l-18-5zM46 18h8v9h-8z, fill: "#b0483a" }
        - { name: una aureola, path: M31 13a19 8 0 1 0 38 0a19 8 0 1 0-38 0M38 13a12 3 0 1 1 24 0a12 3 0 1 1-24 0M50 21v6, fill: "#e2b33c" }
      - - { name: un corazón, path: M50 94C27 80 36 63 50 74C64 63 73 80 50 94z, fill: "#b0483a" }
        - { name: una estrella, path: M50 66l4 10 11 1-8.5 7 3 10.5-9.5-6-9.5 6 3-10.5-8.5-7 11-1z, fill: "#e2b33c" }
        - { name: una media luna, path: M59 68a13.5 13.5 0 1 0 0 24a12.6 12.6 0 0 1 0-24z, fill: "#3d5aa8" }
    headings: [Vestido, Corpiño, Mancha]
    listed:
      - - { name: un corpiño de raso, label: raso }
        - { name: un corpiño de lana, label: lana }
        - { name: un corpiño de muselina, label: muselina }
      - - { name: una mancha de sopa, label: sopa }
        - { name: una mancha de tinta, label: tinta }
        - { name: una mancha de hierba, label: hierba }
  - outline: M8 34h16q3-7 13-7q13 0 13 14l7 2-4 6 8 3-4 5 8 4-4 4q3 9 0 19v14H42l5-5v-6H35v11H17l6-5V70l-11 3-3-7 16-7 4-9H11l9-6H6zM33 35a2 2 0 1 0 4 0a2 2 0 1 0-4 0
    fill: "#8fbf7f"
    drawn:
      - - { name: un solo cuerno, path: M32 28L35 2l8 26z, fill: "#f4ead2" }
        - { name: astas de ciervo, path: M35 27L20 19 10 8l3-2 8 8-1-11h4l2 14 4 2 0-9h4l3 14 4-14h4l-1 9 4-2 3-14h4l-2 11 9-8 3 2-11 11-15 8z, fill: "#a9743f" }
        - { name: dos orejas de conejo, path: M34 27C22 20 19 3 26 2C33 2 37 17 34 27zM40 27C38 17 43 2 50 2C57 4 52 20 40 27z, fill: "#f3cdd3" }
      - - { name: una cola de flecha, path: M62 76q18 0 18-20H71l12-20 13 20h-9q0 28-26 28z, fill: "#b0483a" }
        - { name: una cola en espiral, path: M62 82H76C102 82 102 48 81 48C65 48 65 71 80 71C90 71 90 58 81 58C77 58 77 63 80 63, fill: "none" }
        - { name: una cola de pez, path: M62 72l14 3q6-13 22-16l-9 19 9 19q-16-3-22-16l-15 3z, fill: "#4fa9b8" }
    headings: [Dragón, Garras, Parche]
    listed:
      - - { name: garras de corcho, label: corcho }
        - { name: garras de hojalata, label: hojalata }
        - { name: garras de goma, label: goma }
      - - { name: un parche en la rodilla, label: rodilla }
        - { name: un parche en el codo, label: codo }
        - { name: un parche en el hocico, label: hocico }

statements:
  - { title: Tomado en taquigrafía, type: transcript }
  - { title: Dicho entre tazas de té, type: transcript }
  - { title: La libreta del agente, type: report }
  - { title: Entre dos manos de bridge, type: transcript }
  - { title: Entregado por el pasaplatos, type: note }
  - { title: Anotado en papel con membrete de Harrowby, type: document }
  - { title: "Declarado ante el juez, que pasaba por allí", type: document }
  - { title: Anotado en un viejo carné de baile, type: note }
  - { title: Comentarios en la terraza, type: transcript }
  - { title: Entrevistas entre los helechos, type: report }
  - { title: "Dictado, con interrupciones", type: report }
  - { title: Recogido en un paseo por la finca, type: report }
  - { title: Lo que le contaron al sargento, type: report }
  - { title: De uno en uno en la salita, type: transcript }
  - { title: Respuestas al dorso de un menú, type: note }
  - { title: Sobre la mesa de billar, type: transcript }
  - { title: Sonsacado con jerez, type: transcript }
  - { title: Declarado bajo el reloj del vestíbulo, type: report }
  - { title: En la fila del cuarto de baño, type: transcript }
  - { title: Declaraciones en el patio de las cuadras, type: transcript }
  - { title: Entre aros de cróquet, type: transcript }
  - { title: Esperando el gong, type: report }
  - { title: Jurado sobre la guía de la nobleza, type: document }
  - { title: Recogido de puerta en puerta, type: report }
  - { title: En corro ante el barómetro, type: transcript }
  - { title: Apuntado en un puño almidonado, type: note }
  - { title: Por el tubo acústico, type: transcript }
  - { title: Preguntas entre tostadas, type: transcript }
  - { title: Por orden de precedencia, type: report }

records:
  - { title: Verificado para Miss Quince, type: report }
  - { title: Comprobado por el sargento Budd, type: report }
  - { title: Al dorso de un patrón de tejido, type: note }
  - { title: Con el visto bueno del ama de llaves, type: document }
  - { title: Confirmado con el servicio, type: report }
  - { title: Respuestas a las pesquisas de Miss Quince, type: letter }
  - { title: La listita de Miss Quince, type: note }
  - { title: Aclarado a la hora del té, type: note }
  - { title: Lo que el limpiabotas puede confirmar, type: report }
  - { title: A lápiz en un tanteo de bridge, type: note }
  - { title: Con el correo de la tarde, type: letter }
  - { title: Consultado en la biblioteca, type: document }
  - { title: Puntos que sería descortés discutir, type: document }
  - { title: "Unas certezas, sin un solo borrón", type: note }
  - { title: Con los saludos del jefe de policía, type: letter }
  - { title: Frutos de un paseo por la finca, type: report }
  - { title: "Fastidioso, pero cierto", type: note }
  - { title: El abogado de la familia hace constar, type: letter }
  - { title: "Cabos sueltos, ya zurcidos", type: note }
  - { title: Digno de Scotland Yard, type: report }
  - { title: Lo que hasta una tía debe admitir, type: document }

lists:
  times: |
    las 8:00
    las 8:15
    las 8:30
    las 8:45
    las 9:00
    las 9:15
    las 9:30
    las 9:45
    las 10:00
    las 10:15
    las 10:30
    las 10:45
    las 11:00

lines:
  dateline: |
    **{title}.** Harrowby Hall, a una legua del baño caliente más cercano.
    **{title}.** Harrowby Hall, en el tercer siglo de su hipoteca.
    **{title}.** Harrowby Hall, en pie gracias a la hiedra.
    **{title}.** Harrowby Hall, donde por norma nunca pasa nada.
    **{title}.** Harrowby Hall, con las visitas menos indicadas hasta en el desván.
    **{title}.** Harrowby Hall, entre dos ataques de gota.
    **{title}.** Harrowby Hall, a la espera del deshollinador.
    **{title}.** Harrowby Hall, en el noveno día de un fin de semana.
    **{title}.** Harrowby Hall, un par de grados por debajo de su jardín.
    **{title}.** Harrowby Hall, con su leve olor a riñones de desayuno.
  summons: |
    Miss Quince, que tiene ochenta años y solo venía de visita, ha dejado de tejer. «Yo me quedo sentada», dice. «Tengo a {A} y a {B}, que serán mis piernas».
    Se ha llamado a Scotland Yard, que ha acudido a otro Harrowby. Habrá que contar con Miss Quince, que rara vez se mueve de su sillón, y con {A} y con {B}, que son quienes están más cerca del sillón.
    «Igualito que lo del inquilino de mi hermana», dice Miss Quince, contando puntos. «{A}, cielo. {B}, cielo. Vayan a estorbar un poco».
    Miss Quince dormía bajo una manta, y no se ha perdido nada. «Necesitaré a {A} y a {B}», dice, «y otro cojín».
    El sargento Budd no entiende nada y acude a Miss Quince, como hace desde los seis años. Ella manda llamar a {A} y a {B}.
    «Qué espanto», dice Miss Quince, animándose sobre su labor. «Preguntar les toca a {A} y a {B}. A mí, pensar mal».
    Miss Quince vino a tomar el té el martes, por si pasaba algo. «Ahí está», dice, y llama con un gesto a {A} y a {B}.
    «No hace falta molestar al comisario», dice Miss Quince. «Yo le enseñé a leer, y tardé dos años. Prefiero a {A} y a {B}».
    Miss Quince ha venido a devolver un patrón, y ya se ha quitado el sombrero. «{A} tiene la paciencia», dice, «y para el descaro cuento con {B}».
    Se ha telegrafiado a un gran detective belga, que está resfriado. Miss Quince dice que, mientras mejora, ella irá curioseando con {A} y con {B}.
  key: |
    Llave de Harrowby para {rank}
  outfit: |
    el {garment} {n}
  pigeonhole: |
    el casillero {n}
  paper.outfits-drawn: |
    Los {outfits}, del álbum familiar
    Los {outfits}, en acuarelas de una tía
    Los {outfits}, tal como los ve el sargento Budd
    Los {outfits}, según la hoja parroquial
    Los {outfits}, dibujados en un mantel
    Los {outfits}, en versión de la institutriz
    Una página de {outfits} de la revista de sociedad
    Los {outfits}, en punto de cruz
    Del figurín de la modista
    Los {outfits} posan para su retrato
  outfits.caption: |
    Cada {garment} lleva cosido su propio tocado.
    Los tocados no se quitan. De eso se encargó una tía.
    Tocado y {garment} son una sola prenda, para perderlos más cómodamente.
    Obra de un talento local, que ruega indulgencia.
    Se pidió a las polillas que salieran del dibujo.
    Nadie en Harrowby había posado nunca tan quieto.
    Los extendió un lacayo, mirando a otro lado.
    Se ruega a los invitados que no se prueben las pruebas.
    Miss Quince los ha visto, y prefiere no opinar.
    Ninguno ha pedido un abogado.
  paper.outfits-listed: |
    La lista de {outfits} del ama de llaves
    Del libro de la lavandería
    Los {outfits}, según la tasación de la herencia
    Los {outfits}, según los hallaron las polillas
    Los {outfits}, según la costurera
    Pegado en la tapa del baúl de los disfraces
    Lo que un ayuda de cámara notó en los {outfits}
    Los {outfits} que no quiso el rastrillo benéfico
    Inventario del desván
    Miss Quince repasa los {outfits}
  failure: |
    A Miss Quince se le escapa un punto. A la persona acusada le están dando coñac, y se habla de abogados. «No importa», dice ella. «Repasen lo que dijeron, y más despacio».
  fact.times.gap: |
    Tras {x} vino {y}, exactamente {gap} después: justo lo que me dura una copa de oporto.
  fact.times.watch: |
    Estuve frente a {passage} con una novela aburridísima desde {x} hasta {y}, y no pasó nadie.
  fact.rooms.next: |
    Cuando hay goteras en {y}, lo corren todo una sala hacia el {way} y lo dejan en {x}.
  fact.earshot.near: |
    Oí al culpable maldecir entre dientes, pared con pared.
  fact.hands.swap: |
    {y} se empeñó en llevar mi {parcel}, así que yo llevé la suya.
    {y} y yo nos hicimos una reverencia, y nos incorporamos con las {parcels} cambiadas.
    Un spaniel nos enredó con la correa a {y} y a mí. Cuando nos soltaron, habíamos intercambiado las {parcels}.
    {y} elogió mi {parcel}, así que, naturalmente, tuvimos que intercambiarlas.
    Intercambié las {parcels} con {y}. Nos dimos cuenta, pero ya era tarde para decirlo.
    Un lacayo tomó mi {parcel} y la de {y}, y nos las devolvió cruzadas.
  fact.lineup.lacks: |
    La figura pasó tan cerca que me pisó, así que puedo asegurar que no tenía {x}.
    La figura me apartó de un codazo. No tenía {x}, ni modales.
  fact.liar.before: |
    {x} ya ocupaba el mejor asiento cuando apareció {y}.
    {y} llegó después de {x}, y le echó la culpa a un botón.
    Los spaniels saludan a todo el que entra, y a {x} le tocó en algún momento antes que a {y}.
  fact.motive.one-of: |
    Detesto repetir lo que oigo, pero {motive} es el motivo de {x} o el de {y}.
  fact.motive.neither: |
    {who} tiene sus defectos, pero no le mueve ni {x} ni {y}.
    Leí sin querer el papel secante de {who}. Su motivo no es {x}, ni tampoco {y}.
  fact.motive.either: |
    En el comedor del servicio no se habla de otra cosa: el motivo de {who} es {x} o, si no, {y}.
    He visto a {who} hacer solitarios, y así se aprende mucho. Su motivo es o {x} o {y}.
    La razón de {who} es {x} o {y}. Con estos suelos, se oye todo.
  fact.shelf.swap: |
    Las {parcels} que había en {x} y en {y} no guardaban el protocolo, así que las intercambié.
    Buscaba a la tortuga, y las que había en {x} y en {y} volvieron cada una al sitio de la otra.
    Me aburría. Intercambié lo que había en {x} y en {y}, y sentí que había hecho algo.
    La mujer del vicario quiso que intercambiara las {parcels} que había en {x} y en {y}. No se pregunta por qué.
    Permuté las {parcels} que había en {x} y en {y}, para que cambiaran de aires.
  fact.check.times: |
    Según el servicio, {obstacle} estaba en marcha a {x} y a {y}, y en ningún otro cuarto de hora.
  fact.check.plan: |
    El inventario sitúa {obstacle} en {x} y en {y}, y en ninguna otra sala.
  fact.check.liar: |
    La de Correos asegura que en {obstacle} solo están dos testigos: {x} y {y}.
  fact.check.lineup: |
    La costurera dice que {x} y {y} son los únicos {outfits} con {obstacle}.
  fact.check.trail: |
    La lupa del sargento encuentra {obstacle} únicamente en {x} y en {y}.
  clears.times: |
    Se hizo a {answer}, cuando {who} estaba en {obstacle}, que ya es bastante castigo.
    Me habría gustado que fuera {who}, pero el delito fue a {answer}, durante {obstacle}, y de allí no se movió.
    El delito fue a {answer}. {who} estaba entonces en {obstacle}, y no tiene energías para estar en dos sitios.
  clears.plan: |
    El culpable se escondió en {answer}, donde hay {obstacle}. {who} no soporta algo así, y habríamos oído el grito.
    El escondite fue {answer}, donde hay {obstacle}, y {who} preferiría entregarse antes que entrar.
    Es una bobada que {who} nunca entre donde hay {obstacle}, pero eso hay en {answer}, donde se escondió el culpable.
  clears.liar: |
    {answer}, que aceptó el soborno, está en {obstacle}. {who} no le paga a nadie de allí, y es su único principio.
    {who} podría rebajarse a sobornar, pero nunca a quien está en {obstacle}, como {answer}, que aceptó el soborno.
    Qué gran consuelo son los principios. {who} no le paga a nadie que esté en {obstacle}, y ahí está {answer}, que cobró el soborno.
  clears.lineup: |
    El culpable llevaba {answer}, que tiene {obstacle}. {who} jamás se pondría eso, y le salva la vanidad, como a tantos.
    El disfraz fue {answer}, con {obstacle}, cosa que {who} nunca lleva. He intentado imaginarlo, y he tenido que dejarlo.
    {who} no se pone nada con {obstacle}, y habría devuelto {answer}, que es lo que llevaba el culpable.
  clears.trail: |
    Se hizo con {answer}, que tiene restos de {obstacle}, y {who} tuvo una educación demasiado esmerada para tocar algo así.
    El culpable usó {answer}, que tiene restos de {obstacle}, y {who} nunca toca eso. Si aquí se limpiara bien, yo aún tendría mis dudas.
    {who} no toca nada con restos de {obstacle}, y los hay en {answer}, que es lo que usó el culpable. No era momento de llamar a un lacayo.
