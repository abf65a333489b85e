defuse-claw-title = Claw

defuse-claw-prize =
    { $prize ->
        [fish] fish
        [shell] shell
       *[anchor] anchor
    }
defuse-claw-way =
    { $way ->
        [left] left
        [right] right
        [up] up
       *[down] down
    }

## The manual

defuse-claw-instructions = You steer **up and down**, and your partner **left and right**. Each of you sees only the bars in the **other’s** way, and hitting one is a strike, so ask before you move. Your partner sees three prizes, and you say which to grab.
defuse-claw-then = grab the **{ defuse-claw-prize }**

## The debrief

defuse-claw-did-bump = Hit a bar, going { defuse-claw-way } from { $square }.
defuse-claw-did-grab = Grabbed the { defuse-claw-prize }.
defuse-claw-answer = From { $square }, the way to the { defuse-claw-prize } was { $route }.
defuse-claw-answer-here = The { defuse-claw-prize } was right under the claw.

## Refusals

defuse-claw-refused-moved = The claw moved just then. Look again.
defuse-claw-refused-at-the-edge = The claw goes no further that way.
defuse-claw-refused-nothing-there = There is nothing under the claw.
