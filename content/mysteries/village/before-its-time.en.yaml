title: Before Its Time
deed: the unearthing
opening: The school's time capsule was to stay under the show field for a century. It was dug up yesterday evening, after a week. We are struck by how little has changed, apart from the sandwich. Professor Wintle, of the university, has roped off the hole and says that amateurs should leave this to him.
meanwhile: The Professor has been through the time capsule. He says that it tells us a great deal about last Tuesday.
means: [the spade, the hoe, the soup ladle, the coal shovel, the seaside bucket, the garden fork]
summing_up: |
  Mrs Banerjee has a theory with no Danes in it. "{findings}" Our librarian then offers terms: everybody shall write something for the capsule, and the culprit may own up there, unread for a hundred years. Down it goes, and {A} and {B} stamp the earth flat.
  Four minutes later, Professor Wintle notices a burial mound.
  "A hoard!" he cries. "With inscriptions! This one is a fertility charm. {secret} This will be a curse. {other} And here, the last words of a chieftain. {confession} We even have the name, which I would pronounce **{who}**."
  One of the infants' chairs goes slowly over backwards.
  "Why they did it, we can never know," sighs the Professor. "It was {motive}," says Mrs Banerjee, addressing a pair of feet. "{reason}"
  The capsule is buried for the third time, without the sandwich. The Professor has taken that back to the university, where it is said to be responding to light.

terms:
  passage: the nature trail
  meal: the school buffet
  parcel: packing case
  parcels: packing cases
  building: the village museum

rooms:
  - { name: the fossil room, label: Fossils }
  - { name: the Roman room, label: Romans }
  - { name: the coin room, label: Coins }
  - { name: the plough gallery, label: Ploughs }
  - { name: the map room, label: Map room }
  - { name: the Victorian kitchen, label: Kitchen }
  - { name: the bottle gallery, label: Bottles }
  - { name: the archive, label: Archive }
  - { name: the doll room, label: Dolls }

statements:
  - { title: To be opened in a hundred years, type: document }
  - { title: Oral traditions of the natives, type: report }
  - { title: Professor Wintle's field notes, type: note }
  - { title: Copied off the class blackboard, type: chalkboard }
  - { title: "Excavation diary, day one", type: log }
  - { title: Upwind of the sandwich, type: transcript }
  - { title: School gate voice notes, type: chat }
  - { title: Hands up for Mrs Banerjee, type: transcript }
  - { title: "Primary sources, barely weathered", type: document }
  - { title: Fragments from an exercise book, type: note }
  - { title: Unearthed by mere amateurs, type: report }
  - { title: Across the rope round the hole, type: transcript }
lists:
  happenings: |
    the recorder solo
    the model volcano eruption
    the guinea pig hunt
    the fire drill
    the bottle rocket launch
    the easel crash
    the wobbly tooth panic
  chores: |
    the plaque
    the register
    the lost property
    the gold stars
    the small chairs
    the school banner
    the cress display
    the milk
  obstacles.times: |
    the spelling bee
    the history pageant
    the flint knapping class
    the governors' meeting
  obstacles.plan: |
    a waxwork peasant
    a skull
    a case of moths
    a mummified cat
  obstacles.liar: |
    the Antiquarian Society
    the Old Pupils' Association
    the Dowsing Club
    the Posterity Committee
  obstacles.lineup: |
    excavation grit in the lining
    a papier-mâché inner layer
    a Bronze Age sort of fastening
    a mammoth-fur lining
  obstacles.trail: |
    finger paint
    plaster of Paris
    school custard
    library paste

reasons:
  revenge: You were cropped out of the village photograph, all but one elbow. You went down to do the same to the person who cropped you.
  love: You put in a love letter, thinking that a hundred years was about the notice you needed. Then on Thursday they smiled at you, and you wanted it back to post.
  promised-favour: A child in Class Two gave her rabbit to posterity, and has not slept since. It is only a knitted one, but you gave her your word.
  bet: You bet a hundred pounds that you would live to see the capsule opened. I must say that it was very well spotted.
  envy: The children wrote essays on The Person I Most Admire, and your neighbour got four. You had to know whether you were so much as mentioned.
  exhaustion: You sealed the capsule at the end of a sixteen-hour day, and dropped your door key in. You have had a week of sleeping in the porch.
  house-prices: Class Four's map of the village marks your house as Haunted, Smells. Some day, that would have come up in a survey.
  family-feud: Your cousins put in their version of who broke the gravy boat. They were going to have the last word by a clear century.

lines:
  suspects: |
    Having ruled out the Romans, Professor Wintle must look for the digger among the living: {list}.
  oddity: |
    Professor Wintle has been observing the natives, and records this custom. {speech} The Professor thinks that it is to make the sun come back.
    Here is something that the children left out of their project, Our Village Today. {speech}
  title.times: |
    Dating the Find
  title.plan: |
    Please Do Not Touch
  title.liar: |
    Unreliable Sources
  title.lineup: |
    Period Costume
  title.trail: |
    Early Tools
  title.finale: |
    The Verdict of History
  scene.times: |
    Professor Wintle has dated the hole to yesterday, give or take four hundred years. Mrs Banerjee thinks that we might narrow it down. The digger came by {passage} while the school was setting up its stall, and she proposes the unscientific method of asking.
  scene.plan: |
    The digger hid in {building}, among the other finds. The curator would like to know in which room, so as to put up a label. Professor Wintle has brought a small brush, and is having a wonderful time with the doormat.
  scene.liar: |
    Professor Wintle has been collecting the oral traditions of yesterday's school helpers. He puts their contradictions down to the passing of the generations. Mrs Banerjee puts them down to somebody having been bribed.
  scene.lineup: |
    Whoever stooped over the hole wore one of the carnival {outfits}. Professor Wintle says that it was a fertility god, and has sent off an article. We should like to know which {garment} the god took off the rail.
  scene.trail: |
    The children's digging tools were being saved for the nation, each in a {parcel}. The culprit borrowed one to get the capsule out again. Professor Wintle believes that the job was done with an antler, and is not to be disturbed.
  scene.finale: |
    The suspects sit round the hole on infants' chairs, with their knees up. Professor Wintle speaks for an hour, and concludes that it was the Danes. Mrs Banerjee thanks him, moves the sandwich downwind, and asks whether there are any other theories.
  found.times: |
    The future arrived at **{answer}**. It was expected to have jet packs. The Professor, meanwhile, is having the sandwich carbon dated, and seems happy.
  found.plan: |
    In **{answer}** you find fresh soil and a child's drawing of a flying car. Behind you, the Professor announces that he has reached the far edge of the doormat.
  found.liar: |
    History was rewritten by **{answer}**. The Professor has already cited the false version twice, so it is now the leading view.
  found.lineup: |
    The god wore **{answer}**, and to judge by the knees, dug on all fours. A worm is still on its way out of one cuff.
  found.trail: |
    It was **{answer}**, which fits the marks in the clay. The museum has already labelled it "Ritual object, purpose unknown", and we leave it at that.
  paper.plan: |
    Museum guide, ten pence
  paper.start: |
    Catalogue of the hoard
  paper.end: |
    Signs of disturbance
  fact.times.at: |
    I keep a diary, for posterity. It has {x} at {time}.
  fact.times.gap: |
    From {x} to {y} was exactly {gap}. The Professor has named the era after himself.
    I got glued to a cardboard pyramid at {x}, and was excavated at {y}, exactly {gap} later.
  fact.times.before: |
    {X} belongs to an earlier period than {y}. How much earlier, scholars differ.
  fact.times.between: |
    On the timeline, {x} goes somewhere between {y} and {z}, whichever of those is older.
  fact.times.cover: |
    I glimpsed the culprit on {passage} during {x} itself. I'm a primary source.
  fact.times.watch: |
    I did bark rubbings on {passage} from {x} to the end of {y}, and nobody came along.
  fact.times.glance: |
    Throughout {x}, {passage} was uninhabited. I was looking right at it.
  fact.rooms.next: |
    The school trip always goes from {y} into {x}, directly {way}, holding hands.
    Tunnel through the {way} wall of {y}, and you'd discover {x}.
  fact.rooms.further: |
    {X} is further {way} than {y}. It's question six on the worksheet.
  fact.rooms.beside: |
    {X} and {y} share a wall. It's the oldest thing in the museum.
  fact.rooms.corner: |
    {X} is a corner room. The Professor thinks it's aligned with the solstice.
  fact.earshot.in: |
    I was in {x}, keeping so still that I gathered dust.
  fact.earshot.next: |
    I was reading the little labels in the room directly {way} of {who}.
  fact.earshot.near: |
    One wall away from me, the culprit was leafing through the children's letters.
  fact.earshot.far: |
    There was no culprit in any room next to mine. It was as quiet as a tomb.
  fact.earshot.from: |
    I heard the culprit stamping off mud, somewhere further {way} than I was.
  fact.liar.did: |
    {who} was in charge of {x}. One day it will be on the syllabus.
    {who} was made monitor for {x}, and got a badge.
    In those days, {who} ruled over {x}.
    {X}? The work of {who}, not the Danes.
  fact.liar.did-not: |
    That {who} saw to {x} is a myth, and quite a recent one.
  fact.liar.before: |
    {x} settled at {meal} earlier than {y}. You can tell from the layers of coats.
    {y} came in some time after {x}, and had to say why in front of the class.
    At {meal}, {x} predates {y}.
    When {y} came in, {x} was already an ancient inhabitant.
  fact.lineup.lacks: |
    God or no god, it didn't have {x}.
  fact.lineup.either: |
    My evidence is fragmentary. It had {x} or {y}, or possibly both.
  fact.lineup.not-both: |
    The figure at the hole didn't have both {x} and {y}. The Professor says they're different dynasties.
  fact.lineup.like: |
    Class Three did a chart. The disguise has {count} in common with {x}.
  fact.hands.swap: |
    {y} and I exchanged {parcels}. The Professor is calling it a trade route.
    The teacher said to swap with a partner, so I swapped with {y}. She didn't mean us.
    I bartered my {parcel} for {y}'s, as our ancestors did.
    Long ago, yesterday, {y} and I swapped {parcels}.
  fact.hands.end: |
    The {parcel} that the culprit looted was the one that {x} had after the last swap.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. I'm told that I've destroyed the context.
    The ones in {x} and {y} changed places. It wasn't a glacier, it was me.
    A great migration: I moved the one in {x} to {y}, and vice versa.
    Please, Miss, it was me who switched the ones in {x} and {y}.
  fact.shelf.end: |
    When all the moves were history, the culprit broke into the {parcel} in {x}.
  fact.motive.either: |
    You needn't dig far to find that {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    For once the Professor has dug up something true: {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    The children's news books are clear that either {x} or {y} is moved by {motive}.
  fact.motive.just-one: |
    One scholar holds that {x}'s motive is {motive}, another that {y}'s is {other}. Exactly one is right.
  fact.motive.before: |
    {x}'s note is an older manuscript than {y}'s, which came some time afterwards.
  fact.motive.next: |
    The very next note after {x}'s was {y}'s. The Professor has recorded the layers.
  fact.check.times: |
    Firmly dated: {obstacle} spans {x} and {y}, and no other quarter hour.
    Class Four's timeline, marked correct, runs {obstacle} from just before {x} to just after {y}.
  fact.check.plan: |
    Museum worksheet: which rooms have {obstacle}? Answer: only {x} and {y}.
    The curator keeps {obstacle} in {x} and in {y}. No other room has any, pending a grant.
  fact.check.liar: |
    Among the witnesses, {obstacle} has just two members, {x} and {y}. The Professor calls it a tribe.
    A list from the capsule, still accurate, puts {x} and {y} in {obstacle}, and no other witness.
  fact.check.lineup: |
    Figure 3 of the Professor's article shows all the {outfits} with {obstacle}: just {x} and {y}.
    {X} and {y} have {obstacle}, unlike all the rest. The Professor suspects a priesthood.
  fact.check.trail: |
    The university laboratory finds deposits of {obstacle} on {x} and {y}, and on no other relic.
    Only two finds bear a layer of {obstacle}: {x} and {y}. Late Tuesday period.
  fact.guess.times: |
    Speaking as an amateur, I'd tentatively date the hole to {obstacle}.
  fact.guess.plan: |
    My theory is that the digger sheltered in a room with {obstacle}. Like the Professor, I've no evidence.
  fact.guess.liar: |
    Posterity may laugh, but I reckon that the bribe went to somebody in {obstacle}.
  fact.guess.lineup: |
    In my artist's impression the disguise has {obstacle}. It's all conjecture.
  fact.guess.trail: |
    I haven't revised, so I'm guessing: it was dug with something that has {obstacle} on it.
  fact.hunch.times: |
    In all recorded history, nobody has dug for reasons of {motive} during {obstacle}.
  fact.hunch.plan: |
    The Professor has theories, but I know. A digger driven by {motive} stays out of any room with {obstacle}.
  fact.hunch.liar: |
    Those who rewrite history over {motive} never pay a member of {obstacle} to do it.
  fact.hunch.lineup: |
    Wait a century, and you still won't see anybody moved by {motive} go digging in a disguise with {obstacle}.
  fact.hunch.trail: |
    Where the tool has {obstacle} on it, the dig was not about {motive}. File that under Non-Fiction.
