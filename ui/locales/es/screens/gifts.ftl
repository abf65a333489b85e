ui-gift-from = Un regalo de { $from }
ui-gift-for = Tu regalo para { $name }
ui-gift-offered = { $changed ->
    [yes] Ha cambiado desde que lo recibiste.
   *[no] Hecho para ti, y tuyo para siempre en este dispositivo.
}
ui-gift-accept = Aceptarlo
ui-gift-arriving = Va cruzando la mesa…
ui-gift-unwrap = Abrirlo
ui-gift-unwrap-for = Abrirlo para { $name }
ui-gift-awaits-accepting = Esperando a que { $name } lo acepte
ui-gift-awaits-unwrapping = Esperando a que { $name } lo abra
ui-gift-opens-on = No abrir antes del { $date }.
ui-gift-opens-at-keys = { $keys ->
    [one] Se abrirá cuando ganen una llave más en equipo.
   *[other] Se abrirá cuando ganen { $keys } llaves más en equipo.
}
ui-gift-to-give = { $n ->
    [one] Tienes un regalo por dar
   *[other] Tienes { $n } regalos por dar
}
ui-gift-to-give-detail = { $name } no puede ver esto.
ui-gift-letter-from = Una carta de { $from }
ui-gift-letter-kept = Puedes releerla desde tu llavero.
