title: Not Cricket
deed: the nobbling
opening: The House plays the Village today, and Lord Harrowby's lucky bat has never been out before tea. Last night it was weakened by an expert, and it has come apart in his hands like a biscuit. You have until the first ball. Happily the bowler is Big Noah, the blacksmith, who begins his run in the next parish.
meanwhile: The Village has won the toss. Lord Harrowby is going round the house, swinging things.
means: [the fretsaw, the gimlet, the bread knife, the rasp, the cheese scoop, the pruning hook]
summing_up: |
  Everybody turns to Miss Quince. It is a warm day, and cricket, and she is fast asleep. Big Noah has forty yards to go.
  There is nothing for it. {A} gabbles the facts. "{findings}" {B} yells "How's that?" Mr Tuke considers, and raises his finger at **{who}**. Thirty yards.
  The culprit walks. "{confession}" There is a ripple of applause. Twenty.
  "Out, on account of {motive}," writes the scorer, and asks if there are any extras. "{secret}" This comes from under Miss Quince's hat, and is put down as a bye. Ten. The hat speaks again. "{reason}"
  Big Noah bowls. The ball goes through the sightscreen, the tea urn and the vestry, and Lord Harrowby, who has come out with a warming pan, is left holding the handle. Miss Quince wakes, and asks if they have started.
  "No ball," says Mr Tuke.
  Big Noah nods, turns round, and sets off for the next parish.
terms:
  passage: the path to the nets
  meal: the team supper
  parcel: cricket bag
  parcels: cricket bags
  building: the cricket pavilion
rooms:
  - { name: the Long Room, label: Long Room }
  - { name: the tea room, label: Tea room }
  - { name: the scorer's room, label: Scorer }
  - { name: the umpires' room, label: Umpires }
  - { name: the visitors' room, label: Visitors }
  - { name: the boot room, label: Boot room }
  - { name: the shower room, label: Showers }
  - { name: the trophy room, label: Trophies }
  - { name: the bar, label: Bar }
statements:
  - { title: Entered in the scorebook, type: document }
  - { title: Appeals to Mr Tuke, type: transcript }
  - { title: Before Big Noah gets here, type: report }
  - { title: Chalked behind the scoreboard, type: note }
  - { title: Called in from the boundary, type: transcript }
  - { title: The umpire's match report, type: report }
  - { title: Found tucked in a batting glove, type: note }
  - { title: Along the deckchairs, type: transcript }
  - { title: Signed by both captains, type: document }
  - { title: "Shaky, owing to the run-up", type: note }
  - { title: Quick singles from the witnesses, type: report }
  - { title: Padding up and owning up, type: transcript }
lists:
  happenings: |
    the smash of the window
    the mishap with the roller
    the cow's escape
    the rain shower
    the Village's war song
    the wasp attack
    the fall of the scoreboard
  chores: |
    the stumps
    the cucumber sandwiches
    the deckchairs
    the white flannels
    the molehills
    the beer barrel
    the boundary flags
    the bandages
  obstacles.times: |
    the catching practice
    the captain's team talk
    the prayer for fine weather
    the lecture on the rules
  obstacles.plan: |
    a stuffed duck
    a heap of old socks
    a dartboard
    a photograph of the 1908 team
  obstacles.liar: |
    the Selection Committee
    the Village Supporters' Club
    the Tea Rota
    the Croquet Faction
  obstacles.lineup: |
    a wasp in the lining
    a Village rosette inside
    a seam that splits when you run
    elastic from an old batting pad
  obstacles.trail: |
    linseed oil
    whitewash
    fish paste
    grass seed
reasons:
  debt: Your slate at the Plough is longer than the pitch. The landlord keeps wicket for the Village, and he happened to mention that chalk rubs off.
  revenge: Three summers ago his lordship hit a six into your strawberries and cream. He asked if the ball was all right.
  love: You have lost your heart to somebody who fields at silly point, four feet from that bat. You have grown very fond of those teeth.
  wager: A hundred to one, for his lordship to be out first ball! At those odds, dear, I had a long look at my own scissors.
  blackmail: If only his lordship had not struck form! Until June, a penny a run was a very fair price for the scorer's silence about the day you clapped the wrong side.
  envy: Luck ought to be shared out, like cake. You have thought so ever since his lordship sneezed, and it went for six.
  prophecy: You told the whole parish that you had seen his lordship out for nothing, in a dream. They have been calling you Old Moore ever since, and asking about the weather.
  ambition: You have been twelfth on the list since the Armistice. His lordship was to go to bed with a broken heart, and you have had your boots whitened.
lines:
  suspects: |
    Mr Tuke, the umpire, is sure that the culprit is in this side, and pins up the order of suspicion: {list}. They all complain about being put in so low.
  oddity: |
    Play is held up by something moving behind the bowler's arm. {speech} Mr Tuke goes through the Laws twice, and is sorry to say that it is allowed.
  title.times: |
    Bad Light
  title.plan: |
    Back to the Pavilion
  title.liar: |
    A Wrong 'Un
  title.lineup: |
    Not in Whites
  title.trail: |
    Mixed Bags
  title.finale: |
    The Last Over
  scene.times: |
    The bat spent the evening out at the nets, getting used to the air, and somebody took {passage} to visit it. When? Be quick. A shepherd reports that Big Noah has gone through his flock, gathering speed.
  scene.plan: |
    The nobbler was back in {building} without troubling the scorer, and sat out the innings in one of its rooms. Which? Mr Tuke sets it out for you in sugar lumps. They keep hopping about, so Big Noah has reached the bridge.
  scene.liar: |
    Mr Tuke has heard the helpers on the subject of last night, and has signalled a wide. One of them has been got at, but an umpire never sees anything unless appealed to. Far off, Big Noah has been held up at a level crossing.
  scene.lineup: |
    Somebody was seen stooping over the bat in one of the {outfits}. The committee can forgive the damage, but not the failure to wear white. Find out which {garment}, and hurry. Rooks are rising from the wood, in a line, about the width of a blacksmith.
  scene.trail: |
    The tools for getting the pitch ready went down in separate {parcels}, and the nobbler borrowed one. Mr Tuke can find no rule against it. The post office telephones to say that Big Noah has passed, and taken the awning.
  scene.finale: |
    The suspects are placed in the field, close in, where Miss Quince can see them from her deckchair. Mr Tuke is warming his finger. Big Noah has come through the hedge, and his arm is going back.
  found.times: |
    The bat's innings closed at **{answer}**. You pencil it inside your cuff, and observe a minute's silence, cut to ten seconds on account of Big Noah.
  found.plan: |
    It was **{answer}**. There is a little heap of willow dust on the floor, patted down, as one does a pitch.
  found.liar: |
    The wrong 'un is **{answer}**, stumped by a yard. Miss Quince claps twice, without any noise. Far off, the gates of the level crossing open.
  found.lineup: |
    A splinter of lucky willow has lodged in a seam of **{answer}**. The luck still works, for the moths have eaten all round it.
  found.trail: |
    The damage was done with **{answer}**, kept beautifully straight, with the elbow well up. It is the best stroke that anybody from the House has played for years.
  paper.plan: |
    The pavilion, from the back of the scorebook
  paper.start: |
    The groundsman's kit list
  paper.end: |
    The umpire's decision
  fact.times.at: |
    I score everything, from habit. I have {x} down at {time} exactly.
  fact.times.gap: |
    I put whitening on the pads at {x}, and it was dry at {y}. It takes exactly {gap}.
    His lordship relived his century from {x} until {y}. It always takes just {gap}.
  fact.times.before: |
    In the evening's batting order, {x} went in some time before {y}.
  fact.times.between: |
    {X} came somewhere between {y} and {z}. Not even the umpire knows which of those two was earlier.
  fact.times.cover: |
    At the very moment of {x}, I heard the culprit on {passage}, stealing a quick single.
  fact.times.watch: |
    I was posted to watch {passage} for spies from {x} until {y}. Nobody went by.
  fact.times.glance: |
    During {x} I was looking along {passage} for a lost ball, and nobody went by.
  fact.rooms.next: |
    A ball of Big Noah's once left {y} by the {way} wall, which put it straight into {x}.
    {X} is directly {way} of {y}. Beaten batsmen go from one to the other, to be alone.
  fact.rooms.further: |
    I have carried the teas round, and {x} is further {way} than {y}.
  fact.rooms.beside: |
    When he is out, his lordship throws his gloves at the wall that {x} shares with {y}.
  fact.rooms.corner: |
    {X} is on a corner, and gets hit from two directions.
  fact.earshot.in: |
    I was in {x}, keeping out of the way in case I was picked.
  fact.earshot.next: |
    To give you the field: I was one room {way} of {who}.
  fact.earshot.near: |
    The culprit fell over a set of stumps, just the other side of my wall.
  fact.earshot.far: |
    That pavilion is matchboard, and I should have known. The culprit was not next door to me.
  fact.earshot.from: |
    I heard the culprit sneeze on the sawdust, somewhere further {way} than I was.
  fact.liar.did: |
    The captain put {who} in charge of {x}, as a safe pair of hands.
    {who} saw to {x}. It was that or face Big Noah.
    {who} lost the toss, and had to see to {x}.
    The selectors picked {who} to look after {x}.
  fact.liar.did-not: |
    {who} was not in charge of {x}. The selectors felt that it called for pace.
  fact.liar.before: |
    {x} went in to {meal} earlier than {y}, being higher up the batting order.
    We clap everybody in. We had already clapped {x} when {y} arrived.
    {x} beat {y} to {meal}. Good running.
    {y} came in later than {x}, blaming the light.
  fact.lineup.lacks: |
    I had a better view than any umpire, and the figure did not have {x}.
  fact.lineup.either: |
    The figure had {x} or {y}, and maybe both. It went by like one of Big Noah's deliveries.
  fact.lineup.not-both: |
    The player that I saw did not have both {x} and {y}. I always look at the kit.
  fact.lineup.like: |
    Score the culprit's kit against {x}, and they have {count} in common.
  fact.hands.swap: |
    {y} and I changed ends, and changed {parcels} while we were about it.
    I called 'Mine!' and so did {y}, and we each came away with the other's {parcel}.
    I threw {y} my {parcel} for catching practice, and was thrown the other.
    Swapped {parcels} with {y}. Captain's orders.
  fact.hands.end: |
    At close of swapping, {x} was left holding the {parcel} that the culprit opened.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. His lordship thought that it might change our luck.
    Being told to change the field, I put the {parcels} in {x} and {y} in each other's places.
    Mr Tuke waved his arms, so I exchanged the {parcels} in {x} and {y}. It was a wasp.
    A double substitution! I sent the {parcel} in {x} to {y}, and the other way round.
  fact.shelf.end: |
    Once the last move had been played, the culprit unbuckled the {parcel} in {x}.
  fact.motive.either: |
    The word along the boundary is that {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    I have studied the form, and {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    It is a toss-up, but either {x}'s motive is {motive}, or {y}'s is.
  fact.motive.just-one: |
    One umpire says that {x}'s motive is {motive}, and his colleague that {y}'s is {other}. Exactly one of them is right.
  fact.motive.before: |
    I kept the score of the notes, and {x}'s was delivered some time before {y}'s.
  fact.motive.next: |
    Two in two balls! The very next note after {x}'s was {y}'s.
  fact.check.times: |
    Mr Tuke's watch is final. Both {x} and {y} came during {obstacle}, and no other quarter hour did.
    From the scorebook: {obstacle} was in progress at {x} and at {y} only.
  fact.check.plan: |
    Members have complained of {obstacle} in {x} and {y}. The steward finds this true of both, and of no other room.
    At Mr Tuke's inspection, {x} and {y} were the only rooms with {obstacle}. Play may proceed.
  fact.check.liar: |
    The team sheet for {obstacle} has both {x} and {y} on it. No other witness was picked.
    Subscriptions have been checked. Among the witnesses, {obstacle} can field only {x} and {y}.
  fact.check.lineup: |
    Only two of the {outfits} have {obstacle}: {x} and {y}. Mr Tuke has cautioned them.
    The dress committee records, with pain, {obstacle} on both {x} and {y}, though on no others.
  fact.check.trail: |
    Checked for tampering, like the ball: {x} and {y} both have {obstacle} on them. Nothing else has.
    The groundsman has been over his kit, and reports {obstacle} on just {x} and {y}.
  fact.guess.times: |
    This is a wild swipe, but was the bat got at during {obstacle}?
  fact.guess.plan: |
    If I had just nobbled a bat, I think I should retire to a room with {obstacle}.
  fact.guess.liar: |
    Somebody in {obstacle} took the money, at a guess. They never were sporting.
  fact.guess.lineup: |
    I should guess that the nobbler wore {obstacle}. That is only my prejudice.
  fact.guess.trail: |
    My tip is that the bat was got at with something that has {obstacle} on it. My tips seldom come off.
  fact.hunch.times: |
    I do not follow cricket, but I follow people. Nobody driven by {motive} would nobble a bat during {obstacle}.
  fact.hunch.plan: |
    A room with {obstacle} is out of bounds to anybody driven by {motive}. They would never hide there.
  fact.hunch.liar: |
    Even cheats pick their side. One who cheats because of {motive} pays nobody in {obstacle}.
  fact.hunch.lineup: |
    Whoever went out to that bat because of {motive} did not go wearing {obstacle}. My decision is final.
  fact.hunch.trail: |
    A cricketer is fussy about kit. One driven by {motive} would use no tool with {obstacle} on it.
