# yaml-language-server: $schema=../schema/defuse.json
id: tick-tock-together
engine: defuse
category: co-op
title: Tick Tock Together
tagline: A ticking box for one of you, its instructions for the other.
estimatedMinutes: 10
difficulty: 1
players: { min: 2, max: 2 }
theme: { primary: "#b3261e", accent: "#ffcc00", background: "#0e0e0e", headingFont: JetBrains Mono }
roles:
  A:
    name: Technician
    blurb: The box is in your hands, and you have no idea how it works. Say what you see.
  B:
    name: Expert
    blurb: You know exactly how the box works, and have never laid eyes on it. Ask.
intro: |
  Nobody at this table ordered the steel box, but here it is between the bread and the candle, counting down.
  The waiter thinks it is only a drill. He has taken his break early all the same.

  **{A}** has the box. **{B}** has the booklet that came with it. Keep your screens to yourselves, and talk.

  A wrong move is a strike, and hurries the timer. The third sets off the confetti.

device:
  serial: { length: 6, alphabet: ABCDEFGHJKLMNPQRSTUVWXYZ0123456789 }
  batteries: { min: 0, max: 4 }

strikes: { max: 3, speedUpPerStrike: 0.25 }

levels:
  - { id: lvl1, title: Wire Warm-up, timeSeconds: 180, modules: [wires], keyName: Red Wire Key }
  - { id: lvl2, title: Push It, timeSeconds: 240, modules: [wires, button], keyName: Big Button Key }
  - { id: lvl3, title: Hearts & Symbols, timeSeconds: 300, modules: [wires, button, keypad], keyName: Heart Key }

modules:
  wires: { count: { min: 3, max: 5 }, colors: [red, blue, yellow, green, white] }
  button:
    labels: [HOLD, PRESS, ABORT, LOVE]
    colors: [red, blue, white, yellow]
    stripColors: [blue, white, yellow, red]

# Other files borrow this as `classic`, and so does every file that names no ruleset.
ruleset:
  wires:
    - { if: { exactly: { red: 2 } }, cut: { wire: second, color: red } }
    - { if: { lastDigit: even, atLeast: { yellow: 1 } }, cut: { wire: first, color: yellow } }
    - { if: { none: blue }, cut: { wire: last } }
    - { if: { count: 5 }, cut: { wire: fourth } }
    - { cut: { wire: first } }
  button:
    - { if: { label: LOVE }, then: tap }
    - { if: { color: red, label: HOLD }, then: tap }
    - { if: { label: PRESS, minBatteries: 2 }, then: tap }
    - { then: hold }
  release: { blue: 4, yellow: 5, other: 1 }
  keypad:
    - [heart, star, moon, sun, club, flower]
    - [umbrella, heart, plane, music, star, anchor]
    - [diamond, sun, spade, umbrella, flower, music]
    - [anchor, spade, club, plane, moon, diamond]

fixtures:
  wires:
    - { serial: TK4L82, batteries: 1, wires: [red, blue, red, white], expect: { type: cut, index: 3 } }
    - { serial: QX7M35, batteries: 0, wires: [yellow, blue, white], expect: { type: cut, index: 1 } }
    - { serial: ZP2R44, batteries: 2, wires: [green, yellow, white, yellow, red], expect: { type: cut, index: 2 } }
    - { serial: AB9C11, batteries: 3, wires: [red, green, white, yellow], expect: { type: cut, index: 4 } }
    - { serial: LM3N07, batteries: 1, wires: [blue, green, white, red, yellow], expect: { type: cut, index: 4 } }
  button:
    - { batteries: 0, label: LOVE, color: red, strip: blue, expect: { type: tap } }
    - { batteries: 0, label: HOLD, color: red, strip: white, expect: { type: tap } }
    - { batteries: 3, label: PRESS, color: blue, strip: yellow, expect: { type: tap } }
    - { batteries: 1, label: PRESS, color: white, strip: blue, expect: { type: hold, releaseDigit: 4 } }
    - { batteries: 2, label: ABORT, color: yellow, strip: yellow, expect: { type: hold, releaseDigit: 5 } }
    - { batteries: 4, label: HOLD, color: blue, strip: red, expect: { type: hold, releaseDigit: 1 } }
  keypad:
    - { symbols: [star, flower, heart, sun], expect: [heart, star, sun, flower] }
    - { symbols: [spade, plane, anchor, moon], expect: [anchor, spade, plane, moon] }
    - { symbols: [music, umbrella, diamond, sun], expect: [diamond, sun, umbrella, music] }
