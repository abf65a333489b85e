# The two locks that take both players when there is a link.
id: torn-notes
engine: story
title: Torn Notes
tagline: Over in a moment.
estimatedMinutes: 1
difficulty: 1
roles: { A: { name: Reader }, B: { name: Listener } }
intro: Each note has been torn in two.
chapters:
  - id: birds
    title: The Perch
    narrative: One bird is on both lists.
    clues:
      A: [{ id: a-birds, title: Left half, type: note, body: "Owl, wren." }]
      B: [{ id: b-birds, title: Right half, type: note, body: "Owl, rook." }]
    lock:
      prompt: Which bird?
      inputType: choice
      options: [{ id: wren, label: Wren }, { id: owl, label: Owl }, { id: rook, label: Rook }]
      answers: [owl]
      hints: [Read your lists aloud.]
    successText: That was the bird.
    keyName: Perch Key
finale:
  type: lock
  title: The Supper
  narrative: Each of you knows what the other brings.
  clues:
    A: [{ id: a-supper, title: Left half, type: note, body: "{B} brings bread." }]
    B: [{ id: b-supper, title: Right half, type: note, body: "{A} brings cider." }]
  lock:
    prompt: What is for supper?
    inputType: split
    halves:
      A: { prompt: What do you pour?, format: One word, answers: [cider] }
      B: { prompt: What do you slice?, format: One word, answers: [bread] }
    hints: [Ask each other.]
  keyName: Supper Key
successEnding: Supper is served.
failEnding: Nobody ate.
