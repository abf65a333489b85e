defuse-endless-title = Tic Tac sin fin
defuse-endless-tagline = Un manual que nadie ha leído todavía.
defuse-endless-intro =
    Las cajas no dejan de llegar, y este manual acaba de salir de la imprenta: nadie ha leído aún estas reglas.

    {"**{A}**"} tiene la caja. {"**{B}**"} tiene el manual, que no cambia en toda la partida. ¿Cuántas podrán desactivar seguidas?
defuse-endless-level =
    { $pool ->
        [all] Sin fin, a cuatro manos, dificultad { $difficulty }
        [oneScreen] Sin fin, a cuatro manos por turnos, dificultad { $difficulty }
       *[firstSix] Sin fin, dificultad { $difficulty }
    }
defuse-endless-level-custom = Sin fin, a medida
defuse-practice-title = Tic Tac: práctica
defuse-practice-intro =
    Un módulo a la vez, y sin prisa. El reloj cuenta hacia adelante, para que haya dígitos que esperar al mantener pulsado un botón.

    {"**{A}**"} tiene la caja. {"**{B}**"} tiene la página del manual que le corresponde.
defuse-practice-level = Práctica: { $title }
defuse-technician = Artífice
defuse-technician-blurb = Tienes la caja. Di lo que ves.
defuse-expert = Especialista
defuse-expert-blurb = Tienes el manual. Sus reglas se inventaron para esta partida, así que lee con atención.
defuse-daily-title = Una caja hace tictac
defuse-daily-tagline = Tres módulos y un manual impreso hoy.
defuse-daily-intro =
    Hoy hay una sola caja, y nadie ha leído aún su manual.

    {"**{A}**"} tiene la caja. {"**{B}**"} tiene el manual. Resuelvan los tres módulos antes de que se acabe el tiempo.
defuse-daily-level = La caja de hoy
defuse-daily-expert-blurb = Tienes el manual. Sus reglas se inventaron para esta caja, así que lee con atención.

defuse-print-terms = Límite de tiempo: { $time }. Fallos hasta ahora: { $strikes }. Con el fallo { $most } se pierde.
defuse-print-no-time-limit = ninguno
defuse-print-code = Código del manual: { $code }
defuse-print-device = La caja
defuse-print-casing =
    - Número de serie: { $serial }
    - Pilas: { $batteries }
defuse-print-indicators = - Indicadores: { $lights }
defuse-print-light =
    { $is_lit ->
        [yes] { $name } (encendido)
       *[no] { $name } (apagado)
    }
defuse-print-instruments = Tus instrumentos
defuse-print-module =
    { $is_solved ->
        [yes] Módulo { $position }: { $title } (resuelto)
       *[no] Módulo { $position }: { $title }
    }
defuse-print-debrief = Informe
defuse-print-stopped = El reloj se detuvo en { $time }.
defuse-print-solution = Módulo { $position }: { $what } { $rule } { $answer }
defuse-print-unsolved = Sin resolver.
defuse-print-no-squares = ninguna

defuse-print-wires =
    De arriba abajo:

    { $wires }
defuse-print-wire =
    { $is_cut ->
        [yes] { $index }. { defuse-color } (cortado)
       *[no] { $index }. { defuse-color }
    }
defuse-print-button-dark = El botón es { defuse-color } y dice { $label }. Su franja está apagada hasta que se mantiene pulsado.
defuse-print-button-lit = El botón es { defuse-color } y dice { $label }. Su franja es de color { $strip }.
defuse-print-key =
    { $is_pressed ->
        [yes] - { $caption } (tecla pulsada)
       *[no] - { $caption }
    }
defuse-print-wheel = - Rueda { $number }: { $letters }
defuse-print-morse =
    La lámpara destella (• corto, — largo), con una pausa tras cada línea:

    { $letters }

    Dial: { $dial }
defuse-print-say-it-back = Los colores de las teclas son rojo, azul, verde y amarillo. Destellos de la ronda { $round } de { $rounds }: { $flashes }.
defuse-print-boiler =
    - Ruido: { $noise }
    - La aguja llega al rojo tras { $time } de juego
    - Purgas que faltan: al menos { $vents }

    No tienes válvulas.
defuse-print-valves =
    Válvulas numeradas de la 1 a la { $valves }, sin manómetro. Última que se abrió: { $open ->
        [0] ninguna
       *[other] { $open }
    }.

    Tu jugada: `B:vent,valve=N`.
defuse-print-scope =
    - La señal brillante: { $trace }
    - La sombra de puntos: { $ghost }

    No tienes perillas. Tu jugada: `A:lock`.
defuse-print-knobs =
    Perillas sin marcas, numeradas de la 1 a la { $knobs }, y sin pantalla.

    Tu jugada: `B:twist,knob=2,by=1`, con hasta 4 clics en sentido horario, o hasta `by=-4` en el contrario.
defuse-print-prize = { defuse-claw-prize } en { $square }
defuse-print-claw =
    Las columnas van de la A a la D, de izquierda a derecha, y las filas, de la 1 a la 4, de arriba abajo.

    - La garra: { $claw }
    - Premios: { $prizes }
    - Casillas con una barra horizontal en su borde inferior: { $bars }

    No ves las barras verticales. Tus jugadas: `A:steer,way=left`, `A:steer,way=right` y `A:grab`.
defuse-print-claw-monitor =
    Las columnas van de la A a la D, de izquierda a derecha, y las filas, de la 1 a la 4, de arriba abajo.

    - La garra: { $claw }
    - Casillas con una barra vertical en su borde derecho: { $bars }

    No ves las barras horizontales ni los premios. Tus jugadas: `B:steer,way=up` y `B:steer,way=down`.
defuse-print-no-echoes = ninguno todavía
defuse-print-sonar =
    Las columnas van de la A a la E, de izquierda a derecha, y las filas, de la 1 a la 4, de arriba abajo.

    - Ecos, en orden: { $echoes }
    - Casillas perforadas: { $holes }

    Tu jugada: `A:drill,square=C2`, con cualquier casilla.
defuse-print-pings =
    Las columnas van de la A a la E, de izquierda a derecha, y las filas, de la 1 a la 4, de arriba abajo.

    - Casillas sondeadas, en orden: { $pings }
    - Sondeos que quedan: { $pings_left }
    - Casillas perforadas: { $holes }

    Tu jugada: `B:ping,square=C2`, con cualquier casilla.
defuse-print-empty-pan = vacío
defuse-print-scales =
    - Tus pesas: { $weights }
    - Tu platillo, en { $place ->
        [box] la caja
       *[panel] el panel
    }: { $pan }
    - El otro platillo: { $is_loaded ->
        [yes] cargado
       *[no] vacío
    }

    Tus jugadas: `{ $role }:load,first=N,second=N`, con dos de tus pesas, y `{ $role }:unload`.
defuse-print-lock-key = - Tu llave { $number }: { $teeth }
defuse-print-locks =
    Los dientes se leen de izquierda a derecha. El patrón de la cerradura de **tu pareja**: { $pattern }.

    { $keys }

    Tu cerradura está { $is_turned ->
        [yes] girada
       *[no] en reposo
    }, y la de tu pareja, { $is_other_turned ->
        [yes] girada
       *[no] en reposo
    }. Tu jugada: `{ $role }:turn,key=N`.

defuse-keypad-caption =
    { $symbol ->
        [heart] ♥ Corazón
        [star] ★ Estrella
        [moon] ☾ Luna
        [sun] ☀ Sol
        [club] ♣ Trébol
        [flower] ✿ Flor
        [umbrella] ☂ Paraguas
        [plane] ✈ Avión
        [music] ♫ Nota musical
        [anchor] ⚓ Ancla
        [diamond] ♦ Diamante
       *[spade] ♠ Pica
    }
defuse-boiler-noise = { $noise }
