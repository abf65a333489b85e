labyrinth-print-direction =
    { $direction ->
        [north] norte
        [east] este
        [south] sur
        [west] oeste
        [forward] adelante
        [right] derecha
        [back] atrás
       *[left] izquierda
    } (`{ $direction }`)
labyrinth-print-passage =
    { $passage ->
        [wall] muro
        [rubble] derrumbe
        [open] paso libre
        [gate] una verja de un solo sentido que te deja pasar
        [barred] una verja de un solo sentido, cerrada para ti
        [door] una puerta abierta
        [shut-door] una puerta cerrada
        [drained] un estanque seco
       *[flooded] un estanque inundado
    }
labyrinth-print-side = { $direction }: { $passage }
labyrinth-print-wet-side = { $direction }: { $passage }, nivel { $depth } de { $full }
labyrinth-print-no-compass = No tienes brújula, y giras al moverte.
labyrinth-print-in-gateway = Estás en una verja.
labyrinth-print-landmark = Punto de referencia: { $name }.
labyrinth-print-lantern = Aquí arde un farol.
labyrinth-print-lanterns-lit = Faroles encendidos: { $lit } de { $count }.
labyrinth-print-oil = Pasos de aceite: { $steps }.
labyrinth-print-traps = Trampas pisadas: { $sprung }.
labyrinth-print-traps-with-limit = Trampas pisadas: { $sprung } (con { $most } se pierde el laberinto).
labyrinth-print-north-is-up = El norte queda arriba.
labyrinth-print-mirrored-horizontally = Este mapa está reflejado de izquierda a derecha: el norte queda arriba, pero el este, a la izquierda.
labyrinth-print-mirrored-vertically = Este mapa está reflejado de arriba abajo: el este queda a la derecha, pero el norte, abajo.
labyrinth-print-chart-legend = `#` muro, `.` suelo, `L` farol, `X` trampa, `E` salida, `^ v < >` verjas de un solo sentido. El mapa no muestra a quien camina ni los derrumbes.
labyrinth-print-escaped = Ya están fuera.
labyrinth-print-out-of-oil = Se acabó el aceite.
labyrinth-print-out-of-time = Se acabó el tiempo.
labyrinth-print-goose-won = El ganso tuvo la última palabra.
labyrinth-print-trapped = Esa fue una trampa de más.
labyrinth-print-steps = Pasos: { $steps } (mínimo posible: { $fewest }).
labyrinth-print-debrief-legend = `S` inicio, `*` su recorrido, `%` derrumbe.
labyrinth-print-goose-near = Casillas hasta el ganso, quizá tras un muro: { $tiles }.
labyrinth-print-goose-far = El ganso está a más de 3 casillas.
labyrinth-print-in-doorway = Estás en un umbral.
labyrinth-print-in-basin = Estás en un estanque, con el agua al nivel { $depth } de { $full }.
labyrinth-print-times-caught = Picotazos, que cuentan como trampas: { $times }.
labyrinth-print-pulls = Palancas que ha movido quien guía: { $pulls }.
labyrinth-print-may-wait = Puedes esperar (`wait`), y cuenta como un paso.
labyrinth-print-lever-rules = Acciona (`pulled`) o suelta una palanca (`lever`) cuando quieras, sin gastar nada. Quien camina no puede entrar en una puerta cerrada ni en el agua, pero siempre puede salir.
labyrinth-print-doors =
    La palanca `{ $name }` { $pulled ->
        [yes] está accionada
       *[no] no está accionada
    }: las puertas `{ $open }` están abiertas, y las `{ $shut }`, cerradas.
labyrinth-print-sluice =
    La esclusa (`sluice`) { $pulled ->
        [yes] está accionada
       *[no] no está accionada
    }: con cada paso o espera, 1 nivel del agua que haya en los estanques `{ $open }` pasa a los estanques `{ $shut }`. Ahora `~` tiene nivel { $rest }, y `_`, nivel { $drained }.
labyrinth-print-goose-facing = El ganso está en { $tile }, mirando hacia { $ahead }.
labyrinth-print-goose-at-end = El ganso está en { $tile }, mirando hacia el final de su ruta.
labyrinth-print-beat = Recorre { $tiles }, en (fila, columna) desde (1, 1), arriba a la izquierda. Con cada paso o espera avanza una casilla, también por el agua, o da la vuelta ante una puerta cerrada o al final de su ruta. Un paso o una espera que termine en su casilla, o en la que tiene delante, cuenta como una trampa.
labyrinth-print-logbook = Palancas movidas: { $pulls }. Pasos gastados en esperar: { $waits }.
labyrinth-print-caught-on = Trampas que fueron picotazos: { $times }, en (fila, columna) { $tiles }.
labyrinth-print-works-legend = De `A` a `D` puertas, `~` y `_` estanques, `@` y `&` los extremos de la ruta del ganso.

labyrinth-header-endless-title = Laberinto sin fin { $difficulty }
labyrinth-header-endless-tagline = Un laberinto nuevo cada vez, hasta que se apague la lámpara.
labyrinth-header-endless-intro =
    Nadie ha recorrido antes estos laberintos, y siempre hay otro más.

    {"{A}"} ve una sola casilla. {"{B}"} tiene el mapa, que no muestra dónde está {"{A}"} ni dónde se ha hundido el techo. Ubíquense, enciendan todos los faroles y lleguen a la salida antes de que se acabe el aceite. Cada punto de referencia tiene un gemelo.

    ¿De cuántos seguidos lograrán salir?
labyrinth-header-levers-title = Esclusas sin fin { $difficulty }
labyrinth-header-levers-tagline = Un laberinto nuevo cada vez, y siempre el mismo ganso.
labyrinth-header-levers-intro =
    Nadie ha recorrido antes estos laberintos, salvo el ganso.

    {"{A}"} ve una sola casilla. {"{B}"} tiene el mapa y las palancas, y cada palanca abre un paso mientras cierra otro. Las puertas se mueven al instante. El agua tarda tres jugadas de {"{A}"} en irse.

    Solo el mapa muestra al ganso, que avanza una casilla cada vez que {"{A}"} da un paso o espera. Eviten su casilla y la que tiene delante, o háganlo volver con una puerta.

    ¿De cuántos seguidos lograrán salir?
labyrinth-header-daily-title = Un laberinto a oscuras
labyrinth-header-daily-tagline = Una lámpara, un mapa y una sola salida.
labyrinth-header-daily-intro = {"{A}"} ve una sola casilla. {"{B}"} tiene el mapa, que no muestra dónde está {"{A}"} ni dónde se ha hundido el techo. Ubíquense, enciendan todos los faroles y lleguen a la salida antes de que se acabe el aceite. Cada punto de referencia tiene un gemelo.
labyrinth-header-explorer = Caminante
labyrinth-header-explorer-blurb = Recorres el laberinto y ves una sola casilla a la vez. Di lo que ves.
labyrinth-header-navigator = Guía
labyrinth-header-navigator-blurb = Tienes el mapa. Averigua dónde está tu pareja e indícale el camino.
