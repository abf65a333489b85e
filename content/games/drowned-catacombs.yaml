id: drowned-catacombs
engine: labyrinth
category: co-op
title: The Drowned Catacombs
tagline: The sea has had the abbey for three hundred years. Tonight it lends it back.
estimatedMinutes: 20
difficulty: 3
players: { min: 2, max: 2 }
theme: { primary: "#24707c", accent: "#f0b860", background: "#071317", headingFont: Playfair Display }
roles:
  A:
    name: Explorer
    blurb: You wade through the vaults, one tile at a time. The water hides the sinkholes, so ask before you step.
  B:
    name: Navigator
    blurb: You have the sexton's chart, with every sinkhole and gate. It does not show your partner, or where the roof has fallen.
intro: |
  Once in a generation the tide goes out far enough to uncover St Oda's. Her bell is still down there, and the monks' locks
  open only when their lanterns burn.

  {A} has gone down the well. {B} is in the boat with a speaking tube and the last sexton's chart.

  **Gates open one way. Traps lie under the water**, where only the chart can see them, and wash {A} back to the start.
  Light every lantern and reach the exit before the oil is gone.
scenery: water

mazes:
  # Rows of niches that look alike, so the pair must count openings. The stair to the upper gallery is down.
  - id: ossuary
    title: The Ossuary
    keyName: Bone Key
    oil: 90
    maxTraps: 3
    landmarks: { 1: skull, 2: urn }
    explorerNote: Knee-deep and very cold. Every niche looks like the last, and some have no floor. Count the openings as you pass.
    navigatorNote: "*Abbots to the north, brothers to the south. Keep to the gallery until you know your place.* Br. Wystan, sexton"
    successText: A slab grinds aside. Behind you, two lanterns shine on rows of monks who seem glad of the company.
    map: |
      #############
      #1#X#1#L#1#X#
      #.#.#.#.#.#.#
      #...........#
      #v#X###%###^#
      #...S.......#
      #.#.#.#.#.#.#
      #2#2#2#2#2#2#
      #.#X#.#X#.#X#
      #L#X.E#...X##
      #############

  # Two one-way rings that turn against each other. A missed door costs a whole lap.
  - id: tide-wheel
    title: The Tide Wheel
    keyName: Sluice Key
    oil: 105
    maxTraps: 2
    landmarks: { 1: anchor, 2: millwheel }
    explorerNote: The current tugs at your boots. Call out each gate before you go through, because you cannot come back.
    navigatorNote: "*The outer race runs with the sun and the inner against it. Miss your door and you go round again, as I have.* Br. Wystan"
    successText: The old wheel groans, turns once, and lifts a portcullis that drips for a long time.
    map: |
      #############
      #L..>.....>1#
      #.#X###.###.#
      #.#L..<...#.#
      #.#.###.#.#v#
      #.%.#E..#.X.#
      #^#v#X#.#^#.#
      #.X.#..2#...#
      #.#.#%###.#.#
      #.#..2...L#.#
      #.###X#####.#
      #L..<..S...1#
      #############

  # Hardly a wall: the maze is made of traps, so the Explorer must trust every word.
  - id: nave
    title: The Sunken Nave
    keyName: Pilgrim's Key
    oil: 100
    maxTraps: 3
    landmarks: { 1: font, 2: altar candle }
    explorerNote: Beyond the porch your lamp finds no walls, only black water, flat as a table. Take no step that {B} has not called.
    navigatorNote: "*The floor of the nave is mostly a matter of faith. Two porches, built alike. Be certain which.* Br. Wystan"
    successText: You look back. Four flames stand on the water, and for a moment it is a church again.
    map: |
      #############
      #L.X..2..X.L#
      #....X.X.%..#
      #X.#X...X#.X#
      #...X.L.X...#
      #.X#XX.XX#X.#
      #..X..L..X..#
      #X...X.X...X#
      ##.###v###.##
      #..1#.E.#..1#
      #.#.<...>.#.#
      #...#####.S.#
      #############

  # Gates lead only down, and the stairs only up. The fallen top gallery splits the lanterns between two descents.
  - id: ebb-stair
    title: The Ebb Stair
    keyName: Bell Key
    oil: 125
    maxTraps: 2
    timeSeconds: 480
    landmarks: { 1: carved fish, 2: shell, 3: bell }
    explorerNote: Somewhere above you the tide has turned. Water is coming down the steps, a little more each minute.
    navigatorNote: "*Up by the stairs, down by the sluices. Leave no lamp above you, or you will climb for it. I am going back for the bell.* Br. Wystan"
    successText: |
      {B} hauls {A} over the side as the sea closes on the well. Then, from far below, the flood lifts St Oda's bell
      and rings it, once, for the first time in three hundred years. You decide that it can stay where it is.
    map: |
      #############
      #..1.L.%.L1.#
      #.#v###X#v#.#
      #.#..2...L#.#
      #^#X##v##X#^#
      #.#L.1.%.1#.#
      #.###v#X#.#S#
      #.X..2.L.2#.#
      #.#v#X###v#.#
      #...........#
      #X#.#X#.#X#.#
      #..L#..E#..3#
      #############
