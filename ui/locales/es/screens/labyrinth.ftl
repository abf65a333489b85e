ui-labyrinth-direction = { $direction ->
    [north] Norte
    [east] Este
    [south] Sur
    [west] Oeste
    [forward] Adelante
    [right] Derecha
    [back] Atrás
   *[left] Izquierda
}
ui-labyrinth-initial = { $direction ->
    [north] N
    [east] E
    [south] S
   *[west] O
}
ui-labyrinth-passage = { $passage ->
    [wall] { $scenery ->
        [stone] muro
        [hedge] seto
        [water] muro
       *[glass] espejo
    }
    [rubble] { $scenery ->
        [stone] derrumbe
        [hedge] árbol caído
        [water] derrumbe
       *[glass] vidrios rotos
    }
    [open] paso libre
    [gate] verja de ida
    [door] puerta abierta
    [shut-door] puerta cerrada
    [drained] estanque seco
    [flooded] agua
   *[barred] verja cerrada
}
ui-labyrinth-pad = Da un paso
ui-labyrinth-lanterns-lit = { $all ->
    [one] { $lit } de { $all } farol encendido
   *[other] { $lit } de { $all } faroles encendidos
}
ui-labyrinth-oil-left = { $steps ->
    [one] Aceite para { $steps } paso
   *[other] Aceite para { $steps } pasos
}
ui-labyrinth-traps-sprung = { $sprung ->
    [one] { $sprung } trampa pisada
   *[other] { $sprung } trampas pisadas
}
ui-labyrinth-traps-sprung-of = { $most ->
    [one] { $sprung } de { $most } trampa pisada
   *[other] { $sprung } de { $most } trampas pisadas
}
ui-labyrinth-lantern = Farol
ui-labyrinth-gateway = En una verja
ui-labyrinth-goal = { $lanterns ->
    [0] Encuentra la salida.
    [one] Enciende { $lanterns } farol y busca la salida.
   *[other] Enciende { $lanterns } faroles y busca la salida.
}
ui-labyrinth-how-to-move = { $keyboard ->
    [yes] Camina con las flechas del teclado.
   *[no] Desliza, o usa los botones.
}
ui-labyrinth-walked = { $steps ->
    [one] { ui-labyrinth-direction }, { $steps } paso.
   *[other] { ui-labyrinth-direction }, { $steps } pasos.
}
ui-labyrinth-straight-on = { $steps ->
    [one] { $steps } paso en línea recta.
   *[other] { $steps } pasos en línea recta.
}
ui-labyrinth-turned = { ui-labyrinth-direction }, 1 paso. Eso es ahora «adelante».
ui-labyrinth-lit-one = El farol se enciende. Por encender: { $left }.
ui-labyrinth-lit-all = Ese era el último farol. Pregúntale a { $partner } por la salida.
ui-labyrinth-trapped = { $relative ->
    [yes] ¡Una trampa! Vuelves al inicio, mirando como al principio.
   *[no] ¡Una trampa! Vuelves al inicio.
}
ui-labyrinth-chamber = { $place }. { $sides }
ui-labyrinth-side = { ui-labyrinth-direction }: { ui-labyrinth-passage }.
ui-labyrinth-cave-in = { ui-labyrinth-side } Eso no aparece en el mapa de { $partner }.
ui-labyrinth-blocked = { ui-labyrinth-side } No hay paso.
ui-labyrinth-map = Mapa. Las flechas mueven tu marcador, y la barra espaciadora marca su casilla a lápiz.
ui-labyrinth-mirrored = { $mirror ->
    [horizontal] Reflejado de izquierda a derecha
   *[vertical] Reflejado de arriba abajo
}
ui-labyrinth-rose = El { $top } queda arriba, y el { $right }, a la derecha.
ui-labyrinth-tools = Herramientas del mapa
ui-labyrinth-tool = { $tool ->
    [marker] Marcador
   *[pencil] Lápiz
}
ui-labyrinth-marker-hint = { $relative ->
    [yes] Toca donde está { $partner }. Otro toque lo gira.
   *[no] Toca donde está { $partner }.
}
ui-labyrinth-keys-hint = Las flechas mueven el marcador; Espacio marca su casilla.
ui-labyrinth-pencil-hint = Arrastra para dibujar. Toca para marcar.
ui-labyrinth-undo = Deshacer
ui-labyrinth-erase = Borrar el lápiz
ui-labyrinth-zoom-in = Acercar
ui-labyrinth-zoom-out = Alejar
ui-labyrinth-legend = Leyenda
ui-labyrinth-tile = { $kind ->
    [lantern] farol
    [exit] salida
    [trap] trampa
    [gate] verja de ida
    [start] inicio
   *[floor] suelo
}
ui-labyrinth-tile-pointing = { $name } { $way }
ui-labyrinth-way = { $way ->
    [up] hacia arriba
    [right] hacia la derecha
    [down] hacia abajo
   *[left] hacia la izquierda
}
ui-labyrinth-place = Fila { $row }, columna { $column }: { $what }. Hay paso { $open }.
ui-labyrinth-mark = { $mark ->
    [maybe] Signo de interrogación
    [cross] Casilla tachada
   *[lit] Marcado como encendido
}
ui-labyrinth-unmarked = Marca borrada
ui-labyrinth-outcome = { $outcome ->
    [escaped] El camino que siguieron
    [out-of-oil] Se acabó el aceite
    [out-of-time] Se acabó el tiempo
   *[trapped] Una trampa de más
}
ui-labyrinth-true-map = { $steps ->
    [one] El mapa real, con su recorrido de { $steps } paso
   *[other] El mapa real, con su recorrido de { $steps } pasos
}
ui-labyrinth-unmirrored = Así es el laberinto sin reflejar.
ui-labyrinth-steps = Pasos
ui-labyrinth-fewest = Mínimo posible
ui-labyrinth-lanterns = Faroles
ui-labyrinth-traps = Trampas
ui-labyrinth-for-gold = Para el oro: ninguna trampa, y { $steps } pasos como máximo.
ui-labyrinth-endless-title = Laberinto sin fin
ui-labyrinth-endless-tagline = Un laberinto nuevo cada vez. ¿De cuántos seguidos lograrán salir?
ui-labyrinth-endless-difficulty = Dificultad
ui-labyrinth-endless-start = Encender la lámpara
ui-labyrinth-level = { $difficulty ->
    [1] El jardín largo.
    [2] Las bodegas.
    [3] Las cisternas.
    [4] La mina de piedra imán.
   *[5] Las salas de los espejos.
}
ui-labyrinth-level-about = { $difficulty ->
    [1] Laberintos pequeños, dos faroles y un árbol caído.
    [2] Tres faroles, una verja de un solo sentido y las primeras trampas.
    [3] Cuatro faroles, más verjas y trampas por todas partes.
    [4] La brújula no sirve: solo adelante, izquierda y derecha.
   *[5] Sin brújula, con cinco faroles y el mapa reflejado.
}
ui-labyrinth-landmark-words =
    ancla:anchor, manzana:apple, manzano:apple, urna:urn, ánfora:urn, jarrón:urn, jarrones:urn, vasija:urn,
    barril:barrel, barriles:barrel, tonel:barrel, campana:bell, pájaro:bird, ave:bird, paloma:bird, búho:bird,
    cuervo:bird, cisne:bird, libro:book, atril:book, gato:cat, gata:cat, león:cat, leones:cat, reloj:clock,
    relojes:clock, reloj de sol:sundial, relojes de sol:sundial, reloj de arena:hourglass,
    relojes de arena:hourglass, corona:crown, trono:crown, perro:dog, sabueso:dog, máscara:mask, antifaz:mask,
    fuente:fountain, pila bautismal:fountain, pozo:fountain, estanque:fountain, pluma:feather, pez:fish, peces:fish,
    vela:candle, antorcha:candle, brasero:candle, fuego:candle, gema:gem, cristal:gem, llave:key, luna:moon,
    estatua:statue, conejo:rabbit, liebre:rabbit, rosa:rose, flor:rose, flores:rose, caracola:shell, concha:shell,
    rueda:wheel, calavera:skull, cráneo:skull, hueso:skull, banco:bench, asiento:bench, estrella:star, sol:sun,
    espada:sword, árbol:tree, árboles:tree, roble:tree, varita:wand
