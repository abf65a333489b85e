# yaml-language-server: $schema=../schema/game.json
id: mother-is-missing
engine: story
category: mystery
title: Mother Is Missing
tagline: She is a hundred and twelve, she lives in a jar, and somebody has taken her.
estimatedMinutes: 30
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
            <svg viewBox="0 0 300 204" font-size="13" text-anchor="middle">
              <g transform="translate(0 46)" fill="none" stroke="currentColor" stroke-width="1.5">
                <path d="M10 0h130M160 0h130M75 24v8h150v-8M150 32l-10 14h20z" stroke-width="2.5"/>
                <g transform="translate(40 -2)"><rect x="-16" y="-16" width="32" height="16" rx="4" fill="#9cc3d5"/><path d="M-10-8q7-7 14 0l5-3v6l-5-3q-7 7-14 0z"/><text y="19" fill="currentColor" stroke="none">tin</text></g>
                <g transform="translate(110 -2)"><rect x="-16" y="-16" width="32" height="16" rx="4" fill="#9cc3d5"/><path d="M-10-8q7-7 14 0l5-3v6l-5-3q-7 7-14 0z"/><text y="19" fill="currentColor" stroke="none">tin</text></g>
                <g transform="translate(183 -2)"><circle cy="-30" r="7" stroke-width="3"/><path d="M0-23V0m0-2h8m-8-7h6" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">key</text></g>
                <g transform="translate(225 -2)"><circle cy="-30" r="7" stroke-width="3"/><path d="M0-23V0m0-2h8m-8-7h6" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">key</text></g>
                <g transform="translate(267 -2)"><circle cy="-30" r="7" stroke-width="3"/><path d="M0-23V0m0-2h8m-8-7h6" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">key</text></g>
              </g>
              <g transform="translate(0 152)" fill="none" stroke="currentColor" stroke-width="1.5">
                <path d="M10 0h130M160 0h130M75 24v8h150v-8M150 32l-10 14h20z" stroke-width="2.5"/>
                <g transform="translate(40 -2)"><path d="M-11 0l5-28h12l5 28z" fill="#b98a5a"/><circle cy="-33" r="5" fill="#f1d9b5"/><ellipse cy="-43" rx="8" ry="2.5"/><text y="19" fill="currentColor" stroke="none">saint</text></g>
                <g transform="translate(110 -2)"><circle cy="-30" r="7" stroke-width="3"/><path d="M0-23V0m0-2h8m-8-7h6" stroke-width="3"/><text y="19" fill="currentColor" stroke="none">key</text></g>
                <g transform="translate(190 -2)"><path d="M-8 0C-22-36 22-36 8 0" stroke-width="6"/><text y="19" fill="currentColor" stroke="none">horseshoe</text></g>
                <g transform="translate(260 -2)"><path d="M-8 0C-22-36 22-36 8 0" stroke-width="6"/><text y="19" fill="currentColor" stroke="none">horseshoe</text></g>
              </g>
            </svg>
          description: |
            Two pairs of level scales.

            - tin + tin against key + key + key
            - saint + key against horseshoe + horseshoe
          body: At this point Dona Perpétua told you to stop playing with her things.
      B:
        - id: sayings
          title: What you have heard her shout at Tiago
          type: transcript
          body: |
            **At Easter:** A horseshoe is a key and a tin! A baby knows that!
            **In June:** If you can't find the iron, use the saint, a horseshoe and a tin! It comes to the same!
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
        - Only one thing has its weight written on it. Start there, and take turns. Each thing you learn unlocks one on the other side.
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
            **Harbourmaster:** The radio gave the pips for two o'clock at 2:10. The boat hooted at 2:35.
            **Sacristan:** I was holding a bucket under the roof, with the rain pouring in, when that donkey went off. 3:15 by the church. The street lamps went out at 3:50.
            **Chemist:** The bakery bell rang at 3:42. Somebody going in, very gently. I did not look. I am not one of those people.
      B:
        - id: night
          title: Your night, by your alarm clock
          type: note
          body: |
            1:30 Awake.

            1:50 Donkey. Stars out.

            2:05 Boat hoots.

            2:20 Rain starts.

            2:40 Donkey.

            2:50 Rain stops.

            3:05 Donkey. Why?

            Later, at the window, saw the street lamps go out. The clock in the chemist's lit window said 3:30. Then, on the one night when anything happened, I slept.
    lock:
      prompt: By the radio, when did the thief go in?
      inputType: code
      format: "HH:MM"
      answers: ["03:47", "3:47"]
      replies:
        - { to: ["04:12", "4:12", "02:57", "2:57"], say: "Good sums, wrong donkey. What was the weather doing?" }
      needs: [witnesses, night]
      hints:
        - When two people notice the same thing, you can compare their clocks. Begin at the harbour, and note how far out each clock is.
        - The pips correct the harbour, the hoot corrects the alarm, the wet donkey corrects the church, and the lamps correct the chemist.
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

      The recipes hang over the trough, where any of the five could have learned them. They have no titles. Dona Perpétua
      knows what they are.
    clues:
      A:
        - id: order
          title: Pushed under your door
          type: receipt
          body: |
            ```
            WIDOW'S RING     3.01
            FISHERMAN        2.03
            LITTLE BISHOP    1.05
            WIDOW'S RING     4.04
            FISHERMAN        4.02
            ```
            PLEASE. LINE BY LINE, WORD BY WORD. DO NOT READ THIS OUT TO HER.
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
      B:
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
            Serve rings quite warm outside.
        - id: scorched
          title: A scorched card
          type: card
          body: |
            Scald corn before church bell.
            Light one small lamp early.
            No sugar. Hide under cloth.
            By Friday, cold and ready.
        - id: buttery
          title: A buttery card
          type: card
          body: |
            Stir sugar beside the oven.
            Lock cat out until Thursday.
            Send boy upstairs for lemon.
            Leave top crust dark, unbroken.
    lock:
      prompt: What does the thief want?
      inputType: text
      format: Five words
      answers: [Keep small oven warm Friday, Keep small oven warm Fri]
      replies:
        - { to: [small oven kept warm Friday], say: "That is the gist. Now the five words, just as the thief gave them." }
      needs: [order, prices, floury, torn, scorched, buttery]
      hints:
        - The board in the shop can put a title on each recipe. And if those are not prices, what might they be counting?
        - Each item is one word of that loaf's recipe, and 3.01 means line 3, word 1. The Widow's Ring is the card with lemon and no sugar.
        - The Ring is the torn card, the Fisherman the scorched and the Bishop the buttery. **Keep small oven warm Friday.**
    successText: |
      **KEEP SMALL OVEN WARM FRIDAY.**

      As ransoms go, it is modest. The top of the small oven is where we put orphaned lambs, and once a premature Anselmo.

      "They are bringing her back," says {B}. "And they think she will need looking after."
    keyName: Recipe Key

  - id: ch4
    title: Somewhere Warm
    narrative: |
      You could wait until Friday. Neither of you so much as mentions it.

      We have thirteen old buildings that nobody lives in and nobody locks. She must be in one of them. There is fresh dough
      on that order, so it was written at her bedside, and it has brought a little of the place along with it.
    clues:
      A:
        - id: village
          title: The police map
          type: map
          grid:
            cells: |
              Dairy ^ Forge Kiln
              Mill Chapel Press Tannery
              ~ = ~ ~
              Laundry Stable ^ Loft
              School Bakery Cellar Museum
            key:
              "^": { means: steam vent, shade: dotted }
              "~": { means: stream, shade: waves }
              "=": { means: plank bridge, shade: hatched }
          body: Everybody lives down by the bakery.
        - id: traces
          title: Found on the order
          type: report
          body: |
            Examined after a night in the evidence drawer.

            1. One black hair, cat.
            2. One orange hair, cat.
            3. One smear of jam. Correction: mine.
            4. Pressed in the fold, with dough on it, a scrap of fig leaf.
      B:
        - id: rounds
          title: What everybody knows
          type: document
          body: |
            Of our three cats, **Marmalade** visits the Dairy, Forge, Kiln, Mill, School and Stable.

            **Snow** visits the Chapel, Dairy, Kiln, Loft, Museum and Tannery.

            **Soot** visits the Cellar, Chapel, Forge, Laundry and Press, and sleeps in the Constable's evidence drawer.

            **Figs** grow at the Chapel, Dairy, Mill, Museum and Stable.

            **Lemons** grow at the Chapel, Forge, Laundry, School and Tannery.

            **Vines** grow at the Cellar, Forge, Kiln, Loft and Press.
        - id: footsteps
          title: Last night's notes
          type: note
          body: |
            Midnight, Mother's supper time. Thick fog. Footsteps went away from the bakery end, then turned hollow, like somebody walking on a box. Back in an hour.

            She'd sulk anywhere cold. It must be right next to a steam vent. Corner to corner is no good.
    lock:
      prompt: Where is Mother?
      inputType: text
      format: One building
      answers: [Dairy]
      needs: [village, traces, rounds, footsteps]
      hints:
        - Four things are true of the place, and you know two each. One piece of evidence did not come from there at all.
        - The black hair got on in the drawer. You want the orange cat, a fig tree, the far side of the bridge and a vent next door.
        - Marmalade and figs leave the Dairy, Mill and Stable. The Stable is on this side of the stream and the Mill is cold. It is the **Dairy**.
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
        title: Where they were on the night
        type: table
        body: |
          What with the boat, the church roof and Tiago's tooth, all five were up. Each stay is vouched for, by the clock in that place.

          | Who | At the | From | To |
          |---|---|---|---|
          | Anselmo | Harbour | 3:50 | 4:30 |
          | Benedita | Harbour | 3:20 | 4:00 |
          | Lurdes | Church | 3:45 | 4:30 |
          | Padre Nuno | Church | 3:00 | 3:55 |
          | Tiago | Chemist | 3:15 | 3:45 |

          Nowhere is more than five minutes from the bakery.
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
      needs: [alibis, clocks, witnesses, night]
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
    - The alibis are told by our clocks, not by the radio. And think about why a woman would stop putting on the light.
    - At 3:47 the harbour clock said 3:57, the church 4:02 and the chemist 3:42. On the shelf, count domed lids from the window.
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
