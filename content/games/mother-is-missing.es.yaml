texts:
  title@afaf26: Madre ha desaparecido
  tagline@d84ddc: Tiene ciento doce años, vive en un tarro y alguien se la ha llevado.
  roles.A.name@0e2785: La Autoridad
  roles.A.blurb@da8fbb: Nueve años de policía en la isla sin un solo delito. En todo este tiempo no has dejado que se te moje la libreta.
  roles.B.name@94e66a: La Ventana
  roles.B.blurb@ca0a72: Vives frente a la panadería y duermes mal. No es espiar si la ventana ya estaba ahí.
  intro@a62405: |
    **Fajã Pequena, islas Azores. Lunes.**

    Somos trescientas personas en la ladera de un volcán, y a todas nos criaron con el mismo pan. Lo hace doña Perpétua,
    como lo hacía su abuela, con un tarro de masa madre que no se ha quedado sin cenar ni una noche desde 1912. La llamamos
    Madre, a secas. Ha ido a más bautizos que el cura. Esta última semana el pan ha salido un poco raro, y todos hemos
    dicho que estaba riquísimo.

    Esta mañana, en el estante, había un círculo limpio donde tenía que estar Madre.

    Doña Perpétua, que tiene ochenta y un años, no gritó. Mandó llamar a {A}, y luego a {B}, que ya estaba en la puerta.
    «Averigüen quién fue», le dijo a un punto situado justo entre ustedes dos. «Quiero el nombre».

    El domingo es la fiesta. Cinco personas saben dónde esconde la llave. Bueno, lo sabemos todos, pero solo cinco se atreverían.
  suspects.anselmo.name@b3f709: Anselmo
  suspects.anselmo.role@8bd768: Cartero
  suspects.anselmo.description@753707: Últimamente le ha dado por leerle las cartas a Perpétua en voz alta. Un coleccionista de Boston ha escrito dos veces, ofreciendo dólares.
  suspects.benedita.name@369c92: Benedita
  suspects.benedita.role@5adb0d: Sobrina
  suspects.benedita.description@41d148: Vende casas a alemanes. Opina que su tía debería descansar, y la han visto tomando medidas en la panadería.
  suspects.lurdes.name@a704b0: Lurdes
  suspects.lurdes.role@fa451a: Dueña del café
  suspects.lurdes.description@4f67a5: Usa levadura de sobre. Ella y Perpétua no se hablan desde cierto comentario sobre una corteza, en 1983.
  suspects.nuno.name@a8aa1a: Padre Nuno
  suspects.nuno.role@651634: Cura
  suspects.nuno.description@bbd639: Nuevo y con ganas. Ya lleva dos sermones contra eso de ponerle velas a un tarro. Perpétua se confiesa más que nada para contestarle.
  suspects.tiago.name@f33b06: Tiago
  suspects.tiago.role@1b9eaa: Aprendiz
  suspects.tiago.description@0c6b39: Después de seis años, ya le dejan barrer y ordenar los estantes. Guarda los horarios del ferri debajo del colchón.
  chapters.ch1.title@bb2e1b: Santo y sardina
  chapters.ch1.narrative@90cddc: |
    No hay nada roto y la caja está llena. Pero el ladrón se entretuvo en pesar harina, y dejó las pesas en la balanza.

    Conviene aclarar que las pesas de verdad se hundieron con un primo en 1957. Desde entonces, la panadería se arregla con lo que hay.
    Todas las llaves pesan lo mismo, y con las herraduras pasa igual.
  chapters.ch1.clues.A.scene.title@7f2737: La balanza, tal como la usó el ladrón
  chapters.ch1.clues.A.scene.svg@eb971a: |
    <svg viewBox="0 0 300 96" font-size="13" text-anchor="middle">
      <g transform="translate(0 44)" fill="none" stroke="currentColor" stroke-width="1.5">
        <path d="M10 0h130M160 0h130M75 24v8h150v-8M150 32l-10 14h20z" stroke-width="2.5"/>
        <g transform="translate(40 -2)"><path d="M-20 0q6-17 22-17h17V0z" fill="#55505a"/><path d="M-4-17v-10h19v10" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">plancha</text></g>
        <g transform="translate(110 -2)"><path d="M-8 0C-22-36 22-36 8 0" stroke-width="6"/><text y="19" fill="currentColor" stroke="none">herradura</text></g>
        <g transform="translate(190 -2)"><path d="M-20 0q10-5 14-20q6-9 12 0q4 15 14 20z" stroke-dasharray="3 3" fill="#fff"/><text y="19" fill="currentColor" stroke="none">¿harina?</text></g>
        <g transform="translate(260 -2)"><rect x="-16" y="-16" width="32" height="16" rx="4" fill="#9cc3d5"/><path d="M-10-8q7-7 14 0l5-3v6l-5-3q-7 7-14 0z"/><text y="19" fill="currentColor" stroke="none">lata</text></g>
      </g>
    </svg>
  chapters.ch1.clues.A.scene.description@4e50d8: |
    Una balanza en equilibrio.

    - plancha + herradura frente a harina + lata
  chapters.ch1.clues.A.scene.body@157dfe: La harina ya no está, pero se ve dónde estuvo el montón.
  chapters.ch1.clues.A.trials.title@a0a4f0: Tus propios experimentos
  chapters.ch1.clues.A.trials.svg@3a1bdb: |
    <svg viewBox="0 0 300 724" font-size="13" text-anchor="middle">
      <g transform="translate(0 50)" fill="none" stroke="currentColor" stroke-width="1.5">
        <path d="M10 0h130M160 0h130M75 24v8h150v-8M150 32l-10 14h20z" stroke-width="2.5"/>
        <g transform="translate(75 -2)"><path d="M-20 0q6-17 22-17h17V0z" fill="#55505a"/><path d="M-4-17v-10h19v10" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">plancha</text></g>
        <g transform="translate(190 -2)"><path d="M-14 0v-32h14v20l16 5v7z" fill="#7a5236"/><text y="19" fill="currentColor" stroke="none">bota</text></g>
        <g transform="translate(260 -2)"><path d="M-4 0v-26h8v26z" fill="#fff"/><path d="M0-28q-6-3 0-10q6 7 0 10z" fill="#f6b617"/><text y="19" fill="currentColor" stroke="none">vela</text></g>
      </g>
      <g transform="translate(0 154)" fill="none" stroke="currentColor" stroke-width="1.5">
        <path d="M10 0h130M160 0h130M75 24v8h150v-8M150 32l-10 14h20z" stroke-width="2.5"/>
        <g transform="translate(75 -2)"><path d="M-15 0q5-5 5-16a10 10 0 0 1 20 0q0 11 5 16z" fill="#d9b24c"/><path d="M0-26v-9" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">campana</text></g>
        <g transform="translate(190 -2)"><path d="M-11 0v-17h22v17z" fill="#8d8a92"/><path d="M-7-17v-6a7 7 0 0 1 14 0v6" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">candado</text></g>
        <g transform="translate(260 -2)"><path d="M0 0v-22" stroke-width="3"/><ellipse cy="-29" rx="6" ry="8" fill="#d9d4c5"/><text y="19" fill="currentColor" stroke="none">cuchara</text></g>
      </g>
      <g transform="translate(0 258)" fill="none" stroke="currentColor" stroke-width="1.5">
        <path d="M10 0h130M160 0h130M75 24v8h150v-8M150 32l-10 14h20z" stroke-width="2.5"/>
        <g transform="translate(40 -2)"><rect x="-16" y="-16" width="32" height="16" rx="4" fill="#9cc3d5"/><path d="M-10-8q7-7 14 0l5-3v6l-5-3q-7 7-14 0z"/><text y="19" fill="currentColor" stroke="none">lata</text></g>
        <g transform="translate(110 -2)"><rect x="-16" y="-16" width="32" height="16" rx="4" fill="#9cc3d5"/><path d="M-10-8q7-7 14 0l5-3v6l-5-3q-7 7-14 0z"/><text y="19" fill="currentColor" stroke="none">lata</text></g>
        <g transform="translate(183 -2)"><circle cy="-30" r="7" stroke-width="3"/><path d="M0-23V0m0-2h8m-8-7h6" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">llave</text></g>
        <g transform="translate(225 -2)"><circle cy="-30" r="7" stroke-width="3"/><path d="M0-23V0m0-2h8m-8-7h6" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">llave</text></g>
        <g transform="translate(267 -2)"><circle cy="-30" r="7" stroke-width="3"/><path d="M0-23V0m0-2h8m-8-7h6" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">llave</text></g>
      </g>
      <g transform="translate(0 362)" fill="none" stroke="currentColor" stroke-width="1.5">
        <path d="M10 0h130M160 0h130M75 24v8h150v-8M150 32l-10 14h20z" stroke-width="2.5"/>
        <g transform="translate(75 -2)"><path d="M-11 0v-24l-4-7h25V0z" fill="#9cc3d5"/><path d="M10-25q13 8 0 17" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">jarra</text></g>
        <g transform="translate(190 -2)"><path d="M-7 0l-3-15h20l-3 15z" fill="#fff"/><path d="M9-12q9 3-1 8"/><text y="19" fill="currentColor" stroke="none">taza</text></g>
        <g transform="translate(260 -2)"><path d="M-7 0l-3-15h20l-3 15z" fill="#fff"/><path d="M9-12q9 3-1 8"/><text y="19" fill="currentColor" stroke="none">taza</text></g>
      </g>
      <g transform="translate(0 466)" fill="none" stroke="currentColor" stroke-width="1.5">
        <path d="M10 0h130M160 0h130M75 24v8h150v-8M150 32l-10 14h20z" stroke-width="2.5"/>
        <g transform="translate(40 -2)"><path d="M-14 0v-32h14v20l16 5v7z" fill="#7a5236"/><text y="19" fill="currentColor" stroke="none">bota</text></g>
        <g transform="translate(110 -2)"><path d="M-7 0l-3-15h20l-3 15z" fill="#fff"/><path d="M9-12q9 3-1 8"/><text y="19" fill="currentColor" stroke="none">taza</text></g>
        <g transform="translate(190 -2)"><path d="M-11 0v-24l-4-7h25V0z" fill="#9cc3d5"/><path d="M10-25q13 8 0 17" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">jarra</text></g>
        <g transform="translate(260 -2)"><path d="M-11 0v-17h22v17z" fill="#8d8a92"/><path d="M-7-17v-6a7 7 0 0 1 14 0v6" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">candado</text></g>
      </g>
      <g transform="translate(0 570)" fill="none" stroke="currentColor" stroke-width="1.5">
        <path d="M10 0h130M160 0h130M75 24v8h150v-8M150 32l-10 14h20z" stroke-width="2.5"/>
        <g transform="translate(40 -2)"><path d="M-11 0l5-28h12l5 28z" fill="#b98a5a"/><circle cy="-33" r="5" fill="#f1d9b5"/><ellipse cy="-43" rx="8" ry="2.5"/><text y="19" fill="currentColor" stroke="none">santo</text></g>
        <g transform="translate(110 -2)"><circle cy="-30" r="7" stroke-width="3"/><path d="M0-23V0m0-2h8m-8-7h6" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">llave</text></g>
        <g transform="translate(190 -2)"><path d="M-8 0C-22-36 22-36 8 0" stroke-width="6"/><text y="19" fill="currentColor" stroke="none">herradura</text></g>
        <g transform="translate(260 -2)"><path d="M-8 0C-22-36 22-36 8 0" stroke-width="6"/><text y="19" fill="currentColor" stroke="none">herradura</text></g>
      </g>
      <g transform="translate(0 674)" fill="none" stroke="currentColor" stroke-width="1.5">
        <path d="M10 0h130M160 0h130M75 24v8h150v-8M150 32l-10 14h20z" stroke-width="2.5"/>
        <g transform="translate(75 -2)"><path d="M-8 0C-22-36 22-36 8 0" stroke-width="6"/><text y="19" fill="currentColor" stroke="none">herradura</text></g>
        <g transform="translate(190 -2)"><path d="M-4 0v-26h8v26z" fill="#fff"/><path d="M0-28q-6-3 0-10q6 7 0 10z" fill="#f6b617"/><text y="19" fill="currentColor" stroke="none">vela</text></g>
        <g transform="translate(260 -2)"><path d="M0 0v-22" stroke-width="3"/><ellipse cy="-29" rx="6" ry="8" fill="#d9d4c5"/><text y="19" fill="currentColor" stroke="none">cuchara</text></g>
      </g>
    </svg>
  chapters.ch1.clues.A.trials.description@08b0da: |
    Siete balanzas en equilibrio.

    - plancha frente a bota + vela
    - campana frente a candado + cuchara
    - lata + lata frente a llave + llave + llave
    - jarra frente a taza + taza
    - bota + taza frente a jarra + candado
    - santo + llave frente a herradura + herradura
    - herradura frente a vela + cuchara
  chapters.ch1.clues.A.trials.body@65118d: En ese momento, doña Perpétua te dijo que dejaras de jugar con sus cosas.
  chapters.ch1.clues.B.sayings.title@b24ac8: Lo que la has oído gritarle a Tiago
  chapters.ch1.clues.B.sayings.body@349200: |
    **En Año Nuevo:** ¡Tres cucharas son una vela! ¡Cuéntalas!
    **En Carnaval:** ¡El tope de la puerta son dos campanas! ¡Dos campanas de toda la vida!
    **En Cuaresma:** ¡La jarra es el santo y una lata, que Dios te perdone!
    **En Pascua:** ¡Una herradura es una llave y una lata! ¡Eso lo sabe un niño de pecho!
    **En mayo:** ¡Un candado y el cucharón son el cangrejo!
    **En junio:** ¡Si no encuentras la plancha, pon el santo, una herradura y una lata! ¡Da lo mismo!
    **En agosto:** ¡El ancla es el tope de la puerta y una bota! ¡Dobla las rodillas!
    **En la vendimia:** ¡Dos sacacorchos son un cucharón! ¿Dónde se han metido?
    **Casi a diario:** ¡Por la cabeza no, que es un santo!
  chapters.ch1.clues.B.sardines.title@0ec5b5: En tu propia despensa
  chapters.ch1.clues.B.sardines.body@9872c4: |
    **SENHORA DO MAR**
    Sardinas en aceite
    Pescado 85 g
    Con la lata 120 g
    *Las mismas que usa la panadería. Las de allí están sin abrir.*
  chapters.ch1.lock.prompt@5c4486: ¿Cuánta harina se llevó el ladrón?
  chapters.ch1.lock.format@c717f0: Gramos, en cifras
  chapters.ch1.lock.answers@774154:
  - '720'
  - 720 g
  - 720 gr
  - 720 gramos
  - 0,72 kg
  - 0.72 kg
  chapters.ch1.lock.replies.1.say@31fd63: Eso pesa un platillo entero. ¿Estaba sola la harina en el otro?
  chapters.ch1.lock.hints@82693c:
  - Solo una cosa lleva el peso escrito. Empiecen por ahí y túrnense. Cada peso que averiguan destapa otro en el lado contrario, y casi todos los cachivaches sobran.
  - Una lata llena pesa 120. Calculen la llave, y luego la herradura, el santo y la plancha. La harina compartía platillo con algo.
  - Llave 80, herradura 200, santo 320, plancha 640. La plancha y la herradura suman 840, y sin la lata quedan **720**.
  chapters.ch1.successText@a4cfad: |
    **720 gramos.** Madre come cada noche el peso de una lata de sardinas en harina, así que son seis cenas justas.

    {A} anota *el secuestrador le hizo el equipaje a la víctima*, y se queda un rato mirándolo.

    Quienquiera que fuese, además limpió el mostrador.
  chapters.ch1.keyName@aea624: Llave de la Sardina
  chapters.ch2.title@173996: A eso de las cuatro
  chapters.ch2.narrative@88a299: |
    Anoche llegó el barco correo, así que medio pueblo estaba en pie, y el farmacéutico oyó la campanilla de la panadería. Con eso debería bastar.

    Pero aquí no hay dos relojes que coincidan. Todos marchan a un ritmo impecable, y cada uno es de una familia que prefiere morirse
    antes que ser la que ceda. Solo la radio da bien la hora, y eso porque viene de Lisboa.
  chapters.ch2.clues.A.witnesses.title@7801f6: Declaraciones, según el reloj de cada testigo
  chapters.ch2.clues.A.witnesses.body@8a47ba: |
    **Médico:** El bebé de al lado empezó a la 1:05. A las 3:20 dio un golpe un postigo. Le receto aceite.
    **Capitán del puerto:** La radio dio la señal de las dos en punto a las 2:10. A las 2:35 el barco avisó que estaba amarrado.
    **Maestra:** Hubo pelea de gatos a las 4:10, y a las 4:25 cantó un gallo. Con buena letra, por favor.
    **Sacristán:** Estaba yo sujetando un balde bajo la gotera, con la lluvia entrando a chorros, cuando se puso a rebuznar el burro ese. Las 3:15 por el reloj de la iglesia. Los faroles se apagaron a las 3:50.
    **Viuda de Brum:** Una moto a las 2:00, y con dos encima. Un trueno a las 2:45, y no me extraña.
    **Farmacéutico:** La campanilla de la panadería sonó a las 3:42. Alguien que entraba con mucho cuidado. No miré. Yo no soy de esos.
  chapters.ch2.clues.A.signals.title@0416d6: En el muro del puerto
  chapters.ch2.clues.A.signals.body@fa2e46: |
    Un toque de sirena: a la vista
    Dos toques: amarrado
    Tres toques: zarpando
    Cuatro toques: cabra a bordo
  chapters.ch2.clues.B.night.title@fa269e: Tu noche, según tu despertador
  chapters.ch2.clues.B.night.body@b4d569: |
    1:30 En vela. Bebé.

    1:40 Sirena del barco, un toque.

    1:50 Burro. Cielo estrellado.

    1:55 Moto.

    2:05 Sirena del barco, dos toques.

    2:20 Empieza a llover.

    2:25 Sirena del barco, cuatro toques.

    2:30 Bebé.

    2:40 Burro. Trueno.

    2:45 Sirena del barco, tres toques.

    2:50 Deja de llover.

    3:05 Burro. ¿Por qué?
  chapters.ch2.clues.B.lookout.title@4f5062: Más tarde, en la ventana
  chapters.ch2.clues.B.lookout.body@4b8bc3: |
    Desde aquí no veo el despertador, así que estas horas son del reloj de la farmacia.

    3:24 Ladra un perro.

    3:27 Deja de girar el faro.

    3:30 Se apagan los faroles de la calle.

    3:33 Pelea de gatos.

    3:36 Alguien estornuda.

    Y entonces, para una noche que pasa algo, me dormí.
  chapters.ch2.lock.prompt@ac2556: Según la radio, ¿a qué hora entró el ladrón?
  chapters.ch2.lock.format@9447f8: HH:MM
  chapters.ch2.lock.replies.1.say@19a2ba: Bien las cuentas, mal el burro. ¿Qué tiempo hacía?
  chapters.ch2.lock.hints@223e1d:
  - Cuando dos personas notan lo mismo, se pueden comparar sus relojes. Empiecen por el puerto y anoten cuánto adelanta o atrasa cada uno.
  - La señal de la radio corrige el puerto; los dos toques, el despertador; el burro mojado, la iglesia; y los faroles, la farmacia.
  - El puerto adelanta 10 minutos, el despertador atrasa 20, la iglesia adelanta 15 y la farmacia atrasa 5. La campanilla sonó a las **03:47**.
  chapters.ch2.successText@1c72ad: |
    **3:47.** Acuerdan no decirle a nadie qué reloj se acercaba más. Bastantes disgustos llevamos.

    Doña Perpétua le da de comer a Madre a medianoche y vuelve a bajar a las cuatro y media. Alguien conocía sus horarios,
    y tuvo cuidado de no despertarla.

    El martes no hay pan. Nos quedamos en la plaza, sin saber qué hacer con la mantequilla. Nos fijamos
    en que Anselmo ha enviado un paquete con respiraderos, en que Benedita ha llorado y en que Lurdes ha subido los precios.
    Tiago tiene maleta nueva. El padre Nuno dice que no solo de pan vive el hombre, y hay que escoltarlo hasta su casa.
  chapters.ch2.keyName@fa84ac: Llave del Burro
  chapters.ch3.title@c737a9: Un pedido modesto
  chapters.ch3.narrative@c1be77: |
    El miércoles aparece bajo la puerta de la Autoridad un pedido de pan, sin firma y en mayúsculas. No puede ser de verdad:
    los precios están todos mal y dice «por favor». Aquí nada pasa por debajo de una puerta sin que antes lo leamos cuatro,
    así que lo de escribirlo en clave nos lo tomamos como algo personal.

    Las diez recetas cuelgan sobre la artesa, donde cualquiera de los cinco pudo aprendérselas. No llevan título. Se las reparten: cinco y cinco.
  chapters.ch3.clues.A.order.title@5affdb: Por debajo de tu puerta
  chapters.ch3.clues.A.order.body@8a7582: |
    ```
    ROSCA DE VIUDA   3.01
    OTRO PAN         2.03
    OTRO             1.05
    OTRO             4.04
    OTRO             4.02
    ```
    POR FAVOR. LÍNEA POR LÍNEA, PALABRA POR PALABRA. LO QUE SALE DE UN PAN ESTÁ TAMBIÉN EN EL SIGUIENTE. NO SE LO LEAN A ELLA.
  chapters.ch3.clues.A.prices.title@827919: La pizarra de la tienda
  chapters.ch3.clues.A.prices.body@0494a2: |
    Todo a 80 céntimos.
    **Pescador:** de maíz, sin azúcar
    **Obispillo:** dulce, con limón
    **Sombrero de Domingo:** dulce, con maíz
    **Rosca de Viuda:** de limón, sin azúcar
    Dejar un pan al día en el muro de atrás, como siempre. (Pero ¿QUIÉN será?)
  chapters.ch3.clues.A.inky.title@fb402a: Una ficha con tinta
  chapters.ch3.clues.A.inky.body@6312c0: |
    Higos: mantener siempre entre paja.
    Elegir uno pequeño por persona.
    Cocerlos despacio en el fogón.
    Tener la masa lista antes.
  chapters.ch3.clues.A.jammy.title@a0611f: Una ficha con mermelada
  chapters.ch3.clues.A.jammy.body@e5c050: |
    Amasar con anís y esperar.
    Dar un buen golpe, doblar.
    Que repose tras la puerta.
    Un tajo hondo, abierto arriba.
  chapters.ch3.clues.A.sooty.title@037bb0: Una ficha con hollín
  chapters.ch3.clues.A.sooty.body@529eb3: |
    Meter ñames en el horno.
    Machacar con otro huevo más.
    Darle sitio para que crezca.
    Bañar con miel caliente, despacio.
  chapters.ch3.clues.A.creased.title@a582fb: Una ficha arrugada
  chapters.ch3.clues.A.creased.body@e37675: |
    Subir el centeno del sótano.
    Pellizcar el primer borde, cerrarlo.
    Que duerma bajo una lámpara.
    Conviene un fuego encendido temprano.
  chapters.ch3.clues.A.greasy.title@f18499: Una ficha con grasa
  chapters.ch3.clues.A.greasy.body@810d5e: |
    Traer las castañas del cobertizo.
    Llenar el viejo caldero negro.
    Enfriar junto a la ventana.
    Servir la salsa hirviendo, aparte.
  chapters.ch3.clues.B.damp.title@39004c: Una ficha húmeda
  chapters.ch3.clues.B.damp.body@23e432: |
    Remojar pasas junto al fogón.
    Añadir azúcar, y luego más.
    Buscar brazos fuertes para amasar.
    El sábado, sacarlo del escondite.
  chapters.ch3.clues.B.floury.title@c2c549: Una ficha con harina
  chapters.ch3.clues.B.floury.body@1fc9a6: |
    Remojar maíz desde el lunes.
    Añadir azúcar a puerta cerrada.
    Devolver el cucharón esta noche.
    El domingo, cocer y ventilar.
  chapters.ch3.clues.B.torn.title@280093: Una ficha rota
  chapters.ch3.clues.B.torn.body@12394d: |
    Rallar limón en tazón azul.
    Echar sal, pero nunca azúcar.
    Mantener cerrado el postigo delantero.
    Servir roscas bien frías, fuera.
  chapters.ch3.clues.B.scorched.title@da4f02: Una ficha chamuscada
  chapters.ch3.clues.B.scorched.body@47b9f8: |
    Escaldar maíz antes de misa.
    Leche caliente, nunca de cabra.
    Sin azúcar. Esconder bajo paño.
    El viernes, frío y listo.
  chapters.ch3.clues.B.buttery.title@9ec2c4: Una ficha con mantequilla
  chapters.ch3.clues.B.buttery.body@cbc19d: |
    Batir azúcar junto al horno.
    Gato fuera hasta el jueves.
    Mandar al pequeño por limón.
    Dejar la corteza oscura, entera.
  chapters.ch3.lock.prompt@5cfc53: ¿Qué quiere el ladrón?
  chapters.ch3.lock.format@83ac3f: Cinco palabras
  chapters.ch3.lock.answers@2029fd:
  - Mantener pequeño horno caliente viernes
  - Mantener el pequeño horno caliente el viernes
  - Mantener horno pequeño caliente viernes
  - Mantener el horno pequeño caliente el viernes
  - Mantener caliente el horno pequeño el viernes
  - Mantener pequeño horno tibio viernes
  - Mantener horno pequeño tibio viernes
  - Mantener pequeño horno templado viernes
  - Mantener horno pequeño templado viernes
  - Mantén pequeño horno caliente viernes
  - Mantén horno pequeño caliente viernes
  - Mantengan pequeño horno caliente viernes
  - Mantengan horno pequeño caliente viernes
  - Mantener small horno warm viernes
  - Keep pequeño oven caliente Friday
  - Keep small oven hot Friday
  - Keep little oven warm Friday
  - Keep little oven hot Friday
  - Maintain small oven warm Friday
  - Maintain small oven hot Friday
  chapters.ch3.lock.replies.1.to@b6ebc5:
  - horno pequeño caliente el viernes
  - pequeño horno caliente viernes
  - calentar el horno pequeño el viernes
  chapters.ch3.lock.replies.1.say@1e1b5f: Esa es la idea. Ahora, las cinco palabras tal como las dio el ladrón.
  chapters.ch3.lock.hints@8c0a34:
  - La pizarra de la tienda lleva a la primera ficha. Y si eso no son precios, ¿qué estarán contando?
  - La Rosca lleva limón y no lleva azúcar, y 3.01 es su línea 3, palabra 1. La otra ficha que tenga esa palabra es el pan siguiente.
  - 'Las fichas van así: la rota, la de tinta, la de mantequilla, la de hollín y la chamuscada. **Mantener pequeño horno caliente viernes.**'
  chapters.ch3.successText@4857a5: |
    **MANTENER PEQUEÑO HORNO CALIENTE VIERNES.**

    Para ser un rescate, no es mucho pedir. Encima del horno pequeño ponemos a los corderos huérfanos, y una vez pusimos a Anselmo, que nació antes de tiempo.

    —La van a devolver —dice {B}—. Y creen que va a necesitar cuidados.
  chapters.ch3.keyName@bf8b3a: Llave de la Receta
  chapters.ch4.title@8cc33c: Al calorcito
  chapters.ch4.narrative@a3a97a: |
    Podrían esperar al viernes. Nadie lo menciona siquiera.

    Tenemos ocho edificios viejos que nadie habita y nadie cierra. En alguno tiene que estar. El pedido está manchado de masa fresca,
    así que lo escribieron junto al lecho de Madre, y algo del lugar se le ha quedado pegado.
  chapters.ch4.clues.A.village.title@72148e: El mapa de la policía
  chapters.ch4.clues.A.village.grid.key.B.means@c1ebff: Panadería
  chapters.ch4.clues.A.village.grid.key.C.means@1aa9af: Capilla
  chapters.ch4.clues.A.village.grid.key.D.means@9b1dbb: Quesería
  chapters.ch4.clues.A.village.grid.key.F.means@32c569: Forja
  chapters.ch4.clues.A.village.grid.key.K.means@491598: Horno de cal
  chapters.ch4.clues.A.village.grid.key.L.means@d7c2cd: Pajar
  chapters.ch4.clues.A.village.grid.key.M.means@8270a6: Molino
  chapters.ch4.clues.A.village.grid.key.S.means@0bd3a3: Establo
  chapters.ch4.clues.A.village.grid.key.T.means@0e695c: Tenería
  chapters.ch4.clues.A.village.grid.key.^.means@3f841b: fumarola
  chapters.ch4.clues.A.village.grid.key.~.means@f0e9be: arroyo
  chapters.ch4.clues.A.village.grid.key.=.means@35535d: puente de tablas
  chapters.ch4.clues.A.village.body@b0a4d7: Nadie atraviesa un edificio, una fumarola ni el arroyo, ni camina en diagonal.
  chapters.ch4.clues.A.traces.title@1ea179: Hallado en el pedido
  chapters.ch4.clues.A.traces.body@6c4f02: |
    Examinado tras un día en la bandeja del correo y una noche en el cajón de las pruebas.

    1. Un pelo negro, de gato.
    2. Un pelo naranja, de gato.
    3. Un pelo blanco, de gato.
    4. Una mancha de mermelada. Rectifico: es mía.
  chapters.ch4.clues.B.geese.title@aa17e3: Faroles y gansos
  chapters.ch4.clues.B.geese.grid.key.B.means@c1ebff: Panadería
  chapters.ch4.clues.B.geese.grid.key.g.means@961eed: gansos
  chapters.ch4.clues.B.geese.grid.key.o.means@85f46b: farol
  chapters.ch4.clues.B.geese.body@2cf7cf: Quien pisa una casilla con gansos despierta a toda la isla. Si alguien hubiera pasado bajo un farol, ya se sabría, y no se sabe de nadie.
  chapters.ch4.clues.B.rounds.title@cf9965: Lo que sabe todo el mundo
  chapters.ch4.clues.B.rounds.body@55fa9f: |
    Nuestros tres gatos son viejos conocidos de la policía.

    **Mandarina** visita la Forja, el Horno de cal, el Molino, el Pajar y la Quesería, y duerme en la cesta de la bicicleta de la Autoridad.

    **Nieve** visita la Capilla, el Establo, la Forja, el Molino, la Quesería y la Tenería, y duerme en la bandeja del correo de la Autoridad.

    **Hollín** visita la Capilla, el Establo, la Forja, el Horno de cal, el Pajar y la Tenería, y duerme en el cajón de las pruebas de la Autoridad.
  chapters.ch4.clues.B.footsteps.title@3b1eba: Notas de anoche
  chapters.ch4.clues.B.footsteps.body@406788: |
    Medianoche, la hora de cenar de Madre. Salen unos pasos de la panadería. Vuelven en una hora, y ni un graznido.

    En un sitio frío se pondría mustia. Tiene que estar justo al lado de una fumarola. En diagonal no vale.
  chapters.ch4.lock.prompt@6670f3: ¿Dónde está Madre?
  chapters.ch4.lock.format@0af2a0: Un edificio
  chapters.ch4.lock.answers@9b1dbb:
  - Quesería
  - la quesería
  - en la quesería
  - Lechería
  - la lechería
  - en la lechería
  chapters.ch4.lock.hints@ccb32a:
  - Al ladrón nadie lo vio ni le graznó. Salgan de la panadería y avancen a la par, casilla por casilla. Dos de los pelos no vienen del escondite.
  - El pelo blanco se pegó en la bandeja, y el negro, en el cajón. Busquen al gato naranja, una fumarola al lado y un camino sin faroles ni gansos.
  - De los sitios del gato naranja, el Molino es frío, y a la Forja, el Horno de cal y el Pajar no hay paso. C8, B8, B7, B6, C6, D6, D5, D4, E4, F4, F3, F2 lleva a la **Quesería**.
  chapters.ch4.successText@a2891a: |
    Está en la **Quesería**, arrimada a la pared tibia y envuelta en una chaqueta de lana con la etiqueta cortada.

    Tiene muy mala cara: gris, hundida y sin olor a nada. A su lado hay un parte médico. *Lunes, sin señales de vida. Martes,
    tampoco. Le hice compañía. Miércoles, 4 de la madrugada, UNA BURBUJA.*

    Se quedan mirando el tarro. Al cabo de mucho rato, sale otra.

    Madre ya se estaba muriendo antes de salir del estante. Esto nunca fue un secuestro. Fue una ambulancia.
  chapters.ch4.keyName@d7f028: Llave de Lana
  finale.title@4aba9f: El nombre
  finale.narrative@ba858c: |
    La dejan donde está y vuelven a cruzar el arroyo sin hablar. Algo estaba matando a Madre en su propia casa.
    Alguien se dio cuenta, y prefirió que lo persiguieran por ladrón antes que decir qué era.

    La panadería está a oscuras, pero ella está dentro, sin acostarse. Doña Perpétua sigue queriendo el nombre.
  finale.clues.A.shelf.title@ff7788: El estante de encima de Madre
  finale.clues.A.shelf.svg@e6d924: |
    <svg viewBox="0 0 300 120" font-size="13" text-anchor="middle">
      <path d="M2 112h262" stroke="currentColor" stroke-width="4"/>
      <path d="M270 20h26v80h-26zM283 20v80M270 60h26" fill="#cfe6f2" stroke="currentColor" stroke-width="2"/>
      <text x="274" y="13">ventana</text>
      <g><path d="M4 110V48a14 14 0 0 1 28 0V110z" fill="#f4ead2" stroke="currentColor" stroke-width="1.5"/><path d="M4 48h28" stroke="currentColor"/><text transform="translate(22.5 83) rotate(-90)" fill="#2b2118">Almidón</text></g>
      <g><path d="M36.5 110V48a14 14 0 0 1 28 0V110z" fill="#f4ead2" stroke="currentColor" stroke-width="1.5"/><path d="M36.5 48h28" stroke="currentColor"/><text transform="translate(55 83) rotate(-90)" fill="#2b2118">Harina</text></g>
      <g><path d="M69 110V48a14 14 0 0 1 28 0V110z" fill="#f4ead2" stroke="currentColor" stroke-width="1.5"/><path d="M69 48h28" stroke="currentColor"/><text transform="translate(87.5 83) rotate(-90)" fill="#2b2118">Azúcar</text></g>
      <g><path d="M101.5 110V48a14 14 0 0 1 28 0V110z" fill="#f4ead2" stroke="currentColor" stroke-width="1.5"/><path d="M101.5 48h28" stroke="currentColor"/><text transform="translate(120 83) rotate(-90)" fill="#2b2118">Tiza</text></g>
      <g><path d="M134 110V42h28V110z" fill="#f4ead2" stroke="currentColor" stroke-width="1.5"/><path d="M134 54h28" stroke="currentColor"/><text transform="translate(152.5 83) rotate(-90)" fill="#2b2118">Yeso</text></g>
      <g><path d="M166.5 110V48a14 14 0 0 1 28 0V110z" fill="#f4ead2" stroke="currentColor" stroke-width="1.5"/><path d="M166.5 48h28" stroke="currentColor"/><text transform="translate(185 83) rotate(-90)" fill="#2b2118">Sal</text></g>
      <g><path d="M199 110V42h28V110z" fill="#f4ead2" stroke="currentColor" stroke-width="1.5"/><path d="M199 54h28" stroke="currentColor"/><text transform="translate(217.5 83) rotate(-90)" fill="#2b2118">Jabón</text></g>
      <g><path d="M231.5 110V48a14 14 0 0 1 28 0V110z" fill="#f4ead2" stroke="currentColor" stroke-width="1.5"/><path d="M231.5 48h28" stroke="currentColor"/><text transform="translate(250 83) rotate(-90)" fill="#2b2118">Sosa</text></g>
    </svg>
  finale.clues.A.shelf.description@ec55c6: |
    Ocho latas con etiqueta, en fila, y una ventana en el extremo derecho. Desde la izquierda:

    - Almidón: tapa abombada
    - Harina: tapa abombada
    - Azúcar: tapa abombada
    - Tiza: tapa abombada
    - Yeso: tapa plana
    - Sal: tapa abombada
    - Jabón: tapa plana
    - Sosa: tapa abombada
  finale.clues.A.shelf.body@f7f1f9: Tiago lo ordenó hace diez días, para dar una sorpresa, y puso las etiquetas con una letra preciosa. En cada lata hay un polvo blanco y fino, y una palita.
  finale.clues.A.outfits.title@10b88c: Qué llevaban esa noche
  finale.clues.A.outfits.body@5d20a4: |
    Con aquella lluvia, todos nos pusimos lo que había junto a la puerta.

    | Quién | Abrigo | Gorro | Pies | Con |
    |---|---|---|---|---|
    | Anselmo | negro | paja | zuecos | linterna |
    | Benedita | amarillo | lana | zuecos | termo |
    | Lurdes | negro | lana | botas | linterna |
    | Padre Nuno | amarillo | paja | botas | linterna |
    | Tiago | negro | paja | botas | termo |
  finale.clues.A.clocks.title@14d050: De tu libreta (no divulgar)
  finale.clues.A.clocks.body@cce906: |
    - Reloj del puerto: adelanta 10 minutos
    - Reloj de la iglesia: adelanta 15 minutos
    - Reloj de la farmacia: atrasa 5 minutos
    - Entrada del ladrón: 3:47 según la radio
  finale.clues.B.alibis.title@cae1d9: A quién se vio y dónde
  finale.clues.B.alibis.body@312d08: |
    Media isla estaba en pie, y tapada hasta los ojos. No todos son de los cinco, pero si alguien encaja con un sospechoso, es ese sospechoso. Las horas son las del reloj de cada lugar, y nada queda a más de cinco minutos de la panadería.

    | Lugar | Desde | Hasta | Se vio |
    |---|---|---|---|
    | Puerto | 2:40 | 3:15 | negro, lana |
    | Puerto | 3:20 | 4:00 | lana, zuecos |
    | Puerto | 3:45 | 4:20 | amarillo, paja, termo |
    | Puerto | 3:50 | 4:30 | paja, zuecos |
    | Iglesia | 3:00 | 3:55 | amarillo, botas |
    | Iglesia | 3:45 | 4:30 | lana, linterna |
    | Iglesia | 4:15 | 4:40 | botas, termo |
    | Farmacia | 2:30 | 2:50 | amarillo, lana |
    | Farmacia | 3:15 | 3:45 | negro, termo |
    | Farmacia | 4:25 | 4:40 | amarillo, linterna |
  finale.clues.B.habit.title@513732: Algo en lo que no habías pensado
  finale.clues.B.habit.body@4b5ad6: |
    Cada medianoche la veo dar de comer a Madre, a la luz del farol de la calle. Desde el invierno ni se molesta en encender su lámpara.

    Empieza por el lado de la ventana y va pasando la mano por las tapas. Las planas se las salta. Al llegar a la tercera de las otras, baja esa lata.

    El domingo la saludé con la mano y no me devolvió el saludo. Me ofendí.
  finale.prompt@b5797c: ¿Qué le van a decir?
  finale.keyName@63225c: Llave del Pan
  finale.questions.who.label@159a77: ¿Quién se llevó a Madre?
  finale.questions.who.options.anselmo.label@b3f709: Anselmo
  finale.questions.who.options.benedita.label@369c92: Benedita
  finale.questions.who.options.lurdes.label@a704b0: Lurdes
  finale.questions.who.options.nuno.label@a8aa1a: Padre Nuno
  finale.questions.who.options.tiago.label@f33b06: Tiago
  finale.questions.what.label@561a26: ¿Qué le daban de comer a Madre?
  finale.questions.what.options.chalk.label@7dde37: Tiza
  finale.questions.what.options.plaster.label@e92ee7: Yeso
  finale.questions.what.options.salt.label@2fc94f: Sal
  finale.questions.what.options.soap.label@9794d8: Jabón
  finale.questions.what.options.soda.label@80530c: Sosa
  finale.questions.what.options.starch.label@eedc60: Almidón
  finale.questions.what.options.sugar.label@6a0585: Azúcar
  finale.hints@eb5fa3:
  - Las horas de la lista son las de nuestros relojes, no las de la radio. Y piensen por qué dejaría una mujer de encender la luz.
  - A las 3:47, el reloj del puerto marcaba las 3:57; el de la iglesia, las 4:02; y el de la farmacia, las 3:42. Pónganle nombre a quien estuviera allí justo entonces. En el estante, cuenten las tapas abombadas desde la ventana.
  - El único sin coartada es el **padre Nuno**. La tercera tapa abombada desde la ventana es la de la **tiza**.
  finale.successEnding@1bdfd0: |
    Han acordado callarse lo de la tiza. {A} alcanza a decir «el padre Nuno».

    —Entonces fui yo —dice doña Perpétua—. Me equivoqué de lata. —Junta las manos—. No veo una cara desde
    Navidad. Se lo conté a una sola persona, y se lo conté en el confesionario, para que nunca pudiera hacer nada.

    Él no podía decírselo a la sobrina. No podía preguntarle a Tiago cómo iban antes las latas. Así que pasó las noches en vela, comiendo aquel pan espantoso,
    hasta que cayó en la cuenta de que el secreto de confesión no dice nada de entrar a robar. Usó la plancha porque le daba
    reparo pesar a un santo. La segunda noche, lo reconoce, le puso una vela al tarro.

    El viernes, el horno pequeño está caliente. Él sube la calle con Madre en brazos, como en un bautizo, y da la casualidad de que todos estamos fuera.
    Nos lo cuenta la propia Perpétua, desde el umbral, en unas seis palabras.

    Nadie sabe adónde mirar, hasta que Lurdes se abre paso.

    —Hace cuarenta años que me llevo todos los días un pan de tu muro de atrás —dice—. Por ver si mejoraba.

    —¿Y mejoró?

    —Nunca le hizo falta. Vas a necesitar quien te lea las latas.

    —Tienes los ojos demasiado juntos —dice Perpétua, y le hace sitio.

    Hubo pan para la fiesta. Le dio forma Tiago, con dos mujeres gritándole, y ya no sabe dónde puso los horarios del ferri.
    Todos dijimos que estaba riquísimo, y esta vez era verdad.
  finale.failEnding@a3d544: |
    Doña Perpétua escucha hasta el final. «No», dice. «No es eso». Sube la escalera con una mano en la pared.

    El viernes, Madre vuelve a estar en su estante, y nadie ha visto nada. Tampoco nadie dice nada. En eso somos
    muy buenos. A medianoche, a oscuras, una mano va pasando por las tapas.
  finale.reveal@6a2a1c: |
    Fue el **padre Nuno**. El reloj de la iglesia adelanta quince minutos, así que en realidad salió a las 3:40, y a las 3:47 ya estaba en la panadería.

    Doña Perpétua ocultaba que apenas ve. Encuentra la harina al tacto y, desde que Tiago ordenó el estante,
    la tercera tapa abombada era la de la **tiza**. Al cura le había contado lo de sus ojos en confesión. Él no podía decirle una palabra
    a nadie, así que se llevó a Madre y la cuidó él mismo.

    El paquete de Anselmo era una gallina. Benedita tomaba medidas para un pasamanos. Lurdes solo era culpable de que le gustara el pan.
