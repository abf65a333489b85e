ui-defuse-scope-name = Ondas
ui-defuse-scope-lesson = { $partner } tiene las perillas, pero no ve esto. Dile qué hace cada clic. Cuando la señal cubra su sombra, fíjala.
ui-defuse-scope-trace = Señal
ui-defuse-scope-ghost = Sombra
ui-defuse-scope-line = { $shape ->
    [wave] onda suave
    [square] almenas
    [zigzag] zigzag
    [arches] arcos
   *[ramp] rampas
}, { $peaks ->
    [one] { $peaks } pico
   *[other] { $peaks } picos
}, altura { $height }
ui-defuse-scope-trace-is = Señal: { ui-defuse-scope-line }
ui-defuse-scope-ghost-is = Sombra: { ui-defuse-scope-line }
ui-defuse-scope-lock = Fijar
ui-defuse-scope-clockwise = Perilla { $number }, sentido horario
ui-defuse-scope-anticlockwise = Perilla { $number }, sentido antihorario
