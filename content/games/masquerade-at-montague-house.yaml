# yaml-language-server: $schema=../schema/game.json
id: masquerade-at-montague-house
engine: story
category: murder-mystery
title: The Masquerade at Montague House
tagline: Somebody has been murdered, and nobody will take off their mask to find out who.
estimatedMinutes: 55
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

  Sir Oswin Montague fell downstairs in November, and has been a nuisance ever since. His will is to be opened at dawn.
  Until then, six hopeful people must attend a ball in cloaks and masks. Any who shows a face, gives a name or speaks above a whisper gets nothing.

  At eleven they drifted off about the house. At midnight, five came in to supper. The coastguard has seen a black cloak
  going out to sea, with somebody in it, and the causeway is closed until morning.

  {A} has asked the five to unmask, in the name of decency. One of them passed the mustard.
  That leaves {B}, the only other person here who is neither hoping for money nor handing round soup.

suspectsTitle: The Six
suspects:
  - id: fitch
    name: Major Fitch
    role: Second cousin
    description: Has been shot at twice, by his own side. Keeps eleven old cavalry horses, and cannot pay for the hay.
  - id: sallow
    name: Mrs Sallow
    role: Cousin by several marriages
    description: Has buried three husbands and kept the receipts. Is quietly putting all their children through school.
  - id: thomasin
    name: Miss Montague
    role: Elder of the family
    description: Thomasin, Sir Oswin's unmarried sister. Cheats at patience, and has not spared a feeling since 1880.
  - id: thrale
    name: Canon Thrale
    role: Chaplain
    description: Has been collecting for the church roof for nineteen years, and preaches, very gently, under an umbrella.
  - id: carbery
    name: Dr Carbery
    role: Family physician
    description: Tells everybody that it is gout, and charges a guinea. Is being sued over the bricks for a cottage hospital.
  - id: askwith
    name: Mr Askwith
    role: Godson
    description: Bunny, to his creditors. Has promised the village a lifeboat, and the village has built the shed.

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
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M-13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
                <text y="53">Abbess</text>
              </g>
              <g transform="translate(150 50)">
                <path d="M-19-19l-3-20 12 9 10-13 10 13 12-9-3 20z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
                <text y="53">Dunce</text>
              </g>
              <g transform="translate(250 50)">
                <path d="M0-20q-9-13 0-26q9 13 0 26zM-4-20q-17-4-19-20q15 4 19 20zM4-20q17-4 19-20q-15 4-19 20z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
                <text y="53">Admiral</text>
              </g>
              <g transform="translate(50 161)">
                <path d="M0-20q-9-13 0-26q9 13 0 26zM-4-20q-17-4-19-20q15 4 19 20zM4-20q17-4 19-20q-15 4-19 20z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M-13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
                <text y="53">Bailiff</text>
              </g>
              <g transform="translate(150 161)">
                <path d="M-22-17q-14-8-9-26q5 13 19 21zM22-17q14-8 9-26q-5 13-19 21z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M-13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
                <text y="53">Magpie</text>
              </g>
              <g transform="translate(250 161)">
                <path d="M-19-19l-3-20 12 9 10-13 10 13 12-9-3 20z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
                <text y="53">Comet</text>
              </g>
              <g transform="translate(50 272)">
                <path d="M-19-19l-3-20 12 9 10-13 10 13 12-9-3 20z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M-13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
                <text y="53">Glutton</text>
              </g>
              <g transform="translate(150 272)">
                <path d="M0-20q-9-13 0-26q9 13 0 26zM-4-20q-17-4-19-20q15 4 19 20zM4-20q17-4 19-20q-15 4-19 20z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M-13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
                <text y="53">Poacher</text>
              </g>
              <g transform="translate(250 272)">
                <path d="M-22-17q-14-8-9-26q5 13 19 21zM22-17q14-8 9-26q-5 13-19 21z" fill="#c9972c" stroke="#231a2e"/>
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <path d="M13 3l4.5 9a5 5 0 1 1-9 0z" fill="#3fa7e0" stroke="#fffaf0"/>
                <text y="53">Widow</text>
              </g>
            </svg>
          description: |
            Nine named masks, drawn without their black paint. Left and right are as you look at the page.

            - Abbess: horns, tear on the left
            - Dunce: a crown, tear on the right
            - Admiral: plumes, tear on the right
            - Bailiff: plumes, tear on the left
            - Magpie: horns, tear on the left
            - Comet: a crown, tear on the right
            - Glutton: a crown, tear on the left
            - Poacher: plumes, tear on the left
            - Widow: horns, tear on the right
          body: Masks, nine, unpleasant. Drawn from the front, before they were painted.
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
          body: Lying face up in the cupboard, to which you have the key.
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
        - id: programme
          title: The cover of your band parts
          type: document
          svg: |
            <svg viewBox="0 0 300 276" font-size="14" text-anchor="middle" font-weight="bold">
              <g transform="translate(50 30)">
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q30 0 30 16q0 30 -30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <text y="53">Widow</text>
              </g>
              <g transform="translate(150 30)">
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q-30 0 -30 16q0 30 30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <text y="53">Poacher</text>
              </g>
              <g transform="translate(250 30)">
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q30 0 30 16q0 30 -30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <text y="53">Dunce</text>
              </g>
              <g transform="translate(50 122)">
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q-30 0 -30 16q0 30 30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <text y="53">Comet</text>
              </g>
              <g transform="translate(150 122)">
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q30 0 30 16q0 30 -30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <text y="53">Magpie</text>
              </g>
              <g transform="translate(250 122)">
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q30 0 30 16q0 30 -30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <text y="53">Bailiff</text>
              </g>
              <g transform="translate(50 214)">
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q30 0 30 16q0 30 -30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <text y="53">Glutton</text>
              </g>
              <g transform="translate(150 214)">
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q-30 0 -30 16q0 30 30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <text y="53">Admiral</text>
              </g>
              <g transform="translate(250 214)">
                <path d="M0-22q-30 0-30 16q0 30 30 42q30-12 30-42q0-16-30-16z" fill="#fffaf0" stroke="#231a2e" stroke-width="1.5"/>
                <path d="M0-22q-30 0 -30 16q0 30 30 42z" fill="#231a2e"/>
                <path d="M-22-6q8-8 17 1q-9 6-17-1zM22-6q-8-8-17 1q9 6 17-1z" fill="#8b8196" stroke="#c9972c"/>
                <text y="53">Abbess</text>
              </g>
            </svg>
          description: |
            Nine named masks, each half black and half white, with no crests or tears. Left and right are as you look at the page.

            - Widow: black on the right
            - Poacher: black on the left
            - Dunce: black on the right
            - Comet: black on the left
            - Magpie: black on the right
            - Bailiff: black on the right
            - Glutton: black on the right
            - Admiral: black on the left
            - Abbess: black on the left
          body: All nine, from the front. The printer charged extra for crests and tears, so there are none.
    lock:
      prompt: Which mask went into the sea?
      inputType: text
      format: Its name
      answers: [Bailiff]
      needs: [catalogue, programme, five, spares]
      hints:
        - It takes both your lists to put a name to a mask. If some seem to turn up twice, or not to exist, ask how they were seen.
        - The five at supper were drawn in a mirror, so swap their left and right. The spares are as drawn. Crest and tear give the Clerk a name or two, and the Bandleader settles it by the black half.
        - At supper are the Comet, Admiral, Abbess, Poacher and Magpie. The Widow, Dunce and Glutton are spare. That leaves the **Bailiff**.
    successText: |
      **The Bailiff.** {A} turns with relief to the question of who was handed it.

      "That won't help you," says the butler. "They have danced the Changes." It is a family tradition. The lights go out,
      the bandleader sings, and the Bailiff goes calling in the dark, trading masks with whoever it finds.

      "It was got up in 1740," he says, "so that nobody could be blamed for anything."
    keyName: Ribbon Key

  - id: ch2
    title: The Changes
    narrative: |
      Six dancers are led to their places in the dark. Only the Bailiff moves, as the song directs, a tile to a pace. On
      stopping where somebody stands, the two trade masks, and the new Bailiff dances on.

      After the fifth change, the lights go up.
    clues:
      A:
        - id: floor
          title: Places for the dance (confidential)
          type: map
          svg: |
            <svg viewBox="0 0 300 302" font-size="13" text-anchor="middle">
              <text x="150" y="13" font-style="italic">band</text>
              <text x="150" y="296" font-style="italic">doors</text>
              <text transform="translate(12 150) rotate(-90)" font-style="italic">window</text>
              <text transform="translate(288 150) rotate(90)" font-style="italic">fire</text>
              <rect x="18" y="18" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="51" y="47" font-weight="bold">Bee</text><text x="51" y="66" font-style="italic">Fitch</text>
              <rect x="84" y="18" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="117" y="55" font-weight="bold">Anchor</text>
              <rect x="150" y="18" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="183" y="55" font-weight="bold">Candle</text>
              <rect x="216" y="18" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="249" y="47" font-weight="bold">Cat</text><text x="249" y="66" font-style="italic">Thrale</text>
              <rect x="18" y="84" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="51" y="121" font-weight="bold">Clock</text>
              <rect x="84" y="84" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="117" y="113" font-weight="bold">Ship</text><text x="117" y="132" font-style="italic">Askwith</text>
              <rect x="150" y="84" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="183" y="121" font-weight="bold">Key</text>
              <rect x="216" y="84" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="249" y="121" font-weight="bold">Rose</text>
              <rect x="18" y="150" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="51" y="187" font-weight="bold">Owl</text>
              <rect x="84" y="150" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="117" y="187" font-weight="bold">Bell</text>
              <rect x="150" y="150" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="183" y="179" font-weight="bold">Fiddle</text><text x="183" y="198" font-style="italic">Carbery</text>
              <rect x="216" y="150" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="249" y="187" font-weight="bold">Crown</text>
              <rect x="18" y="216" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="51" y="245" font-weight="bold">Spider</text><text x="51" y="264" font-style="italic">Sallow</text>
              <rect x="84" y="216" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="117" y="253" font-weight="bold">Comb</text>
              <rect x="150" y="216" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="183" y="245" font-weight="bold">Goose</text><text x="183" y="264" font-style="italic">Montague</text>
              <rect x="216" y="216" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="249" y="253" font-weight="bold">Kettle</text>
            </svg>
          description: |
            A floor of sixteen tiles, each naming its picture, and six with a dancer. The band is at the top, the doors at the bottom, the window on the left and the fire on the right. From the top, left to right:

            - Row 1: Bee (Fitch), Anchor, Candle, Cat (Thrale)
            - Row 2: Clock, Ship (Askwith), Key, Rose
            - Row 3: Owl, Bell, Fiddle (Carbery), Crown
            - Row 4: Spider (Sallow), Comb, Goose (Montague), Kettle
      B:
        - id: song
          title: The Changes, from the song sheet
          type: table
          body: |
            *Bailiff, Bailiff, mind your feet:
            what you stand on calls the beat.*

            | On what… | Paces |
            |---|---|
            | asks who | 2 to the fire |
            | has a bow, and sails | 2 to the fire |
            | has a bow, and sings | 1 to the window |
            | has hands | 2 to the doors |
            | has lives to spare | 3 to the window |
            | has thorns | 1 to the band |
            | is tolled | 1 to the doors |
            | is weighed | 3 to the doors |
            | makes partings | 1 to the window |
            | opens doors | 1 to the doors |
            | shrinks as it works | 2 to the window |
            | sits on kings | 2 to the band |
            | spins | 2 to the fire |
            | steams | 3 to the band |
            | stings | 2 to the doors |
            | waddles | 2 to the band |
        - id: opening
          title: Before the first line
          type: diagram
          svg: |
            <svg viewBox="0 0 300 302" font-size="13" text-anchor="middle">
              <text x="150" y="13" font-style="italic">doors</text>
              <text x="150" y="296" font-style="italic">band</text>
              <text transform="translate(12 150) rotate(-90)" font-style="italic">fire</text>
              <text transform="translate(288 150) rotate(90)" font-style="italic">window</text>
              <rect x="18" y="18" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/>
              <rect x="84" y="18" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="117" y="55" font-weight="bold">Abbess</text>
              <rect x="150" y="18" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/>
              <rect x="216" y="18" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="249" y="55" font-weight="bold">Comet</text>
              <rect x="18" y="84" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/>
              <rect x="84" y="84" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="117" y="121" font-weight="bold">Poacher</text>
              <rect x="150" y="84" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/>
              <rect x="216" y="84" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/>
              <rect x="18" y="150" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/>
              <rect x="84" y="150" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/>
              <rect x="150" y="150" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="183" y="187" font-weight="bold">Bailiff</text>
              <rect x="216" y="150" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/>
              <rect x="18" y="216" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="51" y="253" font-weight="bold">Magpie</text>
              <rect x="84" y="216" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/>
              <rect x="150" y="216" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/>
              <rect x="216" y="216" width="66" height="66" rx="0" fill="none" stroke="currentColor" stroke-width="1.5"/><text x="249" y="253" font-weight="bold">Admiral</text>
            </svg>
          description: |
            A floor of sixteen tiles, six with the name of a mask. The doors are at the top, the band at the bottom, the fire on the left and the window on the right. From the top, left to right:

            - Row 1: empty, Abbess, empty, Comet
            - Row 2: empty, Poacher, empty, empty
            - Row 3: empty, empty, Bailiff, empty
            - Row 4: Magpie, empty, empty, Admiral
          body: |
            By the drummer's cigarette lighter. Odd: you never saw the music before today, yet you knew the tune.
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
        - "Your two plans face different ways, so go by the walls. Each line of the song is a riddle for one picture."
        - "The Bailiff starts on the Ship. Find the line for that picture, take its paces, and name the picture that you reach. Count a change only where a dancer stands."
        - "It goes Ship, Rose, Cat (one), Bee (two), Owl, Fiddle (three), Bell, Comb, Spider (four) and Goose (five). That is **Miss Montague**."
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
      She tore her letter into eight, shuffled in another to the grocer, and dealt them between you like a hand of whist.
      She trusted neither lawyers nor musicians, but thought it unlikely that they would combine.

      Nor did she hold with punctuation. Each scrap bears a figure, and the box has eight wheels.
    clues:
      A:
        - id: scrap-9
          title: Scrap marked 9
          type: note
          body: her and another funeral so I shall pose as the heir and see who gets the mess
        - id: other-2
          title: Scrap marked 2
          type: note
          body: tom and heaven knows my tastes are spar
        - id: other-7
          title: Scrap marked 7
          type: note
          body: its so kindly cancel my standing or
        - id: scrap-4
          title: Scrap marked 4
          type: note
          body: well I am dead and the two of you will have to man
        - id: other-0
          title: Scrap marked 0
          type: note
          body: rot and as for the pheasant it was squir
        - id: scrap-1
          title: Scrap marked 1
          type: note
          body: get as they only give me till Easter anyway I call that a bar
        - id: other-3
          title: Scrap marked 3
          type: note
          body: well your last hamper held a cheese like a mat
        - id: scrap-6
          title: Scrap marked 6
          type: note
          body: pet one of those five pushed him for a share of the for
      B:
        - id: spare-6
          title: Scrap marked 6
          type: note
          body: rel for fifty years you have had my cus
        - id: scrap-3
          title: Scrap marked 3
          type: note
          body: age is no object in a mask and I still make a very fair tar
        - id: spare-1
          title: Scrap marked 1
          type: note
          body: tress and nuts that would shame a par
        - id: scrap-8
          title: Scrap marked 8
          type: note
          body: tune but it all goes to a stranger which will mean more bot
        - id: spare-9
          title: Scrap marked 9
          type: note
          body: der and you may whistle for your money
        - id: scrap-5
          title: Scrap marked 5
          type: note
          body: gain now do stop gaping and look after the child
        - id: spare-2
          title: Scrap marked 2
          type: note
          body: tan but even an old woman has her lim
        - id: scrap-7
          title: Scrap marked 7
          type: note
          body: age without me my brother never tripped on any car
    lock:
      prompt: Put together the letter that is meant for you. What opens the box?
      inputType: code
      format: Eight digits, in the order of the letter
      answers: ["47689315"]
      needs: [scrap-1, scrap-3, scrap-4, scrap-5, scrap-6, scrap-7, scrap-8, scrap-9]
      hints:
        - The scraps pass back and forth between you. Say the last word of one and the first word of another, quickly.
        - Every tear goes through the middle of a word, such as car-pet. Where two scraps would mend it, only the sense tells which is right, and which is for the grocer.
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
      In the box are a leaf from the family Bible, some nursery silhouettes, and six photographs, each sealed in
      paper under the name of a niece.

      Whenever a relation annoyed him, Sir Oswin inked them out. By 1900 he was ordering it by the quart.
    clues:
      A:
        - id: tree
          title: The leaf from the Bible
          type: parchment
          svg: |
            <svg viewBox="0 0 300 306" font-size="13" text-anchor="middle">
              <g transform="translate(5 4)">
                <text x="70" y="11" font-style="italic">First</text>
                <path d="M70 15v14M26 29v-7h88v7" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path transform="translate(26 40)" d="M-12-3q-2-9 7-7q6-6 10 0q10 0 6 8q4 9-6 9q-5 6-10 0q-10 0-7-10z"/>
                <path transform="translate(26 74) scale(1.1)" d="M0-12l7 7-7 11-7-11zM0-12v18q-6 3 2 6M-7-5h14" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(70 40)" d="M-12-3q-2-9 7-7q6-6 10 0q10 0 6 8q4 9-6 9q-5 6-10 0q-10 0-7-10z"/>
                <text x="70" y="79">?</text>
                <path transform="translate(114 40)" d="M-12-3q-2-9 7-7q6-6 10 0q10 0 6 8q4 9-6 9q-5 6-10 0q-10 0-7-10z"/>
                <path transform="translate(114 74) scale(1.1)" d="M0-12l7 7-7 11-7-11zM0-12v18q-6 3 2 6M-7-5h14" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
              </g>
              <g transform="translate(155 4)">
                <text x="70" y="11" font-style="italic">Second</text>
                <path d="M70 15v14M26 29v-7h88v7" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path transform="translate(26 40)" d="M-12-3q-2-9 7-7q6-6 10 0q10 0 6 8q4 9-6 9q-5 6-10 0q-10 0-7-10z"/>
                <path transform="translate(26 74) scale(1.1)" d="M10 0a10 10 0 1 0-20 0a10 10 0 1 0 20 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(70 40)" d="M-12-3q-2-9 7-7q6-6 10 0q10 0 6 8q4 9-6 9q-5 6-10 0q-10 0-7-10z"/>
                <path transform="translate(70 74) scale(1.1)" d="M-11 4h22l-5 6h-12zM0 4v-16l9 12h-9" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(114 40)" d="M-12-3q-2-9 7-7q6-6 10 0q10 0 6 8q4 9-6 9q-5 6-10 0q-10 0-7-10z"/>
                <text x="114" y="79">?</text>
              </g>
              <g transform="translate(5 106)">
                <text x="70" y="11" font-style="italic">Third</text>
                <path d="M70 15v14M26 29v-7h88v7" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path transform="translate(26 40)" d="M-12-3q-2-9 7-7q6-6 10 0q10 0 6 8q4 9-6 9q-5 6-10 0q-10 0-7-10z"/>
                <path transform="translate(26 74) scale(1.1)" d="M10 0a10 10 0 1 0-20 0a10 10 0 1 0 20 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(70 40)" d="M-12-3q-2-9 7-7q6-6 10 0q10 0 6 8q4 9-6 9q-5 6-10 0q-10 0-7-10z"/>
                <text x="70" y="79">?</text>
                <path transform="translate(114 40)" d="M-12-3q-2-9 7-7q6-6 10 0q10 0 6 8q4 9-6 9q-5 6-10 0q-10 0-7-10z"/>
                <path transform="translate(114 74) scale(1.1)" d="M0-12l7 7-7 11-7-11zM0-12v18q-6 3 2 6M-7-5h14" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
              </g>
              <g transform="translate(155 106)">
                <text x="70" y="11" font-style="italic">Fourth</text>
                <path d="M70 15v14M26 29v-7h88v7" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path transform="translate(26 40)" d="M-12-3q-2-9 7-7q6-6 10 0q10 0 6 8q4 9-6 9q-5 6-10 0q-10 0-7-10z"/>
                <text x="26" y="79">?</text>
                <path transform="translate(70 40)" d="M-12-3q-2-9 7-7q6-6 10 0q10 0 6 8q4 9-6 9q-5 6-10 0q-10 0-7-10z"/>
                <path transform="translate(70 74) scale(1.1)" d="M10 0a10 10 0 1 0-20 0a10 10 0 1 0 20 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(114 40)" d="M-12-3q-2-9 7-7q6-6 10 0q10 0 6 8q4 9-6 9q-5 6-10 0q-10 0-7-10z"/>
                <text x="114" y="79">?</text>
                <circle cx="114" cy="40" r="18" fill="none" stroke="#a3202f" stroke-width="2.5"/>
              </g>
              <g transform="translate(5 208)">
                <text x="70" y="11" font-style="italic">Fifth</text>
                <path d="M70 15v14M26 29v-7h88v7" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path transform="translate(26 40)" d="M-12-3q-2-9 7-7q6-6 10 0q10 0 6 8q4 9-6 9q-5 6-10 0q-10 0-7-10z"/>
                <text x="26" y="79">?</text>
                <path transform="translate(70 40)" d="M-12-3q-2-9 7-7q6-6 10 0q10 0 6 8q4 9-6 9q-5 6-10 0q-10 0-7-10z"/>
                <path transform="translate(70 74) scale(1.1)" d="M0-12l7 7-7 11-7-11zM0-12v18q-6 3 2 6M-7-5h14" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(114 40)" d="M-12-3q-2-9 7-7q6-6 10 0q10 0 6 8q4 9-6 9q-5 6-10 0q-10 0-7-10z"/>
                <path transform="translate(114 74) scale(1.1)" d="M10 0a10 10 0 1 0-20 0a10 10 0 1 0 20 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
              </g>
              <g transform="translate(155 208)">
                <text x="70" y="11" font-style="italic">Sixth</text>
                <path d="M70 15v14M26 29v-7h88v7" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path transform="translate(26 40)" d="M-12-3q-2-9 7-7q6-6 10 0q10 0 6 8q4 9-6 9q-5 6-10 0q-10 0-7-10z"/>
                <path transform="translate(26 74) scale(1.1)" d="M-11 4h22l-5 6h-12zM0 4v-16l9 12h-9" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(70 40)" d="M-12-3q-2-9 7-7q6-6 10 0q10 0 6 8q4 9-6 9q-5 6-10 0q-10 0-7-10z"/>
                <text x="70" y="79">?</text>
                <path transform="translate(114 40)" d="M-12-3q-2-9 7-7q6-6 10 0q10 0 6 8q4 9-6 9q-5 6-10 0q-10 0-7-10z"/>
                <path transform="translate(114 74) scale(1.1)" d="M10 0a10 10 0 1 0-20 0a10 10 0 1 0 20 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
              </g>
            </svg>
          description: |
            Six families, each of three ink blots. Under each blot is a toy or a question mark. From the left in each:

            - First: kite, ?, kite
            - Second: hoop, boat, ?
            - Third: hoop, ?, kite
            - Fourth: ?, hoop, ? (the last blot is ringed)
            - Fifth: ?, kite, hoop
            - Sixth: boat, ?, hoop
          body: |
            *My brothers' young, eldest on the left, with the toy that I gave each, where I recall it. I mean to ask for them back.*

            By the ring: *I was wrong about this girl. All to her child.*
        - id: odds
          title: Her betting book, used as a bookmark
          type: letter
          body: |
            Who pushed Oswin? Four to one the field.

            **Fitch** has the temper. Brings me violets.

            **Sallow** has had the practice. Reads to me.

            **Carbery** was very quick with the certificate. Cold hands.

            **Thrale** was on the landing. Lets me win at cribbage.

            **Askwith** ordered his mourning early. Calls me Aunt.
      B:
        - id: keepsakes
          title: Six nursery silhouettes
          type: document
          svg: |
            <svg viewBox="0 0 300 410" font-size="13" text-anchor="middle">
              <g transform="translate(4 4)">
                <rect x="0" y="0" width="142" height="128" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <text x="71" y="120" font-weight="bold">Ada</text>
                <circle cx="27" cy="32" r="7"/><path d="M20 40h14V72h-5v-10h-4v10h-5z"/>
                <circle cx="71" cy="15" r="7"/><path d="M64 23h14V72h-5v-10h-4v10h-5z"/>
                <path transform="translate(71 90) scale(1.05)" d="M10 0a10 10 0 1 0-20 0a10 10 0 1 0 20 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <circle cx="115" cy="49" r="7"/><path d="M115 56l12 16h-24z"/>
                <path transform="translate(115 90) scale(1.05)" d="M10 0a10 10 0 1 0-20 0a10 10 0 1 0 20 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
              </g>
              <g transform="translate(154 4)">
                <rect x="0" y="0" width="142" height="128" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <text x="71" y="120" font-weight="bold">Blanche</text>
                <circle cx="27" cy="15" r="7"/><path d="M27 22l12 50h-24z"/>
                <path transform="translate(27 90) scale(1.05)" d="M-11 4h22l-5 6h-12zM0 4v-16l9 12h-9" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <circle cx="71" cy="32" r="7"/><path d="M64 40h14V72h-5v-10h-4v10h-5z"/>
                <path transform="translate(71 90) scale(1.05)" d="M0-12l7 7-7 11-7-11zM0-12v18q-6 3 2 6M-7-5h14" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <circle cx="115" cy="49" r="7"/><path d="M108 57h14V72h-5v-10h-4v10h-5z"/>
              </g>
              <g transform="translate(4 140)">
                <rect x="0" y="0" width="142" height="128" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <text x="71" y="120" font-weight="bold">Cicely</text>
                <circle cx="27" cy="49" r="7"/><path d="M27 56l12 16h-24z"/>
                <path transform="translate(27 90) scale(1.05)" d="M10 0a10 10 0 1 0-20 0a10 10 0 1 0 20 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <circle cx="71" cy="32" r="7"/><path d="M64 40h14V72h-5v-10h-4v10h-5z"/>
                <path transform="translate(71 90) scale(1.05)" d="M10 0a10 10 0 1 0-20 0a10 10 0 1 0 20 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <circle cx="115" cy="15" r="7"/><path d="M108 23h14V72h-5v-10h-4v10h-5z"/>
              </g>
              <g transform="translate(154 140)">
                <rect x="0" y="0" width="142" height="128" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <text x="71" y="120" font-weight="bold">Dorcas</text>
                <circle cx="27" cy="49" r="7"/><path d="M20 57h14V72h-5v-10h-4v10h-5z"/>
                <circle cx="71" cy="15" r="7"/><path d="M64 23h14V72h-5v-10h-4v10h-5z"/>
                <path transform="translate(71 90) scale(1.05)" d="M0-12l7 7-7 11-7-11zM0-12v18q-6 3 2 6M-7-5h14" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <circle cx="115" cy="32" r="7"/><path d="M115 39l12 33h-24z"/>
                <path transform="translate(115 90) scale(1.05)" d="M10 0a10 10 0 1 0-20 0a10 10 0 1 0 20 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
              </g>
              <g transform="translate(4 276)">
                <rect x="0" y="0" width="142" height="128" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <text x="71" y="120" font-weight="bold">Effie</text>
                <circle cx="27" cy="49" r="7"/><path d="M27 56l12 16h-24z"/>
                <circle cx="71" cy="32" r="7"/><path d="M64 40h14V72h-5v-10h-4v10h-5z"/>
                <path transform="translate(71 90) scale(1.05)" d="M10 0a10 10 0 1 0-20 0a10 10 0 1 0 20 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <circle cx="115" cy="15" r="7"/><path d="M108 23h14V72h-5v-10h-4v10h-5z"/>
                <path transform="translate(115 90) scale(1.05)" d="M0-12l7 7-7 11-7-11zM0-12v18q-6 3 2 6M-7-5h14" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
              </g>
              <g transform="translate(154 276)">
                <rect x="0" y="0" width="142" height="128" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <text x="71" y="120" font-weight="bold">Flora</text>
                <circle cx="27" cy="49" r="7"/><path d="M27 56l12 16h-24z"/>
                <path transform="translate(27 90) scale(1.05)" d="M0-12l7 7-7 11-7-11zM0-12v18q-6 3 2 6M-7-5h14" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <circle cx="71" cy="15" r="7"/><path d="M64 23h14V72h-5v-10h-4v10h-5z"/>
                <circle cx="115" cy="32" r="7"/><path d="M108 40h14V72h-5v-10h-4v10h-5z"/>
                <path transform="translate(115 90) scale(1.05)" d="M-11 4h22l-5 6h-12zM0 4v-16l9 12h-9" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
              </g>
            </svg>
          description: |
            Six framed silhouettes, each with a name, of a girl in a frock and two boys. Most have a toy at their feet. From the left in each:

            - Ada: middling boy (no toy), tall boy (hoop), small girl (hoop)
            - Blanche: tall girl (boat), middling boy (kite), small boy (no toy)
            - Cicely: small girl (hoop), middling boy (hoop), tall boy (no toy)
            - Dorcas: small boy (no toy), tall boy (kite), middling girl (hoop)
            - Effie: small girl (no toy), middling boy (hoop), tall boy (kite)
            - Flora: small girl (kite), tall boy (no toy), middling boy (boat)
          body: |
            Each niece with her brothers, and Uncle Oswin's presents. One child in every family had already broken theirs.

            On the back: *They all grew in strict order of age. It was the only obedient thing about them.*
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
        - "The tree goes by age, so read each silhouette from tallest to smallest. The ringed family fits several, so find out which of those are spoken for."
        - "A missing toy could be anything. One family in the tree fits a single silhouette. Cross that pair off, and another family is left with only one."
        - "The third family is Flora's, the second is Ada's, the fifth is Blanche's, the sixth is Cicely's. That leaves the ring round **Effie**."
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
      There are five places here where a person can be tipped into the sea, and she paid a servant to sit at each from
      eleven until midnight, with a whistle.

      All five swear that they never stirred, and that nobody fell. One of them was not there.
    clues:
      A:
        - id: servants
          title: What the servants say
          type: transcript
          body: |
            *Each tells what happened while the searchlight was on their rock.*
            **Noakes, Terrace:** I heard scales, and something licked my hand.
            **Ivy, Jetty:** Something white buried my boots, and somebody split a top C.
            **Pugh, Tower:** Green stars came down, and a roofful of slush went down my neck.
            **Oram, Battery:** My lamp came on, and I smelt gunpowder.
            **Wilf, Bridge:** I was barked at, and my lamp lit up.
        - id: posts
          title: Her map of the island
          type: map
          svg: |
            <svg viewBox="0 0 300 356" font-size="13" text-anchor="middle">
              <path d="M245 68L150 28M245 68L252 140M55 68L150 28M55 68L48 140M150 140L150 28M150 140L252 140M150 140L48 140M265 210L252 140M265 210L232 280M35 210L48 140M35 210L68 280M150 205L232 280M150 205L48 140M150 335L68 280M150 335L232 280" fill="none" stroke="currentColor" stroke-width="2"/>
              <rect x="108" y="7" width="84" height="42" fill="#fffaf0" stroke="#231a2e" stroke-width="2"/><text x="150" y="25" font-weight="bold" fill="#231a2e">Terrace</text><text x="150" y="42" font-style="italic" fill="#231a2e">faces Hen</text>
              <rect x="210" y="119" width="84" height="42" fill="#fffaf0" stroke="#231a2e" stroke-width="2"/><text x="252" y="137" font-weight="bold" fill="#231a2e">Jetty</text><text x="252" y="154" font-style="italic" fill="#231a2e">faces Monk</text>
              <rect x="190" y="259" width="84" height="42" fill="#fffaf0" stroke="#231a2e" stroke-width="2"/><text x="232" y="277" font-weight="bold" fill="#231a2e">Tower</text><text x="232" y="294" font-style="italic" fill="#231a2e">faces Hag</text>
              <rect x="26" y="259" width="84" height="42" fill="#fffaf0" stroke="#231a2e" stroke-width="2"/><text x="68" y="277" font-weight="bold" fill="#231a2e">Battery</text><text x="68" y="294" font-style="italic" fill="#231a2e">faces Calf</text>
              <rect x="6" y="119" width="84" height="42" fill="#fffaf0" stroke="#231a2e" stroke-width="2"/><text x="48" y="137" font-weight="bold" fill="#231a2e">Bridge</text><text x="48" y="154" font-style="italic" fill="#231a2e">faces Fang</text>
              <ellipse cx="245" cy="68" rx="29" ry="14" fill="#fffaf0" stroke="#231a2e"/><text x="245" y="73" fill="#231a2e">Chapel</text>
              <ellipse cx="55" cy="68" rx="29" ry="14" fill="#fffaf0" stroke="#231a2e"/><text x="55" y="73" fill="#231a2e">Lodge</text>
              <ellipse cx="150" cy="140" rx="29" ry="14" fill="#fffaf0" stroke="#231a2e"/><text x="150" y="145" fill="#231a2e">Maze</text>
              <ellipse cx="265" cy="210" rx="29" ry="14" fill="#fffaf0" stroke="#231a2e"/><text x="265" y="215" fill="#231a2e">Dairy</text>
              <ellipse cx="35" cy="210" rx="29" ry="14" fill="#fffaf0" stroke="#231a2e"/><text x="35" y="215" fill="#231a2e">Well</text>
              <ellipse cx="150" cy="205" rx="29" ry="14" fill="#fffaf0" stroke="#231a2e"/><text x="150" y="210" fill="#231a2e">Pump</text>
              <ellipse cx="150" cy="335" rx="29" ry="14" fill="#fffaf0" stroke="#231a2e"/><text x="150" y="340" fill="#231a2e">Stable</text>
            </svg>
          description: |
            Five posts in boxes, joined by paths to seven places in ovals.

            - Terrace: faces Hen; paths to Chapel, Lodge, Maze
            - Jetty: faces Monk; paths to Chapel, Maze, Dairy
            - Tower: faces Hag; paths to Dairy, Pump, Stable
            - Battery: faces Calf; paths to Well, Stable
            - Bridge: faces Fang; paths to Lodge, Maze, Well, Pump
          body: |
            Each post faces a rock, and is well sheltered behind. Nothing reaches it from more than one path away, whether by foot, air or wire.
      B:
        - id: set-list
          title: Seen from the bandstand window
          type: table
          body: |
            The coastguard's searchlight tried one rock a tune. Meanwhile the dog got out, and snow slid off things.

            | Tune | Rock | Dog | Snow |
            |---|---|---|---|
            | Waltz | Hag | Dairy | Pump |
            | Polka | Fang | Lodge | Well |
            | Tango | Calf | Stable | Chapel |
            | Foxtrot | Hen | Maze | Lodge |
            | Galop | Monk | Well | Dairy |
        - id: grievances
          title: The drummer's grievances, for the union
          type: table
          body: |
            Where the mainland's rockets fell, where the cornet wandered off to practise, and where the dynamo sent its current.

            | Tune | Rockets | Cornet | Dynamo |
            |---|---|---|---|
            | Waltz | Stable | Well | Lodge |
            | Polka | Dairy | Pump | Maze |
            | Tango | Well | Lodge | Pump |
            | Foxtrot | Pump | Chapel | Stable |
            | Galop | Chapel | Maze | Well |
    lock:
      prompt: Who was not at their post, and what gives them away?
      inputType: dial
      dials:
        - { label: Who, positions: [Noakes, Ivy, Pugh, Oram, Wilf] }
        - { label: What, positions: [Dog, Rockets, Dynamo, Snow, Cornet] }
      answers: [Oram, Dynamo]
      needs: [servants, posts, set-list, grievances]
      hints:
        - "Take one servant at a time. Their rock tells you the tune, and the tune tells you where everything was."
        - "Each makes two claims. Ask where that thing was during their tune, and see whether one path joins that place to their post."
        - "The Battery faces the Calf, which was lit in the tango. The **dynamo** was then feeding the Pump, which has no path to the Battery, so **Oram** had no lamp."
    successText: |
      **Oram** was in the boot room all hour, asleep by the stove. It was so cold, he says, and she was always having notions.
      He puts the whistle on the table, and the half-crown beside it, and cries.

      You take a lantern out to the **Battery**. The snow has drifted over it and made it look quite innocent,
      and you have to dig with your hands. Between two old cannon, frozen to the parapet, is a black glove.

      In the east, the sky has started to turn grey.
    keyName: Lantern Key

finale:
  type: accusation
  title: Dawn
  narrative: |
    "Five places," says {A}. "Why would she need *five*?"

    The bottom of her box slides out, and nine engagement rings roll across the floor. {B} runs for Cook, who has been waiting
    since 1866 to be asked.

    Downstairs the five stand in a row, wearing what the dance left them in. Soon the causeway will be dry.
  clues:
    A:
      - id: plan
        title: Under the false bottom
        type: letter
        body: |
          Each of the five will find a note in their cloak: *the old lady is in bed, I have taken her place, I am the heir, come and find me alone.* But each note names a different spot, and I shall go round until midnight.

          I have been proposed to at all five, and every suitor brought a present, which is pictured on the ballroom floor. Whoever carries the Bailiff **onto** that picture gets that suitor's spot.

          If the whistle fails, you need only find out where I died.
      - id: rings
        title: Nine rings, with luggage labels
        type: diagram
        svg: |
          <svg viewBox="0 0 300 316" font-size="13" text-anchor="middle">
            <g transform="translate(50 20)">
              <path transform="translate(0 0) scale(1.2)" d="M0-11l3 8h8l-6 5 2 9-7-5-7 5 2-9-6-5h8z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
              <circle cy="29" r="15" fill="none" stroke="#c9972c" stroke-width="4"/>
              <text x="0" y="62" font-weight="bold">Banker</text>
              <text x="0" y="78">1881</text>
            </g>
            <g transform="translate(150 20)">
              <path transform="translate(0 0) scale(1.2)" d="M0-11l3 8h8l-6 5 2 9-7-5-7 5 2-9-6-5h8z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
              <circle cy="29" r="15" fill="none" stroke="#c9972c" stroke-width="4"/>
              <text x="0" y="62" font-weight="bold">Colonel</text>
              <text x="0" y="78">1873</text>
            </g>
            <g transform="translate(250 20)">
              <path transform="translate(0 0) scale(1.2)" d="M0 10C-18-3-7-15 0-5C7-15 18-3 0 10z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
              <circle cy="29" r="15" fill="none" stroke="#c9972c" stroke-width="4"/>
              <text x="0" y="62" font-weight="bold">Curate</text>
              <text x="0" y="78">1870</text>
            </g>
            <g transform="translate(50 124)">
              <path transform="translate(0 0) scale(1.2)" d="M0-11l3 8h8l-6 5 2 9-7-5-7 5 2-9-6-5h8z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
              <circle cy="29" r="15" fill="none" stroke="#c9972c" stroke-width="4"/>
              <text x="0" y="62" font-weight="bold">Dentist</text>
              <text x="0" y="78">1876</text>
            </g>
            <g transform="translate(150 124)">
              <path transform="translate(0 0) scale(1.2)" d="M4-11a11 11 0 1 0 6 17a10 10 0 0 1-6-17z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
              <circle cy="29" r="15" fill="none" stroke="#c9972c" stroke-width="4"/>
              <text x="0" y="62" font-weight="bold">Explorer</text>
              <text x="0" y="78">1878</text>
            </g>
            <g transform="translate(250 124)">
              <path transform="translate(0 0) scale(1.2)" d="M0 10C-18-3-7-15 0-5C7-15 18-3 0 10z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
              <circle cy="29" r="15" fill="none" stroke="#c9972c" stroke-width="4"/>
              <text x="0" y="62" font-weight="bold">Judge</text>
              <text x="0" y="78">1879</text>
            </g>
            <g transform="translate(50 228)">
              <path transform="translate(0 0) scale(1.2)" d="M0 10C-18-3-7-15 0-5C7-15 18-3 0 10z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
              <circle cy="29" r="15" fill="none" stroke="#c9972c" stroke-width="4"/>
              <text x="0" y="62" font-weight="bold">Poet</text>
              <text x="0" y="78">1875</text>
            </g>
            <g transform="translate(150 228)">
              <path transform="translate(0 0) scale(1.2)" d="M4-11a11 11 0 1 0 6 17a10 10 0 0 1-6-17z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
              <circle cy="29" r="15" fill="none" stroke="#c9972c" stroke-width="4"/>
              <text x="0" y="62" font-weight="bold">Tenor</text>
              <text x="0" y="78">1884</text>
            </g>
            <g transform="translate(250 228)">
              <path transform="translate(0 0) scale(1.2)" d="M4-11a11 11 0 1 0 6 17a10 10 0 0 1-6-17z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
              <circle cy="29" r="15" fill="none" stroke="#c9972c" stroke-width="4"/>
              <text x="0" y="62" font-weight="bold">Viscount</text>
              <text x="0" y="78">1872</text>
            </g>
          </svg>
        description: |
          Nine rings, each with a shaped stone, a suitor and a year.

          - Banker, 1881: a star
          - Colonel, 1873: a star
          - Curate, 1870: a heart
          - Dentist, 1876: a star
          - Explorer, 1878: a moon
          - Judge, 1879: a heart
          - Poet, 1875: a heart
          - Tenor, 1884: a moon
          - Viscount, 1872: a moon
    B:
      - id: cook
        title: Cook, over the cocoa
        type: transcript
        body: |
          **Cook:** Names I forget. I remember the stone, and the weather.
          **Cook:** The Jetty was a heart, in fog. The Terrace, a star, in sun. The Battery, a moon, in rain. The Tower, a heart, in rain. The Bridge, a star, in fog.
          **You:** Did she give back the rings?
          **Cook:** She said they were for her trouble.
      - id: daybook
        title: Cook's book of gentlemen to tea
        type: table
        body: |
          | Year | Weather | Brought |
          |---|---|---|
          | 1870 | Fog | Rose |
          | 1872 | Sun | Fiddle |
          | 1873 | Rain | Cat |
          | 1875 | Rain | Owl |
          | 1876 | Sun | Bee |
          | 1878 | Rain | Spider |
          | 1879 | Sun | Comb |
          | 1881 | Fog | Goose |
          | 1884 | Fog | Kettle |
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
      needs: [plan, rings, cook, daybook, song, floor, opening]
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
    - "Only one person was told to come to the Battery. Find out who proposed there, and what he brought."
    - "Three rings have Cook's stone, and only one of their years has her weather. Then dance the Changes again: who was wearing the Bailiff on the way to that present, and what were they handed for it?"
    - "The explorer brought a spider. **Dr Carbery** carried the Bailiff from the Fiddle onto the Spider, and traded it for the mask that began there, the **Comet**."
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

    Miss Montague posed as the heir, and gave each of the five a different place to find her. She died at the Battery,
    where the explorer proposed in 1878, in the rain, with a moon-shaped stone and a spider. So that note went to whoever
    carried the Bailiff onto the Spider, and that was the doctor.

    There she traded it for Mrs Sallow's Comet, and never changed again. She had killed Sir Oswin to pay for her hospital,
    and did not mean to lose it to a stranger.
