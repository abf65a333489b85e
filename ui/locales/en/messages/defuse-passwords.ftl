defuse-passwords-title = Passwords

## The manual

defuse-passwords-instructions = Five wheels each give one letter of a word, in order. Only **one** of these words can be spelt. Ask for all six letters of a wheel, and rule words out until one is left. That is the one to enter.

## The debrief

defuse-passwords-did = Entered { $word }.
defuse-passwords-rule = Only one word in the list can be spelt from { $wheels }.
defuse-passwords-answer = The password was { $word }.

## Refusals

defuse-passwords-refused-cannot-spell = The wheels cannot spell that.
