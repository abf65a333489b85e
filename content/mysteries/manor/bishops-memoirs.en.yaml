title: The Bishop's Memoirs
deed: the theft of the memoirs
opening: The Bishop has written his memoirs, and has remembered everything. Last night he read out chapter one, and promised names. By morning his trunk had been forced, and chapters four to nineteen were gone. His publisher, Mr Lovibond, has begun sending telegrams, and a boy called Wilf has begun bringing them.
meanwhile: The Bishop says that he can write the chapters again, and has remembered some more. Two guests have asked about trains.
means: [the hoof pick, the sardine key, the fish slice, the crochet hook, the bayonet, the shoehorn]
summing_up: |
  "CONFESS SOMEBODY," wires Mr Lovibond. "REPLY PAID." Nobody moves, so Miss Quince gives the Bishop something to be going on with. "{secret}" The Bishop writes it down, and Miss Quince observes that she can keep this up all night. "{other}"
  There is a general cry for mercy. "Then let us bring the index up to date," says Miss Quince. "{cleared}"
  The Bishop licks his pencil, and reads out a new entry. "**{who}**. Passes me the salt, 340. Steals this book, 901. Does so because of {motive}, 902."
  The entry stands up. "{confession}" Sixteen chapters are drawn out from under a hassock, and Miss Quince supplies a footnote. "{reason}"
  The household falls on the pages, and is deeply hurt. It is nearly all about a walking tour.
  At dawn Wilf is seen approaching on foot, carrying what is left of the bicycle. "HAVE READ THEM," says the telegram. "PLEASE STEAL AGAIN."
terms:
  passage: the box-room staircase
  meal: the Bishop's reading
  parcel: mission basket
  parcels: mission baskets
  building: the guest wing
rooms:
  - { name: the Blue Room, label: Blue Room }
  - { name: the Chintz Room, label: Chintz Room }
  - { name: the Tapestry Room, label: Tapestry Room }
  - { name: the Haunted Room, label: Haunted Room }
  - { name: the Damp Room, label: Damp Room }
  - { name: the Bachelor's Room, label: Bachelor }
  - { name: the Queen's Room, label: Queen's Room }
  - { name: the dressing room, label: Dressing room }
  - { name: the writing room, label: Writing room }
statements:
  - { title: "Wired to Mr Lovibond, collect", type: report }
  - { title: From Wilf's saddlebag, type: note }
  - { title: While Wilf got his breath back, type: transcript }
  - { title: Material for volume two, type: document }
  - { title: Out of the Bishop's hearing, type: transcript }
  - { title: In the margins of chapter one, type: note }
  - { title: Passed by the libel lawyer, type: document }
  - { title: Unabridged and unexpurgated, type: report }
  - { title: Round the empty trunk, type: transcript }
  - { title: Too long for a telegram, type: note }
  - { title: Uncorrected proofs, type: document }
  - { title: Other people's memoirs, type: report }
lists:
  happenings: |
    the Archdeacon's faint
    the guilty shriek
    the smash of the decanter
    the solicitor's call
    the Dean's hiccup
    the upset of the lectern
    the curate's bolt
  chores: |
    the smelling salts
    the Bishop's gaiters
    the reading lamp
    the throat pastilles
    the hassocks
    the sherry
    the inkwells
    the railway timetables
  obstacles.times: |
    the hymn practice
    the talk on libel
    the burning of the diaries
    the missionary slide show
  obstacles.plan: |
    a spare mitre
    a framed commandment
    a harmonium
    a shelf of sermons
  obstacles.liar: |
    the Bygones League
    the Cathedral Choir
    the Purity Committee
    the Lending Library Circle
  obstacles.lineup: |
    a hair-shirt lining
    a sermon in the pocket
    a dog collar underneath
    penitential starch
  obstacles.trail: |
    purple ink
    communion wine
    gaiter polish
    cough mixture
reasons:
  debt: The bailiffs have started on your bed, dear, and taken one leg on account. Sixteen chapters is exactly the right height.
  revenge: He once preached for an hour on sloth, and looked at you throughout. You knew what it would be for him to lose his place.
  love: Somebody dear to you went pale at the word Harrogate. You took sixteen chapters to be safe, and Harrogate is in chapter twenty.
  wager: It is in the betting book, in your own hand, that he could skip from chapter three to chapter twenty and no listener would notice. Alas, one person does listen, and it is the Bishop.
  blackmail: Why sixteen chapters, when your blackmailer wanted only one paragraph? That puzzled me, until I saw the Bishop's handwriting.
  envy: I have been through your waste-paper basket, dear. Forty title pages, all called My Life, and nothing to go underneath.
  prophecy: He once foretold great things for you, and did not say which. You had to know whether they were in the book, and you are a slow reader.
  ambition: You were going to put them back, dear, with yourself written in. I understand that you rescue him from a river in chapter twelve.
lines:
  suspects: |
    The thief must be somebody with a chapter to lose, which means {list}. You wire the names to Mr Lovibond, who replies: "WHICH IS BEST LOOKING."
  oddity: |
    "SEND ANYTHING SPICY," wires Mr Lovibond. You do your best. {speech} Back comes the answer: "SPICIER."
    Wilf sees a good deal from his bicycle, and gasps out some of it while you fan him. {speech}
  title.times: |
    Reply Paid
  title.plan: |
    Do Not Disturb
  title.liar: |
    False Witness
  title.lineup: |
    Unauthorised Vestments
  title.trail: |
    Charity Begins at Home
  title.finale: |
    The Last Chapter
  scene.times: |
    A telegram from Mr Lovibond: "WHEN STOLEN. NEED HOUR FOR POSTER." The thief reached the trunk by {passage}. Wilf is hardly off his bicycle when there is another. "MIDNIGHT WOULD SELL BEST."
  scene.plan: |
    The thief retired to one room of {building}, and did what no one else has done, which is to sit down with the Bishop's book. "WHICH ROOM," wires Mr Lovibond. "FIRST KNOWN READER. WISH TO STUDY HABITAT."
  scene.liar: |
    The helpers at last night's reading have given their accounts of it, and one has been paid to make things up. You inform Mr Lovibond. Wilf pedals back with the answer: "FIND WHO. CAN USE NOVELIST."
  scene.lineup: |
    A figure in one of the {outfits} was seen leaving the trunk, rustling, and sixteen chapters stouter than it went. "DESCRIBE FOR COVER," wires Mr Lovibond. "ARTIST WAITING. ANYTHING BETTER THAN BISHOP."
  scene.trail: |
    The Bishop collects useful things for the missions, and Harrowby gave several, each in a {parcel}. One was borrowed to force his trunk. The missions had asked for blankets. "WHICH," wires Mr Lovibond, who has seen the bill for telegrams.
  scene.finale: |
    The suspects are shown into the chapel, where the Bishop sits with a fresh notebook, remembering them. "HOLDING PRESSES," wires Mr Lovibond. Wilf has ridden sixty miles today, and is laid along a pew to wait for the reply.
  found.times: |
    The thief went up at **{answer}**. You wire Mr Lovibond only that you are making progress. He replies: "BISHOP SAID THAT FOR TWELVE YEARS."
  found.plan: |
    The thief lay low in **{answer}**. Behind the door you find page 212, which ends "and there, to my horror, stood".
  found.liar: |
    The novelist is **{answer}**. You wire only that you have found one, and Wilf is back within the hour. "OFFER TEN PER CENT. ASK IF DOES PIRATES."
  found.lineup: |
    Stuck to the inside of **{answer}** is a footnote. Wilf arrives with a wire that says only: "WELL."
  found.trail: |
    A shred of trunk lining hangs from **{answer}**, the only thing sent to the missions this year that has proved useful.
  paper.plan: |
    The guest wing, on a telegram form
  paper.start: |
    Gifts gratefully received for the missions
  paper.end: |
    Found in the collection plate
  fact.times.at: |
    I was looking up trains, watch in hand, so I know that {x} was at {time}.
  fact.times.gap: |
    The Bishop began a sentence at {x} and finished it at {y}, exactly {gap} later.
    {Y} came {gap} after {x}. I spent the interval going over my past.
  fact.times.before: |
    I keep a diary now, in self-defence. It has {x} some time before {y}.
  fact.times.between: |
    {X} fell somewhere between {y} and {z}. For which of those was first, wait for volume two.
  fact.times.cover: |
    At the very moment of {x} I heard the thief on {passage}, and I am afraid that I wished them luck.
  fact.times.watch: |
    I stared at {passage} from {x} until {y}, wrestling with temptation. Nobody went by.
  fact.times.glance: |
    During {x} I avoided the Bishop's eye by looking at {passage}. Nobody went by.
  fact.rooms.next: |
    {X} is directly {way} of {y}. The Bishop says that two marriages have foundered on that.
    Tiptoe one room {way} from {y} and you are in {x}. So I am told.
  fact.rooms.further: |
    {X} is further {way} than {y}. It is the only passage in the book that nobody disputes.
  fact.rooms.beside: |
    {X} shares a wall with {y}. That is how the Bishop got most of chapter six.
  fact.rooms.corner: |
    {X} is on a corner. Guests with a past ask for it, for the choice of drainpipes.
  fact.earshot.in: |
    I was in {x}, drafting a denial.
  fact.earshot.next: |
    I was in the room directly {way} of {who}, and I should like that kept out of print.
  fact.earshot.near: |
    I heard the thief turning pages, just the other side of my wall.
  fact.earshot.far: |
    I tried a tumbler on each of my walls, as the Bishop does. The thief was not next door.
  fact.earshot.from: |
    Somewhere further {way} than my room, I heard the thief yawn over the manuscript.
  fact.liar.did: |
    {who} took charge of {x}, hoping for a kind footnote.
    It was {who} who saw to {x}. It will be in the acknowledgements.
    As a penance, {who} took on {x}.
    The Bishop gave {who} a long look, and the job of seeing to {x}.
  fact.liar.did-not: |
    Much may come out about {who}, who did not, however, see to {x}.
  fact.liar.before: |
    {x} came in to {meal} earlier than {y}, to get a seat near the exit.
    The Bishop said 'Ah, I remember you' to {x}, and some time later to {y}, as each came in.
    {y} slunk in later than {x}, collar up.
    {x} was already seated and blushing before {y} arrived.
  fact.lineup.lacks: |
    I will swear on anything the Bishop has with him that the figure did not have {x}.
  fact.lineup.either: |
    The figure had {x} or {y}, or possibly both. We have not all got the Bishop's memory.
  fact.lineup.not-both: |
    My solicitor allows me to say that the figure did not have both {x} and {y}.
  fact.lineup.like: |
    I have read {x} against the thief's, like a proof. They have {count} in common.
  fact.hands.swap: |
    It is more blessed to give, so I gave {y} my {parcel}, and got the other in return.
    The Bishop said 'Ah, Brighton', and {y} and I dropped our {parcels}. Each picked up the other's.
    {y} and I swapped {parcels}. It is the only thing between us, whatever he has written.
    Wilf's bicycle scattered us. I came up with {y}'s {parcel}, and {y} with mine.
  fact.hands.end: |
    The thief robbed the missions too, opening the {parcel} that {x} had after the last swap.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. I wanted to be seen doing good.
    I was rummaging for anything that a missionary could use, and put the {parcels} from {x} and {y} back in each other's places.
    I confess to exchanging the {parcels} in {x} and {y}. It is all that I confess to.
    The {parcels} in {x} and {y} changed places. My hands needed something to do.
  fact.shelf.end: |
    When all the moving was done, the thief opened the {parcel} in {x}, though it was plainly marked for the missions.
  fact.motive.either: |
    They left the index behind. According to that, {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    The Bishop has been through everybody's conscience. {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    The Bishop will say only that either {x}'s motive is {motive}, or {y}'s is.
  fact.motive.just-one: |
    One draft says that {x}'s motive is {motive}, and another that {y}'s is {other}. Exactly one of them is right.
  fact.motive.before: |
    The telegraph boy reads everything. He says that {x}'s note came some time before {y}'s.
  fact.motive.next: |
    {y}'s note came directly after {x}'s. Everybody is an author now.
  fact.check.times: |
    Wilf's delivery book shows that {obstacle} took in both {x} and {y}, and no other quarter hour.
    Mr Lovibond's checker confirms it by wire. Both {x} and {y} fell during {obstacle}. No other time did.
  fact.check.plan: |
    Chapter two, which the thief left, describes {obstacle} in {x} and in {y}. No other room is so blessed.
    Wilf has taken telegrams to every room, and saw {obstacle} only in {x} and {y}.
  fact.check.liar: |
    The index, under {obstacle}, lists as members {x} and {y}, and no other witness.
    Passed by the libel lawyer: {x} and {y} both belong to {obstacle}, and the other witnesses do not.
  fact.check.lineup: |
    The cover artist has sketched all the {outfits}. Only {x} and {y} have {obstacle}.
    An appendix on vestments finds {obstacle} on {x} and {y} alone.
  fact.check.trail: |
    The mission's receipt notes, with forgiveness, {obstacle} on {x} and {y}. The rest are without stain of it.
    Wired to London at a penny a word: only {x} and {y} have {obstacle} on them.
  fact.guess.times: |
    Do not print this, as I am guessing, but I think that the chapters went during {obstacle}.
  fact.guess.plan: |
    I suppose that the thief hid in a room with {obstacle}, for a quiet read.
  fact.guess.liar: |
    It is uncharitable, and I have no proof, but I suspect that the liar is in {obstacle}.
  fact.guess.lineup: |
    I picture the thief wearing {obstacle}. Unlike the Bishop, I admit to making it up.
  fact.guess.trail: |
    I have faith, though no evidence, that what forced the trunk has {obstacle} on it.
  fact.hunch.times: |
    The Bishop knows sin, but I know timing. A thief moved by {motive} would not go during {obstacle}.
  fact.hunch.plan: |
    Whoever steals memoirs because of {motive} never hides in a room with {obstacle}. One could not concentrate.
  fact.hunch.liar: |
    Members of {obstacle} all end up writing books. No thief with {motive} to hide would bribe one.
  fact.hunch.lineup: |
    Nobody driven by {motive} would rob a bishop while wearing {obstacle}, dear.
  fact.hunch.trail: |
    Mr Lovibond may print this. If the cause was {motive}, what forced the trunk has no {obstacle} on it.
