# One shift with a full till.
id: short-till
engine: till
category: co-op
title: Short Till
tagline: Over in a moment.
estimatedMinutes: 1
difficulty: 1
theme:
  { primary: "#23735f", accent: "#ffd166", background: "#0b1a17", headingFont: Playfair Display }
roles:
  A: { name: First, blurb: You go first. }
  B: { name: Second, blurb: You go second. }
intro: Be quick.
coins: [5, 10, 20, 50, 100, 200, 500, 1000]
prices: { adult: 175, child: 90 }
shifts:
  - id: only
    title: Morning
    keyName: Drawer Key
    visitors: 12
    till: { 5: 9, 10: 9, 20: 9, 50: 9, 100: 9, 200: 9, 500: 4 }
