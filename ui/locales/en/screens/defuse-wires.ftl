### The bomb's Wires module.

ui-defuse-wires-name = Wires
ui-defuse-wires-lesson = Say “wires” to { $partner }, and read out the colours. When you hear which to cut, tap it.
ui-defuse-wires-cut = Cut wire { $index }, { $color }
ui-defuse-wires-is-cut = Wire { $index }, { $color }, already cut
