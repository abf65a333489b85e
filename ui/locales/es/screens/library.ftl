ui-library-engine = { $engine ->
    [story] Historia
    [defuse] Bombas
    [labyrinth] Laberinto
    [sync] Telepatía
    [till] Cuentas
   *[other] { $engine }
}

ui-library-difficulty-name = { $level ->
    [1] Suave
    [2] Fácil
    [3] Con truco
    [4] Difícil
    [5] Infernal
   *[other] { $level }
}

ui-library-familiar = ¿{ $name } es la misma persona con la que ya jugaste?
ui-library-familiar-yes = Sí, traer las llaves
ui-library-familiar-no = No
ui-library-partner-left = { $partner } volvió a la biblioteca.
ui-library-unfinished = Continuar
ui-library-games = ¿A qué jugamos?
ui-library-other-games = O elige otro
ui-library-earlier-runs = { $n ->
    [one] { $n } partida sin fin anterior
   *[other] { $n } partidas sin fin anteriores
}
ui-library-endless = Sin fin y práctica
ui-library-we-have = ¿Cuánto tiempo?
ui-library-any = Da igual
ui-library-minutes = { $minutes } min
ui-library-filters = Filtros
ui-library-filters-on = Filtros ({ $n })
ui-library-kind = Tipo
ui-library-difficulty = Dificultad
ui-library-show = { $n ->
    [one] Ver { $n } juego
   *[other] Ver { $n } juegos
}
ui-library-nothing = Ningún juego cumple todo eso.
ui-library-clear = Ver todos los juegos
ui-library-added = { $isMine ->
    [yes] Añadido por ti
   *[no] De quien abre la mesa
}
ui-library-gift = De { $from }
ui-library-choose-role = Tu papel
ui-library-start = Empezar
ui-library-start-again = Empezar de nuevo
ui-library-start-again-question = ¿Empezar desde el principio?
ui-library-start-again-consequence = Se pierde el avance en este juego. Las llaves ganadas se conservan.
ui-library-continue-at = { $engine ->
    [story] Seguir en el capítulo { $stage }
   *[other] Seguir en la etapa { $stage }
}
ui-library-continue-as = Seguir como { $role }
ui-library-roles-kept = En una partida empezada, cada cual conserva su papel. El que elegiste es para empezar de nuevo.
ui-library-start-again-apart = Se conservan las dos partidas guardadas, y también las llaves.
ui-library-leave-question = ¿Salir de la mesa?
ui-library-leave-consequence = Tus llaves y partidas sin terminar se guardan para la próxima vez.
ui-library-leave = Salir

ui-saves-open = { $n ->
    [one] Partida guardada
   *[other] { $n } partidas guardadas
}
ui-saves-of = Partidas guardadas de { $title }
ui-saves-choose = Se jugó en dos lugares. Elige uno
ui-saves-apart = Esta partida se continuó en dos lugares. ¿Con cuál seguimos? La otra se conserva.
ui-saves-about = Tu papel: { $role }. Última vez: { $date }
ui-saves-about-held = Tu papel: { $role }. Última vez: { $date }. Guardada en el dispositivo de { $holder }
ui-saves-continue = Seguir desde aquí
ui-saves-discard = Descartarla
ui-saves-discard-at = Descartar la partida guardada en la etapa { $stage }
ui-saves-discard-question = ¿Descartar la partida guardada en la etapa { $stage }?
ui-saves-discard-consequence = Se borra de los dos dispositivos, con sus notas. Las llaves ganadas se conservan.

ui-first-game-lead = Para empezar · { $minutes } min
ui-first-game-teaches = Te enseña a jugar sobre la marcha.
ui-first-game-start = Empezar por este
ui-first-game-roles = Elegir papeles

ui-add-game-lead = ¿Te enviaron un juego o un regalo?
ui-add-game-detail = Elige su archivo .twokeys. Si el juego lo escribiste tú, elige a la vez su archivo y sus fotos.
ui-add-game-choose = Elegir un archivo
ui-add-game-too-large = { $file } pasa de { $limit }, el límite para un archivo de juego. Si es un juego, acórtalo o divídelo en dos.
ui-add-game-wrapped = Te espera en tu biblioteca. Siéntense a la misma mesa para abrirlo.
ui-add-game-unreadable = No se pudo leer { $file }. Comprueba que sigue ahí y vuelve a intentarlo.
ui-add-game-added = { $file } ya está en tu biblioteca
ui-add-game-refused = No se añadió { $file }
ui-add-game-tally = { $errors ->
    [one] { $errors } error
   *[other] { $errors } errores
}, { $warnings ->
    [one] { $warnings } advertencia
   *[other] { $warnings } advertencias
}
ui-add-game-no-problems = No se encontraron problemas
ui-add-game-severity = { $severity ->
    [error] Error
   *[warning] Advertencia
}
ui-add-game-place = línea { $line }, columna { $column }
ui-add-game-fix = Solución:
ui-add-game-yours = Tus juegos
ui-add-game-preview-stage = Etapa que probar
ui-add-game-preview = Probar los dos papeles
ui-add-game-preview-note = En una prueba no se ganan llaves.
ui-add-game-preview-later = Sal de la mesa para probarlo por tu cuenta.
ui-add-game-remove = Quitar
ui-add-game-remove-question = ¿Quitar { $title }?
ui-add-game-remove-consequence = Sale de la biblioteca. Se conservan las llaves ganadas en él, y también el archivo del que haya venido.

ui-library-lacks = { $lacking ->
    [update] Hay que actualizar
    [screens] Requiere dos pantallas
   *[link] Requiere conexión
}
ui-library-lacks-why = { $lacking ->
    [update] La versión de Two Keys de tu pareja es demasiado antigua para este juego. Funcionará cuando la actualice.
    [screens] En este juego ustedes actúan a la vez, así que hace falta una pantalla por persona. Abre una mesa o únete a una para jugar.
   *[link] Este juego necesita conexión entre sus teléfonos. Abre una mesa o únete a una para jugar.
}
