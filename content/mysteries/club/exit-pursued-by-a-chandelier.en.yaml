title: Exit, Pursued by a Chandelier
deed: the near miss
opening: The chandelier came down on table one last night, at the mayor's campaign gala, four seconds after he left it to complain about the view. The chain had been worked on. Across the alley, in the shuttered Orpheum, old Mr Ferrule the prompter heard the crash and thinks the season has opened.
meanwhile: The mayor has phoned about the chandelier. He would like the same table next week, now that it has a view.
means: [the rat-tail file, the pipe wrench, the cold chisel, the coping saw, the claw hammer, the car jack]
summing_up: |
  "One of you," says Sal, and it's plain sailing from there. "{findings}"
  A spotlight, last oiled in 1931, swings round and sticks on {innocent}. Sensation. Ferrule kicks the spotlight. To cover the wait, enter a Messenger. "My lords! {secret}" Exit, to wash dishes.
  Sal, downstage: "{cleared}"
  Silence. Somebody has missed a cue. "I did it," prompts Ferrule. Nothing. "I did it," he hisses, in the voice that got three drunk Hamlets to the end. Nobody could hold out, and a voice in the dark takes the line. "{confession}"
  The spotlight arrives, late, on **{who}**. Sal, over thunder: "The motive, good people, was {motive}! {reason}"
  Epilogue, by the mayor, who now remembers catching the chandelier. He promises an end to secrets, starting with other people's. "{other}"
  The house calls for the prompter. Ferrule is dragged into the light for the first time in fifty years, opens his mouth, and goes blank. "Thank you," whispers Sal, from under the table.
terms:
  passage: the lighting bridge
  meal: the donors' dinner
  parcel: ballot box
  parcels: ballot boxes
  building: the shuttered theatre
rooms:
  - { name: the green room, label: Green room }
  - { name: the band room, label: Band room }
  - { name: the box office, label: Box office }
  - { name: the prop room, label: Prop room }
  - { name: the paint shop, label: Paint shop }
  - { name: the star's dressing room, label: Dressing room }
  - { name: the wardrobe, label: Wardrobe }
  - { name: the crush bar, label: Crush bar }
  - { name: the thunder room, label: Thunder room }
statements:
  - { title: "Enter witnesses, severally", type: transcript }
  - { title: With prompting from under a table, type: transcript }
  - { title: Scrawled on campaign leaflets, type: note }
  - { title: "Act two, as Ferrule has it", type: document }
  - { title: "For the mayor, in large type", type: report }
  - { title: The stage door book, type: log }
  - { title: "Asides, while sweeping up crystal", type: transcript }
  - { title: Ballots with something to add, type: note }
  - { title: Notices from the morning after, type: report }
  - { title: Attested well clear of the ceiling, type: document }
  - { title: "Speeches, from the cue sheet", type: log }
  - { title: "A read-through, without feeling", type: transcript }
lists:
  happenings: |
    the taxpayer's groan
    the victory song
    the baby's howl
    the treasurer's joke
    the ripping of the banner
    the bidding for a pie
    the donkey's entrance
  chores: |
    the campaign buttons
    the spare babies
    the mayor's sash
    the donations
    the placards
    the hired cheering
    the rostrum
    the straw hats
  obstacles.times: |
    the sewer debate
    the handshake practice
    the pageant of progress
    the straw poll
  obstacles.plan: |
    a cardboard balcony
    a plaster skull
    a hanging sandbag
    a resident bat
  obstacles.liar: |
    the Re-election Committee
    the Save the Orpheum League
    the Opposition Caucus
    the Lamplighters' Union
  obstacles.lineup: |
    a flying harness inside
    a bad review in the lining
    a pocketful of old ballots
    a false paunch sewn in
  obstacles.trail: |
    lampblack
    stage blood
    poster glue
    cold cream
reasons:
  debt: You'd been selling the crystals one by one to pay your creditors, and hanging up rock candy. The cleaners were due on Monday. You never gave the mayor a thought.
  revenge: The mayor promised your street a lamp in three elections running. You decided that he could have one first.
  love: You got your only kiss in the balcony of the Orpheum, and the mayor has signed the order to make it a parking lot.
  blackmail: The mayor has a file on you, and every election it costs you more. This year he wanted you to go door to door.
  pride: The mayor has shaken your hand nineteen times, and every time he says it's a pleasure to meet you. You wanted to make an impression.
  ticket-out: The other candidate promised to make you the city's agent in Honolulu. He was thirty points behind, and you could see only one way to close the gap.
  family: Your grandfather has been dead twelve years, and he's voted for that man in every election. You felt that he'd earned a rest.
  fame: The Orpheum once turned you down, and said that you would never bring the house down. You thought you'd start with the fixtures.
lines:
  suspects: |
    The persons of the drama: {list}. The Villain is among them, and has asked not to be billed.
  oddity: |
    A heckler has news, and shouts it from the cheap seats. {speech} Ferrule leafs wildly through his script, and it isn't in there.
    Enter a Subplot, uninvited. {speech} Sal would send it away, but it has already been paid.
  title.times: |
    A Missed Cue
  scene.times: |
    A night club, in ruins. Enter {A} and {B}, crunching. Above them is {passage}, where somebody went to work on the chain. Sal opens her mouth. "But at what hour?" hisses Ferrule, from under a table. "I was getting to it," says Sal.
  found.times: |
    Sal, aside: "**{Answer}**." All that care over the chain, and then the leading man wandered off his mark. She almost sympathises.
  title.plan: |
    Noises Off
  scene.plan: |
    The scene changes to {building}, in one room of which the villain went to ground. But which? Ferrule has waited since 1931 for a villain, and is mortified that he didn't dust. "Lead on, I fear nothing," he prompts. "Cut that," says Sal.
  found.plan: |
    The door of **{answer}** creaks open. Within, one link of gilt chain, lying where the light is best. Thunder, unexplained.
  title.liar: |
    A Speaking Part
  scene.liar: |
    Enter the Citizens, who worked at the gala, picking crystal out of their hair. They speak. Ferrule listens with his eyes shut, in pain. After fifty years in the prompt box, he knows bad acting. Somebody here is doing it for money.
  found.liar: |
    **{Answer}** forgets the lines and owns up, downstage, where only you can hear. The part came by post with the fee, author unknown. Exit, without applause.
  title.lineup: |
    The Villain's Costume
  scene.lineup: |
    Scene: a rail of {outfits}, left over from the Orpheum's last flop. The villain wore one above the chandelier, giving it its first full house. "Alas, I know that garb," whispers Ferrule. Sal asks if he does. He says no, that's her line.
  found.lineup: |
    **{Answer}** tinkles on the rail. A single crystal drops out and rolls to the footlights, milking it.
  title.trail: |
    Properties
  scene.trail: |
    The tools for building the rostrum came in {parcels}, the mayor having plenty to spare. The boxes cross and recross the stage. One tool went to work on the chain, and now they're all full of next month's votes. "O, treachery," offers Ferrule.
  found.trail: |
    Spotlight on **{answer}**, with a fleck of gilt from the chain. It came within four seconds of doing what the voters never could.
  title.finale: |
    Curtain Call
  scene.finale: |
    The full company, seated at what is left of table one. They keep glancing up. Sal comes forward, and finds that she has no idea how to begin. A long pause. She looks under the tablecloth. "One of you," whispers Ferrule, with tears in his eyes.
  paper.plan: |
    The Orpheum, from an old programme
  paper.start: |
    The carpenter's returns, box by box
  paper.end: |
    Pencilled in the prompt book
  fact.times.at: |
    The mayor's secretary minutes everything, and she has {x} at {time}.
  fact.times.gap: |
    The mayor started shaking my hand at {x}, and let go {gap} later, at {y}.
    A campaign promise lasts {gap}. I heard one made during {x}, and it ran out dead on {y}.
  fact.times.before: |
    I was still undecided during {x}. Some time later, by {y}, I was against.
  fact.times.between: |
    The crash shook {y} and {z} out of order in my head, but {x} came somewhere between them.
  fact.times.cover: |
    The culprit was on {passage} during {x}. That's when the gilt came down in my drink.
  fact.times.watch: |
    Politics makes me look to heaven. I watched {passage} from {x} right through {y}, and nobody came.
  fact.times.glance: |
    I was admiring the chandelier during {x}, with {passage} in plain view. Nobody was on it.
  fact.rooms.next: |
    I carried a spear at the Orpheum once. Exit {y} going {way}, and you're straight into {x}.
    Ferrule would put it in verse, but in plain prose {x} is directly {way} of {y}.
  fact.rooms.further: |
    I've seen the mayor's demolition plans. {X} is further {way} than {y}.
  fact.rooms.beside: |
    {X} shares a wall with {y}. The Orpheum's ghost uses it as a short cut.
  fact.rooms.corner: |
    {X} is a corner room. It has the mayor's posters on both its outside walls.
  fact.earshot.in: |
    I was in {x}. I wanted a ceiling with nothing fancy on it.
  fact.earshot.next: |
    I was taking a bow where nobody could see, in the room directly {way} of {who}.
  fact.earshot.near: |
    The culprit was just through my wall, saying "Four seconds" over and over.
  fact.earshot.far: |
    That theatre carries a whisper, so I can swear the culprit was in no room next to mine.
  fact.earshot.from: |
    I heard the culprit blunder into some scenery, somewhere further {way} than I was.
  fact.liar.did: |
    {who} saw to {x}, and the mayor took the credit.
    What's my line? Thank you, Mr Ferrule. {who} was in charge of {x}.
    The part of looking after {x} was played by {who}.
    City Hall put {who} in charge of {x}. No vote was taken.
  fact.liar.did-not: |
    {who} was not in charge of {x}. Not even as understudy.
  fact.liar.before: |
    The mayor kissed everybody who came in to {meal}, and {x} got it earlier than {y}.
    In order of appearance, {y} came on some time after {x}.
    Enter {x}. Time passes. Enter {y}.
    In the race to {meal}, {y} finished behind {x}, and has conceded.
  fact.lineup.lacks: |
    The chandelier lit the villain beautifully, poor thing. The costume didn't have {x}.
  fact.lineup.either: |
    I saw the villain through two hundred crystals. The costume had {x} or {y}, and it may have had both.
  fact.lineup.not-both: |
    The villain's costume didn't have both {x} and {y}. Even at the Orpheum, that would be overdoing it.
  fact.lineup.like: |
    I sat through that flop twice, and I say the disguise had {count} in common with {x}.
  fact.hands.swap: |
    {y} and I switched {parcels}. It's how we always do it in this ward.
    We put our boxes down to clap the mayor, and {y} and I each picked up the other's.
    Enter {y}, with a box. We exchange boxes. Exit me.
    {y} and I traded boxes, on an usher's cue. One doesn't like to spoil a scene.
  fact.hands.end: |
    The swapping ends. {x} sets down a {parcel}. Enter the culprit, who opens it.
  fact.shelf.swap: |
    A man from City Hall had me swap the {parcels} in {x} and {y}. He said it was routine.
    I made the boxes in {x} and {y} change places. It's the only say I've ever had in an election.
    My whole part was to swap the boxes in {x} and {y}. I thought it went well.
    I exchanged the box in {x} for the one in {y}. I call it redistricting.
  fact.shelf.end: |
    The last move is made. The culprit crosses to {x}, and opens the {parcel} there. Blackout.
  fact.motive.either: |
    Ferrule asks everybody for their motivation. {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    Nobody loves the mayor, but {who}'s motive isn't {x} and it isn't {y}.
  fact.motive.one-of: |
    I overheard a soliloquy through a curtain, so I know {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    City Hall says {x}'s motive is {motive}. The opposition says {y}'s is {other}. Amazingly, exactly one is true.
  fact.motive.before: |
    Ferrule cried "A letter, madam" for each note. {x}'s came some time before {y}'s.
  fact.motive.next: |
    {x}'s note was the cue for {y}'s, which came on directly after it.
  fact.check.times: |
    Prompt book: the curtain rises on {obstacle} just before {x}, and falls just after {y}.
    The campaign minutes give {obstacle} two terms, {x} and {y}. It held no other quarter hour.
  fact.check.plan: |
    Stage directions: {x} and {y} are set with {obstacle}. No other room is.
    The city's demolition survey notes {obstacle} in {x} and {y} only. Ferrule knows it by heart.
  fact.check.liar: |
    Cast list: {x} and {y}, members of {obstacle}. No other witness is one.
    The mayor's canvassers have counted the witnesses in {obstacle}, only once each: {x} and {y}, and that's all.
  fact.check.lineup: |
    The wardrobe plot calls for {obstacle} on {x} and {y}. No other costume has that.
    The flop's one review was accurate: only {x} and {y} have {obstacle}, and it is not enough.
  fact.check.trail: |
    Lights up on the tools. Traces of {obstacle} gleam on {x} and {y}, and on no other. A gasp.
    After a recount, the tools with {obstacle} on them are still just two: {x} and {y}.
  fact.guess.times: |
    If I'd written this play, the chain would be got at during {obstacle}. But I'm only guessing.
  fact.guess.plan: |
    Methinks the villain lurked in a room with {obstacle}. Ferrule says methinks means I don't know.
  fact.guess.liar: |
    I'm ad-libbing now, but my guess is that the liar belongs to {obstacle}.
  fact.guess.lineup: |
    My guess is that the villain wore something with {obstacle}. That's one vote, and you know what those are worth.
  fact.guess.trail: |
    My forecast is {obstacle} on the tool that did the chain. Forecasts have been wrong in this town.
  fact.hunch.times: |
    I don't need prompting for this. A villain moved by {motive} would never go for that chain during {obstacle}.
  fact.hunch.plan: |
    Nobody who drops a chandelier over {motive} hides in a room with {obstacle}. It's out of character.
  fact.hunch.liar: |
    When the plot turns on {motive}, the villain bribes nobody in {obstacle}. I've seen this show.
  fact.hunch.lineup: |
    Nobody goes after a mayor on account of {motive} in a costume with {obstacle}. Write that in, Ferrule.
  fact.hunch.trail: |
    A villain whose motive is {motive} never uses a tool with {obstacle} on it. It's the wrong prop.
