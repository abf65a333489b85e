texts:
  title@dbb006: Mesa para dos
  tagline@45cd00: Solo venían a cenar. Alguien les ha dejado dos delantales.
  roles.A.name@e5f66b: Comedor
  roles.A.blurb@a802df: Tienes el comedor, y las notas de un hombre que jamás usa una palabra si puede usar nueve.
  roles.B.name@67c025: Cocina
  roles.B.blurb@b3ac5e: Tienes la cocina, y las notas de una mujer con algo en el fuego.
  intro@143fde: |
    La Ventanita es el restaurante más pequeño de la ciudad. Hace cuarenta años que Nuala cocina y Benedek sirve, y todo
    su matrimonio ha pasado por un hueco en la pared del tamaño de una bandeja.

    Esta noche la puerta está abierta y no hay nadie. Sobre el mostrador, dos delantales y una tarjeta.

    *«Tuvimos que salir. Una sola reserva, a las ocho, MUY importante. Ustedes dos tienen cara de poder con esto».*

    {A} se encarga del comedor. {B}, de la cocina. Desde un lado no se ve el otro, así que hagan como los dueños:
    **cada cual con su pantalla, y a decirse todo lo que quieran.**
  chapters.cake.title@6b9802: Primero, el postre
  chapters.cake.narrative@b75196: |
    Los clientes han encargado un pastel. Benedek ha intentado dibujarlo seis veces. Nuala ha horneado doce, por si acaso, y
    les ha puesto los nombres de sus tías.

    Cada cual tiene la mitad de lo que hace falta. Cuenten lo que ven y háganse preguntas. Cuando estén de acuerdo, toquen
    **Resolver** y escriban la respuesta.
  chapters.cake.clues.A.sketch.title@bc4585: De las comandas de Benedek
  chapters.cake.clues.A.sketch.description@5c5b00: |
    Seis pasteles. Cada uno tiene un piso de rayas, y el resto es de lunares.

    - Primero: dos pisos, una estrella encima, rayas en el piso de arriba
    - Segundo: tres pisos, una vela encima, rayas en el piso del medio
    - Tercero: dos pisos, nada encima, rayas en el piso de abajo
    - Cuarto: tres pisos, un corazón encima, rayas en el piso del medio
    - Quinto: tres pisos, una cereza encima, rayas en el piso de abajo
    - Sexto: tres pisos, una estrella encima, rayas en el piso de arriba
  chapters.cake.clues.A.sketch.body@c5b4f4: Lo probaron una vez, hace ya mucho. Uno de estos es su vivo retrato, y ella sin duda lo habrá horneado. Los otros cinco no existen.
  chapters.cake.clues.B.larder.title@7396bf: Los estantes de la despensa
  chapters.cake.clues.B.larder.svg@cb702c: |
    <svg viewBox="0 0 300 424" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" fill="none" stroke="currentColor" stroke-width="2">
      <g transform="translate(50 80)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-27 -8.5h.1M-14 -8.5h.1M0 -8.5h.1M14 -8.5h.1M27 -8.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-22" y="-34" width="44" height="17" rx="2" fill="#fbe3c4"/><path d="M-18 -32v13M-9 -32v13M0 -32v13M9 -32v13M18 -32v13" stroke="#8c2f39" stroke-width="3"/><path d="M0 -34c-22-14-6-27 0-16c6-11 22 2 0 16z" fill="#f08fa5"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Bridie</text></g>
      <g transform="translate(150 80)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-27 -8.5h.1M-14 -8.5h.1M0 -8.5h.1M14 -8.5h.1M27 -8.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-25" y="-34" width="50" height="17" rx="2" fill="#fbe3c4"/><path d="M-19 -25.5h.1M-6 -25.5h.1M6 -25.5h.1M19 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-16" y="-51" width="32" height="17" rx="2" fill="#fbe3c4"/><path d="M-12 -49v13M-4 -49v13M4 -49v13M12 -49v13" stroke="#8c2f39" stroke-width="3"/><circle cy="-58" r="6" fill="#d7263d"/><path d="M0 -64q1-7 8-9"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Maud</text></g>
      <g transform="translate(250 80)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-30 -15v13M-21 -15v13M-13 -15v13M-4 -15v13M4 -15v13M13 -15v13M21 -15v13M30 -15v13" stroke="#8c2f39" stroke-width="3"/><rect x="-22" y="-34" width="44" height="17" rx="2" fill="#fbe3c4"/><path d="M-15 -25.5h.1M0 -25.5h.1M15 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><path d="M-2.5 -34v-13h5v13" fill="#fff"/><path d="M0 -49q-6-3 0-10q6 7 0 10z" fill="#f6b617" stroke-width="1"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Concepta</text></g>
      <g transform="translate(50 186)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-27 -8.5h.1M-14 -8.5h.1M0 -8.5h.1M14 -8.5h.1M27 -8.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-25" y="-34" width="50" height="17" rx="2" fill="#fbe3c4"/><path d="M-19 -25.5h.1M-6 -25.5h.1M6 -25.5h.1M19 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-16" y="-51" width="32" height="17" rx="2" fill="#fbe3c4"/><path d="M-12 -49v13M-4 -49v13M4 -49v13M12 -49v13" stroke="#8c2f39" stroke-width="3"/><path d="M-2.5 -51v-13h5v13" fill="#fff"/><path d="M0 -66q-6-3 0-10q6 7 0 10z" fill="#f6b617" stroke-width="1"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Peg</text></g>
      <g transform="translate(150 186)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-30 -15v13M-21 -15v13M-13 -15v13M-4 -15v13M4 -15v13M13 -15v13M21 -15v13M30 -15v13" stroke="#8c2f39" stroke-width="3"/><rect x="-22" y="-34" width="44" height="17" rx="2" fill="#fbe3c4"/><path d="M-15 -25.5h.1M0 -25.5h.1M15 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><circle cy="-41" r="6" fill="#d7263d"/><path d="M0 -47q1-7 8-9"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Dympna</text></g>
      <g transform="translate(250 186)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-30 -15v13M-21 -15v13M-13 -15v13M-4 -15v13M4 -15v13M13 -15v13M21 -15v13M30 -15v13" stroke="#8c2f39" stroke-width="3"/><rect x="-25" y="-34" width="50" height="17" rx="2" fill="#fbe3c4"/><path d="M-19 -25.5h.1M-6 -25.5h.1M6 -25.5h.1M19 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-16" y="-51" width="32" height="17" rx="2" fill="#fbe3c4"/><path d="M-8 -42.5h.1M8 -42.5h.1" stroke="#8c2f39" stroke-width="6"/><path d="M0 -51c-22-14-6-27 0-16c6-11 22 2 0 16z" fill="#f08fa5"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Oonagh</text></g>
      <g transform="translate(50 292)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-27 -8.5h.1M-14 -8.5h.1M0 -8.5h.1M14 -8.5h.1M27 -8.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-22" y="-34" width="44" height="17" rx="2" fill="#fbe3c4"/><path d="M-18 -32v13M-9 -32v13M0 -32v13M9 -32v13M18 -32v13" stroke="#8c2f39" stroke-width="3"/><circle cy="-41" r="6" fill="#d7263d"/><path d="M0 -47q1-7 8-9"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Attracta</text></g>
      <g transform="translate(150 292)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-30 -15v13M-21 -15v13M-13 -15v13M-4 -15v13M4 -15v13M13 -15v13M21 -15v13M30 -15v13" stroke="#8c2f39" stroke-width="3"/><rect x="-25" y="-34" width="50" height="17" rx="2" fill="#fbe3c4"/><path d="M-19 -25.5h.1M-6 -25.5h.1M6 -25.5h.1M19 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-16" y="-51" width="32" height="17" rx="2" fill="#fbe3c4"/><path d="M-8 -42.5h.1M8 -42.5h.1" stroke="#8c2f39" stroke-width="6"/><path d="M-2.5 -51v-13h5v13" fill="#fff"/><path d="M0 -66q-6-3 0-10q6 7 0 10z" fill="#f6b617" stroke-width="1"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Kitty</text></g>
      <g transform="translate(250 292)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-30 -15v13M-21 -15v13M-13 -15v13M-4 -15v13M4 -15v13M13 -15v13M21 -15v13M30 -15v13" stroke="#8c2f39" stroke-width="3"/><rect x="-22" y="-34" width="44" height="17" rx="2" fill="#fbe3c4"/><path d="M-15 -25.5h.1M0 -25.5h.1M15 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><path d="M0 -34c-22-14-6-27 0-16c6-11 22 2 0 16z" fill="#f08fa5"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Bernadette</text></g>
      <g transform="translate(50 398)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-30 -15v13M-21 -15v13M-13 -15v13M-4 -15v13M4 -15v13M13 -15v13M21 -15v13M30 -15v13" stroke="#8c2f39" stroke-width="3"/><rect x="-25" y="-34" width="50" height="17" rx="2" fill="#fbe3c4"/><path d="M-19 -25.5h.1M-6 -25.5h.1M6 -25.5h.1M19 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-16" y="-51" width="32" height="17" rx="2" fill="#fbe3c4"/><path d="M-8 -42.5h.1M8 -42.5h.1" stroke="#8c2f39" stroke-width="6"/><circle cy="-58" r="6" fill="#d7263d"/><path d="M0 -64q1-7 8-9"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Philomena</text></g>
      <g transform="translate(150 398)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-27 -8.5h.1M-14 -8.5h.1M0 -8.5h.1M14 -8.5h.1M27 -8.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-22" y="-34" width="44" height="17" rx="2" fill="#fbe3c4"/><path d="M-18 -32v13M-9 -32v13M0 -32v13M9 -32v13M18 -32v13" stroke="#8c2f39" stroke-width="3"/><path d="M-2.5 -34v-13h5v13" fill="#fff"/><path d="M0 -49q-6-3 0-10q6 7 0 10z" fill="#f6b617" stroke-width="1"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Josie</text></g>
      <g transform="translate(250 398)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-27 -8.5h.1M-14 -8.5h.1M0 -8.5h.1M14 -8.5h.1M27 -8.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-25" y="-34" width="50" height="17" rx="2" fill="#fbe3c4"/><path d="M-19 -25.5h.1M-6 -25.5h.1M6 -25.5h.1M19 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-16" y="-51" width="32" height="17" rx="2" fill="#fbe3c4"/><path d="M-12 -49v13M-4 -49v13M4 -49v13M12 -49v13" stroke="#8c2f39" stroke-width="3"/><path d="M0 -51c-22-14-6-27 0-16c6-11 22 2 0 16z" fill="#f08fa5"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Imelda</text></g>
    </svg>
  chapters.cake.clues.B.larder.description@57c102: |
    Doce pasteles. Cada uno tiene un piso de rayas, y el resto es de lunares.

    - Bridie: dos pisos, un corazón encima, rayas en el piso de arriba
    - Maud: tres pisos, una cereza encima, rayas en el piso de arriba
    - Concepta: dos pisos, una vela encima, rayas en el piso de abajo
    - Peg: tres pisos, una vela encima, rayas en el piso de arriba
    - Dympna: dos pisos, una cereza encima, rayas en el piso de abajo
    - Oonagh: tres pisos, un corazón encima, rayas en el piso de abajo
    - Attracta: dos pisos, una cereza encima, rayas en el piso de arriba
    - Kitty: tres pisos, una vela encima, rayas en el piso de abajo
    - Bernadette: dos pisos, un corazón encima, rayas en el piso de abajo
    - Philomena: tres pisos, una cereza encima, rayas en el piso de abajo
    - Josie: dos pisos, una vela encima, rayas en el piso de arriba
    - Imelda: tres pisos, un corazón encima, rayas en el piso de arriba
  chapters.cake.lock.prompt@f549d6: ¿Qué pastel encargaron los clientes?
  chapters.cake.lock.format@e5a256: El nombre de una tía
  chapters.cake.lock.answers@1a88b6:
  - Philomena
  - Tía Philomena
  - Filomena
  - Tía Filomena
  chapters.cake.lock.hints@b8cbfd:
  - 'Solo un pastel está en las dos pantallas. Empiecen por lo que llevan encima: ¿{B} ve alguna estrella?'
  - 'Importan tres cosas: qué lleva encima, cuántos pisos tiene y cuál es el de rayas. Vayan descartando dibujos.'
  - 'Una cereza, tres pisos y rayas en el de abajo: es **Philomena**.'
  chapters.cake.successText@1f16fc: |
    **Philomena** pasa por la ventanita con un dedo de margen. Igual que la tía, es casi toda jerez.

    Ya tienen su primera llave, y no hay más truco que ese: por separado, no lo habrían conseguido.
  chapters.cake.keyName@8b1d52: Llave de la Despensa
  chapters.music.title@61b9e8: Un poco de música
  chapters.music.narrative@a8f67c: |
    Lo siguiente en la lista: *«Ir por la vecina del acordeón»*. No dice qué vecina. Benedek tiene un plano,
    y Nuala, que no ha mirado uno en su vida, se guía por el oído y el olfato.

    Si en algún momento se atascan, toquen **Resolver** y pidan una ayuda desde los dos lados.
  chapters.music.clues.A.streets.title@9fecd7: El barrio
  chapters.music.clues.A.streets.grid.cells@eff3a8: |
    Abara Iglesia Voss Piscina Finch
    Clínica_canina Lund Horno_de_pan Okoro Escuela
    Rossi Banco HATCH Tam Herrero
    Piano Diaz Gym Barbero Novak
    Pescado Quinn Garaje Mehta Byrne
  chapters.music.clues.A.streets.grid.key.HATCH.means@fd9a5b: estás en La Ventanita
  chapters.music.clues.A.streets.grid.key.HATCH.label@737a65: Aquí
  chapters.music.clues.A.streets.body@b1b701: Camina en línea recta, sin parar en las casas de los vecinos. Allí donde algo suene o huela, detente y consulta a la cocina.
  chapters.music.clues.B.directions.title@077e89: En un cartón de huevos
  chapters.music.clues.B.directions.body@2cd889: |
    Sal por nuestra puerta y sigue el olor a pan caliente. A partir de ahí, donde haya:

    - Chapuzones, a la derecha y llama a la primera puerta.
    - Escalas (con ele), a la izquierda.
    - Escamas (con eme), media vuelta.
    - Ladridos, a la izquierda.
    - Martillazos, a la izquierda y llama a la primera puerta.
    - Monedas, a la derecha.
    - Motores, media vuelta.
    - Pan caliente, a la izquierda.
    - Recreo, a la derecha.
    - Resoplidos, sigue recto.
    - Salmos, a la izquierda.
    - Tijeretazos, a la derecha y llama a la primera puerta.

    Tu izquierda, según caminas. No la del plano.
  chapters.music.lock.prompt@43b515: ¿A la puerta de quién llaman?
  chapters.music.lock.format@ac8c25: Un apellido
  chapters.music.lock.answers@8b8340:
  - Mehta
  - Señora Mehta
  - Sra. Mehta
  - Doña Mehta
  chapters.music.lock.replies.1.to@db1118:
  - Tam
  - Señora Tam
  - Sra. Tam
  chapters.music.lock.replies.1.say@dfb9c1: 'Por muy poco. Iban caminando hacia la derecha del plano: ¿de qué lado les queda la mano derecha?'
  chapters.music.lock.hints@7294d0:
  - Cada olor y cada sonido de las indicaciones es un lugar del barrio. Quien tiene el plano dice hasta dónde ha llegado y pregunta hacia dónde girar.
  - Pasen por el horno de pan, la clínica canina, las clases de piano, el gimnasio y el barbero. Si hace falta, vayan girando el teléfono.
  - Llegan al barbero mirando hacia la derecha del plano. Al girar a la derecha, bajan hasta **Mehta**.
  chapters.music.successText@e7bf76: |
    La señora **Mehta** abre la puerta con el acordeón ya puesto.

    «¿Conque es esta noche?», dice. «Ya era hora». No suelta una palabra más, pero el fuelle va suspirando todo el camino.
  chapters.music.keyName@92d871: Llave de la Calle
  chapters.cupboard.title@fcfb20: A buen entendedor
  chapters.cupboard.narrative@1f2075: |
    Lo último de la lista: *«Sacar el Tesoro de la alacena»*. La alacena tiene candado.

    La contraseña son tres palabras sin relación entre sí, y los dueños la han anotado tal como hablan: él empieza,
    ella termina y lo del medio se sobrentiende.

    Si uno de los dos lee en inglés, tradúzcanse las ideas: lo que falta significa lo mismo en los dos idiomas.
  chapters.cupboard.clues.A.starts.title@5d5ab3: La mitad de Benedek
  chapters.cupboard.clues.A.starts.body@e951b5: |
    Uno. **MIRAR DE** ...
    Dos. **GUARDAR** ...
    Tres. **JET** ...

    *En cada hueco va una palabra corta. Remata mi expresión y da comienzo a la de ella.*
  chapters.cupboard.clues.B.finishes.title@29b228: La mitad de Nuala
  chapters.cupboard.clues.B.finishes.body@3a1462: |
    Uno. ... POSITIVO
    Dos. ... ELÁSTICA
    Tres. ... DE VOLEIBOL

    Si él tuviera DIENTE DE y yo MARINO, sería LEÓN. Diente de león, león marino.
  chapters.cupboard.lock.prompt@05671d: ¿Cuál es la contraseña?
  chapters.cupboard.lock.format@e72abe: Tres palabras, en orden
  chapters.cupboard.lock.answers@439828:
  - lado cama set
  - lado bed set
  - side cama set
  chapters.cupboard.lock.replies.1.to@137385:
  - mirar de lado guardar cama jet set
  - lado positivo cama elástica set de voleibol
  chapters.cupboard.lock.replies.1.say@854002: Esas son las expresiones enteras. La contraseña son solo las tres palabras que han añadido.
  chapters.cupboard.lock.hints@1fd743:
  - Que alguien vaya diciendo palabras que puedan seguir a las de Benedek, y su pareja las pruebe delante de las de Nuala.
  - La primera tiene cuatro letras, y un cuadrado tiene cuatro. En la segunda se duerme. La tercera también se gana en el tenis.
  - Mirar de lado y lado positivo, guardar cama y cama elástica, jet set y set de voleibol. **Lado, cama, set.**
  chapters.cupboard.successText@641569: |
    El candado cede. Esperaban la cubertería de plata, pero el Tesoro es una flor de papel en una taza desportillada.

    La hizo con un billete de autobús alguien a quien no le alcanzaba para una de verdad, y desde entonces no ha pasado una semana sin que le quiten el polvo.
  chapters.cupboard.keyName@d47d62: Llave de la Alacena
  finale.title@e4b953: Las ocho en punto
  finale.narrative@e00f13: |
    Dos sombras se han detenido ante la puerta. Una le endereza la corbata a la otra.

    Estos clientes lo comparten todo y no coinciden en casi nada: hay un solo plato que les guste a los dos, y una sola
    bebida. Esta última cerradura tiene dos mitades, y cada cual escribe la suya.
  finale.clues.A.his-dishes.title@66cea9: El caballero comería
  finale.clues.A.his-dishes.body@8cdec9: |
    Legumbres en salsa escarlata, sobre pedestal tostado

    La pesca del día en armadura dorada, con escolta de bastones

    La obra de dos gallinas, en suave revuelo

    Un dúo de salchichas, recostado en una nube

    Un disco italiano, en ocho cómodos plazos
  finale.clues.A.his-drinks.title@db3a77: El caballero bebería
  finale.clues.A.his-drinks.body@6c23e1: |
    Cacao
    Café expreso
    Champán
    Limonada
    Sidra
    Té de menta
  finale.clues.B.her-dishes.title@2257c3: Ella come
  finale.clues.B.her-dishes.body@8f26ef: |
    Crepes
    Huevos revueltos
    Papa asada
    Pastel de pescado
    Sopa de tomate
    Tostada con queso
  finale.clues.B.her-drinks.title@0c1b38: Ella bebe
  finale.clues.B.her-drinks.body@f742c7: |
    - Uvas, de las tintas, sin burbujas
    - Lo de la vaca, frío
    - Naranjas en un aprieto
    - Manzanas que andan en malos pasos
    - Lo del grifo
  finale.lock.prompt@4c92e0: Un plato y una bebida que les gusten a los dos.
  finale.lock.halves.A.prompt@7a901a: ¿Qué sirves de beber?
  finale.lock.halves.A.format@7ca277: Tal como está en tu lista
  finale.lock.halves.A.answers@760081:
  - Sidra
  - Sidra de manzana
  finale.lock.halves.B.prompt@d76178: ¿Qué cocinas?
  finale.lock.halves.B.format@7ca277: Tal como está en tu lista
  finale.lock.halves.B.answers@a50516:
  - Huevos revueltos
  - Huevo revuelto
  - Revuelto de huevos
  - Revuelto
  finale.lock.hints@846943:
  - Benedek y Nuala llaman de distinta manera a las mismas cosas. Lean sus listas en voz alta, y traduzcan.
  - Busquen el único plato que está en las dos listas, y luego la única bebida. ¿Qué ponen las gallinas? ¿En qué se convierten las manzanas?
  - '{A} sirve **sidra** y {B} prepara **huevos revueltos**.'
  finale.keyName@d06880: Llave de la Entrada
  finale.successEnding@5df3e5: |
    La señora Mehta arranca a tocar. Se abre la puerta y aparecen un anciano alto, con el traje de su boda, y una anciana
    menuda, con harina en una oreja.

    «Buenas noches», dice Benedek. «Tenemos una reserva».

    Hoy cumplen cuarenta años de casados, y no han cenado aquí ni una sola vez. Siempre tenía que cocinar alguien, y alguien tenía que servir.
    Llevan desde las seis a la vuelta de la esquina, en la parada del autobús, esperando a que pasaran dos personas con cara de
    saber escucharse.

    Nuala aparta un poco la flor de papel hacia la izquierda y mira a su marido de arriba abajo.

    «Conque así eres de cuerpo entero», dice.

    No dejan ni una miga. Cuando {A} y {B} van a colgar los delantales, encuentran otra mesa puesta detrás de la
    puerta de la cocina, con once pasteles encima.
  finale.reveal@d5d015: |
    Los clientes eran **Nuala y Benedek**, que celebraban sus cuarenta años de casados. Philomena fue su pastel de boda, y él hizo
    la flor en el autobús, al volver de su primera cena: **huevos revueltos** y **sidra**.
