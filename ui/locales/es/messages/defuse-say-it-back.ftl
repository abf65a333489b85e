defuse-say-it-back-title = Réplica

defuse-say-it-back-method = Las teclas destellan en secuencia. Para **cada** destello, en orden, cruza su fila con la columna de los **fallos que llevan**: esa es la tecla que hay que pulsar. Cada ronda añade un destello, y se responde desde el principio.
defuse-say-it-back-instructions =
    { $has_tables ->
        [yes] { defuse-say-it-back-method } Usa solo la **primera** tabla cuya condición se cumpla.
       *[no] { defuse-say-it-back-method }
    }
defuse-say-it-back-column-flash = Destello
defuse-say-it-back-column-only = Pulsar
defuse-say-it-back-column-strikes =
    { $count ->
        [one] { $count } fallo
       *[other] { $count } fallos
    }
defuse-say-it-back-column-last = { $count }+ fallos

defuse-say-it-back-did = Se respondió con { defuse-color } al destello { $number }.
defuse-say-it-back-rule-column = La columna de **{ defuse-say-it-back-column-strikes }**.
defuse-say-it-back-rule-table = La tabla «{ $heading }», con **{ defuse-say-it-back-column-strikes }**.
defuse-say-it-back-answer = La secuencia fue { $flashes }, así que la respuesta era { $answers }.

defuse-say-it-back-refused-no-such-pad = Las teclas son la roja, la azul, la verde y la amarilla.
