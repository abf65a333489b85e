labyrinth-wall = Por ahí hay un muro.
labyrinth-cave-in = Por ahí hay un derrumbe.
labyrinth-one-way = La verja no se abre en ese sentido.
labyrinth-use-compass = Ve al norte, al este, al sur o al oeste.
labyrinth-no-compass = No tienes brújula. Ve adelante, a la izquierda, a la derecha o atrás.
labyrinth-shut-door = Esa puerta está cerrada.
labyrinth-flooded = Ese paso está inundado.
labyrinth-no-waiting = En este laberinto no cambia nada mientras esperas.
labyrinth-no-lever = Este laberinto no tiene esa palanca.
labyrinth-needs-link = Un laberinto con palancas necesita conexión entre sus dispositivos.
labyrinth-bad-difficulty = Elige una dificultad del 1 al 5.

labyrinth-brief = { $earlier } · { $next }
labyrinth-lanterns =
    { $count ->
        [0] Sin faroles
        [one] { $count } farol
       *[other] { $count } faroles
    }
labyrinth-relative-steering = Sin brújula
labyrinth-mirrored = Mapa reflejado
labyrinth-oil =
    { $steps ->
        [one] Aceite para { $steps } paso
       *[other] Aceite para { $steps } pasos
    }
labyrinth-limited-oil = Aceite limitado
labyrinth-trap-limit =
    { $traps ->
        [one] Se pierde con { $traps } trampa
       *[other] Se pierde con { $traps } trampas
    }
labyrinth-levers =
    { $count ->
        [one] { $count } palanca
       *[other] { $count } palancas
    }
labyrinth-goose = Un ganso
labyrinth-mishap-limit =
    { $mishaps ->
        [one] Se pierde con { $mishaps } trampa o picotazo
       *[other] Se pierde con { $mishaps } trampas o picotazos
    }
labyrinth-time-limit = { $time }

labyrinth-garden-title = El jardín largo
labyrinth-cellars-title = Las bodegas
labyrinth-cisterns-title = Las cisternas
labyrinth-mine-title = La mina de piedra imán
labyrinth-halls-title = Las salas de los espejos

labyrinth-orchard-title = El huerto amurallado
labyrinth-water-garden-title = El jardín de agua
labyrinth-pump-rooms-title = Las salas de bombeo
labyrinth-culverts-title = Los desagües
labyrinth-baths-title = Las termas de los espejos

labyrinth-landmark-fountain = fuente
labyrinth-landmark-bell = campana
labyrinth-landmark-skull = calavera
labyrinth-landmark-anchor = ancla
labyrinth-landmark-crown = corona
labyrinth-landmark-clock = reloj
labyrinth-landmark-book = libro
labyrinth-landmark-sword = espada
labyrinth-landmark-cat = gato
