story-print-finding = Lo que descubrieron
story-print-hint = Ayuda: { $hint }
story-print-solved = Resuelto
story-print-solved-chapter = { $heading } (resuelto)
story-print-look = { $look ->
    [document] documento
    [log] registro
    [report] informe
    [note] nota
    [table] tabla
    [transcript] transcripción
    [diagram] diagrama
    [letter] carta
    [telegram] telegrama
    [chat] chat
    [newspaper] periódico
    [receipt] recibo
    [sign] letrero
    [card] tarjeta
    [whiteboard] pizarra blanca
    [chalkboard] pizarra
    [screen] pantalla
    [parchment] pergamino
    [map] mapa
    [photo] foto
    [panel] panel
   *[other] { $look }
}
story-print-picture = Dibujo: { $description }
story-print-photo = Foto: { $description }
story-print-recording = Grabación: { $description }
story-print-control = { $kind ->
    [switch] interruptor
    [dial] rueda
    [slider] deslizador
    [hold] mantener pulsado
    [drag] arrastrar
    [button] botón
    [spot] punto
    [keypad] teclado
    [pass] pasar
   *[other] { $kind }
}
story-print-setting = { $control }: { $values }. Ahora: { $value }
story-print-keypad = { $control }: { $length } de entre { $keys }
story-print-shown-as = { $meaning } (se ve como { $label })
story-print-lock = Por resolver
story-print-format = Formato: { $format }
story-print-opens-by-itself = La cerradura se abre sola cuando todo está como debe.
story-print-choose = Elige una opción:
story-print-order = Pon esto en orden:
story-print-dial = Rueda { $number } { $label }
story-print-split = Cada cual escribe una mitad. La tuya: { $prompt }
story-print-tries-left = Intentos restantes: { $left }
