title: The Black Orchid
deed: the beheading
opening: Lady Harrowby's orchid flowers once in twenty years. Last night the whole house sat up to wait for it, and somebody cut off the flower. A man has come from Kew, and nobody has liked to tell him. He is being shown the pot. He keeps a diary, and leaves it about.
meanwhile: The man from Kew has finished with the pot, and is being shown where the pot usually stands.
means: [the razor, the sabre, the cigar cutter, the pair of grape scissors, the sickle, the cake knife]
summing_up: |
  The diary is sent back a week later, by the railway's lost property office. "Four o'clock. Voices. Old lady speaking, presumably about the orchid." The man from Kew has her exact words. "{findings}"
  "Five past. Do not follow. Perhaps a method of pollination. Old lady goes on." A blot. "{secret}" In the margin: "Ask if this is hereditary."
  "Ten past. Sneezed. Parted leaves to apologise, and saw **{who}** pushing something behind a fern. Said, 'I say, is that it?' Sensation. Person with fern then said the following."
  "{confession}"
  "Old lady gives the cause as {motive}. Had assumed greenfly." Miss Quince's words to the culprit are pressed between the next two pages. "{reason}"
  "Half past. Shown orchid at last, in tooth glass. It is an iris. Have not liked to tell them."
  "Six. In train. Cannot stop thinking about the pot. Have written to ask if it is free on Sunday."
terms:
  passage: the duckboard walk
  meal: the vigil supper
  parcel: bulb crate
  parcels: bulb crates
  building: the glasshouse range
rooms:
  - { name: the fernery, label: Fernery }
  - { name: the vinery, label: Vinery }
  - { name: the palm house, label: Palm house }
  - { name: the peach house, label: Peach house }
  - { name: the cactus house, label: Cactus house }
  - { name: the melon house, label: Melon house }
  - { name: the lily house, label: Lily house }
  - { name: the potting room, label: Potting room }
  - { name: the boiler room, label: Boiler room }
statements:
  - { title: Whispered behind the man from Kew, type: transcript }
  - { title: On a bundle of plant labels, type: note }
  - { title: Dug up this morning, type: report }
  - { title: Pressed between blotters, type: document }
  - { title: Paying respects to the stalk, type: transcript }
  - { title: Hidden in a seed packet, type: note }
  - { title: "Witnesses, lightly pruned", type: report }
  - { title: Not to be shown to Kew, type: document }
  - { title: "Through yawns, after the vigil", type: transcript }
  - { title: Traced on a steamy pane, type: note }
  - { title: Cuttings from the gossip, type: report }
  - { title: To be kept for twenty years, type: document }
lists:
  happenings: |
    the bursting of the hose
    the magnesium flash
    the false alarm
    the thud of the coconut
    the boiler's groan
    the hailstorm
    the peacock's scream
  chores: |
    the thermometers
    the camp stools
    the slug patrol
    the watering cans
    the paper lanterns
    the black coffee
    the fans
    the coal scuttles
  obstacles.times: |
    the serenade to the bud
    the lecture on compost
    the watercolour class
    the greenfly hunt
  obstacles.plan: |
    a flytrap
    a resident toad
    a tub of manure
    a dripping pipe
  obstacles.liar: |
    the Orchid Circle
    the Rose Growers' Union
    the Friends of the Weed
    the Altar Flower Guild
  obstacles.lineup: |
    a family of earwigs
    cactus spines in the seams
    garden wire in the hem
    a slug in the pocket
  obstacles.trail: |
    pollen
    peat
    bone meal
    weedkiller
reasons:
  debt: A Dutchman offered you three hundred pounds for it, which is just what you owe. He has since explained that he meant the end with the roots.
  revenge: You were asked to stop singing, because it upset the bud. That was six years ago, and you had got to the chorus.
  love: You asked somebody what flowers they liked, and they said, 'Oh, nothing common'. I am afraid that they were only making conversation.
  wager: Twenty years ago you bet a hundred pounds that nobody would ever see it in flower. It seemed such a long way off.
  blackmail: Somebody saw you kill the real one with hair oil, and buy this at the station. You have been paying ever since, and Kew would have known at a glance.
  envy: It was the cardigan that did it. The night that her ladyship knitted one for the pot, you were heard to say that some people feel the cold too.
  prophecy: A woman at a fair said that your great day would find you with a black flower in your hand. You have nothing planned, dear, but it would have been twenty years until the next.
  ambition: You meant to discover it yourself next week, up the Amazon, and have it named after you. I have seen the hat.
lines:
  suspects: |
    Only {list} had the chance to do it. The diary has them too: "Shown some people. None in flower."
  oddity: |
    You have read the diary again, and can confirm one of its field notes. {speech} Underneath is written: "Nothing like this at Kew."
  title.times: |
    A Watched Pot
  title.plan: |
    People in Glass Houses
  title.liar: |
    A Plant
  title.lineup: |
    An Exotic Specimen
  title.trail: |
    Sharp Practice
  title.finale: |
    Weeding Out
  scene.times: |
    The man from Kew's diary: "Asked to see orchid. Told it is resting. Shown saucer." This gives you a little while to learn when the beheader used {passage}. Lady Harrowby thinks that she can make the saucer last.
  scene.plan: |
    The beheader went to ground in {building}, and stood in one of its rooms pretending to be a plant. You need to know which. "Shown plan of glasshouses," writes the man from Kew. "Then shown back of plan. Preferred the back."
  scene.liar: |
    "Everybody here is hiding something," says the diary. "Shown a trowel." They are all lying to the man from Kew, of course, as a duty. But one of the helpers at the vigil is lying to you, and that is for money.
  scene.lineup: |
    "Overheard talk of a rare, showy specimen, seen among the foliage by night," writes the man from Kew. "Hopes rising." It was the culprit, in one of the {outfits}. You had better identify the variety before he asks to see it.
  scene.trail: |
    Lady Harrowby had promised cuttings, and had blades laid by, one to a {parcel}. The culprit did not wait to be asked. The blades have since been turned out to amuse the man from Kew, whose diary says: "Shown crates. Shown insides of crates."
  scene.finale: |
    The suspects are bedded out round the stalk, in ninety degrees of heat, and are beginning to wilt. Lady Harrowby is in black. The latest entry in the diary reads: "Have been put behind a shrub with a bun. Believe orchid may be imminent."
  found.times: |
    Twenty years' work ended at **{answer}**. The diary says: "Shown underside of pot. There is a hole in it. Said that it was a good one."
  found.plan: |
    You rub a clear patch on the glass, and there in **{answer}** lies one black petal. Behind you, the man from Kew is being led past, to see a hose.
  found.liar: |
    The plant is **{answer}**, whose bribe came in a seed packet, since found on the compost. The directions say "Keep in the dark".
  found.lineup: |
    The specimen was **{answer}**. It is still damp from the hothouse, and one bee, who had also waited a long time, will not leave it alone.
  found.trail: |
    **{Answer}** is still sticky with sap. It was quick, at least. The diary says: "Shown pot again. Am beginning to see something in it."
  paper.plan: |
    The glasshouses, as shown to the man from Kew
  paper.start: |
    Laid by for taking cuttings
  paper.end: |
    Written on a plant label
  fact.times.at: |
    {X} was at {time} precisely. I had just wiped my watch on a fern.
  fact.times.gap: |
    The leaves were misted at {x}, and again exactly {gap} later, at {y}.
    I timed a snail. It set out at {x} and got there at {y}, exactly {gap} later.
  fact.times.before: |
    Her ladyship said 'Hush, you will wake it' at {x}, and some time later at {y}.
  fact.times.between: |
    {X} came somewhere between {y} and {z}. In that heat, I lost track of which of those was first.
  fact.times.cover: |
    I heard the culprit squelch along {passage} at the very moment of {x}.
  fact.times.watch: |
    I watched {passage} for slugs from {x} until {y}. Nobody went by, with legs or without.
  fact.times.glance: |
    During {x} I wiped a pane and looked straight at {passage}. Nobody went by.
  fact.rooms.next: |
    The hot pipe runs {way} out of {y} and straight into {x}, the very next room.
    {X} is directly {way} of {y}. The greenfly go across for lunch.
  fact.rooms.further: |
    Seedlings get homesick going from {y} to {x}, which is further {way}.
  fact.rooms.beside: |
    One creeper does for both {x} and {y}, since they share a wall.
  fact.rooms.corner: |
    {X} is on a corner, and has two outside walls to whitewash.
  fact.earshot.in: |
    I was in {x}, wringing out my handkerchief.
  fact.earshot.next: |
    I had taken root in the room directly {way} of {who}.
  fact.earshot.near: |
    Water came under my wall. The culprit was in the very next room, with one foot in a can.
  fact.earshot.far: |
    Anybody next door would have cast a shadow on my panes. The culprit was in no room next to mine.
  fact.earshot.from: |
    I heard the culprit step on a rake, somewhere further {way} than I was.
  fact.liar.did: |
    Her ladyship entrusted {x} to {who}, with four pages of instructions.
    {who} looked after {x} at the vigil, hardly daring to breathe.
    {who} tended {x}, wilting visibly.
    Who had {x} to see to? {who}, in gardening gloves.
  fact.liar.did-not: |
    {who} was not given {x} to see to, having once been short with a begonia.
  fact.liar.before: |
    We came in to {meal} singly, for fear of draughts, and {x} was earlier than {y}.
    {x} was already bedded in when {y} arrived.
    {y} came in later than {x}, and was hushed.
    {x} was already steaming at the table when {y} turned up.
  fact.lineup.lacks: |
    I parted the fronds and had a good look. The figure did not have {x}.
  fact.lineup.either: |
    Through the steam I could tell that the figure had {x} or {y}, if not both.
  fact.lineup.not-both: |
    The figure was no hybrid. That is, it did not have both {x} and {y}.
  fact.lineup.like: |
    Speaking botanically, the specimen that I saw and {x} have {count} in common.
  fact.hands.swap: |
    There was an earwig on my {parcel}, so {y} kindly swapped with me.
    {y} and I set down our {parcels} to mop our brows, and each took up the other's.
    Not a word, for fear of waking the bud: {y} and I just nodded, and swapped {parcels}.
    My {parcel} went to {y}, and {y}'s came to me. Cross-pollination.
  fact.hands.end: |
    The beheader opened the {parcel} that had come to {x} when the swapping was done.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. Her ladyship believes in rotation.
    I transplanted the {parcel} in {x} to {y}, and the other way about.
    Did the {parcels} in {x} and {y} want a change of light? I swapped them, in case.
    To give the man from Kew something to watch, I exchanged the {parcels} in {x} and {y}.
  fact.shelf.end: |
    After the last move, the beheader lifted the lid of the {parcel} in {x}.
  fact.motive.either: |
    I have done some digging, and {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    You can weed out two. {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    I had this from the grapevine, and we have a real one. Either {x}'s motive is {motive}, or {y}'s is.
  fact.motive.just-one: |
    Two rumours have sprouted: that {x}'s motive is {motive}, and that {y}'s is {other}. Exactly one is true.
  fact.motive.before: |
    We showed the man from Kew the notes arriving. {x}'s came some time before {y}'s.
  fact.motive.next: |
    The notes came up in a row, like radishes, with {y}'s directly after {x}'s.
  fact.check.times: |
    The bud's temperature chart marks {obstacle} at {x} and at {y}, and at no other quarter hour.
    The diary: "Shown last night's programme. Only {x} and {y} fell during {obstacle}. Shown it again."
  fact.check.plan: |
    The diary: "Shown {obstacle} in {x}, through glass. Ditto in {y}. Not in any other room. Checked."
    Her ladyship's stock book gives {obstacle} to {x} and {y}, and to none of the other rooms.
  fact.check.liar: |
    The man from Kew has classified the witnesses. Only {x} and {y} belong to {obstacle}.
    Her ladyship labels everything. The label for {obstacle} is on {x} and {y}, the only witnesses who are members.
  fact.check.lineup: |
    The diary: "Shown {outfits}. Observed that only {x} and {y} have {obstacle}. Best thing today."
    Catalogued for Kew, as a variety with {obstacle}: {x} and {y}. No other specimen has the feature.
  fact.check.trail: |
    Given the blades to look at, the man from Kew identified {obstacle} on {x} and {y} only, in Latin.
    Soil analysis: {obstacle} present on both {x} and {y}, absent from the rest.
  fact.guess.times: |
    It is only a seedling of an idea, but the flower may have been cut during {obstacle}.
  fact.guess.plan: |
    My guess is that the culprit hid in a room with {obstacle}. That is where I should dig.
  fact.guess.liar: |
    A suspicion is creeping over me like ivy: perhaps the liar is in {obstacle}.
  fact.guess.lineup: |
    I expect that the beheader wore something with {obstacle}, but I am no botanist.
  fact.guess.trail: |
    Might the fatal blade have {obstacle} on it? It could be the heat talking.
  fact.hunch.times: |
    Everything has its season, dear. Nobody driven by {motive} would cut an orchid during {obstacle}.
  fact.hunch.plan: |
    Some things will not grow together. A culprit rooted in {motive} never hides in a room with {obstacle}.
  fact.hunch.liar: |
    A bribe needs the right soil. Nobody acting from {motive} would plant one on a member of {obstacle}.
  fact.hunch.lineup: |
    I know my species. The kind that beheads because of {motive} is never found wearing {obstacle}.
  fact.hunch.trail: |
    Any gardener will tell you that a person acting from {motive} uses no blade with {obstacle} on it.
