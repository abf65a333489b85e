# yaml-language-server: $schema=../schema/defuse.json
id: tick-tock-overtime
engine: defuse
category: co-op
title: "Tick Tock: Overtime"
tagline: Five boxes stand between you and going home.
estimatedMinutes: 30
difficulty: 4
players: { min: 2, max: 2 }
theme: { primary: "#2a6aa6", accent: "#ffcc00", background: "#080c14", headingFont: JetBrains Mono }
roles:
  A:
    name: Technician
    blurb: These boxes blink, spin and answer back. Read out the little lights as well.
  B:
    name: Expert
    blurb: This is the night edition of the manual. Whatever you learnt by day, forget it.
intro: |
  Word got round about the restaurant, and now you two run the night desk at Lost Property.
  You had your coats on when the last train came in with five unclaimed boxes, all ticking.

  **{A}** takes the boxes. **{B}** takes the night manual, where every rule has changed and three modules are new.

  The fourth box forgives one mistake. The fifth forgives none.

device:
  batteries: { min: 0, max: 4 }
  indicators: { count: { min: 1, max: 3 }, labels: [OWL, BAT, FOX, CAT] }

strikes: { max: 3, speedUpPerStrike: 0.25 }

# Each of the first three levels brings in one new module.
levels:
  - id: coats-off
    title: Coats Off
    timeSeconds: 300
    modules: [wires, keypad, passwords]
    keyName: Cloakroom Key
  - id: signal-box
    title: The Signal Box
    timeSeconds: 330
    modules: [morse, button, keypad]
    keyName: Signal Lamp Key
  - id: small-hours
    title: The Small Hours
    timeSeconds: 300
    modules: [sayItBack, wires, button]
    keyName: Echo Key
  - id: double-shift
    title: Double Shift
    timeSeconds: 390
    modules: [wires, passwords, wires, morse]
    maxStrikes: 2
    keyName: Cold Coffee Key
  - id: first-train
    title: The First Train Home
    timeSeconds: 480
    modules: [wires, button, keypad, passwords, morse, sayItBack]
    maxStrikes: 1
    keyName: Sunrise Key

modules:
  wires: { count: { min: 3, max: 6 }, colors: [red, blue, yellow, white, black] }
  button:
    labels: [SNOOZE, LATER, COFFEE, HOME]
    colors: [blue, green, white, black]
    stripColors: [red, green, yellow, white]
  sayItBack: { length: { min: 3, max: 4 } }

# Other files borrow this as `overtime`.
ruleset:
  wires:
    - { if: { count: 3, exactly: { red: 1 }, lastDigit: odd }, cut: { wire: first, color: red } }
    - { if: { count: 3, last: white }, cut: { wire: first } }
    - { if: { count: 3, none: blue }, cut: { wire: second } }
    - { if: { count: 3 }, cut: { wire: last } }

    - { if: { count: 4, atLeast: { yellow: 2 } }, cut: { wire: last, color: yellow } }
    - { if: { count: 4, lit: OWL }, cut: { wire: third } }
    - { if: { count: 4, none: red, minBatteries: 2 }, cut: { wire: first } }
    - { if: { count: 4 }, cut: { wire: second } }

    - { if: { count: 5, first: black }, cut: { wire: fourth } }
    - { if: { count: 5, exactly: { blue: 2 } }, cut: { wire: first, color: blue } }
    - { if: { count: 5, unlit: FOX }, cut: { wire: second } }
    - { if: { count: 5, vowel: true }, cut: { wire: last } }
    - { if: { count: 5 }, cut: { wire: third } }

    - { if: { count: 6, none: yellow }, cut: { wire: fifth } }
    - { if: { count: 6, atLeast: { white: 2 }, lastDigit: even }, cut: { wire: second, color: white } }
    - { if: { count: 6, maxBatteries: 1 }, cut: { wire: first } }
    - { if: { count: 6, lit: BAT }, cut: { wire: last } }
    - { if: { count: 6 }, cut: { wire: fourth } }
  button:
    - { if: { label: SNOOZE, lit: CAT }, then: tap }
    - { if: { color: blue, label: LATER }, then: hold }
    - { if: { minBatteries: 3 }, then: tap }
    - { if: { color: black }, then: hold }
    - { if: { label: COFFEE }, then: tap }
    - { then: hold }
  release: { red: 7, green: 2, white: 9, other: 6 }
  keypad:
    - [moon, star, anchor, umbrella, club, music]
    - [sun, plane, moon, spade, heart, anchor]
    - [flower, club, diamond, star, plane, sun]
    - [spade, music, heart, diamond, flower, umbrella]
  passwords: [
    BADGE, BENCH, BOOTS, BRAKE, CLERK, CLOCK, COACH, COCOA, CRATE, DELAY, DEPOT, DREAM, GLOVE, GUARD,
    SCARF, SHELF, SHIFT, SLEEP, SNORE, STAMP, STEAM, TIMER, TIRED, TORCH, TRACK, TRAIN, TRUNK, WATCH,
  ]
  morse:
    BELL: "96.4"
    BOLT: "89.7"
    DARK: "103.2"
    DAWN: "92.8"
    DOZE: "99.5"
    LAMP: "106.1"
    LATE: "88.3"
    LOST: "101.9"
    MIST: "94.6"
    MOON: "107.4"
    MOTH: "91.2"
    SEAT: "98.1"
    SIGN: "104.7"
    STAR: "90.5"
  sayItBack:
    - if: { vowel: true }
      answers:
        - { red: green, blue: yellow, green: blue, yellow: red }
        - { red: blue, blue: green, green: yellow, yellow: red }
        - { red: yellow, blue: red, green: green, yellow: blue }
    - answers:
        - { red: yellow, blue: green, green: red, yellow: blue }
        - { red: green, blue: blue, green: yellow, yellow: red }
        - { red: blue, blue: yellow, green: red, yellow: green }

# One for each rule and table, worked out from the manual.
fixtures:
  wires:
    - { serial: KT52M7, wires: [blue, red, white], expect: { type: cut, index: 2 } }
    - { serial: KT52M8, wires: [blue, red, white], expect: { type: cut, index: 1 } }
    - { serial: KT52M7, wires: [red, black, red], expect: { type: cut, index: 2 } }
    - { serial: KT52M7, wires: [white, blue, yellow], expect: { type: cut, index: 3 } }
    - { indicators: [{ name: OWL, lit: true }], wires: [yellow, yellow, red, yellow], expect: { type: cut, index: 4 } }
    - { indicators: [{ name: OWL, lit: true }], wires: [yellow, blue, red, black], expect: { type: cut, index: 3 } }
    - { batteries: 2, indicators: [{ name: OWL, lit: false }], wires: [blue, blue, white, black], expect: { type: cut, index: 1 } }
    - { batteries: 1, wires: [blue, blue, white, black], expect: { type: cut, index: 2 } }
    - { wires: [black, blue, blue, red, white], expect: { type: cut, index: 4 } }
    - { wires: [red, white, blue, black, blue], expect: { type: cut, index: 3 } }
    - { serial: PA77X1, indicators: [{ name: FOX, lit: false }], wires: [blue, blue, blue, red, red], expect: { type: cut, index: 2 } }
    - { serial: PA77X1, indicators: [{ name: FOX, lit: true }], wires: [red, red, white, blue, black], expect: { type: cut, index: 5 } }
    - { serial: PY77X1, wires: [red, red, white, blue, black], expect: { type: cut, index: 3 } }
    - { serial: W9C3D0, wires: [white, white, red, blue, black, red], expect: { type: cut, index: 5 } }
    - { serial: W9C3D0, wires: [white, yellow, white, blue, white, red], expect: { type: cut, index: 3 } }
    - { serial: W9C3D5, batteries: 1, wires: [white, yellow, white, blue, white, red], expect: { type: cut, index: 1 } }
    - { batteries: 2, indicators: [{ name: BAT, lit: true }], wires: [red, yellow, red, blue, white, red], expect: { type: cut, index: 6 } }
    - { batteries: 4, indicators: [{ name: CAT, lit: true }], wires: [red, yellow, red, blue, white, red], expect: { type: cut, index: 4 } }
  button:
    - { batteries: 0, indicators: [{ name: CAT, lit: true }], label: SNOOZE, color: black, expect: { type: tap } }
    - { batteries: 4, label: LATER, color: blue, strip: red, expect: { type: hold, releaseDigit: 7 } }
    - { batteries: 3, label: HOME, color: black, expect: { type: tap } }
    - { batteries: 2, label: COFFEE, color: black, strip: green, expect: { type: hold, releaseDigit: 2 } }
    - { batteries: 2, label: COFFEE, color: white, expect: { type: tap } }
    - { batteries: 1, label: SNOOZE, color: green, strip: white, expect: { type: hold, releaseDigit: 9 } }
    - { batteries: 0, label: LATER, color: white, strip: yellow, expect: { type: hold, releaseDigit: 6 } }
  keypad:
    - { symbols: [music, anchor, moon, club], expect: [moon, anchor, club, music] }
    - { symbols: [anchor, heart, moon, sun], expect: [sun, moon, heart, anchor] }
    - { symbols: [sun, star, plane, club], expect: [club, star, plane, sun] }
    - { symbols: [umbrella, spade, flower, music], expect: [spade, music, flower, umbrella] }
  passwords:
    - { wheels: [SCTBDW, HIRANU, EOAUMY, CLPRIV, KXYZJQ], expect: TRACK }
    - { wheels: [GDBWMP, EUAOIY, LPNTXZ, OIUYVS, TSDRMN], expect: DEPOT }
  morse:
    - { signal: "-.. .- .-- -.", expect: "92.8" }
    - { signal: "-- --- - ....", expect: "91.2" }
    - { signal: "... .. --. -.", expect: "104.7" }
  sayItBack:
    - { serial: RE4D12, strikes: 0, flashes: [red, blue, red], expect: [green, yellow, green] }
    - { serial: RE4D12, strikes: 1, flashes: [green, yellow], expect: [yellow, red] }
    - { serial: RE4D12, strikes: 2, flashes: [green, red], expect: [green, yellow] }
    - { serial: RY4D12, strikes: 0, flashes: [red, blue, green, yellow], expect: [yellow, green, red, blue] }
    - { serial: RY4D12, strikes: 1, flashes: [blue, red], expect: [blue, green] }
    - { serial: RY4D12, strikes: 3, flashes: [yellow], expect: [green] }
