defuse-scope-title = Ondas

defuse-scope-instructions = Tus perillas ajustan una **señal** que solo ve tu pareja. Gíralas de clic en clic, y pregunta qué cambió. Cuando la señal cubra su **sombra** de puntos, tu pareja la fija. Cada perilla tiene cinco posiciones, y tras la última vuelve a la primera. No se sabe en qué sentido sube.
defuse-scope-then = la altura es la **perilla { $height }**; los picos, la **perilla { $peaks }**, y la forma, la **perilla { $shape }**

defuse-scope-trace =
    { $shape ->
        [wave] onda suave
        [square] almenas
        [zigzag] zigzag
        [arches] arcos
       *[ramp] rampas
    }, { $peaks ->
        [one] { $peaks } pico
       *[other] { $peaks } picos
    }, altura { $height }
defuse-scope-did = La señal se fijó así: { $trace }.
defuse-scope-answer = La sombra era así: { $ghost }.

defuse-scope-refused-no-such-twist = Las perillas van de la 1 a la 3, y giran de 1 a 4 clics en cualquier sentido.
defuse-scope-refused-moved = La señal acaba de cambiar. Vuelve a mirar.
