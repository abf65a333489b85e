ui-defuse-claw-name = Garra
ui-defuse-claw-lesson = Tú la mueves a los lados, y { $partner }, arriba y abajo. Solo { $partner } ve las barras que te estorban: pregunta antes de moverla. Pregunta también qué premio atrapar.
ui-defuse-claw-steer = { $way ->
    [left] Garra a la izquierda
    [right] Garra a la derecha
    [up] Garra arriba
   *[down] Garra abajo
}
ui-defuse-claw-grab = Atrapar
ui-defuse-claw-at = La garra está en { $square }
ui-defuse-claw-prize = { $prize ->
    [fish] El pez está en { $square }
    [shell] La caracola está en { $square }
   *[anchor] El ancla está en { $square }
}
ui-defuse-claw-floor = Una barra debajo de { $square }
ui-defuse-claw-wall = Una barra a la derecha de { $square }
