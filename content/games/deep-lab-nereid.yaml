# yaml-language-server: $schema=../schema/game.json
id: deep-lab-nereid
engine: story
category: survival
title: "Submerged: Deep Lab Nereid"
tagline: Two hundred metres down, ninety minutes of air, and somebody is knocking.
estimatedMinutes: 60
difficulty: 5
players: { min: 2, max: 2 }
theme: { primary: "#0f7c90", accent: "#ff9f5a", background: "#03111a", headingFont: JetBrains Mono }
rules:
  timeLimitSeconds: 5400
  hintPenaltySeconds: 120
roles:
  A:
    name: The Engineer
    blurb: Shut in the pump room with the drawings. You know how the station was meant to work.
  B:
    name: The Cook
    blurb: Shut in the kitchen with the spare console, which you use for recipes. You know how it really does.
intro: |
  **Deep Lab Nereid, 200 metres down, on the lip of a trench.**

  At ten past four in the morning, the lip moved.

  The lifeboat did as it was built to do, and left. It took everyone who could reach it, and they will have told the
  support ship what they saw through the back window, which was the lights going out.

  {A}, you were in the pump room, hunting a noise. {B}, you were next door, starting the bread. The hatch between you has
  buckled shut, but if you shout you can hear each other.

  *You have ninety minutes of air. The clock stops between chapters. Hints and wrong answers come off it. You
  will want the notepad.*

suspectsTitle: Station
suspects:
  - id: salgado
    name: Bruno Salgado
    role: Diver
    description: Sixty-six, and has spent more of it wet than dry. Mends things with whatever is in his pocket. Sits up all night in the Shed.
  - id: shed
    name: The Shed
    role: Specimen lab
    description: A steel pod five metres long, clamped to the station's dock. Smells of low tide.
  - id: auditor
    name: The Auditor
    role: Specimen 31
    description: A giant Pacific octopus, so called because she turns up uninvited and goes through everything.
  - id: bell
    name: The bell
    role: Second way out
    description: Three seats and a battery of its own, which it needs for launching. Stands on a cradle beside the trench.
  - id: basket
    name: The Basket
    role: Laundry capsule
    description: Floats the washing to the surface on Fridays. It would hold two, but its release handle is outside, for a diver to pull.
  - id: perseverance
    name: Perseverance
    role: Support ship
    description: Overhead, with a gale coming. She cannot hear your radio, because your radio is in the trench.

chapters:
  - id: ch1
    title: Ankle Deep
    narrative: |
      The sea is coming into the kitchen through three burst fittings, hard enough to take the paint off. The valves are
      all in the pump room.

      In between, eleven years of repairs go back and forth through the wall like a bootlace.
    clues:
      A:
        - id: pump-wall
          title: The wall, from the pump room
          type: diagram
          svg: |
            <svg viewBox="0 0 300 316" font-size="14" font-weight="bold" text-anchor="middle">
              <rect x="1" y="1" width="298" height="314" rx="10" fill="none" stroke="currentColor" stroke-width="2"/>
              <rect x="6" y="150" width="36" height="150" rx="18" fill="none" stroke="currentColor" stroke-width="3"/>
              <text transform="translate(29 225) rotate(-90)" letter-spacing="3">HATCH</text>
              <g stroke="#14303a" stroke-width="12"><path d="M266 34L204 34"/><path d="M266 34L204 34" stroke="#e2a15c" stroke-width="7"/></g>
              <g stroke="#14303a" stroke-width="12"><path d="M266 96L204 96"/><path d="M266 96L204 96" stroke="#e2a15c" stroke-width="7"/></g>
              <g stroke="#14303a" stroke-width="12"><path d="M80 158L142 158"/><path d="M80 158L142 158" stroke="#e2a15c" stroke-width="7"/></g>
              <g stroke="#14303a" stroke-width="12"><path d="M204 158L266 158"/><path d="M204 158L266 158" stroke="#e2a15c" stroke-width="7"/></g>
              <g stroke="#14303a" stroke-width="12"><path d="M80 220L142 96"/><path d="M80 220L142 96" stroke="#e2a15c" stroke-width="7"/></g>
              <g stroke="#14303a" stroke-width="12"><path d="M204 220L204 282"/><path d="M204 220L204 282" stroke="#e2a15c" stroke-width="7"/></g>
              <g stroke="#14303a" stroke-width="12"><path d="M80 282L142 282"/><path d="M80 282L142 282" stroke="#e2a15c" stroke-width="7"/></g>
              <circle cx="80" cy="34" r="17" fill="#fff" stroke="#b5281e" stroke-width="6"/><text x="80" y="41" font-size="20" fill="#14303a">1</text>
              <circle cx="142" cy="34" r="17" fill="#fff" stroke="#b5281e" stroke-width="6"/><text x="142" y="41" font-size="20" fill="#14303a">2</text>
              <circle cx="204" cy="34" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="266" cy="34" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="80" cy="96" r="17" fill="#fff" stroke="#b5281e" stroke-width="6"/><text x="80" y="103" font-size="20" fill="#14303a">3</text>
              <circle cx="142" cy="96" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="204" cy="96" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="266" cy="96" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="80" cy="158" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="142" cy="158" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="204" cy="158" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="266" cy="158" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="80" cy="220" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="142" cy="220" r="17" fill="#fff" stroke="#b5281e" stroke-width="6"/><text x="142" y="227" font-size="20" fill="#14303a">4</text>
              <circle cx="204" cy="220" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="266" cy="220" r="17" fill="#fff" stroke="#b5281e" stroke-width="6"/><text x="266" y="227" font-size="20" fill="#14303a">5</text>
              <circle cx="80" cy="282" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="142" cy="282" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="204" cy="282" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="266" cy="282" r="17" fill="#fff" stroke="#b5281e" stroke-width="6"/><text x="266" y="289" font-size="20" fill="#14303a">6</text>
            </svg>
          description: |
            A wall with a hatch at its left edge, and five rows of four holes. Rows count from the top, holes from the left.

            - Valve 1 is on row 1 hole 1
            - Valve 2 is on row 1 hole 2
            - Valve 3 is on row 2 hole 1
            - Valve 4 is on row 4 hole 2
            - Valve 5 is on row 4 hole 4
            - Valve 6 is on row 5 hole 4
            - A pipe joins row 1 hole 3 to row 1 hole 4
            - A pipe joins row 2 hole 2 to row 4 hole 1
            - A pipe joins row 2 hole 3 to row 2 hole 4
            - A pipe joins row 3 hole 1 to row 3 hole 2
            - A pipe joins row 3 hole 3 to row 3 hole 4
            - A pipe joins row 4 hole 3 to row 5 hole 3
            - A pipe joins row 5 hole 1 to row 5 hole 2
          body: Every hole goes straight through to the kitchen, even those behind the six valves. Pipes that cross do not join.
        - id: valve-tag
          title: Tied to a valve
          type: note
          body: |
            Shut the strongest leak first and the weakest last, or the hammer will have the wall out. Touch no others.
            One of them is what you are breathing. Salgado
      B:
        - id: kitchen-wall
          title: The wall, from the kitchen
          type: diagram
          svg: |
            <svg viewBox="0 0 300 316" font-size="14" font-weight="bold" text-anchor="middle">
              <rect x="1" y="1" width="298" height="314" rx="10" fill="none" stroke="currentColor" stroke-width="2"/>
              <rect x="258" y="150" width="36" height="150" rx="18" fill="none" stroke="currentColor" stroke-width="3"/>
              <text transform="translate(281 225) rotate(-90)" letter-spacing="3">HATCH</text>
              <g stroke="#14303a" stroke-width="12"><path d="M96 34L220 96"/><path d="M96 34L220 96" stroke="#e2a15c" stroke-width="7"/></g>
              <g stroke="#14303a" stroke-width="12"><path d="M96 96L158 34"/><path d="M96 96L158 34" stroke="#e2a15c" stroke-width="7"/></g>
              <g stroke="#14303a" stroke-width="12"><path d="M158 96L220 34"/><path d="M158 96L220 34" stroke="#e2a15c" stroke-width="7"/></g>
              <g stroke="#14303a" stroke-width="12"><path d="M34 158L34 96"/><path d="M34 158L34 96" stroke="#e2a15c" stroke-width="7"/></g>
              <g stroke="#14303a" stroke-width="12"><path d="M158 158L96 220"/><path d="M158 158L96 220" stroke="#e2a15c" stroke-width="7"/></g>
              <g stroke="#14303a" stroke-width="12"><path d="M96 282L34 282"/><path d="M96 282L34 282" stroke="#e2a15c" stroke-width="7"/></g>
              <g stroke="#14303a" stroke-width="12"><path d="M158 282L34 220"/><path d="M158 282L34 220" stroke="#e2a15c" stroke-width="7"/></g>
              <rect x="10" y="20" width="48" height="28" rx="6" fill="#fff" stroke="#14303a" stroke-width="2"/><text x="34" y="39" fill="#14303a">Hose</text>
              <circle cx="96" cy="34" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="158" cy="34" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="220" cy="34" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="34" cy="96" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="96" cy="96" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="158" cy="96" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="220" cy="96" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="34" cy="158" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <rect x="72" y="144" width="48" height="28" rx="6" fill="#fff" stroke="#14303a" stroke-width="2"/><text x="96" y="163" fill="#14303a">Boiler</text>
              <circle cx="158" cy="158" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <rect x="196" y="144" width="48" height="28" rx="6" fill="#fff" stroke="#14303a" stroke-width="2"/><text x="220" y="163" fill="#14303a">Sink</text>
              <circle cx="34" cy="220" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="96" cy="220" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <rect x="134" y="206" width="48" height="28" rx="6" fill="#fff" stroke="#14303a" stroke-width="2"/><text x="158" y="225" fill="#14303a">Ice</text>
              <rect x="196" y="206" width="48" height="28" rx="6" fill="#fff" stroke="#14303a" stroke-width="2"/><text x="220" y="225" fill="#14303a">Air</text>
              <circle cx="34" cy="282" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="96" cy="282" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <circle cx="158" cy="282" r="10" fill="#14303a" stroke="#e2a15c" stroke-width="3"/>
              <rect x="196" y="268" width="48" height="28" rx="6" fill="#fff" stroke="#14303a" stroke-width="2"/><text x="220" y="287" fill="#14303a">Urn</text>
            </svg>
          description: |
            A wall with a hatch at its right edge, and five rows of four holes. Rows count from the top, holes from the left.

            - Hose is on row 1 hole 1
            - Boiler is on row 3 hole 2
            - Sink is on row 3 hole 4
            - Ice is on row 4 hole 3
            - Air is on row 4 hole 4
            - Urn is on row 5 hole 4
            - A pipe joins row 1 hole 2 to row 2 hole 4
            - A pipe joins row 1 hole 3 to row 2 hole 2
            - A pipe joins row 1 hole 4 to row 2 hole 3
            - A pipe joins row 2 hole 1 to row 3 hole 1
            - A pipe joins row 3 hole 3 to row 4 hole 2
            - A pipe joins row 4 hole 1 to row 5 hole 3
            - A pipe joins row 5 hole 1 to row 5 hole 2
          body: Every hole goes straight through to the pump room, even those behind the six fittings. Pipes that cross do not join.
        - id: leaks
          title: What the water is doing
          type: whiteboard
          body: |
            SINK: reaching the table
            BOILER: running down the wall
            URN: hitting the far side of the room, and has killed the clock
            The other three: dry
    lock:
      id: lock-valves
      prompt: Which three valves must be shut, and in what order?
      inputType: code
      format: Three digits
      answers: ["562"]
      replies:
        - { to: ["643"], say: "Hands off that wheel! You are facing each other. Which side is the hatch on?" }
      needs: [pump-wall, valve-tag, kitchen-wall, leaks]
      hints:
        - You are looking at the two faces of one wall. Tell each other where the hatch is.
        - One player's left is the other's right, so count holes from the hatch. Start behind the urn, and follow a pipe on each side in turn until you reach a valve. Then the sink, then the boiler.
        - The urn leads to valve 5, the sink to 6 and the boiler to 2. Enter **562**.
    successText: |
      The jets droop, dribble and stop. A tray of rolls sails slowly past {B}'s knees.

      That leaves the bell. Each of you has a crawlway to it, and the launch checklist takes only half an hour.
      {A} has one leg in already.

      In the new quiet, something knocks.
    keyName: Valve Key

  - id: ch2
    title: A Noise in the Pipes
    narrative: |
      The Shed has gone from its dock. Two coils of copper water line have paid out after it into the dark, one from the
      pump room and one from the kitchen, and somebody at the far end is hitting both.

      On the muster board, Salgado's tag hangs where it always does: SHED.

      He has a knocking code of his own invention. He has never told either of you how it goes.
    clues:
      A:
        - id: fault-log
          title: The noise you have been hunting
          type: table
          body: |
            | Night | Knocks |
            |---|---|
            | 1 | 14 51 13 12 25 |
            | 2 | 53 13 34 45 |
            | 3 | 31 52 54 23 32 |
            | 4 | 24 21 35 45 55 |
            | 5 | 35 23 25 41 |
            | 6, twice | 31 21 35 45 |
            | 7 | 12 23 25 34 35 45 |
            | 8 | 24 35 13 22 |
            | 9 | 24 51 13 42 |

            Always at about three. **12** is your shorthand for one knock, then two. You had been blaming a bearing.
        - id: hot-line
          title: On your line, now
          type: log
          body: |
            | Seconds past | Knocks |
            |---|---|
            | 15 | 21 |
            | 29 | 42 |

            The same every minute, by the station clock.
      B:
        - id: slate
          title: The cold store door
          type: chalkboard
          body: |
            BASS, BREAM, BRILL, CARP, CHAR, CLAM, COCKLE, COD, COLEY, CRAB, DAB, DACE, DORY, EEL, HAKE, HUSS, KIPPER, LIMPET, LING, MULLET, MUSSEL, OYSTER, PERCH, PIKE, PLAICE, PRAWN, SALMON, SHRIMP, SKATE, SOLE, SPRAT, SQUID, TROUT, TUNA, TURBOT, URCHIN, WHELK, WINKLE
        - id: grievance
          title: Your draft complaint
          type: letter
          body: |
            Every night the pipes rattle, and five minutes later Salgado is at the cold store for ONE thing. Raw! I have
            lost track of what. I do know that one night he had my last sole, and then came back for another.
        - id: cold-line
          title: On your line, now
          type: note
          body: |
            The same every minute, by the station clock. **24** means two knocks, then four.

            - At 8 seconds past: 24
            - At 18 seconds past: 22
            - At 25 seconds past: 45
            - At 32 seconds past: 13
            - At 37 seconds past: 24
            - At 41 seconds past: 34
    lock:
      id: lock-knocks
      prompt: What is the message from the Shed?
      inputType: text
      format: In plain English
      answers: [Come back]
      needs: [fault-log, hot-line, slate, grievance, cold-line]
      hints:
        - Every night the pipes rattle, and then Salgado comes for one thing. Did anything happen twice?
        - Each pair of digits is a letter, and night 6 is SOLE. The Engineer finds a night that is now mostly readable, and the Cook finds what fits it, which earns more letters. Try 4, then 8. You need only tonight's letters, put in order of time.
        - SOLE leads to COLEY, CLAM, HAKE and CRAB. Tonight's 24, 21, 22, 45, 42, 13, 24, 34 is **come back**.
    successText: |
      **COME BACK.** A rest. **COME BACK.**

      He must have heard the lifeboat go. Those two lines enter the Shed four metres apart, so he is running from one end
      to the other to be sure of reaching somebody. At sixty-six.

      Neither of you says anything. {A} takes the leg out of the crawlway.
    keyName: Knocker Key

  - id: ch3
    title: Sixteen Ears
    narrative: |
      The water lines would snap if you hauled on them. You will have to send the crawler out with the winch hook, and in
      this silt it must be told exactly where to go.

      The station has sixteen hydrophones on the seabed, for listening to whales. Some are buried. The rest can all hear
      the knocking, and appear to disagree.
    clues:
      A:
        - id: ear-chart
          title: Where the ears stand
          type: map
          grid:
            columns: [A, B, C, D, E, F, G]
            rows: [1, 2, 3, 4, 5, 6, 7]
            cells: |
              H→ . * . J← . .
              . L↓ N↑ M→ . . K←
              P↓ . . Q→ . . .
              . . . S← . R↑ .
              . T→ . . . . U↓
              . V← . . . . W↑
              Y→ . . . X↑ . .
            key:
              "*": { means: Nereid, shade: light, label: ★ }
          body: Each letter is an ear, and its arrow is the way that it faces.
        - id: ear-manual
          title: From the maker's leaflet
          type: document
          body: |
            An ear cuts the seabed in two. It reports whether a sound is **ahead** of it or **behind**, however far off
            to either side. A sound exactly level with it, neither ahead nor behind, reads **Level**.

            Keep the square directly in front of it clear. With anything standing there it hears only the echo, and
            reports the exact opposite. This is not covered by the guarantee.
      B:
        - id: ear-times
          title: Where each ear puts the knocking
          type: screen
          body: |
            | Ear | Says | Ear | Says |
            |---|---|---|---|
            | H | Ahead | R | Behind |
            | J | Ahead | S | Dead |
            | K | Behind | T | Dead |
            | L | Ahead | U | Dead |
            | M | Dead | V | Ahead |
            | N | Dead | W | Dead |
            | P | Ahead | X | Dead |
            | Q | Ahead | Y | Dead |
        - id: sweep
          title: Sonar sweep
          type: screen
          grid:
            columns: [A, B, C, D, E, F, G]
            rows: [1, 2, 3, 4, 5, 6, 7]
            cells: |
              . . . . . . .
              o . . . . o .
              . . o . o . o
              . o . . . . .
              o . . o . o .
              o . o . o . .
              . o . o . o .
            key:
              o: { means: "boulder, or the Shed", label: ● }
          body: Fifteen new lumps, all the same size.
    lock:
      id: lock-sonar
      prompt: In which square is the Shed?
      inputType: code
      format: A letter and a digit
      answers: [C6, 6C]
      needs: [ear-chart, ear-manual, ear-times, sweep]
      hints:
        - You do not need all sixteen. Start with an ear near the middle, and ask what is standing in front of it before you believe it.
        - Each live ear rules out everything on one side of it. Pick one that would halve what is left, and try a neighbour if it is dead. Q and V both face lumps, so they mean the opposite of what they say.
        - Q puts it left of column D, R below row 4 and V right of column B. The only lump there is in **C6**.
    successText: |
      The crawler trundles off at the pace of a supermarket trolley. On the console: silt, silt, a boot, silt.

      Then a curve of yellow steel in **C6**, lying on its side with one end over nothing at all. The hook goes on at the
      third try. Behind the fogged porthole, an arm goes by.

      "He's waving," says {B}.
    keyName: Echo Key

  - id: ch4
    title: Three Kettles
    narrative: |
      The Shed weighs nine tonnes, and the generator is under a hill. Six things must run at once, or you will drop him,
      drown or freeze. The station's two batteries cannot carry them all.

      There is a third battery. It is the one that launches the bell, and it will not do both.

      It is a short discussion.
    clues:
      A:
        - id: plugboard
          title: The plugboard
          type: diagram
          grid:
            cells: |
              Heat_D Heat_F Pump_B Lamps_Z
              Crawl_X Lamps_Q Crawl_C Scrub_J
              Pump_K Heat_G Radio_M Winch_P
              Radio_V Sauna_N Sauna_W Winch_T
              Scrub_Y Radio_H Lamps_R Sauna_E
              Winch_L Scrub_U Pump_A Crawl_S
          body: Every machine has three sockets, and needs a plug in just one. Each socket shows the letter of its fuse.
        - id: margins
          title: In the margin of the manual
          type: note
          body: |
            Whoever ordered these plugs never saw the board. Each is so fat that it blocks the sockets above, below and
            to either side. Corners are all right.

            Crawl, Scrub and Heat are the crawler, scrubber and heater. You can live without the sauna, and the radio is in the trench.
      B:
        - id: fuses
          title: The fuse cupboard
          type: diagram
          grid:
            rows: [Port, Port, Stbd, Stbd, Bell, Bell]
            cells: |
              X M N A
              L_✗ R U_✗ G
              Y W_✗ P F_✗
              C K Q V_✗
              T_✗ H J D
              E B S_✗ Z
          body: Each battery feeds two rows of fuses. ✗ means blown. Nothing says what any of them is for.
        - id: trips
          title: Inside the cupboard door
          type: whiteboard
          body: |
            NOTE TO SELF
            A fuse in use gets hot. Never use two that are side by side, or one directly above the other, even on different batteries.
            That is how we lost seven at Christmas (three kettles, tell no one).
    lock:
      id: lock-power
      prompt: Get all six machines running at once. Which battery is each on?
      inputType: dial
      dials:
        - { label: Winch, positions: [Port, Stbd, Bell] }
        - { label: Crawler, positions: [Port, Stbd, Bell] }
        - { label: Lamps, positions: [Port, Stbd, Bell] }
        - { label: Pump, positions: [Port, Stbd, Bell] }
        - { label: Scrubber, positions: [Port, Stbd, Bell] }
        - { label: Heater, positions: [Port, Stbd, Bell] }
      answers: [Stbd, Port, Port, Bell, Stbd, Port]
      needs: [plugboard, margins, fuses, trips]
      hints:
        - Start with the winch. How many of its three fuses are still whole?
        - Each plug that goes in rules out its neighbours on the plugboard, and its fuse's neighbours in the cupboard. Ask which machine has just lost a socket, and what it has left. After the winch comes the scrubber, then the crawler.
        - "The fuses are P, Y, X, G, B and R. **Port:** crawler, lamps and heater. **Starboard:** winch and scrubber. **Bell:** pump."
    successText: |
      The cable comes taut and sings. A metre at a time, the Shed climbs the slope, while the needle on the bell's battery
      lies down and dies.

      Then the seabed shrugs again. Through the porthole you watch the bell lean out from its cradle, think about it, and
      go into the trench under a thousand tonnes of mud.

      You would have been sitting in it, halfway down the checklist.
    keyName: Battery Key

  - id: ch5
    title: Spoon, Stirrup, Doorknob
    narrative: |
      The Shed bumps home against the dock. Between its door and yours is an airlock, which Salgado has been improving for
      years. None of the levers has its own handle any more, or does only its own job.

      The knocking has stopped.
    clues:
      A:
        - id: levers
          title: What each lever does
          type: table
          body: |
            | Lever | When pulled |
            |---|---|
            | Corkscrew | Pressure goes high |
            | Doorknob | Drains; pressure goes low |
            | Ladle | Pressure goes low; collar goes tight |
            | Spoon | Pressure goes high; collar goes tight |
            | Stirrup | Floods; pressure goes low |
            | Whistle | Drains; collar goes slack |

            Whatever a lever does not mention stays as it was. On this little power, each will work **once**.
      B:
        - id: gauges
          title: Airlock
          type: screen
          body: |
            **NOW**
            Flooded, pressure high, collar slack

            **DOOR OPENS WHEN**
            Drained, pressure low, collar tight
        - id: interlocks
          title: Safety catches
          type: screen
          body: |
            | Lever | Moves only if |
            |---|---|
            | Corkscrew | Flooded and low |
            | Doorknob | Flooded and slack |
            | Ladle | High and slack |
            | Spoon | Drained and low |
            | Stirrup | Drained and high |
            | Whistle | Flooded and tight |
    lock:
      id: lock-airlock
      prompt: In what order must the six levers be pulled?
      inputType: order
      options:
        - { id: corkscrew, label: Corkscrew }
        - { id: doorknob, label: Doorknob }
        - { id: ladle, label: Ladle }
        - { id: spoon, label: Spoon }
        - { id: stirrup, label: Stirrup }
        - { id: whistle, label: Whistle }
      answers: [doorknob, spoon, stirrup, corkscrew, whistle, ladle]
      needs: [levers, gauges, interlocks]
      hints:
        - Keep three words in your heads, for the water, the pressure and the collar. The Cook says which levers will move, and the Engineer says what the words become.
        - Only the doorknob and the ladle move at first, and the ladle is better kept for last. On the way, you will have to flood the lock again on purpose.
        - "**Doorknob, spoon, stirrup, corkscrew, whistle, ladle.**"
    successText: |
      The door swings in, with {B} watching on the console. The Shed is knee-deep, and there is nobody in it.

      There is a note on the desk: *3.30. Toothache. Gone to lie down in the lifeboat, it has the good cushions.* There is a
      chart of a knocking code, hung low, facing the tank. And along the ceiling, from one water line to the other, holding
      a wing nut at each end, there are four metres of octopus.

      You have given up your only way home for **the Auditor**.

      She lets herself down, crosses the floor, and puts the tip of one arm round {A}'s wrist. She does not let go.
    keyName: Airlock Key

finale:
  type: lock
  title: Friday's Washing
  narrative: |
    The station lurches. The sea chases {A} out of the dock, octopus and all, and the buckled hatch bursts open. {B} wades
    into the pump room, looks at the pair of them for some time, and says: "The Basket."

    It holds two. It has never been any use, because somebody has to stay outside in the sea and pull the handle. But here
    is somebody who likes the sea, fits down a drain, and has never in her life left a handle alone.

    The Basket is in the laundry, three decks up. {B} pockets the last crab, and picks Salgado's notebook out of the water.
  clues:
    A:
      - id: decks
        title: Nereid, from the side
        type: diagram
        svg: |
          <svg viewBox="0 0 300 300" font-size="13" font-weight="bold" text-anchor="middle">
            <rect x="2" y="2" width="296" height="296" rx="8" fill="none" stroke="currentColor" stroke-width="4"/>
            <path d="M76 2v38m0 30v6M150 2v38m0 30v6M224 2v38m0 30v6M76 76v74M150 76v38m0 30v6M224 76v74M76 150v38m0 30v6M150 150v74M224 150v74M76 224v38m0 30v6M150 224v38m0 30v6M224 224v38m0 30v6" stroke="currentColor" stroke-width="4"/>
            <path d="M2 76h23m28 0h23M76 76h23m28 0h23M150 76h23m28 0h23M224 76h23m28 0h23M2 150h23m28 0h23M76 150h74M150 150h74M224 150h74M2 224h23m28 0h23M76 224h74M150 224h23m28 0h23M224 224h23m28 0h23" stroke="currentColor" stroke-width="4"/>
            <path d="M32 56v34m14 0v-34m0 5h-14m0 8h14m0 8h-14m0 8h14M106 56v34m14 0v-34m0 5h-14m0 8h14m0 8h-14m0 8h14M180 56v34m14 0v-34m0 5h-14m0 8h14m0 8h-14m0 8h14M254 56v34m14 0v-34m0 5h-14m0 8h14m0 8h-14m0 8h14M32 130v34m14 0v-34m0 5h-14m0 8h14m0 8h-14m0 8h14M32 204v34m14 0v-34m0 5h-14m0 8h14m0 8h-14m0 8h14M180 204v34m14 0v-34m0 5h-14m0 8h14m0 8h-14m0 8h14M254 204v34m14 0v-34m0 5h-14m0 8h14m0 8h-14m0 8h14" fill="none" stroke="#b5281e" stroke-width="2"/>
            <text x="39" y="32">Laundry</text><text x="39" y="48" font-weight="normal">C4</text>
            <text x="113" y="32">Bunks</text><text x="113" y="48" font-weight="normal">A2</text>
            <text x="187" y="32">Radio</text><text x="187" y="48" font-weight="normal">E5</text>
            <text x="261" y="32">Office</text><text x="261" y="48" font-weight="normal">B1</text>
            <text x="39" y="106">Gym</text><text x="39" y="122" font-weight="normal">D6</text>
            <text x="113" y="106">Mess</text><text x="113" y="122" font-weight="normal">B3</text>
            <text x="187" y="106">Clinic</text><text x="187" y="122" font-weight="normal">E1</text>
            <text x="261" y="106">Archive</text><text x="261" y="122" font-weight="normal">A5</text>
            <text x="39" y="180">Tanks</text><text x="39" y="196" font-weight="normal">D2</text>
            <text x="113" y="180">Stores</text><text x="113" y="196" font-weight="normal">A6</text>
            <text x="187" y="180">Engine</text><text x="187" y="196" font-weight="normal">C1</text>
            <text x="261" y="180">Workshop</text><text x="261" y="196" font-weight="normal">E3</text>
            <text x="39" y="254">Freezer</text><text x="39" y="270" font-weight="normal">B5</text>
            <text x="113" y="254">Kitchen</text><text x="113" y="270" font-weight="normal">D4</text>
            <text x="187" y="254">Pumps</text><text x="187" y="270" font-weight="normal">C6</text>
            <text x="261" y="254">Dock</text><text x="261" y="270" font-weight="normal">A1</text>
          </svg>
        description: |
          Four decks of four rooms, from the side. Each room has a letter and digit under its name. Decks count from the top, and read from the left.

          - Deck 1: Laundry C4, Bunks A2, Radio E5, Office B1
          - Deck 2: Gym D6, Mess B3, Clinic E1, Archive A5
          - Deck 3: Tanks D2, Stores A6, Engine C1, Workshop E3
          - Deck 4: Freezer B5, Kitchen D4, Pumps C6, Dock A1
          - Doorways: Laundry to Bunks, Bunks to Radio, Radio to Office, Mess to Clinic, Tanks to Stores, Freezer to Kitchen, Kitchen to Pumps, Pumps to Dock
          - Ladders: Laundry to Gym, Bunks to Mess, Radio to Clinic, Office to Archive, Gym to Tanks, Tanks to Freezer, Engine to Pumps, Workshop to Dock
        body: |
          Gaps in the walls are doorways. Ladders go both ways. Under each name is the room's water gauge.

          Ceilings, from the top deck down: 190, 240, 200 and 270 cm.
      - id: ducts
        title: Ways that are not on the plan
        type: table
        body: |
          | Kind | Width |
          |---|---|
          | Speaking tube | 6 cm |
          | Air duct | 55 cm |
          | Dumb waiter | 35 cm |
          | Cable trunk | 60 cm |
          | Bilge channel | 40 cm |

          She needs 5 cm. You need 50.
    B:
      - id: floods
        title: Water gauges, in cm
        type: screen
        grid:
          columns: [A, B, C, D, E]
          rows: [1, 2, 3, 4, 5, 6]
          cells: |
            280 170 210 230 220
            210 60 300 220 200
            190 250 250 120 150
            270 210 40 240 30
            260 290 260 180 200
            180 240 90 210 220
        body: Many are only drains. A room is flooded if its gauge reaches ceiling height or more. You can swim one flooded room, but **never two running**.
      - id: escapes
        title: Salgado's notebook
        type: letter
        body: |
          Her ways, there and back:

          | By | From | To |
          |---|---|---|
          | Dumb waiter | saucepans | spare tins |
          | Cable trunk | box files | beds |
          | Speaking tube | chief's desk | beds |
          | Air duct | diesel | dinner table |
          | Bilge channel | frozen peas | rowing machine |
          | Speaking tube | lathe | bandages |
          | Air duct | saucepans | diesel |
          | Cable trunk | lathe | box files |
          | Dumb waiter | dinner table | mangle |
          | Cable trunk | frozen peas | diesel |
          | Air duct | bandages | spare tins |
          | Bilge channel | saucepans | mangle |

          She only ever knocks for food. When she gets out, I knock COME BACK until she does. I doubt it means a thing to her.
  lock:
    id: lock-route
    prompt: Find the way from Pumps to Laundry, entering no room twice. Which rooms do you pass through in between?
    inputType: code
    format: Their first letters, in order (not a word)
    answers: [DWAORCSTG, PDWAORCSTGL, DWAORCSTGL, PDWAORCSTG]
    replies:
      - to: [Dock Workshop Archive Office Radio Clinic Stores Tanks Gym]
        say: That is the way. The panel takes only their first letters.
    needs: [decks, ducts, floods, escapes]
    hints:
      - Go a room at a time. The Engineer names its gauge, the Cook reads it, and the ceiling decides. At a dead end, ask what is kept in that room, and whether she has a way out that you would fit.
      - Workshop to Archive and Clinic to Stores are both wide enough, and you need both. Set off away from the laundry, and be ready to go down again.
      - Dock, Workshop, Archive, Office, Radio, Clinic, Stores, Tanks, Gym. Enter **DWAORCSTG**.
  keyName: Surface Key
  successEnding: |
    You post her out through the laundry's drain, climb in among the pillowcases and shut the lid. {B} holds the crab up to
    the Basket's little window, just above the handle. She has never yet failed to open a box with a crab in it.

    Nothing happens. She is free, it occurs to you, and has the whole Pacific to go to.

    *Clunk.*

    Black, then ink, then green, then a grey so bright that it hurts. And there is *Perseverance*, forty metres off, with an old
    man at the rail holding his jaw and crying.

    "We'd left," the captain tells you later. "No survivors, gale coming. We were three miles off when Salgado put on the
    headphones, to say goodbye, I think. He went white. He said, *Turn the ship round. She's never said that before.*"

    That night you are both lying awake in borrowed jumpers when it comes, quite softly, through the hull beside the bunks.

    **24. 51. 13. 42.**

    {B} sighs, and feels under the bunk for the bucket. She did earn it.
  failEnding: |
    The air grows thick and rather comfortable. You sit down with your backs to the same wall, just for a minute.

    Somewhere in the dark the knocking goes on, patient and exact, in case anybody is listening.
  reveal: |
    Salgado was in the lifeboat all along. The knocking was **the Auditor**, whom he had taught to order her supper. "Come
    back" was what he knocked whenever she went missing, so it was what she knocked when everyone else did.

    Staying for her kept you out of the bell when it fell, her message turned the ship round, and she alone could pull the
    Basket's handle from outside. The last thing she says is CRAB.
