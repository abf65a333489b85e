# yaml-language-server: $schema=../schema/game.json
id: sorry-about-the-war
engine: story
category: comedy
title: Sorry About the War
tagline: Your country has 212 people and has just declared war on forty million. You have until pudding to lose.
estimatedMinutes: 25
difficulty: 2
players: { min: 2, max: 2 }
theme: { primary: "#2e8b57", accent: "#ffcf56", background: "#10201a", headingFont: Playfair Display }
roles:
  A:
    name: The Foreign Minister
    blurb: You conduct the nation's affairs abroad on Thursdays. The rest of the week you run the post office.
  B:
    name: The Army
    blurb: All of it.
intro: |
  **The Duchy of Lesser Obb. Thursday.**

  The Duchy has one mountain, one taxi and one State Goat. The goat is called Patience, after what she requires. This year
  she has eaten the census, the bandstand and the back half of a visiting tandem.

  At breakfast the Duke remarked that he might have signed something. He had thought it was for logs. It was a declaration
  of war on the Republic of Varnia, which has forty million people and an air force.

  It has already gone. {A}, you stamped it yourself.

  {B}, you have been mobilised, and may finish your toast.

  The plan is to apologise, give them a nice dinner, and surrender before anybody has to go outside.

chapters:
  - id: ch1
    title: The Hotline
    narrative: |
      Varnia is on the telephone. The line has been poor since Patience took an interest in it, so you have each grabbed an
      extension and written down what you could. It sounds extremely threatening.

      All calls between nations use the Diplomatic Phrasebook. You each have the page that the other needs.
      Read your notes **aloud**, and let people stare.
    clues:
      A:
        - id: heard-a
          title: What the Minister heard
          type: note
          body: |
            First: SICK SOFAS

            Third: TUNE EYE TAT ATE

            Fifth: DOUGHNUT MAY COUGH US
        - id: phrases-a
          title: Diplomatic Phrasebook, page 1
          type: table
          body: |
            | No. | Phrase |
            |---|---|
            | 1 | Keep your coat on |
            | 2 | Please send a taxi |
            | 3 | Coming to win |
            | 4 | Please stand well back |
            | 5 | Keep your goat indoors |
            | 6 | Coming by tandem |
            | 7 | Please send a map |
            | 8 | Coming to dinner |
            | 9 | Keep your gold in drawers |
      B:
        - id: heard-b
          title: What the Army heard
          type: note
          body: |
            Second: COMB INK TOOTH INNER

            Fourth: POLICE END ATTACK SEA

            Sixth: KEY PURE GO TIN DOORS
        - id: phrases-b
          title: Diplomatic Phrasebook, page 2
          type: table
          body: |
            | No. | Phrase |
            |---|---|
            | 1 | Do not make us cross |
            | 2 | Tonight or never |
            | 3 | Six thousand tanks |
            | 4 | Tonight at eight |
            | 5 | Do not make coffee |
            | 6 | Too tired to wait |
            | 7 | Six of us |
            | 8 | Sick of this |
            | 9 | Do not make a fuss |
    lock:
      prompt: What did Varnia say? Confirm the six phrases by number, first to sixth.
      inputType: code
      format: Six digits
      answers: ["784295"]
      needs: [heard-a, phrases-a, heard-b, phrases-b]
      hints:
        - The words are nonsense, but the sounds are right. It is much easier for the one who is listening.
        - Say a line faster and faster while your partner looks down their page. SICK SOFAS is "six of us".
        - Six of us, coming to dinner, tonight at eight, please send a taxi, do not make a fuss, keep your goat indoors. **784295**.
    successText: |
      *Six of us, coming to dinner, tonight at eight. Please send a taxi. Do not make a fuss. Keep your goat indoors.*

      The Army comes out from under the desk, where it had taken up a position.

      "Funny," says {A}. "How do they know about the goat?"
    keyName: Telephone Key

  - id: ch2
    title: The War Budget
    narrative: |
      There must be a banquet: one starter, one main course, one pudding.

      The constitution forbids the Duchy to get into debt. It also forbids it to have anything left over, in case it gives
      people ideas. You must spend everything in the Treasury, to the crown.
    clues:
      A:
        - id: kitchen
          title: From the palace kitchen
          type: card
          body: |
            **Starters**
            Radish, halved: 2
            Nettle soup: 4
            Pickled egg: 7
            Snails in garlic: 9

            **Puddings**
            Rice, with garlic: 3
            Prune, presented: 6
            Plum tart: 8
            Bombe (rename?): 12
        - id: in-tray
          title: In the Minister's tray
          type: note
          body: |
            Taxi for the enemy, 5 crowns. To come out of the Treasury tonight, he says, not like last time.

            N.B. Their Ambassador will not eat anything that had a name.
      B:
        - id: butcher
          title: Main courses, from reconnaissance
          type: chalkboard
          body: |
            **Dumpling**, 13. Large.
            **Sausage**, 15. Origin unknown.
            **Trout**, 17. It's Maureen, from the moat.
            **Boar**, 22. Poor old Dennis.
        - id: treasury
          title: Sentry's report
          type: report
          body: |
            Guarded the Treasury. Tipped it out and counted it. 35 crowns and a button. Put the lid back on.

            Intelligence: their General swells up if he has garlic, and it is considered an act of aggression.
    lock:
      prompt: Order a dinner that offends nobody and leaves the Treasury empty.
      inputType: dial
      dials:
        - { label: Starter, positions: [Radish, Soup, Egg, Snails] }
        - { label: Main, positions: [Dumpling, Sausage, Trout, Boar] }
        - { label: Pudding, positions: [Rice, Prune, Tart, Bombe] }
      answers: [Egg, Sausage, Tart]
      needs: [kitchen, in-tray, butcher, treasury]
      hints:
        - Each of you knows something that crosses dishes off the other's list. And dinner is not the only bill.
        - After the taxi there are 30 crowns. Leave out the garlic, Maureen and Dennis, then try each main course that remains.
        - Nothing makes up the 17 that the dumpling would leave. It is **egg, sausage and tart**, at 7, 15 and 8.
    successText: |
      **Egg, sausage and tart.** The nation is bankrupt, exactly as the founders intended. The button is carried forward.

      Maureen and Dennis are told that they can stand down.

      At ten to eight the taxi comes over the pass with six people in it. It slows at the goat shed, and all six duck.
    keyName: Button Key

  - id: ch3
    title: Strategic Positions
    narrative: |
      The enemy is in the hall, taking off its coats. All six must sit along one side of the table, and no two pieces of
      the Duchy's furniture are alike, or safe.

      Wars have been started by less. This one, for instance.
    clues:
      A:
        - id: chairs
          title: The State Dining Room
          type: diagram
          svg: |
            <svg viewBox="0 0 300 190" font-size="14" text-anchor="middle">
              <g fill="none" stroke="currentColor" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">
                <path d="M2 164h296"/>
                <path d="M58 26h84v54H58zM100 26v54M58 53h84" fill="#cfe6f2"/>
                <path d="M175 78q-14-6-16-30m4 17l-9-3m12 8l2-14M175 78q14-6 16-30m-4 17l9-3m-12 8l-2-14m-7 22v8"/>
                <path d="M275 78q-14-6-16-30m4 17l-9-3m12 8l2-14M275 78q14-6 16-30m-4 17l9-3m-12 8l-2-14m-7 22v8"/>
                <path d="M225 28l4 8a4.5 4.5 0 1 1-8 0zM225 60l4 8a4.5 4.5 0 1 1-8 0zM225 92l4 8a4.5 4.5 0 1 1-8 0z" fill="#3fa7e0" stroke-width="1"/>
                <path d="M12 140v-32q13-10 26 0v32M6 126v38m38-38v38M6 140h38v8H6z" fill="#c98f6b"/>
                <path d="M112 140v-32q13-10 26 0v32M106 126v38m38-38v38M106 140h38v8h-38z" fill="#c98f6b"/>
                <path d="M262 140v-32q13-10 26 0v32M256 126v38m38-38v38M256 140h38v8h-38z" fill="#c98f6b"/>
                <path d="M61 140h28v6H61zM66 146l-4 18m22-18l4 18M161 140h28v6h-28zM166 146l-4 18m22-18l4 18M211 140h28v6h-28zM216 146l-4 18m22-18l4 18" fill="#c98f6b"/>
              </g>
              <text x="100" y="18">window</text><text x="225" y="18">leak</text>
              <text x="175" y="40">antlers</text><text x="273" y="40">antlers</text>
              <g font-weight="bold">
                <text x="25" y="184">1</text><text x="75" y="184">2</text><text x="125" y="184">3</text>
                <text x="175" y="184">4</text><text x="225" y="184">5</text><text x="275" y="184">6</text>
              </g>
            </svg>
          description: |
            Six numbered seats in a row.

            - 1: an armchair, under a bare wall
            - 2: a stool, under the window
            - 3: an armchair, under the window
            - 4: a stool, under low antlers
            - 5: a stool, under a leak
            - 6: an armchair, under low antlers
        - id: protocol
          title: Notes on protocol
          type: document
          body: |
            The **Interpreter** must be next to the **Spy**, who is shy and will not ask anyone else to pass things.

            The **Ambassador** must not be next to the **Admiral**. They were married for six years, and he still wants to go over it.
      B:
        - id: enemy
          title: Know your enemy
          type: report
          body: |
            Observed through the coats.

            **General.** Will not take off his sword, so cannot get into anything with arms. Will not take off his tall helmet, so needs nothing pointed overhead.

            **Admiral.** Varnia has had no fleet since an incident in 1887. Only happy when slightly wet.

            **Spy.** Must be at a window. It is how he leaves.

            **Ambassador's Mother.** Not invited. Has never sat on a stool and does not propose to start.
    lock:
      prompt: Who sits where? Begin with seat 1.
      inputType: order
      options:
        - { id: admiral, label: The Admiral }
        - { id: interpreter, label: The Interpreter }
        - { id: ambassador, label: The Ambassador }
        - { id: mother, label: The Ambassador's Mother }
        - { id: general, label: The General }
        - { id: spy, label: The Spy }
      answers: [ambassador, general, spy, interpreter, admiral, mother]
      needs: [chairs, protocol, enemy]
      hints:
        - One of you knows the people and the other the furniture. Start with the guest who would enjoy the worst seat.
        - The Admiral goes under the leak. That leaves one stool for the General, and then one window for the Spy.
        - "**Ambassador, General, Spy, Interpreter, Admiral, Mother.**"
    successText: |
      It goes beautifully. The Admiral drips. After the sausage {A} rises to surrender, but the Ambassador is up first.

      "Varnia," she says, "cannot hold out any longer. You have won. Congratulations. We will see ourselves out."

      There is a silence. {A} sends for the old treaty between your countries, and reads the only clause that has not been eaten.

      *In any war between us, the winner shall keep the Goat, and her heirs.*

      "We won in 1887," whispers the Admiral. "It took us nine years to lose again. The goat of the day was only *shown* the fleet."

      Everyone looks at the Duke. "Logs," says the Duke, not meeting anybody's eye. "I thought it was for logs."
    keyName: Napkin Key

  - id: ch4
    title: Something White
    narrative: |
      So he did it on purpose, and he is the greatest statesman you have ever had. Lose tonight, and Patience goes to Varnia.

      Luckily no surrender counts without an official white flag. Theirs is still on the taxi's roof rack, there having been
      no room inside, and the Army has slipped the driver the button to go home. Yours was lent to somebody years ago, and nothing in Lesser Obb is used only once.
    clues:
      A:
        - id: parcels
          title: Parcels the Minister happened to open
          type: document
          body: |
            - The **beekeeper's veil** is now the ski slope.
            - The **boat's sail** went to be shown films on.
            - The **bride's veil** is now the Duke's trousers.
            - The **ghost costume** went to strain cheese.
            - The **parachute** is now the ambulance's roof.
            - The **scout tent** went to dress an angel.
            - The **snowman costume** went to strain jam.
            - The **windmill's sail** went to the dentist, to scream behind.
      B:
        - id: patrols
          title: Things the Army noticed on patrol
          type: note
          body: |
            - **Angel costume:** now the goat's blanket.
            - **Cheese cloth:** worn down the aisle.
            - **Cinema screen:** two eyeholes cut in it, for Halloween.
            - **Dentist's screen:** keeps off bees.
            - **Jam cloth:** now the Bishop's nightshirt.
            - **Picnic rug:** went camping.
            - **Shower curtain:** now tonight's tablecloth.
            - **White flag:** lent to the Navy, who were tired of rowing.
    lock:
      prompt: What is the white flag now?
      inputType: choice
      options:
        - { id: roof, label: The ambulance's roof }
        - { id: nightshirt, label: The Bishop's nightshirt }
        - { id: trousers, label: The Duke's trousers }
        - { id: blanket, label: The goat's blanket }
        - { id: slope, label: The ski slope }
        - { id: tablecloth, label: Tonight's tablecloth }
      answers: [trousers]
      needs: [parcels, patrols]
      hints:
        - The Army saw it last. Work out what it was turned into, and ask your partner what became of that.
        - Tired rowers want a sail. Keep passing it across the table until one of you reaches something that it is *now*.
        - Sail, cinema screen, ghost, cheese cloth, bride's veil, and so **the Duke's trousers**.
    successText: |
      "I did wonder about the eyeholes," says the Duke. "And the lace."

      He steps behind the Bishop, and a moment later makes the supreme sacrifice. The Army runs them up the pole, where they
      fill with the evening breeze and smell faintly of cheese.

      The Ambassador's Mother says it is the first thing she has enjoyed all night.
    keyName: Laundry Key

finale:
  type: lock
  title: The Agony of Victory
  narrative: |
    The Spy has left by the window and is running back from the taxi driver's house with a flag. You have minutes.

    A surrender is complete when the loser hands over the right three gifts in the right order. Only the hereditary Herald
    knows which, and he may not speak. He has a bell and a horn. He waits until all three are on the table, makes his noises, and
    leaves you to wonder which gift he meant.

    Those who got it right have always been too drunk afterwards to remember. But the failures took notes.
  clues:
    A:
      - id: archive
        title: Failed surrenders, from the archive
        type: parchment
        body: |
          **1704.** Sword, Key, Cheese. *One ding.*

          **1848.** Boot, Hat, Sword. *One honk.*

          Know ye that each **honk** is one gift that is right, but in the wrong place. What the bell means has been eaten.
    B:
      - id: regiment
        title: Failed surrenders, from the regimental history
        type: document
        body: |
          **1790.** Cheese, Sword, Hat. *No sound at all. He just looked at us.*

          **1861.** Clock, Spoon, Sword. *One honk.*

          Every recruit should know that each **ding** is one gift that is right, and in the right place. A wrong gift gets no sound.
  lock:
    prompt: Hand over three different gifts, and lose this war.
    inputType: dial
    dials:
      - { label: First, positions: [Boot, Cheese, Clock, Hat, Key, Spoon, Sword] }
      - { label: Second, positions: [Boot, Cheese, Clock, Hat, Key, Spoon, Sword] }
      - { label: Third, positions: [Boot, Cheese, Clock, Hat, Key, Spoon, Sword] }
    answers: [Spoon, Key, Boot]
    needs: [archive, regiment]
    hints:
      - The most useful year is the one when nothing happened. Cross those gifts out of all the others.
      - With the cheese, sword and hat gone, 1704 places one gift, and 1848 tells you where another is not. One place is left, for the clock or the spoon.
      - The key is second, so the boot is third. A clock in first place would have got a ding in 1861. **Spoon, Key, Boot.**
  keyName: Loser's Key
  successEnding: |
    Ding. Ding. Ding.

    The Spy falls in through the window, one second late. Lesser Obb has been utterly defeated, and the cheering can be
    heard in three countries. {B} is carried round the square with one boot on. {A} signs the peace, and has the tact to
    do it quickly.

    Patience leaves in the taxi, in the front. She does not look back. She is busy with the seat belt.

    And it is wonderful. Washing stays on the line. The bandstand is rebuilt, and goes on being there. By the second week
    people have started to leave their gates open, and a hat or two on the wall, for no reason. The Duke is found in the
    empty shed, holding a census.

    On the third Thursday, the hotline rings. Behind the voice you can hear sirens, and something chewing an air force.
    You each pick up an extension, and you both write down the same thing:

    **WEED ECK LAIR WAR. PLEA SWIN.**

    The Army is already putting on its other boot.
  failEnding: |
    The Spy gets there first. Varnia surrenders, and you are the victors, with all that that entails.

    There is a parade. Patience eats it.
  reveal: |
    The gifts are **spoon, key, boot**. The silence of 1790 rules out the cheese, sword and hat. So the ding of 1704 is the
    key, in second place, and the honk of 1848 is the boot, which must be third. In 1861 a clock in first place would have
    rung the bell, which leaves the spoon.
