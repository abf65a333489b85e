### The bomb's Sonar module.

ui-defuse-sonar-name = Sonar
ui-defuse-sonar-lesson = Each time { $partner } pings, a lamp lights here. Say its colour. Drill only when { $partner } is sure of the square.
ui-defuse-sonar-echoes = Echoes
ui-defuse-sonar-echo = { $number } { $color }
ui-defuse-sonar-drill = Choose a square
ui-defuse-sonar-drill-at = Drill { $square }
ui-defuse-sonar-drilled = { $square }, drilled
ui-defuse-sonar-pinged = { $square }, ping { $number }
ui-defuse-sonar-pings-left = { $count ->
    [one] { $count } ping left
   *[other] { $count } pings left
}
ui-defuse-sonar-pencil = Rule out
