defuse-sonar-title = Sonar

defuse-sonar-instructions = Hay un detonador bajo una casilla. Tienes **{ $pings } sondeos**, y solo tu pareja ve cada eco. Su color indica a cuántos pasos de ese sondeo está el detonador, **sin diagonales**. Cuando solo quede una casilla, tu pareja la perfora.
defuse-sonar-column-echo = Eco
defuse-sonar-column-steps = El detonador está
defuse-sonar-steps =
    { $steps ->
        [0] ahí mismo
        [one] a { $steps } paso
       *[other] a { $steps } pasos
    }
defuse-sonar-steps-or-more = a { $steps } o más pasos
defuse-sonar-note = La casilla vecina en diagonal está a dos pasos. Perforar donde no es cuenta como fallo, y te da { $pings } sondeos más.

defuse-sonar-did = Se perforó { $square }.
defuse-sonar-reading = { defuse-color } desde { $square } ({ $distance })
defuse-sonar-rule = El sonar marcó { $readings }.
defuse-sonar-rule-no-pings = No se había hecho ningún sondeo.
defuse-sonar-answer = El detonador estaba bajo { $square }.

defuse-sonar-refused-no-such-square = Las casillas van de A1 a E4.
defuse-sonar-refused-no-pings-left = No quedan sondeos. Es hora de perforar.
