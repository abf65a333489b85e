ui-unlinked-about = Sus dos teléfonos no necesitan ninguna red. Una persona dicta un código corto, y cada cual recibe la mitad del mismo enigma.
ui-unlinked-choose = Elegir un juego
ui-unlinked-choose-detail = Tú dictas el código
ui-unlinked-enter = Escribir su código
ui-unlinked-enter-detail = Tu pareja ya eligió
ui-unlinked-enter-title = Escribe el código de { $partner }
ui-unlinked-enter-label = 12 letras y dígitos
ui-unlinked-enter-submit = Recibir mi mitad
ui-unlinked-scan = Mejor escanearlo
ui-unlinked-library = El juego lo decide una sola persona. Elige uno aquí abajo, o pide a tu pareja que te dicte un código.
ui-unlinked-no-specials = El juego de hoy y la casa aparecen cuando sus teléfonos están conectados.

ui-unlinked-read-out = Díctale este código a { $partner }
ui-unlinked-qr = El código para escanear
ui-unlinked-check = Comprueben que van a la par
ui-unlinked-then-check = Luego comprueben que van a la par
ui-unlinked-you-say = Tú dices
ui-unlinked-they-say = { $partner } dice
ui-unlinked-differ = ¿Oíste otra cosa?
ui-unlinked-step-how = Cualquier otra palabra significa que tienen enigmas distintos, o el mismo papel. Quien vaya más adelante dicta su código, y la otra persona lo escribe y recibe así las llaves que le faltaban.
ui-unlinked-step-round = Si están en la misma ronda, quien tenga un salto pendiente, que salte. Si las palabras siguen sin coincidir, que cada cual abandone la ronda y la reintente.
ui-unlinked-give-up = Abandonar la ronda
ui-unlinked-step-word = Quizá { $partner } solo esté esperando tu palabra: { $word }.
ui-unlinked-step-code = { $isNext ->
    [yes] Tu código, para lo que sigue
   *[no] Tu código, en la etapa { $stage }
}

ui-unlinked-tell = Dile esta palabra a { $partner }
ui-unlinked-word-open = ¿Terminó? Toca aquí
ui-unlinked-word-title = ¿Cómo terminó?
ui-unlinked-word-about = Ganen o pierdan, la pantalla de { $partner } muestra una palabra al terminar la etapa. Con ella recibes el mismo resultado.
ui-unlinked-word-label = La palabra de { $partner }
ui-unlinked-word-submit = Descubrirlo
