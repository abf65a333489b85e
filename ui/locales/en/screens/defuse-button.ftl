### The bomb's Button module.

ui-defuse-button-name = Button
ui-defuse-button-lesson = Tell { $partner } its colour and word before you touch it. To hold it, keep pressing or use Latch.
ui-defuse-button-label = { $label }, { $color } button
ui-defuse-button-strip = { $color } strip
ui-defuse-button-latch = Latch
ui-defuse-button-latch-hint = Holds the button down for you
ui-defuse-button-let-go = Let go
