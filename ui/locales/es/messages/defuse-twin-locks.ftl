defuse-twin-locks-title = Doble llave

defuse-twin-locks-tooth =
    { $height ->
        [1] bajo
        [2] medio
       *[3] alto
    }

defuse-twin-locks-instructions = Cada cual ve el patrón de la cerradura de **la otra persona**. Describan sus dientes de izquierda a derecha, y que cada cual elija su propia llave según la regla, con el patrón que **oye**. Luego cuenten hasta tres y **giren a la vez**. Si solo gira una llave, vuelve a su sitio sin más.
defuse-twin-locks-then =
    { $fit ->
        [same] cada llave es **igual** que su patrón
        [backwards] cada llave es su patrón leído **de derecha a izquierda**
       *[opposite] cada llave es lo **opuesto** de su patrón: alto en vez de bajo, bajo en vez de alto, y el medio sigue siendo medio
    }

defuse-twin-locks-did = Se giró «{ $on_box }» en la caja y «{ $on_panel }» en el panel.
defuse-twin-locks-answer = Era «{ $on_box }» en la caja y «{ $on_panel }» en el panel.

defuse-twin-locks-refused-no-such-key = Las llaves van de la 1 a la { $count }.
