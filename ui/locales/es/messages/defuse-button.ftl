defuse-button-title = Botón

defuse-button-instructions = Pregunta de qué color es el botón y qué dice. { defuse-first-that-fits }
defuse-button-if-color = el botón es **{ defuse-color }**
defuse-button-if-label =
    { $follows_color ->
        [yes] dice **{ $text }**
       *[no] el botón dice **{ $text }**
    }
defuse-button-then-tap = **pulsa y suelta** el botón
defuse-button-then-hold = **mantén pulsado** el botón
defuse-button-holding-heading = Al mantenerlo pulsado
defuse-button-holding-instructions = Mientras está pulsado, se enciende una franja. Sin soltarlo, busca el dígito que corresponde al color de la franja. Suéltalo cuando ese dígito aparezca en **cualquier posición** del reloj.
defuse-button-column-strip = Color de la franja
defuse-button-column-digit = Soltar en
defuse-button-other-strips = Cualquier otro

defuse-button-did-tap = Se pulsó y se soltó el botón.
defuse-button-did-hold = Se mantuvo pulsado el botón.
defuse-button-did-release = Se soltó en { $time }.
defuse-button-answer-tap = Había que pulsarlo y soltarlo enseguida.
defuse-button-answer-hold =
    La franja era { $color_name ->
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
       *[other] de color { $color_name }
    }: había que mantenerlo pulsado hasta ver el dígito { $digit } en el reloj.

defuse-button-refused-already-holding = El botón ya está pulsado.
defuse-button-refused-not-holding = El botón no está pulsado.
