title: A Mickey for the Champ
deed: the doping
opening: Kid Dynamite came to his own send-off last night for one glass of milk. He has been asleep on the bandstand ever since, smiling. The title fight is tonight, and unless the doper is named before the bell, the Commission takes his belt. His manager, Manny, says that it is all part of the training.
meanwhile: The Kid has rolled over. His manager is telling the press that it's footwork.
means: [the eye dropper, the hip flask, the hollow ring, the perfume spray, the fountain pen, the turkey baster]
summing_up: |
  "**{who}**," says Sal. "Taxi!" The Commission's rule is that the name has to reach ringside, so everybody gets in, with the Kid across their knees.
  The culprit, who has the end with the feet, speaks up. "{confession}" Everybody says shush.
  "That's nothing," says the cabbie, who hears it all. "{secret}"
  {A} holds the form, and {B} holds the Kid's head out of the ashtray. The form starts from scratch, so Sal does too, in a lullaby voice. "{findings} Under cause of knockout, put {motive}." Sal leans across a shin. "{reason}"
  "That's nothing," says the cabbie. "{other}" The cabbie gets no tip.
  They prop the Kid in his corner as the bell goes. The challenger takes one look at a man so confident that he's snoring, and climbs out through the ropes.
  The Kid wakes on Thursday, and retires undefeated. "Boys, he was asleep," Manny tells the press, broken at last. They don't believe a word.
terms:
  passage: the milkman's ramp
  meal: the steak dinner
  parcel: kit bag
  parcels: kit bags
  building: the boxing gym
rooms:
  - { name: the bandage room, label: Bandage room }
  - { name: the sparring room, label: Sparring room }
  - { name: the weighing room, label: Weighing room }
  - { name: the towel store, label: Towel store }
  - { name: the shower room, label: Showers }
  - { name: the massage room, label: Massage room }
  - { name: the trophy room, label: Trophy room }
  - { name: the punchbag room, label: Punchbag room }
  - { name: the manager's office, label: Office }
statements:
  - { title: "In whispers, so the Kid can sleep", type: transcript }
  - { title: "The Commission's form, due at the bell", type: document }
  - { title: Between one snore and the next, type: transcript }
  - { title: Jotted on spare betting slips, type: note }
  - { title: Three minutes a witness, type: log }
  - { title: Before Manny could explain it, type: report }
  - { title: Heard at the weigh-in, type: transcript }
  - { title: Left out for the milkman, type: note }
  - { title: "Blow by blow, for the sports desk", type: report }
  - { title: Signed on a sleeping champion, type: document }
  - { title: The referee's scorecard, type: log }
  - { title: While the pillow is plumped, type: transcript }
lists:
  happenings: |
    the challenger's taunt
    the bursting of the punchbag
    the bookies' scuffle
    the clang of the bell
    the skipping display
    the promoter's toast
    the cornerman's tumble
  chores: |
    the title belt
    the ringside tickets
    the Kid's robe
    the autograph line
    the gloves
    the betting slips
    the bucket
    the good-luck telegrams
  obstacles.times: |
    the old fight film
    the arm-wrestling match
    the referee's lecture
    the shadow-boxing class
  obstacles.plan: |
    a heap of old socks
    a medicine ball
    a spit bucket
    an open jar of liniment
  obstacles.liar: |
    the Ringside Mothers' League
    the Glass Jaw Society
    the Bookies' Benevolent Fund
    the Dairy Council
  obstacles.lineup: |
    a lucky horseshoe in the hem
    a gumshield in a pocket
    punchbag stuffing inside
    lead weights in the lining
  obstacles.trail: |
    ring rosin
    petroleum jelly
    steak sauce
    foot powder
reasons:
  debt: You'd bet everything you owed that somebody would put the Kid to sleep this week. The slip didn't say who.
  revenge: For three years the Kid's been skipping rope over your bedroom at five in the morning. You wanted him to see what sleep was.
  love: You've carried a torch for the challenger since spring. It's such a nice nose, and the Kid had plans for it.
  blackmail: A man with a fat envelope on you wanted the Kid to take a dive. You couldn't manage a dive, so you got him a lie-down.
  pride: The Kid shook your hand once, and you fainted, in front of everybody. You've been waiting ever since for the rematch.
  ticket-out: The Kid had a cabin booked to Havana for after the fight. You figured that a man who's asleep doesn't need two beds.
  family: The challenger is your baby brother. You promised your mother that nobody would hit him, and then he went and chose a career.
  fame: Twenty-eight professionals have tried to knock out Kid Dynamite. You did it with milk, and it's been killing you not to say so.
lines:
  suspects: |
    Somebody in this corner has knocked out the champion. Introducing, at a combined weight of plenty: {list}.
  oddity: |
    To draw the press away from the pillow, Manny offers them another story, and it hurts him that it's true. {speech}
    Between rounds, while Sal fans you with a towel, a piece of gossip comes in under your guard. {speech} The Kid sleeps through it.
  title.times: |
    The Long Count
  scene.times: |
    The milk stood cooling at the top of {passage}, and somebody got to it. The Commission's form has a box for when, and the arena is already selling peanuts. Manny tells the press that his boy is studying the ceiling for weaknesses.
  found.times: |
    **{Answer}**. Sal writes it small on the Commission's form, using the Kid's chest for a desk. She has to write between breaths.
  title.plan: |
    On the Ropes
  scene.plan: |
    The doper ducked into one room of {building}, and the Commission wants to know which, so as to fine it for harbouring an unlicensed fighter. Behind you, Manny is explaining that the pillow is a new kind of headguard.
  found.plan: |
    There's a splash of milk on the floor of **{answer}**. Next to it the gym cat is flat on its back, with the Kid's exact smile.
  title.liar: |
    Taking a Dive
  scene.liar: |
    The Commission wants sworn statements about the send-off, and its messenger has left his motor running. The witnesses whisper, so as not to wake the Kid. One has been paid to throw the interview. A snore shakes the glasses, and Manny calls it a war cry.
  found.liar: |
    **{Answer}** took the dive, and went down before the question had even landed. Sal counts to ten, softly, on account of the Kid.
  title.lineup: |
    And in This Corner
  scene.lineup: |
    The promoter hired {outfits} for the Kid's parade to the ring, and one of them stopped to stir the milk. They are due at the arena any minute. The Kid has put his thumb in his mouth. "Keeping his guard up," says Manny.
  found.lineup: |
    There's milk down the front of **{answer}**. Sal takes one sniff, yawns, and has to be walked around the block.
  title.trail: |
    What Hit Him
  scene.trail: |
    The Kid travels with his lucky charms, each in its own {parcel}, and any of them would hold a dose. They went several rounds at the party, which can't have helped the luck. Across town, the seats are filling. "He's pacing himself," says Manny.
  found.trail: |
    The winner, by a knockout in the first sip: **{answer}**. It was outweighed by two hundred pounds.
  title.finale: |
    Seconds Out
  scene.finale: |
    Minutes to the bell. The suspects sit on stools around the Kid, with the man from the Commission holding his watch in one hand and the belt in the other. Manny has run out of explanations, and is tucking his boy in.
  paper.plan: |
    The gym, drawn with gloves on
  paper.start: |
    The Kid's lucky charms, as packed
  paper.end: |
    A word from the bucket boy
  fact.times.at: |
    The official timekeeper was at my elbow, and he called {x} at {time}.
  fact.times.gap: |
    I held a steak on my eye from {x} until {y}. The trainer said {gap}, and that's what it got.
    The referee counted it off, all the way: {y} came {gap} after {x}.
  fact.times.before: |
    If last night was a fight card, {x} was on some time before {y}.
  fact.times.between: |
    I'm a little punchy on which was first, {y} or {z}, but {x} landed somewhere between.
  fact.times.cover: |
    I heard the culprit on {passage} right during {x}. Very light on the toes.
  fact.times.watch: |
    I waited by {passage} for a look at the Kid, from {x} right through {y}. Nobody used it.
  fact.times.glance: |
    I kept my guard up and my eyes on {passage} all through {x}. Nobody was on it.
  fact.rooms.next: |
    The Kid once knocked a man out of {y} and one room {way}, into {x}.
    {X} is directly {way} of {y}. They paint it on the floor, for the older fighters.
  fact.rooms.further: |
    I've followed the Kid round that gym with a camera. {X} is further {way} than {y}.
  fact.rooms.beside: |
    {X} shares a wall with {y}. You can see through where the Kid missed.
  fact.rooms.corner: |
    {X} is a corner room. It comes with a stool.
  fact.earshot.in: |
    I was in {x}, trying to get a pair of the Kid's gloves off again.
  fact.earshot.next: |
    I was throwing a few jabs at nobody, in the room directly {way} of {who}.
  fact.earshot.near: |
    The culprit was just through the wall from me, breathing like the fifteenth round.
  fact.earshot.far: |
    The culprit stayed out of my reach: not in any room that shares a wall with mine.
  fact.earshot.from: |
    I heard the culprit counting the Kid out, somewhere further {way} than I was.
  fact.liar.did: |
    Manny hands out jobs with his cigar, and he put {who} in charge of {x}.
    Keep your voice down, he's dreaming. {who} looked after {x}.
    In charge of {x}, weighing I won't say what: {who}!
    {who} took on {x}, and went the distance.
  fact.liar.did-not: |
    You can tell the Commission that {who} was never in charge of {x}.
  fact.liar.before: |
    They weighed everybody in at the door of {meal}, and {x} arrived earlier than {y}.
    {x} beat {y} to the table. It was a clean fight.
    {y} got in after {x}. Out of condition.
    Who reached the steaks sooner, {x} or {y}? {x}, on points.
  fact.lineup.lacks: |
    I went into a clinch with the doper in a doorway, and the outfit didn't have {x}.
  fact.lineup.either: |
    The doper kept bobbing and weaving, but the outfit had {x} or {y}, and maybe both.
  fact.lineup.not-both: |
    The doper's outfit didn't have the combination of {x} and {y}. One of them at most.
  fact.lineup.like: |
    On my scorecard, the disguise has {count} in common with {x}.
  fact.hands.swap: |
    {y} and I swapped {parcels}. It's supposed to double the Kid's luck.
    I was showing {y} the Kid's left hook, and we came out of it with each other's {parcels}.
    Manny yelled at us to switch, so I took {y}'s bag and {y} took mine.
    One clinch with {y}, and we'd traded bags.
  fact.hands.end: |
    When the swapping stopped, {x} had the {parcel} that the culprit opened. Don't tell Manny I talked.
  fact.shelf.swap: |
    The Kid's horoscope said to switch the {parcels} in {x} and {y}, so I did.
    I did a few lifts with the bags from {x} and {y}, and each went back in the other's place.
    Left hand {x}, right hand {y}, cross. That's how I swapped those two bags.
    Fighters change corners, so I changed over the bags in {x} and {y}.
  fact.shelf.end: |
    The culprit opened the {parcel} that was in {x} after the last move. I saw it over my bucket.
  fact.motive.either: |
    The bookies have it down to two: {who}'s motive is {x}, or else {y}.
  fact.motive.neither: |
    Two motives are out for the count. {who}'s motive isn't {x} and it isn't {y}.
  fact.motive.one-of: |
    Here's a tip from ringside. {Motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    The red corner says {x}'s motive is {motive}. The blue says {y}'s is {other}. One's right, one's wrong.
  fact.motive.before: |
    {x}'s note came some time before {y}'s. Both were brought on tiptoe, on account of the Kid.
  fact.motive.next: |
    It was the old one-two: {x}'s note, and the very next was {y}'s.
  fact.check.times: |
    The timekeeper rang in {obstacle} just before {x}, and rang it out just after {y}.
    Official result: {obstacle} went two rounds, {x} and {y}, and no other quarter hour.
  fact.check.plan: |
    The Commission's inspector has cited {x} and {y} for having {obstacle}. No other room has that.
    There are just two rooms with {obstacle}, {x} and {y}. Manny calls it special equipment.
  fact.check.liar: |
    Fighting out of {obstacle}: {x} and {y}. No other witness is on its books.
    Every member of {obstacle} has a ringside seat. Of the witnesses, only {x} and {y} belong.
  fact.check.lineup: |
    At the weigh-in of the {outfits}, only {x} and {y} had {obstacle}.
    The referee has patted down the {outfits}. He found {obstacle} on {x} and {y}, and on no others.
  fact.check.trail: |
    The fight doctor swabbed every charm. Positive for {obstacle}: {x} and {y}. No other charm has any.
    Of the Kid's charms, just {x} and {y} have {obstacle} on them. Manny says that's the lucky part.
  fact.guess.times: |
    My guess is that the milk was doped during {obstacle}, but I'm no judge.
  fact.guess.plan: |
    I'm swinging blind here, but I'd guess the doper hid in a room with {obstacle}.
  fact.guess.liar: |
    I reckon the witness who took the dive is in {obstacle}, but I'm in the cheap seats.
  fact.guess.lineup: |
    My guess for the disguise is something with {obstacle}. The Kid could do no worse, and he's asleep.
  fact.guess.trail: |
    I think the dose came out of something with {obstacle} on it, but I may be punch-drunk.
  fact.hunch.times: |
    If the Kid went down on account of {motive}, the milk wasn't touched during {obstacle}. No rematch.
  fact.hunch.plan: |
    A doper driven by {motive} never hides in a room with {obstacle}. Wrong corner.
  fact.hunch.liar: |
    I know how fights get fixed. When it's over {motive}, not a cent goes to anybody in {obstacle}.
  fact.hunch.lineup: |
    No doper climbs into anything with {obstacle} when the motive is {motive}. That's a unanimous decision.
  fact.hunch.trail: |
    Whoever spikes a man's milk over {motive} never uses a thing with {obstacle} on it. It's below the belt.
