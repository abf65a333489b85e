# A game that is hard on the frame: a light theme with a faint accent, and HTML wherever text goes.
id: awkward
engine: story
category: mystery
title: <img src=x onerror=alert(1)>
tagline: <script>alert(2)</script> stays text.
estimatedMinutes: 5
difficulty: 2
theme: { primary: "#ffd0d0", accent: "#ffe680", background: "#fdf8ee", headingFont: Comic Sans }
rules: { timeLimitSeconds: 600, wrongAnswerPenaltySeconds: 600 }
roles:
  A: { name: <b>Reader</b>, blurb: You hold the first half of each word. }
  B: { name: Listener, blurb: You hold the second half. }
intro: "{A} and {B} read <i>this</i>, and load no ![picture](/missing.png)."
chapters:
  - id: first
    title: <u>First</u>
    narrative: Put the halves together.
    clues:
      A: [{ id: a1, title: Left half, type: note, body: "It starts with LAN." }]
      B: [{ id: b1, title: Right half, type: note, body: "It ends with TERN." }]
    lock:
      {
        prompt: Which word?,
        inputType: text,
        format: One word,
        answers: [lantern],
        hints: [Join them.],
      }
    successText: That was the word.
    keyName: <s>Tin</s> Key
finale:
  type: lock
  title: Last
  narrative: Once more.
  clues:
    A: [{ id: a2, title: Left again, type: note, body: "It starts with HAR." }]
    B: [{ id: b2, title: Right again, type: note, body: "It ends with BOUR." }]
  lock:
    {
      prompt: Which word?,
      inputType: text,
      format: One word,
      answers: [harbour],
      hints: [Join them.],
    }
  keyName: Glass Key
successEnding: Both words were found.
failEnding: The clock ran out.
reveal: They were lantern and harbour.
