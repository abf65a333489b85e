ui-maker-maze-piece = { $name ->
    [door-a] Puerta A, abierta al principio
    [door-b] Puerta B, cerrada al principio
    [door-c] Puerta C, abierta al principio
    [door-d] Puerta D, cerrada al principio
    [dry] Estanque I, seco al principio
    [flooded] Estanque II, lleno al principio
    [goose] Ganso
   *[turn] Punto de vuelta del ganso
}
ui-maker-maze-piece-does = { $name ->
    [door-a] La palanca de Guía cierra A y abre B.
    [door-b] La palanca de Guía abre B y cierra A.
    [door-c] Una segunda palanca cierra C y abre D.
    [door-d] Una segunda palanca abre D y cierra C.
    [dry] La esclusa lo llena mientras vacía el estanque II.
    [flooded] La esclusa lo vacía en el estanque I, en tres movimientos.
    [goose] Va y viene hasta su punto de vuelta. Solo se ve en el mapa.
   *[turn] El ganso llega aquí por el camino más corto.
}
