title: Last Call for Big Augie
deed: the killing
opening: Big Augie Brandt owned the club, the block and two judges. Last night was rent night. He is face down in the takings, and for once he isn't counting them. Augie saw it coming, and left his lawyer, Mr Pruitt, a stack of envelopes marked "In case I'm murdered".
meanwhile: Augie's two judges have called. They want to know who they belong to now.
means: [the ice bucket, the bowling pin, the seltzer bottle, the brass ashtray, the bookend, the frozen salami]
summing_up: |
  Augie had a bill made out for everybody, just in case. Pruitt fans the envelopes, and {A} and {B} pull the one marked **{who}**.
  "For one landlord, as new, six thousand dollars," Pruitt begins. "For use of the premises, forty." The particulars are left to Sal, who gives them free of charge. "{findings}"
  Pruitt goes on. "For one motive, namely {motive}, kept in a rented room without permission, four dollars." The customer queries that item, so Sal goes over it. "{reason}"
  "For my silence on another matter," reads Pruitt, "two dollars a week, now discontinued. {secret}"
  "For one confession, ten cents a word," Pruitt concludes. The customer does some arithmetic, but can't hold it in. "{confession}" Pruitt counts on his fingers, and asks if there will be anything else.
  It's the biggest funeral of the year. Most have come to make sure. At the graveside Pruitt opens the last envelope, and his voice breaks. "Anybody leaving flowers," he reads, "owes me ground rent."
terms:
  passage: Augie's private stairway
  meal: the tenants' supper
  parcel: rent sack
  parcels: rent sacks
  building: the back of the club
rooms:
  - { name: the cigar room, label: Cigar room }
  - { name: the card room, label: Card room }
  - { name: the ledger room, label: Ledger room }
  - { name: the judges' lounge, label: Judges' lounge }
  - { name: the ice room, label: Ice room }
  - { name: the pantry, label: Pantry }
  - { name: the guards' den, label: Guards' den }
  - { name: the coin room, label: Coin room }
  - { name: the washroom, label: Washroom }
statements:
  - { title: "Envelope fourteen: \"Ask around\"", type: document }
  - { title: "Taken by Pruitt, billed by the word", type: report }
  - { title: On the backs of rent receipts, type: note }
  - { title: Murmured at the undertaker's, type: transcript }
  - { title: From the book of condolence, type: log }
  - { title: Sworn before both Augie's judges, type: document }
  - { title: "Talk is free, until Augie hears", type: transcript }
  - { title: Cards that came with the wreaths, type: note }
  - { title: Entered in the arrears ledger, type: log }
  - { title: While trying on black armbands, type: transcript }
  - { title: Stapled to the will, type: document }
  - { title: For the attention of the deceased, type: report }
lists:
  happenings: |
    the rain of nickels
    the barber's tantrum
    the florist's faint
    the bodyguard's sneeze
    the judges' duet
    the row over a bad cheque
    the tailor's curse
  chores: |
    the receipts
    the adding machine
    the rent queue
    the good cigars
    the eviction notices
    the coin scales
    the judges' drinks
    the rubber stamp
  obstacles.times: |
    the rent strike meeting
    the hard-luck hearing
    the furniture auction
    the bodyguards' dice game
  obstacles.plan: |
    a bust of Augie
    a coin-operated heater
    a loaded rat trap
    a three-legged bed
  obstacles.liar: |
    the Tenants' League
    the Augie Appreciation Society
    the Hot Water Committee
    the Retired Bagmen's Club
  obstacles.lineup: |
    a bailiff's tag inside
    a padlocked pocket
    a repossessed lining
    a final demand in the hem
  obstacles.trail: |
    red ink
    cigar ash
    ceiling plaster
    stomach powder
reasons:
  debt: You owed Augie two dollars in 1938. Last week he showed you the total, and he had to unroll it.
  revenge: Augie put you out on the street one Christmas Eve, and you took it quietly. Then he billed you for the use of the street.
  love: There's a window across the yard where somebody waves to you every night. Augie had just ordered the bricks.
  blackmail: Augie knew one thing about you, and you paid monthly. This month he put it up, on account of rising costs.
  pride: Augie had a price written down for everybody in town. You got a look at yours. It had been marked down twice.
  ticket-out: You had your bags packed, and a lease that ran for the landlord's lifetime. And he'd just taken up exercise.
  family: Your aunt has lived over the bakery for fifty years. Augie was putting a turnstile on her stairs.
  fame: Six mobs and the Treasury had tried to stop Augie. Whoever managed it was sure of a statue. There is a collection going.
lines:
  suspects: |
    The first envelope names {list}. "My killer is on this list," it says, and Augie was never wrong about a tenant.
  oddity: |
    Pruitt opens an envelope marked "If they're getting nowhere". Even dead, Augie keeps up with his tenants. {speech} That will be seventy-five cents.
  title.times: |
    When the Lease Ran Out
  scene.times: |
    Pruitt opens an envelope. "Find out when I got it," Augie has written. "I pay my bodyguards by the quarter hour, and I want a refund." The killer came by {passage}. The tenants would know when, if Augie hadn't taken their watches.
  found.times: |
    **{Answer}**. Sal works out the bodyguards' refund on the blotter. It comes to three dollars, and she could swear that the body looks better.
  title.plan: |
    Room to Let
  scene.plan: |
    "Whoever did it will have hidden in {building}," says Augie, by way of Pruitt. "That's a lodger. Find out which room." Under the will, every door got a coin lock this morning, at five dollars a turn. Sal has five dollars.
  found.plan: |
    Sal's five opens **{answer}**. Somebody sat here shaking, and still remembered to turn off the light. Augie trained them well.
  title.liar: |
    Speaking Well of the Dead
  scene.liar: |
    This envelope is short. "One of the witnesses will have been bought. I want to know who's buying people on my block." They file in to tell you about rent night, all in black, and some of them humming.
  found.liar: |
    **{Answer}** took fifty dollars to lie, and had been feeling almost solvent. Under the terms of the lease, thirty of it goes to Augie.
  title.lineup: |
    Dressed to Kill
  scene.lineup: |
    Augie kept a rack of {outfits}, taken off tenants who were behind, sometimes while they were in them. The killer borrowed one for the visit. Pruitt clears his throat. "If it's one of mine," he reads, "there's a hire charge."
  found.lineup: |
    There is a nickel from the takings caught in **{answer}**. Pruitt has an envelope for that too. It says, "Put it back."
  title.trail: |
    Payment in Kind
  scene.trail: |
    Tenants short of cash paid in goods, each in its own {parcel}, and one payment reached Augie from behind. The sacks got shuffled all night, by people hoping to lose theirs in the crowd. The envelope says, "If it's dented, they still owe."
  found.trail: |
    **{Answer}**. Augie had allowed fifteen cents on it against the rent. He always did undervalue things, and this one took it personally.
  title.finale: |
    The Reading of the Will
  scene.finale: |
    The suspects sit around Augie's desk, facing his hat. Pruitt slits a black-edged envelope. "One of you killed me," he reads, "and I'm not angry. Chairs are a dollar." Everybody stands, except Sal.
  paper.plan: |
    Augie's floor plan, priced by the foot
  paper.start: |
    Received in lieu of rent
  paper.end: |
    A footnote by Mr Pruitt
  fact.times.at: |
    I got my receipt during {x}, and it's stamped {time}.
  fact.times.gap: |
    Augie's interest runs by the minute. From {x} to {y}, I was charged for {gap}.
    I started counting out pennies at {x}, and finished {gap} later, at {y}.
  fact.times.before: |
    {X} came some time before {y}. I remember, because I got poorer in between.
  fact.times.between: |
    With my mind on the rent, I mix up {y} and {z}. But {x} came somewhere between them.
  fact.times.cover: |
    I heard the culprit on {passage} during {x}. I thought, there's somebody keen to pay.
  fact.times.watch: |
    I stared at {passage} from {x} right through {y}, rehearsing my excuse. Nobody used it.
  fact.times.glance: |
    All through {x} I was shaking my fist at {passage}, and there was nobody on it.
  fact.rooms.next: |
    Augie charged me a toll to go one room {way}, from {y} straight into {x}.
    {X} is directly {way} of {y}. Augie once tried to let me the two as a suite.
  fact.rooms.further: |
    I've hunted all over for Augie to get a tap fixed, so I know {x} is further {way} than {y}.
  fact.rooms.beside: |
    {X} and {y} share a wall. Augie was too cheap to give them one each.
  fact.rooms.corner: |
    {X} is a corner room. Augie charged extra for the second draught.
  fact.earshot.in: |
    I was in {x}, hiding from the rent collector.
  fact.earshot.next: |
    I was going through my pockets for the rent, in the room directly {way} of {who}.
  fact.earshot.near: |
    The culprit was one wall away from me, and Augie's walls are mostly wallpaper.
  fact.earshot.far: |
    Through Augie's walls you can hear a man blink. The culprit was in no room next to mine.
  fact.earshot.from: |
    I heard the culprit shedding Augie's nickels, somewhere further {way} than I was.
  fact.liar.did: |
    {who} worked off some back rent by seeing to {x}.
    Augie put {who} in charge of {x}, unpaid, and called it an opportunity.
    {X}? {who} had that job, and paid rent on it.
    {who} handled {x}, may Augie rest.
  fact.liar.did-not: |
    {who} didn't have {x} to look after. Augie wanted a deposit for that.
  fact.liar.before: |
    {x} got to {meal} earlier than {y}. Augie fined by lateness, so we all kept track.
    {y} came in later than {x}, and got thinner gravy. Augie had it watered as it went.
    {x} came in before {y}. Hungrier, or less in arrears.
    By the time {y} sat down, {x} was already renting a fork.
  fact.lineup.lacks: |
    I looked hard at the killer's outfit, in case it was the one Augie took off me. It didn't have {x}.
  fact.lineup.either: |
    The killer pushed past the rent queue, in something that had {x} or {y}. Maybe both.
  fact.lineup.not-both: |
    The killer's outfit didn't have both {x} and {y}. I'd bet next month's rent.
  fact.lineup.like: |
    I've cried over that rack often enough to know. The disguise had {count} in common with {x}.
  fact.hands.swap: |
    I traded {parcels} with {y}. We each thought Augie would go easier on the other one.
    A bodyguard frisked {y} and me, and handed each of us the other's {parcel}.
    {y} owed me a favour, and paid it by swapping {parcels}.
    My sack for {y}'s, a straight trade. Augie took ten per cent.
  fact.hands.end: |
    The culprit opened the {parcel} that {x} held after the last swap, and the late Mr Brandt was paid in full.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. Moving things about is how I look paid up.
    Augie liked a thing evicted now and then, so I had the sacks in {x} and {y} change places.
    The sacks in {x} and {y}? I swapped them. It was the only free thing to do.
    Pruitt pointed at {x} and {y}, and I made their sacks trade places.
  fact.shelf.end: |
    Without the estate's consent, the culprit opened the {parcel} that was in {x} after the last move.
  fact.motive.either: |
    Everybody had a reason to kill Augie. {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    You can tell by the cursing. {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    Augie filed his enemies by motive. The files say {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    One judge says {x}'s motive is {motive}, and one says {y}'s is {other}. Exactly one is right.
  fact.motive.before: |
    Pruitt billed Sal for each note. {x}'s came some time before {y}'s.
  fact.motive.next: |
    I took them for sympathy cards. The very next note after {x}'s was {y}'s.
  fact.check.times: |
    Augie billed {obstacle} for two quarter hours, {x} and {y}. It took in no others, or he'd have charged.
    From Augie's electric meter: {obstacle} was going on at {x} and at {y}, and at no other quarter hour.
  fact.check.plan: |
    Pruitt's inventory lists {obstacle} in {x} and in {y}, and in no other room.
    Only {x} and {y} have {obstacle}. Augie let them as furnished.
  fact.check.liar: |
    Augie taxed membership of {obstacle}. Of the witnesses, {x} and {y} belong, and nobody else.
    Pruitt opens another envelope, and Augie has it right: the only witnesses in {obstacle} are {x} and {y}.
  fact.check.lineup: |
    The hire tariff adds a dime for {obstacle}. That applies to {x} and {y}, and to none of the rest.
    Seized for arrears: {x} and {y}, the only ones on the rack with {obstacle}.
  fact.check.trail: |
    Probate knocks a nickel off {x} and {y} for traces of {obstacle}. Nothing else has any.
    Pruitt found {obstacle} on {x} and {y} only, and has claimed it for the estate.
  fact.guess.times: |
    If guessing's still free, I'd say Augie got his during {obstacle}.
  fact.guess.plan: |
    Maybe the killer hid in a room with {obstacle}. I wouldn't put a deposit on it.
  fact.guess.liar: |
    I suspect the bribe went to somebody in {obstacle}. They've all got rent to find.
  fact.guess.lineup: |
    I'd imagine the killer wore something with {obstacle}. People made an effort, for Augie.
  fact.guess.trail: |
    Just my two cents, before Pruitt takes them: I guess there's {obstacle} on what hit Augie.
  fact.hunch.times: |
    A killer whose motive is {motive} never strikes during {obstacle}. I don't need an envelope to tell me that.
  fact.hunch.plan: |
    A killer driven by {motive} never hides in a room with {obstacle}. Not even rent free.
  fact.hunch.liar: |
    If Augie died on account of {motive}, nobody in {obstacle} got the bribe. You can put that in the lease.
  fact.hunch.lineup: |
    Nobody who kills a landlord over {motive} wears anything with {obstacle}. There's an etiquette.
  fact.hunch.trail: |
    I've seen a lot of landlords hit. When it's over {motive}, it's never with a thing that has {obstacle} on it.
