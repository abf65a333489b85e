# yaml-language-server: $schema=../schema/game.json
id: mother-is-missing
engine: story
category: mystery
title: Mother Is Missing
tagline: She is a hundred and twelve, she lives in a jar, and somebody has taken her.
estimatedMinutes: 40
difficulty: 3
players: { min: 2, max: 2 }
theme: { primary: "#2f6fb5", accent: "#f2c078", background: "#0f1a26", headingFont: Playfair Display }
roles:
  A:
    name: The Constable
    blurb: Nine years on the island without a crime. You have kept the notebook dry all this time.
  B:
    name: The Neighbour
    blurb: You live across from the bakery and sleep badly. It is not spying if the window is already there.
intro: |
  **Fajã Pequena, the Azores. Monday.**

  We are three hundred people on the side of a volcano, and we have all been raised on the same bread. Dona Perpétua
  bakes it, as her grandmother did, from a crock of sourdough that has been fed every night since 1912. We call the crock
  Mother. She has been to more christenings than the priest. The bread has been a little odd this past week, and we have
  all said that it was lovely.

  This morning there was a clean ring on the shelf where Mother should be.

  Dona Perpétua, who is eighty-one, did not scream. She sent for {A}, and then for {B}, who was already at the door.
  "Find out who," she said, to a spot just between the two of you. "I want the name."

  Sunday is the feast. Five people know where she hides the door key. Well, we all do, but five would dare.

suspects:
  - id: anselmo
    name: Anselmo
    role: Postman
    description: Has lately taken to reading Perpétua her letters aloud. A collector in Boston has written twice, offering dollars.
  - id: benedita
    name: Benedita
    role: Niece
    description: Sells houses to Germans. Thinks her aunt should rest, and has been seen measuring the bakery.
  - id: lurdes
    name: Lurdes
    role: Keeps the café
    description: Bakes with yeast from a packet. She and Perpétua have not spoken since a remark about a crust in 1983.
  - id: nuno
    name: Padre Nuno
    role: Priest
    description: New, and keen. Has preached twice against lighting candles to a jar. Perpétua goes to confession chiefly to answer back.
  - id: tiago
    name: Tiago
    role: Apprentice
    description: After six years he is allowed to sweep and to tidy the shelves. He has a ferry timetable under his mattress.

chapters:
  - id: ch1
    title: Sardine and Saint
    narrative: |
      Nothing is broken and the till is full. But the thief stopped to weigh out some flour, and left the weights on the scales.

      We should explain that the proper weights went down with a cousin in 1957. Since then the bakery has used what it had.
      One key is as good as another, and so is one horseshoe.
    clues:
      A:
        - id: scene
          title: The scales, as the thief used them
          type: diagram
          svg: |
            <svg viewBox="0 0 300 96" font-size="13" text-anchor="middle">
              <g transform="translate(0 44)" fill="none" stroke="currentColor" stroke-width="1.5">
                <path d="M10 0h130M160 0h130M75 24v8h150v-8M150 32l-10 14h20z" stroke-width="2.5"/>
                <g transform="translate(40 -2)"><path d="M-20 0q6-17 22-17h17V0z" fill="#55505a"/><path d="M-4-17v-10h19v10" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">iron</text></g>
                <g transform="translate(110 -2)"><path d="M-8 0C-22-36 22-36 8 0" stroke-width="6"/><text y="19" fill="currentColor" stroke="none">horseshoe</text></g>
                <g transform="translate(190 -2)"><path d="M-20 0q10-5 14-20q6-9 12 0q4 15 14 20z" stroke-dasharray="3 3" fill="#fff"/><text y="19" fill="currentColor" stroke="none">flour?</text></g>
                <g transform="translate(260 -2)"><rect x="-16" y="-16" width="32" height="16" rx="4" fill="#9cc3d5"/><path d="M-10-8q7-7 14 0l5-3v6l-5-3q-7 7-14 0z"/><text y="19" fill="currentColor" stroke="none">tin</text></g>
              </g>
            </svg>
          description: |
            Level scales.

            - iron + horseshoe against flour + tin
          body: The flour has gone, but you can see where it was heaped.
        - id: trials
          title: Your own experiments
          type: diagram
          svg: |
            <svg viewBox="0 0 300 724" font-size="13" text-anchor="middle">
              <g transform="translate(0 50)" fill="none" stroke="currentColor" stroke-width="1.5">
                <path d="M10 0h130M160 0h130M75 24v8h150v-8M150 32l-10 14h20z" stroke-width="2.5"/>
                <g transform="translate(75 -2)"><path d="M-20 0q6-17 22-17h17V0z" fill="#55505a"/><path d="M-4-17v-10h19v10" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">iron</text></g>
                <g transform="translate(190 -2)"><path d="M-14 0v-32h14v20l16 5v7z" fill="#7a5236"/><text y="19" fill="currentColor" stroke="none">boot</text></g>
                <g transform="translate(260 -2)"><path d="M-4 0v-26h8v26z" fill="#fff"/><path d="M0-28q-6-3 0-10q6 7 0 10z" fill="#f6b617"/><text y="19" fill="currentColor" stroke="none">candle</text></g>
              </g>
              <g transform="translate(0 154)" fill="none" stroke="currentColor" stroke-width="1.5">
                <path d="M10 0h130M160 0h130M75 24v8h150v-8M150 32l-10 14h20z" stroke-width="2.5"/>
                <g transform="translate(75 -2)"><path d="M-15 0q5-5 5-16a10 10 0 0 1 20 0q0 11 5 16z" fill="#d9b24c"/><path d="M0-26v-9" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">bell</text></g>
                <g transform="translate(190 -2)"><path d="M-11 0v-17h22v17z" fill="#8d8a92"/><path d="M-7-17v-6a7 7 0 0 1 14 0v6" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">padlock</text></g>
                <g transform="translate(260 -2)"><path d="M0 0v-22" stroke-width="3"/><ellipse cy="-29" rx="6" ry="8" fill="#d9d4c5"/><text y="19" fill="currentColor" stroke="none">spoon</text></g>
              </g>
              <g transform="translate(0 258)" fill="none" stroke="currentColor" stroke-width="1.5">
                <path d="M10 0h130M160 0h130M75 24v8h150v-8M150 32l-10 14h20z" stroke-width="2.5"/>
                <g transform="translate(40 -2)"><rect x="-16" y="-16" width="32" height="16" rx="4" fill="#9cc3d5"/><path d="M-10-8q7-7 14 0l5-3v6l-5-3q-7 7-14 0z"/><text y="19" fill="currentColor" stroke="none">tin</text></g>
                <g transform="translate(110 -2)"><rect x="-16" y="-16" width="32" height="16" rx="4" fill="#9cc3d5"/><path d="M-10-8q7-7 14 0l5-3v6l-5-3q-7 7-14 0z"/><text y="19" fill="currentColor" stroke="none">tin</text></g>
                <g transform="translate(183 -2)"><circle cy="-30" r="7" stroke-width="3"/><path d="M0-23V0m0-2h8m-8-7h6" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">key</text></g>
                <g transform="translate(225 -2)"><circle cy="-30" r="7" stroke-width="3"/><path d="M0-23V0m0-2h8m-8-7h6" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">key</text></g>
                <g transform="translate(267 -2)"><circle cy="-30" r="7" stroke-width="3"/><path d="M0-23V0m0-2h8m-8-7h6" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">key</text></g>
              </g>
              <g transform="translate(0 362)" fill="none" stroke="currentColor" stroke-width="1.5">
                <path d="M10 0h130M160 0h130M75 24v8h150v-8M150 32l-10 14h20z" stroke-width="2.5"/>
                <g transform="translate(75 -2)"><path d="M-11 0v-24l-4-7h25V0z" fill="#9cc3d5"/><path d="M10-25q13 8 0 17" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">jug</text></g>
                <g transform="translate(190 -2)"><path d="M-7 0l-3-15h20l-3 15z" fill="#fff"/><path d="M9-12q9 3-1 8"/><text y="19" fill="currentColor" stroke="none">cup</text></g>
                <g transform="translate(260 -2)"><path d="M-7 0l-3-15h20l-3 15z" fill="#fff"/><path d="M9-12q9 3-1 8"/><text y="19" fill="currentColor" stroke="none">cup</text></g>
              </g>
              <g transform="translate(0 466)" fill="none" stroke="currentColor" stroke-width="1.5">
                <path d="M10 0h130M160 0h130M75 24v8h150v-8M150 32l-10 14h20z" stroke-width="2.5"/>
                <g transform="translate(40 -2)"><path d="M-14 0v-32h14v20l16 5v7z" fill="#7a5236"/><text y="19" fill="currentColor" stroke="none">boot</text></g>
                <g transform="translate(110 -2)"><path d="M-7 0l-3-15h20l-3 15z" fill="#fff"/><path d="M9-12q9 3-1 8"/><text y="19" fill="currentColor" stroke="none">cup</text></g>
                <g transform="translate(190 -2)"><path d="M-11 0v-24l-4-7h25V0z" fill="#9cc3d5"/><path d="M10-25q13 8 0 17" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">jug</text></g>
                <g transform="translate(260 -2)"><path d="M-11 0v-17h22v17z" fill="#8d8a92"/><path d="M-7-17v-6a7 7 0 0 1 14 0v6" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">padlock</text></g>
              </g>
              <g transform="translate(0 570)" fill="none" stroke="currentColor" stroke-width="1.5">
                <path d="M10 0h130M160 0h130M75 24v8h150v-8M150 32l-10 14h20z" stroke-width="2.5"/>
                <g transform="translate(40 -2)"><path d="M-11 0l5-28h12l5 28z" fill="#b98a5a"/><circle cy="-33" r="5" fill="#f1d9b5"/><ellipse cy="-43" rx="8" ry="2.5"/><text y="19" fill="currentColor" stroke="none">saint</text></g>
                <g transform="translate(110 -2)"><circle cy="-30" r="7" stroke-width="3"/><path d="M0-23V0m0-2h8m-8-7h6" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">key</text></g>
                <g transform="translate(190 -2)"><path d="M-8 0C-22-36 22-36 8 0" stroke-width="6"/><text y="19" fill="currentColor" stroke="none">horseshoe</text></g>
                <g transform="translate(260 -2)"><path d="M-8 0C-22-36 22-36 8 0" stroke-width="6"/><text y="19" fill="currentColor" stroke="none">horseshoe</text></g>
              </g>
              <g transform="translate(0 674)" fill="none" stroke="currentColor" stroke-width="1.5">
                <path d="M10 0h130M160 0h130M75 24v8h150v-8M150 32l-10 14h20z" stroke-width="2.5"/>
                <g transform="translate(75 -2)"><path d="M-8 0C-22-36 22-36 8 0" stroke-width="6"/><text y="19" fill="currentColor" stroke="none">horseshoe</text></g>
                <g transform="translate(190 -2)"><path d="M-4 0v-26h8v26z" fill="#fff"/><path d="M0-28q-6-3 0-10q6 7 0 10z" fill="#f6b617"/><text y="19" fill="currentColor" stroke="none">candle</text></g>
                <g transform="translate(260 -2)"><path d="M0 0v-22" stroke-width="3"/><ellipse cy="-29" rx="6" ry="8" fill="#d9d4c5"/><text y="19" fill="currentColor" stroke="none">spoon</text></g>
              </g>
            </svg>
          description: |
            Seven pairs of level scales.

            - iron against boot + candle
            - bell against padlock + spoon
            - tin + tin against key + key + key
            - jug against cup + cup
            - boot + cup against jug + padlock
            - saint + key against horseshoe + horseshoe
            - horseshoe against candle + spoon
          body: At this point Dona Perpétua told you to stop playing with her things.
      B:
        - id: sayings
          title: What you have heard her shout at Tiago
          type: transcript
          body: |
            **At New Year:** Three spoons make a candle! Count them!
            **At Carnival:** The doorstop is two bells! It has always been two bells!
            **In Lent:** The jug is the saint and a tin, God forgive you!
            **At Easter:** A horseshoe is a key and a tin! A baby knows that!
            **In May:** A padlock and the ladle make the crab!
            **In June:** If you can't find the iron, use the saint, a horseshoe and a tin! It comes to the same!
            **In August:** The anchor is the doorstop and a boot! Lift with your knees!
            **At the vintage:** Two corkscrews to a ladle! Where have they gone?
            **Most days:** Not by his head! He is a saint!
        - id: sardines
          title: In your own larder
          type: card
          body: |
            **SENHORA DO MAR**
            Sardines in oil
            Fish 85 g
            With the tin 120 g
            *The very same that the bakery uses. Hers have never been opened.*
    lock:
      prompt: How much flour did the thief take?
      inputType: code
      format: Grams, in digits
      answers: ["720", "720 g", "720 grams", "0.72 kg"]
      replies:
        - { to: ["840"], say: "That is one whole pan. Was the flour alone in the other?" }
      needs: [scene, trials, sayings, sardines]
      hints:
        - Only one thing has its weight written on it. Start there, and take turns. Each thing you learn unlocks one on the other side, and most of the junk does not matter.
        - A full tin is 120. Work out the key, then the horseshoe, the saint and the iron. The flour shared its pan with something.
        - Key 80, horseshoe 200, saint 320, iron 640. The iron and horseshoe make 840, and without the tin that is **720**.
    successText: |
      **720 grams.** Mother eats one sardine tin's weight of flour a night, so that is six suppers exactly.

      {A} writes *kidnapper has packed for the victim*, and looks at it for a while.

      Whoever it was also wiped the counter.
    keyName: Sardine Key

  - id: ch2
    title: About Four
    narrative: |
      Last night the mail boat came, so half of us were up, and the chemist heard the bakery's doorbell. That ought to settle it.

      But no two clocks here agree. Each keeps perfectly steady time, and each belongs to a family that would sooner die
      than be the one to change. Only the radio is right, and that comes from Lisbon.
    clues:
      A:
        - id: witnesses
          title: Statements, each by the witness's own clock
          type: transcript
          body: |
            **Doctor:** The baby next door began at 1:05. A shutter banged at 3:20. I prescribe oil.
            **Harbourmaster:** The radio gave the pips for two o'clock at 2:10. At 2:35 the boat signalled that she was tied up.
            **Teacher:** Cats fought at 4:10, and a cock crowed at 4:25. Write that neatly.
            **Sacristan:** I was holding a bucket under the roof, with the rain pouring in, when that donkey went off. 3:15 by the church. The street lamps went out at 3:50.
            **Widow Brum:** A motorbike at 2:00, with two on it. Thunder at 2:45, and no wonder.
            **Chemist:** The bakery bell rang at 3:42. Somebody going in, very gently. I did not look. I am not one of those people.
        - id: signals
          title: On the harbour wall
          type: sign
          body: |
            One hoot: in sight
            Two hoots: tied up
            Three hoots: leaving
            Four hoots: goat aboard
      B:
        - id: night
          title: Your night, by your alarm clock
          type: note
          body: |
            1:30 Awake. Baby.

            1:40 Boat hoots once.

            1:50 Donkey. Stars out.

            1:55 Motorbike.

            2:05 Boat hoots twice.

            2:20 Rain starts.

            2:25 Boat hoots four times.

            2:30 Baby.

            2:40 Donkey. Thunder.

            2:45 Boat hoots three times.

            2:50 Rain stops.

            3:05 Donkey. Why?
        - id: lookout
          title: Later, at the window
          type: note
          body: |
            Cannot see my alarm from here, so these are by the clock in the chemist's.

            3:24 Dog barks.

            3:27 Lighthouse stops.

            3:30 Street lamps go out.

            3:33 Cats fight.

            3:36 Somebody sneezes.

            Then, on the one night when anything happened, I slept.
    lock:
      prompt: By the radio, when did the thief go in?
      inputType: code
      format: "HH:MM"
      answers: ["03:47", "3:47"]
      replies:
        - { to: ["04:12", "4:12", "02:57", "2:57"], say: "Good sums, wrong donkey. What was the weather doing?" }
      needs: [witnesses, signals, night, lookout]
      hints:
        - When two people notice the same thing, you can compare their clocks. Begin at the harbour, and note how far out each clock is.
        - The pips correct the harbour, the two hoots correct the alarm, the wet donkey corrects the church, and the lamps correct the chemist.
        - The harbour is 10 minutes fast, the alarm 20 slow, the church 15 fast and the chemist 5 slow. The bell rang at **03:47**.
    successText: |
      **3:47.** You agree not to tell anybody whose clock was nearest. We have had enough upset.

      Dona Perpétua feeds Mother at midnight and comes down again at half past four. Somebody knew her hours, and was
      careful not to wake her.

      On Tuesday there is no bread. We stand about in the square, not knowing what to do with our butter. We notice
      that Anselmo has posted a parcel with air holes, that Benedita has been crying, and that Lurdes has put up her prices.
      Tiago has a new suitcase. Padre Nuno says that man shall not live by bread alone, and has to be walked home.
    keyName: Donkey Key

  - id: ch3
    title: A Small Order
    narrative: |
      On Wednesday a bakery order is pushed under the Constable's door, unsigned, in capitals. It cannot be a real one.
      The prices are all wrong, and it says please. Nothing goes under a door here without four of us reading it first,
      so we take the use of a code personally.

      The ten recipes hang over the trough, where any of the five could have learned them. They have no titles. You take five each.
    clues:
      A:
        - id: order
          title: Pushed under your door
          type: receipt
          body: |
            ```
            WIDOW'S RING     3.01
            ANOTHER LOAF     2.03
            ANOTHER          1.05
            ANOTHER          4.04
            ANOTHER          4.02
            ```
            PLEASE. LINE BY LINE, WORD BY WORD. WHAT YOU GET FROM ONE LOAF IS ALSO IN THE NEXT. DO NOT READ THIS OUT TO HER.
        - id: prices
          title: The board in the shop
          type: chalkboard
          body: |
            All 80 cents.
            **Fisherman:** corn, no sugar
            **Little Bishop:** sweet, with lemon
            **Sunday Hat:** sweet, with corn
            **Widow's Ring:** lemon, no sugar
            One loaf to be left on the back wall daily, as usual. (Who IS that?)
        - id: inky
          title: An inky card
          type: card
          body: |
            Figs keep best in straw.
            Take six small ripe ones.
            Stew them on the stove.
            Have the pastry ready first.
        - id: jammy
          title: A jammy card
          type: card
          body: |
            Leave aniseed dough to rise.
            Knock it back, then fold.
            Prove behind the kitchen door.
            Slash the top open, deeply.
        - id: sooty
          title: A sooty card
          type: card
          body: |
            Put yams in the oven.
            Mash with spare egg yolks.
            Give it room to spread.
            Glaze with some warm honey.
        - id: creased
          title: A creased card
          type: card
          body: |
            Get rye from the cellar.
            Pinch the front edge shut.
            Prove under a lamp overnight.
            Have the fire lit early.
        - id: greasy
          title: A greasy card
          type: card
          body: |
            Bring chestnuts from the shed.
            Fill the big iron pot.
            Cool by the pantry window.
            Serve the sauce hot, separately.
      B:
        - id: damp
          title: A damp card
          type: card
          body: |
            Soak raisins beside the stove.
            Add sugar, then add more.
            Get somebody strong to knead.
            Until Saturday, hide it well.
        - id: floury
          title: A floury card
          type: card
          body: |
            Leave corn under water Monday.
            Add sugar behind closed door.
            Put big spoon back tonight.
            Bake Sunday, with window open.
        - id: torn
          title: A torn card
          type: card
          body: |
            Grate lemon into blue bowl.
            Bring salt, never any sugar.
            Keep front shutter down Saturday.
            Serve rings quite cool outside.
        - id: scorched
          title: A scorched card
          type: card
          body: |
            Scald corn before church bell.
            Use warm milk, never goat's.
            No sugar. Hide under cloth.
            By Friday, cold and ready.
        - id: buttery
          title: A buttery card
          type: card
          body: |
            Stir sugar beside the oven.
            Lock cat out until Thursday.
            Send small boy for lemon.
            Leave top crust dark, unbroken.
    lock:
      prompt: What does the thief want?
      inputType: text
      format: Five words
      answers: [Keep small oven warm Friday, Keep small oven warm Fri]
      replies:
        - { to: [small oven kept warm Friday], say: "That is the gist. Now the five words, just as the thief gave them." }
      needs: [order, prices, inky, jammy, sooty, creased, greasy, damp, floury, torn, scorched, buttery]
      hints:
        - The board in the shop will find you the first card. And if those are not prices, what might they be counting?
        - The Ring has lemon and no sugar, and 3.01 is its line 3, word 1. Whichever other card has that word is the next loaf.
        - The cards go torn, inky, buttery, sooty, scorched. **Keep small oven warm Friday.**
    successText: |
      **KEEP SMALL OVEN WARM FRIDAY.**

      As ransoms go, it is modest. The top of the small oven is where we put orphaned lambs, and once a premature Anselmo.

      "They are bringing her back," says {B}. "And they think she will need looking after."
    keyName: Recipe Key

  - id: ch4
    title: Somewhere Warm
    narrative: |
      You could wait until Friday. Neither of you so much as mentions it.

      We have eight old buildings that nobody lives in and nobody locks. She must be in one of them. There is fresh dough
      on that order, so it was written at her bedside, and it has brought a little of the place along with it.
    clues:
      A:
        - id: village
          title: The police map
          type: map
          grid:
            columns: [A, B, C, D, E, F, G]
            rows: [1, 2, 3, 4, 5, 6, 7, 8]
            cells: |
              K ^ . . . D ^
              . . . . . . .
              F . . M . . .
              ^ . . . . . T
              ~ = ~ = ~ = ~
              . . . . . . .
              C . . . . . L
              ^ . . B . S ^
            key:
              B: { means: Bakery }
              C: { means: Chapel }
              D: { means: Dairy }
              F: { means: Forge }
              K: { means: Kiln }
              L: { means: Loft }
              M: { means: Mill }
              S: { means: Stable }
              T: { means: Tannery }
              "^": { means: steam vent, shade: dotted }
              "~": { means: stream, shade: waves }
              "=": { means: plank bridge, shade: hatched }
          body: Nobody walks through a building, a vent or the stream, or corner to corner.
        - id: traces
          title: Found on the order
          type: report
          body: |
            Examined after a day in the in-tray and a night in the evidence drawer.

            1. One black hair, cat.
            2. One orange hair, cat.
            3. One white hair, cat.
            4. One smear of jam. Correction: mine.
      B:
        - id: geese
          title: Lamps and geese
          type: map
          grid:
            columns: [A, B, C, D, E, F, G]
            rows: [1, 2, 3, 4, 5, 6, 7, 8]
            cells: |
              . . g o g . .
              . g g . g . .
              . o o . o . o
              . o o . . . .
              . . . . . . .
              g . . . g g g
              . . g o o o .
              . . . B . . .
            key:
              B: { means: Bakery }
              g: { means: geese, shade: light, label: G }
              o: { means: street lamp, label: 💡 }
          body: Set foot on a square with geese and the whole island knows. Anyone under a lamp would have been reported, and nobody has.
        - id: rounds
          title: What everybody knows
          type: document
          body: |
            Our three cats are all known to the police.

            **Marmalade** visits the Dairy, Forge, Kiln, Loft and Mill, and sleeps in the Constable's bicycle basket.

            **Snow** visits the Chapel, Dairy, Forge, Mill, Stable and Tannery, and sleeps in the Constable's in-tray.

            **Soot** visits the Chapel, Forge, Kiln, Loft, Stable and Tannery, and sleeps in the Constable's evidence drawer.
        - id: footsteps
          title: Last night's notes
          type: note
          body: |
            Midnight, Mother's supper time. Footsteps set off from the bakery. Back in an hour, and not one honk.

            She'd sulk anywhere cold. It must be right next to a steam vent. Corner to corner is no good.
    lock:
      prompt: Where is Mother?
      inputType: text
      format: One building
      answers: [Dairy]
      needs: [village, traces, geese, rounds, footsteps]
      hints:
        - The thief was neither seen nor honked at. Walk out from the bakery together, a square at a time. Two hairs did not come from there at all.
        - The white hair got on in the in-tray, and the black in the drawer. You want the orange cat, a vent next door, and a way there with no lamp and no geese.
        - Of Marmalade's places, the Mill is cold, and the Forge, Kiln and Loft are cut off. C8, B8, B7, B6, C6, D6, D5, D4, E4, F4, F3, F2 leads to the **Dairy**.
    successText: |
      She is in the **Dairy**, against the warm wall, wrapped in a cardigan with the label cut out.

      She looks dreadful: grey, flat and smelling of nothing. Beside her is a chart. *Monday, no sign of life. Tuesday,
      none. Sat with her. Wednesday, 4 a.m., ONE BUBBLE.*

      You both watch the crock. After a long time, there is another.

      Mother was dying before she ever left the shelf. This was never a kidnapping. It was an ambulance.
    keyName: Cardigan Key

finale:
  type: accusation
  title: The Name
  narrative: |
    You leave her where she is, and walk back over the stream without talking. Something was killing Mother in her own home.
    Somebody noticed, and chose to be hunted as a thief sooner than say what it was.

    The bakery is dark, but she is in there, sitting up. Dona Perpétua still wants the name.
  clues:
    A:
      - id: shelf
        title: The shelf above Mother's place
        type: diagram
        svg: |
          <svg viewBox="0 0 300 120" font-size="13" text-anchor="middle">
            <path d="M2 112h262" stroke="currentColor" stroke-width="4"/>
            <path d="M270 20h26v80h-26zM283 20v80M270 60h26" fill="#cfe6f2" stroke="currentColor" stroke-width="2"/>
            <text x="274" y="13">window</text>
            <g><path d="M4 110V48a14 14 0 0 1 28 0V110z" fill="#f4ead2" stroke="currentColor" stroke-width="1.5"/><path d="M4 48h28" stroke="currentColor"/><text transform="translate(22.5 83) rotate(-90)" fill="#2b2118">Starch</text></g>
            <g><path d="M36.5 110V48a14 14 0 0 1 28 0V110z" fill="#f4ead2" stroke="currentColor" stroke-width="1.5"/><path d="M36.5 48h28" stroke="currentColor"/><text transform="translate(55 83) rotate(-90)" fill="#2b2118">Flour</text></g>
            <g><path d="M69 110V48a14 14 0 0 1 28 0V110z" fill="#f4ead2" stroke="currentColor" stroke-width="1.5"/><path d="M69 48h28" stroke="currentColor"/><text transform="translate(87.5 83) rotate(-90)" fill="#2b2118">Sugar</text></g>
            <g><path d="M101.5 110V48a14 14 0 0 1 28 0V110z" fill="#f4ead2" stroke="currentColor" stroke-width="1.5"/><path d="M101.5 48h28" stroke="currentColor"/><text transform="translate(120 83) rotate(-90)" fill="#2b2118">Chalk</text></g>
            <g><path d="M134 110V42h28V110z" fill="#f4ead2" stroke="currentColor" stroke-width="1.5"/><path d="M134 54h28" stroke="currentColor"/><text transform="translate(152.5 83) rotate(-90)" fill="#2b2118">Plaster</text></g>
            <g><path d="M166.5 110V48a14 14 0 0 1 28 0V110z" fill="#f4ead2" stroke="currentColor" stroke-width="1.5"/><path d="M166.5 48h28" stroke="currentColor"/><text transform="translate(185 83) rotate(-90)" fill="#2b2118">Salt</text></g>
            <g><path d="M199 110V42h28V110z" fill="#f4ead2" stroke="currentColor" stroke-width="1.5"/><path d="M199 54h28" stroke="currentColor"/><text transform="translate(217.5 83) rotate(-90)" fill="#2b2118">Soap</text></g>
            <g><path d="M231.5 110V48a14 14 0 0 1 28 0V110z" fill="#f4ead2" stroke="currentColor" stroke-width="1.5"/><path d="M231.5 48h28" stroke="currentColor"/><text transform="translate(250 83) rotate(-90)" fill="#2b2118">Soda</text></g>
          </svg>
        description: |
          Eight labelled tins in a row, with a window at the right-hand end. From the left:

          - Starch: a domed lid
          - Flour: a domed lid
          - Sugar: a domed lid
          - Chalk: a domed lid
          - Plaster: a flat lid
          - Salt: a domed lid
          - Soap: a flat lid
          - Soda: a domed lid
        body: Tiago tidied it ten days ago, as a surprise, and lettered the labels beautifully. Each holds a fine white powder and a scoop.
      - id: outfits
        title: What they wore on the night
        type: table
        body: |
          In that rain, we all took whatever was by the door.

          | Who | Coat | Hat | Feet | With |
          |---|---|---|---|---|
          | Anselmo | black | straw | clogs | torch |
          | Benedita | yellow | wool | clogs | flask |
          | Lurdes | black | wool | boots | torch |
          | Padre Nuno | yellow | straw | boots | torch |
          | Tiago | black | straw | boots | flask |
      - id: clocks
        title: From your notebook (not for publication)
        type: report
        body: |
          - Harbour clock: 10 minutes fast
          - Church clock: 15 minutes fast
          - Chemist's clock: 5 minutes slow
          - Thief went in: 3:47 by the radio
    B:
      - id: alibis
        title: Who was noticed where
        type: table
        body: |
          Half the island was up, and muffled to the eyes. Some are none of our five, but anyone who fits a suspect is that suspect. Times are by the clock in that place, and nowhere is more than five minutes from the bakery.

          | At the | From | To | Noticed |
          |---|---|---|---|
          | Harbour | 2:40 | 3:15 | black, wool |
          | Harbour | 3:20 | 4:00 | wool, clogs |
          | Harbour | 3:45 | 4:20 | yellow, straw, flask |
          | Harbour | 3:50 | 4:30 | straw, clogs |
          | Church | 3:00 | 3:55 | yellow, boots |
          | Church | 3:45 | 4:30 | wool, torch |
          | Church | 4:15 | 4:40 | boots, flask |
          | Chemist | 2:30 | 2:50 | yellow, wool |
          | Chemist | 3:15 | 3:45 | black, flask |
          | Chemist | 4:25 | 4:40 | yellow, torch |
      - id: habit
        title: Something you had not thought about
        type: note
        body: |
          Every midnight I see her feed Mother, by the street lamp. Since the winter she has not bothered to put on her own light.

          She starts at the window and walks her hand along the lids. She skips the flat ones. At the third of the others, she takes it down.

          She did not wave back at me on Sunday. I was offended.
  prompt: What will you tell her?
  maxAttempts: 2
  keyName: Bread Key
  questions:
    - id: who
      label: Who took Mother?
      options:
        - { id: anselmo, label: Anselmo }
        - { id: benedita, label: Benedita }
        - { id: lurdes, label: Lurdes }
        - { id: nuno, label: Padre Nuno }
        - { id: tiago, label: Tiago }
      answer: nuno
      needs: [alibis, outfits, clocks, witnesses, night]
    - id: what
      label: What had Mother been fed?
      options:
        - { id: chalk, label: Chalk }
        - { id: plaster, label: Plaster }
        - { id: salt, label: Salt }
        - { id: soap, label: Soap }
        - { id: soda, label: Soda }
        - { id: starch, label: Starch }
        - { id: sugar, label: Sugar }
      answer: chalk
      needs: [shelf, habit]
  hints:
    - The sightings are timed by our clocks, not by the radio. And think about why a woman would stop putting on the light.
    - At 3:47 the harbour clock said 3:57, the church 4:02 and the chemist 3:42. Put names to whoever was there just then. On the shelf, count domed lids from the window.
    - Only **Padre Nuno** is unaccounted for. The third domed lid from the window is the **chalk**.
  successEnding: |
    You have agreed to leave out the chalk. {A} gets as far as "Padre Nuno".

    "Then it was me," says Dona Perpétua. "I gave her the wrong tin." She folds her hands. "I have not seen a face since
    Christmas. I told one person, and I told him in the confessional, so that he could never do anything about it."

    He could not tell her niece. He could not ask Tiago how the tins used to go. So he lay awake, eating our terrible bread,
    until he noticed that there is nothing in the seal of confession about burglary. He used the iron because he did not
    like to weigh a saint. On the second night, he admits, he lit a candle to the jar.

    On Friday the small oven is warm. He carries Mother up the street like a christening, and we all happen to be outside.
    Perpétua tells us herself, from the step, in about six words.

    Nobody knows where to look, until Lurdes pushes to the front. "I have had a loaf off your back wall every day for forty
    years," she says. "To see if it got any better."

    "And did it?"

    "It never needed to. You will want somebody to read the tins."

    "Your eyes are too close together," says Perpétua, and moves over.

    There was bread for the feast. Tiago shaped it, with two women shouting at him, and has lost the timetable.
    We all said it was lovely, and this time it was.
  failEnding: |
    Dona Perpétua hears you out. "No," she says. "That is not it." She goes upstairs with one hand on the wall.

    On Friday, Mother is back on her shelf, and nobody has seen a thing. Nobody says a thing, either. We are very good at
    that. At midnight, in the dark, a hand goes walking along the lids.
  reveal: |
    It was **Padre Nuno**. The church clock is fifteen minutes fast, so he really left at 3:40, and was at the bakery by 3:47.

    Dona Perpétua has been hiding that she can hardly see. She finds the flour by touch, and after Tiago tidied the shelf,
    the third domed lid was the **chalk**. She had told the priest about her eyes in confession. He could not say a word to
    anybody, so he took Mother away and nursed her himself.

    Anselmo's parcel was a hen. Benedita had been measuring for a handrail. Lurdes was guilty only of liking the bread.
