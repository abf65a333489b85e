title: Lights Out
deed: the neon job
opening: The sign out front has said BLUE HERON since Repeal. Last night, during its sweet sixteen party, somebody got to it, and now it says BLUE HERO. Men keep coming in to apply. One, Norman, has given himself the job and taken the case. His mother is waiting in the car.
meanwhile: Another one has come in about the sign. This one brought his own cape. Norman has taken him on as a sidekick, and they have already split up.
means: [the pool cue, the slingshot, the mop handle, the golf club, the mike stand, the blackjack]
summing_up: |
  Sal starts without Norman. "{cleared}" Sal lifts a finger to point, and up on the awning Norman, feeling for a handhold, finds the main cable. Twenty blocks go dark.
  It's easier to say things in the dark, and a voice by the hydrant goes first. "{secret}" Another voice joins in. "Well, if we're telling. {other}"
  Footsteps start to tiptoe away. There is a long rip of awning, a cry of "Mother!" and a thud with two people in it. The lower one speaks. "{confession}"
  Norman's mother puts on the headlights. Her son is sitting, with his eyes shut, on **{who}**.
  Sal crouches, to talk to the bottom of the pile. "So the motive was {motive}. {reason}" Norman, eyes still shut, asks if he's winning.
  The letter gets fixed, and business drops by a third. Norman announces that the city no longer needs him, and strides off into the night. He is back in an hour for his thermos.
terms:
  passage: the ladder to the sign
  meal: the birthday supper
  parcel: tube carton
  parcels: tube cartons
  building: the bus depot
rooms:
  - { name: the ticket office, label: Ticket office }
  - { name: the waiting room, label: Waiting room }
  - { name: the baggage room, label: Baggage room }
  - { name: the lunch room, label: Lunch room }
  - { name: the drivers' lounge, label: Drivers' lounge }
  - { name: the tyre store, label: Tyre store }
  - { name: the wash bay, label: Wash bay }
  - { name: the dispatch office, label: Dispatch }
  - { name: the repair shop, label: Repair shop }
statements:
  - { title: Norman's crime-fighting diary, type: log }
  - { title: "Speak up, citizen", type: transcript }
  - { title: Mother took these down, type: note }
  - { title: On spare hero application forms, type: document }
  - { title: The sidekick reports back, type: report }
  - { title: Asked through a home-made mask, type: transcript }
  - { title: In speech balloons, type: note }
  - { title: Unscrambled by decoder ring, type: report }
  - { title: Under what's left of the neon, type: transcript }
  - { title: "Top secret, in crayon", type: document }
  - { title: Tips to the hero hotline, type: log }
  - { title: Continued in the next issue, type: note }
lists:
  happenings: |
    the launch of the skyrocket
    the moth invasion
    the stray dog's serenade
    the electrician's speech
    the transformer's bang
    the neighbour's complaint
    the blimp's flyover
  chores: |
    the fuse box
    the piñata
    the extension cords
    the paper hats
    the blue cake
    the moth net
    the bunting
    the sunglasses
  obstacles.times: |
    the glass-blowing show
    the sidewalk hopscotch match
    the lantern parade
    the spelling bee
  obstacles.plan: |
    a flickering bulb
    a weighing machine
    a gum machine
    a poster of Niagara
  obstacles.liar: |
    the Tube Benders' Union
    the Dark Skies League
    the Night Bus Society
    the Comic Book Circle
  obstacles.lineup: |
    a lining that crackles
    a comic book for padding
    a blown fuse in the pocket
    a label that glows in the dark
  obstacles.trail: |
    blue frosting
    moth dust
    diesel
    papier mâché
reasons:
  debt: The repair shop pays ten per cent to anybody who tips it off about a broken sign. At what you owe, you'd have been through the alphabet by Easter.
  revenge: That letter has buzzed outside your window since 1933. Just that one. You asked it nicely for sixteen years.
  love: Your sweetheart keeps sighing that there are no heroes left in this town. You put it up in lights, with the address.
  blackmail: Somebody has a picture of you kissing the wrong party, with that sign behind. You figured no sign, no proof. That isn't how pictures work.
  pride: You bet the whole bar that the sign had eight letters. It had nine. Other people would have said sorry.
  ticket-out: Five times you've got on a bus out of here, and looked back, and seen that sign, and got off. You had to make it say something else.
  family: Your little cousin's been in bed with mumps, and you told him you knew the Blue Hero personally. He asked for the address.
  fame: You've had the cape in a drawer for years. All you needed was the advertising. You never dreamed there'd be other applicants.
lines:
  suspects: |
    Norman unveils his Gallery of Rogues, in crayon: {list}. Sal checks it, and has to admit that one of them is the culprit.
  oddity: |
    Norman's mother toots the horn. She has had hours to watch people from the car, and she has a report. {speech}
    Your Hero Decoder Ring has a message from Norman, who is standing next to you. It takes ten minutes to work out. {speech} The rest is about Ovaltine.
  title.times: |
    Faster than a Speeding Bus
  scene.times: |
    Nobody saw the letter go, since the one place you can't read a sign from is under it. Norman announces that it happened at the Hour of Doom. That's as close as he can get, since he has to be in by ten.
  found.times: |
    The Heron lost its last letter at **{answer}**. Across the street, Norman is trying to make a parking meter talk.
  title.plan: |
    The Villain's Lair
  scene.plan: |
    The culprit ducked into one room of {building}, where guests were waiting for the night bus. Norman has never had a villain with a lair before, and is dying to know which room it is. He has gone in by the ventilation. The door was open.
  found.plan: |
    The floor of **{answer}** crunches. It's blue glass, about one consonant's worth. Somewhere in the ceiling, Norman is stuck in a duct.
  title.liar: |
    Truth and Justice
  scene.liar: |
    Norman has tied each of the anniversary helpers in his Clothesline of Truth, and cleared them all. But their stories about the party don't match, and somebody's been paid. "One of them's fibbing, Norman," calls his mother, from the car.
  found.liar: |
    The fibber is **{answer}**. Norman's mother has thought so since breakfast, and from across the street. Norman, meanwhile, has arrested a coat stand.
  title.lineup: |
    Secret Identity
  scene.lineup: |
    The figure up by the sign wore one of the {outfits} from the anniversary pageant, and was lit blue every other second. Norman is thrilled to have an enemy with a costume. He has named it Doctor Consonant, and left it a note about lunch.
  found.lineup: |
    There is a scorch on **{answer}**, in the shape of a backwards N. You hang it out of sight, before Norman can fight it.
  title.trail: |
    The Secret Weapon
  scene.trail: |
    Things for hitting the piñata were brought along in the long cartons that neon comes in. One was used on the sign. Norman has searched the cartons with his X-ray vision, which involves tipping everything out on the sidewalk.
  found.trail: |
    Sal picks up **{answer}**, and her hair rises gently off her collar. It's still holding some of the charge.
  title.finale: |
    Up in Lights
  scene.finale: |
    Sal lines the suspects up on the sidewalk, under what's left of the sign. Norman was going to land among them from the awning, but he has looked down. "Start without me, citizens," he calls. His mother has gone for the step stool.
  paper.plan: |
    The depot, off the back of a timetable
  paper.start: |
    For use on the piñata only
  paper.end: |
    Phoned in by Norman's mother
  fact.times.at: |
    The depot clock is lit all night. At {x} it said {time}.
  fact.times.gap: |
    I lit a party lantern at {x}. It burned exactly {gap}, and died at {y}.
    One bus left during {x}. The next one left {gap} later, during {y}.
  fact.times.before: |
    I've told the fellow in the cape twice: {x} came some time before {y}.
  fact.times.between: |
    I get it in flashes, like the sign. {X} was somewhere between {y} and {z}, in whichever order.
  fact.times.cover: |
    I looked up during {x}, and there was the culprit on {passage}, blinking on and off.
  fact.times.watch: |
    I never took my eyes off {passage}, from the moment of {x} until {y} was over. Nobody climbed it.
  fact.times.glance: |
    My paper hat blew onto {passage}, and I stared at it all through {x}. Nobody went up.
  fact.rooms.next: |
    As the drivers say, from {y} it's one stop {way} to {x}, right next door.
    Norman ran at the {way} wall of {y}. If it had worked, he'd be in {x}.
  fact.rooms.further: |
    I've missed enough buses there to know that {x} is further {way} than {y}.
  fact.rooms.beside: |
    When a bus pulls out, the wall between {x} and {y} rattles. They share it.
  fact.rooms.corner: |
    {X} is on a corner of the depot. The buses keep clipping it.
  fact.earshot.in: |
    I was in {x}, giving up on the night bus.
  fact.earshot.next: |
    I was resting my eyes from the neon, in the room directly {way} of {who}.
  fact.earshot.near: |
    I heard the culprit shaking out broken glass, in a room next to mine.
  fact.earshot.far: |
    It doesn't take super hearing. The culprit wasn't in any room next to mine.
  fact.earshot.from: |
    The culprit was still crackling with static, somewhere further {way} than me.
  fact.liar.did: |
    When the sign turned sixteen, it was {who} who saw to {x}.
    Not all heroes wear capes. {who} took care of {x}.
    {who}'s mission, citizen, was {x}.
    Who looked after {x}? No masked man, just {who}.
  fact.liar.did-not: |
    I'll put it in neon for you: {who} was not in charge of {x}.
  fact.liar.before: |
    {x} came in to supper earlier than {y}, and had the pick of the blue food.
    {y} stayed out admiring the sign, and came in to supper later than {x}.
    Like a moth to the supper, {x} got there ahead of {y}.
    Supper had {x} in a paper hat before {y} ever arrived.
  fact.lineup.lacks: |
    The sparks lit up the culprit like noon, and the outfit didn't have {x}.
  fact.lineup.either: |
    The sign blinked on, and I saw {x} or {y} on the culprit's outfit. Could be both. Then the sign blinked off.
  fact.lineup.not-both: |
    Norman's drawn the culprit with both {x} and {y}. The real outfit didn't have the two together.
  fact.lineup.like: |
    I held {x} under the neon. It has {count} in common with what the culprit wore.
  fact.hands.swap: |
    I fancied my chances at the piñata with {y}'s carton, so we swapped.
    Those cartons are five feet long. {y} and I turned round, and ended up with each other's.
    Pow! I ran into {y}, and we swapped cartons.
    In that blue light, I took {y}'s carton and {y} took mine.
  fact.hands.end: |
    The culprit opened the carton that {x} had after the last swap. And tell Norman to wear his scarf.
  fact.shelf.swap: |
    I tried on the piñata blindfold, and managed to swap the cartons in {x} and {y}.
    The cartons in {x} and {y} were buzzing, so I switched them. It was my ears.
    Faster than the eye, I swapped the cartons in {x} and {y}.
    Moths! When I'd done flapping, I had switched the carton in {x} with the one in {y}.
  fact.shelf.end: |
    The culprit opened the carton that was in {x} at the very end. Has Norman eaten?
  fact.motive.either: |
    Every villain has an origin story. {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    Even Norman can see that {who}'s motive is neither {x} nor {y}, and his mask has slipped.
  fact.motive.one-of: |
    Norman's mother says {motive} is either {x}'s motive or {y}'s, and she's never wrong.
  fact.motive.just-one: |
    Either {x}'s motive is {motive}, or {y}'s is {other}. Like two bad tubes: one's on and one's off.
  fact.motive.before: |
    Norman pounced on each note as it came: on {x}'s some time before {y}'s.
  fact.motive.next: |
    The notes came like buses. {x}'s pulled in, and the very next was {y}'s.
  fact.check.times: |
    Norman's mother has phoned around about {obstacle}. It took in both {x} and {y}, and no other quarter hour.
    The depot log blames late buses on {obstacle}, which was on at both {x} and {y}, and at no other quarter hour.
  fact.check.plan: |
    Norman has seen every room from the duct. Only {x} and {y} have {obstacle}. The janitor confirms it.
    The bus company regrets that passengers will find {obstacle} in {x} and {y} only.
  fact.check.liar: |
    Norman's mother knows everybody's mother. {x} and {y} are both in {obstacle}, and no other witness is.
    The Hero Files, checked by an adult, list exactly two witnesses in {obstacle}: {x} and {y}.
  fact.check.lineup: |
    Norman has tried on all the {outfits}. He found {obstacle} on {x} and on {y}, and on none of the rest.
    Norman's mother did the pageant's sewing. Her list gives {obstacle} to both {x} and {y}, and to no other.
  fact.check.trail: |
    Norman's junior chemistry set works, to general surprise: {obstacle} on {x} and {y}, and on nothing else.
    Under the electrician's lamp, just two things show traces of {obstacle}: {x} and {y}.
  fact.guess.times: |
    You want the Hour of Doom? My guess is that the sign was hit during {obstacle}.
  fact.guess.plan: |
    A villain needs a lair, and I'm guessing this one's had {obstacle}.
  fact.guess.liar: |
    I have no special powers, but I'd guess the liar belongs to {obstacle}.
  fact.guess.lineup: |
    In a comic, the villain's costume would have {obstacle}. Perhaps this one did.
  fact.guess.trail: |
    It's a shot in the dark, but what hit the sign might have {obstacle} on it.
  fact.hunch.times: |
    Put this in lights: nobody whose motive is {motive} hits a sign during {obstacle}.
  fact.hunch.plan: |
    People who break neon over {motive} will hide in a bus depot, but never in a room with {obstacle}.
  fact.hunch.liar: |
    I don't need a cape to know that a villain moved by {motive} hires no liar from {obstacle}.
  fact.hunch.lineup: |
    A villain whose motive is {motive} never wears a costume with {obstacle}. Even Norman wouldn't.
  fact.hunch.trail: |
    If that letter died for {motive}, the weapon had no {obstacle} on it. Do I have to spell it out?
