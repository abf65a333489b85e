title: Ducks Away
deed: the duck release
opening: A thousand numbered rubber ducks were penned above the weir for today's race. Somebody cut the net yesterday evening. The leaders are believed to have reached the sea. Our commentator, Mr Lovelace, has ruled that the race is under way, and is following it by pedalo.
meanwhile: The coastguard has been in touch about the ducks. Number 637 is doing very well.
means: [the penknife, the pair of loppers, the pizza wheel, the scythe, the craft knife, the cheese knife]
summing_up: |
  Mr Lovelace cannot see us, so {A} and {B} describe things to the radio, and he tells us what is happening. "And here's Banerjee on the inside, with the evidence!"
  Mrs Banerjee leans towards the radio. "{cleared}"
  "Oh, fallers everywhere!" cries Mr Lovelace. "And what's this, loose on the course? {secret} Nothing to do with the race, but lovely to see. And it's one out in front now, trying desperately to be overtaken, and I can give you the name!"
  We get the shipping forecast. Nobody likes to move.
  Mr Lovelace is back. "**{who}**! Spurred on by {motive}! Let's go down to the winner." The winner bends to the radio. "{confession}" Mr Lovelace calls for a word from the stewards, and Mrs Banerjee has several. "{reason}"
  There is a crunch of shingle. Mr Lovelace is heard asking somebody where he is, and being told in Norwegian. "They're all talking about it here," he says. "{other}"
  Something small and yellow bumps ashore behind him. After six hundred miles, Mr Lovelace has won the duck race, and with it half an hour on a pedalo.

terms:
  passage: the weir walkway
  meal: the marshals' fish supper
  parcel: dry bag
  parcels: dry bags
  building: the watermill

rooms:
  - { name: the wheel room, label: Wheel room }
  - { name: the grain store, label: Grain store }
  - { name: the grinding room, label: Grinding }
  - { name: the sack room, label: Sack room }
  - { name: the sieve room, label: Sieves }
  - { name: the gear room, label: Gear room }
  - { name: the miller's office, label: Office }
  - { name: the eel house, label: Eel house }
  - { name: the weighing room, label: Weighing room }

statements:
  - { title: Radioed to the pedalo, type: log }
  - { title: "And now, over to the riverbank", type: transcript }
  - { title: Objections lodged at the weir, type: report }
  - { title: Chalked on an upturned punt, type: chalkboard }
  - { title: Duck sponsors' group chat, type: chat }
  - { title: Sent downstream in a bottle, type: note }
  - { title: Copied to the coastguard, type: document }
  - { title: Post-race interviews, type: transcript }
  - { title: After the shipping forecast, type: log }
  - { title: From a rather soggy race card, type: note }
  - { title: Fished for along the towpath, type: report }
  - { title: Filed for Mr Lovelace's return, type: document }
lists:
  happenings: |
    the swan incident
    the canoe capsize
    the klaxon test
    the heron's raid
    the angler's outburst
    the treasurer's ducking
    the otter sighting
  chores: |
    the radio batteries
    the lifebelts
    the ticket stubs
    the duck numbering
    the landing nets
    the waterproof ink
    the podium
    the towels
  obstacles.times: |
    the lifesaving class
    the knot demonstration
    the shanty practice
    the bank inspection
  obstacles.plan: |
    a mounted trout
    a heap of old waders
    a dripping pipe
    a resident toad
  obstacles.liar: |
    the Duck Owners' Guild
    the Angling Club
    the Poohsticks Union
    the Coracle Society
  obstacles.lineup: |
    a yellow rubber lining
    cork floats sewn inside
    a lining of old netting
    a built-in quacker
  obstacles.trail: |
    pondweed
    wholemeal flour
    fish bait
    boat varnish

reasons:
  revenge: Last year your duck was a yard from the line when a marshal moved it with his boot. You swore that the next race would go where no marshal could follow.
  love: You lost your heart on a North Sea ferry, and then you lost the address. You wrote your telephone number under all thousand.
  promised-favour: A friend asked you to let the ducks out while she was away. She keeps six, in her garden, and they are still waiting.
  bet: You had fifty pounds on number 212, and only meant to give it a small start. The other 999 saw the gap.
  envy: Your neighbour has won three times with one duck, and has had a shelf put up. You buy forty a year, and could not face the shelf being extended.
  exhaustion: You were so tired that you took the net for a hammock, and cut yourself a length to take home. You dimly remember something yellow going by.
  house-prices: The race always ends with a thousand ducks on your lawn, which rather gives away that it floods. You have a surveyor coming.
  family-feud: The other branch of your family runs the race, and said at a christening that your side had never launched anything.

lines:
  suspects: |
    "Whoever cut that net is in this field," crackles Mr Lovelace, "and the runners are {list}. The going is wet."
  oddity: |
    "While there's a lull," says Mr Lovelace, between waves, "a note from the form book. {speech} Back to you on dry land."
    The coastguard must log anything unusual, and has now started on the village. {speech} Shipping has been warned.
  title.times: |
    Under Starter's Orders
  title.plan: |
    Trouble at the Mill
  title.liar: |
    A Stewards' Enquiry
  title.lineup: |
    Racing Colours
  title.trail: |
    The Net Result
  title.finale: |
    Ducks in a Row
  scene.times: |
    "Lovely conditions out here," radios Mr Lovelace, "and no sign of land." He points out that no record can stand without an official starting time. Whoever started it got to the net by {passage}, so you must ask along the bank.
  scene.plan: |
    Wet footprints run from the weir to {building}, where the culprit sat dripping in one of the rooms. The miller is taking bets on which. "A wide open field," comments Mr Lovelace, who is himself being overtaken by a tanker.
  scene.liar: |
    One of the marshals has been nobbled. They have all given accounts of yesterday, and one does not hold water. "A sad day for the sport," says Mr Lovelace, from inside some fog.
  scene.lineup: |
    The culprit stayed on the weir to wave the ducks goodbye, in one of the carnival {outfits}. Mr Lovelace likes to give the colours of everybody involved, and asks for a description. He also asks whether anybody knows the Dutch for "help".
  scene.trail: |
    Several blades were offered for today's ceremonial cutting of the net, each sealed in a {parcel}. The culprit opened one early. They have all been emptied since, as Mr Lovelace needed them for buoyancy. He reports that he could have done with one more.
  scene.finale: |
    A duckless river runs past the finishing post, where the suspects wait in life jackets. The radio is stood on the podium. "And they're coming into the final straight," cries Mr Lovelace, faintly, over gulls, "and it could be any one of them."
  found.times: |
    The race began at **{answer}**, unwatched. Mr Lovelace, meanwhile, is being asked for his passport.
  found.plan: |
    The miller looks in **{answer}**, and fishes out duck number 88, which must have come in the culprit's boot. It is disqualified for accepting a lift.
  found.liar: |
    The nobbled marshal is **{answer}**. The rules allow for a lifetime ban from duck racing, and Mrs Banerjee wonders whether that is a punishment.
  found.lineup: |
    Mrs Banerjee wrings out **{answer}**, and gets two pints of river and a stickleback. The stickleback is released without charge.
  found.trail: |
    It was **{answer}**, by a length. A wisp of orange netting is still caught on it, so there is no need for a photograph.
  paper.plan: |
    The mill, from the flood plan
  paper.start: |
    Runners and riders
  paper.end: |
    The result, as it stands
  fact.times.at: |
    I put {x} in the river log, and it was at {time} exactly.
  fact.times.gap: |
    I dropped a twig in at {x}, and it finished the course at {y}: {gap} exactly.
    I read the river gauge at {x} and again at {y}, precisely {gap} on.
  fact.times.before: |
    {X} came earlier than {y}. How much water went under the bridge meanwhile, I can't say.
  fact.times.between: |
    {X} was placed somewhere between {y} and {z}. Don't ask me which of those led.
  fact.times.cover: |
    I heard the culprit splash along {passage} at the very moment of {x}.
  fact.times.watch: |
    I fished facing {passage} from {x} to the end of {y}. No bites, and nobody on it.
  fact.times.glance: |
    I had the race binoculars on {passage} all through {x}. Not a soul.
  fact.rooms.next: |
    In a flood, the water leaves {y} and goes straight into {x}, directly {way} of it.
    A shaft runs through the {way} wall of {y} and comes out in {x}. Mind your head.
  fact.rooms.further: |
    {X} lies further {way} than {y}. I took a bearing, as we're all nautical now.
  fact.rooms.beside: |
    {X} and {y} share a wall, and the damp in it.
  fact.rooms.corner: |
    {X} is on a corner of the mill. You can watch the race from two sides.
  fact.earshot.in: |
    I was in {x}, drying my socks.
  fact.earshot.next: |
    I was studying the form in the room directly {way} of {who}.
  fact.earshot.near: |
    The culprit sat on something that quacked, just the other side of my wall.
  fact.earshot.far: |
    The culprit wasn't in a room next to mine. I'd have heard the dripping.
  fact.earshot.from: |
    I heard the culprit emptying a boot, somewhere further {way} than me.
  fact.liar.did: |
    {who} was in charge of {x}, from flag to finish.
    {who} saw to {x}, and took to it like a duck to water.
    At the helm of {x}? {who}.
    They landed {who} with {x}.
  fact.liar.did-not: |
    {who} was not in charge of {x}. Never even came under orders.
  fact.liar.before: |
    {x} beat {y} to {meal}. The going was soft.
    {y} squelched in some time after {x}, asking if there was any haddock.
    And {x} is in to {meal}, with {y} somewhere behind!
    When {y} drifted in, {x} had already docked.
  fact.lineup.lacks: |
    I saw it twice, counting the reflection, and it didn't have {x}.
  fact.lineup.either: |
    Through the spray I saw {x} or {y}. It may have had both.
  fact.lineup.not-both: |
    The one on the weir didn't have both {x} and {y}. It would have sunk.
  fact.lineup.like: |
    It went to a photo finish. That disguise has {count} in common with {x}.
  fact.hands.swap: |
    {y} and I both slid down the bank, and came up with each other's {parcels}.
    I threw my {parcel} across the stream to {y}, and caught {y}'s in return. We still don't know why.
    A clean changeover: my {parcel} to {y}, and {y}'s to me.
    {y} and I swapped {parcels} in midstream.
  fact.hands.end: |
    At the finish, after the last swap, {x} was carrying the {parcel} that the culprit opened.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. It's only fair to change lanes.
    The ones in {x} and {y} floated off, and I put each back where the other had been.
    And it's all change between {x} and {y}! I switched those two {parcels} myself.
    To trim the load, I exchanged what was in {x} and {y}.
  fact.shelf.end: |
    Once every move was made, the culprit fished in the {parcel} in {x}.
  fact.motive.either: |
    It's a two-duck race: {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    {who}'s motive is neither {x} nor {y}. You can scratch both from the race card.
  fact.motive.one-of: |
    Voices carry over water, so I know that {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    I've two tips: {x}'s motive is {motive}, and {y}'s is {other}. Exactly one is true, and the other's sunk.
  fact.motive.before: |
    {x}'s note washed up some time before {y}'s.
  fact.motive.next: |
    {x}'s note came in just ahead of {y}'s, by a beak, with none in between.
  fact.check.times: |
    River log: {obstacle} under way at {x} and {y}, and at no other quarter hour.
    The timekeeper has {obstacle} starting just before {x}, and crossing the line just after {y}.
  fact.check.plan: |
    Shouted by the miller, over the wheel: {x} and {y} have {obstacle}, and no other room has.
    The flood insurance survey shows {obstacle} in {x} and {y} only.
  fact.check.liar: |
    The race card lists {x} and {y} as members of {obstacle}. No other witness is.
    Relayed by a trawler: the only witnesses in {obstacle} are {x} and {y}. Over.
  fact.check.lineup: |
    Declared to the stewards: {x} and {y} both run with {obstacle}. The rest of the field do not.
    Radioed to Mr Lovelace: just {x} and {y} have {obstacle}. He had asked for a lifeboat.
  fact.check.trail: |
    {X} and {y} have tested positive for {obstacle}. No other blade has any.
    A dead heat: {obstacle} on {x}, the same on {y}, and none on anything else.
  fact.guess.times: |
    If I had to have a flutter, I'd say that the ducks were off during {obstacle}.
  fact.guess.plan: |
    I'm only fishing, but might the culprit have dried off in a room with {obstacle}?
  fact.guess.liar: |
    My tip for the nobbled marshal is somebody in {obstacle}. Don't put your house on it.
  fact.guess.lineup: |
    Let me float an idea. The disguise could have had {obstacle}.
  fact.guess.trail: |
    It's only a fancy, but fifty pence says that the net was cut with something that has {obstacle} on it.
  fact.hunch.times: |
    Ducks loosed on account of {motive} are never loosed during {obstacle}. I have studied the form.
  fact.hunch.plan: |
    Swept along by {motive}, our culprit would steer well clear of any room with {obstacle}.
  fact.hunch.liar: |
    A culprit moved by {motive} would never nobble a member of {obstacle}. That is a non-starter.
  fact.hunch.lineup: |
    Should the disguise have {obstacle}, you may scratch {motive} from the race.
  fact.hunch.trail: |
    No net is cut for {motive} with a blade that has {obstacle} on it. That is watertight.
