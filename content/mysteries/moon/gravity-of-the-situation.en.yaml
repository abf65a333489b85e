title: The Gravity of the Situation
deed: the sabotage
opening: Yesterday was wash day, when we dry everything in the exercise centrifuge. In the evening it was tampered with, and ran all night at ten times its usual speed. Nobody was in it. All the laundry was. Ms Harbottle, of our insurers, is investigating too. She hopes to prove that nothing happened.
meanwhile: The first sock has been recovered from the centrifuge. It is two metres wide.
means: [the hex key, the duct tape, the tuning fork, the spanner, the cable tie, the ball bearing]
summing_up: |
  Ms Harbottle transfers me to the automated claim form. "In a few words, what happened?" it asks. I speak clearly. "{findings}" The form thinks that I said "moths".
  "Name of God, or other party responsible." I enter **{who}**. "Now choose a memorable fact, for security." I have just the thing. "{secret}" The form says that it must contain a special character. I say that it does.
  "Select a cause." The menu has Flood, Locusts and Other. I type in {motive}, and use the box provided. "{reason}"
  "Would the party raise one arm?" asks the form. Owing to the vest, everybody does. {innocent} is hoisted clean off the floor. The guilty party speaks from somewhere near the armhole. "{confession}"
  "The centrifuge is covered," says Ms Harbottle, radiant. "Laundry is not. Anything further?" I try my luck. "{other}" That is not covered either.
  Behind her, {A} and {B} have been peeling the laundry off the wall. They hold up a mauve cardigan, four metres wide and thin enough to read small print through. The name tape goes by for some time. It says HARBOTTLE.
  We are paid in full by lunch.
terms:
  passage: the running track
  meal: the wash day social
  parcel: laundry bag
  parcels: laundry bags
  building: the fitness deck
rooms:
  - { name: the weights room, label: Weights }
  - { name: the sauna, label: Sauna }
  - { name: the squash court, label: Squash court }
  - { name: the locker room, label: Lockers }
  - { name: the yoga studio, label: Yoga }
  - { name: the shower room, label: Showers }
  - { name: the towel store, label: Towels }
  - { name: the massage room, label: Massage }
  - { name: the boxing gym, label: Boxing }
statements:
  - { title: "Claim form, continuation sheet", type: report }
  - { title: "Dear Ms Harbottle, we disagree", type: letter }
  - { title: "Whose sock is this?", type: chat }
  - { title: Added to the laundry list, type: note }
  - { title: Heard over the rustle of foil, type: transcript }
  - { title: Pegged to the gym noticeboard, type: whiteboard }
  - { title: Your claim is being assessed, type: screen }
  - { title: "Statements, with no added spin", type: log }
  - { title: Hung out to dry, type: transcript }
  - { title: "Case file: Nothing Happened", type: report }
  - { title: In the policy's small print, type: note }
  - { title: What came out in the wash, type: log }
lists:
  happenings: |
    the foam overflow
    the coach's whistle
    the trampoline twang
    the peg spill
    the medicine ball stampede
    the row over a sock
    the lint alarm
  chores: |
    the whites
    the woollens
    the name tapes
    the soap flakes
    the coat hangers
    the odd socks
    the ironing board
    the delicates
  obstacles.times: |
    the aerobics class
    the folding lesson
    the skipping contest
    the stain clinic
  obstacles.plan: |
    a rowing machine
    a wall of mirrors
    a heap of damp trainers
    a sweaty vaulting horse
  obstacles.liar: |
    the Boil Wash Brigade
    the Hand Wash Society
    the Dawn Joggers' Club
    the Ironing Resistance
  obstacles.lineup: |
    a shrunken lining
    overstretched elastic
    a stranger's sock inside
    a coat hanger stuck inside
  obstacles.trail: |
    starch
    fabric softener
    muscle rub
    gym chalk
reasons:
  homesickness: You missed being heavy. You only wanted to set it to Earth and sit in it for a bit, but you misread the dial and lost your nerve.
  revenge: Somebody took your wet things out and left them on the floor. You did not know who, so you were thorough.
  rivals-money: The firm that lost our uniform contract has five hundred boiler suits in a warehouse, all orange. You get five pounds for each one that we order.
  love: One of your socks was in there with one of somebody else's. They can now never be separated. It is more than you had managed to say.
  boredom: It goes round at the same speed every single week. You have always wondered about the rest of the dial.
  science: You calculated that, at a sufficient speed, ironing becomes unnecessary. I have to admit that there is not a crease.
  dare: Somebody said that the dial only goes up to ten for show. You said that you would just see about that.
  book-deal: Your book deal is for an adventure, and nothing had happened to you. You now have a chapter in which the whole crew lose their trousers.
lines:
  suspects: |
    Our policy covers damage by a named person. To be sure of including the saboteur, I have named {list}.
  oddity: |
    Ms Harbottle asks whether the crew are normal, and is so sure of the answer that she starts to pack. I hate to stop her. {speech}
    It is hard to keep anything private in a foil blanket. {speech} I have tried not to notice, but everybody rustles.
  title.times: |
    Spin Cycle
  title.plan: |
    Under Cover
  title.liar: |
    A Bit of a Stretch
  title.lineup: |
    The Only One Dressed
  title.trail: |
    Check All Pockets
  title.finale: |
    Dirty Linen in Public
  scene.times: |
    Ms Harbottle's theory is that the centrifuge sped up by itself, gradually, which is wear and tear, and not covered. To beat her, we must show exactly when somebody came along {passage}. The crew will help. They are wearing foil blankets.
  scene.plan: |
    The saboteur hid in one room of {building}. Ms Harbottle says that no such room exists. Failing that, it is outdoors, and failing that, it is a boat. Boats are not covered. We had better be able to point to it.
  scene.liar: |
    A witness from {meal} has been bribed to put a spin on things. Ms Harbottle is delighted, since one false statement voids the claim. She is interviewing everybody under a lamp, slowly. Find the liar before she does.
  scene.lineup: |
    With every stitch on the base in the wash, the saboteur had to wear one of the spare {outfits}. People noticed, chiefly with envy. Ms Harbottle maintains that what they saw was weather, which is not covered. Kindly identify the {garment}.
  scene.trail: |
    Various things were found in pockets before the wash, and each went into a {parcel}. The bags got jumbled, the saboteur opened one, and all have since been emptied and worn. Ms Harbottle blames moths. Moths are not covered, and nor are we.
  scene.finale: |
    The suspects are lined up along the wall bars, sharing one enormous vest. Ms Harbottle has uncapped her pen to write "Act of God". I have asked her for five minutes, and assured her that it was somebody smaller.
  found.times: |
    Somebody got at the centrifuge at **{answer}**. So much for wear and tear. I am saving this for Ms Harbottle's face.
  found.plan: |
    The saboteur hid in **{answer}**. Static has stuck a trail of lint to the door, all the way up. As far as I can tell, the room is not a boat.
  found.liar: |
    The spin came from **{answer}**, who was offered a pair of normal-sized pants. I doubt that any of us would have refused.
  found.lineup: |
    It was **{answer}**, one of the few things here that still fit anybody. I have looked up weather, and it does not come in sizes.
  found.trail: |
    The speed control was jammed with **{answer}**. I have run a simulation, and it would have taken thirty thousand moths to lift it.
  paper.plan: |
    Fitness deck (Exhibit C of the claim)
  paper.start: |
    Found in pockets, and bagged
  paper.end: |
    Drawstring found undone
  fact.times.at: |
    I was taking my pulse by the clock during {x}, and it was {time}.
  fact.times.gap: |
    I put a shirt in to soak at {x} and took it out at {y}: exactly {gap}, as on the label.
    I started pedalling at {x} and stopped at {y}. The bike made it exactly {gap}.
  fact.times.before: |
    My head is still spinning, but {x} came some time before {y}.
  fact.times.between: |
    {X} was somewhere between {y} and {z}. Those two have got tangled, so I cannot say which was first.
  fact.times.cover: |
    In the thick of {x}, I heard the saboteur on {passage}, crackling with static.
  fact.times.watch: |
    I did stretches facing {passage} from {x} right through {y}. Nobody used it.
  fact.times.glance: |
    During {x} I checked {passage}, as I had only a towel on. Nobody was on it.
  fact.rooms.next: |
    One lunge through the {way} door of {y}, and you are in {x}.
    I have strung a washing line there, so I know that {x} is directly {way} of {y}.
  fact.rooms.further: |
    I have chased a sock all over that deck. {X} is further {way} than {y}.
  fact.rooms.beside: |
    {X} and {y} share a wall. I do my handstands against it.
  fact.rooms.corner: |
    {X} is a corner room. I have to brake for it when I do laps.
  fact.earshot.in: |
    I was in {x} at the time, waiting for something to wear.
  fact.earshot.next: |
    I was doing sit-ups, or one, in the room directly {way} of {who}.
  fact.earshot.near: |
    The saboteur was just through my wall, panting, and not from exercise.
  fact.earshot.far: |
    I was doing wall presses on every side, and the saboteur was not next door to me.
  fact.earshot.from: |
    I heard the saboteur trip over a sleeve, somewhere further {way} than my room.
  fact.liar.did: |
    {who} was in charge of {x}. I have put that on my claim form.
    Every wash day has its hero, and it was {who} who saw to {x}.
    Dressed in foil, {who} dealt with {x}.
    {X}? {who} covered that, unlike our insurers.
  fact.liar.did-not: |
    I will not hang anybody out to dry. {who} was not in charge of {x}.
  fact.liar.before: |
    {x} jogged in to {meal} some time before {y}.
    When {y} shuffled in, in a towel, {x} was already there, in another.
    Tell Ms Harbottle that {y} arrived later than {x}.
    {x} beat {y} there, wearing a pillowcase.
  fact.lineup.lacks: |
    I stare at anybody with clothes now. That outfit did not have {x}.
  fact.lineup.either: |
    The saboteur had {x} or {y}, maybe both, and I had a flannel.
  fact.lineup.not-both: |
    The disguise did not have both {x} and {y}. You would never put those in the same wash.
  fact.lineup.like: |
    I pair socks, so trust me: the saboteur's outfit had {count} in common with {x}.
  fact.hands.swap: |
    {y} and I swapped {parcels}, to work the other arm.
    {y} and I dropped our {parcels} to save our towels, and each picked up the other's.
    I exchanged bags with {y}, and admit no liability.
    Static stuck my bag to {y}, and {y}'s to me. We left it so.
  fact.hands.end: |
    It all comes out in the wash. After the last swap, {x} had the {parcel} that the saboteur opened.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. It counts as weight training.
    The load looked uneven, so I exchanged the bags in {x} and {y}.
    Hunting for trousers, I put the bags from {x} and {y} back in each other's places.
    Who switched the bags in {x} and {y}? Me, not moths.
  fact.shelf.end: |
    When everything had stopped going round, the saboteur opened the {parcel} in {x}.
  fact.motive.either: |
    You learn a lot from people's pockets. {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    I have folded sheets with {who}, whose motive is neither {x} nor {y}.
  fact.motive.one-of: |
    It has had a good airing: {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    I heard that {x}'s motive is {motive}, and that {y}'s is {other}. Exactly one is true, and the other will not wash.
  fact.motive.before: |
    The notes were pegged up as they came. {x}'s was some time before {y}'s.
  fact.motive.next: |
    {y}'s note came directly after {x}'s, clinging to it with static.
  fact.check.times: |
    Ms Harbottle concedes that {obstacle} covered {x} and {y}. All other quarter hours are excluded.
    On the gym stopwatch, {obstacle} ran from just before {x} to just after {y}, with no extra time.
  fact.check.plan: |
    Risk survey: {obstacle} in {x} and in {y}, and in no other room. Ms Harbottle tutted at both.
    Ms Harbottle has been through every room with a magnifying glass. Just {x} and {y} have {obstacle}.
  fact.check.liar: |
    Clause thirty: {x} and {y}, alone among the witnesses, belong to {obstacle}, at their own risk.
    Membership cards for {obstacle}, now a metre wide, name two witnesses and no more: {x} and {y}.
  fact.check.lineup: |
    The small print lists {obstacle} on {x} and {y}, and on none of the other {outfits}.
    Care labels checked: of all the {outfits}, only {x} and {y} have {obstacle}. Do not spin.
  fact.check.trail: |
    Ms Harbottle notes {obstacle} on {x} and {y}, and on nothing else. Stains are not covered.
    Annex D of the claim: the only items marked with {obstacle} are {x} and {y}.
  fact.guess.times: |
    I would not put it on a claim form, but I suspect that it happened during {obstacle}.
  fact.guess.plan: |
    This may be a stretch, like my vest, but my guess is that the saboteur hid in a room with {obstacle}.
  fact.guess.liar: |
    I would bet my shirt, if I had one, that the bribe went to a member of {obstacle}.
  fact.guess.lineup: |
    I daydream about clothes now, and in my daydream the saboteur wears something with {obstacle}.
  fact.guess.trail: |
    It is a woolly idea, but there might be {obstacle} on whatever jammed the dial.
  fact.hunch.times: |
    Nobody driven by {motive} would spin our laundry during {obstacle}. Even Ms Harbottle would insure against it.
  fact.hunch.plan: |
    I have turned it over at ten times my usual speed. A saboteur driven by {motive} would never hide in a room with {obstacle}.
  fact.hunch.liar: |
    Some things never go in together. A saboteur moved by {motive} would not bribe anybody in {obstacle}.
  fact.hunch.lineup: |
    Even with nothing else to wear, somebody prompted by {motive} would refuse an outfit with {obstacle}.
  fact.hunch.trail: |
    My policy has one exclusion: where the cause is {motive}, no tool with {obstacle} on it was used.
