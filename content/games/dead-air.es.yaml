texts:
  title@653ff5: Silencio en el aire
  tagline@e93007: Veintidós años sin una pausa. Y de pronto, treinta segundos de silencio en directo.
  roles.A.name@e4d82f: Detective
  roles.A.blurb@fb1b22: 'Tienes lo que se consigue con una placa: pruebas, declaraciones y un laboratorio que te debe un favor.'
  roles.B.name@149f41: Auxiliar de noche
  roles.B.blurb@a4f5cc: En la emisora nadie se fija en ti, así que sabes dónde está todo y qué dijo cada cual.
  intro@fc5ce4: |
    **Johannesburgo, de madrugada.**

    En veintidós años en Night Owl FM, Rex Daniels no dejó solos ni un segundo a los panaderos y las enfermeras de la ciudad. Esta noche les prometió una noticia para las doce.

    Entonces se acabó un disco. Treinta segundos después, su productora abrió la puerta. El té seguía caliente.

    {A}, tú llevas la placa. {B}, tú habías salido a buscar las cenas. A cinco personas se les ha pedido que no se vayan.
  suspects.zanele.name@3aa8c1: Zanele Dube
  suspects.zanele.role@6e122b: Productora
  suspects.zanele.description@b75317: Le prepara el té a Rex y firma por él, de maravilla, las fotos para los fans. Le han prometido tres veces un programa propio.
  suspects.kyle.name@72d1f5: Kyle Pretorius
  suspects.kyle.role@5d7287: Locutor novato
  suspects.kyle.description@da16d3: Familia con dinero, voz de anuncio de automóviles y un jingle ya grabado para el día en que le den el programa de Rex.
  suspects.marisa.name@72c9e9: Marisa Venter
  suspects.marisa.role@4e373d: Directora de la emisora
  suspects.marisa.description@7c0b71: Lleva once años amenazando de muerte a Rex, a diario y a gritos, para luego tener que volver a casa con él en el mismo taxi.
  suspects.tumi.name@c33e98: Tumi Nkosi
  suspects.tumi.role@b6d140: Técnico de sonido
  suspects.tumi.description@1d8cd7: Ahijado del fundador. Lleva veinte años al otro lado del cristal, arreglando cosas, y Rex todavía lo llamaba Timmy.
  suspects.owen.name@36d21d: Owen Hart
  suspects.owen.role@01abe8: Fan número uno
  suspects.owen.description@df2b99: Llama al programa todas las noches desde hace nueve años. Hoy, por primera vez, vino en persona.
  chapters.ch1.title@8f8a54: Treinta segundos
  chapters.ch1.narrative@e67b74: |
    Con el revuelo, todos los discos acabaron en el suelo. ¿Cuál estaba sonando? Aquí nadie escuchaba. En la radio nunca escucha nadie.
  chapters.ch1.clues.A.sleeves.title@fe9be4: Discos del suelo del estudio
  chapters.ch1.clues.A.sleeves.svg@561585: |
    <svg viewBox="0 0 300 544" font-size="13" font-weight="bold" text-anchor="middle">
      <g transform="translate(5 4)">
        <rect width="90" height="80" fill="#8c2f39"/>
        <path d="M45 16a10 10 0 1 0 .1 0z M45 7v5m0 28v5m-19-19h5m28 0h5m-32-13l3 3m20 20l3 3m0-26l-3 3m-20 20l-3 3" fill="#ffd45e" stroke="#ffd45e" stroke-width="2.5"/>
        <path d="M0 80l22-32 15 18 20-22 33 36z" fill="#17121c" stroke="#fff4d6"/>
        <text x="45" y="96">Silencio</text><text x="45" y="111">de radio</text><text x="45" y="127" font-family="monospace">5:30</text>
      </g>
      <g transform="translate(105 4)">
        <rect width="90" height="80" fill="#3d3a78"/>
        <path d="M50 10a16 16 0 1 0 10 25a14 14 0 0 1-10-25z" fill="#fff4d6"/>
        <path d="M0 80V60h13V50h14v16h11V54h15v9h10V47h13v15h14v18z" fill="#17121c" stroke="#fff4d6"/>
        <text x="45" y="96">Lluvia de neón</text><text x="45" y="112" font-family="monospace">4:12</text>
      </g>
      <g transform="translate(205 4)">
        <rect width="90" height="80" fill="#1f5f63"/>
        <path d="M45 9l4.5 12h12.5l-10 8 4 12.5-11-7.5-11 7.5 4-12.5-10-8h12.5z" fill="#fff4d6"/>
        <path d="M5 58q10-9 20 0t20 0t20 0t20 0 M5 70q10-9 20 0t20 0t20 0t20 0" fill="none" stroke="#bfe6ff" stroke-width="3"/>
        <text x="45" y="96">Señal</text><text x="45" y="111">fantasma</text><text x="45" y="127" font-family="monospace">6:20</text>
      </g>
      <g transform="translate(5 144)">
        <rect width="90" height="80" fill="#6a3b73"/>
        <path d="M50 10a16 16 0 1 0 10 25a14 14 0 0 1-10-25z" fill="#fff4d6"/>
        <path d="M0 80l22-32 15 18 20-22 33 36z" fill="#17121c" stroke="#fff4d6"/>
        <text x="45" y="96">Último tren</text><text x="45" y="111">a casa</text><text x="45" y="127" font-family="monospace">4:40</text>
      </g>
      <g transform="translate(105 144)">
        <rect width="90" height="80" fill="#a2481f"/>
        <path d="M45 16a10 10 0 1 0 .1 0z M45 7v5m0 28v5m-19-19h5m28 0h5m-32-13l3 3m20 20l3 3m0-26l-3 3m-20 20l-3 3" fill="#ffd45e" stroke="#ffd45e" stroke-width="2.5"/>
        <path d="M5 58q10-9 20 0t20 0t20 0t20 0 M5 70q10-9 20 0t20 0t20 0t20 0" fill="none" stroke="#bfe6ff" stroke-width="3"/>
        <text x="45" y="96">Corazón</text><text x="45" y="111">del Highveld</text><text x="45" y="127" font-family="monospace">3:48</text>
      </g>
      <g transform="translate(205 144)">
        <rect width="90" height="80" fill="#2d4f7c"/>
        <path d="M45 9l4.5 12h12.5l-10 8 4 12.5-11-7.5-11 7.5 4-12.5-10-8h12.5z" fill="#fff4d6"/>
        <path d="M0 80V60h13V50h14v16h11V54h15v9h10V47h13v15h14v18z" fill="#17121c" stroke="#fff4d6"/>
        <text x="45" y="96">Últimas</text><text x="45" y="111">palabras</text><text x="45" y="127" font-family="monospace">3:10</text>
      </g>
      <g transform="translate(5 284)">
        <rect width="90" height="80" fill="#3f5f35"/>
        <path d="M45 9l4.5 12h12.5l-10 8 4 12.5-11-7.5-11 7.5 4-12.5-10-8h12.5z" fill="#fff4d6"/>
        <path d="M0 80l22-32 15 18 20-22 33 36z" fill="#17121c" stroke="#fff4d6"/>
        <text x="45" y="96">Baile lento en</text><text x="45" y="111">un auto veloz</text><text x="45" y="127" font-family="monospace">5:05</text>
      </g>
      <g transform="translate(105 284)">
        <rect width="90" height="80" fill="#7c2c55"/>
        <path d="M50 10a16 16 0 1 0 10 25a14 14 0 0 1-10-25z" fill="#fff4d6"/>
        <path d="M5 58q10-9 20 0t20 0t20 0t20 0 M5 70q10-9 20 0t20 0t20 0t20 0" fill="none" stroke="#bfe6ff" stroke-width="3"/>
        <text x="45" y="96">Di buenas</text><text x="45" y="111">noches</text><text x="45" y="127" font-family="monospace">6:45</text>
      </g>
      <g transform="translate(205 284)">
        <rect width="90" height="80" fill="#55506b"/>
        <path d="M45 16a10 10 0 1 0 .1 0z M45 7v5m0 28v5m-19-19h5m28 0h5m-32-13l3 3m20 20l3 3m0-26l-3 3m-20 20l-3 3" fill="#ffd45e" stroke="#ffd45e" stroke-width="2.5"/>
        <path d="M0 80V60h13V50h14v16h11V54h15v9h10V47h13v15h14v18z" fill="#17121c" stroke="#fff4d6"/>
        <text x="45" y="96">Lunas</text><text x="45" y="111">de papel</text><text x="45" y="127" font-family="monospace">3:55</text>
      </g>
      <g transform="translate(5 424)">
        <rect width="90" height="80" fill="#4a4a22"/>
        <path d="M50 6l-16 22h10l-4 16 17-23h-10z" fill="#ffd45e"/>
        <path d="M5 58q10-9 20 0t20 0t20 0t20 0 M5 70q10-9 20 0t20 0t20 0t20 0" fill="none" stroke="#bfe6ff" stroke-width="3"/>
        <text x="45" y="96">Café frío</text><text x="45" y="112" font-family="monospace">4:25</text>
      </g>
      <g transform="translate(105 424)">
        <rect width="90" height="80" fill="#24506b"/>
        <path d="M50 6l-16 22h10l-4 16 17-23h-10z" fill="#ffd45e"/>
        <path d="M0 80l22-32 15 18 20-22 33 36z" fill="#17121c" stroke="#fff4d6"/>
        <text x="45" y="96">Vida de perro</text><text x="45" y="112" font-family="monospace">5:15</text>
      </g>
      <g transform="translate(205 424)">
        <rect width="90" height="80" fill="#70362a"/>
        <path d="M50 6l-16 22h10l-4 16 17-23h-10z" fill="#ffd45e"/>
        <path d="M0 80V60h13V50h14v16h11V54h15v9h10V47h13v15h14v18z" fill="#17121c" stroke="#fff4d6"/>
        <text x="45" y="96">Zapatos rojos</text><text x="45" y="112" font-family="monospace">3:35</text>
      </g>
    </svg>
  chapters.ch1.clues.A.sleeves.description@5ea735: |
    Doce portadas de discos, cada una con su título y su duración. Entre paréntesis, el título original.

    - Un sol sobre montañas: Silencio de radio (Radio Silence), 5:30
    - Una luna sobre tejados: Lluvia de neón (Neon Rain), 4:12
    - Una estrella sobre olas: Señal fantasma (Ghost Signal), 6:20
    - Una luna sobre montañas: Último tren a casa (Last Train Home), 4:40
    - Un sol sobre olas: Corazón del Highveld (Highveld Heart), 3:48
    - Una estrella sobre tejados: Últimas palabras (Famous Last Words), 3:10
    - Una estrella sobre montañas: Baile lento en un auto veloz (Slow Dance in a Fast Car), 5:05
    - Una luna sobre olas: Di buenas noches (Say Goodnight), 6:45
    - Un sol sobre tejados: Lunas de papel (Paper Moons), 3:55
    - Un rayo sobre olas: Café frío (Cold Coffee), 4:25
    - Un rayo sobre montañas: Vida de perro (Dog Days), 5:15
    - Un rayo sobre tejados: Zapatos rojos (Red Shoes), 3:35
  chapters.ch1.clues.A.gate.title@dd4584: El libro del vigilante
  chapters.ch1.clues.A.gate.body@9cfb2f: |
    22:30 Sr. O. Hart, con pastillas de garganta para el Sr. Daniels. Las pastillas suben. El Sr. Hart, no.
    23:50 El Sr. Hart no se ha movido de mi mostrador ni ha parado a respirar. Sipho.
  chapters.ch1.clues.B.running-order.title@182213: Los apuntes de Rex
  chapters.ch1.clues.B.running-order.body@e81a95: |
    Perdí los lentes. Me guío por los dibujos.

    | Después de | Va |
    |---|---|
    | Aparición | Escalada al sol |
    | Bebida | Chapuzón bajo la luna |
    | Calzado | Sierra bajo la luna |
    | Chitón | Tormenta en alta mar |
    | Danza | Mediodía en el centro |
    | Ferrocarril | Tormenta alpina |
    | Frase célebre | Chapuzón bajo la luna |
    | Hola | Ciudad bajo la luna |
    | Hora de dormir | Tormenta urbana |
    | Mascota | Calles estrelladas |
    | Material de oficina | Lo que guía al marinero |
    | Parte del cuerpo | Cumbre estrellada |
    | Día de paraguas | Playa soleada |
  chapters.ch1.clues.B.house-rules.title@cd457a: En la puerta del estudio
  chapters.ch1.clues.B.house-rules.body@d18f51: |
    La emisión empieza a las 23:00:00.
    Rex dice hola durante 2:00.
    Todos los discos suenan enteros.
    Después de cada uno, Rex habla 1:30.
  chapters.ch1.clues.B.alarm.title@cc8ff5: Alarma de silencio
  chapters.ch1.clues.B.alarm.body@dae87f: |
    Activada a las 23:31:35
    La emisión lleva 15 segundos en silencio
  chapters.ch1.lock.prompt@ed2b6c: ¿Qué disco tenía puesto cuando empezó el silencio?
  chapters.ch1.lock.format@8b1a7e: El título
  chapters.ch1.lock.answers@193ed8:
  - Señal fantasma
  - La señal fantasma
  - Una señal fantasma
  - Señal fantasmal
  - Señal de fantasma
  - Señal del fantasma
  - El disco Señal fantasma
  - Era Señal fantasma
  chapters.ch1.lock.hints@0f80c0:
  - En los apuntes de Rex, la columna derecha describe los dibujos de las portadas. La izquierda, lo que acaba de sonar.
  - Después del hola va la luna sobre los tejados, Lluvia de neón, que es día de paraguas. Sigan desde las 23:02:00, sumando cada disco y 1:30 de charla, hasta que uno termine a las 23:31:20.
  - Lluvia de neón, Corazón del Highveld, Baile lento en un auto veloz y Lunas de papel llegan, con sus charlas, hasta las 23:25:00. Luego va la estrella sobre las olas, **Señal fantasma**.
  chapters.ch1.successText@ac14ca: |
    **Señal fantasma** empezó a sonar a las 23:25:00. Buscan el momento en la cinta de la emisora y ahí está él, cálido como pan recién hecho:

    *«Seis minutos y veinte segundos, Johannesburgo, y me acaban de traer un té. No se vayan, que yo no pienso irme».*

    Luego, el tintineo de una cucharita.
  chapters.ch1.keyName@51b5f1: Llave de la Aguja
  chapters.ch2.title@0f8369: Tazas sucias
  chapters.ch2.narrative@5fcb49: |
    Fue maní, o cacahuete: se llame como se llame, Rex le tenía una alergia tan famosa que tenía su propio jingle. Le cerró la garganta antes de que pudiera pedir ayuda, y el EpiPen, la inyección de adrenalina que vivía en su bolso, ha desaparecido.

    El laboratorio encontró el maní en su miel particular, la del frasco que dice SOLO REX. Por suerte, todo el personal roba de ese frasco, y nadie ha lavado una taza en su vida.
  chapters.ch2.clues.A.lab.title@6ad931: Las tazas, ya analizadas
  chapters.ch2.clues.A.lab.svg@d574d9: |
    <svg viewBox="0 0 300 394" font-size="13" text-anchor="middle">
      <g transform="translate(6 5)">
        <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
        <path transform="translate(18 24) scale(1.15)" d="M-11-3h12v-6l10 9-10 9v-6h-12z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <path transform="translate(54 24) scale(1.15)" d="M-8 10v-11h-3l11-10 11 10h-3v11h-5v-7h-6v7z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="38" y="65">Eucalipto</text>
        <text x="38" y="81">limpia</text>
      </g>
      <g transform="translate(105 5)">
        <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
        <path transform="translate(18 24) scale(1.15)" d="M3-12l-10 14h6l-2 10 10-14h-6z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <path transform="translate(54 24) scale(1.15)" d="M-11 0q8-11 16-2l6-5v14l-6-5q-8 9-16-2z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="38" y="65">Eucalipto</text>
        <text x="38" y="81">limpia</text>
      </g>
      <g transform="translate(204 5)">
        <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
        <path transform="translate(18 24) scale(1.15)" d="M-11 4h22l-5 6h-12zM0 4v-16l9 12h-9" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <path transform="translate(54 24) scale(1.15)" d="M-12 0q12-14 24 0q-12 14-24 0zM3 0a3 3 0 1 0-6 0a3 3 0 1 0 6 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="38" y="65">Eucalipto</text>
        <text x="38" y="81">limpia</text>
      </g>
      <g transform="translate(6 103)">
        <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
        <path transform="translate(18 24) scale(1.15)" d="M-8 10v-11h-3l11-10 11 10h-3v11h-5v-7h-6v7z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <path transform="translate(54 24) scale(1.15)" d="M0-11l3 8h8l-6 5 2 9-7-5-7 5 2-9-6-5h8z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="38" y="65">Fynbos</text>
        <text x="38" y="81">limpia</text>
      </g>
      <g transform="translate(105 103)">
        <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
        <path transform="translate(18 24) scale(1.15)" d="M-3 0a4 4 0 1 0-8 0a4 4 0 1 0 8 0h14v6m-5-6v5" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <path transform="translate(54 24) scale(1.15)" d="M0-12l5 6h-3l6 6h-4l6 7h-9v4h-2v-4h-9l6-7h-4l6-6h-3z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="38" y="65">Sin miel</text>
        <text x="38" y="81">limpia</text>
      </g>
      <g transform="translate(204 103)">
        <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
        <path transform="translate(18 24) scale(1.15)" d="M-10 8l-1-15 6 6 5-9 5 9 6-6-1 15z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <path transform="translate(54 24) scale(1.15)" d="M-11 0a11 11 0 0 1 22 0zM0 0v9q-3 4-5 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="38" y="65">Sin miel</text>
        <text x="38" y="81">limpia</text>
      </g>
      <g transform="translate(6 201)">
        <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
        <path transform="translate(18 24) scale(1.15)" d="M-11 4h22l-5 6h-12zM0 4v-16l9 12h-9" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <path transform="translate(54 24) scale(1.15)" d="M0-11l3 8h8l-6 5 2 9-7-5-7 5 2-9-6-5h8z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="38" y="65">Fynbos</text>
        <text x="38" y="81">limpia</text>
      </g>
      <g transform="translate(105 201)">
        <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
        <path transform="translate(18 24) scale(1.15)" d="M-12 0q12-14 24 0q-12 14-24 0zM3 0a3 3 0 1 0-6 0a3 3 0 1 0 6 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <path transform="translate(54 24) scale(1.15)" d="M-7 12v-23h17l-4 5 4 5h-17" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="38" y="65">Fynbos</text>
        <text x="38" y="81" font-weight="bold">MANÍ</text>
      </g>
      <g transform="translate(204 201)">
        <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
        <path transform="translate(18 24) scale(1.15)" d="M4-11a11 11 0 1 0 6 17a10 10 0 0 1-6-17z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <path transform="translate(54 24) scale(1.15)" d="M0-12l5 6h-3l6 6h-4l6 7h-9v4h-2v-4h-9l6-7h-4l6-6h-3z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="38" y="65">Eucalipto</text>
        <text x="38" y="81">limpia</text>
      </g>
      <g transform="translate(6 299)">
        <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
        <path transform="translate(18 24) scale(1.15)" d="M3-12l-10 14h6l-2 10 10-14h-6z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <path transform="translate(54 24) scale(1.15)" d="M-10 8l-1-15 6 6 5-9 5 9 6-6-1 15z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="38" y="65">Fynbos</text>
        <text x="38" y="81" font-weight="bold">MANÍ</text>
      </g>
      <g transform="translate(105 299)">
        <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
        <path transform="translate(18 24) scale(1.15)" d="M0 10C-18-3-7-15 0-5C7-15 18-3 0 10z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <path transform="translate(54 24) scale(1.15)" d="M-3 0a4 4 0 1 0-8 0a4 4 0 1 0 8 0h14v6m-5-6v5" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="38" y="65">Eucalipto</text>
        <text x="38" y="81">limpia</text>
      </g>
      <g transform="translate(204 299)">
        <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
        <path transform="translate(18 24) scale(1.15)" d="M-11 0q8-11 16-2l6-5v14l-6-5q-8 9-16-2z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <path transform="translate(54 24) scale(1.15)" d="M0 10C-18-3-7-15 0-5C7-15 18-3 0 10z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="38" y="65">Fynbos</text>
        <text x="38" y="81">limpia</text>
      </g>
    </svg>
  chapters.ch2.clues.A.lab.description@48f09d: |
    Doce tazas, cada una con dos dibujos y su resultado debajo.

    - Flecha y casa: eucalipto, limpia
    - Rayo y pez: eucalipto, limpia
    - Barco y ojo: eucalipto, limpia
    - Casa y estrella: fynbos, limpia
    - Llave y árbol: sin miel, limpia
    - Corona y paraguas: sin miel, limpia
    - Barco y estrella: fynbos, limpia
    - Ojo y bandera: fynbos, MANÍ
    - Luna y árbol: eucalipto, limpia
    - Rayo y corona: fynbos, MANÍ
    - Corazón y llave: eucalipto, limpia
    - Pez y corazón: fynbos, limpia
  chapters.ch2.clues.A.lab.body@6600c6: |
    Se muestran los dos lados de cada taza.

    Además de miel, el frasco de SOLO REX contiene maní, jengibre y limón. Nada más.
  chapters.ch2.clues.B.kitchen-camera.title@c81816: Fotos de la cámara de la cocina
  chapters.ch2.clues.B.kitchen-camera.svg@01347f: |
    <svg viewBox="0 0 300 396" font-size="13" text-anchor="middle">
      <g transform="translate(4 4)">
        <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <text x="46" y="17" font-weight="bold">22:05</text>
        <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path transform="translate(44 46) scale(1.15)" d="M-10 8l-1-15 6 6 5-9 5 9 6-6-1 15z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="46" y="84">Sipho</text>
      </g>
      <g transform="translate(103 4)">
        <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <text x="46" y="17" font-weight="bold">22:20</text>
        <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path transform="translate(44 46) scale(1.15)" d="M-8 10v-11h-3l11-10 11 10h-3v11h-5v-7h-6v7z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="46" y="84">Kyle</text>
      </g>
      <g transform="translate(202 4)">
        <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <text x="46" y="17" font-weight="bold">22:38</text>
        <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path transform="translate(44 46) scale(1.15)" d="M-11-3h12v-6l10 9-10 9v-6h-12z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="46" y="84">Marisa</text>
      </g>
      <g transform="translate(4 102)">
        <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <text x="46" y="17" font-weight="bold">22:45</text>
        <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path transform="translate(44 46) scale(1.15)" d="M0-12l5 6h-3l6 6h-4l6 7h-9v4h-2v-4h-9l6-7h-4l6-6h-3z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="46" y="84">Rex</text>
      </g>
      <g transform="translate(103 102)">
        <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <text x="46" y="17" font-weight="bold">22:58</text>
        <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path transform="translate(44 46) scale(1.15)" d="M0-11l3 8h8l-6 5 2 9-7-5-7 5 2-9-6-5h8z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="46" y="84">Tumi</text>
      </g>
      <g transform="translate(202 102)">
        <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <text x="46" y="17" font-weight="bold">23:03</text>
        <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path transform="translate(44 46) scale(1.15)" d="M4-11a11 11 0 1 0 6 17a10 10 0 0 1-6-17z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="46" y="84">Kyle</text>
      </g>
      <g transform="translate(4 200)">
        <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <text x="46" y="17" font-weight="bold">23:06</text>
        <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path transform="translate(44 46) scale(1.15)" d="M0 10C-18-3-7-15 0-5C7-15 18-3 0 10z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="46" y="84">Zanele</text>
      </g>
      <g transform="translate(103 200)">
        <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <text x="46" y="17" font-weight="bold">23:07</text>
        <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path transform="translate(44 46) scale(1.15)" d="M-11 0q8-11 16-2l6-5v14l-6-5q-8 9-16-2z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="46" y="84">Marisa</text>
      </g>
      <g transform="translate(202 200)">
        <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <text x="46" y="17" font-weight="bold">23:22</text>
        <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path transform="translate(44 46) scale(1.15)" d="M-11 4h22l-5 6h-12zM0 4v-16l9 12h-9" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="46" y="84">Marisa</text>
      </g>
      <g transform="translate(4 298)">
        <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <text x="46" y="17" font-weight="bold">23:23</text>
        <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path transform="translate(44 46) scale(1.15)" d="M3-12l-10 14h6l-2 10 10-14h-6z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="46" y="84">Tumi</text>
      </g>
      <g transform="translate(103 298)">
        <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <text x="46" y="17" font-weight="bold">23:24</text>
        <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path transform="translate(44 46) scale(1.15)" d="M-12 0q12-14 24 0q-12 14-24 0zM3 0a3 3 0 1 0-6 0a3 3 0 1 0 6 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="46" y="84">Zanele</text>
      </g>
      <g transform="translate(202 298)">
        <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <text x="46" y="17" font-weight="bold">23:28</text>
        <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
        <path transform="translate(44 46) scale(1.15)" d="M-3 0a4 4 0 1 0-8 0a4 4 0 1 0 8 0h14v6m-5-6v5" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
        <text x="46" y="84">Kyle</text>
      </g>
    </svg>
  chapters.ch2.clues.B.kitchen-camera.description@550723: |
    Doce fotos, cada una con una hora, un nombre y una taza en la que se ve un dibujo.

    - 22:05: Sipho, corona
    - 22:20: Kyle, casa
    - 22:38: Marisa, flecha
    - 22:45: Rex, árbol
    - 22:58: Tumi, estrella
    - 23:03: Kyle, luna
    - 23:06: Zanele, corazón
    - 23:07: Marisa, pez
    - 23:22: Marisa, barco
    - 23:23: Tumi, rayo
    - 23:24: Zanele, ojo
    - 23:28: Kyle, llave
  chapters.ch2.clues.B.kitchen-camera.body@7a9dc6: |
    Todo lo que se preparó esta noche, cada vez en una taza distinta. La cámara solo ve un lado.
  chapters.ch2.clues.B.fridge.title@def24f: En el refrigerador
  chapters.ch2.clues.B.fridge.body@174c5e: |
    La miel de FYNBOS es mía. Para los demás está la de eucalipto. He marcado el nivel. R.
  chapters.ch2.clues.B.labels.title@6908ad: Tu lista de todo lo que lleva maní aquí
  chapters.ch2.clues.B.labels.body@25e6ad: |
    | Hallazgo | También lleva |
    |---|---|
    | Salsa satay | Limón, sal |
    | Pastillas de garganta | Jengibre, glicerina |
    | Aceite para wok | Limón, jengibre |
    | Gotas de la clínica de alergias | Sal, glicerina |
  chapters.ch2.lock.prompt@0e62a5: ¿Cuál es la última hora a la que pueden demostrar que la miel de Rex seguía limpia?
  chapters.ch2.lock.format@9447f8: HH:MM
  chapters.ch2.lock.replies.1.say@bdf37a: Esa taza está limpia, sí. Pero ¿de quién era la miel que llevaba?
  chapters.ch2.lock.hints@21006a:
  - Solo una taza limpia con fynbos responde por el frasco de Rex. Cada una encaja con dos fotos, pero ninguna taza se usó dos veces.
  - 'Pregúntense qué otra taza podría ser la de cada foto en disputa. Si una taza tiene un dibujo que la cámara nunca vio, tuvo que mostrar el otro lado: así se descarta esa foto y se resuelve la taza siguiente.'
  - No se vio ningún paraguas, así que esa taza es la de la foto de la corona. Entonces la de rayo y corona es la del rayo, y la de rayo y pez, la del pez. La taza limpia de pez y corazón es la del corazón, a las **23:06**.
  chapters.ch2.successText@d71141: |
    Limpia a las **23:06**, mortal a las 23:23. Un minuto después, Zanele preparó el té que lo mató, a la vista de todos y tarareando. Pero a quien miran todos es a Marisa, que el martes se ofreció a ahogarlo en ese frasco.

    Repasan la grabación entre una hora y otra. A las 23:09 la imagen se encoge hasta quedar en un punto blanco, y no vuelve hasta las 23:21. Una prueba del generador, por lo visto: doce minutos sin corriente en la cocina.

    Alguien sabía exactamente cuánto tiempo tenía.
  chapters.ch2.keyName@1054b7: Llave de la Miel
  chapters.ch3.title@6ee1fa: Entre bastidores
  chapters.ch3.narrative@dae58d: |
    El veneno era solo la mitad del trabajo. El bolso de Rex estaba colgado en el salón, junto a su cabina, y alguien tuvo que sacar de ahí el EpiPen.

    Las puertas funcionan con batería, así que siguieron leyendo tarjetas durante todo el apagón. Por desgracia, alguien les «mejoró» la impresora.
  chapters.ch3.clues.A.register.title@05cfc0: Tarjetas del personal
  chapters.ch3.clues.A.register.body@1f8715: |
    | Titular | Tarjeta |
    |---|---|
    | Rex Daniels | 678 |
    | Zanele Dube | 213 |
    | Marisa Venter | 976 |
    | Kyle Pretorius | 978 |
    | Tumi Nkosi | 879 |
  chapters.ch3.clues.A.visitors.title@c878d7: Visitas en la entrada
  chapters.ch3.clues.A.visitors.body@527bf4: |
    | Entró | Quién | Tarjeta |
    |---|---|---|
    | 22:04 | Florista | 531 |
    | 22:08 | Mensajero | 650 |
    | 22:13 | Fontanero | 231 |
    | 22:17 | Limpiadora | 814 |
    | 22:22 | Pizza | 313 |
    | 22:26 | Astróloga | 395 |
    | 22:31 | Auditor | 142 |
    | 22:36 | Taxi | 520 |
    | 22:40 | Curry | 154 |
    | 22:44 | Cerrajero | 305 |
    | 22:48 | Baterista | 567 |
    | 22:52 | Fideos | 904 |
    | 22:55 | Veterinaria | 308 |
    | 22:57 | Obispo | 429 |
    | 22:58 | Mago | 427 |
    | 22:59 | Conejo | 426 |

    Unos pasaron la tarjeta y a otros les abrieron. A las once se habían ido todos menos el auditor. Zanele pulsó el botón de pánico a las 23:31.
  chapters.ch3.clues.B.door.title@5ea624: Recibos de las puertas, sacados de la basura
  chapters.ch3.clues.B.door.body@5a12a2: |
    ```
    LUGAR   HORA   TARJETA
    ENTRADA NN:KP  HNS
    SALÓN   NF:NH  NDF
    ENTRADA NN:HW  DKH
    ENTRADA NN:DF  NFD
    ENTRADA roto   KRP
    SALÓN   NF:DN  SPT
    ENTRADA NN:HH  FWK
    PÁNICO  NF:FD  ---
    ENTRADA NN:FR  KNW
    ENTRADA NN:FD  DHN
    SALÓN   NF:WD  NDF
    ENTRADA NN:WH  KFD
    ENTRADA NN:NN  FDF
    ```
  chapters.ch3.clues.B.whiteboard.title@30d122: La pizarra de Tumi
  chapters.ch3.clues.B.whiteboard.body@a0923f: |
    La impresora de las puertas ahora pone letras en vez de cifras. Misma cifra, misma letra, siempre. Es una MEJORA.

    En la entrada solo pasan tarjeta las visitas. El personal sabe dónde dar la patada.
  chapters.ch3.lock.prompt@760223: Una tarjeta abrió el salón mientras la cámara estaba apagada. ¿De quién es?
  chapters.ch3.lock.options.rex.label@930ee8: Rex Daniels
  chapters.ch3.lock.options.zanele.label@3aa8c1: Zanele Dube
  chapters.ch3.lock.options.marisa.label@72c9e9: Marisa Venter
  chapters.ch3.lock.options.kyle.label@72d1f5: Kyle Pretorius
  chapters.ch3.lock.options.tumi.label@c33e98: Tumi Nkosi
  chapters.ch3.lock.hints@21e138:
  - Las horas están en la misma clave que las tarjetas, y ustedes saben cuándo se pulsó el botón de pánico.
  - PÁNICO da el 2, el 3 y el 1. Busquen un recibo de ENTRADA cuya hora ya se pueda leer y miren la tarjeta de esa visita. Cada letra nueva permite leer otro recibo. Para el roto, busquen por tarjeta.
  - Por el auditor, H es 4; por el cerrajero, W y K son 0 y 5; por el baterista, R y P son 6 y 7; y por el obispo, S es 9. A las 23:12, SPT es 97 y algo que no es un 6, así que es la 978, la tarjeta de **Kyle**.
  chapters.ch3.successText@42be07: |
    Tarjeta 978, a las 23:12. **La de Kyle.**

    «¡La *perdí*!», dice Kyle, una octava por encima de su voz de siempre. «La dejé en la sala de juntas a las diez y media. Se la pudo llevar cualquiera. ¡Y avisé!».

    Es verdad: consta en el libro de objetos perdidos, a las 22:52. Es lo que haría un inocente. También es lo que haría Kyle, si se le hubiera ocurrido.
  chapters.ch3.keyName@ae9c03: Llave de Acceso
  chapters.ch4.title@ff9512: Sigan con nosotros
  chapters.ch4.narrative@2db152: |
    Hace mucho que dieron las doce, y media ciudad sigue despierta, esperando la noticia de Rex.

    Él ya no confiaba en sus colegas, y le encantaba el teatro. Por eso su guion está en dos hojas: una la llevaba en la chaqueta, y la otra espera desde el mediodía en el buzón que dice «Auxiliar».
  chapters.ch4.clues.A.page.title@d3fad1: Hoja de la chaqueta de Rex
  chapters.ch4.clues.A.page.body@a301e5: |
    Arriba dice: *«MEDIANOCHE. Abro en A7 y hablo hasta el punto final».*

    Al dorso: *«Va en clave. Díganse las letras tal como están y descífrenlas al final, cada una según la hoja de la que salió».*

    ```
    Letra    A B C D E F G
    Chaqueta O T I R S S U
    Buzón    E M R A T I L

    Letra    H I K L M N O
    Chaqueta C A D N P E M
    Buzón    O N U C S D F

    Letra    P R S T U W Y
    Chaqueta L A V D O G E
    Buzón    V O E P A B N
    ```
  chapters.ch4.clues.B.stencil.title@ac0053: Hoja de tu buzón
  chapters.ch4.clues.B.stencil.body@b7a494: |
    En el margen: *«Así se hace una entrevista, criatura. Por turnos. Ve por donde apunte la otra persona, en línea recta, hasta que tengas algo que decir».*

    Al dorso: *«Va en clave. Díganse las letras tal como están y descífrenlas al final, cada una según la hoja de la que salió».*

    ```
    Letra    A B C D E F G
    Chaqueta O T I R S S U
    Buzón    E M R A T I L

    Letra    H I K L M N O
    Chaqueta C A D N P E M
    Buzón    O N U C S D F

    Letra    P R S T U W Y
    Chaqueta L A V D O G E
    Buzón    V O E P A B N
    ```
  chapters.ch4.lock.prompt@cac1ea: ¿Qué iba a contarle Rex a la ciudad?
  chapters.ch4.lock.format@4ef391: Tres palabras
  chapters.ch4.lock.answers@1ca497:
  - Venta es falsa
  - La venta es falsa
  - Que la venta es falsa
  - La venta era falsa
  - Que la venta era falsa
  - Venta falsa
  - Venta falsificada
  - La venta es falsificada
  - La venta está falsificada
  - La venta fue falsificada
  chapters.ch4.lock.replies.1.to@1bad3f:
  - Venta es farsa
  - La venta es farsa
  - La venta es una farsa
  - Sale is forced
  chapters.ch4.lock.replies.1.say@bc225b: Revisen las letras de esa última palabra.
  chapters.ch4.lock.hints@5f036a:
  - Las dos hojas son una sola cuadrícula, y el mensaje salta de una a otra con cada letra. La clave del dorso es para el final.
  - 'Di tu casilla, su letra y su flecha. Tu pareja avanza en esa dirección por su hoja, saltando las casillas vacías, hasta la primera letra, y responde igual. Un cuadrado negro marca el final. Luego busca cada letra en la clave: la primera en la fila Chaqueta, la segunda en Buzón, y así, alternando.'
  - Las casillas son A7, C7, C4, E4, E2, E1, B1, D1, D3, F3, F2, D2. Descifradas, sus letras dicen **VENTA ES FALSA**.
  chapters.ch4.successText@a71519: |
    **LA VENTA ES FALSA.**

    Eso explica la cesta de frutas de su oficina. La tarjeta es de un grupo de medios y tiene fecha del lunes: *«¡Gracias por firmar! Nos dan las llaves el viernes a las nueve».*

    Hoy es viernes. Sacan de la cama al abogado del grupo, que les envía el contrato de venta de Night Owl FM. Al pie hay un *Rex Daniels* grande y lleno de florituras.

    Es una firma preciosa. Mucho más bonita que la de Rex.
  chapters.ch4.keyName@77216d: Llave del Micrófono
  finale.title@2dbe61: Fin de la emisión
  finale.narrative@9116af: |
    Los cuatro de la emisora tienen la misma coartada para el apagón: una reunión, a la luz de las linternas. Aquí son así. No hay dos capaces de ponerse de acuerdo en un fondo para el café, y menos en un asesinato. Quien lo hizo no tuvo cómplices.

    Ahora están otra vez en la sala de juntas, con Owen. Todo lo que ustedes han descubierto esta noche sigue contando.
  finale.clues.A.minutes.title@cbc9ab: El acta del auditor
  finale.clues.A.minutes.body@61d610: |
    Se abre la sesión a las 23:08. La gente no para de escabullirse. Como no conozco a nadie por su nombre, anoto qué tazas se quedan sin dueño.

    | Tema, de la A a la Z | Taza | Taza |
    |---|---|---|
    | Estacionamiento | Casa / Estrella | Barco / Estrella |
    | Fiesta de fin de año | Pez / Corazón | Rayo / Pez |
    | Fondo para el café | Rayo / Pez | Casa / Estrella |
    | Galletas | Casa / Estrella | Pez / Corazón |
    | Jingles | Barco / Estrella | Rayo / Pez |
    | Simulacro de incendio | Pez / Corazón | Barco / Estrella |
  finale.clues.A.contract.title@d66a07: Del abogado de los compradores
  finale.clues.A.contract.body@aaa6c6: |
    El fundador le dejó algo en secreto a cada uno de los cuatro. Ofrecimos nueve millones por cabeza, siempre que el Sr. Daniels firmara. Su firma llegó por fax desde la extensión 26.

    Todos llamaron desde su escritorio, en susurros y sin dar su nombre. Solo recuerdo el ruido de fondo.

    | Vendía | Se oía |
    |---|---|
    | Edificio | Silbido, tilín |
    | Licencia | Tilín, tictac |
    | Acciones | Tictac, arrullo |
    | Cintas | Arrullo, silbido |
  finale.clues.B.recorder.title@c71276: La grabadora de la sala de juntas
  finale.clues.B.recorder.body@6abde9: |
    Audio dañado. Marcas, en minutos desde el inicio de la sesión:

    | Desde | Hasta | Tema |
    |---|---|---|
    | 0 | 3 | Fiesta de fin de año |
    | 3 | 7 | Jingles |
    | 7 | 10 | Estacionamiento |
    | 10 | 11 | Simulacro de incendio |
    | 11 | 12 | Galletas |
    | 12 | 13 | Fondo para el café |
  finale.clues.B.office.title@8dd94e: Tu plano para repartir las cenas
  finale.clues.B.office.grid.cells@db83b7: |
    Zanele_26 Tetera Kyle_21
    Timbre_ascensor Helecho Palomas
    Tumi_21 Reloj Marisa_26
  finale.clues.B.office.body@936aee: |
    Cuatro escritorios, con sus extensiones. A cada uno le toca aguantar lo que haya en las casillas contiguas.
  finale.prompt@01d4b1: ¿Quién hizo callar a Rex Daniels?
  finale.questions.who.label@7be242: ¿Quién lo mató?
  finale.questions.who.options.zanele.label@3aa8c1: Zanele Dube
  finale.questions.who.options.kyle.label@72d1f5: Kyle Pretorius
  finale.questions.who.options.marisa.label@72c9e9: Marisa Venter
  finale.questions.who.options.tumi.label@c33e98: Tumi Nkosi
  finale.questions.who.options.owen.label@36d21d: Owen Hart
  finale.questions.how.label@ea77e1: ¿Cómo?
  finale.questions.how.options.tea.label@435365: Con salsa satay en la miel de su té
  finale.questions.how.options.honey.label@6368e2: Con aceite para wok en la miel de su té
  finale.questions.how.options.epipen.label@c75706: Con gotas de la clínica en la miel de su té
  finale.questions.how.options.lozenge.label@9e952b: Con pastillas de garganta en la miel de su té
  finale.questions.why.label@79c19d: ¿Por qué?
  finale.questions.why.options.slot.label@555b76: Para vender el edificio, su herencia secreta
  finale.questions.why.options.writeup.label@ef892c: Para vender la licencia, su herencia secreta
  finale.questions.why.options.forged.label@1062f5: Para vender las acciones, su herencia secreta
  finale.questions.why.options.obsession.label@5a4287: Para vender las cintas, su herencia secreta
  finale.hints@332256:
  - Quien lo mató abrió el salón a las 23:12 y, además, mandó la firma por fax. Cada una de esas cosas señala a dos personas.
  - Busquen qué tema se trataba a los cuatro minutos de reunión y sigan sus dos tazas hasta las fotos. Luego recorran el plano de la oficina con la carta del abogado, y comparen la nota del laboratorio sobre el frasco con la lista de lo que lleva maní.
  - Tumi y Marisa se perdieron los jingles, y de los dos solo **Marisa** tiene la extensión 26. Sentada entre el reloj y las palomas, era quien vendía las **acciones**. Solo el **aceite para wok** lleva a la vez jengibre y limón.
  finale.successEnding@573a10: |
    «Dos de ustedes estaban fuera de esta sala cuando se abrió la puerta del salón», dice {A}. «Dos de ustedes atienden la extensión 26».

    Los demás tardan un momento en hacer la cuenta. Marisa Venter ya la ha hecho, y le está poniendo la tapa a su pluma.

    «El fundador me dejó la mitad de las acciones», dice, «y era la mitad de un pozo sin fondo, y Rex no quería vender. A él le *gustaba* el pozo».

    Así que firmó por él, calcando una de las fotos que Zanele firmaba para los fans. Cuando Rex empezó a prometerle una sorpresa a la ciudad, ella cambió de hora la prueba del generador, y a las diez y media deslizó la tarjeta de Kyle bajo su agenda. Con cuatro minutos le sobró: el salón, el bolso, la cocina, el aceite. Volvió a tiempo para lo del estacionamiento. Dejó que la taza la llevara Zanele.

    En la calle sigue esperando el taxi que Rex y ella compartieron durante once años. Marisa pregunta si alguien puede avisar al conductor.

    A la medianoche siguiente se enciende la luz roja. Zanele se sienta en la silla de Rex y {B} le abre el micrófono.

    «Esto es Night Owl FM», dice ella, «y no estamos en venta. Rex les pidió que no se durmieran. Les voy a contar por qué».

    Por todo Johannesburgo, las enfermeras y los panaderos suben el volumen.
  finale.failEnding@f72577: |
    La acusación no llega ni al desayuno. A los compradores no los impresionan dos hojas llenas de flechas, y a las nueve les dan las llaves.

    Night Owl FM es ahora Hitz 94, que pone las mismas cuarenta canciones desde una computadora en otra ciudad. Nunca se queda en silencio. Owen sigue llamando todas las noches, y escucha cómo suena el teléfono.
  finale.reveal@79165c: |
    Fue **Marisa Venter**. El salón se abrió a las 23:12, mientras se hablaba de los jingles y su taza y la de Tumi estaban sin dueño. La firma falsa salió de la extensión 26, que comparte con Zanele. Solo ella está en las dos listas.

    Su escritorio queda entre el reloj y las palomas, así que fue ella quien llamó por las **acciones**. Valían nueve millones si Rex firmaba, y él estaba a punto de decir en directo que no había firmado.

    Cambió de hora la prueba del generador para cegar la cámara, le quitó el EpiPen usando la tarjeta robada a Kyle y le puso **aceite para wok** en la miel: lo único en todo el edificio que lleva maní, jengibre y limón.
