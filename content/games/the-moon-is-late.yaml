# yaml-language-server: $schema=../schema/game.json
id: the-moon-is-late
engine: story
category: adventure
title: The Moon Is Late
tagline: The woman who puts it up has called in sick. The agency has sent you two.
estimatedMinutes: 10
difficulty: 1
players: { min: 2, max: 2 }
theme: { primary: "#4a5bb5", accent: "#f6e3a1", background: "#0b1026", headingFont: Playfair Display }
rules:
  hintPenaltySeconds: 30
  wrongAnswerPenaltySeconds: 10
roles:
  A:
    name: Upstairs
    blurb: You are in the loft, with the moon. It is bigger than you expected, and a bit dusty.
  B:
    name: Downstairs
    blurb: You are in the office, with the handles, the switches and the telephone.
intro: |
  Every evening for forty-one years, Mrs Oke has climbed the tower at the end of town and put up the moon. She has never
  missed a night.

  Tonight there is a note on the door. *Terrible cough. Could not possibly. It is all quite simple.*

  The agency has sent you. {A}, take the ladder. {B}, take the desk. It is already dark, and a small crowd of cats has
  gathered.

  *Keep your screens to yourselves, and say what you see.*

chapters:
  - id: ch1
    title: Under a Dust Sheet
    narrative: |
      The moon is kept in a cupboard, and the cupboard wants a password. Mrs Oke has helpfully chalked it on the door, in an
      alphabet that she made up during a long eclipse.
    clues:
      A:
        - id: password
          title: On the cupboard door
          type: chalkboard
          svg: |
            <svg viewBox="0 0 300 70" font-size="14" font-weight="bold" text-anchor="middle">
              <g transform="translate(32 35)" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"><path d="M-22-8a22 26 0 0 0 44 0"/><circle cx="-7" r="2.5"/><circle cx="7" r="2.5"/></g>
              <g transform="translate(91 35)" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"><circle r="22"/><path d="M-6-6l12 12m0-12l-12 12" stroke-width="3.5"/></g>
              <g transform="translate(150 35)" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"><path d="M-22 8a22 26 0 0 1 44 0"/><circle r="2.5"/></g>
              <g transform="translate(209 35)" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"><path d="M-22 8a22 26 0 0 1 44 0"/><path d="M-6-6l12 12m0-12l-12 12" stroke-width="3.5"/></g>
              <g transform="translate(268 35)" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"><path d="M8-22a26 22 0 0 0 0 44"/><circle r="2.5"/></g>
            </svg>
          description: |
            Five signs, from left to right.

            - A bowl holding two dots
            - A ring holding a cross
            - An arch holding one dot
            - An arch holding a cross
            - A letter C holding one dot
      B:
        - id: sampler
          title: Embroidered on her cushion
          type: card
          svg: |
            <svg viewBox="0 0 300 264" font-size="20" font-weight="bold" text-anchor="middle">
              <g transform="translate(39 28)" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"><path d="M-22 8a22 26 0 0 1 44 0"/><circle cx="-7" r="2.5"/><circle cx="7" r="2.5"/></g>
              <text x="39" y="75">A</text>
              <g transform="translate(113 28)" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"><circle r="22"/><path d="M-6-6l12 12m0-12l-12 12" stroke-width="3.5"/></g>
              <text x="113" y="75">C</text>
              <g transform="translate(187 28)" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"><path d="M8-22a26 22 0 0 0 0 44"/><circle r="2.5"/></g>
              <text x="187" y="75">E</text>
              <g transform="translate(261 28)" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"><path d="M-22-8a22 26 0 0 0 44 0"/><path d="M-6-6l12 12m0-12l-12 12" stroke-width="3.5"/></g>
              <text x="261" y="75">G</text>
              <g transform="translate(39 116)" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"><circle r="22"/><circle r="2.5"/></g>
              <text x="39" y="163">H</text>
              <g transform="translate(113 116)" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"><path d="M8-22a26 22 0 0 0 0 44"/><circle cx="-7" r="2.5"/><circle cx="7" r="2.5"/></g>
              <text x="113" y="163">I</text>
              <g transform="translate(187 116)" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"><path d="M-22-8a22 26 0 0 0 44 0"/><circle r="2.5"/></g>
              <text x="187" y="163">L</text>
              <g transform="translate(261 116)" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"><path d="M-22 8a22 26 0 0 1 44 0"/><path d="M-6-6l12 12m0-12l-12 12" stroke-width="3.5"/></g>
              <text x="261" y="163">N</text>
              <g transform="translate(39 204)" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"><path d="M-22 8a22 26 0 0 1 44 0"/><circle r="2.5"/></g>
              <text x="39" y="251">O</text>
              <g transform="translate(113 204)" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"><path d="M8-22a26 22 0 0 0 0 44"/><path d="M-6-6l12 12m0-12l-12 12" stroke-width="3.5"/></g>
              <text x="113" y="251">R</text>
              <g transform="translate(187 204)" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"><path d="M-22-8a22 26 0 0 0 44 0"/><circle cx="-7" r="2.5"/><circle cx="7" r="2.5"/></g>
              <text x="187" y="251">S</text>
              <g transform="translate(261 204)" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round"><circle r="22"/><circle cx="-7" r="2.5"/><circle cx="7" r="2.5"/></g>
              <text x="261" y="251">T</text>
            </svg>
          description: |
            Twelve signs, each with a letter under it.

            - A: an arch holding two dots
            - C: a ring holding a cross
            - E: a letter C holding one dot
            - G: a bowl holding a cross
            - H: a ring holding one dot
            - I: a letter C holding two dots
            - L: a bowl holding one dot
            - N: an arch holding a cross
            - O: an arch holding one dot
            - R: a letter C holding a cross
            - S: a bowl holding two dots
            - T: a ring holding two dots
          body: She has not got round to the other letters.
    lock:
      id: lock-password
      prompt: What is the password?
      inputType: text
      format: One word
      answers: [scone]
      needs: [password, sampler]
      hints:
        - Upstairs, describe one sign at a time. Downstairs, find it on the cushion.
        - Each sign is a curve with something in it. Say which way the curve opens, and what it holds.
        - The five signs spell **SCONE**.
    successText: |
      The doors fold back, and there it is, smelling of cold stone and furniture polish.

      {A} can see only the back, which is plywood. Downstairs, {B} notices a bare hook marked BEST COAT. That is odd, for
      someone in bed with a cough.
    keyName: Cupboard Key

  - id: ch2
    title: Heave
    narrative: |
      The moon goes up on four ropes. The handles are downstairs, the winders are upstairs, and there are a great many cogs
      in between.

      Turn one handle the wrong way and it will rise sideways, as it did in 1987.
    clues:
      A:
        - id: winders
          title: Cogs in the loft
          type: diagram
          svg: |
            <svg viewBox="0 0 300 316" font-size="14" font-weight="bold" text-anchor="middle">
              <g>
                <circle cx="90" cy="38" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 90 38)"/><circle cx="90" cy="38" r="27" fill="#f3d98b" stroke="#3a2f22" stroke-width="2"/>
                <circle cx="150" cy="38" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 150 38)"/><circle cx="150" cy="38" r="27" fill="#d9d4c5" stroke="#3a2f22" stroke-width="2"/>
                <circle cx="210" cy="38" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 210 38)"/><circle cx="210" cy="38" r="27" fill="#f3d98b" stroke="#3a2f22" stroke-width="2"/>
                <path transform="translate(90 38)" d="M0-13l4 9h10l-8 6 3 10-9-6-9 6 3-10-8-6h10z" fill="#9c2f45"/>
                <path transform="translate(210 38)" d="M-12 13A14 14 0 1 1 11 2m-8-7l8 8 6-9" fill="none" stroke="#22305e" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>
              </g>
              <g>
                <circle cx="120" cy="118" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 120 118)"/><circle cx="120" cy="118" r="27" fill="#f3d98b" stroke="#3a2f22" stroke-width="2"/>
                <circle cx="180" cy="118" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 180 118)"/><circle cx="180" cy="118" r="27" fill="#f3d98b" stroke="#3a2f22" stroke-width="2"/>
                <path transform="translate(120 118)" d="M0 12q-14-10-12-18 5-10 12-1 7-9 12 1 2 8-12 18z" fill="#9c2f45"/>
                <path transform="translate(180 118)" d="M-12 13A14 14 0 1 1 11 2m-8-7l8 8 6-9" fill="none" stroke="#22305e" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>
              </g>
              <g>
                <circle cx="60" cy="198" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 60 198)"/><circle cx="60" cy="198" r="27" fill="#f3d98b" stroke="#3a2f22" stroke-width="2"/>
                <circle cx="120" cy="198" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 120 198)"/><circle cx="120" cy="198" r="27" fill="#d9d4c5" stroke="#3a2f22" stroke-width="2"/>
                <circle cx="180" cy="198" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 180 198)"/><circle cx="180" cy="198" r="27" fill="#d9d4c5" stroke="#3a2f22" stroke-width="2"/>
                <circle cx="240" cy="198" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 240 198)"/><circle cx="240" cy="198" r="27" fill="#f3d98b" stroke="#3a2f22" stroke-width="2"/>
                <path transform="translate(60 198)" d="M0-14l10 14-10 14-10-14z" fill="#9c2f45"/>
                <path transform="translate(240 198) scale(-1 1)" d="M-12 13A14 14 0 1 1 11 2m-8-7l8 8 6-9" fill="none" stroke="#22305e" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>
              </g>
              <g>
                <circle cx="90" cy="278" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 90 278)"/><circle cx="90" cy="278" r="27" fill="#f3d98b" stroke="#3a2f22" stroke-width="2"/>
                <circle cx="150" cy="278" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 150 278)"/><circle cx="150" cy="278" r="27" fill="#d9d4c5" stroke="#3a2f22" stroke-width="2"/>
                <circle cx="210" cy="278" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 210 278)"/><circle cx="210" cy="278" r="27" fill="#f3d98b" stroke="#3a2f22" stroke-width="2"/>
                <path transform="translate(90 278)" d="M-4-12h8v8h8v8h-8v8h-8v-8h-8v-8h8z" fill="#9c2f45"/>
                <path transform="translate(210 278) scale(-1 1)" d="M-12 13A14 14 0 1 1 11 2m-8-7l8 8 6-9" fill="none" stroke="#22305e" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>
              </g>
            </svg>
          description: |
            Four rows of cogs, each cog touching the next.

            - 3 cogs: the first has a star, and the last an arrow pointing clockwise
            - 2 cogs: the first has a heart, and the last an arrow pointing clockwise
            - 4 cogs: the first has a diamond, and the last an arrow pointing anticlockwise
            - 3 cogs: the first has a cross, and the last an arrow pointing anticlockwise
          body: Each arrow shows the way its cog must turn. The cogs with red shapes are driven from downstairs.
      B:
        - id: handles
          title: Cogs in the office
          type: diagram
          svg: |
            <svg viewBox="0 0 300 316" font-size="26" font-weight="bold" text-anchor="middle">
              <g>
                <circle cx="60" cy="38" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 60 38)"/><circle cx="60" cy="38" r="27" fill="#f3d98b" stroke="#3a2f22" stroke-width="2"/>
                <circle cx="120" cy="38" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 120 38)"/><circle cx="120" cy="38" r="27" fill="#d9d4c5" stroke="#3a2f22" stroke-width="2"/>
                <circle cx="180" cy="38" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 180 38)"/><circle cx="180" cy="38" r="27" fill="#d9d4c5" stroke="#3a2f22" stroke-width="2"/>
                <circle cx="240" cy="38" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 240 38)"/><circle cx="240" cy="38" r="27" fill="#f3d98b" stroke="#3a2f22" stroke-width="2"/>
                <path transform="translate(240 38)" d="M0-14l10 14-10 14-10-14z" fill="#9c2f45"/>
                <text x="60" y="47" fill="#22305e">1</text>
              </g>
              <g>
                <circle cx="90" cy="118" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 90 118)"/><circle cx="90" cy="118" r="27" fill="#f3d98b" stroke="#3a2f22" stroke-width="2"/>
                <circle cx="150" cy="118" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 150 118)"/><circle cx="150" cy="118" r="27" fill="#d9d4c5" stroke="#3a2f22" stroke-width="2"/>
                <circle cx="210" cy="118" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 210 118)"/><circle cx="210" cy="118" r="27" fill="#f3d98b" stroke="#3a2f22" stroke-width="2"/>
                <path transform="translate(210 118)" d="M-4-12h8v8h8v8h-8v8h-8v-8h-8v-8h8z" fill="#9c2f45"/>
                <text x="90" y="127" fill="#22305e">2</text>
              </g>
              <g>
                <circle cx="120" cy="198" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 120 198)"/><circle cx="120" cy="198" r="27" fill="#f3d98b" stroke="#3a2f22" stroke-width="2"/>
                <circle cx="180" cy="198" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 180 198)"/><circle cx="180" cy="198" r="27" fill="#f3d98b" stroke="#3a2f22" stroke-width="2"/>
                <path transform="translate(180 198)" d="M0 12q-14-10-12-18 5-10 12-1 7-9 12 1 2 8-12 18z" fill="#9c2f45"/>
                <text x="120" y="207" fill="#22305e">3</text>
              </g>
              <g>
                <circle cx="60" cy="278" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 60 278)"/><circle cx="60" cy="278" r="27" fill="#f3d98b" stroke="#3a2f22" stroke-width="2"/>
                <circle cx="120" cy="278" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 120 278)"/><circle cx="120" cy="278" r="27" fill="#d9d4c5" stroke="#3a2f22" stroke-width="2"/>
                <circle cx="180" cy="278" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 180 278)"/><circle cx="180" cy="278" r="27" fill="#d9d4c5" stroke="#3a2f22" stroke-width="2"/>
                <circle cx="240" cy="278" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85" transform="rotate(7.5 240 278)"/><circle cx="240" cy="278" r="27" fill="#f3d98b" stroke="#3a2f22" stroke-width="2"/>
                <path transform="translate(240 278)" d="M0-13l4 9h10l-8 6 3 10-9-6-9 6 3-10-8-6h10z" fill="#9c2f45"/>
                <text x="60" y="287" fill="#22305e">4</text>
              </g>
            </svg>
          description: |
            Four rows of cogs, each cog touching the next.

            - 4 cogs: the first is handle 1, and the last has a diamond
            - 3 cogs: the first is handle 2, and the last has a cross
            - 2 cogs: the first is handle 3, and the last has a heart
            - 4 cogs: the first is handle 4, and the last has a star
          body: Cogs that touch turn opposite ways. A cog with a red shape turns the same way as its twin upstairs.
    lock:
      id: lock-cogs
      prompt: Must each handle turn clockwise, or anticlockwise?
      inputType: dial
      dials:
        - { label: No. 1, positions: [Clock, Anti] }
        - { label: No. 2, positions: [Clock, Anti] }
        - { label: No. 3, positions: [Clock, Anti] }
        - { label: No. 4, positions: [Clock, Anti] }
      answers: [Anti, Anti, Clock, Anti]
      needs: [winders, handles]
      hints:
        - Start upstairs at an arrow, and work back along the row. Twirling a finger helps.
        - Each cog turns the opposite way to its neighbour. Upstairs finds which way a shape turns, and Downstairs carries on from that shape to its handle.
        - The star and the diamond turn clockwise, the heart and the cross do not. Only **handle 3** goes clockwise.
    successText: |
      The roof opens, the ropes creak, and up it goes, with a small bump as it clears the weathercock.

      {B} looks for something to celebrate with, but the flask has gone from its shelf. So have *both* cups.
    keyName: Winding Key

  - id: ch3
    title: Do Not Touch Howl
    narrative: |
      The moon is now up, and perfectly black. Nobody has switched it on.

      The wires go through the floor in a bunch. Mrs Oke tells them apart by tying things to them.
    clues:
      A:
        - id: plugs
          title: From the moon to the floor
          type: diagram
          svg: |
            <svg viewBox="0 0 300 232" font-size="16" font-weight="bold">
              <g fill="none"><path d="M62 24C104 24 104 116 146 116S190 70 232 70" stroke="#22305e" stroke-width="8"/><path d="M62 24C104 24 104 116 146 116S190 70 232 70" stroke="#f3d98b" stroke-width="4"/></g>
              <g fill="none"><path d="M62 70C104 70 104 24 146 24S190 162 232 162" stroke="#22305e" stroke-width="8"/><path d="M62 70C104 70 104 24 146 24S190 162 232 162" stroke="#f3d98b" stroke-width="4"/></g>
              <g fill="none"><path d="M62 116C104 116 104 162 146 162S190 116 232 116" stroke="#22305e" stroke-width="8"/><path d="M62 116C104 116 104 162 146 162S190 116 232 116" stroke="#f3d98b" stroke-width="4"/></g>
              <g fill="none"><path d="M62 162C104 162 104 208 146 208S190 208 232 208" stroke="#22305e" stroke-width="8"/><path d="M62 162C104 162 104 208 146 208S190 208 232 208" stroke="#f3d98b" stroke-width="4"/></g>
              <g fill="none"><path d="M62 208C104 208 104 70 146 70S190 24 232 24" stroke="#22305e" stroke-width="8"/><path d="M62 208C104 208 104 70 146 70S190 24 232 24" stroke="#f3d98b" stroke-width="4"/></g>
              <text x="55" y="29" text-anchor="end">Glow</text><text x="239" y="29">Peg</text>
              <text x="55" y="75" text-anchor="end">Howl</text><text x="239" y="75">Cork</text>
              <text x="55" y="121" text-anchor="end">Tide</text><text x="239" y="121">Sock</text>
              <text x="55" y="167" text-anchor="end">Dew</text><text x="239" y="167">Bow</text>
              <text x="55" y="213" text-anchor="end">Owls</text><text x="239" y="213">Bell</text>
            </svg>
          description: |
            Five tangled wires.

            - Glow leads to Cork
            - Howl leads to Bow
            - Tide leads to Sock
            - Dew leads to Bell
            - Owls leads to Peg
      B:
        - id: calendar
          title: Her calendar, for tonight
          type: note
          body: |
            Owls first, then Glow, then Tide. Nothing else.

            And round the date, in red pencil, a small heart.
        - id: switches
          title: From the ceiling to the switches
          type: diagram
          svg: |
            <svg viewBox="0 0 300 232" font-size="16" font-weight="bold">
              <g fill="none"><path d="M62 24C104 24 104 70 146 70S190 162 232 162" stroke="#22305e" stroke-width="8"/><path d="M62 24C104 24 104 70 146 70S190 162 232 162" stroke="#f3d98b" stroke-width="4"/></g>
              <g fill="none"><path d="M62 70C104 70 104 162 146 162S190 24 232 24" stroke="#22305e" stroke-width="8"/><path d="M62 70C104 70 104 162 146 162S190 24 232 24" stroke="#f3d98b" stroke-width="4"/></g>
              <g fill="none"><path d="M62 116C104 116 104 24 146 24S190 70 232 70" stroke="#22305e" stroke-width="8"/><path d="M62 116C104 116 104 24 146 24S190 70 232 70" stroke="#f3d98b" stroke-width="4"/></g>
              <g fill="none"><path d="M62 162C104 162 104 208 146 208S190 116 232 116" stroke="#22305e" stroke-width="8"/><path d="M62 162C104 162 104 208 146 208S190 116 232 116" stroke="#f3d98b" stroke-width="4"/></g>
              <g fill="none"><path d="M62 208C104 208 104 116 146 116S190 208 232 208" stroke="#22305e" stroke-width="8"/><path d="M62 208C104 208 104 116 146 116S190 208 232 208" stroke="#f3d98b" stroke-width="4"/></g>
              <text x="55" y="29" text-anchor="end">Peg</text><text x="239" y="29">1</text>
              <text x="55" y="75" text-anchor="end">Cork</text><text x="239" y="75">2</text>
              <text x="55" y="121" text-anchor="end">Sock</text><text x="239" y="121">3</text>
              <text x="55" y="167" text-anchor="end">Bow</text><text x="239" y="167">4</text>
              <text x="55" y="213" text-anchor="end">Bell</text><text x="239" y="213">5</text>
            </svg>
          description: |
            Five tangled wires.

            - Peg leads to 4
            - Cork leads to 1
            - Sock leads to 2
            - Bow leads to 3
            - Bell leads to 5
    lock:
      id: lock-switches
      prompt: Which three switches, in what order?
      inputType: code
      format: Three digits
      answers: ["412"]
      needs: [plugs, calendar, switches]
      hints:
        - Downstairs knows what is wanted tonight. Upstairs can see where those wires begin.
        - Upstairs, follow Owls to the thing tied on it. Downstairs, follow that thing's wire to a switch. Then Glow, then Tide.
        - Owls has the peg, Glow the cork and Tide the sock. Press **412**.
    successText: |
      It flickers twice, like a kitchen light, and then every roof in town is silver. Far off, the sea sighs and starts
      coming in.

      One job is left on the calendar. *Point the best beam at someone who deserves it.*

      You both think of the same person. She is clearly not in bed.
    keyName: Silver Key

finale:
  type: lock
  title: The Best Beam
  narrative: |
    Everybody in town knows where Mrs Oke has gone, and everybody has promised not to say. But nobody promised not to
    *hint*.

    Follow the trail from the start. Anyone you ring out of turn may fib, to put you off.
  clues:
    A:
      - id: directory
        title: Pasted to the telescope
        type: table
        body: |
          | Place | Ring |
          |---|---|
          | Bakery | 27 |
          | Cinema | 38 |
          | Dairy | 64 |
          | Gasworks | 45 |
          | Harbour | 19 |
          | Laundry | 52 |
          | Library | 83 |
          | School | 71 |
          | Station | 96 |

          *If you need me, start with my sister. She will be up to her elbows in flour.*
    B:
      - id: calls
        title: What they say when you ring
        type: transcript
        body: |
          **19:** "Try where the bottles go out full and come back rinsed."
          **27:** "Try where the odd socks end up."
          **38:** "Try where people run for the 8:15."
          **45:** "Try where the chairs are very small."
          **52:** "Try where they fine you in a whisper."
          **64:** "Shh! She's on our roof."
          **71:** "Oh, all right. She's on our roof."
          **83:** "Try where they tie up for the night."
          **96:** "She's on our roof. I never told you."
  lock:
    id: lock-beam
    prompt: Where is Mrs Oke?
    inputType: text
    format: One place
    answers: [dairy, dairy roof, on the dairy roof]
    needs: [directory, calls]
    hints:
      - Upstairs gives a number, Downstairs reads out the reply, and together you work out which place it means.
      - Start at the bakery, on 27. Keep going until somebody stops hinting.
      - Bakery, laundry, library, harbour, and then the **dairy**.
  keyName: Moon Key
  successEnding: |
    {A} swings the beam round, and looks through the telescope.

    On the dairy roof are a blanket, a flask and two old people in their best coats. Mr Oke is the milkman. For forty-one
    years he has gone to bed as she went to work, and this morning he did his last round.

    He has never been up late enough to see what she does. And she has only ever seen the plywood.

    They look for a long time. Then the telephone rings, and {B} picks it up.

    "It's a bit to the left," says Mrs Oke. She blows her nose. "Leave it. I didn't know it had a *face*."
  failEnding: |
    The beam settles on a dustbin, and the cats are delighted. Somewhere, somebody in her best coat goes on waiting.
