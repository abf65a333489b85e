title: Ice on the Rocks
deed: the diamond job
opening: The Countess gave a gala last night for the exiles of her homeland, and checked her diamonds in the house strongbox to keep them out of the soup. What she got back this morning has been melting since breakfast. She intends to help.
meanwhile: What is left of the Countess's necklace now fits in a highball glass. She is wearing it anyway.
means: [the lock pick, the jeweller's saw, the corkscrew, the dentist's drill, the pry bar, the steak knife]
summing_up: |
  The Countess proposes the national game, which turns out to be five-card stud. She deals with one hand, and repeats what she got through Sal's door. "{findings}" The Countess slides a card from her purse, face down. "On this is the name, dollinks. I bet my last stone. Who calls?"
  The stone drips. It drips again. **{who}** folds. "{confession}"
  "I can read a poker face," says Sal, "and your motive was {motive}. {reason}" Then, since nobody paid to see the card, Sal looks.
  It's from the Toledo Ladies' Bowling League, and the name on it is Doris.
  "Look over there!" cries the Countess. "{secret}" Nobody looks. "Also!" she cries. "{other}" Nobody moves. Then {A} gasps, out of good manners, and {B} takes it up, and soon the whole room is astonished.
  Somebody pours Doris a glass of ice water. The ice doesn't melt, and comes to forty carats. "Well, I'll be dipped," she says. "Is old saying."
terms:
  passage: the strongbox landing
  meal: the exiles' banquet
  parcel: hatbox
  parcels: hatboxes
  building: the hotel's penthouse
rooms:
  - { name: the boudoir, label: Boudoir }
  - { name: the fur closet, label: Fur closet }
  - { name: the throne room, label: Throne room }
  - { name: the poodle's room, label: Poodle's room }
  - { name: the marble bathroom, label: Bathroom }
  - { name: the music room, label: Music room }
  - { name: the caviar pantry, label: Caviar pantry }
  - { name: the shoe room, label: Shoe room }
  - { name: the portrait gallery, label: Gallery }
statements:
  - { title: An audience with the Countess, type: transcript }
  - { title: Humble petitions, type: document }
  - { title: "On crested paper, still damp", type: note }
  - { title: Logged between drips, type: log }
  - { title: For the government in exile, type: report }
  - { title: While the samovar boils, type: transcript }
  - { title: Leftover gala invitations, type: note }
  - { title: Annex to the insurance claim, type: document }
  - { title: The Countess keeps interrupting, type: transcript }
  - { title: What the commoners say, type: report }
  - { title: The court circular, type: log }
  - { title: "Quick, before it all melts", type: note }
lists:
  happenings: |
    the princess's swoon
    the royal anthem
    the poodle's tantrum
    the sabre dance
    the samovar's whistle
    the sugar swan's collapse
    the general's challenge
  chores: |
    the samovar
    the smelling salts
    the caviar
    the poodle
    the place cards
    the red carpet
    the rented medals
    the borscht
  obstacles.times: |
    the curtsy lesson
    the balalaika recital
    the memoir reading
    the grand mazurka
  obstacles.plan: |
    a bearskin rug
    a bust of the Count
    a bowl of tuberoses
    a musical clock
  obstacles.liar: |
    the Government in Exile
    the Icemen's Union
    the Pretenders' Club
    the Ohio Society
  obstacles.lineup: |
    roubles sewn into the hem
    a fake ermine lining
    a royal laundry mark
    a secret caviar pocket
  obstacles.trail: |
    beet juice
    violet powder
    moustache wax
    poodle shampoo
reasons:
  debt: Your loan shark said he'd take it in cash, in ice or in teeth. You counted the cash, and you're attached to the teeth.
  revenge: Every time it rains, the Countess hands you her wet umbrella without looking. You wanted her to know how it feels to be dripped on.
  love: Somebody told you they'd be yours the day you showed up with forty carats. That was a no, kid. You took it for an estimate.
  blackmail: Your blackmailer has a weakness for royalty, and offered to trade the negatives for anything that had been on a countess. You tried the poodle first.
  pride: The Countess said you couldn't tell a diamond from an ice cube. So you thought you'd see if she could.
  ticket-out: "You believed every word about the old country: the lakes, the sleighs, the plums. You were raising the fare. I'm sorry, but it's four dollars by bus."
  family: You wrote home that you'd made good, and now your mother's coming to see. You wanted to meet her train with something in a box.
  fame: You carved sixty-two stones out of ice, every facet. A thief would have used glass. You wanted reviews.
lines:
  suspects: |
    A footman hired by the hour announces {list}. The Countess gives each of them two fingers to shake, and since she has just greeted the thief, counts the fingers afterwards.
  oddity: |
    The Countess has been at the keyholes, and brings you the best of them. {speech} At her father's court, people were sent to Cleveland for less.
    {speech} The Countess declares it a scandal, and is so pleased that she forgets her accent until the end of the sentence.
  title.times: |
    Drip by Drip
  scene.times: |
    Sal could have dated the switch from the size of the puddle, but the Countess has had it mopped. "In my country, time is for peasants," she says. "We went by the whistle at the spark plug factory."
  found.times: |
    At **{answer}** somebody crossed {passage} with very cold hands. Sal murmurs it, since the Countess is listening at the door with a glass.
  title.plan: |
    The Winter Palace
  scene.plan: |
    The thief hid where nobody would look, in one room of {building}, among the Countess's overflow guests. She must know which, so as to put up a plaque. "We had one where the Cossacks hid, in our palace on Maple Street. Over the garage."
  found.plan: |
    The carpet in **{answer}** squelches. The thief stopped to try the necklace on. Anybody would.
  title.liar: |
    Genuine Paste
  scene.liar: |
    The Countess has questioned the banquet helpers herself, through a lorgnette, and announces that one has been bought. She won't say how she knows a phoney. "It is in the blood, dollink," she says, and moves her gum to the other side.
  found.liar: |
    The phoney is **{answer}**. An amateur, too. The Countess could have told that story for twenty years, and got a hotel suite out of it.
  title.lineup: |
    Court Dress
  scene.lineup: |
    The Countess rents {outfits} for guests who fled without luggage. The thief wore one, and dripped in it. She insists on describing the scene, though she wasn't there. "Just like my uncle the Archduke," she sighs, "on his way to bowling."
  found.lineup: |
    Sal wrings out a fold of **{answer}**, and gets about two fingers. She looks around for some Scotch to put in it.
  title.trail: |
    The Crown Jewels
  scene.trail: |
    The gala was to auction some royal heirlooms, each in its own {parcel}. They look a lot like hardware. One got the thief into the strongbox, and the Countess is overcome. "Papa ruled with these," she says. "Weekdays, and Saturdays till noon."
  found.trail: |
    So the strongbox surrendered to **{answer}**. Under the royal crest, very small, it says "Property of Ed".
  title.finale: |
    The Thaw
  scene.finale: |
    The Countess grants the suspects an audience, on gilt chairs, in order of precedence. She has a towel round her shoulders, and one stone left. "In my country we would throw them all in the lake," she says. "Erie," she adds, and then, "Is eerie, no?"
  paper.plan: |
    The penthouse, from the unpaid decorator
  paper.start: |
    The auction catalogue
  paper.end: |
    Brought in on a cushion
  fact.times.at: |
    A baron was selling me his watch during {x}. It said {time}, and it was right.
  fact.times.gap: |
    I sank into a bow at {x}, and was not excused from it until {y}, exactly {gap} later.
    I took an ice cube at {x}, and it gave out exactly {gap} later, at {y}.
  fact.times.before: |
    At {x} I still had both shoes. Some time later, at {y}, a duke was drinking out of one.
  fact.times.between: |
    Blame the plum brandy. {X} was somewhere between {y} and {z}, whichever of those came first.
  fact.times.cover: |
    At the very moment of {x}, I heard the thief on {passage}, clinking like a highball.
  fact.times.watch: |
    The Countess had me stand sentry by {passage} from {x} until {y} was over. Nobody passed.
  fact.times.glance: |
    I spent {x} gazing at {passage} and pricing those diamonds. It stayed empty.
  fact.rooms.next: |
    The Countess gave me the tour. From {y} one sweeps {way}, directly into {x}.
    The Countess went one room {way}, from {y} into {x}, and her train had yet to set off.
  fact.rooms.further: |
    The Countess talks of her rooms as provinces. {X} lies further {way} than {y}.
  fact.rooms.beside: |
    {X} shares a wall with {y}. The Countess calls it the frontier.
  fact.rooms.corner: |
    {X} is a corner room. The Countess waves to her people from both sides.
  fact.earshot.in: |
    I'd been banished to {x} for using the wrong fork.
  fact.earshot.next: |
    The Countess places people by rank. I rated the room directly {way} of {who}.
  fact.earshot.near: |
    I could hear the thief's teeth chattering, just the other side of my wall.
  fact.earshot.far: |
    I tried a champagne glass on each of my walls. The thief was behind none of them.
  fact.earshot.from: |
    Drip, drip, drip. That was the thief, somewhere further {way} than me.
  fact.liar.did: |
    By royal decree, {who} had charge of {x}.
    {who} saw to {x}, and had to do it walking backwards.
    {X} fell to {who}. Noblesse oblige.
    The Countess knighted {who} for minding {x}.
  fact.liar.did-not: |
    The Countess did not put {who} in charge of {x}. Wrong sort of blood.
  fact.liar.before: |
    Each arrival at the banquet was announced, and I heard {x} some time before {y}.
    {y} got to the banquet later than {x}, and got a well-used hand to kiss.
    At the banquet, {x} arrived ahead of {y}. Precedence, dollink.
    By the time {y} swept in to dine, {x} was there, curtsied out.
  fact.lineup.lacks: |
    I took the thief for royalty and bowed, but I saw enough. The outfit didn't have {x}.
  fact.lineup.either: |
    The sparkle got in my eyes. The thief's outfit had {x} or {y}, possibly both.
  fact.lineup.not-both: |
    The thief's outfit didn't have {x} together with {y}. The Countess would have called the guard.
  fact.lineup.like: |
    I borrowed a lorgnette for {x}. It has {count} in common with the thief's outfit.
  fact.hands.swap: |
    {y} and I bowed, bumped heads, and came up with each other's {parcels}.
    The Countess said my {parcel} clashed with me, and made me trade with {y}.
    {y} took my hatbox and I took {y}'s. An old-country custom.
    Trade hatboxes with {y}? I did, and a duke called it a treaty.
  fact.hands.end: |
    Cold fingers opened the {parcel} that {x} was left with when the swapping stopped.
  fact.shelf.swap: |
    The Countess pointed her fan, and I exchanged the {parcels} in {x} and {y}.
    I switched the {parcels} in {x} and {y}. It seems one outranked the other.
    The hatboxes in {x} and {y} traded places. My little revolution.
    "Swap them, dollink," she said, so the hatbox in {x} went to {y}, and vice versa.
  fact.shelf.end: |
    The jewel thief opened the {parcel} that finished up in {x}.
  fact.motive.either: |
    Under a jeweller's glass, everybody has one flaw. {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    Anybody could use forty carats, but {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    It's the talk of the court: {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    The Countess's tea leaves say {x}'s motive is {motive}, and {y}'s is {other}. Just one of those is true.
  fact.motive.before: |
    The Countess reads Sal's mail as it comes. She had {x}'s note some time before {y}'s.
  fact.motive.next: |
    The Countess dripped on {x}'s note, and on the very next to arrive, which was {y}'s.
  fact.check.times: |
    The Court Circular records two quarter hours during {obstacle}, and only two: {x} and {y}.
    {Obstacle} reigned from just before {x} until just after {y}, says the royal chronicle, and was then deposed.
  fact.check.plan: |
    The bailiffs have been round the penthouse. They list {obstacle} in {x} and in {y}, and in no other room.
    {X} and {y} are the only rooms with {obstacle}. Both are on the hotel bill, unpaid.
  fact.check.liar: |
    The Countess's peerage, printed in Toledo, puts both {x} and {y} in {obstacle}, and no other witness.
    Witnesses belonging to {obstacle}, from the gala's guest book: {x}, {y} and nobody else.
  fact.check.lineup: |
    By royal privilege, {x} and {y} have {obstacle}, and no others do.
    Only {x} and {y} have {obstacle}, certifies the court dressmaker, a Mrs Schultz.
  fact.check.trail: |
    The assayer's report: {obstacle} on just two heirlooms, {x} and {y}. It doubles their value.
    Under the auctioneer's glass, both {x} and {y} show {obstacle}. No other lot has that patina.
  fact.guess.times: |
    I imagine the stones went during {obstacle}, but then I imagined they were hers.
  fact.guess.plan: |
    I picture the thief dripping in a room with {obstacle}. It's only a picture.
  fact.guess.liar: |
    Every court has its traitor. At a guess, somebody in {obstacle} took that bribe.
  fact.guess.lineup: |
    One dresses up to rob a countess. I suppose the thief wore something with {obstacle}.
  fact.guess.trail: |
    My theory may not hold water, but I expect {obstacle} on whatever cracked the strongbox.
  fact.hunch.times: |
    A thief whose motive is {motive} never lifts diamonds during {obstacle}. That's the one solid thing in this case.
  fact.hunch.plan: |
    A jewel thief driven by {motive} doesn't cool off in a room with {obstacle}.
  fact.hunch.liar: |
    If the ice was taken for {motive}, nobody in {obstacle} got the bribe, or I'm a countess.
  fact.hunch.lineup: |
    I know paste when I see it, and I know that no thief out for {motive} dresses in anything with {obstacle}.
  fact.hunch.trail: |
    Here's a cold fact. Whoever cracks a strongbox over {motive} picks no heirloom with {obstacle} on it.
