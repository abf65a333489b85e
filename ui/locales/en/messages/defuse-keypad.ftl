defuse-keypad-title = Keypad

## The manual

defuse-keypad-instructions = Ask for the four symbols. Only **one** column has them all. Press them in that column's order, from the **top down**.
defuse-keypad-column = Column { $number }

## The debrief. A caption is a picture and its name, such as "♥ Heart".

defuse-keypad-did = Pressed { $caption } too soon.
defuse-keypad-rule = Only **column { $number }** has all four symbols.
defuse-keypad-answer = The order was { $captions }.

## Refusals

defuse-keypad-refused-no-such-symbol = That symbol is not on the keypad.
defuse-keypad-refused-already-pressed = That key is already down.
