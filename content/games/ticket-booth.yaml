id: ticket-booth
engine: till
category: co-op
title: Ticket Booth
tagline: A bank holiday, a queue down the pier, and never quite enough fives.
estimatedMinutes: 20
difficulty: 2
players: { min: 1, max: 2 }
theme: { primary: "#c8402f", accent: "#ffcf5c", background: "#0c1c2a", headingFont: Playfair Display }
roles:
  A:
    name: Cashier
    blurb: You have the till and your back to the window. Count the change onto the tray, and say what is running low.
  B:
    name: Greeter
    blurb: You have the window and no sight of the till. Work out the change, call it out, and hand it over.
intro: |
  The bank is shut, the sun is out, and the whole town wants to walk to the end of the pier.

  The **Greeter** adds up the tickets and calls out the change. The **Cashier** finds it in the till.
  Exact change scores 10, and 5 more if it takes **the fewest coins**.

  Go easy on the small ones. If the change cannot be made, you must turn the visitor away,
  and the third to go closes the booth.

coins: [5, 10, 20, 50, 100, 200, 500, 1000]
prices: { adult: 175, child: 90 }
scoring: { exact: 10, fewestBonus: 5 }
lossLimit: 3

shifts:
  - id: opening-time
    title: Opening Time
    keyName: Shutter Key
    brief: Twelve visitors, one at a time, and a till fresh from the safe.
    visitors: 12
    wasteLoses: true
    till: { 5: 7, 10: 7, 20: 9, 50: 4, 100: 6, 200: 4, 500: 2, 1000: 0 }
  - id: coach-party
    title: The Coach Party
    keyName: Deckchair Key
    brief: Three at the window, and the Greeter picks who is next. One visitor's coins are another's change.
    visitors: 12
    window: 3
    sky: sunset
    wasteLoses: true
    till: { 5: 6, 10: 5, 20: 7, 50: 3, 100: 4, 200: 3, 500: 1, 1000: 0 }
  - id: fireworks-night
    title: Fireworks Night
    keyName: Lighthouse Key
    brief: The takings have gone to the safe and left you the crumbs. Look at all three before you call one.
    visitors: 12
    window: 3
    sky: night
    wasteLoses: true
    till: { 5: 4, 10: 3, 20: 5, 50: 2, 100: 3, 200: 2, 500: 1, 1000: 0 }

fixtures:
  change:
    # Starting with the biggest coin leads nowhere.
    - { due: 110, till: { 100: 1, 50: 1, 20: 3 }, expect: 4 }
    - { due: 325, till: { 200: 1, 100: 2, 20: 1, 10: 2, 5: 1 }, expect: 4 }
    - { due: 35, till: { 20: 2, 10: 4 }, expect: impossible }
