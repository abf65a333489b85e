title: Page One
deed: the safecracking
opening: There was a photograph in the office safe, of the police commissioner in the chorus line. The safe was cracked last night, during the Press Ball, and the picture is on every news-stand in town. The commissioner wants the thief found, on behalf of a friend who looks like him.
meanwhile: The commissioner has issued a statement that it isn't him. He has also asked for six copies.
means: [the stethoscope, the stick of dynamite, the crowbar, the hairpin, the blowtorch, the skeleton key]
summing_up: |
  From Ma Hatch's column, next morning: CORRECTION. Our early edition, headed FIEND, should not have shown {innocent}. Somebody leaned on the button.
  What Miss Marrow actually said was this. "{cleared}" Miss Marrow went on, with her mouth full. "{findings}"
  A friend of the commissioner then hummed eight bars, absently, and the whole line kicked. One shoe flew off, and out of it sailed the negative. The shoe belonged to **{who}**. The friend brought down the evidence with a high left, from a standing start, toe pointed.
  SLEUTH EXPLAINS. The motive, said Miss Marrow, was {motive}. "{reason}"
  The prisoner spoke to the Clarion while hopping. "{confession}" Also present were {A} and {B}. We have spelled their names correctly, and regret any confusion.
  WE WERE ASKED NOT TO PRINT THIS. {secret}
  STOP PRESS. Commissioner re-elected by landslide. He puts it down to his record on crime. It's the legs.
terms:
  passage: the office fire escape
  meal: the editors' banquet
  parcel: news satchel
  parcels: news satchels
  building: the newspaper office
rooms:
  - { name: the darkroom, label: Darkroom }
  - { name: the city room, label: City room }
  - { name: the wire room, label: Wire room }
  - { name: the print shop, label: Print shop }
  - { name: the sports room, label: Sports room }
  - { name: the obituary office, label: Obituary office }
  - { name: the clippings library, label: Library }
  - { name: the editor's den, label: Editor's den }
  - { name: the puzzle room, label: Puzzle room }
statements:
  - { title: "WITNESSES SPEAK, SAYS CLARION", type: report }
  - { title: Strictly off the record, type: transcript }
  - { title: "Galley proofs, uncorrected", type: document }
  - { title: Rescued from Ma Hatch's spike, type: note }
  - { title: Tips phoned to the city desk, type: log }
  - { title: Compiled on behalf of a friend, type: report }
  - { title: Bellowed over the presses, type: transcript }
  - { title: Written around a pair of legs, type: note }
  - { title: Letters to the editor, type: document }
  - { title: Hot off the ticker, type: log }
  - { title: "At the news-stand, eyes averted", type: transcript }
  - { title: Buried among the want ads, type: report }
lists:
  happenings: |
    the flashbulb explosion
    the false scoop
    the rush for the bar
    the debutante's slap
    the newsboys' chorus
    the spelling dispute
    the cancan
  chores: |
    the press passes
    the telephones
    the cigarette trays
    the free gin
    the typewriters
    the prize ballots
    the seating plan
    the spare pencils
  obstacles.times: |
    the typing race
    the talk on libel
    the cartoonist's chalk act
    the headline contest
  obstacles.plan: |
    a chattering ticker
    a vat of paste
    a blow-up of the photograph
    a proofreader's hammock
  obstacles.liar: |
    the Press Club
    the Typesetters' Union
    the Former Chorus Girls' Guild
    the Police Glee Club
  obstacles.lineup: |
    newspaper padding
    a garter lost in the lining
    a flashbulb in a pocket
    a seam split by high kicks
  obstacles.trail: |
    printer's ink
    developing fluid
    blue pencil
    leg make-up
reasons:
  debt: You had eight hundred dollars in parking tickets, and the paper pays by the inch. It's a lot of leg.
  revenge: The commissioner once ran you in for dancing in a public fountain. He said that there was no excuse for that sort of display.
  love: It's the only picture there is of somebody you can't forget, who is second from the left. You took it in to get a copy made, and chose the wrong darkroom.
  blackmail: The paper had a picture of you, all set for the front page. They said they'd take a better one in trade.
  pride: You taught the commissioner that kick, six weeks of it, and nobody would believe you. The best work you ever did was sitting in a safe.
  ticket-out: The Picture of the Year wins two weeks in Paris. You'd filled in the entry form, and crossed out the trip home.
  family: Your old man has walked a beat for thirty years, and got docked a week for a crooked tie. You thought he should see what the boss wears.
  fame: You're in that picture too, behind the elbow. It was your one chance at page one, and they cropped you out.
lines:
  suspects: |
    The Clarion runs pictures of {list}, under the headline THIEF IS ON THIS PAGE. It happens to be true, and the editor is taking it hard.
  oddity: |
    ODD THING BAFFLES CITY. {speech} The commissioner feels that this deserves the front page, for several weeks.
  title.times: |
    Hold the Front Page
  scene.times: |
    SAFE CRACKED AT SOME POINT, says the Clarion. The thief came by {passage}, past two hundred trained observers and a free bar. The commissioner would like the exact time. He adds that the person in the picture was counting, and came in on the beat.
  found.times: |
    **{Answer}**, in good time for the morning edition. The Clarion would pay ten dollars for that, so Sal writes it down and sits on it.
  title.plan: |
    Continued Inside
  scene.plan: |
    CLARION KNOWS NOTHING, SAYS CLARION. The thief left the picture at {building} and hid in one of its rooms, unnoticed by forty reporters. Ma Hatch, the editor, would like to know which, and whom to fire. The commissioner's men link arms and kick as he goes by.
  found.plan: |
    Behind the door of **{answer}** is the picture's old envelope, marked "Burn this". Under that, in the same writing, is "Actually, don't".
  title.liar: |
    A Reliable Source
  scene.liar: |
    WITNESSES TELL ALL, SOME OF IT TRUE. One of the people who worked the Press Ball has been paid to run a false story. The commissioner wants them all grilled. He also wants it noted that in the photograph, it is the other girls who are out of step.
  found.liar: |
    The unreliable source is **{answer}**. The Clarion ran that story word for word, and it is still the most accurate thing in today's paper.
  title.lineup: |
    The Fashion Page
  scene.lineup: |
    THIEF WORE CLOTHES, SAY POLICE. The thief dressed from the trunk of the revue in the photograph, where all the {outfits} are kept. The commissioner has never seen that trunk in his life. He says that the catch sticks, and you have to kick it.
  found.lineup: |
    **{Answer}** has a photo corner stuck to it, and dust from the safe. The commissioner, passing the trunk, wonders aloud if any of them come in a friend's size.
  title.trail: |
    Special Delivery
  scene.trail: |
    BURGLAR'S TOOLS ARE DOOR PRIZES. The crime reporters gave souvenirs for the ball, each in a {parcel}, and one opened the safe. The bags had a wider circulation than the Clarion. The commissioner asks if anybody has come across the negative, which may be less blurred about the ankles.
  found.trail: |
    **{Answer}** did it, and the safe was guaranteed for a hundred years. The makers point out that they never said which hundred.
  title.finale: |
    Final Edition
  scene.finale: |
    Ma Hatch of the Clarion has set up a front page for every suspect, and is holding the presses. The suspects stand in a row beside the open safe. The commissioner looks along the line, suffers for a moment, and rearranges them by height.
  paper.plan: |
    The Clarion's layout
  paper.start: |
    Door prizes, as announced
  paper.end: |
    Stop press
  fact.times.at: |
    Six reporters phoned in {x}, and all six had it right. It was at {time}.
  fact.times.gap: |
    A columnist had me by the lapel from {x} until {y}. That's {gap} I won't get back.
    The Clarion says a week, but {y} really came {gap} after {x}.
  fact.times.before: |
    {X} was already old news when we got {y}.
  fact.times.between: |
    The papers differ on which came first, {y} or {z}. Either way, {x} was somewhere between.
  fact.times.cover: |
    Here's an exclusive. The culprit was on {passage} at the very moment of {x}.
  fact.times.watch: |
    I was dodging the press by {passage} from {x} right through {y}, and nobody used it.
  fact.times.glance: |
    A newsreel camera was on {passage} for the whole of {x}. Nobody used it.
  fact.rooms.next: |
    I went in to complain about a misprint. From {y} they sent me one room {way}, to {x}.
    {X} is directly {way} of {y}. Any copy boy will tell you, at a run.
  fact.rooms.further: |
    Ma Hatch has chased me all over that office. {X} is further {way} than {y}.
  fact.rooms.beside: |
    {X} shares a wall with {y}. They've pinned the commissioner up on both sides.
  fact.rooms.corner: |
    {X} is a corner room. It's the only angle that paper ever got right.
  fact.earshot.in: |
    I was in {x}, waiting to place a small ad.
  fact.earshot.next: |
    I was reading tomorrow's funnies, in the room directly {way} of {who}.
  fact.earshot.near: |
    The culprit was just the other side of my wall, taking another look at the picture and wheezing.
  fact.earshot.far: |
    I wish to issue a denial. The culprit was not in any room next to mine.
  fact.earshot.from: |
    I heard the culprit trying out that high kick, somewhere further {way} than I was.
  fact.liar.did: |
    You can quote me: {who} was in charge of {x}.
    It's in the society column that {who} saw to {x}, just under the weddings.
    {who} was assigned to {x}. Get the spelling right.
    Who ran {x}? {who}. No pictures, please.
  fact.liar.did-not: |
    The Clarion should run a correction. {who} was not in charge of {x}.
  fact.liar.before: |
    They photographed everybody going in to {meal}. {x} went in earlier than {y}.
    Off the record, {y} turned up later than {x}. On the record, the same.
    Extra! {x} got to {meal} before {y}.
    When {y} walked in, {x} was already there, declining to comment.
  fact.lineup.lacks: |
    The thief hid behind a newspaper, but I checked the outfit. It didn't have {x}.
  fact.lineup.either: |
    I had flashbulbs in my eyes. The thief's outfit had {x} or {y}, or possibly both.
  fact.lineup.not-both: |
    The late edition gives the thief's outfit both {x} and {y}. It did not have both, and we apologise on page forty.
  fact.lineup.like: |
    I told the fashion editor, and I'll tell you: the disguise had {count} in common with {x}.
  fact.hands.swap: |
    {y} and I swapped satchels for a photographer, and never swapped back.
    I had a hot tip that {y} had the better prize, so I got us to trade satchels.
    Yes, I exchanged satchels with {y}. We are just good friends.
    {y} got my satchel and I got {y}'s. See page six.
  fact.hands.end: |
    SATCHEL SENSATION. The culprit opened the one that {x} had after the last swap.
  fact.shelf.swap: |
    An editor told me to transpose the satchels in {x} and {y}. It means swap, so I swapped them.
    I switched the satchels in {x} and {y}. It was a slow news night.
    Correction: the satchels in {x} and {y} changed places. The error was mine.
    A friend of mine swapped the satchels in {x} and {y}. All right, it was me.
  fact.shelf.end: |
    LOCKER SHOCKER. After the last move, the culprit opened the satchel in {x}.
  fact.motive.either: |
    I read the advice column's mail, so I know {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    The Clarion has had to print two apologies: {who}'s motive isn't {x}, and it isn't {y}.
  fact.motive.one-of: |
    The gossip page won't say which, but {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    The morning paper says {x}'s motive is {motive}. The evening says {y}'s is {other}. Just one is true.
  fact.motive.before: |
    The press is camped at Sal's door, and they all saw {x}'s note come some time before {y}'s.
  fact.motive.next: |
    {x}'s note got the scoop on {y}'s, which was the very next to come.
  fact.check.times: |
    CLARION GETS ONE RIGHT. {Obstacle} was on at {x} and {y}, and at no other quarter hour.
    The clock in the press photos shows {obstacle} starting just before {x} and ending just after {y}.
  fact.check.plan: |
    Ma Hatch, shown the proof, admits to {obstacle} in {x} and {y}. No other room has that.
    TWO ROOMS NAMED. Only {x} and {y} have {obstacle}, inquiry finds.
  fact.check.liar: |
    MEMBERS UNMASKED. {x} and {y} belong to {obstacle}. No other witness does.
    Police files put {x} and {y} in {obstacle}, and no other witness. The commissioner adds that he was never a member.
  fact.check.lineup: |
    Only {x} and {y} have {obstacle}. The commissioner said so without looking, and he was right.
    The fashion desk has been through the trunk, and reports {obstacle} on {x} and {y}, and on no others. It's an exclusive.
  fact.check.trail: |
    PRIZES SMEARED. Police find {obstacle} on {x} and {y}, and on nothing else.
    Enlarged, the police lab's slides show {obstacle} on just two prizes, {x} and {y}.
  fact.guess.times: |
    Print it with a question mark, but I'd guess the safe was cracked during {obstacle}.
  fact.guess.plan: |
    Rumour has the thief hiding in a room with {obstacle}. I know, because I've just started it.
  fact.guess.liar: |
    File this under opinion: the paid source is somebody in {obstacle}.
  fact.guess.lineup: |
    On no evidence at all, I'd guess the thief wore something with {obstacle}. It's good enough for the Clarion.
  fact.guess.trail: |
    It's about as solid as the horoscope, but I see {obstacle} on whatever opened that safe.
  fact.hunch.times: |
    Here's a story I won't have to retract. A thief whose motive is {motive} never cracks a safe during {obstacle}.
  fact.hunch.plan: |
    Whoever peddles a picture because of {motive} keeps out of rooms with {obstacle}. Set that in big type.
  fact.hunch.liar: |
    If the motive was {motive}, the thief bribed nobody in {obstacle}. That's as plain as the commissioner's knees.
  fact.hunch.lineup: |
    The commissioner might wear something with {obstacle}. A safecracker driven by {motive} never would.
  fact.hunch.trail: |
    If the story here is {motive}, then what opened the safe has no {obstacle} on it. Run it.
