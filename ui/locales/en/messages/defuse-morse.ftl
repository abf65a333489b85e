defuse-morse-title = Morse Light

## The manual

defuse-morse-instructions = The lamp spells a word over and over. A short flash is a dot and a long one is a dash. It pauses between letters, and for longer before it starts again. Work out the word, and say which setting to send.
defuse-morse-column-letter = Letter
defuse-morse-column-flashes = Flashes
defuse-morse-settings-heading = Dial settings
defuse-morse-column-word = Word
defuse-morse-column-setting = Setting

## The debrief

defuse-morse-did = Sent on { $setting }, the setting for { $word }.
defuse-morse-rule = The lamp spelt **{ $word }**: { $signal }
defuse-morse-answer = Its setting was { $setting }.

## Refusals

defuse-morse-refused-no-such-setting = That number is not on the dial.
