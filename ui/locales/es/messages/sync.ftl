sync-bad-option = Elige una opción del 1 al { $count }.
sync-bad-place = Indica un número entero del 0 al 100.
sync-bad-word = Escribe una o dos palabras, con { $letters } letras como máximo.
sync-bad-order = Pon en tu orden los números del 1 al { $count }, una vez cada uno.
sync-on-the-fence = No vale quedarse en el medio. Inclínate hacia un lado o hacia el otro.
sync-stale = Esa pregunta ya pasó.
sync-nothing-to-accept = Solo se pueden dar por buenas las palabras escritas.
sync-already-revealed = Las respuestas ya están sobre la mesa.
sync-seal-first = Deja tu carta antes de oír la de tu pareja.
sync-not-revealed = Primero tienen que estar las dos respuestas.
sync-bad-clue = Escribe una pista de { $letters } letras como máximo.
sync-bad-sketch = Un dibujo tiene como máximo { $strokes ->
    [one] un trazo
   *[other] { $strokes } trazos
} y { $points } puntos. Cada trazo es una lista de x e y, de 0 a 99.
sync-states-the-mark = Buen intento, pero eso delata el lugar. Nombra algo que vaya ahí.
sync-names-the-thing = «{ $word }» lo delata. Di qué formas dibujarías.
sync-no-clues = En esta ronda se dan respuestas, no pistas.
sync-clues-first = Primero tienen que estar las dos pistas.
sync-clues-shown = Las pistas ya están sobre la mesa.

sync-match-brief = Cada cual elige en secreto, y suman si eligen lo mismo.
sync-predict-brief = Por turnos, una persona responde sobre sí misma y la otra adivina.
sync-spectrum-brief = Sitúen cada cosa entre dos extremos. Cuanto más cerca queden, más puntos.
sync-telepathy-brief = Cada cual escribe una palabra, y suman si es la misma.
sync-ranking-brief = Ordenen cada lista. Cuanto más coincidan, más puntos.
sync-dial-brief = Cada cual nombra algo que vaya en una marca secreta del dial. Luego sitúa lo que nombró su pareja.
sync-sketch-brief = Cada cual dibuja una de varias cosas parecidas. Luego adivina qué dibujó su pareja.

sync-kept-lean = { $strength ->
    [full] Totalmente «{ $end }» ({ $place })
    [firm] Claramente «{ $end }» ({ $place })
    [slight] Más bien «{ $end }» ({ $place })
   *[none] Hacia la mitad ({ $place })
}
sync-kept-place = { $lean }, en una escala de «{ $left }» a «{ $right }»
sync-kept-ranked = { $rank }. { $item }
sync-kept-dial = «{ $clue }», en una escala de «{ $left }» a «{ $right }». Iba en: { $meant }. Quedó en: { $placed }.
sync-kept-drawn = Un dibujo de «{ $thing }», que se entendió como «{ $guess }».
sync-kept-described = «{ $thing }», con la descripción «{ $clue }», que se entendió como «{ $guess }».
