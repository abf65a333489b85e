title: For Whom the Bell Doesn't
deed: the silencing
opening: The show is always opened with the town crier's bell. He swung it this morning before four hundred people, for some time. Its clapper had been removed the evening before. The crier, Mr Bagshaw, insists on helping, and has promised to be discreet.
meanwhile: Since the bell has not rung, the show is not officially open. Readers are asked not to enjoy anything yet.
means: [the spanner, the nutcracker, the hacksaw, the claw hammer, the pipe wrench, the tin opener]
summing_up: |
  It is agreed that the name shall go no further than this bandstand. Mrs Banerjee barely breathes it. There is a gulp, as of a toffee.
  "SO IT WAS **{who}**!" marvels Mr Bagshaw.
  Rooks go up in three parishes. "I WON'T TELL A SOUL," the crier adds. "I NEVER TOLD THEM THE OTHER THING." We print what he says next at a reduced size. "{secret}" There is a search for more toffee.
  Mrs Banerjee had a speech ready, and will not waste it. She writes it out, leaning on the backs of {A} and {B}. "{findings}" A second sheet, about {motive}, goes to the culprit alone. "{reason}" Unfortunately Mr Bagshaw reads it over a shoulder, and cannot read silently. While he has the county's attention, he adds an item, which we again reduce. "{other}"
  The culprit speaks up. "{confession}" Our ears being as they are, this has to be repeated. The clapper is handed over, and at four minutes to closing Mr Bagshaw raises the bell, fills his lungs to declare the show open, and finds that he has lost his voice.
  Great Dunnock has declared a holiday.

terms:
  passage: the bandstand ramp
  meal: the civic reception
  parcel: hatbox
  parcels: hatboxes
  building: the old rectory

rooms:
  - { name: the study, label: Study }
  - { name: the parlour, label: Parlour }
  - { name: the lamp room, label: Lamps }
  - { name: the sermon room, label: Sermons }
  - { name: the nursery, label: Nursery }
  - { name: the bishop's bedroom, label: Bishop's bedroom }
  - { name: the linen room, label: Linen room }
  - { name: the curate's room, label: Curate }
  - { name: the oratory, label: Oratory }

statements:
  - { title: Proclaimed in strict confidence, type: transcript }
  - { title: Passed to us during the shouting, type: note }
  - { title: Added to the crier's scroll, type: document }
  - { title: Mr Bagshaw's discreet enquiries, type: report }
  - { title: Chalked up for the deafened, type: chalkboard }
  - { title: "Voice notes, volume down", type: chat }
  - { title: "Noise complaints line: other calls", type: log }
  - { title: Shouted back at the crier, type: transcript }
  - { title: As heard three villages away, type: report }
  - { title: Unofficial until the bell rings, type: document }
  - { title: Heard through earplugs, type: transcript }
  - { title: Jotted on a lozenge packet, type: note }
lists:
  happenings: |
    the mayor's coughing fit
    the bunting tangle
    the bugle mishap
    the scramble for the scroll
    the rook stampede
    the tussle over the mace
    the wig chase
  chores: |
    the mayor's chain
    the ribbon
    the earplugs
    the throat pastilles
    the crier's ruffles
    the dais
    the flagpole
    the guest list
  obstacles.times: |
    the anthem rehearsal
    the bowing lesson
    the hearing test
    the procession drill
  obstacles.plan: |
    a cuckoo clock
    a portrait of an archdeacon
    a harmonium
    a bat
  obstacles.liar: |
    the Noise Abatement Society
    the Loud Majority
    the Guild of Ringers
    the Gong Faction
  obstacles.lineup: |
    a ceremonial clasp that digs in
    a tickly ermine lining
    a lining of bell rope
    a lozenge stuck inside
  obstacles.trail: |
    wig powder
    sealing wax
    cough syrup
    boot blacking

reasons:
  revenge: You once asked the crier, in confidence, whether he knew a good cream for it. People still stop you in Great Dunnock to ask if it has cleared up.
  love: Three years running you have said 'I love you' at the opening, and three years running the bell has drowned it. This time you meant to be heard.
  promised-favour: A friend had finally got the baby to sleep, and you said that you would see to it that nothing woke her. You have also oiled the weathercock.
  bet: The show has never once opened late, which is why you were given forty to one. You had been counting on rain, and the forecast let you down.
  envy: The crier lifts one arm, and four hundred people listen. You have been trying to finish a story since Christmas.
  exhaustion: Your duties begin when the show opens. You read the rules twice, and saw that it need never open at all.
  house-prices: You have advertised your house as being in a peaceful spot. The buyers were coming this morning, and it seemed easier than changing the brochure.
  family-feud: The bell belongs to the crier's family, but your great-grandfather lent them the clapper. Your side has been asking for it back since 1926.

lines:
  suspects: |
    Mr Bagshaw points out {list}. "IT'S ONE OF THOSE," murmurs the crier. "DON'T LET THEM KNOW WE'RE WATCHING." They wave.
  oddity: |
    Mr Bagshaw has sworn to take something to his grave, and we have it from a man on a combine, two miles off. {speech}
    In a rare silence, we catch the end of somebody else's conversation. {speech} Then Mr Bagshaw finishes breathing in.
  title.times: |
    And All Is Not Well
  title.plan: |
    A Quiet Retreat
  title.liar: |
    Hush Money
  title.lineup: |
    Dumb Show
  title.trail: |
    Hammer and Tongue
  title.finale: |
    Oyez, Oyez
  scene.times: |
    The bell spent the evening on its cushion, at the top of {passage}. "I ONLY TURNED MY BACK FOR THREE HOURS," confides Mr Bagshaw, and a car alarm goes off. We ask him to go and stand further away while you work out when the clapper went.
  scene.plan: |
    The culprit lay low in {building}, which today is let to a silent retreat. We were about to be allowed to search it when Mr Bagshaw whispered "THANK YOU". The warden has closed the door, very softly, and you must stay on the lawn and work out which room it was.
  scene.liar: |
    One of the ceremony's helpers has been paid to ring false about yesterday. Mr Bagshaw offers to sound them out, subtly. "HAVE YOU BEEN BRIBED?" he murmurs to a woman in the car park, from here.
  scene.lineup: |
    Somebody tiptoed away from the bell in one of the carnival {outfits}. Mr Bagshaw saw nothing, as his hat comes down when he breathes in. He now has the costume rail under secret watch, and proclaims this every few minutes.
  scene.trail: |
    It takes a set of tools to get Mr Bagshaw out of his ceremonial buckles, and he keeps each in an old {parcel}. The culprit used one of those tools on the bell. "NOBODY MENTION THE TOOLS," he advises, and slates come off the bus shelter.
  scene.finale: |
    Mr Bagshaw was asked to have a quiet word with the suspects, and they have all come to the bandstand, along with two men from another village. He is given a large toffee, which should buy us ten minutes.
  found.times: |
    The bell lost its tongue at **{answer}**. You pass this to Mrs Banerjee on a folded slip. "IS IT A SECRET?" breathes Mr Bagshaw.
  found.plan: |
    You hold up a card saying **{answer}**. The warden goes to look, and mimes a fresh dent in the floor, clapper-sized. Her feelings are conveyed by eyebrow.
  found.liar: |
    **{Answer}** confesses behind a tent, on condition that the crier is never told. "LOVELY DAY," calls Mr Bagshaw, and you all lie flat.
  found.lineup: |
    Whoever wore **{answer}** came prepared, and left an earplug in each side of the head. We tell Mr Bagshaw that you are just admiring the stitching.
  found.trail: |
    It was **{answer}**. Mrs Banerjee gives it a tap, and it returns a faint, guilty dong. Mr Bagshaw, far off, removes his hat without knowing why.
  paper.plan: |
    The rectory, as drawn in silence
  paper.start: |
    Be it known what went where
  paper.end: |
    A further proclamation
  fact.times.at: |
    The crier called the time during {x}, correctly. It was {time}, and all was well.
  fact.times.gap: |
    The crier began a sentence at {x} and ended it at {y}, exactly {gap} later.
    I took a headache pill at {x}, and it worked at {y}, precisely {gap} later.
  fact.times.before: |
    {X} came some time before {y}. I still had some hearing for the earlier one.
  fact.times.between: |
    {X} was somewhere between {y} and {z}, in one order or the other. My head was ringing.
  fact.times.cover: |
    I glimpsed the culprit on {passage} just as we had {x}. I did shout, but who'd notice?
  fact.times.watch: |
    I watched {passage} from {x} to the end of {y}, fingers in my ears. Nobody used it.
  fact.times.glance: |
    During {x} I was practising my bow, facing {passage}. There was nobody on it to bow to.
  fact.rooms.next: |
    The crier once coughed in {y}, and the ceiling fell in {x}, directly {way} of it.
    The old rector paced out his sermons from {y} into {x}, one room to the {way}.
  fact.rooms.further: |
    {X} is further {way} than {y}. The warden told me so, in mime.
  fact.rooms.beside: |
    There's just one wall between {x} and {y}. The crier doesn't count it.
  fact.rooms.corner: |
    {X} is on a corner. Both outside walls shake on proclamation days.
  fact.earshot.in: |
    I was in {x}, resting my ears.
  fact.earshot.next: |
    I went for a bit of hush to the room directly {way} of {who}.
  fact.earshot.near: |
    The culprit was next door to me, saying "Shh" to something.
  fact.earshot.far: |
    The culprit was not in any room next to mine. It was bliss.
  fact.earshot.from: |
    The culprit dropped something with a clonk, somewhere further {way} than I was.
  fact.liar.did: |
    {who} was in charge of {x}. The crier said thank you, and broke a window.
    {who} saw to {x}, as laid down in the order of ceremony.
    Oyez! The care of {x} fell to {who}!
    What? Speak up. Oh, {x}. That was {who}'s job.
  fact.liar.did-not: |
    Be it known that {who} did not see to {x}. Sorry, it's catching.
  fact.liar.before: |
    The crier announced us as we came in, and {x} was bellowed some time before {y}.
    By the time {y} came in to {meal}, {x} was already there and slightly deaf.
    {y} came in after {x}. I said AFTER.
    Keep it down, but {x} arrived earlier than {y}.
  fact.lineup.lacks: |
    That figure didn't have {x}. The crier hasn't damaged my eyes.
  fact.lineup.either: |
    It had {x} or {y}, if not both. That much rings a bell.
  fact.lineup.not-both: |
    The one who tiptoed off didn't have {x} and {y} together. The crier would have announced it.
  fact.lineup.like: |
    I'll say this quietly. The disguise has {count} in common with {x}.
  fact.hands.swap: |
    When the crier said hello, {y} and I dropped our {parcels}, and each picked up the other's.
    I said "Nice hat". {y} heard "Swap that", so we exchanged {parcels}.
    "SWAP," hinted the crier, so {y} and I did.
    I traded {parcels} with {y}, all in mime.
  fact.hands.end: |
    Oyez! The culprit opened the {parcel} that {x} had when all the swapping was done.
  fact.shelf.swap: |
    One "Oyez" shook the {parcels} out of {x} and {y}. I put each back in the other's place.
    I swapped the ones in {x} and {y}. There's an order of precedence, you know.
    Pardon? I said I SWAPPED the ones in {x} and {y}.
    On tiptoe, I made the {parcels} in {x} and {y} change places.
  fact.shelf.end: |
    After the last move, the culprit eased the lid off the {parcel} in {x}, without a sound.
  fact.motive.either: |
    The crier was told in confidence, so we all know that {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    {who}'s motive is neither {x} nor {y}. I've learned to lip-read, living here.
  fact.motive.one-of: |
    {Motive} is either {x}'s motive or {y}'s. The crier drowned out which.
  fact.motive.just-one: |
    I heard that {x}'s motive is {motive}, and that {y}'s is {other}. Exactly one is right, as I've one good ear.
  fact.motive.before: |
    {x}'s note came some time before {y}'s. The crier greeted each with "A SECRET NOTE".
  fact.motive.next: |
    {x}'s note came, and the very next was {y}'s. Ding, dong, if we may still say that.
  fact.check.times: |
    The crier cried {x} and {y} during {obstacle}, and no other quarter hour. It is still being talked about.
    Order of ceremony: {obstacle}, from just before {x} to just after {y}.
  fact.check.plan: |
    The warden signals {obstacle} in {x} and {y}, and in no other room. It took her some time.
    Note slid under the rectory door: only {x} and {y} have {obstacle}. Please go away.
  fact.check.liar: |
    The crier lets it slip: {x} and {y} belong to {obstacle}, AND NO OTHER WITNESS DOES.
    When the crier called the roll of {obstacle}, just two witnesses were on it: {x} and {y}.
  fact.check.lineup: |
    Mr Bagshaw's secret watch finds {obstacle} on {x} and {y} only. Great Dunnock has now heard.
    Be it known that {x} and {y} have {obstacle}, and the other {outfits} have not.
  fact.check.trail: |
    Hear ye! There is {obstacle} upon {x}, likewise upon {y}, and upon nothing else.
    Of the crier's tools, just {x} and {y} show {obstacle}. He is quietly mortified, at length.
  fact.guess.times: |
    Don't have it proclaimed, but I fancy that the clapper went during {obstacle}.
  fact.guess.plan: |
    It may just be my ears, but something tells me that the culprit hid in a room with {obstacle}.
  fact.guess.liar: |
    Hush money? Somebody in {obstacle} took it, I should think. I wouldn't shout about it.
  fact.guess.lineup: |
    I may be dropping a clanger, but might the disguise have had {obstacle}?
  fact.guess.trail: |
    My guess, in a whisper, is that the culprit used a tool with {obstacle} on it.
  fact.hunch.times: |
    I silence people for a living. Nobody moved by {motive} would silence a bell during {obstacle}.
  fact.hunch.plan: |
    Nobody who took a clapper because of {motive} would lie low in a room with {obstacle}. Shh.
  fact.hunch.liar: |
    Hush money paid because of {motive} never goes to a member of {obstacle}. Do not tell Mr Bagshaw.
  fact.hunch.lineup: |
    I shall say it once, softly. Nobody prompted by {motive} crept up on that bell in a disguise with {obstacle}.
  fact.hunch.trail: |
    It is as clear as a bell that a culprit moved by {motive} would shun any tool with {obstacle} on it.
