ui-till-pence = { $pence }p
ui-till-pounds = £{ $pounds }

ui-till-score = Puntos
ui-till-lost = Perdidos: { $lost } de { $limit }
ui-till-progress = Van { $done } de { $all } visitantes
ui-till-window = La ventanilla
ui-till-ticket = { $kind ->
    [adult] Adulto
   *[child] Niño
}
ui-till-adults = { $adults ->
    [one] { $adults }{ "\u00A0" }adulto
   *[other] { $adults }{ "\u00A0" }adultos
}
ui-till-party = { $children ->
    [0] { ui-till-adults }
    [one] { ui-till-adults }, { $children }{ "\u00A0" }niño
   *[other] { ui-till-adults }, { $children }{ "\u00A0" }niños
}
ui-till-paying = paga con
ui-till-order = { $party }. Paga con { $payment }.
ui-till-call-hint = Llamar
ui-till-paid = Paga con
ui-till-hand = Dar la bandeja
ui-till-short = Rechazar
ui-till-lesson-cashier = Pregúntale el cambio a { $partner } y fórmalo tocando el mínimo de monedas. Avisa cuando la bandeja esté lista.
ui-till-lesson-greeter = Calcula el cambio y díselo a { $partner }, que lo pone en la bandeja. Luego entrégala.
ui-till-lesson-alone = Calcula el cambio, fórmalo tocando el mínimo de monedas y entrégalo.
ui-till-recount = Revisa la cuenta.
ui-till-recount-with = Revisa la cuenta con { $partner }.
ui-till-none-left = No quedan de { $coin }. Usa otras monedas o, si no hay forma, rechaza la venta.
ui-till-drawer = La caja
ui-till-tray = La bandeja
ui-till-count-out-call = Pon el cambio que diga { $greeter }
ui-till-count-out-change = Pon aquí su cambio
ui-till-give = Dar { $coin }, hay { $left } en la caja
ui-till-take = Retirar { $coin }, hay { $there } en la bandeja
ui-till-on-tray = En la bandeja: { $total }. { $piles }.
ui-till-pile = { $count } de { $coin }
ui-till-tray-is-empty = La bandeja está vacía.
ui-till-exact-money = El importe exacto
ui-till-verdict = { $outcome ->
    [fewest] { $change } con el mínimo de monedas
    [exact] { $change } en { $given } monedas; bastaba{ "\u00A0" }con{ "\u00A0" }{ $fewest }
   *[lost] Se fue por falta de { $change }
}
ui-till-points = { $outcome ->
    [lost] Se fue
   *[other] +{ $points }
}
ui-till-roll = El rollo de la caja
ui-till-roll-won =
    Victoria. Puntos: { $score },
    visitantes atendidos: { $served },
    con el mínimo de monedas: { $fewest },
    perdidos: { $lost }
ui-till-roll-lost =
    Derrota. Visitantes que se fueron sin su cambio: { $lost },
    puntos: { $score }
ui-till-advice = Las monedas pequeñas escasean, y dar el mínimo de monedas las ahorra. Atendiendo así y por orden, se puede ganar con cualquier fila.
ui-till-advice-on-calling = Llamar a alguien antes de que le toque cambia las monedas que entran, para bien o para mal. Atendiendo por orden y con el mínimo de monedas, se puede ganar con cualquier fila.
ui-till-quip = { $character ->
    [captain] Cuarenta años en el mar. Me gusta tenerlo vigilado.
    [gran] Una vez me besaron en este muelle. Vengo a repetir.
    [punk] ¿Funciona el carrusel? Es para un amigo.
    [star] Nada de fotos, por favor. Bueno, una.
    [perch] Con franqueza: ¿tengo algo en la cabeza?
    [bride] Rápido, por favor. Creen que estoy estacionando.
    [diver] Solo ida, gracias. Ya vuelvo por mi cuenta.
    [banker] Oficialmente, estoy en el dentista.
    [angler] Está ahí abajo. Sabe que vengo.
    [sunbather] ¿Yo? Yo nunca me quemo.
    [birder] ¿Pasó por aquí un frailecillo? ¿Y pagó?
    [painter] Vengo a que la luz me decepcione.
    [pirate] Es para un cumpleaños. En principio.
    [seer] Veo que te quedarás sin monedas de cinco.
    [dancer] PERDÓN, ¿ESTOY GRITANDO?
    [conjuror] El conejo no paga, ¿verdad?
    [swimmer] Cuando dejas de sentir los pies, es una delicia.
   *[chef] Una gaviota tiene mi sándwich, y me va a oír.
}
