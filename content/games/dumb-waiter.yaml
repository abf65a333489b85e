# yaml-language-server: $schema=../schema/game.json
id: dumb-waiter
engine: story
category: mystery
title: The Dumb Waiter
tagline: The hotel has been shut for forty years. Supper is still at nine.
estimatedMinutes: 15
difficulty: 1
players: { min: 2, max: 2 }
theme: { primary: "#e2617f", accent: "#f0c76a", background: "#141c33", headingFont: Playfair Display }
rules:
  hintPenaltySeconds: 30
  wrongAnswerPenaltySeconds: 10
roles:
  A:
    name: The Kitchen
    blurb: You have the back-door key, a warm stove and a great many switches.
  B:
    name: The Attic
    blurb: You have the fire-escape key, ninety-four steps behind you and no torch.
intro: |
  The Grand Hotel shut forty years ago. Every night since, the sign on its roof has lit up in pink letters a yard high, and its little
  service lift has been heard going up. The town has noticed both, and puts them down to damp.

  Today the bandstand floor gave way, and all six of the Silver Band are being kept in hospital overnight, more cross than
  hurt. Two unsigned notes have been smuggled out of the ward, each wrapped round a key.

  So {A} is in the kitchen, and {B} is in the attic. Voices carry beautifully up the shaft.

  **Keep your screen to yourself, touch everything, and say what happens.** It may happen to the other one.

suspectsTitle: The Band
suspects:
  - { id: bunty, name: Bunty, role: Once the receptionist, description: "Never handed in a key in her life." }
  - { id: clem, name: Clem, role: Once the night porter, description: "Goes for a long walk every evening." }
  - { id: desmond, name: Desmond, role: Once the boot boy, description: "Is never in when you telephone." }
  - { id: hester, name: Hester, role: Once the laundress, description: "Has a bicycle, often seen near the back gate." }
  - { id: ivy, name: Ivy, role: Once a chambermaid, description: "Says that she goes to evening classes." }
  - { id: rafiq, name: Rafiq, role: Once the page, description: "Leaves every party at half past eight." }

chapters:
  - id: sign
    title: Lighting-Up Time
    narrative: |
      Ten to nine. In the kitchen, somebody keeps the taps polished. In the attic, it is too dark to say.

      Try a switch, {A}. Sing out if anything happens, {B}.
    props:
      ballroom: ["off", "on"]
      billiards: ["off", "on"]
      cocktails: ["off", "on"]
      terrace: ["off", "on"]
      lounge: ["off", "on"]
      towel: [hook, T, H, E, G, R, A, N, D]
      word: [first, second, third]
    triggers:
      - { when: word is first and lounge is on and ballroom is off and billiards is off, sets: word is second }
      - { when: word is second and lounge is on and billiards is on and ballroom is off and towel is R, sets: word is third }
    clues:
      A:
        - id: switchboard
          title: The switchboard
          type: diagram
          svg: |
            <svg viewBox="0 0 300 160" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round">
              <rect width="300" height="160" fill="#d3e3d8"/><path d="M0 25h300M0 50h300M0 75h300M0 100h300M0 125h300M25 0v142M50 0v142M75 0v142M100 0v142M125 0v142M150 0v142M175 0v142M200 0v142M225 0v142M250 0v142M275 0v142" stroke="#bbd0c3"/>
              <path d="M0 142h300V160H0z" fill="#a8624a"/>
              <rect x="14" y="20" width="180" height="78" rx="6" fill="#8a5a3c" stroke="#1d2233" stroke-width="2"/>
              <g transform="translate(36 62)"><path d="M0-40v-22" stroke="#1d2233" stroke-width="3"/><rect x="-10" y="-16" width="20" height="44" rx="4" fill="#f6ecd6"/><circle cy="-27" r="5" fill="#1d2233"/><g when="ballroom is off" says=""><path d="M0 6v14" stroke="#1d2233" stroke-width="4"/><circle cy="21" r="6" fill="#1d2233"/></g><g when="ballroom is on" says=""><path d="M0 6v-14" stroke="#1d2233" stroke-width="4"/><circle cy="-9" r="6" fill="#c9503f"/><circle cy="-27" r="5" fill="#ffe58a"/></g></g>
              <g transform="translate(70 62)"><path d="M0-40v-22" stroke="#1d2233" stroke-width="3"/><rect x="-10" y="-16" width="20" height="44" rx="4" fill="#f6ecd6"/><circle cy="-27" r="5" fill="#1d2233"/><g when="billiards is off" says=""><path d="M0 6v14" stroke="#1d2233" stroke-width="4"/><circle cy="21" r="6" fill="#1d2233"/></g><g when="billiards is on" says=""><path d="M0 6v-14" stroke="#1d2233" stroke-width="4"/><circle cy="-9" r="6" fill="#c9503f"/><circle cy="-27" r="5" fill="#ffe58a"/></g></g>
              <g transform="translate(104 62)"><path d="M0-40v-22" stroke="#1d2233" stroke-width="3"/><rect x="-10" y="-16" width="20" height="44" rx="4" fill="#f6ecd6"/><circle cy="-27" r="5" fill="#1d2233"/><g when="cocktails is off" says=""><path d="M0 6v14" stroke="#1d2233" stroke-width="4"/><circle cy="21" r="6" fill="#1d2233"/></g><g when="cocktails is on" says=""><path d="M0 6v-14" stroke="#1d2233" stroke-width="4"/><circle cy="-9" r="6" fill="#c9503f"/><circle cy="-27" r="5" fill="#ffe58a"/></g></g>
              <g transform="translate(138 62)"><path d="M0-40v-22" stroke="#1d2233" stroke-width="3"/><rect x="-10" y="-16" width="20" height="44" rx="4" fill="#f6ecd6"/><circle cy="-27" r="5" fill="#1d2233"/><g when="terrace is off" says=""><path d="M0 6v14" stroke="#1d2233" stroke-width="4"/><circle cy="21" r="6" fill="#1d2233"/></g><g when="terrace is on" says=""><path d="M0 6v-14" stroke="#1d2233" stroke-width="4"/><circle cy="-9" r="6" fill="#c9503f"/><circle cy="-27" r="5" fill="#ffe58a"/></g></g>
              <g transform="translate(172 62)"><path d="M0-40v-22" stroke="#1d2233" stroke-width="3"/><rect x="-10" y="-16" width="20" height="44" rx="4" fill="#f6ecd6"/><circle cy="-27" r="5" fill="#1d2233"/><g when="lounge is off" says=""><path d="M0 6v14" stroke="#1d2233" stroke-width="4"/><circle cy="21" r="6" fill="#1d2233"/></g><g when="lounge is on" says=""><path d="M0 6v-14" stroke="#1d2233" stroke-width="4"/><circle cy="-9" r="6" fill="#c9503f"/><circle cy="-27" r="5" fill="#ffe58a"/></g></g>
              <g stroke="#1d2233" stroke-width="2"><path d="M62 120h84v32H62z" fill="#d9b27c"/><path d="M208 104h84v48h-84z" fill="#343c50"/><rect x="226" y="118" width="48" height="24" rx="3" fill="#f08a3c"/><path d="M238 118v24M250 118v24M262 118v24"/></g><text x="104" y="141" fill="#1d2233" font-weight="bold" font-size="13">KIPPERS</text>
              <g transform="translate(252 103)" stroke="#1d2233" stroke-width="2"><path d="M18-28c20-4 18 22 0 20" fill="none" stroke-width="4"/><path d="M-18-8q-12-4-17-24l7-1q4 10 12 10z" fill="#8a5a3c"/><path d="M-14 0c-18-18-2-38 14-38s32 20 14 38z" fill="#8a5a3c"/><circle cy="-41" r="4" fill="#8a5a3c"/><path d="M-19-19h38" stroke="#f6ecd6" stroke-width="4"/></g>
              <path d="M220 62q-7-8 0-15t0-15" fill="none" stroke="#fff" stroke-width="4"/>
            </svg>
          description: Five switches, high on a tiled wall, with a kipper crate on the floor below them. A fat brown teapot steams on the stove.
          extraLines:
            - { when: "ballroom is on or billiards is on or cocktails is on or terrace is on or lounge is on", text: "Nothing lights down here. But a long way overhead, something has begun to hum." }
            - { when: word is third, text: "**Clunk.** The two stiff switches come free, and a card drops from behind them: *Last, **what is in the pot**.*" }
          controls:
            - { id: ballroom, type: switch, label: Ballroom }
            - { id: billiards, type: switch, label: Billiards }
            - { id: cocktails, type: switch, label: Cocktails, jam: { when: word is not third, say: "Stiff with cold. The sign must warm up first." } }
            - { id: terrace, type: switch, label: Terrace, jam: { when: word is not third, say: "Stiff with cold. The sign must warm up first." } }
            - { id: lounge, type: switch, label: Lounge }
        - id: cooks-note
          title: The note round your key
          type: note
          body: |
            The Commodore haunts the attic, and must have his supper. I have not missed a night yet. No remarks, please.

            First call him in. The sign on the roof warms up in three words, with no letters to spare. Begin with **the opposite of HIM**.

            Leave my crate where it is. I can't reach the switches without it.
      B:
        - id: window
          title: The attic window
          type: diagram
          svg: |
            <svg viewBox="0 0 300 220" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round">
              <rect width="300" height="220" fill="#0b0f1c"/>
              <g when="ballroom is off and billiards is off and cocktails is off and terrace is off and lounge is off" says="It is pitch dark. Two small green eyes are looking at you."><path d="M224 172q7-8 14 0q-7 7-14 0M246 172q7-8 14 0q-7 7-14 0" fill="#b6e37a"/><path d="M231 168v8M253 168v8" stroke="#0b0f1c" stroke-width="2"/><path d="M14 160V60Q14 12 80 12h140q66 0 66 48v100z" fill="none" stroke="#1d2540" stroke-width="5"/></g>
              <g when="ballroom is on or billiards is on or cocktails is on or terrace is on or lounge is on" says="Pink light fills the attic. The eyes belong to a ginger cat. Outside stands a sign of eight letters, THE above GRAND, dark except as follows.">
              <rect width="300" height="220" fill="#5d3550"/><path d="M14 160V60Q14 12 80 12h140q66 0 66 48v100z" fill="#141c33" stroke="#c98291" stroke-width="5"/>
              <path d="M72 80h156M22 136h256M72 80v78M124 30v128M176 30v128M228 80v78M72 158l52-22 52 22 52-22" fill="none" stroke="#27324f" stroke-width="2"/><path d="M44 48h.1M250 40h.1M264 70h.1M34 74h.1" stroke="#fff" stroke-width="2.5"/>
              <g font-size="42" font-weight="bold" font-family="sans-serif">
              <text x="98" y="71" fill="#66739a">T</text><text x="150" y="71" fill="#66739a">H</text><text x="202" y="71" fill="#66739a">E</text><text x="46" y="127" fill="#66739a">G</text><text x="98" y="127" fill="#66739a">R</text><text x="150" y="127" fill="#66739a">A</text><text x="202" y="127" fill="#66739a">N</text><text x="254" y="127" fill="#66739a">D</text>
              <g when="cocktails is on and towel is not T or terrace is on and towel is not T" says="T is lit."><circle cx="98" cy="56" r="25" fill="#ff8fa8" opacity=".3"/><text x="98" y="71" fill="#fff0f3" stroke="#d8406c" stroke-width="1.5">T</text></g>
              <g when="cocktails is on and towel is not H or lounge is on and towel is not H" says="H is lit."><circle cx="150" cy="56" r="25" fill="#ff8fa8" opacity=".3"/><text x="150" y="71" fill="#fff0f3" stroke="#d8406c" stroke-width="1.5">H</text></g>
              <g when="billiards is on and towel is not E or lounge is on and towel is not E" says="E is lit."><circle cx="202" cy="56" r="25" fill="#ff8fa8" opacity=".3"/><text x="202" y="71" fill="#fff0f3" stroke="#d8406c" stroke-width="1.5">E</text></g>
              <g when="ballroom is on and towel is not G" says="G is lit."><circle cx="46" cy="112" r="25" fill="#ff8fa8" opacity=".3"/><text x="46" y="127" fill="#fff0f3" stroke="#d8406c" stroke-width="1.5">G</text></g>
              <g when="ballroom is on and towel is not R or lounge is on and towel is not R" says="R is lit."><circle cx="98" cy="112" r="25" fill="#ff8fa8" opacity=".3"/><text x="98" y="127" fill="#fff0f3" stroke="#d8406c" stroke-width="1.5">R</text></g>
              <g when="terrace is on and towel is not A" says="A is lit."><circle cx="150" cy="112" r="25" fill="#ff8fa8" opacity=".3"/><text x="150" y="127" fill="#fff0f3" stroke="#d8406c" stroke-width="1.5">A</text></g>
              <g when="billiards is on and towel is not N" says="N is lit."><circle cx="202" cy="112" r="25" fill="#ff8fa8" opacity=".3"/><text x="202" y="127" fill="#fff0f3" stroke="#d8406c" stroke-width="1.5">N</text></g>
              <g when="cocktails is on and towel is not D" says="D is lit."><circle cx="254" cy="112" r="25" fill="#ff8fa8" opacity=".3"/><text x="254" y="127" fill="#fff0f3" stroke="#d8406c" stroke-width="1.5">D</text></g>
              </g>
              <g when="towel is T" says="The towel hides T."><g transform="translate(98 56)"><path d="M-22-23h44v48h-44z" fill="#f6ecd6"/><path d="M-14-21v44M0-21v44M14-21v44" stroke="#3f7f7c" stroke-width="5"/></g></g>
              <g when="towel is H" says="The towel hides H."><g transform="translate(150 56)"><path d="M-22-23h44v48h-44z" fill="#f6ecd6"/><path d="M-14-21v44M0-21v44M14-21v44" stroke="#3f7f7c" stroke-width="5"/></g></g>
              <g when="towel is E" says="The towel hides E."><g transform="translate(202 56)"><path d="M-22-23h44v48h-44z" fill="#f6ecd6"/><path d="M-14-21v44M0-21v44M14-21v44" stroke="#3f7f7c" stroke-width="5"/></g></g>
              <g when="towel is G" says="The towel hides G."><g transform="translate(46 112)"><path d="M-22-23h44v48h-44z" fill="#f6ecd6"/><path d="M-14-21v44M0-21v44M14-21v44" stroke="#3f7f7c" stroke-width="5"/></g></g>
              <g when="towel is R" says="The towel hides R."><g transform="translate(98 112)"><path d="M-22-23h44v48h-44z" fill="#f6ecd6"/><path d="M-14-21v44M0-21v44M14-21v44" stroke="#3f7f7c" stroke-width="5"/></g></g>
              <g when="towel is A" says="The towel hides A."><g transform="translate(150 112)"><path d="M-22-23h44v48h-44z" fill="#f6ecd6"/><path d="M-14-21v44M0-21v44M14-21v44" stroke="#3f7f7c" stroke-width="5"/></g></g>
              <g when="towel is N" says="The towel hides N."><g transform="translate(202 112)"><path d="M-22-23h44v48h-44z" fill="#f6ecd6"/><path d="M-14-21v44M0-21v44M14-21v44" stroke="#3f7f7c" stroke-width="5"/></g></g>
              <g when="towel is D" says="The towel hides D."><g transform="translate(254 112)"><path d="M-22-23h44v48h-44z" fill="#f6ecd6"/><path d="M-14-21v44M0-21v44M14-21v44" stroke="#3f7f7c" stroke-width="5"/></g></g>
              <path d="M4 158h292v9H4z" fill="#e0a0a8"/><path d="M0 206h300v14H0z" fill="#42263e"/><path d="M46 170v8q8 6 0 10" fill="none" stroke="#e3b34f" stroke-width="3"/>
              <path d="M222 212q-6-22 6-32l-2-24 11 8h10l11-8-2 24q12 10 6 32z" fill="#e8934a"/><path d="M222 209q-24 2-20-20" fill="none" stroke="#e8934a" stroke-width="6"/><path d="M232 173q3 3 6 0M246 173q3 3 6 0M240 180l2 2 2-2" fill="none" stroke="#1d2233" stroke-width="2"/>
              </g>
            </svg>
          description: The attic, facing its one big window.
          extraLines:
            - { when: "ballroom is off and billiards is off and cocktails is off and terrace is off and lounge is off", text: "You cannot see a thing. Is there a switch downstairs?" }
            - { when: word is first and ballroom is on or word is first and billiards is on or word is first and lounge is on, text: "The cat is sitting on something, and will not move until the sign is warmer." }
            - { when: word is second, text: "**HER**, and the sill grows warm. The cat gets off a towel, marked: *Second, **what lays the breakfast**.* You can **drag** the towel over a letter." }
            - { when: word is third, text: "**HEN**, says the Grand Hotel. Far below, something goes clunk." }
            - { when: "ballroom is on and billiards is on and cocktails is on and terrace is on and lounge is on and towel is hook", text: "The whole name, for the first time in forty years. Out in the bay, a trawler hoots." }
          controls:
            - id: towel
              type: drag
              label: The towel
              icon: 🧣
              showsWhen: word is not first
              places: [[46, 188], [98, 56], [150, 56], [202, 56], [46, 112], [98, 112], [150, 112], [202, 112], [254, 112]]
        - id: diners-note
          title: The note round your key
          type: letter
          body: |
            Dear Stranger,

            The kitchen is haunted by Mrs Pell, who cooked here until 1931. Every night she lights the sign (I see to the towel, as she hasn't the
            arms) and sends up supper, and every night I eat it, so that she shan't feel unwanted.

            Would you, just this once? I never go downstairs. One doesn't like to startle her.
    lock:
      prompt: Make the sign on the roof say three words, one after another.
      inputType: state
      opensWhen: billiards is on and terrace is on and ballroom is off and cocktails is off and lounge is off and towel is N
      needs: [switchboard, cooks-note, window]
      hints:
        - Try the switches one at a time, and have the attic say which letters light. Each word turns up the next, at one end or the other.
        - The second and third words each take two switches, with the towel hung over one spare letter.
        - "HER is **Lounge** alone. HEN is **Lounge** and **Billiards**, with the towel on **R**. TEA is **Billiards** and **Terrace**, with the towel on **N**."
    walkthrough: [A:ballroom=on, A:ballroom=off, A:lounge=on, A:billiards=on, B:towel=R, A:lounge=off, A:terrace=on, B:towel=N]
    successText: |
      **TEA**, says the Grand Hotel, in pink letters a yard high, to the whole of the English Channel.

      Across the bay, in the cottage hospital, two people who have been pretending to sleep both let out a breath.
    keyName: Neon Key

  - id: larder
    title: Lost Property
    narrative: |
      Supper is in the larder, and the larder has a combination lock. The old manager never threw anything away, or wrote anything large.

      Whatever will fit in the lift can be sent to the other.
    props:
      sheets: [covered, bare]
      plate: [blurred, read]
      first: [none, banjo, boot, pike, brolly, trunk, chair]
      second: [none, jug, clock, sack, table]
      third: [none, banjo, boot, pike, brolly, trunk, chair]
      door: [shut, open]
    triggers:
      - { when: spectacles is A, sets: plate is read }
    clues:
      A:
        - id: larder-door
          title: The larder door
          type: diagram
          svg: |
            <svg viewBox="0 0 300 260" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round">
              <rect width="300" height="204" fill="#d3e3d8"/><path d="M0 25h300M0 50h300M0 75h300M0 100h300M0 125h300M0 150h300M0 175h300M25 0v182M50 0v182M75 0v182M100 0v182M125 0v182M150 0v182M175 0v182M200 0v182M225 0v182M250 0v182M275 0v182" stroke="#bbd0c3"/>
              <path d="M0 182h300V204H0z" fill="#a8624a"/>
              <path d="M10 98h164v7H10z" fill="#8a5a3c" stroke="#1d2233" stroke-width="2"/>
              <g transform="translate(50 98)" stroke="#1d2233" stroke-width="2"><path d="M13-36c18 0 16 24 2 24" fill="none" stroke-width="3"/><path d="M-15 0q-6-18 2-32l-8-12h34q-4 10 2 20q4 12 0 24z" fill="#fff"/><path d="M-15-18h30M-15-10h30" stroke="#3f7f7c" stroke-width="4"/></g><g transform="translate(76 112)"><path d="M-12-9h18l7 9-7 9h-18z" fill="#fff" stroke="#1d2233" stroke-width="1.5"/><g when="second is not jug" says=""><path d="M-7 0q2-3 4 0t4 0t4 0" fill="none" stroke="#999"/></g><g when="second is jug" says="The jug's tag says 5."><text x="-1" y="6" fill="#1d2233" font-weight="bold" font-size="16">5</text></g></g>
              <g transform="translate(130 98)" stroke="#1d2233" stroke-width="2"><path d="M-26 0v-30a26 26 0 0 1 52 0V0z" fill="#8a5a3c"/><circle cy="-29" r="19" fill="#f6ecd6"/><path d="M0-43v14h-10" fill="none" stroke-width="3"/></g><g transform="translate(156 112)"><path d="M-12-9h18l7 9-7 9h-18z" fill="#fff" stroke="#1d2233" stroke-width="1.5"/><g when="second is not clock" says=""><path d="M-7 0q2-3 4 0t4 0t4 0" fill="none" stroke="#999"/></g><g when="second is clock" says="The clock's tag says 7."><text x="-1" y="6" fill="#1d2233" font-weight="bold" font-size="16">7</text></g></g>
              <g transform="translate(50 190)" stroke="#1d2233" stroke-width="2"><path d="M-24 0q-8-24 2-42h44q10 18 2 42z" fill="#c9a56c"/><ellipse cx="-10" cy="-45" rx="11" ry="8" fill="#b07f4f"/><ellipse cx="10" cy="-46" rx="11" ry="9" fill="#b07f4f"/><path d="M-12-46h.1M8-49h.1M13-44h.1M-22-34h44"/></g><g transform="translate(76 174)"><path d="M-12-9h18l7 9-7 9h-18z" fill="#fff" stroke="#1d2233" stroke-width="1.5"/><g when="second is not sack" says=""><path d="M-7 0q2-3 4 0t4 0t4 0" fill="none" stroke="#999"/></g><g when="second is sack" says="The sack's tag says 1."><text x="-1" y="6" fill="#1d2233" font-weight="bold" font-size="16">1</text></g></g>
              <g transform="translate(130 190)" stroke="#1d2233" stroke-width="2"><path d="M-24-38V0M24-38V0" stroke="#8a5a3c" stroke-width="6"/><path d="M-32-48h64v12h-64z" fill="#d9b27c"/><path d="M-12-60h24q-2 12-12 12t-12-12z" fill="#f6ecd6"/></g><g transform="translate(156 174)"><path d="M-12-9h18l7 9-7 9h-18z" fill="#fff" stroke="#1d2233" stroke-width="1.5"/><g when="second is not table" says=""><path d="M-7 0q2-3 4 0t4 0t4 0" fill="none" stroke="#999"/></g><g when="second is table" says="The table's tag says 8."><text x="-1" y="6" fill="#1d2233" font-weight="bold" font-size="16">8</text></g></g>
              <g stroke="#1d2233" stroke-width="2"><path d="M192 22h96v164h-96z" fill="#3f7f7c"/><path d="M204 134h72v40h-72z" fill="none"/><rect x="200" y="36" width="80" height="58" rx="3" fill="#e3b34f"/><rect x="204" y="104" width="42" height="18" rx="4" fill="#f6ecd6"/><path d="M218 104v18M232 104v18"/></g>
              <g when="plate is blurred" says="The larder's brass plate is a blur of tiny print."><path d="M210 50h60M210 60h60M210 70h60M210 80h40" stroke="#9c7a30" stroke-width="3" stroke-dasharray="1 5"/></g>
              <g when="plate is read" says=""><text x="240" y="53" fill="#1d2233" font-weight="bold" font-size="13">ASK</text><text x="240" y="70" fill="#1d2233" font-weight="bold" font-size="13">THREE</text><text x="240" y="87" fill="#1d2233" font-weight="bold" font-size="13">IN TURN</text></g>
              <path d="M0 204h300v56H0z" fill="#1d2233"/>
              <g when="plate is read and second is none" says="Scratched on the plate is one small part of something: a line that curls at the bottom."><path d="M40 210h204l18 22-18 22H40z" fill="#e3b34f"/><text x="112" y="237" fill="#1d2233" font-style="italic">On the plate:</text><path transform="translate(200 232)" d="M6-16V8q0 8-7 8t-7-8" fill="none" stroke="#1d2233" stroke-width="3"/></g>
              <g when="second is clock" says="Scratched on the tag is one small part of something: three little crosses."><path d="M40 210h204l18 22-18 22H40z" fill="#fff"/><text x="112" y="237" fill="#1d2233" font-style="italic">On the tag:</text><path transform="translate(200 232)" d="M-6-16l12 8m0-8l-12 8M-6-4l12 8m0-8l-12 8M-6 8l12 8m0-8l-12 8" fill="none" stroke="#1d2233" stroke-width="3"/></g>
              <g when="second is jug" says="Scratched on the tag is one small part of something: an upside-down T."><path d="M40 210h204l18 22-18 22H40z" fill="#fff"/><text x="112" y="237" fill="#1d2233" font-style="italic">On the tag:</text><path transform="translate(200 232)" d="M0-15v26M-9 11H9" fill="none" stroke="#1d2233" stroke-width="3"/></g>
              <g when="second is sack" says="Scratched on the tag is one small part of something: three dots."><path d="M40 210h204l18 22-18 22H40z" fill="#fff"/><text x="112" y="237" fill="#1d2233" font-style="italic">On the tag:</text><path transform="translate(200 232)" d="M-10-6h1M10-6h1M0 8h1" fill="none" stroke="#1d2233" stroke-width="3"/></g>
              <g when="second is table" says="Scratched on the tag is one small part of something: a triangle."><path d="M40 210h204l18 22-18 22H40z" fill="#fff"/><text x="112" y="237" fill="#1d2233" font-style="italic">On the tag:</text><path transform="translate(200 232)" d="M-10 0l18-13v26z" fill="none" stroke="#1d2233" stroke-width="3"/></g>
            </svg>
          description: A striped jug and a wooden clock, its hands at nine, stand on a shelf. Below are a sack, with two potatoes showing, and a table with a bowl on it. Each has a folded tag. The larder door has a brass plate and a lock of three digits.
          extraLines:
            - { when: plate is blurred, text: "Has anybody upstairs got something to read it with?" }
            - { when: plate is read, text: "The plate says: *Forgotten again? Ask three tags in turn. The first is upstairs. It **keeps the wet out**.*" }
            - { when: second is jug, text: "Your tag says: *Second digit, **5**. The last is upstairs. It **is no good with its strings loose**.*" }
            - { when: second is clock, text: "Your tag says: *Second digit, **7**. The last is upstairs. It **is no good with its strings loose**.*" }
            - { when: second is sack, text: "Your tag says: *Second digit, **1**. The last is upstairs. It **is well stuffed**.*" }
            - { when: second is table, text: "Your tag says: *Second digit, **8**. The last is upstairs. It **is well stuffed**.*" }
          controls:
            - id: jug
              type: spot
              label: The jug
              at: [50, 72]
              does:
                - { when: spectacles is A and first is not none and second is none, sets: second is jug, say: "A Present from Margate. You unfold the tag." }
              say: "A Present from Margate. The tag must wait for your turn with the spectacles."
            - id: clock
              type: spot
              label: The clock
              at: [130, 68]
              does:
                - { when: spectacles is A and first is not none and second is none, sets: second is clock, say: "Somebody winds it daily. You unfold the tag." }
              say: "Somebody winds it daily. The tag must wait for your turn with the spectacles."
            - id: sack
              type: spot
              label: The potatoes
              at: [46, 162]
              does:
                - { when: spectacles is A and first is not none and second is none, sets: second is sack, say: "King Edwards, and no help. You unfold the tag." }
              say: "King Edwards, and no help. The tag must wait for your turn with the spectacles."
            - id: table
              type: spot
              label: The table
              at: [124, 160]
              does:
                - { when: spectacles is A and first is not none and second is none, sets: second is table, say: "Propped level with a hymn book. You unfold the tag." }
              say: "Propped level with a hymn book. The tag must wait for your turn with the spectacles."
            - id: combination
              type: keypad
              label: The larder lock
              showsWhen: third is not none
              does: [{ code: 472, when: first is brolly and second is clock and third is boot, sets: door is open }]
              say: The larder thinks not. Was one of those the wrong tag?
      B:
        - id: dust-sheets
          title: Under the rafters
          type: diagram
          svg: |
            <svg viewBox="0 0 300 272" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round">
              <rect width="300" height="216" fill="#7a4c62"/><path d="M0 0h110L0 52zM300 0H190l110 52z" fill="#42263e"/><path d="M0 198h300v18H0z" fill="#42263e"/><path d="M0 112h300v7H0z" fill="#c08a62"/><circle cx="150" cy="22" r="15" fill="#ff8fa8" stroke="#1d2233" stroke-width="2"/><path d="M135 22h30M150 7v30" stroke="#1d2233" stroke-width="2"/>
              <g when="sheets is covered" says="Everything is under dust sheets."><g transform="translate(55 112)"><path d="M-35 0q6-20 8-36q16-4 20-28q8-8 14 0q4 24 20 28q2 16 8 36q-12-5-22 0q-13-5-26 0q-10-5-22 0z" fill="#f6ecd6" stroke="#1d2233" stroke-width="2"/><path d="M-12-30l-3 22M12-28l3 20" stroke="#cdbfa5" stroke-width="2"/></g></g><g when="sheets is bare" says="A banjo, its strings running down to a crossbar."><g transform="translate(55 112)" stroke="#1d2233" stroke-width="2"><path d="M-3-62h6v36h-6z" fill="#8a5a3c"/><path d="M-6-68h12v12H-6z" fill="#8a5a3c"/><circle cy="-18" r="18" fill="#f6ecd6"/><path d="M0-56v46M-6-10H6" stroke-width="1.5"/></g><g transform="translate(87 104)"><path d="M-12-9h18l7 9-7 9h-18z" fill="#fff" stroke="#1d2233" stroke-width="1.5"/><g when="first is not banjo and third is not banjo" says=""><path d="M-7 0q2-3 4 0t4 0t4 0" fill="none" stroke="#999"/></g><g when="first is banjo or third is banjo" says="The banjo's tag says 3."><text x="-1" y="6" fill="#1d2233" font-weight="bold" font-size="16">3</text></g></g></g>
              <g when="sheets is covered" says=""><g transform="translate(150 112)"><path d="M-35 0q6-20 8-36q0-22 14-20q16 0 18 18q16-2 22 2q2 16 8 36q-12-5-22 0q-13-5-26 0q-10-5-22 0z" fill="#f6ecd6" stroke="#1d2233" stroke-width="2"/><path d="M-12-30l-3 22M12-28l3 20" stroke="#cdbfa5" stroke-width="2"/></g></g><g when="sheets is bare" says="A boot, with criss-cross laces."><g transform="translate(150 112)" stroke="#1d2233" stroke-width="2"><path d="M-4-34l4-22q10-2 8 6L6-28z" fill="#d9b27c"/><path d="M-24-48H0l3 22q24 4 25 18v8h-52z" fill="#b0703f"/><path d="M-24-6h52"/><path d="M-11-44l8 6m0-6l-8 6M-10-35l8 6m0-6l-8 6M-8-26l8 6m0-6l-8 6" stroke="#f6ecd6" stroke-width="1.5"/></g><g transform="translate(182 104)"><path d="M-12-9h18l7 9-7 9h-18z" fill="#fff" stroke="#1d2233" stroke-width="1.5"/><g when="first is not boot and third is not boot" says=""><path d="M-7 0q2-3 4 0t4 0t4 0" fill="none" stroke="#999"/></g><g when="first is boot or third is boot" says="The boot's tag says 2."><text x="-1" y="6" fill="#1d2233" font-weight="bold" font-size="16">2</text></g></g></g>
              <g when="sheets is covered" says=""><g transform="translate(245 112)"><path d="M-35 0q6-20 8-36q0-10 8-10h38q8 0 8 10q2 16 8 36q-12-5-22 0q-13-5-26 0q-10-5-22 0z" fill="#f6ecd6" stroke="#1d2233" stroke-width="2"/><path d="M-12-30l-3 22M12-28l3 20" stroke="#cdbfa5" stroke-width="2"/></g></g><g when="sheets is bare" says="A stuffed pike, with a three-cornered tail."><g transform="translate(245 112)" stroke="#1d2233" stroke-width="2"><path d="M-32-44h64V0h-64z" fill="#a9cfd0"/><path d="M-27-22q20-18 42-3l11-9v24l-11-9q-22 14-42-3z" fill="#3f7f7c"/><path d="M-16-24h.1" stroke="#fff" stroke-width="4"/></g><g transform="translate(277 104)"><path d="M-12-9h18l7 9-7 9h-18z" fill="#fff" stroke="#1d2233" stroke-width="1.5"/><g when="first is not pike and third is not pike" says=""><path d="M-7 0q2-3 4 0t4 0t4 0" fill="none" stroke="#999"/></g><g when="first is pike or third is pike" says="The stuffed pike's tag says 9."><text x="-1" y="6" fill="#1d2233" font-weight="bold" font-size="16">9</text></g></g></g>
              <g when="sheets is covered" says=""><g transform="translate(55 204)"><path d="M-35 0q6-20 8-36q6-22 27-26q21 4 27 26q2 16 8 36q-12-5-22 0q-13-5-26 0q-10-5-22 0z" fill="#f6ecd6" stroke="#1d2233" stroke-width="2"/><path d="M-12-30l-3 22M12-28l3 20" stroke="#cdbfa5" stroke-width="2"/></g></g><g when="sheets is bare" says="An umbrella, with a hooked handle."><g transform="translate(55 204)" stroke="#1d2233" stroke-width="2"><path d="M0-62v56q0 7-6 7t-6-6" fill="none" stroke="#e3b34f" stroke-width="3"/><path d="M-32-32a32 27 0 0 1 64 0q-10-7-20 0q-12-7-24 0q-10-7-20 0z" fill="#c9503f"/><path d="M-12-32q0-18 12-27q12 9 12 27" fill="none"/></g><g transform="translate(87 196)"><path d="M-12-9h18l7 9-7 9h-18z" fill="#fff" stroke="#1d2233" stroke-width="1.5"/><g when="first is not brolly and third is not brolly" says=""><path d="M-7 0q2-3 4 0t4 0t4 0" fill="none" stroke="#999"/></g><g when="first is brolly or third is brolly" says="The umbrella's tag says 4."><text x="-1" y="6" fill="#1d2233" font-weight="bold" font-size="16">4</text></g></g></g>
              <g when="sheets is covered" says=""><g transform="translate(150 204)"><path d="M-35 0q6-20 8-36q4-8 12-8h30q8 0 12 8q2 16 8 36q-12-5-22 0q-13-5-26 0q-10-5-22 0z" fill="#f6ecd6" stroke="#1d2233" stroke-width="2"/><path d="M-12-30l-3 22M12-28l3 20" stroke="#cdbfa5" stroke-width="2"/></g></g><g when="sheets is bare" says="A trunk, with two straps."><g transform="translate(150 204)" stroke="#1d2233" stroke-width="2"><path d="M-32 0v-30q0-12 12-12h40q12 0 12 12V0z" fill="#3f7f7c"/><path d="M-32-26h64M-18-42V0M18-42V0"/><path d="M-5-30H5v11H-5z" fill="#e3b34f"/></g><g transform="translate(182 196)"><path d="M-12-9h18l7 9-7 9h-18z" fill="#fff" stroke="#1d2233" stroke-width="1.5"/><g when="first is not trunk and third is not trunk" says=""><path d="M-7 0q2-3 4 0t4 0t4 0" fill="none" stroke="#999"/></g><g when="first is trunk or third is trunk" says="The trunk's tag says 0."><text x="-1" y="6" fill="#1d2233" font-weight="bold" font-size="16">0</text></g></g></g>
              <g when="sheets is covered" says=""><g transform="translate(245 204)"><path d="M-35 0q6-20 8-36q2-28 27-28t27 28q2 16 8 36q-12-5-22 0q-13-5-26 0q-10-5-22 0z" fill="#f6ecd6" stroke="#1d2233" stroke-width="2"/><path d="M-12-30l-3 22M12-28l3 20" stroke="#cdbfa5" stroke-width="2"/></g></g><g when="sheets is bare" says="An armchair, with three buttons."><g transform="translate(245 204)" stroke="#1d2233" stroke-width="2"><path d="M-22-20v-28q0-14 22-14t22 14v28z" fill="#d9788c"/><path d="M-32-30q6-8 13 0v8h38v-8q7-8 13 0v26h-64z" fill="#b9566f"/><path d="M-25-4v4M25-4v4M-8-46h.1M8-46h.1M0-36h.1" stroke-width="4"/></g><g transform="translate(277 196)"><path d="M-12-9h18l7 9-7 9h-18z" fill="#fff" stroke="#1d2233" stroke-width="1.5"/><g when="first is not chair and third is not chair" says=""><path d="M-7 0q2-3 4 0t4 0t4 0" fill="none" stroke="#999"/></g><g when="first is chair or third is chair" says="The armchair's tag says 6."><text x="-1" y="6" fill="#1d2233" font-weight="bold" font-size="16">6</text></g></g></g>
              <path d="M0 216h300v56H0z" fill="#1d2233"/>
              <g when="first is brolly" says="Scratched on the tag is one small part of something: two lines meeting at a corner."><path d="M40 222h204l18 22-18 22H40z" fill="#fff"/><text x="112" y="249" fill="#1d2233" font-style="italic">On the tag:</text><path transform="translate(200 244)" d="M8-14V10H-9" fill="none" stroke="#1d2233" stroke-width="3"/></g>
              <g when="first is banjo/trunk" says="Scratched on the tag is one small part of something: two stripes."><path d="M40 222h204l18 22-18 22H40z" fill="#fff"/><text x="112" y="249" fill="#1d2233" font-style="italic">On the tag:</text><path transform="translate(200 244)" d="M-16-5h32M-16 5h32" fill="none" stroke="#1d2233" stroke-width="3"/></g>
              <g when="first is boot/chair" says="Scratched on the tag is one small part of something: two lumps."><path d="M40 222h204l18 22-18 22H40z" fill="#fff"/><text x="112" y="249" fill="#1d2233" font-style="italic">On the tag:</text><path transform="translate(200 244)" d="M-20 6a10 10 0 0 1 20 0a10 10 0 0 1 20 0" fill="none" stroke="#1d2233" stroke-width="3"/></g>
              <g when="first is pike" says="Scratched on the tag is one small part of something: half a circle."><path d="M40 222h204l18 22-18 22H40z" fill="#fff"/><text x="112" y="249" fill="#1d2233" font-style="italic">On the tag:</text><path transform="translate(200 244)" d="M-14-6h28q-2 14-14 14t-14-14z" fill="none" stroke="#1d2233" stroke-width="3"/></g>
            </svg>
          description: The attic by pink light, with three things on a shelf and three on the floor. Each has a folded tag.
          extraLines:
            - { when: first is banjo, text: "Your first tag says: *First digit, **3**. The next is downstairs. It **runs out, unless somebody sees to it**.*" }
            - { when: first is boot, text: "Your first tag says: *First digit, **2**. The next is downstairs. It **runs out, unless somebody sees to it**.*" }
            - { when: first is pike, text: "Your first tag says: *First digit, **9**. The next is downstairs. It **was once a tree**.*" }
            - { when: first is brolly, text: "Your first tag says: *First digit, **4**. The next is downstairs. It **runs out, unless somebody sees to it**.*" }
            - { when: first is trunk, text: "Your first tag says: *First digit, **0**. The next is downstairs. It **runs out, unless somebody sees to it**.*" }
            - { when: first is chair, text: "Your first tag says: *First digit, **6**. The next is downstairs. It **runs out, unless somebody sees to it**.*" }
            - { when: third is not none, text: "The tag that you have just unfolded has the last digit. The lock is downstairs." }
          controls:
            - { id: whisk, type: button, label: Whisk off the dust sheets, showsWhen: sheets is covered, sets: sheets is bare, say: "Out of the armchair fall spectacles and a diary!" }
            - id: banjo
              type: spot
              label: The banjo
              at: [55, 84]
              showsWhen: sheets is bare
              does:
                - { when: spectacles is B and plate is read and first is none, sets: first is banjo, say: "Left behind on purpose. You unfold the tag." }
                - { when: spectacles is B and second is not none and third is none, sets: third is banjo, say: "Left behind on purpose. You unfold the tag." }
              say: "Left behind on purpose. The tag must wait for your turn with the spectacles."
            - id: boot
              type: spot
              label: The boot
              at: [146, 84]
              showsWhen: sheets is bare
              does:
                - { when: spectacles is B and plate is read and first is none, sets: first is boot, say: "Its owner left in a hurry, hopping. You unfold the tag." }
                - { when: spectacles is B and second is not none and third is none, sets: third is boot, say: "Its owner left in a hurry, hopping. You unfold the tag." }
              say: "Its owner left in a hurry, hopping. The tag must wait for your turn with the spectacles."
            - id: pike
              type: spot
              label: The stuffed pike
              at: [241, 84]
              showsWhen: sheets is bare
              does:
                - { when: spectacles is B and plate is read and first is none, sets: first is pike, say: "Nothing in it but sawdust and a grudge. You unfold the tag." }
                - { when: spectacles is B and second is not none and third is none, sets: third is pike, say: "Nothing in it but sawdust and a grudge. You unfold the tag." }
              say: "Nothing in it but sawdust and a grudge. The tag must wait for your turn with the spectacles."
            - id: brolly
              type: spot
              label: The umbrella
              at: [55, 176]
              showsWhen: sheets is bare
              does:
                - { when: spectacles is B and plate is read and first is none, sets: first is brolly, say: "It has been open indoors for forty years, which explains a lot. You unfold the tag." }
                - { when: spectacles is B and second is not none and third is none, sets: third is brolly, say: "It has been open indoors for forty years, which explains a lot. You unfold the tag." }
              say: "It has been open indoors for forty years, which explains a lot. The tag must wait for your turn with the spectacles."
            - id: trunk
              type: spot
              label: The trunk
              at: [146, 176]
              showsWhen: sheets is bare
              does:
                - { when: spectacles is B and plate is read and first is none, sets: first is trunk, say: "Eleven woollen bathing suits. Still damp. You unfold the tag." }
                - { when: spectacles is B and second is not none and third is none, sets: third is trunk, say: "Eleven woollen bathing suits. Still damp. You unfold the tag." }
              say: "Eleven woollen bathing suits. Still damp. The tag must wait for your turn with the spectacles."
            - id: chair
              type: spot
              label: The armchair
              at: [241, 176]
              showsWhen: sheets is bare
              does:
                - { when: spectacles is B and plate is read and first is none, sets: first is chair, say: "Much sat in, and full of toast crumbs. You unfold the tag." }
                - { when: spectacles is B and second is not none and third is none, sets: third is chair, say: "Much sat in, and full of toast crumbs. You unfold the tag." }
              say: "Much sat in, and full of toast crumbs. The tag must wait for your turn with the spectacles."
        - id: spectacles
          title: A pair of spectacles
          type: card
          showsWhen: sheets is bare
          passedBy: Send them in the dumb waiter
          svg: |
            <svg viewBox="0 0 300 76" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round">
              <g stroke="#8a5a3c" stroke-width="5" fill="#d5ecf0"><path d="M138 38q12-10 24 0M80 36L52 16q-10-4-12 8M220 36l28-20q10-4 12 8" fill="none"/><circle cx="109" cy="42" r="28"/><circle cx="191" cy="42" r="28"/></g><path d="M94 38l12-12M176 38l12-12" stroke="#fff" stroke-width="4"/><path d="M146 27h8v13h-8z" fill="#e9b99a"/>
            </svg>
          description: Thick round spectacles, mended with sticking plaster.
          body: The kitchen needs these first. After that, whoever has them may **tap one thing** to read its tag, and then sends them back. If a riddle fits several things, ask what else the reader can see.
          controls:
            - { id: again, type: button, label: Fold up the tags and start again, showsWhen: first is not none, sets: first is none and second is none and third is none }
        - id: diary
          title: A page of the diner's diary
          type: letter
          showsWhen: sheets is bare
          body: |
            My birthday, and a cake came up! How do the dead know these things?

            Mislaid my spare spectacles. I can't cross a room without a pair on.

            Told the player next to me in the band that I have never tasted a mango. Nobody else knows that, living or dead.

            A MANGO has come up. She must read minds.

            Dear Mrs Pell. If only I had known her alive.
    lock:
      prompt: Open the larder.
      inputType: state
      opensWhen: door is open
      needs: [larder-door, dust-sheets, spectacles]
      hints:
        - Send the spectacles down for the plate. Then they go to and fro, for one tag each time.
        - Each tag gives a digit, and a riddle that fits several things in the other room. The scratched picture is a small part of the right one, so ask about it before you tap. A button on the spectacles starts again.
        - The curl is the handle of the **umbrella**, the corner is the hands of the **clock** and the crosses are the laces of the **boot**. Tap them in that order, each with the spectacles, and enter **472**.
    walkthrough: [B:whisk, B:spectacles, A:spectacles, B:brolly, B:spectacles, A:clock, A:spectacles, B:boot, A:combination=472]
    successText: |
      The umbrella, the clock and the boot. The door swings open on one shelf, scrubbed white, and one supper under a cloth.

      The napkin has been folded into a swan. It is a lot of trouble to take over a ghost.

      Upstairs, the cat has smelt kipper, and left by a hole in the wall.
    keyName: Larder Key

  - id: shaft
    title: Going Up
    narrative: |
      The shaft has its regulars. {B} has a lamp on a string, and must get it down past three floors.
      {A} has the tray, and the cook's advice.
    props:
      kipper: [table, 1, 2, 3, 4, 5]
      pudding: [table, 1, 2, 3, 4, 5]
      toast: [table, 1, 2, 3, 4, 5]
      candle: [table, 1, 2, 3, 4, 5]
      lamp: [third, second, first]
      gull: [cross, paid]
      pipe: [sooty, rapped, shut]
      wheel: [1, 2, 3, 4, 5, 6, 7, 8]
      lower: [slack, held]
      upper: [slack, held]
    triggers:
      - { when: toast is 3 and kipper is not 3 and pudding is not 3 and candle is not 3, sets: gull is paid }
    clues:
      A:
        - id: tray
          title: The tray
          type: diagram
          svg: |
            <svg viewBox="0 0 300 204" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round">
              <rect width="300" height="204" fill="#d3e3d8"/><path d="M0 25h300M0 50h300M0 75h300M0 100h300M0 125h300M0 150h300M0 175h300M25 0v200M50 0v200M75 0v200M100 0v200M125 0v200M150 0v200M175 0v200M200 0v200M225 0v200M250 0v200M275 0v200" stroke="#bbd0c3"/>
              <path d="M0 200h300V204H0z" fill="#a8624a"/>
              <path d="M16 12h268v116H16z" fill="#8a5a3c" stroke="#1d2233" stroke-width="2"/><path d="M24 20h252v100H24z" fill="#141c33"/>
              <g when="lamp is first" says="Lamplight spills down the shaft, very near."><path d="M120 20h60l96 76H24z" fill="#ffe58a" opacity=".4"/></g>
              <g when="lamp is second" says="A little lamplight comes down the shaft."><path d="M120 20h60l60 76H60z" fill="#ffe58a" opacity=".18"/></g>
              <circle cx="50" cy="72" r="21" fill="none" stroke="#f6ecd6" stroke-dasharray="3 5" stroke-width="1.5"/><circle cx="100" cy="72" r="21" fill="none" stroke="#f6ecd6" stroke-dasharray="3 5" stroke-width="1.5"/><circle cx="150" cy="72" r="21" fill="none" stroke="#f6ecd6" stroke-dasharray="3 5" stroke-width="1.5"/><circle cx="200" cy="72" r="21" fill="none" stroke="#f6ecd6" stroke-dasharray="3 5" stroke-width="1.5"/><circle cx="250" cy="72" r="21" fill="none" stroke="#f6ecd6" stroke-dasharray="3 5" stroke-width="1.5"/>
              <path d="M26 96h248v22H26z" fill="#cfd6dd" stroke="#1d2233" stroke-width="2"/><text x="50" y="113" fill="#1d2233" font-weight="bold" font-size="16">1</text><text x="100" y="113" fill="#1d2233" font-weight="bold" font-size="16">2</text><text x="150" y="113" fill="#1d2233" font-weight="bold" font-size="16">3</text><text x="200" y="113" fill="#1d2233" font-weight="bold" font-size="16">4</text><text x="250" y="113" fill="#1d2233" font-weight="bold" font-size="16">5</text>
              <path d="M10 186h272v18H10z" fill="#d9b27c" stroke="#1d2233" stroke-width="2"/><ellipse cx="60" cy="186" rx="24" ry="5" fill="#fff" stroke="#1d2233" stroke-width="2"/><ellipse cx="120" cy="186" rx="24" ry="5" fill="#fff" stroke="#1d2233" stroke-width="2"/><ellipse cx="180" cy="186" rx="24" ry="5" fill="#fff" stroke="#1d2233" stroke-width="2"/><ellipse cx="240" cy="186" rx="24" ry="5" fill="#fff" stroke="#1d2233" stroke-width="2"/>
              <g when="kipper is 1/2/3/4/5" says="The kipper is at place {kipper}."><path d="M56 186h8" stroke="#cdbfa5"/></g>
              <g when="pudding is 1/2/3/4/5" says="The pudding is at place {pudding}."><path d="M116 186h8" stroke="#cdbfa5"/></g>
              <g when="toast is 1/2/3/4/5" says="The toast is at place {toast}."><path d="M176 186h8" stroke="#cdbfa5"/></g>
              <g when="candle is 1/2/3/4/5" says="The candle is at place {candle}."><path d="M236 186h8" stroke="#cdbfa5"/></g>
              <g when="upper is slack" says=""><path d="M292 0q-8 46 0 92t0 92" fill="none" stroke="#e3b34f" stroke-width="4" stroke-dasharray="5 5"/></g>
              <g when="upper is held" says="The rope is taut: somebody has the other end."><path d="M292 0v184" stroke="#e3b34f" stroke-width="6"/></g>
            </svg>
          description: The lift holds a tray with places numbered 1 to 5. A kipper, a pudding, toast and a candle start on the table below.
          body: |
            One thing to a place. Advice is chalked inside the hatch, as far up as the light goes:

            *The gull takes a toll, always the same, and will not stretch for it. She is a messy eater.*
          extraLines:
            - { when: lamp is second/first, text: "*Steam? Bang the hot pipe. It does voices. Shut the stopcock on the voice of **the one who sleeps**. The pudding likes to travel warm.*" }
            - { when: pipe is rapped and wheel is 1, text: "The pipe goes **hoo-hoo**." }
            - { when: pipe is rapped and wheel is 2, text: "The pipe goes **bzzzz**." }
            - { when: pipe is rapped and wheel is 3, text: "The pipe goes **eek-eek**." }
            - { when: pipe is rapped and wheel is 4, text: "The pipe goes **hsssss**." }
            - { when: pipe is rapped and wheel is 5, text: "The pipe goes **grrr-uff**." }
            - { when: pipe is rapped and wheel is 6, text: "The pipe goes **rrribbit**." }
            - { when: pipe is rapped and wheel is 7, text: "The pipe goes **prrrrr**." }
            - { when: pipe is rapped and wheel is 8, text: "The pipe goes **mmmooo**." }
            - { when: lamp is first, text: "*The kipper has an admirer, and the candle is easily put out. When all four are safe, both hold the rope.*" }
            - { when: "lower is held and upper is held and toast is not 3 or lower is held and upper is held and candle is not 2 or lower is held and upper is held and pudding is not 4 or lower is held and upper is held and kipper is not 5", text: "**You both heave, and think better of it.** Supper would never arrive like that. Let go, and look again." }
          controls:
            - { id: kipper, type: drag, label: Kipper, icon: 🐟, places: [[60, 168], [50, 72], [100, 72], [150, 72], [200, 72], [250, 72]] }
            - { id: pudding, type: drag, label: Pudding, icon: 🍮, places: [[120, 168], [50, 72], [100, 72], [150, 72], [200, 72], [250, 72]] }
            - { id: toast, type: drag, label: Toast, icon: 🍞, places: [[180, 168], [50, 72], [100, 72], [150, 72], [200, 72], [250, 72]] }
            - { id: candle, type: drag, label: Candle, icon: 🕯️, places: [[240, 168], [50, 72], [100, 72], [150, 72], [200, 72], [250, 72]] }
            - id: ladle
              type: button
              label: Bang the hot pipe
              showsWhen: lamp is second and pipe is sooty
              sets: pipe is rapped
              say: BONG. Did anybody see that?
            - id: stopcock
              type: button
              label: Shut the stopcock
              showsWhen: pipe is rapped
              does: [{ when: wheel is 6, sets: pipe is shut, say: "The pipe sighs, and is quiet." }]
              say: It spits at you. Whose voice was that?
            - { id: lower, type: hold, label: Hold the rope, showsWhen: lamp is first }
        - id: supper-book
          title: The cook's supper book
          type: table
          body: |
            Kippers, mostly. This year's exceptions:

            | Month | Sent up |
            |---|---|
            | January | Broth, and a hot-water bottle |
            | March | Cake, with candles |
            | May | A mango. Three buses |
            | August | Crab salad |
            | October | Crumble. Plate licked |
      B:
        - id: down-the-shaft
          title: Down the shaft
          type: diagram
          svg: |
            <svg viewBox="0 0 300 214" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round">
              <rect width="300" height="214" fill="#141c33"/><path d="M25 30h250v116H25z" fill="#e9c58c"/><path d="M25 50h250M25 70h250M25 90h250M25 110h250M25 130h250" stroke="#d8ae72"/>
              <path d="M75 30v174M125 30v174M175 30v174M225 30v174" stroke="#8f7a66" stroke-dasharray="2 6"/>
              <g when="lamp is third" says="Third floor: wind blows from a broken air brick over place 1. A gull sits on her nest, with her beak over 3 and her tail over 4. The nest is full of brown crumbs and yellow smears."><g stroke="#1d2233" stroke-width="2"><path d="M32 48h36v26H32z" fill="#c9503f"/><path d="M41 56h.1M50 56h.1M59 56h.1M41 66h.1M50 66l9 1" stroke-width="5"/><path d="M38 82v30q0 10 7 8M51 82v44q0 10 8 8M62 82v20q0 8 7 6" fill="none" stroke="#3f7f7c" stroke-width="3"/><path d="M146 72l-17 6 17 4z" fill="#f08a3c"/><path d="M145 76a13 13 0 0 1 26 0v10q24 4 49-4q-8 34-44 32q-34 0-31-38z" fill="#fff"/><path d="M170 94q20 0 40-4q-14 20-40 4z" fill="#9aa7b8"/><path d="M155 73h.1" stroke-width="4"/><path d="M132 110h86q-8 22-43 22t-43-22z" fill="#8a5a3c"/><path d="M144 117l24 6M176 123l28-7"/><path d="M138 113h7v4h-7zM172 114h8v4h-8zM190 122h7v4h-7z" fill="#ffe58a" stroke="none"/><path d="M134 106h.1M140 104h.1M146 138h.1M160 140h.1M186 138h.1M200 135h.1" stroke="#8a5a3c" stroke-width="4"/></g><text x="50" y="44" fill="#1d2233" font-size="13" font-style="italic">whooo</text><text x="150" y="20" fill="#f6ecd6" font-weight="bold">THIRD FLOOR</text></g>
              <g when="lamp is second" says="Second floor: two pipes, one over place 2 and one over place 4."><path d="M100 44v88" stroke="#3a3f4d" stroke-width="18"/><path d="M87 56h26M87 120h26" stroke="#1d2233" stroke-width="6"/><path d="M200 44v88" stroke="#3a3f4d" stroke-width="18"/><path d="M187 56h26M187 120h26" stroke="#1d2233" stroke-width="6"/><g when="pipe is not shut" says="Steam fills the shaft below them."><path d="M30 146q0-22 24-16q14-18 34-2q20-10 32 6q30-10 56 0q26-10 46-2q16-16 30-2q20-2 18 16z" fill="#fff" opacity=".9"/></g><g when="pipe is not sooty" transform="translate(50 0)" says="The pipe over 4 has rung like a bell, and shaken the soot off a little wheel."><path d="M150 68v40" stroke="#e07b3c" stroke-width="18"/><path d="M134 76q-6 12 0 24M166 76q6 12 0 24" fill="none" stroke="#1d2233" stroke-width="2"/><circle cx="150" cy="88" r="11" fill="#e3b34f" stroke="#1d2233" stroke-width="2"/><path d="M139 88h22M150 77v22" stroke="#1d2233" stroke-width="2"/><text x="196" y="62" fill="#1d2233" font-weight="bold" font-size="14">BONG</text></g><text x="150" y="20" fill="#f6ecd6" font-weight="bold">SECOND FLOOR</text></g>
              <g when="lamp is first" says="First floor: the ginger cat lies along a ledge over places 1 and 2."><g stroke="#1d2233" stroke-width="2"><path d="M28 104h94v8H28z" fill="#8a5a3c"/><path d="M36 104q-4-30 30-30q14 0 22 6l1-20 10 8h8l10-8v28q0 16-16 16z" fill="#e8934a"/><path d="M100 102v24M38 100q-8 16 4 30" fill="none" stroke="#c9702c" stroke-width="7"/><path d="M97 82h.1M110 82h.1" stroke-width="4"/><path d="M101 90l3 2 3-2M54 78v9M66 75v10" fill="none"/></g><text x="150" y="20" fill="#f6ecd6" font-weight="bold">FIRST FLOOR</text></g>
              <g transform="translate(236 0)"><path d="M0 0v10" stroke="#e3b34f" stroke-width="2"/><circle cy="20" r="17" fill="#ffe58a" opacity=".25"/><path d="M-5 11H5l3 17H-8z" fill="#ffe58a"/></g>
              <g when="kipper is 1 or pudding is 1 or toast is 1 or candle is 1" says="Far below, something stands at place 1."><path d="M34 184a16 16 0 0 1 32 0zM47 165h6v4h-6z" fill="#9aa7b8"/></g>
              <g when="kipper is 2 or pudding is 2 or toast is 2 or candle is 2" says="Far below, something stands at place 2."><path d="M84 184a16 16 0 0 1 32 0zM97 165h6v4h-6z" fill="#9aa7b8"/></g>
              <g when="kipper is 3 or pudding is 3 or toast is 3 or candle is 3" says="Far below, something stands at place 3."><path d="M134 184a16 16 0 0 1 32 0zM147 165h6v4h-6z" fill="#9aa7b8"/></g>
              <g when="kipper is 4 or pudding is 4 or toast is 4 or candle is 4" says="Far below, something stands at place 4."><path d="M184 184a16 16 0 0 1 32 0zM197 165h6v4h-6z" fill="#9aa7b8"/></g>
              <g when="kipper is 5 or pudding is 5 or toast is 5 or candle is 5" says="Far below, something stands at place 5."><path d="M234 184a16 16 0 0 1 32 0zM247 165h6v4h-6z" fill="#9aa7b8"/></g>
              <path d="M26 186h248v22H26z" fill="#cfd6dd"/><text x="50" y="203" fill="#1d2233" font-weight="bold" font-size="16">1</text><text x="100" y="203" fill="#1d2233" font-weight="bold" font-size="16">2</text><text x="150" y="203" fill="#1d2233" font-weight="bold" font-size="16">3</text><text x="200" y="203" fill="#1d2233" font-weight="bold" font-size="16">4</text><text x="250" y="203" fill="#1d2233" font-weight="bold" font-size="16">5</text>
              <g when="lower is slack" says=""><path d="M288 0q-8 53 0 106t0 106" fill="none" stroke="#e3b34f" stroke-width="4" stroke-dasharray="5 5"/></g>
              <g when="lower is held" says="The rope is taut: somebody has the other end."><path d="M288 0v212" stroke="#e3b34f" stroke-width="6"/></g>
            </svg>
          description: The lamp lights one floor of the shaft at a time. At the bottom is the tray, with places numbered 1 to 5.
          body: Tell the kitchen what is in the way.
          extraLines:
            - { when: lamp is third and gull is cross, text: "The gull will not let the lamp by. She peers hungrily at the tray. Her nest is all dry brown crumbs and greasy yellow smears." }
            - { when: lamp is third and gull is paid, text: "**The gull looks down, approves, and breathes in.** There is room for the lamp." }
            - { when: pipe is rapped, text: "You can just reach the wheel with an umbrella. Brass beasts chase round its rim, one to a notch: a snake rearing, a dog begging, a frog in a nightcap, a cat washing, a cow grazing, an owl staring, a bee flying and a mouse running. Up here, it makes no sound." }
            - { when: lamp is second and pipe is shut, text: "**The steam clears.** There is room for the lamp." }
            - { when: lamp is first, text: "The way is clear. Higher up, the wind still blows over 1, and the pipe that rang still ticks over 4." }
            - { when: lower is held and upper is slack, text: "The rope tightens. {A} has the other end." }
            - { when: "lower is held and upper is held and toast is not 3 or lower is held and upper is held and candle is not 2 or lower is held and upper is held and pudding is not 4 or lower is held and upper is held and kipper is not 5", text: "**You both heave, and think better of it.** Supper would never arrive like that. Let go, and look again." }
          controls:
            - id: string
              type: button
              label: Lower the lamp
              showsWhen: lamp is not first
              does:
                - { when: lamp is third and gull is paid, sets: lamp is second, say: "Down it goes. The kitchen has more light to read by." }
                - { when: lamp is third, say: "She pecks it. You pull it back." }
                - { when: pipe is shut, sets: lamp is first, say: "Down it goes. The kitchen has more light to read by." }
              say: The steam would put it out.
            - { id: wheel, type: dial, label: The wheel on the pipe, showsWhen: pipe is rapped }
            - { id: upper, type: hold, label: Hold the rope, showsWhen: lamp is first }
    lock:
      prompt: Get the lamp down, lay the tray as you go, then both hold the rope.
      inputType: state
      opensWhen: lamp is first and toast is 3 and candle is 2 and pudding is 4 and kipper is 5 and lower is held and upper is held
      needs: [tray, down-the-shaft]
      hints:
        - The attic says what is in the way, and the kitchen has advice for it. Each time the lamp goes lower, there is more of both.
        - The mess in the nest shows what goes under the gull's beak. Next, bang the pipe to learn which is hot. Its noise tells the attic which beast the wheel is at, so count on to the sleeper. Last, mind the cat and the wind.
        - "**Toast 3.** Lower the lamp, bang the pipe, set the **wheel to 6** (the frog) and shut the stopcock. Lower the lamp. **Candle 2, pudding 4, kipper 5.** Both hold the rope."
    walkthrough: [B:string, A:toast=3, B:string, A:ladle, A:pudding=4, B:wheel=2, B:wheel=6, A:stopcock, B:string, A:kipper=5, A:candle=2, A:lower=held, B:upper=held]
    successText: |
      Hand over hand, up it goes, past one disgusted cat and a gull who takes only the crust. On the stroke of nine a small light rises into the attic, with supper round it.

      From the top, you cannot see who is at the bottom. It might be anybody, or nobody at all.

      {B} eats half, and sends the rest back down.
    keyName: Rope Key

finale:
  type: accusation
  title: Visiting Hours
  narrative: |
    Next morning there are six beds, six faces giving nothing away, and two keys to return.

    One of the band cooks, and one climbs the stairs. Each left more lying about last night than they meant to, and it is all still under **Earlier**.
  prompt: Who has been at each end of the rope?
  clues:
    A:
      - id: band-photo
        title: The Silver Band
        type: photo
        svg: |
          <svg viewBox="0 0 300 198" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round">
              <rect width="300" height="198" fill="#cfe6e8"/><path d="M0 104h300v46H0z" fill="#7fb5b5"/><path d="M0 0h300v10q-15 16-30 0q-15 16-30 0q-15 16-30 0q-15 16-30 0q-15 16-30 0q-15 16-30 0q-15 16-30 0q-15 16-30 0q-15 16-30 0q-15 16-30 0z" fill="#3f7f7c"/><path d="M0 150h300v48H0z" fill="#f6ecd6"/>
              <g transform="translate(28 86)"><path d="M-7 40v22M7 40v22" stroke="#1d2233" stroke-width="9"/><path d="M-17 46V26q0-12 17-12t17 12V46z" fill="#c9503f"/><ellipse rx="17" ry="10" fill="#d98a4a"/><circle r="14" fill="#f0c9a8"/><path d="M-15-9l-2-11h34l-2 11z" fill="#1d2233"/><path d="M-14-11h28" stroke="#e3b34f" stroke-width="2"/><path d="M-6 0h.1M6 0h.1" stroke="#1d2233" stroke-width="3"/><path d="M-4 9h8" fill="none" stroke="#1d2233" stroke-width="1.5"/><g transform="translate(0 32)" fill="#e3b34f" stroke="#1d2233" stroke-width="1.5"><path d="M-12 0H4l10-7V7L4 2h-16z"/></g></g><text x="28" y="189" fill="#1d2233" font-weight="bold" font-size="13">Bunty</text>
              <g transform="translate(77 48)"><path d="M-7 78v22M7 78v22" stroke="#1d2233" stroke-width="9"/><path d="M-17 84V26q0-12 17-12t17 12V84z" fill="#c9503f"/><ellipse rx="17" ry="10" fill="#ddd"/><circle r="14" fill="#8d5a3b"/><path d="M-15-9l-2-11h34l-2 11z" fill="#1d2233"/><path d="M-14-11h28" stroke="#e3b34f" stroke-width="2"/><g fill="#fff" stroke="#1d2233" stroke-width="2"><circle cx="-7" r="6"/><circle cx="7" r="6"/></g><path d="M-6 0h.1M6 0h.1" stroke="#1d2233" stroke-width="3"/><path d="M-4 8q4 3 8 0" fill="none" stroke="#1d2233" stroke-width="1.5"/><g transform="translate(0 32)" fill="#e3b34f" stroke="#1d2233" stroke-width="1.5"><path d="M-4-14v40q4 6 8 0V-4l8-12H-2z"/></g></g><text x="77" y="172" fill="#1d2233" font-weight="bold" font-size="13">Clem</text>
              <g transform="translate(126 48)"><path d="M-7 78v22M7 78v22" stroke="#1d2233" stroke-width="9"/><path d="M-17 84V26q0-12 17-12t17 12V84z" fill="#c9503f"/><ellipse rx="17" ry="10" fill="#bbb"/><circle r="14" fill="#f0c9a8"/><path d="M-15-9l-2-11h34l-2 11z" fill="#1d2233"/><path d="M-14-11h28" stroke="#e3b34f" stroke-width="2"/><path d="M-6 0h.1M6 0h.1" stroke="#1d2233" stroke-width="3"/><path d="M-4 9h8" fill="none" stroke="#1d2233" stroke-width="1.5"/><g transform="translate(0 32)" fill="#e3b34f" stroke="#1d2233" stroke-width="1.5"><circle r="9"/><path d="M2-8l13-6v16z"/></g></g><text x="126" y="189" fill="#1d2233" font-weight="bold" font-size="13">Hester</text>
              <g transform="translate(175 86)"><path d="M-7 40v22M7 40v22" stroke="#1d2233" stroke-width="9"/><path d="M-17 46V26q0-12 17-12t17 12V46z" fill="#c9503f"/><ellipse rx="17" ry="10" fill="#eee"/><circle r="14" fill="#c98f62"/><path d="M-15-9l-2-11h34l-2 11z" fill="#1d2233"/><path d="M-14-11h28" stroke="#e3b34f" stroke-width="2"/><g fill="#fff" stroke="#1d2233" stroke-width="2"><circle cx="-7" r="6"/><circle cx="7" r="6"/></g><path d="M-6 0h.1M6 0h.1" stroke="#1d2233" stroke-width="3"/><path d="M-4 8q4 3 8 0" fill="none" stroke="#1d2233" stroke-width="1.5"/><g transform="translate(0 32)" fill="#e3b34f" stroke="#1d2233" stroke-width="1.5"><path d="M-9 12q-4-14 6-16l-3-10h18L8-2q4 18-17 14z"/></g></g><text x="175" y="172" fill="#1d2233" font-weight="bold" font-size="13">Ivy</text>
              <g transform="translate(224 86)"><path d="M-7 40v22M7 40v22" stroke="#1d2233" stroke-width="9"/><path d="M-17 46V26q0-12 17-12t17 12V46z" fill="#c9503f"/><ellipse rx="17" ry="10" fill="#999"/><circle r="14" fill="#f0c9a8"/><path d="M-15-9l-2-11h34l-2 11z" fill="#1d2233"/><path d="M-14-11h28" stroke="#e3b34f" stroke-width="2"/><g fill="#fff" stroke="#1d2233" stroke-width="2"><circle cx="-7" r="6"/><circle cx="7" r="6"/></g><path d="M-6 0h.1M6 0h.1" stroke="#1d2233" stroke-width="3"/><path d="M-4 9h8" fill="none" stroke="#1d2233" stroke-width="1.5"/><g transform="translate(0 32)" fill="#e3b34f" stroke="#1d2233" stroke-width="1.5"><path d="M-12 18q-5-18 7-21l-7-11h28L9 0q6 24-21 18z"/></g></g><text x="224" y="189" fill="#1d2233" font-weight="bold" font-size="13">Desmond</text>
              <g transform="translate(273 48)"><path d="M-7 78v22M7 78v22" stroke="#1d2233" stroke-width="9"/><path d="M-17 84V26q0-12 17-12t17 12V84z" fill="#c9503f"/><ellipse rx="17" ry="10" fill="#444"/><circle r="14" fill="#b97c50"/><path d="M-15-9l-2-11h34l-2 11z" fill="#1d2233"/><path d="M-14-11h28" stroke="#e3b34f" stroke-width="2"/><path d="M-6 0h.1M6 0h.1" stroke="#1d2233" stroke-width="3"/><path d="M-4 8q4 3 8 0" fill="none" stroke="#1d2233" stroke-width="1.5"/><g transform="translate(0 32)" fill="#e3b34f" stroke="#1d2233" stroke-width="1.5"><circle cy="8" r="16" fill="#f6ecd6"/><circle cy="8" r="5"/></g></g><text x="273" y="172" fill="#1d2233" font-weight="bold" font-size="13">Rafiq</text>
            </svg>
        description: |
          Six players in one row. From the left:

          - Bunty, short
          - Clem, tall, in spectacles
          - Hester, tall
          - Ivy, short, in spectacles
          - Desmond, short, in spectacles
          - Rafiq, tall
        body: In the places they have kept for forty years.
    B:
      - id: ward-list
        title: Matron's list
        type: report
        body: |
          | Patient | Born in | Complains of |
          |---|---|---|
          | Bunty | March | Ankle |
          | Clem | October | The wireless |
          | Desmond | May | The pillows |
          | Hester | August | Elbow |
          | Ivy | March | The draught |
          | Rafiq | March | Bunty |
  questions:
    - id: diner
      label: Who eats the supper?
      options: &band
        - { id: bunty, label: Bunty }
        - { id: clem, label: Clem }
        - { id: desmond, label: Desmond }
        - { id: hester, label: Hester }
        - { id: ivy, label: Ivy }
        - { id: rafiq, label: Rafiq }
      answer: ivy
      needs: [diary, supper-book, band-photo, ward-list]
    - id: cook
      label: Who cooks it?
      options: *band
      answer: desmond
      needs: [cooks-note, diary, supper-book, band-photo, ward-list]
    - id: ghost
      label: Who really believes in a ghost?
      options:
        - { id: cook, label: Only the cook }
        - { id: diner, label: Only the diner }
        - { id: both, label: Both of them }
        - { id: neither, label: Neither of them }
      answer: diner
      needs: [diary, supper-book]
  hints:
    - Under Earlier, read the attic's diary and the kitchen's supper book to each other. Two things are in both.
    - The cake gives the diner's birthday, and the diner wears spectacles. Only one person was told about the mango. What must that person know? And who would need a crate?
    - "**Ivy** eats it: March, and spectacles. **Desmond** cooks it: next to her, and short. He knew whose mango it was, so he knows that she is alive, and **only the diner** believes in a ghost."
  keyName: Supper Key
  successEnding: |
    You give back the keys. By some mistake, Ivy gets the one for the kitchen.

    On Friday, at five to nine, she opens the door. Desmond is standing on a kipper crate, folding a swan.

    "Mrs Pell," she says.

    "You'd nowhere to go when it shut," he tells the swan. "I saw your candle up there. You'd never have taken it from anybody living."

    "I have had a bungalow since 1991."

    "I know. You kept coming."

    "*Three buses*, Desmond. Forty years you've waited, and not one word. There's a name for that." She looks at the lift. He goes slowly pink,
    and for once it isn't the sign.

    Then she takes off her coat, and gets down a second plate.

    The lift has not been heard since. The town supposes that somebody has seen to the damp. But there is a parcel on the step for {A} and {B},
    with no note, and in it are a mango and two spoons.
  failEnding: |
    Matron rings the bell, and you are put out with both keys still in your pockets.

    Visiting starts again at two. That leaves time to read a diary and a supper book side by side.
  reveal: |
    The diner had a birthday cake in March, and wears spectacles: that is **Ivy**. She told only her neighbour in the band about the mango,
    and somebody took three buses to find one. Of her two neighbours, Hester is tall, and **Desmond** needs a crate.

    So he has always known whom he was feeding, and **only Ivy** believed in a ghost, as her private diary shows: she put the mango down to mind-reading. The Commodore was made up for your benefit.

    Why send you at all, with Ivy in the next bed? Because she could see the sign from there. If Mrs Pell had missed the very night that the band
    was in hospital, Ivy might have begun to wonder.
