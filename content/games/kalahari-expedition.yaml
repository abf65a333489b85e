# yaml-language-server: $schema=../schema/game.json
id: kalahari-expedition
engine: story
category: adventure
title: The Kalahari Expedition
tagline: She is seventy-four, she has walked into the desert, and she says she has a guide.
estimatedMinutes: 45
difficulty: 3
players: { min: 2, max: 2 }
theme: { primary: "#d9682b", accent: "#ffd27a", background: "#1b1220", headingFont: Special Elite }
rules:
  hintPenaltySeconds: 120
roles:
  A:
    name: The Navigator
    blurb: Mma Baraedi taught you maps, instruments and the keeping of records. She said the Tracker was the clever one.
  B:
    name: The Tracker
    blurb: Mma Baraedi taught you sand, wind and when to keep quiet. She said the Navigator was the clever one.
intro: |
  **Botswana, September 1994. The third year without proper rain.**

  Kitso Baraedi found water for the government for forty years, and was given a clock. Now the borehole in her own village
  has begun to cough. The Ministry has sent a man, who says there is nothing under that sand but more sand, and that
  six hundred people must move by Christmas.

  Last week she wound the clock, and walked out into the Kalahari. She left this on your windscreen.

  *"Have gone to consult the Professor, an old colleague, who knew this country before it was mapped. Follow me, but
  not closely. She cannot abide engines."*

  {A}, you have the charts. {B}, you have the eyes. You have one Land Cruiser between you, and neither of you has ever
  heard of any professor.

chapters:
  - id: tracks
    title: The Morning Paper
    narrative: |
      Her first camp is beside a dry cattle trough. The sand all round it is covered in last night's news.

      Six walkers passed, once each. She always said that nobody should set out without reading the paper, so
      you take a side of the trough each.
    clues:
      A:
        - id: north-prints
          title: North of the trough
          type: photo
          svg: |
            <svg viewBox="0 0 300 178" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" stroke="#3a2412" stroke-width="2">
              <rect width="300" height="178" fill="#edd3a1" stroke="none"/><path d="M150 0v178" stroke="#fff" stroke-width="4"/>
              <g transform="translate(62 76)" fill="#b98a52"><g transform="translate(-14 -18)"><path d="M-12 44q-12-40-2-76l8-14 8 14q8 30 5 52l20-26q12 2 6 16l-20 34q-12 10-25 0z"/><path d="M-6 -24h.1M-9 -8h.1M-2 4h.1M-9 18h.1M-3 34h.1M10 34h.1M20 18h.1M27 4h.1" stroke-width="3.5"/></g></g>
              <g transform="translate(88 112) rotate(18)" fill="#e0bd86"><g transform="translate(0 6) scale(.9)"><path d="M-28 30q-4-22 12-32q16-10 32 0q16 10 12 32q-9 9-18 3q-10 7-20 0q-9 6-18-3z"/><ellipse cx="-32" cy="-16" rx="10" ry="14"/><ellipse cx="-12" cy="-32" rx="10" ry="14"/><ellipse cx="12" cy="-32" rx="10" ry="14"/><ellipse cx="32" cy="-16" rx="10" ry="14"/><path d="M-35 -34l3-11 3 11zM-15 -50l3-11 3 11zM9 -50l3-11 3 11zM29 -34l3-11 3 11z" fill="#3a2412"/><path d="M-35 -21h.1M-29 -11h.1M-15 -37h.1M-9 -27h.1M9 -37h.1M15 -27h.1M29 -21h.1M35 -11h.1M-16 10h.1M-4 2h.1M-18 24h.1M-5 18h.1M10 8h.1M14 24h.1" stroke-width="3.5"/></g></g>
              <g transform="translate(214 76)" fill="#b98a52"><g transform="translate(0 -14)"><path d="M-16 46q-2-24-4-44q-8-48 18-52q28 2 22 52q-4 20-4 44q-16 12-32 0z"/><path d="M-17 22h34M-14-28h28M-16-16h32M-15-4h30M2 50l4-12 10-2" fill="none"/></g></g>
              <g transform="translate(240 112) rotate(18)" fill="#e0bd86"><g transform="scale(.9)"><path d="M-28 30q-4-22 12-32q16-10 32 0q16 10 12 32q-9 9-18 3q-10 7-20 0q-9 6-18-3z"/><ellipse cx="-32" cy="-16" rx="10" ry="14"/><ellipse cx="-12" cy="-32" rx="10" ry="14"/><ellipse cx="12" cy="-32" rx="10" ry="14"/><ellipse cx="32" cy="-16" rx="10" ry="14"/></g></g>
            </svg>
          description: |
            Two pairs of overlapping prints.

            - A four-toed paw with claw marks lies on top of a print with one long toe and one short. Both are speckled with small pits.
            - A four-toed paw without claw marks lies on top of a boot. Both are smooth.
          body: Feet, of some kind.
        - id: rain
          title: Your weather book
          type: table
          body: |
            **1 a.m.** Rain! Forty seconds of it, the only shower this month. It left little pits in every mark that was already
            on the ground, and nothing in the gauge.
      B:
        - id: south-prints
          title: South of the trough
          type: photo
          svg: |
            <svg viewBox="0 0 300 178" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" stroke="#3a2412" stroke-width="2">
              <rect width="300" height="178" fill="#edd3a1" stroke="none"/><path d="M150 0v178" stroke="#fff" stroke-width="4"/>
              <g transform="translate(62 76)" fill="#b98a52"><ellipse rx="54" ry="58"/><path d="M-46-20l22 6 10-22 20 4M-24-14l-4 26-20 10M-28 12l22 14-4 26M-6 26l30-6M-14-36l-6-14M6-32l22-10" fill="none" stroke-width="1.5"/></g>
              <g transform="translate(88 112) rotate(18)" fill="#e0bd86"><path d="M-16 46q-2-24-4-44q-8-48 18-52q28 2 22 52q-4 20-4 44q-16 12-32 0z"/><path d="M-17 22h34M-14-28h28M-16-16h32M-15-4h30M2 50l4-12 10-2" fill="none"/></g>
              <g transform="translate(214 76)" fill="#b98a52"><path d="M-28 30q-4-22 12-32q16-10 32 0q16 10 12 32q-9 9-18 3q-10 7-20 0q-9 6-18-3z"/><ellipse cx="-32" cy="-16" rx="10" ry="14"/><ellipse cx="-12" cy="-32" rx="10" ry="14"/><ellipse cx="12" cy="-32" rx="10" ry="14"/><ellipse cx="32" cy="-16" rx="10" ry="14"/><path d="M-35 -34l3-11 3 11zM-15 -50l3-11 3 11zM9 -50l3-11 3 11zM29 -34l3-11 3 11z" fill="#3a2412"/><path d="M-35 -21h.1M-29 -11h.1M-15 -37h.1M-9 -27h.1M9 -37h.1M15 -27h.1M29 -21h.1M35 -11h.1M-16 10h.1M-4 2h.1M-18 24h.1M-5 18h.1M10 8h.1M14 24h.1" stroke-width="3.5"/></g>
              <g transform="translate(240 112) rotate(18)" fill="#e0bd86"><path d="M-2-36q-30 26-24 58q12 14 24 0zM2-36q30 26 24 58q-12 14-24 0z"/><path d="M-10 -12h.1M-16 4h.1M-9 18h.1M-19 19h.1M10 -12h.1M16 4h.1M9 18h.1M19 19h.1" stroke-width="3.5"/></g>
            </svg>
          description: |
            Two pairs of overlapping prints.

            - A boot lies on top of a big, round, cracked print. Both are smooth.
            - A print like a split heart lies on top of a four-toed paw with claw marks. Both are speckled with small pits.
          body: She still has not had that heel mended.
        - id: spoor
          title: What she taught you
          type: note
          body: |
            Lion keeps his claws put away. Hyena has no manners.

            Ostrich has two toes, and they don't match. Gemsbok has two that do. Elephant is a cracked plate.

            Whoever is on top came later.
    lock:
      prompt: In what order did they pass, earliest first?
      inputType: order
      options:
        - { id: lion, label: Lion }
        - { id: ostrich, label: Ostrich }
        - { id: boot, label: Mma Baraedi }
        - { id: gemsbok, label: Gemsbok }
        - { id: hyena, label: Hyena }
        - { id: elephant, label: Elephant }
      answers: [ostrich, hyena, gemsbok, elephant, boot, lion]
      needs: [north-prints, rain, south-prints, spoor]
      hints:
        - Put a name to every print first. The two paws on the north side are not the same animal.
        - Each overlap orders two walkers, and the overlaps join into two chains of three. The rain tells you which chain came first.
        - The pitted prints came first. **Ostrich, hyena, gemsbok, elephant, Mma Baraedi, lion.**
    successText: |
      The lion followed her for two hundred paces. Then his prints stop, spread out a little, and leave at speed for Namibia.

      Something up ahead changed his mind. Of the Professor's shoes there is no sign at all.

      Under a stone is a page from a notebook. *"Found her. Forty years, and she knew me at once. She has got very grey, and
      still does not say thank you."*
    keyName: Spoor Key

  - id: crossing
    title: The Long Way Round
    narrative: |
      The boots go north, straight over country that would swallow a truck. Beyond it runs the cattle fence, with six gates.

      The survey sheet shows what was here in 1961. From the roof rack you can see what the survey left out.
      You have fuel for the shortest way, and no other.
    clues:
      A:
        - id: survey
          title: Survey sheet 2223
          type: map
          grid:
            columns: [A, B, C, D, E, F]
            rows: [1, 2, 3, 4, 5, 6]
            cells: |
              . . . . # .
              . . d . # .
              . # d . d .
              . . d . . .
              . d # . . .
              . . T . . .
            key:
              "#": { means: "rock, no way through", shade: solid }
              d: { means: dune, shade: dotted }
              T: { means: the truck, label: T }
          body: |
            North is at the top, and every square in row 1 has a gate. In the margin: *"A white pan will bear a truck.
            A grey pan has my last truck at the bottom of it."*
      B:
        - id: roof
          title: Sketched from the roof rack
          type: diagram
          grid:
            columns: [A, B, C, D, E, F]
            rows: [1, 2, 3, 4, 5, 6]
            cells: |
              . t . t . .
              w g . . . w
              . . . . . .
              g . . . g .
              w . . t t w
              . . T . g .
            key:
              t: { means: "thorn, no way through", shade: hatched }
              w: { means: white pan, label: W }
              g: { means: grey pan, shade: light, label: G }
              T: { means: the truck, label: T }
          body: |
            The dunes here have one gentle side. You can only drive onto one **heading east**, though you may slide off it
            any way you like.
    lock:
      prompt: Drive north, south, east or west, a square at a time. Which gate can you reach, and in how few moves?
      inputType: dial
      dials:
        - { label: Gate, positions: [A, B, C, D, E, F] }
        - { label: Moves, positions: [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16] }
      answers: [F, 12]
      needs: [survey, roof]
      hints:
        - Each of you holds the rule for something on the other's map. Then call out every move, and tap the squares you have agreed.
        - Start by going the wrong way, west, so that you can come at the first dune heading east.
        - B6, A6, A5, B5, B4, C4, D4, D3, E3, F3, F2, F1. That is **gate F in 12 moves**.
    successText: |
      **Gate F** is shut and padlocked. Beside it, thirty feet of government fence are lying flat.

      A page is spiked on the wire. *"The Professor does not hold with gates. I have told her she cannot go on like this at
      her age, and she ate my hat."*

      You agree that this must be a figure of speech.
    keyName: Gate Key

  - id: bearings
    title: A Day of Rest
    narrative: |
      Past the fence the ground is bare stone, and keeps no tracks. She has thought of that. The back of the page says that
      there is fuel buried at the place where she spent her day of rest.

      She gave her compass away years ago. She said it was only ever telling her things she knew.

      The survey painted a number on everything that would stand still. {A} has where they are, and {B} has the field glasses.
    clues:
      A:
        - id: plain
          title: Survey sheet 2123
          type: map
          grid:
            columns: [A, B, C, D, E, F, G]
            rows: [1, 2, 3, 4, 5, 6, 7]
            cells: |
              . . 32 . 16 . .
              . . 36 . . . 13
              33 31 . . 15 . 21
              . . . 35 . . 11
              34 . 23 . . 14 .
              . . . . . . 12
              . 22 . 25 24 26 .
          body: |
            North is at the top. Numbers 11 to 16 are hills, the twenties are baobabs, and the thirties are windpumps.
            It is so flat that you can see everything from everywhere.
        - id: almanac
          title: Your weather book
          type: table
          body: |
            Sun rises due east this week. At noon it stands due **north**, as any child here knows.

            | Day | Wind from |
            |---|---|
            | Friday | North-east |
            | Saturday | North-west |
            | Sunday | South-east |
      B:
        - id: glasses
          title: Through the field glasses
          type: diagram
          svg: |
            <svg viewBox="0 0 300 544" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" fill="none" stroke="currentColor" stroke-width="2">
              <g transform="translate(50 66)"><path d="M-30 0v-14l15-26l15 26l15-26l15 26V0z" fill="#d9a066"/><path d="M-39 0v-16"/><circle cx="-39" cy="-21" r="6" fill="#8aa05a"/><text x="0" y="17" fill="currentColor" stroke="none">11</text></g>
              <g transform="translate(150 66)"><path d="M-30 0v-14l10-26l10 26l10-26l10 26l10-26l10 26V0z" fill="#d9a066"/><path d="M-39 0v-16"/><circle cx="-39" cy="-21" r="6" fill="#8aa05a"/><text x="0" y="17" fill="currentColor" stroke="none">12</text></g>
              <g transform="translate(250 66)"><path d="M-30 0v-14l10-26l10 26l10-26l10 26l10-26l10 26V0z" fill="#d9a066"/><path d="M39 0v-16"/><circle cx="39" cy="-21" r="6" fill="#8aa05a"/><text x="0" y="17" fill="currentColor" stroke="none">13</text></g>
              <g transform="translate(50 156)"><path d="M-30 0v-14l15-26l15 26l15-26l15 26V0z" fill="#d9a066"/><path d="M39 0v-16"/><circle cx="39" cy="-21" r="6" fill="#8aa05a"/><text x="0" y="17" fill="currentColor" stroke="none">14</text></g>
              <g transform="translate(150 156)"><path d="M-30 0v-14l15-26l15 26l15-26l15 26V0z" fill="#d9a066"/><path d="M-39 0v-16"/><circle cx="-39" cy="-21" r="6" fill="#8aa05a"/><text x="0" y="17" fill="currentColor" stroke="none">15</text></g>
              <g transform="translate(250 156)"><path d="M-30 0v-14l10-26l10 26l10-26l10 26l10-26l10 26V0z" fill="#d9a066"/><path d="M-39 0v-16"/><circle cx="-39" cy="-21" r="6" fill="#8aa05a"/><text x="0" y="17" fill="currentColor" stroke="none">16</text></g>
              <g transform="translate(50 246)"><path d="M-6-34L-20-56M0-34L0-56M6-34L20-56" stroke-width="4"/><path d="M-13 0l2-34h22l2 34z" fill="#b98a52"/><circle cx="21" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="-21" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="31" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="-31" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="41" cy="-4" r="3.5" fill="#8aa05a"/><text x="0" y="17" fill="currentColor" stroke="none">21</text></g>
              <g transform="translate(150 246)"><path d="M-6-34L-20-56M0-34L0-56M6-34L20-56" stroke-width="4"/><path d="M-13 0l2-34h22l2 34z" fill="#b98a52"/><circle cx="21" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="-21" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="31" cy="-4" r="3.5" fill="#8aa05a"/><text x="0" y="17" fill="currentColor" stroke="none">22</text></g>
              <g transform="translate(250 246)"><path d="M-3-34L-10-56M3-34L10-56" stroke-width="4"/><path d="M-13 0l2-34h22l2 34z" fill="#b98a52"/><circle cx="21" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="-21" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="31" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="-31" cy="-4" r="3.5" fill="#8aa05a"/><text x="0" y="17" fill="currentColor" stroke="none">23</text></g>
              <g transform="translate(50 336)"><path d="M-9-34L-30-56M-3-34L-10-56M3-34L10-56M9-34L30-56" stroke-width="4"/><path d="M-13 0l2-34h22l2 34z" fill="#b98a52"/><circle cx="21" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="-21" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="31" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="-31" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="41" cy="-4" r="3.5" fill="#8aa05a"/><text x="0" y="17" fill="currentColor" stroke="none">24</text></g>
              <g transform="translate(150 336)"><path d="M-6-34L-20-56M0-34L0-56M6-34L20-56" stroke-width="4"/><path d="M-13 0l2-34h22l2 34z" fill="#b98a52"/><circle cx="21" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="-21" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="31" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="-31" cy="-4" r="3.5" fill="#8aa05a"/><text x="0" y="17" fill="currentColor" stroke="none">25</text></g>
              <g transform="translate(250 336)"><path d="M-6-34L-20-56M0-34L0-56M6-34L20-56" stroke-width="4"/><path d="M-13 0l2-34h22l2 34z" fill="#b98a52"/><circle cx="21" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="-21" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="31" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="-31" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="41" cy="-4" r="3.5" fill="#8aa05a"/><circle cx="-41" cy="-4" r="3.5" fill="#8aa05a"/><text x="0" y="17" fill="currentColor" stroke="none">26</text></g>
              <g transform="translate(50 426)"><path d="M-9 0L0-42L9 0M-7-9h14" stroke-width="1"/><g transform="translate(0 -42)"><path d="M0 0l-5-19h10z" transform="rotate(0)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(72)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(144)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(216)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(288)" fill="#9fb4c4"/></g><text x="0" y="17" fill="currentColor" stroke="none">31</text></g>
              <g transform="translate(150 426)"><path d="M-9 0L0-42L9 0M-7-9h14" stroke-width="1"/><g transform="translate(0 -42)"><path d="M0 0l-5-19h10z" transform="rotate(0)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(120)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(240)" fill="#9fb4c4"/></g><text x="0" y="17" fill="currentColor" stroke="none">32</text></g>
              <g transform="translate(250 426)"><path d="M-9 0L0-42L9 0M-7-9h14" stroke-width="1"/><g transform="translate(0 -42)"><path d="M0 0l-5-19h10z" transform="rotate(0)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(90)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(180)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(270)" fill="#9fb4c4"/></g><text x="0" y="17" fill="currentColor" stroke="none">33</text></g>
              <g transform="translate(50 516)"><path d="M-9 0L0-42L9 0M-7-9h14" stroke-width="1"/><g transform="translate(0 -42)"><path d="M0 0l-5-19h10z" transform="rotate(0)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(60)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(120)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(180)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(240)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(300)" fill="#9fb4c4"/></g><text x="0" y="17" fill="currentColor" stroke="none">34</text></g>
              <g transform="translate(150 516)"><path d="M-9 0L0-42L9 0M-7-9h14" stroke-width="1"/><g transform="translate(0 -42)"><path d="M0 0l-5-19h10z" transform="rotate(0)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(72)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(144)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(216)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(288)" fill="#9fb4c4"/></g><text x="0" y="17" fill="currentColor" stroke="none">35</text></g>
              <g transform="translate(250 516)"><path d="M-9 0L0-42L9 0M-7-9h14" stroke-width="1"/><g transform="translate(0 -42)"><path d="M0 0l-5-19h10z" transform="rotate(0)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(90)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(180)" fill="#9fb4c4"/><path d="M0 0l-5-19h10z" transform="rotate(270)" fill="#9fb4c4"/></g><text x="0" y="17" fill="currentColor" stroke="none">36</text></g>
            </svg>
          description: |
            Eighteen numbered landmarks.

            - 11: a hill with 2 peaks and a tree on its left
            - 12: a hill with 3 peaks and a tree on its left
            - 13: a hill with 3 peaks and a tree on its right
            - 14: a hill with 2 peaks and a tree on its right
            - 15: a hill with 2 peaks and a tree on its left
            - 16: a hill with 3 peaks and a tree on its left
            - 21: a baobab with 3 limbs and 5 fallen fruit
            - 22: a baobab with 3 limbs and 3 fallen fruit
            - 23: a baobab with 2 limbs and 4 fallen fruit
            - 24: a baobab with 4 limbs and 5 fallen fruit
            - 25: a baobab with 3 limbs and 4 fallen fruit
            - 26: a baobab with 3 limbs and 6 fallen fruit
            - 31: a windpump with 5 blades
            - 32: a windpump with 3 blades
            - 33: a windpump with 4 blades
            - 34: a windpump with 6 blades
            - 35: a windpump with 5 blades
            - 36: a windpump with 4 blades
        - id: rest-day
          title: The back of the page
          type: letter
          body: |
            Did not stir from one spot all day. The Professor has a bad foot.

            The sun came up exactly behind a hill. Not the most northerly hill on the sheet, but its identical twin.

            At noon my shadow pointed straight at a baobab, with a limb for each peak of that hill.

            All afternoon the wind blew directly from a windpump to me, and brought the squeak with it. It has a blade for each fruit that my baobab has dropped.

            Tomorrow is Sunday, and we shall walk anyway. God knows where to find us.
    lock:
      prompt: In which square is the fuel buried?
      inputType: code
      format: A letter and a number
      answers: [D6, 6D]
      needs: [plain, almanac, glasses, rest-day]
      hints:
        - Find her hill first, and it gives you a row. For the wind, you need to know what day she was writing.
        - Hill 12 is the twin, and she was due west of it. Try each baobab due south of that row. It was Saturday, so the windpump is on the diagonal to the north-west.
        - Baobabs 22, 25 and 26 have three limbs. Only 25 has as many fruit as its windpump, 33, has blades. She was at **D6**.
    successText: |
      Two jerrycans at **D6**, dated 1979. She has them all over the district, like a squirrel. On top are six tins of peaches, and a page.

      *"You will want to know her qualifications. In the drought of 1954 I was a junior with a broken axle and two days to live.
      I had once cut some wire off a young lady's foot. She came by, and she let me walk behind her, and we came to water. I was
      too ill to mark the place. I have been looking for it ever since."*
    keyName: Compass Key

  - id: stars
    title: The Painted Ceiling
    narrative: |
      At dusk you reach an overhang, painted long ago with eight figures. Each stands over a different path out of the hills.

      {A} crawls in with the torch. {B} stays outside with the fire, under more stars than there is room for.
    clues:
      A:
        - id: figures
          title: Eight figures in red ochre
          type: parchment
          svg: |
            <svg viewBox="0 0 300 492" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" fill="none" stroke="#9c2f14" stroke-width="4">
              <path d="M150 4v484M4 122h292M4 246h292M4 370h292" stroke-width="1" opacity=".5"/>
              <g transform="translate(36 14)"><polyline points="78,11 26,11 52,55 0,55 0,33"/><path d="M26 11h.1M52 55h.1M0 55h.1M0 33h.1" stroke-width="10"/><circle cx="78" cy="11" r="7" fill="#ecd7a6"/><text x="39" y="94" fill="currentColor" stroke="none" font-weight="bold">Eland</text></g>
              <g transform="translate(186 14)"><polyline points="0,0 52,0 26,44 78,44 78,66"/><path d="M52 0h.1M26 44h.1M78 44h.1M78 66h.1" stroke-width="10"/><circle cx="0" cy="0" r="7" fill="#ecd7a6"/><text x="39" y="94" fill="currentColor" stroke="none" font-weight="bold">Hare</text></g>
              <g transform="translate(36 138)"><polyline points="0,55 52,55 26,11 78,11 78,33"/><path d="M52 55h.1M26 11h.1M78 11h.1M78 33h.1" stroke-width="10"/><circle cx="0" cy="55" r="7" fill="#ecd7a6"/><text x="39" y="94" fill="currentColor" stroke="none" font-weight="bold">Jackal</text></g>
              <g transform="translate(186 138)"><polyline points="78,66 26,66 52,22 0,22 0,0"/><path d="M26 66h.1M52 22h.1M0 22h.1M0 0h.1" stroke-width="10"/><circle cx="78" cy="66" r="7" fill="#ecd7a6"/><text x="39" y="94" fill="currentColor" stroke="none" font-weight="bold">Kudu</text></g>
              <g transform="translate(36 262)"><polyline points="0,66 52,66 26,22 78,22 78,0"/><path d="M52 66h.1M26 22h.1M78 22h.1M78 0h.1" stroke-width="10"/><circle cx="0" cy="66" r="7" fill="#ecd7a6"/><text x="39" y="94" fill="currentColor" stroke="none" font-weight="bold">Mantis</text></g>
              <g transform="translate(186 262)"><polyline points="0,11 52,11 26,55 78,55 78,33"/><path d="M52 11h.1M26 55h.1M78 55h.1M78 33h.1" stroke-width="10"/><circle cx="0" cy="11" r="7" fill="#ecd7a6"/><text x="39" y="94" fill="currentColor" stroke="none" font-weight="bold">Python</text></g>
              <g transform="translate(36 386)"><polyline points="78,0 26,0 52,44 0,44 0,66"/><path d="M26 0h.1M52 44h.1M0 44h.1M0 66h.1" stroke-width="10"/><circle cx="78" cy="0" r="7" fill="#ecd7a6"/><text x="39" y="94" fill="currentColor" stroke="none" font-weight="bold">Tortoise</text></g>
              <g transform="translate(186 386)"><polyline points="78,55 26,55 52,11 0,11 0,33"/><path d="M26 55h.1M52 11h.1M0 11h.1M0 33h.1" stroke-width="10"/><circle cx="78" cy="55" r="7" fill="#ecd7a6"/><text x="39" y="94" fill="currentColor" stroke="none" font-weight="bold">Vulture</text></g>
            </svg>
          description: |
            Eight figures, each a line of four strokes that starts at a ring.

            - Eland: left 2, down 2 and right 1, left 2, up 1
            - Hare: right 2, down 2 and left 1, right 2, down 1
            - Jackal: right 2, up 2 and left 1, right 2, down 1
            - Kudu: left 2, up 2 and right 1, left 2, up 1
            - Mantis: right 2, up 2 and left 1, right 2, up 1
            - Python: right 2, down 2 and left 1, right 2, up 1
            - Tortoise: left 2, down 2 and right 1, left 2, down 1
            - Vulture: left 2, up 2 and right 1, left 2, down 1
        - id: verse
          title: Tucked in a crack
          type: note
          body: |
            Our path is under this one. Join five stars.

            1. What still glows when the fire is done
            2. What the bee is hiding
            3. What is beaten, and has done no wrong
            4. What has no door, yet somebody comes out
            5. The cow's child
      B:
        - id: sky
          title: The sky, by your grandmother's names
          type: photo
          svg: |
            <svg viewBox="0 0 300 290" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round">
              <rect width="300" height="290" rx="6" fill="#0d1030"/>
              <path d="M126 66h.1M283 10h.1M194 66h.1M247 66h.1M38 66h.1M11 62h.1M137 66h.1M124 10h.1M245 66h.1M286 62h.1M208 10h.1M123 10h.1M272 132h.1M12 76h.1M86 136h.1M26 84h.1M20 84h.1M247 136h.1M203 132h.1M207 136h.1M232 80h.1M192 76h.1M23 80h.1M258 80h.1M137 202h.1M159 202h.1M264 202h.1M184 206h.1M213 206h.1M123 154h.1M19 154h.1M88 154h.1M282 206h.1M58 150h.1M141 154h.1M68 146h.1M251 272h.1M50 224h.1M39 272h.1M82 216h.1M155 272h.1M217 216h.1M27 276h.1M28 272h.1M174 276h.1M147 276h.1M125 216h.1M163 216h.1" stroke="#8890c8" stroke-width="1.5"/>
              <g transform="translate(40 30)"><path d="M0-10l3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill="#ffe9a8"/><text y="26" fill="#fff">Ember</text></g>
              <g transform="translate(113 30)"><path d="M0-10l3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill="#ffe9a8"/><text y="26" fill="#fff">Thorn</text></g>
              <g transform="translate(186 30)"><path d="M0-10l3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill="#ffe9a8"/><text y="26" fill="#fff">Honey</text></g>
              <g transform="translate(259 30)"><path d="M0-10l3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill="#ffe9a8"/><text y="26" fill="#fff">Widow</text></g>
              <g transform="translate(40 100)"><path d="M0-10l3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill="#ffe9a8"/><text y="26" fill="#fff">Smoke</text></g>
              <g transform="translate(186 100)"><path d="M0-10l3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill="#ffe9a8"/><text y="26" fill="#fff">Gourd</text></g>
              <g transform="translate(259 100)"><path d="M0-10l3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill="#ffe9a8"/><text y="26" fill="#fff">Lamb</text></g>
              <g transform="translate(40 170)"><path d="M0-10l3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill="#ffe9a8"/><text y="26" fill="#fff">Bead</text></g>
              <g transform="translate(113 170)"><path d="M0-10l3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill="#ffe9a8"/><text y="26" fill="#fff">Drum</text></g>
              <g transform="translate(259 170)"><path d="M0-10l3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill="#ffe9a8"/><text y="26" fill="#fff">Egg</text></g>
              <g transform="translate(40 240)"><path d="M0-10l3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill="#ffe9a8"/><text y="26" fill="#fff">Milk</text></g>
              <g transform="translate(113 240)"><path d="M0-10l3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill="#ffe9a8"/><text y="26" fill="#fff">Arrow</text></g>
              <g transform="translate(186 240)"><path d="M0-10l3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill="#ffe9a8"/><text y="26" fill="#fff">Hut</text></g>
              <g transform="translate(259 240)"><path d="M0-10l3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill="#ffe9a8"/><text y="26" fill="#fff">Calf</text></g>
            </svg>
          description: |
            Named stars, in four rows of four places, each from left to right.

            - Row 1: Ember, Thorn, Honey, Widow
            - Row 2: Smoke, a gap, Gourd, Lamb
            - Row 3: Bead, Drum, a gap, Egg
            - Row 4: Milk, Arrow, Hut, Calf
        - id: painters
          title: What she said about the painters
          type: note
          body: |
            They thought it rude to stare at the stars. They painted what they saw in the water at their feet: left still
            on the left, but top and bottom changed over.
    lock:
      prompt: Which figure marks her path?
      inputType: choice
      options:
        - { id: eland, label: Eland }
        - { id: hare, label: Hare }
        - { id: jackal, label: Jackal }
        - { id: kudu, label: Kudu }
        - { id: mantis, label: Mantis }
        - { id: python, label: Python }
        - { id: tortoise, label: Tortoise }
        - { id: vulture, label: Vulture }
      answers: [mantis]
      needs: [figures, verse, sky, painters]
      hints:
        - Each line of the verse is the name of a star. Join them in order, and describe the shape, stroke by stroke.
        - Ember, Honey, Drum, Egg, Calf. In the sky that goes right, down and back, right, and down. The painting is upside down.
        - Starting from the ring, look for right, up and back, right, and up. It is the **Mantis**.
    successText: |
      Under the **Mantis**, a path leads off through the rocks, worn smooth and oddly wide.

      You are both in your blankets before one of you says it. They painted the stars from the water at their feet.

      *What* water?
    keyName: Star Key

  - id: cycles
    title: Office Hours
    narrative: |
      It is the 6th of October when the radio finally speaks.

      *"Stop that engine. She has been going round in circles for days, making up her mind, and if you startle her we shall
      lose a year. Come to the Old Kraal on a night when we are there, and the lions are not, and she cannot smell the truck.
      Use your heads. You have one between you."*
    clues:
      A:
        - id: winds
          title: Your forecast for October
          type: table
          grid:
            cells: |
              1_S 2_E 3_W 4_N 5_W
              6_E 7_N 8_E 9_S 10_N
              11_E 12_W 13_N 14_W 15_N
              16_S 17_N 18_S 19_N 20_E
              21_N 22_S 23_W 24_N 25_E
              26_N 27_S 28_W 29_N 30_E
          body: Each date, and where the wind comes **from**, dawn to dawn. You have never yet been wrong.
        - id: radio
          title: The rest of her message
          type: transcript
          body: |
            **Baraedi:** Last night, the 5th, I was stung twice at bedtime, and it was worth it.
            **You:** Are you safe?
            **Baraedi:** Perfectly. The lions had the Kraal on the 2nd, and left it in a disgusting state. Take down her hours.
        - id: hours
          title: How long the Professor stays
          type: table
          body: |
            | Camp | Nights |
            |---|---|
            | Bark | 1 |
            | Bees | 1 |
            | Figs | 4 |
            | Grass | 2 |
            | Kraal | 2 |
            | Melons | 3 |
            | Mud | 5 |
            | Pods | 2 |
            | Reeds | 3 |
            | Roots | 2 |
            | Salt | 1 |
            | Thorn | 1 |
      B:
        - id: round
          title: The camps, read from the ridge
          type: map
          grid:
            cells: |
              Mud Bark Reeds Figs
              Pods Salt Melons Bark
              Thorn Figs Pods Salt
              Bark Reeds Grass Melons
              Mud Bees Kraal Roots
          body: |
            North is at the top. The only track for a truck comes up to the Kraal from the south.

            When the Professor has done with a camp, she leaves at dawn, and sleeps that night in the next square. She never lets what lies ahead smell her coming.
        - id: habits
          title: What she taught you
          type: note
          body: |
            Walk with the wind full in your face, and nobody ahead will smell you. The same goes for trucks.

            This pride keeps a calendar. Where they sleep on a Monday, they sleep again on the Saturday, and so on: every fifth night.
    lock:
      prompt: What is the first night on which you can go?
      inputType: code
      format: The day of the month, in digits
      answers: [19, 19th, 19/10]
      replies:
        - { to: [7, 7th], say: "She is there, and the wind is right. Count the lions again before you start the engine." }
      needs: [winds, radio, hours, round, habits]
      hints:
        - Where was she on the 5th? Follow her from there, a camp at a time. Only the wind on the morning she leaves can steer her.
        - She walks towards where the wind comes from, so on the 6th she goes east to the Kraal, and leaves on the 8th. You need a north wind, and the lions come on the 2nd, the 7th and so on.
        - The lions spoil the 7th. Then it is roots on the 8th, melons on the 10th, salt on the 13th, pods on the 14th, grass on the 16th and the Kraal on the 18th. The wind turns north on the **19th**.
    successText: |
      Thirteen days. You finish the peaches, the rice and every story either of you knows, and find out what she told each of you
      about the other.

      On the **19th** you roll down to the Kraal with the engine off. Mma Baraedi is sitting on the wall, bareheaded, the size of
      a twelve-year-old.

      "Hush," she says. Something is breathing behind the wall, and then moving away downhill. "There. She has made up her mind.
      And I have turned my ankle, so in the morning you will have to be me."
    keyName: Moon Key

finale:
  type: lock
  title: Fieldwork
  narrative: |
    Below the Kraal lies the bed of a river that stopped running before there were cattle. The Professor has been pottering
    in it since yesterday, and last night she made her rounds in earnest. The wind has taken her footprints, but not everything else.

    Mma Baraedi hands {A} a notebook, swollen with age, and points {B} down the bank. "I wrote that in a fever, and there are
    nine hundred miles of dry river in this country. But this is the one. She is too old to dig now, so take the spade."
  clues:
    A:
      - id: method
        title: "Notebook, 1954: habits of the Professor"
        type: letter
        body: |
          After **lunch**, she goes to where the river can't decide.

          After **a nap**, to the wall.

          After **paying respects to family**, to the tower built by the blind.

          After **powdering herself**, to the thing with wheels.

          After **moving furniture**, to the pale stone.

          After **taking her salts**, to where the river turns.

          After **seeing to an itch**, to where water once went both sides.

          After **being excused**, to the only shade.
    B:
      - id: riverbed
        title: What you find in the riverbed
        type: document
        body: |
          **Bend.** Grass pressed flat, a patch as big as the truck.

          **Camelthorn tree.** Every pod shaken down and eaten.

          **Cliff.** Two deep grooves in the bitter white clay.

          **Fork.** A log dragged aside, that four men could not lift.

          **Island.** A heap, knee high, that would be very good for roses.

          **Old wagon.** Huge bones, turned over and gently put back.

          **Termite mound.** One side rubbed smooth, far above your head.

          **White rock.** Dust flung over everything. She came down the bank here.
      - id: shouted
        title: Shouted after you
        type: note
        body: |
          She finishes where she began! It's the LAST stop before she gets back there! She stands a long time, listening with her feet!
  maxAttempts: 2
  lock:
    prompt: Where do you dig?
    inputType: choice
    options:
      - { id: bend, label: The bend }
      - { id: camelthorn, label: The camelthorn tree }
      - { id: cliff, label: The cliff }
      - { id: fork, label: The fork }
      - { id: island, label: The island }
      - { id: wagon, label: The old wagon }
      - { id: mound, label: The termite mound }
      - { id: rock, label: The white rock }
    answers: [fork]
    needs: [method, riverbed, shouted]
    hints:
      - The notebook is very polite about what the Professor does. What sort of colleague powders herself with dust?
      - Start at the white rock. The Tracker says what happened there, the Navigator says where she goes next, and so on round.
      - White rock, wagon, termite mound, island, camelthorn, fork, and back to the rock. Dig at **the fork**.
  keyName: Water Key
  successEnding: |
    At **the fork**, where the log used to lie, you take turns with the spade. At four feet the sand changes colour. At five it
    is cold. At six, {B} stops, and {A} lies down at the edge, and you both watch a piece of sky the size of a saucer
    appear at the bottom of the hole.

    When you look up, the Professor is standing over you.

    She is nearly sixty, and weighs three tonnes. Her tusks are worn to stumps, and there is an old wire scar round her foot. She was shown
    this place by her grandmother, whose bones are by the wagon. She has been waiting for somebody with a spade.

    "Don't just stand there," calls Mma Baraedi. "She is senior to you. Let her drink first."

    The buried river runs south, it turns out, and passes a mile from the village. Nobody has to move. The Ministry's report
    credits *K. Baraedi and colleague*, and there is a trough beside the new borehole that is much too high for cattle.
  failEnding: |
    Two holes, both dry, and the last of your own water gone in the digging. Mma Baraedi does not say a word of blame,
    which is dreadful.

    As you load the truck, something very large sighs in the dark, like a teacher who will go through it once more.
  reveal: |
    The Professor is an **elephant**. Hers was the print just ahead of the boot at the first camp. She saw off the lion, flattened
    the fence and really did eat the hat.

    Her round goes from the white rock to the wagon, the termite mound, the island and the camelthorn. The water is under
    her last stop, **the fork**.
