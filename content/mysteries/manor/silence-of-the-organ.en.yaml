title: The Silence of the Organ
deed: the sabotage
opening: Lord Harrowby plays the organ to his guests every morning, for two hours, from memory. Today was to be his thousandth recital, and the instrument gave one sigh and a smell of dust. Somebody got at the bellows last night. Jabez, who pumps it, is hearing things for the first time in twenty years. You have never seen a household look so well.
meanwhile: Deprived of his organ, Lord Harrowby has offered to hum it. You are urged to hurry.
means: [the pair of garden shears, the carving fork, the knitting needle, the dart, the cavalry spur, the cheese wire]
summing_up: |
  "It was I!" cries {innocent}, with an eye on the nineteen pounds. In a moment nearly everybody is up and confessing, and so is a man who came about the gutters.
  "You should be ashamed, pretending to be guilty," says Miss Quince. "{cleared}" Somebody asks whether other misconduct would count, and Miss Quince prices some. "{secret} That is worth a shilling at most. Now hush, and let Jabez listen."
  Jabez goes along the pew. He hears a collar stud, and a moth in a hymn book. He hears Miss Quince thinking, and repeats it. "{other}" Then Jabez stops at **{who}**. "This one's purring."
  The culprit rises. "{confession}" Anything more is lost in cheering, and the prisoner is carried off shoulder high.
  "It was not done for our sakes. The motive was {motive}," Miss Quince calls after the procession. "{reason}"
  Lord Harrowby bears no grudge. The organ will be mended by Thursday, and the culprit shall turn the pages. As the run has been broken, he will be starting again from one.
terms:
  passage: the organ loft staircase
  meal: the choir supper
  parcel: horn case
  parcels: horn cases
  building: the chapel range
rooms:
  - { name: the vestry, label: Vestry }
  - { name: the bell room, label: Bell room }
  - { name: the robing room, label: Robing room }
  - { name: the song school, label: Song school }
  - { name: the candle store, label: Candle store }
  - { name: the chantry, label: Chantry }
  - { name: the hassock store, label: Hassock store }
  - { name: the flower room, label: Flower room }
  - { name: the verger's den, label: Verger's den }
statements:
  - { title: Audible for once, type: transcript }
  - { title: "What Jabez heard, with delight", type: report }
  - { title: Scribbled on music paper, type: note }
  - { title: In place of the thousandth recital, type: document }
  - { title: Above his lordship's humming, type: transcript }
  - { title: Rolled up in an organ pipe, type: note }
  - { title: Given with great reluctance, type: report }
  - { title: Earplugs out, type: transcript }
  - { title: Programme notes, type: document }
  - { title: During two hours of peace, type: report }
  - { title: Dropped in the collection plate, type: note }
  - { title: "Solo voices, unaccompanied", type: transcript }
lists:
  happenings: |
    the tenor's top note
    the crash of the cymbal
    the swoop of the bat
    the twang of the harp string
    the choirboy's yell
    the owl's solo
    the clatter of music stands
  chores: |
    the hymn books
    the cotton wool
    the programmes
    the bouquet
    the metronome
    the choirboys
    the pedal slippers
    the aspirin
  obstacles.times: |
    the choir practice
    the handbell lesson
    the talk on Handel
    the tuning of the piano
  obstacles.plan: |
    a bust of Verdi
    a gargoyle
    a marble knight
    an echo
  obstacles.liar: |
    the Noise Abatement Society
    the Bach Circle
    the Bell Ringers' Guild
    the Late Risers' Club
  obstacles.lineup: |
    built-in earplugs
    a seam that wheezes
    a cushion for long recitals
    a tenor's hidden corset
  obstacles.trail: |
    rosin
    incense
    brass polish
    neat's foot oil
reasons:
  debt: The organ mender pays ten per cent to anybody who puts work in his way. You had the piano down for next month.
  revenge: There was one tune that you really loved, dear, and in March his lordship played it. You did not find out until he told you.
  love: During the Toccata, a pair of lips moved tenderly in your direction, and you have never known what they said. You only wanted a morning when they could say it again.
  wager: Morning after morning you have opened the window behind his lordship, and he has never so much as sneezed. And all because you once said 'A fiver he never reaches a thousand'.
  blackmail: There is one pipe that his lordship has never hit, and it is stuffed with the letters that you bought back. But he has been practising. This morning they would have come down on the front row.
  envy: You asked for one turn at that organ, in 1920, and were told that it was not a toy. If you could not play with it, dear, nobody should.
  prophecy: An old rhyme says that Harrowby will fall at the thousandth blast. You have been counting, and you sleep under the heavy end.
  ambition: You have been studying the zither in secret, and needed two hours a day with an audience that cannot leave. There was only the one.
lines:
  suspects: |
    Until it is known which of them did it, {list} are all being given the top of the milk.
  oddity: |
    With no organ to cover it, all sorts of things are coming to notice. {speech} Yesterday it would have been lost in the Bach.
    {speech} Jabez, who has just overheard his first gossip, asks if there is any more, and whether it is always free.
  title.times: |
    A Bar's Rest
  scene.times: |
    The household would like to know when its benefactor climbed {passage}, so as to keep the anniversary. Jabez cannot help. He has just heard a blackbird, and wants to know what is wrong with it.
  found.times: |
    The organ breathed its last at **{answer}**. Miss Quince says that it was a wicked thing to do, and enters it in her birthday book.
  title.plan: |
    Sanctuary
  scene.plan: |
    The saboteur took sanctuary in one room of {building}, and pilgrims have begun to arrive. They have flowers, and nowhere to kneel. Jabez has been posted to direct them, but has just discovered his own stomach, and is being polite to it.
  found.plan: |
    In **{answer}** lie a scrap of bellows leather and an alarm clock, stamped flat by somebody who would not be needing it again.
  title.liar: |
    A False Note
  scene.liar: |
    One witness has been paid to lie about the eve of the recital, and the rest are hurt, as they would have done it for nothing. Jabez offers to listen for the wrong note, but is distracted by a noise that proves to be his boots.
  found.liar: |
    The wrong note is **{answer}**. After so many of Lord Harrowby's, Miss Quince finds it restful to have just the one.
  title.lineup: |
    The Phantom of the Organ
  scene.lineup: |
    Several people met the saboteur, who wore one of the choir's opera {outfits}, and none of them raised the alarm. One saluted. They will describe the {garment} only because they think that it is for a stained glass window.
  found.lineup: |
    You shake **{answer}**, and out comes a century of organ dust, with a faint chord. The back is worn shiny from being patted.
  title.trail: |
    Choice of Instrument
  scene.trail: |
    Lord Harrowby's own Storm at Sea calls for sound effects, each laid ready in a {parcel}. One was turned on the bellows. It is agreed to be the best performance that the piece has had.
  found.trail: |
    It was **{answer}**, which was to have been the seagull. Miss Quince, who has sat through that seagull, welcomes the change of career.
  title.finale: |
    Pulling Out the Stops
  scene.finale: |
    The suspects sit under the silent pipes, each trying not to look like a hero. A collection for the culprit has reached nineteen pounds. It is so quiet that Jabez asks what the roaring is, and is shown a candle.
  paper.plan: |
    The chapel range, from the guidebook
  paper.start: |
    Effects for the Storm at Sea
  paper.end: |
    Reported with regret by Sergeant Budd
  fact.times.at: |
    I was counting the hours of peace that we had left, so I know that {x} was at {time}.
  fact.times.gap: |
    From {x} to {y} was exactly {gap}. His lordship has held a chord for longer.
    I took a headache powder at {x}, against the morning, and another at {y}, {gap} later.
  fact.times.before: |
    {X} came some time before {y}. I thought both more tuneful than the organ.
  fact.times.between: |
    My ears still ring, but {x} came somewhere between {y} and {z}, whichever of those was first.
  fact.times.cover: |
    I heard the culprit on {passage} at the very moment of {x}, and it did my heart good.
  fact.times.watch: |
    I gazed at {passage} from {x} until {y}, hoping that somebody would have the nerve. Nobody came.
  fact.times.glance: |
    I shook my fist at {passage} during {x}, as I often do. There was nobody on it.
  fact.rooms.next: |
    His lordship's low C brought down the {way} wall of {y}, and there was {x}.
    The choir used to process from {y} straight into {x}, one room {way}. It took half a verse.
  fact.rooms.further: |
    I have tried every room for quiet, so I know that {x} is further {way} than {y}.
  fact.rooms.beside: |
    {X} shares a wall with {y}. It buzzes when the organ plays in G.
  fact.rooms.corner: |
    {X} is a corner room. The fugues collect there, and have to be swept out.
  fact.earshot.in: |
    I was in {x}, praying for something to happen to the organ.
  fact.earshot.next: |
    We had spread out to rest our ears. I was one room directly {way} of {who}.
  fact.earshot.near: |
    The culprit was whistling the Hallelujah Chorus, just the other side of my wall.
  fact.earshot.far: |
    The culprit was not next door to me, or I should have knocked on the wall and said thank you.
  fact.earshot.from: |
    I heard the culprit dancing a jig, somewhere further {way} than I was.
  fact.liar.did: |
    {who} took on {x}, in return for a seat near the door.
    "{X}!" roared his lordship over the music, pointing at {who}, who duly did the job.
    {X}? That was {who}'s job, unaccompanied.
    Wincing, {who} looked after {x}.
  fact.liar.did-not: |
    {who} did not see to {x}, having gone deaf just in time.
  fact.liar.before: |
    We came in to {meal} like a fugue, one by one, with {x} somewhere ahead of {y}.
    {x} was already sitting down, with a finger in each ear, when {y} arrived.
    {y} came in later than {x}, like his lordship's left hand.
    Of {x} and {y}, it was {x} who dared to come in sooner.
  fact.lineup.lacks: |
    I shook the figure warmly by the hand, so I know that it did not have {x}.
  fact.lineup.either: |
    My eyes were full of grateful tears, but the figure had {x} or {y}, or both.
  fact.lineup.not-both: |
    I hate to help you, but the figure did not have both {x} and {y}.
  fact.lineup.like: |
    I have darned {x} for the choir, and our benefactor's disguise had {count} in common with it.
  fact.hands.swap: |
    {y} shouted something, and we are all so deaf that I nodded. That is how we came to swap {parcels}.
    {y} and I exchanged {parcels}, on the beat. It is more than his lordship has ever managed.
    I swapped {parcels} with {y}. Sorry, am I shouting?
    It was a duet: {y} took my {parcel}, and I took {y}'s.
  fact.hands.end: |
    {x} had the honour, after the last swap, of holding the {parcel} that the culprit opened.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. His lordship calls that transposing.
    The vibration shook down the ones in {x} and {y}, and I put each back in the other's place.
    Jabez pointed, and I exchanged the {parcels} in {x} and {y}.
    The ones in {x} and {y} changed places, pianissimo. That was me.
  fact.shelf.end: |
    After the last move, the culprit opened the {parcel} in {x}. There is talk of a small shrine.
  fact.motive.either: |
    One learns to read lips at recitals. {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    Leaving aside the possession of ears, {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    The music once stopped in the middle of a confidence. Either {x}'s motive is {motive}, or {y}'s is.
  fact.motive.just-one: |
    The altos say that {x}'s motive is {motive}, and the basses that {y}'s is {other}. Exactly one side has it right.
  fact.motive.before: |
    One can hear a note drop, today. {x}'s came some time before {y}'s.
  fact.motive.next: |
    {x}'s note was followed directly by {y}'s. His lordship has never joined two notes so neatly.
  fact.check.times: |
    The choirmaster's log has {obstacle} in full cry at {x} and {y}, and at no other quarter hour.
    A neighbour's written complaint times {obstacle} exactly. It covered {x} and {y} only.
  fact.check.plan: |
    Guests who have hidden in every room report {obstacle} in {x} and {y}, and nowhere else.
    Only {x} and {y} have {obstacle}. The verger has put it in writing, to save shouting.
  fact.check.liar: |
    The petition against the organ gives every witness's clubs. Just {x} and {y} are in {obstacle}.
    Members of {obstacle} buy their earplugs together. The order shows two witnesses, {x} and {y}, and no more.
  fact.check.lineup: |
    The choir has been through its {outfits}, and sings out as one: only {x} and {y} have {obstacle}.
    Notes for the stained glass window: {x} and {y} have {obstacle}. None of the others has.
  fact.check.trail: |
    The organ mender found {obstacle} on {x} and {y}, and on nothing else. He was begged not to hurry.
    Jabez has nothing wrong with his eyes. Only {x} and {y} have {obstacle} on them.
  fact.guess.times: |
    I like to think that our deliverance came during {obstacle}. I have no proof.
  fact.guess.plan: |
    I should guess at a room with {obstacle} for the hiding place. I hope that it was comfortable.
  fact.guess.liar: |
    I am playing by ear, but the liar sounds to me like a member of {obstacle}.
  fact.guess.lineup: |
    I am only guessing that the disguise had {obstacle}. It does in my daydreams.
  fact.guess.trail: |
    Possibly the blessed instrument that burst the bellows has {obstacle} on it.
  fact.hunch.times: |
    Now that I can hear myself think, I am certain: nobody driven by {motive} did it during {obstacle}.
  fact.hunch.plan: |
    A saboteur moved by {motive} would seek sanctuary anywhere but in a room with {obstacle}.
  fact.hunch.liar: |
    It is quite the wrong note, dear. Somebody acting from {motive} would never pay a member of {obstacle}.
  fact.hunch.lineup: |
    People who puncture organs because of {motive} do not dress in anything with {obstacle}. They never have.
  fact.hunch.trail: |
    If {motive} called the tune, nothing with {obstacle} on it touched those bellows.
