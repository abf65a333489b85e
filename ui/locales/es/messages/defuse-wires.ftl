defuse-wires-title = Cables

defuse-wires-instructions =
    { $has_lists ->
        [yes] Corta solo uno. Los cables se numeran desde **arriba**. Pregunta cuántos hay y busca esa lista. { defuse-first-that-fits }
       *[no] Corta solo uno. Los cables se numeran desde **arriba**. { defuse-first-that-fits }
    }
defuse-wires-list-heading =
    { $count ->
        [1] Un cable
        [2] Dos cables
        [3] Tres cables
        [4] Cuatro cables
        [5] Cinco cables
        [6] Seis cables
        [7] Siete cables
        [8] Ocho cables
       *[other] { $count } cables
    }
defuse-wires-if-count =
    { $count ->
        [one] hay **un cable en total**
       *[other] hay **{ defuse-spelt-count } cables en total**
    }
defuse-wires-if-exactly =
    { $count ->
        [one] hay **exactamente un cable { defuse-color }**
       *[other] hay **exactamente { defuse-spelt-count } cables { $color_name ->
            [red] rojos
            [blue] azules
            [yellow] amarillos
            [green] verdes
            [white] blancos
            [black] negros
            [orange] naranjas
            [purple] morados
            [pink] rosas
            [brown] marrones
            [grey] grises
            [gray] grises
           *[other] de color { $color_name }
        }**
    }
defuse-wires-if-at-least =
    { $count ->
        [one] hay **al menos un cable { defuse-color }**
       *[other] hay **al menos { defuse-spelt-count } cables { $color_name ->
            [red] rojos
            [blue] azules
            [yellow] amarillos
            [green] verdes
            [white] blancos
            [black] negros
            [orange] naranjas
            [purple] morados
            [pink] rosas
            [brown] marrones
            [grey] grises
            [gray] grises
           *[other] de color { $color_name }
        }**
    }
defuse-wires-if-none = **no hay ningún cable { defuse-color }**
defuse-wires-if-first = el **primer** cable es **{ defuse-color }**
defuse-wires-if-last = el **último** cable es **{ defuse-color }**
defuse-wires-then-numbered = corta el **cable { $index }**
defuse-wires-then-last = corta el **último** cable
defuse-wires-then-only = corta el cable **{ defuse-color }**
defuse-wires-then-among =
    { $ordinal ->
        [first] corta el **primer cable { defuse-color }**
        [second] corta el **segundo cable { defuse-color }**
        [third] corta el **tercer cable { defuse-color }**
        [fourth] corta el **cuarto cable { defuse-color }**
        [fifth] corta el **quinto cable { defuse-color }**
        [sixth] corta el **sexto cable { defuse-color }**
        [seventh] corta el **séptimo cable { defuse-color }**
        [eighth] corta el **octavo cable { defuse-color }**
       *[last] corta el **último cable { defuse-color }**
    }

defuse-wires-did = Se cortó el cable { $index } ({ defuse-color }).
defuse-wires-rule-cited = { defuse-wires-list-heading }, regla { $number }: { $sentence }
defuse-wires-answer = Había que cortar el cable { $index } ({ defuse-color }).

defuse-wires-refused-no-such-wire = Los cables van del 1 al { $count }.
defuse-wires-refused-already-cut = Ese cable ya está cortado.
