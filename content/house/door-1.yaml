id: house-1
engine: story
category: house
title: The Kettle Is On
tagline: Nobody has lived here for years, and he has already poured your tea.
estimatedMinutes: 12
difficulty: 2
theme: { primary: "#5fa777", accent: "#f6c667", background: "#101a16", headingFont: Playfair Display }
rules: { hintPenaltySeconds: 60 }
roles:
  A: { name: The One Who Knocked, blurb: "You notice faces, and people hand you things to read." }
  B: { name: The One Who Followed, blurb: "You notice rooms, and what has been left lying about in them." }
intro: |
  At the far end of the sea wall, where the town gives up, stands a tall thin house called **Tideover**. It is empty. In the hall are
  a drift of old post and four doors: one green, one blue, one red, and a low one that was never painted.

  The green door has five keyholes. For a joke, {A} tries the first key that you ever won together: your {first}, from “{first_game}”.

  It turns. So do the next four.

  Behind the door is a warm kitchen, and in the kitchen is a bald old man in his best tie. He has poured three cups of tea, and he has got
  both of yours right.

  "There you are," he says, and then for a moment he cannot say anything. "Ward. You won't know me. Do come in, I've been looking forward to this."

chapters:
  - id: hooks
    title: A Place for Everything
    narrative: |
      "Keys on the dresser, please. Each has its own hook."

      There are five hooks, numbered from the left. Under each is a key-shaped patch where the paint has not faded, but Mr Ward
      stands in front of those. "No, no. Work it out. I do like to hear you at it."
    clues:
      A:
        - id: ledger
          title: Mr Ward's key book, oldest first
          type: table
          body: |
            {ledger}

            *The ink is brown with age.*
        - id: hooks-a
          title: Pinned to the dresser
          type: note
          body: "{notes_a}"
        - id: eyebrow
          title: Mr Ward, from close to
          body: |
            An old white scar runs through his left eyebrow. He sees you looking. "Best thing that ever happened to me," he says.

            You start counting the chalk strokes on the wall, to be polite. There are fifty-five.
      B:
        - id: hooks-b
          title: Embroidered on the tea cosy
          type: letter
          body: "{notes_b}"
        - id: boxes
          title: Behind the door
          body: |
            Everything that he owns is packed in boxes, except for three cups and a cake tin. He has been ready to move for some time,
            and seems to have been waiting for just one thing.

            A brown line runs round the walls, at ankle height. "Flood," says Mr Ward. "It was worse downstairs."
    lock:
      prompt: Hang up your keys, from hook 1 on the left to hook 5 on the right.
      inputType: order
      options: "{options}"
      answers: "{answers}"
      needs: [ledger, hooks-a, hooks-b]
      hints:
        - The tea cosy knows your keys by their history, and the key book says which is which. Start with what {B} knows about a single hook.
        - "Hook 3 takes your {middle}. Try each note against that, and see which of them now has only one way to be true."
        - "From the left: {in_order}."
    successText: |
      Each key covers its patch exactly. Mr Ward goes along the row, and does not need the book.

      "Your {first}," he says. "You won that {first_when}, and had no idea that you were starting anything. People don't."

      {remark}

      {B} asks how he knows all this. "Somebody told me once," says Mr Ward. "I made them go over it twice."

  - id: pantry
    title: The Usual
    narrative: |
      "Now, cake. You'll have the usual." You have never been here before.

      While you were busy he has tied a tag to each of your keys. He does not hold with writing a recipe down all in one place, where it might get ideas.
      Four things go in, and the order matters.
    clues:
      A:
        - id: tags
          title: The tags on your keys
          type: note
          body: |
            {tags}

            *The key book is under Earlier.*
      B:
        - id: jars
          title: The pantry shelf
          type: document
          body: |
            Chalked on the shelf: {start}

            There is something written under each jar.

            {jars}
    lock:
      prompt: Which four things go into the cake, and in what order?
      inputType: dial
      dials:
        - { label: First, positions: "{positions}" }
        - { label: Second, positions: "{positions}" }
        - { label: Third, positions: "{positions}" }
        - { label: Last, positions: "{positions}" }
      answers: "{answers}"
      needs: [ledger, tags, jars]
      hints:
        - The chalk on the shelf points to one of your keys. {A} can find which in the key book, and read its tag aloud.
        - "Each tag is a riddle for a jar, and each jar points to the next key. The first is your {start_key}, whose tag means **{start_jar}**."
        - "In go {in_order}."
    keyName: Teapot Key

finale:
  type: none
  successEnding: |
    It should not work, and it is the best cake that you have ever had. Mr Ward hardly touches his. He watches you argue over the last slice,
    like a man at a concert.

    At the door he gives {A} a small key, and {B} a pair of red mittens. He knitted them himself, and they would fit a child of about eleven.

    "Keep those by you. And if you should meet anybody who wants to know whether it all comes out all right, would you tell them yes?
    Say that you've seen it."

    You say that you will be back as soon as you can open the blue door.

    "You will," he agrees. He shakes hands with each of you, using both of his. "Goodbye, {A}. Goodbye, {B}. It has been the great pleasure of my life."

    It seems a lot, for one cup of tea.

    In the hall you remember that you never thanked him, and look through a keyhole. The kitchen is dark, and there is dust on the table.

lines:
  all-gold: '"And gold, all five. I hope that you will get something wrong soon. It is where the best talk comes from."'
  not-gold: 'He stops at your {key}, which is only {metal}. "That one gave you some trouble. I have always had a soft spot for it."'

  left-of: Your {one} hangs somewhere to the left of your {other}.
  just-left-of: Your {one} hangs directly to the left of your {other}.
  beside: Your {one} and your {other} hang side by side.
  at-an-end: Your {one} hangs at one end or the other.
  hook-metal: Hook {hook} takes a {metal} key.
  hook-game: Hook {hook} takes a key from “{game}”.
  hook-oldest: Hook {hook} takes the oldest key.
  hook-newest: Hook {hook} takes the newest of the five.
  hook-older: The key on hook {hook} is earlier in the key book than the key on hook {other}.
  hook-next: The key on hook {hook} was the very next that you won after the key on hook {other}.

  tag: "{key}: {riddle}"
  jar: "**{jar}.** {pointer}"
  to-metal: Try the only {metal} key.
  to-game: Try the key from “{game}”.
  to-date: Try the key won {when}.
  to-next: Try the key just after your {key} in the key book.
  to-previous: Try the key just before your {key} in the key book.
  # Each riddle stands for the jar in the same place. A jar's name has at most 12 letters.
  jars: [Honey, Raisins, Eggs, Salt, Butter, Ginger, Dates, Thyme, Cocoa, Walnuts]
  riddles:
    - Stolen from ten thousand ladies, all armed.
    - Grapes, in retirement.
    - Small oval boxes with gold inside. Nobody has ever got one shut again.
    - What is left when the sea has gone home.
    - Grass, by way of a cow and a good shaking.
    - A root, or a kind of cat.
    - A calendar is full of them.
    - It sounds as if it would fly, and heal all wounds.
    - A company, said twice, and then A.
    - Small brains in wooden helmets.
