title: The Dummy Doesn't Talk
deed: the kidnapping
opening: Little Mortimer is three feet of pine and the brains of the ventriloquist act. Last night, at the party for his thousandth show, his trunk was forced and he was carried off. His partner, Wendell, hasn't spoken for himself since 1938. He is assisting the inquiry through a sock.
meanwhile: An envelope has come for Wendell. There's nothing in it but a little sawdust, and he has had to be held. The sock asks if this means the dressing room is free.
means: [the shoehorn, the bayonet, the coal shovel, the boat hook, the hatchet, the letter opener]
summing_up: |
  A cop walks in with Mortimer, who was on a park bench and won't discuss it. An eyewitness! Mortimer is set on Wendell's knee, and asked who did it. There is a snag. Wendell doesn't know.
  {A} whispers in Wendell's ear. "It's all coming back to me," says Mortimer. "{findings}"
  {B} takes the other ear. "I'll never forget that face," says Mortimer. "What? Spell it. **{who}**!"
  The sock, feeling the room slip away, tries its new material. "{secret}" Somebody coughs.
  "The motive was {motive}," says Sal, and is annoyed to find that she's keeping her lips still. "{reason}"
  The kidnapper's mouth opens. "{confession}" Everybody looks at Wendell, but Wendell is drinking a glass of water.
  The sock leaves for Hollywood, on the agent. "I missed you," says Wendell, with his own mouth. Mortimer has a terrific answer to that, and lets it go.
terms:
  passage: the ramp to the trunk room
  meal: the testimonial dinner
  parcel: sword case
  parcels: sword cases
  building: the waxworks
rooms:
  - { name: the Chamber of Horrors, label: Horrors }
  - { name: the Hall of Kings, label: Kings }
  - { name: the Pirates' Den, label: Pirates }
  - { name: the Wild West room, label: Wild West }
  - { name: the Movie Stars room, label: Movie stars }
  - { name: the melting room, label: Melting room }
  - { name: the wig room, label: Wig room }
  - { name: the head store, label: Head store }
  - { name: the Pharaoh's Tomb, label: Tomb }
statements:
  - { title: The sock asks the questions, type: transcript }
  - { title: "Wendell's notes, one-handed", type: note }
  - { title: Missing person file (pine), type: document }
  - { title: Said through clenched teeth, type: transcript }
  - { title: Findings of a woollen colleague, type: report }
  - { title: Show one thousand and one, type: log }
  - { title: Kept for Mortimer to read, type: note }
  - { title: People who speak for themselves, type: transcript }
  - { title: Sworn on Wendell's knee, type: document }
  - { title: "Testimony, minus the heckling", type: report }
  - { title: Today's bill of talking acts, type: log }
  - { title: Passed along in a sock, type: note }
lists:
  happenings: |
    the heckler's outburst
    the juggler's mishap
    the custard pie fight
    the seal's solo
    the human cannonball's flight
    the yodel
    the acrobats' pyramid
  chores: |
    the little tuxedo
    the furniture polish
    the high chair
    the fan mail
    the glass of water
    the applause sign
    the spare eyebrows
    the seal's fish
  obstacles.times: |
    the marionette opera
    the mind-reading act
    the tap class
    the knife-throwing act
  obstacles.plan: |
    a wax Napoleon
    a laughing automaton
    a jar of glass eyes
    a suit of armour
  obstacles.liar: |
    the Mortimer Fan Club
    the Straight Men's Union
    the Whittlers' Guild
    the Hecklers' Circle
  obstacles.lineup: |
    a squeaker in the padding
    trick elastic in the seams
    a false pocket for doves
    a joke book in the lining
  obstacles.trail: |
    greasepaint
    varnish
    custard
    spirit gum
reasons:
  debt: You lost six hundred at gin rummy to a piece of pine. Wendell would have let it go. Mortimer wanted it by Friday.
  revenge: A thousand shows, and the same crack about your ears in every one. It never crossed your mind to blame Wendell. That's how good he is.
  love: You've been sweet on Wendell for years, and every time you get close, somebody on his knee makes a remark. You wanted one dinner for two.
  blackmail: You told Mortimer everything one night, because he has that kind of face. Then the little notes started. You never did wonder who holds the pencil.
  pride: You lost an argument to Mortimer in front of a full house, while Wendell was playing the harmonica. You've finally thought of the comeback, and you wanted him to hear it.
  ticket-out: The Santa Fe has a half fare to California for anybody travelling with a child. You'd already bought him the sailor suit.
  family: Mortimer was carved from the pine in your folks' front yard. Your height is still marked up his back. You were taking him home for Christmas.
  fame: You've watched that act for years, and you know who the talent is. You figured he'd go further with a better knee.
lines:
  suspects: |
    The sock reads out tonight's bill: {list}. "Whichever of you took him," it says, "I'd like to shake your hand. Or be worn by it."
  oddity: |
    "You hear things, at ankle level," says the sock, and passes one on. {speech} Wendell is ashamed of his own hand.
  title.times: |
    It's All in the Timing
  scene.times: |
    Every act in vaudeville did a turn for Mortimer, and nobody kept to the running order. Wendell left the trunk alone for the first time since the war. "Ask him when," says the sock. "Go on. He doesn't know. I've been in his shoe, and I know more."
  found.times: |
    Mortimer made his exit at **{answer}**, without the last word. He'll be sick about that.
  title.plan: |
    Nobody Move
  scene.plan: |
    The kidnapper hid in one room of {building}, holding a pose among three hundred figures. Which room? The police have spent all morning asking Lincoln, and feel that he is close to cracking. "Lovely people," says the sock. "Reminds me of Wendell's audiences."
  found.plan: |
    One pedestal in **{answer}** has been stood on by an amateur. Behind it lies a very small shoe.
  title.liar: |
    I Saw Your Lips Move
  scene.liar: |
    The people who gave Mortimer his dinner have all told their stories, and one is speaking lines that somebody else paid for. The sock spotted it at once. "One of those has a hand up the back," it says. "I say this as a professional."
  found.liar: |
    Sal asks **{answer}** to say it again while drinking a glass of water. The truth comes out, and so does most of the water.
  title.lineup: |
    Quick Change
  scene.lineup: |
    The kidnapper borrowed one of the quick-change artist's {outfits}, and strolled out with Mortimer like a parent with a sleepy child. Several people said good night to them both. "Nobody ever suspects the clothing," says the sock, with some bitterness. "Nobody thinks we're capable."
  found.lineup: |
    Sal runs a hand over the shoulder of **{answer}**, and gets a splinter. That's where he laid his little head.
  title.trail: |
    A Hard Act to Open
  scene.trail: |
    The sword swallower brought some novelties for the tribute, each in its own {parcel}. The cases wandered, and one supplied what forced the trunk. You can't check, as he has since rehearsed. "And they call me a low form of entertainment," says the sock.
  found.trail: |
    You slap the sword swallower on the back until you get **{answer}**. It has a curl of trunk leather on it.
  title.finale: |
    A Gottle of Geer
  scene.finale: |
    The suspects sit on the stage with their hands on their knees, around one small empty chair. Wendell can't look at it. The sock, which now has an agent, opens its mouth for a crack, looks at Wendell, and pats him on the cheek instead.
  paper.plan: |
    The waxworks souvenir guide
  paper.start: |
    The sword swallower's menu
  paper.end: |
    A voice from somewhere in the room
  fact.times.at: |
    The stage manager looked at his watch during {x}, and cried. It was {time}.
  fact.times.gap: |
    The contortionist got stuck at {x} and came undone at {y}, exactly {gap} later.
    The escape artist takes exactly {gap}. He went into his sack at {x}, and came out at {y}.
  fact.times.before: |
    Never mind what the programme says. We got {x} some time before {y}.
  fact.times.between: |
    As it turned out, {x} came somewhere between {y} and {z}. I forget which of those went on first.
  fact.times.cover: |
    At the very moment of {x}, I heard the kidnapper on {passage}, and little wooden knees knocking.
  fact.times.watch: |
    I waited by {passage} for an autograph, from {x} right through {y}. Nobody passed.
  fact.times.glance: |
    The hypnotist had me staring at {passage} for all of {x}. It stayed empty.
  fact.rooms.next: |
    The guide says, "Leaving {y} by the {way} door, we find ourselves in {x}." And we do.
    I backed away from a waxwork in {y}, went one room {way}, and screamed in {x}.
  fact.rooms.further: |
    {X} is further {way} than {y}. I asked three attendants, and one was real.
  fact.rooms.beside: |
    {X} and {y} share a wall. There's a wax arm that goes right through it.
  fact.rooms.corner: |
    {X} is a corner room. It gets sun on two sides, and things droop.
  fact.earshot.in: |
    I was in {x}, making small talk with what turned out to be an exhibit.
  fact.earshot.next: |
    I had the room directly {way} of {who}. I kept so still that I got dusted.
  fact.earshot.near: |
    Just through my wall, the kidnapper was trying to do Mortimer's voice.
  fact.earshot.far: |
    Whatever stood in the rooms next to mine, none of it was the kidnapper.
  fact.earshot.from: |
    I heard the kidnapper apologise to a waxwork, somewhere further {way} than me.
  fact.liar.did: |
    Mortimer gave out the jobs himself, and {who} got {x}.
    It's in the credits, in small type: {who} handled {x}.
    {who} looked after {x}, and took a bow for it.
    And looking after {x}, a big hand for {who}!
  fact.liar.did-not: |
    Read my lips. {who} did not look after {x}.
  fact.liar.before: |
    Each of us got a drum roll coming in to dinner. {x} had one some time before {y}.
    {y} made an entrance at Mortimer's dinner, and {x} was already there to ignore it.
    {x} was the warm-up, in to dinner earlier than {y}.
    Stars come late, so {y} came to dinner some time after {x}.
  fact.lineup.lacks: |
    I held the door for the kidnapper and the little fellow. The disguise didn't have {x}.
  fact.lineup.either: |
    You always look at the dummy. The kidnapper's outfit had {x} or {y}, or it might be both.
  fact.lineup.not-both: |
    The kidnapper's outfit didn't have both {x} and {y}. That double act wasn't on.
  fact.lineup.like: |
    The quick-change man modelled {x} for me. It has {count} in common with the kidnapper's.
  fact.hands.swap: |
    A juggler passed between {y} and me, and afterwards we had each other's cases.
    My case said "Let me out". Very funny, Wendell. I swapped it for {y}'s.
    {y} and I did the old switched-cases routine. No laughs.
    {y} got my case and I got {y}'s. Even the seal saw it coming.
  fact.hands.end: |
    The kidnapper opened the case that {x} was holding when the swapping was over.
  fact.shelf.swap: |
    The magician said he'd make the cases in {x} and {y} change places. I'm how it's done.
    I switched the cases in {x} and {y}. Mortimer told me to, and you don't argue.
    Hey presto! I swapped the cases in {x} and {y}.
    The cases in {x} and {y} argued about billing, so I gave each the other's spot.
  fact.shelf.end: |
    At the close of the moving, the kidnapper went to {x} and opened the case inside.
  fact.motive.either: |
    Mortimer had a whole routine about it: {who}'s motive is either {x} or {y}.
  fact.motive.neither: |
    Something pulls everybody's strings, but {who}'s motive is not {x} and it's not {y}.
  fact.motive.one-of: |
    I had it from the sock: {motive} is either {x}'s motive or {y}'s.
  fact.motive.just-one: |
    The sock says {x}'s motive is {motive}. The other sock says {y}'s is {other}. Exactly one is right.
  fact.motive.before: |
    The sock fetched each note in its mouth as it came, {x}'s some time before {y}'s.
  fact.motive.next: |
    {x}'s note was a hard act to follow, and {y}'s had to go on directly after it.
  fact.check.times: |
    The stage manager's cue sheet, tear-stained: {obstacle} was on at {x} and at {y}, and at no other quarter hour.
    {Obstacle} went on just before {x}, and got the hook just after {y}. Variety has the timings.
  fact.check.plan: |
    See {obstacle} in {x}! See the same in {y}! In no other room, says the waxworks poster, correctly.
    The waxworks' dusting rota has just two rooms with {obstacle}: {x} and {y}.
  fact.check.liar: |
    Mortimer's tiny address book has {x} and {y} down as members of {obstacle}, and no other witness.
    {x} and {y} both belong to {obstacle}, alone among the witnesses. The sock's agent made some calls.
  fact.check.lineup: |
    The sock has interviewed the {outfits}, as one of the family. Both {x} and {y} have {obstacle}. No others do.
    On the quick-change artist's prop list, the {outfits} with {obstacle} are {x} and {y}, and that's the lot.
  fact.check.trail: |
    The sword swallower's tasting notes: {obstacle} on {x}, the same on {y}, and none on anything else.
    {X} and {y} both carry traces of {obstacle}, and nothing else does. The house doctor looked, with a long mirror.
  fact.guess.times: |
    Stop me if you've heard this one, but Mortimer could have been taken during {obstacle}.
  fact.guess.plan: |
    If I had to pose as a waxwork, I'd pick a room with {obstacle}. Maybe the kidnapper did.
  fact.guess.liar: |
    If you want a dummy's guess, the liar is somebody in {obstacle}.
  fact.guess.lineup: |
    I'm no mind reader, that's another act, but I think the disguise had {obstacle}.
  fact.guess.trail: |
    Boo if you like. My notion is that what forced the trunk has {obstacle} on it.
  fact.hunch.times: |
    Kidnapping is all timing, and one who does it for {motive} never goes on during {obstacle}.
  fact.hunch.plan: |
    This is me talking, not the sock. Nobody who took Mortimer for {motive} hid in a room with {obstacle}.
  fact.hunch.liar: |
    A kidnapper whose motive is {motive} never bribes anybody in {obstacle}. Wrong kind of dummy.
  fact.hunch.lineup: |
    Nobody who carries off a dummy for {motive} wears anything with {obstacle}. That act has never been booked.
  fact.hunch.trail: |
    If the motive was {motive}, that trunk wasn't forced with anything that had {obstacle} on it. I won't swallow that.
