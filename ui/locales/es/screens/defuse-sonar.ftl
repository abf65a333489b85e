ui-defuse-sonar-name = Sonar
ui-defuse-sonar-lesson = Con cada sondeo de { $partner } se enciende aquí una luz. Di su color. Perfora solo cuando { $partner } tenga clara la casilla.
ui-defuse-sonar-echoes = Ecos
ui-defuse-sonar-echo = { $number } { $color }
ui-defuse-sonar-drill = Elige una casilla
ui-defuse-sonar-drill-at = Perforar { $square }
ui-defuse-sonar-drilled = { $square }, perforada
ui-defuse-sonar-pinged = { $square }, sondeo { $number }
ui-defuse-sonar-pings-left = { $count ->
    [one] Queda { $count } sondeo
   *[other] Quedan { $count } sondeos
}
ui-defuse-sonar-pencil = Descartar
