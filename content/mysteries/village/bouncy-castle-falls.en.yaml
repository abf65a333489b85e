title: The Bouncy Castle Falls
deed: the siege
opening: The bouncy castle has stood at every show for nineteen years. It was attacked yesterday evening, and is now lying on its side, sighing. Matilda, aged six, was first in the queue, and has therefore declared herself Queen. She wants somebody's head, and a juice.
meanwhile: Several children have taken off their shoes and are standing on the castle anyway.
means: [the hatpin, the toasting fork, the dart, the bradawl, the kebab stick, the pitchfork]
summing_up: |
  "Do it like a story," commands the Queen. "Once upon a time," says Mrs Banerjee, "there was some evidence. {cleared}"
  The Chancellor wakes, and takes out his thumb. "Why has **{who}** gone all red?"
  "{confession}" The accused has put a hand up to say this.
  The Queen calls for the head. Mrs Banerjee explains that it was all because of {motive}, and turns to the prisoner. "{reason}" The Queen still wants the head. Her mother says that there is no room in the car. The royal lip begins to go, and somebody hastily offers her a grown-up secret instead. "{secret}" Her Majesty considers it. "And a juice," she says.
  The castle is patched with a bicycle kit, and rises, leaning, with the whole court aboard. The Queen knights {A} and {B} with a swimming float. Then, having been first in the queue since dawn, she takes one bounce, does not like it, and abdicates.

terms:
  passage: the rubber matting
  meal: the parents' barbecue
  parcel: cricket bag
  parcels: cricket bags
  building: the sports pavilion

rooms:
  - { name: the home changing room, label: Home }
  - { name: the visitors' room, label: Visitors }
  - { name: the umpires' room, label: Umpires }
  - { name: the shower room, label: Showers }
  - { name: the trophy room, label: Trophies }
  - { name: the scorers' room, label: Scorers }
  - { name: the kit store, label: Kit store }
  - { name: the members' bar, label: Bar }
  - { name: the roller store, label: Roller }

statements:
  - { title: By order of Queen Matilda, type: document }
  - { title: Taken down in royal crayon, type: note }
  - { title: An audience with Her Majesty, type: transcript }
  - { title: Dispatches from the ruins, type: report }
  - { title: Chalked beside the hopscotch, type: chalkboard }
  - { title: The parents' group is typing, type: chat }
  - { title: Sworn on a carton of juice, type: transcript }
  - { title: The drawbridge sentry's log, type: log }
  - { title: What the Chancellor was told, type: report }
  - { title: Puffed out at the foot pump, type: transcript }
  - { title: Passed along the line for a bounce, type: note }
  - { title: Chronicle of a very short reign, type: document }
lists:
  happenings: |
    the great tantrum
    the balloon escape
    the hobby horse charge
    the candyfloss fire
    the kazoo fanfare
    the water pistol ambush
    the conga
  chores: |
    the guy ropes
    the shoe rack
    the face paints
    the wristbands
    the orange squash
    the crash mats
    the height chart
    the plasters
  obstacles.times: |
    the puppet show
    the cardboard joust
    the teddy bears' banquet
    the risk assessment
  obstacles.plan: |
    a forgotten sock
    a stuffed badger
    a tub of muscle rub
    a team photograph
  obstacles.liar: |
    the Royal Bodyguard
    the Trampoline Lobby
    the Early Bedtime League
    the Dads' Eleven
  obstacles.lineup: |
    a motley lining
    a cardboard breastplate inside
    a childproof catch
    a lining that gives static shocks
  obstacles.trail: |
    bubble mixture
    sherbet
    sun cream
    modelling clay

reasons:
  revenge: Last year you were told that you were too big to go on, in front of everybody. You had already taken your shoes off.
  love: The castle stands between you and the person who runs the coconut shy. You have been gazing adoringly at a turret for nineteen years.
  promised-favour: A small boy was frightened of the dragon painted on the wall, and you promised to slay it. You did not think about what was behind it.
  bet: The side says Puncture Proof. You said that nothing is, and somebody said five pounds.
  envy: The castle has four turrets, no damp and a queue of people who want to visit. You went home and looked at your own place.
  exhaustion: You had been on your feet since Monday, and there it was, the size of a tennis court and far too firm. You only meant to let it down to medium.
  house-prices: Every child who bounces can see into your bathroom. An estate agent has put it at two thousand pounds a bounce.
  family-feud: Your family had the swingboats on that pitch until the castle's family invaded. Some houses would have let it go, but yours has it on a tea towel.

lines:
  suspects: |
    By royal decree, {list} are not coming to the Queen's party. When we know which of them did it, the rest may be asked again.
  oddity: |
    The Queen is at the age of asking why, and has found a new subject. {speech} Her mother has tried "Because", and been banished.
  title.times: |
    The Hour of the Hiss
  title.plan: |
    The Enemy Camp
  title.liar: |
    High Treason
  title.lineup: |
    The Unknown Knight
  title.trail: |
    The Royal Armoury
  title.finale: |
    Off with Their Shoes
  scene.times: |
    The castle took all night to go down, so nobody knows when the blow was struck. The enemy must have advanced along {passage}. Her Majesty demands the exact time, and will have it explained to her with the big hand and the little hand.
  scene.plan: |
    The attacker retreated to {building}, and hid in one of its rooms. The Queen regards this as hide and seek, and is counting to a hundred, by a route of her own. Her Chancellor, Alfie, who is four, will take your answer, for a biscuit.
  scene.liar: |
    No castle falls without a traitor. One of the garrison has taken enemy gold to tell fibs about yesterday. The Queen proposes to put them all in the dungeon, but the dungeon is flat.
  scene.lineup: |
    The foe rode under false colours, in one of the carnival {outfits}. The Queen has issued a wanted poster, in crayon, but it is mostly of a horse that she would like. We must fall back on the grown-ups.
  scene.trail: |
    For the castle's safety, all pointed things were confiscated at the gate, and each was zipped into a {parcel}. The enemy thus knew just where to go. The Queen wishes to know which weapon did it, and whether she can have a go.
  scene.finale: |
    The suspects are marched onto the ruins in their socks, and told to put their hands on their heads. The Queen presides from what was a turret, with her Chancellor, Alfie, asleep against it. Justice must be swift, as she has swimming.
  found.times: |
    The wall was breached at **{answer}**. Mrs Banerjee enters it in the chronicle, under "Once upon a time".
  found.plan: |
    The biscuit is paid. In **{answer}** you find a curl of red vinyl, from the battlements. The Chancellor now wants another biscuit to let you out.
  found.liar: |
    The traitor is **{answer}**, who sold the realm for a shoeful of gold. It was chocolate. The Queen's Chancellor, aged four, has confiscated it, and is brown to the ears.
  found.lineup: |
    The enemy wore **{answer}**. It caught the full blast from the puncture, and still sighs a little on its hanger.
  found.trail: |
    Nineteen years, and the castle fell to **{answer}**. Mrs Banerjee puts it on a high shelf, beyond the reach of the Crown.
  paper.plan: |
    Map of the Queen's new realm
  paper.start: |
    Weapons surrendered at the gate
  paper.end: |
    A sentry's report
  fact.times.at: |
    A child asked me if it was bedtime during {x}, so I looked. It was {time}.
  fact.times.gap: |
    I began blowing up a beach ball at {x} and finished at {y}, exactly {gap} later.
    From {x} to {y} was exactly {gap}. I was timing somebody on the naughty step.
  fact.times.before: |
    Let the chronicle show that {x} came some time before {y}.
  fact.times.between: |
    {X} fell somewhere between {y} and {z}. Which of those led is lost in the fog of war.
  fact.times.cover: |
    The culprit stormed along {passage} at the very moment of {x}. I'd have raised the drawbridge, but it's painted on.
  fact.times.watch: |
    I stood sentry on {passage} from {x} until {y} was over, and none did pass.
  fact.times.glance: |
    I searched {passage} for a child's shoe all through {x}. Nobody came along it.
  fact.rooms.next: |
    The Queen has annexed {y}, and also {x}, which is directly {way} of it.
    Bowl a ball through the {way} wall of {y} and it lands in {x}. Ask the treasurer.
  fact.rooms.further: |
    {X} is further {way} than {y}. I've chased toddlers through both.
  fact.rooms.beside: |
    {X} shares a wall with {y}. The Queen's troops have crayoned both sides.
  fact.rooms.corner: |
    {X} is a corner room, so the children count it as a tower.
  fact.earshot.in: |
    I was in {x}, playing hide and seek. Nobody came.
  fact.earshot.next: |
    I'd taken refuge from the children in the room directly {way} of {who}.
  fact.earshot.near: |
    The culprit was right behind one of my walls, panting like a foot pump.
  fact.earshot.far: |
    My walls held. The culprit wasn't in any room next to mine.
  fact.earshot.from: |
    I heard the culprit building a barricade, in a room somewhere further {way} than mine.
  fact.liar.did: |
    {who} was in charge of {x}, and has been knighted for it.
    When the castle duties were shared out, {x} went to {who}, by eeny meeny.
    The Crown entrusted {x} to {who}.
    Who was Keeper of {x}? {who}, in a paper hat.
  fact.liar.did-not: |
    {who} was not in charge of {x}. The Queen said no, and she's nearly seven.
  fact.liar.before: |
    {x} reached {meal} some time before {y}. The children kept a list, for pushing in.
    {y} turned up later than {x}, having been taken prisoner by some five-year-olds.
    {x} marched in earlier than {y}, in socks.
    Who stormed {meal} sooner, {x} or {y}? {x}.
  fact.lineup.lacks: |
    I said "Who goes there?", and whoever went there didn't have {x}.
  fact.lineup.either: |
    The enemy bore {x} or {y}, perhaps both. I'm no herald.
  fact.lineup.not-both: |
    The knight that I saw didn't have both {x} and {y}. The rules of chivalry forbid the pair.
  fact.lineup.like: |
    I checked as if it were a game of snap. The enemy's disguise has {count} in common with {x}.
  fact.hands.swap: |
    A small boy said "Swapsies", so {y} and I had to exchange {parcels}.
    {y} and I put our {parcels} down as goalposts, and each went off with the other's.
    By royal command, I traded {parcels} with {y}.
    My {parcel} for {y}'s. It was an exchange of prisoners.
  fact.hands.end: |
    The culprit drew the weapon from the {parcel} that {x} held after the last swap.
  fact.shelf.swap: |
    I swapped the {parcels} in {x} and {y}, to confuse the enemy.
    A toddler screamed until I made the ones in {x} and {y} change places.
    The Queen pointed at {x} and {y}. I switched their {parcels}, and bowed.
    {X} and {y} traded {parcels}. I did it for a sticker.
  fact.shelf.end: |
    When all the moving was done, the culprit plundered the {parcel} in {x}.
  fact.motive.either: |
    {who}'s motive for going to war is either {x} or {y}.
  fact.motive.neither: |
    Cross my heart and hope to die, {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    The Queen's spies know that either {x} or {y} is moved by {motive}. It cost her two jelly babies.
  fact.motive.just-one: |
    One twin says that {x}'s motive is {motive}. The other says that {y}'s is {other}. Exactly one is fibbing.
  fact.motive.before: |
    The royal messenger brought {x}'s note some time before {y}'s, by scooter.
  fact.motive.next: |
    The Queen put a sticker on {x}'s note, and on the very next, which was {y}'s.
  fact.check.times: |
    The royal chronicle gives {obstacle} a reign of two quarter hours only: {x} and {y}.
    {Obstacle} covered {x} and {y}, and no other time. A grown-up has checked the big hand.
  fact.check.plan: |
    The Queen's scouts found {obstacle} in {x} and {y}, and in no other room of the realm.
    Two rooms alone have {obstacle}: {x} and {y}. This cost us a biscuit.
  fact.check.liar: |
    {x} and {y} have sworn allegiance to {obstacle}, by pinkie. No other witness is a member.
    Roll of witnesses in {obstacle}, in crayon: just {x} and {y}. The End.
  fact.check.lineup: |
    At the royal inspection, {x} and {y} paraded with {obstacle}. None of the others did.
    The Chancellor has played in all the {outfits}. Only {x} and {y} have {obstacle}, and he wants those.
  fact.check.trail: |
    The armoury reports {obstacle} on {x} and {y}. No other weapon has any.
    Only {x} and {y} have {obstacle} on them. The Queen says that it wasn't her.
  fact.guess.times: |
    I'm no general, but I'd imagine that the attack came during {obstacle}.
  fact.guess.plan: |
    I guess that the enemy hid in a room with {obstacle}. Am I getting warm?
  fact.guess.liar: |
    Do we get three guesses? My first is that the traitor is in {obstacle}.
  fact.guess.lineup: |
    I picture the foe in something with {obstacle}, but then I also picture a horse.
  fact.guess.trail: |
    A wild stab, if the castle will forgive me: the weapon has {obstacle} on it.
  fact.hunch.times: |
    No castle was ever stormed for {motive} during {obstacle}. I have the whole history shelf.
  fact.hunch.plan: |
    Whoever goes to war over {motive} does not retreat to a room with {obstacle}.
  fact.hunch.liar: |
    Tell Her Majesty that an enemy driven by {motive} never bribes anybody who is in {obstacle}.
  fact.hunch.lineup: |
    Knights who fight because of {motive} never ride out in a disguise with {obstacle}. It is in all the sagas.
  fact.hunch.trail: |
    A siege over {motive} is never fought with a weapon that has {obstacle} on it.
