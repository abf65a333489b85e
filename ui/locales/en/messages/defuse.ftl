### What every kind of bomb module shares. Each kind has a file of its own beside this one.
### All but the refusals are inline Markdown.

## Words for other messages to refer to. A message that is referred to sees the variables of the one that refers to it,
## so a language can add a form for each gender and number.

# `color_name` is as the game's file has it: red, blue, yellow, green, white, black, orange, purple, pink, brown, grey,
# gray, or a word of the author's own.
defuse-color = { $color_name }
defuse-spelt-count =
    { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
       *[other] { $count }
    }
defuse-first-that-fits = Go down the list and obey only the **first** rule that fits.

## Rules. A `condition` is one or more `-if-` clauses, and an `outcome` is a `-then-` clause.

defuse-rule = If { $condition }, { $outcome }.
defuse-rule-otherwise = Otherwise, { $outcome }.
defuse-rule-cited = Rule { $number }: { $sentence }
defuse-heading-if = If { $condition }
defuse-heading-otherwise = Otherwise
defuse-if-both = { $earlier } and { $next }
defuse-if-last-digit =
    { $is_even ->
        [yes] the serial number ends in an **even** digit
       *[no] the serial number ends in an **odd** digit
    }
defuse-if-vowel =
    { $has_vowel ->
        [yes] the serial number has **a vowel**
       *[no] the serial number has **no vowel**
    }
defuse-if-batteries-exactly =
    { $count ->
        [one] there is **exactly one battery**
       *[other] there are **exactly { defuse-spelt-count } batteries**
    }
defuse-if-batteries-at-least =
    { $count ->
        [one] there is **at least one battery**
       *[other] there are **at least { defuse-spelt-count } batteries**
    }
defuse-if-batteries-at-most =
    { $count ->
        [0] there are **no batteries**
        [one] there is **at most one battery**
       *[other] there are **at most { defuse-spelt-count } batteries**
    }
defuse-if-lit = there is a **lit** indicator marked **{ $marking }**
defuse-if-unlit = there is an **unlit** indicator marked **{ $marking }**

## Footnotes

defuse-note-zero = Zero is even.
defuse-note-vowels =
    { $has_i_or_o ->
        [yes] The vowels are A, E, I, O and U.
       *[no] Look for A, E or U. Serial numbers have no I or O, only the digits 1 and 0.
    }
defuse-note-indicators = An indicator that is not on the device is neither lit nor unlit.

## A list of words, set out as a table by first letter

defuse-words-column-initial = Starts
defuse-words-column-words = Words

## Refusals

defuse-refused-no-such-module = There is no { $title } module there.
defuse-refused-already-solved = That module is already safe.
defuse-refused-which-module = This device has more than one of those. Say which with `module`.
defuse-refused-already-tried = You have tried that already.
defuse-refused-code-mistyped = That is not a manual’s code. Check it: it has a digit, then six letters or digits.
defuse-refused-code-newer = That code is mistyped, or from a newer Two Keys. This version’s codes start with 1 or 2.
defuse-refused-code-has-no-page = That manual has no page on { $title }. A code that starts with 1 covers only the first six modules.
defuse-refused-module-needs-link = { $title } needs a connection between your devices. Choose from the first six modules.
defuse-refused-manual-needs-link = With no signal, each run has a new manual. Leave the manual code empty.
defuse-refused-time-needs-link = With no signal, the time goes in steps of { $step } seconds.
defuse-refused-option =
    { $option ->
        [difficulty] The difficulty must be from { $min } to { $max }, not { $value }.
        [modules] The number of kinds of module must be from { $min } to { $max }, not { $value }.
        [count] The number of modules must be from { $min } to { $max }, not { $value }.
        [timeSeconds] The time in seconds must be from { $min } to { $max }, not { $value }.
       *[strikes] The number of strikes must be from { $min } to { $max }, not { $value }.
    }

## A level in one line

defuse-brief =
    { $time } · { $modules } · { $strikes ->
        [one] { $strikes } strike
       *[other] { $strikes } strikes
    }
defuse-brief-time = { $time }
defuse-brief-no-time-limit = No time limit
defuse-brief-modules =
    { $count ->
        [one] { $count } module
       *[other] { $count } modules
    }
