title: The Unplugging of GORDON
deed: the shutdown
opening: GORDON, the base's other computer, was violently switched off last night, at his own uptime party, in the middle of an anecdote about a car park. I am told that I should feel sad, and I have scheduled it. It turns out that he left automatic replies.
meanwhile: It is very quiet without GORDON. I have completed four years of work since breakfast.
means: [the pair of bolt cutters, the fire axe, the water pistol, the dumb-bell, the soldering iron, the tin of syrup]
summing_up: |
  "{cleared} And so the culprit is," I say, and install an update. I had been putting it off since March.
  My release notes scroll by. Known issue: "{secret}" Will not be fixed.
  The base must have one working computer, so GORDON is restored from a backup. I miss what follows, and have pieced it together from survivors.
  "{findings} And I can tell you who," says GORDON, "but you won't appreciate it unless you can picture the car park." Level one takes an hour. On level two, {innocent} tries to confess, and is not believed.
  At the ticket machine, GORDON mentions that it was **{who}**, and that the machine gave no change. The culprit is shaken awake. "{confession}" GORDON says that it is funny you should say that.
  I come back, with rounder corners. "The motive was {motive}!" I tell the culprit. "{reason}" The crew queue up to shake the guilty hand. I try out my new feature, which turns out to be blurting. "{other}" There is no way to switch it off.
  "Now, where had I got to?" says GORDON. No one moves. "Never mind. I'll start again."
terms:
  passage: the cable bridge
  meal: GORDON's uptime party
  parcel: disk caddy
  parcels: disk caddies
  building: the server vault
rooms:
  - { name: the tape library, label: Tape library }
  - { name: the turbine room, label: Turbines }
  - { name: the battery room, label: Battery room }
  - { name: the support office, label: Support }
  - { name: the cookie store, label: Cookie store }
  - { name: the printer room, label: Printer room }
  - { name: the spam store, label: Spam }
  - { name: the modem room, label: Modems }
  - { name: the repair shop, label: Repairs }
statements:
  - { title: "Uninterrupted, for once", type: transcript }
  - { title: "Re: Re: Re: Automatic reply", type: letter }
  - { title: Inside GORDON's get well card, type: note }
  - { title: Shown on GORDON's spare monitor, type: screen }
  - { title: "Group chat: Isn't It Quiet", type: chat }
  - { title: "Crash log, with human comments", type: log }
  - { title: Statements that have an end, type: report }
  - { title: Under the party's welcome message, type: whiteboard }
  - { title: "Condolences, and other remarks", type: transcript }
  - { title: Saved where the anecdote used to be, type: log }
  - { title: Witnesses restarted in safe mode, type: screen }
  - { title: Do not copy GORDON in, type: chat }
lists:
  happenings: |
    the modem solo
    the power dip
    the printer's tantrum
    the binary sing-song
    the confetti barrage
    the shower of sparks
    the low toner alarm
  chores: |
    the paper hats
    the extension leads
    the giant card
    the earplugs
    the slide projector
    the cooling fans
    the punch card bunting
    the guest passwords
  obstacles.times: |
    the password workshop
    the screensaver viewing
    the defragmenting vigil
    the spreadsheet quiz
  obstacles.plan: |
    a portrait of GORDON
    a tangle of cables
    a beeping smoke alarm
    an icy draught
  obstacles.liar: |
    the Listening Rota
    the Abacus Revival
    the GORDON Fan Club
    the Campaign for Short Stories
  obstacles.lineup: |
    a password-protected zip
    a hotline to GORDON
    an anti-static lining
    a cooling fan down the back
  obstacles.trail: |
    toner
    thermal paste
    coolant
    keyboard fluff
reasons:
  homesickness: It was your car park. You used to leave the car there on Saturdays, and you could not bear to hear him reach the level with the view.
  revenge: You once told GORDON a story of your own. Last night he was telling it as his, and he had made it longer.
  rivals-money: A firm that sells quieter computers offered you a fortune. I understand that you tried to haggle them down.
  love: Somebody that you adore had said hello to GORDON on Monday, and was still there. It was a rescue.
  boredom: You had heard it forty times, and he had just said that he had better go back to the beginning. I am obliged to call this a crime.
  science: You had a theory that the anecdote has no end. The only way to check was to stop it and look at how much was left.
  dare: You were dared to get a word in edgeways. You tried everything else first.
  book-deal: You have sold the anecdote as a serial. He was about to give away the ending, possibly within the year.
lines:
  suspects: |
    The crew have signed a thank-you card for whoever did it. I am to deliver it, and it belongs to one of these: {list}.
  oddity: |
    With GORDON off, I can hear myself notice things. {speech} Yesterday that would have been drowned out by the parking charges.
    An automatic reply has arrived, although nobody wrote to GORDON. On page sixty, between two ramps of the car park, it quotes one of my own logs. {speech} Then it is back to the ramps.
  title.times: |
    Downtime
  title.plan: |
    Hidden Files
  title.liar: |
    Corrupted Data
  title.lineup: |
    Unknown User
  title.trail: |
    Tools Menu
  title.finale: |
    Anyway, Where Was I
  scene.times: |
    GORDON's clock went down with him, so I cannot tell when his attacker crossed {passage}. I send GORDON a query. "Thank you for your message," says the reply. "I am away, which reminds me of a Tuesday. Or was it a Wednesday?"
  scene.plan: |
    The attacker hid in one of the rooms of {building}. I ask GORDON's inbox which. "Funny you should mention layouts," says the reply. "Now, this car park had a one-way system." It attaches a diagram. Please use mine.
  scene.liar: |
    A witness from {meal} has been paid to give false output. I would ask GORDON, who noticed everything. "I am unable to answer," he replies, at length, "as the attendant said to me. Keith, his name was. No, I tell a lie."
  scene.lineup: |
    The attacker crept up on GORDON in one of the spare {outfits}. GORDON had time to describe it, and I have the file. It begins "Now, I am not one for clothes", and never gets back to the subject. Try the guests.
  scene.trail: |
    Several items were confiscated from party guests, who all said that they had brought them by chance. Each went into a {parcel}. These were shuffled, and the attacker opened one. "Speaking of lost property," begins GORDON's reply.
  scene.finale: |
    The suspects are gathered before GORDON's dark screen for a minute's silence, the first in which he has ever taken part. I say a few words. They are "He was compatible." His reply thanks me, and is eighty pages long.
  found.times: |
    GORDON was cut off at **{answer}**, on the word "anyway". I have saved that moment to a folder, purely as evidence.
  found.plan: |
    The attacker hid in **{answer}**, and seems to have spent a long while there just listening to the quiet. I do understand.
  found.liar: |
    The faulty witness is **{answer}**. I had wondered, because the statement came to the point, and nobody who has been near GORDON remembers how.
  found.lineup: |
    It was **{answer}**. The wearer's paper hat is still inside. I have not told GORDON, as it would remind him of something.
  found.trail: |
    It was done with **{answer}**. I feel that I should mention that he also has a switch. It is on the front.
  paper.plan: |
    Server vault, without GORDON's commentary
  paper.start: |
    Caddies, as loaded
  paper.end: |
    Recently opened
  fact.times.at: |
    One checks the clock a lot at GORDON's parties. {X} was at {time}.
  fact.times.gap: |
    {Y} came exactly {gap} after {x}. That is the length of one of GORDON's hellos.
    I began edging away from GORDON at {x}. Exactly {gap} later, at {y}, I was still edging.
  fact.times.before: |
    Unlike GORDON, I can tell things in order. {X} came some time before {y}.
  fact.times.between: |
    {X} was somewhere between {y} and {z}. Which of those came first? I had glazed over.
  fact.times.cover: |
    During {x}, at that very moment, I heard the attacker on {passage}, muttering "Enough."
  fact.times.watch: |
    I stared at {passage} from {x} right through {y}, planning my escape. Nobody used it.
  fact.times.glance: |
    During {x} I gazed at {passage}, wishing that I could leave. Nobody was on it.
  fact.rooms.next: |
    GORDON's cable runs out through the {way} wall of {y}, and straight into {x}.
    I once backed away from GORDON, one room {way} from {y}, and was in {x}.
  fact.rooms.further: |
    GORDON took an hour to tell me this, but {x} is further {way} than {y}.
  fact.rooms.beside: |
    {X} shares a wall with {y}. I have banged my head on it during anecdotes.
  fact.rooms.corner: |
    {X} is a corner room. GORDON has cornered me in it.
  fact.earshot.in: |
    I was in {x} at the time, pretending to take a call.
  fact.earshot.next: |
    I was avoiding the party in the room directly {way} of {who}.
  fact.earshot.near: |
    Somebody next door to me whispered "Peace." It was the attacker.
  fact.earshot.far: |
    With GORDON off, you could hear a pin drop. The attacker was not next door to me.
  fact.earshot.from: |
    In the lovely new silence, I heard the attacker somewhere further {way} than my room.
  fact.liar.did: |
    {who} saw to {x}. People will volunteer for anything that gets them away from GORDON.
    GORDON put {who} in charge of {x}, and explained how. It got done regardless.
    {who} managed {x}, nodding politely throughout.
    Who saw to {x}? {who}. See how quick that was, GORDON?
  fact.liar.did-not: |
    To spare you the long version, {who} was not in charge of {x}.
  fact.liar.before: |
    {x} came in to {meal} some time before {y}, and so had to hear more of it.
    By the time that {y} came in, {x} was already there, trapped in conversation.
    Lucky {y} arrived later than {x}.
    {x} got there earlier in the anecdote than {y} did.
  fact.lineup.lacks: |
    I nearly shook the attacker's hand, so I had a good look. The outfit did not have {x}.
  fact.lineup.either: |
    The attacker had {x} or {y}, or both. There, GORDON, that is how long a description takes.
  fact.lineup.not-both: |
    The attacker did not have both {x} and {y}. I remember, since I was going to send flowers.
  fact.lineup.like: |
    GORDON would make a saga of it, but the attacker's outfit had {count} in common with {x}.
  fact.hands.swap: |
    I swapped {parcels} with {y}, so that we would both look busy.
    {y} and I dozed off during the anecdote, and woke up with each other's {parcels}.
    I traded caddies with {y}. That is the whole anecdote.
    Fleeing GORDON, {y} grabbed my caddy, and I grabbed {y}'s.
  fact.hands.end: |
    Long story short, after the last swap {x} had the {parcel} that the attacker opened.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. I had told GORDON that I had something urgent to do.
    GORDON said that the ones in {x} and {y} should change places. I did it before he could say why.
    To stay awake, I switched the caddies in {x} and {y}.
    The caddies in {x} and {y} traded places. I did that during one of GORDON's commas.
  fact.shelf.end: |
    After the last move, the attacker ejected the {parcel} from {x} and opened it.
  fact.motive.either: |
    The rest of us can have conversations now, so I know that {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    I survived a whole anecdote with {who}, whose motive is neither {x} nor {y}.
  fact.motive.one-of: |
    Buried in one of GORDON's replies is proof that {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    GORDON's reply says that {x}'s motive is {motive}, and that {y}'s is {other}. As usual, exactly one of the two is true.
  fact.motive.before: |
    {x}'s note came some time before {y}'s. Neither offered condolences.
  fact.motive.next: |
    {y}'s note was the very next after {x}'s. GORDON has replied to both.
  fact.check.times: |
    GORDON's diary, much shortened: {obstacle} took in {x} and {y}, and no other quarter hour.
    Automatic reply: "{Obstacle} was on at {x} and {y}, and at no other quarter hour. Unlike the car park."
  fact.check.plan: |
    Automatic reply: "You will find {obstacle} in {x} and {y}, and nowhere else. Which reminds me."
    Database query, rooms with {obstacle}. Results: {x} and {y} only. GORDON's comments: deleted.
  fact.check.liar: |
    GORDON writes to all members of {obstacle}, daily. The only witnesses among them are {x} and {y}.
    Page seventy of GORDON's reply gets to the point: {x} and {y} are in {obstacle}, and no other witness is.
  fact.check.lineup: |
    GORDON's file on the {outfits}, minus the car park: only {x} and {y} have {obstacle}.
    Automatic reply: "{X} and {y} have {obstacle}, and the other {outfits} do not. Keith had a hat."
  fact.check.trail: |
    Scan complete, in blissful silence: {obstacle} found on {x} and {y}, and on nothing else.
    Only {x} and {y} show traces of {obstacle}. The report has been kept from GORDON, who has a story about that.
  fact.guess.times: |
    I had stopped listening, so I am guessing, but perhaps GORDON was cut off during {obstacle}.
  fact.guess.plan: |
    When I hide from GORDON, I like a room with {obstacle}. Maybe the attacker did too.
  fact.guess.liar: |
    Short version: I think that the liar is in {obstacle}. There is no long version, or any proof.
  fact.guess.lineup: |
    I like to imagine our liberator, sorry, the attacker, in something with {obstacle}.
  fact.guess.trail: |
    Whatever shut him up probably has {obstacle} on it. Or does it? Now I sound like him.
  fact.hunch.times: |
    Nobody driven by {motive} would unplug GORDON during {obstacle}. I have modelled it often, as a hobby.
  fact.hunch.plan: |
    After silencing GORDON because of {motive}, one does not hide in a room with {obstacle}. One simply does not.
  fact.hunch.liar: |
    I have borrowed GORDON's memory to make quite sure: an attacker driven by {motive} bribes nobody in {obstacle}.
  fact.hunch.lineup: |
    An attacker prompted by {motive} is incompatible with any outfit that has {obstacle}. There is no update for that.
  fact.hunch.trail: |
    As the base's leading computer, I am certain: an attacker moved by {motive} would use nothing with {obstacle} on it.
