# A small mystery to make your own. Play it first, then change one chapter at a time.
#   two-keys-cli check FILE                       every problem, with its line and a fix
#   two-keys-cli print FILE --role A --stage 1    what one player sees
# "Add a game" in the app opens this file and previews any chapter. Only the host needs it.
#
# Plan backwards: pick the ending, list the facts that prove it, and make each fact a chapter.
# Then cut every fact in two, so that neither of you can solve it without talking.
# Every key is described in docs/engines/story.md.

id: my-game
engine: story
category: mystery
title: The Missing Cake
tagline: One birthday, four guests and a plate of crumbs.
estimatedMinutes: 10
difficulty: 1 # from 1 (anyone) to 5 (fiendish)
theme: { primary: "#c2527a", accent: "#f4c95d", background: "#1a1016", headingFont: Playfair Display }

# All optional. Add `timeLimitSeconds: 900` for a countdown that ends in the fail ending.
rules:
  hintPenaltySeconds: 60
  wrongAnswerPenaltySeconds: 15

roles:
  A:
    name: The Guest of Honour
    blurb: It was your cake. You search the house.
  B:
    name: The Host
    blurb: It was your party. You have the lists and the gossip.

# Text is Markdown. {A} and {B} become the players' names. A `|` starts a block of text: indent its lines.
intro: |
  The lights are low, everyone has drawn breath to sing, and {B} lifts the lid on **nothing at all**.

  {A}, somebody has taken your cake. Talk all you like, but keep your screens to yourselves.

# The case board. Put in people you both know, and give each a reason to look guilty.
suspects:
  - { id: gran, name: Gran, role: Matriarch, description: Has views on shop-bought icing. }
  - { id: theo, name: Theo, role: Brother, description: Skipped lunch and keeps saying so. }
  - { id: priya, name: Priya, role: Best friend, description: Arrived with a suspiciously large bag. }
  - { id: walt, name: Walt, role: Neighbour, description: Came to complain about the noise and stayed. }

chapters:
  # One player has a map, and the other has directions.
  - id: ch1
    title: A Trail of Crumbs # titles and key names are seen early, so keep answers out of them
    narrative: |
      The dog saw everything and has been following the crumbs ever since. Her collar counts her steps.
    clues:
      A:
        - id: plan
          title: Plan of the house
          type: map
          grid: # spaces between cells, `.` for an empty one, `_` for a space inside one
            cells: |
              Study   Hall    Porch
              Pantry  Kitchen Lounge
              Laundry ~       Garage
            key:
              "~": { means: the pond, shade: waves }
          body: North is at the top. Every room opens into the ones beside it.
      B:
        - id: collar
          title: The dog's collar app
          type: screen # or log, note, letter, chat, receipt, newspaper, telegram, sign, card and more
          body: |
            Woke up in the north-east corner.
            One room west. One room south.
            One room west. One room south.
            Sat down. Wagging.
    lock:
      prompt: Where does the trail end?
      inputType: text # case, spaces, accents and a leading "the" never matter
      format: One word
      answers: [laundry, laundry room]
      needs: [plan, collar] # `check` warns if these all belong to one player
      hints: # a nudge, the method, the answer
        - One of you knows the way, and the other knows the rooms.
        - Start in the top right corner of the plan, and move a room at a time.
        - Porch, hall, kitchen, pantry, laundry.
    successText: |
      **The laundry.** Behind the ironing board is the old picnic hamper, and somebody has padlocked it.
    keyName: Crumb Key

  # One player has a picture to describe, and the other knows what to ask about it.
  - id: ch2
    title: The Hamper
    narrative: |
      The padlock has three wheels. Whoever set it left a reminder, in two places.
    clues:
      A:
        - id: tag
          title: Tag on the handle
          type: note
          body: |
            So I don't forget: first the **striped** candles, then the **short** ones, then the ones **still lit**.
      B:
        - id: photo
          title: Photo from last year's party
          type: photo
          svg: | # shapes and text only
            <svg viewBox="0 0 300 150" stroke="currentColor" stroke-width="2">
              <rect x="20" y="110" width="260" height="34" rx="8" fill="#e9a6bd"/>
              <path fill="white" d="M44 40h12v70h-12z M94 75h12v35h-12z M144 40h12v70h-12z M194 40h12v70h-12z M244 75h12v35h-12z"/>
              <path d="M44 62l12-10m-12 26l12-10m-12 26l12-10 M94 92l12-10m-12 22l12-10 M194 62l12-10m-12 26l12-10m-12 26l12-10"/>
              <path fill="#f4b73d" d="M50 16q12 18 0 20q-12-2 0-20 M150 16q12 18 0 20q-12-2 0-20 M200 16q12 18 0 20q-12-2 0-20 M250 51q12 18 0 20q-12-2 0-20"/>
            </svg>
          description: | # the picture in words, for screen readers and `print`
            Five candles on a cake. From the left: tall, striped and lit; short, striped and out;
            tall, plain and lit; tall, striped and lit; short, plain and lit.
    lock:
      prompt: Set the three wheels.
      inputType: dial # or code, choice, order, split
      dials:
        - { positions: [0, 1, 2, 3, 4, 5] }
        - { positions: [0, 1, 2, 3, 4, 5] }
        - { positions: [0, 1, 2, 3, 4, 5] }
      answers: [3, 2, 4] # one position for each wheel
      needs: [tag, photo]
      hints:
        - The tag is about something in a photograph.
        - Count the candles three times, once for each word in bold.
        - Three are striped, two are short and four are lit.
    successText: |
      The lid creaks up. No cake, but a smear of icing, a napkin, and one **green button**.
    keyName: Wicker Key

# The last stage: an accusation, or `type: lock` with a `lock` like those above.
finale:
  type: accusation
  narrative: Everyone is in the lounge, looking at their shoes.
  clues:
    A:
      - id: coats
        title: The coats in the hall
        type: table
        body: |
          | Coat | Buttons | In the pocket |
          |------|---------|---------------|
          | Long | Brown, one gone | A fork |
          | Wool | Green, all there | A bakery's card |
          | Rain | Green, one gone | A piping bag |
          | Cord | Black, one gone | A dog biscuit |
    B:
      - id: messages
        title: This afternoon's messages
        type: chat
        body: |
          **Gran:** Wearing my wool coat. It is perishing.
          **Theo:** borrowed dad's long one, starving btw
          **Priya:** Forecast says showers, so it's the raincoat for me
          **Walt:** I shall be round in my corduroy if this continues.
          **Me:** Nobody mention that the baker spelt the name wrong!
  prompt: Who took the cake, and why?
  maxAttempts: 2
  questions:
    - id: who
      label: Who took it?
      options:
        - { id: gran, label: Gran }
        - { id: theo, label: Theo }
        - { id: priya, label: Priya }
        - { id: walt, label: Walt }
      answer: priya
      needs: [coats, messages]
    - id: why
      label: Why?
      options: # keep them about as long as each other, and quote any with a comma
        - { id: hunger, label: To eat it in peace and quiet }
        - { id: icing, label: To put the lettering right }
        - { id: swap, label: "To swap it, for a better one" }
        - { id: dog, label: To win the dog's affection }
      answer: icing
      needs: [coats, messages]
  keyName: Birthday Key
  successEnding: |
    Priya sighs and opens the large bag. There is the cake, with one letter scraped off and a wobbly new one in its place.

    "It said somebody else," she says. "And it's *your* day."

    Happy birthday, {A}.
  failEnding: |
    The accused is deeply hurt, and has a second sausage roll to get over it. The cake is still out there.
  reveal: |
    The button came from the raincoat, which is **Priya's**. She had a piping bag with her, to **mend the misspelt name**.
