ui-defuse-wires-name = Cables
ui-defuse-wires-lesson = Dile «cables» a { $partner } y léele los colores. Cuando te diga cuál cortar, tócalo.
ui-defuse-wires-cut = Cortar el cable { $index }, { $color ->
    [red] rojo
    [blue] azul
    [yellow] amarillo
    [green] verde
    [white] blanco
    [black] negro
    [orange] naranja
    [purple] morado
    [pink] rosa
    [brown] marrón
    [grey] gris
    [gray] gris
   *[other] { $color }
}
ui-defuse-wires-is-cut = Cable { $index }, { $color ->
    [red] rojo
    [blue] azul
    [yellow] amarillo
    [green] verde
    [white] blanco
    [black] negro
    [orange] naranja
    [purple] morado
    [pink] rosa
    [brown] marrón
    [grey] gris
    [gray] gris
   *[other] { $color }
}, ya cortado
