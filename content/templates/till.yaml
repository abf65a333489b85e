# A change-making game. Check it with `two-keys-cli check`.
id: my-game
engine: till
category: co-op
title: The Boating Lake
tagline: One of you has the queue, and the other has the coins.
estimatedMinutes: 8
difficulty: 2
# With `min: 1`, one player may do both jobs.
players: { min: 1, max: 2 }
theme: { primary: "#23735f", accent: "#ffd166", background: "#0b1a17", headingFont: Playfair Display }
roles:
  A: { name: Cashier, blurb: You count coins onto the tray. }
  B: { name: Greeter, blurb: You work out the change and hand it over. }
intro: |
  {B} says what each visitor is owed, and {A} finds it in as few coins as possible.

# All money is whole pence.
coins: [10, 20, 50, 100, 200, 500, 1000]
prices: { adult: 230, child: 120 }
# Exact change earns `exact`. The fewest coins possible earn the bonus too.
scoring: { exact: 10, fewestBonus: 5 }
# A shift is lost when this many visitors leave without their change.
lossLimit: 3

# Queues are drawn afresh for each play. `check` refuses a till too lean to win with.
shifts:
  - id: rowing-boats
    title: Rowing Boats
    keyName: Oar Key
    visitors: 6
    # Each entry is `value: count`.
    till: { 10: 4, 20: 4, 50: 3, 100: 3, 200: 2, 500: 1 }
  - id: pedal-swans
    title: Pedal Swans
    keyName: Swan Key
    brief: Choose whom to serve first.
    visitors: 8
    # The Greeter sees this many visitors, and calls one forward.
    window: 3
    # The backdrop: day, sunset or night.
    sky: sunset
    till: { 10: 3, 20: 3, 50: 2, 100: 2, 200: 1 }

# Optional sums for `check` to confirm: the fewest coins that make `due`, or `impossible`.
fixtures:
  change:
    - { due: 80, till: { 50: 1, 20: 4 }, expect: 4 }
    - { due: 30, till: { 20: 2 }, expect: impossible }
