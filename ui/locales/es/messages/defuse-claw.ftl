defuse-claw-title = Garra

defuse-claw-prize =
    { $prize ->
        [fish] pez
        [shell] caracola
       *[anchor] ancla
    }
defuse-claw-way =
    { $way ->
        [left] izquierda
        [right] derecha
        [up] arriba
       *[down] abajo
    }

defuse-claw-instructions = Tú la mueves **arriba y abajo**, y tu pareja, **a izquierda y derecha**. Cada cual ve solo las barras que estorban a **la otra persona**, y chocar con una es un fallo, así que pregunta antes de moverla. Tu pareja ve tres premios, y tú le dices cuál atrapar.
defuse-claw-then =
    atrapa **{ $prize ->
        [fish] el pez
        [shell] la caracola
       *[anchor] el ancla
    }**

defuse-claw-did-bump =
    La garra chocó con una barra al ir desde { $square } hacia { $way ->
        [left] la izquierda
        [right] la derecha
        [up] arriba
       *[down] abajo
    }.
defuse-claw-did-grab =
    La garra atrapó { $prize ->
        [fish] el pez
        [shell] la caracola
       *[anchor] el ancla
    }.
defuse-claw-answer =
    Desde { $square }, el camino hasta { $prize ->
        [fish] el pez
        [shell] la caracola
       *[anchor] el ancla
    } era: { $route }.
defuse-claw-answer-here =
    La garra ya estaba justo sobre { $prize ->
        [fish] el pez
        [shell] la caracola
       *[anchor] el ancla
    }.

defuse-claw-refused-moved = La garra acaba de moverse. Vuelve a mirar.
defuse-claw-refused-at-the-edge = La garra no llega más lejos por ahí.
defuse-claw-refused-nothing-there = No hay nada bajo la garra.
