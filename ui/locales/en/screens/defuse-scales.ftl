### The bomb's Scales module.

ui-defuse-scales-name = Scales
ui-defuse-scales-lesson = You and { $partner } each load two weights, and the manual says how the totals must compare. Trade totals until you find the pair.
ui-defuse-scales-weight = Weight of { $weight }
ui-defuse-scales-total = Total { $total }
ui-defuse-scales-load = Load
ui-defuse-scales-unload = Take off
ui-defuse-scales-you = You
ui-defuse-scales-other-pan = { $isLoaded ->
    [yes] The other pan is loaded.
   *[no] The other pan is empty.
}
