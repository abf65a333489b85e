id: mirror-maze
engine: labyrinth
category: co-op
title: The Mirror Maze
tagline: Your left or my left? Neither, as it turns out.
estimatedMinutes: 30
difficulty: 5
players: { min: 2, max: 2 }
theme: { primary: "#7460b8", accent: "#f3cf8a", background: "#100c1c", headingFont: Playfair Display }
roles:
  A:
    name: Explorer
    blurb: You walk the glass, mostly without a compass. Whichever way you step becomes forward.
  B:
    name: Navigator
    blurb: You have the conjuror's plans, some of them drawn in a mirror. Keep track of where your partner is, and which way they face.
intro: |
  In 1911 the Great Oriel walked into her own Mirror Maze before a full house, and did not come out.
  Her will leaves the theatre to any two people who can follow her and remain on speaking terms.

  {A} goes in. {B} stays in the prompt box with her plans.

  First she takes away the **compass**. Then she gives it back and **mirrors the map**. Then she does both.
  Mind the trapdoors.
scenery: glass

mazes:
  # The same from all four sides. One landmark leaves two answers, so it takes a second fact to settle the heading.
  - id: pinwheel
    title: The Pinwheel
    keyName: Pinwheel Key
    explorer: relative
    facing: south
    oil: 90
    maxTraps: 3
    landmarks: { 1: silver moon, 2: brass sun }
    explorerNote: The door spins you round and is gone. From now on, whichever way you step becomes forward.
    navigatorNote: "*Turn this page any way you like, darling. It will not help. Only the ornaments differ.* Oriel"
    successText: A card is tucked into the frame. *Very good. But you still believe what you read.*
    map: |
      ###########
      #L%..1...L#
      #.###X#.#.#
      #...#.S.#.#
      #.#.#.###.#
      #2X..E..X1#
      #.###.#.#.#
      #.#...#...#
      #.#.#X###.#
      #L...2..X.#
      ###########

  # Nearly its own reflection. A pair who forget the mirror find a place that fits, on the side where the traps differ.
  - id: dressing-room
    title: The Dressing Room
    keyName: Greasepaint Key
    mirror: horizontal
    oil: 100
    maxTraps: 2
    landmarks: { 1: mask, 2: feather boa }
    explorerNote: A compass lies among the powder puffs, and it works. If {B} sends you into a wall, be gentle about it.
    navigatorNote: "*Drawn at my dressing table, looking in the glass. The two wings match, apart from the holes in the floor.* Oriel"
    successText: Written on the last mirror, in lipstick, backwards, is the word *Warmer.*
    map: |
      #############
      #L..X.1..%.L#
      #.#.##.##.#.#
      #.#2#...#2#.#
      #.X.#.#.#...#
      #v#...#...#^#
      #.###X#.###.#
      #..1.....1..#
      #.#.##.##.#.#
      #.#S#.E.#.#X#
      #....X#X....#
      #############

  # Both twists at once, in a hall whose far half is the reflection of the near one.
  - id: reflecting-pool
    title: The Reflecting Pool
    keyName: Quicksilver Key
    explorer: relative
    facing: west
    mirror: vertical
    oil: 110
    maxTraps: 2
    landmarks: { 1: crown, 2: dove, 3: hourglass }
    explorerNote: The floor is a mirror too, and someone is walking on the underside of it. Your compass has turned into a dove.
    navigatorNote: "*Copied from its reflection in the pool. A turn to the left on this page is a turn to the right in there.* Oriel"
    successText: Your reflection reaches the door a moment before you do, and holds it open.
    map: |
      ###########
      #L..#1..XL#
      #.#.#.#.#.#
      #.#...#...#
      #.#X###%#^#
      #2...3...2#
      #.###.###.#
      #2...3...2#
      #v#.###X#.#
      #.#...#...#
      #.#S#.#.#.#
      #L..#1..XE#
      ###########

  # The walls are the same upside down, landmarks and all. The way on leads straight over the exit, too early to use it.
  - id: vanishing-act
    title: The Vanishing Act
    keyName: Oriel's Key
    explorer: relative
    facing: east
    mirror: horizontal
    oil: 150
    maxTraps: 2
    timeSeconds: 720
    landmarks: { 1: white rabbit, 2: magic wand, 3: sword }
    explorerNote: An orchestra that is not there begins a drum roll. It will last twelve minutes.
    navigatorNote: "*My masterpiece. Mirrored, naturally, and much the same upside down. Trust the gates: they never could keep a secret.* Oriel"
    successText: |
      The last mirror swings out on to an alley, a bus stop, and a brass plate.
      *Here Oriel caught the 9:40 to the seaside with the stage manager, who always knew where she was.
      The theatre is yours, {A} and {B}.*
    map: |
      #############
      #L..X..1#..L#
      #.#.#.#.#.#.#
      #.#2..#...%.#
      #.###v#X###.#
      #...#...#3..#
      #X#.#.#.#.#^#
      #1..>.E.>..1#
      #v#.#.#.#%#X#
      #..3#...#...#
      #.###X#^###.#
      #.%...#..2#.#
      #.#S#.#.#.#.#
      #L..#1.....L#
      #############
