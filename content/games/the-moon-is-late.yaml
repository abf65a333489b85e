# yaml-language-server: $schema=../schema/game.json
id: the-moon-is-late
engine: story
category: adventure
title: The Moon Is Late
tagline: The woman who puts it up has called in sick. The agency has sent you two.
estimatedMinutes: 15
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
      The moon is kept in a cupboard, and the cupboard wants a password. Mrs Oke changes it every night, though never by much.

      She has helpfully written down every one that she has ever used, some upstairs and some down.
    clues:
      A:
        - id: password
          title: On the cupboard door
          type: chalkboard
          body: |
            BLOCK CHECK CHICK
            CLOCK CRANE CREAK
            DREAM GLOVE GRACE
            GRATE GRAVE GREAT
            GREET SHARE SHONE
            SLEEP SPACE SPOON
            STORM TREAD TRICK

            Monday's was SPACE. Door one night, cushion the next, and never the same word twice.
      B:
        - id: sampler
          title: Embroidered on her cushion
          type: card
          body: |
            BRACE BREAD BRICK
            CHEEK CLICK CLOAK
            CRATE CRAZE CREAM
            CREEK GRAPE GREEN
            GROVE SCONE SHARK
            SHORE SPARE SPICE
            THICK TREAT TRUCK

            *One letter a night is change enough for anybody.*

            The calendar beside it says that tonight is Saturday.
    lock:
      id: lock-password
      prompt: What is tonight's password?
      inputType: text
      format: One word
      answers: [scone]
      needs: [password, sampler]
      hints:
        - Upstairs knows Monday's word. Downstairs, have you anything very like it?
        - Change one letter a night, taking turns, until Saturday. If your partner cannot go on from your word, try another.
        - Space, spare, share, shore, shone, and on Saturday **SCONE**.
    successText: |
      The doors fold back, and there it is, smelling of cold stone and furniture polish.

      {A} can see only the back, which is plywood. In the office, {B} notices a bare hook marked BEST COAT. That is odd,
      for someone in bed with a cough.
    keyName: Cupboard Key

  - id: ch2
    title: Heave
    narrative: |
      The moon goes up in four heaves, one to each handle, in order. It must not bump into anything.

      The sky is busy tonight, and the skylight and the office window each show things that the other misses.
    clues:
      A:
        - id: skylight
          title: Through the skylight
          type: map
          grid:
            columns: [A, B, C, D, E, F, G]
            rows: [1, 2, 3, 4, 5, 6, 7, 8, 9]
            cells: |
              c k c . c . c
              . . . . c . .
              . k . . . . c
              . k c . . . .
              . . . . . . .
              . . . . . . .
              . . . . . . c
              . . . . . . .
              . . . O . . .
            key:
              O: { means: the moon, label: 🌑 }
              c: { means: cloud, label: ☁️ }
              k: { means: lost kite, label: 🪁 }
        - id: winders
          title: Tied to the ropes
          type: note
          body: |
            Each heave swings it one square sideways, then lifts it two. Stay inside the frame.

            No. 2 was put back the wrong way round in 1987, and does the opposite of what it says.
      B:
        - id: window
          title: Through the office window
          type: map
          grid:
            columns: [A, B, C, D, E, F, G]
            rows: [1, 2, 3, 4, 5, 6, 7, 8, 9]
            cells: |
              . . . . . . .
              b . b . . l .
              . . . . . . .
              . . . l . . .
              . . . . . . .
              . . . . b l b
              . . . . b l .
              b . . . . l .
              . . . O . . .
            key:
              O: { means: the moon, label: 🌑 }
              b: { means: bat, label: 🦇 }
              l: { means: balloon, label: 🎈 }
        - id: handles
          title: Over the four handles
          type: sign
          body: |
            Clockwise swings it right.
            Anticlockwise swings it left.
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
      needs: [skylight, winders, window, handles]
      hints:
        - Take one heave at a time. Name three squares that look clear to you, and ask whether they are.
        - A swing to the left goes through C9, C8 and C7. If both ways on are blocked, go back a heave. And remember 1987.
        - The moon swings left, right, right, left. No. 2 works backwards, so only **handle 3** goes clockwise.
    successText: |
      The roof opens, the ropes creak, and up it goes, with a small bump as it clears the weathercock.

      {B} looks for something to celebrate with, but the flask has gone from its shelf. So have *both* cups.
    keyName: Winding Key

  - id: ch3
    title: Do Not Touch Howl
    narrative: |
      The moon is now up, and perfectly black. Nobody has switched it on.

      Sixteen wires go through the floor, getting thoroughly muddled on the way. Mrs Oke tells them apart by tying the same
      thing to both ends. One of them is Howl.
    clues:
      A:
        - id: plugs
          title: Plugs on the back of the moon
          type: diagram
          grid:
            cells: |
              Tag Hat Fan Peg
              Nib Cup Fig Bow
              Key Egg Toy Lid
              Nut Jar Axe Ivy
          body: |
            Pencilled on the plywood: *Glow is right next to Owls, on both floors. Slantwise does not count.*
      B:
        - id: calendar
          title: Her calendar, for tonight
          type: note
          body: |
            Owls first, then Glow, then Tide. Nothing else.

            Owls likes a corner, upstairs and down. Tide follows Glow about: on each floor it shares Glow's row or column.

            And round the date, in red pencil, a small heart.
        - id: switches
          title: The numbered switches
          type: diagram
          grid:
            cells: |
              Lid_9 Fig_7 Cup_10 Toy_8
              Egg_11 Ivy_16 Hat_2 Tag_12
              Axe_5 Jar_15 Nut_13 Key_6
              Bow_3 Nib_14 Fan_1 Peg_4
    lock:
      id: lock-switches
      prompt: Which three switches, in what order?
      inputType: code
      format: Three numbers
      answers: ["412"]
      needs: [plugs, calendar, switches]
      hints:
        - Begin with Owls. What is tied in your four corners, and is any of it in your partner's?
        - Owls is the one thing in a corner for both of you. Compare its neighbours to find Glow, then Glow's row and column to find Tide.
        - Owls has the peg, Glow the fan and Tide the hat. Press **412**.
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
