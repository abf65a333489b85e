title: The Admiral Goes Down
deed: the scuttling
opening: The Admiral was to review the lake this morning from the family punt. It had been holed in the night. He saluted until the water reached his chin, and has taken on a duck as crew. Mr Loam has come from Lloyd's with the only form they have, which is for ocean liners, and is doing the easy questions first.
meanwhile: The Admiral is still in the lake. He will not leave his ship, and his lunch is being floated out.
means: [the chisel, the boathook, the ice axe, the skewer, the hand drill, the golf club]
summing_up: |
  The Admiral calls for a plank, and wants to know who is to walk it. Miss Quince will not be hurried. "{cleared}"
  Miss Quince has to say it all again, through a megaphone. A passing remark goes out with it, and is heard in three villages. "{secret}"
  Then Miss Quince points the megaphone. "Not God, then," says Mr Loam, and prints **{who}** in the box. "Cause of loss?" Miss Quince tells Mr Loam to put {motive}, and hails the culprit. "{reason}"
  {A} and {B} sit on the dry end of the plank. The prisoner goes out to the other, and turns. "{confession}"
  There is a small splash. The water comes up to the knee. It dawns on the company that the Admiral has been sitting down.
  The Admiral wades ashore with dignity, leaving the duck in command. Lloyd's pays four shillings, and Mr Loam, who cannot leave a blank, makes an entry under Other Hazards to Shipping. "{other}"
terms:
  passage: the landing stage
  meal: the mess dinner
  parcel: kitbag
  parcels: kitbags
  building: the boathouse
rooms:
  - { name: the oar store, label: Oar store }
  - { name: the sail room, label: Sail room }
  - { name: the chart room, label: Chart room }
  - { name: the net store, label: Net store }
  - { name: the rope store, label: Rope store }
  - { name: the bait room, label: Bait room }
  - { name: the galley, label: Galley }
  - { name: the flag room, label: Flag room }
  - { name: the changing room, label: Changing room }
statements:
  - { title: "Mr Loam's form, continued", type: document }
  - { title: Hailed from the bank, type: transcript }
  - { title: Floated out in a bottle, type: note }
  - { title: "The punt's log, dried out", type: report }
  - { title: In the presence of the duck, type: transcript }
  - { title: "For Lloyd's, in triplicate", type: document }
  - { title: Unfolded from a paper boat, type: note }
  - { title: Soundings among the passengers, type: report }
  - { title: "All hands, one after another", type: transcript }
  - { title: "Initialled by the Admiral, damply", type: document }
  - { title: Semaphored with tea towels, type: note }
  - { title: Salvaged from the small talk, type: report }
lists:
  happenings: |
    the cannon shot
    the firing of the flare
    the swan attack
    the foghorn blast
    the bosun's whistle
    the snap of the flagpole
    the pike's leap
  chores: |
    the bunting
    the rum ration
    the lifebelts
    the Admiral's medals
    the telescope
    the ship's biscuits
    the punt cushions
    the gunpowder
  obstacles.times: |
    the lifeboat drill
    the hornpipe practice
    the knot-tying class
    the talk on Jutland
  obstacles.plan: |
    a bucket of eels
    a figurehead
    a hammock
    a painting of a rough sea
  obstacles.liar: |
    the Navy League
    the Anglers' Club
    the Winter Bathing Society
    the Shanty Choir
  obstacles.lineup: |
    a fish hook in the lining
    a drawstring in a granny knot
    lead ballast in the hem
    a lifebelt sewn inside
  obstacles.trail: |
    tar
    duckweed
    boat varnish
    pink gin
reasons:
  debt: You insured that punt in the spring, as a steam yacht. You never dreamed that they would send somebody to look.
  revenge: Last year he inspected you in front of everybody, and pronounced you unseaworthy. He had you chalked for scrap.
  love: Your sweetheart was to be taken out in that punt this afternoon, by a person with a ukulele. You quite forgot that the Admiral had it first.
  wager: Does an admiral really go down with his ship, or does he hop out? It is a fair question, but it should never have been asked in front of a bookmaker.
  blackmail: Show me your hands. Nobody gets blisters like those for pleasure. Whatever he saw through that telescope, it cannot be worth rowing him about every Sunday for life.
  envy: You have wanted that hat since the day you saw it, dear. It stood to reason that it would float.
  prophecy: The cards told you that you would cross water and never return, and he had asked you along for Sunday. It seemed simplest to have no boat.
  ambition: The Humane Society gives a medal for saving an admiral, and you had cleared a space for it. Then you put a toe in.
lines:
  suspects: |
    Mr Loam's form has room for two thousand persons who might have sunk the punt. There are only {list}, and Mr Loam asks if they would mind spreading out.
  oddity: |
    Under Strange Lights, Mermaids and Other Sightings, Mr Loam has had to take a fresh sheet. {speech} It goes down as fog.
    {speech} This is signalled to the Admiral with two tea towels. He replies that he saw the same thing off Malta, and had it shelled.
  title.times: |
    The Dog Watch
  title.plan: |
    Any Port in a Storm
  title.liar: |
    Mutiny
  title.lineup: |
    False Colours
  title.trail: |
    Below the Waterline
  title.finale: |
    Court Martial
  scene.times: |
    "Question 4," says Mr Loam. "At what hour did the vessel meet the iceberg, or other party?" The other party crept out along {passage}. Mr Loam is told that there was no iceberg, and replies that they all say that.
  scene.plan: |
    "Question 19. To what port did the enemy retire?" To {building}. "At which berth?" Mr Loam needs the very room, as Lloyd's means to mark it on the charts and warn the Atlantic fleet. The duck is sent ahead to take soundings.
  scene.liar: |
    "Question 31. Was there disaffection among the crew, the stokers or the orchestra?" There was. The hands who got up last night's festivities have spun their yarns, and one has taken the enemy's shilling. The Admiral is calling across the water for a plank.
  scene.lineup: |
    "Question 12. Describe the hostile craft, with rig and markings." It was sighted off the rhododendrons, making about three knots, in one of the {outfits}. Mr Loam has a book of silhouettes, but they are all cruisers.
  scene.trail: |
    "Question 26. Torpedo, reef or whale?" None of these. The Admiral had things stowed in {parcels} for repelling boarders, and the culprit got at one. Mr Loam has pencilled in a small whale.
  scene.finale: |
    The court martial is held at the water's edge, so that the Admiral can attend from the neck up. The suspects are mustered on the bank, and inspected by the duck. Mr Loam has one box left, marked "Act of God, or if not, whose".
  found.times: |
    She was holed at **{answer}**. You let Mr Loam go on to the number of grand pianos lost. Out on the lake, the duck has been mentioned in dispatches.
  found.plan: |
    The enemy lay up in **{answer}**, where you find a small piece of punt. Mr Loam, as he is bound to, offers it a blanket and lists it among the survivors.
  found.liar: |
    The mutineer is **{answer}**. You say nothing. The Admiral has been looking at the willow, and calling it a yardarm.
  found.lineup: |
    The enemy sailed in **{answer}**, which has a tidemark, and drips. There is a newt in the lining, travelling steerage.
  found.trail: |
    There is a curl of punt on **{answer}**, which has now sunk more British shipping than the Swiss navy. The duck takes the news badly, and goes below.
  paper.plan: |
    Admiralty chart of the boathouse
  paper.start: |
    The cargo manifest
  paper.end: |
    Annex to the claim
  fact.times.at: |
    The Admiral made me enter {x} in the log. In land time, it was {time}.
  fact.times.gap: |
    I turned the ship's glass at {x}, and it ran out at {y}. It holds exactly {gap}.
    The Admiral stood at attention from {x} until {y}, which was {gap} to the minute.
  fact.times.before: |
    {X} came some time before {y}. The Admiral blamed the French for both.
  fact.times.between: |
    {X} lay somewhere between {y} and {z}. As to which of those came first, I am all at sea.
  fact.times.cover: |
    Right in the middle of {x}, I heard the culprit on {passage}. The planks give one away.
  fact.times.watch: |
    I was lookout over {passage} from {x} until {y}. Nobody went by, and no submarines.
  fact.times.glance: |
    I had a spyglass on {passage} during {x}, the right way round, and nobody went by.
  fact.rooms.next: |
    From {y}, steer due {way} for one room, and you fetch up in {x}.
    {X} is directly {way} of {y}. The Admiral has checked it by sextant.
  fact.rooms.further: |
    Longitude, latitude, I forget which is which. But {x} is further {way} than {y}.
  fact.rooms.beside: |
    {X} shares a wall with {y}. We are made to call it a bulkhead.
  fact.rooms.corner: |
    {X} is a corner room. The Admiral calls it Cape Horn.
  fact.earshot.in: |
    I was in {x}, being seasick in advance.
  fact.earshot.next: |
    I was berthed in the room directly {way} of {who}.
  fact.earshot.near: |
    I heard the culprit emptying a boot, just the other side of my wall.
  fact.earshot.far: |
    I can report no enemy alongside. The culprit was in no room that shares a wall with mine.
  fact.earshot.from: |
    I took a bearing on the culprit's dripping. It was somewhere further {way} than I was.
  fact.liar.did: |
    {who} was press-ganged into seeing to {x}.
    {who} took charge of {x}, on pain of keelhauling.
    Officer commanding {x}: {who}.
    {who} said 'Aye aye', and took over {x}.
  fact.liar.did-not: |
    {who} was not in charge of {x}. That takes somebody who knows port from starboard.
  fact.liar.before: |
    {x} was piped in to {meal} some time before {y}.
    When {y} hove in sight, {x} was already at anchor by the soup.
    {y} made port later than {x}. Headwinds.
    {x} was aboard before {y}, and had started on the rum.
  fact.lineup.lacks: |
    The figure passed close across my bows, and it did not have {x}.
  fact.lineup.either: |
    There was mist on the water, but the figure had {x} or {y}, and possibly both.
  fact.lineup.not-both: |
    I have told Lloyd's in triplicate that the figure did not have both {x} and {y}.
  fact.lineup.like: |
    Lay {x} alongside the enemy, and you will find {count} in common.
  fact.hands.swap: |
    {y} and I collided, with no loss of life, and each salvaged the other's {parcel}.
    The Admiral said that we were listing, so {y} and I exchanged {parcels}.
    {y} came alongside, and we exchanged {parcels}, and salutes.
    One {parcel} to {y}, and one from {y} to me. Fair trade on the high seas.
  fact.hands.end: |
    After the last swap, {x} had the {parcel} that the culprit unknotted. It had been a good knot, too.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}, to trim the ballast.
    The {parcels} in {x} and {y} were not shipshape, so I stowed each in the other's place.
    'Shift cargo!' he roared, so I switched the {parcels} in {x} and {y}.
    With a heave and a ho, I made the {parcels} in {x} and {y} change berths.
  fact.shelf.end: |
    With the cargo finally stowed, the culprit broached the {parcel} in {x}.
  fact.motive.either: |
    It is known on the lower deck that {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    I have taken soundings, and {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    The rum has been talking. Either {x}'s motive is {motive}, or {y}'s is.
  fact.motive.just-one: |
    I hear that {x}'s motive is {motive}, and that {y}'s is {other}. Exactly one of those holds water.
  fact.motive.before: |
    Mr Loam stamps everything on arrival, and he stamped {x}'s note some time before {y}'s.
  fact.motive.next: |
    {y}'s note came in directly astern of {x}'s, with none between.
  fact.check.times: |
    The ship's log, dried out, has {obstacle} under way at {x} and {y}, and at no other quarter hour.
    Question 44, Entertainments on Board: {obstacle}, covering both {x} and {y}, and no other time.
  fact.check.plan: |
    Question 52, State Cabins. Those fitted with {obstacle} are {x} and {y}, and no others.
    The Admiralty chart warns shipping of {obstacle} in {x} and in {y}. No other room has that hazard.
  fact.check.liar: |
    The muster roll of {obstacle} bears the names of {x} and {y}. No other witness has signed on.
    Mr Loam has verified the passenger list. Of the witnesses, just {x} and {y} sail with {obstacle}.
  fact.check.lineup: |
    Lloyd's Register of {outfits} shows only two rigged with {obstacle}: {x} and {y}.
    At kit inspection, {x} and {y} both had {obstacle}, and the others did not. The duck concurs.
  fact.check.trail: |
    Under Damage to Cargo, Mr Loam has entered {obstacle} on {x} and {y}, and on no other item.
    The salvage report finds that {x} and {y} alone carry {obstacle}. Neither is a hazard to shipping.
  fact.guess.times: |
    By dead reckoning, which is to say guessing, she was holed during {obstacle}.
  fact.guess.plan: |
    I have no chart for it, but I fancy that the enemy put in at a room with {obstacle}.
  fact.guess.liar: |
    My guess is that the liar is in {obstacle}. A shot across the bows, no more.
  fact.guess.lineup: |
    I dare say that the culprit wore {obstacle}. Pirates do, don't they?
  fact.guess.trail: |
    Lloyd's would not insure this opinion, but what sank her may have {obstacle} on it.
  fact.hunch.times: |
    There is a tide in these things. Whoever sinks an admiral because of {motive} does not sail during {obstacle}.
  fact.hunch.plan: |
    A scuttler driven by {motive} would never hide in a room with {obstacle}. It is no safe harbour.
  fact.hunch.liar: |
    Put it on your form, Mr Loam. Nobody who scuttles because of {motive} would bribe a witness who is in {obstacle}.
  fact.hunch.lineup: |
    If the punt was sunk because of {motive}, the enemy did not sail in anything with {obstacle}.
  fact.hunch.trail: |
    Even the duck knows that nobody driven by {motive} would hole a boat with a thing that has {obstacle} on it.
