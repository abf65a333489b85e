till-too-little = Ese no es su cambio: falta dinero en la bandeja.
till-too-much = Ese no es su cambio: sobra dinero en la bandeja.
till-change-possible = Sí se le puede dar el cambio. Cuéntalo otra vez.
till-no-such-visitor = No hay nadie en ese lugar de la ventanilla.
till-no-such-coin = Esa moneda no existe.
till-none-in-till = No hay ninguna de esas en la caja.
till-none-in-tray = No hay ninguna de esas en la bandeja.

till-queue-brief = Una fila de { $visitors }
till-window-brief = Una fila de { $visitors }, con { $window } en la ventanilla

till-won = Victoria. Puntos: { $score }, visitantes atendidos: { $served }, con el mínimo de monedas: { $fewest }, perdidos: { $lost }
till-lost = Derrota. Visitantes que se fueron sin su cambio: { $lost }, puntos: { $score }
