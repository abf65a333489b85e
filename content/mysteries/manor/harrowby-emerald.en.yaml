title: The Harrowby Emerald
deed: the theft
opening: The Harrowby Emerald has been in the family since an ancestor found it in somebody else's luggage. Last night, while it was on show to the county, it was taken from its case, which now holds a pickled walnut. Mr Nidd of the Provident Assurance is here to prove that nothing has happened.
meanwhile: Mr Nidd has valued the walnut twice. Two ladies have bicycled over to see it, and say that it has more fire than they remembered.
means: [the hatpin, the corkscrew, the button hook, the oyster knife, the tuning fork, the pair of sugar tongs]
summing_up: |
  Miss Quince begins with a sigh. "{cleared} So much trouble, over green glass. The real stone was hidden for safety in a jar of pickles. Inside that very walnut, I believe. {B}, dear, do lean on the light switch."
  There is darkness, a scuffle and a squelch.
  When the light comes on, the emerald is back on its cushion, and vinegar is running down the sleeve of **{who}**.
  "It is only a walnut, dear. I told a fib," says Miss Quince. "Your motive was {motive}, was it not? {reason}"
  The culprit drips for a moment. "{confession}"
  Mr Nidd is radiant. The stone is in its case, so nothing has happened. Miss Quince says that something did. "{secret}" Mr Nidd says that it was probably the wind.
  Then the two ladies bicycle back for another look at the walnut, and are shown what is left of it. Mr Nidd turns slowly white. He insured that walnut at lunch.
terms:
  passage: the strongroom stairway
  meal: the county reception
  parcel: vanity case
  parcels: vanity cases
  building: the dower house
rooms:
  - { name: the boudoir, label: Boudoir }
  - { name: the morning room, label: Morning room }
  - { name: the sewing room, label: Sewing room }
  - { name: the china room, label: China room }
  - { name: the fan room, label: Fan room }
  - { name: the card room, label: Card room }
  - { name: the wig closet, label: Wig closet }
  - { name: the music room, label: Music room }
  - { name: the pug's bedroom, label: Pug's bedroom }
statements:
  - { title: Things that Mr Nidd says never happened, type: document }
  - { title: In the presence of the walnut, type: transcript }
  - { title: While the county queued, type: report }
  - { title: On the backs of sixpenny tickets, type: note }
  - { title: Across the velvet rope, type: transcript }
  - { title: Below the small print, type: document }
  - { title: For the Provident's head office, type: report }
  - { title: Slightly damp with vinegar, type: note }
  - { title: Between two valuations, type: transcript }
  - { title: Without admission of liability, type: document }
  - { title: Examined for flaws, type: report }
  - { title: Left in the jewel case, type: note }
lists:
  happenings: |
    the hunt for the monocle
    the Countess's swoon
    the shower of pearls
    the footman's skid
    the tiara collision
    the jeweller's sob
    the crash of ices
  chores: |
    the velvet rope
    the green lampshades
    the invitations
    the fur coats
    the cold buffet
    the magnifying glasses
    the red carpet
    the souvenir postcards
  obstacles.times: |
    the talk on the family curse
    the tiara parade
    the carat guessing contest
    the quadrille
  obstacles.plan: |
    peacock feathers
    a cracked mirror
    wax fruit
    a cuckoo clock
  obstacles.liar: |
    the Mineral Society
    the Give It Back League
    the Picklers' Guild
    the Friends of the Curse
  obstacles.lineup: |
    a smuggler's pocket
    a burglar-proof clasp
    a pawn ticket sewn inside
    an insurer's lead seal
  obstacles.trail: |
    face powder
    jeweller's rouge
    green fluff
    silver polish
reasons:
  debt: You had already pawned the emerald, dear, by description. The man was beginning to want to see it.
  revenge: The luggage that the emerald was found in was your great-grandfather's. Your family is still waiting for the shirts.
  love: Somebody told you that they would not have you for all the jewels in England. Well, one has to start somewhere.
  wager: If the family had gone a whole week without noticing, the fifty pounds would have been yours. They would have, too, but for the wasps.
  blackmail: A person who has your letters asked for a small token of goodwill, and enclosed a drawing of it, actual size.
  envy: Your own family has an heirloom too, and every year somebody asks you to bring it down and show the county. It is a gallstone.
  prophecy: The curse says that whoever takes the stone will be parted from all their relations. You read that twice, and thought about Christmas.
  ambition: You wanted to get into Society, and you had noticed how the Harrowbys did it.
lines:
  suspects: |
    Only {list} can have taken it. Mr Nidd does not admit that anybody did, and is not convinced that there are any such people.
  oddity: |
    Mr Nidd has just remarked that he never saw a more normal household. {speech} Mr Nidd says that this is just the sort of thing he means.
  title.times: |
    When Nothing Happened
  scene.times: |
    Mr Nidd has a theory that the emerald ripened. Should you insist on a thief, he defies you to name the quarter hour at which one used {passage}. In the meantime, he advises keeping the other jewels out of the sun.
  found.times: |
    You pencil in **{answer}**. Miss Quince reckons that some of the county filed past after that, and curtsied to a walnut.
  title.plan: |
    In Storage
  scene.plan: |
    The thief spent part of the night in one room of {building}. Mr Nidd is suddenly all attention. If the emerald was in that room, then it was not lost but in storage, and he can charge for it. He needs only to know which.
  found.plan: |
    On the mantelpiece in **{answer}** is a sticky ring, and beside it a jar of pickled walnuts, one short. Several had been tried for size.
  title.liar: |
    Paste
  scene.liar: |
    The thief has bought a witness, and the accounts of the gala no longer agree. Mr Nidd is delighted, as one false statement lets the company off. He is interviewing the walnut, so you have a few minutes' start.
  found.liar: |
    The witness who is paste is **{answer}**. Mr Nidd, meanwhile, has broken the walnut's story, and is letting it rest before he goes on.
  title.lineup: |
    The Family Ghost
  scene.lineup: |
    Somebody went by the emerald in one of the family's {outfits}, dripping slightly. Mr Nidd has deduced that it was the family ghost, and therefore that the stone is still in the family. The company will pay only if you can say which {garment}.
  found.lineup: |
    There is a crumb of walnut in one pocket of **{answer}**, and a dent in the other, of forty carats. Ghosts, Miss Quince observes, seldom need pockets.
  title.trail: |
    Probably Moths
  scene.trail: |
    On Mr Nidd's advice, anything that could open a jewel case was confiscated before the gala, and shut in a {parcel}. The thief was thus spoiled for choice. Mr Nidd is working on a proof that it was moths.
  found.trail: |
    The scratch on the lock fits **{answer}**. Mr Nidd, who has been shown only the scratch, says that the lock was born with it.
  title.finale: |
    In a Pickle
  scene.finale: |
    The suspects stand behind the velvet rope, having paid sixpence each. Mr Nidd explains for twenty minutes that there never was an emerald, and sits down. The walnut glistens on its cushion. "That was very nice," says Miss Quince. "Now shall we do it properly?"
  paper.plan: |
    The dower house, as insured
  paper.start: |
    Articles confiscated at the door
  paper.end: |
    A fact that Mr Nidd disputes
  fact.times.at: |
    I have already sworn for the insurance that {x} was at {time} exactly.
  fact.times.gap: |
    A viscount joined the queue for the emerald at {x}, and gave up at {y}, exactly {gap} later.
    {X} came {gap} before {y}. Mr Nidd tried to beat me down, but I held out.
  fact.times.before: |
    {Y} came some time after {x}. Mr Nidd says that we were covered for neither.
  fact.times.between: |
    I was dazzled. {X} fell somewhere between {y} and {z}, but I cannot say which of those was first.
  fact.times.cover: |
    At the very moment of {x}, the thief passed along {passage} in a gust of pickle.
  fact.times.watch: |
    The policy wants a guard on {passage}. My turn was from {x} until {y}, and nobody passed.
  fact.times.glance: |
    During {x} I looked at {passage}, as a rest from diamonds. Nobody was there.
  fact.rooms.next: |
    I held the tape for Mr Nidd. {X} is directly {way} of {y}.
    The last dowager wore the emerald daily from {y} to {x}, one room {way}, and then lay down.
  fact.rooms.further: |
    {X} is further {way} than {y}. Mr Nidd has appealed against it.
  fact.rooms.beside: |
    {X} and {y} share a wall. We claimed for it from both sides.
  fact.rooms.corner: |
    The policy lists {x} as a corner room, and twice as likely to be hit by a cart.
  fact.earshot.in: |
    I was in {x}, having had all the county that I could take.
  fact.earshot.next: |
    Whatever Mr Nidd says, I was in the room directly {way} of {who}.
  fact.earshot.near: |
    The thief was next door to me. I heard them through the wall, counting carats.
  fact.earshot.far: |
    I can smell a pickle through any wall, and the thief was behind none of mine.
  fact.earshot.from: |
    I heard the thief drop forty carats and say a word, somewhere further {way} than I was.
  fact.liar.did: |
    {who} was in charge of {x}, and had to be separately insured.
    For the emerald's big night, {x} fell to {who}.
    {who} saw to {x}, in borrowed diamonds.
    Any claim about {x} goes to {who}, whose job it was.
  fact.liar.did-not: |
    The company would not hear of {who} seeing to {x}, so somebody else did.
  fact.liar.before: |
    We were searched at the door as we came, and {x} was done some time before {y}.
    {y} reached {meal} later than {x}, and had to look at the emerald over a hat.
    {x} beat {y} to {meal}, glittering.
    By the time {y} was announced, {x} was already inside.
  fact.lineup.lacks: |
    I was pricing what everybody had on. That figure did not have {x}.
  fact.lineup.either: |
    I was still blinking from the emerald, but the figure had {x} or {y}, if not both.
  fact.lineup.not-both: |
    The figure that I saw was less dressed up than the Countess. It did not have both {x} and {y}.
  fact.lineup.like: |
    I helped to value {x} for the policy, and the disguise had {count} in common with it.
  fact.hands.swap: |
    {y} and I both turned to stare at a tiara, and picked up each other's {parcels}.
    I swapped {parcels} with {y}. I understand that the family got the emerald in much the same way.
    Mr Nidd denies it, but {y} and I traded {parcels}.
    {y} got my {parcel}, and I got {y}'s. Is one covered for that?
  fact.hands.end: |
    The thief opened the {parcel} that {x} held after the last swap. The company calls that wear and tear.
  fact.shelf.swap: |
    To confuse burglars, I swapped the {parcels} in {x} and {y}.
    I was hunting for an earring, and put the ones from {x} and {y} back in each other's places.
    The {parcels} in {x} and {y} changed places, at the owner's risk.
    Swap the ones in {x} and {y}, said clause ten. So I did.
  fact.shelf.end: |
    After the last move, the thief opened the {parcel} in {x}. There is a puddle of pickle to show for it.
  fact.motive.either: |
    I saw how {who} looked at that stone. {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    The company has had everybody looked into, and {who}'s motive is neither {x} nor {y}.
  fact.motive.one-of: |
    I saw who breathed on the glass, and how. Either {x}'s motive is {motive}, or {y}'s is.
  fact.motive.just-one: |
    The county says that {x}'s motive is {motive}, and {y}'s is {other}. One rumour is true, and the other is paste.
  fact.motive.before: |
    {x}'s note came some time before {y}'s. Mr Nidd denies that either came at all.
  fact.motive.next: |
    {x}'s note was followed by {y}'s with none between, like pearls on a string.
  fact.check.times: |
    The company insured {obstacle} from start to finish. It took in {x} and {y}, and no other quarter hour.
    Even Mr Nidd admits that {obstacle} was going on at {x} and {y}, and only then.
  fact.check.plan: |
    The policy charges extra for rooms with {obstacle}. There are just two: {x} and {y}.
    Surveyor's report: {obstacle} in {x} and in {y}. Nothing of the kind in any other room.
  fact.check.liar: |
    The Provident lists members of {obstacle} as bad risks. Among the witnesses, that means {x} and {y} alone.
    Mr Nidd has had every witness followed. Only {x} and {y} belong to {obstacle}.
  fact.check.lineup: |
    Valuation of the {outfits}: sixpence off {x} and {y}, the only ones with {obstacle}.
    Mr Nidd, looking for the ghost, found {obstacle} on {x} and {y}, and on none of the rest.
  fact.check.trail: |
    The jeweller's eyeglass picks out {obstacle} on {x} and {y}, and on no other article.
    Only {x} and {y} have {obstacle} on them. Mr Nidd calls it contributory negligence.
  fact.guess.times: |
    Mr Nidd would scoff, but I think that the emerald went during {obstacle}.
  fact.guess.plan: |
    At a guess, the thief hid in a room with {obstacle}, and gloated.
  fact.guess.liar: |
    It is only county gossip, but the liar may well belong to {obstacle}.
  fact.guess.lineup: |
    I imagine that the thief wore something with {obstacle}. It would set off the green.
  fact.guess.trail: |
    Mr Nidd has theories, so why not I? Mine is that the thief's tool has {obstacle} on it.
  fact.hunch.times: |
    Jewels stolen because of {motive} are never stolen during {obstacle}. You could insure against it for nothing.
  fact.hunch.plan: |
    A thief driven by {motive} would no more hide in a room with {obstacle} than wear the walnut.
  fact.hunch.liar: |
    A jewel thief driven by {motive} would never bribe a member of {obstacle}. Even Mr Nidd could not deny it.
  fact.hunch.lineup: |
    I knew a jewel thief in Bath, dear. The sort who steals because of {motive} wears nothing with {obstacle}.
  fact.hunch.trail: |
    If the reason was {motive}, that lock was not picked with anything that has {obstacle} on it. Mr Nidd may quote me.
