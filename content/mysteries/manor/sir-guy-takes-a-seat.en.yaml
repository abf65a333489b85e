title: Sir Guy Takes a Seat
deed: the desecration
opening: "The armour of Sir Guy had stood in the Great Hall since Bosworth. Last night, during the Bosworth revels, it was taken apart, and put together again sitting down. Lady Harrowby has called in a rival to you: Madame Zenobia, a medium, who will simply ask him."
meanwhile: A short-sighted aunt has been sitting beside Sir Guy for an hour, and thinks him the only sensible man in the house.
means: [the tin opener, the bed key, the fish knife, the stirrup, the marrow spoon, the pair of pincers]
summing_up: |
  "I am Sir Guy," says a small, elderly voice, "and I have been most inconvenienced. {findings}" Madame Zenobia, who has never had anybody answer, screams.
  "Do not scream, it rings so in the helmet," says the voice. "{cleared}"
  With a long creak, the iron arm lifts from the table, wavers past {innocent}, and comes down on the shoulder of **{who}**. "The motive was {motive}," says the spirit. "We see a lot of that over here. {reason}"
  The culprit's voice comes out rather high. "{confession}"
  The medium asks faintly if there is any news from the Other Side, and there is. "{secret}" Madame Zenobia had hoped for something about her mother. Fading, the spirit tries again. "{other}"
  The lamps are lit. Miss Quince takes her head out of a vase, and {A} and {B} wind up twenty yards of grey wool, which ran over the chandelier. It is agreed to leave Sir Guy sitting, and everybody goes in to tea.
  In the empty hall, somebody stretches out two iron legs, and says "Aaah."
terms:
  passage: the minstrels' stair
  meal: the Bosworth banquet
  parcel: casket
  parcels: caskets
  building: the Gothic folly
rooms:
  - { name: the sham chapel, label: Chapel }
  - { name: the dungeon, label: Dungeon }
  - { name: the hermit's cell, label: Hermit's cell }
  - { name: the shell grotto, label: Grotto }
  - { name: the crypt, label: Crypt }
  - { name: the armoury, label: Armoury }
  - { name: the owl room, label: Owl room }
  - { name: the throne room, label: Throne room }
  - { name: the poet's study, label: Poet's study }
statements:
  - { title: Messages from the living, type: transcript }
  - { title: Posted through Sir Guy's visor, type: note }
  - { title: Obtained without a trance, type: report }
  - { title: On leftover parchment, type: document }
  - { title: Between raps on the table, type: transcript }
  - { title: "Automatic writing, done by hand", type: note }
  - { title: What Madame Zenobia missed, type: report }
  - { title: A chronicle of the late revels, type: document }
  - { title: "Standing, unlike Sir Guy", type: transcript }
  - { title: Left under the crystal ball, type: note }
  - { title: Upon a knight's honour, type: document }
  - { title: The morning after Bosworth, type: report }
lists:
  happenings: |
    the trumpet fanfare
    the falcon's escape
    the minstrel's wrong note
    the flight of the arrow
    the jester's tumble
    the fall of the banner
    the friar's belch
  chores: |
    the torches
    the boar's head
    the mead
    the rushes
    the heralds' tights
    the wooden swords
    the goblets
    the hobby horses
  obstacles.times: |
    the bicycle joust
    the ballad of Sir Guy
    the madrigal singing
    the heraldry lecture
  obstacles.plan: |
    a plaster skull
    a stuffed raven
    a colony of bats
    a set of rusty chains
  obstacles.liar: |
    the White Rose League
    the Psychical Society
    the Brass Rubbers' Guild
    the Order of the Gauntlet
  obstacles.lineup: |
    a chain-mail lining
    a rivet that digs in
    a haunted pocket
    a buckle rusted shut
  obstacles.trail: |
    metal polish
    torch soot
    gilt paint
    goose fat
reasons:
  debt: They say that he went to Bosworth with his savings on him. You looked in every piece, and then had no idea how the knees went.
  revenge: He has had that foot stuck out for four centuries, and you have found it in the dark once too often. It is tucked under the chair now, I notice.
  love: You posted a love letter through his visor, for somebody to collect, and then thought better of the last line. It had gone all the way down to the foot.
  wager: Never accept a bet after mead. It sounds so easy to make a Harrowby take something sitting down, until you find that only one of them will keep still.
  blackmail: Every month you have had to leave five pounds in his helmet, for somebody who knows too much. You might have borne it, but for having to climb on a stool.
  envy: How many visitors have walked straight past you, to say what a fine upstanding figure he is? I make it nine hundred, and another coachload was due on Thursday.
  prophecy: "'When Sir Guy shall take his ease, Harrowby shall cease to freeze.' You found that on a tomb, dear, and you do suffer so with chilblains."
  ambition: You have always wanted to be knighted, and nobody was looking, so you tried the armour on. It was heavy. You sat down, and it set.
lines:
  suspects: |
    Madame Zenobia feels that the guilty party is a tall Egyptian, dead some time. Miss Quince feels that it is somebody in the house, and names {list}.
  oddity: |
    Madame Zenobia senses a disturbance on the astral plane. It turns out to be on this one. {speech}
    {speech} Madame Zenobia says that she foresaw this, and will shortly foresee what it means.
  title.times: |
    Knock Once for Yes
  title.plan: |
    A Ruin in Good Repair
  title.liar: |
    An Unhappy Medium
  title.lineup: |
    The Apparition
  title.trail: |
    Relics
  title.finale: |
    Is Anybody There?
  scene.times: |
    When did the culprit come down {passage} to Sir Guy? The revels allowed no clocks, as not being of the period. Madame Zenobia has asked him to rap out the hour, and has got to forty-one. It may be the plumbing.
  scene.plan: |
    The culprit haunted one room of {building} until the coast was clear. Madame Zenobia is dangling a pendulum over the plan to find out which, and it has twice picked her own sandwich. She has now sent her astral body, in a warm coat.
  scene.liar: |
    One of the helpers at the revels has been paid to tell you a legend. Madame Zenobia is reading their auras, and has so far denounced a standard lamp. You might get ahead of her by listening to what they say.
  scene.lineup: |
    A shape in one of the {outfits} was seen crossing the hall with a leg under its arm. Madame Zenobia says that it was the Grey Abbot, and that she knows him socially. You would like a description from the living.
  scene.trail: |
    The doubtful relics of Sir Guy were paraded last night, each in its {parcel}, and one was used to undo his rivets. Madame Zenobia has asked him which, but he says that he had his visor down.
  scene.finale: |
    Madame Zenobia seats the suspects round a table, holding hands, with Sir Guy at the head, since he was sitting there anyway. She calls for a sign from one who knows all. Out of the darkness comes the click of knitting needles.
  found.times: |
    Sir Guy came off duty at **{answer}**. Madame Zenobia, meanwhile, has been put through to a Mr Guy of Croydon, and cannot get him off the line.
  found.plan: |
    On a sill in **{answer}** lie the three small bits that are always left over. Madame Zenobia's astral body has not come back, and she is getting anxious.
  found.liar: |
    The teller of legends is **{answer}**, whose aura has just been passed as a lovely pale blue. The standard lamp is still under suspicion.
  found.lineup: |
    The apparition wore **{answer}**, which has a lapful of fifteenth-century rust. In the next room, Madame Zenobia is producing a yard of ectoplasm with a laundry mark.
  found.trail: |
    It was **{answer}**, which has done what the whole Yorkist army could not. Madame Zenobia, working independently, has narrowed it down to something beginning with a letter.
  paper.plan: |
    The folly, as it stood this morning
  paper.start: |
    The order of the relics
  paper.end: |
    A message not from the beyond
  fact.times.at: |
    I had a wristwatch under my chain mail, and it said {time} at {x}.
  fact.times.gap: |
    I lit a rushlight at {x} and it died at {y}. They burn for exactly {gap}.
    My visor jammed at {x}, and I was let out at {y}, exactly {gap} later.
  fact.times.before: |
    The herald proclaimed things as they happened, and he proclaimed {x} some time before {y}.
  fact.times.between: |
    {X} was somewhere between {y} and {z}. After the mead, I cannot say which of those was first.
  fact.times.cover: |
    In the very midst of {x} I heard the culprit on {passage}. Ghosts do not say 'Ouch'.
  fact.times.watch: |
    I guarded {passage} with a cardboard halberd from {x} until {y}, and none passed.
  fact.times.glance: |
    During {x} I looked at {passage}, hoping for the ghost. Nobody went by, living or otherwise.
  fact.rooms.next: |
    The Grey Abbot walks through the {way} wall of {y}, and comes out in {x}.
    {X} is directly {way} of {y}, and is leaning on it.
  fact.rooms.further: |
    When the folly last settled, {x} ended up further {way} than {y}, and there it has stayed.
  fact.rooms.beside: |
    {X} shares a wall with {y}. It is painted to look six feet thick.
  fact.rooms.corner: |
    {X} is on a corner, with sham ivy on both outside walls.
  fact.earshot.in: |
    I was in {x}, trying to get out of my breastplate.
  fact.earshot.next: |
    I need no medium to tell me that I was in the room directly {way} of {who}.
  fact.earshot.near: |
    Only one wall stood between me and the culprit, who was raining rivets.
  fact.earshot.far: |
    Those ancient walls are canvas, and the culprit was not behind any of mine. Not next door, then.
  fact.earshot.from: |
    I heard the culprit clanking, somewhere further {way} than I was.
  fact.liar.did: |
    {who} was put in charge of {x}, with a tap on each shoulder.
    By ancient custom, dating from Tuesday, {who} saw to {x}.
    The serf in charge of {x} was {who}.
    {who} saw to {x}, saying 'Forsooth' a good deal.
  fact.liar.did-not: |
    Whatever the spirits say, {who} was not in charge of {x}.
  fact.liar.before: |
    Each was trumpeted in to {meal}, and {x} got the blast earlier than {y}.
    {x} was already gnawing a bone when {y} came in.
    {y} clanked in later than {x}.
    {x} came unto the feast, and some time after, lo, {y}.
  fact.lineup.lacks: |
    I raised my visor to the figure, as one did in those days, and it did not have {x}.
  fact.lineup.either: |
    By torchlight I made out {x} or {y} on the figure. It may have had both.
  fact.lineup.not-both: |
    By my troth, as we had to say all evening, the figure did not have both {x} and {y}.
  fact.lineup.like: |
    The apparition and {x} have {count} in common. I got that by looking, and without a trance.
  fact.hands.swap: |
    {y} and I exchanged {parcels} on bended knee, as a pledge of something.
    One sees nothing in a helmet. I took {y}'s {parcel}, and {y} took mine.
    'Prithee, swap,' said {y}, so we exchanged {parcels}.
    My gauntlet stuck to {y}'s {parcel}, so I kept it, and gave up mine in return.
  fact.hands.end: |
    After the last swap, {x} bore the {parcel} that the culprit was to open, and profane.
  fact.shelf.swap: |
    No poltergeist swapped the {parcels} in {x} and {y}. I did.
    I exchanged the {parcels} in {x} and {y}, for reasons of heraldry.
    Something moved me to swap the {parcels} in {x} and {y}. Possibly the mead.
    From {x} to {y} I bore one {parcel}, and bore the other back. My quest was ended.
  fact.shelf.end: |
    When the {parcels} had come to their last rest, the culprit opened the one in {x}.
  fact.motive.either: |
    The jester hears everything, and is never wrong. {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    {who}'s motive is neither {x} nor {y}. I got that from the servants, as Madame Zenobia does.
  fact.motive.one-of: |
    It takes no second sight to tell that either {x}'s motive is {motive}, or {y}'s is.
  fact.motive.just-one: |
    The table rapped out that {x}'s motive is {motive}, and {y}'s is {other}. Exactly one is true, which is a record.
  fact.motive.before: |
    {x}'s note came some time before {y}'s. Both came by earthly means.
  fact.motive.next: |
    {x}'s note manifested under the door, and the very next manifestation was {y}'s.
  fact.check.times: |
    The herald's roll proclaims that {obstacle} lasted through {x} and {y}, and no other quarter hour.
    The minstrels are paid by the quarter hour, and swear that only {x} and {y} fell during {obstacle}.
  fact.check.plan: |
    The builder's bill for gloom includes {obstacle} in {x} and in {y}. No other room got any.
    The sixpenny guide to the folly is right: only in {x} and {y} may one shudder at {obstacle}.
  fact.check.liar: |
    Madame Zenobia's private card index has {x} and {y} in {obstacle}, and no other witness. It is never wrong.
    Sworn to {obstacle}, under seal: {x} and {y}. None of the other witnesses is a member.
  fact.check.lineup: |
    The heralds have blazoned the {outfits}. Just {x} and {y} bear {obstacle}.
    Madame Zenobia divines {obstacle} on {x} and {y}, and on no others. Her maid has looked, so it is true.
  fact.check.trail: |
    What was taken for ectoplasm has proved to be {obstacle}. It is on {x} and {y}, and no other relic.
    An antiquary certifies {obstacle}, of no great age, on both {x} and {y}, and on nothing besides.
  fact.guess.times: |
    Methinks Sir Guy sat down during {obstacle}. But only methinks.
  fact.guess.plan: |
    I sense that the culprit hid in a room with {obstacle}. It is a guess, as I am no more psychic than Madame.
  fact.guess.liar: |
    The varlet who took the bribe may well be in {obstacle}. I go by auras.
  fact.guess.lineup: |
    I dreamed that the apparition wore {obstacle}. It may have been the boar.
  fact.guess.trail: |
    Peradventure there is {obstacle} on what undid him. That is medieval for guessing.
  fact.hunch.times: |
    I need no trance for this. If the reason was {motive}, it was not done during {obstacle}.
  fact.hunch.plan: |
    Nobody haunted by {motive} would hide in a room with {obstacle}. I do not need a pendulum for that.
  fact.hunch.liar: |
    I leave the dead to Madame. A living person driven by {motive} never bribes anybody in {obstacle}.
  fact.hunch.lineup: |
    No apparition that walks because of {motive} walks in anything with {obstacle}. I have met several.
  fact.hunch.trail: |
    There is some chivalry left. Nobody driven by {motive} would undo a knight with a thing that has {obstacle} on it.
