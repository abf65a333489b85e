# The first wire is always right and the second always wrong, so a test needs no manual.
id: first-wire
engine: defuse
title: First Wire
estimatedMinutes: 1
difficulty: 1
roles: { A: { name: Technician }, B: { name: Expert } }
strikes: { max: 3, speedUpPerStrike: 0 }
levels:
  - { id: one, title: One, timeSeconds: 300, modules: [wires], keyName: First Key }
  - { id: two, title: Two, timeSeconds: 300, modules: [wires], keyName: Second Key }
  - { id: three, title: Three, timeSeconds: 300, modules: [wires], keyName: Third Key }
ruleset:
  wires:
    - { cut: { wire: first } }
