### The bomb's Boiler module.

ui-defuse-boiler-name = Boiler
ui-defuse-boiler-lesson = Get on with the others, but watch this needle. Before it reaches the red, tell { $partner } the noise, or the timer will race.
ui-defuse-boiler-gauge = { $seconds ->
    [0] The needle is in the red
    [one] The needle is { $seconds } second from the red
   *[other] The needle is { $seconds } seconds from the red
}
ui-defuse-boiler-quiet = Zzz
ui-defuse-boiler-vents = { $count ->
    [one] Once all else is safe, one more vent shuts it down.
   *[other] It needs at least { $count } more vents, the last after all else is safe.
}
ui-defuse-boiler-vent-it = Vent it!
ui-defuse-boiler-warning = The boiler needs venting. It goes { $noise }.
ui-defuse-boiler-valve = Valve { $number }
