# yaml-language-server: $schema=../schema/game.json
id: sorry-about-the-war
engine: story
category: comedy
title: Sorry About the War
tagline: Your country has 212 people and has just declared war on forty million. You have until pudding to lose.
estimatedMinutes: 30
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

      The Army will do the shopping, in the State Wheelbarrow. It has no brakes.
    clues:
      A:
        - id: directory
          title: The Post Office Directory
          type: table
          body: |
            | House | Sells | Crowns |
            |---|---|---|
            | 1 | Tart | 5 |
            | 2 | Dumpling | 12 |
            | 3 | Snails in garlic | 9 |
            | 4 | Sausage, alleged | 10 |
            | 5 | Prune, presented | 6 |
            | 6 | Trout (Maureen) | 17 |
            | 7 | Soup, clear | 3 |
            | 8 | Radish, halved | 2 |
            | 9 | Bombe (rename?) | 15 |
            | 10 | Boar, anonymous | 19 |
            | 11 | Sausage | 13 |
            | 12 | Prune, stuffed | 9 |
            | 13 | Rice | 4 |
            | 14 | Soup, nettle | 4 |
            | 15 | Trout, tinned | 14 |
            | 16 | Tart, plum | 8 |
            | 17 | Dumpling, large | 13 |
            | 18 | Snails, plain | 6 |
            | 19 | Bombe, unexploded | 16 |
            | 20 | Rice, with garlic | 13 |
            | 21 | Egg, pickled | 7 |
            | 22 | Radish, whole | 5 |
            | 23 | Boar (poor Dennis) | 16 |
        - id: in-tray
          title: In the Minister's tray
          type: note
          body: |
            Taxi for the enemy, 5 crowns. To come out of the Treasury tonight, he says, not like last time.

            N.B. Their Ambassador will not eat anything that had a name.
      B:
        - id: lanes
          title: Plan of campaign
          type: map
          svg: |
            <svg viewBox="0 0 300 300" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" fill="none" stroke="currentColor" stroke-width="2">
              <rect x="110" y="4" width="80" height="26"/><text x="150" y="22" fill="currentColor" stroke="none" font-weight="bold">Treasury</text>
              <path d="M150 30L75 78"/><path d="M150 30L125 78"/><path d="M150 30L175 78"/><path d="M150 30L225 78"/>
              <path d="M75 114L50 168"/><path d="M75 114L100 168"/>
              <path d="M125 114L100 168"/><path d="M125 114L150 168"/>
              <path d="M175 114L150 168"/><circle cx="162.5" cy="141" r="10" fill="#ffcf56"/><text x="162.5" y="146" fill="#222" stroke="none">2</text><path d="M175 114L200 168"/>
              <path d="M225 114L200 168"/><circle cx="212.5" cy="141" r="10" fill="#ffcf56"/><text x="212.5" y="146" fill="#222" stroke="none">4</text><path d="M225 114L250 168"/>
              <path d="M50 204L25 258"/><circle cx="37.5" cy="231" r="10" fill="#ffcf56"/><text x="37.5" y="236" fill="#222" stroke="none">3</text><path d="M50 204L75 258"/>
              <path d="M100 204L75 258"/><path d="M100 204L125 258"/><circle cx="112.5" cy="231" r="10" fill="#ffcf56"/><text x="112.5" y="236" fill="#222" stroke="none">3</text>
              <path d="M150 204L125 258"/><path d="M150 204L175 258"/>
              <path d="M200 204L175 258"/><path d="M200 204L225 258"/>
              <path d="M250 204L225 258"/><path d="M250 204L275 258"/><circle cx="262.5" cy="231" r="10" fill="#ffcf56"/><text x="262.5" y="236" fill="#222" stroke="none">1</text>
              <path d="M58 114v-24l17-12 17 12v24z"/><text x="75" y="107" fill="currentColor" stroke="none" font-weight="bold">14</text>
              <path d="M108 114v-24l17-12 17 12v24z"/><text x="125" y="107" fill="currentColor" stroke="none" font-weight="bold">3</text>
              <path d="M158 114v-24l17-12 17 12v24z"/><text x="175" y="107" fill="currentColor" stroke="none" font-weight="bold">21</text>
              <path d="M208 114v-24l17-12 17 12v24z"/><text x="225" y="107" fill="currentColor" stroke="none" font-weight="bold">8</text>
              <path d="M33 204v-24l17-12 17 12v24z"/><text x="50" y="197" fill="currentColor" stroke="none" font-weight="bold">17</text>
              <path d="M83 204v-24l17-12 17 12v24z"/><text x="100" y="197" fill="currentColor" stroke="none" font-weight="bold">6</text>
              <path d="M133 204v-24l17-12 17 12v24z"/><text x="150" y="197" fill="currentColor" stroke="none" font-weight="bold">11</text>
              <path d="M183 204v-24l17-12 17 12v24z"/><text x="200" y="197" fill="currentColor" stroke="none" font-weight="bold">23</text>
              <path d="M233 204v-24l17-12 17 12v24z"/><text x="250" y="197" fill="currentColor" stroke="none" font-weight="bold">2</text>
              <path d="M8 294v-24l17-12 17 12v24z"/><text x="25" y="287" fill="currentColor" stroke="none" font-weight="bold">9</text>
              <path d="M58 294v-24l17-12 17 12v24z"/><text x="75" y="287" fill="currentColor" stroke="none" font-weight="bold">20</text>
              <path d="M108 294v-24l17-12 17 12v24z"/><text x="125" y="287" fill="currentColor" stroke="none" font-weight="bold">5</text>
              <path d="M158 294v-24l17-12 17 12v24z"/><text x="175" y="287" fill="currentColor" stroke="none" font-weight="bold">16</text>
              <path d="M208 294v-24l17-12 17 12v24z"/><text x="225" y="287" fill="currentColor" stroke="none" font-weight="bold">12</text>
              <path d="M258 294v-24l17-12 17 12v24z"/><text x="275" y="287" fill="currentColor" stroke="none" font-weight="bold">19</text>
            </svg>
          description: |
            The Treasury is at the top, above three rows of numbered houses. Lanes lead down from each place as follows,
            and end at the bottom row: 9, 20, 5, 16, 12 and 19.

            - Treasury: to 14, to 3, to 21, to 8
            - 14: to 17, to 6
            - 3: to 6, to 11
            - 21: to 11 past a coin marked 2, to 23
            - 8: to 23 past a coin marked 4, to 2
            - 17: to 9 past a coin marked 3, to 20
            - 6: to 20, to 5 past a coin marked 3
            - 11: to 5, to 16
            - 23: to 16, to 12
            - 2: to 12, to 19 past a coin marked 1
          body: |
            Downhill only. It is rude to pass a house without buying its dish. Coins are tolls, in crowns. The rest of the town is
            uphill, and might as well be Varnia.
        - id: treasury
          title: Sentry's report
          type: report
          body: |
            Guarded the Treasury. Tipped it out and counted it. 35 crowns and a button. Put the lid back on.

            Intelligence: their General swells up if he has garlic, and it is considered an act of aggression.
    lock:
      prompt: Bring home a dinner that offends nobody and leaves the Treasury empty.
      inputType: dial
      dials:
        - { label: Starter, positions: [Radish, Soup, Egg, Snails] }
        - { label: Main, positions: [Dumpling, Sausage, Trout, Boar] }
        - { label: Pudding, positions: [Rice, Prune, Tart, Bombe] }
      answers: [Egg, Sausage, Tart]
      needs: [directory, in-tray, lanes, treasury]
      hints:
        - The Army calls out the houses it can reach, and the Minister says what is for sale. Dinner is not the only bill.
        - After the taxi there are 30 crowns, for three dishes and any tolls. Abandon a lane as soon as it leads to garlic, Maureen or Dennis.
        - Houses 21, 11 and 16. It is **egg, sausage and tart**, at 7, 13 and 8, with a toll of 2.
    successText: |
      **Egg, sausage and tart.** The nation is bankrupt, exactly as the founders intended. The button is carried forward.

      Maureen and Dennis are told that they can stand down.

      At ten to eight the taxi comes over the pass with six people in it. It slows at the goat shed, and all six duck.
    keyName: Button Key

  - id: ch3
    title: Strategic Positions
    narrative: |
      The enemy is in the hall, taking off its coats. All six must sit along one side of the table, and no two places at
      it are alike, or safe.

      Wars have been started by less. This one, for instance.
    clues:
      A:
        - id: chairs
          title: The State Dining Room
          type: diagram
          svg: |
            <svg viewBox="0 0 300 232" font-size="14" text-anchor="middle">
              <g fill="none" stroke="currentColor" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">
                <path d="M2 164h296"/>
                <path d="M58 26h84v54H58zM100 26v54M58 53h84" fill="#cfe6f2"/>
                <path d="M175 78q-14-6-16-30m4 17l-9-3m12 8l2-14M175 78q14-6 16-30m-4 17l9-3m-12 8l-2-14m-7 22v8"/>
                <path d="M275 78q-14-6-16-30m4 17l-9-3m12 8l2-14M275 78q14-6 16-30m-4 17l9-3m-12 8l-2-14m-7 22v8"/>
                <path d="M225 28l4 8a4.5 4.5 0 1 1-8 0zM225 60l4 8a4.5 4.5 0 1 1-8 0zM225 92l4 8a4.5 4.5 0 1 1-8 0z" fill="#3fa7e0" stroke-width="1"/>
                <path d="M12 140v-32q13-10 26 0v32M6 126v38m38-38v38M6 140h38v8H6z" fill="#c98f6b"/>
                <path d="M112 140v-32q13-10 26 0v32M106 126v38m38-38v29M106 140h38v8h-38z" fill="#c98f6b"/>
                <path d="M262 140v-32q13-10 26 0v32M256 126v38m38-38v38M256 140h38v8h-38z" fill="#c98f6b"/>
                <path d="M61 140h28v6H61zM66 146l-4 18m22-18l4 18M161 140h28v6h-28zM166 146l-4 18m22-18l4 18M211 140h28v6h-28zM216 146l-4 18m22-18l4 18" fill="#c98f6b"/>
                <path d="M130 156h23v8h-23z" fill="#d04a3a" stroke-width="1.5"/>
                <g transform="translate(25 222)" stroke-width="2"><path d="M-10-12h20q0 12-10 12t-10-12zM10-10q9 2-2 7M-14 2h28"/></g>
                <g transform="translate(75 222)" stroke-width="2"><path d="M-9 2v-26h16V2zM7-19h8v14H7"/></g>
                <g transform="translate(125 222)" stroke-width="2"><path d="M-9-26h18q0 15-9 15t-9-15zM0-11V2M-7 2H7"/></g>
                <g transform="translate(175 222)" stroke-width="2"><path d="M-10-12h20q0 12-10 12t-10-12zM10-10q9 2-2 7M-14 2h28"/></g>
                <g transform="translate(225 222)" stroke-width="2"><path d="M-9-26h18q0 15-9 15t-9-15zM0-11V2M-7 2H7"/></g>
                <g transform="translate(275 222)" stroke-width="2"><path d="M-9-26h18q0 15-9 15t-9-15zM0-11V2M-7 2H7"/></g>
              </g>
              <text x="100" y="18">window</text><text x="225" y="18">leak</text>
              <text x="175" y="40">antlers</text><text x="273" y="40">antlers</text>
              <g font-weight="bold">
                <text x="25" y="184">1</text><text x="75" y="184">2</text><text x="125" y="184">3</text>
                <text x="175" y="184">4</text><text x="225" y="184">5</text><text x="275" y="184">6</text>
              </g>
            </svg>
          description: |
            Six numbered seats in a row, each with something to drink from.

            - 1: an armchair, under a bare wall, with a teacup
            - 2: a stool, under the window, with a tankard
            - 3: an armchair with a short leg propped on a book, under the window, with a goblet
            - 4: a stool, under low antlers, with a teacup
            - 5: a stool, under a leak, with a goblet
            - 6: an armchair, under low antlers, with a goblet
        - id: protocol
          title: Notes on protocol
          type: document
          body: |
            The seat with the short leg topples. Whoever gets it must sit between two guests who each have **more medals**, as ballast.

            A guest with a **spike** may go under antlers only at the very end of the table, where we can get the ladder in.

            The Ambassador and the Admiral were married for six years, and he still wants to go over it. Nothing can be done about this.
      B:
        - id: guests
          title: Observed through the coats
          type: diagram
          svg: |
            <svg viewBox="0 0 300 268" font-size="14" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" fill="none" stroke="currentColor" stroke-width="2">
              <g transform="translate(50 50)"><circle r="15"/><path d="M-20-10h40M-13-10v-9h26v9z" fill="#7fae8f"/><circle cx="-6" cy="-1" r="4.5" stroke-width="1.5"/><circle cx="6" cy="-1" r="4.5" stroke-width="1.5"/><path d="M-32 58V30q0-14 32-14t32 14v28z"/><path d="M-21 29v9"/><circle cx="-21" cy="43" r="5" fill="#ffcf56"/><path d="M-7 29v9"/><circle cx="-7" cy="43" r="5" fill="#ffcf56"/><path d="M7 29v9"/><circle cx="7" cy="43" r="5" fill="#ffcf56"/><path d="M21 29v9"/><circle cx="21" cy="43" r="5" fill="#ffcf56"/><text x="0" y="76" fill="currentColor" stroke="none">Admiral</text></g>
              <g transform="translate(150 50)"><circle r="15"/><path d="M-18-10h36M-13-10a13 15 0 0 1 26 0z" fill="#7fae8f"/><circle cx="-6" cy="-1" r="4.5" stroke-width="1.5"/><circle cx="6" cy="-1" r="4.5" stroke-width="1.5"/><path d="M-32 58V30q0-14 32-14t32 14v28z"/><path d="M0 29v9"/><circle cx="0" cy="43" r="5" fill="#ffcf56"/><text x="0" y="76" fill="currentColor" stroke="none">Ambassador</text></g>
              <g transform="translate(250 50)"><circle r="15"/><path d="M-14-10q0-14 11-15l3-19 3 19q11 1 11 15z" fill="#7fae8f"/><path d="M-5-2h.1M5-2h.1M-9 8q5-6 9-2q4-4 9 2" stroke-width="3"/><path d="M-32 58V30q0-14 32-14t32 14v28z"/><path d="M-14 29v9"/><circle cx="-14" cy="43" r="5" fill="#ffcf56"/><path d="M0 29v9"/><circle cx="0" cy="43" r="5" fill="#ffcf56"/><path d="M14 29v9"/><circle cx="14" cy="43" r="5" fill="#ffcf56"/><text x="0" y="76" fill="currentColor" stroke="none">General</text></g>
              <g transform="translate(50 184)"><circle r="15"/><path d="M-18-10h36M-13-10a13 15 0 0 1 26 0z" fill="#7fae8f"/><circle cx="-6" cy="-1" r="4.5" stroke-width="1.5"/><circle cx="6" cy="-1" r="4.5" stroke-width="1.5"/><path d="M-32 58V30q0-14 32-14t32 14v28z"/><path d="M-7 29v9"/><circle cx="-7" cy="43" r="5" fill="#ffcf56"/><path d="M7 29v9"/><circle cx="7" cy="43" r="5" fill="#ffcf56"/><text x="0" y="76" fill="currentColor" stroke="none">Interpreter</text></g>
              <g transform="translate(150 184)"><circle r="15"/><path d="M-14-10q0-14 11-15l3-19 3 19q11 1 11 15z" fill="#7fae8f"/><circle cx="-6" cy="-1" r="4.5" stroke-width="1.5"/><circle cx="6" cy="-1" r="4.5" stroke-width="1.5"/><path d="M-32 58V30q0-14 32-14t32 14v28z"/><text x="0" y="76" fill="currentColor" stroke="none">Mother</text></g>
              <g transform="translate(250 184)"><circle r="15"/><path d="M-20-10h40M-13-10v-9h26v9z" fill="#7fae8f"/><path d="M-5-2h.1M5-2h.1M-9 8q5-6 9-2q4-4 9 2" stroke-width="3"/><path d="M-32 58V30q0-14 32-14t32 14v28z"/><path d="M0 29v9"/><circle cx="0" cy="43" r="5" fill="#ffcf56"/><text x="0" y="76" fill="currentColor" stroke="none">Spy</text></g>
            </svg>
          description: |
            Six guests.

            - Admiral: 4 medals, a flat hat, glasses
            - Ambassador: 1 medal, a round hat, glasses
            - General: 3 medals, a spiked hat, a moustache
            - Interpreter: 2 medals, a round hat, glasses
            - Mother: 0 medals, a spiked hat, glasses
            - Spy: 1 medal, a flat hat, a moustache
        - id: enemy
          title: Know your enemy
          type: report
          body: |
            **Ambassador.** Must have the same sort of cup as the Interpreter, who tastes everything first and tells her what it means.

            **Spy.** Must have the same sort of cup as the Admiral, so as to swap them. Must be at a window. It is how he leaves.

            **Admiral.** Varnia has had no fleet since an incident in 1887. Only happy when slightly wet.

            **Ambassador's Mother.** Not invited. Will dislike it anywhere.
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
      needs: [chairs, protocol, guests, enemy]
      hints:
        - Start with the guest who would enjoy the worst seat. Each one that you sit down gives you something new to ask.
        - The Admiral goes under the leak, and his cup places the Spy. Count medals for the Spy's neighbours, look at their hats, and then look at the Interpreter's cup.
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
            - The **baker's apron** is now the Bishop's nightshirt. He backs out of rooms.
            - The **beekeeper's veil** is now the Duchess's skiing bloomers.
            - The **boat's sail** went to be shown films on.
            - The **bride's veil** is now the Duke's trousers.
            - The **doctor's coat** is now the tablecloth under the enemy's elbows.
            - The **ghost costume** went to strain cheese.
            - The **parachute** is now the roof of the Duke's lavatory.
            - The **polar bear suit** is now the goat's comfort blanket. Good luck.
            - The **scout tent** went to dress an angel.
            - The **snowman costume** went to strain jam.
            - The **windmill's sail** went to the dentist, to scream behind.
      B:
        - id: patrols
          title: Things the Army noticed on patrol
          type: note
          body: |
            - **Angel costume:** wings off, stethoscope on.
            - **Bath towel:** tied round a man who makes buns.
            - **Bedsheet:** goes round and round, grinding corn.
            - **Cheese cloth:** worn down the aisle.
            - **Cinema screen:** two eyeholes cut in it, for Halloween.
            - **Dentist's screen:** keeps off bees.
            - **Hearthrug:** given claws, for the Arctic pageant.
            - **Jam cloth:** jumped off the mountain, slowly.
            - **Picnic rug:** went camping.
            - **Shower curtain:** given a carrot for a nose.
            - **White flag:** lent to the Navy, who were tired of rowing.
    lock:
      prompt: What is the white flag now?
      inputType: choice
      options:
        - { id: roof, label: The Duke's lavatory roof }
        - { id: nightshirt, label: The Bishop's nightshirt }
        - { id: trousers, label: The Duke's trousers }
        - { id: blanket, label: The goat's comfort blanket }
        - { id: slope, label: The Duchess's skiing bloomers }
        - { id: tablecloth, label: The enemy's tablecloth }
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

    Those who got it right have always been too drunk afterwards to remember. But the failures took notes: the Ministry of what
    it gave, and the Army of what it heard. There is no time to go through them all.
  clues:
    A:
      - id: archive
        title: Failed surrenders, from the archive
        type: table
        body: |
          | Year | First | Second | Third |
          |---|---|---|---|
          | 1611 | Key | Cheese | Spoon |
          | 1623 | Boot | Hat | Clock |
          | 1640 | Sword | Spoon | Key |
          | 1658 | Key | Clock | Sword |
          | 1666 | Clock | Sword | Boot |
          | 1685 | Boot | Clock | Hat |
          | 1704 | Sword | Key | Cheese |
          | 1719 | Sword | Clock | Boot |
          | 1733 | Spoon | Clock | Cheese |
          | 1752 | Hat | Boot | Key |
          | 1777 | Clock | Hat | Key |
          | 1790 | Cheese | Sword | Hat |
          | 1802 | Key | Cheese | Clock |
          | 1815 | Sword | Spoon | Clock |
          | 1829 | Clock | Sword | Key |
          | 1848 | Boot | Hat | Sword |
          | 1855 | Cheese | Boot | Clock |
          | 1861 | Clock | Spoon | Sword |
          | 1870 | Boot | Clock | Spoon |
          | 1893 | Boot | Cheese | Clock |
      - id: horn
        title: Of the Herald
        type: parchment
        body: |
          Know ye that each **honk** is one gift that is right, but in the wrong place. What the bell means has been eaten.
    B:
      - id: regiment
        title: Failed surrenders, from the regimental history
        type: table
        body: |
          | Year | The Herald |
          |---|---|
          | 1611 | Honk honk |
          | 1623 | Honk |
          | 1640 | Honk honk |
          | 1658 | Honk |
          | 1666 | Ding |
          | 1685 | Honk |
          | 1704 | Ding |
          | 1719 | Ding |
          | 1733 | Ding |
          | 1752 | Honk honk |
          | 1777 | Honk |
          | 1790 | He just looked at us |
          | 1802 | Honk |
          | 1815 | Honk |
          | 1829 | Honk |
          | 1848 | Honk |
          | 1855 | Honk |
          | 1861 | Honk |
          | 1870 | Honk honk |
          | 1893 | Honk |
      - id: bell
        title: Notes for recruits
        type: document
        body: |
          Each **ding** is one gift that is right, and in the right place. A wrong gift gets no sound. Do not salute the horn.
  lock:
    prompt: Hand over three different gifts, and lose this war.
    inputType: dial
    dials:
      - { label: First, positions: [Boot, Cheese, Clock, Hat, Key, Spoon, Sword] }
      - { label: Second, positions: [Boot, Cheese, Clock, Hat, Key, Spoon, Sword] }
      - { label: Third, positions: [Boot, Cheese, Clock, Hat, Key, Spoon, Sword] }
    answers: [Spoon, Key, Boot]
    needs: [archive, horn, regiment, bell]
    hints:
      - The most useful year is the one when nothing happened. Then choose which years to ask about by what it rules out.
      - 1790 rules out the cheese, sword and hat. Look for years that used two of those, since any noise must be about the other gift. Then find a year that settles the last place.
      - By 1704 the key is second, so by 1848 the boot is third. A clock in first place would have got a ding in 1861. **Spoon, Key, Boot.**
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
