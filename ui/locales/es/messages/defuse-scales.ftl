defuse-scales-title = Balanza

defuse-scales-instructions = Hay un platillo en tu panel y otro en la caja, y cada cual tiene cuatro pesas. Cada cual carga **exactamente dos**. Díganse los totales hasta dar con la única combinación que cumple la regla. La balanza se mueve cuando los dos platillos están cargados.
defuse-scales-then-heavier = el platillo del panel debe pesar **{ $by } más** que el de la caja
defuse-scales-then-lighter = el platillo del panel debe pesar **{ $by } menos** que el de la caja
defuse-scales-then-level = los dos platillos deben pesar **lo mismo**

defuse-scales-sum = { $first } + { $second }
defuse-scales-did = Se cargó { $on_box } en la caja y { $on_panel } en el panel.
defuse-scales-answer = Era { $on_box } en la caja y { $on_panel } en el panel.

defuse-scales-refused-no-such-weights = Carga dos pesas distintas, de las tuyas.
