# A story whose text is easily misread, with a clock that two misses use up.
id: scraps
engine: story
title: Scraps for {B}
tagline: A present from {A}
estimatedMinutes: 5
difficulty: 1
roles: { A: { name: One }, B: { name: Two } }
rules: { timeLimitSeconds: 900, wrongAnswerPenaltySeconds: 500 }
intro: "{A}: 3 doors are left."
chapters:
  - id: door
    title: The Door
    narrative: "'Twas the summer of '76."
    keyName: "{B}'s Key"
    lock: { prompt: Which bird?, answers: [owl] }
    clues:
      B: [{ id: empty, title: An empty page, body: Ask your partner. }]
      A:
        - { id: hebrew, title: פתק, body: "הקוד על ה-DVD הכחול!" }
        - id: years
          title: Years
          type: log
          body: |
            1921. The pier opened.
            1953. The storm took it.
        - { id: sum, title: A sum, type: chalkboard, body: "Try 5*6*7, then _O__E_" }
finale: { type: lock, keyName: Last Key, lock: { prompt: Which tree?, answers: [ash] } }
successEnding: Done.
failEnding: Not done.
reveal: It was the owl in the ash.
