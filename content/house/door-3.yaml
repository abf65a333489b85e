id: house-3
engine: story
category: house
title: Everything Must Go
tagline: The locksmith is closing down, and would thank you to stop being imaginary in his shop.
estimatedMinutes: 16
difficulty: 3
theme: { primary: "#d9604c", accent: "#f6c667", background: "#1c100e", headingFont: Playfair Display }
rules: { hintPenaltySeconds: 60 }
roles:
  A: { name: The One Who Knocked, blurb: "You notice faces, and people hand you things to read." }
  B: { name: The One Who Followed, blurb: "You notice rooms, and what has been left lying about in them." }
intro: |
  Back to **Tideover**, the empty house on the sea wall. Behind its green door, old Mr Ward knew your keys by heart, and gave you a child's mittens.
  Behind the blue, the Captain sailed off with parcels named after them, and gave you a sticking plaster. He said that the next fellow would be rude,
  and that you were not to leave.

  The red door takes thirty keys, from your {first} to your {opener}. It is like playing the harp.

  Inside is a workshop, with rain on the skylight and the forge gone out. A thin man, black with soot, is painting CLOSING DOWN on a board.
  His apron says TED. He looks at you for a long time.

  "No," he says. "I've seen a doctor about you. Go away."

chapters:
  - id: pins
    title: Proof
    narrative: |
      You do not leave.

      "Right," says Ted. "Figments can't open locks. I've six on that bench, and I made them from a drawing that I have no business believing in.
      If any key of yours turns in any one of them, I'll put the kettle on. And no jiggling."

      He gives {A} five of your keys to hold, and sends {B} to the far end of the shop, so that you cannot cheat by existing.
    clues:
      A:
        - id: teeth
          title: Five of your keys
          type: diagram
          svg: "{keys_picture}"
          description: |
            Five keys, each with a ring for a handle and four teeth. The teeth are given from the handle to the tip.

            {keys_described}
          body: "{keys_named}"
        - id: rule
          title: The apprentice's rhyme, on the wall
          type: sign
          body: |
            High tooth, short pin.
            Low tooth, long.
            Middling meets middling,
            or you've got it wrong.
        - id: tables
          title: Ted, under his breath
          body: |
            His hands are shaking, and he is saying his seven times table to steady them. He makes seven eights fifty-four.

            Behind him are thirty chalk strokes.
      B:
        - id: locks
          title: Six locks, cut open
          type: diagram
          svg: "{locks_picture}"
          description: |
            Six locks, each with four pins hanging inside it and an arrow at its right-hand end. The pins are given from left to right.

            {locks_described}
          body: A key goes in at the arrow, tip first, and all the way.
        - id: chalk
          title: Ted, not looking at you
          body: |
            You ask about the chalk strokes on the wall.

            "One a year, on the anniversary of the flood. I never rub one out. It's how I know how long I've been a fool."
    lock:
      prompt: Which key turns in which lock?
      inputType: dial
      dials:
        - { label: Key no., positions: "{numbers}" }
        - { label: Lock, positions: "{letters}" }
      answers: "{answers}"
      needs: [teeth, rule, locks]
      hints:
        - Use the rhyme to turn a key's teeth into the pins that it needs. Then agree on which end you are each starting from.
        - The tip goes in furthest, so it meets the pin on the left. {A} should read each key from its tip back to its handle, while {B} reads from left to right.
        - "Your {key} turns in lock **{letter}**."
    successText: |
      Your {key} goes round in lock {letter} like a spoon in cream. You won it in “{key_game}”, {key_when}.

      Ted opens a drawer, and takes out the same key. His is still rough from the file. Yours is worn smooth, but there is a slip of the chisel on its shoulder,
      and there is the slip on his.

      "I did that on Tuesday," he says, and sits down on the wet paint.

  - id: claims
    title: Half Right
    narrative: |
      He shows you a child's notebook, soft with handling. Somebody has drawn round a key on every page, and they are all yours.

      "I've been making them since I was apprenticed. Nobody ordered them. Last night I threw one in the sea, and then I sealed up the five that were with it,
      and now I don't know which to make again. I did leave myself some notes. But I'm wrong exactly half the time. I've measured."

      Of his six notes, **three are true and three are false**.
    clues:
      A:
        - id: ledger
          title: The six that it might be, oldest first
          type: table
          body: "{ledger}"
        - id: claims-a
          title: Three notes from the vice
          type: note
          body: "{claims_a}"
      B:
        - id: ledger-b
          title: The six that it might be, oldest first
          type: table
          body: "{ledger}"
        - id: claims-b
          title: Three notes from the coal scuttle
          type: note
          body: "{claims_b}"
    lock:
      prompt: Which key did Ted throw in the sea?
      inputType: choice
      options: "{options}"
      answers: "{answers}"
      needs: [ledger, claims-a, claims-b]
      hints:
        - You need not find out which notes are true first. Suppose that it was the oldest key, and see what follows.
        - Take the keys one at a time. Each of you counts how many of your own notes would be true of it. For just one key, your two counts add up to three.
        - "It was your {key}. That makes {true_a} of {A}'s notes true, and {true_b} of {B}'s."
    keyName: Forge Key

finale:
  type: none
  successEnding: |
    Ted lights the forge. {A} works the bellows and {B} holds the tongs, and by dawn there is a new {key} ticking in the bucket. He makes a small one from the offcut, for you.

    {remark}

    "Were they any good?" he asks, with his back to you. "I only ever had the shapes, and a bit about each. Was it a good evening, “{key_game}”?"

    Tell him. He has waited some time to hear.

    Afterwards he turns the board to the wall, and says that he supposes they will all need delivering, and that he has often thought of growing a beard.

    He hands you a notebook. It is the same kind as his, but new and blank. "I bought it to plan a sensible life in. Put it with the other things."

    At the door he catches your sleeves.

    "The low one takes sixty. Take as long as you like getting them: it makes no difference, you'll be just in time. But when it opens, *run*."

lines:
  all-gold: '"Thirty in gold," he says. "You might have thought of the expense, and made a mistake now and then."'
  not-gold: '"I liked doing your {key}," he says. "Anybody can love gold. With {metal}, you know that somebody had to have another go."'

  teeth: [low, middling, high]
  pins: [short, middling, long]
  key-described: "No. {number}: {parts}"
  lock-described: "Lock {letter}: {parts}"

  was-metal: It was {metal}.
  was-from: It was from “{game}”.
  was-older: It was older than your {one}.
  was-newer: It was newer than your {one}.
  was-either: It was either your {one} or your {other}.
  was-neither: It was neither your {one} nor your {other}.
