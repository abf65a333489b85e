title: The Sinking of the Sponge
deed: the sabotage
opening: The Jubilee Cake was a scale model of the church, and took Miss Quill five weeks. Yesterday evening it was got at. The judge, Mr Fothergill, has had one bite of the tower and is lying on a trestle, still awarding marks.
meanwhile: The cake judge is sitting up, and has taken a little water. He gives the water four out of ten.
means: [the salt cellar, the mustard pot, the icing syringe, the pepper mill, the plant sprayer, the oil can]
summing_up: |
  Mr Fothergill presses {innocent}, who springs back. He presses a steward by mistake, and some gossip oozes out. "{secret}" "Four," says Mr Fothergill. "Too sweet."
  Mrs Banerjee sifts what is left. "{cleared}" "Seven," says the judge. "Dry, but it holds together."
  The trolley squeaks on. Mr Fothergill puts out one finger, and **{who}** sinks in the middle.
  The culprit's words come out in a lump. "{confession}"
  "Three," says Mr Fothergill. "Left in far too long. And what is that underneath? Do I detect {motive}?" Mrs Banerjee gives the recipe. "{reason}" The judge makes it five, for originality. The culprit, stung, asks what it would take to get a six. Miss Quill interrupts with her last marzipan parishioner, which she has finally understood. "{other}" Mr Fothergill bites the head off, and reserves judgement.
  Miss Quill now lifts off the roof, and finds the nave unharmed. It feeds two hundred. {A} and {B} prop Mr Fothergill up, and he is given a pew. He chews for some time. A tear runs into his ear.
  "Ten," says Mr Fothergill. Miss Quill has been put on the trestle.
terms:
  passage: the cake tent ramp
  meal: the bakers' tea
  parcel: cake tin
  parcels: cake tins
  building: the old bakery
rooms:
  - { name: the flour store, label: Flour store }
  - { name: the oven room, label: Oven room }
  - { name: the proving room, label: Proving room }
  - { name: the icing room, label: Icing room }
  - { name: the shop, label: Shop }
  - { name: the scullery, label: Scullery }
  - { name: the larder, label: Larder }
  - { name: the bun room, label: Bun room }
  - { name: the cashier's office, label: Office }
statements:
  - { title: Submitted for marking, type: document }
  - { title: At Mr Fothergill's trestle, type: transcript }
  - { title: Pencilled round a doily, type: note }
  - { title: The bakers' thread boils over, type: chat }
  - { title: Sifted twice by Miss Quill, type: report }
  - { title: "Today's specials, all bitter", type: chalkboard }
  - { title: Calls to the cake helpline, type: log }
  - { title: Said with mouths full, type: transcript }
  - { title: Piped in royal icing, type: note }
  - { title: "Four out of ten: rather dry", type: document }
  - { title: Crumbs of evidence, type: report }
  - { title: Propping up the marzipan nave, type: transcript }
lists:
  happenings: |
    the meringue explosion
    the wasp raid
    the scone dispute
    the trifle disaster
    the smoke alarm
    the mixer's rampage
    the doily blizzard
  chores: |
    the marzipan bishop
    the toffee windows
    the wafer roof
    the liquorice railings
    the shortbread graves
    the coconut lawn
    the nougat font
    the chocolate bells
  obstacles.times: |
    the piping class
    the crumb inspection
    the lecture on lard
    the bowl licking
  obstacles.plan: |
    a live sourdough
    a flypaper
    a weevil problem
    a wartime fruitcake
  obstacles.liar: |
    the Jam First Movement
    the Margarine Circle
    the Cream First Resistance
    the Packet Mix Fellowship
  obstacles.lineup: |
    crumbs down the neck
    a greaseproof lining
    a zip jammed with marzipan
    sponge padding
  obstacles.trail: |
    treacle
    cochineal
    raw egg
    lemon curd
reasons:
  revenge: Miss Quill modelled the whole congregation in marzipan. You have seen the chins that she gave you.
  love: Miss Quill said that if she won, she would go and bake in Paris. You could have asked her to stay. You found this easier.
  promised-favour: Mrs Fothergill made you promise to put her husband off cake, by any method. His doctor has already written to thank you.
  bet: In forty years of judging, Mr Fothergill had never changed his expression. The bookmaker was offering a pound a muscle.
  envy: Miss Quill's cake had flying buttresses. Yours, made to the same recipe, was moved by a steward to Pottery.
  exhaustion: Miss Quill has been whisking through your bedroom wall for five weeks. She said that if this went well, she would do the cathedral.
  house-prices: The model was accurate in every detail, including the crack that runs from the tower towards your house. It was going to be on television.
  family-feud: Your family and the Quills have fought over the front pew for generations. You looked through the little window, and she had put you all behind a pillar.
lines:
  suspects: |
    The entries in Class 9, Saboteur, are {list}. Only one is the real thing, and Mr Fothergill does not care for the look of any.
  oddity: |
    Mr Fothergill's life has been passing before him, along with bits of other people's. {speech} The judge gives that a two.
    Miss Quill watched us all closely for her marzipan congregation, and there is one thing that she did not know how to model. {speech}
  title.times: |
    Cooking Time
  title.plan: |
    Leave in a Cool, Dark Place
  title.liar: |
    Artificial Sweetener
  title.lineup: |
    Marks for Presentation
  title.trail: |
    The Secret Ingredient
  title.finale: |
    The Proof of the Pudding
  scene.times: |
    Miss Quill says that she could save the tower, if she knew how long ago it was tampered with. The saboteur must have come up {passage}. From his trestle, Mr Fothergill gives your chances three out of ten, and calls them underdone.
  scene.plan: |
    Crumbs of belfry lead to {building}, where the saboteur was left to cool in one of the rooms. Miss Quill, who bakes when upset, has run up the floor plan in shortbread. Mr Fothergill gives it an eight. Please decide which room before he eats it.
  scene.liar: |
    Somebody has sweetened one of Miss Quill's helpers, who is now lying about yesterday. Mr Fothergill has had the statements read to him, and detects something artificial. Five out of ten, and too much filling.
  scene.lineup: |
    Something in one of the {outfits} was seen looming over the churchyard, at a scale of about ninety feet. Mr Fothergill has propped himself on one elbow to mark it for presentation, and needs to know which entry it was.
  scene.trail: |
    Miss Quill brought a few things for emergency repairs, each in a {parcel}. The tins got muddled, and the saboteur opened one. Mr Fothergill is asked what he tasted. He can only whisper, "Nought."
  scene.finale: |
    The suspects are set out along the judging table, evenly spaced, each on a doily. Mr Fothergill is wheeled past on the tea trolley. He would like to press them lightly, to see which springs back.
  found.times: |
    The tower's fate was sealed at **{answer}**. Mr Fothergill gives your expression a six, and calls it a little smug round the edges.
  found.plan: |
    It was **{answer}**. The saboteur has left behind a sugar weathercock, licked until it points nowhere in particular.
  found.liar: |
    The artificial ingredient is **{answer}**. Mrs Banerjee writes this in very small print, near the bottom, as is usual.
  found.lineup: |
    **{Answer}** has buttercream up to the elbow, and a small gargoyle stuck to its seat. From across the tent, Mr Fothergill is holding up a two.
  found.trail: |
    It was **{answer}**. Mrs Banerjee checks it against all her cookery books, and finds it recommended for sponge only once, during rationing.
  paper.plan: |
    The bakery, in shortbread
  paper.start: |
    Miss Quill's repair kit
  paper.end: |
    A lid left off
  fact.times.at: |
    I had my eye on the oven clock during {x}, and it said {time}.
  fact.times.gap: |
    My buns went in at {x} and came out at {y}, and they take exactly {gap}.
    From {x} until {y} I beat egg whites. That's {gap}, and my arm knows it.
  fact.times.before: |
    {X} came some time before {y}. I go by how set my jelly was.
  fact.times.between: |
    {X} was the filling, somewhere between {y} and {z}. Don't ask which of those two came first.
  fact.times.cover: |
    In the thick of {x}, I heard the saboteur on {passage}. I had my hands in dough.
  fact.times.watch: |
    I fanned a flan beside {passage} from {x} right through {y}, and nobody went by.
  fact.times.glance: |
    During {x} I was eyeing {passage}, with a tray to carry. Nobody went by.
  fact.rooms.next: |
    We slid the nave from {y} into {x}, which is directly {way} of it.
    Go one room {way} from {y}, and that's {x}. I've done it with hot trays.
  fact.rooms.further: |
    {X} is further {way} than {y}. I learned that as a child, following the doughnuts.
  fact.rooms.beside: |
    Slam a door in {x} and a soufflé sinks in {y}. They share a wall.
  fact.rooms.corner: |
    {X} is a corner room. Two outside walls, so it's good for pastry.
  fact.earshot.in: |
    I was in {x}, alone with an éclair. I'd rather not go into it.
  fact.earshot.next: |
    I was greasing a tray in the room directly {way} of {who}.
  fact.earshot.near: |
    The saboteur was just through my wall, crunching a pinnacle.
  fact.earshot.far: |
    The saboteur was in no room next to mine. Those walls are thin as filo.
  fact.earshot.from: |
    I heard the saboteur licking sticky fingers, somewhere further {way} than I was.
  fact.liar.did: |
    {who} was in charge of {x}, and ate the offcuts.
    Miss Quill trusted {x} to {who}, after an interview.
    {X} fell to {who}, who used tweezers.
    Ask {who}, who did {x} and is still sticky.
  fact.liar.did-not: |
    {who} didn't see to {x}. Not with those warm hands.
  fact.liar.before: |
    {x} was already buttering a scone when {y} came in to {meal}.
    {y} came in later than {x}, and was given a smaller slice.
    The smell of baking drew {x} in sooner than {y}.
    Add {x}, and some time later {y}. That's how they came in.
  fact.lineup.lacks: |
    I notice decoration, after all that icing, and it didn't have {x}.
  fact.lineup.either: |
    It had {x} or {y}, or maybe both. I had flour in my face.
  fact.lineup.not-both: |
    The saboteur's outfit didn't have both {x} and {y}. That would be over-egging it.
  fact.lineup.like: |
    Ingredient for ingredient, the disguise has {count} in common with {x}.
  fact.hands.swap: |
    {y} and I swapped {parcels}. Each of us hoped that the other's had flapjack in.
    I had buttery fingers, and so did {y}. We each caught the other's {parcel}.
    Swap {parcels} with {y}? I did, for a lick of the spoon.
    My tin went to {y}, whose tin came to me. No peeping.
  fact.hands.end: |
    After the last swap, {x} had the {parcel} that the saboteur opened. It had been left to cool.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. One does, for an even bake.
    Some ants had found {x}, so I exchanged its tin with the one in {y}.
    Take the tins in {x} and {y}, and swap gently. That was my method.
    Miss Quill had me switch the tins in {x} and {y}. Mind the spire, she said.
  fact.shelf.end: |
    When the moving was over, the saboteur opened the {parcel} in {x}. There's icing on the rim.
  fact.motive.either: |
    However you slice it, {who}'s motive is {x} or else {y}.
  fact.motive.neither: |
    We've creamed butter together for years, and {who}'s motive isn't {x}, and it isn't {y}.
  fact.motive.one-of: |
    It came out over the washing-up that {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    Either {x}'s motive is {motive}, or {y}'s is {other}. One of those is true, and the other is false as margarine.
  fact.motive.before: |
    {x}'s note came some time before {y}'s. The jam on it had dried more.
  fact.motive.next: |
    {y}'s note came directly after {x}'s. Like eggs, one at a time.
  fact.check.times: |
    By Miss Quill's oven timer, {obstacle} took in {x} and {y}, and no other quarter hour.
    {Obstacle} ran from just before {x} to just after {y}. Mr Fothergill marks it overdone.
  fact.check.plan: |
    Hygiene report: {obstacle} in {x} and in {y}, and nowhere else. Two out of ten.
    Only two rooms lose a mark for having {obstacle}: {x} and {y}. The rest have none.
  fact.check.liar: |
    Entrants must declare an interest. Of the witnesses, just {x} and {y} belong to {obstacle}.
    Sift the witnesses for members of {obstacle}, and only two lumps remain: {x} and {y}.
  fact.check.lineup: |
    From the judge's card: "{X} and {y} both have {obstacle}. No others do. Stodgy."
    All the {outfits} were tested with a skewer. Just {x} and {y} proved to have {obstacle}.
  fact.check.trail: |
    Allergy advice: {x} and {y} carry traces of {obstacle}. Nothing else does.
    Mr Fothergill's nose finds {obstacle} on {x} and {y} only. The laboratory agrees, and gets a seven.
  fact.guess.times: |
    It's a half-baked idea, but was the cake got at during {obstacle}?
  fact.guess.plan: |
    Take this with a pinch of salt, but I think that the saboteur hid in a room with {obstacle}.
  fact.guess.liar: |
    Who's been buttered up? Somebody in {obstacle}, at a guess.
  fact.guess.lineup: |
    I've no proof, except in the yeast sense, but I fancy the disguise had {obstacle}.
  fact.guess.trail: |
    If I had to guess, like the weight of the cake, I'd say the thing used has {obstacle} on it.
  fact.hunch.times: |
    Sabotage is all in the timing. With {motive} on the boil, nobody would go near that cake during {obstacle}.
  fact.hunch.plan: |
    A saboteur stewing over {motive} is never left to cool in a room with {obstacle}.
  fact.hunch.liar: |
    Some things curdle. Nobody acting from {motive} would sweeten a member of {obstacle}.
  fact.hunch.lineup: |
    Nobody who wrecked a cake over {motive} would wear a disguise with {obstacle}. The two do not mix.
  fact.hunch.trail: |
    A saboteur moved by {motive} would never use a utensil with {obstacle} on it. It is not in the recipe.
