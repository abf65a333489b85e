title: The Last Coffee
deed: the theft
opening: There was one bag of real coffee on the Moon, and it was being saved for the anniversary. Last night, while we rehearsed, its vault was opened. The next delivery is in two hundred and six days. Quartermaster Ostrow, who has guarded it for years, has lost the use of verbs. "Coffee," she says. "Why."
meanwhile: The crew have been without the prospect of coffee for some hours. The loss of verbs has spread to Accounts.
means: [the torque wrench, the laser cutter, the rock hammer, the magnet, the core drill, the titanium spork]
summing_up: |
  "Exit," says Quartermaster Ostrow, standing aside. "Innocents only." I have wired the door to my best air sensor. While the queue forms, I give the door some background. "{cleared}"
  The door opens for {innocent}, and goes on opening, in a bored way, until it comes to **{who}**. Then the door stays shut, and inhales. I did not know that it could.
  The thief gives in. "{confession}" The bag is handed over, heavily sniffed.
  Forty people take one step forward. I throw them some gossip. "{secret}" That buys us six seconds, and I spend them on the thief. "{reason}"
  "{Motive}," says Quartermaster Ostrow. "Pah. Kettle."
  The coffee is served by pipette. The Quartermaster takes her drop last, shuts her eyes, and stands quite still. "Is," she says. A verb! Accounts are in tears. She looks into the cup.
  "Was."
terms:
  passage: the ramp to the vault
  meal: the anniversary rehearsal
  parcel: biscuit tin
  parcels: biscuit tins
  building: the catering module
rooms:
  - { name: the galley, label: Galley }
  - { name: the scullery, label: Scullery }
  - { name: the bakery, label: Bakery }
  - { name: the cold store, label: Cold store }
  - { name: the algae dairy, label: Algae dairy }
  - { name: the noodle room, label: Noodle room }
  - { name: the spice locker, label: Spice locker }
  - { name: the canteen, label: Canteen }
  - { name: the tray wash, label: Tray wash }
statements:
  - { title: "Quartermaster's report, verbs by me", type: report }
  - { title: Jotted on an unused filter paper, type: note }
  - { title: "Interviews, between yawns", type: transcript }
  - { title: Only 206 days to go, type: chat }
  - { title: Ostrow's ledger. Words. Sorrow., type: log }
  - { title: Where the anniversary menu was, type: whiteboard }
  - { title: The drinks machine is listening, type: screen }
  - { title: Enclosed with our urgent reorder, type: letter }
  - { title: Said over mugs of hot water, type: transcript }
  - { title: Percolating through the crew, type: report }
  - { title: "Please whisper, we have headaches", type: chat }
  - { title: "Testimony, unfiltered", type: log }
lists:
  happenings: |
    the kettle test
    the saucer avalanche
    the milk frother's scream
    the sugar spill
    the practice toast
    the urn's hiccup
    the decaf protest
  chores: |
    the best cups
    the sugar lumps
    the powdered milk
    the anniversary cake
    the doilies
    the filter papers
    the place cards
    the grinder
  obstacles.times: |
    the sipping class
    the chicory tasting
    the foam art lecture
    the documentary on Brazil
  obstacles.plan: |
    a dripping tap
    a vat of gravy
    a singing toaster
    a smell of cabbage
  obstacles.liar: |
    the Tea Minority
    the Espresso League
    the Milk First Movement
    the Friends of Instant
  obstacles.lineup: |
    a built-in cup holder
    a hidden flask pocket
    a stay-awake prodder inside
    sugar in the seams
  obstacles.trail: |
    cocoa
    cinnamon
    condensed milk
    descaler
reasons:
  homesickness: At home, somebody always shouted up the stairs that there was coffee. You thought that if you had the coffee, the rest might follow.
  revenge: Somebody has been using your mug. You resolved that there would never again be anything worth putting in it.
  rivals-money: A tea company paid you. They wanted to print on the box that nobody on the Moon drinks anything else.
  love: Somebody said that they would love to go for a coffee some time. You looked into the logistics, and there was only one way.
  boredom: You had read the label every day for three years. It promises notes of plum, and nothing else here has ever promised you anything.
  science: You wished to know which part of speech goes first. Your paper is called Verbs, and I am afraid that it is rather good.
  dare: Somebody said that nothing could get past Quartermaster Ostrow. You asked them to hold your hot water.
  book-deal: Your manuscript is due on Friday, and you have written the title. You needed one very long night.
lines:
  suspects: |
    "Suspects," says Quartermaster Ostrow, and shows my camera some names: {list}. "Thief. In there. Somewhere."
  oddity: |
    I try distracting Quartermaster Ostrow with a note from my files. {speech} "Odd," says the Quartermaster, at length. "Coffee, though."
  title.times: |
    The Daily Grind
  title.plan: |
    Grounds for Suspicion
  title.liar: |
    A Bitter Aftertaste
  title.lineup: |
    To Take Away
  title.trail: |
    Assorted Biscuits
  title.finale: |
    Wake Up and Smell Nothing
  scene.times: |
    The vault has a time lock, but it was being used to time a cake. I ask Quartermaster Ostrow when the thief crossed {passage}. "Evening," she says. "Darkness. Betrayal." The crew had their minds on the rehearsal, so ask them about that.
  scene.plan: |
    The thief went to ground in {building}, and had some time alone with the bag. The crew would like to know in which room, so that they can go and lick the walls. "Queue," says Quartermaster Ostrow. "Me first."
  scene.liar: |
    One witness to {meal} is suspiciously alert, and has been seen to blink both eyes at once. I believe that the thief has paid somebody in beans. Quartermaster Ostrow has drafted your questions. They are "You" and "Well".
  scene.lineup: |
    The thief left the vault in one of the spare {outfits}, hugging the bag like a baby. Those who saw it were following their noses, and took in very little else. Quartermaster Ostrow's description, in full, is "Monster."
  scene.trail: |
    Nobody remembered the vault's combination, so some tools were put by for the anniversary, each in a {parcel}. The tins went round, the thief opened one, and all have since been emptied by people hoping for biscuits. "Crumbs," reports Quartermaster Ostrow.
  scene.finale: |
    The suspects are seated in the anniversary places, each behind a small, warm, empty cup. I have put on a recording of a percolator. It is not strictly legal. Quartermaster Ostrow bars the door. "Names," she says.
  found.times: |
    The coffee left us at **{answer}**. I have entered it in the log as the longest coffee break on record.
  found.plan: |
    It was **{answer}**. My air sensor there has caught a trace of dark roast, and has asked not to be moved.
  found.liar: |
    The liar is **{answer}**, whose price was three beans. I have checked the exchange rate, and it was generous.
  found.lineup: |
    It was **{answer}**. It has hugged real coffee, so I shall have to list it as broken, or somebody will pour hot water in.
  found.trail: |
    The vault was opened with **{answer}**. It has been within an inch of real coffee, and is now the most valuable thing that you have ever held.
  paper.plan: |
    Catering module, with mug rings
  paper.start: |
    Tins, as packed for the anniversary
  paper.end: |
    Lid found loose
  fact.times.at: |
    I was counting the minutes to the coffee, so I know that {x} came at {time}.
  fact.times.gap: |
    One of my yawns began at {x} and ended at {y}. It lasted exactly {gap}.
    My headache began at {x}, and reached the other eye exactly {gap} later, at {y}.
  fact.times.before: |
    Even without caffeine, I know that {x} came some time before {y}.
  fact.times.between: |
    {X} fell somewhere between {y} and {z}. Ask me which of those was first when I have had a coffee.
  fact.times.cover: |
    Right in the middle of {x}, I heard the thief on {passage}, murmuring "Arabica".
  fact.times.watch: |
    I gazed longingly at {passage} from {x} right through {y}. Nobody used it.
  fact.times.glance: |
    During {x} I had a sniff at {passage}, as one does. Nobody was on it.
  fact.rooms.next: |
    I have pushed the trolley there. Go one room {way} from {y}, and you are in {x}.
    We pass the cups through the {way} wall of {y}, straight into {x}.
  fact.rooms.further: |
    I have searched everywhere for a stray bean. {X} is further {way} than {y}.
  fact.rooms.beside: |
    {X} and {y} share a wall. I have rested my headache on both sides of it.
  fact.rooms.corner: |
    {X} is a corner room. I went there to be alone with my mug.
  fact.earshot.in: |
    I was in {x} at the time, looking behind things for a sachet.
  fact.earshot.next: |
    I was polishing my mug in the room directly {way} of {who}.
  fact.earshot.near: |
    I heard the thief inhale, long and deep, in a room next door to mine.
  fact.earshot.far: |
    I would smell that bag through any wall. The thief was not next door to me.
  fact.earshot.from: |
    The thief's happy little sigh came from somewhere further {way} than my room.
  fact.liar.did: |
    {who} was in charge of {x}, having been promised an extra sip.
    The anniversary rota is on a napkin: {who} saw to {x}.
    Between yawns, {who} looked after {x}.
    {X}? {who} saw to that, on hot water alone.
  fact.liar.did-not: |
    I may be half asleep, but {who} was not in charge of {x}.
  fact.liar.before: |
    {x} came in to {meal} some time before {y}, mug already in hand.
    {y} came in yawning, and {x} was already there to catch it.
    Arrivals: {x} earlier, {y} later. Headache throughout.
    Having overslept, {y} got there later than {x}.
  fact.lineup.lacks: |
    My eyes were barely open, but that figure did not have {x}.
  fact.lineup.either: |
    I was only looking at the bag, but the figure had {x} or {y}, perhaps both.
  fact.lineup.not-both: |
    The figure did not have both {x} and {y}. The shock woke me right up.
  fact.lineup.like: |
    The coffee thief's outfit had {count} in common with {x}. I have lain awake comparing them.
  fact.hands.swap: |
    I swapped {parcels} with {y}. We each hoped that the other had shortbread.
    {y} and I put our {parcels} down to yawn, and each picked up the other's.
    {y} sniffed my tin, I sniffed back, and we traded.
    Me, {y}, tins, swap. Sorry. No verbs.
  fact.hands.end: |
    After the last swap, {x} had the {parcel} that the thief opened. It takes the biscuit.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}, while checking behind them for coffee.
    I exchanged the tins in {x} and {y}. My hands need something to do in the evenings.
    The tins in {x} and {y}? I switched them in my sleep.
    "Other way round," said Ostrow, pointing at {x} and {y}. I swapped their tins.
  fact.shelf.end: |
    When all the moving was over, the thief had the lid off the {parcel} in {x}.
  fact.motive.either: |
    Nobody has the strength to keep a secret today. {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    {who}'s motive is not {x}, and not {y}. May I lie down now?
  fact.motive.one-of: |
    Over hot water, I learned that {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    The kettle queue says that {x}'s motive is {motive}, and that {y}'s is {other}. Exactly one of those is true.
  fact.motive.before: |
    The notes all had mug rings on. {x}'s came some time before {y}'s.
  fact.motive.next: |
    The very next note after {x}'s was {y}'s. Neither had a verb in it.
  fact.check.times: |
    Ostrow's log for {obstacle}: "At {x}, yes. At {y}, yes. Other quarter hours, no."
    By the cake timer, {obstacle} covered {x} and {y}, and no other quarter hour.
  fact.check.plan: |
    Ostrow's inventory of rooms with {obstacle}: "{X}. Also {y}. Nowhere else."
    A hunt for stray beans turned up {obstacle} in {x} and {y}, and in no other room.
  fact.check.liar: |
    Members of {obstacle} get a special mug. Of the witnesses, only {x} and {y} are members.
    Ostrow on witnesses in {obstacle}: "{x}. Also {y}. Nobody else. Tired."
  fact.check.lineup: |
    Stores docket for {outfits} with {obstacle}: "Only {x} and {y}. Coffee, alas."
    Ostrow has frisked all the {outfits} for beans, and found {obstacle} on just {x} and {y}.
  fact.check.trail: |
    Ostrow's nose, which is never wrong, finds {obstacle} on {x} and {y}, and on nothing else.
    Tasting notes: a hint of {obstacle} on both {x} and {y}. None on anything else.
  fact.guess.times: |
    Maybe the coffee was taken during {obstacle}? That is a guess, from a brain with no coffee in it.
  fact.guess.plan: |
    I dozed off, and dreamed that the thief hid in a room with {obstacle}.
  fact.guess.liar: |
    They look very awake in {obstacle}. I suspect that one of them took the bribe.
  fact.guess.lineup: |
    I have no grounds, in any sense, but I fancy that the thief wore something with {obstacle}.
  fact.guess.trail: |
    I would bet half a sip that there is {obstacle} on whatever opened the vault.
  fact.hunch.times: |
    I alone need no caffeine, so trust me: nobody driven by {motive} would rob the vault during {obstacle}.
  fact.hunch.plan: |
    Coffee stolen on account of {motive} is never taken into a room with {obstacle}. It spoils the aroma.
  fact.hunch.liar: |
    A thief moved by {motive} would not spend one bean on a member of {obstacle}. I have counted.
  fact.hunch.lineup: |
    It has finished percolating: nobody who steals coffee because of {motive} wears anything with {obstacle}.
  fact.hunch.trail: |
    If the motive was {motive}, the vault was not opened with anything that has {obstacle} on it. Note my verbs.
