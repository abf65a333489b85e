### The bomb's Claw module.

ui-defuse-claw-name = Claw
ui-defuse-claw-lesson = You steer sideways, and { $partner } up and down. Only { $partner } sees the bars in your way, so ask before you move. Ask which prize, too.
ui-defuse-claw-steer = { $way ->
    [left] Claw left
    [right] Claw right
    [up] Claw up
   *[down] Claw down
}
ui-defuse-claw-grab = Grab
ui-defuse-claw-at = The claw is at { $square }
ui-defuse-claw-prize = { $prize ->
    [fish] The fish is at { $square }
    [shell] The shell is at { $square }
   *[anchor] The anchor is at { $square }
}
ui-defuse-claw-floor = A bar below { $square }
ui-defuse-claw-wall = A bar to the right of { $square }
