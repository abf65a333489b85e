# yaml-language-server: $schema=../schema/game.json
id: dead-air
engine: story
category: murder-mystery
title: Dead Air
tagline: Twenty-two years without a pause. Then thirty seconds of silence, live on air.
estimatedMinutes: 40
difficulty: 3
players: { min: 2, max: 2 }
theme: { primary: "#d7263d", accent: "#f9c80e", background: "#0c0a12", headingFont: Playfair Display }
rules:
  hintPenaltySeconds: 180
roles:
  A:
    name: The Detective
    blurb: You get what a badge can get. Evidence, statements and a lab that owes you a favour.
  B:
    name: The Night Intern
    blurb: Nobody at the station notices you, so you know where everything is and what everyone said.
intro: |
  **Johannesburg, the small hours.**

  In twenty-two years on Night Owl FM, Rex Daniels never left the city's nurses and bakers alone for a second. Tonight he promised them news at midnight.

  Then a record ran out. Thirty seconds later his producer opened the door. His tea was still warm.

  {A}, you have the badge. {B}, you were out fetching dinners. Five people have been asked not to leave.

suspects:
  - id: zanele
    name: Zanele Dube
    role: Producer
    description: Brews Rex's tea and signs his fan photos for him, flawlessly. She has been promised a show of her own three times.
  - id: kyle
    name: Kyle Pretorius
    role: Junior DJ
    description: Family money, a voice like a car advert, and a jingle already recorded for the day he gets Rex's show.
  - id: marisa
    name: Marisa Venter
    role: Station manager
    description: Has threatened to kill Rex daily for eleven years, at the top of her voice, and then had to share his taxi home.
  - id: tumi
    name: Tumi Nkosi
    role: Sound engineer
    description: The founder's godson. Has sat behind the glass for twenty years, mending things, and Rex still called him Timmy.
  - id: owen
    name: Owen Hart
    role: Superfan
    description: Has phoned the show every night for nine years. Tonight, for the first time, he came in person.

chapters:
  - id: ch1
    title: Thirty Seconds
    narrative: |
      Every record went on the floor in the scramble. What was he playing? Nobody here was listening. Nobody in radio ever is.
    clues:
      A:
        - id: sleeves
          title: Records from the studio floor
          type: photo
          svg: |
            <svg viewBox="0 0 300 544" font-size="13" font-weight="bold" text-anchor="middle">
              <g transform="translate(5 4)">
                <rect width="90" height="80" fill="#8c2f39"/>
                <path d="M45 16a10 10 0 1 0 .1 0z M45 7v5m0 28v5m-19-19h5m28 0h5m-32-13l3 3m20 20l3 3m0-26l-3 3m-20 20l-3 3" fill="#ffd45e" stroke="#ffd45e" stroke-width="2.5"/>
                <path d="M0 80l22-32 15 18 20-22 33 36z" fill="#17121c" stroke="#fff4d6"/>
                <text x="45" y="96">Radio</text><text x="45" y="111">Silence</text><text x="45" y="127" font-family="monospace">5:30</text>
              </g>
              <g transform="translate(105 4)">
                <rect width="90" height="80" fill="#3d3a78"/>
                <path d="M50 10a16 16 0 1 0 10 25a14 14 0 0 1-10-25z" fill="#fff4d6"/>
                <path d="M0 80V60h13V50h14v16h11V54h15v9h10V47h13v15h14v18z" fill="#17121c" stroke="#fff4d6"/>
                <text x="45" y="96">Neon Rain</text><text x="45" y="112" font-family="monospace">4:12</text>
              </g>
              <g transform="translate(205 4)">
                <rect width="90" height="80" fill="#1f5f63"/>
                <path d="M45 9l4.5 12h12.5l-10 8 4 12.5-11-7.5-11 7.5 4-12.5-10-8h12.5z" fill="#fff4d6"/>
                <path d="M5 58q10-9 20 0t20 0t20 0t20 0 M5 70q10-9 20 0t20 0t20 0t20 0" fill="none" stroke="#bfe6ff" stroke-width="3"/>
                <text x="45" y="96">Ghost</text><text x="45" y="111">Signal</text><text x="45" y="127" font-family="monospace">6:20</text>
              </g>
              <g transform="translate(5 144)">
                <rect width="90" height="80" fill="#6a3b73"/>
                <path d="M50 10a16 16 0 1 0 10 25a14 14 0 0 1-10-25z" fill="#fff4d6"/>
                <path d="M0 80l22-32 15 18 20-22 33 36z" fill="#17121c" stroke="#fff4d6"/>
                <text x="45" y="96">Last Train</text><text x="45" y="111">Home</text><text x="45" y="127" font-family="monospace">4:40</text>
              </g>
              <g transform="translate(105 144)">
                <rect width="90" height="80" fill="#a2481f"/>
                <path d="M45 16a10 10 0 1 0 .1 0z M45 7v5m0 28v5m-19-19h5m28 0h5m-32-13l3 3m20 20l3 3m0-26l-3 3m-20 20l-3 3" fill="#ffd45e" stroke="#ffd45e" stroke-width="2.5"/>
                <path d="M5 58q10-9 20 0t20 0t20 0t20 0 M5 70q10-9 20 0t20 0t20 0t20 0" fill="none" stroke="#bfe6ff" stroke-width="3"/>
                <text x="45" y="96">Highveld</text><text x="45" y="111">Heart</text><text x="45" y="127" font-family="monospace">3:48</text>
              </g>
              <g transform="translate(205 144)">
                <rect width="90" height="80" fill="#2d4f7c"/>
                <path d="M45 9l4.5 12h12.5l-10 8 4 12.5-11-7.5-11 7.5 4-12.5-10-8h12.5z" fill="#fff4d6"/>
                <path d="M0 80V60h13V50h14v16h11V54h15v9h10V47h13v15h14v18z" fill="#17121c" stroke="#fff4d6"/>
                <text x="45" y="96">Famous</text><text x="45" y="111">Last Words</text><text x="45" y="127" font-family="monospace">3:10</text>
              </g>
              <g transform="translate(5 284)">
                <rect width="90" height="80" fill="#3f5f35"/>
                <path d="M45 9l4.5 12h12.5l-10 8 4 12.5-11-7.5-11 7.5 4-12.5-10-8h12.5z" fill="#fff4d6"/>
                <path d="M0 80l22-32 15 18 20-22 33 36z" fill="#17121c" stroke="#fff4d6"/>
                <text x="45" y="96">Slow Dance in</text><text x="45" y="111">a Fast Car</text><text x="45" y="127" font-family="monospace">5:05</text>
              </g>
              <g transform="translate(105 284)">
                <rect width="90" height="80" fill="#7c2c55"/>
                <path d="M50 10a16 16 0 1 0 10 25a14 14 0 0 1-10-25z" fill="#fff4d6"/>
                <path d="M5 58q10-9 20 0t20 0t20 0t20 0 M5 70q10-9 20 0t20 0t20 0t20 0" fill="none" stroke="#bfe6ff" stroke-width="3"/>
                <text x="45" y="96">Say</text><text x="45" y="111">Goodnight</text><text x="45" y="127" font-family="monospace">6:45</text>
              </g>
              <g transform="translate(205 284)">
                <rect width="90" height="80" fill="#55506b"/>
                <path d="M45 16a10 10 0 1 0 .1 0z M45 7v5m0 28v5m-19-19h5m28 0h5m-32-13l3 3m20 20l3 3m0-26l-3 3m-20 20l-3 3" fill="#ffd45e" stroke="#ffd45e" stroke-width="2.5"/>
                <path d="M0 80V60h13V50h14v16h11V54h15v9h10V47h13v15h14v18z" fill="#17121c" stroke="#fff4d6"/>
                <text x="45" y="96">Paper</text><text x="45" y="111">Moons</text><text x="45" y="127" font-family="monospace">3:55</text>
              </g>
              <g transform="translate(5 424)">
                <rect width="90" height="80" fill="#4a4a22"/>
                <path d="M50 6l-16 22h10l-4 16 17-23h-10z" fill="#ffd45e"/>
                <path d="M5 58q10-9 20 0t20 0t20 0t20 0 M5 70q10-9 20 0t20 0t20 0t20 0" fill="none" stroke="#bfe6ff" stroke-width="3"/>
                <text x="45" y="96">Cold Coffee</text><text x="45" y="112" font-family="monospace">4:25</text>
              </g>
              <g transform="translate(105 424)">
                <rect width="90" height="80" fill="#24506b"/>
                <path d="M50 6l-16 22h10l-4 16 17-23h-10z" fill="#ffd45e"/>
                <path d="M0 80l22-32 15 18 20-22 33 36z" fill="#17121c" stroke="#fff4d6"/>
                <text x="45" y="96">Dog Days</text><text x="45" y="112" font-family="monospace">5:15</text>
              </g>
              <g transform="translate(205 424)">
                <rect width="90" height="80" fill="#70362a"/>
                <path d="M50 6l-16 22h10l-4 16 17-23h-10z" fill="#ffd45e"/>
                <path d="M0 80V60h13V50h14v16h11V54h15v9h10V47h13v15h14v18z" fill="#17121c" stroke="#fff4d6"/>
                <text x="45" y="96">Red Shoes</text><text x="45" y="112" font-family="monospace">3:35</text>
              </g>
            </svg>
          description: |
            Twelve record sleeves, each with its title and length.

            - A sun over mountains: Radio Silence, 5:30
            - A moon over rooftops: Neon Rain, 4:12
            - A star over waves: Ghost Signal, 6:20
            - A moon over mountains: Last Train Home, 4:40
            - A sun over waves: Highveld Heart, 3:48
            - A star over rooftops: Famous Last Words, 3:10
            - A star over mountains: Slow Dance in a Fast Car, 5:05
            - A moon over waves: Say Goodnight, 6:45
            - A sun over rooftops: Paper Moons, 3:55
            - Lightning over waves: Cold Coffee, 4:25
            - Lightning over mountains: Dog Days, 5:15
            - Lightning over rooftops: Red Shoes, 3:35
        - id: gate
          title: The night guard's book
          type: log
          body: |
            22:30 Mr O. Hart, with lozenges for Mr Daniels. Lozenges sent up. Mr Hart not.
            23:50 Mr Hart has not left my desk, or drawn breath. Sipho.
      B:
        - id: running-order
          title: Rex's crib
          type: table
          body: |
            Lost my glasses. Going by the pictures.

            | After | Then |
            |---|---|
            | Bedtime | Urban storm |
            | Body part | Starlit peak |
            | Dancing | Noon downtown |
            | Drink | Moonlit swim |
            | Footwear | Moonlit hills |
            | Haunting | Sunny climb |
            | Hello | Moonlit city |
            | Hush | Storm at sea |
            | Pet | Starlit streets |
            | Quotation | Moonlit swim |
            | Railway | Alpine storm |
            | Stationery | What sailors steer by |
            | Wet weather | Sunny beach |
        - id: house-rules
          title: On the studio door
          type: sign
          body: |
            On air at 23:00:00.
            Rex says hello for 2:00.
            Every record plays in full.
            After each, Rex talks for 1:30.
        - id: alarm
          title: Dead air alarm
          type: log
          body: |
            Raised at 23:31:35
            Output silent for 15 seconds
    lock:
      id: lock-song
      prompt: Which record was he playing when the silence began?
      inputType: text
      format: Its title
      answers: [Ghost Signal]
      needs: [sleeves, running-order, house-rules, alarm]
      hints:
        - "The right of Rex's crib describes the pictures on the sleeves. The left describes whatever he has just played."
        - "After hello comes the moon over rooftops, Neon Rain, which is wet weather. Go on from 23:02:00, adding each record and 1:30 of talk, until a record ends at 23:31:20."
        - "Neon Rain, Highveld Heart, Slow Dance in a Fast Car and Paper Moons run to 23:25:00, with their talk. Next is the star over the waves, **Ghost Signal**."
    successText: |
      **Ghost Signal** went on at 23:25:00. You find the moment on the station's tape, and there he is, warm as toast:

      *"Six minutes and twenty seconds, Joburg, and somebody has just brought me a cup of tea. Don't go anywhere. I'm not."*

      Then the clink of a spoon.
    keyName: Needle Key

  - id: ch2
    title: The Washing-Up
    narrative: |
      It was peanut. Rex's allergy was so famous that it had its own jingle. It shut his throat before he could call out,
      and the EpiPen that lived in his bag has gone.

      The lab found the stuff in his private honey, the jar marked REX ONLY. Luckily the whole staff steals from that jar,
      and not one of them has ever washed a mug.
    clues:
      A:
        - id: lab
          title: The mugs, back from the lab
          type: diagram
          svg: |
            <svg viewBox="0 0 300 394" font-size="13" text-anchor="middle">
              <g transform="translate(6 5)">
                <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
                <path transform="translate(18 24) scale(1.15)" d="M-11-3h12v-6l10 9-10 9v-6h-12z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(54 24) scale(1.15)" d="M-8 10v-11h-3l11-10 11 10h-3v11h-5v-7h-6v7z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="38" y="65">Bluegum</text>
                <text x="38" y="81">clean</text>
              </g>
              <g transform="translate(105 5)">
                <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
                <path transform="translate(18 24) scale(1.15)" d="M3-12l-10 14h6l-2 10 10-14h-6z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(54 24) scale(1.15)" d="M-11 0q8-11 16-2l6-5v14l-6-5q-8 9-16-2z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="38" y="65">Bluegum</text>
                <text x="38" y="81">clean</text>
              </g>
              <g transform="translate(204 5)">
                <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
                <path transform="translate(18 24) scale(1.15)" d="M-11 4h22l-5 6h-12zM0 4v-16l9 12h-9" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(54 24) scale(1.15)" d="M-12 0q12-14 24 0q-12 14-24 0zM3 0a3 3 0 1 0-6 0a3 3 0 1 0 6 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="38" y="65">Bluegum</text>
                <text x="38" y="81">clean</text>
              </g>
              <g transform="translate(6 103)">
                <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
                <path transform="translate(18 24) scale(1.15)" d="M-8 10v-11h-3l11-10 11 10h-3v11h-5v-7h-6v7z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(54 24) scale(1.15)" d="M0-11l3 8h8l-6 5 2 9-7-5-7 5 2-9-6-5h8z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="38" y="65">Fynbos</text>
                <text x="38" y="81">clean</text>
              </g>
              <g transform="translate(105 103)">
                <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
                <path transform="translate(18 24) scale(1.15)" d="M-3 0a4 4 0 1 0-8 0a4 4 0 1 0 8 0h14v6m-5-6v5" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(54 24) scale(1.15)" d="M0-12l5 6h-3l6 6h-4l6 7h-9v4h-2v-4h-9l6-7h-4l6-6h-3z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="38" y="65">No honey</text>
                <text x="38" y="81">clean</text>
              </g>
              <g transform="translate(204 103)">
                <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
                <path transform="translate(18 24) scale(1.15)" d="M-10 8l-1-15 6 6 5-9 5 9 6-6-1 15z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(54 24) scale(1.15)" d="M-11 0a11 11 0 0 1 22 0zM0 0v9q-3 4-5 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="38" y="65">No honey</text>
                <text x="38" y="81">clean</text>
              </g>
              <g transform="translate(6 201)">
                <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
                <path transform="translate(18 24) scale(1.15)" d="M-11 4h22l-5 6h-12zM0 4v-16l9 12h-9" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(54 24) scale(1.15)" d="M0-11l3 8h8l-6 5 2 9-7-5-7 5 2-9-6-5h8z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="38" y="65">Fynbos</text>
                <text x="38" y="81">clean</text>
              </g>
              <g transform="translate(105 201)">
                <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
                <path transform="translate(18 24) scale(1.15)" d="M-12 0q12-14 24 0q-12 14-24 0zM3 0a3 3 0 1 0-6 0a3 3 0 1 0 6 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(54 24) scale(1.15)" d="M-7 12v-23h17l-4 5 4 5h-17" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="38" y="65">Fynbos</text>
                <text x="38" y="81" font-weight="bold">PEANUT</text>
              </g>
              <g transform="translate(204 201)">
                <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
                <path transform="translate(18 24) scale(1.15)" d="M4-11a11 11 0 1 0 6 17a10 10 0 0 1-6-17z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(54 24) scale(1.15)" d="M0-12l5 6h-3l6 6h-4l6 7h-9v4h-2v-4h-9l6-7h-4l6-6h-3z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="38" y="65">Bluegum</text>
                <text x="38" y="81">clean</text>
              </g>
              <g transform="translate(6 299)">
                <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
                <path transform="translate(18 24) scale(1.15)" d="M3-12l-10 14h6l-2 10 10-14h-6z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(54 24) scale(1.15)" d="M-10 8l-1-15 6 6 5-9 5 9 6-6-1 15z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="38" y="65">Fynbos</text>
                <text x="38" y="81" font-weight="bold">PEANUT</text>
              </g>
              <g transform="translate(105 299)">
                <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
                <path transform="translate(18 24) scale(1.15)" d="M0 10C-18-3-7-15 0-5C7-15 18-3 0 10z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(54 24) scale(1.15)" d="M-3 0a4 4 0 1 0-8 0a4 4 0 1 0 8 0h14v6m-5-6v5" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="38" y="65">Bluegum</text>
                <text x="38" y="81">clean</text>
              </g>
              <g transform="translate(204 299)">
                <rect x="0" y="0" width="72" height="48" rx="7" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M72 10q24 14 0 28" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M36 4v40" stroke="currentColor" stroke-dasharray="2 4"/>
                <path transform="translate(18 24) scale(1.15)" d="M-11 0q8-11 16-2l6-5v14l-6-5q-8 9-16-2z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <path transform="translate(54 24) scale(1.15)" d="M0 10C-18-3-7-15 0-5C7-15 18-3 0 10z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="38" y="65">Fynbos</text>
                <text x="38" y="81">clean</text>
              </g>
            </svg>
          description: |
            Twelve mugs, each with two emblems, and its result written underneath.

            - Arrow and house: bluegum, clean
            - Bolt and fish: bluegum, clean
            - Boat and eye: bluegum, clean
            - House and star: fynbos, clean
            - Key and tree: no honey, clean
            - Crown and umbrella: no honey, clean
            - Boat and star: fynbos, clean
            - Eye and flag: fynbos, PEANUT
            - Moon and tree: bluegum, clean
            - Bolt and crown: fynbos, PEANUT
            - Heart and key: bluegum, clean
            - Fish and heart: fynbos, clean
          body: |
            Both sides of each mug are shown.

            Besides honey, the REX ONLY jar holds peanut, ginger and lemon. Nothing else.
      B:
        - id: kitchen-camera
          title: Stills from the kitchen camera
          type: screen
          svg: |
            <svg viewBox="0 0 300 396" font-size="13" text-anchor="middle">
              <g transform="translate(4 4)">
                <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <text x="46" y="17" font-weight="bold">22:05</text>
                <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path transform="translate(44 46) scale(1.15)" d="M-10 8l-1-15 6 6 5-9 5 9 6-6-1 15z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="46" y="84">Sipho</text>
              </g>
              <g transform="translate(103 4)">
                <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <text x="46" y="17" font-weight="bold">22:20</text>
                <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path transform="translate(44 46) scale(1.15)" d="M-8 10v-11h-3l11-10 11 10h-3v11h-5v-7h-6v7z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="46" y="84">Kyle</text>
              </g>
              <g transform="translate(202 4)">
                <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <text x="46" y="17" font-weight="bold">22:38</text>
                <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path transform="translate(44 46) scale(1.15)" d="M-11-3h12v-6l10 9-10 9v-6h-12z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="46" y="84">Marisa</text>
              </g>
              <g transform="translate(4 102)">
                <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <text x="46" y="17" font-weight="bold">22:45</text>
                <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path transform="translate(44 46) scale(1.15)" d="M0-12l5 6h-3l6 6h-4l6 7h-9v4h-2v-4h-9l6-7h-4l6-6h-3z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="46" y="84">Rex</text>
              </g>
              <g transform="translate(103 102)">
                <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <text x="46" y="17" font-weight="bold">22:58</text>
                <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path transform="translate(44 46) scale(1.15)" d="M0-11l3 8h8l-6 5 2 9-7-5-7 5 2-9-6-5h8z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="46" y="84">Tumi</text>
              </g>
              <g transform="translate(202 102)">
                <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <text x="46" y="17" font-weight="bold">23:03</text>
                <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path transform="translate(44 46) scale(1.15)" d="M4-11a11 11 0 1 0 6 17a10 10 0 0 1-6-17z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="46" y="84">Kyle</text>
              </g>
              <g transform="translate(4 200)">
                <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <text x="46" y="17" font-weight="bold">23:06</text>
                <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path transform="translate(44 46) scale(1.15)" d="M0 10C-18-3-7-15 0-5C7-15 18-3 0 10z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="46" y="84">Zanele</text>
              </g>
              <g transform="translate(103 200)">
                <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <text x="46" y="17" font-weight="bold">23:07</text>
                <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path transform="translate(44 46) scale(1.15)" d="M-11 0q8-11 16-2l6-5v14l-6-5q-8 9-16-2z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="46" y="84">Marisa</text>
              </g>
              <g transform="translate(202 200)">
                <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <text x="46" y="17" font-weight="bold">23:22</text>
                <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path transform="translate(44 46) scale(1.15)" d="M-11 4h22l-5 6h-12zM0 4v-16l9 12h-9" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="46" y="84">Marisa</text>
              </g>
              <g transform="translate(4 298)">
                <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <text x="46" y="17" font-weight="bold">23:23</text>
                <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path transform="translate(44 46) scale(1.15)" d="M3-12l-10 14h6l-2 10 10-14h-6z" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="46" y="84">Tumi</text>
              </g>
              <g transform="translate(103 298)">
                <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <text x="46" y="17" font-weight="bold">23:24</text>
                <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path transform="translate(44 46) scale(1.15)" d="M-12 0q12-14 24 0q-12 14-24 0zM3 0a3 3 0 1 0-6 0a3 3 0 1 0 6 0" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="46" y="84">Zanele</text>
              </g>
              <g transform="translate(202 298)">
                <rect x="0" y="0" width="93" height="91" rx="4" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <text x="46" y="17" font-weight="bold">23:28</text>
                <rect x="24" y="25" width="40" height="42" rx="6" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path d="M64 34q18 12 0 24" fill="none" stroke="currentColor" stroke-width="1.5"/>
                <path transform="translate(44 46) scale(1.15)" d="M-3 0a4 4 0 1 0-8 0a4 4 0 1 0 8 0h14v6m-5-6v5" fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round"/>
                <text x="46" y="84">Kyle</text>
              </g>
            </svg>
          description: |
            Twelve stills, each with a time, a name, and a mug showing one emblem.

            - 22:05: Sipho, crown
            - 22:20: Kyle, house
            - 22:38: Marisa, arrow
            - 22:45: Rex, tree
            - 22:58: Tumi, star
            - 23:03: Kyle, moon
            - 23:06: Zanele, heart
            - 23:07: Marisa, fish
            - 23:22: Marisa, boat
            - 23:23: Tumi, bolt
            - 23:24: Zanele, eye
            - 23:28: Kyle, key
          body: |
            Every cup made tonight, each in a fresh mug. The camera sees one side only.
        - id: fridge
          title: On the fridge
          type: note
          body: |
            The FYNBOS honey is mine. The bluegum is for the rest of you. I have marked the level. R.
        - id: labels
          title: Your list of everything here with peanut in it
          type: document
          body: |
            | Found | Also contains |
            |---|---|
            | Satay sauce | Lemon, salt |
            | Throat lozenges | Ginger, glycerine |
            | Wok oil | Lemon, ginger |
            | Allergy clinic drops | Salt, glycerine |
    lock:
      id: lock-safe-honey
      prompt: What is the latest time at which you can prove that Rex's honey was still clean?
      inputType: code
      format: "HH:MM"
      answers: ["23:06", "11:06"]
      replies:
        - { to: ["23:22"], say: "That mug is clean, yes. But whose honey went into it?" }
      needs: [lab, kitchen-camera, fridge]
      hints:
        - "Only a clean mug of fynbos vouches for Rex's jar. Each could be either of two stills, but no mug was used twice."
        - "Ask what else each rival still could be. A mug with an emblem that the camera never saw must have shown its other side, which uses up that still and settles the next mug."
        - "No umbrella was seen, so that mug is the crown still. Then bolt-and-crown is the bolt, and bolt-and-fish is the fish. The clean fish-and-heart mug is the heart, at **23:06**."
    successText: |
      Clean at **23:06**, deadly by 23:23. Zanele made the cup that killed him a minute after that, in full view, humming.
      Everybody looks at Marisa instead, who on Tuesday offered to drown him in that jar.

      You run the footage between the two. At 23:09 the picture folds up into a white dot, and it does not come back until
      23:21. A generator test, apparently: twelve minutes with no power to the kitchen.

      Somebody knew just how long they had.
    keyName: Honey Key

  - id: ch3
    title: The Green Room
    narrative: |
      Poison was only half the job. Rex's bag hung in the lounge outside his booth, and someone had to get the EpiPen out of it.

      The doors run off a battery, so they went on reading cards all through the power cut.
      Unfortunately, their printer has been repaired.
    clues:
      A:
        - id: register
          title: Staff cards
          type: table
          body: |
            | Holder | Card |
            |---|---|
            | Rex Daniels | 678 |
            | Zanele Dube | 213 |
            | Marisa Venter | 976 |
            | Kyle Pretorius | 978 |
            | Tumi Nkosi | 879 |
        - id: visitors
          title: Visitors at the front door
          type: table
          body: |
            | In at | Who | Card |
            |---|---|---|
            | 22:04 | Florist | 531 |
            | 22:08 | Courier | 650 |
            | 22:13 | Plumber | 231 |
            | 22:17 | Cleaner | 814 |
            | 22:22 | Pizza | 313 |
            | 22:26 | Astrologer | 395 |
            | 22:31 | Auditor | 142 |
            | 22:36 | Taxi | 520 |
            | 22:40 | Curry | 154 |
            | 22:44 | Locksmith | 305 |
            | 22:48 | Drummer | 567 |
            | 22:52 | Noodles | 904 |
            | 22:55 | Vet | 308 |
            | 22:57 | Bishop | 429 |
            | 22:58 | Magician | 427 |
            | 22:59 | Rabbit | 426 |

            Some swiped, and some were buzzed in. All but the auditor had gone by eleven. Zanele hit the panic button at 23:31.
      B:
        - id: door
          title: Door slips, out of the bin
          type: receipt
          body: |
            ```
            WHERE   TIME   CARD
            FRONT   NN:KP  HNS
            LOUNGE  NF:NH  NDF
            FRONT   NN:HW  DKH
            FRONT   NN:DF  NFD
            FRONT   torn   KRP
            LOUNGE  NF:DN  SPT
            FRONT   NN:HH  FWK
            PANIC   NF:FD  ---
            FRONT   NN:FR  KNW
            FRONT   NN:FD  DHN
            LOUNGE  NF:WD  NDF
            FRONT   NN:WH  KFD
            FRONT   NN:NN  FDF
            ```
        - id: whiteboard
          title: Tumi's whiteboard
          type: whiteboard
          body: |
            Door printer now types letters for digits. Same digit, same letter, every time. It's a FEATURE.

            Only visitors swipe at the front. Staff know where to kick.
    lock:
      id: lock-card
      prompt: One card opened the lounge while the camera was dark. Whose?
      inputType: choice
      options:
        - { id: rex, label: Rex Daniels }
        - { id: zanele, label: Zanele Dube }
        - { id: marisa, label: Marisa Venter }
        - { id: kyle, label: Kyle Pretorius }
        - { id: tumi, label: Tumi Nkosi }
      answers: [kyle]
      needs: [register, visitors, door, whiteboard]
      hints:
        - "The times are in the same cipher as the cards, and you know when the panic button was pressed."
        - "PANIC gives 2, 3 and 1. Find a FRONT slip whose time you can now read, and ask for that visitor's card. Each new letter lets you read another slip. For the torn one, ask by card."
        - "The auditor gives H as 4, the locksmith W and K as 0 and 5, the drummer R and P as 6 and 7, and the bishop S as 9. At 23:12, SPT is 97 and not a 6, so it is 978, **Kyle's** card."
    successText: |
      Card 978, at 23:12. **Kyle's.**

      "I *lost* it," says Kyle, in a voice an octave above his usual one. "I put it down in the boardroom at half past ten.
      Anyone could have had it. I reported it!"

      He did: it is in the lost-property book at 22:52. That is what an innocent man would do. It is also what Kyle would do if he
      had thought of it.
    keyName: Access Key

  - id: ch4
    title: Stay Tuned
    narrative: |
      Midnight is long gone, and half the city is still awake, waiting for Rex's news.

      He had stopped trusting his colleagues, and he loved a bit of theatre. So his script is in two pieces:
      one was in his jacket, and the other has been in the intern's pigeonhole since lunch.
    clues:
      A:
        - id: page
          title: Page from Rex's jacket
          type: diagram
          grid:
            columns: [A, B, C, D, E, F]
            rows: [1, 2, 3, 4, 5, 6, 7]
            cells: |
              A↓ F→ .  .  .  N←
              M↓ W→ .  .  I↑ E←
              C↓ .  U■ R→ .  .
              T↓ .  L→ Y→ .  D↓
              .  .  .  .  .  .
              .  .  .  H↓ .  .
              S→ O↑ .  .  .  .
          body: |
            Headed *"MIDNIGHT. I open at A7, and talk until I come to a stop."*
      B:
        - id: stencil
          title: Page from your pigeonhole
          type: diagram
          grid:
            columns: [A, B, C, D, E, F]
            rows: [1, 2, 3, 4, 5, 6, 7]
            cells: |
              .  .  .  O↓ S← .
              .  .  P→ D■ .  .
              .  B← .  .  .  G↑
              .  .  .  .  E↑ .
              .  .  .  U↑ R↑ T↑
              Y■ .  .  .  N↑ I↑
              .  .  A↑ M← H← K↑
          body: |
            Along the edge: *"How to do an interview, kid. Take turns. Follow the other one's point, in a straight line, until you have something to say."*
    lock:
      id: lock-stencil
      prompt: What was Rex going to tell the city?
      inputType: text
      format: Three words
      answers: [Sale is forged]
      replies:
        - { to: [Sale is forced], say: "Check the letters of that last word again." }
      needs: [page, stencil]
      hints:
        - "The two pages are one grid, and the message passes between them at every letter."
        - "Say your square and its arrow. Your partner goes that way on their own page, over any blanks, to the first letter, and answers with its square and arrow. A black square ends it."
        - "The squares are A7, C7, C4, E4, E2, E1, B1, D1, D3, F3, F2, D2. They spell **SALE IS FORGED**."
    successText: |
      **SALE IS FORGED.**

      That explains the fruit basket in his office. The card is from a media group, dated Monday: *"Thank you for signing!
      We get the keys on Friday at nine."*

      It is Friday. You get their lawyer out of bed, and he sends over the contract for Night Owl FM. At the bottom is a
      big, looping *Rex Daniels*.

      It is a lovely signature. It is much nicer than his.
    keyName: Microphone Key

finale:
  type: accusation
  title: Sign-Off
  narrative: |
    All four staff have the same alibi for the power cut: a meeting, by torchlight. It is that kind of station.
    No two of them could agree on a coffee fund, let alone a murder. Somebody did this alone.

    They are back in the boardroom now, with Owen. Everything that you have found tonight still counts.
  clues:
    A:
      - id: minutes
        title: The auditor's minutes
        type: document
        body: |
          Opened at 23:08. People kept slipping out. I know nobody by name, so I noted whose mugs were abandoned.

          | Item, A to Z | Mug | Mug |
          |---|---|---|
          | Biscuits | House/Star | Fish/Heart |
          | Coffee fund | Bolt/Fish | House/Star |
          | Fire drill | Fish/Heart | Boat/Star |
          | Jingles | Boat/Star | Bolt/Fish |
          | Parking | House/Star | Boat/Star |
          | Year-end party | Fish/Heart | Bolt/Fish |
      - id: contract
        title: From the buyers' lawyer
        type: letter
        body: |
          The founder secretly left something to each of the four. We offered nine million apiece, if Mr Daniels signed. His signature was faxed from extension 26.

          They all rang from their desks, in whispers, without names. I recall only the background.

          | Selling | I heard |
          |---|---|
          | Building | Whistling, pinging |
          | Licence | Pinging, ticking |
          | Shares | Ticking, cooing |
          | Tapes | Cooing, whistling |
    B:
      - id: recorder
        title: The boardroom's voice recorder
        type: screen
        body: |
          Audio corrupted. Bookmarks, in minutes from the opening:

          | From | To | Item |
          |---|---|---|
          | 0 | 3 | Year-end party |
          | 3 | 7 | Jingles |
          | 7 | 10 | Parking |
          | 10 | 11 | Fire drill |
          | 11 | 12 | Biscuits |
          | 12 | 13 | Coffee fund |
      - id: office
        title: Your map for the dinner round
        type: map
        grid:
          cells: |
            Zanele_26 Kettle Kyle_21
            Lift_bell Fern Pigeons
            Tumi_21 Clock Marisa_26
        body: |
          Four desks, with their extensions. Each has to put up with whatever is in the squares beside it.
  prompt: Who silenced Rex Daniels?
  maxAttempts: 2
  questions:
    - id: who
      label: Who killed him?
      options:
        - { id: zanele, label: Zanele Dube }
        - { id: kyle, label: Kyle Pretorius }
        - { id: marisa, label: Marisa Venter }
        - { id: tumi, label: Tumi Nkosi }
        - { id: owen, label: Owen Hart }
      answer: marisa
      needs: [minutes, recorder, door, lab, kitchen-camera, contract, office]
    - id: how
      label: How?
      options:
        - { id: tea, label: "Satay sauce, stirred into the honey for his tea" }
        - { id: honey, label: "Wok oil, stirred into the honey for his tea" }
        - { id: epipen, label: "Clinic drops, stirred into the honey for his tea" }
        - { id: lozenge, label: "Lozenges, stirred into the honey for his tea" }
      answer: honey
      needs: [lab, labels]
    - id: why
      label: Why?
      options:
        - { id: slot, label: "To cash in the building, left to them in secret" }
        - { id: writeup, label: "To cash in the licence, left to them in secret" }
        - { id: forged, label: "To cash in the shares, left to them in secret" }
        - { id: obsession, label: "To cash in the tapes, left to them in secret" }
      answer: forged
      needs: [contract, office]
  hints:
    - "The killer opened the lounge at 23:12, and also faxed the signature. Each of those fits two people."
    - "Find the item four minutes into the meeting, and trace its two mugs to their stills. Then take the lawyer's letter round the office map, and the lab's note on the jar to the list of things with peanut in."
    - "Tumi and Marisa missed the jingles, and only **Marisa** is on extension 26. Between the clock and the pigeons, she was selling the **shares**. Only the **wok oil** has both ginger and lemon."
  successEnding: |
    "Two of you were out of this room when the lounge door opened," says {A}. "Two of you answer extension 26."

    It takes the others a moment to do the sum. Marisa Venter has already done it, and is putting the cap back on her pen.

    "The founder left me half the shares," she says, "and it was half of a hole in the ground, and he wouldn't sell. He *liked* the hole."

    So she signed for him, tracing one of Zanele's fan photos. When he began promising the city a surprise, she moved the generator test, and at half past
    ten she slid Kyle's card under her diary. Four minutes was plenty: the lounge, the bag, the kitchen, the oil. She was
    back in time for parking. She let Zanele carry the cup.

    Outside, the taxi that she and Rex have shared for eleven years is still waiting. She asks if someone will tell the driver.

    The next midnight, the red light goes on. Zanele sits down in Rex's chair, and {B} pushes up the fader.

    "This is Night Owl FM," she says, "and we are not for sale. Rex asked you to stay up. Here's why."

    All over Johannesburg, the nurses and the bakers turn it up.
  failEnding: |
    The charge does not last until breakfast. The buyers are not impressed by two pages of arrows, and at nine they
    get the keys.

    Night Owl FM is now Hitz 94, which plays the same forty songs from a computer in another city. It never goes silent.
    Owen still phones every night, and listens to it ring.
  reveal: |
    It was **Marisa Venter**. The lounge was opened at 23:12, during the item on jingles, when her mug and Tumi's stood abandoned.
    The forged signature came from extension 26, which she shares with Zanele. Only she is on both lists.

    Her desk is between the clock and the pigeons, so she was the caller with the **shares**. They were worth nine million
    if Rex signed, and he was about to say on air that he had not.

    She moved the generator test to blind the camera, took his EpiPen using Kyle's stolen card, and put
    **wok oil** in his honey: the only thing in the building with peanut, ginger and lemon in it.
