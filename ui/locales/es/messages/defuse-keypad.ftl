defuse-keypad-title = Teclado

defuse-keypad-instructions = Pregunta cuáles son los cuatro símbolos. Solo **una** columna los tiene todos. Púlsalos en el orden de esa columna, **de arriba abajo**.
defuse-keypad-column = Columna { $number }

defuse-keypad-did = Se pulsó { $caption } antes de tiempo.
defuse-keypad-rule = Solo la **columna { $number }** tiene los cuatro símbolos.
defuse-keypad-answer = El orden era: { $captions }.

defuse-keypad-refused-no-such-symbol = Ese símbolo no está en el teclado.
defuse-keypad-refused-already-pressed = Esa tecla ya está pulsada.
