# One round of two questions.
id: short-sync
engine: sync
category: co-op
title: Short Sync
tagline: Over in a moment.
estimatedMinutes: 1
difficulty: 1
theme:
  { primary: "#23735f", accent: "#ffd166", background: "#0b1a17", headingFont: Playfair Display }
roles:
  A: { name: First, blurb: You go first. }
  B: { name: Second, blurb: You go second. }
intro: Be quick.
rounds:
  - id: only
    type: match
    title: Drinks
    keyName: Teapot Key
    ask: 2
    prompts:
      - { text: "Tea or coffee?", options: [Tea, Coffee] }
      - { text: "Milk or none?", options: [Milk, None] }
