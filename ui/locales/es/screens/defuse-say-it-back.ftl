ui-defuse-say-it-back-name = Réplica
ui-defuse-say-it-back-lesson = Dile a { $partner } qué teclas destellan. Pulsa las que te indique, que pueden ser otras.
ui-defuse-say-it-back-pad = tecla de color { $color }
ui-defuse-say-it-back-flashes = Destellos
ui-defuse-say-it-back-round = Ronda { $round }{ "\u00A0" }de{ "\u00A0" }{ $rounds }
ui-defuse-say-it-back-answered = Respondidos: { $answered } de { $flashes }
ui-defuse-say-it-back-new-round = Las teclas destellan en { $flashes }.
ui-defuse-say-it-back-color = { $color ->
    [red] rojo
    [blue] azul
    [green] verde
   *[yellow] amarillo
}
