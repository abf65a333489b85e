id: lantern-walk
engine: labyrinth
category: co-op
title: Lantern Walk
tagline: The party starts at dusk, and one of you is lost in the hedges with the matches.
estimatedMinutes: 10
difficulty: 1
players: { min: 2, max: 2 }
theme: { primary: "#3f7a4c", accent: "#f6c667", background: "#0b140f", headingFont: Playfair Display }
roles:
  A:
    name: Explorer
    blurb: You walk the maze and see only the spot where you stand. Say which ways are open, and what you find.
  B:
    name: Navigator
    blurb: You have the map, but your partner is not on it. Work out where they are, then call the way.
intro: |
  Aunt Philippa's midsummer party begins at dusk, and nobody has lit the lanterns.

  {A} went into the hedges with the matches and was lost at once. {B} is on the terrace with the gardener's plan,
  which was drawn before last night's gale.

  **Find out where {A} is. Light all three lanterns. Then walk to the exit**, which only the plan shows.
scenery: hedge

mazes:
  # The first lesson: a path says little, a landmark says more, and the plan can be wrong.
  - id: four-beds
    title: The Four Beds
    keyName: Sundial Key
    landmarks: { 1: rose arch, 2: bird bath, 3: sundial }
    explorerNote: Lavender, box and not much light. Walk until you find something, and tell {B} what it is.
    navigatorNote: Ask {A} what they can see. When only one spot fits, put your marker on it.
    successText: Three lanterns, and the beds smell of warm lavender. From the house comes the sound of Aunt Philippa counting glasses.
    map: |
      ###########
      #L...1.%.L#
      #.###.###.#
      #.###.###.#
      #2.S.3...2#
      #.###.###.#
      #.###.###.#
      #E...1...L#
      ###########

  # Rings within rings. The gale has shut every door that cuts across the spiral, so the long way is the only way.
  - id: snail
    title: The Snail
    keyName: Snail Key
    oil: 105
    landmarks: { 1: stone rabbit, 2: bench }
    explorerNote: The hedges are taller here, and your lamp has only so much oil. Each step burns a drop.
    navigatorNote: "*Three ways in, for the convenience of guests. That old elm wants seeing to.* The gardener"
    successText: At the heart of the Snail is a little green door, and behind it the gardener, asleep, with a plate of the party's sandwiches.
    map: |
      ###########
      #....1...L#
      #.###%###.#
      #.#L....#.#
      #.#.###.#.#
      #2#.%E..#2#
      #.#.#####.#
      #.#..1....#
      #.#%#####.#
      #L...S....#
      ###########

  # One garden planted twice. Nothing near the start tells the two apart: the pair must pick a test and walk to it.
  - id: twin-gardens
    title: The Twin Gardens
    keyName: Midsummer Key
    oil: 110
    landmarks: { 1: fountain, 2: stone cat, 3: apple tree }
    explorerNote: You have the oddest feeling that you have been here before. Report everything, even a lantern that is missing.
    navigatorNote: "*Planted for the twins, who would not share. Alike in nearly every particular.* The gardener"
    successText: |
      Nine lanterns sway over the lawn as the first guests come up the drive. "There you are," says Aunt Philippa,
      picking a twig out of {A}'s hair. "Did you two have a nice walk?"
    map: |
      #############
      #1...L%1...E#
      #.###.#.###.#
      #..2#.#..2#.#
      ###.#.###S#.#
      #.....#.....#
      #.#.###.#.###
      #L#..3..#.L3#
      #############
