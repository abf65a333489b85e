# yaml-language-server: $schema=../schema/game.json
id: the-vanishing-of-madame-orlova
engine: story
category: mystery
title: The Vanishing of Madame Orlova
tagline: She has disappeared twice nightly for thirty years. Until now, she has always come back.
estimatedMinutes: 45
difficulty: 4
players: {min: 2, max: 2}
theme: {primary: "#c9344e", accent: "#e8b84a", background: "#1d1426", headingFont: Playfair Display}
roles:
  A: {name: Above, blurb: "You have the stage and the flies, with their ropes, limes and mirrors."}
  B: {name: Below, blurb: "You have the cellar, with its traps, lifts and weights. Somebody has locked you in."}
intro: |
  **The Alhambra, Scarborough. November 1926.**

  The trick is called the Firebird. At the band's first note she walks on, masked and silent in a dress of glass feathers, and
  steps into a cage. There is smoke, and thunder, and a flash. The cage is empty, and there she is in the dome, bowing.

  Tonight the cage was empty, and so was the dome.

  It is midnight. The constable has gone home, and nobody has seen Madame Orlova leave. {A}, you stayed to coil ropes.
  {B}, you went down to look for her, and the door was locked behind you.

  The trick runs by itself, and no stagehand has ever been told how. But there is a speaking tube, and you have all night.
suspectsTitle: Company
suspects:
- {id: orlova, name: Madame Orlova, role: The magician, description: "Late of St Petersburg, and before that of Goole. Writes herself notes, having nobody else she may talk shop with."}
- {id: dot, name: Dot Pruitt, role: Her dresser, description: "Has hooked up that dress nine thousand times, and been caught in the mask once. “I was airing it,” she says, through pins."}
- {id: alfie, name: Alfie Budge, role: The call boy, description: "Has had posters printed as the Great Budgini, and lacks only a trick. Limping tonight, and would love to be asked why."}
- {id: lark, name: Vesta Lark, role: Second on the bill, description: "Sings to a dove, which is leaving her. Wept beautifully for the constable, then measured Madame's dressing room."}
- {id: tibb, name: Mrs Tibb, role: The charwoman, description: "Thinks little of magic, having swept up after it. Hums the band parts as she mops, and keeps a glass feather in her hat."}
- {id: finch, name: Lemuel Finch, role: The contortionist, description: "A shy man, who takes his tea in a hatbox. Owes Madame nine pounds, and would bend over backwards not to pay."}

chapters:
- id: limelight
  title: Limelight
  narrative: |
    First, some light below. The gas tap is in a locked cupboard, and Madame has left its number with the
    pantomime animals, who can be trusted not to talk.

    Only one lamp in the building is still hot, and it is on the wrong side of the floor.
  props:
    bolt: [shut, 1, 2, 3, 4, 5]
    lime: [wings, star, grave, diamond, cauldron, vampire]
    gel: [white, rose, green, blue]
    gas: [off, on]
  clues:
    A:
    - id: boards
      title: The stage, from the lime perch
      type: panel
      svg: |
        <svg viewBox="0 0 300 220" font-size="14" font-family="serif" text-anchor="middle" stroke-width="2" stroke-linejoin="round" fill="#fec"><rect width="300" height="220" rx="6" fill="#212"/><path d="M30 62h240l30 144H0z" fill="#643"/><path d="M78 62L60 206M126 62l-6 144M174 62l6 144M222 62l18 144" fill="none" stroke="#532" stroke-width="1"/><path d="M0 0h300v200h-16l8-66q-18-30-18-117q-31 18-62 0q-31 18-62 0q-31 18-62 0q-31 18-62 0q0 87-18 117l8 66H0z" fill="#923"/><g transform="translate(70 96)"><path d="M0-20l7 12 17 1-12 10 4 14L0 10l-16 7 4-14-12-10 17-1z" fill="#a74" stroke="#eb4"/><path when="bolt is 4" says="The star is open." d="M0-20l7 12 17 1-12 10 4 14L0 10l-16 7 4-14-12-10 17-1z" fill="#000"/><text x="0" y="34">Star</text></g><g transform="translate(150 96)"><path d="M-26-12h52l4 26h-60z" fill="#a74" stroke="#eb4"/><path when="bolt is 1" says="The grave is open." d="M-26-12h52l4 26h-60z" fill="#000"/><text x="0" y="34">Grave</text></g><g transform="translate(230 96)"><path d="M0-18L28 0 0 18-28 0z" fill="#a74" stroke="#eb4"/><path when="bolt is 5" says="The diamond is open." d="M0-18L28 0 0 18-28 0z" fill="#000"/><text x="0" y="34">Diamond</text></g><g transform="translate(100 160)"><path d="M-26 0a26 16 0 1 0 52 0a26 16 0 1 0-52 0" fill="#a74" stroke="#eb4"/><path when="bolt is 3" says="The cauldron is open." d="M-26 0a26 16 0 1 0 52 0a26 16 0 1 0-52 0" fill="#000"/><text x="0" y="34">Cauldron</text></g><g transform="translate(200 160)"><path d="M-26-15L0-6l26-9v30L0 8l-26 7z" fill="#a74" stroke="#eb4"/><path when="bolt is 2" says="The vampire is open." d="M-26-15L0-6l26-9v30L0 8l-26 7z" fill="#000"/><text x="0" y="34">Vampire</text></g><g opacity=".35"><path when="lime is star" says="You light the star." d="M150 38L34 96a36 22 0 0 0 72 0z"/><path when="lime is grave" says="You light the grave." d="M150 38L114 96a36 22 0 0 0 72 0z"/><path when="lime is diamond" says="You light the diamond." d="M150 38L194 96a36 22 0 0 0 72 0z"/><path when="lime is cauldron" says="You light the cauldron." d="M150 38L64 160a36 22 0 0 0 72 0z"/><path when="lime is vampire" says="You light the vampire." d="M150 38L164 160a36 22 0 0 0 72 0z"/></g><circle cx="150" cy="38" r="13" fill="#ffd" when="gel is white" says=""/><circle cx="150" cy="38" r="13" fill="#f9b" when="gel is rose" says=""/><circle cx="150" cy="38" r="13" fill="#8d9" when="gel is green" says=""/>
        <circle cx="150" cy="38" r="13" fill="#8bf" when="gel is blue" says=""/><path d="M10 210h280" fill="none" stroke="#eb4" stroke-width="7" stroke-dasharray="1 19" stroke-linecap="round"/></svg>
      description: "A stage with five traps: star, grave, diamond, cauldron and vampire."
      controls:
      - {id: lime, type: drag, label: Aim the limelight, icon: 🔆, places: [[150, 38], [70, 96], [150, 96], [230, 96], [100, 160], [200, 160]]}
      - {id: gel, type: dial, label: Colour wheel}
    - id: synopsis
      title: Last year's pantomime
      body: |
        Everyone suspects the Vicar, who is only shy. Uncle Septimus drinks his cocoa in Act One, and returns in Act Three
        through a wall. Lady Maud is laid in the vault, but sits up and asks for tea. Sir Jasper lurks under her window
        with something behind his back, which proves to be a sonnet. Little Nell, who made the cocoa, inherits.

        *Limes: blue for the departed, rose for the smitten, green for the wicked.*
    B:
    - id: cellar
      title: Under the stage
      type: panel
      svg: |
        <svg viewBox="0 0 300 190" font-size="14" font-family="serif" text-anchor="middle" stroke-width="2" stroke-linejoin="round" fill="#fec"><rect width="300" height="190" rx="6" fill="#212"/><path d="M0 0h300v16H0zM0 176h300v14H0z" fill="#643"/><text x="150" y="100" fill="#879" font-style="italic">Pitch dark</text><g when="bolt is not shut" says="A trap hangs open overhead."><path d="M80 0h50v16H80z" fill="#435"/><path d="M80 16h6v26h-6z" fill="#643"/></g><g when="bolt is 1 and lime is grave or bolt is 2 and lime is vampire or bolt is 3 and lime is cauldron or bolt is 4 and lime is star or bolt is 5 and lime is diamond" says=""><path d="M80 0h50l166 110v66H8v-66z" fill="#fec"/><path when="gel is white" says="The light is white." d="M80 0h50l166 110v66H8v-66z" fill="#ffd"/><path when="gel is rose" says="The light is rose." d="M80 0h50l166 110v66H8v-66z" fill="#f9b"/><path when="gel is green" says="The light is green." d="M80 0h50l166 110v66H8v-66z" fill="#8d9"/><path when="gel is blue" says="The light is blue." d="M80 0h50l166 110v66H8v-66z" fill="#8bf"/><path d="M200 104h60v62h-60z" fill="#212" stroke="#643" stroke-width="5"/><path when="gel is white" says="The slate is a tangle of coloured chalks." d="M214 118q50 0 6 16t26 18q-50 0-6-16t-26-18l30 6-28 28" fill="none" stroke="#fec"/></g><g when="bolt is 1 and lime is grave" says="You see a bear, labelled Lady Maud."><g transform="translate(100 126)" fill="#212"><path d="M-34 50q-14-50 10-66a24 24 0 0 1-2-26a9 9 0 1 1 14-10h20a9 9 0 1 1 14 10a24 24 0 0 1-2 26l26-10 5 13-20 15q8 26 1 48H10L0 36l-10 14z"/><circle cx="-8" cy="-34" r="3" fill="#fec"/><circle cx="10" cy="-34" r="3" fill="#fec"/><circle cx="1" cy="-22" r="6" fill="#643"/></g><text x="112" y="64" fill="#212" font-weight="bold">Lady Maud</text><g font-size="44" transform="translate(230 150)"><text when="gel is rose" says="Slate: 4.">4</text><text when="gel is green" says="Slate: 1.">1</text><text when="gel is blue" says="Slate: 6.">6</text></g></g>
        <g when="bolt is 2 and lime is vampire" says="You see a crocodile, labelled Sir Jasper."><g transform="translate(100 126)" fill="#212"><path d="M-62-4q8 26 30 20l6-9 6 7 7-9 6 8 7-9 6 7q4-22 18-14l36-20 4 8-34 24 36 4-2 9-42 8 6 20H14L8 38h-26l-4 12h-14l2-14q-30-4-28-40z"/><circle cx="16" cy="2" r="3" fill="#fec"/></g><text x="112" y="64" fill="#212" font-weight="bold">Sir Jasper</text><g font-size="44" transform="translate(230 150)"><text when="gel is rose" says="Slate: 8.">8</text><text when="gel is green" says="Slate: 7.">7</text><text when="gel is blue" says="Slate: 1.">1</text></g></g><g when="bolt is 3 and lime is cauldron" says="You see an owl, labelled The Vicar."><g transform="translate(100 126)" fill="#212"><path d="M-28-52l16 10h24l16-10v30q16 44-16 64l6 8h-36l6-8q-32-20-16-64z"/><path d="M-18-22a6 6 0 1 0 0-1M6-22a6 6 0 1 0 0-1" fill="none" stroke="#fec" stroke-width="5"/><path d="M-4-12h8l-4 9zM-14 2h28v6h-28z" fill="#fec"/></g><text x="112" y="64" fill="#212" font-weight="bold">The Vicar</text><g font-size="44" transform="translate(230 150)"><text when="gel is rose" says="Slate: 2.">2</text><text when="gel is green" says="Slate: 6.">6</text><text when="gel is blue" says="Slate: 5.">5</text></g></g><g when="bolt is 4 and lime is star" says="You see a horse, labelled Uncle Septimus."><g transform="translate(100 126)" fill="#212"><path d="M-40-6h54l12-34 4-12 6 10 26 24-6 10-18-6-6 30 4 34H24l-6-28h-42l-6 28h-12V8l-14 20q-4-30 16-34z"/><circle cx="38" cy="-30" r="3" fill="#fec"/></g><text x="112" y="64" fill="#212" font-weight="bold">Uncle Septimus</text><g font-size="44" transform="translate(230 150)"><text when="gel is rose" says="Slate: 9.">9</text><text when="gel is green" says="Slate: 0.">0</text><text when="gel is blue" says="Slate: 3.">3</text></g></g><g when="bolt is 5 and lime is diamond" says="You see a swan, labelled Little Nell."><g transform="translate(100 126)" fill="#212"><path d="M-56 0q26 10 38-8q10 22 38 18q10-10-2-32q-8-30 18-30q12 2 14 12l14 8-26-2q-8 0-4 10q30 46 4 74h-64q-26-14-30-50z"/><circle cx="40" cy="-43" r="3" fill="#fec"/></g><text x="112" y="64" fill="#212" font-weight="bold">Little Nell</text><g font-size="44" transform="translate(230 150)"><text when="gel is rose" says="Slate: 4.">4</text><text when="gel is green" says="Slate: 5.">5</text><text when="gel is blue" says="Slate: 2.">2</text></g></g></svg>
      description: A cellar, dark except where light comes through the ceiling.
      controls:
      - {id: bolt, type: dial, label: Draw a trap bolt}
      - {id: cupboard, type: keypad, label: The gas cupboard, jam: {when: lime is wings or bolt is shut, say: Too dark to see the padlock.}, does: [{code: 583, sets: gas is on}], say: The padlock is unmoved.}
    - id: match
      title: Read by your last match
      type: note
      body: |
        Gas: the villain, the lover, the ghost. See each in their proper light, which is more than the critics did for me.

        And remember, Olga, you swore on Papa's wand never to TELL the trick to a living soul. Even if it dies with you.
  lock:
    inputType: state
    prompt: Open the gas cupboard.
    opensWhen: gas is on
    needs: [boards, synopsis, cellar, match]
    hints:
    - Open a trap from below, and aim the lime into it from above. Who is down there?
    - The plot tells you who is villain, lover and ghost, and which colour each takes. A slate shows a different figure in each colour.
    - Little Nell in green, Sir Jasper in rose, Uncle Septimus in blue. The number is **583**.
  walkthrough: [B:bolt=1, A:lime=grave, A:gel=rose, B:bolt=2, A:lime=vampire, B:bolt=3, A:lime=cauldron, B:bolt=4, A:lime=star, A:gel=blue, B:bolt=5, A:lime=diamond, A:gel=green, B:cupboard=583]
  successText: |
    The mantles pop alight, one after another, down a cellar as long as a ship. Wheels, ropes, a great brass barrel.
    No Madame Orlova, which is on the whole a relief.

    Somewhere, somebody blows their nose.
  keyName: Limelight Key

- id: weights
  title: The Pig
  narrative: |
    The cage stands on the star trap. Under it, on the other end of the rope, hangs a cradle, and the two work like a pair of scales.
  props:
    ten: [off, on]
    fifteen: [off, on]
    thirty: [off, on]
    pig: [off, on]
    anvil: [off, on]
    seal: [off, on]
    tilt: [level, up, down]
  triggers:
  - {when: tilt is not down, sets: tilt is down}
  - {when: pig is on and admiral is B or pig is on and seal is off or pig is on and anvil is off or anvil is off and seal is on and admiral is B or thirty is on and anvil is off and seal is off or thirty is on and pig is on or fifteen is on and anvil is off and seal is off or ten is on and anvil is off and seal is off or ten is on and fifteen is on and pig is on or ten is on and fifteen is on and thirty is on and anvil is off, sets: tilt is up}
  - {when: ten is off and fifteen is off and thirty is off and pig is off and anvil is off and seal is off or ten is off and fifteen is on and thirty is off and pig is on and anvil is on and seal is on and admiral is A or ten is off and fifteen is on and thirty is on and pig is off and anvil is off and seal is on and admiral is A or ten is on and fifteen is on and thirty is on and pig is off and anvil is on and seal is on and admiral is B, sets: tilt is level}
  clues:
    A:
    - id: star-trap
      title: The star trap
      type: panel
      svg: |
        <svg viewBox="0 0 300 190" font-size="14" font-family="serif" text-anchor="middle" stroke-width="2" stroke-linejoin="round" fill="#fec"><rect width="300" height="190" rx="6" fill="#212"/><path d="M0 0h300v140h-16l8-46q-18-30-18-77q-31 18-62 0q-31 18-62 0q-31 18-62 0q-31 18-62 0q0 47-18 77l8 46H0z" fill="#923"/><path d="M0 130h85v26H0zM215 130h85v26h-85z" fill="#643"/><g when="tilt is level" says="The trap is dead level."><g transform="translate(150 130)"><path d="M-63 0H63v12H-63zM-6 12H6v48H-6z" fill="#eb4"/><path d="M-22 0l10-9v-10l-20-13h58v9l-14 4v10l10 9z" fill="#889" transform="translate(-28 0)" when="anvil is on" says="The anvil is on the trap."/><g when="seal is on and admiral is A" says="The Admiral is on the trap." transform="translate(28 0)"><path d="M-30 0l8-10q16 2 22-16q0-18 14-16l12-6-4 12q-6 6-2 16l-2 12 10 8z" fill="#9ac"/><circle cx="11" cy="-36" r="1.6" fill="#212"/><circle cx="28" cy="-56" r="8" fill="#923"/></g></g><text x="150" y="44" font-size="18">Dead level</text></g><g when="tilt is up" says="The trap has risen."><g transform="translate(150 112)"><path d="M-63 0H63v12H-63zM-6 12H6v66H-6z" fill="#eb4"/><path d="M-22 0l10-9v-10l-20-13h58v9l-14 4v10l10 9z" fill="#889" transform="translate(-28 0)" when="anvil is on" says="The anvil is on the trap."/><g when="seal is on and admiral is A" says="The Admiral is on the trap." transform="translate(28 0)"><path d="M-30 0l8-10q16 2 22-16q0-18 14-16l12-6-4 12q-6 6-2 16l-2 12 10 8z" fill="#9ac"/><circle cx="11" cy="-36" r="1.6" fill="#212"/><circle cx="28" cy="-56" r="8" fill="#923"/></g></g><text x="150" y="44" font-size="18">↑ Risen</text></g><g when="tilt is down" says="The trap has sunk."><g transform="translate(150 156)"><path d="M-63 0H63v12H-63zM-6 12H6v22H-6z" fill="#eb4"/><path d="M-22 0l10-9v-10l-20-13h58v9l-14 4v10l10 9z" fill="#889" transform="translate(-28 0)" when="anvil is on" says="The anvil is on the trap."/><g when="seal is on and admiral is A" says="The Admiral is on the trap." transform="translate(28 0)"><path d="M-30 0l8-10q16 2 22-16q0-18 14-16l12-6-4 12q-6 6-2 16l-2 12 10 8z" fill="#9ac"/><circle cx="11" cy="-36" r="1.6" fill="#212"/><circle cx="28" cy="-56" r="8" fill="#923"/></g></g><text x="150" y="44" font-size="18">↓ Sunk</text></g></svg>
      description: The trap, from the side.
      body: The strong man's anvil is marked ONE TON. You can lift it. It will not fit the chute.
      controls:
      - {id: anvil, type: switch, label: Anvil on the trap}
    - id: admiral
      title: The Admiral
      type: photo
      svg: |
        <svg viewBox="0 0 300 84" font-size="14" font-family="serif" text-anchor="middle" stroke-width="2" stroke-linejoin="round" fill="#fec"><rect width="300" height="84" rx="6" fill="#212"/><g transform="translate(150 78) scale(1.15)"><path d="M-30 0l8-10q16 2 22-16q0-18 14-16l12-6-4 12q-6 6-2 16l-2 12 10 8z" fill="#9ac"/><circle cx="11" cy="-36" r="1.6" fill="#212"/><circle cx="28" cy="-56" r="8" fill="#923"/></g></svg>
      description: A stuffed sea lion with a ball on his nose.
      body: Twelve years top of the bill, and stuffed by public subscription. Weight unknown.
      extraLines:
      - {when: admiral is B, text: He has arrived nose first. He has not dropped the ball.}
      passedBy: Send him along the laundry chute
      controls:
      - {id: seal, type: switch, label: Load the Admiral}
    B:
    - id: cradle
      title: The cradle
      type: panel
      svg: |
        <svg viewBox="0 0 300 144" font-size="14" font-family="serif" text-anchor="middle" stroke-width="2" stroke-linejoin="round" fill="#fec"><rect width="300" height="144" rx="6" fill="#212"/><path d="M0 0h300v12H0zM0 134h300v10H0z" fill="#643"/><circle cx="150" cy="20" r="15" fill="#435" stroke="#eb4" stroke-width="3"/><path d="M150 20v16L14 62v50M150 36l136 26v50" fill="none" stroke="#eb4"/><path d="M10 110h280v8H10z" fill="#eb4"/><g when="ten is on" says="The 10 is in the cradle." transform="translate(38 110)"><path d="M-17 0l4-28h5q8-16 16 0h5l4 28z" fill="#889"/><text x="0" y="-8" fill="#212">10</text></g><g when="fifteen is on" says="The 15 is in the cradle." transform="translate(76 110)"><path d="M-17 0l4-28h5q8-16 16 0h5l4 28z" fill="#889"/><text x="0" y="-8" fill="#212">15</text></g><g when="thirty is on" says="The 30 is in the cradle." transform="translate(114 110)"><path d="M-17 0l4-28h5q8-16 16 0h5l4 28z" fill="#889"/><text x="0" y="-8" fill="#212">30</text></g><g when="pig is on" says="The Pig is in the cradle." transform="translate(172 110)"><path d="M-26 0l2-10q-12-30 20-32h14l8-8 2 12 12 6v12l-12 6V0h-9l-2-8h-22l-3 8z" fill="#d98"/><circle cx="18" cy="-31" r="2" fill="#212"/><text x="-4" y="-18" fill="#212">?</text></g><g when="admiral is B and seal is on" says="The Admiral is in the cradle." transform="translate(245 110) scale(0.85)"><path d="M-30 0l8-10q16 2 22-16q0-18 14-16l12-6-4 12q-6 6-2 16l-2 12 10 8z" fill="#9ac"/><circle cx="11" cy="-36" r="1.6" fill="#212"/><circle cx="28" cy="-56" r="8" fill="#923"/></g><path d="M40 16v30M62 20v18M250 16v28" fill="none" stroke="#fec" stroke-dasharray="2 6" when="anvil is on" says="Dust is falling from overhead."/></svg>
      description: A hanging cradle, three irons marked 10, 15 and 30, and a hollow pig.
      body: The irons are marked in pounds. Only {A} can see how the scales tip.
      controls:
      - {id: pig, type: switch, label: The Pig}
      - {id: ten, type: switch, label: 10 lb iron}
      - {id: fifteen, type: switch, label: 15 lb iron}
      - {id: thirty, type: switch, label: 30 lb iron}
    - id: pig-label
      title: Tied to the Pig's tail
      type: note
      body: |
        Before each house, feed him lead shot until he balances EXACTLY what will stand on the trap, to the last hairpin.
        Then padlock him. A lady's weight is between herself and her pig.

        Fed for tonight. O.
  lock:
    inputType: dial
    prompt: How many pounds does the Pig weigh?
    dials:
    - {label: Hundreds, positions: [0, 1, 2]}
    - {label: Tens, positions: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
    - {label: Units, positions: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
    answers: [1, 3, 0]
    needs: [star-trap, cradle, pig-label]
    hints:
    - Start with something lighter than the Pig. When the trap is level, the two loads are equal.
    - Weigh the Admiral, then send him down to help weigh the anvil. Then send him back, and try both against the Pig and some iron.
    - The Admiral is 45 and the anvil 100. Together they balance the Pig and the 15, so the Pig is **130**.
  walkthrough: [B:pig=on, A:anvil=on, B:pig=off, A:anvil=off, A:seal=on, B:thirty=on, B:ten=on, B:fifteen=on, B:ten=off, A:admiral, A:anvil=on, B:ten=on, B:admiral, B:pig=on, B:thirty=off, B:ten=off]
  successText: |
    **130 lb** went down the star trap tonight, to the last hairpin. It sank as softly as a sigh, so the Pig had been fed correctly.

    That rules out an accident. The Admiral looks as if he had thought so all along.
  keyName: Counterweight Key

- id: glasses
  title: All Done with Mirrors
  narrative: |
    Nobody pulls a lever for the Firebird. So what starts it?

    There is a hooded spyhole in the proscenium, a brass Eye in the cellar floor, and ten looking-glasses in between, which
    somebody has been knocking about. {A} props a torch in the spyhole. Tap a glass to swing it.
  props:
    m: [up, down]
    n: [down, up]
    c: [down, up]
    d: [down, up]
    e: [up, down]
    f: [up, down]
    g: [up, down]
    h: [up, down]
    j: [down, up]
    k: [down, up]
  clues:
    A:
    - id: upper-glasses
      title: The glasses in the flies
      type: diagram
      svg: |
        <svg viewBox="0 0 300 200" font-size="14" font-family="serif" text-anchor="middle" stroke-width="2" stroke-linejoin="round" fill="#fec"><rect width="300" height="200" rx="6" fill="#212"/><path d="M0 150h44v20H0zM64 150h46v20H64zM130 150h46v20h-46zM196 150h46v20h-46zM262 150h38v20h-38z" fill="#643"/><path d="M120 0V48M186 0V48M252 0V48M54 0V114M186 0V114" fill="none" stroke="#435"/><path d="M0 0h300v10H0zM0 0h14v150H0z" fill="#923"/><circle cx="14" cy="48" r="9" fill="#eb4"/><path d="M120 48h.1M186 48h.1M252 48h.1M54 114h.1M186 114h.1" fill="none" stroke="#435" stroke-width="44" stroke-linecap="round"/><g stroke="#fe8" stroke-width="4"><path d="M14 48L120 48"/><path when="m is up" says="Beam: high 2 to the roof." d="M120 48L120 4"/><path when="m is down" says="Beam: high 2 to hole 2." d="M120 48L120 174"/><g when="m is down and f is down" says=""><path when="g is up" says="Beam: hole 4 to high 4." d="M252 174L252 48"/><path when="g is up and c is up" says="Beam: high 4 to the wall." d="M252 48L296 48"/><path when="g is up and c is down" says="Beam: high 4 to high 3." d="M252 48L186 48"/><path when="g is up and c is down and n is up" says="Beam: high 3 to low 3." d="M186 48L186 114"/><path when="g is up and c is down and n is up and e is up or g is down and k is up and j is down and e is down" says="Beam: low 3 to low 1." d="M186 114L54 114"/><path when="g is up and c is down and n is up and e is up and d is up or g is down and k is up and j is down and e is down and d is up" says="Beam: low 1 to hole 1." d="M54 114L54 174"/><path when="g is up and c is down and n is up and e is up and d is up and h is down and j is up or g is down and k is up and j is down" says="Beam: hole 3 to low 3." d="M186 174L186 114"/><path when="g is up and c is down and n is up and e is up and d is up and h is down and j is up or g is up and c is down and n is up and e is down or g is down and k is up and j is down and e is up" says="Beam: low 3 to the wall." d="M186 114L296 114"/><path when="g is up and c is down and n is up and e is up and d is down or g is down and k is up and j is down and e is down and d is down" says="Beam: low 1 to the roof." d="M54 114L54 4"/><path when="g is up and c is down and n is down" says="Beam: high 3 to the roof." d="M186 48L186 4"/></g></g><g stroke="#cef" stroke-width="6" stroke-linecap="round">
        <path when="m is up" says="High 2 slants /." d="M106 62l28-28"/><path when="m is down" says="High 2 slants \." d="M106 34l28 28"/><path when="n is up" says="High 3 slants /." d="M172 62l28-28"/><path when="n is down" says="High 3 slants \." d="M172 34l28 28"/><path when="c is up" says="High 4 slants /." d="M238 62l28-28"/><path when="c is down" says="High 4 slants \." d="M238 34l28 28"/><path when="d is up" says="Low 1 slants /." d="M40 128l28-28"/><path when="d is down" says="Low 1 slants \." d="M40 100l28 28"/><path when="e is up" says="Low 3 slants /." d="M172 128l28-28"/><path when="e is down" says="Low 3 slants \." d="M172 100l28 28"/></g><path d="M0-15L13 0 0 15-13 0z" fill="#d45" stroke="#fec" fill-opacity=".7" transform="translate(252 114)"/><text x="54" y="191">1</text><text x="120" y="191">2</text><text x="186" y="191">3</text><text x="252" y="191">4</text></svg>
      description: Two rows, high and low, over floor holes 1 to 4. Light comes from the left, to high 2. Glasses hang at high 2, 3 and 4, and low 1 and 3. A ruby hangs at low 4.
      controls:
      - {id: m, type: spot, label: High 2, at: [120, 48], does: [{when: m is up, sets: m is down}], sets: m is up}
      - {id: n, type: spot, label: High 3, at: [186, 48], does: [{when: n is up, sets: n is down}], sets: n is up}
      - {id: c, type: spot, label: High 4, at: [252, 48], does: [{when: c is up, sets: c is down}], sets: c is up}
      - {id: d, type: spot, label: Low 1, at: [54, 114], does: [{when: d is up, sets: d is down}], sets: d is up}
      - {id: e, type: spot, label: Low 3, at: [186, 114], does: [{when: e is up, sets: e is down}], sets: e is up}
    - id: glass-note
      title: Tucked behind a frame
      type: note
      body: |
        The Eye wakes only for light that has been through all three rubies.

        Each glass swaps left for right, and the next swaps them back. Thirty years I have looked in them, and seen
        everything in this theatre but the one thing I am famous for.
    B:
    - id: lower-glasses
      title: The glasses in the cellar
      type: diagram
      svg: |
        <svg viewBox="0 0 300 200" font-size="14" font-family="serif" text-anchor="middle" stroke-width="2" stroke-linejoin="round" fill="#fec"><rect width="300" height="200" rx="6" fill="#212"/><path d="M0 0h44v20H0zM64 0h46v20H64zM130 0h46v20h-46zM196 0h46v20h-46zM262 0h38v20h-38z" fill="#643"/><path d="M0 186h300v14H0z" fill="#643"/><path d="M120 66h.1M252 66h.1M54 132h.1M186 132h.1M252 132h.1" fill="none" stroke="#435" stroke-width="44" stroke-linecap="round"/><g stroke="#fe8" stroke-width="4"><path when="m is down" says="Beam: hole 2 to high 2." d="M120 4L120 66"/><path when="m is down and f is up" says="Beam: high 2 to the wall." d="M120 66L14 66"/><path when="m is down and f is down" says="Beam: high 2 to high 4." d="M120 66L252 66"/><g when="m is down and f is down" says=""><path when="g is up" says="Beam: high 4 to hole 4." d="M252 66L252 4"/><path when="g is up and c is down and n is up and e is up and d is up or g is down and k is up and j is down and e is down and d is up" says="Beam: hole 1 to low 1." d="M54 4L54 132"/><path when="g is up and c is down and n is up and e is up and d is up and h is up or g is down and k is up and j is down and e is down and d is up and h is up" says="Beam: low 1 to the wall." d="M54 132L14 132"/><path when="g is up and c is down and n is up and e is up and d is up and h is down or g is down and k is up and j is down and e is down and d is up and h is down" says="Beam: low 1 to low 3." d="M54 132L186 132"/><path when="g is up and c is down and n is up and e is up and d is up and h is down and j is up or g is down and k is up and j is down" says="Beam: low 3 to hole 3." d="M186 132L186 4"/><path when="g is up and c is down and n is up and e is up and d is up and h is down and j is down or g is down and k is up and j is up or g is down and k is up and j is down and e is down and d is up and h is down" says="Beam: low 3 to the Eye." d="M186 132L186 180"/><path when="g is down" says="Beam: high 4 to low 4." d="M252 66L252 132"/><path when="g is down and k is up" says="Beam: low 4 to low 3." d="M252 132L186 132"/><path when="g is down and k is down" says="Beam: low 4 to the wall." d="M252 132L296 132"/></g></g><g stroke="#cef" stroke-width="6" stroke-linecap="round"><path when="f is up" says="High 2 slants /." d="M106 80l28-28"/><path when="f is down" says="High 2 slants \." d="M106 52l28 28"/>
        <path when="g is up" says="High 4 slants /." d="M238 80l28-28"/><path when="g is down" says="High 4 slants \." d="M238 52l28 28"/><path when="h is up" says="Low 1 slants /." d="M40 146l28-28"/><path when="h is down" says="Low 1 slants \." d="M40 118l28 28"/><path when="j is up" says="Low 3 slants /." d="M172 146l28-28"/><path when="j is down" says="Low 3 slants \." d="M172 118l28 28"/><path when="k is up" says="Low 4 slants /." d="M238 146l28-28"/><path when="k is down" says="Low 4 slants \." d="M238 118l28 28"/></g><path d="M0-15L13 0 0 15-13 0z" fill="#d45" stroke="#fec" fill-opacity=".7" transform="translate(54 66)"/><path d="M0-15L13 0 0 15-13 0z" fill="#d45" stroke="#fec" fill-opacity=".7" transform="translate(120 132)"/><text x="74" y="15">1</text><text x="140" y="15">2</text><text x="206" y="15">3</text><text x="272" y="15">4</text><g transform="translate(186 182)"><path d="M-22 0Q0-22 22 0Q0 22-22 0z" fill="#eb4"/><circle cx="0" cy="0" r="7" fill="#212"/></g></svg>
      description: Two rows, high and low, under ceiling holes 1 to 4. Glasses stand at high 2 and 4, and low 1, 3 and 4. Rubies stand at high 1 and low 2. The Eye is in the floor under low 3.
      extraLines:
      - {when: m is down and f is down and g is down and k is up and j is up or m is down and f is down and g is down and k is up and j is down and e is down and d is up and h is down, text: "The Eye flutters, and goes back to sleep. Something is missing from the light."}
      controls:
      - {id: f, type: spot, label: High 2, at: [120, 66], does: [{when: f is up, sets: f is down}], sets: f is up}
      - {id: g, type: spot, label: High 4, at: [252, 66], does: [{when: g is up, sets: g is down}], sets: g is up}
      - {id: h, type: spot, label: Low 1, at: [54, 132], does: [{when: h is up, sets: h is down}], sets: h is up}
      - {id: j, type: spot, label: Low 3, at: [186, 132], does: [{when: j is up, sets: j is down}], sets: j is up}
      - {id: k, type: spot, label: Low 4, at: [252, 132], does: [{when: k is up, sets: k is down}], sets: k is up}
    - id: eye-note
      title: Pasted beside the Eye
      type: note
      body: |
        Selenium, from Berlin, eleven guineas. Aim the spyhole at wherever I shall be. One wink of my diamond starts the barrel.
        A second, after the drop, sends up the basket.

        Nobody else can give the cue. The ring has not come off since 1903.
  lock:
    inputType: state
    prompt: Wake the Eye.
    opensWhen: m is down and f is down and g is up and c is down and n is up and e is up and d is up and h is down and j is down
    needs: [upper-glasses, glass-note, lower-glasses]
    hints:
    - Tell each other which holes the light is using, and which you would like it to use. It can go up as well as down.
    - Work backwards. To pass both cellar rubies it must come down hole 1, and to pass the upper ruby it must go up hole 4.
    - "Down hole 2, up hole 4, left to high 3, down to low 3, left to low 1, down hole 1, along the bottom, and down into the Eye."
  walkthrough: [A:m, B:f, B:g, B:k, B:g, A:n, A:d, B:h]
  successText: |
    A thread of red light stitches the theatre together, touching every glass but one. That one is there to annoy rivals.

    The Eye clicks. It keeps a tally on a paper tape: two winks, two winks, two winks, all the way back to Easter.
    Tonight there was only **one**.
  keyName: Ruby Key

- id: barrel
  title: Nine Minutes
  narrative: |
    The wink starts a barrel, like a musical box the size of a cow, and the barrel plays the act. Half of it is above the floor and half below.

    Its four pegs have been pulled. Put them back as Madame had them, then take hold together and run it.
  props:
    brass: [1, 2, 3, 4, 5, 6]
    bone: [1, 2, 3, 4, 5, 6]
    iron: [1, 2, 3, 4, 5, 6]
    oak: [1, 2, 3, 4, 5, 6]
    clutch: [out, in]
    crank: [still, turning]
    run: [bare, loud, smeared, clean]
  triggers:
  - {when: run is not bare, sets: run is bare}
  - {when: bone is 1 and iron is 6 or bone is 2 and iron is 5/6 or bone is 3 and iron is 4/5 or bone is 4 and iron is 3/4 or bone is 5 and iron is 2/3 or bone is 6 and iron is 1/2, sets: run is loud}
  - {when: run is loud and bone is 2 and oak is 6 or run is loud and bone is 3 and oak is 5/6 or run is loud and bone is 4 and oak is 4/5 or run is loud and bone is 5 and oak is 3/4 or run is loud and bone is 6 and oak is 2/3, sets: run is smeared}
  - {when: brass is 5 and bone is 3 and iron is 4 and oak is 6, sets: run is clean}
  clues:
    A:
    - id: barrel-top
      title: The top of the barrel
      type: panel
      svg: |
        <svg viewBox="0 0 300 166" font-size="14" font-family="serif" text-anchor="middle" stroke-width="2" stroke-linejoin="round" fill="#fec"><rect width="300" height="166" rx="6" fill="#212"/><path d="M0 72h300v8H0z" fill="#643"/><rect x="8" y="28" width="284" height="128" rx="16" fill="#643" stroke="#eb4" stroke-width="3"/><path d="M45 34v116M75 34v116M105 34v116M135 34v116M165 34v116M195 34v116M225 34v116M255 34v116" fill="none" stroke="#864" stroke-width="1"/><text x="30" y="20">1</text><text x="60" y="20">2</text><text x="90" y="20">3</text><text x="120" y="20">4</text><text x="150" y="20">5</text><text x="180" y="20">6</text><text x="210" y="20">7</text><text x="240" y="20">8</text><text x="270" y="20">9</text><text x="20" y="49" text-anchor="start">Smoke</text><g fill="#dcd"><path when="iron is 1" says="Smoke: 6 to 8." d="M168 56h84v24h-84z"/><path when="iron is 2" says="Smoke: 5 to 7." d="M138 56h84v24h-84z"/><path when="iron is 3" says="Smoke: 4 to 6." d="M108 56h84v24h-84z"/><path when="iron is 4" says="Smoke: 3 to 5." d="M78 56h84v24h-84z"/><path when="iron is 5" says="Smoke: 2 to 4." d="M48 56h84v24h-84z"/><path when="iron is 6" says="Smoke: 1 to 3." d="M18 56h84v24h-84z"/></g><text x="20" y="103" text-anchor="start">Thunder</text><g fill="#8bf"><path when="oak is 1" says="Thunder: 8 to 9." d="M228 110h54v24h-54z"/><path when="oak is 2" says="Thunder: 7 to 8." d="M198 110h54v24h-54z"/><path when="oak is 3" says="Thunder: 6 to 7." d="M168 110h54v24h-54z"/><path when="oak is 4" says="Thunder: 5 to 6." d="M138 110h54v24h-54z"/><path when="oak is 5" says="Thunder: 4 to 5." d="M108 110h54v24h-54z"/><path when="oak is 6" says="Thunder: 3 to 4." d="M78 110h54v24h-54z"/></g><g transform="translate(270 68)"><path d="M0-15l4 9 10-3-6 9 6 9-10-3-4 9-4-9-10 3 6-9-6-9 10 3z" fill="#fe8"/><text x="-2" y="-19">Flash</text></g></svg>
      description: A barrel ruled in minutes, 1 to 9. The flash is riveted at minute 9.
      extraLines:
      - {when: crank is turning and clutch is out, text: The crank is turning below.}
      - {when: crank is turning and clutch is in and run is bare, text: "The trap gapes in full view. A mop bucket trundles across the stage and vanishes, fooling nobody."}
      - {when: crank is turning and clutch is in and run is loud, text: "A lovely smoke, a perfect hush, and CLANG goes the trap. Two pigeons leave the dome."}
      - {when: crank is turning and clutch is in and run is smeared, text: "A smear of coloured light lurches over the cage and up the wall. The safety curtain comes down in disgust."}
      controls:
      - {id: brass, type: slider, label: Brass peg}
      - {id: bone, type: slider, label: Bone peg}
      - {id: clutch, type: hold, label: Hold in the clutch}
    - id: upper-cues
      title: Chalked on the prompt desk
      type: chalkboard
      body: |
        The lantern burns right up to the minute of the flash, but not in it.

        The trap needs smoke to hide it AND thunder to drown it.
    - id: band
      title: The band's card
      type: card
      body: |
        Minutes 1 and 2: Polka (she walks on at the first note)
        3 and 4: Galop
        5 and 6: Tango
        7 to 9: Waltz

        *Sober, please.*
    B:
    - id: barrel-bottom
      title: The underside of the barrel
      type: panel
      svg: |
        <svg viewBox="0 0 300 166" font-size="14" font-family="serif" text-anchor="middle" stroke-width="2" stroke-linejoin="round" fill="#fec"><rect width="300" height="166" rx="6" fill="#212"/><path d="M0 72h300v8H0z" fill="#643"/><rect x="8" y="28" width="284" height="128" rx="16" fill="#643" stroke="#eb4" stroke-width="3"/><path d="M45 34v116M75 34v116M105 34v116M135 34v116M165 34v116M195 34v116M225 34v116M255 34v116" fill="none" stroke="#864" stroke-width="1"/><text x="30" y="20">1</text><text x="60" y="20">2</text><text x="90" y="20">3</text><text x="120" y="20">4</text><text x="150" y="20">5</text><text x="180" y="20">6</text><text x="210" y="20">7</text><text x="240" y="20">8</text><text x="270" y="20">9</text><text x="20" y="49" text-anchor="start">Lantern</text><g fill="#fe8"><path when="brass is 1" says="Lantern: 1 to 4." d="M18 56h114v24h-114z"/><path when="brass is 2" says="Lantern: 2 to 5." d="M48 56h114v24h-114z"/><path when="brass is 3" says="Lantern: 3 to 6." d="M78 56h114v24h-114z"/><path when="brass is 4" says="Lantern: 4 to 7." d="M108 56h114v24h-114z"/><path when="brass is 5" says="Lantern: 5 to 8." d="M138 56h114v24h-114z"/><path when="brass is 6" says="Lantern: 6 to 9." d="M168 56h114v24h-114z"/></g><text x="20" y="103" text-anchor="start">Trap</text><g fill="#f9b"><path when="bone is 1" says="Trap: 2." d="M48 110h24v24h-24z"/><path when="bone is 2" says="Trap: 3." d="M78 110h24v24h-24z"/><path when="bone is 3" says="Trap: 4." d="M108 110h24v24h-24z"/><path when="bone is 4" says="Trap: 5." d="M138 110h24v24h-24z"/><path when="bone is 5" says="Trap: 6." d="M168 110h24v24h-24z"/><path when="bone is 6" says="Trap: 7." d="M198 110h24v24h-24z"/></g></svg>
      description: A barrel ruled in minutes, 1 to 9.
      extraLines:
      - {when: clutch is in and crank is still, text: The clutch bites overhead.}
      - {when: crank is turning and clutch is in and run is bare, text: "The trap opens on a clear view of the chandelier. You are joined by a mop bucket."}
      - {when: crank is turning and clutch is in and run is loud, text: "The trap lands with a CLANG they could hear in Whitby. The pantomime horse falls over."}
      - {when: crank is turning and clutch is in and run is smeared, text: "The lantern coughs, blinks, and spits out a smoke ring. Something heavy comes down overhead."}
      controls:
      - {id: iron, type: slider, label: Iron peg}
      - {id: oak, type: slider, label: Oak peg}
      - {id: crank, type: hold, label: Turn the crank}
    - id: lower-cues
      title: Chalked on a magic lantern
      type: chalkboard
      body: |
        Light me in the smoke's last minute.

        Thunder gives me the shakes. Never both at once.

        The smoke's first minute would not hide a mouse. Remember Bradford.
  lock:
    inputType: state
    prompt: Set the four pegs, and run the act together.
    opensWhen: brass is 5 and bone is 3 and iron is 4 and oak is 6 and clutch is in and crank is turning
    needs: [barrel-top, upper-cues, barrel-bottom, lower-cues]
    hints:
    - Your pegs move your partner's cues. Find out which, and how long each cue lasts.
    - Work back from the flash. It fixes the lantern, which fixes the smoke. Then find a minute for the trap that thunder can cover without shaking the lantern.
    - Smoke 3 to 5, thunder 3 to 4, trap 4, lantern 5 to 8. That is **brass 5, bone 3, iron 4, oak 6**. Then both hold.
  walkthrough: [A:brass=3, B:iron=2, A:bone=4, B:oak=4, A:brass=5, B:iron=4, B:oak=6, A:bone=3, A:clutch=in, B:crank=turning]
  successText: |
    Smoke. Thunder. The trap drops, empty, in **minute 4**. Then the smoke thins, and {A} nearly falls off the ladder,
    because the Firebird is standing in the cage.

    She sways. She glitters. A moth flies through her.

    She is a lantern slide, thrown on gauze. Every night, nine hundred people stare at her until the flash, so as not to miss
    the moment when she goes.
  keyName: Thunder Key

- id: basket
  title: The Ascension
  narrative: |
    At the foot of the trap waits a basket, which never had its second wink. Its lid stood open for the act, but has since
    fallen shut and latched. Only the catch in the dome will spring it.

    Once started, it runs until it hits something. {A} can send it up and down, and {B} from side to side.
    Each of you can put things in its way, but only on the other's floor.
  props:
    x: [1, 2, 3, 4, 5]
    y: [4, 1, 2, 3, 5, 6]
    line: [none, 1, 2, 3, 4]
    lift: [none, ash, elm, yew]
    tether: [off, on]
  triggers:
  - {when: x is 2 and y is 1, sets: tether is on}
  clues:
    A:
    - id: flies
      title: The flies
      type: panel
      svg: |
        <svg viewBox="0 0 300 236" font-size="14" font-family="serif" text-anchor="middle" stroke-width="2" stroke-linejoin="round" fill="#fec"><rect width="300" height="236" rx="6" fill="#212"/><path d="M50 50v146M104 50v146M158 50v146M212 50v146M266 50v146M26 72h266M26 122h266M26 172h266" fill="none" stroke="#435"/><path d="M0 198h80v14H0zM128 198h114v14H128zM290 198h10v14h-10z" fill="#643"/><text x="50" y="229">1</text><text x="104" y="229">2</text><text x="158" y="229">3</text><text x="212" y="229">4</text><text x="266" y="229">5</text><text x="12" y="77">1</text><text x="12" y="127">2</text><text x="12" y="177">3</text><path d="M28 150h44v44h-44zm0 15h44m-44 15h44m-22-30v15m-10 0v15m18 0v14" fill="#556" stroke="#212" stroke-width="1"/><path d="M190 150h44v44h-44zM28 100h44v44h-44zM244 100h44v44h-44zM136 100h44v44h-44z" fill="none" stroke="#a9b" stroke-width="1" stroke-dasharray="4 4"/><path d="M0 0h300v6H0z" fill="#923"/><g transform="translate(158 72)"><path d="M-22 22V-2a22 20 0 0 1 44 0v24z" fill="none" stroke="#eb4" stroke-width="3"/><text x="0" y="8" font-size="13">Dome</text></g><g when="line is not 1" says="" transform="translate(212 26) scale(.8)"><path d="M-22 6h44l-8 12h-28z" fill="#b74"/><path d="M-2-20V3h-16zM2-20q20 10 14 23H2z"/></g><g when="line is 1" says="The Galleon is down, at column 4, row 3."><path d="M212 6V172" fill="none" stroke="#fec" stroke-width="1"/><g transform="translate(212 172)"><path d="M-22 6h44l-8 12h-28z" fill="#b74"/><path d="M-2-20V3h-16zM2-20q20 10 14 23H2z"/></g></g><g when="line is not 2" says="" transform="translate(50 26) scale(.8)"><path d="M0-21l14 12H7v5l14 8H11v14h-22V4h-10l14-8v-5h-7z" fill="#d45"/></g><g when="line is 2" says="The Pagoda is down, at column 1, row 2."><path d="M50 6V122" fill="none" stroke="#fec" stroke-width="1"/><path d="M0-21l14 12H7v5l14 8H11v14h-22V4h-10l14-8v-5h-7z" fill="#d45" transform="translate(50 122)"/></g><g when="line is not 3" says="" transform="translate(266 26) scale(.8)"><path d="M-14 13a10 10 0 0 1-1-20a13 13 0 0 1 25-2a11 11 0 0 1 4 22z" fill="#dcd"/></g><g when="line is 3" says="The Cloud is down, at column 5, row 2."><path d="M266 6V122" fill="none" stroke="#fec" stroke-width="1"/><path d="M-14 13a10 10 0 0 1-1-20a13 13 0 0 1 25-2a11 11 0 0 1 4 22z" fill="#dcd" transform="translate(266 122)"/></g>
        <g when="line is not 4" says="" transform="translate(158 26) scale(.8)"><path d="M6-19a19 19 0 1 0 12 30A17 17 0 0 1 6-19z" fill="#fe8"/></g><g when="line is 4" says="The Moon is down, at column 3, row 2."><path d="M158 6V122" fill="none" stroke="#fec" stroke-width="1"/><path d="M6-19a19 19 0 1 0 12 30A17 17 0 0 1 6-19z" fill="#fe8" transform="translate(158 122)"/></g><g when="y is 1/2/3" says="The basket is at column {x}, row {y}." fill="#e84" stroke="#fec"><path when="x is 1 and y is 1" says="" d="M33 68l5 21h24l5-21zq17-24 34 0"/><path when="x is 2 and y is 1" says="" d="M87 68l5 21h24l5-21zq17-24 34 0"/><path when="x is 3 and y is 1" says="" d="M141 68l5 21h24l5-21zq17-24 34 0"/><path when="x is 4 and y is 1" says="" d="M195 68l5 21h24l5-21zq17-24 34 0"/><path when="x is 5 and y is 1" says="" d="M249 68l5 21h24l5-21zq17-24 34 0"/><path when="x is 1 and y is 2" says="" d="M33 118l5 21h24l5-21zq17-24 34 0"/><path when="x is 2 and y is 2" says="" d="M87 118l5 21h24l5-21zq17-24 34 0"/><path when="x is 4 and y is 2" says="" d="M195 118l5 21h24l5-21zq17-24 34 0"/><path when="x is 5 and y is 2" says="" d="M249 118l5 21h24l5-21zq17-24 34 0"/><path when="x is 2 and y is 3" says="" d="M87 168l5 21h24l5-21zq17-24 34 0"/><path when="x is 3 and y is 3" says="" d="M141 168l5 21h24l5-21zq17-24 34 0"/><path when="x is 4 and y is 3" says="" d="M195 168l5 21h24l5-21zq17-24 34 0"/><path when="x is 5 and y is 3" says="" d="M249 168l5 21h24l5-21zq17-24 34 0"/></g></svg>
      description: Columns 1 to 5, rows 1 to 3 from the top. The dome is at column 3, row 1, and brickwork at column 1, row 3. The floor is open under columns 2 and 5. Scenery hangs over dotted berths in row 2 (columns 1, 3 and 5) and row 3 (column 4).
      extraLines:
      - {when: y is 4/5/6, text: The basket is somewhere below.}
      - {when: tether is on, text: "You have a cord on the basket now, in case of slips."}
      - {when: line is 1, text: The theatre cat is asleep on the Galleon's open deck.}
      controls:
      - id: up
        type: button
        label: Haul up
        does: [{when: x is 1 and y is 6 and lift is yew, sets: y is 6}, {when: x is 1 and y is 2, sets: y is 1}, {when: x is 1 and y is 5/6, sets: y is 4}, {when: x is 2 and y is 6 and lift is ash, sets: y is 6}, {when: x is 2 and y is 2/3/4/5/6, sets: y is 1}, {when: x is 3 and y is 3 and line is 4, sets: y is 3}, {when: x is 3 and y is 2/3, sets: y is 1}, {when: x is 3 and y is 5/6, sets: y is 4}, {when: x is 4 and y is 2/3, sets: y is 1}, {when: x is 4 and y is 6, sets: y is 5}, {when: x is 5 and y is 3/4 and line is 3, sets: y is 3}, {when: x is 5 and y is 2/3/4, sets: y is 1}]
      - id: down
        type: button
        label: Let down
        does: [{when: x is 1 and y is 1 and line is 2, sets: y is 1}, {when: x is 1 and y is 4 and lift is yew, sets: y is 4}, {when: x is 1 and y is 1, sets: y is 2}, {when: x is 1 and y is 4/5, sets: y is 6}, {when: x is 2 and y is 1/2/3/4 and lift is ash, sets: y is 4}, {when: x is 2 and y is 1/2/3/4/5, sets: y is 6}, {when: x is 3 and y is 1 and line is 4, sets: y is 1}, {when: x is 3 and y is 1/2, sets: y is 3}, {when: x is 3 and y is 4/5, sets: y is 6}, {when: x is 4 and y is 1/2 and line is 1, sets: y is 2}, {when: x is 4 and y is 1/2, sets: y is 3}, {when: x is 4 and y is 5, sets: y is 6}, {when: x is 5 and y is 1 and line is 3, sets: y is 1}, {when: x is 5 and y is 1/2/3, sets: y is 4}]
      - {id: lift, type: dial, label: Raise a cellar lift}
      - {id: back, type: button, label: "Tug it back to column 2, row 1", showsWhen: tether is on, sets: x is 2 and y is 1, say: "It comes to heel, like a spaniel."}
    - id: scenery
      title: The scene painter's bill
      type: receipt
      body: |
        Moon, brass, 190 lb
        Galleon, deal, 200 lb
        Cloud, canvas, 40 lb
        Pagoda, plaster, 170 lb

        *All hollow, and all closed in but the Galleon. Prompt payment would astonish.*
    B:
    - id: lifts
      title: The cellar rails
      type: panel
      svg: |
        <svg viewBox="0 0 300 202" font-size="14" font-family="serif" text-anchor="middle" stroke-width="2" stroke-linejoin="round" fill="#fec"><rect width="300" height="202" rx="6" fill="#212"/><path d="M50 28v146M104 28v146M158 28v146M212 28v146M266 28v146M26 50h266M26 100h266M26 150h266" fill="none" stroke="#435"/><path d="M0 8h80v14H0zM128 8h114v14H128zM290 8h10v14h-10z" fill="#643"/><text x="50" y="194">1</text><text x="104" y="194">2</text><text x="158" y="194">3</text><text x="212" y="194">4</text><text x="266" y="194">5</text><text x="12" y="55">4</text><text x="12" y="105">5</text><text x="12" y="155">6</text><path d="M190 28h44v44h-44zm0 15h44m-44 15h44m-22-30v15m-10 0v15m18 0v14" fill="#556" stroke="#212" stroke-width="1"/><path d="M244 78h44v44h-44zm0 15h44m-44 15h44m-22-30v15m-10 0v15m18 0v14" fill="#556" stroke="#212" stroke-width="1"/><path d="M82 78h44v44h-44zM244 128h44v44h-44zM28 78h44v44h-44z" fill="none" stroke="#a9b" stroke-width="1" stroke-dasharray="4 4"/><path d="M86 82h36l-36 36h36z" fill="none" stroke="#eb4" stroke-width="5" when="lift is ash" says="A lift is up, at column 2, row 5."/><path d="M248 132h36l-36 36h36z" fill="none" stroke="#eb4" stroke-width="5" when="lift is elm" says="A lift is up, at column 5, row 6."/><path d="M32 82h36l-36 36h36z" fill="none" stroke="#eb4" stroke-width="5" when="lift is yew" says="A lift is up, at column 1, row 5."/><g when="y is 4/5/6" says="The basket is at column {x}, row {y}." fill="#e84" stroke="#fec"><path when="x is 1 and y is 4" says="" d="M33 46l5 21h24l5-21zq17-24 34 0"/><path when="x is 2 and y is 4" says="" d="M87 46l5 21h24l5-21zq17-24 34 0"/><path when="x is 3 and y is 4" says="" d="M141 46l5 21h24l5-21zq17-24 34 0"/><path when="x is 5 and y is 4" says="" d="M249 46l5 21h24l5-21zq17-24 34 0"/><path when="x is 1 and y is 5" says="" d="M33 96l5 21h24l5-21zq17-24 34 0"/><path when="x is 2 and y is 5" says="" d="M87 96l5 21h24l5-21zq17-24 34 0"/><path when="x is 3 and y is 5" says="" d="M141 96l5 21h24l5-21zq17-24 34 0"/><path when="x is 4 and y is 5" says="" d="M195 96l5 21h24l5-21zq17-24 34 0"/><path when="x is 1 and y is 6" says="" d="M33 146l5 21h24l5-21zq17-24 34 0"/><path when="x is 2 and y is 6" says="" d="M87 146l5 21h24l5-21zq17-24 34 0"/><path when="x is 3 and y is 6" says="" d="M141 146l5 21h24l5-21zq17-24 34 0"/><path when="x is 4 and y is 6" says="" d="M195 146l5 21h24l5-21zq17-24 34 0"/>
        <path when="x is 5 and y is 6" says="" d="M249 146l5 21h24l5-21zq17-24 34 0"/></g></svg>
      description: Columns 1 to 5, rows 4 to 6 from the top. The ceiling is open over columns 2 and 5. There is brickwork at column 4, row 4 and column 5, row 5. Dotted lift berths are in row 5 (columns 1 and 2) and row 6 (column 5).
      extraLines:
      - {when: y is 1/2/3, text: The basket is somewhere above.}
      controls:
      - id: left
        type: button
        label: Winch left
        does: [{when: y is 1 and x is 2/3/4/5, sets: x is 1}, {when: y is 2 and x is 2/3/4/5 and line is 2, sets: x is 2}, {when: y is 2 and x is 4/5 and line is 4, sets: x is 4}, {when: y is 2 and x is 2/3/4/5, sets: x is 1}, {when: y is 3 and x is 5 and line is 1, sets: x is 5}, {when: y is 3 and x is 3/4/5, sets: x is 2}, {when: y is 4 and x is 2/3, sets: x is 1}, {when: y is 5 and x is 3/4 and lift is ash, sets: x is 3}, {when: y is 5 and x is 2/3/4 and lift is yew, sets: x is 2}, {when: y is 5 and x is 2/3/4, sets: x is 1}, {when: y is 6 and x is 2/3/4/5, sets: x is 1}]
      - id: right
        type: button
        label: Winch right
        does: [{when: y is 1 and x is 1/2/3/4, sets: x is 5}, {when: y is 2 and x is 1/2/3/4 and line is 3, sets: x is 4}, {when: y is 2 and x is 1/2 and line is 4, sets: x is 2}, {when: y is 2 and x is 1/2/3/4, sets: x is 5}, {when: y is 3 and x is 2/3 and line is 1, sets: x is 3}, {when: y is 3 and x is 2/3/4, sets: x is 5}, {when: y is 4 and x is 1/2, sets: x is 3}, {when: y is 5 and x is 1 and lift is ash, sets: x is 1}, {when: y is 5 and x is 1/2/3, sets: x is 4}, {when: y is 6 and x is 1/2/3/4 and lift is elm, sets: x is 4}, {when: y is 6 and x is 1/2/3/4, sets: x is 5}]
      - {id: line, type: dial, label: Lower a scenery line}
      - {id: home, type: button, label: Reel it back to the start, sets: x is 1 and y is 4, say: It slinks home.}
    - id: gauges
      title: Spring gauges on the scenery lines
      type: sign
      body: |
        Line 1: 210 lb
        Line 2: 170 lb
        Line 3: 170 lb
        Line 4: 190 lb
        The basket's load: 25 lb
  lock:
    inputType: state
    prompt: Bring the basket to rest in the dome.
    opensWhen: x is 3 and y is 1
    needs: [flies, lifts]
    hints:
    - It must stop in the dome, not fly past. Find out what each line and lift does, and work backwards.
    - It must rise from column 3, row 3, where the Galleon can stop it. The Cloud gets it into that row, coming up column 5. To leave the cellar at all takes two lifts.
    - "From the start: down, elm lift, right, up, yew lift, left, up, right, down, line 3, up, left, line 1, right, up."
  walkthrough: [B:right, B:line=4, B:home, A:down, A:lift=elm, B:right, A:up, A:lift=yew, B:left, A:up, B:right, A:down, B:line=3, A:up, B:left, B:line=1, B:right, A:up]
  successText: |
    The basket rises among the painted stars, and the lid springs open.

    Inside are the mask and the dress, and nothing else. Whoever wore them waited for a cue that never came, climbed out
    in the cellar, let the lid drop and took the back stairs. That is a minute's work.

    Lines 1 to 4 creak, and settle: Galleon, Pagoda, Cloud, Moon.
  keyName: Dome Key

finale:
  type: accusation
  title: The Reveal
  narrative: |
    So far: the trap carried **130 lb**, it fell in **minute 4**, and there was only **one** wink.

    At the foot of the fly ladder stands a padlocked hamper, labelled *One disguise, complete, with boots. Returned with thanks.*
    The spyhole has not been moved since the act, and there is an eyepiece beside the Eye.

    When you are sure, say it out loud. You seem to have an audience.
  props:
    lights: [down, up]
  clues:
    A:
    - id: house
      title: The boxes, from the stage
      type: panel
      svg: |
          <svg viewBox="0 0 300 190" font-size="14" font-family="serif" text-anchor="middle" stroke-width="2" stroke-linejoin="round" fill="#fec"><rect width="300" height="190" rx="6" fill="#212"/><path d="M0 82h300v6H0zM0 174h300v6H0z" fill="#643"/><path d="M38 72v-40q24-32 48 0v40zM126 72v-40q24-32 48 0v40zM214 72v-40q24-32 48 0v40zM38 164v-40q24-32 48 0v40zM126 164v-40q24-32 48 0v40zM214 164v-40q24-32 48 0v40z" fill="#000"/><path d="M38 58v-26q24-32 48 0v26q-20-16-24-40q-4 24-24 40m-3 2h54v20h-54zM126 58v-26q24-32 48 0v26q-20-16-24-40q-4 24-24 40m-3 2h54v20h-54zM214 58v-26q24-32 48 0v26q-20-16-24-40q-4 24-24 40m-3 2h54v20h-54zM38 150v-26q24-32 48 0v26q-20-16-24-40q-4 24-24 40m-3 2h54v20h-54zM126 150v-26q24-32 48 0v26q-20-16-24-40q-4 24-24 40m-3 2h54v20h-54zM214 150v-26q24-32 48 0v26q-20-16-24-40q-4 24-24 40m-3 2h54v20h-54z" fill="#923"/><text x="62" y="75">1</text><text x="150" y="75">2</text><text x="238" y="75">3</text><text x="62" y="167">4</text><text x="150" y="167">5</text><text x="238" y="167">6</text><path d="M-9-13q4 4 0 12q0 12 9 12t9-12q-4-8 0-12M-8-8H8M-3-8v18M3-8v18" fill="none" stroke="#eb4" transform="translate(18 46)"/><path d="M-11 10l-1-20 7 9 5-12 5 12 7-9-1 20z" fill="#eb4" transform="translate(106 46)"/><path d="M-9-13q4 4 0 12q0 12 9 12t9-12q-4-8 0-12M-8-8H8M-3-8v18M3-8v18" fill="none" stroke="#eb4" transform="translate(194 46)"/><g transform="translate(282 46)"><path d="M0 12L-12-3a12 10 0 0 1 24 0z" fill="#eb4"/><path d="M0 10V-12M0 10l-7-20M0 10l7-20" fill="none" stroke="#212" stroke-width="1"/></g><g transform="translate(18 138)"><path d="M0 12L-12-3a12 10 0 0 1 24 0z" fill="#eb4"/><path d="M0 10V-12M0 10l-7-20M0 10l7-20" fill="none" stroke="#212" stroke-width="1"/></g><path d="M-11 10l-1-20 7 9 5-12 5 12 7-9-1 20z" fill="#eb4" transform="translate(106 138)"/><g transform="translate(194 138)"><path d="M0 12L-12-3a12 10 0 0 1 24 0z" fill="#eb4"/><path d="M0 10V-12M0 10l-7-20M0 10l7-20" fill="none" stroke="#212" stroke-width="1"/></g><path d="M-9-13q4 4 0 12q0 12 9 12t9-12q-4-8 0-12M-8-8H8M-3-8v18M3-8v18" fill="none" stroke="#eb4" transform="translate(282 138)"/><path d="M0 0h300v190H0z" fill="#212" opacity=".4" when="lights is down" says="The house is dim."/></svg>
      description: "Six boxes among gilt ornaments, from left to right. Upper tier: lyre, box 1, crown, box 2, lyre, box 3, shell. Lower tier: shell, box 4, crown, box 5, shell, box 6, lyre."
      controls:
      - {id: lights, type: hold, label: Hold up the house lights}
    - id: flying-book
      title: Monday's weigh-in, for the flying ballet
      type: table
      body: |
        | In their underthings | lb |
        |---|---|
        | Madame Orlova | 130 |
        | Dot Pruitt | 105 |
        | Lemuel Finch | 155 |
        | Mrs Tibb | 105 |
        | Vesta Lark | 130 |
        | Alfie Budge | 105 |
        | The cat | 10 |
    B:
    - id: eyepiece
      title: Looking back along the line of glasses
      type: panel
      svg: |
          <svg viewBox="0 0 300 170" font-size="14" font-family="serif" text-anchor="middle" stroke-width="2" stroke-linejoin="round" fill="#fec"><rect width="300" height="170" rx="6" fill="#212"/><circle cx="150" cy="85" r="78" fill="#000" stroke="#eb4" stroke-width="6"/><g when="lights is down" says="Nothing but black."><text x="150" y="90">Too dark</text></g><g when="lights is up" says="An empty box, its number out of sight. A gilt shell is on its left and a crown on its right."><circle cx="150" cy="85" r="75" fill="#435"/><g transform="translate(150 92) scale(1.25)"><path d="M-24 24v-40a24 16 0 0 1 48 0v40z" fill="#000"/><path d="M-24 10v-26a24 16 0 0 1 24-16q-4 26-24 42zM24 10v-26a24 16 0 0 0-24-16q4 26 24 42zM-27 12h54v20h-54z" fill="#923"/><g transform="translate(-42 -6)"><path d="M0 12L-12-3a12 10 0 0 1 24 0z" fill="#eb4"/><path d="M0 10V-12M0 10l-7-20M0 10l7-20" fill="none" stroke="#212" stroke-width="1"/></g><path d="M-11 10l-1-20 7 9 5-12 5 12 7-9-1 20z" fill="#eb4" transform="translate(42 -6)"/></g><path d="M112 140h76l-18 14h-40z" fill="#435"/></g></svg>
      description: A round brass eyepiece.
    - id: notebook
      title: The constable's notebook, dropped down a trap
      type: report
      body: |
        All seen backstage, in their own clothes, for one whole tune of the act: Budge (Galop), Lark (Tango), Tibb (Waltz),
        Pruitt (Polka), Finch (Waltz). So none of them was in the cage.

        One person to each box, all gone before I could ask:

        1. Nun, deep wimple
        2. Airman, bandaged
        3. Bishop, muffled
        4. Widow, veiled
        5. Colonel, whiskered
        6. Critic, bearded
  walkthrough: [A:lights=up]
  prompt: What really happened tonight?
  maxAttempts: 2
  questions:
  - id: rider
    label: Who went down the trap?
    options:
    - {id: orlova, label: Madame Orlova}
    - {id: dot, label: Dot Pruitt}
    - {id: finch, label: Lemuel Finch}
    - {id: tibb, label: Mrs Tibb}
    - {id: lark, label: Vesta Lark}
    - {id: alfie, label: Alfie Budge}
    answer: tibb
    needs: [pig-label, gauges, band, flying-book, notebook]
  - id: seat
    label: As the act began, Madame was dressed as…
    options:
    - {id: firebird, label: The Firebird}
    - {id: nun, label: The nun}
    - {id: airman, label: The airman}
    - {id: bishop, label: The bishop}
    - {id: widow, label: The widow}
    - {id: colonel, label: The colonel}
    - {id: critic, label: The critic}
    answer: colonel
    needs: [eye-note, glass-note, upper-glasses, lower-glasses, house, eyepiece, notebook]
  - id: now
    label: Where is she now?
    options:
    - {id: basket, label: In the basket}
    - {id: moon, label: In the Moon}
    - {id: galleon, label: In the Galleon}
    - {id: cloud, label: In the Cloud}
    - {id: pagoda, label: In the Pagoda}
    - {id: train, label: On the night train}
    answer: cloud
    needs: [scenery, gauges, flying-book]
  hints:
  - Look under Earlier. What went down the trap besides a person? When was the cage really empty? And is anything heavier than it should be?
  - Take the basket's load from the Pig's weight, and ask whose alibi starts after the drop. Count the glasses that the light touched before you trust left and right. Compare the gauges with the painter's bill.
  - The rider weighed 105 lb and was first seen after minute 4, so **Mrs Tibb**. Nine glasses reverse the view, so box 5, **the colonel**. The **Cloud** is 130 lb too heavy.
  keyName: Firebird Key

successEnding: |
  Line 3 runs out, the Cloud comes down, and a hatch opens in the back. There sits Madame Orlova, in her underthings and
  one of the colonel's eyebrows, holding a wet handkerchief.

  "Thirty years," she says, "and I had never seen it. I only wanted to, once. Mrs Tibb knew every step, from mopping round them.
  All I had to do was sit in a box and wink my ring twice."

  And the second wink?

  "The smoke cleared, and there she stood, and I thought: oh, the poor woman, the trap has stuck. So I waited. And then
  the flash came, and she was *gone*." She blows her nose. "I painted that slide myself. It fooled me. My dears, it is **wonderful**.
  Why did nobody say?

  "Well, I could not let that die with me. But I swore to Papa that I would never tell. So I locked a door, and upset a few things,
  and left the two brightest people in the building to tidy up." The cellar key rattles down the speaking tube.
  "And I have not told you, have I? Rehearsal is at ten."

  The Firebird runs eleven more years, with Mrs Tibb in the feathers and {A} and {B} on the machinery. Box 5 is always taken.
  The colonel never misses a wink, and gasps every time.
failEnding: |
  Your answer rings round the empty house. Nothing stirs, except that somebody, somewhere, sighs like a woman who has seen
  a promising act drop a plate.

  The machinery has not lied yet. Ask it again.
reveal: |
  **The rider.** The Pig balanced 130 lb, costume and all. The costume, left in the basket, weighs 25, so the rider weighed 105:
  Dot, Alfie or Mrs Tibb. The rider was on stage from the first note until the trap fell in minute 4, and the figure seen after that was a slide.
  Dot (Polka) and Alfie (Galop) were backstage during those minutes. **Mrs Tibb** was not seen until the Waltz.

  **The cue.** Only Madame's ring can give it, and the spyhole was aimed at a box. The eyepiece shows a shell on the left and a crown on
  the right, but through nine glasses, so it is really the other way about. That is box 5, **the colonel**. She came to see her own trick,
  was taken in by it, and never gave the second wink.

  **The hiding place.** The Galleon is over by one cat. The **Cloud** should weigh 40 lb and weighs 170: the rest is Madame, who left her
  uniform in the hamper. She upset the glasses, pulled the pegs, locked the cellar and climbed in to listen, since she may not tell
  the secret and badly wanted somebody to have it.
