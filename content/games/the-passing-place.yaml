# yaml-language-server: $schema=../schema/game.json
id: the-passing-place
engine: story
category: romance
title: The Passing Place
tagline: Two night trains, four minutes side by side, and one last chance to get the message right.
estimatedMinutes: 35
difficulty: 2
players: { min: 2, max: 2 }
theme: { primary: "#d6567c", accent: "#ffd08a", background: "#10142a", headingFont: Playfair Display }
rules:
  hintPenaltySeconds: 60
roles:
  A:
    name: The North Box
    blurb: You signal the northbound sleeper. Its guard, Ishbel, has handed you a shortbread tin and told you to burn it.
  B:
    name: The South Box
    blurb: You signal the southbound sleeper. Its steward, Davit, has handed you a shoebox and could not speak.
intro: |
  **Skerrow Moor, ten to one in the morning.**

  The line is single for sixty miles, except here. Every night at ten past two the sleepers draw up on either side of
  one thin platform, and wait four minutes with their doors locked.

  For a year, the guard of one and the steward of the other have stopped at facing windows. They have held up cards. They
  have dropped parcels at one signal box, for you to wind along the wire to the other. They have never heard each other's voices.

  A week ago, her blind came down. Tomorrow the timetable changes, and the trains will not meet here again.

  {A} and {B}, you may not leave your signal boxes, and you should certainly not go through other people's things.
  But there is a telephone, and nothing due for eighty minutes.

chapters:
  - id: cards
    title: Window Seats
    narrative: |
      Start at the beginning. Each of them has kept every card they ever held up, in no order at all. Somewhere in these
      two heaps is the first night's conversation.

      He went first, and he was worried that she was not eating. Do the voices.
    clues:
      A:
        - id: her-cards
          title: Ishbel's cards, in eyebrow pencil
          type: letter
          body: |
            Porridge, standing up. Of the rest, the last two are overdue. Do you dance?

            He belongs to the railway. Of the rest, the first two are propping up my seat. How long have we got?

            Ten years old, and they leak. Nothing that had legs, thank you. Can you sing?

            A green flag. The later of those two, then. I pay in books: Persuasion, Emma, Middlemarch, Rebecca, Jaws, Kidnapped. When do you sleep?

            Only of moths. Not the last book, I am still crying. What do you miss?

            It's Ishbel.

            Wemyss Bay, for the flowers. The earlier of those two, then. Any brothers?

            Starving, but nothing that swims. Where is home?

            Presbyterian, lapsed. Anything but cheese. What happened to your thumb?
      B:
        - id: his-cards
          title: Davit's cards, on the backs of menus
          type: note
          body: |
            Like a wardrobe. Then the last book left. Are those new boots?

            Between Crewe and Carlisle. No book that is a woman's name, please. I am keeping room for yours. Is that your cat?

            Only at weddings. Forget my first two sandwiches. Which is your favourite station?

            You look hungry. I have cheese, salmon, ham, beef, tuna, egg.

            A tin opener. Forget the meat, it has been to London twice. Are you ever frightened?

            Ten seconds. Then the first one left. I will read it as if you wrote it. And your name?

            Four, all dentists. No book that begins with P, please. What do you have for breakfast?

            Walnuts, and shouting. Then the shortest title. Do you go to church?

            Georgia, the one with mountains. Forget my first and last sandwiches, they are older than the train. What is under your arm?
    lock:
      prompt: What were the first two things to cross the platform?
      inputType: dial
      dials:
        - { label: Sandwich, positions: [Tuna, Egg, Cheese, Beef, Salmon, Ham] }
        - { label: Book, positions: [Emma, Jaws, Kidnapped, Middlemarch, Persuasion, Rebecca] }
      answers: [Beef, Jaws]
      needs: [her-cards, his-cards]
      hints:
        - Start with "You look hungry". Every card begins by answering the one before, and the cards you never reach are from other nights.
        - The replies begin Starving, Georgia, A green flag, Between Crewe, He belongs, Ten seconds. Keep each list in the order it was written, and cross things off as you go.
        - Ham and beef survive, and he wrote **beef** later. Without Emma and Rebecca, the third book is **Jaws**.
    successText: |
      One **beef** sandwich went north. Nothing that swims, she had said, and she sent him **Jaws**.

      It is here in the shoebox. He has looked up every hard word, and underlined the parts he thought she might have liked.
    keyName: Window Key

  - id: sketches
    title: Twelve Feet
    narrative: |
      By autumn they were drawing for each other. There is only one thing to draw at Skerrow Moor.

      Ishbel sketched the platform the night before the great gale, and Davit the night after. The gale changed three things:
      one on the roof, one hanging under it, and one on the ground.
    clues:
      A:
        - id: her-sketch
          title: Before the gale
          type: diagram
          svg: |
            <svg viewBox="0 0 300 234" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" fill="none" stroke="currentColor" stroke-width="2">
              <path d="M4 70h292v9H4zM2 226h296" /><rect x="132" y="146" width="36" height="24" rx="5" opacity=".15"/>
              <g transform="translate(40 70)"><path d="M-17 0v-22h34V0" fill="#d9a38c"/><path d="M-12-22v-14h9v14M3-22v-14h9v14"/></g>
              <g transform="translate(113 70)"><path d="M-26-14q6-9 11 0q5-9 11 0M2-22q6-9 11 0q5-9 11 0M-14-38q6-9 11 0q5-9 11 0"/></g>
              <g transform="translate(186 70)"><path d="M0 0v-54M-15 -48h30M-15 -39h30M-15 -30h30M-15 -21h30"/></g>
              <g transform="translate(259 70)"><path d="M0 0v-36M-22-36h34M-26-43l6 7-6 7"/><path d="M10-44l16 8-16 8z" fill="currentColor"/></g>
              <g transform="translate(40 79)"><path d="M0 0v14M-12 24l12-10 12 10zM0 52v9M-15 48l-6 7M15 48l6 7"/><path d="M-10 24l3 20h14l3-20z" fill="#ffd45e"/></g>
              <g transform="translate(113 79)"><path d="M-35 0v12h70V0"/><path d="M-35 12l7 20 7-20l7 20 7-20l7 20 7-20l7 20 7-20l7 20 7-20z" fill="#bcd7f0"/></g>
              <g transform="translate(186 79)"><path d="M-26 40L-20 0M26 40L20 0"/><path d="M-26 40a26 18 0 0 0 52 0z" fill="#d9bd8c"/><path d="M-16.5 40v-10"/><circle cx="-16.5" cy="26" r="4.5" fill="#e8688c"/><path d="M-5.5 40v-10"/><circle cx="-5.5" cy="26" r="4.5" fill="#e8688c"/><path d="M5.5 40v-10"/><circle cx="5.5" cy="26" r="4.5" fill="#e8688c"/><path d="M16.5 40v-10"/><circle cx="16.5" cy="26" r="4.5" fill="#e8688c"/></g>
              <g transform="translate(259 79)"><path d="M0 0v16"/><circle cy="50" r="3"/><path d="M-18 47q6-6 6-18a12 13 0 0 1 24 0q0 12 6 18z" fill="#e6c66a"/><path d="M-12 31h24M-13 38h26"/></g>
              <g transform="translate(40 226)"><path d="M-16 0q-16-2-11-22"/><path d="M-17 0q-2-26 19-28l10 6V0z" fill="currentColor"/><path d="M1-32l0-16 7 6 7-6 2 10 6 5-7 7H6z" fill="currentColor"/><circle cx="13" cy="-35" r="1.8" fill="#fff" stroke="none"/></g>
              <g transform="translate(113 226)"><circle cx="-20" cy="-8" r="8"/><path d="M-26-34h44l-6 18h-26z" fill="#a9c9a4"/><path d="M16-28l17-6M10-16l3 16"/></g>
              <g transform="translate(186 226)"><path d="M-23 0v-24l5-8v-8h9v8l5 8V0zM4 0v-24l5-8v-8h9v8l5 8V0z" fill="#d5dae2"/></g>
              <g transform="translate(259 226)"><g transform="scale(1 1)"><path d="M-10 0v-30h26V0z" fill="#bcd7f0"/><path d="M16-26c16 0 16 20 0 20M-10-8l-17-22M-32-27l10-7"/></g></g>
            </svg>
          description: |
            A platform shelter. Each row is given from left to right.

            - Roof: a chimney with two pots; three gulls; an aerial with four bars; a weather vane pointing right
            - Hanging: a lamp, lit, with three rays; bunting with five flags; a basket with four flowers; a bell with two bands
            - Ground: a cat facing right; a barrow with its wheel on the left; two milk churns; a watering can with its spout to the left
          body: From my window, looking east. I have left out the man opposite, who would not keep still.
      B:
        - id: his-sketch
          title: After the gale
          type: diagram
          svg: |
            <svg viewBox="0 0 300 234" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" fill="none" stroke="currentColor" stroke-width="2">
              <path d="M4 70h292v9H4zM2 226h296" /><rect x="132" y="146" width="36" height="24" rx="5" opacity=".15"/>
              <g transform="translate(260 70) scale(-1 1)"><path d="M-17 0v-22h34V0" fill="#d9a38c"/><path d="M-12-22v-14h9v14M3-22v-14h9v14"/></g>
              <g transform="translate(187 70) scale(-1 1)"><path d="M-26-14q6-9 11 0q5-9 11 0M2-22q6-9 11 0q5-9 11 0M-14-38q6-9 11 0q5-9 11 0"/></g>
              <g transform="translate(114 70) scale(-1 1)"><path d="M0 0v-54M-15 -48h30M-15 -39h30M-15 -30h30"/></g>
              <g transform="translate(41 70) scale(-1 1)"><path d="M0 0v-36M-22-36h34M-26-43l6 7-6 7"/><path d="M10-44l16 8-16 8z" fill="currentColor"/></g>
              <g transform="translate(260 79) scale(-1 1)"><path d="M0 0v14M-12 24l12-10 12 10zM0 52v9M-15 48l-6 7M15 48l6 7"/><path d="M-10 24l3 20h14l3-20z" fill="#ffd45e"/></g>
              <g transform="translate(187 79) scale(-1 1)"><path d="M-35 0v12h70V0"/><path d="M-35 12l7 20 7-20l7 20 7-20l7 20 7-20l7 20 7-20l7 20 7-20z" fill="#bcd7f0"/></g>
              <g transform="translate(114 79) scale(-1 1)"><path d="M-26 40L-20 0M26 40L20 0"/><path d="M-26 40a26 18 0 0 0 52 0z" fill="#d9bd8c"/><path d="M-12 40v-10"/><circle cx="-12" cy="26" r="4.5" fill="#e8688c"/><path d="M0 40v-10"/><circle cx="0" cy="26" r="4.5" fill="#e8688c"/><path d="M12 40v-10"/><circle cx="12" cy="26" r="4.5" fill="#e8688c"/></g>
              <g transform="translate(41 79) scale(-1 1)"><path d="M0 0v16"/><circle cy="50" r="3"/><path d="M-18 47q6-6 6-18a12 13 0 0 1 24 0q0 12 6 18z" fill="#e6c66a"/><path d="M-12 31h24M-13 38h26"/></g>
              <g transform="translate(260 226) scale(-1 1)"><path d="M-16 0q-16-2-11-22"/><path d="M-17 0q-2-26 19-28l10 6V0z" fill="currentColor"/><path d="M1-32l0-16 7 6 7-6 2 10 6 5-7 7H6z" fill="currentColor"/><circle cx="13" cy="-35" r="1.8" fill="#fff" stroke="none"/></g>
              <g transform="translate(187 226) scale(-1 1)"><circle cx="-20" cy="-8" r="8"/><path d="M-26-34h44l-6 18h-26z" fill="#a9c9a4"/><path d="M16-28l17-6M10-16l3 16"/></g>
              <g transform="translate(114 226) scale(-1 1)"><path d="M-23 0v-24l5-8v-8h9v8l5 8V0zM4 0v-24l5-8v-8h9v8l5 8V0z" fill="#d5dae2"/></g>
              <g transform="translate(41 226) scale(-1 1)"><g transform="scale(-1 1)"><path d="M-10 0v-30h26V0z" fill="#bcd7f0"/><path d="M16-26c16 0 16 20 0 20M-10-8l-17-22M-32-27l10-7"/></g></g>
            </svg>
          description: |
            A platform shelter. Each row is given from left to right.

            - Roof: a weather vane pointing left; an aerial with three bars; three gulls; a chimney with two pots
            - Hanging: a bell with two bands; a basket with three flowers; bunting with five flags; a lamp, lit, with three rays
            - Ground: a watering can with its spout to the left; two milk churns; a barrow with its wheel on the right; a cat facing left
          body: From my window, looking west. I have left out the best part, as I cannot do noses.
    lock:
      prompt: Which three things did the gale really change?
      inputType: dial
      dials:
        - { label: Roof, positions: [Chimney, Gulls, Aerial, Vane] }
        - { label: Hanging, positions: [Lamp, Bunting, Basket, Bell] }
        - { label: Ground, positions: [Cat, Barrow, Churns, Can] }
      answers: [Aerial, Basket, Can]
      needs: [her-sketch, his-sketch]
      hints:
        - Count everything. If nearly everything seems to face the wrong way, think about where each of them was sitting.
        - They drew from opposite sides, so left and right should be swapped. Something that faces the same way in both has been turned round.
        - The **aerial** lost a bar, the **basket** lost a flower, and the watering **can** was spun about.
    successText: |
      A bar off the **aerial**, a flower out of the **basket**, and the watering **can** blown clean round. The cat has not
      moved since it was appointed.

      Hold the two drawings up and you would notice something else. Each has one window in the background, very faint,
      and worn nearly through with rubbing out and trying again.
    keyName: Platform Key

  - id: presents
    title: Parcels Traffic
    narrative: |
      Then came the presents. You wound all six along the wire yourselves, and neither of you can remember in what order.

      If the two of them were cooling off, the presents will show it.
      She kept a diary. He wrote to his mother in Kutaisi, and kept the rough copies. Neither believes in dates.

      Luckily, the railway does. Every night that February, the North Box logged the sky, and the South Box logged the trouble on the line.
    clues:
      A:
        - id: diary
          title: Ishbel's diary, loose pages
          type: letter
          body: |
            The harmonica crossed with sheep on the line. Of all the sheep nights, the one nearest to the photograph. Thank God for double glazing.

            A stag on the line, in fog, and a jar of his mother's plum sauce. Ate it with a ticket punch.

            The mittens came exactly halfway between the egg timer and the photograph. I have counted. I am not usually like this.
        - id: skies
          title: "North Box log: the sky"
          type: table
          grid:
            cells: |
              1_Rain 2_Green 3_Fog 4_Moon
              5_Hail 6_Gale 7_Rain 8_Fog
              9_Green 10_Moon 11_Rain 12_Hail
              13_Fog 14_Moon 15_Gale 16_Rain
              17_Hail 18_Moon 19_Fog 20_Green
              21_Rain 22_Moon 23_Hail 24_Fog
              25_Gale 26_Rain 27_Green 28_Gale
      B:
        - id: drafts
          title: Davit's letters home
          type: note
          body: |
            A flood, and an egg timer, under the same sky as the harmonica. It runs for four minutes. I had to go and stand in the pantry.

            Mother, here the sky goes green! The photograph was on the green night nearest to your plum sauce. No, you may not see it.

            The heather had a green sky, and the same trouble on the line as the mittens. Yes, she is eating.
        - id: troubles
          title: "South Box log: the line"
          type: table
          grid:
            cells: |
              1_Cow 2_Late 3_Flood 4_Stag
              5_Leaves 6_Sheep 7_Late 8_Cow
              9_Leaves 10_Late 11_Flood 12_Cow
              13_Stag 14_Leaves 15_Sheep 16_Late
              17_Cow 18_Flood 19_Leaves 20_Cow
              21_Stag 22_Late 23_Sheep 24_Leaves
              25_Flood 26_Stag 27_Late 28_Sheep
    lock:
      prompt: Put the six presents in order, earliest first.
      inputType: order
      options:
        - { id: timer, label: Egg timer }
        - { id: mittens, label: Mittens }
        - { id: photograph, label: Photograph }
        - { id: heather, label: Heather }
        - { id: harmonica, label: Harmonica }
        - { id: sauce, label: Plum sauce }
      answers: [harmonica, photograph, sauce, mittens, heather, timer]
      needs: [diary, skies, drafts, troubles]
      hints:
        - Only one present can be dated without knowing about any other. Find it, and ask which it lets you date next.
        - The only stag in fog was on the 13th. That dates the photograph, then the harmonica, the egg timer, the mittens and the heather, though that is not the order they came in.
        - "The 6th, 9th, 13th, 17th, 20th and 25th: **harmonica, photograph, plum sauce, mittens, heather, egg timer.**"
    successText: |
      A joke, a face, a taste of home, warm hands, good luck. That is not cooling off. And last, from her, four minutes of sand,
      with a luggage label round its waist.

      *NOT NEARLY ENOUGH.*

      The next night he held up a card with a shaking hand. It said: *Then what would you like?*
    keyName: Parcel Key

  - id: tickets
    title: The Scenic Route
    narrative: |
      Ishbel once put a bishop off the train at Perth, but she could not write her answer on a card and hold it up.

      She sent it over as tickets, for journeys that no sane person would make, and mixed in spares in case anyone was nosy.
      Davit took a fortnight to work it out, and sent half of them back as a keepsake. You have until ten past two.
    clues:
      A:
        - id: network
          title: The map from the guard's van
          type: map
          grid:
            cells: |
              Tolm Eskay Brae Quarff
              Mellon Yarrow Ault Dornie
              Nigg Garth Whin Rhu
              Inver Corrie Sand Polbain
              Lairg Tain Oykel Kyle
              Elgin Banff Huna Voe
              Forres Alness Wick Moy
              Dunnet Keiss Uig Luss
              Beauly Golspie Nairn Reay
              Scourie Arisaig Fearn Cromdale
              Insch Lybster Tongue Durness
              Morar Kinloss Embo Plockton
          body: It is covered in fingermarks, all in straight lines.
        - id: returns
          title: Tickets from the tin
          type: receipt
          body: |
            **AFTER A**
            Dent, Lidd, Ware, Holt

            **AFTER C**
            Kemble, Oxley, Looe, Upton, Widmer, Ely

            **AFTER D**
            Wem, Ash, Wool, Sway

            **AFTER F**
            Bray, Bude, Marsh

            **AFTER I**
            Olney, Fenny, Ripley, Stoke, Chard

            **AFTER L**
            Tring, Jevons, Alton, Usk, Goole

            **AFTER M**
            Acle, Rye, Thorpe, Liss

            **AFTER O**
            Epping, Yate, Hythe, Frome, Cole, Keld

            **AFTER T**
            Diss, Clare, Battle, Ifield

            **AFTER W**
            Hook, Ford, Pewsey

            **AFTER Z**
            Selby, Deal, Par
      B:
        - id: southern
          title: The map from the dining car
          type: map
          grid:
            cells: |
              Bray Dent Ware Lidd
              Selby Acle Thorpe Rye
              Nether Kemble Holt Widmer
              Deal Looe Par Upton
              Diss Oxley Ifield Ely
              Fenny Jevons Ripley Usk
              Chard Yate Stoke Epping
              Olney Hythe Alton Frome
              Clare Keld Battle Cole
              Bude Tring Marsh Goole
              Wem Sway Liss Hook
              Ash Wool Pewsey Ford
          body: Somebody has been over it with a buttery finger.
        - id: journeys
          title: Tickets from the shoebox
          type: receipt
          body: |
            **OUTWARD**
            Quarff, Tolm, Nigg, Rhu

            **AFTER E**
            Dunnet, Elgin, Huna, Wick, Forres

            **AFTER G**
            Lybster, Keiss, Durness, Luss

            **AFTER H**
            Lairg, Kyle, Oykel, Nairn, Beauly, Reay

            **AFTER K**
            Golspie, Kinloss, Plockton

            **AFTER N**
            Eskay, Garth, Whin, Brae

            **AFTER P**
            Voe, Banff, Alness, Moy, Cromdale, Arisaig

            **AFTER R**
            Scourie, Morar, Insch, Tongue, Fearn, Embo

            **AFTER U**
            Yarrow, Dornie, Corrie, Polbain

            **AFTER Y**
            Mellon, Inver, Sand

            *Valid as the crow flies. Stop when you have no connection.*
    lock:
      prompt: What did Ishbel ask for?
      inputType: text
      format: One word
      answers: [chips]
      replies:
        - { to: [ships, chaps, chops], say: "Not quite her style. Trace each journey again, all the way to its last stop." }
      needs: [network, returns, southern, journeys]
      hints:
        - The places do not matter. Follow the outward ticket across the map with a finger, and watch the finger.
        - Each journey draws a capital letter, and some go back over their own line. Whoever drew it holds the ticket that comes after that letter.
        - The outward journey goes left, down and right, a C. The ticket marked AFTER C draws an H, and so on to **CHIPS**.
    successText: |
      **CHIPS.** On a harbour wall, in daylight, out of the one bag. It is the most reckless thing she has ever said.

      He wanted to answer in a code of his own, to show that he could. He worked on it for three nights. You sent it
      over last Friday, and watched her fetch a book, and count along the lines with her finger.

      Then the blind came down. He took that for her reply, and is much too polite to ask twice.
    keyName: Ticket Key

finale:
  type: lock
  title: Ten Past Two
  narrative: |
    Two bells. There is a headlamp far out on the moor to the north, and another to the south.

    His card is not in her tin. There is only some ash, and what she made of it. You have seen what he underlines in a book
    about a shark, and you do not believe that this man wrote what she read.
  clues:
    A:
      - id: answer
        title: Ishbel's diary, last Friday
        type: letter
        body: |
          Five times of day, on a card. Looked them up in my Rule Book. Looked them up again.

          **This connection must end here.**

          Burned it. And him so proud of having his own copy, that only came on Monday.
      - id: timetable
        title: Departures from Inverness
        type: table
        grid:
          cells: |
            1:02 1:06 1:11 2:01
            2:05 2:09 3:02 3:06
            3:11 4:03 4:07 4:10
            5:01 5:06 5:10 6:03
            6:08 6:11 7:02 7:06
            7:09 8:01 8:05 8:10
            9:03 9:07 9:10 9:12
      - id: notices
        title: Staff notices, which nobody reads
        type: document
        body: |
          **Cat.** The cat at Skerrow Moor is not to be given a lanyard.

          **Delays.** Any delay over five minutes needs a reason in writing.

          **Rule Book.** Catering staff now have the new edition. The wording is unchanged, but it has been put in a more exciting order.

          | Rule | Subject |
          |---|---|
          | 1 | Lamps |
          | 2 | The young |
          | 3 | Refreshing the disappointed |
          | 4 | Going astray |
          | 5 | Shoving |
          | 6 | Ways out |
          | 7 | Hope |
          | 8 | Broth |
          | 9 | Fares |
    B:
      - id: rule-book
        title: The Rule Book, for guards and signallers
        type: document
        body: |
          1. The end door will open in either direction for two people.
          2. Passengers who travel together must stay on one ticket.
          3. This train must not be pushed, even from here, by any passenger.
          4. Guards now carry a light all night, and keep this close.
          5. At the end of a tunnel, soup must be counted again.
          6. It is never too late for a connection to be made.
          7. Always keep well back from the edge, and hold hands with children.
          8. A missed connection is not the end, and tea is sold here.
          9. If you are lost, wait right here, in the same place, until found.
      - id: crib
        title: On the lid of the shoebox
        type: note
        body: |
          The hour is the rule. The minutes, count along. And only real departures from Inverness, so she knows I am serious.
          So simple! Nothing can go wrong.
  lock:
    prompt: What did Davit mean to say?
    inputType: text
    format: Five words
    answers: [Same direction from now on]
    replies:
      - to: [From now on same direction]
        say: Those are his words. Now give them in the order that he sent them.
      - to: [This connection must end here]
        say: That is just what Ishbel read, poor woman. Were the two of them using the same book?
    needs: [answer, timetable, notices, rule-book, crib]
    hints:
      - Work backwards from what she read to the times on the card. Then remember that Davit is catering staff.
      - Each of her words is in the book more than once, but only one place makes a real departure. "This" was 4:10. Now ask which rule is number 4 in his edition, and count again.
      - The card said 4:10, 6:08, 2:05, 1:02, 9:07. His Rule 4 is about being lost, and its tenth word is "same". He wrote **Same direction from now on**.
  keyName: Signal Key
  successEnding: |
    **SAME DIRECTION FROM NOW ON.** You chalk it on a board, and wind it along the wire until it hangs by the platform lamp.
    The trains come in.

    Her window is empty. So is his.

    Then a blind goes up on the southbound, and it is Ishbel, who has swapped shifts to go and have it out with him in person.
    And a blind goes up on the northbound, and there, with his suitcase, having had the same idea, is Davit.

    They stare at each other across the same twelve feet. She reads the board. She reads it again. The egg timer has about
    a minute left in it.

    In the North Box, {A} leans on a lever, and the signal stays red. In the South Box, so does {B}. A guard may unlock a
    door if her train is detained.

    "Oh," you hear her say, out on the platform. "You've got a *deep* voice."

    Both sleepers left nineteen minutes late, one of them without a steward. The reason, in writing, was leaves.
  reveal: |
    Davit counted his words in the new Rule Book, where the same rules have different numbers. Ishbel counted in the old one, and
    read **This connection must end here**. He had written **Same direction from now on**.

    They had the chips on the Sunday, and let them go cold.
