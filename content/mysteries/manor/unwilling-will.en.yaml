title: The Unwilling Will
deed: the burglary
opening: Great-Aunt Honoria's thirty-first will was to be signed at noon. Last night somebody forced the deed box, and left nothing in it but the part about the parrot. Her solicitor, Mr Grice, is deeply shocked, and has charged six and eightpence for it.
meanwhile: With the will still missing, the relations have begun being nice to the parrot.
means: [the poker, the boot jack, the toasting fork, the trowel, the paper knife, the pair of curling tongs]
summing_up: |
  Aunt Honoria will not wait. She dictates will number thirty-two on the spot. "To **{who}**, who burgled me, I leave the room."
  Mr Grice's bill records the rest. "To a gasp, six and eightpence. To the speech with which Miss Quince had meant to lead up to it, wasted, one guinea." The speech is Schedule A. "{findings}"
  "To hearing it put down to {motive}, and attending while Miss Quince enlarged, two guineas." In Schedule B, Miss Quince addresses the burglar. "{reason}"
  "To advising the accused to say nothing, one pound. To being ignored, as follows, two pounds." Schedule C is the burglar, ignoring him. "{confession}"
  "To the parrot's contribution, which I am advised is true, nine shillings." Schedule D has been chewed. "{secret} {other}"
  The stolen will is handed back, but Aunt has gone off it, and leaves everything to the parrot. After costs, the estate comes to one biscuit. The parrot turns it over, and looks at Mr Grice.
  "Six and eightpence," it says.
terms:
  passage: the muniment staircase
  meal: the heirs' dinner
  parcel: bequest box
  parcels: bequest boxes
  building: the estate office
rooms:
  - { name: the rent room, label: Rent room }
  - { name: the ledger room, label: Ledger room }
  - { name: the agent's den, label: Agent's den }
  - { name: the waiting room, label: Waiting room }
  - { name: the copying room, label: Copying room }
  - { name: the key room, label: Key room }
  - { name: the stamp room, label: Stamp room }
  - { name: the tithe room, label: Tithe room }
  - { name: the clerks' pantry, label: Clerks' pantry }
statements:
  - { title: Affidavits at six and eightpence, type: document }
  - { title: With the parrot presiding, type: transcript }
  - { title: On the back of the thirtieth will, type: note }
  - { title: Itemised by Mr Grice, type: report }
  - { title: Down Aunt Honoria's ear trumpet, type: transcript }
  - { title: Being of sound mind, type: document }
  - { title: Rescued from the birdcage, type: note }
  - { title: Hereinafter the Witnesses, type: report }
  - { title: A codicil of gossip, type: document }
  - { title: Charged by the minute, type: transcript }
  - { title: Bundled in pink tape, type: note }
  - { title: Squawks struck from the record, type: report }
lists:
  happenings: |
    the parrot's oath
    the cousins' scuffle
    the niece's hysterics
    the bath chair crash
    the ink spill
    the toast to the family
    the twins' duet
  chores: |
    Aunt's shawl
    the cage cover
    the blotting paper
    the footstool
    the pen nibs
    the distant cousins
    the ear drops
    the barley water
  obstacles.times: |
    the family tree lecture
    the counting of the spoons
    the parrot's bath
    the game of Happy Families
  obstacles.plan: |
    a spare perch
    a tax demand
    a stuffed pug
    a smoking stove
  obstacles.liar: |
    the Disinherited Club
    the Cats' Home Committee
    the Cage Bird Fancy
    the Second Cousins' Union
  obstacles.lineup: |
    birdseed in the lining
    Aunt Honoria's whalebone
    a parrot-chewed label
    hooks that need a solicitor to undo
  obstacles.trail: |
    sealing wax
    cuttlefish
    red ink
    parrot down
reasons:
  debt: You once said good morning to Mr Grice, and he replied. The bill has been growing ever since, and you needed something of his to hold hostage.
  revenge: She has put you in and struck you out thirteen times, once for the way you ate a pear. You wanted her to know what it is to look for something in a will.
  love: The person you care for was to have had twenty thousand pounds, and you could never have spoken after that. You did it to keep them poor enough to ask.
  wager: The thirtieth will had only to last until Michaelmas, and the bookmaker would have paid you sixty pounds. Four days, dear, and she sent for a pen.
  blackmail: Somebody has been teaching the parrot your secret, a word a week, and would stop only in return for the will. The bird had reached the verb.
  envy: You could have borne being left out. But everybody else had a paragraph of abuse to themselves, and you came under Others.
  prophecy: Your horoscope promised you money when you least expected it. So long as there was a will, you could not stop expecting.
  ambition: You had been writing a thirty-second will, with yourself in every clause. You only needed the real one for the spelling.
lines:
  suspects: |
    Mr Grice goes on with his bill. "To suspecting {list}, six and eightpence each. To advising that one of them is the burglar, a guinea. To the commas, a shilling."
  oddity: |
    "To noticing the following, six and eightpence," writes Mr Grice. "To wishing that I had not, ten shillings." {speech}
    The relations have taken to informing on everybody, in the hope of moving up. One item proves to be true. {speech} Aunt Honoria sends for her pencil.
  title.times: |
    Time Is of the Essence
  scene.times: |
    From Mr Grice's bill: "To being asked when the burglar used {passage}, six and eightpence. To not knowing, six and eightpence. To consulting a barrister, who did not know either, five guineas."
  found.times: |
    Aunt Honoria has therefore been at large without her new will since **{answer}**. At her usual rate, she is two changes of mind behind.
  title.plan: |
    All That Messuage
  scene.plan: |
    "To learning that the burglar lay in one room of {building}, six and eightpence. To advising that this amounts to a tenancy, one guinea. To drawing up a demand for the rent, as soon as somebody tells me which room, two guineas."
  found.plan: |
    In **{answer}** are a length of pink tape and a damp handkerchief. Somebody sat here and read what Aunt Honoria thinks of them.
  title.liar: |
    Undue Influence
  scene.liar: |
    "To taking statements on how the family behaved last night, two guineas. To perceiving that one witness has been paid to say what is not so, six and eightpence. To distress at finding an amateur in the field, one pound."
  found.liar: |
    The false witness is **{answer}**. You keep it from Mr Grice, who adds a line to his bill. "To not being told something, six and eightpence."
  title.lineup: |
    Person or Persons Unknown
  scene.lineup: |
    "To hearing that a party, hereinafter the Burglar, was seen in one of Aunt's old {outfits}, hereinafter the Disguise, six and eightpence. To consulting the parrot, who saw everything, ten shillings. To iodine, fourpence."
  found.lineup: |
    You carry **{answer}** past the cage when nobody is about. The parrot looks it up and down and says, in Aunt's voice, "Not a penny."
  title.trail: |
    Goods and Chattels
  scene.trail: |
    "To packing small legacies for persons Aunt dislikes, each in a {parcel}, three guineas. To observing that one was used on the deed box, six and eightpence. To watching the relations tear them all open at breakfast, no charge. It was a pleasure."
  found.trail: |
    The lock was forced with **{answer}**, which Aunt was leaving to a cousin in Perth, "in the hope that it may open something for him".
  title.finale: |
    The Reading
  scene.finale: |
    The suspects sit in rows, as for the reading of a will, wearing the faces that they had been saving. Aunt Honoria has been wheeled in to enjoy it. The parrot has the best seat. "To a hush," writes Mr Grice, "six and eightpence."
  paper.plan: |
    The estate office, annexed hereto
  paper.start: |
    Schedule of small legacies
  paper.end: |
    Sworn before Mr Grice, at a price
  fact.times.at: |
    Aunt has her pulse taken at every excitement, and it is written down. {X} was at {time}.
  fact.times.gap: |
    Mr Grice thought about us from {x} until {y}. It was exactly {gap}, and we have had the bill.
    Aunt cut me off at {x}, and forgave me at {y}, exactly {gap} later.
  fact.times.before: |
    Aunt keeps her grievances in order of time, and she has {x} some time before {y}.
  fact.times.between: |
    I depose that {x} fell somewhere between {y} and {z}. As to which of those was first, I reserve my position.
  fact.times.cover: |
    At the very moment of {x}, I heard the burglar on {passage}, crackling like parchment.
  fact.times.watch: |
    I do not trust the relations, so I watched {passage} from {x} to {y}. Nobody used it.
  fact.times.glance: |
    My thoughts strayed to the will during {x}, and my eyes to {passage}. Nobody was there.
  fact.rooms.next: |
    In the words of the deeds, {y} is bounded directly on the {way} by {x}.
    A cousin has been measuring for curtains. He says that {x} is one room {way} of {y}.
  fact.rooms.further: |
    It took a lawsuit to establish that {x} is further {way} than {y}.
  fact.rooms.beside: |
    Aunt once left {x} and {y} to different nieces, and the wall between them to a third.
  fact.rooms.corner: |
    {X} is a corner room. It was mine for a week, under the ninth will.
  fact.earshot.in: |
    I was in {x}, merely wondering what it would all fetch.
  fact.earshot.next: |
    I, being of sound mind, was in the room directly {way} of {who}.
  fact.earshot.near: |
    The burglar was next door to me. Through the wall came a cry of 'Only the fish knives?'
  fact.earshot.far: |
    One listens at walls, with a will about. The burglar was not behind any of mine.
  fact.earshot.from: |
    Somewhere further {way} than my room, the burglar was muttering "Whereas".
  fact.liar.did: |
    {who} took charge of {x}, and made sure that Aunt noticed.
    {who} saw to {x}. It is thought to be worth about fifty pounds in the will.
    Aunt left {x} in the care of {who}.
    {X}? {who} saw to that, hoping for the silver.
  fact.liar.did-not: |
    {who} had nothing to do with {x}, and Aunt has made a note of it.
  fact.liar.before: |
    {x} got to {meal} sooner than {y}, and had longer to ask after Aunt's health.
    The parrot insults people as they arrive, and it got to {x} some time before {y}.
    {x} arrived before {y}, and is claiming seniority.
    {y}? In later than {x}. There goes the Wedgwood.
  fact.lineup.lacks: |
    I will swear, if somebody else pays for the oath, that the figure did not have {x}.
  fact.lineup.either: |
    The figure had {x} and/or {y}, as Mr Grice puts it. That means at least one of them.
  fact.lineup.not-both: |
    Whatever the figure had severally, it did not have {x} and {y} jointly. Not both.
  fact.lineup.like: |
    I have been promised {x}, and visit it often. The disguise had {count} in common with it.
  fact.hands.swap: |
    {y} and I each suspected that the other had been left more, so we swapped {parcels}.
    I exchanged {parcels} with {y}. Mr Grice saw us, and charged for the conveyance.
    I left my {parcel} to {y}, and inherited {y}'s.
    The parrot called my {parcel} cheap, so I swapped it for {y}'s.
  fact.hands.end: |
    After the last swap, {x} was in lawful possession of the {parcel} that the burglar opened.
  fact.shelf.swap: |
    Aunt changed her mind again, and had me swap the {parcels} in {x} and {y}.
    I was only feeling their weight. The ones from {x} and {y} went back in each other's places.
    By a codicil, the {parcels} in {x} and {y} changed places.
    I switched the ones in {x} and {y}. Six and eightpence, that cost me.
  fact.shelf.end: |
    When all the moves were done, the burglar opened the {parcel} in {x}, without waiting for probate.
  fact.motive.either: |
    An earlier will is very frank. It says that {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    We should all like that will lost, but {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    Aunt has her spies. She knows that {motive} is the motive of either {x} or {y}.
  fact.motive.just-one: |
    The parrot says that {x}'s motive is {motive}, and that {y}'s is {other}. Just one of the two is true.
  fact.motive.before: |
    {x}'s note came some time before {y}'s. Mr Grice has charged for hearing them drop.
  fact.motive.next: |
    {y}'s note came directly after {x}'s, with no other claimant in between.
  fact.check.times: |
    "To establishing that {obstacle} covered {x} and {y}, and no other quarter hour, six and eightpence."
    Mr Grice billed every quarter hour of {obstacle}. There were just two: {x} and {y}.
  fact.check.plan: |
    "To finding {obstacle} in {x} and {y}, one guinea. To finding none in any other room, two guineas."
    The probate inventory lists {obstacle} in two rooms only, namely {x} and {y}.
  fact.check.liar: |
    Aunt has cut off every witness who belongs to {obstacle}. That is {x} and {y}, and nobody else.
    It is sworn and stamped that {x} and {y}, alone of the witnesses, are members of {obstacle}.
  fact.check.lineup: |
    The twelfth will leaves a niece "my only {outfits} with {obstacle}". They are {x} and {y}.
    "To noting that {x} and {y} have {obstacle}, and the other {outfits} do not, ten shillings."
  fact.check.trail: |
    The heirs have inspected every legacy, and complain of {obstacle} on {x} and {y} only.
    Whereas {x} and {y} have {obstacle} on them, and nothing else has, Mr Grice is owed a pound.
  fact.guess.times: |
    Without prejudice, and without evidence, I say that the will went during {obstacle}.
  fact.guess.plan: |
    My opinion is free, unlike Mr Grice's. The burglar probably hid in a room with {obstacle}.
  fact.guess.liar: |
    I expect that the liar is in {obstacle}. But then, I expected to inherit.
  fact.guess.lineup: |
    From the way the parrot sneers, I should guess that the disguise had {obstacle}.
  fact.guess.trail: |
    I may revoke this, but I think that the deed box was forced with something that has {obstacle} on it.
  fact.hunch.times: |
    Being of sound mind, I declare that nobody driven by {motive} would steal a will during {obstacle}.
  fact.hunch.plan: |
    When a will is taken because of {motive}, the burglar never hides in a room with {obstacle}.
  fact.hunch.liar: |
    A burglar prompted by {motive} would bribe no member of {obstacle}. Not a penny, as Aunt says.
  fact.hunch.lineup: |
    Aunt may change her mind, but I shall not. If the reason was {motive}, the disguise did not have {obstacle}.
  fact.hunch.trail: |
    No charge for this, dear: somebody forcing a deed box over {motive} would use nothing with {obstacle} on it.
