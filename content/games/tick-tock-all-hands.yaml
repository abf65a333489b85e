# yaml-language-server: $schema=../schema/defuse.json
id: tick-tock-all-hands
engine: defuse
category: co-op
title: "Tick Tock: All Hands"
tagline: Five boxes on the sea bed, and this time you both have controls.
estimatedMinutes: 30
difficulty: 3
players: { min: 2, max: 2 }
theme: { primary: "#14706e", accent: "#ffc857", background: "#051113", headingFont: JetBrains Mono }
roles:
  A:
    name: Technician
    blurb: You have the box, and half of its controls. When something moves by itself, say what it did.
  B:
    name: Expert
    blurb: You have the manual, and a panel that is wired to the box. Ask before you touch, and ask again after.
intro: |
  The night ferry has dropped five boxes over the side, and Lost Property has borrowed a very small submarine.

  **{A}** goes out to each box and plugs in a cable. **{B}** stays aboard with the manual and, for once, a panel full of knobs.
  Whatever one of you does, it is usually the other who sees what happens.

  Six modules are new, and not one of them can be done alone.

device:
  batteries: { min: 0, max: 4 }
  indicators: { count: { min: 1, max: 3 }, labels: [COD, EEL, RAY] }

strikes: { max: 3, speedUpPerStrike: 0.25 }

# No level brings in more than two new modules.
levels:
  - id: shallows
    title: The Shallows
    timeSeconds: 360
    modules: [scope, claw]
    keyName: Periscope Key
  - id: kelp
    title: Something in the Kelp
    timeSeconds: 420
    modules: [sonar, scales, wires]
    keyName: Echo Sounder Key
  - id: engine-trouble
    title: Engine Trouble
    timeSeconds: 390
    modules: [boiler, claw, keypad]
    keyName: Stopcock Key
  - id: captains-safe
    title: The Captain's Safe
    timeSeconds: 420
    modules: [twinLocks, scales, sonar, wires]
    maxStrikes: 2
    keyName: Captain's Key
  - id: the-deep-end
    title: The Deep End
    timeSeconds: 660
    modules: [boiler, scope, claw, sonar, scales, twinLocks]
    maxStrikes: 2
    keyName: Fresh Air Key

modules:
  wires: { count: { min: 4, max: 5 }, colors: [red, blue, yellow, green, white] }
  button:
    labels: [DIVE, SURFACE, AHOY]
    colors: [red, blue, yellow]
    stripColors: [green, white, blue]

# Other files borrow this as `allHands`, so it also covers the kinds that no level here deals.
ruleset:
  scope:
    - { if: { minBatteries: 3 }, then: { height: 2, peaks: 3, shape: 1 } }
    - { if: { lastDigit: odd }, then: { height: 3, peaks: 1, shape: 2 } }
    - { then: { height: 1, peaks: 2, shape: 3 } }
  scales:
    - { if: { lit: COD }, then: 0 }
    - { if: { lastDigit: even }, then: 2 }
    - { then: -1 }
  claw:
    - { if: { lit: EEL }, then: fish }
    - { if: { maxBatteries: 1 }, then: anchor }
    - { then: shell }
  sonar: [white, red, yellow, green, blue]
  boiler:
    BURP: 3
    CLANG: 1
    CREAK: 4
    FIZZ: 2
    GLUG: 4
    GURGLE: 1
    HISS: 3
    HONK: 2
    PLOP: 1
    RATTLE: 4
    THUMP: 2
    WHEEZE: 3
  twinLocks:
    - { if: { lit: RAY }, then: same }
    - { if: { vowel: true }, then: opposite }
    - { then: backwards }
  wires:
    - { if: { atLeast: { blue: 2 } }, cut: { wire: last, color: blue } }
    - { if: { none: green }, cut: { wire: third } }
    - { if: { unlit: COD }, cut: { wire: fourth } }
    - { if: { lastDigit: odd }, cut: { wire: first } }
    - { cut: { wire: second } }
  button:
    - { if: { label: DIVE }, then: hold }
    - { if: { color: yellow }, then: tap }
    - { if: { minBatteries: 2 }, then: tap }
    - { then: hold }
  release: { green: 3, white: 8, other: 5 }
  keypad:
    - [anchor, moon, heart, plane, star, club]
    - [umbrella, anchor, sun, music, spade, moon]
    - [diamond, star, flower, umbrella, plane, music]
    - [club, spade, diamond, sun, heart, flower]
  passwords: [
    BEACH, BILGE, BRINE, CABIN, CARGO, CHAIN, CHART, COAST, CORAL, DEPTH, DIVER, DRIFT,
    FERRY, FLOAT, HATCH, OCEAN, PEARL, PRAWN, SHARK, SHELL, SHORE, SQUID, WHALE, WRECK,
  ]
  morse:
    { BOAT: "91.4", BUOY: "104.2", CLAM: "88.9", CRAB: "97.6", DECK: "101.3", DIVE: "93.1", SAIL: "106.5", SEAL: "95.8" }
  sayItBack:
    - answers:
        - { red: blue, blue: yellow, green: red, yellow: green }
        - { red: yellow, blue: green, green: blue, yellow: red }
        - { red: green, blue: red, green: yellow, yellow: blue }

# Worked out from the manual.
fixtures:
  scope:
    - { serial: KT52M7, batteries: 3, expect: { height: 2, peaks: 3, shape: 1 } }
    - { serial: KT52M7, batteries: 2, expect: { height: 3, peaks: 1, shape: 2 } }
    - { serial: KT52M0, batteries: 2, expect: { height: 1, peaks: 2, shape: 3 } }
  scales:
    - { serial: KT52M8, indicators: [{ name: COD, lit: true }], expect: 0 }
    - { serial: KT52M8, indicators: [{ name: COD, lit: false }], expect: 2 }
    - { serial: KT52M7, expect: -1 }
  claw:
    - { batteries: 0, indicators: [{ name: EEL, lit: true }], expect: fish }
    - { batteries: 1, expect: anchor }
    - { batteries: 2, expect: shell }
  sonar:
    - { steps: 0, expect: white }
    - { steps: 6, expect: blue }
  boiler:
    - { noise: GURGLE, expect: 1 }
  twinLocks:
    - { serial: RE4D12, indicators: [{ name: RAY, lit: true }], expect: same }
    - { serial: RE4D12, expect: opposite }
    - { serial: RY4D12, expect: backwards }
