### The bomb's Passwords module.

ui-defuse-passwords-name = Passwords
ui-defuse-passwords-lesson = Tap a wheel’s arrows, and read { $partner } all its letters. Then spell the word that you are given.
ui-defuse-passwords-wheel = Wheel { $number }: { $letters }
ui-defuse-passwords-back = Wheel { $number }, previous letter
ui-defuse-passwords-on = Wheel { $number }, next letter
ui-defuse-passwords-enter = Enter
ui-defuse-passwords-tried = Not { $words }
