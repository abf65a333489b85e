title: The Night the Music Died Down
deed: the sabotage
opening: Last night the band was due to go out coast to coast, one time only. Forty million people tuned in and heard a man say "Is it on?" Somebody had cut the line. The station upstairs still owes the airtime to its sponsor, Grippo Denture Paste, so announcer Chip Lundy is broadcasting you instead, with Otto on sound effects.
meanwhile: Mail is coming in from all over the country. Most of it is for the man who said "Is it on?" The answer is yes.
means: [the scalpel, the cleaver, the straight razor, the cigar cutter, the bread knife, the machete]
summing_up: |
  It's on, so Sal tells America. "{findings}" Otto does a gasp, and Sal goes on. "{cleared}" Otto does a noose tightening, with celery.
  "And we'll have that name after this word from Grippo!" says Chip. There is a loud click, and everybody sags. "Off the air, thank God," says Chip. "I've got my own teeth, you know. Want some dirt? {secret}"
  Sal wanders off for coffee. That leaves **{who}** next to a dead microphone, with only {A} and {B} in earshot, and it's such a relief to tell somebody. "{confession}"
  Otto holds up two spoons, and does the click again. The microphone has been on all along.
  "Forty million people," says Sal, coming back. "You'd better let them know the motive was {motive}. No, I will. {reason}"
  The switchboard lights up. A lady in Omaha has been following closely, and has worked out something else. "{other}"
  The band gets another date, and the man who said "Is it on?" gets his own show. Otto's great moment comes, and the cell door sticks. Chip, who is looking for work, blames Grippo.
terms:
  passage: the cable catwalk
  meal: the sponsor's buffet
  parcel: prop case
  parcels: prop cases
  building: the radio station upstairs
rooms:
  - { name: the record library, label: Record library }
  - { name: the news booth, label: News booth }
  - { name: the echo chamber, label: Echo chamber }
  - { name: the control room, label: Control room }
  - { name: the organ studio, label: Organ studio }
  - { name: the sponsor's lounge, label: Sponsor lounge }
  - { name: the script office, label: Script office }
  - { name: the valve store, label: Valve store }
  - { name: the fan mail room, label: Fan mail }
statements:
  - { title: "Live, from coast to coast", type: transcript }
  - { title: Brought to you by Grippo, type: transcript }
  - { title: Held up on cue cards, type: note }
  - { title: The station's listener line, type: log }
  - { title: Passed by the network censor, type: document }
  - { title: Chip meets the public, type: transcript }
  - { title: Otto's thunder has been omitted, type: report }
  - { title: Slipped to Sal during the jingle, type: note }
  - { title: "Sound check, one voice at a time", type: log }
  - { title: They didn't know it was on, type: transcript }
  - { title: "Today's script, with ad libs", type: document }
  - { title: "And now, our studio audience", type: report }
lists:
  happenings: |
    the howl of feedback
    the cymbal crash
    the sponsor's coughing fit
    the stray police call
    the popping of the valve
    the tenor's gargle
    the trombonists' quarrel
  chores: |
    the studio chimes
    the microphones
    the sheet music
    the free samples
    the cue cards
    the headphones
    the throat lozenges
    the music stands
  obstacles.times: |
    the clapping lesson
    the jingle audition
    the censor's briefing
    the toffee-chewing demonstration
  obstacles.plan: |
    a live microphone
    a giant set of dentures
    a humming loudspeaker
    a crate of coconuts
  obstacles.liar: |
    the Musicians' Local
    the Grippo Smile Club
    the Clean Airwaves League
    the Radio Hams' Circle
  obstacles.lineup: |
    sleigh bells in the hem
    a kazoo in a pocket
    an aerial down the seam
    a coconut-matting lining
  obstacles.trail: |
    denture paste
    solder
    trombone oil
    coconut fibre
reasons:
  debt: The bandleader was going to dedicate a number to you, by name and address. You owe money in thirty-one states.
  revenge: You followed a serial on that station for seven years, and they dropped it with the heroine still on the ledge. Now they know how it feels.
  love: One good broadcast, and the band would have gone on the road for a year. There's somebody in it whose chair you can't stand to see empty.
  blackmail: Somebody was going to lean in to that microphone and say what you did in Omaha, unless you paid. You found something cheaper than paying.
  pride: You wrote the opening number, and they'd changed the words to be about dentures. Better nothing than that.
  ticket-out: You once signed a paper that keeps you in this town ten more years if the band ever goes national. You've read that clause until it wore through.
  family: Your folks think you're at dental college, and they never miss a broadcast. They'd know your laugh anywhere.
  fame: With the band gone, they'd need somebody to fill an hour. You just happened to have your impressions ready. Nobody asked.
lines:
  suspects: |
    "Who cut that line, friends? You'll find the answer in tonight's cast: {list}!" Otto does a guilty silence.
  oddity: |
    "We interrupt this investigation with a bulletin!" {speech} Otto has no sound for that, and does a pogo stick.
    This next suspicious circumstance is brought to you by Grippo, for people who can't keep their mouths shut. {speech}
  title.times: |
    At the Tone
  scene.times: |
    "Friends, when did the fiend creep along {passage}?" says Chip. "The studio clock was on the same line, so our sleuths must go by ear. And speaking of things coming loose, try Grippo Denture Paste." Otto supplies the tiptoeing.
  found.times: |
    Sal puts her hat over the microphone. "**{Answer}**," she whispers. Otto, who hasn't heard and hates to be left out, strikes thirteen.
  title.plan: |
    Dead Air
  scene.plan: |
    "The saboteur hid right here in {building}!" cries Chip. "But in which room? Send your answer on a Grippo box top, friends, and win a glass to keep your teeth in!" Otto does a different door for each, and is proud of them all.
  found.plan: |
    During the commercial, you slip into **{answer}**. On the floor lie four inches of cable, with the whole of the band still waiting at one end.
  title.liar: |
    A Paid Announcement
  scene.liar: |
    "Here are the folks who helped with last night's show," says Chip, "and all so natural!" Sal passes you a note. One of them has a private sponsor, and is reading from a script. Otto does the sound of an eyebrow going up.
  found.liar: |
    It's **{answer}**. Sal plays the disc back in the booth, and halfway through that statement you can hear the page turn. Otto thinks he could have done it better.
  title.lineup: |
    A Face for Radio
  scene.lineup: |
    The sponsor dresses his radio actors in full costume, so that they'll sound expensive. Whoever cut the line took one of their {outfits}. "I wish you could see them, friends," says Chip. Otto rustles a sleeve at the microphone.
  found.lineup: |
    **{Answer}** still crackles from the live wire. Sal holds it to her ear, and gets the ball game from St Louis.
  title.trail: |
    The Unkindest Cut
  scene.trail: |
    Otto keeps a few sharp things for the horror serial, each in its own {parcel}. Last night they got shifted around, and one did some real work. He has since emptied the lot down the stairs, for a train wreck. "Nothing cuts Grippo," says Chip.
  found.trail: |
    **{Answer}** has a bright new nick in it, the width of a cable. Twenty years in radio, and its biggest effect was silence.
  title.finale: |
    Don't Touch That Dial
  scene.finale: |
    The suspects stand around one microphone on the bandstand. "Which of them will come unstuck?" says Chip. "Not a Grippo user!" Otto has a cell door ready in both hands. Sal leans in, and can't help herself. "Is it on?" she says.
  paper.plan: |
    The station, from the wiring diagram
  paper.start: |
    Otto's effects sheet
  paper.end: |
    A bulletin, not for broadcast
  fact.times.at: |
    {X} came right on top of the network's time signal for {time}.
  fact.times.gap: |
    They lent me a studio stopwatch. I started it at {x} and stopped it at {y}: {gap}.
    {X} set my ears ringing for exactly {gap}, and they cleared just as we got {y}.
  fact.times.before: |
    I've heard the studio's test disc. {X} is on it some time before {y}.
  fact.times.between: |
    Somebody shushed {y} and {z}, I forget in which order. {X} came somewhere between.
  fact.times.cover: |
    The culprit used {passage} under the noise of {x}. I've never heard a cue hit better.
  fact.times.watch: |
    I wanted to see the music go by, so I watched {passage} from {x} right through {y}. Nobody used it.
  fact.times.glance: |
    I had my eyes rolled up all through {x}, with a fine view of {passage}. Nobody used it.
  fact.rooms.next: |
    On the ten-cent station tour, you go one room {way} from {y}, and that's {x}.
    {X} is directly {way} of {y}. I've tripped on the cable that joins them.
  fact.rooms.further: |
    {X} is further {way} than {y}. Chip says so on the air, when he runs out of script.
  fact.rooms.beside: |
    {X} shares a wall with {y}. I saved the egg cartons to soundproof it.
  fact.rooms.corner: |
    {X} is one of the corner rooms. They run the aerial out that way.
  fact.earshot.in: |
    I was in {x}, practising saying hello to everybody back home.
  fact.earshot.next: |
    I was hunting for Chip's autograph in the room directly {way} of {who}.
  fact.earshot.near: |
    I got the culprit loud and clear, from a room that shares a wall with mine.
  fact.earshot.far: |
    I tuned in to each of my walls in turn. The culprit wasn't in a room next to mine.
  fact.earshot.from: |
    The culprit was humming the Grippo jingle, somewhere further {way} than I was.
  fact.liar.did: |
    Last night's programme was brought to you by {who}, who was in charge of {x}.
    Do I talk into this? {who} saw to {x}. Hello, Mother.
    Testing, testing. {who} looked after {x}.
    Minding {x}, friends, was a job for {who}.
  fact.liar.did-not: |
    I'd like to tell the listeners at home that {who} was not in charge of {x}.
  fact.liar.before: |
    Chip announced everybody in to {meal}, and {x} came earlier than {y}.
    Otto did the footsteps for each arrival. He did {y} some time after {x}.
    {y} arrived later than {x}. Was that loud enough?
    In came {x}, and later in the programme, {y}.
  fact.lineup.lacks: |
    For those of you listening at home, the figure did not have {x}.
  fact.lineup.either: |
    The cable sparked, and I got a glimpse of the saboteur. The costume had {x} or {y}, maybe both.
  fact.lineup.not-both: |
    You can't get two stations at once, and the saboteur's costume didn't have both {x} and {y}.
  fact.lineup.like: |
    Is this the quiz? The disguise had {count} in common with {x}. What do I win?
  fact.hands.swap: |
    Otto needed the sound of two people swapping {parcels}, so {y} and I swapped.
    The sign said Silence, so I couldn't object when {y} swapped {parcels} with me.
    {y} and I exchanged cases, live, coast to coast.
    My case set my teeth on edge, so {y} traded with me.
  fact.hands.end: |
    Stand by for a flash: the culprit opened the {parcel} that {x} had after the last swap.
  fact.shelf.swap: |
    The engineer heard a rattle, so I swapped the {parcels} in {x} and {y}. It was his teeth.
    The producer waved at me, and I took it to mean switch the cases in {x} and {y}. So I did.
    I swapped the cases in {x} and {y}. Otto said it didn't sound like it.
    A change to our programme: the cases in {x} and {y} traded places, thanks to me.
  fact.shelf.end: |
    This just in: after the last move, the culprit opened the {parcel} in {x}.
  fact.motive.either: |
    Somebody left a microphone open, so I know {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    Now the late news. {who}'s motive is not {x}, and it is not {y}.
  fact.motive.one-of: |
    It came over the headphones, with static: {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    One caller says {x}'s motive is {motive}, and another says {y}'s is {other}. Exactly one has it right.
  fact.motive.before: |
    Chip did a news flash for each note. {x}'s came some time before {y}'s.
  fact.motive.next: |
    {x}'s note came, then a word from Grippo, and the very next note was {y}'s.
  fact.check.times: |
    Station log: {obstacle} in progress at {x} and {y}, and at no other quarter hour.
    Grippo paid for the whole of {obstacle}, which took in {x} and {y} and not one quarter hour more.
  fact.check.plan: |
    The engineer blames the hum on {obstacle}, to be found in {x} and {y} and nowhere else.
    Notice to artists: beware of {obstacle} in {x} and {y}. No other room has that.
  fact.check.liar: |
    A listener survey finds exactly two witnesses in {obstacle}: {x} and {y}.
    Chip read greetings to every witness who belongs to {obstacle}. That was {x}, {y} and no more.
  fact.check.lineup: |
    Otto has rustled all the {outfits}. You can hear {obstacle} on {x} and {y}, and the rest have none.
    The sponsor paid for {obstacle} on {x} and {y}, and on no others. The listeners can use their imagination.
  fact.check.trail: |
    Grippo's own laboratory confirms {obstacle} on {x} and {y}, and on no other leading blade.
    Otto's damage report: {x}, traces of {obstacle}; {y}, the same; everything else, none.
  fact.guess.times: |
    Is there a prize for guessing? Then I'll say the line was cut during {obstacle}.
  fact.guess.plan: |
    My guess is that the saboteur hid in a room with {obstacle}. They do in the serials.
  fact.guess.liar: |
    This is one listener's opinion, but the liar sounds to me like a member of {obstacle}.
  fact.guess.lineup: |
    It's radio, so I can only guess, and I picture the saboteur in a costume with {obstacle}.
  fact.guess.trail: |
    Stay tuned, and I bet you'll hear that the cable was cut by something with {obstacle} on it.
  fact.hunch.times: |
    Cover that microphone. If the reason was {motive}, that line was not cut during {obstacle}.
  fact.hunch.plan: |
    I'm getting this one loud and clear: no saboteur with {motive} in mind hides in a room with {obstacle}.
  fact.hunch.liar: |
    People who kill a broadcast over {motive} never sponsor a liar from {obstacle}. That'll hold like Grippo.
  fact.hunch.lineup: |
    A saboteur driven by {motive} never wears a costume with {obstacle}. Not even on the radio.
  fact.hunch.trail: |
    Forty million people can quote me. Nobody cuts a line over {motive} with a blade that has {obstacle} on it.
