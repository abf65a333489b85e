story-photo-narrative = Alguien se ha ensañado con el álbum de fotos, tijeras en mano. Una persona tiene tres recortes. La otra, una hoja de piezas que se parecen muchísimo, y algunas están al revés.
story-photo-scraps = Tres recortes
story-photo-sheet = La hoja de piezas
story-photo-piece = Foto { $number } ({ $photo }), { $part ->
    [0] arriba a la izquierda
    [1] arriba
    [2] arriba a la derecha
    [3] izquierda
   *[4] centro
    [5] derecha
    [6] abajo a la izquierda
    [7] abajo
    [8] abajo a la derecha
  }, { $mirrored ->
    [yes] en espejo
   *[no] sin invertir
  }
story-photo-prompt = ¿Qué pieza de la hoja es cada recorte?
story-photo-dial = Recorte { $number }
story-photo-nudge = Vayan recorte por recorte. Digan qué se ve en él y qué queda cortado en los bordes.
story-photo-method = Cada pieza de la hoja aparece también en espejo. Pregunten qué hay a la izquierda.
story-photo-answer = En orden, son { $letters }.
story-photo-finding = Tres recortes, de vuelta en su sitio. Un poco de cinta adhesiva y aquí no ha pasado nada.

story-timeline-narrative = Se ha volcado una caja de zapatos. En ella guardaron un objeto de cada momento del álbum, y las etiquetas se han despegado. Cada cual ha encontrado unas cuantas notas.
story-timeline-album = El álbum
story-timeline-notes = Notas de la caja de zapatos
story-timeline-keepsake = { $kind ->
   *[0] la entrada usada
    [1] la caracola
    [2] la cinta roja
    [3] el botón de latón
    [4] la flor prensada
    [5] el corcho
    [6] la postal
    [7] la pluma
    [8] la caja de fósforos
    [9] la moneda de la suerte
  }
story-timeline-before = Guardaron **{ $one }** antes que **{ $other }**.
story-timeline-just-before = Guardaron **{ $one }** justo antes que **{ $other }**, sin nada en medio.
story-timeline-inside = Ni lo primero ni lo último que guardaron fue **{ $one }**.
story-timeline-before-memory = Guardaron **{ $one }** en un momento anterior a «{ $memory }».
story-timeline-after-memory = Guardaron **{ $one }** en un momento posterior a «{ $memory }».
story-timeline-prompt = Ordenen los objetos, empezando por el más antiguo.
story-timeline-option = { $one }
story-timeline-nudge = Lean sus notas en voz alta, una por una, y pregúntense qué objetos no pueden ser el más antiguo.
story-timeline-method = El objeto más antiguo es { $one }. Ahora saquen el siguiente por descarte, de la misma forma.
story-timeline-answer = Del más antiguo al más reciente: { $order }.
story-timeline-matched = { $memory }: **{ $one }**

story-stencil-narrative = Ha llegado un mensaje, y dos de sus palabras son la contraseña. Cada cual tiene una página de letras y la plantilla que encaja en la página de su pareja.
story-stencil-letters = Letras para { $name }
story-stencil-stencil = La plantilla para la página que tiene { $name }
story-stencil-hole = agujero
story-stencil-card = cartón
story-stencil-blank = no es una letra
story-stencil-prompt = ¿Qué palabra se esconde en cada página?
story-stencil-format = Dos palabras, en cualquier orden
story-stencil-nudge = Tu plantilla no sirve para tus letras. Di dónde tiene los agujeros.
story-stencil-method = Ve diciendo los agujeros fila por fila, desde la izquierda. Tu pareja lee la letra de cada uno y se salta los corazones.
story-stencil-answer = Las palabras son { $one } y { $other }.
story-stencil-finding = El mensaje completo dice: «{ $message }»

story-seating-narrative = Viene todo el mundo a cenar, y se sentarán en fila en un solo banco. Quien repartió los asientos tenía mala memoria para los nombres, pero jamás olvidaba una frase.
story-seating-plan = Medio plano de la mesa
story-seating-overheard = Oído al pasar
story-seating-whoever = quien dice «{ $saying }»
story-seating-said = { "**" }{ $name }** dice «{ $saying }»
story-seating-left-of = Sienta a { $one } en algún lugar a la izquierda de { $other }.
story-seating-just-left-of = Sienta a { $one } justo a la izquierda de { $other }.
story-seating-together = Sienta a { $one } al lado de { $other }.
story-seating-apart = Nunca sientes a { $one } al lado de { $other }.
story-seating-at-an-end = Sienta a { $one } en un extremo.
story-seating-inside = Nunca sientes a { $one } en un extremo.
story-seating-prompt = Sienten a todo el mundo, de izquierda a derecha.
story-seating-nudge = Lee en voz alta cada frase de tu plano. Tu pareja ha oído quién la dice.
story-seating-method = En el extremo izquierdo se sienta { $one }. Sigan por el banco desde ahí.
story-seating-answer = Desde la izquierda: { $order }.

story-hunt-narrative = Hay una tarjeta escondida por aquí cerca, en el mundo real. La adivinanza que lleva hasta ella está repartida entre ustedes, palabra por palabra.
story-hunt-riddle = Media adivinanza
story-hunt-pointer = Cuando encuentren la tarjeta
story-hunt-row = La palabra está en la fila { $row ->
   *[0] de arriba
    [1] del medio
    [2] de abajo
  }.
story-hunt-column = La palabra está en la columna { $column ->
   *[0] de la izquierda
    [1] del medio
    [2] de la derecha
  }.
story-hunt-prompt = Encuentren la tarjeta. Luego escanéenla, o escriban la palabra que señalan sus pistas.
story-hunt-format = Una palabra
story-hunt-nudge = Lean la adivinanza en voz alta, por turnos: una palabra cada cual.
story-hunt-place = Busquen aquí: { $place }
story-hunt-answer = La palabra es { $word }.
story-hunt-finding = ¡Apareció! La adivinanza era «{ $riddle }», y el lugar: { $place }
