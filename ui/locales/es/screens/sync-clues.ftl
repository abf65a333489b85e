ui-sync-how-to-guess = { $kind ->
    [dial] ¿Dónde va?
   *[other] ¿Cuál es?
}
ui-sync-your-clue = Tu pista
ui-sync-their-clue = Pista de { $name }
ui-sync-clue-in = La pista de { $name } está lista.
ui-sync-clues-shown = Ya están las dos pistas. Descifra la de { $name }.
ui-sync-await-clue = Esperando la pista de { $name }
ui-sync-await-guess = Esperando a que { $name } adivine
ui-sync-change-clue = Cambiar mi pista
ui-sync-asks-to-skip = { $name } quiere saltar esta. ¿Y tú?
ui-sync-asked-to-skip = Se salta si { $name } acepta.
ui-sync-put-back = Recuperar lo que escribí
ui-sync-both-read = { $variant ->
    [1] Alto y claro
    [2] Un idioma propio
    [3] No se diga más
   *[4] Entendido, de ida y vuelta
}
ui-sync-partly-read = { $variant ->
    [1] Captaron la idea
    [2] Algo llegó
   *[3] Casi bilingües
}
ui-sync-misread = { $variant ->
    [1] A ver, cuéntennos
    [2] En su momento tenía sentido
   *[3] Arte incomprendido
}

ui-sync-your-mark = Tu marca está en { $place }.
ui-sync-halfway = Hacia la mitad
ui-sync-what-belongs = ¿Qué iría en la estrella?
ui-sync-turn-needle = Toca el dial para adivinar
ui-sync-it-goes-here = Va aquí
ui-sync-closeness = { $band ->
    [full] ¡En el blanco!
    [close] Cerca: a { $gap }
    [edge] Rozando: a { $gap }
   *[wide] Lejos: a { $gap }
}
ui-sync-clue-placed = «{ $clue }» iba en { $target } y quedó en { $guess }

ui-sync-yours = Te toca:
ui-sync-not-these = Estas no: { $others }
ui-sync-pad = Servilleta para dibujar. Si prefieres describirlo, usa el botón «Con palabras».
ui-sync-pad-keys = Las flechas mueven la pluma. Espacio añade un punto, y Enter termina el trazo.
ui-sync-pen-down = Punto a { $x } de la izquierda y { $y } de arriba.
ui-sync-pen-up = Pluma levantada.
ui-sync-undo = Deshacer
ui-sync-clear = Borrar
ui-sync-use-words = Con palabras
ui-sync-use-pen = Con la pluma
ui-sync-describe = Di qué formas dibujarías
ui-sync-ink = Tinta
ui-sync-strokes-left = { $count ->
    [one] Queda { $count }
   *[other] Quedan { $count }
}
ui-sync-out-of-ink = Sin tinta. Deshaz un trazo para recuperar un poco.
ui-sync-taken-for = { $isRight ->
    [yes] { $name } acertó
   *[no] { $name } vio: { $guess }
}
ui-sync-clue-read = { $isRight ->
    [yes] «{ $thing }»: acierto
   *[no] «{ $thing }» se entendió como «{ $guess }»
}

ui-sync-strokes = { $count ->
    [one] Un dibujo de un trazo, en una servilleta de 100 de ancho
   *[other] Un dibujo de { $count } trazos, en una servilleta de 100 de ancho
}
ui-sync-shape-dot = Un punto en { $where }.
ui-sync-shape-loop = Una figura cerrada en { $where }, de { $width } de ancho y { $height } de alto.
ui-sync-shape-line = Una línea recta desde { $from } hasta { $to }, de { $length } de largo.
ui-sync-shape-curve = Una línea curva o quebrada desde { $from } hasta { $to }, de { $width } de ancho y { $height } de alto.
ui-sync-zone = { $zone ->
    [1] la esquina superior izquierda
    [2] la parte de arriba
    [3] la esquina superior derecha
    [4] el lado izquierdo
   *[5] el centro
    [6] el lado derecho
    [7] la esquina inferior izquierda
    [8] la parte de abajo
    [9] la esquina inferior derecha
}
