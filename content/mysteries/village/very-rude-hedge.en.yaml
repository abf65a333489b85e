title: A Very Rude Hedge
deed: the topiary
opening: The yew peacock by the show gate was to be admired today by the judges of Best Kept Village. Yesterday evening it was reshaped. We are a family newsletter. We have already had six letters, all from Miss Prout.
meanwhile: A sheet has been put over the hedge. It is generally felt that this has made it worse.
means: [the pair of shears, the pruning saw, the carving knife, the pair of sheep clippers, the sickle, the pair of kitchen scissors]
summing_up: |
  "Sir, I was not present, and heard every word. {findings} And to think that it was **{who}**, to whom I have lent a ladder. Yours, Prout."
  "Sir, I am asked by Miss Prout to explain myself. {confession} PS. No, Miss Prout, I do not take commissions. Yours, The Vandal."
  "Sir, kindly pass this to your last correspondent, who has left out the motive, namely {motive}. {reason} Also, you have had our only book on anatomy since March. Banerjee."
  "Sir, why all this fuss about a hedge, when worse goes unreported? {secret} Yours, A Friend, in a different deckchair."
  "Sir, we have pleasure in awarding your village silver, with a special mention for vigour. We particularly admired the lighthouse. The Judges."
  "Sir, a LIGHTHOUSE? I enclose a diagram. I have also taken a cutting, so that it cannot fall into the wrong hands. How long do they take? Prout."
  This correspondence is now closed.
terms:
  passage: the gravel walk
  meal: the weeders' picnic
  parcel: kit bag
  parcels: kit bags
  building: the show home
rooms:
  - { name: the lounge, label: Lounge }
  - { name: the dream kitchen, label: Kitchen }
  - { name: the master bedroom, label: Master bedroom }
  - { name: the guest room, label: Guest room }
  - { name: the wet room, label: Wet room }
  - { name: the snug, label: Snug }
  - { name: the home office, label: Office }
  - { name: the utility room, label: Utility }
  - { name: the dining room, label: Dining room }
statements:
  - { title: Fit to print, type: document }
  - { title: Spoken with eyes averted, type: transcript }
  - { title: Enclosed with Miss Prout's latest, type: note }
  - { title: "Village chat, pictures removed", type: chat }
  - { title: The complaints line (engaged), type: log }
  - { title: Our correspondent blushes, type: report }
  - { title: Rubbed off before the children came, type: chalkboard }
  - { title: While holding the sheet down, type: transcript }
  - { title: In a plain brown envelope, type: note }
  - { title: With the adjectives taken out, type: document }
  - { title: Withheld from the Best Kept judges, type: report }
  - { title: Between fits of giggles, type: transcript }
lists:
  happenings: |
    the sprinkler mishap
    the hanging basket's fall
    the mower backfire
    the mole sighting
    the whitewash spill
    the chase after a crisp packet
    the bin lorry's visit
  chores: |
    the window boxes
    the village sign
    the dandelions
    the horse trough
    the bus shelter
    the litter
    the duck pond
    the phone box
  obstacles.times: |
    the verge inspection
    the gravel combing
    the talk on begonias
    the smiling practice
  obstacles.plan: |
    a plastic orchid
    a scented plug-in
    a motivational sign
    a mirrored ceiling
  obstacles.liar: |
    the Decency League
    the Friends of the Peacock
    the Life Drawing Class
    the Tidy Verges Committee
  obstacles.lineup: |
    a modesty lining
    a built-in corset
    a draughty inner seam
    a saucy laundry label
  obstacles.trail: |
    creosote
    weedkiller
    bird lime
    moss
reasons:
  revenge: The Best Kept Village people wrote to you about your bins. They asked for a reply in writing, but you felt that this was clearer.
  love: It was meant to be a heart, and a surprise for somebody special. You were working from underneath. It has certainly been a surprise.
  promised-favour: The old gardener clipped that peacock for fifty years, and loathed it. He left you a sealed drawing, and you gave your word before you opened it.
  bet: You bet ten pounds that you could get this village into a national newspaper. It is on page five, with a black rectangle.
  envy: People come by coach to look at that bird, and stand with their backs to your dahlias. You thought that you would give them a reason to turn round.
  exhaustion: You had been weeding for three days, and then they asked you to do the peacock as well. You sat down and designed something to ensure that you are never asked to help again.
  house-prices: A gold award puts ten per cent on every house in the village, and your landlord reads the papers. You have trimmed your own rent.
  family-feud: The hedge faces your aunt's bedroom window. She knows what it means, and it answers something that she did with a privet in 2003.
lines:
  suspects: |
    Miss Prout's seventh letter lists everybody who could have done it: {list}. Miss Prout would like to know where the guilty one got the idea.
  oddity: |
    Miss Prout writes: "Sir, my binoculars slipped, and I have learned the following. {speech} I cannot see how it is indecent, but I shall persevere."
  title.times: |
    Before the Watershed
  title.plan: |
    A Room with a View
  title.liar: |
    Hedging
  title.lineup: |
    Decently Covered
  title.trail: |
    The Offending Article
  title.finale: |
    This Correspondence Is Now Closed
  scene.times: |
    Miss Prout writes: "Sir, I have been along {passage} five times today to be appalled. It is the only way to the Thing, so the vandal used it too. I demand to know at what hour, and why nobody fetched me."
  scene.plan: |
    Miss Prout writes: "Sir, the clippings lead to {building}, where the vandal evidently hid. I insist on being told in which room. It may command a view of the Thing, in which case I shall have to make an offer."
  scene.liar: |
    Miss Prout writes: "Sir, I hear that one of those who tidied the village has been paid to tell untruths about yesterday. Is there no end to the filth? If there is more, kindly send details."
  scene.lineup: |
    Miss Prout writes: "Sir, I understand that the vandal wore one of the {outfits}, and was therefore better covered than the hedge. Which one? I enclose a watercolour of the outrage, in case it helps. I have others."
  scene.trail: |
    Miss Prout writes: "Sir, the blades were put away in {parcels}, so that the judges should see no clutter. The bags were muddled, and the vandal opened one. I have lain awake wondering. What implement could achieve such detail?"
  scene.finale: |
    The suspects are assembled with their backs to the hedge, and in its shadow, which is also rude. Miss Prout writes that she could not possibly attend, and hands us the letter from her deckchair.
  found.times: |
    The peacock ceased to be a peacock at **{answer}**. Mrs Banerjee notes that there were still children about, and files it on the top shelf.
  found.plan: |
    The vandal hid in **{answer}**, and left a preliminary sketch against the window. Mrs Banerjee turns her head sideways, and says, "Oh."
  found.liar: |
    **{answer}** confesses to you, blushing, and asks that any photograph be printed with a fig leaf over the face.
  found.lineup: |
    **{Answer}** is full of yew needles, in places that we are not going to specify. You brush it down with your eyes averted.
  found.trail: |
    It was done with **{answer}**, freehand. Mrs Banerjee deplores it, and says privately that she has seen worse in Florence.
  paper.plan: |
    From the brochure (artist's impression)
  paper.start: |
    Tidied away for the judges
  paper.end: |
    Found unzipped
  fact.times.at: |
    I was weeding the floral clock during {x}. It keeps good time, and it said {time}.
  fact.times.gap: |
    I painted the bench at {x}, and sat on it at {y}. That was {gap} later, and not enough.
    The petunias get {gap} of water exactly. I turned it on at {x} and off at {y}.
  fact.times.before: |
    {X} was some time before {y}. That much I can say in mixed company.
  fact.times.between: |
    {X} was somewhere between {y} and {z}, whichever way round. I've had a shock.
  fact.times.cover: |
    I heard the vandal sniggering on {passage} at the very moment of {x}.
  fact.times.watch: |
    I was washing {passage}, stone by stone, from {x} right through {y}. Nobody went by.
  fact.times.glance: |
    During {x} I was scanning {passage} for weeds. No weeds, and no people.
  fact.rooms.next: |
    {X} is directly {way} of {y}. I've been round, drawing the curtains.
    The brochure says that {y} flows into {x}. It means that {x} is the very next room {way}.
  fact.rooms.further: |
    {X} is further {way} than {y}. I've compared the views of the you-know-what.
  fact.rooms.beside: |
    {X} and {y} share a wall. A gasp in one is a gasp in the other.
  fact.rooms.corner: |
    {X} is a corner room. Dual aspect, which today is unfortunate.
  fact.earshot.in: |
    I was in {x}, dusting the wax fruit for the judges.
  fact.earshot.next: |
    I was plumping cushions in the room directly {way} of {who}. Only cushions.
  fact.earshot.near: |
    The vandal was just behind my wall, trying not to laugh.
  fact.earshot.far: |
    The vandal was in no room adjoining mine. I don't adjoin that sort of person.
  fact.earshot.from: |
    Somewhere further {way} than me, I heard the vandal shaking out twigs.
  fact.liar.did: |
    {who} saw to {x}, and kept it perfectly decent.
    {who} was in charge of {x}. Not that anybody will look at that now.
    It was {who} doing {x}, fully clothed.
    For the judges' sake, {who} took on {x}.
  fact.liar.did-not: |
    {who} was not in charge of {x}, whatever Miss Prout has written.
  fact.liar.before: |
    {x} reached {meal} earlier than {y}. Separately. There's been enough talk.
    {y} turned up after {x}, with grass stains. From weeding, I'm sure.
    {x} was in before {y}. Make of that what you will.
    Curtains twitched when {y} arrived later than {x}.
  fact.lineup.lacks: |
    I didn't know where to look, so I took in everything. It didn't have {x}.
  fact.lineup.either: |
    It had {x} or {y}, or both. I had my hands over my face.
  fact.lineup.not-both: |
    It didn't have both {x} and {y}. It showed that much restraint.
  fact.lineup.like: |
    Not to be anatomical, but the disguise has {count} in common with {x}.
  fact.hands.swap: |
    {y} and I swapped {parcels} behind the laurels. That is all that happened.
    I traded bags with {y}. Mine clashed with the lobelia.
    I gave {y} my {parcel}, and got {y}'s in return. Don't snigger.
    Yes, I exchanged bags with {y}. We're both adults.
  fact.hands.end: |
    After the last swap, {x} had the {parcel} that the vandal undid, if you'll pardon the expression.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. The judges give points for symmetry.
    One was bulging suggestively, so I made the bags in {x} and {y} change places.
    Between ourselves, {x} and {y} swapped bags. I arranged it.
    Miss Prout objected to the bags in {x} and {y}, so I switched them.
  fact.shelf.end: |
    After the last move, the vandal opened the {parcel} in {x}, and left it gaping.
  fact.motive.either: |
    To put it delicately, {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    Get your mind out of the hedge. {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    In the queue to be shocked, I learned that {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    Miss Prout alleges that {x}'s motive is {motive}, and that {y}'s is {other}. Exactly one of those is right.
  fact.motive.before: |
    {x}'s note came some time before {y}'s. Neither was illustrated, thank heaven.
  fact.motive.next: |
    The very next note after {x}'s was {y}'s. I was checking them for language.
  fact.check.times: |
    Miss Prout's diary of outrages, verified: {obstacle} went on at {x} and {y}, and at no other quarter hour.
    Only {x} and {y} fell during {obstacle}. Miss Prout has complained about both.
  fact.check.plan: |
    The brochure boasts {obstacle} in {x} and {y}, and in no other room. It no longer mentions the view.
    Miss Prout's binoculars have swept every room. Just {x} and {y} contain {obstacle}.
  fact.check.liar: |
    Miss Prout names {x} and {y} as the only witnesses in {obstacle}. We checked, and she is right.
    We can reveal, tastefully, that {x} and {y} belong to {obstacle}. No other witness does.
  fact.check.lineup: |
    Inspected for decency, {x} and {y} were both found to have {obstacle}. No others were.
    Adult readers may be told that only {x} and {y} have {obstacle}.
  fact.check.trail: |
    Only {x} and {y} are soiled with {obstacle}. Miss Prout had hoped for more.
    The Best Kept Village judges note {obstacle} on {x} and {y} alone. It is the least of our worries.
  fact.guess.times: |
    I try not to picture it, but I imagine it took shape during {obstacle}.
  fact.guess.plan: |
    I'm only guessing, but a mind like that would hide in a room with {obstacle}.
  fact.guess.liar: |
    It's mere gossip, but I suspect that your liar belongs to {obstacle}. One hears things.
  fact.guess.lineup: |
    I assume that the vandal wore something, and my guess is that it had {obstacle}.
  fact.guess.trail: |
    I've only peeped through my fingers, but I'd guess at a blade with {obstacle} on it.
  fact.hunch.times: |
    Work like that needs concentration. No artist inspired by {motive} would attempt it during {obstacle}.
  fact.hunch.plan: |
    Having done that to a peacock over {motive}, one would be too ashamed to hide in a room with {obstacle}.
  fact.hunch.liar: |
    I know what everybody here borrows. Nobody acting from {motive} would pay a member of {obstacle}.
  fact.hunch.lineup: |
    The hedge is in poor taste, but there are limits. A vandal moved by {motive} would wear nothing with {obstacle}.
  fact.hunch.trail: |
    Look at the line, if you can. No artist moved by {motive} would pick a blade with {obstacle} on it.
