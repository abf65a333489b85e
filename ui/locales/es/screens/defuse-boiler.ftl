ui-defuse-boiler-name = Caldera
ui-defuse-boiler-lesson = Sigue con los demás, pero vigila esta aguja. Antes de que llegue al rojo, dile el ruido a { $partner }, o el reloj correrá más rápido.
ui-defuse-boiler-gauge = { $seconds ->
    [0] La aguja está en rojo
    [one] La aguja está a { $seconds } segundo del rojo
   *[other] La aguja está a { $seconds } segundos del rojo
}
ui-defuse-boiler-quiet = Zzz
ui-defuse-boiler-vents = { $count ->
    [one] Con todo lo demás resuelto, una purga más la apaga.
   *[other] Faltan al menos { $count } purgas; la última, con todo lo demás resuelto.
}
ui-defuse-boiler-vent-it = ¡A purgar!
ui-defuse-boiler-warning = Hay que purgar la caldera. Hace { $noise }.
ui-defuse-boiler-valve = Válvula { $number }
