ui-tonight = El juego de hoy
ui-tonight-kind = { $engine ->
    [story] Un pequeño misterio
    [defuse] Una caja que hace tictac
    [labyrinth] Un laberinto a oscuras
   *[other] Algo nuevo
}
ui-tonight-detail = { $kind } · unos 5 min
ui-tonight-done = { $kind } · victoria
ui-tonight-about = Hoy es el mismo para todas las parejas. Mañana habrá otro.
ui-tonight-about-done = Ya ganaron el de hoy. Mañana habrá otro.
ui-tonight-play = Jugar
ui-tonight-again = Jugar otra vez
ui-tonight-calendar = Días que han jugado
ui-tonight-earlier = Mes anterior
ui-tonight-later = Mes siguiente
ui-tonight-day = { $mark ->
    [won] { $date }: ganado
    [tried] { $date }: jugado
   *[none] { $date }
}
ui-tonight-won = Ganado
ui-tonight-tried = Jugado

ui-house = La casa
ui-house-waiting = Una puerta espera
ui-house-keys-to-go = { $n ->
    [one] Falta una llave
   *[other] Faltan { $n } llaves
}
ui-house-all-open = Todas las puertas abiertas
ui-house-about = Cuatro puertas, y tras ellas una sola historia. Se abren con las llaves que ganan en equipo, y llevan { $keys }.
ui-house-door = Puerta { $door }
ui-house-door-title = { $door ->
    [1] La tetera está al fuego
    [2] El capitán zarpa a las seis
    [3] Liquidación total
   *[4] Marea alta
}
ui-house-locked = Se abre con { $keys } llaves
ui-house-after = Se abre después de la puerta { $door }
ui-house-open = Entrar
ui-house-go-on = Seguir
ui-house-again = Volver a entrar
ui-house-journal = Sus veladas
