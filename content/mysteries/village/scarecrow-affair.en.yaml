title: The Scarecrow Affair
deed: the scarecrow business
opening: The scarecrow competition is meant to be fun. Yesterday evening somebody altered the school's entry so that it is, unmistakably, our Member of Parliament. It has since been asked about potholes. Sir Hugh cannot come himself, and has sent an adviser called Jasper.
meanwhile: The scarecrow has now been in the constituency for longer than the original.
means: [the staple gun, the glue brush, the sail needle, the felt pen, the hairdryer, the potato peeler]
summing_up: |
  Jasper opens by burying some bad news. "{secret}" Mrs Banerjee, as returning officer, then declares the spoiled papers. "{findings} {cleared}"
  We go to a show of hands. {innocent} gets one vote, from somebody waving at a wasp. The rest of us abstain, as we have to live here. Then the wind gets up, and the scarecrow slowly raises one arm, swings round, and points it at **{who}**.
  "A straight answer," whispers Jasper, and has to sit down.
  "Duly elected," says Mrs Banerjee, "on a single issue: {motive}. Your manifesto was as follows. {reason}"
  The candidate takes the microphone. "{confession}" Jasper has never heard anybody own up before, and asks what it is called.
  Sir Hugh now rings again, to leak something as a distraction. "{other}" Jasper tucks the telephone gently into the straw. The two Members talk for an hour, and Sir Hugh concedes.
  The scarecrow holds its surgery on Fridays. The potholes have been done.
terms:
  passage: the stubble track
  meal: the harvest supper
  parcel: craft box
  parcels: craft boxes
  building: the farm shop barn
rooms:
  - { name: the cheese room, label: Cheese room }
  - { name: the apple store, label: Apple store }
  - { name: the butchery, label: Butchery }
  - { name: the egg room, label: Egg room }
  - { name: the hay store, label: Hay store }
  - { name: the dairy, label: Dairy }
  - { name: the cider room, label: Cider room }
  - { name: the cold store, label: Cold store }
  - { name: the honey room, label: Honey room }
statements:
  - { title: Questions to the straw Member, type: transcript }
  - { title: Cleared by Sir Hugh's office, type: document }
  - { title: Leaked from Jasper's phone, type: chat }
  - { title: Pinned to the honourable lapel, type: note }
  - { title: Your call matters to Sir Hugh, type: log }
  - { title: A focus group in a field, type: report }
  - { title: The school's show and tell, type: chalkboard }
  - { title: "Off the record, on a bale", type: transcript }
  - { title: Margins of the pothole petition, type: note }
  - { title: Constituency casework, type: document }
  - { title: Heard in the lobby of the barn, type: report }
  - { title: Heckled by crows, type: transcript }
lists:
  happenings: |
    the crow invasion
    the bird scarer test
    the bale topple
    the sneezing fit
    the hat chase
    the donkey's protest
    the tractor rescue
  chores: |
    the straw
    the turnip heads
    the old trousers
    the broom handles
    the voting slips
    the baler twine
    the buttons
    the ballot box
  obstacles.times: |
    the stuffing workshop
    the pothole meeting
    the crow count
    the corn dolly class
  obstacles.plan: |
    a nesting owl
    an election poster
    an honesty box
    a string of garlic
  obstacles.liar: |
    the Pothole Action Group
    the Straw Party
    the Friends of Sir Hugh
    the Crow Welfare Trust
  obstacles.lineup: |
    a sackcloth lining
    manifestos for padding
    a crow's feather down the neck
    earwigs in the seams
  obstacles.trail: |
    chaff
    poster paint
    turnip juice
    hair oil
reasons:
  revenge: Sir Hugh has shaken your hand at four elections, and each time asked whether you had come far. You wanted to see him left out in the rain.
  love: You did not set out to make Sir Hugh. You only meant to straighten its face, and your hands did the one that you think about.
  promised-favour: You promised the children that you would get their MP to the show. His office offered a date in six years, and you do not break promises to children.
  bet: A sack of straw could stand in for Sir Hugh and nobody would notice, you said, and shook hands on a tenner. You lost. They noticed the improvement.
  envy: The children's scarecrow was better than yours, and they are seven. So you gave it the one face for which nobody here would admit to voting.
  exhaustion: You have written to Sir Hugh ninety times about the drains. You were worn out, and you wanted to say it once to his face, sitting down.
  house-prices: They want to put a motorway behind your garden. You have noticed that no road is ever built within sight of anywhere that Sir Hugh lives.
  family-feud: Sir Hugh's grandfather made yours stand in that field all one summer, scaring crows, for a shilling. Your family has been waiting for it to be their turn.
lines:
  suspects: |
    The following are standing, and one of them is responsible: {list}. Jasper asks us not to use the word responsible.
  oddity: |
    Sources close to the scarecrow have been briefing against people. {speech} The sources then ask if we have seen their lanyard.
    Was the scarecrow aware of the following, and if so, when? {speech} The straw Member has declined to comment.
  title.times: |
    Question Time
  title.plan: |
    A Safe Seat
  title.liar: |
    Cash for Answers
  title.lineup: |
    A Cover-Up
  title.trail: |
    The Reshuffle
  title.finale: |
    The Returning Officer
  scene.times: |
    Sir Hugh's office wishes to know exactly when he began standing in a field, so that he can claim for it. Whoever made him came by {passage}. Jasper, his adviser, has asked the scarecrow, and admires the way that it avoided the question.
  scene.plan: |
    Wisps of straw show that the culprit withdrew to a safe seat, in one of the rooms of {building}. Jasper has asked a focus group which, and they would like it to be the one with cake. The scarecrow is up twelve points.
  scene.liar: |
    One of the competition helpers has taken cash to mislead us about yesterday. Sir Hugh's office sees nothing unusual in this. The scarecrow has accepted nothing from anybody, and Jasper keeps glancing at it with a kind of wonder.
  scene.lineup: |
    A figure in one of the {outfits} was seen adjusting the scarecrow's jowls. Sir Hugh's office says that he has never met the figure, and that it was a work event. Jasper reads this out, and goes back to holding an umbrella over the scarecrow.
  scene.trail: |
    The children left some things for running repairs, each in a {parcel}. There was a reshuffle, and the culprit opened one. Jasper has since emptied them all, from habit, on hearing the word inquiry. The scarecrow, he says, would have nothing to hide.
  scene.finale: |
    The suspects stand in a row on a trailer, like candidates at a count. The scarecrow presides. Sir Hugh has rung to say that he is following events closely, and Jasper, for the first time in his life, has let it go to voicemail.
  found.times: |
    The scarecrow entered public life at **{answer}**. It has so far broken no promises, and lost only one ear.
  found.plan: |
    The culprit sat it out in **{answer}**. There you find the scarecrow's original face, which was kind, and would never have been selected.
  found.liar: |
    **{answer}** admits to you an undeclared donation, from an unknown source, and would like to spend more time with the family.
  found.lineup: |
    It was **{answer}**, which has a rosette in its pocket and a spare eyebrow on its cuff. Mrs Banerjee will neither confirm nor deny it.
  found.trail: |
    The likeness was achieved with **{answer}**, in about ten minutes. The original took Eton, Oxford and forty years of lunch.
  paper.plan: |
    Itinerary for the visit
  paper.start: |
    Register of interests
  paper.end: |
    A leak
  fact.times.at: |
    Let me be perfectly clear, as Sir Hugh says. {X} was at {time}.
  fact.times.gap: |
    I started stuffing a leg at {x} and finished at {y}. A leg takes exactly {gap}.
    I rang Sir Hugh's office at {x}, and was cut off at {y}, after {gap} on hold.
  fact.times.before: |
    {X} came some time before {y}. Like Sir Hugh, I won't be drawn on figures.
  fact.times.between: |
    {X} fell somewhere between {y} and {z}. On which of those was first, I'm a don't know.
  fact.times.cover: |
    The culprit went along {passage} during {x}. I took it for a scarecrow, until it hurried.
  fact.times.watch: |
    I stood on {passage} with the pothole petition from {x} right through {y}. Nobody came by.
  fact.times.glance: |
    During {x} I was watching {passage}. Turnout was nil: nobody went by.
  fact.rooms.next: |
    On his one visit, Sir Hugh fled from {y} into {x}, the very next room {way}.
    I fetched straw through there. {X} is directly {way} of {y}.
  fact.rooms.further: |
    {X} is further {way} than {y}, even after the boundary changes.
  fact.rooms.beside: |
    {X} and {y} share a wall. It's more than the parties share.
  fact.rooms.corner: |
    {X} is a corner room. We vote there, with draughts from both sides.
  fact.earshot.in: |
    I was in {x}, getting straw out of my vest.
  fact.earshot.next: |
    I was looking for a turnip with character, in the room directly {way} of {who}.
  fact.earshot.near: |
    The culprit was just the other side of my wall, doing Sir Hugh's laugh.
  fact.earshot.far: |
    The culprit was not in any room next to mine. I can give the House that assurance.
  fact.earshot.from: |
    The culprit was muttering "Hear, hear", somewhere further {way} than I was.
  fact.liar.did: |
    {who} was in charge of {x}. Jasper calls it a portfolio.
    {who} was elected to see to {x}, unopposed, and did.
    The minister for {x} was {who}.
    {X}? I refer you to {who}, whose job it was.
  fact.liar.did-not: |
    {who} was not in charge of {x}. Next question.
  fact.liar.before: |
    {x} took a seat at {meal} before {y} came in, and held it.
    {y} got there later than {x}, and blamed the potholes.
    {x} got in earlier than {y}. There was no victory speech.
    Arriving after {x}, {y} conceded gracefully.
  fact.lineup.lacks: |
    I nearly judged it as an entry, and it didn't have {x}.
  fact.lineup.either: |
    It had {x} or {y}, or a coalition of both.
  fact.lineup.not-both: |
    The figure that I saw didn't have both {x} and {y}. Jasper says you can't have everything, with the cuts.
  fact.lineup.like: |
    After a recount, the disguise and {x} have {count} in common.
  fact.hands.swap: |
    {y} and I had a full and frank exchange of {parcels}.
    A crow came at us, and {y} and I got up with each other's {parcels}.
    I did swap boxes with {y}, and I broke no rules.
    My box for {y}'s: that was the deal, and we delivered.
  fact.hands.end: |
    After the last swap, the {parcel} that the culprit opened was held by {x}, who is not resigning.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. It's the biggest reform in a generation.
    The box in {x} and the one in {y} traded seats. I did it with straw in my eye.
    A minor reshuffle: I moved {x}'s box to {y}, and vice versa.
    Let me be clear. I switched the boxes in {x} and {y}, and I won't resign.
  fact.shelf.end: |
    Sources confirm that after the last move, the culprit opened the {parcel} in {x}.
  fact.motive.either: |
    I've canvassed {who}, whose motive is either {x} or {y}. It's too close to call.
  fact.motive.neither: |
    I overheard somebody confiding in the scarecrow. {who}'s motive is not {x}, and not {y}.
  fact.motive.one-of: |
    Off the record, {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    Jasper is briefing that {x}'s motive is {motive}, and {y}'s is {other}. Exactly one is true, which is above his average.
  fact.motive.before: |
    {x}'s note came some time before {y}'s. Jasper has been logging the correspondence.
  fact.motive.next: |
    {y}'s note came directly after {x}'s. The scarecrow gets more post, mind.
  fact.check.times: |
    Sir Hugh has claimed for {obstacle}, which he missed. The receipt covers all of it: {x} and {y} only.
    Jasper's media grid, for once accurate, starts {obstacle} just before {x} and ends it just after {y}.
  fact.check.plan: |
    Security sweep for the scarecrow's visit: {obstacle} in {x} and {y}, and in no other room.
    Only {x} and {y} have {obstacle}. The scarecrow is not to be photographed in either.
  fact.check.liar: |
    Register of Interests: {x} and {y} belong to {obstacle}. No other witness does.
    Jasper has canvassed every witness. Members of {obstacle}: just {x} and {y}. Both back the scarecrow.
  fact.check.lineup: |
    A leaked memo confirms that {x} and {y} have {obstacle}, and that the other {outfits} do not.
    The {outfits} have been vetted. Those with {obstacle} are a minority of two: {x} and {y}.
  fact.check.trail: |
    An independent inquiry finds {obstacle} on {x} and {y}, and nowhere else. Lessons will be learned.
    Only {x} and {y} have been smeared with {obstacle}. Nothing sticks to the scarecrow.
  fact.guess.times: |
    It's only an exit poll, but I think that he got his jowls during {obstacle}.
  fact.guess.plan: |
    My vote for the hiding place goes to a room with {obstacle}. It's a floating vote.
  fact.guess.liar: |
    I may be clutching at straws, but I suspect that the bribe went to somebody in {obstacle}.
  fact.guess.lineup: |
    This is pure speculation, and I may deny it: the disguise had {obstacle}.
  fact.guess.trail: |
    I forecast {obstacle} on whatever was used. That's a forecast, not a pledge.
  fact.hunch.times: |
    Here is a straight answer, Jasper. Nobody acting from {motive} would make an MP during {obstacle}.
  fact.hunch.plan: |
    A culprit running on {motive} would never hide in a room with {obstacle}. It is not a safe seat.
  fact.hunch.liar: |
    Some coalitions cannot happen. A culprit with {motive} for a cause would never pay anybody in {obstacle}.
  fact.hunch.lineup: |
    Image is everything. Nobody campaigning on {motive} would be seen in a disguise with {obstacle}.
  fact.hunch.trail: |
    If Sir Hugh was made because of {motive}, it was not with anything that has {obstacle} on it. That is a pledge.
