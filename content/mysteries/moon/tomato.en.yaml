title: The Tomato
deed: the abduction
opening: After three years, the farm dome produced a tomato. His name is Maximilian, and he has a press officer, Mr Dace. Last night was his official photocall. This morning there is only a stalk. Maximilian will be ripe on Friday, so we must hurry.
meanwhile: Mr Dace has made an appeal. It was very moving, and he asked that nobody mention basil.
means: [the scalpel, the pair of nail clippers, the grabber arm, the pair of wire strippers, the dental floss, the pair of secateurs]
summing_up: |
  Mr Dace opens the press conference with a prepared statement. "{findings} We will not be naming **{who}** at this time." Mr Dace looks at the page for a while.
  On Earth, two hundred hands go up. Mr Dace begs me for another story to bury that one, and I oblige. "{secret}" Somebody asks how this affects the tomato.
  "Was it {motive}?" shouts the Gardening Correspondent. "No comment," says Mr Dace, so I comment. "{reason}"
  "Have you nothing bigger?" moans Mr Dace. I try. "{other}" Nobody writes it down, for the kidnapper is leaning towards the microphones. "{confession}" A sock is laid on the table. Out rolls Maximilian, unharmed and very slightly redder. He takes no questions.
  Maximilian is eaten on Friday, with full honours. {A} and {B} get a pip each.
  "My client has moved into an internal role," Mr Dace announces. There is something on his tie. "I shall always relish our time together," he adds, and we all wait, and then he hears it.
terms:
  passage: the duckboard path
  meal: the press reception
  parcel: seed box
  parcels: seed boxes
  building: the farm dome
rooms:
  - { name: the potting shed, label: Potting shed }
  - { name: the seed bank, label: Seed bank }
  - { name: the compost room, label: Compost }
  - { name: the mushroom store, label: Mushroom store }
  - { name: the pump house, label: Pump house }
  - { name: the bee room, label: Bees }
  - { name: the nursery, label: Nursery }
  - { name: the potato vault, label: Potatoes }
  - { name: the press office, label: Press office }
statements:
  - { title: For immediate release, type: letter }
  - { title: Questions from the press pack, type: transcript }
  - { title: "Group chat: Bring Maximilian Home", type: chat }
  - { title: Scribbled on a seed packet, type: note }
  - { title: "Cleared by Mr Dace, recipes removed", type: report }
  - { title: Breaking news from the stalk, type: screen }
  - { title: Calls to the tomato helpline, type: log }
  - { title: On the countdown to Friday board, type: whiteboard }
  - { title: Nobody say ketchup, type: transcript }
  - { title: "Fresh testimony, hand picked", type: report }
  - { title: Left among the candles and fan mail, type: note }
  - { title: "The farm diary, a dark day", type: log }
lists:
  happenings: |
    the sprinkler burst
    the bee's escape
    the grow lamp flicker
    the lullaby
    the compost belch
    the rush for autographs
    the photographers' scuffle
  chores: |
    the red carpet
    the watering can
    the press passes
    the fan mail
    the tiny parasol
    the slug patrol
    the signed photographs
    the colour chart
  obstacles.times: |
    the ripening vigil
    the media training
    the mulch seminar
    the sculpture class
  obstacles.plan: |
    a scarecrow
    a sack of manure
    a leaky hose
    a carnivorous plant
  obstacles.liar: |
    the Fruit Faction
    the Vegetable Faction
    the Salad Committee
    the Cucumber Supporters' Club
  obstacles.lineup: |
    greenfly in the lining
    a slug living inside
    garden twine for straps
    a built-in plant mister
  obstacles.trail: |
    pollen
    peat
    plant food
    blight spray
reasons:
  homesickness: He smells of a greenhouse behind a house that you used to know. You only meant to borrow him for one breath, and then you could not put him back.
  revenge: You asked for a reading lamp for two years. He got four, and a humidifier.
  rivals-money: The Mars base has a radish coming out next week, and wants the front page to itself. You have been in radish money since June.
  love: You had sat up with him every night since he was a flower. Then you saw Friday's menu.
  boredom: As a spectacle, ripening has its limits. You wanted to see him do something else, such as travel.
  science: Everybody says that he thrives on attention. You noticed that there was no control tomato.
  dare: Somebody said that you could not get near a celebrity. There is only one up here.
  book-deal: You have had the advance for his life story, and for two hundred pages he just hangs there. At last you have a middle.
lines:
  suspects: |
    The kidnapper had a backstage pass, and the only ones issued went to {list}. "A mixed salad," says Mr Dace, and shuts his eyes.
  oddity: |
    The newspapers are digging for dirt on the crew. {speech} Mr Dace tells them to take it with a pinch of salt, and lets out a small cry.
    "Is there anything else that could leak?" asks Mr Dace, and winces. There is. {speech}
  title.times: |
    The Time Was Ripe
  title.plan: |
    A Cool, Dark Place
  title.liar: |
    One Bad Apple
  title.lineup: |
    Caught Red-Handed
  title.trail: |
    Fresh from the Vine
  title.finale: |
    No Further Questions
  scene.times: |
    "For immediate release," says Mr Dace. "Maximilian is resting, away from the stalk." Privately, he needs to know when the kidnapper took {passage}, since a tomato softens by the hour. "We are playing catch-up," he says, hears it, and has to sit down.
  scene.plan: |
    The kidnapper lay low in one room of {building}. Mr Dace needs to know which, and prays that it was nowhere near a lettuce. "We shall sandwich in a full enquiry," he tells the press. Then he goes very white.
  scene.liar: |
    Somebody who attended {meal} has been paid to plant a story. Mr Dace is appalled, as that is his job. "I want every one of them grilled," he says. There is a pause. He asks me to strike that from the record.
  scene.lineup: |
    Maximilian was carried off by somebody in one of the spare {outfits}, while every photographer was changing lenses. Mr Dace wants a description for the posters. "Concentrate on the dressing," he says, and bites his fist.
  scene.trail: |
    Several instruments were shortlisted for the harvest ceremony, each sealed in a {parcel}. The boxes were moved around, and the kidnapper opened one. "Whichever way you slice it," Mr Dace begins, and is helped from the room.
  scene.finale: |
    The suspects sit at a long table of microphones, facing the stalk. Maximilian cannot have much firmness left. "Let them stew," says Mr Dace. He does not even flinch. It has been a long day, and it has changed him.
  found.times: |
    Maximilian was taken at **{answer}**. By my calculations he is now one shade redder, and nobody was there to see it.
  found.plan: |
    It was **{answer}**. My camera shows a small, round dent in a folded cloth. Wherever he is now, he is being kept comfortable.
  found.liar: |
    The story was planted through **{answer}**. It was a healthy little story, but it had been put in too close to the others.
  found.lineup: |
    The kidnapper wore **{answer}**. There are no red stains. I checked that twice before telling you.
  found.trail: |
    The stalk was parted with **{answer}**. It was very quick, and I do not think that he felt anything, being a tomato.
  paper.plan: |
    Farm dome, from the press pack
  paper.start: |
    Seed boxes, as packed for the harvest
  paper.end: |
    Seal broken, no comment
  fact.times.at: |
    I sent the tomato's fans a bulletin during {x}, and it is stamped {time}.
  fact.times.gap: |
    I put the tomato's bottle on to warm at {x}, and it was ready at {y}. It takes exactly {gap}.
    You may quote me: {y} came exactly {gap} after {x}.
  fact.times.before: |
    As I told the newspapers, {x} came some time before {y}.
  fact.times.between: |
    {X} came somewhere between {y} and {z}. On which of those was first, I have no comment.
  fact.times.cover: |
    In the thick of {x}, I heard the kidnapper on {passage}, going "There, there."
  fact.times.watch: |
    I waited by {passage} for an autograph, from {x} right through {y}. Nobody used it.
  fact.times.glance: |
    I had my lens on {passage} all through {x}, and nobody went by.
  fact.rooms.next: |
    The hose goes out of the {way} door of {y}, and straight into {x}.
    I know from the wheelbarrow that {x} is directly {way} of {y}.
  fact.rooms.further: |
    I have put up Missing posters in both, and {x} is further {way} than {y}.
  fact.rooms.beside: |
    The same damp patch is in {x} and {y}. They share a wall.
  fact.rooms.corner: |
    {X} is a corner room. The runner beans have to turn there.
  fact.earshot.in: |
    I was in {x} at the time, knitting the tomato a hat.
  fact.earshot.next: |
    I was thinning carrots in the room directly {way} of {who}.
  fact.earshot.near: |
    I heard the kidnapper humming to the tomato, in a room next door to mine.
  fact.earshot.far: |
    I would have gone through the wall for that tomato, but the kidnapper was not next door to me.
  fact.earshot.from: |
    I heard the kidnapper say "Mind your head" somewhere further {way} than my room.
  fact.liar.did: |
    {who} was in charge of {x}. It is an honour just to be in the entourage.
    {who} saw to {x}, and gets half a line in the press pack.
    On Maximilian's behalf, {who} handled {x}.
    {who} looked after {x}, and is not giving interviews.
  fact.liar.did-not: |
    Off the record, {who} was not in charge of {x}.
  fact.liar.before: |
    {x} got to {meal} some time before {y}, hoping for a glimpse of the tomato.
    {y} came in to find {x} already there, waving a little red flag.
    Here is a scoop: {x} arrived earlier than {y}.
    {y}, a late variety, turned up some time after {x}.
  fact.lineup.lacks: |
    I judged that figure as I would a prize marrow. It did not have {x}.
  fact.lineup.either: |
    Put on the poster that the kidnapper had {x} or {y}, and maybe both.
  fact.lineup.not-both: |
    The kidnapper did not have both {x} and {y}. I would swear that on the tomato's life.
  fact.lineup.like: |
    They are like two varieties in a seed catalogue. The kidnapper's outfit and {x} have {count} in common.
  fact.hands.swap: |
    {y} and I swapped {parcels}. Gardeners are always swapping something.
    {y} and I posed for a photograph, and came away with each other's {parcels}.
    I can confirm an exchange of boxes with {y}. We remain good friends.
    Dazzled by flashbulbs, {y} took my box and I took {y}'s.
  fact.hands.end: |
    My sources confirm that after the last swap, {x} had the {parcel} that the kidnapper opened.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. It is called crop rotation.
    A photographer had me exchange the boxes in {x} and {y}, for the light.
    I repotted the box from {x} into {y}, and the one from {y} into {x}.
    Mr Dace calls it a reshuffle. I switched the boxes in {x} and {y}.
  fact.shelf.end: |
    Once everything had been transplanted for the last time, the kidnapper opened the {parcel} in {x}.
  fact.motive.either: |
    People used to confide in the tomato, and I overheard. {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    I have dug deep on {who}, whose motive is neither {x} nor {y}.
  fact.motive.one-of: |
    I heard on the vine that {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    One paper says that {x}'s motive is {motive}. Another says that {y}'s is {other}. Exactly one has it right.
  fact.motive.before: |
    We were hoping for a ransom demand. Instead we got {x}'s note, and some time later {y}'s.
  fact.motive.next: |
    The very next note to sprout after {x}'s was {y}'s.
  fact.check.times: |
    For immediate release: {obstacle} was under way at {x} and {y}, and at no other quarter hour.
    Maximilian's official diary has {obstacle} covering {x} and {y} only. He was unable to attend.
  fact.check.plan: |
    Mr Dace confirms {obstacle} in {x} and {y}, and in no other room. "In a nutshell," he adds, safely.
    Notice to photographers: the only rooms with {obstacle} are {x} and {y}.
  fact.check.liar: |
    The press passes list {x} and {y} as members of {obstacle}, and no other witness.
    Of the witnesses, just {x} and {y} belong to {obstacle}. Neither is available for interview.
  fact.check.lineup: |
    Press photographs of all the {outfits} show {obstacle} on {x} and {y}, and on no others.
    Only {x} and {y} come with {obstacle}. "As a garnish," says Mr Dace, faintly.
  fact.check.trail: |
    The crop inspection found {obstacle} on {x} and {y}. Everything else is free of it.
    Statement: there is {obstacle} on {x} and {y}, and on nothing else. Mr Dace regrets saying "a drizzle".
  fact.guess.times: |
    Do not print this, as it is a guess, but I think that Maximilian was picked during {obstacle}.
  fact.guess.plan: |
    I keep imagining the poor little thing held in a room with {obstacle}.
  fact.guess.liar: |
    My theory is still green, but the bribe may have gone to somebody in {obstacle}.
  fact.guess.lineup: |
    Pure speculation, but tomato snatchers strike me as the sort to wear something with {obstacle}.
  fact.guess.trail: |
    Call it a gardener's fancy, but I expect {obstacle} on whatever cut the stalk.
  fact.hunch.times: |
    A kidnapper moved by {motive} would never strike during {obstacle}. The time would not be ripe.
  fact.hunch.plan: |
    A kidnapper driven by {motive} would never hide in a room with {obstacle}. That is basic tomato care.
  fact.hunch.liar: |
    I am issuing a denial: no kidnapper driven by {motive} would plant a lie with a member of {obstacle}.
  fact.hunch.lineup: |
    Nobody prompted by {motive} would meet Maximilian in an outfit with {obstacle}. He is a celebrity.
  fact.hunch.trail: |
    With {motive} at the root of it, nothing with {obstacle} on it would be let near that stalk.
