# yaml-language-server: $schema=../schema/game.json
id: a-table-for-two
engine: story
category: first-game
title: A Table for Two
tagline: You only came in for dinner. Somebody has left out two aprons.
estimatedMinutes: 10
difficulty: 1
players: { min: 2, max: 2 }
theme: { primary: "#d9503f", accent: "#f6c667", background: "#1a100e", headingFont: Playfair Display }
rules:
  hintPenaltySeconds: 30
  wrongAnswerPenaltySeconds: 10
roles:
  A:
    name: The Waiter
    blurb: You have the dining room, and the notes of a man who never uses one word where nine will do.
  B:
    name: The Cook
    blurb: You have the kitchen, and the notes of a woman with something on the stove.
intro: |
  The Hatch is the smallest restaurant in town. For forty years Nuala has cooked, Benedek has carried, and their whole
  marriage has been conducted through a hole in the wall the size of a tea tray.

  Tonight the door is open and nobody is in. On the counter are two aprons and a card.

  *"Called away. One booking, eight o'clock, VERY important. You two look capable."*

  {A} takes the dining room. {B} takes the kitchen. You cannot see each other's side, so do as the owners do:
  **keep your screen to yourself, and say anything you like.**

chapters:
  - id: cake
    title: Pudding First
    narrative: |
      The guests have ordered a cake. Benedek has had six goes at drawing it. Nuala has baked twelve, to be safe, and named
      them after her aunts.

      Each of you has half of what you need. Say what you can see, and ask questions. When you agree, tap **Solve**
      and type the answer.
    clues:
      A:
        - id: sketch
          title: From Benedek's order pad
          type: photo
          svg: |
            <svg viewBox="0 0 300 330" stroke-linejoin="round" stroke-linecap="round" fill="none" stroke="#33260f" stroke-width="2">
              <g transform="translate(80 100) scale(1.25)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-27 -8.5h.1M-14 -8.5h.1M0 -8.5h.1M14 -8.5h.1M27 -8.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-22" y="-34" width="44" height="17" rx="2" fill="#fbe3c4"/><path d="M-18 -32v13M-9 -32v13M0 -32v13M9 -32v13M18 -32v13" stroke="#8c2f39" stroke-width="3"/><path transform="translate(0 -46)" d="M0-13l4 9h10l-8 6 3 10-9-6-9 6 3-10-8-6h10z" fill="#f6b617" stroke-width="1"/></g>
              <g transform="translate(220 100) scale(1.25)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-27 -8.5h.1M-14 -8.5h.1M0 -8.5h.1M14 -8.5h.1M27 -8.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-25" y="-34" width="50" height="17" rx="2" fill="#fbe3c4"/><path d="M-21 -32v13M-13 -32v13M-4 -32v13M4 -32v13M13 -32v13M21 -32v13" stroke="#8c2f39" stroke-width="3"/><rect x="-16" y="-51" width="32" height="17" rx="2" fill="#fbe3c4"/><path d="M-8 -42.5h.1M8 -42.5h.1" stroke="#8c2f39" stroke-width="6"/><path d="M-2.5 -51v-13h5v13" fill="#fff"/><path d="M0 -66q-6-3 0-10q6 7 0 10z" fill="#f6b617" stroke-width="1"/></g>
              <g transform="translate(80 210) scale(1.25)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-30 -15v13M-21 -15v13M-13 -15v13M-4 -15v13M4 -15v13M13 -15v13M21 -15v13M30 -15v13" stroke="#8c2f39" stroke-width="3"/><rect x="-22" y="-34" width="44" height="17" rx="2" fill="#fbe3c4"/><path d="M-15 -25.5h.1M0 -25.5h.1M15 -25.5h.1" stroke="#8c2f39" stroke-width="6"/></g>
              <g transform="translate(220 210) scale(1.25)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-27 -8.5h.1M-14 -8.5h.1M0 -8.5h.1M14 -8.5h.1M27 -8.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-25" y="-34" width="50" height="17" rx="2" fill="#fbe3c4"/><path d="M-21 -32v13M-13 -32v13M-4 -32v13M4 -32v13M13 -32v13M21 -32v13" stroke="#8c2f39" stroke-width="3"/><rect x="-16" y="-51" width="32" height="17" rx="2" fill="#fbe3c4"/><path d="M-8 -42.5h.1M8 -42.5h.1" stroke="#8c2f39" stroke-width="6"/><path d="M0 -51c-22-14-6-27 0-16c6-11 22 2 0 16z" fill="#f08fa5"/></g>
              <g transform="translate(80 320) scale(1.25)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-30 -15v13M-21 -15v13M-13 -15v13M-4 -15v13M4 -15v13M13 -15v13M21 -15v13M30 -15v13" stroke="#8c2f39" stroke-width="3"/><rect x="-25" y="-34" width="50" height="17" rx="2" fill="#fbe3c4"/><path d="M-19 -25.5h.1M-6 -25.5h.1M6 -25.5h.1M19 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-16" y="-51" width="32" height="17" rx="2" fill="#fbe3c4"/><path d="M-8 -42.5h.1M8 -42.5h.1" stroke="#8c2f39" stroke-width="6"/><circle cy="-58" r="6" fill="#d7263d"/><path d="M0 -64q1-7 8-9"/></g>
              <g transform="translate(220 320) scale(1.25)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-27 -8.5h.1M-14 -8.5h.1M0 -8.5h.1M14 -8.5h.1M27 -8.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-25" y="-34" width="50" height="17" rx="2" fill="#fbe3c4"/><path d="M-19 -25.5h.1M-6 -25.5h.1M6 -25.5h.1M19 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-16" y="-51" width="32" height="17" rx="2" fill="#fbe3c4"/><path d="M-12 -49v13M-4 -49v13M4 -49v13M12 -49v13" stroke="#8c2f39" stroke-width="3"/><path transform="translate(0 -63)" d="M0-13l4 9h10l-8 6 3 10-9-6-9 6 3-10-8-6h10z" fill="#f6b617" stroke-width="1"/></g>
            </svg>
          description: |
            Six cakes. Each has one striped tier, and the rest is spotted.

            - First: two tiers, a star on top, top tier is striped
            - Second: three tiers, a candle on top, middle tier is striped
            - Third: two tiers, nothing on top, bottom tier is striped
            - Fourth: three tiers, a heart on top, middle tier is striped
            - Fifth: three tiers, a cherry on top, bottom tier is striped
            - Sixth: three tiers, a star on top, top tier is striped
          body: They had it once before, long ago. One of these is exactly right, and she will have baked it. The other five do not exist.
      B:
        - id: larder
          title: The larder shelves
          type: diagram
          svg: |
            <svg viewBox="0 0 300 424" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" fill="none" stroke="currentColor" stroke-width="2">
              <g transform="translate(50 80)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-27 -8.5h.1M-14 -8.5h.1M0 -8.5h.1M14 -8.5h.1M27 -8.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-22" y="-34" width="44" height="17" rx="2" fill="#fbe3c4"/><path d="M-18 -32v13M-9 -32v13M0 -32v13M9 -32v13M18 -32v13" stroke="#8c2f39" stroke-width="3"/><path d="M0 -34c-22-14-6-27 0-16c6-11 22 2 0 16z" fill="#f08fa5"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Bridie</text></g>
              <g transform="translate(150 80)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-27 -8.5h.1M-14 -8.5h.1M0 -8.5h.1M14 -8.5h.1M27 -8.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-25" y="-34" width="50" height="17" rx="2" fill="#fbe3c4"/><path d="M-19 -25.5h.1M-6 -25.5h.1M6 -25.5h.1M19 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-16" y="-51" width="32" height="17" rx="2" fill="#fbe3c4"/><path d="M-12 -49v13M-4 -49v13M4 -49v13M12 -49v13" stroke="#8c2f39" stroke-width="3"/><circle cy="-58" r="6" fill="#d7263d"/><path d="M0 -64q1-7 8-9"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Maud</text></g>
              <g transform="translate(250 80)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-30 -15v13M-21 -15v13M-13 -15v13M-4 -15v13M4 -15v13M13 -15v13M21 -15v13M30 -15v13" stroke="#8c2f39" stroke-width="3"/><rect x="-22" y="-34" width="44" height="17" rx="2" fill="#fbe3c4"/><path d="M-15 -25.5h.1M0 -25.5h.1M15 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><path d="M-2.5 -34v-13h5v13" fill="#fff"/><path d="M0 -49q-6-3 0-10q6 7 0 10z" fill="#f6b617" stroke-width="1"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Concepta</text></g>
              <g transform="translate(50 186)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-27 -8.5h.1M-14 -8.5h.1M0 -8.5h.1M14 -8.5h.1M27 -8.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-25" y="-34" width="50" height="17" rx="2" fill="#fbe3c4"/><path d="M-19 -25.5h.1M-6 -25.5h.1M6 -25.5h.1M19 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-16" y="-51" width="32" height="17" rx="2" fill="#fbe3c4"/><path d="M-12 -49v13M-4 -49v13M4 -49v13M12 -49v13" stroke="#8c2f39" stroke-width="3"/><path d="M-2.5 -51v-13h5v13" fill="#fff"/><path d="M0 -66q-6-3 0-10q6 7 0 10z" fill="#f6b617" stroke-width="1"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Peg</text></g>
              <g transform="translate(150 186)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-30 -15v13M-21 -15v13M-13 -15v13M-4 -15v13M4 -15v13M13 -15v13M21 -15v13M30 -15v13" stroke="#8c2f39" stroke-width="3"/><rect x="-22" y="-34" width="44" height="17" rx="2" fill="#fbe3c4"/><path d="M-15 -25.5h.1M0 -25.5h.1M15 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><circle cy="-41" r="6" fill="#d7263d"/><path d="M0 -47q1-7 8-9"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Dympna</text></g>
              <g transform="translate(250 186)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-30 -15v13M-21 -15v13M-13 -15v13M-4 -15v13M4 -15v13M13 -15v13M21 -15v13M30 -15v13" stroke="#8c2f39" stroke-width="3"/><rect x="-25" y="-34" width="50" height="17" rx="2" fill="#fbe3c4"/><path d="M-19 -25.5h.1M-6 -25.5h.1M6 -25.5h.1M19 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-16" y="-51" width="32" height="17" rx="2" fill="#fbe3c4"/><path d="M-8 -42.5h.1M8 -42.5h.1" stroke="#8c2f39" stroke-width="6"/><path d="M0 -51c-22-14-6-27 0-16c6-11 22 2 0 16z" fill="#f08fa5"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Oonagh</text></g>
              <g transform="translate(50 292)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-27 -8.5h.1M-14 -8.5h.1M0 -8.5h.1M14 -8.5h.1M27 -8.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-22" y="-34" width="44" height="17" rx="2" fill="#fbe3c4"/><path d="M-18 -32v13M-9 -32v13M0 -32v13M9 -32v13M18 -32v13" stroke="#8c2f39" stroke-width="3"/><circle cy="-41" r="6" fill="#d7263d"/><path d="M0 -47q1-7 8-9"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Attracta</text></g>
              <g transform="translate(150 292)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-30 -15v13M-21 -15v13M-13 -15v13M-4 -15v13M4 -15v13M13 -15v13M21 -15v13M30 -15v13" stroke="#8c2f39" stroke-width="3"/><rect x="-25" y="-34" width="50" height="17" rx="2" fill="#fbe3c4"/><path d="M-19 -25.5h.1M-6 -25.5h.1M6 -25.5h.1M19 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-16" y="-51" width="32" height="17" rx="2" fill="#fbe3c4"/><path d="M-8 -42.5h.1M8 -42.5h.1" stroke="#8c2f39" stroke-width="6"/><path d="M-2.5 -51v-13h5v13" fill="#fff"/><path d="M0 -66q-6-3 0-10q6 7 0 10z" fill="#f6b617" stroke-width="1"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Kitty</text></g>
              <g transform="translate(250 292)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-30 -15v13M-21 -15v13M-13 -15v13M-4 -15v13M4 -15v13M13 -15v13M21 -15v13M30 -15v13" stroke="#8c2f39" stroke-width="3"/><rect x="-22" y="-34" width="44" height="17" rx="2" fill="#fbe3c4"/><path d="M-15 -25.5h.1M0 -25.5h.1M15 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><path d="M0 -34c-22-14-6-27 0-16c6-11 22 2 0 16z" fill="#f08fa5"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Bernadette</text></g>
              <g transform="translate(50 398)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-30 -15v13M-21 -15v13M-13 -15v13M-4 -15v13M4 -15v13M13 -15v13M21 -15v13M30 -15v13" stroke="#8c2f39" stroke-width="3"/><rect x="-25" y="-34" width="50" height="17" rx="2" fill="#fbe3c4"/><path d="M-19 -25.5h.1M-6 -25.5h.1M6 -25.5h.1M19 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-16" y="-51" width="32" height="17" rx="2" fill="#fbe3c4"/><path d="M-8 -42.5h.1M8 -42.5h.1" stroke="#8c2f39" stroke-width="6"/><circle cy="-58" r="6" fill="#d7263d"/><path d="M0 -64q1-7 8-9"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Philomena</text></g>
              <g transform="translate(150 398)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-27 -8.5h.1M-14 -8.5h.1M0 -8.5h.1M14 -8.5h.1M27 -8.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-22" y="-34" width="44" height="17" rx="2" fill="#fbe3c4"/><path d="M-18 -32v13M-9 -32v13M0 -32v13M9 -32v13M18 -32v13" stroke="#8c2f39" stroke-width="3"/><path d="M-2.5 -34v-13h5v13" fill="#fff"/><path d="M0 -49q-6-3 0-10q6 7 0 10z" fill="#f6b617" stroke-width="1"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Josie</text></g>
              <g transform="translate(250 398)"><path d="M-42 1h84" stroke-width="4"/><rect x="-34" y="-17" width="68" height="17" rx="2" fill="#fbe3c4"/><path d="M-27 -8.5h.1M-14 -8.5h.1M0 -8.5h.1M14 -8.5h.1M27 -8.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-25" y="-34" width="50" height="17" rx="2" fill="#fbe3c4"/><path d="M-19 -25.5h.1M-6 -25.5h.1M6 -25.5h.1M19 -25.5h.1" stroke="#8c2f39" stroke-width="6"/><rect x="-16" y="-51" width="32" height="17" rx="2" fill="#fbe3c4"/><path d="M-12 -49v13M-4 -49v13M4 -49v13M12 -49v13" stroke="#8c2f39" stroke-width="3"/><path d="M0 -51c-22-14-6-27 0-16c6-11 22 2 0 16z" fill="#f08fa5"/><text x="0" y="19" fill="currentColor" stroke="none" font-weight="bold">Imelda</text></g>
            </svg>
          description: |
            Twelve cakes. Each has one striped tier, and the rest is spotted.

            - Bridie: two tiers, a heart on top, top tier is striped
            - Maud: three tiers, a cherry on top, top tier is striped
            - Concepta: two tiers, a candle on top, bottom tier is striped
            - Peg: three tiers, a candle on top, top tier is striped
            - Dympna: two tiers, a cherry on top, bottom tier is striped
            - Oonagh: three tiers, a heart on top, bottom tier is striped
            - Attracta: two tiers, a cherry on top, top tier is striped
            - Kitty: three tiers, a candle on top, bottom tier is striped
            - Bernadette: two tiers, a heart on top, bottom tier is striped
            - Philomena: three tiers, a cherry on top, bottom tier is striped
            - Josie: two tiers, a candle on top, top tier is striped
            - Imelda: three tiers, a heart on top, top tier is striped
    lock:
      prompt: Which cake did the guests order?
      inputType: text
      format: An aunt's name
      answers: [Philomena, Aunt Philomena]
      needs: [sketch, larder]
      hints:
        - "Only one cake is on both screens. Start with what is on top: has {B} any stars?"
        - Three things matter. What is on top, how many tiers are there, and which one is striped? Rule out the sketches as you go.
        - A cherry, three tiers and stripes at the bottom make **Philomena**.
    successText: |
      **Philomena** comes through the hatch with a finger's width to spare. Like the aunt, she is mostly sherry.

      That is your first key, and that is the whole trick: neither of you could have done it alone.
    keyName: Larder Key

  - id: music
    title: A Little Music
    narrative: |
      Next on the list: *"Fetch the neighbour with the accordion."* It does not say which neighbour. Benedek has a map,
      and Nuala, who has never looked at one, goes by ear and nose.

      If you are ever stuck, both of you tap **Solve** and ask for a hint.
    clues:
      A:
        - id: streets
          title: The neighbourhood
          type: map
          grid:
            cells: |
              Abara Church Voss Pool Finch
              Vet Lund Baker Okoro School
              Rossi Bank HATCH Tam Forge
              Piano Diaz Gym Barber Novak
              Fish Quinn Garage Mehta Byrne
            key:
              HATCH: { means: you are here, shade: light, label: Hatch }
          body: Walk in straight lines, past the neighbours' houses. At anywhere with a sound or a smell, stop and ask the kitchen.
      B:
        - id: directions
          title: On the back of an egg box
          type: note
          body: |
            Out of our door, and follow your nose to the warm bread. After that, at the:

            - Barking, turn left.
            - Coins, turn right.
            - Engines, turn back.
            - Grunting, go straight on.
            - Hammering, turn left and knock next door.
            - Hymns, turn left.
            - Playtime, turn right.
            - Scales (heard), turn left.
            - Scales (smelt), turn back.
            - Snipping, turn right and knock next door.
            - Splashing, turn right and knock next door.
            - Warm bread, turn left.

            Your own left, as you walk. Not the map's.
    lock:
      prompt: Whose door do you knock at?
      inputType: text
      format: A surname
      answers: [Mehta, Mrs Mehta]
      replies:
        - { to: [Tam], say: "So close. You were walking towards the right of the map: which way is your right hand?" }
      needs: [streets, directions]
      hints:
        - Every smell and sound in the directions is a place on the map. Say where you have got to, and ask which way to turn.
        - Go to the baker, the vet, the piano teacher, the gym and the barber. Turn the phone as you go, if it helps.
        - You reach the barber facing the right of the map. A right turn takes you down it, to **Mehta**.
    successText: |
      Mrs **Mehta** opens the door with the accordion already on.

      "Tonight, is it?" she says. "About time." She will not say another word, and wheezes gently all the way back.
    keyName: Street Key

  - id: cupboard
    title: Left Unsaid
    narrative: |
      Last on the list: *"Get the Treasure out of the cupboard."* The cupboard is locked.

      The password is three unrelated words long, and the owners have written it down the way they talk. He starts,
      she finishes, and the middle goes without saying.
    clues:
      A:
        - id: starts
          title: Benedek's half
          type: card
          body: |
            One. **FIRE** ...
            Two. **WATER** ...
            Three. **SUN** ...

            *One short word fills each gap. It joins on after mine, and in front of hers.*
      B:
        - id: finishes
          title: Nuala's half
          type: chalkboard
          body: |
            One. ... LONG
            Two. ... TIME
            Three. ... BACK

            If he had TOOTH and I had WOOD, it'd be BRUSH. Toothbrush, brushwood.
    lock:
      prompt: What is the password?
      inputType: text
      format: Three words, in order
      answers: [side bed set, wall bed set]
      replies:
        - { to: [fireside waterbed sunset], say: Those are the joins. The password is just the three words that you added. }
      needs: [starts, finishes]
      hints:
        - One of you calls out words that could follow Benedek's. The other tries each in front of Nuala's.
        - The first has four letters, and a square has four of them. You sleep in the second. The sun does the third every evening.
        - Fireside and sidelong, waterbed and bedtime, sunset and setback. **Side, bed, set.**
    successText: |
      The lock drops open. You were expecting silver, but the Treasure is a paper flower in a chipped cup.

      It has been folded from a bus ticket, by somebody who could not afford the real thing, and dusted every week since.
    keyName: Cupboard Key

finale:
  type: lock
  title: Eight O'Clock
  narrative: |
    Two shadows have stopped outside the door. One is straightening the other's tie.

    These guests share everything, and agree on almost nothing: there is just one dish that they both like, and one
    drink. This last lock has two halves, and you each type your own.
  clues:
    A:
      - id: his-dishes
        title: The gentleman will eat
        type: card
        body: |
          Haricots in a scarlet sauce, upon a toasted plinth

          The catch of the day in golden armour, with batons

          The work of two hens, gently agitated

          A brace of sausages, reclining on a cloud

          An Italian disc, in eight instalments
      - id: his-drinks
        title: The gentleman will drink
        type: receipt
        body: |
          Champagne
          Cider
          Cocoa
          Espresso
          Lemonade
          Mint tea
    B:
      - id: her-dishes
        title: She'll eat
        type: chalkboard
        body: |
          Baked potato
          Cheese on toast
          Fish pie
          Pancakes
          Scrambled eggs
          Tomato soup
      - id: her-drinks
        title: She'll drink
        type: note
        body: |
          - Grapes, the red sort, no bubbles
          - What cows make, cold
          - Oranges, sat on
          - Apples that have been up to something
          - What's in the tap
  lock:
    prompt: One dish and one drink, to please them both.
    inputType: split
    halves:
      A: { prompt: What do you pour?, format: As it is on your list, answers: [Cider] }
      B: { prompt: What do you cook?, format: As it is on your list, answers: [Scrambled eggs, Scrambled egg] }
    needs: [his-dishes, his-drinks, her-dishes, her-drinks]
    hints:
      - Benedek and Nuala have different words for the same things. Read your lists aloud, and translate.
      - Look for the one dish on both lists, then the one drink. What do hens make? What do apples turn into?
      - "{A} pours **cider**, and {B} cooks **scrambled eggs**."
  keyName: Front Door Key
  successEnding: |
    Mrs Mehta strikes up. The door opens on a tall old man in his wedding suit, and a small old woman with flour on
    one ear.

    "Good evening," says Benedek. "We have a reservation."

    Forty years tonight, and they have never once eaten here. Somebody always had to cook, and somebody had to carry.
    They have been round the corner in the bus shelter since six, waiting for two people who looked as if they
    listened to each other.

    Nuala moves the paper flower a little to the left, and has a good look at her husband.

    "So that's the rest of you," she says.

    They send back nothing. When {A} and {B} go to hang up the aprons, there is a second table, laid behind the
    kitchen door, with eleven cakes on it.
  reveal: |
    The guests were **Nuala and Benedek**, on their fortieth anniversary. Philomena was their wedding cake, and he folded
    the flower on the bus home from their first supper: **scrambled eggs** and **cider**.
