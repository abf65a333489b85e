# yaml-language-server: $schema=../schema/game.json
id: masquerade-at-montague-house
engine: story
category: murder-mystery
title: The Masquerade at Montague House
tagline: Somebody has been murdered, and nobody will take off their mask to find out who.
estimatedMinutes: 45
difficulty: 4
players: { min: 2, max: 2 }
theme: { primary: "#7b3fb0", accent: "#e3b84f", background: "#120b1c", headingFont: Playfair Display }
roles:
  A:
    name: The Clerk
    blurb: Sent by the solicitors to see the will obeyed. You have the keys, the papers and a streaming cold.
  B:
    name: The Bandleader
    blurb: Born in theatrical lodgings, and booked tonight by name at three times your fee. You did not ask why.
intro: |
  **A rock off Northumberland. Twelfth Night, 1926.**

  Sir Oswin Montague fell downstairs in November, and has been making a nuisance of himself ever since. His will is to
  be opened at dawn. Until then, by his order, six hopeful people must attend a ball in identical black cloaks, hoods,
  gloves and masks. Any who shows a face, gives a name or speaks above a whisper gets nothing.

  At eleven they finished dancing and drifted off about the house. At midnight, five came in to supper.

  The coastguard has just telephoned. His searchlight found a black cloak going out to sea, with somebody in it, and lost it
  again. The swell has closed the causeway until morning.

  {A} has asked the five to unmask, in the name of common decency. One of them passed the mustard.
  That leaves {B}, the only other person here who is neither hoping for money nor handing round soup.

suspectsTitle: The Six
suspects:
  - id: fitch
    name: Major Fitch
    role: Second cousin
    description: Owes money in four currencies. Has been shot at twice, on both occasions by his own side.
  - id: sallow
    name: Mrs Sallow
    role: Cousin by several marriages
    description: Has buried three husbands and kept the receipts. Knows something about everyone, and charges to forget it.
  - id: thomasin
    name: Miss Montague
    role: Elder of the family
    description: Thomasin, Sir Oswin's unmarried sister. Cheats at patience, and has not spared a feeling since 1880.
  - id: thrale
    name: Canon Thrale
    role: Chaplain
    description: Has been collecting for the church roof for nineteen years. It rains on the congregation. He has a Bentley.
  - id: carbery
    name: Dr Carbery
    role: Family physician
    description: Cycles over every Tuesday to be ignored. She dreams of a cottage hospital, and has already ordered the bricks.
  - id: askwith
    name: Mr Askwith
    role: Godson
    description: Bunny, to his creditors. Engaged to two women, each of whom believes that he is about to own an island.

chapters:
  - id: ch1
    title: One Short at Supper
    narrative: |
      The house owns nine masks, each with a name, brought from Venice by a Montague who had to leave in a hurry.
      Six were given out tonight. Nobody wrote down which.

      If you cannot yet say who is dead, you can at least say what they were wearing.
    clues:
      A:
        - id: catalogue
          title: From the insurance inventory
          type: document
          svg: |
            <svg viewBox="0 0 300 336" font-size="14" text-anchor="middle" font-weight="bold">
              <g transform="translate(50 50)">
                <path d="M-22-17q-14-8-9-26q5 13 19 21zM22-17q14-8 9-26q-5 13-19 21z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q-30 0 -30 16q0 30 30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M-13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
                <text y="53">Abbess</text>
              </g>
              <g transform="translate(150 50)">
                <path d="M-19-19l-3-20 12 9 10-13 10 13 12-9-3 20z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q30 0 30 16q0 30 -30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
                <text y="53">Dunce</text>
              </g>
              <g transform="translate(250 50)">
                <path d="M0-20q-9-13 0-26q9 13 0 26zM-4-20q-17-4-19-20q15 4 19 20zM4-20q17-4 19-20q-15 4-19 20z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q-30 0 -30 16q0 30 30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
                <text y="53">Admiral</text>
              </g>
              <g transform="translate(50 161)">
                <path d="M0-20q-9-13 0-26q9 13 0 26zM-4-20q-17-4-19-20q15 4 19 20zM4-20q17-4 19-20q-15 4-19 20z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q30 0 30 16q0 30 -30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M-13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
                <text y="53">Bailiff</text>
              </g>
              <g transform="translate(150 161)">
                <path d="M-22-17q-14-8-9-26q5 13 19 21zM22-17q14-8 9-26q-5 13-19 21z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q30 0 30 16q0 30 -30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M-13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
                <text y="53">Magpie</text>
              </g>
              <g transform="translate(250 161)">
                <path d="M-19-19l-3-20 12 9 10-13 10 13 12-9-3 20z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q-30 0 -30 16q0 30 30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
                <text y="53">Comet</text>
              </g>
              <g transform="translate(50 272)">
                <path d="M-19-19l-3-20 12 9 10-13 10 13 12-9-3 20z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q30 0 30 16q0 30 -30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M-13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
                <text y="53">Glutton</text>
              </g>
              <g transform="translate(150 272)">
                <path d="M0-20q-9-13 0-26q9 13 0 26zM-4-20q-17-4-19-20q15 4 19 20zM4-20q17-4 19-20q-15 4-19 20z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q-30 0 -30 16q0 30 30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M-13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
                <text y="53">Poacher</text>
              </g>
              <g transform="translate(250 272)">
                <path d="M-22-17q-14-8-9-26q5 13 19 21zM22-17q14-8 9-26q-5 13-19 21z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q30 0 30 16q0 30 -30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
                <text y="53">Widow</text>
              </g>
            </svg>
          description: |
            Nine named masks, each half black and half white. Left and right are as you look at the page.

            - Abbess: horns, black on the left, tear on the left
            - Dunce: a crown, black on the right, tear on the right
            - Admiral: plumes, black on the left, tear on the right
            - Bailiff: plumes, black on the right, tear on the left
            - Magpie: horns, black on the right, tear on the left
            - Comet: a crown, black on the left, tear on the right
            - Glutton: a crown, black on the right, tear on the left
            - Poacher: plumes, black on the left, tear on the left
            - Widow: horns, black on the right, tear on the right
          body: Masks, nine, unpleasant. Drawn from the front.
      B:
        - id: five
          title: The five at supper
          type: diagram
          svg: |
            <svg viewBox="0 0 300 226" font-size="14" text-anchor="middle">
              <rect x="3" y="3" width="294" height="220" rx="46" fill="#dbe6ea" stroke="#8a6a22" stroke-width="5"/>
              <g transform="translate(60 68)">
                <path d="M-19-19l-3-20 12 9 10-13 10 13 12-9-3 20z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q30 0 30 16q0 30 -30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M-13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
              </g>
              <g transform="translate(150 68)">
                <path d="M0-20q-9-13 0-26q9 13 0 26zM-4-20q-17-4-19-20q15 4 19 20zM4-20q17-4 19-20q-15 4-19 20z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q30 0 30 16q0 30 -30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M-13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
              </g>
              <g transform="translate(240 68)">
                <path d="M-22-17q-14-8-9-26q5 13 19 21zM22-17q14-8 9-26q-5 13-19 21z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q30 0 30 16q0 30 -30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
              </g>
              <g transform="translate(105 168)">
                <path d="M0-20q-9-13 0-26q9 13 0 26zM-4-20q-17-4-19-20q15 4 19 20zM4-20q17-4 19-20q-15 4-19 20z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q30 0 30 16q0 30 -30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
              </g>
              <g transform="translate(195 168)">
                <path d="M-22-17q-14-8-9-26q5 13 19 21zM22-17q14-8 9-26q-5 13-19 21z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q-30 0 -30 16q0 30 30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
              </g>
            </svg>
          description: |
            Five masks in a rounded gilt frame. Left and right are as you look at the page.

            - With a crown, black on the right, tear on the left
            - With plumes, black on the right, tear on the left
            - With horns, black on the right, tear on the right
            - With plumes, black on the right, tear on the right
            - With horns, black on the left, tear on the right
          body: You conduct with your back to the room, so you sketched them as they appear in the glass on your music stand.
        - id: spares
          title: The three that nobody wore
          type: diagram
          svg: |
            <svg viewBox="0 0 300 94" font-size="14" text-anchor="middle">
              <g transform="translate(50 51)">
                <path d="M-22-17q-14-8-9-26q5 13 19 21zM22-17q14-8 9-26q-5 13-19 21z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q30 0 30 16q0 30 -30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
              </g>
              <g transform="translate(150 51)">
                <path d="M-19-19l-3-20 12 9 10-13 10 13 12-9-3 20z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q30 0 30 16q0 30 -30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
              </g>
              <g transform="translate(250 51)">
                <path d="M-19-19l-3-20 12 9 10-13 10 13 12-9-3 20z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q30 0 30 16q0 30 -30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M-13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
              </g>
            </svg>
          description: |
            Three masks. Left and right are as you look at the page.

            - With horns, black on the right, tear on the right
            - With a crown, black on the right, tear on the right
            - With a crown, black on the right, tear on the left
          body: Lying face up on the piano, under your nose.
    lock:
      prompt: Which mask went into the sea?
      inputType: text
      format: Its name
      answers: [Bailiff]
      needs: [catalogue, five, spares]
      hints:
        - Eight masks are accounted for. If some seem to turn up twice, or not to exist, ask how they were seen.
        - The five at supper were drawn in a mirror, so swap their left and right. The three on the piano are as drawn.
        - At supper are the Comet, Admiral, Abbess, Poacher and Magpie. The Widow, Dunce and Glutton are spare. That leaves the **Bailiff**.
    successText: |
      **The Bailiff.** {A} turns with relief to the question of who was handed it.

      "That won't help you," says the butler. "They have danced the Changes." It is a family tradition. The lights go out,
      the bandleader sings a verse, and at every line two dancers meet in the dark and trade masks.

      "It was got up in 1740," he says, "so that nobody could be blamed for anything."
    keyName: Ribbon Key

  - id: ch2
    title: The Changes
    narrative: |
      Six pictures are set into the ballroom floor, and each dancer is led to one in the dark. At each line of the song,
      the two whose pictures fit it trade masks and go back to their own places.

      Only the Clerk was told who stood where. Only the Bandleader was listening to the words.
    clues:
      A:
        - id: floor
          title: Places for the dance (confidential)
          type: map
          svg: |
            <svg viewBox="0 0 300 330" font-size="14" text-anchor="middle">
              <path d="M150 149l4 12 12 4-12 4-4 12-4-12-12-4 12-4z"/>
              <g>
                <rect x="97" y="27" width="106" height="58" rx="14" fill="none" stroke="currentColor" stroke-width="2"/>
                <text transform="translate(150 19) rotate(0)" font-style="italic">band</text>
                <text x="150" y="52" font-size="17" font-weight="bold">Bee</text>
                <text x="150" y="72" font-size="13">Major Fitch</text>
              </g>
              <g>
                <rect x="169" y="99" width="106" height="58" rx="14" fill="none" stroke="currentColor" stroke-width="2"/>
                <text transform="translate(284 128) rotate(90)" font-style="italic">clock</text>
                <text x="222" y="124" font-size="17" font-weight="bold">Cat</text>
                <text x="222" y="144" font-size="13">Canon Thrale</text>
              </g>
              <g>
                <rect x="169" y="173" width="106" height="58" rx="14" fill="none" stroke="currentColor" stroke-width="2"/>
                <text transform="translate(284 202) rotate(90)" font-style="italic">stairs</text>
                <text x="222" y="198" font-size="17" font-weight="bold">Goose</text>
                <text x="222" y="218" font-size="13">Miss Montague</text>
              </g>
              <g>
                <rect x="97" y="245" width="106" height="58" rx="14" fill="none" stroke="currentColor" stroke-width="2"/>
                <text transform="translate(150 322) rotate(0)" font-style="italic">doors</text>
                <text x="150" y="270" font-size="17" font-weight="bold">Spider</text>
                <text x="150" y="290" font-size="13">Mrs Sallow</text>
              </g>
              <g>
                <rect x="25" y="173" width="106" height="58" rx="14" fill="none" stroke="currentColor" stroke-width="2"/>
                <text transform="translate(16 202) rotate(-90)" font-style="italic">fire</text>
                <text x="78" y="198" font-size="17" font-weight="bold">Fiddle</text>
                <text x="78" y="218" font-size="13">Dr Carbery</text>
              </g>
              <g>
                <rect x="25" y="99" width="106" height="58" rx="14" fill="none" stroke="currentColor" stroke-width="2"/>
                <text transform="translate(16 128) rotate(-90)" font-style="italic">window</text>
                <text x="78" y="124" font-size="17" font-weight="bold">Ship</text>
                <text x="78" y="144" font-size="13">Mr Askwith</text>
              </g>
            </svg>
          description: |
            Six places in a ring, each with its picture and its dancer.

            - By the band: Bee, Major Fitch
            - By the clock: Cat, Canon Thrale
            - By the stairs: Goose, Miss Montague
            - By the doors: Spider, Mrs Sallow
            - By the fire: Fiddle, Dr Carbery
            - By the window: Ship, Mr Askwith
      B:
        - id: song
          title: The Changes, from the song sheet
          type: card
          body: |
            Change, you two that have a web;
            Change, you two that have a bow;
            Two that ride the flood and ebb;
            Two that hiss to tell you no;
            Two with necks both long and slim;
            Two that lie in wait to sup;
            Two with more than four of limb;
            Two with wings. And lights go up!
        - id: opening
          title: Before the first line
          type: note
          body: |
            The drummer looked round with a cigarette lighter. NOW he tells me.

            - By the band: Magpie
            - By the clock: Comet
            - By the doors: Admiral
            - By the fire: Bailiff
            - By the stairs: Poacher
            - By the window: Abbess

            Odd. Never saw the music before today, yet I knew the tune.
    lock:
      prompt: Who was wearing the Bailiff when the lights went up?
      inputType: choice
      options:
        - { id: fitch, label: Major Fitch }
        - { id: sallow, label: Mrs Sallow }
        - { id: thomasin, label: Miss Montague }
        - { id: thrale, label: Canon Thrale }
        - { id: carbery, label: Dr Carbery }
        - { id: askwith, label: Mr Askwith }
      answers: [thomasin]
      needs: [floor, song, opening]
      hints:
        - Every line of the song is a riddle that fits exactly two of the pictures. Some words have two meanings.
        - Find the picture where the Bailiff began, and keep a finger on the mask. It moves only when a line fits the picture it is on.
        - It goes from the Fiddle to the Ship (bows), Goose, Cat, Spider, Bee, and back to the Goose. That is **Miss Montague**.
    successText: |
      **Miss Thomasin Montague**, aged seventy-four. You run up to her room. There is a shape in the bed, and for a moment
      you are happy. It is a bolster in a nightcap.

      On the dressing table are a locked box and two envelopes, one addressed to each of you. They are marked
      *To be opened if I am late for breakfast.*

      You agree to tell nobody downstairs whose bed this is.
    keyName: Dancing Key

  - id: ch3
    title: Late for Breakfast
    narrative: |
      She wrote one letter, tore it into eight, and dealt it between you like a hand of whist. She trusted neither lawyers
      nor musicians, but thought it unlikely that they would combine.

      Nor did she hold with punctuation. On the back of each scrap is a figure, and the box has eight wheels.
    clues:
      A:
        - id: scrap-9
          title: A scrap, with a 9 on the back
          type: note
          body: her and another funeral so I shall pose as the heir and see who gets the mess
        - id: scrap-4
          title: A scrap, with a 4 on the back
          type: note
          body: well I am dead and the two of you will have to man
        - id: scrap-1
          title: A scrap, with a 1 on the back
          type: note
          body: get as they only give me till Easter anyway I call that a bar
        - id: scrap-6
          title: A scrap, with a 6 on the back
          type: note
          body: pet one of those five pushed him for a share of the for
      B:
        - id: scrap-3
          title: A scrap, with a 3 on the back
          type: note
          body: age is no object in a mask and I still make a very fair tar
        - id: scrap-8
          title: A scrap, with an 8 on the back
          type: note
          body: tune but it all goes to a stranger which will mean more bot
        - id: scrap-5
          title: A scrap, with a 5 on the back
          type: note
          body: gain now do stop gaping and look after the child
        - id: scrap-7
          title: A scrap, with a 7 on the back
          type: note
          body: age without me my brother never tripped on any car
    lock:
      prompt: Put her letter together. What opens the box?
      inputType: code
      format: Eight digits, in the order of the letter
      answers: ["47689315"]
      needs: [scrap-1, scrap-3, scrap-4, scrap-5, scrap-6, scrap-7, scrap-8, scrap-9]
      hints:
        - The scraps pass back and forth between you. Say the last word of one and the first word of another, quickly.
        - Every tear goes through the middle of a word, such as car-pet. Two scraps begin with "age", and only the sense tells which is which.
        - Begin at "well I am dead". The joins are manage, carpet, fortune, bother, message, target and bargain, which gives **47689315**.
    successText: |
      *Well, I am dead, and the two of you will have to manage without me. My brother never tripped on any carpet. One of
      those five pushed him, for a share of the fortune. But it all goes to a stranger, which will mean more bother and
      another funeral. So I shall pose as the heir, and see who gets the message. Age is no object in a mask, and
      I still make a very fair target. As they only give me till Easter anyway, I call that a bargain. Now do stop gaping,
      and look after the child.*

      The box clicks. "What child?" says {B}.
    keyName: Paper Key

  - id: ch4
    title: Blots
    narrative: |
      In the box are a leaf from the family Bible, a bundle of nursery keepsakes, and six photographs, each sealed in
      paper under the name of a niece.

      Whenever a relation annoyed him, Sir Oswin inked them out. By 1900 he was ordering it by the quart.
    clues:
      A:
        - id: tree
          title: The leaf from the Bible
          type: parchment
          svg: |
            <svg viewBox="0 0 300 208" font-size="14" text-anchor="middle">
              <text x="150" y="18" font-style="italic">My brothers and sister, and their young</text>
              <path d="M150 26v14M50 56V40h200v16M150 40v16" fill="none" stroke="currentColor" stroke-width="1.5"/>
              <rect x="35" y="56" width="30" height="30"/>
              <path d="M50 86v44M20 130v-20h60v20" fill="none" stroke="currentColor" stroke-width="1.5"/>
              <rect x="10" y="130" width="20" height="20"/>
              <circle cx="50" cy="140" r="11"/>
              <circle cx="80" cy="140" r="11"/>
              <circle cx="150" cy="71" r="16"/>
              <path d="M150 86v44M120 130v-20h60v20" fill="none" stroke="currentColor" stroke-width="1.5"/>
              <circle cx="120" cy="140" r="11"/>
              <rect x="140" y="130" width="20" height="20"/>
              <circle cx="180" cy="140" r="11"/>
              <rect x="235" y="56" width="30" height="30"/>
              <path d="M250 86v44M220 130v-20h60v20" fill="none" stroke="currentColor" stroke-width="1.5"/>
              <circle cx="220" cy="140" r="11"/>
              <rect x="240" y="130" width="20" height="20"/>
              <circle cx="280" cy="140" r="11"/>
              <circle cx="80" cy="140" r="16" fill="none" stroke="#a3202f" stroke-width="2.5"/>
              <path d="M80 160v20m-5-13l5-7 5 7" fill="none" stroke="#a3202f" stroke-width="2"/>
              <text x="150" y="197" font-style="italic">I was wrong about this one. All to her child.</text>
            </svg>
          description: |
            A family tree headed "My brothers and sister, and their young". Every name is blotted out. From the left:

            - A brother, whose children are: boy, girl, girl (ringed)
            - A sister, whose children are: girl, boy, girl
            - A brother, whose children are: girl, boy, girl

            Under the ring is written: "I was wrong about this one. All to her child."
          body: |
            Square blots are male and round ones female. In each family the eldest is on the left.

            In the margin: *This sister married a man called Tranter, and serve her right. Thomasin I have left out, as she would only correct it.*
        - id: odds
          title: Her betting book, used as a bookmark
          type: letter
          body: |
            Who pushed Oswin?

            **Fitch**, 4 to 1. Has the temper, but would miss.

            **Sallow**, 3 to 1. Has had the practice.

            **Thrale**, 5 to 1. Was on the landing. Says praying.

            **Carbery**, 4 to 1. Strong wrists. Lets me win at cribbage.

            **Askwith**, 6 to 1. Ordered his mourning the week before.
      B:
        - id: keepsakes
          title: Keepsakes of six nieces
          type: document
          body: |
            **A sampler.** *Dorcas Montague made this for her baby brother.*

            **A birthday card.** *To Flora from her cousin Effie. We are each the youngest at home, and must stick together.*

            **A diary.** *Blanche gives herself airs because her mama is my papa's sister. Cousin Cicely agrees. Ada.*

            **A slate.** *My brother is the eldest of us and thinks he is God. Cicely.*

            **A postcard.** *Cousin Effie has gone home at last, and so has my best hairbrush. Blanche.*
    lock:
      prompt: Everything goes to the child of one niece. Whose photograph do you unwrap?
      inputType: choice
      options:
        - { id: ada, label: Ada }
        - { id: blanche, label: Blanche }
        - { id: cicely, label: Cicely }
        - { id: dorcas, label: Dorcas }
        - { id: effie, label: Effie }
        - { id: flora, label: Flora }
      answers: [effie]
      needs: [tree, keepsakes]
      hints:
        - The three families have different shapes, and only a brother's children are called Montague. Start with Dorcas.
        - Dorcas, Cicely and Blanche each belong to a different family. Ada is a cousin to two of them. Which places are left for the two youngest?
        - Ada is Dorcas's sister. That leaves the youngest places beside Cicely and Blanche, and Blanche's cousin cannot be her sister. The ring is round **Effie**.
    successText: |
      **Effie**, who ran off with a trombonist in 1899 and never used the name again. The photograph shows a young woman in
      spangles, laughing, with a baby on her arm.

      {B} does not say anything for some time, and then takes out a pocket-book. In it is the same photograph.

      "She used to hum it," says {B}. "The Changes. When she was doing my buttons."

      Three times the usual fee. An old woman wanted one look at you, and put you in the only place where none of them
      would think of looking. Then she went downstairs and pretended to be you.
    keyName: Cradle Key

  - id: ch5
    title: Five Whistles
    narrative: |
      She did not mean to make it easy. There are five places at Montague House where a person can be tipped into the sea,
      and she paid a servant to sit near each from eleven until midnight, with a whistle.

      All five swear that they never stirred, that cloaks came and went, and that nobody fell. None has a watch, but they
      could all hear the band. One of them was not there.
    clues:
      A:
        - id: servants
          title: What the servants say
          type: transcript
          body: |
            **Noakes:** I did the crossword in the polka. By the galop I had snow down my neck.
            **Ivy:** I darned stockings from first to last, bar the polka, when I watched the rockets.
            **Pugh:** The dog had my sandwich in the polka. I wrote to Mother about it in the galop.
            **Oram:** I picked my horses from the paper in the tango, and had the dog on my feet for the foxtrot.
            **Wilf:** I looked at my cigarette cards in the waltz. That cornet split a note in the foxtrot.
        - id: posts
          title: Where she put them
          type: table
          body: |
            | Who | Post | Lamp | Faces |
            |---|---|---|---|
            | Noakes | Terrace | Electric | Sea |
            | Ivy | Jetty | Oil | Land |
            | Pugh | Tower | Electric | Land |
            | Oram | Battery | Electric | Sea |
            | Wilf | Bridge | Electric | Land |

            Only the Jetty and the Battery have roofs. Nobody had any other light, and there is no moon.
      B:
        - id: set-list
          title: Played to an empty ballroom
          type: card
          body: |
            11.00 Waltz
            11.12 Polka
            11.24 Tango
            11.36 Foxtrot
            11.48 Galop
        - id: grievances
          title: The drummer's list of grievances
          type: note
          body: |
            For the union.

            - Dog shut in with us until 11.10. Bit me on leaving.
            - Rockets from the mainland, 11.15 to 11.20. Off the beat.
            - Dynamo for the whole island dead, 11.22 to 11.37. Played from memory.
            - Snow from 11.40, some of it on me.
            - Cornet went to lie down at 11.47 and never came back.
    lock:
      prompt: Who was not at their post, and what gives them away?
      inputType: dial
      dials:
        - { label: Who, positions: [Noakes, Ivy, Pugh, Oram, Wilf] }
        - { label: What, positions: [Dog, Rockets, Dynamo, Snow, Cornet] }
      answers: [Oram, Dynamo]
      needs: [servants, posts, set-list, grievances]
      hints:
        - Turn each tune into a time, and ask what else was going on. Think about what a person needs in order to do what they claim.
        - One tune was played entirely in the dark. Two servants claim to have used their eyes during it. Look at their lamps.
        - Ivy had an oil lamp. **Oram** could not have read a paper in the tango, with the **dynamo** dead.
    successText: |
      **Oram** was in the boot room all hour, asleep by the stove. It was so cold, he says, and she was always having notions.
      He puts the whistle on the table, and the half-crown beside it, and cries.

      You take a lantern out to the **Battery**. The snow has blown in under the roof and made it look quite innocent,
      and you have to dig with your hands. Between two old cannon, frozen to the parapet, is a black glove.

      In the east, the sky has started to turn grey.
    keyName: Lantern Key

finale:
  type: accusation
  title: Dawn
  narrative: |
    "Five places," says {A} slowly. "Why would she need *five*?"

    You turn her box over. The bottom slides out, and five engagement rings roll across the floor. {B} runs for Cook, who has
    been here since 1866 and has been waiting all that time to be asked.

    Downstairs the five are waiting in a row, still wearing what the
    dance left them in. In ten minutes the causeway will be dry, and a murderer will slip away over it.
  clues:
    A:
      - id: plan
        title: Under the false bottom
        type: letter
        body: |
          I have arranged the dance so that I change once with each of them. Each will get the same whisper: *the old lady is in bed, I have taken her place, I am the heir, come and find me alone.*

          But each will be told a different spot, and nobody can overhear above that band. I have been proposed to at all five, so I shall use that order. My first partner gets my first proposal, and so on.

          I shall go round and round until midnight. The innocent will only wheedle, and be ashamed to mention it. If the whistle fails, you need only find out where I died.
      - id: rings
        title: Five rings, each with a luggage label
        type: table
        body: |
          | From | Year | Verdict |
          |---|---|---|
          | Banker | 1881 | Damp hands |
          | Curate | 1870 | Wept |
          | Explorer | 1878 | Would be away |
          | Poet | 1875 | Rhymed |
          | Viscount | 1872 | No chin |
    B:
      - id: cook
        title: Cook, over the cocoa
        type: transcript
        body: |
          **Cook:** Five offers she had, and never two in the same spot. The poet took her up the Tower, and was sick. The banker did it on the Bridge, with figures.
          **You:** And the others?
          **Cook:** The viscount knelt on the Terrace, on a wasp. The explorer asked her at the Battery, with his boots on. And the curate was on the Jetty, to begin with.
          **You:** Did she give back the rings?
          **Cook:** She said they were for her trouble.
  prompt: Who killed her, and which mask do you pull off?
  maxAttempts: 2
  keyName: Dawn Key
  questions:
    - id: who
      label: Who killed her?
      options:
        - { id: fitch, label: Major Fitch }
        - { id: sallow, label: Mrs Sallow }
        - { id: thrale, label: Canon Thrale }
        - { id: carbery, label: Dr Carbery }
        - { id: askwith, label: Mr Askwith }
      answer: carbery
      needs: [plan, rings, cook, song, floor]
    - id: mask
      label: Which mask is the killer wearing now?
      options:
        - { id: abbess, label: The Abbess }
        - { id: admiral, label: The Admiral }
        - { id: comet, label: The Comet }
        - { id: magpie, label: The Magpie }
        - { id: poacher, label: The Poacher }
      answer: comet
      needs: [song, floor, opening]
  hints:
    - Only one person was told to come to the Battery. Her letter says how she chose, and you still have the song.
    - The Battery was her fourth proposal, so it went to her fourth partner. Count only the lines that fit the Goose. She handed that partner whatever she had just taken from her third, who had not changed before.
    - Her partners were the Spider, Ship, Cat, Fiddle and Bee. The Fiddle is **Dr Carbery**, who was handed the mask that began on the Cat, the **Comet**.
  successEnding: |
    {B} walks down the row and stops at the Comet. "I am the heir," says {B}. "I believe you were looking for me."

    "You can't be," says the Comet, out loud. "I put you in the..." And then, in quite a different voice: "Who was it?"

    {A} lays the nightcap on the table.

    Dr Carbery takes off the mask herself. She had pushed Sir Oswin for forty beds and an operating theatre, and had slept
    perfectly well. "She weighed nothing," she says. "I thought, what a slight little thing. I have listened to that heart
    every Tuesday for eleven years. I told her Easter. I was going to get her to June." She sits down on the stairs, and is still there when the police drive over the sand.

    The hospital gets built, since the bricks have come. It is called the Thomasin Montague, and visitors find the portrait
    discouraging.

    On the back of the explorer's label, {A} finds one more line. *Should have said yes. Tell the child to say yes to things.*

    There is a ball at Montague House every Twelfth Night now. The owner conducts, facing the room.
  failEnding: |
    You make your accusation. The five take it to pieces, in whispers, until you both apologise.

    By eight the causeway is dry and the cars have gone. By noon, all five know the name in the will. {B} is now very rich,
    lives on the ground floor, and has not gone near a window since.
  reveal: |
    It was **Dr Carbery**, in the **Comet**.

    Miss Montague posed as the heir, and gave each of her five partners a different place to find her. She died at the
    Battery, where the explorer proposed in 1878: the fourth of her five offers. Her fourth partner, at "two with necks",
    stood on the Fiddle, and that was the doctor.

    One line earlier Miss Montague had taken the Comet from the Cat, so that is what she handed over. The Fiddle never
    changed again. The doctor had killed Sir Oswin to pay for her hospital, and did not mean to lose it to a stranger.
