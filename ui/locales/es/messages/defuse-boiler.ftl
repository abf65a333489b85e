defuse-boiler-title = Caldera

defuse-boiler-column-noise = Ruido
defuse-boiler-column-valve = Válvula
defuse-boiler-instructions = Pregunta qué **ruido** hace la caldera y púrgala con la **válvula** que le corresponde, tan pronto como quieras. Vuelve a llenarse en { $seconds } segundos, y solo tu pareja ve el manómetro. Mientras la aguja esté en rojo, **el reloj corre más rápido**.
defuse-boiler-note = Hacen falta al menos { $vents } purgas. La última debe hacerse con todos los demás módulos ya resueltos.

defuse-boiler-did = Se abrió la válvula { $valve }.
defuse-boiler-answer = Hacía { $noise }, que corresponde a la válvula { $valve }.

defuse-boiler-refused-no-such-valve = Las válvulas van de la 1 a la 4.
defuse-boiler-refused-already-open = Esa válvula ya está abierta. Pregunta cuál es el nuevo ruido.
