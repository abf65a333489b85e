maker-no-description = Cuenta qué muestra o qué dice, para quien no pueda verlo u oírlo.
maker-empty-clue = Escribe algo aquí, o añade una foto o una nota de voz.
maker-no-clue = Dale también una pista a esta persona, para que tengan que hablar.
maker-same-choice = Esto ya está. Escribe algo distinto.
maker-no-start = Pinta un inicio.
maker-no-exit = Pinta una salida.
maker-too-many-lanterns = Un laberinto puede tener { $limit } faroles como máximo.
maker-unreachable = No hay forma de llegar a la casilla marcada (fila { $row }, columna { $column }). Cava un pasillo hasta ella, sin trampas ni derrumbes por el camino.
maker-stuck = Desde la casilla marcada (fila { $row }, columna { $column }) sería imposible terminar. Añade un camino de vuelta o invierte una verja.
maker-too-little-oil = La lámpara debe durar al menos { $steps } pasos.

media-missing = El archivo no está.
media-outside = La ruta lleva fuera de la carpeta del juego.
media-unknown-kind = Esto no es una foto ni una grabación que Two Keys pueda usar.
media-not-a-picture = Esto no es una imagen JPEG ni PNG.
media-not-a-recording = Esto no es una grabación en MP3, M4A, Ogg, WebM ni WAV.
media-damaged = El archivo está dañado o incompleto.
media-too-large = El archivo supera el límite de { $megabytes } MB.
media-too-many-pixels = La imagen supera el límite de { $megapixels } megapíxeles.
media-too-many = Un juego puede tener { $limit } fotos y grabaciones como máximo.
media-too-much = Las fotos y grabaciones de un juego pueden ocupar { $megabytes } MB como máximo.

recipe-needs-photo = Añade una foto. Lo ideal son tres.
recipe-needs-busier-photo = Son demasiado simples, o demasiado parecidas, para hacerlas pedazos. Añade una foto en la que pasen más cosas.
recipe-needs-memories = Añade { $more ->
    [one] un recuerdo más
   *[other] { $more } recuerdos más
  }. Hacen falta cuatro para crear un enigma.
recipe-needs-speakers = Añade una frase de { $more ->
    [one] una persona más
   *[other] { $more } personas más
  }. Hacen falta tres personas distintas para crear un enigma.
recipe-needs-words = Añade { $more ->
    [one] una palabra más
   *[other] { $more } palabras más
  }. Hacen falta cuatro distintas, de dos a nueve letras.
recipe-needs-riddle = Añade { $more ->
    [one] una palabra más
   *[other] { $more } palabras más
  }. Hacen falta seis, para que a cada cual le toquen algunas.
recipe-needs-another = Esto ya está. Escribe algo distinto.
recipe-needs-letters = Escribe aquí algunas palabras.

game-file-too-large = El archivo supera el límite de { $megabytes } MB.
draft-too-large = Este juego ya es demasiado largo para guardarlo. Deshaz el último cambio.
too-many-drafts = Este dispositivo ya tiene { $limit } borradores. Termina o elimina uno primero.
no-draft = Ese borrador ya no está.
game-has-no-source = El archivo de este juego no está en este dispositivo. Vuelve a añadirlo primero.
game-files-lost = Algunos archivos de este juego ya no están en este dispositivo.
media-unavailable = Esa foto o grabación no está disponible ahora.
