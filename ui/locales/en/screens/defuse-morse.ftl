### The bomb's Morse Light module.

ui-defuse-morse-name = Morse Light
ui-defuse-morse-lesson = Call each flash to { $partner }, dot or dash, or read them off the Tape. Then set the dial and send.
ui-defuse-morse-restart = Lamp: start the word again
ui-defuse-morse-signal = The lamp’s letters
ui-defuse-morse-start = Word begins
ui-defuse-morse-dial = Dial
ui-defuse-morse-lower = Lower setting
ui-defuse-morse-higher = Higher setting
ui-defuse-morse-send = Send
