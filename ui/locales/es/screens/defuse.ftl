ui-defuse-manual-lesson = { $modules ->
    [one] Pregúntale a { $partner } qué hay en la caja y abre esa pestaña. Pregunta por cada regla, y luego di qué hacer.
   *[other] Esta caja tiene { $modules } módulos. Pídele a { $partner } que nombre uno, y abre su pestaña.
}

ui-defuse-readout-strikes = Fallos
ui-defuse-readout-strikes-of = { $most ->
    [one] { $strikes } de { $most } fallo
   *[other] { $strikes } de { $most } fallos
}
ui-defuse-readout-safe = Resueltos
ui-defuse-readout-safe-of = { $all ->
    [one] { $safe } de { $all } módulo resuelto
   *[other] { $safe } de { $all } módulos resueltos
}
ui-defuse-readout-struck = Fallo { $strikes } de { $most }.
ui-defuse-readout-strikes-at-speed = Fallos ×{ $rate }
ui-defuse-readout-racing = Disparado ×{ $rate }
ui-defuse-readout-racing-now = El reloj se ha disparado.
ui-defuse-readout-time-left = Tiempo restante: { $time }.

ui-defuse-casing-device = La caja
ui-defuse-casing-serial = N.º de serie
ui-defuse-casing-serial-is = Número de serie { $serial }
ui-defuse-casing-batteries = { $number ->
    [one] { $number } pila
   *[other] { $number } pilas
}
ui-defuse-casing-empty-bay = Sin pilas
ui-defuse-casing-lit = { $lit ->
    [yes] encendido
   *[no] apagado
}
ui-defuse-casing-indicator = Indicador { $name }, { ui-defuse-casing-lit }
ui-defuse-casing-indicator-short = { $name } { ui-defuse-casing-lit }
ui-defuse-casing-module = Módulo { $position }: { $title }
ui-defuse-casing-safe = Resuelto
ui-defuse-casing-armed = Activo

ui-defuse-mark = { $isDot ->
    [yes] punto
   *[no] raya
}

ui-defuse-tape-name = Cinta
ui-defuse-tape-hint = Imprime los destellos en vez de mostrarlos

ui-defuse-manual-title = Manual
ui-defuse-manual-pages = Páginas del manual
ui-defuse-manual-imprint = Manual de campo
ui-defuse-manual-page = Página { $page } de { $pages }
ui-defuse-manual-code = Manual { $code }
ui-defuse-manual-words = Toca una palabra para descartarla
ui-defuse-manual-clear = Borrar
ui-defuse-manual-fold = Plegar el panel
ui-defuse-manual-unfold = Mostrar el panel

ui-defuse-setup-card-title = Tic Tac sin fin
ui-defuse-setup-card-tagline = Caja tras caja, con un manual que nadie ha leído todavía.
ui-defuse-setup-mode = Juego
ui-defuse-setup-mode-name = { $mode ->
    [endless] Sin fin
    [custom] A medida
   *[practice] Práctica
}
ui-defuse-setup-difficulty = Dificultad
ui-defuse-setup-difficulty-about = { $difficulty ->
    [1] Cajas pequeñas de cables, botones y teclados, con tiempo para respirar.
    [2] Cajas más grandes, y se suman las claves.
    [3] Puede salir cualquiera de los seis primeros módulos.
    [4] Cajas más llenas, y solo se perdona un fallo.
   *[5] Los seis en cada caja, y ni un fallo.
}
ui-defuse-setup-difficulty-about-live = { $difficulty ->
    [1] Cajas pequeñas con cinco tipos de módulo sencillos, y tiempo para respirar.
    [2] Cajas más grandes, y se suman las claves, la garra y el sonar.
    [3] Puede salir cualquier tipo de módulo.
    [4] Cajas más llenas, y solo se perdona un fallo.
   *[5] Seis módulos en cada caja, y ni un fallo.
}
ui-defuse-setup-pool = { $pool ->
    [all] Los doce
    [oneScreen] Once
   *[firstSix] Los seis primeros
}
ui-defuse-setup-pool-about = { $pool ->
    [all] En seis de ellos, quien tiene el manual también tiene controles. Esos necesitan conexión, y «Doble llave», las dos pantallas a la vez.
    [oneScreen] En cinco de ellos, quien tiene el manual también tiene controles, así que el teléfono cambiará mucho de manos. { ui-defuse-setup-left-out }
   *[firstSix] Una persona tiene la caja, y la otra solo lee.
}
ui-defuse-setup-live = A cuatro manos · con conexión
ui-defuse-setup-both-screens = { $name } (dos pantallas)
ui-defuse-setup-left-out = «Doble llave» necesita las dos pantallas a la vez, así que queda fuera.
ui-defuse-setup-no-link = Otros seis módulos necesitan conexión, así que quedan fuera.
ui-defuse-setup-modules = Tipos de módulo
ui-defuse-setup-count = Módulos por caja
ui-defuse-setup-time = Tiempo por caja
ui-defuse-setup-strikes = Fallos para perder
ui-defuse-setup-module = Módulo
ui-defuse-setup-untimed = Un módulo a la vez, sin límite de tiempo.
ui-defuse-setup-code = Código del manual
ui-defuse-setup-new-manual = Vacío, para un manual nuevo
ui-defuse-setup-start = Empezar

ui-defuse-debrief-ending = { $ending ->
    [defused] Desactivada con { $time } de sobra
    [practised] Desactivada en { $time }
    [strikes] La caja estalló en el { $time }
   *[time] Se acabó el tiempo, y la caja estalló
}
ui-defuse-debrief-strike = Fallo { $number }, en el { $time }
ui-defuse-debrief-unsolved = Sin resolver
ui-defuse-debrief-flawless = Ni un paso en falso.
ui-defuse-debrief-code = Para volver a jugar con este manual, escribe
