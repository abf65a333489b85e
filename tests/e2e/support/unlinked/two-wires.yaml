# The first wire is always right, and one strike loses.
id: two-wires
engine: defuse
title: Two Boxes
tagline: Over in a moment.
estimatedMinutes: 1
difficulty: 1
roles: { A: { name: Technician }, B: { name: Expert } }
strikes: { max: 1 }
levels:
  - { id: one, title: One, timeSeconds: 300, modules: [wires], keyName: First Key }
  - { id: two, title: Two, timeSeconds: 300, modules: [wires], keyName: Second Key }
ruleset:
  wires:
    - { cut: { wire: first } }
