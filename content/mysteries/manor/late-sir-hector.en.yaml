title: The Late Sir Hector
deed: the murder
opening: Sir Hector Harrowby announced at his birthday dinner last night that he had something to say about everybody. He has been found at his desk, struck down at the word "Firstly". Mr Ames, who for thirty years was paid to say "Hear, hear", does not know what else to say.
meanwhile: The rest of Sir Hector's notes have been found. They go up to "Nineteenthly", and everybody has been very quiet since.
means: [the candlestick, the croquet mallet, the bust of Milton, the doorstop, the flatiron, the stuffed pike]
summing_up: |
  Under the cake is an envelope, To Be Read When I Have Been Solved. Mr Ames blows his nose, and reads. "Firstly. Here some amateur will state the facts." {A} does so. "{findings}"
  Mr Ames turns over. "That was too short. Secondly. I knew all along that it would be **{who}**." There was a stack of envelopes under the cake, with other names. Miss Quince has them in her bag.
  Mr Ames reads on. "Thirdly, I have been watching you all. {secret} Fourthly. {other}"
  Miss Quince gets in during a page turn. "The motive was {motive}. {reason}"
  The murderer has the floor. "{confession}" Nobody has ever finished speaking at this table before. The prisoner then asks to be taken away, quickly, before Fifthly, and several guests offer to go too.
  The rest is about drains. At Nineteenthly it says, "Ames will now agree." Mr Ames looks at this for a long time.
  "No," he says. He tries it again, louder, and has some cake.
terms:
  passage: the study staircase
  meal: the birthday dinner
  parcel: dispatch box
  parcels: dispatch boxes
  building: the old wing
rooms:
  - { name: the library, label: Library }
  - { name: the gun room, label: Gun room }
  - { name: the nursery, label: Nursery }
  - { name: the chess room, label: Chess room }
  - { name: the map room, label: Map room }
  - { name: the smoking room, label: Smoking room }
  - { name: the clock room, label: Clock room }
  - { name: the fossil room, label: Fossil room }
  - { name: the ballroom, label: Ballroom }
statements:
  - { title: With Mr Ames agreeing throughout, type: transcript }
  - { title: In the margins of the speech, type: note }
  - { title: From the book of condolence, type: document }
  - { title: Over leftover birthday cake, type: transcript }
  - { title: Asked as Sir Hector directed, type: report }
  - { title: "A word in edgeways, at last", type: transcript }
  - { title: On spare cue cards, type: note }
  - { title: "Appendix to \"Nineteenthly\"", type: document }
  - { title: While the wreaths were delivered, type: report }
  - { title: Mercifully brief remarks, type: transcript }
  - { title: "Omitting every \"Hear, hear\"", type: report }
  - { title: Not for the obituary, type: document }
lists:
  happenings: |
    the cannon salute
    the collapse of the cake
    the alderman's snore
    the loyal toast
    the spaniel's howl
    the guest's escape
    the fall of soot
  chores: |
    the lectern
    the throat lozenges
    the water jug
    the birthday candles
    the place cards
    the presents
    the strong coffee
    the cushions
  obstacles.times: |
    the applause rehearsal
    the reading of the telegrams
    the vote of thanks
    the game of sardines
  obstacles.plan: |
    a portrait of Sir Hector
    a speaking tube
    silverfish
    a dictating machine
  obstacles.liar: |
    the Debating Society
    the Statue Committee
    the League for Shorter Speeches
    the Early Bed Association
  obstacles.lineup: |
    a speech sewn into the lining
    a pocket for cue cards
    an orator's padded chest
    a collar that stops you nodding
  obstacles.trail: |
    violet ink
    birthday icing
    gargle
    candle grease
reasons:
  debt: He had lent you four hundred pounds, and took the interest in listening. You worked out how many evenings were left.
  revenge: In 1912 you began a funny story, and he interrupted. You had been waiting ever since for him to finish.
  love: You had been three years working up to telling somebody that you cared. You could not have them hear it from Sir Hector, under a subheading.
  wager: You drew Under Five Minutes in the sweepstake on the speech. Anybody else would have torn up the ticket.
  blackmail: You had been paying him for years to hold his tongue. It was the worst value that you ever had.
  envy: Whenever he had been wrong for an hour, and enjoyed every minute, you used to whisper 'How does he do it?' For years I mistook that for sarcasm.
  prophecy: A fortune teller said that you would be bored to death by a baronet. You have been thinking of it as self-defence.
  ambition: He was chairman of fourteen committees, and you were deputy on all of them. He had just been told that he would live to be a hundred.
lines:
  suspects: |
    Sir Hector had seated {list} where they could not reach the door. He knew his business, for one of them is the murderer.
  oddity: |
    A card falls out of the barometer. "By now you will have noticed somebody behaving oddly," says Sir Hector. Annoyingly, you have. {speech}
    {speech} You ask Mr Ames whether he finds this sinister, or perfectly natural. He agrees warmly.
  title.times: |
    A Pause for Effect
  scene.times: |
    Sir Hector has left a memorandum, In the Event of My Murder. "Establish the hour," it says. "You will find this difficult, as I have stopped the clocks, to keep people from looking at them." Somebody went up {passage}, none the less.
  found.times: |
    "**{Answer}**," says Miss Quince. "I remember a most peculiar sound just then. I see now that it was Sir Hector not talking."
  title.plan: |
    The Collected Works
  scene.plan: |
    The murderer lay low in {building}, where Sir Hector kept his old speeches. "You will wish to know in which room," says a notice in his hand. "I am reminded of an anecdote." Mr Ames, from habit, has begun laughing.
  found.plan: |
    In **{answer}**, somebody has sat on Some Thoughts on Tariffs. The top page has been read, and there are signs of a short sleep.
  title.liar: |
    Hear, Hear
  scene.liar: |
    "One of my guests will have been bribed," Sir Hector has written, on a card found under the toast rack. "Question them about my party, and do not let them ramble." You try both sides of a contradiction on Mr Ames. "Hear, hear," he says, twice.
  found.liar: |
    **{Answer}** confesses in private, and keeps stopping, from habit, to be interrupted. No interruption comes, and the whole thing is over in a minute.
  title.lineup: |
    Unaccustomed as I Am
  scene.lineup: |
    A figure in one of the pageant {outfits} was seen making for the study. Nobody wondered at the disguise, only at anybody going towards Sir Hector. His posthumous instructions say "Describe it fully", and give an example, which you skip.
  found.lineup: |
    Pinned inside **{answer}** is a label in a familiar hand. "Whoever borrows this," says Sir Hector, "will be up to no good." It continues overleaf.
  title.trail: |
    By Way of Illustration
  scene.trail: |
    Sir Hector meant to illustrate his speech with heavy objects, each in its own {parcel}. One of them was used to reply. It is the only point that anybody ever got across to him.
  found.trail: |
    It was **{answer}**. Sir Hector's notes say, at that point, "Hold it up, and let it sink in." Miss Quince turns the page over.
  title.finale: |
    And in Conclusion
  scene.finale: |
    The suspects are seated at the birthday table, as Sir Hector directed, facing his empty chair. He has asked for a minute's silence, and supplied the words. Miss Quince says that somebody here is a murderer. "Hear, hear," says Mr Ames, and bursts into tears.
  paper.plan: |
    The old wing, with Sir Hector's footnotes
  paper.start: |
    Exhibits for my speech, by Sir Hector
  paper.end: |
    A brief word from Sergeant Budd
  fact.times.at: |
    One keeps a watch under the napkin on Sir Hector's birthday. Mine said {time} at {x}.
  fact.times.gap: |
    Sir Hector's salmon story takes exactly {gap}. I began reciting it at {x} and finished at {y}.
    I was counting the minutes, as one does on Sir Hector's birthday. {Y} came {gap} after {x}.
  fact.times.before: |
    Dreading the speech, I was glad of {x}, and some time later I was glad of {y}.
  fact.times.between: |
    I dozed. {X} woke me somewhere between {y} and {z}, whichever of those came first.
  fact.times.cover: |
    Right in the middle of {x} I heard the culprit on {passage}, and thought, how brave.
  fact.times.watch: |
    I watched {passage} from {x} until {y}, ready to run if Sir Hector came. Nobody went by.
  fact.times.glance: |
    During {x} I looked at {passage}, in dread of the speech. There was nobody there.
  fact.rooms.next: |
    Sir Hector's election addresses overflowed from {y} into {x}, directly {way} of it.
    I once fled from Sir Hector. Leave {y} by the {way} door, and you are straight into {x}.
  fact.rooms.further: |
    Sir Hector gave me an hour on why {x} is further {way} than {y}. It is, too.
  fact.rooms.beside: |
    When Sir Hector rehearsed in {x}, the plaster came off in {y}. They share a wall.
  fact.rooms.corner: |
    {X} is a corner room. Sir Hector liked it because people could not get away.
  fact.earshot.in: |
    I was in {x}, keeping out of the way of the speech.
  fact.earshot.next: |
    We each had our bolt hole from Sir Hector. Mine was the room directly {way} of {who}.
  fact.earshot.near: |
    I heard the culprit upset a pile of speeches, just the other side of my wall.
  fact.earshot.far: |
    All that paper rustles at a breath. The culprit was in no room that shares a wall with mine.
  fact.earshot.from: |
    The culprit was wading through old speeches somewhere further {way} than I was.
  fact.liar.did: |
    Sir Hector put {who} in charge of {x}, with forty minutes of advice.
    {who} saw to {x}, and was to be thanked for it in an appendix.
    {X}? {who}'s job. Sir Hector supplied the talking.
    Between yawns, {who} looked after {x}.
  fact.liar.did-not: |
    {who} was not in charge of {x}. Sir Hector gave nineteen reasons.
  fact.liar.before: |
    {x} came in to {meal} earlier than {y}, and so got more of Sir Hector.
    Sir Hector was already talking at {x} by the time {y} came in.
    {y} held out longer, and came in later than {x}.
    Who arrived sooner, {x} or {y}? {x}, poor soul.
  fact.lineup.lacks: |
    I told the figure that it was going the wrong way to escape. It did not have {x}.
  fact.lineup.either: |
    I shall be briefer than the deceased. The figure had {x} or {y}, and perhaps both.
  fact.lineup.not-both: |
    As Sir Hector would say, let us be clear. The figure did not have both {x} and {y}.
  fact.lineup.like: |
    Sir Hector once lectured me on {x}, so I know it well. The disguise had {count} in common with it.
  fact.hands.swap: |
    {y} and I swapped {parcels} behind a curtain, where Sir Hector could not get at us.
    I traded {parcels} with {y}. We each hoped for a shorter part of the speech.
    My {parcel} for {y}'s. We did it in whispers.
    "Swap {parcels}!" said Sir Hector, so {y} and I did.
  fact.hands.end: |
    The culprit opened the {parcel} that {x} held after the last swap. The speech would have reached it by Tuesday.
  fact.shelf.swap: |
    Sir Hector revised his argument, so I had to swap the {parcels} in {x} and {y}.
    I exchanged the ones in {x} and {y}, hoping that Sir Hector would lose his place.
    Half asleep, I switched the {parcels} in {x} and {y}.
    The {parcels} in {x} and {y}? Swapped, as per footnote twelve.
  fact.shelf.end: |
    When the rearranging was over, the culprit opened the {parcel} in {x}, without a word of introduction.
  fact.motive.either: |
    Sir Hector told me, at length, that {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    {who}'s motive is neither {x} nor {y}. There, and Sir Hector would have needed an interval.
  fact.motive.one-of: |
    Sir Hector did not glare for nothing. Either {x}'s motive is {motive}, or {y}'s is.
  fact.motive.just-one: |
    Sir Hector said that {x}'s motive is {motive}, and {y}'s is {other}. As usual, he was right about exactly one.
  fact.motive.before: |
    Everybody wants a say, now that there is room. {x}'s note came some time before {y}'s.
  fact.motive.next: |
    {y}'s note came directly after {x}'s. People are not used to getting a word in.
  fact.check.times: |
    Sir Hector's timetable, strictly kept, has {obstacle} going on at {x} and {y}, and at no other quarter hour.
    Mr Ames's minutes show {obstacle} in progress at {x} and {y} only. The margin says "Hear, hear".
  fact.check.plan: |
    Sir Hector's guide to the house takes ninety pages to say that only {x} and {y} have {obstacle}.
    Mr Ames has been round, and found {obstacle} in {x} and {y}, and in no other room. He quite agrees with it.
  fact.check.liar: |
    Sir Hector kept a file on every witness. Just two are in {obstacle}: {x} and {y}.
    {x} and {y} belong to {obstacle}, and no other witness does. See the speech, under "Ninthly".
  fact.check.lineup: |
    From Some Remarks on the Pageant: "{X} and {y} have {obstacle}. The rest, I regret, do not."
    Sir Hector labelled all the {outfits}. Only two, {x} and {y}, have {obstacle}, continued overleaf.
  fact.check.trail: |
    Examined as the deceased directed, {x} and {y} show {obstacle}. Nothing else does.
    The coroner finds {obstacle} on {x} and {y} only. "Hear, hear," says Mr Ames.
  fact.guess.times: |
    Firstly, I am only guessing. Secondly, it was done during {obstacle}.
  fact.guess.plan: |
    Perhaps the murderer hid in a room with {obstacle}. How nice to finish a sentence.
  fact.guess.liar: |
    I dare say that the liar is in {obstacle}. Sir Hector blamed them for most things.
  fact.guess.lineup: |
    My eyes were shut, as usual, but I fancy that the disguise had {obstacle}.
  fact.guess.trail: |
    I suspect that there is {obstacle} on the weapon. Mr Ames agrees, but he would.
  fact.hunch.times: |
    I shall be brief, dear. Nobody moved by {motive} would have silenced him during {obstacle}.
  fact.hunch.plan: |
    A murderer driven by {motive} would never hide in a room with {obstacle}. Hear, hear, as Mr Ames says.
  fact.hunch.liar: |
    If he died because of {motive}, no member of {obstacle} got the bribe. I shall not take questions.
  fact.hunch.lineup: |
    A murderer with {motive} in mind would never have faced Sir Hector in anything with {obstacle}.
  fact.hunch.trail: |
    Somebody acting from {motive} would never use a weapon with {obstacle} on it, even to interrupt Sir Hector.
