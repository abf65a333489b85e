title: Ferrets at Large
deed: the ferret breakout
opening: Yesterday evening somebody opened the cages of all fourteen racing ferrets. Nine have been recovered, three of them from the brass band. Their trainer, Mr Ackroyd, asks readers to tuck in their trousers, and on no account to negotiate with the head ferret, Maureen.
meanwhile: "Would the gentleman who left the beer tent rather quickly please come back. Mr Ackroyd believes that he has two of them."
means: [the pair of secateurs, the crochet hook, the pair of pliers, the skewer, the pair of nail scissors, the bottle opener]
summing_up: |
  A lump appears in the first suspect's sleeve. It is a very fine interrogator, and a bystander who sees it coming cracks at once. "{secret}" The lump moves along the row.
  "I was going to use logic," says Mrs Banerjee, and whispers some anyway. "{cleared}"
  The lump has been up and down everybody twice, when a chewed note drops out of a cuff. It is the rest of Maureen's information. "{other}" Now the lump stops, climbs, and puts its head out of a collar. Maureen has never been known to forget a benefactor. She lays half a sardine on the shoulder of **{who}**.
  "{confession}" The culprit says this without moving the lips.
  "Keep perfectly still. It was {motive}, wasn't it?" breathes Mrs Banerjee. "{reason}" Mr Ackroyd creeps up with the sack, pounces, and captures the culprit.
  Maureen gives herself up at harvest festival, from inside the organ, on her own terms. We may not print them, but she has been seen in the front of Mr Ackroyd's van. Ferret update: twenty-three. She had her reasons.
terms:
  passage: the paddock path
  meal: the owners' curry night
  parcel: pet carrier
  parcels: pet carriers
  building: the vet's surgery
rooms:
  - { name: the waiting room, label: Waiting room }
  - { name: the X-ray room, label: X-ray }
  - { name: the pharmacy, label: Pharmacy }
  - { name: the dog ward, label: Dog ward }
  - { name: the cat ward, label: Cat ward }
  - { name: the theatre, label: Theatre }
  - { name: the grooming room, label: Grooming }
  - { name: the reptile room, label: Reptiles }
  - { name: the rabbit ward, label: Rabbits }
statements:
  - { title: Delivered from the tops of chairs, type: transcript }
  - { title: The ferret hotline, type: log }
  - { title: On the bookmaker's board, type: chalkboard }
  - { title: Notes (slightly chewed), type: note }
  - { title: "Maureen Watch: live", type: chat }
  - { title: Mr Ackroyd's hourly bulletin, type: report }
  - { title: Sworn with trousers tucked in, type: document }
  - { title: While the tuba was shaken out, type: transcript }
  - { title: Retrieved from a drainpipe, type: note }
  - { title: Minutes of the race stewards, type: document }
  - { title: Ferreted out this morning, type: report }
  - { title: Interviews with some wriggling, type: transcript }
lists:
  happenings: |
    the tuba solo
    the terrier fight
    the bookmaker's shriek
    the hunt for the trophy
    the starting pistol test
    the cymbal crash
    the sausage delivery
  chores: |
    the racing pipes
    the little bibs
    the thick gloves
    the mince
    the hammocks
    the finishing tape
    the odds board
    the sticking plasters
  obstacles.times: |
    the bite clinic
    the band practice
    the trouser inspection
    the talk on form
  obstacles.plan: |
    a tapeworm poster
    a dog skeleton
    a swearing parrot
    a jar of fleas
  obstacles.liar: |
    the Ferret Jockey Club
    the Rabbit Defence League
    the Maureen Syndicate
    the Bitten Persons' Group
  obstacles.lineup: |
    a rabbit-fur lining
    a betting slip up the sleeve
    ferret-proof elastic
    a hoard of kibble in one leg
  obstacles.trail: |
    flea powder
    cod liver oil
    sawdust
    cat food
reasons:
  revenge: A ferret went up your sleeve during the national anthem, and Mr Ackroyd sold the video. You wanted everybody to have a turn.
  love: Somebody once leapt into your arms at the sight of a mouse. You have thought of little else, and reckoned that fourteen ferrets should be good for a whole afternoon.
  promised-favour: Maureen found your door key down a drain, and you told her that you owed her one. She has been looking at you ever since.
  bet: Your savings are riding on Slow Derek to be first across the line. He is the only one too idle to escape.
  envy: Ferrets sleep eighteen hours a day, in hammocks, and bite whoever they like. You thought that they should try living out here like the rest of us.
  exhaustion: The ferrets train in your guttering, at four in the morning. You did not mind where they went, so long as it was downhill.
  house-prices: Mr Ackroyd meant to spend the prize money on forty more, and you live downwind. Your house is already worth less whenever it blows from the west.
  family-feud: Your people have always been rabbit people, and the Ackroyds have always been ferret people. There is a sampler about it over your bed.
lines:
  suspects: |
    Suspect update: {list}. Maureen saw which of them opened the cages, but she is no grass.
  oddity: |
    Mr Ackroyd is looking into anything odd, in case there is a ferret at the bottom of it. {speech} No ferret, though.
    Maureen has released one piece of information, to show that she is serious. {speech}
  title.times: |
    And They're Off
  title.plan: |
    Gone to Ground
  title.liar: |
    Weasel Words
  title.lineup: |
    Something in the Lining
  title.trail: |
    Runners and Carriers
  title.finale: |
    Nobody Move
  scene.times: |
    Ferret update: ten. Mr Ackroyd can work out how far the rest have got, if somebody will tell him when they started. Whoever let them out came by {passage}. Witnesses will be taking questions from the tops of chairs.
  scene.plan: |
    Ferret update: twelve, and then a sneeze, and seven. The culprit went to ground in {building}, but in which room? You cannot go in, as Maureen has taken the building. The vet is outside with a loudhailer, and has sent in a sardine as a sign of good faith.
  scene.liar: |
    Ferret update: eight, now that we have stopped counting draught excluders. One of the race helpers has been paid to lie about yesterday. It is no use watching for fidgets. Today they are all fidgeting.
  scene.lineup: |
    Ferret update: fifteen, which Mr Ackroyd is looking into. The culprit was seen leaving the cages in one of the {outfits}, with an unusual high-stepping walk. We have hung them all on a rail, where several are still swaying.
  scene.trail: |
    Ferret update: six, and a lump in the marquee. Ferrets steal, so Mr Ackroyd had shut his useful things in spare {parcels}. These got switched about, and the culprit opened one. Maureen has declared herself in charge of the evidence, and is receiving visitors under a shed.
  scene.finale: |
    Ferret update: thirteen. The suspects are standing on the racing table, with string round their ankles. Mr Ackroyd asks them to speak softly and make no sudden movements, since nobody knows where Maureen is, and she may be among them.
  found.times: |
    They were off at **{answer}**. Mrs Banerjee does the sum, looks at a map, and sends a postcard of warning to Swindon.
  found.plan: |
    The culprit hid in **{answer}**. As you mark it on the plan, a small paw comes through the letterbox and takes the pencil.
  found.liar: |
    The liar is **{answer}**, who kept the money in a sock. A ferret now has the sock.
  found.lineup: |
    It was **{answer}**, which is bitten all over, from the inside. You shake it gently, and the total goes up by one.
  found.trail: |
    The cages were opened with **{answer}**. Mrs Banerjee would like it as evidence, but Maureen is asking four sardines and a car.
  paper.plan: |
    The siege map
  paper.start: |
    Put out of ferrets' reach
  paper.end: |
    One catch undone
  fact.times.at: |
    {X} was at {time}. I still had a watch then. Maureen has it now.
  fact.times.gap: |
    I was timing the track. From {x} until {y} was {gap}, on the race clock.
    I got nipped at {x}, and it stopped throbbing {gap} later, at {y}.
  fact.times.before: |
    {X} was some time before {y}. I lost a sock to Maureen along the way.
  fact.times.between: |
    {X} was somewhere between {y} and {z}, in one order or the other. Is that a tail?
  fact.times.cover: |
    The culprit scurried along {passage} during {x}. I know a scurry when I hear one.
  fact.times.watch: |
    I lay by {passage} unblocking a pipe, from {x} right through {y}. Nobody passed.
  fact.times.glance: |
    During {x} I was studying the going on {passage}. Soft, with nobody on it.
  fact.rooms.next: |
    A ferret leaving {y} by the {way} wall comes straight out in {x}. It's been done.
    I've been dragged by a spaniel from {y} to {x}. It's one room, due {way}.
  fact.rooms.further: |
    From chasing Maureen round at her check-up, I know that {x} is further {way} than {y}.
  fact.rooms.beside: |
    There's one wall between {x} and {y}, and something is living in it.
  fact.rooms.corner: |
    {X} is a corner room. The vet needs somewhere to corner things.
  fact.earshot.in: |
    I was in {x}, looking for something to put on a bite.
  fact.earshot.next: |
    I was one room directly {way} of {who}, standing on a stool as a precaution.
  fact.earshot.near: |
    The culprit was just the other side of my wall, hopping about and shaking one leg.
  fact.earshot.far: |
    The culprit wasn't next door to me. I had my ear to every wall, for scratching.
  fact.earshot.from: |
    Somewhere further {way} than me, the culprit hissed, "Let go, I'm on your side."
  fact.liar.did: |
    {who} was in charge of {x}, between bites.
    Mr Ackroyd put {who} on {x}. He goes by smell.
    {X}? {who} did that, trousers tucked in.
    Maureen supervised while {who} saw to {x}.
  fact.liar.did-not: |
    {who} didn't see to {x}. The ferrets wouldn't have stood for it.
  fact.liar.before: |
    {x} got to {meal} before {y}, like a ferret up a drainpipe.
    {y} arrived later than {x}, having stopped to put on bicycle clips.
    {x} bolted in some time before {y}, nose twitching.
    By the time {y} popped up, {x} had already burrowed in.
  fact.lineup.lacks: |
    It went by with a ferret hanging off it, but it didn't have {x}.
  fact.lineup.either: |
    It had {x} or {y}, and maybe both. I was mostly watching my ankles.
  fact.lineup.not-both: |
    It didn't have both {x} and {y}. I had a good view, from up the flagpole.
  fact.lineup.like: |
    I can tell ferrets apart, so trust me. The disguise had {count} in common with {x}.
  fact.hands.swap: |
    I thought that my {parcel} moved, so I swapped with {y}. I didn't say why.
    Something squeaked. {y} and I dropped our {parcels}, and ran off with each other's.
    {y} and I traded carriers, at arm's length.
    Hold still. I swapped with {y}. No, it's only your shoelace.
  fact.hands.end: |
    The culprit opened the {parcel} that {x} was holding at arm's length after the last swap.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}, in gauntlets. You never know.
    I lifted the carriers in {x} and {y} to check for droppings, and put each in the other's place.
    Mr Ackroyd said to switch the carriers in {x} and {y}, so I did. Ow.
    I whisked the carrier in {x} over to {y}, and vice versa. Quick as a ferret, me.
  fact.shelf.end: |
    After the last move, the culprit unlatched and opened the {parcel} in {x}.
  fact.motive.either: |
    I've ferreted this much out: {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    We spent an hour on the same table, so I know that {who}'s motive is not {x}, nor {y}.
  fact.motive.one-of: |
    A sure thing from the paddock: {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    The bookie says that {x}'s motive is {motive}, and that {y}'s is {other}. Exactly one of those tips is right.
  fact.motive.before: |
    {x}'s note came some time before {y}'s. It's had longer to get chewed.
  fact.motive.next: |
    {x}'s note came, and {y}'s directly after it, nose to tail.
  fact.check.times: |
    Race card, chewed but legible: {obstacle} from just before {x} until just after {y}.
    The bite book has {obstacle} going on at {x} and at {y}, and at no other quarter hour.
  fact.check.plan: |
    Siege briefing: expect {obstacle} in {x} and {y}, and in no other room. Expect Maureen anywhere.
    A camera strapped to a ferret toured every room. It found {obstacle} in just {x} and {y}.
  fact.check.liar: |
    Maureen has released the membership list of {obstacle}. Just two witnesses are on it: {x} and {y}.
    Tetanus records, by club: {x} and {y} are in {obstacle}, and the other witnesses are not.
  fact.check.lineup: |
    Mr Ackroyd has had an arm down all the {outfits}. He met {obstacle} in {x} and {y} only.
    Frisked for ferrets, {x} and {y} turned out to have {obstacle}. The rest did not.
  fact.check.trail: |
    Seen under the shed by torchlight: {obstacle} on {x} and {y} only. Also two eyes.
    The vet's swabs show {obstacle} on just two things, {x} and {y}. The vet is being bandaged.
  fact.guess.times: |
    I've a feeling they got out during {obstacle}. I've another feeling, in my sleeve.
  fact.guess.plan: |
    At a guess, the culprit went to ground in a room with {obstacle}. I would.
  fact.guess.liar: |
    I think I smell the bribe on somebody in {obstacle}, though it could just be ferret.
  fact.guess.lineup: |
    Speaking from up on this chair, I'd guess at a disguise with {obstacle}.
  fact.guess.trail: |
    I shouldn't wonder if the cages were opened with something that has {obstacle} on it. Ow.
  fact.hunch.times: |
    Nobody gnawed by {motive} would free the ferrets during {obstacle}. Kindly take that one off my cardigan.
  fact.hunch.plan: |
    Every creature has its burrow. One driven by {motive} does not go to ground in a room with {obstacle}.
  fact.hunch.liar: |
    Somebody bitten by {motive} would never bribe a member of {obstacle}. One might as well trust Maureen.
  fact.hunch.lineup: |
    A culprit moved by {motive} would wear nothing with {obstacle}. A ferret up the leg is quite enough.
  fact.hunch.trail: |
    If those cages were opened because of {motive}, the tool had no {obstacle} on it. I would stake my ankles on that.
