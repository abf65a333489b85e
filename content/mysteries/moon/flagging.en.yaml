title: Flagging
deed: the flag theft
opening: The flag of all nations stands in a sealed case by the front door. Last night, while we prepared for the rover parade, the case was opened, and all morning we have been saluting a tea towel. It has a donkey on it, and says A Present from Skegness. Sergeant Tibbs, our protocol officer, has ruled that whatever is in the case is the flag.
meanwhile: Three countries have now recognised the tea towel.
means: [the tyre lever, the glass cutter, the sink plunger, the dental pick, the tent pole, the letter opener]
summing_up: |
  Customs come along the rovers, asking if anybody has anything to declare. I have. {secret} The duty on that is eight pounds.
  I am just warming up. "{cleared}" Sergeant Tibbs hands back passports until he has one left, reads out **{who}**, and pronounces banishment. The exile is waved off towards the border, at three kilometres an hour.
  But I had not finished. {A} and {B} leap in pursuit, sail clean over the rover, and have to wait to come down. I use the loudhailer. "Pull over! We know that it was {motive}! {reason}" It is a long chase, and I run out of things to shout. "{other}"
  The exile is a metre from abroad when Sergeant Tibbs remembers who has the old flag, and strikes up the anthem. Everybody has to stop for the anthem. The arrest is made during "Wash dark colours separately".
  The prisoner asks to address the donkey. "{confession}"
  The old flag is handed back, but the crew vote to keep the tea towel. Sergeant Tibbs dries one cup with all the nations of the Earth, and has to be given the afternoon off.
terms:
  passage: the parade ramp
  meal: the parade briefing
  parcel: pannier
  parcels: panniers
  building: the rover garage
rooms:
  - { name: the tyre store, label: Tyres }
  - { name: the paint shop, label: Paint shop }
  - { name: the rover wash, label: Rover wash }
  - { name: the charging room, label: Charging }
  - { name: the spares cage, label: Spares }
  - { name: the drivers' lounge, label: Lounge }
  - { name: the welding shop, label: Welding }
  - { name: the oil store, label: Oil store }
  - { name: the dispatch office, label: Dispatch }
statements:
  - { title: Sworn on the tea towel, type: transcript }
  - { title: Sergeant Tibbs's morning dispatch, type: report }
  - { title: To the Skegness embassy, type: letter }
  - { title: Loyal subjects of the donkey, type: chat }
  - { title: Declared at Customs, type: log }
  - { title: Beneath the parade orders, type: whiteboard }
  - { title: State television meets the people, type: screen }
  - { title: Tucked under a rover's wiper, type: note }
  - { title: Spoken while standing to attention, type: transcript }
  - { title: Our new nation's first state paper, type: report }
  - { title: "Official record, still a bit damp", type: log }
  - { title: "Rover radio, between anthems", type: chat }
lists:
  happenings: |
    the trombone fanfare
    the tyre blowout
    the chorus of horns
    the flypast
    the reversing alarm
    the hubcap chase
    the drum roll
  chores: |
    the rosettes
    the traffic cones
    the hymn sheets
    the epaulettes
    the saluting stand
    the white gloves
    the tow rope
    the big drum
  obstacles.times: |
    the marching drill
    the anthem practice
    the parking test
    the knot class
  obstacles.plan: |
    a nodding dog
    a puddle of oil
    a pine air freshener
    a hissing air hose
  obstacles.liar: |
    the Colour Guard
    the Drying-Up Party
    the Skegness Independence Front
    the Rover Owners' Club
  obstacles.lineup: |
    a regulation back brace
    an automatic saluting strap
    bunting for a lining
    a Customs seal inside
  obstacles.trail: |
    brake fluid
    boot polish
    gold paint
    screen wash
reasons:
  homesickness: Your country is on that flag, very small, near the hem. You have been wanting to sleep with it under your head.
  revenge: You have done the drying-up for three years, and nobody has ever saluted that. This morning they all did.
  rivals-money: Another base paid you to lower our standing in the world. They could not have known how popular Skegness would be.
  love: You promised somebody the whole world, and they said that they would believe it when they saw it. It folds up quite small.
  boredom: There is no wind here, and nothing is duller than a flag that will not flutter. You took it away to wave it.
  science: Your hypothesis was that people will salute anything in a glass case. Next week it was going to be a sandwich.
  dare: It began as a game of capture the flag, with somebody at the South Pole. They did not think that you would take it literally.
  book-deal: You were commissioned to write the history of a small nation, and all the others were taken.
lines:
  suspects: |
    Sergeant Tibbs has taken the passports of the only people who could be the thief: {list}. The innocent will get theirs back with a donkey on.
  oddity: |
    Our new Secret Service has filed its first report. {speech} Sergeant Tibbs eats the report.
    Is the following treason? {speech} Sergeant Tibbs has gone to consult the donkey.
  title.times: |
    The Changing of the Flag
  title.plan: |
    Foreign Soil
  title.liar: |
    Diplomatic Language
  title.lineup: |
    False Colours
  title.trail: |
    The Diplomatic Bag
  title.finale: |
    Throwing In the Towel
  scene.times: |
    Sergeant Tibbs must record the exact moment at which we became subjects of the tea towel, as it will be a public holiday. That is when the thief used {passage}. He has asked everybody to stand while remembering.
  scene.plan: |
    The thief took the old flag into {building}. Under Sergeant Tibbs's ruling, that puts the garage abroad, and you cannot search it without a visa. The tea towel has not yet appointed anybody to issue them. Work out the room from the plan.
  scene.liar: |
    Somebody who attended {meal} is in the pay of a foreign power, by which Sergeant Tibbs means the thief. He has had them all swear on the tea towel, with a hand on the donkey. One of them is lying anyway.
  scene.lineup: |
    The thief marched off with the flag, wearing one of the spare {outfits}. As the flag was going by, everybody stood to attention and looked straight ahead. Sergeant Tibbs says that this was quite correct, and that he held the door.
  scene.trail: |
    Each parade rover was to carry one useful item in a {parcel}. The panniers got mixed up, and the thief opened one to break into the flag's display case. Customs are looking into it. We have had Customs since breakfast.
  scene.finale: |
    The suspects are driven past the tea towel at walking pace, eyes right, and parked. Sergeant Tibbs leads the new anthem, which is the washing instructions. At "Do not tumble dry" his voice breaks. You may now be seated.
  found.times: |
    The old order fell at **{answer}**. When this is declassified, there will be fireworks at that time every year, followed by the washing-up.
  found.plan: |
    The thief hid in **{answer}**. I can see a gold tassel on the floor there. Technically it is the government in exile.
  found.liar: |
    The foreign agent is **{answer}**, who was promised the post of Ambassador to the Draining Board.
  found.lineup: |
    It was **{answer}**. Having carried the flag, it now outranks you both. Please stop leaning on it.
  found.trail: |
    The case was opened with **{answer}**. Nations have been founded with worse. I expect that it will end up on the stamps.
  paper.plan: |
    Rover garage, with disputed borders
  paper.start: |
    Panniers, as declared at customs
  paper.end: |
    Opened without diplomatic clearance
  fact.times.at: |
    Parades run to the second, so I can report that {x} came at {time} exactly.
  fact.times.gap: |
    I came to attention at {x}, and was stood at ease at {y}, exactly {gap} later.
    My rover stalled at {x}, and I sat there saluting for exactly {gap}, until {y}.
  fact.times.before: |
    In strict order of ceremony, {x} came some time before {y}.
  fact.times.between: |
    {X} fell somewhere between {y} and {z}. Which of those came first is a state secret.
  fact.times.cover: |
    At the very moment of {x}, I heard the thief on {passage}, flapping.
  fact.times.watch: |
    I stood ready to salute anybody on {passage}, from {x} right through {y}. Nobody used it.
  fact.times.glance: |
    During {x} it was eyes left, straight at {passage}. Nobody was on it.
  fact.rooms.next: |
    Reverse out of the {way} door of {y}, and you go straight into {x}. I have the dent.
    We have marched it. From {y}, one room {way}, halt, and that is {x}.
  fact.rooms.further: |
    By the rover's compass, {x} is further {way} than {y}.
  fact.rooms.beside: |
    {X} and {y} share a wall, or a border, as we must now call it.
  fact.rooms.corner: |
    {X} is a corner room. The whole parade has to wheel round it.
  fact.earshot.in: |
    I was in {x} at the time, practising my salute.
  fact.earshot.next: |
    I was stationed in the room directly {way} of {who}, buffing a hubcap.
  fact.earshot.near: |
    I heard the thief shaking out the flag, in a room next door to mine.
  fact.earshot.far: |
    My borders were secure. The thief was in no room that shares a wall with mine.
  fact.earshot.from: |
    I heard the thief trip over the flag, somewhere further {way} than my room.
  fact.liar.did: |
    {who} was in charge of {x}, by order, with a sash.
    {who} saw to {x}, and is to be knighted for it by the tea towel.
    {who} saw to {x}, with the rank of minister.
    Duty: {x}. Carried out by: {who}. Sir!
  fact.liar.did-not: |
    Citizens of Skegness, {who} was not in charge of {x}.
  fact.liar.before: |
    {x} reported to {meal} some time before {y}, and saluted the coat stand.
    {x} was already parked in a seat when {y} marched in.
    In order of arrival, {x} outranks {y}, having come earlier.
    {y} fell in later than {x}, and out of step.
  fact.lineup.lacks: |
    I inspected the figure as it marched by, and it did not have {x}.
  fact.lineup.either: |
    I was facing front, but the thief had {x} or {y}, and possibly both.
  fact.lineup.not-both: |
    The thief's outfit did not have both {x} and {y}. That would be against dress regulations.
  fact.lineup.like: |
    Paraded side by side, the thief's outfit and {x} have {count} in common.
  fact.hands.swap: |
    {y} and I exchanged {parcels}, with a handshake, as between nations.
    {y} and I put our {parcels} down to salute, and each marched off with the other's.
    By the left, {y} took my pannier. By the right, I took {y}'s.
    My swap of panniers with {y} was our nation's first trade deal.
  fact.hands.end: |
    I have to report that after the last swap, {x} held the {parcel} that the thief opened.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}. One of them was illegally parked.
    The {parcels} in {x} and {y} changed places under a treaty. I did the lifting.
    Sergeant Tibbs barked, and I switched the panniers in {x} and {y}.
    Changing of the guard: I marched the pannier in {x} to {y}, and vice versa.
  fact.shelf.end: |
    When all manoeuvres were complete, the thief opened the {parcel} in {x}.
  fact.motive.either: |
    I did the citizenship interviews, and {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    Passport control has established that {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    The tea towel's spies have found that {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    One dispatch gives {x}'s motive as {motive}, and another gives {y}'s as {other}. Exactly one is true.
  fact.motive.before: |
    {x}'s note was received some time before {y}'s, with full ceremony.
  fact.motive.next: |
    The notes came in single file, with {y}'s directly behind {x}'s.
  fact.check.times: |
    Orders of the day, duly obeyed: {obstacle} to occupy {x} and {y}, and no other quarter hour.
    Sergeant Tibbs saluted all through {obstacle}. His arm was up at {x} and {y}, and at no other quarter hour.
  fact.check.plan: |
    The border survey records {obstacle} in {x} and {y}, and in no other room.
    Aerial reconnaissance, from a stepladder: only {x} and {y} harbour {obstacle}.
  fact.check.liar: |
    The tea towel's first census finds {x} and {y} in {obstacle}, and no other witness.
    Witnesses in {obstacle} were ordered to step forward. All did so: just {x} and {y}.
  fact.check.lineup: |
    Sergeant Tibbs has paraded the {outfits}. {X} and {y} have {obstacle}. The rest do not, and are dismissed.
    By decree of the tea towel, {x} and {y} are national dress, being the only {outfits} with {obstacle}.
  fact.check.trail: |
    Customs found undeclared {obstacle} on {x} and {y}, and on nothing else.
    {X} and {y} are on a charge for having {obstacle} on them. No other item has any.
  fact.guess.times: |
    Permission to guess? I think that the flag went during {obstacle}.
  fact.guess.plan: |
    Unofficially, I imagine that the thief sought asylum in a room with {obstacle}.
  fact.guess.liar: |
    I could not swear it on the donkey, but the foreign agent may be in {obstacle}.
  fact.guess.lineup: |
    Just running it up the flagpole: might the thief have worn something with {obstacle}?
  fact.guess.trail: |
    As a private citizen with no evidence, I expect {obstacle} on whatever opened the case.
  fact.hunch.times: |
    A thief driven by {motive} would never lower a flag during {obstacle}. It is not done in any nation.
  fact.hunch.plan: |
    A thief in the service of {motive} would never go into exile in a room with {obstacle}. You may salute that.
  fact.hunch.liar: |
    A thief moved by {motive} would never bribe a member of {obstacle}. It is in the constitution, which I have just written.
  fact.hunch.lineup: |
    I swear it on the tea towel: a thief driven by {motive} would march in no uniform with {obstacle}.
  fact.hunch.trail: |
    Protocol is absolute. When the motive is {motive}, a flag case is never opened with anything that has {obstacle} on it.
