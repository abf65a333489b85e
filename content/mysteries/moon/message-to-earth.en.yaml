title: A Message to Earth
deed: the broadcast
opening: Somebody broke into the transmitter last night, during our weekly radio show, and eight billion people were treated to four minutes of kazoo. The United Nations would like a word. They cannot get through, because a Mrs Dunphy of Hobart is on line one.
meanwhile: The United Nations are still on hold. I regret that our hold music is now the kazoo.
means: [the cloned key card, the pair of jump leads, the screwdriver, the bent aerial, the suction cup, the crowbar]
summing_up: |
  The tape stops. The humming does not. Somebody in headphones has sailed on, with real feeling, into a second verse that was never broadcast.
  "That's **{who}**," says Mrs Dunphy, on line one. "I said so to the budgie. Do I win?"
  The soloist lifts one earphone. "{confession}" We are, of course, on air.
  I go to the news in brief. {findings} Now, our other story. {secret} And the roads are clear, should anybody build one.
  "But why the kazoo, dear?" asks Mrs Dunphy. I tell her that it was {motive}, and read out the dedication. "{reason}" Mrs Dunphy says that she is not going until she has had her prize. I give her an exclusive. "{other}" Mrs Dunphy rings off to tell her sister.
  By now we are number one in thirty countries. I put the United Nations through.
  "The peoples of the world," says the Secretary-General, "condemn in the strongest possible doo, doo doo. Oh, blast."
terms:
  passage: the mast walkway
  meal: the listeners' supper
  parcel: record case
  parcels: record cases
  building: the radio station
rooms:
  - { name: the drama studio, label: Drama studio }
  - { name: the newsroom, label: Newsroom }
  - { name: the record library, label: Records }
  - { name: the green room, label: Green room }
  - { name: the echo chamber, label: Echo chamber }
  - { name: the phone room, label: Phone room }
  - { name: the valve store, label: Valves }
  - { name: the editing suite, label: Editing }
  - { name: the advert booth, label: Adverts }
statements:
  - { title: While Mrs Dunphy draws breath, type: transcript }
  - { title: Callers on line two, type: log }
  - { title: Dear United Nations, type: letter }
  - { title: Stuck in our heads, type: chat }
  - { title: Written on request slips, type: note }
  - { title: "Now playing: the witnesses", type: screen }
  - { title: Annex to our apology to Earth, type: report }
  - { title: Today's revised running order, type: whiteboard }
  - { title: "Off air, we hope", type: transcript }
  - { title: "Studio tape, humming edited out", type: log }
  - { title: Mrs Dunphy has joined the chat, type: chat }
  - { title: Four minutes that shook the world, type: report }
lists:
  happenings: |
    the feedback howl
    the station jingle
    the cymbal crash
    the crater forecast
    the burst of static
    the announcer's sneeze
    the birthday dedication
  chores: |
    the microphones
    the request slips
    the sound effects
    the headphones
    the red light
    the throat sweets
    the scripts
    the turntable
  obstacles.times: |
    the radio play
    the elocution lesson
    the phone-in quiz
    the Morse class
  obstacles.plan: |
    a live microphone
    a ticking metronome
    a set of bagpipes
    a crackling speaker
  obstacles.liar: |
    the Serious Music Society
    the Whistlers' Union
    the Campaign for Dead Air
    the Morse Preservation League
  obstacles.lineup: |
    a hidden microphone
    pinching earphones inside
    a soundproof lining
    a concealed applause button
  obstacles.trail: |
    rosin
    cough syrup
    record cleaner
    earwax
reasons:
  homesickness: It is the tune that your family hums while washing up. You did not know which room they would be in, so you sent it to all of them.
  revenge: You were turned down for the base choir, on the ground that nobody would want to listen to you. The figure was eight billion.
  rivals-money: Another station paid you to drive our listeners away. We had seven, and it has not gone to plan.
  love: It was your song, yours and somebody's, and you have lost their number. This was cheaper than directory enquiries.
  boredom: You have been saying that all is normal into that transmitter for so long. You wanted to hear what else it could do.
  science: Until last night, nobody knew how fast a tune can get stuck in a species. Thanks to you, it is seventeen minutes.
  dare: Your friends bet that you would never play in public. Nobody thought to tell you how much public.
  book-deal: Your publisher said that nobody would buy a memoir from somebody that they had never heard of. Well, they have heard you.
lines:
  suspects: |
    It is time for Spot the Kazooist, and your choices are {list}. There is one right answer, and calls are charged at the interplanetary rate.
  oddity: |
    I mention something in confidence, forgetting that line one is open. {speech} Mrs Dunphy says that she had a lodger like that.
    And now, a short item to fill the gap before the pips. {speech} That was not long enough, so here is some breathing.
  title.times: |
    We Interrupt This Programme
  title.plan: |
    Radio Silence
  title.liar: |
    A False Note
  title.lineup: |
    A Face for Radio
  title.trail: |
    Instrumental
  title.finale: |
    You Are on the Air
  scene.times: |
    Earth heard the kazoo in twenty-four time zones, and cannot agree when the player took {passage}. Line one is flashing. "It was just as I was doing the budgie," says Mrs Dunphy. The United Nations are holding. Please ask somebody nearer.
  scene.plan: |
    After the performance, the soloist hid in one of the rooms of {building}. Fans want to know which, so that they can scream outside it. "Have you tried behind the sofa?" asks Mrs Dunphy, on line one. "That's where we found Maureen."
  scene.liar: |
    One witness from {meal} is reading from a script, and the kazooist is paying. I was about to explain this to the Secretary-General, but Mrs Dunphy has cut in. She can always tell a liar, she says, because her sister Maureen is one.
  scene.lineup: |
    The kazooist wore one of the spare {outfits}, which was thorough, for radio. Several people saw it dancing. Mrs Dunphy is on line one to say that it sounded tall. She would also like to say hello to everyone who knows her.
  scene.trail: |
    Our sound effects are made with a few objects, each kept in a {parcel}. The cases got mixed up during the show, and the kazooist opened one to force the transmitter. Mrs Dunphy, on line one, asks what the prize is.
  scene.finale: |
    I have put the suspects round the big microphone, in headphones, and am playing them all four minutes. Every foot is tapping, which proves nothing. Mrs Dunphy has asked to stay on the line, and has fetched a chair.
  found.times: |
    The kazoo was launched at **{answer}**. It is now well past Neptune, and there is no way to get it back.
  found.plan: |
    The soloist hid in **{answer}**. To judge by the scuffs on the floor, there were three bows, and a pause for flowers.
  found.liar: |
    The scripted witness is **{answer}**. The script is quite good. It has "look honest" in the margin.
  found.lineup: |
    The artist appeared in **{answer}**. An agent has been in touch, and would like to sign it, with or without anybody inside.
  found.trail: |
    The transmitter was forced with **{answer}**, which on our programme normally plays the part of a horse. I had thought it so gentle.
  paper.plan: |
    Radio station, with fire exits
  paper.start: |
    Record cases, as signed out
  paper.end: |
    Tonight's selection
  fact.times.at: |
    We had a time check on the air during {x}, and it was {time}.
  fact.times.gap: |
    I put a record on at {x} and it ran out at {y}. That side lasts exactly {gap}.
    On the tape of the show, you get {x}, and exactly {gap} later you get {y}.
  fact.times.before: |
    In last night's running order, {x} came some time before {y}.
  fact.times.between: |
    {X} was somewhere between {y} and {z}. That tune has driven out which of those came first.
  fact.times.cover: |
    At the very moment of {x}, I heard the kazooist on {passage}, warming up.
  fact.times.watch: |
    I had a microphone and both eyes on {passage} from {x} right through {y}. Nobody used it.
  fact.times.glance: |
    I looked along {passage} during {x}. Nobody, just dead air.
  fact.rooms.next: |
    I have laid the cable myself. Go one room {way} from {y}, and you are in {x}.
    For listeners at home, {x} is directly {way} of {y}.
  fact.rooms.further: |
    I have wandered about looking for a signal, and {x} is further {way} than {y}.
  fact.rooms.beside: |
    {X} shares a wall with {y}. We soundproofed it with egg boxes.
  fact.rooms.corner: |
    {X} is a corner room, which does wonders for the bass.
  fact.earshot.in: |
    I was in {x} at the time, trying to get that tune out of my head.
  fact.earshot.next: |
    I was untangling headphones in the room directly {way} of {who}.
  fact.earshot.near: |
    My wall buzzed. The kazooist was right on the other side of it.
  fact.earshot.far: |
    You cannot miss a kazoo through one wall. The player was not next door to me.
  fact.earshot.from: |
    I picked up a faint encore from the kazooist, somewhere further {way} than my room.
  fact.liar.did: |
    {who} was in charge of {x}, and got a mention in the credits.
    A big thank you to {who}, who saw to {x} on last night's show.
    And in charge of {x}, we had {who}!
    {who} looked after {x}, humming throughout.
  fact.liar.did-not: |
    We have a correction for listeners: {who} was not in charge of {x}.
  fact.liar.before: |
    {x} came in to {meal} some time before {y}. I was doing a commentary.
    {y} made an entrance, but {x} was already there, as a sort of support act.
    Traffic news: {y} got in later than {x}.
    I heard {x} come in, and later in the programme, {y}.
  fact.lineup.lacks: |
    I saw the figure dance by, and it did not have {x}. It did have rhythm.
  fact.lineup.either: |
    Reception was poor, but the kazooist had {x} or {y}, and perhaps both.
  fact.lineup.not-both: |
    I had a front row view of the act, and the outfit did not have both {x} and {y}.
  fact.lineup.like: |
    Think of it as a cover version. The kazooist's outfit had {count} in common with {x}.
  fact.hands.swap: |
    I swapped {parcels} with {y}. We are trying to broaden our tastes.
    {y} and I had a little dance, and ended up with each other's {parcels}.
    {y} and I swapped cases, in two-part harmony.
    Hello, Mrs Dunphy. Yes, I traded cases with {y}.
  fact.hands.end: |
    When the music stopped and the swaps were over, {x} had the {parcel} that the kazooist opened.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. Call it a remix.
    A listener requested that the cases in {x} and {y} change places, so I obliged.
    New at {y}, the case from {x}, and vice versa! I moved them.
    During the adverts, I switched the cases in {x} and {y}.
  fact.shelf.end: |
    In the final chart, after every move, the {parcel} that the kazooist opened was the one in {x}.
  fact.motive.either: |
    I took the calls on our problem hour, and {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    I have done an in-depth interview, and {who}'s motive is not {x}, and not {y}.
  fact.motive.one-of: |
    I got a crossed line, and learned that {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    Line two says that {x}'s motive is {motive}. Line three says that {y}'s is {other}. Exactly one caller is right.
  fact.motive.before: |
    In this week's postbag, {x}'s note came some time before {y}'s.
  fact.motive.next: |
    That was {x}'s note, and straight after it, with no break, came {y}'s.
  fact.check.times: |
    Programme listings, as checked: {obstacle} filled {x} and {y}, and no other quarter hour.
    Mrs Dunphy taped all of {obstacle}. It starts just before {x}, and stops just after {y}.
  fact.check.plan: |
    The sound check picked up {obstacle} in {x} and {y}, and in no other room.
    Answer to Mrs Dunphy's query: the station has {obstacle} in {x} and {y} only. No, she cannot visit.
  fact.check.liar: |
    A dedication goes out to {x} and {y}, the only witnesses who belong to {obstacle}.
    The United Nations confirm that no witness is in {obstacle} but {x} and {y}. They are back on hold.
  fact.check.lineup: |
    Described for listeners: {x} and {y} both have {obstacle}, and the other {outfits} do not.
    Quiz answer: the only {outfits} with {obstacle} are {x} and {y}. Mrs Dunphy said "Portugal".
  fact.check.trail: |
    Newsflash: {obstacle} has been found on {x} and {y}, and on nothing else. Now, more kazoo.
    The props log shows {obstacle} on just {x} and {y}. Mrs Dunphy blames Maureen.
  fact.guess.times: |
    Can I have a guess, for the quiz? Was the transmitter forced during {obstacle}?
  fact.guess.plan: |
    Playing it by ear, I would say that the kazooist hid in a room with {obstacle}.
  fact.guess.liar: |
    Long-time listener, first-time guesser. I reckon that the liar is in {obstacle}.
  fact.guess.lineup: |
    You cannot tell on the radio, but my guess is that the kazooist wore something with {obstacle}.
  fact.guess.trail: |
    Unconfirmed reports, from my own head, put {obstacle} on whatever forced the transmitter.
  fact.hunch.times: |
    Here is the forecast, and it is certain: no kazoo played because of {motive} goes on air during {obstacle}.
  fact.hunch.plan: |
    A soloist moved by {motive} would never retire to a room with {obstacle}. Please hold, Mrs Dunphy, I am being right.
  fact.hunch.liar: |
    If this tune is about {motive}, the bribe went to nobody in {obstacle}. I would tell the United Nations so.
  fact.hunch.lineup: |
    An artist moved by {motive} would never perform in an outfit with {obstacle}. Not even on the radio.
  fact.hunch.trail: |
    I am receiving this loud and clear: a kazooist driven by {motive} would use nothing with {obstacle} on it.
