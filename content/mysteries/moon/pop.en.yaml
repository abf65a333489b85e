title: Pop
deed: the popping
opening: We had one sheet of bubble wrap, rationed at one bubble per birthday. Last night, during the stocktake, somebody popped the whole sheet. The crew are being very brave. Bravest is Mr Mabuza, the old storeman, who is sixty on Thursday and had picked his bubble out. He says that it does not matter.
meanwhile: Thursday is getting closer. I have been practising saying "Pop" for Mr Mabuza. He says that it is very lifelike.
means: [the rolling pin, the dart, the meat mallet, the compass, the stapler, the moon boot]
summing_up: |
  Mr Mabuza says that he does not need to know. He has made sandwiches, and goes along the row, assuring each suspect that it cannot have been them.
  I had prepared something sharper. "{cleared}" But Mr Mabuza has reached the last chair, and is putting his paper hat on the occupant, as it seems a shame to waste it.
  "Mr Mabuza," I say, "that is **{who}**. That is who did it." He says that it must have been a great worry, and does up the elastic. A voice comes from under the hat. "{confession}"
  I certify the cause of death as {motive}, and address the hat. "{reason}" Mr Mabuza says that we all have our little ways. I give him an example. "{secret}" Mr Mabuza says that it could happen to anybody.
  As a last salute, I lower the air pressure to half mast. In one corner of the deceased, something swells. One bubble is alive. Nobody breathes, partly because of the pressure.
  On Thursday we all gather round. Mr Mabuza rests his left thumb on it for a long time.
  "I think I'll save it for next year," he says.
terms:
  passage: the baggage belt
  meal: the stocktake tea
  parcel: mail sack
  parcels: mail sacks
  building: the cargo terminal
rooms:
  - { name: the sorting hall, label: Sorting }
  - { name: the packing room, label: Packing room }
  - { name: the pallet store, label: Pallet store }
  - { name: the forklift garage, label: Forklift garage }
  - { name: the lost property office, label: Lost property }
  - { name: the strongroom, label: Strong room }
  - { name: the returns room, label: Returns }
  - { name: the label room, label: Label room }
  - { name: the dockers' mess, label: Mess }
statements:
  - { title: Tributes to a much loved sheet, type: log }
  - { title: Spoken with hats off, type: transcript }
  - { title: Inquest on six hundred bubbles, type: report }
  - { title: Left among the wreaths, type: note }
  - { title: Do not mention Thursday, type: chat }
  - { title: To be read gently to Mr Mabuza, type: letter }
  - { title: "Fragile: contains testimony", type: screen }
  - { title: "Taking stock, the morning after", type: whiteboard }
  - { title: Delivered in a flat voice, type: transcript }
  - { title: Written on spare packing labels, type: note }
  - { title: "Remarks, counted and shelved", type: report }
  - { title: The bereaved are typing, type: chat }
lists:
  happenings: |
    the tin avalanche
    the forklift's hooting
    the shriek of tape
    the shutter slam
    the foam blizzard
    the loudspeaker announcement
    the crane swing
  chores: |
    the string
    the scales
    the barcodes
    the birthday candles
    the stepladders
    the fragile stickers
    the clipboards
    the empty boxes
  obstacles.times: |
    the washer count
    the lifting lesson
    the unclaimed goods auction
    the birthday song practice
  obstacles.plan: |
    a slab of polystyrene
    a leaning stack of crates
    a ticking parcel
    an unclaimed mannequin
  obstacles.liar: |
    the Birthday Committee
    the Dockers' Choir
    the Leap Year Lobby
    the String Savers' Guild
  obstacles.lineup: |
    a stock number on the inside
    a seam mended with parcel tape
    a packing slip still inside
    a birthday candle in the lining
  obstacles.trail: |
    candle wax
    icing sugar
    label gum
    axle grease
reasons:
  homesickness: That sheet was made on Earth, and so was the air inside it. You opened each bubble very close to your face. It was a wet day in a factory, and it was wonderful.
  revenge: On your last birthday you got a dud. It only sighed. You asked for another, and were told that rules are rules.
  rivals-money: Another base has a sheet of its own, which is now the only one on the Moon. They are asking four thousand a bubble, and half of it is yours.
  love: You meant to pop just a few, in the shape of a heart, for somebody to find. It came out lopsided, and you kept evening it up.
  boredom: You had counted eight thousand rivets. You thought that one bubble, at the edge, would never be missed. Nobody in history has stopped at one.
  science: You wondered whether they all play the same note. They do, but you could not be sure of that until the last.
  dare: It started with one bubble that was not yours, for a dare. Then you had to get rid of the witnesses.
  book-deal: You are under contract for a book about resisting temptation. You sat down beside the sheet to do the research.
lines:
  suspects: |
    The front row at the funeral is reserved for {list}. Mr Mabuza thinks that they are the chief mourners. They are the suspects.
  oddity: |
    Grief takes people in different ways, though I am not sure that this is one of them. {speech} Mr Mabuza has sent a card.
  title.times: |
    Time of Deflation
  title.plan: |
    Lying Flat
  title.liar: |
    Padding
  title.lineup: |
    The Figure at the Bedside
  title.trail: |
    Cause of Pop
  title.finale: |
    In Lieu of Flowers
  scene.times: |
    The certificate needs a time. The deceased lay at the far end of {passage}, and a stocktake is so noisy that nobody heard it go. Mr Mabuza asks only whether it was quick. There were six hundred bubbles.
  scene.plan: |
    Afterwards the culprit lay low in {building}. Mr Mabuza would like to know in which room, because some of them are draughty, and he cannot bear to think of anybody sitting there without a cushion.
  scene.liar: |
    The mourners are sharing their memories of the stocktake, for the book of condolence. One has been paid by an unknown hand to remember it wrongly. Mr Mabuza says that they probably needed the money.
  scene.lineup: |
    A figure in one of the spare {outfits} was seen leaving the sheet, more relaxed than anybody has ever been on the Moon. Mr Mabuza says that it is nice that somebody enjoyed it. Please find out which {garment}.
  scene.trail: |
    The post-mortem shows that it was not even done by thumb. Everything that could hurt a bubble had been shut in {parcels} for the stocktake, and the culprit opened one. Mr Mabuza has since emptied and ironed the sacks, to keep busy.
  scene.finale: |
    The sheet lies in state on a pallet, very flat. The suspects file past it and take their seats. Mr Mabuza has brought the paper hat that he was going to wear, and is holding it against his chest.
  found.times: |
    The sheet passed away at **{answer}**, surrounded by boxes. It had protected a microscope all the way from Earth, and never asked for anything.
  found.plan: |
    It was in **{answer}** that the culprit sat afterwards, with the hollow feeling that comes when there are no bubbles left.
  found.liar: |
    The false mourner is **{answer}**, whose statement was mostly air. I pressed it very lightly, and it made a noise that upset everybody.
  found.lineup: |
    It was **{answer}**. A shred of clear plastic is still clinging to it, by static. The deceased was always affectionate.
  found.trail: |
    It was done with **{answer}**. Mr Mabuza need never know. He was going to use his left thumb, and had been resting it.
  paper.plan: |
    The terminal, from the order of service
  paper.start: |
    Keep away from the bubble wrap
  paper.end: |
    From the coroner's notes
  fact.times.at: |
    Even noises get booked in at a stocktake. I have {x} down at {time} exactly.
  fact.times.gap: |
    I began counting a shelf at {x} and finished at {y}. A shelf takes exactly {gap}.
    I keep going over it. There was {x}, and exactly {gap} later, {y}. If only I had known.
  fact.times.before: |
    I lost count at {x}, and some time later I lost it again, at {y}.
  fact.times.between: |
    Grief blurs things. {X} was somewhere between {y} and {z}, but which of those came first?
  fact.times.cover: |
    I heard the culprit ride by on {passage} just as we had {x}. I could have called out.
  fact.times.watch: |
    I counted everything on {passage} from {x} right through {y}. Nobody went by.
  fact.times.glance: |
    During {x} I was looking along {passage} for my lost suitcase. Nobody was on it.
  fact.rooms.next: |
    We carried the poor sheet one room {way} from {y}, into {x}.
    I once backed the forklift through the {way} wall of {y}, and was in {x}.
  fact.rooms.further: |
    I have planned the funeral route, and {x} is further {way} than {y}.
  fact.rooms.beside: |
    On birthdays, you could hear the pop through the wall that {x} shares with {y}.
  fact.rooms.corner: |
    {X} is a corner room. I had my last bubble there.
  fact.earshot.in: |
    I was in {x}, counting things, as if they mattered.
  fact.earshot.next: |
    Everybody remembers where they were. I was in the room directly {way} of {who}.
  fact.earshot.near: |
    The culprit was in a room next to mine, still going "pop, pop" very softly.
  fact.earshot.far: |
    It is some comfort that the culprit was in no room sharing a wall with mine.
  fact.earshot.from: |
    I heard the culprit crinkling, somewhere further {way} than I was.
  fact.liar.did: |
    {who} was in charge of {x} at the stocktake. We were all so happy then.
    Mr Mabuza trusted {who} with {x}, and that is the job that {who} did.
    {who} looked after {x}, little knowing.
    {X}? Poor {who} had that job.
  fact.liar.did-not: |
    This is no time for pretending. {who} did not see to {x}.
  fact.liar.before: |
    We were counted in to {meal} like stock, {x} some time before {y}.
    {y} reached {meal} to find {x} already there, signing Mr Mabuza's card.
    {x} came in to {meal} before {y}. It seems only yesterday.
    Ah, {meal}. {y} arrived after {x}, I remember.
  fact.lineup.lacks: |
    I see that figure whenever I try to rest, and it did not have {x}.
  fact.lineup.either: |
    I saw the figure between two stacks of boxes. It had {x} or {y}, or possibly both.
  fact.lineup.not-both: |
    One must be fair, even now. That figure did not have both {x} and {y}.
  fact.lineup.like: |
    I had just counted {x} into stock, and the disguise had {count} in common with it.
  fact.hands.swap: |
    I signed for {y}'s {parcel}, and {y} signed for mine, so we swapped.
    {y} and I traded {parcels}, so that each could be counted twice.
    My {parcel} for {y}'s. It seemed such a harmless swap.
    Mr Mabuza said that my {parcel} looked heavy, so I swapped with {y}.
  fact.hands.end: |
    The fatal {parcel}, which the culprit opened, was the one that {x} had after the last swap.
  fact.shelf.swap: |
    I switched the {parcels} in {x} and {y}. I keep asking myself if it made a difference.
    In happier times, I exchanged the {parcel} in {x} with the one in {y}.
    The {parcels} in {x} and {y} changed places. I did it so gently.
    I popped the {parcel} from {x} in {y}, and vice versa. Sorry. Put.
  fact.shelf.end: |
    The {parcel} that the culprit opened had its final resting place in {x}.
  fact.motive.either: |
    People open up at a vigil. {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    I have applied gentle pressure, and {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    To judge by a smudged card on the wreath, {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    At the wake I heard that {x}'s motive is {motive}, and that {y}'s is {other}. Exactly one is true, and the other is air.
  fact.motive.before: |
    The notes came in with the sympathy cards, {x}'s some time before {y}'s.
  fact.motive.next: |
    Mr Mabuza booked the notes in, from habit. Straight after {x}'s came {y}'s.
  fact.check.times: |
    The sheet's obituary records that {obstacle} spanned {x} and {y}, and no other quarter hour.
    Mr Mabuza's ledger has {obstacle} running at {x} and {y}, and at no other quarter hour.
  fact.check.plan: |
    The stocktake counted {obstacle} in {x} and in {y}, and in no other room.
    Mourners will find {obstacle} in {x} and {y} only. The other rooms have been spared that.
  fact.check.liar: |
    The wreath from {obstacle} is signed by every witness who is a member: just {x} and {y}.
    Mr Mabuza's birthday list marks {x} and {y}, alone of the witnesses, as members of {obstacle}.
  fact.check.lineup: |
    In stock, {outfits} with {obstacle}: only {x} and {y}. No more are on order.
    Mr Mabuza has gone through the {outfits}, very slowly. Only {x} and {y} have {obstacle}.
  fact.check.trail: |
    The coroner found {obstacle} on {x} and {y}, and on nothing else, and then needed a moment.
    Read out at the inquest: two exhibits alone carry {obstacle}, and they are {x} and {y}.
  fact.guess.times: |
    I cannot know, but I like to think that the sheet slipped away during {obstacle}.
  fact.guess.plan: |
    Perhaps it is the grief talking, but I picture the culprit hiding in a room with {obstacle}.
  fact.guess.liar: |
    One should not speculate at a funeral, but I wonder if the liar is in {obstacle}.
  fact.guess.lineup: |
    Burst my bubble if you must, but I imagine a disguise with {obstacle}.
  fact.guess.trail: |
    By rule of thumb, and no more, I would guess that the weapon has {obstacle} on it.
  fact.hunch.times: |
    I have promised Mr Mabuza one certainty: nobody moved by {motive} would have popped it during {obstacle}.
  fact.hunch.plan: |
    After six hundred bubbles, a culprit driven by {motive} could never face a room with {obstacle}. I am sure of it.
  fact.hunch.liar: |
    Whoever pops for {motive} does not bribe a member of {obstacle}. My reasoning is airtight, unlike the deceased.
  fact.hunch.lineup: |
    Let this be read at the graveside: no one prompted by {motive} would visit the deceased in anything with {obstacle}.
  fact.hunch.trail: |
    Nobody driven by {motive} would burst a bubble with a thing that has {obstacle} on it. There are limits.
