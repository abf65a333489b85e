title: The Wheel Goes Round
deed: the fix
opening: The roulette wheel that the Heron doesn't have has come up seventeen on fourteen spins running. Somebody got inside it last night, and the management is lying down. Its lawyer, Mr Ostrow, wishes it known that the room is a library, and that last night was Poetry Night.
meanwhile: The wheel has come up seventeen again. There is a line around the block, and Mr Ostrow is telling the press how good it is to see people reading.
means: [the magnet, the watch spring, the collar stud, the guitar pick, the toothpick, the razor blade]
summing_up: |
  Minutes of a meeting that did not take place, by Mr Ostrow. "Miss Marrow opened with a work in free verse, as follows. {findings} A member replied with the following elegy. {other} The elegy was felt not to scan."
  "Miss Marrow read a second poem. {cleared} Miss Marrow then issued each member with a number, and proposed that blind chance should pick the culprit."
  "{innocent} received four, and ordered a sandwich. **{who}** received seventeen, and asked to change. The cheese tray was spun. The member did not wait for it to stop, and recited as follows. {confession}"
  "Miss Marrow offered a critique, identifying the theme as {motive}. {reason} Some gentlemen in blue, who are here every Friday for the poetry, then withdrew the member from circulation."
  "The tray, when it did stop, came up thirty. Miss Marrow had had it mended before the meeting."
  "The cheese again favours the house," Mr Ostrow concludes, "and everybody feels safer. The city has given the library a grant. Please burn these minutes, and especially this. {secret}"
terms:
  passage: the secret staircase
  meal: the losers' buffet
  parcel: hollow novel
  parcels: hollow novels
  building: the Turkish baths
rooms:
  - { name: the steam room, label: Steam room }
  - { name: the cold plunge, label: Cold plunge }
  - { name: the scrub room, label: Scrub room }
  - { name: the robe store, label: Robe store }
  - { name: the mud room, label: Mud room }
  - { name: the fountain room, label: Fountain room }
  - { name: the nap room, label: Nap room }
  - { name: the sun lamp room, label: Sun lamp }
  - { name: the tea room, label: Tea room }
statements:
  - { title: With Mr Ostrow's reservations, type: document }
  - { title: "Whispered, this being a library", type: transcript }
  - { title: On overdue book slips, type: note }
  - { title: The readers' register, type: log }
  - { title: "Poetry Night: the reviews", type: report }
  - { title: Conversations that never occurred, type: transcript }
  - { title: "Exhibit seventeen, again", type: document }
  - { title: In the margins of Moby-Dick, type: note }
  - { title: Over counsel's objections, type: transcript }
  - { title: "Prose, for a change", type: report }
  - { title: "Ostrow denies taking these", type: log }
  - { title: The so-called testimony, type: document }
lists:
  happenings: |
    the false alarm
    the chip avalanche
    the emergency sonnet
    the banker's sob
    the croupier's hiccup
    the jackpot payout
    the dowager's whoop
  chores: |
    the peephole
    the chips
    the dummy bookshelf
    the warning buzzer
    the library cards
    the free cigars
    the bust of Dante
    the losers' bus fare
  obstacles.times: |
    the raid drill
    the baccarat game
    the talk on Longfellow
    the lucky charm sale
  obstacles.plan: |
    a eucalyptus burner
    a full-length mirror
    a barrel of birch twigs
    a reducing machine
  obstacles.liar: |
    the Friends of the Library
    the Sure System Society
    the Double Zero Club
    the League Against Vice
  obstacles.lineup: |
    a pocket for spare aces
    a rabbit's foot in the lining
    loaded dice in the hem
    a library stamp inside
  obstacles.trail: |
    baize fluff
    library paste
    billiard chalk
    cheese rind
reasons:
  debt: You owe this house seven hundred dollars. You meant to pay every cent, and you thought it only fair that the house should put up the money.
  revenge: That wheel took your savings, and when you complained, they told you there was no wheel. Then they fined you for an overdue book.
  love: Somebody has put one chip on seventeen every night for six years, and never won. You wanted to see that face, just once. You couldn't make it stop.
  blackmail: The party with your letters didn't want cash, because cash gets noticed. The party wanted to be lucky.
  pride: You told the whole town you had a system. It was either correct the system or correct the wheel, and the system had taken you years.
  ticket-out: Ten dollars at thirty-five to one is a cabin to Lisbon. You only needed the one spin. Then you couldn't get near the table.
  family: Your father bet the farm on seventeen, and he's been saying it's due since 1929. He's eighty. You wanted him to be right.
  fame: The man who broke the bank at Monte Carlo got a song. You've already written yours. Nothing rhymed with twelve.
lines:
  suspects: |
    Memo from Mr Ostrow: "The library cards of {list} are suspended. Nothing was done, and the person who did it is among them."
  oddity: |
    Memo from Mr Ostrow: "The following has not been observed, by three separate employees. {speech} Kindly do not look into it at once."
    A slip of paper drops out of a hollow Moby-Dick, filed under Non-Fiction. {speech} Mr Ostrow denies the slip.
  title.times: |
    No More Bets
  scene.times: |
    Memo from Mr Ostrow: "The library has no clocks, as they distract our readers from losing. My client would like to know at what time nobody went by way of {passage}, which is a wall, to tamper with nothing. This is urgent."
  found.times: |
    The wheel lost its innocence, such as it was, at **{answer}**. It has had a one-track mind ever since.
  title.plan: |
    Taken to the Cleaners
  scene.plan: |
    Memo from Mr Ostrow: "Readers who have lost their shirts are sent next door to {building}, where it shows less. The person who did nothing hid there. You cannot search, as the steam is solid and the towels contain judges. Kindly use the plan."
  found.plan: |
    You grope your way into **{answer}**. On the wet wall, somebody's finger has been doing the thirty-five times table.
  title.liar: |
    A Work of Fiction
  scene.liar: |
    Memo from Mr Ostrow: "Everybody who helped with Poetry Night and its buffet is paid by my client to lie to the police. It appears that one has taken outside money to lie to you. My client is hurt. Is there no loyalty?"
  found.liar: |
    **{answer}** was bought with blue chips, and can't cash them, as the casino doesn't exist.
  title.lineup: |
    Judging by the Cover
  scene.lineup: |
    Memo from Mr Ostrow: "Certain {outfits} have been left with us by readers who were sure about red. One was seen under the so-called wheel, with its legs sticking out. The wheel is a revolving cheese tray, and the numbers refer to cheeses. Please identify the {garment}."
  found.lineup: |
    Out of **{answer}** drops a little ivory ball. It rolls twice around the floor, and stops at Sal's shoe. Seventeen, probably.
  title.trail: |
    On Loan
  scene.trail: |
    Memo from Mr Ostrow: "Small articles taken from readers at the door are filed in {parcels}, all of them Moby-Dick. These circulated. One was consulted by the party in question. The whale was removed by a previous owner, and my client is not liable."
  found.trail: |
    So it was **{answer}** that taught the wheel its one number. It's the most anybody ever got out of Moby-Dick.
  title.finale: |
    The House Always Wins
  scene.finale: |
    Memo from Mr Ostrow: "The Poetry Circle will meet around the cheese tray, which some persist in calling a wheel. Attendance is compulsory, and the meeting will not have taken place." The suspects sit. Somebody's elbow nudges the wheel, and nobody needs to look.
  paper.plan: |
    The baths, on a limp sheet of paper
  paper.start: |
    The card catalogue
  paper.end: |
    Without prejudice
  fact.times.at: |
    I dated an IOU during {x}, and put the time on it: {time}.
  fact.times.gap: |
    Twenty dollars lasts me exactly {gap}. I bought in at {x} and was cleaned out at {y}.
    There was a side bet on it, so we timed it: {y} came {gap} after {x}.
  fact.times.before: |
    I was rich during {x}. Some time later, during {y}, I was just fond of poetry.
  fact.times.between: |
    {X} fell somewhere between {y} and {z}. Which of those two came first is even money.
  fact.times.cover: |
    Just as we had {x}, the bookcase swung, and I glimpsed the fixer on {passage}.
  fact.times.watch: |
    I watched {passage} for cops from {x} right through {y}. Not a soul used it.
  fact.times.glance: |
    I couldn't bear to watch my bet during {x}, so I watched {passage}. Nobody was on it.
  fact.rooms.next: |
    My soap shot out of {y}, went one room {way}, and stopped in {x}.
    From {y}, {x} is directly {way}. You learn that when you've lost your towel.
  fact.rooms.further: |
    Even in that steam, I could tell {x} was further {way} than {y}.
  fact.rooms.beside: |
    One sweating wall is all there is between {x} and {y}.
  fact.rooms.corner: |
    {X} is on a corner of the baths. I found that out with my toe.
  fact.earshot.in: |
    I was in {x}, wearing all I had left, which was a towel.
  fact.earshot.next: |
    I was sweating out my losses one room directly {way} of {who}.
  fact.earshot.near: |
    The fixer was one wall away from me. Nobody else in those baths was laughing.
  fact.earshot.far: |
    Here's a safe bet: the fixer's room did not share a wall with mine.
  fact.earshot.from: |
    I heard the fixer skid on the tiles, somewhere further {way} than I was.
  fact.liar.did: |
    On what I'm told to call Poetry Night, {who} looked after {x}.
    We cut cards for the jobs, and {who} wound up in charge of {x}.
    The house put {who} in charge of {x}.
    {X}? {who} ran that, as assistant librarian.
  fact.liar.did-not: |
    {who} was not in charge of {x}. Ostrow has a form for saying so.
  fact.liar.before: |
    {x} went broke sooner than {y}, and so got to the buffet sooner.
    {x} got to the buffet earlier than {y}. It cost me a dollar.
    Of the two losers, {y} reached the buffet later than {x}.
    When {y} slunk in to the buffet, {x} was already there, eating the losses.
  fact.lineup.lacks: |
    I was under the table after a chip, and met the fixer. The outfit didn't have {x}.
  fact.lineup.either: |
    Here's a sure thing. The fixer's outfit had {x} or {y}, and maybe both.
  fact.lineup.not-both: |
    Don't play the double. The fixer's outfit didn't have both {x} and {y}.
  fact.lineup.like: |
    I count cards, so I counted: the fixer's outfit and {x} have {count} in common.
  fact.hands.swap: |
    My copy was bringing me no luck, so I swapped novels with {y}.
    {y} and I traded novels, to look like people who read.
    {y} and I shot dice for each other's novels. It was a tie, so we swapped.
    A Moby-Dick for a Moby-Dick: that was my deal with {y}.
  fact.hands.end: |
    It is not admitted, but it is true, that the fixer opened the novel that {x} had after the last swap.
  fact.shelf.swap: |
    I was told to act like a librarian, so I switched the novels in {x} and {y}.
    I can't pass anything without shuffling it. I swapped the novels in {x} and {y}.
    The novels in {x} and {y} changed places. I swapped them, whatever Ostrow says.
    Swap the novel in {x} with the one in {y}, and your luck turns. I did. It didn't.
  fact.shelf.end: |
    The novel consulted by the fixer was the one in {x}, after all moves were made.
  fact.motive.either: |
    It's red or black: {who}'s motive is {x}, or else {y}.
  fact.motive.neither: |
    If you're betting on {who}'s motive, {x} loses, and so does {y}.
  fact.motive.one-of: |
    The croupier reads faces. He says that {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    I bet that {x}'s motive is {motive}, and that {y}'s is {other}. I won one and lost one.
  fact.motive.before: |
    Ostrow denies each note as it arrives. He denied {x}'s some time before {y}'s.
  fact.motive.next: |
    We ran a book on the notes. {y}'s came in directly behind {x}'s.
  fact.check.times: |
    Mr Ostrow concedes that both {x} and {y} fell during {obstacle}. He denies that any other quarter hour did, and that denial is true.
    The croupier's sheet has {obstacle} opening just before {x} and closing just after {y}.
  fact.check.plan: |
    The towel boy has felt his way round every room. He met {obstacle} in {x} and in {y}, and nowhere else.
    Schedule B of the baths' lease, duly verified, shows {obstacle} in two rooms only: {x} and {y}.
  fact.check.liar: |
    Their library cards show that {x} and {y} are members of {obstacle}. No other witness is.
    From the ledger that doesn't exist: {x} and {y} belong to {obstacle}, and the other witnesses do not.
  fact.check.lineup: |
    The cashier lent two chips each on {x} and {y}, the only {outfits} with {obstacle}.
    Memo from Mr Ostrow: of the forfeited {outfits}, {x} and {y} have {obstacle}, to the exclusion of all others.
  fact.check.trail: |
    Library fines, for {obstacle} on an item: a nickel for {x}, a nickel for {y}. Nothing else has any.
    The wheel's mechanic, here as a poet, found {obstacle} on both {x} and {y}, and on nothing besides.
  fact.guess.times: |
    I'd put a chip on the fix going in during {obstacle}. Mind you, I usually lose.
  fact.guess.plan: |
    Call it a long shot, but the fixer may have sweated it out in a room with {obstacle}.
  fact.guess.liar: |
    Three to one the liar's in {obstacle}. No inside tip, just a feeling.
  fact.guess.lineup: |
    My system says the fixer's outfit had {obstacle}. My system is guessing.
  fact.guess.trail: |
    Could be there's {obstacle} on what fixed the wheel. Ostrow advises me that I'm speculating.
  fact.hunch.times: |
    No fixer playing for {motive} goes near that wheel during {obstacle}. It's surer than seventeen.
  fact.hunch.plan: |
    A fixer playing for {motive} never hides in a room with {obstacle}. Not even in a towel.
  fact.hunch.liar: |
    Nobody who rigs a wheel for {motive} bribes a member of {obstacle}. The odds are double zero.
  fact.hunch.lineup: |
    Not even Ostrow could deny this: a fixer whose motive is {motive} never wears anything with {obstacle}.
  fact.hunch.trail: |
    I can read a fixer like a hollow book. One who's driven by {motive} uses nothing with {obstacle} on it.
