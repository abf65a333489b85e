### The bomb's Say It Back module.

ui-defuse-say-it-back-name = Say It Back
ui-defuse-say-it-back-lesson = Tell { $partner } which pads flash. Press the ones that you are given, which may be others.
ui-defuse-say-it-back-pad = { $color } pad
ui-defuse-say-it-back-flashes = Flashes
ui-defuse-say-it-back-round = Round { $round }{ "\u00A0" }of{ "\u00A0" }{ $rounds }
ui-defuse-say-it-back-answered = { $answered } of { $flashes } answered
ui-defuse-say-it-back-new-round = The pads flash { $flashes }.
ui-defuse-say-it-back-color = { $color ->
    [red] red
    [blue] blue
    [green] green
   *[yellow] yellow
}
