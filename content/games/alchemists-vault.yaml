# yaml-language-server: $schema=../schema/game.json
id: alchemists-vault
engine: story
category: escape-room
title: The Alchemist's Vault
tagline: Two apprentices who have never met, one dead master, and a wall down the middle of the will.
estimatedMinutes: 55
difficulty: 4
players: { min: 2, max: 2 }
theme: { primary: "#3f6fe0", accent: "#e9c46a", background: "#0b1020", headingFont: Playfair Display }
rules:
  hintPenaltySeconds: 180
roles:
  A:
    name: The Day Apprentice
    blurb: Seven years, dawn to dusk. The Doctor you knew said ten words a week and never spilled a drop.
  B:
    name: The Night Apprentice
    blurb: Seven years, dusk to dawn. The Doctor you knew never stopped talking and set fire to most things.
intro: |
  **Ghent, the winter of 1651.**

  Doctor Hesperus wore a glass mask against the fumes, spoke in a whisper, and was never known to sleep. He paid his bills
  in gold, and everybody knew what that meant.

  On Tuesday a notice appeared on his door to say that he was dead. Today his two apprentices were called to the cellar,
  by separate stairs. You have never met. You know each other only as the person who leaves the bench in that state.

  The notary reads the will, which is short. *"The Work goes to whichever apprentice can reach it."* Then he goes
  upstairs, and you hear the bolts.

  {A} and {B}, there is a wall between you, a row of locked rooms ahead of each, and a brass speaking tube.
  It would be a great pity to have to use it.

chapters:
  - id: jars
    title: The Dispensary
    narrative: |
      Each of you spends a quarter of an hour trying to win alone.

      The two doors share one bolt, and the bolt has a lock of seven letters. Each of you has some of the signs, and
      a shelf of jars that are no use whatever. Somebody coughs into the tube.
    clues:
      A:
        - id: lintel
          title: Cut over your door
          type: parchment
          svg: |
            <svg viewBox="0 0 300 116" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" fill="none" stroke="currentColor" stroke-width="2">
              <g transform="translate(42 44) scale(1.25)"><path d="M-12-13h24v26h-24z"/><path d="M0 13v17M-7 22h14"/></g>
              <text x="42" y="106" fill="currentColor" stroke="none" font-weight="bold">1</text>
              <g transform="translate(114 44) scale(1.25) rotate(180)"><path d="M0-13l15 26h-30z"/><path d="M-11-27a11 14 0 0 0 22 0"/></g>
              <text x="114" y="106" fill="currentColor" stroke="none" font-weight="bold">2</text>
              <g transform="translate(186 44) scale(1.25)"><path d="M0-13l15 26h-30z"/><circle cy="-20" r="6"/></g>
              <text x="186" y="106" fill="currentColor" stroke="none" font-weight="bold">5</text>
              <g transform="translate(258 44) scale(1.25) rotate(180)"><circle r="13"/><path d="M0 13v17M-7 22h14"/></g>
              <text x="258" y="106" fill="currentColor" stroke="none" font-weight="bold">6</text>
            </svg>
          description: |
            Four signs, each with a number under it.

            - Sign 1: a square with a cross below
            - Sign 2: a triangle pointing down with horns below
            - Sign 5: a triangle pointing up with a small ring above
            - Sign 6: a circle with a cross above
        - id: day-shelf
          title: Six jars, all standing upright
          type: parchment
          svg: |
            <svg viewBox="0 0 300 224" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" fill="none" stroke="currentColor" stroke-width="2">
              <g transform="translate(60 50)"><path d="M-18-46h36v6l12 8v68h-60v-68l12-8z" fill="#e3ebf5" stroke-width="1"/><path d="M-12-13h24v26h-24z"/><path d="M-4 13l-7 16M4 13l7 16"/><text x="0" y="53" fill="currentColor" stroke="none" font-weight="bold">Alum</text></g>
              <g transform="translate(150 50)"><path d="M-18-46h36v6l12 8v68h-60v-68l12-8z" fill="#e3ebf5" stroke-width="1"/><circle r="13"/><path d="M-4 13l-7 16M4 13l7 16"/><text x="0" y="53" fill="currentColor" stroke="none" font-weight="bold">Iron</text></g>
              <g transform="translate(240 50)"><path d="M-18-46h36v6l12 8v68h-60v-68l12-8z" fill="#e3ebf5" stroke-width="1"/><path d="M-12-13h24v26h-24z"/><path d="M-11-27a11 14 0 0 0 22 0"/><text x="0" y="53" fill="currentColor" stroke="none" font-weight="bold">Lead</text></g>
              <g transform="translate(60 162)"><path d="M-18-46h36v6l12 8v68h-60v-68l12-8z" fill="#e3ebf5" stroke-width="1"/><path d="M-12-13h24v26h-24z"/><circle cy="-20" r="6"/><text x="0" y="53" fill="currentColor" stroke="none" font-weight="bold">Nitre</text></g>
              <g transform="translate(150 162)"><path d="M-18-46h36v6l12 8v68h-60v-68l12-8z" fill="#e3ebf5" stroke-width="1"/><circle r="13"/><circle cy="-20" r="6"/><text x="0" y="53" fill="currentColor" stroke="none" font-weight="bold">Realgar</text></g>
              <g transform="translate(240 162)"><path d="M-18-46h36v6l12 8v68h-60v-68l12-8z" fill="#e3ebf5" stroke-width="1"/><path d="M0-13l15 26h-30z"/><path d="M0 13v17M-7 22h14"/><text x="0" y="53" fill="currentColor" stroke="none" font-weight="bold">Sulphur</text></g>
            </svg>
          description: |
            Each jar has a name and a sign.

            - Alum: a square with two legs below
            - Iron: a circle with two legs below
            - Lead: a square with horns above
            - Nitre: a square with a small ring above
            - Realgar: a circle with a small ring above
            - Sulphur: a triangle pointing up with a cross below
        - id: pouring
          title: In the hand you know
          type: note
          body: |
            One jar, one letter. Upright, take from the top. Upset, you get the dregs.
      B:
        - id: night-lintel
          title: Cut over your door
          type: parchment
          svg: |
            <svg viewBox="0 0 300 116" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" fill="none" stroke="currentColor" stroke-width="2">
              <g transform="translate(78 44) scale(1.25)"><circle r="13"/><path d="M-4 13l-7 16M4 13l7 16"/></g>
              <text x="78" y="106" fill="currentColor" stroke="none" font-weight="bold">3</text>
              <g transform="translate(150 44) scale(1.25) rotate(180)"><path d="M-12-13h24v26h-24z"/><path d="M-4 13l-7 16M4 13l7 16"/></g>
              <text x="150" y="106" fill="currentColor" stroke="none" font-weight="bold">4</text>
              <g transform="translate(222 44) scale(1.25) rotate(180)"><path d="M-12-13h24v26h-24z"/><circle cy="-20" r="6"/></g>
              <text x="222" y="106" fill="currentColor" stroke="none" font-weight="bold">7</text>
            </svg>
          description: |
            Three signs, each with a number under it.

            - Sign 3: a circle with two legs below
            - Sign 4: a square with two legs above
            - Sign 7: a square with a small ring below
        - id: shelf
          title: Six jars, all standing upright
          type: parchment
          svg: |
            <svg viewBox="0 0 300 224" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" fill="none" stroke="currentColor" stroke-width="2">
              <g transform="translate(60 50)"><path d="M-18-46h36v6l12 8v68h-60v-68l12-8z" fill="#e3ebf5" stroke-width="1"/><path d="M0-13l15 26h-30z"/><circle cy="-20" r="6"/><text x="0" y="53" fill="currentColor" stroke="none" font-weight="bold">Borax</text></g>
              <g transform="translate(150 50)"><path d="M-18-46h36v6l12 8v68h-60v-68l12-8z" fill="#e3ebf5" stroke-width="1"/><circle r="13"/><path d="M0 13v17M-7 22h14"/><text x="0" y="53" fill="currentColor" stroke="none" font-weight="bold">Coral</text></g>
              <g transform="translate(240 50)"><path d="M-18-46h36v6l12 8v68h-60v-68l12-8z" fill="#e3ebf5" stroke-width="1"/><path d="M0-13l15 26h-30z"/><path d="M-4 13l-7 16M4 13l7 16"/><text x="0" y="53" fill="currentColor" stroke="none" font-weight="bold">Ochre</text></g>
              <g transform="translate(60 162)"><path d="M-18-46h36v6l12 8v68h-60v-68l12-8z" fill="#e3ebf5" stroke-width="1"/><path d="M0-13l15 26h-30z"/><path d="M-11-27a11 14 0 0 0 22 0"/><text x="0" y="53" fill="currentColor" stroke="none" font-weight="bold">Pitch</text></g>
              <g transform="translate(150 162)"><path d="M-18-46h36v6l12 8v68h-60v-68l12-8z" fill="#e3ebf5" stroke-width="1"/><path d="M-12-13h24v26h-24z"/><path d="M0 13v17M-7 22h14"/><text x="0" y="53" fill="currentColor" stroke="none" font-weight="bold">Tin</text></g>
              <g transform="translate(240 162)"><path d="M-18-46h36v6l12 8v68h-60v-68l12-8z" fill="#e3ebf5" stroke-width="1"/><circle r="13"/><path d="M-11-27a11 14 0 0 0 22 0"/><text x="0" y="53" fill="currentColor" stroke="none" font-weight="bold">Wax</text></g>
            </svg>
          description: |
            Each jar has a name and a sign.

            - Borax: a triangle pointing up with a small ring above
            - Coral: a circle with a cross below
            - Ochre: a triangle pointing up with two legs below
            - Pitch: a triangle pointing up with horns above
            - Tin: a square with a cross below
            - Wax: a circle with horns above
          body: "*A name, my dear child, is itself a kind of vessel, filled from its first letter down to its last.*"
    lock:
      prompt: What do the seven signs spell?
      inputType: text
      format: One word
      answers: [thimble]
      replies:
        - { to: [tpiabcn, tpimble, thiable, thimbce, thimbln], say: "Those are the right jars. But were all seven signs the same way up as on the shelf?" }
      needs: [lintel, day-shelf, pouring, night-lintel, shelf]
      hints:
        - Your signs belong to the other shelf. Describe each with care, and if there is no such jar, try standing on your head.
        - An upright sign gives the first letter of its jar's name. A sign that is upside down gives the last.
        - Tin, Pitch upset, Iron, Alum upset, Borax, Coral upset, Nitre upset. **THIMBLE.**
    successText: |
      **THIMBLE.** The bolt slides back on both sides at once.

      "He measured everything with one," says {A}. "Left-handed, without looking."

      "He measured everything with a *ladle*," says {B}. "In his right."

      It is clear to each of you that the other was not paying attention.
    keyName: Tin Key

  - id: recipe
    title: The Furnace Room
    narrative: |
      A flask sits in a hole in the wall, where you can both reach it. On each side are three reagents, one dose of each.
      The next door is sealed with something that only the finished tincture will dissolve.

      The Doctor wrote up the day's work in colours, and the night's in animals. You had each supposed that was how it was done.
    clues:
      A:
        - id: day-book
          title: The day book
          type: table
          body: |
            | Add | If it is | It turns |
            |---|---|---|
            | Salt | black | green |
            | Salt | blue | yellow |
            | Salt | brown | violet |
            | Salt | green | grey |
            | Vinegar | blue | green |
            | Vinegar | green | red |
            | Vinegar | red | blue |
            | Vinegar | violet | blue |
            | Ash | brown | green |
            | Ash | grey | black |
            | Ash | white | green |
            | Ash | yellow | white |

            Starts black. Use all six. Anything not written, explodes.
        - id: window
          title: A window, lit only by day
          type: card
          body: |
            *Nine beasts in coloured glass*

            A white eagle, a black hare,
            a green lion, a blue stag,
            a red toad, a yellow wolf,
            a grey goose, a violet moth,
            a brown bear.
      B:
        - id: night-book
          title: The night book
          type: parchment
          body: |
            **Dew**, that gentle thief, makes of the Bear an Eagle, of the Eagle a Hare, of the Lion a Wolf, and of the Moth a Hare.

            **Soot** (I was as surprised as you are) makes of the Hare a Wolf, of the Lion an Eagle, of the Stag a Bear, and of the Wolf a Toad.

            **Honey** makes of the Bear a Toad, of the Moth a Hare, of the Stag an Eagle, and of the Toad a Stag.

            Offer them to any other beast and you will want new eyebrows. Do not be downcast if you find yourself back where you
            began, for so does the sun. The Work is done when the last dose is spent, and the **Stag** stands in the glass.
    lock:
      prompt: In what order do the six reagents go in?
      inputType: order
      options:
        - { id: ash, label: Ash }
        - { id: dew, label: Dew }
        - { id: honey, label: Honey }
        - { id: salt, label: Salt }
        - { id: soot, label: Soot }
        - { id: vinegar, label: Vinegar }
      answers: [soot, ash, dew, salt, vinegar, honey]
      needs: [day-book, window, night-book]
      hints:
        - The window turns beasts into colours. At every step, ask each other what is safe to add. Each reagent can be used just once.
        - Salt, vinegar, honey reaches blue too soon. Keep those for the end, and find a way from black back to black with the other three.
        - "**Soot, ash, dew, salt, vinegar, honey.** It goes yellow, white, black, green, red, blue."
    successText: |
      Yellow, white, black, green, red, and then a **blue** that stops you both in mid-quarrel. It is the blue of the Virgin's
      cloak in every church in Flanders, the one that painters think comes from beyond Persia.

      It takes the seal off the door. Neither of you mentions that it is not gold, or that in seven years you were each taught
      exactly half of it.
    keyName: Glass Key

  - id: balance
    title: The Weighing Room
    narrative: |
      A great balance passes through the wall, with its pivot in the brickwork and one pan on either side. Six brass charms
      slide along a rail in the door, and cannot be lifted off it.

      The balance has rusted solid. Luckily the Doctor weighed everything in the house, and wrote down your end of it.
    clues:
      A:
        - id: day-pan
          title: Your end of the balance
          type: parchment
          svg: |
            <svg viewBox="0 0 300 110" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" fill="none" stroke="currentColor" stroke-width="2">
              <path d="M284 0v110" stroke-width="14" stroke-linecap="butt" opacity=".45"/>
              <g transform="translate(0 22)"><path d="M284 0H76" stroke-width="5"/><circle cx="284" r="7" fill="currentColor"/><path d="M234 -9v18M184 -9v18M134 -9v18M84 -9v18" stroke-width="3"/><path d="M26 66L84 0l58 66q-58 26-116 0h116"/></g>
            </svg>
          description: One arm of a balance, coming out of a wall. The pan hangs four notches from the pivot.
        - id: day-loads
          title: What was in your pan
          type: table
          body: |
            | Weighing | Load |
            |---|---|
            | 1 | Tongs |
            | 2 | Egg |
            | 3 | Pestle |
            | 4 | Key |
            | 5 | Bell, Cork |
            | 6 | Fish |
            | 7 | Skull |
            | 8 | Key |
            | 9 | Pear |
            | 10 | Scissors |
            | 11 | Egg |
            | 12 | Fish, Skull |
            | 13 | Comb |
            | 14 | Key |
            | 15 | Egg |
            | 16 | Candle |
        - id: ounces
          title: In the hand you know
          type: note
          body: |
            Six charms. One ounce, two, three, four, five, six. Hollow, some of them. Don't guess.
      B:
        - id: night-pan
          title: Your end of the balance
          type: parchment
          svg: |
            <svg viewBox="0 0 300 110" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" fill="none" stroke="currentColor" stroke-width="2">
              <path d="M16 0v110" stroke-width="14" stroke-linecap="butt" opacity=".45"/>
              <g transform="translate(0 22)"><path d="M16 0H124" stroke-width="5"/><circle cx="16" r="7" fill="currentColor"/><path d="M66 -9v18M116 -9v18" stroke-width="3"/><path d="M58 66L116 0l58 66q-58 26-116 0h116"/></g>
            </svg>
          description: One arm of a balance, coming out of a wall. The pan hangs two notches from the pivot.
        - id: night-loads
          title: What was in your pan
          type: table
          body: |
            | Weighing | Load |
            |---|---|
            | 1 | Fish |
            | 2 | Fish, Skull |
            | 3 | Ladle |
            | 4 | Cheese |
            | 5 | Slipper |
            | 6 | Pear |
            | 7 | Quill |
            | 8 | Ladle |
            | 9 | Pipe, Egg |
            | 10 | Bell, Key |
            | 11 | Bell |
            | 12 | Kitten |
            | 13 | Pear |
            | 14 | Bell, Pear |
            | 15 | Sausage |
            | 16 | Skull |
        - id: lever
          title: In the hand you know
          type: parchment
          body: |
            Every one hung perfectly level, which is not to say that the loads were equal. A thing twice as far from the pivot
            pulls twice as hard. I have often noticed this of people, also: it is the quiet one, a long way off, who is
            holding everything up.

            Of all this rubbish I can vouch only for my Ladle, which is ten ounces.
    lock:
      prompt: Put the charms in order, lightest first.
      inputType: order
      options:
        - { id: bell, label: Bell }
        - { id: egg, label: Egg }
        - { id: fish, label: Fish }
        - { id: key, label: Key }
        - { id: pear, label: Pear }
        - { id: skull, label: Skull }
      answers: [skull, egg, fish, bell, key, pear]
      needs: [day-pan, day-loads, ounces, night-pan, night-loads, lever]
      hints:
        - Count the notches on your arms of the balance. Then start from the one thing whose weight you know, and ask what was opposite.
        - The night pan always holds twice the weight of the day pan. Follow the Ladle to the Key, the Key to a pair, and that pair onwards. Most weighings are no help.
        - Weighings 8, 14, 11, 6 and 2 make the Key 5, the Bell 4 and the Pear 6. **Skull, Egg, Fish, Bell, Key, Pear.**
    successText: |
      The Skull weighs least. The Doctor would have had something to say about that, or else nothing, depending on whom you ask.

      Beyond the door is a cloakroom, and on each side a peg. On each peg hangs a glass mask.

      "I have his mask here," you both say.
    keyName: Brass Key

  - id: panes
    title: The Cloakroom
    narrative: |
      Under one peg stands a pair of boots like barges. Under the other, a pair with three inches of cork in the heels.

      Ten panes of thick, smoked glass are let into the wall, and inked on both faces. With the sun behind them you might
      read them whole. By candle, you can each see only your own ink. You may want your **Notes**.
    clues:
      A:
        - id: day-ink
          title: Ten panes, in day ink
          type: parchment
          svg: |
            <svg viewBox="0 0 300 338" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" fill="none" stroke="currentColor" stroke-width="2">
              <g transform="translate(18 10)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M0 6v34M50 6v34M6 92h38" stroke="#9c3d14" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">Cold</text></g>
              <g transform="translate(92 10)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M6 46h38M0 52v34M6 92h38" stroke="#9c3d14" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">Dry</text></g>
              <g transform="translate(166 10)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M6 0h38M0 6v34M50 6v34M50 52v34M6 92h38" stroke="#9c3d14" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">Early</text></g>
              <g transform="translate(240 10)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M6 0h38M50 6v34M0 52v34M6 92h38" stroke="#9c3d14" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">Few</text></g>
              <g transform="translate(18 122)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M0 6v34M6 46h38M0 52v34M50 52v34" stroke="#9c3d14" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">Quiet</text></g>
              <g transform="translate(92 122)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M6 0h38M0 6v34M6 46h38M0 52v34M6 92h38" stroke="#9c3d14" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">Short</text></g>
              <g transform="translate(166 122)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M6 0h38M50 6v34M6 46h38M6 92h38" stroke="#9c3d14" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">Shut</text></g>
              <g transform="translate(240 122)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M0 6v34M50 6v34M6 46h38" stroke="#9c3d14" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">Sour</text></g>
              <g transform="translate(92 234)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M6 0h38M6 46h38M50 52v34" stroke="#9c3d14" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">Thin</text></g>
              <g transform="translate(166 234)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M50 6v34M6 46h38M6 92h38" stroke="#9c3d14" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">Tidy</text></g>
            </svg>
          description: |
            Ten labelled panes. Each has seven dotted places for a stroke, in two boxes, one above the other. These are inked.

            - Cold: upper left, upper right, bottom
            - Dry: middle, lower left, bottom
            - Early: top, upper left, upper right, lower right, bottom
            - Few: top, upper right, lower left, bottom
            - Quiet: upper left, middle, lower left, lower right
            - Short: top, upper left, middle, lower left, bottom
            - Shut: top, upper right, middle, bottom
            - Sour: upper left, upper right, middle
            - Thin: top, middle, lower right
            - Tidy: upper right, middle, bottom
        - id: beginning
          title: In the hand you know
          type: note
          body: |
            Begin with Quiet. Whatever I call a pane, he contradicts me. His side is drawn to match mine: left is left. Don't be clever.
      B:
        - id: night-ink
          title: Ten panes, in night ink
          type: parchment
          svg: |
            <svg viewBox="0 0 300 338" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" fill="none" stroke="currentColor" stroke-width="2">
              <g transform="translate(18 10)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M6 0h38M6 46h38M6 92h38" stroke="#1f3f9c" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">0 Late</text></g>
              <g transform="translate(92 10)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M6 0h38M0 6v34M50 6v34M50 52v34" stroke="#1f3f9c" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">1 Wet</text></g>
              <g transform="translate(166 10)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M6 0h38M6 46h38M50 52v34M6 92h38" stroke="#1f3f9c" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">2 Messy</text></g>
              <g transform="translate(240 10)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M6 0h38M50 6v34M6 46h38M50 52v34" stroke="#1f3f9c" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">3 Hot</text></g>
              <g transform="translate(18 122)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M0 6v34M50 6v34M6 92h38" stroke="#1f3f9c" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">4 Fat</text></g>
              <g transform="translate(92 122)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M6 0h38M6 46h38M50 52v34M6 92h38" stroke="#1f3f9c" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">5 Open</text></g>
              <g transform="translate(166 122)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M6 0h38M0 6v34M50 6v34M50 52v34M6 92h38" stroke="#1f3f9c" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">6 Loud</text></g>
              <g transform="translate(240 122)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M50 6v34M6 46h38M50 52v34" stroke="#1f3f9c" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">7 Tall</text></g>
              <g transform="translate(92 234)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M6 0h38M50 6v34M0 52v34M50 52v34M6 92h38" stroke="#1f3f9c" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">8 Sweet</text></g>
              <g transform="translate(166 234)"><g transform="scale(.8)"><path d="M6 0h38M50 6v34M50 52v34M6 92h38M0 52v34M0 6v34M6 46h38" stroke-width="1.5" stroke-dasharray="1 5"/><path d="M6 46h38M0 52v34M50 52v34" stroke="#1f3f9c" stroke-width="8"/></g><text x="20" y="94" fill="currentColor" stroke="none" font-weight="bold">9 Many</text></g>
            </svg>
          description: |
            Ten labelled panes. Each has seven dotted places for a stroke, in two boxes, one above the other. These are inked.

            - 0 Late: top, middle, bottom
            - 1 Wet: top, upper left, upper right, lower right
            - 2 Messy: top, middle, lower right, bottom
            - 3 Hot: top, upper right, middle, lower right
            - 4 Fat: upper left, upper right, bottom
            - 5 Open: top, middle, lower right, bottom
            - 6 Loud: top, upper left, upper right, lower right, bottom
            - 7 Tall: upper right, middle, lower right
            - 8 Sweet: top, upper right, lower left, lower right, bottom
            - 9 Many: middle, lower left, lower right
        - id: inks
          title: In the hand you know
          type: parchment
          body: |
            Either ink will stand very well alone. But where both are laid on the selfsame stroke they quarrel, and each
            consumes the other, and nothing is left to see. It is only where we differ that we amount to anything.

            And whatever one pane amounts to, there you must look next, until you have four figures.
    lock:
      prompt: What number do the panes make?
      inputType: code
      format: Four digits
      answers: ["2704"]
      replies:
        - { to: ["6270"], say: "Those are the panes. What does each of them show?" }
      needs: [day-ink, beginning, night-ink, inks]
      hints:
        - The two faces of a pane have opposite names. Each has seven places for a stroke, like a figure 8 with square corners.
        - Keep a stroke only if exactly one of you has it. The figure that is left is a digit of the answer, and the number of the next pane.
        - Quiet and Loud make 2, Tidy and Messy 7, Short and Tall 0, and Early and Late 4. **2704.**
    successText: |
      **2704.** The dials go there almost by themselves, as if somebody had turned them to it every day for thirty years.

      You have both been reading the notes aloud, and you have both heard it now. *His* side. Where *we* differ.

      "He was never known to sleep," says {B} slowly. There is a long silence in the tube.
    keyName: Ink Key

  - id: mirrors
    title: The Gallery
    narrative: |
      Two Doctors, then, and one name between them. And only one coffin went out on Tuesday.

      The last room lies under both of you, seen through gratings in the floor. It is full of little mirrors on posts, and each
      of you can see only half of them. A ray of lamplight wanders about down there, and ends up nowhere.

      One mirror has been knocked a quarter turn. You have a long hook, and it will reach just once.
    clues:
      A:
        - id: day-mirrors
          title: Through the day grating
          type: parchment
          grid:
            columns: [A, B, C, D, E, F, G]
            rows: [1, 2, 3, 4, 5, 6, 7]
            cells: |
              . . \ . . . .
              . . . . . . .
              . . . . . . /
              . \ . . / . .
              . . . \ . / .
              / . . \ . . .
              / \ \ . / . .
            key:
              /: { means: "mirror, bottom left to top right", label: ╱ }
              \: { means: "mirror, top left to bottom right", label: ╲ }
          body: The lamp shines in from the **left, along row 4**. The mirrors are silvered on both faces.
      B:
        - id: night-mirrors
          title: Through the night grating
          type: parchment
          grid:
            columns: [A, B, C, D, E, F, G]
            rows: [1, 2, 3, 4, 5, 6, 7]
            cells: |
              . \ . / . . /
              . . \ / . . .
              . . . \ . / .
              . . . . . . \
              . . . . \ . .
              . \ . . . . .
              . . . \ . / .
            key:
              /: { means: "mirror, bottom left to top right", label: ╱ }
              \: { means: "mirror, top left to bottom right", label: ╲ }
          body: |
            The lens that works the door is in the **right-hand wall, at the end of row 1**. Beside it: *"Light is the one
            traveller who takes the same road home."*
    lock:
      prompt: Which one mirror must be turned, to bring the light to the lens?
      inputType: code
      format: A letter and a number
      answers: [E5, 5E]
      needs: [day-mirrors, night-mirrors]
      hints:
        - Follow the ray together, square by square, and tap each mirror it strikes. There is a quicker way than trying them all.
        - Follow a second ray backwards, out of the lens. The mirror that both rays strike is the one to turn.
        - The lamp's ray goes B4, B6, D6, D7, E7, E5. The lens's goes G1, G3, F3, F5, E5. Turn **E5**.
    successText: |
      **E5** squeaks round. The ray leaps across the room, a thread smokes and parts, and somewhere a weight goes down.

      The wall between you has ended. There is one door now, with a screen down the middle of the porch like a confessional.

      From the other side of it comes the small, unmistakable sound of somebody putting down a cup.
    keyName: Silver Key

finale:
  type: lock
  title: The Work
  narrative: |
    The last lock is a tray of loose letters. They made it together, long ago, as a game for the hour at dusk when both were awake:
    six words, each with two meanings, and one meaning apiece. One of them could never stop at six.

    The slip of paper that picks out the password is new. The ink is barely dry.
  clues:
    A:
      - id: tray
        title: The tray
        type: parchment
        grid:
          cells: |
            14 # # # # # 6
            3 19 11 8 21 # 16
            17 # 1 # 12 # 9
            5 13 20 2 18 7 15
            # # 4 # 10 # #
          key:
            "#": { means: no letter, shade: solid }
        body: |
          - **Down from 14.** Grows.
          - **Down from 6.** Flies.
          - **Across from 3.** A king does it.
          - **Down from 11.** Melts.
          - **Down from 21.** Swims.
          - **Across from 5.** Flies.
    B:
      - id: meanings
        title: Meanings, in no order
        type: parchment
        body: |
          To lower the head in haste, as when a flask goes.

          To go in front, as I was always allowed to appear to.

          Got out of bed, which I am told some do in the morning.

          What every game has, and the Guild has more of.

          To close a letter with wax, and generally my cuff.

          The part of a boot that knows the road.
      - id: more-meanings
        title: And overleaf
        type: parchment
        body: |
          To waste away with longing, as I do from dawn until dusk.

          What one must do with physic, and with pride.

          To find fault, over one very small fire.

          To boast, at which I am unequalled.

          Quick, as that one hour is.

          The only part of the face I could see through that mask, and it was grey, and it was enough.
      - id: slip
        title: A slip of paper, in the other hand
        type: note
        body: |
          17, 4, 2, 8

          12, 15, 11
  lock:
    prompt: What is the password?
    inputType: text
    format: Two words
    answers: [idle owl]
    needs: [tray, meanings, more-meanings, slip]
    hints:
      - Each word fits a short clue and a long one, and half of the long ones are spare. Start with the longest word, and pass on the letters that it gives you.
      - The words are SOLE, LEAD, RULES, CROW, IRIS and SWALLOW. Fit them into the tray, then read off the seven squares on the slip.
      - IRIS, CROW, LEAD and SOLE go down, and RULES and SWALLOW across. The slip spells **IDLE OWL**.
  keyName: Blue Key
  successEnding: |
    The vault is a kitchen. At the table sits a small, grey-eyed woman with a thimble on her left hand.

    "Never up before dusk," she whispers, and then, remembering, in an ordinary voice: "I wanted to hear somebody say it. He was
    my Idle Owl and I was his Thimble. Joos and Lysbet, to the priest. The twenty-seventh of April, thirty-one years ago."

    The Guild would not license a woman, and it should never have licensed Joos. But she had the hands and he had the ideas,
    so they bought two masks and became one genius. There was never any gold, except what painters paid for the blue. It needs
    watching day and night, so for thirty-one years they saw each other for an hour at dusk, and built each other puzzles in the cellar.

    "I know his half," she says. "I could have written it out for either of you. But it can't be done alone, and I had to know
    if you could stand each other."

    It is the longest speech {A} has ever heard from her. She looks at {B}. "You talk like him. Don't stop."

    You have each brought a mask from the cloakroom. She takes them from you, and drops them in the stove.

    "Work the same hours," she says. "Let it spoil now and then. We always meant to."
  reveal: |
    Doctor Hesperus was two people: **Lysbet** by day, and her husband **Joos** by night. One was left-handed, exact and short, with cork
    in her heels. The other was none of those things.

    When Joos died she buried the Doctor with him, and locked their apprentices into the rooms that the two of them had built for
    each other. The number on the panes is their wedding day, and the first and last passwords, **Thimble** and **Idle Owl**, are what they called each other.
