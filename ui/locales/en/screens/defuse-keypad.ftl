### The bomb's Keypad module.

ui-defuse-keypad-name = Keypad
ui-defuse-keypad-lesson = Read { $partner } the four symbols. Then press them in the order that you are given.
