title: Uncle Ambrose Takes a Fall
deed: the attempt on Uncle Ambrose
opening: Uncle Ambrose, who is ninety and very rich, gave a party last night to mark fifty years since the doctors gave him up. He was tripped on the landing by something stretched across it. He bounced. He is now at breakfast, demanding an inquest, and means to take the chair. Mr Sowerby, the undertaker, has called on the off chance.
meanwhile: Uncle Ambrose is showing callers how he fell. He has now done it more often than the culprit intended.
means: [the bell rope, the fishing line, the dressing-gown cord, the cello string, the tape measure, the feather boa]
summing_up: |
  The coroner orders a reconstruction, and casts himself. {A} and {B} hold a length of wool across the landing, while Miss Quince reads the stage directions. "{findings}"
  Uncle Ambrose goes over beautifully. From the hall, he calls up that it was not the same. Nor is it with {innocent} on one end. Going by for the third time, Uncle Ambrose passes on something that he has heard. "{secret}"
  "Lower," says **{who}**, who can bear it no longer. "And much tighter." Then, in the silence: "{confession}"
  Miss Quince puts it down to {motive}. "{reason}" Miss Quince would go on, but the culprit has been handed the wool, and the remains are already on their way.
  It is the best yet. Uncle Ambrose takes the banister, the gong and Mr Sowerby, and gives his verdict from on top. "{other}" The coroner then books the culprit for his hundredth.
  Mr Sowerby is helped up, with a slight cough. Uncle Ambrose asks for his measurements.
terms:
  passage: the landing staircase
  meal: the anniversary supper
  parcel: gift box
  parcels: gift boxes
  building: the nursery floor
rooms:
  - { name: the day nursery, label: Day nursery }
  - { name: the night nursery, label: Night nursery }
  - { name: the schoolroom, label: School room }
  - { name: the mending room, label: Mending room }
  - { name: the sickroom, label: Sickroom }
  - { name: the dolls' room, label: Dolls' room }
  - { name: the bathroom, label: Bathroom }
  - { name: the linen room, label: Linen room }
  - { name: the governess's study, label: Study }
statements:
  - { title: Heard at the deceased's breakfast, type: transcript }
  - { title: "Inquest papers, with egg on them", type: document }
  - { title: Inside a flattened paper hat, type: note }
  - { title: Mr Sowerby takes particulars, type: report }
  - { title: "Louder, for Uncle Ambrose", type: transcript }
  - { title: On unused mourning cards, type: note }
  - { title: "Objections from the remains", type: document }
  - { title: Compiled in the idle hearse, type: report }
  - { title: Holding on to the banisters, type: transcript }
  - { title: Sent up with the gruel, type: note }
  - { title: Corrected by the remains, type: report }
  - { title: While the cake was eaten up, type: transcript }
lists:
  happenings: |
    the pop of the balloon
    the cake fire
    the arrival of the telegram
    the tenants' cheer
    the bath chair's getaway
    the whoosh of the rocket
    the collapse of the jelly
  chores: |
    the fifty candles
    the paper hats
    the spare teeth
    the streamers
    the hot-water bottles
    the poor relations
    the get-well cards
    the gruel
  obstacles.times: |
    the conjuring show
    the game of musical chairs
    the family photograph
    the talk on long life
  obstacles.plan: |
    a rocking horse
    a jack-in-the-box
    a one-eyed teddy bear
    a bottle of castor oil
  obstacles.liar: |
    the League of Godchildren
    the Bedside Committee
    the Centenary Fund
    the Stair Carpet Society
  obstacles.lineup: |
    a built-in truss
    a lining cut from a shroud
    a hem that trips you
    an undertaker's label
  obstacles.trail: |
    pink icing
    liniment
    snuff
    barley water
reasons:
  debt: You borrowed against your legacy when he was seventy and had a cough. That is twenty years of interest, and he has just taken up tennis.
  revenge: He has put out his stick as you went by every day since you met, and said 'Mind the step'. You only wanted to say it once.
  love: There is somebody at the cottage hospital who comes out only for accidents. You had already sprained everything of your own.
  wager: Congratulations. He bounced, just as you said he would, and there are five pounds waiting for you. You have only to explain why you were so sure of the date.
  blackmail: Dominoes, every night! Other blackmailers are content with money. One good bump, you thought, and he might forget who took his pulse with such a hopeful look.
  envy: It is called turning green, dear, and it came on with his second lobster. Just once, you wanted to see him have a bad night like other people.
  prophecy: A motto in a cracker said that a great fortune would fall at your feet. It only needed a little help.
  ambition: You have invented a rubber stair rod, and nobody will back it. All that you lacked was a well-known accident.
lines:
  suspects: |
    The deceased has narrowed it down to {list}. One of them did it, and he is disappointed in the rest.
  oddity: |
    Uncle Ambrose threatens to haunt you unless you look into something. {speech}
    The undertaker addresses you in the voice that he keeps for next of kin. {speech} Mr Sowerby wonders, without wishing to hope, if it could be a symptom.
  title.times: |
    Time of Death
  title.plan: |
    Second Childhood
  title.liar: |
    The Deceased Objects
  title.lineup: |
    A Flying Glimpse
  title.trail: |
    The Man Who Has Everything
  title.finale: |
    The Body Presides
  scene.times: |
    Uncle Ambrose wants a time of death for the certificate, and will not be put off with technicalities. When did somebody creep up {passage} to lay the trap? Few at the party cared to be seen looking at a clock, in case it should seem like hinting.
  scene.plan: |
    The culprit bolted for {building}. Uncle Ambrose is now lying in state across its only entrance, with a lily and a plate of kidneys. Nobody may step over him. You will have to manage with a plan.
  scene.liar: |
    The deceased has sworn in his helpers on a railway timetable, and asked them about the party. Their stories do not agree. "Somebody has been bought," he says, "and I want to know who else in this family has money."
  scene.lineup: |
    Uncle Ambrose saw a figure in one of the {outfits}, but he was upside down at the time, and travelling. He offers to go past again. You hastily ask the people who were the right way up.
  scene.trail: |
    Uncle Ambrose has everything, so for his anniversary he was given whatever was lying about, in identical {parcels}. One present was borrowed to trip him. He has since unwrapped the lot, and proposes to try each on the landing unless you are quick.
  scene.finale: |
    The inquest sits among the sagging balloons. Uncle Ambrose is coroner, chief witness and remains. The suspects have been given the nursery chairs, and Mr Sowerby waits at the back, in case the excitement should do it.
  found.times: |
    The trap was laid at **{answer}**. Downstairs, Uncle Ambrose is trying one of Mr Sowerby's coffins, and asking if it comes with pockets.
  found.plan: |
    When the corpse gets up for more toast you slip into **{answer}**, and find a doll who has been made to act the whole thing out.
  found.liar: |
    **{Answer}** owns up in a whisper to ten shillings. Do not tell Uncle Ambrose. He has always supposed that he would fetch more.
  found.lineup: |
    Uncle Ambrose snatched at something as he went by, and the piece fits **{answer}**. Outside, he is waving to the hearse from a ladder.
  found.trail: |
    It was **{answer}**, now a foot longer than when it was given. The label still says "Wishing you many more". Somewhere overhead there is a thump, and a cackle.
  paper.plan: |
    The nursery floor, worked as a sampler
  paper.start: |
    The list for the thank-you letters
  paper.end: |
    A note on wrapping paper
  fact.times.at: |
    Uncle Ambrose's drops were due at {time}, and {x} came on the very dot. He spilled them.
  fact.times.gap: |
    A cousin began working out the death duties at {x} and finished at {y}. It took exactly {gap}.
    From {x} it was exactly {gap} until {y}. Uncle Ambrose made one toffee last the whole way.
  fact.times.before: |
    Uncle Ambrose shouted for an encore during {x}, and did so again some time later, during {y}.
  fact.times.between: |
    Uncle Ambrose booed {x} somewhere between {y} and {z}. I forget which of those two came first.
  fact.times.cover: |
    Right in the middle of {x} I heard the culprit on {passage}, humming a funeral march.
  fact.times.watch: |
    Uncle Ambrose made me watch {passage} for late presents from {x} until {y}. Nobody went by.
  fact.times.glance: |
    During {x} I was scanning {passage} for Uncle's spectacles, and nobody went by.
  fact.rooms.next: |
    Uncle Ambrose's toy train goes from {y} one room {way}, straight into {x}.
    {X} is directly {way} of {y}. Uncle Ambrose went through the wall as a boy, on a tea tray.
  fact.rooms.further: |
    {X} is further {way} than {y}. Uncle Ambrose had that from his nanny, and will not hear it questioned.
  fact.rooms.beside: |
    {X} shares a wall with {y}. Uncle Ambrose bangs on it for cocoa.
  fact.rooms.corner: |
    {X} is a corner room. Uncle Ambrose was stood in it for most of 1842.
  fact.earshot.in: |
    I was in {x}, getting my breath back from blind man's buff.
  fact.earshot.next: |
    Uncle Ambrose had us all playing hide-and-seek. I was in the room directly {way} of {who}.
  fact.earshot.near: |
    The culprit trod on a squeaking lamb, just the other side of my wall.
  fact.earshot.far: |
    Nursery walls let through every sniffle. The culprit was in no room that shares one with mine.
  fact.earshot.from: |
    I heard the culprit skid on some marbles, somewhere further {way} than I was.
  fact.liar.did: |
    {who} saw to {x}, in hopes of a mention in the will.
    Uncle Ambrose handed out the jobs with his stick, and {who} got {x}.
    Uncle bullied {who} into seeing to {x}.
    {who} looked after {x}, and was called a vulture for it.
  fact.liar.did-not: |
    {who} was not in charge of {x}. Uncle Ambrose still remembers last year.
  fact.liar.before: |
    {x} got to {meal} earlier than {y}. Uncle Ambrose gives marks for keenness.
    By the time {y} came in, {x} was already there, in a paper hat.
    {y} came in later than {x}, and was made to stand in the corner.
    Uncle was already insulting {x} when {y} arrived.
  fact.lineup.lacks: |
    I saw the figure from the right way up, and it did not have {x}.
  fact.lineup.either: |
    The figure had {x} or {y}, perhaps both. I had half an eye on the flying uncle.
  fact.lineup.not-both: |
    I would swear it over Uncle's dead body, if he would keep still. The figure did not have both {x} and {y}.
  fact.lineup.like: |
    Uncle Ambrose made me model {x} for the inquest. It has {count} in common with the culprit's.
  fact.hands.swap: |
    {y} thought that my {parcel} had a more expensive rattle, so we swapped.
    Uncle Ambrose shouted 'All change!', and {y} and I exchanged {parcels}. One does, at his income.
    For fear of giving the same as last year, {y} and I traded {parcels}.
    In the crush to kiss Uncle, I got {y}'s {parcel}, and {y} got mine.
  fact.hands.end: |
    The culprit untied and opened the {parcel} that {x} held after the last swap.
  fact.shelf.swap: |
    I rattled the {parcels} in {x} and {y}, and put each back in the other's place.
    Uncle Ambrose had me swap the presents in {x} and {y}, purely to see me bend.
    The {parcels} in {x} and {y}? I swapped them while Uncle dozed.
    Somebody moved the {parcel} in {x} to {y}, and vice versa. Well, I did.
  fact.shelf.end: |
    After the last move, the culprit unwrapped the {parcel} in {x}, without so much as reading the label.
  fact.motive.either: |
    Uncle Ambrose keeps a list of who wants him gone, and why. {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    I have it from beyond the grave, with its mouth full, that {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    I watched the faces as Uncle blew out the candles. Either {x}'s motive is {motive}, or {y}'s is.
  fact.motive.just-one: |
    Uncle Ambrose says that {x}'s motive is {motive}, and {y}'s is {other}. Exactly one is true, and he is not telling which.
  fact.motive.before: |
    Uncle Ambrose was playing dead by the door. {x}'s note went past him some time before {y}'s.
  fact.motive.next: |
    Uncle Ambrose is saving the notes for spills. The very next after {x}'s was {y}'s.
  fact.check.times: |
    Uncle Ambrose pays for his fun by the minute. He had {obstacle} at {x} and {y}, and at no other quarter hour.
    Mr Sowerby, who times everything, found that only {x} and {y} fell during {obstacle}.
  fact.check.plan: |
    Uncle Ambrose's will lists every stick. It puts {obstacle} in both {x} and {y}, and nowhere else.
    The heirs have been round with labels. They found {obstacle} in just two rooms, {x} and {y}.
  fact.check.liar: |
    Uncle Ambrose has had a card from every member of {obstacle}. The only witnesses among them are {x} and {y}.
    Mr Sowerby's seating plan for the funeral shows just two witnesses in {obstacle}: {x} and {y}.
  fact.check.lineup: |
    Mr Sowerby has measured the {outfits}, from habit. Only {x} and {y} have {obstacle}.
    Inquest finding: {x} and {y} both have {obstacle}, and the rest do not. Signed, the deceased.
  fact.check.trail: |
    Uncle Ambrose's post-mortem on his presents found {obstacle} on {x} and {y}, and on no other.
    Only two thank-you letters complain of {obstacle}. It is on {x} and {y}, and on nothing else.
  fact.guess.times: |
    I am only guessing that the trap was laid during {obstacle}. It is when I should have done it.
  fact.guess.plan: |
    Perhaps the culprit ran to a room with {obstacle}. One goes back to childhood.
  fact.guess.liar: |
    I fancy that the liar is in {obstacle}. They must be tired of waiting to inherit.
  fact.guess.lineup: |
    My guess is a disguise with {obstacle}, but then I guessed that Uncle would go in 1910.
  fact.guess.trail: |
    I would stake my legacy, if any, on a tripwire with {obstacle} on it. Just a feeling.
  fact.hunch.times: |
    Nobody driven by {motive} would trip an old man during {obstacle}, dear. It would be in poor taste.
  fact.hunch.plan: |
    I know nurseries. Whoever is naughty because of {motive} never hides in a room with {obstacle}.
  fact.hunch.liar: |
    I know these families. If the motive was {motive}, nobody in {obstacle} got the bribe.
  fact.hunch.lineup: |
    One dresses for a funeral, even a failed one. With {motive} for a reason, one would never wear {obstacle}.
  fact.hunch.trail: |
    Somebody acting from {motive} would never trip an uncle with a thing that has {obstacle} on it.
