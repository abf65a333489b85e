defuse-say-it-back-title = Say It Back

## The manual. `count` is a number of strikes.

defuse-say-it-back-method = The pads flash a sequence. For **each** flash in turn, find its row and the column for the **strikes so far**: that is the pad to press. Each round adds a flash, and is answered from the beginning.
defuse-say-it-back-instructions =
    { $has_tables ->
        [yes] { defuse-say-it-back-method } Use only the **first** table that fits.
       *[no] { defuse-say-it-back-method }
    }
defuse-say-it-back-column-flash = Flash
# Over the answers, when they do not depend on the strikes.
defuse-say-it-back-column-only = Press
defuse-say-it-back-column-strikes =
    { $count ->
        [one] { $count } strike
       *[other] { $count } strikes
    }
defuse-say-it-back-column-last = { $count }+ strikes

## The debrief

defuse-say-it-back-did = Pressed { defuse-color } for flash { $number }.
defuse-say-it-back-rule-column = The column for **{ defuse-say-it-back-column-strikes }**.
defuse-say-it-back-rule-table = The table “{ $heading }”, with **{ defuse-say-it-back-column-strikes }**.
defuse-say-it-back-answer = It flashed { $flashes }, so the answer was { $answers }.

## Refusals

defuse-say-it-back-refused-no-such-pad = The pads are red, blue, green and yellow.
