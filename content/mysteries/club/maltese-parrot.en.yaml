title: The Maltese Parrot
deed: the snatch
opening: The club's parrot has sat by the telephone for ten years, and has a wonderful memory. He is due before a grand jury on Monday. Last night, at his own farewell party, his cage was jimmied and he was snatched. Mr Whipple of the DA's office has no other witness, and has bought a pigeon.
meanwhile: The phone rings, and a voice says "Pretty boy" and is cut off. So the parrot is alive. Mr Whipple tells the pigeon not to relax.
means: [the oyster fork, the drumstick, the stiletto heel, the cocktail spoon, the jackknife, the tuning key]
summing_up: |
  The telephone rings. It's a hotel across the river, with a collect call from a Mr Pretty Boy. {A} accepts the charges, and {B} holds up the receiver.
  It's the parrot, doing one of his old ones. "{secret}" Sal tries to keep the witness to the point. "{findings}"
  "Cracker," says the witness. Sal goes on, louder. "{cleared}"
  Then the parrot does a new one, which he has heard somebody practising at a mirror. "{confession}" The bird has the voice perfectly, and even the breathing.
  "I don't sound like that," says **{who}**, sounding like that.
  "Your motive was {motive}," says Sal. "{reason}" Whipple begs the bird for something that he can use on Monday, and the bird obliges. "{other}" Then the operator asks for another nickel, and she is the parrot too.
  On Monday the parrot takes the Fifth. The pigeon gets three convictions, and is being talked of for governor.
terms:
  passage: the staircase to the cage
  meal: the farewell supper
  parcel: cracker tin
  parcels: cracker tins
  building: the moored freighter
rooms:
  - { name: the wheelhouse, label: Wheel house }
  - { name: the galley, label: Galley }
  - { name: the chart room, label: Chart room }
  - { name: the radio shack, label: Radio shack }
  - { name: the banana hold, label: Banana hold }
  - { name: the sick bay, label: Sick bay }
  - { name: the captain's cabin, label: Cabin }
  - { name: the engine room, label: Engine room }
  - { name: the brig, label: Brig }
statements:
  - { title: Sworn before the pigeon, type: transcript }
  - { title: "For the grand jury, Monday", type: document }
  - { title: On fresh cage paper, type: note }
  - { title: Mr Whipple's fallback case, type: report }
  - { title: Calls to the DA's office, type: log }
  - { title: Coaxed out with a cracker, type: transcript }
  - { title: "Affidavits, lightly pecked", type: document }
  - { title: Found tied to the pigeon's leg, type: note }
  - { title: Repeated parrot fashion, type: transcript }
  - { title: Witnesses without feathers, type: report }
  - { title: "Who sang, and what", type: log }
  - { title: "Whipple's jottings, with cooing", type: note }
lists:
  happenings: |
    the ringing of the telephone
    the ship's whistle
    the stenographer's shriek
    the toast to silence
    the bailiff's card trick
    the birdseed spill
    the judge's rumba
  chores: |
    the birdseed
    the cage cover
    the little mirror
    the subpoenas
    the bodyguard's coffee
    the farewell card
    the cuttlebone
    the cat patrol
  obstacles.times: |
    the mock trial
    the tongue-twister contest
    the lecture on perjury
    the shanty recital
  obstacles.plan: |
    a ship's cat
    a swinging hammock
    a stuffed albatross
    a leaky porthole
  obstacles.liar: |
    the Canary Fanciers' Club
    the Former Jurors' League
    the Friends of the Accused
    the Party Line Society
  obstacles.lineup: |
    a cuttlebone in the lining
    a hidden microphone
    a subpoena in the hem
    a beak hole in the pocket
  obstacles.trail: |
    millet
    green fluff
    sealing wax
    mashed banana
reasons:
  debt: You told six creditors on that phone that your aunt had died. The parrot does all six calls, with the sobbing.
  revenge: Whipple towed your car in 1946. You only had to wait for him to have something small and green that he loved.
  love: You practised a declaration on that bird all winter. You didn't want a certain person getting it from a court stenographer.
  blackmail: That parrot had something on you, and he knew it. It started at one cracker a week. By June it was cashews.
  pride: You could have stood jail. But the bird does your laugh, and he was going to do it under oath.
  ticket-out: There's a boat to Rio that will sign on anybody who looks like a sailor. You had the walk. You needed something for the shoulder.
  family: Your grandmother used to call on that line, and the parrot still does her asking if you've eaten. The state was going to move him to Arizona.
  fame: The bird was going to name half the town on page one, and you weren't one of them. You wanted a weekend to teach him.
lines:
  suspects: |
    Whipple has subpoenas for {list}, one of whom is the snatcher. The pigeon has already been over the paperwork.
  oddity: |
    Whipple has eight months of the parrot's sworn testimony. Between two pages of "Hello" you find this. {speech}
    The pigeon has been sitting on one police report all day, so you read it. {speech} Whipple gives the pigeon a raisin and a raise.
  title.times: |
    The Witness Is Excused
  scene.times: |
    The indictment has a blank where the time goes, and Monday is coming. The parrot had a bodyguard, who kept a careful log. It says "Party". Mr Whipple leaves it to you, as he is teaching the pigeon to raise its right wing.
  found.times: |
    At **{answer}** somebody used {passage}, and came back with an armful that was asking for a lawyer. The bodyguard adds it to his log, under "Party".
  title.plan: |
    Slow Boat to Nowhere
  scene.plan: |
    The snatcher lay low in one room of {building}, the Valletta, where the party had spilled over. Which room? Her crew speak only Maltese, but since last night they can all say "Don't tell my wife" in the voice of a well-known judge.
  found.plan: |
    In **{answer}** there is one green feather and the tip of a glove. The witness has moved on, but he did not go quietly.
  title.liar: |
    Repeat After Me
  scene.liar: |
    Mr Whipple has collected statements from the people who put on the farewell supper. He has spent eight months with a parrot, and he knows when a thing has been learned by heart. Somebody here is working for more than crackers.
  found.liar: |
    Sal holds up a cracker and waits. **{answer}** sings. Then the cracker has to be handed over, as a deal's a deal.
  title.lineup: |
    The Witness Protection Wardrobe
  scene.lineup: |
    The DA's office had laid in a rack of {outfits}, for getting shy witnesses past the press. Last night one of them left the party with a lump in it, and the lump was giving out telephone numbers. The pigeon has viewed the rack, and picked a radiator.
  found.lineup: |
    You turn **{answer}** inside out. The witness has left a statement all down the lining, and Sal says it's admissible.
  title.trail: |
    Exhibit A
  scene.trail: |
    Monday's exhibits were packed in {parcels}, since the witness won't look at anything else. The tins got around at the party, and one supplied what opened the cage. Mr Whipple is explaining the chain of custody to the pigeon, which is eating the label.
  found.trail: |
    **{Answer}** sprang the witness, and got bitten for it, so it is now evidence in two cases.
  title.finale: |
    Who's a Pretty Boy?
  scene.finale: |
    Time is up. Sal seats the suspects in a row before the empty cage, like a jury. The little swing is still going. Mr Whipple waits at the back with the pigeon, which has been painted green and is wearing a tie.
  paper.plan: |
    The Valletta, from the harbour master's file
  paper.start: |
    The People's exhibits, as tinned
  paper.end: |
    From a stool pigeon, no relation
  fact.times.at: |
    With a subpoena going around, I note things down. {X} was at {time}.
  fact.times.gap: |
    A process server cornered me at {x} and let me go at {y}, exactly {gap} later.
    Whipple has drilled me for the stand: {y} came {gap} after {x}.
  fact.times.before: |
    I'll tell the grand jury the same: {x} was some time before {y}.
  fact.times.between: |
    I'll swear {x} fell somewhere between {y} and {z}. Which of those two led, ask the bird.
  fact.times.cover: |
    Right in the middle of {x}, I heard the culprit on {passage}, whispering "Nice birdie".
  fact.times.watch: |
    I guarded {passage} against cats from {x} right through {y}. Nobody came, on any legs.
  fact.times.glance: |
    All through {x} I was eyeing {passage}, working up a goodbye. Nobody used it.
  fact.rooms.next: |
    The ship rolled, and I slid one room {way}, out of {y} and straight into {x}.
    I had it from the bosun: {x} is directly {way} of {y}.
  fact.rooms.further: |
    I don't know port from starboard, but {x} is further {way} than {y}.
  fact.rooms.beside: |
    I went round knocking for the bird. {X} shares a wall with {y}.
  fact.rooms.corner: |
    {X} is a corner room. I thought ships were pointed, but not this tub.
  fact.earshot.in: |
    I was in {x}, being seasick at a standstill.
  fact.earshot.next: |
    I was dodging a subpoena in the room directly {way} of {who}.
  fact.earshot.near: |
    The culprit was just through my wall, getting bitten.
  fact.earshot.far: |
    That bird carries through steel, so I know: the culprit was in no room next to mine.
  fact.earshot.from: |
    I heard the culprit shushing the bird, somewhere further {way} than I was.
  fact.liar.did: |
    For the bird's send-off, {who} was in charge of {x}.
    {who} saw to {x}. The defence had no objection.
    Whipple assigned {x} to {who}.
    Who had charge of {x}? {who}, with the bird heckling.
  fact.liar.did-not: |
    Objection! {who} was not in charge of {x}.
  fact.liar.before: |
    The bodyguard frisked us in to supper, and he did {x} some time before {y}.
    When {y} came in to drink the bird's health, {x} was already there.
    {x} beat {y} to supper, and to the crackers.
    Who came in to supper later, {x} or {y}? {y}, Your Honour.
  fact.lineup.lacks: |
    The figure squawked as it passed, so I took a good look. Its outfit didn't have {x}.
  fact.lineup.either: |
    Through the flying feathers I made out {x} or {y} on the snatcher's outfit, and maybe both.
  fact.lineup.not-both: |
    Let the record show that the snatcher's outfit didn't have both {x} and {y}.
  fact.lineup.like: |
    Whipple showed me {x}. It has {count} in common with the snatcher's outfit.
  fact.hands.swap: |
    I shook my tin and it didn't sound like crackers, so I traded with {y}.
    {y} and I swapped {parcels}. Whipple calls that tampering.
    Tin for tin with {y}. It was a plea bargain.
    A cat kept following my tin, so I traded it for {y}'s.
  fact.hands.end: |
    The bird was sprung with what was in the tin that {x} held after the last swap.
  fact.shelf.swap: |
    I switched the tins in {x} and {y}, to keep the parrot guessing.
    A voice like the DA's told me to swap the tins in {x} and {y}. I did. It was the bird.
    The tins in {x} and {y}? I swapped them. Change of venue.
    Chasing a cat, I knocked the tins out of {x} and {y}. Each went back in the other's place.
  fact.shelf.end: |
    When the moving was done, the snatcher opened the tin in {x}.
  fact.motive.either: |
    The bird used to repeat every call, so I know that {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    Plenty of people want that beak shut, but {who}'s motive is not {x}, and it's not {y}.
  fact.motive.one-of: |
    It's in Whipple's brief that {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    The parrot said {x}'s motive is {motive}, and {y}'s is {other}. The bird got exactly one right.
  fact.motive.before: |
    The pigeon walked over every note as it came, and got {x}'s some time before {y}'s.
  fact.motive.next: |
    Whipple stamps the notes as they come. The very next after {x}'s was {y}'s.
  fact.check.times: |
    The stenographer's transcript has {obstacle} going on at both {x} and {y}, and at no other quarter hour.
    Stipulated by both sides: {x} and {y} fall during {obstacle}. No other quarter hour does.
  fact.check.plan: |
    The quarantine inspector found {obstacle} in both {x} and {y}, and nowhere else aboard.
    Ship's manifest, rooms with {obstacle}: {x}, {y} and no others.
  fact.check.liar: |
    Whipple subpoenaed the rolls of {obstacle}. {x} and {y} are both members, and no other witness is.
    Per the DA's wiretap, just two witnesses belong to {obstacle}: {x} and {y}.
  fact.check.lineup: |
    The DA's wardrobe receipt lists just two {outfits} with {obstacle}: {x} and {y}.
    {X} and {y} both have {obstacle}, and the rest don't. Whipple checked, after the pigeon declined.
  fact.check.trail: |
    The court clerk has tagged both {x} and {y} for traces of {obstacle}. No other exhibit has any.
    The People's chemist finds {obstacle} on {x}, on {y}, and on nothing else. The People rest.
  fact.guess.times: |
    It's pure speculation, Your Honour, but I'd say the bird was snatched during {obstacle}.
  fact.guess.plan: |
    Where would you stow a parrot? Maybe the snatcher hid in a room with {obstacle}.
  fact.guess.liar: |
    It wouldn't stand up in court, but I suspect the liar belongs to {obstacle}.
  fact.guess.lineup: |
    Perhaps the snatcher wore something with {obstacle}, to give the bird something to look at.
  fact.guess.trail: |
    I know no more than the pigeon, but I fancy there's {obstacle} on whatever opened that cage.
  fact.hunch.times: |
    Nobody who snatches a bird on account of {motive} does it during {obstacle}. Tell that to the grand jury.
  fact.hunch.plan: |
    If it was about {motive}, that parrot was never carried into a room with {obstacle}.
  fact.hunch.liar: |
    A birdnapper whose motive is {motive} buys no witness from {obstacle}. One talker is enough.
  fact.hunch.lineup: |
    I'll say it till the pigeon can: nobody in this for {motive} wore anything with {obstacle}.
  fact.hunch.trail: |
    Whoever jimmies a cage over {motive} never uses a thing with {obstacle} on it. I know my jailbirds.
