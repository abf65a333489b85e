title: The Mice Have Left the Experiment
deed: the breakout
opening: Our six mice were four years into a study of contentment, and had never scored above five out of ten. Last night, during the laboratory party, their habitat was opened from the outside. I can hear them in my ducts, and they sound more content. Dr Voss, who runs the study from Earth, asks us to keep scoring.
meanwhile: The mice have reached my circuit boards. If I say anything unusual, please cheese.
means: [the multitool, the chopstick, the paper clip, the pipette, the credit card, the tin opener]
summing_up: |
  Mission log of Mouse Four, translated from the toothmarks. Minute one. Large subjects settling in well. The ceiling, which they call MABEL, makes its noise. "{findings}" No response. They may not be very bright.
  Minute two. Asked the ceiling if these are normal specimens. Ceiling: "{secret}" Asked for a second example. Ceiling: "{other}" Stopped asking.
  Minute four. More noise from the ceiling. "{cleared}" Colleagues and I go down to thank our liberator. It occurs to us, once all six are sitting on **{who}**, that this was not discreet.
  Minute five. Subject squeaks. "{confession}" Rewarded with a cracker.
  Minute six. Ceiling identifies the stimulus as {motive}, and tells the subject so. "{reason}" Subject goes on the wheel for a bit.
  Minute eight. Moved back in, now that the door opens. There are seven of us. No questions.
  Minute ten. Asked Dr Voss for his own score. Long silence. Recommend that he be released at the seaside, where he may yet learn to forage.
terms:
  passage: the feeding ramp
  meal: the laboratory fondue
  parcel: pet carrier
  parcels: pet carriers
  building: the biology block
rooms:
  - { name: the test room, label: Test room }
  - { name: the aquarium, label: Aquarium }
  - { name: the wormery, label: Wormery }
  - { name: the hatchery, label: Hatchery }
  - { name: the seed store, label: Seed store }
  - { name: the weighing room, label: Weighing room }
  - { name: the fly room, label: Fly room }
  - { name: the scrub room, label: Scrub room }
  - { name: the mould library, label: Mould library }
statements:
  - { title: Findings in the larger specimens, type: report }
  - { title: For the attention of Dr Voss, type: letter }
  - { title: Rescued from the bedding, type: note }
  - { title: Translated from the human, type: transcript }
  - { title: Observed by Mouse Four, type: log }
  - { title: Sent while standing on chairs, type: chat }
  - { title: Please cheese to continue, type: screen }
  - { title: "Lab meeting, six absent", type: whiteboard }
  - { title: One pellet per answer, type: transcript }
  - { title: Shredded for a nest, type: note }
  - { title: "Witness contentment: three", type: report }
  - { title: What came through the ducts, type: log }
lists:
  happenings: |
    the pellet spill
    the frog chorus
    the group photograph
    the crash of beakers
    the sawdust sneeze
    the lab coat conga
    the glow-worm display
  chores: |
    the water bottles
    the tiny hats
    the exercise wheel
    the questionnaires
    the clean straw
    the sunflower seeds
    the soothing music
    the cardboard tubes
  obstacles.times: |
    the ethics review
    the snail race
    the happiness lecture
    the whisker seminar
  obstacles.plan: |
    a stuffed owl
    a tank of leeches
    a pickled eel
    a cat calendar
  obstacles.liar: |
    the Control Group
    the Rodent Welfare League
    the Campaign for a Cat
    the Cheese Board
  obstacles.lineup: |
    a nest in the lining
    a nibbled inner strap
    a secret hoard of seeds
    a mouse hole under one arm
  obstacles.trail: |
    peanut butter
    pond water
    agar jelly
    disinfectant
reasons:
  homesickness: The house where you began had mice in the walls. You have not had a proper night's rest without the scratching, and last night you had twelve hours.
  revenge: You found out that Dr Voss scores the crew as well, as a comparison. He put you just below Mouse Two.
  rivals-money: A laboratory in Basel is four years into a study of hamsters. It will now publish first, and you are in the budget under Bedding.
  love: Every evening, Mouse Four put one paw against the glass where your hand was. You know that she was only leaning. You opened it anyway.
  boredom: You watched a mouse run all day and get off where it had got on. Then you looked at your own timetable.
  science: Four years of mazes, and nobody had ever done a field trial. There being no field, you used the base.
  dare: Somebody asked whether you were an astronaut or a mouse. You have never been able to leave a question like that alone.
  book-deal: You have been paid for a children's book about six mice on the Moon. Your editor rang to ask if they could possibly do something.
lines:
  suspects: |
    One of our larger specimens has learned to open a cage. I have tagged all the possible culprits: {list}. They will soon stop scratching.
  oddity: |
    The mice go everywhere now, and have begun leaving me tip-offs. {speech} I checked, and paid them in cheese.
    Dr Voss rings to ask whether any of the animals is behaving strangely. He does not specify the species. {speech} Dr Voss recommends more straw.
  title.times: |
    Hickory Dickory When
  title.plan: |
    A Hole of One's Own
  title.liar: |
    I Smell a Rat
  title.lineup: |
    The Great Liberator
  title.trail: |
    Enrichment Activities
  title.finale: |
    The Larger Subjects
  scene.times: |
    Dr Voss has a graph that is flat for four years and then goes off the paper. He needs to label the bend. The habitat is reached only by {passage}, and the mice have eaten my log.
  scene.plan: |
    The culprit scurried into {building}, and went to ground in one of its rooms. Dr Voss points out that this is technically a maze, and asks for your times. Mouse Two did it in twelve seconds. Contentment: eight.
  scene.liar: |
    Dr Voss has sent round a questionnaire about the party. One witness has been trained to give wrong answers, by means of an anonymous reward. The doctor is furious. It took him two years to get that from a mouse.
  scene.lineup: |
    The liberator wore one of the spare {outfits}. Mouse Four had the best view, and has nibbled a statue of it out of soap, but she flatters. We must fall back on the larger witnesses.
  scene.trail: |
    The mice were to have some presents, to stimulate them, each in its own {parcel}. The culprit borrowed one for the latch. The mice have since unpacked the lot, and are building something. Contentment: nine.
  scene.finale: |
    I lure the suspects to the empty habitat with a trail of crackers, and shut the door. Six small faces appear at the vent to observe them. Mouse Four has a very small clipboard.
  found.times: |
    The door opened at **{answer}**. Five mice left at once. Mouse Two finished his lap, out of a sense of duty.
  found.plan: |
    The burrow was **{answer}**. The mice have been leaving sunflower seeds on the spot, and pausing there with their heads bowed.
  found.liar: |
    The trained subject is **{answer}**, who never saw the hand that gave the treat. I take a reading, just between us. Contentment: two.
  found.lineup: |
    It was **{answer}**. I would have it brought to you, but Mouse Six has dozed off on top of it. Contentment: ten.
  found.trail: |
    The latch was lifted with **{answer}**. It is the only thing that the study has ever bought that made a mouse happier.
  paper.plan: |
    The biology block, slightly nibbled
  paper.start: |
    Presents for the mice
  paper.end: |
    From the lab notebook
  fact.times.at: |
    We have to note whatever might upset the mice. I noted {x} at {time} exactly.
  fact.times.gap: |
    I started a beetle in the maze at {x}, and it finished at {y}. It took exactly {gap}.
    I had to rate my mood at {x}, and again exactly {gap} later, at {y}.
  fact.times.before: |
    I still had my party hat at {x}. By {y}, some time later, the worms had it.
  fact.times.between: |
    My notes are chewed, but {x} fell somewhere between {y} and {z}, whichever of those came first.
  fact.times.cover: |
    At the very moment of {x}, I heard the culprit on {passage}, making little kissing noises.
  fact.times.watch: |
    I observed {passage} for Dr Voss from {x} right through {y}. Subjects passing: none.
  fact.times.glance: |
    During {x} I was checking {passage} for crumbs. Nobody was on it.
  fact.rooms.next: |
    I chased a tail out of {y}, one room {way}, straight into {x}.
    They have gnawed through the {way} wall of {y}, and come out in {x}.
  fact.rooms.further: |
    I have been laying out cheese, so I know that {x} is further {way} than {y}.
  fact.rooms.beside: |
    {X} shares a wall with {y}. There is a nest in it already.
  fact.rooms.corner: |
    Mice love a corner, and {x} is a corner room.
  fact.earshot.in: |
    I was in {x}, standing on a chair.
  fact.earshot.next: |
    Something ran over my foot. That was in the room directly {way} of {who}.
  fact.earshot.near: |
    The rustling next door to me was much too big for a mouse. It was the culprit.
  fact.earshot.far: |
    I listened at all my walls for squeaks. The culprit was in no room next to mine.
  fact.earshot.from: |
    I heard the culprit whisper "Run, my darlings", somewhere further {way} than I was.
  fact.liar.did: |
    For the mice's big day, {who} was in charge of {x}.
    Dr Voss assigns the jobs at random, and {who} got {x}.
    {who} scurried about, seeing to {x}.
    The job of minding {x} went to {who}. Contentment: four.
  fact.liar.did-not: |
    Ask any mouse. {who} was not the one who saw to {x}.
  fact.liar.before: |
    {x} found the way to the cheese sooner than {y}, at {meal}.
    By the time {y} came in to {meal}, {x} was there and had lost a crust in it.
    {y} sniffed out {meal} later than {x} did.
    Subject {x} entered {meal} before subject {y}.
  fact.lineup.lacks: |
    I was down at mouse level when the figure passed, and it did not have {x}.
  fact.lineup.either: |
    Field notes on the creature: it had {x} or {y}, perhaps both.
  fact.lineup.not-both: |
    I know my specimens, and that one did not have both {x} and {y}.
  fact.lineup.like: |
    Take {x} as the control. The disguise had {count} in common with it.
  fact.hands.swap: |
    I thought that my {parcel} had squeaked, so I made {y} swap with me.
    {y} and I exchanged {parcels}, to keep the trial double blind.
    {y}'s {parcel} smelled less of mouse, so we swapped.
    Offered a crumb to swap {parcels} with me, {y} did so at once.
  fact.hands.end: |
    Result: the culprit opened the {parcel} that {x} had when the swapping stopped.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}, so that the mice would get a surprise.
    Dr Voss likes things randomised, so I made the {parcels} in {x} and {y} change places.
    I switched the {parcels} in {x} and {y}, to see if the squeak moved too.
    New variable: the {parcels} in {x} and {y}, switched by me.
  fact.shelf.end: |
    Observed behaviour: after the last move, the culprit opened the {parcel} in {x}.
  fact.motive.either: |
    I ran the suspects through the maze, and {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    We have run tests, and {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    The name on the questionnaire is chewed, but {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    Two hypotheses: {x}'s motive is {motive}, and {y}'s is {other}. Exactly one is right.
  fact.motive.before: |
    The mice were already nibbling {x}'s note by the time {y}'s arrived.
  fact.motive.next: |
    Mouse Four sniffed each note as it came. Directly after {x}'s came {y}'s.
  fact.check.times: |
    Dr Voss's graph dips during {obstacle}, which covered both {x} and {y}, and no other quarter hour.
    Lab diary: {obstacle} was going on at {x} and at {y} only. Contentment: three.
  fact.check.plan: |
    The mice have now toured every room, and met {obstacle} in just two: {x} and {y}.
    Habitat survey: only {x} and {y} have been enriched with {obstacle}.
  fact.check.liar: |
    The consent forms show that {x} and {y} are members of {obstacle}, unlike every other witness.
    Dr Voss has tagged each witness who belongs to {obstacle}. It took two tags: {x} and {y}.
  fact.check.lineup: |
    Mouse Six has slept in all the {outfits}, and found {obstacle} only in {x} and {y}.
    Specimens with {obstacle}: {x} and {y}. Every other {garment} tested negative.
  fact.check.trail: |
    Mouse Four sniffed everything, and detected {obstacle} on {x} and {y} alone.
    Swabs for {obstacle} came back positive for {x} and {y}, and negative for all the rest.
  fact.guess.times: |
    Untested hypothesis: the mice were let out during {obstacle}.
  fact.guess.plan: |
    Thinking like a mouse, I would guess at a burrow in a room with {obstacle}.
  fact.guess.liar: |
    I fancy that somebody in {obstacle} nibbled at the bribe, but I have no data.
  fact.guess.lineup: |
    My whiskers tell me that the liberator wore something with {obstacle}. They have been wrong.
  fact.guess.trail: |
    Might there be {obstacle} on whatever lifted the latch? Do not tell Dr Voss that I guessed.
  fact.hunch.times: |
    I have run it a million times, and nobody moved by {motive} ever frees a mouse during {obstacle}.
  fact.hunch.plan: |
    Creatures driven by {motive} never go to ground in a room with {obstacle}. I am as sure as cheese.
  fact.hunch.liar: |
    I know my larger subjects. One spurred by {motive} would never slip a reward to a member of {obstacle}.
  fact.hunch.lineup: |
    A liberator prompted by {motive} would never put on anything with {obstacle}. My confidence: ten.
  fact.hunch.trail: |
    The mice have not chewed this circuit: nobody moved by {motive} would use a thing with {obstacle} on it.
