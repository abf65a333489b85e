defuse-wires-title = Wires

## The manual

defuse-wires-instructions =
    { $has_lists ->
        [yes] Cut just one. Wires are numbered from the **top**. Ask how many there are, and find that list. { defuse-first-that-fits }
       *[no] Cut just one. Wires are numbered from the **top**. { defuse-first-that-fits }
    }
defuse-wires-list-heading =
    { $count ->
        [1] One wire
        [2] Two wires
        [3] Three wires
        [4] Four wires
        [5] Five wires
        [6] Six wires
        [7] Seven wires
        [8] Eight wires
       *[other] { $count } wires
    }
defuse-wires-if-count =
    { $count ->
        [one] there are **one wire in all**
       *[other] there are **{ defuse-spelt-count } wires in all**
    }
defuse-wires-if-exactly =
    { $count ->
        [one] **exactly one wire is { defuse-color }**
       *[other] **exactly { defuse-spelt-count } wires are { defuse-color }**
    }
defuse-wires-if-at-least =
    { $count ->
        [one] there is **at least one { defuse-color } wire**
       *[other] there are **at least { defuse-spelt-count } { defuse-color } wires**
    }
defuse-wires-if-none = **no wire is { defuse-color }**
defuse-wires-if-first = the **first** wire is **{ defuse-color }**
defuse-wires-if-last = the **last** wire is **{ defuse-color }**
defuse-wires-then-numbered = cut **wire { $index }**
defuse-wires-then-last = cut the **last** wire
# There is just one wire of this colour.
defuse-wires-then-only = cut the **{ defuse-color }** wire
defuse-wires-then-among =
    { $ordinal ->
        [first] cut the **first { defuse-color }** wire
        [second] cut the **second { defuse-color }** wire
        [third] cut the **third { defuse-color }** wire
        [fourth] cut the **fourth { defuse-color }** wire
        [fifth] cut the **fifth { defuse-color }** wire
        [sixth] cut the **sixth { defuse-color }** wire
        [seventh] cut the **seventh { defuse-color }** wire
        [eighth] cut the **eighth { defuse-color }** wire
       *[last] cut the **last { defuse-color }** wire
    }

## The debrief

defuse-wires-did = Cut wire { $index } ({ defuse-color }).
defuse-wires-rule-cited = { defuse-wires-list-heading }, rule { $number }: { $sentence }
defuse-wires-answer = The one to cut was wire { $index } ({ defuse-color }).

## Refusals

defuse-wires-refused-no-such-wire = The wires are numbered 1 to { $count }.
defuse-wires-refused-already-cut = That wire is already cut.
