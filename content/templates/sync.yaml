# A game of secret answers. Check it with `two-keys-cli check`.
id: my-game
engine: sync
category: couples
title: Our Own Questions
tagline: Things only the two of you would ask.
estimatedMinutes: 5
difficulty: 1
theme: { primary: "#7a4fb0", accent: "#ffd9a0", background: "#140f1c", headingFont: Playfair Display }
roles:
  A: { name: Sun, blurb: Keep your answer to yourself until the cards turn. }
  B: { name: Moon, blurb: Keep your answer to yourself until the cards turn. }
intro: |
  {A} and {B}: answer in secret, then see how close you came.

# Each prompt scores from 0 to 1. A round's key takes at least this mean.
bar: 0.6

# A round asks `ask` of its prompts, unseen ones first. Write more than it asks, and it lasts for evenings.
rounds:
  # Both pick an option.
  - id: warm-up
    type: match
    title: Warm-Up
    keyName: Kindling Key
    ask: 2
    prompts:
      - { text: "Who would miss the last train?", options: ["{A}", "{B}"] }
      - { text: "Pick our mascot.", options: [Otter, Owl, Goat] }
      # Put quotes round anything with a comma or a colon.
      - { text: "Breakfast in bed?", options: ["Yes, please", "No, crumbs"] }

  # One answers about themselves and the other guesses, turn about.
  - id: guesswork
    type: predict
    title: Guesswork
    keyName: Crystal Key
    ask: 2
    prompts:
      - { text: "How does {subject} take an egg?", options: [Fried, Boiled, Not at all] }
      - { text: "Which chore would {subject} give up?", options: [Dishes, Laundry, Bins] }

  # Both place it between the ends.
  - id: leanings
    type: spectrum
    title: Leanings
    keyName: Plumb Key
    ask: 1
    prompts:
      - { text: Ice skating, ends: [Peril, Poetry] }

  # Both type a word. The best prompts have a few likely answers.
  - id: one-mind
    type: telepathy
    title: One Mind
    keyName: Whisper Key
    ask: 1
    prompts:
      - { text: Something to put on toast }

  # Both put the items in order.
  - id: top-to-bottom
    type: ranking
    title: Top to Bottom
    keyName: Podium Key
    ask: 1
    # A round may have its own bar.
    bar: 0.5
    prompts:
      - { text: "The seasons, best first", items: [Spring, Summer, Autumn, Winter] }

  # In two more types, each player makes a clue and then guesses the other's. A game with either needs a link or
  # one shared device. To play them, remove the `# ` from the lines below.

  # - id: dial-in
  #   type: dial # Each names something that belongs at a secret mark between the ends.
  #   title: Dial In
  #   keyName: Needle Key
  #   prompts:
  #     - { text: A thing to be given, ends: [Put it in a drawer, Carry it everywhere] }

  # - id: doodles
  #   type: sketch # Each draws one of the options, which should be easy to confuse.
  #   title: Doodles
  #   keyName: Pencil Key
  #   maxStrokes: 5
  #   prompts:
  #     - { text: Left in the attic, options: [A kite, A diamond, A stingray, A necktie] }
