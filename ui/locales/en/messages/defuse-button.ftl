defuse-button-title = Button

## The manual

defuse-button-instructions = Ask for the button's colour and what it says. { defuse-first-that-fits }
defuse-button-if-color = the button is **{ defuse-color }**
defuse-button-if-label =
    { $follows_color ->
        [yes] it says **{ $text }**
       *[no] the button says **{ $text }**
    }
defuse-button-then-tap = **tap** the button
defuse-button-then-hold = **hold** the button
defuse-button-holding-heading = Holding the button
defuse-button-holding-instructions = A strip lights up while it is held. Keep holding, and look up the digit for the strip's colour. Let go when that digit is **anywhere** on the timer.
defuse-button-column-strip = Strip colour
defuse-button-column-digit = Let go on
defuse-button-other-strips = Any other

## The debrief

defuse-button-did-tap = Tapped the button.
defuse-button-did-hold = Held the button down.
defuse-button-did-release = Let go at { $time }.
defuse-button-answer-tap = It needed a quick tap.
defuse-button-answer-hold = The strip was { defuse-color }: hold until the timer shows the digit { $digit }.

## Refusals

defuse-button-refused-already-holding = The button is already held down.
defuse-button-refused-not-holding = The button is not held.
