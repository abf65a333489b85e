id: goose-in-the-waterworks
engine: labyrinth
category: co-op
title: The Goose in the Waterworks
tagline: The town wants its bath by morning. The Alderman has other plans.
estimatedMinutes: 25
difficulty: 3
players: { min: 2, max: 2 }
theme: { primary: "#2f6f68", accent: "#e9b95c", background: "#0d1413", headingFont: Playfair Display }
roles:
  A:
    name: Explorer
    blurb: You are down among the pipes, and see one tile at a time. Call out every door, every pool and every feather.
  B:
    name: Navigator
    blurb: You have the plans and the brass levers. The plans show the doors, the water and the goose, but never your partner.
intro: |
  Every tap in Nether Puddling has run dry. Mrs Ormerod, chief engineer these forty years, has gone to her sister's,
  leaving a set of plans and the words *mind the Alderman*.

  {A} has gone down the ladder to light the signal lanterns. {B} is upstairs in the lever room.

  **Every lever opens one way and shuts another.** Pulling one costs nothing and can hurt nobody, so try them:
  which door moved is a fine clue to where {A} is. The plans also mark open drains, which {A} cannot see.
scenery: stone

mazes:
  # Doors alone. The rooms look alike, so the first job is to pull a lever and ask what moved.
  - id: valve-hall
    title: The Valve Hall
    keyName: Stopcock Key
    oil: 50
    maxTraps: 2
    landmarks: { 1: valve wheel, 2: oil barrel }
    explorerNote: Iron doors on every side, and not a handle among them. Say which are open, and tell {B} when one moves.
    navigatorNote: "*A opens as B shuts, and C as D. It keeps the draughts out. Lost someone? Pull one and ask.* Mrs Ormerod"
    successText: The last door rolls back. On the step lies one white feather, rather larger than you would like.
    map: |
      #########
      #LA1C.DL#
      #B#D#%#X#
      #.B.A.X2#
      #A###B#C#
      #2X.DSA1#
      #D#B###C#
      #LB.A.CE#
      #########

  # The sluice. Water takes three moves, so a Navigator who looks ahead never keeps the Explorer waiting.
  - id: filter-beds
    title: The Filter Beds
    keyName: Penstock Key
    oil: 58
    maxTraps: 2
    landmarks: { 1: brass fish, 2: tide clock }
    explorerNote: You can cross a bed only when it is dry. The water runs while you step or wait, and stops when you do.
    navigatorNote: "*Water is not a door. It takes three moves to change beds, so send it early.* Mrs Ormerod"
    successText: The beds settle. Across the wet sand runs a line of webbed footprints, heading the way that you must go.
    map: |
      ###########
      #LBA~~~.DL#
      #C#X###B#C#
      #_C.#1B.D.#
      #_#X#B#C#%#
      #.#1DSB2#_#
      #D#X#A#X#_#
      #LA~~BC2DE#
      ###########

  # The goose, in a gallery with doors. Both dead ends lie on its beat, so it must be shut away or dodged.
  - id: aldermans-walk
    title: The Alderman's Walk
    keyName: Feather Key
    oil: 70
    maxTraps: 3
    landmarks: { 1: hard bench, 2: mayor's statue }
    explorerNote: The Alderman is a goose. He moves only when you do, and only {B} can see him. Feathers mean that he is near.
    navigatorNote: "*Keep off his tile and the one he is glaring at. He respects nothing but a shut door.* Mrs Ormerod"
    successText: Behind you, something hisses at a door for a while. Then you hear it set off, briskly, by another route.
    map: |
      ###########
      #L#1X.BL#E#
      #D#B#C#A#C#
      #@C.D.B.B&#
      ###D#C#####
      #.D2#.X2#.#
      #%#X#A#A#D#
      #LA.BSD.D1#
      ###########

  # All of it at once. The goose swims, so the water that stops the Explorer is no defence.
  - id: engine-house
    title: The Engine House
    keyName: Golden Egg Key
    oil: 88
    maxTraps: 3
    landmarks: { 1: engine bell, 2: great wheel }
    explorerNote: The great beam engine stands silent overhead. Somewhere below it, something is paddling.
    navigatorNote: "*He swims, of course. Whatever is blocking the main is in the middle, and he will not let me look.* Mrs Ormerod"
    successText: |
      In the mouth of the town main, {A} finds a nest made of Mrs Ormerod's missing gloves, and five eggs. The Alderman,
      it turns out, is an Alderwoman.

      You move the family to the warm side of the boiler. {B} leans on the last lever, the beam nods, and all over
      Nether Puddling the baths that were left running begin to fill.
    map: |
      ###########
      #LBD~~~.CL#
      #C#X###D#B#
      #1B@C.C.X1#
      #A#####~#X#
      #_%DAE#~CA#
      #_#B###C###
      #2DCX.C&D2#
      #########A#
      #LB.BSD__L#
      ###########
