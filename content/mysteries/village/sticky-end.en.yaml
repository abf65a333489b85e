title: A Sticky End
deed: the jam fraud
opening: The entries for Best Raspberry Jam are judged blind, and kept in a locked cabinet. It was opened on the eve of the show, and first prize has gone to a jar from the supermarket, with the price still on. We have complained to Customer Care, and have got Darren.
meanwhile: The jam judge stands by her decision, and has asked which aisle.
means: [the butter knife, the screwdriver, the knitting needle, the palette knife, the meat skewer, the tyre lever]
summing_up: |
  "In a few words," says Darren, "what's the problem today?" Mrs Banerjee tells him. "{findings}" Darren asks whether she has tried ruling things out. Mrs Banerjee shuts her eyes. "{cleared}"
  "Brilliant," says Darren. "I'll just need two security answers." The village supplies the first, in chorus. "{secret}" Darren says that is lovely, and the village supplies the second. "{other}"
  "That's you through," says Darren. "Unfortunately I can only discuss this with the culprit. Popping you on hold."
  It is Greensleeves, on panpipes. After fifty minutes, somebody bites through a cracker, staggers out of the queue and seizes the telephone. "{confession}"
  "Thanks, **{who}**!" says Darren. "Reason for purchase?" "Put it down to {motive}," says Mrs Banerjee, and takes the customer aside. "{reason}" Darren puts Other.
  Then Darren says, in a different voice, that it is his last day, that we are the only people who have ever stayed on the line, and that he makes a little jam himself. We have sent him an entry form.
  The supermarket is also entering again. It has written to say that our case has been opened.

terms:
  passage: the orchard path
  meal: the jam makers' tea
  parcel: jam pan
  parcels: jam pans
  building: the holiday cottage

rooms:
  - { name: the sun room, label: Sun room }
  - { name: the TV room, label: TV room }
  - { name: the twin room, label: Twin room }
  - { name: the bunk room, label: Bunk room }
  - { name: the hot tub room, label: Hot tub }
  - { name: the boot room, label: Boot room }
  - { name: the sauna, label: Sauna }
  - { name: the darts room, label: Darts }
  - { name: the bike store, label: Bikes }

statements:
  - { title: Live chat with Darren, type: chat }
  - { title: Calls that are important to us, type: log }
  - { title: Darren reads it back to us, type: transcript }
  - { title: Written on spare jam labels, type: note }
  - { title: Escalated to Darren's manager, type: report }
  - { title: "Complaint form, continued overleaf", type: document }
  - { title: Said between spoonfuls, type: transcript }
  - { title: On the preserves table blackboard, type: chalkboard }
  - { title: Down the back of a long receipt, type: note }
  - { title: Customer satisfaction survey, type: report }
  - { title: Over the hold music, type: transcript }
  - { title: Boiled down for the jam judge, type: document }
lists:
  happenings: |
    the jelly bag disaster
    the chutney fumes scare
    the sugar delivery
    the row about pips
    the damson landslide
    the exploding lid
    the treacle spill
  chores: |
    the labels
    the gingham
    the tasting spoons
    the wasp traps
    the blindfold
    the crackers
    the doilies
    the entry fees
  obstacles.times: |
    the pectin lecture
    the marmalade hearing
    the gooseberry weigh-in
    the lid workshop
  obstacles.plan: |
    a driftwood heart
    a bowl of painted pebbles
    a china spaniel
    a sign saying Relax
  obstacles.liar: |
    the Seedless Tendency
    the Soft Set
    the Chutney Caucus
    the Damson Underground
  obstacles.lineup: |
    a security tag inside
    a wax-sealed inner pocket
    a lining of jam muslin
    raspberry pips in the seams
  obstacles.trail: |
    pickling vinegar
    rosehip syrup
    beeswax
    clotted cream

reasons:
  revenge: You once entered a jam, and the judge wrote 'tastes shop-bought' on the card. You have waited a long time to find out whether she could tell.
  love: You have bought a jar a day since March, so as to be served at checkout four. They had to go somewhere, and your own cupboards are full.
  promised-favour: You promised to hand in a neighbour's jam, and ate it on the way. Something had to go in the cabinet, and you never dreamed that it would win.
  bet: It was twenty pounds if the judge did not notice, and double if you left the price on. You have never been able to resist an offer.
  envy: Everybody else's jam sets. Yours has been mistaken for cordial, and you wanted them all to know how it feels to lose.
  exhaustion: You had been stirring for three nights, and it caught on the bottom. You looked at what was left, and remembered that the supermarket delivers.
  house-prices: Your cottage is on the market as the home of prize-winning jam. The viewing is today, and you had never won a prize, or made jam.
  family-feud: Your cousins got Granny's recipe in the will, and have won with it ever since. You knew all along where Granny bought it.

lines:
  suspects: |
    Darren has narrowed the shopper down to these accounts: {list}. He cannot tell us which, but says that they are all valued.
  oddity: |
    "Customers who reported this crime also noticed the following," writes Darren. "{speech} Was this helpful?"
    While on hold, we have had leisure to look out of the window and think. {speech}
  title.times: |
    Setting Point
  title.plan: |
    Self-Catering
  title.liar: |
    May Contain Traces
  title.lineup: |
    Own Brand
  title.trail: |
    Unexpected Item
  title.finale: |
    The Checkout
  scene.times: |
    "Hi Little Dunnock! Sorry to hear that you won with one of our products," writes Darren. He cannot proceed without the time of the incident. The only way to the cabinet is {passage}, and everybody near it was watching a thermometer.
  scene.plan: |
    The culprit stayed at {building} without booking, and left it sticky. The owner means to charge for the room, with a two-night minimum, and must know which to put on the bill. Darren asks whether we have tried the store finder.
  scene.liar: |
    Darren reports that six thousand loyalty points have been sent, anonymously, to one of yesterday's jam helpers. He cannot say who, for data protection. Whoever it is has been lying to us, and has hopes of a saucepan.
  scene.lineup: |
    The shopper came to the cabinet with a bag for life, dressed in one of the carnival {outfits}. We asked whether the shop's cameras had caught anything of the kind. Darren says that it is not his place to judge customers.
  scene.trail: |
    Various things for shifting stubborn lids came to the show, each in its own lidded {parcel}. The culprit borrowed one to force the cabinet, and has not kept the receipt. Darren needs the item before he can raise a ticket.
  scene.finale: |
    Each suspect is handed a cracker, and held in a queue at the preserves table. The winning jar sits before them in its rosette. Darren is on speakerphone, and reminds everybody that this denunciation may be recorded for training purposes.
  found.times: |
    The jar went in at **{answer}**. We try to enter this on Darren's form, which offers only Morning and Other.
  found.plan: |
    The bill is for **{answer}**, where the guest book has acquired a raspberry thumbprint. The culprit has given the place four stars.
  found.liar: |
    The points went to **{answer}**, who should have read the small print. They come to one pound eighty, off a first shop of sixty pounds.
  found.lineup: |
    Inside **{answer}** is a till receipt for one jar of raspberry. It was two for one, so there is another out there somewhere.
  found.trail: |
    It was **{answer}**, which matches the dent in the cabinet. An automatic message asks how likely we are to recommend it to a friend.
  paper.plan: |
    From the cottage's welcome folder
  paper.start: |
    Contents at time of packing
  paper.end: |
    Seal broken
  fact.times.at: |
    I was writing the time on a batch during {x}, and the jar says {time}.
  fact.times.gap: |
    My jam came to the boil at {x} and set at {y}. That's {gap} exactly.
    I put my jars in the oven at {x}, timed {gap}, and took them out at {y}.
  fact.times.before: |
    {X} was some time before {y}. Darren has made me say so three times.
  fact.times.between: |
    {X} was stuck somewhere between {y} and {z}. I can't say which of those came first.
  fact.times.cover: |
    Right in the middle of {x}, I heard the culprit hurrying along {passage}, sticky-footed.
  fact.times.watch: |
    I was picking over fruit by {passage} from {x} to the end of {y}. Nobody passed.
  fact.times.glance: |
    During {x} I took a saucer out to cool, facing {passage}. There was nobody on it.
  fact.rooms.next: |
    The welcome folder says that {x} is directly {way} of {y}. It's laminated.
    I carried hot jars one room {way} from {y}, and put them down in {x}, quickly.
  fact.rooms.further: |
    One review complains that {x} is further {way} than {y}. It's true, but two stars?
  fact.rooms.beside: |
    {X} shares a wall with {y}. The listing calls that cosy.
  fact.rooms.corner: |
    {X} is on a corner, so they charge for two views.
  fact.earshot.in: |
    I was in {x}, waiting for my lids to pop.
  fact.earshot.next: |
    I cooled my jars in the room directly {way} of {who}, whose recipe I wasn't copying.
  fact.earshot.near: |
    I put an empty jar to my wall, and there was the culprit, just the other side.
  fact.earshot.far: |
    The culprit wasn't next door to me. In that cottage you can hear toast being buttered.
  fact.earshot.from: |
    I heard the culprit unscrewing a lid, somewhere further {way} than my room.
  fact.liar.did: |
    {who} saw to {x}. It's on the rota, under the jam.
    The jam judge gave {who} charge of {x}, and nobody argues with that palate.
    For complaints about {x}, press one for {who}, who was in charge.
    {X}? {who}'s department.
  fact.liar.did-not: |
    {who} wasn't in charge of {x}. In preserves, you have to work up to that.
  fact.liar.before: |
    {x} was already criticising the jam when {y} came in.
    {y} got to {meal} later than {x}, owing to being stuck to a deckchair.
    In the queue for {meal}, {x} was somewhere ahead of {y}.
    {x} came in before {y}. Best before, you might say.
  fact.lineup.lacks: |
    I looked that figure over like a rival's entry, and it didn't have {x}.
  fact.lineup.either: |
    Through the steam I made out {x} or {y}. It may have had both.
  fact.lineup.not-both: |
    The shopper's outfit didn't have both {x} and {y}. That would be the luxury range.
  fact.lineup.like: |
    I always compare brands. The disguise has {count} in common with {x}.
  fact.hands.swap: |
    I swapped {parcels} with {y}, because my handle was sticky. So was the new one.
    A wasp took an interest in my {parcel}, and I generously traded with {y}.
    {y} got my {parcel}, and I got {y}'s. Darren does exchanges, but not returns.
    No refunds, said {y}, so we just swapped {parcels}.
  fact.hands.end: |
    The culprit lifted the lid of the {parcel} that {x} had after the last swap.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. It's called rotating your stock.
    Hunting for my funnel, I put the ones from {x} and {y} back in each other's places.
    {X} got the {parcel} from {y}, and vice versa. Blame my sticky fingers.
    Shelf stacking? I only switched the ones in {x} and {y}.
  fact.shelf.end: |
    After the last move, the culprit lifted the lid of the {parcel} in {x}.
  fact.motive.either: |
    Boiled right down, {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    It's as clear as jelly that {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    It came out over the raspberry canes that either {x} or {y} is driven by {motive}.
  fact.motive.just-one: |
    They say that {x}'s motive is {motive}, and that {y}'s is {other}. Exactly one is true. The other won't set.
  fact.motive.before: |
    {x}'s note came some time before {y}'s. Darren gave each a case number.
  fact.motive.next: |
    {y}'s note came directly after {x}'s. They had to be peeled apart.
  fact.check.times: |
    Darren confirms that {obstacle} was available at {x} and {y}, and at no other quarter hour.
    By the jam timer, {obstacle} began just before {x} and ended just after {y}.
  fact.check.plan: |
    The cottage inventory lists {obstacle} in {x} and in {y}, and nowhere else. Breakages are extra.
    Guests can enjoy {obstacle} in just two rooms: {x} and {y}.
  fact.check.liar: |
    Darren cannot reveal that {x} and {y} are the only witnesses in {obstacle}. He has copied us in by mistake.
    Loyalty cards show only two witnesses in {obstacle}: {x} and {y}.
  fact.check.lineup: |
    Product recall, for all {outfits} with {obstacle}. That means {x} and {y}, and no others.
    Only {x} and {y} come with {obstacle}. Darren apologises for any inconvenience.
  fact.check.trail: |
    Quality Control has found {obstacle} on both {x} and {y}, and on no other item. Here is a voucher.
    The jam judge has licked the lot, and finds {obstacle} on {x} and {y} alone.
  fact.guess.times: |
    I'd guess that the jar went in during {obstacle}. That's without a thermometer.
  fact.guess.plan: |
    Perhaps the culprit cooled off in a room with {obstacle}? It's only a serving suggestion.
  fact.guess.liar: |
    I suspect that somebody in {obstacle} was sweetened, though I've no receipt.
  fact.guess.lineup: |
    Judging blind, I'd say that the disguise had {obstacle}.
  fact.guess.trail: |
    Whatever forced that cabinet may contain traces of {obstacle}. I only say may.
  fact.hunch.times: |
    Nobody simmering over {motive} would plant that jar during {obstacle}. I have read the recipes.
  fact.hunch.plan: |
    A jam cheat moved by {motive} never hides in a room with {obstacle}. Darren may record that.
  fact.hunch.liar: |
    If this was about {motive}, those loyalty points went to nobody in {obstacle}.
  fact.hunch.lineup: |
    Nobody smuggling jam because of {motive} would wear anything with {obstacle}.
  fact.hunch.trail: |
    A culprit moved by {motive} would never force a cabinet with anything that has {obstacle} on it. Close the ticket.
