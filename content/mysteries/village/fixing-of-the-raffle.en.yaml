title: The Fixing of the Raffle
deed: the fraud
opening: The raffle drum was padlocked, as it has been since the unpleasantness. On the eve of the show, it was got into. All twelve prizes have been won by a Mr M. Mouse. The council has sent Mr Strake, of Small Lotteries, who has been waiting all his life for this.
meanwhile: A Mr Malcolm Mouse, of Great Dunnock, has telephoned. He bought no ticket, but is willing to be reasonable.
means: [the hair grip, the junior hacksaw, the darning needle, the corkscrew, the paper clip, the fish slice]
summing_up: |
  "{findings} However," says Mrs Banerjee, "I should hate to spoil a raffle. {cleared} Now let us leave it to chance."
  {A} turns the drum, and {B} draws. Pink, forty-one. There is the usual long wait while everybody reads their ticket, and then it is **{who}**, who demands another draw. Pink, forty-one. We try the best of five.
  "It is surprisingly easy to rig, isn't it?" says Mrs Banerjee, and turns the ticket over. "It even gives your motive: {motive}. {reason}"
  The winner comes up to collect. "{confession}"
  "But who are you working for?" cries the prize table. Mr Strake emerges, offering immunity for information, and the tombola lady sings like a canary. "{secret}" He writes it down, joins it up with arrows, and stands back. It makes one big circle. "Is that all?" he asks. The mayor coughs, and has something too. "{other}" That adds two small circles, on top. Mr Strake is on the evening flight to Florida.
  The real raffle is then drawn with perfect honesty, and the bath salts go to the person who gave them, as they have since decimalisation.
terms:
  passage: the prize aisle
  meal: the ticket sellers' buffet
  parcel: hamper
  parcels: hampers
  building: the primary school
rooms:
  - { name: the staff room, label: Staff room }
  - { name: the infants' room, label: Infants }
  - { name: the head's office, label: Head's office }
  - { name: the music room, label: Music room }
  - { name: the art room, label: Art room }
  - { name: the gym, label: Gym }
  - { name: the dinner hall, label: Dinner hall }
  - { name: the sick bay, label: Sick bay }
  - { name: the book room, label: Book room }
statements:
  - { title: "Small Lotteries, form 12B", type: document }
  - { title: Under Mr Strake's desk lamp, type: transcript }
  - { title: "Operation Cheddar: the tapes", type: log }
  - { title: Drawn from the drum at random, type: note }
  - { title: Ticket holders demand answers, type: chat }
  - { title: Mr Strake's wall of connections, type: chalkboard }
  - { title: Copied to Interpol, type: report }
  - { title: Over the unclaimed bath salts, type: transcript }
  - { title: Scribbled on pink counterfoils, type: note }
  - { title: The Mouse dossier, type: document }
  - { title: Dismissed as too plausible, type: report }
  - { title: No purchase necessary, type: transcript }
lists:
  happenings: |
    the coin spill
    the sherry breakage
    the giant teddy's fall
    the gazebo's escape
    the bingo dispute
    the tin pyramid collapse
    the musical tie's solo
  chores: |
    the pink tickets
    the small change
    the bath salts
    the cellophane
    the ticket stubs
    the megaphone
    the tinned peaches
    the winners' list
  obstacles.times: |
    the ticket folding
    the cash count
    the fraud awareness talk
    the bottle tombola
  obstacles.plan: |
    a class hamster
    a nit notice
    a box of recorders
    a naughty step
  obstacles.liar: |
    the Pink Ticket Brigade
    the Tombola Reform League
    the Prize Donors' Circle
    the Never Won Anything Club
  obstacles.lineup: |
    bath salts in the lining
    a false pocket
    a padlocked inner zip
    loose staples in the hem
  obstacles.trail: |
    talcum powder
    bubble bath
    cream sherry
    potpourri
reasons:
  revenge: You gave a hand-knitted cushion, and it was announced as twelfth prize, after the de-icer. You decided that nobody deserved anything.
  love: First prize was dinner for two, and you would at last have had an excuse to ask somebody. When it came to writing your own name, you lost your nerve.
  promised-favour: An old friend asked you to make sure that she never won those bath salts again. You meant to see to one ticket, but you are thorough.
  bet: The mayor will read out anything that is put in front of him, and you stood to win a pint each time. He did it twelve times, and asked if Mr Mouse was in the tent.
  envy: You buy five strips every year. The woman next door buys one ticket, says that she never wins anything, and has had to build an extension.
  exhaustion: You only went in to check the names on the stubs. You nodded off, and in your sleep corrected them all to what was on your mug.
  house-prices: Third prize was a drum kit, and the boy through your wall had bought forty tickets. You are trying to sell.
  family-feud: Your family was blamed for the unpleasantness, and your cousins did it. You know who sells the tickets now, and who would be blamed this time.
lines:
  suspects: |
    The Mouse is somewhere in the haul from a dawn raid on the tea tent: {list}. Mr Strake has measured their ears.
  oddity: |
    Page 212 of Mr Strake's dossier is headed Known Associates. {speech} Underneath, Mr Strake has written "Cheese?"
    There is a bottle of sherry for anybody who can explain the following. {speech} We expect a rollover.
  title.times: |
    The Lucky Number
  title.plan: |
    The Mouse Hole
  title.liar: |
    On the Mouse's Payroll
  title.lineup: |
    Public Enemy, Pink 41
  title.trail: |
    Unclaimed Prizes
  title.finale: |
    The Grand Draw
  scene.times: |
    Mr Strake believes that the Mouse came in by helicopter, and is checking with air traffic control. Mrs Banerjee thinks it was more likely {passage}, there being no other way to the drum. She would like you to find out when.
  scene.plan: |
    Dropped ticket stubs show that the fraudster hid in {building}. Mr Strake has taped off every skirting board, and is looking for a small arched door. Mrs Banerjee suggests that you try for a whole room, such as a person might fit in.
  scene.liar: |
    One of the ticket sellers has been bought, and is lying about yesterday. Mr Strake says that this is how the Organisation works. It has theme parks on three continents, he says, and nobody has ever asked why.
  scene.lineup: |
    A figure in one of the {outfits} was seen turning the drum. Mr Strake has issued his own description: red shorts, white gloves, in his nineties. You had better ask the people who were there.
  scene.trail: |
    The donations too dismal to display were put in {parcels} and called Mystery Prizes. The hampers got shuffled, and the fraudster opened one to deal with the padlock. Mr Strake is having the wicker traced.
  scene.finale: |
    Each suspect is given a cloakroom ticket and a seat by the drum. Mr Strake does not expect much from such small fry. He is under the prize table with a net and a piece of cheddar.
  found.times: |
    The drum was got into at **{answer}**. Mr Strake, meanwhile, has grounded a hot-air balloon.
  found.plan: |
    It was **{answer}**. Between two strips of tape you can see a sheet of paper, on which somebody has practised the signature and spelt it Mowse.
  found.liar: |
    The name on the payroll is **{answer}**. Mr Strake has just eliminated that very person from his enquiries, for not liking cheese.
  found.lineup: |
    Eight hundred honest tickets are trickling out of **{answer}**. Mr Strake hurries past without looking, in pursuit of a reported duck.
  found.trail: |
    The padlock was no match for **{answer}**. Mr Strake, who has not been told, is ringing round to see who has bought a laser.
  paper.plan: |
    Our School, by Class Two
  paper.start: |
    The Mystery Prizes, in confidence
  paper.end: |
    Claimed without a ticket
  fact.times.at: |
    I sold a strip during {x}, and we have to put the time on the stub. It says {time}.
  fact.times.gap: |
    I began a book of tickets at {x} and sold the last at {y}. It took {gap} exactly.
    As I told Mr Strake, with his lamp in my face, {y} was {gap} after {x}.
  fact.times.before: |
    Going by my stubs, {x} was some time before {y}.
  fact.times.between: |
    {X} came somewhere between {y} and {z}. Which of those was first is a lottery.
  fact.times.cover: |
    I heard the fraudster on {passage} just at {x}, rustling with tickets.
  fact.times.watch: |
    From {x} to the end of {y} I waited on {passage} for a customer. Not a soul came by.
  fact.times.glance: |
    During {x} I was looking down {passage}, choosing what I'd win. Nobody was on it.
  fact.rooms.next: |
    I've sold tickets door to door in there. From {y}, the very next room {way} is {x}.
    {X} is directly {way} of {y}. Mr Strake has joined them with red wool.
  fact.rooms.further: |
    We stored prizes in both, and {x} is further {way} than {y}.
  fact.rooms.beside: |
    {X} shares a wall with {y}. Mr Strake has been along it, looking for a little hole.
  fact.rooms.corner: |
    {X} is a corner room. Mr Strake has a man behind each outside wall.
  fact.earshot.in: |
    I was in {x}, counting coppers on a very small chair.
  fact.earshot.next: |
    I was bagging ten pences in the room directly {way} of {who}.
  fact.earshot.near: |
    The fraudster was on the other side of my wall, ripping up tickets.
  fact.earshot.far: |
    No room next to mine had the fraudster in. I never get the lucky number.
  fact.earshot.from: |
    I heard the fraudster practising a surprised gasp, somewhere further {way} than I was.
  fact.liar.did: |
    We drew the jobs from a hat, and {who} got {x}.
    {who} was in charge of {x}. I've given Mr Strake the spelling.
    You want a name for {x}? {who} ran that.
    {who} handled {x}. A racket, says Mr Strake.
  fact.liar.did-not: |
    {who} was not in charge of {x}. Not since the unpleasantness.
  fact.liar.before: |
    We took numbered tickets on the way in to {meal}. {x} came in earlier than {y}.
    {x} was there already, and sold {y} a strip on arrival.
    {y} came in later than {x}. Luck of the draw.
    I'll talk! {x} was inside before {y}.
  fact.lineup.lacks: |
    It didn't have {x}, however many times Mr Strake asks me.
  fact.lineup.either: |
    I tried to sell it a ticket. It had {x} or {y}, and may have had both.
  fact.lineup.not-both: |
    The one at the drum didn't have both {x} and {y}. Put that in your dossier.
  fact.lineup.like: |
    I checked it like a ticket against a stub. The disguise has {count} in common with {x}.
  fact.hands.swap: |
    I swapped {parcels} with {y}. Does that count as laundering?
    {y} and I each thought the other's {parcel} looked luckier, so we traded.
    I got {y}'s hamper in return for mine. No money changed hands.
    For the tape: one swap of {parcels}, me and {y}.
  fact.hands.end: |
    After the last swap, {x} held the lucky {parcel}: the one that the fraudster opened.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}, to make it more random.
    All right, I switched the hamper in {x} with the one in {y}. But I've never met any Mouse.
    I drew {x} and {y} out of a hat, and swapped their hampers.
    Is it an offence to make {x} and {y} trade hampers? Because I did.
  fact.shelf.end: |
    After the last move, the fraudster picked a number, and opened the {parcel} in {x}.
  fact.motive.either: |
    There are just two tickets in that drum: {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    I've seen Mr Strake's files, and {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    You hear things, selling tickets. {Motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    One informer says that {x}'s motive is {motive}. Another says that {y}'s is {other}. Exactly one is right.
  fact.motive.before: |
    Mr Strake bagged each note as it came, and he bagged {x}'s some time before {y}'s.
  fact.motive.next: |
    The notes were numbered as they came, like tickets. {y}'s is the very next after {x}'s.
  fact.check.times: |
    Operation Cheddar, surveillance log: {obstacle} in progress at {x} and {y}. At no other quarter hour.
    The council's licence for {obstacle} covered {x} and {y} only, and was obeyed to the minute.
  fact.check.plan: |
    Mr Strake's drone confirms {obstacle} in {x} and {y}, and nowhere else. No Mouse.
    Classified: the only rooms harbouring {obstacle} are {x} and {y}. Eat after reading.
  fact.check.liar: |
    Mr Strake has infiltrated {obstacle}. The only witnesses who belong are {x} and {y}.
    Interpol replies that {x} and {y} are in {obstacle}, that no other witness is, and to stop ringing.
  fact.check.lineup: |
    X-rayed at public expense, {x} and {y} both show {obstacle}. The others do not.
    Impounded for having {obstacle}: {x} and {y}. The rest have no such thing, and are out on bail.
  fact.check.trail: |
    Mr Strake's suspicious substance is {obstacle}. It is on {x} and {y}, and on nothing else.
    The sniffer dog found {obstacle} on just {x} and {y}, and then won a prize.
  fact.guess.times: |
    Pure lucky dip, but I'll say that the drum was fixed during {obstacle}.
  fact.guess.plan: |
    I'm no Mouse, but I suppose that the fraudster holed up in a room with {obstacle}.
  fact.guess.liar: |
    My guess is that the liar is in {obstacle}. Put me down for one ticket.
  fact.guess.lineup: |
    Never mind what Mr Strake thinks. My own theory is a disguise with {obstacle}.
  fact.guess.trail: |
    Odds are there's {obstacle} on whatever did the padlock. That's a flutter, not a statement.
  fact.hunch.times: |
    Nobody moved by {motive} would rig the drum during {obstacle}. I have worked out the odds, and they are nil.
  fact.hunch.plan: |
    Mr Strake may raid what he likes. A fraudster prompted by {motive} would not hide in a room with {obstacle}.
  fact.hunch.liar: |
    People who fix raffles over {motive} do not gamble. They would never buy a witness who is in {obstacle}.
  fact.hunch.lineup: |
    There is no Mouse. There is a neighbour, who, if moved by {motive}, would wear nothing with {obstacle}.
  fact.hunch.trail: |
    A cheat acting from {motive} would use nothing with {obstacle} on it, not even a Mystery Prize.
