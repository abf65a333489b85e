# yaml-language-server: $schema=../schema/game.json
id: kestrel-bank-job
engine: story
category: heist
title: The Kestrel Bank Job
tagline: One of you inside, one in the van, and fifty minutes to midnight. What could be simpler?
estimatedMinutes: 50
difficulty: 5
players: { min: 2, max: 2 }
theme: { primary: "#35558a", accent: "#e8bd55", background: "#090d16", headingFont: Special Elite }
rules:
  timeLimitSeconds: 3000
  hintPenaltySeconds: 120
roles:
  A:
    name: The Inside
    blurb: Evening dress, soft shoes and an earpiece. You can see everything, and know what none of it is for.
  B:
    name: The Van
    blurb: Three screens, stolen paperwork and a flask. You know what everything is for, and can see almost none of it.
intro: |
  **Edinburgh, Hogmanay, ten past eleven.**

  Kestrel's Bank is two hundred years old tonight, has never been robbed, and is giving a party about it. Under the dance
  floor are four hundred bars of gold.

  Your client is a voice on the telephone called Mr Linnet. He has thought of everything: the invitation, the plans, even
  the van. "In, down, and out with what you can carry while the fireworks are on," he said. "Neat as ninepence."

  {A}, you have just been handed a glass of something. {B}, you are parked in the lane, having scraped the van's belly on
  every speed bump since Leith.

  *You have fifty minutes. The clock stops between chapters. Hints and wrong answers come off it. You will want
  the notepad.*

suspectsTitle: Names
suspects:
  - id: linnet
    name: Mr Linnet
    role: The client
    description: Speaks through a handkerchief. Wants only a tenth, which you put down to inexperience.
  - id: hector
    name: Sir Hector Kestrel
    role: Chairman
    description: Ninth of his line. Owns three racehorses, all of them thoughtful, unhurried animals.
  - id: dalgleish
    name: Mrs Dalgleish
    role: Head of security
    description: Thirty years a headmistress. Has never raised her voice, or needed to be told anything twice.
  - id: euphemia
    name: Euphemia Kestrel
    role: Built the vault, 1874
    description: Distrusted electricity, locksmiths and her own descendants. It all still runs on clockwork.

chapters:
  - id: ch1
    title: Family Likeness
    narrative: |
      Behind the coats is a panelled wall with nine shields on it, one for each Kestrel who has run the bank. Somewhere in
      it is the door to the private side.

      Three of the shields are copies with a catch behind them. The rest ring a bell in Mrs Dalgleish's pocket.
    clues:
      A:
        - id: shields
          title: The wall behind the coats
          type: photo
          svg: |
            <svg viewBox="0 0 300 428" font-size="16" font-weight="bold" text-anchor="middle">
              <g transform="translate(5 3)">
                <g fill="#f0cf7e" stroke="#f0cf7e"><path d="M3 1h84v78q0 28-42 36-42-8-42-36z" fill="#23344f" stroke-width="2"/><path d="M45 6l2.5 6.5h7l-5.5 4.5 2 7-6-4-6 4 2-7-5.5-4.5h7z"/>
                <path d="M29 37q2-8 10-9 9 0 11 10 9 8 12 20l9 11-18-6h-5v7h-2v-7h-3v7h-2v-8q-9-8-6-21l-2-4z" transform="matrix(-1 0 0 1 90 0)"/><circle cx="52" cy="34" r="1.8" fill="#23344f" stroke="none"/>
                <path d="M38 77h28m-3 0v6m-7-6v5" stroke-width="3.5"/><circle cx="32" cy="77" r="5.5" fill="none" stroke-width="3"/><path d="M40 91v12M50 91v12" stroke-width="4"/></g>
                <text x="45" y="133">1</text>
              </g>
              <g transform="translate(105 3)">
                <g fill="#f0cf7e" stroke="#f0cf7e"><path d="M3 1h84v78q0 28-42 36-42-8-42-36z" fill="#23344f" stroke-width="2"/><path d="M34 22l-2-13 8 6 5-8 5 8 8-6-2 13z"/>
                <path d="M29 37q2-8 10-9 9 0 11 10 9 8 12 20l9 11-18-6h-5v7h-2v-7h-3v7h-2v-8q-9-8-6-21l-2-4z" transform="matrix(-1 0 0 1 90 0)"/><circle cx="52" cy="34" r="1.8" fill="#23344f" stroke="none"/>
                <circle cx="45" cy="78" r="7"/><path d="M35 91v12M45 91v12M55 91v12" stroke-width="4"/></g>
                <text x="45" y="133">2</text>
              </g>
              <g transform="translate(205 3)">
                <g fill="#f0cf7e" stroke="#f0cf7e"><path d="M3 1h84v78q0 28-42 36-42-8-42-36z" fill="#23344f" stroke-width="2"/><path d="M47 7a8 8 0 1 0 5 13a7.5 7.5 0 0 1-5-13z"/>
                <path d="M29 37q2-8 10-9 9 0 11 10 9 8 12 20l9 11-18-6h-5v7h-2v-7h-3v7h-2v-8q-9-8-6-21l-2-4z" transform="matrix(-1 0 0 1 90 0)"/><circle cx="52" cy="34" r="1.8" fill="#23344f" stroke="none"/>
                <path d="M24 78q15-12 32-2l10-6v16l-10-6q-17 10-32-2z"/><path d="M45 91v12" stroke-width="4"/></g>
                <text x="45" y="133">3</text>
              </g>
              <g transform="translate(5 145)">
                <g fill="#f0cf7e" stroke="#f0cf7e"><path d="M3 1h84v78q0 28-42 36-42-8-42-36z" fill="#23344f" stroke-width="2"/><path d="M34 22l-2-13 8 6 5-8 5 8 8-6-2 13z"/>
                <path d="M29 37q2-8 10-9 9 0 11 10 9 8 12 20l9 11-18-6h-5v7h-2v-7h-3v7h-2v-8q-9-8-6-21l-2-4z" transform="matrix(-1 0 0 1 90 0)"/><circle cx="52" cy="34" r="1.8" fill="#23344f" stroke="none"/>
                <path d="M38 77h28m-3 0v6m-7-6v5" stroke-width="3.5"/><circle cx="32" cy="77" r="5.5" fill="none" stroke-width="3"/><path d="M45 91v12" stroke-width="4"/></g>
                <text x="45" y="133">4</text>
              </g>
              <g transform="translate(105 145)">
                <g fill="#f0cf7e" stroke="#f0cf7e"><path d="M3 1h84v78q0 28-42 36-42-8-42-36z" fill="#23344f" stroke-width="2"/><path d="M34 22l-2-13 8 6 5-8 5 8 8-6-2 13z"/>
                <path d="M29 37q2-8 10-9 9 0 11 10 9 8 12 20l9 11-18-6h-5v7h-2v-7h-3v7h-2v-8q-9-8-6-21l-2-4z"/><circle cx="38" cy="34" r="1.8" fill="#23344f" stroke="none"/>
                <path d="M24 78q15-12 32-2l10-6v16l-10-6q-17 10-32-2z"/><path d="M35 91v12M45 91v12M55 91v12" stroke-width="4"/></g>
                <text x="45" y="133">5</text>
              </g>
              <g transform="translate(205 145)">
                <g fill="#f0cf7e" stroke="#f0cf7e"><path d="M3 1h84v78q0 28-42 36-42-8-42-36z" fill="#23344f" stroke-width="2"/><path d="M34 22l-2-13 8 6 5-8 5 8 8-6-2 13z"/>
                <path d="M29 37q2-8 10-9 9 0 11 10 9 8 12 20l9 11-18-6h-5v7h-2v-7h-3v7h-2v-8q-9-8-6-21l-2-4z" transform="matrix(-1 0 0 1 90 0)"/><circle cx="52" cy="34" r="1.8" fill="#23344f" stroke="none"/>
                <path d="M24 78q15-12 32-2l10-6v16l-10-6q-17 10-32-2z"/><path d="M40 91v12M50 91v12" stroke-width="4"/></g>
                <text x="45" y="133">6</text>
              </g>
              <g transform="translate(5 287)">
                <g fill="#f0cf7e" stroke="#f0cf7e"><path d="M3 1h84v78q0 28-42 36-42-8-42-36z" fill="#23344f" stroke-width="2"/><path d="M47 7a8 8 0 1 0 5 13a7.5 7.5 0 0 1-5-13z"/>
                <path d="M29 37q2-8 10-9 9 0 11 10 9 8 12 20l9 11-18-6h-5v7h-2v-7h-3v7h-2v-8q-9-8-6-21l-2-4z"/><circle cx="38" cy="34" r="1.8" fill="#23344f" stroke="none"/>
                <path d="M38 77h28m-3 0v6m-7-6v5" stroke-width="3.5"/><circle cx="32" cy="77" r="5.5" fill="none" stroke-width="3"/><path d="M40 91v12M50 91v12" stroke-width="4"/></g>
                <text x="45" y="133">7</text>
              </g>
              <g transform="translate(105 287)">
                <g fill="#f0cf7e" stroke="#f0cf7e"><path d="M3 1h84v78q0 28-42 36-42-8-42-36z" fill="#23344f" stroke-width="2"/><path d="M45 6l2.5 6.5h7l-5.5 4.5 2 7-6-4-6 4 2-7-5.5-4.5h7z"/>
                <path d="M29 37q2-8 10-9 9 0 11 10 9 8 12 20l9 11-18-6h-5v7h-2v-7h-3v7h-2v-8q-9-8-6-21l-2-4z"/><circle cx="38" cy="34" r="1.8" fill="#23344f" stroke="none"/>
                <circle cx="45" cy="78" r="7"/><path d="M45 91v12" stroke-width="4"/></g>
                <text x="45" y="133">8</text>
              </g>
              <g transform="translate(205 287)">
                <g fill="#f0cf7e" stroke="#f0cf7e"><path d="M3 1h84v78q0 28-42 36-42-8-42-36z" fill="#23344f" stroke-width="2"/><path d="M45 6l2.5 6.5h7l-5.5 4.5 2 7-6-4-6 4 2-7-5.5-4.5h7z"/>
                <path d="M29 37q2-8 10-9 9 0 11 10 9 8 12 20l9 11-18-6h-5v7h-2v-7h-3v7h-2v-8q-9-8-6-21l-2-4z"/><circle cx="38" cy="34" r="1.8" fill="#23344f" stroke="none"/>
                <path d="M24 78q15-12 32-2l10-6v16l-10-6q-17 10-32-2z"/><path d="M40 91v12M50 91v12" stroke-width="4"/></g>
                <text x="45" y="133">9</text>
              </g>
            </svg>
          description: |
            Nine numbered shields, each with a kestrel on it.

            - 1: faces right, stands on a key, under a star, over two bars
            - 2: faces right, stands on a ball, under a crown, over three bars
            - 3: faces right, stands on a fish, under a moon, over one bar
            - 4: faces right, stands on a key, under a crown, over one bar
            - 5: faces left, stands on a fish, under a crown, over three bars
            - 6: faces right, stands on a fish, under a crown, over two bars
            - 7: faces left, stands on a key, under a moon, over two bars
            - 8: faces left, stands on a ball, under a star, over one bar
            - 9: faces left, stands on a fish, under a star, over two bars
          body: All freshly gilded, and hung in no order.
      B:
        - id: armorial
          title: From the bank's official history
          type: document
          svg: |
            <svg viewBox="0 0 300 428" font-size="16" font-weight="bold" text-anchor="middle">
              <g transform="translate(5 3)">
                <g fill="#4a3020" stroke="#4a3020"><path d="M3 1h84v78q0 28-42 36-42-8-42-36z" fill="#f6ecd4" stroke-width="2"/><path d="M47 7a8 8 0 1 0 5 13a7.5 7.5 0 0 1-5-13z"/>
                <path d="M29 37q2-8 10-9 9 0 11 10 9 8 12 20l9 11-18-6h-5v7h-2v-7h-3v7h-2v-8q-9-8-6-21l-2-4z" transform="matrix(-1 0 0 1 90 0)"/><circle cx="52" cy="34" r="1.8" fill="#f6ecd4" stroke="none"/>
                <path d="M24 78q15-12 32-2l10-6v16l-10-6q-17 10-32-2z"/><path d="M45 91v12" stroke-width="4"/></g>
                <text x="45" y="133">1826</text>
              </g>
              <g transform="translate(105 3)">
                <g fill="#4a3020" stroke="#4a3020"><path d="M3 1h84v78q0 28-42 36-42-8-42-36z" fill="#f6ecd4" stroke-width="2"/><path d="M45 6l2.5 6.5h7l-5.5 4.5 2 7-6-4-6 4 2-7-5.5-4.5h7z"/>
                <path d="M29 37q2-8 10-9 9 0 11 10 9 8 12 20l9 11-18-6h-5v7h-2v-7h-3v7h-2v-8q-9-8-6-21l-2-4z"/><circle cx="38" cy="34" r="1.8" fill="#f6ecd4" stroke="none"/>
                <path d="M24 78q15-12 32-2l10-6v16l-10-6q-17 10-32-2z"/><path d="M40 91v12M50 91v12" stroke-width="4"/></g>
                <text x="45" y="133">1849</text>
              </g>
              <g transform="translate(205 3)">
                <g fill="#4a3020" stroke="#4a3020"><path d="M3 1h84v78q0 28-42 36-42-8-42-36z" fill="#f6ecd4" stroke-width="2"/><path d="M45 6l2.5 6.5h7l-5.5 4.5 2 7-6-4-6 4 2-7-5.5-4.5h7z"/>
                <path d="M29 37q2-8 10-9 9 0 11 10 9 8 12 20l9 11-18-6h-5v7h-2v-7h-3v7h-2v-8q-9-8-6-21l-2-4z" transform="matrix(-1 0 0 1 90 0)"/><circle cx="52" cy="34" r="1.8" fill="#f6ecd4" stroke="none"/>
                <path d="M38 77h28m-3 0v6m-7-6v5" stroke-width="3.5"/><circle cx="32" cy="77" r="5.5" fill="none" stroke-width="3"/><path d="M40 91v12M50 91v12" stroke-width="4"/></g>
                <text x="45" y="133">1874</text>
              </g>
              <g transform="translate(5 145)">
                <g fill="#4a3020" stroke="#4a3020"><path d="M3 1h84v78q0 28-42 36-42-8-42-36z" fill="#f6ecd4" stroke-width="2"/><path d="M47 7a8 8 0 1 0 5 13a7.5 7.5 0 0 1-5-13z"/>
                <path d="M29 37q2-8 10-9 9 0 11 10 9 8 12 20l9 11-18-6h-5v7h-2v-7h-3v7h-2v-8q-9-8-6-21l-2-4z"/><circle cx="38" cy="34" r="1.8" fill="#f6ecd4" stroke="none"/>
                <path d="M38 77h28m-3 0v6m-7-6v5" stroke-width="3.5"/><circle cx="32" cy="77" r="5.5" fill="none" stroke-width="3"/><path d="M40 91v12M50 91v12" stroke-width="4"/></g>
                <text x="45" y="133">1890</text>
              </g>
              <g transform="translate(105 145)">
                <g fill="#4a3020" stroke="#4a3020"><path d="M3 1h84v78q0 28-42 36-42-8-42-36z" fill="#f6ecd4" stroke-width="2"/><path d="M34 22l-2-13 8 6 5-8 5 8 8-6-2 13z"/>
                <path d="M29 37q2-8 10-9 9 0 11 10 9 8 12 20l9 11-18-6h-5v7h-2v-7h-3v7h-2v-8q-9-8-6-21l-2-4z"/><circle cx="38" cy="34" r="1.8" fill="#f6ecd4" stroke="none"/>
                <path d="M38 77h28m-3 0v6m-7-6v5" stroke-width="3.5"/><circle cx="32" cy="77" r="5.5" fill="none" stroke-width="3"/><path d="M45 91v12" stroke-width="4"/></g>
                <text x="45" y="133">1902</text>
              </g>
              <g transform="translate(205 145)">
                <g fill="#4a3020" stroke="#4a3020"><path d="M3 1h84v78q0 28-42 36-42-8-42-36z" fill="#f6ecd4" stroke-width="2"/><path d="M45 6l2.5 6.5h7l-5.5 4.5 2 7-6-4-6 4 2-7-5.5-4.5h7z"/>
                <path d="M29 37q2-8 10-9 9 0 11 10 9 8 12 20l9 11-18-6h-5v7h-2v-7h-3v7h-2v-8q-9-8-6-21l-2-4z"/><circle cx="38" cy="34" r="1.8" fill="#f6ecd4" stroke="none"/>
                <circle cx="45" cy="78" r="7"/><path d="M35 91v12M45 91v12M55 91v12" stroke-width="4"/></g>
                <text x="45" y="133">1931</text>
              </g>
              <g transform="translate(5 287)">
                <g fill="#4a3020" stroke="#4a3020"><path d="M3 1h84v78q0 28-42 36-42-8-42-36z" fill="#f6ecd4" stroke-width="2"/><path d="M47 7a8 8 0 1 0 5 13a7.5 7.5 0 0 1-5-13z"/>
                <path d="M29 37q2-8 10-9 9 0 11 10 9 8 12 20l9 11-18-6h-5v7h-2v-7h-3v7h-2v-8q-9-8-6-21l-2-4z" transform="matrix(-1 0 0 1 90 0)"/><circle cx="52" cy="34" r="1.8" fill="#f6ecd4" stroke="none"/>
                <circle cx="45" cy="78" r="7"/><path d="M35 91v12M45 91v12M55 91v12" stroke-width="4"/></g>
                <text x="45" y="133">1957</text>
              </g>
              <g transform="translate(105 287)">
                <g fill="#4a3020" stroke="#4a3020"><path d="M3 1h84v78q0 28-42 36-42-8-42-36z" fill="#f6ecd4" stroke-width="2"/><path d="M34 22l-2-13 8 6 5-8 5 8 8-6-2 13z"/>
                <path d="M29 37q2-8 10-9 9 0 11 10 9 8 12 20l9 11-18-6h-5v7h-2v-7h-3v7h-2v-8q-9-8-6-21l-2-4z"/><circle cx="38" cy="34" r="1.8" fill="#f6ecd4" stroke="none"/>
                <path d="M24 78q15-12 32-2l10-6v16l-10-6q-17 10-32-2z"/><path d="M35 91v12M45 91v12M55 91v12" stroke-width="4"/></g>
                <text x="45" y="133">1988</text>
              </g>
              <g transform="translate(205 287)">
                <g fill="#4a3020" stroke="#4a3020"><path d="M3 1h84v78q0 28-42 36-42-8-42-36z" fill="#f6ecd4" stroke-width="2"/><path d="M34 22l-2-13 8 6 5-8 5 8 8-6-2 13z"/>
                <path d="M29 37q2-8 10-9 9 0 11 10 9 8 12 20l9 11-18-6h-5v7h-2v-7h-3v7h-2v-8q-9-8-6-21l-2-4z" transform="matrix(-1 0 0 1 90 0)"/><circle cx="52" cy="34" r="1.8" fill="#f6ecd4" stroke="none"/>
                <path d="M24 78q15-12 32-2l10-6v16l-10-6q-17 10-32-2z"/><path d="M40 91v12M50 91v12" stroke-width="4"/></g>
                <text x="45" y="133">2011</text>
              </g>
            </svg>
          description: |
            Nine dated shields, each with a kestrel on it.

            - 1826: faces right, stands on a fish, under a moon, over one bar
            - 1849: faces left, stands on a fish, under a star, over two bars
            - 1874: faces right, stands on a key, under a star, over two bars
            - 1890: faces left, stands on a key, under a moon, over two bars
            - 1902: faces left, stands on a key, under a crown, over one bar
            - 1931: faces left, stands on a ball, under a star, over three bars
            - 1957: faces right, stands on a ball, under a moon, over three bars
            - 1988: faces left, stands on a fish, under a crown, over three bars
            - 2011: faces right, stands on a fish, under a crown, over two bars
          body: The nine true shields, by the year each was granted.
        - id: carver
          title: The woodcarver's bill
          type: receipt
          body: |
            3 shields, copied, each with one small mistake so that the family can tell.
            To be pressed oldest first.
            THIRD REMINDER. PLEASE PAY.
    lock:
      id: lock-shields
      prompt: Which three shields must be pressed, and in what order?
      inputType: code
      format: Three digits
      answers: ["482"]
      replies:
        - { to: ["248", "284", "428", "824", "842"], say: "All three give a little, but nothing opens. The order matters." }
      needs: [shields, armorial, carver]
      hints:
        - Four things change from shield to shield, and one of them is which way the bird is looking.
        - Describe each shield on the wall, and look for its exact twin in the book. Three have only a near twin, whose year gives the order.
        - Shield 4 is 1902 facing the wrong way, 8 is 1931 short of two bars, and 2 is 1957 with a crown for its moon. Enter **482**.
    successText: |
      The panel swings in, and {A} steps out of the party as if off a bus.

      In the lane, {B} stands up to celebrate and hits the roof. It is a tall van from the outside. Somebody has fitted
      it with a very thick new floor.
    keyName: Shield Key

  - id: ch2
    title: The Night Watch
    narrative: |
      Three rooms lie between here and the way down, and three guards are walking through the private side in the dark.

      Mrs Dalgleish runs them like a school timetable. A pip sounds, and every guard moves on one room. {A} is in the old
      butler's cupboard, which has a speaking tube to each.
    clues:
      A:
        - id: tubes
          title: What you hear down the tubes
          type: table
          body: |
            | Pip | Room | Sound |
            |---|---|---|
            | 1 | Porch | Squeak, squeak |
            | 1 | Yard | Crunching |
            | 2 | Gallery | Squeak, squeak |
            | 2 | Library | Low humming |
            | 3 | Boardroom | Low humming |
            | 3 | Mailroom | Crunching |
        - id: crossing
          title: Inked on your cuff
          type: note
          body: |
            GALLERY on the pip you go. LIBRARY on the next. STAIRS on the one after. Nowhere to wait in between.

            Never be in a room on the same pip as a guard.
      B:
        - id: rounds
          title: Rounds
          type: screen
          body: |
            **Abernethy:** Stairs, Yard, Library, Mailroom, Porch

            **Boyle:** Gallery, Yard, Stairs, Boardroom

            **Chaudhry:** Gallery, Porch, Stairs

            **Drummond:** Library, Boardroom, Gallery, Cloakroom

            Each round is a circle. A guard may walk it either way, but never turns back.
            Pip 24: all lights on.
        - id: staff
          title: Mrs Dalgleish's staff notes
          type: report
          body: |
            **Abernethy.** Has given up smoking, and taken up mint imperials.

            **Boyle.** Streaming cold. Can be heard from the street.

            **Chaudhry.** Has at last bought new boots.

            **Drummond.** Second bass in Friday's *Messiah*, as we are all aware.
    lock:
      id: lock-patrol
      prompt: Pip 3 has just gone. On which pip should {A} leave the cupboard?
      inputType: code
      format: The pip's number
      answers: ["15"]
      needs: [tubes, crossing, rounds, staff]
      hints:
        - Put a name to each sound. Two hearings of a guard tell you where he is on his round, and which way he is walking it.
        - Chaudhry goes backwards, and leaves you only pips 6, 9, 12 and so on. Test each of those against Drummond, then Abernethy.
        - Drummond rules out 9, 12 and 21, and Abernethy 6 and 18. Go on pip **15**.
    successText: |
      Gallery. Library. Stairs, as a smell of mint comes in at the other door.

      There are pale oblongs on the gallery wall, {A} reports, where the good pictures used to be. The sound of the party
      comes down through the ceiling: somebody is thanking Sir Hector for his steady hand.
    keyName: Watchman's Key

  - id: ch3
    title: Euphemia's Gate
    narrative: |
      At the foot of the stairs is a portcullis. Its eight counterweights hang in a sealed room, behind frosted glass, and
      each has a numbered chain that comes out through the wall.

      Pull the right four and the gate goes up. Pull a wrong one and a second gate comes down behind you.
    clues:
      A:
        - id: shadows
          title: Shadows on the glass
          type: photo
          svg: |
            <svg viewBox="0 0 300 190" font-size="16" font-weight="bold" text-anchor="middle">
              <rect x="1" y="1" width="298" height="188" rx="6" fill="#dfe9ea" stroke="#23344f" stroke-width="2"/>
              <path d="M42 2v130" stroke="#23344f" stroke-width="2" stroke-dasharray="4 2"/>
              <g fill="#23344f"><rect x="21" y="37" width="42" height="42"/><text x="42" y="64" fill="#fff">1</text></g>
              <g fill="#23344f"><path d="M42 121l21 42h-42z"/><text x="42" y="156" fill="#fff">2</text></g>
              <path d="M114 2v130" stroke="#23344f" stroke-width="2" stroke-dasharray="4 2"/>
              <g fill="#23344f"><path d="M114 37l21 42h-42z"/><text x="114" y="72" fill="#fff">3</text></g>
              <g fill="#23344f"><rect x="93" y="121" width="42" height="42"/><text x="114" y="148" fill="#fff">4</text></g>
              <path d="M186 2v130" stroke="#23344f" stroke-width="2" stroke-dasharray="4 2"/>
              <g fill="#23344f"><circle cx="186" cy="58" r="21"/><text x="186" y="64" fill="#fff">5</text></g>
              <g fill="#23344f"><rect x="165" y="121" width="42" height="42"/><text x="186" y="148" fill="#fff">6</text></g>
              <path d="M258 2v130" stroke="#23344f" stroke-width="2" stroke-dasharray="4 2"/>
              <g fill="#23344f"><path d="M258 37l21 42h-42z"/><text x="258" y="72" fill="#fff">7</text></g>
              <g fill="#23344f"><circle cx="258" cy="142" r="21"/><text x="258" y="148" fill="#fff">8</text></g>
            </svg>
          description: |
            Eight numbered shadows, in four columns of two.

            - First from the left: square 1 above triangle 2
            - Second from the left: triangle 3 above square 4
            - Third from the left: circle 5 above square 6
            - Fourth from the left: triangle 7 above circle 8
          body: Seen from the front. There is no telling near from far.
        - id: motto
          title: Over the gate
          type: sign
          body: |
            Beat the **DRUM**,
            throw the **BALL**,
            cast the **CUBE**.
            The **PYRAMID** last of all.
      B:
        - id: ceiling
          title: Smoke camera, weights room
          type: screen
          svg: |
            <svg viewBox="0 0 300 212" font-size="16" font-weight="bold" text-anchor="middle">
              <path d="M42 6v168" stroke="currentColor" stroke-width="2"/><circle cx="42" cy="48" r="21"/><rect x="21" y="111" width="42" height="42"/>
              <path d="M114 6v168" stroke="currentColor" stroke-width="2"/><circle cx="114" cy="48" r="21"/><path d="M114 111l21 42h-42z"/>
              <path d="M186 6v168" stroke="currentColor" stroke-width="2"/><rect x="165" y="27" width="42" height="42"/><circle cx="186" cy="132" r="21"/>
              <path d="M258 6v168" stroke="currentColor" stroke-width="2"/><circle cx="258" cy="48" r="21"/><rect x="237" y="111" width="42" height="42"/>
              <path d="M4 182h292" stroke="currentColor" stroke-width="5"/><text x="150" y="204">GLASS</text>
            </svg>
          description: |
            Four rails run away from the glass, with two outlines on each. Left is the left of someone looking in.

            - First from the left: circle behind square
            - Second from the left: circle behind triangle
            - Third from the left: square behind circle
            - Fourth from the left: circle behind square
          body: Seen from straight above. There is no telling high from low.
        - id: foundry
          title: The foundry's order book, 1874
          type: parchment
          body: |
            For Miss Kestrel, eight weights in iron:

            A ball. A cube. A pyramid on a square base. A drum, standing upright. A log, lying with its end to the glass.
            A wedge, lying flat like cut cheese, its square end to the glass. Two cones, points up, to hang on neighbouring rails.

            She will not say why.
    lock:
      id: lock-weights
      prompt: Which four chains must be pulled, and in what order?
      inputType: code
      format: Four digits
      answers: ["6817"]
      needs: [shadows, motto, ceiling, foundry]
      hints:
        - Each weight has one outline from the front and another from above. A cone is a triangle to one of you and a circle to the other.
        - The second rail can only hold the wedge and a cone, so the other cone is on the first. That settles the cube. Then find room for the pyramid.
        - The rails hold cube and cone, cone and wedge, log and drum, pyramid and ball. Enter **6817**.
    successText: |
      Two tonnes of iron rise without a whisper. Somebody has been oiling it.

      Somebody has been wheeling something through it, too. Two thin tracks run across the flagstones, over and over, about
      as far apart as the wheels of a golf trolley.
    keyName: Iron Key

  - id: ch4
    title: Five Wrong Answers
    narrative: |
      The vault door has five dials and a sense of fair play: get it wrong, and it punches a paper tape to say how wrong.

      Mr Linnet offered to find out the combination, but you have your pride. Besides, the deputy manager was sent down
      last week after the Christmas lunch, and had five goes before he gave up.
    clues:
      A:
        - id: napkin
          title: A napkin, by the door
          type: note
          body: |
            - Try 2: 7 4 2 5 3
            - Try 4: 7 6 1 2 4

            Why has H. changed it??
        - id: tape
          title: Scraps of tape in the bin
          type: receipt
          body: |
            Try 1: ■ ■ ■
            Try 3: ■ ■ ■ ■
            Try 5: ■ □ □
      B:
        - id: fingers
          title: Door camera, last week
          type: screen
          body: |
            When his head is not in the way:

            Try 1: 4 5 6 3 2
            Try 3: 1 7 4 2 3
            Try 5: 7 2 5 3 4

            When he holds the tape to the light:

            Try 2: ■ ■ ■
            Try 4: ■ ■ ■ ■ □
        - id: maker
          title: Euphemia's instructions
          type: letter
          body: |
            Five different figures, from 1 to 7.

            My door punches one sort of mark for each figure that is right and in its place, and another sort for each that
            is right but out of its place. It does not say which figures. As to which mark is which, anyone fit to run a bank can work it out.
    lock:
      id: lock-vault
      prompt: What is the combination?
      inputType: code
      format: Five digits
      answers: ["62714"]
      needs: [napkin, tape, fingers, maker]
      hints:
        - Start with try 4. Could four figures be in their places, and the fifth be right but in the wrong one?
        - So □ means in its place, and the figures are 1, 2, 4, 6 and 7. Try 2 shows that the 7 is not first, so which two figures of try 5 are in place? Then use tries 3 and 4.
        - The 2 is second and the 4 is last. Neither 7 nor 1 is first, and the 1 is not third. That leaves **62714**.
    successText: |
      The door punches five hollow squares, a little grudgingly, and swings open.

      "Well?" says {B}. "What does four hundred bars look like?"

      Shelves. It looks like shelves. They have been dusted. On the floor, in the exact middle, somebody has left a
      crowbar and a striped jersey in {A}'s size.

      You have not been hired to take the gold. You have been hired to have taken it.
    keyName: Vault Key

  - id: ch5
    title: A Lovely Evening
    narrative: |
      The guards have been called up to see the year out. {A} follows at a run, and comes out through the coats into Mrs
      Dalgleish.

      "I don't believe I've seen you tonight," she says. "Do tell me what you've enjoyed. I'll just find my glasses."

      Mr Linnet has kindly sent a cover story for this very moment. But a burglar is more convincing in handcuffs.
      Every line will sound fine by itself, and you would bet your liberty that two of them cannot both be true.
    clues:
      A:
        - id: cover
          title: From Mr Linnet, just now
          type: chat
          body: |
            **Linnet:** 1. A man in a cape rhymed Kestrel with orchestral.
            **Linnet:** 2. I slid a stone along some ice, and swept.
            **Linnet:** 3. I saw a pudding recited to, then stabbed.
            **Linnet:** 4. My slice had a bit of the 200 on it.
            **Linnet:** 5. My watch turned up inside a lemon.
            **Linnet:** 6. I stood too near twelve men with drones.
            **Linnet:** 7. They pulled a cord, and there was Sir Hector in oils.
            **Linnet:** 8. Something with talons stood on my wrist.
        - id: easel
          title: On an easel behind her
          type: card
          body: |
            **WITH APOLOGIES**
            The second and third items
            in the Hall changed places
            this evening.
      B:
        - id: programme
          title: The printed programme
          type: table
          body: |
            | At | Hall | Salon | Roof |
            |---|---|---|---|
            | 7:30 | Pipers | Whisky | Stars |
            | 8:00 | Haggis | Magic | Choir |
            | 8:30 | Raffle | Harp | Falcons |
            | 9:00 | Speech | Palmist | Curling |
            | 9:30 | Auction | Portrait | Cocoa |
            | 10:00 | Reels | Poet | Lanterns |
            | 10:30 | Cake | Quiz | |

            Doors are shut for each half hour. Nobody can attend two things at once.
        - id: radio
          title: The guards' radio, earlier
          type: transcript
          body: |
            **Roof:** Choir's done, but the bird man's bird is on top of the Scott Monument.
            **Dalgleish:** Then he and everything after him up there will run half an hour late.
            **Roof:** Do I tell anybody?
            **Dalgleish:** Only the chairman.
    lock:
      id: lock-cover
      prompt: Which two lines would give you away?
      inputType: code
      format: Two digits, in either order
      answers: ["27", "72", 2 and 7, 7 and 2]
      replies:
        - { to: ["35", "53", "38", "83"], say: "On paper, perhaps. Did the evening run as printed? You each know of a change." }
      needs: [cover, easel, programme, radio]
      hints:
        - Match each line to an item on the programme. The evening did not run as printed, and you each know one reason why.
        - The haggis moved to 8:30. On the roof, the falcons moved to 9:00 and everything after them slipped too. Look for two lines in the same half hour.
        - The curling slipped to 9:30, when the portrait was unveiled. Lines **2 and 7**.
    successText: |
      {A} leaves out the curling, and is very funny about the lemon. Mrs Dalgleish almost smiles.

      "You must stay for midnight," she says. "Sir Hector has had a *premonition*. The auditors come on Tuesday, and he
      feels we are about to be burgled. He has asked two policemen along, to go down with him on the stroke and read the
      counter on the vault door. If it has been opened since he signed for it, we shall know."

      She folds her glasses. "*Neat as ninepence*, he said."
    keyName: Alibi Key

finale:
  type: lock
  title: Nothing Happened
  narrative: |
    So Sir Hector has emptied his own bank, and needs a burglar by Tuesday. You could run, and be blamed for ever.

    Or you could commit the perfect crime, and **not have been here**. If the vault was never broken into, there is only
    one person who can have emptied it.

    {A} goes back down, pockets the crowbar, puts on the jersey, and takes the plate off the inside of the open door.
  clues:
    A:
      - id: tray
        title: Wheels, in a baize tray
        type: photo
        svg: |
          <svg viewBox="0 0 300 236" font-size="16" font-weight="bold" text-anchor="middle">
            <g fill="none" stroke="#7a5418"><circle cx="50" cy="48" r="40" stroke-width="5" stroke-dasharray="1.57"/><circle cx="50" cy="48" r="35" stroke-width="7"/>
              <path d="M50 48l0 -34M50 48l32.3 -10.5M50 48l20 27.5M50 48l-20 27.5M50 48l-32.3 -10.5" stroke-width="6"/><circle cx="50" cy="48" r="15" fill="#7a5418"/><circle cx="50" cy="48" r="8" fill="#fff"/></g>
            <text x="50" y="109">A</text>
            <g fill="none" stroke="#7a5418"><circle cx="150" cy="48" r="40" stroke-width="5" stroke-dasharray="1.57"/><circle cx="150" cy="48" r="35" stroke-width="7"/>
              <path d="M150 48l0 -34M150 48l29.4 17M150 48l-29.4 17" stroke-width="6"/><circle cx="150" cy="48" r="15" fill="#7a5418"/><rect x="142" y="40" width="16" height="16" fill="#fff"/></g>
            <text x="150" y="109">B</text>
            <g fill="none" stroke="#7a5418"><circle cx="250" cy="48" r="40" stroke-width="5" stroke-dasharray="1.57"/><circle cx="250" cy="48" r="35" stroke-width="7"/>
              <path d="M250 48l0 -34M250 48l24 -24M250 48l34 0M250 48l24 24M250 48l0 34M250 48l-24 24M250 48l-34 0M250 48l-24 -24" stroke-width="6"/><circle cx="250" cy="48" r="15" fill="#7a5418"/><circle cx="250" cy="48" r="8" fill="#fff"/></g>
            <text x="250" y="109">C</text>
            <g fill="none" stroke="#7a5418"><circle cx="50" cy="166" r="40" stroke-width="5" stroke-dasharray="1.57"/><circle cx="50" cy="166" r="35" stroke-width="7"/>
              <path d="M50 166l0 -34M50 166l29.4 -17M50 166l29.4 17M50 166l0 34M50 166l-29.4 17M50 166l-29.4 -17" stroke-width="6"/><circle cx="50" cy="166" r="15" fill="#7a5418"/><rect x="42" y="158" width="16" height="16" fill="#fff"/></g>
            <text x="50" y="227">D</text>
            <g fill="none" stroke="#7a5418"><circle cx="150" cy="166" r="40" stroke-width="5" stroke-dasharray="1.57"/><circle cx="150" cy="166" r="35" stroke-width="7"/>
              <path d="M150 166l0 -34M150 166l34 0M150 166l0 34M150 166l-34 0" stroke-width="6"/><circle cx="150" cy="166" r="15" fill="#7a5418"/><circle cx="150" cy="166" r="8" fill="#fff"/></g>
            <text x="150" y="227">E</text>
            <g fill="none" stroke="#7a5418"><circle cx="250" cy="166" r="40" stroke-width="5" stroke-dasharray="1.57"/><circle cx="250" cy="166" r="35" stroke-width="7"/>
              <path d="M250 166l0 -34M250 166l0 34" stroke-width="6"/><circle cx="250" cy="166" r="15" fill="#7a5418"/><rect x="242" y="158" width="16" height="16" fill="#fff"/></g>
            <text x="250" y="227">F</text>
          </svg>
        description: |
          Six lettered wheels.

          - A: 5 spokes, round hole
          - B: 3 spokes, square hole
          - C: 8 spokes, round hole
          - D: 6 spokes, square hole
          - E: 4 spokes, round hole
          - F: 2 spokes, square hole
        body: Not to scale. The teeth are too fine to count by torchlight.
      - id: works
        title: Inside the door
        type: note
        body: |
          Door wide open. Counter reads 7303.

          The crank has a SQUARE peg. Back and Front share a ROUND one. A wheel fits only a peg the shape of its hole.

          The crank will make exactly one turn, clockwise, and then it locks for a year.
    B:
      - id: patent
        title: Euphemia's patent
        type: diagram
        svg: |
          <svg viewBox="0 0 300 184" font-size="14" font-weight="bold" text-anchor="middle">
            <circle cx="40" cy="70" r="30" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.85"/><circle cx="40" cy="70" r="27" fill="#e9c877" stroke="#3a2f22" stroke-width="2"/>
            <circle cx="116" cy="70" r="46" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="8.03" transform="rotate(10 116 70)"/><circle cx="116" cy="70" r="43" fill="#cdb98f" stroke="#3a2f22" stroke-width="2"/>
            <circle cx="204" cy="70" r="66" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.97" transform="rotate(4 204 70)"/><circle cx="204" cy="70" r="63" fill="#f3e6c4" stroke="#3a2f22" stroke-width="2"/>
            <circle cx="116" cy="70" r="22" fill="none" stroke="#3a2f22" stroke-width="7" stroke-dasharray="7.68"/><circle cx="116" cy="70" r="19" fill="#e9c877" stroke="#3a2f22" stroke-width="2"/>
            <path d="M40 70l-14 14" stroke="#3a2f22" stroke-width="6" stroke-linecap="round"/><circle cx="116" cy="70" r="4" fill="#3a2f22"/>
            <text x="208" y="75" fill="#3a2f22">Counter</text>
            <path d="M40 104v36M92 108l-4 52M116 84l14 56" stroke="currentColor" stroke-width="1.5"/>
            <text x="36" y="156">Crank</text><text x="88" y="176">Back</text><text x="136" y="156">Front</text>
          </svg>
        description: The Crank wheel meshes with the Back wheel. The Front wheel is on the same peg as the Back. It meshes with the Counter's wheel.
        body: |
          *For correcting the Counter.* Back and Front are pinned together, and turn as one. The Counter gains one for every
          **10 teeth** its wheel is driven anticlockwise, and loses one for every 10 clockwise. An extra wheel, the Jockey,
          may be swung in between Front and Counter to reverse it. All are seen from the crank's side.
      - id: teeth
        title: The patent, overleaf
        type: table
        body: |
          | Spokes | Teeth |
          |---|---|
          | 2 | 30 |
          | 3 | 16 |
          | 4 | 24 |
          | 5 | 40 |
          | 6 | 12 |
          | 7 | 20 |
          | 8 | 15 |
      - id: register
        title: The vault register
        type: document
        body: |
          | Dec | Shut at | Signed |
          |---|---|---|
          | 29 | 7298 | Sir H., with golf bag |
          | 30 | 7300 | Sir H., with golf bag |
          | 31 | 7302 | Sir H. "All present" |

          The counter adds one on opening, and one on shutting.
  lock:
    id: lock-counter
    prompt: Fit three wheels and turn the crank, so that the counter will agree with the register at midnight.
    inputType: dial
    dials:
      - { label: Crank, positions: [A, B, C, D, E, F] }
      - { label: Back, positions: [A, B, C, D, E, F] }
      - { label: Front, positions: [A, B, C, D, E, F] }
      - { label: Jockey, positions: [In, Out] }
    answers: [D, E, A, Out]
    needs: [tray, works, patent, teeth, register]
    hints:
      - You still have to shut the door, and the counter will count that. How far back must it go?
      - Two counts is 20 teeth, clockwise. The Crank's teeth divided by the Back's is how far the pair turns, and that times the Front's teeth must be 20. Each meshing reverses the direction.
      - Twelve teeth turn 24 half way round, and half of 40 is 20. **Crank D, Back E, Front A, jockey out.**
  keyName: Golden Key
  successEnding: |
    The plate is back on, the door is shut, and a guest in a striped jersey has left early.

    On the stroke of midnight, with the castle going off like a war, Mrs Dalgleish bends to the counter and reads out
    "Seven three oh two. Untouched, Sir Hector. You must be so relieved."

    "Open it," says Sir Hector. She does. Everyone looks at the shelves, and then at the last signature in the register.

    "The van!" he cries. "Search their van! It's under the floor, I put twelve bars there for you to—"

    "What van would that be?" says Mrs Dalgleish. "Take your time."

    {B} still has the door camera on, and you both hear it, at a red light on Leith Walk. Neither of you speaks. The light
    goes green. The van gathers itself, groans, and scrapes its belly over a speed bump.

    {A} gets out the crowbar, and lifts one corner of the thick new floor. The whole inside of the van turns the colour
    of butter.

    "Happy New Year," says {B}, and indicates, and keeps well under the limit.
  failEnding: |
    The bells ring, the sky goes up in gold, and there is a polite knock on the side of the van.

    Sir Hector is very brave about it on the news. Mrs Dalgleish is not angry, only disappointed. Mr Linnet sends you
    each a Christmas card, every year, for nine years.
  reveal: |
    Mr Linnet was **Sir Hector Kestrel**. He had lost the pictures and then the gold on slow horses, wheeling it out a golf
    bag at a time, and needed a burglary before the audit. He had been told that the roof was running late, and wrote
    your cover story to trip over it.

    To make the charge stick, he hid the last twelve bars under the floor of the van. You had the loot before you started.
