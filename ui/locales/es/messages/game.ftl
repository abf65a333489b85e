game-no-generator = Este tipo de juego no tiene modo sin fin.
game-bad-options = Esas opciones no sirven para este juego: { $detail }.
game-nothing-to-play = Con esas opciones no queda nada que jugar.
game-bad-action = Esa jugada no existe en este juego: { $detail }.
game-only-unlinked = Esa jugada la hace tu pareja en su propio dispositivo.
