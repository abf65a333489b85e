title: Boadicea Is Out
deed: the pignapping
opening: Boadicea, three times champion pig of the county, was lured from her sty last night, and the judging is at three. Lord Harrowby is lying down with her photograph. You must make do with Enoch, the pigman, who only ever says "Ar", and his niece Tibby, aged seven, who interprets.
meanwhile: A sighting of Boadicea in the lane has raised Lord Harrowby's hopes, and deeply offended the Mayor.
means: [the dinner bell, the dog lead, the skipping rope, the feed bucket, the butterfly net, the parasol]
summing_up: |
  Tibby stands on a bucket and translates it anyway. "Uncle says this. {findings} And Uncle has thought for some time that the motive was {motive}."
  A porter now comes up the lane with Boadicea, who has been found in the first-class waiting room. She looks along the row, trots up to **{who}** and leans, as on an old travelling companion.
  The culprit speaks from underneath. "{confession}" Miss Quince, a little put out, adds the only part that Enoch and the pig have left her. "{reason}"
  Tibby has not finished with that one "Ar". "{secret} That was all in the R."
  It is two minutes to three. {A} pulls, {B} pushes, and Boadicea takes the cup for the fourth time, with a platform ticket stuck to her. Under cover of the cheering, Tibby sells you one more item, for a toffee. "{other}"
  Enoch removes his hat. "I find myself quite unequal to the emotions of this hour," he says. "He means Ar," says Tibby.
terms:
  passage: the path to the sty
  meal: the judges' supper
  parcel: show hamper
  parcels: show hampers
  building: the stable block
rooms:
  - { name: the tack room, label: Tack room }
  - { name: the forge, label: Forge }
  - { name: the hay store, label: Hay store }
  - { name: the coach house, label: Coach house }
  - { name: the loose box, label: Loose box }
  - { name: the oat store, label: Oat store }
  - { name: the grooms' mess, label: Grooms' mess }
  - { name: the wash house, label: Wash house }
  - { name: the donkey's stall, label: Donkey's stall }
statements:
  - { title: Leaning on the sty gate, type: transcript }
  - { title: As interpreted by Tibby, type: report }
  - { title: Pencilled on a meal sack, type: note }
  - { title: "To which Enoch said \"Ar\"", type: transcript }
  - { title: Lodged with the show stewards, type: document }
  - { title: The search party reports, type: report }
  - { title: Inside a school exercise book, type: note }
  - { title: Beside an empty trough, type: transcript }
  - { title: Sworn on the herd book, type: document }
  - { title: Broken gently to his lordship, type: report }
  - { title: Tied to an old rosette, type: note }
  - { title: Between pig calls, type: transcript }
lists:
  happenings: |
    the donkey's bray
    the charge of the geese
    the tractor's backfire
    the clang of the churn
    the judge's ducking
    the bull's bellow
    the turnip avalanche
  chores: |
    the bran mash
    the rosettes
    the back scratcher
    the weighing machine
    the buttermilk bath
    the trotter polish
    the potato peelings
    the pig's eiderdown
  obstacles.times: |
    the hog calling contest
    the talk on swine fever
    the barn dance
    the skittles match
  obstacles.plan: |
    a hanging ham
    a wasps' nest
    a broody hen
    a ferret cage
  obstacles.liar: |
    the Fat Pig Society
    the Vegetarian Union
    the Sheep Breeders' Club
    the Bacon Board
  obstacles.lineup: |
    straw in the seams
    a lining of pig bristles
    a pocket full of acorns
    baler twine for fastenings
  obstacles.trail: |
    swill
    treacle
    sheep dip
    chaff
reasons:
  debt: You owe the butcher for three years. You only meant to walk her past his window, dear, so that he would think you had prospects.
  revenge: She ate your hat at last year's show, and Lord Harrowby asked you whether it had had pins in it. He sat up all night with her.
  love: You have been telling her your troubles every evening since Easter. Then you heard what becomes of champions who come second.
  wager: You put all that you had on a thin pig from Little Harrowby, at forty to one. Then you went and looked at him.
  blackmail: The owner of the runner-up knows what you did at Bognor. He has come second three times, and it has coarsened him.
  envy: That pig has hot water, a south aspect and somebody to scratch her back. You have seen your own bedroom.
  prophecy: You were told that your luck would turn when pigs flew. You had got as far as writing to the aerodrome.
  ambition: Nobody is anybody in this county without a pig. You meant to enter her as your own, with a spot painted on, under the name of Doris.
lines:
  suspects: |
    "Ar," says Enoch. "Uncle has picked the finalists for Pignapper," says Tibby. "They are {list}, and he would not give a rosette to any of them."
  oddity: |
    {speech} You mention this to Enoch. "Ar," he says. "Uncle says that you never get that with pigs," says Tibby.
    Tibby will sell you a clue for a toffee. You pay, and go where she points. {speech} There are no refunds.
  title.times: |
    An Ounce a Minute
  scene.times: |
    "Ar," says Enoch. "Uncle says that she loses an ounce for every minute away from her trough," says Tibby, "and he cannot compute the damage without knowing when the scoundrel took {passage}. He adds that the judges will not wait."
  found.times: |
    So she has been away from her trough since **{answer}**. Miss Quince works it out on a ball band, and decides that Lord Harrowby is not strong enough to be told.
  title.plan: |
    After the Pig Has Bolted
  scene.plan: |
    The pignapper holed up in {building}, where a stallion called Attila has since got loose. Enoch can hold him for as long as it takes to look in one room. "Ar," he says. "A small look," says Tibby.
  found.plan: |
    In **{answer}** you find two dozen apple cores, and the marks of somebody having been leaned on by a large pig. You leave just ahead of Attila.
  title.liar: |
    Somebody Is Telling Porkies
  scene.liar: |
    The show tent is going up, and one witness has been paid to waste your time about last night's arrangements. "Ar," says Enoch. Tibby goes pink. "Uncle has given his opinion of liars," she says, "and I am not allowed to know three of the words."
  found.liar: |
    Taken behind the sty and shown the empty trough, **{answer}** breaks down. The bribe is handed over, all but one corner, which has been eaten.
  title.lineup: |
    Dressed for Market
  scene.lineup: |
    Boadicea will not go out with just anybody, so the pignapper dressed up, in one of the carnival {outfits}. "Ar," says Enoch. "Uncle says that she always had a weakness for the theatre," says Tibby, "and he blames himself, and look at the time."
  found.lineup: |
    On the seat of **{answer}** is the print of a snout, perfectly round. It would seem that for part of the way she was doing the steering.
  title.trail: |
    How to Move a Pig
  scene.trail: |
    Only a few things have ever persuaded Boadicea to move, and each was packed for the journey in a {parcel}. Whichever worked last night might fetch her back by three. "Ar," says Enoch. "That was only a cough," says Tibby.
  found.trail: |
    She went for **{answer}**. Miss Quince is not surprised, having known a girl in Leamington who left home for less.
  title.finale: |
    The Judging
  scene.finale: |
    With the band already playing on the showground, the suspects are penned in Boadicea's sty, which has the better chairs. Enoch walks along the row, prodding each thoughtfully with a stick. "Ar," he says. For once, nobody needs it translated.
  paper.plan: |
    The stable block, in Tibby's crayon
  paper.start: |
    Boadicea's luggage
  paper.end: |
    What Enoch says, according to Tibby
  fact.times.at: |
    Everything goes on Boadicea's chart, in case it upsets her. It has {x} at {time}.
  fact.times.gap: |
    I put the pig's carrots on at {x}, and they were done at {y}. They take exactly {gap}.
    One farmer told another about worms from {x} until {y}. It was {gap}, to the minute.
  fact.times.before: |
    I still had both my galoshes at {x}. By {y}, some time later, the mud had one.
  fact.times.between: |
    My mind was on the pig. {X} came somewhere between {y} and {z}, whichever of those was first.
  fact.times.cover: |
    I heard the culprit on {passage} right in the middle of {x}, whispering "Piggy, piggy".
  fact.times.watch: |
    My foot was stuck in the mud by {passage} from {x} until {y}, and not a soul came by.
  fact.times.glance: |
    Lord Harrowby fretted, so I checked {passage} during {x}. Nobody was on it.
  fact.rooms.next: |
    Boadicea once leaned on the {way} wall of {y}, and arrived in {x}.
    On her constitutional Boadicea goes from {y} to {x}, one room {way}, and is wheeled home.
  fact.rooms.further: |
    {X} is further {way} than {y}. I have been chased past both by Attila.
  fact.rooms.beside: |
    {X} shares a wall with {y}, or what Attila has left of one.
  fact.rooms.corner: |
    {X} is on one of the corners. Boadicea stops there to scratch.
  fact.earshot.in: |
    I was in {x}, scraping something off my shoe.
  fact.earshot.next: |
    A gander had me shut in the room directly {way} of {who}.
  fact.earshot.near: |
    The culprit was just through my wall, saying "Get off my foot, madam".
  fact.earshot.far: |
    Nobody keeps a pig quiet behind one plank. The culprit was not next door to me.
  fact.earshot.from: |
    I heard two lots of grunting further {way} than I was, and one of them was the culprit.
  fact.liar.did: |
    {who} was given {x} to see to, after an interview with the pig.
    {who} looked after {x}, with the pig breathing over one shoulder.
    {who} had charge of {x}, ankle deep in mud.
    One "Ar" from Enoch, and {x} became {who}'s job.
  fact.liar.did-not: |
    {who} did not see to {x}. Boadicea would not have stood for it.
  fact.liar.before: |
    {x} came in to {meal} before {y}, and the judges felt both of them over.
    {y} got to the trough, I beg your pardon, the table, some time after {x}.
    {x} was in before {y}, boots and all.
    The mud held up {y}, who arrived later than {x}.
  fact.lineup.lacks: |
    I was looking mostly at the pig, but her escort did not have {x}.
  fact.lineup.either: |
    There was a lot of pig in the way. The figure had {x} or {y}, and maybe both.
  fact.lineup.not-both: |
    The figure did not have both {x} and {y}. Boadicea would have shied.
  fact.lineup.like: |
    Judged on points, like a pig, the disguise had {count} in common with {x}.
  fact.hands.swap: |
    {y} and I went over the same stile, and came down with each other's {parcels}.
    The goat had taken a fancy to my {parcel}, so I swapped with {y}, and said nothing.
    Enoch said "Ar", so {y} and I traded {parcels}.
    A {parcel} for a {parcel}, with {y}. We spat and shook on it.
  fact.hands.end: |
    The culprit opened the {parcel} that {x} had after the last swap, and had put down to scrape a boot.
  fact.shelf.swap: |
    Lord Harrowby thought that the pig would like the {parcels} in {x} and {y} swapped, so I swapped them.
    I was getting a hen out, and the ones in {x} and {y} went back in each other's places.
    Tibby could not reach, so I switched the {parcels} in {x} and {y}.
    The ones in {x} and {y} have changed places. Blame the goat.
  fact.shelf.end: |
    When the shifting was all over, the culprit opened the {parcel} in {x}. The mud leads straight to it.
  fact.motive.either: |
    Everybody confides in that pig, and I overhear. {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    Enoch can size up any animal. According to Tibby, he finds that {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    It is all round the pig pens that {motive} is the motive of either {x} or {y}.
  fact.motive.just-one: |
    One farmer's tip is that {x}'s motive is {motive}. Another's is that {y}'s is {other}. Exactly one tip is good.
  fact.motive.before: |
    Tibby was under the hall table, and saw {x}'s note come some time before {y}'s.
  fact.motive.next: |
    The notes came like piglets, and {y}'s was the very next after {x}'s.
  fact.check.times: |
    "Ar," says Enoch. Tibby translates: {obstacle} was on at {x} and {y}, and at no other quarter hour.
    Boadicea's chart marks just {x} and {y} as falling during {obstacle}. It is kept to the minute.
  fact.check.plan: |
    Tibby has looked in at every window, and seen {obstacle} in {x} and {y} only.
    The vet's list of rooms with {obstacle}, unfit for a champion: {x}, {y}, and no others.
  fact.check.liar: |
    The show secretary has penned the witnesses by breed. Only {x} and {y} are in {obstacle}.
    {x} and {y} belong to {obstacle}, and no other witness does. It took Enoch one "Ar" and Tibby ten minutes.
  fact.check.lineup: |
    The carnival judges gave rosettes to {x} and {y}, as the only {outfits} with {obstacle}.
    Tibby has tried on all the {outfits}. {X} and {y} have {obstacle}, and the rest do not.
  fact.check.trail: |
    Enoch's nose is never wrong. It finds {obstacle} on {x} and {y}, and on nothing else.
    Of all the pig's luggage, only {x} and {y} have {obstacle} on them. The vet has certified it.
  fact.guess.times: |
    My guess is that the pig was taken during {obstacle}. A pig could leave then without giving offence.
  fact.guess.plan: |
    This is like guessing her weight, but I say that the culprit hid in a room with {obstacle}.
  fact.guess.liar: |
    I think that the liar is in {obstacle}. I had it from Enoch, but Tibby was not there to translate.
  fact.guess.lineup: |
    I expect that the disguise had {obstacle}. She is easily impressed, for a pig.
  fact.guess.trail: |
    Maybe she was lured with something that has {obstacle} on it. She will try anything once.
  fact.hunch.times: |
    There is a time for taking pigs, dear. Nobody driven by {motive} would take one during {obstacle}.
  fact.hunch.plan: |
    A pignapper driven by {motive} would never hide in a room with {obstacle}. The pig is trouble enough.
  fact.hunch.liar: |
    Pigs will fly before a pignapper driven by {motive} bribes anybody in {obstacle}.
  fact.hunch.lineup: |
    If Boadicea was taken because of {motive}, her escort wore nothing with {obstacle}. As Enoch would say, Ar.
  fact.hunch.trail: |
    I was brought up near pigs. A person acting from {motive} never tempts one with a thing that has {obstacle} on it.
