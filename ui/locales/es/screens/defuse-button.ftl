ui-defuse-button-name = Botón
ui-defuse-button-lesson = Antes de tocarlo, dile a { $partner } su color y su palabra. Para mantenerlo pulsado, no lo sueltes o usa «Fijar».
ui-defuse-button-label = { $label }, botón { $color ->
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
ui-defuse-button-strip = franja { $color ->
    [red] roja
    [blue] azul
    [yellow] amarilla
    [green] verde
    [white] blanca
    [black] negra
    [orange] naranja
    [purple] morada
    [pink] rosa
    [brown] marrón
    [grey] gris
    [gray] gris
   *[other] de color { $color }
}
ui-defuse-button-latch = Fijar
ui-defuse-button-latch-hint = Mantiene pulsado el botón por ti
ui-defuse-button-let-go = Soltar
