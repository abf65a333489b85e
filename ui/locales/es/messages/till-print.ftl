till-print-standing = Puntos: { $score }. Visitantes por atender: { $remaining }. El dinero va en peniques.
till-print-drawer = La caja
till-print-drawer-columns = | Moneda | En la caja | En la bandeja |
till-print-window = La ventanilla
till-print-window-columns = | Lugar | Adultos | Niños | Paga con |
till-print-prices = Entradas: adulto { $adult }, niño { $child }.
