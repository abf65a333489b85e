title: Cold Comfort
deed: the tampering
opening: The thermostat has been under lock and key since the mutiny. Last night, at the close of Ceasefire Day, somebody broke in and moved it by one and a half degrees. The Cardigans and the Shirtsleeves blame each other. Geneva has sent a mediator, Mr Aebi. Feelings are running high, or low.
meanwhile: News from the front. The Cardigans hold the corridor. Mr Aebi went out to them under a white flag, and they have put it over their knees.
means: [the hacksaw, the impact driver, the nail file, the geology pick, the corkscrew, the heat gun]
summing_up: |
  Mr Aebi wrings out the agenda, and calls on the only party without a body, which is me. "{cleared}"
  Then I put my thermal camera on the big screen. Half of the table is blue. Half is red. One figure, in a delicate shade of peach, is perfectly comfortable.
  "**{who}**," breathes Mr Aebi. "You are not even fidgeting."
  The peach figure surrenders. "{confession}"
  Neither army will make peace without an exchange of secrets, and neither will give its own, so I supply them. I tell the Cardigans, "{secret}" I tell the Shirtsleeves, "{other}" Both feel that they have won.
  The treaty puts the war down to {motive}, and I read the guilt clause aloud. "{reason}" It is signed, partly in mittens. Mr Aebi turns the dial back, and everybody feels it at once. Veterans embrace. Geneva is giving him a prize.
  I have never told anyone that the thermostat is not connected.
terms:
  passage: the neutral strip
  meal: the armistice dinner
  parcel: weapons crate
  parcels: weapons crates
  building: the life-support plant
rooms:
  - { name: the boiler room, label: Boiler room }
  - { name: the fan room, label: Fan room }
  - { name: the ice store, label: Ice store }
  - { name: the oxygen store, label: Oxygen store }
  - { name: the valve room, label: Valve room }
  - { name: the filter room, label: Filter room }
  - { name: the airing cupboard, label: Airing cupboard }
  - { name: the water works, label: Water works }
  - { name: the fuse room, label: Fuse room }
statements:
  - { title: Dispatches to Geneva, type: letter }
  - { title: Shouted from the trenches, type: transcript }
  - { title: Mr Aebi's neutral summary, type: report }
  - { title: "Heated exchanges, cool replies", type: chat }
  - { title: "Peace talks, round forty", type: whiteboard }
  - { title: Passed across the barricade, type: note }
  - { title: War diary of a mild day, type: log }
  - { title: Best read in a light jumper, type: screen }
  - { title: Some teeth may be chattering, type: transcript }
  - { title: On the back of a knitting pattern, type: note }
  - { title: Communiqué with agreed margins, type: report }
  - { title: Cardigans and Shirtsleeves hotline, type: chat }
lists:
  happenings: |
    the bugle call
    the radiator clank
    the official handshake
    the row about the draught
    the puff of steam
    the sock salute
    the walkout
  chores: |
    the blankets
    the cold flannels
    the paper doves
    the seating plan
    the earmuffs
    the desk fans
    the medals
    the wreath
  obstacles.times: |
    the veterans' parade
    the treaty reading
    the mutiny re-enactment
    the humidity debate
  obstacles.plan: |
    a dripping pipe
    an electric blanket
    a ceiling fan
    a Fahrenheit thermometer
  obstacles.liar: |
    the Cardigan Old Guard
    the Shirtsleeve Front
    the Lukewarm Alliance
    the Open Window Movement
  obstacles.lineup: |
    a smuggled hot-water bottle
    a secret cooling vent
    a thermometer in the armpit
    a heater stuck on high
  obstacles.trail: |
    antifreeze
    wool fluff
    chest rub
    talcum powder
reasons:
  homesickness: That is the exact temperature of a certain kitchen on Earth, on a Sunday. You only wanted to stand in it for a minute with your eyes shut.
  revenge: In the mutiny you were taken prisoner, and held for two hours in a draught. The treaty does not even mention your neck.
  rivals-money: The base in the next crater sells us both the wool and the ice lollies. Peace has been terrible for business, and you are on ten per cent.
  love: Your sweetheart is on the other side. You have never once been comfortable in the same room, and you worked out that the gap was a degree and a half.
  boredom: The mutiny was the best week of your life. There were passwords, there were songs, and people came looking for you. Peace has been mostly jigsaws.
  science: You had a theory about the smallest change that could bring down a civilisation. You had allowed for two degrees, so this is rather exciting.
  dare: You were dared to move it by three degrees. Half way there, you thought of the human cost.
  book-deal: Your history of the Thermostat War has been sold as a trilogy. There had only been one war.
lines:
  suspects: |
    Four hours of talks have produced one agreed sentence, which is that the aggressor is among these: {list}.
  oddity: |
    Our spies have been over the top in bedsocks, and bring back a report. {speech} Each army assumes that the other is behind it.
    During a lull in the fighting, I pass on some civilian news. {speech} Mr Aebi asks whether this could be described as a step towards peace, as he has to send Geneva something.
  title.times: |
    The Outbreak of Hostilities
  title.plan: |
    Behind the Lines
  title.liar: |
    Hot Air
  title.lineup: |
    Out of Uniform
  title.trail: |
    Arms Inspection
  title.finale: |
    Room Temperature
  scene.times: |
    Both sides claim to have felt the change instantly, at different times. The thermostat can be reached only by {passage}, and Mr Aebi needs to know when the ceasefire ended, because he is paid from then.
  scene.plan: |
    The aggressor fell back to {building}, but to which room? The Shirtsleeves have since barricaded the place, and will admit nobody wearing more than one layer. Mr Aebi got as far as his vest, and then said that Switzerland had limits.
  scene.liar: |
    Mr Aebi is drafting an account of Ceasefire Day that both sides can sign. So far they have agreed on the margins. Now one witness is in the pay of an unknown power, and spreading propaganda.
  scene.lineup: |
    Sleeves would have given the game away, so the raider wore one of the spare {outfits}. Mr Aebi calls this a breach of the rules of war. He himself wears a sleeveless cardigan, and is distrusted by everybody.
  scene.trail: |
    The last weapons of the mutiny were to be laid down last night, each in its own {parcel}. One was taken up again, against the lock. Mr Aebi is disappointed, as he had already ordered a plinth for them.
  scene.finale: |
    The suspects meet at the peace table, which has a heater at one end and a fan at the other. Mr Aebi sits in the middle, where a small cloud has formed. It is raining on his papers.
  found.times: |
    Peace ended at **{answer}**. It had lasted a whole year, if you do not count the business with the draught excluder.
  found.plan: |
    The dugout was **{answer}**. There the culprit sat out the start of the war, and was presumably, for once, just right.
  found.liar: |
    The double agent is **{answer}**, who is now managing to sweat and shiver at once.
  found.lineup: |
    The raid was made in **{answer}**. I have taken it prisoner, and it will give only its number.
  found.trail: |
    The lock fell to **{answer}**, a weapon banned under Article Six. The fallen will be mentioned in dispatches.
  paper.plan: |
    Map of the disputed territory
  paper.start: |
    Arms surrendered under the treaty
  paper.end: |
    Mr Aebi's inspection report
  fact.times.at: |
    We had synchronised watches, in case of treachery. {X} was at {time} exactly.
  fact.times.gap: |
    I poured my cocoa ration at {x}. It was cold at {y}, exactly {gap} later.
    My ice cube lasted from {x} until {y}, and regulation ice lasts exactly {gap}.
  fact.times.before: |
    I list my grievances in order, and {x} came some time before {y}.
  fact.times.between: |
    Both sides accept that {x} fell somewhere between {y} and {z}. Which of those was first is disputed.
  fact.times.cover: |
    The culprit crossed {passage} under cover of {x}. I heard it, and my blood ran some temperature.
  fact.times.watch: |
    I stood sentry over {passage} from {x} right through {y}. Neither friend nor foe went by.
  fact.times.glance: |
    I suspected that {x} was a diversion, so I watched {passage} throughout. Nobody used it.
  fact.rooms.next: |
    In the mutiny we advanced one room {way} from {y}, and took {x}.
    The draught in {y} comes from {x}, directly {way} of it. I have complained.
  fact.rooms.further: |
    The treaty map shows {x} further {way} than {y}, and for once it is right.
  fact.rooms.beside: |
    The old front line was the wall that {x} shares with {y}.
  fact.rooms.corner: |
    {X} is a corner room. Two outside walls! People have defected over less.
  fact.earshot.in: |
    I was on guard inside {x}, armed with a thermometer.
  fact.earshot.next: |
    I had dug in, in the room directly {way} of {who}.
  fact.earshot.near: |
    The culprit sighed with comfort in a room next to mine. It was sickening.
  fact.earshot.far: |
    All quiet on my front. The culprit was in no room sharing a wall with mine.
  fact.earshot.from: |
    I heard enemy movement. It was the culprit, somewhere further {way} than my position.
  fact.liar.did: |
    After six hours of talks, {who} was put in charge of {x}.
    {who} saw to {x}, and served with distinction.
    Article Two gave {who} command of {x}.
    Who saw to {x}? {who}, under protest.
  fact.liar.did-not: |
    I issue a formal denial that {who} was in charge of {x}.
  fact.liar.before: |
    {x} got to {meal} earlier than {y}, which caused a diplomatic incident.
    When {y} marched in to {meal}, {x} had already annexed a chair.
    {x} occupied a seat at {meal} before {y} arrived.
    Hot or cold, {y} came in to {meal} after {x}.
  fact.lineup.lacks: |
    I shouted "Who goes there?" Whoever went there did not have {x}.
  fact.lineup.either: |
    My glasses had misted up, but the raider had {x} or {y}, maybe both.
  fact.lineup.not-both: |
    That the raider had both {x} and {y} is enemy propaganda. At most it had one.
  fact.lineup.like: |
    I was trained to spot enemy types. That one had {count} in common with {x}.
  fact.hands.swap: |
    {y} and I exchanged {parcels}, as a gesture of goodwill. Neither of us meant it.
    I let go of my {parcel} only when {y} did, and we each grabbed the other's.
    Half way through a retreat, I traded {parcels} with {y}.
    It was like an exchange of prisoners: my {parcel} for {y}'s.
  fact.hands.end: |
    With regret: the culprit opened the {parcel} that {x} held after the final exchange.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}, to preserve the balance of power.
    In a daring manoeuvre, I moved the {parcel} in {x} to {y}, and the one there to {x}.
    Mr Aebi wanted concessions, so I switched the {parcels} in {x} and {y}.
    The {parcels} in {x} and {y}? Each now holds the other's position. My orders.
  fact.shelf.end: |
    In breach of the treaty, the culprit opened the {parcel} that finished in {x}.
  fact.motive.either: |
    I shared a barricade with {who}, whose motive is either {x} or {y}.
  fact.motive.neither: |
    {who}'s motive is neither {x} nor {y}. I suggested each, and got a frosty look.
  fact.motive.one-of: |
    Our spies report that {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    Cardigans say that {x}'s motive is {motive}. Shirtsleeves say that {y}'s is {other}. Exactly one side is right.
  fact.motive.before: |
    {x}'s note got through the lines some time before {y}'s.
  fact.motive.next: |
    The censor opened the notes as they came, and {y}'s was the very next after {x}'s.
  fact.check.times: |
    Agreed by both sides: {obstacle} took in {x} and {y}, and not one quarter hour more.
    Mr Aebi has charged for every quarter hour of {obstacle}: just {x} and {y}.
  fact.check.plan: |
    The treaty places {obstacle} in {x} and in {y}, and denies the same to every other room.
    Neutral observers report {obstacle} in two rooms only, {x} and {y}. Both sides have protested.
  fact.check.liar: |
    Captured papers name {x} and {y} as members of {obstacle}. No other witness belongs.
    Among the witnesses, {obstacle} has a fighting strength of exactly two: {x} and {y}.
  fact.check.lineup: |
    Uniform inspection: {x} and {y} are equipped with {obstacle}. No other {garment} is.
    By permission of Geneva, both {x} and {y} have {obstacle}. The other {outfits} go without.
  fact.check.trail: |
    The weapons inspectors found {obstacle} on both {x} and {y}, and on no other weapon.
    Mr Aebi notes, without taking sides, that only {x} and {y} bear traces of {obstacle}.
  fact.guess.times: |
    Speaking as an armchair general, I would guess that the raid came during {obstacle}.
  fact.guess.plan: |
    My chilblains suggest a dugout with {obstacle} in it. They are not always right.
  fact.guess.liar: |
    Every war has its rumours. Mine is that the double agent belongs to {obstacle}.
  fact.guess.lineup: |
    In the fog of war, I can only guess that the raider wore something with {obstacle}.
  fact.guess.trail: |
    Tell me if I am getting warm. Could the weapon have {obstacle} on it?
  fact.hunch.times: |
    I have studied every war, and no raider fighting for {motive} would attack during {obstacle}.
  fact.hunch.plan: |
    An aggressor driven by {motive} would never fall back to a room with {obstacle}. I will not budge one degree on that.
  fact.hunch.liar: |
    Mr Aebi must be neutral, but I need not. Nobody at war for {motive} would buy a member of {obstacle}.
  fact.hunch.lineup: |
    No one marches on a thermostat for {motive} wearing anything with {obstacle}. That is my cold, hard view.
  fact.hunch.trail: |
    With {motive} as the cause, no raider would take up a weapon with {obstacle} on it. I regard that as not negotiable.
