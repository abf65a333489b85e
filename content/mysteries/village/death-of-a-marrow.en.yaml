title: Death of a Marrow
deed: the marrowcide
opening: Goliath weighed sixty-one kilos and was expected to take the county record. He was left in the produce tent yesterday evening, under a duvet. We will not describe what was found, but Mr Mabbutt, the undertaker, has been sent for. Goliath is survived by his grower, Mr Tunney, and two courgettes.
meanwhile: A book of condolence for Goliath has been opened in the produce tent. Please do not use it for recipes.
means: [the bread knife, the dibber, the cricket stump, the rolling pin, the hand fork, the tent mallet]
summing_up: |
  "Just a few words," Mr Mabbutt urges. There is a creak of straw, and **{who}** stands up. "{confession}"
  Mr Mabbutt says that it is more usual to mention the deceased's hobbies.
  But the harmonium is hired until five, so we go on. Mrs Banerjee reads the lesson, which she wrote when this was still a mystery. "{findings}" The sermon is on {motive}, and Mrs Banerjee aims it squarely at one end of the bale. "{reason}" We then keep a minute's silence, into which a deaf mourner remarks to her sister, "{secret}"
  Mr Tunney rises last. He can forgive, he says, but he will never grow another. He asks for a moment alone with Goliath, and we withdraw. Through the canvas we hear a sob, a long pause, and somebody chopping onions.
  Goliath was laid to rest on Tuesday, in seventy jars, and has taken first prize for chutney. He is at peace, and goes well with cheese.
terms:
  passage: the duckboard path
  meal: the growers' supper
  parcel: leek box
  parcels: leek boxes
  building: the garden centre
rooms:
  - { name: the cactus house, label: Cactus house }
  - { name: the seed room, label: Seed room }
  - { name: the potting room, label: Potting room }
  - { name: the café, label: Café }
  - { name: the fern house, label: Fern house }
  - { name: the lawn room, label: Lawns }
  - { name: the compost store, label: Compost }
  - { name: the gift shop, label: Gift shop }
  - { name: the Christmas grotto, label: Grotto }
statements:
  - { title: Goliath remembered, type: document }
  - { title: Murmured at the lying in state, type: transcript }
  - { title: On black-edged cards, type: note }
  - { title: Mr Mabbutt takes particulars, type: report }
  - { title: The bereaved growers' group, type: chat }
  - { title: The undertaker's night line, type: log }
  - { title: Chalked on the spare headstone, type: chalkboard }
  - { title: While the pallbearers rested, type: transcript }
  - { title: Tucked into the wreath, type: note }
  - { title: Cut from the eulogy, type: document }
  - { title: Broken gently to Mr Tunney, type: report }
  - { title: Not in front of the courgettes, type: transcript }
lists:
  happenings: |
    the onion avalanche
    the slug alarm
    the pumpkin chase
    the trestle collapse
    the hosepipe burst
    the row about rhubarb
    the wheelbarrow crash
  chores: |
    the scales
    the hot-water bottle
    the tape measure
    the name cards
    the bean display
    the earwig traps
    the potato polishing
    the sack trolley
  obstacles.times: |
    the talk on blight
    the bean measuring
    the seed swap
    the blessing of the cabbages
  obstacles.plan: |
    a wormery
    a Venus flytrap
    a concrete cherub
    a trickling fountain
  obstacles.liar: |
    the Pumpkin Lobby
    the No-Dig League
    the Goliath Fan Club
    the Small Vegetable Society
  obstacles.lineup: |
    a black crepe lining
    a hidden hanky pocket
    compost in the seams
    an earwig up the sleeve
  obstacles.trail: |
    bone meal
    tomato feed
    horse manure
    beetroot juice
reasons:
  revenge: In June Goliath came through the fence and sat on your strawberries. You wrote twice. He went on sitting.
  love: You have asked Mr Tunney to the pictures six times, and six times he could not get a sitter.
  promised-favour: You promised the old record holder, in hospital, that he would never be beaten. You thought that he had days. He is now doing Pilates.
  bet: Goliath was hollow, you told the whole pub, and there was fifty pounds on the bar. In the end you simply had to look.
  envy: Goliath had a goose down duvet, a bedtime story and somebody to tell him that he was getting bigger and it was wonderful. Who does that for you?
  exhaustion: You agreed to help turn Goliath every two hours. That was in May. You only wanted one of you to get a proper rest.
  house-prices: Record marrows mean good soil, and good soil means people from Surrey. You have been saving for that cottage since you left school.
  family-feud: Whatever the Tunneys grow, your family grows bigger, or sees to it. This year you had managed a gherkin.
lines:
  suspects: |
    The killer has had the nerve to send flowers, and is among the chief mourners: {list}.
  oddity: |
    Grief takes people in different ways, Mr Mabbutt tells us, but in thirty years he has not met this one. {speech}
  title.times: |
    Time of Death
  title.plan: |
    No Flowers, Please
  title.liar: |
    Speaking Ill
  title.lineup: |
    Unsuitable for a Funeral
  title.trail: |
    Personal Effects
  title.finale: |
    Ashes to Ashes, Mulch to Mulch
  scene.times: |
    Mr Mabbutt has had a quiet summer and is giving this his all. He needs a time for the headstone. The only way to Goliath's bedside was {passage}, but the growers go by the seasons and none of them is much good with a clock.
  scene.plan: |
    Goliath was born in {building}, in a packet, and it is there that his killer lay low. Mr Mabbutt wishes the procession to pause outside the very room, and look reproachful. He needs to know which, as the horses cannot reverse.
  scene.liar: |
    For the eulogy, Mr Tunney has asked the helpers to describe Goliath's last evening. One of them has been paid to get it wrong. He would have hated that, says Mr Tunney. He was so straight.
  scene.lineup: |
    It pains us to report that the last thing Goliath saw was one of the carnival {outfits}. Mr Mabbutt would like to know which, so that it is not seated with the family.
  scene.trail: |
    Nothing hard or sharp was allowed near Goliath, so any such things were handed in and shut in {parcels}. These got shuffled, and the killer opened one. Mr Mabbutt keeps eyeing the boxes and murmuring that they also come in oak.
  scene.finale: |
    Six bearers carry Goliath into the produce tent, and a seventh follows with the bowl. The suspects have the front pew, which is a bale. Mr Mabbutt asks whether anybody would like to say a few words.
  found.times: |
    He was taken from us at **{answer}**. The mason charges by the letter, and is told to put "In season".
  found.plan: |
    On the floor of **{answer}** lie one pip and a shred of duvet. You stand for a moment with bowed heads.
  found.liar: |
    It was **{answer}** who spoke false of the dead. Mrs Banerjee strikes the passage from the eulogy, which leaves mainly his weight.
  found.lineup: |
    It was **{answer}**. There is a little of Goliath in the lining, so it will have to be seated with the family after all.
  found.trail: |
    It was **{answer}**. Mrs Banerjee sees no need to burden Mr Tunney, and tells him only that it would have been quick.
  paper.plan: |
    Where to leave your wreath
  paper.start: |
    Handed in at the bedside
  paper.end: |
    For the coroner
  fact.times.at: |
    I was filling in the growth chart during {x}, and I put the time: {time}.
  fact.times.gap: |
    I put the peas to soak at {x} and took them out at {y}. They had exactly {gap}.
    {Y} was {gap} after {x}. If only we had known how little time he had.
  fact.times.before: |
    I keep going over his last evening. We had {x}, and at some later point {y}.
  fact.times.between: |
    Even in grief I know that {x} fell somewhere between {y} and {z}, whichever of those came first.
  fact.times.cover: |
    I heard the killer on {passage} right during {x}. If only I had called out.
  fact.times.watch: |
    I stood guard on {passage} from {x} to the end of {y}, for his sake. Nobody passed.
  fact.times.glance: |
    During {x} I was checking {passage} for snails, and nobody used it.
  fact.rooms.next: |
    I used to wheel him round as a seedling. From {y}, one room {way} brought us to {x}.
    {X} is directly {way} of {y}. I went through both, looking for a black pot.
  fact.rooms.further: |
    I got lost buying his feed, but I know that {x} is further {way} than {y}.
  fact.rooms.beside: |
    {X} shares a wall with {y}. The same creeper comes through both sides.
  fact.rooms.corner: |
    {X} is on a corner. He always liked a corner, when he was small.
  fact.earshot.in: |
    I was in {x}, choosing him a congratulations card.
  fact.earshot.next: |
    I was pricing a bigger duvet, one room directly {way} of {who}.
  fact.earshot.near: |
    I heard the killer picking off pips, just the other side of my wall.
  fact.earshot.far: |
    The killer was in no room sharing a wall with mine. I'd have smelt the marrow.
  fact.earshot.from: |
    The killer's feet squelched, somewhere further {way} than I was. To think that it was Goliath.
  fact.liar.did: |
    {who} saw to {x}. It's what Goliath would have wanted.
    {who} was in charge of {x}, and you may put that in the eulogy.
    {X}? {who} did that, poor soul.
    Mr Tunney left {x} to {who}.
  fact.liar.did-not: |
    {who} was not in charge of {x}. One shouldn't take credit at a funeral.
  fact.liar.before: |
    {x} came in to {meal} earlier than {y}. How carefree we all were.
    {x} was already drinking Goliath's health when {y} came in.
    Like an early potato, {x} was in before {y}.
    {y} came in after {x}. We all go in the end.
  fact.lineup.lacks: |
    It brushed past me by the parsnips, and it didn't have {x}. Or any shame.
  fact.lineup.either: |
    It had {x} or {y}, perhaps both. It comes back to me whenever I pass a salad.
  fact.lineup.not-both: |
    It didn't have both {x} and {y}. I'd swear that on his grave.
  fact.lineup.like: |
    I compared them as one would two onions. The disguise and {x} have {count} in common.
  fact.hands.swap: |
    {y} and I put down our {parcels} to admire him, and each picked up the other's.
    I swapped {parcels} with {y}. On tiptoe, so as not to wake him.
    I swapped {parcels} with {y}. It seems so trivial now.
    {y} and I traded boxes. We growers share.
  fact.hands.end: |
    After the last swap, {x} had the fatal {parcel}, the one that the killer opened.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}, to keep the draught off him.
    The ones in {x} and {y} changed places. I believe in crop rotation.
    I transplanted the box in {x} to {y}, and vice versa.
    Was it wrong to swap the boxes in {x} and {y}? I did, and now he's gone.
  fact.shelf.end: |
    After the last move, the killer opened the {parcel} in {x}. Somebody has left a candle there.
  fact.motive.either: |
    I hate to say it at a funeral, but {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    I shared a hymn sheet with {who}, whose motive is neither {x} nor {y}.
  fact.motive.one-of: |
    They had it right at the wake: {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    One mourner says that {x}'s motive is {motive}, and another that {y}'s is {other}. Exactly one is right.
  fact.motive.before: |
    I took them for sympathy cards. {x}'s note came some time before {y}'s.
  fact.motive.next: |
    {x}'s note came, and the very next was {y}'s. Both had black borders.
  fact.check.times: |
    From the obituary: Goliath always enjoyed {obstacle}. Yesterday it covered {x} and {y} and no other quarter hour.
    Mr Mabbutt has laid out the evening. Only {x} and {y} fall during {obstacle}.
  fact.check.plan: |
    Mr Mabbutt, measuring for the wake, found {obstacle} in {x} and {y}, and in no other room.
    Mourners are advised that {x} and {y} both have {obstacle}. No other room does.
  fact.check.liar: |
    The wreath from {obstacle} lists every member. The only witnesses on it are {x} and {y}.
    A pew is reserved for {obstacle}. Of the witnesses, {x} and {y} are members, and nobody else.
  fact.check.lineup: |
    Unsuitable for a funeral, on account of {obstacle}: {x} and {y}. No others have that fault.
    Mr Mabbutt regrets to announce {obstacle} in {x} and {y}. The rest were spared.
  fact.check.trail: |
    The post-mortem found {obstacle} on {x} and {y}, and on nothing else.
    Only {x} and {y} left {obstacle} on Mr Mabbutt's black gloves. The rest have none.
  fact.guess.times: |
    We can only guess, but I like to think that the end came during {obstacle}.
  fact.guess.plan: |
    It may be the grief talking, but I imagine that the killer hid in a room with {obstacle}.
  fact.guess.liar: |
    Somebody in {obstacle} took the money, I suspect. Such a small wreath.
  fact.guess.lineup: |
    Perhaps the last thing he saw was a disguise with {obstacle}. Poor lamb.
  fact.guess.trail: |
    I expect that the murder weapon has {obstacle} on it, besides bits of Goliath.
  fact.hunch.times: |
    I have read a great many murders. Nobody kills for {motive} during {obstacle}, not even a marrow.
  fact.hunch.plan: |
    A killer moved by {motive} wants to be alone with the pips, and would never hide in a room with {obstacle}.
  fact.hunch.liar: |
    If Goliath died because of {motive}, the blood money went to nobody in {obstacle}.
  fact.hunch.lineup: |
    One dresses for a death. Nobody acting from {motive} would have come to his bedside wearing anything with {obstacle}.
  fact.hunch.trail: |
    Anybody who slew him over {motive} would have spared him one thing: a weapon with {obstacle} on it.
