ui-labyrinth-basin-number = { $basin ->
    [1] I
   *[2] II
}

ui-labyrinth-wait = Esperar
ui-labyrinth-waited = Esperas una jugada.
ui-labyrinth-doorway = En un umbral
ui-labyrinth-in-basin = { $depth ->
    [0] En un estanque seco
   *[other] En el agua, nivel { $depth }
}
ui-labyrinth-water = agua, nivel { $depth }
ui-labyrinth-water-side = { ui-labyrinth-direction }: { ui-labyrinth-water }.
ui-labyrinth-clank = Suena una palanca. Aquí no se mueve ninguna puerta.
ui-labyrinth-clank-moves = Suena una palanca. { $sides }
ui-labyrinth-caught = { $relative ->
    [yes] ¡El ganso! Huyes hasta el inicio, y quedas mirando como al principio.
   *[no] ¡El ganso! Huyes sin parar hasta el inicio.
}
ui-labyrinth-mishaps = Trampas y picotazos: { $sprung }
ui-labyrinth-mishaps-of = Trampas y picotazos: { $sprung } de { $most }
ui-labyrinth-goose-sign = a { $tiles }
ui-labyrinth-goose-near = { $tiles ->
    [one] El ganso está a { $tiles } casilla.
   *[other] El ganso está a { $tiles } casillas, quizá tras un muro.
}

ui-labyrinth-levers = Palancas
ui-labyrinth-doors-caption = { $open } abierta
ui-labyrinth-doors-lever = Mueve la palanca para abrir { $shut } en su lugar.
ui-labyrinth-sluice-caption = { $moves ->
    [0] { ui-labyrinth-basin-number } seco
   *[other] { ui-labyrinth-basin-number } seco en { $moves }
}
ui-labyrinth-sluice-lever = Mueve la esclusa para vaciar el estanque { $other } en su lugar.
ui-labyrinth-door-state = { $open ->
    [yes] puerta { $letter } abierta
   *[no] puerta { $letter } cerrada
}
ui-labyrinth-basin-state = { $depth ->
    [0] estanque { $basin }, seco
   *[other] estanque { $basin }, nivel { $depth }
}
ui-labyrinth-legend-door = puerta cerrada
ui-labyrinth-legend-basin = estanque inundado
ui-labyrinth-legend-goose = ganso: evita su recuadro
ui-labyrinth-on-beat = { $what }, en la ruta del ganso
ui-labyrinth-goose-at = El ganso está en la fila { $row }, columna { $column }, mirando { $way }.
ui-labyrinth-goose-turning = El ganso está en la fila { $row }, columna { $column }, a punto de dar la vuelta.

ui-labyrinth-goose-won = El ganso tuvo la última palabra
ui-labyrinth-goose-why = { $times ->
    [one] Los atrapó donde está dibujado.
   *[other] Los atrapó { $times } veces, donde está dibujado.
} Ningún paso ni espera debe terminar en su casilla, ni en la que tiene delante.
ui-labyrinth-waits-why = { $waits ->
    [one] De sus { $steps } pasos, { $waits } fue una espera.
   *[other] De sus { $steps } pasos, { $waits } fueron esperas.
} Esperar gasta aceite; las palancas, no.
ui-labyrinth-legend-caught = picotazo aquí
ui-labyrinth-pulls = Palancas
ui-labyrinth-pecks = Picotazos
ui-labyrinth-for-gold-with-goose = Para el oro: ni trampas ni picotazos, y { $steps } pasos como máximo.

ui-labyrinth-endless-kind = Quien guía tiene
ui-labyrinth-endless-with = { $levers ->
    [yes] Mapa y palancas
   *[no] Un mapa
}
ui-labyrinth-endless-no-link = Los laberintos con palancas y ganso necesitan conexión, porque cada jugada cambia la otra pantalla.
ui-labyrinth-levers-level = { $difficulty ->
    [1] El huerto amurallado.
    [2] El jardín de agua.
    [3] Las salas de bombeo.
    [4] Los desagües.
   *[5] Las termas de los espejos.
}
ui-labyrinth-levers-level-about = { $difficulty ->
    [1] Una palanca para las puertas, y un ganso.
    [2] Puertas, una esclusa, un ganso y las primeras trampas.
    [3] Tres palancas, un ganso y trampas por todas partes.
    [4] Tres palancas y un ganso, sin brújula.
   *[5] Tres palancas y un ganso, sin brújula y con el mapa reflejado.
}
