ui-defuse-keypad-name = Teclado
ui-defuse-keypad-lesson = Dile a { $partner } los cuatro símbolos. Luego púlsalos en el orden que te indique.
