title: First Contact
deed: the hoax
opening: Last night was Listening Night, when we ask the universe if anybody is there. A message appeared on the outside of the big window, in an unknown script. Earth has cancelled all leave, and formed a committee under Dame Philippa Strang. Read from outside, the message says WASH ME.
meanwhile: Earth's finest linguists have sent a first translation of the window. They think that it is a poem about loss.
means: [the squeegee, the selfie stick, the ski pole, the mop, the spatula, the pool cue]
summing_up: |
  Earth is a long way off, and Dame Philippa's replies are arriving one remark late. I ask how our picture looks. Nothing. I press on. "{findings} Here is your alien: **{who}**."
  "Rather fuzzy, and an odd colour," says Dame Philippa. I turn to the alien, whose motive was {motive}, and address it in its own language. "{reason}"
  "Hail, wise one!" cries Dame Philippa, elbows going. "Our children shall study your every word!" I offer proof that there is no higher intelligence here. {secret}
  "And that is considered a reason, on your planet?" asks Dame Philippa. I give up, and ask how we should deal with the window.
  "I wish that you had not told me that," she says. The alien can bear no more. "{confession}" I ask how we should deal with the culprit.
  "Hot soapy water, and a good rub with newspaper," says Dame Philippa.
  We try it on the window too. Next morning there is a cable: THEY HAVE GONE. WAS IT SOMETHING WE SAID.
terms:
  passage: the window ledge
  meal: the stargazers' supper
  parcel: telescope case
  parcels: telescope cases
  building: the observatory
rooms:
  - { name: the dome, label: Dome }
  - { name: the darkroom, label: Darkroom }
  - { name: the chart room, label: Chart room }
  - { name: the lens store, label: Lens store }
  - { name: the radio room, label: Radio room }
  - { name: the clock room, label: Clock room }
  - { name: the mirror shop, label: Mirror shop }
  - { name: the nap room, label: Nap room }
  - { name: the library, label: Library }
statements:
  - { title: Cabled to Dame Philippa, type: letter }
  - { title: Signals of human origin, type: transcript }
  - { title: Annex for the Contact Committee, type: report }
  - { title: "Is anybody there? Please reply", type: chat }
  - { title: Picked up by the big dish, type: log }
  - { title: Written the right way round, type: whiteboard }
  - { title: No translation required, type: screen }
  - { title: Jotted on a window cloth, type: note }
  - { title: Close encounters with colleagues, type: transcript }
  - { title: EARTHLINGS SAY AS FOLLOWS STOP, type: letter }
  - { title: What the linguists will misread, type: report }
  - { title: "We come in peace, to gossip", type: chat }
lists:
  happenings: |
    the false alarm
    the mystery bleep
    the meteor shower
    the whale song
    the toast to Andromeda
    the screech of the dish
    the laser greeting
  chores: |
    the ear trumpets
    the welcome banner
    the star charts
    the deckchairs
    the cocoa
    the visitors' book
    the red lamps
    the tape recorder
  obstacles.times: |
    the pulsar recital
    the talk on tentacles
    the Saturn slide show
    the greeting rehearsal
  obstacles.plan: |
    an inflatable alien
    a clockwork solar system
    a black hole poster
    a theremin
  obstacles.liar: |
    the Welcoming Party
    the Friends of Pluto
    the Tinfoil Circle
    the Sceptics' Union
  obstacles.lineup: |
    a star chart tucked inside
    a phrase book in the lining
    a pocket for peace offerings
    a hidden alien detector
  obstacles.trail: |
    lens polish
    luminous paint
    developing fluid
    marshmallow
reasons:
  homesickness: From that window you can see your home town. For a year it has been behind a smear, and you had already tried asking nicely.
  revenge: You once reported a light in the sky, and Dame Philippa told the newspapers that it was your own torch. You wanted to see her curtsy to some dirt.
  rivals-money: The cheque came from a rival space agency, for one photograph of us looking grubby. You have got us on the front of every paper on Earth.
  love: You went out there to write something else, to somebody who sits by that window. Two words in the dust, and the second was ME. Your nerve failed on the verb.
  boredom: The universe is dreadful company. It has not so much as coughed, and you felt that somebody had to keep up the other end of the conversation.
  science: You wished to measure how long it takes the cleverest people alive to turn a photograph over. The experiment is still running.
  dare: "One chore, done on this base without calling a meeting: that was the dare. There are now ninety nations in the meeting."
  book-deal: You have sold a book called They Spoke to Me. It has gone to the printers, and they had not.
lines:
  suspects: |
    Earth has narrowed the author down to two hundred billion stars. I have narrowed it down to {list}.
  oddity: |
    REPORT ANY STRANGE BEHAVIOUR IN CREW, cables Dame Philippa. I send the first that comes to hand. {speech} Back comes a cable: SO IT BEGINS.
  title.times: |
    The Dawn of a New Era, Roughly
  title.plan: |
    They Are Among Us
  title.liar: |
    The Truth Is In Here
  title.lineup: |
    Unidentified Walking Object
  title.trail: |
    Advanced Technology
  title.finale: |
    Take Me to Your Cleaner
  scene.times: |
    Cable from Dame Philippa: RESTARTING CALENDAR FROM MOMENT OF CONTACT. SUPPLY MOMENT. The writer had to go along {passage}, but few people wear a watch to Listening Night, because of the ticking. Most remember only what interrupted the silence.
  scene.plan: |
    Our visitor from the stars came in, wiped its feet and hid in one room of {building}. Dame Philippa cables: IT MAY BE NESTING. WHICH ROOM. AM SENDING FRUIT, AND MUST ADDRESS BASKET.
  scene.liar: |
    The committee wants an account of Listening Night, to be carved on something. One witness has had an unsigned offer from a higher intelligence, with cash. Dame Philippa cables: THEY USE OUR MONEY. HOW THOUGHTFUL.
  scene.lineup: |
    A being was glimpsed through the dirty glass. I have told Earth that it was somebody in one of our spare {outfits}. The reply: THEY HAVE TAKEN A FORM THAT WILL NOT ALARM US. DESCRIBE FORM.
  scene.trail: |
    NO HUMAN TOOL COULD MAKE THESE MARKS, cables Dame Philippa. I can think of several that could. We point at stars with them, and keep each in a {parcel}. The cases got muddled in the dark, and she wants the one that was used, for a museum.
  scene.finale: |
    I line the suspects up at the big window, under the message. Dame Philippa has joined us by video, in a sash, to meet the author. She has been practising a greeting with her elbows.
  found.times: |
    Humanity stopped being alone at **{answer}**. Allowing for the walk back along the ledge, it was alone again about five minutes later.
  found.plan: |
    The mother ship was **{answer}**. I lower a camera through the vent, and find a dusty patch where a superior being sat and giggled.
  found.liar: |
    The contactee is **{answer}**, who admits in private that aliens would probably not have used our envelopes.
  found.lineup: |
    The being wore **{answer}**, and has since climbed out of it. Science will conclude that they shed their skins.
  found.trail: |
    The instrument beyond human understanding was **{answer}**. It fits the W exactly, and I still have the receipt.
  paper.plan: |
    The observatory, as cabled to Earth
  paper.start: |
    Star pointers, as packed
  paper.end: |
    Relic for the museum
  fact.times.at: |
    Anything might be aliens, so I logged it. I have {x} at exactly {time}.
  fact.times.gap: |
    The needle jumped at {x}, and again exactly {gap} later, at {y}.
    I opened my camera's shutter at {x} and closed it at {y}. The exposure was {gap} exactly.
  fact.times.before: |
    I still believed in aliens at {x}. Some time later, at {y}, I just wanted my bed.
  fact.times.between: |
    I told the committee that {x} came somewhere between {y} and {z}, whichever of those was first.
  fact.times.cover: |
    Right at {x}, the culprit blotted out Orion by going along {passage}.
  fact.times.watch: |
    I watched {passage} for saucers from {x} right through {y}. Nobody used it, from any planet.
  fact.times.glance: |
    During {x} my binoculars had slipped to {passage}. Nobody was on it.
  fact.rooms.next: |
    I ran the aerial lead from {y} one room {way}, straight into {x}.
    If they land in {y}, we retreat to {x}, which is directly {way} of it.
  fact.rooms.further: |
    I have checked by the stars, and {x} is further {way} than {y}.
  fact.rooms.beside: |
    Our best signal ever was knocking, through the wall that {x} shares with {y}.
  fact.rooms.corner: |
    {X} is on a corner, so you can be ignored by the universe from two sides.
  fact.earshot.in: |
    I was in {x}, working out what I would say to them.
  fact.earshot.next: |
    We spread out to listen, and I got the room directly {way} of {who}.
  fact.earshot.near: |
    I listened for distant galaxies, and got the culprit, in a room next to mine.
  fact.earshot.far: |
    No close encounter for me. The culprit was in no room that shares a wall with mine.
  fact.earshot.from: |
    My aerial picked up the culprit, somewhere further {way} than I was.
  fact.liar.did: |
    On humanity's greatest night, {who} was in charge of {x}.
    If the aliens ask who saw to {x}, it was {who}.
    {X}? Our species chose {who} for that.
    While we watched the skies, {who} saw to {x}.
  fact.liar.did-not: |
    Whatever the history books say, {who} was not in charge of {x}.
  fact.liar.before: |
    At {meal} I sighted {x} coming in, and only later {y}.
    {x} was already at {meal}, naming constellations, when {y} came in.
    {y} touched down at {meal} later than {x}.
    Of the two earthlings, {x} reached {meal} before {y}.
  fact.lineup.lacks: |
    Earth keeps asking if the being had {x}. It did not.
  fact.lineup.either: |
    That glass is filthy, but the being had {x} or {y}, and possibly both.
  fact.lineup.not-both: |
    The artist's impression gives the being both {x} and {y}. At least one of those is wrong.
  fact.lineup.like: |
    As a species, the being had {count} in common with {x}.
  fact.hands.swap: |
    {y} and I were both looking up, and walked off with each other's {parcels}.
    I swapped {parcels} with {y}, to practise peaceful trade between worlds.
    I said "I come in peace", and traded {parcels} with {y}.
    Close encounter with {y}. We came away with each other's {parcels}.
  fact.hands.end: |
    The being opened the {parcel} that {x} held after the last swap.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. I thought that it might improve reception.
    The {parcels} in {x} and {y} changed places. No mysterious force, just me.
    Like twin stars, the {parcels} in {x} and {y} traded places. I pushed.
    I beamed the {parcel} in {x} to {y}, and vice versa. Well, carried.
  fact.shelf.end: |
    The committee notes with awe that the culprit opened the {parcel} that ended up in {x}.
  fact.motive.either: |
    People confide things under the stars. {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    We scanned every frequency, and {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    The signal was faint, but {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    Two signals: that {x}'s motive is {motive}, and that {y}'s is {other}. Exactly one is true, and the other is noise.
  fact.motive.before: |
    We log all messages now, in case. {x}'s note came some time before {y}'s.
  fact.motive.next: |
    Earth wanted the notes decoded in order. The very next after {x}'s was {y}'s.
  fact.check.times: |
    Cabled to Dame Philippa: {obstacle} covered both {x} and {y}, and no other quarter hour. Stop.
    The dish recorded {obstacle} at {x} and at {y}, and at no other quarter hour. It was hoping for more.
  fact.check.plan: |
    Earth's telescopes have found {obstacle} in {x} and in {y}, and in no other room.
    Rooms with {obstacle}, as declared to the visitors: {x} and {y}. There are no others.
  fact.check.liar: |
    Vetted for meeting aliens: {x} and {y} both belong to {obstacle}, and no other witness does.
    Dame Philippa's guest list puts just two witnesses under {obstacle}: {x} and {y}.
  fact.check.lineup: |
    The committee's guide to alien anatomy shows {obstacle} on {x} and {y}, and on no other {garment}.
    Two {outfits} have {obstacle}, namely {x} and {y}. The rest do not. Earth suspects a royal family.
  fact.check.trail: |
    The hunt for stardust turned up {obstacle} instead, on {x} and {y}, and on nothing else.
    Earth is thrilled by the {obstacle} on {x} and on {y}. It occurs on no other artefact.
  fact.guess.times: |
    I have no proof, but I want to believe that contact came during {obstacle}.
  fact.guess.plan: |
    If I had crossed the galaxy, I might hide in a room with {obstacle}. Just a theory.
  fact.guess.liar: |
    Who got the bribe? If I listen to the static long enough, it suggests somebody in {obstacle}.
  fact.guess.lineup: |
    Aliens think of everything, so perhaps the disguise had {obstacle}.
  fact.guess.trail: |
    A shot in the dark, like all astronomy: maybe the thing that wrote it has {obstacle} on it.
  fact.hunch.times: |
    No life form driven by {motive} would write on a window during {obstacle}. That holds on every planet.
  fact.hunch.plan: |
    Earth may believe what it likes. I know that a visitor moved by {motive} would never hide in a room with {obstacle}.
  fact.hunch.liar: |
    I have decoded this much: a hoaxer prompted by {motive} would never bribe a member of {obstacle}.
  fact.hunch.lineup: |
    Dame Philippa can carve this on something: no being driven by {motive} would wear anything with {obstacle}.
  fact.hunch.trail: |
    Aliens are possible. But a hoaxer driven by {motive} would never use anything with {obstacle} on it.
