ui-story-desk-label = Tu escritorio
ui-story-desk-clues = Pistas
ui-story-desk-earlier = Antes
ui-story-desk-notes = Notas
ui-story-desk-lock = Resolver
ui-story-desk-accuse = Acusar
ui-story-desk-hints = Ayudas
ui-story-desk-chapter = Capítulo { $number }
ui-story-desk-finale = Desenlace
ui-story-desk-question = Por descubrir
ui-story-desk-partner-holds = { $clues ->
    [one] { $partner } tiene { $clues } pista que tú no ves. Pregúntale por ella.
   *[other] { $partner } tiene { $clues } pistas que tú no ves. Pregúntale por ellas.
}
ui-story-desk-nothing-new = No te ha llegado nada nuevo. Tus pistas anteriores siguen valiendo.
ui-story-desk-so-far = La historia hasta ahora
ui-story-desk-found = Lo que descubrieron
ui-story-desk-notepad = Libreta privada
ui-story-desk-notepad-placeholder = Esto solo lo ves tú.
ui-story-desk-circle = Marcar
ui-story-desk-cross-off = Tachar
ui-story-desk-marks-are-private = Tus marcas son privadas.
ui-story-desk-mark-label = { $mark }: { $name }

ui-story-picture-describe = La imagen en palabras
ui-story-picture-grid = { $title }. Selecciona una casilla para marcarla.
ui-story-picture-ringing = Toca una casilla para marcarla.
ui-story-picture-empty = vacía

ui-story-props-changed = Mira: { $title }
ui-story-props-hold = { $isHeld ->
    [yes] Sujetando. Toca para soltar
   *[no] Toca para sujetar
}
ui-story-props-rub-out = Borrar la última tecla
ui-story-props-thing-at = { $thing }, ahora en: { $place }
ui-story-props-move-to = Mover { $thing } a: { $place }
ui-story-props-opens-itself = No hay nada que escribir. Maneja los objetos que hay entre tus pistas y se abrirá sola.

ui-story-lock-answer = Tu respuesta
ui-story-lock-your-half = Tu mitad
ui-story-lock-their-half = La mitad de { $partner }
ui-story-lock-ask-aloud = Pídesela
ui-story-lock-each-enters = Cada cual la pone en su propio teléfono.
ui-story-lock-digits-will-do = Basta con los dígitos
ui-story-lock-scan = Escanear la tarjeta
ui-story-lock-scan-aim = Encuadra el código de la tarjeta entre las esquinas.
ui-story-lock-watching = Esto lo resuelve { $partner }, que tiene todas tus pistas. Disfruta del espectáculo.
ui-story-lock-try-it = Probar
ui-story-lock-send-half = Enviar mi mitad
ui-story-lock-propose = Proponer esto
ui-story-lock-accuse = Hacer la acusación
ui-story-lock-agree = Coincido con { $partner }
ui-story-lock-must-agree = Cuenta cuando ustedes dos elijan lo mismo.
ui-story-lock-await-agreement = Esperando el sí de { $partner }
ui-story-lock-await-half = Esperando la mitad de { $partner }
ui-story-lock-you = Tú
ui-story-lock-half = { $isIn ->
    [yes] { $who }: ya está
   *[no] { $who }: aún no
}
ui-story-lock-differ = { $partner } y tú no coinciden. Háblenlo.
ui-story-lock-withdraw = Retirarla
ui-story-lock-proposed = { $partner } propone una respuesta
ui-story-lock-half-is-in = Ya está la mitad de { $partner }
ui-story-lock-adopt = Copiar la respuesta de { $partner }
ui-story-lock-already-tried = Eso ya lo probaron. Cambia algo primero.
ui-story-lock-tried = Ya probado
ui-story-lock-wrong = No es eso.
ui-story-lock-wrong-typed = No es «{ $typed }».
ui-story-lock-score = Aciertos: { $right } de { $parts }.
ui-story-lock-look-again = Vuelvan a comparar sus pistas.
ui-story-lock-right-parts = { $right } de { $parts } bien
ui-story-lock-miss-cost = Una respuesta incorrecta cuesta { $time }.
ui-story-lock-miss-uses-up-the-clock = Una respuesta incorrecta cuesta más tiempo del que queda, y pondría fin a la historia.
ui-story-lock-tries-left = { $tries ->
    [1] Es el último intento.
   *[other] Quedan { $tries } intentos.
}
ui-story-lock-cost = costó { $time }
ui-story-lock-dial = Rueda { $position }
ui-story-lock-turn-back = { $dial }: anterior
ui-story-lock-turn-on = { $dial }: siguiente

ui-story-hints-numbered = Ayuda { $number }
ui-story-hints-ask = { $first ->
    [yes] Pedir una ayuda
   *[no] Pedir otra ayuda
}
ui-story-hints-agree = Sí, ver la ayuda
ui-story-hints-terms = { $left ->
    [one] Queda { $left } ayuda. Deben pedirla ustedes dos.
   *[other] Quedan { $left } ayudas. Deben pedirlas ustedes dos.
}
ui-story-hints-terms-with-cost = { $left ->
    [one] Queda { $left } ayuda, y cuesta { $time }. Deben pedirla ustedes dos.
   *[other] Quedan { $left } ayudas, a { $time } cada una. Deben pedirlas ustedes dos.
}
ui-story-hints-terms-unlinked = { $left ->
    [one] Queda { $left } ayuda
   *[other] Quedan { $left } ayudas
}{ $hasCost ->
    [yes] , a { $time } por ayuda
   *[no] { "" }
}. Solo se verá en este teléfono.
ui-story-hints-terms-alone = Ayudas restantes: { $left }.{ $hasCost ->
    [yes] { " " }Cada una cuesta { $time }.
   *[no] { "" }
}
ui-story-hints-partner-asked = { $partner } quiere una ayuda
ui-story-hints-waiting = Esperando a que { $partner } acepte la ayuda
ui-story-hints-withdraw = Mejor no
ui-story-hints-uses-up-the-clock = Esta ayuda cuesta más tiempo del que queda, y pondría fin a la historia.
ui-story-hints-none = Esa era la última ayuda.
ui-story-hints-arrived = Hay una ayuda nueva junto a la cerradura.

ui-story-debrief-lost = { $outcome ->
    [out-of-time] Se acabó el tiempo
   *[out-of-attempts] No quedan intentos
}
ui-story-debrief-epilogue = Epílogo
ui-story-debrief-the-end = Fin
ui-story-debrief-tally = En total: { $time } · { $hintsUsed ->
    [one] { $hintsUsed } ayuda
   *[other] { $hintsUsed } ayudas
} · { $wrongAnswers ->
    [one] { $wrongAnswers } respuesta incorrecta
   *[other] { $wrongAnswers } respuestas incorrectas
}
ui-story-debrief-reveal = Ver la solución
ui-story-debrief-reveal-question = ¿Ver la solución?
ui-story-debrief-reveal-consequence = Aparece en las dos pantallas, y lo leído, leído está. Podrían reintentarlo antes.
ui-story-debrief-reveal-consequence-unlinked = Lo leído, leído está. Podrían reintentarlo antes.
ui-story-debrief-solution = La solución
