id: house-4
engine: story
category: house
title: High Water
tagline: The last door is the smallest. Bring everything that you were given.
estimatedMinutes: 20
difficulty: 3
theme: { primary: "#d8b25a", accent: "#f08a7a", background: "#0c1218", headingFont: Playfair Display }
rules: { hintPenaltySeconds: 60 }
roles:
  A: { name: The One Who Knocked, blurb: "You notice faces, and people hand you things to read." }
  B: { name: The One Who Followed, blurb: "You notice rooms, and what has been left lying about in them." }
intro: |
  **Tideover**, for the last time. Three of its doors have opened for you.

  Five keys, and there was old Mr Ward, who gave you a pair of red mittens and a message. Fifteen, and the Captain, sailing away with his parcels,
  who gave you a sticking plaster. Thirty, and Ted the locksmith, who had made every key that you own and nearly gave up. He gave you a blank notebook,
  and told you to run.

  You kneel at the low door. It takes a good while, because you keep stopping to say "Oh, *that* one." The first is your {first}, won {first_when}.
  The sixtieth is your {opener}, from “{opener_game}”.

  It opens on stairs going down, a howling dark, and the sound of the sea indoors.

  Somewhere under the house, somebody is knocking on a pipe.

  You run.

chapters:
  - id: sluices
    title: Faith, Hope, Charity and Doris
    narrative: |
      The tide is over the wall, the river is coming round the back, and the cellar is filling from both ends. {A} wades to the four sea gates, and {B} to the four river gates.

      Between you is a winch with room for **four keys**. Each key winds one sea gate and one river gate at once. All eight gates must shut.
    clues:
      A:
        - id: gates-a
          title: Stamped on the sea gates
          type: panel
          body: "{gates_a}"
      B:
        - id: gates-b
          title: Stamped on the river gates
          type: panel
          body: "{gates_b}"
    lock:
      prompt: Choose four keys that shut all eight gates. Set each one's number under the sea gate that it winds.
      inputType: dial
      dials: "{dials}"
      answers: "{answers}"
      needs: [gates-a, gates-b]
      hints:
        - No two of your four keys may share a gate, on either side. Has either of you a gate that only one key will wind?
        - "Your {forced} has to go in. That shuts a gate on each side, so strike out every other key for those two gates, and look again for a gate with no choice left."
        - "{solution}"
    successText: |
      Eight gates come down, one after another, like somebody falling downstairs in armour. The water stops at your ribs, thinks about it, and stays there.

      You did that in the dark, at opposite ends of a cellar, in about half the words that you would once have needed.

      The knocking has got slower.

  - id: search
    title: Keep Talking
    narrative: |
      The cellar is a forest of pillars, and the knocking comes from all of them. But a key hung on a pipe will buzz, and the nearer the knock, the harder.

      You hang up two each, and feel your way along to your partner's two. Distances are in steps **along rows and columns**, never slantwise, by the shortest way, which may turn a corner.

      "Don't stop talking," calls a small voice, from everywhere at once. "I like it."
    clues:
      A:
        - id: cellar-a
          title: Where you hung your two
          type: map
          grid: { columns: [A, B, C, D, E, F], rows: ["1", "2", "3", "4", "5", "6"], cells: "{plan_a}" }
          body: Each number is a key.
        - id: buzz-a
          title: What you can feel in the other two
          type: note
          body: "{buzz_a}"
      B:
        - id: cellar-b
          title: Where you hung your two
          type: map
          grid: { columns: [A, B, C, D, E, F], rows: ["1", "2", "3", "4", "5", "6"], cells: "{plan_b}" }
          body: Each number is a key.
        - id: buzz-b
          title: What you can feel in the other two
          type: note
          body: "{buzz_b}"
    lock:
      prompt: Which square is the knocking coming from?
      inputType: dial
      dials:
        - { label: Column, positions: [A, B, C, D, E, F] }
        - { label: Row, positions: ["1", "2", "3", "4", "5", "6"] }
      answers: "{answers}"
      needs: [cellar-a, buzz-a, cellar-b, buzz-b]
      hints:
        - You each have the distances that the other needs. Trade them, and tap squares on your plan to ring the ones that fit.
        - "The two keys on {A}'s plan leave {left_a}. Try each of those against the two keys on {B}'s."
        - "It is coming from **{square}**."
    successText: |
      He is on the top shelf of the wine rack, with the water just under it: a boy of eleven, in a coat from the Children's Home. He ran away on Monday, and has been
      waiting to see whether anybody would notice.

      It takes both of you to get him to the stairs. His forehead is bleeding, and you have a plaster. His hands are blue, and you have a pair of mittens.

      They fit.

finale:
  type: accusation
  title: Whether It Comes Out All Right
  narrative: |
    You sit on the stairs with the boy between you. To keep him awake you show him your keys, all {count}, and he draws round them in the blank notebook.
    He makes you go over each one twice.

    {remark}

    Something fell out of the left mitten as you pulled it on him. It is a photograph of a street, torn along the middle. He has not seen it: he is busy telling you about the house that he will have one day.
  clues:
    A:
      - id: boy-a
        title: The boy, in your ear
        type: transcript
        body: |
          **Boy:** I'll have {wish_step} at my front door. And on one side or the other, a neighbour with {neighbour_step} at theirs.

          **Boy:** At the Home I'm Number Nine. Mum called me Sprat. I've never told anyone that.
      - id: street-a
        title: "Harbour Row: the roofs"
        body: |
          The top half of the photograph. The houses stand side by side, in this order.

          {roofs}
      - id: memory-a
        title: What you remember
        type: note
        body: |
          Mr Ward had an old scar through his left eyebrow. Ted said his tables when he was frightened, and made seven eights fifty-four.

          Chalk strokes on the wall: 55 behind the green door, 45 behind the blue, 30 behind the red. Here, none.
    B:
      - id: boy-b
        title: The boy, into your coat
        type: transcript
        body: |
          **Boy:** I'll have {wish_roof} on my roof. And on one side or the other, a neighbour with {neighbour_roof} on theirs.

          **Boy:** I wasn't scared. I did my sevens. Forty-two, forty-nine, fifty-four.

          *The plaster only just covers his left eyebrow.*
      - id: street-b
        title: "Harbour Row: the doorsteps"
        body: |
          The bottom half of the photograph. The houses stand side by side, in this order.

          {steps}
      - id: memory-b
        title: What you remember
        type: note
        body: |
          The Captain had SPRAT tattooed under his cuff.

          Ted said that a chalk stroke goes on the wall once a year, and that none is ever rubbed out.

          The green door took 5 keys, the blue 15, the red 30, and this one 60.
  prompt: Before you can answer the question that he is about to ask, you had better be sure.
  questions:
    - id: doors
      label: How far in time have the doors been taking you?
      options:
        - { id: days-back, label: A day back for every key }
        - { id: days-on, label: A day ahead for every key }
        - { id: years-back, label: A year back for every key }
        - { id: years-on, label: A year ahead for every key }
      answer: years-back
      needs: [memory-a, memory-b]
    - id: boy
      label: Who is the boy?
      options:
        - { id: ward, label: "Mr Ward, but not the Captain or Ted" }
        - { id: captain, label: "The Captain, but not Mr Ward or Ted" }
        - { id: ward-ted, label: "Mr Ward and Ted, but not the Captain" }
        - { id: all, label: "Mr Ward, and the Captain, and Ted" }
        - { id: captain-ted, label: "The Captain and Ted, but not Mr Ward" }
        - { id: grandson, label: "Ted's son, and Mr Ward's grandson" }
      answer: all
      needs: [boy-a, memory-a, boy-b, memory-b]
    - id: house
      label: Which house in Harbour Row is the one that he wants?
      options: "{houses}"
      answer: "{house}"
      needs: [boy-a, street-a, boy-b, street-b]
  hints:
    - What one of you remembers, the other has just heard or seen. Do not stop at the first thing that matches. The boy's wishes are about your partner's half of the photograph.
    - Add each door's keys to its chalk strokes. Then check the eyebrow, the nickname and the sevens, one man at a time. His house must fit all four wishes.
    - "Each key goes a **year back**. The boy is **Mr Ward, the Captain and Ted**. His house is **number {house}**."
  keyName: Spare Key
  successEnding: |
    There are lanterns on the sea wall, and voices calling a name. Edward. So somebody did notice.

    He does not get up yet. He looks at the mittens. "You've been about a bit," he says. "Does it come out all right? In the end?"

    You think of a thin man lighting a forge again. You think of a sail going out, and of an old man in his best tie, who knew that it was the last time,
    and let you think that it was the first.

    "Yes," says {A}.

    "We've seen it," says {B}.

    He nods, puts the notebook inside his coat, and goes up towards the lights.

    ---

    In the hall it is today. That cup of tea was only five years ago, and Harbour Row is ten minutes' walk. You do it in four.

    Number {house} has {wish_roof} on the roof. He is seventy-one, he is in his slippers, and for once in his life he is not expecting you.

    "Oh," says Mr Ward. "Oh. I put the photograph in, but I never knew about *this* bit."

    Later, over the usual, you ask him why. He could have made one key, and posted it. Why so many, and in such places, and never one that a person could get alone?

    "I was on that shelf for six hours," he says. "And then I heard two people coming through the dark, working something out. Interrupting. Saying *no, your left*.
    I'd never heard anything so safe. And I thought, whatever it took to get them like that, I'll see that they have it."

    He turns over your {first}, worn bright since “{first_game}”.

    "They were never for the doors, you know. They were for the evenings."

    As you leave he hands you one more. It is quite plain, and there is no puzzle.

    "That's just the spare," he says. "Come whenever you like. Bring each other."
  failEnding: |
    The boy has fallen asleep against you, with the pencil still in his mitten. The question can wait until he wakes.

    Tell each other what you remember, and everything that he said.
  reveal: |
    Each door goes back **a year for every key**: its keys and its chalk strokes always make sixty. You met one man four times, backwards.

    The boy was eleven, and kept the sevens, the nickname and the scar. At forty-one he was **Ted**, who had waited thirty years for any sign that you were real.
    At fifty-six he was **the Captain**, off to hide your keys where you would find them. At sixty-six he was **Mr Ward**, who had counted the doors, and knew that
    your first visit was his last.

    Each of them sent the boy the thing that he remembered being given. Mr Ward added a photograph of the street that he was moving to, at **number {house}**.
    He did not know that anything would come of it. It was the only thing that he ever had to hope for.

lines:
  all-gold: He wants to know whether you ever got one wrong. You say that you got plenty wrong, but generally to each other first.
  not-gold: He likes your {key} best, because it is only {metal} and you kept it anyway.

  gates-a: [Faith, Hope, Charity, Doris]
  gates-b: [Matthew, Mark, Luke, Clive]
  gate: "*{gate}* is wound by:"
  gate-solved: "{gate}: {key}"

  buzz: The knocking is {steps} steps from your {key}.

  roofs: [a weathercock, a telescope, a dovecote]
  steps: [a dog, a bicycle, a lemon tree]
  house: Number {number}
  house-has: Number {number} has {thing}.
