ui-sync-meter = Rumbo a la llave
ui-sync-meter-with-no-key = Rumbo a la victoria
ui-sync-key-earned = Llave ganada
ui-sync-enough-for-key = Alcanza para la llave
ui-sync-enough-to-win = Alcanza para ganar
ui-sync-points-short = { $points ->
    [one] Faltó { $points } punto
   *[other] Faltaron { $points } puntos
}
ui-sync-points-to-go = { $points ->
    [one] Falta { $points } punto
   *[other] Faltan { $points } puntos
}
ui-sync-progress = { $number } de { $ask }
ui-sync-how = { $kind ->
    [match] Intenten elegir lo mismo
    [predict] Di la verdad
    [spectrum] Intenten quedar cerca
    [telepathy] Escriban la misma palabra
    [dial] Da una pista
    [sketch] Dibuja tu secreto
   *[ranking] Ordena la lista
}
ui-sync-guess = Adivina qué dice { $name }
ui-sync-your-move = Tu carta
ui-sync-thinking = Pensando
ui-sync-face-down = Boca abajo
ui-sync-truth = La verdad
ui-sync-guessed = La apuesta
ui-sync-partner-in = { $name } ya respondió.
ui-sync-await-card = Esperando la carta de { $name }
ui-sync-await-next = Esperando a que { $name } siga
ui-sync-seal = Dejarla boca abajo
ui-sync-change = Cambiar mi respuesta
ui-sync-skip = Saltar
ui-sync-skipped = Saltada. Aquí va otra.
ui-sync-skipped-here = Saltada. { $name } también debe saltarla.
ui-sync-both-down = { $name } ya dejó la suya
ui-sync-say = Di en voz alta
ui-sync-what-was-said = ¿Qué dijo { $name }?
ui-sync-heard = { $isNumber ->
    [yes] Su número
   *[no] Su palabra
}
ui-sync-turn-over = Destapar las cartas
ui-sync-not-yet = Aún no
ui-sync-misheard = Oí mal
ui-sync-next = Siguiente
ui-sync-finish = Terminar la ronda
ui-sync-partner-ready = { $name } ya quiere seguir.
ui-sync-close-enough = Darla por buena
ui-sync-pleads = { $name } la da por buena. ¿Y tú?
ui-sync-pleaded = Se da por buena si { $name } acepta.
ui-sync-word = Tu palabra
ui-sync-unset = Elige un punto de la línea
ui-sync-not-set = Sin elegir
ui-sync-between = De «{ $left }» a «{ $right }»
ui-sync-strength = { $strength ->
    [full] Totalmente
    [firm] Claramente
   *[slight] Más bien
}
ui-sync-lean = { $strength }: { $end }
ui-sync-slider-value = { $place }. { $words }
ui-sync-said = { $name }: { $answer }.
ui-sync-gained = +{ $points }
ui-sync-apart = { $gap ->
    [0] Justo en el mismo punto
   *[other] A { $gap } de distancia
}
ui-sync-pairs = { $alike } de { $all } pares en el mismo orden
ui-sync-hit = { $variant ->
    [1] En sintonía
    [2] ¡Iguales!
    [3] Tal para cual
    [4] Cómo no
   *[5] Como dos gotas de agua
}
ui-sync-predicted = { $variant ->
    [1] Estaba cantado
    [2] Un libro abierto
    [3] Alguien prestaba atención
   *[4] Transparente
}
ui-sync-near = { $variant ->
    [1] Por poco
    [2] A tiro de piedra
   *[3] Casi al compás
}
ui-sync-miss = { $variant ->
    [1] A ver, explíquense
    [2] Bueno, ahora ya lo saben
    [3] Aquí hay una historia
    [4] Se abre el debate
   *[5] Cuenten, cuenten
}
ui-sync-short = No alcanzó, pero ahora saben cosas que antes no sabían.
ui-sync-best-match = Su mayor coincidencia
ui-sync-widest-miss = Su mayor desacuerdo
ui-sync-no-miss = Ni un desacuerdo en todo el juego. ¿Ya se conocían?
ui-sync-played = Lo que dijo cada cual
ui-sync-me = Yo
ui-sync-both = A dúo
ui-sync-keep = Guardar
ui-sync-keep-number = Guardar la pregunta { $number } en tu diario
ui-sync-kept = Guardada en tu diario.

ui-sync-own-question = Añadir una pregunta nuestra
