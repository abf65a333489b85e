# A story against the clock, long enough to be left in its third chapter.
id: three-locks
engine: story
category: mystery
title: Three Locks
tagline: Half a word each, and half an hour.
estimatedMinutes: 5
difficulty: 2
rules: { timeLimitSeconds: 1800 }
roles:
  A: { name: Reader, blurb: You hold the first half of each word. }
  B: { name: Listener, blurb: You hold the second half. }
intro: Each word has been torn in two.
chapters:
  - id: first
    title: The Porch
    narrative: Put the halves together.
    clues:
      A: [{ id: a-first, title: Left half, type: note, body: "It starts with LAN." }]
      B: [{ id: b-first, title: Right half, type: note, body: "It ends with TERN." }]
    lock:
      {
        prompt: Which word?,
        inputType: text,
        format: One word,
        answers: [lantern],
        hints: [Join them.],
      }
    successText: That was the word.
    keyName: Porch Key
  - id: second
    title: The Quay
    narrative: Put the halves together.
    clues:
      A: [{ id: a-second, title: Left half, type: note, body: "It starts with HAR." }]
      B: [{ id: b-second, title: Right half, type: note, body: "It ends with BOUR." }]
    lock:
      {
        prompt: Which word?,
        inputType: text,
        format: One word,
        answers: [harbour],
        hints: [Join them.],
      }
    successText: That was the word.
    keyName: Quay Key
  - id: third
    title: The Bridge
    narrative: Put the halves together.
    clues:
      A: [{ id: a-third, title: Left half, type: note, body: "It starts with COM." }]
      B: [{ id: b-third, title: Right half, type: note, body: "It ends with PASS." }]
    lock:
      {
        prompt: Which word?,
        inputType: text,
        format: One word,
        answers: [compass],
        hints: [Join them.],
      }
    successText: That was the word.
    keyName: Bridge Key
finale:
  type: lock
  title: The Deep
  narrative: Once more.
  clues:
    A: [{ id: a-last, title: Left half, type: note, body: "It starts with ANC." }]
    B: [{ id: b-last, title: Right half, type: note, body: "It ends with HOR." }]
  lock:
    {
      prompt: Which word?,
      inputType: text,
      format: One word,
      answers: [anchor],
      hints: [Join them.],
    }
  keyName: Deep Key
successEnding: Every word was found.
failEnding: The clock ran out.
reveal: They were lantern, harbour, compass and anchor.
