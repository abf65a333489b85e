# A labyrinth. The Explorer (A) sees one tile; the Navigator (B) sees the map, but not the Explorer.
# Check it with `two-keys-cli check`, and read each half with `two-keys-cli print FILE --role A` or `B`.
id: my-game
engine: labyrinth
category: co-op
title: My Labyrinth
tagline: One of you has the lamp. The other has the map.
estimatedMinutes: 6
difficulty: 2
players: { min: 2, max: 2 }
theme: { primary: "#8a5a2b", accent: "#f2c879", background: "#14100c", headingFont: Playfair Display }
roles:
  A: { name: Explorer, blurb: You walk the maze and see one tile at a time. }
  B: { name: Navigator, blurb: You hold the map and call the way. }
intro: |
  {A} is somewhere under the house. {B}, work out where, then guide them to every lantern and out.

# The look of the place: stone, hedge, water or glass.
scenery: stone

mazes:
  - id: cellar
    title: The Cellar
    keyName: Cellar Key
    # A digit that stands in two places makes the Explorer harder to find.
    landmarks: { 1: barrel, 2: cat }
    explorerNote: It smells of apples down here.
    navigatorNote: Drawn before the ceiling started to sag.
    successText: You come up the steps with cobwebs in your hair.
    # The tiles:
    #   # wall    . floor    S start    E exit    L lantern    1 to 9 landmarks
    #   X trap: the Explorer cannot see it, and it sends them back to the start
    #   % cave-in: it blocks the way, and only the Explorer can see it
    #   ^ v < > gates, which can be passed only the way they point
    # These give the Navigator moves of their own, and a game that has any needs a link:
    #   A B doors: a lever shuts every A as it opens every B. A second lever does the same for C and D
    #   ~ _ basins: a sluice drains every ~ into every _, over three of the Explorer's moves
    #   @ a goose, which only the map shows. It paces to the & and back
    map: |
      #########
      #L..1.%L#
      #.###.#.#
      #..S..>.#
      #.#X###.#
      #1..2..E#
      #########

  - id: attic
    title: The Attic
    keyName: Attic Key
    # No compass: the Explorer goes forward, left, right or back, and turns as they go.
    explorer: relative
    facing: north
    # Flips the Navigator's map: horizontal or vertical.
    mirror: horizontal
    # Three ways to lose, each optional.
    timeSeconds: 300
    oil: 60
    maxTraps: 2
    landmarks: { 1: clock }
    map: |
      #######
      #L.%.1#
      #.#.#.#
      #...S.#
      #.#X#.#
      #E...L#
      #######
