# A defuse game: role A sees a ticking device, and role B holds its manual.
# Run `two-keys-cli check` on this file after each change. docs/engines/defuse.md lists every key.
id: my-game
engine: defuse
category: co-op
title: The Lunchbox
tagline: Somebody packed more than sandwiches.
estimatedMinutes: 8
difficulty: 2
theme: { primary: "#1f6f6b", accent: "#ffb347", background: "#0d1313", headingFont: JetBrains Mono }
roles:
  A: { name: Technician, blurb: You have the lunchbox. Describe it. }
  B: { name: Expert, blurb: You have the manual. Ask for what you need. }
intro: |
  **{A}** has opened the wrong lunchbox. Luckily, **{B}** found the instructions under the apple.

# What is on the outside of every device.
device:
  batteries: { min: 0, max: 3 }
  indicators: { count: { min: 1, max: 2 }, labels: [JAM, EGG, HAM] }

# The third strike loses a level, and each one makes the timer a quarter faster.
strikes: { max: 3, speedUpPerStrike: 0.25 }

# The modules are wires, button, keypad, passwords, morse and sayItBack.
levels:
  - id: snack
    title: Elevenses
    timeSeconds: 240
    modules: [wires, button, keypad]
    keyName: Crust Key
  - id: lunch
    title: The Main Course
    timeSeconds: 360
    modules: [passwords, morse, sayItBack]
    maxStrikes: 2
    keyName: Thermos Key

# What the modules are dealt from.
modules:
  wires: { count: { min: 3, max: 4 }, colors: [red, green, white, black] }
  button: { labels: [EAT, SHARE], colors: [red, green], stripColors: [blue, yellow, white] }

# The manual is written from these rules, so it always agrees with the device.
# To borrow rules instead, write `ruleset: classic` or `ruleset: overtime`, and remove `device`, `modules` and `fixtures`.
ruleset:
  # The first rule that fits is used, so end each list with one that has no `if`.
  wires:
    - { if: { atLeast: { green: 2 } }, cut: { wire: last, color: green } }
    - { if: { none: red, lastDigit: odd }, cut: { wire: second } }
    - { if: { lit: JAM }, cut: { wire: third } }
    - { cut: { wire: first } }
  button:
    - { if: { label: SHARE, color: green }, then: tap }
    - { if: { maxBatteries: 1 }, then: tap }
    - { then: hold }
  # A held button is let go when the timer shows its strip's digit.
  release: { blue: 2, other: 7 }
  # Columns of symbols. No two may share more than three.
  keypad:
    - [sun, flower, heart, umbrella, star]
    - [moon, star, anchor, plane, heart]
  passwords: [APPLE, BACON, BAGEL, BREAD, CREAM, CRISP, GRAPE, LEMON, MELON, TOAST]
  # Each word that the lamp may blink, and its number on the dial.
  morse: { SOUP: "90.5", SALT: "88.1", STEW: "97.3", TART: "93.9" }
  # Which pad answers each flash: with no strikes, then with one or more.
  sayItBack:
    - answers:
        - { red: blue, blue: green, green: yellow, yellow: red }
        - { red: green, blue: yellow, green: red, yellow: blue }

# Work a few devices out from the manual, and `check` will tell you if the rules say otherwise.
fixtures:
  wires:
    - { serial: AB12C3, wires: [green, white, green, red], expect: { type: cut, index: 3 } }
  button:
    - { batteries: 2, label: EAT, color: red, strip: white, expect: { type: hold, releaseDigit: 7 } }

# Six more modules give the Expert controls too. A game that deals one needs a link between the two devices.
# To use one, name it in a level, and put its line under `ruleset`:
#   scope: [{ if: { lastDigit: even }, then: { height: 2, peaks: 3, shape: 1 } }, { then: { height: 1, peaks: 2, shape: 3 } }]
#   scales: [{ if: { lit: EGG }, then: 2 }, { then: 0 }]
#   claw: [{ if: { minBatteries: 2 }, then: fish }, { then: shell }]
#   sonar: [white, red, yellow, green, blue]
#   boiler: { SLURP: 1, CRUNCH: 2, SIZZLE: 3, POP: 4 }
#   twinLocks: [{ if: { lit: HAM }, then: backwards }, { then: same }]
# Or borrow rules for all twelve with `ruleset: allHands`.
