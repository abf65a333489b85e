ui-bar-pause = Pausa
ui-bar-leave = Volver a la biblioteca
ui-bar-hand-over = Pasar a { $partner }
ui-bar-in-step = ¿Vamos a la par?
ui-bar-pass = Pasar
ui-bar-both-roles = Ambos papeles
ui-bar-practice = Práctica
ui-bar-time-left = Tiempo restante
ui-bar-time-spent = Tiempo transcurrido
ui-bar-minutes = { $count } min
ui-bar-left = por jugar
ui-bar-played = de juego

ui-lock-turn = Gira tu llave
ui-lock-turn-both = Giren las dos llaves
ui-lock-count-to-three = Cuenten tres y toquen
ui-lock-partner-ready = { $partner } ya giró la suya
ui-lock-waiting-for = Esperando a { $partner }
ui-lock-turned = Llave girada

ui-briefing-your-role = Tu papel
ui-briefing-partner-role = { $partner }: { $role }
ui-briefing-solo-role = Haces los dos papeles
ui-briefing-swap = Intercambiar papeles
ui-briefing-to-win = En juego: { $key }
ui-briefing-ready = Adelante

ui-house-rule-title = Cada cual ve algo distinto
ui-house-rule-apart = ¡Así que hablen! Di lo que quieras, pero nunca muestres tu pantalla.
ui-house-rule-shared = ¡Así que hablen! Di lo que quieras, pero no mires cuando le toque a tu pareja.

ui-pause-title = En pausa
ui-pause-asked = Sin prisa. El reloj está detenido y el enigma, oculto.
ui-pause-asked-unlinked = Tu reloj está detenido. { $partner } también debe pausar.
ui-pause-away-title = Esperando a { $partner }
ui-pause-away = Se cortó la conexión, así que el reloj está detenido. No han perdido tiempo.
ui-pause-back-title = De nuevo en la mesa
ui-pause-back = El reloj se detuvo mientras no hubo conexión. Sigan cuando ustedes dos quieran.
ui-pause-resumed-title = Hola de nuevo
ui-pause-resumed = Todo está tal como quedó.
ui-pause-resume = Seguir
ui-pause-leave = Guardar y salir
ui-pause-abandon = Terminar la partida

ui-handover-title = Pásaselo a { $name }
ui-handover-detail = El reloj está detenido. { $other }, ahora no mires.
ui-handover-take = Soy { $name }

ui-outcome-key-won = { $grade ->
    [gold] Ganada en oro
    [silver] Ganada en plata
   *[bronze] Ganada en bronce
}
ui-outcome-short-of-gold = El oro se escapó por { $causes }.
ui-outcome-own-count = Sin señal, cada teléfono lleva su cuenta. Cuando vuelvan a conectarse, la mejor llave quedará en los dos.
ui-outcome-deduction = { $cause ->
    [retry] { $count ->
        [one] { $count } reintento
       *[other] { $count } reintentos
    }
    [refused-guess] { $count ->
        [one] { $count } jugada rechazada
       *[other] { $count } jugadas rechazadas
    }
    [hint] { $count ->
        [one] { $count } ayuda
       *[other] { $count } ayudas
    }
    [wrong-answer] { $count ->
        [one] { $count } respuesta incorrecta
       *[other] { $count } respuestas incorrectas
    }
    [strike] { $count ->
        [one] { $count } fallo
       *[other] { $count } fallos
    }
    [trap] { $count ->
        [one] { $count } trampa
       *[other] { $count } trampas
    }
    [peck] { $count ->
        [one] { $count } picotazo del ganso
       *[other] { $count } picotazos del ganso
    }
    [extra-step] { $count ->
        [one] { $count } paso de más
       *[other] { $count } pasos de más
    }
    [extra-coins] { $count ->
        [one] { $count } visitante con más monedas de las necesarias
       *[other] { $count } visitantes con más monedas de las necesarias
    }
    [lost-visitor] { $count ->
        [one] { $count } visitante que se fue sin necesidad
       *[other] { $count } visitantes que se fueron sin necesidad
    }
   *[other] { $count ->
        [one] { $count } desliz
       *[other] { $count } deslices
    }
}
ui-outcome-cleared = Bien jugado
ui-outcome-won = Lo{ "\u00A0" }lograron, en equipo
ui-outcome-won-alone = Lo lograste
ui-outcome-lost = Esta vez no
ui-outcome-told = La pantalla de { $partner } muestra cómo les fue. Ahora sí pueden mirar.
ui-outcome-streak = Racha { $current } · Récord { $best }
ui-outcome-next = { $engine ->
    [story] Siguiente capítulo
   *[other] Siguiente etapa
}
ui-outcome-retry = Reintentar
ui-outcome-swap-and-replay = Intercambiar papeles y repetir
ui-outcome-all-keys = { $all ->
    [2] Ya tienes las dos llaves en tu llavero
   *[other] Ya tienes las { $all } llaves en tu llavero
}
ui-outcome-some-keys = Tienes { $won } de sus { $all } llaves en tu llavero
ui-outcome-to-letter = Leer la carta de { $from }
ui-outcome-what-next = ¿Y ahora?
ui-outcome-next-game = Siguiente juego
ui-outcome-library = Volver a la biblioteca
ui-outcome-your-games = Volver a tus juegos

ui-trouble-loading = Sacando el juego de la caja…
ui-trouble-cut-short = El juego aún está en camino
ui-trouble-cut-short-detail = Esperando al dispositivo que abrió la mesa. Deja esta página abierta y seguirá por sí sola…
ui-trouble-title = No se pudo mostrar esta pantalla
ui-trouble-detail = Tu partida está a salvo. Recarga para volver a ella.
ui-trouble-reload = Recargar
