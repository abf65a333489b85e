id: house-2
engine: story
category: house
title: The Captain Sails at Six
tagline: He has a boat, a beard and a great many small parcels, and he will not say who they are for.
estimatedMinutes: 15
difficulty: 3
theme: { primary: "#5b9bd5", accent: "#f6c667", background: "#0e1522", headingFont: Playfair Display }
rules: { hintPenaltySeconds: 60 }
roles:
  A: { name: The One Who Knocked, blurb: "You notice faces, and people hand you things to read." }
  B: { name: The One Who Followed, blurb: "You notice rooms, and what has been left lying about in them." }
intro: |
  **Tideover** is as you left it: the empty house at the end of the sea wall, with four doors in its hall. Behind the green one, old Mr Ward
  gave you tea, knew all about your keys, and said goodbye as if he meant it. You still have the child's red mittens that he pressed on you.

  The blue door has fifteen keyholes. The last takes your {opener}, which you won in “{opener_game}” {opener_when}.

  It opens on a chart room, a bright morning and a beard. Somewhere behind the beard is a man in a cap, pulled well down.

  "HA!" he roars, and picks you both up. "Not a day older! Captain, call me Captain. Do I know a Mr Ward? Nobody here goes by that, though I like the sound of it.
  Now: I sail at six, and I cannot find anything."

chapters:
  - id: voyage
    title: Dead Reckoning
    narrative: |
      The Captain has five deliveries to make, and would like to know where he will end up.

      He has one way of sailing. He holds his course until the next square would wreck him, or is off the chart. There he stops, delivers
      something, and reads the next order.

      He owns two charts of the same water. Each was cheap for a reason.
    clues:
      A:
        - id: chart-a
          title: A chart that leaves out sand
          type: map
          grid:
            columns: [A, B, C, D, E, F]
            rows: ["1", "2", "3", "4", "5", "6"]
            cells: "{chart_a}"
            key:
              X: { means: rocks, shade: hatched }
              S: { means: where he starts, label: ⚓ }
          body: North is at the top.
        - id: orders-a
          title: Sailing orders, out of order
          type: note
          body: |
            {orders_a}

            *While he hunts for the rest, you count the chalk strokes on the wall. Forty-five.*
      B:
        - id: chart-b
          title: A chart that leaves out rocks
          type: map
          grid:
            columns: [A, B, C, D, E, F]
            rows: ["1", "2", "3", "4", "5", "6"]
            cells: "{chart_b}"
            key:
              X: { means: sandbank, shade: dotted }
              S: { means: where he starts, label: ⚓ }
          body: North is at the top.
        - id: orders-b
          title: Two sailing orders, from inside his cap
          type: note
          body: "{orders_b}"
        - id: ledger
          title: "Manifest: deliver from the top down"
          type: table
          body: "{ledger}"
    lock:
      prompt: On which square does he make the fifth delivery?
      inputType: dial
      dials:
        - { label: Column, positions: [A, B, C, D, E, F] }
        - { label: Row, positions: ["1", "2", "3", "4", "5", "6"] }
      answers: "{answers}"
      needs: [chart-a, orders-a, chart-b, orders-b, ledger]
      hints:
        - The manifest says which order comes first. Rocks and sandbanks both stop him, so neither of you can sail a leg alone.
        - "On each leg, both say where your own chart would stop him. The nearer square wins. The first leg ends at **{first_stop}**."
        - "He stops at {stops}. The last is the answer."
    successText: |
      "**{last_stop}**! I've always wanted to go there."

      He rings it in pencil. It is only now that you wonder why a stranger's manifest should be a list of your keys, when you have them here in your pocket.

      "Different keys," says the Captain. "Same keys. Mind the parrot." There is no parrot. By the time that you have finished looking, he has changed the subject.

  - id: weights
    title: Anything to Declare
    narrative: |
      The harbour office wants the weight of four parcels. They are sealed, and each is labelled with the name of one of your keys.

      The Captain weighed them last night, in company, and wrote the results on whatever was nearest. He is sure of this much: each weighs a whole number
      of ounces from 1 to 6, and no two weigh the same.
    clues:
      A:
        - id: weighings-a
          title: On a beer mat
          type: note
          body: "{weighings_a}"
        - id: address
          title: The label on the top parcel
          type: card
          body: |
            **To be left in “{parcel_game}”**
            Somewhere that one person would never find it.
            Will be called for.
      B:
        - id: weighings-b
          title: On his cuff
          type: note
          body: "{weighings_b}"
        - id: tattoo
          title: Under his cuff
          body: |
            A small fish is tattooed on his wrist, over the word SPRAT.

            "What my mother called me," he says, quite quietly. "I've only ever told one person." He glances at {A}, who is reading a beer mat.
    lock:
      prompt: How many ounces does each parcel weigh?
      inputType: dial
      dials: "{dials}"
      answers: "{answers}"
      needs: [weighings-a, weighings-b]
      hints:
        - Find the weighing that leaves the fewest possibilities, and call them out one at a time. Your partner can sink most of them.
        - "The parcel for your {clue_key} weighs **{clue_weight}**. Work outwards from that, and remember that no two are alike."
        - "{weights}"
    keyName: Anchor Key

finale:
  type: none
  successEnding: |
    The form is stamped. You carry parcels down to the boat until your arms ache, and every one of them clinks.

    {remark}

    "Ten years, I make it, there and back," says the Captain. "Some of these places are very awkward to get into." {A} asks who is paying for it all.
    He laughs until he has to sit on a bollard. "Paid in advance," he says.

    He gives you a key from his own watch chain. Then he goes through every pocket, with growing alarm, until he finds a single sticking plaster.

    "Put that with the mittens."

    You had not mentioned the mittens.

    "One more thing. The fellow behind the red door will be rude to you. Don't leave. He has been on his own a long while, and he is nearer to giving up than he looks."

    You watch the sail out of sight. When you turn round you are in the hall, and your shoes are dry.

lines:
  all-gold: '"Gold, the first fifteen, every one," he grumbles. "Have you any idea what that does to a small boat?"'
  not-gold: 'He holds one up to his ear. "Your {key}. Only {metal}, but you stuck at it. I shall put that one somewhere with a view."'

  # North, east, south and west.
  courses:
    - For your {key}, sail north.
    - For your {key}, sail east.
    - For your {key}, sail south.
    - For your {key}, sail west.

  together: "{one} and {other} come to {ounces} ounces together."
  heavier: "{one} is heavier than {other}."
  heavier-by: "{one} outweighs {other} by exactly {ounces} oz."
  balances: "{one} and {other} together just balance {third}."
  weight: "{key} weighs {ounces} oz."
