# village.en.yaml in Spanish, line for line. common.es.yaml has the rules of grammar. The voice is the parish newsletter's.
id: village
title: La feria de Little Dunnock
theme: { primary: "#c2543a", accent: "#ffd76a", background: "#16120c", headingFont: Playfair Display }
terms:
  outfits: |
    trajes
    trajes de zanahoria
    trajes de gnomo
  garment: |
    traje
    traje de zanahoria
    traje de gnomo

cast:
  - id: marjorie
    name: Marjorie Thring
    role: presidenta del comité
    about: |
      Preside el comité desde 1994, cuando le pidieron que sostuviera la carpeta un momento.
      Agradece todas las sugerencias, y tiene un buzón para ellas, en su garaje.
      Está casada con un señor Thring, que figura en el apartado de varios.
      Una vez le retiró la palabra a una tormenta. Descargó en Great Dunnock.
      Cree en delegar, y se te queda detrás hasta que lo haces a su manera.
      Sus tarjetas de Navidad llevan anexos.
    confessions: |
      Propongo que conste que fui yo. ¿Alguien lo secunda, o también eso tengo que hacerlo yo?
      Sí, fui yo. Observarán que es lo único que ha salido este año según lo previsto.
      Lo hice yo, y pienso abrir una comisión de investigación. Estoy dispuesta a presidirla.
      La presidencia es culpable. La presidencia quisiera sentarse un momento.
      Claro que lo hice yo misma. ¿Han intentado alguna vez conseguir voluntarios?
      Fui yo. Se abre el turno de preguntas, y se cierra.
    secrets:
      - oddity: Se ha visto a Marjorie Thring en el pueblo de al lado, con gafas oscuras.
        truth: Marjorie va a Great Dunnock porque su oficina de correos es mejor.
      - oddity: Marjorie Thring lleva en el bolso una carta sellada que dice “Para cuando llegue la hora”.
        truth: La carta de Marjorie es su renuncia. La saca cada vez que va perdiendo una votación.
      - oddity: Marjorie Thring está redactando el acta de una reunión que no ha ocurrido.
        truth: Marjorie siempre escribe el acta antes. Dice que así nadie se sale del tema.
      - oddity: Un vecino sorprendió a Marjorie Thring quemando una carpeta.
        truth: La carpeta de Marjorie había llegado al final de sus días. Le pareció que habría querido un funeral vikingo.
      - oddity: Marjorie Thring compra tinta verde, y escribe con la izquierda.
        truth: Las cartas en verde de “Un vecino indignado” las escribe Marjorie. No tiene oposición seria desde 2006, y ha de ponerla ella.
    manner: |
      Pide la palabra, por favor. {fact}
      {fact} Consta en acta.
      {fact} ¿Ruegos y preguntas?
      Cuestión de orden. {fact}
      Siguiente punto del orden del día. {fact}
      {fact} ¿Votos a favor? Aprobado.
      Para declarar hace falta quórum. Por suerte, el quórum soy yo. {fact}
      {fact} Rubrica cada página, por favor.
      Desde hoy eres vocal de la Subcomisión de Escucharme. {fact}
      {fact} El plazo para más preguntas se cerró en mayo.
    excuses:
      times: |
        Estuve en {obstacle} desde la apertura hasta la clausura. De otro modo no se habría celebrado.
        Estuve presente en {obstacle} de principio a fin. He propuesto que se me agradezca.
        No abandoné {obstacle} ni un momento. La gente empieza a tener ideas.
      plan: |
        Si en una sala hay {obstacle}, excuso mi asistencia y no entro. Hubo una moción, y la gané.
        No entro en ninguna sala con {obstacle}. Que salga la reunión.
        Jamás piso una sala con {obstacle}. Lo dicen los estatutos, desde que los pasé a limpio.
      liar: |
        Jamás apruebo un pago mío a nadie que esté en {obstacle}. Se constituyeron sin consultarme.
        Nunca le he pagado a nadie que esté en {obstacle}. Sus cartas se registran y se compostan.
        A quien está en {obstacle} le deniego siempre todo pago. Pueden recurrir, ante mí.
      lineup: |
        Que yo me ponga algo con {obstacle} queda fuera de toda discusión. Resta autoridad a la presidencia.
        Nunca llevo nada con {obstacle}. La persona que lo sugirió ya no vive en el pueblo.
        Bajo ningún concepto me pongo nada con {obstacle}. Para divertirme tengo un traje azul marino.
      trail: |
        La presidencia jamás toca artículos con restos de {obstacle}. Para eso hay una subcomisión.
        Nunca toco nada con restos de {obstacle}. Tengo las manos ocupadas con las riendas.
        No manejo nada con restos de {obstacle}. Soy como las cuentas: intachable, y no admito revisión.
  - id: bev
    name: Bev
    role: reverenda
    about: |
      Tiene seis parroquias y una moto, y perdona a la gente antes de que termine de hablar.
      Ha bajado las vísperas a diecinueve minutos, y cree que aún hay margen.
      Ha bendecido una cosechadora, una antena y, por error, a un inspector de impuestos.
      En cada casa le sirven pastel, y ha aceptado que ese es su martirio.
      Predica para cinco feligreses, todos en el último banco.
      Llega desde cualquier tema al arreglo del órgano en dos jugadas.
    confessions: |
      Fui yo. Caramba, qué corriente hace a este lado de la confesión.
      Lo hice yo. Ya se lo he contado a mi Jefe, pero lo había visto.
      Queridos hermanos, fue la reverenda. A ver si así se llena el domingo.
      Soy culpable. Con la de veces que los he perdonado, esperaba tener puntos acumulados.
      Lo hice yo, y antes repasé los diez mandamientos. Así, con su nombre, no viene.
      Sí, la oveja descarriada soy yo. Si hay multa, que vaya al arreglo del órgano.
    secrets:
      - oddity: La reverenda Bev ha metido en la sacristía algo alargado, envuelto en una sobrepelliz.
        truth: El bulto de la sacristía es el nuevo bajo eléctrico de la reverenda.
      - oddity: La reverenda Bev ha recibido tres sobres de la policía.
        truth: A la reverenda la fotografiaron a ciento cuarenta entre un bautizo y un funeral. Será su tarjeta de Navidad.
      - oddity: A la reverenda Bev le sube un cable por dentro del cuello.
        truth: El cable de la reverenda es para oír el fútbol. Eso explica el aleluya en el funeral del señor Platt.
      - oddity: La reverenda Bev ha subido al tejado de la iglesia con un saco.
        truth: La reverenda ha estado poniendo plomo en el tejado, en vez de llevárselo. Le pareció una novedad.
      - oddity: La reverenda Bev lleva algo escrito en la muñeca, y lo mira cada vez que saluda a alguien.
        truth: La reverenda tiene seis parroquias, y lleva apuntado en la muñeca en cuál está.
    manner: |
      Dios te bendiga por preguntar. {fact}
      {fact} Va a misa, y de eso entiendo.
      {fact} En el púlpito, esto me da para veinte minutos.
      Con la mano en el corazón. {fact}
      Queridos hermanos, dejé la moto en doble fila. {fact}
      {fact} Pueden ir en paz.
      No hace falta arrodillarse, que hoy la que cuenta soy yo. {fact}
      {fact} Y ahora, la colecta.
      Más me vale contarlo bien, que mi Jefe lo oye todo. {fact}
      {fact} Se agradecería un amén.
    excuses:
      times: |
        Estuve en {obstacle} desde el canto de entrada hasta la bendición, por así decirlo.
        Estuve en {obstacle} de principio a fin. Ahora entiendo mucho mejor la eternidad.
        Me quedé en {obstacle} todo lo que duró. Con alzacuellos no hay quien se escabulla.
      plan: |
        No me dejes caer en una sala con {obstacle}, que yo nunca entro. La bendigo desde el pasillo.
        Nunca entro en una sala con {obstacle}. Para estar en todas partes ya está el Señor.
        No piso salas con {obstacle}. La fe mueve montañas, pero a mí no.
      liar: |
        Amo a todo el que está en {obstacle}, como está mandado, pero jamás le doy nada.
        Jamás le pago a nadie que esté en {obstacle}. Les digo “Dios te lo pague”, y que se entiendan con Él.
        Ni un penique mío va a nadie que esté en {obstacle}. Hay más dicha en dar, pero yo ya soy muy dichosa.
      lineup: |
        Nunca llevo nada con {obstacle}, y mira que me pongo cosas. Ya me viste en Pascua.
        Jamás me pongo nada con {obstacle}. Seguro que viene en el Levítico.
        No puedo llevar nada con {obstacle}. Ni los santos pasaron del cilicio.
      trail: |
        Nunca impongo las manos, ni las pongo, en nada con restos de {obstacle}. Tengo que sostener bebés ajenos.
        No toco nada que tenga restos de {obstacle}. Por fin una tentación que se me da bien.
        Si algo tiene restos de {obstacle}, jamás lo recojo. Hasta el buen samaritano tendría sus límites.
  - id: len
    name: Len Gudgeon
    role: cultivador de puerros
    about: |
      En agosto duerme en el huerto, con una linterna.
      Ha quedado segundo catorce veces, y recuerda qué tiempo hacía en cada una.
      Reza para que llueva, solo en su parcela.
      Faltó a su luna de miel porque anunciaban helada.
      Conoce de vista a todas las babosas, y conoció a sus padres.
      Si le dices que hace buen día, quiere saber quién te lo ha contado.
    confessions: |
      Sí, fui yo. A los puerros déjenme que se lo cuente yo.
      Lo hice yo. Tantos años quedando segundo, y para esto sí me eligen.
      Fui yo, y lo creía bien enterrado. En esta tierra todo acaba saliendo.
      Fui yo. Si me encierran, mis puerros se riegan dos veces al día, y que no lo haga mi hermano.
      Está bien, fui yo. Cuarenta años peleando con las plagas, y mírenme.
      Yo no digo que fuera yo. Fui yo, pero no lo digo.
    secrets:
      - oddity: Len Gudgeon ha estado comprando medias de señora, en cantidad y en efectivo.
        truth: Len les pone las medias a los puerros. Así se mantienen blancos.
      - oddity: Se ha oído a Len Gudgeon murmurar en la oscuridad, al parecer en italiano.
        truth: Len les canta ópera a sus puerros. Con Puccini es como más crecen.
      - oddity: En la merienda, Len Gudgeon pasó algo del plato a la gorra con disimulo.
        truth: Len no soporta los puerros. Solo los cultiva para fastidiar a su hermano.
      - oddity: A Len Gudgeon le ha dado por empujar un cochecito, y no deja que nadie se asome.
        truth: Len saca a su mejor puerro a tomar el aire. Dos personas le han dicho que tiene su nariz.
      - oddity: La factura de la luz de Len Gudgeon ha llamado la atención de la policía.
        truth: La policía registró el desván de Len, y eran puerros. Le han pedido semillas.
    manner: |
      Digo esto y no digo más. {fact}
      {fact} En 1976 nadie hacía preguntas.
      {fact} Siémbralo, a ver qué sale.
      Yo no soy de hablar. {fact}
      Esto yo no lo dije. {fact}
      {fact} Y no escarbes, que no hay más.
      Si es para el boletín, Gudgeon se escribe con D. {fact}
      {fact} Es de mi cosecha, y espero que el jurado lo valore.
      Mientras no me preguntes por los puerros, hablo. {fact}
      {fact} Sin florituras. Yo soy de huerta.
    excuses:
      times: |
        Estuve en {obstacle} de principio a fin, y yo con todo por regar.
        Estuve plantado en {obstacle} de principio a fin. Un rato más y echo raíces.
        Me quedé en {obstacle} todo el rato. Aquí te das la vuelta y alguien gana algo.
      plan: |
        A mí no me metes en una sala con {obstacle}. El porqué es cosa mía.
        Yo no entro nunca en una sala con {obstacle}. Saldría con mildiu, y eso se contagia.
        Si en una sala hay {obstacle}, me quedo fuera. Sé reconocer un cebo.
      liar: |
        Nadie que esté en {obstacle} me saca nada. Mi hermano habla bien de ellos.
        Nunca le he pagado a nadie que esté en {obstacle}. Son como la menta: riegas a uno y te invaden.
        A nadie que esté en {obstacle} le he dado nunca ni un rábano. Y mira que me han sobrado.
      lineup: |
        A mí no me vistes con nada que lleve {obstacle}. Las babosas se reirían.
        Nunca me he puesto nada con {obstacle}. A la ropa le basta con bolsillos y un cordel.
        Yo no me pongo nada con {obstacle}. Y menos ahora, que esta chaqueta empieza a fermentar.
      trail: |
        Yo no le pongo la mano encima a nada con restos de {obstacle}. Así es como entra la roya.
        No toco nada con restos de {obstacle}. Cuarenta años me ha costado tener esta mugre a punto.
        Jamás agarro nada con restos de {obstacle}. Los puerros me preguntarían de dónde vengo.
  - id: saffron
    name: Saffron Pike
    role: profesora de yoga
    about: |
      Se mudó aquí buscando quietud, y ha fundado siete grupos.
      Ha soltado toda su ira, sobre todo en las reuniones vecinales.
      Puede ponerse un pie en la nuca, y lo hace si la charla decae.
      Enseña a desprenderse de lo material. La esterilla se cobra aparte.
      Abraza cuatro segundos más de lo que tenías previsto.
      En otra vida fue Cleopatra, y lleva muy bien lo de ir en autobús.
    confessions: |
      Lo hice yo, y solo quiero darles las gracias por acompañarme en este proceso.
      Fui yo. Culparía a una vida pasada, pero fue claramente en esta.
      Sí, lo hice, y ya me he perdonado. Los invito a ponerse a mi nivel.
      Fui yo. Uy, qué maravilla, se me acaba de soltar la cadera.
      Lo hice yo. Es la primera postura de la que no sé salir con elegancia.
      Inhalamos todos, y retenemos. Fui yo, y exhalamos.
    secrets:
      - oddity: Se vio a Saffron Pike detrás del contenedor de vidrio, masticando con aire furtivo.
        truth: Lo que Saffron comía detrás del contenedor era un hojaldre de salchicha.
      - oddity: Del auto de Saffron Pike salen unos gritos terribles, con las ventanillas cerradas.
        truth: Saffron grita diez minutos en el auto antes de cada clase. De ahí le viene la calma.
      - oddity: Un desconocido saludó a Saffron Pike con un “mi sargento”, y ella se lo llevó a toda prisa.
        truth: Saffron fue sargento doce años. Por eso nadie se atreve a dejar de relajarse.
      - oddity: Saffron Pike pasó tres horas en la misma postura el martes, y no quiso decir por qué.
        truth: Saffron se había quedado trabada. A la clase le pareció la mejor sesión hasta la fecha.
      - oddity: Saffron Pike anda llenando botellitas en el grifo de la gasolinera.
        truth: El agua del Himalaya de Saffron viene de la gasolinera, que está un poco en cuesta.
    manner: |
      Inhala, y hazle un huequito a mi respuesta. {fact}
      {fact} Y soltamos el lápiz. Qué bonita escucha.
      {fact} Ahora inspíralo por la fosa nasal izquierda.
      Solo quiero compartir algo. {fact}
      El universo quiere que esto se sepa. {fact}
      {fact} Dejemos que eso fluya.
      Sigo cabeza abajo, que así me bajan los recuerdos. {fact}
      {fact} Uy, al decirlo se me ha aclarado el aura.
      Te hablo desde el suelo pélvico. {fact}
      {fact} Namasté. Son doce libras.
    excuses:
      times: |
        Permanecí en {obstacle} de la primera respiración a la última. Plena y conscientemente presente.
        Estuve en {obstacle} de principio a fin. No salí ni de mi cuerpo.
        Me quedé en {obstacle} todo el tiempo, habitando el espacio. Me pedían que habitara menos.
      plan: |
        Nunca puedo compartir sala con {obstacle}. La energía se llena de esquinas.
        Nunca entro en una sala con {obstacle}. Mi niña interior se tira al suelo y patalea.
        No paso a salas con {obstacle}. He aprendido a poner límites, y este coincide con la puerta.
      liar: |
        Nunca le doy nada a nadie que esté en {obstacle}. Le envío luz.
        Jamás le pago a nadie que esté en {obstacle}. El dinero ensuciaría el vínculo que no tenemos.
        De mi abundancia nunca fluye ni un penique hacia nadie que esté en {obstacle}. Son tan capricornio.
      lineup: |
        Mi cuerpo siempre se niega a llevar nada con {obstacle}. Bloquea dos chakras como mínimo.
        Nunca me visto con nada que tenga {obstacle}. Me gusta la ropa con la que se podría hacer una infusión.
        No puedo ponerme nada con {obstacle}. Enseguida me empieza a llorar el tercer ojo.
      trail: |
        Lo que tiene restos de {obstacle} lo dejo ir, sin tocarlo jamás. Me hizo las pruebas un cuarzo.
        Jamás toco nada con restos de {obstacle}. La gente no lo sabe, pero eso lleva moléculas.
        No rozo siquiera nada con restos de {obstacle}. Acaban de pasarme el gong.
  - id: giles
    name: Giles Fanshawe
    role: vecino de fin de semana
    about: |
      Hace algo con las pensiones de los demás. Sus botas de agua nunca se han mojado.
      Se enamoró del campo auténtico, y ha denunciado al gallo.
      Vive en La Antigua Lechería, y lamenta que aquí no se consiga leche.
      Defiende con pasión la tienda del pueblo, y un día piensa entrar.
      Ha dejado que su jardín crezca salvaje. Le hacen falta tres jardineros.
      Tiene un hacha sueca forjada a mano, y la apoya en la leña cuando se la traen.
    confessions: |
      Miren, lo asumo, fui yo. ¿A nombre de quién se hace el cheque?
      Lo hice yo. Qué curioso, en mi sector por esto te dan una prima.
      Sí, fui yo. ¿Eso significa que en el periódico pondrá que soy del pueblo?
      Lo hice yo, y con mis propias manos. Tengo una ampolla, por si alguien quiere verla.
      Se han cometido errores y, bajando al detalle, los cometí yo. Soy culpable, a nivel global.
      Fui yo. Llamaría a mi abogado, pero solo hay cobertura encima del monumento a los caídos.
    secrets:
      - oddity: Giles Fanshawe ha estado untando algo en el costado de su auto.
        truth: Giles compra el barro por internet.
      - oddity: Giles Fanshawe le ha estado pagando en efectivo a un lugareño, y pidiéndole que no abra la boca.
        truth: Giles le paga a un hombre para que lo salude por su nombre en la taberna.
      - oddity: Giles Fanshawe da un rodeo de tres kilómetros para no pasar frente a cierto portón.
        truth: Detrás del portón que Giles evita hay una vaca. Él no sabía que las hacían tan grandes.
      - oddity: El repartidor de periódicos vio a Giles Fanshawe al amanecer, metiendo algo debajo de sus gallinas.
        truth: Giles trae los huevos de Londres. Sus gallinas son todas gallos.
      - oddity: Una anciana saludó a Giles Fanshawe, y él cambió de acera.
        truth: La anciana que saludaba es la abuela de Giles. Él nació detrás de la freiduría, y se llama Gary.
    manner: |
      Mira, las cartas sobre la mesa. {fact}
      {fact} Es mi primera vez de testigo. Qué cosa tan rústica.
      {fact} Te lo mandaría por correo, si aquí hubiera cobertura.
      Hablo como vecino de toda la vida. {fact}
      Para que estemos todos alineados. {fact}
      {fact} Estas cosas en Londres no se consiguen.
      Zúrich, luego te llamo, que me están interrogando. {fact}
      {fact} Colaboraciones pasadas no garantizan colaboraciones futuras.
      Pardiez, como dicen los lugareños. {fact}
      {fact} Que tu equipo lo repase con mi equipo.
    excuses:
      times: |
        Me quedé en {obstacle} de principio a fin. Qué auténtico. No había forma de salir.
        Estuve en {obstacle} desde el principio hasta el final. Creía que en algún momento saldrían canapés.
        Uno estuvo en {obstacle} todo lo que duró. No quiero pensar lo que le habría costado a un cliente.
      plan: |
        Nunca entro en una sala con {obstacle}. En casa tiramos ese tabique.
        Uno jamás pisa una sala con {obstacle}. Uno espera a que lo pasen a primera.
        Yo no entro en salas con {obstacle}, y punto. Encantado de conectarme por videollamada.
      liar: |
        Uno, sencillamente, nunca le paga a nadie que esté en {obstacle}. Presentaron alegaciones contra mi portón.
        Nunca le he pagado a nadie que esté en {obstacle}. Yo tenía entendido que venían incluidos con el paisaje.
        Nadie que esté en {obstacle} ve jamás mi dinero. Para ser justos, el fisco tampoco.
      lineup: |
        Me sería sencillamente imposible llevar algo con {obstacle}. Yo soy más de chaleco acolchado.
        Jamás llevo nada con {obstacle}. Se lo mencioné a mi sastre, y tuvo que sentarse.
        Nada de lo que me pongo lleva nunca {obstacle}. Les quitaría protagonismo a los mocasines.
      trail: |
        Uno jamás manipula nada con restos de {obstacle}. Para eso tenemos a un señor estupendo.
        Nunca toco nada con restos de {obstacle}. Es que el volante de mi coche es de gamuza.
        No pongo la mano en nada con restos de {obstacle}. Mi perfil es más bien estratégico.
  - id: pat
    name: Postie Pat
    role: cartera
    about: |
      Jamás lee las postales, y opina que hiciste muy bien en lo de Tenerife.
      Va en pantalón corto todo el año, y sabe tus notas antes que tú.
      Sabe qué hay en un paquete con solo dejarlo caer.
      Nos conoce a todos por el número, y los pares le caen mejor.
      Ha visto a todo el pueblo en bata.
      Entregó a la primera una carta para «El de las orejas». A él le dolió.
    confessions: |
      Fui yo. Trae, que te firmo el recibo.
      Lo hice yo. Es la primera noticia que me guardo, y casi reviento.
      Nombre correcto, dirección correcta. Fui yo, y ni puedo fingir que no estoy en casa.
      Sí, fui yo. La confesión ya la mandé, pero por correo ordinario.
      Lo hice yo. Al final, los perros tenían razón conmigo.
      Fui yo, y lo siento. Escríbanme a la cárcel, y verán lo que tarda sin mí.
    secrets:
      - oddity: Postie Pat lleva un mes paseando el mismo paquete.
        truth: El paquete de Pat es su almuerzo. Así nadie la entretiene charlando.
      - oddity: Se ha visto a Postie Pat con una tetera humeante y un sobre ajeno.
        truth: Pat abre al vapor las cartas de amor del mayor y les corrige la ortografía. La boda es en mayo.
      - oddity: Postie Pat deja en el número nueve algo envuelto en papel, y sin estampilla.
        truth: Pat le paga una salchicha semanal al perro del número nueve. Acaba de subirle la cuota a dos.
      - oddity: Postie Pat ha estado practicando la letra de otras personas.
        truth: Pat falsifica tarjetas de cumpleaños, para que nadie de su ruta se quede sin una. Algunos sobrinos no saben lo atentos que son.
      - oddity: La cámara de un timbre grabó a Postie Pat cruzar un jardín de puntillas, en calcetines.
        truth: Pat tiene el récord del condado de dejar avisos de “Ausente” con la gente en casa.
    manner: |
      No puedo pararme. {fact}
      {fact} Firma aquí, para que conste que te lo he dicho.
      {fact} Ahí lo tienes, entregado y casi sin doblar.
      Total, ya lo sabe todo el pueblo. {fact}
      ¿De viva voz? Así no hay quien venda un sello. {fact}
      {fact} Si no había nadie, lo dejaba bajo el felpudo.
      Por una vez, no traigo una factura. {fact}
      {fact} Yo las noticias las reparto, no las escribo.
      Estas cosas suelo gritarlas por la ranura del buzón. {fact}
      {fact} Por carta habría tardado una semana.
    excuses:
      times: |
        Estuve en {obstacle} todo el tiempo, desde el primer reparto hasta el último.
        Estuve en {obstacle} de principio a fin. Nadie pasó a recogerme.
        No dejé {obstacle} hasta que terminó. Así que eso se siente al esperar un paquete.
      plan: |
        En una sala con {obstacle} no pongo el pie jamás. Paso un aviso por debajo de la puerta.
        Nunca entro en una sala con {obstacle}. Para mí es dirección desconocida.
        Si en una sala hay {obstacle}, no paso. Lanzo el paquete desde fuera, si es frágil.
      liar: |
        De mi parte nunca le llega nada a nadie que esté en {obstacle}. Ni uno pone el código postal.
        Jamás le he pagado a nadie que esté en {obstacle}. Ni siquiera les he dicho que el cheque está en camino.
        A mí no me saca un penique nadie que esté en {obstacle}. Todos tienen el buzón a ras de suelo.
      lineup: |
        Si viene con {obstacle}, jamás me lo pongo. Los perros se lo toman a mal.
        Nunca llevo puesto nada con {obstacle}. Sería exceso de embalaje.
        Nadie me hará ponerme nada con {obstacle}. La central no logró ni que me pusiera pantalón largo.
      trail: |
        Nunca toco nada con restos de {obstacle}. Está en la lista de envíos prohibidos.
        No toco nada que tenga restos de {obstacle}. Al día siguiente habría manchas hasta en Escocia.
        Si tiene restos de {obstacle}, jamás lo recojo. Reclamaciones en ventanilla, un jueves sí y otro no.
  - id: dai
    name: Dai Probert
    role: tabernero
    about: |
      Regenta El Hurón y la Trompeta, y le ha prohibido la entrada a todo el mundo al menos una vez.
      Tiene una cálida bienvenida, guardada en la trastienda.
      Sirve comidas de doce a doce y cinco.
      Responde a todas las reseñas de internet, en persona y a domicilio.
      Anuncia chimenea de leña, y se pone delante.
      Sabe lo que toma cada parroquiano, y aun así le obliga a decirlo.
    confessions: |
      Fui yo. Y ahora, ¿es que no tienen casa?
      Lo hice yo, y el que me perdone no vuelve a entrar.
      Sí, fui yo. Apúntenlo en mi cuenta.
      Lo hice yo. Invita la casa a una cerveza: una, con pajitas para todos.
      Soy culpable. ¿Qué es la cárcel, al fin y al cabo? Poco sitio, mala comida y sin visitas: llevo años intentando montar un local así.
      Fui yo. Tantos años oyendo sus penas, y a mí a ver quién me pone una copa.
    secrets:
      - oddity: Se ha visto luz en el sótano de Dai Probert a las tres de la madrugada.
        truth: La luz del sótano de Dai es el semáforo de un tren en miniatura.
      - oddity: Dai Probert voltea una foto contra la pared cada vez que entra un forastero.
        truth: En la foto, Dai recibe el premio al Tabernero Más Amable de 1998. Dice que estaba enfermo.
      - oddity: Dai Probert se pasa las horas frente a su propia taberna, espiando por la ventana.
        truth: Dai se enojó y se prohibió la entrada. Vuelve el lunes, si se pide perdón.
      - oddity: Después de cerrar, Dai Probert raspa las vigas de su taberna con un tenedor.
        truth: El Hurón y la Trompeta es de 1974. La carcoma la hace Dai a mano.
      - oddity: Dai Probert guarda un sobre cerrado tras la barra, y suda cuando alguien habla de capitales.
        truth: El sobre de Dai dice que es Canberra, y no Sídney. Por eso echó a un equipo entero del concurso.
    manner: |
      Vamos a ver. {fact}
      {fact} Y no es la cerveza la que habla.
      {fact} Para más respuestas hay que consumir.
      Esto te lo digo gratis. {fact}
      Última ronda, así que atención. {fact}
      {fact} Y el que discuta no vuelve a entrar.
      Encantado de que me pregunten. ¿No se me ve en la cara? {fact}
      {fact} Bien servido y sin espuma.
      Una respuesta, y dejas de gastarme el taburete. {fact}
      {fact} No le hablaba tanto a un cliente desde Pascua.
    excuses:
      times: |
        Estuve en {obstacle} desde que abrieron hasta que echaron a la gente.
        Estuve en {obstacle} todo el tiempo. La gente divirtiéndose, y yo sin poder hacer nada.
        Me tragué {obstacle} del primer sorbo al último, allí clavado. Le faltaba gas.
      plan: |
        En una sala con {obstacle} yo no doy ni un paso. Le he prohibido la entrada a la sala.
        Yo no piso una sala con {obstacle}. Para estar a disgusto ya tengo local propio.
        Jamás me harás entrar en una sala con {obstacle}. Se empieza así y se acaba teniendo ambiente.
      liar: |
        A quien está en {obstacle} le cobro, pero jamás le pago. Vienen ocho y piden una limonada.
        Nunca le he pagado a nadie que esté en {obstacle}. Para ellos tengo la billetera cerrada por reformas.
        Nadie que esté en {obstacle} ve un penique mío. Una vez me juntaron dos mesas.
      lineup: |
        ¿Verme a mí vestido con algo que lleve {obstacle}? Nunca me verás. Esto no es una vinoteca.
        Nunca llevo nada con {obstacle}. Alguien podría tomarme por simpático.
        Yo no me pongo nada con {obstacle}. Si no pongo ni aceitunas.
      trail: |
        Si lleva restos de {obstacle}, no lo toco. Mata la espuma de la cerveza.
        Lo que tenga restos de {obstacle} no lo levanto jamás. Que espere, como los clientes.
        No toco nada con restos de {obstacle}. Me costó mucho el aprobado raspado en higiene.
  - id: ivy
    name: Doña Ivy Noakes
    role: decana del pueblo
    about: |
      Tiene ciento un años, y lo atribuye al rencor.
      Recibió la felicitación de Palacio, y la corrigió.
      Es sorda del lado por el que le pidas algo.
      Nos recuerda a todos de bebés, y no ve mejoría.
      Cada Navidad avisa que es la última, por los regalos.
      Tiene silla de motor, y prioridad de paso.
    confessions: |
      Pues claro que fui yo. Anda, que me echen la perpetua.
      Fui yo, y me alegra que alguien me creyera capaz.
      Lo hice yo. Me lo guardaba para el lecho de muerte, y ahora a ver qué digo.
      Sí, fui yo. Las otras seis se les han escapado, pero por algo se empieza.
      Soy una pobre anciana y no sé ni dónde estoy. Bah, está bien, fui yo.
      Lo hice yo, y no queda nadie vivo con derecho a regañarme. Cómo los extraño.
    secrets:
      - oddity: Doña Ivy Noakes ha estado cronometrándose desde la parada del autobús hasta el centro social.
        truth: Doña Ivy ha mandado trucar el motor de su silla.
      - oddity: Doña Ivy Noakes pasó la mañana marcando nombres en el cementerio.
        truth: Doña Ivy pasaba lista a sus compañeros de escuela. Por fin es la primera de la clase.
      - oddity: Doña Ivy Noakes le ha ofrecido un pastel al del registro civil para que pierda una página.
        truth: Doña Ivy solo tiene noventa y ocho. Quería el homenaje mientras aún pudiera criticarlo.
      - oddity: Doña Ivy Noakes les ha dicho a cuatro personas, en confianza, que están en su testamento.
        truth: Doña Ivy no tiene testamento, pero sus herederos le cortan el césped desde 1988.
      - oddity: Un señor del gobierno ha visitado a doña Ivy Noakes, y salió caminando hacia atrás.
        truth: Doña Ivy hizo algo en la Guerra Fría, y aún no puede decir qué. Vienen a comprobar que no lo ha dicho.
    manner: |
      Habla más alto. No, ya hablo yo. {fact}
      {fact} Tu abuela lo habría apuntado más deprisa.
      {fact} He enterrado a mejores detectives que tú.
      Todavía tengo cabeza, ¿sabes? {fact}
      A mi edad, mejor ir al grano. {fact}
      {fact} Ya he declarado otras veces, y antes se preguntaba mejor.
      Ponte donde pueda mirarte mal mientras hablo. {fact}
      {fact} Ve chupando eso, que dura más que un caramelo.
      Guarda ese espejito. No me había muerto, estaba haciendo memoria. {fact}
      {fact} Como sean mis últimas palabras, me va a dar algo.
    excuses:
      times: |
        Vi empezar y acabar {obstacle} sin moverme de allí. Alguien me había echado el freno.
        Estuve en {obstacle} de cabo a rabo. Si te pierdes algo, luego no puedes quejarte como es debido.
        Me pasé en {obstacle} todos los minutos que duró, y no es que me sobren.
      plan: |
        Jamás he entrado en una sala con {obstacle}, y mira lo que he durado.
        No entro en salas con {obstacle}. A mi edad, una mira bien dónde la van a encontrar.
        Me enseñaron a no pisar una sala con {obstacle}, y jamás lo he hecho. Así es como una muchacha da que hablar.
      liar: |
        Nadie que esté en {obstacle} verá nada mío. Me lo pienso llevar todo.
        Jamás le he pagado a nadie que esté en {obstacle}, ni con el dinero de ahora ni con el de verdad.
        Yo no le pago a nadie que esté en {obstacle}. Me hago la despistada hasta que se van.
      lineup: |
        En cien años no me he puesto nada con {obstacle}. Ni por el rey lo hice.
        Nunca llevo nada con {obstacle}. No me entraría encima de las cinco camisetas.
        A mí no me ponen nada con {obstacle}, jamás. La funeraria ya está avisada.
      trail: |
        En mi vida he tocado nada con restos de {obstacle}. Eso se llevó a Edna, a los noventa y nueve.
        No le pongo un dedo encima a nada con restos de {obstacle}. El dedo lo necesito para regañar.
        Si algo tiene restos de {obstacle}, no lo toco jamás. Ya me opuse cuando inventaron eso.
  - id: kyle
    name: Kyle Dobbs
    role: joven granjero
    about: |
      Puede meter un remolque marcha atrás a través de cualquier cosa, y lo ha hecho.
      Es la razón de que llegaras tarde, a veinte por hora.
      Saluda levantando un dedo del volante. Para él, eso es ponerse sentimental.
      Distingue a doscientas ovejas, pero no a sus primos.
      Desayuna tres veces, y a las ocho ya picaría algo.
      Fue una vez a Londres, y le pareció un desperdicio de pasto.
    confessions: |
      Pues sí, fui yo. ¿Se tiene que enterar mi madre?
      Lo hice yo. Me daría a la fuga, pero vine en el tractor.
      Fui yo. Ya se lo conté a las vacas, y se me quedaron mirando.
      Sí, lo hice yo. ¿Es verdad que en la cárcel te dejan dormir hasta las siete?
      Yo, sí, fui yo. Saco un remolque marcha atrás de donde sea, pero de esta no salgo.
      Fui yo, perdón. Ese era el discurso, lo traía ensayado.
    secrets:
      - oddity: Kyle Dobbs se ha lavado. Su madre no se lo explica.
        truth: Kyle se lavó porque ha conocido a alguien de la clínica veterinaria.
      - oddity: Kyle Dobbs tiene un cuaderno, y se le sienta encima cuando alguien se acerca.
        truth: Kyle escribe sonetos. No encuentra rima para estiércol.
      - oddity: Kyle Dobbs le dijo a su padre que ya se había encargado del 58, sin mirarlo a los ojos.
        truth: El 58 es un novillo. Vive en la casa rodante de Kyle, y le gusta ver el billar.
      - oddity: Kyle Dobbs ha salido de noche al trigal, con un tablón y una cuerda.
        truth: Kyle intentaba escribir “Perdón por la valla”. Han venido expertos en ovnis.
      - oddity: El conductor del autobús vio a Kyle Dobbs en un arcén, bebiendo de un cartón y mirando a los lados.
        truth: Kyle prefiere la leche de avena. No quiere que las vacas se enteren por terceros.
    manner: |
      Pues nada, eso. {fact}
      {fact} Y eso es lo que hay.
      {fact} ¿Con eso basta? Es que dejé una vaca en marcha.
      No es por nada. {fact}
      No sé si sirva. {fact}
      {fact} Me ha salido más derecho que los surcos.
      Lo juraría, pero esta mano mejor no ponerla en una Biblia. {fact}
      {fact} Dice mi madre que lo cuente y que vocalice.
      ¿Que hable? Ah, yo. Creí que le decías al perro. {fact}
      {fact} Uf. Las ovejas no preguntan tanto.
    excuses:
      times: |
        Me pasé en {obstacle} todo el rato. Tenía a todos bloqueados con el remolque.
        Estuve en {obstacle} de principio a fin. No sabía cómo se dice que te vas.
        Me quedé en {obstacle} todo lo que duró. Encontré dónde apoyarme.
      plan: |
        No entro en salas con {obstacle}. Pues no, y ya está. Me da cosa.
        Si en una sala hay {obstacle}, yo no entro. Prefiero mil veces al toro.
        No hay quien me meta en una sala con {obstacle}. Ni haciendo sonar el cubo de la comida.
      liar: |
        Quien esté en {obstacle}, de mí, nada. Dejan las verjas abiertas.
        Nunca le he pagado a nadie que esté en {obstacle}. Es que estoy ahorrando para una rueda del tractor.
        No le pago a nadie que esté en {obstacle}. Una vez, uno de esos me tocó la bocina.
      lineup: |
        Las cosas con {obstacle} no me las pongo, y ya. Los colegas harían camisetas con la foto.
        Nunca me pongo cosas con {obstacle}. Se engancharían en la empacadora, y yo iría detrás.
        No puedo llevar nada con {obstacle}. Dice mi madre que la lavadora ya ha sufrido bastante.
      trail: |
        No puedo tocar nada con restos de {obstacle}. Un poco incómodo, en una granja.
        Nunca toco cosas con restos de {obstacle}. Y eso que he metido el brazo en una vaca.
        Si tiene restos de {obstacle}, yo no lo levanto. Ni con la pala del tractor.
  - id: anand
    name: Anand
    role: dentista jubilado
    about: |
      Sigue haciendo preguntas solo a quien tiene la boca llena.
      Nunca olvida una cara, una vez abierta.
      Sirve a las visitas algo rosa, y se asusta si se lo tragan.
      Hace esperar a sus amigos en la entrada, con una revista vieja.
      Visita el puesto de dulces como quien visita un campo de batalla.
      Se despide con un «hasta dentro de seis meses», incluso del gato.
    confessions: |
      Ay, ahí, ahí, ha dado con el nervio. Lo hice yo.
      Fui yo. Lo he callado apretando los dientes, y eso es malísimo para el esmalte.
      Lo hice yo. Me dije que no le iba a doler a nadie, pero eso lo digo siempre.
      Sí, fui yo. Qué alivio que ya esté fuera, ¿me lo puedo llevar en un frasquito?
      Soy culpable. Nos vemos dentro de seis meses, si hay buena conducta.
      Lo hice yo. Así que esto se siente en el sillón, y yo sin pedir perdón ni una vez.
    secrets:
      - oddity: El doctor Anand no deja de pasar bolsitas de papel por encima de un seto.
        truth: Las bolsitas del doctor Anand son de caramelos. Los hace él, y le da vergüenza.
      - oddity: El doctor Anand tiene un cajón lleno de moldes de yeso, con los nombres de sus vecinos.
        truth: El doctor Anand solo reconoce a la gente por los dientes. Repasa con los moldes antes de cada fiesta.
      - oddity: El doctor Anand ha recibido seis cartas de “Último aviso”, y las ha escondido todas.
        truth: El doctor Anand esconde los avisos de su propio dentista. Sabe lo que pasa en esos lugares.
      - oddity: Se ha visto al doctor Anand salir de noche de una casa, con un bolsillo lleno de monedas.
        truth: El doctor Anand suple al ratón de los dientes. Deja cincuenta peniques y una nota sobre el cepillado.
      - oddity: Del cobertizo del doctor Anand sale un zumbido agudo, seguido de un suspiro.
        truth: El doctor Anand extraña el oficio. Todos los gnomos de su calle tienen ya la dentadura perfecta.
    manner: |
      Abre bien. La libreta, digo. {fact}
      {fact} Ya lo he escupido, y sin palangana.
      {fact} Qué raro ser yo el que abre la boca.
      Qué bien hurgas con las preguntas. ¿Dónde hiciste las prácticas? {fact}
      Mis pacientes nunca podían contestar, con tanto algodón. Verás qué bien se me entiende a mí. {fact}
      {fact} Creo que he sido muy valiente. ¿A los testigos les dan piruleta?
      ¿Te importa reclinarte? No sé hablarle a la gente en vertical. {fact}
      {fact} Nada de rumiarlo durante una hora.
      Yo nunca hablo entre dientes. {fact}
      {fact} Me lo has sacado entero y de raíz.
    excuses:
      times: |
        Aguanté {obstacle} de principio a fin, sin anestesia.
        Estuve en {obstacle} desde que empezó hasta que acabó. Nadie me ofreció enjuagarme.
        No dejé {obstacle} ni un momento hasta el final. Habrían tenido que sacarme con tenazas.
      plan: |
        Ninguna sala con {obstacle} recibe jamás mi visita. Ni siquiera le mando el recordatorio.
        Nunca entro en una sala con {obstacle}. Me quedo fuera, como con las radiografías.
        No puedo pisar una sala con {obstacle}. Todos tenemos algún nervio expuesto.
      liar: |
        Quien está en {obstacle} jamás cobra de mí. Todos me decían que usaban hilo dental.
        Nadie que esté en {obstacle} me ha sacado jamás un penique. Antes me sacan una muela.
        No le pago a nadie que esté en {obstacle}. Mucha sonrisa, pero al fondo hay caries.
      lineup: |
        No soporto llevar nada con {obstacle}, y nunca lo llevo. Me da dentera, y sé de lo que hablo.
        Jamás me pongo nada con {obstacle}. Bastante asusto ya a los niños.
        No puedo ponerme nada con {obstacle}. Reconozco una mala funda: he cobrado muchas.
      trail: |
        Ni con guantes toco algo con restos de {obstacle}. Estos dedos han estado en las mejores bocas del condado.
        Nunca levanto nada con restos de {obstacle}. Solo lo miro, y digo “Uy, uy, uy” bajito.
        No toco nada que tenga restos de {obstacle}. Su dueño debería haberlo cepillado dos veces al día.
  - id: clive
    name: Clive Mudge
    role: bailarín folclórico
    about: |
      Tintinea un poco hasta en ropa de calle. Está escribiendo la historia de la circunvalación.
      Es una autoridad en la fuente del pueblo, y se le esquiva por el callejón.
      Lleva su propia jarra a todas partes, incluso a donar sangre.
      Cada primero de mayo le machacan los nudillos, y él lo considera patrimonio.
      Atiende a los vendedores telefónicos, y varios le han rogado que los deje colgar.
      Ha rastreado a los Mudge hasta 1540, y puede demostrar que ninguno hizo nada.
    confessions: |
      Fui yo. Cinco siglos de Mudges, y por fin uno hace algo.
      Lo hice yo, y mi confesión se divide en siete partes. ¿Alguien tiene un proyector?
      Soy culpable, del latín culpabilis. Con lo cual quiero decir que fui yo.
      Sí, lo hice yo. Cielos, me están escuchando todos.
      Fui yo. Me entregaré sin hacer ruido, dentro de lo que permitan los cascabeles.
      Lo hice yo. Si se repite el año que viene, técnicamente ya es tradición.
    secrets:
      - oddity: Clive Mudge anda por ahí a hurtadillas, con calcetines atados a los tobillos.
        truth: Clive ensaya temprano, y los calcetines son para amortiguar los cascabeles.
      - oddity: Clive Mudge ha estado tendido en una zanja con binoculares, anotando matrículas.
        truth: Clive esperaba al auto número un millón de la circunvalación. Le había hecho un pastel.
      - oddity: Clive Mudge palidece cada vez que alguien menciona la ancestral Danza de los Palos.
        truth: Clive inventó la ancestral Danza de los Palos en 1987. Había una avispa.
      - oddity: Han fotografiado a Clive Mudge en la ciudad sin cascabeles, con pantalones ajustados.
        truth: Clive va a clases de salsa. Sigue llevándose el palo.
      - oddity: Clive Mudge ha estado sacando el mismo libro de la biblioteca con varios nombres.
        truth: El libro que tanto saca Clive es el suyo. Ya tiene tanta demanda que la biblioteca ha pedido otro.
    manner: |
      Pues esto es interesante. {fact}
      {fact} Hay una versión más larga, con excursión incluida.
      {fact} Puedes citarme. Te paso las normas de estilo.
      Seamos rigurosos. {fact}
      Me salto a los romanos. {fact}
      {fact} Tengo diapositivas.
      ¡Alguien me ha preguntado algo! Rápido, cierren la puerta. {fact}
      {fact} Las notas al pie te las dejo para luego.
      Cierra los ojos, como suele hacer mi público. {fact}
      {fact} También te lo puedo bailar.
    excuses:
      times: |
        Estuve en {obstacle} de principio a fin, y puedo contártelo en tiempo real.
        Presencié {obstacle} en su totalidad. Al final tenía, más que una pregunta, una reflexión.
        Estuve en {obstacle} sin perderme un segundo. Curiosamente, a mi alrededor sobraba sitio.
      plan: |
        Tengo por regla no entrar jamás en una sala con {obstacle}. Hay tres razones, y la primera se remonta a 1640.
        Nunca entro en una sala con {obstacle}. Espero fuera. Tarde o temprano, todos tienen que salir.
        En ningún caso entro en una sala con {obstacle}. Me dicen que están muy solicitadas.
      liar: |
        No consta que yo le haya pagado jamás a nadie que esté en {obstacle}, porque no lo he hecho. Se fueron de mi charla en el descanso. En el primero.
        Jamás le he pagado a nadie que esté en {obstacle}. Pueden consultar mis cuentas, en edición comentada.
        Nadie que esté en {obstacle} recibe de mí un penique. Se refirieron a mi arte como “los saltitos”.
      lineup: |
        En ningún momento de mi vida he llevado nada con {obstacle}. No es tradicional. Haría el ridículo.
        Nunca llevo nada con {obstacle}. Distraería de mis pantorrillas.
        No puedo ponerme nada con {obstacle}. He explicado por qué en varias tiendas, y una sigue abierta.
      trail: |
        Es bien sabido que jamás toco nada con restos de {obstacle}. Se pega a los pañuelos de baile.
        Nunca manipulo nada con restos de {obstacle}. Los cascabeles me bajan un semitono.
        No toco nada con restos de {obstacle}. Nadie me lo había preguntado, así que empezaré por mi infancia.
  - id: tamsin
    name: Tamsin Oduya
    role: jefa de exploradoras
    about: |
      Hace callar a treinta niñas con solo levantar una mano. También funciona con el ayuntamiento.
      Lleva silbato, vendas y un repuesto de lo que hayas olvidado.
      No puede ver un vasito de yogur vacío sin hacer planes para él.
      A menudo cuenta hasta tres, y nunca le ha hecho falta el tres.
      Se sabe cuarenta canciones con gestos, y está dispuesta a usarlas.
      Acampa bajo cualquier diluvio, y sostiene que ya está despejando.
    confessions: |
      Que levante la mano quien haya sido. Sí, esa mano es la mía.
      Fui yo. Le he fallado al pueblo, les he fallado a las niñas y me he fallado a mí misma.
      Lo hice yo, y me voy a sentar allí a pensar hasta que sepa portarme bien.
      Voy a contar hasta tres, y el culpable va a confesar. Uno, dos, ay, fui yo.
      Sí, lo hice yo. Déjenme decírselo yo a las niñas, que tenemos una canción de pedir perdón.
      Fui yo. Ya tengo la mochila para la cárcel, con todo marcado con mi nombre.
    secrets:
      - oddity: Tamsin Oduya tiene un mapa del pueblo con cinco cruces.
        truth: El mapa de Tamsin indica dónde se le han traspapelado exploradoras. Todas fueron devueltas.
      - oddity: Tamsin Oduya ha estado comprando encendedores a dos pueblos de aquí.
        truth: Tamsin jamás ha logrado hacer fuego con dos palitos. Las niñas lo saben, y disimulan por cariño.
      - oddity: Tamsin Oduya desapareció dos días el mes pasado, y dice que no fue nada.
        truth: Las exploradoras de Tamsin aprobaron todas el examen de nudos. A ella la encontraron el miércoles.
      - oddity: Se ha visto a unas figuras bajitas dar parte a Tamsin Oduya, y esfumarse.
        truth: Las exploradoras de Tamsin llevan todo el día siguiendo la investigación a gatas. Es para la insignia de rastreo.
      - oddity: Tamsin Oduya ha estado cosiendo algo en el forro de su abrigo.
        truth: Tamsin se concede insignias. La última es No Dije Lo Que Pensaba.
    manner: |
      Boquitas cerradas, por favor. {fact}
      {fact} ¿Ves lo que se consigue preguntando con la mano levantada?
      {fact} ¿Lo repetimos todos juntos, para que se nos quede?
      Vamos a escuchar con mucha atención. {fact}
      ¿Todos bien sentaditos? Entonces empiezo. {fact}
      {fact} Por esto dan una insignia.
      Habla quien tiene el búho, o sea, yo. {fact}
      {fact} Y ahora lo compartes con tu pareja, sin pelear.
      Ese chicle, fuera. No se puede mascar y tomar declaración. {fact}
      {fact} ¿Ven, niñas? Así se ayuda a un detective.
    excuses:
      times: |
        Estuve en {obstacle} de principio a fin, contando cabezas.
        No dejé {obstacle} hasta que acabó. Si te quedas donde estás, ya vendrá un adulto a buscarte.
        Me quedé en {obstacle} todo lo que duró, y no pregunté ni una vez cuánto faltaba.
      plan: |
        Las salas con {obstacle} las tengo prohibidas, siempre. He hecho la evaluación de riesgos.
        Nunca entro en una sala con {obstacle}. Ni aunque lo hagan todas mis amigas.
        No piso salas con {obstacle}. No traigo la autorización firmada.
      liar: |
        A quien está en {obstacle} no le doy ni premios ni paga. Saben lo que hicieron, y van a reflexionar.
        Jamás le pago a nadie que esté en {obstacle}. No estoy enojada, estoy decepcionada.
        No le doy ni un penique a nadie que esté en {obstacle}. Tendría que traer para todos.
      lineup: |
        Las cosas con {obstacle} no nos las ponemos nunca. Eso no se hace, ¿verdad? No.
        Nunca llevo nada con {obstacle}. Bastante tengo con que me llamen Gran Lechuza.
        Jamás me visto con nada que tenga {obstacle}. ¿Es impermeable? ¿Es práctico? Pues entonces.
      trail: |
        Lo que tenga restos de {obstacle}, ni lo rozo. Se mira, pero no se toca.
        Nunca toco nada con restos de {obstacle}. No hay toallitas suficientes en el mundo.
        No recojo cosas con restos de {obstacle}. Que levante la mano quien sepa dónde han estado.

incidents:
  - death-of-a-marrow
  - sinking-of-the-sponge
  - cup-that-cheers
  - fixing-of-the-raffle
  - ferrets-at-large
  - very-rude-hedge
  - scarecrow-affair
  - sticky-end
  - bouncy-castle-falls
  - for-whom-the-bell-doesnt
  - ducks-away
  - sheep-of-another-colour
  - before-its-time
motives:
  - { id: revenge, name: la venganza }
  - { id: love, name: el amor }
  - { id: promised-favour, name: un favor prometido }
  - { id: bet, name: una apuesta }
  - { id: envy, name: la envidia }
  - { id: exhaustion, name: el agotamiento }
  - { id: house-prices, name: el precio de las casas }
  - { id: family-feud, name: una rencilla familiar }
outfits:
  - outline: M37 37a13 13 0 1 0 26 0a13 13 0 1 0-26 0M45 35v2M55 35v2M38 50q-14 12-14 30q0 18 26 18t26-18q0-18-14-30z
    fill: "#f0d9b0"
    drawn:
      - - { name: las orejas largas, path: M43 26q-10-24-2-24t7 22zM57 26q10-24 2-24t-7 22z, fill: "#f4b6c2" }
        - { name: las orejas redondas, path: M27 22a8 8 0 1 0 16 0a8 8 0 1 0-16 0M57 22a8 8 0 1 0 16 0a8 8 0 1 0-16 0, fill: "#8a5a36" }
        - { name: astas de ciervo, path: M44 25L33 5M39 16l-12-1M37 12l5-8M56 25L67 5M61 16l12-1M63 12l-5-8, fill: "none" }
      - - { name: un corazón en la barriga, path: M50 89L37 75a7 7 0 0 1 13-7a7 7 0 0 1 13 7z, fill: "#d6453d" }
        - { name: un rombo en la barriga, path: M50 59l12 16-12 16-12-16z, fill: "#3f7fc2" }
        - { name: una cruz en la barriga, path: M46 62h8v9h9v8h-9v9h-8v-9h-9v-8h9z, fill: "#4f9a4a" }
    headings: [Traje, Cola, Collar]
    listed:
      - - { name: una cola tupida, label: tupida }
        - { name: una cola rizada, label: rizada }
        - { name: una cola corta, label: corta }
      - - { name: un collar de terciopelo, label: terciopelo }
        - { name: un collar de pinchos, label: pinchos }
        - { name: un collar antipulgas, label: antipulgas }
  - outline: M27 40q0-10 23-10t23 10q-3 30-23 58q-20-28-23-58zM43 38v3M57 38v3M55 46q-5 4-10 0M29 51L15 61M71 51l14 10M41 84l-7 13M34 97h-7M59 84l7 13M66 97h7
    fill: "#f2a04e"
    drawn:
      - - { name: tres hojas arriba, path: M50 30q-11-15 0-28q11 13 0 28zM47 30q-20-2-26-20q20 2 26 20zM53 30q20-2 26-20q-20 2-26 20z, fill: "#4f9a4a" }
        - { name: una bandera arriba, path: M48 30V3h27v15H48z, fill: "#d6453d" }
        - { name: un caracol arriba, path: M31 29l11-6h18v-8h8v9q0 5-5 5zM61 15l-2-8M67 15l4-8M35 13a11 11 0 1 1 22 0a11 11 0 1 1-22 0M46 14a2 2 0 1 1 4 0a5 5 0 1 1-10 0a6 6 0 0 1 8-6, fill: "#c9a66b" }
      - - { name: una pajarita, path: M50 62L36 54v16zM50 62l14-8v16z, fill: "#3f7fc2" }
        - { name: tres botones, path: M46 58a4 4 0 1 0 8 0a4 4 0 1 0 -8 0M46 69a4 4 0 1 0 8 0a4 4 0 1 0 -8 0M46 80a4 4 0 1 0 8 0a4 4 0 1 0 -8 0, fill: "#7a4fa3" }
        - { name: un cinturón, path: M30 61h14v8H33zM56 61h14l-3 8H56zM44 58h12v14H44zM50 65h6, fill: "#8a5a36" }
    headings: [Zanahoria, Calzado, Mancha]
    listed:
      - - { name: botas de agua, label: botas }
        - { name: zuecos de madera, label: zuecos }
        - { name: sandalias, label: sandalias }
      - - { name: una mancha de kétchup, label: kétchup }
        - { name: una mancha de café, label: café }
        - { name: una mancha de tinta, label: tinta }
  - outline: M27 32h26v12q0 14-13 26q-13-12-13-26zM35 37v2M45 37v2M53 44q-7 4-13 0q-6 4-13 0M28 51q-13 10-12 33h48q0-6-1-11l14-1v-8l-17-3q-3-6-8-10q-3 11-12 19q-9-8-12-19zM24 84v7q-10 0-10 7h23V84zM56 84v7q10 0 10 7H43V84z
    fill: "#a9cbe8"
    drawn:
      - - { name: un gorro puntiagudo, path: M24 32L40 2l16 30z, fill: "#d6453d" }
        - { name: un sombrero de seta, path: M15 32q2-22 25-22t25 22zM25 24a3 3 0 1 0 6 0a3 3 0 1 0 -6 0M37 18a3 3 0 1 0 6 0a3 3 0 1 0 -6 0M49 24a3 3 0 1 0 6 0a3 3 0 1 0 -6 0, fill: "#e8b04a" }
        - { name: un sombrero de copa, path: M20 32v-5h9V5h22v22h9v5zM29 21h22, fill: "#7a6f8f" }
      - - { name: una caña de pescar, path: M72 76L78 24zM78 24l13 7zM91 31v25zM91 56q-11 11 0 21l-6 8h12l-6-8q11-10 0-21z, fill: "#f2a04e" }
        - { name: un paraguas, path: M60 52q1-18 19-18t19 18zM79 34v-5M79 52v28zM79 80l-2 4zM77 84h-4zM73 84l-2-4z, fill: "#4f9a4a" }
        - { name: una escalera de mano, path: M77 30v68M94 30v68M77 38h17M77 51h17M77 64h17M77 77h17M77 90h17, fill: "none" }
    headings: [Gnomo, Parche, Calcetines]
    listed:
      - - { name: un parche de cuadros, label: cuadros }
        - { name: un parche de pana, label: pana }
        - { name: un parche de cuero, label: cuero }
      - - { name: calcetines de rayas, label: rayas }
        - { name: calcetines de encaje, label: encaje }
        - { name: calcetines de lunares, label: lunares }

statements:
  - { title: Audios del chat del pueblo, type: chat }
  - { title: Oído en la fila del té, type: transcript }
  - { title: Acta de una reunión de urgencia, type: document }
  - { title: En la sala de espera del médico, type: transcript }
  - { title: Apuntado al dorso de unos boletos de rifa, type: note }
  - { title: Dicho en la cara a la redacción, type: transcript }
  - { title: "Lo dicho en la taberna, apuntado con tiza", type: chalkboard }
  - { title: Informe de la patrulla vecinal, type: report }
  - { title: Audios del otro chat, type: chat }
  - { title: Oído junto al contenedor de vidrio, type: report }
  - { title: "Dicho por el altavoz de la feria, por turnos", type: transcript }
  - { title: Recogido en el puesto de huevos, type: note }
  - { title: Recogido de puerta en puerta, type: document }
  - { title: Oído en la parada del autobús, type: transcript }
  - { title: Oído en la tienda, type: note }
  - { title: Declaraciones en el atrio de la iglesia, type: transcript }
  - { title: Dictado para el libro de sugerencias, type: document }
  - { title: Mensajes en nuestro contestador, type: log }
  - { title: Declaraciones con merienda, type: transcript }
  - { title: Acta levantada en un plato de papel, type: note }
  - { title: Declaraciones tomadas en la plaza, type: transcript }
  - { title: Doblando manteles, type: report }
  - { title: Anotado en el bibliobús, type: document }
  - { title: Dicho mientras se apilaban sillas, type: document }
  - { title: Ronda de preguntas en la peluquería, type: transcript }
  - { title: Contado a nuestro becario, type: report }
  - { title: Nuestro reportero pregunta por ahí, type: transcript }
  - { title: Lo que nos cuentan los lectores, type: report }
  - { title: Tomado con nuestra mejor taquigrafía, type: document }

records:
  - { title: Las fichas de la señora Banerjee, type: note }
  - { title: Verificado para el archivo parroquial, type: document }
  - { title: Comprobado y vuelto a comprobar, type: report }
  - { title: De la sección de consulta, type: document }
  - { title: Confirmado por la secretaría parroquial, type: note }
  - { title: Nuestras propias pesquisas, type: report }
  - { title: Datos aprobados para la imprenta, type: document }
  - { title: Sabemos de buena tinta, type: report }
  - { title: Consta en acta sin objeciones, type: document }
  - { title: Clavado en el tablón de anuncios, type: note }
  - { title: "Por una vez, no son chismes", type: report }
  - { title: Dentro de un catálogo de semillas, type: note }
  - { title: No hará falta fe de erratas, type: document }
  - { title: Averiguado en bicicleta, type: report }
  - { title: Hasta el comité está de acuerdo, type: document }
  - { title: Aclarado entre bollo y bollo, type: note }
  - { title: Para los lectores que preguntan, type: report }
  - { title: Hechos de nuestra huerta, type: note }
  - { title: Pesado en la báscula del jurado, type: report }
  - { title: Suplemento al número de este mes, type: document }

lists:
  times: |
    las 5:00
    las 5:15
    las 5:30
    las 5:45
    las 6:00
    las 6:15
    las 6:30
    las 6:45
    las 7:00
    las 7:15
    las 7:30
    las 7:45
    las 8:00

lines:
  dateline: |
    **{title}.** Del Boletín de Little Dunnock, en lugar del calendario de la basura.
    **{title}.** Del Boletín de Little Dunnock. El crucigrama queda para el próximo número.
    **{title}.** Del Boletín de Little Dunnock, que no suele sacar ediciones especiales.
    **{title}.** Del Boletín de Little Dunnock. Una vez leído, se ruega pasarlo.
    **{title}.** Del Boletín de Little Dunnock, con disculpas por las grapas.
    **{title}.** Del Boletín de Little Dunnock. Los apuntes de naturaleza volverán.
    **{title}.** Del Boletín de Little Dunnock, antes del informe sobre los baches.
    **{title}.** Del Boletín de Little Dunnock, impreso en verde hasta que llegue la tinta negra.
    **{title}.** Del Boletín de Little Dunnock, ahora disponible también clavado en un árbol.
    **{title}.** Del Boletín de Little Dunnock. Viene de la última página.
  summons: |
    La policía nos ha dado un número de expediente. Hemos acudido, pues, a la señora Banerjee, del bibliobús, que jamás ha dejado un libro sin recuperar. Agradecemos a {A} y a {B} que se hayan prestado a ayudar o que, en todo caso, estuvieran presentes.
    La señora Banerjee ha atravesado el bibliobús en la única carretera de salida. Ha nombrado ayudantes a {A} y a {B}, que deben en total cuatro libras con veinte en multas.
    Las pesquisas quedan en manos de la señora Banerjee, que nos sella los libros y sabe de qué somos capaces. Nuestro agradecimiento a {A} y a {B} por encargarse de la parte de caminar.
    Hubo alboroto, hasta que alguien se asomó del bibliobús y dijo «Chist». El caso lo lleva ahora la señora Banerjee. Eligió a {A} y a {B}, que tardaron más en mirar a otro lado.
    La señora Banerjee ha terminado de ordenar la sección policial, y cree que ella lo haría mejor. Ha sacado en préstamo a {A} y a {B}, y les ha puesto el sello.
    Se ha formado un grupo de trabajo para dar con el culpable, con sede en el bibliobús. El grupo es la señora Banerjee, y el trabajo les toca a {A} y a {B}.
    Compartimos policía con quince pueblos, y esta semana no nos toca. La señora Banerjee ha declarado al culpable fuera de plazo, y ha enviado a {A} y a {B} un aviso de la biblioteca para que vengan a ayudar.
    A {A} y a {B} se les ocurrió ir a devolver un libro. La señora Banerjee miró la fecha, alzó la vista y dijo que podían saldar la multa ayudándola a atrapar al culpable.
    Se echó a suertes quién ayudaba a la señora Banerjee, del bibliobús, y les ha tocado a {A} y a {B}. El otro premio era un jamón.
    La señora Banerjee ha colgado en el bibliobús el cartel de «Vuelvo en diez minutos», y se ha ido a resolver el caso. Espera de {A} y de {B} que le sobre uno.
  key: |
    Llave de Dunnock para {rank}
  outfit: |
    el {garment} {n}
  pigeonhole: |
    el hueco {n}
  paper.outfits-drawn: |
    Los {outfits}, según el programa del carnaval
    Los {outfits}, del concurso de colorear
    Los {outfits}, de nuestro archivo
    Los {outfits}, bordados en un cojín
    Los {outfits}, del paño de recuerdo
    Los {outfits}, según nuestro dibujante
    El desfile de {outfits} del año pasado
    Los {outfits}, dibujados por los de tercero
    Del cartel del carnaval
    Bocetos para la nueva vidriera
  outfits.caption: |
    Cada uno es de una sola pieza, con la cabeza incluida.
    Las cabezas van cosidas desde el año en que rodó una.
    Son de talla única, y aún no se sabe de quién.
    Cada uno se presta entero. Hemos aprendido la lección.
    Se lavaron por última vez para el Jubileo. No recordamos cuál.
    Se ruega no alimentar ni regar los {outfits}.
    Cualquier parecido con miembros del comité es pura coincidencia.
    Todos conservan la cabeza, que es más de lo que puede decirse de la junta.
    Nuestro dibujante ha hecho lo que ha podido, y ruega que no le escriban.
    Los publicamos sin comentarios, y no ha sido fácil.
  paper.outfits-listed: |
    Inventario del armario de carnaval
    Las observaciones de la tintorería
    Los {outfits}, según se declararon al seguro
    Notas del círculo de costura
    Lo que rechazó el mercadillo
    Etiquetas del perchero de disfraces
    Apuntes del jurado de disfraces
    Quejas de anteriores usuarios
    Los {outfits}, según el anuncio de alquiler
    Conclusiones del Subcomité de Polillas
  failure: |
    Queremos pedir disculpas a la persona mencionada en nuestro último número, que ha cancelado su suscripción. La señora Banerjee ha renovado el caso por otras tres semanas.
  fact.times.gap: |
    Hubo {gap} desde {x} hasta {y}, lo justo para sentarse un rato.
  fact.times.watch: |
    Estuve doblando programas junto a {passage} desde {x} hasta que terminó {y}, y no pasó nadie.
  fact.rooms.next: |
    Yo ayudé a pintar aquello. En {y}, al otro lado de la pared {way}, está {x}.
  fact.earshot.near: |
    El culpable tropezó con algo y soltó una palabrota, justo al otro lado de mi pared.
  fact.hands.swap: |
    {y} y yo nos paramos a charlar, y nos fuimos con las {parcels} intercambiadas.
    A {y} y a mí nos persiguió el mismo ganso, y luego recogimos las {parcels} cambiadas.
    Intercambié mi {parcel} con {y}, que se había encaprichado con ella.
    {y} y yo dijimos a la vez «Deja, que ya la llevo yo», y acabamos con las {parcels} cambiadas.
    {y} y yo pasamos las {parcels} por encima de la cerca, y cada cual se quedó con la que no era suya.
    Alguien con chaleco nos mandó a {y} y a mí intercambiar las {parcels}, y obedecimos.
  fact.lineup.lacks: |
    Se me coló en la fila de los baños, y no tenía {x}.
    Mi perro lo tuvo agarrado un rato, y no tenía {x}.
  fact.liar.before: |
    {x} ya se había enterado de todos los chismes cuando apareció {y}.
    {y} llegó después de {x}, por culpa de unas ovejas.
    {x} ya estaba allí, mirando el reloj, cuando llegó {y}.
  fact.motive.one-of: |
    No me gusta dar nombres, pero {motive} es el motivo de {x} o, si no, el de {y}.
  fact.motive.neither: |
    Le doy de comer a su gato, así que sé que el motivo de {who} no es {x}, ni tampoco {y}.
    El motivo de {who} no es ni {x} ni {y}, digan lo que digan en la parada.
  fact.motive.either: |
    En la tienda decían que el motivo de {who} es {x} o {y}, y la tienda nunca se equivoca.
    Se aprende mucho de lo que recicla la gente. El motivo de {who} es o {x} o {y}.
    Le tengo mucho cariño a {who}, pero su motivo es {x} o, si no, {y}.
  fact.shelf.swap: |
    Intercambié las {parcels} que había en {x} y en {y}. El año pasado iban así.
    Se coló una paloma. Cuando se fue, yo había intercambiado las que estaban en {x} y en {y}.
    Intercambié lo que había en {x} y en {y}, para parecer útil.
    Solo quería limpiar debajo, pero las que había en {x} y en {y} volvieron cada una al sitio de la otra.
    En el cuadrante decía que intercambiara las {parcels} que había en {x} y en {y}. Puede que fuera un cuadrante viejo.
  fact.check.times: |
    Según la hoja del organizador, {obstacle} estaba en marcha a {x} y a {y}, y en ningún otro cuarto de hora.
  fact.check.plan: |
    Se informa a los visitantes de que hay {obstacle} solo en {x} y en {y}.
  fact.check.liar: |
    Felicitamos a {x} y a {y}, los únicos testigos que están en {obstacle}.
  fact.check.lineup: |
    El taller de costura informa de que {x} y {y} son los únicos {outfits} con {obstacle}.
  fact.check.trail: |
    Se avisa de que hay restos de {obstacle} en {x} y en {y}, y en nada más.
  clears.times: |
    Ocurrió a {answer}, cuando {who} estaba en préstamo en {obstacle}.
    A {answer}, la hora del delito, {who} estaba en {obstacle}: un capítulo aburrido, pero verídico.
    El culpable actuó a {answer}, cuando {who} estaba en {obstacle}, y ni en una novela rosa se está en dos sitios.
  clears.plan: |
    El culpable se escondió en {answer}, donde hay {obstacle}, y que {who} entre en un sitio así va en la sección de Fantasía.
    El escondite fue {answer}, donde hay {obstacle}, así que {who} se habría quedado fuera, escribiendo al ayuntamiento.
    {who} nunca entra donde hay {obstacle}, así que no fue quien se escondió en {answer}, diga lo que diga la contraportada.
  clears.liar: |
    El soborno fue para {answer}, que está en {obstacle}, y a esa gente {who} no le paga, por razones que ocupan tres tomos.
    {answer}, que cobró el soborno, está en {obstacle}, y {who} pagaría antes una multa de la biblioteca que a esa gente.
    {who} nunca paga a nadie que esté en {obstacle}, y ahí está {answer}, que cobró por mentir: no cuadra con el personaje.
  clears.lineup: |
    El culpable llevaba {answer}, que tiene {obstacle}, y {who} jamás sale con esa sobrecubierta.
    {who} no se pone nada con {obstacle}, y habría devuelto sin abrir {answer}, el disfraz del culpable.
    El lector atento recordará que el disfraz, {answer}, tiene {obstacle}, y absolverá a {who}, que jamás se pone algo así.
  clears.trail: |
    El culpable tomó en préstamo {answer}, que ya tenía restos de {obstacle}, y {who} no toca nada en ese estado.
    Se hizo con {answer}, y una nota al pie salva a {who}: tiene restos de {obstacle}, cosa que jamás toca.
    He visto a {who} negarse a tocar un libro por una pizca de {obstacle}, y hay de sobra en {answer}, que es lo que usó el culpable.
