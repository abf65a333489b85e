title: The Cup That Cheers
deed: the theft
opening: The Dunnock Challenge Cup has been presented every year since 1887, usually to the Pomfrets. Its cabinet was forced on the eve of the show. In its place is an egg cup. Mrs Pomfret, who had already cleared a space, has offered to help.
meanwhile: The Pomfrets have asked whether they might have the egg cup engraved.
means: [the trowel, the tent peg, the cake slice, the hoof pick, the pair of barbecue tongs, the shoehorn]
summing_up: |
  The results are given in reverse order. "Unplaced," reads Mrs Banerjee, "with the judges' comments. {cleared}" {innocent} gets a certificate for taking part, having taken none.
  "Third, in Suspicious Behaviour," Mrs Banerjee goes on. "{secret} Second, and very close. {other}" Mrs Pomfret has begun to breathe through her nose.
  Mrs Banerjee opens the gold envelope. "And the winning entry. {findings} Now, who could that be?"
  "ME," says Mrs Pomfret. "I did it." She is asked for proof, has none, and demands a recount. {A} and {B} sit on her.
  "First prize goes to **{who}**," says Mrs Banerjee, "for a theft inspired by {motive}. {reason}"
  The acceptance speech is the first since 1887 to thank no Pomfrets. "{confession}" The winner then fishes the Challenge Cup out of the bran tub, paying the twenty pence, and is presented with the egg cup.
  Mrs Pomfret gets her cup after all, but we notice that she is looking at the little one. Readers are advised that next year she means to commit something.
terms:
  passage: the red carpet
  meal: the past winners' dinner
  parcel: trophy case
  parcels: trophy cases
  building: the village hall
rooms:
  - { name: the meeting room, label: Meeting room }
  - { name: the kitchen, label: Kitchen }
  - { name: the cloakroom, label: Cloaks }
  - { name: the chair store, label: Chair store }
  - { name: the portrait room, label: Portrait room }
  - { name: the billiard room, label: Billiard room }
  - { name: the boiler room, label: Boiler room }
  - { name: the dressing room, label: Dressing room }
  - { name: the playroom, label: Playroom }
statements:
  - { title: When Mrs Pomfret paused for breath, type: transcript }
  - { title: Rolled up in the egg cup, type: note }
  - { title: Highly commended statements, type: document }
  - { title: "Runners-up only, no Pomfrets", type: chat }
  - { title: Added to the honours board, type: chalkboard }
  - { title: The engraver's voicemail, type: log }
  - { title: What the Pomfret inquiry missed, type: report }
  - { title: In lieu of acceptance speeches, type: transcript }
  - { title: On the reverse of a rosette, type: note }
  - { title: For the Cup's official history, type: document }
  - { title: Reflections on an empty cabinet, type: report }
  - { title: From the bottom step of the podium, type: transcript }
lists:
  happenings: |
    the trial fanfare
    the podium collapse
    the group photograph
    the champagne mishap
    the microphone howl
    the rosette spill
    the confetti misfire
  chores: |
    the velvet cushion
    the ribbons
    the certificates
    the gold envelopes
    the bouquet
    the honours board
    the potted palms
    the runners-up
  obstacles.times: |
    the applause rehearsal
    the handshake practice
    the good losers' workshop
    the Pomfret slide show
  obstacles.plan: |
    a bust of a Pomfret
    a stuffed prize pig
    a ticking meter
    a mousetrap
  obstacles.liar: |
    the Runners-Up Association
    the Highly Commended Club
    the Appeals Panel
    the Campaign for Taking Part
  obstacles.lineup: |
    a Pomfret name tape
    a rosette pin in the seam
    confetti in the lining
    a secret medal pocket
  obstacles.trail: |
    silver polish
    gold paint
    brass rubbing wax
    egg yolk
reasons:
  revenge: The one year that you beat the Pomfrets, there was a recount. Mrs Pomfret took the cup out of your hands herself, and you have been meaning to take it back.
  love: The person you care for has never won anything. You were going to leave it on the doorstep, marked Best in Show.
  promised-favour: Mr Pomfret has had to polish the cup every Sunday since his wedding. He once towed you out of a ditch, and you said, anything at all.
  bet: You bet that no Pomfret would lift the cup this year, at two hundred to one. Then you thought about the wording.
  envy: You only wanted to know what it felt like. You held it over your head, thanked several people, and found that you could not put it down.
  exhaustion: No cup, no acceptance speech. Last year's ran to two hours, and you were holding the umbrella.
  house-prices: The small print on the base gives the holder the right to graze goats in your front garden, which would halve its value. The Pomfrets have just bought goats.
  family-feud: The cup is your family's soup tureen. A Pomfret borrowed it in 1886, and rather than give it back, founded the show.
lines:
  suspects: |
    The title of Thief of the Year will go to one name on this shortlist: {list}. Mrs Pomfret has asked why she was not nominated.
  oddity: |
    A late entry has reached the judges, who cannot tell what class to put it in. {speech}
    {speech} On hearing this, Mrs Pomfret says that her own behaviour is far more suspicious, and has been to county level.
  title.times: |
    A Winning Time
  title.plan: |
    Placed
  title.liar: |
    A Cash Prize
  title.lineup: |
    Best Turned Out
  title.trail: |
    Consolation Prizes
  title.finale: |
    In Reverse Order
  scene.times: |
    The only approach to the cabinet is {passage}. You would like to know when the thief trod it, but Mrs Pomfret keeps standing in front of you. She has interviewed everybody already, she says, and faster. She did not stop for the answers.
  scene.plan: |
    The thief was heard clanking into {building}, and lay low in one of its rooms. Mrs Pomfret has already guessed them all, so as to be sure of coming first. You are asked to do it the slow way, and name one.
  scene.liar: |
    One of the prizegiving helpers has been paid to lie about yesterday. Mrs Pomfret is deeply offended. If there was money being awarded, she does not see why her family was not told.
  scene.lineup: |
    The thief left in one of the {outfits}, doing what witnesses describe as a lap of honour. Mrs Pomfret has won the fancy dress in every one of them, and follows you along the rail, giving the years.
  scene.trail: |
    This year's consolation prizes were put in {parcels}, to look like more. The cases got mixed up, and the thief opened one for something to force the cabinet. Mrs Pomfret has since emptied the lot, on the assumption that she had won them.
  scene.finale: |
    The egg cup is borne in on its cushion, and the suspects are called up to the platform. Mrs Pomfret has had to be lifted down twice. It has been explained to her that this is one title that she does not want.
  found.times: |
    The cup changed hands at **{answer}**. You write it very small, as Mrs Pomfret is behind you and would want to beat it.
  found.plan: |
    The thief hid in **{answer}**, where the cup has left a ring in the dust. The poor thing has never gone so long without a Pomfret.
  found.liar: |
    Best Liar goes to **{answer}**, from a strong field. There is no trophy, and we do not announce it, or Mrs Pomfret would go into training.
  found.lineup: |
    It was **{answer}**, which has been stretched into the shape of two handles. You tell Mrs Pomfret that judging is still in progress.
  found.trail: |
    **{Answer}** fits the marks on the cabinet. It is the first time that a consolation prize has got anybody the cup.
  paper.plan: |
    The hall, as presented by the Pomfrets
  paper.start: |
    For those who also took part
  paper.end: |
    The winning case
  fact.times.at: |
    I was holding the judges' clock during {x}, and it said {time}.
  fact.times.gap: |
    I began polishing the runner-up's spoon at {x}, and finished at {y}, exactly {gap} later.
    {X} came exactly {gap} before {y}. We keep a record of winning margins.
  fact.times.before: |
    {X} came in ahead of {y}. I can't give you the margin.
  fact.times.between: |
    I'd place {x} somewhere between {y} and {z}, but which of those led is one for the judges.
  fact.times.cover: |
    The thief strode down {passage} right during {x}. I nearly clapped.
  fact.times.watch: |
    I was brushing {passage} from {x} to the end of {y}, and nobody else set foot on it.
  fact.times.glance: |
    During {x} I was gazing at {passage}, imagining it was my year. Nobody went by.
  fact.rooms.next: |
    Winners process from {y} to {x}, which is the very next room {way}.
    {X} is directly {way} of {y}. I've waited for results in both.
  fact.rooms.further: |
    {X} is further {way} than {y}. It says so on a plaque, which a Pomfret unveiled.
  fact.rooms.beside: |
    {X} shares a wall with {y}. The nails for the certificates come right through.
  fact.rooms.corner: |
    {X} is one of the corner rooms. I went there to cry, the year I came fourth.
  fact.earshot.in: |
    I was in {x}, practising looking pleased for somebody else.
  fact.earshot.next: |
    I was ironing rosettes, in the room directly {way} of {who}.
  fact.earshot.near: |
    Just through my wall, the thief was whispering an acceptance speech.
  fact.earshot.far: |
    The lid of that cup rattles so much that I can promise you the thief was in no room next to mine.
  fact.earshot.from: |
    The thief dropped the cup, somewhere further {way} than I was. It's a B flat.
  fact.liar.did: |
    {who} was in charge of {x}, and is hoping for a mention.
    The job of seeing to {x} was awarded to {who}.
    Credit for {x} goes to {who}, for once not to a Pomfret.
    And the person who saw to {x} is: {who}!
  fact.liar.did-not: |
    {who} was not in charge of {x}. Not even shortlisted.
  fact.liar.before: |
    {x} beat {y} to {meal}. Everything's a race with that lot.
    {y} came in somewhere behind {x}, and has lodged an appeal.
    In the race to the table, {x} finished ahead of {y}.
    {y} came in later than {x}, but it's the taking part that counts.
  fact.lineup.lacks: |
    It shook my hand as it went, and it didn't have {x}.
  fact.lineup.either: |
    It had {x} or {y}, possibly both. I was dazzled by the silver.
  fact.lineup.not-both: |
    The thief's outfit didn't have both {x} and {y}. That would have been showing off.
  fact.lineup.like: |
    Judged side by side, the disguise and {x} would have {count} in common.
  fact.hands.swap: |
    {y} and I practised presenting, and ended up with each other's {parcels}.
    I exchanged {parcels} with {y}, for the photographer.
    I awarded {y} my {parcel}, and was awarded {y}'s in return.
    A straight swap with {y}. We both felt that we'd lost.
  fact.hands.end: |
    After the last swap, the holder of the {parcel} that the thief opened was {x}.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. Mrs Pomfret was pointing.
    Following a stewards' enquiry, I had the cases in {x} and {y} change places.
    It was a tie between {x} and {y}, so I swapped their cases.
    The cases in {x} and {y}? Switched, by me. No medal, I notice.
  fact.shelf.end: |
    After the last move, the thief's choice was the {parcel} in {x}, which was duly opened.
  fact.motive.either: |
    {who}'s motive is one of two finalists: either {x} or {y}.
  fact.motive.neither: |
    {who}'s motive is neither {x} nor {y}. Both went out in the heats.
  fact.motive.one-of: |
    The prize for Best Motive goes to {motive}, which is either {x}'s or {y}'s.
  fact.motive.just-one: |
    Two entries: {x}'s motive is {motive}, and {y}'s is {other}. One is true, and one is disqualified as false.
  fact.motive.before: |
    {x}'s note came some time before {y}'s. Mrs Pomfret has been keeping the placings.
  fact.motive.next: |
    {x}'s note came in exactly one place ahead of {y}'s. There's no rosette for it.
  fact.check.times: |
    Official result: {obstacle} took {x} and {y}. No other quarter hour was placed.
    The stewards' stopwatch has {obstacle} under way at {x} and {y} only. Mrs Pomfret could do it faster.
  fact.check.plan: |
    The prize for a room with {obstacle} is shared by {x} and {y}, no other room having any.
    The insurers list {obstacle} in {x} and {y} alone. Mrs Pomfret has a bigger one at home.
  fact.check.liar: |
    Engraved on the roll of {obstacle}: {x} and {y}, and no other witness.
    Just two witnesses, {x} and {y}, have got into {obstacle}. Mrs Pomfret is founding a better one.
  fact.check.lineup: |
    In the class for {outfits} with {obstacle}, only {x} and {y} qualify.
    Mrs Pomfret's victory photographs show {obstacle} on {x} and {y}, and on none of the others.
  fact.check.trail: |
    The consolation prizes have been held up to the light. Only {x} and {y} have {obstacle} on them.
    Joint first for traces of {obstacle}: {x} and {y}. Nothing else has any.
  fact.guess.times: |
    Is there a prize for guessing? I'd say that the cup went during {obstacle}.
  fact.guess.plan: |
    My nomination for hiding place is a room with {obstacle}. It's only a nomination.
  fact.guess.liar: |
    I'm only guessing, but I'd tip a member of {obstacle} as the one who took the bribe.
  fact.guess.lineup: |
    Don't engrave this, but I think that the thief wore something with {obstacle}.
  fact.guess.trail: |
    Might there be {obstacle} on whatever forced the cabinet? I wanted to guess before Mrs Pomfret.
  fact.hunch.times: |
    A thief spurred by {motive} would not lift the cup during {obstacle}. My decision is final.
  fact.hunch.plan: |
    If the cup was taken because of {motive}, every room with {obstacle} is disqualified as a hiding place.
  fact.hunch.liar: |
    Nobody who steals over {motive} awards a cash prize to a member of {obstacle}. Do sit down, Mrs Pomfret.
  fact.hunch.lineup: |
    A thief moved by {motive} would dress for the podium, and wear nothing with {obstacle}.
  fact.hunch.trail: |
    Even a thief has standards. One acting from {motive} would never force a cabinet with anything that had {obstacle} on it.
