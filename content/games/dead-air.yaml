# yaml-language-server: $schema=../schema/game.json
id: dead-air
engine: story
category: murder-mystery
title: Dead Air
tagline: Twenty-two years without a pause. Then thirty seconds of silence, live on air.
estimatedMinutes: 35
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

  Nurses, bakers and long-haul drivers have one friend in common, and his name is Rex Daniels. In twenty-two years on
  Night Owl FM he has not left them alone for a second. All week he has been telling them to stay up tonight: at midnight, he would have news.

  Then a record ran out, and the whole city listened to the needle go round.

  Thirty seconds later his producer opened the studio door. The tea by his hand was still warm.

  {A}, you have just ducked under the tape. {B}, you work here, but you spent the night fetching other people's
  dinner, and have the receipts.
  Five people have been asked not to leave.

  *Nobody is going to confess. Hold on to what you find: it all counts at the end.*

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
    description: Has shouted at Rex daily for eleven years, then shared his taxi home. Last month he reported her to the board.
  - id: tumi
    name: Tumi Nkosi
    role: Sound engineer
    description: The founder's godson. He wired every camera and lock in the place, and is on a final warning thanks to Rex.
  - id: owen
    name: Owen Hart
    role: Superfan
    description: Has phoned the show every night for nine years. Tonight, for the first time, he came in person.

chapters:
  - id: ch1
    title: Thirty Seconds
    narrative: |
      Rex played vinyl, and in the scramble to reach him every record went on the floor. Nobody in the building was
      listening to the show. Nobody who works in radio ever is.

      The tape is hours long. To find the moment that matters, work out what he was playing.
    clues:
      A:
        - id: sleeves
          title: Records from the studio floor
          type: photo
          svg: |
            <svg viewBox="0 0 300 420" font-size="13" font-weight="bold" text-anchor="middle">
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
            </svg>
          description: |
            Nine record sleeves, each with its title and length.

            - A sun over mountains: Radio Silence, 5:30
            - A moon over rooftops: Neon Rain, 4:12
            - A star over waves: Ghost Signal, 6:20
            - A moon over mountains: Last Train Home, 4:40
            - A sun over waves: Highveld Heart, 3:48
            - A star over rooftops: Famous Last Words, 3:10
            - A star over mountains: Slow Dance in a Fast Car, 5:05
            - A moon over waves: Say Goodnight, 6:45
            - A sun over rooftops: Paper Moons, 3:55
          body: Exhibits 1 to 9, in no order.
        - id: gate
          title: The night guard's book
          type: log
          body: |
            22:30 Mr O. Hart, with lilies and a tin of throat lozenges for Mr Daniels. Gifts sent up. Mr Hart not.
            22:35 Mr Hart has sat down at my desk.
            23:00 Mr Hart is telling me his favourite shows, in order.
            23:50 Mr Hart has not left that chair, or drawn breath. Sipho.
      B:
        - id: running-order
          title: Rex's running order
          type: note
          body: |
            Lost my glasses, so going by the pictures.

            1. Moonlight in the city
            2. A day at the beach
            3. Wishing on a peak
            4. Noon downtown
            5. What sailors steer by
            6. Moonrise in the hills
            7. A hot day's climb
            8. Moonlit swim
        - id: house-rules
          title: Screwed to the studio door
          type: sign
          body: |
            **THE LATE SHOW**
            On air at 23:00:00.
            Rex says hello for 2:00.
            Every record plays in full.
            After each, Rex talks for 1:30.
            Not 1:29. Do not knock.
        - id: alarm
          title: From the printer under the desk
          type: log
          body: |
            DEAD AIR ALARM
            Raised at 23:31:35
            Output silent for 15 seconds
    lock:
      id: lock-song
      prompt: Which record ran out into the silence?
      inputType: text
      format: Its title
      answers: [Ghost Signal]
      needs: [sleeves, running-order, house-rules, alarm]
      hints:
        - Rex's list describes the pictures on the sleeves. Match them up, and you have the length of everything he played.
        - The silence began at 23:31:20. Start at 23:02:00, then add a record, 1:30 of talk, a record, and so on until you get there.
        - The first four records and their talk run to 23:25:00. The fifth, the star over the waves, is **Ghost Signal**.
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
          title: Lab results, by phone
          type: report
          body: |
            | Dregs of mug | Honey | Peanut |
            |---|---|---|
            | BIG DEAL | Fynbos | No |
            | I LOVE JOZI | Bluegum | No |
            | MIC DROP | Fynbos | No |
            | OKAYEST DJ | Fynbos | No |
            | ON AIR | Fynbos | **Yes** |
            | SHHH | Fynbos | **Yes** |
            | TAX YEAR 09 | None | No |
            | TEST TONE | Fynbos | No |
            | VOTE OWL | Bluegum | No |

            Besides honey, the REX ONLY jar holds peanut, ginger and lemon. Nothing else.
      B:
        - id: kitchen-camera
          title: Kitchen camera, motion log
          type: screen
          body: |
            | Time | Who | Mug |
            |---|---|---|
            | 22:20 | Kyle | BIG DEAL |
            | 22:38 | Zanele | MIC DROP |
            | 22:45 | Rex | TAX YEAR 09 |
            | 22:58 | Tumi | TEST TONE |
            | 23:06 | Zanele | OKAYEST DJ |
            | 23:07 | Marisa | VOTE OWL |
            | 23:22 | Kyle | BIG DEAL * |
            | 23:23 | Tumi | SHHH |
            | 23:24 | Zanele | ON AIR |
            | 23:28 | Zanele | I LOVE JOZI |

            \* Hot water only. Every other cup was newly made.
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
        - { to: ["23:22"], say: "That mug is clean, yes. But when did the honey go into it?" }
      needs: [lab, kitchen-camera, fridge]
      hints:
        - A clean mug only vouches for the jar that its honey came from, at the moment that it came out.
        - List the mugs with fynbos honey and no peanut. Find when each was made, and do not be fooled by a top-up.
        - The last of them is OKAYEST DJ, which Zanele made at **23:06**.
    successText: |
      Clean at **23:06**, deadly by 23:23. Zanele made the cup that killed him a minute after that, in full view, humming.

      You run the footage between the two. At 23:09 the picture folds up into a white dot, and it does not come back until
      23:21. A generator test, apparently: twelve minutes with no power to the kitchen.

      Somebody knew just how long they had.
    keyName: Honey Key

  - id: ch3
    title: The Green Room
    narrative: |
      Poison was only half the job. Rex's bag hung in the lounge outside his booth, and someone had to get the EpiPen out of it.

      The lounge door runs off the studio's battery, so it went on reading staff cards all through the power cut.
      Unfortunately, Tumi has repaired it.
    clues:
      A:
        - id: register
          title: Register of door cards
          type: table
          body: |
            | Holder | Card |
            |---|---|
            | Rex Daniels | 401 |
            | Zanele Dube | 409 |
            | Marisa Venter | 412 |
            | Kyle Pretorius | 417 |
            | Tumi Nkosi | 423 |
        - id: statements
          title: Who went into the lounge?
          type: transcript
          body: |
            **Zanele:** Rex let himself in at about quarter to. I went in twice with tea. The third time, I found him.
            **Tumi:** Once, just before the show, to hit the amplifier.
            **Kyle:** I'm not allowed. He says I leave a smell of ambition.
            **Marisa:** While he's on air? I would sooner put my hand in a toaster.
      B:
        - id: door
          title: Lounge door, entries tonight
          type: receipt
          body: |
            ```
            TIME      CARD
            22:47:02  HWD
            22:56:18  HNF
            23:06:50  HWS
            23:12:40  HDP
            23:24:31  HWS
            23:31:50  HWS  PANIC
            ```
        - id: whiteboard
          title: Tumi's whiteboard
          type: whiteboard
          body: |
            Door printer now types letters for digits. Same digit, same letter, every time. It's a FEATURE.

            Generator test moved to tonight, 23:09, by order of the Nightjar Trust. Why??

            Share phones till I find cable.
            Ext 21: Kyle, me
            Ext 26: Marisa, Zanele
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
      needs: [register, statements, door, whiteboard]
      hints:
        - Some of those entries are no mystery. The statements say whose they are.
        - Rex's entry gives you the letters for 4, 0 and 1. Tumi's gives you 2 and 3. Now read the entry at 23:12.
        - HDP is 4, 1 and something that is not 2, since 2 is N. That leaves 417, which is **Kyle's** card.
    successText: |
      Card 417, at 23:12:40. **Kyle's.**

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
            cells: |
              E R F M T O
              R A H C U N
              S W B D Y K
              P T D V I E
              E G H L U O
              R S I A L N
          body: Headed "MIDNIGHT", and underlined twice.
      B:
        - id: stencil
          title: A card with holes in it
          type: diagram
          grid:
            cells: |
              x  3  x  5  1  x
              x  x  x  x  10 4
              x  x  x  12 x  x
              x  x  x  x  x  6
              x  x  x  x  2  9
              8  x  x  7  x  11
            key:
              x: { means: card, shade: solid }
          body: |
            Written along the edge: *"Look after this, kid. Face up, and holes in order."*
    lock:
      id: lock-stencil
      prompt: What was Rex going to tell the city?
      inputType: text
      format: Three words
      answers: [Sale is forged]
      replies:
        - { to: [Turn me around], say: "That is Rex all over. Do as he says: half a turn, still face up." }
        - { to: [Sale is forced], say: "Check the letters of that last word again." }
      needs: [page, stencil]
      hints:
        - The card is the same size as the page. Say where hole 1 is, read the letter under it, and go on to 12.
        - The first message is an instruction. Hold the page upside down, or count from the opposite corner, and read the same holes again.
        - After half a turn, holes 1 to 12 spell **SALE IS FORGED**.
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
    All four staff have the same alibi for the power cut. They were in the boardroom, at a meeting, by torchlight.
    It is that kind of station. No two of them could agree on a coffee fund, let alone a murder: somebody did this alone.

    They are back in there now, with Owen and his lilies. Go through everything once more before you open the door.
  clues:
    A:
      - id: minutes
        title: Minutes of the staff meeting
        type: document
        body: |
          Items are in alphabetical order. Attendance was patchy.

          **Coffee fund.** Empty. *Out of the room: Kyle, Marisa.*

          **Jingles.** Too many. *Out of the room: Marisa, Tumi.*

          **Parking.** Feelings ran high. *Out of the room: Kyle, Zanele.*

          **Year-end party.** Cancelled. *Out of the room: Tumi, Zanele.*
      - id: contract
        title: From the buyers' lawyer
        type: letter
        body: |
          Detective,

          We acted in perfect good faith. Half the station is Mr Daniels's. The rest belongs to the Nightjar Trust, which
          is one of the staff in a false moustache. Each was to get nine million rand.

          We promised a new late-show host from within, and a clean slate for anyone in trouble.

          I never met the Trust. It sent us both signatures, and whispered to me from extension 26.
    B:
      - id: recorder
        title: The boardroom's voice recorder
        type: screen
        body: |
          Audio: corrupted
          Bookmarks: 4

          23:08 to 23:11 Year-end party
          23:11 to 23:17 Jingles
          23:17 to 23:19 Parking
          23:19 to 23:20 Coffee fund
      - id: gossip
        title: Your messages, last week
        type: chat
        body: |
          **Me:** what is the nightjar trust, it's on my payslip
          **Sipho, front desk:** The founder left her half to somebody here. Secretly. She thought it would be funny.
          **Me:** somebody here is RICH?
          **Sipho, front desk:** Only if Rex agrees to sell. So, no.
          **Sipho, front desk:** Board threw out his complaint about Marisa, by the way. There is cake.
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
      needs: [minutes, recorder, door, contract, whiteboard]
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
        - { id: slot, label: To save a forged sale that gave them the late show }
        - { id: writeup, label: To save a forged sale that wiped their final warning }
        - { id: forged, label: To save a forged sale that paid them nine million }
        - { id: obsession, label: To punish him for a sale that looked like goodbye }
      answer: forged
      needs: [contract, whiteboard, gossip]
  hints:
    - The killer opened the lounge at 23:12, and also arranged the power cut. Each of those fits two people.
    - Put the recorder beside the minutes, the lawyer's letter beside Tumi's whiteboard, and the lab's last line beside the list of things with peanut in.
    - Only **Marisa** both missed the jingles and answers extension 26, so the **nine million** is hers. Only the **wok oil** has both ginger and lemon.
  successEnding: |
    "Two of you were out of this room when the lounge door opened," says {A}. "Two of you answer extension 26."

    It takes the others a moment to do the sum. Marisa Venter has already done it, and is putting the cap back on her pen.

    "The founder left me half," she says, "and it was half of a hole in the ground, and he wouldn't sell. He *liked* the hole."

    So she signed for him, tracing one of Zanele's fan photos. When he began promising the city a surprise, she moved the generator test, and at half past
    ten she slid Kyle's card under her diary. Six minutes was plenty: the lounge, the bag, the kitchen, the oil. She was
    back in time for parking. She let Zanele carry the cup.

    Outside, the taxi that she and Rex have shared for eleven years is still waiting. She asks if someone will tell the driver.

    The next midnight, the red light goes on. Zanele sits down in Rex's chair, and {B} pushes up the fader.

    "This is Night Owl FM," she says, "and we are not for sale. Rex asked you to stay up. Here's why."

    All over Johannesburg, the nurses and the bakers turn it up.
  failEnding: |
    The charge does not last until breakfast. The buyers are not impressed by a card with holes in it, and at nine they
    get the keys.

    Night Owl FM is now Hitz 94, which plays the same forty songs from a computer in another city. It never goes silent.
    Owen still phones every night, and listens to it ring.
  reveal: |
    It was **Marisa Venter**. The lounge was opened at 23:12, during the item on jingles, which she and Tumi missed.
    The Nightjar Trust is on extension 26, which she shares with Zanele. Only she is on both lists.

    She forged Rex's signature to sell the station, her half of which was worth **nine million**, and he was about to say so on air.

    As the Trust, she moved the generator test to blind the camera. She took his EpiPen using Kyle's stolen card, and put
    **wok oil** in his honey: the only thing in the building with peanut, ginger and lemon in it.
