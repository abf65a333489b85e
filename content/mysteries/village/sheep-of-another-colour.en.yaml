title: A Sheep of Another Colour
deed: the dyeing
opening: Princess, the favourite for Best Ewe, was white until yesterday evening. She is now mauve. Her owner, Mr Garth, is being comforted, and she herself seems pleased. Since breakfast she has acquired forty thousand followers and an agent, called Jocasta.
meanwhile: Princess has been washed twice, and is now lilac. The other ewes have started standing like her.
means: [the watering can, the paint roller, the sponge, the water pistol, the pastry brush, the mop]
summing_up: |
  Jocasta had our account of what followed pulped, and we are to print these corrections instead.
  We called **{who}** "the culprit". This should have read "the colourist". We also said that {innocent} was held down by the collie in error. The collie stands by it.
  Mrs Banerjee did not make an accusation, but gave a tutorial: "{findings}" Where we gave the motive as "{motive}", please read "inspiration". Mrs Banerjee's next remarks are now the label on the bottle: "{reason}"
  The colourist did not blurt, but revealed exclusively: "{confession}"
  An item appeared under Princess's photograph by mistake, and is true, but not of her. {secret}
  Princess did not come second in Floral Art. She chose to give space to a begonia.
  Finally, we reported that when the cameras had gone, Mr Garth was seen in the pen, crying, and doing her roots. Mr Garth says that it were hay fever.

terms:
  passage: the drove road
  meal: the shepherds' hotpot
  parcel: woolsack
  parcels: woolsacks
  building: the craft centre

rooms:
  - { name: the pottery, label: Pottery }
  - { name: the loom room, label: Loom room }
  - { name: the candle studio, label: Candles }
  - { name: the basket workshop, label: Baskets }
  - { name: the felting room, label: Felting }
  - { name: the glass studio, label: Glass }
  - { name: the forge, label: Forge }
  - { name: the print room, label: Print room }
  - { name: the bead store, label: Beads }

statements:
  - { title: Cleared for release by Jocasta, type: document }
  - { title: Princess's fan club chat, type: chat }
  - { title: Leaning on the sheep hurdles, type: transcript }
  - { title: From the entourage, type: report }
  - { title: On the back of a signed hoofprint, type: note }
  - { title: Left on the agent's voicemail, type: log }
  - { title: Scored on the livestock slate, type: chalkboard }
  - { title: Interviews on the mauve carpet, type: transcript }
  - { title: Comments under the latest photo, type: chat }
  - { title: Rounded up with the collie, type: report }
  - { title: "Told to Mr Garth, gently", type: note }
  - { title: For the authorised biography, type: document }
lists:
  happenings: |
    the ram's breakout
    the sheepdog mutiny
    the shearing shed alarm
    the mass bleat
    the quad bike backfire
    the alpaca's spitting fit
    the trough overflow
  chores: |
    the straw
    the ear tags
    the hoof oil
    the halters
    the salt lick
    the pen numbers
    the blow-drying
    the bottle lambs
  obstacles.times: |
    the shearing display
    the whistling heat
    the foot rot seminar
    the sheep count
  obstacles.plan: |
    a macramé owl
    a burning joss stick
    a set of wind chimes
    a life-size clay nude
  obstacles.liar: |
    the White Fleece League
    the Spinning Circle
    the Rare Breeds Trust
    the Goat Party
  obstacles.lineup: |
    a raw fleece lining
    sequins on the inside
    a scratchy designer label
    burrs in the stuffing
  obstacles.trail: |
    lanolin
    hairspray
    molasses
    chalk

reasons:
  revenge: Last year that ewe butted you into a trough, and then went off among two hundred others. You wanted to be able to pick her out.
  love: Somebody dear to you mentioned wanting a mauve jumper. You have never knitted, and misunderstood the order in which things are done.
  promised-favour: Mr Garth's mother wanted Princess to stand out, and you owed her a good turn. She gave you her own rinse, and said to leave it on for two minutes, not twenty.
  bet: Five pounds said that Mr Garth could be made to say more than five words together. He said seventeen, and we cannot print them.
  envy: You and Princess came to the last show in the same cream wool. Everybody said that it looked better on her.
  exhaustion: You count that flock every night to get to sleep, and keep losing your place. You only wanted a bookmark.
  house-prices: Prices doubled in Great Dunnock when somebody painted a rat on the bus shelter. You could not draw, but you could colour in.
  family-feud: The Garths have always called your lot the black sheep of the parish. The packet said Midnight, and you were expecting it to come out darker.

lines:
  suspects: |
    Jocasta wants whoever dyed her client either prosecuted or under contract, and has drawn up both sets of papers for each suspect: {list}.
  oddity: |
    For a moment the cameras swing away from Princess, who has competition. {speech} Jocasta asks whether this person has an agent.
  title.times: |
    Before and After
  title.plan: |
    Behind the Scenes
  title.liar: |
    Pulling the Wool
  title.lineup: |
    In Sheep's Clothing
  title.trail: |
    Get the Look
  title.finale: |
    The Big Reveal
  scene.times: |
    A magazine wants the exact moment when Princess found herself. Jocasta says that her client does not discuss the past. Mr Garth says "She were white", and looks at the hills. That leaves whoever was near {passage}, the only way to her pen.
  scene.plan: |
    The culprit hid in {building} until dry. The fans want to know in which room, so that they can queue outside it. Princess is being photographed in every one. Mr Garth, who is not on the list, waits with a turnip.
  scene.liar: |
    Everybody who helped at the pens yesterday is now a close friend of the star, with a story to tell. One has been paid to tell the wrong one. Jocasta is appalled, as she normally arranges that herself.
  scene.lineup: |
    The colourist came to the pen in one of the carnival {outfits}. Princess had the best view, but is not taking questions. Jocasta needs to know who the culprit was wearing. "She were white," Mr Garth tells the man from the television.
  scene.trail: |
    The things for washing the exhibits were sent up to the pens, each tied in a {parcel}, and the culprit put the dye on with one of those things. Jocasta must know which, as she is bringing out a range. Mr Garth has been offered two per cent.
  scene.finale: |
    A collie brings the suspects into the judging ring, and pens them in forty seconds. Princess keeps everybody waiting, and then walks past the cameras to Mr Garth, and eats a turnip out of his pocket. "She's not a bad colour," he says.
  found.times: |
    A star was born at **{answer}**. The packet recommends a patch test two days beforehand, and Mrs Banerjee adds that to the charges.
  found.plan: |
    The first photographs are out. Behind Princess, in **{answer}**, is the culprit's mauve handprint. The centre has already priced it at ninety pounds.
  found.liar: |
    The wool was pulled by **{answer}**. The collie, who has known all along, stops staring and goes to lie down.
  found.lineup: |
    It was **{answer}**. A piece has been nibbled out of the seat, and by this evening that will be how everybody is wearing them.
  found.trail: |
    The colour went on with **{answer}**. Salons in London are already being asked for the effect, and cannot get it streaky enough.
  paper.plan: |
    The craft centre, in cross-stitch
  paper.start: |
    What's in her bag?
  paper.end: |
    An exclusive
  fact.times.at: |
    I took a selfie with a lamb during {x}, and my phone says {time}.
  fact.times.gap: |
    I put conditioner on a ewe at {x} and rinsed at {y}. You leave it exactly {gap}.
    I started counting sheep at {x}, and was woken by {y}, exactly {gap} later.
  fact.times.before: |
    As I told the magazine, {x} came some time before {y}.
  fact.times.between: |
    {X} was somewhere between {y} and {z}. I'm woolly on which of those came first.
  fact.times.cover: |
    I heard the culprit sloshing up {passage} right in the middle of {x}.
  fact.times.watch: |
    I leaned on a gate, watching {passage}, from {x} until {y} was done. Nobody came by.
  fact.times.glance: |
    I checked {passage} for strays all through {x}. Nothing on four legs, or two.
  fact.rooms.next: |
    My wool rolled out of {y} and into {x}, the very next room to the {way}.
    Princess has {y} to dress in. Her flowers have {x}, directly {way} of it.
  fact.rooms.further: |
    {X} is further {way} than {y}. The photographer says it changes the light.
  fact.rooms.beside: |
    {X} shares a wall with {y}. It's hand-woven.
  fact.rooms.corner: |
    {X} is a corner room. Jocasta is after it for an office.
  fact.earshot.in: |
    I was in {x}, picking fleece off my sleeves.
  fact.earshot.next: |
    I was untangling yarn in the room directly {way} of {who}.
  fact.earshot.near: |
    The culprit was next door to me, peeling off rubber gloves. I heard both snaps.
  fact.earshot.far: |
    The culprit wasn't next door to me. That dye smells through a wall.
  fact.earshot.from: |
    Somewhere further {way} than my room, the culprit was scrubbing and scrubbing.
  fact.liar.did: |
    {who} was in charge of {x}, and now calls it being on Princess's team.
    Mr Garth left {x} to {who}. He did it with a nod.
    The credits read: {x} by {who}.
    {who} saw to {x}, watched by the collie.
  fact.liar.did-not: |
    Whatever the magazines say, {who} did not see to {x}.
  fact.liar.before: |
    The collie herded {x} in to {meal} some time before it got {y} in.
    {y} strayed, and joined the fold later than {x}.
    {y} was fashionably later than {x}.
    On the mauve carpet into {meal}, {x} came somewhere before {y}.
  fact.lineup.lacks: |
    I ran an eye over it as I would a ewe, and it didn't have {x}.
  fact.lineup.either: |
    It was modelling {x} or {y}, possibly both. It was a whole look.
  fact.lineup.not-both: |
    The one at the pen didn't have both {x} and {y}. Jocasta says that they clash.
  fact.lineup.like: |
    Who wore it better? The disguise and {x} have {count} in common.
  fact.hands.swap: |
    The flock went between {y} and me, and when it cleared we had each other's {parcels}.
    Mine was making me itch, so I traded {parcels} with {y}.
    Jocasta said that {y}'s {parcel} was more me, so we swapped.
    {y} took my {parcel} and I took {y}'s. Like sheep, we were.
  fact.hands.end: |
    We can reveal that the culprit untied the {parcel} that {x} had after the last swap.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. It made a better photograph.
    A lamb was chewing the one in {x}, so I switched it with the one in {y}.
    Princess stared until I'd exchanged the ones in {x} and {y}.
    A quick restyle: what was in {x} I put in {y}, and vice versa.
  fact.shelf.end: |
    When the moving was over, the culprit dipped into the {parcel} in {x}.
  fact.motive.either: |
    Close friends say that {who}'s motive is {x} or {y}, and they're right.
  fact.motive.neither: |
    Shear off the gossip, and {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    Either {x} or {y} is driven by {motive}. Dyed in the wool, it is.
  fact.motive.just-one: |
    One magazine says that {x}'s motive is {motive}, another that {y}'s is {other}. Exactly one has it right.
  fact.motive.before: |
    {x}'s note came in with the fan mail, some time before {y}'s.
  fact.motive.next: |
    {y}'s note followed directly after {x}'s, like a sheep through a gap.
  fact.check.times: |
    Jocasta's diary blocks out {x} and {y} for {obstacle}, which ran at no other time.
    A fan filmed the whole of {obstacle}. It starts just before {x}, and stops just after {y}.
  fact.check.plan: |
    Only {x} and {y} have {obstacle}. Princess has asked for the same in her trailer.
    The photographer's test shots show {obstacle} in {x}, again in {y}, and nowhere else.
  fact.check.liar: |
    Spotted! {x} and {y}, both members of {obstacle}. No other witness got in.
    Asked which witnesses are in {obstacle}, Mr Garth names only {x} and {y}. "That's all," he adds.
  fact.check.lineup: |
    This season's look is {obstacle}, as seen on {x} and {y}, and on no other {garment}.
    The collie has rounded up every {garment} with {obstacle}. In the pen are just {x} and {y}.
  fact.check.trail: |
    Beauty secrets: a touch of {obstacle} on {x} and {y}, and on nothing else.
    The make-up department finds {obstacle} on only two things: {x} and {y}.
  fact.guess.times: |
    It's a woolly notion, but maybe she was dyed during {obstacle}.
  fact.guess.plan: |
    Artistic types would hide in a room with {obstacle}, I suppose. Don't quote me.
  fact.guess.liar: |
    Who's pulling the wool? Somebody in {obstacle}, at a guess.
  fact.guess.lineup: |
    It's pure gossip, but I expect that the colourist wore something with {obstacle}.
  fact.guess.trail: |
    I could be bleating about nothing, but I expect that the dye went on with something that has {obstacle} on it.
  fact.hunch.times: |
    People do dye sheep because of {motive}, but never during {obstacle}.
  fact.hunch.plan: |
    Nobody who dyed a sheep because of {motive} would go and dry off in a room with {obstacle}.
  fact.hunch.liar: |
    I know my flock. None who strayed over {motive} would bribe anybody in {obstacle}.
  fact.hunch.lineup: |
    A colourist inspired by {motive} would not be seen dead in anything with {obstacle}.
  fact.hunch.trail: |
    Jocasta may quote me: if the motive was {motive}, nothing with {obstacle} on it was used on that ewe.
