# yaml-language-server: $schema=../schema/game.json
id: kestrel-bank-job
engine: story
category: heist
title: The Kestrel Bank Job
tagline: One of you inside, one in the van, and ninety minutes to midnight. What could be simpler?
estimatedMinutes: 60
difficulty: 5
players: { min: 2, max: 2 }
theme: { primary: "#35558a", accent: "#e8bd55", background: "#090d16", headingFont: Special Elite }
rules:
  timeLimitSeconds: 5400
  hintPenaltySeconds: 120
roles:
  A:
    name: The Inside
    blurb: Evening dress, soft shoes and an earpiece. You can see everything, and know what none of it is for.
  B:
    name: The Van
    blurb: Three screens, stolen paperwork and a flask. You know what everything is for, and can see almost none of it.
intro: |
  **Edinburgh, Hogmanay, half past ten.**

  Kestrel's Bank is two hundred years old tonight, has never been robbed, and is giving a party about it. Under the dance
  floor are four hundred bars of gold.

  Your client is a voice on the telephone called Mr Linnet. He has thought of everything: the invitation, the plans, even
  the van. "In, down, and out with what you can carry while the fireworks are on," he said. "Neat as ninepence."

  {A}, you have just been handed a glass of something. {B}, you are parked in the lane, having scraped the van's belly on
  every speed bump since Leith.

  *You have ninety minutes. The clock stops between chapters. Hints and wrong answers come off it. You will want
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
      The private side is twelve dark rooms, and Mrs Dalgleish runs them like a school timetable. A pip sounds in the
      guards' earpieces, and every one of them moves on.

      {A} is behind the coats, beside a row of old speaking tubes. {B} has the timetable, and the frequency.
    clues:
      A:
        - id: floor-plan
          title: In case of fire
          type: diagram
          svg: |
            <svg viewBox="0 0 300 262" font-size="15" font-weight="bold" text-anchor="middle">
              <rect x="3" y="3" width="294" height="256" fill="none" stroke="currentColor" stroke-width="4"/>
              <path d="M101 3v18m0 28v18M3 67h33m32 0h33M199 3v18m0 28v18M101 67h33m32 0h33M199 67h33m32 0h33M101 67v18m0 28v18M3 131h33m32 0h33M199 67v18m0 28v18M101 131h33m32 0h33M199 131h33m32 0h33M101 131v64M3 195h33m32 0h33M199 131v18m0 28v18M101 195h33m32 0h33M199 195h98M101 195v18m0 28v18M199 195v18m0 28v18" fill="none" stroke="currentColor" stroke-width="4"/>
              <text x="52" y="40">Coats</text>
              <text x="150" y="40">Porch</text>
              <text x="248" y="40">Yard</text>
              <text x="52" y="104">Post</text>
              <text x="150" y="104">Lobby</text>
              <text x="248" y="104">Store</text>
              <text x="52" y="168">Desks</text>
              <text x="150" y="168">Foyer</text>
              <text x="248" y="168">Study</text>
              <text x="52" y="232">Files</text>
              <text x="150" y="232">Snug</text>
              <text x="248" y="232">Stairs</text>
            </svg>
          description: |
            A plan of twelve rooms, in four rows of three. Each row is given from left to right.

            - Row 1: Coats, Porch, Yard
            - Row 2: Post, Lobby, Store
            - Row 3: Desks, Foyer, Study
            - Row 4: Files, Snug, Stairs
            - Doorways: Coats to Porch, Coats to Post, Porch to Yard, Porch to Lobby, Yard to Store, Post to Lobby, Post to Desks, Lobby to Store, Lobby to Foyer, Store to Study, Desks to Files, Foyer to Study, Foyer to Snug, Files to Snug, Snug to Stairs
          body: Gaps in the walls are doorways.
        - id: tubes
          title: What you hear down the tubes
          type: note
          body: |
            You try every room, twice. Somebody squeaks. Somebody is crunching. Somebody hums, very low. Otherwise, not so
            much as a sniff.
        - id: crossing
          title: Inked on your cuff
          type: note
          body: |
            COATS to STAIRS. Go through one doorway on every pip. Never stay put: the floors notice.

            Never be in a room on the same pip as a guard.
      B:
        - id: rounds
          title: Where each guard should be
          type: screen
          body: |
            | Pip | A. | B. | C. | D. |
            |---|---|---|---|---|
            | 6 | Snug | Yard | Lobby | Store |
            | 7 | Files | Porch | Store | Study |
            | 8 | Desks | Lobby | Study | Foyer |
            | 9 | Post | Post | Foyer | Snug |
            | 10 | Coats | Desks | Lobby | Files |
            | 11 | Porch | Files | Porch | Desks |
            | 12 | Lobby | Snug | Yard | Post |
            | 13 | Post | Foyer | Store | Lobby |
            | 14 | Desks | Study | Lobby | Store |
            | 15 | Files | Store | Post | Yard |
            | 16 | Snug | Lobby | Desks | Porch |
            | 17 | Foyer | Post | Files | Coats |
            | 18 | Study | Desks | Snug | Post |
            | 19 | Store | Files | Foyer | Lobby |

            Pip 8 has just gone. The next is **pip 9**.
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
      prompt: "{A} sets off on the next pip. What is the earliest pip on which {A} can step on to the Stairs, unseen?"
      inputType: code
      format: The pip's number
      answers: ["15"]
      needs: [floor-plan, tubes, crossing, rounds, staff]
      hints:
        - Take it a pip at a time. The Inside says which rooms are next door, and the Van says which will be empty. How many guards can you actually hear?
        - Nobody is sneezing, so Boyle has gone home, and his column can be ignored. The others leave you hardly any choice, and send you the long way round by the Yard.
        - Porch on 9, then Yard, Store, Study, Foyer and Snug. You reach the Stairs on pip **15**.
    successText: |
      Foyer. Snug. Stairs, with a smell of mint two rooms behind. Boyle, bless him, is at home with a hot toddy.

      There are pale oblongs on the foyer wall, {A} reports, where the good pictures used to be. The sound of the party
      comes down through the ceiling: somebody is thanking Sir Hector for his steady hand.
    keyName: Watchman's Key

  - id: ch3
    title: Euphemia's Gate
    narrative: |
      At the foot of the stairs is a portcullis. Its counterweights stand in a sealed room behind frosted glass, on five
      steps, like a school photograph. Nine numbered chains come out through the wall.

      Pull the right four and the gate goes up. Pull a wrong one and a second gate comes down behind you.
    clues:
      A:
        - id: shadows
          title: Shadows on the glass
          type: photo
          svg: |
            <svg viewBox="0 0 300 272" font-size="16" font-weight="bold" text-anchor="middle">
              <rect x="1" y="1" width="298" height="270" rx="6" fill="#dfe9ea" stroke="#23344f" stroke-width="2"/>
              <path d="M8 51h284" stroke="#23344f" stroke-width="2"/>
              <g fill="#23344f"><path d="M38 10l21 38h-42z"/><text x="38" y="43" fill="#fff">4</text></g>
              <g fill="#23344f"><circle cx="94" cy="30" r="19"/><text x="94" y="36" fill="#fff">7</text></g>
              <g fill="#23344f"><circle cx="150" cy="30" r="19"/><text x="150" y="36" fill="#fff">9</text></g>
              <g fill="#23344f"><path d="M206 10l21 38h-42z"/><text x="206" y="43" fill="#fff">2</text></g>
              <g fill="#23344f"><rect x="244" y="12" width="36" height="36"/><text x="262" y="36" fill="#fff">3</text></g>
              <path d="M8 103h284" stroke="#23344f" stroke-width="2"/>
              <g fill="#23344f"><rect x="20" y="64" width="36" height="36"/><text x="38" y="88" fill="#fff">9</text></g>
              <g fill="#23344f"><circle cx="94" cy="82" r="19"/><text x="94" y="88" fill="#fff">8</text></g>
              <g fill="#23344f"><path d="M150 62l21 38h-42z"/><text x="150" y="95" fill="#fff">4</text></g>
              <g fill="#23344f"><rect x="188" y="64" width="36" height="36"/><text x="206" y="88" fill="#fff">1</text></g>
              <g fill="#23344f"><circle cx="262" cy="82" r="19"/><text x="262" y="88" fill="#fff">2</text></g>
              <path d="M8 155h284" stroke="#23344f" stroke-width="2"/>
              <g fill="#23344f"><path d="M38 114l21 38h-42z"/><text x="38" y="147" fill="#fff">5</text></g>
              <g fill="#23344f"><circle cx="94" cy="134" r="19"/><text x="94" y="140" fill="#fff">6</text></g>
              <g fill="#23344f"><path d="M150 114l21 38h-42z"/><text x="150" y="147" fill="#fff">7</text></g>
              <g fill="#23344f"><rect x="188" y="116" width="36" height="36"/><text x="206" y="140" fill="#fff">5</text></g>
              <g fill="#23344f"><circle cx="262" cy="134" r="19"/><text x="262" y="140" fill="#fff">1</text></g>
              <path d="M8 207h284" stroke="#23344f" stroke-width="2"/>
              <g fill="#23344f"><path d="M38 166l21 38h-42z"/><text x="38" y="199" fill="#fff">6</text></g>
              <g fill="#23344f"><rect x="76" y="168" width="36" height="36"/><text x="94" y="192" fill="#fff">5</text></g>
              <g fill="#23344f"><rect x="132" y="168" width="36" height="36"/><text x="150" y="192" fill="#fff">4</text></g>
              <g fill="#23344f"><path d="M206 166l21 38h-42z"/><text x="206" y="199" fill="#fff">7</text></g>
              <g fill="#23344f"><circle cx="262" cy="186" r="19"/><text x="262" y="192" fill="#fff">9</text></g>
              <path d="M8 259h284" stroke="#23344f" stroke-width="2"/>
              <g fill="#23344f"><rect x="20" y="220" width="36" height="36"/><text x="38" y="244" fill="#fff">3</text></g>
              <g fill="#23344f"><rect x="76" y="220" width="36" height="36"/><text x="94" y="244" fill="#fff">6</text></g>
              <g fill="#23344f"><path d="M150 218l21 38h-42z"/><text x="150" y="251" fill="#fff">1</text></g>
              <g fill="#23344f"><rect x="188" y="220" width="36" height="36"/><text x="206" y="244" fill="#fff">9</text></g>
              <g fill="#23344f"><path d="M262 218l21 38h-42z"/><text x="262" y="251" fill="#fff">4</text></g>
            </svg>
          description: |
            Five rows of five numbered shadows, each row standing on a line. Rows count from the top, and read from the left.

            - Row 1: triangle 4, circle 7, circle 9, triangle 2, square 3
            - Row 2: square 9, circle 8, triangle 4, square 1, circle 2
            - Row 3: triangle 5, circle 6, triangle 7, square 5, circle 1
            - Row 4: triangle 6, square 5, square 4, triangle 7, circle 9
            - Row 5: square 3, square 6, triangle 1, square 9, triangle 4
          body: Seen from the front. Each shows the number of its chain.
        - id: motto
          title: Over the gate
          type: sign
          body: |
            On the lowest step, beat the **DRUM**.
            Then throw the **BALL**,
            then cast the **CUBE**.
            The **PYRAMID** last of all.
      B:
        - id: ceiling
          title: Smoke camera, weights room
          type: screen
          svg: |
            <svg viewBox="0 0 300 292" font-size="16" font-weight="bold" text-anchor="middle">
              <path d="M8 56h284" stroke="currentColor" stroke-width="1"/>
              <rect x="20" y="12" width="36" height="36"/><rect x="76" y="12" width="36" height="36"/><circle cx="150" cy="30" r="19"/><circle cx="206" cy="30" r="19"/><rect x="244" y="12" width="36" height="36"/>
              <path d="M8 108h284" stroke="currentColor" stroke-width="1"/>
              <circle cx="38" cy="82" r="19"/><circle cx="94" cy="82" r="19"/><circle cx="150" cy="82" r="19"/><rect x="188" y="64" width="36" height="36"/><rect x="244" y="64" width="36" height="36"/>
              <path d="M8 160h284" stroke="currentColor" stroke-width="1"/>
              <circle cx="38" cy="134" r="19"/><rect x="76" y="116" width="36" height="36"/><rect x="132" y="116" width="36" height="36"/><path d="M206 114l21 38h-42z"/><circle cx="262" cy="134" r="19"/>
              <path d="M8 212h284" stroke="currentColor" stroke-width="1"/>
              <rect x="20" y="168" width="36" height="36"/><circle cx="94" cy="186" r="19"/><path d="M150 166l21 38h-42z"/><rect x="188" y="168" width="36" height="36"/><rect x="244" y="168" width="36" height="36"/>
              <path d="M8 264h284" stroke="currentColor" stroke-width="5"/>
              <rect x="20" y="220" width="36" height="36"/><circle cx="94" cy="238" r="19"/><circle cx="150" cy="238" r="19"/><rect x="188" y="220" width="36" height="36"/><circle cx="262" cy="238" r="19"/>
              <text x="150" y="286">GLASS</text>
            </svg>
          description: |
            Five rows of five outlines, with a line under each. Rows count from the top, and read from the left. The line under row 5 is marked GLASS.

            - Row 1: square, square, circle, circle, square
            - Row 2: circle, circle, circle, square, square
            - Row 3: circle, square, square, triangle, circle
            - Row 4: square, circle, triangle, square, square
            - Row 5: square, circle, circle, square, circle
          body: Seen from straight above. The lowest step is next to the glass, and left is the left of someone looking in.
        - id: foundry
          title: The foundry's order book, 1874
          type: parchment
          body: |
            For Miss Kestrel, twenty-five weights in iron:

            Balls. Cubes. Cones, points up. Pyramids on square bases. Drums, standing upright. Logs, lying end to the glass.
            Wedges, lying flat like cut cheese, square end to the glass.

            Each weight that is lifted is to unbolt the others in its own row and its own column, and to bolt all the rest.

            She will not say why.
    lock:
      id: lock-weights
      prompt: Which four chains must be pulled, and in what order?
      inputType: code
      format: Four digits
      answers: ["6817"]
      needs: [shadows, motto, ceiling, foundry]
      hints:
        - Each weight has one outline from the front and another from above. A drum is a square to one of you and a circle to the other.
        - Find the one drum on the lowest step. Then look along its row and column for the one weight that is a circle to you both, and go on from there to the cube and the pyramid.
        - The drum is second on the lowest step. The ball is three steps above it, the cube two places right of that, and the pyramid two steps down. Enter **6817**.
    successText: |
      Two tonnes of iron rise without a whisper. Somebody has been oiling it.

      Somebody has been wheeling something through it, too. Two thin tracks run across the flagstones, over and over, about
      as far apart as the wheels of a golf trolley.
    keyName: Iron Key

  - id: ch4
    title: An Aid to Memory
    narrative: |
      The vault door has five brass dials, each engraved like a nursery plate. Euphemia never wrote the combination down.
      She wrote down how to remember it, which she felt would keep out the family.

      Mr Linnet offered to find out the figures, but you have your pride.
    clues:
      A:
        - id: dials
          title: The five dials
          type: diagram
          grid:
            columns: [I, II, III, IV, V]
            rows: [1, 2, 3, 4, 5, 6, 7, 8]
            cells: |
              Bell Boot Snail Stamp Pen
              Swan Comb Bee Chair Cat
              Key Well Crown Moon Lamp
              Harp Owl Book River Jug
              Glove Kite Oak Hare Wheel
              Clock Fox Anvil Sieve Saw
              Rose Egg Map Coin Net
              Ship Drum Towel Fan Bed
          body: Each dial is round, with the figures 1 to 8 evenly spaced about its rim, and a little picture beside each. The figure at the top is the one that counts.
        - id: napkin
          title: A napkin, by the door
          type: note
          body: |
            Dial I: "Has two hands, and has never stolen anything." Rules out H.

            Then WHAT? Why does he keep coming down here alone??
      B:
        - id: maker
          title: Euphemia's instructions
          type: letter
          body: |
            When a dial is right, a fool admires what is at the top. A banker looks at the bottom line. Look that up, and
            it will remind you what to put at the top of the next.
        - id: reminders
          title: Her commonplace book
          type: table
          body: |
            | For | Think of |
            |---|---|
            | Anvil | Four legs and a back |
            | Bee | A head, a tail, no body |
            | Bell | A tongue and a sole |
            | Clock | No use until broken |
            | Comb | Never leaves home |
            | Crown | Travels, stuck in a corner |
            | Fox | Towns, but no people |
            | Glove | Beaten, and says so |
            | Hare | A lip, but no answering back |
            | Harp | Flies on a leash |
            | Kite | Gets wetter as it dries |
            | Map | Runs, but stays in bed |
            | Moon | Holes, tied together |
            | Owl | A spine, and a jacket |
            | Rose | Deep, and full of wishes |
            | Sieve | Spokes, but no speech |
            | Stamp | Nine lives, all idle |
            | Swan | All teeth, and good at partings |
    lock:
      id: lock-vault
      prompt: What is the combination, from dial I to dial V?
      inputType: code
      format: Five digits
      answers: ["62714"]
      needs: [dials, napkin, maker, reminders]
      hints:
        - The napkin's riddle is one of the pictures on dial I. With that at the top of a round dial, what is at the bottom?
        - The bottom picture is four figures on from the top one. The Van looks it up and reads out a riddle, and the Inside finds its answer on the next dial. Opposite the clock is the swan.
        - Clock over swan, comb over fox, map over crown, stamp over hare, and then the jug. Enter **62714**.
    successText: |
      The door thinks it over, a little grudgingly, and swings open.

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

      Mr Linnet has kindly sent a cover story for this very moment, half to each of you.
      But a burglar is more convincing in handcuffs.
      Every line will sound fine by itself, and you would bet your liberty that two of them cannot both be true.
    clues:
      A:
        - id: cover
          title: From Mr Linnet, just now
          type: chat
          body: |
            **Linnet:** 1. A man in a cape rhymed Kestrel with orchestral.
            **Linnet:** 3. I saw a pudding recited to, then stabbed.
            **Linnet:** 5. My watch turned up inside a lemon.
            **Linnet:** 7. They pulled a cord, and there was Sir Hector in oils.
        - id: roof-bill
          title: A poster by the lift
          type: card
          body: |
            **ON THE ROOF**
            7:30 Stars
            8:00 Choir
            8:30 Falcons
            9:00 Curling
            9:30 Cocoa
            10:00 Lanterns
        - id: easel
          title: On an easel behind her
          type: card
          body: |
            **WITH APOLOGIES**
            The second and third items
            in the Hall changed places
            this evening.
      B:
        - id: cover-rest
          title: From Mr Linnet, to the van
          type: chat
          body: |
            **Linnet:** 2. I slid a stone along some ice, and swept.
            **Linnet:** 4. My slice had a bit of the 200 on it.
            **Linnet:** 6. I stood too near twelve men with drones.
            **Linnet:** 8. Something with talons stood on my wrist.
        - id: programme
          title: The indoor programme
          type: table
          body: |
            | At | Hall | Salon |
            |---|---|---|
            | 7:30 | Pipers | Whisky |
            | 8:00 | Haggis | Magic |
            | 8:30 | Raffle | Harp |
            | 9:00 | Speech | Palmist |
            | 9:30 | Auction | Portrait |
            | 10:00 | Reels | Poet |
            | 10:30 | Cake | Quiz |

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
      needs: [cover, roof-bill, easel, cover-rest, programme, radio]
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
          <svg viewBox="0 0 300 240" font-size="16" font-weight="bold" text-anchor="middle">
            <g transform="translate(50 48)">
              <g fill="none" stroke="#7a5418"><circle r="42" stroke-width="5" stroke-dasharray="1.57"/><circle r="36" stroke-width="9"/><circle r="24" stroke-width="2.5"/>
                <path d="M0 0l0 -34M0 0l32.3 -10.5M0 0l20 27.5M0 0l-20 27.5M0 0l-32.3 -10.5" stroke-width="5"/><circle r="14" fill="#7a5418"/><circle r="8" fill="#fff"/></g>
              <circle cx="17.3" cy="-31.6" r="3.5" fill="#fff"/><circle cx="30.3" cy="-19.5" r="3.5" fill="#fff"/>
              <text x="-10" y="63">A</text><path d="M10 49l7 8-7 8-7-8z"/>
            </g>
            <g transform="translate(150 48)">
              <g fill="none" stroke="#7a5418"><circle r="42" stroke-width="5" stroke-dasharray="1.57"/><circle r="36" stroke-width="9"/>
                <path d="M0 0l0 -34M0 0l29.4 17M0 0l-29.4 17" stroke-width="5"/><circle r="14" fill="#7a5418"/><rect x="-8" y="-8" width="16" height="16" fill="#fff"/></g>
              <circle cx="17.3" cy="-31.6" r="3.5" fill="#fff"/>
              <text x="-10" y="63">B</text><path d="M8 50h4v5h5v4h-5v5h-4v-5h-5v-4h5z"/>
            </g>
            <g transform="translate(250 48)">
              <g fill="none" stroke="#7a5418"><circle r="42" stroke-width="5" stroke-dasharray="1.57"/><circle r="36" stroke-width="9"/><circle r="24" stroke-width="2.5"/>
                <path d="M0 0l0 -34M0 0l24 -24M0 0l34 0M0 0l24 24M0 0l0 34M0 0l-24 24M0 0l-34 0M0 0l-24 -24" stroke-width="5"/><circle r="14" fill="#7a5418"/><circle r="8" fill="#fff"/></g>
              <text x="-10" y="63">C</text><path d="M10 49l7 8-7 8-7-8z"/>
            </g>
            <g transform="translate(50 166)">
              <g fill="none" stroke="#7a5418"><circle r="42" stroke-width="5" stroke-dasharray="1.57"/><circle r="36" stroke-width="9"/>
                <path d="M0 0l0 -34M0 0l29.4 -17M0 0l29.4 17M0 0l0 34M0 0l-29.4 17M0 0l-29.4 -17" stroke-width="5"/><circle r="14" fill="#7a5418"/><rect x="-8" y="-8" width="16" height="16" fill="#fff"/></g>
              <circle cx="17.3" cy="-31.6" r="3.5" fill="#fff"/><circle cx="30.3" cy="-19.5" r="3.5" fill="#fff"/><circle cx="35.9" cy="-2.5" r="3.5" fill="#fff"/><circle cx="32.7" cy="15" r="3.5" fill="#fff"/>
              <text x="-10" y="63">D</text><path d="M10 50l8 14h-16z"/>
            </g>
            <g transform="translate(150 166)">
              <g fill="none" stroke="#7a5418"><circle r="42" stroke-width="5" stroke-dasharray="1.57"/><circle r="36" stroke-width="9"/><circle r="24" stroke-width="2.5"/>
                <path d="M0 0l0 -34M0 0l34 0M0 0l0 34M0 0l-34 0" stroke-width="5"/><circle r="14" fill="#7a5418"/><circle r="8" fill="#fff"/></g>
              <circle cx="17.3" cy="-31.6" r="3.5" fill="#fff"/><circle cx="30.3" cy="-19.5" r="3.5" fill="#fff"/><circle cx="35.9" cy="-2.5" r="3.5" fill="#fff"/>
              <text x="-10" y="63">E</text><path d="M8 50h4v5h5v4h-5v5h-4v-5h-5v-4h5z"/>
            </g>
            <g transform="translate(250 166)">
              <g fill="none" stroke="#7a5418"><circle r="42" stroke-width="5" stroke-dasharray="1.57"/><circle r="36" stroke-width="9"/><circle r="24" stroke-width="2.5"/>
                <path d="M0 0l0 -34M0 0l0 34" stroke-width="5"/><circle r="14" fill="#7a5418"/><rect x="-8" y="-8" width="16" height="16" fill="#fff"/></g>
              <circle cx="17.3" cy="-31.6" r="3.5" fill="#fff"/><circle cx="30.3" cy="-19.5" r="3.5" fill="#fff"/><circle cx="35.9" cy="-2.5" r="3.5" fill="#fff"/>
              <text x="-10" y="63">F</text><path d="M10 50l8 14h-16z"/>
            </g>
          </svg>
        description: |
          Six wheels, each with a letter and a maker's mark under it. Rivets are white dots on the rim.

          - A: 5 spokes, round hole, 2 rivets, an inner ring, marked with a diamond
          - B: 3 spokes, square hole, 1 rivet, no inner ring, marked with a cross
          - C: 8 spokes, round hole, 0 rivets, an inner ring, marked with a diamond
          - D: 6 spokes, square hole, 4 rivets, no inner ring, marked with a triangle
          - E: 4 spokes, round hole, 3 rivets, an inner ring, marked with a cross
          - F: 2 spokes, square hole, 3 rivets, an inner ring, marked with a triangle
        body: Not to scale. The white dots are rivets. The teeth are too fine to count.
      - id: works
        title: Inside the door
        type: note
        body: |
          Door wide open. Counter reads 7303.

          The crank has a SQUARE peg. Back and Front share a ROUND one. A wheel fits only a peg the shape of its hole.

          The crank will make exactly one turn, clockwise, and then it locks for a year.
      - id: patent
        title: Engraved on the plate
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
    B:
      - id: teeth
        title: How to know my wheels, by E. Kestrel
        type: table
        body: |
          Begin at 1 for each wheel.

          | | Has it | Yes | No |
          |---|---|---|---|
          | 1 | An even number of spokes? | → 6 | → 9 |
          | 2 | A triangle for its mark? | → 8 | → 11 |
          | 3 | An inner ring? | 20 teeth | 16 teeth |
          | 4 | More rivets than spokes? | → 10 | → 2 |
          | 5 | Exactly two rivets? | 40 teeth | 18 teeth |
          | 6 | Any rivets? | → 4 | → 7 |
          | 7 | A diamond for its mark? | 15 teeth | 36 teeth |
          | 8 | An inner ring? | 48 teeth | 12 teeth |
          | 9 | A cross for its mark? | → 3 | → 5 |
          | 10 | An inner ring? | 30 teeth | 10 teeth |
          | 11 | An odd number of rivets? | 24 teeth | 32 teeth |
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
      - Two counts is 20 teeth, clockwise. The Van's questions give each wheel's teeth. The Crank's teeth divided by the Back's is how far the pair turns, and that times the Front's teeth must be 20. Each meshing reverses the direction.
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
